import { beforeAll, expect, jest, test } from '@jest/globals';
import { FORMATS } from '../../src/inspect/formats/all.js';
import { withReader } from '../../src/inspect/reader.js';
import { folderWith } from '../support/folders.js';
import { describeWith } from '../support/tools.js';
import { zipOf } from '../support/zips.js';
import { scratch } from './support/keys.js';
import { embeddedVerdict, namedFile, replaced, sameContent } from './support/verdicts.js';
import { relationship, SIGNATURE_PART, signOpcParts, vsixParts } from './support/xml-signatures.js';

const verdictOn = async (parts) => embeddedVerdict('a', await zipOf(parts, { compress: true }));
const ADDED_LINK = `${relationship('c', 'urn:other', '/read%20me.txt')}</`;

test('a VSIX is known by its content, and unsigned at first', async () => {
  expect(await verdictOn(vsixParts())).toMatchObject({ format: 'opc', state: 'unsigned' });
});

describeWith('xmlsec1', 'openssl')('a signed OPC package', () => {
  let parts;
  const changing = (name, from, to) => ({ ...parts, [name]: replaced(parts[name], from, to) });
  beforeAll(() => {
    parts = signOpcParts(vsixParts());
  });

  test.each([false, true])('is intact (certificate in a part: %s)', async (hasCertificatePart) => {
    expect(await verdictOn(signOpcParts(vsixParts(), { hasCertificatePart }))).toMatchObject({
      format: 'opc',
      state: 'intact',
      signatures: [{ signer: 'Test rsa', digest: 'sha256', timestamp: null }],
    });
  });

  test.each([
    ['a bit of a part', 'read%20me.txt', 'payload', 'paxload', 'read me.txt is not what'],
    ['a relationship', '_rels/.rels', 'urn:manifest', 'urn:other', '.rels is not what'],
    ['the list of relationships', '_rels/.rels', '</', ADDED_LINK, 'does not cover _rels'],
    ['a content type', '[Content_Types].xml', 'text/plain', 'text/html', 'content type'],
    ['the manifest', SIGNATURE_PART, 'text/plain', 'text/html', 'content is not what'],
    ['the value', SIGNATURE_PART, '<SignatureValue>', '$&AAAA', 'does not fit'],
    ['the link to the signature', '_rels/.rels', 'signature/origin"', 'other"', 'does not refer'],
  ])('is broken with %s changed', async (_, name, from, to, reason) => {
    expect(await verdictOn(changing(name, from, to))).toMatchObject({
      state: 'broken',
      reason: expect.stringContaining(reason),
    });
  });

  test.each([
    ['added.dll', 'does not cover added.dll'],
    ['package/services/digital-signature/added.dll', 'does not cover package'],
    ['READ ME.txt', 'same name'],
  ])('is broken with %s added', async (name, reason) => {
    expect((await verdictOn({ [name]: 'more', ...parts })).reason).toContain(reason);
  });

  test('is broken without a part', async () => {
    const fewer = { ...parts };
    delete fewer['read%20me.txt'];
    expect((await verdictOn(fewer)).reason).toContain('is missing');
  });

  test('is what was sent unless its relationships differ', async () => {
    const sent = await zipOf(vsixParts());
    const isSame = async (signed) => sameContent('opc', 'a.vsix', sent, await zipOf(signed));
    expect(await isSame(parts)).toBe(true);
    expect(await isSame(changing('_rels/.rels', '</', ADDED_LINK))).toBe(false);
    expect(await isSame(changing('[Content_Types].xml', 'plain', 'html'))).toEqual({
      reason: expect.stringContaining('content type'),
    });
  });

  test('opens to the parts that signing leaves alone', async () => {
    const reserve = jest.fn();
    const { signal } = new AbortController();
    const unpacking = {
      reserve,
      signal,
      scratch: { folder: folderWith(), next: () => scratch('part') },
    };
    const file = namedFile('a.vsix', await zipOf(parts));
    const files = await withReader(file, signal, (reader) => FORMATS.opc.open(reader, unpacking));
    expect(files.map(({ name }) => name)).toEqual(['extension.vsixmanifest', 'read me.txt']);
    expect(reserve).toHaveBeenCalledWith(files[0].size + files[1].size, 2);
  });
});
