import { expect, test } from '@jest/globals';
import { ObjectIdentifier } from 'asn1js';
import { parseChildren, parseOid, parse, parseTime } from '../../src/inspect/crypto/der.js';

const parseHex = (hex) => parse(Buffer.from(hex.replaceAll(' ', ''), 'hex'));
const parseText = (tag, text) => parse(Buffer.from([tag, text.length, ...Buffer.from(text)]));

test.each(['30 05 0201 07 0500', '30 8105 0201 07 0500', '30 80 0201 07 0500 0000'])(
  '%s is a sequence of two',
  (hex) => {
    const children = parseChildren(parseHex(hex));
    expect(children.map(({ tag, content }) => [tag, ...content])).toEqual([[2, 7], [5]]);
  },
);

test.each([
  ['nothing', '', 'malformed'],
  ['a length that is cut short', '30 82 01', 'malformed'],
  ['a length beyond the end', '30 84 ffffffff', 'malformed'],
  ['a child longer than its parent', '30 03 0402 00', 'malformed'],
  ['an indefinite length without an end', '30 80 0500', 'malformed'],
  ['a primitive of indefinite length', '30 04 0480 0000', 'malformed'],
  ['a second element', '3000 3000', 'bytes follow'],
  ['endless nesting', '3080'.repeat(100_000), 'larger than any real one'],
  ['a flood of elements', `30 83 030d40 ${'0500'.repeat(100_000)}`, 'larger than any real one'],
])('%s is refused', (_, hex, reason) => {
  expect(() => parseChildren(parseHex(hex))).toThrow(reason);
});

test.each(['0.9.2342', '1.2.840.113549.1.7.2', '2.16.840.1.101.3.4.2.1', '2.999.0'])(
  'the OID %s is read as asn1js writes it',
  (value) => {
    expect(parseOid(parse(Buffer.from(new ObjectIdentifier({ value }).toBER())))).toBe(value);
  },
);

test.each([
  [0x17, '491231235959Z', '2049-12-31T23:59:59.000Z'],
  [0x17, '500101000000Z', '1950-01-01T00:00:00.000Z'],
  [0x18, '20170330074536.74Z', '2017-03-30T07:45:36.740Z'],
  [0x18, '20170330074536.123456Z', '2017-03-30T07:45:36.123Z'],
])('the time %d %s is %s', (tag, text, expected) => {
  expect(parseTime(parseText(tag, text))).toBe(expected);
});

test.each(['20171330074536Z', '20170330074536', 'May 2017'])('%s is no time', (text) => {
  expect(() => parseTime(parseText(0x18, text))).toThrow('malformed');
});
