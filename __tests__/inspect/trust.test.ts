import { createPublicKey } from 'node:crypto';
import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { answer } from '../support/faults.js';
import { HELLO, PROJECT } from '../support/folders.js';
import { signWith, verifyAll } from '../support/results.js';
import { startService } from '../support/service.js';
import { program } from '../support/signed.js';
import { runStep } from '../support/step.js';
import { describeWith } from '../support/tools.js';
import { withAltered } from './support/authenticode.js';
import {
  AUTHORITY,
  certify,
  FOR_CODE,
  inDays,
  osslsigncodeTrusts,
  pki,
  signedBy,
  untrustedClock,
} from './support/chains.js';
import { signWithCms } from './support/envelopes.js';
import { flipped, identity, run, scratch } from './support/keys.js';
import { gate, GREEN, release, VALID, withCertificate } from './support/release.js';

/** Our answer for a program, beside that of osslsigncode. */
async function opinions(content, options = {}) {
  const { valid, failures, files } = await gate({ 'a.exe': content }, options);
  const { trusted, chain, state, reason } = files[0];
  const failure = failures.join('\n');
  return { valid, trusted, chain, state, reason, failure, judge: osslsigncodeTrusts(content) };
}
const TRUSTED = { valid: true, trusted: true, state: 'intact', judge: true };
const untrusted = (why) => ({
  valid: false,
  trusted: false,
  state: 'intact',
  failure: expect.stringMatching(why),
  judge: false,
});
const byNew = (options, issuer = pki().authority) => certify('Acme', issuer, options);

