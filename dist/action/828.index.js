export const id = 828;
export const ids = [828];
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


/***/ })

};
