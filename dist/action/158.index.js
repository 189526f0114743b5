export const id = 158;
export const ids = [158,828];
export const modules = {

/***/ 29828:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Tf: () => (/* binding */ exclusionsOf),
  lX: () => (/* binding */ noMatch),
  Li: () => (/* binding */ parseLines),
  AL: () => (/* binding */ selectFiles),
  Z: () => (/* binding */ tooManyFiles)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/limits.js
var limits = __webpack_require__(40332);
// EXTERNAL MODULE: ./build/core/text.js
var core_text = __webpack_require__(26067);
// EXTERNAL MODULE: ./build/files/paths.js
var paths = __webpack_require__(33684);
;// CONCATENATED MODULE: ./build/files/pattern.js



const WILDCARD = /[*?]|\[.+\]|\{.*(,|\.\.).*\}/;
/** What exists under its very name is never read as a wildcard: `app[1].exe` is that file. */
async function parsePattern(line, cwd) {
    const literal = (0,paths/* resolveTyped */.T3)(cwd, line);
    if (!WILDCARD.test(line) || (0,external_node_fs_.existsSync)(literal)) {
        const isBelow = (target) => (0,paths/* isInside */.FK)(literal, target);
        return { line, base: literal, hasWildcards: false, covers: isBelow, reaches: isBelow };
    }
    const segments = (0,paths/* expandHome */.kc)(line.replaceAll('\\', '/')).split('/');
    const prefix = (count) => external_node_path_.resolve(cwd, segments
        .slice(0, count)
        .map((segment) => `${segment}/`)
        .join(''));
    const first = segments.findIndex((segment, index) => /[*?[{]/.test(segment) && !(0,external_node_fs_.existsSync)(prefix(index + 1)));
    const base = prefix(first);
    const glob = segments.slice(first).join('/');
    const { Minimatch } = await __webpack_require__.e(/* import() */ 581).then(__webpack_require__.bind(__webpack_require__, 33581));
    const options = { dot: true, nocase: paths/* IS_WINDOWS */.H8, noext: true, nonegate: true, nocomment: true };
    const itself = new Minimatch(glob, options);
    const contents = new Minimatch(`${glob.replace(/\/+$/, '')}/**`, options);
    return {
        line,
        base,
        hasWildcards: true,
        covers(file) {
            const name = (0,paths/* nameBelow */.lX)(base, file);
            return (0,paths/* isInside */.FK)(base, file) && (itself.match(name) || contents.match(name));
        },
        reaches: (folder) => contents.match((0,paths/* nameBelow */.lX)(base, folder), true),
    };
}

// EXTERNAL MODULE: ./build/files/walk.js
var walk = __webpack_require__(88743);
;// CONCATENATED MODULE: ./build/files/select.js








function parseLines(lines, cwd) {
    const isMarked = (line, mark) => line.startsWith(mark) && !(0,external_node_fs_.existsSync)((0,paths/* resolveTyped */.T3)(cwd, line));
    return Promise.all(lines
        .filter((line) => !isMarked(line, '#'))
        .map(async (line) => {
        const excludes = isMarked(line, '!');
        return {
            excludes,
            pattern: await parsePattern(excludes ? line.slice(1).trim() : line, cwd),
        };
    }));
}
async function selectFiles({ lines, root, cwd }) {
    const parsed = await parseLines(lines, cwd);
    const includes = parsed.filter(({ excludes }) => !excludes).map(({ pattern }) => pattern);
    const found = new Map();
    const unmatched = [];
    for (const [index, { pattern, excludes }] of parsed.entries()) {
        if (excludes)
            continue;
        const exclusions = exclusionsOf(parsed, index);
        let matches = 0;
        for (const file of (0,walk/* findFiles */.l)(pattern)) {
            matches++;
            if (exclusions.some((exclusion) => exclusion.covers(file.path)))
                continue;
            // A file that links also lead to is signed once, under its own name.
            const key = (0,paths/* pathKey */.Pn)(file.realPath);
            if (!found.has(key) || file.path === file.realPath)
                found.set(key, file);
            if (found.size > limits/* LIMITS */.b1.files)
                throw tooManyFiles('files selects');
        }
        if (matches === 0)
            unmatched.push(pattern);
    }
    if (unmatched.length > 0)
        throw noMatch('files', unmatched, cwd);
    if (found.size === 0) {
        throw new errors/* SignstepError */.C_('usage', 'files selects nothing: its "!" and "#" lines leave no file.', {
            hint: 'Name at least one file that no "!" line covers.',
        });
    }
    const rootFolder = root === undefined ? defaultRoot(includes) : (0,paths/* resolveTyped */.T3)(cwd, root);
    const files = [...found.values()].map((file) => toLocalFile(file, rootFolder));
    const isLiteral = parsed.length === 1 && includes[0]?.base === files[0]?.path;
    return { root: rootFolder, files, isLiteral };
}
/** Those that follow the line; and those at the top, which would otherwise mean nothing. */
function exclusionsOf(parsed, line) {
    const firstInclude = parsed.findIndex(({ excludes }) => !excludes);
    return parsed
        .filter(({ excludes }, index) => excludes && (index > line || index < firstInclude))
        .map(({ pattern }) => pattern);
}
/** As actions/upload-artifact picks it: the folder that holds where each line starts. */
function defaultRoot(includes) {
    const folderOf = ({ base }) => (0,walk/* statIfThere */.C)(base)?.isDirectory() ? base : external_node_path_.dirname(base);
    const root = (0,paths/* commonFolder */.Mp)(includes.map(folderOf));
    if (root !== undefined)
        return root;
    throw new errors/* SignstepError */.C_('usage', 'files names files on different drives.', {
        hint: 'Copy them to one drive, or sign those of each drive in a step of their own.',
    });
}
function toLocalFile({ path: file, stats }, root) {
    const name = (0,paths/* nameBelow */.lX)(root, file);
    if (!name || !(0,paths/* isInside */.FK)(root, file)) {
        throw new errors/* SignstepError */.C_('usage', `${file} is not below root (${root}).`, {
            hint: 'Set root to a folder that holds every file, or leave it out.',
        });
    }
    return { path: file, name, size: stats.size, mode: stats.mode & 0o7777, mtimeMs: stats.mtimeMs };
}
function noMatch(input, patterns, cwd) {
    const problems = patterns.map(({ line, base, hasWildcards }) => {
        const searched = hasWildcards || (0,walk/* statIfThere */.C)(base) ? base : external_node_path_.dirname(base);
        const note = (0,external_node_fs_.existsSync)(searched) ? '' : ', which does not exist';
        return `The line "${line}" of ${input} matches no file. Searched in ${searched}${note}.`;
    });
    return new errors/* SignstepError */.C_('usage', problems.join('\n'), {
        hint: `Give one path, folder or glob a line, absolute or relative to ${cwd}.`,
    });
}
function tooManyFiles(subject) {
    const limit = (0,core_text/* formatCount */.B4)(limits/* LIMITS */.b1.files);
    return new errors/* SignstepError */.C_('limit', `${subject} more than the limit of ${limit} files.`, {
        hint: 'Select only the files that are to be signed.',
    });
}


/***/ }),

/***/ 88743:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ statIfThere),
/* harmony export */   l: () => (/* binding */ findFiles)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62807);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33684);




