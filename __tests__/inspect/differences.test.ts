import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { answer } from '../support/faults.js';
import { runInputs } from '../support/pipeline.js';
import { exchange, returning, signWith } from '../support/results.js';
import { startService } from '../support/service.js';
import { program } from '../support/signed.js';
import { describeWith, longTest } from '../support/tools.js';
import { zipOf } from '../support/zips.js';
import { sign } from './support/authenticode.js';
import * as containers from './support/containers.js';
import { dsseEnvelope, IN_TOTO, signBare, signWithCms, statementOf } from './support/envelopes.js';
import { gpgKey, signWithGpg } from './support/gpg.js';
import { flipped, identity } from './support/keys.js';
import { buildDeb, buildRpm, signDeb, signRpm } from './support/linux-packages.js';
import * as packages from './support/packages.js';
import { signXml } from './support/xml-signatures.js';

const {
  deepSignedMsi,
  repackedMsi,
  signCab,
  signMsi,
  unsignedCab,
  unsignedMsi,
  withSignedPrograms,
} = containers;
const detachedCms = (content, kind?) => signWithCms(content, ['-binary', '-outform', 'DER'], kind);
const [A, B] = [program('a'), program('b')];
const exe = (content, options?) => sign('a.exe', content, options);
const GOOD = { failure: '', warnings: [] };
const withKeys = (service) => {
  service.on('X509Certificate', answer(200, identity('rsa').x509.raw), Infinity);
  service.on('GpgPublicKey', answer(200, gpgKey().armoured), Infinity);
};
const SCRIPT_BLOCK =
  "\r\n'' SIG '' Begin signature block\r\n'' SIG '' MIIB\r\n'' SIG '' End signature block\r\n";

