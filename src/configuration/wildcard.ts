import type { Budget } from './budget.js';

/** One segment of a path. A plain string has no wildcard; `**` is any number of folders. */
export type Segment = string | Wildcard;

interface Wildcard {
  /** `*`, or a test for one character. */
  tokens: ('*' | ((character: string) => boolean))[];
  /** The plain text at both ends, which rules most names out cheaply. */
  start: string;
  end: string;
}

export interface Pattern {
  segments: Segment[];
  /** False where the service's documents do not say how it reads this path. */
  documented: boolean;
}

const tokensOf = (text: string): string[] => text.match(/\*+|\[[^\]]{1,200}\]|[^]/g) ?? [];
const isPlain = (token: string): boolean => token.length === 1 && !'*?'.includes(token);

/** Patterns are in lower case, like the names that they are matched against. */
export function parsePattern(path: string): Pattern {
  const parts = path.trim().toLowerCase().split(/[/\\]/);
  const isOdd = (part: string): boolean =>
    part === '' ||
    part === '..' ||
    (part !== '**' && part.includes('**')) ||
    tokensOf(part).some((token) => token === '[' || token === '[!]');
  return {
    segments: parts.filter((part) => part !== '' && part !== '.').map(parseSegment),
    documented: path === path.trim() && !parts.some(isOdd),
  };
}

function parseSegment(text: string): Segment {
  const tokens = tokensOf(text);
  if (text === '**' || tokens.every(isPlain)) return text;
  const first = tokens.findIndex((token) => !isPlain(token));
  const last = tokens.findLastIndex((token) => !isPlain(token));
  return {
    tokens: tokens.map(parseToken),
    start: tokens.slice(0, first).join(''),
    end: tokens.slice(last + 1).join(''),
  };
}

function parseToken(token: string): Wildcard['tokens'][number] {
  if (token.startsWith('*')) return '*';
  if (token === '?') return () => true;
  if (token.length === 1) return (character) => character === token;
  const negated = token.startsWith('[!');
  const ranges = [...token.slice(negated ? 2 : 1, -1).matchAll(/([^])(?:-([^]))?/g)];
  return (character) =>
    negated !== ranges.some(([, from = '', to = from]) => character >= from && character <= to);
}

/** Goes back only to the latest `*`, so the work is at most the product of the two lengths. */
export function matchesSegment(segment: Segment, name: string, budget: Budget): boolean {
  if (typeof segment === 'string') return segment === '**' || segment === name;
  budget.spend(4);
  if (!name.startsWith(segment.start) || !name.endsWith(segment.end)) return false;
  const { tokens } = segment;
  let token = 0;
  let at = 0;
  let star = -1;
  let starAt = 0;

  while (at < name.length) {
    budget.spend(1);
    const test = tokens[token];
    if (test === '*') {
      star = token++;
      starAt = at;
    } else if (test?.(name.charAt(at))) {
      token++;
      at++;
    } else if (star >= 0) {
      token = star + 1;
      at = ++starAt;
    } else return false;
  }
  return token + (tokens[token] === '*' ? 1 : 0) === tokens.length;
}
