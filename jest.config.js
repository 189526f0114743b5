import { availableParallelism } from 'node:os';

export default {
  testEnvironment: 'node',
  roots: ['<rootDir>/__tests__'],
  testMatch: ['**/*.test.ts'],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: { '\\.ts$': ['ts-jest', { useESM: true, tsconfig: '__tests__/tsconfig.json' }] },
  setupFiles: ['<rootDir>/__tests__/support/load-tls.ts'],
  // Only to end a test that hangs. No test's result may depend on how fast the machine is.
  testTimeout: 600_000,
  // Jest would leave one core idle, and the tests spend much of their time waiting for programs.
  maxWorkers: Math.max(availableParallelism(), 3),
  // Node never frees the ES modules of a finished test file.
  workerIdleMemoryLimit: '1GB',
};
