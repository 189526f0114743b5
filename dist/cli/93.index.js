export const id = 93;
export const ids = [93,778];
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


/***/ }),

/***/ 93:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  deliver: () => (/* binding */ deliver)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/core/context.js + 1 modules
var core_context = __webpack_require__(4006);
// EXTERNAL MODULE: ./build/core/text.js
var core_text = __webpack_require__(6067);
// EXTERNAL MODULE: ./build/files/content.js
var files_content = __webpack_require__(1173);
// EXTERNAL MODULE: ./build/files/paths.js
var files_paths = __webpack_require__(3684);
// EXTERNAL MODULE: ./build/files/place.js + 1 modules
var place = __webpack_require__(9827);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(2807);
;// CONCATENATED MODULE: ./build/signing/destination.js




/**
 * A name that the service chose must not reach outside the destination through a link that is
 * there already. The user's own files, and what is added beside them, may lie behind one.
 */
function refuseEscapes(deliveries, folders, destination) {
    if (!(0,external_node_fs_.existsSync)(destination))
        return;
    const homes = new Set(deliveries.filter(({ file }) => file.original).map(({ target }) => external_node_path_.dirname(target)));
    const added = deliveries.filter(({ file }) => !file.original).map(({ target }) => target);
    const realPaths = new Map();
    const realPathOf = (place) => {
        const real = realPaths.get(place) ??
            ((0,external_node_fs_.existsSync)(place) ? external_node_fs_.realpathSync.native(place) : realPathOf(external_node_path_.dirname(place)));
        realPaths.set(place, real);
        return real;
    };
    for (const target of [...added, ...folders]) {
        const home = homes.has(external_node_path_.dirname(target)) ? external_node_path_.dirname(target) : destination;
        const real = realPathOf(target);
        if ((0,files_paths/* isInside */.FK)(realPathOf(home), real) || (0,files_paths/* isInside */.FK)(realPathOf(destination), real))
            continue;
        throw new errors/* SignstepError */.C_('bad-result', `${target} would be written outside ${destination}, through a link to ${real}.`, {
            hint: 'No file was changed. Remove the link, or choose another output-artifact-directory.',
        });
    }
}

// EXTERNAL MODULE: ./build/refresh/refresh.js + 3 modules
var refresh_refresh = __webpack_require__(9778);
;// CONCATENATED MODULE: ./build/refresh/companions.js




const SIGN_AGAIN = 'Sign the signed file again with the tool that made it.';
/** By the ending that they add to the name of the file that they describe. */
const REMEDIES = {
    '.blockmap': 'Make it again from the signed file (app-builder blockmap --input <file> --output <file>.blockmap), or delete it, and updates download the whole file.',
    '.sig': "Make it again from the signed file: for Tauri's updater with `tauri signer sign <file>`, and put the new value in latest.json.",
    '.asc': 'Make it again from the signed file: gpg --armor --detach-sign <file>.',
    '.minisig': 'Make it again from the signed file: minisign -Sm <file>.',
    '.zsync': 'Make it again from the signed file: zsyncmake <file>.',
    '.gpg': SIGN_AGAIN,
    '.p7s': SIGN_AGAIN,
    '.sigstore.json': SIGN_AGAIN,
    '.sigstore': SIGN_AGAIN,
};
const MANIFEST_NAME = /^(latest|beta|alpha).*\.ya?ml$|sums?(\.txt)?$|checksum|^(sha|md5)\d*sums|^RELEASES$|^(sha\d+|hashes)(\.txt)?$|\.(sha\d+|md5)(\.txt)?$/i;
/** Files that will still describe what `changed` were before signing. */
async function findStaleCompanions(changed, { folders, upToDate, arriving }) {
    const targets = changed.flatMap((file) => file.paths.slice(0, 1));
    const [isChanged, isUpToDate] = [setOf(targets), setOf(upToDate)];
    const searched = new Set([...targets.map((file) => external_node_path_.dirname(file)), ...folders]);
    const stale = [];
    for (const file of new Set([...[...searched].flatMap(filesIn), ...arriving.keys()])) {
        if (isUpToDate(file))
            continue;
        const ending = /\.sigstore\.json$/i.exec(file)?.[0] ?? external_node_path_.extname(file);
        const remedy = REMEDIES[ending.toLowerCase()];
        if (remedy !== undefined) {
            if (isChanged(file.slice(0, -ending.length)))
                stale.push({ path: file, remedy });
        }
        else if (MANIFEST_NAME.test(external_node_path_.basename(file)) &&
            (await isStale(file, arriving.get(file), changed, folders))) {
            stale.push({ path: file, remedy: 'Name it in refresh, or make it again after signing.' });
        }
    }
    return stale;
}
function setOf(paths) {
    const keys = new Set(paths.map(files_paths/* pathKey */.Pn));
    return (file) => keys.has((0,files_paths/* pathKey */.Pn)(file));
}
// These files were not asked for, so one that cannot be read is no reason to fail.
function filesIn(folder) {
    try {
        return (0,external_node_fs_.readdirSync)(folder).map((name) => external_node_path_.join(folder, name));
    }
    catch {
        return [];
    }
}
async function isStale(file, source, changed, folders) {
    try {
        const { manifest, bytes, staysStale } = await (0,refresh_refresh/* refreshOne */.kn)(await (0,refresh_refresh.readManifest)(file, source), changed, folders);
        return staysStale || !bytes.equals(manifest.bytes);
    }
    catch {
        return false;
    }
}

