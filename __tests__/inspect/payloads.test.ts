// What lies in a program's resources, after its sections, in an MSI's streams and in an asar.
import fs from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { build, unsignedJar, unsignedMsix, zipped } from '../sandbox/unsigned.js';
import { HELLO } from '../support/folders.js';
import { program } from '../support/signed.js';
import { describeWith } from '../support/tools.js';
import { readZip } from '../support/zips.js';
import { signedBy } from './support/chains.js';
import { burnBundle, repackedMsi, sevenZip, tarOf, unsignedCab } from './support/containers.js';
import { flipped } from './support/keys.js';
import {
  asarOf,
  dotNetSingleFile,
  findInSdk,
  LINKER,
  msiWithAction,
  withResource,
} from './support/payloads.js';
import { gate, GREEN, release, VALID } from './support/release.js';

const [A, B] = [program('a'), program('b')];
const followedBy = (...parts) => Buffer.concat([HELLO, ...parts.map((part) => Buffer.from(part))]);
const asMsi = { name: 'a.msi' };

/** `pack` gives a release that holds a program. The gate must name it, unless it is signed. */
async function expectSeen(path, pack) {
  expect((await gate(pack(B))).failures[0]).toContain(`Not signed: ${path}.`);
  expect(await gate(pack(signedBy(B)))).toMatchObject(VALID);
}

describeWith(
  LINKER,
  'zip',
  'gcab',
  'osslsigncode',
)("a program's resource", () => {
  test.each([
    ["Squirrel's zip", '131 DATA', 'DATA/131/lib/b.exe', (b) => zipped({ 'lib/b.exe': b })],
    [
      "IExpress' cabinet",
      'CABINET RCDATA',
      'RCDATA/CABINET/b.exe',
      (b) => unsignedCab({ 'b.exe': b }),
    ],
    ['a program', '7 BINARY', 'BINARY/7', (b) => b],
  ])('is opened if it is %s', async (_, resource, path, pack) => {
    await expectSeen(`a.exe/${path}`, (b) => ({
      'a.exe': signedBy(withResource(resource, pack(b))),
    }));
  });

  test.each([
    ['other data', () => 'some text'],
    ['a Windows update', () => unsignedCab({ 'WSUSSCAN.cab': 'index', 'b.exe': program('b') })],
  ])('is no file if it is %s', async (_, content) => {
    const result = await gate({ 'a.exe': signedBy(withResource('1 RCDATA', content())) });
    expect(result).toMatchObject(VALID);
    expect(result.files[0].entries).toBeUndefined();
  });

  test('stays as it is when the program is signed, and may not change', async () => {
    const sent = { 'a.exe': withResource('7 BINARY', B) };
    expect(await release(sent, { 'a.exe': signedBy(sent['a.exe']) })).toMatchObject({
      failure: '',
      warnings: [expect.stringContaining('Not signed: a.exe/BINARY/7')],
    });
    const other = { 'a.exe': signedBy(withResource('7 BINARY', signedBy(B))) };
    expect((await release(sent, other)).failure).toContain('not the content that was sent');
  });
});

describeWith(
  'wixl',
  'msibuild',
  'gcab',
  'osslsigncode',
)("an MSI's custom action", () => {
  test('must be signed', async () => {
    await expectSeen('a.msi/Binary/Action', (b) => ({
      'a.msi': signedBy(msiWithAction(b), asMsi),
    }));
  });

  test('is checked although the cabinet lies beside the MSI', async () => {
    const msi = msiWithAction(B, { 'app.exe': A }, { isEmbedded: false });
    const { failures, warnings } = await gate({ 'a.msi': signedBy(msi, asMsi) });
    expect(failures[0]).toContain('Not signed: a.msi/Binary/Action.');
    expect(warnings).toEqual([expect.stringContaining('its files are outside it')]);
    const signing = await release({ 'a.msi': msi }, { 'a.msi': signedBy(msi, asMsi) });
    expect(signing.failure).toBe('');
  });

  test('stays as it is when the service signs inside the MSI, and may not change', async () => {
    const sent = msiWithAction(B, { 'app.exe': A });
    const deepSign = (msi) => ({
      'a.msi': signedBy(repackedMsi(msi, { 'app.exe': signedBy(A) }), asMsi),
    });
    const signing = await release({ 'a.msi': sent }, deepSign(sent));
    expect(signing).toMatchObject({
      failure: '',
      warnings: [
        expect.stringMatching(/Not signed: a\.msi\/Binary\/Action\.\n.*cannot sign inside/),
      ],
    });
    const other = deepSign(msiWithAction(program('other'), { 'app.exe': A }));
    expect((await release({ 'a.msi': sent }, other)).failure).toContain(
      'not the content that was sent',
    );
  });
});

