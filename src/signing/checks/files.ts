import { option } from '../../base/spelling.js';
import { describeDifference } from '../../configuration/index.js';
import { checkContents } from '../../configuration/index.js';
import { messageOf } from '../../base/errors.js';
import {
  couldNotCheck,
  isProblem,
  shortlist,
  type ContentCheck,
  type Finding,
  type Reading,
} from '../../base/finding.js';
import { checkUnmatched, type ConfigurationText, type Sources } from '../../configuration/index.js';
import type { Subject } from './subject.js';

/** What the service has said, as far as the files are concerned. */
export interface ServiceFacts {
  /** Undefined where there is no stored configuration to ask for. */
  stored: { slug: string; xml: Reading<string> } | undefined;
  certificateSubject: Sources['certificateSubject'];
}

/**
 * Checks the files against the artifact configuration that a signing would use: the stored one
 * if it can be read, and otherwise the repository's copy. It never fails itself.
 */
export async function checkFiles(subject: Subject, facts: ServiceFacts): Promise<ContentCheck> {
  try {
    return await checkAgainstBoth(subject, facts);
  } catch (error) {
    const files = [couldNotCheck('the files', messageOf(error))];
    return { parameters: [], files, signatures: undefined };
  }
}

async function checkAgainstBoth(
  { submission, load, inspector, configurationXml: copy, isThorough }: Subject,
  { stored, certificateSubject }: ServiceFacts,
): Promise<ContentCheck> {
  const sources = { inspector, certificateSubject };
  const uploads = (await load?.uploads(inspector)) ?? [];
  async function checkAgainst(text: ConfigurationText): Promise<ContentCheck> {
    return checkContents(text, uploads, submission.parameters ?? {}, sources);
  }

  const xml = stored?.xml.value;
  if (stored && xml !== undefined) {
    const result = await checkAgainst({ xml, isStored: true });
    const difference = copy === undefined ? undefined : await compare(stored.slug, xml, copy);
    if (difference) result.files.push(difference);
    if (difference && copy !== undefined && isThorough) {
      result.files.push(
        ...onceUploaded(await checkAgainst({ xml: copy, isStored: false }), result),
      );
    }
    return result;
  }

  const unread: Finding[] = [];
  if (stored && 'reason' in stored.xml) {
    const what = copy === undefined ? 'the files' : 'artifact-configuration-file';
    unread.push(
      couldNotCheck(`${what} against the artifact configuration ${stored.slug}`, stored.xml.reason),
    );
  }
  if (copy !== undefined) {
    const result = await checkAgainst({ xml: copy, isStored: false });
    return { ...result, files: [...result.files, ...unread] };
  }
  const found: Finding[] = [];
  for (const upload of uploads) found.push(...(await checkUnmatched(upload, sources)));
  return { parameters: [], files: [...shortlist(found), ...unread], signatures: undefined };
}

async function compare(slug: string, stored: string, copy: string): Promise<Finding | undefined> {
  let detail: string | undefined;
  try {
    detail = describeDifference(stored, copy);
  } catch (error) {
    const what = `${option('artifact-configuration-file')} against the artifact configuration ${slug}`;
    return couldNotCheck(what, messageOf(error));
  }
  if (detail === undefined) return undefined;
  return {
    level: 'warning',
    message: `The stored artifact configuration ${slug} differs from ${option('artifact-configuration-file')}, and a signing uses the stored one. Lines with "-" are only in the stored one, and lines with "+" only in the file.`,
    fix: 'Upload the file with signstep upload-configuration, or copy the stored one into the file.',
    detail,
  };
}

/** What is wrong only with the repository's copy cannot make a signing fail yet. */
function onceUploaded(copy: ContentCheck, stored: ContentCheck): Finding[] {
  const known = new Set([...stored.parameters, ...stored.files].map(({ message }) => message));
  return [...copy.parameters, ...copy.files]
    .filter((finding) => isProblem(finding) && !known.has(finding.message))
    .map((finding) => ({
      ...finding,
      level: 'warning',
      message: `Once ${option('artifact-configuration-file')} is uploaded: ${finding.message}`,
    }));
}
