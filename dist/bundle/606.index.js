export const id = 606;
export const ids = [606,62];
export const modules = {

/***/ 66769:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K_: () => (/* binding */ PACKAGES),
/* harmony export */   P_: () => (/* binding */ chooseFiles),
/* harmony export */   TV: () => (/* binding */ isExecutable),
/* harmony export */   xy: () => (/* binding */ readProducts)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _base_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37129);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45145);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(91497);
/* harmony import */ var _configuration_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24828);
/* harmony import */ var _inspect_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24866);
// Which files are the project's own. Only those are signed.






const PACKAGES = ['msi', 'msix', 'appx', 'nuget', 'opc', 'apk', 'rpm', 'deb'];
/** A file in an Inno Setup installer may have no extension, and is then taken for one. */
const isExecutable = ({ file }) => file.format === 'pe' && /\.(exe|com|scr)$|^[^.]*$/i.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(file.name));
/** An installer, or the uninstaller that it brings. */
function isSetupProgram({ file }) {
    const hasProgram = file.entries?.some(({ name }) => /\.exe$/i.test(name)) ?? false;
    return hasProgram || /install|unins|setup/i.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(file.name));
}
async function readProducts(located) {
    const all = [];
    for (const each of located) {
        const metadata = each.file.format === 'pe' ? await (0,_inspect_index_js__WEBPACK_IMPORTED_MODULE_3__/* .readMetadata */ ._6)(each.file) : undefined;
        const { 'product-name': product = '', 'product-version': version = '' } = metadata ?? {};
        all.push({ ...each, product, version, company: metadata?.['company-name']?.trim() ?? '' });
    }
    return all;
}
/** `isNamed` says that the user named a file by itself, and so means it even if its kind is seldom signed. */
function chooseFiles(all, isNamed, ownership) {
    const isSignable = ({ file }) => !(0,_configuration_index_js__WEBPACK_IMPORTED_MODULE_2__/* .isSigned */ .JI)(file) && ((0,_inspect_index_js__WEBPACK_IMPORTED_MODULE_3__/* .isUsuallySigned */ .go)(file) || (file.format !== undefined && isNamed(file)));
    // Signing a file inside a signed package would break the package's own signature.
    const unsealed = all.filter(({ containers }) => !containers.some(_configuration_index_js__WEBPACK_IMPORTED_MODULE_2__/* .isSigned */ .JI));
    const isReachable = ({ containers }) => containers.every(_configuration_index_js__WEBPACK_IMPORTED_MODULE_2__/* .findContainerElement */ .Zf);
    const reachable = unsealed.filter(isReachable);
    const unsigned = reachable.filter(isSignable);
    const isOwn = createOwnerTest(all, unsealed.filter(isSignable), isNamed, ownership);
    const needsGpgKey = ({ file }) => file.format === 'rpm' || file.format === 'deb';
    const wanted = unsigned.filter(isOwn);
    const chosen = wanted.every(needsGpgKey) ? wanted : wanted.filter((each) => !needsGpgKey(each));
    function whyLeftOut(each) {
        const [signature] = each.file.verdict?.signatures ?? [];
        if (signature)
            return `already signed by ${signature.signer}${signature.selfSigned ? ' (self-signed)' : ''}`;
        if ((0,_configuration_index_js__WEBPACK_IMPORTED_MODULE_2__/* .isSigned */ .JI)(each.file))
            return 'already signed';
        if (!each.file.format)
            return 'not of a format that the service puts a signature into';
        if (!isSignable(each))
            return 'data or source code, which is seldom signed';
        if (isOwn(each))
            return 'needs a signing policy with a GPG key, and so a signing step of its own';
        return each.product
            ? `of the product "${each.product.trim()}". If that is yours too, name all of yours with --product-name`
            : 'no product name says that it is yours';
    }
    const isChosen = new Set(chosen);
    const others = reachable.filter((each) => {
        const { file, containers } = each;
        // Nobody wonders why a JAR's classes or a plain zip get no signature of their own.
        const isNotable = (0,_inspect_index_js__WEBPACK_IMPORTED_MODULE_3__/* .isUsuallySigned */ .go)(file) || (containers.length === 0 && !(0,_configuration_index_js__WEBPACK_IMPORTED_MODULE_2__/* .findContainerElement */ .Zf)(file));
        return isNotable && !isChosen.has(each);
    });
    const own = all.filter((each) => isSignable(each) && isOwn(each));
    const nameless = own.filter(({ file, product }) => file.format === 'pe' && !product);
    return {
        chosen,
        own,
        foreign: all.filter((each) => !isOwn(each)),
        leftOut: [...(0,_base_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(others, whyLeftOut)].map(([reason, files]) => ({
            reason,
            files: files.map(({ name }) => name),
        })),
        nameless: ownership.all ? [] : nameless,
    };
}
/** Returns a function that says whether a file is the project's. It throws where that is unclear. */
function createOwnerTest(all, unsigned, isNamed, ownership) {
    const isAllowed = (0,_inspect_index_js__WEBPACK_IMPORTED_MODULE_3__/* .createAllowMatcher */ .iO)(ownership.allow);
    const isDisowned = (each) => isAllowed('unsigned', [each.name, each.file.name]);
    const isPackagers = (each) => (0,_inspect_index_js__WEBPACK_IMPORTED_MODULE_3__/* .findPackagerGlob */ .ep)(each) !== undefined;
    const claimable = unsigned.filter((each) => !isDisowned(each) && !isPackagers(each));
    const products = pickProducts(claimable, ownership);
    const words = [ownership.projectSlug, ...(products ?? [])]
        .map(normalizeProductName)
        .filter(Boolean);
    const hasOwnName = (name) => words.some((word) => normalizeProductName(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(name)).includes(word));
    function isOfProduct(each) {
        const product = each.product.trim();
        if (product !== '' && products)
            return products.has(product);
        if (isPackagers(each))
            return ownership.all && each.containers.length === 0;
        if (!products || products.has(''))
            return true;
        // Many toolchains give a program no product name, and other projects' releases have one.
        const isOwnAddOn = /\.node$/i.test(each.name) && !each.name.includes('node_modules/');
        const isLikelyOwn = isExecutable(each) || isOwnAddOn || hasOwnName(each.name);
        return each.file.format === 'pe' && !(0,_configuration_index_js__WEBPACK_IMPORTED_MODULE_2__/* .isSigned */ .JI)(each.file) && isLikelyOwn;
    }
    const holders = new Set(all.filter(isOfProduct).flatMap(({ containers }) => containers));
    function isOwn(each) {
        const { file, containers } = each;
        if (isDisowned(each))
            return false;
        if (isOfProduct(each) || holders.has(file))
            return true;
        if (file.format === 'pe')
            return false;
        // Only programs have a product name. Other files are known by their place or name.
        const isRelease = containers.length === 0 && PACKAGES.includes(file.format ?? '');
        return isRelease || isNamed(file) || hasOwnName(each.name);
    }
    const programs = claimable.filter(({ file }) => file.format === 'pe');
    const own = programs.filter(isOwn);
    const hasOwnApp = own.some((each) => isExecutable(each) && !isSetupProgram(each));
    const companies = new Set(own.map(({ company }) => company).filter(Boolean));
    const doubtful = programs.filter((each) => {
        const mayBeTheApp = !hasOwnApp && isExecutable(each) && each.containers.length > 0;
        const looksOwn = hasOwnName(each.name) || hasOwnName(each.product) || companies.has(each.company);
        return !isOwn(each) && (mayBeTheApp || looksOwn);
    });
    if (doubtful.length === 0)
        return isOwn;
    throw createOwnerError(`It is not clear whether ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_5__/* .listNames */ .Zv)(doubtful, 5)} is yours.`, claimable);
}
/** Returns undefined where every file is taken. */
function pickProducts(unsigned, { projectSlug, productNames, all }) {
    if (all)
        return undefined;
    const programs = unsigned.filter(({ file }) => file.format === 'pe');
    const found = [...new Set(programs.map(({ product }) => product.trim()))];
    if (productNames.length > 0) {
        const unknown = productNames.find((name) => !found.includes(name.trim()));
        if (unknown !== undefined)
            throw createOwnerError(`No file is of the product "${unknown}".`, unsigned);
        return new Set(productNames.map((name) => name.trim()));
    }
    if (found.every((name) => name === ''))
        return undefined;
    // Where only the installer has a name, the toolchain gives its libraries none either.
    const app = programs.filter((each) => !isSetupProgram(each));
    if (app.some(isExecutable) && app.every(({ product }) => product === ''))
        return new Set(found);
    // .NET gives each assembly its own product name, such as Widget.Core. Widget CLI counts too.
    const own = found.filter((name) => [name, name.split(/[. ]/)[0] ?? ''].some((each) => each && normalizeProductName(each) === normalizeProductName(projectSlug)));
    if (own.length > 0)
        return new Set(own);
    // A lone library of another name is more likely another project's.
    if (found.length === 1 &&
        (unsigned.length === programs.length || programs.some(({ name }) => /\.exe$/i.test(name))))
        return new Set(found);
    throw createOwnerError(`It is not clear which files are those of the project ${projectSlug}.`, unsigned);
}
function createOwnerError(problem, unsigned) {
    const programs = unsigned.filter(({ file }) => file.format === 'pe');
    const lines = [...(0,_base_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(programs, ({ product }) => product.trim())].map(([product, files]) => `  "${product}": ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_5__/* .listNames */ .Zv)(files, 3)}`);
    return new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SignstepError */ .C_('usage', `${problem} The product names of the unsigned programs are:\n${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_5__/* .listLines */ .i4)(lines, 40) || '  none'}`, {
        hint: `Name all of yours with --product-name, which can be repeated; "" stands for files without one. Name another project's program as in --allow "unsigned: **/tool.exe". If the certificate is your own, --all signs every file.`,
    });
}
function normalizeProductName(name) {
    return name.toLowerCase().replace(/[^\p{L}\d]/gu, '');
}


/***/ }),

