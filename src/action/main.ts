import { statSync } from 'node:fs';
import path from 'node:path';
import { createContext, log, systemClock, timeStage, type Context } from '../base/context.js';
import {
  addHint,
  describeError,
  getMessage,
  SignstepError,
  throwIfAborted,
  toSignstepError,
} from '../base/errors.js';
import { findCommonFolder } from '../base/files/paths.js';
import { withScratch } from '../base/files/scratch.js';
import { selectFiles } from '../base/files/select.js';
import { createProgressThrottle } from '../base/progress.js';
import {
  commentOnPullRequest,
  findRefusedPath,
  whyNoArtifacts,
  type ArtifactStore,
  type StoredArtifact,
} from '../ci/index.js';
import {
  checkInstall,
  execute,
  toFailure,
  findFilesSource,
  logFindings,
  makePlan,
  type HelperEvent,
  type OnlinePlan,
  type Options,
  type Plan,
  type SigningOutput,
  type UploadPlan,
} from '../signing/index.js';
import { createOutputWriter, StepRecord } from './record.js';
import { createLog, readInputs, createWorkflowHost, type WorkflowHost } from './runner.js';
import { install, setUp } from './setup.js';
import { StepState } from './state.js';
import { describeForComment, writeSummary } from './summary.js';

/** The step. Returns its exit code. */
export async function runMain(signal: AbortSignal): Promise<number> {
  const { given, secrets } = readInputs();
  const write = createLog(secrets);
  const record = new StepRecord();
  const state = new StepState();
  const setOutputs = createOutputWriter(record, secrets);
  const lineFor = createProgressThrottle(() => systemClock.now());
  const onEvent = (event: HelperEvent): void => {
    state.onEvent(event);
    record.onEvent(event);
    if (event.type === 'request') setOutputs();
    if (event.type === 'log') write(event.level, event.message);
    const line = event.type === 'progress' && lineFor(event);
    if (line) write('info', line);
  };
  const context = createContext(signal, onEvent);
  const host = createWorkflowHost(given, onEvent, context);
  const step = { host, record, setOutputs, context };

  try {
    setOutputs();
    if (given.options.mode === 'install') {
      for (const warning of checkInstall(given)) log(context, 'warning', warning);
      install(host, context);
      return 0;
    }
    record.plan = makePlan(given, host);
    if (given.options.mode === 'setup') {
      await setUp(record.plan, { inputs: given.raw, secrets }, host, context);
      // The post step writes the summary, when there is something to tell.
      return 0;
    }
    await runPlan(record.plan, step);
    state.markSucceeded();
    if (given.options.commentOnPullRequest) await postComment(given.options, step);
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

async function runPlan(plan: Plan, { host, record, setOutputs, context }: Step): Promise<void> {
  const upload = planUpload(plan, context);
  if (upload) await checkUpload(upload, plan, host.artifacts(), context);
  await withScratch(host.tempFolder, context, async (scratch) => {
    const outcome = await execute(plan, host, context, { scratch });
    record.outcome = outcome;
    setOutputs();
    if (outcome.kind === 'check') logFindings(outcome.result.findings, context);
    const failure = toFailure(outcome);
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
async function postComment(options: Options, { host, record, context }: Step): Promise<void> {
  const { githubToken: token, signedArtifactName } = options;
  const { run, cwd } = host;
  if (!run?.pullRequest || record.outcome?.kind !== 'signing' || !record.outcome.result.signed)
    return;
  const names = record.listFiles().map((file) => file.path);
  const part = {
    subject: JSON.stringify([run.workflowFile, run.step, signedArtifactName, names]),
    html: describeForComment(record, cwd, run.headCommit ?? run.commit ?? ''),
  };
  await commentOnPullRequest(part, run, { env: process.env, token }, context).catch(
    (error: unknown) => {
      const fix =
        'The job needs the permission pull-requests: write, which a run for a fork never has.';
      log(
        context,
        'warning',
        `Could not comment on the pull request: ${getMessage(error)}\n${fix}`,
      );
    },
  );
}

/**
 * Returns the upload that will be made. One that is needed and impossible fails before anything is
 * signed.
 */
function planUpload(plan: Plan, context: Context): UploadPlan | undefined {
  const upload = 'upload' in plan ? plan.upload : undefined;
  const reason = whyNoArtifacts(process.env);
  if (!upload || reason === undefined) return upload;
  const problem = `The result cannot be uploaded as a workflow artifact: ${reason}.`;
  if (upload.isRequired) {
    throw new SignstepError('artifact', problem, {
      hint: 'Set upload-signed-artifact: false, and upload the files in a step of their own. Nothing was signed.',
    });
  }
  log(context, 'warning', `${problem} Set upload-signed-artifact: false to end this warning.`);
  return undefined;
}

/** Refuses, before anything is signed, an upload that GitHub would refuse afterwards. */
async function checkUpload(
  { name }: UploadPlan,
  plan: Plan,
  store: ArtifactStore,
  context: Context,
): Promise<void> {
  const refused = findRefusedPath(await listSelectedNames(plan, context));
  if (refused) {
    const message = `${refused}, which GitHub does not allow in a workflow artifact.`;
    const hint = 'Rename the file, or set upload-signed-artifact: false. Nothing was signed.';
    throw new SignstepError('usage', message, { hint });
  }
  if (name === undefined) return;
  const isTaken = await store.isTaken(name, context).catch((error: unknown) => {
    throwIfAborted(context.signal);
    log(context, 'debug', getMessage(error));
    return false;
  });
  if (isTaken) {
    throw new SignstepError('artifact', `This run already has a workflow artifact named ${name}.`, {
      hint: 'Give signed-artifact-name a value of its own in each job and step, or leave it out. Nothing was signed.',
    });
  }
}

async function listSelectedNames(plan: Plan, { signal }: Context): Promise<string[]> {
  if (plan.mode !== 'hash' && plan.mode !== 'sign') return [];
  const list = plan.mode === 'hash' ? plan : findFilesSource(plan.source);
  if (!list) return [];
  const { files } = await selectFiles({ ...list, cwd: plan.cwd }, signal);
  return files.map(({ name }) => name);
}

async function uploadResult(
  { result, deflated }: SigningOutput,
  { name, retentionDays }: UploadPlan,
  plan: OnlinePlan,
  store: ArtifactStore,
  context: Context,
): Promise<StoredArtifact> {
  const { files: reports, refreshed, root: namesRoot } = result;
  try {
    const files = [
      ...reports.map((file) => ({ ...file, deflated: deflated?.get(file.sha256) })),
      ...refreshed.map((file) => ({ path: file, size: statSync(file).size })),
    ];
    const root = findCommonFolder([
      namesRoot ?? plan.cwd,
      ...refreshed.map((file) => path.dirname(file)),
    ]);
    if (root === undefined)
      throw new SignstepError('artifact', 'The files to upload are on different drives.');
    const prefix = ['signed', plan.submission.projectSlug].filter(Boolean).join('-');
    return await timeStage(context, 'upload', () =>
      store.upload({ files, root, name, prefix }, retentionDays, context),
    );
  } catch (error) {
    throw addHint(
      toSignstepError(error),
      'Only the upload failed: the signed files are in place, and the outputs are set. To get them in another run without signing again, use signing-request-id.',
    );
  }
}
