export const id = 881;
export const ids = [881];
export const modules = {

/***/ 8917:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  P: () => (/* binding */ ApiConnection),
  w: () => (/* binding */ route)
});

// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(7934);
// EXTERNAL MODULE: ./build/http/address.js
var address = __webpack_require__(1601);
// EXTERNAL MODULE: ./build/http/body.js
var body = __webpack_require__(5621);
// EXTERNAL MODULE: ./build/http/download.js
var download = __webpack_require__(7561);
// EXTERNAL MODULE: ./build/http/endpoint.js + 3 modules
var http_endpoint = __webpack_require__(9927);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./build/core/lists.js
var lists = __webpack_require__(2735);
;// CONCATENATED MODULE: ./build/http/multipart.js



// Written here because form-data's stream can be neither replayed nor fed from reused buffers.
function multipartBody(parts) {
    const boundary = `signstep-${(0,external_node_crypto_.randomUUID)()}`;
    const text = (content) => (0,body/* bytesBody */.EB)(Buffer.from(content));
    const pieces = parts.flatMap((part) => {
        const start = `--${boundary}\r\nContent-Disposition: form-data; name="${quoted(part.name)}"`;
        if ('value' in part) {
            return part.value === undefined ? [] : [text(`${start}\r\n\r\n${String(part.value)}\r\n`)];
        }
        const type = `Content-Type: ${part.body.contentType}`;
        const head = `${start}; ${fileNameParameters(part.fileName)}\r\n${type}\r\n\r\n`;
        return [text(head), part.body, text('\r\n')];
    });
    pieces.push(text(`--${boundary}--\r\n`));
    return {
        contentType: `multipart/form-data; boundary=${boundary}`,
        length: (0,lists/* sum */.c)(pieces, ({ length }) => length),
        async *chunks() {
            for (const piece of pieces)
                yield* piece.chunks();
        },
    };
}
function percentEncoded(character) {
    return Buffer.from(character).toString('hex').toUpperCase().replace(/../g, '%$&');
}
function quoted(name) {
    return name.replace(/["\\\p{Cc}]/gu, percentEncoded);
}
/** Servers differ on what a quoted name may hold, so all but a plain one is also sent encoded. */
function fileNameParameters(name) {
    const plain = `filename="${quoted(name)}"`;
    if (/^[ !#-[\]-~]*$/.test(name))
        return plain;
    return `${plain}; filename*=UTF-8''${name.replace(/[^\w.-]/gu, percentEncoded)}`;
}

// EXTERNAL MODULE: ./build/http/reply.js
var http_reply = __webpack_require__(1277);
// EXTERNAL MODULE: ./build/api/addresses.js
var addresses = __webpack_require__(3267);
// EXTERNAL MODULE: ./build/api/problem.js
var problem = __webpack_require__(8476);
;// CONCATENATED MODULE: ./build/api/connection.js









/** A path in which each value stays one segment: route`Projects/${slug}`. */
function route(literals, ...values) {
    // A URL would resolve dot segments away, even encoded ones, and so reach another route.
    const segment = (value) => encodeURIComponent(/^\.{0,2}$/.test(value) ? `"${value}"` : value);
    return String.raw({ raw: literals }, ...values.map(segment));
}
/** The REST API of one organization. */
class ApiConnection {
    access;
    context;
    endpoint;
    root;
    constructor(access, context, endpoint = new http_endpoint/* Endpoint */.y({
        url: (0,addresses/* apiRoot */.tf)(access.url),
        urlInput: 'api-url',
        token: access.apiToken,
        secrets: [access.apiToken, access.trustedBuildSystemToken ?? '', ...(access.secrets ?? [])],
        retryMs: access.retryMs,
    })) {
        this.access = access;
        this.context = context;
        this.endpoint = endpoint;
        this.root = endpoint.options.url;
    }
    /** The same connection, under another signal or retry time. */
    within(context, retryMs = this.access.retryMs) {
        return new ApiConnection({ ...this.access, retryMs }, context, this.endpoint);
    }
    url({ path, base = 'organization', query = {} }) {
        const { organizationId } = this.access;
        const prefix = {
            organization: route `v1/${organizationId}`,
            preview: route `v1-pre/${organizationId}`,
            global: 'v1',
        }[base];
        const url = typeof path === 'string' ? (0,address/* appendPath */.mR)(this.root, `${prefix}/${path}`) : new URL(path);
        for (const [name, values] of Object.entries(query)) {
            for (const value of [values].flat()) {
                if (value !== undefined)
                    url.searchParams.append(name, String(value));
            }
        }
        return url;
    }
    /** Without a schema, any JSON object or list is taken to be a `T`. */
    json(call, schema) {
        return this.send(call, (reply) => (0,http_reply/* readJson */.Vh)(reply, schema ?? dist/* custom */.IeY(http_reply/* isObject */.Gv)));
    }
    bytes(call) {
        return this.send(call, http_reply/* readBytes */.io);
    }
    /** For a call whose answer says nothing. */
    async run(call) {
        await this.bytes(call);
    }
    download(call, target) {
        const transfer = { direction: 'download', name: target.name, stallMs: target.stallMs };
        return this.send({ ...call, transfer }, (reply) => (0,download/* saveReply */.A)(reply, target));
    }
    send(call, read, beforeRepeat) {
        const { method = 'GET', json, form } = call;
        const { apiToken, trustedBuildSystemToken, retryMs } = this.access;
        const bothTokens = call.asBuildSystem === true && trustedBuildSystemToken !== undefined;
        const explain = (status, text) => {
            const refusal = (0,problem/* explainProblem */.F)(status, this.endpoint.redact(text));
            if (status !== 401 || !bothTokens)
                return refusal;
            return { ...refusal, hint: `${refusal.hint ?? ''} So may trusted-build-system-token.` };
        };
        return this.endpoint.send({
            ...call,
            method,
            url: this.url(call),
            body: form ? multipartBody(form) : json === undefined ? call.body : (0,body/* jsonBody */.J9)(json),
            token: bothTokens ? `${apiToken}:${trustedBuildSystemToken}` : apiToken,
            repeatable: call.repeatable ?? method === 'GET',
            retryMs,
            read,
            explain,
            beforeRepeat,
        }, this.context);
    }
}


/***/ }),

/***/ 8476:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ explainProblem),
/* harmony export */   W: () => (/* binding */ describeStatus)
/* harmony export */ });
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7067);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6067);
/* harmony import */ var _http_reply_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1277);



