// The APK Signing Block, which lies between a zip's entries and its directory.
import { createHash, X509Certificate } from 'node:crypto';
import { LIMITS } from '../../base/limits.js';
import {
  readCentralDirectory,
  refuseDuplicates,
  withZip,
  defineZipPackage,
  type Directory,
  type Zip,
} from '../containers/zip.js';
import { TOO_MANY_SIGNATURES } from '../crypto/authenticode.js';
import { describeSignature } from '../crypto/certificate.js';
import { WRONG_VALUE, type NamedDigest } from '../crypto/cms.js';
import { type DigestName } from '../../base/digests.js';
import { findMethod, type SignatureAlgorithm } from '../crypto/signature-value.js';
import { FieldReader, type Reader } from '../reader.js';
import {
  createBrokenError,
  BYTES_FOLLOW,
  CONTENT_CHANGED,
  createMalformedError,
  createUncheckedError,
  createOversizedError,
  type Signature,
} from '../verdict.js';
import { detectPackage, PACKAGE_EXTENSIONS, type FileFormat } from './format.js';
import { checkJar, isJarSignaturePart } from './jar.js';

const MAGIC = 'APK Sig Block 42';
const FOOTER_BYTES = 8 + MAGIC.length;
const MOST_ITEMS = 1000;

export interface SigningBlock {
  start: number;
  /** The block's values, keyed by their IDs. */
  values: Map<number, Buffer>;
}

const createFieldReader = (bytes: Buffer): FieldReader => new FieldReader(bytes, 'little-endian');
const readPrefixedValue = (fields: FieldReader): Buffer => fields.readBytes(fields.readNumber(4));

/** A value that is a sequence of values. */
function listIn(fields: FieldReader): FieldReader[] {
  const list = createFieldReader(readPrefixedValue(fields));
  const items: FieldReader[] = [];
  while (list.rest.length > 0) {
    if (items.length === MOST_ITEMS) throw createOversizedError();
    items.push(createFieldReader(readPrefixedValue(list)));
  }
  return items;
}

async function readSigningBlock(
  reader: Reader,
  directoryStart: number,
): Promise<SigningBlock | undefined> {
  if (directoryStart < FOOTER_BYTES) return undefined;
  const footer = await reader.read(directoryStart - FOOTER_BYTES, FOOTER_BYTES);
  if (footer.toString('latin1', 8) !== MAGIC) return undefined;
  const size = Number(footer.readBigUInt64LE());
  const start = directoryStart - size - 8;
  if (size < FOOTER_BYTES || start < 0) throw createMalformedError();
  if (size > LIMITS.signatureBytes) throw createOversizedError();

  const fields = createFieldReader(await reader.read(start, size + 8 - FOOTER_BYTES));
  if (!fields.readBytes(8).equals(footer.subarray(0, 8))) throw createMalformedError();
  const values = new Map<number, Buffer>();
  for (let count = 0; fields.rest.length > 0; count++) {
    if (count === MOST_ITEMS) throw createOversizedError();
    const pair = createFieldReader(fields.readBytes(Number(fields.readBytes(8).readBigUInt64LE())));
    const id = pair.readNumber(4);
    // Android takes the first of two.
    if (!values.has(id)) values.set(id, pair.rest);
  }
  return { start, values };
}

const METHODS = new Map<number, SignatureAlgorithm>([
  [0x101, { scheme: 'rsa-pss', digest: 'sha256' }],
  [0x102, { scheme: 'rsa-pss', digest: 'sha512' }],
  [0x103, { scheme: 'rsa-pkcs1', digest: 'sha256' }],
  [0x104, { scheme: 'rsa-pkcs1', digest: 'sha512' }],
  [0x201, { scheme: 'ecdsa-der', digest: 'sha256' }],
  [0x202, { scheme: 'ecdsa-der', digest: 'sha512' }],
]);
/** From version 3 on, a signer names the lowest and the highest Android version that it is for. */
const VERSION_RANGE_BYTES = 8;

