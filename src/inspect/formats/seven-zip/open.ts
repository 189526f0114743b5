// 7-Zip never writes a file here. It sends all contents through a pipe, and its listing says where
// to cut them. So no name or link in an archive has a say in where anything lands.
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { mapConcurrently, sum } from '../../../base/collections.js';
import type { NamedFile } from '../../../base/files/content.js';
import { tidyName } from '../../../base/files/names.js';
import { LIMITS } from '../../../base/limits.js';
import type { Opener, Unpacking } from '../format.js';
import { notChecked } from '../problem.js';
import { Splitter } from '../splitter.js';
import { runSevenZip } from './program.js';

/** The types of archive by 7-Zip's names for them. It is never left to guess one. */
const SUBJECTS = {
  '7z': 'a 7z archive',
  nsis: 'an NSIS installer',
  cab: 'a cabinet with LZX or Quantum data',
};
/** The password keeps it from asking for one. Names are in UTF-8, and are taken literally. */
const SWITCHES = ['-pnone', '-sccUTF-8', '-spd', '-ssc'];
const MOST_LISTING_BYTES = 64 * 1024 ** 2;
export const SEVEN_ZIP_MARK = '377abcaf271c';

type Run = (...args: string[]) => AsyncGenerator<Buffer>;

interface Listed {
  name: string;
  /** NSIS does not store the size of a packed file. */
  size: number | undefined;
}

export const openSevenZip: Opener = (file, unpacking) =>
  unpackWithSevenZip(file.path, '7z', unpacking);

export async function unpackWithSevenZip(
  archive: string,
  type: keyof typeof SUBJECTS,
  unpacking: Unpacking,
): Promise<NamedFile[]> {
  const run: Run = (...args) =>
    runSevenZip(
      [...args, `-t${type}`, ...SWITCHES, '--', path.resolve(archive)],
      SUBJECTS[type],
      unpacking.signal,
    );
  const listed = await list(run);
  unpacking.reserve(sum(listed, ({ size }) => size ?? 0));
  const files = await mapConcurrently(listed, availableParallelism(), async (entry) => ({
    name: tidyName(entry.name),
    path: unpacking.scratch.next(),
    size: entry.size ?? (await measure(run, entry, listed, unpacking)),
  }));

  const output = run('x', '-so');
  try {
    const splitter = new Splitter(output);
    for (const file of files) await splitter.save(file.size, file.path);
    if (!(await splitter.isAtEnd())) throw notChecked('7-Zip unpacks more than it lists');
  } finally {
    await output.return(undefined);
  }
  return files;
}

async function list(run: Run): Promise<Listed[]> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of run('l', '-slt', '-ba')) {
    length += chunk.length;
    if (length > MOST_LISTING_BYTES) throw notChecked('it holds too many files');
    chunks.push(chunk);
  }
  const listed: Listed[] = [];
  for (const record of Buffer.concat(chunks)
    .toString()
    .split(/\r?\n\r?\n/)) {
    const name = /^Path = ([^\r\n]*)/m.exec(record)?.[1];
    const size = /^Size = (\d+)/m.exec(record)?.[1];
    const isFolder = /^(Folder = \+|Attributes = [A-Z]*D)/m.test(record);
    if (name === undefined || isFolder) continue;
    listed.push({ name, size: size === undefined ? undefined : Number(size) });
  }
  if (listed.length > LIMITS.files) throw notChecked('it holds too many files');
  return listed;
}

/** Finds a file's size by unpacking it, and reserves that. */
async function measure(
  run: Run,
  entry: Listed,
  listed: Listed[],
  unpacking: Unpacking,
): Promise<number> {
  // Files can only be asked for by name, so those of the same name come along.
  const namesakes = listed.filter((other) => other !== entry && other.name === entry.name);
  if (namesakes.some(({ size }) => size === undefined)) {
    throw notChecked(`it holds several files named ${entry.name}, which 7-Zip cannot give apart`);
  }
  let total = 0;
  for await (const chunk of run('x', '-so', `-i!${entry.name}`)) {
    unpacking.reserve(chunk.length);
    total += chunk.length;
  }
  return Math.max(total - sum(namesakes, ({ size }) => size ?? 0), 0);
}
