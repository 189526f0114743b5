export const id = 213;
export const ids = [213];
export const modules = {

/***/ 65213:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  init: () => (/* binding */ init)
});

// UNUSED EXPORTS: listNextSteps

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
var configuration = __webpack_require__(91309);
// EXTERNAL MODULE: ./build/inspect/index.js + 63 modules
var inspect = __webpack_require__(50369);
// EXTERNAL MODULE: ./build/signing/index.js + 43 modules
var signing = __webpack_require__(76773);
// EXTERNAL MODULE: ./build/base/spelling.js
var spelling = __webpack_require__(12900);
// EXTERNAL MODULE: ./build/base/collections.js
var collections = __webpack_require__(37129);
// EXTERNAL MODULE: ./build/base/text.js
var base_text = __webpack_require__(91497);
// EXTERNAL MODULE: ./build/manifests/index.js + 18 modules
var manifests = __webpack_require__(81303);
;// CONCATENATED MODULE: ./build/cli/init/choice.js
// Which files are the project's own. Only those are signed.






const PACKAGES = ['msi', 'msix', 'appx', 'nuget', 'opc', 'apk', 'rpm', 'deb'];
/** `isNamed` says that the user named a file by itself, and so means it even if its kind is seldom signed. */
async function chooseFiles(located, isNamed, ownership) {
    const all = [];
    for (const each of located) {
        const metadata = each.file.format === 'pe' ? await (0,inspect/* readMetadata */._6)(each.file) : undefined;
        const { 'product-name': product = '', 'product-version': version = '' } = metadata ?? {};
        all.push({ ...each, product, version });
    }
    const isSignable = ({ file }) => !(0,configuration/* isSigned */.JI)(file) && ((0,inspect/* isUsuallySigned */.go)(file) || (file.format !== undefined && isNamed(file)));
    // Signing a file inside a signed package would break the package's own signature.
    const reachable = all.filter(({ containers }) => containers.every((each) => (0,configuration/* findContainerElement */.Zf)(each) && !(0,configuration/* isSigned */.JI)(each)));
    const unsigned = reachable.filter(isSignable);
    const products = pickProducts(unsigned, ownership);
    const isOfProduct = ({ product }) => products?.has(product.trim()) ?? true;
    const holders = new Set(all.filter(isOfProduct).flatMap(({ containers }) => containers));
    const words = [ownership.projectSlug, ...(products ?? [])]
        .map(normalizeProductName)
        .filter(Boolean);
    const hasOwnName = ({ name }) => words.some((word) => normalizeProductName(external_node_path_.posix.basename(name)).includes(word));
    function isOwn(each) {
        const { file, containers } = each;
        if (isOfProduct(each))
            return !each.name.includes('/$PLUGINSDIR/');
        if (file.format === 'pe')
            return false;
        // Only programs have a product name. Other files are known by their place, content or name.
        const isRelease = containers.length === 0 && PACKAGES.includes(file.format ?? '');
        return isRelease || isNamed(file) || holders.has(file) || hasOwnName(each);
    }
    const needsGpgKey = ({ file }) => file.format === 'rpm' || file.format === 'deb';
    const wanted = unsigned.filter(isOwn);
    const chosen = wanted.every(needsGpgKey) ? wanted : wanted.filter((each) => !needsGpgKey(each));
    function whyLeftOut(each) {
        const [signature] = each.file.verdict?.signatures ?? [];
        if (signature)
            return `already signed by ${signature.signer}${signature.selfSigned ? ' (self-signed)' : ''}`;
        if ((0,configuration/* isSigned */.JI)(each.file))
            return 'already signed';
        if (!each.file.format)
            return 'not of a format that the service puts a signature into';
        if (!isSignable(each))
            return 'data or source code, which is seldom signed';
        if (isOwn(each))
            return 'needs a signing policy with a GPG key, and so a signing step of its own';
        return each.product
            ? `of the product "${each.product.trim()}", which --product-name does not name`
            : 'no product name says that it is yours';
    }
    const isChosen = new Set(chosen);
    const others = reachable.filter((each) => {
        const { file, containers } = each;
        // Nobody wonders why a JAR's classes or a plain zip get no signature of their own.
        const isNotable = (0,inspect/* isUsuallySigned */.go)(file) || (containers.length === 0 && !(0,configuration/* findContainerElement */.Zf)(file));
        return isNotable && !isChosen.has(each);
    });
    const nameless = unsigned.filter((each) => each.file.format === 'pe' && !each.product && (isOwn(each) || hasOwnName(each)));
    return {
        chosen,
        own: new Set(all.filter((each) => isSignable(each) && isOwn(each)).map(({ file }) => file)),
        leftOut: [...(0,collections/* groupBy */.$z)(others, whyLeftOut)].map(([reason, files]) => ({
            reason,
            files: files.map(({ name }) => name),
        })),
        nameless: ownership.all ? [] : nameless,
    };
}
/** Returns undefined where every file is taken. */
function pickProducts(unsigned, { projectSlug, productNames, all }) {
    if (all)
        return undefined;
    const programs = unsigned.filter(({ file }) => file.format === 'pe');
    const groups = (0,collections/* groupBy */.$z)(programs, ({ product }) => product.trim());
    const found = [...groups.keys()];
    function ask(problem) {
        const lines = [...groups].map(([product, files]) => `  "${product}": ${(0,base_text/* listNames */.Zv)(files, 3)}`);
        return new errors/* SignstepError */.C_('usage', `${problem} The product names of the unsigned programs are:\n${(0,base_text/* listLines */.i4)(lines, 40) || '  none'}`, {
            hint: 'Name yours with --product-name, which can be repeated; "" stands for files without one. If the certificate is your own, --all signs every file.',
        });
    }
    if (productNames.length > 0) {
        const unknown = productNames.find((name) => !groups.has(name.trim()));
        if (unknown !== undefined)
            throw ask(`No file is of the product "${unknown}".`);
        return new Set(productNames.map((name) => name.trim()));
    }
    if (found.every((name) => name === ''))
        return undefined;
    // .NET gives each assembly its own product name, such as Widget.Core.
    const own = found.filter((name) => [name, name.split('.')[0] ?? ''].some((each) => each && normalizeProductName(each) === normalizeProductName(projectSlug)));
    if (own.length > 0)
        return new Set(own);
    // A lone library of another name is more likely another project's.
    if (found.length === 1 &&
        (unsigned.length === programs.length || programs.some(({ name }) => /\.exe$/i.test(name))))
        return new Set(found);
    throw ask(`It is not clear which files are those of the project ${projectSlug}.`);
}
function normalizeProductName(name) {
    return name.toLowerCase().replace(/[^\p{L}\d]/gu, '');
}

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
    const patterns = (0,configuration/* listReleasePatterns */.lu)(rest, isLiteral ? escapeGlob : String);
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
    return (0,configuration/* listVersionPatterns */.SM)((0,paths/* formatPath */.jV)(cwd, file), escapeGlob)[0] ?? file;
}
function escapeGlob(text) {
    return text.replace(/[*?[{]/g, '[$&]').replace(/[\p{Cc}\u2028\u2029]|^\s|\s$/gu, '?');
}

;// CONCATENATED MODULE: ./build/cli/init/examine.js












/** More files of other projects than this in one folder are allowed as that folder. */
const MOST_BY_NAME = 3;
async function examine(prepared, settings, workspace) {
    const { cwd } = settings;
    const trust = await (0,inspect/* readTrust */.bn)({ expectedSigners: [] }, 'signing');
    // The workflow's lines are yet to be chosen, so no file counts as asked for.
    const files = prepared.artifacts.flatMap(signing/* listLocalFiles */.P).map(({ selected, ...file }) => file);
    const tree = await (0,inspect/* openTree */.rB)(files, { ...workspace, ...trust });
    const uploads = (0,signing/* listUploads */.zF)(prepared, tree, cwd);
    const all = (0,inspect/* flattenTree */.dG)(tree);
    const choice = await chooseFiles(all, (file) => uploads.some(({ path }) => path === file.path), settings);
    const { chosen, own, nameless } = choice;
    if (chosen.length === 0)
        throw createNothingToSignError(choice);
    const restricted = settings.all ? [] : chosen.filter(({ product }) => product !== '');
    const [usual = [], ...unusual] = [
        ...(0,collections/* groupBy */.$z)(restricted, ({ version }) => version.trim()).values(),
    ].sort((a, b) => b.length - a.length);
    const versioned = usual.filter(({ version }) => version.trim() !== '');
    const xml = composeForAll(uploads, { chosen, restricted, versioned }, settings.mayGainFolders);
    const { files: reports } = await (0,configuration/* checkContents */.hw)({ xml, isStored: false }, uploads, {});
    const changing = new Set(chosen.map(({ file }) => file.path));
    const policy = {
        expectedSigners: [],
        isRelease: true,
        canSign: () => true,
    };
    const effects = {
        signed: changing,
        appended: changing,
        described: new Map(),
        signsForWindows: false,
    };
    const forecast = new inspect/* ResultForecast */.tS(all, policy, { effects });
    const problems = [...(await forecast.findProblems()), ...forecast.findDamagedSignatures()];
    const { failures, warnings } = (0,inspect/* classifyProblems */.rY)(problems, {
        isGate: false,
        allow: [],
        failOn: [],
    });
    const ownNames = new Set(all.filter(({ file }) => own.has(file)).map(({ name }) => name));
    const isOthers = ({ kind, file }) => kind === 'unsigned' && !ownNames.has(file);
    const faults = [...failures, ...warnings];
    const layout = { cwd, root: prepared.root, outputFolder: undefined };
    const stale = await (0,manifests/* findStale */.TS)({ selected: tree, changing, replaced: [], refresh: undefined, layout }, workspace.signal);
    const listStale = (...remedies) => stale
        .filter(({ remedy }) => remedies.includes(remedy))
        .map(({ path }) => (0,paths/* formatPath */.jV)(cwd, path));
    const installers = chosen.filter(({ file }) => file.format === 'pe' && (file.entries ?? file.unopened));
    const warnAbout = (files, warning) => (files.length > 0 ? [warning((0,base_text/* listNames */.Zv)(files, 5))] : []);
    return {
        ...choice,
        xml,
        versioned: versioned.find(({ containers }) => containers.length === 0) ?? versioned[0],
        allow: buildAllowLines(faults.filter(isOthers).map(({ file }) => file), [...ownNames]),
        refresh: listStale('refresh', 'refresh with the Tauri key').sort(),
        needingKey: listStale('refresh with the Tauri key'),
        installers: installers.map(({ name }) => name),
        warnings: [
            ...warnAbout(nameless, (names) => `No product name is in ${names}. SignPath Foundation requires one, with a version. Add a version resource: docs/open-source.md says how for each toolchain.`),
            ...warnAbout(unusual.flat(), (names) => `The product version of ${names} is not that of the other programs, and is not restricted. Give all of them the same.`),
            ...warnAbout(installers, (names) => `The service signs the installer ${names}, but cannot sign the files inside. To sign those while the packager runs, use mode: setup, which docs/packagers.md explains.`),
            ...warnAbout(listStale('make again'), (names) => `Signing will make ${names} stale. Make such files after signing.`),
            ...(0,inspect/* describeProblems */.yg)(faults.filter((each) => !isOthers(each))),
            ...warnAbout(failures.filter((each) => !isOthers(each)).map(({ file }) => file), (names) => `The trial below and the workflow stop at ${names}, until that is fixed.`),
            ...(0,inspect/* describeProblems */.yg)(reports.filter(configuration/* needsAttention */.e_)),
        ],
    };
}
function composeForAll(uploads, { chosen, restricted, versioned }, mayGainFolders) {
    const wanted = new Map(chosen.map(({ file }) => [file.path, {}]));
    for (const { file, product } of restricted)
        wanted.set(file.path, { 'product-name': product });
    for (const { file, product, version } of versioned) {
        // Any padding stays, since the service compares a value whole.
        const padded = version.replace(version.trim(), () => '${version}');
        wanted.set(file.path, { 'product-name': product, 'product-version': padded });
    }
    const composed = uploads.map((upload) => (0,configuration/* composeConfiguration */.$s)(upload, {
        isWanted: ({ path }) => wanted.has(path),
        restrictionsFor: ({ path }) => wanted.get(path) ?? {},
        parameters: versioned[0] ? { version: versioned[0].version.trim() } : {},
        mayGainFolders: mayGainFolders && upload.packed,
    }));
    const [xml] = composed;
    if (xml !== undefined && composed.every((each) => each === xml))
        return xml;
    throw new errors/* SignstepError */.C_('usage', `With ${(0,spelling/* spellSetting */.nW)('archive', 'false')} each file is sent by itself, and no one artifact configuration fits them all.`, {
        hint: 'Leave that flag out, so that the files go in one zip, or select only files of one kind.',
    });
}
function createNothingToSignError({ leftOut }) {
    const reasons = leftOut.map(({ reason, files }) => `- ${(0,base_text/* listNames */.Zv)(files, 5)}: ${reason}.`);
    const message = ['There is no unsigned program, script, installer or package among these files.'];
    return new errors/* SignstepError */.C_('usage', message.concat(reasons).join('\n'), {
        hint: 'Name the files of an unsigned build. For a detached signature of any other file, use signstep hash.',
    });
}
/** Few lines that accept `others` in this release and the next, and none of the project's own files. */
function buildAllowLines(others, ours) {
    const fits = (glob, names) => {
        const isAllowed = (0,inspect/* createAllowMatcher */.iO)([{ kind: 'unsigned', glob }]);
        return names.filter((name) => isAllowed('unsigned', [name]));
    };
    const matchAnywhere = (name) => (0,configuration/* listReleasePatterns */.lu)(name, escapeGlob).map((each) => `**/${each}`);
    const lines = [];
    const rest = new Set(others);
    for (const name of rest) {
        const parts = name.split('/');
        const folders = parts
            .slice(1)
            .map((_, index) => `${matchAnywhere(parts.slice(0, index + 1).join('/'))[0]}/**`);
        const crowded = folders.filter((folder) => fits(folder, others).length > MOST_BY_NAME);
        const globs = [...crowded, ...matchAnywhere(external_node_path_.posix.basename(name)), ...matchAnywhere(name)];
        const glob = globs.find((each) => fits(each, ours).length === 0) ?? escapeGlob(name);
        lines.push(`unsigned: ${glob}`);
        for (const covered of fits(glob, others))
            rest.delete(covered);
    }
    return lines;
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
;// CONCATENATED MODULE: ./build/cli/init/workflow.js


/** The action as the docs name it. */
const ACTION = 'your-org/signstep@v3';
const TAURI_SECRETS = ['TAURI_SIGNING_PRIVATE_KEY', 'TAURI_SIGNING_PRIVATE_KEY_PASSWORD'];
const TITLE = ` Signs a release for each version tag, and checks on pull requests that the files still fit.
 Signing is a job of its own, so that its re-run has the same files and reuses the request.`;
const INSTALLER_NOTE = `
 SignPath signs an installer program, but not the files inside it. To sign those while the
 packager runs, add a step with "mode: setup" before it. See docs/packagers.md of signstep.`;
const IS_PULL_REQUEST = "github.event_name == 'pull_request'";
const IS_RELEASE = "github.event_name != 'pull_request'";
const toExpression = (text) => `\${{ ${text} }}`;
function composeWorkflow(settings) {
    const { selection, version } = settings;
    const buildVersionSource = (source) => version && { parameters: `version=${toExpression(`${source}.outputs.version`)}` };
    // With the configuration among them, the files keep their paths from the repository's root.
    const artifact = asText({
        name: 'unsigned',
        path: settings.handedOver,
        'include-hidden-files': true,
    });
    const build = {
        'runs-on': settings.runner,
        outputs: version && { version: toExpression('steps.product.outputs.version') },
        steps: [
            { uses: 'actions/checkout@v7', with: { 'persist-credentials': false } },
            { name: 'Build', run: 'echo "Replace this step with the commands that build the files."' },
            ...(version ? [buildVersionStep(version.program)] : []),
            {
                name: 'Check the files against the artifact configuration',
                if: IS_PULL_REQUEST,
                uses: ACTION,
                with: { mode: 'check', ...asText(selection), ...buildVersionSource('steps.product') },
            },
            { if: IS_RELEASE, uses: 'actions/upload-artifact@v7', with: artifact },
        ],
    };
    const [key, password] = TAURI_SECRETS.map((name) => toExpression(`secrets.${name}`));
    const inputs = {
        'api-token': toExpression('secrets.SIGNPATH_API_TOKEN'),
        'organization-id': toExpression('vars.SIGNPATH_ORGANIZATION_ID'),
        ...asText({ ...settings.signing, ...selection }),
        ...buildVersionSource('needs.build'),
        ...(settings.needsTauriKey && {
            'tauri-private-key': key,
            'tauri-private-key-password': password,
        }),
    };
    const sign = {
        if: IS_RELEASE,
        needs: 'build',
        'runs-on': 'ubuntu-latest',
        steps: [
            { uses: 'actions/download-artifact@v8', with: { name: 'unsigned' } },
            { name: 'Sign', uses: ACTION, with: inputs },
        ],
    };
    const document = new dist.Document({
        name: 'Sign',
        on: { push: { tags: ['v*'] }, pull_request: null, workflow_dispatch: null },
        permissions: { actions: 'read', contents: 'read' },
        jobs: { build, sign },
    });
    document.commentBefore = TITLE + (settings.hasInstaller ? INSTALLER_NOTE : '');
    return document.toString({ lineWidth: 0, nullStr: '', singleQuote: true });
}
function buildVersionStep(program) {
    const step = { name: 'Read the product version', id: 'product' };
    if (program === undefined) {
        const run = 'echo "version=${GITHUB_REF_NAME#v}" >> "$GITHUB_OUTPUT"';
        return { ...step, if: "github.ref_type == 'tag'", shell: 'bash', run };
    }
    const run = '"version=$(@(Get-Item $env:PROGRAM)[0].VersionInfo.ProductVersion.Trim())" >> $env:GITHUB_OUTPUT';
    return { ...step, shell: 'pwsh', env: asText({ PROGRAM: program }), run };
}
/** The step reads a line at a time and trims each, and GitHub would evaluate `${{` in a name. */
function asText(inputs) {
    const texts = {};
    for (const [name, value = []] of Object.entries(inputs)) {
        const lines = [value].flat().map(String);
        const unfit = lines.find((line) => /[\p{Cc}\u2028\u2029]|^\s|\s$/u.test(line));
        if (unfit !== undefined) {
            const message = `${JSON.stringify(unfit)} cannot stand in a workflow: it has a line end, a control character or a space at an end.`;
            throw new errors/* SignstepError */.C_('usage', message, {
                hint: 'Rename it, or name its folder or a wildcard.',
            });
        }
        const text = lines.join('\n').replaceAll('${{', () => "${{ '${{' }}");
        if (text !== '')
            texts[name] = typeof value === 'boolean' ? value : text;
    }
    return texts;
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
    const examining = { ...settings, ...submission, mayGainFolders: general.root !== prepared.root };
    const examination = await (0,scratch/* withScratch */.hM)(tempFolder, context, (scratch) => examine(prepared, examining, { scratch, signal }));
    const { chosen, versioned } = examination;
    const isPacked = prepared.artifacts[0]?.kind === 'tree';
    const root = source.root && toRelativeLine(source.root, cwd);
    const refresh = await generalizeLines(examination.refresh, cwd);
    const [program] = await generalizeLines(versioned?.containers.length === 0 ? [versioned.file.path] : [], cwd);
    const written = {
        configurationFile: (0,paths/* formatPath */.jV)(cwd, configurationPath),
        workflowFile: (0,paths/* formatPath */.jV)(cwd, workflowPath),
    };
    const workflow = composeWorkflow({
        runner: chosen.some(({ file }) => (0,inspect/* isForWindows */.$d)(file)) ? 'windows-latest' : 'ubuntu-latest',
        handedOver: [...lines.flatMap(expandBraces), ...refresh, ...Object.values(written)],
        signing: {
            'project-slug': submission.projectSlug,
            'signing-policy-slug': submission.signingPolicySlug,
            'artifact-configuration-slug': submission.artifactConfigurationSlug,
        },
        selection: {
            'artifact-configuration-file': written.configurationFile,
            files: lines,
            root,
            // A wildcard or a second line would otherwise change how the files are sent.
            archive: isPacked === general.isLiteral ? isPacked : undefined,
            refresh,
            allow: examination.allow,
        },
        version: versioned && { program },
        needsTauriKey: examination.needingKey.length > 0,
        hasInstaller: examination.installers.length > 0,
    });
    // The folders come first, so that a path that cannot be written leaves no half of the pair.
    for (const file of [configurationPath, workflowPath])
        (0,external_node_fs_.mkdirSync)(external_node_path_.dirname(file), { recursive: true });
    const flag = force ? 'w' : 'wx';
    (0,external_node_fs_.writeFileSync)(configurationPath, `<?xml version="1.0" encoding="utf-8"?>\n${examination.xml}\n`, {
        flag,
    });
    (0,external_node_fs_.writeFileSync)(workflowPath, workflow, { flag });
    const warnings = [...examination.warnings, ...checkLines(root ? [...lines, root] : lines, cwd)];
    for (const warning of warnings)
        (0,base_context/* log */.Rm)(context, 'warning', warning);
    return {
        ...written,
        signs: chosen.map(({ name }) => name),
        leftOut: examination.leftOut,
        refresh: examination.refresh,
        nextSteps: listNextSteps(examination, source, submission, written),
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
        if (!(0,configuration/* hasVersion */.Xj)(line))
            return [];
        return `${line} still has its version in the workflow, because no wildcard could stand for it.`;
    });
}
/** Throws unless each of `files` is new, or is a file that may be overwritten. */
function checkTargets(files, force, cwd) {
    if (new Set(files.map(paths/* toPathKey */.yH)).size < files.length) {
        throw new errors/* SignstepError */.C_('usage', 'The configuration and the workflow cannot be one file.', {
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
function listNextSteps({ chosen, allow, refresh, needingKey }, { lines, root, archive }, { projectSlug, signingPolicySlug, artifactConfigurationSlug: slug }, { configurationFile, workflowFile }) {
    const canRehearse = chosen.every(({ file }) => signing/* SANDBOX_FORMATS */.PA.includes(file.format ?? ''));
    const trial = [
        'signstep',
        canRehearse ? 'sign' : 'check',
        ...lines.map((line) => line.replace(/^-/, './-')),
    ];
    if (root !== undefined)
        trial.push('--root', root);
    if (archive !== undefined)
        trial.push(`--archive=${String(archive)}`);
    trial.push('--artifact-configuration-file', configurationFile);
    for (const file of refresh)
        if (!needingKey.includes(file))
            trial.push('--refresh', file);
    for (const line of allow)
        trial.push('--allow', line);
    // Without the key these stay stale, which does no harm in a trial.
    for (const file of needingKey)
        trial.push('--allow', `stale: ${file}`);
    if (canRehearse)
        trial.push('--via', 'sandbox', '--output-artifact-directory', 'signstep-rehearsal');
    const upload = [
        'signstep',
        'upload-configuration',
        configurationFile,
        '--project-slug',
        projectSlug,
    ];
    if (slug !== undefined)
        upload.push('--artifact-configuration-slug', slug);
    const secrets = ['SIGNPATH_API_TOKEN', ...(needingKey.length > 0 ? TAURI_SECRETS : [])];
    return [
        {
            text: `Make sure that ${configurationFile} names only files that are yours. Then try it, which needs no account and leaves your files as they are:`,
            commands: [formatCommand(trial)],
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
            text: `In ${workflowFile}, fill in the Build step, and put the owner of signstep's repository into ${ACTION}. Commit both files, and push a tag such as v1.0.0.`,
            commands: [],
        },
    ];
}
function formatCommand(words) {
    return words.map((word) => (/^[\w./=:+-]+$/.test(word) ? word : (0,spelling/* quoteForShell */.eC)(word))).join(' ');
}


/***/ })

};
