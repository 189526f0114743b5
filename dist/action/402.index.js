export const id = 402;
export const ids = [402];
export const modules = {

/***/ 16402:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  verifyEmbedded: () => (/* binding */ verifyEmbedded)
});

// EXTERNAL MODULE: ./build/verify/findings.js
var findings = __webpack_require__(34392);
// EXTERNAL MODULE: ./build/verify/format.js
var verify_format = __webpack_require__(84417);
// EXTERNAL MODULE: ./build/verify/authenticode.js
var authenticode = __webpack_require__(13221);
// EXTERNAL MODULE: ./build/verify/cms/der.js
var der = __webpack_require__(44473);
// EXTERNAL MODULE: ./build/verify/digests.js
var verify_digests = __webpack_require__(14937);
// EXTERNAL MODULE: ./build/verify/source.js
var verify_source = __webpack_require__(62035);
;// CONCATENATED MODULE: ./build/verify/msi/sectors.js

const END_OF_CHAIN = 0xfffffffe;
const damaged = () => (0,findings/* broken */.mw)("the installer's structure is damaged");
/** The sectors of a compound file, or of its mini stream, and the table that links them. */
class Sectors {
    /** For each sector, the number of the next, in four bytes. */
    links = Buffer.alloc(0);
    #claimed;
    constructor(count) {
        this.#claimed = new Uint8Array(count);
    }
    /** A sector has one owner. That rules out loops, and more content than the file has bytes. */
    claim(sector) {
        if (this.#claimed[sector] !== 0)
            throw damaged();
        this.#claimed[sector] = 1;
        return sector;
    }
    get lastClaimed() {
        return this.#claimed.lastIndexOf(1);
    }
    /** Claims the chain that starts at `first`: `count` sectors of it, or all of them. */
    *claimChain(first, count = Infinity) {
        for (let [sector, taken] = [first, 0]; taken < count; taken++) {
            if (sector === END_OF_CHAIN && count === Infinity)
                return;
            if (sector * 4 + 4 > this.links.length)
                throw damaged();
            yield this.claim(sector);
            sector = this.links.readUInt32LE(sector * 4);
        }
    }
}

;// CONCATENATED MODULE: ./build/verify/msi/directory.js

const ENTRY_BYTES = 128;
const NO_ENTRY = 0xffffffff;
const [STORAGE, STREAM, ROOT] = [1, 2, 5];
const MOST_DEPTH = 32;
/** Reads the directory into a tree. Only files with large sectors have 64-bit sizes. */
function readDirectory(directory, hasWideSizes) {
    const seen = new Set();
    function readEntry(id, depth) {
        const record = directory.subarray(id * ENTRY_BYTES, (id + 1) * ENTRY_BYTES);
        if (record.length < ENTRY_BYTES || seen.has(id) || depth > MOST_DEPTH)
            throw damaged();
        seen.add(id);
        const [nameBytes, type] = [record.readUInt16LE(64), record.readUInt8(66)];
        const isKnown = id === 0 ? type === ROOT : type === STORAGE || type === STREAM;
        if (!isKnown || nameBytes > 64)
            throw damaged();
        return {
            name: record.subarray(0, Math.max(nameBytes - 2, 0)),
            record,
            firstSector: record.readUInt32LE(116),
            size: hasWideSizes ? Number(record.readBigUInt64LE(120)) : record.readUInt32LE(120),
            children: type === STREAM ? undefined : readSiblings(record.readUInt32LE(76), depth + 1),
        };
    }
    // Siblings form a binary tree, which some writers make as deep as it is large.
    function readSiblings(firstId, depth) {
        const siblings = [];
        const ids = [firstId];
        for (const id of ids) {
            if (id === NO_ENTRY)
                continue;
            const entry = readEntry(id, depth);
            siblings.push(entry);
            ids.push(entry.record.readUInt32LE(68), entry.record.readUInt32LE(72));
        }
        siblings.sort((a, b) => a.name.compare(b.name));
        if (siblings.some(({ name }, index) => siblings[index + 1]?.name.equals(name)))
            throw damaged();
        return siblings;
    }
    return readEntry(0, 0);
}

;// CONCATENATED MODULE: ./build/verify/msi/compound-file.js


// A reader for [MS-CFB]. The `cfb` package needs the whole file in memory, and does not tell which
// sectors are in use. This one holds only the tables: 1/128 of the file, or less.
const HEADER_BYTES = 512;
const MINI_SECTOR_BYTES = 64;
const MINI_STREAM_CUTOFF = 4096;
/** The allocation table of an 8 GB file with small sectors. */
const MOST_TABLE_BYTES = 64 * 1024 ** 2;
async function openCompoundFile(source) {
    const header = await source.read(0, HEADER_BYTES);
    const sectorBytes = 2 ** header.readUInt16LE(30);
    const isStandard = (sectorBytes === 512 || sectorBytes === 4096) &&
        2 ** header.readUInt16LE(32) === MINI_SECTOR_BYTES &&
        header.readUInt32LE(56) === MINI_STREAM_CUTOFF;
    if (!isStandard)
        throw damaged();
    const sectors = new Sectors(Math.ceil(source.size / sectorBytes) - 1);
    const offsetOf = (sector) => (sector + 1) * sectorBytes;
    async function readTable(chain) {
        const numbers = [...chain];
        const size = numbers.length * sectorBytes;
        if (size > MOST_TABLE_BYTES)
            throw damaged();
        return collect(source.stream(toRanges(numbers, offsetOf, sectorBytes, size)), size);
    }
    /** The header lists the first sectors of the allocation table, and a chain lists the rest. */
    async function listTableSectors() {
        const count = header.readUInt32LE(44);
        if (count * sectorBytes > MOST_TABLE_BYTES)
            throw damaged();
        const numbers = [];
        for (let [list, next] = [header.subarray(76), header.readUInt32LE(68)];;) {
            for (let at = 0; at < list.length && numbers.length < count; at += 4) {
                numbers.push(sectors.claim(list.readUInt32LE(at)));
            }
            if (numbers.length === count)
                return numbers;
            const sector = await source.read(offsetOf(sectors.claim(next)), sectorBytes);
            [list, next] = [sector.subarray(0, -4), sector.readUInt32LE(sectorBytes - 4)];
        }
    }
    sectors.links = await readTable(await listTableSectors());
    const directory = await readTable(sectors.claimChain(header.readUInt32LE(48)));
    const root = readDirectory(directory, sectorBytes > 512);
    // Short streams lie in the root's own stream, in sectors of 64 bytes.
    const miniStream = [...sectors.claimChain(root.firstSector, Math.ceil(root.size / sectorBytes))];
    const miniSectors = new Sectors(Math.ceil(root.size / MINI_SECTOR_BYTES));
    miniSectors.links = await readTable(sectors.claimChain(header.readUInt32LE(60), header.readUInt32LE(64)));
    const miniOffsetOf = (miniSector) => {
        const at = miniSector * MINI_SECTOR_BYTES;
        const sector = miniStream[Math.floor(at / sectorBytes)];
        if (sector === undefined)
            throw damaged();
        return offsetOf(sector) + (at % sectorBytes);
    };
    return {
        root,
        stream({ firstSector, size }) {
            const [space, locate, unit] = size < MINI_STREAM_CUTOFF
                ? [miniSectors, miniOffsetOf, MINI_SECTOR_BYTES]
                : [sectors, offsetOf, sectorBytes];
            const chain = space.claimChain(firstSector, Math.ceil(size / unit));
            return source.stream(toRanges(chain, locate, unit, size));
        },
        usedBytes: () => offsetOf(sectors.lastClaimed + 1),
    };
}
/** The first `size` bytes of a chain, with neighbouring sectors joined into one range. */
function* toRanges(chain, offsetOf, sectorBytes, size) {
    let [start, end, left] = [0, 0, size];
    for (const sector of chain) {
        const offset = offsetOf(sector);
        if (offset !== end) {
            if (end > start)
                yield [start, end];
            start = offset;
        }
        end = offset + Math.min(sectorBytes, left);
        left -= sectorBytes;
    }
    if (end > start)
        yield [start, end];
}
async function collect(chunks, size) {
    const bytes = Buffer.alloc(size);
    let filled = 0;
    for await (const chunk of chunks)
        filled += chunk.copy(bytes, filled);
    return bytes;
}

;// CONCATENATED MODULE: ./build/verify/msi/check.js






const SIGNATURE = Buffer.from('\x05DigitalSignature', 'utf16le');
/** Holds a digest of the names, sizes and times, which the plain signature leaves out. */
const EXTENDED_SIGNATURE = Buffer.from('\x05MsiDigitalSignatureEx', 'utf16le');
async function checkMsi(source) {
    const file = await openCompoundFile(source);
    const entries = file.root.children ?? [];
    const signatureEntry = entries.find(({ name }) => name.equals(SIGNATURE));
    const extendedEntry = entries.find(({ name }) => name.equals(EXTENDED_SIGNATURE));
    if (!signatureEntry)
        return [];
    const readWhole = (entry) => {
        if (entry.children || entry.size > source.size)
            throw (0,der/* malformed */.Qm)();
        if (entry.size > der/* MOST_SIGNATURE_BYTES */.LK)
            throw (0,der/* oversized */.ad)();
        return collect(file.stream(entry), entry.size);
    };
    const claims = await (0,authenticode/* readClaims */.Ip)([await readWhole(signatureEntry)], 'other');
    const extended = extendedEntry && (await readWhole(extendedEntry));
    const children = entries.filter((entry) => entry !== signatureEntry && entry !== extendedEntry);
    const root = { ...file.root, children };
    async function* signedContent() {
        if (extended)
            yield extended;
        yield* contentOf(file, root);
    }
    if (!(await (0,authenticode/* claimsFit */.$6)(claims, signedContent())))
        throw (0,findings/* broken */.mw)(findings/* CONTENT_CHANGED */.Td);
    if (extended && !(await isMetadataDigest(extended, root))) {
        throw (0,findings/* broken */.mw)("the names, sizes or times of the installer's streams are not what was signed");
    }
    if (source.size !== file.usedBytes()) {
        throw (0,findings/* broken */.mw)(source.size > file.usedBytes() ? 'bytes follow the signed content' : verify_source/* CUT_SHORT */.er);
    }
    return claims.map(({ signature }) => signature);
}
const classIdOf = ({ record }) => record.subarray(80, 96);
async function* contentOf(file, storage) {
    for (const entry of storage.children ?? []) {
        yield* entry.children ? contentOf(file, entry) : file.stream(entry);
    }
    yield classIdOf(storage);
}
async function isMetadataDigest(expected, root) {
    const names = verify_digests/* DIGEST_NAMES */.A6.filter((name) => verify_digests/* DIGEST_BYTES */.x4[name] === expected.length);
    const digests = await (0,verify_digests/* digestsOf */.nw)(names, metadataOf(root, true));
    return [...digests.values()].some((digest) => digest.equals(expected));
}
function* metadataOf(entry, isRoot = false) {
    const { name, record, children } = entry;
    const size = record.subarray(120, 124);
    const stateBits = record.subarray(96, 100);
    const times = record.subarray(100, 116);
    yield Buffer.concat(isRoot
        ? [classIdOf(entry), stateBits]
        : [name, children ? classIdOf(entry) : size, stateBits, times]);
    for (const child of children ?? [])
        yield* metadataOf(child);
}

// EXTERNAL MODULE: ./build/verify/pe/layout.js
var pe_layout = __webpack_require__(74798);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./build/core/lists.js
var lists = __webpack_require__(32735);
// EXTERNAL MODULE: ./build/verify/cms/values.js
var cms_values = __webpack_require__(8322);
;// CONCATENATED MODULE: ./build/verify/pe/page-hashes.js







const PAGE_HASHES_CLASS = 'a6b586d5b4a12466ae05a217da8e60d6';
const DIGEST_BY_VERSION = new Map([
    ['1.3.6.1.4.1.311.2.3.1', 'sha1'],
    ['1.3.6.1.4.1.311.2.3.2', 'sha256'],
]);
const MEMORY_PAGE_BYTES = 4096;
/** Bounds the zeros that a small file can have us hash. */
const MOST_PADDING_BYTES = 256 * 1024 ** 2;
/** Checks the page hashes in a signature's description of the file, if it has any. */
async function checkPageHashes(source, layout, description) {
    const table = findTable(description);
    if (!table)
        return;
    const sections = await (0,pe_layout/* readSections */.jn)(source, layout);
    const sectionBytes = (0,lists/* sum */.c)(sections, ([start, end]) => end - start);
    // Windows hashes pages of memory. osslsigncode takes the section alignment for their size.
    for (const pageBytes of new Set([MEMORY_PAGE_BYTES, layout.sectionAlignment])) {
        const isPlausible = pageBytes >= 512 &&
            pageBytes * (sections.length + 1) <= MOST_PADDING_BYTES &&
            sectionBytes <= source.size;
        if (isPlausible && (await fits(table, source, layout, sections, pageBytes)))
            return;
    }
    throw (0,findings/* broken */.mw)('the page hashes do not fit the content');
}
function findTable(description) {
    if (!description)
        return undefined;
    const link = (0,der/* childrenOf */.LU)(description).find((field) => field.tag === der/* TAG */.Dk.field0);
    const [moniker] = link ? (0,der/* childrenOf */.LU)(link, der/* TAG */.Dk.field0) : [];
    if (moniker?.tag !== der/* TAG */.Dk.field1)
        return undefined;
    const [classId, serialized] = (0,der/* childrenOf */.LU)(moniker, der/* TAG */.Dk.field1);
    if ((0,der/* contentOf */.$E)(classId).toString('hex') !== PAGE_HASHES_CLASS)
        return undefined;
    const [version, values] = (0,der/* childrenOf */.LU)((0,der/* only */.j6)((0,der/* childrenOf */.LU)((0,der/* parse */.qg)((0,der/* contentOf */.$E)(serialized)), der/* TAG */.Dk.set)));
    const digest = DIGEST_BY_VERSION.get((0,cms_values/* oidOf */._f)(version));
    if (!digest)
        throw (0,findings/* notChecked */.lb)('its kind of page hashes is not supported');
    return { digest, rows: (0,der/* contentOf */.$E)((0,der/* only */.j6)((0,der/* childrenOf */.LU)(values, der/* TAG */.Dk.set))) };
}
async function fits({ digest, rows }, source, layout, sections, pageBytes) {
    const rowBytes = 4 + verify_digests/* DIGEST_BYTES */.x4[digest];
    const pages = (0,lists/* sum */.c)(sections, ([start, end]) => Math.ceil((end - start) / pageBytes));
    if (rows.length !== (pages + 2) * rowBytes)
        return false;
    const zeros = Buffer.alloc(pageBytes);
    let hash = (0,external_node_crypto_.createHash)(digest);
    let rowAt = 0;
    const closePage = (start, length) => {
        const actual = hash.update(zeros.subarray(length)).digest();
        const row = rows.subarray(rowAt, (rowAt += rowBytes));
        hash = (0,external_node_crypto_.createHash)(digest);
        return row.readUInt32LE(0) === start && actual.equals(row.subarray(4));
    };
    for await (const chunk of source.stream((0,pe_layout/* coveredRanges */.V5)(layout, layout.headersEnd))) {
        hash.update(chunk);
    }
    if (!closePage(0, layout.headersEnd))
        return false;
    for (const [start, end] of sections) {
        let [pageStart, filled] = [start, 0];
        for await (const chunk of source.stream([[start, end]])) {
            for (let at = 0; at < chunk.length;) {
                const piece = chunk.subarray(at, at + pageBytes - filled);
                hash.update(piece);
                at += piece.length;
                filled += piece.length;
                if (filled < pageBytes && pageStart + filled < end)
                    continue;
                if (!closePage(pageStart, filled))
                    return false;
                [pageStart, filled] = [pageStart + pageBytes, 0];
            }
        }
    }
    return true;
}

;// CONCATENATED MODULE: ./build/verify/pe/check.js






const ENTRY_HEADER_BYTES = 8;
const ENTRY_REVISIONS = [0x100, 0x200];
const SIGNED_DATA_ENTRY = 2;
async function checkPe(source) {
    const layout = await (0,pe_layout/* readLayout */.T4)(source);
    if (!layout.certificateTable)
        return [];
    const [start, end] = layout.certificateTable;
    if (end !== source.size)
        throw (0,findings/* broken */.mw)(end < source.size ? findings/* BYTES_FOLLOW */.YJ : verify_source/* CUT_SHORT */.er);
    if (end - start > der/* MOST_SIGNATURE_BYTES */.LK)
        throw (0,der/* oversized */.ad)();
    const claims = await (0,authenticode/* readClaims */.Ip)(splitTable(await source.read(start, end - start)), 'pe');
    if (!(await (0,authenticode/* claimsFit */.$6)(claims, source.stream((0,pe_layout/* coveredRanges */.V5)(layout, start))))) {
        throw (0,findings/* broken */.mw)(findings/* CONTENT_CHANGED */.Td);
    }
    for (const { description } of claims)
        await checkPageHashes(source, layout, description);
    return claims.map(({ signature }) => signature);
}
/** No digest covers the table, so it may hold nothing but signatures and their alignment. */
function splitTable(table) {
    const blobs = [];
    for (let rest = table; rest.length > 0;) {
        const isSignature = rest.length > ENTRY_HEADER_BYTES &&
            ENTRY_REVISIONS.includes(rest.readUInt16LE(4)) &&
            rest.readUInt16LE(6) === SIGNED_DATA_ENTRY;
        if (!isSignature)
            throw blobs.length > 0 ? (0,findings/* broken */.mw)(findings/* BYTES_FOLLOW */.YJ) : (0,der/* malformed */.Qm)();
        const length = rest.readUInt32LE(0);
        if (length <= ENTRY_HEADER_BYTES || length > rest.length)
            throw (0,der/* malformed */.Qm)();
        const aligned = Math.ceil(length / 8) * 8;
        if (!(0,verify_source/* isZero */.be)(rest.subarray(length, aligned)))
            throw (0,findings/* broken */.mw)(findings/* BYTES_FOLLOW */.YJ);
        if (blobs.length === authenticode/* MOST_SIGNATURES */.wl)
            throw (0,findings/* broken */.mw)(authenticode/* TOO_MANY_SIGNATURES */.tM);
        blobs.push(rest.subarray(ENTRY_HEADER_BYTES, length));
        rest = rest.subarray(aligned);
    }
    return blobs;
}

;// CONCATENATED MODULE: ./build/verify/script/block.js



const BEGIN = 'SIG # Begin signature block';
const END = 'SIG # End signature block';
/** A script's signature has no page hashes, so a real block takes some tens of kilobytes. */
const MOST_BLOCK_BYTES = 4 * 1024 ** 2;
/** Reads the script's last signature block. An earlier one is part of the signed text. */
async function readBlock(source, { open, close }, encoding) {
    const encode = (text) => Buffer.from(text, encoding);
    const [beginLine, endLine] = [open + BEGIN + close, open + END + close];
    const lineFeedAt = await findLast(source, [
        encode(`\n${beginLine}\r`),
        encode(`\n${beginLine}\n`),
    ]);
    if (lineFeedAt === undefined)
        return undefined;
    const start = Math.max(lineFeedAt - encode('\r').length, 0);
    const bytes = await source.read(start, Math.min(source.size - start, MOST_BLOCK_BYTES));
    const text = bytes.toString(encoding);
    const endLineAt = text.indexOf(`\n${endLine}`);
    if (endLineAt === -1) {
        throw bytes.length === MOST_BLOCK_BYTES
            ? (0,der/* oversized */.ad)()
            : (0,findings/* broken */.mw)('the signature block has no end');
    }
    const block = text.slice(0, endLineAt + `\n${endLine}\r\n`.length);
    if (/(?<!\r)\n/.test(block) || !block.endsWith('\r\n')) {
        throw (0,findings/* broken */.mw)('the lines of the signature block do not all end in CRLF, as Windows needs');
    }
    if (start + encode(block).length < source.size)
        throw (0,findings/* broken */.mw)(findings/* BYTES_FOLLOW */.YJ);
    const base64 = block
        .split('\r\n')
        .slice(2, -2)
        .map((line) => {
        const data = line.slice(open.length, line.length - close.length);
        if (line !== open + data + close)
            throw (0,findings/* broken */.mw)('the signature block holds other text');
        return data;
    })
        .join('');
    const blob = Buffer.from(base64, 'base64');
    // Node skips what is not base64, and PowerShell would run it.
    if (blob.toString('base64') !== base64)
        throw (0,der/* malformed */.Qm)();
    return { start, blob };
}
/** Where the last of `needles` starts in the file. */
async function findLast(source, needles) {
    const overlap = Math.max(...needles.map(({ length }) => length)) - 1;
    let found;
    let carried = Buffer.alloc(0);
    let position = 0;
    for await (const chunk of (0,verify_source/* streamAll */.Uv)(source)) {
        const window = Buffer.concat([carried, chunk]);
        const index = Math.max(...needles.map((needle) => window.lastIndexOf(needle)));
        if (index !== -1)
            found = position - carried.length + index;
        carried = window.subarray(-overlap);
        position += chunk.length;
    }
    return found;
}

// EXTERNAL MODULE: ./build/verify/script/comment-style.js
var comment_style = __webpack_require__(84507);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: external "node:string_decoder"
var external_node_string_decoder_ = __webpack_require__(46193);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
;// CONCATENATED MODULE: ./build/verify/script/text.js



// A script is hashed as UTF-16, with its byte order mark, whatever it is saved as.
/** The characters of the bytes 0x80 to 0x9f. Some Node versions decode these as Latin-1. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
async function* fromUtf8(chunks) {
    const decoder = new external_node_string_decoder_.StringDecoder('utf8');
    for await (const chunk of chunks)
        yield Buffer.from(decoder.write(chunk), 'utf16le');
    yield Buffer.from(decoder.end(), 'utf16le');
}
async function* fromWindows1252(chunks) {
    for await (const chunk of chunks) {
        const text = chunk
            .toString('latin1')
            .replace(/[\x80-\x9f]/g, (character) => WINDOWS_1252.charAt(character.charCodeAt(0) - 0x80));
        yield Buffer.from(text, 'utf16le');
    }
}
async function isValidUtf8(chunks) {
    const decoder = new TextDecoder('utf-8', { fatal: true });
    try {
        for await (const chunk of chunks)
            decoder.decode(chunk, { stream: true });
        decoder.decode();
        return true;
    }
    catch (error) {
        if ((0,errors/* systemCode */.xU)(error) === 'ERR_ENCODING_INVALID_ENCODED_DATA')
            return false;
        throw error;
    }
}
async function isAllAscii(chunks) {
    for await (const chunk of chunks)
        if (!(0,external_node_buffer_.isAscii)(chunk))
            return false;
    return true;
}

