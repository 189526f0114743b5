import { broken, type SignatureProblem } from '../problem.js';

const END_OF_CHAIN = 0xfffffffe;
const FREE = 0xff;

export const damaged = (): SignatureProblem => broken("the installer's structure is damaged");

/** The sectors of a compound file, or of its mini stream, and the table that links them. */
export class Sectors {
  /** For each sector, the number of the next, in four bytes. */
  links: Buffer = Buffer.alloc(0);
  readonly #claimed: Uint8Array;

  constructor(count: number) {
    this.#claimed = new Uint8Array(count);
  }

  /** A sector has one owner. That rules out loops, and more content than the file has bytes. */
  claim(sector: number): number {
    if (this.#claimed[sector] !== 0) throw damaged();
    this.#claimed[sector] = 1;
    return sector;
  }

  get lastClaimed(): number {
    return this.#claimed.lastIndexOf(1);
  }

  /** Whether the table has all sectors after the last claimed one as free. */
  get isRestFree(): boolean {
    const end = this.#claimed.length * 4;
    const rest = this.links.subarray((this.lastClaimed + 1) * 4, end);
    return end <= this.links.length && rest.every((byte) => byte === FREE);
  }

  /** Claims the chain that starts at `first`: `count` sectors of it, or all of them. */
  *claimChain(first: number, count = Infinity): Generator<number> {
    let sector = first;
    for (let taken = 0; taken < count; taken++) {
      if (sector === END_OF_CHAIN && count === Infinity) return;
      if (sector * 4 + 4 > this.links.length) throw damaged();
      yield this.claim(sector);
      sector = this.links.readUInt32LE(sector * 4);
    }
  }
}
