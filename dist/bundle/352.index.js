export const id = 352;
export const ids = [352,426,66];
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

/***/ 27271:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  $: () => (/* binding */ composeConfiguration),
  n: () => (/* binding */ composeDetached)
});

// EXTERNAL MODULE: ./build/core/lists.js
var lists = __webpack_require__(32735);
// EXTERNAL MODULE: ./build/formats/usually-signed.js
var usually_signed = __webpack_require__(27083);
// EXTERNAL MODULE: ./build/preflight/configuration/elements.js
var configuration_elements = __webpack_require__(3844);
// EXTERNAL MODULE: ./build/preflight/configuration/parse.js
var parse = __webpack_require__(32426);
// EXTERNAL MODULE: ./build/preflight/configuration/budget.js
var budget = __webpack_require__(56140);
// EXTERNAL MODULE: ./build/preflight/configuration/tree.js
var tree = __webpack_require__(10397);
// EXTERNAL MODULE: ./build/preflight/configuration/versions.js
var versions = __webpack_require__(19688);
// EXTERNAL MODULE: ./build/preflight/configuration/wildcard.js
var wildcard = __webpack_require__(59411);
;// CONCATENATED MODULE: ./build/preflight/configuration/paths.js




/** Each is used if more files than its number are still to be named. */
const SHORTENINGS = [
    [10, broadPaths],
    [30, pathsByInitials],
];
/** Few paths that match each of `files` once, and no other file of the container. */
function choosePaths(files, container) {
    const remaining = new Set(files);
    const chosen = [];
    const tooWide = new Set();
    function choose(pattern, isEnough) {
        const path = keepOuterSpaces(pattern);
        if (tooWide.has(path))
            return false;
        const { segments } = (0,wildcard/* parsePattern */.E)(path);
        const found = (0,budget/* withinBudget */.xV)(() => (0,tree/* findFiles */.lY)(container.tree, segments, new budget/* Budget */.__())) ?? [];
        if (!found.every((file) => remaining.has(file)))
            tooWide.add(path);
        if (tooWide.has(path) || !isEnough(found))
            return false;
        for (const file of found)
            remaining.delete(file);
        chosen.push({ path, matches: found.length });
        return true;
    }
    // Short names come first, because the pattern for app-1.0.jar also fits app-1.0-sources.jar.
    const ordered = files.toSorted((a, b) => a.name.length - b.name.length);
    for (const [mostByName, pathsFor] of SHORTENINGS) {
        for (const file of remaining.size > mostByName ? ordered : []) {
            const base = (0,tree/* baseName */.Fl)(file.name);
            // A wildcard in the name must stand for more than one name to be worth it.
            const isWorthIt = (path, found) => found.length > 1 &&
                (!path.includes('*.') || found.some(({ name }) => (0,tree/* baseName */.Fl)(name) !== base));
            if (!remaining.has(file))
                continue;
            pathsFor(file.name, container).some((path) => choose(path, (found) => isWorthIt(path, found)));
        }
    }
    for (const file of ordered) {
        if (!remaining.has(file))
            continue;
        const isChosen = narrowPaths(file.name, container).some((path) => choose(path, (found) => found.includes(file)));
        if (!isChosen)
            chosen.push({ path: keepOuterSpaces(literal(file.name)), matches: 1 });
    }
    return chosen.sort((a, b) => Number(a.path > b.path) - Number(a.path < b.path));
}
/**
 * For `lib/Acme.Core.dll`: any `*.dll` or `Acme.*.dll`, anywhere and then in `lib`. Last comes its
 * own name anywhere, since satellite assemblies have one name in many folders.
 */
