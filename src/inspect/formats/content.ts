// Working with parts of a file without holding them in memory.
import { broken } from './problem.js';
import { CUT_SHORT, streamAll, type Content, type Range } from './reader.js';

/** The `pieces` of `whole`, read as if they were a file of their own. */
export function partOf(whole: Content, pieces: readonly Range[]): Content {
  const placed: { offset: number; piece: Range }[] = [];
  let size = 0;
  for (const piece of pieces) {
    if (piece[1] > whole.size) throw broken(CUT_SHORT);
    placed.push({ offset: size, piece });
    size += piece[1] - piece[0];
  }

  function* locate(ranges: Iterable<Range>): Generator<Range> {
    for (const [start, end] of ranges) {
      if (end > size) throw broken(CUT_SHORT);
      for (const { offset, piece } of placed) {
        if (offset >= end) break;
        const from = piece[0] + Math.max(start - offset, 0);
        const to = Math.min(piece[0] + end - offset, piece[1]);
        if (from < to) yield [from, to];
      }
    }
  }

  return {
    size,
    stream: (ranges) => whole.stream(locate(ranges)),
    read(start, length) {
      const ranges = [...locate([[start, start + length]])];
      const [first] = ranges;
      if (first && ranges.length === 1) return whole.read(first[0], length);
      return collect(whole.stream(ranges), length);
    },
  };
}

export async function collect(chunks: AsyncIterable<Buffer>, size: number): Promise<Buffer> {
  const bytes = Buffer.alloc(size);
  let filled = 0;
  for await (const chunk of chunks) filled += chunk.copy(bytes, filled);
  return bytes;
}

export async function isSameBytes(left: Content, right: Content): Promise<boolean> {
  return left.size === right.size && areEqual(streamAll(left), streamAll(right));
}

/** Compares two streams of the same length. */
export async function areEqual(
  left: AsyncGenerator<Buffer>,
  right: AsyncGenerator<Buffer>,
): Promise<boolean> {
  try {
    let theirs: Buffer = Buffer.alloc(0);
    for await (let ours of left) {
      while (ours.length > 0) {
        if (theirs.length === 0) {
          const next = await right.next();
          if (next.done) return false;
          theirs = next.value;
        }
        const length = Math.min(ours.length, theirs.length);
        if (ours.compare(theirs, 0, length, 0, length) !== 0) return false;
        ours = ours.subarray(length);
        theirs = theirs.subarray(length);
      }
    }
    return true;
  } finally {
    await right.return(undefined);
  }
}
