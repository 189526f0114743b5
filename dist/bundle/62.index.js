export const id = 62;
export const ids = [62];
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