function broadPaths(name, container) {
    const base = (0,tree/* baseName */.Fl)(name);
    const family = /^[a-z\d]+[-._](?=.*\.)/i.exec(base) ?? [];
    const [own = ''] = (0,versions/* versionPatterns */.g)(base, escaperFor(container));
    return [...pathsStartingWith(['', ...family], name, container), `**/${own}`];
}
/** For `lib/gson.jar`: `g*.jar`, then `gs*.jar`, and so on. */
function pathsByInitials(name, container) {
    const word = /^[a-z]{1,10}/i.exec((0,tree/* baseName */.Fl)(name))?.[0] ?? '';
    const starts = Array.from(word, (_, index) => word.slice(0, index + 1));
    return pathsStartingWith(starts, name, container);
}
function pathsStartingWith(starts, name, container) {
    const extension = /\.\w{1,20}$/.exec(name)?.[0];
    if (extension === undefined)
        return [];
    const folders = narrowPaths(name, container).map((path) => path.replace(/[^/]*$/, ''));
    return [...new Set(['**/', ...folders])].flatMap((folder) => starts.map((start) => `${folder}${start}*${extension}`));
}
/** Paths for one file, of this release or another. Where folders are unsure, few are named. */
function narrowPaths(name, container) {
    const segments = name.split(/[/\\]/);
    const patternsOf = (path) => (0,versions/* versionPatterns */.g)(path.join('/'), escaperFor(container));
    if (!container.hasUnsureFolders)
        return patternsOf(segments);
    return segments
        .flatMap((_, index) => patternsOf(segments.slice(-1 - index)))
        .map((path) => `**/${path}`)
        .concat(patternsOf(segments));
}
function escaperFor({ hasEncodedNames }) {
    return hasEncodedNames ? (text) => text.replace(/[^\w./-]+/g, '*') : literal;
}
function literal(name) {
    return name.replace(/[*?[]|\$(?=\{)/g, '[$&]').replace(/\p{Cc}/gu, '?');
}
function keepOuterSpaces(path) {
    return path.replace(/^ | $/g, '[ ]');
}

// EXTERNAL MODULE: ./build/preflight/configuration/signable.js
var signable = __webpack_require__(52500);
;// CONCATENATED MODULE: ./build/preflight/configuration/compose.js







const DETACHED = '<create-cms-signature output-file-name="${file.name}.p7s" output-encoding="der" rsa-padding="pkcs1"/>';
const WITH_ENCODED_NAMES = ['nupkg-file', 'msix-file', 'appx-file', 'opc-file'];
/** A configuration that signs the unsigned files of `upload`, at any depth, if there are any. */
function composeConfiguration(upload, { isWanted = usually_signed/* isUsuallySigned */.g, mayGainFolders = false } = {}) {
    const [root] = treat(upload, isWanted, mayGainFolders);
    return root && documentOf(wrap(root.element, '', root.body));
}
/** A configuration that puts a detached signature beside each file of a zip. */
function composeDetached({ entries = [] }) {
    const files = entries.filter(({ name }) => !name.endsWith('/'));
    // What a zip holds is more likely meant than the zip itself.
    if (files.length === 0 || files.some(({ name }) => /\.zip$/i.test(name)))
        return undefined;
    const container = { tree: (0,tree/* buildTree */.H6)(entries), hasUnsureFolders: false, hasEncodedNames: false };
    return documentOf(wrap('zip-file', '', forEach('file', choosePaths(files, container), [DETACHED])));
}
function treat(file, isWanted, mayGainFolders = false) {
    // Signing a file inside a package would break the package's own signature.
    if ((0,signable/* isSigned */.J)(file))
        return [];
    const signing = isWanted(file) ? (0,configuration_elements/* signingFor */.Jn)(file) : undefined;
    const element = signing?.element ?? (0,signable/* containerElementOf */.D)(file);
    if (element === undefined)
        return [];
    const entries = (0,signable/* containerElementOf */.D)(file) ? (file.entries ?? []) : [];
    const treatments = entries.flatMap((entry) => treat(entry, isWanted));
    const body = linesFor(treatments, {
        tree: (0,tree/* buildTree */.H6)(entries),
        hasUnsureFolders: mayGainFolders || element === 'msi-file',
        hasEncodedNames: WITH_ENCODED_NAMES.includes(element),
    });
    if (signing)
        body.push(`<${signing.directive}/>`);
    return body.length > 0 ? [{ file, element, body }] : [];
}
/** Files that are treated alike share one element. */
function linesFor(treatments, container) {
    const groups = (0,lists/* groupBy */.$)(treatments, ({ element, body }) => [element, ...body].join('\n'));
    return [...groups.values()].flatMap((group) => {
        const files = group.map(({ file }) => file);
        return group[0] ? forEach(group[0].element, choosePaths(files, container), group[0].body) : [];
    });
}
function forEach(element, paths, body) {
    const attributes = paths.map(attributesOf);
    if (attributes.length <= 1)
        return attributes.flatMap((only) => wrap(element, only, body));
    const includes = attributes.map((each) => `<include${each}/>`);
    return wrap(`${element}-set`, '', includes.concat(wrap('for-each', '', body)));
}
function attributesOf({ path, matches }) {
    const text = path.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');
    return ` path="${text}"${matches > 1 ? ' max-matches="unbounded"' : ''}`;
}
function documentOf(root) {
    return wrap('artifact-configuration', ` xmlns="${parse.NAMESPACE}"`, root).join('\n');
}
function wrap(tag, attributes, body) {
    return [`<${tag}${attributes}>`, ...body.map((line) => `  ${line}`), `</${tag}>`];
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


/***/ }),

/***/ 52500:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ containerElementOf),
/* harmony export */   J: () => (/* binding */ isSigned)
/* harmony export */ });
/* harmony import */ var _elements_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3844);

function isSigned({ verdict }) {
    return verdict?.state === 'intact' || verdict?.state === 'not-checked';
}
/** The element through which the service signs the files inside `file`, if there is one. */
function containerElementOf(file) {
    if (file.format) {
        const element = (0,_elements_js__WEBPACK_IMPORTED_MODULE_0__/* .signingFor */ .Jn)(file)?.element;
        return element !== undefined && (0,_elements_js__WEBPACK_IMPORTED_MODULE_0__/* .holdsFiles */ .kp)(element) ? element : undefined;
    }
    // Other zips, such as Python wheels, list their files' hashes, which signing would make false.
    return file.isZip && /\.zip$/i.test(file.name) ? 'zip-file' : undefined;
}


/***/ }),

/***/ 19688:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ hasVersion),
/* harmony export */   g: () => (/* binding */ versionPatterns)
/* harmony export */ });
/** The digits of `x64` or `win32` start no version. */
const NOT_A_PLATFORM = String.raw `(?!(?<=x|x86_|arm|amd|aarch|ia?|win)(?:32|64|[36]?86)(?!\d))`;
/** A .NET target such as `net8.0` stays the same from release to release. */
const NOT_A_TARGET = String.raw `(?<!net|netstandard|netcoreapp)`;
const DOTTED = String.raw `${NOT_A_TARGET}\d+(?:\.(?!7z)\d+)+`;
/** `1_2_3`, `2024-01-31`, `v2`, or a date or build number. Each stands apart from the name. */
const UNDOTTED = String.raw `(?<![a-z])v?(?:\d+(?:[_-]\d+){2,}|(?<=v)\d+|\d{3,})(?![a-z\d]|\.(?!7z)\d)`;
const LABEL = String.raw `[-._~]?(?:alpha|beta|rc|pre|preview|dev|ci|nightly|snapshot|canary|next)(?![a-z])(?:[-.]?(?!7z)\d+)*`;
const COMMIT = String.raw `(?=[a-f]*\d)[\da-f]{7,40}(?![a-z\d]|\.\d)`;
/** `+5f3a2c1`, or `-4-g5f3a2c1` from `git describe`. */
const BUILD = String.raw `\+[\da-z]+|(?:-\d+)?-g?${COMMIT}`;
const VERSION = new RegExp(String.raw `(?<![a-z\d])${COMMIT}|(?<!\d)${NOT_A_PLATFORM}(?:${DOTTED}|${UNDOTTED})(?:${LABEL})*(?:${BUILD})?`, 'gi');
function hasVersion(name) {
    return name.search(VERSION) >= 0;
}
/**
 * Patterns that fit `name` whatever its version, the plainest first: `app-*.msi` for
 * `app-1.2.3.msi`. The later ones tell it from `app-tools-1.2.3.msi` and `app-1.2.3-debug.msi`.
 * `escape` makes the rest of the name literal.
 */
