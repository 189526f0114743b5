import { createSign } from 'node:crypto';
import fs from 'node:fs';
import { expect, jest, test } from '@jest/globals';
import { computeDigest } from '../../src/base/digests.js';
import { verifyEmbedded } from './support/embedded.js';
import { HELLO } from '../support/folders.js';
import { describeWith } from '../support/tools.js';
import {
  BOTH_ACCEPT,
  BOTH_REFUSE,
  descend,
  extractSignature,
  opinions,
  parseDer,
  partsOf,
  sign,
  signerOf,
  valueOf,
  verify,
  withAltered,
} from './support/authenticode.js';
import { flipped, identity, makeIdentity, scratch } from './support/keys.js';
import {
  CHECKSUM_AT,
  CODE_AT,
  PROGRAMS,
  tableEntry,
  tableStart,
  withTable,
} from './support/programs.js';

const NAME = 'app.exe';

test.each(Object.keys(PROGRAMS))('the %s program is unsigned', async (program) => {
  const verdict = await verify(NAME, PROGRAMS[program]);
  expect(verdict).toEqual({ format: 'pe', state: 'unsigned', signatures: [] });
});

test('another format is not checked', async () => {
  expect(await verify(NAME, 'text')).toMatchObject({
    format: 'other',
    state: 'not-checked',
  });
});

test('a missing file and an abort are errors, not verdicts', async () => {
  await expect(verifyEmbedded({ path: scratch(NAME), name: NAME })).rejects.toMatchObject({
    code: 'ENOENT',
  });
  const controller = new AbortController();
  const verdict = verifyEmbedded({ path: scratch(NAME, HELLO), name: NAME }, controller);
  controller.abort();
  await expect(verdict).rejects.toMatchObject({ code: 'aborted' });
});