/** Undefined where there is nothing, as at the end of a broken link. */
function statIfThere(target) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(target, { throwIfNoEntry: false });
    }
    catch (error) {
        if (['ENOTDIR', 'ELOOP', 'ENAMETOOLONG'].includes((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .systemCode */ .xU)(error) ?? ''))
            return undefined;
        throw error;
    }
}
/** The files that a pattern covers, in order of name. Links are followed, but not in circles. */
function* findFiles(pattern) {
    const { base, hasWildcards } = pattern;
    function* visit(target, realPath, above) {
        const entries = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(target, { withFileTypes: true });
        for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
            if (entry.name.startsWith(_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .TEMPORARY_PREFIX */ .F8))
                continue;
            const child = node_path__WEBPACK_IMPORTED_MODULE_1__.join(target, entry.name);
            if (hasWildcards && entry.isFile() && !pattern.covers(child))
                continue;
            const stats = statIfThere(child);
            if (!stats)
                continue;
            const isLink = entry.isSymbolicLink();
            const real = isLink ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(child) : node_path__WEBPACK_IMPORTED_MODULE_1__.join(realPath, entry.name);
            if (stats.isDirectory()) {
                if (pattern.reaches(child) && !above.includes(real)) {
                    yield* visit(child, real, [...above, real]);
                }
            }
            else if (stats.isFile() && (!isLink || pattern.covers(child))) {
                yield { path: child, realPath: real, stats };
            }
        }
    }
    const stats = statIfThere(base);
    if (!stats)
        return;
    const realPath = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(base);
    if (stats.isDirectory())
        yield* visit(base, realPath, [realPath]);
    else if (stats.isFile() && !hasWildcards)
        yield { path: base, realPath, stats };
}


