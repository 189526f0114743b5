import { listZip } from '../../../base/zip/listing.js';
import type { FileFormat } from '../format.js';

const EXTENSIONS = /\.(xl(am|sb|sm|tm)|(pot|ppa|pps|ppt|vsd|vss|vst|doc|dot)m)$/i;
const MACROS = ['word', 'xl', 'ppt', 'visio'].map((folder) => `${folder}/vbaProject.bin`);
const SIGNATURE = /^\w+\/vbaProjectSignature\w*\.bin$/i;

/** Only its macros are signed, so a document without any is not of this format. */
export const officeOxml: FileFormat = {
  title: 'an Office document with macros',
  extensions: EXTENSIONS,
  isZip: true,
  element: 'office-oxml-file',
  directive: 'office-macro-sign',
  detect({ name, isZip, entryNames }) {
    if (!entryNames) return isZip && EXTENSIONS.test(name);
    return entryNames.has('[Content_Types].xml') && MACROS.some((part) => entryNames.has(part));
  },
  verify: undefined,
  isSameContent: undefined,
  open: undefined,
  hasTimestamps: true,
  showsSignature: async (file) => (await listZip(file)).some(({ name }) => SIGNATURE.test(name)),
};
