export const id = 115;
export const ids = [115];
export const modules = {

/***/ 66115:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   doesUnknown: () => (/* binding */ doesUnknown)
/* harmony export */ });
/* harmony import */ var _budget_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56140);
/* harmony import */ var _elements_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3844);
/* harmony import */ var _selection_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96575);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10397);
/* harmony import */ var _wildcard_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59411);





/** The schema has these, but the service's documents do not say what they do to a file. */
const UNDOCUMENTED = ['custom-sign', 'docker-sign', 'hash-sign'];
/**
 * Whether `rule` does something that signstep does not know to a file. `inside` leads from the
 * file that the rule stands for to that one, with a name for each container.
 */
function doesUnknown(rule, inside) {
    const [name, ...deeper] = inside;
    if (!_elements_js__WEBPACK_IMPORTED_MODULE_0__/* .FILE_ELEMENTS */ .Rc.has(rule.element))
        return true;
    if (name === undefined)
        return hasUnknownDirective(rule);
    // The service may name an MSI's folders otherwise than we do.
    const folder = rule.element === 'msi-file' ? undefined : '';
    return doesUnknownIn(rule, folder, name, deeper);
}
/** `folder` is the pattern of the `<directory>` elements so far, or undefined for any folder. */
function doesUnknownIn(rule, folder, name, deeper) {
    const names = (path) => matches(folder === undefined ? `**/${(0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .baseName */ .Fl)(path)}` : `${folder}/${path}`, name);
    if (rule.unknown.some(({ paths }) => paths.some(names)))
        return true;
    if (rule.element === 'directory' && hasUnknownDirective(rule) && names('**'))
        return true;
    return rule.children.some((child) => child.selectors.some(({ path }) => {
        if (child.element !== 'directory')
            return names(path) && doesUnknown(child, deeper);
        return doesUnknownIn(child, folder === undefined ? folder : `${folder}/${path}`, name, deeper);
    }));
}
function hasUnknownDirective({ element, directives, unknown }) {
    if (unknown.some(({ paths }) => paths.length === 0))
        return true;
    if (directives.some(({ tag }) => UNDOCUMENTED.includes(tag)))
        return true;
    const isUnknownFormat = element.startsWith('office-') && !(0,_elements_js__WEBPACK_IMPORTED_MODULE_0__/* .formatOf */ .be)(element);
    return isUnknownFormat && directives.length > 0;
}
function matches(path, name) {
    const { segments } = (0,_wildcard_js__WEBPACK_IMPORTED_MODULE_2__/* .parsePattern */ .E)(path.replace(_selection_js__WEBPACK_IMPORTED_MODULE_3__/* .REFERENCE */ .gu, '*'));
    const tree = (0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .buildTree */ .H6)([{ name, format: undefined, isZip: false }]);
    return (0,_budget_js__WEBPACK_IMPORTED_MODULE_4__/* .withinBudget */ .xV)(() => (0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .findFiles */ .lY)(tree, segments, new _budget_js__WEBPACK_IMPORTED_MODULE_4__/* .Budget */ .__()))?.length === 1;
}


/***/ })

};
