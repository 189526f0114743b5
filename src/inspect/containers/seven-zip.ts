// 7-Zip sends all contents through a pipe, and its listing says where to cut them. So no name or
// link in an archive has a say in where anything lands. Only NSIS needs another way.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { mapConcurrently, sumSizes } from '../../base/collections.js';
import { getMessage, SignstepError, throwIfAborted } from '../../base/errors.js';
import type { NamedFile } from '../../base/files/content.js';
import { IS_WINDOWS, toRelativeName, normalizeName } from '../../base/files/paths.js';
import { describeByteLimit, LIMITS } from '../../base/limits.js';
import { formatDuration } from '../../base/text.js';
import type { UnpackContext } from '../formats/format.js';
import { StreamSplitter } from '../reader.js';
import { createBrokenError, createUncheckedError } from '../verdict.js';

/** The types of archive by 7-Zip's names for them. It is never left to guess one. */
const SUBJECTS = {
  '7z': 'a 7z archive',
  nsis: 'an NSIS installer',
  cab: 'a cabinet with LZX or Quantum data',
  xz: 'an xz file',
  lzma: 'an LZMA file',
  bzip2: 'a bzip2 file',
  zstd: 'a Zstandard file',
  rar: 'a RAR archive',
  rar5: 'a RAR archive',
};
/** The password keeps it from asking for one. Names are in UTF-8, and are taken literally. */
const SWITCHES = ['-pnone', '-sccUTF-8', '-spd', '-ssc'];

interface ListedEntry {
  name: string;
  /** NSIS does not store the size of a packed file. */
  size: number | undefined;
}

type ArchiveType = keyof typeof SUBJECTS;

interface Archive {
  path: string;
  type: ArchiveType;
  signal: AbortSignal;
  /** What messages call it, if the user knows it as something else than its type. */
  subject?: string;
}

/** Returns the contents of all files, end to end. */
export function streamWithSevenZip(archive: Archive): AsyncGenerator<Buffer> {
  return runSevenZip(archive, 'x', '-so');
}

export async function unpackWithSevenZip(
  file: string,
  type: ArchiveType,
  unpacking: UnpackContext,
): Promise<NamedFile[]> {
  const archive = { path: file, type, signal: unpacking.signal };
  const listed = await list(archive);
  unpacking.reserve(0, listed.length);
  if (type === 'nsis' && listed.some(({ size }) => size === undefined))
    return unpackToFolder(archive, unpacking);
  const files = listed.map(({ name, size = 0 }) => ({
    name: normalizeName(name),
    path: unpacking.scratch.next(),
    size,
  }));
  unpacking.reserve(sumSizes(files));
  const output = streamWithSevenZip(archive);
  try {
    const splitter = new StreamSplitter(output);
    for (const file of files) await splitter.save(file.size, file.path);
    if ((await splitter.peek(1)).length > 0)
      throw createUncheckedError('7-Zip unpacks more than it lists');
  } finally {
    await output.return(undefined);
  }
  return files;
}

/**
 * An NSIS installer that is not solid states no sizes, so 7-Zip has to write the files. NSIS has no
 * links, and 7-Zip keeps every name inside the folder. A second run beside it counts the bytes.
 */
async function unpackToFolder(archive: Archive, unpacking: UnpackContext): Promise<NamedFile[]> {
  const folder = unpacking.scratch.next();
  mkdirSync(folder);
  await mapConcurrently(['count', 'write'], 2, async (job, _, otherFailed) => {
    const run = { ...archive, signal: AbortSignal.any([archive.signal, otherFailed]) };
    const output =
      job === 'count'
        ? streamWithSevenZip(run)
        : runSevenZip(run, 'x', '-aou', '-bsp1', `-o${folder}`);
    for await (const chunk of output) if (job === 'count') unpacking.reserve(chunk.length);
  });
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name))
    .sort()
    .map((file) => ({ name: toRelativeName(folder, file), path: file, size: statSync(file).size }));
}

async function list(archive: Archive): Promise<ListedEntry[]> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of runSevenZip(archive, 'l', '-slt', '-ba')) {
    length += chunk.length;
    if (length > LIMITS.tableBytes)
      throw createUncheckedError(
        `its list of files is over ${describeByteLimit(LIMITS.tableBytes)}`,
      );
    chunks.push(chunk);
  }
  const listed: ListedEntry[] = [];
  for (const record of Buffer.concat(chunks)
    .toString()
    .split(/\r?\n\r?\n/)) {
    const name = /^Path = ([^\r\n]*)/m.exec(record)?.[1];
    const size = /^Size = (\d+)/m.exec(record)?.[1];
    const isFolder = /^(Folder = \+|Attributes = [A-Z]*D)/m.test(record);
    if (name === undefined || isFolder) continue;
    listed.push({ name, size: size === undefined ? undefined : Number(size) });
  }
  return listed;
}

