import path from 'node:path';
import { log, type Context } from '../../base/context.js';
import { SignstepError } from '../../base/errors.js';
import { displayPath, isInside, resolveTyped } from '../../base/files/paths.js';
import { selectFiles, type LocalFile } from '../../base/files/select.js';
import { listNames } from '../../base/text.js';
import { hasVersion } from '../../configuration/index.js';
import { FORMATS } from '../../inspect/index.js';
import {
  GivenOptions,
  localFilesOf,
  makePlan,
  prepare,
  type FilesSource,
  type RawOptions,
  type SignPlan,
} from '../../signing/index.js';
import type { LeftOut, PlacedFile } from './choice.js';
import { examine, type Examination } from './examine.js';
import { generalizeLines, relativeLine } from './lines.js';
import { findManifests } from './manifests.js';
import { nextSteps, type NextStep } from './next-steps.js';
import { composeWorkflow } from './workflow.js';
import { checkTargets, writeAll } from './write.js';

export interface InitSettings {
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

/** Writes an artifact configuration and a workflow for the files. It calls no service. */
export async function init(settings: InitSettings, context: Context): Promise<InitResult> {
  const { cwd, tempFolder, force } = settings;
  const { plan, source, configurationPath } = planFor(settings);
  const workflowPath = resolveTyped(cwd, settings.workflowFile);
  checkTargets([configurationPath, workflowPath], force, cwd);

  const prepared = await prepare(plan, context);
  const lines = await generalizeLines(source.lines, cwd);
  // A wildcard in a folder's name moves the zip's root up, and puts that folder into every path.
  const general = await selectFiles({ lines, root: source.root, cwd }, context.signal);
  const mayGainFolders = general.root !== prepared.root;
  const examination = await examine(prepared, { cwd, tempFolder, mayGainFolders }, context);

  const changed = changedFiles(prepared.artifacts.flatMap(localFilesOf), examination);
  const manifests = await findManifests(changed, { root: prepared.root, cwd }, context.signal);

  const isPacked = prepared.artifacts[0]?.kind === 'tree';
  const root = source.root && relativeLine(source.root, cwd);
  const configurationFile = displayPath(cwd, configurationPath);
  const workflowFile = displayPath(cwd, workflowPath);
  const { projectSlug, signingPolicySlug, artifactConfigurationSlug } = plan.submission;
  const workflow = composeWorkflow({
    runner: runnerFor(examination.chosen),
    hasInstaller: examination.installers.length > 0,
    signing: {
      'project-slug': projectSlug,
      'signing-policy-slug': signingPolicySlug,
      'artifact-configuration-slug': artifactConfigurationSlug,
    },
    selection: {
      'artifact-configuration-file': configurationFile,
      files: lines,
      root,
      // A wildcard or a second line would otherwise change how the files are sent.
      archive: isPacked === general.isLiteral ? isPacked : undefined,
    },
    refresh: await generalizeLines(manifests.refresh, cwd),
    needsTauriKey: manifests.needingKey.length > 0,
  });
  const xml = `<?xml version="1.0" encoding="utf-8"?>\n${examination.xml}\n`;
  const texts = [
    { path: configurationPath, text: xml },
    { path: workflowPath, text: workflow },
  ];
  writeAll(texts, force);

  const warnings = [
    ...warningsOf(examination),
    ...manifests.warnings,
    ...warningsOfLines(root ? [...lines, root] : lines, cwd),
  ];
  for (const warning of warnings) log(context, 'warning', warning);
  return {
    configurationFile,
    workflowFile,
    signs: examination.chosen.map((each) => each.path),
    leftOut: examination.leftOut,
    refresh: manifests.refresh,
    nextSteps: nextSteps({
      source,
      manifests,
      configurationFile,
      workflowFile,
      ...plan.submission,
    }),
  };
}

/** The options are read as `mode: check` reads them, so that the files are packed the same way. */
function planFor({ options, cwd, tempFolder }: InitSettings): {
  plan: SignPlan;
  source: FilesSource;
  configurationPath: string;
} {
  const given = new GivenOptions({ ...options, mode: 'check' }, 'cli');
  const plan = makePlan(given, { cwd, tempFolder, origin: () => undefined });
  if (plan.mode !== 'check' || plan.source.kind !== 'files' || !plan.configurationFile) {
    throw new SignstepError('usage', 'Name the files to sign, as in: signstep init dist');
  }
  return {
    plan: { ...plan, download: false },
    source: plan.source,
    configurationPath: plan.configurationFile,
  };
}

/** The selected files that are signed, or that hold a file that is. */
function changedFiles(files: readonly LocalFile[], { chosen }: Examination): LocalFile[] {
  const changed = new Set(chosen.map(({ outermost }) => outermost.path));
  return files.filter((file) => changed.has(file.path));
}

function runnerFor(chosen: readonly PlacedFile[]): string {
  const isForWindows = ({ file: { format } }: PlacedFile): boolean =>
    format !== undefined && FORMATS[format].directive === 'authenticode-sign';
  return chosen.some(isForWindows) ? 'windows-latest' : 'ubuntu-latest';
}

function warningsOf({ installers, closed, problems }: Examination): string[] {
  const warnings = closed.map(
    ({ path: name, file }) =>
      `${name} could not be opened, so the configuration names no file inside it: ${file.unopened ?? ''}.`,
  );
  if (installers.length > 0) {
    warnings.push(
      `The service signs the installer ${listNames(installers, 5)}, but cannot sign the files inside. To sign those while the packager runs, use mode: setup, which docs/packagers.md explains.`,
    );
  }
  return [...warnings, ...problems];
}

function warningsOfLines(lines: readonly string[], cwd: string): string[] {
  return lines.flatMap((line) => {
    if (!isInside(cwd, path.resolve(cwd, line))) {
      return `${line} lies outside this folder. Correct it in the workflow.`;
    }
    if (!hasVersion(line)) return [];
    return `${line} still has its version in the workflow, because no wildcard could stand for it.`;
  });
}
