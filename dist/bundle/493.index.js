export const id = 493;
export const ids = [493];
export const modules = {

/***/ 71493:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main),
  post: () => (/* binding */ post)
});

// EXTERNAL MODULE: ./build/execute/process.js
var execute_process = __webpack_require__(91477);
// EXTERNAL MODULE: ./build/core/context.js
var core_context = __webpack_require__(35789);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/execute/execute.js + 70 modules
var execute = __webpack_require__(99070);
// EXTERNAL MODULE: ./build/execute/outcome.js
var execute_outcome = __webpack_require__(4544);
// EXTERNAL MODULE: ./build/execute/progress.js
var progress = __webpack_require__(44521);
// EXTERNAL MODULE: ./build/options/plan.js + 2 modules
var plan = __webpack_require__(41321);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/files/paths.js
var paths = __webpack_require__(33684);
// EXTERNAL MODULE: ./build/files/zip/writer.js
var writer = __webpack_require__(43409);
// EXTERNAL MODULE: ./build/http/address.js
var address = __webpack_require__(21601);
// EXTERNAL MODULE: external "node:async_hooks"
var external_node_async_hooks_ = __webpack_require__(16698);
;// CONCATENATED MODULE: ./build/github/artifact-chatter.js
// The toolkit prints a dozen lines for each artifact, and one for every block that it uploads.


const COMMAND = /^::/;
const RETRY = /^Attempt \d+ of \d+ failed/;
const toolkitCalls = new external_node_async_hooks_.AsyncLocalStorage();
let isListening = false;
/** Runs `work` with the toolkit's lines as debug messages. Its commands, such as masks, pass. */
function withoutChatter(context, work) {
    if (!isListening)
        listen();
    isListening = true;
    return toolkitCalls.run(context, work);
}
function listen() {
    // eslint-disable-next-line no-restricted-properties -- The toolkit writes there directly.
    const { stdout } = process;
    const write = stdout.write.bind(stdout);
    stdout.write = (...args) => {
        const context = toolkitCalls.getStore();
        const [text] = args;
        if (!context || args.length > 1 || typeof text !== 'string' || COMMAND.test(text)) {
            return write(...args);
        }
        toolkitCalls.exit(() => (0,core_context/* log */.Rm)(context, RETRY.test(text) ? 'info' : 'debug', text.trimEnd()));
        return true;
    };
}

;// CONCATENATED MODULE: ./build/github/artifact-client.js


/** The toolkit takes no signal, so its work is left behind when ours is stopped. */
async function artifact_client_withClient(what, context, work) {
    const { default: client } = await Promise.all(/* import() */[__webpack_require__.e(831), __webpack_require__.e(732), __webpack_require__.e(976)]).then(__webpack_require__.bind(__webpack_require__, 76976));
    (0,errors/* throwIfAborted */.Te)(context.signal);
    return new Promise((resolve, reject) => {
        context.signal.addEventListener('abort', () => reject((0,errors/* abortedError */.ip)()), { once: true });
        withoutChatter(context, () => work(client)).then(resolve, (cause) => {
            const message = `${what} failed: ${(0,errors/* messageOf */.bD)(cause).trim().replace(/\.$/, '')}.`;
            reject(new errors/* SignstepError */.C_('artifact', message, { cause }));
        });
    });
}

// EXTERNAL MODULE: ./build/files/content.js
var content = __webpack_require__(31173);
// EXTERNAL MODULE: ./build/formats/identify.js
var identify = __webpack_require__(90799);
;// CONCATENATED MODULE: ./build/github/artifact-download.js





