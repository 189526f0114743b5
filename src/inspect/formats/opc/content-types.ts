import { attributeOf, elementsIn, readXml } from '../xml/document.js';
import { CONTENT_TYPES, partName } from './names.js';
import type { Parts } from './parts.js';

/** Gives a part's content type in lower case. */
export type ContentTypes = (name: string) => string | undefined;

export async function readContentTypes(parts: Parts): Promise<ContentTypes> {
  const root = parts.has(CONTENT_TYPES) ? readXml(await parts.read(CONTENT_TYPES)) : undefined;
  const typesBy = (element: string, key: string): Map<string, string> =>
    new Map(
      elementsIn(root, element).map((each) => [
        // The packager of Visual Studio Code writes extensions with their dot.
        partName(attributeOf(each, key).replace(/^\./, '')),
        attributeOf(each, 'ContentType').toLowerCase(),
      ]),
    );
  const byName = typesBy('Override', 'PartName');
  const byExtension = typesBy('Default', 'Extension');
  return (name) => byName.get(name) ?? byExtension.get(name.slice(name.lastIndexOf('.') + 1));
}
