// The mistakes that a configuration has whatever files it is given.
import { spellSetting } from '../base/spelling.js';
import { listNames, shorten } from '../base/text.js';
import { quote } from './explain.js';
import { flattenRules, type Parameter, type Rule } from './parse.js';
import {
  getDirectiveAttributes,
  FILE_ELEMENTS,
  findFormatByElement,
  holdsFiles,
  getSigningDirectives,
} from './schema.js';
import { reportDoubt, reportMistake, type SetupReport } from './report.js';

/** The service's documents call these containers, while its schema lets them hold nothing. */
const MAY_HOLD_FILES = ['rpm-file', 'deb-file', 'apk-file'];
const ADDS_A_FILE = /^(create-\w+-signature|dsse-sign|smime-sign)$/;

export function checkStructure(root: Rule): SetupReport[] {
  if (!FILE_ELEMENTS.has(root.element)) return [];
  const rules = flattenRules(root);
  const reports = rules.flatMap((rule) => [
    ...checkDirectives(rule, rule === root),
    ...checkChildren(rule),
    ...checkOrder(rule),
    ...(rule === root ? [] : checkPaths(rule)),
  ]);

  const doesNothing = rules.every((rule) => rule.directives.length + rule.unknown.length === 0);
  const idle = rules.filter((rule) => rule.children.length === 0 && (doesNothing || isIdle(rule)));
  return [...reports, ...idle.map((rule) => describeIdleRule(rule, doesNothing))];
}

function createError(message: string, fix: string): SetupReport {
  return reportMistake({ message, fix });
}

function checkDirectives({ element, directives }: Rule, isRoot: boolean): SetupReport[] {
  const signing = getSigningDirectives(element);
  const allowed = [...signing, 'include-in-provenance'];
  if (signing.includes('authenticode-sign')) allowed.push('authenticode-verify');
  return directives.flatMap((directive) => {
    if (!allowed.includes(directive.tag)) {
      const names = listNames(signing.map((name) => `<${name}>`));
      const fix = `Use the element for that directive, or one that <${element}> takes: ${names}.`;
      return createError(`${quote(directive)} does not belong in <${element}>.`, fix);
    }
    if (!isRoot || !ADDS_A_FILE.test(directive.tag)) return [];
    const fix = `Put a <zip-file> around the <${element}>, give that a path, and set ${spellSetting('archive', 'true')}.`;
    return createError(`${quote(directive)} adds a file, which only a zip has room for.`, fix);
  });
}

/** Checks the directives' attributes against the schema. */
export function checkAttributes({ element, directives }: Rule): SetupReport[] {
  return directives.flatMap((directive) => {
    const reports: SetupReport[] = [];
    const others = new Set(directive.attributes.keys());
    for (const [key, values] of Object.entries(getDirectiveAttributes(directive.tag, element))) {
      const name = key.replace('!', '');
      const value = directive.attributes.get(name);
      const choice = values.length > 0 ? `one of ${listNames(values)}` : 'a value';
      others.delete(name);
      if (value === undefined) {
        if (key !== name)
          reports.push(createError(`${quote(directive)} lacks ${name}.`, `Give it ${choice}.`));
      } else if (values.length > 0 && !values.includes(value) && !mayBeParameter(name, value)) {
        reports.push(
          createError(
            `${quote(directive)} has ${name}="${shorten(value, 50)}".`,
            `Give it ${choice}.`,
          ),
        );
      }
    }
    if (others.size === 0 || directive.tag.includes('custom')) return reports;
    const message = `${quote(directive)} takes no ${listNames([...others], 5)} in <${element}>.`;
    return [...reports, createError(message, 'Correct the spelling, or remove it.')];
  });
}

function mayBeParameter(attribute: string, value: string): boolean {
  return /hash-algorithm|append|key-info/.test(attribute) && /^\$\{[\w-]+\}$/.test(value);
}

function checkChildren({ element, children: [child] }: Rule): SetupReport[] {
  if (!child || holdsFiles(element) || MAY_HOLD_FILES.includes(element)) return [];
  const message = `${quote(child)} stands inside <${element}>, which the service does not unpack.`;
  return [
    createError(
      message,
      'Sign the inner files before they are packed, for example with signstep package.',
    ),
  ];
}

