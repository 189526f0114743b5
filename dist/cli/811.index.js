export const id = 811;
export const ids = [811];
export const modules = {

/***/ 7518:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ signHash),
/* harmony export */   n: () => (/* binding */ readMyPolicies)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7934);
/* harmony import */ var _addresses_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3267);
/* harmony import */ var _request_status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4601);



/** @internal */
async function signHash(api, request) {
    const reply = await api.json({
        what: 'Signing the hash',
        method: 'POST',
        path: 'SigningRequests/SignHash',
        json: request,
        asBuildSystem: true,
        whereToLook: 'Look in the list of signing requests on the SignPath site before running this again.',
    }, valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        signingRequestId: _request_status_js__WEBPACK_IMPORTED_MODULE_1__/* .REQUEST_ID */ .A,
        webLink: valibot__WEBPACK_IMPORTED_MODULE_2__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
        hashSigningResult: valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ signature: valibot__WEBPACK_IMPORTED_MODULE_2__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_2__/* .nonEmpty */ .hq(), valibot__WEBPACK_IMPORTED_MODULE_2__/* .base64 */ .K39()) }),
    }));
    const { signingRequestId, webLink, hashSigningResult } = reply;
    return { signingRequestId, webLink: (0,_addresses_js__WEBPACK_IMPORTED_MODULE_0__/* .webLinkFrom */ .$$)(webLink), ...hashSigningResult };
}
/** @internal */
async function readMyPolicies(api, query = {}) {
    const text = valibot__WEBPACK_IMPORTED_MODULE_2__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP());
    const policy = valibot__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({
        projectSlug: valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        signingPolicySlug: valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        keyType: text,
        certificateBytes: text,
        publicKeyBytes: text,
    });
    const reply = await api.json({ what: "Reading the token's signing policies", path: 'Cryptoki/MySigningPolicies', query }, valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ signingPolicies: valibot__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(policy) }));
    return reply.signingPolicies;
}


/***/ }),

/***/ 6206:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ findCertificate),
/* harmony export */   i: () => (/* binding */ describeSignature)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6072);
/* harmony import */ var _der_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3262);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7287);




const SUBJECT_KEY_IDENTIFIER = '2.5.29.14';
const KEY_IDENTIFIER_TAG = 0x80;
const EXTENSIONS_TAG = 0xa3;
/** The certificate that a signer names, among those that came with the signature. */
function findCertificate(certificates, id) {
    if (certificates.length === 0)
        throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .notChecked */ .lb)('the signature comes without a certificate');
    const byKey = id?.tag === KEY_IDENTIFIER_TAG;
    const wanted = byKey ? (0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .contentOf */ .$E)(id, KEY_IDENTIFIER_TAG) : (0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .contentOf */ .$E)(id, _der_js__WEBPACK_IMPORTED_MODULE_2__/* .TAG */ .Dk.sequence);
    const found = certificates.find((certificate) => {
        const fields = (0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .childrenOf */ .LU)((0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .childrenOf */ .LU)(certificate)[0]);
        (0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .takeOptional */ .AS)(fields, _der_js__WEBPACK_IMPORTED_MODULE_2__/* .TAG */ .Dk.field0); // The version.
        return (byKey ? keyIdentifier(fields) : issuerAndSerial(fields))?.equals(wanted);
    });
    if (!found)
        throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .broken */ .mw)("the signer's certificate is missing");
    try {
        return new node_crypto__WEBPACK_IMPORTED_MODULE_0__.X509Certificate(toPem(found.bytes));
    }
    catch {
        throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .broken */ .mw)("the signer's certificate is damaged");
    }
}
/** Given DER, Node looks for PEM first, and would find a certificate quoted inside this one. */
function toPem(der) {
    const lines = der.toString('base64').replace(/.{1,64}/g, '$&\n');
    return `-----BEGIN CERTIFICATE-----\n${lines}-----END CERTIFICATE-----\n`;
}
function issuerAndSerial([serial, , issuer]) {
    return Buffer.concat([(0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .bytesOf */ .$$)(issuer), (0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .bytesOf */ .$$)(serial)]);
}
function keyIdentifier(fields) {
    const extensions = fields.find((field) => field.tag === EXTENSIONS_TAG);
    if (!extensions)
        return undefined;
    const extension = (0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .childrenOf */ .LU)((0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .only */ .j6)((0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .childrenOf */ .LU)(extensions, EXTENSIONS_TAG)))
        .map((element) => (0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .childrenOf */ .LU)(element))
        .find(([oid]) => (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .oidOf */ ._f)(oid) === SUBJECT_KEY_IDENTIFIER);
    return extension && (0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .contentOf */ .$E)((0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .parse */ .qg)((0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .contentOf */ .$E)(extension.at(-1))));
}
function describeSignature(certificate, digest, timestamp) {
    // Unlike `subject` and `issuer`, the legacy object has the names without escapes.
    const names = certificate.toLegacyObject();
    const validUntil = new Date(certificate.validTo);
    return {
        signer: shortName(names.subject, certificate.subject),
        issuer: shortName(names.issuer, certificate.issuer),
        thumbprint: certificate.fingerprint.replaceAll(':', ''),
        thumbprintSha256: certificate.fingerprint256.replaceAll(':', ''),
        digest,
        timestamp,
        selfSigned: certificate.subject === certificate.issuer && certificate.verify(certificate.publicKey),
        validUntil: validUntil.toISOString(),
        expired: validUntil.getTime() < Date.now(),
    };
}
/** Of several common names the last is the most specific. Node has no text for an empty name. */
function shortName(parts, whole) {
    return [parts?.CN].flat().at(-1) ?? whole?.replaceAll('\n', ', ') ?? '';
}