describeWith('osslsigncode')('an asar', () => {
  const beside = (asar) => ({ 'a.exe': signedBy(A), 'app.asar': asar });
  const SCRIPTS = { 'main.js': 'code', 'bin/run.ps1': 'script', 'empty.txt': '' };

  test('must hold only signed add-ons', async () => {
    await expectSeen('app.asar/lib/b.node', (b) => beside(asarOf({ ...SCRIPTS, 'lib/b.node': b })));
  });

  test('does not hold the files that are unpacked beside it', async () => {
    const asar = asarOf({ ...SCRIPTS, 'lib/b.node': B }, '--unpack', '*.node');
    expect(await gate(beside(asar))).toMatchObject(VALID);
  });

  test('may not come back changed', async () => {
    const sent = { 'a.exe': A, 'app.asar': asarOf({ 'b.node': B }) };
    const { failure } = await release(sent, beside(asarOf({ 'b.node': signedBy(B) })));
    expect(failure).toContain('of no kind that the service signs');
  });
});

describeWith(
  'dotnet',
  'pwsh',
  LINKER,
  'osslsigncode',
)('a .NET single file', () => {
  /** One of the SDK's assemblies, with no pointer to a signature. */
  function unsignedAssembly() {
    const bytes = fs.readFileSync(findInSdk('Microsoft.NET.HostModel.dll'));
    const optionalAt = bytes.readUInt32LE(60) + 24;
    const entryAt = optionalAt + (bytes.readUInt16LE(optionalAt) === 0x10b ? 128 : 144);
    return bytes.fill(0, entryAt, entryAt + 8);
  }

  test.each([
    ['8.0', 'BundleNativeBinaries'],
    ['8.0', 'BundleNativeBinaries, EnableCompression'],
    ['5.0', 'BundleNativeBinaries'],
  ])('for %s with %s needs signatures only on native libraries', async (target, options) => {
    const managed = unsignedAssembly();
    await expectSeen('a.exe/native.dll', (b) => ({
      'a.exe': signedBy(
        dotNetSingleFile({ 'App.dll': managed, 'native.dll': b }, { target, options }),
      ),
    }));
  });
});

describeWith(
  'zip',
  'tar',
  'xz',
  '7zz',
  'osslsigncode',
)('an archive that is appended to a program', () => {
  test.each([
    ['zip64', (files) => zipped(files, ['-fz'])],
    ['tar', (files) => tarOf(files)],
    ['tar.gz', (files) => tarOf(files, '-z')],
    [
      'tar.xz before other data',
      (files) => Buffer.concat([tarOf(files, '-J'), Buffer.from('end')]),
    ],
    [
      '7z after its settings',
      (files) => Buffer.concat([Buffer.from(';!@Install@!'), sevenZip(files)]),
    ],
  ])('is opened: %s', async (_, pack) => {
    await expectSeen('a.exe/bin/b.exe', (b) => ({
      'a.exe': signedBy(followedBy(pack({ 'bin/b.exe': b }))),
    }));
  });
});

