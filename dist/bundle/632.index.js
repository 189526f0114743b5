export const id = 632;
export const ids = [632];
export const modules = {

/***/ 78632:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  helper: () => (/* binding */ helper),
  main: () => (/* binding */ main),
  post: () => (/* binding */ post)
});

// EXTERNAL MODULE: ./build/execute/process.js
var execute_process = __webpack_require__(91477);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./build/core/context.js
var core_context = __webpack_require__(35789);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/text.js
var core_text = __webpack_require__(26067);
// EXTERNAL MODULE: ./build/files/scratch.js
var scratch = __webpack_require__(95006);
// EXTERNAL MODULE: ./build/options/plan.js + 2 modules
var options_plan = __webpack_require__(41321);
// EXTERNAL MODULE: ./build/options/read.js
var read = __webpack_require__(55129);
// EXTERNAL MODULE: ./build/core/lists.js
var lists = __webpack_require__(32735);
// EXTERNAL MODULE: ./build/files/paths.js
var files_paths = __webpack_require__(33684);
// EXTERNAL MODULE: ./build/files/place.js
var place = __webpack_require__(45875);
// EXTERNAL MODULE: ./build/files/select.js
var files_select = __webpack_require__(97686);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/files/names.js
var files_names = __webpack_require__(99172);
;// CONCATENATED MODULE: ./build/setup/batch.js


/** Work that several calls wait for. Each hears all its events. It stops when the last one leaves. */
class Batch {
    result;
    state = 'running';
    controller = new AbortController();
    callers = new Set();
    history = [];
    constructor(work, record) {
        const context = (0,core_context/* createContext */.q6)(this.controller.signal, (event) => {
            record(event);
            if (event.type !== 'progress')
                this.history.push(event);
            for (const caller of this.callers)
                caller.emit(event);
        });
        this.result = work(context);
        this.result.then(() => {
            this.state = 'done';
        }, (error) => {
            // A result that failed verification was signed too, and must not be signed again.
            const wasSigned = error instanceof errors/* SignstepError */.C_ && error.code === 'verification';
            this.state = wasSigned ? 'done' : 'failed';
        });
    }
    /** Whether it has a result, or may still get one. */
    get isUsable() {
        return this.state === 'done' || (this.state === 'running' && !this.controller.signal.aborted);
    }
    join(caller) {
        if (this.state === 'done')
            return this.result;
        // A caller that comes late needs the approval link too.
        for (const event of this.history)
            caller.emit(event);
        this.callers.add(caller);
        return new Promise((resolve, reject) => {
            const leave = () => {
                // The last caller stays to hear what became of the request.
                if (this.callers.size === 1) {
                    this.controller.abort();
                }
                else {
                    this.callers.delete(caller);
                    reject((0,errors/* abortedError */.ip)());
                }
            };
            if (caller.signal.aborted)
                leave();
            else
                caller.signal.addEventListener('abort', leave, { once: true });
            this.result.then(resolve, reject);
        });
    }
}

// EXTERNAL MODULE: ./build/options/spelling.js
var spelling = __webpack_require__(87951);
// EXTERNAL MODULE: ./build/options/table.js + 1 modules
var table = __webpack_require__(66817);
;// CONCATENATED MODULE: ./build/setup/choices.js





const CHOOSABLE = [
    'artifactConfigurationSlug',
    'parameters',
    'archive',
    'alreadySigned',
];
/** `if-no-token` says nothing about a call that needs no token. */
const ACCEPTED = [...CHOOSABLE, 'files', 'root', 'ifNoToken'];
/** A call's options. It may repeat a setting of the step, as shared variables do, but not change it. */
function readCall({ command, options: raw, front }, step) {
    const given = new read/* GivenOptions */.WS(raw, front);
    if (command !== 'flush' && !given.has('files'))
        given.refuse('No file to sign is named.');
    given.confirm();
    const refused = Object.keys(raw).flatMap((key) => {
        const name = table/* OPTION_NAMES */.TM.find((each) => each === key);
        if (name === undefined)
            return key;
        if (!given.has(name) || ACCEPTED.includes(name))
            return [];
        return isAsInStep(name, given.options[name], step) ? [] : (0,spelling/* spell */.lO)(name, front);
    });
    if (refused.length === 0)
        return given.options;
    const choosable = CHOOSABLE.map((name) => (0,spelling/* spell */.lO)(name, front)).join(', ');
    throw new errors/* SignstepError */.C_('usage', `A call to the helper cannot set ${refused.join(' or ')}.`, {
        hint: `The step with mode: setup decides how files are signed. A call may set only ${choosable}. To sign with other settings, give the call a token of its own.`,
    });
}
function isAsInStep(name, value, step) {
    if (step[name] === undefined)
        return value === true && (0,table/* specOf */.rI)(name).default === 'true';
    return JSON.stringify(value).toLowerCase() === JSON.stringify(step[name]).toLowerCase();
}
function choicesOf(call, step) {
    const pairs = [step, call].flatMap(({ parameters = {} }) => Object.entries(parameters));
    const byName = new Map(pairs.map((pair) => [(0,files_names/* foldName */.zN)(pair[0]), pair]));
    return {
        artifactConfigurationSlug: call.artifactConfigurationSlug ?? step.artifactConfigurationSlug,
        parameters: Object.fromEntries([...byName.values()].sort()),
        archive: call.archive ?? step.archive,
        skipSigned: (call.alreadySigned ?? step.alreadySigned) === 'skip',
    };
}
/** Equal for choices with which the service treats a file in the same way. */
function treatmentOf({ artifactConfigurationSlug, parameters }) {
    return JSON.stringify([artifactConfigurationSlug?.toLowerCase(), parameters]);
}

;// CONCATENATED MODULE: ./build/setup/gathering.js

