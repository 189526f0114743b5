import type { FileFormat, Probe } from '../format.js';
import { checkMsi } from './check.js';

const COMPOUND_FILE = 'd0cf11e0a1b11ae1';
const EXTENSIONS = /\.ms[ipmt]$/i;
/** The class IDs, as stored, of Windows Installer's packages, patches and transforms. */
const INSTALLER_CLASSES = ['84', '86', '82'].map((kind) => `${kind}100c0000000000c000000000000046`);

function isInstaller(probe: Probe): boolean {
  const head = probe.read(0, 64);
  if (head.length < 64 || head.toString('hex', 0, 8) !== COMPOUND_FILE) return false;
  if (probe.isPartial && EXTENSIONS.test(probe.name)) return true;
  const sectorShift = head.readUInt16LE(30);
  if (sectorShift !== 9 && sectorShift !== 12) return false;
  const rootEntry = (head.readUInt32LE(48) + 1) * 2 ** sectorShift;
  return INSTALLER_CLASSES.includes(probe.read(rootEntry + 80, 16).toString('hex'));
}

export const msi: FileFormat = {
  title: 'an MSI package',
  extensions: EXTENSIONS,
  isZip: false,
  element: 'msi-file',
  directive: 'authenticode-sign',
  detect: isInstaller,
  verify: checkMsi,
  isSameContent: undefined,
  open: undefined,
  hasTimestamps: true,
};
