// The stage that selects the files, and groups them into unsigned artifacts.
import path from 'node:path';
import { checkpoint, log, type Context } from '../base/context.js';
import { SignstepError } from '../base/errors.js';
import { displayPath, findClash, nameProblem, pathKey } from '../base/files/paths.js';
import { checkWritable } from '../base/files/place.js';
import { selectFiles, type LocalFile } from '../base/files/select.js';
import { checkArtifactSize } from '../base/limits.js';
import { option, setting } from '../base/spelling.js';
import { listNames } from '../base/text.js';
import {
  anyMatchesSigner,
  isFileTrusted,
  readNode,
  readTrust,
  type FileNode,
} from '../inspect/index.js';
import {
  nameFolders,
  prepareRefresh,
  rehearse,
  writtenFiles,
  type Refresh,
} from '../manifests/index.js';
import {
  localFilesOf,
  type FilesSource,
  type SignPlan,
  type Source,
  type UnsignedArtifact,
} from './plan.js';

/** What a signing will send, found before any request is made. */
export interface Prepared {
  artifacts: UnsignedArtifact[];
  /** The folder that the names of local files start from. */
  root: string | undefined;
  /** The folder that the names of the result start from. */
  destination: string;
  /** Files that carry a valid signature, and are not sent. */
  skipped: SkippedFile[];
  refresh: Refresh;
}

export async function prepare(plan: SignPlan, context: Context): Promise<Prepared> {
  const { source } = plan;
  const refresh = await prepareRefresh(plan, source.kind === 'files');
  const selected =
    source.kind === 'files'
      ? await selectArtifacts(source, plan, refresh, context)
      : { artifacts: remoteArtifacts(source), root: undefined, skipped: [] };

  const files = selected.artifacts.flatMap(localFilesOf);
  if (plan.download) {
    if (plan.outputFolder === undefined) checkWritable(files.map((file) => file.path));
    else checkWritable([], [plan.outputFolder]);
  }
  const folders = nameFolders({ ...plan, root: selected.root });
  const skipped = selected.skipped.map(({ file }) => file);
  await rehearse(refresh, { files, skipped }, folders, context.signal);
  return { ...selected, refresh, destination: plan.outputFolder ?? selected.root ?? plan.cwd };
}

function remoteArtifacts(source: Exclude<Source, FilesSource>): UnsignedArtifact[] {
  if (source.kind !== 'collect') return [{ ...source }];
  return source.requests.map((request) => ({ kind: 'collected', ...request }));
}

async function selectArtifacts(
  source: FilesSource,
  plan: SignPlan,
  refresh: Refresh,
  context: Context,
): Promise<Omit<Prepared, 'refresh' | 'destination'>> {
  const list = { ...source, cwd: plan.cwd };
  const { root, files: selected, isLiteral } = await selectFiles(list, context.signal);
  const candidates = withoutManifests(selected, writtenFiles(refresh, plan.checksums));
  if (plan.outputFolder !== undefined) refuseOverwriting(candidates, plan.outputFolder);
  const skipped = plan.skipSigned ? await findSigned(candidates, plan, context) : [];
  const isSkipped = new Set(skipped.map(({ file }) => file));
  const files = candidates.filter((file) => !isSkipped.has(file));
  if (files.length === 0) return { artifacts: [], root, skipped };

  if (!(source.archive ?? !isLiteral)) {
    for (const file of files) checkSingle(file);
    return { artifacts: files.map((file) => ({ kind: 'file', file })), root, skipped };
  }
  checkZipNames(files.map(({ name }) => name));
  if (plan.skipDecompress && plan.download && plan.outputFolder === undefined) {
    throw new SignstepError(
      'usage',
      `${option('skip-decompress')} keeps the zip, which cannot replace files.`,
      {
        hint: `Set ${option('output-artifact-directory')} to say where the zip goes, or leave ${option('skip-decompress')} out.`,
      },
    );
  }
  const zipName = `${plan.submission.projectSlug || 'files'}.zip`;
  return { artifacts: [{ kind: 'tree', zipName, root, files }], root, skipped };
}

/** A file that `refresh` or `checksums` writes is not one to be signed. */
function withoutManifests(files: LocalFile[], manifests: ReadonlySet<string>): LocalFile[] {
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
        hint: `Choose another ${option('output-artifact-directory')}, or exclude it with a "!" line in files.`,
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
      { hint: `Rename or exclude one of them, or set ${setting('archive', 'false')}.` },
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

export interface SkippedFile extends FileNode {
  file: LocalFile;
}

/** The files that `already-signed: skip` leaves out: those that users' systems trust as they are. */
export async function findSigned(
  files: readonly LocalFile[],
  plan: SignPlan,
  context: Context,
): Promise<SkippedFile[]> {
  const { cwd, expectedSigners } = plan;
  const options = { ...(await readTrust(plan, 'gate')), signal: context.signal };
  const isExpected = ({ verdict }: FileNode): boolean =>
    anyMatchesSigner(verdict?.signatures ?? [], expectedSigners);
  const signed: SkippedFile[] = [];
  for (const [index, file] of files.entries()) {
    await checkpoint(index, context.signal);
    const node: FileNode = { ...(await readNode(file, options)), change: 'unchanged' };
    // No authority vouches for an APK or for a bare key, so only the user can.
    const [first] = node.verdict?.signatures ?? [];
    const isVouchedFor =
      first !== undefined && !first.trust && (!first.credentials || isExpected(node));
    if (isFileTrusted(node) || isVouchedFor) signed.push({ ...node, file });
  }
  const describe = ({ path, verdict }: FileNode): string =>
    `${displayPath(cwd, path)} (${verdict?.signatures[0]?.signer ?? ''})`;
  const names = listNames(signed.map(describe), 3);
  if (signed.length > 0) log(context, 'info', `Already signed, and not sent: ${names}`);
  // A vendor's file among ours is welcome, but must not pass for the whole release.
  if (expectedSigners.length > 0 && signed.length === files.length && !signed.some(isExpected)) {
    const message = `Every file is signed already, but none by ${option('expected-signer')}: ${names}.`;
    throw new SignstepError('verification', message, {
      hint: `Set ${setting('already-signed', 'sign')} to sign them again.`,
    });
  }
  return signed;
}
