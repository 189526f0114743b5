import type { Command } from 'commander';
import type { Context } from '../base/context.js';
import { clientFor, type SignPathClient } from '../service/index.js';
import {
  apiOf,
  chooseRoute,
  GivenOptions,
  requireApi,
  type OptionName,
  type Options,
  type RawOptions,
} from '../signing/index.js';
import { addOptionFlags, rawOptionsOf } from './flags.js';
import type { Terminal } from './terminal.js';

/** What every command has at hand. */
export interface Invocation {
  terminal: Terminal;
  context: Context;
}

export const SERVICE_FLAGS: OptionName[] = [
  'organizationId',
  'apiUrl',
  'serviceUnavailableTimeoutInSeconds',
];

export function addCommand(
  program: Command,
  usage: string,
  description: string,
  examples: readonly string[],
): Command {
  const lines = examples.map((example) => `\n  signstep ${example}`).join('');
  return program
    .command(usage)
    .description(description)
    .option('--json', 'Print the result as JSON.')
    .addHelpText('after', `\nExamples:${lines}`);
}

/** A command that makes plain calls to the REST API. */
export function addApiCommand(...args: Parameters<typeof addCommand>): Command {
  return addOptionFlags(addCommand(...args), SERVICE_FLAGS);
}

export function connect(
  command: Command,
  { context }: Invocation,
  more: { raw?: RawOptions; required?: OptionName[] } = {},
): { client: SignPathClient; options: Options } {
  const given = new GivenOptions({ ...rawOptionsOf(command), ...more.raw }, 'cli');
  const route = chooseRoute(given);
  given.require(more.required ?? []);
  given.confirm();
  return { client: clientFor(requireApi(apiOf(route, context))), options: given.options };
}

export async function report(
  command: Command,
  { terminal }: Invocation,
  value: unknown,
  text: () => string,
): Promise<void> {
  if (command.getOptionValue('json')) await terminal.printJson(value);
  else terminal.print(text());
}
