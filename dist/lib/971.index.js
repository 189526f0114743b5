export const id = 971;
export const ids = [971];
export const modules = {

/***/ 1265:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ verifyEmbedded),
/* harmony export */   q: () => (/* binding */ hasSameContent)
/* harmony export */ });
/* harmony import */ var _identify_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(799);
/* harmony import */ var _index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2148);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6072);
/* harmony import */ var _reader_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(236);




const NO_KEYS = () => Promise.resolve(undefined);
/** Checks the signatures that a file holds. */
async function verifyEmbedded(file, { signal, keys = NO_KEYS } = {}) {
    const type = await (0,_identify_js__WEBPACK_IMPORTED_MODULE_0__/* .identify */ .ls)(file);
    const format = (0,_identify_js__WEBPACK_IMPORTED_MODULE_0__/* .reportedFormat */ .jR)(type);
    const verify = type.format && _index_js__WEBPACK_IMPORTED_MODULE_1__/* .FORMATS */ .h[type.format].verify;
    if (!verify) {
        const reason = 'it is not a PE file, a package or another kind of file that signstep checks';
        return { format, state: 'not-checked', reason, signatures: [] };
    }
    return (0,_reader_js__WEBPACK_IMPORTED_MODULE_3__/* .withReader */ .mp)(file, signal, (reader) => (0,_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .verdictOf */ .Vj)(format, () => verify(reader, keys)));
}
/** Whether `signed` is `sent` but for its signature. Undefined where that cannot be told. */
async function hasSameContent(format, sent, signed, signal) {
    const { isSameContent } = _index_js__WEBPACK_IMPORTED_MODULE_1__/* .FORMATS */ .h[format];
    if (!isSameContent)
        return undefined;
    try {
        return await (0,_reader_js__WEBPACK_IMPORTED_MODULE_3__/* .withReader */ .mp)(sent, signal, (before) => (0,_reader_js__WEBPACK_IMPORTED_MODULE_3__/* .withReader */ .mp)(signed, signal, (after) => isSameContent(before, after)));
    }
    catch (error) {
        if (!(error instanceof _problem_js__WEBPACK_IMPORTED_MODULE_2__/* .SignatureProblem */ .MH))
            throw error;
        return error.state === 'broken' ? false : undefined;
    }
}


/***/ }),

/***/ 3910:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I: () => (/* binding */ inspectFiles)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./build/core/context.js + 1 modules
var context = __webpack_require__(4006);
// EXTERNAL MODULE: ./build/core/text.js
var core_text = __webpack_require__(6067);
// EXTERNAL MODULE: ./build/files/content.js
var content = __webpack_require__(1173);
// EXTERNAL MODULE: ./build/files/names.js
var files_names = __webpack_require__(9172);
// EXTERNAL MODULE: ./build/formats/embedded.js
var embedded = __webpack_require__(1265);
// EXTERNAL MODULE: ./build/formats/identify.js
var identify = __webpack_require__(799);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/core/lists.js
var lists = __webpack_require__(2735);
// EXTERNAL MODULE: ./build/verify/inspection.js
var inspection = __webpack_require__(5604);
;// CONCATENATED MODULE: ./build/verify/pairing.js



/** How many files a signature whose name points to none is tried against. */
const MOST_GUESSES = 20;
/** Finds the detached signatures among files, and gives both files of a pair its verdict. */
async function pairDetachedSignatures(inspected, options) {
    const candidates = new Map([...inspected].filter(([, inspection]) => mayBeSignature(inspection)));
    if (candidates.size === 0)
        return;
    const { verifyDetached } = await __webpack_require__.e(/* import() */ 707).then(__webpack_require__.bind(__webpack_require__, 3707));
    const files = [...inspected.keys()];
    const byName = new Map(files.map((file) => [file.name, file]));
    const contents = files.filter((file) => !candidates.has(file));
    const byStem = (0,lists/* groupBy */.$)(contents, ({ name }) => withoutExtension(name));
    for (const [file, inspection] of candidates) {
        const named = shorterNames(file.name)
            .map((name) => byName.get(name))
            .find(Boolean);
        // Only what the service added is known to be a signature of one of these files.
        const isOurs = inspection.change === 'added';
        const others = isOurs && contents.length <= MOST_GUESSES ? contents : [];
        const guesses = named ? [named] : (byStem.get(withoutExtension(file.name)) ?? others);
        let result;
        for (const content of guesses.slice(0, MOST_GUESSES)) {
            const certificate = () => options.certificate();
            const verdict = await verifyDetached(file.path, content.path, certificate, options.signal);
            if (!verdict)
                break;
            result = { content, verdict };
            if (verdict.state !== 'broken')
                break;
        }
        if (!result || (result.verdict.state === 'broken' && !named && !isOurs))
            continue;
        inspection.verdict = result.verdict;
        const signed = inspected.get(result.content);
        const lacksOwn = signed && ['unsigned', 'not-checked'].includes(signed.verdict.state);
        // A file that signing changed has to answer for that with a signature of its own.
        if (lacksOwn && signed.change !== 'changed' && result.verdict.state === 'intact') {
            signed.verdict = result.verdict;
        }
    }
}
function mayBeSignature({ name, change, verdict }) {
    // A jar's signature block covers a list of digests, so it says nothing by itself.
    if (verdict.format !== 'other' || name.startsWith('META-INF/'))
        return false;
    return change === 'added' || (change !== 'unchanged' && inspection/* SIGNATURE_NAME */.d.test(name));
}
function withoutExtension(name) {
    return name.slice(0, name.length - external_node_path_.posix.extname(name).length);
}
/** `a.tar.gz` and `a.tar` and `a` for `a.tar.gz.sig`. */
function shorterNames(name) {
    const shorter = withoutExtension(name);
    return shorter === name ? [] : [shorter, ...shorterNames(shorter)];
}