describeWith(
  'zip',
  'tar',
  'xz',
  '7zz',
  'gcab',
  'osslsigncode',
)('a damaged container', () => {
  const TEXT = { 'notes.txt': Buffer.from(Array.from({ length: 4000 }, (_, n) => n * n).join()) };
  const half = (bytes) => bytes.subarray(0, bytes.length >> 1);
  const inFolder = (name, content) =>
    gate({ 'a.exe': signedBy(A), [name]: content }, { files: '.' });

  test('is told from a part of a split Inno Setup installer, which only warns', async () => {
    expect(await inFolder('a-0.bin', 'Inno Setup Setup Data (6.4.0.1)\0')).toMatchObject({
      valid: true,
      warnings: [expect.stringMatching(/a-0\.bin was not checked.*Inno Setup/)],
    });
  });

  test.each([
    ['empty.zip', () => ''],
    ['page.zip', () => '<html>404 Not Found</html>'],
    ['denied.zip', () => '<?xml version="1.0"?><Error><Code>AccessDenied</Code></Error>'],
    ['page.tar.gz', () => '<html>404 Not Found</html>'],
    ['cut.zip', () => half(zipped(TEXT))],
    ['flipped.zip', () => flipped(zipped(TEXT, ['-0']), 500)],
    ['cut.tar', () => half(tarOf(TEXT))],
    ['cut.tar.gz', () => half(tarOf(TEXT, '-z'))],
    ['cut-inside.tar.gz', () => gzipSync(half(tarOf(TEXT)))],
    ['cut.tar.xz', () => half(tarOf(TEXT, '-J'))],
    ['cut.7z', () => half(sevenZip(TEXT))],
    ['cut.asar', () => half(asarOf(TEXT))],
    ['outer.zip/cut.7z', () => zipped({ 'cut.7z': half(sevenZip(TEXT)) })],
  ])('fails the gate, and a signing before its request: %s', async (path, make) => {
    const [name] = path.split('/');
    const content = make();
    const { failures, warnings } = await inFolder(name, content);
    expect([failures[0], warnings]).toEqual([expect.stringContaining(`${path} will not work`), []]);
    expect(await release({ 'a.exe': A, [name]: content }, {})).toMatchObject({
      failure: expect.stringContaining(`unusable: ${path}`),
      requests: 0,
    });
  });

  test.each([
    ['a.7z', () => sevenZip(TEXT, ['-psecret', '-mhe']), 'encrypted'],
    ['a.zip', () => zipped(TEXT, ['-Psecret']), 'encrypted'],
    ['a.zip', () => Buffer.concat([zipped(TEXT), Buffer.from('more')]), 'other data follows'],
    ['a.tgz', () => Buffer.concat([tarOf(TEXT, '-z'), Buffer.from('more')]), 'other data follows'],
    ['a.7z.001', () => half(sevenZip(TEXT)), 'one volume'],
    [
      'a.zip',
      () =>
        build({ a: Buffer.alloc(99_000) }, 'sh', [
          '-c',
          'zip -q0 -s64k a.zip a; mv a.zip built.out',
        ]),
      'one volume',
    ],
  ])('is not one that is sound, and that signstep cannot open: %s', async (name, make, why) => {
    expect(await inFolder(name, make())).toMatchObject({
      valid: true,
      warnings: [expect.stringContaining(why)],
    });
  });

  test('is not one that only looks like it', async () => {
    const files = {
      'a.exe': signedBy(A),
      'empty.tar': Buffer.alloc(10_240),
      'prefixed.zip': Buffer.concat([Buffer.from('a stub'), zipped(TEXT)]),
      'samples.zip': zipped({ 'empty.zip': '' }),
      'words.txt': 'BZh is how bzip2 starts.',
      'digits.txt': '0000000 '.repeat(100),
    };
    expect(await gate(files, { files: '.' })).toMatchObject(VALID);
  });
});

describeWith('zip', 'osslsigncode')("an MSIX's block map", () => {
  const LONG = Buffer.alloc(3 * 65_536 + 1, 'data');
  const files = () => ({ 'app.exe': signedBy(A), 'a%20b/long.bin': LONG, 'empty.txt': '' });
  const sign = (msix) => ({ 'a.msix': signedBy(msix, { name: 'a.msix' }) });

  test('passes where it is true', async () => {
    expect(await gate(sign(unsignedMsix(files())))).toMatchObject(VALID);
  });

  test.each([
    ['app.exe', () => signedBy(B)],
    ['a%20b/long.bin', () => flipped(LONG, LONG.length - 1)],
    ['added.txt', () => 'text'],
  ])('fails where %s was put in after packing', async (name, make) => {
    const changed = zipped({ ...(await readZip(unsignedMsix(files()))), [name]: make() });
    const why = `block map is false for ${decodeURIComponent(name)},`;
    expect((await gate(sign(changed))).failures[0]).toContain(why);
    expect(await release({ 'a.msix': changed }, {})).toMatchObject({
      failure: expect.stringContaining(why),
      requests: 0,
    });
  });
});

describeWith('gcab', 'osslsigncode')("a Burn bundle's detached engine", () => {
  test('is signed, and passes the gate', async () => {
    const bundle = burnBundle({ 'a.txt': 'text' });
    const engine = bundle.subarray(0, bundle.lastIndexOf('MSCF'));
    const signed = { 'engine.exe': signedBy(engine) };
    expect(await release({ 'engine.exe': engine }, signed)).toMatchObject(GREEN);
    expect(await gate(signed)).toMatchObject(VALID);
  });

  test('is not a bundle that has lost the end of its packages', async () => {
    const cut = burnBundle({ 'a.txt': 'text' }, { signsEngine: true }).subarray(0, -20);
    expect((await release({ 'a.exe': cut }, {})).failure).toContain('cut short');
  });
});

describeWith(
  'jar',
  'java',
  'osslsigncode',
)('a launcher with a JAR that has no main class', () => {
  test('passes, since Java still finds its classes by the class path', async () => {
    const source =
      'public class A { public static void main(String[] a) { System.out.print("ran"); } }';
    const compiled = build({ 'A.java': source }, 'sh', [
      '-c',
      'javac A.java && mv A.class built.out',
    ]);
    const launcher = followedBy(unsignedJar({ 'A.class': compiled }, 'Created-By: a test\n'));
    const signed = { 'a.exe': signedBy(launcher) };
    expect(String(build(signed, 'sh', ['-c', 'java -cp a.exe A >built.out']))).toBe('ran');
    expect(await release({ 'a.exe': launcher }, signed)).toMatchObject(GREEN);
    expect(await gate(signed)).toMatchObject(VALID);
  });
});
