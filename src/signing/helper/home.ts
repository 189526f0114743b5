import { randomBytes } from 'node:crypto';
import { mkdirSync, mkdtempSync } from 'node:fs';
import path from 'node:path';
import { IS_WINDOWS } from '../../base/files/paths.js';
import { removeScratch } from '../../base/files/scratch.js';

/** Where a helper lives. Only its user can enter the folder, or write to the socket or pipe. */
export interface Home {
  folder: string;
  address: string;
  /** Holds the `signstep` command, and goes on the path. */
  bin: string;
  /** Holds copies of the files and their signed forms. */
  work: string;
  logbook: string;
}

/** macOS allows 104 bytes, and Linux 108. */
const LONGEST_SOCKET_PATH = 100;

export function makeHome(tempFolder: string): Home {
  mkdirSync(tempFolder, { recursive: true });
  const folder = mkdtempSync(path.join(path.resolve(tempFolder), 'signstep-helper-'));
  const home = {
    folder,
    address: addressIn(folder),
    bin: path.join(folder, 'bin'),
    work: path.join(folder, 'work'),
    logbook: path.join(folder, 'logbook.jsonl'),
  };
  mkdirSync(home.bin);
  mkdirSync(home.work);
  return home;
}

export function removeHome({ folder, address }: Home): void {
  if (!IS_WINDOWS) removeScratch(path.dirname(address));
  removeScratch(folder);
}

function addressIn(folder: string): string {
  if (IS_WINDOWS) return `\\\\.\\pipe\\signstep-${randomBytes(16).toString('hex')}`;
  const socket = path.join(folder, 'socket');
  if (Buffer.byteLength(socket) <= LONGEST_SOCKET_PATH) return socket;
  return path.join(mkdtempSync('/tmp/signstep-helper-'), 'socket');
}