/** A little over a second, so that calls which start a second apart still meet. */
const QUIET_MS = 1100;
/** On a busy machine, commands that start together arrive further apart the slower they start. */
const QUIET_SHARE_OF_STARTUP = 0.25;
/** A steady stream of calls must not keep the first one waiting for ever. */
const LONGEST_MS = 60_000;
/** Collects items until no call has arrived for a moment, and then hands them on together. */
class Gathering {
    handOn;
    waiting = new Map();
    arriving = 0;
    firstAt = 0;
    quietAt = 0;
    timer;
    constructor(handOn) {
        this.handOn = handOn;
    }
    /** Holds the others back while a new call reads its files, however long that takes. */
    async whileArriving(startupMs, read) {
        const quietMs = Math.max(QUIET_MS, startupMs * QUIET_SHARE_OF_STARTUP);
        this.quietAt = Math.max(this.quietAt, performance.now() + quietMs);
        this.arriving++;
        try {
            return await read();
        }
        finally {
            this.arriving--;
            this.schedule();
        }
    }
    add(item, signal) {
        (0,errors/* throwIfAborted */.Te)(signal);
        if (this.waiting.size === 0)
            this.firstAt = performance.now();
        return new Promise((resolve, reject) => {
            this.waiting.set(item, resolve);
            signal.addEventListener('abort', () => {
                if (this.waiting.delete(item))
                    reject((0,errors/* abortedError */.ip)());
            });
            this.schedule();
        });
    }
    schedule() {
        clearTimeout(this.timer);
        const dueAt = Math.min(this.quietAt, this.firstAt + LONGEST_MS);
        this.timer = setTimeout(() => this.close(), Math.max(dueAt - performance.now(), 0));
    }
    close() {
        if (this.arriving > 0 || this.waiting.size === 0)
            return;
        const items = [...this.waiting.keys()];
        const outcome = new Promise((resolve) => resolve(this.handOn(items)));
        for (const resolve of this.waiting.values())
            resolve(outcome);
        this.waiting.clear();
    }
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./build/files/content.js
var content = __webpack_require__(31173);
// EXTERNAL MODULE: ./build/formats/identify.js
var identify = __webpack_require__(90799);
// EXTERNAL MODULE: ./build/formats/index.js + 60 modules
var formats = __webpack_require__(43264);
;// CONCATENATED MODULE: ./build/setup/copy.js








/** The formats that packagers hand over under temporary names. */
const EXTENSIONS = { pe: '.exe', msi: '.msi', cab: '.cab' };
async function makeCopy(original, { scratch, signal }) {
    const path = scratch.next();
    const sha256 = await copyAndHash(original, path, signal);
    const { format } = await (0,identify/* identify */.ls)({ path, name: original.name });
    return { original, path, sha256, name: nameToSend(original.name, format, sha256) };
}
/** In one pass, so that the hash is that of the copy even if the original changes meanwhile. */
async function copyAndHash(file, target, signal) {
    const hash = (0,external_node_crypto_.createHash)('sha256');
    const output = await (0,promises_.open)(target, 'wx');
    try {
        for await (const chunk of (0,content/* chunksOf */.U_)(file)) {
            (0,errors/* throwIfAborted */.Te)(signal);
            const writing = output.appendFile(chunk);
            hash.update(chunk);
            await writing;
        }
    }
    finally {
        await output.close();
    }
    return hash.digest('hex');
}
/**
 * An artifact configuration selects files by extension, and a re-run finds its request by the names
 * that were sent. A name such as makensis's `makensisa1B2c3` would defeat both.
 */
function nameToSend(name, format, sha256) {
    const extension = format && EXTENSIONS[format];
    const isKnown = Object.values(formats/* FORMATS */.h).some(({ extensions }) => extensions.test(name));
    if (extension && !isKnown)
        return `unnamed-${shortHash(sha256)}${extension}`;
    const isUnfit = name.includes('\\') || name.startsWith(files_paths/* TEMPORARY_PREFIX */.F8) || (0,files_names/* nameProblem */.rH)(name);
    return isUnfit ? `file-${name.replace(/[^\w.-]/g, '_')}` : name;
}
function shortHash(sha256) {
    return sha256.slice(0, 12);
}

;// CONCATENATED MODULE: ./build/setup/layout.js




/**
 * One copy of each content, under a name that no other has. Namesakes get their hash before the
 * extension. The outcome does not depend on the order in which the calls arrived.
 */
function layOut(copies) {
    const byContent = new Map();
    for (const copy of copies.toSorted((a, b) => (a.name < b.name ? -1 : 1))) {
        if (!byContent.has(copy.sha256))
            byContent.set(copy.sha256, copy);
    }
    const distinct = [...byContent.values()];
    const namesakes = (0,lists/* groupBy */.$)(distinct, ({ name }) => (0,files_names/* foldName */.zN)(name));
    const folders = new Set([...namesakes.keys()].flatMap(foldersAbove));
    return distinct.map((copy) => {
        const key = (0,files_names/* foldName */.zN)(copy.name);
        if (namesakes.get(key)?.length === 1 && !folders.has(key))
            return copy;
        const { dir, name, ext } = external_node_path_.posix.parse(copy.name);
        return { ...copy, name: external_node_path_.posix.join(dir, `${name}-${shortHash(copy.sha256)}${ext}`) };
    });
}
function foldersAbove(name) {
    const folder = external_node_path_.posix.dirname(name);
    return folder === '.' ? [] : [folder, ...foldersAbove(folder)];
}

// EXTERNAL MODULE: ./build/execute/execute.js + 46 modules
var execute = __webpack_require__(85137);
;// CONCATENATED MODULE: ./build/setup/sign-copies.js







/** Moves copies into a new folder, each under its name. */
function stage(copies, { plan }) {
    const folder = (0,external_node_fs_.mkdtempSync)(external_node_path_.join(plan.tempFolder, 'files-'));
    for (const copy of copies) {
        const target = external_node_path_.join(folder, copy.name);
        (0,external_node_fs_.mkdirSync)(external_node_path_.dirname(target), { recursive: true });
        (0,external_node_fs_.renameSync)(copy.path, target);
    }
    return folder;
}
/** Runs the pipeline on staged copies. Gives each result by its hashes before and after signing. */
async function signCopies({ folder, copies, choices }, { plan, host }, context) {
    const renamed = copies
        .filter(({ name, original }) => name !== original.name)
        .map(({ name, original }) => `${(0,files_paths/* displayPath */.Gt)(plan.cwd, original.path)} is sent as ${name}.`);
    if (renamed.length > 0)
        (0,core_context/* log */.Rm)(context, 'info', (0,core_text/* listLines */.i4)(renamed));
    const { artifactConfigurationSlug, parameters, archive } = choices;
    const outcome = await (0,execute/* execute */.g)({
        ...plan,
        warnings: [],
        cwd: folder,
        source: { kind: 'files', lines: [folder], root: folder, archive },
        submission: { ...plan.submission, artifactConfigurationSlug, parameters },
        skipSigned: false,
    }, host, withoutNewsOf(folder, context));
    if (outcome.kind !== 'signing')
        throw new errors/* SignstepError */.C_('internal', 'Nothing was signed.');
    const { files, requests, reused = false } = outcome.result;
    const unclaimed = new Map(files.map((file) => [(0,files_paths/* pathKey */.Pn)(file.path), file]));
    const byPath = new Map();
    const byHash = new Map();
    for (const { name, sha256 } of copies) {
        const key = (0,files_paths/* pathKey */.Pn)(external_node_path_.join(folder, name));
        const file = unclaimed.get(key);
        if (!file)
            throw new errors/* SignstepError */.C_('bad-result', `The result lacks ${name}, which was sent.`);
        unclaimed.delete(key);
        const isSigned = file.sha256 !== sha256;
        const signed = { file, additions: new Map(), isSigned, requests, reused };
        byPath.set(key, signed);
        byHash.set(sha256, signed).set(file.sha256, signed);
    }
    const strays = [...unclaimed.values()].filter((file) => !addToOwner(file, byPath));
    if (strays.length > 0) {
        const names = (0,core_text/* listNames */.Zv)(strays.map((file) => (0,files_paths/* displayPath */.Gt)(folder, file.path)));
        const advice = 'Download the signed artifact from the page of the request to get them.';
        (0,core_context/* log */.Rm)(context, 'warning', `Not placed, since they are named after no file: ${names}. ${advice}`);
    }
    return byHash;
}
/** `app.tar.gz.sig` belongs to `app.tar.gz`. Gives false for a file that belongs to none. */
function addToOwner(added, byPath) {
    for (let end = added.path.length - 1; end > external_node_path_.dirname(added.path).length; end--) {
        const owner = byPath.get((0,files_paths/* pathKey */.Pn)(added.path.slice(0, end)));
        if (!owner)
            continue;
        owner.additions.set(added.path.slice(end), added);
        owner.isSigned = true;
        return true;
    }
    return false;
}
/** A line such as "Placed 2 files in <folder>" would mislead the caller, whose files are elsewhere. */
function withoutNewsOf(folder, context) {
    return {
        ...context,
        emit(event) {
            const isInternal = event.type === 'log' && event.level === 'info' && event.message.includes(folder);
            context.emit(isInternal ? { ...event, level: 'debug' } : event);
        },
    };
}

;// CONCATENATED MODULE: ./build/setup/batcher.js











/** Turns the orders of all calls into as few requests as it can, and signs no content twice. */
class Batcher {
    setup;
    record;
    gathering = new Gathering((orders) => this.assign(orders));
    byContent = new Map();
    byArtifactName = new Map();
    batches = [];
    constructor(setup, record) {
        this.setup = setup;
        this.record = record;
    }
    async sign(order, context) {
        (0,errors/* throwIfAborted */.Te)(context.signal);
        const known = order.copies.filter(({ sha256 }) => this.find(sha256, order.choices));
        if (known.length > 0) {
            const names = (0,core_text/* listNames */.Zv)(known.map(({ original }) => original.name));
            (0,core_context/* log */.Rm)(context, 'info', `Not sent again, since this job has a request for it already: ${names}`);
        }
        const waits = order.isShared && known.length < order.copies.length;
        const assignment = waits
            ? await this.gathering.add(order, context.signal)
            : this.assign([order]);
        const batches = new Set(order.copies.flatMap((copy) => assignment.get(copy) ?? []));
        await Promise.all([...batches].map((batch) => batch.join(context)));
        const results = new Map();
        for (const copy of order.copies) {
            const signed = (await assignment.get(copy)?.result)?.get(copy.sha256);
            if (!signed)
                throw new errors/* SignstepError */.C_('internal', `${copy.name} was in no request.`);
            results.set(copy, signed);
        }
        return results;
    }
    /** Waits until every request has ended, or has been given up. */
    async settled() {
        await Promise.allSettled(this.batches.map(({ result }) => result));
    }
    find(sha256, choices) {
        const batch = this.byContent.get(treatmentOf(choices) + sha256);
        return batch?.isUsable ? batch : undefined;
    }
    /** Gives each copy its batch, and starts one for the content that is new. */
    assign(orders) {
        const assignment = new Map();
        for (const alike of (0,lists/* groupBy */.$)(orders, ({ choices }) => treatmentOf(choices)).values()) {
            const [{ choices }] = alike;
            const copies = alike.flatMap((order) => order.copies);
            const unknown = copies.filter(({ sha256 }) => !this.find(sha256, choices));
            if (unknown.length > 0)
                this.start(layOut(unknown), choices);
            for (const copy of copies) {
                const batch = this.find(copy.sha256, choices);
                if (batch)
                    assignment.set(copy, batch);
            }
        }
        return assignment;
    }
    start(copies, choices) {
        const { setup, byContent, byArtifactName } = this;
        const treatment = treatmentOf(choices);
        const folder = stage(copies, setup);
        // The connector takes a lone file as a workflow artifact of its name, so namesakes take turns.
        const areArtifacts = !choices.archive && setup.plan.route.via === 'connector';
        const names = areArtifacts ? copies.map(({ name }) => (0,files_names/* foldName */.zN)(external_node_path_.posix.basename(name))) : [];
        const namesakes = names.flatMap((name) => byArtifactName.get(name)?.result ?? []);
        const batch = new Batch(async (context) => {
            await Promise.allSettled(namesakes);
            const results = await signCopies({ folder, copies, choices }, setup, context);
            for (const sha256 of results.keys())
                byContent.set(treatment + sha256, batch);
            return results;
        }, this.record);
        for (const { sha256 } of copies)
            byContent.set(treatment + sha256, batch);
        for (const name of names)
            byArtifactName.set(name, batch);
        this.batches.push(batch);
    }
}

// EXTERNAL MODULE: ./build/files/walk.js
var walk = __webpack_require__(88743);
// EXTERNAL MODULE: ./build/verify/overwriting.js
var overwriting = __webpack_require__(11170);
// EXTERNAL MODULE: ./build/verify/pairing.js
var pairing = __webpack_require__(61848);
;// CONCATENATED MODULE: ./build/setup/deliver.js







/** Replaces a caller's files with their signed forms: all of them, or none. */
async function deliver(results, scratch, context) {
    const placements = [];
    const reports = [];
    for (const [copy, { file, additions }] of results) {
        const { path: target, mode } = copy.original;
        // Another call for the same file may have placed the result already.
        const present = await presentHash(copy, context.signal);
        if (present !== file.sha256) {
            if (present !== copy.sha256)
                throw (0,errors/* changedWhileRead */.a4)(target);
            placements.push({ source: file.path, target, mode });
        }
        reports.push({ ...file, path: target });
        for (const [suffix, added] of additions) {
            await refuseOverwriting(target + suffix, added, context.signal);
            placements.push({ source: added.path, target: target + suffix, mode: undefined });
            reports.push({ ...added, path: target + suffix });
        }
    }
    await (0,place/* placeFiles */.h$)(placements, scratch, context);
    return reports;
}
/** The pipeline has seen only the helper's own folder, and not what lies beside the caller's file. */
async function refuseOverwriting(target, report, signal) {
    const added = { name: external_node_path_.basename(target), path: report.path, size: report.size };
    const failure = await (0,overwriting/* whyNotOverwrite */.L)(target, added, await (0,pairing/* isSignatureFile */.p)(added, signal), signal);
    if (!failure)
        return;
    throw new errors/* SignstepError */.C_('verification', failure, {
        hint: 'No file was changed. Move that file away and repeat the call, which needs no new request.',
    });
}
async function presentHash({ original, sha256 }, signal) {
    const stats = (0,walk/* statIfThere */.CL)(original.path);
    if (!stats)
        return undefined;
    if (stats.size === original.size && stats.mtimeMs === original.mtimeMs)
        return sha256;
    return (0,content/* sha256Of */.Bj)({ path: original.path, size: stats.size }, signal);
}

// EXTERNAL MODULE: ./build/signing/prepare/already-signed.js
var already_signed = __webpack_require__(68997);
// EXTERNAL MODULE: ./build/verify/file-report.js
var file_report = __webpack_require__(54539);
;// CONCATENATED MODULE: ./build/setup/orders.js






/** Copies the files of a call, and groups those that can go in one request. */
async function readOrders(named, plan, scratch, context) {
    const { signal } = context;
    // A file that is both queued and named by the call is signed once, as the call asks.
    const entries = [...new Map(named.map((entry) => [entry.key, entry])).values()];
    const skipped = await findSkipped(entries, plan, context);
    const isSkipped = new Set(skipped.map(({ path }) => path));
    const orders = [];
    const groups = (0,lists/* groupBy */.$)(entries, ({ choices }) => `${treatmentOf(choices)} ${String(choices.archive)}`);
    for (const group of groups.values()) {
        const [{ choices, isLiteral }] = group;
        const copies = [];
        for (const { file } of group) {
            if (!isSkipped.has(file.path))
                copies.push(await makeCopy(file, { scratch, signal }));
        }
        const archive = choices.archive ?? (group.length > 1 || !isLiteral);
        orders.push({ copies, choices: { ...choices, archive }, isShared: choices.archive === true });
    }
    return { orders, skipped };
}
async function findSkipped(entries, plan, context) {
    const candidates = entries.filter(({ choices }) => choices.skipSigned).map(({ file }) => file);
    if (candidates.length === 0)
        return [];
    const reports = [];
    for (const { file, verdict } of await (0,already_signed/* findSigned */.S)(candidates, plan, context)) {
        const sha256 = await (0,content/* sha256Of */.Bj)(file, context.signal);
        reports.push({ path: file.path, size: file.size, sha256, ...(0,file_report/* reportSignature */.f)({ verdict }) });
    }
    return reports;
}

;// CONCATENATED MODULE: ./build/setup/queue.js





function keyOf(file) {
    return (0,files_paths/* pathKey */.Pn)(external_node_fs_.realpathSync.native(file.path));
}
/** The deferred files. Each stays until it is signed, so that a failed flush can be repeated. */
class Queue {
    entries = new Map();
    taken = new Set();
    get size() {
        return this.entries.size;
    }
    add(entries) {
        for (const entry of entries)
            this.entries.set(entry.key, entry);
    }
    /**
     * The files as they are now. A flush takes those that another call is signing as well, since it
     * must not return before they are in place.
     */
    take(isFlush) {
        const entries = [...this.entries.values()].filter(({ key }) => isFlush || !this.taken.has(key));
        const present = [];
        const gone = [];
        for (const entry of entries) {
            const stats = (0,walk/* statIfThere */.CL)(entry.file.path);
            if (stats?.isFile()) {
                const { size, mtimeMs, mode } = stats;
                entry.file = { ...entry.file, size, mtimeMs, mode: mode & 0o7777 };
                present.push(entry);
            }
            else {
                this.entries.delete(entry.key);
                gone.push(entry.file.path);
            }
        }
        if (gone.length > 0) {
            throw new errors/* SignstepError */.C_('file-system', `Deferred files are gone: ${(0,core_text/* listNames */.Zv)(gone)}.`, {
                hint: 'Nothing was sent. Do not defer a file that the packager moves or packs at once, such as an uninstaller.',
            });
        }
        for (const { key } of present)
            this.taken.add(key);
        return present;
    }
    /** Lets the next call take what is still unsigned. */
    release(entries) {
        for (const { key } of entries)
            this.taken.delete(key);
    }
    /** Leaves a file that has been deferred again in the meantime. Gives the entries that it removed. */
    remove(entries) {
        const current = entries.filter((entry) => this.entries.get(entry.key) === entry);
        for (const { key } of current)
            this.entries.delete(key);
        return current;
    }
}

;// CONCATENATED MODULE: ./build/setup/helper.js













const NOTHING_SIGNED = {
    signed: false,
    reused: false,
    requests: [],
    files: [],
    refreshed: [],
};
/** Carries out the calls of a job's later steps, with the settings of its setup step. */
class Helper {
    setup;
    stepOptions;
    note;
    queue = new Queue();
    batcher;
    placing = Promise.resolve();
    constructor(setup, stepOptions, note) {
        this.setup = setup;
        this.stepOptions = stepOptions;
        this.note = note;
        this.batcher = new Batcher(setup, (event) => {
            const isChatter = event.type === 'progress' || (event.type === 'log' && event.level !== 'warning');
            if (!isChatter)
                note({ type: 'event', event });
        });
    }
    async answer(call, context) {
        let own = [];
        try {
            const options = readCall(call, this.stepOptions);
            if (call.command !== 'flush')
                own = await this.select(options, call.cwd, context);
            if (call.command === 'defer')
                return this.defer(own, context);
            return await this.signWithQueue(own, call, context);
        }
        catch (error) {
            this.note({ type: 'failed', paths: pathsOf(own), message: (0,errors/* describeError */.Uc)(error) });
            throw error;
        }
    }
    settled() {
        return this.batcher.settled();
    }
    async select(options, cwd, context) {
        const { files: lines = [], root } = options;
        const { files, isLiteral } = await (0,files_select/* selectFiles */.AL)({ lines, root, cwd }, context.signal);
        (0,place/* checkWritable */.ZB)(files.map((file) => file.path));
        const choices = choicesOf(options, this.stepOptions);
        return files.map((file) => ({ key: keyOf(file), file, choices, isLiteral }));
    }
    defer(entries, context) {
        this.note({ type: 'deferred', paths: pathsOf(entries) });
        this.queue.add(entries);
        const added = (0,core_text/* plural */.LS)(entries.length, 'file');
        (0,core_context/* log */.Rm)(context, 'info', `Queued ${added}. The queue now holds ${this.queue.size}.`);
        return NOTHING_SIGNED;
    }
    async signWithQueue(own, call, context) {
        const queued = this.queue.take(call.command === 'flush');
        if (queued.length + own.length === 0) {
            (0,core_context/* log */.Rm)(context, 'info', 'No file is queued.');
            return NOTHING_SIGNED;
        }
        // When one request of a call fails, the call must leave the others too.
        const ended = new AbortController();
        try {
            const result = await (0,scratch/* withScratch */.hM)(this.setup.plan.tempFolder, context, (scratch) => this.sign({ ...call, queued, own }, scratch, (0,core_context/* alsoStoppedBy */.af)(context, ended.signal)));
            this.note({ type: 'placed', files: result.files });
            this.note({ type: 'flushed', paths: pathsOf(this.queue.remove(queued)) });
            return result;
        }
        finally {
            ended.abort();
            this.queue.release(queued);
        }
    }
    async sign({ queued, own, cwd, startupMs = 0 }, scratch, context) {
        const { batcher, setup } = this;
        this.note({ type: 'event', event: { type: 'scratch', path: scratch.folder } });
        const { orders, skipped } = await batcher.gathering.whileArriving(startupMs, () => readOrders([...queued, ...own], { ...setup.plan, cwd }, scratch, context));
        const parts = await Promise.all(orders.map((order) => batcher.sign(order, context)));
        const results = new Map(parts.flatMap((part) => [...part]));
        if (setup.plan.verify !== 'off')
            refuseUnsigned(own.length > 0 ? own : queued, results, cwd);
        const placed = await this.inTurn(() => deliver(results, scratch, context));
        const names = placed.map((file) => (0,files_paths/* displayPath */.Gt)(cwd, file.path));
        if (names.length > 0)
            (0,core_context/* log */.Rm)(context, 'info', `Placed ${(0,core_text/* listNames */.Zv)(names)}.`);
        const requests = [...results.values()].flatMap((signed) => signed.requests);
        return {
            ...NOTHING_SIGNED,
            signed: true,
            reused: results.size > 0 && [...results.values()].every(({ reused }) => reused),
            requests: [...new Set(requests)],
            files: [...placed, ...skipped],
        };
    }
    /** Two calls may name the same file, so only one places files at a time. */
    inTurn(place) {
        const placed = this.placing.then(place);
        this.placing = placed.catch(() => undefined);
        return placed;
    }
}
function pathsOf(entries) {
    return entries.map(({ file }) => file.path);
}
/** A shared request passes verification if any file of it was signed. Each call needs one itself. */
function refuseUnsigned(entries, results, cwd) {
    const byPath = (0,lists/* groupBy */.$)([...results], ([copy]) => copy.original.path);
    const paths = pathsOf(entries);
    const cameBackUnsigned = (path) => byPath.get(path)?.every(([, { isSigned }]) => !isSigned) ?? false;
    if (!paths.every(cameBackUnsigned))
        return;
    const names = (0,core_text/* listNames */.Zv)(paths.map((path) => (0,files_paths/* displayPath */.Gt)(cwd, path)));
    throw new errors/* SignstepError */.C_('verification', `Nothing was signed: ${names} came back unchanged.`, {
        hint: 'No file was changed. Check that the artifact configuration covers these files.',
    });
}

;// CONCATENATED MODULE: ./build/setup/home.js





/** macOS allows 104 bytes, and Linux 108. */
const LONGEST_SOCKET_PATH = 100;
function makeHome(tempFolder) {
    (0,external_node_fs_.mkdirSync)(tempFolder, { recursive: true });
    const folder = (0,external_node_fs_.mkdtempSync)(external_node_path_.join(external_node_path_.resolve(tempFolder), 'signstep-helper-'));
    const home = {
        folder,
        address: addressIn(folder),
        bin: external_node_path_.join(folder, 'bin'),
        work: external_node_path_.join(folder, 'work'),
        logbook: external_node_path_.join(folder, 'logbook.jsonl'),
    };
    (0,external_node_fs_.mkdirSync)(home.bin);
    (0,external_node_fs_.mkdirSync)(home.work);
    return home;
}
function removeHome({ folder, address }) {
    if (!files_paths/* IS_WINDOWS */.H8)
        (0,scratch/* removeScratch */.ZU)(external_node_path_.dirname(address));
    (0,scratch/* removeScratch */.ZU)(folder);
}
function addressIn(folder) {
    if (files_paths/* IS_WINDOWS */.H8)
        return `\\\\.\\pipe\\signstep-${(0,external_node_crypto_.randomBytes)(16).toString('hex')}`;
    const socket = external_node_path_.join(folder, 'socket');
    if (Buffer.byteLength(socket) <= LONGEST_SOCKET_PATH)
        return socket;
    return external_node_path_.join((0,external_node_fs_.mkdtempSync)('/tmp/signstep-helper-'), 'socket');
}

;// CONCATENATED MODULE: ./build/setup/job-end.js


const LOOK_MS = 500;
/**
 * Notices the end of a job whose post step never ran: the runner has emptied its temporary folder,
 * or the process that ran the setup step is gone. GitHub's runner has one such process for each job.
 * Start it once the setup step has ended.
 */
function watchForJobEnd({ folder, runnerPid }, onEnd) {
    // A parent that ended together with the step was only a wrapper, such as a shell.
    let outlivedStep = false;
    setInterval(() => {
        if (!(0,external_node_fs_.existsSync)(folder))
            onEnd('its folder was removed');
        else if (isRunning(runnerPid))
            outlivedStep = true;
        else if (outlivedStep)
            onEnd('the process that ran the setup step had ended');
    }, LOOK_MS).unref();
}
function isRunning(pid) {
    try {
        // In a container the parent is out of sight, and its id is 0.
        return pid > 0 && process.kill(pid, 0);
    }
    catch (error) {
        return (0,errors/* systemCode */.xU)(error) === 'EPERM';
    }
}

// EXTERNAL MODULE: ./build/http/reply.js
var reply = __webpack_require__(21277);
// EXTERNAL MODULE: ./build/setup/protocol.js
var protocol = __webpack_require__(43588);
;// CONCATENATED MODULE: ./build/setup/logbook.js
// The helper writes down what it does as it goes, so that the post step can tidy up and report
// even after the helper was killed.



function openLogbook(file, secrets) {
    return (note) => {
        try {
            (0,external_node_fs_.appendFileSync)(file, (0,protocol/* toLine */.S5)(note, secrets));
        }
        catch (error) {
            // A deferred file that the post step does not know of could stay unsigned without a word.
            if (note.type === 'deferred')
                throw error;
        }
    };
}
function readLogbook(file) {
    const lines = (0,external_node_fs_.existsSync)(file) ? (0,external_node_fs_.readFileSync)(file, 'utf8').split('\n') : [];
    return lines.flatMap((line) => (0,reply/* parseJson */.qF)(line) ?? []);
}

// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
;// CONCATENATED MODULE: ./build/setup/server.js





async function startServer(options) {
    const calls = new Map();
    function accept(socket) {
        const caller = new AbortController();
        socket.on('error', () => caller.abort());
        socket.on('close', () => caller.abort());
        (0,protocol/* onMessages */.sl)(socket, (value) => {
            const message = value;
            if (message?.type === 'stop') {
                options.onStop();
            }
            else if (message?.type === 'abort') {
                caller.abort();
            }
            else if (message?.type === 'call' && !calls.has(caller) && server.listening) {
                const answered = respond(socket, message, caller.signal, options);
                calls.set(caller, answered);
                void answered.then(() => calls.delete(caller));
            }
            else {
                socket.destroy();
            }
        });
    }
    const server = (0,external_node_net_.createServer)(accept).listen(options.address);
    await (0,external_node_events_.once)(server, 'listening');
    return {
        async close() {
            server.close();
            for (const caller of calls.keys())
                caller.abort();
            await Promise.all(calls.values());
        },
    };
}
async function respond(socket, { version, call }, signal, options) {
    const send = (message) => {
        if (socket.writable)
            socket.write((0,protocol/* toLine */.S5)(message, options.secrets));
    };
    try {
        if (version !== protocol/* PROTOCOL_VERSION */.WP) {
            throw new errors/* SignstepError */.C_('usage', 'The helper is of another release than this signstep.', {
                hint: 'Install the release of the package that the workflow names in "uses".',
            });
        }
        const context = (0,core_context/* createContext */.q6)(signal, (event) => send({ type: 'event', event }));
        send({ type: 'result', result: await options.answer(call, context) });
    }
    catch (error) {
        const { code, message, hint, requestId, httpStatus } = (0,errors/* toSignstepError */.Nr)(error);
        send({ type: 'error', code, message, details: { hint, requestId, httpStatus } });
    }
    socket.end();
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./build/core/garbage.js
var garbage = __webpack_require__(9641);
// EXTERNAL MODULE: ./build/files/zip/writer.js
var writer = __webpack_require__(43409);
// EXTERNAL MODULE: ./build/http/address.js
var address = __webpack_require__(21601);
// EXTERNAL MODULE: external "node:async_hooks"
var external_node_async_hooks_ = __webpack_require__(16698);
;// CONCATENATED MODULE: ./build/github/artifact-chatter.js
// The toolkit prints a dozen lines for each artifact, and one for every block that it uploads.

/** Workflow commands, such as masks and warnings, and the notice of a retry. */
const WORTH_PRINTING = /^(::|Attempt \d+ of \d+ failed)/;
const toolkitCalls = new external_node_async_hooks_.AsyncLocalStorage();
let isFiltering = false;
/** Runs `work`, and drops the routine lines that it prints. Other work prints as before. */
function withoutChatter(work) {
    if (!isFiltering)
        startFiltering();
    isFiltering = true;
    return toolkitCalls.run(true, work);
}
function startFiltering() {
    // eslint-disable-next-line no-restricted-properties -- The toolkit writes there directly.
    const { stdout } = process;
    const write = stdout.write.bind(stdout);
    stdout.write = (...args) => {
        const isChatter = toolkitCalls.getStore() && !WORTH_PRINTING.test(String(args[0]));
        return isChatter ? true : write(...args);
    };
}

;// CONCATENATED MODULE: ./build/github/artifact-client.js


/** The toolkit takes no signal, so its work is left behind when ours is stopped. */
function withToolkit(what, context, work) {
    return new Promise((resolve, reject) => {
        (0,errors/* throwIfAborted */.Te)(context.signal);
        context.signal.addEventListener('abort', () => reject((0,errors/* abortedError */.ip)()), { once: true });
        withoutChatter(work).then(resolve, (cause) => {
            const message = `${what} failed: ${(0,errors/* messageOf */.bD)(cause).trim().replace(/\.$/, '')}.`;
            reject(new errors/* SignstepError */.C_('artifact', message, { cause }));
        });
    });
}

;// CONCATENATED MODULE: ./build/github/artifact-download.js





const download = (id, folder, context) => withToolkit(`Downloading the workflow artifact ${id}`, context, async () => {
    const { default: client } = await Promise.all(/* import() */[__webpack_require__.e(831), __webpack_require__.e(732), __webpack_require__.e(976)]).then(__webpack_require__.bind(__webpack_require__, 76976));
    const listed = (await client.listArtifacts()).artifacts.find((each) => String(each.id) === id);
    if (!listed)
        throw new Error('this workflow run has no artifact with that id. Check github-artifact-id');
    await client.downloadArtifact(listed.id, { path: folder, skipDecompress: true });
    const [saved = ''] = (0,external_node_fs_.readdirSync)(folder);
    const file = { path: external_node_path_.join(folder, saved), size: (0,external_node_fs_.statSync)(external_node_path_.join(folder, saved)).size };
    const sha256 = await (0,content/* sha256Of */.Bj)(file, context.signal);
    if (listed.digest && listed.digest.toLowerCase().replace(/^sha256:/, '') !== sha256) {
        throw new Error(`its digest is sha256:${sha256}, but GitHub lists ${listed.digest}. Nothing was signed`);
    }
    // The toolkit's own name for a download that comes with none.
    return {
        ...file,
        sha256,
        name: saved === 'artifact' ? nameByContent(listed.name, file) : saved,
    };
});
function nameByContent(name, file) {
    return (0,identify/* isZipFile */.G5)(file) && !/\.zip$/i.test(name) ? `${name}.zip` : name;
}

;// CONCATENATED MODULE: ./build/github/artifacts.js











const DELETE_MS = 20_000;
/** Why this job has no workflow artifacts, as a clause, if it has none. */
function whyNoArtifacts(env) {
    const host = (0,address/* parseUrl */.Dl)(env.GITHUB_SERVER_URL ?? '')?.hostname ?? 'github.com';
    if (!/^github\.com$|\.ghe\.com$|\.localhost$/.test(host)) {
        return 'GitHub Enterprise Server does not support the artifact service that this action uses';
    }
    const hasService = env.ACTIONS_RESULTS_URL && env.ACTIONS_RUNTIME_TOKEN;
    return hasService ? undefined : 'this runner offers no artifact service (ACTIONS_RESULTS_URL)';
}
/** The first of `names` that GitHub refuses as a path in an artifact, with the reason. */
function findRefusedPath(names) {
    for (const name of names) {
        const [character] = /[":<>|*?\r\n]/.exec(name) ?? [];
        if (character)
            return `${name} has ${JSON.stringify(character)} in its name`;
    }
    return undefined;
}
/** Whether an upload under `name` is sure to be refused. */
async function isNameTaken(name, env, context) {
    // The list also has the artifacts of earlier attempts, whose names may be used again.
    if (Number(env.GITHUB_RUN_ATTEMPT) > 1)
        return false;
    const artifacts = await withToolkit('Listing the workflow artifacts', context, async () => {
        const { listArtifacts } = await Promise.all(/* import() */[__webpack_require__.e(831), __webpack_require__.e(596)]).then(__webpack_require__.bind(__webpack_require__, 19596));
        return listArtifacts();
    });
    return artifacts.some((artifact) => artifact.name === name);
}
function artifactStore(env, loans) {
    const uniqueName = (prefix) => [prefix, env.GITHUB_JOB, env.GITHUB_RUN_ATTEMPT, (0,external_node_crypto_.randomBytes)(5).toString('hex')]
        .filter(Boolean)
        .join('-')
        .replace(/[^\w.-]/g, '_');
    const upload = async (content, retentionDays, context) => {
        const name = 'rawFile' in content
            ? external_node_path_.basename(content.rawFile)
            : (content.name ?? uniqueName(content.prefix));
        (0,garbage/* collectOldGarbage */.Tb)();
        const { id } = await withToolkit(`Uploading the workflow artifact ${name}`, context, () => send(name, content, retentionDays, context)).catch((error) => {
            throw withClashAdvice(error, content);
        });
        (0,garbage/* collectOldGarbage */.Tb)();
        return { id: String(id), name };
    };
    return {
        upload,
        async lend(content, context) {
            const artifact = await upload(content, 1, context);
            loans.lent(artifact);
            return artifact;
        },
        download: download,
        async delete(artifact, context) {
            const limited = (0,core_context/* alsoStoppedBy */.af)(context, context.clock.timeout(DELETE_MS));
            await withToolkit(`Deleting the workflow artifact ${artifact.name}`, limited, async () => {
                const { deleteArtifact, listArtifacts } = await Promise.all(/* import() */[__webpack_require__.e(831), __webpack_require__.e(596)]).then(__webpack_require__.bind(__webpack_require__, 19596));
                // The store deletes by name, and the name may have passed to someone else's artifact.
                const newest = (await listArtifacts()).find(({ name }) => name === artifact.name);
                if (newest?.databaseId === artifact.id)
                    await deleteArtifact(newest);
            });
            loans.deleted(artifact);
        },
    };
}
async function send(name, content, retentionDays, { signal }) {
    // The toolkit logs the name, in which the runner would take this for a command.
    if (name.includes('##['))
        throw new Error('its name holds "##["');
    if ('rawFile' in content) {
        const { default: client } = await Promise.all(/* import() */[__webpack_require__.e(831), __webpack_require__.e(732), __webpack_require__.e(976)]).then(__webpack_require__.bind(__webpack_require__, 76976));
        const options = { retentionDays, skipArchive: true };
        return client.uploadArtifact(name, [content.rawFile], external_node_path_.dirname(content.rawFile), options);
    }
    const zip = (0,writer/* streamZip */.C)(toZip(content.files, content.root), signal);
    const { uploadZip } = await Promise.all(/* import() */[__webpack_require__.e(831), __webpack_require__.e(596)]).then(__webpack_require__.bind(__webpack_require__, 19596));
    return uploadZip(name, zip, retentionDays);
}
function withClashAdvice(error, content) {
    if (error instanceof errors/* SignstepError */.C_ && /\(409\)|already exists/i.test(error.message)) {
        error.hint =
            'rawFile' in content
                ? 'The connector takes one file as an artifact of the same name, and this run has such an artifact already. Give the file a name of its own in each job, or set archive: true and use an artifact configuration for a zip.'
                : 'This run has an artifact of that name already. Give signed-artifact-name a value of its own in each job and call, or leave it out.';
    }
    return error;
}
function toZip(files, root) {
    const named = files.map((file) => {
        if (!(0,files_paths/* isInside */.FK)(root, file.path))
            throw new Error(`${file.path} is not below ${root}`);
        const { mode, mtimeMs } = (0,external_node_fs_.statSync)(file.path);
        return { ...file, name: (0,files_paths/* nameBelow */.lX)(root, file.path), mode: mode & 0o7777, mtimeMs };
    });
    const refused = findRefusedPath(named.map(({ name }) => name));
    if (refused)
        throw new Error(`${refused}, which GitHub does not allow`);
    return named;
}

// EXTERNAL MODULE: ./build/github/origin.js
var github_origin = __webpack_require__(4434);
// EXTERNAL MODULE: ./build/github/workflow-file.js
var workflow_file = __webpack_require__(37148);
// EXTERNAL MODULE: ./build/github/workflow-run.js
var workflow_run = __webpack_require__(47889);
;// CONCATENATED MODULE: ./build/action/host.js






function workflowHost(githubToken, { onOrigin, loans }, context) {
    const run = (0,workflow_run/* readWorkflowRun */.hO)(process.env);
    return {
        cwd: (0,workflow_run/* variable */.bv)(process.env, 'GITHUB_WORKSPACE') ?? process.cwd(),
        tempFolder: (0,workflow_run/* variable */.bv)(process.env, 'RUNNER_TEMP') ?? (0,external_node_os_.tmpdir)(),
        run,
        description: run && (0,workflow_run/* describeRun */.vZ)(run),
        whyNoSecrets: run && (0,workflow_run/* whyNoSecrets */.hP)(run),
        origin() {
            const origin = run && (0,github_origin/* originOf */.y)(run);
            onOrigin(origin);
            return origin;
        },
        buildSettings: () => (0,workflow_file/* readWorkflowFile */.A)(process.env, githubToken, context),
        artifacts() {
            const reason = whyNoArtifacts(process.env);
            if (reason === undefined)
                return artifactStore(process.env, loans);
            throw new errors/* SignstepError */.C_('artifact', `Workflow artifacts cannot be used here: ${reason}.`, {
                hint: 'Set via: api, which needs no artifact to sign files on the disk.',
            });
        },
    };
}

;// CONCATENATED MODULE: ./build/action/helper.js














/** The process that `mode: setup` leaves running. It prints nothing. Gives its exit code. */
async function runHelper(signal) {
    // Without a listener, this signal would open Node's debugger on the process that has the tokens.
    process.on('SIGUSR1', () => undefined);
    const stepEnded = (0,external_node_events_.once)(process, 'disconnect');
    const [briefing] = (await (0,external_node_events_.once)(process, 'message'));
    const { inputs, runtimeToken = '', home, runnerPid } = briefing;
    process.env.ACTIONS_RUNTIME_TOKEN = runtimeToken;
    const secrets = [...(0,read/* secretsIn */.VY)(inputs), runtimeToken];
    const note = openLogbook(home.logbook, secrets);
    // The reason is undefined where the post step has asked for the end.
    let end = () => undefined;
    const ending = new Promise((resolve) => {
        end = resolve;
    });
    signal.addEventListener('abort', () => end('it got a signal to stop'));
    process.on('uncaughtException', (error) => end(`of a fault of its own: ${(0,errors/* messageOf */.bD)(error)}`));
    void stepEnded.then(() => watchForJobEnd({ folder: home.folder, runnerPid }, end));
    try {
        const helper = createHelper(briefing, note, (0,core_context/* createContext */.q6)(signal));
        const server = await startServer({
            address: home.address,
            secrets,
            answer: (call, context) => helper.answer(call, context),
            onStop: () => end(),
        });
        await tellStep({});
        const reason = await ending;
        await server.close();
        await helper.settled();
        note({ type: 'ended', reason });
    }
    catch (error) {
        await tellStep({ problem: (0,core_text/* redact */.E$)((0,errors/* describeError */.Uc)(error), secrets) });
        return 1;
    }
    // The logbook stays for a post step that may still come.
    if ((0,external_node_fs_.existsSync)(home.folder))
        (0,scratch/* removeScratch */.ZU)(home.work);
    else
        removeHome(home);
    return 0;
}
function createHelper({ inputs, home }, note, context) {
    const given = new read/* GivenOptions */.WS(inputs, 'action');
    const host = workflowHost(given.options.githubToken, {
        onOrigin: (origin) => note({ type: 'origin', origin }),
        loans: {
            lent: (artifact) => note({ type: 'lent', artifact }),
            deleted: (artifact) => note({ type: 'deleted', artifact }),
        },
    }, context);
    const plan = (0,options_plan/* makeSetupPlan */.L)(given, { ...host, tempFolder: home.work });
    if (plan.mode !== 'skip')
        return new Helper({ plan, host }, given.options, note);
    return {
        answer(_, caller) {
            (0,core_context/* log */.Rm)(caller, 'notice', plan.reason);
            return Promise.resolve(NOTHING_SIGNED);
        },
        settled: () => Promise.resolve(),
    };
}
function tellStep(readiness) {
    return new Promise((resolve) => process.send?.(readiness, resolve));
}

// EXTERNAL MODULE: ./build/execute/outcome.js
var execute_outcome = __webpack_require__(4544);
// EXTERNAL MODULE: ./build/execute/progress.js
var progress = __webpack_require__(44521);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 11 modules
var core = __webpack_require__(91659);
;// CONCATENATED MODULE: ./build/action/inputs.js




/** The step's inputs, with its tokens masked before anything else is printed. */
function readInputs() {
    const raw = Object.fromEntries(table/* OPTION_NAMES */.TM.map((name) => [name, core.getInput((0,spelling/* dashed */.Gg)(name))]));
    const tokens = (0,read/* secretsIn */.VY)(raw);
    for (const token of tokens)
        core.setSecret(token);
    return { given: new read/* GivenOptions */.WS(raw, 'action'), secrets: [...tokens, ...(0,read/* urlSecretsIn */.QB)(raw)] };
}

;// CONCATENATED MODULE: ./build/action/log.js


function createLog(secrets) {
    return (level, message) => core[level]((0,core_text/* asPlainText */.uw)((0,core_text/* redact */.E$)(message, secrets)));
}

// EXTERNAL MODULE: ./build/api/addresses.js
var addresses = __webpack_require__(3267);
;// CONCATENATED MODULE: ./build/action/outputs.js









/** Linux passes no larger environment variable to a step. */
const VARIABLE_BYTES = 128 * 1024;
/** Up to this many requests, each is in the outputs as soon as it is known. */
const FEW_REQUESTS = 16;
/** Makes a function that sets each output whose value has changed since its last call. */
function outputWriter(record, secrets) {
    const written = new Map();
    const write = (name, value) => {
        if (!value || written.get(name) === value)
            return;
        written.set(name, value);
        core.setOutput(name, (0,core_text/* redact */.E$)(value, secrets));
    };
    let writtenRequests = 0;
    return () => {
        // The file of outputs is only ever appended to, so long lists are written when they have doubled.
        const count = record.requests().length;
        const hasEnded = record.outcome !== undefined || record.error !== undefined;
        if (!hasEnded && count > FEW_REQUESTS && count < 2 * writtenRequests)
            return;
        writtenRequests = count;
        const outputs = outputsOf(record);
        const report = outputs['signed-files'] ?? '';
        if (record.outcome && record.outcome.kind !== 'check' && !written.has('signed-files-path')) {
            write('signed-files-path', saveReport((0,core_text/* redact */.E$)(report, secrets), record));
        }
        for (const [name, value] of Object.entries(outputs))
            write(name, value);
    };
}
function saveReport(report, record) {
    const warn = (message) => {
        core.warning(message);
        record.warnings.push(message);
    };
    const bytes = Buffer.byteLength(report);
    if (bytes > VARIABLE_BYTES) {
        warn(`The output signed-files has ${(0,core_text/* formatBytes */.z3)(bytes)}. GitHub passes on at most 128 KiB in an environment variable, and 1 MB of UTF-16 between jobs. Read the file that signed-files-path names instead.`);
    }
    const file = external_node_path_.join((0,workflow_run/* variable */.bv)(process.env, 'RUNNER_TEMP') ?? (0,external_node_os_.tmpdir)(), `signed-files-${(0,external_node_crypto_.randomUUID)()}.json`);
    try {
        (0,external_node_fs_.writeFileSync)(file, report, { flag: 'wx' });
        return file;
    }
    catch (error) {
        warn(`signed-files-path is not set, because its file cannot be written: ${(0,errors/* messageOf */.bD)(error)}`);
        return undefined;
    }
}
function outputsOf(record) {
    const { outcome, artifact } = record;
    const requests = record.requests();
    const isSigned = outcome?.kind === 'signing'
        ? outcome.result.signed
        : outcome?.kind === 'verification' && outcome.result.valid;
    return {
        'signing-request-id': requests.map(({ id }) => id).join('\n'),
        'signing-request-web-url': requests
            .map(({ webLink }) => webLink)
            .join('\n')
            .trim(),
        'signpath-api-url': apiUrlOf(record),
        'signed-artifact-download-url': requests.map(({ downloadUrl }) => downloadUrl).join('\n'),
        status: record.worstStatus(),
        signed: String(isSigned),
        reused: String(outcome?.kind === 'signing' && outcome.result.reused === true),
        'signed-files': JSON.stringify(record.files()),
        'signed-artifact-id': artifact?.id,
        'signed-artifact-name': artifact?.name,
    };
}
/** Behind a custom connector, only the request's page tells where the API is. */
function apiUrlOf(record) {
    const { plan } = record;
    const [first] = record.requests();
    if (!plan || !('route' in plan))
        return undefined;
    if (plan.route.via === 'sandbox')
        return first?.downloadUrl.replace(/\/v1\/.*/, '');
    if (plan.route.apiUrl)
        return (0,addresses/* apiRoot */.tf)(plan.route.apiUrl).href.replace(/\/$/, '');
    const site = first?.webLink && (/^(.*?)\/Web\//i.exec(first.webLink)?.[1] ?? new URL(first.webLink).origin);
    return site && `${site}/Api`;
}

;// CONCATENATED MODULE: ./build/action/record.js
/** From the worst to the best. A status that is not here is one of a running request. */
const STATUS_ORDER = ['Failed', 'Denied', 'Canceled', undefined, 'Completed'];
/** What has happened in this step so far, for its outputs and its summary. */
class StepRecord {
    plan;
    origin;
    outcome;
    artifact;
    error;
    warnings = [];
    byId = new Map();
    spans = new Map();
    hear(event) {
        if (event.type === 'request') {
            this.byId.set(event.id, { ...event, status: this.byId.get(event.id)?.status });
        }
        else if (event.type === 'status') {
            const request = this.byId.get(event.id);
            if (request)
                request.status = event.status;
        }
        else if (event.type === 'stage') {
            const spans = this.spans.get(event.stage) ?? [];
            spans.push([event.startedAt, event.endedAt]);
            this.spans.set(event.stage, spans);
        }
        else if (event.type === 'log' && event.level === 'warning') {
            this.warnings.push(event.message);
        }
    }
    requests() {
        return [...this.byId.values()].sort((a, b) => a.index - b.index);
    }
    files() {
        return this.outcome && this.outcome.kind !== 'check' ? this.outcome.result.files : [];
    }
    worstStatus() {
        const rank = (status) => STATUS_ORDER.indexOf(STATUS_ORDER.includes(status) ? status : undefined);
        return this.requests()
            .flatMap(({ status }) => status ?? [])
            .sort((a, b) => rank(a) - rank(b))[0];
    }
    /** Time in which several requests were in the same stage counts once. */
    stageTimes() {
        return [...this.spans].map(([stage, spans]) => {
            let total = 0;
            let reached = -Infinity;
            for (const [start, end] of spans.toSorted(([a], [b]) => a - b)) {
                total += Math.max(end - Math.max(start, reached), 0);
                reached = Math.max(reached, end);
            }
            return [stage, total];
        });
    }
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
;// CONCATENATED MODULE: ./build/setup/command.js




/** Writes the `signstep` command for sh, cmd and PowerShell. */
function writeCommand(folder, command) {
    (0,external_node_fs_.writeFileSync)(external_node_path_.join(folder, 'signstep'), forSh(command), { mode: 0o755 });
    (0,external_node_fs_.writeFileSync)(external_node_path_.join(folder, 'signstep.cmd'), forCmd(command));
    (0,external_node_fs_.writeFileSync)(external_node_path_.join(folder, 'signstep.ps1'), forPowerShell(command));
}
function forSh({ node, script, address }) {
    const quote = (text) => `'${text.replaceAll("'", "'\\''")}'`;
    return [
        '#!/bin/sh',
        `export ${protocol/* HELPER_VARIABLE */.SV}=${quote(address)}`,
        `exec ${quote((0,files_paths/* withSlashes */.sq)(node))} ${quote((0,files_paths/* withSlashes */.sq)(script))} "$@"`,
        '',
    ].join('\n');
}
function forCmd({ node, script, address }) {
    const quote = (text) => `"${text.replaceAll('%', '%%')}"`;
    // cmd reads each line in the console's code page.
    const isAscii = /^[ -~]*$/.test(node + script);
    return [
        '@echo off',
        'setlocal DisableDelayedExpansion',
        ...(isAscii ? [] : ['chcp 65001 >nul']),
        `set ${quote(`${protocol/* HELPER_VARIABLE */.SV}=${address}`)}`,
        `${quote(node)} ${quote(script)} %*`,
        'exit /b %errorlevel%',
        '',
    ].join('\r\n');
}
/** Without it PowerShell would run signstep.cmd, where `&` in a file name ends the command. */
function forPowerShell({ node, script, address }) {
    const quote = (text) => `'${text.replace(/['\u2018-\u201b]/g, '$&$&')}'`;
    // Windows PowerShell reads a script as UTF-8 only after a byte order mark.
    return [
        `\ufeff$env:${protocol/* HELPER_VARIABLE */.SV} = ${quote(address)}`,
        `& ${quote(node)} ${quote(script)} @args`,
        'exit $LASTEXITCODE',
        '',
    ].join('\r\n');
}

// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(77934);
;// CONCATENATED MODULE: ./build/action/state.js



const KEY = 'leftovers';
const HELPER_KEY = 'helper';
const LEFTOVERS = dist/* object */.Ikc({
    requests: dist/* array */.YOg(dist/* string */.YjP()),
    scratchFolders: dist/* array */.YOg(dist/* string */.YjP()),
    artifacts: dist/* array */.YOg(dist/* object */.Ikc({ id: dist/* string */.YjP(), name: dist/* string */.YjP() })),
});
function readLeftovers() {
    const parsed = dist/* safeParse */.xLC(LEFTOVERS, (0,reply/* parseJson */.qF)(core.getState(KEY)));
    return parsed.success ? parsed.output : undefined;
}
function saveHelper(helper) {
    core.saveState(HELPER_KEY, JSON.stringify(helper));
}
function readHelper() {
    return (0,reply/* parseJson */.qF)(core.getState(HELPER_KEY));
}
function saveLeftovers(state) {
    core.saveState(KEY, JSON.stringify(state.leftovers()));
}
/** Keeps the post step told of what it must tidy up if this process were to die now. */
class StepState {
    onChange;
    requests = new Set();
    scratchFolders = [];
    artifacts = new Map();
    constructor(onChange = saveLeftovers) {
        this.onChange = onChange;
    }
    hear(event) {
        if (event.type === 'scratch')
            this.scratchFolders.push(event.path);
        else if (event.type === 'request' && event.cancelIfAbandoned)
            this.requests.add(event.id);
        else if (event.type !== 'status' || !event.final || !this.requests.delete(event.id))
            return;
        this.onChange(this);
    }
    lent(artifact) {
        this.artifacts.set(artifact.id, artifact);
        this.onChange(this);
    }
    deleted({ id }) {
        this.artifacts.delete(id);
        this.onChange(this);
    }
    /** After a success, an artifact that is still out is one that the service may yet fetch. */
    succeeded() {
        if (this.artifacts.size === 0)
            return;
        this.artifacts.clear();
        this.onChange(this);
    }
    leftovers() {
        const { requests, scratchFolders, artifacts } = this;
        return { requests: [...requests], scratchFolders, artifacts: [...artifacts.values()] };
    }
}

;// CONCATENATED MODULE: ./build/action/setup.js










/** Starts the helper, and puts `signstep` on the path of the job's later steps. */
async function setUp(plan, { inputs, secrets }, host, context) {
    for (const warning of plan.warnings)
        (0,core_context/* log */.Rm)(context, 'warning', warning);
    // Better to learn of a missing artifact service now than at the end of a long build.
    if ('route' in plan && plan.route.via === 'connector')
        host.artifacts();
    // The entry file is dist/action/main.js.
    const dist = external_node_path_.resolve((0,external_node_fs_.realpathSync)(process.argv[1] ?? '.'), '..', '..');
    const inDist = (...names) => [dist, ...names].join(external_node_path_.sep);
    const home = makeHome(host.tempFolder);
    const { address } = home;
    writeCommand(home.bin, { node: process.execPath, script: inDist('cli', 'index.js'), address });
    const helper = (0,external_node_child_process_.spawn)(process.execPath, [inDist('action', 'helper.js')], {
        // On Windows, a process's working directory cannot be removed.
        cwd: external_node_path_.parse(dist).root,
        env: environmentWithout(secrets),
        // The runner waits for a step's output to close, so the helper must not hold it open.
        stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
        detached: true,
        windowsHide: true,
    });
    saveHelper({ home, pid: helper.pid });
    const runtimeToken = process.env.ACTIONS_RUNTIME_TOKEN;
    await brief(helper, { inputs, runtimeToken, home, runnerPid: process.ppid }, context.signal);
    core.addPath(home.bin);
    core.exportVariable(protocol/* HELPER_VARIABLE */.SV, address);
    core.exportVariable('SIGNSTEP_ELECTRON_BUILDER', inDist('electron-builder', 'index.js'));
    announce(plan, context);
}
/** Other processes of this user can read the variables that a process was started with. */
function environmentWithout(secrets) {
    const isSecret = (name, value = '') => /^INPUT_|TOKEN$/i.test(name) || secrets.includes(value.trim());
    return Object.fromEntries(Object.entries(process.env).filter((pair) => !isSecret(...pair)));
}
function brief(helper, briefing, signal) {
    return new Promise((resolve, reject) => {
        const fail = (problem) => reject(new errors/* SignstepError */.C_('internal', `The helper did not start: ${problem}`));
        signal.addEventListener('abort', () => reject((0,errors/* abortedError */.ip)()));
        helper.on('error', (error) => fail(error.message));
        helper.on('exit', (code, killedBy) => fail(`it ended with ${String(killedBy ?? code)}.`));
        helper.on('message', ({ problem }) => (problem ? fail(problem) : resolve()));
        helper.send(briefing);
    });
}
function announce(plan, context) {
    if (plan.mode === 'skip') {
        (0,core_context/* log */.Rm)(context, 'notice', `${plan.reason} Calls of signstep sign will leave their files unsigned.`);
    }
    else if ('route' in plan) {
        const { projectSlug, signingPolicySlug } = plan.submission;
        (0,core_context/* log */.Rm)(context, 'info', `Route: ${plan.route.via}, because ${plan.route.reason}.`);
        (0,core_context/* log */.Rm)(context, 'info', `Later steps of this job can run "signstep sign <file>". It signs in the project ${projectSlug}, with the policy ${signingPolicySlug}.`);
    }
}

// EXTERNAL MODULE: ./build/verify/report.js
var report = __webpack_require__(19820);
;// CONCATENATED MODULE: ./build/action/html.js

const MOST_ROWS = 200;
function render(content = '') {
    if (typeof content !== 'string')
        return content.markup;
    // A blank line would end the HTML block, and what follows would be read as Markdown.
    return (0,core_text/* printable */.g$)(content).replace(/[&<>"'`|[\]\n]/g, (character) => {
        return { '&': '&amp;', '<': '&lt;', '>': '&gt;' }[character] ?? `&#${character.charCodeAt(0)};`;
    });
}
function html_element(tag, ...children) {
    return { markup: `<${tag}>${children.map((child) => render(child)).join('')}</${tag}>` };
}
function html_link(address, text) {
    if (!address || !/^https?:\/\//i.test(address))
        return text;
    return { markup: `<a href="${render(address)}">${render(text)}</a>` };
}
/** A summary may have 1 MiB, so a long table is cut short. */
function html_table(headings, rows) {
    if (rows.length === 0)
        return undefined;
    const line = (tag, cells) => html_element('tr', ...cells.map((cell) => html_element(tag, cell)));
    const rest = rows.length > MOST_ROWS ? [[`and ${rows.length - MOST_ROWS} more`]] : [];
    const body = [...rows.slice(0, MOST_ROWS), ...rest].map((cells) => line('td', cells));
    return html_element('table', ...(headings.length > 0 ? [line('th', headings)] : []), ...body);
}

;// CONCATENATED MODULE: ./build/action/summary.js







const MOST_WARNINGS = 30;
const MOST_FILES = 50;
const RESULTS = { ok: 'OK', warning: 'Warning', error: 'Error', unchecked: 'Could not check' };
async function writeSummary(record, cwd, secrets) {
    const { outcome, error } = record;
    const hide = (text) => (0,core_text/* redact */.E$)(text, secrets);
    const files = record.files();
    const listed = (files.length > MOST_FILES ? files.filter(isNews) : files).slice(0, MOST_FILES);
    const unlisted = files.length - listed.length;
    const warnings = outcome?.kind === 'check' ? [] : record.warnings.slice(0, MOST_WARNINGS);
    const blocks = [
        html_element('h3', `signstep: ${headline(record)}`),
        error && html_element('pre', (0,core_text/* shorten */.ml)(hide((0,errors/* describeError */.Uc)(error)), 20_000)),
        html_table(['Signed', 'Signature'], signerRows(files, cwd)),
        html_table(['Needs attention'], warnings.map((warning) => [html_element('pre', (0,core_text/* shorten */.ml)(hide(warning), 5000))])),
        outcome?.kind === 'check'
            ? html_table(['Result', 'Finding', 'Fix'], outcome.result.findings.map(findingRow))
            : undefined,
        html_table([], facts(record)),
        html_table(['File', 'Size', 'SHA-256', 'State'], listed.map((file) => fileRow(file, cwd))),
        unlisted > 0
            ? html_element('p', `The output signed-files lists the other ${(0,core_text/* plural */.LS)(unlisted, 'file')} too.`)
            : undefined,
        files.length > 0 ? html_element('p', report/* TRUST_NOTE */.cA) : undefined,
        html_table(['Stage', 'Time'], record.stageTimes().map(([stage, ms]) => [stage, (0,core_text/* formatDuration */.a3)(ms)])),
    ];
    const markup = blocks.flatMap((block) => block?.markup ?? []).join('\n\n');
    await core.summary.addRaw(`${hide(markup)}\n\n`).write();
}
function headline({ plan, outcome, error, warnings }) {
    if (plan?.mode === 'skip')
        return 'skipped, because there is no token';
    if (outcome?.kind === 'check')
        return outcome.result.ok ? 'the check found no mistake' : 'a signing would fail';
    if (outcome?.kind === 'verification') {
        if (!outcome.result.valid)
            return 'verification failed';
        if (warnings.length > 0)
            return `verified, with ${(0,core_text/* plural */.LS)(warnings.length, 'warning')}`;
        const isAll = outcome.result.files.every(({ state, entries }) => state === 'intact' || entries);
        return isAll
            ? 'every file is validly signed'
            : 'every file that can hold a signature is validly signed';
    }
    if (!outcome?.result.signed)
        return error ? 'failed' : 'no signed files in place';
    return `${(0,core_text/* plural */.LS)(outcome.result.files.length, 'file')} in place${error ? ', but the step failed' : ''}`;
}
function facts(record) {
    const { plan, origin, artifact, outcome } = record;
    if (!plan || !('route' in plan))
        return [];
    const { projectSlug, signingPolicySlug, artifactConfigurationSlug } = plan.submission;
    const refreshed = outcome?.kind === 'signing' ? outcome.result.refreshed : [];
    const rows = [
        ['Route', plan.route.via],
        ['Project', projectSlug],
        ['Signing policy', signingPolicySlug],
        ['Artifact configuration', artifactConfigurationSlug],
        ['Repository', origin && html_link(origin.repositoryWebUrl, origin.repositoryUrl)],
        ['Branch', origin?.branch],
        ['Commit', origin && html_link(origin.commitWebUrl, origin.commit)],
        ['Build', origin?.buildUrl && html_link(origin.buildUrl, origin.buildUrl)],
        ['Refreshed', (0,core_text/* listNames */.Zv)(refreshed.map((file) => (0,files_paths/* displayPath */.Gt)(plan.cwd, file)))],
        ['Workflow artifact', artifact?.name],
        ...record
            .requests()
            .slice(0, MOST_FILES)
            .map(({ id, webLink, status }) => {
            return ['Request', html_element('span', html_link(webLink, id), status && `: ${status}`)];
        }),
    ];
    return rows.filter(([, value]) => value);
}
function isNews({ change }) {
    return change !== 'unchanged';
}
/** Each signer once, with the files that it has newly signed, those in containers included. */
function signerRows(files, cwd) {
    const withInner = (report, name) => [
        { ...report, name },
        ...(report.entries ?? []).flatMap((entry) => withInner(entry, `${name}/${entry.name}`)),
    ];
    const signed = files
        .flatMap((file) => withInner(file, (0,files_paths/* displayPath */.Gt)(cwd, file.path)))
        .filter((file) => file.state === 'intact' && isNews(file));
    return [...(0,lists/* groupBy */.$)(signed, (verdict) => (0,report/* signingOf */.fp)({ verdict })).values()].map((group) => [
        (0,core_text/* listNames */.Zv)(group.map(({ name }) => name)),
        (0,report/* describeVerdict */.XZ)({ state: 'intact', signatures: group[0]?.signatures ?? [] }),
    ]);
}
function fileRow({ path, size, sha256, state, reason, change }, cwd) {
    const verdict = (0,report/* describeVerdict */.XZ)({ state, reason: reason ?? undefined, signatures: [] });
    return [
        (0,files_paths/* displayPath */.Gt)(cwd, path),
        (0,core_text/* formatBytes */.z3)(size),
        html_element('code', sha256),
        change === 'unchanged' ? `${verdict}, unchanged` : verdict,
    ];
}
function findingRow({ level, message, fix, detail }) {
    return [RESULTS[level], html_element('div', message, detail && html_element('pre', detail)), fix];
}

// EXTERNAL MODULE: ./build/files/zip/compressibility.js
var compressibility = __webpack_require__(54878);
;// CONCATENATED MODULE: ./build/files/zip/kept.js


/** Keeps zips alive through links in `scratch`, which outlasts the folders that they came in. */
function deflatedStore(scratch) {
    const links = new Map();
    const bySha256 = new Map();
    function link(zip) {
        const path = scratch.next();
        try {
            (0,external_node_fs_.linkSync)(zip, path);
            return path;
        }
        catch {
            // The file system has no links, so the files will be deflated again.
            return undefined;
        }
    }
    return {
        keep(files) {
            for (const { sha256, size, deflated } of files) {
                if (!deflated || !(0,compressibility/* savesEnough */.r5)(deflated.packedSize, size))
                    continue;
                if (!links.has(deflated.path))
                    links.set(deflated.path, link(deflated.path));
                const path = links.get(deflated.path);
                if (path)
                    bySha256.set(sha256, { ...deflated, path });
            }
        },
        find: (sha256) => bySha256.get(sha256),
    };
}

;// CONCATENATED MODULE: ./build/action/upload.js









/** The upload that will be made. One that is needed and impossible fails before anything is signed. */
function possibleUpload(plan, context) {
    const upload = 'upload' in plan ? plan.upload : undefined;
    const reason = whyNoArtifacts(process.env);
    if (!upload || reason === undefined)
        return upload;
    const problem = `The result cannot be uploaded as a workflow artifact: ${reason}.`;
    if (upload.isRequired) {
        throw new errors/* SignstepError */.C_('artifact', problem, {
            hint: 'Set upload-signed-artifact: false, and upload the files in a step of their own. Nothing was signed.',
        });
    }
    (0,core_context/* log */.Rm)(context, 'warning', `${problem} Set upload-signed-artifact: false to end this warning.`);
    return undefined;
}
/** Refuses, before anything is signed, an upload that GitHub would refuse afterwards. */
async function checkUpload({ name }, plan, context) {
    const refused = findRefusedPath(await selectedNames(plan, context));
    if (refused) {
        throw new errors/* SignstepError */.C_('usage', `${refused}, which GitHub does not allow in a workflow artifact.`, {
            hint: 'Rename the file, or set upload-signed-artifact: false. Nothing was signed.',
        });
    }
    if (name === undefined)
        return;
    const isTaken = await isNameTaken(name, process.env, context).catch((error) => {
        (0,errors/* throwIfAborted */.Te)(context.signal);
        (0,core_context/* log */.Rm)(context, 'debug', (0,errors/* messageOf */.bD)(error));
        return false;
    });
    if (isTaken) {
        throw new errors/* SignstepError */.C_('artifact', `This run already has a workflow artifact named ${name}.`, {
            hint: 'Give signed-artifact-name a value of its own in each job and step, or leave it out. Nothing was signed.',
        });
    }
}
async function selectedNames(plan, { signal }) {
    if (plan.mode !== 'hash' && plan.mode !== 'sign')
        return [];
    const list = plan.mode === 'hash' ? plan : plan.source;
    if (!('lines' in list))
        return [];
    const { files } = await (0,files_select/* selectFiles */.AL)({ ...list, cwd: plan.cwd }, signal);
    return files.map(({ name }) => name);
}
/** Gives `work` a context that keeps the result's zips until it ends, if there is an upload. */
function keepingZips(upload, tempFolder, context, work) {
    if (!upload)
        return work(context);
    return (0,scratch/* withScratch */.hM)(tempFolder, context, (scratch) => work({ ...context, deflated: deflatedStore(scratch) }));
}
async function uploadResult({ files: reports, refreshed, root: namesRoot }, { name, retentionDays }, plan, store, context) {
    try {
        const files = [
            ...reports.map((file) => ({ ...file, deflated: context.deflated?.find(file.sha256) })),
            ...refreshed.map((file) => ({ path: file, size: (0,external_node_fs_.statSync)(file).size })),
        ];
        const root = (0,files_paths/* commonFolder */.Mp)([
            namesRoot ?? plan.cwd,
            ...refreshed.map((file) => external_node_path_.dirname(file)),
        ]);
        if (root === undefined)
            throw new errors/* SignstepError */.C_('artifact', 'The files to upload are on different drives.');
        const prefix = ['signed', plan.submission.projectSlug].filter(Boolean).join('-');
        const artifact = await (0,core_context/* timed */.ay)(context, 'upload', () => store.upload({ files, root, name, prefix }, retentionDays, context));
        (0,core_context/* log */.Rm)(context, 'info', `Uploaded the result as the workflow artifact ${artifact.name}.`);
        return artifact;
    }
    catch (error) {
        throw (0,errors/* addHint */.hG)((0,errors/* toSignstepError */.Nr)(error), 'Only the upload failed: the signed files are in place, and the outputs are set. To get them in another run without signing again, use signing-request-id.');
    }
}

;// CONCATENATED MODULE: ./build/action/main.js















/** The step. Gives its exit code. */
async function runMain(signal) {
    const { given, secrets } = readInputs();
    const write = createLog(secrets);
    const record = new StepRecord();
    const state = new StepState();
    const setOutputs = outputWriter(record, secrets);
    const lineFor = (0,progress/* progressLines */.L)(() => core_context/* systemClock */.ml.now());
    const context = (0,core_context/* createContext */.q6)(signal, (event) => {
        state.hear(event);
        record.hear(event);
        if (event.type === 'request')
            setOutputs();
        if (event.type === 'log')
            write(event.level, event.message);
        const line = event.type === 'progress' && lineFor(event);
        if (line)
            write('info', line);
    });
    const onOrigin = (origin) => {
        record.origin = origin;
    };
    const host = workflowHost(given.options.githubToken, { onOrigin, loans: state }, context);
    try {
        setOutputs();
        record.plan = (0,options_plan/* makePlan */.C)(given, host);
        if (given.options.mode === 'setup') {
            await setUp(record.plan, { inputs: given.raw, secrets }, host, context);
            // The post step writes the summary, when there is something to tell.
            return 0;
        }
        await perform(record.plan, host, record, setOutputs, context);
        state.succeeded();
    }
    catch (error) {
        record.error = (0,errors/* toSignstepError */.Nr)(error);
        write('error', (0,errors/* describeError */.Uc)(record.error));
        const { cause } = record.error;
        if (cause instanceof Error)
            write('debug', cause.stack ?? '');
    }
    setOutputs();
    await summarize(record, host.cwd, secrets);
    return record.error ? 1 : 0;
}
/** A summary that cannot be written fails nothing. */
async function summarize(record, cwd, secrets) {
    if (!process.env.GITHUB_STEP_SUMMARY)
        return;
    await writeSummary(record, cwd, secrets).catch((error) => {
        createLog(secrets)('warning', `Could not write the job summary: ${(0,errors/* messageOf */.bD)(error)}`);
    });
}
async function perform(plan, host, record, setOutputs, context) {
    const upload = possibleUpload(plan, context);
    if (upload)
        await checkUpload(upload, plan, context);
    await keepingZips(upload, host.tempFolder, context, async (context) => {
        const outcome = await (0,execute/* execute */.g)(plan, host, context);
        record.outcome = outcome;
        setOutputs();
        if (outcome.kind === 'check')
            (0,execute_outcome/* logFindings */.H0)(outcome.result.findings, context);
        const failure = (0,execute_outcome/* failureOf */.g5)(outcome);
        if (failure)
            throw failure;
        if (upload && outcome.kind === 'signing' && 'route' in plan) {
            record.artifact = await uploadResult(outcome.result, upload, plan, host.artifacts(), context);
        }
    });
}

// EXTERNAL MODULE: ./build/core/limits.js
var limits = __webpack_require__(40332);
// EXTERNAL MODULE: ./build/core/pool.js
var pool = __webpack_require__(3506);
// EXTERNAL MODULE: ./build/execute/connect.js + 4 modules
var connect = __webpack_require__(16880);
// EXTERNAL MODULE: ./build/files/journal.js
var journal = __webpack_require__(64583);
// EXTERNAL MODULE: ./build/options/route.js
var options_route = __webpack_require__(47652);
// EXTERNAL MODULE: ./build/setup/client.js
var client = __webpack_require__(46531);
// EXTERNAL MODULE: ./build/signing/request/abandon.js
var abandon = __webpack_require__(4151);
;// CONCATENATED MODULE: ./build/action/helper-report.js






function reportOf(notes, cwd) {
    const record = new StepRecord();
    const state = new StepState(() => undefined);
    for (const note of notes) {
        if (note.type === 'event') {
            record.hear(note.event);
            state.hear(note.event);
        }
        else if (note.type === 'origin') {
            record.origin = note.origin;
        }
        else if (note.type === 'lent' || note.type === 'deleted') {
            state[note.type](note.artifact);
        }
    }
    const files = placedFiles(notes);
    const requests = record.requests();
    const result = { ...NOTHING_SIGNED, signed: files.length > 0, requests, files };
    record.outcome = { kind: 'signing', result };
    const queued = stillQueued(notes).map((path) => (0,files_paths/* displayPath */.Gt)(cwd, path));
    if (queued.length > 0) {
        record.error = new errors/* SignstepError */.C_('usage', `The job deferred ${(0,core_text/* plural */.LS)(queued.length, 'file')} and never signed ${queued.length > 1 ? 'them' : 'it'}: ${(0,core_text/* listNames */.Zv)(queued, 100)}.`, { hint: 'Run "signstep flush" after the last "signstep sign --defer".' });
    }
    return {
        record,
        leftovers: state.leftovers(),
        warnings: [...failures(notes), ...ending(notes)],
        wasCalled: notes[0]?.type !== 'ended',
    };
}
/** A packager may sign several contents under one path, and each of them is listed. */
function placedFiles(notes) {
    const files = notes.flatMap((note) => (note.type === 'placed' ? note.files : []));
    return [...new Map(files.map((file) => [file.sha256 + file.path, file])).values()];
}
function stillQueued(notes) {
    const queued = new Set();
    for (const note of notes) {
        if (note.type === 'deferred')
            for (const path of note.paths)
                queued.add(path);
        if (note.type === 'flushed')
            for (const path of note.paths)
                queued.delete(path);
    }
    return [...queued];
}
/** Failed calls, apart from those whose files a later call has signed. */
function failures(notes) {
    const signedLater = new Set();
    const messages = new Set();
    for (const note of notes.toReversed()) {
        if (note.type === 'placed')
            for (const { path } of note.files)
                signedLater.add(path);
        if (note.type !== 'failed')
            continue;
        const isMended = note.paths.length > 0 && note.paths.every((path) => signedLater.has(path));
        const subject = note.paths.length > 0 ? ` for ${(0,core_text/* listNames */.Zv)(note.paths)}` : '';
        if (!isMended)
            messages.add(`A call of signstep${subject} failed. ${note.message}`);
    }
    return [...messages].reverse();
}
function ending(notes) {
    const ended = notes.findLast((note) => note.type === 'ended');
    if (!ended)
        return ['The helper was killed, or its folder was removed, before the job ended.'];
    return ended.reason ? [`The helper ended before the job did, because ${ended.reason}.`] : [];
}

;// CONCATENATED MODULE: ./build/action/post.js






















/** Time for the helper to cancel its requests. */
const STOP_MS = 15_000;
const NO_LOANS = { lent: () => undefined, deleted: () => undefined };
/** Ends the helper, or tidies up after a step that failed or was killed. Gives its exit code. */
async function runPost(signal) {
    const helper = readHelper();
    const leftovers = readLeftovers();
    if (!helper && !leftovers)
        return 0;
    const { given, secrets } = readInputs();
    const write = createLog(secrets);
    const context = (0,core_context/* createContext */.q6)(signal, (event) => {
        if (event.type === 'log')
            write(event.level, event.message);
    });
    if (helper)
        return endHelper(helper, given, secrets, context);
    if (leftovers)
        await tidyUp(leftovers, given, context);
    return 0;
}
/** It fails the job only for deferred files that were never signed. */
async function endHelper({ home, pid }, given, secrets, context) {
    // While its socket is open, the id is still the helper's.
    if (!(await (0,client/* stopHelper */.XH)(home.address, STOP_MS)) && pid)
        process.kill(pid, 'SIGKILL');
    const listeners = { onOrigin: () => undefined, loans: NO_LOANS };
    const host = workflowHost(given.options.githubToken, listeners, context);
    const { record, leftovers, warnings, wasCalled } = reportOf(readLogbook(home.logbook), host.cwd);
    const recorded = {
        ...context,
        emit(event) {
            record.hear(event);
            context.emit(event);
        },
    };
    for (const warning of warnings)
        (0,core_context/* log */.Rm)(recorded, 'warning', warning);
    await tidyUp(leftovers, given, recorded);
    try {
        removeHome(home);
    }
    catch (error) {
        (0,core_context/* log */.Rm)(recorded, 'warning', `Could not remove ${home.folder}: ${(0,errors/* messageOf */.bD)(error)}`);
    }
    record.plan = (0,options_plan/* makePlan */.C)(given, host);
    if (record.plan.mode !== 'skip' && !wasCalled) {
        const warning = "Nothing was signed, because no step called signstep. Check the packager's hook.";
        (0,core_context/* log */.Rm)(recorded, 'warning', warning);
    }
    const files = (0,core_text/* plural */.LS)(record.files().length, 'file');
    const requests = (0,core_text/* plural */.LS)(record.requests().length, 'request');
    (0,core_context/* log */.Rm)(context, 'info', `The helper has ended. It placed ${files}, with ${requests}.`);
    if (record.error)
        (0,core_context/* log */.Rm)(context, 'error', (0,errors/* describeError */.Uc)(record.error));
    await summarize(record, host.cwd, secrets);
    return record.error ? 1 : 0;
}
/** It only warns. */
async function tidyUp(leftovers, given, context) {
    const each = async (items, tidy) => {
        await (0,pool/* mapConcurrently */.X)(items, limits/* LIMITS */.b1.concurrentRequests, (item) => tidy(item).catch((error) => (0,core_context/* log */.Rm)(context, 'warning', (0,errors/* describeError */.Uc)(error))));
    };
    const store = artifactStore(process.env, NO_LOANS);
    const route = (0,options_route/* chooseRoute */.X)(given);
    // The sandbox has ended with the step, and its requests with it.
    const api = route.via === 'sandbox' || !route.apiToken ? undefined : (0,connect/* apiOf */.ir)(route, context);
    if (api)
        await each(leftovers.requests, (id) => cancel(id, api, context));
    await each(leftovers.scratchFolders.filter(external_node_fs_.existsSync), (folder) => restore(folder, context));
    const { cancelAbandoned = true, waitForCompletion = true } = given.options;
    // A request that is left running may have yet to fetch its artifact.
    if (cancelAbandoned && waitForCompletion)
        await each(leftovers.artifacts, (artifact) => store.delete(artifact, context));
}
async function cancel(id, api, context) {
    const { endedAs, problem = '' } = await (0,abandon/* cancelBriefly */.Es)(api, id, context);
    if (endedAs !== undefined) {
        context.emit({ type: 'status', id, status: endedAs, workflowStatus: undefined, final: true });
    }
    if (endedAs === undefined) {
        (0,core_context/* log */.Rm)(context, 'warning', `${problem} Request ${id} was not cancelled. Cancel it on its page.`);
    }
    else if (endedAs === 'Completed') {
        (0,core_context/* log */.Rm)(context, 'warning', `Request ${id} was completed after the step gave up. Collect it with signing-request-id.`);
    }
    else {
        (0,core_context/* log */.Rm)(context, 'info', `The abandoned request ${id} has ended as ${endedAs}.`);
    }
}
async function restore(folder, context) {
    const { rolledBack, problems } = await (0,journal/* settleJournal */.Xb)(folder, context.clock);
    if (rolledBack)
        (0,core_context/* log */.Rm)(context, 'warning', 'The step was killed while placing files. The originals were put back.');
    for (const problem of problems)
        (0,core_context/* log */.Rm)(context, 'warning', problem);
    (0,scratch/* removeScratch */.ZU)(folder);
}

;// CONCATENATED MODULE: ./build/action/index.js




const main = () => (0,execute_process/* runAsProcess */.d)(runMain, [process.stdout]);
const helper = () => (0,execute_process/* runAsProcess */.d)(runHelper, []);
const post = () => (0,execute_process/* runAsProcess */.d)(runPost, [process.stdout]);


/***/ }),

/***/ 91477:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ runAsProcess)
/* harmony export */ });
/* harmony import */ var _core_garbage_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9641);

