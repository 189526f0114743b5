export const id = 286;
export const ids = [286,910];
export const modules = {

/***/ 7769:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ likelyCauses)
/* harmony export */ });
/** The connector hides why it refuses. These are the causes that its users have found. */
const CAUSES = [
    [
        /Invalid request to SignPath API/i,
        'the quota is used up; the signing policy does not allow this branch or tag; the policy or its certificate is not ready',
    ],
    [
        /Could not authorize against SignPath API/i,
        'api-token is wrong; its user is not a submitter of the policy; the trusted build system GitHub.com is not linked to the project',
    ],
    [
        /Trusted build system is not allowed to log into the organization/i,
        'the trusted build system GitHub.com has not been added to the organization; organization-id is wrong',
    ],
    [/No matching entity was found/i, 'project-slug or signing-policy-slug is wrong'],
    [
        /User has no access to the requested GitHub resource/i,
        'the connector cannot read the run or the artifact. In a private repository, github-token needs the permissions actions: read and contents: read',
    ],
];
/** Undefined for a text that is not known to stand for a lasting mistake. */
function likelyCauses(text) {
    const causes = CAUSES.find(([known]) => known.test(text))?.[1];
    return causes && `Likely causes: ${causes}.`;
}


/***/ }),

/***/ 3506:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ mapConcurrently)
/* harmony export */ });
/**
 * Maps `items` with at most `limit` at work. The first failure aborts the signal that `work` gets
 * and starts nothing new; it is thrown once all that was running has settled.
 */
async function mapConcurrently(items, limit, work) {
    const results = [];
    const failures = [];
    const controller = new AbortController();
    const queue = items.entries();
    async function worker() {
        for (const [index, item] of queue) {
            if (failures.length > 0)
                return;
            try {
                results[index] = await work(item, index, controller.signal);
            }
            catch (error) {
                failures.push(error);
                controller.abort();
            }
        }
    }
    await Promise.all(Array.from({ length: Math.min(limit, items.length) }, worker));
    if (failures.length > 0)
        throw failures[0];
    return results;
}


/***/ }),

/***/ 7910:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  apiOf: () => (/* binding */ apiOf),
  e: () => (/* binding */ gatewayOf),
  J: () => (/* binding */ onRoute),
  requireApi: () => (/* binding */ requireApi)
});

// EXTERNAL MODULE: ./build/api/connection.js + 1 modules
var connection = __webpack_require__(8917);
// EXTERNAL MODULE: ./build/core/context.js + 1 modules
var core_context = __webpack_require__(4006);
// EXTERNAL MODULE: ./build/http/address.js
var address = __webpack_require__(1601);
// EXTERNAL MODULE: ./build/http/body.js
var http_body = __webpack_require__(5621);
// EXTERNAL MODULE: ./build/http/download.js
var download = __webpack_require__(7561);
// EXTERNAL MODULE: ./build/http/endpoint.js + 3 modules
var endpoint = __webpack_require__(9927);
// EXTERNAL MODULE: ./build/http/fault.js
var fault = __webpack_require__(6221);
// EXTERNAL MODULE: ./build/http/reply.js
var http_reply = __webpack_require__(1277);
// EXTERNAL MODULE: ./build/api/connector-causes.js
var connector_causes = __webpack_require__(7769);
// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(7934);
// EXTERNAL MODULE: ./build/core/text.js
var core_text = __webpack_require__(6067);
// EXTERNAL MODULE: ./build/api/addresses.js
var addresses = __webpack_require__(3267);
// EXTERNAL MODULE: ./build/api/request-status.js
var request_status = __webpack_require__(4601);
;// CONCATENATED MODULE: ./build/api/connector-reply.js





const MOST_LINES = 200;
const LONGEST_LINE = 5000;
const LEVELS = new Map([
    ['debug', 'debug'],
    ['warning', 'warning'],
    ['error', 'error'],
]);
const connector_reply_text = dist/* fallback */.NpB(dist/* pipe */.FsL(dist/* string */.YjP(), dist/* transform */.pdi((value) => (0,core_text/* shorten */.ml)(value.trim(), LONGEST_LINE))), '');
const listOf = (item) => dist/* fallback */.NpB(dist/* array */.YOg(item), []);
const REPLY = dist/* object */.Ikc({
    // A refusal can carry the empty GUID.
    signingRequestId: dist/* fallback */.NpB(dist/* optional */.lqM(dist/* pipe */.FsL(request_status/* REQUEST_ID */.A, dist/* regex */.yGV(/[^0-]/))), undefined),
    signingRequestUrl: connector_reply_text,
    error: connector_reply_text,
    validationResult: dist/* fallback */.NpB(dist/* object */.Ikc({ errors: listOf(dist/* object */.Ikc({ error: connector_reply_text, howToFix: connector_reply_text })) }), { errors: [] }),
    logs: listOf(dist/* object */.Ikc({ level: connector_reply_text, message: connector_reply_text })),
});
/** Reads what it can of an answer, which may be anything. */
function readConnectorReply(body) {
    const parsed = dist/* safeParse */.xLC(REPLY, (0,http_reply/* parseJson */.qF)(body));
    const reply = parsed.success ? parsed.output : dist/* parse */.qgA(REPLY, {});
    const violations = reply.validationResult.errors.map(({ error, howToFix }) => howToFix ? `${error} How to fix: ${howToFix}` : error || 'A check of the build failed.');
    return {
        signingRequestId: reply.signingRequestId,
        webLink: (0,addresses/* webLinkFrom */.$$)(reply.signingRequestUrl),
        objections: [reply.error, ...violations].filter(Boolean).slice(0, MOST_LINES),
        logs: reply.logs
            .filter(({ message }) => message)
            .slice(0, MOST_LINES)
            .map(({ level, message }) => ({ level: LEVELS.get(level.toLowerCase()) ?? 'info', message })),
    };
}

// EXTERNAL MODULE: ./build/api/problem.js
var problem = __webpack_require__(8476);
// EXTERNAL MODULE: ./build/api/signing-routes.js + 1 modules
var signing_routes = __webpack_require__(4881);
;// CONCATENATED MODULE: ./build/api/connector.js













