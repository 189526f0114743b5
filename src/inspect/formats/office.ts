import { CHUNK_BYTES } from '../../base/files/content.js';
import { withZip } from '../containers/zip.js';
import { holdsAny } from '../reader.js';
import type { FileFormat, Probe } from './format.js';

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
  element: 'office-binary-file',
  directive: 'office-macro-sign',
  detect(probe) {
    if (!EXTENSIONS.test(probe.name)) return false;
    if (probe.read(0, 8).toString('hex') !== COMPOUND_FILE) return false;
    return !WORD_OR_EXCEL.test(probe.name) || hasMacros(probe);
  },
  needsTimestamp: true,
  hasPublicRoots: true,
  showsSignature: (file) => holdsAny(file, [INDIRECT_DATA]),
};

const OXML_EXTENSIONS = /\.(xl(am|sb|sm|tm)|(pot|ppa|pps|ppt|vsd|vss|vst|doc|dot)m)$/i;
const MACROS = ['word', 'xl', 'ppt', 'visio'].map((folder) => `${folder}/vbaProject.bin`);
const SIGNATURE = /^\w+\/vbaProjectSignature\w*\.bin$/i;

/** Only its macros are signed, so a document without any is not of this format. */
export const officeOxml: FileFormat = {
  title: 'an Office document with macros',
  extensions: OXML_EXTENSIONS,
  isZip: true,
  element: 'office-oxml-file',
  directive: 'office-macro-sign',
  detect({ name, isZip, entryNames }) {
    if (!entryNames) return isZip && OXML_EXTENSIONS.test(name);
    return entryNames.has('[Content_Types].xml') && MACROS.some((part) => entryNames.has(part));
  },
  needsTimestamp: true,
  hasPublicRoots: true,
  showsSignature: (file) =>
    withZip(file, ({ entries }) => entries.some(({ name }) => SIGNATURE.test(name))),
};