/***/ }),

/***/ 61265:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ verifyEmbedded),
/* harmony export */   q: () => (/* binding */ hasSameContent)
/* harmony export */ });
/* harmony import */ var _identify_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90799);
/* harmony import */ var _index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32148);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96072);
/* harmony import */ var _reader_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80236);




const NO_KEYS = () => Promise.resolve(undefined);
/** Checks the signatures that a file holds. */
async function verifyEmbedded(file, { signal, keys = NO_KEYS } = {}) {
    const type = await (0,_identify_js__WEBPACK_IMPORTED_MODULE_0__/* .identify */ .ls)(file);
    const format = (0,_identify_js__WEBPACK_IMPORTED_MODULE_0__/* .reportedFormat */ .jR)(type);
    const verify = type.format && _index_js__WEBPACK_IMPORTED_MODULE_1__/* .FORMATS */ .h[type.format].verify;
    if (!verify) {
        const reason = 'it is not a PE file, a package or another kind of file that signstep checks';
        return { format, state: 'not-checked', reason, signatures: [] };
    }
    return (0,_reader_js__WEBPACK_IMPORTED_MODULE_3__/* .withReader */ .mp)(file, signal, (reader) => (0,_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .verdictOf */ .Vj)(format, () => verify(reader, keys)));
}
/** Whether `signed` is `sent` but for its signature. Undefined where that cannot be told. */
async function hasSameContent(format, sent, signed, signal) {
    const { isSameContent } = _index_js__WEBPACK_IMPORTED_MODULE_1__/* .FORMATS */ .h[format];
    if (!isSameContent)
        return undefined;
    try {
        return await (0,_reader_js__WEBPACK_IMPORTED_MODULE_3__/* .withReader */ .mp)(sent, signal, (before) => (0,_reader_js__WEBPACK_IMPORTED_MODULE_3__/* .withReader */ .mp)(signed, signal, (after) => isSameContent(before, after)));
    }
    catch (error) {
        if (!(error instanceof _problem_js__WEBPACK_IMPORTED_MODULE_2__/* .SignatureProblem */ .MH))
            throw error;
        return error.state === 'broken' ? false : undefined;
    }
}


/***/ }),

/***/ 49191:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ reportSignature)
/* harmony export */ });
/** @internal Without an inspection, verification was off. */
function reportSignature(inspection) {
    const { verdict, entries } = inspection ?? {};
    const first = verdict?.signatures[0];
    const notable = entries?.filter((entry) => entry.verdict.format !== 'other');
    return {
        signer: first?.signer ?? null,
        issuer: first?.issuer ?? null,
        thumbprint: first?.thumbprint ?? null,
        digest: first?.digest ?? null,
        timestamp: first?.timestamp ?? null,
        selfSigned: first?.selfSigned ?? null,
        state: verdict?.state ?? 'not-checked',
        format: verdict?.format ?? null,
        reason: verdict ? (verdict.reason ?? null) : 'verify is off',
        signatures: verdict?.signatures ?? [],
        ...(notable && {
            entries: notable.map((entry) => ({ name: entry.name, ...reportSignature(entry) })),
        }),
    };
}


/***/ }),

/***/ 73910:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I: () => (/* binding */ inspectFiles)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./build/core/context.js + 1 modules
var context = __webpack_require__(14006);
// EXTERNAL MODULE: ./build/core/text.js
var core_text = __webpack_require__(26067);
// EXTERNAL MODULE: ./build/files/content.js
var content = __webpack_require__(31173);
// EXTERNAL MODULE: ./build/files/names.js
var files_names = __webpack_require__(99172);
// EXTERNAL MODULE: ./build/formats/embedded.js
var embedded = __webpack_require__(61265);
// EXTERNAL MODULE: ./build/formats/identify.js
var identify = __webpack_require__(90799);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/core/lists.js
var lists = __webpack_require__(32735);
// EXTERNAL MODULE: ./build/verify/inspection.js
var inspection = __webpack_require__(75604);
;// CONCATENATED MODULE: ./build/verify/pairing.js



