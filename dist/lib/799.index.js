export const id = 799;
export const ids = [799];
export const modules = {

/***/ 9171:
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

/***/ 624:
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
/* harmony import */ var _damage_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9171);
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(6658);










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
            throw new _damage_js__WEBPACK_IMPORTED_MODULE_8__/* .DamagedZipError */ .h((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error).replace(/\.$/, ''));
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
        deflated: compressionMethod === _records_js__WEBPACK_IMPORTED_MODULE_9__/* .DEFLATED */ .aE,
        readable: !entry.isEncrypted() && [_records_js__WEBPACK_IMPORTED_MODULE_9__/* .STORED */ .SD, _records_js__WEBPACK_IMPORTED_MODULE_9__/* .DEFLATED */ .aE].includes(compressionMethod),
        headerOffset: entry.relativeOffsetOfLocalHeader,
    };
}


/***/ }),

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

/***/ 2244:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cd: () => (/* binding */ readSignedDigests),
/* harmony export */   Fc: () => (/* binding */ digestsFit),
/* harmony export */   tM: () => (/* binding */ TOO_MANY_SIGNATURES),
/* harmony export */   wl: () => (/* binding */ MOST_SIGNATURES)
/* harmony export */ });
/* harmony import */ var _cms_algorithms_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6275);
/* harmony import */ var _cms_certificate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6206);
/* harmony import */ var _cms_der_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3262);
/* harmony import */ var _cms_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7287);
/* harmony import */ var _cms_signed_data_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3922);
/* harmony import */ var _cms_signer_check_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3798);
/* harmony import */ var _cms_timestamp_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3085);
/* harmony import */ var _digests_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3102);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6072);









const INDIRECT_DATA = '1.3.6.1.4.1.311.2.1.4';
const NESTED_SIGNATURE = '1.3.6.1.4.1.311.2.4.1';
/** What installers and scripts are described by, and PE files are not. */
const SIP_INFO = '1.3.6.1.4.1.311.2.1.30';
const MOST_PADDING = 7;
const MOST_SIGNATURES = 16;
const TOO_MANY_SIGNATURES = `it has more than ${MOST_SIGNATURES} signatures`;
/** Checks every signature in `blobs`, nested ones too, against its certificate's key. */
async function readSignedDigests(blobs, kind) {
    const pending = blobs.map((blob) => (0,_cms_der_js__WEBPACK_IMPORTED_MODULE_2__/* .parse */ .qg)(blob, MOST_PADDING));
    const signedDigests = [];
    for (const element of pending) {
        if (pending.length > MOST_SIGNATURES)
            throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_8__/* .broken */ .mw)(TOO_MANY_SIGNATURES);
        const data = (0,_cms_signed_data_js__WEBPACK_IMPORTED_MODULE_4__/* .readSignedData */ .f)(element);
        if (data.contentType !== INDIRECT_DATA)
            throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_8__/* .broken */ .mw)('the signature is not Authenticode');
        const signer = (0,_cms_der_js__WEBPACK_IMPORTED_MODULE_2__/* .only */ .j6)(data.signers);
        const { certificate } = await (0,_cms_signer_check_js__WEBPACK_IMPORTED_MODULE_5__/* .checkSigner */ .JQ)(signer, data, [
            (0,_cms_der_js__WEBPACK_IMPORTED_MODULE_2__/* .contentOf */ .$E)(data.content, _cms_der_js__WEBPACK_IMPORTED_MODULE_2__/* .TAG */ .Dk.sequence),
        ]);
        const [subject, digestInfo] = (0,_cms_der_js__WEBPACK_IMPORTED_MODULE_2__/* .childrenOf */ .LU)(data.content);
        const [type, description] = (0,_cms_der_js__WEBPACK_IMPORTED_MODULE_2__/* .childrenOf */ .LU)(subject);
        if (((0,_cms_values_js__WEBPACK_IMPORTED_MODULE_3__/* .oidOf */ ._f)(type) === SIP_INFO) === (kind === 'pe')) {
            throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_8__/* .broken */ .mw)('the signature is for another kind of file');
        }
        const digest = (0,_cms_algorithms_js__WEBPACK_IMPORTED_MODULE_0__/* .readDigestInfo */ .e)(digestInfo);
        const timestamp = await (0,_cms_timestamp_js__WEBPACK_IMPORTED_MODULE_6__/* .timestampOf */ .U)(signer, data.certificates);
        const signature = (0,_cms_certificate_js__WEBPACK_IMPORTED_MODULE_1__/* .describeSignature */ .i)(certificate, digest.name, timestamp);
        signedDigests.push({ signature, digest, description });
        pending.push(...(signer.unsigned.get(NESTED_SIGNATURE) ?? []));
    }
    return signedDigests;
}
/** Whether `content` has the digest that each signer gives. Reads the content once. */
async function digestsFit(signedDigests, content) {
    const names = signedDigests.map(({ digest }) => digest.name);
    const actual = await (0,_digests_js__WEBPACK_IMPORTED_MODULE_7__/* .digestsOf */ .nw)(names, content);
    return signedDigests.every(({ digest }) => actual.get(digest.name)?.equals(digest.value));
}


/***/ }),

/***/ 6275:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ methodOf),
/* harmony export */   e: () => (/* binding */ readDigestInfo)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6067);
/* harmony import */ var _digests_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3102);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6072);
/* harmony import */ var _der_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3262);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7287);





