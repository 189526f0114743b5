import * as core from '@actions/core';
import type { LogLevel } from '../base/context.js';
import { LIMITS } from '../base/limits.js';
import { asLogText } from '../base/text.js';
import {
  dashed,
  GivenOptions,
  OPTION_NAMES,
  secretsIn,
  type RawOptions,
} from '../signing/index.js';

const SHORTEST_MASKED_PASSWORD = 12;

/** The step's inputs, with its tokens masked before anything else is printed. */
export function readInputs(saved?: RawOptions): { given: GivenOptions; secrets: string[] } {
  const raw =
    saved ?? Object.fromEntries(OPTION_NAMES.map((name) => [name, core.getInput(dashed(name))]));
  const given = new GivenOptions(raw, 'action');
  const secrets = secretsIn(raw);
  for (const secret of secrets) core.setSecret(secret);
  // The runner would mask a short one in every line, and drop each output of the job that holds it.
  const password = given.options.tauriPrivateKeyPassword ?? '';
  if (password.length >= SHORTEST_MASKED_PASSWORD) core.setSecret(password);
  return { given, secrets };
}

export function createLog(secrets: readonly string[]): (level: LogLevel, text: string) => void {
  return (level, message) => core[level](asLogText(message, secrets, LIMITS.logLineLength));
}
