export const id = 539;
export const ids = [539,553];
export const modules = {

/***/ 88539:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  checkOpc: () => (/* binding */ checkOpc)
});

// EXTERNAL MODULE: ./build/inspect/crypto/cms/der.js
var der = __webpack_require__(97700);
// EXTERNAL MODULE: ./build/inspect/crypto/cms/timestamp.js
var timestamp = __webpack_require__(82979);
// EXTERNAL MODULE: ./build/inspect/crypto/keys/missing-key.js
var missing_key = __webpack_require__(73360);
// EXTERNAL MODULE: ./build/inspect/crypto/keys/public-key.js
var public_key = __webpack_require__(88967);
// EXTERNAL MODULE: ./build/inspect/formats/problem.js
var problem = __webpack_require__(13619);
// EXTERNAL MODULE: ./build/inspect/formats/xml/document.js
var xml_document = __webpack_require__(71553);
// EXTERNAL MODULE: ./build/inspect/formats/xml/signature.js
var xml_signature = __webpack_require__(68556);
// EXTERNAL MODULE: ./build/base/collections.js
var collections = __webpack_require__(37129);
// EXTERNAL MODULE: ./build/base/text.js
var base_text = __webpack_require__(91497);
// EXTERNAL MODULE: ./build/inspect/formats/digests.js
var digests = __webpack_require__(37309);
// EXTERNAL MODULE: ./build/inspect/formats/xml/canonical.js
var canonical = __webpack_require__(1440);
// EXTERNAL MODULE: ./build/inspect/formats/opc/content-types.js
var content_types = __webpack_require__(27774);
// EXTERNAL MODULE: ./build/inspect/formats/opc/names.js
var opc_names = __webpack_require__(44043);
// EXTERNAL MODULE: ./build/inspect/formats/opc/relationships.js
var opc_relationships = __webpack_require__(35088);
;// CONCATENATED MODULE: ./build/inspect/formats/opc/manifest.js
// The list of parts in a package's signature.










const RELATIONSHIPS_TRANSFORM = 'http://schemas.openxmlformats.org/package/2006/RelationshipTransform';
const RELATIONSHIPS_PART = /(^|\/)_rels\/[^/]*\.rels$/;
const TYPE_QUERY = '?ContentType=';
const MOST_REFERENCES_TO_A_PART = 8;
/** Checks each part that `references` list, and that they leave nothing out. */
async function checkManifest(references, parts) {
    const typeOf = await (0,content_types/* readContentTypes */.b)(parts);
    const byPart = (0,collections/* groupBy */.$z)(references, ({ uri }) => (0,opc_names/* partName */.pn)(uri?.split(TYPE_QUERY)[0] ?? ''));
    for (const [name, ofPart] of byPart) {
        if (ofPart.length > MOST_REFERENCES_TO_A_PART)
            throw (0,problem/* notChecked */.lb)('the signature has too many references');
        for (const reference of ofPart) {
            if (!(await digestOfPart(name, reference, parts)).equals(reference.value)) {
                throw (0,problem/* broken */.mw)(`the part ${(0,base_text/* shorten */.ml)(name, 200)} is not what was signed`);
            }
            const signedType = reference.uri?.split(TYPE_QUERY)[1];
            if (signedType && (0,opc_names/* partName */.pn)(signedType) !== typeOf(name)) {
                throw (0,problem/* broken */.mw)(`the content type of ${(0,base_text/* shorten */.ml)(name, 200)} is not what was signed`);
            }
        }
    }
    for (const name of parts.names) {
        if (!(await isCovered(name, byPart.get(name) ?? [], parts))) {
            throw (0,problem/* broken */.mw)(`the signature does not cover ${(0,base_text/* shorten */.ml)(name, 200)}`);
        }
    }
}
function selectsRelationships({ transforms }) {
    return (0,xml_document.attributeOf)(transforms[0], 'Algorithm') === RELATIONSHIPS_TRANSFORM;
}
async function digestOfPart(name, reference, parts) {
    const { transforms, digest } = reference;
    const [first, ...rest] = transforms;
    if (!first)
        return parts.digest(name, digest);
    if (!selectsRelationships(reference)) {
        return (0,digests/* digestOf */.ol)(digest, (0,canonical/* canonicalDocument */.UD)((0,xml_document.readXml)(await parts.read(name)), (0,xml_signature/* lastTransform */.vS)(transforms)));
    }
    const selected = (0,opc_relationships/* selectRelationships */.m_)(await (0,opc_relationships/* readRelationships */.Up)(parts, name), first);
    return (0,digests/* digestOf */.ol)(digest, (0,canonical/* canonicalDocument */.UD)((0,opc_relationships/* transformRelationships */.Od)(selected), (0,xml_signature/* lastTransform */.vS)(rest)));
}
async function isCovered(name, references, parts) {
    // Content types are signed with each part.
    if (name === opc_names/* CONTENT_TYPES */.yw || (0,opc_names/* isSignaturePart */.wT)(name))
        return true;
    if (!references.every(selectsRelationships))
        return true;
    if (!RELATIONSHIPS_PART.test(name))
        return false;
    const all = await (0,opc_relationships/* readRelationships */.Up)(parts, name);
    const selected = new Set(references.flatMap(({ transforms: [first] }) => (first ? (0,opc_relationships/* selectRelationships */.m_)(all, first) : [])));
    return all.filter(opc_relationships/* isOfContent */.LR).every((relationship) => selected.has(relationship));
}