const MGF1 = '1.2.840.113549.1.1.8';
/** Signers write the key's OID or one that also names the digest. Both mean the same here. */
const SCHEME_BY_OID = new Map([
    ['1.2.840.113549.1.1.1', 'rsa-pkcs1'],
    ['1.2.840.113549.1.1.5', 'rsa-pkcs1'],
    ['1.2.840.113549.1.1.11', 'rsa-pkcs1'],
    ['1.2.840.113549.1.1.12', 'rsa-pkcs1'],
    ['1.2.840.113549.1.1.13', 'rsa-pkcs1'],
    ['1.3.14.3.2.29', 'rsa-pkcs1'],
    ['1.2.840.113549.1.1.10', 'rsa-pss'],
    ['1.2.840.10045.2.1', 'ecdsa-der'],
    ['1.2.840.10045.4.1', 'ecdsa-der'],
    ['1.2.840.10045.4.3.2', 'ecdsa-der'],
    ['1.2.840.10045.4.3.3', 'ecdsa-der'],
    ['1.2.840.10045.4.3.4', 'ecdsa-der'],
]);
function methodOf(signer) {
    const digest = (0,_digests_js__WEBPACK_IMPORTED_MODULE_0__/* .digestNamed */ .i7)((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .algorithmOf */ .Hy)(signer.digestAlgorithm));
    const oid = (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .algorithmOf */ .Hy)(signer.signatureAlgorithm);
    const scheme = SCHEME_BY_OID.get(oid);
    if (!scheme)
        throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .notChecked */ .lb)(`the signature algorithm ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_4__/* .shorten */ .ml)(oid, 60)} is not supported`);
    if (scheme === 'rsa-pss' && !usesOnly(digest, (0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .childrenOf */ .LU)(signer.signatureAlgorithm)[1])) {
        // Node has no setting for the digest of the mask.
        throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .notChecked */ .lb)('RSA-PSS with two different digests is not supported');
    }
    return { scheme, digest };
}
function usesOnly(digest, pssParameters) {
    const fields = (0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .childrenOf */ .LU)(pssParameters);
    const [hash] = (0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .takeOptional */ .AS)(fields, _der_js__WEBPACK_IMPORTED_MODULE_2__/* .TAG */ .Dk.field0) ?? [];
    const [mask] = (0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .takeOptional */ .AS)(fields, _der_js__WEBPACK_IMPORTED_MODULE_2__/* .TAG */ .Dk.field1) ?? [];
    const [maskFunction, maskHash] = mask ? (0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .childrenOf */ .LU)(mask) : [];
    if (mask && (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .oidOf */ ._f)(maskFunction) !== MGF1)
        return false;
    return [hash, maskHash].every((algorithm) => (algorithm ? (0,_digests_js__WEBPACK_IMPORTED_MODULE_0__/* .digestNamed */ .i7)((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .algorithmOf */ .Hy)(algorithm)) : 'sha1') === digest);
}
function readDigestInfo(element) {
    const [algorithm, value] = (0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .childrenOf */ .LU)(element);
    return { name: (0,_digests_js__WEBPACK_IMPORTED_MODULE_0__/* .digestNamed */ .i7)((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .algorithmOf */ .Hy)(algorithm)), value: (0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .contentOf */ .$E)(value) };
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

/***/ 9891:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ findMethod)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);

const SCHEMES = {
    'rsa-pkcs1': { keyTypes: ['rsa'], options: { padding: node_crypto__WEBPACK_IMPORTED_MODULE_0__.constants.RSA_PKCS1_PADDING } },
    'rsa-pss': {
        keyTypes: ['rsa', 'rsa-pss'],
        options: { padding: node_crypto__WEBPACK_IMPORTED_MODULE_0__.constants.RSA_PKCS1_PSS_PADDING },
    },
    'ecdsa-der': { keyTypes: ['ec'], options: { dsaEncoding: 'der' } },
    'ecdsa-p1363': { keyTypes: ['ec'], options: { dsaEncoding: 'ieee-p1363' } },
};
/** The method, if any, by which `key` made `signature` of `content`. Reads the content once. */
async function findMethod(methods, key, signature, content) {
    const trials = methods
        .filter(({ scheme }) => SCHEMES[scheme].keyTypes.includes(key.asymmetricKeyType ?? ''))
        .map((method) => ({ method, verifier: (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createVerify)(method.digest) }));
    if (trials.length === 0)
        return undefined;
    for await (const chunk of content) {
        for (const { verifier } of trials)
            verifier.update(chunk);
    }
    // A key that is limited to one salt length refuses to have it detected.
    const saltLength = key.asymmetricKeyDetails?.saltLength ?? node_crypto__WEBPACK_IMPORTED_MODULE_0__.constants.RSA_PSS_SALTLEN_AUTO;
    return trials.find(({ method, verifier }) => {
        try {
            return verifier.verify({ ...SCHEMES[method.scheme].options, key, saltLength }, signature);
        }
        catch {
            // OpenSSL throws where the value or the digest cannot go with the key at all.
            return false;
        }
    })?.method;
}


/***/ }),

/***/ 3922:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ readSignedData),
/* harmony export */   z: () => (/* binding */ readSignerInfo)
/* harmony export */ });
/* harmony import */ var _der_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3262);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7287);


