import { messageOf } from '../../base/errors.js';
import { couldNotCheck, isProblem, type Finding } from '../../base/finding.js';
import { option } from '../../base/spelling.js';
import {
  checkContents,
  describeDifference,
  type ContentCheck,
  type Upload,
} from '../../configuration/index.js';
import type { Submission } from '../../service/index.js';
import type { ServiceFacts } from './account.js';

/**
 * Checks the files against the artifact configuration that a signing would use: the stored one
 * if it can be read, and otherwise the repository's `copy`.
 */
export async function checkFiles(
  uploads: readonly Upload[],
  {
    parameters = {},
    copy,
    isThorough,
  }: Pick<Submission, 'parameters'> & { copy: string | undefined; isThorough: boolean },
  stored: ServiceFacts['stored'],
): Promise<ContentCheck> {
  const checkCopy = (xml: string): Promise<ContentCheck> =>
    checkContents({ xml, isStored: false }, uploads, parameters);
  const xml = stored?.xml.value;
  if (stored && xml !== undefined) {
    const result = await checkContents({ xml, isStored: true }, uploads, parameters);
    const difference = copy === undefined ? undefined : compare(stored.slug, xml, copy);
    if (!difference || copy === undefined) return result;
    const later = isThorough ? onceUploaded(await checkCopy(copy), result) : [];
    return { ...result, files: [...result.files, difference, ...later] };
  }
  const result =
    copy === undefined
      ? { parameters: [], files: [], signatures: undefined }
      : await checkCopy(copy);
  if (!stored || !('reason' in stored.xml)) return result;
  const what = copy === undefined ? 'the files' : option('artifact-configuration-file');
  const unread = couldNotCheck(
    `${what} against the artifact configuration ${stored.slug}`,
    stored.xml.reason,
  );
  return { ...result, files: [...result.files, unread] };
}

function compare(slug: string, stored: string, copy: string): Finding | undefined {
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
