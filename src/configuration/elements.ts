import { FORMATS, type FileFormat } from '../inspect/index.js';
import type { UploadEntry } from './upload.js';

const FOR_ANY_FILE = ['file', 'docker-signing-data-file'];

/** The directives that elements take, apart from those in the record of formats. */
const MORE_DIRECTIVES = new Map([
  ['zip-file', ['jar-sign', 'create-provenance-file']],
  ['directory', ['clickonce-sign']],
  [
    'file',
    [
      'create-cms-signature',
      'create-gpg-signature',
      'create-raw-signature',
      'create-custom-signature',
      'dsse-sign',
      'smime-sign',
      'custom-sign',
    ],
  ],
  ['apk-file', ['create-apk-signature']],
  ['oci-image-layout-archive-file', ['notation-sign']],
  ['office-outlook-macro-file', ['office-macro-sign']],
  ['office-access-file', ['office-access-macro-sign']],
  ['docker-signing-data-file', ['docker-sign']],
  ['hash-signing-data-file', ['hash-sign']],
]);

const RESTRICTIONS = new Map([
  ['pe-file', 'product-name product-version file-version company-name copyright original-filename'],
  ['msi-file', 'subject author'],
  ['xml-file', 'root-element-name root-element-namespace'],
]);

export const FILE_ELEMENTS: ReadonlySet<string> = new Set([
  ...Object.values(FORMATS).map(({ element }) => element),
  ...[...MORE_DIRECTIVES.keys()].filter((element) => element !== 'directory'),
]);

/** How many signatures a directive makes. NaN, which survives a sum, where we cannot tell. */
export const DIRECTIVES: ReadonlyMap<string, number> = new Map([
  ...[...FILE_ELEMENTS].flatMap(signingDirectivesOf).map((name) => [name, 1] as const),
  ['clickonce-sign', NaN],
  ['create-provenance-file', NaN],
  ['authenticode-verify', 0],
  ['include-in-provenance', 0],
]);

/** The directives that sign what `element` stands for, the usual one first. */
export function signingDirectivesOf(element: string): string[] {
  const own = formatOf(element)?.directive.split(' ', 1) ?? [];
  return [...own, ...(MORE_DIRECTIVES.get(element) ?? [])];
}

/** Whether the service unpacks what `element` stands for, so that it can hold other elements. */
export function holdsFiles(element: string): boolean {
  if (element === 'zip-file' || element === 'directory') return true;
  // signstep can open installers and Android packages, but the service cannot.
  return formatOf(element)?.open !== undefined && element !== 'pe-file' && element !== 'apk-file';
}

/** The attributes that restrict a file's metadata, which `metadataOf` gives under these names. */
export function restrictionsOf(element: string): string[] {
  return RESTRICTIONS.get(element)?.split(' ') ?? [];
}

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
    if (file.isZip || actual?.verify || !wanted?.extensions.test(file.name)) return 'no';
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
