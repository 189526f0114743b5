export const id = 951;
export const ids = [951];
export const modules = {

/***/ 98951:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  helper: () => (/* binding */ helper),
  main: () => (/* binding */ main),
  post: () => (/* binding */ post)
});

// EXTERNAL MODULE: ./build/base/process.js
var base_process = __webpack_require__(92029);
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
// EXTERNAL MODULE: ./build/base/progress.js
var progress = __webpack_require__(57249);
// EXTERNAL MODULE: ./build/ci/index.js + 6 modules
var ci = __webpack_require__(21070);
// EXTERNAL MODULE: ./build/signing/index.js + 53 modules
var signing = __webpack_require__(8168);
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











/**
 * The order runs from the worst status to the best. Any other status means that the request is
 * running.
 */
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
    onEvent(event) {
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
            (0,collections/* getOrInsert */.Po)(this.spans, event.stage, () => []).push([event.startedAt, event.endedAt]);
        }
        else if (event.type === 'log' && event.level === 'warning') {
            this.warnings.push(event.message);
        }
    }
    listRequests() {
        return [...this.byId.values()].sort((a, b) => a.index - b.index);
    }
    listFiles() {
        return this.outcome && this.outcome.kind !== 'check' ? this.outcome.result.files : [];
    }
    findWorstStatus() {
        const rankStatus = (status) => STATUS_ORDER.indexOf(STATUS_ORDER.includes(status) ? status : undefined);
        return this.listRequests()
            .flatMap(({ status }) => status ?? [])
            .sort((a, b) => rankStatus(a) - rankStatus(b))[0];
    }
    /** Time in which several requests were in the same stage counts once. */
    sumStageTimes() {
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
/** Returns a function that sets each output whose value has changed since its last call. */
function createOutputWriter(record, secrets) {
    const written = new Map();
    const write = (name, value) => {
        if (!value || written.get(name) === value)
            return;
        written.set(name, value);
        // The report holds no text of the service's, and its JSON and paths must stay whole.
        core.setOutput(name, name.startsWith('signed-files') ? value : (0,base_text/* redact */.E$)(value, secrets));
    };
    return () => {
        // The file of outputs is only ever appended to, so a long list is written at the end.
        const count = record.listRequests().length;
        const hasEnded = record.outcome !== undefined || record.error !== undefined;
        if (!hasEnded && count > FEW_REQUESTS)
            return;
        const outputs = buildOutputs(record);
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
    const folder = (0,ci/* readVariable */.nt)(process.env, 'RUNNER_TEMP') ?? (0,external_node_os_.tmpdir)();
    const file = external_node_path_.join(folder, `signed-files-${(0,external_node_crypto_.randomUUID)()}.json`);
    try {
        (0,external_node_fs_.writeFileSync)(file, report, { flag: 'wx' });
        return file;
    }
    catch (error) {
        core.warning(`signed-files-path is not set, because its file cannot be written: ${(0,errors/* getMessage */.I4)(error)}`);
        return undefined;
    }
}
function buildOutputs(record) {
    const { outcome, artifact } = record;
    const requests = record.listRequests();
    const isSigned = outcome?.kind === 'signing'
        ? outcome.result.signed
        : outcome?.kind === 'verification' && outcome.result.valid;
    return {
        'signing-request-id': requests.map(({ id }) => id).join('\n'),
        'signing-request-web-url': requests
            .map(({ webLink }) => webLink)
            .join('\n')
            .trim(),
        'signpath-api-url': findApiUrl(record),
        'signed-artifact-download-url': requests.map(({ downloadUrl }) => downloadUrl).join('\n'),
        status: record.findWorstStatus(),
        signed: String(isSigned),
        reused: String(outcome?.kind === 'signing' && outcome.result.reused === true),
        'signed-files': JSON.stringify(record.listFiles()),
        'signed-artifact-id': artifact?.id,
        'signed-artifact-name': artifact?.name,
        'signed-artifact-url': artifact?.url,
    };
}
/** Behind a custom connector, only the request's page tells where the API is. */
function findApiUrl(record) {
    const { plan } = record;
    const [first] = record.listRequests();
    if (!plan || !('route' in plan))
        return undefined;
    if (plan.route.via === 'sandbox')
        return first?.downloadUrl.replace(/\/v1\/.*/, '');
    if (plan.route.apiUrl)
        return (0,service/* toApiRoot */.ei)(plan.route.apiUrl).href.replace(/\/$/, '');
    const site = first?.webLink && (/^(.*?)\/Web\//i.exec(first.webLink)?.[1] ?? new URL(first.webLink).origin);
    return site && `${site}/Api`;
}

// EXTERNAL MODULE: ./build/base/spelling.js
var spelling = __webpack_require__(12900);
;// CONCATENATED MODULE: ./build/action/runner.js
// What the runner gives a step: its inputs, its log, and the place that it runs in.








const SHORTEST_MASKED_PASSWORD = 12;
/** Returns the step's inputs, with its tokens masked before anything else is printed. */
function readInputs(saved) {
    const raw = saved ??
        Object.fromEntries(signing/* OPTION_NAMES */.TM.map((name) => [name, core.getInput((0,spelling/* toKebabCase */.fX)(name))]));
    const given = new signing/* GivenOptions */.WS(raw, 'action');
    const secrets = (0,signing/* listSecrets */.AQ)(raw);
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
function createWorkflowHost({ options }, logEvent, context) {
    const github = { env: process.env, token: options.githubToken };
    const run = (0,ci/* readRun */.cI)(process.env);
    return {
        cwd: (0,ci/* readVariable */.nt)(process.env, 'GITHUB_WORKSPACE') ?? process.cwd(),
        tempFolder: (0,ci/* readVariable */.nt)(process.env, 'RUNNER_TEMP') ?? (0,external_node_os_.tmpdir)(),
        run,
        origin() {
            const origin = (0,ci/* toCompleteOrigin */.bn)((0,ci/* getOrigin */.$z)(run));
            logEvent({ type: 'origin', origin });
            return origin;
        },
        checkedOutCommit: () => (0,ci/* readCheckedOutCommit */.$q)(run),
        buildSettings: () => (0,ci/* readWorkflowFile */.AO)(run, context, (file) => (0,ci/* fetchWorkflowFile */.k$)(file, github, context)),
        artifacts() {
            const reason = (0,ci/* whyNoArtifacts */.fJ)(process.env);
            if (reason === undefined)
                return (0,ci/* createArtifactStore */.GA)(process.env, logEvent);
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
// EXTERNAL MODULE: ./build/base/launcher.js
var launcher = __webpack_require__(31954);
// EXTERNAL MODULE: ./build/base/text-file.js + 22 modules
var text_file = __webpack_require__(6851);
;// CONCATENATED MODULE: ./build/action/event-log.js
// The helper writes down what it does as it goes, so that the post step can clean up and report
// even after the helper was killed.



function openEventLog(file, tokens) {
    return (event) => {
        try {
            (0,external_node_fs_.appendFileSync)(file, (0,signing/* toLine */.S5)(event, tokens));
        }
        catch (error) {
            // A deferred file that the post step does not know of could stay unsigned without a word.
            if (event.type === 'deferred')
                throw error;
        }
    };
}
function readEventLog(file) {
    const lines = (0,external_node_fs_.existsSync)(file) ? (0,external_node_fs_.readFileSync)(file, 'utf8').split('\n') : [];
    return lines.flatMap((line) => (0,text_file/* parseJson */.qF)(line) ?? []);
}

// EXTERNAL MODULE: ./build/base/runtime-dir.js
var runtime_dir = __webpack_require__(63322);
;// CONCATENATED MODULE: ./build/action/state.js
// What a step leaves for its post step, which in a nested composite action gets other inputs.







/** A variable can hold 128 KiB. Only lists of files get long, and the post step needs none. */
const LONGEST_INPUT = 8000;
let hasSavedInputs = false;
function saveState(key, value) {
    if (!hasSavedInputs) {
        hasSavedInputs = true;
        saveState('inputs', encryptInputs(readInputs().given.raw));
    }
    core.saveState(key, JSON.stringify(value));
}
function readState(key) {
    return (0,text_file/* parseJson */.qF)(core.getState(key));
}
/** The state passes through a file, so tokens are sealed with a secret that only actions are given. */
function deriveStateKey() {
    const secret = (0,ci/* readVariable */.nt)(process.env, 'ACTIONS_RUNTIME_TOKEN') ?? core.getInput('api-token');
    return secret
        ? (0,external_node_crypto_.createHash)('sha256').update(`signstep state ${secret}`).digest()
        : (0,external_node_crypto_.randomBytes)(32);
}
function encryptInputs(inputs) {
    const text = JSON.stringify(inputs, (_, value) => typeof value === 'string' && value.length > LONGEST_INPUT ? value.split('\n', 1)[0] : value);
    const iv = (0,external_node_crypto_.randomBytes)(12);
    const cipher = (0,external_node_crypto_.createCipheriv)('aes-256-gcm', deriveStateKey(), iv);
    const data = Buffer.concat([cipher.update(text), cipher.final()]).toString('base64');
    return { iv: iv.toString('base64'), data, tag: cipher.getAuthTag().toString('base64') };
}
/** Returns undefined if the key is no longer the same. */
function readSavedInputs() {
    const { iv = '', data = '', tag = '' } = readState('inputs') ?? {};
    return (0,errors/* tryOrUndefined */.zl)(() => {
        const cipher = (0,external_node_crypto_.createDecipheriv)('aes-256-gcm', deriveStateKey(), Buffer.from(iv, 'base64'));
        cipher.setAuthTag(Buffer.from(tag, 'base64'));
        return (0,text_file/* parseJson */.qF)(Buffer.concat([cipher.update(data, 'base64'), cipher.final()]));
    });
}
/** Saves what the post step must clean up if this process were to die now. */
class StepState {
    save;
    cleanup = {
        requests: [],
        submits: [],
        scratchFolders: [],
        artifacts: [],
    };
    constructor(save = (left) => saveState('cleanup', left)) {
        this.save = save;
    }
    onEvent(event) {
        const { requests, submits, scratchFolders, artifacts } = this.cleanup;
        if (event.type === 'uploaded') {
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
    markSucceeded() {
        this.change({ artifacts: [] });
    }
    change(members) {
        this.save(Object.assign(this.cleanup, members));
    }
}

;// CONCATENATED MODULE: ./build/action/setup.js
// `mode: install` and `mode: setup`, which give later steps a command, and the helper's own process.















/** Starts the helper, and puts `signstep` on the path of the job's later steps. */
async function setUp(plan, { inputs, secrets }, host, context) {
    for (const warning of plan.warnings)
        (0,base_context/* log */.Rm)(context, 'warning', warning);
    // Better to learn of a missing artifact service now than at the end of a long build.
    if ('route' in plan && plan.route.via === 'connector')
        host.artifacts();
    const runtimeDir = (0,runtime_dir/* createRuntimeDir */.g)(host.tempFolder);
    const { address } = runtimeDir;
    const variables = { [signing/* HELPER_VARIABLE */.SV]: address };
    const helper = (0,external_node_child_process_.spawn)(process.execPath, [(0,launcher/* findInDist */.R)('action', 'helper.js')], {
        // On Windows, a process's working directory cannot be removed.
        cwd: external_node_path_.parse((0,launcher/* findInDist */.R)()).root,
        env: stripSecretVariables(secrets),
        // The runner waits for a step's output to close, so the helper must not hold it open.
        stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
        detached: true,
        windowsHide: true,
    });
    saveState('helper', { runtimeDir, pid: helper.pid });
    const runtimeToken = process.env.ACTIONS_RUNTIME_TOKEN;
    await sendConfig(helper, { inputs, runtimeToken, runtimeDir, runnerPid: process.ppid }, context.signal);
    addCommandToPath(runtimeDir.bin, variables);
    announce(plan, context);
}
/** `mode: install` needs no token, and leaves no process running. */
function install({ tempFolder }, context) {
    (0,external_node_fs_.mkdirSync)(tempFolder, { recursive: true });
    addCommandToPath((0,external_node_fs_.mkdtempSync)(external_node_path_.join(external_node_path_.resolve(tempFolder), 'signstep-bin-')), {});
    (0,base_context/* log */.Rm)(context, 'info', 'Later steps of this job can run "signstep".');
}
function addCommandToPath(folder, variables) {
    const exported = (0,launcher/* writeLauncher */.Q)(folder, variables);
    core.addPath(folder);
    for (const [name, value] of Object.entries(exported))
        core.exportVariable(name, value);
}
/** Other processes of this user can read the variables that a process was started with. */
function stripSecretVariables(secrets) {
    const isSecret = (name, value = '') => /^INPUT_|TOKEN$/i.test(name) || secrets.includes(value.trim());
    return Object.fromEntries(Object.entries(process.env).filter((pair) => !isSecret(...pair)));
}
function sendConfig(helper, config, signal) {
    return new Promise((resolve, reject) => {
        const fail = (problem) => reject(new errors/* SignstepError */.C_('internal', `The helper did not start: ${problem}`));
        signal.addEventListener('abort', () => reject((0,errors/* createAbortError */.NK)()));
        helper.on('error', (error) => fail(error.message));
        helper.on('exit', (code, killedBy) => fail(`it ended with ${String(killedBy ?? code)}.`));
        helper.on('message', ({ problem }) => (problem ? fail(problem) : resolve()));
        helper.send(config);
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
/** The process that `mode: setup` leaves running. It prints nothing. Returns its exit code. */
async function runHelper(signal) {
    // Without a listener, this signal would open Node's debugger on the process that has the tokens.
    process.on('SIGUSR1', () => undefined);
    const stepEnded = (0,external_node_events_.once)(process, 'disconnect');
    const [config] = (await (0,external_node_events_.once)(process, 'message'));
    const { inputs, runtimeToken = '', runtimeDir, runnerPid } = config;
    process.env.ACTIONS_RUNTIME_TOKEN = runtimeToken;
    const tokens = [...(0,signing/* listSecrets */.AQ)(inputs), runtimeToken];
    const logEvent = openEventLog(runtimeDir.eventLog, tokens);
    // The reason is undefined where the post step has asked for the end.
    let end = () => undefined;
    const ending = new Promise((resolve) => {
        end = resolve;
    });
    signal.addEventListener('abort', () => end('it got a signal to stop'));
    process.on('uncaughtException', (error) => end(`of a fault of its own: ${(0,errors/* getMessage */.I4)(error)}`));
    void stepEnded.then(() => watchForJobEnd({ folder: runtimeDir.folder, runnerPid }, end));
    try {
        const helper = createHelper(config, logEvent, (0,base_context/* createContext */.q6)(signal));
        const server = await (0,signing/* startServer */.UD)({
            address: runtimeDir.address,
            tokens,
            answer: (call, context) => helper.answer(call, context),
            onStop: () => end(),
        });
        await replyToStep({});
        const reason = await ending;
        await Promise.all([server.close(), helper.stop()]);
        logEvent({ type: 'ended', reason });
    }
    catch (error) {
        await replyToStep({ problem: (0,base_text/* redact */.E$)((0,errors/* describeError */.Uc)(error), tokens) });
        return 1;
    }
    // The event log is kept, because the post step may still run.
    if ((0,external_node_fs_.existsSync)(runtimeDir.folder))
        (0,scratch/* removeScratch */.ZU)(runtimeDir.work);
    else
        (0,runtime_dir/* removeRuntimeDir */.a)(runtimeDir);
    return 0;
}
function createHelper({ inputs, runtimeDir }, logEvent, context) {
    const given = new signing/* GivenOptions */.WS(inputs, 'action');
    const host = createWorkflowHost(given, logEvent, context);
    const plan = (0,signing/* makeSetupPlan */.LM)(given, { ...host, tempFolder: runtimeDir.work });
    if (plan.mode !== 'skip')
        return new signing/* Helper */.HP({ plan, host }, given.options, logEvent);
    return {
        answer({ command }, caller) {
            if (command !== 'describe')
                (0,base_context/* log */.Rm)(caller, 'notice', plan.reason);
            return Promise.resolve({ ...signing/* NOTHING_SIGNED */.D_, step: { whySkipped: plan.reason, allow: [] } });
        },
        stop: () => Promise.resolve(),
    };
}
function replyToStep(readiness) {
    return new Promise((resolve) => process.send?.(readiness, resolve));
}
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
        return (0,errors/* getSystemCode */.b)(error) === 'EPERM';
    }
}

// EXTERNAL MODULE: ./build/inspect/index.js + 73 modules
var inspect = __webpack_require__(24866);
;// CONCATENATED MODULE: ./build/action/summary.js
// What people read of a step: its job summary, and its part of a pull request's comment.








const RESULTS = { ok: 'OK', warning: 'Warning', error: 'Error', unchecked: 'Could not check' };
/** Writes the job summary. A failure to write it only warns. */
async function writeSummary(record, cwd, secrets) {
    if (!process.env.GITHUB_STEP_SUMMARY)
        return;
    try {
        await core.summary
            .addRaw(`${base_text/* redact */.E$(renderSummary(record, cwd, secrets), secrets)}\n\n`)
            .write();
    }
    catch (error) {
        createLog(secrets)('warning', `Could not write the job summary: ${(0,errors/* getMessage */.I4)(error)}`);
    }
}
function renderSummary(record, cwd, secrets) {
    const { outcome, error, warnings } = record;
    const quote = (message) => renderElement('pre', base_text/* shorten */.ml(base_text/* redact */.E$(message, secrets), limits/* LIMITS */.b1.summaryTextLength));
    const findings = outcome?.kind === 'check' ? outcome.result.findings : undefined;
    const quotedWarnings = findings ? [] : warnings.map((warning) => [quote(warning)]);
    const blocks = [
        renderElement('h3', `signstep: ${describeHeadline(record)}`),
        error && quote((0,errors/* describeError */.Uc)(error)),
        ...renderOverview(record, cwd),
        renderTable(['Needs attention'], quotedWarnings),
        renderTable(['Result', 'Finding', 'Fix'], findings?.map(toFindingRow) ?? []),
        renderDetails(record, cwd),
    ];
    return blocks.flatMap((block) => block?.markup ?? []).join('\n\n');
}
function describeForComment(record, cwd, commit) {
    const title = renderElement('b', `signstep: ${describeHeadline(record)}`);
    const heading = renderElement('p', title, ' for commit ', renderElement('code', commit.slice(0, 7)));
    return renderElement('div', heading, ...renderOverview(record, cwd)).markup;
}
function describeHeadline(record) {
    const { plan, outcome, error, warnings } = record;
    if (plan?.mode === 'skip')
        return 'skipped, because there is no token';
    if (outcome?.kind === 'check')
        return outcome.result.ok ? 'the check found no mistake' : 'a signing would fail';
    if (outcome?.kind === 'verification') {
        if (!outcome.result.valid)
            return 'verification failed';
        return warnings.length > 0
            ? `verified, with ${base_text/* pluralize */.td(warnings.length, 'warning')}`
            : 'verified';
    }
    if (outcome?.result.signed)
        return describeCount(outcome.result.files) + (error ? ', but the step failed' : '');
    if (error)
        return record.findWorstStatus() === 'WaitingForApproval'
            ? 'still waiting for approval'
            : 'failed';
    if (record.findWorstStatus() === 'Completed')
        return 'signed, and not downloaded';
    return record.listRequests().length > 0 ? 'submitted' : 'nothing was signed';
}
/** A detached signature counts for the file that it was added to. */
function describeCount(files) {
    const total = files.filter(({ change }) => change !== 'added').length || files.length;
    const signed = files.filter(isChanged).length;
    return `signed ${signed < total ? `${base_text/* formatCount */.B4(signed)} of ` : ''}${base_text/* pluralize */.td(total, 'file')}`;
}
/** What was signed, by whom, and where it is. */
function renderOverview(record, cwd) {
    const { artifact } = record;
    const lines = groupBySigner(record, cwd).map(([signing, files]) => {
        const names = files.map(({ name }) => base_text/* shorten */.ml(name, 200));
        // As code, a name is no mention or link in a comment.
        const signer = renderElement('b', renderElement('code', signing));
        return renderElement('p', 'Signed by ', signer, ': ', renderElement('code', base_text/* listNames */.Zv(names, 5)));
    });
    if (artifact)
        lines.push(renderElement('p', 'Download: ', renderLink(artifact.url, artifact.name)));
    if (record.listFiles().length > 0)
        return lines;
    return record
        .listRequests()
        .slice(0, limits/* LIMITS */.b1.summaryRows)
        .map(({ id, webLink, status }) => {
        const isOpen = !['Failed', 'Denied', 'Canceled'].includes(status ?? '') && !record.error;
        const state = `${status ? `: ${status}` : ''}.${isOpen ? ' Collect it with signing-request-id.' : ''}`;
        return renderElement('p', 'Request ', renderLink(webLink, id), state);
    });
}
function renderDetails(record, cwd) {
    const all = record.listFiles();
    // Files that cannot hold a signature are not mentioned, and many that stay as they were are counted.
    const signable = all.filter(({ format, change }) => format !== 'other' || change === 'changed');
    const files = (signable.length > limits/* LIMITS */.b1.summaryRows ? signable.filter(isChanged) : signable).slice(0, limits/* LIMITS */.b1.summaryRows);
    const fileRows = files.map(({ path, size, sha256, state, reason, change }) => [
        (0,paths/* formatPath */.jV)(cwd, path),
        base_text/* formatBytes */.z3(size),
        renderElement('code', sha256),
        (0,inspect/* describeVerdict */.XZ)({ state, reason, signatures: [] }) +
            (change === 'unchanged' ? ', unchanged' : ''),
    ]);
    const signatures = groupBySigner(record, cwd).map(([, [first]]) => [
        first && (0,inspect/* describeVerdict */.XZ)(first),
    ]);
    const times = record.sumStageTimes().map(([stage, ms]) => [stage, base_text/* formatDuration */.a3(ms)]);
    const unlisted = base_text/* pluralize */.td(all.length - files.length, 'file');
    const blocks = [
        renderTable([], listFacts(record)),
        renderTable(['Signature'], signatures),
        renderTable(['File', 'Size', 'SHA-256', 'State'], fileRows),
        all.length > files.length
            ? renderElement('p', `The output signed-files lists the other ${unlisted} too.`)
            : undefined,
        renderTable(['Stage', 'Time'], times),
    ];
    return blocks.some(Boolean)
        ? renderElement('details', renderElement('summary', 'Details'), ...blocks)
        : undefined;
}
function listFacts(record) {
    const { plan, origin, outcome } = record;
    if (!plan || !('route' in plan))
        return [];
    const refreshed = outcome?.kind === 'signing' ? outcome.result.refreshed : [];
    const rows = [
        ['Route', plan.route.via],
        ['Project', plan.submission.projectSlug],
        ['Signing policy', plan.submission.signingPolicySlug],
        ['Artifact configuration', plan.submission.artifactConfigurationSlug],
        ['Repository', origin && renderLink(origin.repositoryWebUrl, origin.repositoryUrl)],
        ['Branch', origin?.branch],
        ['Commit', origin && renderLink(origin.commitWebUrl, origin.commit)],
        ['Build', origin?.buildUrl && renderLink(origin.buildUrl, origin.buildUrl)],
        ['Refreshed', base_text/* listNames */.Zv(refreshed.map((file) => (0,paths/* formatPath */.jV)(plan.cwd, file)))],
        ...record
            .listRequests()
            .map(({ id, webLink, status }) => [
            'Request',
            renderElement('span', renderLink(webLink, id), status && `: ${status}`),
        ]),
    ];
    return rows.filter(([, value]) => value);
}
function isChanged({ change }) {
    return change !== 'unchanged';
}
/**
 * Returns each signer once, with the files that it has newly signed, those in containers included.
 */
function groupBySigner(record, cwd) {
    const withInner = (report, name) => [
        { ...report, name },
        ...(report.entries ?? []).flatMap((entry) => withInner(entry, `${name}/${entry.name}`)),
    ];
    const signed = record
        .listFiles()
        .flatMap((file) => withInner(file, (0,paths/* formatPath */.jV)(cwd, file.path)))
        .filter((file) => file.state === 'intact' && isChanged(file));
    return [...(0,collections/* groupBy */.$z)(signed, inspect/* describeSigning */.d7)].slice(0, limits/* LIMITS */.b1.summaryRows);
}
function toFindingRow({ level, message, fix, detail }) {
    return [
        RESULTS[level],
        renderElement('div', message, detail && renderElement('pre', detail)),
        fix,
    ];
}
function render(content = '') {
    if (typeof content !== 'string')
        return content.markup;
    // A blank line would end the HTML block, and what follows would be read as Markdown.
    return base_text/* escapeControls */.UN(content).replace(/[&<>"'`|[\]\n]/g, (character) => {
        return { '&': '&amp;', '<': '&lt;', '>': '&gt;' }[character] ?? `&#${character.charCodeAt(0)};`;
    });
}
function renderElement(tag, ...children) {
    return { markup: `<${tag}>${children.map((child) => render(child)).join('')}</${tag}>` };
}
function renderLink(address, label) {
    if (!address || !/^https?:\/\//i.test(address))
        return label;
    return { markup: `<a href="${render(address)}">${render(label)}</a>` };
}
/** A summary may have 1 MiB, so a long table is cut short. */
function renderTable(headings, rows) {
    if (rows.length === 0)
        return undefined;
    const renderRow = (tag, cells) => renderElement('tr', ...cells.map((cell) => renderElement(tag, cell)));
    const body = rows.slice(0, limits/* LIMITS */.b1.summaryRows).map((cells) => renderRow('td', cells));
    if (rows.length > body.length)
        body.push(renderRow('td', [`and ${rows.length - body.length} more`]));
    return renderElement('table', headings.length > 0 ? renderRow('th', headings) : undefined, ...body);
}

;// CONCATENATED MODULE: ./build/action/main.js















/** The step. Returns its exit code. */
async function runMain(signal) {
    const { given, secrets } = readInputs();
    const write = createLog(secrets);
    const record = new StepRecord();
    const state = new StepState();
    const setOutputs = createOutputWriter(record, secrets);
    const lineFor = (0,progress/* createProgressThrottle */.q)(() => base_context/* systemClock */.ml.now());
    const onEvent = (event) => {
        state.onEvent(event);
        record.onEvent(event);
        if (event.type === 'request')
            setOutputs();
        if (event.type === 'log')
            write(event.level, event.message);
        const line = event.type === 'progress' && lineFor(event);
        if (line)
            write('info', line);
    };
    const context = (0,base_context/* createContext */.q6)(signal, onEvent);
    const host = createWorkflowHost(given, onEvent, context);
    const step = { host, record, setOutputs, context };
    try {
        setOutputs();
        if (given.options.mode === 'install') {
            for (const warning of (0,signing/* checkInstall */.Qq)(given))
                (0,base_context/* log */.Rm)(context, 'warning', warning);
            install(host, context);
            return 0;
        }
        record.plan = (0,signing/* makePlan */.Cs)(given, host);
        if (given.options.mode === 'setup') {
            await setUp(record.plan, { inputs: given.raw, secrets }, host, context);
            // The post step writes the summary, when there is something to tell.
            return 0;
        }
        await runPlan(record.plan, step);
        state.markSucceeded();
        if (given.options.commentOnPullRequest)
            await postComment(given.options, step);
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
async function runPlan(plan, { host, record, setOutputs, context }) {
    const upload = planUpload(plan, context);
    if (upload)
        await checkUpload(upload, plan, host.artifacts(), context);
    await (0,scratch/* withScratch */.hM)(host.tempFolder, context, async (scratch) => {
        const outcome = await (0,signing/* execute */.g7)(plan, host, context, { scratch });
        record.outcome = outcome;
        setOutputs();
        if (outcome.kind === 'check')
            (0,signing/* logFindings */.H0)(outcome.result.findings, context);
        const failure = (0,signing/* toFailure */.w2)(outcome);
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
async function postComment(options, { host, record, context }) {
    const { githubToken: token, signedArtifactName } = options;
    const { run, cwd } = host;
    if (!run?.pullRequest || record.outcome?.kind !== 'signing' || !record.outcome.result.signed)
        return;
    const names = record.listFiles().map((file) => file.path);
    const part = {
        subject: JSON.stringify([run.workflowFile, run.step, signedArtifactName, names]),
        html: describeForComment(record, cwd, run.headCommit ?? run.commit ?? ''),
    };
    await (0,ci/* commentOnPullRequest */.rh)(part, run, { env: process.env, token }, context).catch((error) => {
        const fix = 'The job needs the permission pull-requests: write, which a run for a fork never has.';
        (0,base_context/* log */.Rm)(context, 'warning', `Could not comment on the pull request: ${(0,errors/* getMessage */.I4)(error)}\n${fix}`);
    });
}
/**
 * Returns the upload that will be made. One that is needed and impossible fails before anything is
 * signed.
 */
function planUpload(plan, context) {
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
    const refused = (0,ci/* findRefusedPath */.Hl)(await listSelectedNames(plan, context));
    if (refused) {
        const message = `${refused}, which GitHub does not allow in a workflow artifact.`;
        const hint = 'Rename the file, or set upload-signed-artifact: false. Nothing was signed.';
        throw new errors/* SignstepError */.C_('usage', message, { hint });
    }
    if (name === undefined)
        return;
    const isTaken = await store.isTaken(name, context).catch((error) => {
        (0,errors/* throwIfAborted */.Te)(context.signal);
        (0,base_context/* log */.Rm)(context, 'debug', (0,errors/* getMessage */.I4)(error));
        return false;
    });
    if (isTaken) {
        throw new errors/* SignstepError */.C_('artifact', `This run already has a workflow artifact named ${name}.`, {
            hint: 'Give signed-artifact-name a value of its own in each job and step, or leave it out. Nothing was signed.',
        });
    }
}
async function listSelectedNames(plan, { signal }) {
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
        const root = (0,paths/* findCommonFolder */.J7)([
            namesRoot ?? plan.cwd,
            ...refreshed.map((file) => external_node_path_.dirname(file)),
        ]);
        if (root === undefined)
            throw new errors/* SignstepError */.C_('artifact', 'The files to upload are on different drives.');
        const prefix = ['signed', plan.submission.projectSlug].filter(Boolean).join('-');
        return await (0,base_context/* timeStage */.gq)(context, 'upload', () => store.upload({ files, root, name, prefix }, retentionDays, context));
    }
    catch (error) {
        throw (0,errors/* addHint */.hG)((0,errors/* toSignstepError */.Nr)(error), 'Only the upload failed: the signed files are in place, and the outputs are set. To get them in another run without signing again, use signing-request-id.');
    }
}

// EXTERNAL MODULE: ./build/base/files/place.js
var place = __webpack_require__(91835);
;// CONCATENATED MODULE: ./build/action/post.js
// The post step stops the helper and reports on its work, or cleans up after the main step.

















/** Stops the helper, or cleans up after a step that failed or was killed. Returns the exit code. */
async function runPost(signal) {
    const helper = readState('helper');
    const cleanup = readState('cleanup');
    if (!helper && !cleanup)
        return 0;
    const { given, secrets } = readInputs(readSavedInputs());
    const write = createLog(secrets);
    const context = (0,base_context/* createContext */.q6)(signal, (event) => {
        if (event.type === 'log')
            write(event.level, event.message);
    });
    const step = {
        given,
        secrets,
        host: createWorkflowHost(given, () => undefined, context),
        context,
    };
    if (helper)
        return endHelper(helper, step);
    if (cleanup)
        await tidyUp(cleanup, cleanup.requests, step);
    return 0;
}
/** It fails the job for files that were handed to the helper, and never signed. */
async function endHelper({ runtimeDir, pid }, step) {
    const { given, secrets, host, context } = step;
    // While its socket is open, the id is still the helper's.
    if (!(await (0,signing/* stopHelper */.XH)(runtimeDir.address, limits/* LIMITS */.b1.helperStopMs)) && pid)
        process.kill(pid, 'SIGKILL');
    const report = buildHelperReport(readEventLog(runtimeDir.eventLog), host.cwd, given.options.allow ?? []);
    const { record, cleanup, warnings, wasCalled } = report;
    const recorded = (0,base_context/* withListener */.Ld)(context, (event) => record.onEvent(event));
    for (const warning of warnings)
        (0,base_context/* log */.Rm)(recorded, 'warning', warning);
    const known = record.listRequests().map(({ id }) => id);
    await tidyUp(cleanup, known, { ...step, context: recorded });
    try {
        (0,runtime_dir/* removeRuntimeDir */.a)(runtimeDir);
    }
    catch (error) {
        (0,base_context/* log */.Rm)(recorded, 'warning', `Could not remove ${runtimeDir.folder}: ${(0,errors/* getMessage */.I4)(error)}`);
    }
    record.plan = (0,signing/* makePlan */.Cs)(given, host);
    if (record.plan.mode !== 'skip' && !wasCalled) {
        const warning = "Nothing was signed, because no step called signstep. Check the packager's hook.";
        (0,base_context/* log */.Rm)(recorded, 'warning', warning);
    }
    const files = (0,base_text/* pluralize */.td)(record.listFiles().length, 'file');
    const requests = (0,base_text/* pluralize */.td)(record.listRequests().length, 'request');
    (0,base_context/* log */.Rm)(context, 'info', `The helper has ended. It placed ${files}, with ${requests}.`);
    if (record.error)
        (0,base_context/* log */.Rm)(context, 'error', (0,errors/* describeError */.Uc)(record.error));
    await writeSummary(record, host.cwd, secrets);
    return record.error ? 1 : 0;
}
/** Failures here only warn. `known` are the ids of the requests that the step has recorded. */
async function tidyUp(cleanup, known, step) {
    const { given, host, context } = step;
    const tidyEach = async (items, tidy) => {
        await (0,collections/* mapConcurrently */.X2)(items, limits/* LIMITS */.b1.concurrentRequests, (item) => tidy(item).catch((error) => (0,base_context/* log */.Rm)(context, 'warning', (0,errors/* describeError */.Uc)(error))));
    };
    const route = (0,signing/* chooseRoute */.Xb)(given);
    // The sandbox has ended with the step, and its requests with it.
    const api = route.via === 'sandbox' || !route.apiToken ? undefined : (0,signing/* createApi */.xP)(route, context);
    if (api)
        await tidyEach(cleanup.requests, (id) => cancel(id, api, context));
    await tidyEach(cleanup.submits.slice(0, 1), async (at) => {
        const plan = (0,signing/* makePlan */.Cs)(given, host);
        if (plan.mode !== 'sign')
            return;
        (0,base_context/* log */.Rm)(context, 'warning', await (0,signing/* describeUnansweredSubmit */.u0)(plan, api?.withContext(context, 0), at, known));
    });
    await tidyEach(cleanup.scratchFolders.filter(external_node_fs_.existsSync), (folder) => restore(folder, context));
    const { cancelAbandoned = true, waitForCompletion = true } = given.options;
    // A request that is left running may have yet to fetch its artifact.
    if (cancelAbandoned && waitForCompletion)
        await tidyEach(cleanup.artifacts, async (artifact) => host.artifacts().delete(artifact, context));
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
    const { rolledBack, problems } = await (0,place/* recoverFromJournal */.mn)(folder, context.clock);
    if (rolledBack)
        (0,base_context/* log */.Rm)(context, 'warning', 'The step was killed while placing files. The originals were put back.');
    for (const problem of problems)
        (0,base_context/* log */.Rm)(context, 'warning', problem);
    (0,scratch/* removeScratch */.ZU)(folder);
}
function buildHelperReport(events, cwd, allow) {
    const isAllowed = (0,inspect/* createAllowMatcher */.iO)(allow);
    const record = new StepRecord();
    const state = new StepState(() => undefined);
    for (const event of events) {
        record.onEvent(event);
        state.onEvent(event);
    }
    const files = listPlacedFiles(events);
    const requests = record.listRequests();
    const result = { ...signing/* NOTHING_SIGNED */.D_, signed: files.length > 0, requests, files };
    record.outcome = { kind: 'signing', result };
    const queued = listStillQueued(events).map((path) => (0,paths/* formatPath */.jV)(cwd, path));
    if (queued.length > 0) {
        record.error = new errors/* SignstepError */.C_('usage', `The job deferred ${(0,base_text/* pluralize */.td)(queued.length, 'file')} and never signed ${queued.length > 1 ? 'them' : 'it'}: ${(0,base_text/* listNames */.Zv)(queued, 100)}.`, { hint: 'Run "signstep flush" after the last "signstep sign --defer".' });
    }
    // A packager may have ignored the failure, and packed a file that is gone by now.
    const failed = listUnresolvedFailures(events);
    const unsigned = [...new Set(failed.flatMap(({ paths }) => paths))]
        .map((path) => (0,paths/* formatPath */.jV)(cwd, path))
        .filter((name) => !isAllowed('unsigned', [name]));
    if (unsigned.length > 0) {
        const problems = unsigned.map((name) => (0,inspect/* createProblem */.Yx)('unsigned-asked-for', name, {}));
        const advice = [
            'Fix that call, or change the step with mode: setup.',
            ...(0,inspect/* suggestSettings */.OW)(problems),
        ];
        record.error ??= new errors/* SignstepError */.C_('verification', `The job ends with ${(0,base_text/* listNames */.Zv)(unsigned)} unsigned, after a call of signstep that failed.`, { hint: advice.join('\n') });
    }
    const failures = failed.map(({ paths, message }) => {
        const subject = paths.length > 0 ? ` for ${(0,base_text/* listNames */.Zv)(paths)}` : '';
        return `A call of signstep${subject} failed. ${message}`;
    });
    return {
        record,
        cleanup: state.cleanup,
        warnings: [...new Set(failures), ...describeEarlyEnd(events)],
        wasCalled: events[0]?.type !== 'ended',
    };
}
/** A packager may sign several contents under one path, and each of them is listed. */
function listPlacedFiles(events) {
    const files = events.flatMap((event) => (event.type === 'placed' ? event.files : []));
    return [...new Map(files.map((file) => [file.sha256 + file.path, file])).values()];
}
function listStillQueued(events) {
    const queued = new Set();
    for (const event of events) {
        if (event.type === 'deferred')
            for (const path of event.paths)
                queued.add(path);
        if (event.type === 'flushed')
            for (const path of event.paths)
                queued.delete(path);
    }
    return [...queued];
}
/** Failed calls, with those of their files that no later call has signed. */
function listUnresolvedFailures(events) {
    const pathsSigned = new Set();
    const contentsSigned = new Set();
    // A file with a temporary name has another in each call, and is known by its content.
    const isSignedLater = ({ path, sha256 }) => pathsSigned.has(path) || (!(0,external_node_fs_.existsSync)(path) && contentsSigned.has(sha256));
    const failures = [];
    for (const event of events.toReversed()) {
        if (event.type === 'placed') {
            for (const { path } of event.files)
                pathsSigned.add(path);
            for (const sha256 of event.unsignedHashes)
                contentsSigned.add(sha256);
        }
        else if (event.type === 'failed') {
            const paths = event.files.filter((file) => !isSignedLater(file)).map(({ path }) => path);
            if (paths.length > 0 || event.files.length === 0)
                failures.unshift({ ...event, paths });
        }
    }
    return failures;
}
function describeEarlyEnd(events) {
    const ended = events.findLast((event) => event.type === 'ended');
    if (!ended)
        return ['The helper was killed, or its folder was removed, before the job ended.'];
    return ended.reason ? [`The helper ended before the job did, because ${ended.reason}.`] : [];
}

;// CONCATENATED MODULE: ./build/action/index.js




const main = () => (0,base_process/* runAsProcess */.d)(runMain, [process.stdout]);
const helper = () => (0,base_process/* runAsProcess */.d)(runHelper, []);
const post = () => (0,base_process/* runAsProcess */.d)(runPost, [process.stdout]);


/***/ }),

/***/ 31954:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ writeLauncher),
/* harmony export */   R: () => (/* binding */ findInDist)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _files_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85180);
// Writes a `signstep` command for a folder on the path.



/** The entry file is in a folder of `dist`, and may have been started through a link. */
function findInDist(...names) {
    const dist = node_path__WEBPACK_IMPORTED_MODULE_1__.resolve((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(process.argv[1] ?? '.'), '..', '..');
    // The bundler would take the arguments of path.join for files to copy.
    return [dist, ...names].join(node_path__WEBPACK_IMPORTED_MODULE_1__.sep);
}
/** Writes the command for sh, cmd and PowerShell. Returns the variables that a packager needs. */
function writeLauncher(folder, variables) {
    const launcher = { node: process.execPath, script: findInDist('cli', 'index.js'), variables };
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(folder, 'signstep'), renderShScript(launcher), { mode: 0o755 });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(folder, 'signstep.cmd'), renderCmdScript(launcher));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(folder, 'signstep.ps1'), renderPowerShellScript(launcher));
    return { ...variables, SIGNSTEP_ELECTRON_BUILDER: findInDist('electron-builder', 'index.js') };
}
function renderShScript({ node, script, variables }) {
    const quote = (text) => `'${text.replaceAll("'", "'\\''")}'`;
    return [
        '#!/bin/sh',
        ...Object.entries(variables).map(([name, value]) => `export ${name}=${quote(value)}`),
        `exec ${quote((0,_files_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .withSlashes */ .sq)(node))} ${quote((0,_files_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .withSlashes */ .sq)(script))} "$@"`,
        '',
    ].join('\n');
}
function renderCmdScript({ node, script, variables }) {
    const quote = (text) => `"${text.replaceAll('%', '%%')}"`;
    // cmd reads each line in the console's code page.
    const isAscii = /^[ -~]*$/.test(node + script + Object.values(variables).join());
    return [
        '@echo off',
        'setlocal DisableDelayedExpansion',
        ...(isAscii ? [] : ['chcp 65001 >nul']),
        ...Object.entries(variables).map(([name, value]) => `set ${quote(`${name}=${value}`)}`),
        `${quote(node)} ${quote(script)} %*`,
        'exit /b %errorlevel%',
        '',
    ].join('\r\n');
}
/** Without it PowerShell would run signstep.cmd, where `&` in a file name ends the command. */
function renderPowerShellScript({ node, script, variables }) {
    const quote = (text) => `'${text.replace(/['\u2018-\u201b]/g, '$&$&')}'`;
    // Windows PowerShell reads a script as UTF-8 only after a byte order mark.
    return ('\ufeff' +
        [
            ...Object.entries(variables).map(([name, value]) => `$env:${name} = ${quote(value)}`),
            `& ${quote(node)} ${quote(script)} @args`,
            'exit $LASTEXITCODE',
            '',
        ].join('\r\n'));
}


/***/ }),

/***/ 92029:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ runAsProcess)
/* harmony export */ });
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


/***/ }),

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

/***/ 63322:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ removeRuntimeDir),
/* harmony export */   g: () => (/* binding */ createRuntimeDir)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _files_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85180);
/* harmony import */ var _files_scratch_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17094);