// The structures of RFC 5652. Authenticode's differ only in that the content is not wrapped in an
// octet string.
const SIGNED_DATA = '1.2.840.113549.1.7.2';
function readSignedData(contentInfo) {
    const outer = readContentInfo(contentInfo);
    if (outer.contentType !== SIGNED_DATA)
        throw (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .malformed */ .Qm)();
    const [version, digestAlgorithms, inner, ...rest] = (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .LU)(outer.content);
    if (version?.tag !== _der_js__WEBPACK_IMPORTED_MODULE_0__/* .TAG */ .Dk.integer || digestAlgorithms?.tag !== _der_js__WEBPACK_IMPORTED_MODULE_0__/* .TAG */ .Dk.set)
        throw (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .malformed */ .Qm)();
    const certificates = (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .takeOptional */ .AS)(rest, _der_js__WEBPACK_IMPORTED_MODULE_0__/* .TAG */ .Dk.field0) ?? [];
    (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .takeOptional */ .AS)(rest, _der_js__WEBPACK_IMPORTED_MODULE_0__/* .TAG */ .Dk.field1); // Revocation lists.
    return {
        ...readContentInfo(inner),
        // Timestamps also carry attribute certificates, which have other tags.
        certificates: certificates.filter((certificate) => certificate.tag === _der_js__WEBPACK_IMPORTED_MODULE_0__/* .TAG */ .Dk.sequence),
        signers: (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .LU)((0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .only */ .j6)(rest), _der_js__WEBPACK_IMPORTED_MODULE_0__/* .TAG */ .Dk.set).map(readSignerInfo),
    };
}
function readContentInfo(element) {
    const [type, wrapper, surplus] = (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .LU)(element);
    if (surplus)
        throw (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .malformed */ .Qm)();
    return { contentType: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .oidOf */ ._f)(type), content: wrapper && (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .only */ .j6)((0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .LU)(wrapper, _der_js__WEBPACK_IMPORTED_MODULE_0__/* .TAG */ .Dk.field0)) };
}
function readSignerInfo(element) {
    const [version, certificateId, digestAlgorithm, ...rest] = (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .LU)(element);
    const [signedField] = rest;
    const signed = (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .takeOptional */ .AS)(rest, _der_js__WEBPACK_IMPORTED_MODULE_0__/* .TAG */ .Dk.field0);
    const [signatureAlgorithm, signature, ...last] = rest;
    const unsigned = (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .takeOptional */ .AS)(last, _der_js__WEBPACK_IMPORTED_MODULE_0__/* .TAG */ .Dk.field1) ?? [];
    if (version?.tag !== _der_js__WEBPACK_IMPORTED_MODULE_0__/* .TAG */ .Dk.integer || last.length > 0)
        throw (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .malformed */ .Qm)();
    return {
        certificateId,
        digestAlgorithm,
        signatureAlgorithm,
        signature: (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .contentOf */ .$E)(signature),
        signed: signed && {
            attributes: readAttributes(signed),
            // The attributes are stored under the tag [0], but signed as a SET.
            bytes: Buffer.concat([Buffer.of(_der_js__WEBPACK_IMPORTED_MODULE_0__/* .TAG */ .Dk.set), (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .bytesOf */ .$$)(signedField).subarray(1)]),
        },
        unsigned: readAttributes(unsigned),
    };
}
function readAttributes(elements) {
    const attributes = new Map();
    for (const element of elements) {
        const [type, values, surplus] = (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .LU)(element);
        if (surplus)
            throw (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .malformed */ .Qm)();
        const oid = (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .oidOf */ ._f)(type);
        attributes.set(oid, (attributes.get(oid) ?? []).concat((0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .LU)(values, _der_js__WEBPACK_IMPORTED_MODULE_0__/* .TAG */ .Dk.set)));
    }
    return attributes;
}


/***/ }),

/***/ 3798:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FQ: () => (/* binding */ MESSAGE_DIGEST),
/* harmony export */   JQ: () => (/* binding */ checkSigner),
/* harmony export */   Yb: () => (/* binding */ WRONG_VALUE)
/* harmony export */ });
/* harmony import */ var _digests_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3102);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6072);
/* harmony import */ var _signature_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9891);
/* harmony import */ var _algorithms_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6275);
/* harmony import */ var _certificate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6206);
/* harmony import */ var _der_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3262);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7287);







const CONTENT_TYPE = '1.2.840.113549.1.9.3';
const MESSAGE_DIGEST = '1.2.840.113549.1.9.4';
const WRONG_VALUE = "the signature does not fit the content and the signer's key";
/** Checks that `signer` signed `content`, and throws a finding if not. */
async function checkSigner(signer, { certificates, contentType }, content) {
    const method = (0,_algorithms_js__WEBPACK_IMPORTED_MODULE_3__/* .methodOf */ .N)(signer);
    const certificate = (0,_certificate_js__WEBPACK_IMPORTED_MODULE_4__/* .findCertificate */ .$)(certificates, signer.certificateId);
    const { signed, signature } = signer;
    const message = signed ? [signed.bytes] : content;
    if (!(await (0,_signature_value_js__WEBPACK_IMPORTED_MODULE_2__/* .findMethod */ .X)([method], certificate.publicKey, signature, message))) {
        throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .broken */ .mw)(WRONG_VALUE);
    }
    if (signed) {
        if (contentType && (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .oidOf */ ._f)((0,_der_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)(signed.attributes.get(CONTENT_TYPE))) !== contentType) {
            throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .broken */ .mw)('the signature is for another type of content');
        }
        const expected = (0,_der_js__WEBPACK_IMPORTED_MODULE_5__/* .contentOf */ .$E)((0,_der_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)(signed.attributes.get(MESSAGE_DIGEST)));
        const actual = await (0,_digests_js__WEBPACK_IMPORTED_MODULE_0__/* .digestsOf */ .nw)([method.digest], content);
        if (!actual.get(method.digest)?.equals(expected))
            throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .broken */ .mw)(_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .CONTENT_CHANGED */ .Td);
    }
    return { certificate, digest: method.digest };
}


/***/ }),

/***/ 3085:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ timestampOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var _digests_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3102);
/* harmony import */ var _algorithms_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6275);
/* harmony import */ var _certificate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6206);
/* harmony import */ var _der_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3262);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7287);
/* harmony import */ var _signed_data_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3922);
/* harmony import */ var _signer_check_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3798);








const SIGNING_TIME = '1.2.840.113549.1.9.5';
const TST_INFO = '1.2.840.113549.1.9.16.1.4';
const READERS = [
    ['1.3.6.1.4.1.311.3.3.1', readToken],
    ['1.2.840.113549.1.9.16.2.14', readToken],
    ['1.2.840.113549.1.9.6', readCountersignature],
];
/**
 * The time attested for `signer`'s signature value. Anyone can attach a timestamp, since the
 * signature does not cover it, so one that is damaged or for another signature counts as none.
 */
