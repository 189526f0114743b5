import type { SignatureFormat } from '../../verify/verdict.js';
import type { UploadEntry } from './upload.js';

interface FileElement {
  /** The formats that its files can show as. Most types that we do not parse show as `other`. */
  formats: readonly SignatureFormat[] | 'any';
  /** How a printed configuration signs it, and the extensions that call for that. */
  signing?: { directive: string; extensions: RegExp };
}

const UNPARSED: SignatureFormat[] = ['other', 'powershell', 'cms', 'raw'];
const ZIP_BASED: SignatureFormat[] = ['zip', 'other'];
// Binary Office files share their container format with MSI.
const COMPOUND: SignatureFormat[] = ['msi', 'other'];

function signedBy(directive: string, extensions: RegExp, formats: SignatureFormat[]): FileElement {
  return { formats, signing: { directive, extensions } };
}

const AUTHENTICODE = 'authenticode-sign';

export const FILE_ELEMENTS: ReadonlyMap<string, FileElement> = new Map([
  ['pe-file', { formats: ['pe'] }],
  ['zip-file', { formats: ['zip'] }],
  ['msi-file', signedBy(AUTHENTICODE, /\.ms[imp]$/i, ['msi'])],
  ['powershell-file', signedBy(AUTHENTICODE, /\.ps(1|m1|d1|1xml)$/i, UNPARSED)],
  ['windows-script-file', signedBy(AUTHENTICODE, /\.(vbs|wsf)$/i, UNPARSED)],
  ['cab-file', signedBy(AUTHENTICODE, /\.cab$/i, UNPARSED)],
  ['catalog-file', signedBy(AUTHENTICODE, /\.cat$/i, UNPARSED)],
  ['appx-file', signedBy(AUTHENTICODE, /\.appx(bundle)?$/i, ZIP_BASED)],
  ['msix-file', signedBy(AUTHENTICODE, /\.msix(bundle)?$/i, ZIP_BASED)],
  ['opc-file', signedBy('opc-sign', /\.(vsix|hlkx)$/i, ZIP_BASED)],
  ['nupkg-file', signedBy('nuget-sign', /\.nupkg$/i, ZIP_BASED)],
  ['jar-file', signedBy('jar-sign', /\.([jwe]ar|aab)$/i, ZIP_BASED)],
  ['apk-file', signedBy('apk-sign', /\.apk$/i, ZIP_BASED)],
  ['rpm-file', signedBy('rpm-sign', /\.rpm$/i, UNPARSED)],
  ['deb-file', signedBy('debsigs-sign signature-type="origin"', /\.deb$/i, UNPARSED)],
  ['office-oxml-file', { formats: ZIP_BASED }],
  ['office-binary-file', { formats: COMPOUND }],
  ['office-outlook-macro-file', { formats: COMPOUND }],
  ['office-access-file', { formats: COMPOUND }],
  ['xml-file', { formats: UNPARSED }],
  ['json-file', { formats: UNPARSED }],
  ['hash-signing-data-file', { formats: UNPARSED }],
  ['oci-image-layout-archive-file', { formats: UNPARSED }],
  ['docker-signing-data-file', { formats: 'any' }],
  ['file', { formats: 'any' }],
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

/** Whether `file` is of the type that `element` stands for. */
export function isOfType(element: string, file: UploadEntry): 'yes' | 'no' | 'doubtful' {
  const { formats = 'any', signing } = FILE_ELEMENTS.get(element) ?? {};
  if (formats === 'any' || formats.includes(file.format)) return 'yes';
  // Patches and merge modules need not be recognised as MSI.
  if (file.format === 'other' && signing?.extensions.test(file.name)) {
    return /\.msi$/i.test(file.name) ? 'doubtful' : 'yes';
  }
  // A zip is read from its end, so it need not start like one.
  if (element === 'zip-file' && file.format === 'other' && /\.zip$/i.test(file.name)) {
    return 'doubtful';
  }
  return 'no';
}

/** The element and directive that would put a signature into `file`. */
export function signingFor(file: UploadEntry): { element: string; directive: string } | undefined {
  if (file.format === 'pe' || file.format === 'powershell') {
    return { element: `${file.format}-file`, directive: AUTHENTICODE };
  }
  for (const [element, { signing }] of FILE_ELEMENTS) {
    if (signing?.extensions.test(file.name) && isOfType(element, file) === 'yes') {
      return { element, directive: signing.directive };
    }
  }
  return undefined;
}