describeWith(
  'osslsigncode',
  'wixl',
  'msibuild',
  'gcab',
  'gpg',
  'rpmsign',
  'debsigs',
  'xmlsec1',
)('a changed file is the sent file plus a signature', () => {
  const FORMATS = {
    'a.msi': [(text) => unsignedMsi({ 'a.txt': text }), signMsi],
    'a.cab': [(text) => unsignedCab({ 'a.txt': text }), signCab],
    'a.cat': [packages.unsignedCatalog, (content) => sign('a.cat', content)],
    'a.ps1': [
      (text) => Buffer.from(`Write-Host '${text}'\r\n`),
      (content) => sign('a.ps1', content),
    ],
    'a.msix': [
      (text) => packages.unsignedMsix({ 'a.txt': text }, { publisher: 'CN=Test rsa' }),
      packages.signMsix,
    ],
    'a.jar': [(text) => packages.unsignedJar({ 'A.class': text }), packages.signJar],
    'a.apk': [(text) => packages.unsignedApk({ 'classes.dex': text }), packages.signApk],
    'a.rpm': [buildRpm, signRpm],
    'a.deb': [buildDeb, signDeb],
    'a.xml': [(text) => `<?xml version="1.0"?>\n<a>${text}</a>`, signXml],
  };

  test.each(Object.keys(FORMATS))(
    '%s is accepted with expected-signer, and refused when swapped',
    async (name) => {
      const [build, signIt] = FORMATS[name];
      const [x64, arm64] = [build('x64'), build('arm64')];
      const signed = { [name]: signIt(x64) };
      const inputs = { 'expected-signer': `Test rsa\n${gpgKey().fingerprint}` };
      expect(await exchange({ [name]: x64 }, signed, inputs, withKeys)).toMatchObject(GOOD);
      const swapped = await exchange({ [name]: arm64 }, signed, inputs, withKeys);
      expect(swapped.failure).toMatch(
        new RegExp(`${name}\\S* fails verification[^]*without signing again`),
      );
    },
  );

  test('a deep-signed MSI is accepted, and its files are reported by their paths', async () => {
    const files = { 'bin/app.exe': A, 'read me.txt': 'text' };
    const msi = unsignedMsi(files);
    const run = await exchange(
      { 'a.msi': msi },
      { 'a.msi': deepSignedMsi(msi, files) },
      { 'expected-signer': 'Test rsa' },
    );
    expect(run).toMatchObject(GOOD);
    expect(run.result.files[0].entries).toMatchObject([
      { name: expect.stringMatching(/bin\/app\.exe$/), state: 'intact', change: 'changed' },
    ]);
  });

  test('an MSI whose text was rewritten inside it is refused', async () => {
    const msi = unsignedMsi({ 'run.bat': 'echo a' });
    const { failure } = await exchange(
      { 'a.msi': msi },
      { 'a.msi': signMsi(repackedMsi(msi, { 'run.bat': 'echo b' })) },
    );
    expect(failure).toMatch(/a\.msi\/.*run\.bat fails verification/);
  });

  test('a deep-signed CAB may come back far smaller', async () => {
    const files = { 'a.exe': A, 'a.txt': 'text '.repeat(50_000) };
    const returned = signCab(unsignedCab(withSignedPrograms(files)));
    expect(
      await exchange({ 'a.cab': unsignedCab(files, { compress: false }) }, { 'a.cab': returned }),
    ).toMatchObject(GOOD);
  });

  test('a package whose files were signed, but not itself, is a good result', async () => {
    const pack = (content) => ({ 'a.nupkg': packages.unsignedNuGet({ 'lib/a.dll': content }) });
    expect(await exchange(pack(A), pack(exe(A)), { 'expected-signer': 'Test rsa' })).toMatchObject({
      failure: '',
      warnings: [expect.stringContaining('Not signed: a.nupkg.')],
    });
  });

  test.each([
    ['run.bat', 'echo a', 'echo b'],
    ['run.vbs', 'WScript.Echo 1', 'Service Unavailable'],
    ['run.vbs', 'WScript.Echo 1', `WScript.Echo 2${SCRIPT_BLOCK}`],
    ['a.json', '{}', '{}\n'],
    ['a.xml', '<a/>', '<a b="c"/>'],
  ])('%s may not be rewritten beside a signed program', async (name, sent, returned) => {
    const { failure } = await exchange(
      { 'a.exe': A, [name]: sent },
      { 'a.exe': exe(A), [name]: returned },
    );
    expect(failure).toContain(`${name} fails verification`);
  });

  test('a JSON file with one more line end is no proof of signing', async () => {
    const { failure } = await exchange(
      { 'a.exe': A, 'a.json': '{}' },
      { 'a.exe': A, 'a.json': '{}\n' },
    );
    expect(failure).toContain('Nothing was signed');
  });

  test('a script that shows a signature which cannot be verified is unchecked', async () => {
    const [sent, returned] = [
      { 'a.vbs': 'WScript.Echo 1' },
      { 'a.vbs': `WScript.Echo 1${SCRIPT_BLOCK}` },
    ];
    expect(await exchange(sent, returned)).toMatchObject({
      failure: '',
      warnings: [expect.stringMatching(/Not checked: a\.vbs[^]*unchecked/)],
    });
    expect((await exchange(sent, returned, { 'fail-on': 'unchecked' })).failure).toMatch(
      /a\.vbs[^]*without signing again/,
    );
  });

  test('any change is only unchecked if the configuration names the file with an unknown directive', async () => {
    const xml =
      '<artifact-configuration xmlns="http://signpath.io/artifact-configuration/v1"><zip-file><file path="a.wasm"><wasm-sign/></file></zip-file></artifact-configuration>';
    const stored = (service) => service.on('Xml', answer(200, xml), Infinity);
    const run = await exchange({ 'a.wasm': 'code' }, { 'a.wasm': 'signed code' }, {}, stored);
    expect(run.failure).toBe('');
    expect(run.warnings.join()).toMatch(/Not checked: a\.wasm, because the artifact configuration/);
  });

  test('whatever single change is made to a good result, the step fails or names the file', async () => {
    const inner = { 'app.exe': B, 'run.bat': 'echo inner' };
    const msi = unsignedMsi(inner);
    const plain = {
      'run.bat': Buffer.from('echo a'),
      'a.json': Buffer.from('{"a":1}'),
      'a.xml': Buffer.from('<a>b</a>'),
      'data.bin': Buffer.from('some data'),
    };
    const script = Buffer.from('Write-Host 1\r\n');
    const sent = {
      ...plain,
      'a.exe': A,
      'a.ps1': script,
      'a.msi': msi,
      'in.zip': await zipOf(inner),
    };
    const signedInner = withSignedPrograms(inner);
    const good = {
      ...sent,
      'a.exe': exe(A),
      'a.ps1': sign('a.ps1', script),
      'a.msi': deepSignedMsi(msi, inner),
      'in.zip': await zipOf(signedInner),
      'data.bin.p7s': detachedCms('some data'),
    };
    expect(await exchange(sent, good)).toMatchObject(GOOD);

    const names = Object.keys(sent);
    const EDITS = {
      // Past the headers, in which signing changes a few fields, and before the signature.
      flip: (content, at, original) =>
        flipped(
          content,
          original.length > 1024 ? 1024 + (at % 512) : at % Math.min(original.length, 12),
        ),
      append: (content) => Buffer.concat([Buffer.from(content), Buffer.from('x')]),
      empty: () => Buffer.alloc(0),
      unsigned: (_content, _at, original) => original,
      other: (_content, at) => good[names[at % names.length]],
      otherProgram: () => exe(program('other')),
    };
    const edited = (files, originals, name, edit, at) => ({
      ...files,
      [name]: EDITS[edit](Buffer.from(files[name]), at, Buffer.from(originals[name])),
    });
    const anEdit = [fc.constantFrom(...Object.keys(EDITS)), fc.nat(9999)];
    const change = fc.oneof(
      {
        weight: 4,
        arbitrary: fc
          .tuple(fc.constantFrom(...names.filter((name) => !/msi|zip/.test(name))), ...anEdit)
          .map(([name, edit, at]) => [name, () => edited(good, sent, name, edit, at)]),
      },
      {
        weight: 2,
        arbitrary: fc
          .tuple(
            fc.constantFrom('a.msi', 'in.zip'),
            fc.constantFrom(...Object.keys(inner)),
            ...anEdit,
          )
          .map(([outer, name, edit, at]) => [
            name,
            async () => {
              const files = edited(signedInner, inner, name, edit, at);
              if (Buffer.from(signedInner[name]).equals(files[name])) return good;
              return {
                ...good,
                [outer]: outer === 'a.msi' ? signMsi(repackedMsi(msi, files)) : await zipOf(files),
              };
            },
          ]),
      },
      {
        weight: 1,
        arbitrary: fc
          .constantFrom(...names)
          .map((name) => [
            name,
            () => Object.fromEntries(Object.entries(good).filter(([each]) => each !== name)),
          ]),
      },
      {
        weight: 1,
        arbitrary: fc
          .tuple(
            fc.constantFrom('a.exe.log', 'a.exe.sig', 'new.dll', 'x/y.json'),
            fc.constantFrom(...names),
          )
          .map(([name, like]) => [name, () => ({ ...good, [name]: good[like] })]),
      },
    );
    const property = fc.asyncProperty(change, async ([name, apply]) => {
      const result = await apply();
      fc.pre(
        !result[name] || !good[name]
          ? result !== good
          : !Buffer.from(result[name]).equals(good[name]),
      );
      const { failure, warnings, service } = await exchange(sent, result);
      await service.close();
      expect([failure, ...warnings].join()).toContain(name);
    });
    await fc.assert(property, {
      seed: 20261225,
      numRuns: Number(process.env.SIGNSTEP_CHANGES ?? 10),
      endOnFailure: true,
    });
  }, 600_000);
});

