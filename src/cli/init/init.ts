import { lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import path, { posix } from 'node:path';
import { log, type Context } from '../../base/context.js';
import { SignstepError } from '../../base/errors.js';
import { statIfExists } from '../../base/files/content.js';
import {
  findCommonFolder,
  formatPath,
  isInside,
  toPathKey,
  resolveUserPath,
} from '../../base/files/paths.js';
import { findNearestExisting } from '../../base/files/place.js';
import { withScratch } from '../../base/files/scratch.js';
import { selectFiles, type Selection } from '../../base/files/select.js';
import { hasVersion } from '../../configuration/index.js';
import { isForWindows } from '../../inspect/index.js';
import { GivenOptions, makePlan, prepare, type RawOptions } from '../../signing/index.js';
import type { LeftOut, Ownership } from './choice.js';
import { examine, type Examination } from './examine.js';
import { generalizeLines, toRelativeLine } from './lines.js';
import { listNextSteps, type NextStep } from './next-steps.js';
import { composeWorkflow, type Layout } from './workflow.js';

export interface InitSettings extends Omit<Ownership, 'projectSlug' | 'allow'> {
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
  /** The script that runs the packager, for an installer that holds the project's programs. */
  packFile: string | undefined;
  /** The files that the configuration signs. One inside a container follows that one's path. */
  signs: string[];
  leftOut: LeftOut[];
  allow: string[];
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
  const mayGainFolders = general.root !== prepared.root;
  const examining = { ...settings, ...submission, allow: plan.allow, mayGainFolders };
  const examination = await withScratch(tempFolder, context, (scratch) =>
    examine(prepared, examining, { scratch, signal }),
  );

  const { chosen, packager } = examination;
  const packPath = path.join(path.dirname(configurationPath), 'pack.sh');
  if (packager) checkTargets([configurationPath, workflowPath, packPath], force, cwd);
  const written = {
    configurationFile: formatPath(cwd, configurationPath),
    workflowFile: formatPath(cwd, workflowPath),
    packFile: packager && formatPath(cwd, packPath),
  };
  const isPacked = prepared.artifacts[0]?.kind === 'tree';
  const layout = await planLayout(examination, { ...general, lines, isPacked }, cwd);
  const workflow = composeWorkflow({
    ...examination,
    ...written,
    layout,
    submission,
    runner: chosen.some(({ file }) => isForWindows(file)) ? 'windows-latest' : 'ubuntu-latest',
    expectedSigners: plan.expectedSigners,
  });

  const texts = new Map([
    [configurationPath, `<?xml version="1.0" encoding="utf-8"?>\n${examination.xml}\n`],
    [workflowPath, workflow],
  ]);
  if (packager) texts.set(packPath, packager.script);
  // The folders come first, so that a path that cannot be written leaves none of the files.
  for (const file of texts.keys()) mkdirSync(path.dirname(file), { recursive: true });
  for (const [file, text] of texts) writeFileSync(file, text, { flag: force ? 'w' : 'wx' });

  const warnings = [...examination.warnings, ...checkLines([...layout.built, layout.root], cwd)];
  for (const warning of warnings) log(context, 'warning', warning);
  return {
    ...written,
    signs: chosen.map(({ name }) => name),
    leftOut: examination.leftOut,
    allow: examination.allow,
    refresh: examination.refresh,
    nextSteps: listNextSteps(examination, source, submission, {
      ...written,
      outputs: layout.files,
    }),
  };
}

/** Works out the workflow's paths, which must fit the next release too. */
async function planLayout(
  examination: Examination,
  general: Selection & { lines: string[]; isPacked: boolean },
  cwd: string,
): Promise<Layout> {
  const { packager, neededGlobs, needingKey } = examination;
  const toLine = (file: string): string => toRelativeLine(file, cwd) || '.';
  const root = toLine(general.root);
  const refresh = examination.refresh.filter((file) => !needingKey.includes(file));
  const layout = {
    refreshed: await generalizeLines(refresh, cwd),
    refreshedWithKey: await generalizeLines(needingKey, cwd),
  };
  const released = packager ? await generalizeLines(packager.installers, cwd) : general.lines;
  const folders = examination.refresh.map((file) => path.dirname(path.resolve(cwd, file)));
  return {
    ...layout,
    built: [...released.flatMap(expandBraces), ...layout.refreshed, ...layout.refreshedWithKey],
    files: neededGlobs?.map((glob) => posix.join(root, glob)) ?? released,
    root,
    archive: general.isPacked || packager !== undefined,
    signedFolder: toLine(findCommonFolder([general.root, ...folders]) ?? cwd),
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
    throw new SignstepError('usage', 'Two of the files to write have the same path.', {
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
