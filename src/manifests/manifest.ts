import path from 'node:path';
import { SignstepError } from '../base/errors.js';
import { LIMITS } from '../base/limits.js';
import { spellOption } from '../base/spelling.js';
import { applyEdits, decodeText, type Edit, type TextFile } from '../base/text-file.js';
import type { DescribedFile, DescribedFiles } from './described.js';
import type { TauriKeyring, TauriPublicKey } from './kinds/tauri-key.js';
import { findCandidateRuns } from './text/digests.js';
import { createOutline, parseYaml, type Outline } from './text/entries.js';

/** A file that may describe other files. The text of a binary one is empty. */
export interface Manifest extends Outline, TextFile {
  path: string;
  bytes: Buffer;
}

export type Remedy = 'refresh' | 'refresh with the Tauri key' | 'make again';

export interface Staleness {
  remedy: Remedy;
  /** Whether it is a checksum, updater, package or signature file, and not other text. */
  isKnownKind: boolean;
}

export interface Rewrite {
  bytes: Buffer;
  /** Whether the manifest describes any of the files. */
  isMatched: boolean;
  /** Each continues a sentence that starts with its name. */
  warnings?: string[];
}

export interface RewriteTools {
  keyring: TauriKeyring;
  signal: AbortSignal;
}

/** What the gate finds in a manifest. */
export interface Misdescription {
  /** The files that it names and is certainly wrong about. */
  wrong: DescribedFile[];
  /** Why what it says about a file was not checked, as a clause. */
  unchecked?: string | undefined;
}

export interface GateTools {
  tauriKeys: readonly TauriPublicKey[];
  signal: AbortSignal;
}

/** One way to describe files. A manifest can be of several kinds. */
export interface ManifestKind {
  fits(manifest: Manifest): boolean;
  /** Returns undefined unless it describes a changed file as that was before. */
  staleness(manifest: Manifest, files: DescribedFiles): Promise<Staleness | undefined>;
  /** Makes it describe the files as they are now. Left out where only its own tool can. */
  rewrite?(manifest: Manifest, files: DescribedFiles, tools: RewriteTools): Promise<Rewrite>;
  /** Judges it without the unsigned files. Left out where that shows nothing. */
  misdescribed?(
    manifest: Manifest,
    files: DescribedFiles,
    tools: GateTools,
  ): Promise<Misdescription>;
}

/** The error for a file in `refresh` that cannot be brought up to date. */
export class RefreshError extends SignstepError {
  constructor(file: string, problem: string, hint: string) {
    super('usage', `${path.basename(file)}, named in ${spellOption('refresh')}, ${problem}.`, {
      hint,
    });
  }
}

/** The YAML parser is slow, and a large YAML file near a build is most often a lockfile. */
const LARGEST_UNNAMED_YAML = 256 * 1024;

/** `isNamed` says that `refresh` names it, so that it must be understood. */
export async function parseManifest(
  file: string,
  bytes: Buffer,
  isNamed: boolean,
): Promise<Manifest> {
  const { text: decoded, encode } = decodeText(bytes);
  const text = decoded.includes('\0') ? '' : decoded;
  const isWorthParsing = (): boolean =>
    isNamed || (text.length <= LARGEST_UNNAMED_YAML && mayHoldDigest(text));
  const yaml = isYamlName(file) && isWorthParsing() ? await parseYaml(text) : undefined;
  if (isNamed && yaml?.error !== undefined) {
    const hint = 'Correct the file, or name it as its tool wrote it.';
    throw new RefreshError(file, `is not valid YAML: ${yaml.error}`, hint);
  }
  return { path: file, bytes, text, encode, ...createOutline(text, yaml?.spans) };
}

const isYamlName = (file: string): boolean => /\.ya?ml$/i.test(file);

export const mayHoldDigest = (text: string): boolean => !findCandidateRuns(text).next().done;

export function getManifestLimit(file: string): number {
  return isYamlName(file) ? LIMITS.yamlManifestBytes : LIMITS.manifestBytes;
}

/** Returns the manifest's bytes with the edits, and with no other change. */
export function editManifest(
  { path: file, bytes, text, encode }: Manifest,
  edits: readonly Edit[],
): Buffer {
  if (edits.length === 0) return bytes;
  if (encode(text).equals(bytes)) return encode(applyEdits(text, edits));
  throw new RefreshError(
    file,
    'has bytes that are no valid text, and rewriting it would change them',
    'Save it as UTF-8, or as UTF-16 with a byte order mark.',
  );
}

/** Returns the number of the line at `position`, for messages. */
export function getLineNumber({ text }: Manifest, position: number): number {
  return text.slice(0, position).split(/\r*\n|\r/).length;
}
