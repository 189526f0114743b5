import type { Element } from '@xmldom/xmldom';
import { listLines } from '../base/text.js';
import { parseXml } from '../inspect/index.js';
import { childrenOf } from './parse.js';

const MOST_LINES = 60;
/** The table for a longest common subsequence has this many cells at most. */
const MOST_CELLS = 4_000_000;

/**
 * The elements in which two configurations differ: `-` marks those of `before` only, and `+` those
 * of `after` only. Undefined if only layout, comments or the order of attributes differ.
 */
export function describeDifference(before: string, after: string): string | undefined {
  const changes = changedLines(linesOf(parseXml(before)), linesOf(parseXml(after)));
  return changes.length > 0 ? listLines(changes, MOST_LINES) : undefined;
}

/** A line for each element, indented by its depth. */
function linesOf(element: Element, indent = ''): string[] {
  // Attributes with a namespace declare prefixes, or tell an editor where the schema is.
  const attributes = [...element.attributes]
    .filter(({ namespaceURI }) => !namespaceURI)
    .map(({ name, value }) => ` ${name}="${value.replaceAll('"', '&quot;')}"`);
  const line = `${indent}<${element.localName ?? element.tagName}${attributes.sort().join('')}>`;
  return [line, ...childrenOf(element).flatMap((child) => linesOf(child, `${indent}  `))];
}

function changedLines(before: string[], after: string[]): string[] {
  const width = after.length + 1;
  const cells = (before.length + 1) * width;
  const common = new Uint16Array(cells > MOST_CELLS ? 0 : cells);
  const commonFrom = (i: number, j: number): number => common[i * width + j] ?? 0;
  for (let i = common.length > 0 ? before.length - 1 : -1; i >= 0; i--) {
    for (let j = after.length - 1; j >= 0; j--) {
      const without = Math.max(commonFrom(i + 1, j), commonFrom(i, j + 1));
      common[i * width + j] = before[i] === after[j] ? commonFrom(i + 1, j + 1) + 1 : without;
    }
  }

  const changes: string[] = [];
  for (let i = 0, j = 0; i < before.length || j < after.length;) {
    if (before[i] === after[j]) {
      i++;
      j++;
    } else if (i < before.length && commonFrom(i + 1, j) >= commonFrom(i, j + 1)) {
      changes.push(`- ${before[i++] ?? ''}`);
    } else {
      changes.push(`+ ${after[j++] ?? ''}`);
    }
  }
  return changes;
}
