// A .NET single file is a host program, which its files and then their manifest follow. Assemblies
// are loaded from where they lie. Only native libraries are unpacked, and so checked by Windows.
import { createInflateRaw } from 'node:zlib';
import type { NamedFile } from '../../base/files/content.js';
import { normalizeName } from '../../base/files/paths.js';
import { LIMITS } from '../../base/limits.js';
import { formatCount } from '../../base/text.js';
import type { UnpackContext } from '../formats/format.js';
import {
  findLast,
  readOffset,
  sliceBytes,
  streamAll,
  StreamSplitter,
  type Reader,
} from '../reader.js';
import { createBrokenError, createUncheckedError } from '../verdict.js';
import { saveEntry, streamWithZlib } from './entries.js';
import type { Section } from './pe-image.js';

/** In the host's data, the offset of the manifest stands before this mark. */
const MARK = Buffer.from('8b1202b96a612038727b930214d7a03213f5b9e6efae3318ee3b2dce24b36aae', 'hex');
const OFFSET_BYTES = 8;
/** Those of .NET Core 3, of .NET 5, and of .NET 6 and later. */
const VERSIONS = [1, 2, 6];
/** From version 2 on: the places of two JSON files, and flags. */
const SETTINGS_BYTES = 40;
const NATIVE_LIBRARY = 2;
const MOST_NAME_BYTES = 0xffff;

/** Returns the native libraries, or undefined if the program is no such file. */
export async function openDotNetBundle(
  reader: Reader,
  sections: readonly Section[],
  unpacking: UnpackContext,
): Promise<NamedFile[] | undefined> {
  const manifestAt = await findManifest(reader, sections);
  if (!manifestAt) return undefined;
  const manifest = StreamSplitter.startAt(reader, manifestAt);
  const header = await manifest.take(12);
  const version = header.readUInt32LE(0);
  const count = header.readUInt32LE(8);
  if (!VERSIONS.includes(version))
    throw createUncheckedError('it is a .NET single file of a version that is not supported');
  if (count > LIMITS.files)
    throw createUncheckedError(
      `it holds more than the limit of ${formatCount(LIMITS.files)} files`,
    );
  // The bundle's id.
  await takeText(manifest);
  if (version >= 2) await manifest.take(SETTINGS_BYTES);

  const files: NamedFile[] = [];
  for (let index = 0; index < count; index++) {
    const record = await manifest.take(version >= 6 ? 25 : 17);
    const name = normalizeName(await takeText(manifest));
    if (record.at(-1) !== NATIVE_LIBRARY) continue;
    const start = readOffset(record, 0);
    const packedBytes = version >= 6 ? readOffset(record, 16) : 0;
    const stored = sliceBytes(reader, [[start, start + (packedBytes || readOffset(record, 8))]]);
    const content = packedBytes > 0 ? streamWithZlib(stored, createInflateRaw) : streamAll(stored);
    files.push(await saveEntry(name, content, unpacking));
  }
  return files;
}

/** The offset is zero in a host whose files lie beside it. */
async function findManifest(reader: Reader, sections: readonly Section[]): Promise<number> {
  const section = sections.find(({ name }) => name === '.data');
  if (!section || section.range[1] > reader.size) return 0;
  const data = sliceBytes(reader, [section.range]);
  const markAt = (await findLast(data, [MARK])) ?? 0;
  if (markAt < OFFSET_BYTES) return 0;
  return readOffset(await data.read(markAt - OFFSET_BYTES, OFFSET_BYTES), 0);
}

/** Its length comes first, seven bits to a byte. */
async function takeText(manifest: StreamSplitter): Promise<string> {
  let length = 0;
  for (let weight = 1; weight <= MOST_NAME_BYTES; weight *= 128) {
    const byte = (await manifest.take(1)).readUInt8();
    length += (byte % 128) * weight;
    if (byte < 128) return (await manifest.take(length)).toString();
  }
  throw createBrokenError('its list of files is damaged');
}
