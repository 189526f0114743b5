// `mode: install` and `mode: setup`, which give later steps a command, and the helper's own process.
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync } from 'node:fs';
import path from 'node:path';
import * as core from '@actions/core';
import { createContext, log, type Context } from '../base/context.js';
import {
  createAbortError,
  describeError,
  getMessage,
  getSystemCode,
  SignstepError,
} from '../base/errors.js';
import { removeScratch } from '../base/files/scratch.js';
import { findInDist, writeLauncher } from '../base/launcher.js';
import { redact } from '../base/text.js';
import {
  GivenOptions,
  Helper,
  HELPER_VARIABLE,
  makeSetupPlan,
  NOTHING_SIGNED,
  listSecrets,
  startServer,
  type EventLog,
  type Plan,
  type RawOptions,
} from '../signing/index.js';
import { openEventLog } from './event-log.js';
import { createRuntimeDir, removeRuntimeDir, type RuntimeDir } from '../base/runtime-dir.js';
import { createWorkflowHost, type WorkflowHost } from './runner.js';
import { saveState } from './state.js';

/** What the step tells the helper. It goes through a pipe, so no token is in a file or an argument. */
export interface HelperConfig {
  inputs: RawOptions;
  /** The artifact service's token, which the toolkit reads from the environment. */
  runtimeToken: string | undefined;
  runtimeDir: RuntimeDir;
  runnerPid: number;
}

/** What the helper answers once it has its configuration. */
export interface StartupReply {
  problem?: string;
}

/** Starts the helper, and puts `signstep` on the path of the job's later steps. */
export async function setUp(
  plan: Plan,
  { inputs, secrets }: { inputs: RawOptions; secrets: readonly string[] },
  host: WorkflowHost,
  context: Context,
): Promise<void> {
  for (const warning of plan.warnings) log(context, 'warning', warning);
  // Better to learn of a missing artifact service now than at the end of a long build.
  if ('route' in plan && plan.route.via === 'connector') host.artifacts();

  const runtimeDir = createRuntimeDir(host.tempFolder);
  const { address } = runtimeDir;
  const variables = { [HELPER_VARIABLE]: address };

  const helper = spawn(process.execPath, [findInDist('action', 'helper.js')], {
    // On Windows, a process's working directory cannot be removed.
    cwd: path.parse(findInDist()).root,
    env: stripSecretVariables(secrets),
    // The runner waits for a step's output to close, so the helper must not hold it open.
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    detached: true,
    windowsHide: true,
  });
  saveState('helper', { runtimeDir, pid: helper.pid });
  const runtimeToken = process.env.ACTIONS_RUNTIME_TOKEN;
  await sendConfig(
    helper,
    { inputs, runtimeToken, runtimeDir, runnerPid: process.ppid },
    context.signal,
  );

  addCommandToPath(runtimeDir.bin, variables);
  announce(plan, context);
}

/** `mode: install` needs no token, and leaves no process running. */
export function install({ tempFolder }: WorkflowHost, context: Context): void {
  mkdirSync(tempFolder, { recursive: true });
  addCommandToPath(mkdtempSync(path.join(path.resolve(tempFolder), 'signstep-bin-')), {});
  log(context, 'info', 'Later steps of this job can run "signstep".');
}

function addCommandToPath(folder: string, variables: Record<string, string>): void {
  const exported = writeLauncher(folder, variables);
  core.addPath(folder);
  for (const [name, value] of Object.entries(exported)) core.exportVariable(name, value);
}

/** Other processes of this user can read the variables that a process was started with. */
function stripSecretVariables(secrets: readonly string[]): NodeJS.ProcessEnv {
  const isSecret = (name: string, value = ''): boolean =>
    /^INPUT_|TOKEN$/i.test(name) || secrets.includes(value.trim());
  return Object.fromEntries(Object.entries(process.env).filter((pair) => !isSecret(...pair)));
}

function sendConfig(
  helper: ChildProcess,
  config: HelperConfig,
  signal: AbortSignal,
): Promise<void> {
  return new Promise((resolve, reject) => {
    const fail = (problem: string): void =>
      reject(new SignstepError('internal', `The helper did not start: ${problem}`));
    signal.addEventListener('abort', () => reject(createAbortError()));
    helper.on('error', (error) => fail(error.message));
    helper.on('exit', (code, killedBy) => fail(`it ended with ${String(killedBy ?? code)}.`));
    helper.on('message', ({ problem }: StartupReply) => (problem ? fail(problem) : resolve()));
    helper.send(config);
  });
}