const download = (id, folder, context) => artifact_client_withClient(`Downloading the workflow artifact ${id}`, context, async (client) => {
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
function artifacts_findRefusedPath(names) {
    for (const name of names) {
        const [character] = /[":<>|*?\r\n]/.exec(name) ?? [];
        if (character)
            return `${name} has ${JSON.stringify(character)} in its name`;
    }
    return undefined;
}
/** Whether an upload under `name` is sure to be refused. */
async function artifacts_isNameTaken(name, env, context) {
    // The list also has the artifacts of earlier attempts, whose names may be used again.
    if (Number(env.GITHUB_RUN_ATTEMPT) > 1)
        return false;
    const { artifacts } = await withClient('Listing the workflow artifacts', context, (client) => client.listArtifacts());
    return artifacts.some((artifact) => artifact.name === name);
}
function artifactStore(env, loans) {
    const uniqueName = (prefix) => [prefix, env.GITHUB_JOB, env.GITHUB_RUN_ATTEMPT, (0,external_node_crypto_.randomBytes)(5).toString('hex')]
        .filter(Boolean)
        .join('-')
        .replace(/[^\w.-]/g, '_');
    const upload = async (content, retentionDays, context) => {
        const isRaw = 'rawFile' in content;
        const name = isRaw
            ? external_node_path_.basename(content.rawFile)
            : (content.name ?? uniqueName(content.prefix));
        const { id } = await artifact_client_withClient(`Uploading the workflow artifact ${name}`, context, async (client) => {
            // The toolkit logs the name, in which the runner would take this for a command.
            if (name.includes('##['))
                throw new Error('its name holds "##["');
            if (isRaw) {
                const { rawFile } = content;
                return client.uploadArtifact(name, [rawFile], external_node_path_.dirname(rawFile), {
                    retentionDays,
                    skipArchive: true,
                });
            }
            const files = toZip(content.files, content.root);
            const { uploadZip } = await Promise.all(/* import() */[__webpack_require__.e(831), __webpack_require__.e(22)]).then(__webpack_require__.bind(__webpack_require__, 87022));
            return uploadZip(name, (0,writer/* streamZip */.C)(files, context.signal), retentionDays);
        }).catch((error) => {
            throw withClashAdvice(error, content);
        });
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
            await artifact_client_withClient(`Deleting the workflow artifact ${artifact.name}`, limited, async (client) => {
                // The store deletes by name, and the name may have passed to someone else's artifact.
                const { artifacts } = await client.listArtifacts({ latest: true });
                const isOurs = artifacts.some(({ id, name }) => String(id) === artifact.id && name === artifact.name);
                if (isOurs)
                    await client.deleteArtifact(artifact.name);
            });
            loans.deleted(artifact);
        },
    };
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
        const { mode, mtimeMs } = (0,external_node_fs_.statSync)(file.path);
        return { ...file, name: (0,paths/* nameBelow */.lX)(root, file.path), mode: mode & 0o7777, mtimeMs };
    });
    const refused = artifacts_findRefusedPath(named.map(({ name }) => name));
    if (refused)
        throw new Error(`${refused}, which GitHub does not allow`);
    return named;
}

// EXTERNAL MODULE: ./build/github/origin.js
var origin = __webpack_require__(4434);
// EXTERNAL MODULE: ./build/github/workflow-file.js
var workflow_file = __webpack_require__(37148);
// EXTERNAL MODULE: ./build/github/workflow-run.js
var workflow_run = __webpack_require__(47889);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 11 modules
var core = __webpack_require__(91659);
// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(77934);
// EXTERNAL MODULE: ./build/http/reply.js
var reply = __webpack_require__(21277);
;// CONCATENATED MODULE: ./build/action/state.js



const KEY = 'leftovers';
const LEFTOVERS = dist/* object */.Ikc({
    requests: dist/* array */.YOg(dist/* string */.YjP()),
    scratchFolders: dist/* array */.YOg(dist/* string */.YjP()),
    artifacts: dist/* array */.YOg(dist/* object */.Ikc({ id: dist/* string */.YjP(), name: dist/* string */.YjP() })),
});
function readLeftovers() {
    const parsed = dist/* safeParse */.xLC(LEFTOVERS, (0,reply/* parseJson */.qF)(core.getState(KEY)));
    return parsed.success ? parsed.output : undefined;
}
/** Keeps the post step told of what it must tidy up if this process were to die now. */
class StepState {
    requests = new Set();
    scratchFolders = [];
    artifacts = new Map();
    hear(event) {
        if (event.type === 'scratch')
            this.scratchFolders.push(event.path);
        else if (event.type === 'request' && event.cancelIfAbandoned)
            this.requests.add(event.id);
        else if (event.type !== 'status' || !event.final || !this.requests.delete(event.id))
            return;
        this.save();
    }
    lent(artifact) {
        this.artifacts.set(artifact.id, artifact);
        this.save();
    }
    deleted({ id }) {
        this.artifacts.delete(id);
        this.save();
    }
    /** After a success, an artifact that is still out is one that the service may yet fetch. */
    succeeded() {
        if (this.artifacts.size === 0)
            return;
        this.artifacts.clear();
        this.save();
    }
    save() {
        const { requests, scratchFolders, artifacts } = this;
        const leftovers = {
            requests: [...requests],
            scratchFolders,
            artifacts: [...artifacts.values()],
        };
        core.saveState(KEY, JSON.stringify(leftovers));
    }
}

