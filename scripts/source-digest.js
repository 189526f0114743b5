// The bundle records which sources it was built from, so that its tests can refuse a stale one.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';

export const SOURCE_DIGEST_FILE = 'dist/source.sha256';

export function sourceDigest(project = '.') {
  const folder = path.join(project, 'src');
  const names = fs
    .readdirSync(folder, { recursive: true })
    .map((name) => name.replaceAll('\\', '/'));
  const hash = createHash('sha256');
  for (const name of names.filter((each) => /\.(ts|json)$/.test(each)).sort()) {
    hash.update(`${name}\0${fs.readFileSync(path.join(folder, name), 'utf8')}\0`);
  }
  return `${hash.digest('hex')}\n`;
}