// EXTERNAL MODULE: ./build/verify/inspection.js
var verify_inspection = __webpack_require__(5604);
// EXTERNAL MODULE: ./build/refresh/list.js
var list = __webpack_require__(5486);
;// CONCATENATED MODULE: ./build/refresh/index.js









/** Rewrites the manifests in `refresh` as scratch files, and finds what else signing makes stale. */
async function refreshFor(deliveries, work, { job, scratch }, { signal }) {
    const subjects = new Map(deliveries.map((delivery) => [delivery, asSubject(delivery, signal)]));
    const folders = [...new Set([work.root ?? job.outputFolder ?? job.cwd, job.cwd])];
    const rewrites = await rewrite(subjects, work, folders, job, scratch);
    const changed = [];
    for (const [delivery, subject] of subjects)
        if (await isChanged(delivery))
            changed.push(subject);
    for (const each of rewrites.filter(({ differs }) => differs)) {
        changed.push({ ...refresh_refresh/* asChanged */.DA(each), paths: [each.target, each.target] });
    }
    // With an output folder the originals stay, and what lies beside them stays true of them.
    const replaced = changed.map((file) => ({
        ...file,
        paths: file.paths.map(() => file.paths[0] ?? ''),
    }));
    const stale = await findStaleCompanions(replaced, {
        folders: job.outputFolder === undefined ? folders : [job.outputFolder],
        upToDate: [...deliveries.filter(mayBeNewSignature), ...rewrites].map(({ target }) => target),
        arriving: new Map(deliveries.map(({ target, file }) => [target, file.path])),
    });
    const shown = (file) => (0,files_paths/* displayPath */.Gt)(job.cwd, file);
    return {
        placements: rewrites,
        notes: rewrites.map(({ target, differs }) => differs ? `Refreshed ${shown(target)}.` : `${shown(target)} is unchanged.`),
        warnings: [
            ...rewrites.flatMap(({ manifest, matches, staysStale }) => {
                const name = `${shown(manifest.path)}, named in refresh,`;
                if (staysStale)
                    return [`${name} has a hash of a kind that signstep cannot compute. Make it again.`];
                return matches === 0 ? [`${name} lists none of the signed files.`] : [];
            }),
            ...stale.map(({ path: file, remedy }) => `${shown(file)} is stale: it describes a file as it was before signing. ${remedy}`),
        ],
    };
}
function logRefreshing({ notes, warnings }, context) {
    for (const note of notes)
        (0,core_context/* log */.Rm)(context, 'info', note);
    for (const warning of warnings)
        (0,core_context/* log */.Rm)(context, 'warning', warning);
}
async function rewrite(subjects, { refresh, root }, folders, { outputFolder }, scratch) {
    if (!refresh)
        return [];
    const deliveries = [...subjects.keys()];
    const covered = deliveries.filter(({ target, file }) => !file.original && refresh.covers(target));
    refresh.requireMatches(covered.map(({ target }) => target));
    const arriving = new Map(covered.map((delivery) => [(0,files_paths/* pathKey */.Pn)(delivery.target), delivery]));
    const all = [
        ...refresh.manifests.filter((manifest) => !arriving.has((0,files_paths/* pathKey */.Pn)(manifest.path))),
        ...(await Promise.all(covered.map(({ target, file }) => refresh_refresh.readManifest(target, file.path)))),
    ];
    const listed = [...subjects]
        .filter(([{ target }]) => !arriving.has((0,files_paths/* pathKey */.Pn)(target)))
        .map(([, file]) => file);
    const newSignatures = deliveries
        .filter((each) => !each.sent && mayBeNewSignature(each))
        .map(({ target }) => target);
    return (await refresh_refresh/* refreshManifests */.W7(all, listed, folders)).map((result) => {
        const { manifest, bytes } = result;
        const arrived = arriving.get((0,files_paths/* pathKey */.Pn)(manifest.path));
        const differs = !bytes.equals(manifest.bytes);
        const isSigned = arrived?.inspection?.verdict.state === 'intact' ||
            newSignatures.some((file) => file.startsWith(`${manifest.path}.`));
        if (differs && isSigned)
            throw (0,list/* signedManifest */.C)(external_node_path_.basename(manifest.path));
        const source = scratch.next();
        (0,external_node_fs_.writeFileSync)(source, bytes);
        const mode = arrived ? arrived.file.mode : (0,external_node_fs_.statSync)(manifest.path).mode & 0o7777;
        return {
            ...result,
            differs,
            source,
            mode,
            target: targetOf(manifest.path, root, outputFolder),
        };
    });
}
/** Where the originals stay, so does their manifest, and a copy goes with the signed files. */
function targetOf(file, root, outputFolder) {
    if (root === undefined || outputFolder === undefined || (0,files_paths/* isInside */.FK)(outputFolder, file))
        return file;
    return external_node_path_.join(outputFolder, (0,files_paths/* isInside */.FK)(root, file) ? (0,files_paths/* nameBelow */.lX)(root, file) : external_node_path_.basename(file));
}
async function isChanged({ file, sent, inspection }) {
    return inspection
        ? inspection.change !== 'unchanged'
        : !(sent && (await (0,files_content/* haveSameBytes */.At)(sent, file)));
}
function mayBeNewSignature({ file, sent, inspection }) {
    if (inspection?.verdict.state === 'intact' || inspection?.change === 'changed')
        return true;
    return !sent && verify_inspection/* SIGNATURE_NAME */.d.test(file.name);
}
function asSubject({ file, target, sent }, signal) {
    const digester = (content, sha256) => {
        const known = new Map(sha256 ? [['sha256', Buffer.from(sha256, 'hex')]] : []);
        return async (algorithm) => {
            const digest = known.get(algorithm) ?? (await (0,files_content/* hashFile */.DC)(content, algorithm, signal));
            known.set(algorithm, digest);
            return digest;
        };
    };
    return {
        paths: file.original ? [target, file.original.path] : [target],
        size: file.size,
        digest: digester(file, file.sha256),
        digestBefore: sent && digester(sent),
    };
}

