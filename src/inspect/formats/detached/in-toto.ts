import { decodeText } from '../../../base/text-file.js';
import { DIGEST_NAMES } from '../digests.js';
import { isObject, objectsIn, parseJson, type JsonObject } from '../json/value.js';
import { readWhole } from '../scan.js';
import type { DetachedFormat, Subject } from './format.js';
import { readingOfEnvelope } from './subjects.js';

const STATEMENT_TYPE = 'https://in-toto.io/Statement/';

/**
 * SLSA provenance, or a summary of it. The service adds it as a plain file, and its signature as
 * another, so the verdict on a file that it names is `unsigned`.
 */
export const inToto: DetachedFormat = {
  title: 'an in-toto statement',
  extensions: /\.(in-?toto|provenance)\.jsonl?$/i,
  hasTimestamps: false,
  hasMark: true,
  async read(file, { text }) {
    if (!text.startsWith('{') || !/"(_type|predicateType)"/.test(text)) return undefined;
    const subjects = statementSubjects(await readWhole(file));
    return subjects && readingOfEnvelope(subjects, Promise.resolve([]), { isAttestation: true });
  },
};

/** The digests that a statement names, or one statement a line. Undefined for other content. */
export function statementSubjects(bytes: Buffer): Subject[] | undefined {
  const { text } = decodeText(bytes);
  const whole = parseJson(text);
  const statements: JsonObject[] = [];
  for (const line of whole === undefined ? text.trim().split('\n') : [text]) {
    const value = whole ?? parseJson(line);
    if (!isStatement(value)) return undefined;
    statements.push(value);
  }
  return statements.flatMap(({ subject }) => objectsIn(subject)).flatMap(digestsIn);
}

function isStatement(value: unknown): value is JsonObject {
  return (
    isObject(value) && typeof value._type === 'string' && value._type.startsWith(STATEMENT_TYPE)
  );
}

function digestsIn({ digest }: JsonObject): Subject[] {
  return DIGEST_NAMES.flatMap((algorithm) => {
    const value = isObject(digest) && digest[algorithm];
    return typeof value === 'string' ? { algorithm, value: value.toLowerCase() } : [];
  });
}
