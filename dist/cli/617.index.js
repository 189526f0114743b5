export const id = 617;
export const ids = [617];
export const modules = {

/***/ 7976:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GG: () => (/* binding */ LOOK_ON_SITE),
/* harmony export */   PM: () => (/* binding */ certificateFiles),
/* harmony export */   km: () => (/* binding */ readXml),
/* harmony export */   sH: () => (/* binding */ postState),
/* harmony export */   tg: () => (/* binding */ activation),
/* harmony export */   u0: () => (/* binding */ readDocument),
/* harmony export */   yn: () => (/* binding */ postOnce)
/* harmony export */ });
/* harmony import */ var _core_text_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2998);
/* harmony import */ var _http_fault_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6221);
/* harmony import */ var _http_reply_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1277);



/** @internal */
const LOOK_ON_SITE = 'Look on the SignPath site before trying again.';
/** @internal A POST that must not happen twice, such as one that creates something. */
function postOnce(api, what, path, json) {
    return api.run({ what, method: 'POST', path, json, whereToLook: LOOK_ON_SITE });
}
/** @internal A POST that sets a state, and so does no harm when it is repeated. */
function postState(api, what, path, json) {
    return api.run({ what, method: 'POST', path, json, repeatable: true });
}
/** @internal */
function activation(api, noun, pathOf) {
    return {
        activate: (...key) => postState(api, `Activating the ${noun}`, `${pathOf(...key)}/Activate`),
        deactivate: (...key) => postState(api, `Deactivating the ${noun}`, `${pathOf(...key)}/Deactivate`),
    };
}
/** @internal A small file. A proxy's or a login page must not pass for it. */
function readDocument(api, what, path, accept) {
    return api.send({ what, path, accept }, async (reply) => {
        const bytes = await (0,_http_reply_js__WEBPACK_IMPORTED_MODULE_2__/* .readBytes */ .io)(reply);
        if (bytes.length > 0 && !(0,_http_reply_js__WEBPACK_IMPORTED_MODULE_2__/* .isWebPage */ .AA)(bytes.toString('utf8', 0, 256)))
            return bytes;
        throw new _http_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC('malformed', `the answer is ${bytes.length > 0 ? 'a web page' : 'empty'}`);
    });
}
/** @internal */
async function readXml(api, what, path) {
    return (0,_core_text_file_js__WEBPACK_IMPORTED_MODULE_0__/* .decodeXml */ .y6)(await readDocument(api, what, path, 'application/xml'));
}
/** @internal Certificates, policies and requests all offer the same three files. */
function certificateFiles(api, owner) {
    const accept = (der, format) => format && (format === 'pem' ? 'application/x-pem-file' : der);
    const path = `${owner}/X509Certificate`;
    return {
        x509: (format) => readDocument(api, 'Reading the certificate', path, accept('application/pkix-cert', format)),
        chain: (format) => readDocument(api, 'Reading the certificate chain', `${path}/Chain`, accept('application/x-pkcs7-certificates', format)),
        gpg: () => readDocument(api, 'Reading the GPG key', `${owner}/GpgPublicKey`),
    };
}


/***/ }),

/***/ 3617:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   verifyResult: () => (/* binding */ verifyResult)
/* harmony export */ });
/* harmony import */ var _api_connection_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8917);
/* harmony import */ var _api_resources_calls_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7976);
/* harmony import */ var _core_context_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4006);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2807);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6067);
/* harmony import */ var _verify_inspect_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3910);
/* harmony import */ var _verify_judge_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5735);
/* harmony import */ var _verify_report_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9820);








async function verifyResult(id, { files, originals }, { job, api, scratch }, context) {
    const { signal } = context;
    let known;
    const certificate = () => (known ??= readCertificate(api, id, context));
    const inspections = await (0,_verify_inspect_js__WEBPACK_IMPORTED_MODULE_4__/* .inspectFiles */ .I)(files, originals, { scratch, signal, certificate });
    const { failures, warnings } = (0,_verify_judge_js__WEBPACK_IMPORTED_MODULE_6__/* .judgeResult */ .p)(inspections, job.expectedSigners);
    (0,_verify_report_js__WEBPACK_IMPORTED_MODULE_5__/* .logInspections */ .EP)(inspections, context);
    for (const warning of warnings)
        (0,_core_context_js__WEBPACK_IMPORTED_MODULE_2__/* .log */ .Rm)(context, 'warning', warning);
    if (failures.length === 0)
        return { inspections, passed: true };
    const message = `Verification failed. ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_7__/* .listLines */ .i4)(failures)}`;
    if (job.verify === 'strict') {
        const wasSigned = inspections.some(({ change, verdict }) => change === 'unchanged' && verdict.state === 'intact');
        const skip = wasSigned
            ? ' To leave out files that are signed already, set already-signed: skip.'
            : '';
        const hint = `No file was changed. Check the artifact configuration and the signing policy.${skip}`;
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .SignstepError */ .C_('verification', message, { hint, requestId: id });
    }
    (0,_core_context_js__WEBPACK_IMPORTED_MODULE_2__/* .log */ .Rm)(context, 'warning', `${message}\nSet verify: true to make this fail the step.`);
    return { inspections, passed: false };
}
async function readCertificate(api, id, context) {
    try {
        return (api && (await (0,_api_resources_calls_js__WEBPACK_IMPORTED_MODULE_1__/* .certificateFiles */ .PM)(api.within(context), (0,_api_connection_js__WEBPACK_IMPORTED_MODULE_0__/* .route */ .w) `SigningRequests/${id}`).x509()));
    }
    catch (error) {
        (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .throwIfAborted */ .Te)(context.signal);
        (0,_core_context_js__WEBPACK_IMPORTED_MODULE_2__/* .log */ .Rm)(context, 'warning', `Raw signatures cannot be checked. ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`);
        return undefined;
    }
}


/***/ })

};
