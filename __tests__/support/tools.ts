import { spawnSync } from 'node:child_process';
import { describe } from '@jest/globals';

export const hasProgram = (tool, flag = '--version') => spawnSync(tool, [flag]).error === undefined;

/**
 * `describe` for tests that need outside programs. Without them the tests are visibly skipped,
 * unless SIGNSTEP_REQUIRE_TOOLS is set, as it is in CI: then they run, and fail.
 */
export function describeWith(...tools) {
  return describeIf(tools.every((tool) => hasProgram(tool)));
}

export function describeIf(available) {
  return available || process.env.SIGNSTEP_REQUIRE_TOOLS ? describe : describe.skip;
}