const LONGEST_TEXT = 2000;
/** Request fields, and the inputs that fill them. */
const INPUTS = [
    [/signing ?policy/i, 'signing-policy-slug'],
    [/artifact ?configuration/i, 'artifact-configuration-slug'],
    [/project/i, 'project-slug'],
    [/parameter/i, 'parameters'],
    [/description/i, 'description'],
    [/originalSigningRequest/i, 'resubmit-request-id'],
    [/retrievalLink/i, 'artifact-url and artifact-sha256'],
    [/organization/i, 'organization-id'],
    [/origin|branch/i, "the policy's origin rules and trusted-build-system-token"],
];
const STATUS_HINTS = {
    401: 'Check api-token: it may be mistyped, regenerated, or from another organization.',
    403: "Check that api-token's user is a submitter of the signing policy, that organization-id is right, that the trusted build system is linked to the project, and that the subscription has this feature.",
    404: 'Check organization-id, api-url, and the slug or id that was given.',
    410: 'The service no longer keeps this artifact. Sign the files again.',
    413: 'The server, or a proxy before it, takes no upload of this size.',
};
function describeStatus(status) {
    return `HTTP ${status} ${node_http__WEBPACK_IMPORTED_MODULE_0__.STATUS_CODES[status] ?? ''}`.trim();
}
/** An error answer in the service's own words, with the input that is likely at fault. */
function explainProblem(status, text) {
    const json = (0,_http_reply_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)(text);
    const { detail, title, errors, traceId } = (0,_http_reply_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(json) ? json : {};
    const fields = Object.entries((0,_http_reply_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(errors) ? errors : {});
    const statements = [
        detail,
        ...fields.map(([field, messages]) => {
            const said = [messages].flat().filter((message) => typeof message === 'string');
            return `${field ? `${field}: ` : ''}${said.join(' ')}`;
        }),
    ].filter((statement) => typeof statement === 'string' && statement);
    const plain = (0,_http_reply_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(json) ? title : (json ?? ((0,_http_reply_js__WEBPACK_IMPORTED_MODULE_1__/* .isWebPage */ .AA)(text) ? '' : text));
    const words = statements.join(' ') || (typeof plain === 'string' ? plain.trim() : '');
    const trace = typeof traceId === 'string' ? ` (traceId ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .shorten */ .ml)(traceId, 100)})` : '';
    return {
        reason: `${describeStatus(status)}${words ? `: ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .shorten */ .ml)(words, LONGEST_TEXT)}` : ''}${trace}`,
        hint: hintFor(status, words, fields.map(([field]) => field)),
        mayHaveActed: /"signingRequestId"\s*:\s*"[^"]*[^0"-]/.test(text),
    };
}
function hintFor(status, words, fields) {
    if (/quota/i.test(words) && /exceeded/i.test(words)) {
        return "The organization's yearly quota is used up. Ask SignPath to raise it, or wait for the next period.";
    }
    if (status !== 400)
        return STATUS_HINTS[status];
    const inputs = [...fields, words].map((clue) => INPUTS.find(([field]) => field.test(clue))?.[1]);
    const named = new Set((fields.length > 0 && inputs[0] ? inputs.slice(0, -1) : inputs).filter(Boolean));
    return named.size > 0 ? `Check ${[...named].join(' and ')}.` : undefined;
}


/***/ }),

