import { printable } from '../base/text.js';

/** Markup that is safe to write as it is. Plain strings are always escaped. */
export interface Html {
  markup: string;
}
export type Content = Html | string | undefined;

const MOST_ROWS = 200;

function render(content: Content = ''): string {
  if (typeof content !== 'string') return content.markup;
  // A blank line would end the HTML block, and what follows would be read as Markdown.
  return printable(content).replace(/[&<>"'`|[\]\n]/g, (character) => {
    return { '&': '&amp;', '<': '&lt;', '>': '&gt;' }[character] ?? `&#${character.charCodeAt(0)};`;
  });
}

export function element(tag: string, ...children: Content[]): Html {
  return { markup: `<${tag}>${children.map((child) => render(child)).join('')}</${tag}>` };
}

export function link(address: string | undefined, text: string): Content {
  if (!address || !/^https?:\/\//i.test(address)) return text;
  return { markup: `<a href="${render(address)}">${render(text)}</a>` };
}

/** A summary may have 1 MiB, so a long table is cut short. */
export function table(headings: readonly string[], rows: readonly Content[][]): Html | undefined {
  if (rows.length === 0) return undefined;
  const line = (tag: string, cells: readonly Content[]): Html =>
    element('tr', ...cells.map((cell) => element(tag, cell)));
  const rest = rows.length > MOST_ROWS ? [[`and ${rows.length - MOST_ROWS} more`]] : [];
  const body = [...rows.slice(0, MOST_ROWS), ...rest].map((cells) => line('td', cells));
  return element('table', ...(headings.length > 0 ? [line('th', headings)] : []), ...body);
}
