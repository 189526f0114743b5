export const id = 974;
export const ids = [974,553];
export const modules = {

/***/ 1440:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QL: () => (/* binding */ canonicalizationIn),
/* harmony export */   UD: () => (/* binding */ canonicalDocument),
/* harmony export */   fx: () => (/* binding */ withoutComments),
/* harmony export */   hD: () => (/* binding */ canonicalElement),
/* harmony export */   i_: () => (/* binding */ WITH_COMMENTS),
/* harmony export */   n6: () => (/* binding */ compareText),
/* harmony export */   tZ: () => (/* binding */ PLAIN)
/* harmony export */ });
/* harmony import */ var xml_crypto_lib_c14n_canonicalization_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52862);
/* harmony import */ var xml_crypto_lib_exclusive_canonicalization_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36528);
/* harmony import */ var xml_crypto_lib_utils_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68732);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(91497);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13619);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71553);






const INCLUSIVE = 'http://www.w3.org/TR/2001/REC-xml-c14n-20010315';
const EXCLUSIVE = 'http://www.w3.org/2001/10/xml-exc-c14n#';
const CANONICALIZERS = new Map([
    [INCLUSIVE, xml_crypto_lib_c14n_canonicalization_js__WEBPACK_IMPORTED_MODULE_0__/* .C14nCanonicalization */ .b3],
    [`${INCLUSIVE}#WithComments`, xml_crypto_lib_c14n_canonicalization_js__WEBPACK_IMPORTED_MODULE_0__/* .C14nCanonicalizationWithComments */ .jw],
    [EXCLUSIVE, xml_crypto_lib_exclusive_canonicalization_js__WEBPACK_IMPORTED_MODULE_1__/* .ExclusiveCanonicalization */ .VY],
    [`${EXCLUSIVE}WithComments`, xml_crypto_lib_exclusive_canonicalization_js__WEBPACK_IMPORTED_MODULE_1__/* .ExclusiveCanonicalizationWithComments */ .nG],
]);
const PLAIN = { algorithm: INCLUSIVE, prefixes: [] };
const WITH_COMMENTS = { ...PLAIN, algorithm: `${INCLUSIVE}#WithComments` };
/** What a `Transform` or `CanonicalizationMethod` element asks for. */
function canonicalizationIn(method) {
    if (!method)
        return PLAIN;
    const [namespaces] = (0,_document_js__WEBPACK_IMPORTED_MODULE_4__.elementsIn)(method, 'InclusiveNamespaces');
    const prefixes = (0,_document_js__WEBPACK_IMPORTED_MODULE_4__.attributeOf)(namespaces, 'PrefixList').split(/\s+/).filter(Boolean);
    return { algorithm: (0,_document_js__WEBPACK_IMPORTED_MODULE_4__.attributeOf)(method, 'Algorithm'), prefixes };
}
/** A reference into its own document drops comments, whatever its transform says. */
function withoutComments({ algorithm, prefixes }) {
    return {
        algorithm: algorithm.replace(/#WithComments$/, algorithm.startsWith(EXCLUSIVE) ? '#' : ''),
        prefixes,
    };
}
function compareText(a, b) {
    return Number(a > b) - Number(a < b);
}
/** The canonical form of the whole document that `root` is in. */
function canonicalDocument(root, method) {
    return canonical(root.ownerDocument ?? root, root, method);
}
function canonicalElement(element, method) {
    return canonical(element, element, method);
}
function canonical(node, top, { algorithm, prefixes }) {
    const Kind = CANONICALIZERS.get(algorithm);
    if (!Kind)
        throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .notChecked */ .lb)(`the XML transform ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_5__/* .shorten */ .ml)(algorithm, 80)} is not supported`);
    const canonicalizer = new Kind();
    // xml-crypto sorts prefixes by the locale, and joins a namespace to its name before comparing.
    canonicalizer.nsCompare = (a, b) => compareText(a.prefix, b.prefix);
    canonicalizer.attrCompare = (a, b) => compareText(a.namespaceURI ?? '', b.namespaceURI ?? '') ||
        compareText(a.localName, b.localName);
    // It also throws on an empty CDATA section.
    for (const element of (0,_document_js__WEBPACK_IMPORTED_MODULE_4__.allElements)(top)) {
        for (const child of Array.from(element.childNodes)) {
            if (child.nodeType === child.CDATA_SECTION_NODE && !child.nodeValue)
                element.removeChild(child);
        }
    }
    const text = canonicalizer.process(node, {
        ancestorNamespaces: (0,_document_js__WEBPACK_IMPORTED_MODULE_4__.isElement)(node) ? (0,xml_crypto_lib_utils_js__WEBPACK_IMPORTED_MODULE_2__.findAncestorNsForElement)(node) : [],
        inclusiveNamespacesPrefixList: prefixes,
    });
    return Buffer.from(text);
}


