export const id = 30;
export const ids = [30,411];
export const modules = {

/***/ 6658:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $B: () => (/* binding */ localHeader),
/* harmony export */   E7: () => (/* binding */ dataDescriptor),
/* harmony export */   SD: () => (/* binding */ STORED),
/* harmony export */   aE: () => (/* binding */ DEFLATED),
/* harmony export */   j: () => (/* binding */ centralHeader),
/* harmony export */   sp: () => (/* binding */ endRecords)
/* harmony export */ });
// The records of a zip file, after PKWARE's APPNOTE 6.3, section 4.3.
const STORED = 0;
const DEFLATED = 8;
const MAX_16 = 0xffff;
const MAX_32 = 0xffffffff;
/** Below 4 GiB, to leave room for data that grows when deflated. */
const ZIP64_FROM = 0xf0000000;
const MADE_ON_UNIX = (3 << 8) | 45;
const REGULAR_FILE = 0o100000;
function pack(...fields) {
    const bytes = Buffer.allocUnsafe(fields.reduce((sum, [width]) => sum + width, 0));
    let at = 0;
    for (const [width, value] of fields) {
        if (width === 8)
            bytes.writeBigUInt64LE(BigInt(value), at);
        else
            bytes.writeUIntLE(value, at, width);
        at += width;
    }
    return bytes;
}
function dosTime(mtimeMs) {
    const at = new Date(mtimeMs);
    const year = Math.min(Math.max(at.getFullYear() - 1980, 0), 127);
    const date = (year << 9) | ((at.getMonth() + 1) << 5) | at.getDate();
    return date * 0x10000 + ((at.getHours() << 11) | (at.getMinutes() << 5) | (at.getSeconds() >> 1));
}
function zip64Extra(values) {
    return pack([2, 1], [2, values.length * 8], ...values.map((value) => [8, value]));
}
/** The fields that the local and the central header share. */
function sharedFields(entry, extra) {
    const zip64 = extra.length > 0;
    const utf8Name = 1 << 11;
    return [
        [2, zip64 ? 45 : 20],
        [2, utf8Name | (entry.streamed ? 1 << 3 : 0)],
        [2, entry.method],
        [4, dosTime(entry.mtimeMs)],
        [4, entry.crc],
        [4, zip64 ? MAX_32 : entry.packedSize],
        [4, zip64 ? MAX_32 : entry.size],
        [2, entry.name.length],
        [2, extra.length],
    ];
}
function localHeader(entry) {
    const known = entry.streamed ? { ...entry, crc: 0, size: 0, packedSize: 0 } : entry;
    const extra = entry.size >= ZIP64_FROM ? zip64Extra([known.size, known.packedSize]) : pack();
    return Buffer.concat([pack([4, 0x04034b50], ...sharedFields(known, extra)), entry.name, extra]);
}
function dataDescriptor({ crc, packedSize, size }) {
    const width = size >= ZIP64_FROM ? 8 : 4;
    return pack([4, 0x08074b50], [4, crc], [width, packedSize], [width, size]);
}
function centralHeader(entry) {
    const { size, packedSize, offset } = entry;
    const zip64 = Math.max(size, offset) >= ZIP64_FROM;
    const extra = zip64 ? zip64Extra([size, packedSize, offset]) : pack();
    const fixed = pack([4, 0x02014b50], [2, MADE_ON_UNIX], ...sharedFields(entry, extra), [2, 0], [2, 0], [2, 0], [4, (REGULAR_FILE | entry.mode) * 0x10000], [4, zip64 ? MAX_32 : offset]);
    return Buffer.concat([fixed, entry.name, extra]);
}
/** What follows a central directory of `count` entries from `start` up to `end`. */
function endRecords(count, start, end) {
    const count16 = Math.min(count, MAX_16);
    const last = pack([4, 0x06054b50], [4, 0], [2, count16], [2, count16], [4, end - start], [4, Math.min(start, MAX_32)], [2, 0]);
    if (count < MAX_16 && start < MAX_32)
        return last;
    const zip64End = pack([4, 0x06064b50], [8, 44], [2, MADE_ON_UNIX], [2, 45], [8, 0], [8, count], [8, count], [8, end - start], [8, start]);
    return Buffer.concat([zip64End, pack([4, 0x07064b50], [4, 0], [8, end], [4, 1]), last]);
}


/***/ }),

/***/ 3792:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  writeZip: () => (/* binding */ writeZip)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(8522);
// EXTERNAL MODULE: ./build/core/chunks.js
var chunks = __webpack_require__(802);
// EXTERNAL MODULE: ./build/core/context.js + 1 modules
var context = __webpack_require__(4006);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(2807);
// EXTERNAL MODULE: ./build/core/garbage.js
var garbage = __webpack_require__(9641);
// EXTERNAL MODULE: ./build/core/limits.js
var limits = __webpack_require__(332);
// EXTERNAL MODULE: ./build/files/content.js
var content = __webpack_require__(1173);
;// CONCATENATED MODULE: ./build/files/zip/compressibility.js


