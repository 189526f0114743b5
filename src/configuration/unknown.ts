import { Budget, withinBudget } from './budget.js';
import { FILE_ELEMENTS, formatOf } from './elements.js';
import type { Rule } from './parse.js';
import { REFERENCE } from './selection.js';
import { baseName, buildTree, findFiles } from './tree.js';
import { parsePattern } from './wildcard.js';

/** The schema has these, but the service's documents do not say what they do to a file. */
const UNDOCUMENTED = ['custom-sign', 'docker-sign', 'hash-sign'];

/**
 * Whether `rule` does something that signstep does not know to a file. `inside` leads from the
 * file that the rule stands for to that one, with a name for each container.
 */
export function doesUnknown(rule: Rule, inside: readonly string[]): boolean {
  const [name, ...deeper] = inside;
  if (!FILE_ELEMENTS.has(rule.element)) return true;
  if (name === undefined) return hasUnknownDirective(rule);
  // The service may name an MSI's folders otherwise than we do.
  const folder = rule.element === 'msi-file' ? undefined : '';
  return doesUnknownIn(rule, folder, name, deeper);
}

/** `folder` is the pattern of the `<directory>` elements so far, or undefined for any folder. */
function doesUnknownIn(
  rule: Rule,
  folder: string | undefined,
  name: string,
  deeper: string[],
): boolean {
  const names = (path: string): boolean =>
    matches(folder === undefined ? `**/${baseName(path)}` : `${folder}/${path}`, name);
  if (rule.unknown.some(({ paths }) => paths.some(names))) return true;
  if (rule.element === 'directory' && hasUnknownDirective(rule) && names('**')) return true;

  return rule.children.some((child) =>
    child.selectors.some(({ path }) => {
      if (child.element !== 'directory') return names(path) && doesUnknown(child, deeper);
      return doesUnknownIn(
        child,
        folder === undefined ? folder : `${folder}/${path}`,
        name,
        deeper,
      );
    }),
  );
}

function hasUnknownDirective({ element, directives, unknown }: Rule): boolean {
  if (unknown.some(({ paths }) => paths.length === 0)) return true;
  if (directives.some(({ tag }) => UNDOCUMENTED.includes(tag))) return true;
  const isUnknownFormat = element.startsWith('office-') && !formatOf(element);
  return isUnknownFormat && directives.length > 0;
}

function matches(path: string, name: string): boolean {
  const { segments } = parsePattern(path.replace(REFERENCE, '*'));
  const tree = buildTree([{ name, format: undefined, isZip: false }]);
  return withinBudget(() => findFiles(tree, segments, new Budget()))?.length === 1;
}
