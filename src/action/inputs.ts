import * as core from '@actions/core';
import { dashed, GivenOptions, OPTION_NAMES, secretsIn, urlSecretsIn } from '../signing/index.js';

/** The step's inputs, with its tokens masked before anything else is printed. */
export function readInputs(): { given: GivenOptions; secrets: string[] } {
  const raw = Object.fromEntries(OPTION_NAMES.map((name) => [name, core.getInput(dashed(name))]));
  const tokens = secretsIn(raw);
  for (const token of tokens) core.setSecret(token);
  return { given: new GivenOptions(raw, 'action'), secrets: [...tokens, ...urlSecretsIn(raw)] };
}
