import { expect, test } from '@jest/globals';
import { hasSameContent } from '../../src/inspect/formats/embedded.js';
import { HELLO } from '../support/folders.js';
import { describeWith } from '../support/tools.js';
import { sign } from './support/authenticode.js';
import { flipped, scratch } from './support/keys.js';
import { CHECKSUM_AT, PROGRAMS, TABLE_ENTRY_AT, withTable } from './support/programs.js';

const same = (sent, signed) =>
  hasSameContent('pe', { path: scratch('sent', sent) }, { path: scratch('signed', signed) });
const withDummySignature = (program) => withTable(program, Buffer.alloc(64, 1));

test('only the checksum and the directory entry may differ', async () => {
  const signed = withDummySignature(HELLO);
  expect(await same(HELLO, flipped(signed, CHECKSUM_AT))).toBe(true);
  const edges = [CHECKSUM_AT - 1, CHECKSUM_AT + 4, TABLE_ENTRY_AT - 1, TABLE_ENTRY_AT + 8];
  for (const at of [0, ...edges, HELLO.length - 1]) {
    expect(await same(HELLO, flipped(signed, at))).toBe(false);
  }
});

test('a difference is found in a later chunk', async () => {
  const signed = withDummySignature(PROGRAMS.long);
  expect(await same(PROGRAMS.long, flipped(signed, PROGRAMS.long.length - 1))).toBe(false);
});

test('padding is zeros, and fewer than eight', async () => {
  const padded = (sent, padding) => same(sent, withDummySignature(Buffer.concat([sent, padding])));
  expect(await padded(PROGRAMS.unaligned, Buffer.alloc(3))).toBe(true);
  expect(await padded(PROGRAMS.unaligned, Buffer.of(0, 0, 1))).toBe(false);
  expect(await padded(HELLO, Buffer.alloc(8))).toBe(false);
});

test('content that was dropped is a difference', async () => {
  expect(await same(PROGRAMS.unaligned, withDummySignature(HELLO))).toBe(false);
});

test('an old signature with data after it counts as content', async () => {
  const sent = Buffer.concat([withDummySignature(HELLO), Buffer.from('payload.')]);
  expect(await same(sent, withDummySignature(sent))).toBe(true);
  expect(await same(sent, withDummySignature(HELLO))).toBe(false);
});

test('what is no PE file is not the same', async () => {
  expect(await same(HELLO, 'text')).toBe(false);
  expect(await same(HELLO.subarray(0, 150), HELLO)).toBe(false);
});

describeWith('osslsigncode', 'openssl')('after osslsigncode', () => {
  test.each(['x64', 'x86', 'unaligned', 'long'])('%s is the same', async (program) => {
    const once = sign('app.exe', PROGRAMS[program]);
    expect(await same(PROGRAMS[program], once)).toBe(true);
    expect(await same(once, sign('app.exe', once, { key: 'p256' }))).toBe(true);
    expect(await same(once, sign('app.exe', once, { options: ['-nest'] }))).toBe(true);
    expect(await same(PROGRAMS.arm64, once)).toBe(false);
  });
});
