import type { NamedFile } from '../../base/files/content.js';
import type { Workspace } from '../../base/files/scratch.js';
import type { Reader } from '../reader.js';
import type { Defect, Signature } from '../verdict.js';

/** What `detect` may look at. */
export interface Probe {
  name: string;
  /** Up to `length` bytes. It returns fewer where the file ends. */
  read(start: number, length: number): Buffer;
  isZip: boolean;
  /** The names in a zip, where it could be listed. */
  entryNames: ReadonlySet<string> | undefined;
}

/** Returns a file of keys for signatures that carry none, or undefined if there is no such file. */
export type KeySource = (kind: 'x509' | 'openpgp') => Promise<Uint8Array | undefined>;

export interface UnpackContext extends Workspace {
  /** Called before that many bytes and files are written. It throws once the budget is spent. */
  reserve(bytes: number, files?: number): void;
  /** Whether the container lies in no other. */
  isOutermost?: boolean;
  /** An opener that returns only some of the files calls this with the reason, as a clause. */
  reportUnopened?(reason: string): void;
}

/** A file in a container. One with `entries` is empty, and stands for a group of files. */
export interface UnpackedEntry extends NamedFile {
  entries?: readonly NamedFile[] | undefined;
}

/** Unpacks a container, if the file is one. Two of its files can have one name; they come in a stable order. */
export type Opener = (
  file: Reader,
  unpacking: UnpackContext,
) => Promise<UnpackedEntry[] | undefined>;

/**
 * A kind of file that can hold a signature. Its functions end early by throwing `createBrokenError` or
 * `createUncheckedError`. A function that is left out says that signstep cannot do that for the
 * format.
 */
export interface FileFormat {
  /** What messages call the format, such as "an MSI package". */
  title: string;
  extensions: RegExp;
  /** Whether its files are zips. */
  isZip?: boolean;
  /** What an artifact configuration calls it. */
  element: string;
  /** The directive, with any attributes that it needs, that puts a signature into it. */
  directive: string;
  detect(probe: Probe): boolean;
  /** The file's signatures if all of them are intact, and none if it is unsigned. */
  verify?: (file: Reader, keys: KeySource) => Promise<Signature[]>;
  /** Whether `signed` is `sent`, apart from its signature and from the files that `open` gives. */
  isSameContent?: (sent: Reader, signed: Reader) => Promise<boolean>;
  /** The files that it holds, under their real paths, without those that make up its signature. */
  open?: Opener;
  /** The entries of a zip that belong to the format itself, which `open` leaves out. */
  isOwnEntry?: (name: string) => boolean;
  /** Whether it is code, whose signature ends with its certificate unless it has a timestamp. */
  needsTimestamp?: boolean;
  /** Whether users' systems accept only signers that lead to a public root. */
  hasPublicRoots?: boolean;
  /** For a format without `verify`: whether the file holds what looks like a signature. */
  showsSignature?: (file: Reader) => Promise<boolean>;
  /** Why the file will not run or install, whatever its signature is worth. */
  defects?: (file: Reader) => Promise<Defect[]>;
  /** Its metadata, under the attribute names by which an artifact configuration restricts it. */
  metadata?: (file: Reader) => Promise<Record<string, string>>;
}

/** What the formats that Authenticode signs have in common. */
export const AUTHENTICODE = {
  directive: 'authenticode-sign',
  needsTimestamp: true,
  hasPublicRoots: true,
};

export const PACKAGE_EXTENSIONS = {
  msix: /\.msix(bundle)?$/i,
  appx: /\.appx(bundle)?$/i,
  nuget: /\.nupkg$/i,
  apk: /\.apk$/i,
  jar: /\.([jwe]ar|aab)$/i,
};
type PackageKind = keyof typeof PACKAGE_EXTENSIONS;

export const APPX_MANIFEST = 'AppxManifest.xml';
export const BUNDLE_MANIFEST = 'AppxMetadata/AppxBundleManifest.xml';
export const BLOCK_MAP = 'AppxBlockMap.xml';
export const CONTENT_TYPES = '[Content_Types].xml';
export const NUGET_SIGNATURE = '.signature.p7s';
export const JAR_SIGNATURE_FILE = /^META-INF\/[^/]+\.SF$/i;

/** `detect` for one kind of zip-based package. The kinds share marks, so one function tells all. */
export function detectPackage(kind: PackageKind): FileFormat['detect'] {
  return (probe) =>
    probe.isZip && (detectKindByContent(probe) ?? detectKindByName(probe.name)) === kind;
}

function detectKindByName(name: string): PackageKind | undefined {
  const kinds = Object.keys(PACKAGE_EXTENSIONS) as PackageKind[];
  return kinds.find((kind) => PACKAGE_EXTENSIONS[kind].test(name));
}

function detectKindByContent({ name, entryNames }: Probe): PackageKind | 'vsix' | undefined {
  if (!entryNames) return undefined;
  const hasAny = (...names: string[]): boolean => names.some((each) => entryNames.has(each));
  const hasLike = (pattern: RegExp): boolean => [...entryNames].some((each) => pattern.test(each));

  if (hasAny(BLOCK_MAP) && hasAny(APPX_MANIFEST, BUNDLE_MANIFEST)) {
    // MSIX is APPX under a newer name.
    return detectKindByName(name) === 'appx' ? 'appx' : 'msix';
  }
  if (hasAny('extension.vsixmanifest')) return 'vsix';
  if (hasAny(CONTENT_TYPES, NUGET_SIGNATURE) && hasLike(/^[^/]+\.nuspec$/i)) return 'nuget';
  // Android's libraries and source folders have this manifest too.
  if (hasAny('AndroidManifest.xml')) {
    if (hasAny('classes.dex', 'resources.arsc') || detectKindByName(name) === 'apk') return 'apk';
  }
  // A manifest alone says nothing: `jar cf` puts one into every zip that it makes.
  return hasLike(JAR_SIGNATURE_FILE) ? 'jar' : undefined;
}