describeWith('osslsigncode', 'openssl')('a signed program', () => {
  test.each([
    ['x64', 'rsa', 'sha1', []],
    ['x64', 'rsa', 'sha256', []],
    ['x64', 'rsa', 'sha384', []],
    ['x64', 'rsa', 'sha512', []],
    ['x64', 'p256', 'sha256', []],
    ['x64', 'p384', 'sha384', []],
    ['arm64', 'p521', 'sha512', []],
    ['x86', 'rsa', 'sha256', []],
    ['unaligned', 'rsa', 'sha256', []],
    ['x86', 'rsa', 'sha1', ['-ph']],
    ['long', 'rsa', 'sha256', ['-ph']],
    ['wideSections', 'rsa', 'sha256', ['-ph']],
  ])('is judged as by osslsigncode: %s, %s, %s %j', async (program, key, digest, options) => {
    const signed = sign(NAME, PROGRAMS[program], { key, digest, options });
    expect(await opinions(NAME, signed, key)).toEqual(BOTH_ACCEPT);
    expect((await verify(NAME, signed)).signatures).toMatchObject([{ digest }]);

    const parts = Object.values(partsOf(extractSignature(NAME, signed)));
    for (const altered of [flipped(signed, CODE_AT), ...parts.map((p) => withAltered(signed, p))]) {
      expect(await opinions(NAME, altered, key)).toEqual(BOTH_REFUSE);
    }
  });

  test('is reported with its certificate, even after that has expired', async () => {
    const { x509 } = identity('rsa');
    const signed = sign(NAME, HELLO);
    const hex = (digest) => computeDigest(digest, x509.raw).toString('hex').toUpperCase();
    expect((await verify(NAME, signed)).signatures).toEqual([
      {
        signer: 'Test rsa',
        issuer: 'Test rsa',
        thumbprint: hex('sha1'),
        thumbprintSha256: hex('sha256'),
        digest: 'sha256',
        timestamp: null,
        selfSigned: true,
        validUntil: new Date(x509.validTo).toISOString(),
        expired: false,
      },
    ]);

    const clock = jest.spyOn(Date, 'now').mockReturnValue(Date.parse(x509.validTo) + 1000);
    const later = await verify(NAME, signed).finally(() => clock.mockRestore());
    expect(later).toMatchObject({ state: 'intact', signatures: [{ expired: true }] });
  });

  test.each([
    ['/O=Org/CN=Müller, Söhne \\+ "Co"', 'Müller, Söhne + "Co"'],
    ['/C=AT/O=No Common Name', 'C=AT, O=No Common Name'],
  ])('names the subject %s, beside its issuer', async (subject, signer) => {
    const issuer = identity('p384');
    const key = makeIdentity('p256', subject, {
      options: ['-CA', issuer.certificate, '-CAkey', issuer.key],
    });
    const signed = sign(NAME, HELLO, { key, options: ['-ac', issuer.certificate] });
    expect((await verify(NAME, signed)).signatures).toMatchObject([
      { signer, issuer: 'Test p384', selfSigned: false },
    ]);
  });

  test('is not taken for signed by a certificate that its own quotes', async () => {
    const quoted = Buffer.from(`\n${identity('p384').x509.toString()}`).toString('hex');
    const key = makeIdentity('p256', '/CN=Quoting', {
      options: ['-addext', `1.2.3=DER:${quoted}`],
    });
    const { signatures } = await verify(NAME, sign(NAME, HELLO, { key }));
    expect(signatures).toMatchObject([{ signer: 'Quoting' }]);
  });

  test('stays intact with another checksum, which no signature covers', async () => {
    expect((await verify(NAME, flipped(sign(NAME, HELLO), CHECKSUM_AT))).state).toBe('intact');
  });

  test('is not checked if its digest is unknown', async () => {
    expect(await verify(NAME, sign(NAME, HELLO, { digest: 'md5' }))).toMatchObject({
      state: 'not-checked',
      reason: 'the digest algorithm MD5 is not supported',
      signatures: [],
    });
  });

  test('is intact only if every nested signature is', async () => {
    const first = sign(NAME, HELLO, { digest: 'sha1' });
    const both = sign(NAME, first, { key: 'p256', options: ['-nest'] });
    expect(await opinions(NAME, both)).toEqual(BOTH_ACCEPT);
    expect((await verify(NAME, both)).signatures).toMatchObject([
      { signer: 'Test rsa', digest: 'sha1' },
      { signer: 'Test p256', digest: 'sha256' },
    ]);

    const root = parseDer(extractSignature(NAME, both));
    const nested = descend(signerOf(root), -1, 0, 1);
    const { digest, value } = partsOf(descend(nested, 0).toBER());
    for (const part of [digest, value]) {
      expect((await verify(NAME, withAltered(both, part))).state).toBe('broken');
    }

    nested.valueBlock.value = [parseDer(extractSignature(NAME, sign(NAME, PROGRAMS.arm64)))];
    const foreign = withTable(HELLO, tableEntry(Buffer.from(root.toBER())));
    expect((await verify(NAME, foreign)).reason).toBe('the content is not what was signed');
  });

  test('is intact only if every entry of its certificate table is', async () => {
    const [ours, second, foreign] = [HELLO, HELLO, PROGRAMS.arm64].map((program) =>
      tableEntry(extractSignature(NAME, sign(NAME, program))),
    );
    expect((await verify(NAME, withTable(HELLO, ours, second))).signatures).toHaveLength(2);
    expect((await verify(NAME, withTable(HELLO, ours, foreign))).state).toBe('broken');
    const crowded = withTable(HELLO, ...Array(17).fill(ours));
    expect((await verify(NAME, crowded)).reason).toBe('it has more than 16 signatures');
  });

  test('is broken by bytes after the signature, also inside the certificate table', async () => {
    const signed = sign(NAME, HELLO);
    const signature = extractSignature(NAME, signed);
    expect((await verify(NAME, withTable(HELLO, tableEntry(signature)))).state).toBe('intact');
    for (const extra of [Buffer.from('x'), Buffer.from('sixteen bytes...'), Buffer.alloc(8)]) {
      for (const file of [
        Buffer.concat([signed, extra]),
        withTable(HELLO, signed.subarray(tableStart(signed)), extra),
        withTable(HELLO, tableEntry(Buffer.concat([signature, extra]))),
      ]) {
        expect(await verify(NAME, file)).toMatchObject({
          state: 'broken',
          reason: expect.stringMatching(/^bytes follow the signature/),
        });
      }
    }
  });

  test.each([
    [
      'stripped',
      (signed) => signed.subarray(0, tableStart(signed)),
      'it was stripped or rewritten',
    ],
    ['cut in its signature', (signed) => signed.subarray(0, -100), 'its end was lost'],
    ['cut in its code', (signed) => signed.subarray(0, CODE_AT + 8), 'its end was lost'],
    ['appended to', (signed) => Buffer.concat([signed, Buffer.from('x')]), 'data was appended'],
  ])('that was then %s is broken, with that cause', async (_, change, cause) => {
    expect(await verify(NAME, change(sign(NAME, HELLO)))).toMatchObject({
      state: 'broken',
      reason: expect.stringContaining(`as ${cause} after signing`),
    });
  });

  test('is broken by damage to the list of digest algorithms, which nothing signs', async () => {
    const signed = sign(NAME, HELLO);
    const sha256 = Buffer.from('608648016503040201', 'hex');
    const damaged = flipped(
      signed,
      signed.indexOf(sha256, tableStart(signed)) + sha256.length - 1,
      1,
    );
    expect(await opinions(NAME, damaged)).toEqual(BOTH_REFUSE);
  });

  test("is broken by a script's signature", async () => {
    const signature = extractSignature('a.ps1', sign('a.ps1', 'exit 0'));
    const { reason } = await verify(NAME, withTable(HELLO, tableEntry(signature)));
    expect(reason).toBe('the signature is for another kind of file');
  });

  test('is broken by a wrong page hash, though that is properly signed', async () => {
    const root = parseDer(extractSignature(NAME, sign(NAME, HELLO, { options: ['-ph'] })));
    const content = descend(root, 1, 0, 2, 1, 0);
    const table = descend(content, 0, 1, 1, 0, 1);
    const original = valueOf(table);

    const signedWith = (serialized) => {
      table.valueBlock.valueHexView = new Uint8Array(serialized);
      const inner = content.valueBlock.value.map((part) => Buffer.from(part.toBER()));
      const attributes = descend(signerOf(root), 3);
      const messageDigest = attributes.valueBlock.value.find(
        (attribute) => descend(attribute, 0).getValue() === '1.2.840.113549.1.9.4',
      );
      descend(messageDigest, 1, 0).valueBlock.valueHexView = computeDigest(
        'sha256',
        Buffer.concat(inner),
      );
      descend(signerOf(root), 5).valueBlock.valueHexView = createSign('sha256')
        .update(Buffer.from(attributes.toBER()).fill(0x31, 0, 1))
        .sign(fs.readFileSync(identity('rsa').key));
      return withTable(HELLO, tableEntry(Buffer.from(root.toBER())));
    };

    expect(await opinions(NAME, signedWith(original))).toEqual(BOTH_ACCEPT);
    // The rows have 36 bytes: the headers, three sections and the end mark.
    for (const row of [5, 2]) {
      const wrong = signedWith(flipped(original, original.length - row * 36 + 10));
      expect(await opinions(NAME, wrong)).toEqual(BOTH_REFUSE);
      expect((await verify(NAME, wrong)).reason).toBe('the page hashes do not fit the content');
    }
  });
});
