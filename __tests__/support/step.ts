import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterEach } from '@jest/globals';
import { folderWith, HELLO, PROJECT } from './folders.js';
import './fresh-bundle.js';

export const COMMIT = '0123456789abcdef0123456789abcdef01234567';
export const WORKFLOW = 'name: Release\non: push\n';
/** CI sets it to run the bundle on the runner's version of Node too. */
export const NODE = process.env.SIGNSTEP_TEST_NODE || process.execPath;

/** As source text, since Node for Windows under Wine knows this system's paths by other names. */
const PATIENT = `--import=data:text/javascript;base64,${fs.readFileSync(new URL('patient.js', import.meta.url), 'base64')}`;

/** Variables with which Node runs the module `source` first. */
export function preloading(source) {
  const file = path.join(folderWith({ 'hook.mjs': source }), 'hook.mjs');
  return { NODE_OPTIONS: `${PATIENT} --import=${pathToFileURL(file)}` };
}

const children = [];
afterEach(() => children.splice(0).forEach((child) => child.kill('SIGKILL')));

/**
 * This process's variables, without those that would steer signstep. Further roots are of no use on
 * loopback, and reading them can triple the time that Node takes to start.
 */
export function plainEnvironment() {
  const steering =
    /^(INPUT|GITHUB|ACTIONS|RUNNER|STATE|SIGNPATH)_|_proxy$|^(GITLAB_CI|TF_BUILD|JENKINS_URL|CIRCLECI|NODE_EXTRA_CA_CERTS)$/i;
  const kept = Object.entries(process.env).filter(([name]) => !steering.test(name));
  return { ...Object.fromEntries(kept), NODE_OPTIONS: PATIENT };
}

export function start(program, args, options) {
  const child = spawn(program, args, { stdio: 'pipe', ...options });
  children.push(child);
  const seen = { stdout: '', stderr: '' };
  for (const name of Object.keys(seen))
    child[name]?.setEncoding('utf8').on('data', (text) => (seen[name] += text));
  return { child, seen, done: once(child, 'close').then(([code]) => ({ code, ...seen })) };
}

const onThisSystem = {
  pathOf: (local) => local,
  start: (script, options) => start(NODE, [script], options),
};

function readCommands(file) {
  const entries = fs.readFileSync(file, 'utf8').matchAll(/^(.+?)<<(.+?)\r?\n([^]*?)\r?\n\2\r?$/gm);
  return Object.fromEntries([...entries].map(([, name, , value]) => [name, value]));
}

function readLog({ code, stdout, stderr }) {
  const lines = stdout.split(/\r?\n/);
  const annotations = (kind) =>
    lines
      .filter((line) => line.startsWith(`::${kind}::`))
      .map((line) => line.slice(kind.length + 4).replace(/%(0A|0D|25)/g, decodeURIComponent));
  return {
    code,
    masked: annotations('add-mask'),
    log: lines.filter((line) => !line.startsWith('::add-mask::')).join('\n') + stderr,
    error: annotations('error').join('\n'),
    warnings: annotations('warning'),
    notices: annotations('notice'),
  };
}

/** Starts the bundled action as a runner would. `files` fills a new workspace. */
export function startStep(service, inputs, options = {}) {
  const {
    files = { 'app.exe': HELLO },
    workspace = folderWith(files),
    event = {},
    system = onThisSystem,
  } = options;
  const runner = folderWith({ output: '', state: '', summary: '', event: JSON.stringify(event) });
  const temp = folderWith();
  const inRunner = (name) => path.join(runner, name);
  const env = {
    ...plainEnvironment(),
    ...Object.fromEntries(
      Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value]),
    ),
    ...service.sandbox.artifactStoreEnv(options.job),
    https_proxy: service.url,
    no_proxy: '127.0.0.1',
    RUNNER_TEMP: system.pathOf(temp),
    GITHUB_WORKSPACE: system.pathOf(workspace),
    GITHUB_OUTPUT: system.pathOf(inRunner('output')),
    GITHUB_STATE: system.pathOf(inRunner('state')),
    GITHUB_STEP_SUMMARY: system.pathOf(inRunner('summary')),
    GITHUB_EVENT_PATH: system.pathOf(inRunner('event')),
    GITHUB_SERVER_URL: 'https://github.com',
    GITHUB_REPOSITORY: 'acme/widget',
    GITHUB_EVENT_NAME: 'push',
    GITHUB_REF: 'refs/heads/main',
    GITHUB_SHA: COMMIT,
    GITHUB_RUN_ID: '77',
    GITHUB_RUN_ATTEMPT: '2',
    GITHUB_JOB: 'sign',
    GITHUB_WORKFLOW_REF: 'acme/widget/.github/workflows/release.yml@refs/heads/main',
    ...options.env,
  };
  const launch = (script, more) =>
    system.start(path.join(PROJECT, 'dist/action', script), {
      cwd: workspace,
      env: { ...env, ...more },
    });
  const post = async (variables = {}) => {
    const state = Object.entries(readCommands(inRunner('state'))).map(([name, value]) => [
      `STATE_${name}`,
      value,
    ]);
    return readLog(await launch('post.js', { ...Object.fromEntries(state), ...variables }).done);
  };

  const { child, seen, done } = launch('main.js');
  const outputs = () => readCommands(inRunner('output'));
  return {
    ...{ child, seen, workspace, temp, outputs },
    done: done.then((ended) => ({
      ...readLog(ended),
      ...{ workspace, temp, post },
      outputs: outputs(),
      outputBytes: fs.statSync(inRunner('output')).size,
      signedFiles: JSON.parse(outputs()['signed-files'] ?? '[]'),
      summary: fs.readFileSync(inRunner('summary'), 'utf8'),
      state: fs.readFileSync(inRunner('state'), 'utf8'),
      read: (name) => fs.readFileSync(path.join(workspace, name)),
    })),
  };
}

export const runStep = (...args) => startStep(...args).done;

export const SUCCESS = { code: 0, error: '' };
