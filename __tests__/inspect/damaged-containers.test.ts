// One flaw at a time in the structure of a container. Each must be refused for its own reason.
import fs from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { describe, expect, jest, test } from '@jest/globals';
import yazl from 'yazl';
import { openCompoundFile } from '../../src/inspect/containers/compound-file.js';
import { listStreams, readSummary } from '../../src/inspect/containers/msi-database.js';
import { readVersionInfo } from '../../src/inspect/containers/pe-image.js';
import {
  readCentralDirectory,
  reconstructUnsignedZip,
  withZip,
} from '../../src/inspect/containers/zip.js';
import { withReader } from '../../src/inspect/reader.js';
import { HELLO } from '../support/folders.js';
import { describeWith } from '../support/tools.js';
import { zipOf } from '../support/zips.js';
import { descend, parseDer, signerOf, valueOf } from './support/authenticode.js';
import { editedMsi, signMsi, unsignedMsi } from './support/containers.js';
import { signWithCms } from './support/envelopes.js';
import { compoundFile, recordAt } from './support/installers.js';
import { TABLE_ENTRY_AT } from './support/programs.js';
import { embeddedVerdict, namedFile, opened } from './support/verdicts.js';

const CUT_SHORT = 'the file is cut short';
const END_OF_CHAIN = 0xfffffffe;

const brokenBy = (reason) => ({ state: 'broken', reason });
const read = (bytes, use) => withReader(namedFile('a', bytes), undefined, use);

function with32(bytes, at, value) {
  const copy = Buffer.from(bytes);
  copy.writeUInt32LE(value, at);
  return copy;
}

test('a file that shrinks while it is read is cut short', async () => {
  const reading = read('0123456789', (file) => {
    fs.truncateSync(file.path, 5);
    return file.read(0, 10);
  });
  await expect(reading).rejects.toThrow(CUT_SHORT);
});

test("a program's resources must lie in one of its sections", async () => {
  const RESOURCES_ENTRY_AT = TABLE_ENTRY_AT - 16;
  await expect(read(HELLO, readVersionInfo)).resolves.toBeDefined();
  await expect(read(with32(HELLO, RESOURCES_ENTRY_AT, 2 ** 24), readVersionInfo)).rejects.toThrow(
    'its resources are damaged',
  );
});

describe("a zip's directory is damaged", () => {
  const DAMAGED = "the zip's directory is damaged";
  const [END_BYTES, LOCATOR_BYTES] = [22, 20];
  const [SIZE_AT, OFFSET_AT, COMMENT_LENGTH_AT] = [12, 16, 20];
  const readDirectory = (bytes) => read(bytes, (file) => withZip(file, readCentralDirectory));

  /** The entries' data, the directory and the end record. */
  function split(zip) {
    const end = zip.subarray(-END_BYTES);
    const start = end.readUInt32LE(OFFSET_AT);
    return [zip.subarray(0, start), zip.subarray(start, -END_BYTES), end];
  }

  function makeZip64() {
    const zip = new yazl.ZipFile();
    for (const name of ['content', 'signature']) zip.addBuffer(Buffer.from(name), name);
    zip.end({ forceZip64Format: true });
    return buffer(zip.outputStream);
  }

  test('if the end record starts the file, with the directory in its comment', async () => {
    const [, directory, end] = split(await zipOf({ a: '' }));
    end.writeUInt32LE(END_BYTES, OFFSET_AT);
    end.writeUInt16LE(directory.length, COMMENT_LENGTH_AT);
    await expect(readDirectory(Buffer.concat([end, directory]))).rejects.toThrow(DAMAGED);
  });

  test('if its last record lies behind the end record', async () => {
    const [data, directory, end] = split(await zipOf({ a: '', b: '' }));
    const half = directory.length / 2;
    const [first, second] = [directory.subarray(0, half), directory.subarray(half)];
    // The end record becomes the first record's comment, and the second record becomes the zip's.
    first.writeUInt16LE(END_BYTES, 32);
    end.writeUInt32LE(first.length, SIZE_AT);
    end.writeUInt16LE(second.length, COMMENT_LENGTH_AT);
    await expect(readDirectory(Buffer.concat([data, first, end, second]))).rejects.toThrow(DAMAGED);
  });

  test('if bytes lie between the zip64 end record and its locator', async () => {
    const zip = await makeZip64();
    const at = zip.length - END_BYTES - LOCATOR_BYTES;
    const longer = Buffer.concat([zip.subarray(0, at), Buffer.from('more'), zip.subarray(at)]);
    expect((await readDirectory(zip)).records).toHaveLength(2);
    await expect(readDirectory(longer)).rejects.toThrow(DAMAGED);
  });

  test("if the end record states a size below that of the signature's own record", async () => {
    const removeSignature = (bytes) =>
      read(bytes, (file) => withZip(file, (zip) => reconstructUnsignedZip(zip, zip.entries[1])));
    const zip = await makeZip64();
    const sizeAt = zip.length - END_BYTES + SIZE_AT;
    expect((await removeSignature(zip)).directory.includes('signature')).toBe(false);
    await expect(removeSignature(with32(zip, sizeAt, 1))).rejects.toThrow(DAMAGED);
  });
});

