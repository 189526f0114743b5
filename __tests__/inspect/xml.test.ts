import { expect, test } from '@jest/globals';
import { FORMATS } from '../../src/inspect/formats/all.js';
import { withReader } from '../../src/inspect/reader.js';
import { describeWith } from '../support/tools.js';
import { flipped, identity, run, scratch } from './support/keys.js';
import { embeddedVerdict, namedFile, replaced, sameContent } from './support/verdicts.js';
import {
  EXCLUSIVE,
  INCLUSIVE,
  signatureTemplate,
  signXml,
  transform,
  XMLDSIG,
} from './support/xml-signatures.js';

const DOCUMENT = `<?xml version="1.0" encoding="UTF-8"?>
<?style sheet?>
<!-- before -->
<bom xmlns="urn:bom" xmlns:a="urn:a" xmlns:B="urn:ab" Id="all" xml:lang="en" B:c='1' a:z="2\t3">\r
  <item Id="one" note="a&#10;b">the payload &amp; Grüße\u2028\u0085&#13;</item><!-- inside -->
  <a:empty/><![CDATA[<raw>]]><![CDATA[]]><plain xmlns=""/>
</bom>
`;
const ENVELOPED = transform(`${XMLDSIG}enveloped-signature`);
const KEEPING = `<InclusiveNamespaces xmlns="${EXCLUSIVE}" PrefixList="a"/>`;
const IDS = ['--id-attr:Id', 'bom', '--id-attr:Id', 'item'];
const stateOf = async (bytes, keys?) => (await embeddedVerdict('a.xml', bytes, keys)).state;

test.each([
  ['a document', DOCUMENT],
  ['malformed XML', '<a><b></a>'],
  ['malformed XML about signatures', `<a xmlns="${XMLDSIG}"><SignatureValue>…</SignatureValue>`],
  ['a template', `<a>${signatureTemplate()}</a>`],
  [
    'a quoted signature',
    `<a><!-- ${XMLDSIG} <SignatureValue>${'A'.repeat(40)}</SignatureValue> --></a>`,
  ],
])('%s is unsigned', async (_, text) => {
  expect(await embeddedVerdict('a.xml', text)).toMatchObject({ format: 'xml', state: 'unsigned' });
});

test('the metadata names the root element', async () => {
  const file = namedFile('a.xml', '<s:bom xmlns:s="urn:bom"/>');
  expect(await withReader(file, undefined, FORMATS.xml.metadata)).toEqual({
    'root-element-name': 'bom',
    'root-element-namespace': 'urn:bom',
  });
});

