import { beforeAll, expect, test } from '@jest/globals';
import { metadataOf } from './support/embedded.js';
import { zipped } from '../sandbox/unsigned.js';
import { HELLO } from '../support/folders.js';
import { program } from '../support/signed.js';
import { describeWith } from '../support/tools.js';
import { readZip, zipOf } from '../support/zips.js';
import {
  BOTH_ACCEPT,
  BOTH_REFUSE,
  opinions,
  sign,
  verify,
  withAltered,
} from './support/authenticode.js';
import { signCab, unsignedCab, withSignedPrograms } from './support/containers.js';
import {
  signApk,
  signJar,
  signMsix,
  signNuGet,
  unsignedApk,
  unsignedCatalog,
  unsignedJar,
  unsignedMsix,
  unsignedMsixBundle,
  unsignedNuGet,
} from './support/packages.js';
import { namedFile, opened, replaced, sameContent } from './support/verdicts.js';

const PAYLOAD = 'the payload';
const FILES = { 'app.exe': HELLO, 'notes.txt': Buffer.from(PAYLOAD) };
const intact = (format, ...signatures) => ({ format, state: 'intact', signatures });
const broken = (reason) => ({ state: 'broken', reason: expect.stringMatching(reason) });
const appended = (bytes) => Buffer.concat([bytes, Buffer.from('more')]);

describeWith(
  'osslsigncode',
  'gcab',
  'zip',
)('Authenticode', () => {
  const bundle = () => unsignedMsixBundle({ 'x64.msix': signMsix(unsignedMsix(FILES)) });

  test.each([
    ['a.msix', 'msix', () => unsignedMsix(FILES)],
    ['a.appx', 'appx', () => unsignedMsix(FILES)],
    ['a.msixbundle', 'msix', bundle],
    ['a.appxbundle', 'appx', bundle],
    ['a.cab', 'cab', () => unsignedCab(FILES, { compress: false })],
    ['a.cat', 'catalog', unsignedCatalog],
  ])('on %s is judged as osslsigncode judges it', async (name, format, build) => {
    const unsigned = build();
    expect(await verify(name, unsigned)).toMatchObject({ format, state: 'unsigned' });
    for (const key of ['rsa', 'p256']) {
      const signed = sign(name, unsigned, { key });
      const signature = { signer: `Test ${key}`, digest: 'sha256' };
      expect(await verify(name, signed)).toMatchObject(intact(format, signature));
      expect(await opinions(name, signed, key)).toEqual(BOTH_ACCEPT);
      expect(await opinions(name, withAltered(signed, PAYLOAD), key)).toEqual(BOTH_REFUSE);
      expect(await verify(name, appended(signed))).toMatchObject({ state: 'broken' });
      expect(await sameContent(format, name, unsigned, signed)).toBe(true);
    }
  });

  test('on a cabinet or a catalog is not checked if its digest is unknown', async () => {
    const options = { digest: 'md5' };
    expect((await verify('a.cab', signCab(unsignedCab(), options))).state).toBe('not-checked');
    const catalog = sign('a.cat', unsignedCatalog(), options);
    expect((await verify('a.cat', catalog)).state).toBe('not-checked');
  });

  test('on a cabinet has its nested signature reported', async () => {
    const twice = signCab(signCab(unsignedCab()), { key: 'p256', options: ['-nest'] });
    const signatures = [{ signer: 'Test rsa' }, { signer: 'Test p256' }];
    expect(await verify('a.cab', twice)).toMatchObject(intact('cab', ...signatures));
  });

  test('on another catalog is not the same content', async () => {
    const other = sign('a.cat', unsignedCatalog('another member'));
    expect(await sameContent('catalog', 'a.cat', unsignedCatalog(), other)).toBe(false);
  });
});

