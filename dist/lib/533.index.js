export const id = 533;
export const ids = [533];
export const modules = {

/***/ 4392:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Td: () => (/* binding */ CONTENT_CHANGED),
/* harmony export */   Vj: () => (/* binding */ verdictOf),
/* harmony export */   YJ: () => (/* binding */ BYTES_FOLLOW),
/* harmony export */   lb: () => (/* binding */ notChecked),
/* harmony export */   mw: () => (/* binding */ broken),
/* harmony export */   wI: () => (/* binding */ Finding)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2807);

/** Ends a check early. It never leaves this folder: `verdictOf` turns it into a verdict. */
class Finding extends Error {
    state;
    constructor(state, reason) {
        super(reason);
        this.state = state;
    }
}
const broken = (reason) => new Finding('broken', reason);
const notChecked = (reason) => new Finding('not-checked', reason);
const CONTENT_CHANGED = 'the content is not what was signed';
const BYTES_FOLLOW = 'bytes follow the signature';
/** Runs a check that gives a file's intact signatures, or none if the file is unsigned. */
async function verdictOf(format, check) {
    try {
        const signatures = await check();
        return { format, state: signatures.length > 0 ? 'intact' : 'unsigned', signatures };
    }
    catch (error) {
        if (error instanceof Finding) {
            return { format, state: error.state, reason: error.message, signatures: [] };
        }
        if (error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SignstepError */ .C_ || 'syscall' in Object(error))
            throw error;
        // OpenSSL refuses damaged certificates and keys in many ways, and some only on first use.
        const reason = `the signature cannot be read (${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)})`;
        return { format, state: 'broken', reason, signatures: [] };
    }
}


/***/ }),

/***/ 533:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hasSamePeContent: () => (/* binding */ hasSamePeContent)
/* harmony export */ });
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4392);
/* harmony import */ var _pe_layout_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4798);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2035);



const ALIGNMENT = 8;
/**
 * Whether the signed PE file is the one that was sent, apart from what signing changes: the
 * checksum, the signature with its directory entry, and the zeros that align it.
 */
function hasSamePeContent(sentPath, signedPath, signal) {
    return (0,_source_js__WEBPACK_IMPORTED_MODULE_2__/* .withSource */ .g5)(sentPath, signal, (sent) => (0,_source_js__WEBPACK_IMPORTED_MODULE_2__/* .withSource */ .g5)(signedPath, signal, (signed) => compare(sent, signed).catch((error) => {
        if (error instanceof _findings_js__WEBPACK_IMPORTED_MODULE_0__/* .Finding */ .wI)
            return false;
        throw error;
    })));
}
async function compare(sent, signed) {
    const layout = await (0,_pe_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .readLayout */ .T4)(sent);
    const end = contentEnd(sent, layout);
    const padding = contentEnd(signed, await (0,_pe_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .readLayout */ .T4)(signed)) - end;
    if (padding < 0 || padding >= ALIGNMENT || !(0,_source_js__WEBPACK_IMPORTED_MODULE_2__/* .isZero */ .be)(await signed.read(end, padding)))
        return false;
    // The bytes that place the two fields are compared too, so one layout serves for both files.
    const ranges = (0,_pe_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .coveredRanges */ .V5)(layout, end);
    return areEqual(sent.stream(ranges), signed.stream(ranges));
}
/** A certificate table that does not end the file is a leftover, which signers keep as content. */
function contentEnd({ size }, { certificateTable }) {
    return certificateTable?.[1] === size ? certificateTable[0] : size;
}
async function areEqual(left, right) {
    try {
        let theirs = Buffer.alloc(0);
        for await (let ours of left) {
            while (ours.length > 0) {
                if (theirs.length === 0) {
                    const next = await right.next();
                    if (next.done)
                        return false;
                    theirs = next.value;
                }
                const length = Math.min(ours.length, theirs.length);
                if (ours.compare(theirs, 0, length, 0, length) !== 0)
                    return false;
                [ours, theirs] = [ours.subarray(length), theirs.subarray(length)];
            }
        }
        return true;
    }
    finally {
        await right.return(undefined);
    }
}


/***/ }),

/***/ 4798:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T4: () => (/* binding */ readLayout),
/* harmony export */   V5: () => (/* binding */ coveredRanges),
/* harmony export */   jn: () => (/* binding */ readSections)
/* harmony export */ });
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4392);

