// What a certificate says that bears on a chain, as far as Node does not tell it.
import type { X509Certificate } from 'node:crypto';
import { tryOrUndefined } from '../../base/errors.js';
import { cachePerCertificate, readExtensions, readFields } from './certificate.js';
import { parse, parseAlgorithmOid, parseChildren, TAG, type Element } from './der.js';
import {
  isSameName,
  listSubjectNames,
  readGeneralNames,
  readName,
  readNameConstraints,
  type GeneralName,
  type Name,
  type NameConstraints,
} from './names.js';

const KEY_USAGE = '2.5.29.15';
const SUBJECT_ALTERNATIVE_NAME = '2.5.29.17';
const BASIC_CONSTRAINTS = '2.5.29.19';
const NAME_CONSTRAINTS = '2.5.29.30';
const DIGITAL_SIGNATURE = 0x80;

/**
 * The extensions that may be critical: those of X.509 and of PKIX, Microsoft's own, and Netscape's
 * certificate type. Authenticode asks for no policy, so those about policies need no check.
 */
const KNOWN_EXTENSIONS = [
  /^2\.5\.29\.(1|4|9|10|1[4-9]|3[0-35-7]|46|54)$/,
  /^1\.3\.6\.1\.5\.5\.7\.1\.(1|3|11)$/,
  /^1\.3\.6\.1\.4\.1\.311\.(2\.1\.(10|27)|21\.(7|10))$/,
  /^2\.16\.840\.1\.113730\.1\.1$/,
];

const WEAK_DIGESTS = new Map<string, 'MD2' | 'MD4' | 'MD5' | 'SHA-1'>([
  ['1.2.840.113549.1.1.2', 'MD2'],
  ['1.2.840.113549.1.1.3', 'MD4'],
  ['1.2.840.113549.1.1.4', 'MD5'],
  ['1.3.14.3.2.3', 'MD5'],
  ['1.2.840.113549.1.1.5', 'SHA-1'],
  ['1.3.14.3.2.29', 'SHA-1'],
  ['1.2.840.10040.4.3', 'SHA-1'],
  ['1.2.840.10045.4.1', 'SHA-1'],
]);

export interface Constraints {
  subject: Name;
  issuer: Name;
  /** An authority certifies itself like this when it changes its key. */
  isSelfIssued: boolean;
  /** The subject, and its alternative names. */
  names: GeneralName[];
  nameConstraints: NameConstraints;
  maySign: boolean;
  /** Old roots have none, and so do not say whether they are authorities. */
  hasBasicConstraints: boolean;
  /** How many authorities may stand below it. */
  pathLength: number;
  /** The OID of a critical extension that no verifier of code knows. */
  unknownExtension: string | undefined;
  /** The digest of its issuer's signature, if that is a weak one. */
  weakDigest: string | undefined;
  rsaBits: number | undefined;
}

/** Returns undefined for a damaged certificate. */
export const getConstraints = cachePerCertificate((certificate) =>
  tryOrUndefined(() => readConstraints(certificate)),
);

function readConstraints(certificate: X509Certificate): Constraints {
  const fields = readFields(parse(certificate.raw));
  const [, algorithm, issuerField, , subjectField] = fields;
  const subject = readName(subjectField);
  const issuer = readName(issuerField);
  const extensions = readExtensions(fields);
  const find = (oid: string): Element | undefined => {
    const value = extensions.find((each) => each.oid === oid)?.value;
    return value && parse(value);
  };
  const basic = find(BASIC_CONSTRAINTS);
  const length = basic && parseChildren(basic).find(({ tag }) => tag === TAG.integer)?.content;
  const alternatives = find(SUBJECT_ALTERNATIVE_NAME);
  const usageBits = find(KEY_USAGE)?.content[1] ?? DIGITAL_SIGNATURE;
  const isKnown = (oid: string): boolean => KNOWN_EXTENSIONS.some((known) => known.test(oid));
  const { asymmetricKeyType, asymmetricKeyDetails } = certificate.publicKey;
  return {
    subject,
    issuer,
    isSelfIssued: isSameName(subject, issuer),
    names: [
      ...listSubjectNames(subject),
      ...readGeneralNames(alternatives ? parseChildren(alternatives) : []),
    ],
    nameConstraints: readNameConstraints(find(NAME_CONSTRAINTS)),
    maySign: (usageBits & DIGITAL_SIGNATURE) !== 0,
    hasBasicConstraints: basic !== undefined,
    pathLength: length?.length === 1 ? length.readUInt8() : Infinity,
    unknownExtension: extensions.find(({ oid, isCritical }) => isCritical && !isKnown(oid))?.oid,
    weakDigest: WEAK_DIGESTS.get(parseAlgorithmOid(algorithm)),
    rsaBits: asymmetricKeyType?.startsWith('rsa') ? asymmetricKeyDetails?.modulusLength : undefined,
  };
}