;// CONCATENATED MODULE: ./build/action/host.js








function workflowHost(githubToken, { record, state }, context) {
    const run = (0,workflow_run/* readWorkflowRun */.hO)(process.env);
    return {
        cwd: (0,workflow_run/* variable */.bv)(process.env, 'GITHUB_WORKSPACE') ?? process.cwd(),
        tempFolder: (0,workflow_run/* variable */.bv)(process.env, 'RUNNER_TEMP') ?? (0,external_node_os_.tmpdir)(),
        run,
        description: run && (0,workflow_run/* describeRun */.vZ)(run),
        whyNoSecrets: run && (0,workflow_run/* whyNoSecrets */.hP)(run),
        origin() {
            record.origin = run && (0,origin/* originOf */.y)(run);
            return record.origin;
        },
        buildSettings: () => (0,workflow_file/* readWorkflowFile */.A)(process.env, githubToken, context),
        artifacts() {
            const reason = whyNoArtifacts(process.env);
            if (reason === undefined)
                return artifactStore(process.env, state);
            throw new errors/* SignstepError */.C_('artifact', `Workflow artifacts cannot be used here: ${reason}.`, {
                hint: 'Name the files in files and set via: api, which needs no artifact.',
            });
        },
    };
}

// EXTERNAL MODULE: ./build/options/read.js
var read = __webpack_require__(55129);
// EXTERNAL MODULE: ./build/options/spelling.js
var spelling = __webpack_require__(87951);
// EXTERNAL MODULE: ./build/options/table.js + 1 modules
var table = __webpack_require__(66817);
;// CONCATENATED MODULE: ./build/action/inputs.js




/** The step's inputs, with its tokens masked before anything else is printed. */
function readInputs() {
    const raw = Object.fromEntries(table/* OPTION_NAMES */.TM.map((name) => [name, core.getInput((0,spelling/* dashed */.Gg)(name))]));
    const tokens = (0,read/* secretsIn */.VY)(raw);
    for (const token of tokens)
        core.setSecret(token);
    return { given: new read/* GivenOptions */.WS(raw, 'action'), secrets: [...tokens, ...(0,read/* urlSecretsIn */.QB)(raw)] };
}

// EXTERNAL MODULE: ./build/core/text.js
var core_text = __webpack_require__(26067);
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

// EXTERNAL MODULE: ./build/core/lists.js
var lists = __webpack_require__(32735);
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
        ['Refreshed', (0,core_text/* listNames */.Zv)(refreshed.map((file) => (0,paths/* displayPath */.Gt)(plan.cwd, file)))],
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
    return [...(0,lists/* groupBy */.$)(signed, (verdict) => (0,report/* signingOf */.fp)({ verdict })).values()].map((group) => [
        (0,core_text/* listNames */.Zv)(group.map(({ name }) => name)),
        (0,report/* describeVerdict */.XZ)({ state: 'intact', signatures: group[0]?.signatures ?? [] }),
    ]);
}
function fileRow({ path, size, sha256, state, reason, change }, cwd) {
    const verdict = (0,report/* describeVerdict */.XZ)({ state, reason: reason ?? undefined, signatures: [] });
    return [
        (0,paths/* displayPath */.Gt)(cwd, path),
        (0,core_text/* formatBytes */.z3)(size),
        html_element('code', sha256),
        change === 'unchanged' ? `${verdict}, unchanged` : verdict,
    ];
}
function findingRow({ level, message, fix, detail }) {
    return [RESULTS[level], html_element('div', message, detail && html_element('pre', detail)), fix];
}

