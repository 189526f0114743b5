import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readDispositionName } from '../../src/service/http/reply.js';
import {
  computeAttemptLimitMs,
  decideRetry,
  Fault,
  parseRetryAfter,
} from '../../src/service/http/retry.js';

const STATE = {
  repeatable: true,
  failures: 1,
  elapsedMs: 0,
  totalMs: 600_000,
  proven: true,
  jitter: 0.5,
};
const faultOf = (what) =>
  typeof what === 'number' ? new Fault('status', '', { status: what }) : new Fault(what, '');
const outcome = (what, state) => {
  const decision = decideRetry(faultOf(what), { ...STATE, ...state });
  return decision.because ?? decision.action;
};

describe('the retry decision', () => {
  test.each([
    ['unsent', 'retry', 'retry'],
    [429, 'retry', 'retry'],
    [503, 'retry', 'retry'],
    [500, 'retry', 'unclear'],
    [504, 'retry', 'unclear'],
    ['broken', 'retry', 'unclear'],
    ['malformed', 'retry', 'unclear'],
    [400, 'refused', 'refused'],
    [401, 'refused', 'refused'],
    ['lasting', 'hopeless', 'hopeless'],
  ])('after %s: %s if the call may be repeated, and otherwise %s', (what, safe, unsafe) => {
    expect([outcome(what), outcome(what, { repeatable: false })]).toEqual([safe, unsafe]);
  });

  test('gives up early on an address that has never answered as the service does', () => {
    expect(outcome('unknown-host', { proven: false, failures: 5 })).toBe('hopeless');
    expect(outcome('unknown-host', { proven: true, failures: 5 })).toBe('retry');
  });

  test('never plans past the total, before Retry-After, or one attempt for the whole total', () => {
    const ms = fc.integer({ min: 1, max: 3_600_000 });
    const property = fc.property(
      ms,
      ms,
      ms,
      fc.integer({ min: 1, max: 2000 }),
      (totalMs, elapsedMs, retryAfterMs, failures) => {
        const { delayMs } = decideRetry(new Fault('status', '', { status: 429, retryAfterMs }), {
          ...STATE,
          totalMs,
          elapsedMs,
          failures,
        });
        if (delayMs !== undefined)
          expect([elapsedMs + delayMs < totalMs, delayMs >= retryAfterMs]).toEqual([true, true]);
        expect(computeAttemptLimitMs(totalMs, elapsedMs, true)).toBeLessThan(totalMs);
      },
    );
    fc.assert(property, { seed: 5, numRuns: 500 });
  });
});

test("Retry-After is seconds, or a date by the server's own clock", () => {
  expect(parseRetryAfter('120')).toBe(120_000);
  expect(parseRetryAfter('Fri, 31 Dec 1999 23:59:59 GMT', 'Fri, 31 Dec 1999 23:59:00 GMT')).toBe(
    59_000,
  );
  expect(parseRetryAfter('soon')).toBeUndefined();
});

test.each([
  ['attachment; filename=example.exe', 'example.exe'],
  ['INLINE; FILENAME= "an; \\"example\\".exe"', 'an; "example".exe'],
  ['attachment; filename="EURO rates"; filename*=utf-8\'\'%e2%82%ac%20rates', '€ rates'],
  ['attachment', undefined],
])('Content-Disposition %s', (header, name) => {
  expect(readDispositionName(header)).toBe(name);
});