;// CONCATENATED MODULE: ./build/verify/script/check.js






async function checkScript(source, name) {
    const style = (0,comment_style/* commentStyleOf */.e)(name);
    if (!style)
        throw (0,findings/* notChecked */.lb)('it is not a PowerShell script');
    const head = await (0,verify_source/* readHead */.zy)(source, 3);
    const mark = head.toString('hex');
    if (mark.startsWith('feff'))
        throw (0,findings/* notChecked */.lb)('scripts in big-endian UTF-16 are not supported');
    const isUtf16 = mark.startsWith('fffe') || head[1] === 0;
    const block = await readBlock(source, style, isUtf16 ? 'utf16le' : 'latin1');
    if (!block)
        return [];
    const claims = await (0,authenticode/* readClaims */.Ip)([block.blob], 'other');
    const text = () => source.stream([[0, block.start]]);
    if (!isUtf16)
        await checkNarrowText(claims, text, mark === 'efbbbf');
    else if (!(await (0,authenticode/* claimsFit */.$6)(claims, text())))
        throw (0,findings/* broken */.mw)(findings/* CONTENT_CHANGED */.Td);
    return claims.map(({ signature }) => signature);
}
async function checkNarrowText(claims, text, hasByteOrderMark) {
    if (await (0,authenticode/* claimsFit */.$6)(claims, fromUtf8(text()))) {
        if (await isValidUtf8(text()))
            return;
        // Every invalid byte decodes to the same character, so the digest does not tell them apart.
        throw (0,findings/* notChecked */.lb)('it was signed as UTF-8, but has bytes that are not');
    }
    if (hasByteOrderMark || (await isAllAscii(text())))
        throw (0,findings/* broken */.mw)(findings/* CONTENT_CHANGED */.Td);
    // Without a byte order mark, Windows may read the text in the signing machine's code page.
    if (await (0,authenticode/* claimsFit */.$6)(claims, fromWindows1252(text())))
        return;
    throw (0,findings/* broken */.mw)(`${findings/* CONTENT_CHANGED */.Td}, read as UTF-8 or as Windows-1252 (it has no byte order mark)`);
}

;// CONCATENATED MODULE: ./build/verify/embedded.js






const CHECKS = {
    pe: checkPe,
    msi: checkMsi,
    powershell: checkScript,
};
/**
 * Checks the Authenticode signatures in a PE file, an installer or a PowerShell script. Whatever
 * the file holds, the answer is a verdict: only the file system and `signal` make this throw.
 */
async function verifyEmbedded(path, name, signal) {
    const format = (0,verify_format/* detectFormat */.T)(path, name);
    const check = CHECKS[format];
    if (!check) {
        const reason = 'it is not a PE file, an MSI file or a PowerShell script';
        return { format, state: 'not-checked', reason, signatures: [] };
    }
    return (0,verify_source/* withSource */.g5)(path, signal, (source) => (0,findings/* verdictOf */.Vj)(format, () => check(source, name)));
}


/***/ }),

/***/ 74798:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T4: () => (/* binding */ readLayout),
/* harmony export */   V5: () => (/* binding */ coveredRanges),
/* harmony export */   jn: () => (/* binding */ readSections)
/* harmony export */ });
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34392);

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


/***/ })

};
