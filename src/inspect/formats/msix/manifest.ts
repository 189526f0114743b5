import type { Element } from '@xmldom/xmldom';
import { elementsOf } from '../manifest-xml.js';
import { APPX_MANIFEST, BUNDLE_MANIFEST } from '../package/kind.js';
import { findEntry, readPart, type Zip } from '../package/zip.js';

/** What changes in a bundle's manifest when the packages in it are signed. */
const PLACEMENT = ['Offset', 'Size'];

async function readManifest(zip: Zip, name: string): Promise<Element[]> {
  const entry = findEntry(zip, name);
  return entry ? elementsOf(await readPart(zip, entry)) : [];
}

export async function readPublisher(zip: Zip): Promise<Record<string, string>> {
  const name = findEntry(zip, BUNDLE_MANIFEST) ? BUNDLE_MANIFEST : APPX_MANIFEST;
  const identity = (await readManifest(zip, name)).find((each) => each.localName === 'Identity');
  const publisher = identity?.getAttribute('Publisher');
  return publisher ? { publisher } : {};
}

/** A line for each element of a bundle's manifest, whatever its layout. Other packages have none. */
export async function describeBundle(zip: Zip): Promise<string[]> {
  return (await readManifest(zip, BUNDLE_MANIFEST)).map((element) => {
    const attributes = [...element.attributes]
      .filter(({ name }) => !PLACEMENT.includes(name) && !/^(xmlns|IgnorableNamespaces)/.test(name))
      .map(({ localName, value }) => JSON.stringify([localName, value]));
    return [element.localName, ...attributes.sort()].join(' ');
  });
}
