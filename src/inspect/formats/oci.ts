import { holdsAny } from '../reader.js';
import type { FileFormat, Probe } from './format.js';

const BLOCK_BYTES = 512;
/** Enough to pass a root folder and the headers that some archivers put before each entry. */
const MOST_ENTRIES = 8;
const LAYOUT_ENTRY = /^(\.\/)?(oci-layout\0|blobs\/sha\d+\/)/;
const SIGNATURE_TYPES = [
  'application/vnd.cncf.notary.signature',
  'application/vnd.dev.cosign.',
  'application/vnd.dev.sigstore.bundle',
].map((type) => Buffer.from(type));

/** Whether it is a tar archive with one of an image layout's own files among its first entries. */
function isImageLayout(probe: Probe): boolean {
  let position = 0;
  for (let count = 0; count < MOST_ENTRIES; count++) {
    const header = probe.read(position, BLOCK_BYTES).toString('latin1');
    if (!header.startsWith('ustar', 257)) return false;
    if (LAYOUT_ENTRY.test(header)) return true;
    const size = Number.parseInt(header.slice(124, 136), 8);
    if (!(size >= 0)) return false;
    position += BLOCK_BYTES * (1 + Math.ceil(size / BLOCK_BYTES));
  }
  return false;
}

export const oci: FileFormat = {
  title: 'a container image',
  extensions: /\.tar$/i,
  element: 'oci-image-layout-archive-file',
  directive: 'cosign-sign tag="latest"',
  detect: isImageLayout,
  showsSignature: (file) => holdsAny(file, SIGNATURE_TYPES),
};
