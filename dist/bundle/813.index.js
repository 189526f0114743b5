export const id = 813;
export const ids = [813];
export const modules = {

/***/ 80813:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  helper: () => (/* binding */ helper),
  main: () => (/* binding */ main),
  post: () => (/* binding */ post)
});

// EXTERNAL MODULE: ./build/signing/index.js + 41 modules
var signing = __webpack_require__(43338);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/base/context.js
var base_context = __webpack_require__(35547);
// EXTERNAL MODULE: ./build/base/errors.js
var errors = __webpack_require__(45145);
// EXTERNAL MODULE: ./build/base/files/paths.js
var paths = __webpack_require__(85180);
// EXTERNAL MODULE: ./build/base/files/scratch.js
var scratch = __webpack_require__(17094);
// EXTERNAL MODULE: ./build/base/files/select.js + 8 modules
var files_select = __webpack_require__(87527);
// EXTERNAL MODULE: ./build/ci/index.js + 6 modules
var ci = __webpack_require__(21070);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 11 modules
var core = __webpack_require__(91659);
// EXTERNAL MODULE: ./build/base/collections.js
var collections = __webpack_require__(37129);
// EXTERNAL MODULE: ./build/base/limits.js
var limits = __webpack_require__(48806);
// EXTERNAL MODULE: ./build/base/text.js
var base_text = __webpack_require__(91497);
// EXTERNAL MODULE: ./build/service/index.js + 16 modules
var service = __webpack_require__(82377);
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
        if (event.type === 'origin') {
            this.origin = event.origin;
        }
        else if (event.type === 'request') {
            this.byId.set(event.id, { ...event, status: this.byId.get(event.id)?.status });
        }
        else if (event.type === 'rejected') {
            this.byId.delete(event.id);
        }
        else if (event.type === 'status') {
            const request = this.byId.get(event.id);
            if (request)
                request.status = event.status;
        }
        else if (event.type === 'stage') {
            (0,collections/* remember */.kY)(this.spans, event.stage, () => []).push([event.startedAt, event.endedAt]);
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
/** Up to this many requests, each is in the outputs as soon as it is known. */
const FEW_REQUESTS = 16;
/** Makes a function that sets each output whose value has changed since its last call. */
function outputWriter(record, secrets) {
    const written = new Map();
    const write = (name, value) => {
        if (!value || written.get(name) === value)
            return;
        written.set(name, value);
        // The report holds no text of the service's, and its JSON and paths must stay whole.
        core.setOutput(name, name.startsWith('signed-files') ? value : (0,base_text/* redact */.E$)(value, secrets));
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
            write('signed-files-path', saveReport(report));
        }
        for (const [name, value] of Object.entries(outputs))
            write(name, value);
    };
}
function saveReport(report) {
    const bytes = Buffer.byteLength(report);
    if (bytes > limits/* LIMITS */.b1.variableBytes) {
        core.info(`The output signed-files has ${(0,base_text/* formatBytes */.z3)(bytes)}, too much for a variable. Read the file at signed-files-path instead.`);
    }
    const folder = (0,ci/* variable */.bv)(process.env, 'RUNNER_TEMP') ?? (0,external_node_os_.tmpdir)();
    const file = external_node_path_.join(folder, `signed-files-${(0,external_node_crypto_.randomUUID)()}.json`);
    try {
        (0,external_node_fs_.writeFileSync)(file, report, { flag: 'wx' });
        return file;
    }
    catch (error) {
        core.warning(`signed-files-path is not set, because its file cannot be written: ${(0,errors/* messageOf */.bD)(error)}`);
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
        'signed-artifact-url': artifact?.url,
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

;// CONCATENATED MODULE: ./build/action/runner.js
// What the runner gives a step: its inputs, its log, and the place that it runs in.







const SHORTEST_MASKED_PASSWORD = 12;
/** The step's inputs, with its tokens masked before anything else is printed. */
function readInputs(saved) {
    const raw = saved ?? Object.fromEntries(signing/* OPTION_NAMES */.TM.map((name) => [name, core.getInput((0,signing/* dashed */.Gg)(name))]));
    const given = new signing/* GivenOptions */.WS(raw, 'action');
    const secrets = (0,signing/* secretsIn */.VY)(raw);
    for (const secret of secrets)
        core.setSecret(secret);
    // The runner would mask a short one in every line, and drop each output of the job that holds it.
    const password = given.options.tauriPrivateKeyPassword ?? '';
    if (password.length >= SHORTEST_MASKED_PASSWORD)
        core.setSecret(password);
    return { given, secrets };
}
function createLog(secrets) {
    return (level, message) => core[level]((0,base_text/* asLogText */.sQ)(message, secrets, limits/* LIMITS */.b1.logLineLength));
}
function workflowHost({ options }, note, context) {
    const github = { env: process.env, token: options.githubToken };
    const run = (0,ci/* readRun */.cI)(process.env);
    return {
        cwd: (0,ci/* variable */.bv)(process.env, 'GITHUB_WORKSPACE') ?? process.cwd(),
        tempFolder: (0,ci/* variable */.bv)(process.env, 'RUNNER_TEMP') ?? (0,external_node_os_.tmpdir)(),
        run,
        origin() {
            const origin = (0,ci/* wholeOrigin */.cS)((0,ci/* originOf */.yv)(run));
            note({ type: 'origin', origin });
            return origin;
        },
        checkedOutCommit: () => (0,ci/* checkedOutCommit */.Xg)(run),
        buildSettings: () => (0,ci/* readWorkflowFile */.AO)(run, context, (file) => (0,ci/* fetchWorkflowFile */.k$)(file, github, context)),
        artifacts() {
            const reason = (0,ci/* whyNoArtifacts */.fJ)(process.env);
            if (reason === undefined)
                return (0,ci/* artifactStore */.iA)(process.env, note);
            throw new errors/* SignstepError */.C_('artifact', `Workflow artifacts cannot be used here: ${reason}.`, {
                hint: 'Set via: api, which needs no artifact to sign files on the disk.',
            });
        },
    };
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./build/base/text-file.js + 22 modules
var text_file = __webpack_require__(6851);
;// CONCATENATED MODULE: ./build/action/state.js
// What a step leaves for its post step, which in a nested composite action gets other inputs.






/** A variable can hold 128 KiB. Only lists of files get long, and the post step needs none. */
const LONGEST_INPUT = 8000;
let hasSavedInputs = false;
function saveState(key, value) {
    if (!hasSavedInputs) {
        hasSavedInputs = true;
        saveState('inputs', sealInputs(readInputs().given.raw));
    }
    core.saveState(key, JSON.stringify(value));
}
function readState(key) {
    return (0,text_file/* parseJson */.qF)(core.getState(key));
}
/** The state passes through a file, so tokens are sealed with a secret that only actions are given. */
function sealingKey() {
    const secret = (0,ci/* variable */.bv)(process.env, 'ACTIONS_RUNTIME_TOKEN') ?? core.getInput('api-token');
    return secret
        ? (0,external_node_crypto_.createHash)('sha256').update(`signstep state ${secret}`).digest()
        : (0,external_node_crypto_.randomBytes)(32);
}
function sealInputs(inputs) {
    const text = JSON.stringify(inputs, (_, value) => typeof value === 'string' && value.length > LONGEST_INPUT ? value.split('\n', 1)[0] : value);
    const iv = (0,external_node_crypto_.randomBytes)(12);
    const cipher = (0,external_node_crypto_.createCipheriv)('aes-256-gcm', sealingKey(), iv);
    const data = Buffer.concat([cipher.update(text), cipher.final()]).toString('base64');
    return { iv: iv.toString('base64'), data, tag: cipher.getAuthTag().toString('base64') };
}
/** Undefined if the key is no longer the same. */
function savedInputs() {
    const { iv = '', data = '', tag = '' } = readState('inputs') ?? {};
    return (0,errors/* orUndefined */.y0)(() => {
        const cipher = (0,external_node_crypto_.createDecipheriv)('aes-256-gcm', sealingKey(), Buffer.from(iv, 'base64'));
        cipher.setAuthTag(Buffer.from(tag, 'base64'));
        return (0,text_file/* parseJson */.qF)(Buffer.concat([cipher.update(data, 'base64'), cipher.final()]));
    });
}
/** Keeps the post step told of what it must tidy up if this process were to die now. */
class StepState {
    save;
    leftovers = { requests: [], submits: [], scratchFolders: [], artifacts: [] };
    constructor(save = (left) => saveState('leftovers', left)) {
        this.save = save;
    }
    hear(event) {
        const { requests, submits, scratchFolders, artifacts } = this.leftovers;
        if (event.type === 'lent') {
            this.change({ artifacts: [...artifacts, event.artifact] });
        }
        else if (event.type === 'deleted') {
            this.change({ artifacts: artifacts.filter(({ id }) => id !== event.artifact.id) });
        }
        else if (event.type === 'scratch') {
            this.change({ scratchFolders: [...scratchFolders, event.path] });
        }
        else if (event.type === 'submitting') {
            const { at, isUnderWay } = event;
            this.change({
                submits: isUnderWay ? [...submits, at] : submits.toSpliced(submits.indexOf(at), 1),
            });
        }
        else if (event.type === 'request' || (event.type === 'status' && event.final)) {
            const others = requests.filter((id) => id !== event.id);
            const isToCancel = event.type === 'request' && event.cancelIfAbandoned;
            this.change({ requests: isToCancel ? [...others, event.id] : others });
        }
    }
    /** After a success, an artifact that is still out is one that the service may yet fetch. */
    succeeded() {
        this.change({ artifacts: [] });
    }
    change(members) {
        this.save(Object.assign(this.leftovers, members));
    }
}

;// CONCATENATED MODULE: ./build/action/setup.js
// `mode: setup`: the step that starts the helper, and the helper's own process.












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
    saveState('helper', { home, pid: helper.pid });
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
/** The process that `mode: setup` leaves running. It prints nothing. Gives its exit code. */
async function runHelper(signal) {
    // Without a listener, this signal would open Node's debugger on the process that has the tokens.
    process.on('SIGUSR1', () => undefined);
    const stepEnded = (0,external_node_events_.once)(process, 'disconnect');
    const [briefing] = (await (0,external_node_events_.once)(process, 'message'));
    const { inputs, runtimeToken = '', home, runnerPid } = briefing;
    process.env.ACTIONS_RUNTIME_TOKEN = runtimeToken;
    const tokens = [...(0,signing/* secretsIn */.VY)(inputs), runtimeToken];
    const note = (0,signing/* openLogbook */.W0)(home.logbook, tokens);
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
            tokens,
            answer: (call, context) => helper.answer(call, context),
            onStop: () => end(),
        });
        await tellStep({});
        const reason = await ending;
        await Promise.all([server.close(), helper.stop()]);
        note({ type: 'ended', reason });
    }
    catch (error) {
        await tellStep({ problem: (0,base_text/* redact */.E$)((0,errors/* describeError */.Uc)(error), tokens) });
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
    const host = workflowHost(given, note, context);
    const plan = (0,signing/* makeSetupPlan */.LM)(given, { ...host, tempFolder: home.work });
    if (plan.mode !== 'skip')
        return new signing/* Helper */.HP({ plan, host }, given.options, note);
    return {
        answer(_, caller) {
            (0,base_context/* log */.Rm)(caller, 'notice', plan.reason);
            return Promise.resolve(signing/* NOTHING_SIGNED */.D_);
        },
        stop: () => Promise.resolve(),
    };
}
function tellStep(readiness) {
    return new Promise((resolve) => process.send?.(readiness, resolve));
}

// EXTERNAL MODULE: ./build/inspect/index.js + 56 modules
var inspect = __webpack_require__(10691);
;// CONCATENATED MODULE: ./build/action/summary.js
// What people read of a step: its job summary, and its part of a pull request's comment.








const RESULTS = { ok: 'OK', warning: 'Warning', error: 'Error', unchecked: 'Could not check' };
/** A summary that cannot be written fails nothing. */
async function writeSummary(record, cwd, secrets) {
    if (!process.env.GITHUB_STEP_SUMMARY)
        return;
    try {
        await core.summary
            .addRaw(`${base_text/* redact */.E$(markupOf(record, cwd, secrets), secrets)}\n\n`)
            .write();
    }
    catch (error) {
        createLog(secrets)('warning', `Could not write the job summary: ${(0,errors/* messageOf */.bD)(error)}`);
    }
}
function markupOf(record, cwd, secrets) {
    const { outcome, error, warnings } = record;
    const quote = (message) => summary_element('pre', base_text/* shorten */.ml(base_text/* redact */.E$(message, secrets), limits/* LIMITS */.b1.summaryTextLength));
    const findings = outcome?.kind === 'check' ? outcome.result.findings : undefined;
    const quotedWarnings = findings ? [] : warnings.map((warning) => [quote(warning)]);
    const blocks = [
        summary_element('h3', `signstep: ${headline(record)}`),
        error && quote((0,errors/* describeError */.Uc)(error)),
        ...overview(record, cwd),
        table(['Needs attention'], quotedWarnings),
        table(['Result', 'Finding', 'Fix'], findings?.map(findingRow) ?? []),
        details(record, cwd),
    ];
    return blocks.flatMap((block) => block?.markup ?? []).join('\n\n');
}
function describeForComment(record, cwd, commit) {
    const title = summary_element('b', `signstep: ${headline(record)}`);
    const heading = summary_element('p', title, ' for commit ', summary_element('code', commit.slice(0, 7)));
    return summary_element('div', heading, ...overview(record, cwd)).markup;
}
function headline(record) {
    const { plan, outcome, error, warnings } = record;
    if (plan?.mode === 'skip')
        return 'skipped, because there is no token';
    if (outcome?.kind === 'check')
        return outcome.result.ok ? 'the check found no mistake' : 'a signing would fail';
    if (outcome?.kind === 'verification') {
        if (!outcome.result.valid)
            return 'verification failed';
        return warnings.length > 0
            ? `verified, with ${base_text/* plural */.LS(warnings.length, 'warning')}`
            : 'verified';
    }
    if (outcome?.result.signed)
        return describeCount(outcome.result.files) + (error ? ', but the step failed' : '');
    if (error)
        return record.worstStatus() === 'WaitingForApproval' ? 'still waiting for approval' : 'failed';
    if (record.worstStatus() === 'Completed')
        return 'signed, and not downloaded';
    return record.requests().length > 0 ? 'submitted' : 'nothing was signed';
}
/** A detached signature counts for the file that it was added to. */
function describeCount(files) {
    const total = files.filter(({ change }) => change !== 'added').length || files.length;
    const signed = files.filter(isNews).length;
    return `signed ${signed < total ? `${base_text/* formatCount */.B4(signed)} of ` : ''}${base_text/* plural */.LS(total, 'file')}`;
}
/** What was signed, by whom, and where it is. */
function overview(record, cwd) {
    const { artifact } = record;
    const lines = bySigner(record, cwd).map(([signing, files]) => {
        const names = files.map(({ name }) => base_text/* shorten */.ml(name, 200));
        // As code, a name is no mention or link in a comment.
        const signer = summary_element('b', summary_element('code', signing));
        return summary_element('p', 'Signed by ', signer, ': ', summary_element('code', base_text/* listNames */.Zv(names, 5)));
    });
    if (artifact)
        lines.push(summary_element('p', 'Download: ', summary_link(artifact.url, artifact.name)));
    if (record.files().length > 0)
        return lines;
    return record
        .requests()
        .slice(0, limits/* LIMITS */.b1.summaryRows)
        .map(({ id, webLink, status }) => {
        const isOpen = !['Failed', 'Denied', 'Canceled'].includes(status ?? '') && !record.error;
        const state = `${status ? `: ${status}` : ''}.${isOpen ? ' Collect it with signing-request-id.' : ''}`;
        return summary_element('p', 'Request ', summary_link(webLink, id), state);
    });
}
function details(record, cwd) {
    const all = record.files();
    // Files that cannot hold a signature are not mentioned, and many that stay as they were are counted.
    const signable = all.filter(({ format, change }) => format !== 'other' || change === 'changed');
    const files = (signable.length > limits/* LIMITS */.b1.summaryRows ? signable.filter(isNews) : signable).slice(0, limits/* LIMITS */.b1.summaryRows);
    const fileRows = files.map(({ path, size, sha256, state, reason, change }) => [
        (0,paths/* displayPath */.Gt)(cwd, path),
        base_text/* formatBytes */.z3(size),
        summary_element('code', sha256),
        (0,inspect/* describeVerdict */.XZ)({ state, reason, signatures: [] }) +
            (change === 'unchanged' ? ', unchanged' : ''),
    ]);
    const signatures = bySigner(record, cwd).map(([, [first]]) => [first && (0,inspect/* describeVerdict */.XZ)(first)]);
    const times = record.stageTimes().map(([stage, ms]) => [stage, base_text/* formatDuration */.a3(ms)]);
    const unlisted = base_text/* plural */.LS(all.length - files.length, 'file');
    const blocks = [
        table([], facts(record)),
        table(['Signature'], signatures),
        table(['File', 'Size', 'SHA-256', 'State'], fileRows),
        all.length > files.length
            ? summary_element('p', `The output signed-files lists the other ${unlisted} too.`)
            : undefined,
        table(['Stage', 'Time'], times),
    ];
    return blocks.some(Boolean)
        ? summary_element('details', summary_element('summary', 'Details'), ...blocks)
        : undefined;
}
function facts(record) {
    const { plan, origin, outcome } = record;
    if (!plan || !('route' in plan))
        return [];
    const refreshed = outcome?.kind === 'signing' ? outcome.result.refreshed : [];
    const rows = [
        ['Route', plan.route.via],
        ['Project', plan.submission.projectSlug],
        ['Signing policy', plan.submission.signingPolicySlug],
        ['Artifact configuration', plan.submission.artifactConfigurationSlug],
        ['Repository', origin && summary_link(origin.repositoryWebUrl, origin.repositoryUrl)],
        ['Branch', origin?.branch],
        ['Commit', origin && summary_link(origin.commitWebUrl, origin.commit)],
        ['Build', origin?.buildUrl && summary_link(origin.buildUrl, origin.buildUrl)],
        ['Refreshed', base_text/* listNames */.Zv(refreshed.map((file) => (0,paths/* displayPath */.Gt)(plan.cwd, file)))],
        ...record
            .requests()
            .map(({ id, webLink, status }) => [
            'Request',
            summary_element('span', summary_link(webLink, id), status && `: ${status}`),
        ]),
    ];
    return rows.filter(([, value]) => value);
}
function isNews({ change }) {
    return change !== 'unchanged';
}
/** Each signer once, with the files that it has newly signed, those in containers included. */
function bySigner(record, cwd) {
    const withInner = (report, name) => [
        { ...report, name },
        ...(report.entries ?? []).flatMap((entry) => withInner(entry, `${name}/${entry.name}`)),
    ];
    const signed = record
        .files()
        .flatMap((file) => withInner(file, (0,paths/* displayPath */.Gt)(cwd, file.path)))
        .filter((file) => file.state === 'intact' && isNews(file));
    return [...(0,collections/* groupBy */.$z)(signed, inspect/* describeSigning */.d7)].slice(0, limits/* LIMITS */.b1.summaryRows);
}
function findingRow({ level, message, fix, detail }) {
    return [RESULTS[level], summary_element('div', message, detail && summary_element('pre', detail)), fix];
}
function render(content = '') {
    if (typeof content !== 'string')
        return content.markup;
    // A blank line would end the HTML block, and what follows would be read as Markdown.
    return base_text/* printable */.g$(content).replace(/[&<>"'`|[\]\n]/g, (character) => {
        return { '&': '&amp;', '<': '&lt;', '>': '&gt;' }[character] ?? `&#${character.charCodeAt(0)};`;
    });
}
function summary_element(tag, ...children) {
    return { markup: `<${tag}>${children.map((child) => render(child)).join('')}</${tag}>` };
}
function summary_link(address, label) {
    if (!address || !/^https?:\/\//i.test(address))
        return label;
    return { markup: `<a href="${render(address)}">${render(label)}</a>` };
}
/** A summary may have 1 MiB, so a long table is cut short. */
function table(headings, rows) {
    if (rows.length === 0)
        return undefined;
    const line = (tag, cells) => summary_element('tr', ...cells.map((cell) => summary_element(tag, cell)));
    const body = rows.slice(0, limits/* LIMITS */.b1.summaryRows).map((cells) => line('td', cells));
    if (rows.length > body.length)
        body.push(line('td', [`and ${rows.length - body.length} more`]));
    return summary_element('table', headings.length > 0 ? line('th', headings) : undefined, ...body);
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
    const hear = (event) => {
        state.hear(event);
        record.hear(event);
        if (event.type === 'request')
            setOutputs();
        if (event.type === 'log')
            write(event.level, event.message);
        const line = event.type === 'progress' && lineFor(event);
        if (line)
            write('info', line);
    };
    const context = (0,base_context/* createContext */.q6)(signal, hear);
    const host = workflowHost(given, hear, context);
    const step = { host, record, setOutputs, context };
    try {
        setOutputs();
        record.plan = (0,signing/* makePlan */.Cs)(given, host);
        if (given.options.mode === 'setup') {
            await setUp(record.plan, { inputs: given.raw, secrets }, host, context);
            // The post step writes the summary, when there is something to tell.
            return 0;
        }
        await perform(record.plan, step);
        state.succeeded();
        if (given.options.commentOnPullRequest)
            await comment(given.options, step);
    }
    catch (error) {
        record.error = (0,errors/* toSignstepError */.Nr)(error);
        write('error', (0,errors/* describeError */.Uc)(record.error));
        const { cause } = record.error;
        if (cause instanceof Error)
            write('debug', cause.stack ?? '');
    }
    setOutputs();
    await writeSummary(record, host.cwd, secrets);
    return record.error ? 1 : 0;
}
async function perform(plan, { host, record, setOutputs, context }) {
    const upload = possibleUpload(plan, context);
    if (upload)
        await checkUpload(upload, plan, host.artifacts(), context);
    await (0,scratch/* withScratch */.hM)(host.tempFolder, context, async (scratch) => {
        const outcome = await (0,signing/* execute */.g7)(plan, host, context, { scratch });
        record.outcome = outcome;
        setOutputs();
        if (outcome.kind === 'check')
            (0,signing/* logFindings */.H0)(outcome.result.findings, context);
        const failure = (0,signing/* failureOf */.g5)(outcome);
        if (failure)
            throw failure;
        if (upload && outcome.kind === 'signing' && 'route' in plan) {
            const artifact = await uploadResult(outcome, upload, plan, host.artifacts(), context);
            const { repositoryUrl = '', id = '' } = host.run ?? {};
            const url = `${repositoryUrl}/actions/runs/${id}/artifacts/${artifact.id}`;
            record.artifact = { ...artifact, url };
            (0,base_context/* log */.Rm)(context, 'info', `Uploaded the workflow artifact ${artifact.name}:\n  ${url}`);
        }
    });
}
/** The files are signed, so a comment that cannot be written only warns. */
async function comment(options, { host, record, context }) {
    const { githubToken: token, signedArtifactName } = options;
    const { run, cwd } = host;
    if (!run?.pullRequest || record.outcome?.kind !== 'signing' || !record.outcome.result.signed)
        return;
    const names = record.files().map((file) => file.path);
    const part = {
        subject: JSON.stringify([run.workflowFile, run.step, signedArtifactName, names]),
        html: describeForComment(record, cwd, run.headCommit ?? run.commit ?? ''),
    };
    await (0,ci/* commentOnPullRequest */.rh)(part, run, { env: process.env, token }, context).catch((error) => {
        const fix = 'The job needs the permission pull-requests: write, which a run for a fork never has.';
        (0,base_context/* log */.Rm)(context, 'warning', `Could not comment on the pull request: ${(0,errors/* messageOf */.bD)(error)}\n${fix}`);
    });
}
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
async function checkUpload({ name }, plan, store, context) {
    const refused = (0,ci/* findRefusedPath */.Hl)(await selectedNames(plan, context));
    if (refused) {
        const message = `${refused}, which GitHub does not allow in a workflow artifact.`;
        const hint = 'Rename the file, or set upload-signed-artifact: false. Nothing was signed.';
        throw new errors/* SignstepError */.C_('usage', message, { hint });
    }
    if (name === undefined)
        return;
    const isTaken = await store.isTaken(name, context).catch((error) => {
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
    const list = plan.mode === 'hash' ? plan : (0,signing/* findFilesSource */.iC)(plan.source);
    if (!list)
        return [];
    const { files } = await (0,files_select/* selectFiles */.AL)({ ...list, cwd: plan.cwd }, signal);
    return files.map(({ name }) => name);
}
async function uploadResult({ result, deflated }, { name, retentionDays }, plan, store, context) {
    const { files: reports, refreshed, root: namesRoot } = result;
    try {
        const files = [
            ...reports.map((file) => ({ ...file, deflated: deflated?.get(file.sha256) })),
            ...refreshed.map((file) => ({ path: file, size: (0,external_node_fs_.statSync)(file).size })),
        ];
        const root = (0,paths/* commonFolder */.Mp)([
            namesRoot ?? plan.cwd,
            ...refreshed.map((file) => external_node_path_.dirname(file)),
        ]);
        if (root === undefined)
            throw new errors/* SignstepError */.C_('artifact', 'The files to upload are on different drives.');
        const prefix = ['signed', plan.submission.projectSlug].filter(Boolean).join('-');
        return await (0,base_context/* timed */.ay)(context, 'upload', () => store.upload({ files, root, name, prefix }, retentionDays, context));
    }
    catch (error) {
        throw (0,errors/* addHint */.hG)((0,errors/* toSignstepError */.Nr)(error), 'Only the upload failed: the signed files are in place, and the outputs are set. To get them in another run without signing again, use signing-request-id.');
    }
}

// EXTERNAL MODULE: ./build/base/files/place.js
var place = __webpack_require__(91835);
;// CONCATENATED MODULE: ./build/action/post.js
// The post step: it ends the helper and reports on its work, or tidies up after the step.















/** Ends the helper, or tidies up after a step that failed or was killed. Gives its exit code. */
async function runPost(signal) {
    const helper = readState('helper');
    const leftovers = readState('leftovers');
    if (!helper && !leftovers)
        return 0;
    const { given, secrets } = readInputs(savedInputs());
    const write = createLog(secrets);
    const context = (0,base_context/* createContext */.q6)(signal, (event) => {
        if (event.type === 'log')
            write(event.level, event.message);
    });
    const step = { given, secrets, host: workflowHost(given, () => undefined, context), context };
    if (helper)
        return endHelper(helper, step);
    if (leftovers)
        await tidyUp(leftovers, leftovers.requests, step);
    return 0;
}
/** It fails the job for files that were handed to the helper, and never signed. */
async function endHelper({ home, pid }, step) {
    const { given, secrets, host, context } = step;
    // While its socket is open, the id is still the helper's.
    if (!(await (0,signing/* stopHelper */.XH)(home.address, limits/* LIMITS */.b1.helperStopMs)) && pid)
        process.kill(pid, 'SIGKILL');
    const report = reportOf((0,signing/* readLogbook */.MX)(home.logbook), host.cwd, given.options.allow ?? []);
    const { record, leftovers, warnings, wasCalled } = report;
    const recorded = (0,base_context/* alsoHeardBy */.d$)(context, (event) => record.hear(event));
    for (const warning of warnings)
        (0,base_context/* log */.Rm)(recorded, 'warning', warning);
    const known = record.requests().map(({ id }) => id);
    await tidyUp(leftovers, known, { ...step, context: recorded });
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
    await writeSummary(record, host.cwd, secrets);
    return record.error ? 1 : 0;
}
/** It only warns. `known` are the requests that the step has heard of. */
async function tidyUp(leftovers, known, step) {
    const { given, host, context } = step;
    const each = async (items, tidy) => {
        await (0,collections/* mapConcurrently */.X2)(items, limits/* LIMITS */.b1.concurrentRequests, (item) => tidy(item).catch((error) => (0,base_context/* log */.Rm)(context, 'warning', (0,errors/* describeError */.Uc)(error))));
    };
    const route = (0,signing/* chooseRoute */.Xb)(given);
    // The sandbox has ended with the step, and its requests with it.
    const api = route.via === 'sandbox' || !route.apiToken ? undefined : (0,signing/* apiOf */.ir)(route, context);
    if (api)
        await each(leftovers.requests, (id) => cancel(id, api, context));
    await each(leftovers.submits.slice(0, 1), async (at) => {
        const plan = (0,signing/* makePlan */.Cs)(given, host);
        if (plan.mode !== 'sign')
            return;
        (0,base_context/* log */.Rm)(context, 'warning', await (0,signing/* nameUnanswered */.uH)(plan, api?.within(context, 0), at, known));
    });
    await each(leftovers.scratchFolders.filter(external_node_fs_.existsSync), (folder) => restore(folder, context));
    const { cancelAbandoned = true, waitForCompletion = true } = given.options;
    // A request that is left running may have yet to fetch its artifact.
    if (cancelAbandoned && waitForCompletion)
        await each(leftovers.artifacts, async (artifact) => host.artifacts().delete(artifact, context));
}
async function cancel(id, api, context) {
    const { endedAs, problem = '' } = await (0,signing/* cancelBriefly */.Es)(api, id, context);
    if (endedAs === undefined) {
        (0,base_context/* log */.Rm)(context, 'warning', `${problem} Request ${id} was not cancelled. Cancel it on its page.`);
        return;
    }
    context.emit({ type: 'status', id, status: endedAs, workflowStatus: undefined, final: true });
    if (endedAs === 'Completed') {
        (0,base_context/* log */.Rm)(context, 'warning', `Request ${id} was completed after the step gave up. Collect it with signing-request-id.`);
    }
    else {
        (0,base_context/* log */.Rm)(context, 'info', `The abandoned request ${id} has ended as ${endedAs}.`);
    }
}
async function restore(folder, context) {
    const { rolledBack, problems } = await (0,place/* settleJournal */.Xb)(folder, context.clock);
    if (rolledBack)
        (0,base_context/* log */.Rm)(context, 'warning', 'The step was killed while placing files. The originals were put back.');
    for (const problem of problems)
        (0,base_context/* log */.Rm)(context, 'warning', problem);
    (0,scratch/* removeScratch */.ZU)(folder);
}
function reportOf(notes, cwd, allow) {
    const isAllowed = (0,inspect/* allowing */.SL)(allow);
    const record = new StepRecord();
    const state = new StepState(() => undefined);
    for (const note of notes) {
        record.hear(note);
        state.hear(note);
    }
    const files = placedFiles(notes);
    const requests = record.requests();
    const result = { ...signing/* NOTHING_SIGNED */.D_, signed: files.length > 0, requests, files };
    record.outcome = { kind: 'signing', result };
    const queued = stillQueued(notes).map((path) => (0,paths/* displayPath */.Gt)(cwd, path));
    if (queued.length > 0) {
        record.error = new errors/* SignstepError */.C_('usage', `The job deferred ${(0,base_text/* plural */.LS)(queued.length, 'file')} and never signed ${queued.length > 1 ? 'them' : 'it'}: ${(0,base_text/* listNames */.Zv)(queued, 100)}.`, { hint: 'Run "signstep flush" after the last "signstep sign --defer".' });
    }
    // A packager may have ignored the failure, and packed a file that is gone by now.
    const failed = unmendedFailures(notes);
    const unsigned = [...new Set(failed.flatMap(({ paths }) => paths))]
        .map((path) => (0,paths/* displayPath */.Gt)(cwd, path))
        .filter((name) => !isAllowed('unsigned', [name]));
    if (unsigned.length > 0) {
        record.error ??= new errors/* SignstepError */.C_('verification', `The job ends with ${(0,base_text/* listNames */.Zv)(unsigned)} unsigned, after a call of signstep that failed.`, { hint: 'If that is intended, add "allow: unsigned" to the step with mode: setup.' });
    }
    const failures = failed.map(({ paths, message }) => {
        const subject = paths.length > 0 ? ` for ${(0,base_text/* listNames */.Zv)(paths)}` : '';
        return `A call of signstep${subject} failed. ${message}`;
    });
    return {
        record,
        leftovers: state.leftovers,
        warnings: [...new Set(failures), ...ending(notes)],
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
/** Failed calls, with those of their files that no later call has signed. */
function unmendedFailures(notes) {
    const pathsSigned = new Set();
    const contentsSigned = new Set();
    // A file with a temporary name has another in each call, and is known by its content.
    const isSignedLater = ({ path, sha256 }) => pathsSigned.has(path) || (!(0,external_node_fs_.existsSync)(path) && contentsSigned.has(sha256));
    const failures = [];
    for (const note of notes.toReversed()) {
        if (note.type === 'placed') {
            for (const { path } of note.files)
                pathsSigned.add(path);
            for (const sha256 of note.unsignedHashes)
                contentsSigned.add(sha256);
        }
        else if (note.type === 'failed') {
            const paths = note.files.filter((file) => !isSignedLater(file)).map(({ path }) => path);
            if (paths.length > 0 || note.files.length === 0)
                failures.unshift({ ...note, paths });
        }
    }
    return failures;
}
function ending(notes) {
    const ended = notes.findLast((note) => note.type === 'ended');
    if (!ended)
        return ['The helper was killed, or its folder was removed, before the job ended.'];
    return ended.reason ? [`The helper ended before the job did, because ${ended.reason}.`] : [];
}

;// CONCATENATED MODULE: ./build/action/index.js




const main = () => (0,signing/* runAsProcess */.dv)(runMain, [process.stdout]);
const helper = () => (0,signing/* runAsProcess */.dv)(runHelper, []);
const post = () => (0,signing/* runAsProcess */.dv)(runPost, [process.stdout]);


/***/ })

};
