// The tables of an installer. Each is a stream that holds one column after the other, and their
// texts are numbers into one pool of strings.
import { groupBy, sum } from '../../../base/collections.js';
import { decodeCodePage } from '../../../base/text-file.js';
import { notChecked, type SignatureProblem } from '../problem.js';
import type { Reader } from '../reader.js';
import { CLASSES } from './classes.js';
import { openCompoundFile } from './compound-file.js';
import { classIdOf } from './directory.js';
import { readStream, streamsOf, TABLE_MARK, type Streams } from './streams.js';

const IS_TEXT = 0x800;
const IS_NULLABLE = 0x1000;
/** The type of a column whose values are streams of their own. */
const BINARY = 0x900;
const SHORT_NUMBER = 2;
const HAS_WIDE_REFERENCES = 0x80000000;
const MOST_CELLS = 8_000_000;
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

interface Pool {
  strings: string[];
  referenceBytes: number;
}

const COLUMNS_OF_COLUMNS: Column[] = [
  { name: 'Table', type: IS_TEXT },
  { name: 'Number', type: SHORT_NUMBER },
  { name: 'Name', type: IS_TEXT },
  { name: 'Type', type: SHORT_NUMBER },
];

const unreadable = (): SignatureProblem => notChecked("the installer's tables cannot be read");

export async function openDatabase(reader: Reader): Promise<Database> {
  const file = await openCompoundFile(reader);
  const classId = classIdOf(file.root).toString('hex');
  const streams = streamsOf(file);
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
function readPool(pool: Buffer, data: Buffer): Pool {
  if (pool.length % 4 !== 0) throw unreadable();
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
    if (offset + length > data.length) throw unreadable();
    strings.push(decodeCodePage(data.subarray(offset, offset + length), header & 0xffff));
    offset += length;
  }
  return { strings, referenceBytes: header & HAS_WIDE_REFERENCES ? 3 : 2 };
}

function readRows(table: Buffer, columns: Column[], pool: Pool): Row[] {
  if (table.length === 0) return [];
  const count = table.length / sum(columns, ({ type }) => widthOf(type, pool));
  if (!Number.isInteger(count) || count * columns.length > MOST_CELLS) throw unreadable();
  const rows = Array.from({ length: count }, (): Row => ({}));
  let at = 0;
  for (const { name, type } of columns) {
    const width = widthOf(type, pool);
    for (const row of rows) {
      row[name] = valueOf(table.readUIntLE(at, width), type, pool);
      at += width;
    }
  }
  return rows;
}

const isBinary = (type: number): boolean => (type & ~IS_NULLABLE) === BINARY;

function widthOf(type: number, { referenceBytes }: Pool): number {
  if (isBinary(type)) return 2;
  if (type & IS_TEXT) return referenceBytes;
  return (type & 0xff) === 4 ? 4 : 2;
}

function valueOf(stored: number, type: number, pool: Pool): string {
  if (stored === 0 || isBinary(type)) return '';
  // Numbers are stored with half their range added, which leaves zero for null.
  if (!(type & IS_TEXT)) return String(stored - 256 ** widthOf(type, pool) / 2);
  const text = pool.strings[stored];
  if (text === undefined) throw unreadable();
  return text;
}

/** The cabinets that the installer's files are in. A `#` marks one that is a stream. */
export async function cabinetsOf(database: Database): Promise<string[]> {
  const media = await database.rowsOf('Media');
  const names = new Set(media.map(({ Cabinet = '' }) => Cabinet));
  names.delete('');
  if (database.streams.has(MODULE_CABINET)) names.add(`#${MODULE_CABINET}`);
  return [...names];
}