/***/ }),

/***/ 14974:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   checkXml: () => (/* binding */ checkXml)
/* harmony export */ });
/* harmony import */ var _crypto_keys_missing_key_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73360);
/* harmony import */ var _crypto_keys_public_key_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88967);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13619);
/* harmony import */ var _scan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90055);
/* harmony import */ var _canonical_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1440);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71553);
/* harmony import */ var _enveloped_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(18826);
/* harmony import */ var _signature_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(68556);








const ENVELOPED = `${_signature_js__WEBPACK_IMPORTED_MODULE_7__/* .XMLDSIG */ .ll}enveloped-signature`;
const FILLED_VALUE = /<(?:[\w.-]+:)?SignatureValue(?:\s[^<>]*)?>\s*[\w+/]{20}/;
const OWN_CHILDREN = ['SignedInfo', 'SignatureValue', 'KeyInfo'];
const NOT_WHOLE = 'its signature does not cover the whole document';
async function checkXml(file, keys) {
    // Schemas and documentation name signatures too, and need not be well-formed.
    if (!(await (0,_scan_js__WEBPACK_IMPORTED_MODULE_3__/* .holdsAny */ .Ng)(file, [_signature_js__WEBPACK_IMPORTED_MODULE_7__/* .XMLDSIG */ .ll])))
        return [];
    const bytes = await (0,_scan_js__WEBPACK_IMPORTED_MODULE_3__/* .readWhole */ .oD)(file, _document_js__WEBPACK_IMPORTED_MODULE_5__.MOST_XML_BYTES);
    if (!FILLED_VALUE.test((0,_scan_js__WEBPACK_IMPORTED_MODULE_3__/* .asciiOf */ .Z)(bytes)))
        return [];
    const root = (0,_document_js__WEBPACK_IMPORTED_MODULE_5__.readXml)(bytes);
    if ((0,_enveloped_js__WEBPACK_IMPORTED_MODULE_6__/* .isClickOnce */ .Aw)(root))
        throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .notChecked */ .lb)('the signatures of ClickOnce manifests are not supported');
    if ((0,_enveloped_js__WEBPACK_IMPORTED_MODULE_6__/* .filledSignatures */ .iF)(root).length === 0)
        return [];
    const signatures = (0,_enveloped_js__WEBPACK_IMPORTED_MODULE_6__/* .wholeSignatures */ .rw)(root);
    if (signatures.length === 0)
        throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .notChecked */ .lb)(NOT_WHOLE);
    // A signature covers those before it, and was made before those after it were there.
    return (0,_crypto_keys_missing_key_js__WEBPACK_IMPORTED_MODULE_0__/* .checkWithKnownKeys */ .e)(signatures.toReversed(), (each) => checkAndRemove(each, root, keys));
}
async function checkAndRemove(signature, root, keys) {
    const references = (0,_signature_js__WEBPACK_IMPORTED_MODULE_7__/* .signedReferences */ .JL)(signature);
    const covered = references
        .filter(({ uri }) => !(0,_enveloped_js__WEBPACK_IMPORTED_MODULE_6__/* .isWhole */ .wP)(uri, root))
        .map((reference) => (0,_signature_js__WEBPACK_IMPORTED_MODULE_7__/* .checkElementReference */ .ke)(reference, root));
    const hasUnsignedContent = (0,_document_js__WEBPACK_IMPORTED_MODULE_5__.elementsIn)(signature).some((child) => !OWN_CHILDREN.includes(child.localName ?? '') &&
        !covered.some((each) => child.contains(each)));
    // It needs the signature in its place. Changed content is the better reason, so its failure waits.
    const signing = (0,_signature_js__WEBPACK_IMPORTED_MODULE_7__/* .checkSignedInfo */ .L4)(signature, keys);
    await signing.catch(() => undefined);
    signature.parentNode?.removeChild(signature);
    for (const reference of references) {
        if ((0,_enveloped_js__WEBPACK_IMPORTED_MODULE_6__/* .isWhole */ .wP)(reference.uri, root))
            checkWhole(reference, root);
    }
    const { signer, digest } = await signing;
    if (hasUnsignedContent)
        throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .notChecked */ .lb)(NOT_WHOLE);
    return (0,_crypto_keys_public_key_js__WEBPACK_IMPORTED_MODULE_1__/* .describeSigner */ .cg)(signer, digest);
}
function checkWhole(reference, root) {
    const [first, ...rest] = reference.transforms;
    if ((0,_document_js__WEBPACK_IMPORTED_MODULE_5__.attributeOf)(first, 'Algorithm') !== ENVELOPED) {
        throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .notChecked */ .lb)('only enveloped XML signatures are supported');
    }
    const canonical = reference.uri === '' ? _canonical_js__WEBPACK_IMPORTED_MODULE_4__/* .canonicalDocument */ .UD : _canonical_js__WEBPACK_IMPORTED_MODULE_4__/* .canonicalElement */ .hD;
    (0,_signature_js__WEBPACK_IMPORTED_MODULE_7__/* .checkDigest */ .H2)(reference, canonical(root, (0,_canonical_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutComments */ .fx)((0,_signature_js__WEBPACK_IMPORTED_MODULE_7__/* .lastTransform */ .vS)(rest))));
}