/***/ 4601:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ REQUEST_ID),
/* harmony export */   S: () => (/* binding */ STATUS_REPLY)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7934);
/* harmony import */ var _addresses_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3267);


/** @internal An id from the service, which goes into paths, outputs and logs. */
const REQUEST_ID = valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_1__/* .regex */ .yGV(/^[\w-]{1,100}$/));
/** @internal The answer of Status, from the REST API or the connector. */
const STATUS_REPLY = valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    status: valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_1__/* .nonEmpty */ .hq(), valibot__WEBPACK_IMPORTED_MODULE_1__/* .maxLength */ .Ru6(500)),
    isFinalStatus: valibot__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    workflowStatus: valibot__WEBPACK_IMPORTED_MODULE_1__/* .fallback */ .NpB(valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_1__/* .maxLength */ .Ru6(500))), undefined),
    webLink: valibot__WEBPACK_IMPORTED_MODULE_1__/* .fallback */ .NpB(valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()), undefined),
    hasArtifactBeenDownloadedBySignPathInCaseOfArtifactRetrieval: valibot__WEBPACK_IMPORTED_MODULE_1__/* .fallback */ .NpB(valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY()), undefined),
}), valibot__WEBPACK_IMPORTED_MODULE_1__/* .transform */ .pdi(({ status, workflowStatus, isFinalStatus, ...reply }) => ({
    status,
    workflowStatus,
    isFinalStatus,
    webLink: (0,_addresses_js__WEBPACK_IMPORTED_MODULE_0__/* .webLinkFrom */ .$$)(reply.webLink),
    waitsForUpload: !isFinalStatus && [status, workflowStatus].includes('WaitingForArtifactUpload'),
    hasFetchedArtifact: reply.hasArtifactBeenDownloadedBySignPathInCaseOfArtifactRetrieval,
})));


/***/ }),

/***/ 4881:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  YB: () => (/* binding */ LOOK_FOR_REQUEST),
  Wk: () => (/* binding */ artifactUrl),
  UL: () => (/* binding */ cancelRequest),
  bk: () => (/* binding */ downloadArtifact),
  rk: () => (/* binding */ readStatus),
  pG: () => (/* binding */ readWebLink),
  OW: () => (/* binding */ resubmit),
  nq: () => (/* binding */ submitWithArtifact),
  Rc: () => (/* binding */ submitWithLink),
  vd: () => (/* binding */ submitWithoutArtifact),
  mz: () => (/* binding */ uploadArtifact)
});

// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(7934);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(2807);
// EXTERNAL MODULE: ./build/http/address.js
var address = __webpack_require__(1601);
// EXTERNAL MODULE: ./build/http/fault.js
var fault = __webpack_require__(6221);
// EXTERNAL MODULE: ./build/http/reply.js
var http_reply = __webpack_require__(1277);
// EXTERNAL MODULE: ./build/api/addresses.js
var addresses = __webpack_require__(3267);
// EXTERNAL MODULE: ./build/api/connection.js + 1 modules
var connection = __webpack_require__(8917);
// EXTERNAL MODULE: ./build/api/request-status.js
var request_status = __webpack_require__(4601);
// EXTERNAL MODULE: ./build/http/body.js
var body = __webpack_require__(5621);
;// CONCATENATED MODULE: ./build/api/submission.js

/** @internal */
function formFields(fields) {
    return Object.entries(fields).map(([name, value]) => ({ name, value }));
}
/** @internal */
function submissionForm(submission) {
    const { origin, parameters = {} } = submission;
    return [
        ...formFields({
            projectSlug: submission.projectSlug,
            signingPolicySlug: submission.signingPolicySlug,
            artifactConfigurationSlug: submission.artifactConfigurationSlug,
            description: submission.description,
            cancellationTimeoutInSeconds: submission.cancellationTimeoutInSeconds,
        }),
        ...Object.entries(parameters).map(([name, value]) => ({ name: `parameters.${name}`, value })),
        ...(origin ? originForm(origin) : []),
    ];
}
function originForm(origin) {
    const parts = formFields({
        'origin.repositoryData.sourceControlManagementType': 'git',
        'origin.repositoryData.url': origin.repositoryUrl,
        'origin.repositoryData.branchName': origin.branch,
        'origin.repositoryData.commitId': origin.commit,
        'origin.repositoryData.webUrl': origin.repositoryWebUrl,
        'origin.repositoryData.commitWebUrl': origin.commitWebUrl,
        'origin.repositoryData.isPublicRepository': origin.isPublicRepository,
        'origin.buildData.url': origin.buildUrl,
    });
    if (!origin.buildSettings)
        return parts;
    const { fileName, content } = origin.buildSettings;
    const name = 'origin.buildData.buildSettingsFile';
    return [...parts, { name, fileName, body: (0,body/* bytesBody */.EB)(content) }];
}