const SAMPLES = 8;
const SAMPLE_BYTES = 8 * 1024;
/** Below this, setting zlib up costs more time than the saved bytes take to send. */
const SMALLEST_WORTHWHILE_BYTES = 4096;
/** The fastest level: the zip lives only for one upload. */
const DEFLATE_LEVEL = 1;
/** Whether samples from all over a file shrink by a tenth or more. */
async function isWorthDeflating({ path, size }) {
    if (size < SMALLEST_WORTHWHILE_BYTES)
        return false;
    const count = Math.ceil(Math.min(size / (SAMPLE_BYTES * SAMPLES), SAMPLES));
    const sample = await (0,content/* withFile */.D4)(path, 'r', (file) => {
        const at = (index) => (0,content/* readAt */.m6)(file, Math.floor((size * index) / count), SAMPLE_BYTES);
        return Buffer.concat(Array.from({ length: count }, (_, index) => at(index)));
    });
    return (0,external_node_zlib_.deflateRawSync)(sample, { level: DEFLATE_LEVEL }).length < sample.length * 0.9;
}

// EXTERNAL MODULE: ./build/files/zip/records.js
var records = __webpack_require__(6658);
// EXTERNAL MODULE: ./build/files/zip/zlib-pump.js
var zlib_pump = __webpack_require__(518);
;// CONCATENATED MODULE: ./build/files/zip/writer.js
// Written here because yazl takes quadratic time in the number of entries: 9 s for 50,000.












const SUBJECT = 'The zip of the selected files';
/** Packs `files` into `target`, hashing the zip as it is written. */
async function writeZip(files, target, signal) {
    const methods = await chooseMethods(files, signal);
    const hash = (0,external_node_crypto_.createHash)('sha256');
    let size = 0;
    await (0,content/* withFile */.D4)(target, 'w', async (output) => {
        const write = (bytes) => {
            (0,errors/* throwIfAborted */.Te)(signal);
            (0,limits/* checkArtifactSize */.qS)(SUBJECT, (size += bytes.length));
            hash.update(bytes);
            (0,external_node_fs_.writeFileSync)(output, bytes);
            (0,garbage/* noteGarbage */.C)(bytes.length);
        };
        const directory = [];
        for (const [file, method] of methods) {
            await (0,context/* checkpoint */.Fn)(directory.length, signal);
            const entry = {
                ...file,
                name: Buffer.from(file.name),
                method,
                streamed: false,
                crc: 0,
                packedSize: file.size,
                offset: size,
            };
            if (file.size <= chunks/* CHUNK_BYTES */.E)
                writeSmall(file, entry, write);
            else if (method === records/* STORED */.SD)
                await writeStored(file, entry, write);
            else
                await writeDeflated(file, entry, write);
            directory.push(records/* centralHeader */.j(entry));
        }
        const start = size;
        write(Buffer.concat(directory));
        write(records/* endRecords */.sp(files.length, start, size));
    });
    return { path: target, size, sha256: hash.digest('hex') };
}
/** Done first, so that files which cannot fit the limit are refused before any is packed. */
async function chooseMethods(files, signal) {
    const methods = new Map();
    let storedBytes = 0;
    for (const file of files) {
        await (0,context/* checkpoint */.Fn)(methods.size, signal);
        const deflate = await isWorthDeflating(file);
        if (!deflate)
            (0,limits/* checkArtifactSize */.qS)(SUBJECT, (storedBytes += file.size));
        methods.set(file, deflate ? records/* DEFLATED */.aE : records/* STORED */.SD);
    }
    return methods;
}
function writeSmall(file, entry, write) {
    const content = (0,external_node_fs_.readFileSync)(file.path);
    if (content.length !== file.size)
        throw (0,errors/* changedWhileRead */.a4)(file.path);
    const deflate = entry.method === records/* DEFLATED */.aE;
    const packed = deflate ? (0,external_node_zlib_.deflateRawSync)(content, { level: DEFLATE_LEVEL }) : content;
    entry.crc = (0,external_node_zlib_.crc32)(content);
    entry.packedSize = packed.length;
    write(Buffer.concat([records/* localHeader */.$B(entry), packed]));
}
/** Reads the file twice: streaming readers need a stored entry's checksum before its data. */
async function writeStored(file, entry, write) {
    for await (const chunk of readWhole(file))
        entry.crc = (0,external_node_zlib_.crc32)(chunk, entry.crc);
    write(records/* localHeader */.$B(entry));
    for await (const chunk of readWhole(file))
        write(chunk);
}
async function writeDeflated(file, entry, write) {
    entry.streamed = true;
    entry.packedSize = 0;
    write(records/* localHeader */.$B(entry));
    async function* checksummed() {
        for await (const chunk of readWhole(file)) {
            entry.crc = (0,external_node_zlib_.crc32)(chunk, entry.crc);
            yield chunk;
        }
    }
    const deflate = (0,external_node_zlib_.createDeflateRaw)({ level: DEFLATE_LEVEL, chunkSize: chunks/* CHUNK_BYTES */.E / 4 });
    await (0,zlib_pump/* pump */.r)(checksummed(), deflate, (packed) => {
        entry.packedSize += packed.length;
        write(packed);
    });
    write(records/* dataDescriptor */.E7(entry));
}
async function* readWhole(file) {
    let size = 0;
    for await (const chunk of (0,chunks/* readChunks */.z)(file.path)) {
        size += chunk.length;
        yield chunk;
    }
    if (size !== file.size)
        throw (0,errors/* changedWhileRead */.a4)(file.path);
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


/***/ })

};
