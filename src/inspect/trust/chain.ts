// Whether users' systems will trust a signer: the chain from its certificate to a known root.
import { createPublicKey, KeyObject, X509Certificate } from 'node:crypto';
import { groupBy, once, getOrInsert } from '../../base/collections.js';
import { tryOrUndefined } from '../../base/errors.js';
import { LIMITS } from '../../base/limits.js';
import { describeCertificate } from '../crypto/certificate.js';
import { getConstraints } from '../crypto/constraints.js';
import { isSameName } from '../crypto/names.js';
import { findFormat, FORMATS } from '../formats/all.js';
import type { FileFormat } from '../formats/format.js';
import type { SignerCertificates, Signature, Trust, Verdict } from '../verdict.js';
import { findFlaw, findWeakness, type Chain, type ChainPolicy, type TrustedRoot } from './flaws.js';

const CODE_SIGNING = '1.3.6.1.5.5.7.3.3';
const TIME_STAMPING = '1.3.6.1.5.5.7.3.8';
/** Microsoft's mark for a certificate whose signatures end with it, whatever their timestamp. */
const LIFETIME_SIGNING = '1.3.6.1.4.1.311.10.3.13';
/** Since this day Windows wants SHA-2 and longer keys, but still accepts what was signed before. */
const WEAK_ACCEPTED_UNTIL = Date.UTC(2016, 0, 1);

/** What the user trusts besides the public roots, and for which formats trust is asked. */
export interface TrustAnchors {
  /** The certificates of `trusted-roots`. */
  certificates: readonly X509Certificate[];
  /** Whether a thumbprint or a key of the user's names this very certificate. */
  isPinned(certificate: X509Certificate): boolean;
  /** A gate judges every certificate, and a signing only those that public roots govern. */
  isGate: boolean;
}

const loadRoots = once(async () => {
  const { default: roots } = await import('./roots.json', { with: { type: 'json' } });
  return groupBy<TrustedRoot>(roots, ({ subject }) => foldSubject(subject));
});

/** It only narrows the search: a root's key settles whether it is the issuer. */
function foldSubject(subject = ''): string {
  return subject.toLowerCase().replace(/[\s\\]/g, '');
}

/** An app's files share a few chains. */
const checkedLinks = new WeakMap<X509Certificate, Map<string, boolean>>();

/** Returns the verdict, with the trust of each signature that has a certificate. */
export async function addTrust(verdict: Verdict, anchors: TrustAnchors): Promise<Verdict> {
  const format = findFormat(verdict.format);
  // Android trusts whichever key signed the first version.
  if (verdict.signatures.length === 0 || verdict.format === 'apk') return verdict;
  const signatures: Signature[] = [];
  for (const signature of verdict.signatures) {
    const { credentials } = signature;
    const trust = credentials && (await evaluateTrust(signature, credentials, format, anchors));
    signatures.push({ ...signature, trust });
  }
  return { ...verdict, signatures };
}

/** Whether all is well with a signature, as far as its certificate is concerned. */
export function isTrusted({ trust }: Signature): boolean {
  return trust !== undefined && trust.isAnchored && !trust.flaw && !trust.weakness;
}

async function evaluateTrust(
  { digest, stamp }: Signature,
  credentials: SignerCertificates,
  format: FileFormat | undefined,
  anchors: TrustAnchors,
): Promise<Trust> {
  const { validFrom, validTo, keyUsage } = credentials.certificate;
  // Node's types omit that a certificate may list none.
  const usages = keyUsage as string[] | undefined;
  // A timestamp with MD5 is not checked, so a signer of that age gets the benefit of the doubt.
  const isOfThatAge = stamp === 'unchecked' && Date.parse(validFrom) < WEAK_ACCEPTED_UNTIL;
  let time = isOfThatAge ? Date.parse(validFrom) : Date.now();
  let unknownAuthority: string | undefined;
  if (typeof stamp === 'object') {
    const purpose = { list: 'timestamp', usage: TIME_STAMPING, time: stamp.time } as const;
    const authority = await buildBestChain(stamp, purpose, anchors);
    if (!authority.isAnchored || authority.flaw) unknownAuthority = authority.chain[0];
    const isLasting = !usages?.includes(LIFETIME_SIGNING);
    // A timestamp that is not trusted excuses nothing, but can still be too late.
    const isLate = stamp.time > Date.parse(validTo);
    if (isLate || (unknownAuthority === undefined && isLasting)) time = stamp.time;
  }
  const note = unknownAuthority === undefined ? '' : ', and its timestamp is not trusted';
  const usage = format?.needsTimestamp ? CODE_SIGNING : undefined;
  // The rule against SHA-1 leaves drivers out, and Microsoft went on signing their catalogs with it.
  const acceptsSha1 = format === FORMATS.catalog;
  const { flaw, weakness, ...chain } = await buildBestChain(
    credentials,
    { list: 'code', usage, time, acceptsSha1 },
    anchors,
  );
  const isOld = time < WEAK_ACCEPTED_UNTIL;
  return {
    ...chain,
    flaw: flaw && flaw + note,
    unknownAuthority,
    weakness: isOld ? undefined : weakness,
    hasWeakDigest: digest === 'sha1' && !isOld,
    applies: anchors.isGate || format?.hasPublicRoots === true,
  };
}

