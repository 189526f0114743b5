import fs from 'node:fs';
import path from 'node:path';
import { describe, test } from '@jest/globals';

/** `.ci/run` sets both. */
const { SIGNSTEP_LONG_RUNS: isLongRun, SIGNSTEP_REQUIRE_TOOLS: requiresTools } = process.env;

/** Each of these takes seconds to start. */
const SLOW_TOOLS = [
  'act',
  'apksigner',
  'dotnet',
  'electron-builder',
  'iscc-6.0.5',
  'iscc-6.4.1',
  'jarsigner',
  'pwsh',
];

export function hasProgram(tool) {
  const name = process.platform === 'win32' ? `${tool}.exe` : tool;
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  return folders.some((folder) => fs.existsSync(path.join(folder, name)));
}

/**
 * `describe` for tests that need outside programs. Without them the tests are visibly skipped,
 * unless SIGNSTEP_REQUIRE_TOOLS is set: then they run, and fail. Slow programs wait for a long run.
 */
export function describeWith(...tools) {
  if (!isLongRun && tools.some((tool) => SLOW_TOOLS.includes(tool))) return describe.skip;
  return describeIf(tools.every((tool) => hasProgram(tool)));
}

export function describeIf(available) {
  return available || requiresTools ? describe : describe.skip;
}

/** For what takes many seconds. It runs with SIGNSTEP_LONG_RUNS, and is otherwise visibly skipped. */
export const longTest = isLongRun ? test : test.skip;
export const describeLong = isLongRun ? describe : describe.skip;
