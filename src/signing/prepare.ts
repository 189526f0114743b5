// The stage that selects the files, and groups them into unsigned artifacts.
import path from 'node:path';
import { yieldPeriodically, log, type Context } from '../base/context.js';
import { SignstepError } from '../base/errors.js';
import { formatPath, findClash, whyUnsafeName, toPathKey } from '../base/files/paths.js';
import { checkWritable } from '../base/files/place.js';
import {
  selectFiles,
  type FileList,
  type LocalFile,
  type Selection,
} from '../base/files/select.js';
import { checkArtifactSize } from '../base/limits.js';
import { spellOption, spellSetting } from '../base/spelling.js';
import { listNames } from '../base/text.js';
import { createAllowMatcher, findTrustedSignature, readTrust } from '../inspect/index.js';
import {
  listBaseFolders,
  prepareRefresh,
  dryRunRefresh,
  listWrittenFiles,
  type RefreshPlan,
} from '../manifests/index.js';
import { explicitFileMatcher, getRootFolderPrefix } from './checks/problems.js';
import { dropContentFolder, isInStore } from './passes/store.js';
import {
  findFilesSource,
  listLocalFiles,
  type FilesSource,
  type SelectedFile,
  type SignPlan,
  type Source,
  type UnsignedArtifact,
} from './plan.js';
import { listFetchedFiles, type FetchedArtifact } from './unsigned.js';

/** What a signing will send, found before any request is made. */
export interface PreparedSigning {
  artifacts: UnsignedArtifact[];
  /** The folder that the names of local files start from. */
  root: string | undefined;
  /** The folder that the names of the result start from. */
  destination: string;
  /** Files that carry a valid signature, and are not sent. */
  skipped: SelectedFile[];
  /** An unsigned artifact that is not local, if it could be fetched. */
  fetched?: FetchedArtifact | undefined;
  refresh: RefreshPlan;
}

export async function prepare(
  plan: SignPlan,
  context: Context,
  fetched?: FetchedArtifact,
): Promise<PreparedSigning> {
  const local = findFilesSource(plan.source);
  const arriving = fetched && listFetchedFiles(fetched);
  const refresh = await prepareRefresh(plan, local ? 'local' : arriving);
  const selected = local
    ? await selectArtifacts(local, plan, refresh, context)
    : { artifacts: listRemoteArtifacts(plan.source), root: undefined, skipped: [] };

  const files = selected.artifacts.flatMap(listLocalFiles);
  if (plan.download) {
    if (plan.outputFolder === undefined) checkWritable(files.map((file) => file.path));
    else checkWritable([], [plan.outputFolder]);
  }
  const folders = listBaseFolders({ ...plan, root: selected.root });
  await dryRunRefresh(refresh, { files, skipped: selected.skipped }, folders, context.signal);
  const destination = plan.outputFolder ?? selected.root ?? plan.cwd;
  return {
    ...selected,
    root: local?.originals?.root ?? selected.root,
    fetched,
    refresh,
    destination,
  };
}

/** Selects local files, each with the name that messages give it, and whether a line asks for it. */
export async function selectLocalFiles(
  list: FileList,
  workspace: string,
  signal: AbortSignal,
): Promise<Omit<Selection, 'files'> & { files: SelectedFile[] }> {
  const selection = await selectFiles(list, signal);
  const isAskedFor = explicitFileMatcher(list.lines, list.cwd);
  const folder = getRootFolderPrefix(workspace, selection.root);
  const files = selection.files.map((file) => ({
    ...file,
    selected: {
      path: file.path,
      name: dropContentFolder(folder + file.name),
      isAskedFor: isAskedFor(file.path) || isInStore(file),
    },
  }));
  return { ...selection, files };
}

function listRemoteArtifacts(source: Source): UnsignedArtifact[] {
  if (source.kind === 'files') return [];
  if (source.kind !== 'collect') return [{ ...source }];
  return source.requests.map((request) => ({ kind: 'collected', ...request }));
}

