import { isDeepStrictEqual } from 'node:util';
import type { FileFormat } from '../format.js';
import { detectPackage, PACKAGE_EXTENSIONS } from '../package/kind.js';
import { packageOpener } from '../package/open.js';
import { readPart, withZip, type Zip } from '../package/zip.js';
import { checkJar, isJarSignaturePart } from './check.js';
import { MANIFEST, parseManifest } from './manifest.js';

/** The attributes that a signer adds. The first two come with a manifest that it has to make. */
const ADDED_BY_SIGNING = /^(manifest-version|created-by|name|.+-digest)$/;

/** What the manifest says that signing does not touch, such as `Main-Class`. */
async function settingsOf(zip: Zip): Promise<Set<string>> {
  const settings = new Set<string>();
  for (const entry of zip.entries.filter(({ name }) => MANIFEST.test(name))) {
    const { main, sections } = parseManifest(await readPart(zip, entry));
    for (const [name, { attributes }] of [[null, main] as const, ...sections]) {
      for (const [key, value] of attributes) {
        if (!ADDED_BY_SIGNING.test(key)) settings.add(JSON.stringify([name, key, value]));
      }
    }
  }
  return settings;
}

export const jar: FileFormat = {
  title: 'a Java archive',
  extensions: PACKAGE_EXTENSIONS.jar,
  isZip: true,
  element: 'jar-file',
  directive: 'jar-sign',
  detect: detectPackage('jar'),
  verify: async (file) => (await withZip(file, checkJar)).flatMap(({ signatures }) => signatures),
  isSameContent: async (sent, signed) =>
    isDeepStrictEqual(await withZip(sent, settingsOf), await withZip(signed, settingsOf)),
  open: packageOpener(isJarSignaturePart),
  hasTimestamps: true,
};
