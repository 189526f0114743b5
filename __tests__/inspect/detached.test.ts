import { createHash, sign } from 'node:crypto';
import fs from 'node:fs';
import { expect, jest, test } from '@jest/globals';
import { listRsaAlgorithms } from '../../src/inspect/crypto/bare-value.js';
import { readDetached } from '../../src/inspect/formats/detached/all.js';
import { describeWith } from '../support/tools.js';
import { flipped, identity, run, scratch } from './support/keys.js';
import { namedFile } from './support/verdicts.js';

const CONTENT = Buffer.alloc(3000, 'a release\r\nwith mixed line ends\n');
const PSS = 'rsa_padding_mode:pss';
const neverAsked = () => Promise.reject(new Error('The certificate was asked for.'));
const certificateOf = (kind) => async () => identity(kind).x509.raw;

async function verify(signature, certificate = neverAsked, content = CONTENT) {
  const detached = await readDetached(namedFile('sig', signature), certificate);
  return detached?.verify(namedFile('content', content));
}

function signCms(kind, digest, options = []) {
  const { certificate, key } = identity(kind);
  return run(
    'openssl',
    ['cms', '-sign', '-binary', '-outform', 'DER', '-md', digest],
    ['-in', scratch('content', CONTENT), '-signer', certificate, '-inkey', key, ...options],
  );
}

function signRaw(kind, digest, settings = []) {
  const options = settings.flatMap((setting) => ['-sigopt', setting]);
  const file = scratch('content', CONTENT);
  return run('openssl', 'dgst', `-${digest}`, '-sign', identity(kind).key, options, file);
}

async function expectIntactUntilAltered(signature, certificate, format, kind, digest) {
  expect(await verify(signature, certificate)).toMatchObject({
    format,
    state: 'intact',
    signatures: [{ signer: `Test ${kind}`, digest, timestamp: null }],
  });
  const refused = { format, state: 'broken', signatures: [] };
  expect(await verify(signature, certificate, flipped(CONTENT, 9))).toMatchObject(refused);
  // A damaged raw RSA value looks like one by another key.
  const state = format === 'raw' && kind === 'rsa' ? 'not-checked' : 'broken';
  const damaged = flipped(signature, signature.length - 9);
  expect(await verify(damaged, certificate)).toMatchObject({ ...refused, state });
}

const hexDigest = createHash('sha256').update(CONTENT).digest('hex');

test.each([
  ['an empty file', ''],
  ['a checksum', hexDigest],
  ['a checksum in UTF-16', Buffer.from(`\ufeff${hexDigest.slice(1)}`, 'utf16le')],
  ['a file of an odd size', Buffer.alloc(300, 0x9e)],
  ['a large file', Buffer.alloc(65_536, 0x9e)],
])('%s is no signature', async (_, bytes) => {
  expect(await verify(bytes)).toBeUndefined();
});

describeWith('openssl')('a CMS signature', () => {
  test.each([
    ['rsa', 'sha1', []],
    ['rsa', 'sha256', []],
    ['rsa', 'sha512', ['-noattr']],
    ['rsa', 'sha256', ['-keyid']],
    ['rsa', 'sha1', ['-keyopt', PSS]],
    ['rsa', 'sha384', ['-keyopt', PSS, '-noattr']],
    ['pss', 'sha256', ['-keyopt', PSS]],
    ['p256', 'sha256', []],
    ['p384', 'sha384', ['-noattr']],
  ])('by %s with %s %j is intact until altered', async (kind, digest, options) => {
    const signature = signCms(kind, digest, options);
    await expectIntactUntilAltered(signature, neverAsked, 'cms', kind, digest);
  });

  test('may be PEM, as any editor saves it', async () => {
    const pem = signCms('rsa', 'sha256', ['-outform', 'PEM']).toString();
    for (const text of [
      pem,
      `\ufeff${pem.replaceAll('\n', '\r\n')}`,
      pem.replace(/-(BEGIN|END) CMS/g, '-$1 PKCS7'),
    ]) {
      expect((await verify(text)).state).toBe('intact');
    }
    expect((await verify(`${pem}more`)).reason).toBe('bytes follow the signature');
  });

  test('may have an indefinite length', async () => {
    const body = signCms('rsa', 'sha256').subarray(4);
    const signature = Buffer.concat([Buffer.of(0x30, 0x80), body, Buffer.of(0, 0)]);
    expect((await verify(signature)).state).toBe('intact');
  });

  test('has each of its signers checked', async () => {
    const { certificate, key } = identity('p256');
    const signature = signCms('rsa', 'sha256', ['-signer', certificate, '-inkey', key]);
    const signers = (await verify(signature)).signatures.map(({ signer }) => signer);
    expect(signers.sort()).toEqual(['Test p256', 'Test rsa']);
    expect((await verify(flipped(signature, signature.length - 9))).state).toBe('broken');
  });

  test('is broken when cut short or extended', async () => {
    const signature = signCms('rsa', 'sha256');
    for (const bytes of [signature.subarray(0, 512), Buffer.concat([signature, Buffer.of(0)])]) {
      expect(await verify(bytes)).toMatchObject({ format: 'cms', state: 'broken' });
    }
  });

  test.each([
    ['sha224', [], 'digest algorithm'],
    ['sha256', ['-keyopt', PSS, '-keyopt', 'rsa_mgf1_md:sha1'], 'two different digests'],
  ])('with %s %j is not checked', async (digest, options, reason) => {
    expect(await verify(signCms('rsa', digest, options))).toMatchObject({
      state: 'not-checked',
      reason: expect.stringContaining(reason),
    });
  });

  test('is not a bundle of certificates', async () => {
    const bundle = run('openssl', 'crl2pkcs7', '-nocrl', '-certfile', identity('rsa').certificate);
    expect(await verify(bundle)).toBeUndefined();
  });
});