/** Runs a front end as the whole process: signals stop it, and its result is the exit code. */
async function runAsProcess(program, outputs) {
    // Should the work be dropped halfway, that must not look like success.
    process.exitCode = 1;
    (0,_core_garbage_js__WEBPACK_IMPORTED_MODULE_0__/* .collectGarbageWith */ ._s)(lateCollector());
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
/** Set up on first use, since loading node:v8 would slow down every start. */
function lateCollector() {
    let gc;
    const loading = async () => {
        const [v8, vm] = await Promise.all([Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 78877, 19)), Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 30714, 19))]);
        v8.setFlagsFromString('--expose-gc');
        gc = vm.runInNewContext('globalThis.gc');
        v8.setFlagsFromString('--no-expose-gc');
        v8.setFlagsFromString('--semi-space-growth-factor=1');
    };
    let loaded;
    return (type) => {
        loaded ??= loading().catch(() => undefined);
        gc?.({ type });
    };
}


/***/ }),

/***/ 44521:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ progressLines),
/* harmony export */   v: () => (/* binding */ describeProgress)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26067);

const LINE_GAP_MS = 5000;
function describeProgress({ direction, name, bytes, totalBytes }) {
    const verb = direction === 'upload' ? 'Upload' : 'Download';
    if (bytes === totalBytes)
        return `${verb}ed ${name} (${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .formatBytes */ .z3)(bytes)}).`;
    const total = totalBytes
        ? ` of ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .formatBytes */ .z3)(totalBytes)} (${Math.floor((bytes / totalBytes) * 100)}%)`
        : '';
    return `${verb}ing ${name}: ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .formatBytes */ .z3)(bytes)}${total}`;
}
/** Makes a function that gives a long transfer a log line now and then, and a short one none. */
function progressLines(now) {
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

/***/ 4434:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ originOf)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _workflow_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47889);