const NOT_A_CONNECTOR = 'connector-url does not seem to point at a SignPath connector. The address of the REST API belongs in api-url.';
/** The vendor's hosted connector for GitHub Actions. */
class Connector {
    access;
    endpoint;
    hasSubmitted = false;
    constructor(access) {
        this.access = access;
        const { url, apiToken, githubToken, retryMs } = access;
        const secrets = [apiToken, githubToken];
        this.endpoint = new endpoint/* Endpoint */.y({
            url,
            urlInput: 'connector-url',
            token: apiToken,
            secrets,
            retryMs,
        });
    }
    submit(submission, artifact, context) {
        const body = (0,http_body/* jsonBody */.J9)({
            artifactId: artifact.artifactId,
            gitHubWorkflowRunId: artifact.runId,
            gitHubRepository: artifact.repository,
            gitHubToken: this.access.githubToken,
            signPathProjectSlug: submission.projectSlug,
            signPathSigningPolicySlug: submission.signingPolicySlug,
            signPathArtifactConfigurationSlug: submission.artifactConfigurationSlug,
            parameters: Object.entries(submission.parameters ?? {}).map(([name, value]) => ({
                name,
                value,
            })),
        });
        const explain = (status, text) => {
            const refusal = this.explain(status, text, context);
            const hasNoSuchRoute = [404, 405].includes(status) && !readConnectorReply(text).objections.length;
            return hasNoSuchRoute ? { ...refusal, hint: NOT_A_CONNECTOR } : refusal;
        };
        return this.endpoint.send({
            what: 'Submitting the signing request',
            method: 'POST',
            url: this.url(''),
            body,
            repeatable: false,
            whereToLook: signing_routes/* LOOK_FOR_REQUEST */.YB,
            read: (reply) => this.readCreated(reply, context),
            explain,
        }, context);
    }
    status(id, context) {
        const read = (reply) => (0,http_reply/* readJson */.Vh)(reply, request_status/* STATUS_REPLY */.S);
        return this.get({ what: 'Reading the status', url: this.url((0,connection/* route */.w) `/${id}/Status`), read }, context);
    }
    download(id, target, context) {
        return this.get({
            what: 'Downloading the signed artifact',
            url: this.downloadUrl(id),
            transfer: { direction: 'download', name: target.name, stallMs: target.stallMs },
            read: (reply) => (0,download/* saveReply */.A)(reply, target),
        }, context);
    }
    downloadUrl(id) {
        return this.url((0,connection/* route */.w) `/${id}/SignedArtifact`);
    }
    url(path) {
        const { url, organizationId } = this.access;
        return (0,address/* appendPath */.mR)(url, `${(0,connection/* route */.w) `${organizationId}/SigningRequests`}${path}?api-version=1.0`);
    }
    get(call, context) {
        const explain = (status, text) => this.explain(status, text, context);
        return this.endpoint.send({ ...call, method: 'GET', repeatable: true, explain }, context);
    }
    async readCreated(reply, context) {
        const { signingRequestId, webLink, objections } = this.relay(await (0,http_reply/* readText */.yR)(reply), context);
        if (objections.length > 0) {
            const hint = signingRequestId && `It also names the request ${webLink ?? signingRequestId}.`;
            throw new fault/* Fault */.vC('lasting', objections.join('\n'), { status: reply.status, hint });
        }
        this.hasSubmitted ||= signingRequestId !== undefined;
        if (signingRequestId)
            return { signingRequestId, webLink };
        throw new fault/* Fault */.vC('malformed', 'the answer names no signing request', { hint: NOT_A_CONNECTOR });
    }
    explain(status, text, context) {
        const { objections, signingRequestId } = this.relay(text, context);
        const refusal = objections.length > 0
            ? { reason: `${(0,problem/* describeStatus */.W)(status)}: ${objections.join('\n')}` }
            : (0,problem/* explainProblem */.F)(status, this.endpoint.redact(text));
        // It answers 503 to some mistakes that no waiting will mend. A submit that worked rules them out.
        const lasting = !this.hasSubmitted && (0,connector_causes/* likelyCauses */.Z)(refusal.reason) !== undefined;
        return { ...refusal, lasting, mayHaveActed: signingRequestId !== undefined };
    }
    relay(text, context) {
        const reply = readConnectorReply(text);
        for (const { level, message } of reply.logs) {
            (0,core_context/* log */.Rm)(context, level, `Connector: ${this.endpoint.redact(message)}`);
        }
        return reply;
    }
}

// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(2807);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/core/limits.js
var limits = __webpack_require__(332);
// EXTERNAL MODULE: ./build/files/content.js
var content = __webpack_require__(1173);
;// CONCATENATED MODULE: ./build/signing/api-gateway.js








/** How a server says that it has no such route. */
const NO_SUCH_ROUTE = [404, 405, 501];
function apiGateway(api, artifacts) {
    async function prepare(payload, scratch, context) {
        switch (payload.kind) {
            case 'file': {
                const { file } = payload;
                const sha256 = await (0,content/* sha256Of */.Bj)(file, context.signal);
                return uploading(api, { ...file, name: external_node_path_.basename(file.path), sha256 });
            }
            case 'tree': {
                const { writeZip } = await __webpack_require__.e(/* import() */ 30).then(__webpack_require__.bind(__webpack_require__, 3792));
                const zip = await writeZip(payload.files, scratch.next(), context.signal);
                const packed = `Packed ${(0,core_text/* plural */.LS)(payload.files.length, 'file')} as ${payload.zipName}`;
                (0,core_context/* log */.Rm)(context, 'info', `${packed} (${(0,core_text/* formatBytes */.z3)(zip.size)}).`);
                return uploading(api, { ...zip, name: payload.zipName });
            }
            case 'workflow-artifact': {
                const fetched = await artifacts().download(payload.id, scratch.next(), context);
                (0,limits/* checkArtifactSize */.qS)(`The workflow artifact ${fetched.name}`, fetched.size);
                return { ...uploading(api, fetched), fetched };
            }
            case 'resubmit':
                return resubmitting(api, payload.id);
            case 'link':
                return linking(api, payload);
        }
    }
    return {
        prepare,
        status: (id, context) => signing_routes/* readStatus */.rk(api.within(context), id),
        download: (id, target, context) => signing_routes/* downloadArtifact */.bk(api.within(context), id, 'Signed', target),
        downloadUrl: (id) => signing_routes/* artifactUrl */.Wk(api, id, 'Signed').href,
        fetchesFromRun: false,
    };
}
function uploading(api, file) {
    const body = (0,http_body/* fileBody */.hh)(file.path, file.size);
    const metadata = { fileName: file.name, sha256Hash: file.sha256 };
    return {
        bytes: file.size,
        async submit(submission, { context, creating }, onCreated) {
            const pending = await signing_routes/* submitWithoutArtifact */.vd(api.within(creating), submission, metadata)
                .catch((error) => {
                if (!NO_SUCH_ROUTE.includes((0,errors/* httpStatusOf */.s_)(error) ?? 0))
                    throw error;
            });
            if (pending) {
                onCreated(pending);
                await signing_routes/* uploadArtifact */.mz(api.within(context), pending, file.name, body);
            }
            else {
                (0,core_context/* log */.Rm)(context, 'info', 'The server has no SubmitWithoutArtifact. Using SubmitWithArtifact.');
                onCreated(await signing_routes/* submitWithArtifact */.nq(api.within(creating), submission, file.name, body));
            }
        },
    };
}
function resubmitting(api, originalSigningRequestId) {
    return {
        bytes: 0,
        async submit(submission, { creating }, onCreated) {
            const { signingPolicySlug, description, cancellationTimeoutInSeconds } = submission;
            const fields = { signingPolicySlug, description, cancellationTimeoutInSeconds };
            onCreated(await signing_routes/* resubmit */.OW(api.within(creating), { originalSigningRequestId, ...fields }));
        },
    };
}
function linking(api, source) {
    const { url, fileName, sha256 } = source;
    return {
        bytes: 0,
        async submit(submission, { creating }, onCreated) {
            (0,core_context/* log */.Rm)(creating, 'info', `The service will fetch ${(0,core_text/* publicUrl */.x6)(url)}.`);
            const link = { url: url.href, fileName, sha256Hash: sha256 };
            onCreated(await signing_routes/* submitWithLink */.Rc(api.within(creating), submission, link));
        },
    };
}

// EXTERNAL MODULE: ./build/files/names.js
var names = __webpack_require__(9172);
;// CONCATENATED MODULE: ./build/signing/connector-gateway.js