/** macOS allows 104 bytes, and Linux 108. */
const LONGEST_SOCKET_PATH = 100;
function createRuntimeDir(tempFolder) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)(tempFolder, { recursive: true });
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdtempSync)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(node_path__WEBPACK_IMPORTED_MODULE_2__.resolve(tempFolder), 'signstep-helper-'));
    const runtimeDir = {
        folder,
        address: chooseSocketAddress(folder),
        bin: node_path__WEBPACK_IMPORTED_MODULE_2__.join(folder, 'bin'),
        work: node_path__WEBPACK_IMPORTED_MODULE_2__.join(folder, 'work'),
        eventLog: node_path__WEBPACK_IMPORTED_MODULE_2__.join(folder, 'events.jsonl'),
    };
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)(runtimeDir.bin);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)(runtimeDir.work);
    return runtimeDir;
}
function removeRuntimeDir({ folder, address }) {
    if (!_files_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .IS_WINDOWS */ .H8)
        (0,_files_scratch_js__WEBPACK_IMPORTED_MODULE_4__/* .removeScratch */ .ZU)(node_path__WEBPACK_IMPORTED_MODULE_2__.dirname(address));
    (0,_files_scratch_js__WEBPACK_IMPORTED_MODULE_4__/* .removeScratch */ .ZU)(folder);
}
function chooseSocketAddress(folder) {
    if (_files_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .IS_WINDOWS */ .H8)
        return `\\\\.\\pipe\\signstep-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(16).toString('hex')}`;
    const socket = node_path__WEBPACK_IMPORTED_MODULE_2__.join(folder, 'socket');
    if (Buffer.byteLength(socket) <= LONGEST_SOCKET_PATH)
        return socket;
    return node_path__WEBPACK_IMPORTED_MODULE_2__.join((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdtempSync)('/tmp/signstep-helper-'), 'socket');
}


/***/ })

};
