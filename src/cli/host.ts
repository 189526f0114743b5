// Where a command runs: its folder, its CI run, and the build's origin.
import { readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Option, type Command } from 'commander';
import type { Context } from '../base/context.js';
import { messageOf, SignstepError } from '../base/errors.js';
import * as ci from '../ci/index.js';
import type { Origin } from '../service/index.js';
import { variableFor, type Host } from '../signing/index.js';
import { dashed } from '../base/spelling.js';

const FLAGS = {
  repositoryUrl: ['url', "The origin's repository."],
  branch: ['name', "The origin's branch or tag. refs/tags/<name> also makes the run a release."],
  commit: ['id', "The origin's commit."],
  buildUrl: ['url', "The build's page."],
  buildSettingsFile: ['path', 'The file that defines the build.'],
} as const;

type Flags = Partial<Record<keyof typeof FLAGS, string>>;

export const ORIGIN_FLAGS = Object.entries(FLAGS).map(
  ([name, [value, help]]) => new Option(`--${dashed(name)} <${value}>`, help),
);

export function commandHost(command: Command, context: Context): Host {
  const run = ci.readRun(process.env);
  const flags: Flags = Object.fromEntries(
    Object.keys(FLAGS).map((name) => [
      name,
      command.getOptionValue(name) ?? ci.variable(process.env, variableFor(name)),
    ]),
  );
  return {
    cwd: process.cwd(),
    tempFolder: tmpdir(),
    run: flags.branch?.startsWith('refs/tags/') ? ci.markAsRelease(run) : run,
    origin() {
      const parts = findOrigin(flags, run);
      const origin = ci.wholeOrigin(parts);
      if (origin || !Object.values(flags).some(Boolean)) return origin;
      throw new SignstepError('usage', `The origin is incomplete: ${describeGaps(parts)}.`);
    },
    whyNoOrigin: () => describeGaps(findOrigin(flags, run)),
    checkedOutCommit: () => ci.checkedOutCommit(run),
    buildSettings: () => ci.readWorkflowFile(run, context),
  };
}

/** Each part from its flag, or else from the CI system's variables, or else from the git checkout. */
function findOrigin(flags: Flags, run: ci.Run | undefined): Partial<Origin> {
  const known = ci.originOf(run);
  const repository = flags.repositoryUrl ?? known.repositoryUrl ?? ci.gitRemote();
  const repositoryUrl = repository && ci.asWebAddress(repository);
  const commit = flags.commit ?? known.commit ?? ci.git('rev-parse', 'HEAD');
  const isKnownCommit = known.repositoryUrl === repositoryUrl && known.commit === commit;
  return {
    ...(isKnownCommit && known),
    repositoryUrl,
    branch: flags.branch?.replace(/^refs\/(heads|tags)\//, '') ?? known.branch ?? gitBranch(),
    commit,
    buildUrl: flags.buildUrl ? ci.withoutCredentials(flags.buildUrl) : known.buildUrl,
    buildSettings: flags.buildSettingsFile ? readSettings(flags.buildSettingsFile) : undefined,
  };
}

function describeGaps(parts: Partial<Origin>): string {
  const missing = (['repositoryUrl', 'branch', 'commit'] as const).filter((name) => !parts[name]);
  const and = new Intl.ListFormat('en-GB');
  const names = and.format(missing.map((name) => name.replace('Url', '')));
  const flags = and.format(missing.map((name) => `--${dashed(name)}`));
  return `its ${names} ${missing.length > 1 ? 'are' : 'is'} not known. Give ${flags}`;
}

function readSettings(file: string): Origin['buildSettings'] {
  try {
    return { fileName: path.basename(file), content: readFileSync(file) };
  } catch (error) {
    throw new SignstepError('usage', `--build-settings-file cannot be read: ${messageOf(error)}`);
  }
}

function gitBranch(): string | undefined {
  const ref = ci.git('symbolic-ref', '--quiet', 'HEAD');
  return ref?.replace(/^refs\/heads\//, '') ?? ci.git('describe', '--tags', '--exact-match');
}
