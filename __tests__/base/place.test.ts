import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { createContext } from '../../src/base/context.js';
import { placeFiles } from '../../src/base/files/place.js';
import { withScratch } from '../../src/base/files/scratch.js';
import { folderWith, readTree } from '../support/folders.js';
import { startService } from '../support/service.js';
import { isSigned, program } from '../support/signed.js';
import { preloading, runStep } from '../support/step.js';

const FILES = { 'a.exe': program('a'), 'b.exe': program('b'), 'c.txt': Buffer.from('text') };

/** Signs FILES in a process whose `fs[name]` fails with `code` the first `times` that `when` holds. */
async function signWhileFailing(name, code, when, times = Infinity) {
  const hook = `import fs from 'node:fs';
    import { syncBuiltinESMExports } from 'node:module';
    const real = fs.${name};
    let left = ${times};
    fs.${name} = (...args) => {
      if ((${when})(...args) && left-- > 0) throw Object.assign(new Error('${code}'), { code: '${code}', syscall: '${name}' });
      return real(...args);
    };
    syncBuiltinESMExports();`;
  const env = preloading(hook);
  const service = await startService();
  const step = await runStep(
    service,
    { ...service.api, files: '*', 'upload-signed-artifact': 'false' },
    { files: FILES, env },
  );
  expect(fs.readdirSync(step.temp).filter((name) => !name.startsWith('signed-files-'))).toEqual([]);
  return step;
}

const swapOf = (name) => `(from, to) => from.endsWith('.new') && to.endsWith('${name}')`;

describe('every original stays whole', () => {
  test.each([
    [
      'the disk fills up while the result is unpacked',
      'writeFileSync',
      'ENOSPC',
      "(_, bytes) => String(bytes).startsWith('MZ')",
      /disk is full/,
    ],
    [
      'the disk fills up while files are staged',
      'renameSync',
      'ENOSPC',
      "(_, to) => to.endsWith('-1.new')",
      /disk is full/,
    ],
    [
      'the last file cannot be put in place',
      'renameSync',
      'EROFS',
      swapOf('c.txt.p7s'),
      /read-only/,
    ],
    ['a file stays locked', 'renameSync', 'EBUSY', swapOf('b.exe'), /b\.exe[^]*hold it open/],
  ])('when %s', async (_, name, code, when, message) => {
    const step = await signWhileFailing(name, code, when);
    expect(step).toMatchObject({
      code: 1,
      error: expect.stringMatching(message),
      outputs: { signed: 'false' },
    });
    expect(step.error).toContain(`signing-request-id: ${step.outputs['signing-request-id']}`);
    expect(readTree(step.workspace)).toEqual(FILES);
  });
});

describe('no file or folder is left changed', () => {
  const refuse = () => {
    throw new Error('It was rebuilt.');
  };

  test.each([
    [
      'the last check before the swap fails',
      { folders: ['new/empty'], confirm: refuse },
      /^It was rebuilt/,
    ],
    [
      'a folder has the name of a new file',
      { folders: ['added/below'] },
      /a file and a folder of that name/,
    ],
  ])('when %s', async (_, { folders, confirm }, message) => {
    const folder = folderWith({ existing: 'old' });
    const source = path.join(folderWith({ source: 'new' }), 'source');
    const placements = ['existing', 'added'].map((name) => ({
      source,
      target: path.join(folder, name),
    }));
    const options = { folders: folders.map((name) => path.join(folder, name)), confirm };
    const context = createContext();
    await expect(
      withScratch(folderWith(), context, (scratch) =>
        placeFiles(placements, scratch, context, options),
      ),
    ).rejects.toThrow(message);
    expect([fs.readdirSync(folder), readTree(folder, 'utf8')]).toEqual([
      ['existing'],
      { existing: 'old' },
    ]);
  });
});

describe('placing succeeds', () => {
  test.each([
    ['when a virus scanner briefly blocks a rename', 'renameSync', 'EPERM', swapOf('b.exe'), 3],
    [
      'when the scratch folder is on another disk',
      'renameSync',
      'EXDEV',
      "(_, to) => to.endsWith('.new')",
      Infinity,
    ],
    ['on a disk without hard links', 'linkSync', 'EPERM', '() => true', Infinity],
  ])('%s', async (_, name, code, when, times) => {
    const step = await signWhileFailing(name, code, when, times);
    expect([step.code, isSigned(step.read('b.exe'), FILES['b.exe'])]).toEqual([0, true]);
    expect(Object.keys(readTree(step.workspace))).toEqual([...Object.keys(FILES), 'c.txt.p7s']);
  });
});
