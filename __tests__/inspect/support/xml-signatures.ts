import { zipOf } from '../../support/zips.js';
import { identity, run, scratch } from './keys.js';

export const XMLDSIG = 'http://www.w3.org/2000/09/xmldsig#';
export const INCLUSIVE = 'http://www.w3.org/TR/2001/REC-xml-c14n-20010315';
export const EXCLUSIVE = 'http://www.w3.org/2001/10/xml-exc-c14n#';
const OPC = 'http://schemas.openxmlformats.org/package/2006';

export const transform = (algorithm, content = '') =>
  `<Transform Algorithm="${algorithm}">${content}</Transform>`;

function reference(uri, transforms = '') {
  return (
    `<Reference URI="${uri}">${transforms && `<Transforms>${transforms}</Transforms>`}` +
    '<DigestMethod Algorithm="http://www.w3.org/2001/04/xmlenc#sha256"/><DigestValue/></Reference>'
  );
}

/** A signature for xmlsec1 to fill in. By default it is of the kind that the service makes. */
export function signatureTemplate({
  method = 'rsa-sha256',
  canonicalization = EXCLUSIVE,
  uri = '',
  transforms = transform(`${XMLDSIG}enveloped-signature`) + transform(canonicalization),
  keyInfo = '<KeyInfo><X509Data/></KeyInfo>',
  object = '',
} = {}) {
  return (
    `<Signature xmlns="${XMLDSIG}"><SignedInfo>` +
    `<CanonicalizationMethod Algorithm="${canonicalization}"/>` +
    `<SignatureMethod Algorithm="http://www.w3.org/2001/04/xmldsig-more#${method}"/>` +
    `${reference(uri, transforms)}</SignedInfo><SignatureValue/>${keyInfo}${object}</Signature>`
  );
}

function fill(template, kind, options) {
  const { key, certificate } = identity(kind);
  const file = scratch('template.xml', template);
  return run('xmlsec1', '--sign', '--privkey-pem', `${key},${certificate}`, options, file);
}

/** Appends a signature to the root element. */
export function signXml(xml, { kind = 'rsa', options = [], ...template } = {}) {
  const text = xml.toString();
  const end = text.lastIndexOf('</');
  const unsigned = text.slice(0, end) + signatureTemplate(template) + text.slice(end);
  const last = ['--node-xpath', "/*/*[local-name()='Signature'][last()]"];
  return fill(unsigned, kind, [...last, ...options]);
}

const TYPES = {
  rels: 'application/vnd.openxmlformats-package.relationships+xml',
  vsixmanifest: 'text/xml',
  txt: 'text/plain',
  dll: 'application/octet-stream',
};
const SIGNATURES = 'package/services/digital-signature';
export const SIGNATURE_PART = `${SIGNATURES}/xml-signature/1.psdsxs`;

export const relationship = (id, type, target) =>
  `<Relationship Type="${type}" Target="${target}" Id="${id}"/>`;
const relationships = (...each) =>
  `<Relationships xmlns="${OPC}/relationships">${each.join('')}</Relationships>`;
const signatureLink = (kind, target) =>
  relationship(kind, `${OPC}/relationships/digital-signature/${kind}`, target);

/** The parts of an unsigned VSIX, by name. */
export function vsixParts(files = { 'read%20me.txt': 'the payload' }) {
  const defaults = Object.entries(TYPES).map(
    ([extension, type]) => `<Default Extension="${extension}" ContentType="${type}"/>`,
  );
  return {
    '[Content_Types].xml': `<Types xmlns="${OPC}/content-types">${defaults.join('')}</Types>`,
    '_rels/.rels': relationships(
      relationship('b', 'urn:manifest', '/extension.vsixmanifest'),
      relationship('a', 'urn:manifest', 'extension.vsixmanifest'),
    ),
    'extension.vsixmanifest': '<PackageManifest/>',
    ...files,
  };
}

/** `parts` with a signature. xmlsec1 makes every digest, the relationships' too. */
export function signOpcParts(parts, { hasCertificatePart = false } = {}) {
  const origin = signatureLink('origin', `/${SIGNATURES}/origin.psdor`);
  const signed = {
    ...parts,
    '_rels/.rels': parts['_rels/.rels'].replace('</', `${origin}</`),
  };
  const picks = ['a', 'b'].map(
    (id) => `<RelationshipReference xmlns="${OPC}/digital-signature" SourceId="${id}"/>`,
  );
  const selecting =
    transform(`${OPC}/RelationshipTransform`, picks.join('')) + transform(INCLUSIVE);
  const references = [];
  const options = ['--id-attr:Id', 'Object'];
  for (const [name, content] of Object.entries(signed)) {
    if (name === '[Content_Types].xml') continue;
    const uri = `/${name}?ContentType=${TYPES[name.split('.').at(-1)]}`;
    references.push(reference(uri, name === '_rels/.rels' ? selecting : ''));
    options.push(`--url-map:${decodeURI(uri)}`, scratch('part', content));
  }
  const template = signatureTemplate({
    canonicalization: INCLUSIVE,
    uri: '#idPackageObject',
    transforms: '',
    object: `<Object Id="idPackageObject"><Manifest>${references.join('')}</Manifest></Object>`,
    ...(hasCertificatePart && { keyInfo: '' }),
  });
  return {
    ...signed,
    [`${SIGNATURES}/origin.psdor`]: '',
    [`${SIGNATURES}/_rels/origin.psdor.rels`]: relationships(
      signatureLink('signature', 'xml-signature/1.psdsxs'),
    ),
    [SIGNATURE_PART]: fill(template, 'rsa', options),
    ...(hasCertificatePart && {
      [`${SIGNATURES}/certificate/1.cer`]: identity('rsa').x509.raw,
      [`${SIGNATURES}/xml-signature/_rels/1.psdsxs.rels`]: relationships(
        signatureLink('certificate', '../certificate/1.cer'),
      ),
    }),
  };
}

export const signedVsix = (files?) => zipOf(signOpcParts(vsixParts(files)));
