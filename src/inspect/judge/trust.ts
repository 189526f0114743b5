// Whether users' systems will trust a file's signatures.
import { findFormat } from '../formats/all.js';
import { createProblem, type Problem } from '../problems.js';
import type { LocatedFile } from '../tree.js';
import { matchesSigner } from '../trust/signer.js';
import type { Signature, SignatureFormat, Trust, Verdict } from '../verdict.js';
import type { VerificationPolicy } from './file.js';

interface SignatureInFile {
  where: LocatedFile | string;
  format: SignatureFormat | undefined;
  signature: Signature;
  trust: Trust;
}

/** One of `fresh` must pass every check, and so must the first signature, which Windows reads. */
export function checkTrust(
  where: LocatedFile | string,
  verdict: Verdict | undefined,
  fresh: readonly Signature[],
  { expectedSigners, isRelease }: Pick<VerificationPolicy, 'expectedSigners' | 'isRelease'>,
): Problem[] {
  if (typeof where !== 'string' && where.file.pairing?.role === 'attestation') return [];

  function checkSignature(signature: Signature, mayBeWeak: boolean): Problem[] {
    if (!signature.trust) return [];
    const subject = { where, format: verdict?.format, signature, trust: signature.trust };
    return [
      ...checkSelfSigned(subject, isRelease),
      ...checkTimestamp(subject),
      ...checkTimestampAuthority(subject),
      ...checkCertificate(subject),
      ...(mayBeWeak ? [] : checkDigest(subject)),
      ...checkRoot(subject),
    ];
  }

  const expected = fresh.filter((signature) => matchesSigner(signature, expectedSigners));
  const candidates = expected.length > 0 ? expected : fresh;
  const [best = []] = candidates
    .map((signature) => checkSignature(signature, false))
    .sort((a, b) => a.length - b.length);
  const first = findFormat(verdict?.format)?.hasPublicRoots ? verdict?.signatures[0] : undefined;
  return first ? [...best, ...checkSignature(first, true)] : best;
}

function checkSelfSigned(
  { where, signature, trust }: SignatureInFile,
  isRelease: boolean,
): Problem[] {
  if (!signature.selfSigned || trust.isAnchored) return [];
  const cause = isRelease && trust.applies ? 'self-signed-release' : 'self-signed-test';
  return [createProblem(cause, where, { signer: signature.signer })];
}

function checkTimestamp({ where, format, signature }: SignatureInFile): Problem[] {
  const embedding = findFormat(format);
  const takesTimestamp = embedding?.needsTimestamp ?? (format === 'cms' || format === 'smime');
  if (!takesTimestamp || typeof signature.stamp === 'object') return [];
  const cause = embedding && !signature.selfSigned ? 'no-timestamp' : 'no-needless-timestamp';
  return [createProblem(cause, where, { isDamaged: signature.stamp === 'damaged' })];
}

function checkTimestampAuthority({ where, format, trust }: SignatureInFile): Problem[] {
  const { applies, isAnchored, chain, unknownAuthority: authority } = trust;
  // Whoever trusts the signer's own certificate has no need of an authority.
  const hasRoot = isAnchored && chain.length > 1;
  if (!applies || !authority || !hasRoot || !findFormat(format)?.needsTimestamp) return [];
  return [createProblem('untrusted-timestamp', where, { authority })];
}

function checkCertificate({ where, trust }: SignatureInFile): Problem[] {
  if (!trust.applies || !trust.flaw) return [];
  return [createProblem('flawed-certificate', where, { reason: trust.flaw })];
}

function checkDigest({ where, trust }: SignatureInFile): Problem[] {
  if (!trust.applies || !trust.isWeak) return [];
  const reason = 'its only digest is SHA-1, and no trusted timestamp dates it before 2016';
  return [createProblem('flawed-certificate', where, { reason })];
}

function checkRoot({ where, signature, trust }: SignatureInFile): Problem[] {
  if (!trust.applies || trust.isAnchored || signature.selfSigned) return [];
  const { lastIssuer: issuer, reachedLimit } = trust;
  return [createProblem('unknown-root', where, { issuer, reachedLimit })];
}
