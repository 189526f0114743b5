// A driver installs only if a catalog covers its .inf, and the programs that this lists.
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { groupBy } from '../../base/collections.js';
import { computeDigest, DIGEST_NAMES } from '../../base/digests.js';
import { throwUnlessBadContent } from '../../base/errors.js';
import type { NamedFile } from '../../base/files/content.js';
import { normalizeName } from '../../base/files/paths.js';
import { describeByteLimit, LIMITS } from '../../base/limits.js';
import { decodeText } from '../../base/text-file.js';
import { identify } from '../formats/all.js';
import { computeCatalogDigests } from '../formats/pe.js';
import { createProblem, type Problem } from '../problems.js';
import { withReader } from '../reader.js';
import type { SiblingFiles } from '../siblings.js';
import type { LocatedFile } from '../tree.js';

const MAKE_AGAIN = 'Make the catalog again after the last change to the driver.';

/** `covered` has the `path` of each file that a catalog covers. */
export async function checkDrivers(
  all: readonly LocatedFile[],
  siblings: SiblingFiles,
): Promise<{ problems: Problem[]; covered: Set<string> }> {
  const missed = new Map<string, Problem>();
  const covered = new Set<string>();
  for (const catalog of all.filter(({ file }) => file.format === 'catalog')) {
    // Its verdict says that it was not checked.
    if (catalog.file.size > LIMITS.signatureBytes) continue;
    const list = readFileSync(catalog.file.path);
    const miss = ({ path }: NamedFile, why: string): unknown =>
      missed.set(path, createProblem('unusable', catalog, { reason: `${why}. ${MAKE_AGAIN}` }));

    for (const [name, inf] of siblings.list(catalog)) {
      if (!name.endsWith('.inf')) continue;
      if (inf.size > LIMITS.xmlBytes) {
        const reason = `it is over ${describeByteLimit(LIMITS.xmlBytes)}`;
        missed.set(inf.path, createProblem('unchecked', inf.name, { reason }));
        continue;
      }
      const bytes = readFileSync(inf.path);
      const members = listMembers(parseInf(decodeText(bytes).text), catalog, siblings);
      if (!members) continue;
      const isListed = list.includes(Buffer.from(name, 'utf16le'));
      if (isListed && !DIGEST_NAMES.some((digest) => list.includes(computeDigest(digest, bytes))))
        miss(inf, `${inf.name} has changed`);
      else covered.add(inf.path);
      for (const member of members) {
        if ((await identify(member)).format !== 'pe') continue;
        const digests = await readCatalogDigests(member);
        if (digests.some((digest) => list.includes(digest))) covered.add(member.path);
        else miss(member, `it does not cover ${member.name}, which ${inf.name} lists`);
      }
    }
  }
  // An .inf can name a catalog for each architecture.
  const problems = [...missed].filter(([member]) => !covered.has(member)).map(([, each]) => each);
  return { problems, covered };
}

/** A line of an .inf, such as `a.sys = 1,x64`. Only its values keep their case. */
interface InfLine {
  section: string;
  key: string;
  values: string[];
}

function parseInf(text: string): InfLine[] {
  const unquote = (value: string): string => value.replaceAll('"', '').trim();
  const lines: InfLine[] = [];
  let section = '';
  for (const line of text.split('\n')) {
    const [content = ''] = line.trim().split(';');
    const equals = content.indexOf('=');
    if (content.startsWith('[')) section = content.slice(1, content.indexOf(']')).toLowerCase();
    else if (equals > 0) {
      // A quoted description can hold a comma.
      const values = content
        .slice(equals + 1)
        .replace(/"[^"]*"/g, (quoted) => quoted.replaceAll(',', ' '))
        .split(',');
      const key = unquote(content.slice(0, equals)).toLowerCase();
      lines.push({ section, key, values: values.map(unquote) });
    }
  }
  return lines;
}

/** Returns `amd64` for `sourcedisksfiles.amd64` and `catalogfile.ntamd64`, and is empty for all. */
function getArchitecture(name: string): string {
  return name.split('.')[1]?.replace(/^nt/, '') ?? '';
}

/** Returns the files that `catalog` must cover, or undefined if the .inf names another catalog. */
function listMembers(
  inf: readonly InfLine[],
  catalog: LocatedFile,
  siblings: SiblingFiles,
): NamedFile[] | undefined {
  const name = posix.basename(catalog.name).toLowerCase();
  const architectures = inf
    .filter(({ key, values }) => /^catalogfile\b/.test(key) && values[0]?.toLowerCase() === name)
    .map(({ key }) => getArchitecture(key));
  if (architectures.length === 0) return undefined;
  const fit = (a: string, b: string): boolean => a === b || a === '' || b === '';
  const listLines = (title: string): InfLine[] =>
    inf.filter(
      ({ section }) =>
        section.startsWith(title) &&
        architectures.some((each) => fit(each, getArchitecture(section))),
    );
  const disks = groupBy(listLines('sourcedisksnames'), ({ key }) => key);

  return listLines('sourcedisksfiles').flatMap(({ section, key, values }) => {
    const [disk = '', subfolder = ''] = values;
    const diskPaths = (disks.get(disk) ?? [])
      .filter((each) => fit(getArchitecture(each.section), getArchitecture(section)))
      .map((each) => each.values[3] ?? '');
    return [...new Set(diskPaths.length > 0 ? diskPaths : [''])].flatMap((diskPath) => {
      const folder = normalizeName(`./${diskPath}/${subfolder}`);
      // Windows takes no file from outside the driver's folder.
      if (folder.split('/').includes('..')) return [];
      return siblings.list(catalog, folder).get(key) ?? [];
    });
  });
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
