import { createRequire as __WEBPACK_EXTERNAL_createRequire } from "module";
/******/ // The require scope
/******/ var __nccwpck_require__ = {};
/******/ 
/************************************************************************/
/******/ /* webpack/runtime/define property getters */
/******/ (() => {
/******/ 	// define getter functions for harmony exports
/******/ 	__nccwpck_require__.d = (exports, definition) => {
/******/ 		for(var key in definition) {
/******/ 			if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 				Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 			}
/******/ 		}
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/hasOwnProperty shorthand */
/******/ (() => {
/******/ 	__nccwpck_require__.o = (obj, prop) => (Object.prototype.hasOwnProperty.call(obj, prop))
/******/ })();
/******/ 
/************************************************************************/
var __webpack_exports__ = {};

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  A: () => (/* binding */ hook)
});

;// CONCATENATED MODULE: external "node:events"
const external_node_events_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:events");
;// CONCATENATED MODULE: external "node:timers/promises"
const promises_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:timers/promises");
;// CONCATENATED MODULE: external "node:async_hooks"
const external_node_async_hooks_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:async_hooks");
;// CONCATENATED MODULE: ./build/base/spelling.js
// Messages name options as their reader types them: project-slug, --project-slug or projectSlug.

const AS_INPUTS = {
    option: (name) => name,
    setting: (name, value) => `${name}: ${value}`,
    settingList: (name, values) => [`${name}: |`, ...values].join('\n  '),
    call: (_, settings) => spellEach(settings, AS_INPUTS).join('\n'),
};
function spellEach(settings, spelling) {
    return Object.entries(settings).flatMap(([name, value = []]) => {
        if (typeof value === 'string')
            return spelling.setting(name, value);
        return value.length > 0 ? spelling.settingList(name, value) : [];
    });
}
const current = new external_node_async_hooks_namespaceObject.AsyncLocalStorage();
/** Runs `work` for one front end. Calls of several can overlap in a process, as in the helper. */
function withSpelling(spelling, work) {
    return current.run(spelling, work);
}
function spellOption(name) {
    return (current.getStore() ?? AS_INPUTS).option(name);
}
function spelling_spellSetting(name, value) {
    return (current.getStore() ?? AS_INPUTS).setting(name, value);
}
function spellSettingList(name, values) {
    return (current.getStore() ?? AS_INPUTS).settingList(name, values);
}
function spellCall(operation, settings) {
    return (current.getStore() ?? AS_INPUTS).call(operation, settings);
}
/** Turns an option's name into that of the action's input. */
function toKebabCase(name) {
    return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}
