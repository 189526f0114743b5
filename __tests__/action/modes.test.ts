import { expect, test } from '@jest/globals';
import { HELLO, readTree } from '../support/folders.js';
import { startService } from '../support/service.js';
import { digest, signedElsewhere } from '../support/signed.js';
import { runStep, SUCCESS } from '../support/step.js';
import { readZip } from '../support/zips.js';

test('mode: verify needs no token and no network, and reports each file', async () => {
  const service = await startService();
  const files = { 'good.exe': await signedElsewhere(), 'plain.exe': HELLO };
  const gate = { mode: 'verify', allow: 'self-signed' };
  const good = await runStep(service, { ...gate, files: 'good.exe' }, { files });
  expect(good).toMatchObject({
    ...SUCCESS,
    outputs: { signed: 'true' },
    signedFiles: [{ signer: 'signstep sandbox EC' }],
  });
  for (const text of [good.log, good.summary])
    expect(text).toMatch(/Signed by .*signstep sandbox EC \(self-signed, not trusted[^]*good\.exe/);

  const mixed = await runStep(service, { ...gate, files: '*.exe' }, { files });
  expect(mixed).toMatchObject({
    code: 1,
    error: expect.stringMatching(/not signed.*plain\.exe/i),
    outputs: { signed: 'false' },
  });
  expect([service.calls, service.tunnels, service.sandbox.artifacts()]).toEqual([[], [], []]);
});

test('mode: check reports each finding with its fix, and signs nothing', async () => {
  const service = await startService();
  const inputs = { ...service.api, mode: 'check', files: 'app.exe' };
  expect(await runStep(service, inputs)).toMatchObject({
    ...SUCCESS,
    outputs: { signed: 'false' },
  });
  const wrong = await runStep(service, { ...inputs, 'signing-policy-slug': 'typo' });
  expect(wrong.code).toBe(1);
  for (const text of [wrong.error, wrong.summary])
    expect(text).toMatch(/no signing policy typo[^]*Set signing-policy-slug to one that exists/);
  expect([service.sandbox.requests(), service.sandbox.artifacts()]).toEqual([[], []]);
});

test('mode: hash writes and uploads the signature', async () => {
  const service = await startService();
  const step = await runStep(service, { ...service.api, mode: 'hash', files: 'app.exe' });
  expect(step).toMatchObject({ ...SUCCESS, outputs: { signed: 'true', status: 'Completed' } });
  const signature = step.read('app.exe.sig');
  expect([readTree(step.workspace), await readZip(service.sandbox.artifacts()[0].content)]).toEqual(
    [{ 'app.exe': HELLO, 'app.exe.sig': signature }, { 'app.exe.sig': signature }],
  );
});

test('a refreshed file is uploaded with the signed one', async () => {
  const service = await startService();
  const files = { 'dist/Setup.exe': HELLO, 'dist/SHA256SUMS': `${digest(HELLO)}  Setup.exe\n` };
  const step = await runStep(
    service,
    { ...service.api, files: 'dist/Setup.exe', refresh: 'dist/SHA256SUMS' },
    { files },
  );
  const uploaded = await readZip(service.sandbox.artifacts()[0].content);
  expect(uploaded).toEqual({
    'Setup.exe': step.read('dist/Setup.exe'),
    SHA256SUMS: Buffer.from(`${digest(uploaded['Setup.exe'])}  Setup.exe\n`),
  });
});