/***/ 15606:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  init: () => (/* binding */ init)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/base/context.js
var base_context = __webpack_require__(35547);
// EXTERNAL MODULE: ./build/base/errors.js
var errors = __webpack_require__(45145);
// EXTERNAL MODULE: ./build/base/files/content.js
var content = __webpack_require__(84493);
// EXTERNAL MODULE: ./build/base/files/paths.js
var paths = __webpack_require__(85180);
// EXTERNAL MODULE: ./build/base/files/place.js
var place = __webpack_require__(91835);
// EXTERNAL MODULE: ./build/base/files/scratch.js
var scratch = __webpack_require__(17094);
// EXTERNAL MODULE: ./build/base/files/select.js + 8 modules
var files_select = __webpack_require__(87527);
// EXTERNAL MODULE: ./build/configuration/index.js + 13 modules
var build_configuration = __webpack_require__(24828);
// EXTERNAL MODULE: ./build/inspect/index.js + 73 modules
var inspect = __webpack_require__(24866);
// EXTERNAL MODULE: ./build/signing/index.js + 53 modules
var signing = __webpack_require__(8168);
// EXTERNAL MODULE: ./build/base/text.js
var base_text = __webpack_require__(91497);
// EXTERNAL MODULE: ./build/manifests/index.js + 18 modules
var manifests = __webpack_require__(81303);
// EXTERNAL MODULE: ./build/cli/init/choice.js
var init_choice = __webpack_require__(66769);
;// CONCATENATED MODULE: ./build/cli/init/assets.js
// Which files become a release's assets, and under which names.





/** GitHub would rename an asset that has any other character. */
const ASSET_CHARACTERS = 'A-Za-z0-9._+-';
/** `files` are those that lie in no container. */
function planAssets(files, { chosen, leftOut }, packager) {
    if (!packager) {
        const besideZip = planZip(files, chosen);
        return { besideZip, renamed: besideZip ? [] : files.filter(isRenamed), leftOut };
    }
    const isInstaller = ({ file }) => packager.installers.includes(file.path);
    const installers = files.filter(isInstaller);
    const clash = findAssetClash(installers);
    if (clash) {
        throw new errors/* SignstepError */.C_('usage', `${clash.join(' and ')} would be published under one name.`, {
            hint: "A release's assets have no folders. Let the names differ in letters or digits, as in setup-x64.exe.",
        });
    }
    const others = files.filter((each) => !isInstaller(each)).map(({ name }) => name);
    const reason = 'not published, since the workflow for a packager publishes only its installers';
    return {
        besideZip: undefined,
        renamed: installers.filter(isRenamed),
        leftOut: others.length > 0 ? [{ reason, files: others }] : [],
    };
}
function toAssetName(name) {
    return external_node_path_.posix.basename(name).replace(new RegExp(`[^${ASSET_CHARACTERS}]`, 'gu'), '-');
}
function isRenamed({ name }) {
    return toAssetName(name) !== external_node_path_.posix.basename(name);
}
function findAssetClash(files) {
    return (0,paths/* findClash */.RZ)(files.map(({ name }) => name), toAssetName);
}
/** A program with its version or its platform in its name is meant to be downloaded by itself. */
function isDownload(each) {
    const name = external_node_path_.posix.basename(each.name);
    return (0,init_choice/* isExecutable */.TV)(each) && ((0,build_configuration/* hasVersion */.Xj)(name) || /[-_.]win(dows|32|64)?[-_.]/i.test(name));
}
/** A release's assets have no folders, and a program needs its libraries and data beside it. */
function planZip(files, chosen) {
    const standsAlone = (each) => (0,init_choice/* isExecutable */.TV)(each) ||
        (each.file.format !== 'pe' && each.file.entries !== undefined) ||
        init_choice/* PACKAGES */.K_.includes(each.file.format ?? '');
    const hasLooseCode = files.some((each) => (each.file.format === 'pe' || each.file.format === 'powershell') && !isDownload(each));
    const isApp = hasLooseCode && files.length > 1 && !files.every(standsAlone);
    if (!isApp && !findAssetClash(files))
        return undefined;
    const packages = chosen.filter(({ file, containers }) => containers.length === 0 && init_choice/* PACKAGES */.K_.includes(file.format ?? ''));
    if (findAssetClash(packages))
        return [];
    return packages.flatMap(({ name }) => (0,build_configuration/* listReleasePatterns */.lu)(external_node_path_.posix.basename(name), build_configuration/* escapeGlob */.yk)[0] ?? []);
}

// EXTERNAL MODULE: ./build/base/spelling.js
var spelling = __webpack_require__(12900);
// EXTERNAL MODULE: ./build/cli/init/product-version.js
var product_version = __webpack_require__(34062);
;// CONCATENATED MODULE: ./build/cli/init/configuration.js
// The artifact configuration for the chosen files, with the restrictions that they allow.





const VERSION = { 'product-version': '${version}' };
/** The service compares a value whole, and padding changes with the version's length. */
const isUnpadded = ({ version }) => version === version.trim();
function composeForFiles(uploads, chosen, { all, mayGainFolders }) {
    const restricted = all ? [] : chosen.filter(({ product }) => product !== '');
    const [usual = [], ...unusual] = (0,product_version/* groupByVersion */.T)(restricted);
    const versioned = usual.filter(isUnpadded);
    const wanted = new Map(chosen.map(({ file }) => [file.path, {}]));
    for (const { file, product } of restricted)
        wanted.set(file.path, { 'product-name': product });
    for (const { file, product } of versioned)
        wanted.set(file.path, { 'product-name': product, ...VERSION });
    const [sample] = versioned;
    const composed = uploads.map((upload) => (0,build_configuration/* composeConfiguration */.$s)(upload, {
        isWanted: ({ path }) => wanted.has(path),
        restrictionsFor: ({ path }) => wanted.get(path) ?? {},
        parameters: sample ? { version: sample.version } : {},
        mayGainFolders: mayGainFolders && upload.packed,
    }));
    const [xml] = composed;
    if (xml !== undefined && composed.every((each) => each === xml))
        return {
            xml,
            versioned: sample,
            unusual: unusual.flat(),
        };
    throw new errors/* SignstepError */.C_('usage', `With ${(0,spelling/* spellSetting */.nW)('archive', 'false')} each file is sent by itself, and no one artifact configuration fits them all.`, {
        hint: 'Leave that flag out, so that the files go in one zip, or select only files of one kind.',
    });
}
/**
 * One configuration serves both requests. A packager hands files over under names of its own, so
 * they are known by their extensions, and only what all programs share can be demanded.
 */
