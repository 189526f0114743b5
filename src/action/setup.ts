// `mode: setup`: the step that starts the helper, and the helper's own process.
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import * as core from '@actions/core';
import { createContext, log, type Context } from '../base/context.js';
import { abortedError, describeError, messageOf, SignstepError } from '../base/errors.js';
import { removeScratch } from '../base/files/scratch.js';
import { writeLauncher } from '../base/launcher.js';
import { redact } from '../base/text.js';
import {
  GivenOptions,
  Helper,
  HELPER_VARIABLE,
  makeSetupPlan,
  NOTHING_SIGNED,
  secretsIn,
  startServer,
  type Logbook,
  type Plan,
  type RawOptions,
} from '../signing/index.js';
import { openLogbook } from './event-log.js';
import { makeHome, removeHome, watchForJobEnd, type Home } from './runtime-dir.js';
import { workflowHost, type WorkflowHost } from './runner.js';
import { saveState } from './state.js';

/** What the step tells the helper. It goes through a pipe, so no token is in a file or an argument. */
export interface Briefing {
  inputs: RawOptions;
  /** The artifact service's token, which the toolkit reads from the environment. */
  runtimeToken: string | undefined;
  home: Home;
  runnerPid: number;
}

/** The helper's answer to its briefing. */
export interface Readiness {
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

  // The entry file is dist/action/main.js.
  const dist = path.resolve(realpathSync(process.argv[1] ?? '.'), '..', '..');
  const inDist = (...names: string[]): string => [dist, ...names].join(path.sep);
  const home = makeHome(host.tempFolder);
  const { address } = home;
  const variables = { [HELPER_VARIABLE]: address };
  writeLauncher(home.bin, { node: process.execPath, script: inDist('cli', 'index.js'), variables });

  const helper = spawn(process.execPath, [inDist('action', 'helper.js')], {
    // On Windows, a process's working directory cannot be removed.
    cwd: path.parse(dist).root,
    env: environmentWithout(secrets),
    // The runner waits for a step's output to close, so the helper must not hold it open.
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    detached: true,
    windowsHide: true,
  });
  saveState('helper', { home, pid: helper.pid });
  const runtimeToken = process.env.ACTIONS_RUNTIME_TOKEN;
  await brief(helper, { inputs, runtimeToken, home, runnerPid: process.ppid }, context.signal);

  core.addPath(home.bin);
  core.exportVariable(HELPER_VARIABLE, address);
  core.exportVariable('SIGNSTEP_ELECTRON_BUILDER', inDist('electron-builder', 'index.js'));
  announce(plan, context);
}

/** Other processes of this user can read the variables that a process was started with. */
function environmentWithout(secrets: readonly string[]): NodeJS.ProcessEnv {
  const isSecret = (name: string, value = ''): boolean =>
    /^INPUT_|TOKEN$/i.test(name) || secrets.includes(value.trim());
  return Object.fromEntries(Object.entries(process.env).filter((pair) => !isSecret(...pair)));
}

function brief(helper: ChildProcess, briefing: Briefing, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    const fail = (problem: string): void =>
      reject(new SignstepError('internal', `The helper did not start: ${problem}`));
    signal.addEventListener('abort', () => reject(abortedError()));
    helper.on('error', (error) => fail(error.message));
    helper.on('exit', (code, killedBy) => fail(`it ended with ${String(killedBy ?? code)}.`));
    helper.on('message', ({ problem }: Readiness) => (problem ? fail(problem) : resolve()));
    helper.send(briefing);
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

/** The process that `mode: setup` leaves running. It prints nothing. Gives its exit code. */
export async function runHelper(signal: AbortSignal): Promise<number> {
  // Without a listener, this signal would open Node's debugger on the process that has the tokens.
  process.on('SIGUSR1', () => undefined);
  const stepEnded = once(process, 'disconnect');
  const [briefing] = (await once(process, 'message')) as [Briefing];
  const { inputs, runtimeToken = '', home, runnerPid } = briefing;
  process.env.ACTIONS_RUNTIME_TOKEN = runtimeToken;
  const tokens = [...secretsIn(inputs), runtimeToken];
  const note = openLogbook(home.logbook, tokens);

  // The reason is undefined where the post step has asked for the end.
  let end: (reason?: string) => void = () => undefined;
  const ending = new Promise<string | undefined>((resolve) => {
    end = resolve;
  });
  signal.addEventListener('abort', () => end('it got a signal to stop'));
  process.on('uncaughtException', (error) => end(`of a fault of its own: ${messageOf(error)}`));
  void stepEnded.then(() => watchForJobEnd({ folder: home.folder, runnerPid }, end));

  try {
    const helper = createHelper(briefing, note, createContext(signal));
    const server = await startServer({
      address: home.address,
      tokens,
      answer: (call, context) => helper.answer(call, context),
      onStop: () => end(),
    });
    await tellStep({});
    const reason = await ending;
    await Promise.all([server.close(), helper.stop()]);
    note({ type: 'ended', reason });
  } catch (error) {
    await tellStep({ problem: redact(describeError(error), tokens) });
    return 1;
  }
  // The logbook stays for a post step that may still come.
  if (existsSync(home.folder)) removeScratch(home.work);
  else removeHome(home);
  return 0;
}

function createHelper(
  { inputs, home }: Briefing,
  note: Logbook,
  context: Context,
): Pick<Helper, 'answer' | 'stop'> {
  const given = new GivenOptions(inputs, 'action');
  const host = workflowHost(given, note, context);
  const plan = makeSetupPlan(given, { ...host, tempFolder: home.work });
  if (plan.mode !== 'skip') return new Helper({ plan, host }, given.options, note);
  return {
    answer(_, caller) {
      log(caller, 'notice', plan.reason);
      return Promise.resolve(NOTHING_SIGNED);
    },
    stop: () => Promise.resolve(),
  };
}

function tellStep(readiness: Readiness): Promise<unknown> {
  return new Promise((resolve) => process.send?.(readiness, resolve));
}
