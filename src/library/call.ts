import { tmpdir } from 'node:os';
import path from 'node:path';
import { createContext, type Context } from '../base/context.js';
import { SignstepError, toSignstepError } from '../base/errors.js';
import { withSpelling } from '../base/spelling.js';
import { readRun } from '../ci/index.js';
import type { Origin } from '../service/index.js';
import {
  functionFor,
  GivenOptions,
  isAccepted,
  isOffered,
  makePlan,
  OPTION_NAMES,
  spellingOf,
  specOf,
  type Host,
  type Operation,
  type Plan,
} from '../signing/index.js';
import type { CallOptions } from './options.js';

export interface Call {
  plan: Plan;
  host: Host;
  context: Context;
}

/** Reads a function's options by the same rules as a step's inputs, and does `work` with them. */
export function call<T>(
  operation: Operation,
  options: CallOptions & { origin?: Origin | undefined },
  work: (call: Call) => Promise<T>,
): Promise<T> {
  return withSpelling(spellingOf('library'), () => planAndDo(operation, options, work));
}

async function planAndDo<T>(
  operation: Operation,
  { signal, onEvent, cwd = '.', origin, ...raw }: CallOptions & { origin?: Origin | undefined },
  work: (call: Call) => Promise<T>,
): Promise<T> {
  try {
    refuseForeign(raw, operation);
    const mode = operation === 'collect' || operation === 'resubmit' ? 'sign' : operation;
    const given = new GivenOptions({ ...raw, mode }, 'library');
    if (origin && !given.has('trustedBuildSystemToken') && given.options.via !== 'sandbox') {
      given.refuse('An origin can be sent only with trustedBuildSystemToken.');
    }
    const found = readRun(process.env);
    // A program says all else itself, so its requests name its run only if it asks for reuse.
    const isNamed = !found || given.options.reuseRequest;
    const run = isNamed ? found : { ...found, id: undefined, description: undefined };
    const host = { cwd: path.resolve(cwd), tempFolder: tmpdir(), run, origin: () => origin };
    const context = createContext(signal, onEvent);
    return await work({ plan: makePlan(given, host), host, context });
  } catch (error) {
    throw toSignstepError(error);
  }
}

function refuseForeign(raw: object, operation: Operation): void {
  for (const [option, value] of Object.entries(raw)) {
    const name = OPTION_NAMES.find((each) => each === option);
    if (name === undefined) throw new SignstepError('usage', `There is no option ${option}.`);
    const isOwn = isOffered(name, 'library') && isAccepted(name, operation);
    if (isOwn || value === undefined) continue;
    const hint = isOffered(name, 'library')
      ? `It is for ${specOf(name).usedBy.map(functionFor).join(', ')}.`
      : 'The library does not have it.';
    throw new SignstepError(
      'usage',
      `${functionFor(operation)} does not take the option ${name}.`,
      { hint },
    );
  }
}
