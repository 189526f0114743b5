import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Command } from 'commander';
import { parseUrl } from '../base/address.js';
import { messageOf, SignstepError } from '../base/errors.js';
import { originOf, readWorkflowRun, variable } from '../ci/index.js';
import type { Origin } from '../service/index.js';
import { variableFor } from '../signing/index.js';

const FLAGS = {
  'repository-url': ['url', "The origin's repository."],
  branch: ['name', "The origin's branch or tag."],
  commit: ['id', "The origin's commit."],
  'build-url': ['url', "The build's page."],
  'build-settings-file': ['path', 'The file that defines the build.'],
} as const;

export function addOriginFlags(command: Command): Command {
  for (const [name, [value, help]] of Object.entries(FLAGS))
    command.option(`--${name} <${value}>`, help);
  return command;
}

/** Each part from its flag, or else from GitHub's variables, or else from the git checkout. */
export function findOrigin(command: Command): Origin | undefined {
  const given = (name: keyof typeof FLAGS): string | undefined => {
    const option = command.options.find(({ long }) => long === `--${name}`);
    const flag = command.getOptionValue(option?.attributeName() ?? '') as string | undefined;
    return flag ?? variable(process.env, variableFor(name));
  };
  const run = readWorkflowRun(process.env);
  const known = run && originOf(run);
  const repository = given('repository-url') ?? known?.repositoryUrl ?? gitRemote();
  const repositoryUrl = repository && asWebAddress(repository);
  const branch =
    given('branch')?.replace(/^refs\/(heads|tags)\//, '') ?? known?.branch ?? gitBranch();
  const commit = given('commit') ?? known?.commit ?? git('rev-parse', 'HEAD');

  if (!repositoryUrl || !branch || !commit) {
    if (!(Object.keys(FLAGS) as (keyof typeof FLAGS)[]).some(given)) return undefined;
    throw new SignstepError(
      'usage',
      'The origin is incomplete, and the git checkout does not fill it in.',
      {
        hint: 'Give --repository-url, --branch and --commit.',
      },
    );
  }
  const isKnownCommit = known?.repositoryUrl === repositoryUrl && known.commit === commit;
  const settings = given('build-settings-file');
  return {
    ...(isKnownCommit && known),
    repositoryUrl,
    branch,
    commit,
    buildUrl: given('build-url') ?? known?.buildUrl,
    buildSettings: settings === undefined ? undefined : readSettings(settings),
  };
}

function readSettings(file: string): Origin['buildSettings'] {
  try {
    return { fileName: path.basename(file), content: readFileSync(file) };
  } catch (error) {
    throw new SignstepError('usage', `--build-settings-file cannot be read: ${messageOf(error)}`);
  }
}

export function git(...args: string[]): string | undefined {
  const { status, stdout } = spawnSync('git', args, { encoding: 'utf8' });
  return status === 0 ? stdout.trim() : undefined;
}

/** A remote that is a local path says nothing about where the code is published. */
export function gitRemote(): string | undefined {
  const remote = git('remote', 'get-url', 'origin');
  const address = remote && asWebAddress(remote);
  return address && /^https?:\/\//.test(address) ? address : undefined;
}

function gitBranch(): string | undefined {
  const ref = git('symbolic-ref', '--quiet', 'HEAD');
  return ref?.replace(/^refs\/heads\//, '') ?? git('describe', '--tags', '--exact-match');
}

/** A remote's address can hold a token, and projects list the HTTPS form of an SSH one. */
function asWebAddress(remote: string): string {
  const url = parseUrl(remote.replace(/^(?:[^@/]+@)?([^:/\\]{2,}):(?!\/\/)\/?/, 'ssh://$1/'));
  if (!url?.host) return remote;
  return /^https?:$/.test(url.protocol)
    ? url.origin + url.pathname
    : `https://${url.hostname}${url.pathname}`;
}