// EXTERNAL MODULE: ./build/inspect/formats/opc/parts.js
var opc_parts = __webpack_require__(62625);
;// CONCATENATED MODULE: ./build/inspect/formats/opc/check.js











async function checkOpc(file, keys) {
    const parts = await (0,opc_parts/* readParts */.f)(file);
    const [origin] = await targetsIn(parts, opc_names/* ROOT_RELATIONSHIPS */.Bk, 'origin');
    const names = origin ? await targetsIn(parts, (0,opc_relationships/* relationshipsPartOf */.Iv)(origin), 'signature') : [];
    if (parts.names.some((name) => name.endsWith('.psdsxs') && !names.includes(name))) {
        throw (0,problem/* broken */.mw)('the package does not refer to its signature');
    }
    if (names.length === 0)
        return [];
    if (!names.every(opc_names/* isSignaturePart */.wT))
        throw (0,problem/* notChecked */.lb)('its signature is in an unusual place');
    if (parts.isAmbiguous)
        throw (0,problem/* broken */.mw)('two parts have the same name');
    return (0,missing_key/* checkWithKnownKeys */.e)(names, (name) => checkSignaturePart(name, parts, keys));
}
async function targetsIn(parts, name, kind) {
    const relationships = await (0,opc_relationships/* readRelationships */.Up)(parts, name);
    const wanted = relationships.filter(({ type }) => type === opc_relationships/* OF_SIGNATURES */.a1 + kind);
    return [...new Set(wanted.map(({ target }) => target))];
}
async function checkSignaturePart(name, parts, keys) {
    const signature = (0,xml_document.readXml)(await parts.read(name));
    // Only a manifest in an object that is signed counts.
    const references = (0,xml_signature/* signedReferences */.JL)(signature)
        .map((reference) => (0,xml_signature/* checkElementReference */.ke)(reference, signature))
        .flatMap((object) => (0,xml_document.elementsIn)(object, 'Manifest'))
        .flatMap((manifest) => (0,xml_document.elementsIn)(manifest, 'Reference'))
        .map(xml_signature/* readReference */.Wf);
    await checkManifest(references, parts);
    const [certificatePart] = await targetsIn(parts, (0,opc_relationships/* relationshipsPartOf */.Iv)(name), 'certificate');
    const carried = certificatePart ? [await parts.read(certificatePart)] : [];
    const { signer, digest } = await (0,xml_signature/* checkSignedInfo */.L4)(signature, keys, carried);
    return (0,public_key/* describeSigner */.cg)(signer, digest, await timestampIn(signature));
}
/** As in CMS, a timestamp that is damaged or for another signature counts as none. */
async function timestampIn(signature) {
    const token = (0,xml_document.allElements)(signature).find(({ localName }) => localName === 'EncodedTime');
    try {
        return await (0,timestamp/* readToken */.A)((0,der/* parse */.qg)((0,xml_document.base64In)(token)), (0,xml_signature/* signatureValueOf */.bu)(signature));
    }
    catch {
        return null;
    }
}


/***/ }),

