import { isDeepStrictEqual } from 'node:util';
import { isSameBytes } from '../content.js';
import { notChecked } from '../problem.js';
import type { Reader } from '../reader.js';
import { CLASSES } from './classes.js';
import { cabinetsOf, openDatabase, type Database } from './database.js';
import { EXTENDED_SIGNATURE, SIGNATURE, TABLE_MARK } from './streams.js';
import { readSummary, SUMMARY } from './summary.js';

/** They describe the cabinets, which are made anew when the files in them are signed. */
const REWRITTEN_TABLES = ['Media', 'MsiFileHash'];
/** What repacking has no cause to change in the File table. */
const KEPT_FILE_COLUMNS = ['File', 'Component_', 'FileName'];
/** Tables, with their streams, that a signer may or may not fill in. */
const SIGNER_TABLES = /^(_Validation|MsiDigitalSignature|MsiDigitalCertificate)(\.|$)/;

/** Whether two installers have the same tables and streams, apart from what signing rewrites. */
export async function hasSameMsiContent(sentFile: Reader, signedFile: Reader): Promise<boolean> {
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
