// Applies a configuration's rules to files, as the service would.
import { getOrInsert } from '../base/collections.js';
import { decodePercent } from '../base/text.js';
import { fillIn, REFERENCE, type Rule, type Selector } from './parse.js';
import {
  FILE_ELEMENTS,
  findFormatByElement,
  isOfType,
  type Upload,
  type UploadEntry,
} from './schema.js';
import {
  Budget,
  buildTree,
  findFolders,
  getLastSegment,
  matchesSegment,
  matchFiles,
  parsePath,
  runWithinBudget,
  type Folder,
  type PathPattern,
  type Segment,
} from './wildcards.js';

/** A selector with its parameters filled in. */
interface FilledSelector extends PathPattern {
  path: string;
  min: number;
  max: number;
}

/** One way in which the files differ from what an element asks for. */
export type Mismatch = {
  rule: Rule;
  selector: Selector;
  /** Whether the signing would fail under every reading of the service's rules. */
  certain: boolean;
  /** The container that it lies in, unless that is the upload itself. */
  container?: UploadEntry;
} & (
  | { kind: 'root-type' }
  | { kind: 'root-name'; path: string }
  | ({ kind: 'count'; names: string[] } & RuleSearch)
  | ({ kind: 'type'; files: UploadEntry[] } & RuleSearch)
);

/** An element, and the folder or container that it looks in. */
interface RuleSearch {
  rule: Rule;
  selector: Selector;
  selection: FilledSelector;
  place: string;
}

/** A file, and the element that names it. */
export interface Match {
  rule: Rule;
  selector: Selector;
  file: UploadEntry;
  /** The file's path from the top of the upload. */
  path: string;
}

export interface MatchResult {
  /** The first mismatch of each element, or its first certain one. */
  mismatches: Map<Selector, Mismatch>;
  /** The files that are of their element's type. */
  matches: Match[];
  /** NaN where they cannot be counted. */
  signatures: number;
  /** Every file that some element names. */
  named: Set<UploadEntry>;
  /** The containers that were looked into, each with the path that leads into it. */
  opened: Map<UploadEntry, string>;
  /** The containers that the configuration looks into and we have not, each with its path. */
  closed: Map<UploadEntry, string>;
  /** Elements whose path or counts we could not work out. */
  unresolved: Set<Selector>;
  /** Elements that fit only if an MSI's top folder has another name than the one given here. */
  renamed: Map<Selector, string>;
}

interface SearchPlace {
  folder: Folder;
  container: UploadEntry;
  /** The path that leads into the container: empty, or ending in `/`. */
  prefix: string;
  /** It is false where the service may see other paths than we do, as it may inside packages. */
  exact: boolean;
}

/** Applies one configuration to uploads, keeping what it can reuse from one to the next. */
export class Matcher {
  readonly #selections = new Map<Selector, FilledSelector | undefined>();
  readonly #trees = new WeakMap<readonly UploadEntry[], Folder>();
  readonly #budget = new Budget();

  constructor(
    readonly root: Rule,
    readonly values: ReadonlyMap<string, string>,
  ) {}

  getTree(entries: readonly UploadEntry[]): Folder {
    return getOrInsert(this.#trees, entries, () => buildTree(entries));
  }

  /** `tree` stands in for the upload's own entries, to try them under other paths. */
  match(upload: Upload, tree?: Folder): MatchResult {
    const fit: MatchResult = {
      mismatches: new Map(),
      matches: [],
      signatures: 0,
      named: new Set(),
      opened: new Map(),
      closed: new Map(),
      unresolved: new Set(),
      renamed: new Map(),
    };
    const rule = this.root;
    for (const selector of rule.selectors) {
      const wrongType = checkRootType(rule, selector, upload);
      note(fit, wrongType ?? this.#checkRootName(selector, upload, fit));
      if (!wrongType)
        this.#apply({ rule, selector, file: upload, path: upload.name }, '', fit, tree);
    }
    return fit;
  }

  #checkRootName(selector: Selector, upload: Upload, fit: MatchResult): Mismatch | undefined {
    const selection = selector.path === '' ? undefined : this.#resolve(selector, fit);
    if (!selection) return undefined;
    const { path, segments, documented } = selection;
    const name = getLastSegment(upload.name).toLowerCase();
    if (matchesSegment(segments.at(-1) ?? '**', name)) return undefined;
    // A zip that we made can reach the service under another name than ours.
    const certain = documented && !upload.packed;
    return { kind: 'root-name', rule: this.root, selector, path, certain };
  }

  #apply(match: Match, prefix: string, fit: MatchResult, tree?: Folder): void {
    const { rule, file, path } = match;
    fit.matches.push(match);
    fit.signatures += countOwnSignatures(rule);
    if (rule.children.length === 0) return;
    if (!file.entries || file.unopened) {
      fit.closed.set(file, path);
      fit.signatures = NaN;
      return;
    }
    const folder = tree ?? this.getTree(file.entries);
    const place = { folder, container: file, prefix, exact: rule.element === 'zip-file' };
    fit.opened.set(file, prefix);
    for (const child of rule.children) this.#search(child, place, fit);
  }