/** Artifacts go by the job's `context`: one that is on its way when a sibling fails must not be lost. */
function connectorGateway(connector, run, artifacts, context) {
    const takeTurn = turnTaker();
    function submitting(artifactId) {
        return {
            bytes: 0,
            async submit(submission, { creating }, onCreated) {
                onCreated(await connector.submit(submission, { ...run(), artifactId }, creating));
            },
        };
    }
    async function lending(content) {
        const artifact = await artifacts().lend(content, context);
        let withdrawal;
        const remove = () => artifacts()
            .delete(artifact, context)
            .catch((error) => {
            // The post step tries again.
            if (context.signal.aborted)
                return;
            const problem = `Could not delete the unsigned artifact ${artifact.name}`;
            (0,core_context/* log */.Rm)(context, 'warning', `${problem}, which expires in a day: ${(0,errors/* messageOf */.bD)(error)}`);
        });
        const end = () => {
            if (withdrawal)
                return;
            (0,core_context/* log */.Rm)(context, 'info', `The unsigned artifact ${artifact.name} is kept, since the service may have yet to fetch it.`);
        };
        return { ...submitting(artifact.id), withdraw: () => (withdrawal ??= remove()), end };
    }
    async function prepare(payload, _, { signal }) {
        if (payload.kind === 'workflow-artifact')
            return submitting(payload.id);
        if (payload.kind === 'tree')
            return lending({ ...payload, prefix: 'unsigned' });
        if (payload.kind !== 'file') {
            throw new errors/* SignstepError */.C_('internal', `The connector cannot take a ${payload.kind}.`);
        }
        // A raw artifact is named after its file, so namesakes from several folders go one by one.
        const passOn = await takeTurn((0,names/* foldName */.zN)(external_node_path_.basename(payload.file.path)));
        try {
            (0,errors/* throwIfAborted */.Te)(signal);
            const dispatch = await lending({ rawFile: payload.file.path });
            const end = () => {
                dispatch.end?.();
                passOn();
            };
            return { ...dispatch, end, withdraw: async () => dispatch.withdraw?.().then(passOn) };
        }
        catch (error) {
            passOn();
            throw error;
        }
    }
    return {
        prepare,
        status: (...args) => connector.status(...args),
        download: (...args) => connector.download(...args),
        downloadUrl: (id) => connector.downloadUrl(id).href,
        fetchesFromRun: true,
    };
}
/** Makes a function that waits until a key is free, and gives the means to free it again. */
function turnTaker() {
    const turns = new Map();
    return async (key) => {
        const earlier = turns.get(key);
        let end = () => undefined;
        turns.set(key, new Promise((resolve) => (end = resolve)));
        await earlier;
        return end;
    };
}

;// CONCATENATED MODULE: ./build/execute/connect.js






function apiOf(access, context) {
    const { apiUrl: url, via } = access;
    const trustedBuildSystemToken = via === 'connector' ? undefined : access.trustedBuildSystemToken;
    return url && new connection/* ApiConnection */.P({ ...access, url, trustedBuildSystemToken }, context);
}
/** For work that the plan has routed to the REST API. */
function requireApi(api) {
    if (api)
        return api;
    throw new errors/* SignstepError */.C_('internal', 'The REST API is needed, but its address is not known.');
}
function gatewayOf(access, api, host, context) {
    const workflow = () => {
        if (host.workflow)
            return host.workflow;
        throw new errors/* SignstepError */.C_('usage', 'Workflow artifacts can be used only in the action.');
    };
    if (access.via !== 'connector')
        return apiGateway(requireApi(api), () => workflow().artifacts());
    const connector = new Connector({ ...access, url: access.connectorUrl });
    return connectorGateway(connector, () => workflow().run(), () => workflow().artifacts(), context);
}
/** Says which route is taken, and starts the sandbox for the time of `work` if that is the one. */
async function onRoute(access, submission, context, work) {
    const { via, reason, apiUrl, connectorUrl } = access;
    if (via !== 'sandbox') {
        const route = via === 'api' ? `the REST API at ${String(apiUrl)}` : `the connector at ${connectorUrl.href}`;
        (0,core_context/* log */.Rm)(context, 'info', `Route: ${via} (${route}), because ${reason}.`);
        return work(access);
    }
    (0,core_context/* log */.Rm)(context, 'info', `Route: sandbox, because ${reason}.`);
    const { startSandbox } = await Promise.all(/* import() */[__webpack_require__.e(663), __webpack_require__.e(614), __webpack_require__.e(103)]).then(__webpack_require__.bind(__webpack_require__, 5484));
    const { projectSlug, signingPolicySlug, artifactConfigurationSlug } = submission;
    const sandbox = await startSandbox({ projectSlug, signingPolicySlug, artifactConfigurationSlug });
    try {
        const warning = 'The sandbox signs with a throwaway certificate that nobody trusts. Do not release these files.';
        (0,core_context/* log */.Rm)(context, 'warning', warning);
        const { organizationId, apiToken, trustedBuildSystemToken } = sandbox;
        return await work({
            ...access,
            organizationId,
            apiToken,
            trustedBuildSystemToken,
            apiUrl: new URL(sandbox.apiUrl),
        });
    }
    finally {
        await sandbox.close();
    }
}


/***/ }),

/***/ 4286:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  executeOnline: () => (/* binding */ executeOnline)
});

// EXTERNAL MODULE: ./build/core/context.js + 1 modules
var core_context = __webpack_require__(4006);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(2807);
// EXTERNAL MODULE: ./build/core/limits.js
var limits = __webpack_require__(332);
// EXTERNAL MODULE: ./build/core/pool.js
var pool = __webpack_require__(3506);
// EXTERNAL MODULE: ./build/files/scratch.js
var scratch = __webpack_require__(5006);
// EXTERNAL MODULE: ./build/api/signing-routes.js + 1 modules
var signing_routes = __webpack_require__(4881);
// EXTERNAL MODULE: ./build/core/text.js
var core_text = __webpack_require__(6067);
// EXTERNAL MODULE: ./build/signing/request.js
var signing_request = __webpack_require__(4641);
;// CONCATENATED MODULE: ./build/signing/abandon.js




/** The runner kills a cancelled step 7.5 s after its first signal. */
const CANCEL_MS = 5000;
/** Cancels a request within a few seconds, even though the work has been told to stop. */
async function cancelBriefly(api, id, context) {
    const brief = api.within({ ...context, signal: context.clock.timeout(CANCEL_MS) }, CANCEL_MS * 0.8);
    try {
        await (0,signing_routes/* cancelRequest */.UL)(brief, id);
        return { endedAs: 'Canceled' };
    }
    catch (error) {
        const wasRefused = error instanceof errors/* SignstepError */.C_ && error.code === 'refused';
        const status = wasRefused ? await (0,signing_routes/* readStatus */.rk)(brief, id).catch(() => undefined) : undefined;
        if (status?.isFinalStatus)
            return { endedAs: status.status };
        return {
            problem: brief.context.signal.aborted ? 'The service gave no answer.' : (0,errors/* messageOf */.bD)(error),
        };
    }
}
/** Cancels the requests that `shouldCancel` picks, and says what has become of them. */
async function abandon(requests, shouldCancel, api, context) {
    const open = requests.filter((request) => request.isOwn && !request.status?.isFinalStatus && shouldCancel(request));
    const notes = await Promise.all(open.map(async (request) => {
        const { endedAs, problem } = api
            ? await cancelBriefly(api, request.id, context)
            : { problem: 'The connector cannot cancel; that takes api-url.' };
        if (endedAs === undefined) {
            return `${problem ?? ''} Request ${request.id} was not cancelled. Cancel it on its page: ${(0,signing_request/* linkOf */.IJ)(request)}`;
        }
        (0,signing_request/* recordStatus */.Ms)(request, { status: endedAs, workflowStatus: undefined, isFinalStatus: true }, context);
        return endedAs === 'Canceled' ? `Request ${request.id} was cancelled.` : '';
    }));
    return notes.filter(Boolean);
}
function howToCollect(all) {
    const requests = all.filter(({ isOwn }) => isOwn);
    const idsOf = (some) => (0,core_text/* listNames */.Zv)(some.map(({ id }) => id));
    const done = requests.filter(({ status }) => status?.isFinalStatus && status.status === 'Completed');
    const running = requests.filter(({ status, isSubmitted }) => isSubmitted && !status?.isFinalStatus);
    return [
        done.length > 0 &&
            `To fetch what was signed without signing again, use signing-request-id: ${idsOf(done)}`,
        running.length > 0 &&
            `To collect what is still running later, use signing-request-id: ${idsOf(running)}`,
    ]
        .filter(Boolean)
        .join('\n');
}

;// CONCATENATED MODULE: ./build/signing/endings.js


