import { expect, test } from '@jest/globals';
import { readDetached } from '../../src/inspect/formats/detached/all.js';
import { describeWith } from '../support/tools.js';
import {
  attestWithCosign,
  dsseEnvelope,
  IN_TOTO,
  sha256,
  signBare,
  signWithCms,
  statementOf,
} from './support/envelopes.js';
import { flipped, identity } from './support/keys.js';
import { detachedOf, detachedVerdict, namedFile, replaced } from './support/verdicts.js';

const TEXT = Buffer.from('one line\nand another\n');
const SUBJECT = { algorithm: 'sha256', value: sha256(TEXT) };
const stateOf = async (...args) => (await detachedVerdict(...args)).state;
const certificate = (kind) => identity(kind).x509.raw;

test.each([
  ['JSON', '{"name": "widget"}'],
  ['JSON with a payload', '{"payload": "a"}'],
  ['JSON with a type', '{"_type": "widget"}'],
  ['a mail', 'Content-Type: text/plain\n\nHello'],
])('%s is no signature, and no key is fetched for it', async (_, content) => {
  const keys = () => Promise.reject(new Error('A key was asked for.'));
  expect(await readDetached(namedFile('a.sig', content), keys)).toBeUndefined();
});

test('a plain statement is an attestation of the files that it names, without a signature', async () => {
  const lines = `${statementOf({ a: TEXT })}\n${statementOf({ b: 'other' })}\n`;
  expect(await detachedOf(lines)).toMatchObject({
    format: 'in-toto',
    isAttestation: true,
    subjects: [SUBJECT, { value: sha256('other') }],
  });
  expect(await stateOf(lines, TEXT)).toBe('unsigned');
  expect(await stateOf(lines, flipped(TEXT, 0))).toBe('broken');
});

describeWith('openssl')('what openssl cms writes', () => {
  test.each([
    ['smime', []],
    ['smime', ['-binary']],
    ['smime', ['-crlfeol']],
    ['smime', ['-text']],
    ['smime', ['-noattr']],
    ['smime', ['-nodetach', '-stream']],
    ['cms', ['-binary', '-outform', 'DER']],
    ['cms', ['-binary', '-stream', '-outform', 'DER']],
    ['cms', ['-binary', '-stream', '-outform', 'PEM']],
  ])('is %s with %j, states its subject, and is intact until altered', async (format, options) => {
    const signature = signWithCms(TEXT, options);
    expect((await detachedOf(signature)).subjects).toContainEqual(SUBJECT);
    expect(await detachedVerdict(signature, TEXT)).toMatchObject({
      format,
      state: 'intact',
      signatures: [{ signer: 'Test rsa' }],
    });
    expect(await stateOf(signature, flipped(TEXT, 2))).toBe('broken');
  });

  test.each([
    ['mixed line ends', 'a\r\nb\nc', []],
    ['bytes that end in CR', Buffer.of(0, 255, 10, 200, 13), ['-binary']],
    ['many pieces', Buffer.alloc(300_000, 'piece'), ['-binary', '-stream', '-outform', 'DER']],
  ])('is intact for %s', async (_, content, options) => {
    expect(await stateOf(signWithCms(content, options), content)).toBe('intact');
  });

  test('is intact after a message has had its line ends converted', async () => {
    expect(await stateOf(replaced(signWithCms(TEXT), /\r/g, ''), TEXT)).toBe('intact');
  });

  test.each([[[]], [['-binary', '-stream', '-outform', 'DER']]])(
    'with %j is broken when its own copy is changed, whichever the file matches',
    async (options) => {
      const changed = replaced(signWithCms(TEXT, options), 'one line', 'one lime');
      expect(await stateOf(changed, TEXT)).toBe('broken');
      expect(await stateOf(changed, replaced(TEXT, 'line', 'lime'))).toBe('broken');
    },
  );

  test('takes the certificate from the keys if it has none', async () => {
    const signature = signWithCms(TEXT, ['-nocerts']);
    expect(await stateOf(signature, TEXT, certificate('rsa'))).toBe('intact');
    expect(await stateOf(signature, TEXT, certificate('p256'))).toBe('not-checked');
  });
});

describeWith('openssl')('a raw signature', () => {
  test.each(['rsa', 'p256'])('by %s is checked with a bare key among others', async (kind) => {
    const key = identity(kind).x509.publicKey.export({ type: 'spki', format: 'der' });
    const keys = Buffer.concat([certificate('authority'), certificate('p384'), key]);
    expect(await detachedVerdict(signBare(TEXT, kind), TEXT, keys)).toMatchObject({
      state: 'intact',
      signatures: [{ thumbprintSha256: sha256(key).toUpperCase() }],
    });
  });

  test('by RSA states its subject', async () => {
    expect((await detachedOf(signBare(TEXT), certificate('rsa'))).subjects).toEqual([SUBJECT]);
  });
});

describeWith('openssl')('a DSSE envelope', () => {
  test.each([
    ['rsa', []],
    ['rsa', ['-sha512', '-sigopt', 'rsa_padding_mode:pss']],
    ['p384', ['-sha384']],
  ])('by %s %j is intact until altered', async (kind, options) => {
    const envelope = dsseEnvelope(TEXT, { kind, options });
    const keys = certificate(kind);
    expect(await detachedOf(envelope, keys)).toMatchObject({
      format: 'dsse',
      isAttestation: false,
      subjects: [SUBJECT],
    });
    expect(await stateOf(envelope, TEXT, keys)).toBe('intact');
    expect(await stateOf(envelope, flipped(TEXT, 0), keys)).toBe('broken');
    expect(await stateOf(replaced(envelope, 'plain', 'plaim'), TEXT, keys)).toBe('broken');
    expect(await stateOf(envelope.subarray(0, -1), TEXT, keys)).toBe('broken');
    expect(await stateOf(envelope, TEXT)).toBe('not-checked');
  });

  test('of a statement is for the statement and for each file that it names', async () => {
    const statement = statementOf({ a: TEXT });
    const envelope = dsseEnvelope(statement, { kind: 'p256', type: IN_TOTO });
    expect((await detachedOf(envelope)).isAttestation).toBe(true);
    expect(await stateOf(envelope, statement, certificate('p256'))).toBe('intact');
    expect(await stateOf(envelope, TEXT, certificate('p256'))).toBe('intact');
  });
});

describeWith('cosign', 'openssl')("cosign's attestation", () => {
  test('is intact until altered, and not checked with another key of the same curve', async () => {
    const { envelope, key } = attestWithCosign(TEXT);
    expect(await stateOf(envelope, TEXT, key)).toBe('intact');
    expect(await stateOf(envelope, flipped(TEXT, 0), key)).toBe('broken');
    expect(await stateOf(envelope, TEXT, certificate('p256'))).toBe('not-checked');
  });
});
