// A signature block signs a signature file, which has digests of the manifest, which has digests
// of the entries.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { readAt } from '../../../base/files/content.js';
import type { ZipEntry } from '../../../base/zip/listing.js';
import type { NamedDigest } from '../../crypto/cms/algorithms.js';
import { malformed, parse } from '../../crypto/cms/der.js';
import { readSignedData } from '../../crypto/cms/signed-data.js';
import { MOST_SIGNATURES, TOO_MANY_SIGNATURES } from '../authenticode.js';
import { digestOf } from '../digests.js';
import { readDirectory, type DirectoryRecord } from '../package/directory.js';
import { JAR_SIGNATURE_FILE } from '../package/kind.js';
import { digestOfPart, readPart, refuseDuplicates, type Zip } from '../package/zip.js';
import { broken, CONTENT_CHANGED, notChecked } from '../problem.js';
import { signatureOf } from '../signer.js';
import type { Signature } from '../verdict.js';
import { digestsIn, MANIFEST, parseManifest, type Manifest } from './manifest.js';

const SIGNATURE_BLOCK = /^META-INF\/[^/]+\.(RSA|DSA|EC)$/i;
const OTHER_SIGNATURE = /^META-INF\/SIG-[^/]*$/i;
const LOCAL_HEADER_BYTES = 30;

export function isJarSignaturePart(name: string): boolean {
  return [MANIFEST, JAR_SIGNATURE_FILE, SIGNATURE_BLOCK].some((pattern) => pattern.test(name));
}

export interface JarSigner {
  signatures: Signature[];
  signatureFile: Manifest;
}

interface Pair {
  block: ZipEntry;
  file: ZipEntry;
}

/** The signers of a JAR. Each of them must have signed every entry. */
export async function checkJar(zip: Zip): Promise<JarSigner[]> {
  const pairs = findPairs(zip);
  if (pairs.length === 0) return [];
  refuseDuplicates(zip);
  const manifestEntry = zip.entries.find(({ name }) => MANIFEST.test(name));
  if (!manifestEntry) throw broken('its manifest is missing');
  const manifestBytes = await readPart(zip, manifestEntry);
  const manifest = parseManifest(manifestBytes);

  const signers: JarSigner[] = [];
  for (const pair of pairs) {
    const signer = await readSigner(zip, pair);
    checkManifest(manifest, manifestBytes, signer.signatureFile);
    signers.push(signer);
  }
  const ownParts = new Set([manifestEntry, ...pairs.flatMap(({ block, file }) => [block, file])]);
  await checkEntries(zip, ownParts, manifest, signers);
  return signers;
}

function findPairs({ entries }: Zip): Pair[] {
  const stemOf = ({ name }: ZipEntry): string => name.slice(0, name.lastIndexOf('.')).toUpperCase();
  const files = entries.filter(({ name }) => JAR_SIGNATURE_FILE.test(name));
  const filesByStem = new Map(files.map((file) => [stemOf(file), file]));
  const pairs = entries.flatMap((block) => {
    const file = SIGNATURE_BLOCK.test(block.name) && filesByStem.get(stemOf(block));
    return file ? [{ block, file }] : [];
  });
  if (pairs.length > MOST_SIGNATURES) throw broken(TOO_MANY_SIGNATURES);
  return pairs;
}

async function readSigner(zip: Zip, { block, file }: Pair): Promise<JarSigner> {
  const data = readSignedData(parse(await readPart(zip, block)));
  if (data.signers.length === 0 || data.signers.length > MOST_SIGNATURES) throw malformed();
  const bytes = await readPart(zip, file);
  const signatures: Signature[] = [];
  for (const signer of data.signers) signatures.push(await signatureOf(signer, data, bytes));
  return { signatures, signatureFile: parseManifest(bytes) };
}

function fit(digests: NamedDigest[], pieces: Buffer[]): boolean {
  const bytes = Buffer.concat(pieces);
  return (
    digests.length > 0 && digests.every(({ name, value }) => digestOf(name, bytes).equals(value))
  );
}

function checkManifest({ main, sections }: Manifest, bytes: Buffer, signed: Manifest): void {
  if (fit(digestsIn(signed.main, '-digest-manifest'), [bytes])) return;
  // A later signer may have written the manifest anew. Each section must still be the same.
  const isSame =
    fit(digestsIn(signed.main, '-digest-manifest-main-attributes'), main.pieces) &&
    sections.size === signed.sections.size &&
    [...sections].every(([name, { pieces }]) => fit(digestsIn(signed.sections.get(name)), pieces));
  if (!isSame) throw broken('its manifest is not what was signed');
}

async function checkEntries(
  zip: Zip,
  ownParts: ReadonlySet<ZipEntry>,
  { sections }: Manifest,
  signers: JarSigner[],
): Promise<void> {
  const unseen = new Map(sections);
  let stray: string | undefined;
  for (const [index, record] of (await readDirectory(zip)).records.entries()) {
    // Small entries are read without a pause, in which a request to stop could be heard.
    if (index % 128 === 127) await nextTurn();
    checkLocalName(zip, record);
    const { entry } = record;
    const name = record.rawName.toString();
    const digests = digestsIn(sections.get(name));
    unseen.delete(name);
    if (name.endsWith('/') && entry.size === 0) continue;
    if (ownParts.has(entry) && name === entry.name) continue;

    const isCovered =
      digests.length > 0 && signers.every(({ signatureFile }) => signatureFile.sections.has(name));
    if (isCovered) await checkEntry(zip, entry, digests);
    else if (isJarSignaturePart(name) || OTHER_SIGNATURE.test(name)) stray = name;
    else throw broken(`the signature does not cover ${name}`);
  }
  for (const [name, section] of unseen) {
    if (digestsIn(section).length > 0) throw broken(`${name} was signed, and is missing`);
  }
  // Signers pass over such names, so this is no sign of a change.
  if (stray) throw notChecked(`${stray} belongs to no signature of a known kind`);
}

async function checkEntry(zip: Zip, entry: ZipEntry, digests: NamedDigest[]): Promise<void> {
  for (const { name, value } of digests) {
    const actual = await digestOfPart(zip, entry, name);
    if (!actual.equals(value)) throw broken(`${CONTENT_CHANGED}: ${entry.name} was changed`);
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
  if (!isSame) throw broken(`the zip is damaged: ${entry.name} has two names`);
}
