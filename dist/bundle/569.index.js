export const id = 569;
export const ids = [569];
export const modules = {

/***/ 57249:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ createProgressThrottle),
/* harmony export */   v: () => (/* binding */ describeProgress)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91497);

const LINE_GAP_MS = 5000;
function describeProgress({ direction, name, bytes, totalBytes }) {
    const verb = direction === 'upload' ? 'Upload' : 'Download';
    if (bytes === totalBytes)
        return `${verb}ed ${name} (${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .formatBytes */ .z3)(bytes)}).`;
    const total = totalBytes
        ? ` of ${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .formatBytes */ .z3)(totalBytes)} (${Math.floor((bytes / totalBytes) * 100)}%)`
        : '';
    return `${verb}ing ${name}: ${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .formatBytes */ .z3)(bytes)}${total}`;
}
/** Returns a function that gives a long transfer a log line now and then, and a short one none. */
function createProgressThrottle(now) {
    const transfers = new Map();
    return (progress) => {
        const key = `${progress.direction} ${progress.name}`;
        const transfer = transfers.get(key) ?? { lineAt: now(), isLong: false };
        if (progress.bytes === progress.totalBytes) {
            transfers.delete(key);
            return transfer.isLong ? describeProgress(progress) : undefined;
        }
        const isDue = now() - transfer.lineAt >= LINE_GAP_MS;
        transfers.set(key, isDue ? { lineAt: now(), isLong: true } : transfer);
        return isDue ? describeProgress(progress) : undefined;
    };
}


/***/ }),

/***/ 34569:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   afterSign: () => (/* binding */ afterSign),
/* harmony export */   "default": () => (__WEBPACK_DEFAULT_EXPORT__),
/* harmony export */   sign: () => (/* binding */ sign)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _base_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(37129);
/* harmony import */ var _base_context_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35547);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45145);
/* harmony import */ var _base_files_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85180);
/* harmony import */ var _signing_helper_client_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2962);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38565);
// The Windows `sign` hook and `afterSign` of electron-builder, and the hook of Electron Forge.
// electron-builder waits for each file before it names the next. So with the helper of `mode: setup`,
// the files of the unpacked app are deferred, and signed together at `afterSign`.








/** electron-builder's name for an app's folder, such as `win-unpacked` or `win-arm64-unpacked`. */
const APP_FOLDER = /^(.*?[\\/]win(?:-\w+)?-unpacked)[\\/]/;
/** The files that wait for `afterSign`, by their app's folder. */
const waiting = new Map();
const finishedApps = new Set();
/** electron-builder passes an object, and Electron Forge a path. */
async function sign(task, packager) {
    if (typeof task === 'string')
        return call('sign', { files: [node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(task)] });
    // The hook runs once for each digest. The artifact configuration decides on those.
    if (task.isNest)
        return;
    const file = node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(task.path);
    // A pass gathers the files by itself.
    if (process.env[_signing_helper_client_js__WEBPACK_IMPORTED_MODULE_5__/* .PASS_VARIABLE */ .pq])
        return call('sign', { files: [file] });
    const app = APP_FOLDER.exec(file)?.[1];
    // With --prepackaged there is no afterSign.
    if (app && !finishedApps.has((0,_base_files_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .toPathKey */ .yH)(app)) && !packager?.packagerOptions?.prepackaged) {
        (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .getOrInsert */ .Po)(waiting, (0,_base_files_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .toPathKey */ .yH)(app), () => []).push(file);
        // A queue fails the job if afterSign never comes. Only the app's own programs can go into it
        // now: its extra resources are named before `afterPack`, which may still remove some.
        if (node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(file) === app)
            await call('defer', { files: [file] });
        return;
    }
    if (waiting.size > 0 && finishedApps.size === 0) {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .SignstepError */ .C_('usage', "The app was packed unsigned, because signstep's afterSign hook has not run. Set afterSign to the same module as the sign hook, or call it from your own hook.");
    }
    await call('sign', { files: [file] });
}
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = (sign);
async function afterSign(build) {
    if ((build.electronPlatformName ?? 'win32') !== 'win32')
        return;
    const root = node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(build.appOutDir);
    const files = (waiting.get((0,_base_files_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .toPathKey */ .yH)(root)) ?? []).filter((file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file));
    if (files.length > 0)
        await call('defer', { files, root });
    await call('flush', {});
    finishedApps.add((0,_base_files_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .toPathKey */ .yH)(root));
}
async function call(command, options) {
    const address = process.env[_signing_helper_client_js__WEBPACK_IMPORTED_MODULE_5__/* .HELPER_VARIABLE */ .SV];
    const context = (0,_base_context_js__WEBPACK_IMPORTED_MODULE_2__/* .createContext */ .q6)(undefined, new _terminal_js__WEBPACK_IMPORTED_MODULE_6__/* .Terminal */ .B().onEvent);
    try {
        await (0,_signing_helper_client_js__WEBPACK_IMPORTED_MODULE_5__/* .callHelper */ .L5)(address, { command, cwd: process.cwd(), front: 'action', options }, context);
    }
    catch (cause) {
        // electron-builder prints an error's message, and would drop its hint.
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .SignstepError */ .C_((0,_base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .toSignstepError */ .Nr)(cause).code, (0,_base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .describeError */ .Uc)(cause), { cause });
    }
}


