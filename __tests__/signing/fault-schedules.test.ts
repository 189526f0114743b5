import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Helper } from '../../src/signing/helper/helper.js';
import { makeSetupPlan } from '../../src/signing/options/plan.js';
import {
  afterActing,
  answer,
  cut,
  editJson,
  hang,
  reset,
  rewrite,
  stall,
  webPage,
} from '../support/faults.js';
import { readTree } from '../support/folders.js';
import { hostFor, runInputs } from '../support/pipeline.js';
import { givenInputs } from '../support/plan.js';
import { send, startService } from '../support/service.js';
import { isSigned, program } from '../support/signed.js';
import { inVirtualTime, virtualClock } from '../support/virtual-time.js';
import { readZip } from '../support/zips.js';

/** For a long run: SIGNSTEP_SCHEDULES=1000 npm test -- fault-schedules */
const SCHEDULES = Number(process.env.SIGNSTEP_SCHEDULES ?? 20);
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
const routes = fc.constantFrom('api', 'older api', 'connector');

/** What a search reads, and a call that only asks whether the service is up, tell the truth. */
function isInquiry({ method, route, path }, service) {
  if (method !== 'GET') return false;
  if (route === 'Status') return !service.sandbox.requests().some(({ id }) => path.includes(id));
  return /^(SigningRequests|UnsignedArtifact|Me|widget|[\da-f-]{36})$/.test(route);
}

/** A service on which `play` sets the faults. Its `list` is prompt, lags by 4 s, or is refused. */
async function faultyService(route, list, clock) {
  const service = await startService();
  const madeAt = new Map();
  let left = [];
  const isListed = ({ signingRequestId }) => clock.now() - madeAt.get(signingRequestId) > 4000;
  const lagging = editJson((page) => ({
    ...page,
    signingRequests: page.signingRequests.filter(isListed),
  }));
  const serve = (exchange) => {
    const { call } = exchange;
    for (const { id } of service.sandbox.requests()) madeAt.set(id, madeAt.get(id) ?? clock.now());
    if (route === 'older api' && call.route === 'SubmitWithoutArtifact')
      return answer(404)(exchange);
    if (call.route === 'SigningRequests' && list !== 'prompt')
      return list === 'lags' ? lagging(exchange) : answer(403)(exchange);
    const due = left.find(({ route, times }) => times > 0 && [call.route, '*'].includes(route));
    if (!due || isInquiry(call, service)) return FAULTS.pass(exchange);
    due.times--;
    return FAULTS[due.fault](exchange);
  };
  service.on('*', serve, Infinity);
  return {
    ...service,
    inputs: {
      ...(route === 'connector'
        ? { ...service.connector, 'api-url': service.apiUrl }
        : service.api),
      'service-unavailable-timeout-in-seconds': '600',
      'download-signed-artifact-timeout-in-seconds': '20',
      'wait-for-completion-timeout-in-seconds': '600',
    },
    play(faults) {
      left = faults.map(([route, fault, times]) => ({ route, fault, times }));
    },
    /** A person takes longer to re-run a job than the service does to fetch and list a request. */
    async catchUp() {
      const requests = () => service.sandbox.requests();
      while (requests().some((each) => each.workflowStatus === 'RetrievingArtifact'))
        await clock.sleep(1000);
      for (const { id } of requests()) madeAt.set(id, -Infinity);
    },
  };
}

/** The files in each request that can sign. A cancelled one has signed nothing. */
async function sentFiles(service, except = []) {
  await service.catchUp();
  const names = [];
  for (const { id, status, fileName, unsigned } of service.signings()) {
    if (['Canceled', 'Failed'].includes(status) || except.includes(id)) continue;
    names.push(...(fileName in FILES ? [fileName] : Object.keys(await readZip(unsigned))));
  }
  return names;
}

async function forEachSchedule(schedule, endings, check) {
  const schedules = fc.sample(schedule, { seed: 20261225, numRuns: SCHEDULES });
  for (const each of schedules) {
    await inVirtualTime(() => check(each)).catch((cause) => {
      throw new Error(`It fails for ${fc.stringify(each)}`, { cause });
    });
  }
  if (process.env.SIGNSTEP_SCHEDULES) console.log(endings);
}

