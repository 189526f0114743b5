// What the service's schema lets a configuration say, and which files its elements stand for.
import { FORMATS, type FileFormat, type FileType, type Verdict } from '../inspect/index.js';

/** What the artifact configuration needs of a `FileNode`. */
export interface UploadEntry extends FileType {
  /** The name has `/` between folders. */
  readonly name: string;
  readonly size?: number;
  /** It is undefined for the zip that signstep has yet to pack. */
  readonly path?: string;
  readonly entries?: readonly UploadEntry[] | undefined;
  /** Why a container could not be unpacked, as a clause. */
  readonly unopened?: string | undefined;
  readonly verdict?: Verdict | undefined;
}

/** The one file that a signing request carries. */
export interface Upload extends UploadEntry {
  /** It is true for a zip that we made from the user's files, false for one file sent as it is. */
  packed: boolean;
  /**
   * The folder that the names of a packed zip start from, or that a single file lies in. It is
   * relative to the workspace, with `/`, and empty for the workspace itself.
   */
  rootFolder?: string | undefined;
  /** The files that `already-signed: skip` keeps out of a packed zip. */
  skipped?: readonly UploadEntry[];
  /** It is true for an artifact that others have packed, so that `archive` and `root` cannot help. */
  isRemote?: boolean;
  /** Whether only the files in a packed zip are kept of the result, and not the zip. */
  isResultUnpacked?: boolean;
}

export function createZipUpload(name: string, entries: readonly UploadEntry[]): Upload {
  return { name, format: undefined, isZip: true, entries, packed: true };
}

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

/** An attribute's values, or nothing for any text. A name that ends in `!` is required. */
type Attributes = Record<string, readonly string[]>;

const HASHES = ['sha256', 'sha384', 'sha512'];
const HASH = { 'hash-algorithm': HASHES };
const PADDING = { 'rsa-padding': ['pkcs1', 'pss'] };
const OUTPUT = { 'output-file-name!': [] };
const SDK_VERSIONS = { 'min-sdk-version': [], 'max-sdk-version': [] };

const DIRECTIVE_ATTRIBUTES: Partial<Record<string, Attributes>> = {
  'jar-sign': { ...HASH, 'manifest-hash-algorithm': HASHES },
  'xml-sign': { 'key-info-x509-data': ['none', 'leaf', 'exclude-root', 'whole-chain'] },
  'jsf-sign': { ...HASH, ...PADDING },
  'debsigs-sign': { 'signature-type!': ['origin', 'maint', 'archive'] },
  'apk-sign': SDK_VERSIONS,
  'create-apk-signature': SDK_VERSIONS,
  'notation-sign': { 'tag!': [] },
  'cosign-sign': { 'tag!': [] },
  'create-raw-signature': { ...OUTPUT, ...PADDING, 'hash-algorithm!': HASHES },
  'create-cms-signature': { ...OUTPUT, ...HASH, ...PADDING, 'output-encoding!': ['pem', 'der'] },
  'create-gpg-signature': {
    ...OUTPUT,
    ...HASH,
    'output-encoding': ['ascii-armored', 'binary'],
    version: ['4'],
  },
  'dsse-sign': { ...OUTPUT, ...HASH, ...PADDING, 'payload-type!': [] },
  'smime-sign': { ...OUTPUT, ...HASH, ...PADDING, normalization: ['line-endings', 'none'] },
  'create-custom-signature': { ...OUTPUT, 'method!': [] },
  'custom-sign': { 'method!': [] },
  'create-provenance-file': OUTPUT,
};

/**
 * Returns the attributes that a directive takes in an element. The two custom ones take any other
 * too.
 */
export function getDirectiveAttributes(directive: string, element: string): Attributes {
  if (directive !== 'authenticode-sign') return DIRECTIVE_ATTRIBUTES[directive] ?? {};
  const isPackage = element === 'msix-file' || element === 'appx-file';
  const canAppend = element === 'pe-file' || element === 'cab-file' || element === 'catalog-file';
  return {
    description: [],
    'description-url': [],
    'hash-algorithm': isPackage ? HASHES : ['sha1', ...HASHES],
    ...(canAppend && { append: ['true', 'false', '1', '0'] }),
  };
}

export const FILE_ELEMENTS: ReadonlySet<string> = new Set([
  ...Object.values(FORMATS).map(({ element }) => element),
  ...[...MORE_DIRECTIVES.keys()].filter((element) => element !== 'directory'),
]);

/** How many signatures a directive makes. NaN, which survives a sum, where we cannot tell. */
export const DIRECTIVES: ReadonlyMap<string, number> = new Map([
  ...[...FILE_ELEMENTS].flatMap(getSigningDirectives).map((name) => [name, 1] as const),
  ['clickonce-sign', NaN],
  ['create-provenance-file', NaN],
  ['authenticode-verify', 0],
  ['include-in-provenance', 0],
]);

/** Returns the directives that sign what `element` stands for, the usual one first. */
export function getSigningDirectives(element: string): string[] {
  const own = findFormatByElement(element)?.directive.split(' ', 1) ?? [];
  return [...own, ...(MORE_DIRECTIVES.get(element) ?? [])];
}

/** Whether the service unpacks what `element` stands for, so that it can hold other elements. */
export function holdsFiles(element: string): boolean {
  if (element === 'zip-file' || element === 'directory') return true;
  // signstep can open installers and Android packages, but the service cannot.
  return (
    findFormatByElement(element)?.open !== undefined &&
    element !== 'pe-file' &&
    element !== 'apk-file'
  );
}

/**
 * Returns the attributes that restrict a file's metadata, which `readMetadata` gives under these
 * names.
 */
export function getRestrictions(element: string): string[] {
  return RESTRICTIONS.get(element)?.split(' ') ?? [];
}

export function findFormatByElement(element: string): FileFormat | undefined {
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

  return element === 'msi-file' ? mayBeMsi(file) : mayBeOfType(element, file);
}

/** Patches and merge modules need not be recognised as MSI. */
function mayBeMsi({ name, format, isZip }: UploadEntry): 'yes' | 'no' | 'doubtful' {
  if (isZip || (format && FORMATS[format].verify) || !FORMATS.msi.extensions.test(name))
    return 'no';
  return /\.msi$/i.test(name) ? 'doubtful' : 'yes';
}

/** For formats that have no certain mark, only a file of a clearly other kind is refused. */
function mayBeOfType(element: string, file: UploadEntry): 'yes' | 'no' {
  const wantsZip = findFormatByElement(element)?.isZip ?? element === 'office-oxml-file';
  const isOtherKind = wantsZip ? file.format === 'powershell' : file.isZip;
  return isOtherKind ? 'no' : 'yes';
}

/** The element and directive that would put a signature into `file`. */
export function findSigningFormat(file: UploadEntry): FileFormat | undefined {
  if (file.format) return FORMATS[file.format];
  return Object.values(FORMATS).find(
    ({ element, extensions }) => extensions.test(file.name) && isOfType(element, file) === 'yes',
  );
}

export function isSigned({ verdict }: UploadEntry): boolean {
  return verdict?.state === 'intact' || verdict?.state === 'not-checked';
}

/** Returns the element through which the service signs the files inside `file`, if there is one. */
export function findContainerElement(file: UploadEntry): string | undefined {
  if (file.format) {
    const element = findSigningFormat(file)?.element;
    return element !== undefined && holdsFiles(element) ? element : undefined;
  }
  // Other zips may list their files' hashes, which signing would make false. A wheel's are
  // repaired.
  return file.isZip && /\.(zip|whl)$/i.test(file.name) ? 'zip-file' : undefined;
}
