import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { answer, editZip } from '../support/faults.js';
import { folderWith, HELLO, readTree } from '../support/folders.js';
import { runInputs } from '../support/pipeline.js';
import { startService } from '../support/service.js';
import { isSigned, program } from '../support/signed.js';
import { readZip, zipOf } from '../support/zips.js';

const testPosix = process.platform === 'win32' ? test.skip : test;
const TREE = {
  'dist/a.exe': program('a'),
  'dist/sub/b.exe': program('b'),
  'other/c.exe': program('c'),
};

async function sign(inputs, options) {
  const service = await startService();
  const run = await runInputs(service, { ...service.api, ...inputs }, options);
  const requests = service.sandbox.requests();
  const sentNames = async () => Object.keys(await readZip(requests[0].unsigned));
  return { ...run, service, requests, sentNames };
}

describe('packing', () => {
  test.each(['app.jar', 'app.zip'])(
    '%s is sent as it is, and replaced as one file',
    async (name) => {
      const zip = await zipOf({ 'lib/native.dll': HELLO });
      const { failure, requests, workspace } = await sign(
        { files: name },
        { files: { [name]: zip } },
      );
      expect(failure).toBe('');
      expect(requests).toMatchObject([{ fileName: name, unsigned: zip }]);
      expect(readTree(workspace)).toEqual({ [name]: requests[0].signed });
    },
  );

  describe.each(['true', 'false'])('with archive: %s', (archive) => {
    test('odd names are kept', async () => {
      const names = [
        'My App.exe',
        'Größe.exe',
        "it's; 100%.exe",
        'app[1].exe',
        'a,b.exe',
        '#1.exe',
        '!x.exe',
      ];
      const files = Object.fromEntries([...names, 'app1.exe'].map((name) => [name, HELLO]));
      const { failure, read, workspace } = await sign(
        { files: names.join('\r\n'), archive },
        { files },
      );
      expect(failure).toBe('');
      expect(Object.keys(readTree(workspace)).sort()).toEqual(Object.keys(files).sort());
      expect(Object.keys(files).filter((name) => isSigned(read(name)))).toEqual(names);
    });
  });

  testPosix('a folder goes with its hidden files, and modes survive', async () => {
    const workspace = folderWith({ 'app/.cfg': 'setting', 'app/run.exe': HELLO });
    fs.chmodSync(path.join(workspace, 'app/run.exe'), 0o755);
    const { sentNames, read } = await sign({ files: 'app' }, { workspace });
    expect(await sentNames()).toEqual(['.cfg', 'run.exe']);
    expect(isSigned(read('app/run.exe'))).toBe(true);
    expect(fs.statSync(path.join(workspace, 'app/run.exe')).mode & 0o777).toBe(0o755);
    expect(Object.keys(readTree(workspace))).toEqual(['app/.cfg', 'app/.cfg.p7s', 'app/run.exe']);
  });

  test.each([
    ['a glob that matches a folder', { files: 'dist/*' }, ['a.exe', 'sub/b.exe']],
    ['lines that overlap', { files: 'dist/**\ndist/sub\ndist/a.exe' }, ['a.exe', 'sub/b.exe']],
    ['a glob with one match', { files: 'dist/*.exe' }, ['a.exe']],
    ['one file with archive: true', { files: 'dist/a.exe', archive: 'true' }, ['a.exe']],
    ['two folders', { files: 'dist/a.exe\nother/*' }, ['dist/a.exe', 'other/c.exe']],
    [
      'an exclusion and a comment',
      { files: '# ours\n**/*.exe\n!dist/sub' },
      ['dist/a.exe', 'other/c.exe'],
    ],
    ['root', { files: 'dist/sub/*', root: '.' }, ['dist/sub/b.exe']],
    ['backslashes', { files: 'dist\\sub\\*.exe' }, ['b.exe']],
  ])('%s', async (_, inputs, names) => {
    expect(await (await sign(inputs, { files: TREE })).sentNames()).toEqual(names);
  });

  test.each([
    [
      'a line without a match',
      { files: 'dist/*.exe\ndist/sub/*.msi' },
      {},
      /"dist\/sub\/\*\.msi".*Searched in .*dist.sub/,
    ],
    ['a file outside root', { files: 'dist\nother', root: 'dist' }, {}, /c\.exe is not below root/],
    ['an empty file', { files: 'empty.exe' }, { 'empty.exe': '' }, /is empty/],
    [
      'an output folder that is a file',
      { files: 'dist', 'output-artifact-directory': 'x' },
      { x: '' },
      /it is a file/,
    ],
    [
      'a result that would overwrite a selected file',
      { files: 'dist/a.exe\ndist/sub/a.exe', 'output-artifact-directory': 'dist/sub' },
      { 'dist/sub/a.exe': HELLO },
      /would overwrite/,
    ],
    [
      'skip-decompress in place',
      { files: 'dist', 'skip-decompress': 'true' },
      {},
      /output-artifact-directory/,
    ],
  ])('%s is refused before any request', async (_, inputs, more, message) => {
    const { failure, service } = await sign(inputs, { files: { ...TREE, ...more } });
    expect(failure).toMatch(message);
    expect(service.calls).toEqual([]);
  });

  (process.platform === 'linux' ? test : test.skip)(
    'names that differ only in case are refused',
    async () => {
      const { failure } = await sign(
        { files: '*' },
        { files: { 'App.exe': HELLO, 'app.exe': HELLO } },
      );
      expect(failure).toContain('App.exe and app.exe differ only in case');
    },
  );

  testPosix('a file over 4 GB is refused without being read', async () => {
    const workspace = folderWith({ 'huge.exe': '' });
    fs.truncateSync(path.join(workspace, 'huge.exe'), 4 * 1024 ** 3 + 1);
    const { failure, service } = await sign({ files: 'huge.exe' }, { workspace });
    expect([failure, service.calls]).toEqual([expect.stringContaining('limit of 4 GB'), []]);
  });
});

