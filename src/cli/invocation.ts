// What the commands share: how one is declared, reaches the service, and prints its result.
import type { Command, Option } from 'commander';
import type { Context } from '../base/context.js';
import { clientFor, type ApiConnection, type SignPathClient } from '../service/index.js';
import {
  apiOf,
  chooseRoute,
  GivenOptions,
  requireApi,
  type OptionName,
  type Options,
} from '../signing/index.js';
import { addOptionFlags, rawOptionsOf } from './flags.js';
import type { Terminal } from './terminal.js';

/** What every command has at hand. */
export interface Invocation {
  terminal: Terminal;
  context: Context;
}

/** A command that makes plain calls to the REST API. */
export interface ApiCommand<Flags = never> {
  /** An argument that is named `id` or `ids` is read as requests' ids or web links. */
  usage: string;
  description: string;
  examples: readonly string[];
  /** The inputs that it has flags for, beside those of the service. */
  inputs?: readonly OptionName[];
  required?: readonly OptionName[];
  flags?: readonly Option[];
  run(call: ApiInvocation<Flags>): Promise<void>;
}

export interface ApiInvocation<Flags = unknown> extends Invocation {
  command: Command;
  api: ApiConnection;
  client: SignPathClient;
  options: Options;
  flags: Flags;
  /** Prints `value` with `--json`, and otherwise `text`. */
  report: (value: unknown, text: string) => Promise<void>;
}

const SERVICE_FLAGS = ['organizationId', 'apiUrl', 'serviceUnavailableTimeoutInSeconds'] as const;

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

export function addApiCommand(program: Command, spec: ApiCommand, invocation: Invocation): void {
  const { usage, inputs = [], required = [], flags = [] } = spec;
  const command = addCommand(program, usage, spec.description, spec.examples);
  addOptionFlags(command, [...SERVICE_FLAGS, ...inputs, ...required]);
  for (const flag of flags) command.addOption(flag);
  command.action(() => {
    const signingRequestId = usage.includes('<id') ? command.args : undefined;
    const given = new GivenOptions({ ...rawOptionsOf(command), signingRequestId }, 'cli');
    const route = chooseRoute(given);
    given.require(required);
    const count = given.options.signingRequestId?.length;
    if (signingRequestId && !given.has('signingRequestId')) given.refuse('The id is empty.');
    if (usage.includes('<id>') && count && count > 1) given.refuse('Give one id or web link.');
    given.confirm();
    const api = requireApi(apiOf(route, invocation.context));
    return spec.run({
      ...invocation,
      command,
      api,
      client: clientFor(api),
      options: given.options,
      flags: command.opts<never>(),
      report: (value, text) => report(command, invocation, value, () => text),
    });
  });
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