function versionPatterns(name, escape) {
    const versions = name.match(VERSION) ?? [];
    const parts = name.split(VERSION).map(escape);
    const patterns = ['*', '[0-9]*', '*[0-9]', '[0-9]*[0-9]'].map((wildcard) => parts
        .map((part, index) => {
        const version = versions[index];
        if (version === undefined)
            return part;
        return part + (/^v/i.exec(version)?.[0] ?? '') + wildcard;
    })
        .join('')
        .replace(/\*+/g, '*'));
    return [...new Set(patterns)];
}


/***/ }),

/***/ 16352:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  checkContents: () => (/* binding */ checkContents)
});

// EXTERNAL MODULE: ./build/core/lists.js
var lists = __webpack_require__(32735);
// EXTERNAL MODULE: ./build/core/text.js
var core_text = __webpack_require__(26067);
// EXTERNAL MODULE: ./build/formats/usually-signed.js
var usually_signed = __webpack_require__(27083);
// EXTERNAL MODULE: ./build/preflight/configuration/budget.js
var budget = __webpack_require__(56140);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/preflight/configuration/compose.js + 1 modules
var compose = __webpack_require__(27271);
// EXTERNAL MODULE: ./build/preflight/configuration/elements.js
var configuration_elements = __webpack_require__(3844);
// EXTERNAL MODULE: ./build/preflight/configuration/explain.js
var explain = __webpack_require__(95694);
// EXTERNAL MODULE: ./build/preflight/configuration/parse.js
var parse = __webpack_require__(32426);
// EXTERNAL MODULE: ./build/preflight/configuration/signable.js
var signable = __webpack_require__(52500);
;// CONCATENATED MODULE: ./build/preflight/configuration/gaps.js






/** The parts of the configuration that could not be held against the files. */
function uncheckedParts(root, { closed, unresolved, renamed }) {
    const messages = [];
    if (closed.size > 0) {
        const names = [...closed].map(([{ whyClosed }, path]) => whyClosed ? `${path} (${whyClosed})` : path);
        messages.push(`Could not check what the artifact configuration expects inside ${(0,core_text/* listNames */.Zv)(names, 5)}.`);
    }
    const unknown = unknownParts(root);
    if (unknown.length > 0) {
        messages.push(`Could not check what signstep does not know in the artifact configuration: ${(0,core_text/* listNames */.Zv)(unknown, 5)}.`);
    }
    for (const selector of unresolved) {
        messages.push(`Could not check ${(0,explain/* quote */.hD)(selector)}: a parameter in it has no value, or a match count is not a number.`);
    }
    for (const [selector, folder] of renamed) {
        messages.push(`Could not check the first folder of ${(0,explain/* quote */.hD)(selector)}. signstep reads the MSI's top folder as ${folder}, and the service may name it differently.`);
    }
    return messages.map((message) => ({ level: 'unchecked', message }));
}
/** The elements and attributes that signstep does not know, each with its line. */
function unknownParts(root) {
    if (!configuration_elements/* FILE_ELEMENTS */.Rc.has(root.element))
        return [`<${root.tag}> on line ${root.line}`];
    return (0,parse/* allRules */.V)(root).flatMap(({ unknown, unknownAttributes }) => [
        ...unknown.map(({ tag, line }) => `<${tag}> on line ${line}`),
        ...unknownAttributes.map(({ name, line }) => `${name} on line ${line}`),
    ]);
}
/** The files that no element names, under their paths from the top of the upload. */
function unnamedFiles({ opened, named }) {
    return [...opened].flatMap(([{ entries = [] }, container]) => entries
        .filter((file) => !named.has(file))
        .map((file) => (container === '' ? file : { ...file, name: container + file.name })));
}
/** Warns of unsigned programs, installers and scripts that would come back as they went. */
function leftUnsigned(root, fit) {
    // An element that we could not follow may well name them.
    const mayName = (rule) => rule.unknown.length > 0 || (rule.element === 'directory' && rule.signatures !== 0);
    if (fit.unresolved.size > 0 || (0,parse/* allRules */.V)(root).some(mayName))
        return [];
    // A file on the disk lacks a verdict only if there was no time to look at it.
    const wasPassedOver = ({ path, verdict }) => path !== undefined && !verdict;
    const names = unnamedFiles(fit)
        .filter((file) => (0,usually_signed/* isUsuallySigned */.g)(file) && !(0,signable/* isSigned */.J)(file) && !wasPassedOver(file))
        .map(({ name }) => name);
    if (names.length === 0)
        return [];
    return [
        {
            level: 'warning',
            message: `The artifact configuration does not name ${(0,core_text/* plural */.LS)(names.length, 'signable file')}, which would come back unchanged: ${(0,core_text/* listNames */.Zv)(names, 10)}.`,
            fix: "Add an element for each that you want signed. Other publishers' files can stay as they are.",
        },
    ];
}

;// CONCATENATED MODULE: ./build/preflight/configuration/mismatch.js

