import { tmpdir } from 'node:os';
import * as core from '@actions/core';
import { describeRun, variable, whyNoSecrets, type WorkflowRun } from '../github/workflow-run.js';
import type { Setting } from '../options/access.js';
import { tokensIn, urlSecretsIn, type RawInputs } from '../options/inputs.js';
import { INPUT_NAMES } from '../options/table.js';

/** The step's inputs, with its tokens masked before anything else is printed. */
export function readInputs(): { raw: RawInputs; secrets: string[] } {
  const raw = Object.fromEntries(INPUT_NAMES.map((name) => [name, core.getInput(name)]));
  const tokens = tokensIn(raw);
  for (const token of tokens) core.setSecret(token);
  return { raw, secrets: [...tokens, ...urlSecretsIn(raw)] };
}

export function settingOf(run: WorkflowRun | undefined): Setting {
  return {
    front: 'action',
    cwd: variable(process.env, 'GITHUB_WORKSPACE') ?? process.cwd(),
    tempFolder: variable(process.env, 'RUNNER_TEMP') ?? tmpdir(),
    description: run && describeRun(run),
    whyNoSecrets: run && whyNoSecrets(run),
  };
}
