import {
  encodeAttribute,
  DATA,
  createSignedData,
  encodeSigningCertificate,
  encodeSigningTime,
} from './cms.js';
import { octets, oid, sequence } from './der.js';
import { DIGESTS, hashOf, type Digest, type SigningKey } from './key.js';
import { Archive, store } from './zip.js';

const COMMITMENT_TYPE = oid('1.2.840.113549.1.9.16.2.16');
/** The commitment that marks an author's signature, as against a repository's. */
const PROOF_OF_ORIGIN = oid('1.2.840.113549.1.9.16.6.1');

export function removeNuGetSignature(archive: Archive): void {
  archive.remove(/^\.signature\.p7s$/);
}

/** Returns the package with an author signature in place of any that it had. */
export async function signNuGet(
  key: SigningKey,
  content: Buffer,
  digest: Digest = DIGESTS.sha256,
): Promise<Buffer> {
  if (key.type !== 'Rsa') throw new Error('NuGet takes only RSA keys. Choose an RSA policy.');
  if (digest === DIGESTS.sha1) throw new Error('NuGet does not take SHA-1.');
  const archive = await Archive.open(content);
  removeNuGetSignature(archive);

  const { records, directory } = await archive.buildParts();
  const hash = hashOf(digest, records, directory).toString('base64');
  const statement = Buffer.from(`Version:1\n\n${digest.oid}-Hash:${hash}\n\n`);
  const message = {
    type: DATA,
    hashed: statement,
    embedded: octets(statement),
    attributes: [
      encodeSigningTime(),
      encodeAttribute(COMMITMENT_TYPE, sequence(PROOF_OF_ORIGIN)),
      encodeSigningCertificate(key),
    ],
  };
  archive.addBare('.signature.p7s', store(await createSignedData(key, { digest }, message)));
  return archive.close();
}
