import { expect, test } from '@jest/globals';
import { CHUNK_BYTES } from '../../src/base/files/content.js';
import { readPackets } from '../../src/inspect/crypto/openpgp-packets.js';
import { matchesSigner } from '../../src/inspect/trust/signer.js';
import { describeWith } from '../support/tools.js';
import { gpg, gpgKey, signWithGpg, withGpg } from './support/gpg.js';
import { flipped, scratch } from './support/keys.js';
import { detachedOf, detachedVerdict } from './support/verdicts.js';

const CONTENT = Buffer.from('a release\r\nwith mixed line ends  \nand no last one');
const stateOf = async (...args) => (await detachedVerdict(...args)).state;

function framed({ tag, body }) {
  const header = Buffer.of(0xc0 | tag, 255, 0, 0, 0, 0);
  header.writeUInt32BE(body.length, 2);
  return Buffer.concat([header, body]);
}
const packetsOf = (key) => readPackets(key.binary).packets.map(framed);

describeWith('gpg')('an OpenPGP signature', () => {
  test.each([
    ['rsa2048', undefined, 'sha256', ['--armor']],
    ['rsa2048', undefined, 'sha1', []],
    ['nistp256', undefined, 'sha256', []],
    ['nistp384', undefined, 'sha384', ['--armor']],
    ['nistp521', undefined, 'sha512', []],
    ['ed25519', undefined, 'sha512', ['--textmode']],
    ['ed25519', 'rsa2048', 'sha256', ['--armor']],
    ['nistp256', 'ed25519', 'sha256', []],
  ])(
    'by %s (subkey: %s) with %s %j is intact until altered',
    async (main, sub, digest, options) => {
      const key = gpgKey(main, sub);
      const signature = signWithGpg(CONTENT, key, ['--digest-algo', digest, ...options]);
      expect(await detachedVerdict(signature, CONTENT, key.armoured)).toMatchObject({
        format: 'openpgp',
        state: 'intact',
        signatures: [
          { signer: key.name, thumbprint: key.fingerprint, fingerprints: key.fingerprints, digest },
        ],
      });
      expect(await stateOf(signature, flipped(CONTENT, 3), key.binary)).toBe('broken');
    },
  );

  test('covers line ends in binary mode, but not in text mode', async () => {
    const { binary } = gpgKey();
    const converted = CONTENT.toString().replace('\r', '');
    expect(await stateOf(signWithGpg(CONTENT), converted, binary)).toBe('broken');
    expect(await stateOf(signWithGpg(CONTENT, gpgKey(), ['-t']), converted, binary)).toBe('intact');
  });

  test('in text mode is intact with a line end across two chunks', async () => {
    const text = Buffer.alloc(CHUNK_BYTES + 50, 'a line\n');
    text.write('\r\n', CHUNK_BYTES - 1);
    expect(await stateOf(signWithGpg(text, gpgKey(), ['-t']), text, gpgKey().binary)).toBe(
      'intact',
    );
  });

  test('may have comments, and be saved by any editor', async () => {
    const options = ['--armor', '--comment', 'see https://example.com/a-b'];
    const text = signWithGpg(CONTENT, gpgKey(), options).toString().replaceAll('\n', '\r\n');
    for (const encoding of ['utf8', 'utf16le']) {
      const saved = Buffer.from(`\ufeff${text}`, encoding);
      expect(await stateOf(saved, CONTENT, gpgKey().binary)).toBe('intact');
    }
  });

  test('names the key that it lacks', async () => {
    for (const keys of [undefined, gpgKey('ed25519').armoured]) {
      expect(await detachedVerdict(signWithGpg(CONTENT), CONTENT, keys)).toMatchObject({
        state: 'not-checked',
        reason: expect.stringContaining(gpgKey().fingerprint),
      });
    }
  });

  test('by two keys reports those that are at hand', async () => {
    const [first, second] = [gpgKey(), gpgKey('ed25519')];
    const signature = signWithGpg(CONTENT, first, ['-u', second.fingerprint]);
    const count = async (keys) =>
      (await detachedVerdict(signature, CONTENT, keys)).signatures.length;
    expect(await count(second.binary)).toBe(1);
    expect(await count(Buffer.concat([first.binary, second.binary]))).toBe(2);
  });

  test.each([
    ['dsa2048', []],
    ['brainpoolP256r1', []],
    ['rsa2048', ['--digest-algo', 'sha224']],
    ['rsa2048', ['--sig-notation', '!rule@example.com=1']],
  ])('by %s %j is not checked', async (algorithm, options) => {
    const key = gpgKey(algorithm);
    expect(
      await detachedVerdict(signWithGpg(CONTENT, key, options), CONTENT, key.binary),
    ).toMatchObject({
      state: 'not-checked',
      reason: expect.stringContaining('not supported'),
    });
  });

  test('by a subkey counts only while both keys have signed the binding', async () => {
    const key = gpgKey('ed25519', 'rsa2048');
    const signature = signWithGpg(CONTENT, key);
    const [primary, user, selfSignature, subkey, binding] = packetsOf(key);
    const start = [primary, user, selfSignature, subkey];
    const stateWith = (packets) => stateOf(signature, CONTENT, Buffer.concat(packets));
    expect(await stateWith([...start, binding])).toBe('intact');
    expect(await stateWith(start)).toBe('not-checked');
    expect(await stateWith([...start, flipped(binding, binding.length - 1)])).toBe('not-checked');
    // The subkey's own signature lies in the middle, where the primary key's does not cover it.
    expect(await stateWith([...start, flipped(binding, binding.length - 100)])).toBe('not-checked');
    expect(await stateWith([...packetsOf(gpgKey('ed25519')), subkey, binding])).toBe('not-checked');
  });

  test('is not reported under a user ID that the key has not signed', async () => {
    const [primary, user, selfSignature] = packetsOf(gpgKey());
    const keys = Buffer.concat([primary, flipped(user, 8), selfSignature]);
    const { signatures } = await detachedVerdict(signWithGpg(CONTENT), CONTENT, keys);
    expect(signatures[0].signer).toBe(`OpenPGP key ${gpgKey().fingerprint}`);
  });

  test('is valid for as long as its subkey', async () => {
    const key = gpgKey('ed25519', 'rsa2048');
    const { signatures } = await detachedVerdict(signWithGpg(CONTENT, key), CONTENT, key.binary);
    const listing = gpg('--with-colons', '--list-keys', key.fingerprint).toString();
    const expiry = /^sub:.*/m.exec(listing)[0].split(':')[6];
    expect(Date.parse(signatures[0].validUntil)).toBe(expiry * 1000);
  });

  test('by a revoked key is not checked', async () => {
    const key = gpgKey('ed25519', 'ed25519');
    const signature = signWithGpg(CONTENT, key);
    const answers = scratch('answers', 'key 1\nrevkey\ny\n0\n\ny\nsave\n');
    gpg('--command-file', answers, '--edit-key', key.fingerprint);
    const keys = withGpg('gpg', '--export', key.fingerprint);
    expect((await detachedVerdict(signature, CONTENT, keys)).reason).toContain('revoked');
  });

  test('is neither a key nor a clear-signed text', async () => {
    const message = gpg('-u', gpgKey().fingerprint, '-o', '-', '--clearsign', scratch('a', 'text'));
    expect(await detachedOf(message)).toBeUndefined();
    expect(await detachedOf(gpgKey().armoured)).toBeUndefined();
  });

  test('matches the fingerprints of its key and subkey as gpg prints them', async () => {
    const key = gpgKey('ed25519', 'rsa2048');
    const { signatures } = await detachedVerdict(signWithGpg(CONTENT, key), CONTENT, key.binary);
    const listing = gpg('--fingerprint', '--fingerprint', key.fingerprint).toString();
    const printed = listing.match(/(?: +[0-9A-F]{4}){10}/g);
    expect(printed).toHaveLength(2);
    const [main, sub] = key.fingerprints;
    const labelled = [`Primary key fingerprint: ${main}`, `Subkey fingerprint: ${sub}`];
    for (const value of [
      ...printed,
      ...labelled,
      `0x${main}`,
      `0x${sub.toLowerCase()}!`,
      key.name,
    ]) {
      expect(matchesSigner(signatures[0], [value])).toBe(true);
    }
    expect(matchesSigner(signatures[0], [`0x${gpgKey().fingerprint}`, main.slice(-16)])).toBe(
      false,
    );
  });
});