const PROCESSING_FAILED = 'The service could not sign the files. Most often they do not fit the artifact configuration: it expects one file and got a zip, names a file that is not there, or has a wildcard without max-matches. mode: check looks for these.';
const MEANINGS = new Map([
    ['Denied', 'An approver denied it.'],
    ['Canceled', 'It was cancelled, by a person or because its time ran out.'],
    ['ProcessingFailed', PROCESSING_FAILED],
    [
        'Failed',
        `${PROCESSING_FAILED} A malware finding, or an artifact that could not be fetched, also ends so.`,
    ],
    [
        'MalwareDetected',
        "The service's scanner reported malware in the files. Examine the build before sending it again.",
    ],
    ['MalwareScanFailed', 'The malware scan could not be finished. Sending it again may work.'],
    [
        'ArtifactRetrievalFailed',
        'The service could not fetch the artifact. Check that it was still there, that the service may read it, and that its hash is right.',
    ],
]);
/** Throws if a request has ended in anything but Completed. */
function refuseBadEnding(request) {
    const { status, id } = request;
    if (!status?.isFinalStatus || status.status === 'Completed')
        return;
    const meaning = MEANINGS.get(status.workflowStatus ?? '') ??
        MEANINGS.get(status.status) ??
        'That is not Completed, so nothing was signed.';
    throw new errors/* SignstepError */.C_('not-completed', `The signing request ended as ${(0,signing_request/* describeState */.Jw)(status)}. ${meaning}`, { hint: `The request's page has the details: ${(0,signing_request/* linkOf */.IJ)(request)}`, requestId: id });
}
/** Whether the files themselves may be why it ended. */
function failedInProcessing({ status }) {
    const { workflowStatus = 'ProcessingFailed' } = status ?? {};
    return status?.status === 'Failed' && workflowStatus === 'ProcessingFailed';
}

// EXTERNAL MODULE: ./build/signing/prepare.js
var prepare = __webpack_require__(2223);
;// CONCATENATED MODULE: ./build/signing/run.js

function track(created, index, isOwn, run) {
    const { job, gateway, api } = run;
    const { signingRequestId: id, webLink } = created;
    const request = {
        index,
        id,
        webLink,
        downloadUrl: gateway.downloadUrl(id),
        isOwn,
        cancelIfAbandoned: isOwn && job.cancelAbandoned && job.wait && api !== undefined,
        isSubmitted: !isOwn,
        status: undefined,
    };
    run.requests.push(request);
    (0,signing_request/* announce */.iP)(request, run.context);
    return request;
}

;// CONCATENATED MODULE: ./build/signing/side-reads.js



const SIDE_READ_MS = 3000;
function briefly(api, context) {
    return api.within((0,core_context/* alsoStoppedBy */.af)(context, context.clock.timeout(SIDE_READ_MS)), 0);
}
/** The connector's Status gives the link itself. */
async function learnLink(request, { api, gateway }, context) {
    if (request.webLink || !api || gateway.fetchesFromRun)
        return;
    request.webLink = await (0,signing_routes/* readWebLink */.pG)(briefly(api, context), request.id).catch(() => undefined);
    if (request.webLink)
        (0,signing_request/* announce */.iP)(request, context);
}
/** The connector says only "Failed", and the REST API may say more. */
async function learnHowItFailed(request, { api, gateway }, context) {
    if (!api || !gateway.fetchesFromRun || request.status?.status !== 'Failed')
        return;
    const status = await (0,signing_routes/* readStatus */.rk)(briefly(api, context), request.id).catch(() => undefined);
    if (status?.isFinalStatus && status.status === 'Failed')
        (0,signing_request/* recordStatus */.Ms)(request, status, context);
}

;// CONCATENATED MODULE: ./build/signing/poll-schedule.js
const FIRST_GAP_MS = 250;
const STEADY_GAP_MS = 1000;
const LONGEST_GAP_MS = 15_000;
const DEFAULT_WAIT_MS = 600_000;
const APPROVAL_ALLOWANCE_MS = 3_600_000;
/** The pause after the poll numbered `polls`, from 0: a tenth of the time waited, within bounds. */
function pollGapMs(polls, waitedMs, jitter) {
    const shortestMs = Math.min(FIRST_GAP_MS * 2 ** polls, STEADY_GAP_MS);
    const gapMs = Math.min(Math.max(waitedMs / 10, shortestMs), LONGEST_GAP_MS);
    // Always short of the gap, so that the poll's own time fits into it too.
    return gapMs * (0.85 + jitter / 10);
}
/** What is left of the default timeout, if the request stays as it is now. */
function defaultWaitLeftMs(waitedMs, approvalMs, awaitsApproval) {
    const allowanceMs = Math.min(awaitsApproval ? Infinity : approvalMs, APPROVAL_ALLOWANCE_MS);
    return DEFAULT_WAIT_MS + allowanceMs - waitedMs;
}

;// CONCATENATED MODULE: ./build/signing/submit.js





/** How long a call that makes a request may go on after the job has been told to stop. */
const CREATION_GRACE_MS = 2000;
const SLOWEST_UPLOAD_BYTES_PER_MS = 100;
async function submit_submit(dispatch, index, run, context) {
    const cancellationTimeoutInSeconds = backstopSeconds(run.job, dispatch.bytes);
    const submission = { ...run.job.submission, cancellationTimeoutInSeconds };
    const state = {};
    try {
        await run.checked;
        (0,errors/* throwIfAborted */.Te)(context.signal);
        state.began = true;
        await (0,core_context/* timed */.ay)(context, 'submit', () => dispatch.submit(submission, { context, creating: withGrace(context) }, (created) => {
            state.request = track(created, index, true, run);
        }));
    }
    catch (error) {
        run.failedSubmits.add(error);
        const mayExist = state.began && error instanceof errors/* SignstepError */.C_ && ['unclear', 'aborted'].includes(error.code);
        if (!mayExist)
            await dispatch.withdraw?.();
        throw error;
    }
    if (!state.request)
        throw new errors/* SignstepError */.C_('internal', 'The submit made no request.');
    state.request.isSubmitted = true;
    return state.request;
}
/** An attempt that is under way may finish, but no new one starts. */
function withGrace(context) {
    const { signal, clock } = context;
    const later = new AbortController();
    const abortSoon = () => clock.timeout(CREATION_GRACE_MS).addEventListener('abort', () => later.abort());
    signal.addEventListener('abort', abortSoon, { once: true });
    return {
        ...context,
        signal: later.signal,
        clock: { ...clock, sleep: (ms) => clock.sleep(ms, signal) },
    };
}
/** For a runner that vanishes. It lies past the point at which this process would give up. */
function backstopSeconds(job, bytes) {
    if (!job.cancelAbandoned || !job.wait)
        return undefined;
    const waitMs = job.waitLimitMs ?? DEFAULT_WAIT_MS + APPROVAL_ALLOWANCE_MS;
    const ms = waitMs + job.retryMs + bytes / SLOWEST_UPLOAD_BYTES_PER_MS + 60_000;
    return Math.min(Math.ceil(ms / 1000), limits/* LIMITS */.b1.cancellationSeconds);
}

// EXTERNAL MODULE: ./build/http/watchdog.js
var http_watchdog = __webpack_require__(6434);
;// CONCATENATED MODULE: ./build/signing/wait.js





