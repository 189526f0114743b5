import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { log, timed } from '../../core/context.js';
import { plural } from '../../core/text.js';
import { sha256Of } from '../../files/content.js';
import { displayPath, pathKey } from '../../files/paths.js';
import { placeFiles, type Placement } from '../../files/place.js';
import { logRefreshing, refreshFor, type Arriving } from '../../refresh/index.js';
import { reportSignature } from '../../verify/file-report.js';
import type { ResultFile, SignedArtifact } from '../artifact.js';
import type { SignPlan } from '../plan.js';
import type { Prepared } from '../prepare/index.js';
import type { SigningResult } from '../result.js';
import type { Signing } from '../signing.js';
import { refuseEscapes } from './destination.js';

/** Puts all results in place at once, with the files that describe them. */
export async function place(
  results: readonly SignedArtifact[],
  signing: Signing,
): Promise<SigningResult> {
  const { plan, context } = signing;
  const requests = signing.requests
    .toSorted((a, b) => a.index - b.index)
    .map(({ id, webLink, downloadUrl, status }) => ({
      id,
      webLink,
      downloadUrl,
      status: status?.status,
    }));
  if (!plan.download) {
    log(context, 'info', whyNothingIsPlaced(plan, requests));
    return { signed: false, requests, files: [], refreshed: [] };
  }
  const placed = await timed(context, 'place', () => placeResults(results, signing));
  return { signed: !results.some(({ hasFailed }) => hasFailed), requests, ...placed };
}

async function placeResults(
  results: readonly SignedArtifact[],
  { plan, prepared, scratch, context }: Signing,
): Promise<Pick<SigningResult, 'files' | 'root' | 'refreshed'>> {
  const destination = plan.outputFolder ?? prepared.root ?? plan.cwd;
  const all = [...results, await skippedFiles(prepared, context.signal)].flatMap((result) =>
    withTargets(result, destination),
  );
  const folders = results
    .flatMap((result) => result.folders ?? [])
    .map((name) => path.join(destination, name));
  refuseEscapes(all, folders, destination);

  const layout = { cwd: plan.cwd, root: prepared.root, outputFolder: plan.outputFolder };
  const refreshed = await refreshFor(all, prepared.refresh, layout, {
    scratch,
    signal: context.signal,
  });
  const isRefreshed = new Set(refreshed.placements.map(({ target }) => pathKey(target)));
  const files = all.filter(({ target }) => !isRefreshed.has(pathKey(target)));
  await placeFiles([...files.flatMap(placementOf), ...refreshed.placements], scratch, context);
  for (const folder of folders) mkdirSync(folder, { recursive: true });

  if (results.length > 0) {
    const where = displayPath(plan.cwd, destination);
    log(
      context,
      'info',
      `Placed ${plural(files.length, 'file')} in ${where === '.' ? plan.cwd : where}.`,
    );
  }
  logRefreshing(refreshed, context);
  return {
    files: files.map(({ target, sha256, size, inspection }) => ({
      path: target,
      sha256,
      size,
      ...reportSignature(inspection),
    })),
    root: destination,
    refreshed: refreshed.placements.map(({ target }) => target),
  };
}

/** The files that `already-signed` left out belong to the result as they are. */
async function skippedFiles({ skipped }: Prepared, signal: AbortSignal): Promise<SignedArtifact> {
  const files: ResultFile[] = [];
  for (const { file, verdict } of skipped) {
    const sha256 = await sha256Of(file, signal);
    files.push({ ...file, sha256, original: file, inspection: { verdict, change: 'unchanged' } });
  }
  return { files, originals: skipped.map(({ file }) => file) };
}

function withTargets(
  { files, originals = [] }: SignedArtifact,
  destination: string,
): (ResultFile & Arriving)[] {
  // One that was never a single file has no path.
  const sent = new Map(originals.filter((file) => file.path).map((file) => [file.name, file]));
  return files.map((file) => ({
    ...file,
    target: path.join(destination, file.name),
    sent: sent.get(file.name),
  }));
}

function placementOf(file: ResultFile & Arriving): Placement[] {
  const { target, original } = file;
  const isThereAlready = file.inspection?.change === 'unchanged' && target === original?.path;
  return isThereAlready ? [] : [{ source: file.path, target, mode: original?.mode ?? file.mode }];
}

function whyNothingIsPlaced({ wait }: SignPlan, requests: readonly { id: string }[]): string {
  if (requests.length === 0) return 'There is nothing to submit.';
  const ids = requests.map(({ id }) => id).join(', ');
  return wait
    ? 'The result is not downloaded, because output-artifact-directory is not set.'
    : `Not waiting for the result. Collect it later with signing-request-id: ${ids}`;
}
