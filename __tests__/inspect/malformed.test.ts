// One flaw at a time in a sound file. Each must be refused for its own reason, so that no other
// check can stand in for the one that is meant.
import { describe, expect, test } from '@jest/globals';
import { Null } from 'asn1js';
import * as der from '../../src/inspect/crypto/der.js';
import { readSignatures } from '../../src/inspect/crypto/openpgp.js';
import { sliceBytes, StreamSplitter, withReader } from '../../src/inspect/reader.js';
import { HELLO } from '../support/folders.js';
import { digest } from '../support/signed.js';
import { describeWith } from '../support/tools.js';
import { zipOf } from '../support/zips.js';
import { descend, extractSignature, parseDer, sign, signerOf } from './support/authenticode.js';
import { signCab, signMsi, unsignedCab } from './support/containers.js';
import { dsseEnvelope, signWithCms } from './support/envelopes.js';
import { gpgKey, signWithGpg } from './support/gpg.js';
import { compoundFile, recordAt } from './support/installers.js';
import { flipped, identity } from './support/keys.js';
import { signMsix, unsignedCatalog, unsignedMsix } from './support/packages.js';
import { TABLE_ENTRY_AT, tableEntry, withTable } from './support/programs.js';
import {
  detachedVerdict,
  embeddedVerdict,
  namedFile,
  opened,
  replaced,
} from './support/verdicts.js';

const MALFORMED = 'the signature is malformed';
const OVERSIZED = 'the signature is larger than any real one';
const BYTES_FOLLOW = 'bytes follow the signature';
const TOO_MANY = 'it has more than 16 signatures';
const CUT_SHORT = 'the file is cut short';
const CHANGED = 'the content is not what was signed';
const OVER_48_MIB = 49 * 2 ** 20;

const brokenBy = (reason) => ({ state: 'broken', reason });
const hex = (text) => Buffer.from(text.replaceAll(' ', ''), 'hex');
const joined = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const u32 = (value) => with32(Buffer.alloc(4), 0, value);

function with32(bytes, at, value) {
  const copy = Buffer.from(bytes);
  copy.writeUInt32LE(value, at);
  return copy;
}

function cached(make) {
  let made;
  return () => (made ??= make());
}

describe('DER', () => {
  const element = (text) => der.parse(hex(text));
  const nestedOctets = (depth) => (depth ? `2480 ${nestedOctets(depth - 1)} 0000` : '040100');
  test.each([
    ['an element that is missing', () => der.getBytes(undefined), MALFORMED],
    ['a value of another type', () => der.getContent(element('020101'), der.TAG.oid), MALFORMED],
    ['a set for a sequence', () => der.parseChildren(element('3100')), MALFORMED],
    ['two values where one belongs', () => der.requireSingle([1, 2]), MALFORMED],
    ['an OID that ends within an arc', () => der.parseOid(element('06022a81')), MALFORMED],
    [
      'an algorithm with two parameters',
      () => der.parseAlgorithmOid(element('3007 06012a 0500 0500')),
      MALFORMED,
    ],
    [
      'octets that are nested too deeply',
      () => der.getContent(element(nestedOctets(12))),
      OVERSIZED,
    ],
  ])('refuses %s', (_, read, reason) => {
    expect(read).toThrow(reason);
  });
});

describe('reading past the end', () => {
  test.each([
    ['of a file', (file) => file.read(0, 2 ** 40)],
    ['of a file, as a stream', (file) => file.stream([[0, 2 ** 30]]).next()],
    ['by a part that is too long', (file) => sliceBytes(file, [[5, 11]])],
    ['of a part', (file) => sliceBytes(file, [[0, 5]]).read(0, 6)],
    ['of a stream of records', (file) => StreamSplitter.startAt(file, 0).take(11)],
  ])('%s is refused', async (_, read) => {
    const reading = withReader(namedFile('a', '0123456789'), undefined, async (file) => read(file));
    await expect(reading).rejects.toThrow(CUT_SHORT);
  });
});