/** The poll at the deadline gets this long to be answered. */
const LAST_POLL_MS = 1000;
/** Polls until the request is final, or `isEnough`. */
async function waitFor(request, gateway, rules, context) {
    const { clock, signal } = context;
    const { limit } = rules;
    const startedAt = clock.now();
    let [polledAt, approvalMs] = [startedAt, 0];
    const leftMs = () => limit
        ? limit.startedAt + limit.ms - clock.now()
        : defaultWaitLeftMs(clock.now() - startedAt, approvalMs, (0,signing_request/* awaitsApproval */.vr)(request));
    const timedOut = (lastFault) => timeoutError(request, limit?.ms ?? clock.now() - startedAt, lastFault);
    for (let polls = 0;; polls++) {
        // A timeout of 0 asks for one look, however long that takes.
        const pollMs = limit?.ms === 0 ? Infinity : Math.max(leftMs(), LAST_POLL_MS);
        const status = await pollWithin(pollMs, request, gateway, context);
        if (typeof status === 'string')
            throw timedOut(status);
        if ((0,signing_request/* awaitsApproval */.vr)(request))
            approvalMs += clock.now() - polledAt;
        polledAt = clock.now();
        if (!request.webLink && status.webLink) {
            request.webLink = status.webLink;
            (0,signing_request/* announce */.iP)(request, context);
        }
        (0,signing_request/* recordStatus */.Ms)(request, status, context);
        rules.onStatus(status);
        if (status.isFinalStatus || rules.isEnough(status))
            return;
        if (leftMs() <= 0)
            throw timedOut();
        const gapMs = pollGapMs(polls, polledAt - startedAt, clock.random());
        await clock.sleep(Math.min(gapMs, leftMs() + 1), signal);
    }
}
/** The status, or else what kept it from being read in time. */
async function pollWithin(limitMs, { id }, gateway, context) {
    const watchdog = (0,http_watchdog/* startWatchdog */.M)(limitMs, context.clock, context.signal);
    let lastFault = 'The last call for the status got no answer.';
    const onRetry = (reason) => {
        lastFault = reason;
    };
    try {
        return await gateway.status(id, { ...context, onRetry, signal: watchdog.signal });
    }
    catch (error) {
        if (watchdog.expired())
            return lastFault;
        throw error;
    }
    finally {
        watchdog.stop();
    }
}
function timeoutError(request, waitedMs, lastFault = '') {
    const state = `its status is ${(0,signing_request/* describeState */.Jw)(request.status)}`;
    return new errors/* SignstepError */.C_('timeout', `Timed out after ${(0,core_text/* formatDuration */.a3)(waitedMs)} of waiting for the signing request; ${state}: ${(0,signing_request/* linkOf */.IJ)(request)}\n${lastFault}`.trim(), {
        hint: 'Raise wait-for-completion-timeout-in-seconds. For long approvals, set wait-for-completion: false, and collect the result later with signing-request-id.',
        requestId: request.id,
    });
}

;// CONCATENATED MODULE: ./build/signing/follow.js







/** Takes one payload through a new request, as far as the job goes. */
async function submitAndFollow(payload, index, run, siblingFailed) {
    const { job, gateway, scratch } = run;
    const context = (0,core_context/* alsoStoppedBy */.af)(run.context, siblingFailed);
    const dispatch = await (0,core_context/* timed */.ay)(context, 'prepare', () => gateway.prepare(payload, scratch, context));
    let withdrawal;
    const onFetched = () => void (withdrawal ??= dispatch.withdraw?.());
    try {
        const request = await submit_submit(dispatch, index, run, context);
        await learnLink(request, run, context);
        if (job.wait || gateway.fetchesFromRun)
            await wait(request, run, context, onFetched);
        const sent = { payload, fetched: dispatch.fetched };
        return job.download ? await fetchResult(request, sent, run, context) : undefined;
    }
    finally {
        await withdrawal;
        dispatch.end?.();
    }
}
async function collect({ id, webLink }, index, run, siblingFailed) {
    const context = (0,core_context/* alsoStoppedBy */.af)(run.context, siblingFailed);
    const request = track({ signingRequestId: id, webLink }, index, false, run);
    await learnLink(request, run, context);
    await wait(request, run, context);
    if (!run.job.download)
        return undefined;
    return fetchResult(request, { payload: undefined, fetched: undefined }, run, context);
}
async function wait(request, run, context, onFetched) {
    const { job, gateway } = run;
    const startedAt = (run.firstWaitAt ??= context.clock.now());
    const rules = {
        limit: job.waitLimitMs === undefined ? undefined : { ms: job.waitLimitMs, startedAt },
        isEnough: (status) => !job.wait && status.hasFetchedArtifact !== false,
        onStatus(status) {
            if (status.hasFetchedArtifact || status.isFinalStatus)
                onFetched?.();
        },
    };
    await (0,core_context/* timed */.ay)(context, 'wait', () => waitFor(request, gateway, rules, context));
    await learnHowItFailed(request, run, context);
    refuseBadEnding(request);
}
async function fetchResult({ id }, sent, run, context) {
    const { receive } = await Promise.all(/* import() */[__webpack_require__.e(663), __webpack_require__.e(799), __webpack_require__.e(535)]).then(__webpack_require__.bind(__webpack_require__, 6535));
    const received = await (0,core_context/* timed */.ay)(context, 'download', () => receive(id, sent, run, context));
    (0,prepare/* refuseChanged */.dT)((0,prepare/* localFilesOf */.W9)(sent.payload));
    if (run.job.verify === 'off')
        return { ...received, inspections: undefined, passed: true };
    const { verifyResult } = await Promise.all(/* import() */[__webpack_require__.e(663), __webpack_require__.e(799), __webpack_require__.e(971), __webpack_require__.e(617)]).then(__webpack_require__.bind(__webpack_require__, 3617));
    const verified = await (0,core_context/* timed */.ay)(context, 'verify', () => verifyResult(id, received, run, context));
    return { ...received, ...verified };
}

// EXTERNAL MODULE: ./build/api/connector-causes.js
var connector_causes = __webpack_require__(7769);
// EXTERNAL MODULE: ./build/preflight/finding.js
var preflight_finding = __webpack_require__(3701);
;// CONCATENATED MODULE: ./build/signing/side-checks.js





const CHECK_MS = 3000;
const NONE = { submit: [], processing: [] };
function startChecks(job, { payloads }, { api, provenance }, context) {
    const watchdog = (0,http_watchdog/* startWatchdog */.M)(CHECK_MS, context.clock, context.signal);
    const { signal } = watchdog;
    const isNew = payloads.length > 0 && job.submission.projectSlug !== '';
    async function check() {
        if (!api || !isNew)
            return NONE;
        const [{ runChecks }, { loadOf }] = await Promise.all([
            __webpack_require__.e(/* import() */ 345).then(__webpack_require__.bind(__webpack_require__, 4345)),
            Promise.all(/* import() */[__webpack_require__.e(663), __webpack_require__.e(799), __webpack_require__.e(542)]).then(__webpack_require__.bind(__webpack_require__, 8542)),
        ]);
        const isResubmit = job.source.kind === 'resubmit';
        const load = loadOf(payloads, job.cwd, signal);
        const subject = { submission: job.submission, provenance, load, isResubmit };
        const findings = await runChecks(api.within({ ...context, signal }, 0), subject);
        for (const finding of [...findings.submit, ...findings.processing]) {
            (0,core_context/* log */.Rm)(context, (0,preflight_finding/* isProblem */.A)(finding) ? 'warning' : 'debug', (0,preflight_finding/* describeFinding */.j)(finding));
        }
        return findings;
    }
    const done = check().catch((error) => {
        (0,core_context/* log */.Rm)(context, 'debug', `The checks were not finished: ${(0,errors/* messageOf */.bD)(error)}`);
        return NONE;
    });
    return {
        done,
        stop: () => watchdog.stop(),
        async explain(error, point) {
            const findings = await done;
            const problems = [...findings[point], ...(point === 'submit' ? [] : findings.submit)].filter(preflight_finding/* isProblem */.A);
            const isCertain = problems.some(({ level }) => level === 'error');
            if (problems.length > 0) {
                const title = isCertain ? 'The checks before signing found why:' : 'This may be why:';
                (0,errors/* addHint */.hG)(error, [title, ...problems.map(preflight_finding/* describeFinding */.j)].join('\n'));
            }
            if (!isCertain)
                addCauses(error);
        },
    };
}
function addCauses(error) {
    const causes = (0,connector_causes/* likelyCauses */.Z)(error.message);
    if (causes)
        (0,errors/* addHint */.hG)(error, causes);
}

;// CONCATENATED MODULE: ./build/signing/pipeline.js