const NAMES = IS_WINDOWS ? ['7z.exe', '7zz.exe'] : ['7zz', '7z'];
const DAMAGE = /Data Error|CRC Failed|Unexpected end|Headers Error/i;
/** An archive that is appended to a program can have padding or a launcher's own data after it. */
const DATA_FOLLOWS = /data after the end of the payload/i;
/** The words that Linux, macOS and Windows use for a fault of the machine. */
const MACHINE_FAULT =
  /No space left on device|not enough space on the disk|Dis[ck] quota exceeded|File too large|Input\/output error|I\/O device error|Too many open files|Can(no|')t allocate (required )?memory/i;
/** The system ends a process with these when memory runs out, or a file grows past its limit. */
const RESOURCE_SIGNALS = ['SIGKILL', 'SIGXFSZ'];
const MOST_MESSAGE_LENGTH = 10_000;

/** Where 7-Zip is, and all that it gets of the environment, which holds tokens. */
function findSevenZip(): { program: string; env: NodeJS.ProcessEnv } | undefined {
  // eslint-disable-next-line no-restricted-properties -- These say where programs are installed.
  const { PATH = '', ProgramFiles, SystemRoot } = process.env;
  const folders = PATH.split(path.delimiter);
  if (IS_WINDOWS && ProgramFiles) folders.push(path.join(ProgramFiles, '7-Zip'));
  // The working directory, where Windows looks first, can hold files that were just downloaded.
  const program = folders
    .filter((folder) => path.isAbsolute(folder))
    .flatMap((folder) => NAMES.map((name) => path.join(folder, name)))
    .find((candidate) => existsSync(candidate));
  return program ? { program, env: { PATH, SystemRoot, LC_ALL: 'C.UTF-8' } } : undefined;
}

/** What 7-Zip writes to its standard output. It throws at the end if 7-Zip has failed. */
async function* runSevenZip(archive: Archive, ...command: string[]): AsyncGenerator<Buffer> {
  const { type, signal, subject = SUBJECTS[type] } = archive;
  const args = [...command, `-t${type}`, ...SWITCHES, '--', path.resolve(archive.path)];
  throwIfAborted(signal);
  const found = findSevenZip();
  if (!found)
    throw createUncheckedError(`opening ${subject} needs 7-Zip (7z or 7zz), which was not found`);
  const child = spawn(found.program, args, {
    env: found.env,
    signal,
    stdio: ['ignore', 'pipe', 'pipe'],
    windowsHide: true,
  });
  // A process that could not be started may have no pipes.
  await once(child, 'spawn').catch((error: unknown) => {
    throwIfAborted(signal);
    throw createMachineFault(getMessage(error));
  });
  let messages = '';
  const note = (text: string): void => {
    messages = (messages + text).slice(-MOST_MESSAGE_LENGTH);
  };
  child.stderr.setEncoding('utf8').on('data', note);
  child.on('error', (error) => note(getMessage(error)));
  const closed = new Promise<number | null>((resolve) => child.on('close', resolve));
  const stalled = setTimeout(() => {
    child.kill('SIGKILL');
    // A process that it has started may still hold the pipes.
    child.stdout.destroy(
      createUncheckedError(`7-Zip made no progress for ${formatDuration(LIMITS.sevenZipStallMs)}`),
    );
    child.stderr.destroy();
  }, LIMITS.sevenZipStallMs);
  try {
    for await (const chunk of child.stdout as AsyncIterable<Buffer>) {
      stalled.refresh();
      yield chunk;
    }
    const status = await closed;
    throwIfAborted(signal);
    if (status === 0 || (DATA_FOLLOWS.test(messages) && !DAMAGE.test(messages))) return;
    throw explainFailure(messages, child.signalCode ?? '', subject);
  } finally {
    clearTimeout(stalled);
    child.kill('SIGKILL');
    child.stdout.destroy();
    await closed;
  }
}

function explainFailure(messages: string, endedBy: string, subject: string): Error {
  if (RESOURCE_SIGNALS.includes(endedBy)) return createMachineFault(`it was ended by ${endedBy}`);
  const [fault] = MACHINE_FAULT.exec(messages) ?? [];
  if (fault) return createMachineFault(fault);
  if (/password/i.test(messages)) return createUncheckedError('it is encrypted');
  if (/Missing volume/i.test(messages))
    return createUncheckedError('it is one volume of a split archive');
  const [damage] = DAMAGE.exec(messages) ?? [];
  if (damage) return createBrokenError(`7-Zip finds it damaged (${damage.toLowerCase()})`);
  return createUncheckedError(`7-Zip could not open it as ${subject}`);
}

function createMachineFault(cause: string): SignstepError {
  return new SignstepError('file-system', `7-Zip failed on this machine: ${cause}.`, {
    hint: 'Check that 7-Zip runs, and that there is enough disk space and memory. Then try again.',
  });
}
