// The syntax that a JAR's manifest and its signature files share.
import { isDeepStrictEqual } from 'node:util';
import { yieldPeriodically } from '../../base/context.js';
import { readAt } from '../../base/files/content.js';
import { LIMITS } from '../../base/limits.js';
import { formatCount } from '../../base/text.js';
import type { ZipEntry } from '../../base/zip/reader.js';
import {
  digestOfPart,
  hashParts,
  readCentralDirectory,
  readPart,
  refuseDuplicates,
  withZip,
  defineZipPackage,
  type DirectoryRecord,
  type Zip,
} from '../containers/zip.js';
import { TOO_MANY_SIGNATURES } from '../crypto/authenticode.js';
import { readSignedData, verifySigner, type NamedDigest } from '../crypto/cms.js';
import { parse } from '../crypto/der.js';
import { DIGEST_NAMES, computeDigest } from '../../base/digests.js';
import type { Reader } from '../reader.js';
import {
  createBrokenError,
  CONTENT_CHANGED,
  createMalformedError,
  createUncheckedError,
  type Signature,
} from '../verdict.js';
import {
  detectPackage,
  JAR_SIGNATURE_FILE,
  PACKAGE_EXTENSIONS,
  type FileFormat,
} from './format.js';

export const MANIFEST = /^META-INF\/MANIFEST\.MF$/i;

export interface JarSection {
  /** The attributes, keyed by their names in lower case. */
  attributes: Map<string, string>;
  /** The bytes as stored, with the blank line that ends them. Sections of one name count as one. */
  pieces: Buffer[];
}

export interface JarManifest {
  main: JarSection;
  /** By the entry that they are about. */
  sections: Map<string, JarSection>;
}

function parseJarManifest(bytes: Buffer): JarManifest {
  const [main = { attributes: new Map(), pieces: [] }, ...others] = splitSections(bytes);
  const sections = new Map<string, JarSection>();
  for (const section of others) {
    const name = section.attributes.get('name');
    if (name === undefined) throw createBrokenError('a section of its manifest has no name');
    const earlier = sections.get(name);
    if (!earlier) {
      sections.set(name, section);
      continue;
    }
    earlier.pieces.push(...section.pieces);
    for (const [key, value] of section.attributes) earlier.attributes.set(key, value);
  }
  return { main, sections };
}

function splitSections(bytes: Buffer): JarSection[] {
  const sections: JarSection[] = [];
  let lines: string[] = [];
  let start = 0;
  let count = 0;
  // Latin-1 keeps the offsets, and the characters that a line break cuts in two.
  for (const match of bytes.toString('latin1').matchAll(/([^\r\n]*)(?:\r\n|\n|\r|$)/g)) {
    count += 1;
    if (count > LIMITS.jarManifestLines)
      throw createUncheckedError(
        `its manifest is over the limit of ${formatCount(LIMITS.jarManifestLines)} lines`,
      );
    const [whole, line = ''] = match;
    if (line !== '') {
      lines.push(line);
      continue;
    }
    const end = match.index + whole.length;
    if (lines.length > 0 || sections.length === 0) {
      sections.push({ attributes: readAttributes(lines), pieces: [bytes.subarray(start, end)] });
    }
    lines = [];
    start = end;
  }
  return sections;
}

function readAttributes(lines: string[]): Map<string, string> {
  const attributes = new Map<string, string>();
  if (lines.length === 0) return attributes;
  // A line that starts with a space continues the one before it.
  const joined = Buffer.from(lines.join('\n').replaceAll('\n ', ''), 'latin1').toString();
  for (const line of joined.split('\n')) {
    const colon = line.indexOf(': ');
    if (colon < 1) throw createBrokenError('its manifest is malformed');
    attributes.set(line.slice(0, colon).toLowerCase(), line.slice(colon + 2));
  }
  return attributes;
}

/**
 * Returns the digests in attributes such as `SHA-256<suffix>`. If there are any, one must be known.
 */
