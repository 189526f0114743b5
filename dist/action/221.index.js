export const id = 221;
export const ids = [221];
export const modules = {

/***/ 13221:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ claimsFit),
/* harmony export */   Ip: () => (/* binding */ readClaims),
/* harmony export */   tM: () => (/* binding */ TOO_MANY_SIGNATURES),
/* harmony export */   wl: () => (/* binding */ MOST_SIGNATURES)
/* harmony export */ });
/* harmony import */ var _cms_algorithms_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32474);
/* harmony import */ var _cms_certificate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24277);
/* harmony import */ var _cms_der_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44473);
/* harmony import */ var _cms_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8322);
/* harmony import */ var _cms_signed_data_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40929);
/* harmony import */ var _cms_signer_check_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70307);
/* harmony import */ var _cms_timestamp_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(27530);
/* harmony import */ var _digests_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(14937);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(34392);









const INDIRECT_DATA = '1.3.6.1.4.1.311.2.1.4';
const NESTED_SIGNATURE = '1.3.6.1.4.1.311.2.4.1';
/** What installers and scripts are described by, and PE files are not. */
const SIP_INFO = '1.3.6.1.4.1.311.2.1.30';
const MOST_PADDING = 7;
const MOST_SIGNATURES = 16;
const TOO_MANY_SIGNATURES = `it has more than ${MOST_SIGNATURES} signatures`;
/** Checks every signature in `blobs`, nested ones too, against its certificate's key. */
async function readClaims(blobs, kind) {
    const pending = blobs.map((blob) => (0,_cms_der_js__WEBPACK_IMPORTED_MODULE_2__/* .parse */ .qg)(blob, MOST_PADDING));
    const claims = [];
    for (const element of pending) {
        if (pending.length > MOST_SIGNATURES)
            throw (0,_findings_js__WEBPACK_IMPORTED_MODULE_8__/* .broken */ .mw)(TOO_MANY_SIGNATURES);
        const data = (0,_cms_signed_data_js__WEBPACK_IMPORTED_MODULE_4__/* .readSignedData */ .f)(element);
        if (data.contentType !== INDIRECT_DATA)
            throw (0,_findings_js__WEBPACK_IMPORTED_MODULE_8__/* .broken */ .mw)('the signature is not Authenticode');
        const signer = (0,_cms_der_js__WEBPACK_IMPORTED_MODULE_2__/* .only */ .j6)(data.signers);
        const { certificate } = await (0,_cms_signer_check_js__WEBPACK_IMPORTED_MODULE_5__/* .checkSigner */ .JQ)(signer, data, [
            (0,_cms_der_js__WEBPACK_IMPORTED_MODULE_2__/* .contentOf */ .$E)(data.content, _cms_der_js__WEBPACK_IMPORTED_MODULE_2__/* .TAG */ .Dk.sequence),
        ]);
        const [subject, digestInfo] = (0,_cms_der_js__WEBPACK_IMPORTED_MODULE_2__/* .childrenOf */ .LU)(data.content);
        const [type, description] = (0,_cms_der_js__WEBPACK_IMPORTED_MODULE_2__/* .childrenOf */ .LU)(subject);
        if (((0,_cms_values_js__WEBPACK_IMPORTED_MODULE_3__/* .oidOf */ ._f)(type) === SIP_INFO) === (kind === 'pe')) {
            throw (0,_findings_js__WEBPACK_IMPORTED_MODULE_8__/* .broken */ .mw)('the signature is for another kind of file');
        }
        const digest = (0,_cms_algorithms_js__WEBPACK_IMPORTED_MODULE_0__/* .readDigestInfo */ .e)(digestInfo);
        const timestamp = await (0,_cms_timestamp_js__WEBPACK_IMPORTED_MODULE_6__/* .timestampOf */ .U)(signer, data.certificates);
        const signature = (0,_cms_certificate_js__WEBPACK_IMPORTED_MODULE_1__/* .describeSignature */ .i)(certificate, digest.name, timestamp);
        claims.push({ signature, digest, description });
        pending.push(...(signer.unsigned.get(NESTED_SIGNATURE) ?? []));
    }
    return claims;
}
/** Whether `content` has the digest that each of the claims gives. Reads the content once. */
async function claimsFit(claims, content) {
    const names = claims.map(({ digest }) => digest.name);
    const actual = await (0,_digests_js__WEBPACK_IMPORTED_MODULE_7__/* .digestsOf */ .nw)(names, content);
    return claims.every(({ digest }) => actual.get(digest.name)?.equals(digest.value));
}


/***/ }),

