import { fstatSync } from 'node:fs';
import { readAt, withFile, type NamedFile } from '../../base/files/content.js';
import { ignoreBadZip, listZip, startsAsZip } from '../../base/zip/reader.js';
import type { FormatName } from '../verdict.js';
import { apk } from './apk.js';
import { cab } from './cab.js';
import { catalog } from './catalog.js';
import { deb } from './deb.js';
import type { FileFormat } from './format.js';
import { jar } from './jar.js';
import { json } from './json.js';
import { msi } from './msi.js';
import { appx, msix } from './msix.js';
import { nuget } from './nuget.js';
import { oci } from './oci.js';
import { officeBinary, officeOxml } from './office.js';
import { opc } from './opc.js';
import { pe } from './pe.js';
import { powershell } from './powershell.js';
import { rpm } from './rpm.js';
import { windowsScript } from './windows-script.js';
import { xml } from './xml.js';

/** Every format that can hold a signature. A file is of the first one that detects it. */
export const FORMATS: Record<FormatName, FileFormat> = {
  pe,
  msi,
  powershell,
  cab,
  catalog,
  msix,
  appx,
  nuget,
  'office-oxml': officeOxml,
  // The four above are OPC packages too, with signatures of their own kinds.
  opc,
  apk,
  jar,
  rpm,
  deb,
  'office-binary': officeBinary,
  oci,
  'windows-script': windowsScript,
  // Some scripts are XML.
  xml,
  json,
};

const FORMAT_NAMES = Object.keys(FORMATS) as FormatName[];

/** Returns undefined for a detached signature, and for a file of no format. */
export function findFormat(name: string | undefined): FileFormat | undefined {
  return FORMAT_NAMES.includes(name as FormatName) ? FORMATS[name as FormatName] : undefined;
}

/** A JAR is a zip and has a format, a plain zip has none, and a PE file is no zip. */
export interface FileType {
  format: FormatName | undefined;
  isZip: boolean;
}

const HEAD_BYTES = 1024;
const APPLE_DOUBLE = '00051607';

/** Identifies a file by its content. The name counts only for formats that have no magic number. */
export function identify({ path, name }: Pick<NamedFile, 'path' | 'name'>): Promise<FileType> {
  return withFile(path, 'r', async (file) => {
    const head = readAt(file, 0, HEAD_BYTES);
    const read = (start: number, length: number): Buffer =>
      start + length <= head.length
        ? head.subarray(start, start + length)
        : readAt(file, start, length);
    const isZip = startsAsZip(head);
    // macOS keeps the attributes of a.ps1 in a file ._a.ps1.
    if (head.toString('hex', 0, 4) === APPLE_DOUBLE) return { format: undefined, isZip };
    const entryNames = isZip ? await listEntryNames(path, fstatSync(file).size) : undefined;
    const probe = { name, read, isZip, entryNames };
    return { format: FORMAT_NAMES.find((each) => FORMATS[each].detect(probe)), isZip };
  });
}

async function listEntryNames(path: string, size: number): Promise<Set<string> | undefined> {
  const entries = await listZip({ path, size }).catch(ignoreBadZip);
  return entries && new Set(entries.map(({ name }) => name));
}

/** Builds are full of such files, which can hold a signature and are hardly ever given one. */
const SELDOM_SIGNED: FormatName[] = ['xml', 'json', 'office-binary', 'oci'];

/** Whether it is a program, a script, an installer or a package, as opposed to data. */
export function isUsuallySigned(file: { name: string; format?: FormatName | undefined }): boolean {
  // A .js file is nearly always JavaScript, whose engines make no use of a signature.
  if (file.format === 'windows-script') return !/\.js$/i.test(file.name);
  return file.format !== undefined && !SELDOM_SIGNED.includes(file.format);
}

export function isForWindows({ format }: Partial<FileType>): boolean {
  return findFormat(format)?.directive === 'authenticode-sign';
}
