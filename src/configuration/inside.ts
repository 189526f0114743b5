// Holds each file that a configuration names against what its element demands of it.
import { couldNotCheck, type Finding } from '../base/finding.js';
import { option } from '../base/spelling.js';
import { formatBytes, listNames, shorten } from '../base/text.js';
import { metadataOf, type Verdict } from '../inspect/index.js';
import { escapeAttribute } from './compose.js';
import { quote } from './explain.js';
import type { Match } from './match.js';
import { fillIn } from './parse.js';
import { formatOf } from './schema.js';
import { lastSegment } from './wildcards.js';

/** The service's limits for one file, in "MB". */
const SIZE_LIMITS = new Map([
  ['xml-file', 2],
  ['opc-file', 40],
]);

/** Looks inside each file that the artifact configuration names. */
export async function checkMatches(
  matches: readonly Match[],
  parameters: ReadonlyMap<string, string>,
): Promise<Finding[]> {
  const findings: Finding[] = [];
  const unread = new Set<string>();
  for (const match of matches) {
    const { rule, selector, file, path } = match;
    if (selector.restrictions.size > 0) {
      const metadata =
        file.path === undefined ? undefined : await metadataOf({ ...file, path: file.path });
      if (metadata) findings.push(...checkRestrictions(match, metadata, parameters));
      else unread.add(path);
    }
    if (rule.directives.some(({ tag }) => tag === 'authenticode-verify') && file.verdict)
      findings.push(checkVerifiable(match, file.verdict));
    if (rule.signatures > 0) findings.push(...checkSize(match));
  }
  if (unread.size > 0) {
    findings.push(
      couldNotCheck(`the metadata of ${listNames([...unread], 5)}`, 'It could not be read.'),
    );
  }
  return findings;
}

function checkSize({ rule: { element }, file: { size = 0 }, path }: Match): Finding[] {
  const limit = SIZE_LIMITS.get(element);
  if (limit === undefined || size <= limit * 1000 ** 2) return [];
  return [
    {
      // The service does not say whether its MB has 1,000 kB or 1,024 KiB.
      level: size > limit * 1024 ** 2 ? 'error' : 'warning',
      message: `${path} has ${formatBytes(size)}, and the service's limit for ${formatOf(element)?.title ?? element} is ${limit} MB.`,
      fix: 'Make it smaller, or give it a detached signature with <file> and <create-cms-signature>.',
    },
  ];
}

/** Holds a file's metadata against its element's restrictions, such as `product-name`. */
function checkRestrictions(
  { selector, file, path }: Match,
  metadata: Readonly<Record<string, string>>,
  parameters: ReadonlyMap<string, string>,
): Finding[] {
  const values = new Map([...parameters, ['file.name', lastSegment(file.name)]]);
  return [...selector.restrictions].flatMap(([attribute, written]): Finding[] => {
    const wanted = fillIn(written, values);
    const subject = `${attribute} of ${quote(selector)}`;
    if (wanted.includes('${')) return [couldNotCheck(`${subject}: a parameter in it has no value`)];
    const actual = metadata[attribute] ?? '';
    if (actual === wanted) return [];
    const has =
      actual === '' ? `has no ${attribute}` : `has the ${attribute} "${shorten(actual, 200)}"`;
    let advice: Pick<Finding, 'fix' | 'detail'> = {
      fix: 'Set that value in the build, or write this in the artifact configuration.',
      detail: `${attribute}="${escapeAttribute(actual)}"`,
    };
    if (actual === '') {
      advice = {
        fix: `Set that value in the build, or remove ${attribute} in the artifact configuration.`,
      };
    } else if (wanted !== written && actual === actual.trim()) {
      advice = { fix: `Set that value in the build, or correct ${option('parameters')}.` };
    }
    return [
      {
        // A value is compared whole, with no wildcard. Whether case counts is not documented.
        level: actual.toLowerCase() === wanted.toLowerCase() ? 'warning' : 'error',
        message: `${path} ${has}, but ${quote(selector)} requires "${shorten(wanted, 200)}".`,
        ...advice,
      },
    ];
  });
}

/** Holds a file against `<authenticode-verify>`. */
function checkVerifiable({ selector, path }: Match, verdict: Verdict): Finding {
  const problem = (level: Finding['level'], what: string): Finding => ({
    level,
    message: `${path} ${what}, but ${quote(selector)} has <authenticode-verify>.`,
    fix: "Use its publisher's signed file, or narrow the path so that it does not match this one.",
  });
  const { state, reason = '', signatures } = verdict;
  if (state === 'unsigned') return problem('error', 'is unsigned');
  if (state === 'broken') return problem('error', `has a broken signature (${reason})`);
  const { trust, selfSigned } = signatures[0] ?? {};
  if (trust?.flaw) return problem('error', `has a signature that Windows refuses (${trust.flaw})`);
  if (trust?.isAnchored && !selfSigned)
    return { level: 'ok', message: `The signatures that ${quote(selector)} verifies are trusted.` };
  if (selfSigned)
    return problem(
      'warning',
      'has a self-signed certificate, which Windows does not trust by default',
    );
  return couldNotCheck(`whether Windows trusts the signatures that ${quote(selector)} verifies`);
}
