import { CHUNK_BYTES } from '../../../base/chunks.js';
import { broken } from '../problem.js';
import type { Content } from '../reader.js';

const MOST_NAME_BYTES = 1024;

/** Reads many small records in turn, with few calls to the file system. */
export class Cursor {
  readonly #content: Content;
  #position: number;
  #ahead: Buffer = Buffer.alloc(0);

  constructor(content: Content, position: number) {
    this.#content = content;
    this.#position = position;
  }

  async take(length: number): Promise<Buffer> {
    await this.#readAhead(length);
    const taken = this.#ahead.subarray(0, length);
    this.#ahead = this.#ahead.subarray(length);
    this.#position += length;
    return taken;
  }

  /** The bytes before the next zero, which is passed too. */
  async takeName(): Promise<Buffer> {
    await this.#readAhead(Math.min(MOST_NAME_BYTES, this.#content.size - this.#position));
    const length = this.#ahead.subarray(0, MOST_NAME_BYTES).indexOf(0);
    if (length === -1) throw broken("the cabinet's list of files is damaged");
    return (await this.take(length + 1)).subarray(0, length);
  }

  async #readAhead(length: number): Promise<void> {
    if (this.#ahead.length >= length) return;
    const available = Math.min(CHUNK_BYTES, this.#content.size - this.#position);
    this.#ahead = await this.#content.read(this.#position, Math.max(length, available));
  }
}
