// Reads the options that a caller gave, and names them as that caller spells them.
import { SignstepError } from '../../base/errors.js';
import {
  AS_INPUTS,
  toKebabCase,
  quoteForShell,
  spellEach,
  type Settings,
  type Spelling,
} from '../../base/spelling.js';
import { parseUrl } from '../../service/index.js';
import {
  isOffered,
  OPTION_NAMES,
  getSpec,
  type FrontEnd,
  type OptionName,
  type Options,
  type OptionSpec,
} from './table.js';
import { parseBoolean, splitLines, toList, InvalidValueError, toText } from './values.js';

/** The options as the caller gave them: text, lists of text, or a program's own values. */
export type RawOptions = Partial<Record<OptionName, unknown>>;

/** The options of one call, and the mistakes found in them so far. */
export class GivenOptions {
  readonly options: Options = {};
  private readonly given = new Set<OptionName>();
  private readonly mistakes: string[] = [];

  constructor(
    readonly raw: RawOptions,
    readonly front: FrontEnd,
  ) {
    for (const name of OPTION_NAMES.filter((each) => !isEmpty(raw[each]))) {
      this.given.add(name);
      try {
        Object.assign(this.options, { [name]: readValue(getSpec(name), raw[name]) });
      } catch (error) {
        if (!(error instanceof InvalidValueError)) throw error;
        // On the command line, an id is an argument of several commands.
        const isId = front === 'cli' && name.endsWith('RequestId');
        this.refuse(`${isId ? 'The id' : spell(name, front)} ${error.message}`);
      }
    }
  }

  /** Whether it was set, even to a value that was refused. */
  has(name: OptionName): boolean {
    return this.given.has(name);
  }

  /** Those of `names` that were set, as the caller spells them. */
  listGiven(names: readonly OptionName[]): string[] {
    return names.filter((name) => this.has(name)).map((name) => spell(name, this.front));
  }

  require(names: readonly OptionName[]): void {
    for (const name of names.filter((each) => !this.has(each))) {
      const fix = this.front === 'cli' ? ` Give it, or set ${getVariableName(name)}.` : '';
      this.refuse(`${spell(name, this.front)} is missing.${fix}`);
    }
  }

  /** For `collect`, which takes files too. Without an id, it would sign them anew. */
  requireRequestId(): void {
    if (this.has('signingRequestId')) return;
    const name = this.front === 'cli' ? 'The id' : 'signingRequestId';
    throw new SignstepError('usage', `${name} is empty, so there is nothing to collect.`, {
      hint: "Give the request's id or its web link.",
    });
  }

  /** What was set, in a form that can be printed and given again. It holds no secret. */
  toSettings(): Settings {
    const names = [...this.given].filter(
      (name) => !getSpec(name).isSecret && name !== 'artifactUrl' && isOffered(name, this.front),
    );
    return Object.fromEntries(names.map((name) => [toKebabCase(name), this.toText(name)]));
  }

  private toText(name: OptionName): Settings[string] {
    const parsed = this.options[name];
    const raw = this.raw[name];
    if (parsed === undefined) return undefined;
    if (typeof parsed === 'boolean') return String(parsed);
    if (name === 'parameters') {
      return Object.entries(parsed).map(([key, text]) => `${key}: ${JSON.stringify(text)}`);
    }
    if (Array.isArray(raw)) return toList(raw);
    return getSpec(name).take ? splitLines(toText(raw)) : toText(raw).trim();
  }

  refuse(mistake: string): void {
    this.mistakes.push(mistake);
  }

  /** Throws all mistakes as one error. */
  throwIfInvalid(): void {
    const [first, ...more] = this.mistakes;
    if (first === undefined) return;
    const list = this.mistakes.map((mistake) => `\n- ${mistake}`).join('');
    const message = more.length > 0 ? `The inputs have ${more.length + 1} mistakes:${list}` : first;
    throw new SignstepError('usage', message);
  }
}

function isEmpty(value: unknown): boolean {
  if (Array.isArray(value)) return value.every(isEmpty);
  return typeof value === 'string' ? value.trim() === '' : value === undefined || value === null;
}

