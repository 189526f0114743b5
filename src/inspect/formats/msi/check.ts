import { malformed, MOST_SIGNATURE_BYTES, oversized } from '../../crypto/cms/der.js';
import { digestsFit, readSignedDigests } from '../authenticode.js';
import { DIGEST_BYTES, DIGEST_NAMES, digestsOf } from '../digests.js';
import { broken, CONTENT_CHANGED } from '../problem.js';
import { CUT_SHORT, streamAll, type Reader } from '../reader.js';
import type { Signature } from '../verdict.js';
import { openCompoundFile, type CompoundFile } from './compound-file.js';
import { classIdOf, type Entry } from './directory.js';
import { EXTENDED_SIGNATURE, SIGNATURE } from './streams.js';

const ZIP_END = 'PK\x05\x06';
const MOST_ZIP_END_BYTES = 22 + 0xffff;

export async function checkMsi(reader: Reader): Promise<Signature[]> {
  const file = await openCompoundFile(reader);
  const entries = file.root.children ?? [];
  const signatureEntry = entries.find(({ name }) => name.toString('utf16le') === SIGNATURE);
  const extendedEntry = entries.find(({ name }) => name.toString('utf16le') === EXTENDED_SIGNATURE);
  if (!signatureEntry) return [];

  const readWhole = (entry: Entry): Promise<Buffer> => {
    if (entry.children || entry.size > reader.size) throw malformed();
    if (entry.size > MOST_SIGNATURE_BYTES) throw oversized();
    return file.contentOf(entry).read(0, entry.size);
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
  await checkEnd(reader, file);
  return signedDigests.map(({ signature }) => signature);
}

/** Editing an installer can leave free sectors at its end, with whatever they held. */
async function checkEnd(reader: Reader, file: CompoundFile): Promise<void> {
  const restBytes = reader.size - file.usedBytes();
  if (restBytes < 0) throw broken(CUT_SHORT);
  if (restBytes === 0) return;
  const tailBytes = Math.min(restBytes, MOST_ZIP_END_BYTES);
  const tail = await reader.read(reader.size - tailBytes, tailBytes);
  // Java reads a file from its end, and would run a JAR that hides there.
  if (!file.endsInFreeSectors() || tail.includes(ZIP_END)) {
    throw broken('bytes follow the signed content');
  }
}

async function* contentOf(file: CompoundFile, storage: Entry): AsyncGenerator<Buffer> {
  for (const entry of storage.children ?? []) {
    yield* entry.children ? contentOf(file, entry) : streamAll(file.contentOf(entry));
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
