import { createContext, log, systemClock, type Context } from '../base/context.js';
import { describeError, messageOf, toSignstepError } from '../base/errors.js';
import { withScratch } from '../base/files/scratch.js';
import { commentOnPullRequest } from '../ci/index.js';
import {
  execute,
  failureOf,
  logFindings,
  makePlan,
  progressLines,
  type Note,
  type Options,
  type Plan,
} from '../signing/index.js';
import { workflowHost, type WorkflowHost } from './host.js';
import { outputWriter } from './outputs.js';
import { StepRecord } from './record.js';
import { createLog, readInputs } from './runner.js';
import { setUp } from './setup.js';
import { StepState } from './state.js';
import { describeForComment, writeSummary } from './summary.js';
import { checkUpload, possibleUpload, uploadResult } from './upload.js';

/** The step. Gives its exit code. */
export async function runMain(signal: AbortSignal): Promise<number> {
  const { given, secrets } = readInputs();
  const write = createLog(secrets);
  const record = new StepRecord();
  const state = new StepState();
  const setOutputs = outputWriter(record, secrets);
  const lineFor = progressLines(() => systemClock.now());
  const hear = (event: Note): void => {
    state.hear(event);
    record.hear(event);
    if (event.type === 'request') setOutputs();
    if (event.type === 'log') write(event.level, event.message);
    const line = event.type === 'progress' && lineFor(event);
    if (line) write('info', line);
  };
  const context = createContext(signal, hear);
  const host = workflowHost(given, hear, context);
  const step = { host, record, setOutputs, context };

  try {
    setOutputs();
    record.plan = makePlan(given, host);
    if (given.options.mode === 'setup') {
      await setUp(record.plan, { inputs: given.raw, secrets }, host, context);
      // The post step writes the summary, when there is something to tell.
      return 0;
    }
    await perform(record.plan, step);
    state.succeeded();
    if (given.options.commentOnPullRequest) await comment(given.options, step);
  } catch (error) {
    record.error = toSignstepError(error);
    write('error', describeError(record.error));
    const { cause } = record.error;
    if (cause instanceof Error) write('debug', cause.stack ?? '');
  }
  setOutputs();
  await writeSummary(record, host.cwd, secrets);
  return record.error ? 1 : 0;
}

interface Step {
  host: WorkflowHost;
  record: StepRecord;
  setOutputs: () => void;
  context: Context;
}

async function perform(plan: Plan, { host, record, setOutputs, context }: Step): Promise<void> {
  const upload = possibleUpload(plan, context);
  if (upload) await checkUpload(upload, plan, host.artifacts(), context);
  await withScratch(host.tempFolder, context, async (scratch) => {
    const outcome = await execute(plan, host, context, { scratch });
    record.outcome = outcome;
    setOutputs();
    if (outcome.kind === 'check') logFindings(outcome.result.findings, context);
    const failure = failureOf(outcome);
    if (failure) throw failure;
    if (upload && outcome.kind === 'signing' && 'route' in plan) {
      const artifact = await uploadResult(outcome, upload, plan, host.artifacts(), context);
      const { repositoryUrl = '', id = '' } = host.run ?? {};
      const url = `${repositoryUrl}/actions/runs/${id}/artifacts/${artifact.id}`;
      record.artifact = { ...artifact, url };
      log(context, 'info', `Uploaded the workflow artifact ${artifact.name}:\n  ${url}`);
    }
  });
}

/** The files are signed, so a comment that cannot be written only warns. */
async function comment(options: Options, { host, record, context }: Step): Promise<void> {
  const { githubToken: token, signedArtifactName } = options;
  const { run, cwd } = host;
  if (!run?.pullRequest || record.outcome?.kind !== 'signing' || !record.outcome.result.signed)
    return;
  const names = record.files().map((file) => file.path);
  const part = {
    subject: JSON.stringify([run.workflowFile, run.step, signedArtifactName, names]),
    html: describeForComment(record, cwd, run.headCommit ?? run.commit ?? ''),
  };
  await commentOnPullRequest(part, run, { env: process.env, token }, context).catch(
    (error: unknown) => {
      const fix =
        'The job needs the permission pull-requests: write, which a run for a fork never has.';
      log(context, 'warning', `Could not comment on the pull request: ${messageOf(error)}\n${fix}`);
    },
  );
}