/***/ }),

/***/ 3262:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $$: () => (/* binding */ bytesOf),
/* harmony export */   $E: () => (/* binding */ contentOf),
/* harmony export */   AS: () => (/* binding */ takeOptional),
/* harmony export */   Dk: () => (/* binding */ TAG),
/* harmony export */   LK: () => (/* binding */ MOST_SIGNATURE_BYTES),
/* harmony export */   LU: () => (/* binding */ childrenOf),
/* harmony export */   Qm: () => (/* binding */ malformed),
/* harmony export */   ad: () => (/* binding */ oversized),
/* harmony export */   j6: () => (/* binding */ only),
/* harmony export */   qg: () => (/* binding */ parse)
/* harmony export */ });
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6072);
/* harmony import */ var _reader_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(236);


// A reader for DER, and for BER's indefinite lengths, that opens only what is asked for. asn1js
// builds the tree of every certificate first, which is two thirds of the time for a typical DLL,
// and it lets an element run past the end of its parent.
/** `field0` and `field1` are the constructed `[0]` and `[1]`. */
const TAG = {
    integer: 0x02,
    octets: 0x04,
    oid: 0x06,
    utcTime: 0x17,
    generalizedTime: 0x18,
    sequence: 0x30,
    set: 0x31,
    field0: 0xa0,
    field1: 0xa1,
};
const CONSTRUCTED = 0x20;
const LONG_TAG = 0x1f;
const INDEFINITE = 0x80;
const MOST_ELEMENTS = 50_000;
const MOST_DEPTH = 32;
/** Room for the page hashes of a 4 GB program, which are the largest thing in any signature. */
const MOST_SIGNATURE_BYTES = 48 * 1024 ** 2;
const malformed = () => (0,_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .broken */ .mw)('the signature is malformed');
const oversized = () => (0,_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .broken */ .mw)('the signature is larger than any real one');
/** Reads the one element in `bytes`. Up to `padding` zeros may follow it. */
function parse(bytes, padding = 0) {
    const element = readElement(bytes, { elements: MOST_ELEMENTS });
    const rest = bytes.subarray(element.bytes.length);
    if (rest.length > padding || !(0,_reader_js__WEBPACK_IMPORTED_MODULE_1__/* .isZero */ .be)(rest))
        throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .broken */ .mw)(_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .BYTES_FOLLOW */ .YJ);
    return element;
}
function readElement(input, budget, depth = 0) {
    if (--budget.elements < 0 || depth > MOST_DEPTH)
        throw oversized();
    const [tag, first] = [input[0], input[1]];
    if (!tag || first === undefined || (tag & LONG_TAG) === LONG_TAG)
        throw malformed();
    if (first === INDEFINITE) {
        if (!(tag & CONSTRUCTED))
            throw malformed();
        let end = 2;
        while (input[end] !== 0 || input[end + 1] !== 0) {
            end += readElement(input.subarray(end), budget, depth + 1).bytes.length;
        }
        return { tag, bytes: input.subarray(0, end + 2), content: input.subarray(2, end), budget };
    }
    const lengthBytes = Math.max(first - INDEFINITE, 0);
    const start = 2 + lengthBytes;
    if (lengthBytes > 4 || start > input.length)
        throw malformed();
    const end = start + (lengthBytes > 0 ? input.readUIntBE(2, lengthBytes) : first);
    if (end > input.length)
        throw malformed();
    return { tag, bytes: input.subarray(0, end), content: input.subarray(start, end), budget };
}
function bytesOf(element) {
    if (!element)
        throw malformed();
    return element.bytes;
}
function contentOf(element, tag = TAG.octets) {
    if (element?.tag !== tag)
        throw malformed();
    return element.content;
}
function childrenOf(element, tag = TAG.sequence) {
    if (element?.tag !== tag)
        throw malformed();
    const children = [];
    for (let rest = element.content; rest.length > 0;) {
        const child = readElement(rest, element.budget);
        children.push(child);
        rest = rest.subarray(child.bytes.length);
    }
    return children;
}
function only(items) {
    const [item, ...others] = items ?? [];
    if (item === undefined || others.length > 0)
        throw malformed();
    return item;
}
/** Takes an optional field off the front of `fields`, and gives its children. */
function takeOptional(fields, tag) {
    return fields[0]?.tag === tag ? childrenOf(fields.shift(), tag) : undefined;
}


/***/ }),

