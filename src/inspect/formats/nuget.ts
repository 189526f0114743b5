import { isDeepStrictEqual } from 'node:util';
import { LIMITS } from '../../base/limits.js';
import {
  beforeSigning,
  digestsOfParts,
  findEntry,
  readPart,
  refuseDuplicates,
  withZip,
  zipPackage,
  type Zip,
} from '../containers/zip.js';
import { TOO_MANY_SIGNATURES } from '../crypto/authenticode.js';
import { readSignedData, readSignerInfo, signatureOf, type NamedDigest } from '../crypto/cms.js';
import { contentOf, only, parse } from '../crypto/der.js';
import { digestNamed, digestOfAll, joined } from '../crypto/digests.js';
import type { Reader } from '../reader.js';
import { broken, CONTENT_CHANGED, malformed, notChecked, type Signature } from '../verdict.js';
import {
  CONTENT_TYPES,
  detectPackage,
  NUGET_SIGNATURE,
  PACKAGE_EXTENSIONS,
  type FileFormat,
} from './format.js';

const COUNTERSIGNATURE = '1.2.840.113549.1.9.6';

/** The author's or the repository's signature, and then a repository's countersignature. */
async function checkNuget(zip: Zip): Promise<Signature[]> {
  const entry = findEntry(zip, NUGET_SIGNATURE);
  if (!entry) return [];
  refuseDuplicates(zip);
  const data = readSignedData(parse(await readPart(zip, entry)));
  const statement = contentOf(data.content);
  const signer = only(data.signers);

  // Authenticode has timestamps in this attribute. Here it must not be taken for one.
  const unsigned = new Map(signer.unsigned);
  unsigned.delete(COUNTERSIGNATURE);
  const signatures = [await signatureOf({ ...signer, unsigned }, data, [statement])];
  for (const element of signer.unsigned.get(COUNTERSIGNATURE) ?? []) {
    if (signatures.length === LIMITS.signatures) throw broken(TOO_MANY_SIGNATURES);
    const envelope = { certificates: data.certificates };
    signatures.push(await signatureOf(readSignerInfo(element), envelope, [signer.signature]));
  }

  const { name, value } = readStatement(statement.toString());
  const { entries, directory } = await beforeSigning(zip, entry);
  const actual = await digestOfAll(name, joined(zip.reader.stream(entries), [directory]));
  if (!actual.equals(value)) throw broken(CONTENT_CHANGED);
  return signatures.map((signature) => ({ ...signature, digest: name }));
}

/** What is signed is a text: `Version:1`, and then `<OID>-Hash:<Base64>`. */
function readStatement(text: string): NamedDigest {
  if (!/^Version:1\r?\n/.test(text)) throw notChecked("its signature's version is not supported");
  const [, oid, hash] = /^([\d.]+)-Hash:(\S+)\r?$/m.exec(text) ?? [];
  if (!oid || !hash) throw malformed();
  return { name: digestNamed(oid), value: Buffer.from(hash, 'base64') };
}

const PACKAGING = /^(_rels\/\.rels|package\/services\/metadata\/core-properties\/[^/]+\.psmdcp)$/;

/** NuGet installs none of these parts. Whether repacking rewrites them is not known. */
const isPackaging = (name: string): boolean => name === CONTENT_TYPES || PACKAGING.test(name);

async function hasSamePackaging(sent: Reader, signed: Reader): Promise<boolean> {
  const packagingOf = (zip: Zip): Promise<unknown> => digestsOfParts(zip, isPackaging);
  if (isDeepStrictEqual(await withZip(sent, packagingOf), await withZip(signed, packagingOf))) {
    return true;
  }
  throw notChecked('its content types, relationships or core properties were rewritten');
}

export const nuget: FileFormat = {
  title: 'a NuGet package',
  extensions: PACKAGE_EXTENSIONS.nuget,
  isZip: true,
  element: 'nupkg-file',
  directive: 'nuget-sign',
  detect: detectPackage('nuget'),
  verify: (file) => withZip(file, checkNuget),
  isSameContent: hasSamePackaging,
  ...zipPackage((name) => name === NUGET_SIGNATURE || isPackaging(name), {
    hasEncodedNames: true,
  }),
  needsTimestamp: true,
  hasPublicRoots: true,
};
