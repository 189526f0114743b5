import { decodeText } from '../../../base/text-file.js';
import type { Chunks } from '../../formats/digests.js';
import type { KeySource } from '../../formats/format.js';
import { broken, notChecked } from '../../formats/problem.js';
import { withCrlf } from '../../formats/scan.js';
import type { Signature } from '../../formats/verdict.js';
import { malformed } from '../cms/der.js';
import { WRONG_VALUE } from '../cms/signer-check.js';
import { readBlocks } from '../keys/armour.js';
import { keysFrom } from '../keys/key-file.js';
import { checkWithKnownKeys, MissingKey } from '../keys/missing-key.js';
import type { KeyBlock } from './key-block.js';
import { PACKET, readPackets } from './packets.js';
import { isSignatureOf, readSignature, type SignaturePacket } from './signature-packet.js';
import { describeOpenPgpSigner } from './signer.js';

export const MOST_OPENPGP_BYTES = 1024 ** 2;
export const ARMOUR_START = '-----BEGIN PGP SIGNATURE-----';
const BINARY_MODE = 0;
const TEXT_MODE = 1;

/** A signature, and a way to read what it should be over. */
export interface SignedContent {
  signature: SignaturePacket;
  content: () => Chunks;
}

/** The signatures of a file's content in `bytes`, which are armoured or binary. There is at least one. */
export function readSignatures(bytes: Buffer): SignaturePacket[] {
  const text = decodeText(bytes).text.trimStart();
  const blocks = text.startsWith(ARMOUR_START) ? readBlocks(text) : [{ bytes }];
  const { packets, rest } = readPackets(Buffer.concat(blocks.map((block) => block.bytes)));
  if (packets.length === 0 || rest.length > 0) throw malformed();
  return packets.map(({ tag, body }) => {
    if (tag !== PACKET.signature) throw malformed();
    const signature = readSignature(body);
    if (signature.type > TEXT_MODE) throw notChecked('it is not the signature of a file');
    return signature;
  });
}

export async function checkOpenPgp(
  signed: readonly SignedContent[],
  keys: KeySource,
): Promise<Signature[]> {
  const blocks = await keysFrom(keys, 'openpgp');
  return checkWithKnownKeys(signed, (each) => checkOne(each, blocks));
}

async function checkOne(
  { signature, content }: SignedContent,
  blocks: readonly KeyBlock[],
): Promise<Signature> {
  const { issuer, digest, type } = signature;
  if (issuer.length < 16) throw notChecked('the signature does not name its key');
  for (const block of blocks) {
    for (const signer of [block.primary, ...block.subkeys]) {
      if (!signer.key.fingerprint.endsWith(issuer)) continue;
      if (!signer.key.publicKey)
        throw notChecked(`the curve of the key ${issuer} is not supported`);
      const described = await describeOpenPgpSigner(block, signer, digest);
      if (!described) continue;
      const message = type === BINARY_MODE ? content() : withCrlf(content());
      if (!(await isSignatureOf(signature, signer.key, message))) throw broken(WRONG_VALUE);
      return described;
    }
  }
  throw new MissingKey(`the OpenPGP key ${issuer}`);
}