/** How many files a signature whose name points to none is tried against. */
const MOST_GUESSES = 20;
/** Finds the detached signatures among files, and gives both files of a pair its verdict. */
async function pairDetachedSignatures(inspected, options) {
    const candidates = new Map([...inspected].filter(([, inspection]) => mayBeSignature(inspection)));
    if (candidates.size === 0)
        return;
    const { verifyDetached } = await __webpack_require__.e(/* import() */ 707).then(__webpack_require__.bind(__webpack_require__, 43707));
    const files = [...inspected.keys()];
    const byName = new Map(files.map((file) => [file.name, file]));
    const contents = files.filter((file) => !candidates.has(file));
    const byStem = (0,lists/* groupBy */.$)(contents, ({ name }) => withoutExtension(name));
    for (const [file, inspection] of candidates) {
        const named = shorterNames(file.name)
            .map((name) => byName.get(name))
            .find(Boolean);
        // Only what the service added is known to be a signature of one of these files.
        const isOurs = inspection.change === 'added';
        const others = isOurs && contents.length <= MOST_GUESSES ? contents : [];
        const guesses = named ? [named] : (byStem.get(withoutExtension(file.name)) ?? others);
        let result;
        for (const content of guesses.slice(0, MOST_GUESSES)) {
            const certificate = () => options.certificate();
            const verdict = await verifyDetached(file.path, content.path, certificate, options.signal);
            if (!verdict)
                break;
            result = { content, verdict };
            if (verdict.state !== 'broken')
                break;
        }
        if (!result || (result.verdict.state === 'broken' && !named && !isOurs))
            continue;
        inspection.verdict = result.verdict;
        const signed = inspected.get(result.content);
        const lacksOwn = signed && ['unsigned', 'not-checked'].includes(signed.verdict.state);
        // A file that signing changed has to answer for that with a signature of its own.
        if (lacksOwn && signed.change !== 'changed' && result.verdict.state === 'intact') {
            signed.verdict = result.verdict;
        }
    }
}
function mayBeSignature({ name, change, verdict }) {
    // A jar's signature block covers a list of digests, so it says nothing by itself.
    if (verdict.format !== 'other' || name.startsWith('META-INF/'))
        return false;
    return change === 'added' || (change !== 'unchanged' && inspection/* SIGNATURE_NAME */.d.test(name));
}
function withoutExtension(name) {
    return name.slice(0, name.length - external_node_path_.posix.extname(name).length);
}
/** `a.tar.gz` and `a.tar` and `a` for `a.tar.gz.sig`. */
function shorterNames(name) {
    const shorter = withoutExtension(name);
    return shorter === name ? [] : [shorter, ...shorterNames(shorter)];
}

// EXTERNAL MODULE: ./build/verify/unchecked.js
var unchecked = __webpack_require__(30460);
;// CONCATENATED MODULE: ./build/verify/inspect.js










