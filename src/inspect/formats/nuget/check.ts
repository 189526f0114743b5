import type { NamedDigest } from '../../crypto/cms/algorithms.js';
import { contentOf, malformed, only, parse } from '../../crypto/cms/der.js';
import { readSignedData, readSignerInfo } from '../../crypto/cms/signed-data.js';
import { MOST_SIGNATURES, TOO_MANY_SIGNATURES } from '../authenticode.js';
import { digestNamed, digestsOf } from '../digests.js';
import { beforeSigning } from '../package/before-signing.js';
import { NUGET_SIGNATURE } from '../package/kind.js';
import { findEntry, readPart, refuseDuplicates, type Zip } from '../package/zip.js';
import { broken, CONTENT_CHANGED, notChecked } from '../problem.js';
import { signatureOf } from '../signer.js';
import type { Signature } from '../verdict.js';

const COUNTERSIGNATURE = '1.2.840.113549.1.9.6';

/** The author's or the repository's signature, and then a repository's countersignature. */
export async function checkNuget(zip: Zip): Promise<Signature[]> {
  const entry = findEntry(zip, NUGET_SIGNATURE);
  if (!entry) return [];
  refuseDuplicates(zip);
  const data = readSignedData(parse(await readPart(zip, entry)));
  const statement = contentOf(data.content);
  const signer = only(data.signers);

  // Authenticode has timestamps in this attribute. Here it must not be taken for one.
  const unsigned = new Map(signer.unsigned);
  unsigned.delete(COUNTERSIGNATURE);
  const signatures = [await signatureOf({ ...signer, unsigned }, data, statement)];
  for (const element of signer.unsigned.get(COUNTERSIGNATURE) ?? []) {
    if (signatures.length === MOST_SIGNATURES) throw broken(TOO_MANY_SIGNATURES);
    const envelope = { certificates: data.certificates };
    signatures.push(await signatureOf(readSignerInfo(element), envelope, signer.signature));
  }

  const { name, value } = readStatement(statement.toString());
  const { entries, directory } = await beforeSigning(zip, entry);
  async function* signedContent(): AsyncGenerator<Buffer> {
    yield* zip.reader.stream(entries);
    yield directory;
  }
  const actual = await digestsOf([name], signedContent());
  if (!actual.get(name)?.equals(value)) throw broken(CONTENT_CHANGED);
  return signatures.map((signature) => ({ ...signature, digest: name }));
}

/** What is signed is a text: `Version:1`, and then `<OID>-Hash:<Base64>`. */
function readStatement(text: string): NamedDigest {
  if (!/^Version:1\r?\n/.test(text)) throw notChecked("its signature's version is not supported");
  const [, oid, hash] = /^([\d.]+)-Hash:(\S+)\r?$/m.exec(text) ?? [];
  if (!oid || !hash) throw malformed();
  return { name: digestNamed(oid), value: Buffer.from(hash, 'base64') };
}
