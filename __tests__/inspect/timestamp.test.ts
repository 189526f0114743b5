import { createHash, createSign, privateEncrypt } from 'node:crypto';
import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import { Constructed, ObjectIdentifier, Sequence, Set } from 'asn1js';
import { HELLO } from '../support/folders.js';
import { describeWith } from '../support/tools.js';
import {
  descend,
  extractSignature,
  parseDer,
  partsOf,
  sign,
  signerOf,
  verify,
  withAltered,
} from './support/authenticode.js';
import { identity, run, scratch } from './support/keys.js';
import { PROGRAMS, tableEntry, withTable } from './support/programs.js';

const NAME = 'app.exe';
const TIME = '2030-01-02T03:04:05.000Z';

async function timestampIn(file) {
  const { state, signatures } = await verify(NAME, file);
  expect(state).toBe('intact');
  return signatures[0].timestamp;
}

const attach = (root) => withTable(HELLO, tableEntry(Buffer.from(root.toBER())));

function stamped(program) {
  const { certificate, key } = identity('authority');
  const time = String(Date.parse(TIME) / 1000);
  return sign(NAME, program, {
    options: ['-TSA-certs', certificate, '-TSA-key', key, '-TSA-time', time],
  });
}

/** The demo program with a countersignature of `value`, by default of its own signature value. */
function countersigned({ value, signAttributes } = {}) {
  const signature = extractSignature(NAME, sign(NAME, HELLO));
  const { certificate, key } = identity('authority');
  const counter = parseDer(
    run(
      'openssl',
      ['cms', '-sign', '-binary', '-outform', 'DER', '-signer', certificate, '-inkey', key],
      ['-in', scratch('value', value ?? partsOf(signature).value)],
    ),
  );
  const authority = signerOf(counter);
  if (signAttributes) {
    const attributes = Buffer.from(descend(authority, 3).toBER()).fill(0x31, 0, 1);
    descend(authority, 5).valueBlock.valueHexView = signAttributes(attributes);
  }

  const root = parseDer(signature);
  const type = new ObjectIdentifier({ value: '1.2.840.113549.1.9.6' });
  const attribute = new Sequence({ value: [type, new Set({ value: [authority] })] });
  signerOf(root).valueBlock.value.push(
    new Constructed({ idBlock: { tagClass: 3, tagNumber: 1 }, value: [attribute] }),
  );
  descend(root, 1, 0, 3).valueBlock.value.push(descend(counter, 1, 0, 3, 0));
  return { file: attach(root), time: descend(authority, 3, 1, 1, 0).toDate().toISOString() };
}

describeWith('osslsigncode', 'openssl')('a timestamp', () => {
  test('by RFC 3161 is reported', async () => {
    expect(await timestampIn(stamped(HELLO))).toBe(TIME);
  });

  test('whose time was changed is not', async () => {
    expect(await timestampIn(withAltered(stamped(HELLO), '20300102030405'))).toBeNull();
  });

  test('taken from another signature is not', async () => {
    const other = parseDer(extractSignature(NAME, stamped(PROGRAMS.arm64)));
    const root = parseDer(extractSignature(NAME, sign(NAME, HELLO)));
    signerOf(root).valueBlock.value.push(descend(signerOf(other), -1));
    expect(await timestampIn(attach(root))).toBeNull();
  });

  const bareDigest = (attributes) =>
    privateEncrypt(
      fs.readFileSync(identity('authority').key),
      createHash('sha256').update(attributes).digest(),
    );

  test.each([
    ['as PKCS #1 has it', undefined],
    ['over a bare digest', bareDigest],
  ])('by a countersignature %s is reported, if of this signature', async (_, signAttributes) => {
    const { file, time } = countersigned({ signAttributes });
    expect(await timestampIn(file)).toBe(time);
    expect(await timestampIn(countersigned({ signAttributes, value: 'other' }).file)).toBeNull();
  });

  test('by a countersignature with another key is not', async () => {
    const signAttributes = (attributes) =>
      createSign('sha256')
        .update(attributes)
        .sign(fs.readFileSync(identity('rsa').key));
    expect(await timestampIn(countersigned({ signAttributes }).file)).toBeNull();
  });
});