/***/ }),

/***/ 71553:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MOST_XML_BYTES: () => (/* binding */ MOST_XML_BYTES),
/* harmony export */   allElements: () => (/* binding */ allElements),
/* harmony export */   attributeOf: () => (/* binding */ attributeOf),
/* harmony export */   base64In: () => (/* binding */ base64In),
/* harmony export */   elementsIn: () => (/* binding */ elementsIn),
/* harmony export */   isElement: () => (/* binding */ isElement),
/* harmony export */   readXml: () => (/* binding */ readXml),
/* harmony export */   readXmlFile: () => (/* binding */ readXmlFile),
/* harmony export */   rootElementOf: () => (/* binding */ rootElementOf)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45145);
/* harmony import */ var _base_text_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31732);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(91497);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13619);
/* harmony import */ var _scan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90055);
/* harmony import */ var _xml_document_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(18063);






/** Four times what the service signs. A tree takes up to a hundred times the size of its text. */
const MOST_XML_BYTES = 8 * 1024 ** 2;
/** The canonicalizers call themselves for each level. */
const MOST_DEPTH = 500;
async function readXmlFile(file) {
    return readXml(await (0,_scan_js__WEBPACK_IMPORTED_MODULE_3__/* .readWhole */ .oD)(file, MOST_XML_BYTES));
}
/** The root element. */
function readXml(bytes) {
    const text = decode(bytes);
    // Such declarations add attributes and text, and the parser does not apply them.
    if (/<!(?:ENTITY|ATTLIST)\s/.test(text) && text.includes('<!DOCTYPE')) {
        throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .notChecked */ .lb)('XML that declares entities or attributes is not supported');
    }
    try {
        return (0,_xml_document_js__WEBPACK_IMPORTED_MODULE_4__.parseXml)(text);
    }
    catch (error) {
        throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .broken */ .mw)(`the XML is malformed (${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_5__/* .shorten */ .ml)((0,_base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error), 80)})`);
    }
}
function decode(bytes) {
    try {
        return (0,_base_text_file_js__WEBPACK_IMPORTED_MODULE_1__/* .decodeXml */ .y6)(bytes);
    }
    catch {
        throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .notChecked */ .lb)('the encoding of the XML is not supported');
    }
}
async function rootElementOf(file) {
    const root = await readXmlFile(file);
    return {
        'root-element-name': root.localName ?? '',
        'root-element-namespace': root.namespaceURI ?? '',
    };
}
function isElement(node) {
    return node.nodeType === node.ELEMENT_NODE;
}
/** The child elements, or those of one local name. */
function elementsIn(parent, name) {
    const elements = Array.from(parent?.childNodes ?? []).filter(isElement);
    return elements.filter(({ localName }) => name === undefined || localName === name);
}
/** `root` and every element in it, in the order of the document. */
function allElements(root) {
    const found = [];
    const visit = (element, depth) => {
        if (depth > MOST_DEPTH)
            throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .notChecked */ .lb)('the XML is nested too deeply');
        found.push(element);
        for (const child of elementsIn(element))
            visit(child, depth + 1);
    };
    visit(root, 0);
    return found;
}
function attributeOf(element, name) {
    return element?.getAttribute(name) ?? '';
}
function base64In(element) {
    return Buffer.from(element?.textContent ?? '', 'base64');
}


