// The tables of an installer. Each is a stream that holds one column after the other, and their
// texts are numbers into one pool of strings.
import { writeFileSync } from 'node:fs';
import { groupBy, sum } from '../../base/collections.js';
import type { NamedFile } from '../../base/files/content.js';
import { normalizeName } from '../../base/files/paths.js';
import { describeByteLimit, LIMITS } from '../../base/limits.js';
import { formatCount } from '../../base/text.js';
import { decodeCodePage } from '../../base/text-file.js';
import { listNames } from '../../base/text.js';
import type { UnpackContext, UnpackedEntry } from '../formats/format.js';
import type { Bytes, Reader } from '../reader.js';
import { createBrokenError, createUncheckedError, type VerificationError } from '../verdict.js';
import { openCabinet } from './cabinet.js';
import {
  getClassId,
  createDamagedError,
  openCompoundFile,
  type CompoundFile,
  type Entry,
} from './compound-file.js';
import { saveProgramsAndArchives } from './entries.js';

const IS_TEXT = 0x800;
const IS_NULLABLE = 0x1000;
/** The type of a column whose values are streams of their own. */
const BINARY = 0x900;
const SHORT_NUMBER = 2;
const HAS_WIDE_REFERENCES = 0x80000000;
/** A merge module has this cabinet, and no table that names it. */
const MODULE_CABINET = 'MergeModule.CABinet';

/** Values by column, as text. A null is empty. */
export type Row = Partial<Record<string, string>>;

export interface Database {
  classId: string;
  streams: Streams;
  tableNames: string[];
  /** No rows for a table that is not there. */
  rowsOf(table: string): Promise<Row[]>;
}

interface Column {
  name: string;
  type: number;
}

interface StringPool {
  strings: string[];
  referenceBytes: number;
}

const COLUMNS_OF_COLUMNS: Column[] = [
  { name: 'Table', type: IS_TEXT },
  { name: 'Number', type: SHORT_NUMBER },
  { name: 'Name', type: IS_TEXT },
  { name: 'Type', type: SHORT_NUMBER },
];

const createUnreadableError = (): VerificationError =>
  createUncheckedError("the installer's tables cannot be read");

export async function openDatabase(reader: Reader): Promise<Database> {
  const file = await openCompoundFile(reader);
  const classId = getClassId(file.root).toString('hex');
  const streams = listStreams(file);
  // A transform's streams hold changes to tables, in another form.
  if (classId === CLASSES.transform) {
    return { classId, streams, tableNames: [], rowsOf: () => Promise.resolve([]) };
  }
  const read = (table: string): Promise<Buffer> => readStream(streams, TABLE_MARK + table);
  const pool = readPool(await read('_StringPool'), await read('_StringData'));
  const allColumns = readRows(await read('_Columns'), COLUMNS_OF_COLUMNS, pool);
  const byTable = groupBy(allColumns, (row) => row.Table ?? '');
  return {
    classId,
    streams,
    tableNames: [...byTable.keys()],
    async rowsOf(table) {
      const columns = (byTable.get(table) ?? [])
        .toSorted((a, b) => Number(a.Number) - Number(b.Number))
        .map((row) => ({ name: row.Name ?? '', type: Number(row.Type) }));
      return readRows(await read(table), columns, pool);
    },
  };
}

/** After its code page, the pool has a length and a count of uses for each string in `data`. */
function readPool(pool: Buffer, data: Buffer): StringPool {
  if (pool.length % 4 !== 0) throw createUnreadableError();
  const header = pool.length > 0 ? pool.readUInt32LE(0) : 0;
  const strings = [''];
  let offset = 0;
  for (let at = 4; at < pool.length; at += 4) {
    let length = pool.readUInt16LE(at);
    // The length of a string of 64 KiB or more takes up the next entry.
    if (length === 0 && pool.readUInt16LE(at + 2) !== 0 && at + 4 < pool.length) {
      at += 4;
      length = pool.readUInt32LE(at);
    }
    if (offset + length > data.length) throw createUnreadableError();
    strings.push(decodeCodePage(data.subarray(offset, offset + length), header & 0xffff));
    offset += length;
  }
  return { strings, referenceBytes: header & HAS_WIDE_REFERENCES ? 3 : 2 };
}

function readRows(table: Buffer, columns: Column[], pool: StringPool): Row[] {
  if (table.length === 0) return [];
  const count = table.length / sum(columns, ({ type }) => getColumnWidth(type, pool));
  if (!Number.isInteger(count)) throw createUnreadableError();
  if (count * columns.length > LIMITS.msiCells) {
    throw createUncheckedError(
      `one of its tables is over the limit of ${formatCount(LIMITS.msiCells)} cells`,
    );
  }
  const rows = Array.from({ length: count }, (): Row => ({}));
  let at = 0;
  for (const { name, type } of columns) {
    const width = getColumnWidth(type, pool);
    for (const row of rows) {
      row[name] = decodeCell(table.readUIntLE(at, width), type, pool);
      at += width;
    }
  }
  return rows;
}