/** Prepare, submit, wait, download, verify, place. Files are placed only if every request passes. */
async function sign(job, service, context) {
    const work = await (0,core_context/* timed */.ay)(context, 'prepare', () => (0,prepare/* findWork */.Vv)(job, context));
    return (0,scratch/* withScratch */.hM)(job.tempFolder, context, async (scratch) => {
        const checks = startChecks(job, work, service, context);
        const checked = job.source.kind === 'files' ? checks.done : Promise.resolve();
        const run = {
            ...service,
            job,
            scratch,
            context,
            requests: [],
            failedSubmits: new Set(),
            checked,
        };
        try {
            const arrivals = (await followAll(work, run)).filter((each) => each !== undefined);
            const requests = run.requests
                .toSorted((a, b) => a.index - b.index)
                .map(({ id, webLink, downloadUrl, status }) => ({
                id,
                webLink,
                downloadUrl,
                status: status?.status,
            }));
            if (!job.download) {
                (0,core_context/* log */.Rm)(context, 'info', whyNothingIsPlaced(job, requests));
                return { signed: false, requests, files: [], refreshed: [] };
            }
            const { deliver } = await __webpack_require__.e(/* import() */ 93).then(__webpack_require__.bind(__webpack_require__, 93));
            const delivered = await (0,core_context/* timed */.ay)(context, 'place', () => deliver(arrivals, work, run, context));
            return { signed: arrivals.every(({ passed }) => passed), requests, ...delivered };
        }
        catch (error) {
            throw await giveUp((0,errors/* toSignstepError */.Nr)(error), run, work, checks);
        }
        finally {
            checks.stop();
        }
    });
}
function followAll({ payloads }, run) {
    const { source } = run.job;
    const limit = limits/* LIMITS */.b1.concurrentRequests;
    return source.kind === 'collect'
        ? (0,pool/* mapConcurrently */.X)(source.requests, limit, (each, index, stop) => collect(each, index, run, stop))
        : (0,pool/* mapConcurrently */.X)(payloads, limit, (each, index, stop) => submitAndFollow(each, index, run, stop));
}
function whyNothingIsPlaced({ wait }, requests) {
    if (requests.length === 0)
        return 'There is nothing to submit.';
    const ids = requests.map(({ id }) => id).join(', ');
    return wait
        ? 'The result is not downloaded, because output-artifact-directory is not set.'
        : `Not waiting for the result. Collect it later with signing-request-id: ${ids}`;
}
async function giveUp(error, { job, api, requests, failedSubmits, outlastsJob, context }, { payloads }, checks) {
    // A lone request that was to be left running is left running, unless it never got its files.
    const shouldCancel = ({ isSubmitted }) => job.cancelAbandoned && (job.wait || payloads.length > 1 || !isSubmitted);
    const notes = await abandon(requests, shouldCancel, api, context);
    const ended = requests.find(({ id }) => id === error.requestId);
    const payload = payloads.length > 1 ? payloads[ended?.index ?? -1] : undefined;
    if (payload?.kind === 'file')
        (0,errors/* addHint */.hG)(error, `That request was for ${payload.file.name}.`);
    if (error.code === 'refused' && failedSubmits.has(error))
        await checks.explain(error, 'submit');
    else if (error.code === 'refused')
        addCauses(error);
    else if (ended && failedInProcessing(ended))
        await checks.explain(error, 'processing');
    if (requests.length === 1)
        error.requestId ??= requests[0]?.id;
    // A result that failed verification, or is no longer kept, is not worth collecting.
    const isWorthCollecting = error.code !== 'verification' && error.httpStatus !== 410;
    const advice = isWorthCollecting && outlastsJob ? howToCollect(requests) : '';
    return [...notes, advice].filter(Boolean).reduce(errors/* addHint */.hG, error);
}

// EXTERNAL MODULE: ./build/execute/connect.js + 4 modules
var connect = __webpack_require__(7910);
;// CONCATENATED MODULE: ./build/execute/online.js



