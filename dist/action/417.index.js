export const id = 417;
export const ids = [417];
export const modules = {

/***/ 84417:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ detectFormat),
/* harmony export */   h: () => (/* binding */ guessFormat),
/* harmony export */   isZipFile: () => (/* binding */ isZipFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var _files_content_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31173);
/* harmony import */ var _script_comment_style_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84507);



const HEAD_BYTES = 1024;
const COMPOUND_FILE = 'd0cf11e0a1b11ae1';
const ZIP_STARTS = ['504b0304', '504b0506'];
/** The class IDs, as stored, of Windows Installer's packages, patches and transforms. */
const INSTALLER_CLASSES = ['84', '86', '82'].map((kind) => `${kind}100c0000000000c000000000000046`);
/** Tells a file's format by its content. Only scripts, which have no mark, go by `name`. */
function detectFormat(path, name) {
    const file = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(path, 'r');
    try {
        return formatOf((start, length) => (0,_files_content_js__WEBPACK_IMPORTED_MODULE_1__/* .readAt */ .m6)(file, start, length), name);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(file);
    }
}
function isZipFile({ path }) {
    return detectFormat(path, '') === 'zip';
}
/** `detectFormat` from a file's first bytes. An installer's mark can lie beyond them. */
function guessFormat(head, name) {
    if (head.toString('hex', 0, 8) === COMPOUND_FILE && /\.ms[ipmt]$/i.test(name))
        return 'msi';
    return formatOf((start, length) => head.subarray(start, start + length), name);
}
function formatOf(read, name) {
    return formatByContent(read) ?? ((0,_script_comment_style_js__WEBPACK_IMPORTED_MODULE_2__/* .commentStyleOf */ .e)(name) ? 'powershell' : 'other');
}
function formatByContent(read) {
    const head = read(0, HEAD_BYTES);
    const hexAt = (start, length) => start + length <= head.length
        ? head.toString('hex', start, start + length)
        : read(start, length).toString('hex');
    if (ZIP_STARTS.includes(hexAt(0, 4)))
        return 'zip';
    if (head.length < 64)
        return undefined;
    if (hexAt(0, 2) === '4d5a' && hexAt(head.readUInt32LE(60), 4) === '50450000')
        return 'pe';
    if (hexAt(0, 8) !== COMPOUND_FILE)
        return undefined;
    const sectorShift = head.readUInt16LE(30);
    if (sectorShift !== 9 && sectorShift !== 12)
        return undefined;
    const rootEntry = (head.readUInt32LE(48) + 1) * 2 ** sectorShift;
    return INSTALLER_CLASSES.includes(hexAt(rootEntry + 80, 16)) ? 'msi' : undefined;
}


/***/ }),

/***/ 84507:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ commentStyleOf)
/* harmony export */ });
const STYLES = [
    [/\.(?:ps1|psm1|psd1)$/i, { open: '# ', close: '' }],
    [/\.(?:ps1xml|psc1|cdxml)$/i, { open: '<!-- ', close: ' -->' }],
    [/\.mof$/i, { open: '/* ', close: ' */' }],
];
/** The style for a file that PowerShell signs, and undefined for any other. */
function commentStyleOf(name) {
    return STYLES.find(([extension]) => extension.test(name))?.[1];
}


/***/ })

};