function announce(plan: Plan, context: Context): void {
  if (plan.mode === 'skip') {
    log(
      context,
      'notice',
      `${plan.reason} Calls of signstep sign will leave their files unsigned.`,
    );
  } else if ('route' in plan) {
    const { projectSlug, signingPolicySlug } = plan.submission;
    log(context, 'info', `Route: ${plan.route.via}, because ${plan.route.reason}.`);
    log(
      context,
      'info',
      `Later steps of this job can run "signstep sign <file>". It signs in the project ${projectSlug}, with the policy ${signingPolicySlug}.`,
    );
  }
}

/** The process that `mode: setup` leaves running. It prints nothing. Returns its exit code. */
export async function runHelper(signal: AbortSignal): Promise<number> {
  // Without a listener, this signal would open Node's debugger on the process that has the tokens.
  process.on('SIGUSR1', () => undefined);
  const stepEnded = once(process, 'disconnect');
  const [config] = (await once(process, 'message')) as [HelperConfig];
  const { inputs, runtimeToken = '', runtimeDir, runnerPid } = config;
  process.env.ACTIONS_RUNTIME_TOKEN = runtimeToken;
  const tokens = [...listSecrets(inputs), runtimeToken];
  const logEvent = openEventLog(runtimeDir.eventLog, tokens);

  // The reason is undefined where the post step has asked for the end.
  let end: (reason?: string) => void = () => undefined;
  const ending = new Promise<string | undefined>((resolve) => {
    end = resolve;
  });
  signal.addEventListener('abort', () => end('it got a signal to stop'));
  process.on('uncaughtException', (error) => end(`of a fault of its own: ${getMessage(error)}`));
  void stepEnded.then(() => watchForJobEnd({ folder: runtimeDir.folder, runnerPid }, end));

  try {
    const helper = createHelper(config, logEvent, createContext(signal));
    const server = await startServer({
      address: runtimeDir.address,
      tokens,
      answer: (call, context) => helper.answer(call, context),
      onStop: () => end(),
    });
    await replyToStep({});
    const reason = await ending;
    await Promise.all([server.close(), helper.stop()]);
    logEvent({ type: 'ended', reason });
  } catch (error) {
    await replyToStep({ problem: redact(describeError(error), tokens) });
    return 1;
  }
  // The event log is kept, because the post step may still run.
  if (existsSync(runtimeDir.folder)) removeScratch(runtimeDir.work);
  else removeRuntimeDir(runtimeDir);
  return 0;
}

function createHelper(
  { inputs, runtimeDir }: HelperConfig,
  logEvent: EventLog,
  context: Context,
): Pick<Helper, 'answer' | 'stop'> {
  const given = new GivenOptions(inputs, 'action');
  const host = createWorkflowHost(given, logEvent, context);
  const plan = makeSetupPlan(given, { ...host, tempFolder: runtimeDir.work });
  if (plan.mode !== 'skip') return new Helper({ plan, host }, given.options, logEvent);
  return {
    answer({ command }, caller) {
      if (command !== 'describe') log(caller, 'notice', plan.reason);
      return Promise.resolve({ ...NOTHING_SIGNED, step: { whySkipped: plan.reason, allow: [] } });
    },
    stop: () => Promise.resolve(),
  };
}

function replyToStep(readiness: StartupReply): Promise<unknown> {
  return new Promise((resolve) => process.send?.(readiness, resolve));
}

const LOOK_MS = 500;

/**
 * Notices the end of a job whose post step never ran: the runner has emptied its temporary folder,
 * or the process that ran the setup step is gone. GitHub's runner has one such process for each job.
 * Start it once the setup step has ended.
 */
function watchForJobEnd(
  { folder, runnerPid }: { folder: string; runnerPid: number },
  onEnd: (reason: string) => void,
): void {
  // A parent that ended together with the step was only a wrapper, such as a shell.
  let outlivedStep = false;
  setInterval(() => {
    if (!existsSync(folder)) onEnd('its folder was removed');
    else if (isRunning(runnerPid)) outlivedStep = true;
    else if (outlivedStep) onEnd('the process that ran the setup step had ended');
  }, LOOK_MS).unref();
}

function isRunning(pid: number): boolean {
  try {
    // In a container the parent is out of sight, and its id is 0.
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return getSystemCode(error) === 'EPERM';
  }
}