describeWith('osslsigncode', 'zip')('an MSIX', () => {
  test('gives its files and its manifest, also after deep signing', async () => {
    const files = { ...FILES, 'my%20folder/a.txt': Buffer.from('a') };
    const sent = unsignedMsix(files);
    const inner = withSignedPrograms(files);
    const deep = signMsix(unsignedMsix(inner, { compress: true }));
    expect(await verify('a.msix', deep)).toMatchObject({ state: 'intact' });
    expect(await sameContent('msix', 'a.msix', sent, deep)).toBe(true);
    const before = await opened('a.msix', sent);
    expect(Object.keys(before)).toEqual([
      'app.exe',
      'notes.txt',
      'my folder/a.txt',
      'AppxManifest.xml',
    ]);
    expect(await opened('a.msix', deep)).toEqual({ ...before, 'app.exe': inner['app.exe'] });
  });

  test('bundle is the same with its packages signed, but not with another version', async () => {
    const packages = { 'x64.msix': unsignedMsix(), 'x86.msix': unsignedMsix(FILES) };
    const signedPackages = { ...packages, 'x64.msix': signMsix(packages['x64.msix']) };
    const sent = unsignedMsixBundle(packages);
    const deep = sign('a.msixbundle', unsignedMsixBundle(signedPackages));
    expect(await sameContent('msix', 'a.msixbundle', sent, deep)).toBe(true);
    expect(await opened('a.msixbundle', deep)).toEqual(signedPackages);
    const parts = await readZip(sent);
    const manifest = 'AppxMetadata/AppxBundleManifest.xml';
    const other = await zipOf({
      ...parts,
      [manifest]: replaced(parts[manifest], '1.0.0.0', '2.0.0.0'),
    });
    expect(await sameContent('msix', 'a.msixbundle', sent, other)).toBe(false);
  });

  test("is broken with another package's signature", async () => {
    const { 'AppxSignature.p7x': signature } = await readZip(signMsix(unsignedMsix()));
    const other = await zipOf({
      ...(await readZip(unsignedMsix(FILES))),
      'AppxSignature.p7x': signature,
    });
    expect(await verify('a.msix', other)).toMatchObject(broken('not what was signed'));
  });

  test('has its publisher', async () => {
    const file = namedFile('a.msix', unsignedMsix(FILES, { publisher: 'CN=Acme, O=A &amp; B' }));
    expect(await metadataOf('msix', file)).toEqual({ publisher: 'CN=Acme, O=A & B' });
  });
});

describeWith(
  'dotnet',
  'zip',
  'osslsigncode',
)('a NuGet package', () => {
  const files = { 'lib/a.dll': HELLO, 'notes.txt': Buffer.from(PAYLOAD) };
  let sent;
  let signed;
  beforeAll(() => {
    sent = unsignedNuGet(files);
    signed = signNuGet(sent);
  });

  test('that dotnet signed is intact, until a bit changes or bytes are added', async () => {
    expect(await verify('a.nupkg', sent)).toMatchObject({ format: 'nuget', state: 'unsigned' });
    expect(await verify('a.nupkg', signed)).toMatchObject(
      intact('nuget', { signer: 'Test nuget' }),
    );
    expect(await verify('a.nupkg', withAltered(signed, PAYLOAD))).toMatchObject(broken('not what'));
    expect(await verify('a.nupkg', appended(signed))).toMatchObject({ state: 'broken' });
  });

  test('is the same after signing and after deep signing, and gives its files', async () => {
    const inner = withSignedPrograms(files);
    const deep = signNuGet(unsignedNuGet(inner), { options: ['--hash-algorithm', 'SHA512'] });
    expect(await verify('a.nupkg', deep)).toMatchObject(intact('nuget', { digest: 'sha512' }));
    expect(await sameContent('nuget', 'a.nupkg', sent, signed)).toBe(true);
    expect(await sameContent('nuget', 'a.nupkg', sent, deep)).toBe(true);
    const before = await opened('a.nupkg', sent);
    expect(Object.keys(before)).toEqual(['Widget.nuspec', ...Object.keys(files)]);
    expect(await opened('a.nupkg', deep)).toEqual({ ...before, ...inner });
  });

  test('is neither the same nor different with its content types rewritten', async () => {
    const other = await zipOf({ ...(await readZip(sent)), '[Content_Types].xml': '<Types/>' });
    expect(await sameContent('nuget', 'a.nupkg', sent, other)).toEqual({
      reason: expect.stringContaining('content types'),
    });
  });
});

