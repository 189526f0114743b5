import { createHash } from 'node:crypto';
import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { groupBy } from '../base/collections.js';
import { hashFile, type SizedFile } from '../base/files/content.js';
import { foldName, tidyName } from '../base/files/names.js';
import { pathKey, resolveTyped, withSlashes } from '../base/files/paths.js';
import { statIfThere } from '../base/files/walk.js';
import { decodePercent } from '../base/text.js';

export interface Content {
  size: number;
  digest(algorithm: string): Promise<Buffer>;
  /** Where it can be read, unless it is only in memory. */
  path?: string;
}

/** A file that manifests can describe. */
export interface Subject {
  /** Where it is going. */
  target: string;
  /** Where its earlier form is, if that is a local file. */
  original: string | undefined;
  now: Content;
  /** Undefined where the earlier form is not at hand. */
  before: Content | undefined;
  isChanged: boolean;
}

/** Each digest is computed once, and only when it is asked for. */
export function fileContent(file: SizedFile, signal: AbortSignal, sha256?: string): Content {
  const known = new Map<string, Buffer>(sha256 ? [['sha256', Buffer.from(sha256, 'hex')]] : []);
  return {
    path: file.path,
    size: file.size,
    async digest(algorithm) {
      const digest = known.get(algorithm) ?? (await hashFile(file, algorithm, signal));
      known.set(algorithm, digest);
      return digest;
    },
  };
}

export function memoryContent(bytes: Buffer): Content {
  return {
    size: bytes.length,
    digest: (algorithm) => Promise.resolve(createHash(algorithm).update(bytes).digest()),
  };
}

/** An unsigned file, with a made-up signed form. */
export function asIfSigned(file: SizedFile, signal: AbortSignal): Subject {
  return {
    target: file.path,
    original: file.path,
    before: fileContent(file, signal),
    now: { ...memoryContent(Buffer.from(file.path)), size: file.size + 1 },
    isChanged: true,
  };
}

const isUrl = (name: string): boolean => /^https?:\/\//i.test(name);

/** Release assets lose their spaces, and URLs encode them. */
function looseName(name: string): string {
  const bare = isUrl(name) ? name.replace(/[?#].*/, '') : name;
  return foldName(tidyName(decodePercent(bare))).replace(/[ .-]/g, '-');
}

export const baseName = (name: string): string => looseName(name).split('/').at(-1) ?? '';

export const pathsOf = ({ target, original }: Subject): string[] =>
  original === undefined ? [target] : [target, original];

/** Subjects that had one digest. */
interface Copies {
  digest: Buffer;
  subjects: Set<Subject>;
}

/** Digests are looked up by their start, so that one that is cut short is found too. */
const PREFIX_BYTES = 8;

/** Finds subjects by name or by the digest that they had, in constant time. */
export class Subjects {
  private readonly byPath = new Map<string, Subject>();
  private readonly byBaseName: Map<string, Subject[]>;
  private readonly byEarlierDigest = new Map<string, Map<string, Copies>>();

  /**
   * Relative names start from a manifest's own folder, or else from one of `folders`. Only the
   * subjects in `hashed` are found by a digest.
   */
  constructor(
    readonly all: readonly Subject[],
    private readonly folders: readonly string[],
    private readonly hashed: readonly Subject[] = all,
  ) {
    this.byBaseName = groupBy(all, ({ target }) => baseName(target));
    for (const subject of all) {
      for (const each of pathsOf(subject)) {
        this.byPath.set(pathKey(each), subject).set(pathKey(realPathOf(each)), subject);
      }
    }
  }

  at(file: string): Subject | undefined {
    return this.byPath.get(pathKey(file)) ?? this.byPath.get(pathKey(realPathOf(file)));
  }

  /** The subject that a name in `manifest` leads to, or `other` if it leads to another file. */
  locate(name: string, manifest: string): Subject | 'other' | undefined {
    if (isUrl(name) || name.includes('\0')) return undefined;
    for (const folder of [path.dirname(manifest), ...this.folders]) {
      const place = resolveTyped(folder, name);
      const subject = this.at(place);
      if (subject) return subject;
      if (statIfThere(place)?.isFile()) return 'other';
      const respelled = this.namesakes(name).filter((each) =>
        pathsOf(each).some((file) => looseName(file) === looseName(place)),
      );
      if (respelled.length === 1) return respelled[0];
    }
    return undefined;
  }

  /** The subject for a companion's path without its ending, such as `.blockmap`. */
  describedBy(file: string): Subject | undefined {
    const name = path.basename(file);
    const located = this.locate(name, file);
    if (typeof located === 'object') return located;
    // A result that was sent from elsewhere has no original to be beside.
    const fitting = this.namesakes(name).filter(
      ({ original }) => !located || original === undefined,
    );
    return fitting.length === 1 ? fitting[0] : undefined;
  }

  /** Those with the same last part as `name`. */
  namesakes(name: string): Subject[] {
    return this.byBaseName.get(baseName(name)) ?? [];
  }

  /** The namesakes whose paths end in as much of `name` as any does. */
  closestTo(name: string): Subject[] {
    const parts = looseName(name).split('/');
    const namesakes = this.namesakes(name);
    // The folders of a relative name must fit. Those of a URL are the server's own.
    for (const first of isUrl(name) ? parts.keys() : [0]) {
      const tail = `/${parts.slice(first).join('/')}`;
      const fitting = namesakes.filter((subject) =>
        pathsOf(subject).some((file) => looseName(withSlashes(file)).endsWith(tail)),
      );
      if (fitting.length > 0) return fitting;
    }
    return [];
  }

  /** Those whose digest was `value`, or started with it. */
  async thatHad(algorithm: string, value: Buffer): Promise<ReadonlySet<Subject>> {
    const index = this.byEarlierDigest.get(algorithm) ?? (await this.indexBy(algorithm));
    const copies = index.get(value.toString('hex', 0, PREFIX_BYTES));
    return copies?.digest.subarray(0, value.length).equals(value) ? copies.subjects : new Set();
  }

  private async indexBy(algorithm: string): Promise<Map<string, Copies>> {
    const index = new Map<string, Copies>();
    for (const subject of this.hashed) {
      // The digest of no bytes says nothing about a file.
      if (!subject.before?.size) continue;
      const digest = await subject.before.digest(algorithm);
      const prefix = digest.toString('hex', 0, PREFIX_BYTES);
      const copies = index.get(prefix) ?? { digest, subjects: new Set() };
      copies.subjects.add(subject);
      index.set(prefix, copies);
    }
    this.byEarlierDigest.set(algorithm, index);
    return index;
  }
}

function realPathOf(file: string): string {
  return existsSync(file) ? realpathSync.native(file) : file;
}
