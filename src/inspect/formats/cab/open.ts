import { copyFileSync, rmSync } from 'node:fs';
import { groupBy, sum } from '../../../base/collections.js';
import { checkpoint } from '../../../base/context.js';
import type { NamedFile } from '../../../base/files/content.js';
import { tidyName } from '../../../base/files/names.js';
import { decodeCodePage } from '../../../base/text-file.js';
import type { Unpacking } from '../format.js';
import { broken, notChecked } from '../problem.js';
import { streamAll, type Content } from '../reader.js';
import { unpackWithSevenZip } from '../seven-zip/open.js';
import { Splitter } from '../splitter.js';
import { MSZIP, readBlocks, STORED, type Folder } from './blocks.js';
import { Cursor } from './cursor.js';
import { readHeader, type CabinetHeader } from './header.js';

const FOLDER_BYTES = 8;
const FILE_BYTES = 16;
const HAS_UTF8_NAME = 0x80;
const HEAD_BYTES = 2048;

interface Member extends NamedFile {
  folder: number;
  /** Where it starts in its folder's unpacked data. */
  offset: number;
}

/** The files in a cabinet, which may itself be a part of a file. */
export async function openCabinet(cabinet: Content, unpacking: Unpacking): Promise<NamedFile[]> {
  const header = await readHeader(cabinet);
  if (header.isOneOfSeveral) throw notChecked('its files are spread over several cabinets');
  const folders = await readFolders(cabinet, header);
  if (folders.some(({ method }) => method !== STORED && method !== MSZIP)) {
    return openCopy(cabinet, unpacking);
  }

  const members = await readMembers(cabinet, header, unpacking);
  unpacking.reserve(sum(members, ({ size }) => size));
  const saved = new Set<Member>();
  for (const [index, inFolder] of groupBy(members, ({ folder }) => String(folder))) {
    const folder = folders[Number(index)];
    if (!folder) throw broken("the cabinet's list of files is damaged");
    const data = new Splitter(readBlocks(cabinet, folder, header.blockReserveBytes));
    for await (const member of saveMembers(inFolder, data, unpacking)) saved.add(member);
  }
  return members
    .filter((member) => saved.has(member))
    .map(({ name, path, size }) => ({ name, path, size }));
}

async function readFolders(cabinet: Content, header: CabinetHeader): Promise<Folder[]> {
  const cursor = new Cursor(cabinet, header.end);
  const folders: Folder[] = [];
  while (folders.length < header.folderCount) {
    const record = await cursor.take(FOLDER_BYTES + header.folderReserveBytes);
    folders.push({
      start: record.readUInt32LE(0),
      blockCount: record.readUInt16LE(4),
      method: record.readUInt16LE(6) & 0xf,
    });
  }
  return folders;
}

async function readMembers(
  cabinet: Content,
  header: CabinetHeader,
  { scratch }: Unpacking,
): Promise<Member[]> {
  const cursor = new Cursor(cabinet, header.filesAt);
  const members: Member[] = [];
  while (members.length < header.fileCount) {
    const record = await cursor.take(FILE_BYTES);
    const codePage = record.readUInt16LE(14) & HAS_UTF8_NAME ? 65001 : 0;
    members.push({
      name: tidyName(decodeCodePage(await cursor.takeName(), codePage)),
      path: scratch.next(),
      size: record.readUInt32LE(0),
      offset: record.readUInt32LE(4),
      folder: record.readUInt16LE(8),
    });
  }
  return members;
}

/** Saves the wanted ones among the members of one folder, and yields them. */
async function* saveMembers(
  members: Member[],
  data: Splitter,
  unpacking: Unpacking,
): AsyncGenerator<Member> {
  // WiX stores equal files once.
  const inOrder = members.toSorted((a, b) => a.offset - b.offset);
  const copies = groupBy(inOrder, ({ offset, size }) => `${offset} ${size}`);
  let position = 0;
  let end = 0;
  for (const [index, equal] of [...copies.values()].entries()) {
    await checkpoint(index, unpacking.signal);
    const { offset = 0, size = 0 } = equal[0] ?? {};
    if (size > 0) {
      if (offset < end) throw notChecked('files in the cabinet overlap');
      // Data that no file has takes as long to unpack, so it counts against the limit too.
      if (offset > end) unpacking.reserve(offset - end);
      await data.skip(offset - position);
      position = offset;
      end = offset + size;
    }
    const head = await data.peek(Math.min(size, HEAD_BYTES));
    const [first, ...others] = equal.filter(
      ({ name }) => unpacking.wants?.(name, () => head) ?? true,
    );
    if (!first) continue;
    await data.save(size, first.path);
    position += size;
    for (const other of others) copyFileSync(first.path, other.path);
    yield* [first, ...others];
  }
}

/** 7-Zip needs the cabinet as a file of its own. */
async function openCopy(cabinet: Content, unpacking: Unpacking): Promise<NamedFile[]> {
  const copy = unpacking.scratch.next();
  unpacking.reserve(cabinet.size);
  try {
    await new Splitter(streamAll(cabinet)).save(cabinet.size, copy);
    return await unpackWithSevenZip(copy, 'cab', unpacking);
  } finally {
    rmSync(copy, { force: true });
  }
}