describe("an installer's structure is damaged", () => {
  const DAMAGED = "the installer's structure is damaged";
  const [TABLE_COUNT_AT, DIRECTORY_AT, LIST_AT] = [44, 48, 68];
  const SECTOR_BYTES = 4096;
  const SECTORS_IN_64_MIB = 2 ** 26 / SECTOR_BYTES;
  /** As many as the header itself can list. */
  const TABLE_SECTORS = 109;

  /** A sparse file with an empty root, typed from [MS-CFB]. Its directory follows its table. */
  function makeLargeFile(directorySectors, editHeader = () => undefined) {
    const bytes = Buffer.alloc((1 + TABLE_SECTORS + 1) * SECTOR_BYTES);
    compoundFile({}).copy(bytes, 0, 0, 76);
    bytes.writeUInt16LE(4, 26);
    bytes.writeUInt16LE(12, 30);
    bytes.writeUInt32LE(TABLE_SECTORS, TABLE_COUNT_AT);
    bytes.writeUInt32LE(TABLE_SECTORS, DIRECTORY_AT);
    // There is no table of short streams.
    bytes.writeUInt32LE(0, 64);
    for (let index = 0; index < TABLE_SECTORS; index++) bytes.writeUInt32LE(index, 76 + index * 4);
    editHeader(bytes);

    const end = TABLE_SECTORS + directorySectors;
    for (let sector = TABLE_SECTORS; sector < end; sector++) {
      bytes.writeUInt32LE(sector + 1 < end ? sector + 1 : END_OF_CHAIN, SECTOR_BYTES + sector * 4);
    }
    const root = bytes.subarray(-SECTOR_BYTES);
    root.writeUInt8(5, 66);
    root.fill(0xff, 68, 80);

    const file = namedFile('a.msi', bytes);
    fs.truncateSync(file.path, (1 + end) * SECTOR_BYTES);
    return file;
  }

  test('if its directory has more than 64 MiB', async () => {
    const open = (sectors) => withReader(makeLargeFile(sectors), undefined, openCompoundFile);
    expect((await open(2)).root.children).toEqual([]);
    await expect(open(SECTORS_IN_64_MIB + 1).then(() => 'opened')).rejects.toThrow(DAMAGED);
  });

  test('if its header states an allocation table of more than 64 MiB, which is not read', async () => {
    const file = makeLargeFile(2, (header) => {
      header.writeUInt32LE(SECTORS_IN_64_MIB + 1, TABLE_COUNT_AT);
      header.writeUInt32LE(TABLE_SECTORS + 1, LIST_AT);
    });
    await withReader(file, undefined, async (reader) => {
      const reads = jest.spyOn(reader, 'read');
      await expect(openCompoundFile(reader)).rejects.toThrow(DAMAGED);
      expect(reads.mock.calls).toEqual([[0, 512]]);
    });
  });

  test('if a chain has a sector that the allocation table does not cover', async () => {
    // One sector of the table covers 128 sectors of the file.
    const padded = Buffer.concat([compoundFile({ One: 'first' }), Buffer.alloc(200 * 512)]);
    await expect(read(padded, openCompoundFile)).resolves.toBeDefined();
    await expect(read(with32(padded, DIRECTORY_AT, 150), openCompoundFile)).rejects.toThrow(
      DAMAGED,
    );
  });

  test('if the packed name of one stream is the plain name of another', async () => {
    const list = (streams) =>
      read(compoundFile(streams), async (file) => listStreams(await openCompoundFile(file)));
    const PACKED_A = '\u480a';
    expect((await list({ [PACKED_A]: 'packed' })).has('A')).toBe(true);
    await expect(list({ [PACKED_A]: 'packed', A: 'plain' })).rejects.toThrow(DAMAGED);
  });
});