/***/ 32474:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ methodOf),
/* harmony export */   e: () => (/* binding */ readDigestInfo)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26067);
/* harmony import */ var _digests_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14937);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34392);
/* harmony import */ var _der_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44473);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8322);





const MGF1 = '1.2.840.113549.1.1.8';
/** Signers write the key's OID or one that also names the digest. Both mean the same here. */
const SCHEME_BY_OID = new Map([
    ['1.2.840.113549.1.1.1', 'rsa-pkcs1'],
    ['1.2.840.113549.1.1.5', 'rsa-pkcs1'],
    ['1.2.840.113549.1.1.11', 'rsa-pkcs1'],
    ['1.2.840.113549.1.1.12', 'rsa-pkcs1'],
    ['1.2.840.113549.1.1.13', 'rsa-pkcs1'],
    ['1.3.14.3.2.29', 'rsa-pkcs1'],
    ['1.2.840.113549.1.1.10', 'rsa-pss'],
    ['1.2.840.10045.2.1', 'ecdsa-der'],
    ['1.2.840.10045.4.1', 'ecdsa-der'],
    ['1.2.840.10045.4.3.2', 'ecdsa-der'],
    ['1.2.840.10045.4.3.3', 'ecdsa-der'],
    ['1.2.840.10045.4.3.4', 'ecdsa-der'],
]);
function methodOf(signer) {
    const digest = (0,_digests_js__WEBPACK_IMPORTED_MODULE_0__/* .digestNamed */ .i7)((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .algorithmOf */ .Hy)(signer.digestAlgorithm));
    const oid = (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .algorithmOf */ .Hy)(signer.signatureAlgorithm);
    const scheme = SCHEME_BY_OID.get(oid);
    if (!scheme)
        throw (0,_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .notChecked */ .lb)(`the signature algorithm ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_4__/* .shorten */ .ml)(oid, 60)} is not supported`);
    if (scheme === 'rsa-pss' && !usesOnly(digest, (0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .childrenOf */ .LU)(signer.signatureAlgorithm)[1])) {
        // Node has no setting for the digest of the mask.
        throw (0,_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .notChecked */ .lb)('RSA-PSS with two different digests is not supported');
    }
    return { scheme, digest };
}
function usesOnly(digest, pssParameters) {
    const fields = (0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .childrenOf */ .LU)(pssParameters);
    const [hash] = (0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .takeOptional */ .AS)(fields, _der_js__WEBPACK_IMPORTED_MODULE_2__/* .TAG */ .Dk.field0) ?? [];
    const [mask] = (0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .takeOptional */ .AS)(fields, _der_js__WEBPACK_IMPORTED_MODULE_2__/* .TAG */ .Dk.field1) ?? [];
    const [maskFunction, maskHash] = mask ? (0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .childrenOf */ .LU)(mask) : [];
    if (mask && (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .oidOf */ ._f)(maskFunction) !== MGF1)
        return false;
    return [hash, maskHash].every((algorithm) => (algorithm ? (0,_digests_js__WEBPACK_IMPORTED_MODULE_0__/* .digestNamed */ .i7)((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .algorithmOf */ .Hy)(algorithm)) : 'sha1') === digest);
}
function readDigestInfo(element) {
    const [algorithm, value] = (0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .childrenOf */ .LU)(element);
    return { name: (0,_digests_js__WEBPACK_IMPORTED_MODULE_0__/* .digestNamed */ .i7)((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .algorithmOf */ .Hy)(algorithm)), value: (0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .contentOf */ .$E)(value) };
}


/***/ }),

/***/ 24277:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ findCertificate),
/* harmony export */   i: () => (/* binding */ describeSignature)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34392);
/* harmony import */ var _der_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44473);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8322);




