export const id = 778;
export const ids = [778];
export const modules = {

/***/ 9778:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  DA: () => (/* binding */ asChanged),
  readManifest: () => (/* binding */ readManifest),
  W7: () => (/* binding */ refreshManifests),
  kn: () => (/* binding */ refreshOne)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(2807);
// EXTERNAL MODULE: ./build/core/text.js
var core_text = __webpack_require__(6067);
;// CONCATENATED MODULE: ./build/refresh/checksum-claims.js
const ALGORITHMS = {
    32: 'md5',
    40: 'sha1',
    64: 'sha256',
    96: 'sha384',
    128: 'sha512',
};
const HASH = /(?<![\da-z])(?:[\da-f]{128}|[\da-f]{96}|[\da-f]{64}|[\da-f]{40}|[\da-f]{32})(?![\da-z])/gi;
/** Their digests are as long as SHA-2's. */
const LOOKALIKE = /blake|^b[23]sums?|\.b[23]$|sha3-|sha512[/t-]?256|rmd160|^sm3$/i;
const BARE_HASH_FILE = /^(.+)\.(?:md5|sha(?:1|256|384|512))(?:sum)?(?:\.txt)?$/i;
const BSD_START = /^\s*(\\?)([\w/-]+) ?\((.+)\)\s*=\s*$/;
const GNU_START = /^\s*(\\?)$/;
const GNU_END = /^\s+\*?(\S.*?)\s*$/;
/** The claims of a checksum file: GNU and BSD lines, and a bare hash in `<file>.sha256`. */
function checksumClaims(text, fileName) {
    return [...text.matchAll(/[^\r\n]+/g)].flatMap(({ 0: line, index: lineStart }) => {
        if (/^\s*[#;]/.test(line))
            return [];
        const release = /^RELEASES$/i.test(fileName) ? squirrelClaim(line, lineStart) : undefined;
        if (release)
            return [release];
        const claims = [...line.matchAll(HASH)].map(({ 0: value, index }) => {
            const { name, tag } = readLine(line.slice(0, index), line.slice(index + value.length));
            const isAlone = line.trim() === value || name === '-';
            const algorithm = LOOKALIKE.test(tag ?? fileName) ? undefined : ALGORITHMS[value.length];
            return {
                name: isAlone ? BARE_HASH_FILE.exec(fileName)?.[1] : name,
                hashes: [{ start: lineStart + index, value, algorithm, encoding: 'hex' }],
            };
        });
        // A file's name can hold a hash too.
        const named = claims.find(({ name }) => name !== undefined);
        return named ? [named] : claims;
    });
}
/** A line of Squirrel's list has the file's size after its name. */
function squirrelClaim(line, start) {
    const [, value, gap, name, size] = /^([\da-f]{40})( +(\S+) +)(\d+)/i.exec(line) ?? [];
    if (!value || !gap || !size)
        return undefined;
    const hashes = [{ start, value, algorithm: 'sha1', encoding: 'hex' }];
    return { name, hashes, size: { start: start + value.length + gap.length, length: size.length } };
}
function readLine(before, after) {
    const bsd = BSD_START.exec(before);
    if (bsd)
        return { name: unescaped(bsd[3], bsd[1]), tag: bsd[2] ?? '' };
    const gnu = GNU_START.exec(before);
    return gnu ? { name: unescaped(GNU_END.exec(after)?.[1], gnu[1]) } : {};
}
/** GNU tools start a line with a backslash where they have escaped its name. */
function unescaped(name, mark) {
    const meanings = { n: '\n', r: '\r' };
    return mark ? name?.replace(/\\(.)/g, (_, letter) => meanings[letter] ?? letter) : name;
}

;// CONCATENATED MODULE: ./build/refresh/claim.js
/** `digest`, written the way that `claimed` is. */
function inStyleOf(claimed, digest) {
    const text = digest.toString(claimed.encoding);
    const isCapitals = claimed.encoding === 'hex' && !/[a-f]/.test(claimed.value);
    return isCapitals && /[A-F]/.test(claimed.value) ? text.toUpperCase() : text;
}

// EXTERNAL MODULE: ./build/core/lists.js
var lists = __webpack_require__(2735);
// EXTERNAL MODULE: ./build/files/names.js
var names = __webpack_require__(9172);
// EXTERNAL MODULE: ./build/files/paths.js
var paths = __webpack_require__(3684);
;// CONCATENATED MODULE: ./build/refresh/subjects.js






/** Release assets lose their spaces, and addresses encode them. */
function looseName(name) {
    return (0,names/* foldName */.zN)((0,names/* tidyName */.qJ)((0,core_text/* decodePercent */.gr)(name))).replace(/[ .-]/g, '-');
}
const lastPart = (name) => looseName(name).split('/').at(-1) ?? '';
/** Makes a function that says which of `files` a claim is about. Names start from `folders`. */
function subjectFinder(files, folders) {
    const pathsOf = (file) => file.paths.flatMap((each) => [each, realPathOf(each)]);
    const byPath = new Map(files.flatMap((file) => pathsOf(file).map((each) => [(0,paths/* pathKey */.Pn)(each), file])));
    const byLastPart = (0,lists/* groupBy */.$)(files, (file) => lastPart(file.paths[0] ?? ''));
    const byEarlierHash = earlierHashFinder(files);
    return async (claim) => {
        const { name } = claim;
        if (name === undefined)
            return (await byEarlierHash(claim))[0];
        const namesakes = byLastPart.get(lastPart(name)) ?? [];
        for (const folder of folders) {
            const place = (0,paths/* resolveTyped */.T3)(folder, name);
            const file = byPath.get((0,paths/* pathKey */.Pn)(place)) ?? byPath.get((0,paths/* pathKey */.Pn)(realPathOf(place)));
            if (file)
                return file;
            if ((0,external_node_fs_.existsSync)(place)) {
                // It is about that file, unless that is the unsigned form of a result from elsewhere.
                const fromElsewhere = namesakes.filter(({ paths }) => paths.length === 1);
                return fromElsewhere.length > 0
                    ? (await byEarlierHash(claim)).find((each) => fromElsewhere.includes(each))
                    : undefined;
            }
            const respelled = namesakes.filter(({ paths }) => paths.some((each) => looseName(each) === looseName(place)));
            if (respelled.length === 1)
                return respelled[0];
        }
        const alike = await byEarlierHash(claim);
        // A name alone has to do only where the earlier hash is not known.
        const fitting = namesakes.filter((file) => !file.digestBefore && endsWith(file, name));
        return (alike.find((file) => namesakes.includes(file)) ??
            alike[0] ??
            (fitting.length === 1 ? fitting[0] : undefined));
    };
}
function realPathOf(file) {
    return (0,external_node_fs_.existsSync)(file) ? external_node_fs_.realpathSync.native(file) : file;
}
function endsWith(file, name) {
    const tail = looseName(/^https?:/i.test(name) ? external_node_path_.posix.basename(name) : name);
    return file.paths.some((each) => looseName((0,paths/* withSlashes */.sq)(each)).endsWith(`/${tail}`));
}
/** Finds files by the hash that they had, which is all that ties a renamed asset to its file. */
function earlierHashFinder(files) {
    const indexes = new Map();
    return async ({ hashes: [claimed] }) => {
        if (claimed?.algorithm === undefined)
            return [];
        let index = indexes.get(claimed.algorithm);
        if (!index) {
            const hashes = new Map();
            for (const file of files)
                hashes.set(file, await file.digestBefore?.(claimed.algorithm));
            index = (0,lists/* groupBy */.$)(files, (file) => hashes.get(file)?.toString('hex') ?? 'unknown');
            indexes.set(claimed.algorithm, index);
        }
        return index.get(Buffer.from(claimed.value, claimed.encoding).toString('hex')) ?? [];
    };
}

// EXTERNAL MODULE: ./build/core/text-file.js
var text_file = __webpack_require__(2998);
;// CONCATENATED MODULE: ./build/refresh/refresh.js









const LARGEST_MANIFEST_BYTES = 32 * 1024 ** 2;
/** A checksum file can list `latest.yml`, and have a checksum file of its own. */
const MOST_PASSES = 4;
/** Reads the manifest at `manifestPath`, whose content is still at `source` if it is on its way. */
async function readManifest(manifestPath, source = manifestPath) {
    if ((0,external_node_fs_.statSync)(source).size > LARGEST_MANIFEST_BYTES) {
        const limit = `the limit of ${(0,core_text/* formatBytes */.z3)(LARGEST_MANIFEST_BYTES)}`;
        throw new errors/* SignstepError */.C_('limit', `${manifestPath}, named in refresh, is over ${limit}.`, {
            hint: 'Name only checksum files and latest*.yml files in refresh.',
        });
    }
    const bytes = (0,external_node_fs_.readFileSync)(source);
    const file = (0,text_file/* decodeText */.g7)(bytes);
    const name = external_node_path_.basename(manifestPath);
    const claims = /\.ya?ml$/i.test(name)
        ? (await Promise.all(/* import() */[__webpack_require__.e(815), __webpack_require__.e(436)]).then(__webpack_require__.bind(__webpack_require__, 2436))).updateInfoClaims(file.text, name)
        : checksumClaims(file.text, name);
    return { path: manifestPath, bytes, file, claims };
}
/** The manifests with the hashes and sizes of `changed`. No other byte differs. */
async function refreshManifests(manifests, changed, folders) {
    let results = [];
    for (let pass = 0; pass < MOST_PASSES; pass++) {
        const earlier = results;
        results = [];
        for (const manifest of manifests) {
            const others = earlier.filter((other) => other.manifest !== manifest && other.matches > 0);
            results.push(await refreshOne(manifest, [...changed, ...others.map(asChanged)], folders));
        }
        const isSettled = results.every(({ bytes }, index) => earlier[index]?.bytes.equals(bytes));
        if (isSettled || manifests.length === 1)
            break;
    }
    return results;
}
function asChanged({ manifest, bytes }) {
    const digestOf = (content) => (algorithm) => Promise.resolve((0,external_node_crypto_.createHash)(algorithm).update(content).digest());
    return {
        paths: [manifest.path, manifest.path],
        size: bytes.length,
        digest: digestOf(bytes),
        digestBefore: digestOf(manifest.bytes),
    };
}
async function refreshOne(manifest, changed, folders) {
    const subjectOf = subjectFinder(changed, [external_node_path_.dirname(manifest.path), ...folders]);
    const edits = [];
    let [matches, staysStale] = [0, false];
    for (const claim of manifest.claims) {
        const file = await subjectOf(claim);
        if (!file)
            continue;
        matches++;
        if (claim.size)
            edits.push({ ...claim.size, text: String(file.size) });
        for (const hash of claim.hashes) {
            staysStale ||= hash.algorithm === undefined;
            if (hash.algorithm === undefined)
                continue;
            const text = inStyleOf(hash, await file.digest(hash.algorithm));
            edits.push({ start: hash.start, length: hash.value.length, text });
        }
    }
    const bytes = manifest.file.encode((0,text_file/* applyEdits */.ct)(manifest.file.text, edits));
    return { manifest, bytes, matches, staysStale };
}


/***/ })

};
