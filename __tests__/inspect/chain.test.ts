// Each condition of a chain by itself, under public roots that the test adds to the list.
import { beforeAll, expect, test } from '@jest/globals';
import { X509Certificate } from 'node:crypto';
import { describeSignature } from '../../src/inspect/crypto/certificate.js';
import { addTrust, isTrusted } from '../../src/inspect/trust/chain.js';
import roots from '../../src/inspect/trust/roots.json' with { type: 'json' };
import { describeWith } from '../support/tools.js';
import { AUTHORITY, certify, FOR_CODE, inDays } from './support/chains.js';
import { run, scratch } from './support/keys.js';

const FOR_TIME = { extensions: ['extendedKeyUsage=critical,timeStamping'] };
const authority = (name) => certify(name, undefined, { extensions: AUTHORITY });

async function trustOf(
  { x509 },
  { clock = undefined, own = [], others = [], time = Date.now() } = {},
) {
  const stamp = clock && { certificate: clock.x509, others: [], time };
  const signatures = [describeSignature({ certificate: x509, others }, 'sha256', stamp)];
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

  const below = (name, issuer, ...extensions) =>
    certify(name, issuer, { extensions: [...AUTHORITY, ...extensions] });
  const through = (signer, ...issuers) =>
    trustOf(signer, { others: issuers.map(({ x509 }) => x509) });
  /** Its key is quick to make. */
  const leaf = (name, issuer, ...extensions) =>
    certify(name, issuer, { bits: 0, extensions: [...FOR_CODE, ...extensions] });
  const SOUND = { isAnchored: true, flaw: undefined };

  test('follows a name in any case and spacing', async () => {
    const issuer = below('Good CA', listed.Code);
    const renamed = run('openssl', 'req', '-x509', '-key', issuer.key, '-subj', '/CN=GOOD   ca');
    const signer = leaf('Acme', { key: issuer.key, own: scratch('ca.pem', renamed) });
    expect(await through(signer, issuer)).toMatchObject(SOUND);
  });

  test("does not count an authority's change of keys in its length", async () => {
    const extensions = ['basicConstraints=critical,CA:TRUE,pathlen:0'];
    const old = certify('Last CA', listed.Code, { extensions });
    const renewed = below('Last CA', old);
    expect(await through(leaf('Acme', renewed), renewed, old)).toMatchObject(SOUND);
  });

  test.each([
    ['permitted;dirName:base', '/O=Acme/CN=A', 'DNS:other.test', true],
    ['permitted;dirName:base', '/O=Other/CN=A', 'DNS:acme.test', false],
    ['excluded;dirName:base', '/O=ACME/CN=A', 'DNS:acme.test', false],
    ['permitted;DNS:acme.test', 'A', 'DNS:www.acme.test', true],
    ['permitted;DNS:acme.test', 'A', 'DNS:notacme.test', false],
    ['permitted;email:acme.test', 'A', 'email:a@acme.test', true],
    ['permitted;email:acme.test', 'A', 'email:a@mail.acme.test', false],
    ['excluded;URI:.acme.test', 'A', 'URI:https://www.acme.test:8/a', false],
  ])('under the constraint %s allows %s, %s: %s', async (constraint, name, other, isAllowed) => {
    const issuer = below('CA', listed.Code, `nameConstraints=${constraint}`, '[base]', 'O=Acme');
    const { flaw } = await through(leaf(name, issuer, `subjectAltName=${other}`), issuer);
    expect(flaw).toEqual(isAllowed ? undefined : expect.stringContaining('name constraints'));
  });

  test.each([
    ['1.2.3.4=critical,DER:0500', expect.stringContaining('critical extension 1.2.3.4')],
    ['1.2.3.4=DER:0500', undefined],
    ['1.3.6.1.4.1.311.21.10=critical,DER:3000', undefined],
  ])('judges the extension %s', async (extension, flaw) => {
    expect((await trustOf(leaf('Acme', listed.Code, extension))).flaw).toEqual(flaw);
  });

  test.each([
    [{ bits: 512 }, false],
    [{ digest: 'md5' }, false],
    [{ bits: 1024 }, true],
    [{ digest: 'sha1' }, true],
  ])('with %j is not trusted today, and before 2016: %s', async (options, wasTrusted) => {
    const issuer = certify('CA', listed.Code, { extensions: AUTHORITY, bits: 2048 });
    const signer = certify('Acme', issuer, options);
    const isTrustedAt = async (day, clock) =>
      isTrusted({
        trust: await trustOf(signer, { clock, others: [issuer.x509], time: Date.parse(day) }),
      });
    const clock = certify('Clock', listed.Time, FOR_TIME);
    expect(await isTrustedAt('2015-12-31', clock)).toBe(wasTrusted);
    expect(await isTrustedAt('2016-01-01', clock)).toBe(false);
    expect(await isTrustedAt('2015-12-31', certify('Clock', undefined, FOR_TIME))).toBe(false);
  });

  test("may have a timestamp of 2019 with SHA-1 and 1,024 bits, as Thawte's root has", async () => {
    const thawte = roots.find(({ name }) => name === 'Thawte Timestamping CA');
    expect(thawte).toMatchObject({ usages: ['timestamp'], rsaBits: 1024 });
    const root = certify('Old Time', undefined, { extensions: AUTHORITY, bits: 1024 });
    const key = root.x509.publicKey.export({ type: 'spki', format: 'der' }).toString('base64');
    // The list has been indexed by now, so the entry is changed in place.
    const original = thawte.key;
    thawte.key = key;
    const subject = `/${thawte.subject.replaceAll('\n', '/')}`;
    const own = run('openssl', 'req', '-x509', '-key', root.key, '-subj', subject);
    const issuer = { key: root.key, own: scratch('root.pem', own) };
    const clock = certify('Clock', issuer, { ...FOR_TIME, digest: 'sha1' });
    const signer = certify('Vendor', listed.Code, { to: new Date('2020-01-01') });
    const trust = await trustOf(signer, { clock, time: Date.parse('2019-06-01') });
    thawte.key = original;
    expect(trust).toMatchObject({ ...SOUND, unknownAuthority: undefined, weakness: undefined });
  });
});