describeWith('openssl')('a raw signature', () => {
  test.each([
    ...['sha1', 'sha256', 'sha384', 'sha512'].flatMap((digest) => [
      ['rsa', digest, []],
      ['rsa', digest, [PSS]],
      ['p256', digest, []],
    ]),
    ['rsa', 'sha256', [PSS, 'rsa_pss_saltlen:digest']],
    ['pss', 'sha384', []],
    ['p521', 'sha512', []],
  ])('by %s with %s %j is intact until altered', async (kind, digest, settings) => {
    const signature = signRaw(kind, digest, settings);
    await expectIntactUntilAltered(signature, certificateOf(kind), 'raw', kind, digest);
  });

  test.each(['p256', 'p384', 'p521'])('by %s may be in the form of P1363', async (kind) => {
    const key = fs.readFileSync(identity(kind).key);
    const signature = sign('sha384', CONTENT, { key, dsaEncoding: 'ieee-p1363' });
    await expectIntactUntilAltered(signature, certificateOf(kind), 'raw', kind, 'sha384');
  });

  test('by RSA gives its digest away, so that the content is hashed once', () => {
    const { publicKey } = identity('rsa').x509;
    expect(listRsaAlgorithms(publicKey, signRaw('rsa', 'sha384'))).toEqual([
      { scheme: 'rsa-pkcs1', digest: 'sha384' },
    ]);
    const methods = listRsaAlgorithms(
      publicKey,
      signRaw('rsa', 'sha512', [PSS, 'rsa_pss_saltlen:0']),
    );
    expect(methods).toContainEqual({ scheme: 'rsa-pss', digest: 'sha512' });
    expect(methods.length).toBeLessThan(4);
  });

  test('takes the certificate as PEM, and asks for it once', async () => {
    const certificate = jest.fn(async () => fs.readFileSync(identity('rsa').certificate));
    expect((await verify(signRaw('rsa', 'sha256'), certificate)).state).toBe('intact');
    expect(certificate).toHaveBeenCalledTimes(1);
  });

  test('is not checked without a usable certificate, or with an unknown digest', async () => {
    const signature = signRaw('rsa', 'sha256');
    const verdicts = [
      await verify(signature, async () => undefined),
      await verify(signature, async () => Buffer.from('no certificate')),
      await verify(Buffer.alloc(64, 0x9e), certificateOf('ed25519')),
      await verify(signRaw('rsa', 'sha224'), certificateOf('rsa')),
    ];
    expect(verdicts).toMatchObject(Array(4).fill({ format: 'raw', state: 'not-checked' }));
  });

  test('is not checked with a key that cannot have made it', async () => {
    const signature = signRaw('rsa', 'sha256');
    const verdicts = [
      await verify(signature, certificateOf('authority')),
      await verify(signature, certificateOf('p256')),
      await verify(signRaw('p256', 'sha256'), certificateOf('p384')),
    ];
    const reason = expect.stringContaining('public-key');
    expect(verdicts).toMatchObject(Array(3).fill({ state: 'not-checked', reason }));
  });

  test('passes on a failure to get the certificate', async () => {
    await expect(verify(signRaw('rsa', 'sha256'))).rejects.toThrow('was asked for');
  });
});
