import { randomBytes } from 'node:crypto';
import { mkdirSync, mkdtempSync } from 'node:fs';
import path from 'node:path';
import { IS_WINDOWS } from './files/paths.js';
import { removeScratch } from './files/scratch.js';

/** Where a helper, or a pass of a packager, keeps its files. Only its user can enter the folder, or write to the socket or pipe. */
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
