import { collect, partOf } from '../content.js';
import type { Content, Range, Reader } from '../reader.js';
import { readDirectory, type Entry } from './directory.js';
import { damaged, Sectors } from './sectors.js';

// A reader for [MS-CFB]. The `cfb` package needs the whole file in memory, and does not tell which
// sectors are in use. This one holds only the tables: 1/128 of the file, or less.

const HEADER_BYTES = 512;
const MINI_SECTOR_BYTES = 64;
const MINI_STREAM_CUTOFF = 4096;
/** The allocation table of an 8 GB file with small sectors. */
const MOST_TABLE_BYTES = 64 * 1024 ** 2;

export interface CompoundFile {
  root: Entry;
  /** A stream's bytes. Each stream can be asked for once. */
  contentOf(entry: Entry): Content;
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
  if (!isStandard) throw damaged();

  const sectors = new Sectors(Math.ceil(reader.size / sectorBytes) - 1);
  const offsetOf = (sector: number): number => (sector + 1) * sectorBytes;

  async function readTable(chain: Iterable<number>): Promise<Buffer> {
    const numbers = [...chain];
    const size = numbers.length * sectorBytes;
    if (size > MOST_TABLE_BYTES) throw damaged();
    return collect(reader.stream(toRanges(numbers, offsetOf, sectorBytes, size)), size);
  }

  /** The header lists the first sectors of the allocation table, and a chain lists the rest. */
  async function listTableSectors(): Promise<number[]> {
    const count = header.readUInt32LE(44);
    if (count * sectorBytes > MOST_TABLE_BYTES) throw damaged();
    const numbers: number[] = [];
    let list = header.subarray(76);
    let next = header.readUInt32LE(68);
    for (;;) {
      for (let at = 0; at < list.length && numbers.length < count; at += 4) {
        numbers.push(sectors.claim(list.readUInt32LE(at)));
      }
      if (numbers.length === count) return numbers;
      const sector = await reader.read(offsetOf(sectors.claim(next)), sectorBytes);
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
  const miniOffsetOf = (miniSector: number): number => {
    const at = miniSector * MINI_SECTOR_BYTES;
    const sector = miniStream[Math.floor(at / sectorBytes)];
    if (sector === undefined) throw damaged();
    return offsetOf(sector) + (at % sectorBytes);
  };

  return {
    root,
    contentOf({ firstSector, size }) {
      const [space, locate, unit] =
        size < MINI_STREAM_CUTOFF
          ? [miniSectors, miniOffsetOf, MINI_SECTOR_BYTES]
          : [sectors, offsetOf, sectorBytes];
      const chain = space.claimChain(firstSector, Math.ceil(size / unit));
      return partOf(reader, [...toRanges(chain, locate, unit, size)]);
    },
    usedBytes: () => offsetOf(sectors.lastClaimed + 1),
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