// EXTERNAL MODULE: ./build/verify/unchecked.js
var unchecked = __webpack_require__(460);
;// CONCATENATED MODULE: ./build/verify/inspect.js










const DEEPEST_ZIP = 4;
/** Signing a package again replaces the signature files there. */
const PACKAGE_SIGNATURE = /^(META-INF\/|package\/services\/digital-signature\/)/;
/** A zip with one of these is a package with a signature format of its own. */
const PACKAGE_MARKS = ['[Content_Types].xml', 'META-INF/MANIFEST.MF', 'AndroidManifest.xml'];
/** Looks at each file's signature, and at what became of it if `originals` are known. */
async function inspectFiles(files, originals, options, depth = 0) {
    // The service ignores case, and may give a name back in another.
    const sent = new Map(originals?.map((original) => [original.name, original]));
    const sentFolded = new Map(originals?.map((original) => [(0,files_names/* foldName */.zN)(original.name), original]));
    const inspected = new Map();
    for (const file of files) {
        await (0,context/* checkpoint */.Fn)(inspected.size, options.signal);
        const original = sent.get(file.name) ?? sentFolded.get((0,files_names/* foldName */.zN)(file.name));
        let change = originals ? 'added' : 'unknown';
        if (original)
            change = (await (0,content/* haveSameBytes */.At)(original, file)) ? 'unchanged' : 'changed';
        const details = await inspectFile(file, original, change, options, depth);
        inspected.set(file, { name: file.name, change, isEmpty: file.size === 0, ...details });
    }
    await pairDetachedSignatures(inspected, options);
    return [...inspected.values()];
}
function verdict(format, state, reason) {
    return { verdict: { format, state, reason, signatures: [] } };
}
async function inspectFile(file, original, change, options, depth) {
    const type = await (0,identify/* identify */.ls)(file);
    const format = (0,identify/* reportedFormat */.jR)(type);
    const before = change === 'changed' ? original : undefined;
    const formatBefore = before && (before.entries ? 'zip' : (0,identify/* reportedFormat */.jR)(await (0,identify/* identify */.ls)(before)));
    if (formatBefore !== undefined && formatBefore !== 'other' && formatBefore !== format) {
        return verdict(format, 'broken', 'it came back as another kind of file');
    }
    if (format === 'zip')
        return inspectZip(file, before, change, options, depth);
    if (before && format === 'other' && (0,unchecked/* hasShrunk */.u)(file.name, before.size, file.size)) {
        return verdict(format, 'broken', 'it came back far smaller than it was sent');
    }
    if (!(0,identify/* isVerifiable */.CC)(type)) {
        return verdict(format, 'not-checked', 'signstep cannot check signatures in this kind of file');
    }
    const found = await (0,embedded/* verifyEmbedded */.E)(file, options);
    if (type.format && before && found.state !== 'unsigned' && found.state !== 'broken') {
        if ((await (0,embedded/* hasSameContent */.q)(type.format, before, file, options.signal)) === false) {
            return verdict(format, 'broken', 'the signed content is not the content that was sent');
        }
    }
    if (!before || found.signatures.length < 2)
        return { verdict: found };
    return newestFirst(found, await (0,embedded/* verifyEmbedded */.E)(before, options));
}
/** Where a signature was added to earlier ones, it is the new one that must be the expected one. */
function newestFirst(found, earlier) {
    const fresh = [...found.signatures];
    const kept = earlier.signatures.flatMap((signature) => {
        const at = fresh.findIndex((each) => (0,external_node_util_.isDeepStrictEqual)(each, signature));
        return at === -1 || fresh.length === 1 ? [] : fresh.splice(at, 1);
    });
    return { verdict: { ...found, signatures: [...fresh, ...kept] }, inherited: kept.length };
}
async function inspectZip(file, before, change, options, depth) {
    // An application can hold hundreds of jars that signing has not touched.
    const mayHoldNews = depth === 0 || change === 'changed' || /\.zip$/i.test(file.name);
    if (change === 'unchanged' || depth >= DEEPEST_ZIP || !mayHoldNews) {
        return verdict('zip', 'not-checked', 'it is a zip that was not opened');
    }
    const { tryUnpack } = await __webpack_require__.e(/* import() */ 484).then(__webpack_require__.bind(__webpack_require__, 3103));
    const sent = before && (before.entries ?? (await tryUnpack(before, undefined, options)));
    const known = Array.isArray(sent) ? sent : undefined;
    const entries = file.entries ?? (await tryUnpack(file, known, options));
    if (!Array.isArray(entries)) {
        const damagedSince = entries.damaged && (known !== undefined || !before);
        return verdict('zip', damagedSince ? 'broken' : 'not-checked', entries.reason);
    }
    const names = new Set(entries.map(({ name }) => name));
    const folded = new Set([...names].map(files_names/* foldName */.zN));
    const missing = known?.filter(({ name }) => !folded.has((0,files_names/* foldName */.zN)(name)) && !PACKAGE_SIGNATURE.test(name));
    if (missing?.length) {
        return verdict('zip', 'broken', `it lacks ${(0,core_text/* listNames */.Zv)(missing.map(({ name }) => name))}`);
    }
    const isPackage = PACKAGE_MARKS.some((mark) => names.has(mark));
    const reason = isPackage
        ? "signstep checks a package's entries, but not its own signature"
        : 'a zip has no signature of its own; see its entries';
    return {
        ...verdict('zip', 'not-checked', reason),
        entries: await inspectFiles(entries, known, options, depth + 1),
        isPackage,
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

/***/ 5735:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ judgeFiles),
/* harmony export */   p: () => (/* binding */ judgeResult)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6067);
/* harmony import */ var _inspection_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5604);
/* harmony import */ var _signer_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5876);
/* harmony import */ var _unchecked_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(460);




