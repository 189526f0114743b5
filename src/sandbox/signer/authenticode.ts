// The Authenticode signature, and the place that each kind of file has for it.
import { isUtf8 } from 'node:buffer';
import type { CFB$Container, CFB$Entry } from 'cfb';
import { encodeAttribute, createSignedData } from './cms.js';
import {
  bits,
  context,
  integer,
  splitMembers,
  octets,
  oid,
  padToEight,
  sequence,
  set,
  tagged,
} from './der.js';
import { UnsupportedError } from './job.js';
import { digestInfo, hashOf, type Digest, type SigningKey } from './key.js';

const SPC_INDIRECT_DATA = oid('1.3.6.1.4.1.311.2.1.4');
const SPC_STATEMENT_TYPE = oid('1.3.6.1.4.1.311.2.1.11');
const SPC_OPUS_INFO = oid('1.3.6.1.4.1.311.2.1.12');
const SPC_INDIVIDUAL_SIGNING = oid('1.3.6.1.4.1.311.2.1.21');
const SPC_SIP_INFO = oid('1.3.6.1.4.1.311.2.1.30');
const NESTED_SIGNATURE = oid('1.3.6.1.4.1.311.2.4.1');
const RFC_3161_TIMESTAMP = oid('1.3.6.1.4.1.311.3.3.1');
const UNSIGNED_ATTRIBUTES_TAG = 0xa1;

const OBSOLETE_LINK = context(2, encodeUnicodeString('<<<Obsolete>>>'));

export interface AuthenticodeOptions {
  digest?: Digest;
  /** Keep the file's signature, and nest the new one in it. */
  append?: boolean;
  description?: string;
  descriptionUrl?: string;
  warn?: (message: string) => void;
}

export interface Authenticode extends AuthenticodeOptions {
  key: SigningKey;
  digest: Digest;
}

/** Returns the subject of a file that Windows checks through the component with this GUID. */
export function encodeSipInfo(version: number, guid: string): Buffer {
  const reserved = [0, 0, 0, 0, 0].map(integer);
  return sequence(
    SPC_SIP_INFO,
    sequence(integer(version), octets(Buffer.from(guid, 'hex')), ...reserved),
  );
}

/** `subject` says what kind of file is signed. `existing` is the signature that the file has. */
export async function createAuthenticodeSignature(
  signer: Authenticode,
  subject: Buffer,
  hash: Buffer,
  existing?: Buffer,
): Promise<Buffer> {
  const { key, digest } = signer;
  const members = Buffer.concat([subject, digestInfo(digest, hash)]);
  const signature = await createSignedData(key, signer, {
    type: SPC_INDIRECT_DATA,
    // Authenticode hashes the content without its SEQUENCE header.
    hashed: members,
    embedded: sequence(members),
    attributes: [
      encodeAttribute(SPC_OPUS_INFO, encodeOpusInfo(signer)),
      encodeAttribute(SPC_STATEMENT_TYPE, sequence(SPC_INDIVIDUAL_SIGNING)),
    ],
    timestampType: RFC_3161_TIMESTAMP,
  });
  return signer.append && existing?.length ? nestSignature(existing, signature) : signature;
}

function encodeOpusInfo({ description, descriptionUrl }: AuthenticodeOptions): Buffer {
  const members: Buffer[] = [];
  if (description) members.push(context(0, encodeUnicodeString(description)));
  if (descriptionUrl) members.push(context(1, tagged(0x80, Buffer.from(descriptionUrl))));
  return sequence(...members);
}

function encodeUnicodeString(text: string): Buffer {
  return tagged(0x80, Buffer.from(text, 'utf16le').swap16());
}

/** Adds `inner` to the unsigned attributes of the signer of `outer`. */
function nestSignature(outer: Buffer, inner: Buffer): Buffer {
  // The signer is the last member at each level: content, SignedData, SignerInfos, SignerInfo.
  const rebuild = (node: Buffer, depth: number): Buffer => {
    const members = splitMembers(node);
    if (depth === 0) return sequence(...withNested(members, inner));
    const last = members.pop();
    if (!last) throw new Error('Its old signature is damaged.');
    return tagged(node.readUInt8(), ...members, rebuild(last, depth - 1));
  };
  return rebuild(outer, 4);
}