;// CONCATENATED MODULE: ./build/api/signing-routes.js









/** @internal */
const LOOK_FOR_REQUEST = 'Look in the list of signing requests on the SignPath site before running this again. If the request is there, collect it with signing-request-id.';
function creating(name, submission, parts) {
    return {
        what: 'Submitting the signing request',
        method: 'POST',
        path: `SigningRequests/${name}`,
        form: [...submissionForm(submission), ...parts],
        asBuildSystem: true,
        whereToLook: LOOK_FOR_REQUEST,
    };
}
/** The id is in the body or, for some routes only, at the end of `Location`. */
async function readCreated(reply) {
    const inLocation = new RegExp(`/SigningRequests/(${addresses/* UUID_PATTERN */.JJ})/?(?:\\?|$)`, 'i').exec(reply.headers.location ?? '')?.[1];
    const text = await (0,http_reply/* readText */.yR)(reply).catch((error) => {
        if (inLocation)
            return '';
        throw error;
    });
    const { signingRequestId, webLink } = ((0,http_reply/* parseJson */.qF)(text) ?? {});
    const id = dist.is(request_status/* REQUEST_ID */.A, signingRequestId) ? signingRequestId : inLocation;
    if (!id)
        throw new fault/* Fault */.vC('malformed', 'the answer names no signing request');
    return { signingRequestId: id, webLink: (0,addresses/* webLinkFrom */.$$)(typeof webLink === 'string' ? webLink : '') };
}
/** @internal */
function submitWithArtifact(api, submission, fileName, body) {
    const call = creating('SubmitWithArtifact', submission, [{ name: 'artifact', fileName, body }]);
    return api.send({ ...call, transfer: { direction: 'upload', name: fileName } }, readCreated);
}
/** @internal Safe to repeat: a request that never gets its upload signs nothing. */
async function submitWithoutArtifact(api, submission, artifact) {
    const metadata = formFields({
        'unsignedArtifactMetadata.fileName': artifact.fileName,
        'unsignedArtifactMetadata.sha256Hash': artifact.sha256Hash,
    });
    const link = dist/* pipe */.FsL(dist/* string */.YjP(), dist/* nonEmpty */.hq(), dist/* transform */.pdi((text) => (0,address/* parseUrl */.Dl)(text, api.root)?.href), dist/* string */.YjP());
    const created = await api.json({ ...creating('SubmitWithoutArtifact', submission, metadata), repeatable: true }, dist/* object */.Ikc({ signingRequestId: request_status/* REQUEST_ID */.A, webLink: dist/* nullish */.cl6(dist/* string */.YjP()), uploadLink: link }));
    return { ...created, webLink: (0,addresses/* webLinkFrom */.$$)(created.webLink) };
}
/** @internal What a second upload does is unknown, so one is sent only while Status asks for it. */
async function uploadArtifact(api, request, fileName, body) {
    let repeated = false;
    const hasArrived = async () => !(await readStatus(api, request.signingRequestId)).waitsForUpload;
    try {
        await api.send({
            what: `Uploading ${fileName}`,
            method: 'POST',
            path: new URL(request.uploadLink),
            body,
            repeatable: true,
            transfer: { direction: 'upload', name: fileName },
        }, async (reply) => {
            if ((0,http_reply/* isWebPage */.AA)(await (0,http_reply/* readText */.yR)(reply)))
                throw new fault/* Fault */.vC('malformed', 'the answer is a web page');
        }, async () => {
            repeated = true;
            return (await hasArrived()) ? { result: undefined } : undefined;
        });
    }
    catch (error) {
        // An earlier upload can land between Status and the next one, which is then refused.
        const mayHaveLanded = error instanceof errors/* SignstepError */.C_ && error.code === 'refused';
        if (!(mayHaveLanded && repeated && (await hasArrived())))
            throw error;
    }
}
/** @internal */
function submitWithLink(api, submission, link) {
    const fields = formFields({
        'artifactRetrievalLink.url': link.url,
        'artifactRetrievalLink.fileName': link.fileName,
        'artifactRetrievalLink.sha256Hash': link.sha256Hash,
    });
    const headers = Object.entries(link.httpHeaders ?? {}).flatMap(([key, value], index) => [
        { name: `artifactRetrievalLink.httpHeaders[${index}].key`, value: key },
        { name: `artifactRetrievalLink.httpHeaders[${index}].value`, value },
    ]);
    const call = creating('SubmitWithArtifactRetrievalLink', submission, [...fields, ...headers]);
    return api.send(call, readCreated);
}
/** @internal The service's documents disagree on the encoding, so both are tried. */
async function resubmit(api, fields) {
    const call = {
        what: 'Resubmitting the signing request',
        method: 'POST',
        path: 'SigningRequests/Resubmit',
        asBuildSystem: true,
        whereToLook: LOOK_FOR_REQUEST,
    };
    try {
        return await api.send({ ...call, json: fields }, readCreated);
    }
    catch (error) {
        if ((0,errors/* httpStatusOf */.s_)(error) !== 415)
            throw error;
        return api.send({ ...call, form: formFields({ ...fields }) }, readCreated);
    }
}
/** @internal */
function readStatus(api, id) {
    return api.json({ what: 'Reading the status', path: (0,connection/* route */.w) `SigningRequests/${id}/Status` }, request_status/* STATUS_REPLY */.S);
}
/** @internal */
function downloadArtifact(api, id, which, target) {
    const what = `Downloading the ${which.toLowerCase()} artifact`;
    return api.download({ what, path: artifactUrl(api, id, which) }, target);
}
/** @internal */
function artifactUrl(api, id, which) {
    return api.url({ path: (0,connection/* route */.w) `SigningRequests/${id}/${which}Artifact` });
}
/** @internal */
function cancelRequest(api, id) {
    const path = (0,connection/* route */.w) `SigningRequests/${id}/Cancel`;
    return api.run({ what: 'Cancelling the request', method: 'POST', path, repeatable: true });
}
/** @internal Status and Resubmit do not give the request's page. */
async function readWebLink(api, id) {
    const call = { what: 'Reading the signing request', path: (0,connection/* route */.w) `SigningRequests/${id}` };
    return (0,addresses/* webLinkFrom */.$$)((await api.json(call, dist/* object */.Ikc({ webLink: dist/* string */.YjP() }))).webLink);
}