const names = (files) => (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listNames */ .Zv)(files.map(({ name }) => name));
const inState = (files, state) => files.filter(({ verdict }) => verdict.state === state);
/** Whether the result of one signing request may be used. */
function judgeResult(inspections, expectedSigners) {
    const all = (0,_inspection_js__WEBPACK_IMPORTED_MODULE_1__/* .flatten */ .B)(inspections);
    const fresh = all.filter(({ change }) => change !== 'unchanged');
    const proven = inState(fresh, 'intact');
    const unsigned = inState(all, 'unsigned');
    const spoiled = unsigned.filter(({ change }) => change === 'changed');
    const failures = [
        ...inState(fresh, 'broken').map(describeBroken),
        ...spoiled.map(({ name }) => `${name} was changed, but carries no signature.`),
        ...wrongSigners(proven, expectedSigners),
    ];
    const doubts = [];
    if (failures.length === 0 && proven.length === 0) {
        const unchecked = inState(fresh, 'not-checked');
        const news = unchecked.filter(isNews);
        const mayBeSigned = news.some((0,_unchecked_js__WEBPACK_IMPORTED_MODULE_2__/* .signatureSuspector */ .Z)(all));
        if (news.length === 0 && unsigned.length === 0) {
            failures.push('Nothing was signed: the service returned the files as they were sent.');
        }
        else if (unsigned.length > 0 && !mayBeSigned) {
            failures.push(`Nothing was signed: ${names(unsigned)} came back without a signature.`);
        }
        else if (expectedSigners.length > 0) {
            failures.push(`expected-signer is set, but no signature could be checked in ${names(news)}.`);
        }
        else if (!mayBeSigned && all.length > 1 && news.some(({ change }) => change !== 'unknown')) {
            doubts.push(`What was changed or added holds no signature that signstep knows: ${names(news)}.`);
        }
    }
    const leftAlone = all.filter(({ change }) => change === 'unchanged');
    const passedThrough = failures.length === 0 && unsigned.length > 0;
    return {
        failures,
        warnings: [
            ...doubts,
            ...inState(leftAlone, 'broken').map((file) => `${describeBroken(file)} It was so when sent.`),
            ...(passedThrough
                ? [`Not signed: ${names(unsigned)}. To sign a file, name it in the artifact configuration.`]
                : []),
        ],
    };
}
/** A zip that was only packed anew is no news. An APK's signature lies outside its entries. */
function isNews({ entries, isEmpty }) {
    if (isEmpty)
        return false;
    return !entries || entries.some(({ name }) => name === 'AndroidManifest.xml');
}
/** Whether every file is validly signed. In a zip, that is asked of what can be signed. */
function judgeFiles(inspections, expectedSigners) {
    const all = (0,_inspection_js__WEBPACK_IMPORTED_MODULE_1__/* .flatten */ .B)(inspections);
    const unproven = inState(inspections, 'not-checked').flatMap(({ name, verdict, ...zip }) => {
        if (!zip.entries || zip.isPackage)
            return [`${name} was not checked: ${verdict.reason ?? ''}.`];
        const inside = (0,_inspection_js__WEBPACK_IMPORTED_MODULE_1__/* .flatten */ .B)(zip.entries);
        const isJudged = inside.some((entry) => entry.verdict.state !== 'not-checked');
        return isJudged ? [] : [`${name} holds no file whose signature could be checked.`];
    });
    return [
        ...inState(all, 'broken').map(describeBroken),
        ...inState(all, 'unsigned').map(({ name }) => `${name} is not signed.`),
        ...wrongSigners(inState(all, 'intact'), expectedSigners),
        ...unproven,
    ];
}
function describeBroken({ name, verdict }) {
    return `${name} fails verification: ${verdict.reason ?? 'its signature is broken'}.`;
}
function wrongSigners(intact, expected) {
    if (expected.length === 0)
        return [];
    return intact
        .map(({ name, verdict: { signatures }, inherited = 0 }) => ({
        name,
        own: signatures.slice(0, signatures.length - inherited),
    }))
        .filter(({ own }) => !(0,_signer_js__WEBPACK_IMPORTED_MODULE_3__/* .anyMatchesSigner */ .U)(own, expected))
        .map(({ name, own }) => {
        const signers = own.map((each) => `${each.signer} (${each.thumbprint})`);
        const actual = [...new Set(signers)].join(' and ');
        return `${name} is intact, but signed by ${actual}, not by expected-signer (${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listNames */ .Zv)(expected)}).`;
    });
}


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


