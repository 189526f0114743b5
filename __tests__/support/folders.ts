import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from '@jest/globals';

export const PROJECT = fileURLToPath(new URL('../..', import.meta.url));
export const HELLO = fs.readFileSync(path.join(PROJECT, 'demo/hello.exe'));

const made = [];
afterAll(() => {
  for (const folder of made.splice(0)) fs.rmSync(folder, { recursive: true, force: true });
});

/** A temporary folder that holds `files`, a map from relative path to content. */
export function folderWith(files = {}) {
  const folder = fs.realpathSync.native(fs.mkdtempSync(path.join(os.tmpdir(), 'signstep-test-')));
  made.push(folder);
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), content);
  }
  return folder;
}

/** Every file under `folder`, as a map from relative path to content. */
export function readTree(folder, encoding?) {
  const names = fs.readdirSync(folder, { recursive: true }).sort();
  return Object.fromEntries(
    names
      .filter((name) => fs.lstatSync(path.join(folder, name)).isFile())
      .map((name) => [
        name.replaceAll(path.sep, '/'),
        fs.readFileSync(path.join(folder, name), encoding),
      ]),
  );
}