function readValue({ parse, take }: OptionSpec, value: unknown): unknown {
  if (value instanceof URL) return parse(value.href);
  if (typeof value !== 'object' || value === null) return parse(toText(value).trim());
  if (take) return take(value);
  return parse(toList(value).join('\n').trim());
}

/**
 * Returns each line of each secret that a message could repeat. The password is left out: it only
 * ever goes into the key's cipher, and as a word such as `true` it would be cut out of all else.
 */
export function listSecrets(raw: RawOptions): string[] {
  const names = OPTION_NAMES.filter(
    (name) => getSpec(name).isSecret && name !== 'tauriPrivateKeyPassword',
  );
  return names.flatMap((name) => (typeof raw[name] === 'string' ? splitLines(raw[name]) : []));
}

/** Returns the parts of `artifact-url` that can grant access to it. */
export function listUrlSecrets({ artifactUrl }: RawOptions): string[] {
  const url = artifactUrl instanceof URL ? artifactUrl : parseUrl(String(artifactUrl).trim());
  if (!url) return [];
  const query = url.search.slice(1);
  const values = [...url.searchParams.values(), ...query.split(/[&=]/)];
  return [url.password, query, ...values.filter((value) => value.length >= 12)].filter(Boolean);
}

/** The options that a command takes as its arguments. */
export const ARGUMENTS: Partial<Record<OptionName, string>> = {
  files: 'files',
  signingRequestId: 'signstep collect',
  resubmitRequestId: 'signstep resubmit',
};

export function getVariableName(name: string): string {
  const option = OPTION_NAMES.find((each) => each === name);
  const own = option && getSpec(option).variable;
  return own ?? `SIGNPATH_${toKebabCase(name).toUpperCase().replaceAll('-', '_')}`;
}

/** What the users of a front end call an option: `project-slug`, `--project-slug` or `projectSlug`. */
export function spell(name: OptionName, front: FrontEnd): string {
  if (front === 'library') return name;
  if (front === 'action' || !isOffered(name, front)) return toKebabCase(name);
  return getSpec(name).isSecret
    ? getVariableName(name)
    : (ARGUMENTS[name] ?? `--${toKebabCase(name)}`);
}

const BY_INPUT = new Map(OPTION_NAMES.map((name) => [toKebabCase(name), name]));

export function findOption(input: string): OptionName | undefined {
  return BY_INPUT.get(input);
}

function spellInput(input: string, front: FrontEnd): string {
  const name = findOption(input);
  return name ? spell(name, front) : input;
}

const AS_FLAGS: Spelling = {
  option: (input) => spellInput(input, 'cli'),
  setting: (input, value) =>
    input === 'mode' ? `signstep ${value}` : `--${input} ${quoteForShell(value)}`,
  settingList: (input, values) => values.map((value) => AS_FLAGS.setting(input, value)).join(' '),
  call(operation, settings) {
    const positional = operation === 'sign' ? 'files' : 'signing-request-id';
    const args = [settings[positional] ?? []].flat().map(quoteForShell);
    const flags = spellEach({ ...settings, [positional]: undefined }, AS_FLAGS);
    return ['signstep', operation, ...args, ...flags].join(' ');
  },
};

const AS_PROPERTIES: Spelling = {
  option: (input) => spellInput(input, 'library'),
  setting(input, value) {
    if (input === 'mode') return getFunctionName(value);
    const code = isBoolean(input) ? value : JSON.stringify(value);
    return `${AS_PROPERTIES.option(input)}: ${code}`;
  },
  settingList: (input, values) => `${AS_PROPERTIES.option(input)}: ${JSON.stringify(values)}`,
  call: (operation, settings) =>
    `${operation}({ apiToken, ${spellEach(settings, AS_PROPERTIES).join(', ')} })`,
};

export function getSpelling(front: FrontEnd): Spelling {
  return { action: AS_INPUTS, cli: AS_FLAGS, library: AS_PROPERTIES }[front];
}

export function isBoolean(input: string): boolean {
  const name = findOption(input);
  return name !== undefined && getSpec(name).parse === parseBoolean;
}

export function getFunctionName(operation: string): string {
  return operation === 'hash' ? 'signFileHashes()' : `${operation}()`;
}