async function timestampOf(signer, certificates) {
    for (const [attribute, read] of READERS) {
        const [value] = signer.unsigned.get(attribute) ?? [];
        const time = value && (await read(value, signer.signature, certificates).catch(() => null));
        if (time)
            return time;
    }
    return null;
}
/** RFC 3161. */
async function readToken(value, signature) {
    const token = (0,_signed_data_js__WEBPACK_IMPORTED_MODULE_6__/* .readSignedData */ .f)(value);
    if (token.contentType !== TST_INFO)
        return null;
    const info = (0,_der_js__WEBPACK_IMPORTED_MODULE_4__/* .contentOf */ .$E)(token.content);
    await (0,_signer_check_js__WEBPACK_IMPORTED_MODULE_7__/* .checkSigner */ .JQ)((0,_der_js__WEBPACK_IMPORTED_MODULE_4__/* .only */ .j6)(token.signers), token, [info]);
    const [, , imprint, , time] = (0,_der_js__WEBPACK_IMPORTED_MODULE_4__/* .childrenOf */ .LU)((0,_der_js__WEBPACK_IMPORTED_MODULE_4__/* .parse */ .qg)(info));
    const stamped = (0,_algorithms_js__WEBPACK_IMPORTED_MODULE_2__/* .readDigestInfo */ .e)(imprint);
    return (0,_digests_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .ol)(stamped.name, signature).equals(stamped.value) ? (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .timeOf */ .nR)(time) : null;
}
/** PKCS #9, which Authenticode used before RFC 3161. */
async function readCountersignature(value, signature, certificates) {
    const authority = (0,_signed_data_js__WEBPACK_IMPORTED_MODULE_6__/* .readSignerInfo */ .z)(value);
    const time = (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .timeOf */ .nR)((0,_der_js__WEBPACK_IMPORTED_MODULE_4__/* .only */ .j6)(authority.signed?.attributes.get(SIGNING_TIME)));
    return (0,_signer_check_js__WEBPACK_IMPORTED_MODULE_7__/* .checkSigner */ .JQ)(authority, { certificates }, [signature]).then(() => time, () => (signedBareDigest(authority, signature, certificates) ? time : null));
}
/** VeriSign's and Symantec's service signed the digest without naming its algorithm. */
function signedBareDigest(authority, content, certificates) {
    if (!authority.signed)
        return false;
    const { attributes, bytes } = authority.signed;
    const { digest } = (0,_algorithms_js__WEBPACK_IMPORTED_MODULE_2__/* .methodOf */ .N)(authority);
    const { publicKey } = (0,_certificate_js__WEBPACK_IMPORTED_MODULE_3__/* .findCertificate */ .$)(certificates, authority.certificateId);
    return ((0,_digests_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .ol)(digest, content).equals((0,_der_js__WEBPACK_IMPORTED_MODULE_4__/* .contentOf */ .$E)((0,_der_js__WEBPACK_IMPORTED_MODULE_4__/* .only */ .j6)(attributes.get(_signer_check_js__WEBPACK_IMPORTED_MODULE_7__/* .MESSAGE_DIGEST */ .FQ)))) &&
        (0,_digests_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .ol)(digest, bytes).equals((0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.publicDecrypt)(publicKey, authority.signature)));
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

/***/ 799:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A6: () => (/* binding */ guessType),
/* harmony export */   CC: () => (/* binding */ isVerifiable),
/* harmony export */   G5: () => (/* binding */ isZipFile),
/* harmony export */   jR: () => (/* binding */ reportedFormat),
/* harmony export */   ls: () => (/* binding */ identify)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var _files_content_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1173);
/* harmony import */ var _files_zip_listing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(624);
/* harmony import */ var _index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2148);




const HEAD_BYTES = 1024;
/** Goes by content. The name counts only for formats that have no mark. */
function identify({ path, name }) {
    return (0,_files_content_js__WEBPACK_IMPORTED_MODULE_1__/* .withFile */ .D4)(path, 'r', async (file) => {
        const head = (0,_files_content_js__WEBPACK_IMPORTED_MODULE_1__/* .readAt */ .m6)(file, 0, HEAD_BYTES);
        const read = (start, length) => start + length <= head.length
            ? head.subarray(start, start + length)
            : (0,_files_content_js__WEBPACK_IMPORTED_MODULE_1__/* .readAt */ .m6)(file, start, length);
        const isZip = startsAsZip(head);
        const entryNames = isZip ? await namesIn(path, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(file).size) : undefined;
        return typeOf({ name, read, isPartial: false, isZip, entryNames });
    });
}
/** `identify` from a file's first bytes. */
function guessType(head, name) {
    const read = (start, length) => head.subarray(start, start + length);
    return typeOf({ name, read, isPartial: true, isZip: startsAsZip(head), entryNames: undefined });
}
function isZipFile({ path }) {
    const file = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(path, 'r');
    try {
        return startsAsZip((0,_files_content_js__WEBPACK_IMPORTED_MODULE_1__/* .readAt */ .m6)(file, 0, 4));
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(file);
    }
}
function isVerifiable({ format }) {
    return format !== undefined && _index_js__WEBPACK_IMPORTED_MODULE_3__/* .FORMATS */ .h[format].verify !== undefined;
}
function reportedFormat(type) {
    if (type.format && isVerifiable(type))
        return type.format;
    return type.isZip ? 'zip' : 'other';
}
function typeOf(probe) {
    return { format: _index_js__WEBPACK_IMPORTED_MODULE_3__/* .FORMAT_NAMES */ .B.find((name) => _index_js__WEBPACK_IMPORTED_MODULE_3__/* .FORMATS */ .h[name].detect(probe)), isZip: probe.isZip };
}
function startsAsZip(head) {
    return ['504b0304', '504b0506'].includes(head.toString('hex', 0, 4));
}
async function namesIn(path, size) {
    const entries = await (0,_files_zip_listing_js__WEBPACK_IMPORTED_MODULE_2__.listZip)({ path, size }).catch(() => undefined);
    return entries && new Set(entries.map(({ name }) => name));
}


/***/ }),

/***/ 2148:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  h: () => (/* binding */ FORMATS),
  B: () => (/* binding */ FORMAT_NAMES)
});

;// CONCATENATED MODULE: ./build/formats/format.js
/** A format that signstep knows only by its extension. */
function knownByName(names) {
    return {
        ...names,
        detect: ({ name, isZip }) => isZip === names.isZip && names.extensions.test(name),
        verify: undefined,
        isSameContent: undefined,
        open: undefined,
    };
}

;// CONCATENATED MODULE: ./build/formats/apk/index.js

