export const id = 542;
export const ids = [542];
export const modules = {

/***/ 8542:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   loadOf: () => (/* binding */ loadOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _core_context_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4006);
/* harmony import */ var _core_lists_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2735);
/* harmony import */ var _files_content_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1173);
/* harmony import */ var _files_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3684);
/* harmony import */ var _formats_identify_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(799);
/* harmony import */ var _prepare_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2223);







/** What `payloads` would put on the service, where they are local files. */
function loadOf(payloads, cwd, signal, measureZip) {
    const files = payloads.flatMap(_prepare_js__WEBPACK_IMPORTED_MODULE_5__/* .localFilesOf */ .W9);
    if (files.length === 0)
        return undefined;
    const bytes = (0,_core_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .sum */ .c)(files, ({ size }) => size);
    const [first] = payloads;
    const folderName = (folder) => (0,_files_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .displayPath */ .Gt)(cwd, folder).replace(/^\.$/, '');
    async function uploads() {
        const entries = [];
        for (const file of files) {
            await (0,_core_context_js__WEBPACK_IMPORTED_MODULE_1__/* .checkpoint */ .Fn)(entries.length, signal);
            entries.push(await entryOf(file, signal));
        }
        if (first?.kind === 'tree') {
            const rootFolder = folderName(first.root);
            return [
                { name: first.zipName, format: undefined, isZip: true, packed: true, rootFolder, entries },
            ];
        }
        return entries.map((entry, index) => ({
            ...entry,
            name: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(entry.name),
            packed: false,
            rootFolder: folderName(node_path__WEBPACK_IMPORTED_MODULE_0__.dirname(files[index]?.path ?? cwd)),
        }));
    }
    const sentBytes = async () => first?.kind === 'tree' ? measureZip?.(files) : bytes;
    return { requests: payloads.length, bytes, sentBytes, uploads };
}
async function entryOf(file, signal) {
    const { name } = file;
    const type = await (0,_formats_identify_js__WEBPACK_IMPORTED_MODULE_4__/* .identify */ .ls)(file);
    // The inside of a zip that cannot be read is left unchecked.
    const entries = type.isZip ? await zipEntries(file, signal).catch(() => undefined) : undefined;
    return { name, ...type, ...(entries && { entries }) };
}
async function zipEntries(zip, signal) {
    const { listZip } = await Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 624));
    const { peekEntry } = await __webpack_require__.e(/* import() */ 605).then(__webpack_require__.bind(__webpack_require__, 7605));
    const listed = await listZip(zip);
    return (0,_files_content_js__WEBPACK_IMPORTED_MODULE_2__/* .withFile */ .D4)(zip.path, 'r', async (file) => {
        const entries = [];
        for (const entry of listed) {
            await (0,_core_context_js__WEBPACK_IMPORTED_MODULE_1__/* .checkpoint */ .Fn)(entries.length, signal);
            const { name, kind } = entry;
            if (kind === 'folder')
                entries.push({ name: `${name}/`, format: undefined, isZip: false });
            else
                entries.push({ name, ...(0,_formats_identify_js__WEBPACK_IMPORTED_MODULE_4__/* .guessType */ .A6)(peekEntry(file, entry), name) });
        }
        return entries;
    });
}


/***/ })

};
