import type { FileFormat } from '../../formats/format.js';
import { isVerifiable } from '../../formats/identify.js';
import { FORMATS } from '../../formats/index.js';
import type { UploadEntry } from './upload.js';

const FOR_ANY_FILE = ['file', 'docker-signing-data-file'];
const WITHOUT_FORMAT = [
  'office-oxml-file',
  'office-binary-file',
  'office-outlook-macro-file',
  'office-access-file',
  'xml-file',
  'json-file',
  'hash-signing-data-file',
  'oci-image-layout-archive-file',
];

export const FILE_ELEMENTS: ReadonlySet<string> = new Set([
  ...Object.values(FORMATS).map(({ element }) => element),
  'zip-file',
  ...FOR_ANY_FILE,
  ...WITHOUT_FORMAT,
]);

const EMBEDDED = 'authenticode opc nuget jar apk rpm debsigs office-macro xml jsf notation cosign';
const ADDED = 'raw cms gpg apk custom';

/** How many signatures a directive makes. NaN, which survives a sum, where we cannot tell. */
export const DIRECTIVES: ReadonlyMap<string, number> = new Map([
  ...`${EMBEDDED} dsse smime custom`.split(' ').map((kind) => [`${kind}-sign`, 1] as const),
  ...ADDED.split(' ').map((kind) => [`create-${kind}-signature`, 1] as const),
  ['clickonce-sign', NaN],
  ['create-provenance-file', NaN],
  ['authenticode-verify', 0],
  ['include-in-provenance', 0],
]);

export function formatOf(element: string): FileFormat | undefined {
  return Object.values(FORMATS).find((format) => format.element === element);
}

/** Whether `file` is of the type that `element` stands for. */
export function isOfType(element: string, file: UploadEntry): 'yes' | 'no' | 'doubtful' {
  if (!FILE_ELEMENTS.has(element) || FOR_ANY_FILE.includes(element)) return 'yes';
  const actual = file.format && FORMATS[file.format];
  if (actual?.element === element) return 'yes';
  if (element === 'zip-file') {
    if (file.isZip) return 'yes';
    // A zip is read from its end, so it need not start like one.
    return !actual && /\.zip$/i.test(file.name) ? 'doubtful' : 'no';
  }
  // Binary Office files share their container format with MSI.
  if (file.format === 'msi' && /^office-(?!oxml)/.test(element)) return 'yes';
  if (file.format === 'pe' || file.format === 'msi' || element === 'pe-file') return 'no';

  const wanted = formatOf(element);
  if (element === 'msi-file') {
    if (file.isZip || isVerifiable(file) || !wanted?.extensions.test(file.name)) return 'no';
    // Patches and merge modules need not be recognised as MSI.
    return /\.msi$/i.test(file.name) ? 'doubtful' : 'yes';
  }
  const wantsZip = wanted?.isZip ?? element === 'office-oxml-file';
  const isOtherKind = wantsZip ? file.format === 'powershell' : file.isZip;
  return isOtherKind ? 'no' : 'yes';
}

/** The element and directive that would put a signature into `file`. */
export function signingFor(file: UploadEntry): FileFormat | undefined {
  if (file.format) return FORMATS[file.format];
  return Object.values(FORMATS).find(
    ({ element, extensions }) => extensions.test(file.name) && isOfType(element, file) === 'yes',
  );
}
