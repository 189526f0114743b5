import { LIMITS } from '../../base/limits.js';
import { gatherChunks, sliceBytes, type Bytes, type Range, type Reader } from '../reader.js';
import { createBrokenError, type VerificationError } from '../verdict.js';

// A reader for [MS-CFB]. The `cfb` package needs the whole file in memory, and does not tell which
// sectors are in use. This one holds only the tables: 1/128 of the file, or less.

const HEADER_BYTES = 512;
const MINI_SECTOR_BYTES = 64;
const MINI_STREAM_CUTOFF = 4096;

export interface CompoundFile {
  root: Entry;
  /** A stream's bytes. Each stream can be asked for once. */
  contentOf(entry: Entry): Bytes;
  /** Where the last sector that has been asked for ends. */
  usedBytes(): number;
  /** Whether the rest of the file is whole sectors, which the allocation table has as free. */
  endsInFreeSectors(): boolean;
}

export async function openCompoundFile(reader: Reader): Promise<CompoundFile> {
  const header = await reader.read(0, HEADER_BYTES);
  const sectorBytes = 2 ** header.readUInt16LE(30);
  const isStandard =
    (sectorBytes === 512 || sectorBytes === 4096) &&
    2 ** header.readUInt16LE(32) === MINI_SECTOR_BYTES &&
    header.readUInt32LE(56) === MINI_STREAM_CUTOFF;
  if (!isStandard) throw createDamagedError();

  const sectors = new Sectors(Math.ceil(reader.size / sectorBytes) - 1);
  const getSectorOffset = (sector: number): number => (sector + 1) * sectorBytes;

  async function readTable(chain: Iterable<number>): Promise<Buffer> {
    const numbers = [...chain];
    const size = numbers.length * sectorBytes;
    if (size > LIMITS.tableBytes) throw createDamagedError();
    return gatherChunks(reader.stream(toRanges(numbers, getSectorOffset, sectorBytes, size)), size);
  }

  /** The header lists the first sectors of the allocation table, and a chain lists the rest. */
  async function listTableSectors(): Promise<number[]> {
    const count = header.readUInt32LE(44);
    if (count * sectorBytes > LIMITS.tableBytes) throw createDamagedError();
    const numbers: number[] = [];
    let list = header.subarray(76);
    let next = header.readUInt32LE(68);
    for (;;) {
      for (let at = 0; at < list.length && numbers.length < count; at += 4) {
        numbers.push(sectors.claim(list.readUInt32LE(at)));
      }
      if (numbers.length === count) return numbers;
      const sector = await reader.read(getSectorOffset(sectors.claim(next)), sectorBytes);
      list = sector.subarray(0, -4);
      next = sector.readUInt32LE(sectorBytes - 4);
    }
  }

  sectors.links = await readTable(await listTableSectors());
  const directory = await readTable(sectors.claimChain(header.readUInt32LE(48)));
  const root = readDirectory(directory, sectorBytes > 512);

  // Short streams lie in the root's own stream, in sectors of 64 bytes.
  const miniStream = [...sectors.claimChain(root.firstSector, Math.ceil(root.size / sectorBytes))];
  const miniSectors = new Sectors(Math.ceil(root.size / MINI_SECTOR_BYTES));
  miniSectors.links = await readTable(
    sectors.claimChain(header.readUInt32LE(60), header.readUInt32LE(64)),
  );
  const getMiniSectorOffset = (miniSector: number): number => {
    const at = miniSector * MINI_SECTOR_BYTES;
    const sector = miniStream[Math.floor(at / sectorBytes)];
    if (sector === undefined) throw createDamagedError();
    return getSectorOffset(sector) + (at % sectorBytes);
  };

  return {
    root,
    contentOf({ firstSector, size }) {
      const [space, locate, unit] =
        size < MINI_STREAM_CUTOFF
          ? [miniSectors, getMiniSectorOffset, MINI_SECTOR_BYTES]
          : [sectors, getSectorOffset, sectorBytes];
      const chain = space.claimChain(firstSector, Math.ceil(size / unit));
      return sliceBytes(reader, [...toRanges(chain, locate, unit, size)]);
    },
    usedBytes: () => getSectorOffset(sectors.lastClaimed + 1),
    endsInFreeSectors: () => reader.size % sectorBytes === 0 && sectors.isRestFree,
  };
}

