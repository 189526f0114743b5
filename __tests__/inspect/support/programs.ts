import { HELLO } from '../../support/folders.js';

const FILE_HEADER = HELLO.readUInt32LE(60);
const OPTIONAL_HEADER = FILE_HEADER + 24;
export const CHECKSUM_AT = OPTIONAL_HEADER + 64;
/** Where the 64-bit programs have the directory entry for the certificate table. */
export const TABLE_ENTRY_AT = OPTIONAL_HEADER + 144;
export const CODE_AT = 0x400;

function edited(edit, bytes = HELLO) {
  const copy = Buffer.from(bytes);
  edit(copy);
  return copy;
}

/** Variants of the demo program. Their headers are right, but they are not meant to run. */
export const PROGRAMS = {
  x64: HELLO,
  arm64: edited((pe) => pe.writeUInt16LE(0xaa64, FILE_HEADER + 4)),
  x86: edited((pe) => {
    pe.writeUInt16LE(0x14c, FILE_HEADER + 4);
    pe.writeUInt16LE(0xe0, FILE_HEADER + 20);
    pe.writeUInt16LE(0x10b, OPTIONAL_HEADER);
    // The optional header is 16 bytes shorter before its directories.
    pe.copyWithin(OPTIONAL_HEADER + 92, OPTIONAL_HEADER + 108, CODE_AT);
  }),
  unaligned: Buffer.concat([HELLO, Buffer.from('overlay data.')]),
  // The last section is longer than two chunks, and does not end at a page.
  long: edited(
    (pe) => pe.writeUInt32LE(0x200 + 0x210400, OPTIONAL_HEADER + 0xf0 + 2 * 40 + 16),
    Buffer.concat([HELLO, Buffer.alloc(0x210400, 'some data')]),
  ),
  wideSections: edited((pe) => pe.writeUInt32LE(0x2000, OPTIONAL_HEADER + 32)),
};

export const tableStart = (signed) => signed.readUInt32LE(TABLE_ENTRY_AT);

export function tableEntry(signature) {
  const entry = Buffer.alloc(8 + Math.ceil(signature.length / 8) * 8);
  entry.writeUInt32LE(entry.length);
  entry.writeUInt16LE(0x200, 4);
  entry.writeUInt16LE(2, 6);
  entry.set(signature, 8);
  return entry;
}

/** A 64-bit program of aligned length, with `parts` as its certificate table. */
export function withTable(program, ...parts) {
  const file = Buffer.concat([program, ...parts]);
  file.writeUInt32LE(program.length, TABLE_ENTRY_AT);
  file.writeUInt32LE(file.length - program.length, TABLE_ENTRY_AT + 4);
  return file;
}
