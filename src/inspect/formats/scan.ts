// Questions about a file's bytes that take one pass, in flat memory.
import { createHash } from 'node:crypto';
import type { Chunks } from './digests.js';
import { notChecked } from './problem.js';
import { streamAll, type Reader } from './reader.js';

/** The most that is read into memory of a format that cannot be streamed. */
export const MOST_WHOLE_BYTES = 48 * 1024 ** 2;

export function readWhole(file: Reader, most = MOST_WHOLE_BYTES): Promise<Buffer> {
  if (file.size > most) throw notChecked(`it is larger than ${most / 1024 ** 2} MiB`);
  return file.read(0, file.size);
}

/** Whether the file holds one of `marks`. A string is looked for as ASCII and as UTF-16. */
export async function holdsAny(
  file: Reader,
  marks: readonly (string | Buffer)[],
): Promise<boolean> {
  const needles = marks.flatMap((mark) =>
    typeof mark === 'string' ? [Buffer.from(mark), Buffer.from(mark, 'utf16le')] : [mark],
  );
  const overlap = Math.max(...needles.map(({ length }) => length));
  let carried = Buffer.alloc(0);
  for await (const chunk of streamAll(file)) {
    const window = Buffer.concat([carried, chunk]);
    if (needles.some((needle) => window.includes(needle))) return true;
    carried = window.subarray(-overlap);
  }
  return false;
}

export async function hexDigestOf(algorithm: string, content: Chunks): Promise<string> {
  const hash = createHash(algorithm);
  for await (const chunk of content) hash.update(chunk);
  return hash.digest('hex');
}

/** Text with CRLF for every line end, which is the form that OpenPGP and S/MIME sign. */
export async function* withCrlf(content: Chunks): AsyncGenerator<Buffer> {
  let held = '';
  for await (const chunk of content) {
    const text = held + Buffer.from(chunk).toString('latin1');
    held = text.endsWith('\r') ? '\r' : '';
    yield Buffer.from(text.slice(0, text.length - held.length).replace(/\r?\n/g, '\r\n'), 'latin1');
  }
  yield Buffer.from(held);
}
