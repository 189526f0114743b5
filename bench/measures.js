// Each measure gives rows of: what, the target, the figures, and whether the target is met.
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { CLI } from './fixtures.js';
import { interleaved, timed } from './harness.js';

const [MB, MiB, GiB, SECOND, MINUTE] = [1e6, 2 ** 20, 2 ** 30, 1000, 60_000];
const UNVERIFIED = { verify: 'false' };

const time = (ms) => (ms < SECOND ? `${Math.round(ms)} ms` : `${(ms / SECOND).toFixed(2)} s`);
const memory = (mib) => `${Math.round(mib)} MiB`;
const callTo = (run, route) => run.calls.find((call) => call.route === route).at;

/** Without the other figure there is no verdict. */
function compared(what, target, [ours, other], [otherName, most], format = time) {
  if (other === undefined) return [what, target, format(ours), undefined];
  const ratio = ours / other;
  return [
    what,
    target,
    `${format(ours)}; ${otherName} ${format(other)}; ratio ${ratio.toFixed(2)}`,
    ratio <= most,
  ];
}

/** The steps mostly sleep, so they all run at once. */
async function polling(harness, fixtures) {
  const result = await fixtures.zip(1, 1000);
  const times = Array.from({ length: 24 }, (_, index) => 2000 + (index * 118_000) / 23);
  const lagsOf = (client, offset) =>
    Promise.all(
      times.map(async (signingMs, index) => {
        await delay(offset + index * SECOND);
        const run = await client({ result, signingMs });
        return callTo(run, 'SignedArtifact') - run.completedAt;
      }),
    );
  const [ours, peer, long] = await Promise.all([
    lagsOf(harness.ours, 0),
    harness.peer && lagsOf(harness.peer, SECOND / 2),
    harness.ours({ result, signingMs: 4.5 * MINUTE }),
  ]);

  const mean = (lags) => lags && lags.reduce((total, lag) => total + lag) / lags.length;
  const worst = Math.max(...ours.map((lag, index) => lag / Math.max(1500, times[index] / 10)));
  const polls = long.calls
    .filter(({ route }) => route === 'Status')
    .map(({ at }) => at - long.calls[0].at);
  const within = (from, length) => polls.filter((at) => at >= from && at < from + length).length;
  const counts = [
    within(0, 12 * SECOND),
    within(0, MINUTE),
    Math.max(...polls.filter((at) => at >= 3 * MINUTE).map((at) => within(at, MINUTE))),
  ];
  return [
    compared(
      'Mean lag from Completed to the download, signings of 2 to 120 s',
      "a fifth of the peer's",
      [mean(ours), mean(peer)],
      ['peer', 0.2],
    ),
    [
      'Worst such lag',
      '1.5 s, or a tenth of the wait',
      `${Math.round(worst * 100)}% of that`,
      worst <= 1,
    ],
    [
      'Status calls in the first 12 s, in the first minute, and a minute after the third',
      '20, 40, 5',
      counts.join(', '),
      [20, 40, 5].every((most, index) => counts[index] <= most),
    ],
  ];
}

async function transfer(harness, fixtures, rounds) {
  const file = await fixtures.file(512 * MiB);
  const byHand = (id, cwd) => {
    const base = `${harness.url}/Api/v1/${id}/SigningRequests/${randomUUID()}`;
    const curl = 'curl --silent --fail --noproxy 127.0.0.1';
    const script = `openssl dgst -sha256 "$0" && ${curl} -X POST -H Expect: -T "$0" ${base}/UploadUnsignedArtifact && ${curl} -o signed ${base}/SignedArtifact && openssl dgst -sha256 signed`;
    return timed('sh', ['-c', script, file], { cwd });
  };
  const { ours, curl } = await interleaved(rounds, {
    ours: async () =>
      (await harness.signFiles({ result: file }, { files: file, ...UNVERIFIED })).ms,
    curl: async () => (await harness.inScenario({ result: file }, byHand)).ms,
  });
  return [
    compared(
      'One file of 512 MiB, up and down',
      '1.3 times `curl` and two SHA-256',
      [ours, curl],
      ['those', 1.3],
    ),
  ];
}