export function readDigests(section: JarSection | undefined, suffix = '-digest'): NamedDigest[] {
  const stated = [...(section?.attributes ?? [])].filter(([key]) => key.endsWith(suffix));
  const known = stated.flatMap(([key, value]) => {
    const algorithm = key.slice(0, -suffix.length).replace('-', '');
    const name = DIGEST_NAMES.find((each) => each === algorithm);
    return name ? [{ name, value: Buffer.from(value, 'base64') }] : [];
  });
  if (stated.length > 0 && known.length === 0) {
    throw createUncheckedError("its manifest's digest algorithm is not supported");
  }
  return known;
}

// A signature block signs a signature file, which has digests of the manifest, which has digests
// of the entries.

const SIGNATURE_BLOCK = /^META-INF\/[^/]+\.(RSA|DSA|EC)$/i;
const OTHER_SIGNATURE = /^META-INF\/SIG-[^/]*$/i;
const LOCAL_HEADER_BYTES = 30;

export function isJarSignaturePart(name: string): boolean {
  return [MANIFEST, JAR_SIGNATURE_FILE, SIGNATURE_BLOCK].some((pattern) => pattern.test(name));
}

export interface JarSigner {
  signatures: Signature[];
  signatureFile: JarManifest;
}

interface SignatureFilePair {
  block: ZipEntry;
  file: ZipEntry;
}

/** Returns the signers of a JAR. Each of them must have signed every entry. */
export async function checkJar(zip: Zip): Promise<JarSigner[]> {
  const pairs = findPairs(zip);
  if (pairs.length === 0) return [];
  refuseDuplicates(zip);
  const manifestEntry = zip.entries.find(({ name }) => MANIFEST.test(name));
  if (!manifestEntry) throw createBrokenError('its manifest is missing');
  const manifestBytes = await readPart(zip, manifestEntry);
  const manifest = parseJarManifest(manifestBytes);

  const signers: JarSigner[] = [];
  for (const { block, file } of pairs) {
    const bytes = await readPart(zip, file);
    const signatureFile = parseJarManifest(bytes);
    // This comes first, since it shows a dependency's leftover signature of any algorithm.
    checkManifest(manifest, manifestBytes, signatureFile);
    signers.push({ signatures: await verifyBlock(zip, block, bytes), signatureFile });
  }
  const ownParts = new Set([manifestEntry, ...pairs.flatMap(({ block, file }) => [block, file])]);
  await checkEntries(zip, ownParts, manifest, signers);
  return signers;
}

function findPairs({ entries }: Zip): SignatureFilePair[] {
  const getStem = ({ name }: ZipEntry): string =>
    name.slice(0, name.lastIndexOf('.')).toUpperCase();
  const files = entries.filter(({ name }) => JAR_SIGNATURE_FILE.test(name));
  const filesByStem = new Map(files.map((file) => [getStem(file), file]));
  const pairs = entries.flatMap((block) => {
    const file = SIGNATURE_BLOCK.test(block.name) && filesByStem.get(getStem(block));
    return file ? [{ block, file }] : [];
  });
  if (pairs.length > LIMITS.signatures) throw createBrokenError(TOO_MANY_SIGNATURES);
  return pairs;
}

async function verifyBlock(zip: Zip, block: ZipEntry, bytes: Buffer): Promise<Signature[]> {
  const data = readSignedData(parse(await readPart(zip, block)));
  if (data.signers.length === 0 || data.signers.length > LIMITS.signatures)
    throw createMalformedError();
  const signatures: Signature[] = [];
  for (const signer of data.signers) signatures.push(await verifySigner(signer, data, [bytes]));
  return signatures;
}

function matchesDigests(digests: NamedDigest[], pieces: Buffer[]): boolean {
  const bytes = Buffer.concat(pieces);
  return (
    digests.length > 0 &&
    digests.every(({ name, value }) => computeDigest(name, bytes).equals(value))
  );
}

function checkManifest({ main, sections }: JarManifest, bytes: Buffer, signed: JarManifest): void {
  if (matchesDigests(readDigests(signed.main, '-digest-manifest'), [bytes])) return;
  // A later signer may have written the manifest anew. Each section must still be the same.
  const isSame =
    matchesDigests(readDigests(signed.main, '-digest-manifest-main-attributes'), main.pieces) &&
    sections.size === signed.sections.size &&
    [...sections].every(([name, { pieces }]) =>
      matchesDigests(readDigests(signed.sections.get(name)), pieces),
    );
  if (!isSame) throw createBrokenError('its manifest is not what was signed');
}

