import { checkpoint } from '../base/context.js';
import { messageOf, SignstepError } from '../base/errors.js';
import { withFile, type NamedFile } from '../base/files/content.js';
import { freeBytes, type Workspace } from '../base/files/scratch.js';
import { formatBytes } from '../base/text.js';
import { listZip } from '../base/zip/listing.js';
import { peekEntry } from '../base/zip/reader.js';
import {
  FORMATS,
  guessType,
  identify,
  metadataOf,
  openFile,
  verifyEmbedded,
  withReader,
  type Verdict,
} from '../inspect/index.js';
import type { UploadEntry } from './upload.js';

/** Looks into files, and notes on their entries what it finds. A file that defeats it is no error. */
export class Inspector {
  readonly #tried = new WeakSet<UploadEntry>();
  #bytesLeft: number;

  /** `mostBytes` bounds what it unpacks and hashes in all. */
  constructor(
    private readonly workspace: Workspace,
    private readonly mostBytes: number,
  ) {
    this.#bytesLeft = mostBytes;
  }

  /** The entry for a file on the disk. A plain zip is listed at once, which costs little. */
  async describe({ name, path, size }: NamedFile): Promise<UploadEntry> {
    const entry = { name, path, size, ...(await identify({ name, path })) };
    if (!entry.format) await this.list(entry);
    return entry;
  }

  /** Gives a zip entries that have names and types, but no content. */
  async list(zip: UploadEntry): Promise<void> {
    const file = fileOf(zip);
    if (!file || !zip.isZip || zip.entries) return;
    const entries = await listEntries(file, this.workspace.signal).catch(() => undefined);
    if (entries) zip.entries = entries;
  }

  /** Gives a container entries with content. False if that was tried before, or cannot be. */
  async unpack(container: UploadEntry): Promise<boolean> {
    const file = fileOf(container);
    if (!file || this.#tried.has(container)) return false;
    this.#tried.add(container);
    try {
      const reserve = (bytes: number): void => this.#reserve(bytes);
      const files = await openFile(file, container, { ...this.workspace, reserve });
      if (Array.isArray(files)) {
        const entries = container.entries?.filter(({ name }) => name.endsWith('/')) ?? [];
        for (const each of files) {
          await checkpoint(entries.length, this.workspace.signal);
          entries.push(await this.describe(each));
        }
        container.entries = entries;
      } else if (files) {
        container.whyClosed = files.reason;
      }
    } catch (error) {
      container.whyClosed = this.workspace.signal.aborted ? 'time ran out' : messageOf(error);
    }
    await this.list(container);
    return true;
  }

  /** `not-checked` stands for a signature that is there, but that signstep cannot judge. */
  async verdictOf(entry: UploadEntry): Promise<Verdict | undefined> {
    const file = fileOf(entry);
    if (entry.verdict || !file || file.size > this.#bytesLeft) return entry.verdict;
    if (this.workspace.signal.aborted) return undefined;
    const verdict = await this.#judge(file, entry).catch(() => undefined);
    if (!verdict) return undefined;
    // Only a signed file has to be read to its end.
    if (verdict.state !== 'unsigned') this.#bytesLeft -= file.size;
    entry.verdict = verdict;
    return verdict;
  }

  async metadataOf(entry: UploadEntry): Promise<Record<string, string> | undefined> {
    const file = fileOf(entry);
    if (!file || !entry.format) return undefined;
    return metadataOf(entry.format, file, this.workspace.signal).catch(() => undefined);
  }

  async #judge(file: NamedFile, { format }: UploadEntry): Promise<Verdict> {
    const { signal } = this.workspace;
    const verdict = await verifyEmbedded(file, { signal });
    const showsSignature = format && FORMATS[format].showsSignature;
    if (!showsSignature || (await withReader(file, signal, showsSignature))) return verdict;
    return { format: verdict.format, state: 'unsigned', signatures: [] };
  }

  #reserve(bytes: number): void {
    if (bytes > this.#bytesLeft) {
      const limit = formatBytes(this.mostBytes);
      throw new SignstepError('limit', `this check unpacks no more than ${limit}`);
    }
    if (bytes > freeBytes(this.workspace.scratch.folder)) {
      throw new SignstepError('limit', 'the disk has no room to unpack it');
    }
    this.#bytesLeft -= bytes;
  }
}

function fileOf({ name, path, size = 0 }: UploadEntry): NamedFile | undefined {
  return path === undefined ? undefined : { name, path, size };
}

async function listEntries(zip: NamedFile, signal: AbortSignal): Promise<UploadEntry[]> {
  const listed = await listZip(zip);
  return withFile(zip.path, 'r', async (file) => {
    const entries: UploadEntry[] = [];
    for (const entry of listed) {
      await checkpoint(entries.length, signal);
      const { name, kind, size } = entry;
      if (kind === 'folder') entries.push({ name: `${name}/`, format: undefined, isZip: false });
      else entries.push({ name, size, ...guessType(peekEntry(file, entry), name) });
    }
    return entries;
  });
}
