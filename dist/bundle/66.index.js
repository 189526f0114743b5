export const id = 66;
export const ids = [66];
export const modules = {

/***/ 20066:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseXml: () => (/* binding */ parseXml)
/* harmony export */ });
/* harmony import */ var _xmldom_xmldom__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98351);

const DECLARATION = /^\s*<\?xml\s[^>]*>/;
/** The root element. Throws on bad XML, and on any entity but XML's own five. */
function parseXml(xml) {
    const text = xml
        .replace(/^\uFEFF+/, '')
        // The declaration has done its work, and blank lines before it would be an error.
        .replace(DECLARATION, (declaration) => declaration.replace(/[^\r\n]/g, ''));
    let problem;
    const parser = new _xmldom_xmldom__WEBPACK_IMPORTED_MODULE_0__.DOMParser({
        // The default follows XML 1.1, which also rewrites U+0085 and U+2028.
        normalizeLineEndings: (source) => source.replace(/\r\n?/g, '\n'),
        onError(level, message) {
            if (level === 'warning')
                return;
            problem ??= message;
            throw new Error(message);
        },
    });
    try {
        const root = parser.parseFromString(text, 'text/xml').documentElement;
        if (root)
            return root;
    }
    catch (error) {
        if (problem === undefined)
            throw error;
    }
    throw new Error(problem ?? 'it holds no element');
}


/***/ })

};
