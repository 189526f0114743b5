import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { selectFiles } from '../../src/base/files/select.js';
import { folderWith } from '../support/folders.js';
import { describeIf } from '../support/tools.js';

async function select(cwd, ...lines) {
  return (await selectFiles({ lines, cwd, root: '.' })).files.map(({ name }) => name).sort();
}

describeIf(process.platform === 'linux')('a name that is not UTF-8', () => {
  /** A folder with `app.exe` and a file whose path, `name`, is written in Latin-1. */
  function folderWithLatin1(name) {
    const cwd = folderWith({ 'app.exe': 'app' });
    const raw = (relative) => Buffer.from(path.join(cwd, relative), 'latin1');
    fs.mkdirSync(raw(path.dirname(name)), { recursive: true });
    fs.writeFileSync(raw(name), 'other');
    return cwd;
  }

  test.each([
    ['café.exe', '.', 'caf\uFFFD.exe'],
    ['café.exe', '*.exe', 'caf\uFFFD.exe'],
    ['café/bin/a.exe', '**/*.exe', 'caf\uFFFD/bin/a.exe'],
  ])('fails by name where %s is selected by %s', async (name, line, shown) => {
    await expect(select(folderWithLatin1(name), line)).rejects.toThrow(
      `${shown} is not valid UTF-8`,
    );
  });

  test.each([
    ['café.txt', ['*.exe']],
    ['café/notes.txt', ['**/*.exe']],
    ['café.exe', ['.', '!caf*.exe']],
  ])('does no harm where %s is left out by %j', async (name, lines) => {
    expect(await select(folderWithLatin1(name), ...lines)).toEqual(['app.exe']);
  });

  test('is not confused with a real replacement character', async () => {
    expect(await select(folderWith({ '\uFFFD.exe': 'a' }), '.')).toEqual(['\uFFFD.exe']);
  });
});

describeIf(process.platform !== 'win32')('links to folders', () => {
  test.each(['.', '**/*.exe'])(
    'that all lead to each other give each file once: %s',
    async (line) => {
      // There are more than a billion paths without a circle.
      const folders = [...'abcdefghijklm'];
      const names = folders.map((folder) => `${folder}/app.exe`);
      const cwd = folderWith(Object.fromEntries(names.map((name) => [name, name])));
      for (const from of folders) {
        for (const to of folders) fs.symlinkSync(`../${to}`, path.join(cwd, from, to));
      }
      expect(await select(cwd, line)).toEqual(names);
    },
  );

  test('are followed again where another name selects other files', async () => {
    const cwd = folderWith({ 'v2/bin/app.exe': 'app' });
    for (const name of ['alpha', 'current']) fs.symlinkSync('v2', path.join(cwd, name));
    expect(await select(cwd, '**/current/bin/*.exe')).toEqual(['current/bin/app.exe']);
    expect(await select(cwd, '.', '!alpha/bin', '!v2')).toEqual(['current/bin/app.exe']);
    expect(await select(cwd, '.', '!{alpha,v2}/**/*.exe')).toEqual(['current/bin/app.exe']);
  });
});

test('a search that finds nothing for a long time can be stopped', async () => {
  const names = Array.from({ length: 300 }, (_, index) => [`${index}/notes.txt`, '']);
  const cwd = folderWith(Object.fromEntries(names));
  await expect(select(cwd, '**/*.exe')).rejects.toThrow('matches no file');
  const controller = new AbortController();
  setImmediate(() => controller.abort());
  const search = selectFiles({ lines: ['**/*.exe'], cwd }, controller.signal);
  await expect(search).rejects.toMatchObject({ code: 'aborted' });
});
