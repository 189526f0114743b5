// Each condition of a chain by itself, under public roots that the test adds to the list.
import { beforeAll, expect, test } from '@jest/globals';
import { X509Certificate } from 'node:crypto';
import { describeSignature } from '../../src/inspect/crypto/certificate.js';
import { addTrust } from '../../src/inspect/trust/chain.js';
import roots from '../../src/inspect/trust/roots.json' with { type: 'json' };
import { describeWith } from '../support/tools.js';
import { AUTHORITY, certify, inDays } from './support/chains.js';
import { run } from './support/keys.js';

const FOR_TIME = { extensions: ['extendedKeyUsage=critical,timeStamping'] };
const authority = (name) => certify(name, undefined, { extensions: AUTHORITY });

async function trustOf({ x509 }, { clock = undefined, own = [] } = {}) {
  const stamp = clock && { certificate: clock.x509, others: [], time: Date.now() };
  const signatures = [describeSignature({ certificate: x509, others: [] }, 'sha256', stamp)];
  const anchors = { certificates: own, isPinned: () => false, isGate: true };
  return (await addTrust({ format: 'pe', state: 'intact', signatures }, anchors)).signatures[0]
    .trust;
}

describeWith('openssl')('a chain', () => {
  const listed = {};
  beforeAll(() => {
    for (const [name, usages, to] of [
      ['Code', ['code'], inDays(10)],
      ['Time', ['timestamp'], inDays(10)],
      ['Ended', ['code'], inDays(-10)],
    ]) {
      listed[name] = authority(name);
      const key = listed[name].x509.publicKey
        .export({ type: 'spki', format: 'der' })
        .toString('base64');
      roots.push({
        name,
        subject: `CN=${name}`,
        key,
        from: '2010-01-01',
        to: to.toISOString(),
        usages,
      });
    }
  });

  test('is trusted under a public root for code, with a timestamp under one for time', async () => {
    const clock = certify('Clock', listed.Time, FOR_TIME);
    expect(await trustOf(certify('Acme', listed.Code), { clock })).toMatchObject({
      isAnchored: true,
      flaw: undefined,
      unknownAuthority: undefined,
    });
  });

  test.each([
    ['only has the name of a public root', () => authority('Code')],
    ['is listed only for timestamps', () => listed.Time],
  ])('has no root if its issuer %s', async (_, issuer) => {
    expect((await trustOf(certify('Acme', issuer()))).isAnchored).toBe(false);
  });

  test("has no root if a trusted certificate has its issuer's key, under another name", async () => {
    const issuer = authority('Private');
    const renamed = new X509Certificate(
      run('openssl', 'req', '-x509', '-key', issuer.key, '-subj', '/CN=Other'),
    );
    const signer = certify('Acme', issuer);
    expect((await trustOf(signer, { own: [issuer.x509] })).isAnchored).toBe(true);
    expect((await trustOf(signer, { own: [renamed] })).isAnchored).toBe(false);
  });

  test.each([
    ['its root has expired', () => certify('Acme', listed.Ended), /Ended expired/],
    [
      'it is not valid yet',
      () => certify('Acme', listed.Code, { from: inDays(5) }),
      /Acme is not valid before/,
    ],
  ])('is flawed if %s', async (_, signer, flaw) => {
    expect((await trustOf(signer())).flaw).toMatch(flaw);
  });

  test.each([
    ['has no root', () => certify('Clock', authority('Unknown'), FOR_TIME)],
    ['may not make timestamps', () => certify('Clock', listed.Time)],
  ])('has no trusted timestamp if the authority %s', async (_, clock) => {
    expect((await trustOf(certify('Acme', listed.Code), { clock: clock() })).unknownAuthority).toBe(
      'Clock',
    );
  });
});
