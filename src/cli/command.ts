import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Context } from '../base/context.js';
import { createClientOn, type ApiConnection, type SignPathClient } from '../service/index.js';
import {
  createApi,
  ARGUMENTS,
  chooseRoute,
  GivenOptions,
  isBoolean,
  isOffered,
  OPTION_NAMES,
  requireApi,
  getSpec,
  getSpelling,
  values,
  getVariableName,
  type Operation,
  type OptionName,
  type Options,
  type RawOptions,
} from '../signing/index.js';
import { toKebabCase } from '../base/spelling.js';
import type { Terminal } from './terminal.js';

// What the commands share: how one is declared, reaches the service, and prints its result.

/** What every command has available. */
export interface Invocation {
  terminal: Terminal;
  context: Context;
}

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
    const given = new GivenOptions({ ...readRawOptions(call.command), signingRequestId }, 'cli');
    const route = chooseRoute(given);
    given.require(required);
    const count = given.options.signingRequestId?.length;
    if (signingRequestId && !given.has('signingRequestId')) given.refuse('The id is empty.');
    if (usage.includes('<id>') && count && count > 1) given.refuse('Give one id or web link.');
    given.throwIfInvalid();
    const api = requireApi(createApi(route, call.context));
    return spec.run({ ...call, api, client: createClientOn(api), options: given.options });
  }
  return {
    ...spec,
    flags: [...createOptionFlags([...SERVICE_FLAGS, ...inputs, ...required]), ...flags],
    run,
  };
}

export const SECRETS = OPTION_NAMES.filter(
  (name) => getSpec(name).isSecret && isOffered(name, 'cli'),
);

/** Returns the flags for the options that an operation uses. */
export function listFlags(operation: Operation): Option[] {
  const names = OPTION_NAMES.filter((name) => {
    const { usedBy, isSecret } = getSpec(name);
    return usedBy.includes(operation) && isOffered(name, 'cli') && !isSecret && !ARGUMENTS[name];
  });
  return createOptionFlags(names);
}

export function appendValue(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** Returns a flag that is not in the table of options. It can use one of their parsers. */
export function createFlag(usage: string, help: string, parse?: values.Parser<unknown>): Option {
  if (!parse) return new Option(usage, help);
  return new Option(usage, help).argParser((text) => {
    try {
      return parse(text.trim());
    } catch (error) {
      throw error instanceof values.InvalidValueError
        ? new InvalidArgumentError(`It ${error.message}`)
        : error;
    }
  });
}

/** The option table puts inputs in backticks, as the action's reference shows them. */
function asHelp(markdown: string): string {
  const cli = getSpelling('cli');
  return markdown
    .replace(/`([a-z-]+): (\w+)`/g, (_, input: string, value: string) => cli.setting(input, value))
    .replace(/`([a-z]+-[a-z\d-]+)`/g, (_, input: string) => cli.option(input))
    .replaceAll('`', '');
}

export function createOptionFlags(names: readonly OptionName[]): Option[] {
  return names.map((name) => {
    const { description, parse, take, default: fallback } = getSpec(name);
    const value = getSpec(name).value ?? values.KIND_NAMES.get(parse) ?? 'text';
    const help = [description, take && 'Can be repeated.', fallback && `Default: ${fallback}.`];
    const usage = `--${toKebabCase(name)} ${isBoolean(toKebabCase(name)) ? '[boolean]' : `<${value}>`}`;
    const option = new Option(usage, asHelp(help.filter(Boolean).join(' ')));
    return take ? option.argParser(appendValue) : option;
  });
}

/** Returns the command's flags that are options, with variables for those that are not given. */
export function readRawOptions(command: Command): RawOptions {
  const flags = command.options.map((option) => option.attributeName());
  const raw: RawOptions = {};
  for (const name of OPTION_NAMES.filter(
    (each) => flags.includes(each) || SECRETS.includes(each),
  )) {
    raw[name] = command.getOptionValue(name) ?? process.env[getVariableName(name)];
  }
  // Tauri's own signer takes the key's path from this variable.
  if (!raw.tauriPrivateKey) {
    raw.tauriPrivateKey = process.env.TAURI_SIGNING_PRIVATE_KEY_PATH;
  }
  return raw;
}

/**
 * Gives each boolean flag its value, so that `--archive app.exe` does not take the file for one.
 */
export function spellOutBooleans(args: readonly string[]): string[] {
  const end = args.includes('--') ? args.indexOf('--') : args.length;
  return args.map((arg, index) => {
    const [, negation, name = ''] = /^--(no-)?([\w-]+)$/.exec(arg) ?? [];
    if (index >= end || !isBoolean(name)) return arg;
    if (negation) return `--${name}=false`;
    return /^(true|false|yes|no|on|off|1|0)$/i.test(args[index + 1] ?? '') ? arg : `${arg}=true`;
  });
}

/** Any user of the machine can read a process's arguments. Returns the mistake, if there is one. */
export function findTokenFlag(args: readonly string[]): string | undefined {
  const name = SECRETS.find((token) =>
    args.some((arg) => arg.split('=')[0] === `--${toKebabCase(token)}`),
  );
  return (
    name &&
    `Tokens have no flag, since other processes can read those. Set ${getVariableName(name)}.`
  );
}
