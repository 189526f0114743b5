import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createContext, log, type Context } from '../base/context.js';
import { describeError, messageOf } from '../base/errors.js';
import { removeScratch } from '../base/files/scratch.js';
import { redact } from '../base/text.js';
import {
  GivenOptions,
  Helper,
  makeSetupPlan,
  NOTHING_SIGNED,
  openLogbook,
  removeHome,
  secretsIn,
  startServer,
  watchForJobEnd,
  type Logbook,
} from '../signing/index.js';
import { workflowHost } from './host.js';
import type { Briefing, Readiness } from './setup.js';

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