  #search(rule: Rule, place: SearchPlace, fit: MatchResult): void {
    // What two includes of one set both match is handled once.
    const folders = new Set<Folder>();
    const files = new Map<UploadEntry, Selector>();
    this.#budget.spend(1 + 4 * rule.selectors.length);
    for (const selector of rule.selectors) {
      const selection = this.#resolve(selector, fit);
      if (!selection) {
        fit.signatures = NaN;
        continue;
      }
      const search = { rule, selector, selection, place: place.prefix + place.folder.path };
      let mismatch: Mismatch | undefined;
      if (rule.element === 'directory') {
        const found = this.#find(findFolders, search, place, fit);
        const names = found.map(({ path }) => path || './');
        mismatch = checkFolderMatches(search, names);
        for (const folder of found) folders.add(folder);
      } else {
        const found = this.#find(matchFiles, search, place, fit);
        mismatch = checkFileMatches(search, found);
        for (const file of found) files.set(file, selector);
      }
      if (!mismatch) continue;
      const certain = mismatch.certain && (place.exact || this.#isAbsent(rule, selection, place));
      note(fit, { ...mismatch, certain, ...(place.prefix && { container: place.container }) });
    }
    // Which folders a closing `**` yields is in doubt, and so is what is missing from them.
    const exact = place.exact && !rule.selectors.some(({ path }) => path.endsWith('**'));
    for (const folder of folders) {
      fit.signatures += countOwnSignatures(rule);
      for (const child of rule.children) this.#search(child, { ...place, folder, exact }, fit);
    }
    for (const [file, selector] of files) {
      fit.named.add(file);
      if (isOfType(rule.element, file) !== 'yes') continue;
      const path = place.prefix + file.name;
      this.#apply({ rule, selector, file, path }, `${path}/`, fit);
    }
  }

  /** The service may give an MSI's top folder, such as Program Files, another name or none. */
  #find<T extends Folder | UploadEntry>(
    find: (from: Folder, segments: readonly Segment[], budget: Budget) => T[],
    { rule, selector, selection }: RuleSearch,
    { folder, container }: SearchPlace,
    fit: MatchResult,
  ): T[] {
    const { segments } = selection;
    const found = find(folder, segments, this.#budget);
    if (found.length > 0 || container.format !== 'msi' || folder.path !== '') return found;
    const mayBeRenamed = segments.length > 1 || rule.element === 'directory';
    for (const rest of mayBeRenamed ? [segments, segments.slice(1)] : [segments]) {
      const below = find(folder, [...parsePath('*').segments, ...rest], this.#budget);
      const [first] = below;
      if (!first) continue;
      const path = 'folders' in first ? first.path : first.name;
      fit.renamed.set(selector, path.replace(/\/.*/s, ''));
      return below;
    }
    return [];
  }

  /** Whether the container lacks a required file under any folder, and under any spelling. */
  #isAbsent(rule: Rule, { segments, min }: FilledSelector, { container }: SearchPlace): boolean {
    const last = segments.at(-1);
    if (rule.element === 'directory' || last === undefined || min === 0) return false;
    const wanted = typeof last === 'string' ? decodePercent(last) : last;
    const { entries = [] } = container;
    this.#budget.spend(entries.length);
    return !entries.some(({ name }) =>
      matchesSegment(wanted, decodePercent(getLastSegment(name)).toLowerCase()),
    );
  }

  #resolve(selector: Selector, fit: MatchResult): FilledSelector | undefined {
    const selection = getOrInsert(this.#selections, selector, () =>
      fillSelector(selector, this.values),
    );
    if (!selection) fit.unresolved.add(selector);
    return selection;
  }
}

function countOwnSignatures(rule: Rule): number {
  return rule.unknown.length > 0 ? NaN : rule.signatures;
}

function note({ mismatches }: MatchResult, mismatch: Mismatch | undefined): void {
  if (!mismatch) return;
  const earlier = mismatches.get(mismatch.selector);
  if (!earlier || (mismatch.certain && !earlier.certain)) {
    mismatches.set(mismatch.selector, mismatch);
  }
}

