import type { NamedFile } from '../../../base/files/content.js';
import { tidyName } from '../../../base/files/names.js';
import { listNames } from '../../../base/text.js';
import { openCabinet } from '../cab/open.js';
import type { Unpacking } from '../format.js';
import { broken, notChecked } from '../problem.js';
import type { Reader } from '../reader.js';
import { CLASSES } from './classes.js';
import { cabinetsOf, openDatabase, type Database, type Row } from './database.js';

const MOST_DEPTH = 128;

/** The files that an installer installs, under the paths that its Directory table gives them. */
export async function openMsi(reader: Reader, unpacking: Unpacking): Promise<NamedFile[]> {
  const database = await openDatabase(reader);
  if (database.classId === CLASSES.patch) throw notChecked('patches are not opened');
  const cabinets = await cabinetsOf(database);
  const outside = cabinets.filter((name) => !name.startsWith('#'));
  if (outside.length > 0) throw notChecked(`its files are outside it, in ${listNames(outside, 3)}`);

  // In a cabinet, a file is named by its key in the File table.
  const paths = await pathsByKey(database);
  const keys = new Set<string>();
  const wants = (key: string, head: () => Buffer): boolean => {
    keys.add(key);
    return unpacking.wants?.(paths.get(key) ?? key, head) ?? true;
  };
  const files: NamedFile[] = [];
  for (const name of cabinets) {
    const cabinet = database.streams.get(name.slice(1));
    if (!cabinet) throw broken(`its cabinet ${name.slice(1)} is missing`);
    for (const file of await openCabinet(cabinet, { ...unpacking, wants })) {
      keys.add(file.name);
      files.push(file);
    }
  }

  const absent = [...paths].filter(([key]) => !keys.has(key)).map(([, path]) => path);
  if (absent.length > 0) throw notChecked(`it does not itself hold ${listNames(absent, 3)}`);
  return files
    .sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name))
    .map((file) => ({ ...file, name: paths.get(file.name) ?? file.name }));
}

async function pathsByKey(database: Database): Promise<Map<string, string>> {
  const byKey = async (table: string): Promise<Map<string | undefined, Row>> =>
    new Map((await database.rowsOf(table)).map((row) => [row[table], row]));
  const directories = await byKey('Directory');
  const components = await byKey('Component');

  const paths = new Map<string, string>();
  for (const { File = '', Component_, FileName = '' } of await database.rowsOf('File')) {
    const segments = [longName(FileName)];
    let directory = directories.get(components.get(Component_)?.Directory_);
    while (directory) {
      if (segments.length > MOST_DEPTH) throw broken("the installer's directories form a loop");
      segments.unshift(directoryName(directory));
      const parent = directories.get(directory.Directory_Parent);
      directory = parent === directory ? undefined : parent;
    }
    paths.set(File, tidyName(segments.join('/')));
  }
  return paths;
}

/** `DefaultDir` is the name after installing, and may have the name on the media after a colon. */
function directoryName({ DefaultDir = '' }: Row): string {
  const name = longName(DefaultDir.split(':', 1).join(''));
  return name === 'SourceDir' || name === '' ? '.' : name;
}

/** Names are written `SHORT~1|The long name`, or alone. */
function longName(names: string): string {
  return names.slice(names.indexOf('|') + 1);
}
