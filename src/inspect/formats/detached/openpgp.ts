import { orUndefined } from '../../../base/errors.js';
import { LIMITS } from '../../../base/limits.js';
import { PACKET, readPacketHeader } from '../../crypto/openpgp-packets.js';
import { ARMOUR_START, checkOpenPgp, readSignatures } from '../../crypto/openpgp.js';
import { Fields } from '../../cursors.js';
import { readWhole, streamAll } from '../../reader.js';
import type { DetachedFormat } from './format.js';

/** In hex: a version, the signature type of a binary or text file, and in version 4 two algorithms. */
const BODY_START = /^(?:03050[01]|0[456]0[01][01].0.)/;

export const openpgp: DetachedFormat = async (file, head, keys) => {
  if (!head.text.startsWith(ARMOUR_START) && !startsAsPacket(head.bytes)) return undefined;
  const signatures = readSignatures(await readWhole(file, LIMITS.openPgpBytes));
  return {
    isAttestation: false,
    // Its digest is of the content and of the signature's own fields together.
    subjects: [],
    check(signed) {
      const content = (): AsyncGenerator<Buffer> => streamAll(signed);
      return checkOpenPgp(
        signatures.map((signature) => ({ signature, content })),
        keys,
      );
    },
  };
};

function startsAsPacket(bytes: Buffer): boolean {
  const fields = new Fields(bytes);
  const header = orUndefined(() => readPacketHeader(fields));
  return header?.tag === PACKET.signature && BODY_START.test(fields.rest.toString('hex', 0, 4));
}
