export const id = 557;
export const ids = [557];
export const modules = {

/***/ 8557:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   deleteArtifact: () => (/* binding */ deleteArtifact),
/* harmony export */   listArtifacts: () => (/* binding */ listArtifacts),
/* harmony export */   uploadZip: () => (/* binding */ uploadZip)
/* harmony export */ });
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57075);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46466);
/* harmony import */ var _node_modules_actions_artifact_lib_internal_shared_artifact_twirp_client_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(53488);
/* harmony import */ var _node_modules_actions_artifact_lib_internal_shared_util_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14659);
/* harmony import */ var _node_modules_actions_artifact_lib_internal_upload_blob_upload_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26256);
/* harmony import */ var _node_modules_actions_artifact_lib_internal_upload_retention_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47593);
// Calls to GitHub's artifact service, made with the toolkit's own modules. Its public client takes
// no ready-made zip, and loading it costs time and memory. A test holds our calls to the client's.






const CONTENT_TYPE = 'application/zip';
const ARTIFACT_VERSION = 7;
/** The run's artifacts, the newest first. Those of earlier attempts are among them. */
async function listArtifacts() {
    const { artifacts } = await (0,_node_modules_actions_artifact_lib_internal_shared_artifact_twirp_client_js__WEBPACK_IMPORTED_MODULE_2__/* .internalArtifactTwirpClient */ .l)().ListArtifacts((0,_node_modules_actions_artifact_lib_internal_shared_util_js__WEBPACK_IMPORTED_MODULE_3__/* .getBackendIdsFromToken */ .a7)());
    return artifacts.sort((a, b) => Number(b.databaseId) - Number(a.databaseId));
}
async function deleteArtifact(artifact) {
    const { workflowRunBackendId, workflowJobRunBackendId, name } = artifact;
    await (0,_node_modules_actions_artifact_lib_internal_shared_artifact_twirp_client_js__WEBPACK_IMPORTED_MODULE_2__/* .internalArtifactTwirpClient */ .l)().DeleteArtifact({
        workflowRunBackendId,
        workflowJobRunBackendId,
        name,
    });
}
/** The steps of the toolkit's `uploadArtifact`, with `zip` in place of the one that it would make. */
async function uploadZip(name, zip, retentionDays) {
    const service = (0,_node_modules_actions_artifact_lib_internal_shared_artifact_twirp_client_js__WEBPACK_IMPORTED_MODULE_2__/* .internalArtifactTwirpClient */ .l)();
    const artifact = { ...(0,_node_modules_actions_artifact_lib_internal_shared_util_js__WEBPACK_IMPORTED_MODULE_3__/* .getBackendIdsFromToken */ .a7)(), name };
    const created = await service.CreateArtifact({
        ...artifact,
        mimeType: { value: CONTENT_TYPE },
        version: ARTIFACT_VERSION,
        expiresAt: (0,_node_modules_actions_artifact_lib_internal_upload_retention_js__WEBPACK_IMPORTED_MODULE_5__/* .getExpiration */ .S)(retentionDays),
    });
    if (!created.ok)
        throw new Error('GitHub did not create the artifact');
    const stream = node_stream__WEBPACK_IMPORTED_MODULE_0__.Readable.from(zip, { objectMode: false });
    // The toolkit does not hear when its source fails, and would wait for more.
    const [{ uploadSize = 0, sha256Hash = '' }] = await Promise.all([
        (0,_node_modules_actions_artifact_lib_internal_upload_blob_upload_js__WEBPACK_IMPORTED_MODULE_4__/* .uploadToBlobStorage */ .d)(created.signedUploadUrl, stream, CONTENT_TYPE),
        (0,node_stream_promises__WEBPACK_IMPORTED_MODULE_1__.finished)(stream),
    ]).finally(() => stream.destroy());
    const finalized = await service.FinalizeArtifact({
        ...artifact,
        size: String(uploadSize),
        hash: { value: `sha256:${sha256Hash}` },
    });
    if (!finalized.ok)
        throw new Error('GitHub did not finalize the artifact');
    return { id: finalized.artifactId };
}


/***/ })

};
