import { spawnSync } from 'node:child_process';
import { generateKeyPairSync, sign, X509Certificate } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { Integer, Sequence } from 'asn1js';
import { hashVerifier } from '../../src/signing/hash/policy-key.js';
import { afterActing, answer, editJson, reset } from '../support/faults.js';
import { readTree } from '../support/folders.js';
import { runInputs } from '../support/pipeline.js';
import { startService } from '../support/service.js';
import { digest } from '../support/signed.js';
import { describeWith } from '../support/tools.js';

const CONTENT = Buffer.from('a release');
const FILES = { 'app.tar.gz': CONTENT };
const EARLIER = sign(
  'sha256',
  CONTENT,
  generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey,
);
const EC = { 'signing-policy-slug': 'ec-signing' };

async function signHash(inputs, arrange?, files = FILES) {
  const service = await startService();
  arrange?.(service);
  return {
    ...(await runInputs(
      service,
      { ...service.api, mode: 'hash', files: '*', ...inputs },
      { files },
    )),
    service,
  };
}

function asDer(ieee) {
  const numbers = [ieee.subarray(0, 32), ieee.subarray(32)].map((half) =>
    Integer.fromBigInt(BigInt(`0x${half.toString('hex')}`)),
  );
  return Buffer.from(new Sequence({ value: numbers }).toBER());
}

describeWith('openssl')('openssl accepts', () => {
  const METHODS = {
    default: {},
    pss: { 'rsa-padding': 'pss' },
    ecdsa: EC,
    ieee: { ...EC, 'signature-format': 'ieee' },
  };
  const cases = ['sha1', 'sha256', 'sha384', 'sha512'].flatMap((hash) =>
    Object.keys(METHODS).map((method) => [hash, method]),
  );

  test.each(cases)('%s, %s', async (hash, method) => {
    const inputs = { ...METHODS[method], ...(hash !== 'sha256' && { 'hash-algorithm': hash }) };
    let certificate;
    const keep = editJson(
      (reply) => ((certificate = reply.signingPolicies[0].certificateBytes), reply),
    );
    const { workspace: cwd, read } = await signHash(inputs, (service) =>
      service.on('MySigningPolicies', keep),
    );

    const key = new X509Certificate(Buffer.from(certificate, 'base64')).publicKey;
    fs.writeFileSync(path.join(cwd, 'key.pem'), key.export({ type: 'spki', format: 'pem' }));
    if (method === 'ieee')
      fs.writeFileSync(path.join(cwd, 'app.tar.gz.sig'), asDer(read('app.tar.gz.sig')));
    const padding = method === 'pss' ? ['-sigopt', 'rsa_padding_mode:pss'] : [];
    const args = [
      'dgst',
      `-${hash}`,
      ...padding,
      '-verify',
      'key.pem',
      '-signature',
      'app.tar.gz.sig',
      'app.tar.gz',
    ];
    expect(String(spawnSync('openssl', args, { cwd }).stdout).trim()).toBe('Verified OK');
  });
});