const DEEPEST_ZIP = 4;
/** Signing a package again replaces the signature files there. */
const PACKAGE_SIGNATURE = /^(META-INF\/|package\/services\/digital-signature\/)/;
/** A zip with one of these is a package with a signature format of its own. */
const PACKAGE_MARKS = ['[Content_Types].xml', 'META-INF/MANIFEST.MF', 'AndroidManifest.xml'];
/** Looks at each file's signature, and at what became of it if `originals` are known. */
async function inspectFiles(files, originals, options, depth = 0) {
    // The service ignores case, and may give a name back in another.
    const sent = new Map(originals?.map((original) => [original.name, original]));
    const sentFolded = new Map(originals?.map((original) => [(0,files_names/* foldName */.zN)(original.name), original]));
    const inspected = new Map();
    for (const file of files) {
        await (0,context/* checkpoint */.Fn)(inspected.size, options.signal);
        const original = sent.get(file.name) ?? sentFolded.get((0,files_names/* foldName */.zN)(file.name));
        let change = originals ? 'added' : 'unknown';
        if (original)
            change = (await (0,content/* haveSameBytes */.At)(original, file)) ? 'unchanged' : 'changed';
        const details = await inspectFile(file, original, change, options, depth);
        inspected.set(file, { name: file.name, change, isEmpty: file.size === 0, ...details });
    }
    await pairDetachedSignatures(inspected, options);
    return [...inspected.values()];
}
function verdict(format, state, reason) {
    return { verdict: { format, state, reason, signatures: [] } };
}
async function inspectFile(file, original, change, options, depth) {
    const type = await (0,identify/* identify */.ls)(file);
    const format = (0,identify/* reportedFormat */.jR)(type);
    const before = change === 'changed' ? original : undefined;
    const formatBefore = before && (before.entries ? 'zip' : (0,identify/* reportedFormat */.jR)(await (0,identify/* identify */.ls)(before)));
    if (formatBefore !== undefined && formatBefore !== 'other' && formatBefore !== format) {
        return verdict(format, 'broken', 'it came back as another kind of file');
    }
    if (format === 'zip')
        return inspectZip(file, before, change, options, depth);
    if (before && format === 'other' && (0,unchecked/* hasShrunk */.u)(file.name, before.size, file.size)) {
        return verdict(format, 'broken', 'it came back far smaller than it was sent');
    }
    if (!(0,identify/* isVerifiable */.CC)(type)) {
        return verdict(format, 'not-checked', 'signstep cannot check signatures in this kind of file');
    }
    const found = await (0,embedded/* verifyEmbedded */.E)(file, options);
    if (type.format && before && found.state !== 'unsigned' && found.state !== 'broken') {
        if ((await (0,embedded/* hasSameContent */.q)(type.format, before, file, options.signal)) === false) {
            return verdict(format, 'broken', 'the signed content is not the content that was sent');
        }
    }
    if (!before || found.signatures.length < 2)
        return { verdict: found };
    return newestFirst(found, await (0,embedded/* verifyEmbedded */.E)(before, options));
}
/** Where a signature was added to earlier ones, it is the new one that must be the expected one. */
function newestFirst(found, earlier) {
    const fresh = [...found.signatures];
    const kept = earlier.signatures.flatMap((signature) => {
        const at = fresh.findIndex((each) => (0,external_node_util_.isDeepStrictEqual)(each, signature));
        return at === -1 || fresh.length === 1 ? [] : fresh.splice(at, 1);
    });
    return { verdict: { ...found, signatures: [...fresh, ...kept] }, inherited: kept.length };
}
async function inspectZip(file, before, change, options, depth) {
    // An application can hold hundreds of jars that signing has not touched.
    const mayHoldNews = depth === 0 || change === 'changed' || /\.zip$/i.test(file.name);
    if (change === 'unchanged' || depth >= DEEPEST_ZIP || !mayHoldNews) {
        return verdict('zip', 'not-checked', 'it is a zip that was not opened');
    }
    const { tryUnpack } = await __webpack_require__.e(/* import() */ 484).then(__webpack_require__.bind(__webpack_require__, 95484));
    const sent = before && (before.entries ?? (await tryUnpack(before, undefined, options)));
    const known = Array.isArray(sent) ? sent : undefined;
    const entries = file.entries ?? (await tryUnpack(file, known, options));
    if (!Array.isArray(entries)) {
        const damagedSince = entries.damaged && (known !== undefined || !before);
        return verdict('zip', damagedSince ? 'broken' : 'not-checked', entries.reason);
    }
    const names = new Set(entries.map(({ name }) => name));
    const folded = new Set([...names].map(files_names/* foldName */.zN));
    const missing = known?.filter(({ name }) => !folded.has((0,files_names/* foldName */.zN)(name)) && !PACKAGE_SIGNATURE.test(name));
    if (missing?.length) {
        return verdict('zip', 'broken', `it lacks ${(0,core_text/* listNames */.Zv)(missing.map(({ name }) => name))}`);
    }
    const isPackage = PACKAGE_MARKS.some((mark) => names.has(mark));
    const reason = isPackage
        ? "signstep checks a package's entries, but not its own signature"
        : 'a zip has no signature of its own; see its entries';
    return {
        ...verdict('zip', 'not-checked', reason),
        entries: await inspectFiles(entries, known, options, depth + 1),
        isPackage,
    };
}


/***/ }),

/***/ 55735:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ judgeFiles),
/* harmony export */   p: () => (/* binding */ judgeResult)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26067);
/* harmony import */ var _inspection_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75604);
/* harmony import */ var _signer_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43495);
/* harmony import */ var _unchecked_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30460);




