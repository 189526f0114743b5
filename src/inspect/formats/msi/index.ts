import type { FileFormat, Probe } from '../format.js';
import type { Reader } from '../reader.js';
import { checkMsi } from './check.js';
import { CLASSES } from './classes.js';
import { openCompoundFile } from './compound-file.js';
import { hasSameMsiContent } from './content.js';
import { openMsi } from './open.js';
import { streamsOf } from './streams.js';
import { readSummary } from './summary.js';

const COMPOUND_FILE = 'd0cf11e0a1b11ae1';
const EXTENSIONS = /\.ms[ipmt]$/i;

function isInstaller(probe: Probe): boolean {
  const head = probe.read(0, 64);
  if (head.length < 64 || head.toString('hex', 0, 8) !== COMPOUND_FILE) return false;
  if (probe.isPartial && EXTENSIONS.test(probe.name)) return true;
  const sectorShift = head.readUInt16LE(30);
  if (sectorShift !== 9 && sectorShift !== 12) return false;
  const rootEntry = (head.readUInt32LE(48) + 1) * 2 ** sectorShift;
  return Object.values(CLASSES).includes(probe.read(rootEntry + 80, 16).toString('hex'));
}

async function readMetadata(file: Reader): Promise<Record<string, string>> {
  const { subject, author } = await readSummary(streamsOf(await openCompoundFile(file)));
  return { subject, author };
}

export const msi: FileFormat = {
  title: 'an MSI package',
  extensions: EXTENSIONS,
  isZip: false,
  element: 'msi-file',
  directive: 'authenticode-sign',
  detect: isInstaller,
  verify: checkMsi,
  isSameContent: hasSameMsiContent,
  open: openMsi,
  hasTimestamps: true,
  metadata: readMetadata,
};
