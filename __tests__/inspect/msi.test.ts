import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import { describeWith } from '../support/tools.js';
import {
  BOTH_ACCEPT,
  BOTH_REFUSE,
  extractSignature,
  opinions,
  partsOf,
  sign,
  verify,
  withAltered,
} from './support/authenticode.js';
import { compoundFile, recordAt, STREAMS } from './support/installers.js';
import { flipped, run, scratch } from './support/keys.js';

const NAME = 'setup.msi';
const EXTENDED = ['-add-msi-dse'];

async function expectAgreement(unsigned, contents, settings) {
  const signed = sign(NAME, unsigned, settings);
  expect(await opinions(NAME, signed, settings.key)).toEqual(BOTH_ACCEPT);
  for (const part of [...contents, ...Object.values(partsOf(extractSignature(NAME, signed)))]) {
    expect(await opinions(NAME, withAltered(signed, part), settings.key)).toEqual(BOTH_REFUSE);
  }
}

test('an installer without a signature is unsigned', async () => {
  const verdict = await verify(NAME, compoundFile(STREAMS));
  expect(verdict).toEqual({ format: 'msi', state: 'unsigned', signatures: [] });
});

test('loops in the allocation table and in the directory are found', async () => {
  const file = compoundFile(STREAMS);
  const directory = file.readUInt32LE(48);
  const tableLoop = Buffer.from(file);
  tableLoop.writeUInt32LE(directory, (file.readUInt32LE(76) + 1) * 512 + directory * 4);
  const directoryLoop = Buffer.from(file);
  directoryLoop.writeUInt32LE(1, (directory + 1) * 512 + 128 + 68);
  for (const looped of [tableLoop, directoryLoop]) {
    expect((await verify(NAME, looped)).reason).toBe("the installer's structure is damaged");
  }
});

describeWith(
  'osslsigncode',
  'openssl',
  'wixl',
)('an installer built by wixl', () => {
  const source = `<Wix xmlns="http://schemas.microsoft.com/wix/2006/wi">
    <Product Id="*" Name="Trial" Language="1033" Version="1.0.0" Manufacturer="Nobody"
        UpgradeCode="6f1c1f0e-6a52-4c6b-9d0e-0c4f1d1b7a11">
      <Package InstallerVersion="200" Compressed="yes" Comments="A comment to alter" />
      <Directory Id="TARGETDIR" Name="SourceDir" />
    </Product>
  </Wix>`;

  test.each([[[]], [EXTENDED]])('is judged as by osslsigncode %j', async (options) => {
    const built = scratch(NAME);
    run('wixl', '-o', built, scratch('setup.wxs', source));
    await expectAgreement(fs.readFileSync(built), ['A comment to alter'], { options });
  });
});

describeWith('osslsigncode', 'openssl')('a signed installer', () => {
  test.each([
    ['rsa', 'sha1', []],
    ['rsa', 'sha256', EXTENDED],
    ['p384', 'sha384', []],
    ['p256', 'sha512', EXTENDED],
  ])('with storages is judged as by osslsigncode: %s, %s %j', async (key, digest, options) => {
    const contents = ['a short stream', 'exact ', 'in a storage', 'stored '];
    await expectAgreement(compoundFile(STREAMS), contents, { key, digest, options });
  });

  test('whose allocation table is too long for the header is judged likewise', async () => {
    const cabinet = Buffer.concat([Buffer.alloc(8_000_000, 'cabinet'), Buffer.from('its end')]);
    const unsigned = compoundFile({ Cabinet: cabinet });
    expect(unsigned.readUInt32LE(72)).toBeGreaterThan(0);
    await expectAgreement(unsigned, ['its end'], {});
  });

  test('has its nested signature reported', async () => {
    const first = sign(NAME, compoundFile(STREAMS), { digest: 'sha1' });
    const both = sign(NAME, first, { options: ['-nest'] });
    expect(await opinions(NAME, both)).toEqual(BOTH_ACCEPT);
    expect((await verify(NAME, both)).signatures).toMatchObject([
      { digest: 'sha1' },
      { digest: 'sha256' },
    ]);
  });

  test('has its names covered by the extended signature only', async () => {
    const renamed = (options) => {
      const signed = sign(NAME, compoundFile(STREAMS), { options });
      return flipped(signed, recordAt(signed, 'JustBelow') + 8);
    };
    expect(await opinions(NAME, renamed([]))).toEqual(BOTH_ACCEPT);
    expect(await opinions(NAME, renamed(EXTENDED))).toEqual(BOTH_REFUSE);
  });

  test('is intact if it ends in a free sector, unless a zip hides there', async () => {
    const signed = sign(NAME, compoundFile(STREAMS));
    const endingIn = (content) => Buffer.concat([signed, Buffer.alloc(512, content)]);
    expect(await opinions(NAME, endingIn(0))).toEqual(BOTH_ACCEPT);
    expect(await opinions(NAME, endingIn('old content'))).toEqual(BOTH_ACCEPT);
    expect((await verify(NAME, endingIn('PK\x05\x06'))).state).toBe('broken');
  });

  test('is never intact with a change to its directory that osslsigncode refuses', async () => {
    const signed = sign(NAME, compoundFile({ First: 'one', Second: Buffer.alloc(5000, 'two') }));
    const root = (signed.readUInt32LE(48) + 1) * 512;
    // The name's length, the type, the colour, the three links, the first sector and the size.
    const fields = [64, 65, 66, 67, 68, 72, 76, 116, 120, 121];
    const overlooked = [];
    for (const record of [root, recordAt(signed, 'First'), recordAt(signed, 'Second')]) {
      for (const [field, bit] of fields.flatMap((each) => [
        [each, 0],
        [each, 6],
      ])) {
        const { ours, accepted } = await opinions(NAME, flipped(signed, record + field, bit));
        if (!accepted && ours === 'intact') overlooked.push({ record: record - root, field, bit });
      }
    }
    expect(overlooked).toEqual([]);
  });

  test.each([1, 513, 100_000])('is broken by %d bytes after it', async (length) => {
    const signed = sign(NAME, compoundFile(STREAMS));
    expect(await verify(NAME, Buffer.concat([signed, Buffer.alloc(length, 'x')]))).toMatchObject({
      state: 'broken',
      reason: 'bytes follow the signed content',
    });
  });
});