const names = (files) => (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listNames */ .Zv)(files.map(({ name }) => name));
const inState = (files, state) => files.filter(({ verdict }) => verdict.state === state);
/** Whether the result of one signing request may be used. */
function judgeResult(inspections, expectedSigners) {
    const all = (0,_inspection_js__WEBPACK_IMPORTED_MODULE_1__/* .flatten */ .B)(inspections);
    const fresh = all.filter(({ change }) => change !== 'unchanged');
    const proven = inState(fresh, 'intact');
    const unsigned = inState(all, 'unsigned');
    const spoiled = unsigned.filter(({ change }) => change === 'changed');
    const failures = [
        ...inState(fresh, 'broken').map(describeBroken),
        ...spoiled.map(({ name }) => `${name} was changed, but carries no signature.`),
        ...wrongSigners(proven, expectedSigners),
    ];
    const doubts = [];
    if (failures.length === 0 && proven.length === 0) {
        const unchecked = inState(fresh, 'not-checked');
        const news = unchecked.filter(isNews);
        const mayBeSigned = news.some((0,_unchecked_js__WEBPACK_IMPORTED_MODULE_2__/* .signatureSuspector */ .Z)(all));
        if (news.length === 0 && unsigned.length === 0) {
            failures.push('Nothing was signed: the service returned the files as they were sent.');
        }
        else if (unsigned.length > 0 && !mayBeSigned) {
            failures.push(`Nothing was signed: ${names(unsigned)} came back without a signature.`);
        }
        else if (expectedSigners.length > 0) {
            failures.push(`expected-signer is set, but no signature could be checked in ${names(news)}.`);
        }
        else if (!mayBeSigned && all.length > 1 && news.some(({ change }) => change !== 'unknown')) {
            doubts.push(`What was changed or added holds no signature that signstep knows: ${names(news)}.`);
        }
    }
    const leftAlone = all.filter(({ change }) => change === 'unchanged');
    const passedThrough = failures.length === 0 && unsigned.length > 0;
    return {
        failures,
        warnings: [
            ...doubts,
            ...inState(leftAlone, 'broken').map((file) => `${describeBroken(file)} It was so when sent.`),
            ...(passedThrough
                ? [`Not signed: ${names(unsigned)}. To sign a file, name it in the artifact configuration.`]
                : []),
        ],
    };
}
/** A zip that was only packed anew is no news. An APK's signature lies outside its entries. */
function isNews({ entries, isEmpty }) {
    if (isEmpty)
        return false;
    return !entries || entries.some(({ name }) => name === 'AndroidManifest.xml');
}
/** Whether every file is validly signed. In a zip, that is asked of what can be signed. */
function judgeFiles(inspections, expectedSigners) {
    const all = (0,_inspection_js__WEBPACK_IMPORTED_MODULE_1__/* .flatten */ .B)(inspections);
    const unproven = inState(inspections, 'not-checked').flatMap(({ name, verdict, ...zip }) => {
        if (!zip.entries || zip.isPackage)
            return [`${name} was not checked: ${verdict.reason ?? ''}.`];
        const inside = (0,_inspection_js__WEBPACK_IMPORTED_MODULE_1__/* .flatten */ .B)(zip.entries);
        const isJudged = inside.some((entry) => entry.verdict.state !== 'not-checked');
        return isJudged ? [] : [`${name} holds no file whose signature could be checked.`];
    });
    return [
        ...inState(all, 'broken').map(describeBroken),
        ...inState(all, 'unsigned').map(({ name }) => `${name} is not signed.`),
        ...wrongSigners(inState(all, 'intact'), expectedSigners),
        ...unproven,
    ];
}
function describeBroken({ name, verdict }) {
    return `${name} fails verification: ${verdict.reason ?? 'its signature is broken'}.`;
}
function wrongSigners(intact, expected) {
    if (expected.length === 0)
        return [];
    return intact
        .map(({ name, verdict: { signatures }, inherited = 0 }) => ({
        name,
        own: signatures.slice(0, signatures.length - inherited),
    }))
        .filter(({ own }) => !(0,_signer_js__WEBPACK_IMPORTED_MODULE_3__/* .anyMatchesSigner */ .U)(own, expected))
        .map(({ name, own }) => {
        const signers = own.map((each) => `${each.signer} (${each.thumbprint})`);
        const actual = [...new Set(signers)].join(' and ');
        return `${name} is intact, but signed by ${actual}, not by expected-signer (${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listNames */ .Zv)(expected)}).`;
    });
}


