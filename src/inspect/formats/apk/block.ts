// The APK Signing Block, which lies between a zip's entries and its directory.
import { malformed, MOST_SIGNATURE_BYTES, oversized } from '../../crypto/cms/der.js';
import type { Reader } from '../reader.js';

const MAGIC = 'APK Sig Block 42';
const FOOTER_BYTES = 8 + MAGIC.length;
const MOST_ITEMS = 1000;

export interface SigningBlock {
  start: number;
  /** By their IDs. */
  values: Map<number, Buffer>;
}

/** Reads numbers and length-prefixed values off the front of a buffer. */
export class Fields {
  #rest: Buffer;

  constructor(bytes: Buffer) {
    this.#rest = bytes;
  }

  get isEmpty(): boolean {
    return this.#rest.length === 0;
  }

  take(length = this.#rest.length): Buffer {
    if (length > this.#rest.length) throw malformed();
    const taken = this.#rest.subarray(0, length);
    this.#rest = this.#rest.subarray(length);
    return taken;
  }

  number(): number {
    return this.take(4).readUInt32LE();
  }

  value(): Buffer {
    return this.take(this.number());
  }

  /** A value that is a sequence of values. */
  list(): Fields[] {
    const list = new Fields(this.value());
    const items: Fields[] = [];
    while (!list.isEmpty) {
      if (items.length === MOST_ITEMS) throw oversized();
      items.push(new Fields(list.value()));
    }
    return items;
  }
}

export async function readSigningBlock(
  reader: Reader,
  directoryStart: number,
): Promise<SigningBlock | undefined> {
  if (directoryStart < FOOTER_BYTES) return undefined;
  const footer = await reader.read(directoryStart - FOOTER_BYTES, FOOTER_BYTES);
  if (footer.toString('latin1', 8) !== MAGIC) return undefined;
  const size = Number(footer.readBigUInt64LE());
  const start = directoryStart - size - 8;
  if (size < FOOTER_BYTES || start < 0) throw malformed();
  if (size > MOST_SIGNATURE_BYTES) throw oversized();

  const fields = new Fields(await reader.read(start, size + 8 - FOOTER_BYTES));
  if (!fields.take(8).equals(footer.subarray(0, 8))) throw malformed();
  const values = new Map<number, Buffer>();
  for (let count = 0; !fields.isEmpty; count++) {
    if (count === MOST_ITEMS) throw oversized();
    const pair = new Fields(fields.take(Number(fields.take(8).readBigUInt64LE())));
    const id = pair.number();
    // Android takes the first of two.
    if (!values.has(id)) values.set(id, pair.take());
  }
  return { start, values };
}
