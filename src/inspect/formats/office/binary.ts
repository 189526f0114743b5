import { CHUNK_BYTES } from '../../../base/chunks.js';
import type { FileFormat, Probe } from '../format.js';
import { holdsAny } from '../scan.js';

const EXTENSIONS = /\.(xl[ast]|pot|pp[ast]|mp[pt]|pub|vdw|vs[dst]|do[ct]|wiz)$/i;
/** The other programs keep their macros packed inside a stream, where they cannot be seen. */
const WORD_OR_EXCEL = /\.(xl[ast]|do[ct]|wiz)$/i;
const COMPOUND_FILE = 'd0cf11e0a1b11ae1';
const MACRO_STREAM = Buffer.from('_VBA_PROJECT', 'utf16le');
/** The OID of Authenticode's content. Each program keeps the signature in another place. */
const INDIRECT_DATA = Buffer.from('060a2b060104018237020104', 'hex');

/** A directory record never lies across two chunks, whose size is a multiple of its own. */
function hasMacros(probe: Probe): boolean {
  for (let start = 0; ; start += CHUNK_BYTES) {
    const chunk = probe.read(start, CHUNK_BYTES);
    if (chunk.includes(MACRO_STREAM)) return true;
    if (chunk.length < CHUNK_BYTES) return false;
  }
}

export const officeBinary: FileFormat = {
  title: 'a binary Office document',
  extensions: EXTENSIONS,
  isZip: false,
  element: 'office-binary-file',
  directive: 'office-macro-sign',
  detect(probe) {
    if (!EXTENSIONS.test(probe.name)) return false;
    if (probe.read(0, 8).toString('hex') !== COMPOUND_FILE) return false;
    return !WORD_OR_EXCEL.test(probe.name) || hasMacros(probe);
  },
  verify: undefined,
  isSameContent: undefined,
  open: undefined,
  hasTimestamps: true,
  showsSignature: (file) => holdsAny(file, [INDIRECT_DATA]),
};