const SUBJECT_KEY_IDENTIFIER = '2.5.29.14';
const KEY_IDENTIFIER_TAG = 0x80;
const EXTENSIONS_TAG = 0xa3;
/** The certificate that a signer names, among those that came with the signature. */
function findCertificate(certificates, id) {
    if (certificates.length === 0)
        throw (0,_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .notChecked */ .lb)('the signature comes without a certificate');
    const byKey = id?.tag === KEY_IDENTIFIER_TAG;
    const wanted = byKey ? (0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .contentOf */ .$E)(id, KEY_IDENTIFIER_TAG) : (0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .contentOf */ .$E)(id, _der_js__WEBPACK_IMPORTED_MODULE_2__/* .TAG */ .Dk.sequence);
    const found = certificates.find((certificate) => {
        const fields = (0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .childrenOf */ .LU)((0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .childrenOf */ .LU)(certificate)[0]);
        (0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .takeOptional */ .AS)(fields, _der_js__WEBPACK_IMPORTED_MODULE_2__/* .TAG */ .Dk.field0); // The version.
        return (byKey ? keyIdentifier(fields) : issuerAndSerial(fields))?.equals(wanted);
    });
    if (!found)
        throw (0,_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .broken */ .mw)("the signer's certificate is missing");
    try {
        return new node_crypto__WEBPACK_IMPORTED_MODULE_0__.X509Certificate(toPem(found.bytes));
    }
    catch {
        throw (0,_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .broken */ .mw)("the signer's certificate is damaged");
    }
}
/** Given DER, Node looks for PEM first, and would find a certificate quoted inside this one. */
function toPem(der) {
    const lines = der.toString('base64').replace(/.{1,64}/g, '$&\n');
    return `-----BEGIN CERTIFICATE-----\n${lines}-----END CERTIFICATE-----\n`;
}
function issuerAndSerial([serial, , issuer]) {
    return Buffer.concat([(0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .bytesOf */ .$$)(issuer), (0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .bytesOf */ .$$)(serial)]);
}
function keyIdentifier(fields) {
    const extensions = fields.find((field) => field.tag === EXTENSIONS_TAG);
    if (!extensions)
        return undefined;
    const extension = (0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .childrenOf */ .LU)((0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .only */ .j6)((0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .childrenOf */ .LU)(extensions, EXTENSIONS_TAG)))
        .map((element) => (0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .childrenOf */ .LU)(element))
        .find(([oid]) => (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .oidOf */ ._f)(oid) === SUBJECT_KEY_IDENTIFIER);
    return extension && (0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .contentOf */ .$E)((0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .parse */ .qg)((0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .contentOf */ .$E)(extension.at(-1))));
}
function describeSignature(certificate, digest, timestamp) {
    // Unlike `subject` and `issuer`, the legacy object has the names without escapes.
    const names = certificate.toLegacyObject();
    const validUntil = new Date(certificate.validTo);
    return {
        signer: shortName(names.subject, certificate.subject),
        issuer: shortName(names.issuer, certificate.issuer),
        thumbprint: certificate.fingerprint.replaceAll(':', ''),
        thumbprintSha256: certificate.fingerprint256.replaceAll(':', ''),
        digest,
        timestamp,
        selfSigned: certificate.subject === certificate.issuer && certificate.verify(certificate.publicKey),
        validUntil: validUntil.toISOString(),
        expired: validUntil.getTime() < Date.now(),
    };
}
/** Of several common names the last is the most specific. Node has no text for an empty name. */
function shortName(parts, whole) {
    return [parts?.CN].flat().at(-1) ?? whole?.replaceAll('\n', ', ') ?? '';
}


/***/ }),

/***/ 44473:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $$: () => (/* binding */ bytesOf),
/* harmony export */   $E: () => (/* binding */ contentOf),
/* harmony export */   AS: () => (/* binding */ takeOptional),
/* harmony export */   Dk: () => (/* binding */ TAG),
/* harmony export */   LK: () => (/* binding */ MOST_SIGNATURE_BYTES),
/* harmony export */   LU: () => (/* binding */ childrenOf),
/* harmony export */   Qm: () => (/* binding */ malformed),
/* harmony export */   ad: () => (/* binding */ oversized),
/* harmony export */   j6: () => (/* binding */ only),
/* harmony export */   qg: () => (/* binding */ parse)
/* harmony export */ });
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34392);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62035);


