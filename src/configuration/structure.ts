import type { Finding } from '../base/finding.js';
import { setting } from '../base/spelling.js';
import { listNames } from '../base/text.js';
import { FILE_ELEMENTS, formatOf, holdsFiles, signingDirectivesOf } from './elements.js';
import { allRules, type Configuration, type Rule, type Tag } from './parse.js';

/** The service's documents call these containers, while its schema lets them hold nothing. */
const MAY_HOLD_FILES = ['rpm-file', 'deb-file', 'apk-file'];
const ADDS_A_FILE = /^(create-\w+-signature|dsse-sign|smime-sign)$/;

/** The mistakes that a configuration has whatever files it is given. */
export function checkStructure({ root }: Configuration): Finding[] {
  if (!FILE_ELEMENTS.has(root.element)) return [];
  const rules = allRules(root);
  const findings = rules.flatMap((rule) => [
    ...wrongDirectives(rule, rule === root),
    ...wrongChildren(rule),
    ...wrongOrder(rule),
    ...(rule === root ? [] : missingPaths(rule)),
  ]);

  const doesNothing = rules.every((rule) => rule.directives.length + rule.unknown.length === 0);
  const idle = rules.filter((rule) => rule.children.length === 0 && (doesNothing || isIdle(rule)));
  return [...findings, ...idle.map((rule) => idleFinding(rule, doesNothing))];
}

function at({ tag, line }: Tag): string {
  return `<${tag}> on line ${line} of the artifact configuration`;
}

function error(message: string, fix: string): Finding {
  return { level: 'error', message, fix };
}

function wrongDirectives({ element, directives }: Rule, isRoot: boolean): Finding[] {
  const signing = signingDirectivesOf(element);
  const allowed = [...signing, 'include-in-provenance'];
  if (signing.includes('authenticode-sign')) allowed.push('authenticode-verify');
  return directives.flatMap((directive) => {
    if (!allowed.includes(directive.tag)) {
      const names = listNames(signing.map((name) => `<${name}>`));
      const fix = `Use the element for that directive, or one that <${element}> takes: ${names}.`;
      return error(`${at(directive)} does not belong in <${element}>.`, fix);
    }
    if (!isRoot || !ADDS_A_FILE.test(directive.tag)) return [];
    const fix = `Put a <zip-file> around the <${element}>, give that a path, and set ${setting('archive', 'true')}.`;
    return error(`${at(directive)} adds a file, which only a zip has room for.`, fix);
  });
}

function wrongChildren({ element, children: [child] }: Rule): Finding[] {
  if (!child || holdsFiles(element) || MAY_HOLD_FILES.includes(element)) return [];
  const message = `${at(child)} stands inside <${element}>, which the service does not unpack.`;
  return [
    error(message, 'Sign the inner files before they are packed, for example with mode: setup.'),
  ];
}

/** The schema wants nested files first, then verifying, then signing. */
function wrongOrder({ children, directives }: Rule): Finding[] {
  const [first] = directives;
  const verifying = directives.filter(({ tag }) => tag === 'authenticode-verify');
  const late = [...children, ...verifying].find(({ order }) => order > (first?.order ?? Infinity));
  if (!first || !late) return [];
  return [error(`${at(late)} comes after <${first.tag}>.`, `Move <${first.tag}> below it.`)];
}

function missingPaths(rule: Rule): Finding[] {
  if (rule.selectors.length === 0) {
    return [error(`${at(rule)} has no <include>.`, 'Add <include path="..."/> for its files.')];
  }
  return rule.selectors
    .filter(({ path }) => path === '')
    .map((selector) =>
      error(`${at(selector)} has no path.`, 'Only the root element may lack one.'),
    );
}

/** An element without a directive can be meant to demand a file, or its metadata. */
function isIdle({ element, directives, unknown, selectors }: Rule): boolean {
  const restricts = selectors.some(({ restrictions }) => restrictions.size > 0);
  return directives.length + unknown.length === 0 && !restricts && formatOf(element) !== undefined;
}

function idleFinding(rule: Rule, doesNothing: boolean): Finding {
  const directive = formatOf(rule.element)?.directive;
  const effect = doesNothing ? 'nothing would be signed' : 'its files would stay unsigned';
  const place = rule.tag.endsWith('-set') ? 'a <for-each> inside it' : 'it';
  return {
    level: doesNothing ? 'error' : 'warning',
    message: `${at(rule)} has no directive, so ${effect}.`,
    fix: directive
      ? `Put <${directive}/> into ${place}.`
      : `Put a signing directive, or the elements for its files, into ${place}.`,
  };
}
