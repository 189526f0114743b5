export const id = 695;
export const ids = [695];
export const modules = {

/***/ 21695:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   checkDeb: () => (/* binding */ checkDeb)
/* harmony export */ });
/* harmony import */ var _cms_der_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23262);
/* harmony import */ var _openpgp_check_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74463);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96072);
/* harmony import */ var _members_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73288);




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
        if (end - start > _openpgp_check_js__WEBPACK_IMPORTED_MODULE_1__/* .MOST_OPENPGP_BYTES */ .Od)
            throw (0,_cms_der_js__WEBPACK_IMPORTED_MODULE_0__/* .oversized */ .ad)();
        const bytes = await file.read(start, end - start);
        if (bytes.includes('-----BEGIN PGP SIGNED MESSAGE-----')) {
            throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .notChecked */ .lb)('the signatures of dpkg-sig are not supported');
        }
        signed.push(...(0,_openpgp_check_js__WEBPACK_IMPORTED_MODULE_1__/* .readSignatures */ .fc)(bytes).map((signature) => ({ signature, content })));
    }
    return (0,_openpgp_check_js__WEBPACK_IMPORTED_MODULE_1__/* .checkOpenPgp */ .Qu)(signed, keys);
}


/***/ })

};
