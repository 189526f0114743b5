import { couldNotCheck, type Finding, type Reading } from '../../base/finding.js';
import { formatBytes, listNames } from '../../base/text.js';
import { FORMATS } from '../../inspect/index.js';
import { formatOf } from '../elements.js';
import type { Inspector } from '../inspector.js';
import type { Match } from '../match.js';
import type { Upload, UploadEntry } from '../upload.js';
import { checkPublisher } from './publisher.js';
import { checkRestrictions } from './restrictions.js';
import { checkLeftover, checkSigningAgain, checkVerifiable } from './signatures.js';

/** The service's limits for one file, in "MB". */
const SIZE_LIMITS = new Map([
  ['xml-file', 2],
  ['opc-file', 40],
]);

/** What the checks inside files draw on. */
export interface Sources {
  inspector: Inspector;
  /** The subject of the signing policy's certificate. */
  certificateSubject: () => Promise<Reading<string>>;
}

/** Looks inside each file that the artifact configuration names. */
export async function checkMatches(
  matches: readonly Match[],
  parameters: ReadonlyMap<string, string>,
  sources: Sources,
): Promise<Finding[]> {
  const { inspector } = sources;
  const findings: Finding[] = [];
  const unread = new Set<string>();
  for (const match of matches) {
    const { rule, selector, file, path } = match;
    const has = (directive: string): boolean =>
      rule.directives.some(({ tag }) => tag === directive);
    if (selector.restrictions.size > 0) {
      const metadata = await inspector.metadataOf(file);
      if (metadata) findings.push(...checkRestrictions(match, metadata, parameters));
      else unread.add(path);
    }
    if (has('authenticode-verify')) {
      const verdict = await inspector.verdictOf(file);
      if (verdict) findings.push(checkVerifiable(match, verdict));
      else unread.add(path);
    }
    if (has('authenticode-sign')) {
      findings.push(...(await checkAuthenticode(file, path, sources)));
      // Verifying first shows that the signature is known of.
      if (!has('authenticode-verify')) findings.push(...checkSigningAgain(match));
    }
    if (rule.signatures > 0) findings.push(...checkSize(match));
  }
  if (unread.size > 0) {
    const what = `the metadata or the signature of ${listNames([...unread], 5)}`;
    findings.push(couldNotCheck(what, 'It could not be read, or is too large for this check.'));
  }
  return findings;
}

/** Without an artifact configuration, it is only likely that a file is to be signed. */
export async function checkUnmatched(upload: Upload, sources: Sources): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const file of upload.packed ? (upload.entries ?? []) : [upload]) {
    if (!file.format || FORMATS[file.format].directive !== 'authenticode-sign') continue;
    for (const finding of await checkAuthenticode(file, file.name, sources)) {
      const isInDoubt = upload.packed && finding.level === 'error';
      findings.push(isInDoubt ? { ...finding, level: 'warning' } : finding);
    }
  }
  return findings;
}

async function checkAuthenticode(
  file: UploadEntry,
  path: string,
  { inspector, certificateSubject }: Sources,
): Promise<Finding[]> {
  const canVerify = file.format !== undefined && FORMATS[file.format].verify !== undefined;
  const verdict = canVerify ? await inspector.verdictOf(file) : undefined;
  const findings = verdict ? checkLeftover(path, verdict) : [];
  if (file.format !== 'msix' && file.format !== 'appx') return findings;

  const publisher = (await inspector.metadataOf(file))?.publisher;
  findings.push(
    publisher === undefined
      ? couldNotCheck(`the publisher of ${path}`, 'Its manifest could not be read.')
      : checkPublisher(path, publisher, await certificateSubject()),
  );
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