/***/ }),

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

/***/ 5621:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EB: () => (/* binding */ bytesBody),
/* harmony export */   J9: () => (/* binding */ jsonBody),
/* harmony export */   hh: () => (/* binding */ fileBody)
/* harmony export */ });
/* harmony import */ var _core_chunks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(802);

function bytesBody(bytes, contentType = 'application/octet-stream') {
    return { contentType, length: bytes.length, chunks: () => [bytes] };
}
function jsonBody(value) {
    return bytesBody(Buffer.from(JSON.stringify(value)), 'application/json');
}
function fileBody(path, length) {
    return { contentType: 'application/octet-stream', length, chunks: () => (0,_core_chunks_js__WEBPACK_IMPORTED_MODULE_0__/* .readChunks */ .z)(path) };
}


/***/ }),

/***/ 7561:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ saveReply)
/* harmony export */ });
/* unused harmony export dispositionName */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var _core_garbage_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9641);
/* harmony import */ var _fault_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6221);
/* harmony import */ var _reply_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1277);





const ERROR_MEMBERS = ['error', 'errors', 'message', 'title', 'detail'];
const LARGEST_ERROR_BYTES = 4096;
/** Writes an answer to a file, hashing on the way. */
async function saveReply(reply, target) {
    if (reply.status !== 200)
        throw new _fault_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC('malformed', `the answer is HTTP ${reply.status}`);
    const fileName = dispositionName(reply.headers['content-disposition']);
    const mayBePage = /\.x?html?$/i.test(fileName ?? '');
    const hash = target.wantsHash?.(fileName) ? (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256') : undefined;
    target.checkSize?.(Number(reply.headers['content-length']) || 0);
    let size = 0;
    const file = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync)(target.path, 'w');
    try {
        await reply.consume((chunk) => {
            // The content type cannot be trusted, so a proxy's or a login page is known by its text.
            if (size === 0 && !mayBePage && (0,_reply_js__WEBPACK_IMPORTED_MODULE_3__/* .isWebPage */ .AA)(chunk.toString('utf8', 0, 256))) {
                throw new _fault_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC('malformed', 'the answer is a web page, not the file');
            }
            size += chunk.length;
            target.checkSize?.(size);
            hash?.update(chunk);
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(file, chunk);
            (0,_core_garbage_js__WEBPACK_IMPORTED_MODULE_4__/* .noteGarbage */ .C)(chunk.length);
        });
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.closeSync)(file);
    }
    if (size === 0)
        throw new _fault_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC('malformed', 'the answer is empty');
    if (fileName === undefined && size <= LARGEST_ERROR_BYTES && isErrorReport(target.path)) {
        throw new _fault_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC('malformed', 'the answer is an error report, not the file');
    }
    const isFramed = 'content-length' in reply.headers || 'transfer-encoding' in reply.headers;
    return { path: target.path, fileName, size, sha256: hash?.digest('hex'), isFramed };
}
function isErrorReport(path) {
    const json = (0,_reply_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJson */ .qF)((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(path, 'utf8'));
    const members = Object.keys((0,_reply_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(json) ? json : {});
    return members.some((member) => ERROR_MEMBERS.includes(member.toLowerCase()));
}
/** The file name in a Content-Disposition header; `filename*` wins. */
function dispositionName(header = '') {
    const values = new Map();
    for (const match of header.matchAll(/([\w*-]+)\s*=\s*(?:"((?:\\.|[^"\\])*)"|([^;]*))/g)) {
        const [, key = '', quoted, bare = ''] = match;
        values.set(key.toLowerCase(), quoted?.replace(/\\(["\\])/g, '$1') ?? bare.trim());
    }
    const encoded = /^[\w-]*'[\w-]*'(.+)$/.exec(values.get('filename*') ?? '')?.[1];
    const bytes = encoded?.replace(/%([\da-f]{2})/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16))) ?? values.get('filename');
    if (!bytes)
        return undefined;
    // Node hands over a header's bytes as Latin-1, and most servers mean UTF-8.
    const utf8 = Buffer.from(bytes, 'latin1').toString();
    return utf8.includes('\ufffd') ? bytes : utf8;
}


/***/ }),

/***/ 9927:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y: () => (/* binding */ Endpoint)
});

