import { isDeepStrictEqual } from 'node:util';
import { LIMITS } from '../../base/limits.js';
import {
  classIdOf,
  openCompoundFile,
  type CompoundFile,
  type Entry,
} from '../containers/compound-file.js';
import {
  cabinetsOf,
  CLASSES,
  EXTENDED_SIGNATURE,
  openDatabase,
  openMsi,
  readSummary,
  SIGNATURE,
  streamsOf,
  SUMMARY,
  TABLE_MARK,
  type Database,
} from '../containers/msi-database.js';
import { digestsFit, readSignedDigests } from '../crypto/authenticode.js';
import { digestsOf, joined } from '../crypto/digests.js';
import { DIGEST_BYTES, DIGEST_NAMES } from '../../base/digests.js';
import { CUT_SHORT, isSameBytes, streamAll, type Reader } from '../reader.js';
import {
  broken,
  CONTENT_CHANGED,
  malformed,
  notChecked,
  oversized,
  type Signature,
} from '../verdict.js';
import { AUTHENTICODE, type FileFormat, type Probe } from './format.js';

const ZIP_END = 'PK\x05\x06';
const MOST_ZIP_END_BYTES = 22 + 0xffff;

async function checkMsi(reader: Reader): Promise<Signature[]> {
  const file = await openCompoundFile(reader);
  const entries = file.root.children ?? [];
  const signatureEntry = entries.find(({ name }) => name.toString('utf16le') === SIGNATURE);
  const extendedEntry = entries.find(({ name }) => name.toString('utf16le') === EXTENDED_SIGNATURE);
  if (!signatureEntry) return [];

  const readWhole = (entry: Entry): Promise<Buffer> => {
    if (entry.children || entry.size > reader.size) throw malformed();
    if (entry.size > LIMITS.signatureBytes) throw oversized();
    return file.contentOf(entry).read(0, entry.size);
  };
  const signedDigests = await readSignedDigests([await readWhole(signatureEntry)], 'other');
  const extended = extendedEntry && (await readWhole(extendedEntry));
  const children = entries.filter((entry) => entry !== signatureEntry && entry !== extendedEntry);
  const root = { ...file.root, children };

  const content = joined(extended ? [extended] : [], contentOf(file, root));
  if (!(await digestsFit(signedDigests, content))) throw broken(CONTENT_CHANGED);
  if (extended && !(await isMetadataDigest(extended, root))) {
    throw broken("the names, sizes or times of the installer's streams are not what was signed");
  }
  await checkEnd(reader, file);
  return signedDigests.map(({ signature }) => signature);
}

/** Editing an installer can leave free sectors at its end, with whatever they held. */
async function checkEnd(reader: Reader, file: CompoundFile): Promise<void> {
  const restBytes = reader.size - file.usedBytes();
  if (restBytes < 0) throw broken(CUT_SHORT);
  if (restBytes === 0) return;
  const tailBytes = Math.min(restBytes, MOST_ZIP_END_BYTES);
  const tail = await reader.read(reader.size - tailBytes, tailBytes);
  // Java reads a file from its end, and would run a JAR that hides there.
  if (!file.endsInFreeSectors() || tail.includes(ZIP_END)) {
    throw broken('bytes follow the signed content');
  }
}

async function* contentOf(file: CompoundFile, storage: Entry): AsyncGenerator<Buffer> {
  for (const entry of storage.children ?? []) {
    yield* entry.children ? contentOf(file, entry) : streamAll(file.contentOf(entry));
  }
  yield classIdOf(storage);
}

async function isMetadataDigest(expected: Buffer, root: Entry): Promise<boolean> {
  const names = DIGEST_NAMES.filter((name) => DIGEST_BYTES[name] === expected.length);
  const digests = await digestsOf(names, metadataOf(root, true));
  return [...digests.values()].some((digest) => digest.equals(expected));
}

function* metadataOf(entry: Entry, isRoot = false): Generator<Buffer> {
  const { name, record, children } = entry;
  const size = record.subarray(120, 124);
  const stateBits = record.subarray(96, 100);
  const times = record.subarray(100, 116);
  yield Buffer.concat(
    isRoot
      ? [classIdOf(entry), stateBits]
      : [name, children ? classIdOf(entry) : size, stateBits, times],
  );
  for (const child of children ?? []) yield* metadataOf(child);
}

