// Installers that Inno Setup's own compiler builds.
import fs from 'node:fs';
import { crc32 } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { createScratch } from '../../src/base/files/scratch.js';
import { openFile } from '../../src/inspect/formats/embedded.js';
import { noise, sign } from '../manifests/support/signing.js';
import { folderWith } from '../support/folders.js';
import { digest, program } from '../support/signed.js';
import { describeWith } from '../support/tools.js';
import { signedBy } from './support/chains.js';
import { flipped } from './support/keys.js';
import { innoInstaller, linkedProgram, LINKER, versionedProgram } from './support/payloads.js';
import { gate, release, VALID } from './support/release.js';
import { namedFile } from './support/verdicts.js';

/** Calls and jumps in both directions, some of them across the ends of the blocks of 64 KiB. */
const CALLS = '.rept 20000\ncall start\nnop\ncall end\n.endr\nend: ret';
const app = () => versionedProgram({ OriginalFilename: 'Widget.exe' }, CALLS);

async function open(installer) {
  const unpacking = {
    scratch: createScratch(folderWith()),
    signal: new AbortController().signal,
    reserve: () => undefined,
  };
  const files = await openFile(namedFile('a.exe', installer), { format: 'pe' }, unpacking);
  return files.reason
    ? files
    : files.map(({ name, path }) => [name, digest(fs.readFileSync(path))]);
}

