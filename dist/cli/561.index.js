export const id = 561;
export const ids = [561];
export const modules = {

/***/ 4397:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ DamagedZipError)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2807);

/** Set apart from other bad results because a second download can mend it. */
class DamagedZipError extends _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SignstepError */ .C_ {
    reason;
    constructor(reason) {
        super('bad-result', `The zip is damaged: ${reason}.`);
        this.reason = reason;
    }
}


/***/ }),

/***/ 6942:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   listZip: () => (/* binding */ listZip)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var yauzl__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(663);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2807);
/* harmony import */ var _core_limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(332);
/* harmony import */ var _content_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1173);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9172);
/* harmony import */ var _select_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9828);
/* harmony import */ var _zip_damage_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4397);
/* harmony import */ var _zip_records_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(1520);










/** yauzl makes two reads for each entry; through the thread pool they take five times as long. */
class DirectReader extends yauzl__WEBPACK_IMPORTED_MODULE_2__.RandomAccessReader {
    file;
    constructor(file) {
        super();
        this.file = file;
    }
    read(buffer, offset, length, position, callback) {
        try {
            process.nextTick(callback, null, (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readSync)(this.file, buffer, offset, length, position));
        }
        catch (error) {
            process.nextTick(callback, error);
        }
    }
}
function listZip({ path, size }) {
    return (0,_content_js__WEBPACK_IMPORTED_MODULE_5__/* .withFile */ .D4)(path, 'r', async (file) => {
        try {
            const options = { decodeStrings: false };
            const zip = await yauzl__WEBPACK_IMPORTED_MODULE_2__.fromRandomAccessReaderPromise(new DirectReader(file), size, options);
            // Folders are entries too.
            if (zip.entryCount > _core_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b1.files * 3)
                throw (0,_select_js__WEBPACK_IMPORTED_MODULE_7__/* .tooManyFiles */ .Z)('The zip holds');
            const entries = [];
            for await (const entry of zip.eachEntry())
                entries.push(toZipEntry(entry));
            return entries;
        }
        catch (error) {
            if (error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .SignstepError */ .C_)
                throw error;
            throw new _zip_damage_js__WEBPACK_IMPORTED_MODULE_8__/* .DamagedZipError */ .h((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error).replace(/\.$/, ''));
        }
    });
}
function toZipEntry(entry) {
    const { fileNameRaw, extraFields, compressionMethod } = entry;
    // Many tools write UTF-8 names without setting the flag that says so.
    const flags = (0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(fileNameRaw) ? 1 << 11 : 0;
    const name = yauzl__WEBPACK_IMPORTED_MODULE_2__.getFileNameLowLevel(flags, fileNameRaw, extraFields, false);
    const unixMode = entry.externalFileAttributes >>> 16;
    const isLink = (unixMode & 0o170000) === 0o120000;
    return {
        name: (0,_names_js__WEBPACK_IMPORTED_MODULE_6__/* .tidyName */ .qJ)(name),
        kind: isLink ? 'link' : name.endsWith('/') ? 'folder' : 'file',
        mode: unixMode & 0o400 ? unixMode & 0o777 : undefined,
        size: entry.uncompressedSize,
        packedSize: entry.compressedSize,
        crc: entry.crc32,
        deflated: compressionMethod === _zip_records_js__WEBPACK_IMPORTED_MODULE_9__/* .DEFLATED */ .aE,
        readable: !entry.isEncrypted() && [_zip_records_js__WEBPACK_IMPORTED_MODULE_9__/* .STORED */ .SD, _zip_records_js__WEBPACK_IMPORTED_MODULE_9__/* .DEFLATED */ .aE].includes(compressionMethod),
        headerOffset: entry.relativeOffsetOfLocalHeader,
    };
}


/***/ }),

/***/ 1520:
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


/***/ })

};