describeWith('openssl', 'osslsigncode')('a program is broken', () => {
  const signature = cached(() => extractSignature('a.exe', sign('a.exe', HELLO)));
  const verdictWith = (...table) => embeddedVerdict('a.exe', withTable(HELLO, ...table));
  const items = (element) => element.valueBlock.value;
  const oid = (last) => parseDer(hex(`0609 2a864886f70d0107 ${last}`));

  test('if the alignment after its signature is not zeros', async () => {
    // The entry's own padding makes its length odd, so that there is alignment after it.
    const length = (8 + signature().length) | 1;
    const entry = with32(
      tableEntry(joined(signature(), Buffer.alloc(length - 8 - signature().length))),
      0,
      length,
    );
    expect((await verdictWith(entry)).state).toBe('intact');
    expect(await verdictWith(flipped(entry, entry.length - 1))).toMatchObject(
      brokenBy(BYTES_FOLLOW),
    );
  });

  test.each([
    [
      'an entry that is longer than the table',
      (entry) => [with32(entry, 0, entry.length + 8)],
      MALFORMED,
    ],
    [
      '17 entries, whatever follows',
      (entry) => [...Array(17).fill(entry), Buffer.alloc(8)],
      TOO_MANY,
    ],
    ['a table of 49 MiB', (entry) => [entry, Buffer.alloc(OVER_48_MIB)], OVERSIZED],
  ])('with %s', async (_, tableOf, reason) => {
    expect(await verdictWith(...tableOf(tableEntry(signature())))).toMatchObject(brokenBy(reason));
  });

  test('with a table inside its header', async () => {
    const program = with32(with32(HELLO, TABLE_ENTRY_AT, 8), TABLE_ENTRY_AT + 4, HELLO.length - 8);
    expect(await embeddedVerdict('a.exe', program)).toMatchObject(
      brokenBy('the signature overlaps the PE header'),
    );
  });

  test.each([
    ['is not signed data', (root) => items(root).splice(0, 1, oid('01')), MALFORMED],
    ['has a field after its content', (root) => items(root).push(new Null()), MALFORMED],
    ['has no version', (root) => items(descend(root, 1, 0)).splice(0, 1, new Null()), MALFORMED],
    ['has a field after its signer', (root) => items(signerOf(root)).push(new Null()), MALFORMED],
    [
      'has an attribute of three fields',
      (root) => items(descend(signerOf(root), 3, 0)).push(new Null()),
      MALFORMED,
    ],
    [
      'is of plain data',
      (root) => items(descend(root, 1, 0, 2)).splice(0, 1, oid('01')),
      'the signature is not Authenticode',
    ],
    [
      'names another serial number',
      (root) => items(descend(signerOf(root), 1)).splice(1, 1, parseDer(hex('020101'))),
      "the signer's certificate is missing",
    ],
    [
      'has a certificate without its signature',
      (root) => items(descend(root, 1, 0, 3, 0)).pop(),
      "the signer's certificate is damaged",
    ],
    [
      'nests 16 others',
      (root) => {
        const unsigned = parseDer(hex('a110 300e 060a2b060104018237020401 3100'));
        items(descend(unsigned, 0, 1)).push(...Array(16).fill(parseDer(signature())));
        items(signerOf(root)).push(unsigned);
      },
      TOO_MANY,
    ],
  ])('with a signature that %s', async (_, edit, reason) => {
    const root = parseDer(signature());
    edit(root);
    expect(await verdictWith(tableEntry(Buffer.from(root.toBER())))).toMatchObject(
      brokenBy(reason),
    );
  });
});

describeWith('openssl', 'osslsigncode')('a catalog', () => {
  test('is broken if a nested signature is over another list', async () => {
    const [root, other] = ['one', 'two'].map((text) =>
      parseDer(sign('a.cat', unsignedCatalog(text))),
    );
    const unsigned = parseDer(hex('a110 300e 060a2b060104018237020401 3100'));
    descend(unsigned, 0, 1).valueBlock.value.push(other);
    signerOf(root).valueBlock.value.push(unsigned);
    expect(await embeddedVerdict('a.cat', Buffer.from(root.toBER()))).toMatchObject(
      brokenBy(CHANGED),
    );
  });
});

