export const id = 436;
export const ids = [436];
export const modules = {

/***/ 52436:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   updateInfoClaims: () => (/* binding */ updateInfoClaims)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);


const HASH_KEYS = { sha512: 'sha512', sha2: 'sha256', sha256: 'sha256' };
/** The claims of electron-builder's `latest*.yml`: each map with a file's name and hash. */
function updateInfoClaims(text, fileName) {
    // A lone carriage return is a line end too, and as long as a line feed.
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(text.replace(/\r(?!\n)/g, '\n'), { schema: 'failsafe' });
    const [error] = document.errors;
    if (error) {
        const reason = error.message.split('\n')[0]?.replace(/:$/, '') ?? '';
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SignstepError */ .C_('usage', `${fileName}, named in refresh, is not valid YAML: ${reason}.`, {
            hint: 'Name the latest*.yml file as electron-builder wrote it.',
        });
    }
    const claims = [];
    (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(document, {
        Map(_, map) {
            const hashes = Object.entries(HASH_KEYS).flatMap(([key, algorithm]) => {
                const found = locate(map, key, text);
                const encoding = /^[\da-f]+$/i.test(found?.value ?? '') ? 'hex' : 'base64';
                return found ? [{ ...found, algorithm, encoding }] : [];
            });
            const name = [map.get('url'), map.get('path')].find((value) => typeof value === 'string');
            const size = locate(map, 'size', text);
            if (hashes.length === 0)
                return;
            claims.push({ name, hashes, size: size && { start: size.start, length: size.value.length } });
        },
    });
    return claims;
}
/** Where a value stands, inside any quotes or block around it. */
function locate(map, key, text) {
    const node = map.get(key, true);
    if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node) || !node.range || typeof node.value !== 'string')
        return undefined;
    const value = node.value.trim();
    const start = text.indexOf(value, node.range[0]);
    return value && start !== -1 && start < node.range[1] ? { start, value } : undefined;
}


/***/ })

};
