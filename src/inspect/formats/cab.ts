import { LIMITS } from '../../base/limits.js';
import { openCabinet, readCabinetHeader } from '../containers/cabinet.js';
import { verifyDigests, readSignedDigests } from '../crypto/authenticode.js';
import { CUT_SHORT, type Reader } from '../reader.js';
import {
  createBrokenError,
  BYTES_FOLLOW,
  CONTENT_CHANGED,
  createMalformedError,
  createUncheckedError,
  createOversizedError,
  type Signature,
} from '../verdict.js';
import { AUTHENTICODE, type FileFormat } from './format.js';

// The signature follows the cabinet. The header's reserve has a mark, its offset and its length.
const RESERVE_BYTES = 20;
const RESERVE_MARK = 0x00100000;

async function checkCabinet(reader: Reader): Promise<Signature[]> {
  const header = await readCabinetHeader(reader);
  const { size, reserve, folderReserveBytes, blockReserveBytes } = header;
  if (size > reader.size) throw createBrokenError(CUT_SHORT);
  const isUsual =
    reserve.length === RESERVE_BYTES &&
    reserve.readUInt32LE(0) === RESERVE_MARK &&
    folderReserveBytes + blockReserveBytes === 0;
  if (!isUsual) {
    if (reserve.length === 0 || size === reader.size) return [];
    throw createUncheckedError('its header has reserved data of a kind that is not supported');
  }

  const start = reserve.readUInt32LE(4);
  const length = reserve.readUInt32LE(8);
  if (length === 0 && size === reader.size) return [];
  if (start !== size) throw createMalformedError();
  if (length > LIMITS.signatureBytes) throw createOversizedError();
  if (start + length < reader.size) throw createBrokenError(BYTES_FOLLOW);

  const signedDigests = await readSignedDigests([await reader.read(start, length)], 'cab');
  // The digest leaves out an unused field, the volume's number, and most of the reserve.
  const covered = reader.stream([
    [0, 4],
    [8, 34],
    [56, Math.max(start, 56)],
  ]);
  if (await verifyDigests(signedDigests, covered))
    return signedDigests.map(({ signature }) => signature);
  // Signers differ in how they hash the names of the other volumes.
  if (header.isOneOfSeveral)
    throw createUncheckedError('it is one of several volumes, which is not supported');
  throw createBrokenError(CONTENT_CHANGED);
}

export const cab: FileFormat = {
  title: 'a cabinet',
  extensions: /\.cab$/i,
  element: 'cab-file',
  ...AUTHENTICODE,
  // The mark, and version 1.3.
  detect: (probe) =>
    probe.read(0, 4).toString('latin1') === 'MSCF' && probe.read(24, 2).toString('hex') === '0301',
  verify: checkCabinet,
  // A cabinet is nothing but its files, and repacking may change all else.
  isSameContent: async (sent, signed) =>
    (await readCabinetHeader(sent)).fileCount === (await readCabinetHeader(signed)).fileCount,
  open: openCabinet,
};
