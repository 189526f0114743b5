import { createHash } from 'node:crypto';
import { malformed } from '../../crypto/cms/der.js';
import { MOST_SIGNATURES, TOO_MANY_SIGNATURES } from '../authenticode.js';
import type { DigestName } from '../digests.js';
import { checkJar } from '../jar/check.js';
import { readDirectory, type Directory } from '../package/directory.js';
import { refuseDuplicates, type Zip } from '../package/zip.js';
import { broken, BYTES_FOLLOW, CONTENT_CHANGED, notChecked } from '../problem.js';
import type { Reader } from '../reader.js';
import type { Signature } from '../verdict.js';
import { Fields, readSigningBlock, type SigningBlock } from './block.js';
import { readApkSigner, type ApkSigner } from './signer.js';

/** The newest first. An older signature has the attribute `announcedBy` if the scheme was used. */
const SCHEMES = [
  { version: '3.1', id: 0x1b93ad61, announcedBy: 0x559f8b02 },
  { version: '3', id: 0xf05368c0, announcedBy: 0xbeeff00d },
  { version: '2', id: 0x7109871a, announcedBy: undefined },
];
const CHUNK_BYTES = 1024 ** 2;

/** Checks every scheme that the package has, as each is the one that counts on some Android. */
export async function checkApk(zip: Zip): Promise<Signature[]> {
  const directory = zip.entries.length > 0 ? await readDirectory(zip) : undefined;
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
    if (wasUsed && !block?.values.has(id)) throw broken(`its v${version} signature was removed`);
  }

  const all = [
    ...signers.map(({ signature }) => signature),
    ...jarSigners.flatMap(({ signatures }) => signatures),
  ];
  if (block && all.length === 0) throw notChecked('its signature scheme is not supported');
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
  if (directory.isPadded) throw broken(BYTES_FOLLOW);
  if (directory.zip64End.length > 0) throw notChecked('APK signatures in zip64 are not supported');
  // The signatures do not cover the block, so no entry may lie in it.
  if (zip.entries.some(({ headerOffset }) => headerOffset >= block.start)) throw malformed();

  const signers: ApkSigner[] = [];
  for (const { version, id } of SCHEMES) {
    const value = block.values.get(id);
    if (!value) continue;
    const listed = new Fields(value).list();
    if (listed.length === 0) throw malformed();
    if (listed.length > MOST_SIGNATURES) throw broken(TOO_MANY_SIGNATURES);
    for (const fields of listed) signers.push(await readApkSigner(fields, version !== '2'));
  }

  const stated = signers.flatMap(({ digests }) => digests);
  for (const name of new Set(stated.map((digest) => digest.name))) {
    const actual = await digestOfChunks(name, signedChunks(zip.reader, directory, block.start));
    if (stated.some((digest) => digest.name === name && !digest.value.equals(actual))) {
      throw broken(CONTENT_CHANGED);
    }
  }
  return signers;
}

/** The entries, the directory and the end record, as they were before the block was put in. */
async function* signedChunks(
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
    digests.push(createHash(name).update(prefix(0xa5, chunk.length)).update(chunk).digest());
  }
  return createHash(name)
    .update(prefix(0x5a, digests.length))
    .update(Buffer.concat(digests))
    .digest();
}

function prefix(mark: number, count: number): Buffer {
  const bytes = Buffer.alloc(5, mark);
  bytes.writeUInt32LE(count, 1);
  return bytes;
}