describe('placing', () => {
  test.each([
    ['artifacts\\signed', 'artifacts/signed'],
    ['./out/', 'out'],
    [(workspace) => path.join(workspace, 'out'), 'out'],
  ])('in %s, beside what is there', async (typed, folder) => {
    const workspace = folderWith({ ...TREE, [`${folder}/notes.txt`]: 'stays' });
    const output = typeof typed === 'string' ? typed : typed(workspace);
    const { read } = await sign(
      { files: path.join(workspace, 'dist'), 'output-artifact-directory': output },
      { workspace },
    );
    expect(isSigned(read(`${folder}/sub/b.exe`), TREE['dist/sub/b.exe'])).toBe(true);
    expect(readTree(workspace)).toMatchObject({
      ...TREE,
      [`${folder}/notes.txt`]: Buffer.from('stays'),
    });
  });

  test('skip-decompress keeps the zip, and still verifies what is in it', async () => {
    const { result, read } = await sign(
      { files: 'dist', 'skip-decompress': 'true', 'output-artifact-directory': 'out' },
      { files: TREE },
    );
    expect(Object.keys(await readZip(read('out/widget.zip')))).toEqual(['a.exe', 'sub/b.exe']);
    expect(result.files[0].entries).toMatchObject([{ state: 'intact' }, { state: 'intact' }]);
  });

  test('entries that come back with backslashes or in another case keep their local names', async () => {
    const service = await startService();
    service.on(
      'SignedArtifact',
      editZip((files) => ({ 'A.EXE': files['a.exe'], 'sub\\b.exe': files['sub/b.exe'] })),
    );
    const { failure, workspace } = await runInputs(
      service,
      { ...service.api, files: 'dist' },
      { files: TREE },
    );
    expect([failure, Object.keys(readTree(workspace))]).toEqual(['', Object.keys(TREE)]);
  });

  test('a file that comes back in a zip with its signature is unpacked', async () => {
    const service = await startService();
    service.on(
      'SignedArtifact',
      answer(200, await zipOf({ 'a.txt': 'text', 'a.txt.asc': 'signature' })),
    );
    service.on('Status', answer(200, { status: 'Completed', isFinalStatus: true }));
    const { workspace } = await runInputs(
      service,
      { ...service.api, files: 'sub/a.txt', root: '.', verify: 'false' },
      { files: { 'sub/a.txt': 'text' } },
    );
    expect(readTree(workspace, 'utf8')).toEqual({
      'sub/a.txt': 'text',
      'sub/a.txt.asc': 'signature',
    });
  });

  test.each([
    ['../escape.txt', 'x'],
    ['sub/../../escape.txt', 'x'],
    ['..\\escape.txt', 'x'],
    ['/tmp/escape.txt', 'x'],
    ['C:\\escape.txt', 'x'],
    ['.git/hooks/pre-push', 'x'],
    ['link', { content: '..', mode: 0o120777 }],
  ])('an entry %s is refused, and nothing is written', async (name, entry) => {
    const service = await startService();
    service.on(
      'SignedArtifact',
      editZip((files) => ({ ...files, [name]: entry })),
    );
    const { failure, workspace } = await runInputs(
      service,
      { ...service.api, files: 'dist' },
      { files: TREE },
    );
    expect(failure).toContain('not safe to unpack');
    expect(readTree(workspace)).toEqual(TREE);
  });

  testPosix('an entry cannot leave through a link that is there already', async () => {
    const [service, outside, workspace] = [await startService(), folderWith(), folderWith(TREE)];
    fs.symlinkSync(outside, path.join(workspace, 'dist/cache'));
    service.on(
      'SignedArtifact',
      editZip((files) => ({ ...files, 'cache/escape.txt': 'x' })),
    );
    const { failure } = await runInputs(
      service,
      { ...service.api, files: 'dist/*.exe' },
      { workspace },
    );
    expect([failure, readTree(outside)]).toEqual([expect.stringContaining('through a link'), {}]);
  });

  test('a file that changes while the request waits is not replaced', async () => {
    const [service, workspace] = [await startService(), folderWith({ 'app.exe': HELLO })];
    const onEvent = ({ type, final }) =>
      type === 'status' &&
      final &&
      fs.writeFileSync(path.join(workspace, 'app.exe'), program('new'));
    const { failure, read } = await runInputs(
      service,
      { ...service.api, files: 'app.exe' },
      { workspace, onEvent },
    );
    expect([failure, read('app.exe')]).toEqual([
      expect.stringContaining('changed while it was being signed'),
      program('new'),
    ]);
  });

  test('a result that unpacks to far more than was sent is refused', async () => {
    const service = await startService();
    service.on(
      'SignedArtifact',
      answer(200, await zipOf({ 'a.exe': Buffer.alloc(70 * 1024 ** 2) }, { compress: true })),
    );
    const { failure } = await runInputs(
      service,
      { ...service.api, files: 'dist/*.exe' },
      { files: TREE },
    );
    expect(failure).toMatch(/would unpack to 73.4 MB.*limit/);
  });
});

test('a failure with via: sandbox offers no collecting, since the sandbox is gone', async () => {
  const workspace = folderWith({ 'app.exe': HELLO, 'out/app.exe/in-the-way': '' });
  const { failure } = await sign(
    { via: 'sandbox', files: 'app.exe', 'output-artifact-directory': 'out' },
    { workspace },
  );
  expect(failure).toContain('a folder has that name');
  expect(failure).not.toContain('signing-request-id');
});