/** A whole chain without a flaw, or else the one that comes nearest to it. */
async function buildBestChain(
  { certificate, others }: SignerCertificates,
  purpose: ChainPolicy,
  anchors: TrustAnchors,
): Promise<Omit<Trust, 'unknownAuthority' | 'hasWeakDigest' | 'applies'>> {
  const pool = [...anchors.certificates, ...others];
  const found: Chain[] = [];
  const pending = [[certificate]];
  for (let steps = 0; steps < LIMITS.chainSteps; steps++) {
    const certificates = pending.shift();
    const last = certificates?.at(-1);
    if (!certificates || !last) break;
    const isOwn = anchors.certificates.some((each) => each.raw.equals(last.raw));
    if (isOwn || (last === certificate && anchors.isPinned(last))) {
      found.push({ certificates, isComplete: true });
      continue;
    }
    // Signatures embed cross-certificates, which lead on beyond a root that is trusted already.
    const roots = describeCertificate(certificate).selfSigned
      ? []
      : await findIssuingRoots(last, purpose);
    const issuers = pool.filter((each) => !certificates.includes(each) && isIssuer(each, last));
    found.push(...roots.map((root) => ({ certificates, root, isComplete: true })));
    pending.push(...issuers.map((issuer) => [...certificates, issuer]));
    if (issuers.length === 0) found.push({ certificates, isComplete: false });
  }
  const complete = found.filter(({ isComplete }) => isComplete);
  const candidates = complete.length > 0 ? complete : found;
  const sound = candidates.filter((each) => findFlaw(each, purpose) === undefined);
  const strong = sound.filter((each) => findWeakness(each, purpose) === undefined);
  const alone: Chain = { certificates: [certificate], isComplete: false };
  const chain = strong[0] ?? sound[0] ?? candidates[0] ?? alone;
  const names = chain.certificates.map((each) => describeCertificate(each).signer);
  return {
    chain: chain.root ? [...names, chain.root.name] : names,
    isAnchored: chain.isComplete,
    lastIssuer: describeCertificate(chain.certificates.at(-1) ?? certificate).issuer,
    flaw: findFlaw(chain, purpose),
    weakness: findWeakness(chain, purpose),
    reachedLimit: describeReachedLimit(others.length, pending.length),
  };
}

function describeReachedLimit(certificates: number, untriedChains: number): string | undefined {
  if (untriedChains > 0) return `the limit of ${LIMITS.chainSteps} chains`;
  if (certificates >= LIMITS.certificates)
    return `the limit of ${LIMITS.certificates} certificates`;
  return undefined;
}

async function findIssuingRoots(
  certificate: X509Certificate,
  { list }: ChainPolicy,
): Promise<TrustedRoot[]> {
  const sameNamed = (await loadRoots()).get(foldSubject(certificate.issuer)) ?? [];
  return sameNamed.filter(({ usages, key }) => {
    const getPublicKey = (): KeyObject =>
      createPublicKey({ key: Buffer.from(key, 'base64'), format: 'der', type: 'spki' });
    return usages.includes(list) && isSignedBy(certificate, key, getPublicKey);
  });
}

function isIssuer(issuer: X509Certificate, certificate: X509Certificate): boolean {
  const subject = getConstraints(issuer)?.subject;
  const wanted = getConstraints(certificate)?.issuer;
  if (!subject || !wanted || !isSameName(subject, wanted)) return false;
  return isSignedBy(certificate, issuer.fingerprint256, () => issuer.publicKey);
}

function isSignedBy(certificate: X509Certificate, keyId: string, key: () => KeyObject): boolean {
  const known = getOrInsert(checkedLinks, certificate, () => new Map());
  // OpenSSL refuses a damaged key only when it is used.
  return getOrInsert(known, keyId, () => tryOrUndefined(() => certificate.verify(key())) === true);
}
