import * as core from '@actions/core';
import {
  dashed,
  GivenOptions,
  OPTION_NAMES,
  secretsIn,
  urlSecretsIn,
  type RawOptions,
} from '../signing/index.js';

/** The step's inputs, with its tokens masked before anything else is printed. */
export function readInputs(saved?: RawOptions): { given: GivenOptions; secrets: string[] } {
  const raw =
    saved ?? Object.fromEntries(OPTION_NAMES.map((name) => [name, core.getInput(dashed(name))]));
  const tokens = secretsIn(raw);
  for (const token of tokens) core.setSecret(token);
  return { given: new GivenOptions(raw, 'action'), secrets: [...tokens, ...urlSecretsIn(raw)] };
}
