import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { messageOf, throwIfAborted } from '../../../base/errors.js';
import { IS_WINDOWS } from '../../../base/files/paths.js';
import { broken, notChecked } from '../problem.js';

const NAMES = IS_WINDOWS ? ['7z.exe', '7zz.exe'] : ['7zz', '7z'];
const DAMAGE = /Data Error|CRC Failed|Unexpected end|Headers Error/i;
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
export async function* runSevenZip(
  args: string[],
  subject: string,
  signal: AbortSignal,
): AsyncGenerator<Buffer> {
  throwIfAborted(signal);
  const found = findSevenZip();
  if (!found) throw notChecked(`opening ${subject} needs 7-Zip (7z or 7zz), which was not found`);
  const child = spawn(found.program, args, {
    env: found.env,
    signal,
    stdio: ['ignore', 'pipe', 'pipe'],
    windowsHide: true,
  });
  let messages = '';
  const note = (text: string): void => {
    messages = (messages + text).slice(-MOST_MESSAGE_LENGTH);
  };
  child.stderr.setEncoding('utf8').on('data', note);
  child.on('error', (error) => note(messageOf(error)));
  const closed = new Promise<number | null>((resolve) => child.on('close', resolve));
  try {
    yield* child.stdout as AsyncIterable<Buffer>;
    const status = await closed;
    throwIfAborted(signal);
    if (status === 0) return;
    if (/password/i.test(messages)) throw notChecked('it is encrypted');
    const [damage] = DAMAGE.exec(messages) ?? [];
    if (damage) throw broken(`7-Zip finds it damaged (${damage.toLowerCase()})`);
    throw notChecked(`7-Zip could not open it as ${subject}`);
  } finally {
    child.kill('SIGKILL');
    await closed;
  }
}