function withNested(signerInfo: Buffer[], inner: Buffer): Buffer[] {
  const unsigned = signerInfo.find((member) => member[0] === UNSIGNED_ATTRIBUTES_TAG);
  const attributes: Buffer[] = [];
  const nested = [inner];
  for (const existing of unsigned ? splitMembers(unsigned) : []) {
    const [type, values] = splitMembers(existing);
    if (values && type?.equals(NESTED_SIGNATURE)) nested.push(...splitMembers(values));
    else attributes.push(existing);
  }
  attributes.push(sequence(NESTED_SIGNATURE, set(...nested)));
  return [...signerInfo.filter((member) => member !== unsigned), context(1, ...attributes)];
}

// Programs and libraries.

const PE_SIGNATURE = 0x4550;
/** Where the data directories start in the optional header, by its magic number. */
const DIRECTORIES_AT: Partial<Record<number, number>> = { 0x10b: 96, 0x20b: 112 };
const CERTIFICATE_DIRECTORY = 4;
const TABLE_HEADER_BYTES = 8;
const REVISION_2 = 0x0200;
const PKCS_SIGNED_DATA = 2;

const PE_IMAGE_DATA = sequence(
  oid('1.3.6.1.4.1.311.2.1.15'),
  sequence(bits(Buffer.alloc(0)), context(0, OBSOLETE_LINK)),
);

interface Layout {
  checksumAt: number;
  directoryAt: number;
}

export function isPe(content: Buffer): boolean {
  return readLayout(content) !== undefined;
}

export async function signPe(signer: Authenticode, content: Buffer): Promise<Buffer> {
  const layout = readLayout(content);
  if (!layout) throw new Error('It is not a PE file.');
  const { checksumAt, directoryAt } = layout;
  const image = stripSignature(content, directoryAt);
  const padding = Buffer.alloc(-image.length & 7);
  const hash = hashOf(
    signer.digest,
    image.subarray(0, checksumAt),
    image.subarray(checksumAt + 4, directoryAt),
    image.subarray(directoryAt + 8),
    padding,
  );
  const existing = content.subarray(image.length + TABLE_HEADER_BYTES);
  const signature = await createAuthenticodeSignature(signer, PE_IMAGE_DATA, hash, existing);

  const table = Buffer.concat([Buffer.alloc(TABLE_HEADER_BYTES), padToEight(signature)]);
  table.writeUInt32LE(table.length, 0);
  table.writeUInt16LE(REVISION_2, 4);
  table.writeUInt16LE(PKCS_SIGNED_DATA, 6);

  const signed = Buffer.concat([image, padding, table]);
  signed.writeUInt32LE(signed.length - table.length, directoryAt);
  signed.writeUInt32LE(table.length, directoryAt + 4);
  signed.writeUInt32LE(0, checksumAt);
  signed.writeUInt32LE(computeChecksum(signed), checksumAt);
  return signed;
}

function readLayout(content: Buffer): Layout | undefined {
  if (content.length < 64 || content.toString('latin1', 0, 2) !== 'MZ') return undefined;
  const header = content.readUInt32LE(0x3c);
  const optional = header + 24;
  if (optional + 2 > content.length || content.readUInt32LE(header) !== PE_SIGNATURE)
    return undefined;
  const directories = DIRECTORIES_AT[content.readUInt16LE(optional)];
  if (directories === undefined) return undefined;
  const directoryAt = optional + directories + CERTIFICATE_DIRECTORY * 8;
  const hasDirectory =
    directoryAt + 8 <= content.length &&
    content.readUInt32LE(optional + directories - 4) > CERTIFICATE_DIRECTORY;
  return hasDirectory ? { checksumAt: optional + 64, directoryAt } : undefined;
}

