import { existsSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { getOrInsert } from '../base/collections.js';
import { log, timeStage } from '../base/context.js';
import { SignstepError } from '../base/errors.js';
import {
  statFile,
  haveSameBytes,
  computeSha256,
  statIfExists,
  type DeflatedData,
} from '../base/files/content.js';
import { formatPath, isInside, toPathKey } from '../base/files/paths.js';
import { placeFiles, withLock, type Placement } from '../base/files/place.js';
import { refuseChanged, type LocalFile } from '../base/files/select.js';
import { spellOption, spellSetting } from '../base/spelling.js';
import { formatCount, listNames, pluralize } from '../base/text.js';
import { reportFile, type FileNode } from '../inspect/index.js';
import {
  listFoldersToLock,
  refreshManifests,
  type IncomingFile,
  type RefreshPlan,
  type RefreshResult,
} from '../manifests/index.js';
import { logProblems, classifyForSigning, throwIfFailed, reportStale } from './checks/problems.js';
import { describeCollecting } from './next-steps.js';
import {
  listLocalFiles,
  signsCopies,
  type ResultFile,
  type SigningOutput,
  type SignedArtifact,
  type SigningResult,
  type SignPlan,
} from './plan.js';
import type { Signing } from './signing.js';

/** Puts all results in place at once, with the files that describe them. */
export async function place(
  results: readonly SignedArtifact[],
  signing: Signing,
): Promise<SigningOutput> {
  const { plan, context } = signing;
  const tracked = signing.tracker.listRequests();
  const requests = tracked.map(({ id, webLink, downloadUrl, status }) => ({
    id,
    webLink,
    downloadUrl,
    status: status?.status,
  }));
  const reused = tracked.length > 0 && tracked.every(({ obtained }) => obtained === 'reused');
  if (!plan.download) {
    log(context, 'info', whyNothingIsPlaced(signing, reused));
    return { result: { signed: false, reused, requests, files: [], refreshed: [] } };
  }
  if (signsCopies(plan)) {
    const files = results.flatMap((result) => result.files);
    const unplaced = { files, policy: signing.checked.policy };
    return { result: { signed: true, reused, requests, files: [], refreshed: [] }, unplaced };
  }
  const placed = await timeStage(context, 'place', () => placeResults(results, signing));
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
  const { plan, prepared, checked, context } = signing;
  const { destination } = prepared;
  const skipped = await describeSkipped(prepared.skipped, checked.skipped, context.signal);
  const originals = prepared.skipped;
  const all = [...results, { files: skipped, originals }].flatMap((result) =>
    withTargets(result, destination),
  );
  const folders = results
    .flatMap((result) => result.folders ?? [])
    .map((name) => path.join(destination, name));
  refuseEscapes(all, folders, destination);
  if (!plan.mayOverwrite) await refuseOverwriting(all, plan.cwd);

  const refreshed = await placeWithManifests(all, folders, signing);
  const isRefreshed = new Set(refreshed.targets.map(toPathKey));
  const files = all.filter(({ target }) => !isRefreshed.has(toPathKey(target)));

  const count = pluralize(files.length, 'file');
  const signed = formatCount(files.filter(({ isUnchanged }) => !isUnchanged).length);
  const isCompared = results.every(({ originals }) => originals);
  const what = isCompared ? `Signed ${signed} of ${count}.` : `Placed ${count}.`;
  const where = plan.outputFolder ? ` The result is in ${formatPath(plan.cwd, destination)}/.` : '';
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
async function placeWithManifests(
  files: readonly (ResultFile & IncomingFile)[],
  folders: readonly string[],
  { plan, prepared, scratch, context }: Signing,
): Promise<RefreshResult> {
  const { refresh } = prepared;
  const root = prepared.root ?? (await findOriginals(files, refresh));
  const layout = { ...plan, root };
  const local = [...prepared.artifacts.flatMap(listLocalFiles), ...prepared.skipped];
  const locked = listFoldersToLock(files, refresh, layout);
  if (plan.checksums !== undefined) locked.push(path.dirname(plan.checksums));
  const confirm = (): void => refuseChanged(local);

  return withLock(locked, context, async () => {
    // Refreshing reads the unsigned files, and must not take a new build for one.
    confirm();
    const refreshed = await refreshManifests(files, refresh, layout, {
      scratch,
      signal: context.signal,
    });
    const classified = classifyForSigning(reportStale(refreshed.staleFiles, plan), plan);
    throwIfFailed(classified, 'after');
    logProblems(classified, context);
    if (!plan.mayOverwrite)
      await refuseOverwriting(listMovedManifests(refreshed, refresh, plan), plan.cwd);
    const isRefreshed = new Set(refreshed.targets.map(toPathKey));
    const signed = files.filter(({ target }) => !isRefreshed.has(toPathKey(target)));
    const placements = [...signed.flatMap(toPlacements), ...refreshed.placements];
    await placeFiles(placements, scratch, context, { folders, confirm });
    return refreshed;
  });
}

/**
 * Finds the folder in which the unsigned form of a fetched result lies beside a file of `refresh`.
 * That file describes the files beside it, so it stays, and a refreshed copy goes with the result.
 */
async function findOriginals(
  files: readonly IncomingFile[],
  { list }: RefreshPlan,
): Promise<string | undefined> {
  for (const folder of new Set(list.find().map((manifest) => path.dirname(manifest)))) {
    for (const { name, target, sent } of files) {
      const beside = statFile(path.join(folder, name));
      if (!beside || !sent || toPathKey(beside.path) === toPathKey(target)) continue;
      if (await haveSameBytes(beside, sent)) return folder;
    }
  }
  return undefined;
}

/** Returns the refreshed files that go to another place than they were read from. */
function listMovedManifests(
  { placements }: RefreshResult,
  { list }: RefreshPlan,
  plan: SignPlan,
): Replacement[] {
  return placements
    .filter(({ target }) => !list.covers(target) && target !== plan.checksums)
    .map(({ source, target }) => ({ path: source, size: statSync(source).size, target }));
}

/** The files that `already-signed` left out belong to the result as they are. */
export async function describeSkipped(
  files: readonly LocalFile[],
  nodes: readonly FileNode[],
  signal: AbortSignal,
): Promise<ResultFile[]> {
  const results: ResultFile[] = [];
  for (const [index, file] of files.entries()) {
    const sha256 = await computeSha256(file, signal);
    results.push({ ...file, sha256, original: file, node: nodes[index], isUnchanged: true });
  }
  return results;
}

function withTargets(
  { files, originals = [] }: SignedArtifact,
  destination: string,
): (ResultFile & IncomingFile)[] {
  // One that was never a single file has no path.
  const sent = new Map(originals.filter((file) => file.path).map((file) => [file.name, file]));
  return files.map((file) => ({
    ...file,
    target: path.join(destination, file.name),
    sent: (file.node?.sent?.path ? file.node.sent : undefined) ?? sent.get(file.name),
  }));
}

function toPlacements(file: ResultFile & IncomingFile): Placement[] {
  const { target, original } = file;
  const isThereAlready = file.isUnchanged && target === original?.path;
  if (isThereAlready) return [];
  const present = statIfExists(target);
  const mode = original?.mode ?? file.mode ?? (present && present.mode & 0o7777);
  return [{ source: file.path, target, mode }];
}

function whyNothingIsPlaced(signing: Signing, reused: boolean): string {
  const { plan, tracker } = signing;
  const requests = tracker.listRequests();
  if (requests.length === 0) return 'There is nothing to submit.';
  return plan.wait
    ? `The result is not downloaded, because ${spellOption('output-artifact-directory')} is not set.`
    : `${reused ? 'Already submitted' : 'Submitted'}. Collect it with:\n${describeCollecting(requests, signing)}`;
}

type Replacement = Pick<IncomingFile, 'path' | 'size' | 'target'> & Partial<IncomingFile>;

/** In a folder that the user has not named, a file of a result's name may be a newer build. */
async function refuseOverwriting(files: readonly Replacement[], cwd: string): Promise<void> {
  const others: string[] = [];
  for (const file of files) {
    const present = statFile(file.target);
    if (!present || (await haveSameBytes(present, file))) continue;
    if (file.sent && (await haveSameBytes(present, file.sent))) continue;
    others.push(formatPath(cwd, file.target));
  }
  if (others.length === 0) return;
  const message = `The result would replace ${listNames(others)}, which is not known to be what was signed.`;
  throw new SignstepError('file-system', message, {
    hint: `No file was changed. Name a folder in ${spellOption('output-artifact-directory')}, or replace it with ${spellSetting('output-artifact-directory', '.')}`,
  });
}

/**
 * A name that the service chose must not reach outside the destination through a link that is
 * there already. The user's own files, and what is added beside them, may lie behind one.
 */
function refuseEscapes(
  files: readonly IncomingFile[],
  folders: readonly string[],
  destination: string,
): void {
  if (!existsSync(destination)) return;
  const homes = new Set(
    files.filter(({ original }) => original).map(({ target }) => path.dirname(target)),
  );
  const added = files.filter(({ original }) => !original).map(({ target }) => target);
  const realPaths = new Map<string, string>();
  const resolveNearestExisting = (place: string): string =>
    getOrInsert(realPaths, place, () =>
      existsSync(place) ? realpathSync.native(place) : resolveNearestExisting(path.dirname(place)),
    );

  for (const target of [...added, ...folders]) {
    const home = homes.has(path.dirname(target)) ? path.dirname(target) : destination;
    const real = resolveNearestExisting(target);
    if (
      isInside(resolveNearestExisting(home), real) ||
      isInside(resolveNearestExisting(destination), real)
    )
      continue;
    throw new SignstepError(
      'bad-result',
      `${target} would be written outside ${destination}, through a link to ${real}.`,
      {
        hint: `No file was changed. Remove the link, or choose another ${spellOption('output-artifact-directory')}.`,
      },
    );
  }
}
