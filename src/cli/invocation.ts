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
import { optionFlags, rawOptionsOf } from './flags.js';
import type { Terminal } from './terminal.js';

/** What every command has at hand. */
export interface Invocation {
  terminal: Terminal;
  context: Context;
}

/** A command that makes plain calls to the REST API. */
export interface CommandSpec<Flags = never> {
  usage: string;
  description: string;
  examples: readonly string[];
  flags?: readonly Option[];
  run(call: CommandCall<Flags>): Promise<void>;
}

export interface CommandCall<Flags = unknown> extends Invocation {
  command: Command;
  flags: Flags;
  /** Prints `value` with `--json`, and otherwise `text`. */
  report: (value: unknown, text: string) => Promise<void>;
}

/** A command that makes plain calls to the REST API. An argument named `id` or `ids` names requests. */
export interface ApiCommand<Flags = never> extends Omit<CommandSpec, 'run'> {
  /** The inputs that it has flags for, beside those of the service. */
  inputs?: readonly OptionName[];
  required?: readonly OptionName[];
  run(call: ApiInvocation<Flags>): Promise<void>;
}

export interface ApiInvocation<Flags = unknown> extends CommandCall<Flags> {
  api: ApiConnection;
  client: SignPathClient;
  options: Options;
}

const SERVICE_FLAGS = ['organizationId', 'apiUrl', 'serviceUnavailableTimeoutInSeconds'] as const;

export function addCommand(program: Command, spec: CommandSpec, invocation: Invocation): void {
  const { terminal } = invocation;
  const examples = spec.examples.map((example) => `\n  signstep ${example}`).join('');
  const command = program
    .command(spec.usage)
    .description(spec.description)
    .option('--json', 'Print the result as JSON.')
    .addHelpText('after', `\nExamples:${examples}`);
  for (const flag of spec.flags ?? []) command.addOption(flag);
  async function report(value: unknown, text: string): Promise<void> {
    if (command.getOptionValue('json')) await terminal.printJson(value);
    else terminal.print(text);
  }
  command.action(() => spec.run({ ...invocation, command, flags: command.opts<never>(), report }));
}

export function withApi(spec: ApiCommand): CommandSpec {
  const { usage, inputs = [], required = [], flags = [] } = spec;
  function run(call: CommandCall<never>): Promise<void> {
    const signingRequestId = usage.includes('<id') ? call.command.args : undefined;
    const given = new GivenOptions({ ...rawOptionsOf(call.command), signingRequestId }, 'cli');
    const route = chooseRoute(given);
    given.require(required);
    const count = given.options.signingRequestId?.length;
    if (signingRequestId && !given.has('signingRequestId')) given.refuse('The id is empty.');
    if (usage.includes('<id>') && count && count > 1) given.refuse('Give one id or web link.');
    given.confirm();
    const api = requireApi(apiOf(route, call.context));
    return spec.run({ ...call, api, client: clientFor(api), options: given.options });
  }
  return {
    ...spec,
    flags: [...optionFlags([...SERVICE_FLAGS, ...inputs, ...required]), ...flags],
    run,
  };
}
