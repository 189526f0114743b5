import { decodeText } from '../../../base/text-file.js';
import { methodOf } from '../../crypto/cms/algorithms.js';
import { describeSignature, findCertificate } from '../../crypto/cms/certificate.js';
import { contentOf, only, parse, type Element } from '../../crypto/cms/der.js';
import { readSignedData, type SignedData, type SignerInfo } from '../../crypto/cms/signed-data.js';
import { checkSigner, MESSAGE_DIGEST } from '../../crypto/cms/signer-check.js';
import { timestampOf } from '../../crypto/cms/timestamp.js';
import { readBlocks } from '../../crypto/keys/armour.js';
import { keysFrom } from '../../crypto/keys/key-file.js';
import { checkWithKnownKeys, MissingKey } from '../../crypto/keys/missing-key.js';
import type { Chunks } from '../digests.js';
import type { KeySource } from '../format.js';
import { broken, BYTES_FOLLOW } from '../problem.js';
import { streamAll } from '../reader.js';
import { readWhole } from '../scan.js';
import type { Signature } from '../verdict.js';
import type { DetachedFormat, Subject } from './format.js';
import { readingOfEnvelope, subjectOf } from './subjects.js';

const DATA = '1.2.840.113549.1.7.1';
/** In hex: a sequence, its length in any form, and the OID of signed data. */
const DER_START = /^30(?:[0-7].|80|81..|82.{4}|83.{6}|84.{8})06092a864886f70d010702/;
const PEM_START = /^-----BEGIN (?:CMS|PKCS7|PKCS #7 SIGNED DATA)-----/;

export const cms: DetachedFormat = {
  title: 'a CMS signature',
  extensions: /\.(p7s|p7m|p7|cms|sig|sign|signature)(\.(pem|der))?$/i,
  hasTimestamps: true,
  hasMark: true,
  async read(file, head, keys) {
    const isPem = PEM_START.test(head.text);
    if (!isPem && !DER_START.test(head.bytes.toString('hex', 0, 32))) return undefined;
    const bytes = await readWhole(file);
    const data = readSignedData(parse(isPem ? fromPem(decodeText(bytes).text.trimStart()) : bytes));
    // Bundles of certificates and catalogs are CMS too, but sign no other file.
    if (data.signers.length === 0 || (data.content && data.contentType !== DATA)) return undefined;

    if (data.content) {
      const message = contentOf(data.content);
      return readingOfEnvelope(
        [subjectOf(message)],
        checkCms(data, () => [message], keys),
      );
    }
    return {
      isAttestation: false,
      subjects: data.signers.flatMap(statedDigest),
      check: (content) => checkCms(data, () => streamAll(content), keys),
    };
  },
};

export function checkCms(
  data: SignedData,
  content: () => Chunks,
  keys: KeySource,
): Promise<Signature[]> {
  return checkWithKnownKeys(data.signers, async (signer) => {
    const isBare = data.certificates.length === 0;
    const certificates = isBare ? await certificatesFor(signer, keys) : data.certificates;
    const { certificate, digest } = await checkSigner(signer, { ...data, certificates }, content());
    return describeSignature(certificate, digest, await timestampOf(signer, certificates));
  });
}

export function statedDigest(signer: SignerInfo): Subject[] {
  if (!signer.signed) return [];
  const digest = contentOf(only(signer.signed.attributes.get(MESSAGE_DIGEST)));
  return [{ algorithm: methodOf(signer).digest, value: digest.toString('hex') }];
}

async function certificatesFor(signer: SignerInfo, keys: KeySource): Promise<Element[]> {
  const given = await keysFrom(keys, 'x509');
  const certificates = given.flatMap(({ certificate }) =>
    certificate ? parse(certificate.raw) : [],
  );
  try {
    findCertificate(certificates, signer.certificateId);
  } catch {
    throw new MissingKey("the signer's certificate");
  }
  return certificates;
}

function fromPem(text: string): Buffer {
  const [block, another] = readBlocks(text);
  if (!block) throw broken('the PEM block has no end');
  if (another || !text.trimEnd().endsWith(`END ${block.label}-----`)) throw broken(BYTES_FOLLOW);
  return block.bytes;
}