describeWith('xmlsec1', 'openssl')('an XML signature', () => {
  test.each([
    ['as the service makes it', {}],
    ['with inclusive canonicalization', { canonicalization: INCLUSIVE }],
    ['with comments', { canonicalization: `${EXCLUSIVE}WithComments` }],
    ['with no canonicalization named', { transforms: ENVELOPED }],
    ['with a list of prefixes', { transforms: ENVELOPED + transform(EXCLUSIVE, KEEPING) }],
    ['of the root by its ID', { uri: '#all', options: IDS }],
    ['by ECDSA', { kind: 'p384', method: 'ecdsa-sha384' }],
  ])('%s is intact until altered', async (_, settings) => {
    const signed = signXml(DOCUMENT, settings);
    expect(await embeddedVerdict('any name', signed)).toMatchObject({
      format: 'xml',
      state: 'intact',
      signatures: [{ signer: `Test ${settings.kind ?? 'rsa'}` }],
    });
    expect(await stateOf(flipped(signed, signed.indexOf('payload')))).toBe('broken');
    expect(await stateOf(replaced(signed, /(<SignatureValue>)(.)/, '$1AAAA$2'))).toBe('broken');
    expect(await sameContent('xml', 'a.xml', DOCUMENT, signed)).toBe(true);
  });

  test('is intact in UTF-16, and with CRLF', async () => {
    const text = signXml(DOCUMENT).toString().replace('UTF-8', 'UTF-16').replaceAll('\n', '\r\n');
    const bytes = Buffer.from(`\ufeff${text}`, 'utf16le');
    expect(await stateOf(bytes)).toBe('intact');
    expect(await stateOf(bytes.swap16())).toBe('intact');
  });

  test('may follow an earlier one', async () => {
    const twice = signXml(signXml(DOCUMENT), { kind: 'p256', method: 'ecdsa-sha256' });
    const { signatures } = await embeddedVerdict('a.xml', twice);
    expect(signatures.map(({ signer }) => signer)).toEqual(['Test p256', 'Test rsa']);
  });

  test('without a certificate needs the key, but not to show a change', async () => {
    const signed = signXml(DOCUMENT, { keyInfo: '' });
    expect(await stateOf(signed, identity('rsa').x509.raw)).toBe('intact');
    expect(await stateOf(signed, identity('authority').x509.raw)).toBe('not-checked');
    expect(await stateOf(replaced(signed, 'payload', 'change'))).toBe('broken');
  });

  test.each([
    ['of one element', { uri: '#one', options: IDS }],
    ['that holds unsigned content', { object: '<Object><item>more</item></Object>' }],
    ['with an unknown algorithm', { method: 'rsa-sha224' }],
    [
      'that filters the document',
      {
        transforms:
          ENVELOPED +
          transform('http://www.w3.org/TR/1999/REC-xpath-19991116', '<XPath>self::text()</XPath>'),
      },
    ],
  ])('%s is not checked', async (_, settings) => {
    expect(await stateOf(signXml(DOCUMENT, settings))).toBe('not-checked');
  });

  test('is not checked where a DOCTYPE could add content, or in a ClickOnce manifest', async () => {
    const doctype = '<!DOCTYPE bom [<!ATTLIST item added CDATA "yes">]><bom ';
    expect(await stateOf(replaced(signXml(DOCUMENT), '<bom ', doctype))).toBe('not-checked');
    const manifest = '<assembly xmlns="urn:schemas-microsoft-com:asm.v1"></assembly>';
    const signed = replaced(signXml(manifest), '<Signature ', '$&Id="StrongNameSignature" ');
    expect((await embeddedVerdict('a.application', signed)).reason).toContain('ClickOnce');
    expect(await sameContent('xml', 'a.application', manifest, signed)).toEqual({
      reason: expect.stringContaining('ClickOnce'),
    });
  });

  test('does not make other content the same, and leaves other indentation in doubt', async () => {
    const isSame = (sent) => sameContent('xml', 'a.xml', sent, signXml(DOCUMENT));
    expect(await isSame(DOCUMENT.replace('payload', 'other'))).toBe(false);
    expect(await isSame(DOCUMENT.replace('  <item', '<item'))).toEqual({
      reason: expect.stringContaining('white space'),
    });
    expect(await isSame('<bom>')).toEqual({ reason: expect.stringContaining('malformed') });
    expect(await sameContent('xml', 'a.xml', DOCUMENT, 'Service Unavailable')).toBe(false);
  });
});

describeWith('xmlsec1', 'openssl')('a signed XML file', () => {
  test('in windows-1252 with a euro sign is intact', async () => {
    const start = '<?xml version="1.0" encoding="windows-1252"?>\n<price>5 ';
    const template = Buffer.concat([
      Buffer.from(start),
      Buffer.of(0x80),
      Buffer.from(`${signatureTemplate()}</price>`),
    ]);
    const { key, certificate } = identity('rsa');
    const signed = run(
      'xmlsec1',
      '--sign',
      '--privkey-pem',
      `${key},${certificate}`,
      scratch('a.xml', template),
    );
    expect([signed.includes(0x80), (await embeddedVerdict('a.xml', signed)).state]).toEqual([
      true,
      'intact',
    ]);
  });

  test("with Microsoft's timestamp in an object is intact, but not with other content there", async () => {
    const stamp =
      '<X509Data><X509Certificate>AAAA</X509Certificate></X509Data><CounterSignature ts-format="cms-timestamp-message" xmlns="http://schemas.microsoft.com/xmldsig/timestamp/2003">AAAA</CounterSignature>';
    const stateWith = async (content) => {
      const signed = String(signXml('<a>text</a>')).replace(
        '</Signature>',
        `<Object Id="ts-countersig">${content}</Object></Signature>`,
      );
      return (await embeddedVerdict('a.xml', signed)).state;
    };
    expect([await stateWith(stamp), await stateWith(`${stamp}<b>more</b>`)]).toEqual([
      'intact',
      'not-checked',
    ]);
  });
});
