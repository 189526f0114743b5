import { MOST_SIGNATURES, TOO_MANY_SIGNATURES } from '../authenticode.js';
import { describeSignature } from '../cms/certificate.js';
import { parse } from '../cms/der.js';
import { readSignedData, type SignedData } from '../cms/signed-data.js';
import { checkSigner } from '../cms/signer-check.js';
import { timestampOf } from '../cms/timestamp.js';
import { broken, BYTES_FOLLOW } from '../problem.js';
import { readHead, type Reader, streamAll } from '../reader.js';
import type { Signature } from '../verdict.js';

const MOST_FILE_BYTES = 4 * 1024 ** 2;
/** In hex: a sequence, its length in any form, and the OID of signed data. */
const DER_START = /^30(?:[0-7].|80|81..|82.{4}|83.{6}|84.{8})06092a864886f70d010702/;
const PEM_START = /^\s*-----BEGIN (?:CMS|PKCS7|PKCS #7 SIGNED DATA)-----/;
const PEM_BLOCK = /^\s*-----BEGIN ([^-]+)-----([^-]*)-----END \1-----/;

/**
 * The bytes of a file that is a detached CMS signature, or starts like one and is damaged.
 * Catalogs, signed messages and bundles of certificates are CMS too, but sign no other file.
 */
export async function readDetachedCms(reader: Reader): Promise<Buffer | undefined> {
  if (reader.size > MOST_FILE_BYTES) return undefined;
  const head = await readHead(reader, 128);
  if (!DER_START.test(head.toString('hex')) && !PEM_START.test(head.toString())) return undefined;
  const bytes = await reader.read(0, reader.size);
  try {
    const { content, signers } = decode(bytes);
    return content || signers.length === 0 ? undefined : bytes;
  } catch {
    return bytes;
  }
}

export async function checkDetachedCms(bytes: Buffer, content: Reader): Promise<Signature[]> {
  const data = decode(bytes);
  if (data.signers.length > MOST_SIGNATURES) throw broken(TOO_MANY_SIGNATURES);
  const signatures: Signature[] = [];
  for (const signer of data.signers) {
    const { certificate, digest } = await checkSigner(signer, data, streamAll(content));
    const timestamp = await timestampOf(signer, data.certificates);
    signatures.push(describeSignature(certificate, digest, timestamp));
  }
  return signatures;
}

function decode(bytes: Buffer): SignedData {
  const isDer = DER_START.test(bytes.toString('hex', 0, 32));
  return readSignedData(parse(isDer ? bytes : fromPem(bytes.toString())));
}

function fromPem(text: string): Buffer {
  const [block, , base64] = PEM_BLOCK.exec(text) ?? [];
  if (block === undefined || base64 === undefined) throw broken('the PEM block has no end');
  if (text.slice(block.length).trim() !== '') throw broken(BYTES_FOLLOW);
  return Buffer.from(base64, 'base64');
}
