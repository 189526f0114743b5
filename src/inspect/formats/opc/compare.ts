import { notChecked } from '../problem.js';
import type { Reader } from '../reader.js';
import { readContentTypes } from './content-types.js';
import { isWrittenBySigning, ROOT_RELATIONSHIPS } from './names.js';
import { readParts, type Parts } from './parts.js';
import { isOfContent, readRelationships } from './relationships.js';

/** Compares the two parts that signing has to change. The others are compared as files. */
export async function isSamePackage(sent: Reader, signed: Reader): Promise<boolean> {
  const before = await readParts(sent);
  const after = await readParts(signed);
  if ((await listRelationships(before)) !== (await listRelationships(after))) return false;

  const typeBefore = await readContentTypes(before);
  const typeAfter = await readContentTypes(after);
  for (const name of before.names) {
    if (isWrittenBySigning(name) || !after.has(name)) continue;
    if (typeBefore(name) !== typeAfter(name))
      throw notChecked(`the content type of ${name} has changed`);
  }
  return true;
}

async function listRelationships(parts: Parts): Promise<string> {
  const relationships = await readRelationships(parts, ROOT_RELATIONSHIPS);
  const lines = relationships.filter(isOfContent).map(({ type, target }) => `${type} ${target}`);
  return lines.sort().join('\n');
}
