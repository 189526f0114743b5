export const id = 707;
export const ids = [707,66];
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

/***/ 85707:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  checkConfiguration: () => (/* binding */ checkConfiguration),
  checkParameters: () => (/* binding */ checkParameters),
  readConfiguration: () => (/* binding */ readConfiguration)
});

// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/text.js
var core_text = __webpack_require__(26067);
;// CONCATENATED MODULE: ./build/preflight/configuration/budget.js
class BudgetSpent extends Error {
}
/**
 * Bounds the work of one check, since nested wildcards multiply. It counts steps rather than
 * time, so that every machine gives the same answer. A step is about one character compared.
 */
class Budget {
    #steps = 200_000_000;
    spend(steps) {
        this.#steps -= steps;
        if (this.#steps < 0)
            throw new BudgetSpent();
    }
}
/** The steps that it takes to visit one file or folder and keep a note of it. */
const VISIT = 40;
/** Undefined if `work` uses up its budget. */
function withinBudget(work) {
    try {
        return work();
    }
    catch (error) {
        if (error instanceof BudgetSpent)
            return undefined;
        throw error;
    }
}

// EXTERNAL MODULE: ./build/core/lists.js
var lists = __webpack_require__(32735);
// EXTERNAL MODULE: ./build/formats/identify.js
var identify = __webpack_require__(90799);
// EXTERNAL MODULE: ./build/formats/index.js + 60 modules
var formats = __webpack_require__(43264);
;// CONCATENATED MODULE: ./build/preflight/configuration/elements.js


const FOR_ANY_FILE = ['file', 'docker-signing-data-file'];
const WITHOUT_FORMAT = [
    'office-oxml-file',
    'office-binary-file',
    'office-outlook-macro-file',
    'office-access-file',
    'xml-file',
    'json-file',
    'hash-signing-data-file',
    'oci-image-layout-archive-file',
];
const FILE_ELEMENTS = new Set([
    ...Object.values(formats/* FORMATS */.h).map(({ element }) => element),
    'zip-file',
    ...FOR_ANY_FILE,
    ...WITHOUT_FORMAT,
]);
const EMBEDDED = 'authenticode opc nuget jar apk rpm debsigs office-macro xml jsf notation cosign';
const ADDED = 'raw cms gpg apk custom';
/** How many signatures a directive makes. NaN, which survives a sum, where we cannot tell. */
const DIRECTIVES = new Map([
    ...`${EMBEDDED} dsse smime custom`.split(' ').map((kind) => [`${kind}-sign`, 1]),
    ...ADDED.split(' ').map((kind) => [`create-${kind}-signature`, 1]),
    ['clickonce-sign', NaN],
    ['create-provenance-file', NaN],
    ['authenticode-verify', 0],
    ['include-in-provenance', 0],
]);
function formatOf(element) {
    return Object.values(formats/* FORMATS */.h).find((format) => format.element === element);
}
/** Whether `file` is of the type that `element` stands for. */
function isOfType(element, file) {
    if (!FILE_ELEMENTS.has(element) || FOR_ANY_FILE.includes(element))
        return 'yes';
    const actual = file.format && formats/* FORMATS */.h[file.format];
    if (actual?.element === element)
        return 'yes';
    if (element === 'zip-file') {
        if (file.isZip)
            return 'yes';
        // A zip is read from its end, so it need not start like one.
        return !actual && /\.zip$/i.test(file.name) ? 'doubtful' : 'no';
    }
    // Binary Office files share their container format with MSI.
    if (file.format === 'msi' && /^office-(?!oxml)/.test(element))
        return 'yes';
    if (file.format === 'pe' || file.format === 'msi' || element === 'pe-file')
        return 'no';
    const wanted = formatOf(element);
    if (element === 'msi-file') {
        if (file.isZip || (0,identify/* isVerifiable */.CC)(file) || !wanted?.extensions.test(file.name))
            return 'no';
        // Patches and merge modules need not be recognised as MSI.
        return /\.msi$/i.test(file.name) ? 'doubtful' : 'yes';
    }
    const wantsZip = wanted?.isZip ?? element === 'office-oxml-file';
    const isOtherKind = wantsZip ? file.format === 'powershell' : file.isZip;
    return isOtherKind ? 'no' : 'yes';
}
/** The element and directive that would put a signature into `file`. */
function signingFor(file) {
    if (file.format)
        return formats/* FORMATS */.h[file.format];
    return Object.values(formats/* FORMATS */.h).find(({ element, extensions }) => extensions.test(file.name) && isOfType(element, file) === 'yes');
}

// EXTERNAL MODULE: ./build/formats/xml-document.js
var xml_document = __webpack_require__(20066);
;// CONCATENATED MODULE: ./build/preflight/configuration/parse.js


const NAMESPACE = 'http://signpath.io/artifact-configuration/v1';
const DEEPEST_NESTING = 100;
/** Throws, with a clause that says why, if `xml` is no configuration that we can read. */
function parseConfiguration(xml) {
    const document = (0,xml_document.parseXml)(xml);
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
    return { parameters: parameters.map(readParameter), root: readRule(root, 0) };
}
function readParameter(element) {
    return {
        name: element.getAttribute('name') ?? '',
        required: !/^\s*(false|0)\s*$/i.test(element.getAttribute('required') ?? ''),
        defaultValue: element.getAttribute('default-value') ?? undefined,
    };
}
function readRule(source, depth) {
    if (depth > DEEPEST_NESTING)
        throw new Error(`it nests more than ${DEEPEST_NESTING} deep`);
    const element = nameOf(source).replace(/-set$/, '');
    const isSet = element !== nameOf(source);
    const rule = {
        element,
        selectors: isSet ? [] : [readSelector(source)],
        signatures: 0,
        children: [],
        unknown: [],
    };
    const body = childrenOf(source).flatMap((child) => isSet && nameOf(child) === 'for-each' ? childrenOf(child) : [child]);
    for (const child of body) {
        const tag = nameOf(child);
        const signatures = DIRECTIVES.get(tag);
        if (signatures !== undefined)
            rule.signatures += signatures;
        else if (isSet && tag === 'include')
            rule.selectors.push(readSelector(child));
        else if (isRule(tag))
            rule.children.push(readRule(child, depth + 1));
        else
            rule.unknown.push({ tag, line: child.lineNumber ?? 0 });
    }
    return rule;
}
function readSelector(element) {
    return {
        tag: nameOf(element),
        line: element.lineNumber ?? 0,
        path: element.getAttribute('path') ?? '',
        minMatches: element.getAttribute('min-matches') ?? '1',
        maxMatches: element.getAttribute('max-matches') ?? undefined,
    };
}
function isRule(tag) {
    const element = tag.replace(/-set$/, '');
    return element === 'directory' || FILE_ELEMENTS.has(element);
}
/** The name without its prefix. One from another namespace is made to match none of ours. */
function nameOf({ namespaceURI, localName, tagName }) {
    const name = localName ?? tagName;
    return !namespaceURI || namespaceURI === NAMESPACE ? name : `{${namespaceURI}}${name}`;
}
function childrenOf(element) {
    return [...element.childNodes].filter((node) => node.nodeType === node.ELEMENT_NODE);
}

;// CONCATENATED MODULE: ./build/preflight/configuration/compose.js



/** More files of one type than this are named by wildcards. */
const MOST_BY_NAME = 10;
const MOST_LINES = 200;
const DETACHED = '<create-cms-signature output-file-name="${file.name}.p7s" output-encoding="der" rsa-padding="pkcs1"/>';
/** A configuration that signs all that can be signed in `upload`, if a readable one does. */
function composeConfiguration(upload) {
    const signing = signingFor(upload);
    const root = signing
        ? wrap(signing.element, '', [`<${signing.directive}/>`])
        : wrap('zip-file', '', zipBody(upload.entries ?? []));
    if (root.length === 0 || root.length > MOST_LINES)
        return undefined;
    return wrap('artifact-configuration', ` xmlns="${NAMESPACE}"`, root).join('\n');
}
function zipBody(entries) {
    const embedded = embeddedSigning(entries);
    if (embedded.length > 0)
        return embedded;
    const files = entries.filter(({ name }) => !name.endsWith('/'));
    // What a zip holds is more likely meant than the zip itself.
    if (files.some(({ name }) => /\.zip$/i.test(name)))
        return [];
    return forEach('file', selectors(files, files), DETACHED);
}
function embeddedSigning(entries) {
    const byElement = (0,lists/* groupBy */.$)(entries, (file) => signingFor(file)?.element ?? '');
    return [...byElement.values()].flatMap((files) => {
        const signing = files[0] && signingFor(files[0]);
        if (signing)
            return forEach(signing.element, selectors(files, entries), `<${signing.directive}/>`);
        return files.flatMap(({ name, entries: inner }) => inner ? wrap('zip-file', pathOf(name), embeddedSigning(inner)) : []);
    });
}
/** Attributes that select `files` and nothing else of `all`. */
function selectors(files, all) {
    if (files.length <= MOST_BY_NAME)
        return files.map(({ name }) => pathOf(name));
    const extensionOf = ({ name }) => /\.\w{1,20}$/.exec(name)?.[0].toLowerCase() ?? '';
    const everyFile = (0,lists/* groupBy */.$)(all, extensionOf);
    return [...(0,lists/* groupBy */.$)(files, extensionOf)].flatMap(([extension, group]) => extension !== '' && group.length === everyFile.get(extension)?.length
        ? [` path="**/*${extension}" max-matches="unbounded"`]
        : group.map(({ name }) => pathOf(name)));
}
function forEach(element, attributes, directive) {
    if (attributes.length <= 1)
        return attributes.flatMap((only) => wrap(element, only, [directive]));
    const includes = attributes.map((each) => `<include${each}/>`);
    return wrap(`${element}-set`, '', includes.concat(wrap('for-each', '', [directive])));
}
/** An element with nothing in it is left out. */
function wrap(tag, attributes, body) {
    if (body.length === 0)
        return [];
    return [`<${tag}${attributes}>`, ...body.map((line) => `  ${line}`), `</${tag}>`];
}
function pathOf(name) {
    const literal = name
        .replace(/[*?[]|\$(?=\{)|^ | $/g, '[$&]')
        .replace(/\p{Cc}/gu, '?')
        .replaceAll('&', '&amp;')
        .replaceAll('<', '&lt;')
        .replaceAll('"', '&quot;');
    return ` path="${literal}"`;
}

;// CONCATENATED MODULE: ./build/preflight/configuration/wildcard.js
const tokensOf = (text) => text.match(/\*+|\[[^\]]{1,200}\]|[^]/g) ?? [];
const isPlain = (token) => token.length === 1 && !'*?'.includes(token);
/** Patterns are in lower case, like the names that they are matched against. */
function parsePattern(path) {
    const parts = path.trim().toLowerCase().split(/[/\\]/);
    const isOdd = (part) => part === '' ||
        part === '..' ||
        (part !== '**' && part.includes('**')) ||
        tokensOf(part).some((token) => token === '[' || token === '[!]');
    return {
        segments: parts.filter((part) => part !== '' && part !== '.').map(parseSegment),
        documented: path === path.trim() && !parts.some(isOdd),
    };
}
function parseSegment(text) {
    const tokens = tokensOf(text);
    if (text === '**' || tokens.every(isPlain))
        return text;
    const first = tokens.findIndex((token) => !isPlain(token));
    const last = tokens.findLastIndex((token) => !isPlain(token));
    return {
        tokens: tokens.map(parseToken),
        start: tokens.slice(0, first).join(''),
        end: tokens.slice(last + 1).join(''),
    };
}
function parseToken(token) {
    if (token.startsWith('*'))
        return '*';
    if (token === '?')
        return () => true;
    if (token.length === 1)
        return (character) => character === token;
    const negated = token.startsWith('[!');
    const ranges = [...token.slice(negated ? 2 : 1, -1).matchAll(/([^])(?:-([^]))?/g)];
    return (character) => negated !== ranges.some(([, from = '', to = from]) => character >= from && character <= to);
}
/** Goes back only to the latest `*`, so the work is at most the product of the two lengths. */
function matchesSegment(segment, name, budget) {
    if (typeof segment === 'string')
        return segment === '**' || segment === name;
    budget.spend(4);
    if (!name.startsWith(segment.start) || !name.endsWith(segment.end))
        return false;
    const { tokens } = segment;
    let token = 0;
    let at = 0;
    let star = -1;
    let starAt = 0;
    while (at < name.length) {
        budget.spend(1);
        const test = tokens[token];
        if (test === '*') {
            star = token++;
            starAt = at;
        }
        else if (test?.(name.charAt(at))) {
            token++;
            at++;
        }
        else if (star >= 0) {
            token = star + 1;
            at = ++starAt;
        }
        else
            return false;
    }
    return token + (tokens[token] === '*' ? 1 : 0) === tokens.length;
}

;// CONCATENATED MODULE: ./build/preflight/configuration/tree.js



const SHOWN_LINES = 40;
const SHOWN_IN_FOLDER = 15;
function emptyFolder(name = '', path = '') {
    return { name, path, folders: new Map(), files: new Map() };
}
function buildTree(entries) {
    const root = emptyFolder();
    for (const entry of entries) {
        const names = entry.name.split(/[/\\]/);
        const key = names.pop()?.toLowerCase();
        let folder = root;
        for (const name of names) {
            if (name === '' || name === '.')
                continue;
            let child = folder.folders.get(name.toLowerCase());
            if (!child) {
                child = emptyFolder(name, `${folder.path}${name}/`);
                folder.folders.set(name.toLowerCase(), child);
            }
            folder = child;
        }
        if (key && !folder.files.get(key)?.push(entry))
            folder.files.set(key, [entry]);
    }
    return root;
}
/** Keeps a set of folders for each segment, so that no run of `**` visits a folder twice. */
function findFolders(from, segments, budget) {
    let found = new Set([from]);
    for (const segment of segments) {
        // A set visits what is added to it while it is being read, which makes `**` descend.
        const next = segment === '**' ? found : new Set();
        for (const folder of found) {
            for (const child of tree_select(folder.folders, segment, budget))
                next.add(child);
        }
        found = next;
    }
    return [...found];
}
function findFiles(from, segments, budget) {
    const last = segments.at(-1);
    if (last === undefined)
        return [];
    const folders = findFolders(from, last === '**' ? segments : segments.slice(0, -1), budget);
    return folders.flatMap((folder) => tree_select(folder.files, last, budget).flat());
}
function tree_select(items, segment, budget) {
    const found = [];
    if (typeof segment === 'string' && segment !== '**') {
        const item = items.get(segment);
        if (item)
            found.push(item);
    }
    else {
        for (const [name, item] of items)
            if (matchesSegment(segment, name, budget))
                found.push(item);
    }
    budget.spend(VISIT * (found.length + 1));
    return found;
}
function baseName(path) {
    return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}
/** The upload as the service would see it, cut short so that it stays readable. */
function drawTree(upload) {
    const lines = [];
    function draw(item, indent) {
        const isFolder = 'folders' in item;
        lines.push(indent + (0,core_text/* shorten */.ml)(baseName(item.name), 200) + (isFolder ? '/' : ''));
        const folder = isFolder ? item : buildTree(item.entries ?? []);
        const children = [...[...folder.files.values()].flat(), ...folder.folders.values()];
        for (const [index, child] of children.entries()) {
            if (index >= SHOWN_IN_FOLDER || lines.length >= SHOWN_LINES) {
                lines.push(`${indent}  … and ${(0,core_text/* formatCount */.B4)(children.length - index)} more`);
                break;
            }
            draw(child, `${indent}  `);
        }
    }
    draw(upload, '');
    return lines.join('\n');
}

;// CONCATENATED MODULE: ./build/preflight/configuration/explain.js




const SHOWN_NAMES = 5;
/** `unnamed` are the files that no element names, among which a missing one may be. */
function explain(mismatch, upload, unnamed) {
    return { level: mismatch.certain ? 'error' : 'warning', ...describe(mismatch, upload, unnamed) };
}
function quote({ tag, line, path }, resolvedPath = path) {
    return `<${tag} path="${(0,core_text/* shorten */.ml)(resolvedPath, 200)}"> on line ${line} of the artifact configuration`;
}
function describe(mismatch, upload, unnamed) {
    switch (mismatch.kind) {
        case 'root-type': {
            const sent = upload.packed
                ? `a zip of ${(0,core_text/* plural */.LS)(upload.entries?.length ?? 0, 'file')} would be sent`
                : `${upload.name} would be sent as it is, and is ${typeOf(upload)}`;
            return {
                message: `The artifact configuration's root is <${mismatch.element}>, but ${sent}.`,
            };
        }
        case 'root-name':
            return {
                message: `${quote(mismatch.selector, mismatch.path)} does not match the name of what would be sent, ${baseName(upload.name)}.`,
                fix: 'Change that path, or remove it: the root element needs none.',
            };
        case 'type': {
            const files = mismatch.files.map((file) => `${file.name} (${typeOf(file)})`);
            return {
                message: `${quote(mismatch.selector, mismatch.selection.path)} matches what is no <${mismatch.element}>${within(mismatch.place)}: ${(0,core_text/* listNames */.Zv)(files, SHOWN_NAMES)}.`,
                fix: 'Narrow the path, or use the element for that type of file.',
            };
        }
        case 'count':
            return mismatch.names.length < mismatch.selection.min
                ? tooFew(mismatch, upload, unnamed)
                : tooMany(mismatch);
    }
}
function tooMany(mismatch) {
    const { selector, selection, names } = mismatch;
    const limit = selector.maxMatches === undefined
        ? 'without max-matches even a wildcard may match only one'
        : `max-matches is ${selection.max}`;
    return {
        message: `${matchesSoMany(mismatch)} (${(0,core_text/* listNames */.Zv)(names, SHOWN_NAMES)}), but ${limit}.`,
        fix: 'Set max-matches="unbounded" on it, or narrow the path.',
    };
}
function tooFew(mismatch, upload, unnamed) {
    const { element, selection } = mismatch;
    const message = `${matchesSoMany(mismatch)}${selection.min > 1 ? `, but min-matches is ${selection.min}` : ''}.`;
    const wanted = baseName(selection.path).toLowerCase();
    const namesakes = unnamed.filter(({ name }) => baseName(name).toLowerCase() === wanted);
    const alike = unnamed.filter((file) => signingFor(file)?.element === element);
    const candidates = (namesakes.length > 0 ? namesakes : alike).map(({ name }) => name);
    const hint = candidates.length > 0 ? ` Nothing names ${(0,core_text/* listNames */.Zv)(candidates, SHOWN_NAMES)}.` : '';
    const [only, ...more] = upload.entries ?? [];
    if (/^sample\.\w+$/.test(wanted) && namesakes.length === 0) {
        return {
            message: `${message} That name looks left over from a template.`,
            fix: `Put the path of your own file in its place.${hint}`,
        };
    }
    if (only && more.length === 0 && /\.zip$/i.test(only.name) && unnamed.includes(only)) {
        return {
            message: `${message} What would be sent is a zip inside a zip: it holds only ${only.name}.`,
            fix: `Send ${only.name} itself, or put <zip-file path="${only.name}"> around the elements for its files.`,
        };
    }
    return {
        message,
        fix: `Correct the path, send what it names, or set min-matches="${mismatch.names.length}" on it.${hint}`,
    };
}
function matchesSoMany({ selector, selection, element, names, place }) {
    const noun = element === 'directory' ? 'folder' : 'file';
    const count = names.length === 0 ? `no ${noun}` : (0,core_text/* plural */.LS)(names.length, noun);
    return `${quote(selector, selection.path)} matches ${count}${within(place)}`;
}
function within(place) {
    return place === '' ? '' : ` in ${place.slice(0, -1)}`;
}
function typeOf(file) {
    if (file.format)
        return formats/* FORMATS */.h[file.format].title;
    return file.isZip ? 'a zip' : 'of another type';
}

;// CONCATENATED MODULE: ./build/preflight/configuration/gaps.js



function allRules(rule) {
    return [rule, ...rule.children.flatMap(allRules)];
}
/** The parts of the configuration that could not be held against the files. */
function uncheckedParts(root, { closed, unresolved }) {
    const unknown = allRules(root)
        .flatMap((rule) => rule.unknown)
        .map(({ tag, line }) => `<${tag}> on line ${line}`);
    const messages = [...unresolved].map((selector) => `Could not check ${quote(selector)}: a parameter in it has no value, or a match count is not a number.`);
    if (unknown.length > 0) {
        messages.unshift(`Could not check what signstep does not know in the artifact configuration: ${(0,core_text/* listNames */.Zv)(unknown, 5)}.`);
    }
    if (closed.size > 0) {
        messages.unshift(`Could not check what the artifact configuration expects inside ${(0,core_text/* listNames */.Zv)([...closed], 5)}.`);
    }
    return messages.map((message) => ({ level: 'unchecked', message }));
}
/** The files that no element names, under their paths from the top of the upload. */
function unnamedFiles({ opened, named }) {
    return [...opened].flatMap(([{ entries = [] }, container]) => entries
        .filter((file) => !named.has(file))
        .map((file) => (container === '' ? file : { ...file, name: container + file.name })));
}
/** Warns of programs, installers and scripts that would come back as they went. */
function leftUnsigned(root, fit) {
    // An element that we could not follow may well name them.
    const mayName = (rule) => rule.unknown.length > 0 || (rule.element === 'directory' && rule.signatures !== 0);
    if (fit.unresolved.size > 0 || allRules(root).some(mayName))
        return [];
    const names = unnamedFiles(fit)
        .filter(identify/* isVerifiable */.CC)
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
    const type = isOfType(element, upload);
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
    const others = files.filter((file) => isOfType(element, file) !== 'yes');
    if (files.length < min || files.length > max) {
        const distinct = new Set(files.map(({ name }) => name.toLowerCase())).size;
        const certain = documented && (files.length < min || distinct - others.length > max);
        return { ...common, kind: 'count', names: files.map(({ name }) => name), certain };
    }
    if (others.length === 0)
        return undefined;
    const possible = files.filter((file) => isOfType(element, file) !== 'no').length;
    const certain = documented && opens(rule) && possible < min;
    return { ...common, kind: 'type', files: others, certain };
}
/** Whether the service has to read the file as its type to do what the rule asks. */
function opens(rule) {
    return rule.signatures !== 0 || rule.children.length > 0;
}

;// CONCATENATED MODULE: ./build/preflight/configuration/selection.js

const REFERENCE = /\$\{([\w.-]{1,100})\}/g;
/** Undefined where a parameter has no value, or a count is not a number. */
function resolveSelector(selector, values) {
    const fill = (text) => text.replace(REFERENCE, (reference, name) => values.get(name) ?? reference);
    const used = [...selector.path.matchAll(REFERENCE)].map(([, name = '']) => values.get(name));
    const min = parseCount(fill(selector.minMatches));
    const max = parseCount(fill(selector.maxMatches ?? '1'));
    if (used.includes(undefined) || !Number.isFinite(min) || Number.isNaN(max))
        return undefined;
    const path = fill(selector.path);
    const { segments, documented } = parsePattern(path);
    // Nothing says whether a wildcard in a parameter's value is one.
    const isPlain = used.every((value = '') => !/[*?[]/.test(value));
    return { path, min, max, segments, documented: documented && isPlain };
}
function parseCount(text) {
    if (text.trim() === 'unbounded')
        return Infinity;
    return /^\+?\d+$/.test(text.trim()) ? Number(text) : NaN;
}

;// CONCATENATED MODULE: ./build/preflight/configuration/match.js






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
        const tree = this.#trees.get(entries) ?? buildTree(entries);
        this.#trees.set(entries, tree);
        return tree;
    }
    /** `tree` stands in for the upload's own entries, to try them under other paths. */
    match(upload, tree) {
        const fit = {
            mismatches: new Map(),
            signatures: 0,
            named: new Set(),
            opened: new Map(),
            closed: new Set(),
            unresolved: new Set(),
        };
        for (const selector of this.root.selectors) {
            const wrongType = rootTypeMismatch(this.root, selector, upload);
            note(fit, wrongType ?? this.#rootNameMismatch(selector, upload, fit), true);
            if (!wrongType)
                this.#applyToFile(this.root, upload, undefined, fit, tree);
        }
        return fit;
    }
    #rootNameMismatch(selector, upload, fit) {
        const selection = selector.path === '' ? undefined : this.#resolve(selector, fit);
        if (!selection)
            return undefined;
        const { path, segments, documented } = selection;
        const name = baseName(upload.name).toLowerCase();
        if (matchesSegment(segments.at(-1) ?? '**', name, this.budget))
            return undefined;
        // A zip that we made can reach the service under another name than ours.
        const certain = documented && !upload.packed;
        return { kind: 'root-name', selector, element: this.root.element, path, certain };
    }
    #applyToFile(rule, file, outer, fit, tree) {
        fit.signatures += ownSignatures(rule);
        if (rule.children.length === 0)
            return;
        const path = (outer?.container ?? '') + file.name;
        if (!file.entries) {
            fit.closed.add(path);
            fit.signatures = NaN;
            return;
        }
        const container = outer ? `${path}/` : '';
        const exact = (outer?.exact ?? true) && rule.element === 'zip-file';
        const place = { folder: tree ?? this.treeOf(file.entries), container, exact };
        fit.opened.set(file, container);
        for (const child of rule.children)
            this.#search(child, place, fit);
    }
    #search(rule, place, fit) {
        // What two includes of one set both match is handled once.
        const folders = new Set();
        const files = new Set();
        this.budget.spend(VISIT * (1 + 4 * rule.selectors.length));
        for (const selector of rule.selectors) {
            const selection = this.#resolve(selector, fit);
            if (!selection) {
                fit.signatures = NaN;
                continue;
            }
            const search = { rule, selector, selection, place: place.container + place.folder.path };
            if (rule.element === 'directory') {
                const found = findFolders(place.folder, selection.segments, this.budget);
                const names = found.map(({ path }) => path || './');
                const mismatch = folderMismatch(search, names);
                note(fit, mismatch, place.exact);
                for (const folder of found)
                    folders.add(folder);
            }
            else {
                const found = findFiles(place.folder, selection.segments, this.budget);
                note(fit, fileMismatch(search, found), place.exact);
                for (const file of found)
                    files.add(file);
            }
        }
        // Which folders a closing `**` yields is in doubt, and so is what is missing from them.
        const exact = place.exact && !rule.selectors.some(({ path }) => path.endsWith('**'));
        for (const folder of folders) {
            fit.signatures += ownSignatures(rule);
            for (const child of rule.children)
                this.#search(child, { ...place, folder, exact }, fit);
        }
        for (const file of files) {
            fit.named.add(file);
            if (isOfType(rule.element, file) === 'yes')
                this.#applyToFile(rule, file, place, fit);
        }
    }
    #resolve(selector, fit) {
        if (!this.#selections.has(selector)) {
            this.#selections.set(selector, resolveSelector(selector, this.values));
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
function note({ mismatches }, mismatch, exact) {
    if (!mismatch)
        return;
    const certain = mismatch.certain && exact;
    const earlier = mismatches.get(mismatch.selector);
    if (!earlier || (certain && !earlier.certain)) {
        mismatches.set(mismatch.selector, { ...mismatch, certain });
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
    const entries = [{ ...upload, name: baseName(upload.name) }];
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
        folder = { ...emptyFolder(), folders: new Map([[name.toLowerCase(), folder]]) };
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
    return formatOf(element) ? signingFor(file)?.element === element : !signingFor(file);
}
function fits({ mismatches, unresolved, signatures }) {
    return mismatches.size === 0 && unresolved.size === 0 && signatures !== 0;
}

;// CONCATENATED MODULE: ./build/preflight/configuration/check.js












const MOST_FINDINGS = 10;
/** Holds an artifact configuration against what a request would carry. */
function checkConfiguration(configuration, upload, parameters) {
    if ('level' in configuration)
        return { findings: [configuration], signatures: undefined };
    const { root } = configuration;
    const findings = parameterFindings(configuration.parameters, parameters);
    const giveUp = (reason) => ({
        findings: [...findings, couldNotCheck(reason)],
        signatures: undefined,
    });
    if (!FILE_ELEMENTS.has(root.element))
        return giveUp(`signstep does not know <${root.element}>`);
    const values = parameterValues(configuration.parameters, parameters);
    const matcher = new Matcher(root, values, new Budget());
    const fit = withinBudget(() => matcher.match(upload));
    if (!fit)
        return giveUp('its wildcards take too much work on this many files');
    const problems = problemsOf(matcher, upload, fit);
    const unchecked = uncheckedParts(root, fit).slice(0, MOST_FINDINGS);
    const isCounted = fit.mismatches.size === 0 && !Number.isNaN(fit.signatures);
    const signatures = isCounted ? fit.signatures : undefined;
    if (problems.length === 0 && findings.every(({ level }) => level !== 'error')) {
        const extent = unchecked.length > 0 ? ', as far as could be checked' : '';
        const count = signatures === undefined ? '' : `, and makes ${(0,core_text/* plural */.LS)(signatures, 'signature')}`;
        const message = `The artifact configuration fits what would be sent${extent}${count}.`;
        findings.push({ level: 'ok', message }, ...leftUnsigned(root, fit));
    }
    return {
        findings: [...findings, ...withRemedy(problems, matcher, upload), ...unchecked],
        signatures,
    };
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
        return parseConfiguration(xml);
    }
    catch (error) {
        // The service has accepted this XML, so the fault may be in our reading of it.
        return couldNotCheck((0,core_text/* shorten */.ml)((0,errors/* messageOf */.bD)(error), 200));
    }
}
function couldNotCheck(reason) {
    return { level: 'unchecked', message: `Could not check the artifact configuration: ${reason}.` };
}
function problemsOf({ root }, upload, fit) {
    const mismatches = [...fit.mismatches.values()];
    if (mismatches.length === 0) {
        const meansToSign = allRules(root).some(({ signatures }) => signatures !== 0);
        const message = 'The artifact configuration would sign none of these files.';
        return meansToSign && fit.signatures === 0 ? [{ level: 'warning', message }] : [];
    }
    mismatches.sort((a, b) => Number(b.certain) - Number(a.certain));
    const unnamed = unnamedFiles(fit);
    const shown = mismatches.slice(0, MOST_FINDINGS).map((each) => explain(each, upload, unnamed));
    const rest = mismatches.length - shown.length;
    const message = `Not shown: ${(0,core_text/* plural */.LS)(rest, 'more element')} that the files do not fit.`;
    return rest > 0 ? [...shown, { level: 'warning', message }] : shown;
}
/** Adds the tree, and either the packing that fits or a configuration that does. */
function withRemedy([first, ...rest], matcher, upload) {
    if (!first)
        return [];
    const shown = { ...first, detail: drawTree(upload) };
    const packing = withinBudget(() => suggestPacking(matcher, upload));
    if (packing)
        return [{ ...shown, fix: packing }, ...rest];
    const xml = composeConfiguration(upload);
    if (xml === undefined || !fitsExactly(xml, upload)) {
        return [
            { fix: 'Choose or write an artifact configuration for these files.', ...shown },
            ...rest,
        ];
    }
    const proposal = {
        level: 'warning',
        message: 'No archive or root value was found with which these files fit.',
        fix: 'This artifact configuration would sign them. Take out any file that is not yours to sign.',
        detail: xml,
    };
    return [{ fix: 'Use the artifact configuration that follows.', ...shown }, ...rest, proposal];
}
function fitsExactly(xml, upload) {
    const configuration = readConfiguration(xml);
    if ('level' in configuration)
        return false;
    const matcher = new Matcher(configuration.root, new Map(), new Budget());
    return withinBudget(() => matcher.match(upload))?.mismatches.size === 0;
}


/***/ })

};
