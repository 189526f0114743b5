// One flaw at a time in a package, a script or a timestamp. Each must be refused for its own reason.
import { createHash } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { readCabinetHeader } from '../../src/inspect/containers/cabinet.js';
import { readToken } from '../../src/inspect/crypto/cms.js';
import { parse } from '../../src/inspect/crypto/der.js';
import { readSignatures } from '../../src/inspect/crypto/openpgp.js';
import { checkElementReference } from '../../src/inspect/crypto/xml-signature.js';
import { withReader } from '../../src/inspect/reader.js';
import { parseXml } from '../../src/inspect/xml-document.js';
import { HELLO } from '../support/folders.js';
import { exchange } from '../support/results.js';
import { describeWith } from '../support/tools.js';
import { zipOf } from '../support/zips.js';
import { sign } from './support/authenticode.js';
import { burnBundle, editedMsi, unsignedMsi } from './support/containers.js';
import { signWithCms } from './support/envelopes.js';
import { signJar, unsignedJar } from './support/packages.js';
import {
  detachedVerdict,
  embeddedVerdict,
  namedFile,
  opened,
  replaced,
} from './support/verdicts.js';
import { signXml } from './support/xml-signatures.js';

const MALFORMED = 'the signature is malformed';
const OVERSIZED = 'the signature is larger than any real one';
const brokenBy = (reason) => ({ state: 'broken', reason });
const hex = (text) => Buffer.from(text.replaceAll(' ', ''), 'hex');
const ATTACHED = ['-binary', '-nodetach', '-outform', 'DER'];

test('a cabinet must start with its mark', async () => {
  const reading = withReader(namedFile('a.cab', Buffer.alloc(100)), undefined, readCabinetHeader);
  await expect(reading).rejects.toThrow("the cabinet's header is damaged");
});

test('an XML signature may not refer to an ID that two elements have', () => {
  const root = parseXml('<r><a Id="x"/><b Id="x"/></r>');
  expect(() => checkElementReference({ uri: '#x', transforms: [] }, root)).toThrow(
    'two elements have the ID',
  );
});

test('an OpenPGP signature of version 3 must state five hashed bytes', () => {
  const packet = (count) => hex(`8816 03 ${count} 00 00000000 0102030405060708 01 08 0000 0008ff`);
  expect(readSignatures(packet('05'))).toHaveLength(1);
  expect(() => readSignatures(packet('04'))).toThrow(MALFORMED);
});

test('an S/MIME message must have a signer', async () => {
  const data = hex(
    '302b 06092a864886f70d010702 a01e 301c 020101 3100 3013 06092a864886f70d010701 a006 040474657874 3100',
  );
  const message = `Content-Type: application/pkcs7-mime; smime-type=signed-data\nContent-Transfer-Encoding: base64\n\n${data.toString('base64')}\n`;
  expect(await detachedVerdict(message, 'text')).toMatchObject(brokenBy(MALFORMED));
});

test("an RPM's signature may not have more than 1 MiB", async () => {
  const header = hex('8eade801 00000000 00000001 00100008 0000010c 00000007 00000000 00100008');
  const main = hex('8eade801 00000000 00000000 00000000');
  const rpm = Buffer.concat([
    hex('edabeedb'),
    Buffer.alloc(92),
    header,
    Buffer.alloc(0x100008),
    main,
  ]);
  expect(await embeddedVerdict('a.rpm', rpm)).toMatchObject(brokenBy(OVERSIZED));
});

describeWith('openssl', 'osslsigncode')('what is signed soundly', () => {
  test('is no timestamp unless it has the content type of one', async () => {
    const imprint = `3031 300d06096086480165030402010500 0420${createHash('sha256').update('value').digest('hex')}`;
    const time = `180f${Buffer.from('20240229120000Z').toString('hex')}`;
    const info = hex(`304d 020101 06012a ${imprint} 020101 ${time}`);
    const read = (...options) =>
      readToken(parse(signWithCms(info, [...ATTACHED, ...options])), Buffer.from('value'));
    expect((await read('-econtent_type', '1.2.840.113549.1.9.16.1.4')).time).toBe(
      Date.UTC(2024, 1, 29, 12),
    );
    await expect(read()).rejects.toThrow(MALFORMED);
  });

  test('is no NuGet signature unless it states a digest', async () => {
    const files = { 'a.nuspec': '', '.signature.p7s': signWithCms('Version:1\n\n', ATTACHED) };
    expect(await embeddedVerdict('a.nupkg', await zipOf(files))).toMatchObject(brokenBy(MALFORMED));
  });

  test.each([
    ['its ASCII text is changed', 'exit', 'quit', 'the content is not what was signed'],
    ['its Base64 has surplus padding', '\r\n# SIG # End', '\r\n# ====\r\n# SIG # End', MALFORMED],
  ])('is a broken script once %s', async (_, from, to, reason) => {
    const script = replaced(sign('a.ps1', 'exit\r\n'), from, to);
    expect(await embeddedVerdict('a.ps1', script)).toMatchObject(brokenBy(reason));
  });
});

describeWith('openssl', 'xmlsec1')('an XML signature', () => {
  test('may not have 33 certificates', async () => {
    const xml = replaced(
      signXml('<a></a>'),
      /<(\w+:)?X509Certificate>[^]*?X509Certificate>/,
      '$&'.repeat(33),
    );
    expect(await embeddedVerdict('a.xml', xml)).toMatchObject(brokenBy(OVERSIZED));
  });
});

describeWith(
  'openssl',
  'jar',
  'jarsigner',
)('a signed JAR', () => {
  test('is broken if an entry has another name in front of its data', async () => {
    const jar = replaced(signJar(unsignedJar()), 'a/Main.class', 'a/Else.class');
    expect(await embeddedVerdict('a.jar', jar)).toMatchObject(
      brokenBy('the zip is damaged: a/Main.class has two names'),
    );
  });
});

describeWith(
  'gcab',
  'wixl',
  'msibuild',
)('an installer cannot be opened', () => {
  test("if a bundle's header counts more cabinets than it has room for", async () => {
    const bundle = burnBundle({ 'a.exe': HELLO });
    bundle.writeUInt32LE(5000, bundle.indexOf(hex('0043f100 02000000')) + 44);
    expect(await opened('a.exe', bundle)).toEqual(brokenBy("the bundle's header is damaged"));
  });

  test('if a cabinet that it names is missing', async () => {
    const msi = editedMsi(unsignedMsi(), ['-q', "UPDATE Media SET Cabinet = '#other.cab'"]);
    expect(await opened('a.msi', msi)).toEqual(brokenBy('its cabinet other.cab is missing'));
  });
});

test.each([
  ['as a program', async () => HELLO, 'it came back as another kind of file'],
  ['without a file', () => zipOf({ 'a.txt': 'first' }), 'it lacks b.txt'],
  [
    'with a file that fails its CRC',
    async (sent) => replaced(sent, 'second', 'SECOND'),
    'the zip is damaged: b.txt fails its CRC check',
  ],
])('a zip in a result may not come back %s', async (_, change, reason) => {
  const sent = await zipOf({ 'a.txt': 'first', 'b.txt': 'second' });
  const { failure } = await exchange(
    { 'in.zip': sent, 'c.txt': '' },
    { 'in.zip': await change(sent), 'c.txt': '' },
  );
  expect(failure).toContain(`in.zip fails verification: ${reason}.`);
});
