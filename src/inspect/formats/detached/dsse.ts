import { malformed } from '../../crypto/cms/der.js';
import { keysFrom } from '../../crypto/keys/key-file.js';
import { checkWithKnownKeys } from '../../crypto/keys/missing-key.js';
import type { KeySource } from '../format.js';
import { isObject, objectsIn, parseJson } from '../json/value.js';
import { notChecked } from '../problem.js';
import { readWhole } from '../scan.js';
import type { Signature } from '../verdict.js';
import { checkBareValue } from './bare-value.js';
import type { DetachedFormat } from './format.js';
import { statementSubjects } from './in-toto.js';
import { readingOfEnvelope, subjectOf } from './subjects.js';

const START = /^\{\s*"(?:payload|payloadType|signatures)"\s*:/;
const IN_TOTO = /^application\/vnd\.in-toto(\.[\w-]+)?\+json$/;

export const dsse: DetachedFormat = {
  title: 'a DSSE envelope',
  extensions: /\.dsse(\.jsonl?)?$/i,
  hasTimestamps: false,
  hasMark: true,
  async read(file, head, keys) {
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
    return readingOfEnvelope([subjectOf(payload), ...(named ?? [])], outcome, { isAttestation });
  },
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
