import type { Finding } from '../base/finding.js';
import { listNames } from '../base/text.js';
import { FILE_ELEMENTS } from './elements.js';
import { quote } from './explain.js';
import type { Fit } from './match.js';
import { allRules, type Rule } from './parse.js';
import type { UploadEntry } from './upload.js';

/** The parts of the configuration that could not be held against the files. */
export function uncheckedParts(root: Rule, { closed, unresolved, renamed }: Fit): Finding[] {
  const messages: string[] = [];
  if (closed.size > 0) {
    const names = [...closed].map(([{ unopened }, path]) =>
      unopened ? `${path} (${unopened})` : path,
    );
    messages.push(
      `Could not check what the artifact configuration expects inside ${listNames(names, 5)}.`,
    );
  }
  const unknown = unknownParts(root);
  if (unknown.length > 0) {
    messages.push(
      `Could not check what signstep does not know in the artifact configuration: ${listNames(unknown, 5)}.`,
    );
  }
  for (const selector of unresolved) {
    messages.push(
      `Could not check ${quote(selector)}: a parameter in it has no value, or a match count is not a number.`,
    );
  }
  for (const [selector, folder] of renamed) {
    messages.push(
      `Could not check the first folder of ${quote(selector)}. signstep reads the MSI's top folder as ${folder}, and the service may name it differently.`,
    );
  }
  return messages.map((message) => ({ level: 'unchecked', message }));
}

/** The elements and attributes that signstep does not know, each with its line. */
export function unknownParts(root: Rule): string[] {
  if (!FILE_ELEMENTS.has(root.element)) return [`<${root.tag}> on line ${root.line}`];
  return allRules(root).flatMap(({ unknown, unknownAttributes }) => [
    ...unknown.map(({ tag, line }) => `<${tag}> on line ${line}`),
    ...unknownAttributes.map(({ name, line }) => `${name} on line ${line}`),
  ]);
}

/** The files that no element names, under their paths from the top of the upload. */
export function unnamedFiles({ opened, named }: Fit): UploadEntry[] {
  return [...opened].flatMap(([{ entries = [] }, container]) =>
    entries
      .filter((file) => !named.has(file))
      .map((file) => (container === '' ? file : { ...file, name: container + file.name })),
  );
}
