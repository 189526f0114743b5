import { posix } from 'node:path';
import { groupBy } from '../../base/collections.js';
import { SignstepError } from '../../base/errors.js';
import { formatPath } from '../../base/files/paths.js';
import type { Workspace } from '../../base/files/scratch.js';
import { spellSetting } from '../../base/spelling.js';
import { listNames } from '../../base/text.js';
import {
  checkContents,
  composeConfiguration,
  escapeGlob,
  needsAttention,
  listReleasePatterns,
  type Upload,
} from '../../configuration/index.js';
import {
  createAllowMatcher,
  classifyProblems,
  describeProblems,
  flattenTree,
  openTree,
  readTrust,
  ResultForecast,
  type Problem,
} from '../../inspect/index.js';
import { findStale, type StaleFile } from '../../manifests/index.js';
import { listLocalFiles, listUploads, type PreparedSigning } from '../../signing/index.js';
import { chooseFiles, type Candidate, type Choice, type Ownership } from './choice.js';

// Looks at the files, and works out what the configuration and the workflow must say of them.

export interface Examination extends Choice {
  xml: string;
  /** A program that has the version which the configuration demands, if it demands one. */
  versioned: Candidate | undefined;
  /** Lines of `allow`, for the files of other projects. */
  allow: string[];
  refresh: string[];
  /** The files in `refresh` that need Tauri's private key. */
  needingKey: string[];
  /** The installers among the chosen files, whose inside the service cannot sign. */
  installers: string[];
  warnings: string[];
}

/** More files of other projects than this in one folder are allowed as that folder. */
const MOST_BY_NAME = 3;

export async function examine(
  prepared: PreparedSigning,
  settings: Ownership & { cwd: string; mayGainFolders: boolean },
  workspace: Workspace,
): Promise<Examination> {
  const { cwd } = settings;
  const trust = await readTrust({ expectedSigners: [] }, 'signing');
  // The workflow's lines are yet to be chosen, so no file counts as asked for.
  const files = prepared.artifacts.flatMap(listLocalFiles).map(({ selected, ...file }) => file);
  const tree = await openTree(files, { ...workspace, ...trust });
  const uploads = listUploads(prepared, tree, cwd);
  const all = flattenTree(tree);
  const choice = await chooseFiles(
    all,
    (file) => uploads.some(({ path }) => path === file.path),
    settings,
  );
  const { chosen, own, nameless } = choice;
  if (chosen.length === 0) throw createNothingToSignError(choice);

  const restricted = settings.all ? [] : chosen.filter(({ product }) => product !== '');
  const [usual = [], ...unusual] = [
    ...groupBy(restricted, ({ version }) => version.trim()).values(),
  ].sort((a, b) => b.length - a.length);
  const versioned = usual.filter(({ version }) => version.trim() !== '');
  const xml = composeForAll(uploads, { chosen, restricted, versioned }, settings.mayGainFolders);
  const { files: reports } = await checkContents({ xml, isStored: false }, uploads, {});

  const changing = new Set(chosen.map(({ file }) => file.path));
  const policy = {
    expectedSigners: [],
    isRelease: true,
    canSign: () => true,
  };
  const effects = {
    signed: changing,
    appended: changing,
    described: new Map(),
    formats: [],
  };
  const forecast = new ResultForecast(all, policy, { effects });
  const problems = [...(await forecast.findProblems()), ...forecast.findDamagedSignatures()];
  const { failures, warnings } = classifyProblems(problems, {
    isGate: false,
    allow: [],
    failOn: [],
  });
  const ownNames = new Set(all.filter(({ file }) => own.has(file)).map(({ name }) => name));
  const isOthers = ({ kind, file }: Problem): boolean => kind === 'unsigned' && !ownNames.has(file);
  const faults = [...failures, ...warnings];

  const layout = { cwd, root: prepared.root, outputFolder: undefined };
  const stale = await findStale(
    { selected: tree, changing, replaced: [], refresh: undefined, layout },
    workspace.signal,
  );
  const listStale = (...remedies: StaleFile['remedy'][]): string[] =>
    stale
      .filter(({ remedy }) => remedies.includes(remedy))
      .map(({ path }) => formatPath(cwd, path));
  const installers = chosen.filter(
    ({ file }) => file.format === 'pe' && (file.entries ?? file.unopened),
  );
  const warnAbout = (
    files: readonly (string | Candidate)[],
    warning: (names: string) => string,
  ): string[] => (files.length > 0 ? [warning(listNames(files, 5))] : []);
  return {
    ...choice,
    xml,
    versioned: versioned.find(({ containers }) => containers.length === 0) ?? versioned[0],
    allow: buildAllowLines(
      faults.filter(isOthers).map(({ file }) => file),
      [...ownNames],
    ),
    refresh: listStale('refresh', 'refresh with the Tauri key').sort(),
    needingKey: listStale('refresh with the Tauri key'),
    installers: installers.map(({ name }) => name),
    warnings: [
      ...warnAbout(
        nameless,
        (names) =>
          `No product name is in ${names}. SignPath Foundation requires one, with a version. Add a version resource: docs/open-source.md says how for each toolchain.`,
      ),
      ...warnAbout(
        unusual.flat(),
        (names) =>
          `The product version of ${names} is not that of the other programs, and is not restricted. Give all of them the same.`,
      ),
      ...warnAbout(
        installers,
        (names) =>
          `The service signs the installer ${names}, but cannot sign the files inside. To sign those while the packager runs, use mode: setup, which docs/packagers.md explains.`,
      ),
      ...warnAbout(
        listStale('make again'),
        (names) => `Signing will make ${names} stale. Make such files after signing.`,
      ),
      ...describeProblems(faults.filter((each) => !isOthers(each))),
      ...warnAbout(
        failures.filter((each) => !isOthers(each)).map(({ file }) => file),
        (names) => `The trial below and the workflow stop at ${names}, until that is fixed.`,
      ),
      ...describeProblems(reports.filter(needsAttention)),
    ],
  };
}

