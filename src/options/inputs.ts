import { SignstepError } from '../core/errors.js';
import { parseUrl } from '../http/address.js';
import { INPUT_NAMES, INPUTS, type InputName, type InputSpec } from './table.js';
import { lines, Mistake } from './values.js';

/** As typed. A list comes from the command line or a program, and its items are taken as they are. */
export type RawInputs = Partial<Record<InputName, string | readonly string[] | undefined>>;

export type InputValues = { [Name in InputName]?: ReturnType<(typeof INPUTS)[Name]['parse']> };

/** The parsed inputs, and the mistakes found in them so far. */
export class Inputs {
  readonly values: InputValues = {};
  private readonly given = new Set<InputName>();
  private readonly mistakes: string[] = [];

  constructor(raw: RawInputs) {
    for (const name of INPUT_NAMES) {
      const value = raw[name] ?? '';
      const text = (typeof value === 'string' ? value : value.join('\n')).trim();
      if (text === '') continue;
      this.given.add(name);
      const { parse }: InputSpec = INPUTS[name];
      try {
        const isList = typeof value !== 'string' && parse === lines;
        Object.assign(this.values, { [name]: isList ? value.filter(Boolean) : parse(text) });
      } catch (error) {
        if (!(error instanceof Mistake)) throw error;
        this.refuse(`${name} ${error.message}`);
      }
    }
  }

  /** Whether it was set, even to a value that was refused. */
  has(name: InputName): boolean {
    return this.given.has(name);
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

/** Each line of each token, as it was typed. */
export function tokensIn(raw: RawInputs): string[] {
  const isSecret = (name: InputName): boolean => 'isSecret' in INPUTS[name];
  return INPUT_NAMES.filter(isSecret).flatMap((name) => [raw[name] ?? ''].flat().flatMap(lines));
}

/** The parts of `artifact-url` that can grant access to it. */
export function urlSecretsIn(raw: RawInputs): string[] {
  const url = parseUrl([raw['artifact-url'] ?? ''].flat().join().trim());
  if (!url) return [];
  const query = url.search.slice(1);
  const values = [...url.searchParams.values(), ...query.split(/[&=]/)];
  return [url.password, query, ...values.filter((value) => value.length >= 12)].filter(Boolean);
}