/***/ }),

/***/ 460:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ signatureSuspector),
/* harmony export */   u: () => (/* binding */ hasShrunk)
/* harmony export */ });
/* harmony import */ var _inspection_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5604);
// What can be told by name of files whose signatures signstep cannot check.

/** Formats that the service signs in place. */
const SIGNABLE = /\.(cab|cat|rpm|deb|(doc|dot|xls|xlt|ppt|pot|pps)[mb]?|(xla|ppa)m?|v[ds][dstwx]m?|mp[pt]|pub|wiz)$/i;
/** The same, but so common in a build that only a change to one means something. */
const SIGNABLE_TEXT = /\.(xml|json|js|vbs|wsf|manifest|application|vsto)$/i;
const SIGNATURE = /\.(msg|pgp|dsse|p7x|psdsxs)$|(^|\/)META-INF\/[^/]+\.(SF|DSA)$/i;
/** Makes a function that says whether one of `files` may be, or hold, a new signature. */
function signatureSuspector(files) {
    const names = new Set(files.map(({ name }) => name));
    return ({ name, change, verdict }) => {
        if (verdict.format !== 'other' || _inspection_js__WEBPACK_IMPORTED_MODULE_0__/* .SIGNATURE_NAME */ .d.test(name) || SIGNATURE.test(name))
            return true;
        // An artifact configuration can give a signature any ending.
        if (change === 'added')
            return names.has(name.replace(/\.[^./]*$/, ''));
        return SIGNABLE.test(name) || (change === 'changed' && SIGNABLE_TEXT.test(name));
    };
}
/** A file shrinks in signing only by an earlier signature that is replaced, or by indentation. */
const REPLACED_SIGNATURE_BYTES = 20_000;
function hasShrunk(name, sizeBefore, size) {
    if (size + 100 < sizeBefore / 10)
        return true;
    return (!SIGNABLE_TEXT.test(name) &&
        sizeBefore - size > Math.max(sizeBefore / 10, REPLACED_SIGNATURE_BYTES));
}


/***/ })

};
