import { verify as verifyBytes } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import * as signstep from '../../src/library/index.js';
import { folderWith, HELLO, readTree } from '../support/folders.js';
import { startService } from '../support/service.js';
import { digest, isSigned, signedElsewhere } from '../support/signed.js';

async function setUp(options?) {
  const service = await startService(options);
  const { apiToken, organizationId } = service.sandbox;
  const cwd = folderWith({ 'app.exe': HELLO });
  const account = { apiUrl: service.apiUrl, apiToken, organizationId, cwd };
  return {
    service,
    cwd,
    account,
    policy: { ...account, projectSlug: 'widget', signingPolicySlug: 'test-signing' },
  };
}

test('the exports are these, and stay', () => {
  expect(Object.keys(signstep).sort()).toEqual([
    'SignstepError',
    'check',
    'collect',
    'createClient',
    'flush',
    'parseWebhook',
    'resubmit',
    'sign',
    'signFileHashes',
    'signHash',
    'startSandbox',
    'verify',
  ]);
});

describe('sign', () => {
  test('signs, reports progress, and sends the origin and parameters', async () => {
    const { service, cwd, policy } = await setUp();
    const events = [];
    const origin = { repositoryUrl: 'https://example.com/a', branch: 'main', commit: 'c0ffee' };
    const { trustedBuildSystemToken } = service.sandbox;
    const parameters = { note: ' "two"\nlines ' };
    const result = await signstep.sign({
      ...policy,
      files: 'app.exe',
      trustedBuildSystemToken,
      origin,
      parameters,
      onEvent: (event) => events.push(event),
    });

    expect([result.signed, isSigned(readTree(cwd)['app.exe'])]).toEqual([true, true]);
    expect(service.sandbox.requests()).toMatchObject([{ origin, parameters }]);
    expect(events).toContainEqual({
      type: 'progress',
      direction: 'upload',
      name: 'app.exe',
      bytes: HELLO.length,
      totalBytes: HELLO.length,
    });
    expect(
      (await signstep.verify({ cwd, files: 'app.exe', expectedSigner: service.sandbox.thumbprint }))
        .valid,
    ).toBe(true);
  });

  test('stops on its signal, and cancels the request', async () => {
    const { service, policy } = await setUp({ approval: 'manual' });
    const controller = new AbortController();
    const onEvent = ({ type }) => type === 'status' && controller.abort();
    const error = await signstep
      .sign({ ...policy, files: 'app.exe', signal: controller.signal, onEvent })
      .catch((thrown) => thrown);
    expect(error).toBeInstanceOf(signstep.SignstepError);
    expect(service.sandbox.requests()).toMatchObject([{ id: error.requestId, status: 'Canceled' }]);
    expect(error.code).toBe('aborted');
  });

  test.each([
    [{ expectedSigners: ['Acme'] }, 'no option expectedSigners'],
    [{ expectedSigner: new Set(['Acme']) }, 'type that it does not take'],
    [
      { origin: { repositoryUrl: 'https://example.com/a', branch: 'main', commit: 'c0ffee' } },
      'only with trustedBuildSystemToken',
    ],
    [{ apiToken: undefined }, 'apiToken is empty'],
  ])('refuses what it would otherwise have to ignore (%#)', async (options, message) => {
    const { service, policy } = await setUp();
    await expect(signstep.sign({ ...policy, files: 'app.exe', ...options })).rejects.toMatchObject({
      code: 'usage',
      message: expect.stringContaining(message),
    });
    expect(service.calls).toEqual([]);
  });
});