function rootTypeMismatch(rule, selector, upload) {
    const { element } = rule;
    const type = (0,configuration_elements/* isOfType */.gh)(element, upload);
    // A zip that we made has the format of a jar or a NuGet package, but is seldom one.
    const isPlainZip = upload.packed && element !== 'zip-file' && element !== 'file';
    if (type === 'yes' && !isPlainZip)
        return undefined;
    return { kind: 'root-type', selector, element, certain: type === 'no' && opens(rule) };
}
function folderMismatch(search, names) {
    const { rule, selector, selection, place } = search;
    if (names.length >= selection.min && names.length <= selection.max)
        return undefined;
    // Nothing says whether a closing `**` takes in the folder that it starts from.
    const certain = selection.documented && selection.segments.at(-1) !== '**';
    return { kind: 'count', selector, element: rule.element, selection, place, names, certain };
}
/**
 * The service may skip the files of another type that a wildcard matches, or fail on them, and
 * may take names that differ in case as one file. Only what fails either way is certain.
 */
function fileMismatch(search, files) {
    const { rule, selector, selection, place } = search;
    const { element } = rule;
    const { min, max, documented } = selection;
    const common = { selector, element, selection, place };
    const others = files.filter((file) => (0,configuration_elements/* isOfType */.gh)(element, file) !== 'yes');
    if (files.length < min || files.length > max) {
        const distinct = new Set(files.map(({ name }) => name.toLowerCase())).size;
        const certain = documented && (files.length < min || distinct - others.length > max);
        return { ...common, kind: 'count', names: files.map(({ name }) => name), certain };
    }
    if (others.length === 0)
        return undefined;
    const possible = files.filter((file) => (0,configuration_elements/* isOfType */.gh)(element, file) !== 'no').length;
    const certain = documented && opens(rule) && possible < min;
    return { ...common, kind: 'type', files: others, certain };
}
/** Whether the service has to read the file as its type to do what the rule asks. */
function opens(rule) {
    return rule.signatures !== 0 || rule.children.length > 0;
}

// EXTERNAL MODULE: ./build/preflight/configuration/selection.js
var configuration_selection = __webpack_require__(96575);
// EXTERNAL MODULE: ./build/preflight/configuration/tree.js
var configuration_tree = __webpack_require__(10397);
// EXTERNAL MODULE: ./build/preflight/configuration/wildcard.js
var wildcard = __webpack_require__(59411);
;// CONCATENATED MODULE: ./build/preflight/configuration/match.js







const ANY_FOLDER = (0,wildcard/* parsePattern */.E)('*').segments;
/** Applies one configuration to uploads, keeping what it can reuse from one to the next. */
class Matcher {
    root;
    values;
    budget;
    #selections = new Map();
    #trees = new WeakMap();
    constructor(root, values, budget) {
        this.root = root;
        this.values = values;
        this.budget = budget;
    }
    treeOf(entries) {
        const tree = this.#trees.get(entries) ?? (0,configuration_tree/* buildTree */.H6)(entries);
        this.#trees.set(entries, tree);
        return tree;
    }
    /** `tree` stands in for the upload's own entries, to try them under other paths. */
    match(upload, tree) {
        const fit = {
            mismatches: new Map(),
            matches: [],
            signatures: 0,
            named: new Set(),
            opened: new Map(),
            closed: new Map(),
            unresolved: new Set(),
            renamed: new Map(),
        };
        const rule = this.root;
        for (const selector of rule.selectors) {
            const wrongType = rootTypeMismatch(rule, selector, upload);
            note(fit, wrongType ?? this.#rootNameMismatch(selector, upload, fit));
            if (!wrongType)
                this.#apply({ rule, selector, file: upload, path: upload.name }, '', fit, tree);
        }
        return fit;
    }
    #rootNameMismatch(selector, upload, fit) {
        const selection = selector.path === '' ? undefined : this.#resolve(selector, fit);
        if (!selection)
            return undefined;
        const { path, segments, documented } = selection;
        const name = (0,configuration_tree/* baseName */.Fl)(upload.name).toLowerCase();
        if ((0,wildcard/* matchesSegment */.v)(segments.at(-1) ?? '**', name, this.budget))
            return undefined;
        // A zip that we made can reach the service under another name than ours.
        const certain = documented && !upload.packed;
        return { kind: 'root-name', selector, element: this.root.element, path, certain };
    }
    #apply(match, prefix, fit, tree) {
        const { rule, file, path } = match;
        fit.matches.push(match);
        fit.signatures += ownSignatures(rule);
        if (rule.children.length === 0)
            return;
        if (!file.entries) {
            fit.closed.set(file, path);
            fit.signatures = NaN;
            return;
        }
        const folder = tree ?? this.treeOf(file.entries);
        const place = { folder, container: file, prefix, exact: rule.element === 'zip-file' };
        fit.opened.set(file, prefix);
        for (const child of rule.children)
            this.#search(child, place, fit);
    }
    #search(rule, place, fit) {
        // What two includes of one set both match is handled once.
        const folders = new Set();
        const files = new Map();
        this.budget.spend(budget/* VISIT */.g9 * (1 + 4 * rule.selectors.length));
        for (const selector of rule.selectors) {
            const selection = this.#resolve(selector, fit);
            if (!selection) {
                fit.signatures = NaN;
                continue;
            }
            const search = { rule, selector, selection, place: place.prefix + place.folder.path };
            let mismatch;
            if (rule.element === 'directory') {
                const found = this.#find(configuration_tree/* findFolders */.r0, search, place, fit);
                const names = found.map(({ path }) => path || './');
                mismatch = folderMismatch(search, names);
                for (const folder of found)
                    folders.add(folder);
            }
            else {
                const found = this.#find(configuration_tree/* findFiles */.lY, search, place, fit);
                mismatch = fileMismatch(search, found);
                for (const file of found)
                    files.set(file, selector);
            }
            if (!mismatch)
                continue;
            const certain = mismatch.certain && (place.exact || this.#isAbsent(rule, selection, place));
            note(fit, { ...mismatch, certain, ...(place.prefix && { container: place.container }) });
        }
        // Which folders a closing `**` yields is in doubt, and so is what is missing from them.
        const exact = place.exact && !rule.selectors.some(({ path }) => path.endsWith('**'));
        for (const folder of folders) {
            fit.signatures += ownSignatures(rule);
            for (const child of rule.children)
                this.#search(child, { ...place, folder, exact }, fit);
        }
        for (const [file, selector] of files) {
            fit.named.add(file);
            if ((0,configuration_elements/* isOfType */.gh)(rule.element, file) !== 'yes')
                continue;
            const path = place.prefix + file.name;
            this.#apply({ rule, selector, file, path }, `${path}/`, fit);
        }
    }
    /** The service may give an MSI's top folder, such as Program Files, another name or none. */
    #find(find, { rule, selector, selection }, { folder, container }, fit) {
        const { segments } = selection;
        const found = find(folder, segments, this.budget);
        if (found.length > 0 || container.format !== 'msi' || folder.path !== '')
            return found;
        const mayBeRenamed = segments.length > 1 || rule.element === 'directory';
        for (const rest of mayBeRenamed ? [segments, segments.slice(1)] : [segments]) {
            const below = find(folder, [...ANY_FOLDER, ...rest], this.budget);
            const [first] = below;
            if (!first)
                continue;
            fit.renamed.set(selector, ('folders' in first ? first.path : first.name).replace(/\/.*/s, ''));
            return below;
        }
        return [];
    }
    /** Whether the container lacks a required file under any folder, and under any spelling. */
    #isAbsent(rule, { segments, min }, { container }) {
        const last = segments.at(-1);
        if (rule.element === 'directory' || last === undefined || min === 0)
            return false;
        const wanted = typeof last === 'string' ? (0,core_text/* decodePercent */.gr)(last) : last;
        const { entries = [] } = container;
        this.budget.spend(budget/* VISIT */.g9 * entries.length);
        return !entries.some(({ name }) => (0,wildcard/* matchesSegment */.v)(wanted, (0,core_text/* decodePercent */.gr)((0,configuration_tree/* baseName */.Fl)(name)).toLowerCase(), this.budget));
    }
    #resolve(selector, fit) {
        if (!this.#selections.has(selector)) {
            this.#selections.set(selector, (0,configuration_selection/* resolveSelector */.Sx)(selector, this.values));
        }
        const selection = this.#selections.get(selector);
        if (!selection)
            fit.unresolved.add(selector);
        return selection;
    }
}
function ownSignatures(rule) {
    return rule.unknown.length > 0 ? NaN : rule.signatures;
}
function note({ mismatches }, mismatch) {
    if (!mismatch)
        return;
    const earlier = mismatches.get(mismatch.selector);
    if (!earlier || (mismatch.certain && !earlier.certain)) {
        mismatches.set(mismatch.selector, mismatch);
    }
}

