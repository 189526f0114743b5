import { spawnSync } from 'node:child_process';
import { createHash, verify } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { folderWith } from '../support/folders.js';
import { describeWith } from '../support/tools.js';
import { start, TARGET } from './calls.js';

const { sandbox, call } = await start();
const OIDS = {
  Sha1: '1.3.14.3.2.26',
  Sha256: '2.16.840.1.101.3.4.2.1',
  Sha384: '2.16.840.1.101.3.4.2.2',
  Sha512: '2.16.840.1.101.3.4.2.3',
};
const NAMES = Object.keys(OIDS);
const hashOf = (name) => createHash(name).update('data').digest('base64');
const rsa = (rsaOptions) => ({ signatureAlgorithm: 'Rsa', rsaOptions });
const ecdsa = (signatureFormat) => ({
  signatureAlgorithm: 'Ecdsa',
  ecdsaOptions: { signatureFormat },
});
const policyOf = (data) => (data.signatureAlgorithm === 'Rsa' ? 'test-signing' : 'ec-signing');

const signHash = (data, fields = {}) =>
  call('SigningRequests/SignHash', {
    json: { ...TARGET, signingPolicySlug: policyOf(data), hashSigningData: data, ...fields },
  });

async function signatureAndKey(name, data) {
  const { body } = await signHash({ hash: hashOf(name), ...data });
  const mine = await call(`Cryptoki/MySigningPolicies?signingPolicySlug=${policyOf(data)}`);
  return {
    signature: Buffer.from(body.hashSigningResult.signature, 'base64'),
    key: Buffer.from(mine.body.signingPolicies[0].publicKeyBytes, 'base64'),
  };
}

describeWith('openssl')('openssl accepts', () => {
  const PSS = '-sigopt rsa_padding_mode:pss -sigopt rsa_pss_saltlen:digest ';
  test.each(
    NAMES.flatMap((name) => [
      ['PKCS #1', name, rsa({ hashAlgorithmName: name, paddingMode: 'Pkcs1' }), ''],
      ['PSS', name, rsa({ hashAlgorithmOid: OIDS[name], paddingMode: 'Pss' }), PSS],
      ['ECDSA', name, ecdsa('Asn1'), ''],
    ]),
  )('%s over %s', async (_, name, data, options) => {
    const cwd = folderWith({ data: 'data', ...(await signatureAndKey(name, data)) });
    const command = `dgst -${name.toLowerCase()} -keyform DER -verify key ${options}-signature signature data`;
    expect(spawnSync('openssl', command.split(' '), { cwd }).status).toBe(0);
  });
});

test.each(NAMES)('ECDSA over %s comes in the IEEE format too', async (name) => {
  const { signature, key } = await signatureAndKey(name, ecdsa('Ieee'));
  const options = { key, format: 'der', type: 'spki', dsaEncoding: 'ieee-p1363' };
  expect(verify(name, Buffer.from('data'), options, signature)).toBe(true);
});

const GOOD = {
  hash: hashOf('Sha256'),
  ...rsa({ hashAlgorithmName: 'Sha256', paddingMode: 'Pss' }),
};

test('a signed hash is a completed request', async () => {
  const { status, body } = await signHash({ ...GOOD, metadata: { sourceProcess: { user: 'ci' } } });
  expect([status, body.hashSigningData]).toEqual([201, { hash: GOOD.hash }]);
  expect(sandbox.requests().at(-1)).toMatchObject({
    id: body.signingRequestId,
    status: 'Completed',
    fileName: 'HashSigningData.json',
  });
});

test.each([
  ['hashSigningData.hash', { hash: hashOf('Sha1') }, {}],
  ['hashSigningData.hash', { hash: 'not Base64' }, {}],
  ['hashSigningData.hash', { ...ecdsa('Asn1'), rsaOptions: undefined, hash: 'AAAA' }, {}],
  ['hashSigningData.rsaOptions', rsa({ paddingMode: 'Pss' }), {}],
  ['hashSigningData.rsaOptions.paddingMode', rsa({ hashAlgorithmName: 'Sha256' }), {}],
  ['hashSigningData.metadata.build', { metadata: { build: 1 } }, {}],
  ['hashSigningData.signatureAlgorithm', {}, { signingPolicySlug: 'ec-signing' }],
  ['cancellationTimeoutInSeconds', {}, { cancellationTimeoutInSeconds: 60 }],
])('a wrong %s is refused', async (field, data, fields) => {
  const { body } = await signHash({ ...GOOD, ...data }, fields);
  expect(Object.keys(body.errors)).toEqual([field]);
});
