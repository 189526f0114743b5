import { SignstepError, toSignstepError } from '../core/errors.js';
import type { SignstepEvent } from '../core/events.js';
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
/** A word that is no part of a path or a quotation, with the value that may be set after it. */
const MENTION = /(?<![\w./\\"=-])([a-z][a-z\d]*(?:-[a-z\d]+)*)(?![\w/\\"-]|\.\w)(: (?=\S))?/g;
/** Inputs whose names are ordinary words count only where they are being set. */
const SETTING = /^(archive|verify): (true|false)|^via: (api|sandbox)|^root: /;

/** The core's messages name options as the action does. This gives them a front end's spelling. */
export function respell(message: string, front: Front): string {
  if (front === 'action') return message;
  return message
    .replace(/\bmode: (check|verify|hash)\b/g, (_, mode: string) =>
      front === 'cli' ? `signstep ${mode}` : functionFor(mode),
    )
    .replace(
      MENTION,
      (mention, input: string, colon: string | undefined, at: number, text: string) => {
        const name = BY_INPUT.get(input);
        if (!name || (name === input && !SETTING.test(text.slice(at, at + 20)))) return mention;
        const separator = front === 'cli' ? ' ' : ': ';
        return spell(name, front) + (colon ? separator : '');
      },
    );
}

export function respellError(thrown: unknown, front: Front): SignstepError {
  const error = toSignstepError(thrown);
  const message = respell(error.message, front);
  error.stack = error.stack?.replace(error.message, () => message);
  error.message = message;
  error.hint &&= respell(error.hint, front);
  return error;
}

export function respellEvent(event: SignstepEvent, front: Front): SignstepEvent {
  return event.type === 'log' ? { ...event, message: respell(event.message, front) } : event;
}

export function functionFor(operation: string): string {
  return operation === 'hash' ? 'signFileHashes()' : `${operation}()`;
}
