import type { FileFormat } from '../format.js';
import type { Reader } from '../reader.js';
import { hexDigestOf } from '../scan.js';
import { readHeaders } from './header.js';

/** Signing rewrites only what comes before the main header. */
async function contentDigest(file: Reader): Promise<string> {
  const { main } = await readHeaders(file);
  return hexDigestOf('sha256', file.stream([[main.start, file.size]]));
}

export const rpm: FileFormat = {
  title: 'an RPM package',
  extensions: /\.rpm$/i,
  isZip: false,
  element: 'rpm-file',
  directive: 'rpm-sign',
  detect: (probe) => probe.read(0, 4).toString('hex') === 'edabeedb',
  verify: async (file, keys) => (await import('./check.js')).checkRpm(file, keys),
  isSameContent: async (sent, signed) =>
    (await contentDigest(sent)) === (await contentDigest(signed)),
  open: undefined,
  hasTimestamps: false,
};