/** Double quotes work in every shell, unless it would expand something in them. */
function quoteForShell(value) {
    if (/^[\w.:/-]+$/.test(value))
        return value;
    return /["$`!\\]/.test(value) ? `'${value.replaceAll("'", `'\\''`)}'` : `"${value}"`;
}

;// CONCATENATED MODULE: ./build/base/errors.js

/** The one kind of error that signstep throws. */
class errors_SignstepError extends Error {
    name = 'SignstepError';
    code;
    /** What to do about it. */
    hint;
    requestId;
    httpStatus;
    constructor(code, message, details = {}) {
        super(message, details.cause === undefined ? undefined : { cause: details.cause });
        this.code = code;
        this.hint = details.hint;
        this.requestId = details.requestId;
        this.httpStatus = details.httpStatus;
    }
}
function addHint(error, hint) {
    error.hint = error.hint ? `${error.hint}\n${hint}` : hint;
    return error;
}
/** Returns the `code` of one of Node's errors. These are not always `instanceof Error`. */
function getSystemCode(error) {
    const code = error?.code;
    return typeof code === 'string' ? code : undefined;
}
const MACHINE_FAULTS = [
    ...['EIO', 'ENOSPC', 'EDQUOT', 'EMFILE', 'ENFILE', 'ESTALE'],
    ...['ENOMEM', 'ERR_MEMORY_ALLOCATION_FAILED', 'Z_MEM_ERROR'],
];
/** Whether the disk has failed, or a resource has run out. That says nothing about any file. */
function isMachineFault(error) {
    if (MACHINE_FAULTS.includes(getSystemCode(error) ?? ''))
        return true;
    // V8 gives this error no code.
    return getMessage(error) === 'Array buffer allocation failed';
}
/** For a `catch` that blames a file's content: rethrows each error that has another cause. */
function throwUnlessBadContent(error) {
    const isSystemError = 'syscall' in Object(error) || isMachineFault(error);
    if (isSystemError || error instanceof errors_SignstepError)
        throw error;
}
function getHttpStatus(error) {
    return error instanceof errors_SignstepError ? error.httpStatus : undefined;
}
function hasCode(error, code) {
    return error instanceof errors_SignstepError && error.code === code;
}
function getMessage(error) {
    const message = error?.message;
    return typeof message === 'string' && message ? message : (getSystemCode(error) ?? String(error));
}
const NO_ACCESS = 'Make the file and its folder writable, and close programs that hold it open.';
function getFileSystemHints() {
    return {
        ENOSPC: 'The disk is full. Free some space.',
        EDQUOT: 'The disk quota is used up. Free some space.',
        EFBIG: 'The file is larger than this disk or process allows.',
        EIO: 'The disk has failed to read or write. Run the step again, or on another machine.',
        EMFILE: 'Too many files are open. Raise the limit, for example with ulimit -n.',
        EROFS: `The disk is read-only. Set ${spellOption('output-artifact-directory')} to a folder that can be written.`,
        EACCES: NO_ACCESS,
        EPERM: NO_ACCESS,
        EBUSY: NO_ACCESS,
    };
}
/** Gives any thrown value a code, and a hint where one is known. */
function toSignstepError(error) {
    if (error instanceof errors_SignstepError)
        return error;
    const { name, syscall } = (error ?? {});
    if (name === 'AbortError')
        return errors_createAbortError();
    if (syscall === undefined)
        return new errors_SignstepError('internal', getMessage(error), { cause: error });
    return new errors_SignstepError('file-system', getMessage(error), {
        hint: getFileSystemHints()[getSystemCode(error) ?? ''],
        cause: error,
    });
}
function errors_createAbortError() {
    return new errors_SignstepError('aborted', 'Stopped before the work was done.');
}
function errors_throwIfAborted(signal) {
    if (signal?.aborted)
        throw errors_createAbortError();
}
/** Returns the message with its hint, as the front ends show it. */
function describeError(error) {
    const { message, hint } = toSignstepError(error);
    return hint ? `${message}\n${hint}` : message;
}
function createFileChangedError(subject) {
    return new errors_SignstepError('file-system', `${subject} changed while it was being signed.`, {
        hint: 'Let the build finish writing its files before signing them.',
    });
}
/** What `read` gives, or undefined if it throws. A fault of the machine is passed on. */
function tryOrUndefined(read) {
    try {
        return read();
    }
    catch (error) {
        if (isMachineFault(error))
            throw error;
        return undefined;
    }
}

;// CONCATENATED MODULE: ./build/base/context.js



/** Node fires a longer timer at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const systemClock = {
    now: () => performance.now(),
    async sleep(ms, signal) {
        await (0,promises_namespaceObject.setTimeout)(Math.min(ms, LONGEST_TIMER_MS), undefined, { signal }).catch(() => {
            throw errors_createAbortError();
        });
    },
    timeout(ms) {
        // Not AbortSignal.timeout: inside AbortSignal.any, Node 20 collects it before it fires.
        const controller = new AbortController();
        setTimeout(() => controller.abort(), Math.min(ms, LONGEST_TIMER_MS)).unref();
        return controller.signal;
    },
    random: Math.random,
};
function createContext(signal = new AbortController().signal, emit = () => undefined) {
    return { signal: anySignal([signal]), clock: systemClock, emit };
}
function log(context, level, message) {
    context.emit({ type: 'log', level, message });
}
async function timeStage(context, stage, work) {
    const startedAt = context.clock.now();
    try {
        return await work();
    }
    finally {
        endStage(context, stage, startedAt);
    }
}
function endStage(context, stage, startedAt) {
    context.emit({ type: 'stage', stage, startedAt, endedAt: context.clock.now() });
}
/**
 * Call it in a long synchronous loop. It yields now and then, so that signals and timers can fire.
 */
async function yieldPeriodically(count, signal) {
    if (count % 128 === 127)
        await nextTurn();
    throwIfAborted(signal);
}
/** Returns a context that also stops when `signal` aborts. */
function withAbortSignal(context, signal) {
    return { ...context, signal: anySignal([context.signal, signal]) };
}
/** Node prints a warning at the eleventh listener, which eight requests at a time can reach. */
function anySignal(signals) {
    const signal = AbortSignal.any(signals);
    (0,external_node_events_namespaceObject.setMaxListeners)(0, signal);
    return signal;
}
/** Returns a context that also stops after `ms`. */
function withTimeout(context, ms) {
    return withAbortSignal(context, context.clock.timeout(ms));
}
/** Returns a context whose events go to the listener first. */
function withListener(context, onEvent) {
    const emit = (event) => {
        onEvent(event);
        context.emit(event);
    };
    return { ...context, emit };
}
/** For work that takes no signal. At a stop it is left behind. */
function raceAbort(work, signal) {
    return new Promise((resolve, reject) => {
        signal.addEventListener('abort', () => reject(createAbortError()), { once: true });
        work.then(resolve, reject);
    });
}
function startWatchdog(limitMs, clock, parent) {
    const controller = new AbortController();
    let fedAt = clock.now();
    let expired = false;
    function stop() {
        parent.removeEventListener('abort', stop);
        controller.abort();
    }
    function check() {
        if (controller.signal.aborted)
            return;
        const leftMs = fedAt + limitMs - clock.now();
        expired = leftMs <= 0;
        if (expired)
            stop();
        else
            clock.timeout(leftMs).addEventListener('abort', check);
    }
    parent.addEventListener('abort', stop);
    check();
    return {
        signal: controller.signal,
        expired: () => expired,
        feed() {
            fedAt = clock.now();
        },
        stop,
    };
}

;// CONCATENATED MODULE: ./build/base/process.js
/** Runs a front end as the whole process: signals stop it, and its result is the exit code. */
async function runAsProcess(program, outputs) {
    // Should the work be dropped halfway, that must not look like success.
    process.exitCode = 1;
    const controller = new AbortController();
    for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'])
        process.on(name, () => controller.abort());
    // A reader that has gone away is no reason to leave a request running.
    for (const output of outputs)
        output.on('error', () => controller.abort());
    const code = await program(controller.signal);
    await Promise.all(outputs.map((output) => new Promise((resolve) => output.write('', resolve))));
    // Work that cannot be stopped, such as the toolkit's, must not hold the process.
    process.exit(code);
}

;// CONCATENATED MODULE: external "node:net"
const external_node_net_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:net");
;// CONCATENATED MODULE: external "node:readline"
const external_node_readline_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:readline");
;// CONCATENATED MODULE: ./build/base/text.js
const BYTE_UNITS = ['B', 'kB', 'MB', 'GB', 'TB'];
function formatBytes(bytes) {
    const power = Math.min(Math.floor(Math.log10(Math.max(bytes, 1)) / 3), BYTE_UNITS.length - 1);
    return power === 0
        ? `${bytes} B`
        : `${(bytes / 1000 ** power).toFixed(1)} ${BYTE_UNITS[power] ?? ''}`;
}
function formatDuration(ms) {
    if (ms > 0 && ms < 100)
        return `${Math.ceil(ms)} ms`;
    const seconds = Math.round(ms / 100) / 10;
    if (seconds < 120)
        return `${seconds} s`;
    const minutes = Math.round(seconds / 6) / 10;
    return minutes < 120 ? `${minutes} min` : `${Math.round(minutes / 6) / 10} h`;
}
function text_formatCount(count) {
    return count.toLocaleString('en-US');
}
function pluralize(count, noun) {
    return `${text_formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}
/** Names joined by commas, cut short so that a message stays readable. */
function listNames(items, most = 20) {
    const names = items.slice(0, most).map((item) => (typeof item === 'string' ? item : item.name));
    const rest = items.length - most;
    return names.join(', ') + (rest > 0 ? ` and ${text_formatCount(rest)} more` : '');
}
/** Sentences, a line each, cut short in the same way. */
function listLines(lines, most = 20) {
    const rest = lines.length - most;
    return [...lines.slice(0, most), ...(rest > 0 ? [`And ${text_formatCount(rest)} more.`] : [])].join('\n');
}
function shorten(text, most) {
    return text.length > most ? `${text.slice(0, most)}…` : text;
}
/** An address without its credentials, query and fragment, any of which can be a secret. */
function stripUrlSecrets(url) {
    return url.origin + url.pathname;
}
/** Replaces each secret, also where any of its characters were escaped for a URL, JSON or HTML. */
function redact(text, secrets) {
    return secrets
        .filter((secret) => secret.length >= 4)
        .sort((a, b) => b.length - a.length)
        .reduce((rest, secret) => rest.replace(new RegExp(buildSecretPattern(secret), 'gi'), '***'), text);
}
function buildSecretPattern(secret) {
    return secret.replace(/[^a-z\d]/giu, (character) => {
        const literal = character.split('').map(escapeCharacter).join('');
        const percent = Buffer.from(character).toString('hex').replace(/../g, '%(?:25)?$&');
        const code = character.codePointAt(0) ?? 0;
        const json = literal.replaceAll('\\', '\\\\');
        return `(?:${percent}|${json}|&#x0*${code.toString(16)};|&#${code};|\\\\?${literal})`;
    });
}
/** Shows control characters other than line feeds and tabs, so that they cannot drive a terminal. */
function escapeControls(text) {
    return text
        .replaceAll('\r\n', '\n')
        .replace(/[^\P{Cc}\n\t]|[\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, escapeCharacter);
}
/** GitHub's runner obeys `::` at a line's start and `##[` anywhere, and Azure's agent `##vso[`. */
function asPlainText(text) {
    return escapeControls(text)
        .replace(/^(?=[^\S\n]*::)/gm, '| ')
        .replace(/##(?=\w*\[)/g, '## ');
}
/** A line that users paste: a command, or flags for one. */
const PASTED_LINE = /^(signstep (sign|collect|replay) |--)/;
/**
 * Returns a message as a log shows it. Long prose is broken after a sentence, or else after a
 * comma.
 */
function asLogText(message, secrets, width) {
    const breakAfter = (mark) => new RegExp(`(?<=^|${mark} )(?=.{${width + 1}})(.{1,${width}}(?<=${mark})) `, 'gm');
    const wrap = (line) => line.replace(breakAfter('[\\w)]\\.'), '$1\n').replace(breakAfter('[,;]'), '$1\n  ');
    const lines = redact(message, secrets).split('\n');
    return asPlainText(lines.map((line) => (PASTED_LINE.test(line) ? line : wrap(line))).join('\n'));
}
function escapeCharacter(character) {
    return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}
/** Unlike decodeURIComponent, it leaves a stray `%` as it is. */
function decodePercent(text) {
    return text.replace(/(%[\da-f]{2})+/gi, (escapes) => Buffer.from(escapes.replaceAll('%', ''), 'hex').toString());
}

;// CONCATENATED MODULE: ./build/signing/helper/client.js
// What a caller and the helper say to each other: one JSON value a line, one call a connection.
// A packager starts a process for each file, so this file loads little, and is a door of its own.




/** The variable that gives later steps the helper's address. */
const HELPER_VARIABLE = 'SIGNSTEP_HELPER';
/** While a packager runs under `record`, `replay` or `package`, this variable names the pass. */
const PASS_VARIABLE = 'SIGNSTEP_PASS';
/** The library in a project's node_modules can be of another release than the action. */
const PROTOCOL_VERSION = 1;
/** The members that can repeat the words of a server. Paths and other values stay whole. */
const FREE_TEXT = ['message', 'hint', 'reason', 'text', 'status', 'workflowStatus', 'webLink'];
function toLine(value, tokens = []) {
    const redactMember = (name, member) => typeof member === 'string' && FREE_TEXT.includes(name) ? redact(member, tokens) : member;
    return `${JSON.stringify(value, redactMember)}\n`;
}
/** A line that is not JSON, such as one that was cut short, is passed on as undefined. */
function onMessages(socket, onMessage) {
    (0,external_node_readline_namespaceObject.createInterface)({ input: socket })
        .on('line', (line) => onMessage(tryOrUndefined(() => JSON.parse(line)) ?? undefined))
        // Each side learns of a broken connection from the socket's own events.
        .on('error', () => undefined);
}
/** Time for the helper to put back files that it was placing. */
const ABORT_MS = 6000;
/** Hands a call to the helper, passes its events on, and waits for the result. */
async function callHelper(address, call, context) {
    const { signal, clock } = context;
    errors_throwIfAborted(signal);
    if (!address) {
        throw new errors_SignstepError('usage', `This call needs the helper, and ${HELPER_VARIABLE} is not set.`, {
            hint: 'Run the packager with "signstep package", or add a step with mode: setup earlier in this job.',
        });
    }
    const socket = (0,external_node_net_namespaceObject.connect)(address);
    const send = (message) => void socket.write(toLine(message));
    const abort = () => {
        send({ type: 'abort' });
        clock.timeout(ABORT_MS).addEventListener('abort', () => socket.destroy());
    };
    signal.addEventListener('abort', abort);
    send({ type: 'call', version: PROTOCOL_VERSION, call });
    const requests = new Set();
    return new Promise((resolve, reject) => {
        onMessages(socket, (value) => {
            const message = value;
            if (message?.type === 'event') {
                if (message.event.type === 'request')
                    requests.add(message.event.id);
                context.emit(message.event);
            }
            if (message?.type === 'result')
                resolve(message.result);
            if (message?.type === 'error') {
                reject(new errors_SignstepError(message.code, message.message, message.details));
            }
        });
        socket.on('error', (error) => {
            if (error.syscall === 'connect')
                reject(createUnreachableError(error));
        });
        socket.on('close', () => reject(signal.aborted ? errors_createAbortError() : createEndedEarlyError([...requests])));
    }).finally(() => {
        signal.removeEventListener('abort', abort);
        socket.destroy();
    });
}
/** Asks the helper to end, and waits for that. Returns false if it is still running after `ms`. */
function stopHelper(address, ms) {
    const socket = connect(address);
    socket.write(toLine({ type: 'stop' }));
    return new Promise((resolve) => {
        socket.setTimeout(ms, () => resolve(false));
        socket.on('error', () => undefined);
        socket.on('close', () => resolve(true));
        socket.resume();
    }).finally(() => socket.destroy());
}
function createUnreachableError(cause) {
    return new errors_SignstepError('unavailable', `The helper of mode: setup cannot be reached (${getSystemCode(cause) ?? 'no answer'}). Nothing was signed.`, {
        hint: 'It serves only the job, the user and the machine or container that started it. If it was killed, run the job again.',
        cause,
    });
}
function createEndedEarlyError(requests) {
    const made = requests.length > 0 ? `It had made the request ${requests.join(', ')}.\n` : '';
    return new errors_SignstepError('unclear', 'The helper of mode: setup ended before it had answered.', {
        hint: `${made}Treat the files as unsigned, and run the job again. The post step names or cancels any open request.`,
        requestId: requests[0],
    });
}

;// CONCATENATED MODULE: external "node:readline/promises"
const external_node_readline_promises_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:readline/promises");
;// CONCATENATED MODULE: external "node:tty"
const external_node_tty_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:tty");
;// CONCATENATED MODULE: external "node:util"
const external_node_util_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util");
;// CONCATENATED MODULE: ./build/base/limits.js




/** Every limit that signstep enforces. docs/limits.md states them for users. */
const LIMITS = {
    // The service's own. It says "4 GB", which is read here in its larger sense.
    artifactBytes: 4 * 1024 ** 3,
    parameters: 20,
    nameLength: 100,
    textLength: 5000,
    cancellationSeconds: 31_536_000,
    /** GitHub's, for one job. */
    workflowArtifacts: 500,
    /** Linux passes no larger environment variable to a step. */
    variableBytes: 128 * 1024,
    /** Each step of an artifact's upload is tried this many times. */
    artifactAttempts: 5,
    artifactDeleteMs: 20_000,
    downloadStallMs: 300_000,
    workflowFileMs: 3000,
    commentMs: 30_000,
    notifyMs: 10_000,
    /** What a job summary shows. */
    summaryRows: 50,
    summaryTextLength: 10_000,
    logLineLength: 160,
    files: 100_000,
    replyBytes: 16 * 1024 ** 2,
    /** A result may be this many times what was sent, plus the two allowances. */
    growthFactor: 4,
    /** The same where what was sent is not known, by a zip's size. Deflate reaches 1,032 to 1. */
    unpackFactor: 1100,
    growthAllowanceBytes: 64 * 1024 ** 2,
    /** A signature with its chain and timestamp can dwarf a small file. */
    growthPerFileBytes: 32 * 1024,
    concurrentRequests: 8,
    /** The default time for retrying one call, and for a transfer that makes no progress. */
    retryMs: 600_000,
    stallMs: 300_000,
    /** The time for one attempt of a short call, and for an optional read. */
    attemptMs: 30_000,
    briefReadMs: 3000,
    /** An address that has never worked is more likely wrong than down. */
    unprovenAttempts: 5,
    redirects: 5,
    /** A download without a Content-Length is tried this many times. */
    unframedDownloads: 4,
    /** What is shown of an error answer, and of the connector's log. */
    problemTextLength: 2000,
    connectorLines: 200,
    /** How long the helper's first call waits for others, and the post step for the helper. */
    gatheringMs: 60_000,
    helperStopMs: 15_000,
    /** The default wait for a request, and the time for its approval beside that. */
    processingMs: 3_600_000,
    approvalMs: 3_600_000,
    /** How long a request that was left open waits for its approver. */
    openRequestMs: 7 * 86_400_000,
    /** The runner kills a cancelled step 7.5 s after its first signal. */
    cancelMs: 5000,
    /** For retrying a read that a signing can do without. */
    sideRetryMs: 30_000,
    /** The search for a run's requests. GitHub lets a run be re-run for 30 days. */
    searchedAgeMs: 35 * 86_400_000,
    searchedRequests: 1000,
    /** The time for reading one window of the list of requests. */
    searchMs: 120_000,
    /** A proxy can pass a call on after it has answered, and the list of requests can lag. */
    listLagMs: 10_000,
    manifestBytes: 32 * 1024 ** 2,
    yamlManifestBytes: 8 * 1024 ** 2,
    /** The search for stale files. */
    searchedFiles: 10_000,
    searchedBytes: 32 * 1024 ** 2,
    searchedTextBytes: 1024 ** 2,
    /** What is past those limits is skimmed, to tell whether it is worth a warning. */
    skimmedFiles: 100_000,
    skimmedBytes: 128 * 1024 ** 2,
    /** Containers open to this many times the size of the selected files, plus the allowance. */
    openFactor: 100,
    openAllowanceBytes: 256 * 1024 ** 2,
    /** They give one file for this many bytes of the selected files, plus the allowance. */
    bytesPerOpenedFile: 20,
    openAllowanceFiles: 2000,
    openedFiles: 500_000,
    containerDepth: 8,
    /** The entries of a program's resource directories that are read. Icons and texts are not. */
    resources: 100_000,
    sevenZipStallMs: 30_000,
    signatures: 16,
    signatureBytes: 48 * 1024 ** 2,
    /** A script's signature has no page hashes, so a real one takes some tens of kilobytes. */
    scriptSignatureBytes: 4 * 1024 ** 2,
    openPgpBytes: 1024 ** 2,
    openPgpPackets: 100_000,
    derElements: 50_000,
    xmlReferences: 16,
    pairingTries: 2000,
    msiCells: 8_000_000,
    jarManifestLines: 2_000_000,
    /** Of the certificates in one signature, and of the partial chains that are tried with them. */
    certificates: 32,
    chainSteps: 100,
    /** The size of a file whose format cannot be read as a stream. */
    wholeFileBytes: 48 * 1024 ** 2,
    configurationBytes: 1024 ** 2,
    xmlBytes: 8 * 1024 ** 2,
    /** Elements and attributes, each of which takes up to a kilobyte of memory. */
    xmlNodes: 150_000,
    xmlDepth: 500,
    /** The size of a zip's directory, a package's manifest, an MSI's table, or a listing by 7-Zip. */
    tableBytes: 64 * 1024 ** 2,
    keyFileBytes: 16 * 1024 ** 2,
    /** The time for the reads before a signing, and for retrying them in `mode: check`. */
    checkMs: 3000,
    checkRetryMs: 20_000,
    /** A lock that is untouched for this long was left by a killed process. */
    staleLockMs: 30_000,
};
/** Returns a limit in bytes as a message names it, such as "the limit of 32 MiB". */
function describeByteLimit(bytes) {
    return `the limit of ${formatCount(Math.floor(bytes / 1024 ** 2))} MiB`;
}
/** Returns the most that signing can make of `sent`. */
function computeResultLimit(sent) {
    const grown = sum(sent, ({ size }) => size * LIMITS.growthFactor + LIMITS.growthPerFileBytes);
    return grown + LIMITS.growthAllowanceBytes;
}
function checkArtifactSize(subject, bytes) {
    if (bytes <= LIMITS.artifactBytes)
        return;
    throw new SignstepError('limit', `${subject} is over the service's limit of 4 GB.`, {
        hint: `Send less in one request: select fewer files, set ${spellSetting('archive', 'false')}, or use ${spellSetting('mode', 'hash')}.`,
    });
}

;// CONCATENATED MODULE: ./build/base/progress.js

const LINE_GAP_MS = 5000;
function describeProgress({ direction, name, bytes, totalBytes }) {
    const verb = direction === 'upload' ? 'Upload' : 'Download';
    if (bytes === totalBytes)
        return `${verb}ed ${name} (${formatBytes(bytes)}).`;
    const total = totalBytes
        ? ` of ${formatBytes(totalBytes)} (${Math.floor((bytes / totalBytes) * 100)}%)`
        : '';
    return `${verb}ing ${name}: ${formatBytes(bytes)}${total}`;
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

;// CONCATENATED MODULE: ./build/cli/terminal.js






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
    canAsk = (0,external_node_tty_namespaceObject.isatty)(0) && (0,external_node_tty_namespaceObject.isatty)(1);
    hasPrintedJson = false;
    isLive = process.stderr.isTTY && process.env.TERM !== 'dumb';
    lineFor = createProgressThrottle(() => performance.now());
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
        process.stderr.write(`${painted}${asLogText(message, this.secrets, LIMITS.logLineLength)}\n`);
    }
    print(text) {
        this.clearBar();
        if (text)
            process.stdout.write(`${this.sanitize(text)}\n`);
    }
    /** Waits for a slow reader, so that a long listing does not pile up in memory. */
    async printJson(value, indent = 2) {
        this.hasPrintedJson = true;
        const redactMember = (name, member) => typeof member === 'string' && name !== 'path' ? redact(member, this.secrets) : member;
        const json = JSON.stringify(value, redactMember, indent);
        // Escaped, these mean the same to a parser and nothing to a terminal or a runner.
        await this.printBytes(`${json.replace(/#(?=#\w*\[)|[\u007f-\u009f]/g, escapeCharacter)}\n`);
    }
    printBytes(bytes) {
        this.clearBar();
        return new Promise((resolve) => process.stdout.write(bytes, resolve));
    }
    /** Anything but a yes is a no, and so is the end of the input. */
    async confirm(question, signal) {
        process.stderr.write(`${this.sanitize(question)} [y/N] `);
        const lines = (0,external_node_readline_promises_namespaceObject.createInterface)({ input: process.stdin, signal });
        const answer = await lines[Symbol.asyncIterator]().next();
        lines.close();
        return /^\s*y(es)?\s*$/i.test(String(answer.value));
    }
    sanitize(text) {
        return asPlainText(redact(text, this.secrets));
    }
    drawBar(progress) {
        if (performance.now() - (this.barDrawnAt ?? -Infinity) < REDRAW_MS)
            return;
        this.barDrawnAt = performance.now();
        const filled = Math.round(Math.min(progress.bytes / (progress.totalBytes ?? Infinity), 1) * BAR_WIDTH);
        const text = this.sanitize(describeProgress(progress)).replaceAll('\n', ' ');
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
    const style = external_node_util_namespaceObject.styleText;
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

;// CONCATENATED MODULE: ./build/cli/hook.js
// `signstep sign <files>` in a packager's pass. It is a bundle of its own, so that it starts fast.





function hook(files) {
    return runAsProcess(async (signal) => {
        const terminal = new Terminal();
        const call = {
            command: 'sign',
            cwd: process.cwd(),
            front: 'cli',
            options: { files },
        };
        try {
            await callHelper(process.env[HELPER_VARIABLE], call, createContext(signal, terminal.onEvent));
            return 0;
        }
        catch (error) {
            terminal.say('error', describeError(error));
            return toSignstepError(error).code === 'usage' ? 2 : 1;
        }
    }, [process.stdout, process.stderr]);
}

var __webpack_exports__hook = __webpack_exports__.A;
export { __webpack_exports__hook as hook };