/** The first `size` bytes of a chain, with neighbouring sectors joined into one range. */
function* toRanges(
  chain: Iterable<number>,
  offsetOf: (sector: number) => number,
  sectorBytes: number,
  size: number,
): Generator<Range> {
  let start = 0;
  let end = 0;
  let left = size;
  for (const sector of chain) {
    const offset = offsetOf(sector);
    if (offset !== end) {
      if (end > start) yield [start, end];
      start = offset;
    }
    end = offset + Math.min(sectorBytes, left);
    left -= sectorBytes;
  }
  if (end > start) yield [start, end];
}

const END_OF_CHAIN = 0xfffffffe;
const FREE = 0xff;

export const createDamagedError = (): VerificationError =>
  createBrokenError("the installer's structure is damaged");

/** The sectors of a compound file, or of its mini stream, and the table that links them. */
class Sectors {
  /** The allocation table: for each sector, the number of the next one, in four bytes. */
  links: Buffer = Buffer.alloc(0);
  readonly #claimed: Uint8Array;

  constructor(count: number) {
    this.#claimed = new Uint8Array(count);
  }

  /** A sector has one owner. That rules out loops, and more content than the file has bytes. */
  claim(sector: number): number {
    if (this.#claimed[sector] !== 0) throw createDamagedError();
    this.#claimed[sector] = 1;
    return sector;
  }

  get lastClaimed(): number {
    return this.#claimed.lastIndexOf(1);
  }

  /** Whether the table has all sectors after the last claimed one as free. */
  get isRestFree(): boolean {
    const end = this.#claimed.length * 4;
    const rest = this.links.subarray((this.lastClaimed + 1) * 4, end);
    return end <= this.links.length && rest.every((byte) => byte === FREE);
  }

  /** Claims the chain that starts at `first`: `count` sectors of it, or all of them. */
  *claimChain(first: number, count = Infinity): Generator<number> {
    let sector = first;
    for (let taken = 0; taken < count; taken++) {
      if (sector === END_OF_CHAIN && count === Infinity) return;
      if (sector * 4 + 4 > this.links.length) throw createDamagedError();
      yield this.claim(sector);
      sector = this.links.readUInt32LE(sector * 4);
    }
  }
}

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
  /** The name in UTF-16, without its terminator. */
  name: Buffer;
  /** The whole directory record. */
  record: Buffer;
  firstSector: number;
  size: number;
  /** A storage's entries, in the order in which they are hashed. A stream has none. */
  children: Entry[] | undefined;
}

export const getClassId = ({ record }: Entry): Buffer => record.subarray(80, 96);

/** Reads the directory into a tree. Only files with large sectors have 64-bit sizes. */
function readDirectory(directory: Buffer, hasWideSizes: boolean): Entry {
  const seen = new Set<number>();

  function readEntry(id: number, depth: number): Entry {
    const record = directory.subarray(id * ENTRY_BYTES, (id + 1) * ENTRY_BYTES);
    if (record.length < ENTRY_BYTES || seen.has(id) || depth > MOST_DEPTH)
      throw createDamagedError();
    seen.add(id);
    const nameBytes = record.readUInt16LE(64);
    const type = record.readUInt8(66);
    const isKnown = id === 0 ? type === ROOT : type === STORAGE || type === STREAM;
    if (!isKnown || nameBytes > 64 || nameBytes % 2 !== 0) throw createDamagedError();
    // No digest covers the links, and other readers follow them all.
    const unusedLinks = type === ROOT ? [LEFT_AT, RIGHT_AT] : [];
    if (type === STREAM) unusedLinks.push(CHILD_AT);
    if (unusedLinks.some((at) => record.readUInt32LE(at) !== NO_ENTRY)) throw createDamagedError();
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
    if (siblings.some(({ name }, index) => siblings[index + 1]?.name.equals(name)))
      throw createDamagedError();
    return siblings;
  }

  return readEntry(0, 0);
}
