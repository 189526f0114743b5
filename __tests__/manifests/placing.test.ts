import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { createContext } from '../../src/base/context.js';
import { withLock } from '../../src/base/files/place.js';
import { shell } from '../support/cli.js';
import { editZip } from '../support/faults.js';
import { folderWith, HELLO, readTree } from '../support/folders.js';
import { runInputs } from '../support/pipeline.js';
import { startService } from '../support/service.js';
import { digest, isSigned, program } from '../support/signed.js';
import { sign, when } from './support/signing.js';

const NAMES = ['a.exe', 'b.exe', 'c.exe', 'd.exe'];
const sumsOf = (contentOf) => NAMES.map((name) => `${digest(contentOf(name))}  ${name}\n`).join('');
const FILES = {
  ...Object.fromEntries(NAMES.map((name) => [name, HELLO])),
  SHA256SUMS: sumsOf(() => HELLO),
};

describe('commands that refresh one file at once lose no update', () => {
  test.each([
    ['in place', {}, ''],
    ['in an output folder', { 'output-artifact-directory': 'out' }, 'out/'],
  ])('in one process, %s', async (_, inputs, out) => {
    const service = await startService();
    const workspace = folderWith(FILES);
    const step = { ...service.api, refresh: 'SHA256SUMS', ...inputs };
    const [{ read }] = await Promise.all(
      NAMES.map((files) => runInputs(service, { ...step, files }, { workspace })),
    );
    expect(NAMES.map((name) => isSigned(read(out + name)))).not.toContain(false);
    expect(String(read(`${out}SHA256SUMS`))).toBe(sumsOf((name) => read(out + name)));
    expect(fs.readdirSync(path.join(workspace, out)).sort()).toEqual(Object.keys(FILES).sort());
  });

  test('in processes of their own', async () => {
    const { cwd, run } = shell(await startService(), FILES);
    const ends = await Promise.all(
      NAMES.map((name) => run('sign', name, '--refresh', 'SHA256SUMS')),
    );
    const tree = readTree(cwd);
    expect(ends.map(({ code }) => code)).toEqual([0, 0, 0, 0]);
    expect(String(tree.SHA256SUMS)).toBe(sumsOf((name) => tree[name]));
  });
});

test('a line that is added during the wait stays', async () => {
  const workspace = folderWith({ 'Setup.exe': HELLO, SHA256SUMS: `${digest(HELLO)}  Setup.exe\n` });
  const line = `${digest('late')}  late.tar.gz\n`;
  const adding = when(
    ({ type }) => type === 'request',
    () => fs.appendFileSync(path.join(workspace, 'SHA256SUMS'), line),
  );
  const { read } = await sign({ refresh: 'SHA256SUMS' }, undefined, { workspace, ...adding });
  expect(String(read('SHA256SUMS'))).toBe(`${digest(read('Setup.exe'))}  Setup.exe\n${line}`);
});

describe('the lock', () => {
  test('is taken over from a process that was killed', async () => {
    const folder = folderWith();
    fs.mkdirSync(path.join(folder, '.signstep-lock'));
    fs.utimesSync(path.join(folder, '.signstep-lock'), 1, 1);
    expect(await withLock([folder], createContext(), async () => 'done')).toBe('done');
    expect(fs.readdirSync(folder)).toEqual([]);
  });

  test('is waited for until the command is stopped, which leaves nothing behind', async () => {
    const folder = folderWith();
    fs.mkdirSync(path.join(folder, '.signstep-lock'));
    const stop = new AbortController();
    const waiting = withLock(
      [path.join(folder, 'new/folder'), folder],
      createContext(stop.signal),
      async () => 'done',
    );
    stop.abort();
    await expect(waiting).rejects.toMatchObject({ code: 'aborted' });
    expect(fs.readdirSync(folder)).toEqual(['.signstep-lock']);
  });
});

test('a file that is rebuilt after its download stays, and no other is replaced', async () => {
  const files = { 'a.exe': program('a'), 'b.exe': program('b') };
  const workspace = folderWith(files);
  const rebuilt = Buffer.concat([program('a'), Buffer.from('new')]);
  let verified = 0;
  const rebuilding = when(
    ({ stage }) => stage === 'verify' && ++verified === 2,
    () => fs.writeFileSync(path.join(workspace, 'a.exe'), rebuilt),
  );
  const { failure } = await sign({ files: '*.exe', archive: 'false' }, undefined, {
    workspace,
    ...rebuilding,
  });
  expect(failure).toContain('a.exe changed while it was being signed');
  expect(readTree(workspace)).toEqual({ ...files, 'a.exe': rebuilt });
});

test.each([
  ['an empty folder where a file is', 'docs/', { docs: 'text' }, 'a file is there'],
  ['a folder below a file', 'docs/more/a.txt', { docs: 'text' }, 'a file is there'],
  ['a file where a folder is', 'docs', { 'docs/a.txt': 'text' }, 'a folder has that name'],
])('a result with %s places nothing', async (_, entry, files, message) => {
  const { service, result } = await sign(
    { files: '*', 'wait-for-completion': 'false' },
    { 'a.exe': HELLO },
  );
  service.on(
    'SignedArtifact',
    editZip((signed) => ({ ...signed, [entry]: '' })),
  );
  const inputs = {
    'signing-request-id': result.requests[0].id,
    'output-artifact-directory': '.',
    verify: 'false',
  };
  const { failure, workspace } = await runInputs(service, { ...service.api, ...inputs }, { files });
  expect([failure, readTree(workspace, 'utf8')]).toEqual([expect.stringContaining(message), files]);
});