/***/ 27774:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ readContentTypes)
/* harmony export */ });
/* harmony import */ var _xml_document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71553);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44043);


async function readContentTypes(parts) {
    const root = parts.has(_names_js__WEBPACK_IMPORTED_MODULE_1__/* .CONTENT_TYPES */ .yw) ? (0,_xml_document_js__WEBPACK_IMPORTED_MODULE_0__.readXml)(await parts.read(_names_js__WEBPACK_IMPORTED_MODULE_1__/* .CONTENT_TYPES */ .yw)) : undefined;
    const typesBy = (element, key) => new Map((0,_xml_document_js__WEBPACK_IMPORTED_MODULE_0__.elementsIn)(root, element).map((each) => [
        // The packager of Visual Studio Code writes extensions with their dot.
        (0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .partName */ .pn)((0,_xml_document_js__WEBPACK_IMPORTED_MODULE_0__.attributeOf)(each, key).replace(/^\./, '')),
        (0,_xml_document_js__WEBPACK_IMPORTED_MODULE_0__.attributeOf)(each, 'ContentType').toLowerCase(),
    ]));
    const byName = typesBy('Override', 'PartName');
    const byExtension = typesBy('Default', 'Extension');
    return (name) => byName.get(name) ?? byExtension.get(name.slice(name.lastIndexOf('.') + 1));
}


/***/ }),

/***/ 62625:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ readParts)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38522);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45145);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(91497);
/* harmony import */ var _base_zip_damage_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72195);
/* harmony import */ var _base_zip_listing_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77680);
/* harmony import */ var _base_zip_zlib_pump_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(11142);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(13619);
/* harmony import */ var _xml_document_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(71553);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(44043);










const LOCAL_HEADER_BYTES = 30;
async function readParts(file) {
    const listed = await (0,_base_zip_listing_js__WEBPACK_IMPORTED_MODULE_4__/* .listZip */ .o)(file).catch((error) => {
        throw error instanceof _base_zip_damage_js__WEBPACK_IMPORTED_MODULE_3__/* .DamagedZipError */ .h
            ? (0,_problem_js__WEBPACK_IMPORTED_MODULE_6__/* .notChecked */ .lb)(`the zip is damaged: ${error.reason}`)
            : error;
    });
    const files = listed.filter(({ kind }) => kind !== 'folder');
    const entries = new Map(files.map((entry) => [(0,_names_js__WEBPACK_IMPORTED_MODULE_8__/* .partName */ .pn)(entry.name), entry]));
    const entryOf = (name) => {
        const entry = entries.get(name);
        if (!entry)
            throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_6__/* .broken */ .mw)(`the part ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_9__/* .shorten */ .ml)(name, 200)} is missing`);
        return entry;
    };
    return {
        names: [...entries.keys()],
        isAmbiguous: entries.size < files.length,
        has: (name) => entries.has(name),
        async read(name) {
            const entry = entryOf(name);
            if (entry.size > _xml_document_js__WEBPACK_IMPORTED_MODULE_7__.MOST_XML_BYTES)
                throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_6__/* .notChecked */ .lb)(`the part ${entry.name} is too large`);
            const chunks = [];
            await streamEntry(file, entry, (chunk) => chunks.push(Buffer.from(chunk)));
            return Buffer.concat(chunks);
        },
        async digest(name, algorithm) {
            const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)(algorithm);
            await streamEntry(file, entryOf(name), (chunk) => hash.update(chunk));
            return hash.digest();
        },
    };
}
async function streamEntry(file, entry, take) {
    if (!entry.readable)
        throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_6__/* .notChecked */ .lb)(`${entry.name} is encrypted, or packed by a rare method`);
    const damaged = () => (0,_problem_js__WEBPACK_IMPORTED_MODULE_6__/* .broken */ .mw)(`the part ${entry.name} is damaged`);
    const header = await file.read(entry.headerOffset, LOCAL_HEADER_BYTES);
    const start = entry.headerOffset + header.length + header.readUInt16LE(26) + header.readUInt16LE(28);
    const packed = file.stream([[start, start + entry.packedSize]]);
    let size = 0;
    const write = (chunk) => {
        size += chunk.length;
        if (size > entry.size)
            throw damaged();
        take(chunk);
    };
    try {
        if (entry.deflated && entry.packedSize > 0)
            await (0,_base_zip_zlib_pump_js__WEBPACK_IMPORTED_MODULE_5__/* .pump */ .r)(packed, (0,node_zlib__WEBPACK_IMPORTED_MODULE_1__.createInflateRaw)(), write);
        else
            for await (const chunk of packed)
                write(chunk);
    }
    catch (error) {
        throw (0,_base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .systemCode */ .xU)(error)?.startsWith('Z_') ? damaged() : error;
    }
    if (size < entry.size)
        throw damaged();
}


