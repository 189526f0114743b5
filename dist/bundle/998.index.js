export const id = 998;
export const ids = [998,426,66];
export const modules = {

/***/ 20066:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseXml: () => (/* binding */ parseXml)
/* harmony export */ });
/* harmony import */ var _xmldom_xmldom__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98351);

const DECLARATION = /^\s*<\?xml\s[^>]*>/;
/** The root element. Throws on bad XML, and on any entity but XML's own five. */
function parseXml(xml) {
    const text = xml
        .replace(/^\uFEFF+/, '')
        // The declaration has done its work, and blank lines before it would be an error.
        .replace(DECLARATION, (declaration) => declaration.replace(/[^\r\n]/g, ''));
    let problem;
    const parser = new _xmldom_xmldom__WEBPACK_IMPORTED_MODULE_0__.DOMParser({
        // The default follows XML 1.1, which also rewrites U+0085 and U+2028.
        normalizeLineEndings: (source) => source.replace(/\r\n?/g, '\n'),
        onError(level, message) {
            if (level === 'warning')
                return;
            problem ??= message;
            throw new Error(message);
        },
    });
    try {
        const root = parser.parseFromString(text, 'text/xml').documentElement;
        if (root)
            return root;
    }
    catch (error) {
        if (problem === undefined)
            throw error;
    }
    throw new Error(problem ?? 'it holds no element');
}


/***/ }),

/***/ 48998:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   describeDifference: () => (/* binding */ describeDifference)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26067);
/* harmony import */ var _formats_xml_document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20066);
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32426);



const MOST_LINES = 60;
/** The table for a longest common subsequence has this many cells at most. */
const MOST_CELLS = 4_000_000;
/**
 * The elements in which two configurations differ: `-` marks those of `before` only, and `+` those
 * of `after` only. Undefined if only layout, comments or the order of attributes differ.
 */
function describeDifference(before, after) {
    const changes = changedLines(linesOf((0,_formats_xml_document_js__WEBPACK_IMPORTED_MODULE_0__.parseXml)(before)), linesOf((0,_formats_xml_document_js__WEBPACK_IMPORTED_MODULE_0__.parseXml)(after)));
    return changes.length > 0 ? (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .listLines */ .i4)(changes, MOST_LINES) : undefined;
}
/** A line for each element, indented by its depth. */
function linesOf(element, indent = '') {
    // Attributes with a namespace declare prefixes, or tell an editor where the schema is.
    const attributes = [...element.attributes]
        .filter(({ namespaceURI }) => !namespaceURI)
        .map(({ name, value }) => ` ${name}="${value.replaceAll('"', '&quot;')}"`);
    const line = `${indent}<${element.localName ?? element.tagName}${attributes.sort().join('')}>`;
    return [line, ...(0,_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .childrenOf */ .L)(element).flatMap((child) => linesOf(child, `${indent}  `))];
}
function changedLines(before, after) {
    const width = after.length + 1;
    const cells = (before.length + 1) * width;
    const common = new Uint16Array(cells > MOST_CELLS ? 0 : cells);
    const commonFrom = (i, j) => common[i * width + j] ?? 0;
    for (let i = common.length > 0 ? before.length - 1 : -1; i >= 0; i--) {
        for (let j = after.length - 1; j >= 0; j--) {
            const without = Math.max(commonFrom(i + 1, j), commonFrom(i, j + 1));
            common[i * width + j] = before[i] === after[j] ? commonFrom(i + 1, j + 1) + 1 : without;
        }
    }
    const changes = [];
    for (let i = 0, j = 0; i < before.length || j < after.length;) {
        if (before[i] === after[j]) {
            i++;
            j++;
        }
        else if (i < before.length && commonFrom(i + 1, j) >= commonFrom(i, j + 1)) {
            changes.push(`- ${before[i++] ?? ''}`);
        }
        else {
            changes.push(`+ ${after[j++] ?? ''}`);
        }
    }
    return changes;
}


/***/ }),

/***/ 32426:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ childrenOf),
/* harmony export */   NAMESPACE: () => (/* binding */ NAMESPACE),
/* harmony export */   V: () => (/* binding */ allRules),
/* harmony export */   parseConfiguration: () => (/* binding */ parseConfiguration)
/* harmony export */ });
/* harmony import */ var _elements_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3844);
/* harmony import */ var _formats_xml_document_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20066);


