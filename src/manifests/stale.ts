// Finds the files near the signed ones that will still describe the unsigned forms.
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { checkpoint } from '../base/context.js';
import { throwIfAborted } from '../base/errors.js';
import type { SizedFile } from '../base/files/content.js';
import { pathKey, TEMPORARY_PREFIX } from '../base/files/paths.js';
import { statIfThere } from '../base/files/walk.js';
import { option } from '../base/spelling.js';
import { parseManifest, RefreshError, tryManifest, type Manifest } from './manifest.js';
import { matchClaims } from './match.js';
import { isSealed } from './seals.js';
import { asIfSigned, Subjects } from './subjects.js';
import { matchSignatures } from './tauri/match.js';

export interface StaleFile {
  path: string;
  /** How to make it again. */
  remedy: string;
  /** Whether naming it in `refresh` would bring it up to date. */
  canRefresh: boolean;
}

export interface Surroundings {
  folders: readonly string[];
  /** Files that were made or rewritten along with the signing. */
  upToDate: readonly string[];
  /** Files that are about to be placed: where their content is now, by where it is going. */
  arriving: ReadonlyMap<string, string>;
}

const REFRESH_IT = 'Name it in refresh, or make it again after signing.';
const MAKE_AGAIN = 'Make it again from the signed file, with the tool that made it.';

function tauri(): string {
  return `Name it in refresh, and set ${option('tauri-private-key')}.`;
}

const BLOCKMAP =
  'Name it in refresh, or make it again: app-builder blockmap --input <file> --output <file>.blockmap.';

/** By the ending that they add to the name of the file that they describe. */
const COMPANIONS: Record<string, string> = {
  '.blockmap': BLOCKMAP,
  '.sig':
    'Make it again from the signed file with the tool that made it, such as "tauri signer sign <file>".',
  '.asc': 'Make it again from the signed file: gpg --armor --detach-sign <file>.',
  '.minisig': 'Make it again from the signed file: minisign -Sm <file>.',
  '.zsync': 'Make it again from the signed file: zsyncmake <file>.',
  '.gpg': MAKE_AGAIN,
  '.p7s': MAKE_AGAIN,
  '.sigstore.json': MAKE_AGAIN,
  '.sigstore': MAKE_AGAIN,
};

export async function findStale(
  subjects: Subjects,
  { folders, upToDate, arriving }: Surroundings,
  signal: AbortSignal,
): Promise<StaleFile[]> {
  const changed = subjects.all.filter(({ isChanged }) => isChanged).map(({ target }) => target);
  if (changed.length === 0) return [];
  const isChanged = new Set(changed.map(pathKey));
  const isUpToDate = new Set(upToDate.map(pathKey));
  const searched = new Set([...changed.map((file) => path.dirname(file)), ...folders]);
  const near = new Set([...[...searched].flatMap(filesIn), ...arriving.keys()]);
  const stale: StaleFile[] = [];

  for (const [index, file] of [...near].entries()) {
    await checkpoint(index, signal);
    if (isUpToDate.has(pathKey(file))) continue;
    const manifest = await tryManifest(file, arriving.get(file));
    const remedy =
      (manifest && (await remedyFor(manifest, subjects, signal))) ?? remedyByName(file, isChanged);
    if (remedy === undefined) continue;
    stale.push({
      path: file,
      remedy,
      canRefresh: [REFRESH_IT, tauri(), BLOCKMAP].includes(remedy),
    });
  }
  return stale;
}

/** The files near `files` that signing them would make stale. */
export function findCompanions(
  files: readonly SizedFile[],
  folders: readonly string[],
  signal: AbortSignal,
): Promise<StaleFile[]> {
  const subjects = new Subjects(
    files.map((file) => asIfSigned(file, signal)),
    folders,
  );
  return findStale(subjects, { folders, upToDate: [], arriving: new Map() }, signal);
}

function remedyByName(file: string, changed: ReadonlySet<string>): string | undefined {
  const ending = /\.sigstore\.json$/i.exec(file)?.[0] ?? path.extname(file);
  return changed.has(pathKey(file.slice(0, -ending.length)))
    ? COMPANIONS[ending.toLowerCase()]
    : undefined;
}

/** The regular files in a folder. One that cannot be read has none. */
export function filesIn(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => !name.startsWith(TEMPORARY_PREFIX))
      .filter((entry) => entry.isFile() || isLinkToFile(path.join(folder, entry.name)))
      .map(({ name }) => path.join(folder, name));
  } catch {
    return [];
  }
}

function isLinkToFile(file: string): boolean {
  try {
    return statIfThere(file)?.isFile() ?? false;
  } catch {
    return false;
  }
}

/** Undefined if the manifest is not stale. */
async function remedyFor(
  manifest: Manifest,
  subjects: Subjects,
  signal: AbortSignal,
): Promise<string | undefined> {
  const { text } = manifest.file;
  try {
    if (await hasOldDigest(manifest, subjects)) return isSealed(text) ? MAKE_AGAIN : REFRESH_IT;
    const signatures = await matchSignatures(manifest, subjects);
    if (signatures.some(({ subject }) => subject.isChanged)) return tauri();
    // A DSSE envelope holds its statement in Base64.
    for (const [, payload = ''] of text.matchAll(/"payload"\s*:\s*"([^"]+)"/g)) {
      const statement = await parseManifest(manifest.path, Buffer.from(payload, 'base64'), false);
      if (await hasOldDigest(statement, subjects)) return MAKE_AGAIN;
    }
    return hasOldEnclosure(text, subjects) ? MAKE_AGAIN : undefined;
  } catch (error) {
    throwIfAborted(signal);
    // It describes a signed file, in a way that refresh could not mend.
    return error instanceof RefreshError ? MAKE_AGAIN : undefined;
  }
}

async function hasOldDigest(manifest: Manifest, subjects: Subjects): Promise<boolean> {
  for (const { claim, subject, algorithm } of await matchClaims(manifest, subjects)) {
    if (!subject.isChanged) continue;
    if (algorithm === undefined) return true;
    if (!claim.digest.value.equals(await subject.now.digest(algorithm))) return true;
  }
  return false;
}

/** A Sparkle appcast has no digest, but a URL, a length and a signature for each version. */
function hasOldEnclosure(text: string, subjects: Subjects): boolean {
  return [...text.matchAll(/<enclosure\s[^<>]*>/g)].some(([tag]) => {
    const url = /\surl\s*=\s*(["'])(.*?)\1/.exec(tag)?.[2] ?? '';
    const length = Number(/length\s*=\s*["'](\d+)/.exec(tag)?.[1] ?? 0);
    return subjects.namesakes(url).some(({ isChanged, before, now }) => {
      if (!isChanged) return false;
      if (length === 0) return tag.includes('Signature');
      return before ? length === before.size : length !== now.size;
    });
  });
}
