// Holds the local files against the artifact configuration.
import path from 'node:path';
import { messageOf } from '../../base/errors.js';
import { SIGNATURE_NAME } from '../../base/files/paths.js';
import { couldNotCheck, isProblem, type Finding } from '../../base/finding.js';
import { option } from '../../base/spelling.js';
import {
  checkContents,
  describeDifference,
  type ContentCheck,
  type Effects,
  type Upload,
} from '../../configuration/index.js';
import {
  formatNamed,
  isForWindows,
  isRepacked,
  isSignerName,
  isUsuallySigned,
  judgeUnsigned,
  lacksSignature,
  otherSignerIn,
  pathOnDisk,
  problem,
  replacedIn,
  trustProblems,
  type Expectations,
  type FileNode,
  type Located,
  type Problem,
  type Signature,
  type Verdict,
} from '../../inspect/index.js';
import { publisherProblems } from '../../manifests/index.js';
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

// What a signing will make of the local files, as far as that is known before the request.

export class Forecast {
  /** `effects` is undefined where the artifact configuration could not be read, or followed. */
  constructor(
    private readonly all: readonly Located[],
    private readonly effects: Effects | undefined,
    private readonly expectations: Expectations,
  ) {}

  /** Undefined where it is not known. */
  private readonly willSign = ({ file, containers }: Located): boolean | undefined => {
    if (!containers.every(isRepacked) || file.change === 'unchanged') return false;
    if (this.effects) return this.effects.signed.has(file.path);
    return file.selected?.isAskedFor && isUsuallySigned(file) ? true : undefined;
  };

  /** `signature` is what the policy's certificate would make, where that could be read. */
  async problems(signature: Signature | undefined, skipsSigned: boolean): Promise<Problem[]> {
    const { all, effects, expectations, willSign } = this;
    // What a detached signature will be worth is for verification to say.
    const isOpen = (each: Located): boolean =>
      effects?.described.has(each.file.path) === true && !isForWindows(each.file);
    const problems = await judgeUnsigned(
      all,
      (each) => (isOpen(each) ? undefined : willSign(each)),
      expectations,
    );
    // With `already-signed: skip`, a selected file is sent only if its signature will not do.
    const toBeSigned = all.filter((each) => willSign(each) && !(skipsSigned && each.file.selected));
    const signers = signature
      ? [signature.signer]
      : expectations.expectedSigners.filter(isSignerName);
    for (const each of signers.length > 0 ? toBeSigned : []) {
      if (!effects?.appended.has(each.file.path))
        problems.push(...replacedIn(each, signers, each.file));
    }
    if (!signature) return problems;

    const mayBeSigned = all.filter((each) => willSign(each) ?? lacksSignature(each.file));
    const governed: (Located | string)[] = mayBeSigned.filter(
      ({ file }) => formatNamed(file.format)?.hasPublicRoots,
    );
    if (all.length === 0 && effects?.signsForWindows) governed.push('the artifact');
    for (const each of governed) {
      const verdict: Verdict = { format: 'pe', state: 'intact', signatures: [] };
      // The service adds the timestamp and the rest of the chain only when it signs.
      const faults = trustProblems(each, verdict, [signature], expectations);
      problems.push(
        ...faults.filter(({ kind, cause }) => kind !== 'no-timestamp' && cause !== 'unknown-root'),
      );
      problems.push(...otherSignerIn(each, [signature], expectations.expectedSigners));
    }
    const signatureOf = (each: Located): Signature | undefined =>
      willSign(each) ? signature : undefined;
    return [...problems, ...(await publisherProblems(all, signatureOf, expectations))];
  }

  /** Signing tools refuse many such files. What the service does with them is not documented. */
  leftovers(): Problem[] {
    const damaged = this.all.filter(
      (each) => each.file.verdict?.state === 'broken' && this.willSign(each),
    );
    return damaged.map((each) => problem('damaged-leftover', each, each.file.verdict?.reason));
  }

  /** The files that signing will change, and those that the service will write, by their paths. */
  changes(): { changing: Set<string>; replaced: string[] } {
    const { all, effects } = this;
    const selected = all
      .filter(({ containers }) => containers.length === 0)
      .map(({ file }) => file);
    const changing = new Set(all.filter(this.willSign).map(({ file }) => file.path));
    if (effects) {
      const replaced = selected.flatMap((file) =>
        (effects.described.get(file.path) ?? []).map((name) =>
          path.join(path.dirname(pathOnDisk(file)), name),
        ),
      );
      return { changing, replaced };
    }
    const holdsUnsigned = (file: FileNode): boolean =>
      lacksSignature(file) || (isRepacked(file) && (file.entries ?? []).some(holdsUnsigned));
    for (const file of selected) {
      if (file.selected?.isAskedFor && file.change !== 'unchanged' && holdsUnsigned(file))
        changing.add(file.path);
    }
    // Without the configuration, any of these that is sent along may come back new.
    const mayBeRenewed = ({ name }: FileNode): boolean =>
      SIGNATURE_NAME.test(name) || /\.idsig$/.test(name) || CLICKONCE_MANIFEST.test(name);
    return { changing, replaced: selected.filter(mayBeRenewed).map(pathOnDisk) };
  }
}

const CLICKONCE_MANIFEST = /\.(manifest|application|vsto)$/i;