/***/ 7635:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ openPkcs1),
/* harmony export */   t: () => (/* binding */ openPss)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var _digests_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3102);


const PSS_TRAILER = 0xbc;
/** The DigestInfo in a PKCS #1 v1.5 signature, if it is one by this key. */
function openPkcs1(key, signature) {
    return decrypt(key, signature, node_crypto__WEBPACK_IMPORTED_MODULE_0__.constants.RSA_PKCS1_PADDING);
}
/** The parts of a PSS signature, if the mask of `digest` uncovers any: RFC 8017, section 9.1.2. */
function openPss(key, signature, digest) {
    const padded = decrypt(key, signature, node_crypto__WEBPACK_IMPORTED_MODULE_0__.constants.RSA_NO_PADDING);
    if (padded?.at(-1) !== PSS_TRAILER)
        return undefined;
    const bits = (key.asymmetricKeyDetails?.modulusLength ?? 0) - 1;
    const encoded = padded.subarray(-Math.ceil(bits / 8));
    const usedBitsOfFirst = 0xff >> (encoded.length * 8 - bits);
    if (encoded.readUInt8(0) > usedBitsOfFirst)
        return undefined;
    const size = _digests_js__WEBPACK_IMPORTED_MODULE_1__/* .DIGEST_BYTES */ .x4[digest];
    const seed = encoded.subarray(-size - 1, -1);
    const masked = encoded.subarray(0, -size - 1);
    const mask = Buffer.concat(Array.from({ length: Math.ceil(masked.length / size) }, (_, counter) => (0,_digests_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .ol)(digest, Buffer.concat([seed, Buffer.of(0, 0, 0, counter)]))));
    const block = masked.map((byte, index) => (byte ^ mask.readUInt8(index)) & (index === 0 ? usedBitsOfFirst : 0xff));
    const mark = block.findIndex((byte) => byte !== 0);
    return block[mark] === 1 ? { salt: block.subarray(mark + 1), seed } : undefined;
}
function decrypt(key, signature, padding) {
    try {
        return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.publicDecrypt)({ key, padding }, signature);
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 7287:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hy: () => (/* binding */ algorithmOf),
/* harmony export */   _f: () => (/* binding */ oidOf),
/* harmony export */   nR: () => (/* binding */ timeOf)
/* harmony export */ });
/* harmony import */ var _der_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3262);

const MOST_OID_BYTES = 64;
const TIME = /^(\d{4})(\d\d)(\d\d)(\d\d)(\d\d)(\d\d(?:\.\d{1,12})?)Z$/;
/** An object identifier in dotted form. */
function oidOf(element) {
    const bytes = (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .contentOf */ .$E)(element, _der_js__WEBPACK_IMPORTED_MODULE_0__/* .TAG */ .Dk.oid);
    const arcs = [];
    let arc = 0;
    for (const byte of bytes.subarray(0, MOST_OID_BYTES)) {
        arc = arc * 128 + (byte & 0x7f);
        if (byte >= 0x80)
            continue;
        arcs.push(arc);
        arc = 0;
    }
    const [joined, ...rest] = arcs;
    if (joined === undefined || arc !== 0 || bytes.length > MOST_OID_BYTES)
        throw (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .malformed */ .Qm)();
    const first = Math.min(Math.floor(joined / 40), 2);
    return [first, joined - first * 40, ...rest].join('.');
}
/** The OID of an AlgorithmIdentifier. */
function algorithmOf(element) {
    const [oid, , surplus] = (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .LU)(element);
    if (surplus)
        throw (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .malformed */ .Qm)();
    return oidOf(oid);
}
/** A UTCTime or GeneralizedTime in ISO 8601. */
function timeOf(element) {
    const isShort = element?.tag === _der_js__WEBPACK_IMPORTED_MODULE_0__/* .TAG */ .Dk.utcTime;
    const text = (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .contentOf */ .$E)(element, isShort ? _der_js__WEBPACK_IMPORTED_MODULE_0__/* .TAG */ .Dk.utcTime : _der_js__WEBPACK_IMPORTED_MODULE_0__/* .TAG */ .Dk.generalizedTime).toString('latin1');
    const century = text < '50' ? '20' : '19';
    const full = isShort ? century + text : text;
    const time = new Date(TIME.test(full) ? full.replace(TIME, '$1-$2-$3T$4:$5:$6Z') : NaN);
    if (Number.isNaN(time.getTime()))
        throw (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .malformed */ .Qm)();
    return time.toISOString();
}


/***/ }),

/***/ 3102:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A6: () => (/* reexport safe */ _digest_names_js__WEBPACK_IMPORTED_MODULE_1__.A6),
/* harmony export */   i7: () => (/* binding */ digestNamed),
/* harmony export */   nw: () => (/* binding */ digestsOf),
/* harmony export */   ol: () => (/* binding */ digestOf),
/* harmony export */   x4: () => (/* reexport safe */ _digest_names_js__WEBPACK_IMPORTED_MODULE_1__.x4)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6067);
/* harmony import */ var _digest_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4834);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6072);





