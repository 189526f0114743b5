export const id = 79;
export const ids = [79];
export const modules = {

/***/ 97079:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  helper: () => (/* binding */ helper),
  main: () => (/* binding */ main),
  post: () => (/* binding */ post)
});

// EXTERNAL MODULE: ./build/signing/index.js + 82 modules
var signing = __webpack_require__(97455);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./build/base/context.js
var base_context = __webpack_require__(35547);
// EXTERNAL MODULE: ./build/base/errors.js
var errors = __webpack_require__(45145);
// EXTERNAL MODULE: ./build/base/files/scratch.js
var scratch = __webpack_require__(17094);
// EXTERNAL MODULE: ./build/base/text.js
var base_text = __webpack_require__(91497);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./build/ci/index.js + 7 modules
var ci = __webpack_require__(73482);
;// CONCATENATED MODULE: ./build/action/host.js



function workflowHost(githubToken, { onOrigin, loans }, context) {
    const run = (0,ci/* readWorkflowRun */.hO)(process.env);
    return {
        cwd: (0,ci/* variable */.bv)(process.env, 'GITHUB_WORKSPACE') ?? process.cwd(),
        tempFolder: (0,ci/* variable */.bv)(process.env, 'RUNNER_TEMP') ?? (0,external_node_os_.tmpdir)(),
        run,
        description: run && (0,ci/* describeRun */.vZ)(run),
        whyNoSecrets: run && (0,ci/* whyNoSecrets */.hP)(run),
        origin() {
            const origin = run && (0,ci/* originOf */.yv)(run);
            onOrigin(origin);
            return origin;
        },
        buildSettings: () => (0,ci/* readWorkflowFile */.AO)(process.env, githubToken, context),
        artifacts() {
            const reason = (0,ci/* whyNoArtifacts */.fJ)(process.env);
            if (reason === undefined)
                return (0,ci/* artifactStore */.iA)(process.env, loans);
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
    const secrets = [...(0,signing/* secretsIn */.VY)(inputs), runtimeToken];
    const note = (0,signing/* openLogbook */.W0)(home.logbook, secrets);
    // The reason is undefined where the post step has asked for the end.
    let end = () => undefined;
    const ending = new Promise((resolve) => {
        end = resolve;
    });
    signal.addEventListener('abort', () => end('it got a signal to stop'));
    process.on('uncaughtException', (error) => end(`of a fault of its own: ${(0,errors/* messageOf */.bD)(error)}`));
    void stepEnded.then(() => (0,signing/* watchForJobEnd */.FJ)({ folder: home.folder, runnerPid }, end));
    try {
        const helper = createHelper(briefing, note, (0,base_context/* createContext */.q6)(signal));
        const server = await (0,signing/* startServer */.UD)({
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
        await tellStep({ problem: (0,base_text/* redact */.E$)((0,errors/* describeError */.Uc)(error), secrets) });
        return 1;
    }
    // The logbook stays for a post step that may still come.
    if ((0,external_node_fs_.existsSync)(home.folder))
        (0,scratch/* removeScratch */.ZU)(home.work);
    else
        (0,signing/* removeHome */.k8)(home);
    return 0;
}
function createHelper({ inputs, home }, note, context) {
    const given = new signing/* GivenOptions */.WS(inputs, 'action');
    const host = workflowHost(given.options.githubToken, {
        onOrigin: (origin) => note({ type: 'origin', origin }),
        loans: {
            lent: (artifact) => note({ type: 'lent', artifact }),
            deleted: (artifact) => note({ type: 'deleted', artifact }),
        },
    }, context);
    const plan = (0,signing/* makeSetupPlan */.LM)(given, { ...host, tempFolder: home.work });
    if (plan.mode !== 'skip')
        return new signing/* Helper */.HP({ plan, host }, given.options, note);
    return {
        answer(_, caller) {
            (0,base_context/* log */.Rm)(caller, 'notice', plan.reason);
            return Promise.resolve(signing/* NOTHING_SIGNED */.D_);
        },
        settled: () => Promise.resolve(),
    };
}
function tellStep(readiness) {
    return new Promise((resolve) => process.send?.(readiness, resolve));
}

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 11 modules
var core = __webpack_require__(91659);
;// CONCATENATED MODULE: ./build/action/inputs.js


/** The step's inputs, with its tokens masked before anything else is printed. */
function readInputs() {
    const raw = Object.fromEntries(signing/* OPTION_NAMES */.TM.map((name) => [name, core.getInput((0,signing/* dashed */.Gg)(name))]));
    const tokens = (0,signing/* secretsIn */.VY)(raw);
    for (const token of tokens)
        core.setSecret(token);
    return { given: new signing/* GivenOptions */.WS(raw, 'action'), secrets: [...tokens, ...(0,signing/* urlSecretsIn */.QB)(raw)] };
}

;// CONCATENATED MODULE: ./build/action/log.js


function createLog(secrets) {
    return (level, message) => core[level]((0,base_text/* asPlainText */.uw)((0,base_text/* redact */.E$)(message, secrets)));
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/service/index.js + 40 modules
var service = __webpack_require__(23896);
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
        core.setOutput(name, (0,base_text/* redact */.E$)(value, secrets));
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
            write('signed-files-path', saveReport((0,base_text/* redact */.E$)(report, secrets), record));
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
        warn(`The output signed-files has ${(0,base_text/* formatBytes */.z3)(bytes)}. GitHub passes on at most 128 KiB in an environment variable, and 1 MB of UTF-16 between jobs. Read the file that signed-files-path names instead.`);
    }
    const file = external_node_path_.join((0,ci/* variable */.bv)(process.env, 'RUNNER_TEMP') ?? (0,external_node_os_.tmpdir)(), `signed-files-${(0,external_node_crypto_.randomUUID)()}.json`);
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
        return (0,service/* apiRoot */.tf)(plan.route.apiUrl).href.replace(/\/$/, '');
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
    const parsed = dist/* safeParse */.xLC(LEFTOVERS, (0,service/* parseJson */.qF)(core.getState(KEY)));
    return parsed.success ? parsed.output : undefined;
}
function saveHelper(helper) {
    core.saveState(HELPER_KEY, JSON.stringify(helper));
}
function readHelper() {
    return (0,service/* parseJson */.qF)(core.getState(HELPER_KEY));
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
        (0,base_context/* log */.Rm)(context, 'warning', warning);
    // Better to learn of a missing artifact service now than at the end of a long build.
    if ('route' in plan && plan.route.via === 'connector')
        host.artifacts();
    // The entry file is dist/action/main.js.
    const dist = external_node_path_.resolve((0,external_node_fs_.realpathSync)(process.argv[1] ?? '.'), '..', '..');
    const inDist = (...names) => [dist, ...names].join(external_node_path_.sep);
    const home = (0,signing/* makeHome */.o1)(host.tempFolder);
    const { address } = home;
    (0,signing/* writeCommand */.zP)(home.bin, { node: process.execPath, script: inDist('cli', 'index.js'), address });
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
    core.exportVariable(signing/* HELPER_VARIABLE */.SV, address);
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
        (0,base_context/* log */.Rm)(context, 'notice', `${plan.reason} Calls of signstep sign will leave their files unsigned.`);
    }
    else if ('route' in plan) {
        const { projectSlug, signingPolicySlug } = plan.submission;
        (0,base_context/* log */.Rm)(context, 'info', `Route: ${plan.route.via}, because ${plan.route.reason}.`);
        (0,base_context/* log */.Rm)(context, 'info', `Later steps of this job can run "signstep sign <file>". It signs in the project ${projectSlug}, with the policy ${signingPolicySlug}.`);
    }
}

// EXTERNAL MODULE: ./build/base/collections.js
var collections = __webpack_require__(37129);
// EXTERNAL MODULE: ./build/base/files/paths.js
var paths = __webpack_require__(85180);
// EXTERNAL MODULE: ./build/inspect/index.js + 98 modules
var inspect = __webpack_require__(2870);
;// CONCATENATED MODULE: ./build/action/html.js

const MOST_ROWS = 200;
function render(content = '') {
    if (typeof content !== 'string')
        return content.markup;
    // A blank line would end the HTML block, and what follows would be read as Markdown.
    return (0,base_text/* printable */.g$)(content).replace(/[&<>"'`|[\]\n]/g, (character) => {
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
function table(headings, rows) {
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
    const hide = (text) => (0,base_text/* redact */.E$)(text, secrets);
    const files = record.files();
    const listed = (files.length > MOST_FILES ? files.filter(isNews) : files).slice(0, MOST_FILES);
    const unlisted = files.length - listed.length;
    const warnings = outcome?.kind === 'check' ? [] : record.warnings.slice(0, MOST_WARNINGS);
    const blocks = [
        html_element('h3', `signstep: ${headline(record)}`),
        error && html_element('pre', (0,base_text/* shorten */.ml)(hide((0,errors/* describeError */.Uc)(error)), 20_000)),
        table(['Signed', 'Signature'], signerRows(files, cwd)),
        table(['Needs attention'], warnings.map((warning) => [html_element('pre', (0,base_text/* shorten */.ml)(hide(warning), 5000))])),
        outcome?.kind === 'check'
            ? table(['Result', 'Finding', 'Fix'], outcome.result.findings.map(findingRow))
            : undefined,
        table([], facts(record)),
        table(['File', 'Size', 'SHA-256', 'State'], listed.map((file) => fileRow(file, cwd))),
        unlisted > 0
            ? html_element('p', `The output signed-files lists the other ${(0,base_text/* plural */.LS)(unlisted, 'file')} too.`)
            : undefined,
        files.length > 0 ? html_element('p', inspect/* TRUST_NOTE */.cA) : undefined,
        table(['Stage', 'Time'], record.stageTimes().map(([stage, ms]) => [stage, (0,base_text/* formatDuration */.a3)(ms)])),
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
            return `verified, with ${(0,base_text/* plural */.LS)(warnings.length, 'warning')}`;
        const isAll = outcome.result.files.every(({ state, entries }) => state === 'intact' || entries);
        return isAll
            ? 'every file is validly signed'
            : 'every file that can hold a signature is validly signed';
    }
    if (!outcome?.result.signed)
        return error ? 'failed' : 'no signed files in place';
    return `${(0,base_text/* plural */.LS)(outcome.result.files.length, 'file')} in place${error ? ', but the step failed' : ''}`;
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
        ['Refreshed', (0,base_text/* listNames */.Zv)(refreshed.map((file) => (0,paths/* displayPath */.Gt)(plan.cwd, file)))],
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
        .flatMap((file) => withInner(file, (0,paths/* displayPath */.Gt)(cwd, file.path)))
        .filter((file) => file.state === 'intact' && isNews(file));
    return [...(0,collections/* groupBy */.$z)(signed, (verdict) => (0,inspect/* signingOf */.fp)({ verdict })).values()].map((group) => [
        (0,base_text/* listNames */.Zv)(group.map(({ name }) => name)),
        (0,inspect/* describeVerdict */.XZ)({ state: 'intact', signatures: group[0]?.signatures ?? [] }),
    ]);
}
function fileRow({ path, size, sha256, state, reason, change }, cwd) {
    const verdict = (0,inspect/* describeVerdict */.XZ)({ state, reason: reason ?? undefined, signatures: [] });
    return [
        (0,paths/* displayPath */.Gt)(cwd, path),
        (0,base_text/* formatBytes */.z3)(size),
        html_element('code', sha256),
        change === 'unchanged' ? `${verdict}, unchanged` : verdict,
    ];
}
function findingRow({ level, message, fix, detail }) {
    return [RESULTS[level], html_element('div', message, detail && html_element('pre', detail)), fix];
}

// EXTERNAL MODULE: ./build/base/files/select.js
var files_select = __webpack_require__(87214);
// EXTERNAL MODULE: ./build/base/zip/compressibility.js
var compressibility = __webpack_require__(12782);
;// CONCATENATED MODULE: ./build/base/zip/kept.js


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
    const reason = (0,ci/* whyNoArtifacts */.fJ)(process.env);
    if (!upload || reason === undefined)
        return upload;
    const problem = `The result cannot be uploaded as a workflow artifact: ${reason}.`;
    if (upload.isRequired) {
        throw new errors/* SignstepError */.C_('artifact', problem, {
            hint: 'Set upload-signed-artifact: false, and upload the files in a step of their own. Nothing was signed.',
        });
    }
    (0,base_context/* log */.Rm)(context, 'warning', `${problem} Set upload-signed-artifact: false to end this warning.`);
    return undefined;
}
/** Refuses, before anything is signed, an upload that GitHub would refuse afterwards. */
async function checkUpload({ name }, plan, context) {
    const refused = (0,ci/* findRefusedPath */.Hl)(await selectedNames(plan, context));
    if (refused) {
        throw new errors/* SignstepError */.C_('usage', `${refused}, which GitHub does not allow in a workflow artifact.`, {
            hint: 'Rename the file, or set upload-signed-artifact: false. Nothing was signed.',
        });
    }
    if (name === undefined)
        return;
    const isTaken = await (0,ci/* isNameTaken */.hU)(name, process.env, context).catch((error) => {
        (0,errors/* throwIfAborted */.Te)(context.signal);
        (0,base_context/* log */.Rm)(context, 'debug', (0,errors/* messageOf */.bD)(error));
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
        const root = (0,paths/* commonFolder */.Mp)([
            namesRoot ?? plan.cwd,
            ...refreshed.map((file) => external_node_path_.dirname(file)),
        ]);
        if (root === undefined)
            throw new errors/* SignstepError */.C_('artifact', 'The files to upload are on different drives.');
        const prefix = ['signed', plan.submission.projectSlug].filter(Boolean).join('-');
        const artifact = await (0,base_context/* timed */.ay)(context, 'upload', () => store.upload({ files, root, name, prefix }, retentionDays, context));
        (0,base_context/* log */.Rm)(context, 'info', `Uploaded the result as the workflow artifact ${artifact.name}.`);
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
    const lineFor = (0,signing/* progressLines */.Ld)(() => base_context/* systemClock */.ml.now());
    const context = (0,base_context/* createContext */.q6)(signal, (event) => {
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
        record.plan = (0,signing/* makePlan */.Cs)(given, host);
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
        const outcome = await (0,signing/* execute */.g7)(plan, host, context);
        record.outcome = outcome;
        setOutputs();
        if (outcome.kind === 'check')
            (0,signing/* logFindings */.H0)(outcome.result.findings, context);
        const failure = (0,signing/* failureOf */.g5)(outcome);
        if (failure)
            throw failure;
        if (upload && outcome.kind === 'signing' && 'route' in plan) {
            record.artifact = await uploadResult(outcome.result, upload, plan, host.artifacts(), context);
        }
    });
}

// EXTERNAL MODULE: ./build/base/files/journal.js
var journal = __webpack_require__(10271);
// EXTERNAL MODULE: ./build/base/limits.js
var limits = __webpack_require__(48806);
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
    const result = { ...signing/* NOTHING_SIGNED */.D_, signed: files.length > 0, requests, files };
    record.outcome = { kind: 'signing', result };
    const queued = stillQueued(notes).map((path) => (0,paths/* displayPath */.Gt)(cwd, path));
    if (queued.length > 0) {
        record.error = new errors/* SignstepError */.C_('usage', `The job deferred ${(0,base_text/* plural */.LS)(queued.length, 'file')} and never signed ${queued.length > 1 ? 'them' : 'it'}: ${(0,base_text/* listNames */.Zv)(queued, 100)}.`, { hint: 'Run "signstep flush" after the last "signstep sign --defer".' });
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
        const subject = note.paths.length > 0 ? ` for ${(0,base_text/* listNames */.Zv)(note.paths)}` : '';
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
    const context = (0,base_context/* createContext */.q6)(signal, (event) => {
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
    if (!(await (0,signing/* stopHelper */.XH)(home.address, STOP_MS)) && pid)
        process.kill(pid, 'SIGKILL');
    const listeners = { onOrigin: () => undefined, loans: NO_LOANS };
    const host = workflowHost(given.options.githubToken, listeners, context);
    const { record, leftovers, warnings, wasCalled } = reportOf((0,signing/* readLogbook */.MX)(home.logbook), host.cwd);
    const recorded = {
        ...context,
        emit(event) {
            record.hear(event);
            context.emit(event);
        },
    };
    for (const warning of warnings)
        (0,base_context/* log */.Rm)(recorded, 'warning', warning);
    await tidyUp(leftovers, given, recorded);
    try {
        (0,signing/* removeHome */.k8)(home);
    }
    catch (error) {
        (0,base_context/* log */.Rm)(recorded, 'warning', `Could not remove ${home.folder}: ${(0,errors/* messageOf */.bD)(error)}`);
    }
    record.plan = (0,signing/* makePlan */.Cs)(given, host);
    if (record.plan.mode !== 'skip' && !wasCalled) {
        const warning = "Nothing was signed, because no step called signstep. Check the packager's hook.";
        (0,base_context/* log */.Rm)(recorded, 'warning', warning);
    }
    const files = (0,base_text/* plural */.LS)(record.files().length, 'file');
    const requests = (0,base_text/* plural */.LS)(record.requests().length, 'request');
    (0,base_context/* log */.Rm)(context, 'info', `The helper has ended. It placed ${files}, with ${requests}.`);
    if (record.error)
        (0,base_context/* log */.Rm)(context, 'error', (0,errors/* describeError */.Uc)(record.error));
    await summarize(record, host.cwd, secrets);
    return record.error ? 1 : 0;
}
/** It only warns. */
async function tidyUp(leftovers, given, context) {
    const each = async (items, tidy) => {
        await (0,collections/* mapConcurrently */.X2)(items, limits/* LIMITS */.b1.concurrentRequests, (item) => tidy(item).catch((error) => (0,base_context/* log */.Rm)(context, 'warning', (0,errors/* describeError */.Uc)(error))));
    };
    const store = (0,ci/* artifactStore */.iA)(process.env, NO_LOANS);
    const route = (0,signing/* chooseRoute */.Xb)(given);
    // The sandbox has ended with the step, and its requests with it.
    const api = route.via === 'sandbox' || !route.apiToken ? undefined : (0,signing/* apiOf */.ir)(route, context);
    if (api)
        await each(leftovers.requests, (id) => cancel(id, api, context));
    await each(leftovers.scratchFolders.filter(external_node_fs_.existsSync), (folder) => restore(folder, context));
    const { cancelAbandoned = true, waitForCompletion = true } = given.options;
    // A request that is left running may have yet to fetch its artifact.
    if (cancelAbandoned && waitForCompletion)
        await each(leftovers.artifacts, (artifact) => store.delete(artifact, context));
}
async function cancel(id, api, context) {
    const { endedAs, problem = '' } = await (0,signing/* cancelBriefly */.Es)(api, id, context);
    if (endedAs !== undefined) {
        context.emit({ type: 'status', id, status: endedAs, workflowStatus: undefined, final: true });
    }
    if (endedAs === undefined) {
        (0,base_context/* log */.Rm)(context, 'warning', `${problem} Request ${id} was not cancelled. Cancel it on its page.`);
    }
    else if (endedAs === 'Completed') {
        (0,base_context/* log */.Rm)(context, 'warning', `Request ${id} was completed after the step gave up. Collect it with signing-request-id.`);
    }
    else {
        (0,base_context/* log */.Rm)(context, 'info', `The abandoned request ${id} has ended as ${endedAs}.`);
    }
}
async function restore(folder, context) {
    const { rolledBack, problems } = await (0,journal/* settleJournal */.Xb)(folder, context.clock);
    if (rolledBack)
        (0,base_context/* log */.Rm)(context, 'warning', 'The step was killed while placing files. The originals were put back.');
    for (const problem of problems)
        (0,base_context/* log */.Rm)(context, 'warning', problem);
    (0,scratch/* removeScratch */.ZU)(folder);
}

;// CONCATENATED MODULE: ./build/action/index.js




const main = () => (0,signing/* runAsProcess */.dv)(runMain, [process.stdout]);
const helper = () => (0,signing/* runAsProcess */.dv)(runHelper, []);
const post = () => (0,signing/* runAsProcess */.dv)(runPost, [process.stdout]);


/***/ })

};