async function checkEntries(
  zip: Zip,
  ownParts: ReadonlySet<ZipEntry>,
  { sections }: JarManifest,
  signers: JarSigner[],
): Promise<void> {
  const unseen = new Map(sections);
  let stray: string | undefined;
  for (const [index, record] of (await readCentralDirectory(zip)).records.entries()) {
    await yieldPeriodically(index, zip.reader.signal);
    checkLocalName(zip, record);
    const { entry } = record;
    const name = record.rawName.toString();
    const digests = readDigests(sections.get(name));
    unseen.delete(name);
    if (name.endsWith('/') && entry.size === 0) continue;
    if (ownParts.has(entry) && name === entry.name) continue;

    const isCovered =
      digests.length > 0 && signers.every(({ signatureFile }) => signatureFile.sections.has(name));
    if (isCovered) await checkEntry(zip, entry, digests);
    else if (isJarSignaturePart(name) || OTHER_SIGNATURE.test(name)) stray = name;
    else throw createBrokenError(`the signature does not cover ${name}`);
  }
  for (const [name, section] of unseen) {
    if (readDigests(section).length > 0)
      throw createBrokenError(`${name} was signed, and is missing`);
  }
  // Signers skip such names, so this is no sign of a change.
  if (stray) throw createUncheckedError(`${stray} belongs to no signature of a known kind`);
}

async function checkEntry(zip: Zip, entry: ZipEntry, digests: NamedDigest[]): Promise<void> {
  for (const { name, value } of digests) {
    const actual = await digestOfPart(zip, entry, name);
    if (!actual.equals(value))
      throw createBrokenError(`${CONTENT_CHANGED}: ${entry.name} was changed`);
  }
}

/** Programs that read a JAR as a stream go by the name in front of the data. */
function checkLocalName({ file, reader }: Zip, { entry, rawName }: DirectoryRecord): void {
  const at = Math.min(entry.headerOffset, reader.size);
  const header = readAt(file, at, LOCAL_HEADER_BYTES + rawName.length);
  const isSame =
    header.subarray(LOCAL_HEADER_BYTES).equals(rawName) &&
    header.length >= LOCAL_HEADER_BYTES &&
    header.readUInt16LE(26) === rawName.length;
  if (!isSame) throw createBrokenError(`the zip is damaged: ${entry.name} has two names`);
}

/** The attributes that a signer adds. The first two come with a manifest that it has to make. */
const ADDED_BY_SIGNING = /^(manifest-version|created-by|name|.+-digest)$/;

/** What the manifest says that signing does not touch, such as `Main-Class`. */
async function listManifestSettings(zip: Zip): Promise<Set<string>> {
  const settings = new Set<string>();
  for (const entry of zip.entries.filter(({ name }) => MANIFEST.test(name))) {
    const { main, sections } = parseJarManifest(await readPart(zip, entry));
    for (const [name, { attributes }] of [[null, main] as const, ...sections]) {
      for (const [key, value] of attributes) {
        if (!ADDED_BY_SIGNING.test(key)) settings.add(JSON.stringify([name, key, value]));
      }
    }
  }
  return settings;
}

/** A JAR can hold thousands of these, so they are compared here and never unpacked. */
const isClass = (name: string): boolean => name.endsWith('.class');

async function isSameJar(sent: Reader, signed: Reader): Promise<boolean> {
  const describeContent = async (zip: Zip): Promise<unknown> => [
    await listManifestSettings(zip),
    await hashParts(zip, isClass),
  ];
  return isDeepStrictEqual(
    await withZip(sent, describeContent),
    await withZip(signed, describeContent),
  );
}

export const jar: FileFormat = {
  title: 'a Java archive',
  extensions: PACKAGE_EXTENSIONS.jar,
  isZip: true,
  element: 'jar-file',
  directive: 'jar-sign',
  detect: detectPackage('jar'),
  verify: async (file) => (await withZip(file, checkJar)).flatMap(({ signatures }) => signatures),
  isSameContent: isSameJar,
  ...defineZipPackage((name) => isJarSignaturePart(name) || isClass(name)),
  needsTimestamp: true,
};
