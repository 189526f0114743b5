import fs from 'node:fs';
import path from 'node:path';
import { afterEach } from '@jest/globals';
import { folderWith, HELLO, PROJECT } from './folders.js';
import { NODE, plainEnvironment, runStep, start } from './step.js';

export const LIBRARY = new URL('../../dist/lib/index.js', import.meta.url).href;

const running = [];
afterEach(() => Promise.all(running.splice(0).map((end) => end())));

export function readVariables(file) {
  const entries = fs.readFileSync(file, 'utf8').matchAll(/^(.+?)<<(.+?)\r?\n([^]*?)\r?\n\2\r?$/gm);
  return Object.fromEntries([...entries].map(([, name, , value]) => [name, value]));
}

/** A process that has ended and was never waited for counts as gone. */
export function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return !fs.existsSync('/proc') || !/\) Z /.test(fs.readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

/** Runs a step with `mode: setup`, and gives what a runner would give to the job's later steps. */
export async function startJob(service, inputs, options = {}) {
  const { files = { 'app.exe': HELLO }, system } = options;
  const pathOf = system?.pathOf ?? ((local) => local);
  const runner = folderWith({ env: '', path: '', summary: '' });
  const inRunner = (name) => path.join(runner, name);
  const step = await runStep(
    service,
    { mode: 'setup', ...inputs },
    {
      ...options,
      files,
      env: {
        GITHUB_ENV: pathOf(inRunner('env')),
        GITHUB_PATH: pathOf(inRunner('path')),
        GITHUB_STEP_SUMMARY: pathOf(inRunner('summary')),
        GITHUB_RUN_ATTEMPT: '1',
        ...options.env,
      },
    },
  );
  const helper = JSON.parse(/^helper<<.*\r?\n(.*)/m.exec(step.state)?.[1] ?? '{}');
  const bin = fs.readFileSync(inRunner('path'), 'utf8').trim();
  const exported = readVariables(inRunner('env'));
  const env = {
    ...plainEnvironment(),
    ...exported,
    PATH: system ? process.env.PATH : bin + path.delimiter + process.env.PATH,
    https_proxy: service.url,
  };
  let posted;
  const post = () => {
    posted ??= step.post();
    return posted;
  };
  // Under Wine the helper's id is not one of this system's.
  running.push(() => {
    if (system) return post();
    if (helper.pid && isRunning(helper.pid)) process.kill(helper.pid, 'SIGKILL');
  });

  const run = (program, args, more) =>
    start(program, args, { cwd: step.workspace, env: { ...env, ...more } });
  const begin = (...args) => run(NODE, [path.join(PROJECT, 'dist/cli/index.js'), ...args]);
  return {
    ...{ step, helper, bin, exported, env, run, begin, post },
    workspace: step.workspace,
    read: step.read,
    write: (name, content) => fs.writeFileSync(path.join(step.workspace, name), content),
    signstep: (...args) => begin(...args).done,
    script: (code, more) => run(NODE, ['--input-type=module', '--eval', code], more).done,
    summary: () => fs.readFileSync(inRunner('summary'), 'utf8'),
  };
}