test(
  'under any faults and re-runs, files are signed at most once, and either all are signed or none is touched',
  async () => {
    const endings = {};
    const schedule = fc.record({
      route: routes,
      list: fc.constantFrom('prompt', 'lags'),
      shape: fc.constantFrom(...Object.keys(SHAPES)),
      attempts: fc.oneof(fc.tuple(faultList(1)), fc.tuple(faultList(1), faultList(0))),
    });
    await forEachSchedule(schedule, endings, async ({ route, list, shape, attempts }) => {
      const clock = virtualClock();
      const service = await faultyService(route, list, clock);
      const inputs = { ...service.inputs, ...SHAPES[shape] };
      const rejected = [];
      for (const [index, faults] of attempts.entries()) {
        service.play(faults);
        const options = { files: FILES, clock, attempt: index + 1, step: 'sign' };
        const run = await runInputs(service, inputs, options);
        // Only a result that arrives damaged may be replaced.
        if (faults.some(([, fault]) => ['flipped', 'lateEmptyJson'].includes(fault)))
          rejected.push(
            ...run.events.filter(({ type }) => type === 'rejected').map(({ id }) => id),
          );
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
        await service.catchUp();
        await run.post();
      }
      const sent = await sentFiles(service, rejected);
      await service.close();
      expect(sent).toEqual([...new Set(sent)]);
      endings.replaced = (endings.replaced ?? 0) + rejected.length;
    });

    // The schedules are neither all harmless nor all fatal.
    expect(endings.signed).toBeGreaterThan(SCHEDULES / 4);
    expect(endings.reused).toBeGreaterThan(SCHEDULES / 10);
    expect(endings.unavailable).toBeGreaterThan(0);
    expect(endings.unclear ?? 0).toBeLessThanOrEqual(SCHEDULES * 0.02);
  },
  SCHEDULES * 30_000,
);

test(
  'under any faults, repeated calls and killed callers, the helper signs each file at most once',
  async () => {
    const endings = {};
    const call = fc.record({
      files: fc.constantFrom('a.exe', 'b.exe', '*.exe'),
      faults: faultList(0),
      killedAtEvent: fc.oneof(fc.constant(0), fc.constant(0), fc.integer({ min: 1, max: 20 })),
    });
    const schedule = fc.record({
      route: routes,
      list: fc.constantFrom('prompt', 'lags', 'refused'),
      calls: fc.array(call, { minLength: 2, maxLength: 4 }),
    });
    await forEachSchedule(schedule, endings, async ({ route, list, calls }) => {
      const clock = virtualClock();
      const service = await faultyService(route, list, clock);
      const host = hostFor(service, { files: FILES, step: 'build' });
      const given = givenInputs({ mode: 'setup', ...service.inputs });
      const setup = { plan: makeSetupPlan(given, host), host };
      const helper = new Helper(setup, given.options, () => undefined);
      for (const { files, faults, killedAtEvent } of calls) {
        service.play(faults);
        const before = readTree(host.cwd);
        const caller = new AbortController();
        let events = 0;
        const emit = () => ++events === killedAtEvent && caller.abort();
        const context = { signal: caller.signal, clock, emit };
        const ending = await helper
          .answer({ command: 'sign', cwd: host.cwd, front: 'cli', options: { files } }, context)
          .then(
            () => 'signed',
            (error) => error.code,
          );
        endings[ending] = (endings[ending] ?? 0) + 1;
        expect([undefined, 'internal']).not.toContain(ending);
        for (const [name, content] of Object.entries(readTree(host.cwd))) {
          const isAskedFor = ending === 'signed' && [name, '*.exe'].includes(files);
          if (isAskedFor) expect(isSigned(content, FILES[name])).toBe(true);
          else expect(content).toEqual(before[name]);
        }
      }
      await helper.stop();
      const sent = await sentFiles(service);
      await service.close();
      expect(sent).toEqual([...new Set(sent)]);
    });
    expect(endings.signed).toBeGreaterThan(SCHEDULES / 2);
    expect(endings.aborted).toBeGreaterThan(0);
  },
  SCHEDULES * 30_000,
);
