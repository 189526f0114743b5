import type { Element } from './parse.js';

/** The candidates under `folder` that the element's `path` names, held to its match counts. */
export function select<T extends { path: string }>(
  element: Element,
  folder: string,
  candidates: T[],
  spell: (path: string) => string,
): T[] {
  const { path, 'min-matches': min = '1', 'max-matches': max = '1' } = element.attributes;
  if (path === undefined) throw new Error(`A nested <${element.name}> needs a path.`);
  const pattern = pathPattern(path);
  const found = candidates.filter(
    (candidate) =>
      candidate.path.startsWith(folder) &&
      pattern.test(withSlash(spell(candidate.path.slice(folder.length)))),
  );
  if (found.length >= Number(min) && (max === 'unbounded' || found.length <= Number(max))) {
    return found;
  }
  throw new Error(
    `<${element.name} path="${path}"> has ${found.length} matches${folder && ` in ${folder}`}, ` +
      `but min-matches is ${min} and max-matches is ${max}.`,
  );
}

export function fitsName(path: string, name: string): boolean {
  return pathPattern(path).test(withSlash(name));
}

function withSlash(path: string): string {
  return path === '' || path.endsWith('/') ? path : `${path}/`;
}

/** Matches a path with a slash after every segment, so that `**` can stand for none. */
function pathPattern(path: string): RegExp {
  const segments = path.split(/[/\\]/).filter((segment) => segment !== '' && segment !== '.');
  const parts = segments.map((segment) =>
    segment === '**' ? '(?:[^/]+/)*' : `${segment.replace(/\[!?[^\]]+\]|\*+|\W/g, translate)}/`,
  );
  return new RegExp(`^${parts.join('')}$`, 'i');
}

function translate(token: string): string {
  if (token.startsWith('*')) return '[^/]*';
  if (token === '?') return '[^/]';
  if (token.length === 1) return `\\${token}`;
  const members = token.slice(1, -1).replaceAll('^', '\\^');
  return members.startsWith('!') ? `[^/${members.slice(1)}]` : `[${members}]`;
}
