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
import { send, startService } from '../support/service.js';
import { isSigned, program } from '../support/signed.js';

/** For a long run: SIGNSTEP_SCHEDULES=1000 npm test -- fault-schedules */
const SCHEDULES = Number(process.env.SIGNSTEP_SCHEDULES ?? 40);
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

const schedule = fc.record({
  route: fc.constantFrom('api', 'older api', 'connector'),
  shape: fc.constantFrom(...Object.keys(SHAPES)),
  faults: fc.array(
    fc.tuple(
      fc.constantFrom(...ROUTES),
      fc.constantFrom(...Object.keys(FAULTS)),
      fc.constantFrom(1, 1, 1, 2, 5, Infinity),
    ),
    { minLength: 1, maxLength: 6 },
  ),
});

test(
  'under any faults, files are signed at most once, and either all are signed or none is touched',
  async () => {
    const endings = {};
    const property = fc.asyncProperty(schedule, async ({ route, shape, faults }) => {
      const service = await startService();
      if (route === 'older api') service.on('SubmitWithoutArtifact', answer(404), Infinity);
      for (const [where, fault, times] of faults) service.on(where, FAULTS[fault], times);
      const inputs = {
        ...(route === 'connector'
          ? { ...service.connector, 'api-url': service.apiUrl }
          : service.api),
        ...SHAPES[shape],
        'service-unavailable-timeout-in-seconds': '120',
        'download-signed-artifact-timeout-in-seconds': '20',
        'wait-for-completion-timeout-in-seconds': '300',
      };
      const run = await runInputs(service, inputs, { files: FILES, clock: fastClock(150) });
      const signings = service.signings().map(({ fileName }) => fileName);
      await service.close();

      expect(signings).toEqual([...new Set(signings)]);
      expect(signings.length).toBeLessThanOrEqual(shape === 'each' ? 2 : 1);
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
      const ending = run.error?.code ?? 'signed';
      endings[ending] = (endings[ending] ?? 0) + 1;
    });
    await fc.assert(property, { seed: 20261225, numRuns: SCHEDULES, endOnFailure: true });

    // The schedules are neither all harmless nor all fatal.
    expect(endings.signed).toBeGreaterThan(SCHEDULES / 4);
    expect(endings.signed).toBeLessThan(SCHEDULES);
    if (process.env.SIGNSTEP_SCHEDULES) console.log(endings);
  },
  SCHEDULES * 5000,
);
