export const id = 871;
export const ids = [871];
export const modules = {

/***/ 3871:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   deleteArtifact: () => (/* binding */ deleteArtifact),
/* harmony export */   describeToolkitError: () => (/* binding */ describeToolkitError),
/* harmony export */   listArtifacts: () => (/* binding */ listArtifacts),
/* harmony export */   uploadArtifact: () => (/* binding */ uploadArtifact)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78474);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57075);
/* harmony import */ var _azure_storage_blob__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69095);
/* harmony import */ var _node_modules_actions_artifact_lib_internal_shared_artifact_twirp_client_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(53488);
/* harmony import */ var _node_modules_actions_artifact_lib_internal_shared_config_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(48893);
/* harmony import */ var _node_modules_actions_artifact_lib_internal_shared_util_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(14659);
/* harmony import */ var _node_modules_actions_artifact_lib_internal_upload_retention_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(47593);
/* harmony import */ var _node_modules_actions_artifact_lib_internal_upload_types_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(93854);
/* harmony import */ var _base_context_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(35547);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(45145);
/* harmony import */ var _base_limits_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(48806);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(91497);
/* harmony import */ var _service_index_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(82377);
// The one file that reaches into @actions/artifact. Its public upload takes no ready-made zip, cannot
// be stopped, and fails at one 502. The version is exact, and a test holds our calls to its own.














