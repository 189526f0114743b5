import { isDeepStrictEqual } from 'node:util';
import { isObject, parseJson, type JsonObject } from '../../base/text-file.js';
import { holdsAny, readWhole, type Reader } from '../reader.js';
import { createUncheckedError } from '../verdict.js';
import type { FileFormat } from './format.js';

export function filterObjects(list: unknown): JsonObject[] {
  return Array.isArray(list) ? list.filter(isObject) : [];
}

/** A signature of the JSON Signature Format: one signer, several, or a chain of them. */
function isJsf(value: unknown): boolean {
  if (!isObject(value)) return false;
  const signers = [value, ...filterObjects(value.signers), ...filterObjects(value.chain)];
  return signers.some(
    (each) => typeof each.algorithm === 'string' && typeof each.value === 'string',
  );
}

async function showsSignature(file: Reader): Promise<boolean> {
  for (const key of ['"algorithm"', '"signature"']) {
    if (!(await holdsAny(file, [key]))) return false;
  }
  const document = parseJson(await readWhole(file));
  return isObject(document) && isJsf(document.signature);
}

/** Compares values, since signing writes the document anew. */
async function isSameContent(sent: Reader, signed: Reader): Promise<boolean> {
  const before = parseJson(await readWhole(sent));
  if (before === undefined) throw createUncheckedError('the file that was sent is not plain JSON');
  const after = parseJson(await readWhole(signed));
  for (const document of [before, after]) {
    if (isObject(document) && isJsf(document.signature)) delete document.signature;
  }
  try {
    return isDeepStrictEqual(before, after);
  } catch {
    throw createUncheckedError('it is nested too deeply');
  }
}

const EXTENSIONS = /\.json$/i;

export const json: FileFormat = {
  title: 'a JSON file',
  extensions: EXTENSIONS,
  element: 'json-file',
  directive: 'jsf-sign',
  detect: ({ name, isZip }) => !isZip && EXTENSIONS.test(name),
  isSameContent,
  showsSignature,
};