export interface ApkSigner {
  signature: Signature;
  /** What it says the content's digests are. */
  digests: NamedDigest[];
  /** The IDs of its signed attributes. */
  attributes: number[];
}

/** Checks one signer of scheme 2 or 3 against its certificate's key. */
async function readApkSigner(fields: FieldReader, hasVersionRange: boolean): Promise<ApkSigner> {
  const rangeBytes = hasVersionRange ? VERSION_RANGE_BYTES : 0;
  const signedBytes = readPrefixedValue(fields);
  const range = fields.readBytes(rangeBytes);
  const values = indexByAlgorithm(listIn(fields));
  const publicKey = readPrefixedValue(fields);

  const signed = createFieldReader(signedBytes);
  const stated = indexByAlgorithm(listIn(signed));
  const [first] = listIn(signed);
  if (!first || !signed.readBytes(rangeBytes).equals(range)) throw createMalformedError();
  const attributes = listIn(signed).map((attribute) => attribute.readNumber(4));
  // The signed list keeps anyone from dropping the strongest signature.
  if ([...stated.keys()].join() !== [...values.keys()].join()) throw createMalformedError();

  const der = first.rest;
  const certificate = new X509Certificate(der);
  // Node looks for PEM first, and would find a certificate that is quoted inside this one.
  if (!certificate.raw.equals(der))
    throw createUncheckedError("the signer's certificate is not in DER");
  if (!certificate.publicKey.export({ type: 'spki', format: 'der' }).equals(publicKey)) {
    throw createBrokenError("the signer's key is not that of its certificate");
  }
  const digests: NamedDigest[] = [];
  for (const [algorithm, method] of METHODS) {
    const value = values.get(algorithm);
    const digest = stated.get(algorithm);
    if (!value || !digest) continue;
    if (!(await findMethod([method], certificate.publicKey, value, [signedBytes]))) {
      throw createBrokenError(WRONG_VALUE);
    }
    digests.push({ name: method.digest, value: digest });
  }
  const strongest = digests.at(-1);
  if (!strongest) throw createUncheckedError('its signature algorithm is not supported');
  return {
    signature: describeSignature({ certificate, others: [] }, strongest.name),
    digests,
    attributes,
  };
}

function indexByAlgorithm(items: FieldReader[]): Map<number, Buffer> {
  return new Map(items.map((item) => [item.readNumber(4), readPrefixedValue(item)]));
}

/** The newest first. An older signature has the attribute `announcedBy` if the scheme was used. */
const SCHEMES = [
  { version: '3.1', id: 0x1b93ad61, announcedBy: 0x559f8b02 },
  { version: '3', id: 0xf05368c0, announcedBy: 0xbeeff00d },
  { version: '2', id: 0x7109871a, announcedBy: undefined },
];
const CHUNK_BYTES = 1024 ** 2;

/** Checks every scheme that the package has, as each is the one that counts on some Android. */
async function checkApk(zip: Zip): Promise<Signature[]> {
  const directory = zip.entries.length > 0 ? await readCentralDirectory(zip) : undefined;
  const block = directory && (await readSigningBlock(zip.reader, directory.start));
  const signers = block ? await checkBlock(zip, directory, block) : [];
  const jarSigners = await checkJar(zip);

  const attributes = signers.flatMap((signer) => signer.attributes);
  const announced = jarSigners.flatMap(
    ({ signatureFile }) =>
      signatureFile.main.attributes.get('x-android-apk-signed')?.split(/, */) ?? [],
  );
  for (const { version, id, announcedBy } of SCHEMES.toReversed()) {
    const wasUsed = announced.includes(version) || attributes.some((each) => each === announcedBy);
    if (wasUsed && !block?.values.has(id))
      throw createBrokenError(`its v${version} signature was removed`);
  }

  const all = [
    ...signers.map(({ signature }) => signature),
    ...jarSigners.flatMap(({ signatures }) => signatures),
  ];
  if (block && all.length === 0)
    throw createUncheckedError('its signature scheme is not supported');
  // One certificate usually signs in all schemes.
  const thumbprints = all.map(({ thumbprintSha256 }) => thumbprintSha256);
  return all.filter(
    ({ thumbprintSha256 }, index) => thumbprints.indexOf(thumbprintSha256) === index,
  );
}

