// Written here because yazl takes quadratic time in the number of entries: 9 s for 50,000.
import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { sum } from '../collections.js';
import { checkpoint } from '../context.js';
import { withFile, type SizedFile } from '../files/content.js';
import { checkArtifactSize } from '../limits.js';
import { blocksOf, startedAhead, type Block, type FileToZip } from './blocks.js';
import { isWorthDeflating } from './compressibility.js';
import * as zip from './records.js';

const SUBJECT = 'The zip of the selected files';

/** Packs `files` into `target` for the service, hashing the zip as it is written. */
export async function writeZip(
  files: readonly FileToZip[],
  target: string,
  signal: AbortSignal,
): Promise<SizedFile & { sha256: string }> {
  const toDeflate = await chooseToDeflate(files, signal);
  // Files that cannot fit the limit are refused before any is packed.
  const storedBytes = sum(files, (file) => (toDeflate.has(file) ? 0 : file.size));
  checkArtifactSize(SUBJECT, storedBytes);

  const hash = createHash('sha256');
  let size = 0;
  await withFile(target, 'w', async (output) => {
    for await (const bytes of pack(files, toDeflate, signal)) {
      size += bytes.length;
      checkArtifactSize(SUBJECT, size);
      hash.update(bytes);
      writeFileSync(output, bytes);
    }
  });
  return { path: target, size, sha256: hash.digest('hex') };
}

/** The bytes of a zip of `files`, of any size. */
export async function* streamZip(
  files: readonly FileToZip[],
  signal: AbortSignal,
): AsyncGenerator<Buffer> {
  yield* pack(files, await chooseToDeflate(files, signal), signal);
}

async function chooseToDeflate(
  files: readonly FileToZip[],
  signal: AbortSignal,
): Promise<Set<FileToZip>> {
  const chosen = new Set<FileToZip>();
  for (const [index, file] of files.entries()) {
    await checkpoint(index, signal);
    if (file.deflated !== undefined || (await isWorthDeflating(file))) chosen.add(file);
  }
  return chosen;
}

async function* pack(
  files: readonly FileToZip[],
  toDeflate: ReadonlySet<FileToZip>,
  signal: AbortSignal,
): AsyncGenerator<Buffer> {
  async function* allBlocks(): AsyncGenerator<Block> {
    for (const file of files) yield* blocksOf(file, toDeflate.has(file));
  }

  const directory: Buffer[] = [];
  let offset = 0;
  let steps = 0;
  let packedSize = 0;
  for await (const { entry, data, isFirst, isLast } of startedAhead(allBlocks())) {
    await checkpoint(steps++, signal);
    const packed = await data;
    packedSize = packed.length + (isFirst ? 0 : packedSize);
    if (isLast) entry.packedSize = packedSize;
    if (isFirst) entry.offset = offset;

    const parts = isFirst ? [zip.localHeader(entry), packed] : [packed];
    if (isLast && entry.streamed) parts.push(zip.dataDescriptor(entry));
    if (isLast) directory.push(zip.centralHeader(entry));
    offset += sum(parts, ({ length }) => length);
    yield* parts;
  }
  const records = Buffer.concat(directory);
  yield records;
  yield zip.endRecords(files.length, offset, offset + records.length);
}
