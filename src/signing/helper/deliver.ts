import path from 'node:path';
import type { Context } from '../../base/context.js';
import { changedWhileRead, SignstepError } from '../../base/errors.js';
import { sha256Of } from '../../base/files/content.js';
import { placeFiles, type Placement } from '../../base/files/place.js';
import type { Scratch } from '../../base/files/scratch.js';
import { statIfThere } from '../../base/files/walk.js';
import { isSignatureFile, whyNotOverwrite, type FileReport } from '../../inspect/index.js';
import type { Copy } from './copy.js';
import type { SignedCopy } from './sign-copies.js';

/** Replaces a caller's files with their signed forms: all of them, or none. */
export async function deliver(
  results: ReadonlyMap<Copy, SignedCopy>,
  scratch: Scratch,
  context: Context,
): Promise<FileReport[]> {
  const placements: Placement[] = [];
  const reports: FileReport[] = [];
  for (const [copy, { file, additions }] of results) {
    const { path: target, mode } = copy.original;
    // Another call for the same file may have placed the result already.
    const present = await presentHash(copy, context.signal);
    if (present !== file.sha256) {
      if (present !== copy.sha256) throw changedWhileRead(target);
      placements.push({ source: file.path, target, mode });
    }
    reports.push({ ...file, path: target });
    for (const [suffix, added] of additions) {
      await refuseOverwriting(target + suffix, added, context.signal);
      placements.push({ source: added.path, target: target + suffix, mode: undefined });
      reports.push({ ...added, path: target + suffix });
    }
  }
  await placeFiles(placements, scratch, context);
  return reports;
}

/** The pipeline has seen only the helper's own folder, and not what lies beside the caller's file. */
async function refuseOverwriting(
  target: string,
  report: FileReport,
  signal: AbortSignal,
): Promise<void> {
  const added = { name: path.basename(target), path: report.path, size: report.size };
  const failure = await whyNotOverwrite(
    target,
    added,
    await isSignatureFile(added, signal),
    signal,
  );
  if (!failure) return;
  throw new SignstepError('verification', failure, {
    hint: 'No file was changed. Move that file away and repeat the call, which needs no new request.',
  });
}

async function presentHash(
  { original, sha256 }: Copy,
  signal: AbortSignal,
): Promise<string | undefined> {
  const stats = statIfThere(original.path);
  if (!stats) return undefined;
  if (stats.size === original.size && stats.mtimeMs === original.mtimeMs) return sha256;
  return sha256Of({ path: original.path, size: stats.size }, signal);
}