/***/ }),

/***/ 43495:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ anyMatchesSigner)
/* harmony export */ });
/* unused harmony export matchesSigner */
/** Direction marks and the like, which Windows' certificate dialog copies along with a value. */
const INVISIBLE = /\p{Cf}/gu;
const FINGERPRINT_LABEL = /^(?:sha-?\d+\s*)?(?:fingerprint|thumbprint)\s*[=:]|^sha-?\d+\s*[=:]/i;
const DASHED_PAIRS = /^[0-9A-F]{2}(?:-[0-9A-F]{2})+$/;
/** Shorter than any thumbprint, so that one with a few digits missing is no name either. */
const LONG_HEX = /^[0-9A-F]{32,}$/;
/** Whether one of `expected` is the signer's SHA-1 or SHA-256 thumbprint, or its common name. */
function matchesSigner(signature, expected) {
    return expected.some((value) => {
        const thumbprint = asThumbprint(value);
        if (thumbprint !== undefined) {
            return thumbprint === signature.thumbprint || thumbprint === signature.thumbprintSha256;
        }
        const name = value.replace(/^[\s\p{Cf}]*(?:CN\s*=\s*)?/iu, '').trim();
        // Anyone can make a certificate whose name is another certificate's thumbprint.
        if (name === '' || asThumbprint(name) !== undefined)
            return false;
        return comparable(name) === comparable(signature.signer);
    });
}
function anyMatchesSigner(signatures, expected) {
    return signatures.some((signature) => matchesSigner(signature, expected));
}
/** The value in capital hex if it is meant as a thumbprint, even a mistyped one. */
function asThumbprint(value) {
    const visible = value.normalize('NFKC').replace(INVISIBLE, '').trim();
    const digits = visible.replace(FINGERPRINT_LABEL, '').replace(/[\s:]/g, '').toUpperCase();
    const hex = DASHED_PAIRS.test(digits) ? digits.replaceAll('-', '') : digits;
    return LONG_HEX.test(hex) || FINGERPRINT_LABEL.test(visible) ? hex : undefined;
}
function comparable(name) {
    return name.toLowerCase().normalize('NFC');
}


/***/ }),

/***/ 30460:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ signatureSuspector),
/* harmony export */   u: () => (/* binding */ hasShrunk)
/* harmony export */ });
/* harmony import */ var _inspection_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75604);
// What can be told by name of files whose signatures signstep cannot check.

/** Formats that the service signs in place. */
const SIGNABLE = /\.(cab|cat|rpm|deb|(doc|dot|xls|xlt|ppt|pot|pps)[mb]?|(xla|ppa)m?|v[ds][dstwx]m?|mp[pt]|pub|wiz)$/i;
/** The same, but so common in a build that only a change to one means something. */
const SIGNABLE_TEXT = /\.(xml|json|js|vbs|wsf|manifest|application|vsto)$/i;
const SIGNATURE = /\.(msg|pgp|dsse|p7x|psdsxs)$|(^|\/)META-INF\/[^/]+\.(SF|DSA)$/i;
/** Makes a function that says whether one of `files` may be, or hold, a new signature. */
function signatureSuspector(files) {
    const names = new Set(files.map(({ name }) => name));
    return ({ name, change, verdict }) => {
        if (verdict.format !== 'other' || _inspection_js__WEBPACK_IMPORTED_MODULE_0__/* .SIGNATURE_NAME */ .d.test(name) || SIGNATURE.test(name))
            return true;
        // An artifact configuration can give a signature any ending.
        if (change === 'added')
            return names.has(name.replace(/\.[^./]*$/, ''));
        return SIGNABLE.test(name) || (change === 'changed' && SIGNABLE_TEXT.test(name));
    };
}
/** A file shrinks in signing only by an earlier signature that is replaced, or by indentation. */
const REPLACED_SIGNATURE_BYTES = 20_000;
function hasShrunk(name, sizeBefore, size) {
    if (size + 100 < sizeBefore / 10)
        return true;
    return (!SIGNABLE_TEXT.test(name) &&
        sizeBefore - size > Math.max(sizeBefore / 10, REPLACED_SIGNATURE_BYTES));
}


