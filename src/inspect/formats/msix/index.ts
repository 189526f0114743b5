import { isDeepStrictEqual } from 'node:util';
import type { FileFormat } from '../format.js';
import { BUNDLE_MANIFEST, detectPackage, PACKAGE_EXTENSIONS } from '../package/kind.js';
import { packageOpener } from '../package/open.js';
import { withZip } from '../package/zip.js';
import { checkMsix, GENERATED_PARTS } from './check.js';
import { describeBundle, readPublisher } from './manifest.js';

export const msix: FileFormat = {
  title: 'an MSIX package',
  extensions: PACKAGE_EXTENSIONS.msix,
  isZip: true,
  element: 'msix-file',
  directive: 'authenticode-sign',
  detect: detectPackage('msix'),
  verify: (file) => withZip(file, checkMsix),
  isSameContent: async (sent, signed) =>
    isDeepStrictEqual(await withZip(sent, describeBundle), await withZip(signed, describeBundle)),
  open: packageOpener((name) => name === BUNDLE_MANIFEST || GENERATED_PARTS.includes(name), {
    hasEncodedNames: true,
  }),
  hasTimestamps: true,
  metadata: (file) => withZip(file, readPublisher),
};

export const appx: FileFormat = {
  ...msix,
  title: 'an APPX package',
  extensions: PACKAGE_EXTENSIONS.appx,
  element: 'appx-file',
  detect: detectPackage('appx'),
};