;// CONCATENATED MODULE: ./build/preflight/configuration/parameters.js

/** Compares the parameters that a configuration declares with those that the request gives. */
function parameterFindings(declared, given) {
    const names = declared.map(({ name }) => name);
    const findings = [];
    for (const { name, required, defaultValue } of declared) {
        if (!required || defaultValue !== undefined)
            continue;
        const key = spellingOf(name, Object.keys(given));
        // The service is not known to refuse another spelling or an empty value.
        if (key === undefined || given[key]?.trim() === '') {
            findings.push({
                level: key === undefined ? 'error' : 'warning',
                message: `The artifact configuration requires the parameter ${name}, which is ${key === undefined ? 'not given' : 'empty'}.`,
                fix: `Give ${name} a value in parameters.`,
            });
        }
    }
    for (const key of Object.keys(given).filter((key) => !names.includes(key))) {
        const meant = spellingOf(key, names);
        const others = names.length > 0 ? `It has ${(0,core_text/* listNames */.Zv)(names)}.` : 'It has none.';
        findings.push({
            level: 'warning',
            message: `The artifact configuration has no parameter ${key}. ${others}`,
            fix: meant ? `Spell it ${meant}.` : `Remove ${key}, or declare it in <parameters>.`,
        });
    }
    return findings;
}
/** The value of each declared parameter that has one. */
function parameterValues(declared, given) {
    const values = new Map();
    for (const { name, defaultValue } of declared) {
        const key = spellingOf(name, Object.keys(given));
        const value = key === undefined ? defaultValue : given[key];
        if (value?.trim())
            values.set(name, value);
    }
    return values;
}
function spellingOf(name, candidates) {
    if (candidates.includes(name))
        return name;
    return candidates.find((candidate) => candidate.toLowerCase() === name.toLowerCase());
}

;// CONCATENATED MODULE: ./build/preflight/configuration/repack.js



