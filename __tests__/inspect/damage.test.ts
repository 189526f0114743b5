import fs from 'node:fs';
import { afterEach, beforeAll, expect, jest, test } from '@jest/globals';
import fc from 'fast-check';
import { verifyDetached } from './support/embedded.js';
import { verifyEmbedded } from './support/embedded.js';
import { HELLO } from '../support/folders.js';
import { describeWith } from '../support/tools.js';
import { sign } from './support/authenticode.js';
import { compoundFile } from './support/installers.js';
import { flipped, identity, run, scratch } from './support/keys.js';
import { CHECKSUM_AT, TABLE_ENTRY_AT } from './support/programs.js';

const SETTINGS = { seed: 20_240_229, numRuns: 50 };
const STATES = ['intact', 'broken', 'unsigned', 'not-checked', 'no signature'];
const MOST_ALLOCATION = 1024 ** 2;
const TEXT = 'Write-Output "Grüße"\r\n';
const PAYLOAD = Buffer.alloc(4200, 'payload ');

function embedded(name, bytes, covered) {
  const file = scratch(name);
  return { file, bytes, covered, verify: () => verifyEmbedded({ path: file, name }) };
}

function detached(bytes, covered) {
  const [file, content] = [scratch('sig'), scratch('content', TEXT)];
  const certificate = async () => identity('rsa').x509.raw;
  return { file, bytes, covered, verify: () => verifyDetached(file, content, certificate) };
}

function script(encoding) {
  const text = Buffer.from(`\ufeff${TEXT}`, encoding);
  return embedded('a.ps1', sign('a.ps1', text), [[0, text.length]]);
}

/** Each makes a signed file, with ranges of it that the signature is known to cover. */
const SAMPLES = {
  program() {
    const first = sign('a.exe', HELLO, { options: ['-ph'] });
    return embedded('a.exe', sign('a.exe', first, { key: 'p256', options: ['-nest'] }), [
      [0, CHECKSUM_AT],
      [CHECKSUM_AT + 4, TABLE_ENTRY_AT],
      [TABLE_ENTRY_AT + 8, HELLO.length],
    ]);
  },
  installer() {
    const streams = { Long: PAYLOAD, 'Storage/Short': 'a short stream' };
    const bytes = sign('a.msi', compoundFile(streams), { options: ['-add-msi-dse'] });
    const covered = Object.values(streams).map((content) => {
      const start = bytes.indexOf(content);
      return [start, start + content.length];
    });
    return embedded('a.msi', bytes, covered);
  },
  'UTF-8 script': () => script('utf8'),
  'UTF-16 script': () => script('utf16le'),
  'CMS signature'() {
    const { certificate, key } = identity('rsa');
    const bytes = run(
      'openssl',
      ['cms', '-sign', '-binary', '-outform', 'DER', '-signer', certificate, '-inkey', key],
      ['-in', scratch('content', TEXT)],
    );
    return detached(bytes, [[bytes.length - 256, bytes.length]]);
  },
  'raw signature'() {
    const bytes = run('openssl', 'dgst', '-sign', identity('rsa').key, scratch('content', TEXT));
    return detached(bytes, [[0, bytes.length]]);
  },
};

for (const [kind, make] of Object.entries(SAMPLES)) {
  describeWith('osslsigncode', 'openssl')(`a damaged ${kind}`, () => {
    let sample;

    async function stateOf(bytes) {
      fs.writeFileSync(sample.file, bytes);
      const allocators = ['alloc', 'allocUnsafe'].map((name) => jest.spyOn(Buffer, name));
      const verdict = await sample.verify();
      const sizes = allocators.flatMap(({ mock }) => mock.calls.map(([size]) => size));
      jest.restoreAllMocks();
      expect(Math.max(0, ...sizes)).toBeLessThan(MOST_ALLOCATION);
      return verdict?.state ?? 'no signature';
    }

    const within = ([start, end]) => fc.noBias(fc.integer({ min: start, max: end - 1 }));
    const holds = (arbitrary, check) => fc.assert(fc.asyncProperty(arbitrary, check), SETTINGS);

    beforeAll(async () => {
      sample = make();
      expect(await stateOf(sample.bytes)).toBe('intact');
    });
    afterEach(() => jest.restoreAllMocks());

    test('is never intact when cut short', () =>
      holds(within([0, sample.bytes.length]), async (length) => {
        expect(await stateOf(sample.bytes.subarray(0, length))).not.toBe('intact');
      }));

    test('is never intact with a covered bit changed', () =>
      holds(fc.tuple(fc.oneof(...sample.covered.map(within)), fc.nat(7)), async ([at, bit]) => {
        expect(await stateOf(flipped(sample.bytes, at, bit))).not.toBe('intact');
      }));

    test('gets a verdict with any numbers overwritten', () => {
      const { length } = sample.bytes;
      // Headers and tables, where a number does the most harm, are at either end.
      const ends = [within([0, Math.min(400, length - 4)]), within([length >> 1, length - 4])];
      const number = fc.oneof(fc.nat(20), fc.constantFrom(2 ** 31 - 1, -1, -2), fc.integer());
      const edit = fc.tuple(fc.oneof(within([0, length - 4]), ...ends), number);
      return holds(fc.array(edit, { minLength: 1, maxLength: 3 }), async (edits) => {
        const bytes = Buffer.from(sample.bytes);
        for (const [at, value] of edits) bytes.writeInt32LE(value, at & ~3);
        expect(STATES).toContain(await stateOf(bytes));
      });
    });
  });
}
