import { closeSync, openSync } from 'node:fs';
import { readAt } from '../files/content.js';
import { commentStyleOf } from './script/comment-style.js';
import type { SignatureFormat } from './verdict.js';

const HEAD_BYTES = 1024;
const COMPOUND_FILE = 'd0cf11e0a1b11ae1';
const ZIP_STARTS = ['504b0304', '504b0506'];
/** The class IDs, as stored, of Windows Installer's packages, patches and transforms. */
const INSTALLER_CLASSES = ['84', '86', '82'].map((kind) => `${kind}100c0000000000c000000000000046`);

type Read = (start: number, length: number) => Buffer;

/** Tells a file's format by its content. Only scripts, which have no mark, go by `name`. */
export function detectFormat(path: string, name: string): SignatureFormat {
  const file = openSync(path, 'r');
  try {
    return formatOf((start, length) => readAt(file, start, length), name);
  } finally {
    closeSync(file);
  }
}

export function isZipFile({ path }: { path: string }): boolean {
  return detectFormat(path, '') === 'zip';
}

/** `detectFormat` from a file's first bytes. An installer's mark can lie beyond them. */
export function guessFormat(head: Buffer, name: string): SignatureFormat {
  if (head.toString('hex', 0, 8) === COMPOUND_FILE && /\.ms[ipmt]$/i.test(name)) return 'msi';
  return formatOf((start, length) => head.subarray(start, start + length), name);
}

function formatOf(read: Read, name: string): SignatureFormat {
  return formatByContent(read) ?? (commentStyleOf(name) ? 'powershell' : 'other');
}

function formatByContent(read: Read): SignatureFormat | undefined {
  const head = read(0, HEAD_BYTES);
  const hexAt = (start: number, length: number): string =>
    start + length <= head.length
      ? head.toString('hex', start, start + length)
      : read(start, length).toString('hex');

  if (ZIP_STARTS.includes(hexAt(0, 4))) return 'zip';
  if (head.length < 64) return undefined;
  if (hexAt(0, 2) === '4d5a' && hexAt(head.readUInt32LE(60), 4) === '50450000') return 'pe';
  if (hexAt(0, 8) !== COMPOUND_FILE) return undefined;

  const sectorShift = head.readUInt16LE(30);
  if (sectorShift !== 9 && sectorShift !== 12) return undefined;
  const rootEntry = (head.readUInt32LE(48) + 1) * 2 ** sectorShift;
  return INSTALLER_CLASSES.includes(hexAt(rootEntry + 80, 16)) ? 'msi' : undefined;
}
