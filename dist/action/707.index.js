export const id = 707;
export const ids = [707];
export const modules = {

/***/ 7635:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ openPkcs1),
/* harmony export */   t: () => (/* binding */ openPss)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _digests_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13102);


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

/***/ 43707:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  verifyDetached: () => (/* binding */ verifyDetached)
});

// EXTERNAL MODULE: ./build/formats/authenticode.js
var authenticode = __webpack_require__(12244);
// EXTERNAL MODULE: ./build/formats/cms/certificate.js
var cms_certificate = __webpack_require__(66206);
// EXTERNAL MODULE: ./build/formats/cms/der.js
var der = __webpack_require__(23262);
// EXTERNAL MODULE: ./build/formats/cms/signed-data.js
var signed_data = __webpack_require__(3922);
// EXTERNAL MODULE: ./build/formats/cms/signer-check.js
var signer_check = __webpack_require__(43798);
// EXTERNAL MODULE: ./build/formats/cms/timestamp.js
var cms_timestamp = __webpack_require__(53085);
// EXTERNAL MODULE: ./build/formats/problem.js
var problem = __webpack_require__(96072);
// EXTERNAL MODULE: ./build/formats/reader.js
var formats_reader = __webpack_require__(80236);
;// CONCATENATED MODULE: ./build/formats/detached/cms.js








