import { statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { log, type Context } from '../core/context.js';
import { hashFile, haveSameBytes, type NamedFile, type SizedFile } from '../files/content.js';
import { SIGNATURE_NAME } from '../files/names.js';
import { displayPath, isInside, nameBelow, pathKey } from '../files/paths.js';
import type { Placement } from '../files/place.js';
import type { Scratch, Workspace } from '../files/scratch.js';
import type { Verdict } from '../formats/verdict.js';
import { findStaleCompanions } from './companions.js';
import { signedManifest, type RefreshList } from './list.js';
import * as manifests from './refresh.js';
import type { ChangedFile } from './subjects.js';

/** A file of the result that is about to be placed. `path` is where it is until then. */
export interface Arriving extends NamedFile {
  target: string;
  sha256: string;
  mode: number | undefined;
  /** The local file that it is the signed form of. */
  original?: SizedFile | undefined;
  /** Its unsigned form, local or fetched. */
  sent: SizedFile | undefined;
  /** Undefined where verification is off. */
  inspection?: { verdict: Verdict; change: string } | undefined;
}

export interface Layout {
  cwd: string;
  /** The folder that the names of local files start from. */
  root: string | undefined;
  outputFolder: string | undefined;
}

export interface Refreshing {
  placements: Placement[];
  /** To be said once the files are in place. */
  notes: string[];
  warnings: string[];
}

type Rewrite = manifests.Refreshed & Placement & { differs: boolean };

/** Rewrites the manifests in `refresh` as scratch files, and finds what else signing makes stale. */
export async function refreshFor(
  files: readonly Arriving[],
  refresh: RefreshList | undefined,
  layout: Layout,
  { scratch, signal }: Workspace,
): Promise<Refreshing> {
  const subjects = new Map(files.map((file) => [file, asSubject(file, signal)]));
  const folders = [...new Set([layout.root ?? layout.outputFolder ?? layout.cwd, layout.cwd])];
  const rewrites = await rewrite(subjects, refresh, folders, layout, scratch);

  const changed: ChangedFile[] = [];
  for (const [file, subject] of subjects) if (await isChanged(file)) changed.push(subject);
  for (const each of rewrites.filter(({ differs }) => differs)) {
    changed.push({ ...manifests.asChanged(each), paths: [each.target, each.target] });
  }
  // With an output folder the originals stay, and what lies beside them stays true of them.
  const replaced = changed.map((file) => ({
    ...file,
    paths: file.paths.map(() => file.paths[0] ?? ''),
  }));
  const stale = await findStaleCompanions(replaced, {
    folders: layout.outputFolder === undefined ? folders : [layout.outputFolder],
    upToDate: [...files.filter(mayBeNewSignature), ...rewrites].map(({ target }) => target),
    arriving: new Map(files.map((file) => [file.target, file.path])),
  });

  const shown = (file: string): string => displayPath(layout.cwd, file);
  return {
    placements: rewrites,
    notes: rewrites.map(({ target, differs }) =>
      differs ? `Refreshed ${shown(target)}.` : `${shown(target)} is unchanged.`,
    ),
    warnings: [
      ...rewrites.flatMap(({ manifest, matches, staysStale }) => {
        const name = `${shown(manifest.path)}, named in refresh,`;
        if (staysStale)
          return [`${name} has a hash of a kind that signstep cannot compute. Make it again.`];
        return matches === 0 ? [`${name} lists none of the signed files.`] : [];
      }),
      ...stale.map(
        ({ path: file, remedy }) =>
          `${shown(file)} is stale: it describes a file as it was before signing. ${remedy}`,
      ),
    ],
  };
}

export function logRefreshing({ notes, warnings }: Refreshing, context: Context): void {
  for (const note of notes) log(context, 'info', note);
  for (const warning of warnings) log(context, 'warning', warning);
}

async function rewrite(
  subjects: ReadonlyMap<Arriving, ChangedFile>,
  refresh: RefreshList | undefined,
  folders: readonly string[],
  { root, outputFolder }: Layout,
  scratch: Scratch,
): Promise<Rewrite[]> {
  if (!refresh) return [];
  const files = [...subjects.keys()];
  const covered = files.filter((file) => !file.original && refresh.covers(file.target));
  refresh.requireMatches(covered.map(({ target }) => target));
  const arriving = new Map(covered.map((file) => [pathKey(file.target), file]));
  const all = [
    ...refresh.manifests.filter((manifest) => !arriving.has(pathKey(manifest.path))),
    ...(await Promise.all(covered.map((file) => manifests.readManifest(file.target, file.path)))),
  ];
  const listed = [...subjects]
    .filter(([{ target }]) => !arriving.has(pathKey(target)))
    .map(([, file]) => file);

  const newSignatures = files
    .filter((each) => !each.sent && mayBeNewSignature(each))
    .map(({ target }) => target);

  return (await manifests.refreshManifests(all, listed, folders)).map((result) => {
    const { manifest, bytes } = result;
    const arrived = arriving.get(pathKey(manifest.path));
    const differs = !bytes.equals(manifest.bytes);
    const isSigned =
      arrived?.inspection?.verdict.state === 'intact' ||
      newSignatures.some((file) => file.startsWith(`${manifest.path}.`));
    if (differs && isSigned) throw signedManifest(path.basename(manifest.path));
    const source = scratch.next();
    writeFileSync(source, bytes);
    const mode = arrived ? arrived.mode : statSync(manifest.path).mode & 0o7777;
    return {
      ...result,
      differs,
      source,
      mode,
      target: targetOf(manifest.path, root, outputFolder),
    };
  });
}

/** Where the originals stay, so does their manifest, and a copy goes with the signed files. */
function targetOf(
  file: string,
  root: string | undefined,
  outputFolder: string | undefined,
): string {
  if (root === undefined || outputFolder === undefined || isInside(outputFolder, file)) return file;
  return path.join(
    outputFolder,
    isInside(root, file) ? nameBelow(root, file) : path.basename(file),
  );
}

async function isChanged(file: Arriving): Promise<boolean> {
  const { sent, inspection } = file;
  return inspection
    ? inspection.change !== 'unchanged'
    : !(sent && (await haveSameBytes(sent, file)));
}

function mayBeNewSignature(file: Arriving): boolean {
  const { sent, inspection } = file;
  if (inspection?.verdict.state === 'intact' || inspection?.change === 'changed') return true;
  return !sent && SIGNATURE_NAME.test(file.name);
}

function asSubject(file: Arriving, signal: AbortSignal): ChangedFile {
  const { target, sent } = file;
  const digester = (content: SizedFile, sha256?: string): ChangedFile['digest'] => {
    const known = new Map<string, Buffer>(sha256 ? [['sha256', Buffer.from(sha256, 'hex')]] : []);
    return async (algorithm) => {
      const digest = known.get(algorithm) ?? (await hashFile(content, algorithm, signal));
      known.set(algorithm, digest);
      return digest;
    };
  };
  return {
    paths: file.original ? [target, file.original.path] : [target],
    size: file.size,
    digest: digester(file, file.sha256),
    digestBefore: sent && digester(sent),
  };
}