test("an installer's summary may not end within its header", async () => {
  const msi = compoundFile({ '\x05SummaryInformation': Buffer.alloc(46) });
  const reading = read(msi, async (file) => readSummary(listStreams(await openCompoundFile(file))));
  await expect(reading).rejects.toThrow("the installer's summary is damaged");
});

describeWith('wixl', 'msibuild')('an installer cannot be opened', () => {
  test('if a folder is inside its own subfolder', async () => {
    const msi = unsignedMsi({ 'outer/inner/a.txt': 'text' });
    const loop =
      "UPDATE Directory SET Directory_Parent = 'folder0_0' WHERE Directory = 'folder0_1'";
    expect(await opened('a.msi', editedMsi(msi, ['-q', loop]))).toEqual(
      brokenBy("the installer's directories form a loop"),
    );
  });
});

describeWith('openssl', 'osslsigncode')('a signed installer is broken', () => {
  const [FIRST_SECTOR_AT, SIZE_AT] = [116, 120];
  // The stream has eight whole sectors, and one byte in a ninth.
  const makeSigned = () => signMsi(compoundFile({ Long: Buffer.alloc(8 * 512 + 1, 'text ') }));

  test('if its signature has 49 MiB', async () => {
    const size = 49 * 2 ** 20;
    const msi = makeSigned();
    msi.writeUInt32LE(size, recordAt(msi, '\x05DigitalSignature') + SIZE_AT);
    expect(await embeddedVerdict('a.msi', Buffer.concat([msi, Buffer.alloc(size)]))).toMatchObject(
      brokenBy('the signature is larger than any real one'),
    );
  });

  test('if it lacks the unused end of its last sector', async () => {
    // The stream's last sector is moved to the end of the file, where a cut takes no content.
    const msi = makeSigned();
    const offsetOf = (sector) => (sector + 1) * 512;
    const linkAt = (sector) => offsetOf(msi.readUInt32LE(76)) + sector * 4;
    const last = msi.readUInt32LE(recordAt(msi, 'Long') + FIRST_SECTOR_AT) + 8;
    const added = msi.length / 512 - 1;
    msi.writeUInt32LE(added, linkAt(last - 1));
    msi.writeUInt32LE(END_OF_CHAIN, linkAt(added));
    const moved = Buffer.concat([msi, msi.subarray(offsetOf(last), offsetOf(last + 1))]);

    expect((await embeddedVerdict('a.msi', moved)).state).toBe('intact');
    expect(await embeddedVerdict('a.msi', moved.subarray(0, -1))).toMatchObject(
      brokenBy(CUT_SHORT),
    );
  });
});

describeWith('openssl')('a NuGet package', () => {
  const DER = ['-binary', '-outform', 'DER'];
  const NO_COUNTERSIGNATURES = 'a10f300d06092a864886f70d0109063100';

  /** Its signatures are sound, but they state the digest of another package. */
  async function verifyCountersigned(count) {
    const statement = 'Version:1\n\n2.16.840.1.101.3.4.2.1-Hash:AAAA\n\n';
    const root = parseDer(signWithCms(statement, [...DER, '-nodetach']));
    const signer = signerOf(root);
    const countersigner = signerOf(parseDer(signWithCms(valueOf(descend(signer, -1)), DER)));
    const unsigned = parseDer(Buffer.from(NO_COUNTERSIGNATURES, 'hex'));
    descend(unsigned, 0, 1).valueBlock.value.push(...Array(count).fill(countersigner));
    signer.valueBlock.value.push(unsigned);
    const files = { 'a.nuspec': '<package/>', '.signature.p7s': Buffer.from(root.toBER()) };
    return embeddedVerdict('a.nupkg', await zipOf(files));
  }

  test('is refused with 16 countersignatures, and has its content checked with 15', async () => {
    expect(await verifyCountersigned(15)).toMatchObject(
      brokenBy('the content is not what was signed'),
    );
    expect(await verifyCountersigned(16)).toMatchObject(brokenBy('it has more than 16 signatures'));
  });
});