async function selectArtifacts(
  source: FilesSource,
  plan: SignPlan,
  refresh: RefreshPlan,
  context: Context,
): Promise<Omit<PreparedSigning, 'refresh' | 'destination'>> {
  const list = { ...source, cwd: plan.cwd };
  const { root, files: found, isLiteral } = await selectLocalFiles(list, plan.cwd, context.signal);
  const selected = found.map((file) => ({
    ...file,
    selected: source.originals?.files.get(file.name) ?? {
      ...file.selected,
      name: source.shownAs?.get(file.path) ?? file.selected.name,
    },
  }));
  const candidates = dropManifests(selected, listWrittenFiles(refresh, plan.checksums));
  if (plan.outputFolder !== undefined) refuseOverwriting(candidates, plan.outputFolder);
  // The helper has left out the signed files before it made its copies.
  const skipped =
    plan.skipSigned && !source.originals ? await findSigned(candidates, plan, context) : [];
  const isSkipped = new Set(skipped);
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
      `${spellOption('skip-decompress')} keeps the zip, which cannot replace files.`,
      {
        hint: `Set ${spellOption('output-artifact-directory')} to say where the zip goes, or leave ${spellOption('skip-decompress')} out.`,
      },
    );
  }
  const zipName = `${plan.submission.projectSlug || 'files'}.zip`;
  return { artifacts: [{ kind: 'tree', zipName, root, files }], root, skipped };
}

/** A file that `refresh` or `checksums` writes is not one to be signed. */
function dropManifests(files: SelectedFile[], manifests: ReadonlySet<string>): SelectedFile[] {
  const rest = files.filter((file) => !manifests.has(toPathKey(file.path)));
  if (rest.length > 0) return rest;
  throw new SignstepError(
    'usage',
    `Nothing to sign: every match of ${spellOption('files')} is also in ${spellOption('refresh')}.`,
    {
      hint: 'Name the files to sign in files, and the files that list their hashes in refresh.',
    },
  );
}

function refuseOverwriting(files: readonly LocalFile[], outputFolder: string): void {
  const selected = new Map(files.map((file) => [toPathKey(file.path), file]));
  for (const file of files) {
    const other = selected.get(toPathKey(path.join(outputFolder, file.name))) ?? file;
    if (other === file) continue;
    throw new SignstepError(
      'usage',
      `The signed ${file.path} would overwrite ${other.path}, which files selects too.`,
      {
        hint: `Choose another ${spellOption('output-artifact-directory')}, or exclude it with a "!" line in files.`,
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
      { hint: `Rename or exclude one of them, or set ${spellSetting('archive', 'false')}.` },
    );
  }
  for (const name of names) {
    const problem = name.includes('\\') ? 'has a backslash in its name' : whyUnsafeName(name);
    if (problem === undefined) continue;
    throw new SignstepError('usage', `${name} cannot go into the zip: it ${problem}.`, {
      hint: 'Rename it, or exclude it with a "!" line in files.',
    });
  }
}

/**
 * Returns the files that `already-signed: skip` leaves out: those that users' systems trust as they
 * are.
 */
export async function findSigned(
  files: readonly SelectedFile[],
  plan: SignPlan,
  context: Context,
): Promise<SelectedFile[]> {
  const { cwd, expectedSigners } = plan;
  const options = { ...(await readTrust(plan, 'gate')), signal: context.signal };
  const isAllowed = createAllowMatcher(plan.allow);
  const signed: SelectedFile[] = [];
  const described: string[] = [];
  let isAnyExpected = false;
  for (const [index, file] of files.entries()) {
    await yieldPeriodically(index, context.signal);
    const found = await findTrustedSignature(file, expectedSigners, options);
    if (!found) continue;
    if (found.lacksTimestamp && !isAllowed('no-timestamp', [file.selected.name, file.name])) {
      log(context, 'info', `${file.selected.name} is sent, since its signature has no timestamp.`);
      continue;
    }
    signed.push(file);
    described.push(`${formatPath(cwd, file.path)} (${found.signer})`);
    isAnyExpected ||= found.isByExpectedSigner;
  }
  const names = listNames(described, 3);
  if (signed.length > 0) log(context, 'info', `Already signed, and not sent: ${names}`);
  // A vendor's file among ours is welcome, but must not pass for the whole release.
  if (expectedSigners.length > 0 && signed.length === files.length && !isAnyExpected) {
    const message = `Every file is signed already, but none by ${spellOption('expected-signer')}: ${names}.`;
    throw new SignstepError('verification', message, {
      hint: `Set ${spellSetting('already-signed', 'sign')} to sign them again.`,
    });
  }
  return signed;
}
