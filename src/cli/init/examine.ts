// Looks at the files, and works out what the configuration and the workflow must say of them.
import { posix } from 'node:path';
import { SignstepError } from '../../base/errors.js';
import { formatPath } from '../../base/files/paths.js';
import type { Workspace } from '../../base/files/scratch.js';
import { listNames } from '../../base/text.js';
import {
  checkContents,
  escapeGlob,
  needsAttention,
  listReleasePatterns,
} from '../../configuration/index.js';
import {
  createAllowMatcher,
  classifyProblems,
  describeProblems,
  findPackagerGlob,
  flattenTree,
  FORMATS,
  judgeRelease,
  openTree,
  readTrust,
  ResultForecast,
  type AllowRule,
  type Problem,
  type ProblemKind,
} from '../../inspect/index.js';
import { findStale, type StaleFile } from '../../manifests/index.js';
import {
  listLocalFiles,
  listUploads,
  SANDBOX_FORMATS,
  type PreparedSigning,
} from '../../signing/index.js';
import { planAssets, type Assets } from './assets.js';
import {
  chooseFiles,
  readProducts,
  type Candidate,
  type Choice,
  type Ownership,
} from './choice.js';
import { composeForFiles, composeForPackager, type Configuration } from './configuration.js';
import { ELECTRON_UPDATER_FILE, findPackager, type Packager } from './packagers.js';

export interface Examination extends Choice, Configuration, Pick<Assets, 'besideZip'> {
  /** It is set where the project's programs lie inside an installer program. */
  packager: Packager | undefined;
  /** From the zip's root. It is undefined where every selected file must be sent. */
  neededGlobs: string[] | undefined;
  /** Lines of `allow`, for the files of other projects. */
  allow: string[];
  /** The publishers whose signed files the release carries. */
  vendors: string[];
  refresh: string[];
  /** The files in `refresh` that need Tauri's private key. */
  needingKey: string[];
  /** How far the sandbox gets. It cannot sign every format, or inside an MSI. */
  rehearsal: 'check' | 'sign' | 'gate';
  /** The gate has no key with which to check an RPM or a Debian package. */
  hasGate: boolean;
  warnings: string[];
}

const POLICY = { expectedSigners: [], isRelease: true, canSign: () => true };
/** The gate's findings that a project cannot mend in another's file. */
const ALLOWED_KINDS: ProblemKind[] = ['unsigned', 'self-signed', 'untrusted', 'no-timestamp'];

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
  const all = await readProducts(flattenTree(tree));
  const whole = chooseFiles(
    all,
    (file) => uploads.some(({ path }) => path === file.path),
    settings,
  );
  if (whole.chosen.length === 0) throw createNothingToSignError(whole);

  const packager = await findPackager(whole, cwd);
  const choice = packager ? keepInstallers(whole, packager) : whole;
  const { chosen } = choice;
  const released = packager ? all.filter((each) => isInInstaller(each, packager)) : all;
  const configuration = packager
    ? composeForPackager(chosen, packager, settings)
    : composeForFiles(uploads, chosen, settings);
  const contents = packager
    ? undefined
    : await checkContents({ xml: configuration.xml, isStored: false }, uploads, {});

  const changing = new Set(chosen.map(({ file }) => file.path));
  const layout = { cwd, root: prepared.root, outputFolder: undefined };
  const stale = await findStale(
    { selected: tree, changing, replaced: [], refresh: undefined, layout },
    workspace.signal,
  );
  const listStale = (...remedies: StaleFile['remedy'][]): string[] =>
    stale
      .filter(
        ({ remedy, path }) => remedies.includes(remedy) && (packager?.writes.test(path) ?? true),
      )
      .map(({ path }) => formatPath(cwd, path));
  const refresh = listStale('refresh', 'refresh with the Tauri key').sort();

  const outermost = all.filter(
    ({ file, containers }) =>
      containers.length === 0 && !refresh.includes(formatPath(cwd, file.path)),
  );
  const { besideZip, renamed, leftOut } = planAssets(outermost, choice, packager);
  const allow = await chooseAllowRules(released, choice, settings.allow);
  const { failures, warnings } = await predictFaults(released, changing, allow);
  return {
    ...choice,
    ...configuration,
    ...judgeFormats(chosen),
    packager,
    neededGlobs: contents?.needed?.globs,
    allow: allow.map(({ kind, glob }) => (glob ? `${kind}: ${glob}` : kind)),
    vendors: listVendors(released),
    refresh,
    needingKey: listStale('refresh with the Tauri key'),
    besideZip,
    leftOut,
    warnings: [
      // electron-builder's own files already list an installer under its name as an asset.
      ...warnAbout(
        refresh.some((file) => !ELECTRON_UPDATER_FILE.test(file)) ? renamed : [],
        (names) =>
          `GitHub does not keep the name of ${names}, so the files that list it will not find it. Use only letters, digits and . _ + - in it.`,
      ),
      ...warnAbout(
        choice.nameless,
        (names) =>
          `No product name is in ${names}. SignPath Foundation requires one, with a version. Add a version resource: docs/open-source.md says how for each toolchain.`,
      ),
      ...warnAbout(
        configuration.unusual,
        (names) =>
          `The product version of ${names} is not that of the other programs, and is not restricted. Give all of them the same.`,
      ),
      ...warnAbout(
        listStale('make again'),
        (names) => `Signing will make ${names} stale. Make such files after signing.`,
      ),
      ...describeProblems([...failures, ...warnings]),
      ...warnAbout(
        failures.map(({ file }) => file),
        (names) => `The workflow stops at ${names}, until that is fixed.`,
      ),
      ...describeProblems(contents?.files.filter(needsAttention) ?? []),
    ],
  };
}

