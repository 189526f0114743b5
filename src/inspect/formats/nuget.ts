import { isDeepStrictEqual } from 'node:util';
import { LIMITS } from '../../base/limits.js';
import {
  reconstructUnsignedZip,
  hashParts,
  findEntry,
  readPart,
  refuseDuplicates,
  withZip,
  defineZipPackage,
  type Zip,
} from '../containers/zip.js';
import { TOO_MANY_SIGNATURES } from '../crypto/authenticode.js';
import { readSignedData, readSignerInfo, verifySigner, type NamedDigest } from '../crypto/cms.js';
import { getContent, requireSingle, parse } from '../crypto/der.js';
import { findDigestByOid, computeStreamDigest, concatChunks } from '../crypto/digests.js';
import type { Reader } from '../reader.js';
import {
  createBrokenError,
  CONTENT_CHANGED,
  createMalformedError,
  createUncheckedError,
  type Signature,
} from '../verdict.js';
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
  const statement = getContent(data.content);
  const signer = requireSingle(data.signers);

  // Authenticode has timestamps in this attribute. Here it must not be taken for one.
  const unsigned = new Map(signer.unsigned);
  unsigned.delete(COUNTERSIGNATURE);
  const signatures = [await verifySigner({ ...signer, unsigned }, data, [statement])];
  for (const element of signer.unsigned.get(COUNTERSIGNATURE) ?? []) {
    if (signatures.length === LIMITS.signatures) throw createBrokenError(TOO_MANY_SIGNATURES);
    const envelope = { certificates: data.certificates };
    signatures.push(await verifySigner(readSignerInfo(element), envelope, [signer.signature]));
  }

  const { name, value } = readStatement(statement.toString());
  const { entries, directory } = await reconstructUnsignedZip(zip, entry);
  const actual = await computeStreamDigest(
    name,
    concatChunks(zip.reader.stream(entries), [directory]),
  );
  if (!actual.equals(value)) throw createBrokenError(CONTENT_CHANGED);
  return signatures.map((signature) => ({ ...signature, digest: name }));
}

/** What is signed is a text: `Version:1`, and then `<OID>-Hash:<Base64>`. */
function readStatement(text: string): NamedDigest {
  if (!/^Version:1\r?\n/.test(text))
    throw createUncheckedError("its signature's version is not supported");
  const [, oid, hash] = /^([\d.]+)-Hash:(\S+)\r?$/m.exec(text) ?? [];
  if (!oid || !hash) throw createMalformedError();
  return { name: findDigestByOid(oid), value: Buffer.from(hash, 'base64') };
}

const PACKAGING = /^(_rels\/\.rels|package\/services\/metadata\/core-properties\/[^/]+\.psmdcp)$/;

/** NuGet installs none of these parts. Whether repacking rewrites them is not known. */
const isPackaging = (name: string): boolean => name === CONTENT_TYPES || PACKAGING.test(name);

async function hasSamePackaging(sent: Reader, signed: Reader): Promise<boolean> {
  const describePackaging = (zip: Zip): Promise<unknown> => hashParts(zip, isPackaging);
  if (
    isDeepStrictEqual(
      await withZip(sent, describePackaging),
      await withZip(signed, describePackaging),
    )
  ) {
    return true;
  }
  throw createUncheckedError('its content types, relationships or core properties were rewritten');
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
  ...defineZipPackage((name) => name === NUGET_SIGNATURE || isPackaging(name), {
    hasEncodedNames: true,
  }),
  needsTimestamp: true,
  hasPublicRoots: true,
};