const isBinary = (type: number): boolean => (type & ~IS_NULLABLE) === BINARY;

function getColumnWidth(type: number, { referenceBytes }: StringPool): number {
  if (isBinary(type)) return 2;
  if (type & IS_TEXT) return referenceBytes;
  return (type & 0xff) === 4 ? 4 : 2;
}

function decodeCell(stored: number, type: number, pool: StringPool): string {
  if (stored === 0 || isBinary(type)) return '';
  // Numbers are stored with half their range added, which leaves zero for null.
  if (!(type & IS_TEXT)) return String(stored - 256 ** getColumnWidth(type, pool) / 2);
  const text = pool.strings[stored];
  if (text === undefined) throw createUnreadableError();
  return text;
}

/** Returns the cabinets that the installer's files are in. A `#` marks one that is a stream. */
export async function listCabinets(database: Database): Promise<string[]> {
  const media = await database.rowsOf('Media');
  const names = new Set(media.map(({ Cabinet = '' }) => Cabinet));
  names.delete('');
  if (database.streams.has(MODULE_CABINET)) names.add(`#${MODULE_CABINET}`);
  return [...names];
}

/** The class IDs, as stored, that tell the kinds of Windows Installer's files apart. */
export const CLASSES = {
  package: '84100c0000000000c000000000000046',
  patch: '86100c0000000000c000000000000046',
  transform: '82100c0000000000c000000000000046',
};

export const SIGNATURE = '\x05DigitalSignature';
/** Holds a digest of the names, sizes and times, which the plain signature leaves out. */
export const EXTENDED_SIGNATURE = '\x05MsiDigitalSignatureEx';
/** What the name of a table's stream starts with. */
export const TABLE_MARK = '\u4840';

// To fit more into a name, Windows Installer packs one or two of these into one character.
const ALPHABET = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz._';
const FIRST_PAIR = 0x3800;
const FIRST_SINGLE = 0x4800;

export type Streams = ReadonlyMap<string, Bytes>;

/** Returns every stream by its unpacked name. Those in storages have a path with slashes. */
export function listStreams(file: CompoundFile): Streams {
  const streams = new Map<string, Bytes>();
  const visit = (storage: Entry, prefix: string): void => {
    for (const entry of storage.children ?? []) {
      const name = prefix + unpackName(entry.name);
      if (entry.children) visit(entry, `${name}/`);
      else if (streams.has(name)) throw createDamagedError();
      else streams.set(name, file.contentOf(entry));
    }
  };
  visit(file.root, '');
  return streams;
}

function unpackName(name: Buffer): string {
  return name.toString('utf16le').replace(/[\u3800-\u483f]/g, (character) => {
    const code = character.charCodeAt(0);
    if (code >= FIRST_SINGLE) return ALPHABET.charAt(code - FIRST_SINGLE);
    const pair = code - FIRST_PAIR;
    return ALPHABET.charAt(pair & 0x3f) + ALPHABET.charAt(pair >> 6);
  });
}

/** Returns the whole of a stream that holds tables or properties. An absent one is empty. */
async function readStream(streams: Streams, name: string): Promise<Buffer> {
  const stream = streams.get(name);
  if (!stream) return Buffer.alloc(0);
  if (stream.size > LIMITS.tableBytes)
    throw createUncheckedError(`one of its tables is over ${describeByteLimit(LIMITS.tableBytes)}`);
  return stream.read(0, stream.size);
}

// The summary information, which is a property set of [MS-OLEPS].

export const SUMMARY = '\x05SummaryInformation';
const SECTION_OFFSET_AT = 44;
const MOST_PROPERTIES = 100;
const CODE_PAGE_ID = 1;
const TEXT_TYPE = 30;
const IDS = { subject: 3, author: 4, template: 7 };

