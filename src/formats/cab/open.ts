import { copyFileSync, rmSync, writeFileSync } from 'node:fs';
import { checkpoint } from '../../core/context.js';
import { groupBy, sum } from '../../core/lists.js';
import type { NamedFile } from '../../files/content.js';
import { tidyName } from '../../files/names.js';
import { decodeCodePage } from '../code-page.js';
import type { Unpacking } from '../format.js';
import { broken, notChecked } from '../problem.js';
import { type Content, streamAll } from '../reader.js';
import { unpackWithSevenZip } from '../seven-zip/open.js';
import { Splitter } from '../splitter.js';
import { type Folder, MSZIP, readBlocks, STORED } from './blocks.js';
import { Cursor } from './cursor.js';
import { type CabinetHeader, readHeader } from './header.js';

const FOLDER_BYTES = 8;
const FILE_BYTES = 16;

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
  for (const [index, inFolder] of groupBy(members, ({ folder }) => String(folder))) {
    const folder = folders[Number(index)];
    if (!folder) throw broken("the cabinet's list of files is damaged");
    const data = new Splitter(readBlocks(cabinet, folder, header.blockReserveBytes));
    await saveMembers(inFolder, data, unpacking);
  }
  return members.map(({ name, path, size }) => ({ name, path, size }));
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
    members.push({
      name: tidyName(decodeCodePage(await cursor.takeName())),
      path: scratch.next(),
      size: record.readUInt32LE(0),
      offset: record.readUInt32LE(4),
      folder: record.readUInt16LE(8),
    });
  }
  return members;
}

async function saveMembers(members: Member[], data: Splitter, unpacking: Unpacking): Promise<void> {
  let last: Member | undefined;
  for (const [index, member] of members.toSorted((a, b) => a.offset - b.offset).entries()) {
    await checkpoint(index, unpacking.signal);
    if (member.size === 0) {
      writeFileSync(member.path, '');
    } else if (last?.offset === member.offset && last.size === member.size) {
      // WiX stores equal files once.
      copyFileSync(last.path, member.path);
    } else {
      const gap = member.offset - (last ? last.offset + last.size : 0);
      if (gap < 0) throw notChecked('files in the cabinet overlap');
      // Data that no file has takes as long to unpack, so it counts against the limit too.
      unpacking.reserve(gap);
      await data.skip(gap);
      await data.save(member.size, member.path);
      last = member;
    }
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
