import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { deflateRawSync } from 'node:zlib';
import { afterEach, describe, expect, jest, test } from '@jest/globals';
import { uploadArtifact } from '../../src/ci/github/toolkit.js';
import { afterActing, answer, hang, reset, rewrite, webPage } from '../support/faults.js';
import { folderWith, HELLO, PROJECT, readTree } from '../support/folders.js';
import { startService } from '../support/service.js';
import { digest } from '../support/signed.js';
import { plainEnvironment, runStep, SUCCESS } from '../support/step.js';
import { inVirtualTime, virtualClock } from '../support/virtual-time.js';
import { readZip, zipOf } from '../support/zips.js';

const TEXT = Buffer.from(Array.from({ length: 300_000 }, (_, index) => index).join(' '));
const FILES = { 'app.exe': HELLO, 'doc/numbers.txt': TEXT, 'empty.txt': '' };
const digestsIn = (folder) =>
  Object.entries(readTree(folder)).map(([name, each]) => [name, digest(each)]);

/** Sends the calls to the artifact store through the service, which records them. */
const recorded = (service) => ({
  ...service.sandbox.artifactStoreEnv(),
  ACTIONS_RESULTS_URL: service.url,
});

function runToolkit(service, statement) {
  const script = `import client from '@actions/artifact'; ${statement}`;
  const options = { cwd: PROJECT, env: { ...plainEnvironment(), ...recorded(service) } };
  return promisify(execFile)(process.execPath, ['--input-type=module', '-e', script], options);
}

/** The calls to the artifact store so far, without what differs from one upload to the next. */
function takeStoreCalls({ calls }) {
  const varying = ['name', 'size', 'hash', 'expires_at'];
  const withTypes = (key, value) => (varying.includes(key) ? typeof value : value);
  const toStore = calls.splice(0).filter(({ path }) => /^\/(twirp|blobs)\//.test(path));
  return toStore.map(({ method, url, route, headers, body }) => ({
    call: method === 'PUT' ? /comp=\w+/.exec(url)[0] : route,
    headers: Object.keys(headers).sort(),
    types: [headers['content-type'], headers['x-ms-blob-content-type']],
    fields: method === 'POST' && JSON.parse(body, withTypes),
  }));
}

describe('the uploaded artifact', () => {
  test('takes the calls that the toolkit makes, and none of its chatter', async () => {
    const service = await startService();
    const inputs = { ...service.api, files: '.', 'retention-days': '3' };
    const step = await runStep(service, inputs, { files: FILES, env: recorded(service) });
    expect(step).toMatchObject(SUCCESS);
    const ours = takeStoreCalls(service);

    const root = JSON.stringify(step.workspace);
    const { stdout } = await runToolkit(
      service,
      `await client.uploadArtifact('theirs', [${root} + '/app.exe'], ${root}, { retentionDays: 3 })`,
    );
    expect(ours).toHaveLength(4);
    expect(ours).toEqual(takeStoreCalls(service));
    for (const chatter of ['Beginning upload', 'Uploaded bytes', 'SHA256 digest']) {
      expect(stdout).toContain(chatter);
      expect(step.log).not.toContain(chatter);
    }
    expect(step.masked).toContainEqual(expect.stringMatching(/^[\da-f-]{36}$/));
  });

  test.each(['api', 'connector'])('is unpacked by the toolkit (%s)', async (route) => {
    const service = await startService();
    const files = { ...FILES, 'two-blocks.bin': randomBytes(9 * 2 ** 20) };
    const step = await runStep(service, { ...service[route], files: '.' }, { files });
    expect(step).toMatchObject(SUCCESS);
    expect(step.log).not.toMatch(/Found \d+ artifact|\) deleted/);
    const folder = folderWith();
    const id = step.outputs['signed-artifact-id'];
    await runToolkit(
      service,
      `await client.downloadArtifact(${id}, { path: ${JSON.stringify(folder)} })`,
    );
    expect(digestsIn(folder)).toEqual(digestsIn(step.workspace));
    expect(fs.readdirSync(step.temp)).toEqual([path.basename(step.outputs['signed-files-path'])]);
  });

  test('holds the signed files as the service deflated them', async () => {
    const service = await startService();
    const recompress = async ({ body }) => ({
      body: await zipOf(await readZip(body), { compress: true }),
    });
    service.on('SignedArtifact', rewrite(recompress));
    const files = { 'app.exe': Buffer.concat([FILES['app.exe'], Buffer.from(TEXT)]) };
    const step = await runStep(service, { ...service.api, files: '.' }, { files });
    expect(step).toMatchObject(SUCCESS);
    const [{ content }] = service.sandbox.artifacts();
    expect(content.includes(deflateRawSync(step.read('app.exe')).subarray(0, 1000))).toBe(true);
  });
});

