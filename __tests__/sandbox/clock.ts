import { afterEach, jest } from '@jest/globals';

afterEach(() => void jest.useRealTimers());

/** Holds the sandbox's timers until the test advances them. Sockets keep working. */
export function holdTimers() {
  jest.useFakeTimers({ doNotFake: ['nextTick', 'setImmediate', 'queueMicrotask', 'Date'] });
  return (ms) => jest.advanceTimersByTimeAsync(ms);
}
