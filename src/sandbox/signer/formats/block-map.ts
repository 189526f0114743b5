import { unescape } from 'node:querystring';
import { constants, deflateRawSync } from 'node:zlib';
import { DEFLATED, store, STORED } from '../deflate.js';
import { type Digest, hashOf } from '../digests.js';
import type { ZipEntry } from '../zip-read.js';
import { localHeaderBytes } from '../zip-write.js';

const NAMESPACE = 'http://schemas.microsoft.com/appx/2010/blockmap';
const BLOCK_BYTES = 64 * 1024;
const END_OF_DEFLATE = Buffer.of(0x03, 0x00);

/** The block map of an MSIX package. It gives compressed sizes, so `files` are packed anew. */
export function writeBlockMap(files: ZipEntry[], digest: Digest): Buffer {
  const standard = digest.name === 'sha384' ? 'xmldsig-more' : 'xmlenc';
  const method = `http://www.w3.org/2001/04/${standard}#${digest.name}`;
  let xml = '<?xml version="1.0" encoding="UTF-8"?>\r\n';
  xml += `<BlockMap xmlns="${NAMESPACE}" HashMethod="${method}">`;
  for (const file of files) {
    const name = escapeXml(unescape(file.path).replaceAll('/', '\\'));
    xml += `<File Name="${name}" Size="${file.content.length}" LfhSize="${localHeaderBytes(file)}">`;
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
