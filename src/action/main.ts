import { createContext, systemClock, type Context } from '../core/context.js';
import { describeError, messageOf, toSignstepError } from '../core/errors.js';
import type { SignstepEvent } from '../core/events.js';
import { readWorkflowRun } from '../github/workflow-run.js';
import { makePlan, type Plan } from '../options/plan.js';
import { execute } from '../execute/execute.js';
import { failureOf, logFindings } from '../execute/findings.js';
import type { Host } from '../execute/host.js';
import { progressLines } from '../execute/progress.js';
import { workflowHost } from './host.js';
import { createLog } from './log.js';
import { outputWriter } from './outputs.js';
import { StepRecord } from './record.js';
import { readInputs, settingOf } from './setting.js';
import { StepState } from './state.js';
import { writeSummary } from './summary.js';
import { possibleUpload, uploadResult } from './upload.js';

/** The step. Gives its exit code. */
export async function runMain(signal: AbortSignal): Promise<number> {
  const { raw, secrets } = readInputs();
  const write = createLog(secrets);
  const [record, state] = [new StepRecord(), new StepState()];
  const setOutputs = outputWriter(record, secrets);
  const lineFor = progressLines(() => systemClock.now());
  const context = createContext(signal, (event: SignstepEvent) => {
    state.hear(event);
    record.hear(event);
    if (event.type === 'request') setOutputs();
    if (event.type === 'log') write(event.level, event.message);
    const line = event.type === 'progress' && lineFor(event);
    if (line) write('info', line);
  });
  const run = readWorkflowRun(process.env);
  const setting = settingOf(run);

  try {
    setOutputs();
    const plan = (record.plan = makePlan(raw, setting));
    const githubToken = 'access' in plan ? plan.access.githubToken : '';
    const host = workflowHost(run, githubToken, { record, state }, context);
    await perform(plan, host, record, setOutputs, context);
    state.succeeded();
  } catch (error) {
    record.error = toSignstepError(error);
    write('error', describeError(record.error));
    const { cause } = record.error;
    if (cause instanceof Error) write('debug', cause.stack ?? '');
  }
  setOutputs();
  if (process.env.GITHUB_STEP_SUMMARY) {
    await writeSummary(record, setting.cwd, secrets).catch((error: unknown) => {
      write('warning', `Could not write the job summary: ${messageOf(error)}`);
    });
  }
  return record.error ? 1 : 0;
}

async function perform(
  plan: Plan,
  host: Required<Host>,
  record: StepRecord,
  setOutputs: () => void,
  context: Context,
): Promise<void> {
  const upload = possibleUpload(plan, context);
  const outcome = (record.outcome = await execute(plan, host, context));
  setOutputs();
  if (outcome.kind === 'check') logFindings(outcome.result.findings, context);
  const failure = failureOf(outcome);
  if (failure) throw failure;
  if (upload && outcome.kind === 'signing' && 'access' in plan) {
    record.artifact = await uploadResult(
      outcome.result,
      upload,
      plan,
      host.workflow.artifacts(),
      context,
    );
  }
}
