import { decodePercent } from '../base/text.js';
import { VISIT, type Budget } from './budget.js';
import { isOfType } from './elements.js';
import {
  fileMismatch,
  folderMismatch,
  rootTypeMismatch,
  type Mismatch,
  type Search,
} from './mismatch.js';
import type { Rule, Selector } from './parse.js';
import { resolveSelector, type Selection } from './selection.js';
import { baseName, buildTree, findFiles, findFolders, type Folder } from './tree.js';
import type { Upload, UploadEntry } from './upload.js';
import { matchesSegment, parsePattern, type Segment } from './wildcard.js';

/** A file, and the element that names it. */
export interface Match {
  rule: Rule;
  selector: Selector;
  file: UploadEntry;
  /** The file's path from the top of the upload. */
  path: string;
}

export interface Fit {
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

interface Place {
  folder: Folder;
  container: UploadEntry;
  /** The path that leads into the container: empty, or ending in `/`. */
  prefix: string;
  /** False where the service may see other paths than we do, as it may inside packages. */
  exact: boolean;
}

const ANY_FOLDER = parsePattern('*').segments;

/** Applies one configuration to uploads, keeping what it can reuse from one to the next. */
export class Matcher {
  readonly #selections = new Map<Selector, Selection | undefined>();
  readonly #trees = new WeakMap<readonly UploadEntry[], Folder>();

  constructor(
    readonly root: Rule,
    readonly values: ReadonlyMap<string, string>,
    private readonly budget: Budget,
  ) {}

  treeOf(entries: readonly UploadEntry[]): Folder {
    const tree = this.#trees.get(entries) ?? buildTree(entries);
    this.#trees.set(entries, tree);
    return tree;
  }

  /** `tree` stands in for the upload's own entries, to try them under other paths. */
  match(upload: Upload, tree?: Folder): Fit {
    const fit: Fit = {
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
      const wrongType = rootTypeMismatch(rule, selector, upload);
      note(fit, wrongType ?? this.#rootNameMismatch(selector, upload, fit));
      if (!wrongType)
        this.#apply({ rule, selector, file: upload, path: upload.name }, '', fit, tree);
    }
    return fit;
  }

  #rootNameMismatch(selector: Selector, upload: Upload, fit: Fit): Mismatch | undefined {
    const selection = selector.path === '' ? undefined : this.#resolve(selector, fit);
    if (!selection) return undefined;
    const { path, segments, documented } = selection;
    const name = baseName(upload.name).toLowerCase();
    if (matchesSegment(segments.at(-1) ?? '**', name, this.budget)) return undefined;
    // A zip that we made can reach the service under another name than ours.
    const certain = documented && !upload.packed;
    return { kind: 'root-name', selector, element: this.root.element, path, certain };
  }

  #apply(match: Match, prefix: string, fit: Fit, tree?: Folder): void {
    const { rule, file, path } = match;
    fit.matches.push(match);
    fit.signatures += ownSignatures(rule);
    if (rule.children.length === 0) return;
    if (!file.entries) {
      fit.closed.set(file, path);
      fit.signatures = NaN;
      return;
    }
    const folder = tree ?? this.treeOf(file.entries);
    const place = { folder, container: file, prefix, exact: rule.element === 'zip-file' };
    fit.opened.set(file, prefix);
    for (const child of rule.children) this.#search(child, place, fit);
  }

  #search(rule: Rule, place: Place, fit: Fit): void {
    // What two includes of one set both match is handled once.
    const folders = new Set<Folder>();
    const files = new Map<UploadEntry, Selector>();
    this.budget.spend(VISIT * (1 + 4 * rule.selectors.length));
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
        mismatch = folderMismatch(search, names);
        for (const folder of found) folders.add(folder);
      } else {
        const found = this.#find(findFiles, search, place, fit);
        mismatch = fileMismatch(search, found);
        for (const file of found) files.set(file, selector);
      }
      if (!mismatch) continue;
      const certain = mismatch.certain && (place.exact || this.#isAbsent(rule, selection, place));
      note(fit, { ...mismatch, certain, ...(place.prefix && { container: place.container }) });
    }
    // Which folders a closing `**` yields is in doubt, and so is what is missing from them.
    const exact = place.exact && !rule.selectors.some(({ path }) => path.endsWith('**'));
    for (const folder of folders) {
      fit.signatures += ownSignatures(rule);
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
    { rule, selector, selection }: Search,
    { folder, container }: Place,
    fit: Fit,
  ): T[] {
    const { segments } = selection;
    const found = find(folder, segments, this.budget);
    if (found.length > 0 || container.format !== 'msi' || folder.path !== '') return found;
    const mayBeRenamed = segments.length > 1 || rule.element === 'directory';
    for (const rest of mayBeRenamed ? [segments, segments.slice(1)] : [segments]) {
      const below = find(folder, [...ANY_FOLDER, ...rest], this.budget);
      const [first] = below;
      if (!first) continue;
      fit.renamed.set(
        selector,
        ('folders' in first ? first.path : first.name).replace(/\/.*/s, ''),
      );
      return below;
    }
    return [];
  }

  /** Whether the container lacks a required file under any folder, and under any spelling. */
  #isAbsent(rule: Rule, { segments, min }: Selection, { container }: Place): boolean {
    const last = segments.at(-1);
    if (rule.element === 'directory' || last === undefined || min === 0) return false;
    const wanted = typeof last === 'string' ? decodePercent(last) : last;
    const { entries = [] } = container;
    this.budget.spend(VISIT * entries.length);
    return !entries.some(({ name }) =>
      matchesSegment(wanted, decodePercent(baseName(name)).toLowerCase(), this.budget),
    );
  }

  #resolve(selector: Selector, fit: Fit): Selection | undefined {
    if (!this.#selections.has(selector)) {
      this.#selections.set(selector, resolveSelector(selector, this.values));
    }
    const selection = this.#selections.get(selector);
    if (!selection) fit.unresolved.add(selector);
    return selection;
  }
}

function ownSignatures(rule: Rule): number {
  return rule.unknown.length > 0 ? NaN : rule.signatures;
}

function note({ mismatches }: Fit, mismatch: Mismatch | undefined): void {
  if (!mismatch) return;
  const earlier = mismatches.get(mismatch.selector);
  if (!earlier || (mismatch.certain && !earlier.certain)) {
    mismatches.set(mismatch.selector, mismatch);
  }
}
