import { isDeepStrictEqual } from 'node:util';
import type { Element } from '@xmldom/xmldom';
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
import { DIGEST_BYTES, computeDigest, type DigestName } from '../../base/digests.js';
import {
  createBrokenError,
  CONTENT_CHANGED,
  createMalformedError,
  createUncheckedError,
  type Signature,
} from '../verdict.js';
import { listAllElements, readXml } from '../xml-document.js';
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
  metadata: (file) => withZip(file, readPublisher),
};

export const appx: FileFormat = {
  ...msix,
  title: 'an APPX package',
  extensions: PACKAGE_EXTENSIONS.appx,
  element: 'appx-file',
  detect: detectPackage('appx'),
};
