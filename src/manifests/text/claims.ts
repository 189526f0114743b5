import { algorithmOf, namesDigest } from './algorithms.js';
import { outwards, type Block, type Outline } from './blocks.js';
import { lineAround, readChecksumLine } from './checksum-line.js';
import { spanOf, type Digest, type Span } from './digests.js';
import { findNameFields, keyBefore, type Field } from './fields.js';

/** A digest in a text, with what the text says about the file that has it. */
export interface Claim {
  digest: Digest;
  /** Undefined for one that signstep cannot compute. */
  algorithm: string | undefined;
  /** Empty where the digest has none. */
  key: string;
  /** The block that holds the digest and its names. */
  entry: Block;
  names: string[];
  /**
   * How surely the names are those of the digest's file.
   * - `format`: the format says so, as on a line of `SHA256SUMS` or in `latest.yml`.
   * - `keys`: the entry has a key for a digest, and keys for a file's name.
   * - `nearby`: they only stand near it.
   */
  namedBy: 'format' | 'keys' | 'nearby';
  /** Where the format has the size, if that has no key. */
  size?: Span | undefined;
}

export interface Contents {
  claims: Claim[];
  /** The fields of a block itself that can name a file. */
  namesIn(block: Block): Field[];
}

const UPDATE_INFO_KEY = /^(sha512|sha2|sha256)$/;
const FILE_NAME = /[^\s"'`|,;:=<>()[\]*]+\.[a-z]\w*/gi;

export function readContents(
  text: string,
  fileName: string,
  found: readonly Digest[],
  outline: Outline,
): Contents {
  const { syntax } = outline;
  const digests = syntax === 'yaml' ? [...found, ...findPlaceholders(text, found)] : found;
  const whole = digests.filter(({ pieces }) => pieces.length === 1);
  const fields = byBlock(findNameFields(text), ({ start }) => [outline.blockAt(start)]);
  const own = byBlock(whole, ({ start }) => [outline.blockAt(start)]);
  const nested = byBlock(whole, ({ start }) => outwards(outline.blockAt(start)));

  /** The nearest block with a name, unless another file's digest is as near to that name. */
  function namedBlock(digest: Digest, home: Block): Block | undefined {
    const isRival = (other: Digest): boolean =>
      other.value.length === digest.value.length &&
      (other.end <= digest.start || other.start >= digest.end);
    for (const block of outwards(home)) {
      if ((block === home ? own : nested).get(block)?.some(isRival)) return undefined;
      if (fields.has(block)) return block;
    }
    return undefined;
  }

  function claimOf(digest: Digest): Claim {
    const home = outline.blockAt(digest.start);
    const key = keyBefore(text, digest.start);
    const line = syntax === 'plain' ? readChecksumLine(text, digest, fileName) : undefined;
    const hint = line?.tag ?? (namesDigest(key) ? key : fileName);
    const common = { digest, key, algorithm: algorithmOf(digest.value.length, hint) };
    if (line && digest.encoding === 'hex') {
      return { ...common, entry: home, names: [line.name], namedBy: 'format', size: line.size };
    }
    const entry = key.includes('.') ? undefined : namedBlock(digest, home);
    if (!entry) {
      return { ...common, entry: home, names: namesNear(text, digest, home), namedBy: 'nearby' };
    }
    const named = fields.get(entry) ?? [];
    const path =
      named.find((field) => field.key === 'url') ?? named.find((field) => field.key === 'path');
    if (syntax === 'yaml' && entry === home && path && UPDATE_INFO_KEY.test(key)) {
      return { ...common, entry, names: [path.value], namedBy: 'format' };
    }
    const names = named.map(({ value }) => value);
    return { ...common, entry, names, namedBy: namesDigest(key) ? 'keys' : 'nearby' };
  }

  return { claims: digests.map(claimOf), namesIn: (block) => fields.get(block) ?? [] };
}

export function byBlock<T>(
  items: readonly T[],
  blocksOf: (item: T) => Iterable<Block>,
): Map<Block, T[]> {
  const groups = new Map<Block, T[]>();
  for (const item of items) {
    for (const block of blocksOf(item)) {
      const group = groups.get(block);
      if (group) group.push(item);
      else groups.set(block, [item]);
    }
  }
  return groups;
}

/** The key of the digest or of its block, or else the file names on its line. */
function namesNear(text: string, digest: Digest, home: Block): string[] {
  const keys = [keyBefore(text, digest.start), keyBefore(text, home.start)];
  const named = keys.find((key) => key.includes('.'));
  if (named !== undefined) return [named];
  const { before, after } = lineAround(text, digest);
  const line = `${before} ${after}`;
  return line.length > 500 ? [] : (line.match(FILE_NAME) ?? []);
}

/** A template of `latest.yml` can have any word where the digest belongs. */
function findPlaceholders(text: string, digests: readonly Digest[]): Digest[] {
  const starts = new Set(digests.map(({ start }) => start));
  return [...text.matchAll(/(?<=\bsha(512|256|2): +["']?)[\w+/=-]+(?=["']?[ \t]*$)/gm)]
    .filter((match) => !starts.has(match.index) && !/^sha\d+-/.test(match[0]))
    .map((match) => ({
      ...spanOf(match),
      pieces: [spanOf(match)],
      text: match[0],
      encoding: /^[\da-f]+$/i.test(match[0]) ? 'hex' : 'base64',
      value: Buffer.alloc(match[1] === '512' ? 64 : 32, 'placeholder'),
    }));
}