// EXTERNAL MODULE: ./build/core/context.js + 1 modules
var core_context = __webpack_require__(4006);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(2807);
// EXTERNAL MODULE: ./build/core/text.js
var core_text = __webpack_require__(6067);
// EXTERNAL MODULE: ./build/http/fault.js
var http_fault = __webpack_require__(6221);
// EXTERNAL MODULE: ./build/http/address.js
var address = __webpack_require__(1601);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(7067);
// EXTERNAL MODULE: external "node:https"
var external_node_https_ = __webpack_require__(4708);
// EXTERNAL MODULE: ./node_modules/@actions/http-client/lib/index.js + 1 modules
var lib = __webpack_require__(4942);
;// CONCATENATED MODULE: ./build/http/attempt.js





const clients = new Map();
/** The client's agent knows the proxy variables. Its own requests cannot tell sent from unsent. */
function agentFor(url, keepAlive) {
    const key = `${url.origin} ${String(keepAlive)}`;
    const client = clients.get(key) ?? new lib/* HttpClient */.Qq(undefined, [], { keepAlive });
    clients.set(key, client);
    return client.getAgent(url.href);
}
/** Sends one request, and gives its answer as soon as the headers are there. */
function attempt(options) {
    const { url, method, body, signal } = options;
    const secure = url.protocol === 'https:';
    const headers = { ...options.headers };
    if (body)
        headers['Content-Type'] = body.contentType;
    if (method !== 'GET')
        headers['Content-Length'] = String(body?.length ?? 0);
    return new Promise((resolve, reject) => {
        let sent = false;
        let answered = false;
        const agent = agentFor(url, options.reuseConnection);
        const request = (secure ? external_node_https_ : external_node_http_).request(url, { method, headers, agent, signal });
        // A request that waits for a proxy's tunnel has no socket yet, and would not notice the signal.
        signal.addEventListener('abort', () => reject((0,http_fault/* networkFault */.T4)('aborted', sent)), { once: true });
        request.on('error', (error) => reject((0,http_fault/* networkFault */.T4)(error, sent)));
        request.on('response', (response) => {
            answered = true;
            resolve(response);
        });
        request.once('socket', (socket) => {
            whenConnected(socket, secure && !request.reusedSocket, () => {
                const beforeLastByte = () => {
                    sent = true;
                    options.onSent();
                };
                writeBody(request, options, beforeLastByte).catch((error) => {
                    if (answered)
                        return;
                    reject(error);
                    request.destroy();
                });
            });
        });
    });
}
function whenConnected(socket, awaitsHandshake, then) {
    if (awaitsHandshake)
        socket.once('secureConnect', then);
    else if (socket.connecting)
        socket.once('connect', then);
    else
        then();
}
async function writeBody(request, options, beforeLastByte) {
    const length = options.body?.length ?? 0;
    let written = 0;
    let interrupt = () => undefined;
    request.once('close', () => interrupt());
    if (length === 0)
        beforeLastByte();
    for await (const chunk of options.body?.chunks() ?? []) {
        if (request.destroyed)
            return;
        written += chunk.length;
        if (written > length)
            break;
        if (written === length)
            beforeLastByte();
        await new Promise((resolve) => {
            interrupt = resolve;
            request.write(chunk, () => resolve());
        });
        options.onUpload(written);
    }
    if (written !== length)
        throw (0,errors/* changedWhileRead */.a4)('A file');
    request.end();
}

;// CONCATENATED MODULE: ./build/http/redirects.js




