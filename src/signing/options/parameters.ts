import { findClash } from '../../base/files/names.js';
import { LIMITS } from '../../base/limits.js';
import { parseJson } from '../../service/index.js';
import { lines, list, Mistake, quoted } from './values.js';

const FORMS = 'Write name: text, name=text or name: "JSON string".';

/** One a line. A value is kept as typed, unless it follows a colon and is in quotes. */
export function parameters(text: string): Record<string, string> {
  return checked(lines(text).map(readLine));
}

/** From repeated flags, or from a program's record. */
export function takeParameters(value: object): Record<string, string> {
  if (Symbol.iterator in value) return parameters(list(value).join('\n'));
  const given = Object.entries(value).filter(([, text]) => text !== undefined);
  return checked(given.map(([name, text]) => nameMistake(name) ?? [name, String(text)]));
}

/** A name and its value, or what is wrong with them. */
type Parameter = [name: string, value: string] | string;

function checked(read: readonly Parameter[]): Record<string, string> {
  const pairs = read.filter((each) => Array.isArray(each));
  const problems = read.filter((each) => typeof each === 'string');
  const clash = findClash(pairs.map(([name]) => name));
  if (clash) problems.push(`names ${clash[1]} twice.`);
  if (read.length > LIMITS.parameters) {
    problems.push(
      `has ${read.length} lines, over the service's limit of ${LIMITS.parameters} parameters.`,
    );
  }
  if (problems.length > 0) throw new Mistake(problems.slice(0, 10).join(' It also '));
  return Object.fromEntries(pairs);
}

function nameMistake(name: string): string | undefined {
  if (/^[\w.-]+$/.test(name) && name.length <= LIMITS.nameLength) return undefined;
  return `has the name ${quoted(name)}, but a name has letters, digits, dots, dashes and underscores, up to the limit of ${LIMITS.nameLength}.`;
}

function readLine(line: string): Parameter {
  const at = line.search(/[:=]/);
  if (at === -1) return `has the line ${quoted(line)}, which gives no value. ${FORMS}`;
  const name = line.slice(0, at).trim();
  const value = line.slice(at + 1).trim();
  const isJson = line[at] === ':' && value.startsWith('"');
  const text = isJson ? parseJson(value) : value;
  if (typeof text === 'string') return nameMistake(name) ?? [name, text];
  return `has a value for ${name} that starts with a quote, but is no JSON string. Escape \\ and " with \\, or write ${name}=text to keep it as typed.`;
}
