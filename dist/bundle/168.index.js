export const id = 168;
export const ids = [168,553];
export const modules = {

/***/ 98168:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   isSamePackage: () => (/* binding */ isSamePackage)
/* harmony export */ });
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13619);
/* harmony import */ var _content_types_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27774);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44043);
/* harmony import */ var _parts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62625);
/* harmony import */ var _relationships_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35088);





/** Compares the two parts that signing has to change. The others are compared as files. */
async function isSamePackage(sent, signed) {
    const before = await (0,_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .readParts */ .f)(sent);
    const after = await (0,_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .readParts */ .f)(signed);
    if ((await listRelationships(before)) !== (await listRelationships(after)))
        return false;
    const typeBefore = await (0,_content_types_js__WEBPACK_IMPORTED_MODULE_1__/* .readContentTypes */ .b)(before);
    const typeAfter = await (0,_content_types_js__WEBPACK_IMPORTED_MODULE_1__/* .readContentTypes */ .b)(after);
    for (const name of before.names) {
        if ((0,_names_js__WEBPACK_IMPORTED_MODULE_4__/* .isWrittenBySigning */ .me)(name) || !after.has(name))
            continue;
        if (typeBefore(name) !== typeAfter(name))
            throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .notChecked */ .lb)(`the content type of ${name} has changed`);
    }
    return true;
}
async function listRelationships(parts) {
    const relationships = await (0,_relationships_js__WEBPACK_IMPORTED_MODULE_3__/* .readRelationships */ .Up)(parts, _names_js__WEBPACK_IMPORTED_MODULE_4__/* .ROOT_RELATIONSHIPS */ .Bk);
    const lines = relationships.filter(_relationships_js__WEBPACK_IMPORTED_MODULE_3__/* .isOfContent */ .LR).map(({ type, target }) => `${type} ${target}`);
    return lines.sort().join('\n');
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


/***/ })

};