function digestNamed(oid) {
    const name = _digest_names_js__WEBPACK_IMPORTED_MODULE_1__/* .DIGEST_NAMES */ .A6.find((each) => _digest_names_js__WEBPACK_IMPORTED_MODULE_1__/* .DIGEST_OIDS */ .Dy[each] === oid);
    if (!name)
        throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .notChecked */ .lb)(`the digest algorithm ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .shorten */ .ml)(oid, 60)} is not supported`);
    return name;
}
function digestOf(name, bytes) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)(name).update(bytes).digest();
}
/** Several digests in one pass over the content. */
async function digestsOf(names, content) {
    const hashes = [...new Set(names)].map((name) => [name, (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)(name)]);
    for await (const chunk of content) {
        for (const [, hash] of hashes)
            hash.update(chunk);
    }
    return new Map(hashes.map(([name, hash]) => [name, hash.digest()]));
}


/***/ }),

/***/ 6072:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MH: () => (/* binding */ SignatureProblem),
/* harmony export */   Td: () => (/* binding */ CONTENT_CHANGED),
/* harmony export */   Vj: () => (/* binding */ verdictOf),
/* harmony export */   YJ: () => (/* binding */ BYTES_FOLLOW),
/* harmony export */   lb: () => (/* binding */ notChecked),
/* harmony export */   mw: () => (/* binding */ broken)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2807);

/** Ends a check early. It never leaves this folder: `verdictOf` turns it into a verdict. */
class SignatureProblem extends Error {
    state;
    constructor(state, reason) {
        super(reason);
        this.state = state;
    }
}
const broken = (reason) => new SignatureProblem('broken', reason);
const notChecked = (reason) => new SignatureProblem('not-checked', reason);
const CONTENT_CHANGED = 'the content is not what was signed';
const BYTES_FOLLOW = 'bytes follow the signature';
/** Runs a check that gives a file's intact signatures, or none if the file is unsigned. */
async function verdictOf(format, check) {
    try {
        const signatures = await check();
        return { format, state: signatures.length > 0 ? 'intact' : 'unsigned', signatures };
    }
    catch (error) {
        if (error instanceof SignatureProblem) {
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

/***/ 236:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Uv: () => (/* binding */ streamAll),
/* harmony export */   be: () => (/* binding */ isZero),
/* harmony export */   er: () => (/* binding */ CUT_SHORT),
/* harmony export */   mp: () => (/* binding */ withReader),
/* harmony export */   zy: () => (/* binding */ readHead)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var _core_chunks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(802);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2807);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6072);




const CUT_SHORT = 'the file is cut short';
async function withReader({ path, name }, signal, use) {
    (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .throwIfAborted */ .Te)(signal);
    const file = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.open)(path);
    try {
        const { size } = await file.stat();
        const read = async (start, length) => {
            (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .throwIfAborted */ .Te)(signal);
            if (start + length > size)
                throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .broken */ .mw)(CUT_SHORT);
            const buffer = Buffer.allocUnsafe(length);
            for (let filled = 0; filled < length;) {
                const { bytesRead } = await file.read(buffer, filled, length - filled, start + filled);
                if (bytesRead === 0)
                    throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .broken */ .mw)(CUT_SHORT);
                filled += bytesRead;
            }
            return buffer;
        };
        async function* stream(ranges) {
            for (const [start, end] of ranges) {
                if (end > size)
                    throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .broken */ .mw)(CUT_SHORT);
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
        return await use({ path, name, size, read, stream });
    }
    finally {
        await file.close();
    }
}
function readHead(reader, most) {
    return reader.read(0, Math.min(most, reader.size));
}
function streamAll(reader) {
    return reader.stream([[0, reader.size]]);
}
function isZero(bytes) {
    return bytes.every((byte) => byte === 0);
}


/***/ }),

/***/ 6811:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  signFileHashes: () => (/* binding */ signFileHashes)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/core/context.js + 1 modules
var core_context = __webpack_require__(4006);
// EXTERNAL MODULE: ./build/core/limits.js
var limits = __webpack_require__(332);
// EXTERNAL MODULE: ./build/core/pool.js
var pool = __webpack_require__(3506);
// EXTERNAL MODULE: ./build/files/content.js
var content = __webpack_require__(1173);
// EXTERNAL MODULE: ./build/files/paths.js
var paths = __webpack_require__(3684);
// EXTERNAL MODULE: ./build/files/place.js + 1 modules
var place = __webpack_require__(9827);
// EXTERNAL MODULE: ./build/files/scratch.js
var scratch = __webpack_require__(5006);
// EXTERNAL MODULE: ./build/files/select.js + 1 modules
var files_select = __webpack_require__(9828);
// EXTERNAL MODULE: ./build/verify/report.js
var report = __webpack_require__(9820);
// EXTERNAL MODULE: ./build/api/hash-routes.js
var hash_routes = __webpack_require__(7518);
// EXTERNAL MODULE: ./build/api/signing-routes.js + 1 modules
var signing_routes = __webpack_require__(4881);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(2807);
// EXTERNAL MODULE: ./build/formats/cms/certificate.js
var certificate = __webpack_require__(6206);
// EXTERNAL MODULE: ./build/formats/digests.js
var digests = __webpack_require__(3102);
// EXTERNAL MODULE: ./build/formats/cms/rsa-padding.js
var rsa_padding = __webpack_require__(7635);
;// CONCATENATED MODULE: ./build/hash-signing/hash-signature.js