/***/ }),

/***/ 38565:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ Terminal),
/* harmony export */   j: () => (/* binding */ formatColumns)
/* harmony export */ });
/* harmony import */ var node_readline_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26848);
/* harmony import */ var node_tty__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7066);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57975);
/* harmony import */ var _base_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48806);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(91497);
/* harmony import */ var _base_progress_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57249);






const BAR_WIDTH = 20;
const REDRAW_MS = 100;
const CLEAR_LINE = '\r\u001b[2K';
const MARKS = {
    notice: ['note: ', 'cyan'],
    warning: ['warning: ', 'yellow'],
    error: ['error: ', 'red'],
};
/** Results go to standard output, and all else to standard error. */
class Terminal {
    secrets;
    canAsk = (0,node_tty__WEBPACK_IMPORTED_MODULE_1__.isatty)(0) && (0,node_tty__WEBPACK_IMPORTED_MODULE_1__.isatty)(1);
    hasPrintedJson = false;
    isLive = process.stderr.isTTY && process.env.TERM !== 'dumb';
    lineFor = (0,_base_progress_js__WEBPACK_IMPORTED_MODULE_4__/* .createProgressThrottle */ .q)(() => performance.now());
    barDrawnAt;
    constructor(secrets = []) {
        this.secrets = secrets;
    }
    onEvent = (event) => {
        if (event.type === 'log')
            this.say(event.level, event.message);
        if (event.type !== 'progress')
            return;
        if (this.isLive && event.bytes !== event.totalBytes) {
            this.drawBar(event);
        }
        else {
            const line = this.lineFor(event);
            if (line)
                this.say('info', line);
        }
    };
    say(level, message) {
        if (level === 'debug' && !process.env.SIGNSTEP_DEBUG)
            return;
        const [mark, colour] = level === 'debug' || level === 'info' ? [''] : MARKS[level];
        const painted = colour && this.isLive && !process.env.NO_COLOR ? colorize(colour, mark) : mark;
        this.clearBar();
        process.stderr.write(`${painted}${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_5__/* .asLogText */ .sQ)(message, this.secrets, _base_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b1.logLineLength)}\n`);
    }
    print(text) {
        this.clearBar();
        if (text)
            process.stdout.write(`${this.sanitize(text)}\n`);
    }
    /** Waits for a slow reader, so that a long listing does not pile up in memory. */
    async printJson(value, indent = 2) {
        this.hasPrintedJson = true;
        const redactMember = (name, member) => typeof member === 'string' && name !== 'path' ? (0,_base_text_js__WEBPACK_IMPORTED_MODULE_5__/* .redact */ .E$)(member, this.secrets) : member;
        const json = JSON.stringify(value, redactMember, indent);
        // Escaped, these mean the same to a parser and nothing to a terminal or a runner.
        await this.printBytes(`${json.replace(/#(?=#\w*\[)|[\u007f-\u009f]/g, _base_text_js__WEBPACK_IMPORTED_MODULE_5__/* .escapeCharacter */ .Vg)}\n`);
    }
    printBytes(bytes) {
        this.clearBar();
        return new Promise((resolve) => process.stdout.write(bytes, resolve));
    }
    /** Anything but a yes is a no, and so is the end of the input. */
    async confirm(question, signal) {
        process.stderr.write(`${this.sanitize(question)} [y/N] `);
        const lines = (0,node_readline_promises__WEBPACK_IMPORTED_MODULE_0__.createInterface)({ input: process.stdin, signal });
        const answer = await lines[Symbol.asyncIterator]().next();
        lines.close();
        return /^\s*y(es)?\s*$/i.test(String(answer.value));
    }
    sanitize(text) {
        return (0,_base_text_js__WEBPACK_IMPORTED_MODULE_5__/* .asPlainText */ .uw)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_5__/* .redact */ .E$)(text, this.secrets));
    }
    drawBar(progress) {
        if (performance.now() - (this.barDrawnAt ?? -Infinity) < REDRAW_MS)
            return;
        this.barDrawnAt = performance.now();
        const filled = Math.round(Math.min(progress.bytes / (progress.totalBytes ?? Infinity), 1) * BAR_WIDTH);
        const text = this.sanitize((0,_base_progress_js__WEBPACK_IMPORTED_MODULE_4__/* .describeProgress */ .v)(progress)).replaceAll('\n', ' ');
        const line = `${'█'.repeat(filled).padEnd(BAR_WIDTH, '░')} ${text}`;
        process.stderr.write(CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
    }
    clearBar() {
        if (this.barDrawnAt !== undefined)
            process.stderr.write(CLEAR_LINE);
        this.barDrawnAt = undefined;
    }
}
function colorize(colour, text) {
    // Newer versions of Node would go by standard output, which may be a pipe.
    const style = node_util__WEBPACK_IMPORTED_MODULE_2__.styleText;
    return style(colour, text, { validateStream: false });
}
/** Rows as aligned columns. */
function formatColumns(rows) {
    const widths = (rows[0] ?? []).map((_, column) => rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0));
    const formatRow = (row) => row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join('  ')
        .trimEnd();
    return rows.map(formatRow).join('\n');
}


/***/ })

};