describeWith(
  'openssl',
  'osslsigncode',
  'gcab',
)('a cabinet is broken', () => {
  const signed = cached(() => signCab(unsignedCab()));
  const [SIZE_AT, START_AT, LENGTH_AT] = [8, 44, 48];
  test.each([
    ['it states more bytes than it has', (cab) => with32(cab, SIZE_AT, cab.length + 1), CUT_SHORT],
    [
      'its signature does not follow its content',
      (cab) => with32(cab, START_AT, cab.readUInt32LE(START_AT) + 1),
      MALFORMED,
    ],
    ['its signature states 49 MiB', (cab) => with32(cab, LENGTH_AT, OVER_48_MIB), OVERSIZED],
    ['its content has changed', (cab) => flipped(cab, cab.readUInt32LE(START_AT) - 1), CHANGED],
  ])('if %s', async (_, edit, reason) => {
    expect(await embeddedVerdict('a.cab', edit(signed()))).toMatchObject(brokenBy(reason));
  });

  const packed = cached(() => unsignedCab({ 'a.txt': 'text '.repeat(100) }));
  const [LIST, DATA] = ["the cabinet's list of files is damaged", "the cabinet's data is damaged"];
  test.each([
    ['a file is in a folder that is not there', (cab, file) => flipped(cab, file + 8, 2), LIST],
    ['a name has no end', (cab, file) => Buffer.from(cab).fill('a', file + 16), LIST],
    ['a block states another size', (cab, _, block) => flipped(cab, block + 6), DATA],
    ['a block lacks its mark', (cab, _, block) => flipped(cab, block + 8), DATA],
    [
      'a block cannot be inflated',
      (cab, _, block) => Buffer.from(cab).fill(0xff, block + 10),
      DATA,
    ],
  ])('inside if %s', async (_, edit, reason) => {
    const [file, block] = [packed().readUInt32LE(16), packed().readUInt32LE(36)];
    // Zero stands for no checksum.
    expect(await opened('a.cab', edit(with32(packed(), block, 0), file, block))).toEqual(
      brokenBy(reason),
    );
  });
});

describeWith('openssl', 'osslsigncode')('an installer is broken', () => {
  const signed = cached(() => signMsi(compoundFile({ One: 'first', Two: 'second' })));
  const STRUCTURE = "the installer's structure is damaged";
  test.each([
    ['its short streams have another cutoff', (msi) => with32(msi, 56, 2048), STRUCTURE],
    ['two streams have one name', (msi) => replaced(msi, 'T\0w\0o\0', 'O\0n\0e\0'), STRUCTURE],
    [
      'its signature is larger than the file',
      (msi) => with32(msi, recordAt(msi, '\x05DigitalSignature') + 120, 2 ** 24),
      MALFORMED,
    ],
  ])('if %s', async (_, edit, reason) => {
    expect(await embeddedVerdict('a.msi', edit(signed()))).toMatchObject(brokenBy(reason));
  });
});

describeWith(
  'openssl',
  'osslsigncode',
  'zip',
)('an MSIX is broken', () => {
  const signed = cached(() => signMsix(unsignedMsix()));
  const DIRECTORY = "the zip's directory is damaged";
  const END_BYTES = 22;
  const beforeEnd = (zip, bytes) =>
    joined(zip.subarray(0, -END_BYTES), bytes, zip.subarray(-END_BYTES));
  test.each([
    ['zeros follow it', (zip) => joined(zip, Buffer.alloc(8)), BYTES_FOLLOW],
    [
      'bytes lie between its directory and its end record',
      (zip) => beforeEnd(zip, 'more'),
      DIRECTORY,
    ],
    [
      'its directory holds more than its records',
      (zip) =>
        with32(beforeEnd(zip, 'more'), zip.length - 6, zip.readUInt32LE(zip.length - 10) + 4),
      DIRECTORY,
    ],
  ])('if %s', async (_, edit, reason) => {
    expect(await embeddedVerdict('a.msix', edit(signed()))).toMatchObject(brokenBy(reason));
  });

  test.each([
    ['lacks its mark', (signature) => joined('XXXX', signature), MALFORMED],
    [
      "is a script's",
      (signature) => joined('PKCX', signature),
      'the signature is for another kind of file',
    ],
  ])('if its signature %s', async (_, wrap, reason) => {
    const signature = wrap(extractSignature('a.ps1', sign('a.ps1', 'exit\r\n')));
    const msix = await zipOf({
      'AppxManifest.xml': '<a/>',
      'AppxBlockMap.xml': '<a/>',
      'AppxSignature.p7x': signature,
    });
    expect(await embeddedVerdict('a.msix', msix)).toMatchObject(brokenBy(reason));
  });
});

