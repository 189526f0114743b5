import { isDeepStrictEqual } from 'node:util';
import type { FileFormat } from '../format.js';
import {
  CONTENT_TYPES,
  detectPackage,
  NUGET_SIGNATURE,
  PACKAGE_EXTENSIONS,
} from '../package/kind.js';
import { packageOpener } from '../package/open.js';
import { digestOfPart, withZip, type Zip } from '../package/zip.js';
import { notChecked } from '../problem.js';
import type { Reader } from '../reader.js';
import { checkNuget } from './check.js';

const PACKAGING = /^(_rels\/\.rels|package\/services\/metadata\/core-properties\/[^/]+\.psmdcp)$/;

/** NuGet installs none of these parts. Whether repacking rewrites them is not known. */
const isPackaging = (name: string): boolean => name === CONTENT_TYPES || PACKAGING.test(name);

async function packagingOf(zip: Zip): Promise<Map<string, Buffer>> {
  const digests = new Map<string, Buffer>();
  for (const entry of zip.entries.filter(({ name }) => isPackaging(name))) {
    digests.set(entry.name, await digestOfPart(zip, entry, 'sha256'));
  }
  return digests;
}

async function hasSamePackaging(sent: Reader, signed: Reader): Promise<boolean> {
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
  open: packageOpener((name) => name === NUGET_SIGNATURE || isPackaging(name), {
    hasEncodedNames: true,
  }),
  hasTimestamps: true,
};
