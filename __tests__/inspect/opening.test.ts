import { expect, test } from '@jest/globals';
import { SignstepError } from '../../src/base/errors.js';
import { defectsOf, metadataOf } from './support/embedded.js';
import { build } from '../sandbox/unsigned.js';
import { folderWith, HELLO, readTree } from '../support/folders.js';
import { program } from '../support/signed.js';
import { describeWith } from '../support/tools.js';
import { zipOf } from '../support/zips.js';
import { sign, verify, withAltered } from './support/authenticode.js';
import {
  burnBundle,
  deepSignedMsi,
  editedMsi,
  lzxCab,
  nsisInstaller,
  repackedMsi,
  sevenZip,
  signCab,
  signMsi,
  unsignedCab,
  unsignedMsi,
  withSignedPrograms,
} from './support/containers.js';
import { flipped, identity, run, scratch } from './support/keys.js';
import { namedFile, opened, sameContent } from './support/verdicts.js';

const FILES = {
  'app.exe': HELLO,
  'lib/deep/helper.dll': program('helper'),
  // Longer than a cabinet's block, so that MSZIP refers to the block before.
  'doc/read me.txt': Buffer.alloc(100_000, 'Some words, over and over. '),
  'empty.txt': Buffer.alloc(0),
};
const UNINSTALLER = [
  'Section',
  'WriteUninstaller $INSTDIR\\remove.exe',
  'SectionEnd',
  'Section Uninstall',
  'SectionEnd',
];
const notChecked = (reason) => ({ state: 'not-checked', reason: expect.stringMatching(reason) });

describeWith(
  'wixl',
  'msibuild',
  'msiextract',
  'gcab',
  'osslsigncode',
)('an MSI', () => {
  const same = (sent, signed) => sameContent('msi', 'a.msi', sent, signed);

  test('gives the files that msiextract gives, under their real paths', async () => {
    const msi = signMsi(unsignedMsi(FILES));
    const folder = folderWith();
    run('msiextract', '-C', folder, scratch('a.msi', msi));
    expect(readTree(folder)).toEqual(FILES);
    expect(await opened('a.msi', msi)).toEqual(FILES);
  });

  test('is the same after signing, after signing again, and after deep signing', async () => {
    const sent = unsignedMsi(FILES);
    const extended = signMsi(sent, { options: ['-add-msi-dse'] });
    const deep = deepSignedMsi(sent, FILES);
    expect(await same(sent, signMsi(sent))).toBe(true);
    expect(await same(sent, extended)).toBe(true);
    expect(await same(extended, signMsi(sent, { key: 'p256' }))).toBe(true);
    expect(await same(sent, deep)).toBe(true);
    expect(await verify('a.msi', deep)).toMatchObject({ state: 'intact' });
    const inner = await opened('a.msi', deep);
    expect(await verify('app.exe', inner['app.exe'])).toMatchObject({ state: 'intact' });
  });

  test('shows a replaced file among those that it holds', async () => {
    const other = { ...FILES, 'app.exe': program('another') };
    expect(await opened('a.msi', repackedMsi(unsignedMsi(FILES), other))).toEqual(other);
  });

  test.each([
    ['a property', ['-q', "UPDATE Property SET Value = 'Other' WHERE Property = 'ProductName'"]],
    ['a file name', ['-q', "UPDATE File SET FileName = 'other.exe' WHERE File = 'file0'"]],
    ['a stream', ['-a', 'Binary.Action', 'action.dll']],
  ])('is not the same with %s changed', async (_, args) => {
    const sent = unsignedMsi(FILES);
    expect(await same(sent, signMsi(editedMsi(sent, args, { 'action.dll': HELLO })))).toBe(false);
  });

  test('is not the same as the build for another platform', async () => {
    expect(await same(unsignedMsi(FILES), signMsi(unsignedMsi(FILES, { arch: 'x64' })))).toBe(
      false,
    );
  });

  test('says so if its cabinet lies beside it', async () => {
    const msi = unsignedMsi(FILES, { isEmbedded: false });
    expect(await opened('a.msi', msi)).toEqual(notChecked('outside it, in files.cab'));
  });

  test('is opened with 7-Zip if its cabinet has LZX data', async () => {
    const cabinet = { 'files.cab': lzxCab('file0', program('LZX')) };
    const msi = editedMsi(unsignedMsi(), ['-a', 'files.cab', 'files.cab'], cabinet);
    expect(await opened('a.msi', msi)).toEqual({ 'app.exe': program('LZX') });
  });

  test('has the subject and the author of its summary', async () => {
    const msi = editedMsi(unsignedMsi(), ['-s', 'Widget', 'Acme']);
    const metadata = await metadataOf('msi', namedFile('a.msi', msi));
    expect(metadata).toEqual({ subject: 'Widget', author: 'Acme' });
  });
});