const FILE_HEADER_BYTES = 24;
const SECTION_BYTES = 40;
/** Where the data directories start in the optional header, by its magic: PE32 and PE32+. */
const DIRECTORIES_AT = new Map([
    [0x10b, 96],
    [0x20b, 112],
]);
const CERTIFICATE_DIRECTORY = 4;
async function readLayout(source) {
    const dosHeader = await source.read(0, 64);
    const fileHeaderAt = dosHeader.readUInt32LE(60);
    const fileHeader = await source.read(fileHeaderAt, FILE_HEADER_BYTES + 2);
    const directoriesAt = DIRECTORIES_AT.get(fileHeader.readUInt16LE(FILE_HEADER_BYTES));
    const marks = dosHeader.toString('latin1', 0, 2) + fileHeader.toString('latin1', 0, 4);
    if (marks !== 'MZPE\0\0' || !directoriesAt)
        throw (0,_findings_js__WEBPACK_IMPORTED_MODULE_0__/* .broken */ .mw)('the PE header is malformed');
    const optionalAt = fileHeaderAt + FILE_HEADER_BYTES;
    const entryAt = directoriesAt + CERTIFICATE_DIRECTORY * 8;
    const optional = await source.read(optionalAt, entryAt + 8);
    const hasEntry = optional.readUInt32LE(directoriesAt - 4) > CERTIFICATE_DIRECTORY;
    const tableAt = optional.readUInt32LE(entryAt);
    const tableBytes = hasEntry ? optional.readUInt32LE(entryAt + 4) : 0;
    const sectionsAt = optionalAt + fileHeader.readUInt16LE(20);
    const checksum = [optionalAt + 64, optionalAt + 68];
    const entry = [optionalAt + entryAt, optionalAt + entryAt + 8];
    if (tableBytes > 0 && tableAt < entry[1])
        throw (0,_findings_js__WEBPACK_IMPORTED_MODULE_0__/* .broken */ .mw)('the signature overlaps the PE header');
    return {
        unsignedFields: hasEntry ? [checksum, entry] : [checksum],
        certificateTable: tableBytes > 0 ? [tableAt, tableAt + tableBytes] : undefined,
        headersEnd: optional.readUInt32LE(60),
        sectionAlignment: optional.readUInt32LE(32),
        sectionTable: [sectionsAt, sectionsAt + fileHeader.readUInt16LE(6) * SECTION_BYTES],
    };
}
/** The ranges that a signature covers, from the start of the file up to `end`. */
function coveredRanges({ unsignedFields }, end) {
    const starts = [0, ...unsignedFields.map(([, fieldEnd]) => fieldEnd)];
    return starts.map((start, index) => {
        const stop = Math.min(unsignedFields[index]?.[0] ?? end, end);
        return [Math.min(start, stop), stop];
    });
}
/** Where the sections that have data lie in the file. */
async function readSections(source, layout) {
    const [start, end] = layout.sectionTable;
    const table = await source.read(start, end - start);
    const sections = [];
    for (let at = 0; at < table.length; at += SECTION_BYTES) {
        const [length, offset] = [table.readUInt32LE(at + 16), table.readUInt32LE(at + 20)];
        if (length > 0)
            sections.push([offset, offset + length]);
    }
    return sections;
}


/***/ }),

/***/ 2035:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Uv: () => (/* binding */ streamAll),
/* harmony export */   be: () => (/* binding */ isZero),
/* harmony export */   er: () => (/* binding */ CUT_SHORT),
/* harmony export */   g5: () => (/* binding */ withSource),
/* harmony export */   zy: () => (/* binding */ readHead)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var _core_chunks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(802);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2807);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4392);




const CUT_SHORT = 'the file is cut short';
async function withSource(path, signal, use) {
    (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .throwIfAborted */ .Te)(signal);
    const file = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.open)(path);
    try {
        const { size } = await file.stat();
        const read = async (start, length) => {
            (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .throwIfAborted */ .Te)(signal);
            if (start + length > size)
                throw (0,_findings_js__WEBPACK_IMPORTED_MODULE_3__/* .broken */ .mw)(CUT_SHORT);
            const buffer = Buffer.allocUnsafe(length);
            for (let filled = 0; filled < length;) {
                const { bytesRead } = await file.read(buffer, filled, length - filled, start + filled);
                if (bytesRead === 0)
                    throw (0,_findings_js__WEBPACK_IMPORTED_MODULE_3__/* .broken */ .mw)(CUT_SHORT);
                filled += bytesRead;
            }
            return buffer;
        };
        async function* stream(ranges) {
            for (const [start, end] of ranges) {
                if (end > size)
                    throw (0,_findings_js__WEBPACK_IMPORTED_MODULE_3__/* .broken */ .mw)(CUT_SHORT);
                // An installer can be in thousands of short pieces, too many to open the file for each.
                if (end - start <= _core_chunks_js__WEBPACK_IMPORTED_MODULE_1__/* .CHUNK_BYTES */ .E) {
                    yield await read(start, end - start);
                    continue;
                }
                for await (const chunk of (0,_core_chunks_js__WEBPACK_IMPORTED_MODULE_1__/* .readChunks */ .z)(path, start, end)) {
                    (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .throwIfAborted */ .Te)(signal);
                    yield chunk;
                }
            }
        }
        return await use({ size, read, stream });
    }
    finally {
        await file.close();
    }
}
function readHead(source, most) {
    return source.read(0, Math.min(most, source.size));
}
function streamAll(source) {
    return source.stream([[0, source.size]]);
}
function isZero(bytes) {
    return bytes.every((byte) => byte === 0);
}


/***/ })

};