/** What precedes the hash in a DigestInfo: RFC 8017, section 9.2. */
const DIGEST_INFO = {
    sha1: '3021300906052b0e03021a05000414',
    sha256: '3031300d060960864801650304020105000420',
    sha384: '3041300d060960864801650304020205000430',
    sha512: '3051300d060960864801650304020305000440',
};
const CURVES = { prime256v1: 'p256', secp384r1: 'p384', secp521r1: 'p521' };
/** Throws for a key whose signatures cannot be verified, so that none is spent on it. */
async function hashVerifier(key, { scheme, digest }) {
    if (scheme === 'ecdsa-der' || scheme === 'ecdsa-p1363') {
        return ecdsaVerifier(key, scheme === 'ecdsa-der' ? 'der' : 'compact');
    }
    const length = Math.ceil((key.asymmetricKeyDetails?.modulusLength ?? 0) / 8);
    return (hash, signature) => {
        if (signature.length !== length)
            return false;
        if (scheme === 'rsa-pkcs1') {
            return ((0,rsa_padding/* openPkcs1 */.l)(key, signature)?.toString('hex') === DIGEST_INFO[digest] + hash.toString('hex'));
        }
        const parts = (0,rsa_padding/* openPss */.t)(key, signature, digest);
        return (parts?.seed.equals((0,digests/* digestOf */.ol)(digest, Buffer.concat([Buffer.alloc(8), hash, parts.salt]))) ??
            false);
    };
}
async function ecdsaVerifier(key, format) {
    const { namedCurve = 'unknown' } = key.asymmetricKeyDetails ?? {};
    const name = Object.entries(CURVES).find(([known]) => known === namedCurve)?.[1];
    if (!name) {
        throw new errors/* SignstepError */.C_('verification', `Signatures on the curve ${namedCurve} cannot be verified.`, {
            hint: 'Set verify: false, and check the signature with another tool. Nothing was signed.',
        });
    }
    const curve = (await __webpack_require__.e(/* import() */ 372).then(__webpack_require__.bind(__webpack_require__, 3372)))[name];
    const { x = '', y = '' } = key.export({ format: 'jwk' });
    const point = Buffer.concat([
        Buffer.of(4),
        Buffer.from(x, 'base64url'),
        Buffer.from(y, 'base64url'),
    ]);
    const plain = (bytes) => Uint8Array.from(bytes);
    return (hash, signature) => {
        try {
            return curve.verify(plain(signature), plain(hash), plain(point), {
                prehash: false,
                lowS: false,
                format,
            });
        }
        catch {
            // It throws for a signature of the wrong shape.
            return false;
        }
    };
}

// EXTERNAL MODULE: ./build/verify/signer.js
var signer = __webpack_require__(5876);
// EXTERNAL MODULE: ./build/core/text.js
var core_text = __webpack_require__(6067);
;// CONCATENATED MODULE: ./build/hash-signing/policy-key.js




async function readPolicyKey(api, submission) {
    const { projectSlug, signingPolicySlug } = submission;
    const nameOf = (slugs) => `${slugs.projectSlug}/${slugs.signingPolicySlug}`;
    const policy = (await (0,hash_routes/* readMyPolicies */.n)(api, { projectSlug, signingPolicySlug })).find((each) => nameOf(each).toLowerCase() === nameOf(submission).toLowerCase());
    if (!policy) {
        const others = await (0,hash_routes/* readMyPolicies */.n)(api.within(api.context, 0)).catch(() => []);
        const list = others.length > 0 ? ` It may use ${(0,core_text/* listNames */.Zv)(others.map(nameOf))}.` : '';
        throw new errors/* SignstepError */.C_('refused', `The token may not sign hashes under ${nameOf(submission)}.`, {
            hint: `Check project-slug and signing-policy-slug, and that the token's user is a submitter of the policy.${list}`,
        });
    }
    const certificate = parsed(policy.certificateBytes, (bytes) => new external_node_crypto_.X509Certificate(bytes));
    const publicKey = certificate?.publicKey ?? publicKeyOf(policy);
    const named = policy.keyType ?? publicKey?.asymmetricKeyType ?? 'unknown';
    const type = /^rsa/i.test(named) ? 'Rsa' : /^ec/i.test(named) ? 'Ecdsa' : undefined;
    if (type)
        return { type, publicKey, certificate };
    throw new errors/* SignstepError */.C_('refused', `The key of ${nameOf(submission)} is of the type ${named}.`, {
        hint: 'Hash signing takes a policy with an RSA or ECDSA key.',
    });
}
/** The service's documents do not say in which form `publicKeyBytes` comes. */
function publicKeyOf({ publicKeyBytes, rsaParameters }) {
    const fromDer = (type) => parsed(publicKeyBytes, (key) => (0,external_node_crypto_.createPublicKey)({ key, format: 'der', type }));
    const fromNumbers = (modulus) => {
        const e = Buffer.from(rsaParameters?.publicExponent ?? '', 'base64').toString('base64url');
        return (0,external_node_crypto_.createPublicKey)({
            key: { kty: 'RSA', n: modulus.toString('base64url'), e },
            format: 'jwk',
        });
    };
    return fromDer('spki') ?? fromDer('pkcs1') ?? parsed(rsaParameters?.modulus, fromNumbers);
}
function parsed(base64, parse) {
    try {
        return base64 ? parse(Buffer.from(base64, 'base64')) : undefined;
    }
    catch {
        return undefined;
    }
}

