import type { FileFormat } from '../format.js';
import { checkCabinet } from './check.js';
import { readHeader } from './header.js';
import { openCabinet } from './open.js';

export const cab: FileFormat = {
  title: 'a cabinet',
  extensions: /\.cab$/i,
  isZip: false,
  element: 'cab-file',
  directive: 'authenticode-sign',
  // The mark, and version 1.3.
  detect: (probe) =>
    probe.read(0, 4).toString('latin1') === 'MSCF' && probe.read(24, 2).toString('hex') === '0301',
  verify: checkCabinet,
  // A cabinet is nothing but its files, and repacking may change all else.
  isSameContent: async (sent, signed) =>
    (await readHeader(sent)).fileCount === (await readHeader(signed)).fileCount,
  open: openCabinet,
  hasTimestamps: true,
};