function stripSignature(content: Buffer, directoryAt: number): Buffer {
  const start = content.readUInt32LE(directoryAt);
  const size = content.readUInt32LE(directoryAt + 4);
  if (size === 0) return content;
  if (start < directoryAt + 8 || start + size !== content.length) {
    throw new Error('Its old signature is not at its end: it was changed after it was signed.');
  }
  return content.subarray(0, start);
}

function computeChecksum(file: Buffer): number {
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  let sum = 0;
  for (let at = 0; at < file.length; at += 2) {
    sum += view.getUint16(at, true);
    sum = (sum & 0xffff) + (sum >>> 16);
  }
  return sum + file.length;
}

// Cabinets.

const CAB_DATA = sequence(oid('1.3.6.1.4.1.311.2.1.25'), OBSOLETE_LINK);

/** Where the header has its fields. Those from `reserveSizes` on exist only with `HAS_RESERVE`. */
const AT = {
  size: 8,
  files: 16,
  folderCount: 26,
  flags: 30,
  volume: 34,
  reserveSizes: 36,
  signatureStart: 44,
  signatureSize: 48,
};
const IS_IN_SET = 0b011;
const HAS_RESERVE = 0b100;
const PLAIN_HEADER_BYTES = 36;
const SIGNED_HEADER_BYTES = 60;
const FOLDER_BYTES = 8;
/** Reserves 20 bytes in the header and none elsewhere, then marks them as a signature's. */
const RESERVE_START = Buffer.from('1400000000001000', 'hex');

export function isCab(content: Buffer): boolean {
  return (
    content.length >= PLAIN_HEADER_BYTES && content.toString('latin1', 0, 8) === 'MSCF\0\0\0\0'
  );
}

export async function signCab(signer: Authenticode, content: Buffer): Promise<Buffer> {
  const size = content.readUInt32LE(AT.size);
  if (size > content.length) throw new Error('It is shorter than its header says.');
  const flags = content.readUInt16LE(AT.flags);
  if (flags & IS_IN_SET) throw new UnsupportedError('sign a cabinet that is one of a set');
  const hasReserve = (flags & HAS_RESERVE) !== 0;
  if (hasReserve && content.readUInt32LE(AT.reserveSizes) !== RESERVE_START.readUInt32LE()) {
    throw new UnsupportedError('sign a cabinet that reserves space for other data');
  }

  const oldHeaderBytes = hasReserve ? SIGNED_HEADER_BYTES : PLAIN_HEADER_BYTES;
  const cabinet = withEmptyReserve(content.subarray(0, size), oldHeaderBytes);
  const hash = hashOf(
    signer.digest,
    cabinet.subarray(0, 4),
    cabinet.subarray(AT.size, AT.volume),
    cabinet.subarray(SIGNED_HEADER_BYTES - 4),
  );
  const existing = hasReserve ? content.subarray(size) : undefined;
  const signature = padToEight(await createAuthenticodeSignature(signer, CAB_DATA, hash, existing));
  cabinet.writeUInt32LE(cabinet.length, AT.signatureStart);
  cabinet.writeUInt32LE(signature.length, AT.signatureSize);
  return Buffer.concat([cabinet, signature]);
}

/** Makes room in the header, and moves every offset that points behind it. */
function withEmptyReserve(content: Buffer, oldHeaderBytes: number): Buffer {
  const header = Buffer.alloc(SIGNED_HEADER_BYTES);
  content.copy(header, 0, 0, PLAIN_HEADER_BYTES);
  RESERVE_START.copy(header, AT.reserveSizes);
  header.writeUInt16LE(header.readUInt16LE(AT.flags) | HAS_RESERVE, AT.flags);

  const cabinet = Buffer.concat([header, content.subarray(oldHeaderBytes)]);
  const folders = Array.from(
    { length: header.readUInt16LE(AT.folderCount) },
    (_, index) => SIGNED_HEADER_BYTES + index * FOLDER_BYTES,
  );
  for (const at of [AT.size, AT.files, ...folders]) {
    cabinet.writeUInt32LE(cabinet.readUInt32LE(at) + SIGNED_HEADER_BYTES - oldHeaderBytes, at);
  }
  return cabinet;
}

