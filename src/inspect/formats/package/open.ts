import { sum } from '../../../base/collections.js';
import { decodePercent } from '../../../base/text.js';
import type { ZipEntry } from '../../../base/zip/listing.js';
import { peekEntry, unpackZip } from '../../../base/zip/reader.js';
import type { Opener } from '../format.js';
import { notChecked } from '../problem.js';
import { UNREADABLE, withZip } from './zip.js';

/** `open` for a zip-based package. It leaves out the entries that signing adds or rewrites. */
export function packageOpener(
  isSignaturePart: (name: string) => boolean,
  { hasEncodedNames = false } = {},
): Opener {
  return (reader, unpacking) =>
    withZip(reader, async ({ entries, file }) => {
      const nameOf = ({ name }: ZipEntry): string => (hasEncodedNames ? decodePercent(name) : name);
      const all = entries.filter(({ kind, name }) => kind !== 'folder' && !isSignaturePart(name));
      if (all.some(({ readable }) => !readable)) throw notChecked(UNREADABLE);
      const files = all
        .filter((entry) => unpacking.wants?.(nameOf(entry), () => peekEntry(file, entry)) ?? true)
        // A link becomes a file that holds its target, so that it is compared and never followed.
        .map((entry) => ({ ...entry, name: nameOf(entry), kind: 'file' as const }));
      unpacking.reserve(sum(files, ({ size }) => size));
      return unpackZip(reader, files, { ...unpacking, limitBytes: Infinity });
    });
}

export const openZip: Opener = packageOpener(() => false);
