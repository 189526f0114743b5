import { isDeepStrictEqual } from 'node:util';
import { LIMITS } from '../../base/limits.js';
import {
  getClassId,
  openCompoundFile,
  type CompoundFile,
  type Entry,
} from '../containers/compound-file.js';
import {
  listCabinets,
  CLASSES,
  EXTENDED_SIGNATURE,
  openDatabase,
  openMsi,
  readSummary,
  SIGNATURE,
  listStreams,
  SUMMARY,
  TABLE_MARK,
  type Database,
} from '../containers/msi-database.js';
import { verifyDigests, readSignedDigests } from '../crypto/authenticode.js';
import { computeDigests, concatChunks } from '../crypto/digests.js';
import { DIGEST_BYTES, DIGEST_NAMES } from '../../base/digests.js';
import { CUT_SHORT, isSameBytes, streamAll, type Reader } from '../reader.js';
import {
  createBrokenError,
  CONTENT_CHANGED,
  createMalformedError,
  createUncheckedError,
  createOversizedError,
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
    if (entry.children || entry.size > reader.size) throw createMalformedError();
    if (entry.size > LIMITS.signatureBytes) throw createOversizedError();
    return file.contentOf(entry).read(0, entry.size);
  };
  const signedDigests = await readSignedDigests([await readWhole(signatureEntry)], 'other');
  const extended = extendedEntry && (await readWhole(extendedEntry));
  const children = entries.filter((entry) => entry !== signatureEntry && entry !== extendedEntry);
  const root = { ...file.root, children };

  const content = concatChunks(extended ? [extended] : [], streamSignedContent(file, root));
  if (!(await verifyDigests(signedDigests, content))) throw createBrokenError(CONTENT_CHANGED);
  if (extended && !(await isMetadataDigest(extended, root))) {
    throw createBrokenError(
      "the names, sizes or times of the installer's streams are not what was signed",
    );
  }
  await checkEnd(reader, file);
  return signedDigests.map(({ signature }) => signature);
}

/** Editing an installer can leave free sectors at its end, with whatever they held. */
async function checkEnd(reader: Reader, file: CompoundFile): Promise<void> {
  const restBytes = reader.size - file.usedBytes();
  if (restBytes < 0) throw createBrokenError(CUT_SHORT);
  if (restBytes === 0) return;
  const tailBytes = Math.min(restBytes, MOST_ZIP_END_BYTES);
  const tail = await reader.read(reader.size - tailBytes, tailBytes);
  // Java reads a file from its end, and would run a JAR that hides there.
  if (!file.endsInFreeSectors() || tail.includes(ZIP_END)) {
    throw createBrokenError('bytes follow the signed content');
  }
}

async function* streamSignedContent(file: CompoundFile, storage: Entry): AsyncGenerator<Buffer> {
  for (const entry of storage.children ?? []) {
    yield* entry.children ? streamSignedContent(file, entry) : streamAll(file.contentOf(entry));
  }
  yield getClassId(storage);
}

async function isMetadataDigest(expected: Buffer, root: Entry): Promise<boolean> {
  const names = DIGEST_NAMES.filter((name) => DIGEST_BYTES[name] === expected.length);
  const digests = await computeDigests(names, streamEntryMetadata(root, true));
  return [...digests.values()].some((digest) => digest.equals(expected));
}

function* streamEntryMetadata(entry: Entry, isRoot = false): Generator<Buffer> {
  const { name, record, children } = entry;
  const size = record.subarray(120, 124);
  const stateBits = record.subarray(96, 100);
  const times = record.subarray(100, 116);
  yield Buffer.concat(
    isRoot
      ? [getClassId(entry), stateBits]
      : [name, children ? getClassId(entry) : size, stateBits, times],
  );
  for (const child of children ?? []) yield* streamEntryMetadata(child);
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
  const streams = await listChangedStreams(sent, signed);
  if (streams.length === 0) return true;
  if (sent.classId === CLASSES.transform) return streams.every((name) => name === SUMMARY);
  if (sent.classId === CLASSES.patch)
    throw createUncheckedError('it is a patch whose streams were rewritten');
  if ((await readPlatform(sent)) !== (await readPlatform(signed))) return false;

  const cabinets = [...(await listCabinets(sent)), ...(await listCabinets(signed))];
  const changed = streams.filter(
    (name) => name !== SUMMARY && !name.startsWith(TABLE_MARK) && !cabinets.includes(`#${name}`),
  );
  // A table's bytes say little, as the strings may have been numbered anew.
  for (const table of new Set([...sent.tableNames, ...signed.tableNames])) {
    if (REWRITTEN_TABLES.includes(table)) continue;
    if (!isDeepStrictEqual(await normalizeRows(sent, table), await normalizeRows(signed, table))) {
      changed.push(table);
    }
  }
  if (changed.some((name) => !SIGNER_TABLES.test(name))) return false;
  if (changed[0]) throw createUncheckedError(`${changed[0]} was changed in its database`);
  return true;
}

async function listChangedStreams(sent: Database, signed: Database): Promise<string[]> {
  const changed: string[] = [];
  for (const name of new Set([...sent.streams.keys(), ...signed.streams.keys()])) {
    if (name === SIGNATURE || name === EXTENDED_SIGNATURE) continue;
    const before = sent.streams.get(name);
    const after = signed.streams.get(name);
    if (!before || !after || !(await isSameBytes(before, after))) changed.push(name);
  }
  return changed;
}

/** Reads the platform, such as `x64`. It can be the only difference between two builds' databases. */
async function readPlatform({ streams }: Database): Promise<string> {
  const { template } = await readSummary(streams);
  return template.split(';', 1).join('').toLowerCase() || 'intel';
}

/** A table's rows in a form that does not depend on their order. */
async function normalizeRows(database: Database, table: string): Promise<string[]> {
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
  const { subject, author } = await readSummary(listStreams(await openCompoundFile(file)));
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
