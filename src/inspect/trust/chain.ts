// Whether users' systems will trust a signer: the chain from its certificate to a known root.
import { createPublicKey, KeyObject, X509Certificate } from 'node:crypto';
import { groupBy, once, getOrInsert } from '../../base/collections.js';
import { tryOrUndefined } from '../../base/errors.js';
import { LIMITS } from '../../base/limits.js';
import { constraintsOf, describeCertificate } from '../crypto/certificate.js';
import { findFormat } from '../formats/all.js';
import type { FileFormat } from '../formats/format.js';
import type { SignerCertificates, Signature, Trust, Verdict } from '../verdict.js';

const CODE_SIGNING = '1.3.6.1.5.5.7.3.3';
const TIME_STAMPING = '1.3.6.1.5.5.7.3.8';
const ANY_USAGE = '2.5.29.37.0';
/** Microsoft's mark for a certificate whose signatures end with it, whatever their timestamp. */
const LIFETIME_SIGNING = '1.3.6.1.4.1.311.10.3.13';
const SHA1_ACCEPTED_UNTIL = Date.UTC(2016, 0, 1);

/** What the user trusts besides the public roots, and for which formats trust is asked. */
export interface TrustAnchors {
  /** The certificates of `trusted-roots`. */
  certificates: readonly X509Certificate[];
  /** Whether a thumbprint or a key of the user's names this very certificate. */
  isPinned(certificate: X509Certificate): boolean;
  /** A gate judges every certificate, and a signing only those that public roots govern. */
  isGate: boolean;
}

/** An entry of roots.json. Its key is in DER and Base64. */
interface TrustedRoot {
  name: string;
  subject: string;
  key: string;
  from: string;
  to: string;
  usages: string[];
}

/** A certificate, and those above it as far as they were found. */
interface Chain {
  certificates: X509Certificate[];
  /** The public root above the last of them. */
  root?: TrustedRoot;
  isComplete: boolean;
}

interface ChainPolicy {
  /** The list of public roots. */
  list: 'code' | 'timestamp';
  /** The extended key usage that is needed, if one is. */
  usage: string | undefined;
  time: number;
}

const loadRoots = once(async () => {
  const { default: roots } = await import('./roots.json', { with: { type: 'json' } });
  return groupBy<TrustedRoot>(roots, ({ subject }) => subject);
});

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
  return trust !== undefined && trust.isAnchored && trust.flaw === undefined && !trust.isWeak;
}

async function evaluateTrust(
  { digest, stamp }: Signature,
  credentials: SignerCertificates,
  format: FileFormat | undefined,
  anchors: TrustAnchors,
): Promise<Trust> {
  let time = Date.now();
  let unknownAuthority: string | undefined;
  if (typeof stamp === 'object') {
    const purpose = { list: 'timestamp', usage: TIME_STAMPING, time: stamp.time } as const;
    const authority = await buildBestChain(stamp, purpose, anchors);
    if (!authority.isAnchored || authority.flaw) unknownAuthority = authority.chain[0];
    const isLasting = !constraintsOf(credentials.certificate).usages?.includes(LIFETIME_SIGNING);
    // A timestamp that is not trusted excuses nothing, but can still be too late.
    const isLate = stamp.time > Date.parse(credentials.certificate.validTo);
    if (isLate || (unknownAuthority === undefined && isLasting)) time = stamp.time;
  }
  const note = unknownAuthority === undefined ? '' : ', and its timestamp is not trusted';
  const usage = format?.needsTimestamp ? CODE_SIGNING : undefined;
  const { flaw, ...chain } = await buildBestChain(
    credentials,
    { list: 'code', usage, time },
    anchors,
  );
  return {
    ...chain,
    flaw: flaw && flaw + note,
    unknownAuthority,
    isWeak: digest === 'sha1' && time >= SHA1_ACCEPTED_UNTIL,
    applies: anchors.isGate || format?.hasPublicRoots === true,
  };
}

/** A whole chain without a flaw, or else the one that comes nearest to it. */
async function buildBestChain(
  { certificate, others }: SignerCertificates,
  purpose: ChainPolicy,
  anchors: TrustAnchors,
): Promise<Pick<Trust, 'chain' | 'isAnchored' | 'lastIssuer' | 'flaw' | 'reachedLimit'>> {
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
  const chain = candidates.find((each) => findChainFlaw(each, purpose) === undefined) ??
    candidates[0] ?? { certificates: [certificate], isComplete: false };
  const names = chain.certificates.map((each) => describeCertificate(each).signer);
  return {
    chain: chain.root ? [...names, chain.root.name] : names,
    isAnchored: chain.isComplete,
    lastIssuer: describeCertificate(chain.certificates.at(-1) ?? certificate).issuer,
    flaw: findChainFlaw(chain, purpose),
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
  const sameNamed = (await loadRoots()).get(certificate.issuer) ?? [];
  return sameNamed.filter(({ usages, key }) => {
    const getPublicKey = (): KeyObject =>
      createPublicKey({ key: Buffer.from(key, 'base64'), format: 'der', type: 'spki' });
    return usages.includes(list) && isSignedBy(certificate, key, getPublicKey);
  });
}

function isIssuer(issuer: X509Certificate, certificate: X509Certificate): boolean {
  if (issuer.subject !== certificate.issuer) return false;
  return isSignedBy(certificate, issuer.fingerprint256, () => issuer.publicKey);
}

function isSignedBy(certificate: X509Certificate, keyId: string, key: () => KeyObject): boolean {
  const known = getOrInsert(checkedLinks, certificate, () => new Map());
  // OpenSSL refuses a damaged key only when it is used.
  return getOrInsert(known, keyId, () => tryOrUndefined(() => certificate.verify(key())) === true);
}

/** What is wrong with a chain wherever it ends, as a clause. */
function findChainFlaw(
  { certificates, root }: Chain,
  { usage, time }: ChainPolicy,
): string | undefined {
  for (const [depth, certificate] of certificates.entries()) {
    const { signer: name } = describeCertificate(certificate);
    const { maySign, pathLength, usages } = constraintsOf(certificate);
    if (depth > 0 && !certificate.ca) return `its issuer ${name} is no certificate authority`;
    if (depth - 1 > pathLength) return `its issuer ${name} allows no chain of this length`;
    const hasUsage = !usage || !usages || usages.includes(usage) || usages.includes(ANY_USAGE);
    if (!hasUsage || (depth === 0 && !maySign)) {
      return `the key usage of the certificate ${name} does not allow code signing`;
    }
    const lapse = checkValidityPeriod(name, certificate.validFrom, certificate.validTo, time);
    if (lapse) return lapse;
  }
  // Some old roots have no flag that says that they are authorities, so the list says it for them.
  return root && checkValidityPeriod(root.name, root.from, root.to, time);
}

function checkValidityPeriod(
  name: string,
  from: string,
  to: string,
  time: number,
): string | undefined {
  const formatDay = (date: string): string => new Date(date).toISOString().slice(0, 10);
  if (time > Date.parse(to)) return `the certificate ${name} expired on ${formatDay(to)}`;
  if (time < Date.parse(from))
    return `the certificate ${name} is not valid before ${formatDay(from)}`;
  return undefined;
}
