import { writeFileSync } from 'node:fs';
import { withFile } from '../../base/files/content.js';
import { broken } from './problem.js';
import { CUT_SHORT } from './reader.js';

/** Cuts a stream that holds files end to end into those files. */
export class Splitter {
  readonly #chunks: AsyncIterator<Buffer>;
  #rest: Buffer = Buffer.alloc(0);

  constructor(chunks: AsyncIterator<Buffer>) {
    this.#chunks = chunks;
  }

  /** Writes the next `size` bytes to a new file. */
  save(size: number, path: string): Promise<void> {
    return withFile(path, 'w', (file) => this.#take(size, (piece) => writeFileSync(file, piece)));
  }

  skip(size: number): Promise<void> {
    return this.#take(size, () => undefined);
  }

  /** The next `size` bytes, which stay to be taken. */
  async peek(size: number): Promise<Buffer> {
    while (this.#rest.length < size) {
      const held = Buffer.from(this.#rest);
      const next = await this.#chunks.next();
      if (next.done) throw broken(CUT_SHORT);
      this.#rest = Buffer.concat([held, next.value]);
    }
    return this.#rest.subarray(0, size);
  }

  async isAtEnd(): Promise<boolean> {
    while (this.#rest.length === 0) {
      const next = await this.#chunks.next();
      if (next.done) return true;
      this.#rest = next.value;
    }
    return false;
  }

  async #take(size: number, use: (piece: Buffer) => void): Promise<void> {
    for (let left = size; left > 0;) {
      if (await this.isAtEnd()) throw broken(CUT_SHORT);
      const piece = this.#rest.subarray(0, left);
      use(piece);
      this.#rest = this.#rest.subarray(piece.length);
      left -= piece.length;
    }
  }
}
