import { pack, type Packed } from './deflate.js';
import { isRegularFile, readZip, type ZipEntry } from './zip-read.js';
import { writeZip, type ZipParts, zipParts } from './zip-write.js';

const MADE_ON_DOS = 20;
const MADE_ON_UNIX = (3 << 8) | 20;
const PLAIN_FILE_ATTRIBUTES = 0o100644 * 0x10000;
const FIRST_DOS_DATE = 0x21;

/** An opened zip, whose files can be replaced, added and removed. */
export class Archive {
  isChanged = false;

  private constructor(private entries: Map<string, ZipEntry>) {}

  static async open(content: Buffer): Promise<Archive> {
    const entries = new Map<string, ZipEntry>();
    for (const entry of await readZip(content)) {
      if (entries.has(entry.path)) throw new Error(`The zip holds ${entry.path} twice.`);
      entries.set(entry.path, entry);
    }
    return new Archive(entries);
  }

  /** Every entry, folders and links included, in the order in which they are written. */
  all(): ZipEntry[] {
    return [...this.entries.values()];
  }

  files(): ZipEntry[] {
    return this.all().filter(isRegularFile);
  }

  /** Every folder, whether or not it has an entry of its own. */
  folders(): string[] {
    const parents = [...this.entries.keys()].flatMap((path) =>
      Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index + 1)),
    );
    return [...new Set(parents)];
  }

  /** The file at `path`, in any case of its letters. */
  find(path: string): ZipEntry | undefined {
    const wanted = path.toLowerCase();
    return (
      this.entries.get(path) ?? this.files().find((file) => file.path.toLowerCase() === wanted)
    );
  }

  replace(file: ZipEntry, content: Buffer): void {
    if (content === file.content) return;
    file.content = content;
    file.packed = undefined;
    this.isChanged = true;
  }

  /** Adds a file at the end, or overwrites the one at `path`. It is dated as the first entry is. */
  add(path: string, content: Buffer): ZipEntry {
    const [first] = this.entries.values();
    const entry = {
      path,
      content,
      madeBy: MADE_ON_UNIX,
      attributes: PLAIN_FILE_ATTRIBUTES,
      dosTime: first?.dosTime ?? 0,
      dosDate: first?.dosDate ?? FIRST_DOS_DATE,
    };
    this.entries.set(path, entry);
    this.isChanged = true;
    return entry;
  }

  /** Adds a file without compression or attributes, as Microsoft's packages want a signature. */
  addBare(path: string, packed: Packed): void {
    Object.assign(this.add(path, packed.data), { packed, madeBy: MADE_ON_DOS, attributes: 0 });
  }

  remove(pattern: RegExp): void {
    for (const path of this.entries.keys()) {
      if (pattern.test(path)) this.entries.delete(path);
    }
  }

  moveToFront(paths: string[]): void {
    const front = paths.flatMap((path) => this.entries.get(path) ?? []);
    this.entries = new Map([...front, ...this.all()].map((entry) => [entry.path, entry]));
  }

  /** The zip as it would be written now. Entries that are added later do not move these records. */
  async parts(): Promise<ZipParts> {
    for (const entry of this.entries.values()) {
      entry.packed ??= await pack(entry.content);
    }
    return zipParts(this.all());
  }

  close(): Promise<Buffer> {
    return writeZip(this.all());
  }
}
