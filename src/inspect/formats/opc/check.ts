import type { Element } from '@xmldom/xmldom';
import { parse } from '../../crypto/cms/der.js';
import { readToken } from '../../crypto/cms/timestamp.js';
import { checkWithKnownKeys } from '../../crypto/keys/missing-key.js';
import { describeSigner } from '../../crypto/keys/public-key.js';
import type { KeySource } from '../format.js';
import { broken, notChecked } from '../problem.js';
import type { Reader } from '../reader.js';
import type { Signature } from '../verdict.js';
import { allElements, base64In, elementsIn, readXml } from '../xml/document.js';
import {
  checkElementReference,
  checkSignedInfo,
  readReference,
  signatureValueOf,
  signedReferences,
} from '../xml/signature.js';
import { checkManifest } from './manifest.js';
import { isSignaturePart, ROOT_RELATIONSHIPS } from './names.js';
import { readParts, type Parts } from './parts.js';
import { OF_SIGNATURES, readRelationships, relationshipsPartOf } from './relationships.js';

export async function checkOpc(file: Reader, keys: KeySource): Promise<Signature[]> {
  const parts = await readParts(file);
  const [origin] = await targetsIn(parts, ROOT_RELATIONSHIPS, 'origin');
  const names = origin ? await targetsIn(parts, relationshipsPartOf(origin), 'signature') : [];
  if (parts.names.some((name) => name.endsWith('.psdsxs') && !names.includes(name))) {
    throw broken('the package does not refer to its signature');
  }
  if (names.length === 0) return [];
  if (!names.every(isSignaturePart)) throw notChecked('its signature is in an unusual place');
  if (parts.isAmbiguous) throw broken('two parts have the same name');
  return checkWithKnownKeys(names, (name) => checkSignaturePart(name, parts, keys));
}

async function targetsIn(parts: Parts, name: string, kind: string): Promise<string[]> {
  const relationships = await readRelationships(parts, name);
  const wanted = relationships.filter(({ type }) => type === OF_SIGNATURES + kind);
  return [...new Set(wanted.map(({ target }) => target))];
}

async function checkSignaturePart(name: string, parts: Parts, keys: KeySource): Promise<Signature> {
  const signature = readXml(await parts.read(name));
  // Only a manifest in an object that is signed counts.
  const references = signedReferences(signature)
    .map((reference) => checkElementReference(reference, signature))
    .flatMap((object) => elementsIn(object, 'Manifest'))
    .flatMap((manifest) => elementsIn(manifest, 'Reference'))
    .map(readReference);
  await checkManifest(references, parts);

  const [certificatePart] = await targetsIn(parts, relationshipsPartOf(name), 'certificate');
  const carried = certificatePart ? [await parts.read(certificatePart)] : [];
  const { signer, digest } = await checkSignedInfo(signature, keys, carried);
  return describeSigner(signer, digest, await timestampIn(signature));
}

/** As in CMS, a timestamp that is damaged or for another signature counts as none. */
async function timestampIn(signature: Element): Promise<string | null> {
  const token = allElements(signature).find(({ localName }) => localName === 'EncodedTime');
  try {
    return await readToken(parse(base64In(token)), signatureValueOf(signature));
  } catch {
    return null;
  }
}
