import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { remember } from '../base/collections.js';
import { log, timed } from '../base/context.js';
import { SignstepError } from '../base/errors.js';
import { fileAt, haveSameBytes, sha256Of, type DeflatedData } from '../base/files/content.js';
import { displayPath, isInside, pathKey } from '../base/files/paths.js';
import { placeFiles, withLock, type Placement } from '../base/files/place.js';
import { refuseChanged } from '../base/files/select.js';
import { option, setting } from '../base/spelling.js';
import { formatCount, listNames, plural } from '../base/text.js';
import { reportFile } from '../inspect/index.js';
import { foldersToLock, refreshFor, type Arriving, type Refreshing } from '../manifests/index.js';
import { announce, decideSigning, refuseFailures, staleProblems } from './checks/problems.js';
import {
  localFilesOf,
  type ResultFile,
  type Signed,
  type SignedArtifact,
  type SigningResult,
  type SignPlan,
} from './plan.js';
import type { Prepared } from './prepare.js';
import { settingsToCollect, type TrackedRequest } from './request/ledger.js';
import type { Signing } from './signing.js';

/** Puts all results in place at once, with the files that describe them. */
export async function place(results: readonly SignedArtifact[], signing: Signing): Promise<Signed> {
  const { plan, context } = signing;
  const tracked = signing.ledger.requests();
  const requests = tracked.map(({ id, webLink, downloadUrl, status }) => ({
    id,
    webLink,
    downloadUrl,
    status: status?.status,
  }));
  const reused = tracked.length > 0 && tracked.every(({ obtained }) => obtained === 'reused');
  if (!plan.download) {
    log(context, 'info', whyNothingIsPlaced(plan, tracked, reused));
    return { result: { signed: false, reused, requests, files: [], refreshed: [] } };
  }
  const placed = await timed(context, 'place', () => placeResults(results, signing));
  const deflated = new Map<string, DeflatedData>();
  for (const file of results.flatMap(({ files }) => files)) {
    if (file.deflated) deflated.set(file.sha256, file.deflated);
  }
  return { result: { signed: true, reused, requests, ...placed }, deflated };
}

async function placeResults(
  results: readonly SignedArtifact[],
  signing: Signing,
): Promise<Pick<SigningResult, 'files' | 'root' | 'refreshed'>> {
  const { plan, prepared, context } = signing;
  const { destination } = prepared;
  const all = [...results, await skippedFiles(prepared, context.signal)].flatMap((result) =>
    withTargets(result, destination),
  );
  const folders = results
    .flatMap((result) => result.folders ?? [])
    .map((name) => path.join(destination, name));
  refuseEscapes(all, folders, destination);
  if (!plan.mayOverwrite) await refuseOverwriting(all, plan.cwd);

  const refreshed = await placeWithManifests(all, folders, signing);
  const isRefreshed = new Set(refreshed.targets.map(pathKey));
  const files = all.filter(({ target }) => !isRefreshed.has(pathKey(target)));

  const count = plural(files.length, 'file');
  const signed = formatCount(files.filter(({ isUnchanged }) => !isUnchanged).length);
  const isCompared = results.every(({ originals }) => originals);
  const what = isCompared ? `Signed ${signed} of ${count}.` : `Placed ${count}.`;
  const where = plan.outputFolder
    ? ` The result is in ${displayPath(plan.cwd, destination)}/.`
    : '';
  if (results.length > 0) log(context, 'info', what + where);
  for (const note of refreshed.notes) log(context, 'info', note);
  for (const warning of refreshed.warnings) log(context, 'warning', warning);
  return {
    files: files.map((file) => reportFile({ ...file, path: file.target }, file.node)),
    root: destination,
    refreshed: refreshed.targets,
  };
}