function warnAbout(
  files: readonly (string | Candidate)[],
  warning: (names: string) => string,
): string[] {
  return files.length > 0 ? [warning(listNames(files, 5))] : [];
}

function isInInstaller({ file, containers }: Candidate, { installers }: Packager): boolean {
  return installers.includes((containers[0] ?? file).path);
}

/** A packager's workflow signs the installers, and what is in them while they are made. */
function keepInstallers(choice: Choice, packager: Packager): Choice {
  const isKept = (each: Candidate): boolean => isInInstaller(each, packager);
  return { ...choice, chosen: choice.own.filter(isKept), nameless: choice.nameless.filter(isKept) };
}

function judgeFormats(chosen: readonly Candidate[]): Pick<Examination, 'rehearsal' | 'hasGate'> {
  const formats = chosen.flatMap(({ file }) => file.format ?? []);
  const hasGate = formats.some((name) => FORMATS[name].verify && name !== 'rpm' && name !== 'deb');
  if (!formats.every((name) => SANDBOX_FORMATS.includes(name)))
    return { rehearsal: 'check', hasGate };
  const staysUnsigned = chosen.some(({ containers }) =>
    containers.some(({ format }) => format === 'msi' || format === 'cab'),
  );
  return { rehearsal: staysUnsigned ? 'sign' : 'gate', hasGate };
}

/** What would be wrong with the release once `changing` is signed. The gate decides what fails. */
async function predictFaults(
  released: readonly Candidate[],
  changing: ReadonlySet<string>,
  allow: readonly AllowRule[],
): Promise<Record<'failures' | 'warnings', Problem[]>> {
  const effects = {
    signed: changing,
    appended: changing,
    described: new Map(),
    formats: [],
  };
  const forecast = new ResultForecast(released, POLICY, { effects });
  const signed = new Set(
    released.filter(({ file }) => changing.has(file.path)).map(({ name }) => name),
  );
  const problems = [...(await forecast.findProblems()), ...forecast.findDamagedSignatures()];
  return classifyProblems(
    problems.filter(({ kind, file }) => kind !== 'unsigned' || !signed.has(file)),
    { isGate: true, allow, failOn: [] },
  );
}

/**
 * Names each file of another project that the gate would report. A rule for a folder or an
 * extension could hide a program that the project adds later.
 */
async function chooseAllowRules(
  released: readonly Candidate[],
  { foreign }: Choice,
  given: readonly AllowRule[],
): Promise<AllowRule[]> {
  const byName = new Map(foreign.map((each) => [each.name, each]));
  const ours = released.filter(({ name }) => !byName.has(name));
  const rules = [...given];
  let isAllowed = createAllowMatcher(rules);
  for (const { kind, file: name } of await judgeRelease(released, undefined, POLICY)) {
    const each = byName.get(name);
    if (!each || !kind || !ALLOWED_KINDS.includes(kind) || isAllowed(kind, [name])) continue;
    const byPath = [posix.basename(name), each.file.name, name]
      .flatMap((path) => listReleasePatterns(path, escapeGlob))
      .map((pattern) => `**/${pattern}`);
    const glob = [findPackagerGlob(each) ?? [], byPath].flat().find((candidate) => {
      const fits = createAllowMatcher([{ kind, glob: candidate }]);
      return !ours.some((own) => fits(kind, [own.name]));
    });
    // If every glob fits one of the project's files too, the file is reported.
    if (glob === undefined) continue;
    rules.push({ kind, glob });
    isAllowed = createAllowMatcher(rules);
  }
  return rules;
}

/** The gate demands an expected signer of each program that is not inside a package. */
function listVendors(released: readonly Candidate[]): string[] {
  const signers = released
    .filter(({ containers }) => containers.every(({ format }) => !format))
    .flatMap(({ file }) => file.verdict?.signatures[0]?.signer ?? []);
  return [...new Set(signers)];
}

function createNothingToSignError({ leftOut }: Choice): SignstepError {
  const reasons = leftOut.map(({ reason, files }) => `- ${listNames(files, 5)}: ${reason}.`);
  const message = ['There is no unsigned program, script, installer or package among these files.'];
  return new SignstepError('usage', message.concat(reasons).join('\n'), {
    hint: 'Name the files of an unsigned build. For a detached signature of any other file, use signstep hash.',
  });
}