describe('an upload that meets one fault', () => {
  const NAMED = { 'signed-artifact-name': 'signed' };
  const onBlock = (fault) => (service) => service.on('1001', fault);
  const lose = (route, fault) => (service) => service.on(route, afterActing(fault));

  async function upload(arrange, inputs) {
    const service = await startService();
    arrange(service);
    const env = recorded(service);
    const step = await runStep(service, { ...service.api, files: 'app.exe', ...inputs }, { env });
    return { step, artifacts: service.sandbox.artifacts() };
  }

  test.each([
    ['a 502 on a block', onBlock(webPage(502)), NAMED],
    ['a 504 on a block', onBlock(answer(504)), {}],
    ['a lost answer to Create', lose('CreateArtifact', reset), {}],
    ['a lost answer to Create, under a set name', lose('CreateArtifact', webPage(502)), NAMED],
    ['a lost answer to Finalize', lose('FinalizeArtifact', reset), NAMED],
    ['a Finalize that never arrives', (service) => service.on('FinalizeArtifact', reset), {}],
  ])('leaves one artifact after %s', async (_, arrange, inputs) => {
    const { step, artifacts } = await upload(arrange, inputs);
    expect(step).toMatchObject({ ...SUCCESS, log: expect.stringContaining('tried again') });
    const name = inputs['signed-artifact-name'] ?? step.outputs['signed-artifact-name'];
    expect(artifacts).toMatchObject([{ id: Number(step.outputs['signed-artifact-id']), name }]);
    expect(await readZip(artifacts[0].content)).toEqual({ 'app.exe': step.read('app.exe') });
  });

  test("never makes room by deleting the job's finished artifact of that name", async () => {
    const service = await startService();
    const sign = () =>
      runStep(service, { ...service.api, files: 'app.exe', ...NAMED }, { env: recorded(service) });
    await sign();
    service.on('CreateArtifact', reset);
    expect((await sign()).error).toContain('has an artifact of that name already');
    expect(service.sandbox.artifacts()).toMatchObject([{ name: 'signed', deleted: false }]);
  });

  test('is not repeated if the fault is a refusal', async () => {
    const { step } = await upload(onBlock(answer(403)));
    expect(step.error).toMatch(/HTTP 403[^]*Only the upload failed/);
    expect(step.log).not.toContain('tried again');
  });
});

describe('an upload that has to wait', () => {
  const { env } = process;
  afterEach(() => {
    process.env = env;
    jest.restoreAllMocks();
  });

  /** In this process, where waiting takes no time. */
  async function upload(route, fault, times = 1) {
    const service = await startService();
    service.on(route, fault, times);
    process.env = { ...plainEnvironment(), ...recorded(service) };
    // The toolkit prints its debug lines.
    jest.spyOn(process.stdout, 'write').mockReturnValue(true);
    const [clock, log] = [virtualClock(), []];
    const emit = ({ message }) => log.push(message);
    const artifact = { chooseName: () => 'signed', fileName: 'app.exe', open: () => [HELLO] };
    const ending = await inVirtualTime(() =>
      uploadArtifact(artifact, { signal: new AbortController().signal, clock, emit }),
    ).catch((error) => error);
    return { ending, log: log.join('\n'), pauses: clock.pauses, service };
  }

  function expectOneArtifact({ ending, service }) {
    expect(service.sandbox.artifacts()).toMatchObject([
      { id: Number(ending.id), name: 'signed', content: HELLO },
    ]);
  }

  const tooMany = (seconds) => answer(429, { msg: 'slow down' }, { 'retry-after': seconds });

  test.each(['CreateArtifact', '1001', 'FinalizeArtifact'])(
    'waits as long as the store asks, and succeeds (%s)',
    async (route) => {
      const run = await upload(route, tooMany('60'), 2);
      expectOneArtifact(run);
      expect(run.pauses).toEqual([60_000, 60_000]);
    },
  );

  test('ends at once if the store asks for hours', async () => {
    const { ending, pauses } = await upload('CreateArtifact', tooMany('7200'));
    expect([ending.message, pauses]).toEqual([expect.stringMatching(/429.*asks to wait/), []]);
  });

  test('leaves one artifact after a stall on a block', async () => {
    const run = await upload('1001', hang);
    expectOneArtifact(run);
    expect(run.log).toMatch(/tried again.*stalled/);
  });
});

describe('an upload that GitHub would refuse', () => {
  const FIRST_ATTEMPT = { GITHUB_RUN_ATTEMPT: '1' };

  test('for a name that is taken is refused before signing', async () => {
    const service = await startService();
    service.sandbox.addArtifact('signed', HELLO, { archived: true });
    const inputs = { ...service.api, files: 'app.exe', 'signed-artifact-name': 'signed' };
    const step = await runStep(service, inputs, { env: FIRST_ATTEMPT });
    expect(step.error).toContain('already has a workflow artifact named signed');
    expect(service.sandbox.requests()).toEqual([]);
  });

  test("for a colon in a file's name is refused before signing, unless there is no upload", async () => {
    const service = await startService();
    const files = { 'app:x64.exe': HELLO };
    const inputs = { ...service.api, files: 'app:x64.exe' };
    expect((await runStep(service, inputs, { files })).error).toContain('app:x64.exe has ":"');
    expect(service.sandbox.requests()).toEqual([]);
    const without = { ...inputs, 'upload-signed-artifact': 'false' };
    expect(await runStep(service, without, { files })).toMatchObject(SUCCESS);
  });

  test('is not assumed where the artifacts cannot be listed', async () => {
    const service = await startService();
    service.on('ListArtifacts', answer(403, { msg: 'not allowed' }));
    const inputs = { ...service.api, files: 'app.exe', 'signed-artifact-name': 'signed' };
    const env = { ...FIRST_ATTEMPT, ...recorded(service) };
    expect(await runStep(service, inputs, { env })).toMatchObject(SUCCESS);
    expect(service.callsTo('ListArtifacts')).toHaveLength(1);
  });
});
