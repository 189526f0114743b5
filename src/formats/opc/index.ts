import { sum } from '../../core/lists.js';
import type { NamedFile } from '../../files/content.js';
import { listZip } from '../../files/zip/listing.js';
import { unpackZip } from '../../files/zip/reader.js';
import type { FileFormat, Probe, Unpacking } from '../format.js';
import type { Reader } from '../reader.js';
import { isSignaturePart, isWrittenBySigning, partName } from './names.js';

const EXTENSIONS = /\.(vsix|hlkx|hckx|o?xps)$/i;

/** Office documents and many other files are OPC packages that nobody expects to be signed. */
function isOpc({ name, isZip, entryNames }: Probe): boolean {
  if (isZip && EXTENSIONS.test(name)) return true;
  if (!entryNames?.has('[Content_Types].xml')) return false;
  return (
    entryNames.has('extension.vsixmanifest') || [...entryNames].map(partName).some(isSignaturePart)
  );
}

async function open(file: Reader, unpacking: Unpacking): Promise<NamedFile[]> {
  const entries = (await listZip(file)).filter(({ name }) => !isWrittenBySigning(partName(name)));
  const limitBytes = sum(entries, ({ size }) => size);
  unpacking.reserve(limitBytes);
  return unpackZip(file, entries, { ...unpacking, limitBytes });
}

export const opc: FileFormat = {
  title: 'an OPC package',
  extensions: EXTENSIONS,
  isZip: true,
  element: 'opc-file',
  directive: 'opc-sign',
  detect: isOpc,
  verify: async (file, keys) => (await import('./check.js')).checkOpc(file, keys),
  isSameContent: async (sent, signed) => (await import('./compare.js')).isSamePackage(sent, signed),
  open,
  hasTimestamps: true,
};
