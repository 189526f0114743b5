export const id = 641;
export const ids = [641];
export const modules = {

/***/ 4641:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IJ: () => (/* binding */ linkOf),
/* harmony export */   Jw: () => (/* binding */ describeState),
/* harmony export */   Ms: () => (/* binding */ recordStatus),
/* harmony export */   iP: () => (/* binding */ announce),
/* harmony export */   vr: () => (/* binding */ awaitsApproval)
/* harmony export */ });
/* harmony import */ var _core_context_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4006);

function linkOf({ id, webLink }) {
    return webLink ?? id;
}
function announce(request, context) {
    const { index, id, webLink, downloadUrl, cancelIfAbandoned } = request;
    context.emit({ type: 'request', index, id, webLink, downloadUrl, cancelIfAbandoned });
    (0,_core_context_js__WEBPACK_IMPORTED_MODULE_0__/* .log */ .Rm)(context, 'info', `Signing request ${id}${webLink ? `: ${webLink}` : ''}`);
}
function describeState(status) {
    if (!status)
        return 'unknown';
    const { workflowStatus = status.status } = status;
    return workflowStatus === status.status ? status.status : `${status.status} (${workflowStatus})`;
}
/** Takes note of a status, and reports it if it is news. */
function recordStatus(request, status, context) {
    const { id, status: earlier } = request;
    request.status = status;
    const isSame = describeState(earlier) === describeState(status);
    if (earlier && isSame && earlier.isFinalStatus === status.isFinalStatus)
        return;
    const { workflowStatus, isFinalStatus: final } = status;
    context.emit({ type: 'status', id, status: status.status, workflowStatus, final });
    const call = awaitsApproval(request) ? `. Approve it at ${linkOf(request)}` : '';
    (0,_core_context_js__WEBPACK_IMPORTED_MODULE_0__/* .log */ .Rm)(context, 'info', `Request ${id.slice(0, 8)}: ${describeState(status)}${call}`);
}
function awaitsApproval({ status }) {
    return [status?.status, status?.workflowStatus].includes('WaitingForApproval');
}


/***/ })

};
