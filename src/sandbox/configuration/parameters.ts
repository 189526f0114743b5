import { invalidField } from '../server/problem.js';
import { isTrue } from './attributes.js';
import type { Configuration, Element } from './parse.js';

/** The value of each declared parameter. Refuses unknown and missing ones. */
export function resolveParameters(
  { parameters }: Configuration,
  sent: Record<string, string>,
): Map<string, string> {
  const values = new Map(Object.entries(sent));
  for (const name of values.keys()) {
    if (parameters.some(({ attributes }) => attributes.name === name)) continue;
    throw invalidField(`parameters.${name}`, 'The artifact configuration has no such parameter.');
  }
  for (const { attributes } of parameters) {
    const { name = '', required = 'true', 'default-value': fallback } = attributes;
    if (values.has(name)) continue;
    if (fallback === undefined && isTrue(required)) {
      throw invalidField(`parameters.${name}`, 'The artifact configuration requires it.');
    }
    values.set(name, fallback ?? '');
  }
  return values;
}

/** Puts the values in place of `${name}`, in every attribute of the tree. */
export function substitute(element: Element, values: Map<string, string>): Element {
  const fill = (text = ''): string =>
    text.replace(/\$\{([^}]*)\}/g, (whole, name: string) => values.get(name) ?? whole);
  const attributes = Object.entries(element.attributes).map(
    ([key, text]) => [key, fill(text)] as const,
  );
  return {
    name: element.name,
    attributes: Object.fromEntries(attributes),
    children: element.children.map((child) => substitute(child, values)),
  };
}
