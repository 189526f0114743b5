import { broken } from '../problem.js';
import type { Range, Reader } from '../reader.js';

const FILE_HEADER_BYTES = 24;
const SECTION_BYTES = 40;
/** Where the data directories start in the optional header, by its magic: PE32 and PE32+. */
const DIRECTORIES_AT = new Map([
  [0x10b, 96],
  [0x20b, 112],
]);
const RESOURCE_DIRECTORY = 2;
const CERTIFICATE_DIRECTORY = 4;

export interface PeLayout {
  /** The fields that signing changes: the checksum, and the entry for the certificate table. */
  unsignedFields: Range[];
  certificateTable: Range | undefined;
  headersEnd: number;
  sectionAlignment: number;
  sectionTable: Range;
  /** Where the resources are once the program is loaded, or zero. */
  resourcesAddress: number;
}

export interface Section {
  name: string;
  /** Where it is once the program is loaded. */
  address: number;
  /** Where it is in the file. */
  range: Range;
}

export async function readLayout(reader: Reader): Promise<PeLayout> {
  const dosHeader = await reader.read(0, 64);
  const fileHeaderAt = dosHeader.readUInt32LE(60);
  const fileHeader = await reader.read(fileHeaderAt, FILE_HEADER_BYTES + 2);
  const directoriesAt = DIRECTORIES_AT.get(fileHeader.readUInt16LE(FILE_HEADER_BYTES));
  const marks = dosHeader.toString('latin1', 0, 2) + fileHeader.toString('latin1', 0, 4);
  if (marks !== 'MZPE\0\0' || !directoriesAt) throw broken('the PE header is malformed');

  const optionalAt = fileHeaderAt + FILE_HEADER_BYTES;
  const entryAt = directoriesAt + CERTIFICATE_DIRECTORY * 8;
  const optional = await reader.read(optionalAt, entryAt + 8);
  const directoryCount = optional.readUInt32LE(directoriesAt - 4);
  const hasEntry = directoryCount > CERTIFICATE_DIRECTORY;
  const resourcesAddress = optional.readUInt32LE(directoriesAt + RESOURCE_DIRECTORY * 8);
  const tableAt = optional.readUInt32LE(entryAt);
  const tableBytes = hasEntry ? optional.readUInt32LE(entryAt + 4) : 0;
  const sectionsAt = optionalAt + fileHeader.readUInt16LE(20);

  const checksum: Range = [optionalAt + 64, optionalAt + 68];
  const entry: Range = [optionalAt + entryAt, optionalAt + entryAt + 8];
  if (tableBytes > 0 && tableAt < entry[1]) throw broken('the signature overlaps the PE header');
  return {
    unsignedFields: hasEntry ? [checksum, entry] : [checksum],
    certificateTable: tableBytes > 0 ? [tableAt, tableAt + tableBytes] : undefined,
    headersEnd: optional.readUInt32LE(60),
    sectionAlignment: optional.readUInt32LE(32),
    sectionTable: [sectionsAt, sectionsAt + fileHeader.readUInt16LE(6) * SECTION_BYTES],
    resourcesAddress: directoryCount > RESOURCE_DIRECTORY ? resourcesAddress : 0,
  };
}

/** The ranges that a signature covers, from the start of the file up to `end`. */
export function coveredRanges({ unsignedFields }: PeLayout, end: number): Range[] {
  const starts = [0, ...unsignedFields.map(([, fieldEnd]) => fieldEnd)];
  return starts.map((start, index) => {
    const stop = Math.min(unsignedFields[index]?.[0] ?? end, end);
    return [Math.min(start, stop), stop];
  });
}

/** The sections that have data in the file. */
export async function readSections(reader: Reader, layout: PeLayout): Promise<Section[]> {
  const [start, end] = layout.sectionTable;
  const table = await reader.read(start, end - start);
  const sections: Section[] = [];
  for (let at = 0; at < table.length; at += SECTION_BYTES) {
    const length = table.readUInt32LE(at + 16);
    const offset = table.readUInt32LE(at + 20);
    if (length === 0) continue;
    sections.push({
      name: table.toString('latin1', at, at + 8).replace(/\0+$/, ''),
      address: table.readUInt32LE(at + 12),
      range: [offset, offset + length],
    });
  }
  return sections;
}