/***/ }),

/***/ 25158:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  verifyFiles: () => (/* binding */ verifyFiles)
});

// EXTERNAL MODULE: external "node:worker_threads"
var external_node_worker_threads_ = __webpack_require__(75919);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/files/content.js
var content = __webpack_require__(31173);
;// CONCATENATED MODULE: ./build/files/background-hash.js



/** Below this, starting a thread takes longer than the hashing. */
const WORTH_A_THREAD_BYTES = 32 * 1024 ** 2;
// As text, so that it needs no file of its own in a bundle.
const THREAD = `
Promise.all(['node:fs', 'node:crypto', 'node:worker_threads'].map((name) => import(name)))
  .then(([fs, crypto, { parentPort, workerData }]) => {
    const [file, hash] = [fs.openSync(workerData), crypto.createHash('sha256')];
    const buffer = Buffer.allocUnsafe(256 * 1024);
    for (let size; (size = fs.readSync(file, buffer)) > 0; ) hash.update(buffer.subarray(0, size));
    fs.closeSync(file);
    parentPort.postMessage(hash.digest('hex'));
  });`;
/** Each file's SHA-256 in hex. Large files go to another thread, which leaves this one free. */
async function hashInBackground(files, signal) {
    const hashes = [];
    for (const file of files) {
        (0,errors/* throwIfAborted */.Te)(signal);
        const threaded = file.size >= WORTH_A_THREAD_BYTES ? await inThread(file.path, signal) : undefined;
        hashes.push(threaded ?? (await (0,content/* sha256Of */.Bj)(file, signal)));
    }
    return hashes;
}
/** Undefined if the thread fails: the same work done here then gives the hash or the real error. */
function inThread(path, signal) {
    return new Promise((resolve, reject) => {
        const worker = new external_node_worker_threads_.Worker(THREAD, { eval: true, workerData: path, execArgv: [] });
        const stop = () => {
            reject((0,errors/* abortedError */.ip)());
            void worker.terminate();
        };
        signal.addEventListener('abort', stop);
        worker.on('message', resolve).on('error', () => resolve(undefined));
        worker.on('exit', () => {
            signal.removeEventListener('abort', stop);
            resolve(undefined);
        });
    });
}

// EXTERNAL MODULE: ./build/files/paths.js
var paths = __webpack_require__(33684);
// EXTERNAL MODULE: ./build/files/scratch.js
var scratch = __webpack_require__(95006);
// EXTERNAL MODULE: ./build/files/select.js + 1 modules
var files_select = __webpack_require__(29828);
// EXTERNAL MODULE: ./build/verify/inspect.js + 1 modules
var inspect = __webpack_require__(73910);
// EXTERNAL MODULE: ./build/verify/judge.js
var judge = __webpack_require__(55735);
// EXTERNAL MODULE: ./build/verify/report.js
var report = __webpack_require__(19820);
// EXTERNAL MODULE: ./build/signing/result.js
var result = __webpack_require__(49191);
;// CONCATENATED MODULE: ./build/verify/verify-files.js








/** Checks the signatures of local files, without the network. */
async function verifyFiles(job, context) {
    const { signal } = context;
    const { files } = await (0,files_select/* selectFiles */.AL)(job);
    const named = files.map((file) => ({ ...file, name: (0,paths/* displayPath */.Gt)(job.cwd, file.path) }));
    const certificate = () => Promise.resolve(undefined);
    const [inspections, hashes] = await Promise.all([
        (0,scratch/* withScratch */.hM)(job.tempFolder, context, (scratch) => (0,inspect/* inspectFiles */.I)(named, undefined, { scratch, signal, certificate })),
        hashInBackground(job.skipsHashes ? [] : files, signal),
    ]);
    (0,report/* logInspections */.EP)(inspections, context);
    const failures = (0,judge/* judgeFiles */.l)(inspections, job.expectedSigners);
    return {
        valid: failures.length === 0,
        failures,
        files: files.map(({ path, size }, index) => ({
            path,
            sha256: hashes[index] ?? '',
            size,
            ...(0,result/* reportSignature */.f)(inspections[index]),
        })),
    };
}


/***/ })

};