// EXTERNAL MODULE: ./build/files/select.js + 1 modules
var files_select = __webpack_require__(29828);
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
        throw new SignstepError('usage', `${refused}, which GitHub does not allow in a workflow artifact.`, {
            hint: 'Rename the file, or set upload-signed-artifact: false. Nothing was signed.',
        });
    }
    if (name === undefined)
        return;
    const isTaken = await isNameTaken(name, process.env, context).catch((error) => {
        throwIfAborted(context.signal);
        log(context, 'debug', messageOf(error));
        return false;
    });
    if (isTaken) {
        throw new SignstepError('artifact', `This run already has a workflow artifact named ${name}.`, {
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
    const { files } = await selectFiles({ ...list, cwd: plan.cwd }, signal);
    return files.map(({ name }) => name);
}
async function uploadResult({ files: reports, refreshed, root: namesRoot }, { name, retentionDays }, plan, store, context) {
    try {
        const files = [
            ...reports,
            ...refreshed.map((file) => ({ path: file, size: (0,external_node_fs_.statSync)(file).size })),
        ];
        const root = (0,paths/* commonFolder */.Mp)([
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
    const host = workflowHost(given.options.githubToken, { record, state }, context);
    try {
        setOutputs();
        record.plan = (0,plan/* makePlan */.C)(given, host);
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
    if (process.env.GITHUB_STEP_SUMMARY) {
        await writeSummary(record, host.cwd, secrets).catch((error) => {
            write('warning', `Could not write the job summary: ${(0,errors/* messageOf */.bD)(error)}`);
        });
    }
    return record.error ? 1 : 0;
}
async function perform(plan, host, record, setOutputs, context) {
    const upload = possibleUpload(plan, context);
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
}

// EXTERNAL MODULE: ./build/core/limits.js
var limits = __webpack_require__(40332);
// EXTERNAL MODULE: ./build/core/pool.js
var pool = __webpack_require__(3506);
// EXTERNAL MODULE: ./build/execute/connect.js + 4 modules
var connect = __webpack_require__(16880);
// EXTERNAL MODULE: ./build/files/journal.js
var journal = __webpack_require__(64583);
// EXTERNAL MODULE: ./build/files/scratch.js
var scratch = __webpack_require__(95006);
// EXTERNAL MODULE: ./build/options/route.js
var options_route = __webpack_require__(47652);
// EXTERNAL MODULE: ./build/signing/request/abandon.js
var abandon = __webpack_require__(4151);
;// CONCATENATED MODULE: ./build/action/post.js














/** Tidies up after a step that failed or was killed. It only warns. */
async function runPost(signal) {
    const leftovers = readLeftovers();
    if (!leftovers)
        return 0;
    const { given, secrets } = readInputs();
    const write = createLog(secrets);
    const context = (0,core_context/* createContext */.q6)(signal, (event) => {
        if (event.type === 'log')
            write(event.level, event.message);
    });
    const each = async (items, tidy) => {
        await (0,pool/* mapConcurrently */.X)(items, limits/* LIMITS */.b1.concurrentRequests, (item) => tidy(item).catch((error) => write('warning', (0,errors/* describeError */.Uc)(error))));
    };
    const store = artifactStore(process.env, { lent: () => undefined, deleted: () => undefined });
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
    return 0;
}
async function cancel(id, api, context) {
    const { endedAs, problem = '' } = await (0,abandon/* cancelBriefly */.Es)(api, id, context);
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
    (0,_core_garbage_js__WEBPACK_IMPORTED_MODULE_0__/* .collectGarbageWith */ ._)(youngCollector());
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
function youngCollector() {
    let gc;
    const loading = async () => {
        const [v8, vm] = await Promise.all([Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 78877, 19)), Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 30714, 19))]);
        v8.setFlagsFromString('--expose-gc');
        gc = vm.runInNewContext('globalThis.gc');
        v8.setFlagsFromString('--no-expose-gc');
    };
    let loaded;
    return () => {
        loaded ??= loading().catch(() => undefined);
        gc?.({ type: 'minor' });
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
/** Makes a function that gives a log line for a transfer now and then, and at its end. */
function progressLines(now) {
    const saidAt = new Map();
    return (progress) => {
        const key = `${progress.direction} ${progress.name}`;
        const isDone = progress.bytes === progress.totalBytes;
        if (!isDone && now() - (saidAt.get(key) ?? -Infinity) < LINE_GAP_MS)
            return undefined;
        saidAt.set(key, now());
        return describeProgress(progress);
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
