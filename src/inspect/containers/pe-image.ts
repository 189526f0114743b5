import { LIMITS } from '../../base/limits.js';
import { formatCount } from '../../base/text.js';
import { readHead, sliceBytes, type Bytes, type Range, type Reader } from '../reader.js';
import { createBrokenError, createUncheckedError, VerificationError } from '../verdict.js';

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
  /** The same for the table of its exports. */
  exportsAddress: number;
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
  if (marks !== 'MZPE\0\0' || !directoriesAt) throw createBrokenError('the PE header is malformed');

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
  if (tableBytes > 0 && tableAt < entry[1])
    throw createBrokenError('the signature overlaps the PE header');
  return {
    unsignedFields: hasEntry ? [checksum, entry] : [checksum],
    certificateTable: tableBytes > 0 ? [tableAt, tableAt + tableBytes] : undefined,
    headersEnd: optional.readUInt32LE(60),
    sectionAlignment: optional.readUInt32LE(32),
    sectionTable: [sectionsAt, sectionsAt + fileHeader.readUInt16LE(6) * SECTION_BYTES],
    resourcesAddress: directoryCount > RESOURCE_DIRECTORY ? resourcesAddress : 0,
    exportsAddress: directoryCount > 0 ? optional.readUInt32LE(directoriesAt) : 0,
  };
}

/** Returns the ranges that a signature covers, from the start of the file up to `end`. */
export function listSignedRanges({ unsignedFields }: PeLayout, end: number): Range[] {
  const starts = [0, ...unsignedFields.map(([, fieldEnd]) => fieldEnd)];
  return starts.map((start, index) => {
    const stop = Math.min(unsignedFields[index]?.[0] ?? end, end);
    return [Math.min(start, stop), stop];
  });
}

/** Returns the sections that have data in the file. */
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

/** Returns the rest of the section from `address` in the loaded program, if the file has `length` bytes of it. */
function findLoaded(
  reader: Reader,
  sections: readonly Section[],
  address: number,
  length: number,
): Bytes | undefined {
  for (const { address: first, range } of sections) {
    const at = range[0] + address - first;
    const end = Math.min(range[1], reader.size);
    if (address >= first && at + length <= end) return sliceBytes(reader, [[at, end]]);
  }
  return undefined;
}

const EXPORTS_NAME_AT = 12;

/** Returns the file name that the linker gave a library. */
export async function readExportedName(reader: Reader): Promise<string | undefined> {
  const layout = await readLayout(reader);
  if (layout.exportsAddress === 0) return undefined;
  const sections = await readSections(reader, layout);
  const field = findLoaded(reader, sections, layout.exportsAddress + EXPORTS_NAME_AT, 4);
  if (!field) return undefined;
  const name = findLoaded(reader, sections, (await field.read(0, 4)).readUInt32LE(), 1);
  if (!name) return undefined;
  return /^[ -~]+(?=\0)/.exec((await readHead(name, MOST_NAME_LENGTH)).toString('latin1'))?.[0];
}

const DATA_TYPE = 10;
const VERSION_TYPE = 16;
/** The types up to this one are Windows' own, such as icons, dialogs and the manifest. */
const LAST_STANDARD_TYPE = 24;
/** It marks a name as text, and an entry as a directory. */
const HIGH_BIT = 0x80000000;

export interface Resource {
  /** Its type and its name, such as `RCDATA/CABINET`. */
  name: string;
  content: Bytes;
}

/** Returns the resources of the types that can hold any data. */
export async function listDataResources(reader: Reader): Promise<Resource[]> {
  try {
    return await listResources(reader, (type) => type === DATA_TYPE || type > LAST_STANDARD_TYPE);
  } catch (error) {
    // A packed program may restore its resources only when it runs.
    if (error instanceof VerificationError && error.state === 'broken') return [];
    throw error;
  }
}