const NAMESPACE = 'http://signpath.io/artifact-configuration/v1';
const DEEPEST_NESTING = 100;
const COMMON_ATTRIBUTES = ['path', 'min-matches', 'max-matches', 'ui-multifile-upload'];
const OLDER_SPELLINGS = new Map([
    ['productName', 'product-name'],
    ['productVersion', 'product-version'],
]);
/** Throws, with a clause that says why, if `xml` is no configuration that we can read. */
function parseConfiguration(xml) {
    const document = (0,_formats_xml_document_js__WEBPACK_IMPORTED_MODULE_1__.parseXml)(xml);
    if (nameOf(document) !== 'artifact-configuration') {
        throw new Error(`its root is not <artifact-configuration> of ${NAMESPACE}`);
    }
    const children = childrenOf(document);
    const [root, ...more] = children.filter((child) => nameOf(child) !== 'parameters');
    if (!root || more.length > 0)
        throw new Error('it does not hold exactly one file element');
    const parameters = children
        .filter((child) => nameOf(child) === 'parameters')
        .flatMap(childrenOf)
        .filter((child) => nameOf(child) === 'parameter');
    return {
        parameters: parameters.map(readParameter),
        root: readRule(root, 0, 0),
        hasNamespace: document.namespaceURI === NAMESPACE,
    };
}
function readParameter(element) {
    return {
        name: element.getAttribute('name') ?? '',
        required: !/^\s*(false|0)\s*$/i.test(element.getAttribute('required') ?? ''),
        defaultValue: element.getAttribute('default-value') ?? undefined,
    };
}
function allRules(rule) {
    return [rule, ...rule.children.flatMap(allRules)];
}
function readRule(source, order, depth) {
    if (depth > DEEPEST_NESTING)
        throw new Error(`it nests more than ${DEEPEST_NESTING} deep`);
    const element = nameOf(source).replace(/-set$/, '');
    const isSet = element !== nameOf(source);
    const rule = {
        ...tagOf(source),
        order,
        element,
        selectors: isSet ? [] : [readSelector(source, element)],
        signatures: 0,
        children: [],
        directives: [],
        unknown: [],
        unknownAttributes: unknownAttributesOf(source, element),
    };
    const body = childrenOf(source).flatMap((child) => isSet && nameOf(child) === 'for-each' ? childrenOf(child) : [child]);
    for (const [index, child] of body.entries()) {
        const tag = nameOf(child);
        const signatures = _elements_js__WEBPACK_IMPORTED_MODULE_0__/* .DIRECTIVES */ .FZ.get(tag);
        if (signatures !== undefined) {
            rule.signatures += signatures;
            rule.directives.push({ ...tagOf(child), order: index });
        }
        else if (isSet && tag === 'include') {
            rule.selectors.push(readSelector(child, element, source));
            rule.unknownAttributes.push(...unknownAttributesOf(child, element));
        }
        else if (isRule(tag)) {
            rule.children.push(readRule(child, index, depth + 1));
        }
        else {
            rule.unknown.push({ ...tagOf(child), paths: pathsOf(child) });
        }
    }
    return rule;
}
/** The restrictions on an `<include>` override those on its `set`. */
function readSelector(source, element, set) {
    const attributes = [...(set ? attributesOf(set) : []), ...attributesOf(source)];
    return {
        ...tagOf(source),
        path: source.getAttribute('path') ?? '',
        minMatches: source.getAttribute('min-matches') ?? '1',
        maxMatches: source.getAttribute('max-matches') ?? undefined,
        restrictions: new Map(attributes.filter(([name]) => (0,_elements_js__WEBPACK_IMPORTED_MODULE_0__/* .restrictionsOf */ .vc)(element).includes(name))),
    };
}
function unknownAttributesOf(source, element) {
    const known = [...COMMON_ATTRIBUTES, ...(0,_elements_js__WEBPACK_IMPORTED_MODULE_0__/* .restrictionsOf */ .vc)(element)];
    return attributesOf(source)
        .filter(([name]) => !known.includes(name))
        .map(([name]) => ({ name, line: source.lineNumber ?? 0 }));
}
function attributesOf(element) {
    return [...element.attributes]
        .filter(({ namespaceURI }) => !namespaceURI)
        .map(({ name, value }) => [OLDER_SPELLINGS.get(name) ?? name, value]);
}
function tagOf(element) {
    return { tag: nameOf(element), line: element.lineNumber ?? 0 };
}
function pathsOf(element) {
    const includes = childrenOf(element).filter((child) => nameOf(child) === 'include');
    return [element, ...includes].flatMap((each) => each.getAttribute('path') ?? []);
}
function isRule(tag) {
    const element = tag.replace(/-set$/, '');
    return element === 'directory' || _elements_js__WEBPACK_IMPORTED_MODULE_0__/* .FILE_ELEMENTS */ .Rc.has(element);
}
/** The name without its prefix. One from another namespace is made to match none of ours. */
function nameOf({ namespaceURI, localName, tagName }) {
    const name = localName ?? tagName;
    return !namespaceURI || namespaceURI === NAMESPACE ? name : `{${namespaceURI}}${name}`;
}
function childrenOf(element) {
    return [...element.childNodes].filter((node) => node.nodeType === node.ELEMENT_NODE);
}


/***/ })

};
