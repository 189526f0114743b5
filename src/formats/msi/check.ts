import { digestsFit, readSignedDigests } from '../authenticode.js';
import { malformed, MOST_SIGNATURE_BYTES, oversized } from '../cms/der.js';
import { DIGEST_BYTES, DIGEST_NAMES, digestsOf } from '../digests.js';
import { broken, CONTENT_CHANGED } from '../problem.js';
import { CUT_SHORT, type Reader } from '../reader.js';
import type { Signature } from '../verdict.js';
import { collect, type CompoundFile, openCompoundFile } from './compound-file.js';
import type { Entry } from './directory.js';

const SIGNATURE = Buffer.from('\x05DigitalSignature', 'utf16le');
/** Holds a digest of the names, sizes and times, which the plain signature leaves out. */
const EXTENDED_SIGNATURE = Buffer.from('\x05MsiDigitalSignatureEx', 'utf16le');

export async function checkMsi(reader: Reader): Promise<Signature[]> {
  const file = await openCompoundFile(reader);
  const entries = file.root.children ?? [];
  const signatureEntry = entries.find(({ name }) => name.equals(SIGNATURE));
  const extendedEntry = entries.find(({ name }) => name.equals(EXTENDED_SIGNATURE));
  if (!signatureEntry) return [];

  const readWhole = (entry: Entry): Promise<Buffer> => {
    if (entry.children || entry.size > reader.size) throw malformed();
    if (entry.size > MOST_SIGNATURE_BYTES) throw oversized();
    return collect(file.stream(entry), entry.size);
  };
  const signedDigests = await readSignedDigests([await readWhole(signatureEntry)], 'other');
  const extended = extendedEntry && (await readWhole(extendedEntry));
  const children = entries.filter((entry) => entry !== signatureEntry && entry !== extendedEntry);
  const root = { ...file.root, children };

  async function* signedContent(): AsyncGenerator<Buffer> {
    if (extended) yield extended;
    yield* contentOf(file, root);
  }
  if (!(await digestsFit(signedDigests, signedContent()))) throw broken(CONTENT_CHANGED);
  if (extended && !(await isMetadataDigest(extended, root))) {
    throw broken("the names, sizes or times of the installer's streams are not what was signed");
  }
  if (reader.size !== file.usedBytes()) {
    throw broken(reader.size > file.usedBytes() ? 'bytes follow the signed content' : CUT_SHORT);
  }
  return signedDigests.map(({ signature }) => signature);
}

const classIdOf = ({ record }: Entry): Buffer => record.subarray(80, 96);

async function* contentOf(file: CompoundFile, storage: Entry): AsyncGenerator<Buffer> {
  for (const entry of storage.children ?? []) {
    yield* entry.children ? contentOf(file, entry) : file.stream(entry);
  }
  yield classIdOf(storage);
}

async function isMetadataDigest(expected: Buffer, root: Entry): Promise<boolean> {
  const names = DIGEST_NAMES.filter((name) => DIGEST_BYTES[name] === expected.length);
  const digests = await digestsOf(names, metadataOf(root, true));
  return [...digests.values()].some((digest) => digest.equals(expected));
}

function* metadataOf(entry: Entry, isRoot = false): Generator<Buffer> {
  const { name, record, children } = entry;
  const size = record.subarray(120, 124);
  const stateBits = record.subarray(96, 100);
  const times = record.subarray(100, 116);
  yield Buffer.concat(
    isRoot
      ? [classIdOf(entry), stateBits]
      : [name, children ? classIdOf(entry) : size, stateBits, times],
  );
  for (const child of children ?? []) yield* metadataOf(child);
}
