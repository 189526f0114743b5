// Messages name options as their reader types them: project-slug, --project-slug or projectSlug.
import { AsyncLocalStorage } from 'node:async_hooks';

/** `signing/options/input-names.ts` adds a member for each input, so that a typo does not compile. */
export interface Inputs {
  mode: true;
}

export type InputName = keyof Inputs;

export interface Spelling {
  /** Takes the name of the action's input. */
  option(name: string): string;
  /** An option with its value. */
  setting(name: string, value: string): string;
  /** An option with a list of values, ready to paste. */
  settingList(name: string, values: readonly string[]): string;
  /** A whole step, command or call, ready to paste. */
  call(operation: 'sign' | 'collect', settings: Settings): string;
}

/** Values by the names of the action's inputs. */
export type Settings = Readonly<Record<string, string | readonly string[] | undefined>>;

export const AS_INPUTS: Spelling = {
  option: (name) => name,
  setting: (name, value) => `${name}: ${value}`,
  settingList: (name, values) => [`${name}: |`, ...values].join('\n  '),
  call: (_, settings) => spellEach(settings, AS_INPUTS).join('\n'),
};

export function spellEach(settings: Settings, spelling: Spelling): string[] {
  return Object.entries(settings).flatMap(([name, value = []]) => {
    if (typeof value === 'string') return spelling.setting(name, value);
    return value.length > 0 ? spelling.settingList(name, value) : [];
  });
}

const current = new AsyncLocalStorage<Spelling>();

/** Runs `work` for one front end. Calls of several can overlap in a process, as in the helper. */
export function withSpelling<T>(spelling: Spelling, work: () => T): T {
  return current.run(spelling, work);
}

export function spellOption(name: InputName): string {
  return (current.getStore() ?? AS_INPUTS).option(name);
}

export function spellSetting(name: InputName, value: string): string {
  return (current.getStore() ?? AS_INPUTS).setting(name, value);
}

export function spellSettingList(name: InputName, values: readonly string[]): string {
  return (current.getStore() ?? AS_INPUTS).settingList(name, values);
}

export function spellCall(operation: 'sign' | 'collect', settings: Settings): string {
  return (current.getStore() ?? AS_INPUTS).call(operation, settings);
}

/** Turns an option's name into that of the action's input. */
export function toKebabCase(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

/** Double quotes work in every shell, unless it would expand something in them. */
export function quoteForShell(value: string): string {
  if (/^[\w.:/-]+$/.test(value)) return value;
  return /["$`!\\]/.test(value) ? `'${value.replaceAll("'", `'\\''`)}'` : `"${value}"`;
}
