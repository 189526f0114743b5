import { Unsupported } from '../../unsupported.js';
import {
  type Authenticode,
  authenticodeSignature,
  OBSOLETE_LINK,
} from '../authenticode-signature.js';
import { oid, padded, sequence } from '../der.js';
import { hashOf } from '../digests.js';

const CAB_DATA = sequence(oid('1.3.6.1.4.1.311.2.1.25'), OBSOLETE_LINK);

/** Where the header has its fields. Those from `reserveSizes` on exist only with `HAS_RESERVE`. */
const AT = {
  size: 8,
  files: 16,
  folderCount: 26,
  flags: 30,
  volume: 34,
  reserveSizes: 36,
  signatureStart: 44,
  signatureSize: 48,
};
const IS_IN_SET = 0b011;
const HAS_RESERVE = 0b100;
const PLAIN_HEADER_BYTES = 36;
const SIGNED_HEADER_BYTES = 60;
const FOLDER_BYTES = 8;
/** Reserves 20 bytes in the header and none elsewhere, then marks them as a signature's. */
const RESERVE_START = Buffer.from('1400000000001000', 'hex');

export function isCab(content: Buffer): boolean {
  return (
    content.length >= PLAIN_HEADER_BYTES && content.toString('latin1', 0, 8) === 'MSCF\0\0\0\0'
  );
}

export async function signCab(signer: Authenticode, content: Buffer): Promise<Buffer> {
  const size = content.readUInt32LE(AT.size);
  if (size > content.length) throw new Error('It is shorter than its header says.');
  const flags = content.readUInt16LE(AT.flags);
  if (flags & IS_IN_SET) throw new Unsupported('sign a cabinet that is one of a set');
  const hasReserve = (flags & HAS_RESERVE) !== 0;
  if (hasReserve && content.readUInt32LE(AT.reserveSizes) !== RESERVE_START.readUInt32LE()) {
    throw new Unsupported('sign a cabinet that reserves space for other data');
  }

  const oldHeaderBytes = hasReserve ? SIGNED_HEADER_BYTES : PLAIN_HEADER_BYTES;
  const cabinet = withEmptyReserve(content.subarray(0, size), oldHeaderBytes);
  const hash = hashOf(
    signer.digest,
    cabinet.subarray(0, 4),
    cabinet.subarray(AT.size, AT.volume),
    cabinet.subarray(SIGNED_HEADER_BYTES - 4),
  );
  const existing = hasReserve ? content.subarray(size) : undefined;
  const signature = padded(await authenticodeSignature(signer, CAB_DATA, hash, existing));
  cabinet.writeUInt32LE(cabinet.length, AT.signatureStart);
  cabinet.writeUInt32LE(signature.length, AT.signatureSize);
  return Buffer.concat([cabinet, signature]);
}

/** Makes room in the header, and moves every offset that points behind it. */
function withEmptyReserve(content: Buffer, oldHeaderBytes: number): Buffer {
  const header = Buffer.alloc(SIGNED_HEADER_BYTES);
  content.copy(header, 0, 0, PLAIN_HEADER_BYTES);
  RESERVE_START.copy(header, AT.reserveSizes);
  header.writeUInt16LE(header.readUInt16LE(AT.flags) | HAS_RESERVE, AT.flags);

  const cabinet = Buffer.concat([header, content.subarray(oldHeaderBytes)]);
  const folders = Array.from(
    { length: header.readUInt16LE(AT.folderCount) },
    (_, index) => SIGNED_HEADER_BYTES + index * FOLDER_BYTES,
  );
  for (const at of [AT.size, AT.files, ...folders]) {
    cabinet.writeUInt32LE(cabinet.readUInt32LE(at) + SIGNED_HEADER_BYTES - oldHeaderBytes, at);
  }
  return cabinet;
}