async function unpacking(harness, fixtures, rounds) {
  const rows = [];
  for (const [name, count, size] of [
    ['100 MB', 1, 100 * MB],
    ['1 GiB', 1, GiB],
    ['5,000 files of 4 kB', 5000, 4000],
  ]) {
    const result = await fixtures.zip(count, size);
    const measure = (client) =>
      client &&
      (async () => {
        const run = await client({ result }, { expected: count });
        return run.endedAt - callTo(run, 'SignedArtifact');
      });
    const { ours, peer } = await interleaved(rounds, {
      ours: measure(harness.ours),
      peer: measure(harness.peer),
    });
    rows.push(
      compared(`Download and unpack ${name}`, 'faster than the peer', [ours, peer], ['peer', 1]),
    );
  }
  return rows;
}

async function verifying(_, fixtures, rounds) {
  const file = await fixtures.signedProgram(500 * MB);
  const { ours, openssl } = await interleaved(rounds, {
    ours: async () => (await timed(process.execPath, [CLI, 'verify', file])).ms,
    openssl: async () => (await timed('openssl', ['dgst', '-sha256', file])).ms,
  });
  return [
    compared(
      'Verify a PE file of 500 MB',
      '1.5 times `openssl dgst -sha256`',
      [ours, openssl],
      ['that', 1.5],
    ),
  ];
}

async function fanningOut(harness, fixtures, rounds) {
  const [program, result] = [await fixtures.program(MB), await fixtures.signedProgram(MB)];
  const copies = Array.from({ length: 8 }, (_, index) =>
    path.join(path.dirname(program), `copy-${index}.exe`),
  );
  for (const copy of copies) fs.copyFileSync(program, copy);
  const measure = (count) => async () => {
    const inputs = { files: copies.slice(0, count).join('\n'), archive: 'false' };
    return (await harness.signFiles({ result, signingMs: 2 * SECOND }, inputs, { expected: count }))
      .ms;
  };
  const { eight, one } = await interleaved(rounds, { eight: measure(8), one: measure(1) });
  return [
    compared(
      'Eight files of 1 MB with `archive: false`, signed in 2 s each',
      '1.2 times one file',
      [eight, one],
      ['one', 1.2],
    ),
  ];
}

async function starting(harness, fixtures, rounds) {
  const result = await fixtures.zip(1, 1000);
  const measure = (client) =>
    client &&
    (async () => {
      const run = await client({ result });
      return run.calls[0].at - run.startedAt;
    });
  const { ours, peer } = await interleaved(rounds * 5, {
    ours: measure(harness.ours),
    peer: measure(harness.peer),
  });
  return [
    compared(
      'Start to first request, drop-in',
      'no slower than the peer',
      [ours, peer],
      ['peer', 1],
    ),
  ];
}

async function weighing(harness, fixtures, rounds) {
  const result = await fixtures.zip(1, GiB);
  const dropIn = (client) =>
    client && (async () => (await client({ result }, { weigh: true })).peakMiB);
  const oneFile = (file) => async () =>
    (await harness.signFiles({ result: file }, { files: file, ...UNVERIFIED }, { weigh: true }))
      .peakMiB;
  const { ours, peer, small, large } = await interleaved(Math.min(rounds, 3), {
    ours: dropIn(harness.ours),
    peer: dropIn(harness.peer),
    small: oneFile(await fixtures.sparse(400 * MB)),
    large: oneFile(await fixtures.sparse(4000 * MB)),
  });
  return [
    compared(
      'Peak memory, download and unpack 1 GiB',
      "no more than the peer's",
      [ours, peer],
      ['peer', 1],
      memory,
    ),
    compared(
      'Peak memory, one file of 4 GB up and down',
      'within 20% of 400 MB',
      [large, small],
      ['400 MB', 1.2],
      memory,
    ),
  ];
}

async function scaling(harness, fixtures, rounds) {
  const measure = async (count, size) => {
    const [files, result] = [await fixtures.tree(count, size), await fixtures.zip(count, size)];
    return async () =>
      (await harness.signFiles({ result }, { files, ...UNVERIFIED }, { expected: count })).ms;
  };
  const times = await interleaved(Math.min(rounds, 3), {
    few: await measure(5000, 4000),
    many: await measure(50_000, 4000),
    small: await measure(1, Math.round(GiB / 10)),
    large: await measure(1, GiB),
  });
  return [
    compared(
      'Pack, send, fetch and place 50,000 files',
      '11 times 5,000 files',
      [times.many, times.few],
      ['5,000', 11],
    ),
    compared(
      'The same with 1 GiB',
      '11 times a tenth of it',
      [times.large, times.small],
      ['a tenth', 11],
    ),
  ];
}

export const MEASURES = {
  polling,
  transfer,
  unpacking,
  verifying,
  fanningOut,
  starting,
  weighing,
  scaling,
};
