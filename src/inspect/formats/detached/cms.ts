import { buffer } from 'node:stream/consumers';
import { tryOrUndefined } from '../../../base/errors.js';
import { decodeText } from '../../../base/text-file.js';
import { findCertificate } from '../../crypto/certificate.js';
import {
  MESSAGE_DIGEST,
  getSignatureAlgorithm,
  readSignedData,
  verifySigner,
  type SignedData,
  type SignerInfo,
} from '../../crypto/cms.js';
import { getContent, requireSingle, parse, type Element } from '../../crypto/der.js';
import { type Chunks } from '../../crypto/digests.js';
import { computeDigest } from '../../../base/digests.js';
import { checkWithKnownKeys, loadKeys, MissingKey, readBlocks } from '../../crypto/keys.js';
import { readWhole, streamAll, withCrlf } from '../../reader.js';
import {
  createBrokenError,
  BYTES_FOLLOW,
  createMalformedError,
  type Signature,
} from '../../verdict.js';
import type { KeySource } from '../format.js';
import {
  describeEnvelope,
  toStatedDigest,
  type DetachedFormat,
  type StatedDigest,
} from './format.js';

const DATA = '1.2.840.113549.1.7.1';
/** Matches, in hex, a sequence, its length in any form, and the OID of signed data. */
const DER_START = /^30(?:[0-7].|80|81..|82.{4}|83.{6}|84.{8})06092a864886f70d010702/;
const PEM_START = /^-----BEGIN (?:CMS|PKCS7|PKCS #7 SIGNED DATA)-----/;

export const readDetachedCms: DetachedFormat = async (file, head, keys) => {
  const isPem = PEM_START.test(head.text);
  if (!isPem && !DER_START.test(head.bytes.toString('hex', 0, 32))) return undefined;
  const bytes = await readWhole(file);
  const data = readSignedData(parse(isPem ? fromPem(decodeText(bytes).text.trimStart()) : bytes));
  // Bundles of certificates and catalogs are CMS too, but sign no other file.
  if (data.signers.length === 0 || (data.content && data.contentType !== DATA)) return undefined;

  if (data.content) {
    const message = getContent(data.content);
    return describeEnvelope(
      [toStatedDigest(message)],
      checkCms(data, () => [message], keys),
    );
  }
  return {
    isAttestation: false,
    subjects: data.signers.flatMap(readMessageDigest),
    check: (content) => checkCms(data, () => streamAll(content), keys),
  };
};

function checkCms(data: SignedData, content: () => Chunks, keys: KeySource): Promise<Signature[]> {
  return checkWithKnownKeys(data.signers, async (signer) => {
    const isBare = data.certificates.length === 0;
    const certificates = isBare ? await findCertificates(signer, keys) : data.certificates;
    return verifySigner(signer, { ...data, certificates }, content());
  });
}

function readMessageDigest(signer: SignerInfo): StatedDigest[] {
  if (!signer.signed) return [];
  const digest = getContent(requireSingle(signer.signed.attributes.get(MESSAGE_DIGEST)));
  return [{ algorithm: getSignatureAlgorithm(signer).digest, value: digest.toString('hex') }];
}

async function findCertificates(signer: SignerInfo, keys: KeySource): Promise<Element[]> {
  const given = await loadKeys(keys, 'x509');
  const certificates = given.flatMap(({ certificate }) =>
    certificate ? parse(certificate.raw) : [],
  );
  if (tryOrUndefined(() => findCertificate(certificates, signer.certificateId)))
    return certificates;
  throw new MissingKey("the signer's certificate");
}

function fromPem(text: string): Buffer {
  const [block, another] = readBlocks(text);
  if (!block) throw createBrokenError('the PEM block has no end');
  if (another || !text.trimEnd().endsWith(`END ${block.label}-----`))
    throw createBrokenError(BYTES_FOLLOW);
  return block.bytes;
}

const HEADER = /^[\w-]+:/;
const CLEAR = /^content-type:\s*multipart\/signed[^]*pkcs7-signature/im;
const OPAQUE = /^content-type:\s*application\/(?:x-)?pkcs7-mime[^]*signed-data/im;
const BOUNDARY = /boundary=(?:"([^"]{1,70})"|([^\s;]{1,70}))/i;
/** What a signer may put before the file's text, to make a MIME entity of it. */
const TEXT_HEADER = /^content-type: text\/plain[^\n]*\n\r?\n/i;

interface SignedMessage {
  data: SignedData;
  message: Buffer;
}

export const readSmime: DetachedFormat = async (file, head, keys) => {
  if (!HEADER.test(head.text)) return undefined;
  const { headers } = splitEntity(head.text);
  const isClear = CLEAR.test(headers);
  if (!isClear && !OPAQUE.test(headers)) return undefined;

  const text = (await readWhole(file)).toString('latin1');
  const { data, message } = isClear ? await readClear(text) : readOpaque(text);
  if (data.signers.length === 0) throw createMalformedError();
  const outcome = checkCms(data, () => [message], keys);
  return describeEnvelope(listSourceDigests(message), outcome, { isText: true });
};

function splitEntity(text: string): { headers: string; body: string } {
  const blankLine = /\n\r?\n/.exec(text);
  if (!blankLine) return { headers: text, body: '' };
  const bodyStart = blankLine.index + blankLine[0].length;
  return { headers: text.slice(0, blankLine.index), body: text.slice(bodyStart) };
}

function extractSignedData(entity: string): SignedData {
  return readSignedData(parse(Buffer.from(splitEntity(entity).body, 'base64')));
}

function readOpaque(text: string): SignedMessage {
  const data = extractSignedData(text);
  return { data, message: getContent(data.content) };
}

async function readClear(text: string): Promise<SignedMessage> {
  const [, quoted, bare] = BOUNDARY.exec(splitEntity(text).headers) ?? [];
  const [, first, second, end] = text.split(`\n--${quoted ?? bare ?? ''}`, 4);
  if (!first || !second || !end?.startsWith('--')) {
    throw createBrokenError('the message is not a text and a signature');
  }
  const data = extractSignedData(second);

  // The line end before a boundary belongs to the boundary. Only the signed digest can tell
  // whether a CR there is part of it, and whether the text's own line ends were converted since.
  const whole = first.slice(first.indexOf('\n') + 1);
  const withoutCr = Buffer.from(whole.replace(/\r$/, ''), 'latin1');
  const canonical = await buffer(withCrlf([withoutCr]));
  const [stated] = data.signers.flatMap(readMessageDigest);
  const message = [withoutCr, Buffer.from(whole, 'latin1')].find(
    (form) => stated && computeDigest(stated.algorithm, form).toString('hex') === stated.value,
  );
  return { data, message: message ?? canonical };
}

/** Returns the files that a signer makes `message` of: it may add a header, and turn LF into CRLF. */
function listSourceDigests(message: Buffer): StatedDigest[] {
  const text = message.toString('latin1');
  const forms = new Set([text, text.replace(TEXT_HEADER, '')]);
  if (!/(?<!\r)\n/.test(text)) {
    for (const form of [...forms]) forms.add(form.replaceAll('\r\n', '\n'));
  }
  return [...forms].map((form) => toStatedDigest(Buffer.from(form, 'latin1')));
}
