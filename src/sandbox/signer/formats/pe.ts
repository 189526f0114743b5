import {
  type Authenticode,
  authenticodeSignature,
  OBSOLETE_LINK,
} from '../authenticode-signature.js';
import { bits, context, oid, padded, sequence } from '../der.js';
import { hashOf } from '../digests.js';

const PE_SIGNATURE = 0x4550;
/** Where the data directories start in the optional header, by its magic number. */
const DIRECTORIES_AT: Partial<Record<number, number>> = { 0x10b: 96, 0x20b: 112 };
const CERTIFICATE_DIRECTORY = 4;
const TABLE_HEADER_BYTES = 8;
const REVISION_2 = 0x0200;
const PKCS_SIGNED_DATA = 2;

const PE_IMAGE_DATA = sequence(
  oid('1.3.6.1.4.1.311.2.1.15'),
  sequence(bits(Buffer.alloc(0)), context(0, OBSOLETE_LINK)),
);

interface Layout {
  checksumAt: number;
  directoryAt: number;
}

export function isPe(content: Buffer): boolean {
  return layoutOf(content) !== undefined;
}

export async function signPe(signer: Authenticode, content: Buffer): Promise<Buffer> {
  const layout = layoutOf(content);
  if (!layout) throw new Error('It is not a PE file.');
  const { checksumAt, directoryAt } = layout;
  const image = withoutSignature(content, directoryAt);
  const padding = Buffer.alloc(-image.length & 7);
  const hash = hashOf(
    signer.digest,
    image.subarray(0, checksumAt),
    image.subarray(checksumAt + 4, directoryAt),
    image.subarray(directoryAt + 8),
    padding,
  );
  const existing = content.subarray(image.length + TABLE_HEADER_BYTES);
  const signature = await authenticodeSignature(signer, PE_IMAGE_DATA, hash, existing);

  const table = Buffer.concat([Buffer.alloc(TABLE_HEADER_BYTES), padded(signature)]);
  table.writeUInt32LE(table.length, 0);
  table.writeUInt16LE(REVISION_2, 4);
  table.writeUInt16LE(PKCS_SIGNED_DATA, 6);

  const signed = Buffer.concat([image, padding, table]);
  signed.writeUInt32LE(signed.length - table.length, directoryAt);
  signed.writeUInt32LE(table.length, directoryAt + 4);
  signed.writeUInt32LE(0, checksumAt);
  signed.writeUInt32LE(checksum(signed), checksumAt);
  return signed;
}

function layoutOf(content: Buffer): Layout | undefined {
  if (content.length < 64 || content.toString('latin1', 0, 2) !== 'MZ') return undefined;
  const header = content.readUInt32LE(0x3c);
  const optional = header + 24;
  if (optional + 2 > content.length || content.readUInt32LE(header) !== PE_SIGNATURE)
    return undefined;
  const directories = DIRECTORIES_AT[content.readUInt16LE(optional)];
  if (directories === undefined) return undefined;
  const directoryAt = optional + directories + CERTIFICATE_DIRECTORY * 8;
  const hasDirectory =
    directoryAt + 8 <= content.length &&
    content.readUInt32LE(optional + directories - 4) > CERTIFICATE_DIRECTORY;
  return hasDirectory ? { checksumAt: optional + 64, directoryAt } : undefined;
}

function withoutSignature(content: Buffer, directoryAt: number): Buffer {
  const start = content.readUInt32LE(directoryAt);
  const size = content.readUInt32LE(directoryAt + 4);
  if (size === 0) return content;
  if (start < directoryAt + 8 || start + size !== content.length) {
    throw new Error('Its old signature is not at its end: it was changed after it was signed.');
  }
  return content.subarray(0, start);
}

function checksum(file: Buffer): number {
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  let sum = 0;
  for (let at = 0; at < file.length; at += 2) {
    sum += view.getUint16(at, true);
    sum = (sum & 0xffff) + (sum >>> 16);
  }
  return sum + file.length;
}
