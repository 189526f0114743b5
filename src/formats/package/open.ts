import { sum } from '../../core/lists.js';
import { decodePercent } from '../../core/text.js';
import { unpackZip } from '../../files/zip/reader.js';
import type { Opener } from '../format.js';
import { notChecked } from '../problem.js';
import { UNREADABLE, withZip } from './zip.js';

/** `open` for a zip-based package. It leaves out the entries that signing adds or rewrites. */
export function packageOpener(
  isSignaturePart: (name: string) => boolean,
  { hasEncodedNames = false } = {},
): Opener {
  return (reader, unpacking) =>
    withZip(reader, async ({ entries }) => {
      const files = entries
        .filter(({ kind, name }) => kind !== 'folder' && !isSignaturePart(name))
        // A link becomes a file that holds its target, so that it is compared and never followed.
        .map((entry) => ({ ...entry, kind: 'file' as const }));
      if (files.some(({ readable }) => !readable)) throw notChecked(UNREADABLE);
      unpacking.reserve(sum(files, ({ size }) => size));
      const unpacked = await unpackZip(reader, files, { ...unpacking, limitBytes: Infinity });
      if (!hasEncodedNames) return unpacked;
      return unpacked.map((file) => ({ ...file, name: decodePercent(file.name) }));
    });
}

export const openZip: Opener = packageOpener(() => false);