describe('mode: hash', () => {
  test('sends the body of the specification, with no secret in its metadata', async () => {
    const { service } = await signHash({
      'hash-algorithm': '2.16.840.1.101.3.4.2.2',
      description: 'Release',
    });
    expect(JSON.parse(service.callsTo('SignHash')[0].body)).toEqual({
      projectSlug: 'widget',
      signingPolicySlug: 'release-signing',
      description: 'Release',
      hashSigningData: {
        hash: digest(CONTENT, 'sha384', 'base64'),
        signatureAlgorithm: 'Rsa',
        rsaOptions: { hashAlgorithmName: 'Sha384', paddingMode: 'Pkcs1' },
        metadata: {
          sourceProcess: {
            commandLine: 'signstep hash',
            user: expect.any(String),
            operatingSystem: {
              type: expect.any(String),
              version: expect.any(String),
              architecture: process.arch,
            },
          },
        },
      },
    });
  });

  test.each([
    ["GnuPG's", '-----BEGIN PGP SIGNATURE-----\n\niHUEABYKAB0WIQT\n-----END PGP SIGNATURE-----\n'],
    ["cosign's", EARLIER.toString('base64')],
  ])('does not overwrite %s signature', async (_, signature) => {
    const { failure, service, read } = await signHash({}, undefined, {
      ...FILES,
      'app.tar.gz.sig': signature,
    });
    expect([failure, service.calls]).toEqual([expect.stringContaining('of another kind'), []]);
    expect(String(read('app.tar.gz.sig'))).toBe(signature);
  });

  test.each([
    ['an earlier signature', EARLIER],
    ['a placeholder', 'old'],
  ])('replaces %s, and does not sign it', async (_, earlier) => {
    const { workspace, result } = await signHash({}, undefined, {
      ...FILES,
      'app.tar.gz.sig': earlier,
    });
    expect([Object.keys(readTree(workspace)), result.files]).toMatchObject([
      ['app.tar.gz', 'app.tar.gz.sig'],
      [{ size: 256, signer: 'signstep sandbox' }],
    ]);
  });

  test.each([[{}], [{ 'rsa-padding': 'pss' }], [EC], [{ ...EC, 'signature-format': 'ieee' }]])(
    'writes no signature that does not verify: %j',
    async (inputs) => {
      const alter = editJson((reply) => {
        const signature = Buffer.from(reply.hashSigningResult.signature, 'base64');
        signature[20] ^= 1;
        return { ...reply, hashSigningResult: { signature: signature.toString('base64') } };
      });
      const { failure, workspace } = await signHash(
        inputs,
        (service) => service.on('SignHash', alter),
        { ...FILES, other: CONTENT },
      );
      expect([failure, Object.keys(readTree(workspace))]).toEqual([
        expect.stringContaining('does not fit the hash'),
        ['app.tar.gz', 'other'],
      ]);
    },
  );

  test("verifies with the key's numbers where there is no certificate", async () => {
    const strip = editJson(({ signingPolicies: [policy] }) => ({
      signingPolicies: [{ ...policy, certificateBytes: null, publicKeyBytes: null }],
    }));
    expect(
      (await signHash({}, (service) => service.on('MySigningPolicies', strip))).result.files,
    ).toMatchObject([{ state: 'intact' }]);
  });

  test.each([
    [
      { 'signing-policy-slug': 'typo' },
      undefined,
      /may not sign hashes under widget\/typo[^]*widget\/release-signing/,
    ],
    [{ 'expected-signer': 'Acme' }, undefined, /not expected-signer/],
    [
      {},
      answer(200, {
        signingPolicies: [
          { projectSlug: 'widget', signingPolicySlug: 'release-signing', keyType: 'Rsa' },
        ],
      }),
      /public key/,
    ],
  ])('spends no signature on a mistake (%#)', async (inputs, policies, message) => {
    const { failure, service } = await signHash(
      inputs,
      (each) => policies && each.on('MySigningPolicies', policies),
    );
    expect([failure, service.callsTo('SignHash')]).toEqual([expect.stringMatching(message), []]);
  });

  test('a lost answer is not repeated', async () => {
    const { failure, service } = await signHash({}, (each) =>
      each.on('SignHash', afterActing(reset)),
    );
    expect([failure, service.signings().length]).toEqual([
      expect.stringContaining('unknown whether'),
      1,
    ]);
  });
});

test.each([
  ['ec', { namedCurve: 'P-384' }, 'ecdsa-der', {}],
  ['ec', { namedCurve: 'P-521' }, 'ecdsa-p1363', { dsaEncoding: 'ieee-p1363' }],
  ['rsa', { modulusLength: 1025 }, 'rsa-pss', { padding: 6, saltLength: 0 }],
  ['rsa', { modulusLength: 1024 }, 'rsa-pkcs1', {}],
])(
  "a signature by Node's own %s key %j verifies for its hash alone",
  async (type, options, scheme, how) => {
    const { publicKey, privateKey } = generateKeyPairSync(type, options);
    const isValid = await hashVerifier(publicKey, { scheme, digest: 'sha512' });
    const signature = sign('sha512', CONTENT, { key: privateKey, ...how });
    const hashOf = (content) => Buffer.from(digest(content, 'sha512'), 'hex');
    expect([isValid(hashOf(CONTENT), signature), isValid(hashOf('other'), signature)]).toEqual([
      true,
      false,
    ]);
  },
);