describeWith('osslsigncode', 'gpg')('an added file', () => {
  test('may not overwrite a file that was not sent', async () => {
    const files = { 'a.exe': A, 'scripts/publish.sh': 'ours' };
    for (const content of ['theirs', detachedCms(A)]) {
      const fault = await returning({ 'a.exe': exe(A), 'scripts/publish.sh': content });
      expect((await signWith({ files: '*.exe' }, files, fault)).failure).toContain(
        'scripts/publish.sh, which would overwrite',
      );
    }
  });

  test.each(['a.txt', '*'])('may replace an old signature, with files: %s', async (files) => {
    const fresh = detachedCms('new');
    const run = await signWith(
      { files, archive: 'true' },
      { 'a.txt': 'new', 'a.txt.p7s': detachedCms('old') },
      await returning({ 'a.txt': 'new', 'a.txt.p7s': fresh }),
    );
    expect([run.failure, run.read('a.txt.p7s')]).toEqual(['', fresh]);
  });

  test('that is no signature gets a warning', async () => {
    const { failure, warnings } = await exchange(
      { 'a.exe': A },
      { 'a.exe': exe(A), 'a.log': 'text' },
    );
    expect([failure, warnings]).toEqual([
      '',
      [expect.stringMatching(/neither signatures nor attestations: a\.log/)],
    ]);
  });

  test.each([
    ['another signed program', () => ({ 'b.exe': exe(B) })],
    ['random bytes of a signature’s size', () => ({ 'a.exe.sig': randomBytes(256) })],
    ['a statement without a signature', () => ({ 'a.intoto.jsonl': statementOf({ 'a.exe': A }) })],
  ])('is no proof of signing if it is %s', async (_, more) => {
    expect(
      (await exchange({ 'a.exe': A }, { 'a.exe': A, ...more() }, {}, withKeys)).failure,
    ).toContain('Nothing was signed');
  });

  test.each([
    ['CMS', detachedCms],
    ['S/MIME', signWithCms],
    ['raw', signBare],
    ['OpenPGP', signWithGpg],
    ['DSSE', dsseEnvelope],
  ])('in %s is paired by content, whatever its name', async (_, signIt) => {
    const sent = { tool: 'a program', 'tool.tar.gz': 'an archive' };
    const run = await exchange(sent, { ...sent, 'tool.sig': signIt('an archive') }, {}, withKeys);
    expect(run).toMatchObject(GOOD);
    expect(run.result.files).toMatchObject([
      { state: 'not-checked' },
      { state: 'intact' },
      { state: 'intact', signs: 'tool.tar.gz' },
    ]);
    const wrong = await exchange(sent, { ...sent, 'tool.sig': signIt('neither') }, {}, withKeys);
    expect(wrong.failure).toContain('tool.sig fails verification');
  });

  test('may be signed by another added file', async () => {
    const run = await exchange(
      { 'a.txt': 'text' },
      { 'a.txt': 'text', SUMS: 'sums', seal: detachedCms('sums') },
    );
    expect(run.result.files.at(-1)).toMatchObject({ state: 'intact', signs: 'SUMS' });
  });

  test('may be an attestation by the service’s own certificate, whatever expected-signer is', async () => {
    const signed = exe(A);
    const statement = statementOf({ 'a.exe': signed });
    const returned = {
      'a.exe': signed,
      'slsa.in-toto.jsonl': statement,
      'slsa.in-toto.jsonl.cms.pem': detachedCms(statement, 'p256'),
      'vsa.dsse.json': dsseEnvelope(statement, { kind: 'p256', type: IN_TOTO }),
    };
    const run = await exchange(
      { 'a.exe': A },
      returned,
      { 'expected-signer': 'Test rsa' },
      withKeys,
    );
    expect(run).toMatchObject(GOOD);
    expect(run.result.files.map(({ signer }) => signer)).toEqual([
      'Test rsa',
      'Test p256',
      'Test p256',
      null,
    ]);
  });

  test('is checked with public-key, where the request’s key cannot be had', async () => {
    const files = { 'a.txt': 'text', 'key.asc': gpgKey().armoured };
    const fault = await returning({ 'a.txt': 'text', 'a.txt.asc': signWithGpg('text') });
    const noKey = (service) => service.on('GpgPublicKey', answer(404));
    const inputs = { files: '*.txt' };
    expect((await signWith(inputs, files, fault, noKey)).warnings).toEqual([
      expect.stringMatching(/Not checked: a\.txt\.asc.*public-key/),
    ]);
    expect(
      await signWith(
        { ...inputs, 'public-key': 'key.asc', 'expected-signer': gpgKey().fingerprint },
        files,
        fault,
        noKey,
      ),
    ).toMatchObject(GOOD);
  });
});

