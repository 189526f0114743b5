// Where a command runs: its folder, its CI run, and the build's origin.
import { readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Option, type Command } from 'commander';
import type { Context } from '../base/context.js';
import { getMessage, SignstepError } from '../base/errors.js';
import * as ci from '../ci/index.js';
import type { Origin } from '../service/index.js';
import { getVariableName, type Host } from '../signing/index.js';
import { toKebabCase } from '../base/spelling.js';

const FLAGS = {
  repositoryUrl: ['url', "The origin's repository."],
  branch: ['name', "The origin's branch or tag. refs/tags/<name> also makes the run a release."],
  commit: ['id', "The origin's commit."],
  buildUrl: ['url', "The build's page."],
  buildSettingsFile: ['path', 'The file that defines the build.'],
} as const;

type Flags = Partial<Record<keyof typeof FLAGS, string>>;

export const ORIGIN_FLAGS = Object.entries(FLAGS).map(
  ([name, [value, help]]) => new Option(`--${toKebabCase(name)} <${value}>`, help),
);

export function createCommandHost(command: Command, context: Context): Host {
  const run = ci.readRun(process.env);
  const flags: Flags = Object.fromEntries(
    Object.keys(FLAGS).map((name) => [
      name,
      command.getOptionValue(name) ?? ci.readVariable(process.env, getVariableName(name)),
    ]),
  );
  return {
    cwd: process.cwd(),
    tempFolder: tmpdir(),
    run: flags.branch?.startsWith('refs/tags/') ? ci.markAsRelease(run) : run,
    origin() {
      const parts = findOrigin(flags, run);
      const origin = ci.toCompleteOrigin(parts);
      if (origin || !Object.values(flags).some(Boolean)) return origin;
      throw new SignstepError('usage', `The origin is incomplete: ${describeGaps(parts)}.`);
    },
    whyNoOrigin: () => describeGaps(findOrigin(flags, run)),
    checkedOutCommit: () => ci.readCheckedOutCommit(run),
    buildSettings: () => ci.readWorkflowFile(run, context),
  };
}

/**
 * Takes each part from its flag, or else from the CI system's variables, or else from the git
 * checkout.
 */
function findOrigin(flags: Flags, run: ci.Run | undefined): Partial<Origin> {
  const known = ci.getOrigin(run);
  const repository = flags.repositoryUrl ?? known.repositoryUrl ?? ci.readGitRemote();
  const repositoryUrl = repository && ci.asWebAddress(repository);
  const commit = flags.commit ?? known.commit ?? ci.runGit('rev-parse', 'HEAD');
  const isKnownCommit = known.repositoryUrl === repositoryUrl && known.commit === commit;
  return {
    ...(isKnownCommit && known),
    repositoryUrl,
    branch: flags.branch?.replace(/^refs\/(heads|tags)\//, '') ?? known.branch ?? readGitBranch(),
    commit,
    buildUrl: flags.buildUrl ? ci.stripCredentials(flags.buildUrl) : known.buildUrl,
    buildSettings: flags.buildSettingsFile ? readSettings(flags.buildSettingsFile) : undefined,
  };
}

function describeGaps(parts: Partial<Origin>): string {
  const missing = (['repositoryUrl', 'branch', 'commit'] as const).filter((name) => !parts[name]);
  const and = new Intl.ListFormat('en-GB');
  const names = and.format(missing.map((name) => name.replace('Url', '')));
  const flags = and.format(missing.map((name) => `--${toKebabCase(name)}`));
  return `its ${names} ${missing.length > 1 ? 'are' : 'is'} not known. Give ${flags}`;
}

function readSettings(file: string): Origin['buildSettings'] {
  try {
    return { fileName: path.basename(file), content: readFileSync(file) };
  } catch (error) {
    throw new SignstepError('usage', `--build-settings-file cannot be read: ${getMessage(error)}`);
  }
}

function readGitBranch(): string | undefined {
  const ref = ci.runGit('symbolic-ref', '--quiet', 'HEAD');
  return ref?.replace(/^refs\/heads\//, '') ?? ci.runGit('describe', '--tags', '--exact-match');
}
