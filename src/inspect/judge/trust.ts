// Whether users' systems will trust a file's signatures.
import { findFormat } from '../formats/all.js';
import { AUTHENTICODE } from '../formats/format.js';
import { createProblem, failsAtGate, type Problem } from '../problems.js';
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

type TrustPolicy = Pick<VerificationPolicy, 'expectedSigners' | 'isRelease' | 'isRehearsal'>;

/**
 * One of `fresh` must pass every check. So must the first signature, which Windows reads, except
 * that it may be weak: publishers put one with SHA-1 first, for old systems.
 */
export function checkTrust(
  where: LocatedFile | string,
  verdict: Verdict | undefined,
  fresh: readonly Signature[],
  policy: TrustPolicy,
): Problem[] {
  if (typeof where !== 'string' && where.file.pairing?.role === 'attestation') return [];

  function checkSignature(signature: Signature, mayBeWeak: boolean): Problem[] {
    if (!signature.trust) return verdict?.format === 'rpm' ? checkRpm(where, signature) : [];
    const subject = { where, format: verdict?.format, signature, trust: signature.trust };
    return [
      ...checkSelfSigned(subject, policy),
      ...checkTimestamp(subject),
      ...checkTimestampAuthority(subject),
      ...checkCertificate(subject),
      ...(mayBeWeak ? [] : [...checkStrength(subject), ...checkKeyType(subject)]),
      ...checkRoot(subject),
    ];
  }

  const expected = fresh.filter((signature) => matchesSigner(signature, policy.expectedSigners));
  const candidates = expected.length > 0 ? expected : fresh;
  const countFailures = (problems: Problem[]): number => problems.filter(failsAtGate).length;
  const [best = []] = candidates
    .map((signature) => checkSignature(signature, false))
    .sort((a, b) => countFailures(a) - countFailures(b) || a.length - b.length);
  const first = findFormat(verdict?.format)?.hasPublicRoots ? verdict?.signatures[0] : undefined;
  return first ? [...best, ...checkSignature(first, true)] : best;
}

/** Whether rpm refuses these depends on the system's policy. */
function checkRpm(where: LocatedFile | string, signature: Signature): Problem[] {
  const { digest, expired, validUntil } = signature;
  const reasons: string[] = [];
  if (digest === 'sha1') reasons.push('its digest is SHA-1');
  if (expired) reasons.push(`its key expired on ${validUntil.slice(0, 10)}`);
  return reasons.map((reason) => createProblem('weak-rpm', where, { reason }));
}

function checkSelfSigned(
  { where, signature, trust }: SignatureInFile,
  { isRelease, isRehearsal }: TrustPolicy,
): Problem[] {
  if (!signature.selfSigned || trust.isAnchored) return [];
  const facts = { signer: signature.signer };
  if (trust.applies && isRelease) return [createProblem('self-signed-release', where, facts)];
  const isExpected = !trust.applies || isRehearsal;
  return [createProblem(isExpected ? 'self-signed-expected' : 'self-signed-test', where, facts)];
}

function checkTimestamp({ where, format, signature }: SignatureInFile): Problem[] {
  const embedding = findFormat(format);
  const takesTimestamp = embedding?.needsTimestamp ?? (format === 'cms' || format === 'smime');
  if (!takesTimestamp || typeof signature.stamp === 'object') return [];
  if (signature.stamp === 'unchecked') {
    const reason = 'its timestamp uses MD5, which signstep does not verify';
    return [createProblem('unchecked', where, { reason })];
  }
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

function checkStrength({ where, trust }: SignatureInFile): Problem[] {
  if (!trust.applies || trust.flaw) return [];
  if (!trust.weakness) return trust.hasWeakDigest ? [createProblem('sha1-digest', where, {})] : [];
  const reason = `${trust.weakness}, and no trusted timestamp dates the signature before 2016`;
  return [createProblem('flawed-certificate', where, { reason })];
}

function checkKeyType({ where, format, signature }: SignatureInFile): Problem[] {
  if (signature.credentials?.certificate.publicKey.asymmetricKeyType !== 'ec') return [];
  const { signer } = signature;
  if (format === 'nuget') {
    const reason = `NuGet takes only RSA, and the certificate ${signer} has an ECDSA key`;
    return [createProblem('flawed-certificate', where, { reason })];
  }
  const isForWindows = findFormat(format)?.directive === AUTHENTICODE.directive;
  return isForWindows ? [createProblem('ecdsa-for-windows', where, { signer })] : [];
}

function checkRoot({ where, signature, trust }: SignatureInFile): Problem[] {
  if (!trust.applies || trust.isAnchored || signature.selfSigned) return [];
  const { lastIssuer: issuer, reachedLimit } = trust;
  return [createProblem('unknown-root', where, { issuer, reachedLimit })];
}