/***/ }),

/***/ 18826:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Aw: () => (/* binding */ isClickOnce),
/* harmony export */   iF: () => (/* binding */ filledSignatures),
/* harmony export */   rw: () => (/* binding */ wholeSignatures),
/* harmony export */   wP: () => (/* binding */ isWhole)
/* harmony export */ });
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71553);
/* harmony import */ var _signature_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68556);


/** The signatures of the whole document, oldest first. One without a value is only a template. */
function wholeSignatures(root) {
    return filledSignatures(root).filter((signature) => {
        const references = (0,_document_js__WEBPACK_IMPORTED_MODULE_0__.elementsIn)((0,_document_js__WEBPACK_IMPORTED_MODULE_0__.elementsIn)(signature, 'SignedInfo')[0], 'Reference');
        return signature !== root && references.some((each) => isWhole(each.getAttribute('URI'), root));
    });
}
function filledSignatures(root) {
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_0__.allElements)(root).filter((each) => (0,_signature_js__WEBPACK_IMPORTED_MODULE_1__/* .isSignature */ .hi)(each) && (0,_signature_js__WEBPACK_IMPORTED_MODULE_1__/* .signatureValueOf */ .bu)(each).length > 0);
}
function isWhole(uri, root) {
    return uri === '' || (0,_signature_js__WEBPACK_IMPORTED_MODULE_1__/* .hasId */ .YC)(root, uri);
}
/** Its signature nests another, and signing it rewrites the digests and the identity in it. */
function isClickOnce(root) {
    return (root.namespaceURI === 'urn:schemas-microsoft-com:asm.v1' &&
        (0,_document_js__WEBPACK_IMPORTED_MODULE_0__.elementsIn)(root, 'Signature').some((each) => (0,_document_js__WEBPACK_IMPORTED_MODULE_0__.attributeOf)(each, 'Id') === 'StrongNameSignature'));
}


/***/ }),

/***/ 68556:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H2: () => (/* binding */ checkDigest),
/* harmony export */   JL: () => (/* binding */ signedReferences),
/* harmony export */   L4: () => (/* binding */ checkSignedInfo),
/* harmony export */   Wf: () => (/* binding */ readReference),
/* harmony export */   YC: () => (/* binding */ hasId),
/* harmony export */   bu: () => (/* binding */ signatureValueOf),
/* harmony export */   hi: () => (/* binding */ isSignature),
/* harmony export */   ke: () => (/* binding */ checkElementReference),
/* harmony export */   ll: () => (/* binding */ XMLDSIG),
/* harmony export */   vS: () => (/* binding */ lastTransform)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(91497);
/* harmony import */ var _crypto_cms_certificate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37192);
/* harmony import */ var _crypto_cms_der_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97700);
/* harmony import */ var _crypto_cms_signature_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10689);
/* harmony import */ var _crypto_cms_signer_check_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(63192);
/* harmony import */ var _crypto_keys_key_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36900);
/* harmony import */ var _crypto_keys_missing_key_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73360);
/* harmony import */ var _crypto_keys_public_key_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(88967);
/* harmony import */ var _digests_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(37309);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(13619);
/* harmony import */ var _canonical_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(1440);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(71553);