const MOST_FILE_BYTES = 4 * 1024 ** 2;
/** In hex: a sequence, its length in any form, and the OID of signed data. */
const DER_START = /^30(?:[0-7].|80|81..|82.{4}|83.{6}|84.{8})06092a864886f70d010702/;
const PEM_START = /^\s*-----BEGIN (?:CMS|PKCS7|PKCS #7 SIGNED DATA)-----/;
const PEM_BLOCK = /^\s*-----BEGIN ([^-]+)-----([^-]*)-----END \1-----/;
/**
 * The bytes of a file that is a detached CMS signature, or starts like one and is damaged.
 * Catalogs, signed messages and bundles of certificates are CMS too, but sign no other file.
 */
async function readDetachedCms(reader) {
    if (reader.size > MOST_FILE_BYTES)
        return undefined;
    const head = await (0,formats_reader/* readHead */.zy)(reader, 128);
    if (!DER_START.test(head.toString('hex')) && !PEM_START.test(head.toString()))
        return undefined;
    const bytes = await reader.read(0, reader.size);
    try {
        const { content, signers } = decode(bytes);
        return content || signers.length === 0 ? undefined : bytes;
    }
    catch {
        return bytes;
    }
}
async function checkDetachedCms(bytes, content) {
    const data = decode(bytes);
    if (data.signers.length > authenticode/* MOST_SIGNATURES */.wl)
        throw (0,problem/* broken */.mw)(authenticode/* TOO_MANY_SIGNATURES */.tM);
    const signatures = [];
    for (const signer of data.signers) {
        const { certificate, digest } = await (0,signer_check/* checkSigner */.JQ)(signer, data, (0,formats_reader/* streamAll */.Uv)(content));
        const timestamp = await (0,cms_timestamp/* timestampOf */.U)(signer, data.certificates);
        signatures.push((0,cms_certificate/* describeSignature */.i)(certificate, digest, timestamp));
    }
    return signatures;
}
function decode(bytes) {
    const isDer = DER_START.test(bytes.toString('hex', 0, 32));
    return (0,signed_data/* readSignedData */.f)((0,der/* parse */.qg)(isDer ? bytes : fromPem(bytes.toString())));
}
function fromPem(text) {
    const [block, , base64] = PEM_BLOCK.exec(text) ?? [];
    if (block === undefined || base64 === undefined)
        throw (0,problem/* broken */.mw)('the PEM block has no end');
    if (text.slice(block.length).trim() !== '')
        throw (0,problem/* broken */.mw)(problem/* BYTES_FOLLOW */.YJ);
    return Buffer.from(base64, 'base64');
}

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
;// CONCATENATED MODULE: ./build/formats/detached/raw-shape.js


/** The size of an RSA signature with 16,384 bits. */
const MOST_RAW_BYTES = 2048;
const MOST_ECDSA_DER_BYTES = 141;
const LEAST_ECDSA_DER_BYTES = 48;
/** The bytes in each of the two numbers of an ECDSA signature, by curve. */
const CURVE_BYTES = new Map([
    ['prime256v1', 32],
    ['secp256k1', 32],
    ['brainpoolP256r1', 32],
    ['secp384r1', 48],
    ['brainpoolP384r1', 48],
    ['brainpoolP512r1', 64],
    ['secp521r1', 66],
]);
/** Whether `bytes` could be a raw signature by some key. They carry no mark that says so. */
function looksRaw(bytes) {
    const hasRsaSize = bytes.length >= 128 && bytes.length % 64 === 0;
    const hasP1363Size = [...CURVE_BYTES.values()].includes(bytes.length / 2);
    return isEcdsaDer(bytes) || ((hasRsaSize || hasP1363Size) && !isText(bytes) && !isOpenPgp(bytes));
}
function isEcdsaDer(bytes) {
    if (bytes.length < LEAST_ECDSA_DER_BYTES || bytes.length > MOST_ECDSA_DER_BYTES)
        return false;
    try {
        const numbers = (0,der/* childrenOf */.LU)((0,der/* parse */.qg)(bytes));
        return numbers.length === 2 && numbers.every((number) => number.tag === der/* TAG */.Dk.integer);
    }
    catch {
        return false;
    }
}
/** A checksum in hex has just the size of a signature. */
function isText(bytes) {
    const isUtf16 = /^\ufeff?[\t\n\r -~]+$/.test(bytes.toString('utf16le'));
    return isUtf16 || ((0,external_node_buffer_.isUtf8)(bytes) && !bytes.includes(0));
}
/** One OpenPGP signature packet that fills the file, in the old or the new framing. */
function isOpenPgp(bytes) {
    const [first, second] = [bytes.readUInt8(0), bytes.readUInt8(1)];
    const holds = (bodyAt, length) => bodyAt + length === bytes.length &&
        /^0(?:305|[456])0[01]/.test(bytes.toString('hex', bodyAt, bodyAt + 3));
    if (first === 0x88 || (first === 0xc2 && second < 192))
        return holds(2, second);
    if (first === 0x89)
        return holds(3, bytes.readUInt16BE(1));
    return first === 0xc2 && holds(3, bytes.readUInt16BE(1) - 0xc000 + 192);
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./build/formats/digests.js
var digests = __webpack_require__(13102);
// EXTERNAL MODULE: ./build/formats/cms/signature-value.js
var signature_value = __webpack_require__(59891);
// EXTERNAL MODULE: ./build/formats/cms/algorithms.js
var algorithms = __webpack_require__(26275);
// EXTERNAL MODULE: ./build/formats/cms/rsa-padding.js
var rsa_padding = __webpack_require__(7635);
;// CONCATENATED MODULE: ./build/formats/detached/rsa-methods.js





/**
 * The methods that an RSA signature can have been made by. Its padding gives the digest away, so
 * the content need not be hashed with each one. The verification itself is left to OpenSSL.
 */
function rsaMethods(key, signature) {
    const pss = (digest) => ({ scheme: 'rsa-pss', digest });
    // OpenSSL does not decrypt with a key that is marked for PSS alone.
    if (key.asymmetricKeyType === 'rsa-pss')
        return digests/* DIGEST_NAMES */.A6.map(pss);
    const digestInfo = (0,rsa_padding/* openPkcs1 */.l)(key, signature);
    if (digestInfo)
        return [{ scheme: 'rsa-pkcs1', digest: digestNamedIn(digestInfo) }];
    return digests/* DIGEST_NAMES */.A6.filter((digest) => (0,rsa_padding/* openPss */.t)(key, signature, digest)).map(pss);
}
function digestNamedIn(digestInfo) {
    try {
        return (0,algorithms/* readDigestInfo */.e)((0,der/* parse */.qg)(digestInfo)).name;
    }
    catch (error) {
        if (error instanceof problem/* SignatureProblem */.MH && error.state === 'not-checked')
            throw error;
        throw (0,problem/* notChecked */.lb)('the signature does not name its digest algorithm');
    }
}

;// CONCATENATED MODULE: ./build/formats/detached/raw.js









/** Checks a bare signature value. Gives none if it has not the shape of one by this key. */
async function checkRaw(signature, certificateBytes, content) {
    const { certificate, key } = readCertificate(certificateBytes);
    const rounds = planRounds(key, signature);
    if (!rounds)
        return [];
    for (const methods of rounds) {
        const method = await (0,signature_value/* findMethod */.X)(methods, key, signature, (0,formats_reader/* streamAll */.Uv)(content));
        if (method)
            return [(0,cms_certificate/* describeSignature */.i)(certificate, method.digest, null)];
    }
    throw (0,problem/* broken */.mw)(signer_check/* WRONG_VALUE */.Yb);
}
function readCertificate(bytes) {
    if (!bytes)
        throw (0,problem/* notChecked */.lb)("a raw signature needs the signer's certificate");
    try {
        const certificate = new external_node_crypto_.X509Certificate(bytes);
        return { certificate, key: certificate.publicKey };
    }
    catch {
        throw (0,problem/* notChecked */.lb)("the signer's certificate cannot be read");
    }
}
/** The methods to try, with one pass over the content for each round. */
function planRounds(key, signature) {
    const type = key.asymmetricKeyType ?? 'unknown';
    const { modulusLength = 0, namedCurve = '' } = key.asymmetricKeyDetails ?? {};
    if (type === 'rsa' || type === 'rsa-pss') {
        const fits = signature.length === Math.ceil(modulusLength / 8);
        return fits ? [rsaMethods(key, signature)] : undefined;
    }
    const numberBytes = CURVE_BYTES.get(namedCurve);
    if (!numberBytes)
        throw (0,problem/* notChecked */.lb)(`${namedCurve || type} keys are not supported`);
    let scheme;
    if (isEcdsaDer(signature))
        scheme = 'ecdsa-der';
    else if (signature.length === 2 * numberBytes)
        scheme = 'ecdsa-p1363';
    else
        return undefined;
    // ECDSA does not show its digest, so the one that goes with the curve is tried first, alone.
    const methods = digests/* DIGEST_NAMES */.A6.map((digest) => ({ scheme, digest }));
    const isUsual = ({ digest }) => digests/* DIGEST_BYTES */.x4[digest] === Math.min(numberBytes, 64);
    return [methods.filter(isUsual), methods.filter((method) => !isUsual(method))];
}

;// CONCATENATED MODULE: ./build/formats/detached/index.js





/**
 * Checks a CMS or raw signature of the file at `contentPath`. Gives undefined if the file at
 * `signaturePath` is neither. `certificate` gives DER or PEM, and is asked only for a raw one.
 */
function verifyDetached(signaturePath, contentPath, certificate, signal) {
    return (0,formats_reader/* withReader */.mp)({ path: signaturePath, name: '' }, signal, async (file) => {
        const cms = await readDetachedCms(file);
        if (cms) {
            return (0,formats_reader/* withReader */.mp)({ path: contentPath, name: '' }, signal, (content) => (0,problem/* verdictOf */.Vj)('cms', () => checkDetachedCms(cms, content)));
        }
        if (file.size > MOST_RAW_BYTES)
            return undefined;
        const signature = await file.read(0, file.size);
        if (!looksRaw(signature))
            return undefined;
        const certificateBytes = await certificate();
        const verdict = await (0,formats_reader/* withReader */.mp)({ path: contentPath, name: '' }, signal, (content) => (0,problem/* verdictOf */.Vj)('raw', () => checkRaw(signature, certificateBytes, content)));
        return verdict.state === 'unsigned' ? undefined : verdict;
    });
}


/***/ })

};
