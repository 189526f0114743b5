import { listNames, plural } from '../../core/text.js';
import { isVerifiable } from '../../formats/identify.js';
import type { Finding } from '../finding.js';
import { quote } from './explain.js';
import type { Fit } from './match.js';
import type { Rule } from './parse.js';
import type { UploadEntry } from './upload.js';

export function allRules(rule: Rule): Rule[] {
  return [rule, ...rule.children.flatMap(allRules)];
}

/** The parts of the configuration that could not be held against the files. */
export function uncheckedParts(root: Rule, { closed, unresolved }: Fit): Finding[] {
  const unknown = allRules(root)
    .flatMap((rule) => rule.unknown)
    .map(({ tag, line }) => `<${tag}> on line ${line}`);
  const messages = [...unresolved].map(
    (selector) =>
      `Could not check ${quote(selector)}: a parameter in it has no value, or a match count is not a number.`,
  );
  if (unknown.length > 0) {
    messages.unshift(
      `Could not check what signstep does not know in the artifact configuration: ${listNames(unknown, 5)}.`,
    );
  }
  if (closed.size > 0) {
    messages.unshift(
      `Could not check what the artifact configuration expects inside ${listNames([...closed], 5)}.`,
    );
  }
  return messages.map((message) => ({ level: 'unchecked', message }));
}

/** The files that no element names, under their paths from the top of the upload. */
export function unnamedFiles({ opened, named }: Fit): UploadEntry[] {
  return [...opened].flatMap(([{ entries = [] }, container]) =>
    entries
      .filter((file) => !named.has(file))
      .map((file) => (container === '' ? file : { ...file, name: container + file.name })),
  );
}

/** Warns of programs, installers and scripts that would come back as they went. */
export function leftUnsigned(root: Rule, fit: Fit): Finding[] {
  // An element that we could not follow may well name them.
  const mayName = (rule: Rule): boolean =>
    rule.unknown.length > 0 || (rule.element === 'directory' && rule.signatures !== 0);
  if (fit.unresolved.size > 0 || allRules(root).some(mayName)) return [];
  const names = unnamedFiles(fit)
    .filter(isVerifiable)
    .map(({ name }) => name);
  if (names.length === 0) return [];
  return [
    {
      level: 'warning',
      message: `The artifact configuration does not name ${plural(names.length, 'signable file')}, which would come back unchanged: ${listNames(names, 10)}.`,
      fix: "Add an element for each that you want signed. Other publishers' files can stay as they are.",
    },
  ];
}
