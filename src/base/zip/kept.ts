import { linkSync } from 'node:fs';
import type { DeflatedData, DeflatedStore } from '../chunks.js';
import type { Scratch } from '../files/scratch.js';
import { savesEnough } from './compressibility.js';

/** Keeps zips alive through links in `scratch`, which outlasts the folders that they came in. */
export function deflatedStore(scratch: Scratch): DeflatedStore {
  const links = new Map<string, string | undefined>();
  const bySha256 = new Map<string, DeflatedData>();

  function link(zip: string): string | undefined {
    const path = scratch.next();
    try {
      linkSync(zip, path);
      return path;
    } catch {
      // The file system has no links, so the files will be deflated again.
      return undefined;
    }
  }

  return {
    keep(files) {
      for (const { sha256, size, deflated } of files) {
        if (!deflated || !savesEnough(deflated.packedSize, size)) continue;
        if (!links.has(deflated.path)) links.set(deflated.path, link(deflated.path));
        const path = links.get(deflated.path);
        if (path) bySha256.set(sha256, { ...deflated, path });
      }
    },
    find: (sha256) => bySha256.get(sha256),
  };
}
