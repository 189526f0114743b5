import { execFileSync, fork, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';

const PEAK_HOOK = path.resolve('bench/peak.cjs');
const COMMAND_FILES = ['GITHUB_OUTPUT', 'GITHUB_STATE', 'GITHUB_STEP_SUMMARY'];

/** The system's monotonic clock, which the service's process shares. */
const now = () => Number(process.hrtime.bigint()) / 1e6;

function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export async function timed(program, args, options) {
  const startedAt = now();
  const child = spawn(program, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  let tail = '';
  const hear = (bytes) => {
    tail = (tail + bytes).slice(-2000);
  };
  child.stdout.on('data', hear);
  child.stderr.on('data', hear);
  const [code] = await once(child, 'close');
  if (code !== 0) throw new Error(`${program} ${args.join(' ')} failed:\n${tail}`);
  return { startedAt, endedAt: now(), ms: now() - startedAt };
}

/** Runs a script in Node, and adds its peak memory. `cwd` is a folder for scratch files. */
async function weighed(args, { cwd, env }) {
  const PEAK = path.join(cwd, '.peak');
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
    GITHUB_RUN_ATTEMPT: '1',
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

/** Starts the stand-in for the services. Runs get their folders in `folder`. */
export async function startHarness(folder) {
  const service = fork(path.resolve('bench/service.js'));
  const replies = new EventEmitter();
  service.on('message', (message) => replies.emit(message.id, message));
  const [{ port }] = await once(replies, 'ready');
  const url = `http://127.0.0.1:${port}`;

  async function ask(message) {
    service.send(message);
    return (await once(replies, message.id))[0];
  }

  /**
   * Runs `work` in an empty folder, against a service that follows `scenario`, and adds what the
   * service saw. `work` gets the folder, and a function that runs Node there as a step with inputs.
   */
  async function inScenario(scenario, work) {
    const id = randomUUID();
    await ask({ id, scenario });
    const home = fs.mkdtempSync(path.join(folder, 'run-'));
    const step = (args, inputs) =>
      weighed(args, { cwd: home, env: runnerEnvironment(url, id, home, inputs) });
    try {
      return { ...(await work(step, home)), ...(await ask({ id })) };
    } finally {
      await fs.promises.rm(home, { recursive: true });
    }
  }

  return { url, inScenario, stop: () => service.disconnect() };
}
