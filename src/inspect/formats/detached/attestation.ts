import { decodeText, isObject, parseJson, type JsonObject } from '../../../base/text-file.js';
import { checkBareValue } from '../../crypto/bare-value.js';
import { DIGEST_NAMES } from '../../../base/digests.js';
import { checkWithKnownKeys, loadKeys } from '../../crypto/keys.js';
import { readWhole } from '../../reader.js';
import { createMalformedError, createUncheckedError, type Signature } from '../../verdict.js';
import type { KeySource } from '../format.js';
import { filterObjects } from '../json.js';
import {
  describeEnvelope,
  toStatedDigest,
  type DetachedFormat,
  type StatedDigest,
} from './format.js';

const START = /^\{\s*"(?:payload|payloadType|signatures)"\s*:/;
const IN_TOTO = /^application\/vnd\.in-toto(\.[\w-]+)?\+json$/;

export const readDsse: DetachedFormat = async (file, head, keys) => {
  if (!START.test(head.text)) return undefined;
  const bytes = await readWhole(file);
  const envelope = parseJson(bytes);
  if (envelope === undefined && bytes.includes('"payloadType"')) {
    const isList = parseJson(bytes.subarray(0, bytes.indexOf('\n') + 1)) !== undefined;
    throw isList
      ? createUncheckedError('a file of several envelopes is not supported')
      : createMalformedError();
  }
  if (!isObject(envelope)) return undefined;
  const { payloadType, payload: encoded, signatures } = envelope;
  if (typeof payloadType !== 'string' || typeof encoded !== 'string') return undefined;

  const payload = Buffer.from(encoded, 'base64');
  const named = IN_TOTO.test(payloadType) ? readStatementSubjects(payload) : undefined;
  const isAttestation = named !== undefined;
  const prefix = `DSSEv1 ${Buffer.byteLength(payloadType)} ${payloadType} ${payload.length} `;
  const outcome = checkEnvelope(signatures, [Buffer.from(prefix), payload], keys, isAttestation);
  return describeEnvelope([toStatedDigest(payload), ...(named ?? [])], outcome, {
    isAttestation,
  });
};

async function checkEnvelope(
  signatures: unknown,
  message: Buffer[],
  keys: KeySource,
  isAttestation: boolean,
): Promise<Signature[]> {
  const candidates = await loadKeys(keys, 'x509');
  const entries = filterObjects(signatures);
  if (entries.length === 0) throw createMalformedError();
  // The service signs attestations with a key of its own, and an envelope need not name its key.
  const mayBeForeign = isAttestation || entries.length > 1;
  return checkWithKnownKeys(entries, ({ sig }) => {
    if (typeof sig !== 'string') throw createMalformedError();
    return checkBareValue(Buffer.from(sig, 'base64'), candidates, () => message, { mayBeForeign });
  });
}

const STATEMENT_TYPE = 'https://in-toto.io/Statement/';

/**
 * SLSA provenance, or a summary of it. The service adds it as a plain file, and its signature as
 * another, so the verdict on a file that it names is `unsigned`.
 */
export const readInToto: DetachedFormat = async (file, { text }) => {
  if (!text.startsWith('{') || !/"(_type|predicateType)"/.test(text)) return undefined;
  const subjects = readStatementSubjects(await readWhole(file));
  return subjects && describeEnvelope(subjects, Promise.resolve([]), { isAttestation: true });
};

/**
 * Returns the digests that a statement names, or one statement a line, or undefined for other
 * content.
 */
function readStatementSubjects(bytes: Buffer): StatedDigest[] | undefined {
  const { text } = decodeText(bytes);
  const whole = parseJson(text);
  const statements: JsonObject[] = [];
  for (const line of whole === undefined ? text.trim().split('\n') : [text]) {
    const value = whole ?? parseJson(line);
    if (!isStatement(value)) return undefined;
    statements.push(value);
  }
  return statements.flatMap(({ subject }) => filterObjects(subject)).flatMap(readSubjectDigests);
}

function isStatement(value: unknown): value is JsonObject {
  return (
    isObject(value) && typeof value._type === 'string' && value._type.startsWith(STATEMENT_TYPE)
  );
}

function readSubjectDigests({ digest }: JsonObject): StatedDigest[] {
  return DIGEST_NAMES.flatMap((algorithm) => {
    const value = isObject(digest) && digest[algorithm];
    return typeof value === 'string' ? { algorithm, value: value.toLowerCase() } : [];
  });
}
