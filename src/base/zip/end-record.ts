import { readAt } from '../files/content.js';

const END_RECORD_BYTES = 22;
const END_MARK = Buffer.from('PK\x05\x06', 'latin1');
/** Room for the longest comment, and as much again for padding. */
const MOST_TAIL_BYTES = 2 * (END_RECORD_BYTES + 0xffff);

/**
 * Where a zip's end record starts, and where its comment ends. Only zeros may follow, with which
 * bsdtar fills its last block when it writes to a pipe.
 */
export function findEndRecord(
  file: number,
  size: number,
): { start: number; end: number } | undefined {
  const tailStart = Math.max(size - MOST_TAIL_BYTES, 0);
  const tail = readAt(file, tailStart, size - tailStart);
  if (tail.length < END_RECORD_BYTES) return undefined;
  const start = tail.lastIndexOf(END_MARK, tail.length - END_RECORD_BYTES);
  if (start === -1) return undefined;
  const end = start + END_RECORD_BYTES + tail.readUInt16LE(start + 20);
  if (end > tail.length || tail.subarray(end).some((byte) => byte !== 0)) return undefined;
  return { start: tailStart + start, end: tailStart + end };
}
