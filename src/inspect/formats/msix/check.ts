import { malformed } from '../../crypto/cms/der.js';
import { readSignedDigests } from '../authenticode.js';
import { DIGEST_BYTES, digestOf, digestsOf, type DigestName } from '../digests.js';
import { beforeSigning } from '../package/before-signing.js';
import { BLOCK_MAP, CONTENT_TYPES } from '../package/kind.js';
import { digestOfPart, findEntry, readPart, refuseDuplicates, type Zip } from '../package/zip.js';
import { broken, CONTENT_CHANGED, notChecked } from '../problem.js';
import type { Signature } from '../verdict.js';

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
export const GENERATED_PARTS = [SIGNATURE, ...PARTS.values()];

export async function checkMsix(zip: Zip): Promise<Signature[]> {
  const entry = findEntry(zip, SIGNATURE);
  if (!entry) return [];
  refuseDuplicates(zip);
  const blob = await readPart(zip, entry);
  if (blob.toString('latin1', 0, MARK_BYTES) !== 'PKCX') throw malformed();
  const signedDigests = await readSignedDigests([blob.subarray(MARK_BYTES)], 'other');

  const { entries, directory } = await beforeSigning(zip, entry);
  const names = signedDigests.map(({ digest }) => digest.name);
  const entriesDigests = await digestsOf(names, zip.reader.stream(entries));
  for (const { digest } of signedDigests) {
    const expected = splitDigests(digest.value, digest.name);
    const actual = new Map([
      [ENTRIES_TAG, entriesDigests.get(digest.name)],
      [DIRECTORY_TAG, digestOf(digest.name, directory)],
    ]);
    for (const [tag, name] of PARTS) {
      const part = findEntry(zip, name);
      if (part) actual.set(tag, await digestOfPart(zip, part, digest.name));
    }
    const fits = [...expected].every(([tag, value]) => actual.get(tag)?.equals(value));
    if (!fits || expected.size !== actual.size) throw broken(CONTENT_CHANGED);
  }
  return signedDigests.map(({ signature }) => signature);
}

/** In place of one digest, the signature has several, each after a tag of four letters. */
function splitDigests(value: Buffer, name: DigestName): Map<string, Buffer> {
  if (value.toString('latin1', 0, MARK_BYTES) !== 'APPX') {
    throw broken('the signature is for another kind of file');
  }
  const digests = new Map<string, Buffer>();
  const rowBytes = MARK_BYTES + DIGEST_BYTES[name];
  for (let at = MARK_BYTES; at < value.length; at += rowBytes) {
    const tag = value.toString('latin1', at, at + MARK_BYTES);
    if (tag !== ENTRIES_TAG && tag !== DIRECTORY_TAG && !PARTS.has(tag)) {
      throw notChecked('its signature has a kind of digest that is not supported');
    }
    digests.set(tag, value.subarray(at + MARK_BYTES, at + rowBytes));
  }
  return digests;
}