function composeForPackager(chosen, { originals }, { all }) {
    const programs = chosen.filter(({ file }) => file.format === 'pe');
    const [first] = programs;
    const hasOneProduct = programs.every(({ file, product }) => product !== '' && product === first?.product && !file.unopened);
    const named = hasOneProduct && !all ? first : undefined;
    const [usual = [], ...unusual] = (0,product_version/* groupByVersion */.T)(named ? programs : []);
    const versioned = usual.length === programs.length && usual.every(isUnpadded) ? named : undefined;
    const restrictions = {
        ...(named && { 'product-name': named.product }),
        ...(versioned && VERSION),
    };
    const samples = chosen
        .map(({ file }) => ({ ...file, name: originals?.get(file) ?? file.name }))
        .filter(({ name }) => external_node_path_.posix.extname(name) !== '');
    const anyProgram = ['a.exe', 'a.dll', 'a.node'].map((name) => ({
        name,
        format: 'pe',
        isZip: false,
    }));
    const xml = (0,build_configuration/* composeByExtension */.Bp)([...anyProgram, ...samples], {
        restrictionsFor: ({ format }) => (format === 'pe' ? restrictions : {}),
        parameters: versioned ? { version: versioned.version } : {},
    });
    return {
        xml,
        versioned,
        unusual: unusual.flat(),
    };
}

// EXTERNAL MODULE: ./build/base/text-file.js + 22 modules
var text_file = __webpack_require__(6851);
// EXTERNAL MODULE: ./build/base/versions.js
var versions = __webpack_require__(6251);
;// CONCATENATED MODULE: ./build/cli/init/lines.js





const MOST_EXCLUSIONS = 5;
/** Lines of `files` or `refresh` as a workflow needs them: relative, and fit for any version and architecture. */
async function generalizeLines(typed, cwd) {
    if (typed.length === 0)
        return [];
    const { files } = await (0,files_select/* selectFiles */.AL)({ lines: typed, cwd });
    const selected = new Map(files.map((file) => [toVersionlessPattern(file.path, cwd), file.path]));
    const lines = typed.flatMap((line) => generalize(toRelativeLine(line, cwd), selected, cwd));
    return [...new Set(lines)];
}
function toRelativeLine(line, cwd) {
    const [mark, rest] = (0,files_select/* splitMark */.e1)(line, cwd);
    const typed = rest.replaceAll('\\', '/');
    return mark + (external_node_path_.isAbsolute(rest) ? (0,paths/* formatPath */.jV)(cwd, external_node_path_.resolve(typed)) : typed);
}
/**
 * Returns the plainest wildcards that select nothing new but other versions. For `app-1.0.jar` that
 * is `app-*.jar`, or `app-[0-9]*.jar`, or the latter with `!app-*-sources.jar`. `selected` has a
 * file of each kind that is selected.
 */
function generalize(line, selected, cwd) {
    const [mark, rest] = (0,files_select/* splitMark */.e1)(line, cwd);
    const isLiteral = (0,external_node_fs_.existsSync)((0,paths/* resolveUserPath */.T8)(cwd, rest));
    const patterns = (0,build_configuration/* listReleasePatterns */.lu)(rest, isLiteral ? build_configuration/* escapeGlob */.yk : String);
    if (patterns.length === 1)
        return [line];
    const own = listMatchedPatterns(rest, cwd);
    for (const pattern of patterns) {
        const matched = listMatchedPatterns(pattern, cwd);
        if ([...own].some((kind) => !matched.has(kind)))
            continue;
        const isHarmless = (kind) => own.has(kind) || selected.has(kind) === (mark === '');
        const others = [...matched].filter((kind) => !isHarmless(kind));
        if (others.length === 0)
            return [mark + pattern];
        if (pattern.includes('[0-9]') && mark === '' && canExclude(others, selected, cwd)) {
            return [pattern, ...others.map((kind) => `!${kind}`)];
        }
    }
    return [line];
}
function canExclude(kinds, selected, cwd) {
    if (kinds.length > MOST_EXCLUSIONS)
        return false;
    const exclusions = kinds.map((kind) => (0,files_select/* parsePattern */.EY)(kind, cwd));
    return ![...selected.values()].some((file) => exclusions.some((each) => each.covers(file)));
}
function listMatchedPatterns(line, cwd) {
    const files = (0,files_select/* findFiles */.lY)((0,files_select/* parsePattern */.EY)(line, cwd));
    return new Set(files.map((file) => toVersionlessPattern(file.path, cwd)));
}
/** Returns the pattern that all versions of a file share. */
function toVersionlessPattern(file, cwd) {
    return (0,build_configuration/* listVersionPatterns */.SM)((0,paths/* formatPath */.jV)(cwd, file), build_configuration/* escapeGlob */.yk)[0] ?? file;
}

;// CONCATENATED MODULE: ./build/cli/init/packagers.js
// Which packager has made an installer, and how to run it so that it hands over the files inside.