/** The plans that need the service. */
function executeOnline(plan, host, context) {
    return (0,connect/* onRoute */.J)(plan.access, plan.job.submission, context, (access) => plan.mode === 'hash'
        ? signHashes(plan, access, context)
        : signOrCheck(plan, access, host, context));
}
async function signHashes({ job }, access, context) {
    const { signFileHashes } = await __webpack_require__.e(/* import() */ 811).then(__webpack_require__.bind(__webpack_require__, 6811));
    const api = (0,connect.requireApi)((0,connect.apiOf)(access, context));
    return { kind: 'signing', result: await signFileHashes(job, api, context) };
}
async function signOrCheck(plan, access, host, context) {
    const { source } = plan.job;
    const api = (0,connect.apiOf)(access, context);
    const hasToken = access.trustedBuildSystemToken !== undefined;
    const buildSystem = access.via === 'connector' ? 'connector' : hasToken ? 'token' : 'none';
    const isNewBuild = plan.mode === 'check' || (source.kind !== 'collect' && source.kind !== 'resubmit');
    const origin = isNewBuild && buildSystem !== 'none' ? host.origin() : undefined;
    const provenance = provenanceOf(buildSystem, origin);
    if (plan.mode === 'check') {
        const { check } = await Promise.all(/* import() */[__webpack_require__.e(663), __webpack_require__.e(799), __webpack_require__.e(48)]).then(__webpack_require__.bind(__webpack_require__, 6048));
        return { kind: 'check', result: await check(plan.job, { api, provenance }, context) };
    }
    const submission = { ...plan.job.submission };
    if (buildSystem === 'token' && origin) {
        submission.origin = {
            ...origin,
            buildSettings: origin.buildSettings ?? (await host.buildSettings?.()),
        };
        (0,core_context/* log */.Rm)(context, 'info', `Origin: ${origin.repositoryUrl}, ${origin.branch}, commit ${origin.commit}`);
    }
    else if (buildSystem === 'token' && isNewBuild && access.via === 'api') {
        (0,core_context/* log */.Rm)(context, 'warning', 'The request carries no origin: its repository, branch and commit are not known.');
    }
    const service = {
        gateway: (0,connect/* gatewayOf */.e)(access, api, host, context),
        api,
        provenance,
        outlastsJob: access.via !== 'sandbox',
    };
    return { kind: 'signing', result: await sign({ ...plan.job, submission }, service, context) };
}
function provenanceOf(buildSystem, origin) {
    if (!origin)
        return { buildSystem };
    const { repositoryUrl, branch } = origin;
    const isBranchCertain = buildSystem === 'token' || !/^(pull|gh-readonly-queue)\//.test(branch);
    return { buildSystem, origin: { repositoryUrl, branch, isBranchCertain } };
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

/***/ 9827:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Z: () => (/* binding */ checkWritable),
  h: () => (/* binding */ placeFiles)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/core/context.js + 1 modules
var core_context = __webpack_require__(4006);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(2807);
;// CONCATENATED MODULE: ./build/files/journal.js



/** No target changes before `swapping`; all have changed by `done`. */
const PHASES = ['draft', 'staging', 'swapping', 'done'];
const BUSY = ['EPERM', 'EACCES', 'EBUSY'];
const BUSY_DELAYS_MS = [10, 20, 50, 100, 200, 400, 800, 1500, 2000];
// The phase is in the file's name, since a rename works on a full disk.
const journalPath = (folder, phase) => external_node_path_.join(folder, `journal.${phase}`);
function startJournal(folder, journal) {
    (0,external_node_fs_.writeFileSync)(journalPath(folder, 'draft'), JSON.stringify(journal));
    (0,external_node_fs_.renameSync)(journalPath(folder, 'draft'), journalPath(folder, 'staging'));
}
function advanceJournal(folder, from, to) {
    (0,external_node_fs_.renameSync)(journalPath(folder, from), journalPath(folder, to));
}
/** Virus scanners hold new files open for a moment, which blocks renaming them on Windows. */
async function whenNotBusy(change, clock) {
    for (const delayMs of BUSY_DELAYS_MS) {
        try {
            change();
            return;
        }
        catch (error) {
            if (!BUSY.includes((0,errors/* systemCode */.xU)(error) ?? ''))
                throw error;
            await clock.sleep(delayMs, new AbortController().signal);
        }
    }
    change();
}
/** Undoes an unfinished placing, and removes the temporary files of any. */
async function settleJournal(folder, clock) {
    const phase = PHASES.slice(1).find((each) => (0,external_node_fs_.existsSync)(journalPath(folder, each)));
    const problems = [];
    if (!phase)
        return { rolledBack: false, problems };
    const journal = JSON.parse((0,external_node_fs_.readFileSync)(journalPath(folder, phase), 'utf8'));
    const remove = (file) => whenNotBusy(() => (0,external_node_fs_.rmSync)(file, { force: true }), clock);
    for (const { target, staged, backup } of journal.swaps) {
        try {
            if (phase === 'swapping' && !(0,external_node_fs_.existsSync)(staged)) {
                if (backup === undefined)
                    await remove(target);
                else if ((0,external_node_fs_.existsSync)(backup))
                    await whenNotBusy(() => (0,external_node_fs_.renameSync)(backup, target), clock);
            }
            if (phase !== 'done' && (0,external_node_fs_.existsSync)(staged))
                await remove(staged);
            if (backup !== undefined)
                await remove(backup);
        }
        catch (error) {
            const kept = backup === undefined ? '' : ` Its earlier content is in ${backup}.`;
            problems.push(`Could not tidy up at ${target}: ${(0,errors/* messageOf */.bD)(error)}.${kept}`);
        }
    }
    for (const made of phase === 'done' ? [] : journal.newFolders.toReversed()) {
        try {
            (0,external_node_fs_.rmdirSync)(made);
        }
        catch {
            // It was never made, or something else has been put in it since.
        }
    }
    (0,external_node_fs_.rmSync)(journalPath(folder, phase));
    return { rolledBack: phase === 'swapping', problems };
}

// EXTERNAL MODULE: ./build/files/paths.js
var paths = __webpack_require__(3684);
// EXTERNAL MODULE: ./build/files/walk.js
var walk = __webpack_require__(8743);
;// CONCATENATED MODULE: ./build/files/place.js








/** Puts every file in place, or none. */
async function placeFiles(placements, scratch, context) {
    const { clock, signal } = context;
    const swaps = planSwaps(placements);
    const folders = new Set(swaps.map(({ target }) => external_node_path_.dirname(target)));
    const newFolders = [...new Set([...folders].flatMap(missingFolders))].sort();
    let current = scratch.folder;
    try {
        startJournal(scratch.folder, { swaps, newFolders });
        for (current of newFolders)
            external_node_fs_.mkdirSync(current, { recursive: true });
        for (const [index, swap] of swaps.entries()) {
            await (0,core_context/* checkpoint */.Fn)(index, signal);
            current = swap.target;
            await whenNotBusy(() => stage(swap, scratch), clock);
            if (swap.mode !== undefined)
                keepMode(swap.staged, swap.mode);
            if (swap.backup !== undefined)
                backUp(swap.target, swap.backup);
        }
        advanceJournal(scratch.folder, 'staging', 'swapping');
        for (const { staged, target } of swaps) {
            current = target;
            await whenNotBusy(() => external_node_fs_.renameSync(staged, target), clock);
        }
        advanceJournal(scratch.folder, 'swapping', 'done');
    }
    catch (cause) {
        const { problems } = await settleJournal(scratch.folder, clock);
        const { code, hint } = (0,errors/* toSignstepError */.Nr)(cause);
        const message = `Could not place ${current}: ${(0,errors/* messageOf */.bD)(cause)}`;
        const outcome = problems.join('\n') || 'No file was changed.';
        throw (0,errors/* addHint */.hG)(new errors/* SignstepError */.C_(code, message, { hint, cause }), outcome);
    }
    const { problems } = await settleJournal(scratch.folder, clock);
    for (const problem of problems)
        (0,core_context/* log */.Rm)(context, 'warning', problem);
}
function planSwaps(placements) {
    const run = `${paths/* TEMPORARY_PREFIX */.F8}${(0,external_node_crypto_.randomBytes)(4).toString('hex')}`;
    const taken = new Set();
    return placements.map((placement, index) => {
        const existing = (0,walk/* statIfThere */.C)(placement.target);
        if (existing?.isDirectory())
            throw blocked(placement.target, 'a folder has that name');
        // A link keeps leading to the file, which is the one that gets replaced.
        const target = existing ? external_node_fs_.realpathSync.native(placement.target) : placement.target;
        if (taken.has((0,paths/* pathKey */.Pn)(target)))
            throw blocked(target, 'two files of the result would go there');
        taken.add((0,paths/* pathKey */.Pn)(target));
        const beside = external_node_path_.join(external_node_path_.dirname(target), `${run}-${index}`);
        return { ...placement, target, staged: `${beside}.new`, backup: existing && `${beside}.old` };
    });
}
function blocked(target, reason) {
    return new errors/* SignstepError */.C_('file-system', `Could not place ${target}: ${reason}.`, {
        hint: 'No file was changed. Give each result a folder of its own with output-artifact-directory.',
    });
}
/** `folder` and those above it, as far as they do not exist. */
function missingFolders(folder) {
    const parent = external_node_path_.dirname(folder);
    return parent === folder || external_node_fs_.existsSync(folder) ? [] : [...missingFolders(parent), folder];
}
function stage({ source, staged }, scratch) {
    if (external_node_path_.dirname(source) === scratch.folder) {
        try {
            external_node_fs_.renameSync(source, staged);
            return;
        }
        catch (error) {
            if ((0,errors/* systemCode */.xU)(error) !== 'EXDEV')
                throw error;
        }
    }
    external_node_fs_.copyFileSync(source, staged);
}
function keepMode(file, mode) {
    try {
        external_node_fs_.chmodSync(file, mode);
    }
    catch (error) {
        // FAT and some network shares have no modes.
        if (!['EPERM', 'ENOTSUP', 'ENOSYS'].includes((0,errors/* systemCode */.xU)(error) ?? ''))
            throw error;
    }
}
function backUp(target, backup) {
    try {
        external_node_fs_.linkSync(target, backup);
    }
    catch {
        external_node_fs_.copyFileSync(target, backup);
    }
}
/** Finds, before a signature is spent, what would surely stop `targets` from being placed. */
function checkWritable(targets, folders = []) {
    const nearest = (folder) => external_node_path_.dirname(missingFolders(folder)[0] ?? `${folder}/x`);
    const parents = new Set([...folders, ...targets.map((target) => external_node_path_.dirname(target))]);
    // Elsewhere, replacing a read-only file needs only its folder to be writable.
    const files = paths/* IS_WINDOWS */.H8 ? targets.filter((target) => external_node_fs_.existsSync(target)) : [];
    for (const folder of new Set([...parents].map(nearest))) {
        if (!external_node_fs_.statSync(folder).isDirectory())
            throw unwritable(folder, 'it is a file, not a folder');
        requireWriteAccess(folder);
    }
    for (const file of files)
        requireWriteAccess(file);
}
function requireWriteAccess(target) {
    try {
        external_node_fs_.accessSync(target, external_node_fs_.constants.W_OK);
    }
    catch (error) {
        throw unwritable(target, `it is read-only (${(0,errors/* systemCode */.xU)(error) ?? 'no access'})`);
    }
}
function unwritable(target, reason) {
    return new errors/* SignstepError */.C_('file-system', `The result could not be written to ${target}: ${reason}.`, {
        hint: 'Make it writable, or set output-artifact-directory to another folder. Nothing was signed.',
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

/***/ 5486:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ signedManifest),
/* harmony export */   k: () => (/* binding */ findManifests)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2807);
/* harmony import */ var _files_select_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9828);
/* harmony import */ var _files_walk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8743);




