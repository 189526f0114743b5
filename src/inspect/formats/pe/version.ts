import { broken } from '../problem.js';
import type { Reader } from '../reader.js';
import { readLayout, readSections } from './layout.js';

const VERSION_TYPE = 16;
const IS_DIRECTORY = 0x80000000;
const MOST_VERSION_BYTES = 0xffff;
const NODE_HEADER_BYTES = 6;
const ATTRIBUTES = new Map([
  ['ProductName', 'product-name'],
  ['ProductVersion', 'product-version'],
  ['FileVersion', 'file-version'],
  ['CompanyName', 'company-name'],
  ['LegalCopyright', 'copyright'],
  ['OriginalFilename', 'original-filename'],
]);

/** A version resource is a tree of these. */
interface VersionNode {
  key: string;
  valueLength: number;
  /** Its value, and then its children. */
  body: Buffer;
}

/** The texts of the version resource, in the first language that it has. */
export async function readVersionInfo(reader: Reader): Promise<Record<string, string>> {
  const [root] = nodesIn(await readVersionResource(reader));
  const strings = childrenOf(root).find(({ key }) => key === 'StringFileInfo');
  const [language] = childrenOf(strings);
  const metadata: Record<string, string> = {};
  for (const { key, body } of childrenOf(language)) {
    const attribute = ATTRIBUTES.get(key);
    if (attribute) metadata[attribute] = textAt(body, 0);
  }
  return metadata;
}

async function readVersionResource(reader: Reader): Promise<Buffer> {
  const layout = await readLayout(reader);
  const sections = await readSections(reader, layout);
  const readLoaded = (address: number, length: number): Promise<Buffer> => {
    for (const { address: first, range } of sections) {
      const at = range[0] + address - first;
      if (address >= first && at < range[1]) return reader.read(at, length);
    }
    throw broken('its resources are damaged');
  };

  const base = layout.resourcesAddress;
  if (base === 0) return Buffer.alloc(0);
  // Resources are filed by type, then by name, then by language.
  let offset = 0;
  for (const wanted of [VERSION_TYPE, undefined, undefined]) {
    const header = await readLoaded(base + offset, 16);
    const count = header.readUInt16LE(12) + header.readUInt16LE(14);
    const entries = await readLoaded(base + offset + header.length, count * 8);
    let at = 0;
    while (wanted && at < entries.length && entries.readUInt32LE(at) !== wanted) at += 8;
    if (at === entries.length) return Buffer.alloc(0);
    offset = entries.readUInt32LE(at + 4) % IS_DIRECTORY;
  }
  const leaf = await readLoaded(base + offset, 8);
  return readLoaded(leaf.readUInt32LE(0), Math.min(leaf.readUInt32LE(4), MOST_VERSION_BYTES));
}

const aligned = (offset: number): number => Math.ceil(offset / 4) * 4;

function textAt(bytes: Buffer, start: number): string {
  return bytes.toString('utf16le', start).split('\0', 1).join('');
}

function nodesIn(bytes: Buffer): VersionNode[] {
  const nodes: VersionNode[] = [];
  let rest = bytes;
  while (rest.length >= NODE_HEADER_BYTES && rest.readUInt16LE(0) >= NODE_HEADER_BYTES) {
    const node = rest.subarray(0, rest.readUInt16LE(0));
    const key = textAt(node, NODE_HEADER_BYTES);
    const body = node.subarray(aligned(NODE_HEADER_BYTES + (key.length + 1) * 2));
    nodes.push({ key, valueLength: node.readUInt16LE(2), body });
    rest = rest.subarray(aligned(node.length));
  }
  return nodes;
}

function childrenOf(node: VersionNode | undefined): VersionNode[] {
  return node ? nodesIn(node.body.subarray(aligned(node.valueLength))) : [];
}
