// What the runner gives a step: its inputs, its log, and the place that it runs in.
import { tmpdir } from 'node:os';
import * as core from '@actions/core';
import type { Context, LogLevel } from '../base/context.js';
import { SignstepError } from '../base/errors.js';
import { LIMITS } from '../base/limits.js';
import { asLogText } from '../base/text.js';
import {
  createArtifactStore,
  readCheckedOutCommit,
  fetchWorkflowFile,
  getOrigin,
  readRun,
  readWorkflowFile,
  readVariable,
  toCompleteOrigin,
  whyNoArtifacts,
} from '../ci/index.js';
import {
  GivenOptions,
  OPTION_NAMES,
  listSecrets,
  type Host,
  type EventLog,
  type RawOptions,
} from '../signing/index.js';
import { toKebabCase } from '../base/spelling.js';

const SHORTEST_MASKED_PASSWORD = 12;

/** Returns the step's inputs, with its tokens masked before anything else is printed. */
export function readInputs(saved?: RawOptions): { given: GivenOptions; secrets: string[] } {
  const raw =
    saved ??
    Object.fromEntries(OPTION_NAMES.map((name) => [name, core.getInput(toKebabCase(name))]));
  const given = new GivenOptions(raw, 'action');
  const secrets = listSecrets(raw);
  for (const secret of secrets) core.setSecret(secret);
  // The runner would mask a short one in every line, and drop each output of the job that holds it.
  const password = given.options.tauriPrivateKeyPassword ?? '';
  if (password.length >= SHORTEST_MASKED_PASSWORD) core.setSecret(password);
  return { given, secrets };
}

export function createLog(secrets: readonly string[]): (level: LogLevel, text: string) => void {
  return (level, message) => core[level](asLogText(message, secrets, LIMITS.logLineLength));
}

export type WorkflowHost = Host & Required<Pick<Host, 'artifacts'>>;

export function createWorkflowHost(
  { options }: GivenOptions,
  logEvent: EventLog,
  context: Context,
): WorkflowHost {
  const github = { env: process.env, token: options.githubToken };
  const run = readRun(process.env);
  return {
    cwd: readVariable(process.env, 'GITHUB_WORKSPACE') ?? process.cwd(),
    tempFolder: readVariable(process.env, 'RUNNER_TEMP') ?? tmpdir(),
    run,
    origin() {
      const origin = toCompleteOrigin(getOrigin(run));
      logEvent({ type: 'origin', origin });
      return origin;
    },
    checkedOutCommit: () => readCheckedOutCommit(run),
    buildSettings: () =>
      readWorkflowFile(run, context, (file) => fetchWorkflowFile(file, github, context)),
    artifacts() {
      const reason = whyNoArtifacts(process.env);
      if (reason === undefined) return createArtifactStore(process.env, logEvent);
      throw new SignstepError('artifact', `Workflow artifacts cannot be used here: ${reason}.`, {
        hint: 'Set via: api, which needs no artifact to sign files on the disk.',
      });
    },
  };
}
