import type { FileFormat, Probe } from '../format.js';
import { packageOpener } from '../package/open.js';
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

export const opc: FileFormat = {
  title: 'an OPC package',
  extensions: EXTENSIONS,
  isZip: true,
  element: 'opc-file',
  directive: 'opc-sign',
  detect: isOpc,
  verify: async (file, keys) => (await import('./check.js')).checkOpc(file, keys),
  isSameContent: async (sent, signed) => (await import('./compare.js')).isSamePackage(sent, signed),
  open: packageOpener((name) => isWrittenBySigning(partName(name)), { hasEncodedNames: true }),
  hasTimestamps: true,
};
