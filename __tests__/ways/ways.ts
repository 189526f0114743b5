// Every way in which a release can be signed. Each takes a release, and gives what its user would read.
import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';
import { createContext } from '../../src/base/context.js';
import { describeError } from '../../src/base/errors.js';
import { describeFinding } from '../../src/signing/checks/findings.js';
import { sign } from '../../src/library/index.js';
import { execute } from '../../src/signing/execute.js';
import { Helper } from '../../src/signing/helper/helper.js';
import { makeSetupPlan } from '../../src/signing/options/plan.js';
import { shell } from '../support/cli.js';
import { folderWith, readTree } from '../support/folders.js';
import { hostFor } from '../support/pipeline.js';
import { givenInputs, planStep } from '../support/plan.js';
import { digest } from '../support/signed.js';
import { inVirtualTime, virtualClock } from '../support/virtual-time.js';
import { zipOf } from '../support/zips.js';

const camelCase = (name) => name.replace(/-(.)/g, (_, first) => first.toUpperCase());
const failureOf = (work) => work.then(() => '', describeError);
const newContext = () => ({ ...createContext(), clock: virtualClock() });

function hostOf({ service, workspace, checkedOut }) {
  const host = hostFor(service, { workspace, run: { commit: 'c0ffee' } });
  return { ...host, checkedOutCommit: () => checkedOut };
}

async function step(release, inputs, host = hostOf(release)) {
  return inVirtualTime(() => execute(planStep(inputs, host), host, newContext()));
}

function inPlace(release, more = {}) {
  return step(release, { ...release.service.api, ...release.inputs, ...more });
}

/** The folder `dist` as the workflow artifact that `actions/upload-artifact` would make of it. */
async function withArtifact(release, more = {}) {
  const { service, workspace, inputs } = release;
  const { files, ...rest } = inputs;
  const sent = Object.entries(readTree(path.join(workspace, 'dist'))).filter(
    ([name]) => files === 'dist' || /\.(exe|dll|ps1)$/.test(name),
  );
  const zip = await zipOf(Object.fromEntries(sent));
  const id = String(service.sandbox.addArtifact('unsigned', zip, { archived: true }));
  const file = { path: path.join(folderWith({ zip }), 'zip'), size: zip.length };
  const download = async () => ({ ...file, name: 'unsigned.zip', sha256: digest(zip) });
  const host = { ...hostOf(release), artifacts: () => ({ download }) };
  const source = { 'github-artifact-id': id, 'output-artifact-directory': 'dist' };
  const route = { ...service.connector, 'api-url': service.apiUrl };
  return step(release, { ...route, ...rest, ...source, ...more }, host);
}

async function findingsOf(checking) {
  const { findings } = (await checking).result;
  const errors = findings.filter(({ level }) => level === 'error');
  return errors.map(describeFinding).join('\n');
}

/** `arrange` gives the commands to run, from the release's files and its other flags. */
async function inShell({ service, workspace, inputs, checkedOut }, arrange) {
  const { files, ...rest } = inputs;
  const flags = Object.entries(rest).flatMap(([name, value]) => [`--${name}`, value]);
  const run = checkedOut && {
    GITHUB_REPOSITORY: 'acme/widget',
    GITHUB_REF: 'refs/heads/main',
    GITHUB_SHA: 'c0ffee',
    GITHUB_ACTIONS: 'true',
    GITHUB_RUN_ID: '77',
    GITHUB_RUN_ATTEMPT: '1',
  };
  const terminal = shell(service, {}, run);
  fs.cpSync(workspace, terminal.cwd, { recursive: true });
  let failure = '';
  for (const args of arrange(files.split('\n'), flags)) {
    const { code, stderr } = await terminal.run(...args);
    if (code !== 0) failure = stderr.slice(stderr.indexOf('error: '));
    if (failure) break;
  }
  fs.cpSync(terminal.cwd, workspace, { recursive: true });
  return failure;
}

function commandLine(release) {
  return inShell(release, (files, flags) => [['sign', ...files, ...flags]]);
}

/** The release's files are what the packager writes. */
function asOutputs(release) {
  const packager = ['cp', '-r', `${release.workspace}/dist`, '.'];
  return inShell(release, (files, flags) => {
    const outputs = files.flatMap((line) => ['--outputs', line]);
    return [['package', ...outputs, ...flags, '--', ...packager]];
  });
}

/** The release's files are what the packager's hook hands over. */
function throughStore(release) {
  return inShell(release, (files, flags) => {
    const packager = ['sh', '-ec', 'signstep sign "$@"; touch setup', '-', ...files];
    const roots = ['--trusted-roots', release.inputs['trusted-roots']];
    const pass = ['store', '--outputs', 'setup', ...roots, '--', ...packager];
    return [
      ['record', ...pass],
      ['sign', 'store', '--root', 'store', ...flags],
      ['replay', ...pass],
    ];
  });
}

function library({ service, workspace, inputs }) {
  const options = Object.entries({ ...service.api, ...inputs });
  const named = options.map(([name, value]) => [camelCase(name), value]);
  return inVirtualTime(() => sign({ ...Object.fromEntries(named), cwd: workspace }));
}

async function helper(release, more = {}) {
  const { files, ...inputs } = release.inputs;
  const given = givenInputs({ ...release.service.api, ...inputs, ...more, mode: 'setup' });
  const host = hostOf(release);
  const running = new Helper({ plan: makeSetupPlan(given, host), host }, given.options, () => {});
  const call = { command: 'sign', cwd: release.workspace, front: 'cli', options: { files } };
  return inVirtualTime(() => running.answer(call, newContext()).finally(() => running.stop()));
}

/** The step times out before the approval, and a later one has just the settings that it printed. */
async function collect(release) {
  const { service } = release;
  const waiting = { status: 'WaitingForApproval', isFinalStatus: false };
  service.on('Status', ({ response }) => response.end(JSON.stringify(waiting)));
  const first = await failureOf(inPlace(release, { 'wait-for-completion-timeout-in-seconds': 0 }));
  const [, printed] = first.split('To collect what is still running later, use:\n');
  if (!printed) return first;
  return failureOf(step(release, { 'api-token': service.sandbox.apiToken, ...parse(printed) }));
}

export const WAYS = {
  'in place': (release) => failureOf(inPlace(release)),
  'the command line': commandLine,
  'the library': (release) => failureOf(library(release)),
  'a drop-in': (release) => failureOf(withArtifact(release)),
  'the helper': (release) => failureOf(helper(release)),
  collect,
  // These start many processes.
  ...(process.env.SIGNSTEP_LONG_RUNS && { package: asOutputs, 'a store': throughStore }),
  skip: (release) => failureOf(inPlace(release, { 'already-signed': 'skip' })),
  'skip in the helper': (release) => failureOf(helper(release, { 'already-signed': 'skip' })),
  check: (release) => findingsOf(inPlace(release, { mode: 'check' })),
  'check of a drop-in': (release) => findingsOf(withArtifact(release, { mode: 'check' })),
};
