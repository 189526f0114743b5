// What placing needs to keep a release true: refreshed files, a checksum file, and what stays stale.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { displayPath, isInside } from '../base/files/paths.js';
import type { Placement } from '../base/files/place.js';
import type { Workspace } from '../base/files/scratch.js';
import { mayBeNewSignature, subjectOf, type Arriving } from './arriving.js';
import { checksumFile, refuseOverwriting } from './checksums.js';
import { nameFolders, type Layout } from './layout.js';
import { readNamed, rewriteNamed, toWritten, type Written } from './named.js';
import type { Refresh } from './prepare.js';
import type { Rewritten } from './rewrite.js';
import { findStale, type StaleFile } from './stale.js';
import { memoryContent, Subjects, type Subject } from './subjects.js';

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
  const rewritten = await rewriteNamed(listed, subjects, refresh, layout, signal);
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
    warnings: rewritten.flatMap((each) => {
      const clauses = each.isMatched ? each.warnings : ['lists none of the signed files.'];
      return clauses.map((clause) => `${asNamed(each)} ${clause}`);
    }),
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
  // An unchanged file makes nothing stale, and matters only as a copy of a changed one.
  const sizes = new Set(all.filter(({ isChanged }) => isChanged).map(({ before }) => before?.size));
  const hashed = all.filter(({ before }) => sizes.has(before?.size));
  const stale = await findStale(new Subjects(all, folders, hashed), surroundings, signal);
  const matters = ({ path: file }: StaleFile): boolean =>
    layout.outputFolder === undefined ||
    isInside(layout.outputFolder, file) ||
    // The checksum file can lie among the originals, with a signature beside it.
    written.some(({ target }) => file.startsWith(`${target}.`));
  return stale
    .filter(matters)
    .map(
      ({ path: file, remedy }) =>
        `${displayPath(layout.cwd, file)} is stale: it describes a file as it was before signing. ${remedy}`,
    );
}
