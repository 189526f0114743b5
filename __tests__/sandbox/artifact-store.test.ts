import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import path from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';
import { folderWith, HELLO, PROJECT, readTree } from '../support/folders.js';
import { digest } from '../support/signed.js';
import { start, unzip } from './calls.js';

const { sandbox, call } = await start();

/** Runs `steps` in a job of its own: the package reads the environment and writes to the log. */
async function inJob(jobId, folder, steps) {
  const script = `
    import client from '@actions/artifact';
    const at = (name) => process.env.GITHUB_WORKSPACE + '/' + name;
    console.log('\\n' + JSON.stringify(await (async () => { ${steps} })()));`;
  const { stdout } = await promisify(execFile)(
    process.execPath,
    ['--input-type=module', '-e', script],
    {
      cwd: PROJECT,
      env: {
        ...process.env,
        ...sandbox.artifactStoreEnv(jobId),
        GITHUB_SERVER_URL: 'https://github.com',
        GITHUB_WORKSPACE: folder,
      },
    },
  );
  return JSON.parse(stdout.trim().split('\n').at(-1));
}

test('@actions/artifact uploads in one job, and finds, downloads and deletes in another', async () => {
  const twoBlocks = randomBytes(9 * 2 ** 20);
  const folder = folderWith({ 'sub/a.exe': HELLO, 'Größe.bin': twoBlocks });
  const { packed, raw, clash } = await inJob(
    'build',
    folder,
    `const upload = (file, options) => client.uploadArtifact('bundle', [at(file)], at('.'), options);
     return {
       packed: await upload('sub/a.exe', { retentionDays: 1 }),
       raw: await upload('Größe.bin', { skipArchive: true }),
       clash: await upload('sub/a.exe').catch((error) => error.message),
     };`,
  );
  expect(clash).toMatch(/\(409\).*already exists/);
  expect(raw.digest).toBe(digest(twoBlocks));

  const result = await inJob(
    'publish',
    folder,
    `const mismatches = [];
     for (const { id, digest } of (await client.listArtifacts()).artifacts) {
       const options = { path: at('out'), expectedHash: digest };
       mismatches.push((await client.downloadArtifact(id, options)).digestMismatch);
     }
     const found = (await client.getArtifact('Größe.bin')).artifact.digest;
     const deleted = (await client.deleteArtifact('bundle')).id;
     const left = (await client.listArtifacts()).artifacts.map(({ name }) => name);
     return { mismatches, found, deleted, left };`,
  );
  expect(result).toEqual({
    mismatches: [false, false],
    found: `sha256:${raw.digest}`,
    deleted: packed.id,
    left: ['Größe.bin'],
  });
  const downloaded = readTree(path.join(folder, 'out'));
  expect(downloaded['sub/a.exe']).toEqual(HELLO);
  expect(digest(downloaded['Größe.bin'])).toBe(raw.digest);

  const [first, second] = sandbox.artifacts();
  expect(first).toMatchObject({ archived: true, deleted: true, expiresAt: expect.any(Date) });
  expect(Object.keys(await unzip(first.content))).toEqual(['sub/a.exe']);
  expect([second.archived, second.deleted, second.expiresAt]).toEqual([false, false, undefined]);
});

test('the store takes no other token', async () => {
  const url = sandbox.artifactStoreEnv().ACTIONS_RESULTS_URL;
  const route = `${url}twirp/github.actions.results.api.v1.ArtifactService/ListArtifacts`;
  expect((await call(route, { json: {} })).body.code).toBe('unauthenticated');
});
