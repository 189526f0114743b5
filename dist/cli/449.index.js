export const id = 449;
export const ids = [449,605];
export const modules = {

/***/ 7605:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ unpackZip),
/* harmony export */   k: () => (/* binding */ unpackLimit),
/* harmony export */   peekEntry: () => (/* binding */ peekEntry)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8522);
/* harmony import */ var _core_chunks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(802);
/* harmony import */ var _core_context_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4006);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2807);
/* harmony import */ var _core_garbage_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(9641);
/* harmony import */ var _core_limits_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(332);
/* harmony import */ var _core_lists_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(2735);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(6067);
/* harmony import */ var _content_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1173);
/* harmony import */ var _scratch_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5006);
/* harmony import */ var _select_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(9828);
/* harmony import */ var _damage_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(9171);
/* harmony import */ var _zlib_pump_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(518);















const LOCAL_HEADER_BYTES = 30;
const PEEK_BYTES = 2048;
/** The most that a zip may unpack to, by the size of what it was made from if that is known. */
function unpackLimit(zip, sent) {
    return sent ? (0,_core_limits_js__WEBPACK_IMPORTED_MODULE_6__/* .grownLimit */ .BJ)(sent) : zip.size * _core_limits_js__WEBPACK_IMPORTED_MODULE_6__/* .LIMITS */ .b1.unpackFactor + _core_limits_js__WEBPACK_IMPORTED_MODULE_6__/* .LIMITS */ .b1.growthAllowanceBytes;
}
/** Unpacks the files among `entries`, checking each one's size and CRC. */
async function unpackZip(zip, entries, options) {
    const { scratch, limitBytes, signal } = options;
    const files = entries.filter(({ kind }) => kind === 'file');
    const total = (0,_core_lists_js__WEBPACK_IMPORTED_MODULE_12__/* .sum */ .c)(files, ({ size }) => size);
    if (files.length > _core_limits_js__WEBPACK_IMPORTED_MODULE_6__/* .LIMITS */ .b1.files * 2)
        throw (0,_select_js__WEBPACK_IMPORTED_MODULE_9__/* .tooManyFiles */ .Z)('The zip holds, beside their signatures,');
    if (total > limitBytes) {
        const limit = `the limit of ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_13__/* .formatBytes */ .z3)(limitBytes)}`;
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .SignstepError */ .C_('limit', `The zip would unpack to ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_13__/* .formatBytes */ .z3)(total)}, far more than expected and over ${limit}.`, { hint: "Look at the signed artifact on the request's page before using it." });
    }
    const free = (0,_scratch_js__WEBPACK_IMPORTED_MODULE_8__/* .freeBytes */ .go)(scratch.folder);
    if (total > free)
        throw (0,_scratch_js__WEBPACK_IMPORTED_MODULE_8__/* .noRoom */ .fj)('Unpacking the zip', total, scratch.folder, free);
    return (0,_content_js__WEBPACK_IMPORTED_MODULE_7__/* .withFile */ .D4)(zip.path, 'r', async (source) => {
        const unpacked = [];
        for (const entry of files) {
            await (0,_core_context_js__WEBPACK_IMPORTED_MODULE_4__/* .checkpoint */ .Fn)(unpacked.length, signal);
            const path = scratch.next();
            const sha256 = await (0,_content_js__WEBPACK_IMPORTED_MODULE_7__/* .withFile */ .D4)(path, 'w', (target) => unpackEntry({ path: zip.path, file: source }, entry, target, signal));
            unpacked.push({ path, name: entry.name, size: entry.size, mode: entry.mode, sha256 });
        }
        return unpacked;
    });
}
/** The first bytes of an entry, unchecked. */
function peekEntry(zip, entry) {
    if (!entry.readable)
        return Buffer.alloc(0);
    const packed = (0,_content_js__WEBPACK_IMPORTED_MODULE_7__/* .readAt */ .m6)(zip, dataStart(zip, entry), Math.min(entry.packedSize, PEEK_BYTES));
    return entry.deflated ? (0,node_zlib__WEBPACK_IMPORTED_MODULE_2__.inflateRawSync)(packed, { finishFlush: node_zlib__WEBPACK_IMPORTED_MODULE_2__.constants.Z_SYNC_FLUSH }) : packed;
}
function dataStart(zip, { name, headerOffset }) {
    const header = (0,_content_js__WEBPACK_IMPORTED_MODULE_7__/* .readAt */ .m6)(zip, headerOffset, LOCAL_HEADER_BYTES);
    if (header.length < LOCAL_HEADER_BYTES || header.readUInt32LE() !== 0x04034b50) {
        throw new _damage_js__WEBPACK_IMPORTED_MODULE_10__/* .DamagedZipError */ .h(`${name} has no header`);
    }
    return headerOffset + header.length + header.readUInt16LE(26) + header.readUInt16LE(28);
}
async function unpackEntry(zip, entry, target, signal) {
    const damaged = (how) => new _damage_js__WEBPACK_IMPORTED_MODULE_10__/* .DamagedZipError */ .h(`${entry.name} ${how}`);
    const start = dataStart(zip.file, entry);
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    let [size, crc] = [0, 0];
    const write = (chunk) => {
        (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .throwIfAborted */ .Te)(signal);
        if ((size += chunk.length) > entry.size)
            throw damaged('is larger than it claims');
        crc = (0,node_zlib__WEBPACK_IMPORTED_MODULE_2__.crc32)(chunk, crc);
        hash.update(chunk);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(target, chunk);
        (0,_core_garbage_js__WEBPACK_IMPORTED_MODULE_14__/* .noteGarbage */ .C)(chunk.length);
    };
    try {
        if (Math.max(entry.size, entry.packedSize) <= _core_chunks_js__WEBPACK_IMPORTED_MODULE_3__/* .CHUNK_BYTES */ .E) {
            const packed = (0,_content_js__WEBPACK_IMPORTED_MODULE_7__/* .readAt */ .m6)(zip.file, start, entry.packedSize);
            const options = { maxOutputLength: entry.size + 1, chunkSize: Math.max(entry.size + 1, 64) };
            write(entry.deflated && packed.length > 0 ? (0,node_zlib__WEBPACK_IMPORTED_MODULE_2__.inflateRawSync)(packed, options) : packed);
        }
        else {
            const chunks = (0,_core_chunks_js__WEBPACK_IMPORTED_MODULE_3__/* .readChunks */ .z)(zip.path, start, start + entry.packedSize);
            if (entry.deflated)
                await (0,_zlib_pump_js__WEBPACK_IMPORTED_MODULE_11__/* .pump */ .r)(chunks, (0,node_zlib__WEBPACK_IMPORTED_MODULE_2__.createInflateRaw)({ chunkSize: _core_chunks_js__WEBPACK_IMPORTED_MODULE_3__/* .CHUNK_BYTES */ .E }), write);
            else
                for await (const chunk of chunks)
                    write(chunk);
        }
    }
    catch (error) {
        const isZlibError = /^(Z_|ERR_BUFFER_TOO_LARGE)/.test((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .systemCode */ .xU)(error) ?? '');
        throw isZlibError ? damaged(`cannot be unpacked (${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error)})`) : error;
    }
    if (size !== entry.size)
        throw damaged('is smaller than it claims');
    if (crc !== entry.crc)
        throw damaged('fails its CRC check');
    return hash.digest('hex');
}


