import { LIMITS } from '../core/limits.js';
import { findClash } from '../files/names.js';
import { parseJson } from '../http/reply.js';
import { lines, Mistake, quoted } from './values.js';

const FORMS = 'Write name: text, name=text or name: "JSON string".';

/** One a line. A value is kept as typed, unless it follows a colon and is in quotes. */
export function parameters(text: string): Record<string, string> {
  const read = lines(text).map(readLine);
  const pairs = read.filter((each) => Array.isArray(each));
  const clash = findClash(pairs.map(([name]) => name));
  const problems = [
    ...read.filter((each) => typeof each === 'string'),
    ...(clash ? [`names ${clash[1]} twice.`] : []),
    ...(read.length > LIMITS.parameters
      ? [`has ${read.length} lines, over the service's limit of ${LIMITS.parameters} parameters.`]
      : []),
  ];
  if (problems.length > 0) throw new Mistake(problems.slice(0, 10).join(' It also '));
  return Object.fromEntries(pairs);
}

/** A name and its value, or what is wrong with the line. */
function readLine(line: string): [string, string] | string {
  const at = line.search(/[:=]/);
  if (at === -1) return `has the line ${quoted(line)}, which gives no value. ${FORMS}`;
  const [name, value] = [line.slice(0, at).trim(), line.slice(at + 1).trim()];
  if (!/^[\w.-]+$/.test(name) || name.length > LIMITS.nameLength) {
    return `has the name ${quoted(name)}, but a name has letters, digits, dots, dashes and underscores, up to the limit of ${LIMITS.nameLength}.`;
  }
  if (line[at] === '=' || !value.startsWith('"')) return [name, value];
  const unquoted = parseJson(value);
  if (typeof unquoted === 'string') return [name, unquoted];
  return `has a value for ${name} that starts with a quote, but is no JSON string. Escape \\ and " with \\, or write ${name}=text to keep it as typed.`;
}
