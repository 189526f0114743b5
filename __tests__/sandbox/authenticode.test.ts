import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { constants, inflateRawSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import CFB from 'cfb';
import { folderWith, HELLO, readTree } from '../support/folders.js';
import { digest } from '../support/signed.js';
import { describeWith } from '../support/tools.js';
import { signBy, unzip, zip } from './calls.js';
import { expectAuthenticode, osslsigncode, run, withChangedBit } from './judges.js';
import { unsignedCab, unsignedMsi, unsignedMsix, unsignedMsixBundle } from './unsigned.js';

const SIGN = '<authenticode-sign/>';
const APPEND = '<authenticode-sign append="true"/>';
const algorithmsIn = (report) =>
  Array.from(report.matchAll(/^Message digest algorithm: (\w+)/gm), ([, name]) => name);

describeWith(
  'osslsigncode',
  'wixl',
  'gcab',
  'zip',
  'msiextract',
)('osslsigncode', () => {
  test.each([
    ['a.exe', () => HELLO, 'DOS mode'],
    ['a.ps1', () => Buffer.from('Write-Host hello\r\n'), 'hello'],
    ['a.msi', unsignedMsi, 'Widget'],
    ['a.cab', unsignedCab, 'app.exe'],
    ['a.msix', unsignedMsix, 'Widget'],
    ['a.appx', unsignedMsix, 'Widget'],
    ['a.msixbundle', unsignedMsixBundle, 'Widget'],
  ])('accepts %s signed once or twice, but not changed', async (name, build, text) => {
    const first = await signBy(undefined, name, build(), 'ec-signing');
    expectAuthenticode(first.trust, name, first.signed);
    const { trust, signed } = await signBy(undefined, name, first.signed);
    expectAuthenticode(trust, name, signed);
    expect(osslsigncode(first.trust, name, signed).status).not.toBe(0);
    expect(osslsigncode(trust, name, withChangedBit(signed, text)).status).not.toBe(0);
  });

  test.each([
    ['pe-file', 'a.exe', () => HELLO],
    ['cab-file', 'a.cab', unsignedCab],
  ])('accepts each signature that is appended to a %s', async (element, name, build) => {
    const directives = ['sha1', 'sha256', 'sha512'].map(
      (hash) => `<authenticode-sign append="true" hash-algorithm="${hash}"/>`,
    );
    const root = `<${element}>${directives.join('')}</${element}>`;
    const { trust, signed } = await signBy(root, name, build());
    const report = expectAuthenticode(trust, name, signed);
    expect(algorithmsIn(report)).toEqual(['SHA1', 'SHA256', 'SHA512']);
    expect(report.match(/^Signature verification: ok/gm)).toHaveLength(3);
    expect(report.match(/Timestamp Server Signature verification: ok/g)).toHaveLength(3);
  });

  test('still accepts its own signature after the sandbox appends one', async () => {
    const cwd = folderWith({ 'a.exe': HELLO });
    run(cwd, 'openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=Vendor -keyout key -out pem');
    run(cwd, 'osslsigncode sign -certs pem -key key -in a.exe -out b.exe');
    const { pem, 'b.exe': vendors } = readTree(cwd);
    const { trust, signed } = await signBy(`<pe-file>${APPEND}</pe-file>`, 'a.exe', vendors);
    const both = { ...trust, 'signer.pem': trust['signer.pem'] + pem };
    const report = expectAuthenticode(both, 'a.exe', signed);
    expect(report.match(/^Signature verification: ok/gm)).toHaveLength(2);
  });

  test('shows the description, its URL and the hash algorithm of an MSI', async () => {
    const root = `<msi-file subject="Widget" author="Acme"><authenticode-sign hash-algorithm="sha384"
      description="The widget" description-url="https://widget.example/"/></msi-file>`;
    const { trust, signed, warnings } = await signBy(root, 'a.msi', unsignedMsi());
    const report = expectAuthenticode(trust, 'a.msi', signed);
    expect(algorithmsIn(report)).toEqual(['SHA384']);
    expect(report).toMatch('Text description: The widget');
    expect(report).toMatch('URL description: https://widget.example/');
    expect(warnings).toEqual([]);
  });

  test('accepts a large MSI, which gains one stream and still unpacks', async () => {
    const data = randomBytes(16 * 2 ** 20);
    const unsigned = unsignedMsi({ 'data.bin': data });
    const { trust, signed } = await signBy(undefined, 'a.msi', unsigned);
    expectAuthenticode(trust, 'a.msi', signed);
    const streams = (msi) => CFB.parse(msi).FileIndex.flatMap(({ name }) => name || []);
    expect(streams(signed).sort()).toEqual([...streams(unsigned), '\x05DigitalSignature'].sort());
    const cwd = folderWith({ 'a.msi': signed });
    run(cwd, 'msiextract a.msi');
    expect(digest(fs.readFileSync(path.join(cwd, 'data.bin')))).toBe(digest(data));
  });

  test('accepts an MSI that holds storages, as one with embedded transforms does', async () => {
    const container = CFB.parse(unsignedMsi());
    for (const name of ['1031/b', '1031/a', '1036/a', '1036/deep/c']) {
      CFB.utils.cfb_add(container, `/${name}`, Buffer.from(name));
    }
    const unsigned = CFB.write(container, { type: 'buffer' });
    const { trust, signed } = await signBy(undefined, 'a.msi', unsigned);
    expectAuthenticode(trust, 'a.msi', signed);
    expect(CFB.find(CFB.parse(signed), '/1036/deep/c').content.toString()).toBe('1036/deep/c');
  });

  test.each([
    ['msi-file', 'a.msi', unsignedMsi],
    ['cab-file', 'a.cab', unsignedCab],
  ])('accepts a %s whose inside is left unsigned with a warning', async (element, name, build) => {
    const root = `<${element}><pe-file path="app.exe">${SIGN}</pe-file>${SIGN}</${element}>`;
    const { trust, signed, warnings, events } = await signBy(root, name, build());
    expectAuthenticode(trust, name, signed);
    expect(warnings).toEqual([expect.stringContaining(`The sandbox cannot open ${name}`)]);
    expect(events.filter((event) => event.includes(warnings[0]))).toHaveLength(1);
  });

  test('accepts a cabinet that gcab still unpacks', async () => {
    const { trust, signed } = await signBy(undefined, 'a.cab', unsignedCab());
    expectAuthenticode(trust, 'a.cab', signed);
    const cwd = folderWith({ 'a.cab': signed });
    run(cwd, 'gcab -x a.cab');
    expect(readTree(cwd)['app.exe']).toEqual(HELLO);
  });

  test("accepts an MSIX, with a warning only where its publisher is not the sandbox's", async () => {
    const other = await signBy(undefined, 'a.msix', unsignedMsix());
    expect(other.warnings).toEqual([expect.stringMatching(/a.msix is CN=Acme.*CN=signstep/)]);
    const own = unsignedMsix(undefined, { publisher: 'CN=signstep sandbox' });
    const { trust, signed, warnings } = await signBy(undefined, 'a.msix', own);
    expectAuthenticode(trust, 'a.msix', signed);
    expect(warnings).toEqual([]);
  });

  test('accepts a deep-signed MSIX, whose block map describes the signed program', async () => {
    const unsigned = unsignedMsix(
      { 'bin/My%20App.exe': Buffer.concat([HELLO, Buffer.alloc(100_000, 'overlay')]) },
      { compress: true },
    );
    const root = `<msix-file><pe-file path="bin/My App.exe">${SIGN}
      <create-raw-signature output-file-name="app.sig"/></pe-file>${SIGN}</msix-file>`;
    const { trust, signed } = await signBy(root, 'a.msix', unsigned);
    expectAuthenticode(trust, 'a.msix', signed);
    const files = await unzip(signed);
    const program = files['bin/My%20App.exe'].data;
    expectAuthenticode(trust, 'a.exe', program);
    expect(files['[Content_Types].xml'].data.toString()).toMatch('PartName="/bin/app.sig"');

    // The program is the first entry, so its blocks start right behind its local header.
    const element = /<File Name="bin\\My App.exe" Size="(\d+)" LfhSize="(\d+)">(.*?)<\/File>/;
    const [, size, headerSize, blocks] = element.exec(files['AppxBlockMap.xml'].data.toString());
    let at = Number(headerSize);
    const unpacked = Array.from(
      blocks.matchAll(/Hash="(.*?)" Size="(\d+)"/g),
      ([, hash, bytes]) => {
        const deflated = signed.subarray(at, at + Number(bytes));
        at += deflated.length;
        const block = inflateRawSync(deflated, { finishFlush: constants.Z_SYNC_FLUSH });
        expect(digest(block, 'sha256', 'base64')).toBe(hash);
        return block;
      },
    );
    expect(unpacked.map(({ length }) => length)).toEqual([65_536, size - 65_536]);
    expect(digest(Buffer.concat(unpacked))).toBe(digest(program));
  });

  test('accepts every level of a program in a package in a bundle in a zip', async () => {
    const bundle = unsignedMsixBundle({ 'x64.msix': unsignedMsix(), 'x86.msix': unsignedMsix() });
    const root = `<zip-file><msix-file path="*.msixbundle"><msix-file path="*.msix" max-matches="2">
      <pe-file path="app.exe">${SIGN}</pe-file>${SIGN}</msix-file>${SIGN}</msix-file></zip-file>`;
    const { trust, signed } = await signBy(root, 'a.zip', await zip({ 'a.msixbundle': bundle }));
    const signedBundle = (await unzip(signed))['a.msixbundle'].data;
    expectAuthenticode(trust, 'a.msixbundle', signedBundle);

    const manifest = (await unzip(signedBundle))['AppxMetadata/AppxBundleManifest.xml'].data;
    const [, offset, size] = /"x86.msix" Offset="(\d+)" Size="(\d+)"/.exec(manifest).map(Number);
    const inPlace = signedBundle.subarray(offset, offset + size);
    expectAuthenticode(trust, 'a.msix', inPlace);
    expectAuthenticode(trust, 'a.exe', (await unzip(inPlace))['app.exe'].data);
  });

  test.each([
    [`<msi-file>${APPEND}</msi-file>`, unsignedMsi, 'takes no appended signature'],
    [
      '<msix-file><authenticode-sign hash-algorithm="sha512"/></msix-file>',
      unsignedMsix,
      'must be sha256',
    ],
  ])('is not asked about %s, which the service refuses too', async (root, build, reason) => {
    const { failures } = await signBy(root, 'a.bin', build());
    expect(failures).toMatchObject([
      { reason: expect.stringContaining(reason), isUnsupported: false },
    ]);
  });
});
