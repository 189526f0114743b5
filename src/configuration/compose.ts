import { posix } from 'node:path';
import { groupBy } from '../base/collections.js';
import { listReleasePatterns } from '../base/versions.js';
import { isUsuallySigned } from '../inspect/index.js';
import { NAMESPACE } from './parse.js';
import { findContainerElement, isSigned, findSigningFormat, type UploadEntry } from './schema.js';
import {
  buildTree,
  getLastSegment,
  matchFiles,
  parsePath,
  runWithinBudget,
  type Folder,
} from './wildcards.js';

// Writes a configuration for given files, with paths that fit their next release too.

/** More files of one kind than this get wildcards. */
const MOST_BY_NAME = 10;
const DETACHED = `<create-cms-signature output-file-name="\${file.name}.p7s" output-encoding="der" rsa-padding="pkcs1"/>`;
const WITH_ENCODED_NAMES = ['nupkg-file', 'msix-file', 'appx-file', 'opc-file'];

export interface ComposeOptions {
  /** Which files are to get a signature. The files inside them are asked about as well. */
  isWanted?: (file: UploadEntry) => boolean;
  /** Whether later uploads may have more folders above their files than this one. */
  mayGainFolders?: boolean;
  /** The metadata that a wanted file must have, by attribute. */
  restrictionsFor?: (file: UploadEntry) => Record<string, string>;
  /** The default values of the parameters that those use. */
  parameters?: Record<string, string>;
}

/** What is done with one file: its element, and the lines inside that element. */
interface FileRule {
  file: UploadEntry;
  element: string;
  restrictions: string;
  body: string[];
}

/**
 * Returns a configuration that signs the unsigned files of `upload`, at any depth, if there are
 * any.
 */
export function composeConfiguration(
  upload: UploadEntry,
  composing: ComposeOptions = {},
): string | undefined {
  const [root] = planRules(upload, composing);
  if (!root) return undefined;
  return renderDocument([
    ...renderParameters(composing),
    ...wrap(root.element, root.restrictions, root.body),
  ]);
}

/** Returns a configuration for zips with any files that have the extensions of `samples`. */
export function composeByExtension(
  samples: readonly UploadEntry[],
  composing: Pick<ComposeOptions, 'restrictionsFor' | 'parameters'>,
): string {
  const rules = new Map<string, string[]>();
  for (const file of samples) {
    const signing = findSigningFormat(file);
    if (!signing) continue;
    const path = `**/*${escapeLiteral(posix.extname(file.name).toLowerCase())}`;
    const counts = { 'min-matches': '0', 'max-matches': 'unbounded' };
    const attributes = renderAttributes({ path, ...counts, ...composing.restrictionsFor?.(file) });
    rules.set(path, wrap(signing.element, attributes, [`<${signing.directive}/>`]));
  }
  const body = [...rules.values()].flat();
  return renderDocument([...renderParameters(composing), ...wrap('zip-file', '', body)]);
}

function renderParameters({ parameters = {} }: ComposeOptions): string[] {
  const declared = Object.entries(parameters).map(
    ([name, value]) => `<parameter${renderAttributes({ name, 'default-value': value })}/>`,
  );
  return declared.length > 0 ? wrap('parameters', '', declared) : [];
}

/** Returns a configuration that puts a detached signature beside each file of a zip. */
export function composeDetached({ entries = [] }: UploadEntry): string | undefined {
  const files = entries.filter(({ name }) => !name.endsWith('/'));
  // What a zip holds is more likely meant than the zip itself.
  if (files.length === 0 || files.some(({ name }) => /\.zip$/i.test(name))) return undefined;
  const detached = { element: 'file', restrictions: '', body: [DETACHED] };
  const container = { tree: buildTree(entries), hasUnsureFolders: false, hasEncodedNames: false };
  return renderDocument(wrap('zip-file', '', renderSet(detached, choosePaths(files, container))));
}

function planRules(file: UploadEntry, composing: ComposeOptions): FileRule[] {
  const { isWanted = isUsuallySigned, mayGainFolders = false, restrictionsFor } = composing;
  // Signing a file inside a package would break the package's own signature.
  if (isSigned(file)) return [];
  const signing = isWanted(file) ? findSigningFormat(file) : undefined;
  const element = signing?.element ?? findContainerElement(file);
  if (element === undefined) return [];

  const entries = findContainerElement(file) ? (file.entries ?? []) : [];
  const treatments = entries.flatMap((entry) =>
    planRules(entry, { ...composing, mayGainFolders: false }),
  );
  const body = renderRules(treatments, {
    tree: buildTree(entries),
    hasUnsureFolders: mayGainFolders || element === 'msi-file',
    hasEncodedNames: WITH_ENCODED_NAMES.includes(element),
  });
  if (signing) body.push(`<${signing.directive}/>`);
  const restrictions = renderAttributes((signing && restrictionsFor?.(file)) ?? {});
  return body.length > 0 ? [{ file, element, restrictions, body }] : [];
}

/** Files that are treated alike share one element. */
function renderRules(treatments: FileRule[], container: PathScope): string[] {
  const groups = groupBy(treatments, ({ element, restrictions, body }) =>
    [element, restrictions, ...body].join('\n'),
  );
  return [...groups.values()].flatMap((group) => {
    const files = group.map(({ file }) => file);
    return group[0] ? renderSet(group[0], choosePaths(files, container)) : [];
  });
}

