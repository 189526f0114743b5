export const id = 830;
export const ids = [830];
export const modules = {

/***/ 73830:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   checkRpm: () => (/* binding */ checkRpm)
/* harmony export */ });
/* harmony import */ var _crypto_cms_der_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97700);
/* harmony import */ var _crypto_openpgp_check_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75826);
/* harmony import */ var _crypto_openpgp_signature_packet_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78352);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13619);
/* harmony import */ var _scan_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90055);
/* harmony import */ var _header_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(62781);






/** Each has one tag for RSA, and one for other algorithms. */
const OF_HEADER = [268, 267];
const OF_HEADER_AND_PAYLOAD = [1002, 1005];
const RPM_6_SIGNATURES = 278;
const PAYLOAD_DIGEST = 5092;
const PAYLOAD_DIGEST_ALGORITHM = 5093;
const SHA256 = 8;
async function checkRpm(file, keys) {
    const { signatures, main } = await (0,_header_js__WEBPACK_IMPORTED_MODULE_5__/* .readHeaders */ .j)(file);
    async function signedUpTo(end, tags) {
        const content = () => file.stream([[main.start, end]]);
        const signed = [];
        for (const tag of tags) {
            const bytes = await signatures.read(tag);
            if (!bytes)
                continue;
            if (bytes.length > _crypto_openpgp_check_js__WEBPACK_IMPORTED_MODULE_1__/* .MOST_OPENPGP_BYTES */ .Od)
                throw (0,_crypto_cms_der_js__WEBPACK_IMPORTED_MODULE_0__/* .oversized */ .ad)();
            signed.push(...(0,_crypto_openpgp_check_js__WEBPACK_IMPORTED_MODULE_1__/* .readSignatures */ .fc)(bytes).map((signature) => ({ signature, content })));
        }
        return signed;
    }
    const ofHeader = await signedUpTo(main.end, OF_HEADER);
    const ofAll = await signedUpTo(file.size, OF_HEADER_AND_PAYLOAD);
    if (ofHeader.length + ofAll.length === 0) {
        if (!(await signatures.read(RPM_6_SIGNATURES, 1)))
            return [];
        throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .notChecked */ .lb)('the signatures of RPM 6 are not supported');
    }
    // A signature of the header alone covers the payload only through the digest in the header.
    const signed = (await checkPayloadDigest(file, main)) ? [...ofHeader, ...ofAll] : ofAll;
    if (signed.length === 0)
        throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .notChecked */ .lb)('the signature does not cover the payload');
    const intact = await (0,_crypto_openpgp_check_js__WEBPACK_IMPORTED_MODULE_1__/* .checkOpenPgp */ .Qu)(signed, keys);
    return [...new Map(intact.map((signature) => [signature.thumbprint, signature])).values()];
}
/** False if the header has no such digest, as before rpm 4.14, or one of an unknown algorithm. */
async function checkPayloadDigest(file, main) {
    const stated = await main.read(PAYLOAD_DIGEST, 129);
    const id = await main.read(PAYLOAD_DIGEST_ALGORITHM, 4);
    const algorithm = _crypto_openpgp_signature_packet_js__WEBPACK_IMPORTED_MODULE_2__/* .DIGESTS */ .Ei.get(id?.length === 4 ? id.readUInt32BE() : SHA256);
    if (!stated || !algorithm)
        return false;
    const actual = await (0,_scan_js__WEBPACK_IMPORTED_MODULE_4__/* .hexDigestOf */ .FB)(algorithm, file.stream([[main.end, file.size]]));
    if (!stated.toString('latin1').startsWith(`${actual}\0`))
        throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .broken */ .mw)(_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .CONTENT_CHANGED */ .Td);
    return true;
}


/***/ })

};
