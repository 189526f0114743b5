import { closeSync, fstatSync, openSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { SignstepError } from '../base/errors.js';
import { readAt } from '../base/files/content.js';
import { decodeText, type TextFile } from '../base/text-file.js';
import { findTauriSignatures, type TauriSignature } from './tauri/signature.js';
import { outlineOf, type Outline } from './text/blocks.js';
import { readContents, type Contents } from './text/claims.js';
import { findDigests } from './text/digests.js';

/** A text file that describes other files. */
export interface Manifest extends Contents {
  path: string;
  file: TextFile;
  outline: Outline;
  signatures: TauriSignature[];
}

const HEAD_BYTES = 1024;
/** The YAML parser is slow, and a large YAML file near a build is most often a lockfile. */
const LARGEST_UNNAMED_YAML = 256 * 1024;
/** A larger file is read only if it starts as a list of digests does, and not as a script. */
const LARGEST_UNNAMED_BYTES = 1024 ** 2;
export const LARGEST_MANIFEST_BYTES = 32 * 1024 ** 2;

export async function parseManifest(
  manifestPath: string,
  bytes: Buffer,
  isNamed: boolean,
): Promise<Manifest> {
  const name = path.basename(manifestPath);
  const file = decodeText(bytes);
  const { text } = file;
  const digests = findDigests(text);
  const signatures = findTauriSignatures(text);
  // Most files near a build describe nothing, and need no more reading.
  const described = isNamed || digests.length + signatures.length > 0 ? text : '';
  const isWorthParsing = isNamed || (described !== '' && text.length <= LARGEST_UNNAMED_YAML);
  const outline = await outlineOf(described, isWorthParsing && /\.ya?ml$/i.test(name));
  const contents = readContents(described, name, digests, outline);
  return { path: manifestPath, file, outline, signatures, ...contents };
}

/**
 * Reads a file that nobody named, if it is a small text file. Its content is at `source`. A file
 * that cannot be read is no reason to fail.
 */
export async function tryManifest(file: string, source = file): Promise<Manifest | undefined> {
  try {
    const bytes = readSmallText(source);
    return bytes && (await parseManifest(file, bytes, false));
  } catch {
    return undefined;
  }
}

function readSmallText(source: string): Buffer | undefined {
  const file = openSync(source, 'r');
  try {
    const { size } = fstatSync(file);
    const head = readAt(file, 0, HEAD_BYTES);
    if (size > LARGEST_MANIFEST_BYTES || !isText(head)) return undefined;
    const isList = (): boolean =>
      findDigests(decodeText(head).text).some(({ encoding }) => encoding === 'hex');
    return size <= LARGEST_UNNAMED_BYTES || isList() ? readFileSync(file) : undefined;
  } finally {
    closeSync(file);
  }
}

export function isText(bytes: Buffer): boolean {
  return !decodeText(bytes.subarray(0, HEAD_BYTES)).text.includes('\0');
}

/** The error for a file in `refresh` that cannot be brought up to date. */
export class RefreshError extends SignstepError {
  constructor(file: string, problem: string, hint: string) {
    super('usage', `${path.basename(file)}, named in refresh, ${problem}.`, { hint });
  }
}

/** For messages. */
export function lineNumber({ file }: Manifest, position: number): number {
  return file.text.slice(0, position).split(/\r*\n|\r/).length;
}
