import { beforeAll, expect, jest, test } from '@jest/globals';
import { verifyAll } from '../support/results.js';
import { describeWith } from '../support/tools.js';
import { gpgKey } from './support/gpg.js';
import { flipped, scratch } from './support/keys.js';
import { buildDeb, buildRpm, signDeb, signRpm } from './support/linux-packages.js';
import { embeddedVerdict, replaced, sameContent } from './support/verdicts.js';

const stateOf = async (bytes, key = gpgKey()) =>
  (await embeddedVerdict('a', bytes, key.binary)).state;

for (const [format, tools, build, sign] of [
  ['rpm', ['rpmbuild', 'rpmsign'], buildRpm, signRpm],
  ['deb', ['dpkg-deb', 'debsigs'], buildDeb, signDeb],
]) {
  describeWith('gpg', ...tools)(`a package in the ${format} format`, () => {
    let unsigned;
    let signed;
    beforeAll(() => {
      unsigned = build();
      signed = sign(unsigned);
    });

    test('is known by its content, and unsigned at first', async () => {
      expect(await embeddedVerdict('a', unsigned)).toMatchObject({ format, state: 'unsigned' });
    });

    test.each([
      ['rsa2048', undefined],
      ['ed25519', undefined],
      ['ed25519', 'rsa2048'],
    ])('is intact by %s (subkey: %s)', async (main, sub) => {
      const key = gpgKey(main, sub);
      expect(await embeddedVerdict('a', sign(unsigned, key), key.armoured)).toMatchObject({
        state: 'intact',
        signatures: [{ fingerprints: key.fingerprints }],
      });
    });

    test.each(['the payload', 'A widget'])('is broken with a bit of "%s" changed', async (text) => {
      expect(await stateOf(flipped(signed, signed.indexOf(text)))).toBe('broken');
    });

    test('is broken when cut short or extended', async () => {
      expect(await stateOf(signed.subarray(0, -10))).toBe('broken');
      expect(await stateOf(Buffer.concat([signed, Buffer.from('more')]))).toBe('broken');
    });

    test('is not checked without its key', async () => {
      expect(await stateOf(signed, gpgKey('ed25519'))).toBe('not-checked');
    });

    test('is the package that was sent, and no other', async () => {
      expect(await sameContent(format, 'a', unsigned, signed)).toBe(true);
      expect(await sameContent(format, 'a', build('another payload'), signed)).toBe(false);
    });
  });
}

describeWith(
  'gpg',
  'rpmbuild',
  'rpmsign',
)('an RPM package signed for old versions', () => {
  test('has one signer, and both of its signatures are checked', async () => {
    const signed = signRpm(buildRpm(), gpgKey(), ['--rpmv3']);
    expect((await embeddedVerdict('a', signed, gpgKey().binary)).signatures).toHaveLength(1);
    const entry = signed.indexOf(Buffer.from('000003ea00000007', 'hex'));
    const values = 112 + 16 * signed.readUInt32BE(104);
    const end = values + signed.readUInt32BE(entry + 8) + signed.readUInt32BE(entry + 12);
    expect(await stateOf(flipped(signed, end - 1))).toBe('broken');
  });
});

describeWith(
  'gpg',
  'dpkg-deb',
  'debsigs',
)('a Debian package', () => {
  test("is intact beside a maintainer's signature whose key is missing", async () => {
    expect(await stateOf(signDeb(signDeb(buildDeb(), gpgKey('ed25519'), 'maint')))).toBe('intact');
  });

  test('is broken with a member that no signature covers', async () => {
    const signed = signDeb(signDeb(buildDeb(), gpgKey(), 'maint'));
    expect(await stateOf(replaced(signed, '_gpgmaint', '_addition'))).toBe('broken');
  });
});

describeWith(
  'gpg',
  'rpmbuild',
  'rpmsign',
)('at the gate, an RPM package', () => {
  const judge = (bytes, key) =>
    verifyAll({ 'a.rpm': bytes }, { publicKey: scratch('key', key.binary) });
  const warning = (text) => ({ valid: true, warnings: [expect.stringContaining(text)] });

  test('warns if it is signed with SHA-1', async () => {
    const signed = signRpm(buildRpm(), gpgKey(), ['--define', '_gpg_digest_algo sha1']);
    expect(await judge(signed, gpgKey())).toMatchObject(warning('its digest is SHA-1'));
    expect((await judge(signRpm(buildRpm()), gpgKey())).warnings).toEqual([]);
  });

  test('warns if its key has expired', async () => {
    const key = gpgKey('ed25519', 'rsa2048');
    const signed = signRpm(buildRpm(), key);
    const now = jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 31 * 86_400_000);
    const result = await judge(signed, key).finally(() => now.mockRestore());
    expect(result).toMatchObject(warning('its key expired on'));
  });
});