const apk = knownByName({
    title: 'an Android package',
    extensions: /\.apk$/i,
    isZip: true,
    element: 'apk-file',
    directive: 'apk-sign',
});

;// CONCATENATED MODULE: ./build/formats/cab/index.js

const cab = knownByName({
    title: 'a cabinet',
    extensions: /\.cab$/i,
    isZip: false,
    element: 'cab-file',
    directive: 'authenticode-sign',
});

;// CONCATENATED MODULE: ./build/formats/catalog/index.js

const catalog = knownByName({
    title: 'a catalog file',
    extensions: /\.cat$/i,
    isZip: false,
    element: 'catalog-file',
    directive: 'authenticode-sign',
});

;// CONCATENATED MODULE: ./build/formats/deb/index.js

const deb = knownByName({
    title: 'a Debian package',
    extensions: /\.deb$/i,
    isZip: false,
    element: 'deb-file',
    directive: 'debsigs-sign signature-type="origin"',
});

;// CONCATENATED MODULE: ./build/formats/jar/index.js

const jar = knownByName({
    title: 'a Java archive',
    extensions: /\.([jwe]ar|aab)$/i,
    isZip: true,
    element: 'jar-file',
    directive: 'jar-sign',
});

// EXTERNAL MODULE: ./build/formats/authenticode.js
var authenticode = __webpack_require__(2244);
// EXTERNAL MODULE: ./build/formats/cms/der.js
var der = __webpack_require__(3262);
// EXTERNAL MODULE: ./build/formats/digests.js
var formats_digests = __webpack_require__(3102);
// EXTERNAL MODULE: ./build/formats/problem.js
var problem = __webpack_require__(6072);
// EXTERNAL MODULE: ./build/formats/reader.js
var formats_reader = __webpack_require__(236);
;// CONCATENATED MODULE: ./build/formats/msi/sectors.js

const END_OF_CHAIN = 0xfffffffe;
const damaged = () => (0,problem/* broken */.mw)("the installer's structure is damaged");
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

;// CONCATENATED MODULE: ./build/formats/msi/directory.js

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

;// CONCATENATED MODULE: ./build/formats/msi/compound-file.js


