import { couldNotCheck, type Finding } from '../../base/finding.js';
import { formatBytes, listNames } from '../../base/text.js';
import { metadataOf } from '../../inspect/index.js';
import { formatOf } from '../elements.js';
import type { Match } from '../match.js';
import { checkRestrictions } from './restrictions.js';
import { checkLeftover, checkVerifiable } from './signatures.js';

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
    const has = (directive: string): boolean =>
      rule.directives.some(({ tag }) => tag === directive);
    if (selector.restrictions.size > 0) {
      const metadata =
        file.path === undefined ? undefined : await metadataOf({ ...file, path: file.path });
      if (metadata) findings.push(...checkRestrictions(match, metadata, parameters));
      else unread.add(path);
    }
    if (has('authenticode-verify') && file.verdict)
      findings.push(checkVerifiable(match, file.verdict));
    if (has('authenticode-sign') && file.verdict)
      findings.push(...checkLeftover(path, file.verdict));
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
