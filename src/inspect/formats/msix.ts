import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Element } from '@xmldom/xmldom';
import { yieldPeriodically } from '../../base/context.js';
import { foldName, normalizeName } from '../../base/files/paths.js';
import { decodePercent, listNames } from '../../base/text.js';
import { readEntry, type ZipEntry } from '../../base/zip/reader.js';
import {
  reconstructUnsignedZip,
  digestOfPart,
  findEntry,
  readPart,
  refuseDuplicates,
  withZip,
  defineZipPackage,
  type Zip,
} from '../containers/zip.js';
import { readSignedDigests } from '../crypto/authenticode.js';
import { computeDigests } from '../crypto/digests.js';
import { DIGEST_BYTES, DIGEST_NAMES, computeDigest, type DigestName } from '../../base/digests.js';
import {
  createBrokenError,
  CONTENT_CHANGED,
  createMalformedError,
  createUncheckedError,
  type Defect,
  type Signature,
} from '../verdict.js';
import { getAttribute, listAllElements, listChildElements, readXml } from '../xml-document.js';
import {
  APPX_MANIFEST,
  AUTHENTICODE,
  BLOCK_MAP,
  BUNDLE_MANIFEST,
  CONTENT_TYPES,
  detectPackage,
  PACKAGE_EXTENSIONS,
  type FileFormat,
} from './format.js';

const SIGNATURE = 'AppxSignature.p7x';
const MARK_BYTES = 4;
const ENTRIES_TAG = 'AXPC';
const DIRECTORY_TAG = 'AXCD';
/** The parts that have a digest of their own, by its tag. */
const PARTS = new Map([
  ['AXCT', CONTENT_TYPES],
  ['AXBM', BLOCK_MAP],
  ['AXCI', 'AppxMetadata/CodeIntegrity.cat'],
]);

/** The parts that signing adds, or that are made anew when inner files are signed. */
const GENERATED_PARTS = [SIGNATURE, ...PARTS.values()];

async function checkMsix(zip: Zip): Promise<Signature[]> {
  const entry = findEntry(zip, SIGNATURE);
  if (!entry) return [];
  refuseDuplicates(zip);
  if (
    zip.entries.at(-1) !== entry ||
    zip.entries.some((each) => each.headerOffset > entry.headerOffset)
  ) {
    throw createBrokenError('its signature is not its last entry, as Windows needs');
  }
  const blob = await readPart(zip, entry);
  if (blob.toString('latin1', 0, MARK_BYTES) !== 'PKCX') throw createMalformedError();
  const signedDigests = await readSignedDigests([blob.subarray(MARK_BYTES)], 'other');

  const { entries, directory } = await reconstructUnsignedZip(zip, entry);
  const names = signedDigests.map(({ digest }) => digest.name);
  const entriesDigests = await computeDigests(names, zip.reader.stream(entries));
  for (const { digest } of signedDigests) {
    const expected = splitDigests(digest.value, digest.name);
    const actual = new Map([
      [ENTRIES_TAG, entriesDigests.get(digest.name)],
      [DIRECTORY_TAG, computeDigest(digest.name, directory)],
    ]);
    for (const [tag, name] of PARTS) {
      const part = findEntry(zip, name);
      if (part) actual.set(tag, await digestOfPart(zip, part, digest.name));
    }
    const fits = [...expected].every(([tag, value]) => actual.get(tag)?.equals(value));
    if (!fits || expected.size !== actual.size) throw createBrokenError(CONTENT_CHANGED);
  }
  return signedDigests.map(({ signature }) => signature);
}

/** In place of one digest, the signature has several, each after a tag of four letters. */
function splitDigests(value: Buffer, name: DigestName): Map<string, Buffer> {
  if (value.toString('latin1', 0, MARK_BYTES) !== 'APPX') {
    throw createBrokenError('the signature is for another kind of file');
  }
  const digests = new Map<string, Buffer>();
  const rowBytes = MARK_BYTES + DIGEST_BYTES[name];
  for (let at = MARK_BYTES; at < value.length; at += rowBytes) {
    const tag = value.toString('latin1', at, at + MARK_BYTES);
    if (tag !== ENTRIES_TAG && tag !== DIRECTORY_TAG && !PARTS.has(tag)) {
      throw createUncheckedError('its signature has a kind of digest that is not supported');
    }
    digests.set(tag, value.subarray(at + MARK_BYTES, at + rowBytes));
  }
  return digests;
}

const BLOCK_BYTES = 64 * 1024;

