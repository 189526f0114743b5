import type { FileFormat } from '../format.js';
import { checkPe } from './check.js';
import { hasSamePeContent } from './content.js';
import { findPeHazards, openInstaller } from './installer.js';
import { readVersionInfo } from './version.js';

export const pe: FileFormat = {
  title: 'a Windows program or library',
  extensions: /\.(exe|dll|sys|ocx|efi|node)$/i,
  isZip: false,
  element: 'pe-file',
  directive: 'authenticode-sign',
  detect(probe) {
    const head = probe.read(0, 64);
    if (head.length < 64 || head.toString('latin1', 0, 2) !== 'MZ') return false;
    return probe.read(head.readUInt32LE(60), 4).toString('latin1') === 'PE\0\0';
  },
  verify: checkPe,
  isSameContent: hasSamePeContent,
  open: openInstaller,
  hasTimestamps: true,
  hazards: findPeHazards,
  metadata: readVersionInfo,
};
