import type { FileFormat } from '../format.js';
import { isJarSignaturePart } from '../jar/check.js';
import { detectPackage, PACKAGE_EXTENSIONS } from '../package/kind.js';
import { packageOpener } from '../package/open.js';
import { withZip } from '../package/zip.js';
import { checkApk } from './check.js';

const SOURCE_STAMP = 'stamp-cert-sha256';

export const apk: FileFormat = {
  title: 'an Android package',
  extensions: PACKAGE_EXTENSIONS.apk,
  isZip: true,
  element: 'apk-file',
  directive: 'apk-sign',
  detect: detectPackage('apk'),
  verify: (file) => withZip(file, checkApk),
  // All that counts is in its files. Android takes nothing but digests from the JAR manifest.
  isSameContent: (_sent, signed) => withZip(signed, () => true),
  open: packageOpener((name) => isJarSignaturePart(name) || name === SOURCE_STAMP),
  hasTimestamps: false,
};