// A reader for [MS-CFB]. The `cfb` package needs the whole file in memory, and does not tell which
// sectors are in use. This one holds only the tables: 1/128 of the file, or less.
const HEADER_BYTES = 512;
const MINI_SECTOR_BYTES = 64;
const MINI_STREAM_CUTOFF = 4096;
/** The allocation table of an 8 GB file with small sectors. */
const MOST_TABLE_BYTES = 64 * 1024 ** 2;
async function openCompoundFile(reader) {
    const header = await reader.read(0, HEADER_BYTES);
    const sectorBytes = 2 ** header.readUInt16LE(30);
    const isStandard = (sectorBytes === 512 || sectorBytes === 4096) &&
        2 ** header.readUInt16LE(32) === MINI_SECTOR_BYTES &&
        header.readUInt32LE(56) === MINI_STREAM_CUTOFF;
    if (!isStandard)
        throw damaged();
    const sectors = new Sectors(Math.ceil(reader.size / sectorBytes) - 1);
    const offsetOf = (sector) => (sector + 1) * sectorBytes;
    async function readTable(chain) {
        const numbers = [...chain];
        const size = numbers.length * sectorBytes;
        if (size > MOST_TABLE_BYTES)
            throw damaged();
        return collect(reader.stream(toRanges(numbers, offsetOf, sectorBytes, size)), size);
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
            const sector = await reader.read(offsetOf(sectors.claim(next)), sectorBytes);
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
            return reader.stream(toRanges(chain, locate, unit, size));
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

;// CONCATENATED MODULE: ./build/formats/msi/check.js






const SIGNATURE = Buffer.from('\x05DigitalSignature', 'utf16le');
/** Holds a digest of the names, sizes and times, which the plain signature leaves out. */
const EXTENDED_SIGNATURE = Buffer.from('\x05MsiDigitalSignatureEx', 'utf16le');
async function checkMsi(reader) {
    const file = await openCompoundFile(reader);
    const entries = file.root.children ?? [];
    const signatureEntry = entries.find(({ name }) => name.equals(SIGNATURE));
    const extendedEntry = entries.find(({ name }) => name.equals(EXTENDED_SIGNATURE));
    if (!signatureEntry)
        return [];
    const readWhole = (entry) => {
        if (entry.children || entry.size > reader.size)
            throw (0,der/* malformed */.Qm)();
        if (entry.size > der/* MOST_SIGNATURE_BYTES */.LK)
            throw (0,der/* oversized */.ad)();
        return collect(file.stream(entry), entry.size);
    };
    const signedDigests = await (0,authenticode/* readSignedDigests */.Cd)([await readWhole(signatureEntry)], 'other');
    const extended = extendedEntry && (await readWhole(extendedEntry));
    const children = entries.filter((entry) => entry !== signatureEntry && entry !== extendedEntry);
    const root = { ...file.root, children };
    async function* signedContent() {
        if (extended)
            yield extended;
        yield* contentOf(file, root);
    }
    if (!(await (0,authenticode/* digestsFit */.Fc)(signedDigests, signedContent())))
        throw (0,problem/* broken */.mw)(problem/* CONTENT_CHANGED */.Td);
    if (extended && !(await isMetadataDigest(extended, root))) {
        throw (0,problem/* broken */.mw)("the names, sizes or times of the installer's streams are not what was signed");
    }
    if (reader.size !== file.usedBytes()) {
        throw (0,problem/* broken */.mw)(reader.size > file.usedBytes() ? 'bytes follow the signed content' : formats_reader/* CUT_SHORT */.er);
    }
    return signedDigests.map(({ signature }) => signature);
}
const classIdOf = ({ record }) => record.subarray(80, 96);
async function* contentOf(file, storage) {
    for (const entry of storage.children ?? []) {
        yield* entry.children ? contentOf(file, entry) : file.stream(entry);
    }
    yield classIdOf(storage);
}
async function isMetadataDigest(expected, root) {
    const names = formats_digests/* DIGEST_NAMES */.A6.filter((name) => formats_digests/* DIGEST_BYTES */.x4[name] === expected.length);
    const digests = await (0,formats_digests/* digestsOf */.nw)(names, metadataOf(root, true));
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

;// CONCATENATED MODULE: ./build/formats/msi/index.js

const COMPOUND_FILE = 'd0cf11e0a1b11ae1';
const EXTENSIONS = /\.ms[ipmt]$/i;
/** The class IDs, as stored, of Windows Installer's packages, patches and transforms. */
const INSTALLER_CLASSES = ['84', '86', '82'].map((kind) => `${kind}100c0000000000c000000000000046`);
function isInstaller(probe) {
    const head = probe.read(0, 64);
    if (head.length < 64 || head.toString('hex', 0, 8) !== COMPOUND_FILE)
        return false;
    if (probe.isPartial && EXTENSIONS.test(probe.name))
        return true;
    const sectorShift = head.readUInt16LE(30);
    if (sectorShift !== 9 && sectorShift !== 12)
        return false;
    const rootEntry = (head.readUInt32LE(48) + 1) * 2 ** sectorShift;
    return INSTALLER_CLASSES.includes(probe.read(rootEntry + 80, 16).toString('hex'));
}
const msi = {
    title: 'an MSI package',
    extensions: EXTENSIONS,
    isZip: false,
    element: 'msi-file',
    directive: 'authenticode-sign',
    detect: isInstaller,
    verify: checkMsi,
    isSameContent: undefined,
    open: undefined,
};

;// CONCATENATED MODULE: ./build/formats/msix/index.js

const msix = knownByName({
    title: 'an MSIX package',
    extensions: /\.msix(bundle)?$/i,
    isZip: true,
    element: 'msix-file',
    directive: 'authenticode-sign',
});
const appx = knownByName({
    title: 'an APPX package',
    extensions: /\.appx(bundle)?$/i,
    isZip: true,
    element: 'appx-file',
    directive: 'authenticode-sign',
});

;// CONCATENATED MODULE: ./build/formats/nuget/index.js

const nuget = knownByName({
    title: 'a NuGet package',
    extensions: /\.nupkg$/i,
    isZip: true,
    element: 'nupkg-file',
    directive: 'nuget-sign',
});

;// CONCATENATED MODULE: ./build/formats/opc/index.js

const opc = knownByName({
    title: 'an OPC package',
    extensions: /\.(vsix|hlkx)$/i,
    isZip: true,
    element: 'opc-file',
    directive: 'opc-sign',
});

;// CONCATENATED MODULE: ./build/formats/pe/layout.js

const FILE_HEADER_BYTES = 24;
const SECTION_BYTES = 40;
/** Where the data directories start in the optional header, by its magic: PE32 and PE32+. */
const DIRECTORIES_AT = new Map([
    [0x10b, 96],
    [0x20b, 112],
]);
const CERTIFICATE_DIRECTORY = 4;
async function readLayout(reader) {
    const dosHeader = await reader.read(0, 64);
    const fileHeaderAt = dosHeader.readUInt32LE(60);
    const fileHeader = await reader.read(fileHeaderAt, FILE_HEADER_BYTES + 2);
    const directoriesAt = DIRECTORIES_AT.get(fileHeader.readUInt16LE(FILE_HEADER_BYTES));
    const marks = dosHeader.toString('latin1', 0, 2) + fileHeader.toString('latin1', 0, 4);
    if (marks !== 'MZPE\0\0' || !directoriesAt)
        throw (0,problem/* broken */.mw)('the PE header is malformed');
    const optionalAt = fileHeaderAt + FILE_HEADER_BYTES;
    const entryAt = directoriesAt + CERTIFICATE_DIRECTORY * 8;
    const optional = await reader.read(optionalAt, entryAt + 8);
    const hasEntry = optional.readUInt32LE(directoriesAt - 4) > CERTIFICATE_DIRECTORY;
    const tableAt = optional.readUInt32LE(entryAt);
    const tableBytes = hasEntry ? optional.readUInt32LE(entryAt + 4) : 0;
    const sectionsAt = optionalAt + fileHeader.readUInt16LE(20);
    const checksum = [optionalAt + 64, optionalAt + 68];
    const entry = [optionalAt + entryAt, optionalAt + entryAt + 8];
    if (tableBytes > 0 && tableAt < entry[1])
        throw (0,problem/* broken */.mw)('the signature overlaps the PE header');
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
async function readSections(reader, layout) {
    const [start, end] = layout.sectionTable;
    const table = await reader.read(start, end - start);
    const sections = [];
    for (let at = 0; at < table.length; at += SECTION_BYTES) {
        const [length, offset] = [table.readUInt32LE(at + 16), table.readUInt32LE(at + 20)];
        if (length > 0)
            sections.push([offset, offset + length]);
    }
    return sections;
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./build/core/lists.js
var lists = __webpack_require__(2735);
// EXTERNAL MODULE: ./build/formats/cms/values.js
var cms_values = __webpack_require__(7287);
;// CONCATENATED MODULE: ./build/formats/pe/page-hashes.js







const PAGE_HASHES_CLASS = 'a6b586d5b4a12466ae05a217da8e60d6';
const DIGEST_BY_VERSION = new Map([
    ['1.3.6.1.4.1.311.2.3.1', 'sha1'],
    ['1.3.6.1.4.1.311.2.3.2', 'sha256'],
]);
const MEMORY_PAGE_BYTES = 4096;
/** Bounds the zeros that a small file can have us hash. */
const MOST_PADDING_BYTES = 256 * 1024 ** 2;
/** Checks the page hashes in a signature's description of the file, if it has any. */
async function checkPageHashes(reader, layout, description) {
    const table = findTable(description);
    if (!table)
        return;
    const sections = await readSections(reader, layout);
    const sectionBytes = (0,lists/* sum */.c)(sections, ([start, end]) => end - start);
    // Windows hashes pages of memory. osslsigncode takes the section alignment for their size.
    for (const pageBytes of new Set([MEMORY_PAGE_BYTES, layout.sectionAlignment])) {
        const isPlausible = pageBytes >= 512 &&
            pageBytes * (sections.length + 1) <= MOST_PADDING_BYTES &&
            sectionBytes <= reader.size;
        if (isPlausible && (await fits(table, reader, layout, sections, pageBytes)))
            return;
    }
    throw (0,problem/* broken */.mw)('the page hashes do not fit the content');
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
        throw (0,problem/* notChecked */.lb)('its kind of page hashes is not supported');
    return { digest, rows: (0,der/* contentOf */.$E)((0,der/* only */.j6)((0,der/* childrenOf */.LU)(values, der/* TAG */.Dk.set))) };
}
async function fits({ digest, rows }, reader, layout, sections, pageBytes) {
    const rowBytes = 4 + formats_digests/* DIGEST_BYTES */.x4[digest];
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
    for await (const chunk of reader.stream(coveredRanges(layout, layout.headersEnd))) {
        hash.update(chunk);
    }
    if (!closePage(0, layout.headersEnd))
        return false;
    for (const [start, end] of sections) {
        let [pageStart, filled] = [start, 0];
        for await (const chunk of reader.stream([[start, end]])) {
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

;// CONCATENATED MODULE: ./build/formats/pe/check.js






const ENTRY_HEADER_BYTES = 8;
const ENTRY_REVISIONS = [0x100, 0x200];
const SIGNED_DATA_ENTRY = 2;
async function checkPe(reader) {
    const layout = await readLayout(reader);
    if (!layout.certificateTable)
        return [];
    const [start, end] = layout.certificateTable;
    if (end !== reader.size)
        throw (0,problem/* broken */.mw)(end < reader.size ? problem/* BYTES_FOLLOW */.YJ : formats_reader/* CUT_SHORT */.er);
    if (end - start > der/* MOST_SIGNATURE_BYTES */.LK)
        throw (0,der/* oversized */.ad)();
    const signedDigests = await (0,authenticode/* readSignedDigests */.Cd)(splitTable(await reader.read(start, end - start)), 'pe');
    if (!(await (0,authenticode/* digestsFit */.Fc)(signedDigests, reader.stream(coveredRanges(layout, start))))) {
        throw (0,problem/* broken */.mw)(problem/* CONTENT_CHANGED */.Td);
    }
    for (const { description } of signedDigests)
        await checkPageHashes(reader, layout, description);
    return signedDigests.map(({ signature }) => signature);
}
/** No digest covers the table, so it may hold nothing but signatures and their alignment. */
function splitTable(table) {
    const blobs = [];
    for (let rest = table; rest.length > 0;) {
        const isSignature = rest.length > ENTRY_HEADER_BYTES &&
            ENTRY_REVISIONS.includes(rest.readUInt16LE(4)) &&
            rest.readUInt16LE(6) === SIGNED_DATA_ENTRY;
        if (!isSignature)
            throw blobs.length > 0 ? (0,problem/* broken */.mw)(problem/* BYTES_FOLLOW */.YJ) : (0,der/* malformed */.Qm)();
        const length = rest.readUInt32LE(0);
        if (length <= ENTRY_HEADER_BYTES || length > rest.length)
            throw (0,der/* malformed */.Qm)();
        const aligned = Math.ceil(length / 8) * 8;
        if (!(0,formats_reader/* isZero */.be)(rest.subarray(length, aligned)))
            throw (0,problem/* broken */.mw)(problem/* BYTES_FOLLOW */.YJ);
        if (blobs.length === authenticode/* MOST_SIGNATURES */.wl)
            throw (0,problem/* broken */.mw)(authenticode/* TOO_MANY_SIGNATURES */.tM);
        blobs.push(rest.subarray(ENTRY_HEADER_BYTES, length));
        rest = rest.subarray(aligned);
    }
    return blobs;
}

;// CONCATENATED MODULE: ./build/formats/pe/content.js


const ALIGNMENT = 8;
/**
 * Whether the signed PE file is the one that was sent, apart from what signing changes: the
 * checksum, the signature with its directory entry, and the zeros that align it.
 */
async function hasSamePeContent(sent, signed) {
    const layout = await readLayout(sent);
    const end = contentEnd(sent, layout);
    const padding = contentEnd(signed, await readLayout(signed)) - end;
    if (padding < 0 || padding >= ALIGNMENT || !(0,formats_reader/* isZero */.be)(await signed.read(end, padding)))
        return false;
    // The bytes that place the two fields are compared too, so one layout serves for both files.
    const ranges = coveredRanges(layout, end);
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

;// CONCATENATED MODULE: ./build/formats/pe/index.js


const pe = {
    title: 'a Windows program or library',
    extensions: /\.(exe|dll|sys|ocx|efi|node)$/i,
    isZip: false,
    element: 'pe-file',
    directive: 'authenticode-sign',
    detect(probe) {
        const head = probe.read(0, 64);
        if (head.length < 64 || head.toString('latin1', 0, 2) !== 'MZ')
            return false;
        return probe.read(head.readUInt32LE(60), 4).toString('latin1') === 'PE\0\0';
    },
    verify: checkPe,
    isSameContent: hasSamePeContent,
    open: undefined,
};

;// CONCATENATED MODULE: ./build/formats/powershell/block.js



const BEGIN = 'SIG # Begin signature block';
const END = 'SIG # End signature block';
/** A script's signature has no page hashes, so a real block takes some tens of kilobytes. */
const MOST_BLOCK_BYTES = 4 * 1024 ** 2;
/** Reads the script's last signature block. An earlier one is part of the signed text. */
async function readBlock(reader, { open, close }, encoding) {
    const encode = (text) => Buffer.from(text, encoding);
    const [beginLine, endLine] = [open + BEGIN + close, open + END + close];
    const lineFeedAt = await findLast(reader, [
        encode(`\n${beginLine}\r`),
        encode(`\n${beginLine}\n`),
    ]);
    if (lineFeedAt === undefined)
        return undefined;
    const start = Math.max(lineFeedAt - encode('\r').length, 0);
    const bytes = await reader.read(start, Math.min(reader.size - start, MOST_BLOCK_BYTES));
    const text = bytes.toString(encoding);
    const endLineAt = text.indexOf(`\n${endLine}`);
    if (endLineAt === -1) {
        throw bytes.length === MOST_BLOCK_BYTES
            ? (0,der/* oversized */.ad)()
            : (0,problem/* broken */.mw)('the signature block has no end');
    }
    const block = text.slice(0, endLineAt + `\n${endLine}\r\n`.length);
    if (/(?<!\r)\n/.test(block) || !block.endsWith('\r\n')) {
        throw (0,problem/* broken */.mw)('the lines of the signature block do not all end in CRLF, as Windows needs');
    }
    if (start + encode(block).length < reader.size)
        throw (0,problem/* broken */.mw)(problem/* BYTES_FOLLOW */.YJ);
    const base64 = block
        .split('\r\n')
        .slice(2, -2)
        .map((line) => {
        const data = line.slice(open.length, line.length - close.length);
        if (line !== open + data + close)
            throw (0,problem/* broken */.mw)('the signature block holds other text');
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
async function findLast(reader, needles) {
    const overlap = Math.max(...needles.map(({ length }) => length)) - 1;
    let found;
    let carried = Buffer.alloc(0);
    let position = 0;
    for await (const chunk of (0,formats_reader/* streamAll */.Uv)(reader)) {
        const window = Buffer.concat([carried, chunk]);
        const index = Math.max(...needles.map((needle) => window.lastIndexOf(needle)));
        if (index !== -1)
            found = position - carried.length + index;
        carried = window.subarray(-overlap);
        position += chunk.length;
    }
    return found;
}

;// CONCATENATED MODULE: ./build/formats/powershell/comment-style.js
const STYLES = [
    [/\.(?:ps1|psm1|psd1)$/i, { open: '# ', close: '' }],
    [/\.(?:ps1xml|psc1|cdxml)$/i, { open: '<!-- ', close: ' -->' }],
    [/\.mof$/i, { open: '/* ', close: ' */' }],
];
/** The style for a file that PowerShell signs, and undefined for any other. */
function commentStyleOf(name) {
    return STYLES.find(([extension]) => extension.test(name))?.[1];
}

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: external "node:string_decoder"
var external_node_string_decoder_ = __webpack_require__(6193);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(2807);
;// CONCATENATED MODULE: ./build/formats/powershell/text.js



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

;// CONCATENATED MODULE: ./build/formats/powershell/check.js






async function checkScript(reader) {
    const style = commentStyleOf(reader.name);
    if (!style)
        throw (0,problem/* notChecked */.lb)('it is not a PowerShell script');
    const head = await (0,formats_reader/* readHead */.zy)(reader, 3);
    const mark = head.toString('hex');
    if (mark.startsWith('feff'))
        throw (0,problem/* notChecked */.lb)('scripts in big-endian UTF-16 are not supported');
    const isUtf16 = mark.startsWith('fffe') || head[1] === 0;
    const block = await readBlock(reader, style, isUtf16 ? 'utf16le' : 'latin1');
    if (!block)
        return [];
    const signedDigests = await (0,authenticode/* readSignedDigests */.Cd)([block.blob], 'other');
    const text = () => reader.stream([[0, block.start]]);
    if (!isUtf16)
        await checkNarrowText(signedDigests, text, mark === 'efbbbf');
    else if (!(await (0,authenticode/* digestsFit */.Fc)(signedDigests, text())))
        throw (0,problem/* broken */.mw)(problem/* CONTENT_CHANGED */.Td);
    return signedDigests.map(({ signature }) => signature);
}
async function checkNarrowText(signedDigests, text, hasByteOrderMark) {
    if (await (0,authenticode/* digestsFit */.Fc)(signedDigests, fromUtf8(text()))) {
        if (await isValidUtf8(text()))
            return;
        // Every invalid byte decodes to the same character, so the digest does not tell them apart.
        throw (0,problem/* notChecked */.lb)('it was signed as UTF-8, but has bytes that are not');
    }
    if (hasByteOrderMark || (await isAllAscii(text())))
        throw (0,problem/* broken */.mw)(problem/* CONTENT_CHANGED */.Td);
    // Without a byte order mark, Windows may read the text in the signing machine's code page.
    if (await (0,authenticode/* digestsFit */.Fc)(signedDigests, fromWindows1252(text())))
        return;
    throw (0,problem/* broken */.mw)(`${problem/* CONTENT_CHANGED */.Td}, read as UTF-8 or as Windows-1252 (it has no byte order mark)`);
}

;// CONCATENATED MODULE: ./build/formats/powershell/index.js


const powershell = {
    title: 'a PowerShell script',
    extensions: /\.ps(1|m1|d1|1xml)$/i,
    isZip: false,
    element: 'powershell-file',
    directive: 'authenticode-sign',
    // A script has no mark of its own.
    detect: ({ name, isZip }) => !isZip && commentStyleOf(name) !== undefined,
    verify: checkScript,
    isSameContent: undefined,
    open: undefined,
};

;// CONCATENATED MODULE: ./build/formats/rpm/index.js

const rpm = knownByName({
    title: 'an RPM package',
    extensions: /\.rpm$/i,
    isZip: false,
    element: 'rpm-file',
    directive: 'rpm-sign',
});

;// CONCATENATED MODULE: ./build/formats/windows-script/index.js

const windowsScript = knownByName({
    title: 'a Windows script',
    extensions: /\.(vbs|wsf)$/i,
    isZip: false,
    element: 'windows-script-file',
    directive: 'authenticode-sign',
});

;// CONCATENATED MODULE: ./build/formats/index.js













/** Every format that can hold a signature. A file is of the first one that detects it. */
const FORMATS = {
    pe: pe,
    msi: msi,
    powershell: powershell,
    cab: cab,
    catalog: catalog,
    msix: msix,
    appx: appx,
    nuget: nuget,
    opc: opc,
    apk: apk,
    jar: jar,
    rpm: rpm,
    deb: deb,
    'windows-script': windowsScript,
};
const FORMAT_NAMES = Object.keys(FORMATS);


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


/***/ })

};
