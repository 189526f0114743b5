// What placing needs to keep a release true: refreshed files, a checksum file, and what stays stale.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { displayPath, pathKey } from '../files/paths.js';
import type { Placement } from '../files/place.js';
import type { Workspace } from '../files/scratch.js';
import { mayBeNewSignature, subjectOf, type Arriving } from './arriving.js';
import { checksumFile, refuseOverwriting } from './checksums.js';
import { nameFolders, signedEarlier, targetOf, type Layout } from './layout.js';
import { readListed, requireMatches, type Listed } from './list.js';
import type { Refresh } from './prepare.js';
import { rewriteAll, type Rewritten } from './rewrite.js';
import { refuseSealed, signedManifest } from './seals.js';
import { findStale } from './stale.js';
import { memoryContent, Subjects, type Content, type Subject } from './subjects.js';

export interface Refreshing {
  /** The files that `refresh` and `checksums` add to the result. */
  targets: string[];
  /** Those of them that are not in place already. */
  placements: Placement[];
  /** To be said once the files are in place. */
  notes: string[];
  warnings: string[];
  /** The warnings of the kind `stale`. */
  stale: string[];
}

/** A file that signstep writes beside the signed ones. */
interface Written {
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

/** Reads the named files as they are now, and writes their new forms as scratch files. */
export async function refreshFor(
  files: readonly Arriving[],
  refresh: Refresh,
  layout: Layout & { checksums: string | undefined },
  { scratch, signal }: Workspace,
): Promise<Refreshing> {
  const { checksums } = layout;
  const named = files.filter((file) => !file.original && refresh.list.covers(file.target));
  const isNamed = new Set(named);
  const signed = files.filter((file) => !isNamed.has(file) && file.target !== checksums);
  const subjects: Subject[] = [];
  for (const file of signed) subjects.push(await subjectOf(file, signal));

  const listed = await readNamed(named, signed, refresh, layout);
  const rewritten = await rewrite(listed, subjects, refresh, layout, signal);
  const arrived = new Map(named.map((file) => [file.target, file]));
  const written = rewritten.map((each) =>
    toWritten(each, arrived.get(each.listed.path), signed, layout),
  );
  const shown = (file: string): string => displayPath(layout.cwd, file);
  const notes = written.map(({ target, bytes, earlier }) =>
    earlier?.equals(bytes) ? `${shown(target)} is unchanged.` : `Refreshed ${shown(target)}.`,
  );
  if (checksums !== undefined) {
    written.push(newChecksums(checksums, files, signed, written));
    notes.push(`Wrote ${shown(checksums)}.`);
  }

  const asNamed = ({ listed }: Rewritten): string => `${shown(listed.path)}, named in refresh,`;
  return {
    targets: written.map(({ target }) => target),
    placements: written
      .filter(({ isInPlace }) => !isInPlace)
      .map(({ target, bytes, mode }) => {
        const source = scratch.next();
        writeFileSync(source, bytes);
        return { source, target, mode };
      }),
    notes,
    warnings: rewritten
      .filter(({ isMatched }) => !isMatched)
      .map((each) => `${asNamed(each)} lists none of the signed files.`),
    stale: [
      ...rewritten
        .filter(({ staysStale }) => staysStale)
        .map(
          (each) =>
            `${asNamed(each)} has a hash of a kind that signstep cannot compute. Make it again.`,
        ),
      ...(await describeStale(signed, subjects, written, layout, signal)),
    ],
  };
}

/** A named file that comes with the result takes the place of one on the disk. */
async function readNamed(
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

async function rewrite(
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

function toWritten(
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

function newChecksums(
  target: string,
  files: readonly Arriving[],
  signed: readonly Arriving[],
  written: readonly Written[],
): Written {
  const source = files.find((file) => file.target === target)?.path ?? target;
  refuseOverwriting(target, source);
  const refreshed = written.map((file) => ({
    target: file.target,
    sha256: createHash('sha256').update(file.bytes).digest('hex'),
  }));
  return {
    target,
    bytes: checksumFile(target, [...signed, ...refreshed]),
    earlier: existsSync(source) ? readFileSync(source) : undefined,
    mode: undefined,
    isInPlace: false,
  };
}

async function describeStale(
  signed: readonly Arriving[],
  subjects: readonly Subject[],
  written: readonly Written[],
  layout: Layout,
  signal: AbortSignal,
): Promise<string[]> {
  // With an output folder the originals stay, and what lies beside them stays true of them.
  const all: Subject[] = [
    ...subjects.map((each) => ({ ...each, original: each.original && each.target })),
    ...written.map(({ target, bytes, earlier }) => ({
      target,
      original: target,
      now: memoryContent(bytes),
      before: earlier && memoryContent(earlier),
      isChanged: !earlier?.equals(bytes),
    })),
  ];
  const folders = layout.outputFolder === undefined ? nameFolders(layout) : [layout.outputFolder];
  const surroundings = {
    folders,
    upToDate: [...signed.filter(mayBeNewSignature), ...written].map(({ target }) => target),
    arriving: new Map(signed.map((file) => [file.target, file.path])),
  };
  const stale = await findStale(new Subjects(all, folders), surroundings, signal);
  return stale.map(
    ({ path: file, remedy }) =>
      `${displayPath(layout.cwd, file)} is stale: it describes a file as it was before signing. ${remedy}`,
  );
}
