// The store is a plain folder. Each file lies below the SHA-256 of its unsigned content, so stores
// merge by copying, and a signing in place leaves each signed copy where its original is looked up.
import { copyFileSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import path from 'node:path';
import { statFile, type NamedFile } from '../../base/files/content.js';
import { foldName, TEMPORARY_PREFIX } from '../../base/files/paths.js';
import { identify } from '../../inspect/index.js';
import { chooseNameToSend } from '../helper/names.js';

const CONTENT_FOLDER = /^[\da-f]{64}$/;

/** A packager has asked for such a file by name, whatever selects it now. */
export function isInStore(file: { path: string }): boolean {
  return CONTENT_FOLDER.test(path.basename(path.dirname(file.path)));
}

/** Messages and `allow` lines leave the content's folder out, since it differs in each release. */
export function dropContentFolder(name: string): string {
  return name.replace(/(^|\/)[\da-f]{64}\/(?=[^/]+$)/, '$1');
}

/** A workflow artifact drops hidden files, and refuses some characters. */
export async function chooseStoredName(file: NamedFile, sha256: string): Promise<string> {
  const name = path.basename(file.name);
  const { format } = await identify({ path: file.path, name });
  return chooseNameToSend(name, format, sha256).replace(/^\.|[":<>|*?\r\n]/g, '_');
}

/** Returns the file's path in the store. One that is there already may be signed, and stays. */
export function addToStore(store: string, source: string, sha256: string, name: string): string {
  const same = listStore(store, sha256).find((each) => foldName(each.name) === foldName(name));
  if (same) return same.path;
  const target = path.join(store, sha256, name);
  mkdirSync(path.dirname(target), { recursive: true });
  // Other processes may write to the same store, and must never see half a file.
  const partial = path.join(path.dirname(target), `${TEMPORARY_PREFIX}${process.pid}`);
  try {
    copyFileSync(source, partial);
    renameSync(partial, target);
  } finally {
    rmSync(partial, { force: true });
  }
  return target;
}

/** Lists the files that were recorded for one content, or for all. */
export function listStore(store: string, sha256?: string): NamedFile[] {
  const folders = sha256
    ? [sha256]
    : readdirSync(store).filter((name) => CONTENT_FOLDER.test(name));
  return folders
    .map((folder) => path.join(store, folder))
    .filter((folder) => existsSync(folder))
    .flatMap((folder) =>
      readdirSync(folder).flatMap((name) => {
        const file = statFile(path.join(folder, name));
        return file ? { ...file, name } : [];
      }),
    );
}