async function checkBlock(
  zip: Zip,
  directory: Directory,
  block: SigningBlock,
): Promise<ApkSigner[]> {
  refuseDuplicates(zip);
  if (directory.isPadded) throw createBrokenError(BYTES_FOLLOW);
  if (directory.zip64End.length > 0)
    throw createUncheckedError('APK signatures in zip64 are not supported');
  // The signatures do not cover the block, so no entry may lie in it.
  if (zip.entries.some(({ headerOffset }) => headerOffset >= block.start))
    throw createMalformedError();

  const signers: ApkSigner[] = [];
  for (const { version, id } of SCHEMES) {
    const value = block.values.get(id);
    if (!value) continue;
    const listed = listIn(createFieldReader(value));
    if (listed.length === 0) throw createMalformedError();
    if (listed.length > LIMITS.signatures) throw createBrokenError(TOO_MANY_SIGNATURES);
    for (const fields of listed) signers.push(await readApkSigner(fields, version !== '2'));
  }

  const stated = signers.flatMap(({ digests }) => digests);
  for (const name of new Set(stated.map((digest) => digest.name))) {
    const actual = await digestOfChunks(
      name,
      streamSignedChunks(zip.reader, directory, block.start),
    );
    if (stated.some((digest) => digest.name === name && !digest.value.equals(actual))) {
      throw createBrokenError(CONTENT_CHANGED);
    }
  }
  return signers;
}

/**
 * Returns the entries, the directory and the end record, as they were before the block was put in.
 */
async function* streamSignedChunks(
  reader: Reader,
  directory: Directory,
  blockStart: number,
): AsyncGenerator<Buffer> {
  const endRecord = Buffer.from(directory.endRecord);
  endRecord.writeUInt32LE(blockStart, 16);
  const sections = [
    { start: 0, end: blockStart },
    { start: directory.start, end: reader.size - endRecord.length },
  ];
  for (const { start, end } of sections) {
    for (let at = start; at < end; at += CHUNK_BYTES) {
      yield await reader.read(at, Math.min(CHUNK_BYTES, end - at));
    }
  }
  yield endRecord;
}

async function digestOfChunks(name: DigestName, chunks: AsyncIterable<Buffer>): Promise<Buffer> {
  const digests: Buffer[] = [];
  for await (const chunk of chunks) {
    digests.push(createHash(name).update(encodePrefix(0xa5, chunk.length)).update(chunk).digest());
  }
  return createHash(name)
    .update(encodePrefix(0x5a, digests.length))
    .update(Buffer.concat(digests))
    .digest();
}

function encodePrefix(mark: number, count: number): Buffer {
  const bytes = Buffer.alloc(5, mark);
  bytes.writeUInt32LE(count, 1);
  return bytes;
}

const SOURCE_STAMP = 'stamp-cert-sha256';

export const apk: FileFormat = {
  title: 'an Android package',
  extensions: PACKAGE_EXTENSIONS.apk,
  isZip: true,
  element: 'apk-file',
  directive: 'apk-sign',
  detect: detectPackage('apk'),
  verify: (file) => withZip(file, checkApk),
  // All that counts is in its files. Android takes nothing but digests from the JAR manifest.
  isSameContent: (_sent, signed) => withZip(signed, () => true),
  ...defineZipPackage((name) => isJarSignaturePart(name) || name === SOURCE_STAMP),
};
