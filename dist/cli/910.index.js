export const id = 910;
export const ids = [910];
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


/***/ })

};