const XMLDSIG = 'http://www.w3.org/2000/09/xmldsig#';
const MOST_REFERENCES = 16;
const MOST_CERTIFICATES = 32;
/** The standards that name algorithms. Signers mix them up, and the names mean the same in each. */
const ALGORITHM = /^http:\/\/www\.w3\.org\/(?:2000\/09\/xmldsig|2001\/04\/xmlenc|2001\/04\/xmldsig-more|2007\/05\/xmldsig-more)#(.+)$/;
const METHODS = new Map(_digests_js__WEBPACK_IMPORTED_MODULE_7__/* .DIGEST_NAMES */ .A6.flatMap((digest) => {
    const named = (name, scheme) => [name, { scheme, digest }];
    return [
        named(`rsa-${digest}`, 'rsa-pkcs1'),
        named(`${digest}-rsa-MGF1`, 'rsa-pss'),
        named(`ecdsa-${digest}`, 'ecdsa-p1363'),
    ];
}));
const DIGESTS = new Map(_digests_js__WEBPACK_IMPORTED_MODULE_7__/* .DIGEST_NAMES */ .A6.map((digest) => [digest, digest]));
function isSignature({ localName, namespaceURI }) {
    return localName === 'Signature' && namespaceURI === XMLDSIG;
}
function signatureValueOf(signature) {
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_10__.base64In)((0,_document_js__WEBPACK_IMPORTED_MODULE_10__.elementsIn)(signature, 'SignatureValue')[0]);
}
function signedReferences(signature) {
    const references = (0,_document_js__WEBPACK_IMPORTED_MODULE_10__.elementsIn)((0,_crypto_cms_der_js__WEBPACK_IMPORTED_MODULE_1__/* .only */ .j6)((0,_document_js__WEBPACK_IMPORTED_MODULE_10__.elementsIn)(signature, 'SignedInfo')), 'Reference');
    if (references.length > MOST_REFERENCES)
        throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_8__/* .notChecked */ .lb)('the signature has too many references');
    return references.map(readReference);
}
function readReference(reference) {
    return {
        uri: reference.getAttribute('URI'),
        transforms: (0,_document_js__WEBPACK_IMPORTED_MODULE_10__.elementsIn)((0,_document_js__WEBPACK_IMPORTED_MODULE_10__.elementsIn)(reference, 'Transforms')[0]),
        digest: algorithmIn((0,_crypto_cms_der_js__WEBPACK_IMPORTED_MODULE_1__/* .only */ .j6)((0,_document_js__WEBPACK_IMPORTED_MODULE_10__.elementsIn)(reference, 'DigestMethod')), DIGESTS),
        value: (0,_document_js__WEBPACK_IMPORTED_MODULE_10__.base64In)((0,_crypto_cms_der_js__WEBPACK_IMPORTED_MODULE_1__/* .only */ .j6)((0,_document_js__WEBPACK_IMPORTED_MODULE_10__.elementsIn)(reference, 'DigestValue'))),
    };
}
function algorithmIn(element, known) {
    const uri = (0,_document_js__WEBPACK_IMPORTED_MODULE_10__.attributeOf)(element, 'Algorithm');
    const algorithm = known.get(ALGORITHM.exec(uri)?.[1] ?? '');
    if (!algorithm)
        throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_8__/* .notChecked */ .lb)(`the algorithm ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_11__/* .shorten */ .ml)(uri, 80)} is not supported`);
    return algorithm;
}
/** The one canonicalization that `transforms` may be. */
function lastTransform(transforms) {
    if (transforms.length > 1)
        throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_8__/* .notChecked */ .lb)('this series of XML transforms is not supported');
    return (0,_canonical_js__WEBPACK_IMPORTED_MODULE_9__/* .canonicalizationIn */ .QL)(transforms[0]);
}
function checkDigest({ digest, value }, content) {
    if (!(0,_digests_js__WEBPACK_IMPORTED_MODULE_7__/* .digestOf */ .ol)(digest, content).equals(value))
        throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_8__/* .broken */ .mw)(_problem_js__WEBPACK_IMPORTED_MODULE_8__/* .CONTENT_CHANGED */ .Td);
}
function hasId(element, uri) {
    return ['Id', 'ID', 'id', 'xml:id'].some((name) => element.hasAttribute(name) && `#${(0,_document_js__WEBPACK_IMPORTED_MODULE_10__.attributeOf)(element, name)}` === uri);
}
/** Checks a reference to an element in `root`, and gives that element. */
function checkElementReference(reference, root) {
    const [element, another] = (0,_document_js__WEBPACK_IMPORTED_MODULE_10__.allElements)(root).filter((each) => hasId(each, reference.uri));
    if (another)
        throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_8__/* .broken */ .mw)('two elements have the ID that the signature refers to');
    if (!element)
        throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_8__/* .notChecked */ .lb)('the signature refers to something outside the file');
    const method = (0,_canonical_js__WEBPACK_IMPORTED_MODULE_9__/* .withoutComments */ .fx)(lastTransform(reference.transforms));
    checkDigest(reference, (0,_canonical_js__WEBPACK_IMPORTED_MODULE_9__/* .canonicalElement */ .hD)(element, method));
    return element;
}
/** Checks that the references were signed, by a key in the signature, in `carried` or in `keys`. */
async function checkSignedInfo(signature, keys, carried = []) {
    const signedInfo = (0,_crypto_cms_der_js__WEBPACK_IMPORTED_MODULE_1__/* .only */ .j6)((0,_document_js__WEBPACK_IMPORTED_MODULE_10__.elementsIn)(signature, 'SignedInfo'));
    const method = algorithmIn((0,_crypto_cms_der_js__WEBPACK_IMPORTED_MODULE_1__/* .only */ .j6)((0,_document_js__WEBPACK_IMPORTED_MODULE_10__.elementsIn)(signedInfo, 'SignatureMethod')), METHODS);
    const canonicalization = (0,_canonical_js__WEBPACK_IMPORTED_MODULE_9__/* .canonicalizationIn */ .QL)((0,_crypto_cms_der_js__WEBPACK_IMPORTED_MODULE_1__/* .only */ .j6)((0,_document_js__WEBPACK_IMPORTED_MODULE_10__.elementsIn)(signedInfo, 'CanonicalizationMethod')));
    const message = (0,_canonical_js__WEBPACK_IMPORTED_MODULE_9__/* .canonicalElement */ .hD)(signedInfo, canonicalization);
    const certificates = (0,_document_js__WEBPACK_IMPORTED_MODULE_10__.elementsIn)((0,_document_js__WEBPACK_IMPORTED_MODULE_10__.elementsIn)(signature, 'KeyInfo')[0], 'X509Data')
        .flatMap((data) => (0,_document_js__WEBPACK_IMPORTED_MODULE_10__.elementsIn)(data, 'X509Certificate'))
        .map(_document_js__WEBPACK_IMPORTED_MODULE_10__.base64In)
        .concat(carried);
    if (certificates.length > MOST_CERTIFICATES)
        throw (0,_crypto_cms_der_js__WEBPACK_IMPORTED_MODULE_1__/* .oversized */ .ad)();
    const own = certificates.map((der) => (0,_crypto_keys_public_key_js__WEBPACK_IMPORTED_MODULE_6__/* .keyOf */ .TN)((0,_crypto_cms_certificate_js__WEBPACK_IMPORTED_MODULE_0__/* .readCertificate */ .w$)(der)));
    const value = signatureValueOf(signature);
    for (const signer of own.length > 0 ? own : await (0,_crypto_keys_key_file_js__WEBPACK_IMPORTED_MODULE_4__/* .keysFrom */ .hi)(keys, 'x509')) {
        if (await (0,_crypto_cms_signature_value_js__WEBPACK_IMPORTED_MODULE_2__/* .findMethod */ .X)([method], signer.key, value, [message])) {
            return { signer, digest: method.digest };
        }
    }
    throw own.length > 0 ? (0,_problem_js__WEBPACK_IMPORTED_MODULE_8__/* .broken */ .mw)(_crypto_cms_signer_check_js__WEBPACK_IMPORTED_MODULE_3__/* .WRONG_VALUE */ .Yb) : new _crypto_keys_missing_key_js__WEBPACK_IMPORTED_MODULE_5__/* .MissingKey */ .M();
}


/***/ })

};
