import { isOfType } from './elements.js';
import type { Rule, Selector } from './parse.js';
import type { Selection } from './selection.js';
import type { Upload, UploadEntry } from './upload.js';

/** One way in which the files differ from what an element asks for. */
export type Mismatch = {
  selector: Selector;
  element: string;
  /** Whether the signing would fail under every reading of the service's rules. */
  certain: boolean;
  /** The container that it lies in, unless that is the upload itself. */
  container?: UploadEntry;
} & (
  | { kind: 'root-type' }
  | { kind: 'root-name'; path: string }
  | { kind: 'count'; selection: Selection; place: string; names: string[] }
  | { kind: 'type'; selection: Selection; place: string; files: UploadEntry[] }
);

/** An element, and the folder or container that it looks in. */
export interface Search {
  rule: Rule;
  selector: Selector;
  selection: Selection;
  place: string;
}

export function rootTypeMismatch(
  rule: Rule,
  selector: Selector,
  upload: Upload,
): Mismatch | undefined {
  const { element } = rule;
  const type = isOfType(element, upload);
  // A zip that we made has the format of a jar or a NuGet package, but is seldom one.
  const isPlainZip = upload.packed && element !== 'zip-file' && element !== 'file';
  if (type === 'yes' && !isPlainZip) return undefined;
  return { kind: 'root-type', selector, element, certain: type === 'no' && opens(rule) };
}

export function folderMismatch(search: Search, names: string[]): Mismatch | undefined {
  const { rule, selector, selection, place } = search;
  if (names.length >= selection.min && names.length <= selection.max) return undefined;
  // Nothing says whether a closing `**` takes in the folder that it starts from.
  const certain = selection.documented && selection.segments.at(-1) !== '**';
  return { kind: 'count', selector, element: rule.element, selection, place, names, certain };
}

/**
 * The service may skip the files of another type that a wildcard matches, or fail on them, and
 * may take names that differ in case as one file. Only what fails either way is certain.
 */
export function fileMismatch(search: Search, files: UploadEntry[]): Mismatch | undefined {
  const { rule, selector, selection, place } = search;
  const { element } = rule;
  const { min, max, documented } = selection;
  const common = { selector, element, selection, place };
  const others = files.filter((file) => isOfType(element, file) !== 'yes');
  if (files.length < min || files.length > max) {
    const distinct = new Set(files.map(({ name }) => name.toLowerCase())).size;
    const certain = documented && (files.length < min || distinct - others.length > max);
    return { ...common, kind: 'count', names: files.map(({ name }) => name), certain };
  }
  if (others.length === 0) return undefined;
  const possible = files.filter((file) => isOfType(element, file) !== 'no').length;
  const certain = documented && opens(rule) && possible < min;
  return { ...common, kind: 'type', files: others, certain };
}

/** Whether the service has to read the file as its type to do what the rule asks. */
function opens(rule: Rule): boolean {
  return rule.signatures !== 0 || rule.children.length > 0;
}
