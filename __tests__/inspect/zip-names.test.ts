// A zip comes back with the names and the folders that it was sent with, whatever the service does.
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import { expect, test } from '@jest/globals';
import iconv from 'iconv-lite';
import yauzl from 'yauzl';
import { answer } from '../support/faults.js';
import { signWith } from '../support/results.js';
import { program } from '../support/signed.js';
import { describeWith } from '../support/tools.js';
import { pki, signedBy } from './support/chains.js';
import { signWithCms } from './support/envelopes.js';
import { run, scratch } from './support/keys.js';
import { GREEN, release } from './support/release.js';

const [DOS, UNIX] = [0, 3];
const APP = program('a');
const entry = (name, content = '', more = {}) => ({
  name: Buffer.from(name),
  content: Buffer.from(content),
  isUtf8: false,
  system: DOS,
  extra: Buffer.of(),
  ...more,
});

/** A stored zip, typed from PKWARE's APPNOTE, since libraries write only UTF-8 names. */
function zipWith(entries) {
  const u16 = (value) => Buffer.of(value & 0xff, value >> 8);
  const u32 = (value) => Buffer.concat([u16(value & 0xffff), u16(value >>> 16)]);
  let [body, directory] = [Buffer.of(), Buffer.of()];
  for (const { name, content, isUtf8, system, extra } of entries) {
    const shared = [
      ...[20, isUtf8 ? 0x800 : 0, 0, 0, 0x21].map(u16),
      ...[crc32(content), content.length, content.length].map(u32),
      ...[name.length, extra.length].map(u16),
    ];
    const central = [u32(0x02014b50), Buffer.of(20, system), ...shared, Buffer.alloc(10)];
    directory = Buffer.concat([directory, ...central, u32(body.length), name, extra]);
    body = Buffer.concat([body, u32(0x04034b50), ...shared, name, extra, content]);
  }
  const counts = [0, 0, entries.length, entries.length].map(u16);
  const end = [u32(0x06054b50), ...counts, u32(directory.length), u32(body.length), u16(0)];
  return Buffer.concat([body, directory, ...end]);
}

async function entriesIn(bytes) {
  const zip = await yauzl.fromBufferPromise(bytes, { decodeStrings: false });
  const entries = [];
  for await (const each of zip.eachEntry()) {
    const name = each.fileNameRaw;
    entries.push(
      entry(name, await buffer(await zip.openReadStreamPromise(each)), {
        isUtf8: (each.generalPurposeBitFlag & 0x800) !== 0,
        // An ASCII name means the same from any system.
        system: name.every((byte) => byte < 0x80) ? DOS : each.versionMadeBy >> 8,
        extra: each.extraFieldRaw,
      }),
    );
  }
  return entries;
}

function unicodePath(bytes, name) {
  const field = Buffer.concat([Buffer.of(0x75, 0x70, 0, 0, 1, 0, 0, 0, 0), Buffer.from(name)]);
  field.writeUInt16LE(field.length - 4, 2);
  field.writeUInt32LE(crc32(bytes), 5);
  return field;
}

const gbk = (name) => iconv.encode(name, 'gbk');
const inGbk = (system) => [
  entry(gbk('说明.txt'), 'first', { system }),
  entry(gbk('帮助.txt'), 'second', { system }),
];
const NAMES = [
  ['two in GBK from Unix', inGbk(UNIX)],
  ['two in GBK from Windows', inGbk(DOS)],
  ['one in Shift JIS that ends in the byte of a backslash', [entry(Buffer.of(0x95, 0x5c), 'text')]],
  ['one in UTF-8 without the flag', [entry('é.txt', 'text')]],
  [
    'one that is repeated in an extra field',
    [entry(gbk('说明'), 'text', { extra: unicodePath(gbk('说明'), '说明') })],
  ],
];
const recoded = (encoding) => (each) =>
  entry(iconv.decode(each.name, encoding), each.content, { isUtf8: true });
const SERVICES = [
  ['keeps the names', (each) => each],
  ['reads them as UTF-8', recoded('utf8')],
  ['reads them in code page 437', recoded('cp437')],
];

describeWith(
  'openssl',
  'osslsigncode',
  'unzip',
)('a zip that is signed inside', () => {
  const signZip = (sent, returned) =>
    signWith(
      { files: 'a.zip', 'trusted-roots': pki().roots },
      { 'a.zip': zipWith(sent) },
      answer(200, zipWith(returned)),
    );

  test.each(
    NAMES.flatMap(([what, files]) => SERVICES.map(([how, repack]) => [what, how, files, repack])),
  )(
    'keeps its names and its empty folder: %s, and the service %s',
    async (_, __, files, repack) => {
      const signed = entry('a.exe', signedBy(APP));
      const folder = entry(gbk('日志/'));
      const signing = await signZip(
        [entry('a.exe', APP), ...files, folder],
        [signed, ...files].map(repack),
      );
      expect(signing).toMatchObject(GREEN);
      expect(await entriesIn(signing.read('a.zip'))).toEqual([signed, ...files, folder]);
      expect(String(run('unzip', '-tq', scratch('a.zip', signing.read('a.zip'))))).toContain(
        'No errors',
      );
    },
  );

  test('is placed as it came if nothing was lost', async () => {
    const returned = [entry('a.exe', signedBy(APP)), ...inGbk(UNIX), entry('logs/')];
    const signing = await signZip([entry('a.exe', APP), ...returned.slice(1)], returned);
    expect(signing.read('a.zip')).toEqual(zipWith(returned));
  });

  test('fails if the service has made one file of two', async () => {
    const [first, second] = inGbk(UNIX);
    const returned = [entry('a.exe', signedBy(APP)), first].map(recoded('utf8'));
    const { failure } = await signZip([entry('a.exe', APP), first, second], returned);
    expect(failure).toMatch(/a\.zip fails verification: it lacks/);
  });

  test('fails if its names are garbled, and a detached signature covers it', async () => {
    const zip = zipWith([entry('a.exe', signedBy(APP)), ...inGbk(UNIX)].map(recoded('utf8')));
    const { failure } = await release(
      { 'a.zip': zipWith([entry('a.exe', APP), ...inGbk(UNIX)]) },
      { 'a.zip': zip, 'a.zip.p7s': signWithCms(zip, ['-binary', '-outform', 'DER']) },
    );
    expect(failure).toMatch(/without its mode, link or name[^]*unusable: a\.zip/);
  });
});
