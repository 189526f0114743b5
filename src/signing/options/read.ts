import { parseUrl } from '../../base/address.js';
import { SignstepError } from '../../base/errors.js';
import { spell, variableFor } from './spelling.js';
import {
  OPTION_NAMES,
  specOf,
  type Front,
  type OptionName,
  type Options,
  type OptionSpec,
} from './table.js';
import { lines, list, Mistake, textOf } from './values.js';

/** As the caller gave them: text, lists of text, or a program's own values. */
export type RawOptions = Partial<Record<OptionName, unknown>>;

/** The options of one call, and the mistakes found in them so far. */
export class GivenOptions {
  readonly options: Options = {};
  private readonly given = new Set<OptionName>();
  private readonly mistakes: string[] = [];

  constructor(
    readonly raw: RawOptions,
    readonly front: Front,
  ) {
    for (const name of OPTION_NAMES.filter((each) => !isEmpty(raw[each]))) {
      this.given.add(name);
      try {
        Object.assign(this.options, { [name]: readValue(specOf(name), raw[name]) });
      } catch (error) {
        if (!(error instanceof Mistake)) throw error;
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
  among(names: readonly OptionName[]): string[] {
    return names.filter((name) => this.has(name)).map((name) => spell(name, this.front));
  }

  require(names: readonly OptionName[]): void {
    for (const name of names.filter((each) => !this.has(each))) {
      const fix = this.front === 'cli' ? ` Give it, or set ${variableFor(name)}.` : '';
      this.refuse(`${spell(name, this.front)} is missing.${fix}`);
    }
  }

  refuse(mistake: string): void {
    this.mistakes.push(mistake);
  }

  /** Throws all mistakes as one error. */
  confirm(): void {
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
  if (typeof value !== 'object' || value === null) return parse(textOf(value).trim());
  if (take) return take(value);
  return parse(list(value).join('\n').trim());
}

/**
 * Each line of each secret that a message could repeat. The password is left out: it only ever goes
 * into the key's cipher, and as a word such as `true` it would be cut out of all else.
 */
export function secretsIn(raw: RawOptions): string[] {
  const names = OPTION_NAMES.filter(
    (name) => specOf(name).isSecret && name !== 'tauriPrivateKeyPassword',
  );
  return names.flatMap((name) => (typeof raw[name] === 'string' ? lines(raw[name]) : []));
}

/** The parts of `artifact-url` that can grant access to it. */
export function urlSecretsIn({ artifactUrl }: RawOptions): string[] {
  const url = artifactUrl instanceof URL ? artifactUrl : parseUrl(String(artifactUrl).trim());
  if (!url) return [];
  const query = url.search.slice(1);
  const values = [...url.searchParams.values(), ...query.split(/[&=]/)];
  return [url.password, query, ...values.filter((value) => value.length >= 12)].filter(Boolean);
}