describeWith('openssl', 'osslsigncode')('the chain of a signature', () => {
  test('leads through the embedded certificates to a root', async () => {
    expect(await opinions(signedBy(HELLO))).toMatchObject({
      ...TRUSTED,
      chain: ['Acme', 'Test CA', 'Test Root'],
    });
  });

  test('ends nowhere without trusted-roots, and names the issuer that is not known', async () => {
    const { failures, files } = await verifyAll({ 'a.exe': signedBy(HELLO) }, { trustedRoots: '' });
    expect(files).toMatchObject([{ trusted: false, chain: ['Acme', 'Test CA'] }]);
    expect(failures[0]).toMatch(/issuer Test Root[^]*trustedRoots/);
  });

  test('is not made by a name: anyone can certify themselves as the expected signer', async () => {
    const signer = certify('Example Foundation');
    const signed = signedBy(HELLO, { signer });
    const expectedSigner = 'Example Foundation';
    expect(await opinions(signed, { expectedSigner })).toMatchObject(untrusted(/self-signed/));
    for (const own of [{ expectedSigner: signer.x509.fingerprint }, { trustedRoots: signer.own }]) {
      expect(await opinions(signed, own)).toMatchObject({ valid: true, trusted: true });
    }
  });

  test('is not made by an authority that only has the name of a trusted one', async () => {
    const root = certify('Test Root', undefined, { extensions: AUTHORITY });
    const signer = byNew({}, certify('Test CA', root, { extensions: AUTHORITY }));
    expect(await opinions(signedBy(HELLO, { signer }))).toMatchObject(untrusted(/no trusted root/));
  });

  test('lacks an intermediate that is not embedded', async () => {
    const signer = { ...pki().acme, certificate: pki().acme.own };
    expect(await opinions(signedBy(HELLO, { signer }))).toMatchObject(untrusted(/issuer Test CA/));
  });

  test.each(['extendedKeyUsage=serverAuth', 'keyUsage=keyAgreement'])(
    'does not sign code with %s',
    async (usage) => {
      const signed = signedBy(HELLO, { signer: byNew({ extensions: [usage] }) });
      // osslsigncode looks only at the extended usage.
      const judge = usage.startsWith('keyUsage');
      expect(await opinions(signed)).toMatchObject({ ...untrusted(/key usage/), judge });
    },
  );

  test('cannot be continued by a signer', async () => {
    const signer = certify('Other', pki().acme);
    expect(await opinions(signedBy(HELLO, { signer }))).toMatchObject(
      untrusted(/Acme is no certificate authority/),
    );
  });

  test('is no longer than its authorities allow', async () => {
    const extensions = ['basicConstraints=critical,CA:TRUE,pathlen:0'];
    const last = certify('Last CA', pki().root, { extensions });
    expect(await opinions(signedBy(HELLO, { signer: byNew({}, last) }))).toMatchObject(TRUSTED);
    const signer = byNew({}, certify('Too Deep', last, { extensions: AUTHORITY }));
    expect(await opinions(signedBy(HELLO, { signer }))).toMatchObject(untrusted(/this length/));
  });

  test('is judged at the time of its timestamp', async () => {
    const signer = byNew({ to: inDays(-10) });
    const at = (time, clock?) => opinions(signedBy(HELLO, { signer, time, clock }));
    expect(await at(inDays(-20))).toMatchObject(TRUSTED);
    expect(await at(inDays(-5))).toMatchObject(untrusted(/Acme expired on/));
    expect(await at(null)).toMatchObject(untrusted(/Acme expired on/));
    expect(await at(inDays(-20), untrustedClock())).toMatchObject(
      untrusted(/its timestamp is not trusted/),
    );
    expect(await opinions(signedBy(HELLO, { time: inDays(500) }))).toMatchObject(
      untrusted(/Acme expired on/),
    );
  });

  test('gets a warning for a timestamp that is not trusted, and fails if that is too late', async () => {
    const clock = untrustedClock();
    expect(await gate({ 'a.exe': signedBy(HELLO, { clock }) })).toMatchObject({
      valid: true,
      warnings: [expect.stringContaining('is by Other Clock, which is not trusted')],
    });
    const late = signedBy(HELLO, { clock, time: inDays(500) });
    expect(await opinions(late)).toMatchObject({ valid: false, trusted: false });
  });

  test('gets a warning for SHA-1 alone, unless that was before 2016', async () => {
    const old = signedBy(HELLO, { digest: 'sha1', time: new Date('2015-06-01') });
    expect(await gate({ 'a.exe': old })).toMatchObject(VALID);
    const today = signedBy(HELLO, { digest: 'sha1' });
    expect(await opinions(today)).toMatchObject(TRUSTED);
    expect((await gate({ 'a.exe': today })).warnings).toEqual([expect.stringContaining('SHA-1')]);
    expect(await gate({ 'a.exe': signedBy(today, { more: ['-nest'] }) })).toMatchObject(VALID);
  });

  test('may start with a weak signature for old systems, if a strong one follows', async () => {
    const weak = signedBy(HELLO, { signer: byNew({ digest: 'sha1' }), digest: 'sha1' });
    expect(await opinions(weak)).toMatchObject({ ...untrusted(/with SHA-1/), judge: true });
    expect(await gate({ 'a.exe': signedBy(weak, { more: ['-nest'] }) })).toMatchObject(VALID);
  });

  test('is judged for the first signature too, which Windows reads', async () => {
    const first = signedBy(HELLO, { signer: certify('Developer') });
    const both = signedBy(first, { more: ['-nest'] });
    expect(await opinions(both, { expectedSigner: 'Acme' })).toMatchObject({
      valid: false,
      trusted: false,
      failure: expect.stringContaining('self-signed certificate of Developer'),
    });
    expect((await release({ 'a.exe': first }, { 'a.exe': both })).failure).toContain('Developer');
  });

  test('must belong to the very signature that has the expected name', async () => {
    const trusted = signedBy(HELLO, { signer: pki().vendor });
    const both = signedBy(trusted, { signer: certify('Acme'), more: ['-nest'] });
    expect((await opinions(both, { expectedSigner: 'Acme' })).failure).toContain('self-signed');
    expect((await opinions(both, { expectedSigner: 'Vendor' })).valid).toBe(true);
  });

  test('has a signer whose name is compared exactly', async () => {
    const signed = signedBy(HELLO, { signer: certify('EXAMPLE FOUNDATION', pki().authority) });
    expect((await opinions(signed, { expectedSigner: 'Example Foundation' })).failure).toMatch(
      /EXAMPLE FOUNDATION.*not Example Foundation/,
    );
  });

  test('has a timestamp that is called damaged, and not missing', async () => {
    const time = new Date('2024-01-02T03:04:05Z');
    expect(await opinions(withAltered(signedBy(HELLO, { time }), '20240102030405'))).toMatchObject({
      valid: false,
      state: 'intact',
      reason: 'its timestamp is damaged',
      failure: expect.stringContaining('a damaged timestamp'),
    });
  });

  test('is never trusted once one bit of one certificate is changed', async () => {
    const { acme, authority } = pki();
    const signed = signedBy(HELLO);
    const link = fc.constantFrom(acme.x509.raw, authority.x509.raw);
    const property = fc.asyncProperty(link, fc.nat(), fc.nat(7), async (der, at, bit) => {
      const damaged = flipped(signed, signed.indexOf(der) + (at % der.length), bit);
      const { valid, files } = await gate({ 'a.exe': damaged });
      expect([valid, files[0].trusted]).not.toContain(true);
    });
    const numRuns = Number(process.env.SIGNSTEP_MUTATIONS ?? 100);
    await fc.assert(property, { seed: 20_261_229, numRuns });
  }, 600_000);

  test('is searched within a bound among authorities that all certify each other', async () => {
    const { key } = certify('Ring');
    const ring = Array.from({ length: 12 }, (_, index) => {
      const days = ['-days', String(100 + index), '-subj', '/CN=Ring', '-key', key];
      return String(run('openssl', 'req', '-x509', days));
    });
    const signer = certify('Acme', { own: scratch('ring.pem', ring[0]), key });
    const certificate = scratch('all.pem', [...signer.chain, ...ring].join(''));
    const signed = signedBy(HELLO, { signer: { ...signer, certificate } });
    expect((await gate({ 'a.exe': signed })).files[0].trusted).toBe(false);
  });

  test('of a detached signature is judged at the gate, and not when signing', async () => {
    const files = { f: 'text', 'f.p7s': signWithCms('text', ['-binary', '-outform', 'DER']) };
    expect((await gate(files)).failures[0]).toContain('self-signed');
    expect(await gate(files, { publicKey: identity('rsa').certificate })).toMatchObject(VALID);
    const signing = await release({ f: 'text' }, files);
    expect(signing).toMatchObject(GREEN);
    expect(signing.result.files).toMatchObject([{ trusted: null }, { trusted: null }]);
  });

  test('ends with a certificate for lifetime signing, whatever its timestamp', async () => {
    const extensions = [FOR_CODE[0], `${FOR_CODE[1]},1.3.6.1.4.1.311.10.3.13`];
    const signer = byNew({ extensions, to: inDays(-10) });
    const { trusted } = await opinions(signedBy(HELLO, { signer, time: inDays(-20) }));
    expect(trusted).toBe(false);
  });
});