const MOST_REDIRECTS = 5;
const REDIRECTS = [301, 302, 303, 307, 308];
/** One attempt, through its redirects. */
async function followRedirects(first, credentials) {
    let { url } = first;
    let trusted = true;
    for (let count = 0; count <= MOST_REDIRECTS; count++) {
        if (!(0,address/* isSecure */.Ut)(url)) {
            throw new http_fault/* Fault */.vC('lasting', `it leads to ${(0,core_text/* publicUrl */.x6)(url)}, which is not HTTPS`, {
                hint: 'signstep uses HTTPS only, loopback aside. Have the server give HTTPS links.',
            });
        }
        // Once another origin has had a say in where the call goes, the token stays out of it.
        trusted &&= url.origin === credentials.origin;
        const authorization = trusted ? { Authorization: `Bearer ${credentials.token}` } : undefined;
        const response = await attempt({
            ...first,
            url,
            headers: { ...first.headers, ...authorization },
        });
        const status = response.statusCode ?? 0;
        if (!REDIRECTS.includes(status))
            return { response, hadToken: trusted };
        response.destroy();
        const next = (0,address/* parseUrl */.Dl)(response.headers.location ?? '//', url);
        if (!next)
            throw new http_fault/* Fault */.vC('malformed', `the redirect (HTTP ${status}) names no address`);
        // A body can hold a token too, so only a GET may leave its origin.
        if (first.method !== 'GET' && (status < 307 || next.origin !== url.origin)) {
            throw new http_fault/* Fault */.vC('lasting', `it was redirected (HTTP ${status}) to ${(0,core_text/* publicUrl */.x6)(next)}`, {
                hint: 'Such a redirect is not followed. If the service has moved, configure its new address.',
            });
        }
        url = next;
    }
    throw new http_fault/* Fault */.vC('lasting', `it was redirected more than ${MOST_REDIRECTS} times`, {
        hint: 'Check the address.',
    });
}

// EXTERNAL MODULE: ./build/http/reply.js
var http_reply = __webpack_require__(1277);
// EXTERNAL MODULE: ./build/http/retry.js
var retry = __webpack_require__(4675);
// EXTERNAL MODULE: ./build/http/watchdog.js
var http_watchdog = __webpack_require__(6434);
;// CONCATENATED MODULE: ./build/http/call.js







/** How proxies word a 503 for a request that they had passed on already. */
const CUT_BEHIND_PROXY = /reset reason: (connection termination|remote reset|local reset)|first byte timeout|backend (read|fetch) (error|failed)/i;
const TOKEN_WITHHELD = 'The service sent this call to another origin than the configured one, so it went without the token. If that is the right address, configure it.';
/** One attempt of a call, from the first byte out to the last byte in. */
async function runAttempt(call, options, context) {
    const { transfer, repeatable, method, url, body } = call;
    const watchdog = (0,http_watchdog/* startWatchdog */.M)(options.limitMs, context.clock, context.signal);
    const state = { sent: false };
    const report = (direction, bytes, totalBytes) => {
        if (transfer?.direction !== direction)
            return;
        watchdog.feed();
        options.onProgress(bytes);
        const { name } = transfer;
        context.emit({ type: 'progress', direction: transfer.direction, name, bytes, totalBytes });
    };
    try {
        const { response, hadToken } = await followRedirects({
            url,
            method,
            body,
            headers: { Accept: call.accept ?? 'application/json, */*', 'User-Agent': 'signstep' },
            reuseConnection: repeatable,
            signal: watchdog.signal,
            onUpload: (bytes) => report('upload', bytes, body?.length),
            onSent: () => (state.sent = true),
        }, options.credentials);
        if ((response.statusCode ?? 0) >= 300) {
            throw await statusFault(call, (0,http_reply/* toReply */.OS)(response, () => undefined), hadToken);
        }
        const length = Number(response.headers['content-length']) || undefined;
        return await call.read((0,http_reply/* toReply */.OS)(response, (bytes) => report('download', bytes, length)));
    }
    catch (error) {
        if (context.signal.aborted) {
            if (repeatable || !state.sent)
                throw (0,errors/* abortedError */.ip)();
            const doubt = `${call.what} was under way, and may have taken effect.`;
            throw (0,errors/* addHint */.hG)((0,errors/* abortedError */.ip)(), `${doubt} ${call.whereToLook ?? ''}`.trim());
        }
        if (!(error instanceof http_fault/* Fault */.vC) || error.details.status)
            throw error;
        if (error.kind === 'lasting' && state.sent && !repeatable) {
            throw new http_fault/* Fault */.vC('malformed', error.message, error.details);
        }
        if (!watchdog.expired())
            throw error;
        const reason = `no ${transfer ? 'progress' : 'answer'} for ${(0,core_text/* formatDuration */.a3)(options.limitMs)}`;
        throw new http_fault/* Fault */.vC(state.sent ? 'broken' : 'unsent', reason);
    }
    finally {
        watchdog.stop();
    }
}
async function statusFault(call, reply, hadToken) {
    const { status, headers } = reply;
    // The status counts even where its text is lost.
    const text = await (0,http_reply/* readText */.yR)(reply).catch(() => '');
    const { reason, lasting, ...refusal } = call.explain(status, text);
    const mayHaveActed = refusal.mayHaveActed === true || CUT_BEHIND_PROXY.test(text);
    const hint = !hadToken && [401, 403].includes(status) ? TOKEN_WITHHELD : refusal.hint;
    const retryAfterMs = (0,retry/* parseRetryAfter */.mu)(headers['retry-after'], headers.date);
    const details = { status, hint, retryAfterMs, mayHaveActed };
    return new http_fault/* Fault */.vC(lasting ? 'lasting' : 'status', reason, details);
}