test('check, collect, resubmit and signFileHashes do what their commands do', async () => {
  const { service, cwd, account, policy } = await setUp();
  expect((await signstep.check({ ...policy, files: 'app.exe' })).ok).toBe(true);
  const [{ id }] = (await signstep.sign({ ...policy, files: 'app.exe', waitForCompletion: false }))
    .requests;
  await signstep.collect({ ...account, signingRequestId: id, outputArtifactDirectory: 'test' });
  const forRelease = {
    ...account,
    resubmitRequestId: id,
    signingPolicySlug: 'release-signing',
    outputArtifactDirectory: 'release',
  };
  await expect(signstep.resubmit(forRelease)).rejects.toThrow('self-signed certificate');
  await signstep.resubmit({ ...forRelease, trustedRoots: service.api['trusted-roots'] });
  await signstep.signFileHashes({ ...policy, files: 'app.exe' });
  expect(Object.keys(readTree(cwd))).toEqual([
    'app.exe',
    'app.exe.sig',
    'release/app.exe',
    'test/app.exe',
  ]);
});

test("signHash signs the caller's hash, and checks its length before sending", async () => {
  const { service, policy } = await setUp();
  const hash = Buffer.from(digest('text'), 'hex');
  await expect(signstep.signHash({ ...policy, hash, hashAlgorithm: 'sha512' })).rejects.toThrow(
    'has 64 bytes, and this one has 32',
  );
  expect(service.calls).toEqual([]);
  const { signature } = await signstep.signHash({ ...policy, hash });
  expect(
    verifyBytes('sha256', Buffer.from('text'), service.sandbox.certificatePem, signature),
  ).toBe(true);
});

test.each([
  ['collect', { via: 'sandbox', parameters: {} }, 'collect() does not take the option parameters.'],
  ['sign', { via: 'sandbox', files: 'app.exe', rsaPadding: 'pss' }, 'option rsaPadding'],
  ['sign', { via: 'sandbox', files: 'app.exe', mode: 'verify' }, 'option mode'],
  ['verify', { files: 'app.exe', archive: true }, 'verify() does not take the option archive.'],
  ['signHash', { via: 'sandbox', hash: Buffer.alloc(32), files: 'app.exe' }, 'option files'],
])('%s refuses an option that is not its own (%#)', async (name, options, message) => {
  const cwd = folderWith({ 'app.exe': HELLO });
  await expect(signstep[name]({ cwd, ...options })).rejects.toMatchObject({
    code: 'usage',
    message: expect.stringContaining(message),
  });
  expect(readTree(cwd)).toEqual({ 'app.exe': HELLO });
});

test.each([undefined, '', []])('collect with the id %j does not sign its files', async (id) => {
  const { service, policy } = await setUp();
  await expect(
    signstep.collect({ ...policy, signingRequestId: id, files: 'app.exe' }),
  ).rejects.toMatchObject({
    code: 'usage',
    message: expect.stringContaining('signingRequestId is empty'),
  });
  expect(service.calls).toEqual([]);
});

test('one set of account settings serves every function', async () => {
  const { policy } = await setUp();
  const [{ id }] = (await signstep.sign({ ...policy, files: 'app.exe' })).requests;
  const collected = await signstep.collect({
    ...policy,
    signingRequestId: id,
    outputArtifactDirectory: 'again',
  });
  const verified = await signstep.verify({
    ...policy,
    files: 'again/app.exe',
    allow: 'self-signed',
  });
  expect([collected.signed, verified.valid]).toEqual([true, true]);
});

test('a setting in a hint is valid code', async () => {
  const cwd = folderWith({ 'a.exe': await signedElsewhere(), 'A.exe': HELLO });
  const call = { via: 'sandbox', cwd, outputArtifactDirectory: 'out' } as const;
  const read = (code) => new Function(`return { ${code} }`)();

  const clash = await signstep.sign({ ...call, files: '*.exe' }).catch((error) => error);
  expect(read(/or set (.*)\.$/.exec(clash.hint)[1])).toEqual({ archive: false });

  const [{ thumbprint }] = (await signstep.verify({ files: 'a.exe', cwd })).files;
  const expectedSigner = [thumbprint, 'signstep sandbox'];
  const replaced = await signstep
    .sign({ ...call, files: 'a.exe', expectedSigner })
    .catch((error) => error);
  expect(read(/or set (.*)\.$/m.exec(replaced.message)[1])).toEqual({ alreadySigned: 'skip' });
  expect(read(replaced.hint.split('\n').at(-1))).toEqual({ allow: ['replaced: a.exe'] });
});
