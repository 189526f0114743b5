// Decides whether a call of `sign` goes to the helper, and sends it there without its secrets.
import type { Context } from '../../base/context.js';
import { SignstepError } from '../../base/errors.js';
import { spellOption } from '../../base/spelling.js';
import { GivenOptions } from '../options/read.js';
import { getSpec, OPTION_NAMES } from '../options/table.js';
import {
  callHelper,
  HELPER_VARIABLE,
  PASS_VARIABLE,
  type HelperCall,
  type HelperResult,
} from './client.js';

type Variables = Readonly<Record<string, string | undefined>>;

const SECRETS: string[] = OPTION_NAMES.filter((name) => getSpec(name).isSecret);

/** Only the helper has a queue. While a packager's pass runs, nothing goes around it. */
export function isForHelper(variables: Variables, call: Omit<HelperCall, 'cwd'>): boolean {
  if (call.command !== 'sign' || variables[PASS_VARIABLE]) return true;
  // A token in the job's variables must not turn a rehearsal into a real request, nor must a helper.
  const { via } = new GivenOptions(call.options, call.front).options;
  return Boolean(variables[HELPER_VARIABLE]) && via !== 'api' && via !== 'sandbox';
}

export async function forwardCall(
  variables: Variables,
  call: HelperCall,
  context: Context,
): Promise<HelperResult> {
  const address = variables[HELPER_VARIABLE];
  if (
    address &&
    call.command === 'defer' &&
    !isForHelper(variables, { ...call, command: 'sign' })
  ) {
    throw new SignstepError('usage', 'A call that goes around the helper cannot defer files.', {
      hint: `Leave ${spellOption('via')} out, so that the helper signs with the setup step's settings.`,
    });
  }
  const options = Object.entries(call.options).filter(([name]) => !SECRETS.includes(name));
  return callHelper(address, { ...call, options: Object.fromEntries(options) }, context);
}
