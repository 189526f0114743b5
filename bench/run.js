// npm run bench -- [--peer <folder>] [--app <folder>] [--only <measure>]... [--rounds <count>]
//                  [--keep <folder>]
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { fixturesIn } from './fixtures.js';
import { startHarness } from './harness.js';
import { growth, wholeJob } from './jobs.js';
import { polling } from './polling.js';
import { setup } from './setup.js';
import { fanningOut, scaling, starting, transfer, unpacking, weighing } from './transfers.js';
import { opening, verifying } from './verifying.js';

const MEASURES = {
  wholeJob,
  transfer,
  unpacking,
  verifying,
  opening,
  fanningOut,
  starting,
  setup,
  weighing,
  scaling,
  growth,
};
const NAMES = ['polling', ...Object.keys(MEASURES)];

const text = { type: 'string' };
const { values } = parseArgs({
  options: { peer: text, app: text, rounds: text, keep: text, only: { ...text, multiple: true } },
});
const { peer, app, keep, only = NAMES } = values;
const rounds = Number(values.rounds ?? 5);

const mistake = [
  only.some((name) => !NAMES.includes(name)) && `--only takes ${NAMES.join(', ')}.`,
  !(Number.isInteger(rounds) && rounds > 0) && '--rounds takes a whole number.',
  peer &&
    !fs.existsSync(path.join(peer, 'index.js')) &&
    "--peer takes a checkout of the vendor's action, with its index.js.",
  app && !fs.statSync(app, { throwIfNoEntry: false })?.isDirectory() && '--app takes a folder.',
].find(Boolean);
if (mistake) {
  console.error(mistake);
  process.exit(2);
}

function print(rows) {
  for (const [what, target, figures, met] of rows) {
    const verdict = { true: 'yes', false: 'no', undefined: 'needs --peer' }[met];
    console.log(`| ${what} | ${target} | ${figures} | ${verdict} |`);
  }
}

async function prepareAll(harness, fixtures) {
  const prepared = [];
  for (const [name, prepare] of Object.entries(MEASURES)) {
    if (only.includes(name)) prepared.push(await prepare(harness, fixtures));
  }
  return prepared;
}

const folder = keep
  ? path.resolve(keep)
  : fs.mkdtempSync(path.join(os.tmpdir(), 'signstep-bench-'));
fs.mkdirSync(folder, { recursive: true });
const harness = await startHarness({ folder, peer });
const fixtures = fixturesIn(folder, app && path.resolve(app));
try {
  const processor = `${os.availableParallelism()} cores of ${os.cpus()[0]?.model}`;
  console.log(`Node ${process.version}, ${processor}, ${rounds} rounds\n`);
  console.log('| Measure | Target, at most | Result | Met |\n| - | - | - | - |');
  await fixtures.zip(1, 1000);
  // Polling mostly sleeps, so the fixtures are made meanwhile. Each other measure runs alone.
  const [pollingRows, measures] = await Promise.all([
    only.includes('polling') ? polling(harness, fixtures) : [],
    prepareAll(harness, fixtures),
  ]);
  for (const measure of measures) print(await measure(rounds));
  print(pollingRows);
} finally {
  harness.stop();
  if (!keep) fs.rmSync(folder, { recursive: true });
}
