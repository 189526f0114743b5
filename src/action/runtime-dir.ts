import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync } from 'node:fs';
import path from 'node:path';
import { getSystemCode } from '../base/errors.js';
import { IS_WINDOWS } from '../base/files/paths.js';
import { removeScratch } from '../base/files/scratch.js';

/** Where a helper lives. Only its user can enter the folder, or write to the socket or pipe. */
export interface RuntimeDir {
  folder: string;
  address: string;
  /** Holds the `signstep` command, and goes on the path. */
  bin: string;
  /** Holds copies of the files and their signed forms. */
  work: string;
  eventLog: string;
}

/** macOS allows 104 bytes, and Linux 108. */
const LONGEST_SOCKET_PATH = 100;

export function createRuntimeDir(tempFolder: string): RuntimeDir {
  mkdirSync(tempFolder, { recursive: true });
  const folder = mkdtempSync(path.join(path.resolve(tempFolder), 'signstep-helper-'));
  const runtimeDir = {
    folder,
    address: chooseSocketAddress(folder),
    bin: path.join(folder, 'bin'),
    work: path.join(folder, 'work'),
    eventLog: path.join(folder, 'events.jsonl'),
  };
  mkdirSync(runtimeDir.bin);
  mkdirSync(runtimeDir.work);
  return runtimeDir;
}

export function removeRuntimeDir({ folder, address }: RuntimeDir): void {
  if (!IS_WINDOWS) removeScratch(path.dirname(address));
  removeScratch(folder);
}

function chooseSocketAddress(folder: string): string {
  if (IS_WINDOWS) return `\\\\.\\pipe\\signstep-${randomBytes(16).toString('hex')}`;
  const socket = path.join(folder, 'socket');
  if (Buffer.byteLength(socket) <= LONGEST_SOCKET_PATH) return socket;
  return path.join(mkdtempSync('/tmp/signstep-helper-'), 'socket');
}

const LOOK_MS = 500;

/**
 * Notices the end of a job whose post step never ran: the runner has emptied its temporary folder,
 * or the process that ran the setup step is gone. GitHub's runner has one such process for each job.
 * Start it once the setup step has ended.
 */
export function watchForJobEnd(
  { folder, runnerPid }: { folder: string; runnerPid: number },
  onEnd: (reason: string) => void,
): void {
  // A parent that ended together with the step was only a wrapper, such as a shell.
  let outlivedStep = false;
  setInterval(() => {
    if (!existsSync(folder)) onEnd('its folder was removed');
    else if (isRunning(runnerPid)) outlivedStep = true;
    else if (outlivedStep) onEnd('the process that ran the setup step had ended');
  }, LOOK_MS).unref();
}

function isRunning(pid: number): boolean {
  try {
    // In a container the parent is out of sight, and its id is 0.
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return getSystemCode(error) === 'EPERM';
  }
}