/** The `archive` or `root` value with which the same files fit. Each one is tried first. */
function suggestPacking(matcher, upload) {
    if (upload.packed)
        return otherRoot(matcher, upload) ?? oneByOne(matcher, upload.entries ?? []);
    const entries = [{ ...upload, name: (0,configuration_tree/* baseName */.Fl)(upload.name) }];
    const zip = {
        ...upload,
        name: 'files.zip',
        format: undefined,
        isZip: true,
        packed: true,
        entries,
    };
    if (fits(matcher.match(zip)))
        return 'Set archive: true, which sends the file inside a zip.';
    const root = fittingRoot(matcher, zip);
    return root && `Set archive: true and root: ${root}, with which the file fits.`;
}
function otherRoot(matcher, upload) {
    const root = fittingRoot(matcher, upload);
    return root && `Set root: ${root}, with which the paths in the zip fit.`;
}
function fittingRoot(matcher, upload) {
    if (upload.rootFolder === undefined)
        return undefined;
    const current = upload.rootFolder.split('/').filter((name) => name !== '' && name !== '.');
    const start = upload.rootFolder.startsWith('/') ? '/' : '';
    for (const [names, tree] of otherRoots(current, matcher.treeOf(upload.entries ?? []))) {
        if (fits(matcher.match(upload, tree)))
            return start + names.join('/') || '.';
    }
    return undefined;
}
/** Every other folder that holds all the files, with the tree as it looks from there. */
function* otherRoots(current, tree) {
    const deeper = [...current];
    for (let folder = tree; folder.files.size === 0;) {
        const [only, another] = folder.folders.values();
        if (!only || another)
            break;
        folder = only;
        deeper.push(only.name);
        yield [deeper, folder];
    }
    const higher = [...current];
    let folder = tree;
    for (let name = higher.pop(); name !== undefined && name !== '..'; name = higher.pop()) {
        folder = { ...(0,configuration_tree/* emptyFolder */.id)(), folders: new Map([[name.toLowerCase(), folder]]) };
        yield [higher, folder];
    }
}
function oneByOne(matcher, files) {
    const { element } = matcher.root;
    const tried = files
        // By format alone, a text file would pass for a script, and a jar for a NuGet package.
        .filter((file) => isMeantFor(element, file))
        .map((file) => ({ file, fit: matcher.match({ ...file, packed: false }) }))
        .filter(({ fit }) => fits(fit));
    if (tried.length === 0)
        return undefined;
    const names = (0,core_text/* listNames */.Zv)(tried.map(({ file }) => file.name), 5);
    const narrow = tried.length < files.length ? ` and select only ${names}` : '';
    const effect = tried.length === 1 ? `sends ${narrow ? 'it' : names} as it is` : 'sends each file by itself';
    const isBlind = tried.some(({ fit }) => fit.closed.size > 0);
    return `Set archive: false${narrow}, which ${effect}.${isBlind ? ' What is inside could not be checked.' : ''}`;
}
function isMeantFor(element, file) {
    if (element === 'zip-file')
        return file.entries !== undefined || /\.zip$/i.test(file.name);
    return (0,configuration_elements/* formatOf */.be)(element) ? (0,configuration_elements/* signingFor */.Jn)(file)?.element === element : !(0,configuration_elements/* signingFor */.Jn)(file);
}
function fits({ mismatches, unresolved, signatures }) {
    return mismatches.size === 0 && unresolved.size === 0 && signatures !== 0;
}

;// CONCATENATED MODULE: ./build/preflight/configuration/check.js













const MOST_FINDINGS = 10;
const MOST_PROPOSED_LINES = 200;
/**
 * Holds an artifact configuration against what a request would carry. `inside` is what was found
 * in the files that it names.
 */
function checkConfiguration(configuration, upload, parameters, inside = []) {
    if ('level' in configuration)
        return { findings: [configuration], signatures: undefined };
    const { root } = configuration;
    const findings = parameterFindings(configuration.parameters, parameters);
    const giveUp = (reason) => ({
        findings: [...findings, couldNotCheck(reason)],
        signatures: undefined,
    });
    if (!configuration_elements/* FILE_ELEMENTS */.Rc.has(root.element))
        return giveUp(`signstep does not know <${root.element}>`);
    const matcher = matcherFor(configuration, parameters);
    const fit = (0,budget/* withinBudget */.xV)(() => matcher.match(upload));
    if (!fit)
        return giveUp('its wildcards take too much work on this many files');
    const problems = problemsOf(matcher, upload, fit);
    const rest = [...inside, ...uncheckedParts(root, fit).slice(0, MOST_FINDINGS)];
    const isCounted = fit.mismatches.size === 0 && !Number.isNaN(fit.signatures);
    const signatures = isCounted ? fit.signatures : undefined;
    if (problems.length === 0 && [...findings, ...inside].every(({ level }) => level !== 'error')) {
        const extent = rest.length > 0 ? ', as far as could be checked' : '';
        const count = signatures === undefined ? '' : `, and makes ${(0,core_text/* plural */.LS)(signatures, 'signature')}`;
        const message = `The artifact configuration fits what would be sent${extent}${count}.`;
        findings.push({ level: 'ok', message }, ...leftUnsigned(root, fit));
    }
    return { findings: [...findings, ...problems, ...rest], signatures };
}
function matcherFor(configuration, parameters) {
    const values = parameterValues(configuration.parameters, parameters);
    return new Matcher(configuration.root, values, new budget/* Budget */.__());
}
/** The part of the check that needs no files. Gives nothing where the parameters fit. */
function checkParameters(configuration, parameters) {
    if ('level' in configuration)
        return [configuration];
    return parameterFindings(configuration.parameters, parameters);
}
/** The configuration, or the finding that it cannot be read. */
function readConfiguration(xml) {
    try {
        return (0,parse.parseConfiguration)(xml);
    }
    catch (error) {
        // The service has accepted this XML, so the fault may be in our reading of it.
        return couldNotCheck((0,core_text/* shorten */.ml)((0,errors/* messageOf */.bD)(error), 200));
    }
}
function couldNotCheck(reason) {
    return { level: 'unchecked', message: `Could not check the artifact configuration: ${reason}.` };
}
function problemsOf(matcher, upload, fit) {
    if (fit.mismatches.size === 0) {
        const meansToSign = (0,parse/* allRules */.V)(matcher.root).some(({ signatures }) => signatures !== 0);
        if (!meansToSign || fit.signatures !== 0)
            return [];
        const message = 'The artifact configuration would sign none of these files.';
        return withRemedy([{ level: 'warning', message, detail: (0,configuration_tree/* drawTree */.n)(upload) }], matcher, upload);
    }
    const mismatches = [...fit.mismatches.values()];
    mismatches.sort((a, b) => Number(b.certain) - Number(a.certain));
    // What fits once the skipped files are put back is caused by the skip.
    const { entries = [], skipped = [] } = upload;
    const unskipped = { ...upload, entries: entries.concat(skipped) };
    const whole = (skipped.length > 0 ? (0,budget/* withinBudget */.xV)(() => matcher.match(unskipped)) : fit) ?? fit;
    const remains = ({ selector }) => whole.mismatches.has(selector);
    return [
        ...(0,explain/* explainSkip */.lL)(mismatches.filter((each) => !remains(each)), skipped.filter((file) => whole.named.has(file))),
        ...withRemedy(explainAll(mismatches.filter(remains), upload, fit), matcher, upload),
    ];
}
function explainAll(mismatches, upload, fit) {
    const unnamed = unnamedFiles(fit);
    const findings = mismatches.slice(0, MOST_FINDINGS).map((each, index) => {
        const finding = (0,explain/* explain */.WE)(each, upload, unnamed);
        return index === 0 ? { ...finding, detail: (0,configuration_tree/* drawTree */.n)(each.container ?? upload) } : finding;
    });
    const rest = mismatches.length - findings.length;
    const message = `Not shown: ${(0,core_text/* plural */.LS)(rest, 'more element')} that the files do not fit.`;
    if (rest > 0)
        findings.push({ level: 'warning', message });
    return findings;
}
/** Adds either the packing that fits, or a configuration that does. */
function withRemedy([first, ...rest], matcher, upload) {
    if (!first)
        return [];
    const packing = (0,budget/* withinBudget */.xV)(() => suggestPacking(matcher, upload));
    if (packing)
        return [{ ...first, fix: packing }, ...rest];
    const xml = propose(upload);
    if (xml === undefined) {
        const fix = 'Choose an artifact configuration for these files, or write one with signstep init.';
        return [{ fix, ...first }, ...rest];
    }
    const proposal = {
        level: 'warning',
        message: 'No archive or root value was found with which these files fit.',
        fix: 'This artifact configuration would sign them. Take out any file that is not yours to sign.',
        detail: xml,
    };
    return [{ fix: 'Use the artifact configuration that follows.', ...first }, ...rest, proposal];
}
/** A configuration that fits, if a readable one does. */
function propose(upload) {
    const isOnlyData = !upload.format && !upload.entries?.some(usually_signed/* isUsuallySigned */.g);
    const xml = (0,compose/* composeConfiguration */.$)(upload, {
        isWanted: (file) => file === upload || (0,usually_signed/* isUsuallySigned */.g)(file),
    }) ?? (isOnlyData ? (0,compose/* composeDetached */.n)(upload) : undefined);
    if (xml === undefined || xml.split('\n').length > MOST_PROPOSED_LINES)
        return undefined;
    const fit = (0,budget/* withinBudget */.xV)(() => matcherFor((0,parse.parseConfiguration)(xml), {}).match(upload));
    return fit?.mismatches.size === 0 ? xml : undefined;
}

