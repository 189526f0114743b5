import { expect, test } from '@jest/globals';
import { CHUNK_BYTES } from '../../src/base/files/content.js';
import { describeWith } from '../support/tools.js';
import {
  BOTH_ACCEPT,
  BOTH_REFUSE,
  extractSignature,
  opinions,
  partsOf,
  sign,
  verify,
  withAltered,
} from './support/authenticode.js';
import { flipped } from './support/keys.js';

const NAME = 'run.ps1';
const TEXT = 'Write-Output "Grüße € 🎉"\nexit 0\n';
const CRLF_TEXT = TEXT.replaceAll('\n', '\r\n');
const BEGIN = '\r\n# SIG # Begin signature block';

/** A signed script with its signature replaced by another of the same length. */
function withSignature(signed, encoding, signature) {
  const text = signed.toString(encoding);
  const start = text.indexOf('Begin signature block');
  const lines = signature.toString('base64').match(/.{1,64}/g);
  const block = text.slice(start).replace(/(?<=\n\S+ )(?!SIG #)\S+/g, () => lines.shift());
  return Buffer.from(text.slice(0, start) + block, encoding);
}

test.each(['', TEXT, '$mark = "# SIG # Begin signature block"\n'])(
  'the script %j is unsigned',
  async (text) => {
    const verdict = await verify(NAME, text);
    expect(verdict).toEqual({ format: 'powershell', state: 'unsigned', signatures: [] });
  },
);

test('a script in big-endian UTF-16 is not checked', async () => {
  const bytes = Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16();
  expect((await verify(NAME, bytes)).state).toBe('not-checked');
});

describeWith('osslsigncode', 'openssl')('a signed script', () => {
  test.each([
    ['UTF-8, LF', NAME, TEXT, 'utf8'],
    ['UTF-8, CRLF', 'a.psm1', CRLF_TEXT, 'utf8'],
    ['UTF-8 with a mark, LF', 'a.psd1', `\ufeff${TEXT}`, 'utf8'],
    ['UTF-8 with a mark, CRLF', NAME, `\ufeff${CRLF_TEXT}`, 'utf8'],
    ['UTF-16, LF', NAME, `\ufeff${TEXT}`, 'utf16le'],
    ['UTF-16, CRLF', NAME, `\ufeff${CRLF_TEXT}`, 'utf16le'],
    ['no final line end', NAME, 'Write-Output 1', 'utf8'],
    ['types', 'a.ps1xml', '<Types></Types>\r\n', 'utf8'],
    ['a console', 'a.psc1', '\ufeff<PSConsoleFile />\r\n', 'utf16le'],
    ['cmdlets', 'a.cdxml', '<PowerShellMetadata />\n', 'utf8'],
    ['managed objects', 'a.mof', 'instance of A {};\r\n', 'utf8'],
  ])('is judged as by osslsigncode: %s', async (_, name, text, encoding) => {
    const signed = sign(name, Buffer.from(text, encoding));
    expect(await opinions(name, signed)).toEqual(BOTH_ACCEPT);
    expect(await opinions(name, flipped(signed, 8))).toEqual(BOTH_REFUSE);

    const signature = extractSignature(name, signed);
    expect(withSignature(signed, encoding, signature)).toEqual(signed);
    for (const part of Object.values(partsOf(signature))) {
      const altered = withSignature(signed, encoding, withAltered(signature, part));
      expect(await opinions(name, altered)).toEqual(BOTH_REFUSE);
    }
  });

  test('may have a character and the start of its block across chunks', async () => {
    const text = `${'#'.repeat(CHUNK_BYTES - 1)}€${'#'.repeat(CHUNK_BYTES - 12)}`;
    expect((await verify(NAME, sign(NAME, text))).state).toBe('intact');
  });

  test('without a byte order mark may have been read as Windows-1252', async () => {
    const signed = sign(NAME, '"â‚¬"');
    const block = signed.subarray(signed.indexOf(BEGIN));
    expect((await verify(NAME, Buffer.concat([Buffer.from('"€"'), block]))).state).toBe('intact');
    expect(await verify(NAME, Buffer.concat([Buffer.from('"£"'), block]))).toMatchObject({
      state: 'broken',
      reason: expect.stringContaining('no byte order mark'),
    });
  });

  test('is not intact with an invalid byte in place of a replacement character', async () => {
    const signed = sign(NAME, '\ufeff"\ufffd"').toString('latin1');
    const altered = Buffer.from(signed.replace('\xef\xbf\xbd', '\xff'), 'latin1');
    expect((await verify(NAME, altered)).state).toBe('not-checked');
  });

  test.each([
    ['code after the block', (text) => `${text}calc\r\n`, 'bytes follow'],
    ['a blank line after the block', (text) => `${text}\r\n`, 'bytes follow'],
    ['code on the last line', (text) => `${text.trimEnd()}\rcalc\r\n`, 'CRLF'],
    ['code in the block', (text) => text.replace('# SIG # End', 'calc\r\n$&'), 'other text'],
    ['code after a lone CR', (text) => text.replace('# MII', '$&\r&$_'), 'malformed'],
    ['a second copy of the block', (text) => text + text.slice(text.indexOf(BEGIN)), 'content'],
    ['the loss of its last line', (text) => text.replace(/# SIG # End[^]*/, ''), 'no end'],
    ['line ends turned into LF', (text) => text.replaceAll('\r\n', '\n'), 'CRLF'],
  ])('is broken by %s', async (_, change, reason) => {
    expect(await verify(NAME, change(sign(NAME, TEXT).toString()))).toMatchObject({
      state: 'broken',
      reason: expect.stringContaining(reason),
    });
  });
});
