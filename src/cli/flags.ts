import { InvalidArgumentError, Option, type Command } from 'commander';
import { variableFor } from '../options/access.js';
import type { RawInputs } from '../options/inputs.js';
import { INPUT_NAMES, INPUTS, type InputName, type InputSpec } from '../options/table.js';
import * as values from '../options/values.js';

export const TOKENS: InputName[] = ['api-token', 'trusted-build-system-token'];
const REPEATABLE: InputName[] = ['parameters', 'expected-signer', 'refresh'];

const specOf = (name: InputName): InputSpec => INPUTS[name];
const isBoolean = (name: string): boolean =>
  INPUT_NAMES.some((each) => each === name && specOf(each).parse === values.boolean);

export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** One of the inputs' parsers, for a flag that is no input. */
export function parsedBy<T>(parse: values.Parser<T>): (text: string) => T {
  return (text) => {
    try {
      return parse(text.trim());
    } catch (error) {
      throw error instanceof values.Mistake
        ? new InvalidArgumentError(`It ${error.message}`)
        : error;
    }
  };
}

export function addInputFlags(command: Command, names: readonly InputName[]): Command {
  for (const name of names) {
    const { description, value = 'text', default: fallback } = specOf(name);
    const isList = REPEATABLE.includes(name);
    const help = [
      description
        .replace(/,? one (path or glob )?a line/, '')
        .replace(' The connector takes none.', ''),
      isList && 'Can be repeated.',
      fallback && `Default: ${fallback.replace(/; .*drop-in.*/, '')}.`,
    ];
    const flags = `--${name} ${isBoolean(name) ? '[boolean]' : `<${value}>`}`;
    const option = new Option(flags, help.filter(Boolean).join(' ').replaceAll('`', ''));
    command.addOption(isList ? option.argParser(repeated) : option);
  }
  return command;
}

export function optionOf(command: Command, name: string): Option | undefined {
  return command.options.find(({ long }) => long === `--${name}`);
}

/** The command's flags that are inputs, with variables for those that are not given. */
export function rawInputsOf(command: Command): RawInputs {
  const raw: RawInputs = {};
  for (const name of INPUT_NAMES) {
    const option = optionOf(command, name);
    if (!option && !TOKENS.includes(name)) continue;
    const flag = option && (command.getOptionValue(option.attributeName()) as RawInputs[InputName]);
    raw[name] = flag ?? process.env[variableFor(name)];
  }
  return raw;
}

/** Gives each boolean flag its value, so that `--archive app.exe` does not take the file for one. */
export function spellOutBooleans(args: readonly string[]): string[] {
  const end = args.includes('--') ? args.indexOf('--') : args.length;
  return args.map((arg, index) => {
    const [, negation, name = ''] = /^--(no-)?([\w-]+)$/.exec(arg) ?? [];
    if (index >= end || !isBoolean(name)) return arg;
    if (negation) return `--${name}=false`;
    return /^(true|false|yes|no|on|off|1|0)$/i.test(args[index + 1] ?? '') ? arg : `${arg}=true`;
  });
}

/** Any user of the machine can read a process's arguments. Gives the mistake, if there is one. */
export function tokenFlagIn(args: readonly string[]): string | undefined {
  const name = TOKENS.find((token) => args.some((arg) => arg.split('=')[0] === `--${token}`));
  return (
    name && `Tokens have no flag, since other processes can read those. Set ${variableFor(name)}.`
  );
}
