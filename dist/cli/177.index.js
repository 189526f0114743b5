export const id = 177;
export const ids = [177];
export const modules = {

/***/ 1265:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ verifyEmbedded),
/* harmony export */   q: () => (/* binding */ hasSameContent)
/* harmony export */ });
/* harmony import */ var _identify_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(799);
/* harmony import */ var _index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2148);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6072);
/* harmony import */ var _reader_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(236);




const NO_KEYS = () => Promise.resolve(undefined);
/** Checks the signatures that a file holds. */
async function verifyEmbedded(file, { signal, keys = NO_KEYS } = {}) {
    const type = await (0,_identify_js__WEBPACK_IMPORTED_MODULE_0__/* .identify */ .ls)(file);
    const format = (0,_identify_js__WEBPACK_IMPORTED_MODULE_0__/* .reportedFormat */ .jR)(type);
    const verify = type.format && _index_js__WEBPACK_IMPORTED_MODULE_1__/* .FORMATS */ .h[type.format].verify;
    if (!verify) {
        const reason = 'it is not a PE file, a package or another kind of file that signstep checks';
        return { format, state: 'not-checked', reason, signatures: [] };
    }
    return (0,_reader_js__WEBPACK_IMPORTED_MODULE_3__/* .withReader */ .mp)(file, signal, (reader) => (0,_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .verdictOf */ .Vj)(format, () => verify(reader, keys)));
}
/** Whether `signed` is `sent` but for its signature. Undefined where that cannot be told. */
async function hasSameContent(format, sent, signed, signal) {
    const { isSameContent } = _index_js__WEBPACK_IMPORTED_MODULE_1__/* .FORMATS */ .h[format];
    if (!isSameContent)
        return undefined;
    try {
        return await (0,_reader_js__WEBPACK_IMPORTED_MODULE_3__/* .withReader */ .mp)(sent, signal, (before) => (0,_reader_js__WEBPACK_IMPORTED_MODULE_3__/* .withReader */ .mp)(signed, signal, (after) => isSameContent(before, after)));
    }
    catch (error) {
        if (!(error instanceof _problem_js__WEBPACK_IMPORTED_MODULE_2__/* .SignatureProblem */ .MH))
            throw error;
        return error.state === 'broken' ? false : undefined;
    }
}


/***/ }),

/***/ 9177:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   findSigned: () => (/* binding */ findSigned)
/* harmony export */ });
/* harmony import */ var _core_context_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4006);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2807);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6067);
/* harmony import */ var _files_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3684);
/* harmony import */ var _formats_embedded_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1265);
/* harmony import */ var _verify_signer_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5876);






/** The files that `already-signed: skip` leaves out. */
async function findSigned(files, { cwd, expectedSigners }, context) {
    const signed = [];
    for (const [index, file] of files.entries()) {
        await (0,_core_context_js__WEBPACK_IMPORTED_MODULE_0__/* .checkpoint */ .Fn)(index, context.signal);
        const verdict = await (0,_formats_embedded_js__WEBPACK_IMPORTED_MODULE_3__/* .verifyEmbedded */ .E)(file, context);
        if (verdict.state === 'intact')
            signed.push({ file, verdict });
    }
    const namesOf = (some) => (0,_core_text_js__WEBPACK_IMPORTED_MODULE_4__/* .listNames */ .Zv)(some.map(({ file, verdict }) => `${(0,_files_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .displayPath */ .Gt)(cwd, file.path)} (${verdict.signatures[0]?.signer ?? ''})`));
    if (signed.length > 0)
        (0,_core_context_js__WEBPACK_IMPORTED_MODULE_0__/* .log */ .Rm)(context, 'info', `Already signed, and not sent: ${namesOf(signed)}`);
    if (expectedSigners.length === 0)
        return signed;
    // A vendor's file among ours is welcome. A test-signed build must not pass for a release.
    const foreign = signed.filter(({ verdict }) => !(0,_verify_signer_js__WEBPACK_IMPORTED_MODULE_5__/* .anyMatchesSigner */ .U)(verdict.signatures, expectedSigners));
    if (foreign.length === files.length) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SignstepError */ .C_('verification', `Every file is signed already, but none by expected-signer: ${namesOf(foreign)}.`, {
            hint: 'Set already-signed: sign to sign them again.',
        });
    }
    const selfSigned = foreign.filter(({ verdict }) => verdict.signatures.every((each) => each.selfSigned));
    if (selfSigned.length > 0) {
        (0,_core_context_js__WEBPACK_IMPORTED_MODULE_0__/* .log */ .Rm)(context, 'warning', `Left with a self-signed certificate that is not expected-signer: ${namesOf(selfSigned)}.`);
    }
    return signed;
}


/***/ }),

/***/ 5876:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ anyMatchesSigner)
/* harmony export */ });
/* unused harmony export matchesSigner */
/** Direction marks and the like, which Windows' certificate dialog copies along with a value. */
const INVISIBLE = /\p{Cf}/gu;
const FINGERPRINT_LABEL = /^(?:sha-?\d+\s*)?(?:fingerprint|thumbprint)\s*[=:]|^sha-?\d+\s*[=:]/i;
const DASHED_PAIRS = /^[0-9A-F]{2}(?:-[0-9A-F]{2})+$/;
/** Shorter than any thumbprint, so that one with a few digits missing is no name either. */
const LONG_HEX = /^[0-9A-F]{32,}$/;
/** Whether one of `expected` is the signer's SHA-1 or SHA-256 thumbprint, or its common name. */
function matchesSigner(signature, expected) {
    return expected.some((value) => {
        const thumbprint = asThumbprint(value);
        if (thumbprint !== undefined) {
            return thumbprint === signature.thumbprint || thumbprint === signature.thumbprintSha256;
        }
        const name = value.replace(/^[\s\p{Cf}]*(?:CN\s*=\s*)?/iu, '').trim();
        // Anyone can make a certificate whose name is another certificate's thumbprint.
        if (name === '' || asThumbprint(name) !== undefined)
            return false;
        return comparable(name) === comparable(signature.signer);
    });
}
function anyMatchesSigner(signatures, expected) {
    return signatures.some((signature) => matchesSigner(signature, expected));
}
/** The value in capital hex if it is meant as a thumbprint, even a mistyped one. */
function asThumbprint(value) {
    const visible = value.normalize('NFKC').replace(INVISIBLE, '').trim();
    const digits = visible.replace(FINGERPRINT_LABEL, '').replace(/[\s:]/g, '').toUpperCase();
    const hex = DASHED_PAIRS.test(digits) ? digits.replaceAll('-', '') : digits;
    return LONG_HEX.test(hex) || FINGERPRINT_LABEL.test(visible) ? hex : undefined;
}
function comparable(name) {
    return name.toLowerCase().normalize('NFC');
}


/***/ })

};