;// CONCATENATED MODULE: ./build/preflight/configuration/structure.js



/** The service's documents call these containers, while its schema lets them hold nothing. */
const MAY_HOLD_FILES = ['rpm-file', 'deb-file', 'apk-file'];
const ADDS_A_FILE = /^(create-\w+-signature|dsse-sign|smime-sign)$/;
/** The mistakes that a configuration has whatever files it is given. */
function checkStructure({ root }) {
    if (!configuration_elements/* FILE_ELEMENTS */.Rc.has(root.element))
        return [];
    const rules = (0,parse/* allRules */.V)(root);
    const findings = rules.flatMap((rule) => [
        ...wrongDirectives(rule, rule === root),
        ...wrongChildren(rule),
        ...wrongOrder(rule),
        ...(rule === root ? [] : missingPaths(rule)),
    ]);
    const doesNothing = rules.every((rule) => rule.directives.length + rule.unknown.length === 0);
    const idle = rules.filter((rule) => rule.children.length === 0 && (doesNothing || isIdle(rule)));
    return [...findings, ...idle.map((rule) => idleFinding(rule, doesNothing))];
}
function at({ tag, line }) {
    return `<${tag}> on line ${line} of the artifact configuration`;
}
function error(message, fix) {
    return { level: 'error', message, fix };
}
function wrongDirectives({ element, directives }, isRoot) {
    const signing = (0,configuration_elements/* signingDirectivesOf */.jk)(element);
    const allowed = [...signing, 'include-in-provenance'];
    if (signing.includes('authenticode-sign'))
        allowed.push('authenticode-verify');
    return directives.flatMap((directive) => {
        if (!allowed.includes(directive.tag)) {
            const names = (0,core_text/* listNames */.Zv)(signing.map((name) => `<${name}>`));
            const fix = `Use the element for that directive, or one that <${element}> takes: ${names}.`;
            return error(`${at(directive)} does not belong in <${element}>.`, fix);
        }
        if (!isRoot || !ADDS_A_FILE.test(directive.tag))
            return [];
        const fix = `Put a <zip-file> around the <${element}>, give that a path, and set archive: true.`;
        return error(`${at(directive)} adds a file, which only a zip has room for.`, fix);
    });
}
function wrongChildren({ element, children: [child] }) {
    if (!child || (0,configuration_elements/* holdsFiles */.kp)(element) || MAY_HOLD_FILES.includes(element))
        return [];
    const message = `${at(child)} stands inside <${element}>, which the service does not unpack.`;
    return [
        error(message, 'Sign the inner files before they are packed, for example with mode: setup.'),
    ];
}
/** The schema wants nested files first, then verifying, then signing. */
function wrongOrder({ children, directives }) {
    const [first] = directives;
    const verifying = directives.filter(({ tag }) => tag === 'authenticode-verify');
    const late = [...children, ...verifying].find(({ order }) => order > (first?.order ?? Infinity));
    if (!first || !late)
        return [];
    return [error(`${at(late)} comes after <${first.tag}>.`, `Move <${first.tag}> below it.`)];
}
function missingPaths(rule) {
    if (rule.selectors.length === 0) {
        return [error(`${at(rule)} has no <include>.`, 'Add <include path="..."/> for its files.')];
    }
    return rule.selectors
        .filter(({ path }) => path === '')
        .map((selector) => error(`${at(selector)} has no path.`, 'Only the root element may lack one.'));
}
/** An element without a directive can be meant to demand a file, or its metadata. */
function isIdle({ element, directives, unknown, selectors }) {
    const restricts = selectors.some(({ restrictions }) => restrictions.size > 0);
    return directives.length + unknown.length === 0 && !restricts && (0,configuration_elements/* formatOf */.be)(element) !== undefined;
}
function idleFinding(rule, doesNothing) {
    const directive = (0,configuration_elements/* formatOf */.be)(rule.element)?.directive;
    const effect = doesNothing ? 'nothing would be signed' : 'its files would stay unsigned';
    const place = rule.tag.endsWith('-set') ? 'a <for-each> inside it' : 'it';
    return {
        level: doesNothing ? 'error' : 'warning',
        message: `${at(rule)} has no directive, so ${effect}.`,
        fix: directive
            ? `Put <${directive}/> into ${place}.`
            : `Put a signing directive, or the elements for its files, into ${place}.`,
    };
}