export async function readSummary(streams: Streams): Promise<Record<keyof typeof IDS, string>> {
  const bytes = await readStream(streams, SUMMARY);
  const readNumber = (at: number): number => {
    if (at + 4 > bytes.length) throw createBrokenError("the installer's summary is damaged");
    return bytes.readUInt32LE(at);
  };

  const offsets = new Map<number, number>();
  if (bytes.length > 0) {
    const section = readNumber(SECTION_OFFSET_AT);
    const count = Math.min(readNumber(section + 4), MOST_PROPERTIES);
    for (let index = 1; index <= count; index++) {
      offsets.set(readNumber(section + index * 8), section + readNumber(section + index * 8 + 4));
    }
  }
  const codePageAt = offsets.get(CODE_PAGE_ID);
  const codePage = codePageAt && readNumber(codePageAt + 4) & 0xffff;
  const readString = (id: number): string => {
    const at = offsets.get(id);
    if (at === undefined || readNumber(at) !== TEXT_TYPE) return '';
    const text = decodeCodePage(bytes.subarray(at + 8, at + 8 + readNumber(at + 4)), codePage);
    return text.split('\0', 1).join('');
  };
  return {
    subject: readString(IDS.subject),
    author: readString(IDS.author),
    template: readString(IDS.template),
  };
}

const MOST_FOLDERS = 128;

/**
 * Returns the files that an installer installs, under the paths that its Directory table gives
 * them, and the programs that it runs itself.
 */
export async function openMsi(reader: Reader, unpacking: UnpackContext): Promise<UnpackedEntry[]> {
  const database = await openDatabase(reader);
  if (database.classId === CLASSES.patch) throw createUncheckedError('patches are not opened');
  const actions = await openBinaryTable(database, unpacking);
  function keepOnlyActions(reason: string): UnpackedEntry[] {
    if (actions.length === 0) throw createUncheckedError(reason);
    unpacking.reportUnopened?.(reason);
    return actions;
  }

  const cabinets = await listCabinets(database);
  const outside = cabinets.filter((name) => !name.startsWith('#'));
  if (outside.length > 0)
    return keepOnlyActions(`its files are outside it, in ${listNames(outside, 3)}`);

  // In a cabinet, a file is named by its key in the File table.
  const paths = await mapFilePaths(database);
  let files: NamedFile[] = [];
  for (const name of cabinets) {
    const cabinet = database.streams.get(name.slice(1));
    if (!cabinet) throw createBrokenError(`its cabinet ${name.slice(1)} is missing`);
    files = files.concat(await openCabinet(cabinet, unpacking));
  }
  const keys = new Set(files.map(({ name }) => name));

  const absent = [...paths].filter(([key]) => !keys.has(key)).map(([, path]) => path);
  if (absent.length > 0) return keepOnlyActions(`it does not itself hold ${listNames(absent, 3)}`);
  const installed = files
    .sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name))
    .map((file) => ({ ...file, name: paths.get(file.name) ?? file.name }));
  return [...installed, ...actions];
}

const BINARY_TABLE = 'Binary';

/**
 * Custom actions lie in this table. It becomes a container of its own, because the service signs
 * the files in an installer's cabinets, and leaves its streams as they are.
 */
async function openBinaryTable(
  { streams }: Database,
  unpacking: UnpackContext,
): Promise<UnpackedEntry[]> {
  const prefix = `${BINARY_TABLE}.`;
  const parts = [...streams]
    .filter(([name]) => name.startsWith(prefix))
    .map(([name, content]) => ({ name: name.slice(prefix.length), content }));
  const entries = await saveProgramsAndArchives(parts, unpacking);
  if (entries.length === 0) return [];
  const path = unpacking.scratch.next();
  writeFileSync(path, '');
  return [{ name: BINARY_TABLE, path, size: 0, entries }];
}

async function mapFilePaths(database: Database): Promise<Map<string, string>> {
  const indexByKey = async (table: string): Promise<Map<string | undefined, Row>> =>
    new Map((await database.rowsOf(table)).map((row) => [row[table], row]));
  const directories = await indexByKey('Directory');
  const components = await indexByKey('Component');

  const paths = new Map<string, string>();
  for (const { File = '', Component_, FileName = '' } of await database.rowsOf('File')) {
    const segments = [getLongName(FileName)];
    let directory = directories.get(components.get(Component_)?.Directory_);
    while (directory) {
      if (segments.length > MOST_FOLDERS)
        throw createBrokenError("the installer's directories form a loop");
      segments.unshift(getDirectoryName(directory));
      const parent = directories.get(directory.Directory_Parent);
      directory = parent === directory ? undefined : parent;
    }
    paths.set(File, normalizeName(segments.join('/')));
  }
  return paths;
}

/** `DefaultDir` is the name after installing, and may have the name on the media after a colon. */
function getDirectoryName({ DefaultDir = '' }: Row): string {
  const name = getLongName(DefaultDir.split(':', 1).join(''));
  return name === 'SourceDir' || name === '' ? '.' : name;
}

/** Names are written `SHORT~1|The long name`, or alone. */
function getLongName(names: string): string {
  return names.slice(names.indexOf('|') + 1);
}
