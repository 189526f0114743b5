import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import {
  afterActing,
  answer,
  cut,
  hang,
  reset,
  rewrite,
  stall,
  webPage,
} from '../support/faults.js';
import { readTree } from '../support/folders.js';
import { fastClock, runInputs } from '../support/pipeline.js';
import { send, startService, until } from '../support/service.js';
import { isSigned, program } from '../support/signed.js';

/** For a long run: SIGNSTEP_SCHEDULES=1000 npm test -- fault-schedules */
const SCHEDULES = Number(process.env.SIGNSTEP_SCHEDULES ?? 40);
const SPEED = 150;
const FILES = { 'a.exe': program('a'), 'b.exe': program('b') };
const SHAPES = {
  one: { files: 'a.exe' },
  zip: { files: '*.exe' },
  each: { files: '*.exe', archive: 'false' },
};
const ROUTES = [
  'SubmitWithoutArtifact',
  'SubmitWithArtifact',
  'UploadUnsignedArtifact',
  'Submit',
  'Status',
  'SignedArtifact',
  'Cancel',
  '*',
];

const FAULTS = {
  pass: async ({ response, forward }) => send(response, await forward()),
  ...{ reset, hang, cut, stall },
  lost: afterActing(reset),
  unanswered: afterActing(hang),
  late500: afterActing(answer(500)),
  passedOn503: afterActing(answer(503)),
  passedOn408: afterActing(answer(408)),
  late502: afterActing(webPage(502)),
  latePage: afterActing(webPage(200)),
  lateEmptyJson: afterActing(answer(200, {})),
  early500: answer(500),
  early503: webPage(503),
  early429: answer(429, '', { 'retry-after': '20' }),
  earlyPage: webPage(200),
  refused: answer(403),
  flipped: rewrite(({ body }) => ({
    body: body.map((byte, index) => (index === body.length >> 2 ? byte ^ 1 : byte)),
  })),
};

const faultList = (minLength) =>
  fc.array(
    fc.tuple(
      fc.constantFrom(...ROUTES),
      fc.constantFrom(...Object.keys(FAULTS)),
      fc.constantFrom(1, 1, 1, 2, 5, Infinity),
    ),
    { minLength, maxLength: 6 },
  );
const schedule = fc.record({
  route: fc.constantFrom('api', 'older api', 'connector'),
  shape: fc.constantFrom(...Object.keys(SHAPES)),
  attempts: fc.oneof(fc.tuple(faultList(1)), fc.tuple(faultList(1), faultList(0))),
});

/** What a search for a request reads stays readable. */
const isSearch = ({ method, route }) =>
  method === 'GET' && /^(SigningRequests|UnsignedArtifact|[\da-f-]{36})$/.test(route);

function playing(faults, hasTwoCallSubmit) {
  const left = faults.map(([route, fault, times]) => ({ route, fault, times }));
  return (exchange) => {
    const { call } = exchange;
    if (!hasTwoCallSubmit && call.route === 'SubmitWithoutArtifact') return answer(404)(exchange);
    const due = left.find(({ route, times }) => times > 0 && [call.route, '*'].includes(route));
    if (!due || isSearch(call)) return FAULTS.pass(exchange);
    due.times--;
    return FAULTS[due.fault](exchange);
  };
}

test(
  'under any faults and re-runs, files are signed at most once, and either all are signed or none is touched',
  async () => {
    const endings = {};
    const property = fc.asyncProperty(schedule, async ({ route, shape, attempts }) => {
      const service = await startService();
      let play;
      service.on('*', (exchange) => play(exchange), Infinity);
      const inputs = {
        ...(route === 'connector'
          ? { ...service.connector, 'api-url': service.apiUrl }
          : service.api),
        ...SHAPES[shape],
        'service-unavailable-timeout-in-seconds': '600',
        'download-signed-artifact-timeout-in-seconds': '20',
        'wait-for-completion-timeout-in-seconds': '600',
      };
      for (const [index, faults] of attempts.entries()) {
        play = playing(faults, route !== 'older api');
        const options = { files: FILES, clock: fastClock(SPEED), attempt: index + 1 };
        const run = await runInputs(service, inputs, options);
        expect(fs.readdirSync(run.temp)).toEqual([]);
        const tree = readTree(run.workspace);
        if (run.error) {
          expect(run.error.code).not.toBe('internal');
          expect(tree).toEqual(FILES);
        } else {
          const signed = Object.keys(tree).filter((name) => isSigned(tree[name], FILES[name]));
          expect([run.result.signed, signed]).toEqual([
            true,
            shape === 'one' ? ['a.exe'] : Object.keys(FILES),
          ]);
        }
        const ending = run.error?.code ?? (run.result.reused ? 'reused' : 'signed');
        endings[ending] = (endings[ending] ?? 0) + 1;
        // A person takes longer to re-run a job than the service does to fetch an artifact.
        await until(() =>
          service.sandbox.requests().every((each) => each.workflowStatus !== 'RetrievingArtifact'),
        );
        await run.post();
      }
      // A request that was cancelled has signed nothing, and a re-run must replace it.
      const signings = service
        .signings()
        .filter(({ status }) => status !== 'Canceled')
        .map(({ fileName }) => fileName);
      await service.close();
      expect(signings).toEqual([...new Set(signings)]);
      expect(signings.length).toBeLessThanOrEqual(shape === 'each' ? 2 : 1);
    });
    await fc.assert(property, { seed: 20261225, numRuns: SCHEDULES, endOnFailure: true });
    if (process.env.SIGNSTEP_SCHEDULES) console.log(endings);

    // The schedules are neither all harmless nor all fatal.
    expect(endings.signed).toBeGreaterThan(SCHEDULES / 4);
    expect(endings.reused).toBeGreaterThan(SCHEDULES / 10);
    expect(endings.unavailable).toBeGreaterThan(0);
    expect(endings.unclear ?? 0).toBeLessThanOrEqual(SCHEDULES * 0.02);
  },
  SCHEDULES * 15_000,
);