// EXTERNAL MODULE: ./build/preflight/finding.js
var finding = __webpack_require__(93701);
// EXTERNAL MODULE: ./build/preflight/inside/index.js + 3 modules
var preflight_inside = __webpack_require__(34347);
// EXTERNAL MODULE: ./build/preflight/inside/survey.js
var survey = __webpack_require__(49555);
// EXTERNAL MODULE: ./build/preflight/reads.js
var reads = __webpack_require__(62873);
;// CONCATENATED MODULE: ./build/preflight/contents.js











/** Holds an artifact configuration against every request of a signing. */
async function checkContents({ xml, isStored }, uploads, given, sources) {
    const configuration = readConfiguration(xml);
    const parameters = checkParameters(configuration, given);
    if ('level' in configuration)
        return { parameters, files: [], signatures: undefined };
    const findings = checkStructure(configuration);
    if (!isStored)
        findings.push(...checkSpelling(configuration));
    if (uploads.length === 0) {
        const what = 'the files against the artifact configuration';
        findings.push((0,reads/* couldNotCheck */.Hj)(what, 'No local file would be sent.'));
    }
    const checks = [];
    for (const upload of uploads)
        checks.push(await checkUpload(configuration, upload, given, sources));
    const isNew = ({ message }) => parameters.every((each) => each.message !== message);
    const files = findings.concat(checks.flatMap((check) => check.findings)).filter(isNew);
    const signatures = uploads.length > 0 ? (0,lists/* sum */.c)(checks, (check) => check.signatures ?? NaN) : NaN;
    return {
        parameters,
        files: (0,finding/* shortlist */.di)(files),
        signatures: Number.isNaN(signatures) ? undefined : signatures,
    };
}
function checkSpelling({ root }) {
    const unknown = unknownParts(root);
    if (unknown.length === 0)
        return [];
    return [
        {
            level: 'warning',
            message: `artifact-configuration-file has ${(0,core_text/* plural */.LS)(unknown.length, 'name')} that signstep does not know: ${(0,core_text/* listNames */.Zv)(unknown, 5)}.`,
            fix: 'Check the spelling. The service refuses a configuration with a name that its schema lacks.',
        },
    ];
}
async function checkUpload(configuration, upload, given, sources) {
    const { inspector } = sources;
    const matcher = matcherFor(configuration, given);
    let fit;
    // Each round unpacks the containers that the configuration reaches, and so gets a level deeper.
    for (let hasUnpacked = true; hasUnpacked;) {
        fit = (0,budget/* withinBudget */.xV)(() => matcher.match(upload));
        hasUnpacked = false;
        for (const container of fit ? [...fit.closed.keys(), ...fit.opened.keys()] : []) {
            if (await inspector.unpack(container))
                hasUnpacked = true;
        }
    }
    if (!fit)
        return checkConfiguration(configuration, upload, given);
    const inside = await (0,preflight_inside/* checkMatches */.a)(fit.matches, matcher.values, sources);
    // Files that others have signed are neither reported as left out, nor proposed for signing.
    if (fit.mismatches.size > 0 || fit.signatures === 0)
        await (0,survey/* survey */.F)(upload, inspector);
    for (const { entries = [] } of fit.opened.keys()) {
        for (const file of entries) {
            if (!fit.named.has(file) && (0,usually_signed/* isUsuallySigned */.g)(file))
                await inspector.verdictOf(file);
        }
    }
    return checkConfiguration(configuration, upload, given, inside);
}


/***/ }),

/***/ 49555:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ survey)
/* harmony export */ });
/* harmony import */ var _formats_usually_signed_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27083);
/* harmony import */ var _configuration_signable_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52500);


const DEEPEST_NESTING = 8;
/** Finds out which files are signed already, as deep as the service could sign the others. */
async function survey(file, inspector, depth = 0) {
    if ((0,_formats_usually_signed_js__WEBPACK_IMPORTED_MODULE_1__/* .isUsuallySigned */ .g)(file))
        await inspector.verdictOf(file);
    if ((0,_configuration_signable_js__WEBPACK_IMPORTED_MODULE_0__/* .isSigned */ .J)(file) || !(0,_configuration_signable_js__WEBPACK_IMPORTED_MODULE_0__/* .containerElementOf */ .D)(file))
        return;
    if (depth === DEEPEST_NESTING) {
        file.whyClosed = 'it is nested too deeply';
        delete file.entries;
        return;
    }
    // Most JARs hold nothing but classes, which their listing shows without unpacking.
    await inspector.list(file);
    const mayMatter = (entry) => entry.isZip || (0,_formats_usually_signed_js__WEBPACK_IMPORTED_MODULE_1__/* .isUsuallySigned */ .g)(entry);
    if (file.entries?.some(mayMatter) === false)
        return;
    await inspector.unpack(file);
    for (const entry of file.entries ?? [])
        await survey(entry, inspector, depth + 1);
}


/***/ })

};