/***/ }),

/***/ 35088:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iv: () => (/* binding */ relationshipsPartOf),
/* harmony export */   LR: () => (/* binding */ isOfContent),
/* harmony export */   Od: () => (/* binding */ transformRelationships),
/* harmony export */   Up: () => (/* binding */ readRelationships),
/* harmony export */   a1: () => (/* binding */ OF_SIGNATURES),
/* harmony export */   m_: () => (/* binding */ selectRelationships)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _xml_canonical_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1440);
/* harmony import */ var _xml_document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71553);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44043);




const NAMESPACE = 'http://schemas.openxmlformats.org/package/2006/relationships';
const OF_SIGNATURES = `${NAMESPACE}/digital-signature/`;
/** The relationships in the part `name`, such as `a/_rels/b.xml.rels`. None if it is not there. */
async function readRelationships(parts, name) {
    if (!parts.has(name))
        return [];
    const folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(name));
    return (0,_xml_document_js__WEBPACK_IMPORTED_MODULE_2__.elementsIn)((0,_xml_document_js__WEBPACK_IMPORTED_MODULE_2__.readXml)(await parts.read(name))).map((element) => {
        const target = (0,_xml_document_js__WEBPACK_IMPORTED_MODULE_2__.attributeOf)(element, 'Target');
        const isExternal = (0,_xml_document_js__WEBPACK_IMPORTED_MODULE_2__.attributeOf)(element, 'TargetMode') === 'External';
        return {
            id: (0,_xml_document_js__WEBPACK_IMPORTED_MODULE_2__.attributeOf)(element, 'Id'),
            type: (0,_xml_document_js__WEBPACK_IMPORTED_MODULE_2__.attributeOf)(element, 'Type'),
            target: isExternal ? target : (0,_names_js__WEBPACK_IMPORTED_MODULE_3__/* .partName */ .pn)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.resolve('/', folder, target)),
            element,
        };
    });
}
function relationshipsPartOf(source) {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(source), '_rels', `${node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(source)}.rels`);
}
function isOfContent({ type }) {
    return !type.startsWith(OF_SIGNATURES);
}
/** Those that a relationships transform picks, by ID or by type. */
function selectRelationships(all, transform) {
    const picked = (name, attribute) => new Set((0,_xml_document_js__WEBPACK_IMPORTED_MODULE_2__.elementsIn)(transform, name).map((each) => (0,_xml_document_js__WEBPACK_IMPORTED_MODULE_2__.attributeOf)(each, attribute)));
    const ids = picked('RelationshipReference', 'SourceId');
    const types = picked('RelationshipsGroupReference', 'SourceType');
    return all.filter(({ id, type }) => ids.has(id) || types.has(type));
}
/** What the transform of ECMA-376 part 2 makes of them. */
function transformRelationships(selected) {
    const root = (0,_xml_document_js__WEBPACK_IMPORTED_MODULE_2__.readXml)(Buffer.from(`<Relationships xmlns="${NAMESPACE}"/>`));
    for (const { element } of selected.toSorted((a, b) => (0,_xml_canonical_js__WEBPACK_IMPORTED_MODULE_1__/* .compareText */ .n6)(a.id, b.id))) {
        const copy = root.ownerDocument?.createElementNS(NAMESPACE, 'Relationship');
        if (!copy)
            continue;
        copy.setAttribute('TargetMode', element.getAttribute('TargetMode') ?? 'Internal');
        for (const name of ['Id', 'Target', 'Type'])
            copy.setAttribute(name, (0,_xml_document_js__WEBPACK_IMPORTED_MODULE_2__.attributeOf)(element, name));
        root.appendChild(copy);
    }
    return root;
}


/***/ }),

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
