// The header of a cabinet, after [MS-CAB].
import { broken } from '../problem.js';
import type { Content } from '../reader.js';

const FIXED_BYTES = 36;
const HAS_OTHER_VOLUMES = 0b011;
const HAS_RESERVE = 0b100;

export interface CabinetHeader {
  /** The cabinet's length without a signature. */
  size: number;
  isOneOfSeveral: boolean;
  folderCount: number;
  fileCount: number;
  filesAt: number;
  /** Where the header ends. In a cabinet that stands alone, the folders are listed there. */
  end: number;
  /** The room that the header has for a signer's use. */
  reserve: Buffer;
  folderReserveBytes: number;
  blockReserveBytes: number;
}

export async function readHeader(cabinet: Content): Promise<CabinetHeader> {
  const fixed = await cabinet.read(0, FIXED_BYTES);
  if (fixed.toString('latin1', 0, 4) !== 'MSCF') throw broken("the cabinet's header is damaged");
  const flags = fixed.readUInt16LE(30);
  const hasReserve = (flags & HAS_RESERVE) !== 0;
  const lengths = hasReserve ? await cabinet.read(FIXED_BYTES, 4) : Buffer.alloc(4);
  const reserveAt = hasReserve ? FIXED_BYTES + lengths.length : FIXED_BYTES;
  const reserve = await cabinet.read(reserveAt, lengths.readUInt16LE(0));
  return {
    size: fixed.readUInt32LE(8),
    isOneOfSeveral: (flags & HAS_OTHER_VOLUMES) !== 0,
    folderCount: fixed.readUInt16LE(26),
    fileCount: fixed.readUInt16LE(28),
    filesAt: fixed.readUInt32LE(16),
    end: reserveAt + reserve.length,
    reserve,
    folderReserveBytes: lengths.readUInt8(2),
    blockReserveBytes: lengths.readUInt8(3),
  };
}