// Installers.

const MSI_SIP = encodeSipInfo(1, 'f1100c0000000000c000000000000046');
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
  const [root, ...others] = listNodes(CFB.parse(content));
  if (!root) throw new Error('It has no root storage.');
  const oldSignature = [root.path + SIGNATURE, root.path + METADATA_DIGEST];
  const kept = others.filter(({ path }) => !oldSignature.includes(path));

  const hash = hashOf(signer.digest, ...listSignedBytes(root, kept));
  const signature = await createAuthenticodeSignature(signer, MSI_SIP, hash);
  const createNode = (name: string, type: number, bytes: Buffer): Node => ({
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
    createNode(WATERMARK, TYPE.unused, Buffer.alloc(0)),
    createNode(SIGNATURE, TYPE.stream, signature),
  ];
  const container = {
    FullPaths: nodes.map(({ path }) => path),
    FileIndex: nodes.map(({ entry }) => entry),
  };
  return CFB.write(container, { type: 'buffer' }) as Buffer;
}

function listNodes({ FullPaths, FileIndex }: CFB$Container): Node[] {
  const nodes = FileIndex.map((entry, index) => ({ entry, path: FullPaths[index] ?? '' }));
  return nodes.filter(({ entry }) => !hasType(entry, TYPE.unused));
}

function hasType(entry: { type: number }, type: number): boolean {
  return entry.type === type;
}

/** Returns a storage's children, sorted by the bytes of their names, and then its class. */
function listSignedBytes(storage: Node, nodes: Node[]): Buffer[] {
  const nameOf = ({ entry }: Node): Buffer => Buffer.from(entry.name, 'utf16le');
  const children = nodes
    .filter(({ path, entry }) => path.replace(/\/$/, '') === storage.path + entry.name)
    .sort((one, other) => nameOf(one).compare(nameOf(other)));
  const contents = children.flatMap((child) => {
    if (hasType(child.entry, TYPE.storage)) return listSignedBytes(child, nodes);
    return child.entry.size > 0 ? [child.entry.content as Buffer] : [];
  });
  return [...contents, Buffer.from(storage.entry.clsid, 'hex')];
}

// PowerShell scripts.

const BLOCK_START = '\r\n# SIG # Begin signature block\r\n';
const BLOCK_END = '# SIG # End signature block\r\n';

const POWERSHELL_SIP = encodeSipInfo(0x10000, '1fcc3b60594b084eb724d2c6297ef351');

export function isPowerShell(path: string): boolean {
  return /\.ps[md]?1$/i.test(path);
}

/** Returns the script with a signature block in place of any that it had. */
export async function signPowerShell(signer: Authenticode, content: Buffer): Promise<Buffer> {
  const encoding = content[0] === 0xff && content[1] === 0xfe ? 'utf16le' : 'utf8';
  // What Windows hashes for any other encoding depends on the machine's code page.
  if (encoding === 'utf8' && !isUtf8(content)) {
    throw new UnsupportedError(
      'sign a script in this encoding',
      'Save the script as UTF-8 or as little-endian UTF-16.',
    );
  }
  const whole = content.toString(encoding);
  const isSigned = whole.includes(BLOCK_START) && whole.endsWith(BLOCK_END);
  const script = isSigned ? whole.slice(0, whole.lastIndexOf(BLOCK_START)) : whole;
  const hash = hashOf(signer.digest, Buffer.from(script, 'utf16le'));
  const signature = await createAuthenticodeSignature(signer, POWERSHELL_SIP, hash);
  const lines = signature.toString('base64').replace(/.{1,64}/g, '# $&\r\n');
  return Buffer.from(script + BLOCK_START + lines + BLOCK_END, encoding);
}
