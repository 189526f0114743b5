import { unescape } from 'node:querystring';
import { constants, deflateRawSync } from 'node:zlib';
import {
  createAuthenticodeSignature,
  encodeSipInfo,
  type AuthenticodeOptions,
} from './authenticode.js';
import type { NamedFile } from './job.js';
import { digestNamed, hashOf, type Digest, type SigningKey } from './key.js';
import { Archive, DEFLATED, measureLocalHeader, store, STORED, type ZipEntry } from './zip.js';

const PACKAGE_SIP = encodeSipInfo(0x01010000, '4bdfc50a07cee24db76e23c839a09fd1');
const BUNDLE_SIP = encodeSipInfo(0x01010000, 'b3585f0fdeaa9a4ba43495742d92eceb');

const MANIFEST = 'AppxManifest.xml';
const BUNDLE_MANIFEST = 'AppxMetadata/AppxBundleManifest.xml';
const BLOCK_MAP = 'AppxBlockMap.xml';
const CONTENT_TYPES = '[Content_Types].xml';
const CODE_INTEGRITY = 'AppxMetadata/CodeIntegrity.cat';
const SIGNATURE = 'AppxSignature.p7x';
const SIGNATURE_PATTERN = /^AppxSignature\.p7x$/i;

/** The package or bundle with a signature in place of any that it had. */
export async function signMsix(
  key: SigningKey,
  { path, content }: NamedFile,
  options: AuthenticodeOptions,
): Promise<Buffer> {
  const archive = await Archive.open(content);
  const bundleManifest = archive.find(BUNDLE_MANIFEST);
  const manifest = bundleManifest ?? requirePart(archive, MANIFEST);
  const digest = readBlockMapDigest(archive);
  if (options.digest && options.digest !== digest) {
    throw new Error(`The hash-algorithm must be ${digest.name}, as in its ${BLOCK_MAP}.`);
  }
  // Writing the zip anew can move a bundle's packages.
  if (bundleManifest) refreshMsix(archive);
  archive.remove(SIGNATURE_PATTERN);
  declareType(archive, SIGNATURE, 'application/vnd.ms-appx.signature');

  const subject = bundleManifest ? BUNDLE_SIP : PACKAGE_SIP;
  const hash = await hashPackage(archive, digest);
  const signature = await createAuthenticodeSignature({ ...options, key, digest }, subject, hash);
  archive.addBare(SIGNATURE, store(Buffer.concat([Buffer.from('PKCX'), signature])));

  const identity = /<(\w+:)?Identity\s[^>]*>/.exec(manifest.content.toString())?.[0] ?? '';
  const publisher = readAttribute(identity, 'Publisher') ?? 'missing';
  if (publisher !== key.certificate.subject) {
    options.warn?.(
      `The Publisher of ${path} is ${publisher}, but the sandbox signs as ` +
        `${key.certificate.subject}. Windows installs a package only when the two are the same.`,
    );
  }
  return archive.close();
}

/** Drops the signature, and describes the files anew in the block map and the content types. */
export function refreshMsix(archive: Archive): void {
  archive.remove(SIGNATURE_PATTERN);
  const records = [BLOCK_MAP, CONTENT_TYPES, CODE_INTEGRITY].map((path) => archive.find(path));
  let mapped = archive.listFiles().filter((file) => !records.includes(file));
  for (const { path } of mapped) declareType(archive, path, 'application/octet-stream');

  const bundleManifest = archive.find(BUNDLE_MANIFEST);
  if (bundleManifest) {
    const packages = mapped.filter(({ path }) => /\.(msix|appx)$/i.test(path));
    placePackages(archive, bundleManifest, packages);
    mapped = mapped.filter((file) => !packages.includes(file));
  }
  const blockMap = writeBlockMap(mapped, readBlockMapDigest(archive));
  archive.replace(requirePart(archive, BLOCK_MAP), blockMap);
}

