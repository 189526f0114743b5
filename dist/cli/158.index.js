export const id = 158;
export const ids = [158];
export const modules = {

/***/ 802:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ CHUNK_BYTES),
/* harmony export */   z: () => (/* binding */ readChunks)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);

const CHUNK_BYTES = 1024 * 1024;
/**
 * Reads a file from `start` up to `end`, one chunk ahead of the consumer. Two buffers take turns,
 * so memory stays flat, and a chunk is valid only until the next one is asked for.
 */
async function* readChunks(path, start = 0, end = Infinity) {
    const file = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.open)(path);
    const size = Math.min(CHUNK_BYTES, Math.max(end - start, 0));
    let [current, spare] = [Buffer.allocUnsafe(size), Buffer.allocUnsafe(size)];
    let position = start;
    const readInto = (buffer) => {
        const read = file.read(buffer, 0, Math.min(size, end - position), position);
        // The failure is thrown where the read is awaited, which can be after it has happened.
        read.catch(() => undefined);
        return read;
    };
    try {
        for (let next = readInto(current);; [current, spare] = [spare, current]) {
            const { bytesRead } = await next;
            if (bytesRead === 0)
                return;
            position += bytesRead;
            next = readInto(spare);
            yield current.subarray(0, bytesRead);
        }
    }
    finally {
        await file.close();
    }
}


/***/ }),

/***/ 1173:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   At: () => (/* binding */ haveSameBytes),
/* harmony export */   Bj: () => (/* binding */ sha256Of),
/* harmony export */   D4: () => (/* binding */ withFile),
/* harmony export */   DC: () => (/* binding */ hashFile),
/* harmony export */   m6: () => (/* binding */ readAt)
/* harmony export */ });
/* unused harmony export chunksOf */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var _core_chunks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(802);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2807);




/** Small files are read in one call, which is several times faster when there are thousands. */
function chunksOf({ path, size }) {
    return size <= _core_chunks_js__WEBPACK_IMPORTED_MODULE_2__/* .CHUNK_BYTES */ .E ? [(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(path)] : (0,_core_chunks_js__WEBPACK_IMPORTED_MODULE_2__/* .readChunks */ .z)(path);
}
async function hashFile(file, algorithm, signal) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)(algorithm);
    for await (const chunk of chunksOf(file)) {
        (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .throwIfAborted */ .Te)(signal);
        hash.update(chunk);
    }
    return hash.digest();
}
async function sha256Of(file, signal) {
    return (await hashFile(file, 'sha256', signal)).toString('hex');
}
/** Up to `length` bytes from `position` of an open file. */
function readAt(file, position, length) {
    const bytes = Buffer.allocUnsafe(length);
    return bytes.subarray(0, (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readSync)(file, bytes, 0, length, position));
}
async function withFile(path, flags, use) {
    const file = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync)(path, flags);
    try {
        return await use(file);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.closeSync)(file);
    }
}
async function haveSameBytes(a, b) {
    if (a.size !== b.size)
        return false;
    return withFile(b.path, 'r', async (other) => {
        const buffer = Buffer.allocUnsafe(Math.min(a.size, _core_chunks_js__WEBPACK_IMPORTED_MODULE_2__/* .CHUNK_BYTES */ .E));
        let position = 0;
        for await (const chunk of chunksOf(a)) {
            const length = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readSync)(other, buffer, 0, Math.min(chunk.length, buffer.length), position);
            if (!chunk.equals(buffer.subarray(0, length)))
                return false;
            position += length;
        }
        return position === b.size;
    });
}


/***/ }),

/***/ 5006:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fj: () => (/* binding */ noRoom),
/* harmony export */   go: () => (/* binding */ freeBytes),
/* harmony export */   hM: () => (/* binding */ withScratch)
/* harmony export */ });
/* unused harmony export removeScratch */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _core_context_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4006);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2807);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6067);





async function withScratch(parent, context, work) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(parent, { recursive: true });
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(parent, 'signstep-'));
    let count = 0;
    try {
        context.emit({ type: 'scratch', path: folder });
        return await work({ folder, next: () => `${folder}${node_path__WEBPACK_IMPORTED_MODULE_1__.sep}${count++}` });
    }
    finally {
        try {
            removeScratch(folder);
        }
        catch (error) {
            (0,_core_context_js__WEBPACK_IMPORTED_MODULE_2__/* .log */ .Rm)(context, 'warning', `Could not remove ${folder}: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`);
        }
    }
}
function removeScratch(folder) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder, { recursive: true, force: true, maxRetries: 5, retryDelay: 100 });
}
function freeBytes(folder) {
    try {
        const { bavail, bsize, blocks } = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statfsSync)(folder);
        return blocks === 0 ? Infinity : bavail * bsize;
    }
    catch {
        // Some file systems cannot say. A write to a full one still fails cleanly.
        return Infinity;
    }
}
function noRoom(what, bytes, folder, free) {
    const room = `the disk of ${folder} has ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_4__/* .formatBytes */ .z3)(free)} free`;
    return new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .SignstepError */ .C_('limit', `${what} needs ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_4__/* .formatBytes */ .z3)(bytes)}, and ${room}.`, {
        hint: 'Free some disk space.',
    });
}


/***/ }),

/***/ 9828:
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
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(2807);
// EXTERNAL MODULE: ./build/core/limits.js
var limits = __webpack_require__(332);
// EXTERNAL MODULE: ./build/core/text.js
var core_text = __webpack_require__(6067);
// EXTERNAL MODULE: ./build/files/paths.js
var paths = __webpack_require__(3684);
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
    const { Minimatch } = await __webpack_require__.e(/* import() */ 581).then(__webpack_require__.bind(__webpack_require__, 3581));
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
var walk = __webpack_require__(8743);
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

/***/ 9191:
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

/***/ 5158:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  verifyFiles: () => (/* binding */ verifyFiles)
});

// EXTERNAL MODULE: external "node:worker_threads"
var external_node_worker_threads_ = __webpack_require__(5919);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(2807);
// EXTERNAL MODULE: ./build/files/content.js
var content = __webpack_require__(1173);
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
var paths = __webpack_require__(3684);
// EXTERNAL MODULE: ./build/files/scratch.js
var scratch = __webpack_require__(5006);
// EXTERNAL MODULE: ./build/files/select.js + 1 modules
var files_select = __webpack_require__(9828);
// EXTERNAL MODULE: ./build/verify/inspect.js + 1 modules
var inspect = __webpack_require__(3910);
// EXTERNAL MODULE: ./build/verify/judge.js
var judge = __webpack_require__(5735);
// EXTERNAL MODULE: ./build/verify/report.js
var report = __webpack_require__(9820);
// EXTERNAL MODULE: ./build/signing/result.js
var result = __webpack_require__(9191);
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
