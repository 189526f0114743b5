import { lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { log, type Context } from '../../base/context.js';
import { SignstepError } from '../../base/errors.js';
import { statIfExists } from '../../base/files/content.js';
import { formatPath, isInside, toPathKey, resolveUserPath } from '../../base/files/paths.js';
import { findNearestExisting } from '../../base/files/place.js';
import { withScratch } from '../../base/files/scratch.js';
import { selectFiles } from '../../base/files/select.js';
import { hasVersion } from '../../configuration/index.js';
import { isForWindows } from '../../inspect/index.js';
import {
  GivenOptions,
  makePlan,
  prepare,
  SANDBOX_FORMATS,
  type FilesSource,
  type RawOptions,
  type SignPlan,
} from '../../signing/index.js';
import { quoteForShell } from '../../base/spelling.js';
import type { LeftOut, Ownership } from './choice.js';
import { examine, type Examination } from './examine.js';
import { generalizeLines, toRelativeLine } from './lines.js';
import { ACTION, composeWorkflow, TAURI_SECRETS } from './workflow.js';

export interface InitSettings extends Omit<Ownership, 'projectSlug'> {
  /** The inputs that the signing step is to have. */
  options: RawOptions;
  workflowFile: string;
  force: boolean;
  cwd: string;
  tempFolder: string;
}

export interface InitResult {
  configurationFile: string;
  workflowFile: string;
  /** The files that the configuration signs. One inside a container follows that one's path. */
  signs: string[];
  leftOut: LeftOut[];
  refresh: string[];
  nextSteps: NextStep[];
}

const OTHER_PATHS = 'other paths with --artifact-configuration-file and --workflow-file';

/** Writes an artifact configuration and a workflow for the files. It calls no service. */
export async function init(settings: InitSettings, context: Context): Promise<InitResult> {
  const { cwd, tempFolder, force } = settings;
  const { signal } = context;
  // The options are read as `mode: check` reads them, so that the files are packed the same way.
  const given = new GivenOptions({ ...settings.options, mode: 'check' }, 'cli');
  const plan = makePlan(given, { cwd, tempFolder, origin: () => undefined });
  if (plan.mode !== 'check' || plan.source.kind !== 'files' || !plan.configurationFile) {
    throw new SignstepError('usage', 'Name the files to sign, as in: signstep init dist');
  }
  const { source, submission, configurationFile: configurationPath } = plan;
  const workflowPath = resolveUserPath(cwd, settings.workflowFile);
  checkTargets([configurationPath, workflowPath], force, cwd);

  const prepared = await prepare({ ...plan, download: false }, context);
  const lines = await generalizeLines(source.lines, cwd);
  // A wildcard in a folder's name moves the zip's root up, and puts that folder into every path.
  const general = await selectFiles({ lines, root: source.root, cwd }, signal);
  const examining = { ...settings, ...submission, mayGainFolders: general.root !== prepared.root };
  const examination = await withScratch(tempFolder, context, (scratch) =>
    examine(prepared, examining, { scratch, signal }),
  );

  const { chosen, versioned } = examination;
  const isPacked = prepared.artifacts[0]?.kind === 'tree';
  const root = source.root && toRelativeLine(source.root, cwd);
  const refresh = await generalizeLines(examination.refresh, cwd);
  const [program] = await generalizeLines(
    versioned?.containers.length === 0 ? [versioned.file.path] : [],
    cwd,
  );
  const written = {
    configurationFile: formatPath(cwd, configurationPath),
    workflowFile: formatPath(cwd, workflowPath),
  };
  const workflow = composeWorkflow({
    runner: chosen.some(({ file }) => isForWindows(file)) ? 'windows-latest' : 'ubuntu-latest',
    handedOver: [...lines.flatMap(expandBraces), ...refresh, ...Object.values(written)],
    signing: {
      'project-slug': submission.projectSlug,
      'signing-policy-slug': submission.signingPolicySlug,
      'artifact-configuration-slug': submission.artifactConfigurationSlug,
    },
    selection: {
      'artifact-configuration-file': written.configurationFile,
      files: lines,
      root,
      // A wildcard or a second line would otherwise change how the files are sent.
      archive: isPacked === general.isLiteral ? isPacked : undefined,
      refresh,
      allow: examination.allow,
    },
    version: versioned && { program },
    needsTauriKey: examination.needingKey.length > 0,
    hasInstaller: examination.installers.length > 0,
  });
  // The folders come first, so that a path that cannot be written leaves no half of the pair.
  for (const file of [configurationPath, workflowPath])
    mkdirSync(path.dirname(file), { recursive: true });
  const flag = force ? 'w' : 'wx';
  writeFileSync(configurationPath, `<?xml version="1.0" encoding="utf-8"?>\n${examination.xml}\n`, {
    flag,
  });
  writeFileSync(workflowPath, workflow, { flag });

  const warnings = [...examination.warnings, ...checkLines(root ? [...lines, root] : lines, cwd)];
  for (const warning of warnings) log(context, 'warning', warning);
  return {
    ...written,
    signs: chosen.map(({ name }) => name),
    leftOut: examination.leftOut,
    refresh: examination.refresh,
    nextSteps: listNextSteps(examination, source, submission, written),
  };
}

/** GitHub's upload action has no `{a,b}`. */
function expandBraces(line: string): string[] {
  const [, before, choices, after] = /^(.*?)\{([^{}]*,[^{}]*)\}(.*)$/.exec(line) ?? [];
  return choices?.split(',').flatMap((each) => expandBraces(`${before}${each}${after}`)) ?? [line];
}

function checkLines(lines: readonly string[], cwd: string): string[] {
  return lines.flatMap((line) => {
    if (!isInside(cwd, path.resolve(cwd, line))) {
      return `${line} lies outside this folder. Correct it in the workflow.`;
    }
    if (!hasVersion(line)) return [];
    return `${line} still has its version in the workflow, because no wildcard could stand for it.`;
  });
}

/** Throws unless each of `files` is new, or is a file that may be overwritten. */
function checkTargets(files: readonly string[], force: boolean, cwd: string): void {
  if (new Set(files.map(toPathKey)).size < files.length) {
    throw new SignstepError('usage', 'The configuration and the workflow cannot be one file.', {
      hint: `Choose ${OTHER_PATHS}.`,
    });
  }
  for (const file of files) refuseFileAsFolder(findNearestExisting(path.dirname(file)), cwd);
  const blocked = files.filter((file) => {
    const stats = lstatSync(file, { throwIfNoEntry: false });
    return stats !== undefined && (!force || stats.isDirectory());
  });
  if (blocked.length === 0) return;
  const names = blocked.map((file) => formatPath(cwd, file)).join(' and ');
  const verb = blocked.length > 1 ? 'exist' : 'exists';
  throw new SignstepError('usage', `${names} ${verb} already, so nothing was written.`, {
    hint: force
      ? `A folder is never overwritten. Choose ${OTHER_PATHS}.`
      : `Add --force to overwrite, or choose ${OTHER_PATHS}.`,
  });
}

function refuseFileAsFolder(folder: string, cwd: string): void {
  if (statIfExists(folder)?.isDirectory() !== false) return;
  const message = `${formatPath(cwd, folder)} is a file and not a folder, so nothing was written.`;
  throw new SignstepError('usage', message, { hint: `Move it away, or choose ${OTHER_PATHS}.` });
}

export interface NextStep {
  text: string;
  commands: string[];
}

export function listNextSteps(
  { chosen, allow, refresh, needingKey }: Examination,
  { lines, root, archive }: FilesSource,
  { projectSlug, signingPolicySlug, artifactConfigurationSlug: slug }: SignPlan['submission'],
  { configurationFile, workflowFile }: Record<'configurationFile' | 'workflowFile', string>,
): NextStep[] {
  const canRehearse = chosen.every(({ file }) => SANDBOX_FORMATS.includes(file.format ?? ''));
  const trial = [
    'signstep',
    canRehearse ? 'sign' : 'check',
    ...lines.map((line) => line.replace(/^-/, './-')),
  ];
  if (root !== undefined) trial.push('--root', root);
  if (archive !== undefined) trial.push(`--archive=${String(archive)}`);
  trial.push('--artifact-configuration-file', configurationFile);
  for (const file of refresh) if (!needingKey.includes(file)) trial.push('--refresh', file);
  for (const line of allow) trial.push('--allow', line);
  // Without the key these stay stale, which does no harm in a trial.
  for (const file of needingKey) trial.push('--allow', `stale: ${file}`);
  if (canRehearse)
    trial.push('--via', 'sandbox', '--output-artifact-directory', 'signstep-rehearsal');
  const upload = [
    'signstep',
    'upload-configuration',
    configurationFile,
    '--project-slug',
    projectSlug,
  ];
  if (slug !== undefined) upload.push('--artifact-configuration-slug', slug);
  const secrets = ['SIGNPATH_API_TOKEN', ...(needingKey.length > 0 ? TAURI_SECRETS : [])];
  return [
    {
      text: `Make sure that ${configurationFile} names only files that are yours. Then try it, which needs no account and leaves your files as they are:`,
      commands: [formatCommand(trial)],
    },
    {
      text: `On SignPath, create a CI user, the project ${projectSlug} with your repository's URL, and the signing policy ${signingPolicySlug} with that user as a submitter. If it limits branches, allow v*.`,
      commands: [],
    },
    {
      text: 'Add the trusted build system GitHub.com to the organization, and link it to the project. Install https://github.com/apps/signpath for the repository.',
      commands: [],
    },
    {
      text: "Paste the configuration into the project's page. Or set SIGNPATH_ORGANIZATION_ID, and SIGNPATH_API_TOKEN to a configurator's token, and store it:",
      commands: [formatCommand([...upload, '--replace'])],
    },
    {
      text: "Give the repository its secrets and variables. This API token is the CI user's:",
      commands: [
        ...secrets.map((name) => `gh secret set ${name}`),
        'gh variable set SIGNPATH_ORGANIZATION_ID',
      ],
    },
    {
      text: `In ${workflowFile}, fill in the Build step, and put the owner of signstep's repository into ${ACTION}. Commit both files, and push a tag such as v1.0.0.`,
      commands: [],
    },
  ];
}

function formatCommand(words: readonly string[]): string {
  return words.map((word) => (/^[\w./=:+-]+$/.test(word) ? word : quoteForShell(word))).join(' ');
}
