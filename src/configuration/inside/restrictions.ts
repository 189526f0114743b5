import type { Finding } from '../../base/finding.js';
import { shorten } from '../../base/text.js';
import { quote } from '../explain.js';
import type { Match } from '../match.js';
import { fillIn } from '../selection.js';
import { baseName } from '../tree.js';

/** Holds a file's metadata against its element's restrictions, such as `product-name`. */
export function checkRestrictions(
  { selector, file, path }: Match,
  metadata: Readonly<Record<string, string>>,
  parameters: ReadonlyMap<string, string>,
): Finding[] {
  const values = new Map([...parameters, ['file.name', baseName(file.name)]]);
  return [...selector.restrictions].flatMap(([attribute, written]): Finding[] => {
    const wanted = fillIn(written, values);
    if (wanted.includes('${')) {
      const message = `Could not check ${attribute} of ${quote(selector)}: a parameter in it has no value.`;
      return [{ level: 'unchecked', message }];
    }
    const actual = metadata[attribute] ?? '';
    if (actual === wanted) return [];
    const has =
      actual === '' ? `has no ${attribute}` : `has the ${attribute} "${shorten(actual, 200)}"`;
    return [
      {
        level: mayCountAsEqual(actual, wanted) ? 'warning' : 'error',
        message: `${path} ${has}, but ${quote(selector)} requires "${shorten(wanted, 200)}".`,
        fix: `Set that value in the build, or correct ${attribute} in the artifact configuration.`,
      },
    ];
  });
}

/** The service's documents do not say how it treats case, spaces, wildcards, or 1.2 and 1.2.0. */
function mayCountAsEqual(actual: string, wanted: string): boolean {
  const plain = (text: string): string => {
    const parts = text.trim().toLowerCase().split('.');
    while (parts.at(-1) === '0') parts.pop();
    return parts.join('.');
  };
  return /[*?]/.test(wanted) || plain(actual) === plain(wanted);
}
