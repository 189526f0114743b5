// Judges, before the request, what a signing will make of the files.
import type { X509Certificate } from 'node:crypto';
import { describeSignature } from '../crypto/certificate.js';
import { FORMATS, isForWindows, isUsuallySigned } from '../formats/all.js';
import { createProblem, type Problem } from '../problems.js';
import { isRepacked, type FileNode, type LocatedFile } from '../tree.js';
import { addTrust, type TrustAnchors } from '../trust/chain.js';
import { isSignerName } from '../trust/signer.js';
import type { FormatName, Signature, Verdict } from '../verdict.js';
import { createOwnFileTest, omitCarried } from './carried.js';
import {
  checkBrokenEarlier,
  checkDefects,
  checkExpectedSigner,
  checkOpened,
  checkReplacedSignature,
  hasOwnSignature,
  isAskedFor,
  reportBroken,
  type VerificationPolicy,
} from './file.js';
import { checkTrust } from './trust.js';
import { findUnsigned, lacksSignature } from './unsigned.js';

/** What a configuration does to files, which are known by their `path`. */
export interface SigningEffects {
  /** Those that get a signature put into them. */
  signed: ReadonlySet<string>;
  /** Those among them that keep the signature which they have. */
  appended: ReadonlySet<string>;
  /** Those that get detached signatures, with the names of these. */
  described: ReadonlyMap<string, string[]>;
  /** The formats that it signs, whatever the files are. */
  formats: readonly FormatName[];
}

export interface ForecastInput {
  /** It is undefined where the artifact configuration could not be read, or followed. */
  effects?: SigningEffects | undefined;
  /** What the policy's certificate would make, where that could be read. */
  signature?: Signature | undefined;
  /** Whether `already-signed` is `skip`. */
  skipsSigned?: boolean;
}

/** Returns the signature that a certificate would make now. */
export async function predictSignature(
  certificate: X509Certificate,
  anchors: TrustAnchors,
): Promise<Signature | undefined> {
  const signatures = [describeSignature({ certificate, others: [] }, 'sha256')];
  return (await addTrust({ format: 'pe', state: 'intact', signatures }, anchors)).signatures[0];
}

export class ResultForecast {
  constructor(
    private readonly all: readonly LocatedFile[],
    private readonly policy: VerificationPolicy,
    private readonly input: ForecastInput,
  ) {}

  /** Returns undefined where it is not known. */
  readonly willSign = ({ file, containers }: LocatedFile): boolean | undefined => {
    if (!containers.every(isRepacked) || file.change === 'unchanged') return false;
    if (this.input.effects) return this.input.effects.signed.has(file.path);
    return isAskedFor(file) && isUsuallySigned(file) ? true : undefined;
  };

  /** Returns what is certain to be wrong with the result. */
  async findProblems(): Promise<Problem[]> {
    const { all, policy, willSign } = this;
    const problems = [
      ...all.flatMap((each) =>
        checkDefects(each, willSign(each) === true || hasOwnSignature(each.file, policy)),
      ),
      ...(await this.checkUnsigned()),
      ...all.flatMap((each) => this.checkBroken(each)),
      ...all.flatMap(checkOpened),
      ...this.checkReplacedSignatures(),
      ...this.checkCertificate(),
    ];
    const { signature } = this.input;
    const isOwn = createOwnFileTest(policy, signature ? [signature] : []);
    return omitCarried(problems, all, (each) => willSign(each) === true || isOwn(each));
  }

  /** Signing tools refuse many such files. What the service does with them is not documented. */
  findDamagedSignatures(): Problem[] {
    return this.all.filter(this.willSign).flatMap((each) => {
      const { state, reason = '' } = each.file.verdict ?? {};
      if (state !== 'broken' || each.file.format === 'jar') return [];
      return [createProblem('damaged-leftover', each, { reason })];
    });
  }

  /** Returns the `path` of each file that signing will change. */
  listChanging(): Set<string> {
    const holdsUnsigned = (file: FileNode): boolean =>
      lacksSignature(file) || (isRepacked(file) && (file.entries ?? []).some(holdsUnsigned));
    const isLikely = ({ file }: LocatedFile): boolean =>
      !this.input.effects && isAskedFor(file) && file.change !== 'unchanged' && holdsUnsigned(file);
    const changing = this.all.filter((each) => this.willSign(each) === true || isLikely(each));
    return new Set(changing.map(({ file }) => file.path));
  }

  /** A new signature replaces a broken one, except in a JAR: jarsigner keeps those of others. */
  private checkBroken(located: LocatedFile): Problem[] {
    const { format, verdict } = located.file;
    const willSign = this.willSign(located);
    const isBrokenJar = format === 'jar' && verdict?.state === 'broken';
    if (isBrokenJar && willSign) return [reportBroken(located)];
    return isBrokenJar || willSign === false ? checkBrokenEarlier(located) : [];
  }

  private checkUnsigned(): Promise<Problem[]> {
    const { all, policy, input, willSign } = this;
    // What a detached signature will be worth is for verification to say.
    const known = all.filter(
      ({ file }) => !input.effects?.described.has(file.path) || isForWindows(file),
    );
    const toBeSigned = known.filter(willSign).map(({ file }) => file);
    const leftAlone = known.filter((each) => willSign(each) === false);
    return findUnsigned(all, leftAlone, toBeSigned, policy);
  }

  private checkReplacedSignatures(): Problem[] {
    const { effects, signature, skipsSigned } = this.input;
    const signers = signature
      ? [signature.signer]
      : this.policy.expectedSigners.filter(isSignerName);
    if (signers.length === 0) return [];
    return (
      this.all
        .filter((each) => this.willSign(each) && !effects?.appended.has(each.file.path))
        // With `already-signed: skip`, a selected file is sent only if its signature will not do.
        .filter(({ file }) => !skipsSigned || !file.selected)
        .flatMap((each) => checkReplacedSignature(each, signers, each.file))
    );
  }

  private checkCertificate(): Problem[] {
    const { all, policy, willSign } = this;
    const { effects, signature } = this.input;
    if (!signature) return [];
    const files = all
      .filter((each) => willSign(each) ?? lacksSignature(each.file))
      .map((where) => ({ where, format: where.file.format }));
    // Where no file is available, the problem is one of the step.
    const ofStep = (effects?.formats ?? []).map((format) => ({ where: '', format }));
    // The service adds the timestamp and the rest of the chain only when it signs.
    const isCertain = ({ kind, cause }: Problem): boolean =>
      kind !== 'no-timestamp' && cause !== 'unknown-root';
    return (all.length > 0 ? files : ofStep).flatMap(({ where, format }) => {
      if (!format || !FORMATS[format].hasPublicRoots) return [];
      const verdict: Verdict = { format, state: 'intact', signatures: [] };
      return [
        ...checkTrust(where, verdict, [signature], policy).filter(isCertain),
        ...checkExpectedSigner(where, [signature], policy.expectedSigners),
      ];
    });
  }
}