/** Events whose ref and commit are the base repository's, whoever wrote the code at hand. */
const RUNS_AS_BASE = ['pull_request_target', 'workflow_run'];
/** Undefined where the variables do not say. Throws where they would mislead. */
function originOf(run) {
    const { serverUrl, repository, commit, id, attempt, eventName, event } = run;
    if (RUNS_AS_BASE.includes(eventName) && (0,_workflow_run_js__WEBPACK_IMPORTED_MODULE_1__/* .isFromFork */ .ty)(run)) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SignstepError */ .C_('usage', `This ${eventName} event comes from a fork, or does not say where it comes from. Its ref and commit name the base repository's code, so the request's origin would be false.`, { hint: 'Sign on push or pull_request, or skip this step for forks with an if: condition.' });
    }
    const branch = branchOf(run);
    if (branch === undefined || commit === undefined)
        return undefined;
    const repositoryUrl = `${serverUrl}/${repository}`;
    const isPrivate = event.repository?.private;
    return {
        repositoryUrl,
        branch,
        commit,
        buildUrl: id && `${repositoryUrl}/actions/runs/${id}${attempt ? `/attempts/${attempt}` : ''}`,
        repositoryWebUrl: repositoryUrl,
        commitWebUrl: `${repositoryUrl}/commit/${commit}`,
        isPublicRepository: typeof isPrivate === 'boolean' ? !isPrivate : undefined,
    };
}
/** Never a pull request's head branch, whose name its author chooses. */
function branchOf({ ref, eventName, event }) {
    const number = event.pull_request?.number ?? event.number;
    // Once a pull request is merged, its run builds the branch that it was merged into.
    const isMerged = eventName === 'pull_request' &&
        event.action === 'closed' &&
        event.pull_request?.merged === true;
    if (eventName.startsWith('pull_request') && number !== undefined && !(isMerged && ref)) {
        return `pull/${number}/merge`;
    }
    return ref?.replace(/^refs\/(heads\/|tags\/)?/, '');
}


