// A Python wheel is a zip whose RECORD lists the digest and the size of each of its files.
import { readFileSync, writeFileSync } from 'node:fs';
import { hashFile } from '../base/files/content.js';
import type { Workspace } from '../base/files/scratch.js';
import { describeByteLimit, LIMITS } from '../base/limits.js';
import { listNames } from '../base/text.js';
import { createProblem, type Problem } from './problems.js';
import type { FileNode, LocatedFile } from './tree.js';

/** A row of CSV: the name, quoted or not, and then the algorithm and the digest. */
const ROW = /^(?:"((?:[^"\n]|"")+)"|([^",\n]+)),"?(\w+)=([\w-]+)[^\r\n]*/gm;

const isRecord = ({ name }: FileNode): boolean => /^[^/]+\.dist-info\/RECORD$/.test(name);

function findRecord(entries: readonly FileNode[]): FileNode | undefined {
  return entries.find((entry) => isRecord(entry) && entry.size <= LIMITS.manifestBytes);
}

export function checkRecordSize({ file, name }: LocatedFile): Problem[] {
  const reason = `it is over ${describeByteLimit(LIMITS.manifestBytes)}`;
  return (file.entries ?? [])
    .filter((entry) => isRecord(entry) && entry.size > LIMITS.manifestBytes)
    .map((record) => createProblem('unchecked', `${name}/${record.name}`, { reason }));
}

function parseRowName([, quoted, plain = '']: readonly (string | undefined)[]): string {
  return quoted?.replaceAll('""', '"') ?? plain;
}

/**
 * Returns the same entries, with a RECORD that is true of those that signing has changed or added.
 */
export async function updateRecord(
  entries: readonly FileNode[],
  { scratch, signal }: Workspace,
): Promise<readonly FileNode[]> {
  const record = findRecord(entries);
  if (!record) return entries;
  const rows = new Map<string, string>();
  let added = '';
  for (const file of entries.filter(({ change }) => change !== 'unchanged')) {
    const digest = (await hashFile(file, 'sha256', signal)).toString('base64url');
    const name = /[",]/.test(file.name) ? `"${file.name.replaceAll('"', '""')}"` : file.name;
    const row = `${name},sha256=${digest},${file.size}`;
    rows.set(file.name, row);
    if (file.change === 'added') added += `${row}\n`;
  }
  const before = readFileSync(record.path, 'utf8');
  const after =
    added + before.replace(ROW, (...row: string[]) => rows.get(parseRowName(row)) ?? row[0] ?? '');
  if (after === before) return entries;
  const path = scratch.next();
  writeFileSync(path, after);
  const repaired = { ...record, path, size: Buffer.byteLength(after), sha256: undefined };
  return entries.map((each) => (each === record ? repaired : each));
}

/** Another tool may have signed a file in a wheel, and left the RECORD as it was. */
export async function checkWheel(wheel: LocatedFile): Promise<Problem[]> {
  const { entries = [] } = wheel.file;
  if (!/\.whl$/i.test(wheel.name)) return [];
  const record = findRecord(entries);
  if (!record) return checkRecordSize(wheel);
  const byName = new Map(entries.map((file) => [file.name, file]));
  const wrong: string[] = [];
  for (const row of readFileSync(record.path, 'utf8').matchAll(ROW)) {
    const [, , , algorithm = '', digest] = row;
    const file = byName.get(parseRowName(row));
    if (!file || !/^sha(256|384|512)$/.test(algorithm)) continue;
    if ((await hashFile(file, algorithm)).toString('base64url') !== digest) wrong.push(file.name);
  }
  const why = `its RECORD is false for ${listNames(wrong, 3)}. Build the wheel again, and have signstep sign inside it.`;
  return wrong.length > 0 ? [createProblem('unusable', wheel, { reason: why })] : [];
}