// EXTERNAL MODULE: ./build/signing/request.js
var signing_request = __webpack_require__(4641);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
;// CONCATENATED MODULE: ./build/hash-signing/source-process.js

/** The real command line is left out: the service keeps this, and arguments can hold secrets. */
function sourceProcess() {
    const word = (text) => text.slice(0, 100) || 'unknown';
    const operatingSystem = {
        type: word(external_node_os_.type()),
        version: word(external_node_os_.release()),
        architecture: word(external_node_os_.arch()),
    };
    try {
        return { commandLine: 'signstep hash', user: word(external_node_os_.userInfo().username), operatingSystem };
    }
    catch {
        // A container's user may have no name.
        return { commandLine: 'signstep hash', operatingSystem };
    }
}

;// CONCATENATED MODULE: ./build/hash-signing/signer.js











const WIRE_NAMES = { sha1: 'Sha1', sha256: 'Sha256', sha384: 'Sha384', sha512: 'Sha512' };
function checkHashLength(hash, digest) {
    if (hash.length === digests/* DIGEST_BYTES */.x4[digest])
        return;
    const message = `A ${digest} hash has ${digests/* DIGEST_BYTES */.x4[digest]} bytes, and this one has ${hash.length}.`;
    throw new errors/* SignstepError */.C_('usage', message, {
        hint: 'Pass the hash as bytes, not as text, and name its algorithm in hash-algorithm.',
    });
}
/** Finds the policy's key, and all that could go wrong with it before a signature is spent. */
async function hashSigner(settings, api, context) {
    const { submission, digest } = settings;
    const key = await readPolicyKey(api, submission);
    const { method, data } = methodFor(key, settings);
    const signatures = key.certificate ? [(0,certificate/* describeSignature */.i)(key.certificate, digest, null)] : [];
    const { expectedSigners } = settings;
    if (expectedSigners.length > 0 && !(0,signer/* anyMatchesSigner */.U)(signatures, expectedSigners)) {
        const actual = signatures.map(({ signer, thumbprint }) => `${signer} (${thumbprint})`).join() || 'not known';
        throw new errors/* SignstepError */.C_('verification', `The policy's certificate is ${actual}, which is not expected-signer.`, {
            hint: 'Check signing-policy-slug and expected-signer. Nothing was signed.',
        });
    }
    const isValid = settings.verify ? await verifierFor(key, method) : undefined;
    (0,core_context/* log */.Rm)(context, 'info', `Signing with ${method.scheme} and ${digest}.`);
    return {
        verdict: isValid && { format: 'raw', state: 'intact', signatures },
        async sign(hash, index) {
            checkHashLength(hash, digest);
            const { projectSlug, signingPolicySlug, artifactConfigurationSlug, description } = submission;
            const reply = await (0,hash_routes/* signHash */.Q)(api, {
                ...{ projectSlug, signingPolicySlug, artifactConfigurationSlug, description },
                hashSigningData: {
                    ...data,
                    hash: hash.toString('base64'),
                    metadata: { sourceProcess: sourceProcess() },
                },
            });
            const { signingRequestId: id, webLink } = reply;
            const downloadUrl = (0,signing_routes/* artifactUrl */.Wk)(api, id, 'Signed').href;
            const request = {
                index,
                id,
                webLink,
                downloadUrl,
                isOwn: true,
                cancelIfAbandoned: false,
                isSubmitted: true,
                status: undefined,
            };
            (0,signing_request/* announce */.iP)(request, context);
            (0,signing_request/* recordStatus */.Ms)(request, { status: 'Completed', workflowStatus: undefined, isFinalStatus: true }, context);
            const signature = Buffer.from(reply.signature, 'base64');
            if (isValid?.(hash, signature) === false) {
                const message = "Verification failed. The signature does not fit the hash and the policy's public key.";
                throw new errors/* SignstepError */.C_('verification', message, {
                    hint: 'No file was changed.',
                    requestId: id,
                });
            }
            return { signature, request: { id, webLink, downloadUrl, status: 'Completed' } };
        },
    };
}
function methodFor({ type }, { digest, padding, format }) {
    if (type === 'Rsa') {
        const paddingMode = padding === 'pss' ? 'Pss' : 'Pkcs1';
        const rsaOptions = { paddingMode, hashAlgorithmName: WIRE_NAMES[digest] };
        return {
            method: { scheme: `rsa-${padding}`, digest },
            data: { hash: '', signatureAlgorithm: type, rsaOptions },
        };
    }
    const ecdsaOptions = { signatureFormat: format === 'asn1' ? 'Asn1' : 'Ieee' };
    const scheme = format === 'asn1' ? 'ecdsa-der' : 'ecdsa-p1363';
    return { method: { scheme, digest }, data: { hash: '', signatureAlgorithm: type, ecdsaOptions } };
}
function verifierFor({ publicKey }, method) {
    if (publicKey)
        return hashVerifier(publicKey, method);
    throw new errors/* SignstepError */.C_('verification', "The service gave no usable form of the policy's public key.", {
        hint: 'Set verify: false, and check the signature with another tool. Nothing was signed.',
    });
}

