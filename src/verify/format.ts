import { closeSync, openSync, readSync } from 'node:fs';
import { commentStyleOf } from './script/comment-style.js';
import type { SignatureFormat } from './verdict.js';

const HEAD_BYTES = 1024;
const COMPOUND_FILE = 'd0cf11e0a1b11ae1';
const ZIP_STARTS = ['504b0304', '504b0506'];
/** The class IDs, as stored, of Windows Installer's packages, patches and transforms. */
const INSTALLER_CLASSES = ['84', '86', '82'].map((kind) => `${kind}100c0000000000c000000000000046`);

/** Tells a file's format by its content. Only scripts, which have no mark, go by `name`. */
export function detectFormat(path: string, name: string): SignatureFormat {
  const file = openSync(path, 'r');
  try {
    return formatByContent(file) ?? (commentStyleOf(name) ? 'powershell' : 'other');
  } finally {
    closeSync(file);
  }
}

function formatByContent(file: number): SignatureFormat | undefined {
  const head = readAt(file, 0, HEAD_BYTES);
  const hexAt = (start: number, length: number): string =>
    start + length <= head.length
      ? head.toString('hex', start, start + length)
      : readAt(file, start, length).toString('hex');

  if (ZIP_STARTS.includes(hexAt(0, 4))) return 'zip';
  if (head.length < 64) return undefined;
  if (hexAt(0, 2) === '4d5a' && hexAt(head.readUInt32LE(60), 4) === '50450000') return 'pe';
  if (hexAt(0, 8) !== COMPOUND_FILE) return undefined;

  const sectorShift = head.readUInt16LE(30);
  if (sectorShift !== 9 && sectorShift !== 12) return undefined;
  const rootEntry = (head.readUInt32LE(48) + 1) * 2 ** sectorShift;
  return INSTALLER_CLASSES.includes(hexAt(rootEntry + 80, 16)) ? 'msi' : undefined;
}

function readAt(file: number, start: number, length: number): Buffer {
  const buffer = Buffer.allocUnsafe(length);
  return buffer.subarray(0, readSync(file, buffer, 0, length, start));
}
