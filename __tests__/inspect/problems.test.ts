// Each row of the table in docs/verification.md: it fails, it can be allowed, and it rightly passes.
import { execFileSync } from 'node:child_process';
import { describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { shell } from '../support/cli.js';
import { configuration, inZip, signedPe } from '../support/configurations.js';
import { answer, rewrite } from '../support/faults.js';
import { folderWith, HELLO, readTree } from '../support/folders.js';
import { runInputs } from '../support/pipeline.js';
import { signWith } from '../support/results.js';
import { startService } from '../support/service.js';
import { digest, program } from '../support/signed.js';
import { COMMIT, runStep } from '../support/step.js';
import { describeWith } from '../support/tools.js';
import { zipOf } from '../support/zips.js';
import { certify, pki, signedBy } from './support/chains.js';
import { flipped } from './support/keys.js';
import {
  gate,
  GREEN,
  release,
  VALID,
  withCertificate,
  withConfiguration,
} from './support/release.js';

const [A, B] = [program('a'), program('b')];
const INNO = Buffer.concat([HELLO, Buffer.from('zlb\x1a'.padEnd(32))]);
const SCRIPT = Buffer.from("'Größe'\r\n");
const only = (signed, inputs?) => [{ 'a.exe': A }, { 'a.exe': signed }, inputs];
const forServers = () =>
  certify('Acme', pki().authority, { extensions: ['extendedKeyUsage=serverAuth'] });
const ofVendor = (content) => signedBy(content, { signer: pki().vendor });
const reading = (...body) => withConfiguration(configuration(inZip(...body)));

/** The settings at the end of a failure, as a workflow would read them once pasted. */
function pasted(failure, input) {
  const [lines] = new RegExp(`^${input}: \\|(\\n {2}.*)+`, 'm').exec(failure);
  return parse(lines);
}

describeWith('openssl', 'osslsigncode')('when signing', () => {
  // The kind, the requests that it costs, and the arguments of `release`.
  const FAILING = {
    'a file that files asks for comes back unsigned': [
      'unsigned: arm64.exe',
      1,
      () => [{ 'a.exe': A, 'arm64.exe': B }, { 'a.exe': signedBy(A) }, { files: '*.exe' }],
    ],
    'the configuration leaves out a file that files asks for': [
      'unsigned: b.exe',
      0,
      () => [
        { 'a.exe': A, 'b.exe': B },
        { 'a.exe': signedBy(A) },
        { files: 'a.exe\nb.exe' },
        reading(signedPe('a.exe')),
      ],
    ],
    'a container holds the bytes that are signed beside it': [
      'unsigned: a.zip/bin/a.exe',
      1,
      async () => [
        { 'a.exe': A, 'a.zip': await zipOf({ 'bin/a.exe': A }) },
        { 'a.exe': signedBy(A) },
      ],
    ],
    'the certificate is self-signed': [
      'self-signed: a.exe',
      1,
      () => only(signedBy(A, { signer: certify('Test') })),
    ],
    'the certificate is for servers': [
      'untrusted: a.exe',
      1,
      () => only(signedBy(A, { signer: forServers() })),
    ],
    'there is no timestamp': ['no-timestamp: a.exe', 1, () => only(signedBy(A, { time: null }))],
    'a checksum file is sent along': [
      'stale: SHA256SUMS',
      0,
      () => [
        { 'a.exe': A, SHA256SUMS: `${digest(A)}  a.exe\n` },
        { 'a.exe': signedBy(A) },
        {},
        reading(signedPe('a.exe')),
      ],
    ],
    'a checksum file turns out stale': [
      'stale: SHA256SUMS',
      1,
      () => [{ 'a.exe': A, SHA256SUMS: `${digest(A)}  a.exe\n` }, { 'a.exe': signedBy(A) }],
    ],
    'a script depends on the code page': [
      'unusable: a.ps1',
      0,
      () => [
        { 'a.ps1': SCRIPT },
        { 'a.ps1': signedBy(SCRIPT, { name: 'a.ps1' }) },
        { files: '*.ps1' },
      ],
    ],
    "a wildcard takes in a vendor's library": [
      'replaced: v.dll',
      0,
      () => [
        { 'v.dll': ofVendor(B) },
        { 'v.dll': signedBy(B) },
        { files: '*.dll' },
        withCertificate(pki().acme),
      ],
    ],
    "a vendor's signature turns out replaced": [
      'replaced: v.dll',
      1,
      () => [{ 'v.dll': ofVendor(B) }, { 'v.dll': signedBy(B) }, { files: '*.dll' }],
    ],
    'the configuration names a missing file': [
      'misconfigured',
      0,
      () => [...only(signedBy(A)), reading(signedPe('other.exe'))],
    ],
  };

  test.each(Object.keys(FAILING))('it fails if %s, until its lines are pasted', async (title) => {
    const [line, requests, arrange] = FAILING[title];
    const [sent, changes, inputs, prepare] = await arrange();
    const failed = await release(sent, changes, inputs, prepare);
    const lines = pasted(failed.failure, 'allow');
    expect([lines, failed.requests]).toEqual([{ allow: `${line}\n` }, requests]);
    if (requests > 0)
      expect(failed.failure).toMatch(/No file was changed[^]*without signing again/);

    const allowed = await release(sent, changes, { ...inputs, ...lines }, prepare);
    expect([allowed.failure, allowed.result.signed]).toEqual(['', true]);
    expect(allowed.log.match(/^Allowed/gm)).toHaveLength(1);
    if (line !== 'misconfigured') expect(allowed.warnings).toEqual([]);
    const forOther = { allow: `${line.split(':')[0]}: other.exe` };
    expect((await release(sent, changes, { ...inputs, ...forOther }, prepare)).failure).not.toBe(
      '',
    );
  });

  const WARNING = {
    "a folder has a vendor's unsigned library": [
      'unsigned',
      () => [{ 'a.exe': A, 'lib/z.dll': B }, { 'a.exe': signedBy(A) }],
    ],
    'the root is not known': ['untrusted', () => only(signedBy(A), { 'trusted-roots': '' })],
    'an installer cannot be opened': [
      'unchecked',
      () => [{ 'a.exe': INNO }, { 'a.exe': signedBy(INNO) }],
    ],
    'a log has the old digest': [
      'stale',
      () => [{ 'a.exe': A }, { 'a.exe': signedBy(A) }, { files: 'a.exe' }],
      { 'build.log': `built ${digest(A)} in 3 s\n` },
    ],
  };

  test.each(Object.keys(WARNING))('it warns if %s', async (title) => {
    const [kind, arrange, beside] = WARNING[title];
    const [sent, changes, inputs] = await arrange();
    const releasing = (more) => release(sent, changes, { ...inputs, ...more }, undefined, beside);
    expect(await releasing()).toMatchObject({
      failure: '',
      warnings: [expect.stringContaining(`fail-on: ${kind}`)],
    });
    expect(await releasing({ allow: kind })).toMatchObject(GREEN);
    expect((await releasing({ 'fail-on': kind })).failure).toContain(`allow: |\n  ${kind}: `);
  });

  const PASSING = {
    'all is well': () => [
      ...only(signedBy(A), { files: '*.exe', 'expected-signer': 'Acme' }),
      withCertificate(pki().acme),
    ],
    "the configuration leaves a vendor's signed library alone": () => [
      { 'a.exe': A, 'v.dll': ofVendor(B) },
      { 'a.exe': signedBy(A) },
      { files: '*.{exe,dll}' },
      reading(signedPe('a.exe')),
    ],
    "a vendor's library has an old test signature": () => [
      { 'a.exe': A, 'v.dll': signedBy(B, { signer: certify('Test'), time: null }) },
      { 'a.exe': signedBy(A) },
    ],
    'the publisher signs again': () => [
      { 'a.dll': signedBy(A, { time: null }) },
      { 'a.dll': signedBy(A) },
      { files: '*.dll' },
      withCertificate(pki().acme),
    ],
    "a signature is appended to a vendor's": () => {
      const vendors = ofVendor(B);
      const appending = reading(
        '<pe-file path="v.dll"><authenticode-sign append="true"/></pe-file>',
      );
      const arrange = (service) =>
        [appending, withCertificate(pki().acme)].map((each) => each(service));
      return [
        { 'v.dll': vendors },
        { 'v.dll': signedBy(vendors, { more: ['-nest'] }) },
        {},
        arrange,
      ];
    },
    'a thumbprint vouches for a self-signed certificate': () => {
      const signer = certify('Own');
      return only(signedBy(A, { signer, time: null }), {
        'expected-signer': signer.x509.fingerprint,
      });
    },
    'a checksum file is of another version': () => [
      { 'a.exe': A, SHA256SUMS: `${digest(B)}  old.exe\n` },
      { 'a.exe': signedBy(A) },
    ],
    'a script has a byte order mark': () => {
      const script = Buffer.concat([Buffer.from('\ufeff'), SCRIPT]);
      return [
        { 'a.ps1': script },
        { 'a.ps1': signedBy(script, { name: 'a.ps1' }) },
        { files: '*.ps1' },
      ];
    },
  };

  test.each(Object.keys(PASSING))('it passes in silence if %s', async (title) => {
    expect(await release(...(await PASSING[title]()))).toMatchObject(GREEN);
  });

  test('a test certificate is silent outside a release, unless fail-on names it', async () => {
    const [sent, changes] = only(signedBy(A, { signer: certify('Test'), time: null }));
    const testing = (more) =>
      release(sent, changes, { 'signing-policy-slug': 'test-signing', ...more });
    expect(await testing()).toMatchObject(GREEN);
    for (const kind of ['self-signed', 'no-timestamp']) {
      expect((await testing({ 'fail-on': kind })).failure).toContain(`${kind}: a.exe`);
    }
  });

  test('a broken signature cannot be allowed', async () => {
    const allow = 'unsigned, self-signed, untrusted, unusable, unchecked';
    const { failure } = await release(...only(flipped(signedBy(A), 0x400), { allow }));
    expect(failure).toContain('a.exe fails verification');
    expect(failure).not.toContain('allow');
  });
});

describeWith('openssl', 'osslsigncode')('at the gate', () => {
  const beside = (files) => ({ 'a.exe': signedBy(A), ...files });
  const FAILING = {
    'unsigned: b.exe': () => beside({ 'b.exe': B }),
    'unsigned: a.zip/in.zip/b.dll': async () =>
      beside({ 'a.zip': await zipOf({ 'in.zip': await zipOf({ 'b.dll': B }) }) }),
    'unsigned: a.zip/run.wsf': async () =>
      beside({ 'a.zip': await zipOf({ 'run.wsf': '<job/>', 'a.js': '1' }) }),
    'self-signed: a.zip/b.dll': async () =>
      beside({ 'a.zip': await zipOf({ 'b.dll': signedBy(B, { signer: certify('Test') }) }) }),
    'untrusted: b.exe': () => beside({ 'b.exe': signedBy(B, { signer: forServers() }) }),
    'untrusted: c.exe': () =>
      beside({ 'c.exe': signedBy(B, { signer: { ...pki().acme, certificate: pki().acme.own } }) }),
    'no-timestamp: b.exe': () => beside({ 'b.exe': signedBy(B, { time: null }) }),
    'stale: SHA256SUMS': () => beside({ SHA256SUMS: `${digest(A)}  a.exe\n` }),
    'unusable: a.ps1': () => beside({ 'a.ps1': signedBy(SCRIPT, { name: 'a.ps1' }) }),
    'unusable: Setup.msi': () => beside({ 'Setup.msi': 'Not Found' }),
  };

  test.each(Object.keys(FAILING))('"%s" fails until it is allowed', async (line) => {
    const files = await FAILING[line]();
    const { valid, failures } = await gate(files);
    expect([valid, failures.at(-1)]).toEqual([
      false,
      expect.stringContaining(`allow: ["${line}"]`),
    ]);
    expect(await gate(files, { allow: line })).toMatchObject(VALID);
  });

  test('a good release passes with no further input', async () => {
    const signed = signedBy(A);
    const zip = await zipOf({ 'v.dll': ofVendor(B), 'README.md': 'text' });
    const files = {
      'a.exe': signed,
      'a.zip': zip,
      'README.md': 'text',
      SHA256SUMS: `${digest(signed)}  a.exe\n`,
    };
    expect(await gate(files)).toMatchObject(VALID);
  });

  test('an installer that cannot be opened warns, and an unsigned JAR in a zip does', async () => {
    const zip = await zipOf({ 'a.jar': await zipOf({ 'A.class': 'code' }) });
    const files = { 'a.exe': signedBy(INNO), 'a.zip': zip };
    expect(await gate(files)).toMatchObject({
      valid: true,
      warnings: [expect.stringContaining('a.zip/a.jar'), expect.stringContaining('Inno Setup')],
    });
    expect(await gate(files, { allow: ['unchecked', 'unsigned: *.jar'] })).toMatchObject(VALID);
    expect((await gate(files, { failOn: 'unchecked' })).valid).toBe(false);
  });

  test.each([
    ['**/zlib1.dll', true],
    ['lib/zlib1.dll', true],
    ['dist/a.zip/**', true],
    ['.\\dist\\a.zip\\lib\\ZLIB1.DLL', true],
    ['"lib/*.dll"', true],
    ['zlib1.dll', false],
    ['dist/*.zip', false],
  ])('the glob %s takes in dist/a.zip/lib/zlib1.dll: %s', async (glob, valid) => {
    const files = beside({ 'dist/a.zip': await zipOf({ 'lib/zlib1.dll': B }) });
    expect((await gate(files, { allow: `unsigned: ${glob}` })).valid).toBe(valid);
  });

  test('the lines to paste are few for many files, and fit odd names', async () => {
    const many = Array.from({ length: 40 }, (_, index) => [`lib [x]/${index}/a.dll`, B]);
    const files = beside({ ...Object.fromEntries(many), 'a\nb {1,2}.exe': B });
    const { failures } = await gate(files);
    const allow = JSON.parse(/allow: (.*)/.exec(failures.at(-1))[1]);
    expect(allow).toEqual(['unsigned: a?b ?1,2?.exe', 'unsigned: lib ?x?/**/a.dll']);
    expect(await gate(files, { allow })).toMatchObject(VALID);
  });

  test('a glob may be absolute, as the files may', async () => {
    const { run, cwd } = shell(await startService(), { 'dist/a.exe': A });
    expect((await run('verify', 'dist', '--allow', `unsigned: ${cwd}/dist/*.exe`)).code).toBe(0);
  });

  test.each([
    ['latest.yml', `path: My-App.exe\nsha512: ${digest(A, 'sha512', 'base64')}\n`, false],
    ['checksums.txt', undefined, true],
  ])('%s is held against the file that it names', async (name, text, isValid) => {
    const signed = signedBy(A);
    const manifest = text ?? `${digest(signed, 'sha3-256')}  My App.exe\n`;
    expect((await gate({ 'My App.exe': signed, [name]: manifest })).valid).toBe(isValid);
  });
});

describe('allow', () => {
  test('refuses an unknown kind with the list', async () => {
    const { failure } = await signWith(
      { files: 'a.exe', allow: 'unsinged: *.dll' },
      { 'a.exe': A },
    );
    expect(failure).toMatch(/"unsinged".*unsigned, self-signed, untrusted, .*, unchecked/);
  });

  test('is given to the command line as flags that a shell takes as they are', async () => {
    const { run } = shell(await startService(), { 'a b.exe': A, '$x.exe': B });
    const { stderr, code } = await run('verify', '.');
    const flags = stderr.trim().split('\n').at(-1);
    const args = execFileSync('sh', ['-c', `printf '%s\\n' ${flags}`], { encoding: 'utf8' });
    expect([code, (await run('verify', '.', ...args.trim().split('\n'))).code]).toEqual([1, 0]);
  });
});

describe('a stale file beside the signed ones', () => {
  test.each(['a.exe.sha256.txt', 'hashes.txt'])(
    'is a checksum file by the name %s',
    async (name) => {
      const certutil = `SHA256 hash of a.exe:\r\n${digest(A)}\r\nCertUtil: completed\r\n`;
      const { failure } = await signWith({ files: 'a.exe' }, { 'a.exe': A, [name]: certutil });
      expect(failure).toContain(`stale: ${name}`);
    },
  );

  const files = { 'dist/a.exe': A, 'dist/SHA256SUMS': `${digest(A)}  a.exe\n` };

  test('stops the step before the request, with the lines that mend it', async () => {
    const { failure, service } = await signWith({ files: 'dist/*.exe' }, files);
    expect(service.signings()).toEqual([]);
    const mended = await signWith({ files: 'dist/*.exe', ...pasted(failure, 'refresh') }, files);
    expect(mended).toMatchObject(GREEN);
    expect(String(mended.read('dist/SHA256SUMS'))).toBe(
      `${digest(mended.read('dist/a.exe'))}  a.exe\n`,
    );
  });

  test('is not one that the service is about to write anew', async () => {
    const signing =
      '<create-gpg-signature output-file-name="${file.name}.asc" output-encoding="ascii-armored"/>';
    const artifactConfiguration = configuration(inZip(`<file path="a.jar">${signing}</file>`));
    const service = await startService({ artifactConfiguration });
    const jar = await zipOf({ 'A.class': 'code' });
    const workspace = folderWith({ 'a.jar': jar, 'a.jar.sha1': digest(jar, 'sha1') });
    for (const runId of ['1', '2']) {
      const inputs = { ...service.api, files: '*.jar' };
      expect(await runInputs(service, inputs, { workspace, runId })).toMatchObject(GREEN);
    }
  });

  test('is found in the zip that is sent', async () => {
    const zip = await zipOf({
      'app/bin/a.exe': A,
      'app/files.json': JSON.stringify({ 'bin/a.exe': digest(A) }),
    });
    const service = await startService({
      artifactConfiguration: configuration(inZip(signedPe('**/*.exe'))),
    });
    const { failure } = await runInputs(
      service,
      { ...service.api, files: 'a.zip' },
      { files: { 'a.zip': zip } },
    );
    expect([pasted(failure, 'allow'), service.signings()]).toEqual([
      { allow: 'stale: a.zip/app/files.json\n' },
      [],
    ]);
  });
});

test('a drop-in step fails on a broken signature, and places nothing', async () => {
  const service = await startService();
  const id = service.sandbox.addArtifact('app.exe', HELLO, { archived: false });
  service.on(
    'SignedArtifact',
    rewrite(({ body }) => ({ body: flipped(body, 0x400) })),
    Infinity,
  );
  const inputs = {
    ...service.connector,
    'github-artifact-id': String(id),
    'output-artifact-directory': 'out',
  };
  const step = await runStep(service, inputs, { files: {} });
  expect([step.code, step.error, readTree(step.workspace)]).toEqual([
    1,
    expect.stringContaining('fails verification'),
    {},
  ]);
});

test('a collected result is unchecked where the unsigned artifact cannot be had', async () => {
  const { service, result } = await signWith({ files: 'a.exe' }, { 'a.exe': A });
  const inputs = {
    ...service.api,
    'signing-request-id': result.requests[0].id,
    'output-artifact-directory': 'out',
  };
  expect(await runInputs(service, inputs)).toMatchObject(GREEN);
  service.on('UnsignedArtifact', answer(403), Infinity);
  expect((await runInputs(service, inputs)).warnings).toEqual([
    expect.stringMatching(/not known whether this request signed a\.exe/),
  ]);
  expect((await runInputs(service, { ...inputs, 'fail-on': 'unchecked' })).failure).toContain(
    'unchecked: a.exe',
  );
});

describeWith('git')('a checkout of another commit than the run is for', () => {
  async function stepIn(route, more = {}, env = {}) {
    const workspace = folderWith({ 'app.exe': HELLO });
    const git = (...args) =>
      execFileSync('git', ['-C', workspace, ...args], { encoding: 'utf8' }).trim();
    git('init', '-q');
    git(
      '-c',
      'user.name=Test',
      '-c',
      'user.email=test@example.invalid',
      'commit',
      '-q',
      '--allow-empty',
      '-m',
      'v1.0.0',
    );
    const head = git('rev-parse', 'HEAD');
    const service = await startService();
    const event = { number: 5, pull_request: { head: { repo: { full_name: 'acme/widget' } } } };
    const options = { workspace, event, env: typeof env === 'function' ? env(head) : env };
    const step = await runStep(service, { ...service[route], files: 'app.exe', ...more }, options);
    const sent = service.callsTo('SubmitWithoutArtifact').map(({ body }) => String(body));
    return { ...step, head, sent };
  }

  test('fails before the request, and once allowed the origin names the checkout', async () => {
    const failed = await stepIn('api');
    expect([failed.sent, pasted(failed.error, 'allow')]).toEqual([[], { allow: 'other-commit\n' }]);
    const { code, sent, head, warnings } = await stepIn('api', { allow: 'other-commit' });
    expect([code, warnings, sent[0].includes(head), sent[0].includes(COMMIT)]).toEqual([
      0,
      [],
      true,
      false,
    ]);
  });

  test('warns through the connector, which states the origin itself', async () => {
    expect(await stepIn('connector')).toMatchObject({
      code: 0,
      warnings: [expect.stringContaining(COMMIT)],
    });
  });

  test.each([
    ['the same commit', (head) => ({ GITHUB_SHA: head })],
    ['a pull request', { GITHUB_EVENT_NAME: 'pull_request', GITHUB_REF: 'refs/pull/5/merge' }],
  ])('is not the case for %s', async (_, env) => {
    expect(await stepIn('api', {}, env)).toMatchObject({ code: 0, warnings: [] });
  });
});
