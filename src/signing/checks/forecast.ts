// What a signing will make of the local files, as far as that is known before the request.
import path from 'node:path';
import { SIGNATURE_NAME } from '../../base/files/names.js';
import type { Effects } from '../../configuration/index.js';
import {
  formatNamed,
  isForWindows,
  isRepacked,
  isSignerName,
  isUsuallySigned,
  judgeUnsigned,
  lacksSignature,
  otherSignerIn,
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

export class Forecast {
  /** `effects` is undefined where the artifact configuration could not be read, or followed. */
  constructor(
    private readonly all: readonly Located[],
    private readonly effects: Effects | undefined,
    private readonly expectations: Expectations,
  ) {}

  /** Undefined where it is not known. */
  private readonly willSign = ({ file, containers }: Located): boolean | undefined => {
    if (!containers.every(isRepacked)) return false;
    if (this.effects) return this.effects.signed.has(file.path);
    const isAskedFor = containers.length === 0 && this.expectations.isAskedFor(file);
    return isAskedFor && isUsuallySigned(file) ? true : undefined;
  };

  /** `signature` is what the policy's certificate would make, where that could be read. */
  async problems(signature: Signature | undefined): Promise<Problem[]> {
    const { all, effects, expectations, willSign } = this;
    // What a detached signature will be worth is for verification to say.
    const isOpen = (each: Located): boolean =>
      effects?.described.has(each.file.path) === true && !isForWindows(each.file);
    const problems = await judgeUnsigned(
      all,
      (each) => (isOpen(each) ? undefined : willSign(each)),
      expectations,
    );
    const toBeSigned = all.filter(willSign);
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
    const { all, effects, expectations } = this;
    const selected = all
      .filter(({ containers }) => containers.length === 0)
      .map(({ file }) => file);
    const changing = new Set(all.filter(this.willSign).map(({ file }) => file.path));
    if (effects) {
      const replaced = selected.flatMap((file) =>
        (effects.described.get(file.path) ?? []).map((name) =>
          path.join(path.dirname(file.path), name),
        ),
      );
      return { changing, replaced };
    }
    const holdsUnsigned = (file: FileNode): boolean =>
      lacksSignature(file) || (isRepacked(file) && (file.entries ?? []).some(holdsUnsigned));
    for (const file of selected) {
      if (expectations.isAskedFor(file) && holdsUnsigned(file)) changing.add(file.path);
    }
    // Without the configuration, any of these that is sent along may come back new.
    const mayBeRenewed = ({ name }: FileNode): boolean =>
      SIGNATURE_NAME.test(name) || /\.idsig$/.test(name) || CLICKONCE_MANIFEST.test(name);
    return { changing, replaced: selected.filter(mayBeRenewed).map((file) => file.path) };
  }
}

const CLICKONCE_MANIFEST = /\.(manifest|application|vsto)$/i;
