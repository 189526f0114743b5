import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { Debouncer } from '../../src/signing/helper/batcher.js';

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

/** The groups in which calls are handed on. Each call is named by the time at which it arrives. */
async function groupsOf(calls) {
  const groups = [];
  const gathering = new Debouncer((items) => groups.push(items));
  for (const { at, startupMs = 200, readMs = 0, leavesAt } of calls) {
    const caller = new AbortController();
    if (leavesAt) setTimeout(() => caller.abort(), leavesAt);
    const read = () => new Promise((resolve) => setTimeout(resolve, readMs));
    setTimeout(async () => {
      await gathering.holdWhile(startupMs, read);
      await gathering.add(at, caller.signal).catch(() => undefined);
    }, at);
  }
  await jest.runAllTimersAsync();
  return groups;
}

test('calls that arrive within a second of each other go together', async () => {
  const calls = [0, 1000, 2000, 4000].map((at) => ({ at }));
  expect(await groupsOf(calls)).toEqual([[0, 1000, 2000], [4000]]);
});

test('a call that is slow to read its files is waited for', async () => {
  expect(await groupsOf([{ at: 0 }, { at: 500, readMs: 9000 }])).toEqual([[0, 500]]);
});

test('commands that were slow to start may arrive further apart', async () => {
  const calls = [0, 2500, 5000].map((at) => ({ at, startupMs: 20_000 }));
  expect(await groupsOf(calls)).toEqual([[0, 2500, 5000]]);
});

test('a steady stream of calls is cut after a minute', async () => {
  const calls = Array.from({ length: 100 }, (_, index) => ({ at: index * 900 }));
  expect((await groupsOf(calls)).map(({ length }) => length)).toEqual([67, 33]);
});

test('a call that has left is not handed on', async () => {
  expect(await groupsOf([{ at: 0, leavesAt: 300 }, { at: 100 }])).toEqual([[100]]);
});
