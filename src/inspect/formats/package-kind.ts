import type { FileFormat, Probe } from './format.js';

export const PACKAGE_EXTENSIONS = {
  msix: /\.msix(bundle)?$/i,
  appx: /\.appx(bundle)?$/i,
  nuget: /\.nupkg$/i,
  apk: /\.apk$/i,
  jar: /\.([jwe]ar|aab)$/i,
};
type Kind = keyof typeof PACKAGE_EXTENSIONS;

export const APPX_MANIFEST = 'AppxManifest.xml';
export const BUNDLE_MANIFEST = 'AppxMetadata/AppxBundleManifest.xml';
export const BLOCK_MAP = 'AppxBlockMap.xml';
export const CONTENT_TYPES = '[Content_Types].xml';
export const NUGET_SIGNATURE = '.signature.p7s';
export const JAR_SIGNATURE_FILE = /^META-INF\/[^/]+\.SF$/i;

/** `detect` for one kind of zip-based package. The kinds share marks, so one function tells all. */
export function detectPackage(kind: Kind): FileFormat['detect'] {
  return (probe) => probe.isZip && (kindByContent(probe) ?? kindByName(probe.name)) === kind;
}

function kindByName(name: string): Kind | undefined {
  const kinds = Object.keys(PACKAGE_EXTENSIONS) as Kind[];
  return kinds.find((kind) => PACKAGE_EXTENSIONS[kind].test(name));
}

function kindByContent({ name, entryNames }: Probe): Kind | 'vsix' | undefined {
  if (!entryNames) return undefined;
  const hasAny = (...names: string[]): boolean => names.some((each) => entryNames.has(each));
  const hasLike = (pattern: RegExp): boolean => [...entryNames].some((each) => pattern.test(each));

  if (hasAny(BLOCK_MAP) && hasAny(APPX_MANIFEST, BUNDLE_MANIFEST)) {
    // MSIX is APPX under a newer name.
    return kindByName(name) === 'appx' ? 'appx' : 'msix';
  }
  if (hasAny('extension.vsixmanifest')) return 'vsix';
  if (hasAny(CONTENT_TYPES, NUGET_SIGNATURE) && hasLike(/^[^/]+\.nuspec$/i)) return 'nuget';
  // Android's libraries and source folders have this manifest too.
  if (hasAny('AndroidManifest.xml')) {
    if (hasAny('classes.dex', 'resources.arsc') || kindByName(name) === 'apk') return 'apk';
  }
  // A manifest alone says nothing: `jar cf` puts one into every zip that it makes.
  return hasLike(JAR_SIGNATURE_FILE) ? 'jar' : undefined;
}
