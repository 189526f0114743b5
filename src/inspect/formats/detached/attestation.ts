import { decodeText, isObject, parseJson, type JsonObject } from '../../../base/text-file.js';
import { checkBareValue } from '../../crypto/bare-value.js';
import { DIGEST_NAMES } from '../../../base/digests.js';
import { checkWithKnownKeys, keysFrom } from '../../crypto/keys.js';
import { readWhole } from '../../reader.js';
import { malformed, notChecked, type Signature } from '../../verdict.js';
import type { KeySource } from '../format.js';
import { objectsIn } from '../json.js';
import {
  readingOfEnvelope,
  statedDigestOf,
  type DetachedFormat,
  type StatedDigest,
} from './format.js';

const START = /^\{\s*"(?:payload|payloadType|signatures)"\s*:/;
const IN_TOTO = /^application\/vnd\.in-toto(\.[\w-]+)?\+json$/;

export const dsse: DetachedFormat = async (file, head, keys) => {
  if (!START.test(head.text)) return undefined;
  const bytes = await readWhole(file);
  const envelope = parseJson(bytes);
  if (envelope === undefined && bytes.includes('"payloadType"')) {
    const isList = parseJson(bytes.subarray(0, bytes.indexOf('\n') + 1)) !== undefined;
    throw isList ? notChecked('a file of several envelopes is not supported') : malformed();
  }
  if (!isObject(envelope)) return undefined;
  const { payloadType, payload: encoded, signatures } = envelope;
  if (typeof payloadType !== 'string' || typeof encoded !== 'string') return undefined;

  const payload = Buffer.from(encoded, 'base64');
  const named = IN_TOTO.test(payloadType) ? statementSubjects(payload) : undefined;
  const isAttestation = named !== undefined;
  const prefix = `DSSEv1 ${Buffer.byteLength(payloadType)} ${payloadType} ${payload.length} `;
  const outcome = checkEnvelope(signatures, [Buffer.from(prefix), payload], keys, isAttestation);
  return readingOfEnvelope([statedDigestOf(payload), ...(named ?? [])], outcome, {
    isAttestation,
  });
};

async function checkEnvelope(
  signatures: unknown,
  message: Buffer[],
  keys: KeySource,
  isAttestation: boolean,
): Promise<Signature[]> {
  const candidates = await keysFrom(keys, 'x509');
  const entries = objectsIn(signatures);
  if (entries.length === 0) throw malformed();
  // The service signs attestations with a key of its own, and an envelope need not name its key.
  const mayBeForeign = isAttestation || entries.length > 1;
  return checkWithKnownKeys(entries, ({ sig }) => {
    if (typeof sig !== 'string') throw malformed();
    return checkBareValue(Buffer.from(sig, 'base64'), candidates, () => message, { mayBeForeign });
  });
}

const STATEMENT_TYPE = 'https://in-toto.io/Statement/';

/**
 * SLSA provenance, or a summary of it. The service adds it as a plain file, and its signature as
 * another, so the verdict on a file that it names is `unsigned`.
 */
export const inToto: DetachedFormat = async (file, { text }) => {
  if (!text.startsWith('{') || !/"(_type|predicateType)"/.test(text)) return undefined;
  const subjects = statementSubjects(await readWhole(file));
  return subjects && readingOfEnvelope(subjects, Promise.resolve([]), { isAttestation: true });
};

/** The digests that a statement names, or one statement a line. Undefined for other content. */
function statementSubjects(bytes: Buffer): StatedDigest[] | undefined {
  const { text } = decodeText(bytes);
  const whole = parseJson(text);
  const statements: JsonObject[] = [];
  for (const line of whole === undefined ? text.trim().split('\n') : [text]) {
    const value = whole ?? parseJson(line);
    if (!isStatement(value)) return undefined;
    statements.push(value);
  }
  return statements.flatMap(({ subject }) => objectsIn(subject)).flatMap(digestsOfSubject);
}

function isStatement(value: unknown): value is JsonObject {
  return (
    isObject(value) && typeof value._type === 'string' && value._type.startsWith(STATEMENT_TYPE)
  );
}

function digestsOfSubject({ digest }: JsonObject): StatedDigest[] {
  return DIGEST_NAMES.flatMap((algorithm) => {
    const value = isObject(digest) && digest[algorithm];
    return typeof value === 'string' ? { algorithm, value: value.toLowerCase() } : [];
  });
}
