import { tmpdir } from 'node:os';
import path from 'node:path';
import { createContext, type Context } from '../core/context.js';
import { SignstepError } from '../core/errors.js';
import type { RawInputs } from '../options/inputs.js';
import { makePlan, type Plan } from '../options/plan.js';
import { INPUT_NAMES } from '../options/table.js';
import type { CallOptions } from './options.js';

const INPUT_BY_OPTION = new Map(
  INPUT_NAMES.map((name) => [
    name.replace(/-(.)/g, (_, first: string) => first.toUpperCase()),
    name,
  ]),
);

/** Reads a call's options by the same rules as a step's inputs. */
export function planCall(options: CallOptions, fixed: RawInputs): { plan: Plan; context: Context } {
  const { signal, onEvent, cwd = '.', ...rest } = options;
  const raw: RawInputs = {};
  for (const [option, value] of Object.entries<unknown>(rest)) {
    const name = INPUT_BY_OPTION.get(option);
    if (name === undefined) throw new SignstepError('usage', `There is no option ${option}.`);
    raw[name] = asTyped(option, value);
  }
  const setting = { front: 'library', cwd: path.resolve(cwd), tempFolder: tmpdir() } as const;
  return { plan: makePlan({ ...raw, ...fixed }, setting), context: createContext(signal, onEvent) };
}

function asTyped(option: string, value: unknown): string | string[] | undefined {
  if (value === undefined || value === null) return undefined;
  if (Array.isArray(value)) return value.map(String);
  if (typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean')
    return String(value);
  if (value instanceof URL) return value.href;
  if (option === 'parameters' && !(Symbol.iterator in Object(value))) {
    return Object.entries(value)
      .filter(([, text]) => text !== undefined)
      .map(([name, text]) => `${name}: ${JSON.stringify(String(text))}`);
  }
  // Taking it as unset could switch a check off.
  throw new SignstepError(
    'usage',
    `The option ${option} has a value of a type that it does not take.`,
  );
}
