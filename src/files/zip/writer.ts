// Written here because yazl takes quadratic time in the number of entries: 9 s for 50,000.
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { crc32, createDeflateRaw, deflateRawSync } from 'node:zlib';
import { CHUNK_BYTES, readChunks } from '../../core/chunks.js';
import { checkpoint } from '../../core/context.js';
import { changedWhileRead, throwIfAborted } from '../../core/errors.js';
import { noteGarbage } from '../../core/garbage.js';
import { checkArtifactSize } from '../../core/limits.js';
import { withFile, type SizedFile } from '../content.js';
import type { LocalFile } from '../select.js';
import { DEFLATE_LEVEL, isWorthDeflating } from './compressibility.js';
import * as zip from './records.js';
import { pump } from './zlib-pump.js';

type Write = (bytes: Buffer) => void;

const SUBJECT = 'The zip of the selected files';

/** Packs `files` into `target`, hashing the zip as it is written. */
export async function writeZip(
  files: readonly LocalFile[],
  target: string,
  signal: AbortSignal,
): Promise<SizedFile & { sha256: string }> {
  const methods = await chooseMethods(files, signal);
  const hash = createHash('sha256');
  let size = 0;

  await withFile(target, 'w', async (output) => {
    const write: Write = (bytes) => {
      throwIfAborted(signal);
      size += bytes.length;
      checkArtifactSize(SUBJECT, size);
      hash.update(bytes);
      writeFileSync(output, bytes);
      noteGarbage(bytes.length);
    };
    const directory: Buffer[] = [];
    for (const [file, method] of methods) {
      await checkpoint(directory.length, signal);
      const entry: zip.EntryRecord = {
        ...file,
        name: Buffer.from(file.name),
        method,
        streamed: false,
        crc: 0,
        packedSize: file.size,
        offset: size,
      };
      if (file.size <= CHUNK_BYTES) writeSmall(file, entry, write);
      else if (method === zip.STORED) await writeStored(file, entry, write);
      else await writeDeflated(file, entry, write);
      directory.push(zip.centralHeader(entry));
    }
    const start = size;
    write(Buffer.concat(directory));
    write(zip.endRecords(files.length, start, size));
  });
  return { path: target, size, sha256: hash.digest('hex') };
}

type Methods = Map<LocalFile, zip.EntryRecord['method']>;

/** Done first, so that files which cannot fit the limit are refused before any is packed. */
async function chooseMethods(files: readonly LocalFile[], signal: AbortSignal): Promise<Methods> {
  const methods: Methods = new Map();
  let storedBytes = 0;
  for (const file of files) {
    await checkpoint(methods.size, signal);
    const deflate = await isWorthDeflating(file);
    if (!deflate) storedBytes += file.size;
    checkArtifactSize(SUBJECT, storedBytes);
    methods.set(file, deflate ? zip.DEFLATED : zip.STORED);
  }
  return methods;
}

function writeSmall(file: LocalFile, entry: zip.EntryRecord, write: Write): void {
  const content = readFileSync(file.path);
  if (content.length !== file.size) throw changedWhileRead(file.path);
  const deflate = entry.method === zip.DEFLATED;
  const packed = deflate ? deflateRawSync(content, { level: DEFLATE_LEVEL }) : content;
  entry.crc = crc32(content);
  entry.packedSize = packed.length;
  write(Buffer.concat([zip.localHeader(entry), packed]));
}

/** Reads the file twice: streaming readers need a stored entry's checksum before its data. */
async function writeStored(file: LocalFile, entry: zip.EntryRecord, write: Write): Promise<void> {
  for await (const chunk of readWhole(file)) entry.crc = crc32(chunk, entry.crc);
  write(zip.localHeader(entry));
  for await (const chunk of readWhole(file)) write(chunk);
}

async function writeDeflated(file: LocalFile, entry: zip.EntryRecord, write: Write): Promise<void> {
  entry.streamed = true;
  entry.packedSize = 0;
  write(zip.localHeader(entry));
  async function* checksummed(): AsyncGenerator<Buffer> {
    for await (const chunk of readWhole(file)) {
      entry.crc = crc32(chunk, entry.crc);
      yield chunk;
    }
  }
  const deflate = createDeflateRaw({ level: DEFLATE_LEVEL, chunkSize: CHUNK_BYTES / 4 });
  await pump(checksummed(), deflate, (packed) => {
    entry.packedSize += packed.length;
    write(packed);
  });
  write(zip.dataDescriptor(entry));
}

async function* readWhole(file: LocalFile): AsyncGenerator<Buffer> {
  let size = 0;
  for await (const chunk of readChunks(file.path)) {
    size += chunk.length;
    yield chunk;
  }
  if (size !== file.size) throw changedWhileRead(file.path);
}
