// Certificates that are odd, or many.
import { expect, test } from '@jest/globals';
import { Sequence } from 'asn1js';
import { LIMITS } from '../../src/base/limits.js';
import { describeCertificate } from '../../src/inspect/crypto/certificate.js';
import { folderWith, HELLO, PROJECT } from '../support/folders.js';
import { NODE, plainEnvironment, start } from '../support/step.js';
import { describeWith } from '../support/tools.js';
import { descend, parseDer } from './support/authenticode.js';
import { certify, pki, signedBy } from './support/chains.js';
import { makeIdentity, run, scratch } from './support/keys.js';
import { gate } from './support/release.js';

const pemOf = (der) =>
  `-----BEGIN CERTIFICATE-----\n${Buffer.from(der)
    .toString('base64')
    .replace(/.{1,64}/g, '$&\n')}-----END CERTIFICATE-----\n`;

/** RFC 3279 lets a DSA key leave its parameters to its issuer's. An unknown algorithm is the other case. */
function withUnloadableKey(algorithm) {
  const certificate = parseDer(pki().vendor.x509.raw);
  const keyInfo = descend(certificate, 0, 6);
  const value = [
    parseDer(Buffer.from(algorithm, 'hex')),
    parseDer(Buffer.from('030400020105', 'hex')),
  ];
  keyInfo.valueBlock.value = new Sequence({ value }).valueBlock.value;
  return pemOf(certificate.toBER());
}

describeWith('openssl', 'osslsigncode')('a certificate', () => {
  test.each([
    ['DSA with inherited parameters', '300906072a8648ce380401'],
    ['of an unknown algorithm', '300506032a0304'],
    ['RSA, and damaged', '300d06092a864886f70d0101010500'],
  ])('that is unused, and whose key is %s, changes no verdict', async (_, algorithm) => {
    const more = ['-ac', scratch('unused.pem', withUnloadableKey(algorithm))];
    const cwd = folderWith({ 'a.exe': signedBy(HELLO, { more }) });
    // A crash in OpenSSL ends the process, so it has one of its own.
    const args = [
      `${PROJECT}/dist/cli/index.js`,
      'verify',
      'a.exe',
      '--trusted-roots',
      pki().roots,
    ];
    expect(await start(NODE, args, { cwd, env: plainEnvironment() }).done).toMatchObject({
      code: 0,
    });
  });

  test.each([
    ['/CN=Acme\\, Inc. \\+ "Sons" <a>;\\\\41', 'Acme, Inc. + "Sons" <a>;\\41'],
    ['/CN=# Äcme 株式会社 ', '# Äcme 株式会社 '],
    ['/O=x\nCN=Other/CN=Two\nlines/L=y\nCN=Other', 'Two\nlines'],
    ['/CN=First/O=Acme+CN=Last+OU=A longer unit', 'Last'],
    ['/C=DE/O=Acme', 'C=DE, O=Acme'],
  ])('with the subject %j has the signer %j', (subject, signer) => {
    const { x509 } = makeIdentity('p256', subject, { options: ['-multivalue-rdn'] });
    expect(describeCertificate(x509)).toMatchObject({ signer, issuer: signer });
  });

  test('whose chain is not found among very many names the limit', async () => {
    const others = Array.from({ length: LIMITS.certificates }, (_, index) =>
      run('openssl', ['req', '-x509', '-key', pki().vendor.key, '-subj', `/CN=${index}`]),
    );
    const signer = certify('Acme', certify('Unknown Root'));
    const more = ['-ac', scratch('others.pem', others.join(''))];
    const { failures } = await gate({ 'a.exe': signedBy(HELLO, { signer, more }) });
    expect(failures.join()).toContain('within the limit of 32 certificates');
  });
});
