import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { RequestTracker } from '../../src/signing/request/tracker.js';
import { wait } from '../../src/signing/request/wait.js';

const [SECOND, MINUTE] = [1000, 60_000];

/** Waits, in no real time, for a request whose status at each moment is `statusAt(ms)`. */
async function simulate(statusAt, { limitMs, jitter = 0.5 } = {}) {
  let now = 0;
  const polls = [];
  const clock = {
    now: () => now,
    sleep: async (ms) => void (now += ms),
    timeout: () => new AbortController().signal,
    random: () => jitter,
  };
  const gateway = {
    async status() {
      polls.push(now);
      const status = statusAt(now);
      return { status, isFinalStatus: status === 'Completed' };
    },
  };
  const events = [];
  const emit = (event) => events.push({ ...event, at: now });
  const context = { clock, signal: new AbortController().signal, emit };
  const plan = { wait: true, waitLimitMs: limitMs, submission: {} };
  const tracker = new RequestTracker(context);
  const error = await wait({ id: 'id' }, { unsigned: {}, tracker, plan, gateway, context }).catch(
    (e) => e,
  );
  return { endedAt: now, polls, error, events };
}

const doneAt =
  (ms, before = 'InProgress') =>
  (now) =>
    now < ms ? before : 'Completed';

describe('the default timeout', () => {
  test('an approval at minute 22 is noticed within 15 s', async () => {
    const { endedAt, error } = await simulate(doneAt(22 * MINUTE, 'WaitingForApproval'));
    expect(error).toBeUndefined();
    expect(endedAt - 22 * MINUTE).toBeLessThanOrEqual(15 * SECOND);
  });

  test.each([
    ['an hour of processing', () => 'InProgress', 60],
    ['an hour more for approval', () => 'WaitingForApproval', 120],
    [
      'what is left after an approval at minute 30',
      (now) => (now < 30 * MINUTE ? 'WaitingForApproval' : 'InProgress'),
      90,
    ],
  ])('allows %s', async (_, statusAt, minutes) => {
    const { endedAt, error } = await simulate(statusAt);
    expect([error.code, Math.round(endedAt / MINUTE)]).toEqual(['timeout', minutes]);
  });
});

describe('a timeout that is set', () => {
  test('ends the wait at 12 s, approval or not, with a last look', async () => {
    const { endedAt, polls, error } = await simulate(() => 'WaitingForApproval', {
      limitMs: 12 * SECOND,
    });
    expect(error.message).toContain('Timed out after 12 s');
    expect([Math.round(endedAt / 10), polls.at(-1)]).toEqual([1200, endedAt]);
  });

  test('of 0 looks once', async () => {
    expect((await simulate(doneAt(1), { limitMs: 0 })).polls).toEqual([0]);
    expect((await simulate(doneAt(0), { limitMs: 0 })).error).toBeUndefined();
  });
});

test('a long wait prints a line each minute', async () => {
  const { events } = await simulate(doneAt(10.5 * MINUTE, 'WaitingForApproval'));
  const lines = events.filter(({ message }) => message?.includes('still WaitingForApproval'));
  expect(lines.map(({ at }) => Math.floor(at / MINUTE))).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
});

describe('the schedule', () => {
  test('lags by at most 1.5 s or a tenth of the wait', async () => {
    const property = fc.asyncProperty(
      fc.integer({ min: 0, max: 9 * MINUTE }),
      fc.double({ min: 0, max: 0.999, noNaN: true }),
      async (ms, jitter) => {
        const { endedAt } = await simulate(doneAt(ms), { jitter });
        expect(endedAt - ms).toBeLessThanOrEqual(Math.min(Math.max(1500, ms / 10), 15 * SECOND));
      },
    );
    await fc.assert(property, { seed: 1 });
  });

  test.each([0, 0.999])('makes few calls, with jitter %d', async (jitter) => {
    const { polls } = await simulate(() => 'InProgress', { jitter });
    const between = (from, to) => polls.filter((at) => at >= from && at < to).length;
    expect(between(0, 12 * SECOND)).toBeLessThanOrEqual(20);
    expect(between(0, MINUTE)).toBeLessThanOrEqual(40);
    for (let at = 3 * MINUTE; at < 9 * MINUTE; at += SECOND)
      expect(between(at, at + MINUTE)).toBeLessThanOrEqual(5);
  });
});
