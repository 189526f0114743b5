import { damaged } from './sectors.js';

const ENTRY_BYTES = 128;
const NO_ENTRY = 0xffffffff;
const STORAGE = 1;
const STREAM = 2;
const ROOT = 5;
const LEFT_AT = 68;
const RIGHT_AT = 72;
const CHILD_AT = 76;
const MOST_DEPTH = 32;

/** A stream or a storage, which is to a compound file what a folder is to a disk. */
export interface Entry {
  /** In UTF-16, without the terminator. */
  name: Buffer;
  /** The whole directory record. */
  record: Buffer;
  firstSector: number;
  size: number;
  /** A storage's entries, in the order in which they are hashed. A stream has none. */
  children: Entry[] | undefined;
}

export const classIdOf = ({ record }: Entry): Buffer => record.subarray(80, 96);

/** Reads the directory into a tree. Only files with large sectors have 64-bit sizes. */
export function readDirectory(directory: Buffer, hasWideSizes: boolean): Entry {
  const seen = new Set<number>();

  function readEntry(id: number, depth: number): Entry {
    const record = directory.subarray(id * ENTRY_BYTES, (id + 1) * ENTRY_BYTES);
    if (record.length < ENTRY_BYTES || seen.has(id) || depth > MOST_DEPTH) throw damaged();
    seen.add(id);
    const nameBytes = record.readUInt16LE(64);
    const type = record.readUInt8(66);
    const isKnown = id === 0 ? type === ROOT : type === STORAGE || type === STREAM;
    if (!isKnown || nameBytes > 64 || nameBytes % 2 !== 0) throw damaged();
    // No digest covers the links, and other readers follow them all.
    const unusedLinks = type === ROOT ? [LEFT_AT, RIGHT_AT] : [];
    if (type === STREAM) unusedLinks.push(CHILD_AT);
    if (unusedLinks.some((at) => record.readUInt32LE(at) !== NO_ENTRY)) throw damaged();
    return {
      name: record.subarray(0, Math.max(nameBytes - 2, 0)),
      record,
      firstSector: record.readUInt32LE(116),
      size: hasWideSizes ? Number(record.readBigUInt64LE(120)) : record.readUInt32LE(120),
      children:
        type === STREAM ? undefined : readSiblings(record.readUInt32LE(CHILD_AT), depth + 1),
    };
  }

  // Siblings form a binary tree, which some writers make as deep as it is large.
  function readSiblings(firstId: number, depth: number): Entry[] {
    const siblings: Entry[] = [];
    const ids = [firstId];
    for (const id of ids) {
      if (id === NO_ENTRY) continue;
      const entry = readEntry(id, depth);
      siblings.push(entry);
      ids.push(entry.record.readUInt32LE(LEFT_AT), entry.record.readUInt32LE(RIGHT_AT));
    }
    siblings.sort((a, b) => a.name.compare(b.name));
    if (siblings.some(({ name }, index) => siblings[index + 1]?.name.equals(name))) throw damaged();
    return siblings;
  }

  return readEntry(0, 0);
}