const ARTIFACT_VERSION = 7;
/** Half the toolkit's size, since several blocks are in memory at once. */
const BLOCK_BYTES = 4 * 1024 * 1024;
/** Returns the run's artifacts, the newest first. Those of earlier attempts are among them. */
async function listArtifacts() {
    const { artifacts } = await (0,_node_modules_actions_artifact_lib_internal_shared_artifact_twirp_client_js__WEBPACK_IMPORTED_MODULE_4__/* .internalArtifactTwirpClient */ .l)().ListArtifacts((0,_node_modules_actions_artifact_lib_internal_shared_util_js__WEBPACK_IMPORTED_MODULE_6__/* .getBackendIdsFromToken */ .a7)());
    return artifacts.sort((a, b) => Number(b.databaseId) - Number(a.databaseId));
}
async function deleteArtifact(artifact) {
    const { workflowRunBackendId, workflowJobRunBackendId, name } = artifact;
    const target = { workflowRunBackendId, workflowJobRunBackendId, name };
    await (0,_node_modules_actions_artifact_lib_internal_shared_artifact_twirp_client_js__WEBPACK_IMPORTED_MODULE_4__/* .internalArtifactTwirpClient */ .l)().DeleteArtifact(target);
}
/** The steps of the toolkit's `uploadArtifact`. Each is repeated in a way that leaves one artifact. */
async function uploadArtifact(upload, context) {
    const { service, takeRetryAfter } = createSingleAttemptClient();
    const retryStep = (step) => retry(step, takeRetryAfter, context);
    const job = (0,_node_modules_actions_artifact_lib_internal_shared_util_js__WEBPACK_IMPORTED_MODULE_6__/* .getBackendIdsFromToken */ .a7)();
    const contentType = (0,_node_modules_actions_artifact_lib_internal_upload_types_js__WEBPACK_IMPORTED_MODULE_8__/* .getMimeType */ .h)(upload.fileName);
    const findOwn = async (name) => (await listArtifacts()).find((each) => each.name === name && each.workflowJobRunBackendId === job.workflowJobRunBackendId);
    let name = '';
    const { signedUploadUrl } = await retryStep(async () => {
        const earlier = name;
        name = upload.chooseName();
        // A call whose answer was lost may hold the name with an artifact that has no content.
        if (name === earlier && !(await findOwn(name)))
            await deleteArtifact({ ...job, name }).catch(() => undefined);
        const created = await service.CreateArtifact({
            ...job,
            name,
            mimeType: { value: contentType },
            version: ARTIFACT_VERSION,
            expiresAt: (0,_node_modules_actions_artifact_lib_internal_upload_retention_js__WEBPACK_IMPORTED_MODULE_7__/* .getExpiration */ .S)(upload.retentionDays),
        });
        if (!created.ok)
            throw new Error('GitHub did not create the artifact');
        return created;
    });
    const { size, hash } = await retryStep(() => sendBlob(signedUploadUrl, upload, contentType, context));
    const id = await retryStep(async (isRepeated) => {
        const done = isRepeated ? await findOwn(name) : undefined;
        if (done)
            return done.databaseId;
        const finalized = await service.FinalizeArtifact({ ...job, name, size, hash: { value: hash } });
        if (!finalized.ok)
            throw new Error('GitHub did not finalize the artifact');
        return finalized.artifactId;
    });
    return { id, name };
}
/** The toolkit's errors have no headers, so `Retry-After` is read as each answer passes. */
function createSingleAttemptClient() {
    const service = (0,_node_modules_actions_artifact_lib_internal_shared_artifact_twirp_client_js__WEBPACK_IMPORTED_MODULE_4__/* .internalArtifactTwirpClient */ .l)({ maxAttempts: 1 });
    const { httpClient } = service.rpc;
    const post = httpClient.post.bind(httpClient);
    let retryAfter;
    httpClient.post = async (...args) => {
        const response = await post(...args);
        retryAfter = response.message.headers['retry-after'];
        return response;
    };
    function takeRetryAfter() {
        const taken = retryAfter;
        retryAfter = undefined;
        return taken;
    }
    return { service, takeRetryAfter };
}
async function sendBlob(url, upload, blobContentType, { clock, signal }) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    let size = 0;
    async function* streamAndMeasure() {
        for await (const chunk of upload.open()) {
            hash.update(chunk);
            size += chunk.length;
            yield chunk;
        }
    }
    const stream = node_stream__WEBPACK_IMPORTED_MODULE_2__.Readable.from(streamAndMeasure(), { objectMode: false });
    const watchdog = (0,_base_context_js__WEBPACK_IMPORTED_MODULE_9__/* .startWatchdog */ .M5)(_node_modules_actions_artifact_lib_internal_shared_config_js__WEBPACK_IMPORTED_MODULE_5__/* .getUploadChunkTimeout */ .ou(), clock, signal);
    const sent = new _azure_storage_blob__WEBPACK_IMPORTED_MODULE_3__/* .BlockBlobClient */ .wG(url).uploadStream(stream, BLOCK_BYTES, _node_modules_actions_artifact_lib_internal_shared_config_js__WEBPACK_IMPORTED_MODULE_5__/* .getConcurrency */ .ow(), {
        blobHTTPHeaders: { blobContentType },
        onProgress: () => watchdog.feed(),
    });
    try {
        // Azure's client does not pass a signal on to the blocks that it sends.
        await Promise.race([sent, (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(watchdog.signal, 'abort')]);
        if (watchdog.signal.aborted)
            throw new Error('the upload has stalled');
        return { size: String(size), hash: `sha256:${hash.digest('hex')}` };
    }
    finally {
        watchdog.stop();
        stream.destroy();
    }
}
async function retry(step, takeRetryAfter, context) {
    for (let attempt = 1;; attempt++) {
        try {
            return await step(attempt > 1);
        }
        catch (error) {
            (0,_base_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .throwIfAborted */ .Te)(context.signal);
            if (attempt === _base_limits_js__WEBPACK_IMPORTED_MODULE_11__/* .LIMITS */ .b1.artifactAttempts || isLasting(error))
                throw error;
            const retryAfter = error instanceof _azure_storage_blob__WEBPACK_IMPORTED_MODULE_3__/* .RestError */ .pj ? error.response?.headers.get('retry-after') : takeRetryAfter();
            const askedMs = (0,_service_index_js__WEBPACK_IMPORTED_MODULE_12__/* .parseRetryAfter */ .mu)(retryAfter) ?? 0;
            if (askedMs > _base_limits_js__WEBPACK_IMPORTED_MODULE_11__/* .LIMITS */ .b1.retryMs) {
                const asked = `GitHub asks to wait ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_13__/* .formatDuration */ .a3)(askedMs)}`;
                throw new Error(`${describeToolkitError(error)}. ${asked}`, { cause: error });
            }
            const delayMs = Math.max(500 * 4 ** (attempt - 1), askedMs);
            const when = `in ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_13__/* .formatDuration */ .a3)(delayMs)}`;
            (0,_base_context_js__WEBPACK_IMPORTED_MODULE_9__/* .log */ .Rm)(context, 'info', `The upload is tried again ${when}, after this fault: ${describeToolkitError(error)}`);
            await context.clock.sleep(delayMs, context.signal);
        }
    }
}
/** The toolkit's errors have no status, and tell a refusal by their text alone. */
function isLasting(error) {
    const { statusCode = 500, path } = error;
    const isOurs = error instanceof _base_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .SignstepError */ .C_ || path !== undefined;
    const isRefused = statusCode < 500 && statusCode !== 408 && statusCode !== 429;
    return isOurs || isRefused || /non-retryable|quota/i.test((0,_base_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .getMessage */ .I4)(error));
}
/** Azure's errors have a whole web page as their message, or nothing. */
function describeToolkitError(error) {
    const { statusCode, code } = error;
    return statusCode ? `HTTP ${statusCode} ${code ?? ''}`.trim() : (0,_base_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .getMessage */ .I4)(error).trim();
}


/***/ })

};
