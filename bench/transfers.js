// Measures of a step's parts. Each makes its fixtures, and gives a function that takes its rows.
import { randomUUID } from 'node:crypto';
import { interleaved, timed } from './harness.js';
import { callTo, compared, fewer, GiB, MB, memory, MiB, SECOND } from './rows.js';

const UNVERIFIED = { verify: 'false' };

export async function transfer(harness, fixtures) {
  const file = await fixtures.file(512 * MiB);
  const byHand = ({ id, home }) => {
    const base = `${harness.url}/Api/v1/${id}/SigningRequests/${randomUUID()}`;
    const curl = 'curl --silent --fail --noproxy 127.0.0.1';
    const script = `openssl dgst -sha256 "$0" && ${curl} -X POST -H Expect: -T "$0" ${base}/UploadUnsignedArtifact && ${curl} -o signed ${base}/SignedArtifact && openssl dgst -sha256 signed`;
    return timed('sh', ['-c', script, file], { cwd: home });
  };
  return async (rounds) => {
    const { ours, curl } = await interleaved(rounds, {
      ours: () => harness.signFiles({ result: file }, { files: file, ...UNVERIFIED }),
      curl: () => harness.inScenario({ result: file }, byHand),
    });
    const what = 'One file of 512 MiB, up and down';
    return [compared(what, '1.3 times `curl` and two SHA-256', [ours.ms, curl.ms], ['those', 1.3])];
  };
}

export async function unpacking(harness, fixtures) {
  const cases = [
    { name: '100 MB', count: 1, result: await fixtures.zip(1, 100 * MB) },
    { name: '1 GiB', count: 1, result: await fixtures.zip(1, GiB), isLong: true },
    { name: '5,000 files of 4 kB', count: 5000, result: await fixtures.zip(5000, 4000) },
  ];
  return async (rounds) => {
    const rows = [];
    for (const { name, count, result, isLong } of cases) {
      const measure = (client) => async () => {
        const run = await client({ result }, count);
        return { ms: run.endedAt - callTo(run, 'SignedArtifact') };
      };
      const { ours, peer } = await interleaved(isLong ? fewer(rounds) : rounds, {
        ours: measure(harness.ours),
        peer: harness.peer && measure(harness.peer),
      });
      const what = `Download and unpack ${name}`;
      rows.push(compared(what, 'faster than the peer', [ours.ms, peer?.ms], ['peer', 1]));
    }
    return rows;
  };
}

export async function fanningOut(harness, fixtures) {
  const scenario = { result: await fixtures.signedProgram(MB), signingMs: 2 * SECOND };
  const measure = async (count) => {
    const inputs = { files: await fixtures.copies(count, MB), archive: 'false' };
    return () => harness.signFiles(scenario, inputs, count);
  };
  const contenders = { eight: await measure(8), one: await measure(1) };
  return async (rounds) => {
    const { eight, one } = await interleaved(rounds, contenders);
    const what = 'Eight files of 1 MB with `archive: false`, signed in 2 s each';
    return [compared(what, '1.2 times one file', [eight.ms, one.ms], ['one', 1.2])];
  };
}

export async function starting(harness, fixtures) {
  const result = await fixtures.zip(1, 1000);
  const measure = (client) => async () => {
    const run = await client({ result });
    return { ms: run.calls[0].at - run.startedAt };
  };
  return async (rounds) => {
    const { ours, peer } = await interleaved(rounds * 5, {
      ours: measure(harness.ours),
      peer: harness.peer && measure(harness.peer),
    });
    const what = 'Start to first request, drop-in';
    return [compared(what, 'no slower than the peer', [ours.ms, peer?.ms], ['peer', 1])];
  };
}

export async function weighing(harness, fixtures) {
  const result = await fixtures.zip(1, GiB);
  const oneFile = (file) => () =>
    harness.signFiles({ result: file }, { files: file, ...UNVERIFIED });
  const contenders = {
    ours: () => harness.ours({ result }),
    peer: harness.peer && (() => harness.peer({ result })),
    small: oneFile(await fixtures.sparse(400 * MB)),
    large: oneFile(await fixtures.sparse(4000 * MB)),
  };
  return async (rounds) => {
    const { ours, peer, small, large } = await interleaved(fewer(rounds), contenders);
    return [
      compared(
        'Peak memory, download and unpack 1 GiB',
        "no more than the peer's",
        [ours.peakMiB, peer?.peakMiB],
        ['peer', 1],
        memory,
      ),
      compared(
        'Peak memory, one file of 4 GB up and down',
        'within 20% of 400 MB',
        [large.peakMiB, small.peakMiB],
        ['400 MB', 1.2],
        memory,
      ),
    ];
  };
}

export async function scaling(harness, fixtures) {
  const measure = async (count, size) => {
    const files = await fixtures.tree(count, size);
    const result = await fixtures.zip(count, size);
    return () => harness.signFiles({ result }, { files, ...UNVERIFIED }, count);
  };
  const contenders = {
    few: await measure(5000, 4000),
    many: await measure(50_000, 4000),
    small: await measure(1, Math.round(GiB / 10)),
    large: await measure(1, GiB),
  };
  return async (rounds) => {
    const { few, many, small, large } = await interleaved(fewer(rounds), contenders);
    return [
      compared(
        'Pack, send, fetch and place 50,000 files',
        '11 times 5,000 files',
        [many.ms, few.ms],
        ['5,000', 11],
      ),
      compared(
        'The same with 1 GiB',
        '11 times a tenth of it',
        [large.ms, small.ms],
        ['a tenth', 11],
      ),
    ];
  };
}