/** Windows reads a bundle's packages in place, at the offsets that its manifest gives. */
function placePackages(archive: Archive, manifest: ZipEntry, packages: ZipEntry[]): void {
  archive.moveToFront(packages.map(({ path }) => path));
  let xml = manifest.content.toString();
  let offset = 0;
  for (const entry of packages) {
    entry.packed = store(entry.content);
    offset += measureLocalHeader(entry);
    xml = xml.replace(/<(\w+:)?Package\s[^>]*>/g, (tag) => {
      const name = readAttribute(tag, 'FileName')?.replaceAll('\\', '/');
      if (name !== decodeURIComponent(entry.path)) return tag;
      return tag
        .replace(/(\sOffset=["'])\d+/, (_, start: string) => `${start}${offset}`)
        .replace(/(\sSize=["'])\d+/, (_, start: string) => `${start}${entry.content.length}`);
    });
    offset += entry.content.length;
  }
  archive.replace(manifest, Buffer.from(xml));
}

/** In place of one hash, the signature holds a list of them, each behind a tag. */
async function hashPackage(archive: Archive, digest: Digest): Promise<Buffer> {
  const { records, directory } = await archive.buildParts();
  const covered = {
    AXPC: records,
    AXCD: directory,
    AXCT: requirePart(archive, CONTENT_TYPES).content,
    AXBM: requirePart(archive, BLOCK_MAP).content,
    AXCI: archive.find(CODE_INTEGRITY)?.content,
  };
  const hashes = Object.entries(covered).flatMap(([tag, bytes]) =>
    bytes ? [Buffer.from(tag), hashOf(digest, bytes)] : [],
  );
  return Buffer.concat([Buffer.from('APPX'), ...hashes]);
}

/** Gives the part a content type, unless its name or its extension has one. */
function declareType(archive: Archive, path: string, type: string): void {
  const part = requirePart(archive, CONTENT_TYPES);
  const xml = part.content.toString();
  const known = xml.toLowerCase().replaceAll("'", '"');
  const extension = /\.([^./]+)$/.exec(path)?.[1] ?? '';
  const declarations = [`PartName="/${path}"`, `Extension="${extension}"`];
  if (declarations.some((text) => known.includes(text.toLowerCase()))) return;
  const override = `<Override PartName="/${path}" ContentType="${type}"/>`;
  archive.replace(part, Buffer.from(xml.replace('</Types>', (end) => override + end)));
}

function readBlockMapDigest(archive: Archive): Digest {
  const method = readAttribute(requirePart(archive, BLOCK_MAP).content.toString(), 'HashMethod');
  const digest = digestNamed(method?.split('#')[1] ?? '');
  if (!digest) throw new Error(`Its ${BLOCK_MAP} names no known hash method.`);
  return digest;
}

function readAttribute(xml: string, name: string): string | undefined {
  return new RegExp(`\\s${name}\\s*=\\s*(["'])(.*?)\\1`).exec(xml)?.[2];
}

function requirePart(archive: Archive, path: string): ZipEntry {
  const part = archive.find(path);
  if (!part) throw new Error(`It is not an MSIX or APPX package: it has no ${path}.`);
  return part;
}

const NAMESPACE = 'http://schemas.microsoft.com/appx/2010/blockmap';
const BLOCK_BYTES = 64 * 1024;
const END_OF_DEFLATE = Buffer.of(0x03, 0x00);

/**
 * Returns the block map of an MSIX package. It returns compressed sizes, so `files` are packed
 * anew.
 */
function writeBlockMap(files: ZipEntry[], digest: Digest): Buffer {
  const standard = digest.name === 'sha384' ? 'xmldsig-more' : 'xmlenc';
  const method = `http://www.w3.org/2001/04/${standard}#${digest.name}`;
  let xml = '<?xml version="1.0" encoding="UTF-8"?>\r\n';
  xml += `<BlockMap xmlns="${NAMESPACE}" HashMethod="${method}">`;
  for (const file of files) {
    const name = escapeXml(unescape(file.path).replaceAll('/', '\\'));
    xml += `<File Name="${name}" Size="${file.content.length}" LfhSize="${measureLocalHeader(file)}">`;
    xml += `${packInBlocks(file, digest)}</File>`;
  }
  return Buffer.from(`${xml}</BlockMap>`);
}

/** Compresses each block by itself, as Windows unpacks it, and returns the `Block` elements. */
function packInBlocks(file: ZipEntry, digest: Digest): string {
  const { content } = file;
  const isStored = file.packed?.method === STORED || content.length === 0;
  const deflatedBlocks: Buffer[] = [];
  let xml = '';
  for (let start = 0; start < content.length; start += BLOCK_BYTES) {
    const block = content.subarray(start, start + BLOCK_BYTES);
    const hash = hashOf(digest, block).toString('base64');
    if (isStored) {
      xml += `<Block Hash="${hash}"/>`;
      continue;
    }
    const deflated = deflateRawSync(block, { level: 1, finishFlush: constants.Z_FULL_FLUSH });
    deflatedBlocks.push(deflated);
    xml += `<Block Hash="${hash}" Size="${deflated.length}"/>`;
  }

  file.packed = store(content);
  if (!isStored) {
    file.packed.method = DEFLATED;
    file.packed.data = Buffer.concat([...deflatedBlocks, END_OF_DEFLATE]);
  }
  return xml;
}

function escapeXml(text: string): string {
  return text.replace(/[&<"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
