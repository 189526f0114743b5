import { groupBy } from '../base/collections.js';
import { isUsuallySigned } from '../inspect/index.js';
import { signingFor } from './elements.js';
import { NAMESPACE } from './parse.js';
import { choosePaths, type ChosenPath, type Container } from './paths.js';
import { containerElementOf, isSigned } from './signable.js';
import { buildTree } from './tree.js';
import type { UploadEntry } from './upload.js';

const DETACHED = `<create-cms-signature output-file-name="\${file.name}.p7s" output-encoding="der" rsa-padding="pkcs1"/>`;
const WITH_ENCODED_NAMES = ['nupkg-file', 'msix-file', 'appx-file', 'opc-file'];

export interface Composing {
  /** Which files are to get a signature. The files inside them are asked about as well. */
  isWanted?: (file: UploadEntry) => boolean;
  /** Whether later uploads may have more folders above their files than this one. */
  mayGainFolders?: boolean;
}

/** What is done with one file: its element, and the lines inside that element. */
interface Treatment {
  file: UploadEntry;
  element: string;
  body: string[];
}

/** A configuration that signs the unsigned files of `upload`, at any depth, if there are any. */
export function composeConfiguration(
  upload: UploadEntry,
  { isWanted = isUsuallySigned, mayGainFolders = false }: Composing = {},
): string | undefined {
  const [root] = treat(upload, isWanted, mayGainFolders);
  return root && documentOf(wrap(root.element, '', root.body));
}

/** A configuration that puts a detached signature beside each file of a zip. */
export function composeDetached({ entries = [] }: UploadEntry): string | undefined {
  const files = entries.filter(({ name }) => !name.endsWith('/'));
  // What a zip holds is more likely meant than the zip itself.
  if (files.length === 0 || files.some(({ name }) => /\.zip$/i.test(name))) return undefined;
  const container = { tree: buildTree(entries), hasUnsureFolders: false, hasEncodedNames: false };
  return documentOf(
    wrap('zip-file', '', forEach('file', choosePaths(files, container), [DETACHED])),
  );
}

function treat(
  file: UploadEntry,
  isWanted: (file: UploadEntry) => boolean,
  mayGainFolders = false,
): Treatment[] {
  // Signing a file inside a package would break the package's own signature.
  if (isSigned(file)) return [];
  const signing = isWanted(file) ? signingFor(file) : undefined;
  const element = signing?.element ?? containerElementOf(file);
  if (element === undefined) return [];

  const entries = containerElementOf(file) ? (file.entries ?? []) : [];
  const treatments = entries.flatMap((entry) => treat(entry, isWanted));
  const body = linesFor(treatments, {
    tree: buildTree(entries),
    hasUnsureFolders: mayGainFolders || element === 'msi-file',
    hasEncodedNames: WITH_ENCODED_NAMES.includes(element),
  });
  if (signing) body.push(`<${signing.directive}/>`);
  return body.length > 0 ? [{ file, element, body }] : [];
}

/** Files that are treated alike share one element. */
function linesFor(treatments: Treatment[], container: Container): string[] {
  const groups = groupBy(treatments, ({ element, body }) => [element, ...body].join('\n'));
  return [...groups.values()].flatMap((group) => {
    const files = group.map(({ file }) => file);
    return group[0] ? forEach(group[0].element, choosePaths(files, container), group[0].body) : [];
  });
}

function forEach(element: string, paths: ChosenPath[], body: string[]): string[] {
  const attributes = paths.map(attributesOf);
  if (attributes.length <= 1) return attributes.flatMap((only) => wrap(element, only, body));
  const includes = attributes.map((each) => `<include${each}/>`);
  return wrap(`${element}-set`, '', includes.concat(wrap('for-each', '', body)));
}

function attributesOf({ path, matches }: ChosenPath): string {
  const text = path.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');
  return ` path="${text}"${matches > 1 ? ' max-matches="unbounded"' : ''}`;
}

function documentOf(root: string[]): string {
  return wrap('artifact-configuration', ` xmlns="${NAMESPACE}"`, root).join('\n');
}

function wrap(tag: string, attributes: string, body: string[]): string[] {
  return [`<${tag}${attributes}>`, ...body.map((line) => `  ${line}`), `</${tag}>`];
}
