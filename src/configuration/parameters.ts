import type { Finding } from '../base/finding.js';
import { listNames } from '../base/text.js';
import type { Parameter } from './parse.js';

type Given = Readonly<Record<string, string>>;

/** Compares the parameters that a configuration declares with those that the request gives. */
export function parameterFindings(declared: readonly Parameter[], given: Given): Finding[] {
  const names = declared.map(({ name }) => name);
  const findings: Finding[] = [];
  for (const { name, required, defaultValue } of declared) {
    if (!required || defaultValue !== undefined) continue;
    const key = spellingOf(name, Object.keys(given));
    // The service is not known to refuse another spelling or an empty value.
    if (key === undefined || given[key]?.trim() === '') {
      findings.push({
        level: key === undefined ? 'error' : 'warning',
        message: `The artifact configuration requires the parameter ${name}, which is ${key === undefined ? 'not given' : 'empty'}.`,
        fix: `Give ${name} a value in parameters.`,
      });
    }
  }
  for (const key of Object.keys(given).filter((key) => !names.includes(key))) {
    const meant = spellingOf(key, names);
    const others = names.length > 0 ? `It has ${listNames(names)}.` : 'It has none.';
    findings.push({
      level: 'warning',
      message: `The artifact configuration has no parameter ${key}. ${others}`,
      fix: meant ? `Spell it ${meant}.` : `Remove ${key}, or declare it in <parameters>.`,
    });
  }
  return findings;
}

/** The value of each declared parameter that has one. */
export function parameterValues(declared: readonly Parameter[], given: Given): Map<string, string> {
  const values = new Map<string, string>();
  for (const { name, defaultValue } of declared) {
    const key = spellingOf(name, Object.keys(given));
    const value = key === undefined ? defaultValue : given[key];
    if (value?.trim()) values.set(name, value);
  }
  return values;
}

function spellingOf(name: string, candidates: readonly string[]): string | undefined {
  if (candidates.includes(name)) return name;
  return candidates.find((candidate) => candidate.toLowerCase() === name.toLowerCase());
}
