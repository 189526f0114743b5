import { expect, test } from '@jest/globals';
import { matchesSigner } from '../../src/inspect/trust/signer.js';

const SHA1 = '0123456789ABCDEF0123456789ABCDEF01234567';
const SHA256 = 'FEDCBA9876543210'.repeat(4);
const OTHER = 'AB'.repeat(20);
const signature = { signer: 'Müller, Inc.', thumbprint: SHA1, thumbprintSha256: SHA256 };
const inPairs = (hex, separator) => hex.match(/../g).join(separator);

test.each([
  SHA1,
  SHA256.toLowerCase(),
  `\u200e${inPairs(SHA1.toLowerCase(), ' ')}`,
  inPairs(SHA1, '\u00a0'),
  inPairs(SHA1, '-'),
  `sha256 Fingerprint=${inPairs(SHA256, ':')}`,
  `SHA1 Fingerprint=${inPairs(SHA1, ':')}\r`,
  `Thumbprint : ${SHA1}`,
  `sha256:${SHA256}`,
  'Müller, Inc.',
  ' Müller, Inc. ',
  'CN=Müller, Inc.',
  'cn = Müller, Inc.',
])('%j matches', (value) => {
  expect(matchesSigner(signature, [OTHER, value])).toBe(true);
});

test.each([
  '',
  'CN=',
  OTHER,
  SHA1.slice(0, -2),
  `${SHA1}00`,
  'Müller',
  'Muller, Inc.',
  'MÜLLER, INC.',
  'Mu\u0308ller, Inc.',
  '*',
])('%j does not match', (value) => {
  expect(matchesSigner(signature, [value])).toBe(false);
});

test('nothing matches an empty list, and an empty name matches nothing', () => {
  expect(matchesSigner(signature, [])).toBe(false);
  expect(matchesSigner({ ...signature, signer: '' }, ['', 'CN='])).toBe(false);
});

test.each([OTHER, inPairs(OTHER, ':'), `\u200e${OTHER}`, OTHER.slice(1), 'sha1 Fingerprint=AB'])(
  'a certificate named %j does not pass for that thumbprint',
  (value) => {
    expect(matchesSigner({ ...signature, signer: value }, [value, `CN=${value}`])).toBe(false);
  },
);

test.each(['Cafe', '6F1C1F0E-6A52-4C6B-9D0E-0C4F1D1B7A11'])('%s is a name', (signer) => {
  expect(matchesSigner({ ...signature, signer }, [signer])).toBe(true);
});