describeWith(
  'jar',
  'jarsigner',
  'osslsigncode',
)('a JAR', () => {
  const files = { [`a/${'Größe'.repeat(20)}.class`]: Buffer.from(PAYLOAD), 'native/a.dll': HELLO };
  const MANIFEST = 'META-INF/MANIFEST.MF';
  let sent;
  let signed;
  let parts;
  beforeAll(async () => {
    sent = await zipOf({
      [MANIFEST]: 'Manifest-Version: 1.0\r\nMain-Class: a.Main\r\n\r\n',
      ...files,
    });
    signed = signJar(sent);
    parts = await readZip(signed);
  });
  const verdictWith = async (changes) => {
    const entries = Object.entries({ ...parts, ...changes }).filter(([, content]) => content);
    return verify('a.jar', zipped(Object.fromEntries(entries)));
  };

  test('that jarsigner signed is intact, however it is packed and named', async () => {
    expect(await verify('a.jar', sent)).toMatchObject({ format: 'jar', state: 'unsigned' });
    expect(await verify('a.zip', signed)).toMatchObject(intact('jar', { signer: 'Test rsa' }));
    expect(await verdictWith({})).toMatchObject({ state: 'intact' });
  });

  test('is broken by an entry that is changed, added or removed', async () => {
    const changed = { 'native/a.dll': program('other') };
    expect(await verdictWith(changed)).toMatchObject(broken('native/a.dll was changed'));
    expect(await verdictWith({ 'b.class': 'b' })).toMatchObject(broken('does not cover b.class'));
    expect(await verdictWith({ 'native/a.dll': null })).toMatchObject(broken('is missing'));
  });

  test.each([MANIFEST, 'META-INF/SIGNER.SF'])('is broken by a change in %s', async (name) => {
    const changed = withAltered(parts[name], 'Version');
    expect(await verdictWith({ [name]: changed })).toMatchObject({ state: 'broken' });
  });

  test('has both of two signers reported', async () => {
    const options = ['-sigfile', 'SECOND'];
    const { signatures } = await verify('a.jar', signJar(signed, { key: 'p384', options }));
    expect(signatures.map(({ signer }) => signer).sort()).toEqual(['Test p384', 'Test rsa']);
  });

  test('is not checked if its digests are of an unknown kind', async () => {
    const other = signJar(sent, { options: ['-digestalg', 'SHA3-256'] });
    expect(await verify('a.jar', other)).toMatchObject({ state: 'not-checked' });
  });

  test('is the same after deep signing, but not with another class or main class', async () => {
    const inner = withSignedPrograms(files);
    const deep = signJar(await zipOf({ ...(await readZip(sent)), ...inner }));
    expect(await sameContent('jar', 'a.jar', sent, deep)).toBe(true);
    expect(await sameContent('jar', 'a.jar', signed, deep)).toBe(true);
    expect(await opened('a.jar', deep)).toEqual({ 'native/a.dll': inner['native/a.dll'] });
    const className = Object.keys(files).find((name) => name.endsWith('.class'));
    const recompiled = await zipOf({ ...(await readZip(sent)), [className]: 'other' });
    expect(await sameContent('jar', 'a.jar', sent, signJar(recompiled))).toBe(false);
    const other = unsignedJar({ 'a.class': 'a' }, 'Main-Class: b.Main\n');
    expect(await sameContent('jar', 'a.jar', sent, other)).toBe(false);
  });

  test('that had no manifest is the same after signing', async () => {
    const bare = await zipOf(files);
    expect(await sameContent('jar', 'a.jar', bare, signJar(bare))).toBe(true);
  });
});

describeWith('apksigner', 'zip')('an APK', () => {
  // The content is hashed in chunks of 1 MiB.
  const files = {
    'assets/big': Buffer.alloc(1_100_000, 'data'),
    'classes.dex': Buffer.from(PAYLOAD),
  };

  test.each([
    [[2], 'rsa'],
    [[3], 'p384'],
  ])('with scheme %j under %s is intact, until a bit changes', async (schemes, key) => {
    const sent = unsignedApk(files);
    const signed = signApk(sent, { key, schemes });
    expect(await verify('a.apk', sent)).toMatchObject({ format: 'apk', state: 'unsigned' });
    expect(await verify('a.apk', signed)).toMatchObject(intact('apk', { signer: `Test ${key}` }));
    expect(await verify('a.apk', withAltered(signed, PAYLOAD))).toMatchObject(broken('not what'));
  });

  test('with all schemes is the same content, and is broken if the newer ones are removed', async () => {
    const sent = unsignedApk();
    const signed = signApk(sent);
    expect(await verify('a.apk', signed)).toMatchObject(intact('apk', { signer: 'Test rsa' }));
    expect(await sameContent('apk', 'a.apk', sent, signed)).toBe(true);
    expect(await opened('a.apk', signed)).toEqual(await opened('a.apk', sent));
    const repacked = zipped(await readZip(signed));
    expect(await verify('a.apk', repacked)).toMatchObject(broken('v2 signature was removed'));
  });
});

describeWith('osslsigncode', 'zip')('an APPX whose signature is not its last entry', () => {
  test('is broken', async () => {
    const signed = signMsix(unsignedMsix());
    const end = signed.lastIndexOf('PK\x05\x06');
    const [first, last] = [signed.readUInt32LE(end + 16), signed.lastIndexOf('PK\x01\x02')];
    const moved = Buffer.concat([
      signed.subarray(0, first),
      signed.subarray(last, end),
      signed.subarray(first, last),
      signed.subarray(end),
    ]);
    expect(await verify('a.appx', signed)).toMatchObject({ state: 'intact' });
    expect(await verify('a.appx', moved)).toMatchObject({
      state: 'broken',
      reason: expect.stringContaining('not its last entry'),
    });
  });
});