/***/ }),

/***/ 518:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ pump)
/* harmony export */ });
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6466);

/** Feeds a zlib stream. Unlike a pipeline it is done with each chunk before it takes the next. */
async function pump(chunks, zlib, onOutput) {
    const done = (0,node_stream_promises__WEBPACK_IMPORTED_MODULE_0__.finished)(zlib);
    let interrupt = () => undefined;
    done.then(() => interrupt(), () => interrupt());
    zlib.on('data', (chunk) => {
        try {
            onOutput(chunk);
        }
        catch (error) {
            zlib.destroy(error);
        }
    });
    try {
        for await (const chunk of chunks) {
            if (zlib.destroyed)
                break;
            await new Promise((resolve) => {
                interrupt = resolve;
                zlib.write(chunk, () => resolve());
            });
        }
        zlib.end();
        await done;
    }
    finally {
        zlib.destroy();
    }
}


/***/ }),

/***/ 2449:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   unpackResult: () => (/* binding */ unpackResult)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2807);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6067);
/* harmony import */ var _files_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9172);
/* harmony import */ var _files_zip_listing_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(624);
/* harmony import */ var _files_zip_reader_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7605);






/** Unpacks a result whose files are to be placed. Their names go below `folder`. */
async function unpackResult(zip, sent, folder, workspace) {
    // A zip may list its own top folder, as "/" or "./".
    const listed = (await (0,_files_zip_listing_js__WEBPACK_IMPORTED_MODULE_3__.listZip)(zip)).filter(({ kind, name }) => kind !== 'folder' || /[^/]/.test(name));
    for (const entry of listed)
        refuseUnsafe(entry);
    const below = listed.map((entry) => ({ ...entry, name: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder ?? '', entry.name) }));
    const files = withSentNames(below.filter(({ kind }) => kind === 'file'), sent ?? []);
    requireWhole(files, sent);
    const limitBytes = (0,_files_zip_reader_js__WEBPACK_IMPORTED_MODULE_4__/* .unpackLimit */ .k)(zip, sent);
    return {
        files: await (0,_files_zip_reader_js__WEBPACK_IMPORTED_MODULE_4__/* .unpackZip */ .Y)(zip, files, { ...workspace, limitBytes }),
        originals: sent,
        folders: below.filter(({ kind }) => kind === 'folder').map(({ name }) => name),
    };
}
function badResult(message) {
    const hint = "Look at the signed artifact on the request's page.";
    return new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SignstepError */ .C_('bad-result', message, { hint });
}
function refuseUnsafe({ name, kind, readable }) {
    const problem = kind === 'link' ? 'is a link' : (0,_files_names_js__WEBPACK_IMPORTED_MODULE_2__/* .nameProblem */ .rH)(name);
    if (problem)
        throw badResult(`The result is not safe to unpack: its entry ${name} ${problem}.`);
    if (kind === 'file' && !readable) {
        throw badResult(`The result's entry ${name} is encrypted, or packed by a rare method.`);
    }
}
/** The service ignores case, and may give a name back in another. */
function withSentNames(entries, sent) {
    const returned = new Set(entries.map(({ name }) => name));
    const sentNames = new Set(sent.map(({ name }) => name));
    const unreturned = new Map([...sentNames].filter((name) => !returned.has(name)).map((name) => [(0,_files_names_js__WEBPACK_IMPORTED_MODULE_2__/* .foldName */ .zN)(name), name]));
    return entries.map((entry) => {
        const name = sentNames.has(entry.name) ? undefined : unreturned.get((0,_files_names_js__WEBPACK_IMPORTED_MODULE_2__/* .foldName */ .zN)(entry.name));
        return name === undefined ? entry : { ...entry, name };
    });
}
function requireWhole(files, sent) {
    const names = files.map(({ name }) => name);
    const twice = (0,_files_names_js__WEBPACK_IMPORTED_MODULE_2__/* .findClash */ .RZ)(names, (name) => name);
    if (twice)
        throw badResult(`The result holds ${twice[0]} twice.`);
    const returned = new Set(names);
    const missing = (sent ?? []).map(({ name }) => name).filter((name) => !returned.has(name));
    if (missing.length > 0)
        throw badResult(`The result lacks ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_5__/* .listNames */ .Zv)(missing)}, which was sent.`);
    if (files.length === 0)
        throw badResult('The result is a zip with no file in it.');
}


/***/ })

};