/***/ }),

/***/ 37148:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ readWorkflowFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_context_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35789);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62807);
/* harmony import */ var _http_address_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(21601);
/* harmony import */ var _workflow_run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47889);






const FETCH_MS = 3000;
/** The file that defines the run: from the checkout, or else from GitHub. */
async function readWorkflowFile(env, token, context) {
    const reference = /^([^/]+)\/([^/]+)\/(\.github\/workflows\/[^/]+?\.ya?ml)@(.+)$/;
    const [, owner = '', repo = '', file, ref] = reference.exec(env.GITHUB_WORKFLOW_REF ?? '') ?? [];
    if (file === undefined)
        return undefined;
    const fileName = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.basename(file);
    try {
        return { fileName, content: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(env.GITHUB_WORKSPACE ?? '.', file)) };
    }
    catch {
        // A job that only signs often has no checkout.
    }
    try {
        const apiUrl = (0,_http_address_js__WEBPACK_IMPORTED_MODULE_5__/* .parseUrl */ .Dl)(env.GITHUB_API_URL ?? '');
        if (!token || !apiUrl || !(0,_http_address_js__WEBPACK_IMPORTED_MODULE_5__/* .isSecure */ .Ut)(apiUrl))
            throw new Error('it is not in the workspace');
        const { getOctokit } = await __webpack_require__.e(/* import() */ 732).then(__webpack_require__.bind(__webpack_require__, 61351));
        const { data } = await getOctokit(token, {
            baseUrl: apiUrl.href.replace(/\/+$/, ''),
        }).rest.repos.getContent({
            owner,
            repo,
            path: file,
            ref: (0,_workflow_run_js__WEBPACK_IMPORTED_MODULE_4__/* .variable */ .bv)(env, 'GITHUB_WORKFLOW_SHA') ?? ref,
            request: { signal: AbortSignal.any([context.signal, context.clock.timeout(FETCH_MS)]) },
        });
        if (!('content' in data) || !data.content)
            throw new Error('GitHub gave no content');
        return { fileName, content: Buffer.from(data.content, 'base64') };
    }
    catch (error) {
        (0,_core_context_js__WEBPACK_IMPORTED_MODULE_2__/* .log */ .Rm)(context, 'info', `The origin goes without the workflow file ${file}: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`);
        return undefined;
    }
}


/***/ })

};