// EXTERNAL MODULE: ./build/signing/result.js
var result = __webpack_require__(9191);
;// CONCATENATED MODULE: ./build/signing/deliver.js










/** Puts all results in place at once, with the files that list their hashes. */
async function deliver(arrivals, work, run, context) {
    const { job, scratch } = run;
    const destination = job.outputFolder ?? work.root ?? job.cwd;
    const targetOf = ({ name }) => external_node_path_.join(destination, name);
    const arrived = arrivals.flatMap(({ files, originals, inspections }) => {
        // One that was never a single file has no path.
        const sent = new Map(originals?.filter((file) => file.path).map((file) => [file.name, file]));
        return files.map((file, index) => ({
            file,
            target: targetOf(file),
            inspection: inspections?.[index],
            sent: sent.get(file.name),
        }));
    });
    const skipped = await Promise.all(work.skipped.map(async ({ file: original, verdict }) => {
        const sha256 = await (0,files_content/* sha256Of */.Bj)(original, context.signal);
        const file = { ...original, sha256, original };
        return {
            file,
            target: targetOf(file),
            inspection: { verdict, change: 'unchanged' },
            sent: original,
        };
    }));
    const all = [...arrived, ...skipped];
    const folders = arrivals
        .flatMap((arrival) => arrival.folders ?? [])
        .map((name) => external_node_path_.join(destination, name));
    refuseEscapes(all, folders, destination);
    const refreshed = await refreshFor(all, work, run, context);
    const isRefreshed = new Set(refreshed.placements.map(({ target }) => (0,files_paths/* pathKey */.Pn)(target)));
    const deliveries = all.filter(({ target }) => !isRefreshed.has((0,files_paths/* pathKey */.Pn)(target)));
    await (0,place/* placeFiles */.h)([...deliveries.flatMap(placementOf), ...refreshed.placements], scratch, context);
    for (const folder of folders)
        (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
    if (arrived.length > 0) {
        const where = (0,files_paths/* displayPath */.Gt)(job.cwd, destination);
        (0,core_context/* log */.Rm)(context, 'info', `Placed ${(0,core_text/* plural */.LS)(deliveries.length, 'file')} in ${where === '.' ? job.cwd : where}.`);
    }
    logRefreshing(refreshed, context);
    return {
        files: deliveries.map(({ file, target, inspection }) => ({
            path: target,
            sha256: file.sha256,
            size: file.size,
            ...(0,result/* reportSignature */.f)(inspection),
        })),
        root: destination,
        refreshed: refreshed.placements.map(({ target }) => target),
    };
}
function placementOf({ file, target, inspection }) {
    const isThereAlready = inspection?.change === 'unchanged' && target === file.original?.path;
    return isThereAlready
        ? []
        : [{ source: file.path, target, mode: file.original?.mode ?? file.mode }];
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


/***/ })

};