// A reader for DER, and for BER's indefinite lengths, that opens only what is asked for. asn1js
// builds the tree of every certificate first, which is two thirds of the time for a typical DLL,
// and it lets an element run past the end of its parent.
/** `field0` and `field1` are the constructed `[0]` and `[1]`. */
const TAG = {
    integer: 0x02,
    octets: 0x04,
    oid: 0x06,
    utcTime: 0x17,
    generalizedTime: 0x18,
    sequence: 0x30,
    set: 0x31,
    field0: 0xa0,
    field1: 0xa1,
};
const CONSTRUCTED = 0x20;
const LONG_TAG = 0x1f;
const INDEFINITE = 0x80;
const MOST_ELEMENTS = 50_000;
const MOST_DEPTH = 32;
/** Room for the page hashes of a 4 GB program, which are the largest thing in any signature. */
const MOST_SIGNATURE_BYTES = 48 * 1024 ** 2;
const malformed = () => (0,_findings_js__WEBPACK_IMPORTED_MODULE_0__/* .broken */ .mw)('the signature is malformed');
const oversized = () => (0,_findings_js__WEBPACK_IMPORTED_MODULE_0__/* .broken */ .mw)('the signature is larger than any real one');
/** Reads the one element in `bytes`. Up to `padding` zeros may follow it. */
function parse(bytes, padding = 0) {
    const element = readElement(bytes, { elements: MOST_ELEMENTS });
    const rest = bytes.subarray(element.bytes.length);
    if (rest.length > padding || !(0,_source_js__WEBPACK_IMPORTED_MODULE_1__/* .isZero */ .be)(rest))
        throw (0,_findings_js__WEBPACK_IMPORTED_MODULE_0__/* .broken */ .mw)(_findings_js__WEBPACK_IMPORTED_MODULE_0__/* .BYTES_FOLLOW */ .YJ);
    return element;
}
function readElement(input, budget, depth = 0) {
    if (--budget.elements < 0 || depth > MOST_DEPTH)
        throw oversized();
    const [tag, first] = [input[0], input[1]];
    if (!tag || first === undefined || (tag & LONG_TAG) === LONG_TAG)
        throw malformed();
    if (first === INDEFINITE) {
        if (!(tag & CONSTRUCTED))
            throw malformed();
        let end = 2;
        while (input[end] !== 0 || input[end + 1] !== 0) {
            end += readElement(input.subarray(end), budget, depth + 1).bytes.length;
        }
        return { tag, bytes: input.subarray(0, end + 2), content: input.subarray(2, end), budget };
    }
    const lengthBytes = Math.max(first - INDEFINITE, 0);
    const start = 2 + lengthBytes;
    if (lengthBytes > 4 || start > input.length)
        throw malformed();
    const end = start + (lengthBytes > 0 ? input.readUIntBE(2, lengthBytes) : first);
    if (end > input.length)
        throw malformed();
    return { tag, bytes: input.subarray(0, end), content: input.subarray(start, end), budget };
}
function bytesOf(element) {
    if (!element)
        throw malformed();
    return element.bytes;
}
function contentOf(element, tag = TAG.octets) {
    if (element?.tag !== tag)
        throw malformed();
    return element.content;
}
function childrenOf(element, tag = TAG.sequence) {
    if (element?.tag !== tag)
        throw malformed();
    const children = [];
    for (let rest = element.content; rest.length > 0;) {
        const child = readElement(rest, element.budget);
        children.push(child);
        rest = rest.subarray(child.bytes.length);
    }
    return children;
}
function only(items) {
    const [item, ...others] = items ?? [];
    if (item === undefined || others.length > 0)
        throw malformed();
    return item;
}
/** Takes an optional field off the front of `fields`, and gives its children. */
function takeOptional(fields, tag) {
    return fields[0]?.tag === tag ? childrenOf(fields.shift(), tag) : undefined;
}


/***/ }),

/***/ 40929:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ readSignedData),
/* harmony export */   z: () => (/* binding */ readSignerInfo)
/* harmony export */ });
/* harmony import */ var _der_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44473);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8322);


