import type { SizedFile } from '../base/files/content.js';
import { pathKey } from '../base/files/paths.js';
import { checkWritable } from '../base/files/place.js';
import { checkChecksumsTarget } from './checksums.js';
import {
  parseRefreshList,
  readListed,
  requireMatches,
  requireRefreshable,
  type Listed,
  type RefreshList,
} from './list.js';
import { rewriteAll } from './rewrite.js';
import { asIfSigned, fileContent, type Content } from './subjects.js';
import { TauriSigner, type TauriSettings } from './tauri/signer.js';

export interface RefreshSettings extends TauriSettings {
  refresh: readonly string[];
  checksums: string | undefined;
  outputFolder: string | undefined;
}

/** What one signing keeps from before its first request until its files are placed. */
export interface Refresh {
  list: RefreshList;
  /** The named files as they were before signing. They are read again for placing. */
  listed: Listed[];
  tauri: TauriSigner;
}

/** With `isLocal`, every line must match now. Otherwise a named file can come with the result. */
export async function prepareRefresh(
  settings: RefreshSettings,
  isLocal: boolean,
): Promise<Refresh> {
  const { cwd, checksums, outputFolder } = settings;
  const list = await parseRefreshList(settings.refresh, cwd);
  if (checksums !== undefined) checkChecksumsTarget(checksums, list);
  if (isLocal) requireMatches(list, [], cwd);
  const listed: Listed[] = [];
  for (const file of list.find()) listed.push(await readListed(file));
  listed.forEach(requireRefreshable);
  if (!isLocal || outputFolder === undefined) checkWritable(listed.map((file) => file.path));

  const refresh = { list, listed, tauri: new TauriSigner(settings) };
  if (!isLocal) await checkKeyForRemote(refresh);
  return refresh;
}

/** Which files the result will hold is not known, so each signature may have to be made again. */
async function checkKeyForRemote({ list, listed, tauri }: Refresh): Promise<void> {
  if (list.unmatched([]).some(({ line }) => /\.sig$|latest.*\.json$/i.test(line)))
    await tauri.unlock();
  for (const { manifest } of listed) {
    if (!manifest) continue;
    for (const signature of manifest.signatures) await tauri.keyFor(signature, manifest);
  }
}

/** The files that signstep writes itself, and that are therefore not sent for signing. */
export function writtenFiles({ listed }: Refresh, checksums: string | undefined): Set<string> {
  const files = [
    ...listed.map((file) => file.path),
    ...(checksums === undefined ? [] : [checksums]),
  ];
  return new Set(files.map(pathKey));
}

/**
 * Refreshes the named files in memory, as if each of `files` had been signed. Whatever would stop
 * the real refresh stops this one, before a signature is spent.
 */
export async function rehearse(
  { listed, tauri }: Refresh,
  { files, skipped }: Record<'files' | 'skipped', readonly SizedFile[]>,
  folders: readonly string[],
  signal: AbortSignal,
): Promise<void> {
  if (listed.length === 0) return;
  const subjects = files.map((file) => asIfSigned(file, signal));
  for (const file of skipped) {
    const now = fileContent(file, signal);
    subjects.push({ target: file.path, original: file.path, before: now, now, isChanged: false });
  }
  const buildBlockmap = ({ size }: Content): Promise<Buffer> =>
    Promise.resolve(Buffer.from(String(size)));
  await rewriteAll(listed, subjects, { folders, tauri, buildBlockmap, signal });
}