describe('a JAR is broken', () => {
  const MANIFEST = 'META-INF/MANIFEST.MF';
  const pairs = (count, block = '') =>
    Object.fromEntries(
      Array.from({ length: count }, (_, index) => [
        [`META-INF/S${index}.SF`, ''],
        [`META-INF/S${index}.RSA`, block],
      ]).flat(),
    );
  const withoutSigner = hex(
    '3023 06092a864886f70d010702 a016 3014 020101 3100 300b06092a864886f70d010701 3100',
  );
  test.each([
    ['no manifest', pairs(1), 'its manifest is missing'],
    [
      'a line without a colon',
      { ...pairs(1), [MANIFEST]: 'A: 1\nB\n' },
      'its manifest is malformed',
    ],
    [
      'a section without a name',
      { ...pairs(1), [MANIFEST]: 'A: 1\n\nB: 2\n' },
      'a section of its manifest has no name',
    ],
    ['17 signatures', pairs(17), TOO_MANY],
    [
      'a signature without a signer',
      {
        ...pairs(1, withoutSigner),
        [MANIFEST]: 'A: 1\n',
        'META-INF/S0.SF': `SHA-256-Digest-Manifest: ${digest('A: 1\n', 'sha256', 'base64')}\n`,
      },
      MALFORMED,
    ],
    ['one name twice', { ...pairs(1), a: '', './a': '' }, 'it holds two entries named a'],
  ])('with %s', async (_, files, reason) => {
    expect(await embeddedVerdict('a.jar', await zipOf(files))).toMatchObject(brokenBy(reason));
  });
});

describeWith('openssl')('an APK is broken', () => {
  // The signing block, typed from Android's description of scheme v2.
  const sized = (...parts) => joined(u32(joined(...parts).length), ...parts);
  const u64 = (value) => joined(u32(value), u32(0));
  const pair = (id, value) => joined(u64(value.length + 4), u32(id), value);
  const v2 = (...signers) => pair(0x7109871a, sized(...signers));
  const blockOf = (pairs, first = pairs.length + 24, last = pairs.length + 24) =>
    joined(u64(first), pairs, u64(last), 'APK Sig Block 42');
  const keyOf = (kind) => identity(kind).x509.publicKey.export({ type: 'spki', format: 'der' });
  function signer({
    algorithm = 0x103,
    key = 'rsa',
    certificates = [identity('rsa').x509.raw],
  } = {}) {
    const listOf = (id) => sized(sized(u32(id), sized(Buffer.alloc(32))));
    const signed = sized(listOf(0x103), sized(...certificates.map((each) => sized(each))), sized());
    return sized(signed, listOf(algorithm), sized(keyOf(key)));
  }
  async function apkWith(block, edit = (apk) => apk) {
    const zip = await zipOf({ 'AndroidManifest.xml': '', 'classes.dex': '' });
    const start = zip.readUInt32LE(zip.length - 6);
    const apk = joined(zip.subarray(0, start), block, zip.subarray(start));
    return embeddedVerdict('a.apk', edit(with32(apk, apk.length - 6, start + block.length), start));
  }

  test.each([
    [
      'its signature value is wrong',
      () => blockOf(v2(signer())),
      "the signature does not fit the content and the signer's key",
    ],
    [
      "its key is not its certificate's",
      () => blockOf(v2(signer({ key: 'p256' }))),
      "the signer's key is not that of its certificate",
    ],
    [
      'its two lists of algorithms differ',
      () => blockOf(v2(signer({ algorithm: 0x104 }))),
      MALFORMED,
    ],
    ['its signer has no certificate', () => blockOf(v2(signer({ certificates: [] }))), MALFORMED],
    ['its signer is cut short', () => blockOf(v2(sized('ab'))), MALFORMED],
    ['it lists no signer', () => blockOf(v2()), MALFORMED],
    ['it lists 17 signers', () => blockOf(v2(...Array(17).fill(signer()))), TOO_MANY],
    ['it lists 1,001 signers', () => blockOf(v2(...Array(1001).fill(sized()))), OVERSIZED],
    [
      'its block has 1,001 values',
      () => blockOf(joined(...Array(1001).fill(pair(1, u32(0))))),
      OVERSIZED,
    ],
    ['its block has 49 MiB', () => blockOf(pair(1, Buffer.alloc(OVER_48_MIB))), OVERSIZED],
    ['the two sizes of its block differ', () => blockOf(v2(signer()), 1), MALFORMED],
    ['its block starts before the file', () => blockOf(v2(signer()), 2 ** 20, 2 ** 20), MALFORMED],
  ])('if %s', async (_, block, reason) => {
    expect(await apkWith(block())).toMatchObject(brokenBy(reason));
  });

  test.each([
    ['zeros follow it', (apk) => joined(apk, Buffer.alloc(8)), BYTES_FOLLOW],
    [
      'an entry lies in its block',
      (apk, start) => with32(apk, apk.lastIndexOf('PK\x01\x02') + 42, start),
      MALFORMED,
    ],
  ])('if %s', async (_, edit, reason) => {
    expect(await apkWith(blockOf(v2(signer())), edit)).toMatchObject(brokenBy(reason));
  });
});

