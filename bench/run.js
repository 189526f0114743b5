// npm run bench -- --app <folder> [--peer <folder>] [--baseline <folder>] [--only <measure>]...
//                  [--rounds <count>] [--keep <folder>]
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { fixturesIn } from './fixtures.js';
import { startHarness } from './harness.js';
import { MEASURES } from './measures.js';

const NAMES = Object.keys(MEASURES);
const text = { type: 'string' };
const only = { ...text, multiple: true, default: NAMES };
const { values } = parseArgs({
  options: { app: text, peer: text, baseline: text, rounds: text, keep: text, only },
});
const rounds = Number(values.rounds ?? 3);
const peer = values.peer && path.resolve(values.peer, 'index.js');
const baseline = values.baseline && path.resolve(values.baseline);

const mistake = [
  !fs.existsSync(values.app ?? '') && '--app takes the folder of an application for Windows.',
  peer && !fs.existsSync(peer) && "--peer takes a checkout of the vendor's action.",
  baseline && !fs.existsSync(`${baseline}/dist`) && '--baseline takes a checkout of a release.',
  values.only.some((name) => !NAMES.includes(name)) && `--only takes ${NAMES.join(', ')}.`,
  !(Number.isInteger(rounds) && rounds > 0) && '--rounds takes a whole number.',
].find(Boolean);
if (mistake) {
  console.error(mistake);
  process.exit(2);
}

const folder = path.resolve(values.keep ?? fs.mkdtempSync(`${os.tmpdir()}/signstep-bench-`));
fs.mkdirSync(folder, { recursive: true });
const harness = await startHarness(folder);
const fixtures = fixturesIn(folder, path.resolve(values.app));
try {
  const processor = `${os.availableParallelism()} cores of ${os.cpus()[0]?.model}`;
  console.log(`Node ${process.version}, ${processor}, ${rounds} rounds\n`);
  console.log('| Measure | Result | Target, at most | Met |\n| - | - | - | - |');
  for (const name of values.only) {
    const rows = await MEASURES[name]({ ...harness, peer, baseline, rounds }, fixtures);
    for (const [what, figures, target, isMet] of rows) {
      const verdict = { true: 'yes', false: 'no', undefined: '' }[isMet];
      console.log(`| ${what} | ${figures} | ${target} | ${verdict} |`);
    }
  }
} finally {
  harness.stop();
  if (!values.keep) fs.rmSync(folder, { recursive: true });
}
