// Content-defined chunking, with electron-builder's parameters. An update reuses blocks only if
// both versions were cut by the same rule.

const POLYNOMIAL = 0xbfe6b8a5bf378d83n;
const DEGREE = 63n;
const WINDOW = 64;
const SMALLEST_BLOCK = 8 * 1024;
export const LARGEST_BLOCK = 32 * 1024;
/** A block ends where the fingerprint has all of these bits, so on average after 16 KiB more. */
const BOUNDARY = 16 * 1024 - 1;

/** For each byte, its remainder after a shift by `bits`, as a high and a low 32-bit word. */
function remainders(bits: number): Int32Array {
  const table = new Int32Array(512);
  for (let byte = 0; byte < 256; byte++) {
    let value = BigInt(byte);
    for (let shifts = 0; shifts < bits; shifts++) {
      value <<= 1n;
      if (value >> DEGREE) value ^= POLYNOMIAL;
    }
    table[2 * byte] = Number(value >> 32n);
    table[2 * byte + 1] = Number(value & 0xffffffffn);
  }
  return table;
}

/** Made when first needed, since they take longer than a start of the program should. */
let tables: [overflow: Int32Array, departure: Int32Array] | undefined;

/** The length of the first block of `bytes`, which must hold a largest block or end the file. */
export function firstBlockLength(bytes: Uint8Array): number {
  tables ??= [remainders(Number(DEGREE)), remainders(8 * (WINDOW - 1))];
  const [overflow, departure] = tables;
  const end = Math.min(bytes.length, LARGEST_BLOCK);
  let high = 0;
  let low = 0;
  for (let position = SMALLEST_BLOCK - WINDOW; position < end; position++) {
    if (position >= SMALLEST_BLOCK) {
      const leaving = 2 * (bytes[position - WINDOW] ?? 0);
      high ^= departure[leaving] ?? 0;
      low ^= departure[leaving + 1] ?? 0;
    }
    const overflowing = 2 * (high >>> 23);
    high = (((high << 8) | (low >>> 24)) & 0x7fffffff) ^ (overflow[overflowing] ?? 0);
    low = ((low << 8) | (bytes[position] ?? 0)) ^ (overflow[overflowing + 1] ?? 0);
    if ((low & BOUNDARY) === BOUNDARY && position + 1 >= SMALLEST_BLOCK) return position + 1;
  }
  return end;
}