// The structures of RFC 5652. Authenticode's differ only in that the content is not wrapped in an
// octet string.
const SIGNED_DATA = '1.2.840.113549.1.7.2';
function readSignedData(contentInfo) {
    const outer = readContentInfo(contentInfo);
    if (outer.contentType !== SIGNED_DATA)
        throw (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .malformed */ .Qm)();
    const [version, digestAlgorithms, inner, ...rest] = (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .LU)(outer.content);
    if (version?.tag !== _der_js__WEBPACK_IMPORTED_MODULE_0__/* .TAG */ .Dk.integer || digestAlgorithms?.tag !== _der_js__WEBPACK_IMPORTED_MODULE_0__/* .TAG */ .Dk.set)
        throw (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .malformed */ .Qm)();
    const certificates = (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .takeOptional */ .AS)(rest, _der_js__WEBPACK_IMPORTED_MODULE_0__/* .TAG */ .Dk.field0) ?? [];
    (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .takeOptional */ .AS)(rest, _der_js__WEBPACK_IMPORTED_MODULE_0__/* .TAG */ .Dk.field1); // Revocation lists.
    return {
        ...readContentInfo(inner),
        // Timestamps also carry attribute certificates, which have other tags.
        certificates: certificates.filter((certificate) => certificate.tag === _der_js__WEBPACK_IMPORTED_MODULE_0__/* .TAG */ .Dk.sequence),
        signers: (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .LU)((0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .only */ .j6)(rest), _der_js__WEBPACK_IMPORTED_MODULE_0__/* .TAG */ .Dk.set).map(readSignerInfo),
    };
}
function readContentInfo(element) {
    const [type, wrapper, surplus] = (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .LU)(element);
    if (surplus)
        throw (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .malformed */ .Qm)();
    return { contentType: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .oidOf */ ._f)(type), content: wrapper && (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .only */ .j6)((0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .LU)(wrapper, _der_js__WEBPACK_IMPORTED_MODULE_0__/* .TAG */ .Dk.field0)) };
}
function readSignerInfo(element) {
    const [version, certificateId, digestAlgorithm, ...rest] = (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .LU)(element);
    const [signedField] = rest;
    const signed = (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .takeOptional */ .AS)(rest, _der_js__WEBPACK_IMPORTED_MODULE_0__/* .TAG */ .Dk.field0);
    const [signatureAlgorithm, signature, ...last] = rest;
    const unsigned = (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .takeOptional */ .AS)(last, _der_js__WEBPACK_IMPORTED_MODULE_0__/* .TAG */ .Dk.field1) ?? [];
    if (version?.tag !== _der_js__WEBPACK_IMPORTED_MODULE_0__/* .TAG */ .Dk.integer || last.length > 0)
        throw (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .malformed */ .Qm)();
    return {
        certificateId,
        digestAlgorithm,
        signatureAlgorithm,
        signature: (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .contentOf */ .$E)(signature),
        signed: signed && {
            attributes: readAttributes(signed),
            // The attributes are stored under the tag [0], but signed as a SET.
            bytes: Buffer.concat([Buffer.of(_der_js__WEBPACK_IMPORTED_MODULE_0__/* .TAG */ .Dk.set), (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .bytesOf */ .$$)(signedField).subarray(1)]),
        },
        unsigned: readAttributes(unsigned),
    };
}
function readAttributes(elements) {
    const attributes = new Map();
    for (const element of elements) {
        const [type, values, surplus] = (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .LU)(element);
        if (surplus)
            throw (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .malformed */ .Qm)();
        const oid = (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .oidOf */ ._f)(type);
        attributes.set(oid, (attributes.get(oid) ?? []).concat((0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .LU)(values, _der_js__WEBPACK_IMPORTED_MODULE_0__/* .TAG */ .Dk.set)));
    }
    return attributes;
}


/***/ }),

/***/ 70307:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FQ: () => (/* binding */ MESSAGE_DIGEST),
/* harmony export */   JQ: () => (/* binding */ checkSigner),
/* harmony export */   Yb: () => (/* binding */ WRONG_VALUE)
/* harmony export */ });
/* harmony import */ var _digests_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14937);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34392);
/* harmony import */ var _signature_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72854);
/* harmony import */ var _algorithms_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32474);
/* harmony import */ var _certificate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(24277);
/* harmony import */ var _der_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(44473);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8322);







const CONTENT_TYPE = '1.2.840.113549.1.9.3';
const MESSAGE_DIGEST = '1.2.840.113549.1.9.4';
const WRONG_VALUE = "the signature does not fit the content and the signer's key";
/** Checks that `signer` signed `content`, and throws a finding if not. */
async function checkSigner(signer, { certificates, contentType }, content) {
    const method = (0,_algorithms_js__WEBPACK_IMPORTED_MODULE_3__/* .methodOf */ .N)(signer);
    const certificate = (0,_certificate_js__WEBPACK_IMPORTED_MODULE_4__/* .findCertificate */ .$)(certificates, signer.certificateId);
    const { signed, signature } = signer;
    const message = signed ? [signed.bytes] : content;
    if (!(await (0,_signature_value_js__WEBPACK_IMPORTED_MODULE_2__/* .findMethod */ .X)([method], certificate.publicKey, signature, message))) {
        throw (0,_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .broken */ .mw)(WRONG_VALUE);
    }
    if (signed) {
        if (contentType && (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .oidOf */ ._f)((0,_der_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)(signed.attributes.get(CONTENT_TYPE))) !== contentType) {
            throw (0,_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .broken */ .mw)('the signature is for another type of content');
        }
        const expected = (0,_der_js__WEBPACK_IMPORTED_MODULE_5__/* .contentOf */ .$E)((0,_der_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)(signed.attributes.get(MESSAGE_DIGEST)));
        const actual = await (0,_digests_js__WEBPACK_IMPORTED_MODULE_0__/* .digestsOf */ .nw)([method.digest], content);
        if (!actual.get(method.digest)?.equals(expected))
            throw (0,_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .broken */ .mw)(_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .CONTENT_CHANGED */ .Td);
    }
    return { certificate, digest: method.digest };
}


/***/ }),