describeWith('gcab', 'osslsigncode')('a cabinet', () => {
  test.each([true, false])('gives its files, signed or not (MSZIP: %s)', async (compress) => {
    const cabinet = unsignedCab(FILES, { compress });
    expect(await opened('a.cab', cabinet)).toEqual(FILES);
    expect(await opened('a.cab', signCab(cabinet))).toEqual(FILES);
  });

  test('is the same when it is repacked much smaller, but not with a file more', async () => {
    const sent = unsignedCab(FILES, { compress: false });
    const deep = signCab(unsignedCab(withSignedPrograms(FILES)));
    expect(deep.length).toBeLessThan(sent.length / 2);
    expect(await sameContent('cab', 'a.cab', sent, deep)).toBe(true);
    const longer = unsignedCab({ ...FILES, 'more.txt': 'more' });
    expect(await sameContent('cab', 'a.cab', sent, longer)).toBe(false);
  });

  test('is broken if a block fails its checksum', async () => {
    const cabinet = withAltered(unsignedCab(FILES, { compress: false }), 'Some words');
    expect(await opened('a.cab', cabinet)).toMatchObject({ state: 'broken' });
  });

  test('asks for room before it is unpacked', async () => {
    const refuse = (bytes) => {
      throw new SignstepError('limit', `${bytes} bytes`);
    };
    const cabinet = unsignedCab({ zeros: Buffer.alloc(1_000_000) });
    await expect(opened('a.cab', cabinet, { reserve: refuse })).rejects.toThrow('1000000 bytes');
  });
});

describeWith(
  '7zz',
  'makensis',
  'gcab',
  'osslsigncode',
)('7-Zip', () => {
  test.each(['zlib', 'bzip2', 'lzma', '/SOLID lzma'])(
    'opens a signed NSIS installer that is packed with %s',
    async (compressor) => {
      const installer = sign('a.exe', nsisInstaller(FILES, { compressor }));
      expect(await opened('setup.exe', installer)).toEqual(FILES);
    },
  );

  test.each(['zlib', '/SOLID lzma'])(
    'opens an NSIS installer with an uninstaller and two equal files, packed with %s',
    async (compressor) => {
      const files = { 'app.exe': HELLO, 'copy/app.exe': HELLO, 'z.txt': Buffer.from('last') };
      const lines = UNINSTALLER;
      expect(await opened('setup.exe', nsisInstaller(files, { compressor, lines }))).toMatchObject(
        files,
      );
    },
  );

  test.each(['zlib', '/SOLID lzma'])(
    'gives an uninstaller with its signature or none (%s)',
    async (compressor) => {
      const { key, certificate } = identity('rsa');
      const signing = `osslsigncode sign -certs ${certificate} -key ${key} -in "%1" -out "%1.new" && mv "%1.new" "%1"`;
      const stateWith = async (...more) => {
        const lines = [...UNINSTALLER, ...more];
        const files = await opened(
          'setup.exe',
          sign('a.exe', nsisInstaller({ a: 'a' }, { compressor, lines })),
        );
        return (await verify('remove.exe', files['remove.exe'])).state;
      };
      expect(await stateWith()).toBe('unsigned');
      expect(await stateWith(`!uninstfinalize '${signing}' = 0`)).toBe('intact');
    },
  );

  test('opens a 7z archive, also after a program, whatever its names look like', async () => {
    const files = { ...FILES, '-x $(a) *.txt': Buffer.from('odd'), 'größe.txt': Buffer.from('ß') };
    const archive = sevenZip(files);
    expect(await opened('a.7z', archive)).toEqual(files);
    expect(await opened('a.exe', sign('a.exe', Buffer.concat([HELLO, archive])))).toEqual(files);
  });

  test('opens a signed cabinet with LZX data', async () => {
    expect(await opened('a.cab', signCab(lzxCab('app.exe', HELLO)))).toEqual({ 'app.exe': HELLO });
  });

  test('tells an encrypted archive from a damaged one', async () => {
    expect(await opened('a.7z', sevenZip(FILES, ['-psecret']))).toEqual(notChecked('encrypted'));
    expect(await opened('a.7z', flipped(sevenZip(FILES), 100))).toMatchObject({ state: 'broken' });
  });

  test('is named where it is needed and not installed', async () => {
    const installer = nsisInstaller(FILES);
    const { PATH } = process.env;
    process.env.PATH = folderWith();
    try {
      expect(await opened('setup.exe', installer)).toEqual(notChecked('needs 7-Zip'));
    } finally {
      process.env.PATH = PATH;
    }
  });
});

