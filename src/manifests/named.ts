// Reads the files that `refresh` names at the moment of placing, and gives their new forms.
import { existsSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { pathKey } from '../base/files/paths.js';
import { mayBeNewSignature, type Arriving } from './arriving.js';
import { nameFolders, signedEarlier, targetOf, type Layout } from './layout.js';
import { readListed, requireMatches, type Listed } from './list.js';
import type { Refresh } from './prepare.js';
import { rewriteAll, type Rewritten } from './rewrite.js';
import { refuseSealed, signedManifest } from './seals.js';
import type { Content, Subject } from './subjects.js';

/** A file that signstep writes beside the signed ones. */
export interface Written {
  target: string;
  bytes: Buffer;
  /** What it said before. */
  earlier: Buffer | undefined;
  mode: number | undefined;
  isInPlace: boolean;
}

/** The folders to lock, so that no other command changes a named file between reading and placing. */
export function foldersToLock(
  files: readonly Arriving[],
  { list }: Refresh,
  layout: Layout,
): string[] {
  const targets = [
    ...list.find().map((file) => targetOf(file, layout)),
    ...files.map(({ target }) => target).filter((target) => list.covers(target)),
  ];
  return targets.map((file) => path.dirname(existsSync(file) ? realpathSync.native(file) : file));
}

/** A named file that comes with the result takes the place of one on the disk. */
export async function readNamed(
  arriving: readonly Arriving[],
  signed: readonly Arriving[],
  { list }: Refresh,
  layout: Layout,
): Promise<Listed[]> {
  const targets = arriving.map(({ target }) => target);
  requireMatches(list, targets, layout.cwd);
  const onDisk = list.find();
  const copies = onDisk.flatMap((file) =>
    targetOf(file, layout) === file ? [] : targetOf(file, layout),
  );
  const replaced = new Set(
    [...targets, ...copies, ...signed.map(({ target }) => target)].map(pathKey),
  );

  const listed: Listed[] = [];
  for (const file of onDisk) if (!replaced.has(pathKey(file))) listed.push(await readListed(file));
  for (const file of arriving) listed.push(await readListed(file.target, file.path));
  return listed;
}

export async function rewriteNamed(
  listed: readonly Listed[],
  subjects: readonly Subject[],
  { tauri }: Refresh,
  layout: Layout,
  signal: AbortSignal,
): Promise<Rewritten[]> {
  if (listed.length === 0) return [];
  const targets = listed.map((file) => targetOf(file.path, layout));
  const ours = [...targets, ...subjects.map(({ target }) => target)];
  const isOurs = new Set(ours.map(pathKey));
  const folders = targets.some(existsSync) ? ours.map((file) => path.dirname(file)) : [];
  const others = signedEarlier(folders, layout, signal).filter(
    ({ target }) => !isOurs.has(pathKey(target)),
  );

  const buildBlockmap = async (content: Content, earlier: Buffer): Promise<Buffer> => {
    const builder = await import('./blockmap/build.js');
    return content.path === undefined
      ? earlier
      : builder.buildBlockmap(content.path, earlier, signal);
  };
  const rewriting = { folders: nameFolders(layout), tauri, buildBlockmap, signal };
  return rewriteAll(listed, [...subjects, ...others], rewriting);
}

export function toWritten(
  { listed, bytes }: Rewritten,
  arrived: Arriving | undefined,
  signed: readonly Arriving[],
  layout: Layout,
): Written {
  const differs = !bytes.equals(listed.bytes);
  if (differs) {
    refuseSealed(listed.path, listed.manifest?.file.text ?? '');
    const isSignedNow =
      arrived &&
      (arrived.inspection?.verdict.state === 'intact' ||
        signed.some(
          (file) =>
            !file.sent && file.target.startsWith(`${listed.path}.`) && mayBeNewSignature(file),
        ));
    if (isSignedNow) throw signedManifest(listed.path);
  }
  const target = targetOf(listed.path, layout);
  return {
    target,
    bytes,
    earlier: listed.bytes,
    mode: arrived ? arrived.mode : statSync(listed.path).mode & 0o7777,
    isInPlace: !differs && !arrived && target === listed.path,
  };
}
