// Electron's archive: a directory in JSON, and then the files end to end. Electron unpacks an add-on
// or a program from it in order to run it, so Windows checks these as any other file.
import type { NamedFile } from '../../base/files/content.js';
import { normalizeName } from '../../base/files/paths.js';
import { describeByteLimit, LIMITS } from '../../base/limits.js';
import { parseJson } from '../../base/text-file.js';
import { formatCount } from '../../base/text.js';
import type { UnpackContext } from '../formats/format.js';
import { sliceBytes, type Reader } from '../reader.js';
import { createBrokenError, createUncheckedError } from '../verdict.js';
import { saveProgramsAndArchives, type Part } from './entries.js';

const DIRECTORY_AT = 16;
const DIRECTORY_START = '{"files":';

/** A folder has `files`. A link, and a file that lies beside the archive, have no `offset`. */
interface Item {
  files?: Record<string, Item>;
  offset?: string;
  size?: number;
}

export function isAsar(head: Buffer): boolean {
  const text = head.toString('latin1', DIRECTORY_AT, DIRECTORY_AT + DIRECTORY_START.length);
  return text === DIRECTORY_START && head.readUInt32LE(0) === 4;
}

export async function openAsar(reader: Reader, unpacking: UnpackContext): Promise<NamedFile[]> {
  const lengths = await reader.read(0, DIRECTORY_AT);
  const dataAt = 8 + lengths.readUInt32LE(4);
  const directoryBytes = lengths.readUInt32LE(12);
  if (directoryBytes > LIMITS.tableBytes)
    throw createUncheckedError(`its directory is over ${describeByteLimit(LIMITS.tableBytes)}`);
  const root = parseJson((await reader.read(DIRECTORY_AT, directoryBytes)).toString());
  if (!root) throw createBrokenError('its directory is damaged');

  const parts: Part[] = [];
  const items: [path: string, item: Item][] = [['', root]];
  // The loop also visits what is added meanwhile.
  for (const [path, { files = {}, offset, size = 0 }] of items) {
    for (const [name, item] of Object.entries(files)) items.push([`${path}/${name}`, item]);
    if (items.length > LIMITS.openedFiles) {
      const limit = formatCount(LIMITS.openedFiles);
      throw createUncheckedError(`it holds more than the limit of ${limit} files`);
    }
    if (offset === undefined) continue;
    const start = dataAt + Number(offset);
    if (![start, size].every((value) => Number.isSafeInteger(value) && value >= 0))
      throw createUncheckedError('its directory is of a kind that is not supported');
    const content = sliceBytes(reader, [[start, start + size]]);
    parts.push({ name: normalizeName(path.slice(1)), content });
  }
  return saveProgramsAndArchives(parts, unpacking);
}
