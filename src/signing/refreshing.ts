import { statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { log, type Context } from '../core/context.js';
import { hashFile, type SizedFile } from '../files/content.js';
import { displayPath, isInside, nameBelow, pathKey } from '../files/paths.js';
import type { Placement } from '../files/place.js';
import { findStaleCompanions } from '../files/refresh/companions.js';
import { readManifest, refreshManifests, type Manifest } from '../files/refresh/refresh.js';
import type { ChangedFile } from '../files/refresh/subjects.js';
import type { Scratch } from '../files/scratch.js';
import type { Delivery } from './deliver.js';
import type { Job } from './job.js';
import type { Work } from './prepare.js';

export interface Refreshing {
  placements: Placement[];
  /** To be said once the files are in place. */
  warnings: string[];
}

/** Rewrites the manifests in `refresh` as scratch files, and finds what else signing makes stale. */
export async function refreshFor(
  deliveries: readonly Delivery[],
  work: Work,
  { job, scratch }: { job: Job; scratch: Scratch },
  { signal }: Context,
): Promise<Refreshing> {
  const { refresh, root } = work;
  const arriving = deliveries.filter(({ target }) => refresh?.covers(target));
  refresh?.requireMatches(arriving.map(({ target }) => target));
  const modes = new Map(arriving.map(({ target, file }) => [pathKey(target), file.mode]));
  const manifests = [
    ...(refresh?.manifests ?? []).filter((manifest) => !modes.has(pathKey(manifest.path))),
    ...(await Promise.all(arriving.map(({ target, file }) => readManifest(target, file.path)))),
  ];

  const isNew = ({ target, inspection }: Delivery): boolean =>
    inspection?.change !== 'unchanged' && !modes.has(pathKey(target));
  const fresh = deliveries.filter(isNew);
  const changed = fresh.map((delivery) => asChanged(delivery, signal));
  const folders = [...new Set([root ?? job.outputFolder ?? job.cwd, job.cwd])];
  const results = await refreshManifests(manifests, changed, folders);
  const placements = results.map(({ manifest, bytes }): Placement => {
    const source = scratch.next();
    writeFileSync(source, bytes);
    const key = pathKey(manifest.path);
    const mode = modes.has(key) ? modes.get(key) : statSync(manifest.path).mode & 0o7777;
    return { source, target: targetOf(manifest, root, job), mode };
  });

  // With an output folder the originals stay, and what lies beside them stays true of them.
  const replaced = changed.map((file) => ({ ...file, paths: file.paths.slice(0, 1) }));
  const searched = job.outputFolder === undefined ? folders : [job.outputFolder];
  const isAdded = ({ file, inspection }: Delivery): boolean =>
    root
      ? !file.original
      : inspection?.change === 'added' || inspection?.verdict.state === 'intact';
  const upToDate = [...fresh.filter(isAdded), ...placements].map(({ target }) => target);
  const stale = await findStaleCompanions(replaced, searched, upToDate);

  const shown = (file: string): string => displayPath(job.cwd, file);
  const warnings = [
    ...results.flatMap(({ manifest, matches, staysStale }) => {
      const name = `${shown(manifest.path)}, named in refresh,`;
      if (staysStale)
        return [`${name} has a hash of a kind that signstep cannot compute. Make it again.`];
      return matches === 0 && changed.length > 0 ? [`${name} lists none of the signed files.`] : [];
    }),
    ...stale.map(
      ({ path: file, remedy }) => `${shown(file)} still describes the unsigned file. ${remedy}`,
    ),
  ];
  return { placements, warnings };
}

export function logRefreshing(
  { placements, warnings }: Refreshing,
  job: Job,
  context: Context,
): void {
  for (const { target } of placements) {
    log(context, 'info', `Refreshed ${displayPath(job.cwd, target)}.`);
  }
  for (const warning of warnings) log(context, 'warning', warning);
}

/** Where the originals stay, so does their manifest, and a copy goes with the signed files. */
function targetOf(
  { path: file }: Manifest,
  root: string | undefined,
  { outputFolder }: Job,
): string {
  if (root === undefined || outputFolder === undefined || isInside(outputFolder, file)) return file;
  return path.join(
    outputFolder,
    isInside(root, file) ? nameBelow(root, file) : path.basename(file),
  );
}

function asChanged({ file, target }: Delivery, signal: AbortSignal): ChangedFile {
  const digester = (content: SizedFile, sha256?: string): ChangedFile['digest'] => {
    const known = new Map<string, Buffer>(sha256 ? [['sha256', Buffer.from(sha256, 'hex')]] : []);
    return async (algorithm) => {
      const digest = known.get(algorithm) ?? (await hashFile(content, algorithm, signal));
      known.set(algorithm, digest);
      return digest;
    };
  };
  const { original } = file;
  return {
    paths: original ? [target, original.path] : [target],
    size: file.size,
    digest: digester(file, file.sha256),
    digestBefore: original && digester(original),
  };
}