async function findManifests({ refresh, cwd, source }) {
    const { readManifest } = await __webpack_require__.e(/* import() */ 778).then(__webpack_require__.bind(__webpack_require__, 9778));
    const lines = await (0,_files_select_js__WEBPACK_IMPORTED_MODULE_2__/* .parseLines */ .Li)(refresh, cwd);
    const includes = lines.flatMap(({ pattern, excludes }, index) => excludes ? [] : [{ pattern, exclusions: (0,_files_select_js__WEBPACK_IMPORTED_MODULE_2__/* .exclusionsOf */ .Tf)(lines, index) }]);
    const covers = (file) => includes.some(({ pattern, exclusions }) => pattern.covers(file) && !exclusions.some((each) => each.covers(file)));
    const found = new Map(includes.map(({ pattern }) => [pattern, [...(0,_files_walk_js__WEBPACK_IMPORTED_MODULE_3__/* .findFiles */ .l)(pattern)].map((file) => file.path)]));
    const requireMatches = (arriving) => {
        const unmatched = [...found]
            .filter(([pattern, files]) => !files.length && !arriving.some((file) => pattern.covers(file)))
            .map(([pattern]) => pattern);
        if (unmatched.length > 0)
            throw (0,_files_select_js__WEBPACK_IMPORTED_MODULE_2__/* .noMatch */ .lX)('refresh', unmatched, cwd);
    };
    // From any other source, the manifest can come with the result.
    if (source.kind === 'files')
        requireMatches([]);
    const paths = new Set([...found.values()].flat().filter(covers));
    const manifests = await Promise.all([...paths].map((file) => readManifest(file)));
    for (const manifest of manifests)
        requireClaims(manifest);
    return { manifests, covers, requireMatches };
}
function requireClaims(manifest) {
    const name = node_path__WEBPACK_IMPORTED_MODULE_0__.basename(manifest.path);
    if (manifest.file.text.includes('-----BEGIN PGP SIGNED MESSAGE-----'))
        throw signedManifest(name);
    if (manifest.claims.length > 0)
        return;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SignstepError */ .C_('usage', `${name}, named in refresh, holds no hash to bring up to date.`, {
        hint: "Name only checksum files and electron-builder's latest*.yml files in refresh.",
    });
}
function signedManifest(name) {
    return new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SignstepError */ .C_('usage', `${name}, named in refresh, is signed, and rewriting it would break its signature.`, {
        hint: 'Refresh it first, and sign it in a later step.',
    });
}


/***/ }),

/***/ 2223:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vv: () => (/* binding */ findWork),
/* harmony export */   W9: () => (/* binding */ localFilesOf),
/* harmony export */   dT: () => (/* binding */ refuseChanged)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2807);
/* harmony import */ var _core_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(332);
/* harmony import */ var _files_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9172);
/* harmony import */ var _files_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3684);
/* harmony import */ var _files_place_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9827);
/* harmony import */ var _files_select_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9828);
/* harmony import */ var _files_walk_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8743);
/* harmony import */ var _refresh_list_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5486);









async function findWork(job, context) {
    const { source } = job;
    const refresh = job.refresh.length > 0 ? await (0,_refresh_list_js__WEBPACK_IMPORTED_MODULE_8__/* .findManifests */ .k)(job) : undefined;
    const work = source.kind === 'files'
        ? await selectWork(source, job, refresh, context)
        : { payloads: source.kind === 'collect' ? [] : [source], root: undefined, skipped: [] };
    if (job.download) {
        const inPlace = work.payloads.flatMap(localFilesOf).map((file) => file.path);
        if (job.outputFolder === undefined)
            (0,_files_place_js__WEBPACK_IMPORTED_MODULE_5__/* .checkWritable */ .Z)(inPlace);
        else
            (0,_files_place_js__WEBPACK_IMPORTED_MODULE_5__/* .checkWritable */ .Z)([], [job.outputFolder]);
    }
    return { ...work, refresh };
}
function localFilesOf(payload) {
    if (payload?.kind === 'file')
        return [payload.file];
    return payload?.kind === 'tree' ? payload.files : [];
}
/** A result must not stand in for a file that is no longer the one that was sent. */
function refuseChanged(files) {
    for (const file of files) {
        const now = (0,_files_walk_js__WEBPACK_IMPORTED_MODULE_7__/* .statIfThere */ .C)(file.path);
        if (now?.size !== file.size || now.mtimeMs !== file.mtimeMs)
            throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .changedWhileRead */ .a4)(file.path);
    }
}
async function selectWork(source, job, refresh, context) {
    const { root, files: selected, isLiteral } = await (0,_files_select_js__WEBPACK_IMPORTED_MODULE_6__/* .selectFiles */ .AL)({ ...source, cwd: job.cwd });
    const candidates = withoutManifests(selected, refresh);
    if (job.outputFolder !== undefined)
        refuseOverwriting(candidates, job.outputFolder);
    const skipped = job.skipSigned
        ? await (await Promise.all(/* import() */[__webpack_require__.e(663), __webpack_require__.e(799), __webpack_require__.e(177)]).then(__webpack_require__.bind(__webpack_require__, 9177))).findSigned(candidates, job, context)
        : [];
    const isSkipped = new Set(skipped.map(({ file }) => file));
    const files = candidates.filter((file) => !isSkipped.has(file));
    if (files.length === 0)
        return { payloads: [], root, skipped };
    if (!(source.archive ?? !isLiteral)) {
        for (const file of files)
            checkSingle(file);
        return { payloads: files.map((file) => ({ kind: 'file', file })), root, skipped };
    }
    checkZipNames(files.map(({ name }) => name));
    if (job.skipDecompress && job.download && job.outputFolder === undefined) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SignstepError */ .C_('usage', 'skip-decompress keeps the zip, which cannot replace files.', {
            hint: 'Set output-artifact-directory to say where the zip goes, or leave skip-decompress out.',
        });
    }
    const zipName = `${job.submission.projectSlug}.zip`;
    return { payloads: [{ kind: 'tree', zipName, root, files }], root, skipped };
}
/** A file that `refresh` rewrites is not one to be signed. */
function withoutManifests(files, refresh) {
    const manifests = new Set(refresh?.manifests.map((manifest) => (0,_files_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .pathKey */ .Pn)(manifest.path)));
    const rest = files.filter((file) => !manifests.has((0,_files_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .pathKey */ .Pn)(file.path)));
    if (rest.length > 0)
        return rest;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SignstepError */ .C_('usage', 'files selects only files that refresh names too.', {
        hint: 'Name the files to sign in files, and the files that list their hashes in refresh.',
    });
}
function refuseOverwriting(files, outputFolder) {
    const selected = new Map(files.map((file) => [(0,_files_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .pathKey */ .Pn)(file.path), file]));
    for (const file of files) {
        const other = selected.get((0,_files_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .pathKey */ .Pn)(node_path__WEBPACK_IMPORTED_MODULE_0__.join(outputFolder, file.name))) ?? file;
        if (other === file)
            continue;
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SignstepError */ .C_('usage', `The signed ${file.path} would overwrite ${other.path}, which files selects too.`, {
            hint: 'Choose another output-artifact-directory, or exclude it with a "!" line in files.',
        });
    }
}
function checkSingle(file) {
    (0,_core_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .checkArtifactSize */ .qS)(file.path, file.size);
    if (file.size > 0)
        return;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SignstepError */ .C_('usage', `${file.path} is empty, so there is nothing to sign.`, {
        hint: 'Check the build that makes it, or leave it out of files.',
    });
}
function checkZipNames(names) {
    const clash = (0,_files_names_js__WEBPACK_IMPORTED_MODULE_3__/* .findClash */ .RZ)(names);
    if (clash) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SignstepError */ .C_('usage', `${clash.join(' and ')} differ only in case, which the service does not tell apart.`, { hint: 'Rename or exclude one of them, or set archive: false.' });
    }
    for (const name of names) {
        const problem = name.includes('\\') ? 'has a backslash in its name' : (0,_files_names_js__WEBPACK_IMPORTED_MODULE_3__/* .nameProblem */ .rH)(name);
        if (problem === undefined)
            continue;
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SignstepError */ .C_('usage', `${name} cannot go into the zip: it ${problem}.`, {
            hint: 'Rename it, or exclude it with a "!" line in files.',
        });
    }
}


/***/ })

};