/** The manifests are read and replaced under one lock, so that no other command's update is lost. */
function placeWithManifests(
  files: readonly (ResultFile & Arriving)[],
  folders: readonly string[],
  { plan, prepared, scratch, context }: Signing,
): Promise<Refreshing> {
  const { refresh, root } = prepared;
  const layout = { ...plan, root };
  const local = [
    ...prepared.artifacts.flatMap(localFilesOf),
    ...prepared.skipped.map(({ file }) => file),
  ];
  const confirm = (): void => refuseChanged(local);

  return withLock(foldersToLock(files, refresh, layout), context, async () => {
    // Refreshing reads the unsigned files, and must not take a new build for one.
    confirm();
    const refreshed = await refreshFor(files, refresh, layout, { scratch, signal: context.signal });
    const judgement = decideSigning(staleProblems(refreshed.staleFiles, plan.cwd), plan);
    refuseFailures(judgement, 'after');
    announce(judgement, context);
    const isRefreshed = new Set(refreshed.targets.map(pathKey));
    const signed = files.filter(({ target }) => !isRefreshed.has(pathKey(target)));
    const placements = [...signed.flatMap(placementOf), ...refreshed.placements];
    await placeFiles(placements, scratch, context, { folders, confirm });
    return refreshed;
  });
}

/** The files that `already-signed` left out belong to the result as they are. */
async function skippedFiles({ skipped }: Prepared, signal: AbortSignal): Promise<SignedArtifact> {
  const files: ResultFile[] = [];
  for (const { file, ...node } of skipped) {
    const sha256 = await sha256Of(file, signal);
    files.push({ ...file, sha256, original: file, node, isUnchanged: true });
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
    sent: (file.node?.sent?.path ? file.node.sent : undefined) ?? sent.get(file.name),
  }));
}

function placementOf(file: ResultFile & Arriving): Placement[] {
  const { target, original } = file;
  const isThereAlready = file.isUnchanged && target === original?.path;
  return isThereAlready ? [] : [{ source: file.path, target, mode: original?.mode ?? file.mode }];
}

function whyNothingIsPlaced(
  plan: SignPlan,
  requests: readonly TrackedRequest[],
  reused: boolean,
): string {
  if (requests.length === 0) return 'There is nothing to submit.';
  return plan.wait
    ? `The result is not downloaded, because ${option('output-artifact-directory')} is not set.`
    : `${reused ? 'Already submitted' : 'Submitted'}. Collect it with:\n${settingsToCollect(requests, plan)}`;
}

/** In a folder that the user has not named, a file of a result's name may be a newer build. */
async function refuseOverwriting(files: readonly Arriving[], cwd: string): Promise<void> {
  const others: string[] = [];
  for (const file of files) {
    const present = fileAt(file.target);
    if (!present || (await haveSameBytes(present, file))) continue;
    if (file.sent && (await haveSameBytes(present, file.sent))) continue;
    others.push(displayPath(cwd, file.target));
  }
  if (others.length === 0) return;
  const message = `The result would replace ${listNames(others)}, which is not known to be what was signed.`;
  throw new SignstepError('file-system', message, {
    hint: `No file was changed. Name a folder in ${option('output-artifact-directory')}, or replace it with ${setting('output-artifact-directory', '.')}`,
  });
}

/**
 * A name that the service chose must not reach outside the destination through a link that is
 * there already. The user's own files, and what is added beside them, may lie behind one.
 */
function refuseEscapes(
  files: readonly Arriving[],
  folders: readonly string[],
  destination: string,
): void {
  if (!existsSync(destination)) return;
  const homes = new Set(
    files.filter(({ original }) => original).map(({ target }) => path.dirname(target)),
  );
  const added = files.filter(({ original }) => !original).map(({ target }) => target);
  const realPaths = new Map<string, string>();
  const realPathOf = (place: string): string =>
    remember(realPaths, place, () =>
      existsSync(place) ? realpathSync.native(place) : realPathOf(path.dirname(place)),
    );

  for (const target of [...added, ...folders]) {
    const home = homes.has(path.dirname(target)) ? path.dirname(target) : destination;
    const real = realPathOf(target);
    if (isInside(realPathOf(home), real) || isInside(realPathOf(destination), real)) continue;
    throw new SignstepError(
      'bad-result',
      `${target} would be written outside ${destination}, through a link to ${real}.`,
      {
        hint: `No file was changed. Remove the link, or choose another ${option('output-artifact-directory')}.`,
      },
    );
  }
}
