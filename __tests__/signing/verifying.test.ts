import { randomBytes, randomUUID, sign as signBytes } from 'node:crypto';
import fs from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { sign } from '../inspect/support/authenticode.js';
import { identity } from '../inspect/support/keys.js';
import { answer, editZip, rewrite } from '../support/faults.js';
import { HELLO } from '../support/folders.js';
import { runInputs } from '../support/pipeline.js';
import { returning, signWith } from '../support/results.js';
import { startService } from '../support/service.js';
import { digest, program, signedElsewhere } from '../support/signed.js';
import { describeWith } from '../support/tools.js';
import { zipOf } from '../support/zips.js';

const [A, B] = [program('a'), program('b')];

/** Collects a zip of `files`, with `unsigned` as the answer for the unsigned artifact. */
async function collect(files, unsigned) {
  const service = await startService();
  service.on('Status', answer(200, { status: 'Completed', isFinalStatus: true }));
  service.on('SignedArtifact', await returning(files));
  service.on('UnsignedArtifact', unsigned);
  return runInputs(service, {
    ...service.api,
    'signing-request-id': randomUUID(),
    'output-artifact-directory': 'out',
  });
}

describe('something must have been signed', () => {
  test.each([
    ['app.exe', HELLO],
    ['app.rpm', randomBytes(100)],
  ])('%s comes back as it went', async (name, content) => {
    const { failure } = await signWith({ files: name }, { [name]: content }, answer(200, content));
    expect(failure).toContain('Nothing was signed');
    expect(failure).not.toContain('signing-request-id');
  });

  test.each([
    ['packed anew', {}],
    ['beside a changed text', { 'r.txt': 'changed' }],
    ['beside a log', { 'log.txt': 'added' }],
    ['beside a report', { 'report.json': '{}' }],
    ['beside an empty signature', { 'a.exe.sig': '' }],
  ])('an unsigned program comes back %s', async (_, more) => {
    const files = { 'a.exe': A, 'r.txt': Buffer.from('text') };
    expect(
      (await signWith({ files: '*' }, files, await returning({ ...files, ...more }))).failure,
    ).toContain('Nothing was signed');
  });

  test("a vendor's signature that was there before proves nothing, in a collected result either", async () => {
    const service = await startService();
    const files = { 'a.exe': A, 'vendor.dll': await signedElsewhere(B) };
    service.on('SignedArtifact', await returning(files), Infinity);
    expect((await runInputs(service, { ...service.api, files: '*' }, { files })).failure).toContain(
      'Nothing was signed',
    );

    const inputs = {
      ...service.api,
      'signing-request-id': service.sandbox.requests()[0].id,
      'output-artifact-directory': 'out',
    };
    expect((await runInputs(service, inputs)).failure).toContain('Nothing was signed');
  });

  test('nor does a JSON file, where the unsigned artifact cannot be read', async () => {
    const { failure } = await collect({ 'a.exe': A, 'a.deps.json': '{}' }, answer(403));
    expect(failure).toContain('Nothing was signed');
  });

  test('a collected zip is compared with the one file that was sent', async () => {
    const unsigned = answer(200, A, { 'content-disposition': 'attachment; filename=a.exe' });
    expect((await collect({ 'a.exe': await signedElsewhere(A) }, unsigned)).failure).toBe('');
    expect((await collect({ 'a.exe': await signedElsewhere(B) }, unsigned)).failure).toContain(
      'not the content that was sent',
    );
  });

  test.each(['a.exe.msg', 'a.exe.pgp', 'a.exe.sig', 'a.exe.log'])(
    'a text named %s is no signature',
    async (name) => {
      const fault = await returning({ 'a.exe': A, [name]: 'text' });
      expect((await signWith({ files: '*' }, { 'a.exe': A }, fault)).failure).toContain(
        'Nothing was signed',
      );
    },
  );

  test('a linked file comes back with the hash that it had', async () => {
    const content = randomBytes(100);
    const inputs = {
      'artifact-url': 'http://127.0.0.1/app.rpm',
      'artifact-sha256': digest(content),
      'output-artifact-directory': 'out',
    };
    const service = await startService();
    service.on('SubmitWithArtifactRetrievalLink', answer(201, { signingRequestId: 'linked' }));
    service.on('Status', answer(200, { status: 'Completed', isFinalStatus: true }));
    service.on('SignedArtifact', answer(200, content));
    expect((await runInputs(service, { ...service.api, ...inputs })).failure).toContain(
      'Nothing was signed',
    );
  });

  test('a file that passes through beside a signed one gets a warning by name', async () => {
    const service = await startService();
    service.on(
      'SignedArtifact',
      editZip((files) => ({ ...files, 'b.exe': B })),
    );
    const { result, warnings } = await runInputs(
      service,
      { ...service.api, files: '*' },
      { files: { 'a.exe': A, 'b.exe': B } },
    );
    expect(warnings).toEqual([expect.stringContaining('Not signed: b.exe')]);
    expect(result.files).toMatchObject([{ state: 'intact' }, { state: 'unsigned', signer: null }]);
  });

  test.each([
    [50_000, 50_009],
    [50_000, 25_000],
    [15_000, 4],
  ])('a file of no known kind may not go from %i bytes to %i', async (before, after) => {
    const content = randomBytes(Math.max(before, after));
    const files = { 'a.rpm': content.subarray(0, before) };
    const { failure } = await signWith(
      { files: 'a.rpm' },
      files,
      answer(200, content.subarray(0, after)),
    );
    expect(failure).toContain('a.rpm fails verification: it was changed, and is of no kind');
  });

  test('verify: false places whatever comes', async () => {
    const { result } = await signWith(
      { files: 'a.exe', verify: 'false' },
      { 'a.exe': A },
      answer(200, B),
    );
    expect(result.files).toMatchObject([{ sha256: digest(B), state: 'not-checked', signer: null }]);
  });
});