// EXTERNAL MODULE: ./build/signing/prepare.js
var prepare = __webpack_require__(2223);
// EXTERNAL MODULE: ./build/signing/result.js
var result = __webpack_require__(9191);
;// CONCATENATED MODULE: ./build/hash-signing/sign-files.js















/** Signs each file's hash, and writes every `<file>.sig` or none. */
async function signFileHashes(job, api, context) {
    const { root, files: selected } = await (0,files_select/* selectFiles */.AL)(job);
    // The signatures of an earlier run are replaced, not signed in their turn.
    const earlier = new Set(selected.map((file) => `${file.path}.sig`));
    const files = selected
        .filter((file) => !earlier.has(file.path))
        .map((file) => ({ file, target: external_node_path_.join(job.outputFolder ?? root, `${file.name}.sig`) }));
    (0,place/* checkWritable */.Z)(files.map(({ target }) => target));
    const signer = await hashSigner(job, api, context);
    return (0,scratch/* withScratch */.hM)(job.tempFolder, context, async (scratch) => {
        const signed = await (0,pool/* mapConcurrently */.X)(files, limits/* LIMITS */.b1.concurrentRequests, async ({ file, target }, index) => {
            const hash = await (0,core_context/* timed */.ay)(context, 'prepare', () => (0,content/* hashFile */.DC)(file, job.digest, context.signal));
            const { signature, request } = await (0,core_context/* timed */.ay)(context, 'submit', () => signer.sign(hash, index));
            const source = scratch.next();
            (0,external_node_fs_.writeFileSync)(source, signature);
            return { source, target, mode: undefined, signature, request };
        });
        (0,prepare/* refuseChanged */.dT)(files.map(({ file }) => file));
        await (0,core_context/* timed */.ay)(context, 'place', () => (0,place/* placeFiles */.h)(signed, scratch, context));
        const { verdict } = signer;
        for (const { target } of signed) {
            (0,core_context/* log */.Rm)(context, 'info', `${(0,paths/* displayPath */.Gt)(job.cwd, target)}: ${verdict ? (0,report/* describeVerdict */.XZ)(verdict) : 'not checked'}`);
        }
        return {
            signed: true,
            requests: signed.map(({ request }) => request),
            files: signed.map(({ target, signature }) => ({
                path: target,
                sha256: (0,external_node_crypto_.createHash)('sha256').update(signature).digest('hex'),
                size: signature.length,
                ...(0,result/* reportSignature */.f)(verdict && { verdict }),
            })),
            root: job.outputFolder ?? root,
            refreshed: [],
        };
    });
}


/***/ }),

/***/ 9191:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ reportSignature)
/* harmony export */ });
/** @internal Without an inspection, verification was off. */
function reportSignature(inspection) {
    const { verdict, entries } = inspection ?? {};
    const first = verdict?.signatures[0];
    const notable = entries?.filter((entry) => entry.verdict.format !== 'other');
    return {
        signer: first?.signer ?? null,
        issuer: first?.issuer ?? null,
        thumbprint: first?.thumbprint ?? null,
        digest: first?.digest ?? null,
        timestamp: first?.timestamp ?? null,
        selfSigned: first?.selfSigned ?? null,
        state: verdict?.state ?? 'not-checked',
        format: verdict?.format ?? null,
        reason: verdict ? (verdict.reason ?? null) : 'verify is off',
        signatures: verdict?.signatures ?? [],
        ...(notable && {
            entries: notable.map((entry) => ({ name: entry.name, ...reportSignature(entry) })),
        }),
    };
}


/***/ }),

/***/ 5604:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ flatten),
/* harmony export */   d: () => (/* binding */ SIGNATURE_NAME)
/* harmony export */ });
/** @internal Every inspection in the tree, with names such as `app.zip/bin/app.exe`. */
function flatten(inspections, prefix = '') {
    return inspections.flatMap((inspection) => {
        const name = prefix + inspection.name;
        return [{ ...inspection, name }, ...flatten(inspection.entries ?? [], `${name}/`)];
    });
}
/** @internal Names that detached signatures usually have. */
const SIGNATURE_NAME = /\.(sig|sign|signature|p7s|p7|cms|asc|gpg|rsa|ec|raw)(\.(pem|der))?$/i;


/***/ }),

