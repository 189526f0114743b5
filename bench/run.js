// npm run bench -- [--peer <folder>] [--only <measure>]... [--rounds <count>] [--keep <folder>]
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { fixturesIn } from './fixtures.js';
import { startHarness } from './harness.js';
import { MEASURES } from './measures.js';

const text = { type: 'string' };
const { values } = parseArgs({
  options: { peer: text, rounds: text, keep: text, only: { ...text, multiple: true } },
});
const { peer, keep, only = Object.keys(MEASURES) } = values;
const rounds = Number(values.rounds ?? 5);

const mistake = [
  only.some((name) => !Object.hasOwn(MEASURES, name)) &&
    `--only takes ${Object.keys(MEASURES).join(', ')}.`,
  !(Number.isInteger(rounds) && rounds > 0) && '--rounds takes a whole number.',
  peer &&
    !fs.existsSync(path.join(peer, 'index.js')) &&
    "--peer takes a checkout of the vendor's action, with its index.js.",
].find(Boolean);
if (mistake) {
  console.error(mistake);
  process.exit(2);
}

const folder = keep
  ? path.resolve(keep)
  : fs.mkdtempSync(path.join(os.tmpdir(), 'signstep-bench-'));
fs.mkdirSync(folder, { recursive: true });
const harness = await startHarness({ folder, peer });
try {
  console.log(
    `Node ${process.version}, ${os.availableParallelism()} cores of ${os.cpus()[0]?.model}, ${rounds} rounds\n`,
  );
  console.log('| Measure | Target, at most | Result | Met |\n| - | - | - | - |');
  for (const name of only) {
    for (const [what, target, figures, met] of await MEASURES[name](
      harness,
      fixturesIn(folder),
      rounds,
    )) {
      console.log(
        `| ${what} | ${target} | ${figures} | ${met === undefined ? 'needs --peer' : met ? 'yes' : 'no'} |`,
      );
    }
  }
} finally {
  harness.stop();
  if (!keep) fs.rmSync(folder, { recursive: true });
}
