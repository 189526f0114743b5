export const id = 4;
export const ids = [4];
export const modules = {

/***/ 6004:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   signFileHashes: () => (/* binding */ signFileHashes)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var _core_context_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4006);
/* harmony import */ var _core_limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(332);
/* harmony import */ var _core_pool_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(3506);
/* harmony import */ var _files_content_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1173);
/* harmony import */ var _files_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3684);
/* harmony import */ var _files_place_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9827);
/* harmony import */ var _files_scratch_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5006);
/* harmony import */ var _files_select_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(9828);
/* harmony import */ var _verify_report_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(9820);
/* harmony import */ var _signer_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(9584);
/* harmony import */ var _signing_prepare_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(2223);
/* harmony import */ var _signing_result_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(9191);















/** Signs each file's hash, and writes every `<file>.sig` or none. */
async function signFileHashes(job, api, context) {
    const { root, files: selected } = await (0,_files_select_js__WEBPACK_IMPORTED_MODULE_9__/* .selectFiles */ .AL)(job);
    // The signatures of an earlier run are replaced, not signed in their turn.
    const earlier = new Set(selected.map((file) => `${file.path}.sig`));
    const files = selected
        .filter((file) => !earlier.has(file.path))
        .map((file) => ({ file, target: node_path__WEBPACK_IMPORTED_MODULE_2__.join(job.outputFolder ?? root, `${file.name}.sig`) }));
    (0,_files_place_js__WEBPACK_IMPORTED_MODULE_7__/* .checkWritable */ .Z)(files.map(({ target }) => target));
    const signer = await (0,_signer_js__WEBPACK_IMPORTED_MODULE_11__.hashSigner)(job, api, context);
    return (0,_files_scratch_js__WEBPACK_IMPORTED_MODULE_8__/* .withScratch */ .hM)(job.tempFolder, context, async (scratch) => {
        const signed = await (0,_core_pool_js__WEBPACK_IMPORTED_MODULE_13__/* .mapConcurrently */ .X)(files, _core_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b1.concurrentRequests, async ({ file, target }, index) => {
            const hash = await (0,_core_context_js__WEBPACK_IMPORTED_MODULE_3__/* .timed */ .ay)(context, 'prepare', () => (0,_files_content_js__WEBPACK_IMPORTED_MODULE_5__/* .hashFile */ .DC)(file, job.digest, context.signal));
            const { signature, request } = await (0,_core_context_js__WEBPACK_IMPORTED_MODULE_3__/* .timed */ .ay)(context, 'submit', () => signer.sign(hash, index));
            const source = scratch.next();
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(source, signature);
            return { source, target, mode: undefined, signature, request };
        });
        (0,_signing_prepare_js__WEBPACK_IMPORTED_MODULE_12__/* .refuseChanged */ .dT)(files.map(({ file }) => file));
        await (0,_core_context_js__WEBPACK_IMPORTED_MODULE_3__/* .timed */ .ay)(context, 'place', () => (0,_files_place_js__WEBPACK_IMPORTED_MODULE_7__/* .placeFiles */ .h)(signed, scratch, context));
        const { verdict } = signer;
        for (const { target } of signed) {
            (0,_core_context_js__WEBPACK_IMPORTED_MODULE_3__/* .log */ .Rm)(context, 'info', `${(0,_files_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .displayPath */ .Gt)(job.cwd, target)}: ${verdict ? (0,_verify_report_js__WEBPACK_IMPORTED_MODULE_10__/* .describeVerdict */ .XZ)(verdict) : 'not checked'}`);
        }
        return {
            signed: true,
            requests: signed.map(({ request }) => request),
            files: signed.map(({ target, signature }) => ({
                path: target,
                sha256: (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(signature).digest('hex'),
                size: signature.length,
                ...(0,_signing_result_js__WEBPACK_IMPORTED_MODULE_14__/* .reportSignature */ .f)(verdict && { verdict }),
            })),
            root: job.outputFolder ?? root,
            refreshed: [],
        };
    });
}


/***/ }),