/***/ 27530:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ timestampOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _digests_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14937);
/* harmony import */ var _algorithms_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32474);
/* harmony import */ var _certificate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24277);
/* harmony import */ var _der_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44473);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8322);
/* harmony import */ var _signed_data_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(40929);
/* harmony import */ var _signer_check_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(70307);








const SIGNING_TIME = '1.2.840.113549.1.9.5';
const TST_INFO = '1.2.840.113549.1.9.16.1.4';
const READERS = [
    ['1.3.6.1.4.1.311.3.3.1', readToken],
    ['1.2.840.113549.1.9.16.2.14', readToken],
    ['1.2.840.113549.1.9.6', readCountersignature],
];
/**
 * The time attested for `signer`'s signature value. Anyone can attach a timestamp, since the
 * signature does not cover it, so one that is damaged or for another signature counts as none.
 */
async function timestampOf(signer, certificates) {
    for (const [attribute, read] of READERS) {
        const [value] = signer.unsigned.get(attribute) ?? [];
        const time = value && (await read(value, signer.signature, certificates).catch(() => null));
        if (time)
            return time;
    }
    return null;
}
/** RFC 3161. */
async function readToken(value, signature) {
    const token = (0,_signed_data_js__WEBPACK_IMPORTED_MODULE_6__/* .readSignedData */ .f)(value);
    if (token.contentType !== TST_INFO)
        return null;
    const info = (0,_der_js__WEBPACK_IMPORTED_MODULE_4__/* .contentOf */ .$E)(token.content);
    await (0,_signer_check_js__WEBPACK_IMPORTED_MODULE_7__/* .checkSigner */ .JQ)((0,_der_js__WEBPACK_IMPORTED_MODULE_4__/* .only */ .j6)(token.signers), token, [info]);
    const [, , imprint, , time] = (0,_der_js__WEBPACK_IMPORTED_MODULE_4__/* .childrenOf */ .LU)((0,_der_js__WEBPACK_IMPORTED_MODULE_4__/* .parse */ .qg)(info));
    const stamped = (0,_algorithms_js__WEBPACK_IMPORTED_MODULE_2__/* .readDigestInfo */ .e)(imprint);
    return (0,_digests_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .ol)(stamped.name, signature).equals(stamped.value) ? (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .timeOf */ .nR)(time) : null;
}
/** PKCS #9, which Authenticode used before RFC 3161. */
async function readCountersignature(value, signature, certificates) {
    const authority = (0,_signed_data_js__WEBPACK_IMPORTED_MODULE_6__/* .readSignerInfo */ .z)(value);
    const time = (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .timeOf */ .nR)((0,_der_js__WEBPACK_IMPORTED_MODULE_4__/* .only */ .j6)(authority.signed?.attributes.get(SIGNING_TIME)));
    return (0,_signer_check_js__WEBPACK_IMPORTED_MODULE_7__/* .checkSigner */ .JQ)(authority, { certificates }, [signature]).then(() => time, () => (signedBareDigest(authority, signature, certificates) ? time : null));
}
/** VeriSign's and Symantec's service signed the digest without naming its algorithm. */
function signedBareDigest(authority, content, certificates) {
    if (!authority.signed)
        return false;
    const { attributes, bytes } = authority.signed;
    const { digest } = (0,_algorithms_js__WEBPACK_IMPORTED_MODULE_2__/* .methodOf */ .N)(authority);
    const { publicKey } = (0,_certificate_js__WEBPACK_IMPORTED_MODULE_3__/* .findCertificate */ .$)(certificates, authority.certificateId);
    return ((0,_digests_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .ol)(digest, content).equals((0,_der_js__WEBPACK_IMPORTED_MODULE_4__/* .contentOf */ .$E)((0,_der_js__WEBPACK_IMPORTED_MODULE_4__/* .only */ .j6)(attributes.get(_signer_check_js__WEBPACK_IMPORTED_MODULE_7__/* .MESSAGE_DIGEST */ .FQ)))) &&
        (0,_digests_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .ol)(digest, bytes).equals((0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.publicDecrypt)(publicKey, authority.signature)));
}


/***/ }),

/***/ 8322:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hy: () => (/* binding */ algorithmOf),
/* harmony export */   _f: () => (/* binding */ oidOf),
/* harmony export */   nR: () => (/* binding */ timeOf)
/* harmony export */ });
/* harmony import */ var _der_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44473);

