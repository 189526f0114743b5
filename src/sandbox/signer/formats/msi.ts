import type { CFB$Container, CFB$Entry } from 'cfb';
import { type Authenticode, authenticodeSignature, sipInfo } from '../authenticode-signature.js';
import { hashOf } from '../digests.js';

const MSI_SIP = sipInfo(1, 'f1100c0000000000c000000000000046');
const COMPOUND_FILE_MAGIC = 'd0cf11e0a1b11ae1';
/** The root's class in a transform, an installer or merge module, and a patch. */
const INSTALLER_CLASS = /^8[246]100c0000000000c000000000000046$/;
const SIGNATURE = '\x05DigitalSignature';
const METADATA_DIGEST = '\x05MsiDigitalSignatureEx';
/** `cfb` adds a stream of this name to every file that it writes, unless it finds the name. */
const WATERMARK = '\x01Sh33tJ5';
const TYPE = { unused: 0, storage: 1, stream: 2 };

interface Node {
  path: string;
  entry: CFB$Entry;
}

/** Office documents are compound files too, and differ in the class of their root. */
export function isMsi(content: Buffer): boolean {
  if (content.length < 512 || content.toString('hex', 0, 8) !== COMPOUND_FILE_MAGIC) return false;
  const sectorBytes = 2 ** content.readUInt16LE(30);
  const rootAt = (content.readUInt32LE(48) + 1) * sectorBytes;
  return INSTALLER_CLASS.test(content.toString('hex', rootAt + 80, rootAt + 96));
}

export async function signMsi(signer: Authenticode, content: Buffer): Promise<Buffer> {
  // Loaded late, since most sandboxes never see an MSI.
  const { default: CFB } = await import('cfb');
  const [root, ...others] = nodesOf(CFB.parse(content));
  if (!root) throw new Error('It has no root storage.');
  const oldSignature = [root.path + SIGNATURE, root.path + METADATA_DIGEST];
  const kept = others.filter(({ path }) => !oldSignature.includes(path));

  const hash = hashOf(signer.digest, ...coveredBytes(root, kept));
  const signature = await authenticodeSignature(signer, MSI_SIP, hash);
  const added = (name: string, type: number, bytes: Buffer): Node => ({
    path: root.path + name,
    entry: {
      name,
      type,
      content: bytes,
      size: bytes.length,
      clsid: '',
      color: 1,
      state: 0,
      start: 0,
    },
  });
  const nodes = [
    root,
    ...kept,
    // Unused, so `cfb` finds the name and then drops the entry.
    added(WATERMARK, TYPE.unused, Buffer.alloc(0)),
    added(SIGNATURE, TYPE.stream, signature),
  ];
  const container = {
    FullPaths: nodes.map(({ path }) => path),
    FileIndex: nodes.map(({ entry }) => entry),
  };
  return CFB.write(container, { type: 'buffer' }) as Buffer;
}

function nodesOf({ FullPaths, FileIndex }: CFB$Container): Node[] {
  const nodes = FileIndex.map((entry, index) => ({ entry, path: FullPaths[index] ?? '' }));
  return nodes.filter(({ entry }) => !hasType(entry, TYPE.unused));
}

function hasType(entry: { type: number }, type: number): boolean {
  return entry.type === type;
}

/** A storage's children, sorted by the bytes of their names, and then its class. */
function coveredBytes(storage: Node, nodes: Node[]): Buffer[] {
  const nameOf = ({ entry }: Node): Buffer => Buffer.from(entry.name, 'utf16le');
  const children = nodes
    .filter(({ path, entry }) => path.replace(/\/$/, '') === storage.path + entry.name)
    .sort((one, other) => nameOf(one).compare(nameOf(other)));
  const contents = children.flatMap((child) => {
    if (hasType(child.entry, TYPE.storage)) return coveredBytes(child, nodes);
    return child.entry.size > 0 ? [child.entry.content as Buffer] : [];
  });
  return [...contents, Buffer.from(storage.entry.clsid, 'hex')];
}