describeWith('openssl', 'osslsigncode')("the signing policy's certificate", () => {
  const A = { 'a.exe': HELLO };

  test.each([
    ['is self-signed', () => certify('Test'), {}, /self-signed certificate of Test/],
    ['has expired', () => byNew({ to: inDays(-1) }), {}, /Acme expired on/],
    ['is for servers', () => byNew({ extensions: ['extendedKeyUsage=serverAuth'] }), {}, /usage/],
    ['is of another', () => pki().vendor, { 'expected-signer': 'Acme' }, /Vendor.*not Acme/],
  ])('stops a release before the request if it %s', async (_, signer, inputs, why) => {
    const { failure, requests } = await release(A, {}, inputs, withCertificate(signer()));
    expect([failure, requests]).toEqual([expect.stringMatching(why), 0]);
  });

  test('is read from the list of policies, where the token may not read its own route', async () => {
    const service = await startService({ restrictReads: true });
    const inputs = { ...service.api, 'trusted-roots': '', files: 'app.exe' };
    const step = await runStep(service, inputs, { env: { GITHUB_REF: 'refs/tags/v1.0.0' } });
    expect([step.error, service.signings()]).toEqual([expect.stringContaining('self-signed'), []]);
  });

  test('gets a warning in its last 30 days', async () => {
    const signer = byNew({ to: inDays(29) });
    const signed = { 'a.exe': signedBy(HELLO, { signer }) };
    expect(await release(A, signed, {}, withCertificate(signer))).toMatchObject({
      failure: '',
      warnings: [expect.stringContaining(inDays(29).toISOString().slice(0, 10))],
    });
    const later = withCertificate(pki().acme);
    expect(await release(A, { 'a.exe': signedBy(HELLO) }, {}, later)).toMatchObject(GREEN);
  });

  test.each([
    ['a tag', { GITHUB_REF: 'refs/tags/v1.0.0' }, 1],
    ['a release event', { GITHUB_EVENT_NAME: 'release' }, 1],
    ['a branch', {}, 0],
    ['a pull request', { GITHUB_EVENT_NAME: 'pull_request', GITHUB_REF: 'refs/pull/5/merge' }, 0],
  ])('may be a test certificate unless the run is a release: %s', async (_, env, code) => {
    const service = await startService();
    const policy = { 'signing-policy-slug': 'test-signing', 'trusted-roots': '' };
    const event = { number: 5, pull_request: { head: { repo: { full_name: 'acme/widget' } } } };
    const inputs = { ...service.api, ...policy, files: 'app.exe' };
    const step = await runStep(service, inputs, { env, event });
    expect([step.code, service.signings().length, step.warnings]).toEqual([code, 1 - code, []]);
  });

  test('is judged in the result, where it could not be read before', async () => {
    const signed = { 'a.exe': signedBy(HELLO, { signer: certify('Test') }) };
    const { failure, requests } = await release(A, signed);
    expect([failure, requests]).toEqual([expect.stringContaining('self-signed'), 1]);
  });

  test("may be the sandbox's on a tag", async () => {
    const env = { GITHUB_REF: 'refs/tags/v1.0.0' };
    const step = await runStep(await startService(), { via: 'sandbox', files: 'app.exe' }, { env });
    expect([step.code, step.signedFiles[0].trusted]).toEqual([0, false]);
  });
});

