// Checks the files against the artifact configuration.
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { getMessage } from '../../base/errors.js';
import { SIGNATURE_NAME } from '../../base/files/paths.js';
import { spellOption } from '../../base/spelling.js';
import {
  checkContents,
  describeDifference,
  type ContentCheck,
  type Upload,
  needsAttention,
  reportDoubt,
  reportUnchecked,
  type SetupReport,
} from '../../configuration/index.js';
import {
  getPathOnDisk,
  createProblem,
  type FileNode,
  type SigningEffects,
} from '../../inspect/index.js';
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
    const later = isThorough ? listProblemsOfCopy(await checkCopy(copy), result) : [];
    return { ...result, files: [...result.files, difference, ...later] };
  }
  const result =
    copy === undefined
      ? { parameters: [], files: [], signatures: undefined }
      : await checkCopy(copy);
  if (!stored || !('reason' in stored.xml)) return result;
  const what = copy === undefined ? 'the files' : spellOption('artifact-configuration-file');
  const unread = reportUnchecked(
    `${what} against the artifact configuration ${stored.slug}`,
    stored.xml.reason,
  );
  return { ...result, files: [...result.files, unread] };
}

function compare(slug: string, stored: string, copy: string): SetupReport | undefined {
  let detail: string | undefined;
  try {
    detail = describeDifference(stored, copy);
  } catch (error) {
    const what = `${spellOption('artifact-configuration-file')} against the artifact configuration ${slug}`;
    return reportUnchecked(what, getMessage(error));
  }
  if (detail === undefined) return undefined;
  return reportDoubt({
    message: `The stored artifact configuration ${slug} differs from ${spellOption('artifact-configuration-file')}, and a signing uses the stored one. Lines with "-" are only in the stored one, and lines with "+" only in the file.`,
    fix: 'Upload the file with signstep upload-configuration, or copy the stored one into the file.',
    detail,
  });
}

/** What is wrong only with the repository's copy cannot make a signing fail yet. */
function listProblemsOfCopy(copy: ContentCheck, stored: ContentCheck): SetupReport[] {
  const ofStored = [...stored.parameters, ...stored.files];
  return [...copy.parameters, ...copy.files]
    .filter(needsAttention)
    .filter(({ facts }) => !ofStored.some((other) => isDeepStrictEqual(other.facts, facts)))
    .map(({ facts }) => createProblem('misconfigured-copy', '', facts));
}

/** Returns the paths of the signatures and manifests that the service will write anew. */
export function listReplaced(
  selected: readonly FileNode[],
  effects: SigningEffects | undefined,
): string[] {
  if (effects) {
    return selected.flatMap((file) =>
      (effects.described.get(file.path) ?? []).map((name) =>
        path.join(path.dirname(getPathOnDisk(file)), name),
      ),
    );
  }
  // Without the configuration, any of these that is sent along may come back new.
  const mayBeRenewed = ({ name }: FileNode): boolean =>
    SIGNATURE_NAME.test(name) || /\.idsig$/.test(name) || CLICKONCE_MANIFEST.test(name);
  return selected.filter(mayBeRenewed).map(getPathOnDisk);
}

const CLICKONCE_MANIFEST = /\.(manifest|application|vsto)$/i;