function composeForAll(
  uploads: readonly Upload[],
  { chosen, restricted, versioned }: Record<'chosen' | 'restricted' | 'versioned', Candidate[]>,
  mayGainFolders: boolean,
): string {
  const wanted = new Map<string | undefined, Record<string, string>>(
    chosen.map(({ file }) => [file.path, {}]),
  );
  for (const { file, product } of restricted) wanted.set(file.path, { 'product-name': product });
  for (const { file, product, version } of versioned) {
    // Any padding stays, since the service compares a value whole.
    const padded = version.replace(version.trim(), () => '${version}');
    wanted.set(file.path, { 'product-name': product, 'product-version': padded });
  }
  const composed = uploads.map((upload) =>
    composeConfiguration(upload, {
      isWanted: ({ path }) => wanted.has(path),
      restrictionsFor: ({ path }) => wanted.get(path) ?? {},
      parameters: versioned[0] ? { version: versioned[0].version.trim() } : {},
      mayGainFolders: mayGainFolders && upload.packed,
    }),
  );
  const [xml] = composed;
  if (xml !== undefined && composed.every((each) => each === xml)) return xml;
  throw new SignstepError(
    'usage',
    `With ${spellSetting('archive', 'false')} each file is sent by itself, and no one artifact configuration fits them all.`,
    {
      hint: 'Leave that flag out, so that the files go in one zip, or select only files of one kind.',
    },
  );
}

function createNothingToSignError({ leftOut }: Choice): SignstepError {
  const reasons = leftOut.map(({ reason, files }) => `- ${listNames(files, 5)}: ${reason}.`);
  const message = ['There is no unsigned program, script, installer or package among these files.'];
  return new SignstepError('usage', message.concat(reasons).join('\n'), {
    hint: 'Name the files of an unsigned build. For a detached signature of any other file, use signstep hash.',
  });
}

/** Few lines that accept `others` in this release and the next, and none of the project's own files. */
function buildAllowLines(others: readonly string[], ours: readonly string[]): string[] {
  const fits = (glob: string, names: readonly string[]): string[] => {
    const isAllowed = createAllowMatcher([{ kind: 'unsigned', glob }]);
    return names.filter((name) => isAllowed('unsigned', [name]));
  };
  const matchAnywhere = (name: string): string[] =>
    listReleasePatterns(name, escapeGlob).map((each) => `**/${each}`);
  const lines: string[] = [];
  const rest = new Set(others);
  for (const name of rest) {
    const parts = name.split('/');
    const folders = parts
      .slice(1)
      .map((_, index) => `${matchAnywhere(parts.slice(0, index + 1).join('/'))[0]}/**`);
    const crowded = folders.filter((folder) => fits(folder, others).length > MOST_BY_NAME);
    const globs = [...crowded, ...matchAnywhere(posix.basename(name)), ...matchAnywhere(name)];
    const glob = globs.find((each) => fits(each, ours).length === 0) ?? escapeGlob(name);
    lines.push(`unsigned: ${glob}`);
    for (const covered of fits(glob, others)) rest.delete(covered);
  }
  return lines;
}