describe('limits', () => {
  const zeros = (megabytes) =>
    zipOf({ zeros: Buffer.alloc(megabytes * 2 ** 20) }, { compress: true });

  test('a public-key that holds no key is refused before signing', async () => {
    const { failure, service } = await signWith(
      { files: 'a.exe', 'public-key': 'key.txt' },
      { 'a.exe': A, 'key.txt': 'text' },
    );
    expect([failure, service.sandbox.requests()]).toEqual([
      expect.stringContaining('holds no key'),
      [],
    ]);
  });

  longTest(
    'our own small zip of 100 MB of zeros is signed, and can be collected',
    async () => {
      const service = await startService();
      const files = {
        'a.zip': await zipOf({ 'a.exe': A, zeros: Buffer.alloc(100e6) }, { compress: true }),
      };
      const { result, failure } = await runInputs(
        service,
        { ...service.api, files: 'a.zip' },
        { files },
      );
      expect(failure).toBe('');
      const collected = await runInputs(service, {
        ...service.api,
        'signing-request-id': result.requests[0].id,
        'output-artifact-directory': 'out',
      });
      expect([collected.failure, fs.statSync(`${collected.workspace}/out/zeros`).size]).toEqual([
        '',
        100e6,
      ]);
    },
    120_000,
  );

  test('one limit covers all depths of an added zip', async () => {
    const inner = await zeros(35);
    const added = await zipOf(
      Object.fromEntries(Array.from({ length: 20 }, (_, index) => [`${index}.zip`, inner])),
      { compress: true },
    );
    const { error } = await exchange({ 'a.txt': 'text' }, { 'a.txt': 'text', 'added.zip': added });
    expect(error).toMatchObject({
      code: 'limit',
      hint: expect.stringContaining('without signing again'),
    });
  });
});