describe('the signature', () => {
  test('of addon.node is found by its header, and reported as self-signed', async () => {
    const { result, log, service } = await signWith(
      { files: 'addon.node' },
      { 'addon.node': HELLO },
    );
    const { thumbprint } = service.sandbox;
    expect(result.files).toMatchObject([
      {
        format: 'pe',
        state: 'intact',
        selfSigned: true,
        issuer: 'signstep sandbox',
        thumbprint,
        digest: 'sha256',
        timestamp: expect.any(String),
      },
    ]);
    expect(log).toContain(
      'Signed by signstep sandbox (self-signed, trusted, timestamped):\n  addon.node',
    );
  });

  test('must cover the whole file', async () => {
    const service = await startService();
    service.on(
      'SignedArtifact',
      rewrite(({ body }) => ({ body: Buffer.concat([body, Buffer.from('payload!')]) })),
    );
    expect((await runInputs(service, { ...service.api, files: 'app.exe' })).failure).toContain(
      'app.exe fails verification',
    );
  });

  test('must be over the program that was sent', async () => {
    const { failure } = await signWith(
      { files: 'a.exe' },
      { 'a.exe': A },
      answer(200, await signedElsewhere(B)),
    );
    expect(failure).toContain('not the content that was sent');
  });

  test('is checked inside a zip that was sent as it is', async () => {
    const files = { 'app.zip': await zipOf({ 'bin/a.exe': A }) };
    const { failure } = await signWith(
      { files: 'app.zip' },
      files,
      await returning({ 'bin/a.exe': await signedElsewhere(B) }),
    );
    expect(failure).toContain('app.zip/bin/a.exe fails verification');
  });

  test('must be by expected-signer', async () => {
    const service = await startService();
    const signBy = (signer) =>
      runInputs(service, { ...service.api, files: 'app.exe', 'expected-signer': signer });
    expect((await signBy(`Someone\n${service.sandbox.thumbprint.toLowerCase()}`)).failure).toBe('');
    expect((await signBy('signstep sandbox')).failure).toBe('');
    expect((await signBy('AB'.repeat(20))).failure).toContain('it is signstep sandbox');
  });

  test('that is detached is checked against its file', async () => {
    const { result } = await signWith({ files: '*' }, { 'a.txt': 'text' });
    expect(result.files).toMatchObject([
      { state: 'intact', format: 'cms' },
      { state: 'intact', format: 'cms' },
    ]);
  });
});

describeWith('openssl', 'osslsigncode')('with other signers', () => {
  test("a raw signature is checked with the request's certificate", async () => {
    const { key, x509 } = identity('rsa');
    for (const [signed, failure] of [
      ['text', /^$/],
      ['other', /a.txt.sig fails verification/],
    ]) {
      const service = await startService();
      service.on(
        'SignedArtifact',
        await returning({
          'a.txt': 'text',
          'a.txt.sig': signBytes('sha256', Buffer.from(signed), fs.readFileSync(key)),
        }),
      );
      service.on('X509Certificate', answer(200, x509.raw), Infinity);
      const run = await runInputs(
        service,
        { ...service.api, files: '*', 'expected-signer': 'Test rsa' },
        { files: { 'a.txt': 'text' } },
      );
      expect(run.failure).toMatch(failure);
    }
  });

  test('of nested signatures, the new one must be the expected one', async () => {
    const once = sign('a.exe', HELLO);
    const twice = answer(200, sign('a.exe', once, { key: 'p256', options: ['-nest'] }));
    const expecting = (signer) =>
      signWith({ files: 'a.exe', 'expected-signer': signer }, { 'a.exe': once }, twice);
    expect((await expecting('Test rsa')).failure).toContain('it is Test p256');
    expect((await expecting('Test p256')).result.files).toMatchObject([{ signer: 'Test p256' }]);
  });
});
