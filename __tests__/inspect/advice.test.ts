// Advice is code: each test pastes what a step has offered, and runs the step again.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { CAUSES, createProblem } from '../../src/inspect/problems.js';
import { suggestSettings } from '../../src/inspect/wording.js';
import { configuration, inZip, SIGN, signedPe } from '../support/configurations.js';
import { answer, editZip } from '../support/faults.js';
import { folderWith, HELLO } from '../support/folders.js';
import { hostFor, runInputs } from '../support/pipeline.js';
import { startService } from '../support/service.js';
import { digest, program } from '../support/signed.js';
import { describeWith } from '../support/tools.js';
import { zipOf } from '../support/zips.js';
import { certify, pki, signedBy, untrustedClock } from './support/chains.js';
import { signWithCms } from './support/envelopes.js';
import { gpgKey } from './support/gpg.js';
import { flipped, identity, scratch } from './support/keys.js';
import { buildRpm, signRpm } from './support/linux-packages.js';
import { gate, VALID } from './support/release.js';

const [A, B] = [program('a'), program('b')];
const SCRIPT = Buffer.from("'Größe'\r\n");
const SUMS = `${digest(A)}  a.exe\n`;
const PYINSTALLER = Buffer.concat([HELLO, Buffer.from('4d45490c0b0a0b0e', 'hex')]);
const TEST_POLICY = { 'signing-policy-slug': 'test-signing' };
const holding = async (files) => Buffer.concat([HELLO, await zipOf(files)]);
const signedWith = (options) => ({ 'a.exe': signedBy(A, options) });
const byNew = (options) => signedWith({ signer: certify('Acme', pki().authority, options) });
const allowOf = (text) => JSON.parse(/allow: (\[.*)/.exec(text)[1]);

/** Each list of settings in a message, as a workflow would read it once pasted. */
function readOffers(text) {
  return [...text.matchAll(/^(?:allow|refresh): \|(?:\n {2}.*)+/gm)].map(([lines]) => parse(lines));
}

/**
 * A step that sends `a.exe` and `files`, under a configuration that `signs` them. `returns`
 * replaces what comes back. `source` is `files`, a workflow `artifact`, or one that is `unseen`.
 */
async function arrange({ files, signs = [signedPe('a.exe')], returns, source, ...step }) {
  const service = await startService({ artifactConfiguration: configuration(inZip(...signs)) });
  if (returns) {
    const fault = editZip((signed) => ({ ...signed, ...returns }));
    service.on('SignedArtifact', fault, Infinity);
  }
  step.prepare?.(service);
  const built = { 'a.exe': A, ...files };
  const roots = service.sandbox.certificatePem + fs.readFileSync(pki().roots, 'utf8');
  let inputs = { ...service.api, files: '**', root: '.', archive: 'true' };
  const host = { checkedOutCommit: () => step.checkedOut };
  if (source) {
    const zip = await zipOf(built);
    const id = String(service.sandbox.addArtifact('unsigned', zip, { archived: true }));
    const file = { path: scratch('zip', zip), size: zip.length, sha256: digest(zip) };
    const download = async () => {
      if (source === 'unseen') throw new Error('It cannot be had.');
      return { ...file, name: 'unsigned.zip' };
    };
    const store = hostFor(service).artifacts();
    host.artifacts = () => ({ ...store, download, upload: async () => ({ id: '1', name: 'a' }) });
    inputs = { ...service.connector, 'api-url': service.apiUrl, 'github-artifact-id': id };
  }
  inputs = { ...inputs, 'trusted-roots': scratch('roots', roots), ...step.inputs };
  const facts = { commit: 'c0ffee', ...step.run };
  const run = async (attempt, more = {}) => {
    const options = { files: { ...built, ...step.beside }, attempt, host };
    const ended = await runInputs(service, { ...inputs, ...more }, { ...options, run: facts });
    return { ...ended, said: ended.failure || ended.warnings.join('\n') };
  };
  if (step.collects) {
    const [{ id }] = (await run(1)).result.requests;
    const { 'trusted-roots': own } = inputs;
    inputs = { ...service.api, ...IN_OUT, 'trusted-roots': own, 'signing-request-id': id };
  }
  return { service, run };
}

const UNTRUSTED = { 'trusted-roots': '' };
const IN_OUT = { 'output-artifact-directory': 'out' };
const failingOn = (kind) => ({ 'fail-on': kind });

/** What a step says about each cause, and the step. Some causes show only with `fail-on`. */
const WHEN_SIGNING = {
  'unsigned-asked-for': [
    /Not signed: b.dll[^]*another project's, leave it out of files or allow it/,
    () => ({ files: { 'b.dll': B }, inputs: { files: 'a.exe\nb.dll' } }),
  ],
  'unsigned-copy': [
    /signs the same bytes/,
    async () => ({ files: { 'a.zip': await zipOf({ 'a.exe': A }) } }),
  ],
  'unsigned-program': [
    /Not signed: b.exe\/b.dll[^]*signstep package/,
    async () => ({
      files: { 'b.exe': await holding({ 'b.dll': B }) },
      signs: [signedPe('a.exe'), signedPe('b.exe')],
    }),
  ],
  'unsigned-other': [
    /Not signed: a.zip\/a.jar/,
    async () => ({ files: { 'a.zip': await zipOf({ 'a.jar': await zipOf({ 'A.class': '' }) }) } }),
  ],
  'unsigned-packager-file': [
    /packager's own files/,
    () => ({ files: { 'elevate.exe': B }, inputs: failingOn('unsigned') }),
  ],
  'self-signed-release': [/do not trust the self-signed/, () => ({ inputs: UNTRUSTED })],
  'self-signed-test': [
    /test signing/,
    () => ({ inputs: { ...UNTRUSTED, ...TEST_POLICY, ...failingOn('self-signed') } }),
  ],
  'self-signed-expected': [
    /^Users' systems do not trust the self-signed/m,
    () => ({
      inputs: { ...UNTRUSTED, ...TEST_POLICY, ...failingOn('self-signed') },
      run: { isPullRequest: true },
    }),
  ],
  'flawed-certificate': [/only 1024 bits/, () => ({ returns: byNew({ bits: 1024 }) })],
  'unknown-root': [
    /no trusted root/,
    () => ({ returns: signedWith({ signer: { ...pki().acme, certificate: pki().acme.own } }) }),
  ],
  'sha1-digest': [/only digest/, () => ({ returns: signedWith({ digest: 'sha1' }) })],
  'ecdsa-for-windows': [/Smart App Control/, () => ({ returns: byNew({ bits: 0 }) })],
  'no-timestamp': [/no timestamp/, () => ({ returns: signedWith({ time: null }) })],
  'untrusted-timestamp': [
    /by Other Clock/,
    () => ({ returns: signedWith({ clock: untrustedClock() }) }),
  ],
  'no-needless-timestamp': [
    /no timestamp/,
    () => ({
      returns: signedWith({ signer: certify('Test'), time: null }),
      inputs: { ...TEST_POLICY, ...failingOn('no-timestamp') },
    }),
  ],
  'stale-manifest': [/Stale/, () => ({ files: { 'a-1.0.0.sha256': SUMS } })],
  'stale-text': [
    /Stale/,
    () => ({ beside: { 'build.log': `built ${digest(A)} in 3 s\n` }, inputs: { files: 'a.exe' } }),
  ],
  unusable: [
    /will not work/,
    () => ({
      files: { 'a.ps1': SCRIPT },
      signs: [signedPe('a.exe'), `<powershell-file path="a.ps1">${SIGN}</powershell-file>`],
    }),
  ],
  'unusable-elsewhere': [
    /will not work/,
    () => ({ files: { 'v.ps1': signedBy(SCRIPT, { name: 'v.ps1', signer: pki().vendor }) } }),
  ],
  'unusable-in-test': [
    /names the publisher/,
    () => ({
      files: { 'resources/app-update.yml': 'publisherName: Acme\n' },
      inputs: { ...UNTRUSTED, ...TEST_POLICY, ...failingOn('unusable') },
    }),
  ],
  'broken-inside': [
    /signature of a.zip\/b.dll is broken/,
    async () => ({ files: { 'a.zip': await zipOf({ 'b.dll': flipped(signedBy(B), 0x400) }) } }),
  ],
  'broken-beside': [
    /signature of b.dll is broken/,
    () => ({ files: { 'b.dll': flipped(signedBy(B), 0x400) } }),
  ],
  replaced: [
    /replaces the trusted signature/,
    () => ({
      files: { 'v.dll': signedBy(B, { signer: pki().vendor }) },
      signs: [signedPe('a.exe'), signedPe('v.dll')],
    }),
  ],
  misconfigured: [
    /matches no file/,
    () => ({
      // The line helps where the check is mistaken.
      prepare: (service) =>
        service.on('Xml', answer(200, configuration(inZip(signedPe('b.exe')))), Infinity),
    }),
  ],
  'other-commit': [/not the commit/, () => ({ checkedOut: 'decade' })],
  'other-commit-by-connector': [
    /not the commit/,
    () => ({ checkedOut: 'decade', source: 'artifact', inputs: IN_OUT }),
  ],
  unopened: [/inside of a.exe was not checked/, () => ({ files: { 'a.exe': PYINSTALLER } })],
  uncompared: [
    /could not be had/,
    () => ({
      collects: true,
      prepare: (service) => service.on('UnsignedArtifact', answer(403), Infinity),
    }),
  ],
};

const withSigned = (files) => ({ 'a.exe': signedBy(A), ...files });
const detached = (content) => signWithCms(content, ['-binary', '-outform', 'DER']);

/** What the gate says about each cause that is left, the files, and the options. */
const AT_GATE = {
  unsignable: [
    /No signature of a kind/,
    () => [withSigned({ 'a.txt': '' }), { files: '*.{exe,txt}' }],
  ],
  'wrong-digest': [/is stale/, () => [withSigned({ SHA256SUMS: SUMS })]],
  'weak-rpm': [
    /its digest is SHA-1/,
    () => [
      { 'a.rpm': signRpm(buildRpm(), gpgKey(), ['--define', '_gpg_digest_algo sha1']) },
      { publicKey: scratch('key', gpgKey().binary) },
    ],
  ],
  'unchecked-asked-for': [
    /Not checked: f.p7s, because/,
    () => [withSigned({ 'f.p7s': detached('text') }), { files: '*.{exe,p7s}' }],
  ],
  unchecked: [/Not checked: f.p7s, because/, () => [withSigned({ 'f.p7s': detached('text') })]],
  unpaired: [
    /add f to the files/,
    () => [
      withSigned({ f: 'text', 'f.p7s': detached('text') }),
      { files: '*.{exe,p7s}', publicKey: identity('rsa').certificate },
    ],
  ],
};

test('each cause that can be allowed is tried, and no line is offered beside any other', () => {
  const problems = CAUSES.map((cause) => createProblem(cause, 'a.exe', {}));
  const allowable = problems.filter(({ kind }) => kind);
  const tried = Object.keys({ ...WHEN_SIGNING, ...AT_GATE });
  expect(tried.sort()).toEqual(allowable.map(({ cause }) => cause).sort());
  for (const problem of problems.filter(({ kind }) => !kind))
    expect(suggestSettings([problem, ...allowable])).toEqual([]);
});

describeWith(
  'openssl',
  'osslsigncode',
  'gpg',
  'rpmbuild',
  'rpmsign',
)('the lines to paste', () => {
  async function expectAdviceToWork(step, says) {
    const first = await (await arrange(step)).run(1);
    expect(first.said).toMatch(says);
    expect(readOffers(first.said)).not.toEqual([]);
    for (const offer of readOffers(first.said)) {
      const { service, run } = await arrange(step);
      await run(1);
      expect(await run(2, offer)).toMatchObject({ said: '', result: { signed: true } });
      expect(service.signings()).toHaveLength(1);
    }
    return first;
  }

  test.each(Object.keys(WHEN_SIGNING))('make a step green with one request: %s', async (cause) => {
    const [says, describeStep] = WHEN_SIGNING[cause];
    await expectAdviceToWork(await describeStep(), says);
  });

  test.each(Object.keys(AT_GATE))('make the gate green: %s', async (cause) => {
    const [says, describeRelease] = AT_GATE[cause];
    const [files, options] = describeRelease();
    const { failures, warnings } = await gate(files, options);
    const said = [...failures, ...warnings].join('\n');
    expect(said).toMatch(says);
    expect(await gate(files, { ...options, allow: allowOf(said) })).toMatchObject(VALID);
  });

  test.each(['artifact', 'unseen'])('accept a test certificate on a tag: %s', async (source) => {
    const inputs = { ...UNTRUSTED, ...TEST_POLICY, ...IN_OUT };
    const step = { source, inputs, run: { isRelease: true } };
    const { failure } = await expectAdviceToWork(step, /self-signed/);
    expect(failure).toContain('Stopped before any request');
  });

  test('name a stale file by its path in the artifact, where the result is only uploaded', async () => {
    const inputs = { 'upload-signed-artifact': 'true' };
    const step = { source: 'artifact', files: { SHA256SUMS: SUMS }, inputs };
    const { said, temp } = await expectAdviceToWork(step, /Stale/);
    expect(readOffers(said)).toEqual([{ allow: 'stale: SHA256SUMS\n' }]);
    expect(said).not.toContain(path.basename(temp));
  });

  test('fit the next version, and no other program', async () => {
    const release = async (version, files) => ({
      [`Setup-${version}.exe`]: signedBy(await holding({ 'zlib1.dll': B, ...files })),
    });
    const allow = allowOf((await gate(await release('1.0.0'))).failures.at(-1));
    expect(allow).toEqual(['unsigned: Setup-[0-9]*.exe/zlib1.dll']);
    expect(await gate(await release('1.0.10-rc.1'), { allow })).toMatchObject(VALID);
    expect((await gate(await release('1.1.0', { 'own.dll': A }), { allow })).valid).toBe(false);
  });

  test('fit the next hash in a name, and no other name', async () => {
    const allow = allowOf((await gate(withSigned({ '5f3a2c1d.node': B }))).failures.at(-1));
    expect(await gate(withSigned({ 'e09b7a44.node': B }), { allow })).toMatchObject(VALID);
    expect((await gate(withSigned({ 'addon.node': B }), { allow })).valid).toBe(false);
  });

  test('have no wildcard for a name, however many files there are', async () => {
    const libraries = (count) =>
      Object.fromEntries(Array.from({ length: count }, (_, at) => [`lib/z${at}.dll`, B]));
    const files = withSigned(libraries(40));
    const allow = allowOf((await gate(files)).failures.at(-1));
    expect(await gate(files, { allow })).toMatchObject(VALID);
    expect((await gate({ ...files, 'lib/own.dll': A }, { allow })).valid).toBe(false);
    const { failures } = await gate(withSigned(libraries(201)));
    expect(failures.at(-1)).toMatch(/^To accept so many files, name their folders/);
  });
});

describe('advice on the setup', () => {
  test('has no line to paste for a token that the service refuses', async () => {
    const service = await startService();
    const inputs = { ...service.api, 'api-token': 'outdated', files: 'app.exe' };
    const { failure } = await runInputs(service, inputs);
    expect(failure).toContain('does not accept');
    expect(failure).not.toContain('allow');
  });

  test('says what a proposed configuration drops', async () => {
    const inMsi = `<msi-file path="a.msi">${signedPe('b.exe', 'product-name="Widget"')}${SIGN}</msi-file>`;
    const service = await startService({ artifactConfiguration: configuration(inZip(inMsi)) });
    const workspace = folderWith({ 'a.exe': A, 'b.exe': B });
    const { failure } = await runInputs(service, { ...service.api, files: '*' }, { workspace });
    expect(failure).toMatch(
      /drops the signing inside <msi-file>, the restriction product-name\.[^]*This one would fit/,
    );
  });
});