/***/ 9191:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ reportSignature)
/* harmony export */ });
/** @internal Without an inspection, verification was off. */
function reportSignature(inspection) {
    const { verdict, entries } = inspection ?? {};
    const first = verdict?.signatures[0];
    const notable = entries?.filter((entry) => entry.verdict.format !== 'other');
    return {
        signer: first?.signer ?? null,
        issuer: first?.issuer ?? null,
        thumbprint: first?.thumbprint ?? null,
        digest: first?.digest ?? null,
        timestamp: first?.timestamp ?? null,
        selfSigned: first?.selfSigned ?? null,
        state: verdict?.state ?? 'not-checked',
        format: verdict?.format ?? null,
        reason: verdict ? (verdict.reason ?? null) : 'verify is off',
        signatures: verdict?.signatures ?? [],
        ...(notable && {
            entries: notable.map((entry) => ({ name: entry.name, ...reportSignature(entry) })),
        }),
    };
}


/***/ }),

/***/ 5604:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ flatten),
/* harmony export */   d: () => (/* binding */ SIGNATURE_NAME)
/* harmony export */ });
/** @internal Every inspection in the tree, with names such as `app.zip/bin/app.exe`. */
function flatten(inspections, prefix = '') {
    return inspections.flatMap((inspection) => {
        const name = prefix + inspection.name;
        return [{ ...inspection, name }, ...flatten(inspection.entries ?? [], `${name}/`)];
    });
}
/** @internal Names that detached signatures usually have. */
const SIGNATURE_NAME = /\.(sig|sign|signature|p7s|p7|cms|asc|gpg|rsa|ec|raw)(\.(pem|der))?$/i;


/***/ }),

/***/ 9820:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EP: () => (/* binding */ logInspections),
/* harmony export */   XZ: () => (/* binding */ describeVerdict)
/* harmony export */ });
/* unused harmony exports TRUST_NOTE, describeSignature */
/* harmony import */ var _core_context_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4006);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6067);
/* harmony import */ var _inspection_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5604);



const MOST_LINES = 200;
const TRUST_NOTE = '"Intact" means that a signature fits its file. Whether Windows trusts the signer is not checked: signstep builds no certificate chain and checks no revocation.';
function describeSignature(signature) {
    const { signer, issuer, thumbprint, digest, timestamp, selfSigned, expired } = signature;
    return [
        `signed by ${signer}`,
        `issued by ${issuer}${selfSigned ? ' (self-signed)' : ''}`,
        `thumbprint ${thumbprint}`,
        `digest ${digest}`,
        timestamp === null ? 'no timestamp' : `timestamp ${timestamp}`,
        ...(expired ? [`certificate expired on ${signature.validUntil.slice(0, 10)}`] : []),
    ].join(', ');
}
function describeVerdict({ state, reason, signatures }) {
    if (state === 'intact')
        return ['intact', signatures.map(describeSignature).join('; also ')].filter(Boolean).join(', ');
    const words = { broken: 'broken', unsigned: 'not signed', 'not-checked': 'not checked' }[state];
    return reason === undefined ? words : `${words} (${reason})`;
}
/** A line for each file with something to say, and one for all those without. */
function logInspections(inspections, context) {
    const all = (0,_inspection_js__WEBPACK_IMPORTED_MODULE_1__/* .flatten */ .B)(inspections);
    const isPlain = ({ verdict }) => verdict.state === 'not-checked' && verdict.format === 'other';
    const [plain, notable] = [all.filter(isPlain), all.filter((each) => !isPlain(each))];
    for (const { name, verdict } of notable.slice(0, MOST_LINES)) {
        (0,_core_context_js__WEBPACK_IMPORTED_MODULE_0__/* .log */ .Rm)(context, 'info', `${name}: ${describeVerdict(verdict)}`);
    }
    if (notable.length > MOST_LINES) {
        (0,_core_context_js__WEBPACK_IMPORTED_MODULE_0__/* .log */ .Rm)(context, 'info', `Not listed: ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(notable.length - MOST_LINES, 'more file')}.`);
    }
    if (plain.length > 0) {
        const names = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .listNames */ .Zv)(plain.map(({ name }) => name));
        (0,_core_context_js__WEBPACK_IMPORTED_MODULE_0__/* .log */ .Rm)(context, 'info', `${names}: not checked (no signature format that signstep knows)`);
    }
    if (all.some(({ verdict }) => verdict.state === 'intact'))
        (0,_core_context_js__WEBPACK_IMPORTED_MODULE_0__/* .log */ .Rm)(context, 'info', TRUST_NOTE);
}


/***/ })

};
