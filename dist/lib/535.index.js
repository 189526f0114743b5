export const id = 535;
export const ids = [535];
export const modules = {

/***/ 6535:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  receive: () => (/* binding */ receive)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/api/signing-routes.js + 1 modules
var signing_routes = __webpack_require__(4881);
// EXTERNAL MODULE: ./build/core/context.js + 1 modules
var core_context = __webpack_require__(4006);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(2807);
// EXTERNAL MODULE: ./build/core/limits.js
var limits = __webpack_require__(332);
// EXTERNAL MODULE: ./build/core/text.js
var core_text = __webpack_require__(6067);
// EXTERNAL MODULE: ./build/files/names.js
var names = __webpack_require__(9172);
// EXTERNAL MODULE: ./build/files/scratch.js
var files_scratch = __webpack_require__(5006);
// EXTERNAL MODULE: ./build/files/zip/damage.js
var damage = __webpack_require__(9171);
// EXTERNAL MODULE: ./build/formats/identify.js
var identify = __webpack_require__(799);
// EXTERNAL MODULE: ./build/signing/prepare.js
var prepare = __webpack_require__(2223);
// EXTERNAL MODULE: ./build/files/content.js
var content = __webpack_require__(1173);
;// CONCATENATED MODULE: ./build/signing/unpack.js




/** Decides whether a download is one file or a zip of them, and checks that it is whole. */
async function openResult(download, { payload, fetched }, { skipDecompress, unpacksAnyZip }, workspace) {
    const isZip = (0,identify/* isZipFile */.G5)(download);
    const unpack = async (sent, folder) => {
        const { unpackResult } = await __webpack_require__.e(/* import() */ 449).then(__webpack_require__.bind(__webpack_require__, 2449));
        return unpackResult(download, sent, folder, workspace);
    };
    if (payload?.kind === 'file') {
        const { file } = payload;
        // A signature that the service adds can come only in a zip, along with the file.
        if (isZip && !(0,identify/* isZipFile */.G5)(file)) {
            return withOriginals(await unpack([file], external_node_path_.posix.dirname(file.name)), [file]);
        }
        return withOriginals(await asOneFile({ ...download, name: file.name }, file, workspace), [
            file,
        ]);
    }
    if (payload?.kind === 'tree') {
        if (!isZip)
            throw new damage/* DamagedZipError */.h('it does not begin as a zip does');
        const tree = await unpack(payload.files);
        if (!skipDecompress)
            return withOriginals(tree, payload.files);
        return {
            files: [{ ...(await hashed(download, workspace)), entries: tree.files }],
            originals: [{ name: download.name, path: '', size: 0, entries: [...payload.files] }],
        };
    }
    if (fetched?.name && isZip && !skipDecompress && !(0,identify/* isZipFile */.G5)(fetched))
        return unpack([fetched]);
    const isArchive = /\.zip$/i.test(download.name) || (unpacksAnyZip && isZip);
    if (skipDecompress || !isArchive)
        return asOneFile(download, fetched, workspace);
    const sent = fetched && (await entriesOf(fetched, undefined, workspace));
    return unpack(Array.isArray(sent) ? sent : undefined);
}
function withOriginals(received, files) {
    const byName = new Map(files.map((file) => [file.name, file]));
    return {
        files: received.files.map((file) => ({ ...file, original: byName.get(file.name) })),
        originals: received.originals,
    };
}
async function hashed(download, { signal }) {
    const sha256 = download.sha256 ?? (await (0,content/* sha256Of */.Bj)(download, signal));
    return { path: download.path, name: download.name, size: download.size, sha256, mode: undefined };
}
/** A zip that stays packed has its checksums checked all the same. */
async function asOneFile(download, sent, workspace) {
    const file = await hashed(download, workspace);
    const original = sent && { path: sent.path, size: sent.size, name: file.name };
    if (!(0,identify/* isZipFile */.G5)(sent ?? file))
        return { files: [file], originals: original && [original] };
    const before = original && (await entriesOf(original, undefined, workspace));
    const known = Array.isArray(before) ? before : undefined;
    const entries = await entriesOf(file, known, workspace);
    if (!Array.isArray(entries) && entries.damaged && (known || !sent)) {
        throw new damage/* DamagedZipError */.h(entries.reason);
    }
    return {
        files: [{ ...file, entries: Array.isArray(entries) ? entries : undefined }],
        originals: original && [{ ...original, entries: known }],
    };
}
async function entriesOf(zip, sent, workspace) {
    const { tryUnpack } = await __webpack_require__.e(/* import() */ 484).then(__webpack_require__.bind(__webpack_require__, 3103));
    return tryUnpack(zip, sent, workspace);
}

;// CONCATENATED MODULE: ./build/signing/download.js












const MOST_UNFRAMED_TRIES = 4;
/** The unsigned artifact only makes verification stricter, so it is not waited for long. */
const UNSIGNED_RETRY_MS = 5000;
/** Downloads a request's result into scratch files. */
async function receive(id, sent, run, context) {
    const { job, scratch } = run;
    const { payload } = sent;
    const target = {
        ...targetFor(payload, run),
        name: payload?.kind === 'file' ? external_node_path_.basename(payload.file.path) : 'the signed artifact',
        wantsHash: (fileName) => job.skipDecompress ||
            payload?.kind === 'file' ||
            payload?.kind === 'link' ||
            (payload?.kind !== 'tree' && !/\.zip$/i.test(fileName ?? '')),
    };
    let { fetched } = sent;
    const attempt = async () => {
        const download = await whole(() => run.gateway.download(id, target, context), context);
        const file = { ...download, name: sent.fetched?.name ?? nameOf(download, id, payload) };
        if (payload?.kind === 'link' && payload.sha256 === download.sha256)
            fetched ??= file;
        if ((0,prepare/* localFilesOf */.W9)(payload).length === 0)
            fetched ??= await fetchUnsigned(id, run, context);
        return openResult(file, { payload, fetched }, job, { scratch, signal: context.signal });
    };
    return attempt()
        .catch((error) => {
        if (!(error instanceof damage/* DamagedZipError */.h))
            throw error;
        (0,core_context/* log */.Rm)(context, 'info', `${error.message} Downloading it again.`);
        return attempt();
    })
        .catch((error) => {
        const isBadResult = error instanceof errors/* SignstepError */.C_ && error.code === 'bad-result';
        throw isBadResult ? (0,errors/* addHint */.hG)(error, 'No file was changed.') : error;
    });
}
function targetFor(payload, { job, scratch }) {
    const files = (0,prepare/* localFilesOf */.W9)(payload);
    const limit = (0,limits/* grownLimit */.BJ)(files.length > 0 ? files : [{ size: limits/* LIMITS */.b1.artifactBytes }]);
    const free = (0,files_scratch/* freeBytes */.go)(scratch.folder);
    return {
        path: scratch.next(),
        stallMs: job.stallMs,
        checkSize(bytes) {
            if (bytes > free)
                throw (0,files_scratch/* noRoom */.fj)('The download', bytes, scratch.folder, free);
            if (bytes <= limit)
                return;
            const message = `The download is far larger than what was sent, and over the limit of ${(0,core_text/* formatBytes */.z3)(limit)}.`;
            throw new errors/* SignstepError */.C_('limit', message, {
                hint: "Look at the signed artifact on the request's page before using it.",
            });
        },
    };
}
/** An answer that states no length is whole when it is as long twice. A zip shows that itself. */
async function whole(download, context) {
    let longest = 0;
    for (let tries = 0; tries < MOST_UNFRAMED_TRIES; tries++) {
        const result = await download();
        if (result.isFramed || result.size === longest || (0,identify/* isZipFile */.G5)(result))
            return result;
        longest = Math.max(longest, result.size);
        (0,core_context/* log */.Rm)(context, 'info', 'The download states no length. Fetching it again, to see that it is whole.');
    }
    throw new errors/* SignstepError */.C_('bad-result', 'The download states no length, and has another each time.');
}
/** Without it, a file that came back as it went could not be told from one that was signed. */
async function fetchUnsigned(id, run, context) {
    if (run.job.verify !== 'strict' || !run.api)
        return undefined;
    const api = run.api.within(context, Math.min(run.job.retryMs, UNSIGNED_RETRY_MS));
    const target = { ...targetFor(undefined, run), name: 'the unsigned artifact, for comparison' };
    try {
        const download = await whole(() => (0,signing_routes/* downloadArtifact */.bk)(api, id, 'Unsigned', target), context);
        return { ...download, name: (0,names/* safeFileName */.Tx)(download.fileName) ?? '' };
    }
    catch (error) {
        (0,errors/* throwIfAborted */.Te)(context.signal);
        (0,core_context/* log */.Rm)(context, 'info', `The result is verified without comparing it to what was sent. ${(0,errors/* messageOf */.bD)(error)}`);
        return undefined;
    }
}
function nameOf({ fileName }, id, payload) {
    if (payload?.kind === 'tree')
        return payload.zipName;
    const given = (0,names/* safeFileName */.Tx)(fileName);
    if (given !== undefined)
        return given;
    if (payload?.kind === 'link')
        return payload.fileName;
    // Several collected results need names of their own.
    return payload ? 'signed-artifact' : `signed-artifact-${id}`;
}


/***/ })

};