/** They describe the cabinets, which are made anew when the files in them are signed. */
const REWRITTEN_TABLES = ['Media', 'MsiFileHash'];
/** What repacking has no cause to change in the File table. */
const KEPT_FILE_COLUMNS = ['File', 'Component_', 'FileName'];
/** Tables, with their streams, that a signer may or may not fill in. */
const SIGNER_TABLES = /^(_Validation|MsiDigitalSignature|MsiDigitalCertificate)(\.|$)/;

/** Whether two installers have the same tables and streams, apart from what signing rewrites. */
async function hasSameMsiContent(sentFile: Reader, signedFile: Reader): Promise<boolean> {
  const sent = await openDatabase(sentFile);
  const signed = await openDatabase(signedFile);
  if (sent.classId !== signed.classId) return false;
  const streams = await changedStreams(sent, signed);
  if (streams.length === 0) return true;
  if (sent.classId === CLASSES.transform) return streams.every((name) => name === SUMMARY);
  if (sent.classId === CLASSES.patch)
    throw notChecked('it is a patch whose streams were rewritten');
  if ((await platformOf(sent)) !== (await platformOf(signed))) return false;

  const cabinets = [...(await cabinetsOf(sent)), ...(await cabinetsOf(signed))];
  const changed = streams.filter(
    (name) => name !== SUMMARY && !name.startsWith(TABLE_MARK) && !cabinets.includes(`#${name}`),
  );
  // A table's bytes say little, as the strings may have been numbered anew.
  for (const table of new Set([...sent.tableNames, ...signed.tableNames])) {
    if (REWRITTEN_TABLES.includes(table)) continue;
    if (!isDeepStrictEqual(await linesOf(sent, table), await linesOf(signed, table))) {
      changed.push(table);
    }
  }
  if (changed.some((name) => !SIGNER_TABLES.test(name))) return false;
  if (changed[0]) throw notChecked(`${changed[0]} was changed in its database`);
  return true;
}

async function changedStreams(sent: Database, signed: Database): Promise<string[]> {
  const changed: string[] = [];
  for (const name of new Set([...sent.streams.keys(), ...signed.streams.keys()])) {
    if (name === SIGNATURE || name === EXTENDED_SIGNATURE) continue;
    const before = sent.streams.get(name);
    const after = signed.streams.get(name);
    if (!before || !after || !(await isSameBytes(before, after))) changed.push(name);
  }
  return changed;
}

/** Such as `x64`. It can be all that tells two builds' databases apart. */
async function platformOf({ streams }: Database): Promise<string> {
  const { template } = await readSummary(streams);
  return template.split(';', 1).join('').toLowerCase() || 'intel';
}

/** A table's rows in a form that does not depend on their order. */
async function linesOf(database: Database, table: string): Promise<string[]> {
  const columns = table === 'File' ? KEPT_FILE_COLUMNS : undefined;
  return (await database.rowsOf(table)).map((row) => JSON.stringify(row, columns)).sort();
}

const COMPOUND_FILE = 'd0cf11e0a1b11ae1';
const EXTENSIONS = /\.ms[ipmt]$/i;

function isInstaller(probe: Probe): boolean {
  const head = probe.read(0, 64);
  if (head.length < 64 || head.toString('hex', 0, 8) !== COMPOUND_FILE) return false;
  const sectorShift = head.readUInt16LE(30);
  if (sectorShift !== 9 && sectorShift !== 12) return false;
  const rootEntry = (head.readUInt32LE(48) + 1) * 2 ** sectorShift;
  return Object.values(CLASSES).includes(probe.read(rootEntry + 80, 16).toString('hex'));
}

async function readMetadata(file: Reader): Promise<Record<string, string>> {
  const { subject, author } = await readSummary(streamsOf(await openCompoundFile(file)));
  return { subject, author };
}

export const msi: FileFormat = {
  title: 'an MSI package',
  extensions: EXTENSIONS,
  element: 'msi-file',
  ...AUTHENTICODE,
  detect: isInstaller,
  verify: checkMsi,
  isSameContent: hasSameMsiContent,
  open: openMsi,
  metadata: readMetadata,
};
