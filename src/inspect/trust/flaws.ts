// What is wrong with a chain of certificates, wherever it ends. Each answer is a clause.
import type { X509Certificate } from 'node:crypto';
import { describeCertificate } from '../crypto/certificate.js';
import { getConstraints, type Constraints } from '../crypto/constraints.js';
import { isPermitted } from '../crypto/names.js';

const ANY_USAGE = '2.5.29.37.0';
const LEAST_RSA_BITS = 1024;
const LEAST_RSA_BITS_TODAY = 2048;

/** An entry of roots.json. Its key is in DER and Base64. */
export interface TrustedRoot {
  name: string;
  subject: string;
  key: string;
  /** It is given only for a key that is too short today. */
  rsaBits?: number | undefined;
  from: string;
  to: string;
  usages: string[];
}

/** A certificate, and those above it as far as they were found. */
export interface Chain {
  certificates: X509Certificate[];
  /** The public root above the last of them. */
  root?: TrustedRoot;
  isComplete: boolean;
}

export interface ChainPolicy {
  /** The list of public roots. */
  list: 'code' | 'timestamp';
  /** The extended key usage that is needed, if one is. */
  usage: string | undefined;
  time: number;
  /** Whether the signer's certificate may still be signed with SHA-1. */
  acceptsSha1?: boolean;
}

interface Link extends Constraints {
  certificate: X509Certificate;
  name: string;
  selfSigned: boolean;
}

export function findFlaw({ certificates, root }: Chain, policy: ChainPolicy): string | undefined {
  const below: Link[] = [];
  for (const certificate of certificates) {
    const { signer: name, selfSigned } = describeCertificate(certificate);
    const constraints = getConstraints(certificate);
    if (!constraints) return `the certificate ${name} is damaged`;
    const link = { ...constraints, certificate, name, selfSigned };
    const flaw =
      (below.length > 0 ? checkIssuer(link, below) : undefined) ??
      checkUsage(link, below.length === 0, policy.usage) ??
      checkStrength(link) ??
      checkValidityPeriod(name, certificate.validFrom, certificate.validTo, policy.time);
    if (flaw) return flaw;
    below.push(link);
  }
  // Some old roots have no flag that says that they are authorities, so the list says it for them.
  return root && checkValidityPeriod(root.name, root.from, root.to, policy.time);
}

function checkIssuer(issuer: Link, below: readonly Link[]): string | undefined {
  const { name, nameConstraints } = issuer;
  const isOldRoot = issuer.selfSigned && !issuer.hasBasicConstraints;
  if (!issuer.certificate.ca && !isOldRoot) return `its issuer ${name} is no certificate authority`;
  // An authority's change of keys adds nothing to a chain's length, and names nobody new.
  const counted = below.filter(({ isSelfIssued }, depth) => depth === 0 || !isSelfIssued);
  if (counted.length - 1 > issuer.pathLength)
    return `its issuer ${name} allows no chain of this length`;
  const outside = counted.find(({ names }) =>
    names.some((each) => !isPermitted(each, nameConstraints)),
  );
  return outside && `the name constraints of its issuer ${name} do not allow ${outside.name}`;
}

function checkUsage(link: Link, isSigner: boolean, usage: string | undefined): string | undefined {
  const { name, unknownExtension } = link;
  // Node's types omit that a certificate may list none.
  const usages = link.certificate.keyUsage as string[] | undefined;
  const hasUsage = !usage || !usages || usages.includes(usage) || usages.includes(ANY_USAGE);
  if (!hasUsage || (isSigner && !link.maySign))
    return `the key usage of the certificate ${name} does not allow code signing`;
  return (
    unknownExtension &&
    `the certificate ${name} has the unknown critical extension ${unknownExtension}`
  );
}

/** Nothing rests on the signature of a certificate that has signed itself. */
function checkStrength({ name, selfSigned, weakDigest, rsaBits }: Link): string | undefined {
  if (weakDigest && weakDigest !== 'SHA-1' && !selfSigned)
    return `the certificate ${name} is signed with ${weakDigest}`;
  return checkKeySize(name, rsaBits, LEAST_RSA_BITS);
}

function checkKeySize(name: string, bits: number | undefined, least: number): string | undefined {
  if (bits === undefined || bits >= least) return undefined;
  return `the certificate ${name} has an RSA key of only ${bits} bits`;
}

/** Returns what was good enough for a signer's chain until the end of 2015, and is no longer. */
export function findWeakness(
  { certificates, root }: Chain,
  policy: ChainPolicy,
): string | undefined {
  for (const [depth, certificate] of certificates.entries()) {
    const { signer: name, selfSigned } = describeCertificate(certificate);
    const { weakDigest, rsaBits } = getConstraints(certificate) ?? {};
    if (depth === 0 && weakDigest && !selfSigned && !policy.acceptsSha1)
      return `the certificate ${name} is signed with ${weakDigest}`;
    const shortKey = checkKeySize(name, rsaBits, LEAST_RSA_BITS_TODAY);
    if (shortKey) return shortKey;
  }
  return root && checkKeySize(root.name, root.rsaBits, LEAST_RSA_BITS_TODAY);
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
