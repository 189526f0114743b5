import { execFileSync, fork, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';

const OURS = path.resolve('dist/action/main.js');
const TOOLKIT_UPLOAD = path.resolve('bench/toolkit-upload.js');
const PEAK_HOOK = path.resolve('bench/peak.cjs');
const COMMAND_FILES = [
  'GITHUB_OUTPUT',
  'GITHUB_STATE',
  'GITHUB_STEP_SUMMARY',
  'GITHUB_ENV',
  'GITHUB_PATH',
];

/** The system's monotonic clock, which the service's process shares. */
const now = () => Number(process.hrtime.bigint()) / 1e6;

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export async function timed(program, args, options) {
  const startedAt = now();
  const child = spawn(program, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  let tail = '';
  let logBytes = 0;
  const hear = (bytes) => {
    tail = (tail + bytes).slice(-2000);
    logBytes += bytes.length;
  };
  child.stdout.on('data', hear);
  child.stderr.on('data', hear);
  const [code] = await once(child, 'close');
  if (code !== 0) throw new Error(`${program} ${args.join(' ')} failed:\n${tail}`);
  return { startedAt, endedAt: now(), ms: now() - startedAt, logBytes };
}

/** Runs a script in Node, and adds its peak memory. `cwd` is a folder for scratch files. */
export async function weighed(args, { cwd, env }) {
  const PEAK = path.join(cwd, 'peak');
  const options = { cwd, env: { ...env, PEAK } };
  const run = await timed(process.execPath, ['--require', PEAK_HOOK, ...args], options);
  return { ...run, peakMiB: Number(fs.readFileSync(PEAK, 'utf8')) / 1024 };
}

/**
 * Runs the contenders in turn, round after round. Each gives an object of figures, and gets the
 * median of each figure.
 */
export async function interleaved(rounds, contenders) {
  const entries = Object.entries(contenders).filter(([, measure]) => measure);
  const runs = Object.fromEntries(entries.map(([name]) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, measure] of round % 2 ? entries.toReversed() : entries) {
      // Otherwise the system writes out what the last contender left, in this one's time.
      execFileSync('sync');
      runs[name].push(await measure());
    }
  }
  return mapValues(runs, (all) =>
    mapValues(all[0], (_, key) => median(all.map((run) => run[key]))),
  );
}

function mapValues(object, change) {
  return Object.fromEntries(
    Object.entries(object).map(([key, value]) => [key, change(value, key)]),
  );
}

/** What a runner gives to a step of the workflow run `id`. */
function runnerEnvironment(url, id, home, inputs) {
  const claims = Buffer.from(JSON.stringify({ scp: `Actions.Results:${id}:job` }));
  const env = {
    PATH: process.env.PATH,
    ACTIONS_RESULTS_URL: url,
    ACTIONS_RUNTIME_TOKEN: `e30.${claims.toString('base64url')}.`,
    GITHUB_WORKSPACE: home,
    RUNNER_TEMP: home,
    GITHUB_REPOSITORY: 'acme/widget',
    GITHUB_RUN_ID: '1',
  };
  for (const variable of COMMAND_FILES) {
    env[variable] = path.join(home, variable);
    fs.writeFileSync(env[variable], '');
  }
  const all = {
    'api-token': 'token',
    'github-token': 'ghs_token',
    'organization-id': id,
    'project-slug': 'widget',
    'signing-policy-slug': 'release',
    ...inputs,
  };
  for (const [name, value] of Object.entries(all)) env[`INPUT_${name.toUpperCase()}`] = value;
  return env;
}

export async function startHarness({ folder, peer }) {
  const service = fork(path.resolve('bench/service.js'));
  const replies = new EventEmitter();
  service.on('message', (message) => replies.emit(message.id, message));
  const [{ port }] = await once(replies, 'ready');
  const url = `http://127.0.0.1:${port}`;
  const peerScript = peer && path.resolve(peer, 'index.js');

  async function ask(message) {
    service.send(message);
    return (await once(replies, message.id))[0];
  }

  /** Runs `work` in a new scenario and an empty folder, and adds what the service saw. */
  async function inScenario(scenario, work) {
    const id = randomUUID();
    await ask({ id, scenario });
    const home = fs.mkdtempSync(path.join(folder, 'run-'));
    const environment = (inputs) => runnerEnvironment(url, id, home, inputs);
    try {
      return { ...(await work({ id, home, environment })), ...(await ask({ id })) };
    } finally {
      await fs.promises.rm(home, { recursive: true });
    }
  }

  /** A step that puts `expected` files into the folder `out`. */
  const step = (script, scenario, inputs, expected = 1) =>
    inScenario(scenario, async ({ home, environment }) => {
      const env = environment({ 'output-artifact-directory': 'out', ...inputs });
      const run = await weighed([script], { cwd: home, env });
      const placed = fs.readdirSync(path.join(home, 'out')).length;
      if (placed !== expected)
        throw new Error(`${script} placed ${placed} files, not ${expected}.`);
      return run;
    });

  /** Our step with default inputs, which signs a copy of the folder `app` in place. */
  const wholeJob = (scenario, app, inputs) =>
    inScenario(scenario, async ({ home, environment }) => {
      fs.cpSync(app, path.join(home, 'app'), { recursive: true });
      const env = environment({ files: 'app', ...inputs });
      const run = await weighed([OURS], { cwd: home, env });
      const outputs = fs.readFileSync(env.GITHUB_OUTPUT, 'utf8');
      if (!/^signed-artifact-id<<.*\n\d+$/m.test(outputs)) throw new Error('Nothing was uploaded.');
      const sizes = COMMAND_FILES.map((variable) => fs.statSync(env[variable]).size);
      return { ...run, outputBytes: sizes.reduce((total, size) => total + size, run.logBytes) };
    });

  /** The same job as the vendor documents it: upload, sign, and upload the result. */
  const peerJob = (scenario, app) =>
    inScenario(scenario, async ({ home, environment }) => {
      const env = environment({ ...dropIn, 'output-artifact-directory': 'out' });
      let ms = 0;
      for (const args of [[TOOLKIT_UPLOAD, app], [peerScript], [TOOLKIT_UPLOAD, 'out']]) {
        ms += (await timed(process.execPath, args, { cwd: home, env })).ms;
      }
      return { ms };
    });

  const routes = { api: { 'api-url': `${url}/Api` }, connector: { 'connector-url': url } };
  // The vendor's action takes its defaults from the runner, so they are spelled out for both.
  const dropIn = {
    ...routes.connector,
    'github-artifact-id': '1',
    'wait-for-completion': 'true',
    'wait-for-completion-timeout-in-seconds': '600',
    'service-unavailable-timeout-in-seconds': '600',
    'download-signed-artifact-timeout-in-seconds': '300',
  };
  return {
    url,
    routes,
    inScenario,
    wholeJob,
    peerJob: peer && peerJob,
    ours: (scenario, expected) => step(OURS, scenario, dropIn, expected),
    peer: peer && ((scenario, expected) => step(peerScript, scenario, dropIn, expected)),
    signFiles: (scenario, inputs, expected) =>
      step(
        OURS,
        scenario,
        { ...routes.api, 'upload-signed-artifact': 'false', ...inputs },
        expected,
      ),
    stop: () => service.disconnect(),
  };
}
