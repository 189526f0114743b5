export const id = 724;
export const ids = [724];
export const modules = {

/***/ 47724:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   checkDeb: () => (/* binding */ checkDeb)
/* harmony export */ });
/* harmony import */ var _crypto_cms_der_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97700);
/* harmony import */ var _crypto_openpgp_check_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75826);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13619);
/* harmony import */ var _members_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40351);




const SIGNED_MEMBERS = /^debian-binary control\.tar(\.\w+)? data\.tar(\.\w+)?$/;
/** debsigs signs the three members of a package, joined, and adds each signature as a member. */
async function checkDeb(file, keys) {
    const members = await (0,_members_js__WEBPACK_IMPORTED_MODULE_3__/* .readMembers */ .m)(file);
    if (members.signatures.length === 0)
        return [];
    if (!SIGNED_MEMBERS.test(members.content.map(({ name }) => name).join(' '))) {
        throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .broken */ .mw)('the package has other members than the three that a signature covers');
    }
    const ranges = members.content.map(({ range }) => range);
    const content = () => file.stream(ranges);
    const signed = [];
    for (const { range } of members.signatures) {
        const [start, end] = range;
        if (end - start > _crypto_openpgp_check_js__WEBPACK_IMPORTED_MODULE_1__/* .MOST_OPENPGP_BYTES */ .Od)
            throw (0,_crypto_cms_der_js__WEBPACK_IMPORTED_MODULE_0__/* .oversized */ .ad)();
        const bytes = await file.read(start, end - start);
        if (bytes.includes('-----BEGIN PGP SIGNED MESSAGE-----')) {
            throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .notChecked */ .lb)('the signatures of dpkg-sig are not supported');
        }
        signed.push(...(0,_crypto_openpgp_check_js__WEBPACK_IMPORTED_MODULE_1__/* .readSignatures */ .fc)(bytes).map((signature) => ({ signature, content })));
    }
    return (0,_crypto_openpgp_check_js__WEBPACK_IMPORTED_MODULE_1__/* .checkOpenPgp */ .Qu)(signed, keys);
}


/***/ })

};
