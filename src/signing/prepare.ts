import path from 'node:path';
import type { Context } from '../core/context.js';
import { changedWhileRead, SignstepError } from '../core/errors.js';
import { checkArtifactSize } from '../core/limits.js';
import { findClash, nameProblem } from '../files/names.js';
import { pathKey } from '../files/paths.js';
import { checkWritable } from '../files/place.js';
import { selectFiles, type LocalFile } from '../files/select.js';
import { statIfThere } from '../files/walk.js';
import type { Verdict } from '../formats/verdict.js';
import type { Payload } from './gateway.js';
import type { FilesSource, Job } from './job.js';
import { findManifests, type RefreshList } from '../refresh/list.js';

/** What a job will send, found before any request is made. */
export interface Work {
  payloads: Payload[];
  /** The folder that the names of local files start from. */
  root: string | undefined;
  /** Files that carry a valid signature, and are not sent. */
  skipped: { file: LocalFile; verdict: Verdict }[];
  refresh: RefreshList | undefined;
}

export async function findWork(job: Job, context: Context): Promise<Work> {
  const { source } = job;
  const refresh = job.refresh.length > 0 ? await findManifests(job) : undefined;
  const work =
    source.kind === 'files'
      ? await selectWork(source, job, refresh, context)
      : { payloads: source.kind === 'collect' ? [] : [source], root: undefined, skipped: [] };

  if (job.download) {
    const inPlace = work.payloads.flatMap(localFilesOf).map((file) => file.path);
    if (job.outputFolder === undefined) checkWritable(inPlace);
    else checkWritable([], [job.outputFolder]);
  }
  return { ...work, refresh };
}

export function localFilesOf(payload: Payload | undefined): readonly LocalFile[] {
  if (payload?.kind === 'file') return [payload.file];
  return payload?.kind === 'tree' ? payload.files : [];
}

/** A result must not stand in for a file that is no longer the one that was sent. */
export function refuseChanged(files: readonly LocalFile[]): void {
  for (const file of files) {
    const now = statIfThere(file.path);
    if (now?.size !== file.size || now.mtimeMs !== file.mtimeMs) throw changedWhileRead(file.path);
  }
}

async function selectWork(
  source: FilesSource,
  job: Job,
  refresh: RefreshList | undefined,
  context: Context,
): Promise<Omit<Work, 'refresh'>> {
  const { root, files: selected, isLiteral } = await selectFiles({ ...source, cwd: job.cwd });
  const candidates = withoutManifests(selected, refresh);
  if (job.outputFolder !== undefined) refuseOverwriting(candidates, job.outputFolder);
  const skipped = job.skipSigned
    ? await (await import('./already-signed.js')).findSigned(candidates, job, context)
    : [];
  const isSkipped = new Set(skipped.map(({ file }) => file));
  const files = candidates.filter((file) => !isSkipped.has(file));
  if (files.length === 0) return { payloads: [], root, skipped };

  if (!(source.archive ?? !isLiteral)) {
    for (const file of files) checkSingle(file);
    return { payloads: files.map((file) => ({ kind: 'file', file })), root, skipped };
  }
  checkZipNames(files.map(({ name }) => name));
  if (job.skipDecompress && job.download && job.outputFolder === undefined) {
    throw new SignstepError('usage', 'skip-decompress keeps the zip, which cannot replace files.', {
      hint: 'Set output-artifact-directory to say where the zip goes, or leave skip-decompress out.',
    });
  }
  const zipName = `${job.submission.projectSlug}.zip`;
  return { payloads: [{ kind: 'tree', zipName, root, files }], root, skipped };
}

/** A file that `refresh` rewrites is not one to be signed. */
function withoutManifests(files: LocalFile[], refresh: RefreshList | undefined): LocalFile[] {
  const manifests = new Set(refresh?.manifests.map((manifest) => pathKey(manifest.path)));
  const rest = files.filter((file) => !manifests.has(pathKey(file.path)));
  if (rest.length > 0) return rest;
  throw new SignstepError('usage', 'files selects only files that refresh names too.', {
    hint: 'Name the files to sign in files, and the files that list their hashes in refresh.',
  });
}

function refuseOverwriting(files: readonly LocalFile[], outputFolder: string): void {
  const selected = new Map(files.map((file) => [pathKey(file.path), file]));
  for (const file of files) {
    const other = selected.get(pathKey(path.join(outputFolder, file.name))) ?? file;
    if (other === file) continue;
    throw new SignstepError(
      'usage',
      `The signed ${file.path} would overwrite ${other.path}, which files selects too.`,
      {
        hint: 'Choose another output-artifact-directory, or exclude it with a "!" line in files.',
      },
    );
  }
}

function checkSingle(file: LocalFile): void {
  checkArtifactSize(file.path, file.size);
  if (file.size > 0) return;
  throw new SignstepError('usage', `${file.path} is empty, so there is nothing to sign.`, {
    hint: 'Check the build that makes it, or leave it out of files.',
  });
}

function checkZipNames(names: readonly string[]): void {
  const clash = findClash(names);
  if (clash) {
    throw new SignstepError(
      'usage',
      `${clash.join(' and ')} differ only in case, which the service does not tell apart.`,
      { hint: 'Rename or exclude one of them, or set archive: false.' },
    );
  }
  for (const name of names) {
    const problem = name.includes('\\') ? 'has a backslash in its name' : nameProblem(name);
    if (problem === undefined) continue;
    throw new SignstepError('usage', `${name} cannot go into the zip: it ${problem}.`, {
      hint: 'Rename it, or exclude it with a "!" line in files.',
    });
  }
}
