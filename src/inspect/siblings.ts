// Files that bear on a file because they lie beside it, such as the parts of a driver.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path, { posix } from 'node:path';
import { groupBy } from '../base/collections.js';
import { throwUnlessBadContent } from '../base/errors.js';
import { statFile, type NamedFile } from '../base/files/content.js';
import { describeByteLimit, LIMITS } from '../base/limits.js';
import { decodeText } from '../base/text-file.js';
import { DIGEST_NAMES, computeDigest } from '../base/digests.js';
import { identify } from './formats/all.js';
import { computeCatalogDigests } from './formats/pe.js';
import { createProblem, type Problem } from './problems.js';
import { withReader } from './reader.js';
import { getPathOnDisk, type LocatedFile } from './tree.js';

const SIGNATURE_ENDINGS = ['asc', 'sig', 'p7s', 'cms', 'gpg', 'sign', 'dsse'];
const MAKE_AGAIN = 'Make the catalog again after the last change to the driver.';
const CATALOG_FILE = /^\s*CatalogFile(?:\.\w+)?\s*=\s*"?([^";\r\n]*[^";\s])/gim;
const SOURCE_FILES = /^\s*\[SourceDisksFiles(?:\.\w+)?\]([^[]*)/gim;
const LISTED_FILE = /^[ \t]*"?([^";=\r\n]*[^";=\s])"?\s*=/gm;

/** Finds the files in the same folder as a file: in its container, or on the disk. */
export class SiblingFiles {
  private readonly byFolder: Map<string, LocatedFile[]>;
  private readonly listings = new Map<string, Map<string, NamedFile>>();

  constructor(all: readonly LocatedFile[]) {
    this.byFolder = groupBy(all, ({ name }) => posix.dirname(name));
  }

  /** Lists the files beside one, keyed by their names in lower case. `name` is the whole path. */
  list({ name, file, containers }: LocatedFile): ReadonlyMap<string, NamedFile> {
    const folder = posix.dirname(name);
    const known = this.listings.get(folder);
    if (known) return known;
    const listing = new Map<string, NamedFile>();
    this.listings.set(folder, listing);
    const onDisk = path.dirname(getPathOnDisk(file));
    for (const each of containers.length === 0 && existsSync(onDisk) ? readdirSync(onDisk) : []) {
      const found = statFile(path.join(onDisk, each));
      if (found) listing.set(each.toLowerCase(), { ...found, name: posix.join(folder, each) });
    }
    for (const each of this.byFolder.get(folder) ?? []) {
      listing.set(posix.basename(each.name).toLowerCase(), { ...each.file, name: each.name });
    }
    return listing;
  }

  /** The other of a selected file and its detached signature, if that lies beside it and was not selected. */
  findCounterpart(each: LocatedFile): string | undefined {
    if (each.containers.length > 0 || each.file.change !== 'unknown') return undefined;
    const listing = this.list(each);
    const name = posix.basename(each.name).toLowerCase();
    const names =
      each.file.pairing?.role === 'signature'
        ? [posix.parse(name).name]
        : SIGNATURE_ENDINGS.map((ending) => `${name}.${ending}`);
    return names.map((other) => listing.get(other)).find((file) => file && !('change' in file))
      ?.name;
  }
}

/** A driver installs only if its catalog covers the programs that its .inf lists. */
export async function checkDrivers(
  all: readonly LocatedFile[],
  siblings: SiblingFiles,
): Promise<{ problems: Problem[]; covered: Set<string> }> {
  const missed = new Map<string, Problem>();
  const covered = new Set<string>();
  for (const catalog of all.filter(({ file }) => file.format === 'catalog')) {
    // Its verdict says that it was not checked.
    if (catalog.file.size > LIMITS.signatureBytes) continue;
    const beside = siblings.list(catalog);
    const list = readFileSync(catalog.file.path);
    for (const [name, inf] of beside) {
      if (!name.endsWith('.inf')) continue;
      if (inf.size > LIMITS.xmlBytes) {
        const reason = `it is over ${describeByteLimit(LIMITS.xmlBytes)}`;
        missed.set(inf.path, createProblem('unchecked', inf.name, { reason }));
        continue;
      }
      const bytes = readFileSync(inf.path);
      const text = decodeText(bytes).text.toLowerCase();
      if (!extractNames(text, CATALOG_FILE).includes(posix.basename(catalog.name).toLowerCase()))
        continue;
      const isListed = list.includes(Buffer.from(name, 'utf16le'));
      if (isListed && !DIGEST_NAMES.some((digest) => list.includes(computeDigest(digest, bytes))))
        missed.set(
          inf.path,
          createProblem('unusable', catalog, { reason: `${inf.name} has changed. ${MAKE_AGAIN}` }),
        );
      else covered.add(inf.path);
      const listed = extractNames(text, SOURCE_FILES).flatMap((section) =>
        extractNames(section, LISTED_FILE),
      );
      for (const member of listed.flatMap((each) => beside.get(each) ?? [])) {
        if ((await identify(member)).format !== 'pe') continue;
        const why = `it does not cover ${member.name}, which ${inf.name} lists. ${MAKE_AGAIN}`;
        const digests = await readCatalogDigests(member);
        if (digests.some((digest) => list.includes(digest))) covered.add(member.path);
        else missed.set(member.path, createProblem('unusable', catalog, { reason: why }));
      }
    }
  }
  // An .inf can name a catalog for each architecture.
  const problems = [...missed].filter(([member]) => !covered.has(member)).map(([, each]) => each);
  return { problems, covered };
}

/** A damaged program has none, so no catalog covers it. */
async function readCatalogDigests(program: NamedFile): Promise<Buffer[]> {
  try {
    return await withReader(program, undefined, computeCatalogDigests);
  } catch (error) {
    throwUnlessBadContent(error);
    return [];
  }
}

function extractNames(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map(([, name = '']) => name);
}
