import { tryOrUndefined } from '../../../base/errors.js';
import type { NamedFile } from '../../../base/files/content.js';
import { LIMITS } from '../../../base/limits.js';
import { decodeText } from '../../../base/text-file.js';
import {
  checkBareValue,
  digestIn,
  mayBeRawSignature,
  MOST_RAW_BYTES,
} from '../../crypto/bare-value.js';
import type { PublicKey } from '../../crypto/certificate.js';
import { loadKeys } from '../../crypto/keys.js';
import { PACKET, readPacketHeader } from '../../crypto/openpgp-packets.js';
import { ARMOUR_START, checkOpenPgp, readSignatures } from '../../crypto/openpgp.js';
import { openPkcs1 } from '../../crypto/signature-value.js';
import { FieldReader, readHead, readWhole, streamAll, withReader } from '../../reader.js';
import {
  VerificationError,
  runVerification,
  type DetachedFormatName,
  type Verdict,
} from '../../verdict.js';
import type { KeySource } from '../format.js';
import { readDsse, readInToto } from './attestation.js';
import { readDetachedCms, readSmime } from './cms.js';
import type { DetachedFormat, SignatureFile, StatedDigest } from './format.js';

/**
 * Matches, in hex, a version, the signature type of a binary or text file, and in version 4 two
 * algorithms.
 */
const BODY_START = /^(?:03050[01]|0[456]0[01][01].0.)/;

export const readOpenPgpSignature: DetachedFormat = async (file, head, keys) => {
  if (!head.text.startsWith(ARMOUR_START) && !startsAsPacket(head.bytes)) return undefined;
  const signatures = readSignatures(await readWhole(file, LIMITS.openPgpBytes));
  return {
    isAttestation: false,
    // Its digest is of the content and of the signature's own fields together.
    subjects: [],
    check(signed) {
      const streamContent = (): AsyncGenerator<Buffer> => streamAll(signed);
      return checkOpenPgp(
        signatures.map((signature) => ({ signature, content: streamContent })),
        keys,
      );
    },
  };
};

function startsAsPacket(bytes: Buffer): boolean {
  const fields = new FieldReader(bytes);
  const header = tryOrUndefined(() => readPacketHeader(fields));
  return header?.tag === PACKET.signature && BODY_START.test(fields.rest.toString('hex', 0, 4));
}

export const readRawSignature: DetachedFormat = async (file, { bytes: value }, keys) => {
  if (file.size > MOST_RAW_BYTES || !mayBeRawSignature(value)) return undefined;
  const candidates = await loadKeys(keys, 'x509');
  return {
    isAttestation: false,
    subjects: candidates.flatMap((candidate) => recoverDigest(value, candidate)),
    check: async (content) => [await checkBareValue(value, candidates, () => streamAll(content))],
  };
};

/** With PKCS #1 v1.5 padding, the signer's key uncovers the digest. */
function recoverDigest(value: Buffer, { key }: PublicKey): StatedDigest[] {
  const digestInfo = openPkcs1(key, value);
  if (!digestInfo) return [];
  const digest = digestIn(digestInfo);
  return [{ algorithm: digest.name, value: digest.value.toString('hex') }];
}

/** A file is of the first kind that reads it. Raw signatures have no mark, so they come last. */
const DETACHED_FORMATS: Record<DetachedFormatName, DetachedFormat> = {
  cms: readDetachedCms,
  smime: readSmime,
  openpgp: readOpenPgpSignature,
  dsse: readDsse,
  'in-toto': readInToto,
  raw: readRawSignature,
};

type File = Pick<NamedFile, 'path' | 'name'>;

export interface DetachedSignature extends SignatureFile {
  format: DetachedFormatName;
  verify(content: File): Promise<Verdict>;
}

/**
 * Returns undefined if the file is no signature. A damaged one has the same verdict for any
 * content.
 */
export function readDetached(
  file: File,
  keys: KeySource,
  signal?: AbortSignal,
): Promise<DetachedSignature | undefined> {
  return withReader(file, signal, async (reader) => {
    const bytes = await readHead(reader, MOST_RAW_BYTES);
    const head = { bytes, text: decodeText(bytes).text.trimStart() };
    for (const format of Object.keys(DETACHED_FORMATS) as DetachedFormatName[]) {
      const reading = await DETACHED_FORMATS[format](reader, head, keys).catch(asDamaged);
      if (!reading) continue;
      return {
        format,
        ...reading,
        verify: (content) =>
          withReader(content, signal, (signed) =>
            runVerification(format, () => reading.check(signed)),
          ),
      };
    }
    return undefined;
  });
}

function asDamaged(error: unknown): SignatureFile {
  if (!(error instanceof VerificationError)) throw error;
  return { isAttestation: false, subjects: [], check: () => Promise.reject(error) };
}