describeWith('openssl', 'osslsigncode')('already-signed: skip', () => {
  const skipping = (files, inputs = {}) =>
    signWith(
      {
        files: '*',
        'already-signed': 'skip',
        'trusted-roots': pki().roots,
        'signing-policy-slug': 'test-signing',
        ...inputs,
      },
      files,
    );
  const vendors = () => signedBy(program('vendor'), { signer: pki().vendor });

  test("neither sends nor changes a vendor's trusted DLL", async () => {
    const files = { 'a.exe': HELLO, 'vendor.dll': vendors() };
    const run = await skipping(files, { 'expected-signer': 'signstep sandbox' });
    expect([run.failure, run.read('vendor.dll')]).toEqual(['', files['vendor.dll']]);
    expect(run.result.files).toMatchObject([{ change: 'changed' }, { trusted: true }]);
    expect(Buffer.from(run.service.signings()[0].unsigned).includes('vendor.dll')).toBe(false);
  });

  test('makes no request when every file is trusted, and fills the output folder', async () => {
    const signed = vendors();
    const run = await skipping({ 'a.exe': signed }, { 'output-artifact-directory': 'out' });
    expect([run.result.signed, run.service.calls, run.read('out/a.exe')]).toEqual([
      true,
      [],
      signed,
    ]);
  });

  test("does not let another signer's build pass for expected-signer's", async () => {
    const { failure } = await skipping({ 'a.exe': vendors() }, { 'expected-signer': 'Acme' });
    expect(failure).toContain('none by expected-signer');
  });

  test.each([
    ['a test policy signed', () => signedBy(HELLO, { signer: certify('Test') })],
    ['has expired', () => signedBy(HELLO, { signer: byNew({ to: inDays(-1) }), time: null })],
    ['is broken', () => flipped(vendors(), 0x400)],
  ])('sends a file that %s', async (_, make) => {
    const { service, result } = await skipping({ 'a.exe': make() });
    expect([service.signings().length, result.files[0].signer]).toEqual([1, 'signstep sandbox']);
  });
});

test('trusted-roots without a certificate is refused before any call', async () => {
  const run = await signWith(
    { files: 'a.exe', 'trusted-roots': 'a.pem' },
    { 'a.exe': HELLO, 'a.pem': 'text' },
    answer(500),
  );
  expect([run.failure, run.service.calls]).toEqual([
    expect.stringMatching(/holds no certificate/),
    [],
  ]);
});

test("the public roots have the Foundation's, no distrusted one, and mark the weak ones", () => {
  const roots = JSON.parse(fs.readFileSync(`${PROJECT}/src/inspect/trust/roots.json`, 'utf8'));
  const named = (name) => roots.find((root) => root.name === name)?.usages;
  expect(named('GlobalSign Code Signing Root R45')).toContain('code');
  expect(named('DigiCert Trusted Root G4')).toEqual(['code', 'timestamp']);
  for (const { key, subject, rsaBits } of roots) {
    const details = createPublicKey({
      key: Buffer.from(key, 'base64'),
      format: 'der',
      type: 'spki',
    }).asymmetricKeyDetails;
    expect(rsaBits).toBe(details.modulusLength < 2048 ? 1024 : undefined);
    expect(subject).not.toMatch(/WoSign|StartCom/);
  }
});
