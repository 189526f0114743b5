import { setting } from '../base/spelling.js';
import { listNames } from '../base/text.js';
import { formatOf, signingFor } from './elements.js';
import type { Fit, Matcher } from './match.js';
import { baseName, emptyFolder, type Folder } from './tree.js';
import type { Upload, UploadEntry } from './upload.js';

/** The `archive` or `root` value with which the same files fit. Each one is tried first. */
export function suggestPacking(matcher: Matcher, upload: Upload): string | undefined {
  if (upload.packed) return otherRoot(matcher, upload) ?? oneByOne(matcher, upload.entries ?? []);
  const entries = [{ ...upload, name: baseName(upload.name) }];
  const zip: Upload = {
    ...upload,
    name: 'files.zip',
    format: undefined,
    isZip: true,
    packed: true,
    entries,
  };
  if (fits(matcher.match(zip)))
    return `Set ${setting('archive', 'true')}, which sends the file inside a zip.`;
  const root = fittingRoot(matcher, zip);
  return (
    root &&
    `Set ${setting('archive', 'true')} and ${setting('root', root)}, with which the file fits.`
  );
}

function otherRoot(matcher: Matcher, upload: Upload): string | undefined {
  const root = fittingRoot(matcher, upload);
  return root && `Set ${setting('root', root)}, with which the paths in the zip fit.`;
}

function fittingRoot(matcher: Matcher, upload: Upload): string | undefined {
  if (upload.rootFolder === undefined) return undefined;
  const current = upload.rootFolder.split('/').filter((name) => name !== '' && name !== '.');
  const start = upload.rootFolder.startsWith('/') ? '/' : '';
  for (const [names, tree] of otherRoots(current, matcher.treeOf(upload.entries ?? []))) {
    if (fits(matcher.match(upload, tree))) return start + names.join('/') || '.';
  }
  return undefined;
}

/** Every other folder that holds all the files, with the tree as it looks from there. */
function* otherRoots(current: string[], tree: Folder): Generator<[string[], Folder]> {
  const deeper = [...current];
  for (let folder = tree; folder.files.size === 0;) {
    const [only, another] = folder.folders.values();
    if (!only || another) break;
    folder = only;
    deeper.push(only.name);
    yield [deeper, folder];
  }
  const higher = [...current];
  let folder = tree;
  for (let name = higher.pop(); name !== undefined && name !== '..'; name = higher.pop()) {
    folder = { ...emptyFolder(), folders: new Map([[name.toLowerCase(), folder]]) };
    yield [higher, folder];
  }
}

function oneByOne(matcher: Matcher, files: readonly UploadEntry[]): string | undefined {
  const { element } = matcher.root;
  const tried = files
    // By format alone, a text file would pass for a script, and a jar for a NuGet package.
    .filter((file) => isMeantFor(element, file))
    .map((file) => ({ file, fit: matcher.match({ ...file, packed: false }) }))
    .filter(({ fit }) => fits(fit));
  if (tried.length === 0) return undefined;
  const names = listNames(
    tried.map(({ file }) => file.name),
    5,
  );
  const narrow = tried.length < files.length ? ` and select only ${names}` : '';
  const effect =
    tried.length === 1 ? `sends ${narrow ? 'it' : names} as it is` : 'sends each file by itself';
  const isBlind = tried.some(({ fit }) => fit.closed.size > 0);
  return `Set ${setting('archive', 'false')}${narrow}, which ${effect}.${isBlind ? ' What is inside could not be checked.' : ''}`;
}

function isMeantFor(element: string, file: UploadEntry): boolean {
  if (element === 'zip-file') return file.entries !== undefined || /\.zip$/i.test(file.name);
  return formatOf(element) ? signingFor(file)?.element === element : !signingFor(file);
}

function fits({ mismatches, unresolved, signatures }: Fit): boolean {
  return mismatches.size === 0 && unresolved.size === 0 && signatures !== 0;
}