/** electron-builder writes these beside its installers. */
const ELECTRON_UPDATER_FILE = /\.(yml|blockmap)$/;
/** The marks lie in the installer's own code, or right after it. */
const MARKS_WITHIN_BYTES = 8 * 1024 ** 2;
const NOTHING = /^$/;
const HEADER = [
    '#!/usr/bin/env bash',
    '# Makes the installers from the built programs. It runs twice: under "signstep record", where',
    '# "signstep sign" gathers files, and under "signstep replay", where it gives their signed copies.',
    '# So compile nothing here: both passes must hand over the same bytes.',
    'set -euo pipefail',
];
/** Returns undefined unless an installer program holds unsigned files of the project. */
async function findPackager({ chosen, own }, cwd) {
    const holders = new Set(own.map(({ containers }) => containers[0]));
    const installers = [];
    const names = new Set();
    for (const each of chosen) {
        const { file, containers } = each;
        if (file.format !== 'pe' || containers.length > 0)
            continue;
        if (!holders.has(file) && !file.unopened)
            continue;
        const name = await identifyPackager(file);
        // Inno Setup always adds its uninstaller, and an NSIS installer seldom has no program.
        if (!holders.has(file) && !name)
            continue;
        installers.push(each);
        names.add(name);
    }
    if (installers.length === 0)
        return undefined;
    const inside = own.filter(({ containers }) => installers.some(({ file }) => file === containers[0]));
    const [name] = names.size === 1 ? names : [];
    const { commands, ...recipe } = await chooseRecipe(name, { installers, inside }, cwd);
    return {
        ...recipe,
        installers: installers.map(({ file }) => file.path),
        script: [...HEADER, '', ...commands, ''].join('\n'),
    };
}
async function identifyPackager({ path, entries = [], }) {
    const holds = (name) => entries.some((entry) => name.test(entry.name));
    if (holds(/^\$PLUGINSDIR\/app-\w+\.(7z|zip)$/i))
        return 'electron-builder';
    // Without 7-Zip there are no entries.
    if ((0,external_node_fs_.existsSync)(`${path}.blockmap`))
        return 'electron-builder';
    // Tauri writes its NSIS script itself.
    if (holds(/nsis_tauri_utils\.dll$/i))
        return undefined;
    const head = await (0,content/* withFile */.D4)(path, 'r', (file) => (0,content/* readAt */.m6)(file, 0, MARKS_WITHIN_BYTES));
    const [mark] = /NullsoftInst|Inno Setup Setup Data/.exec(head.toString('latin1')) ?? [];
    if (mark === undefined)
        return undefined;
    return mark === 'NullsoftInst' ? 'nsis' : 'inno-setup';
}
async function chooseRecipe(name, { installers, inside }, cwd) {
    if (name === undefined)
        return OTHER_PACKAGER;
    if (name === 'electron-builder')
        return ELECTRON_BUILDER;
    const workspace = listWorkspace(cwd);
    const sources = workspace.filter((file) => /\.(nsi|nsh|iss)$/i.test(file.name)).map(readScript);
    const extension = name === 'nsis' ? '.nsi' : '.iss';
    // The build's folder may hold earlier versions of an installer too.
    const installerCount = new Set(installers.map((each) => (0,versions/* wildcardVersions */.UE)(each.name))).size;
    const scripts = chooseScripts(sources, extension, installerCount);
    const text = scripts.map((script) => script.text).join('\n');
    const originals = await findOriginals(inside, workspace, text);
    const lines = await generalizeLines([...new Set(originals.values())], cwd);
    const files = lines.map(quotePath);
    const commands = files.length > 0
        ? ['# Your own files in the installer.', ['signstep sign', ...files].join(' \\\n  ')]
        : ['# Fill in your own files in the installer.', 'signstep sign "dist/**/*.{exe,dll,node}"'];
    const folders = installers.map(({ file }) => external_node_path_.posix.dirname((0,paths/* formatPath */.jV)(cwd, file.path)));
    for (const folder of new Set(folders))
        if (folder !== '.')
            commands.push(`mkdir -p ${quotePath(folder)}`);
    const args = ['-DSIGNSTEP'];
    const define = findVersionDefine(text, sources);
    if (define && files.length > 0 && haveOneVersion(installers, inside)) {
        commands.push(`version=$(signstep product-version ${files.join(' ')})`);
        args.push(`-D${define}="$version"`);
    }
    commands.push('# Add any other flags that your build gives the packager.');
    const describe = name === 'nsis' ? describeNsis : describeInnoSetup;
    const names = scripts.length > 0 ? scripts.map((file) => file.name) : [`installer${extension}`];
    const recipe = describe(names, args.join(' '));
    commands.push(...recipe.commands);
    if (names.length < installerCount)
        commands.push(...demandOtherInstallers(installers));
    return { ...recipe, originals, commands };
}
/** Lists the project's files, those with the shortest paths first. */
function listWorkspace(cwd) {
    return (0,files_select/* findFiles */.lY)((0,files_select/* parsePattern */.EY)('.', cwd))
        .map(({ path, stats }) => ({ path, size: stats.size, name: (0,paths/* formatPath */.jV)(cwd, path) }))
        .filter((file) => !/(^|\/)(node_modules|\.git)\//.test(file.name))
        .sort((a, b) => a.name.length - b.name.length);
}
/** Returns one script for each installer if the counts agree, and else the likeliest one. */
function chooseScripts(sources, extension, installerCount) {
    const scripts = sources.filter(({ name }) => name.toLowerCase().endsWith(extension));
    // A script without such a line is included by another.
    const topLevel = scripts.filter(({ text }) => /^\s*(OutFile|\[Setup\])/im.test(text));
    return topLevel.length === installerCount ? topLevel : [...topLevel, ...scripts].slice(0, 1);
}
/** A build leaves copies, such as in obj/. The script names the folder of those that it packs. */
async function findOriginals(inside, workspace, script) {
    const originals = new Map();
    for (const { file } of inside) {
        const copies = [];
        for (const each of workspace.filter(({ size }) => size === file.size))
            if (await (0,content/* haveSameBytes */.At)(each, file))
                copies.push(each.name);
        const copy = copies.findLast((each) => script.includes(external_node_path_.posix.dirname(each))) ?? copies[0];
        if (copy !== undefined)
            originals.set(file, copy);
    }
    return originals;
}
/** Makes the script fail, so that no release goes out with an installer missing. */
function demandOtherInstallers(installers) {
    const message = `Replace this line, so that the script makes all of ${(0,base_text/* listNames */.Zv)(installers, 5)}.`;
    return [`echo ${(0,spelling/* quoteForShell */.eC)(message)} >&2; exit 1`];
}
function readScript({ name, path }) {
    return { name, text: (0,text_file/* decodeText */.g7)((0,external_node_fs_.readFileSync)(path)).text.replaceAll('\\', '/') };
}
/** Returns the name under which the script takes its version from the command line, if it does. */
function findVersionDefine(script, sources) {
    const included = sources.filter(({ name }) => /\.(nsh|iss)$/i.test(name));
    const text = [script, ...included.map((each) => each.text)].join('\n');
    const used = new Set(script.match(/(?<=\$\{|\{#)(?!NSIS_)\w*version(?=\})/gi));
    const expected = [...used].filter((name) => {
        const isOptional = new RegExp(`ifndef\\s+${name}\\b`, 'i').test(text);
        const isDefined = new RegExp(`[!#](define|searchparse)\\b.*\\s${name}\\b`, 'i').test(text);
        return isOptional || !isDefined;
    });
    return expected.length === 1 ? expected[0] : undefined;
}
/** Whether each installer states the version of the programs inside, or has it in its name. */
function haveOneVersion(installers, inside) {
    const usual = (0,product_version/* findCommonestVersion */.H)(inside);
    if (usual === undefined)
        return false;
    return installers.every(({ name, version }) => version.trim() === usual || name.includes(usual));
}
function quotePath(path) {
    return (0,spelling/* quoteForShell */.eC)(path.replace(/^-/, './-'));
}
function describeNsis(scripts, flags) {
    return {
        commands: scripts.map((script) => `makensis ${flags} ${quotePath(script)}`),
        edit: {
            text: `Add these lines at the top of ${scripts.join(' and ')}, so that the uninstaller is signed too. They take NSIS 3.08 or later:`,
            lines: [
                '!ifdef SIGNSTEP',
                '  SetDateSave off',
                `  !uninstfinalize 'signstep sign "%1"' = 0`,
                '!endif',
            ],
        },
        install: installIfMissing('makensis', 'nsis', 'NSIS'),
        writes: NOTHING,
    };
}
function composeInnoCommands(script, flags) {
    const compile = `iscc ${flags} ${quotePath(script)}`;
    const folder = external_node_path_.posix.join(external_node_path_.posix.dirname(script), 'signstep-uninstaller');
    return [
        `rm -rf ${quotePath(folder)}`,
        '# This run writes the uninstaller, and then fails because that is not signed.',
        `${compile} || test -d ${quotePath(folder)}`,
        `signstep sign ${quotePath(`${folder}/uninst-*`)}`,
        `if [ "$SIGNSTEP_PASS" != record ]; then ${compile}; fi`,
    ];
}
function describeInnoSetup(scripts, flags) {
    return {
        commands: scripts.flatMap((script) => composeInnoCommands(script, flags)),
        edit: {
            text: `Add these lines under [Setup] in ${scripts.join(' and ')}, so that the uninstaller is signed too, and take out any SignTool:`,
            lines: [
                '#ifdef SIGNSTEP',
                'SignedUninstaller=yes',
                'SignedUninstallerDir={#SourcePath}\\signstep-uninstaller',
                '#endif',
            ],
        },
        install: installIfMissing('iscc', 'innosetup', 'Inno Setup 6'),
        writes: NOTHING,
    };
}
function installIfMissing(program, chocolateyName, folder) {
    return `if ! command -v ${program}; then
  choco install ${chocolateyName} --no-progress -y
  echo 'C:\\Program Files (x86)\\${folder}' >> "$GITHUB_PATH"
fi`;
}
const ELECTRON_BUILDER = {
    commands: [
        'npx electron-builder --win --publish never \\',
        '  --config.win.signtoolOptions.sign="$SIGNSTEP_ELECTRON_BUILDER"',
    ],
    edit: {
        text: `Add these lines under "win" in the configuration of electron-builder 26, with your certificate's name. Without them your libraries and add-ons stay unsigned, and updates are not checked for a signer:`,
        lines: [
            '"asarUnpack": ["**/*.node"],',
            '"signExts": [".dll", ".node"],',
            '"signtoolOptions": { "publisherName": "SignPath Foundation" }',
        ],
    },
    writes: ELECTRON_UPDATER_FILE,
    allowInRehearsal: 'unusable: **/app-update.yml',
};
const OTHER_PACKAGER = {
    commands: ['echo "Replace this line with the command that makes the installers." >&2', 'exit 1'],
    edit: {
        text: `Fill in pack.sh with your packager's command, and let the packager's signing hook run this for each file. docs/packagers.md of signstep has the hooks of Tauri, WiX, Velopack and others:`,
        lines: ['signstep sign <file>'],
    },
    writes: /./,
};

;// CONCATENATED MODULE: ./build/cli/init/examine.js
// Looks at the files, and works out what the configuration and the workflow must say of them.












const POLICY = { expectedSigners: [], isRelease: true, canSign: () => true };
/** The gate's findings that a project cannot mend in another's file. */
const ALLOWED_KINDS = ['unsigned', 'self-signed', 'untrusted', 'no-timestamp'];
async function examine(prepared, settings, workspace) {
    const { cwd } = settings;
    const trust = await (0,inspect/* readTrust */.bn)({ expectedSigners: [] }, 'signing');
    // The workflow's lines are yet to be chosen, so no file counts as asked for.
    const files = prepared.artifacts.flatMap(signing/* listLocalFiles */.P).map(({ selected, ...file }) => file);
    const tree = await (0,inspect/* openTree */.rB)(files, { ...workspace, ...trust });
    const uploads = (0,signing/* listUploads */.zF)(prepared, tree, cwd);
    const all = await (0,init_choice/* readProducts */.xy)((0,inspect/* flattenTree */.dG)(tree));
    const whole = (0,init_choice/* chooseFiles */.P_)(all, (file) => uploads.some(({ path }) => path === file.path), settings);
    if (whole.chosen.length === 0)
        throw createNothingToSignError(whole);
    const packager = await findPackager(whole, cwd);
    const choice = packager ? keepInstallers(whole, packager) : whole;
    const { chosen } = choice;
    const released = packager ? all.filter((each) => isInInstaller(each, packager)) : all;
    const configuration = packager
        ? composeForPackager(chosen, packager, settings)
        : composeForFiles(uploads, chosen, settings);
    const contents = packager
        ? undefined
        : await (0,build_configuration/* checkContents */.hw)({ xml: configuration.xml, isStored: false }, uploads, {});
    const changing = new Set(chosen.map(({ file }) => file.path));
    const layout = { cwd, root: prepared.root, outputFolder: undefined };
    const stale = await (0,manifests/* findStale */.TS)({ selected: tree, changing, replaced: [], refresh: undefined, layout }, workspace.signal);
    const listStale = (...remedies) => stale
        .filter(({ remedy, path }) => remedies.includes(remedy) && (packager?.writes.test(path) ?? true))
        .map(({ path }) => (0,paths/* formatPath */.jV)(cwd, path));
    const refresh = listStale('refresh', 'refresh with the Tauri key').sort();
    const outermost = all.filter(({ file, containers }) => containers.length === 0 && !refresh.includes((0,paths/* formatPath */.jV)(cwd, file.path)));
    const { besideZip, renamed, leftOut } = planAssets(outermost, choice, packager);
    const allow = await chooseAllowRules(released, choice, settings.allow);
    const { failures, warnings } = await predictFaults(released, changing, allow);
    return {
        ...choice,
        ...configuration,
        ...judgeFormats(chosen),
        packager,
        neededGlobs: contents?.needed?.globs,
        allow: allow.map(({ kind, glob }) => (glob ? `${kind}: ${glob}` : kind)),
        vendors: listVendors(released),
        refresh,
        needingKey: listStale('refresh with the Tauri key'),
        besideZip,
        leftOut,
        warnings: [
            // electron-builder's own files already list an installer under its name as an asset.
            ...warnAbout(refresh.some((file) => !ELECTRON_UPDATER_FILE.test(file)) ? renamed : [], (names) => `GitHub does not keep the name of ${names}, so the files that list it will not find it. Use only letters, digits and . _ + - in it.`),
            ...warnAbout(choice.nameless, (names) => `No product name is in ${names}. SignPath Foundation requires one, with a version. Add a version resource: docs/open-source.md says how for each toolchain.`),
            ...warnAbout(configuration.unusual, (names) => `The product version of ${names} is not that of the other programs, and is not restricted. Give all of them the same.`),
            ...warnAbout(listStale('make again'), (names) => `Signing will make ${names} stale. Make such files after signing.`),
            ...(0,inspect/* describeProblems */.yg)([...failures, ...warnings]),
            ...warnAbout(failures.map(({ file }) => file), (names) => `The workflow stops at ${names}, until that is fixed.`),
            ...(0,inspect/* describeProblems */.yg)(contents?.files.filter(build_configuration/* needsAttention */.e_) ?? []),
        ],
    };
}
function warnAbout(files, warning) {
    return files.length > 0 ? [warning((0,base_text/* listNames */.Zv)(files, 5))] : [];
}
function isInInstaller({ file, containers }, { installers }) {
    return installers.includes((containers[0] ?? file).path);
}
/** A packager's workflow signs the installers, and what is in them while they are made. */
function keepInstallers(choice, packager) {
    const isKept = (each) => isInInstaller(each, packager);
    return { ...choice, chosen: choice.own.filter(isKept), nameless: choice.nameless.filter(isKept) };
}
function judgeFormats(chosen) {
    const formats = chosen.flatMap(({ file }) => file.format ?? []);
    const hasGate = formats.some((name) => inspect/* FORMATS */.hR[name].verify && name !== 'rpm' && name !== 'deb');
    if (!formats.every((name) => signing/* SANDBOX_FORMATS */.PA.includes(name)))
        return { rehearsal: 'check', hasGate };
    const staysUnsigned = chosen.some(({ containers }) => containers.some(({ format }) => format === 'msi' || format === 'cab'));
    return { rehearsal: staysUnsigned ? 'sign' : 'gate', hasGate };
}
/** What would be wrong with the release once `changing` is signed. The gate decides what fails. */
async function predictFaults(released, changing, allow) {
    const effects = {
        signed: changing,
        appended: changing,
        described: new Map(),
        formats: [],
    };
    const forecast = new inspect/* ResultForecast */.tS(released, POLICY, { effects });
    const signed = new Set(released.filter(({ file }) => changing.has(file.path)).map(({ name }) => name));
    const problems = [...(await forecast.findProblems()), ...forecast.findDamagedSignatures()];
    return (0,inspect/* classifyProblems */.rY)(problems.filter(({ kind, file }) => kind !== 'unsigned' || !signed.has(file)), { isGate: true, allow, failOn: [] });
}
/**
 * Names each file of another project that the gate would report. A rule for a folder or an
 * extension could hide a program that the project adds later.
 */
async function chooseAllowRules(released, { foreign }, given) {
    const byName = new Map(foreign.map((each) => [each.name, each]));
    const ours = released.filter(({ name }) => !byName.has(name));
    const rules = [...given];
    let isAllowed = (0,inspect/* createAllowMatcher */.iO)(rules);
    for (const { kind, file: name } of await (0,inspect/* judgeRelease */.fP)(released, undefined, POLICY)) {
        const each = byName.get(name);
        if (!each || !kind || !ALLOWED_KINDS.includes(kind) || isAllowed(kind, [name]))
            continue;
        const byPath = [external_node_path_.posix.basename(name), each.file.name, name]
            .flatMap((path) => (0,build_configuration/* listReleasePatterns */.lu)(path, build_configuration/* escapeGlob */.yk))
            .map((pattern) => `**/${pattern}`);
        const glob = [(0,inspect/* findPackagerGlob */.ep)(each) ?? [], byPath].flat().find((candidate) => {
            const fits = (0,inspect/* createAllowMatcher */.iO)([{ kind, glob: candidate }]);
            return !ours.some((own) => fits(kind, [own.name]));
        });
        // If every glob fits one of the project's files too, the file is reported.
        if (glob === undefined)
            continue;
        rules.push({ kind, glob });
        isAllowed = (0,inspect/* createAllowMatcher */.iO)(rules);
    }
    return rules;
}
/** The gate demands an expected signer of each program that is not inside a package. */
function listVendors(released) {
    const signers = released
        .filter(({ containers }) => containers.every(({ format }) => !format))
        .flatMap(({ file }) => file.verdict?.signatures[0]?.signer ?? []);
    return [...new Set(signers)];
}
function createNothingToSignError({ leftOut }) {
    const reasons = leftOut.map(({ reason, files }) => `- ${(0,base_text/* listNames */.Zv)(files, 5)}: ${reason}.`);
    const message = ['There is no unsigned program, script, installer or package among these files.'];
    return new errors/* SignstepError */.C_('usage', message.concat(reasons).join('\n'), {
        hint: 'Name the files of an unsigned build. For a detached signature of any other file, use signstep hash.',
    });
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
;// CONCATENATED MODULE: ./build/cli/init/workflow.js
// The workflow from a tag to a published release.






/** The action as the docs name it. */
const ACTION = 'your-org/signstep@v3';
const TAURI_SECRETS = ['TAURI_SIGNING_PRIVATE_KEY', 'TAURI_SIGNING_PRIVATE_KEY_PASSWORD'];
const TITLE = ` A version tag is built, signed and published. Any other run rehearses that in signstep's sandbox,
 needs no account, and publishes nothing. Only the Build step is yours to fill in.`;
const COMMENTS = {
    jobs: 'Each job has only the rights that it needs.',
    env: "Other projects' files, which you ship as they are. Never name a program of your own here.",
    build: 'It has no secret.',
    record: 'It has no secret. The packager runs once, and the files that it packs are gathered.',
    'sign-programs': 'The first approval: the files inside the installers. It runs no build code.',
    replay: 'The packager runs again, and packs the signed copies.',
    sign: 'It runs no build code. Its re-run has the same files, and so reuses the request.',
    verify: 'It lays the signed files over the build, and checks what will be published.',
    publish: 'It cannot sign. Its re-run changes nothing that is published already.',
};
const IS_RELEASE = "github.ref_type == 'tag'";
const IS_REHEARSAL = "github.ref_type != 'tag'";
const LINUX = 'ubuntu-latest';
const STORE = 'signstep-store';
const CHECKOUT = { uses: 'actions/checkout@v7', with: { 'persist-credentials': false } };
const INSTALL_SIGNSTEP = { uses: ACTION, with: { mode: 'install' } };
const BUILD = { name: 'Build', run: 'echo "Replace this with the commands that build the files."' };
function composeWorkflow(settings) {
    const { packager, allow, runner } = settings;
    const build = {
        'runs-on': runner,
        permissions: { contents: 'read' },
        steps: [CHECKOUT, BUILD, uploadBuild(settings)],
    };
    const jobs = {
        ...(packager ? composePackagerJobs(packager, settings) : { build }),
        sign: composeReleaseSigningJob(settings),
        verify: composeVerifyJob(settings),
        publish: PUBLISH_JOB,
    };
    const workflow = {
        name: 'Release',
        on: { push: { tags: ['v*'] }, pull_request: null, workflow_dispatch: null },
        permissions: {},
        env: allow.length > 0 ? { OTHERS_FILES: allow.map(toText).join('\n') } : undefined,
        jobs,
    };
    const document = new dist.Document(workflow, { aliasDuplicateObjects: false });
    document.commentBefore = TITLE;
    for (const map of [document.contents, document.get('jobs')].filter(dist.isMap)) {
        const keys = map.items.map((item) => item.key).filter(dist.isScalar);
        for (const key of keys) {
            const comment = COMMENTS[String(key.value)];
            if (comment)
                Object.assign(key, { commentBefore: ` ${comment}`, spaceBefore: key !== keys[0] });
        }
    }
    return document.toString({ lineWidth: 0, nullStr: '', singleQuote: true });
}
/** With the workflow among them, the files keep their paths from the repository's root. */
function uploadBuild({ layout, configurationFile, workflowFile }) {
    return upload('build', [...layout.built, configurationFile, workflowFile].map(toText));
}
function composePackagerJobs(packager, settings) {
    const { layout, runner, packFile = '', configurationFile, workflowFile } = settings;
    const flags = layout.files.map((line) => `--outputs ${toWord(line)}`);
    if (settings.allow.length > 0)
        flags.push('--allow "$OTHERS_FILES"');
    const pass = (command) => `signstep ${command} ${flags.join(' ')} --already-signed skip -- bash ${toWord(packFile)}`;
    const install = packager.install ? [run('Install the packager', packager.install)] : [];
    const record = {
        'runs-on': runner,
        permissions: { contents: 'read' },
        steps: [
            CHECKOUT,
            {
                name: 'Build',
                run: 'echo "Replace this with the commands that build the programs, but not the installer."',
            },
            // A workflow artifact would drop links, modes and dates.
            run('Keep the build for the second pass', 'tar -c --exclude=./.git . > "$RUNNER_TEMP/workspace.tar"'),
            upload('workspace', [toExpression('runner.temp') + '/workspace.tar']),
            ...install,
            INSTALL_SIGNSTEP,
            run('Record', pass(`record ${STORE}`)),
            upload('store', [STORE, configurationFile, workflowFile].map(toText)),
        ],
    };
    const replay = {
        needs: 'sign-programs',
        'runs-on': runner,
        permissions: { contents: 'read' },
        steps: [
            CHECKOUT,
            download('workspace', toExpression('runner.temp')),
            {
                ...run('Restore the build', 'tar -x < "$RUNNER_TEMP/workspace.tar"'),
                env: { MSYS: 'winsymlinks:nativestrict' },
            },
            // In the workspace, electron-builder would pack the store into the app.
            download('signed-store', `${toExpression('runner.temp')}/store`),
            ...install,
            INSTALL_SIGNSTEP,
            run('Replay', pass('replay "$RUNNER_TEMP/store"')),
            uploadBuild(settings),
        ],
    };
    const store = { needs: 'record', artifact: 'store', files: [STORE] };
    const signPrograms = composeSigningJob(settings, store, { root: STORE, archive: true });
    return { record, 'sign-programs': signPrograms, replay };
}
function composeReleaseSigningJob(settings) {
    const { files, root, archive, refreshed, refreshedWithKey } = settings.layout;
    // Users' apps would accept an update that a rehearsal has signed with Tauri's key.
    const [key, password] = TAURI_SECRETS.map((name) => toExpression(`${IS_RELEASE} && secrets.${name} || ''`));
    const needs = settings.packager ? 'replay' : 'build';
    return composeSigningJob(settings, { needs, artifact: 'build', files }, {
        root: toText(root),
        archive,
        refresh: joinLines([...refreshed.map(toText), ...onlyIf(IS_RELEASE, refreshedWithKey)]),
        ...(refreshedWithKey.length > 0 && {
            'tauri-private-key': key,
            'tauri-private-key-password': password,
        }),
    });
}
function composeSigningJob(settings, { needs, artifact, files }, more) {
    const { submission, versioned, rehearsal } = settings;
    const selection = {
        'artifact-configuration-file': toText(settings.configurationFile),
        files: joinLines(files.map(toText)),
        ...more,
        allow: composeAllow(settings, []),
        parameters: versioned && `version: ${toExpression('steps.product.outputs.version')}`,
    };
    const check = {
        name: 'Check',
        if: IS_REHEARSAL,
        uses: ACTION,
        with: { mode: 'check', ...selection },
    };
    const sign = {
        name: 'Sign',
        if: rehearsal === 'check' ? IS_RELEASE : undefined,
        uses: ACTION,
        with: {
            via: toExpression(`${IS_RELEASE} && 'connector' || 'sandbox'`),
            'api-token': toExpression('secrets.SIGNPATH_API_TOKEN'),
            'organization-id': toExpression('vars.SIGNPATH_ORGANIZATION_ID'),
            'project-slug': submission.projectSlug,
            'signing-policy-slug': submission.signingPolicySlug,
            'artifact-configuration-slug': submission.artifactConfigurationSlug,
            ...selection,
            'expected-signer': joinLines(onlyIf(IS_RELEASE, settings.expectedSigners)),
            'signed-artifact-name': `signed-${artifact}`,
        },
    };
    return {
        needs,
        'runs-on': LINUX,
        environment: toExpression(`${IS_RELEASE} && 'signing' || 'rehearsal'`),
        permissions: { actions: 'read', contents: 'read' },
        steps: [
            download(artifact),
            ...(versioned ? [INSTALL_SIGNSTEP, readVersion(versioned.product.trim(), files)] : []),
            ...(rehearsal === 'check' ? [check] : []),
            sign,
        ],
    };
}
function readVersion(product, files) {
    const script = `version=$(signstep product-version ${files.map(toWord).join(' ')} --product-name=${toText((0,spelling/* quoteForShell */.eC)(product))} --json | jq .version)
echo "version=$version" >> "$GITHUB_OUTPUT"`;
    return { id: 'product', ...run('Read the product version', script) };
}
function composeAllow({ allow, layout }, inRehearsal) {
    const stale = layout.refreshedWithKey.map((line) => `stale: **/${external_node_path_.posix.basename(line)}`);
    return joinLines([
        ...(allow.length > 0 ? [toExpression('env.OTHERS_FILES')] : []),
        ...onlyIf(IS_REHEARSAL, [...inRehearsal, ...stale]),
    ]);
}
function composeVerifyJob(settings) {
    const { layout, rehearsal, expectedSigners, vendors, packager } = settings;
    const signers = expectedSigners.length > 0 ? [...expectedSigners, ...vendors] : [];
    const gate = {
        name: rehearsal === 'sign'
            ? 'Verify (not in a rehearsal: the sandbox cannot sign inside an MSI)'
            : 'Verify',
        if: rehearsal === 'sign' ? IS_RELEASE : undefined,
        uses: ACTION,
        with: {
            mode: 'verify',
            files: 'release',
            'expected-signer': joinLines(onlyIf(IS_RELEASE, signers)),
            allow: composeAllow(settings, ['self-signed', packager?.allowInRehearsal ?? []].flat()),
        },
    };
    return {
        needs: 'sign',
        if: rehearsal === 'check' ? IS_RELEASE : undefined,
        'runs-on': LINUX,
        steps: [
            download('build', 'build'),
            download('signed-build', toText(external_node_path_.posix.join('build', layout.signedFolder))),
            run('Gather the assets', composeGathering(settings)),
            ...(settings.hasGate ? [gate] : []),
            run('Write the checksums', 'cd release\nrm -f SHA256SUMS\nsha256sum -- * > SHA256SUMS'),
            upload('release', ['release']),
        ],
    };
}
function composeGathering(settings) {
    const { layout, besideZip, submission, configurationFile, workflowFile } = settings;
    const inBuild = (path) => toWord(external_node_path_.posix.join('build', path));
    const lines = [`rm ${inBuild(configurationFile)} ${inBuild(workflowFile)}`];
    if (besideZip) {
        const excluded = besideZip.map((glob) => ` -x ${toWord(`*${glob}`)}`).join('');
        lines.push(`zip=$PWD/build/${submission.projectSlug}-\${GITHUB_REF_NAME//\\//-}.zip`, `(cd ${inBuild(layout.root)} && zip -q -r -D --move "$zip" .${excluded})`);
    }
    return `${lines.join('\n')}
mkdir release
# GitHub would rename an asset that has a space, and checksum and updater files would not find it.
find build -type f | while read -r file; do
  name=\${file##*/}
  ln "$file" "release/\${name//[^${ASSET_CHARACTERS}]/-}"
done`;
}
/** gh makes a draft, uploads the assets and only then publishes, as immutable releases need. */
const PUBLISH = `case $(gh release view "$TAG" --json isDraft --jq .isDraft) in
  true)
    gh release upload "$TAG" release/* --clobber
    gh release edit "$TAG" --draft=false ;;
  false)
    # It is published. Add what it lacks, and fail where it has another file of the same name.
    gh release download "$TAG" --dir published || true
    for file in release/*; do
      cmp --silent "$file" "published/\${file#*/}" || gh release upload "$TAG" "$file"
    done ;;
  *)
    gh release create "$TAG" release/* --verify-tag --generate-notes --prerelease="$IS_PRERELEASE" ;;
esac`;
const PUBLISH_JOB = {
    needs: 'verify',
    if: IS_RELEASE,
    'runs-on': LINUX,
    permissions: { contents: 'write', 'id-token': 'write', attestations: 'write' },
    steps: [
        download('release', 'release'),
        {
            name: 'Attest (a private repository needs GitHub Enterprise Cloud for this)',
            if: toExpression('!github.event.repository.private'),
            uses: 'actions/attest@v4',
            with: { 'subject-checksums': 'release/SHA256SUMS' },
        },
        {
            ...run('Publish', PUBLISH),
            env: {
                GH_TOKEN: toExpression('github.token'),
                GH_REPO: toExpression('github.repository'),
                TAG: toExpression('github.ref_name'),
                IS_PRERELEASE: toExpression("contains(github.ref_name, '-')"),
            },
        },
    ],
};
function run(name, script) {
    return { name, shell: 'bash', run: script };
}
function upload(name, paths) {
    const inputs = { name, path: joinLines(paths), 'include-hidden-files': true };
    return { uses: 'actions/upload-artifact@v7', with: inputs };
}
function download(name, path) {
    return { uses: 'actions/download-artifact@v8', with: { name, path } };
}
function toExpression(text) {
    return `\${{ ${text} }}`;
}
function joinLines(lines) {
    return lines.join('\n') || undefined;
}
function onlyIf(condition, lines) {
    return lines.map((line) => toExpression(`${condition} && '${checkLine(line).replaceAll("'", "''")}' || ''`));
}
/** GitHub would evaluate `${{` in a name. */
function toText(line) {
    return checkLine(line).replaceAll('${{', () => "${{ '${{' }}");
}
function toWord(path) {
    return toText(quotePath(path));
}
/** A step reads a line at a time, and trims each. */
function checkLine(line) {
    if (!/[\p{Cc}\u2028\u2029]|^\s|\s$/u.test(line))
        return line;
    const message = `${JSON.stringify(line)} cannot stand in a workflow: it has a line end, a control character or a space at an end.`;
    throw new errors/* SignstepError */.C_('usage', message, {
        hint: 'Rename it, or name its folder or a wildcard.',
    });
}

;// CONCATENATED MODULE: ./build/cli/init/next-steps.js
// What the user has to do once `init` has written its files.


function listNextSteps(examination, source, { projectSlug, signingPolicySlug, artifactConfigurationSlug: slug }, written) {
    const { packager, needingKey, besideZip } = examination;
    const { configurationFile, workflowFile, packFile } = written;
    const upload = ['upload-configuration', configurationFile, '--project-slug', projectSlug];
    if (slug !== undefined)
        upload.push('--artifact-configuration-slug', slug);
    const secrets = ['SIGNPATH_API_TOKEN', ...(needingKey.length > 0 ? TAURI_SECRETS : [])];
    return [
        ...(packager ? [{ ...packager.edit, commands: [] }] : []),
        {
            text: packFile
                ? `Make sure that ${packFile} signs only files that are yours, and gives the packager every flag that your build does. Then try it, which needs bash and no account. It leaves throwaway signatures on your build, so build again afterwards:`
                : `Make sure that ${configurationFile} names only files that are yours. Then try it, which needs no account and leaves your files as they are:`,
            commands: [formatCommand(composeTrial(examination, source, written))],
        },
        {
            text: `In ${workflowFile}, fill in the Build step, and put the owner of signstep's repository into ${ACTION}. Commit the files, and open a pull request. That rehearses the release, with no account.`,
            commands: [],
        },
        {
            text: `On SignPath, create a CI user, the project ${projectSlug} with your repository's URL, and the signing policy ${signingPolicySlug} with that user as a submitter. If it limits branches, allow v*.`,
            commands: [],
        },
        {
            text: 'Add the trusted build system GitHub.com to the organization, and link it to the project. Install https://github.com/apps/signpath for the repository.',
            commands: [],
        },
        {
            text: "Paste the configuration into the project's page. Or set SIGNPATH_ORGANIZATION_ID, and SIGNPATH_API_TOKEN to a configurator's token, and store it:",
            commands: [formatCommand([...upload, '--replace'])],
        },
        {
            text: "Give the repository its secrets and variables. This API token is the CI user's:",
            commands: [
                ...secrets.map((name) => `gh secret set ${name}`),
                'gh variable set SIGNPATH_ORGANIZATION_ID',
            ],
        },
        {
            text: `Push a tag such as v1.0.0. The workflow signs and publishes ${besideZip ? 'the files, with the programs in one zip' : 'the files'}.`,
            commands: [],
        },
    ];
}
function composeTrial({ allow, refresh, needingKey, rehearsal, versioned }, { lines, root, archive }, { configurationFile, packFile, outputs }) {
    const flags = ['--artifact-configuration-file', configurationFile];
    if (versioned)
        flags.push('--parameters', `version=${versioned.version}`);
    for (const file of refresh)
        if (!needingKey.includes(file))
            flags.push('--refresh', file);
    for (const line of allow)
        flags.push('--allow', line);
    // Without the key these stay stale, which does no harm in a trial.
    for (const file of needingKey)
        flags.push('--allow', `stale: ${file}`);
    if (packFile) {
        flags.push(...outputs.flatMap((line) => ['--outputs', line]), '--already-signed', 'skip');
        return ['package', '--via', 'sandbox', ...flags, '--', 'bash', packFile];
    }
    const files = lines.map((line) => line.replace(/^-/, './-'));
    if (root !== undefined)
        files.push('--root', root);
    if (archive !== undefined)
        files.push(`--archive=${String(archive)}`);
    if (rehearsal === 'check')
        return ['check', ...files, ...flags];
    flags.push('--via', 'sandbox', '--output-artifact-directory', 'signstep-rehearsal');
    return ['sign', ...files, ...flags];
}
function formatCommand(words) {
    const quoted = words.map((word) => (/^[\w./=:+-]+$/.test(word) ? word : (0,spelling/* quoteForShell */.eC)(word)));
    return ['signstep', ...quoted].join(' ');
}

;// CONCATENATED MODULE: ./build/cli/init/init.js
















const OTHER_PATHS = 'other paths with --artifact-configuration-file and --workflow-file';
/** Writes an artifact configuration and a workflow for the files. It calls no service. */
async function init(settings, context) {
    const { cwd, tempFolder, force } = settings;
    const { signal } = context;
    // The options are read as `mode: check` reads them, so that the files are packed the same way.
    const given = new signing/* GivenOptions */.WS({ ...settings.options, mode: 'check' }, 'cli');
    const plan = (0,signing/* makePlan */.Cs)(given, { cwd, tempFolder, origin: () => undefined });
    if (plan.mode !== 'check' || plan.source.kind !== 'files' || !plan.configurationFile) {
        throw new errors/* SignstepError */.C_('usage', 'Name the files to sign, as in: signstep init dist');
    }
    const { source, submission, configurationFile: configurationPath } = plan;
    const workflowPath = (0,paths/* resolveUserPath */.T8)(cwd, settings.workflowFile);
    checkTargets([configurationPath, workflowPath], force, cwd);
    const prepared = await (0,signing/* prepare */.iA)({ ...plan, download: false }, context);
    const lines = await generalizeLines(source.lines, cwd);
    // A wildcard in a folder's name moves the zip's root up, and puts that folder into every path.
    const general = await (0,files_select/* selectFiles */.AL)({ lines, root: source.root, cwd }, signal);
    const mayGainFolders = general.root !== prepared.root;
    const examining = { ...settings, ...submission, allow: plan.allow, mayGainFolders };
    const examination = await (0,scratch/* withScratch */.hM)(tempFolder, context, (scratch) => examine(prepared, examining, { scratch, signal }));
    const { chosen, packager } = examination;
    const packPath = external_node_path_.join(external_node_path_.dirname(configurationPath), 'pack.sh');
    if (packager)
        checkTargets([configurationPath, workflowPath, packPath], force, cwd);
    const written = {
        configurationFile: (0,paths/* formatPath */.jV)(cwd, configurationPath),
        workflowFile: (0,paths/* formatPath */.jV)(cwd, workflowPath),
        packFile: packager && (0,paths/* formatPath */.jV)(cwd, packPath),
    };
    const isPacked = prepared.artifacts[0]?.kind === 'tree';
    const layout = await planLayout(examination, { ...general, lines, isPacked }, cwd);
    const workflow = composeWorkflow({
        ...examination,
        ...written,
        layout,
        submission,
        runner: chosen.some(({ file }) => (0,inspect/* isForWindows */.$d)(file)) ? 'windows-latest' : 'ubuntu-latest',
        expectedSigners: plan.expectedSigners,
    });
    const texts = new Map([
        [configurationPath, `<?xml version="1.0" encoding="utf-8"?>\n${examination.xml}\n`],
        [workflowPath, workflow],
    ]);
    if (packager)
        texts.set(packPath, packager.script);
    // The folders come first, so that a path that cannot be written leaves none of the files.
    for (const file of texts.keys())
        (0,external_node_fs_.mkdirSync)(external_node_path_.dirname(file), { recursive: true });
    for (const [file, text] of texts)
        (0,external_node_fs_.writeFileSync)(file, text, { flag: force ? 'w' : 'wx' });
    const warnings = [...examination.warnings, ...checkLines([...layout.built, layout.root], cwd)];
    for (const warning of warnings)
        (0,base_context/* log */.Rm)(context, 'warning', warning);
    return {
        ...written,
        signs: chosen.map(({ name }) => name),
        leftOut: examination.leftOut,
        allow: examination.allow,
        refresh: examination.refresh,
        nextSteps: listNextSteps(examination, source, submission, {
            ...written,
            outputs: layout.files,
        }),
    };
}
/** Works out the workflow's paths, which must fit the next release too. */
async function planLayout(examination, general, cwd) {
    const { packager, neededGlobs, needingKey } = examination;
    const toLine = (file) => toRelativeLine(file, cwd) || '.';
    const root = toLine(general.root);
    const refresh = examination.refresh.filter((file) => !needingKey.includes(file));
    const layout = {
        refreshed: await generalizeLines(refresh, cwd),
        refreshedWithKey: await generalizeLines(needingKey, cwd),
    };
    const released = packager ? await generalizeLines(packager.installers, cwd) : general.lines;
    const folders = examination.refresh.map((file) => external_node_path_.dirname(external_node_path_.resolve(cwd, file)));
    return {
        ...layout,
        built: [...released.flatMap(expandBraces), ...layout.refreshed, ...layout.refreshedWithKey],
        files: neededGlobs?.map((glob) => external_node_path_.posix.join(root, glob)) ?? released,
        root,
        archive: general.isPacked || packager !== undefined,
        signedFolder: toLine((0,paths/* findCommonFolder */.J7)([general.root, ...folders]) ?? cwd),
    };
}
/** GitHub's upload action has no `{a,b}`. */
function expandBraces(line) {
    const [, before, choices, after] = /^(.*?)\{([^{}]*,[^{}]*)\}(.*)$/.exec(line) ?? [];
    return choices?.split(',').flatMap((each) => expandBraces(`${before}${each}${after}`)) ?? [line];
}
function checkLines(lines, cwd) {
    return lines.flatMap((line) => {
        if (!(0,paths/* isInside */.FK)(cwd, external_node_path_.resolve(cwd, line))) {
            return `${line} lies outside this folder. Correct it in the workflow.`;
        }
        if (!(0,build_configuration/* hasVersion */.Xj)(line))
            return [];
        return `${line} still has its version in the workflow, because no wildcard could stand for it.`;
    });
}
/** Throws unless each of `files` is new, or is a file that may be overwritten. */
function checkTargets(files, force, cwd) {
    if (new Set(files.map(paths/* toPathKey */.yH)).size < files.length) {
        throw new errors/* SignstepError */.C_('usage', 'Two of the files to write have the same path.', {
            hint: `Choose ${OTHER_PATHS}.`,
        });
    }
    for (const file of files)
        refuseFileAsFolder((0,place/* findNearestExisting */.T5)(external_node_path_.dirname(file)), cwd);
    const blocked = files.filter((file) => {
        const stats = (0,external_node_fs_.lstatSync)(file, { throwIfNoEntry: false });
        return stats !== undefined && (!force || stats.isDirectory());
    });
    if (blocked.length === 0)
        return;
    const names = blocked.map((file) => (0,paths/* formatPath */.jV)(cwd, file)).join(' and ');
    const verb = blocked.length > 1 ? 'exist' : 'exists';
    throw new errors/* SignstepError */.C_('usage', `${names} ${verb} already, so nothing was written.`, {
        hint: force
            ? `A folder is never overwritten. Choose ${OTHER_PATHS}.`
            : `Add --force to overwrite, or choose ${OTHER_PATHS}.`,
    });
}
function refuseFileAsFolder(folder, cwd) {
    if ((0,content/* statIfExists */.oL)(folder)?.isDirectory() !== false)
        return;
    const message = `${(0,paths/* formatPath */.jV)(cwd, folder)} is a file and not a folder, so nothing was written.`;
    throw new errors/* SignstepError */.C_('usage', message, { hint: `Move it away, or choose ${OTHER_PATHS}.` });
}


/***/ }),

/***/ 34062:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ findCommonestVersion),
/* harmony export */   T: () => (/* binding */ groupByVersion),
/* harmony export */   readProductVersion: () => (/* binding */ readProductVersion)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var _base_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(37129);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45145);
/* harmony import */ var _base_files_scratch_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17094);
/* harmony import */ var _base_files_select_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87527);
/* harmony import */ var _inspect_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(24866);
/* harmony import */ var _choice_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(66769);
// The product version, which the artifact configuration demands and the workflow reads anew.







/** Groups the programs that have a version. The commonest version comes first. */
function groupByVersion(programs) {
    const versioned = programs.filter(({ version }) => version.trim() !== '');
    const groups = (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(versioned, ({ version }) => version.trim());
    return [...groups.values()].sort((a, b) => b.length - a.length);
}
function findCommonestVersion(programs) {
    return groupByVersion(programs)[0]?.[0]?.version.trim();
}
async function readProductVersion(list, productName, context) {
    const { signal } = context;
    const { files } = await (0,_base_files_select_js__WEBPACK_IMPORTED_MODULE_3__/* .selectFiles */ .AL)(list, signal);
    const trust = await (0,_inspect_index_js__WEBPACK_IMPORTED_MODULE_4__/* .readTrust */ .bn)({ expectedSigners: [] }, 'signing');
    const all = await (0,_base_files_scratch_js__WEBPACK_IMPORTED_MODULE_2__/* .withScratch */ .hM)((0,node_os__WEBPACK_IMPORTED_MODULE_0__.tmpdir)(), context, async (scratch) => (0,_choice_js__WEBPACK_IMPORTED_MODULE_5__/* .readProducts */ .xy)((0,_inspect_index_js__WEBPACK_IMPORTED_MODULE_4__/* .flattenTree */ .dG)(await (0,_inspect_index_js__WEBPACK_IMPORTED_MODULE_4__/* .openTree */ .rB)(files, { ...trust, scratch, signal }))));
    const programs = all.filter(({ product }) => productName === undefined || product.trim() === productName.trim());
    const version = findCommonestVersion(programs);
    if (version !== undefined)
        return version;
    const ofProduct = productName === undefined ? '' : ` of the product "${productName}"`;
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SignstepError */ .C_('usage', `No program${ofProduct} with a version is among these files.`, {
        hint: 'Set the product name and version in the build. If the name has changed, run signstep init again.',
    });
}


/***/ })

};
