// The syntax that a JAR's manifest and its signature files share.
import type { NamedDigest } from '../../crypto/cms/algorithms.js';
import { DIGEST_NAMES } from '../digests.js';
import { broken, notChecked } from '../problem.js';

export const MANIFEST = /^META-INF\/MANIFEST\.MF$/i;
const MOST_LINES = 2_000_000;

export interface Section {
  /** By name in lower case. */
  attributes: Map<string, string>;
  /** As stored, with the blank line that ends it. Sections of one name count as one. */
  pieces: Buffer[];
}

export interface Manifest {
  main: Section;
  /** By the entry that they are about. */
  sections: Map<string, Section>;
}

export function parseManifest(bytes: Buffer): Manifest {
  const [main = { attributes: new Map(), pieces: [] }, ...others] = splitSections(bytes);
  const sections = new Map<string, Section>();
  for (const section of others) {
    const name = section.attributes.get('name');
    if (name === undefined) throw broken('a section of its manifest has no name');
    const earlier = sections.get(name);
    if (!earlier) {
      sections.set(name, section);
      continue;
    }
    earlier.pieces.push(...section.pieces);
    for (const [key, value] of section.attributes) earlier.attributes.set(key, value);
  }
  return { main, sections };
}

function splitSections(bytes: Buffer): Section[] {
  const sections: Section[] = [];
  let lines: string[] = [];
  let start = 0;
  let count = 0;
  // Latin-1 keeps the offsets, and the characters that a line break cuts in two.
  for (const match of bytes.toString('latin1').matchAll(/([^\r\n]*)(?:\r\n|\n|\r|$)/g)) {
    count += 1;
    if (count > MOST_LINES) throw notChecked('its manifest is too large to read');
    const [whole, line = ''] = match;
    if (line !== '') {
      lines.push(line);
      continue;
    }
    const end = match.index + whole.length;
    if (lines.length > 0 || sections.length === 0) {
      sections.push({ attributes: readAttributes(lines), pieces: [bytes.subarray(start, end)] });
    }
    lines = [];
    start = end;
  }
  return sections;
}

function readAttributes(lines: string[]): Map<string, string> {
  const attributes = new Map<string, string>();
  if (lines.length === 0) return attributes;
  // A line that starts with a space continues the one before it.
  const joined = Buffer.from(lines.join('\n').replaceAll('\n ', ''), 'latin1').toString();
  for (const line of joined.split('\n')) {
    const colon = line.indexOf(': ');
    if (colon < 1) throw broken('its manifest is malformed');
    attributes.set(line.slice(0, colon).toLowerCase(), line.slice(colon + 2));
  }
  return attributes;
}

/** The digests in attributes such as `SHA-256<suffix>`. If there are any, one must be known. */
export function digestsIn(section: Section | undefined, suffix = '-digest'): NamedDigest[] {
  const stated = [...(section?.attributes ?? [])].filter(([key]) => key.endsWith(suffix));
  const known = stated.flatMap(([key, value]) => {
    const algorithm = key.slice(0, -suffix.length).replace('-', '');
    const name = DIGEST_NAMES.find((each) => each === algorithm);
    return name ? [{ name, value: Buffer.from(value, 'base64') }] : [];
  });
  if (stated.length > 0 && known.length === 0) {
    throw notChecked("its manifest's digest algorithm is not supported");
  }
  return known;
}
