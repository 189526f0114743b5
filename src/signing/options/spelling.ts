import { AS_INPUTS, type Spelling } from '../../base/spelling.js';
import { isOffered, OPTION_NAMES, specOf, type Front, type OptionName } from './table.js';

/** The options that a command takes as its arguments. */
export const ARGUMENTS: Partial<Record<OptionName, string>> = {
  files: 'files',
  signingRequestId: 'signstep collect',
  resubmitRequestId: 'signstep resubmit',
};

/** The name of the action's input. */
export function dashed(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

export function variableFor(name: string): string {
  const option = OPTION_NAMES.find((each) => each === name);
  const own = option && specOf(option).variable;
  return own ?? `SIGNPATH_${dashed(name).toUpperCase().replaceAll('-', '_')}`;
}

/** What the users of a front end call an option: `project-slug`, `--project-slug` or `projectSlug`. */
export function spell(name: OptionName, front: Front): string {
  if (front === 'library') return name;
  if (front === 'action' || !isOffered(name, front)) return dashed(name);
  return specOf(name).isSecret ? variableFor(name) : (ARGUMENTS[name] ?? `--${dashed(name)}`);
}

const BY_INPUT = new Map(OPTION_NAMES.map((name) => [dashed(name), name]));

export function spellingOf(front: Front): Spelling {
  const option = (input: string): string => {
    const name = BY_INPUT.get(input);
    return name ? spell(name, front) : input;
  };
  const setting = (input: string, value: string): string => {
    if (front === 'cli')
      return input === 'mode' ? `signstep ${value}` : `${option(input)} ${quotedForShell(value)}`;
    if (front === 'library' && input === 'mode') return functionFor(value);
    return `${option(input)}: ${value}`;
  };
  const settingList = (input: string, values: readonly string[]): string => {
    if (front === 'action') return AS_INPUTS.settingList(input, values);
    if (front === 'library') return `${option(input)}: ${JSON.stringify(values)}`;
    return values.map((value) => setting(input, value)).join(' ');
  };
  return {
    option,
    setting,
    settingList,
    separator: { action: '\n', cli: ' ', library: ', ' }[front],
  };
}

/** Double quotes work in every shell, unless it would expand something in them. */
export function quotedForShell(value: string): string {
  if (/^[\w./-]+$/.test(value)) return value;
  return /["$`!\\]/.test(value) ? `'${value.replaceAll("'", `'\\''`)}'` : `"${value}"`;
}

export function functionFor(operation: string): string {
  return operation === 'hash' ? 'signFileHashes()' : `${operation}()`;
}
