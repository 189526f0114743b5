import { closeSync, fstatSync, openSync } from 'node:fs';
import { readAt, withFile, type NamedFile } from '../../base/files/content.js';
import { listZip } from '../../base/zip/listing.js';
import type { Probe } from './format.js';
import { FORMAT_NAMES, FORMATS } from './index.js';
import type { FormatName, SignatureFormat } from './verdict.js';

/** A JAR is a zip and has a format, a plain zip has none, and a PE file is no zip. */
export interface FileType {
  format: FormatName | undefined;
  isZip: boolean;
}

const HEAD_BYTES = 1024;

/** Goes by content. The name counts only for formats that have no mark. */
export function identify({ path, name }: Pick<NamedFile, 'path' | 'name'>): Promise<FileType> {
  return withFile(path, 'r', async (file) => {
    const head = readAt(file, 0, HEAD_BYTES);
    const read = (start: number, length: number): Buffer =>
      start + length <= head.length
        ? head.subarray(start, start + length)
        : readAt(file, start, length);
    const isZip = startsAsZip(head);
    const entryNames = isZip ? await namesIn(path, fstatSync(file).size) : undefined;
    return typeOf({ name, read, isPartial: false, isZip, entryNames });
  });
}

/** `identify` from a file's first bytes. */
export function guessType(head: Buffer, name: string): FileType {
  const read = (start: number, length: number): Buffer => head.subarray(start, start + length);
  return typeOf({ name, read, isPartial: true, isZip: startsAsZip(head), entryNames: undefined });
}

export function isZipFile({ path }: { path: string }): boolean {
  const file = openSync(path, 'r');
  try {
    return startsAsZip(readAt(file, 0, 4));
  } finally {
    closeSync(file);
  }
}

export function isVerifiable({ format }: FileType): boolean {
  return format !== undefined && FORMATS[format].verify !== undefined;
}

export function reportedFormat(type: FileType): SignatureFormat {
  if (type.format && isVerifiable(type)) return type.format;
  return type.isZip ? 'zip' : 'other';
}

function typeOf(probe: Probe): FileType {
  return { format: FORMAT_NAMES.find((name) => FORMATS[name].detect(probe)), isZip: probe.isZip };
}

function startsAsZip(head: Buffer): boolean {
  return ['504b0304', '504b0506'].includes(head.toString('hex', 0, 4));
}

async function namesIn(path: string, size: number): Promise<Set<string> | undefined> {
  const entries = await listZip({ path, size }).catch(() => undefined);
  return entries && new Set(entries.map(({ name }) => name));
}