/** Returns undefined where a parameter has no value, or a count is not a number. */
function fillSelector(
  selector: Selector,
  values: ReadonlyMap<string, string>,
): FilledSelector | undefined {
  const fill = (text: string): string => fillIn(text, values);
  const used = [...selector.path.matchAll(REFERENCE)].map(([, name = '']) => values.get(name));
  const min = parseCount(fill(selector.minMatches));
  const max = parseCount(fill(selector.maxMatches ?? '1'));
  if (used.includes(undefined) || !Number.isFinite(min) || Number.isNaN(max)) return undefined;
  const path = fill(selector.path);
  const { segments, documented } = parsePath(path);
  // Nothing says whether a wildcard in a parameter's value is one.
  const isPlain = used.every((value = '') => !/[*?[]/.test(value));
  return { path, min, max, segments, documented: documented && isPlain };
}

function parseCount(text: string): number {
  if (text.trim() === 'unbounded') return Infinity;
  return /^\+?\d+$/.test(text.trim()) ? Number(text) : NaN;
}

function checkRootType(rule: Rule, selector: Selector, upload: Upload): Mismatch | undefined {
  const { element } = rule;
  const type = isOfType(element, upload);
  // A zip that we made has the format of a jar or a NuGet package, but is seldom one.
  const isPlainZip = upload.packed && element !== 'zip-file' && element !== 'file';
  if (type === 'yes' && !isPlainZip) return undefined;
  return { kind: 'root-type', rule, selector, certain: type === 'no' && needsOpening(rule) };
}

function checkFolderMatches(search: RuleSearch, names: string[]): Mismatch | undefined {
  const { selection } = search;
  if (names.length >= selection.min && names.length <= selection.max) return undefined;
  // Nothing says whether a closing `**` takes in the folder that it starts from.
  const certain = selection.documented && selection.segments.at(-1) !== '**';
  return { ...search, kind: 'count', names, certain };
}

/**
 * The service may skip the files of another type that a wildcard matches, or fail on them, and
 * may take names that differ in case as one file. Only what fails either way is certain.
 */
function checkFileMatches(search: RuleSearch, files: UploadEntry[]): Mismatch | undefined {
  const { rule, selection } = search;
  const { element } = rule;
  const { min, max, documented } = selection;
  const others = files.filter((file) => isOfType(element, file) !== 'yes');
  if (files.length < min || files.length > max) {
    const distinct = new Set(files.map(({ name }) => name.toLowerCase())).size;
    const certain = documented && (files.length < min || distinct - others.length > max);
    return { ...search, kind: 'count', names: files.map(({ name }) => name), certain };
  }
  if (others.length === 0) return undefined;
  const possible = files.filter((file) => isOfType(element, file) !== 'no').length;
  const certain = documented && needsOpening(rule) && possible < min;
  return { ...search, kind: 'type', files: others, certain };
}

/** Whether the service has to read the file as its type to do what the rule asks. */
function needsOpening(rule: Rule): boolean {
  return rule.signatures !== 0 || rule.children.length > 0;
}

/** The schema has these, but the service's documents do not say what they do to a file. */
const UNDOCUMENTED = ['custom-sign', 'docker-sign', 'hash-sign'];

/**
 * Whether `rule` does something that signstep does not know to a file. `inside` leads from the
 * file that the rule stands for to that one, with a name for each container. `folder` is the
 * pattern of the `<directory>` elements so far.
 */
export function isNamedByUnknownDirective(
  rule: Rule,
  inside: readonly string[],
  folder = '',
): boolean {
  const [name, ...deeper] = inside;
  const isFolder = rule.element === 'directory';
  if (!isFolder && !FILE_ELEMENTS.has(rule.element)) return true;
  if (name === undefined) return hasUnknownDirective(rule);
  // The service may name an MSI's folders otherwise than we do.
  const isAnywhere = rule.element === 'msi-file' || folder === '**';
  const matchesPath = (path: string): boolean =>
    matches(isAnywhere ? `**/${getLastSegment(path)}` : `${folder}/${path}`, name);
  if (rule.unknown.some(({ paths }) => paths.some(matchesPath))) return true;
  if (isFolder && hasUnknownDirective(rule) && matchesPath('**')) return true;
  return rule.children.some((child) =>
    child.selectors.some(({ path }) =>
      child.element === 'directory'
        ? isNamedByUnknownDirective(child, inside, isAnywhere ? '**' : `${folder}/${path}`)
        : matchesPath(path) && isNamedByUnknownDirective(child, deeper),
    ),
  );
}

function hasUnknownDirective({ element, directives, unknown }: Rule): boolean {
  if (unknown.some(({ paths }) => paths.length === 0)) return true;
  if (directives.some(({ tag }) => UNDOCUMENTED.includes(tag))) return true;
  const isUnknownFormat = element.startsWith('office-') && !findFormatByElement(element);
  return isUnknownFormat && directives.length > 0;
}

function matches(path: string, name: string): boolean {
  const { segments } = parsePath(path.replace(REFERENCE, '*'));
  const tree = buildTree([{ name, format: undefined, isZip: false }]);
  return runWithinBudget(() => matchFiles(tree, segments))?.length === 1;
}