/** Skips content that does not lie in the file, since packers such as UPX leave such entries behind. */
async function listResources(
  reader: Reader,
  isWanted: (type: number) => boolean,
): Promise<Resource[]> {
  const layout = await readLayout(reader);
  const base = layout.resourcesAddress;
  if (base === 0) return [];
  const sections = await readSections(reader, layout);
  const read = (pointer: number, length: number): Promise<Buffer> => {
    const bytes = findLoaded(reader, sections, base + (pointer % HIGH_BIT), length);
    if (!bytes) throw createBrokenError('its resources are damaged');
    return bytes.read(0, length);
  };

  let entriesLeft: number = LIMITS.resources;
  async function readDirectory(pointer: number): Promise<{ id: number; target: number }[]> {
    const header = await read(pointer, 16);
    const count = header.readUInt16LE(12) + header.readUInt16LE(14);
    entriesLeft -= count;
    if (entriesLeft < 0) {
      const limit = formatCount(LIMITS.resources);
      throw createUncheckedError(`it has more than the limit of ${limit} resources`);
    }
    const entries = await read(pointer + header.length, count * 8);
    return Array.from({ length: count }, (_, index) => ({
      id: entries.readUInt32LE(index * 8),
      target: entries.readUInt32LE(index * 8 + 4),
    }));
  }
  async function readName(id: number): Promise<string> {
    if (id < HIGH_BIT) return String(id);
    const length = Math.min((await read(id, 2)).readUInt16LE(), MOST_NAME_LENGTH);
    return readText(await read(id + 2, length * 2), 0);
  }

  // Resources are filed by type, then by name, then by language.
  const resources: Resource[] = [];
  for (const type of (await readDirectory(0)).filter(({ id }) => isWanted(id))) {
    const typeName = type.id === DATA_TYPE ? 'RCDATA' : await readName(type.id);
    for (const named of await readDirectory(type.target)) {
      const name = `${typeName}/${await readName(named.id)}`;
      for (const language of await readDirectory(named.target)) {
        const leaf = await read(language.target, 8);
        const size = leaf.readUInt32LE(4);
        const rest = findLoaded(reader, sections, leaf.readUInt32LE(0), size);
        if (rest) resources.push({ name, content: sliceBytes(rest, [[0, size]]) });
      }
    }
  }
  return resources;
}

const MOST_NAME_LENGTH = 255;
const MOST_VERSION_BYTES = 0xffff;
const NODE_HEADER_BYTES = 6;
const ATTRIBUTES = new Map([
  ['ProductName', 'product-name'],
  ['ProductVersion', 'product-version'],
  ['FileVersion', 'file-version'],
  ['CompanyName', 'company-name'],
  ['LegalCopyright', 'copyright'],
  ['OriginalFilename', 'original-filename'],
]);

/** A version resource is a tree of these. */
interface VersionNode {
  key: string;
  valueLength: number;
  /** Its value, and then its children. */
  body: Buffer;
}

/** Returns the texts of the version resource, in the first language that it has. */
export async function readVersionInfo(reader: Reader): Promise<Record<string, string>> {
  const [resource] = await listResources(reader, (type) => type === VERSION_TYPE);
  const [root] = resource ? parseNodes(await readHead(resource.content, MOST_VERSION_BYTES)) : [];
  const strings = parseChildren(root).find(({ key }) => key === 'StringFileInfo');
  const [language] = parseChildren(strings);
  const metadata: Record<string, string> = {};
  for (const { key, body } of parseChildren(language)) {
    const attribute = ATTRIBUTES.get(key);
    if (attribute) metadata[attribute] = readText(body, 0);
  }
  return metadata;
}

const alignOffset = (offset: number): number => Math.ceil(offset / 4) * 4;

function readText(bytes: Buffer, start: number): string {
  return bytes.toString('utf16le', start).split('\0', 1).join('');
}

function parseNodes(bytes: Buffer): VersionNode[] {
  const nodes: VersionNode[] = [];
  let rest = bytes;
  while (rest.length >= NODE_HEADER_BYTES && rest.readUInt16LE(0) >= NODE_HEADER_BYTES) {
    const node = rest.subarray(0, rest.readUInt16LE(0));
    const key = readText(node, NODE_HEADER_BYTES);
    const body = node.subarray(alignOffset(NODE_HEADER_BYTES + (key.length + 1) * 2));
    nodes.push({ key, valueLength: node.readUInt16LE(2), body });
    rest = rest.subarray(alignOffset(node.length));
  }
  return nodes;
}

function parseChildren(node: VersionNode | undefined): VersionNode[] {
  return node ? parseNodes(node.body.subarray(alignOffset(node.valueLength))) : [];
}

/** A certificate table that does not end the file is a leftover, which signers keep as content. */
export function findContentEnd({ size }: Reader, { certificateTable }: PeLayout): number {
  return certificateTable?.[1] === size ? certificateTable[0] : size;
}