/***/ 9820:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EP: () => (/* binding */ logInspections),
/* harmony export */   XZ: () => (/* binding */ describeVerdict)
/* harmony export */ });
/* unused harmony exports TRUST_NOTE, describeSignature */
/* harmony import */ var _core_context_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4006);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6067);
/* harmony import */ var _inspection_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5604);



const MOST_LINES = 200;
const TRUST_NOTE = '"Intact" means that a signature fits its file. Whether Windows trusts the signer is not checked: signstep builds no certificate chain and checks no revocation.';
function describeSignature(signature) {
    const { signer, issuer, thumbprint, digest, timestamp, selfSigned, expired } = signature;
    return [
        `signed by ${signer}`,
        `issued by ${issuer}${selfSigned ? ' (self-signed)' : ''}`,
        `thumbprint ${thumbprint}`,
        `digest ${digest}`,
        timestamp === null ? 'no timestamp' : `timestamp ${timestamp}`,
        ...(expired ? [`certificate expired on ${signature.validUntil.slice(0, 10)}`] : []),
    ].join(', ');
}
function describeVerdict({ state, reason, signatures }) {
    if (state === 'intact')
        return ['intact', signatures.map(describeSignature).join('; also ')].filter(Boolean).join(', ');
    const words = { broken: 'broken', unsigned: 'not signed', 'not-checked': 'not checked' }[state];
    return reason === undefined ? words : `${words} (${reason})`;
}
/** A line for each file with something to say, and one for all those without. */
function logInspections(inspections, context) {
    const all = (0,_inspection_js__WEBPACK_IMPORTED_MODULE_1__/* .flatten */ .B)(inspections);
    const isPlain = ({ verdict }) => verdict.state === 'not-checked' && verdict.format === 'other';
    const [plain, notable] = [all.filter(isPlain), all.filter((each) => !isPlain(each))];
    for (const { name, verdict } of notable.slice(0, MOST_LINES)) {
        (0,_core_context_js__WEBPACK_IMPORTED_MODULE_0__/* .log */ .Rm)(context, 'info', `${name}: ${describeVerdict(verdict)}`);
    }
    if (notable.length > MOST_LINES) {
        (0,_core_context_js__WEBPACK_IMPORTED_MODULE_0__/* .log */ .Rm)(context, 'info', `Not listed: ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(notable.length - MOST_LINES, 'more file')}.`);
    }
    if (plain.length > 0) {
        const names = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .listNames */ .Zv)(plain.map(({ name }) => name));
        (0,_core_context_js__WEBPACK_IMPORTED_MODULE_0__/* .log */ .Rm)(context, 'info', `${names}: not checked (no signature format that signstep knows)`);
    }
    if (all.some(({ verdict }) => verdict.state === 'intact'))
        (0,_core_context_js__WEBPACK_IMPORTED_MODULE_0__/* .log */ .Rm)(context, 'info', TRUST_NOTE);
}


/***/ }),

/***/ 5876:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ anyMatchesSigner)
/* harmony export */ });
/* unused harmony export matchesSigner */
/** Direction marks and the like, which Windows' certificate dialog copies along with a value. */
const INVISIBLE = /\p{Cf}/gu;
const FINGERPRINT_LABEL = /^(?:sha-?\d+\s*)?(?:fingerprint|thumbprint)\s*[=:]|^sha-?\d+\s*[=:]/i;
const DASHED_PAIRS = /^[0-9A-F]{2}(?:-[0-9A-F]{2})+$/;
/** Shorter than any thumbprint, so that one with a few digits missing is no name either. */
const LONG_HEX = /^[0-9A-F]{32,}$/;
/** Whether one of `expected` is the signer's SHA-1 or SHA-256 thumbprint, or its common name. */
function matchesSigner(signature, expected) {
    return expected.some((value) => {
        const thumbprint = asThumbprint(value);
        if (thumbprint !== undefined) {
            return thumbprint === signature.thumbprint || thumbprint === signature.thumbprintSha256;
        }
        const name = value.replace(/^[\s\p{Cf}]*(?:CN\s*=\s*)?/iu, '').trim();
        // Anyone can make a certificate whose name is another certificate's thumbprint.
        if (name === '' || asThumbprint(name) !== undefined)
            return false;
        return comparable(name) === comparable(signature.signer);
    });
}
function anyMatchesSigner(signatures, expected) {
    return signatures.some((signature) => matchesSigner(signature, expected));
}
/** The value in capital hex if it is meant as a thumbprint, even a mistyped one. */
function asThumbprint(value) {
    const visible = value.normalize('NFKC').replace(INVISIBLE, '').trim();
    const digits = visible.replace(FINGERPRINT_LABEL, '').replace(/[\s:]/g, '').toUpperCase();
    const hex = DASHED_PAIRS.test(digits) ? digits.replaceAll('-', '') : digits;
    return LONG_HEX.test(hex) || FINGERPRINT_LABEL.test(visible) ? hex : undefined;
}
function comparable(name) {
    return name.toLowerCase().normalize('NFC');
}


/***/ })

};