;// CONCATENATED MODULE: ./build/http/endpoint.js






/** A server, and the one retry loop that every call to it goes through. */
class Endpoint {
    options;
    proven = false;
    constructor(options) {
        this.options = options;
    }
    redact(text) {
        return (0,core_text/* redact */.E$)(text, this.options.secrets);
    }
    async send(call, context) {
        const { clock, signal } = context;
        const { repeatable, transfer } = call;
        const totalMs = call.retryMs ?? this.options.retryMs;
        const credentials = {
            origin: this.options.url.origin,
            token: call.token ?? this.options.token,
        };
        let startedAt = clock.now();
        let furthest = 0;
        const onProgress = (bytes) => {
            // A transfer that gets further than ever before is slow, not unavailable.
            if (bytes > furthest)
                [furthest, startedAt] = [bytes, clock.now()];
        };
        for (let failures = 1;; failures++) {
            (0,errors/* throwIfAborted */.Te)(signal);
            const limitMs = transfer
                ? (transfer.stallMs ?? (0,retry/* defaultStallMs */.Ax)(totalMs))
                : (0,retry/* attemptLimitMs */.nT)(totalMs, clock.now() - startedAt, repeatable);
            try {
                const result = await runAttempt(call, { credentials, limitMs, onProgress }, context);
                this.proven = true;
                return result;
            }
            catch (fault) {
                if (!(fault instanceof http_fault/* Fault */.vC))
                    throw fault;
                // A stall limit above the total would otherwise leave no restart at all.
                if (transfer && failures === 1 && clock.now() - startedAt >= limitMs) {
                    startedAt = Math.max(startedAt, clock.now() - totalMs / 2);
                }
                const elapsedMs = clock.now() - startedAt;
                const state = { repeatable, failures, elapsedMs, totalMs, proven: this.proven };
                const decision = (0,retry/* decideRetry */.tE)(fault, { ...state, jitter: clock.random() });
                if (decision.action === 'stop')
                    throw this.giveUp(call, fault, decision, failures, totalMs);
                const reason = this.describe(call, fault);
                (0,core_context/* log */.Rm)(context, 'info', `${reason} Trying again in ${(0,core_text/* formatDuration */.a3)(decision.delayMs)}.`);
                context.onRetry?.(reason);
                await clock.sleep(decision.delayMs, signal);
                const outcome = await call.beforeRepeat?.();
                if (outcome)
                    return outcome.result;
            }
        }
    }
    describe(call, fault) {
        return this.redact(`${call.what} failed: ${fault.message}`).replace(/(?<![.!?…])$/, '.');
    }
    giveUp(call, fault, { because }, failures, totalMs) {
        const { status, retryAfterMs, hint } = fault.details;
        const message = this.describe(call, fault);
        const { urlInput, url } = this.options;
        const suspectsAddress = !this.proven && ['malformed', 'unsent'].includes(fault.kind);
        const checkAddress = suspectsAddress && `Check that ${urlInput} (${url.href}) is right.`;
        const error = (code, text, advice) => {
            const hints = [advice, hint, checkAddress].filter(Boolean).join('\n');
            return new (fault.isUnreached ? http_fault/* UnreachedError */.EA : errors/* SignstepError */.C_)(code, text, {
                hint: this.redact(hints) || undefined,
                httpStatus: status,
            });
        };
        if (because === 'refused')
            return error('refused', message);
        if (because === 'hopeless')
            return error('unavailable', message);
        if (because === 'unclear') {
            const doubt = 'It is unknown whether the service acted on it, so it was not repeated.';
            return error('unclear', `${message} ${doubt}`, call.whereToLook);
        }
        const asked = retryAfterMs ? ` The service asks to wait ${(0,core_text/* formatDuration */.a3)(retryAfterMs)}.` : '';
        return error('unavailable', `${message}${asked} Gave up after ${(0,core_text/* plural */.LS)(failures, 'attempt')}.`, `Try again later, or raise service-unavailable-timeout-in-seconds (now ${totalMs / 1000}).`);
    }
}


/***/ }),

/***/ 6434:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ startWatchdog)
/* harmony export */ });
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
        feed: () => (fedAt = clock.now()),
        stop,
    };
}


/***/ })

};