const MOST_OID_BYTES = 64;
const TIME = /^(\d{4})(\d\d)(\d\d)(\d\d)(\d\d)(\d\d(?:\.\d{1,12})?)Z$/;
/** An object identifier in dotted form. */
function oidOf(element) {
    const bytes = (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .contentOf */ .$E)(element, _der_js__WEBPACK_IMPORTED_MODULE_0__/* .TAG */ .Dk.oid);
    const arcs = [];
    let arc = 0;
    for (const byte of bytes.subarray(0, MOST_OID_BYTES)) {
        arc = arc * 128 + (byte & 0x7f);
        if (byte >= 0x80)
            continue;
        arcs.push(arc);
        arc = 0;
    }
    const [joined, ...rest] = arcs;
    if (joined === undefined || arc !== 0 || bytes.length > MOST_OID_BYTES)
        throw (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .malformed */ .Qm)();
    const first = Math.min(Math.floor(joined / 40), 2);
    return [first, joined - first * 40, ...rest].join('.');
}
/** The OID of an AlgorithmIdentifier. */
function algorithmOf(element) {
    const [oid, , surplus] = (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .LU)(element);
    if (surplus)
        throw (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .malformed */ .Qm)();
    return oidOf(oid);
}
/** A UTCTime or GeneralizedTime in ISO 8601. */
function timeOf(element) {
    const isShort = element?.tag === _der_js__WEBPACK_IMPORTED_MODULE_0__/* .TAG */ .Dk.utcTime;
    const text = (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .contentOf */ .$E)(element, isShort ? _der_js__WEBPACK_IMPORTED_MODULE_0__/* .TAG */ .Dk.utcTime : _der_js__WEBPACK_IMPORTED_MODULE_0__/* .TAG */ .Dk.generalizedTime).toString('latin1');
    const century = text < '50' ? '20' : '19';
    const full = isShort ? century + text : text;
    const time = new Date(TIME.test(full) ? full.replace(TIME, '$1-$2-$3T$4:$5:$6Z') : NaN);
    if (Number.isNaN(time.getTime()))
        throw (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .malformed */ .Qm)();
    return time.toISOString();
}


/***/ }),

/***/ 14937:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A6: () => (/* reexport safe */ _digest_names_js__WEBPACK_IMPORTED_MODULE_1__.A6),
/* harmony export */   i7: () => (/* binding */ digestNamed),
/* harmony export */   nw: () => (/* binding */ digestsOf),
/* harmony export */   ol: () => (/* binding */ digestOf),
/* harmony export */   x4: () => (/* reexport safe */ _digest_names_js__WEBPACK_IMPORTED_MODULE_1__.x4)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26067);
/* harmony import */ var _digest_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48987);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34392);





function digestNamed(oid) {
    const name = _digest_names_js__WEBPACK_IMPORTED_MODULE_1__/* .DIGEST_NAMES */ .A6.find((each) => _digest_names_js__WEBPACK_IMPORTED_MODULE_1__/* .DIGEST_OIDS */ .Dy[each] === oid);
    if (!name)
        throw (0,_findings_js__WEBPACK_IMPORTED_MODULE_2__/* .notChecked */ .lb)(`the digest algorithm ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .shorten */ .ml)(oid, 60)} is not supported`);
    return name;
}
function digestOf(name, bytes) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)(name).update(bytes).digest();
}
/** Several digests in one pass over the content. */
async function digestsOf(names, content) {
    const hashes = [...new Set(names)].map((name) => [name, (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)(name)]);
    for await (const chunk of content) {
        for (const [, hash] of hashes)
            hash.update(chunk);
    }
    return new Map(hashes.map(([name, hash]) => [name, hash.digest()]));
}


/***/ }),

/***/ 34392:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Td: () => (/* binding */ CONTENT_CHANGED),
/* harmony export */   Vj: () => (/* binding */ verdictOf),
/* harmony export */   YJ: () => (/* binding */ BYTES_FOLLOW),
/* harmony export */   lb: () => (/* binding */ notChecked),
/* harmony export */   mw: () => (/* binding */ broken),
/* harmony export */   wI: () => (/* binding */ Finding)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);

/** Ends a check early. It never leaves this folder: `verdictOf` turns it into a verdict. */
class Finding extends Error {
    state;
    constructor(state, reason) {
        super(reason);
        this.state = state;
    }
}
const broken = (reason) => new Finding('broken', reason);
const notChecked = (reason) => new Finding('not-checked', reason);
const CONTENT_CHANGED = 'the content is not what was signed';
const BYTES_FOLLOW = 'bytes follow the signature';
/** Runs a check that gives a file's intact signatures, or none if the file is unsigned. */
async function verdictOf(format, check) {
    try {
        const signatures = await check();
        return { format, state: signatures.length > 0 ? 'intact' : 'unsigned', signatures };
    }
    catch (error) {
        if (error instanceof Finding) {
            return { format, state: error.state, reason: error.message, signatures: [] };
        }
        if (error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SignstepError */ .C_ || 'syscall' in Object(error))
            throw error;
        // OpenSSL refuses damaged certificates and keys in many ways, and some only on first use.
        const reason = `the signature cannot be read (${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)})`;
        return { format, state: 'broken', reason, signatures: [] };
    }
}


