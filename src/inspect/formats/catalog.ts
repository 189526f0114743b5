import { describeByteLimit, LIMITS } from '../../base/limits.js';
import { MOST_PADDING, readStatements, TRUST_LIST } from '../crypto/authenticode.js';
import { readSignedData } from '../crypto/cms.js';
import { getBytes, parse } from '../crypto/der.js';
import type { Reader } from '../reader.js';
import {
  createBrokenError,
  CONTENT_CHANGED,
  createUncheckedError,
  type Signature,
} from '../verdict.js';
import { AUTHENTICODE, type FileFormat, type Probe } from './format.js';

// A catalog is a CMS message around a list of digests. An unsigned one has no signers.

const SIGNED_DATA_DER = Buffer.from('06092a864886f70d010702', 'hex');
const TRUST_LIST_DER = Buffer.from('06092b0601040182370a01', 'hex');
/** Only the version and the digest algorithms come between the two. */
const HEAD_BYTES = 128;

function isCatalog(probe: Probe): boolean {
  const head = probe.read(0, HEAD_BYTES);
  const isCms = head[0] === 0x30 && head.subarray(0, 17).includes(SIGNED_DATA_DER);
  return isCms && head.includes(TRUST_LIST_DER);
}

async function readCatalog(
  file: Reader,
): Promise<{ bytes: Buffer; list: Buffer; isSigned: boolean }> {
  if (file.size > LIMITS.signatureBytes)
    throw createUncheckedError(`it is over ${describeByteLimit(LIMITS.signatureBytes)}`);
  const bytes = await file.read(0, file.size);
  const { content, signers } = readSignedData(parse(bytes, MOST_PADDING));
  return { bytes, list: getBytes(content), isSigned: signers.length > 0 };
}

async function checkCatalog(file: Reader): Promise<Signature[]> {
  const { bytes, list, isSigned } = await readCatalog(file);
  if (!isSigned) return [];
  const statements = await readStatements([bytes], TRUST_LIST);
  // A nested signature may bring its own copy of the list.
  if (!statements.every(({ content }) => list.equals(getBytes(content)))) {
    throw createBrokenError(CONTENT_CHANGED);
  }
  return statements.map(({ signature }) => signature);
}

export const catalog: FileFormat = {
  title: 'a catalog file',
  extensions: /\.cat$/i,
  element: 'catalog-file',
  ...AUTHENTICODE,
  detect: isCatalog,
  verify: checkCatalog,
  isSameContent: async (sent, signed) =>
    (await readCatalog(sent)).list.equals((await readCatalog(signed)).list),
};