describeWith('gcab', 'osslsigncode')('a Burn bundle', () => {
  const packages = { 'Widget.msi': Buffer.from('an installer') };
  const ux = { 'wixstdba.dll': HELLO };

  test.each([
    [true, []],
    [false, [expect.stringContaining('engine is not signed')]],
  ])('gives its files and its defects (engine signed: %s)', async (signsEngine, defects) => {
    const bundle = sign('a.exe', burnBundle(packages, { ux, signsEngine }));
    expect(await verify('a.exe', bundle)).toMatchObject({ state: 'intact' });
    expect(await opened('a.exe', bundle)).toEqual({ ...packages, 'UX/wixstdba.dll': HELLO });
    expect(await defectsOf('pe', namedFile('a.exe', bundle))).toEqual(defects);
  });
});

describeWith('makensis')('a program', () => {
  test('has the texts of its version resource', async () => {
    const keys = {
      ProductName: 'Wídget',
      CompanyName: 'Acme',
      FileVersion: '1.2',
      ProductVersion: '1.2.3',
    };
    const lines = Object.entries(keys).map(([key, value]) => `VIAddVersionKey ${key} "${value}"`);
    const script = [
      '\ufeffOutFile built.out',
      'VIProductVersion 1.2.3.4',
      ...lines,
      'Section',
      'SectionEnd',
    ];
    const file = namedFile('a.exe', build({ 'a.nsi': script.join('\n') }, 'makensis', ['a.nsi']));
    expect(await metadataOf('pe', file)).toEqual({
      'product-name': 'Wídget',
      'company-name': 'Acme',
      'file-version': '1.2',
      'product-version': '1.2.3',
    });
  });
});

test('a plain program holds no files, and has no defects and no metadata', async () => {
  const file = namedFile('a.exe', HELLO);
  expect(await opened('a.exe', program('overlay'))).toBeUndefined();
  expect(await defectsOf('pe', file)).toEqual([]);
  expect(await metadataOf('pe', file)).toEqual({});
});

test('an Inno Setup installer is said not to be opened', async () => {
  const installer = Buffer.concat([HELLO, Buffer.from('zlb\x1a packed files')]);
  expect(await opened('setup.exe', installer)).toEqual(notChecked('Inno Setup'));
});

test('a zip gives its files, and a text file gives none', async () => {
  expect(await opened('a.zip', await zipOf(FILES, { compress: true }))).toEqual(FILES);
  expect(await opened('a.txt', 'text')).toBeUndefined();
});

test.each([
  ['ASCII', Buffer.from('"Hello"'), []],
  ['UTF-8 with a byte order mark', Buffer.from('\ufeff"Grüße"'), []],
  ['UTF-16', Buffer.from('\ufeff"Grüße"', 'utf16le'), []],
  [
    'UTF-8 without a byte order mark',
    Buffer.from('"Grüße"'),
    [expect.stringContaining('another code page')],
  ],
  [
    'Windows-1252',
    Buffer.from('"Grüße"', 'latin1'),
    [expect.stringContaining('another code page')],
  ],
])('a script in %s has the right defects', async (_, script, defects) => {
  expect(await defectsOf('powershell', namedFile('a.ps1', script))).toEqual(defects);
});
