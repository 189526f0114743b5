import { statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { log, type Context } from '../core/context.js';
import { hashFile, haveSameBytes, type SizedFile } from '../files/content.js';
import { displayPath, isInside, nameBelow, pathKey } from '../files/paths.js';
import type { Placement } from '../files/place.js';
import { findStaleCompanions } from './companions.js';
import * as manifests from './refresh.js';
import type { ChangedFile } from './subjects.js';
import type { Scratch } from '../files/scratch.js';
import { SIGNATURE_NAME } from '../verify/inspection.js';
import type { Delivery } from '../signing/deliver.js';
import type { Job } from '../signing/job.js';
import { signedManifest } from './list.js';
import type { Work } from '../signing/prepare.js';
import type { Run } from '../signing/run.js';

export interface Refreshing {
  placements: Placement[];
  /** To be said once the files are in place. */
  notes: string[];
  warnings: string[];
}

type Rewrite = manifests.Refreshed & Placement & { differs: boolean };

/** Rewrites the manifests in `refresh` as scratch files, and finds what else signing makes stale. */
export async function refreshFor(
  deliveries: readonly Delivery[],
  work: Work,
  { job, scratch }: Run,
  { signal }: Context,
): Promise<Refreshing> {
  const subjects = new Map(deliveries.map((delivery) => [delivery, asSubject(delivery, signal)]));
  const folders = [...new Set([work.root ?? job.outputFolder ?? job.cwd, job.cwd])];
  const rewrites = await rewrite(subjects, work, folders, job, scratch);

  const changed: ChangedFile[] = [];
  for (const [delivery, subject] of subjects) if (await isChanged(delivery)) changed.push(subject);
  for (const each of rewrites.filter(({ differs }) => differs)) {
    changed.push({ ...manifests.asChanged(each), paths: [each.target, each.target] });
  }
  // With an output folder the originals stay, and what lies beside them stays true of them.
  const replaced = changed.map((file) => ({
    ...file,
    paths: file.paths.map(() => file.paths[0] ?? ''),
  }));
  const stale = await findStaleCompanions(replaced, {
    folders: job.outputFolder === undefined ? folders : [job.outputFolder],
    upToDate: [...deliveries.filter(mayBeNewSignature), ...rewrites].map(({ target }) => target),
    arriving: new Map(deliveries.map(({ target, file }) => [target, file.path])),
  });

  const shown = (file: string): string => displayPath(job.cwd, file);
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
  subjects: ReadonlyMap<Delivery, ChangedFile>,
  { refresh, root }: Work,
  folders: readonly string[],
  { outputFolder }: Job,
  scratch: Scratch,
): Promise<Rewrite[]> {
  if (!refresh) return [];
  const deliveries = [...subjects.keys()];
  const covered = deliveries.filter(({ target, file }) => !file.original && refresh.covers(target));
  refresh.requireMatches(covered.map(({ target }) => target));
  const arriving = new Map(covered.map((delivery) => [pathKey(delivery.target), delivery]));
  const all = [
    ...refresh.manifests.filter((manifest) => !arriving.has(pathKey(manifest.path))),
    ...(await Promise.all(
      covered.map(({ target, file }) => manifests.readManifest(target, file.path)),
    )),
  ];
  const listed = [...subjects]
    .filter(([{ target }]) => !arriving.has(pathKey(target)))
    .map(([, file]) => file);

  const newSignatures = deliveries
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
    const mode = arrived ? arrived.file.mode : statSync(manifest.path).mode & 0o7777;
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

async function isChanged({ file, sent, inspection }: Delivery): Promise<boolean> {
  return inspection
    ? inspection.change !== 'unchanged'
    : !(sent && (await haveSameBytes(sent, file)));
}

function mayBeNewSignature({ file, sent, inspection }: Delivery): boolean {
  if (inspection?.verdict.state === 'intact' || inspection?.change === 'changed') return true;
  return !sent && SIGNATURE_NAME.test(file.name);
}

function asSubject({ file, target, sent }: Delivery, signal: AbortSignal): ChangedFile {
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
