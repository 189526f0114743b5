import { buffer } from 'node:stream/consumers';
import { contentOf, malformed, parse } from '../../crypto/cms/der.js';
import { readSignedData, type SignedData } from '../../crypto/cms/signed-data.js';
import { digestOf } from '../digests.js';
import { broken } from '../problem.js';
import { readWhole, withCrlf } from '../scan.js';
import { checkCms, statedDigest } from './cms.js';
import type { DetachedFormat, Subject } from './format.js';
import { readingOfEnvelope, subjectOf } from './subjects.js';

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

export const smime: DetachedFormat = {
  title: 'an S/MIME message',
  extensions: /\.(msg|eml|smime)$/i,
  hasTimestamps: true,
  hasMark: true,
  async read(file, head, keys) {
    if (!HEADER.test(head.text)) return undefined;
    const { headers } = splitEntity(head.text);
    const isClear = CLEAR.test(headers);
    if (!isClear && !OPAQUE.test(headers)) return undefined;

    const text = (await readWhole(file)).toString('latin1');
    const { data, message } = isClear ? await readClear(text) : readOpaque(text);
    if (data.signers.length === 0) throw malformed();
    const outcome = checkCms(data, () => [message], keys);
    return readingOfEnvelope(sourcesOf(message), outcome, { isText: true });
  },
};

function splitEntity(text: string): { headers: string; body: string } {
  const blankLine = /\n\r?\n/.exec(text);
  if (!blankLine) return { headers: text, body: '' };
  const bodyStart = blankLine.index + blankLine[0].length;
  return { headers: text.slice(0, blankLine.index), body: text.slice(bodyStart) };
}

function signedDataIn(entity: string): SignedData {
  return readSignedData(parse(Buffer.from(splitEntity(entity).body, 'base64')));
}

function readOpaque(text: string): SignedMessage {
  const data = signedDataIn(text);
  return { data, message: contentOf(data.content) };
}

async function readClear(text: string): Promise<SignedMessage> {
  const [, quoted, bare] = BOUNDARY.exec(splitEntity(text).headers) ?? [];
  const [, first, second, end] = text.split(`\n--${quoted ?? bare ?? ''}`, 4);
  if (!first || !second || !end?.startsWith('--')) {
    throw broken('the message is not a text and a signature');
  }
  const data = signedDataIn(second);

  // The line end before a boundary belongs to the boundary. Only the signed digest can tell
  // whether a CR there is part of it, and whether the text's own line ends were converted since.
  const whole = first.slice(first.indexOf('\n') + 1);
  const withoutCr = Buffer.from(whole.replace(/\r$/, ''), 'latin1');
  const canonical = await buffer(withCrlf([withoutCr]));
  const [stated] = data.signers.flatMap(statedDigest);
  const message = [withoutCr, Buffer.from(whole, 'latin1')].find(
    (form) => stated && digestOf(stated.algorithm, form).toString('hex') === stated.value,
  );
  return { data, message: message ?? canonical };
}

/** The files that a signer makes `message` of: it may add a header, and turn LF into CRLF. */
function sourcesOf(message: Buffer): Subject[] {
  const text = message.toString('latin1');
  const forms = new Set([text, text.replace(TEXT_HEADER, '')]);
  if (!/(?<!\r)\n/.test(text)) {
    for (const form of [...forms]) forms.add(form.replaceAll('\r\n', '\n'));
  }
  return [...forms].map((form) => subjectOf(Buffer.from(form, 'latin1')));
}
