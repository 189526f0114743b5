// Judges the results of one call where its files lie, as a signing in place does, and places them.
import path from 'node:path';
import { log, type Context } from '../../base/context.js';
import { createFileChangedError, SignstepError } from '../../base/errors.js';
import { statFile, computeSha256 } from '../../base/files/content.js';
import { findCommonFolder, formatPath } from '../../base/files/paths.js';
import { placeFiles } from '../../base/files/place.js';
import type { Scratch } from '../../base/files/scratch.js';
import { listLines } from '../../base/text.js';
import {
  describeProblems,
  isSignatureFile,
  checkOverwrite,
  reportFile,
  type FileNode,
  type FileReport,
} from '../../inspect/index.js';
import {
  prepareRefresh,
  refreshManifests,
  type IncomingFile,
  type RefreshResult,
} from '../../manifests/index.js';
import {
  logProblems,
  classifyForSigning,
  throwIfFailed,
  toStaleProblems,
} from '../checks/problems.js';
import type { SignPlan } from '../plan.js';
import { judgeFiles } from '../verify.js';
import type { Copy, SignedCopy } from './copies.js';

export interface CallResult {
  results: ReadonlyMap<Copy, SignedCopy>;
  /** The files that `already-signed` left out. */
  skipped: readonly FileNode[];
}

/** Replaces a caller's files with their signed forms: all of them, or none. */
export async function deliver(
  call: CallResult,
  plan: SignPlan,
  scratch: Scratch,
  context: Context,
): Promise<{ placed: FileReport[]; refreshed: string[] }> {
  const files = listArriving(call.results, plan.cwd);
  if (plan.verify) await judgeCall(files, call, plan);
  const refreshed = await refreshBeside(files, plan, scratch, context);
  const classified = classifyForSigning(
    toStaleProblems(refreshed.staleFiles, plan.cwd, false),
    plan,
  );
  throwIfFailed(classified, 'after');
  logProblems(classified, context);

  const isInPlace = new Set<string>();
  for (const [copy, { file }] of call.results) {
    // Another call may have placed the result already, and a new build can have the old size and time.
    const onDisk = statFile(copy.original.path);
    const present = onDisk && (await computeSha256(onDisk, context.signal));
    if (present === file.sha256) isInPlace.add(copy.original.path);
    else if (present !== copy.sha256) throw createFileChangedError(copy.original.path);
  }
  for (const added of files.filter(({ original }) => !original)) {
    await refuseOverwriting(added, context.signal);
  }
  const placements = files
    .filter(({ target }) => !isInPlace.has(target))
    .map(({ path: source, target, mode }) => ({ source, target, mode }));
  await placeFiles([...placements, ...refreshed.placements], scratch, context);
  for (const note of refreshed.notes) log(context, 'info', note);
  for (const warning of refreshed.warnings) log(context, 'warning', warning);
  const placed = files.map((file) => reportFile({ ...file, path: file.target }, file.node));
  return { placed, refreshed: refreshed.targets };
}

/** Returns each result under the caller's name for it, followed by what the service added to it. */
function listArriving(results: CallResult['results'], cwd: string): IncomingFile[] {
  const byTarget = new Map<string, IncomingFile>();
  for (const [{ original }, { sent, file, additions }] of results) {
    const { path: target, name, mode, selected } = original;
    const node = file.node && { ...file.node, name, selected };
    byTarget.set(target, { ...file, name, target, mode, original, sent, node });
    for (const added of additions) {
      // The file may have been sent under another name.
      const beside = added.name.startsWith(file.name)
        ? target + added.name.slice(file.name.length)
        : path.join(path.dirname(target), path.posix.basename(added.name));
      const selected = { path: beside, name: formatPath(cwd, beside), isAskedFor: false };
      const node = added.node && { ...added.node, selected };
      if (!byTarget.has(beside))
        byTarget.set(beside, { ...added, target: beside, mode: undefined, sent: undefined, node });
    }
  }
  return [...byTarget.values()];
}

/** The request may have been another call's, or have been shared with one. It has logged its warnings. */
async function judgeCall(
  files: readonly IncomingFile[],
  { results, skipped }: CallResult,
  plan: SignPlan,
): Promise<void> {
  const [first] = results.values();
  if (!first) return;
  const tree = [...files.flatMap(({ node }) => node ?? []), ...skipped];
  const problems = await judgeFiles(tree, plan, { folder: '', policy: first.policy });
  const aboutFiles = problems.filter(({ kind }) => kind);
  throwIfFailed(classifyForSigning(aboutFiles, plan), 'after');
}

/** Only `signstep package` names files to refresh. For any other call, this just finds stale ones. */
async function refreshBeside(
  files: readonly IncomingFile[],
  plan: SignPlan,
  scratch: Scratch,
  { signal }: Context,
): Promise<RefreshResult> {
  const layout = {
    ...plan,
    root: findCommonFolder(files.map(({ target }) => path.dirname(target))),
  };
  const refresh = await prepareRefresh(plan, 'local');
  return refreshManifests(files, refresh, layout, { scratch, signal });
}

async function refuseOverwriting(file: IncomingFile, signal: AbortSignal): Promise<void> {
  const added = { ...file, name: path.basename(file.target) };
  const isSignature = await isSignatureFile(added, signal);
  const problems = await checkOverwrite(file.target, added, isSignature, signal);
  if (problems.length === 0) return;
  throw new SignstepError('verification', listLines(describeProblems(problems)), {
    hint: 'No file was changed. Move that file away and repeat the call, which needs no new request.',
  });
}
