import { fork, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';

const OURS = path.resolve('dist/action/main.js');

/** The system's monotonic clock, which the service's process shares. */
const now = () => Number(process.hrtime.bigint()) / 1e6;

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export async function timed(program, args, options) {
  const startedAt = now();
  const child = spawn(program, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (text) => (output = (output + text).slice(-2000)));
  const [code] = await once(child, 'close');
  if (code !== 0) throw new Error(`${program} ${args.join(' ')} failed:\n${output}`);
  return { startedAt, endedAt: now(), ms: now() - startedAt };
}

/** Runs the contenders in turn, round after round, and gives the median of each. */
export async function interleaved(rounds, contenders) {
  const entries = Object.entries(contenders).filter(([, measure]) => measure);
  const samples = Object.fromEntries(entries.map(([name]) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, measure] of round % 2 ? entries.toReversed() : entries)
      samples[name].push(await measure());
  }
  return Object.fromEntries(entries.map(([name]) => [name, median(samples[name])]));
}

export async function startHarness({ folder, peer }) {
  const service = fork(path.resolve('bench/service.js'));
  const replies = new EventEmitter();
  service.on('message', (message) => replies.emit(message.id, message));
  const [{ port }] = await once(replies, 'ready');
  const url = `http://127.0.0.1:${port}`;
  const ask = async (message) => (service.send(message), (await once(replies, message.id))[0]);
  const memoryHook = path.join(folder, 'peak.cjs');
  fs.writeFileSync(
    memoryHook,
    "process.on('exit', () => require('fs').writeFileSync(process.env.PEAK, String(process.resourceUsage().maxRSS)));",
  );

  /** Runs `work` in a new scenario and an empty folder, and adds what the service saw. */
  async function inScenario(scenario, work) {
    const id = randomUUID();
    await ask({ id, scenario });
    const home = fs.mkdtempSync(path.join(folder, 'run-'));
    try {
      return { ...(await work(id, home)), ...(await ask({ id })) };
    } finally {
      fs.rmSync(home, { recursive: true });
    }
  }

  const step = (script, scenario, inputs, { weigh = false, expected = 1 } = {}) =>
    inScenario(scenario, async (id, home) => {
      const all = {
        'api-token': 'token',
        'github-token': 'ghs_token',
        'organization-id': id,
        'project-slug': 'widget',
        'signing-policy-slug': 'release',
        'output-artifact-directory': 'out',
        ...inputs,
      };
      const files = {
        GITHUB_OUTPUT: 'output',
        GITHUB_STATE: 'state',
        GITHUB_STEP_SUMMARY: 'summary',
        PEAK: 'peak',
      };
      for (const name of Object.values(files)) fs.writeFileSync(path.join(home, name), '');
      const env = {
        ...Object.fromEntries(
          Object.entries(all).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value]),
        ),
        ...Object.fromEntries(
          Object.entries(files).map(([variable, name]) => [variable, path.join(home, name)]),
        ),
        ...{
          GITHUB_WORKSPACE: home,
          RUNNER_TEMP: home,
          GITHUB_REPOSITORY: 'acme/widget',
          GITHUB_RUN_ID: '1',
        },
      };
      const run = await timed(
        process.execPath,
        [...(weigh ? ['--require', memoryHook] : []), script],
        { cwd: home, env },
      );
      const placed = fs.readdirSync(path.join(home, 'out')).length;
      if (placed !== expected)
        throw new Error(`${script} placed ${placed} files, not ${expected}.`);
      return { ...run, peakMiB: Number(fs.readFileSync(env.PEAK, 'utf8')) / 1024 };
    });

  // The vendor's action takes its defaults from the runner, so they are spelled out for both.
  const dropIn = {
    'connector-url': url,
    'github-artifact-id': '1',
    'wait-for-completion': 'true',
    'wait-for-completion-timeout-in-seconds': '600',
    'service-unavailable-timeout-in-seconds': '600',
    'download-signed-artifact-timeout-in-seconds': '300',
  };
  return {
    url,
    inScenario,
    ours: (scenario, options) => step(OURS, scenario, dropIn, options),
    peer:
      peer &&
      ((scenario, options) => step(path.resolve(peer, 'index.js'), scenario, dropIn, options)),
    signFiles: (scenario, inputs, options) =>
      step(
        OURS,
        scenario,
        { 'api-url': `${url}/Api`, 'upload-signed-artifact': 'false', ...inputs },
        options,
      ),
    stop: () => service.disconnect(),
  };
}
