export const id = 790;
export const ids = [790];
export const modules = {

/***/ 43409:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   writeZip: () => (/* binding */ writeZip)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38522);
/* harmony import */ var _core_chunks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90802);
/* harmony import */ var _core_context_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14006);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(62807);
/* harmony import */ var _core_garbage_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(9641);
/* harmony import */ var _core_limits_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(40332);
/* harmony import */ var _compressibility_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(54878);
/* harmony import */ var _content_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(31173);
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(46658);
/* harmony import */ var _zlib_pump_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(50518);
// Written here because yazl takes quadratic time in the number of entries: 9 s for 50,000.












const SUBJECT = 'The zip of the selected files';
/** Packs `files` into `target`, hashing the zip as it is written. */
async function writeZip(files, target, signal) {
    const methods = await chooseMethods(files, signal);
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    let size = 0;
    await (0,_content_js__WEBPACK_IMPORTED_MODULE_8__/* .withFile */ .D4)(target, 'w', async (output) => {
        const write = (bytes) => {
            (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .throwIfAborted */ .Te)(signal);
            (0,_core_limits_js__WEBPACK_IMPORTED_MODULE_6__/* .checkArtifactSize */ .qS)(SUBJECT, (size += bytes.length));
            hash.update(bytes);
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(output, bytes);
            (0,_core_garbage_js__WEBPACK_IMPORTED_MODULE_10__/* .noteGarbage */ .C)(bytes.length);
        };
        const directory = [];
        for (const [file, method] of methods) {
            await (0,_core_context_js__WEBPACK_IMPORTED_MODULE_4__/* .checkpoint */ .Fn)(directory.length, signal);
            const entry = {
                ...file,
                name: Buffer.from(file.name),
                method,
                streamed: false,
                crc: 0,
                packedSize: file.size,
                offset: size,
            };
            if (file.size <= _core_chunks_js__WEBPACK_IMPORTED_MODULE_3__/* .CHUNK_BYTES */ .E)
                writeSmall(file, entry, write);
            else if (method === _records_js__WEBPACK_IMPORTED_MODULE_11__/* .STORED */ .SD)
                await writeStored(file, entry, write);
            else
                await writeDeflated(file, entry, write);
            directory.push(_records_js__WEBPACK_IMPORTED_MODULE_11__/* .centralHeader */ .j(entry));
        }
        const start = size;
        write(Buffer.concat(directory));
        write(_records_js__WEBPACK_IMPORTED_MODULE_11__/* .endRecords */ .sp(files.length, start, size));
    });
    return { path: target, size, sha256: hash.digest('hex') };
}
/** Done first, so that files which cannot fit the limit are refused before any is packed. */
async function chooseMethods(files, signal) {
    const methods = new Map();
    let storedBytes = 0;
    for (const file of files) {
        await (0,_core_context_js__WEBPACK_IMPORTED_MODULE_4__/* .checkpoint */ .Fn)(methods.size, signal);
        const deflate = await (0,_compressibility_js__WEBPACK_IMPORTED_MODULE_7__/* .isWorthDeflating */ .j)(file);
        if (!deflate)
            (0,_core_limits_js__WEBPACK_IMPORTED_MODULE_6__/* .checkArtifactSize */ .qS)(SUBJECT, (storedBytes += file.size));
        methods.set(file, deflate ? _records_js__WEBPACK_IMPORTED_MODULE_11__/* .DEFLATED */ .aE : _records_js__WEBPACK_IMPORTED_MODULE_11__/* .STORED */ .SD);
    }
    return methods;
}
function writeSmall(file, entry, write) {
    const content = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(file.path);
    if (content.length !== file.size)
        throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .changedWhileRead */ .a4)(file.path);
    const deflate = entry.method === _records_js__WEBPACK_IMPORTED_MODULE_11__/* .DEFLATED */ .aE;
    const packed = deflate ? (0,node_zlib__WEBPACK_IMPORTED_MODULE_2__.deflateRawSync)(content, { level: _compressibility_js__WEBPACK_IMPORTED_MODULE_7__/* .DEFLATE_LEVEL */ .D }) : content;
    entry.crc = (0,node_zlib__WEBPACK_IMPORTED_MODULE_2__.crc32)(content);
    entry.packedSize = packed.length;
    write(Buffer.concat([_records_js__WEBPACK_IMPORTED_MODULE_11__/* .localHeader */ .$B(entry), packed]));
}
/** Reads the file twice: streaming readers need a stored entry's checksum before its data. */
async function writeStored(file, entry, write) {
    for await (const chunk of readWhole(file))
        entry.crc = (0,node_zlib__WEBPACK_IMPORTED_MODULE_2__.crc32)(chunk, entry.crc);
    write(_records_js__WEBPACK_IMPORTED_MODULE_11__/* .localHeader */ .$B(entry));
    for await (const chunk of readWhole(file))
        write(chunk);
}
async function writeDeflated(file, entry, write) {
    entry.streamed = true;
    entry.packedSize = 0;
    write(_records_js__WEBPACK_IMPORTED_MODULE_11__/* .localHeader */ .$B(entry));
    async function* checksummed() {
        for await (const chunk of readWhole(file)) {
            entry.crc = (0,node_zlib__WEBPACK_IMPORTED_MODULE_2__.crc32)(chunk, entry.crc);
            yield chunk;
        }
    }
    const deflate = (0,node_zlib__WEBPACK_IMPORTED_MODULE_2__.createDeflateRaw)({ level: _compressibility_js__WEBPACK_IMPORTED_MODULE_7__/* .DEFLATE_LEVEL */ .D, chunkSize: _core_chunks_js__WEBPACK_IMPORTED_MODULE_3__/* .CHUNK_BYTES */ .E / 4 });
    await (0,_zlib_pump_js__WEBPACK_IMPORTED_MODULE_9__/* .pump */ .r)(checksummed(), deflate, (packed) => {
        entry.packedSize += packed.length;
        write(packed);
    });
    write(_records_js__WEBPACK_IMPORTED_MODULE_11__/* .dataDescriptor */ .E7(entry));
}
async function* readWhole(file) {
    let size = 0;
    for await (const chunk of (0,_core_chunks_js__WEBPACK_IMPORTED_MODULE_3__/* .readChunks */ .z)(file.path)) {
        size += chunk.length;
        yield chunk;
    }
    if (size !== file.size)
        throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .changedWhileRead */ .a4)(file.path);
}


/***/ }),

/***/ 50518:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ pump)
/* harmony export */ });
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46466);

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


/***/ })

};