/** Windows compares each block of each file with the block map while it installs them. */
async function checkBlockMap(zip: Zip): Promise<Defect[]> {
  const [blockMap] = await readManifest(zip, BLOCK_MAP);
  const method = getAttribute(blockMap, 'HashMethod');
  const digest = DIGEST_NAMES.find((name) => method.endsWith(`#${name}`));
  if (!digest || zip.entries.some(({ readable }) => !readable)) return [];

  const payload = zip.entries.filter(({ kind }) => kind !== 'folder');
  const unlisted = new Map(payload.map((entry) => [foldName(decodePercent(entry.name)), entry]));
  const wrong: string[] = [];
  for (const [index, file] of listChildElements(blockMap, 'File').entries()) {
    await yieldPeriodically(index, zip.reader.signal);
    const name = normalizeName(getAttribute(file, 'Name'));
    const entry = unlisted.get(foldName(name));
    unlisted.delete(foldName(name));
    const stated = listChildElements(file, 'Block').map((block) => getAttribute(block, 'Hash'));
    const fits =
      entry?.size === Number(getAttribute(file, 'Size')) &&
      isDeepStrictEqual(await hashBlocks(zip, entry, digest), stated);
    if (!fits) wrong.push(name);
  }
  for (const name of GENERATED_PARTS) unlisted.delete(foldName(name));
  // The packages in a bundle have block maps of their own.
  if (!findEntry(zip, BUNDLE_MANIFEST))
    wrong.push(...[...unlisted.values()].map(({ name }) => name));
  if (wrong.length === 0) return [];
  const text = `its block map is false for ${listNames(wrong, 5)}, so Windows refuses to install it. Pack it again with makeappx, and change no file in it afterwards.`;
  return [{ text, comesWithSigning: false }];
}

/** Returns the digest of each block, in Base64. */
async function hashBlocks(zip: Zip, entry: ZipEntry, digest: DigestName): Promise<string[]> {
  const digests: string[] = [];
  let hash = createHash(digest);
  let position = 0;
  await readEntry(zip, entry, (chunk) => {
    for (let rest = chunk; rest.length > 0;) {
      const piece = rest.subarray(0, BLOCK_BYTES - (position % BLOCK_BYTES));
      hash.update(piece);
      position += piece.length;
      rest = rest.subarray(piece.length);
      if (position % BLOCK_BYTES !== 0 && position < entry.size) continue;
      digests.push(hash.digest('base64'));
      hash = createHash(digest);
    }
  });
  return digests;
}

/** What changes in a bundle's manifest when the packages in it are signed. */
const PLACEMENT = ['Offset', 'Size'];

async function readManifest(zip: Zip, name: string): Promise<Element[]> {
  const entry = findEntry(zip, name);
  return entry ? listAllElements(readXml(await readPart(zip, entry))) : [];
}

async function readPublisher(zip: Zip): Promise<Record<string, string>> {
  const name = findEntry(zip, BUNDLE_MANIFEST) ? BUNDLE_MANIFEST : APPX_MANIFEST;
  const identity = (await readManifest(zip, name)).find((each) => each.localName === 'Identity');
  const publisher = identity?.getAttribute('Publisher');
  return publisher ? { publisher } : {};
}

/**
 * Returns a line for each element of a bundle's manifest, whatever its layout. Other packages have
 * none.
 */
async function describeBundle(zip: Zip): Promise<string[]> {
  return (await readManifest(zip, BUNDLE_MANIFEST)).map((element) => {
    const attributes = [...element.attributes]
      .filter(({ name }) => !PLACEMENT.includes(name) && !/^(xmlns|IgnorableNamespaces)/.test(name))
      .map(({ localName, value }) => JSON.stringify([localName, value]));
    return [element.localName, ...attributes.sort()].join(' ');
  });
}

export const msix: FileFormat = {
  title: 'an MSIX package',
  extensions: PACKAGE_EXTENSIONS.msix,
  isZip: true,
  element: 'msix-file',
  ...AUTHENTICODE,
  detect: detectPackage('msix'),
  verify: (file) => withZip(file, checkMsix),
  isSameContent: async (sent, signed) =>
    isDeepStrictEqual(await withZip(sent, describeBundle), await withZip(signed, describeBundle)),
  ...defineZipPackage((name) => name === BUNDLE_MANIFEST || GENERATED_PARTS.includes(name), {
    hasEncodedNames: true,
  }),
  defects: (file) => withZip(file, checkBlockMap),
  metadata: (file) => withZip(file, readPublisher),
};

export const appx: FileFormat = {
  ...msix,
  title: 'an APPX package',
  extensions: PACKAGE_EXTENSIONS.appx,
  element: 'appx-file',
  detect: detectPackage('appx'),
};