function renderSet(
  { element, restrictions, body }: Omit<FileRule, 'file'>,
  paths: ChosenPath[],
): string[] {
  const selectors = paths.map(({ path, matches }) =>
    renderAttributes({ path, ...(matches > 1 && { 'max-matches': 'unbounded' }) }),
  );
  if (selectors.length <= 1)
    return selectors.flatMap((only) => wrap(element, only + restrictions, body));
  const includes = selectors.map((each) => `<include${each}/>`);
  return wrap(`${element}-set`, restrictions, includes.concat(wrap('for-each', '', body)));
}

function renderAttributes(values: Record<string, string>): string {
  return Object.entries(values)
    .map(([name, value]) => ` ${name}="${escapeAttribute(value)}"`)
    .join('');
}

export function escapeAttribute(value: string): string {
  const entities: Record<string, string> = { '&': 'amp', '<': 'lt', '"': 'quot' };
  return value.replace(
    /[&<"\p{Cc}]/gu,
    (each) => `&${entities[each] ?? `#${each.charCodeAt(0)}`};`,
  );
}

function renderDocument(root: string[]): string {
  return wrap('artifact-configuration', ` xmlns="${NAMESPACE}"`, root).join('\n');
}

function wrap(tag: string, attributes: string, body: string[]): string[] {
  return [`<${tag}${attributes}>`, ...body.map((line) => `  ${line}`), `</${tag}>`];
}

interface PathScope {
  tree: Folder;
  /** Whether the service may see other folders above its files than we do. */
  hasUnsureFolders: boolean;
  /** Whether it stores a space as `%20` and so on, which the service may or may not undo. */
  hasEncodedNames: boolean;
}

interface ChosenPath {
  path: string;
  matches: number;
}

/** Few paths that match each of `files` once, and no other file of the container. */
function choosePaths(files: readonly UploadEntry[], container: PathScope): ChosenPath[] {
  const remaining = new Set(files);
  const chosen: ChosenPath[] = [];
  const tooWide = new Set<string>();

  function choose(pattern: string, isEnough: (found: UploadEntry[]) => boolean): boolean {
    const path = keepOuterSpaces(pattern);
    if (tooWide.has(path)) return false;
    const { segments } = parsePath(path);
    const found = runWithinBudget(() => matchFiles(container.tree, segments)) ?? [];
    if (!found.every((file) => remaining.has(file))) tooWide.add(path);
    if (tooWide.has(path) || !isEnough(found)) return false;
    for (const file of found) remaining.delete(file);
    chosen.push({ path, matches: found.length });
    return true;
  }

  // Short names come first, because the pattern for app-1.0.jar also fits app-1.0-sources.jar.
  const ordered = files.toSorted((a, b) => a.name.length - b.name.length);
  for (const file of files.length > MOST_BY_NAME ? ordered : []) {
    const base = getLastSegment(file.name);
    // A wildcard in the name must stand for more than one name to be worth it.
    const isWorthIt = (path: string, found: UploadEntry[]): boolean =>
      found.length > 1 &&
      (!path.includes('*.') || found.some(({ name }) => getLastSegment(name) !== base));
    if (!remaining.has(file)) continue;
    listBroadPaths(file.name, container).some((path) =>
      choose(path, (found) => isWorthIt(path, found)),
    );
  }
  for (const file of ordered) {
    if (!remaining.has(file)) continue;
    const isChosen = listNarrowPaths(file.name, container).some((path) =>
      choose(path, (found) => found.includes(file)),
    );
    if (!isChosen) chosen.push({ path: keepOuterSpaces(escapeLiteral(file.name)), matches: 1 });
  }
  return chosen.sort((a, b) => Number(a.path > b.path) - Number(a.path < b.path));
}

/**
 * For `lib/Acme.Core.dll`: any `*.dll` or `Acme.*.dll`, anywhere and then in `lib`. Last comes its
 * own name anywhere, since satellite assemblies have one name in many folders.
 */
function listBroadPaths(name: string, container: PathScope): string[] {
  const base = getLastSegment(name);
  const family = /^[a-z\d]+[-._](?=.*\.)/i.exec(base) ?? [];
  const [own = ''] = listReleasePatterns(base, createEscaper(container));
  const extension: string[] = /\.\w{1,20}$/.exec(base) ?? [];
  const names = extension.flatMap((ending) => ['', ...family].map((start) => `${start}*${ending}`));
  const folders = listNarrowPaths(name, container).map((path) => path.replace(/[^/]*$/, ''));
  const paths = [...new Set(['**/', ...folders])].flatMap((folder) =>
    names.map((each) => folder + each),
  );
  return [...paths, `**/${own}`];
}

/** Paths for one file, of this release or another. Where folders are unsure, few are named. */
function listNarrowPaths(name: string, container: PathScope): string[] {
  const segments = name.split(/[/\\]/);
  const listPatterns = (path: string[]): string[] =>
    listReleasePatterns(path.join('/'), createEscaper(container));
  if (!container.hasUnsureFolders) return listPatterns(segments);
  return segments
    .flatMap((_, index) => listPatterns(segments.slice(-1 - index)))
    .map((path) => `**/${path}`)
    .concat(listPatterns(segments));
}

function createEscaper({ hasEncodedNames }: PathScope): (text: string) => string {
  return hasEncodedNames ? (text) => text.replace(/[^\w./-]+/g, '*') : escapeLiteral;
}

function escapeLiteral(name: string): string {
  return name.replace(/[*?[]|\$(?=\{)/g, '[$&]').replace(/\p{Cc}/gu, '?');
}

function keepOuterSpaces(path: string): string {
  return path.replace(/^ | $/g, '[ ]');
}
