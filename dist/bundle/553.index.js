export const id = 553;
export const ids = [553];
export const modules = {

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
