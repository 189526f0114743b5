import { type Budget, VISIT } from './budget.js';
import { isOfType } from './elements.js';
import { fileMismatch, folderMismatch, type Mismatch, rootTypeMismatch } from './mismatch.js';
import type { Rule, Selector } from './parse.js';
import { resolveSelector, type Selection } from './selection.js';
import { baseName, buildTree, findFiles, findFolders, type Folder } from './tree.js';
import type { Upload, UploadEntry } from './upload.js';
import { matchesSegment } from './wildcard.js';

export interface Fit {
  /** The first mismatch of each element, or its first certain one. */
  mismatches: Map<Selector, Mismatch>;
  /** NaN where they cannot be counted. */
  signatures: number;
  /** Every file that some element names. */
  named: Set<UploadEntry>;
  /** The containers that were looked into, each with the path that leads into it. */
  opened: Map<UploadEntry, string>;
  /** The containers that the configuration looks into and we cannot. */
  closed: Set<string>;
  /** Elements whose path or counts we could not work out. */
  unresolved: Set<Selector>;
}

interface Place {
  folder: Folder;
  /** The path of the container that `folder` is in: empty, or ending in `/`. */
  container: string;
  /** False inside packages, which may store names otherwise than the service shows them. */
  exact: boolean;
}

/** Applies one configuration to uploads, keeping what it can reuse from one to the next. */
export class Matcher {
  readonly #selections = new Map<Selector, Selection | undefined>();
  readonly #trees = new WeakMap<UploadEntry[], Folder>();

  constructor(
    readonly root: Rule,
    private readonly values: ReadonlyMap<string, string>,
    private readonly budget: Budget,
  ) {}

  treeOf(entries: UploadEntry[]): Folder {
    const tree = this.#trees.get(entries) ?? buildTree(entries);
    this.#trees.set(entries, tree);
    return tree;
  }

  /** `tree` stands in for the upload's own entries, to try them under other paths. */
  match(upload: Upload, tree?: Folder): Fit {
    const fit: Fit = {
      mismatches: new Map(),
      signatures: 0,
      named: new Set(),
      opened: new Map(),
      closed: new Set(),
      unresolved: new Set(),
    };
    for (const selector of this.root.selectors) {
      const wrongType = rootTypeMismatch(this.root, selector, upload);
      note(fit, wrongType ?? this.#rootNameMismatch(selector, upload, fit), true);
      if (!wrongType) this.#applyToFile(this.root, upload, undefined, fit, tree);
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

  #applyToFile(
    rule: Rule,
    file: UploadEntry,
    outer: Place | undefined,
    fit: Fit,
    tree?: Folder,
  ): void {
    fit.signatures += ownSignatures(rule);
    if (rule.children.length === 0) return;
    const path = (outer?.container ?? '') + file.name;
    if (!file.entries) {
      fit.closed.add(path);
      fit.signatures = NaN;
      return;
    }
    const container = outer ? `${path}/` : '';
    const exact = (outer?.exact ?? true) && rule.element === 'zip-file';
    const place = { folder: tree ?? this.treeOf(file.entries), container, exact };
    fit.opened.set(file, container);
    for (const child of rule.children) this.#search(child, place, fit);
  }

  #search(rule: Rule, place: Place, fit: Fit): void {
    // What two includes of one set both match is handled once.
    const folders = new Set<Folder>();
    const files = new Set<UploadEntry>();
    this.budget.spend(VISIT * (1 + 4 * rule.selectors.length));
    for (const selector of rule.selectors) {
      const selection = this.#resolve(selector, fit);
      if (!selection) {
        fit.signatures = NaN;
        continue;
      }
      const search = { rule, selector, selection, place: place.container + place.folder.path };
      if (rule.element === 'directory') {
        const found = findFolders(place.folder, selection.segments, this.budget);
        const names = found.map(({ path }) => path || './');
        const mismatch = folderMismatch(search, names);
        note(fit, mismatch, place.exact);
        for (const folder of found) folders.add(folder);
      } else {
        const found = findFiles(place.folder, selection.segments, this.budget);
        note(fit, fileMismatch(search, found), place.exact);
        for (const file of found) files.add(file);
      }
    }
    // Which folders a closing `**` yields is in doubt, and so is what is missing from them.
    const exact = place.exact && !rule.selectors.some(({ path }) => path.endsWith('**'));
    for (const folder of folders) {
      fit.signatures += ownSignatures(rule);
      for (const child of rule.children) this.#search(child, { ...place, folder, exact }, fit);
    }
    for (const file of files) {
      fit.named.add(file);
      if (isOfType(rule.element, file) === 'yes') this.#applyToFile(rule, file, place, fit);
    }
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

function note({ mismatches }: Fit, mismatch: Mismatch | undefined, exact: boolean): void {
  if (!mismatch) return;
  const certain = mismatch.certain && exact;
  const earlier = mismatches.get(mismatch.selector);
  if (!earlier || (certain && !earlier.certain)) {
    mismatches.set(mismatch.selector, { ...mismatch, certain });
  }
}
