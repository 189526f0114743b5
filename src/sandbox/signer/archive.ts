import { isRegularFile, readZip, type ZipEntry } from './zip-read.js';
import { writeZip } from './zip-write.js';

const MADE_ON_UNIX = (3 << 8) | 20;
const PLAIN_FILE_ATTRIBUTES = 0o100644 * 0x10000;

/** An opened zip, whose files can be replaced and added to. */
export class Archive {
  private constructor(private readonly entries: Map<string, ZipEntry>) {}

  static async open(content: Buffer): Promise<Archive> {
    const entries = new Map<string, ZipEntry>();
    for (const entry of await readZip(content)) {
      if (entries.has(entry.path)) throw new Error(`The zip holds ${entry.path} twice.`);
      entries.set(entry.path, entry);
    }
    return new Archive(entries);
  }

  files(): ZipEntry[] {
    return [...this.entries.values()].filter(isRegularFile);
  }

  /** Every folder, whether or not it has an entry of its own. */
  folders(): string[] {
    const parents = [...this.entries.keys()].flatMap((path) =>
      Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index + 1)),
    );
    return [...new Set(parents)];
  }

  replace(file: ZipEntry, content: Buffer): void {
    if (content === file.content) return;
    file.content = content;
    file.packed = undefined;
  }

  /** Adds a file made from `source`, or overwrites the one at `path`. */
  add(path: string, content: Buffer, { dosTime, dosDate }: ZipEntry): void {
    const attributes = PLAIN_FILE_ATTRIBUTES;
    this.entries.set(path, { path, content, madeBy: MADE_ON_UNIX, attributes, dosTime, dosDate });
  }

  close(): Promise<Buffer> {
    return writeZip([...this.entries.values()]);
  }
}
