// Reading one thing after another: from a buffer, or from a stream.
import { writeFileSync } from 'node:fs';
import { CHUNK_BYTES, withFile } from '../base/files/content.js';
import { malformed } from './crypto/der.js';
import { CUT_SHORT, type Bytes } from './reader.js';
import { broken } from './verdict.js';

export class Fields {
  constructor(
    public rest: Buffer,
    private readonly order: 'big-endian' | 'little-endian' = 'big-endian',
  ) {}

  /** Reading past the end means that the signature is malformed. */
  bytes(length: number): Buffer {
    if (length > this.rest.length) throw malformed();
    const taken = this.rest.subarray(0, length);
    this.rest = this.rest.subarray(length);
    return taken;
  }

  number(length: number): number {
    const bytes = this.bytes(length);
    return this.order === 'big-endian' ? bytes.readUIntBE(0, length) : bytes.readUIntLE(0, length);
  }
}

/** Cuts a stream that holds records or files end to end into those. */
export class Splitter {
  #rest: Buffer = Buffer.alloc(0);

  constructor(private readonly chunks: AsyncIterator<Buffer>) {}

  /** Reads ahead from `start` on, so that many small records take few calls to the file system. */
  static at(source: Bytes, start: number): Splitter {
    async function* chunks(): AsyncGenerator<Buffer> {
      for (let at = start; at < source.size; at += CHUNK_BYTES) {
        yield await source.read(at, Math.min(CHUNK_BYTES, source.size - at));
      }
    }
    return new Splitter(chunks());
  }

  /** Up to `size` bytes, which stay to be taken. */
  async peek(size: number): Promise<Buffer> {
    while (this.#rest.length < size) {
      const next = await this.chunks.next();
      if (next.done) break;
      this.#rest = this.#rest.length > 0 ? Buffer.concat([this.#rest, next.value]) : next.value;
    }
    return this.#rest.subarray(0, size);
  }

  async take(size: number): Promise<Buffer> {
    const taken = await this.peek(size);
    if (taken.length < size) throw broken(CUT_SHORT);
    this.#rest = this.#rest.subarray(size);
    return taken;
  }

  /** Hands on the next `size` bytes in pieces. */
  async pass(size: number, use: (piece: Buffer) => void = () => undefined): Promise<void> {
    for (let left = size; left > 0;) {
      const piece = await this.take(Math.min(left, this.#rest.length || 1));
      use(piece);
      left -= piece.length;
    }
  }

  /** Writes the next `size` bytes to a new file. */
  save(size: number, path: string): Promise<void> {
    return withFile(path, 'w', (file) => this.pass(size, (piece) => writeFileSync(file, piece)));
  }
}