/***/ }),

/***/ 72854:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ findMethod)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);

const SCHEMES = {
    'rsa-pkcs1': { keyTypes: ['rsa'], options: { padding: node_crypto__WEBPACK_IMPORTED_MODULE_0__.constants.RSA_PKCS1_PADDING } },
    'rsa-pss': {
        keyTypes: ['rsa', 'rsa-pss'],
        options: { padding: node_crypto__WEBPACK_IMPORTED_MODULE_0__.constants.RSA_PKCS1_PSS_PADDING },
    },
    'ecdsa-der': { keyTypes: ['ec'], options: { dsaEncoding: 'der' } },
    'ecdsa-p1363': { keyTypes: ['ec'], options: { dsaEncoding: 'ieee-p1363' } },
};
/** The method, if any, by which `key` made `signature` of `content`. Reads the content once. */
async function findMethod(methods, key, signature, content) {
    const trials = methods
        .filter(({ scheme }) => SCHEMES[scheme].keyTypes.includes(key.asymmetricKeyType ?? ''))
        .map((method) => ({ method, verifier: (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createVerify)(method.digest) }));
    if (trials.length === 0)
        return undefined;
    for await (const chunk of content) {
        for (const { verifier } of trials)
            verifier.update(chunk);
    }
    // A key that is limited to one salt length refuses to have it detected.
    const saltLength = key.asymmetricKeyDetails?.saltLength ?? node_crypto__WEBPACK_IMPORTED_MODULE_0__.constants.RSA_PSS_SALTLEN_AUTO;
    return trials.find(({ method, verifier }) => {
        try {
            return verifier.verify({ ...SCHEMES[method.scheme].options, key, saltLength }, signature);
        }
        catch {
            // OpenSSL throws where the value or the digest cannot go with the key at all.
            return false;
        }
    })?.method;
}


/***/ }),

/***/ 62035:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Uv: () => (/* binding */ streamAll),
/* harmony export */   be: () => (/* binding */ isZero),
/* harmony export */   er: () => (/* binding */ CUT_SHORT),
/* harmony export */   g5: () => (/* binding */ withSource),
/* harmony export */   zy: () => (/* binding */ readHead)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var _core_chunks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90802);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62807);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34392);




const CUT_SHORT = 'the file is cut short';
async function withSource(path, signal, use) {
    (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .throwIfAborted */ .Te)(signal);
    const file = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.open)(path);
    try {
        const { size } = await file.stat();
        const read = async (start, length) => {
            (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .throwIfAborted */ .Te)(signal);
            if (start + length > size)
                throw (0,_findings_js__WEBPACK_IMPORTED_MODULE_3__/* .broken */ .mw)(CUT_SHORT);
            const buffer = Buffer.allocUnsafe(length);
            for (let filled = 0; filled < length;) {
                const { bytesRead } = await file.read(buffer, filled, length - filled, start + filled);
                if (bytesRead === 0)
                    throw (0,_findings_js__WEBPACK_IMPORTED_MODULE_3__/* .broken */ .mw)(CUT_SHORT);
                filled += bytesRead;
            }
            return buffer;
        };
        async function* stream(ranges) {
            for (const [start, end] of ranges) {
                if (end > size)
                    throw (0,_findings_js__WEBPACK_IMPORTED_MODULE_3__/* .broken */ .mw)(CUT_SHORT);
                // An installer can be in thousands of short pieces, too many to open the file for each.
                if (end - start <= _core_chunks_js__WEBPACK_IMPORTED_MODULE_1__/* .CHUNK_BYTES */ .E) {
                    yield await read(start, end - start);
                    continue;
                }
                for await (const chunk of (0,_core_chunks_js__WEBPACK_IMPORTED_MODULE_1__/* .readChunks */ .z)(path, start, end)) {
                    (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .throwIfAborted */ .Te)(signal);
                    yield chunk;
                }
            }
        }
        return await use({ size, read, stream });
    }
    finally {
        await file.close();
    }
}
function readHead(source, most) {
    return source.read(0, Math.min(most, source.size));
}
function streamAll(source) {
    return source.stream([[0, source.size]]);
}
function isZero(bytes) {
    return bytes.every((byte) => byte === 0);
}


/***/ })

};