describe('a Linux package is broken', () => {
  const HEADER = "the package's header is damaged";
  const EMPTY = '8eade801 00000000 00000000 00000000';
  const rpmOf = (headers) => joined(hex('edabeedb'), Buffer.alloc(92), hex(headers));
  const member = (name, content = '', size = content.length) =>
    joined(`${name.padEnd(48)}${String(size).padEnd(10)}\`\n`, content);
  const debOf = (...more) =>
    joined(
      '!<arch>\n',
      ...['debian-binary', 'control.tar', 'data.tar'].map((name) => member(name)),
      ...more,
    );
  test.each([
    ['a header lacks its mark', 'a.rpm', rpmOf(`${'00'.repeat(16)} ${EMPTY}`), HEADER],
    [
      'a header is longer than the file',
      'a.rpm',
      rpmOf(`${EMPTY} 8eade801 00000000 00000000 00001000`),
      HEADER,
    ],
    [
      'a value lies outside its header',
      'a.rpm',
      rpmOf(`8eade801 00000000 00000001 00000000 0000010c 00000007 00001000 00000010 ${EMPTY}`),
      HEADER,
    ],
    [
      'a member is longer than the file',
      'a.deb',
      debOf(member('more', '', 100)),
      'the package is damaged',
    ],
    [
      'a signature does not cover each member',
      'a.deb',
      debOf(member('more'), member('_gpgorigin')),
      'the package has other members than the three that a signature covers',
    ],
    ['a signature has 2 MiB', 'a.deb', debOf(member('_gpgorigin', 'a'.repeat(2 ** 21))), OVERSIZED],
  ])('if %s', async (_, name, content, reason) => {
    expect(await embeddedVerdict(name, content)).toMatchObject(brokenBy(reason));
  });
});

describeWith('openssl')('a detached signature is broken', () => {
  const withSignatures = (edit) => {
    const envelope = JSON.parse(dsseEnvelope('text'));
    return JSON.stringify({ ...envelope, signatures: edit(envelope.signatures) });
  };
  const pem = () => signWithCms('text', ['-binary', '-outform', 'PEM']);
  const asDigestedData = () =>
    replaced(
      signWithCms('text', ['-binary', '-outform', 'DER']),
      '\xf7\x0d\x01\x07\x01',
      '\xf7\x0d\x01\x07\x05',
    );
  test.each([
    ['an envelope has no signature', () => withSignatures(() => []), MALFORMED],
    [
      'an envelope has a signature that is no text',
      () => withSignatures(() => [{ sig: 1 }]),
      MALFORMED,
    ],
    [
      'an envelope has 17 signatures',
      () => withSignatures(([one]) => Array(17).fill(one)),
      TOO_MANY,
    ],
    ['an envelope holds other content', () => dsseEnvelope('other'), CHANGED],
    [
      'its PEM block has no end',
      () => replaced(pem(), /-----END.*/, ''),
      'the PEM block has no end',
    ],
    [
      'its content type was changed',
      asDigestedData,
      'the signature is for another type of content',
    ],
    [
      'a message lacks its last boundary',
      () => replaced(signWithCms('text'), /--\s*$/, ''),
      'the message is not a text and a signature',
    ],
  ])('if %s', async (_, signature, reason) => {
    const key = identity('rsa').x509.toString();
    expect(await detachedVerdict(signature(), 'text', key)).toMatchObject(brokenBy(reason));
  });
});

describeWith('gpg')('an OpenPGP signature is malformed', () => {
  const signature = cached(() => signWithGpg('text', gpgKey()));
  /** gpg writes the old form of a header, with two bytes for the length. */
  function withByteInside(packet) {
    const longer = joined(packet, 'x');
    longer.writeUInt16BE(longer.length - 3, 1);
    return longer;
  }
  test.each([
    ['bytes follow it', (packet) => joined(packet, 'x')],
    ['bytes follow its value', withByteInside],
    ['its packet has the tag of a user ID', (packet) => joined([0xb5], packet.subarray(1))],
  ])('if %s', (_, edit) => {
    expect(readSignatures(signature())).toHaveLength(1);
    expect(() => readSignatures(edit(signature()))).toThrow(MALFORMED);
  });
});