for (const version of ['6.0.5', '6.4.1'])
  describeWith(
    `iscc-${version}`,
    LINKER,
    '7zz',
    'osslsigncode',
  )(`Inno Setup ${version}`, () => {
    const build = (files, options?) => innoInstaller(version, files, options);
    let plain;
    const plainInstaller = () => (plain ??= build({ 'app.exe': app() }));

    test.each([
      ['lzma2', 'no', ''],
      ['lzma2/normal', 'yes', ''],
      ['lzma', 'no', ''],
      ['lzma/fast', 'yes', 'LZMADictionarySize=5000'],
      ['zip', 'no', ''],
      ['zip/9', 'yes', ''],
      ['bzip', 'no', ''],
      ['bzip/1', 'yes', ''],
      ['none', 'no', 'InternalCompressLevel=none'],
      ['none', 'yes', ''],
    ])('gives back every file with %s, solid: %s', async (method, isSolid, more) => {
      const files = {
        'app.exe': app(),
        'empty.txt': '',
        'noise.bin': noise(200_000, 'seed'),
        'stored.txt': 'left as it is',
        'plain.dll': program('no version'),
      };
      const setup = [`Compression=${method}`, `SolidCompression=${isSolid}`, more];
      const opened = await open(build(files, { setup, flags: { 'stored.txt': 'nocompression' } }));
      const algorithm = version === '6.0.5' ? 'sha1' : 'sha256';
      const unnamed = Object.values(files).map(
        (it) => `unnamed-${digest(it, algorithm).slice(0, 12)}`,
      );
      const names = unnamed.with(0, 'Widget.exe');
      expect(opened).toEqual([
        ['Setup-Uninstall.exe', expect.any(String)],
        ...Object.values(files).map((content, index) => [names[index], digest(content)]),
      ]);
    });

    test('passes the gate only if the setup program and the app are both signed', async () => {
      const judge = (content, signSetup?) =>
        gate({ 'a.exe': signedBy(build({ 'app.exe': content }, { signSetup })) });
      expect(await judge(signedBy(app()), signedBy)).toMatchObject(VALID);
      expect((await judge(app(), signedBy)).failures[0]).toContain('Not signed: a.exe/Widget.exe.');
      expect((await judge(signedBy(app()))).failures[0]).toContain(
        'Not signed: a.exe/Setup-Uninstall.exe.',
      );
    });

    test("offers lines that fit another project's file in any place, and no other", async () => {
      const library = linkedProgram({ assembly: '.section .drectve\n.ascii " -export:start"' });
      const others = { 'a.dll': library, 'b.exe': program('other') };
      const judge = (files, options?) =>
        gate({ 'a.exe': signedBy(build(files, { signSetup: signedBy })) }, options);
      const allow = (await judge(others)).failures.at(-1).match(/unsigned: [^"]*/g);
      expect(allow).toEqual([
        'unsigned: a.exe/built.out',
        expect.stringMatching(/^unsigned: a\.exe\/unnamed-[\da-f]{12}$/),
      ]);
      const { failures } = await judge({ 'own.exe': program('own'), ...others }, { allow });
      expect(failures.at(-1).match(/unsigned: [^"]*/g)).toEqual([
        expect.not.stringContaining(allow[1]),
      ]);
    });

    test('is signed as a whole, with a warning about its inside', async () => {
      const sent = plainInstaller();
      expect(await release({ 'a.exe': sent }, { 'a.exe': signedBy(sent) })).toMatchObject({
        failure: '',
        warnings: [expect.stringMatching(/a\.exe\/Widget\.exe[^]*cannot sign inside/)],
      });
    });

    test.each([
      ['cut short', (bytes) => bytes.subarray(0, -100)],
      ['changed in its setup program', (bytes) => flipped(bytes, bytes.length - 100)],
      ['changed in a file', (bytes) => flipped(bytes, bytes.lastIndexOf('zlb\x1a') + 300)],
    ])('stops a signing before the request if it is %s', async (_, damage) => {
      const { failure, service } = await sign({}, { 'Setup.exe': damage(plainInstaller()) });
      expect([failure, service.signings()]).toEqual([
        expect.stringContaining('unusable: Setup.exe'),
        [],
      ]);
    });

    test('is unchecked in an unknown version, and with its files beside it', async () => {
      const later = Buffer.from(plainInstaller());
      later.write('9', later.lastIndexOf('Inno Setup Setup Data (') + 23);
      const split = build({ 'app.exe': app() }, { setup: ['DiskSpanning=yes'] });
      expect(
        await gate({ 'a.exe': signedBy(later), 'b.exe': signedBy(split) }, { files: '.' }),
      ).toMatchObject({
        valid: true,
        warnings: [expect.stringMatching(/a\.exe.*of a version[^]*b\.exe.*outside it/)],
      });
    });
  });

describeWith(
  'iscc-6.4.1',
  LINKER,
  '7zz',
)('later versions of Inno Setup', () => {
  const uint = (value, bytes) => Buffer.from(BigUint64Array.of(BigInt(value)).buffer, 0, bytes);
  const afterCrc = (bytes) => Buffer.concat([uint(crc32(bytes), 4), bytes]);
  const CONTENT = Buffer.from('the one file');
  let made;

  /** Lays the parts of a real installer out as the structures of a later version's source say. */
  function relayOut({ id, table, encryption, startBytes, sizeBytes }) {
    const setup = ['Compression=none', 'InternalCompressLevel=none'];
    made ??= innoInstaller('6.4.1', { 'a.txt': CONTENT }, { setup });
    const tableAt = made.indexOf('rDlPtS\xcd', 0, 'latin1');
    const [programAt, programBytes, crc, headerAt, dataAt] = [20, 24, 28, 32, 36].map((at) =>
      made.readUInt32LE(tableAt + at),
    );
    const blockOf = (pieces) =>
      Buffer.concat([
        afterCrc(Buffer.concat([uint(pieces.length, sizeBytes), Buffer.of(0)])),
        pieces,
      ]);
    const location = Buffer.concat([
      Buffer.alloc(8 + startBytes + 8),
      uint(CONTENT.length, 8),
      uint(CONTENT.length, 8),
      Buffer.from(digest(CONTENT), 'hex'),
      Buffer.alloc(16),
      Buffer.of(0b11),
    ]);
    const header = Buffer.concat([
      Buffer.from(`Inno Setup Setup Data (${id})`.padEnd(64, '\0')),
      encryption === undefined ? Buffer.of() : afterCrc(Buffer.alloc(49).fill(encryption, 0, 1)),
      blockOf(afterCrc(Buffer.from('the names'))),
      blockOf(afterCrc(location)),
    ]);
    const bytes = Buffer.concat([
      made.subarray(0, headerAt),
      header,
      blockOf(made.subarray(programAt + 9)),
    ]);
    const width = table * 4;
    const fields = Buffer.concat([
      made.subarray(tableAt, tableAt + 12),
      uint(table, 4),
      uint(bytes.length, width),
      uint(headerAt + header.length, width),
      uint(programBytes, 4),
      uint(crc, 4),
      uint(headerAt, width),
      uint(dataAt, width),
      Buffer.alloc(width - 4),
    ]);
    Buffer.concat([fields, uint(crc32(fields), 4)]).copy(bytes, tableAt);
    // The resource's entry has an address, which ends as the table's offset does, and then a size.
    let sizeAt = 0;
    do sizeAt = bytes.indexOf(uint(44, 4), sizeAt + 1);
    while ((bytes.readUInt32LE(sizeAt - 4) - tableAt) % 512 !== 0);
    bytes.writeUInt32LE(fields.length + 4, sizeAt);
    return bytes;
  }

  test.each([
    { id: '6.4.3', table: 1, startBytes: 4, sizeBytes: 4 },
    { id: '6.5.0', table: 2, encryption: 0, startBytes: 4, sizeBytes: 4 },
    { id: '6.6.1', table: 2, encryption: 0, startBytes: 8, sizeBytes: 4 },
    { id: '7.0.0.3', table: 2, encryption: 0, startBytes: 8, sizeBytes: 8 },
  ])('are read by the layout of $id', async (layout) => {
    expect((await open(relayOut(layout)))[1]).toEqual([
      `unnamed-${digest(CONTENT).slice(0, 12)}`,
      digest(CONTENT),
    ]);
  });

  test('are unchecked if they are encrypted, as 6.4.1 is', async () => {
    const later = relayOut({ id: '6.7.0', table: 2, encryption: 2, startBytes: 8, sizeBytes: 8 });
    const real = innoInstaller(
      '6.4.1',
      { 'a.txt': CONTENT },
      { setup: ['Encryption=yes', 'Password=a'] },
    );
    for (const installer of [later, real])
      expect(await open(installer)).toEqual({ state: 'not-checked', reason: 'it is encrypted' });
  });
});