/** The schema wants nested files first, then verifying, then signing. */
function checkOrder({ children, directives }: Rule): SetupReport[] {
  const [first] = directives;
  const verifying = directives.filter(({ tag }) => tag === 'authenticode-verify');
  const late = [...children, ...verifying].find(({ order }) => order > (first?.order ?? Infinity));
  if (!first || !late) return [];
  return [
    createError(`${quote(late)} comes after <${first.tag}>.`, `Move <${first.tag}> below it.`),
  ];
}

function checkPaths(rule: Rule): SetupReport[] {
  if (rule.selectors.length === 0) {
    return [
      createError(`${quote(rule)} has no <include>.`, 'Add <include path="..."/> for its files.'),
    ];
  }
  return rule.selectors
    .filter(({ path }) => path === '')
    .map((selector) =>
      createError(`${quote(selector)} has no path.`, 'Only the root element may lack one.'),
    );
}

/** An element without a directive can be meant to demand a file, or its metadata. */
function isIdle({ element, directives, unknown, selectors }: Rule): boolean {
  const restricts = selectors.some(({ restrictions }) => restrictions.size > 0);
  return (
    directives.length + unknown.length === 0 &&
    !restricts &&
    findFormatByElement(element) !== undefined
  );
}

function describeIdleRule(rule: Rule, doesNothing: boolean): SetupReport {
  const directive = findFormatByElement(rule.element)?.directive;
  const effect = doesNothing ? 'nothing would be signed' : 'its files would stay unsigned';
  const place = rule.tag.endsWith('-set') ? 'a <for-each> inside it' : 'it';
  return reportMistake(
    {
      message: `${quote(rule)} has no directive, so ${effect}.`,
      fix: directive
        ? `Put <${directive}/> into ${place}.`
        : `Put a signing directive, or the elements for its files, into ${place}.`,
    },
    doesNothing,
  );
}

/** The parameters of a request. */
export type ParameterValues = Readonly<Record<string, string>>;

/** Compares the parameters that a configuration declares with those that the request gives. */
export function checkParameters(
  declared: readonly Parameter[],
  given: ParameterValues,
): SetupReport[] {
  const names = declared.map(({ name }) => name);
  const reports: SetupReport[] = [];
  for (const { name, required, defaultValue } of declared) {
    if (!required || defaultValue !== undefined) continue;
    const key = findSpelling(name, Object.keys(given));
    // The service is not known to refuse another spelling or an empty value.
    if (key === undefined || given[key]?.trim() === '') {
      reports.push(
        reportMistake(
          {
            message: `The artifact configuration requires the parameter ${name}, which is ${key === undefined ? 'not given' : 'empty'}.`,
            fix: `Give ${name} a value in parameters.`,
          },
          key === undefined,
        ),
      );
    }
  }
  for (const key of Object.keys(given).filter((key) => !names.includes(key))) {
    const meant = findSpelling(key, names);
    const others = names.length > 0 ? `It has ${listNames(names)}.` : 'It has none.';
    reports.push(
      reportDoubt({
        message: `The artifact configuration has no parameter ${key}. ${others}`,
        fix: meant ? `Spell it ${meant}.` : `Remove ${key}, or declare it in <parameters>.`,
      }),
    );
  }
  return reports;
}

/** Returns the value of each declared parameter that has one. */
export function resolveParameters(
  declared: readonly Parameter[],
  given: ParameterValues,
): Map<string, string> {
  const values = new Map<string, string>();
  for (const { name, defaultValue } of declared) {
    const key = findSpelling(name, Object.keys(given));
    const value = key === undefined ? defaultValue : given[key];
    if (value?.trim()) values.set(name, value);
  }
  return values;
}

function findSpelling(name: string, candidates: readonly string[]): string | undefined {
  if (candidates.includes(name)) return name;
  return candidates.find((candidate) => candidate.toLowerCase() === name.toLowerCase());
}
