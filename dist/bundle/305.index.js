export const id = 305;
export const ids = [305];
export const modules = {

/***/ 42305:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  init: () => (/* binding */ init)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/base/context.js
var base_context = __webpack_require__(35547);
// EXTERNAL MODULE: ./build/base/errors.js
var errors = __webpack_require__(45145);
// EXTERNAL MODULE: ./build/base/files/paths.js
var paths = __webpack_require__(85180);
// EXTERNAL MODULE: ./build/base/files/select.js
var files_select = __webpack_require__(87214);
// EXTERNAL MODULE: ./build/base/text.js
var base_text = __webpack_require__(91497);
// EXTERNAL MODULE: ./build/configuration/index.js + 26 modules
var configuration = __webpack_require__(99717);
// EXTERNAL MODULE: ./build/inspect/index.js + 98 modules
var inspect = __webpack_require__(2870);
// EXTERNAL MODULE: ./build/signing/index.js + 82 modules
var signing = __webpack_require__(97455);
// EXTERNAL MODULE: ./build/base/files/scratch.js
var scratch = __webpack_require__(17094);
// EXTERNAL MODULE: ./build/base/finding.js
var finding = __webpack_require__(17785);
// EXTERNAL MODULE: ./build/base/limits.js
var limits = __webpack_require__(48806);
// EXTERNAL MODULE: ./build/base/spelling.js
var spelling = __webpack_require__(12900);
// EXTERNAL MODULE: ./build/base/collections.js
var collections = __webpack_require__(37129);
;// CONCATENATED MODULE: ./build/cli/init/choice.js



const NEEDS_OTHER_POLICY = 'needs a signing policy with a GPG key, and so a signing step of its own';
/** Decides on each file of uploads that have been surveyed. */
function chooseFiles(uploads) {
    const selected = uploads.flatMap((upload) => (upload.packed ? (upload.entries ?? []) : upload));
    const all = selected.flatMap((file) => place(file, file.name, file));
    // A file that is sent by itself is meant to be signed, even if its kind seldom is.
    const isSentAlone = (file) => uploads.some((upload) => upload === file);
    const isCandidate = (file) => !(0,configuration/* isSigned */.JI)(file) && ((0,inspect/* isUsuallySigned */.go)(file) || (file.format !== undefined && isSentAlone(file)));
    const needsCertificate = all.some(({ file }) => isCandidate(file) && !needsGpgKey(file));
    const isChosen = (file) => isCandidate(file) && !(needsCertificate && needsGpgKey(file));
    const others = all.filter(({ file }) => !isChosen(file) && ((0,configuration/* isSigned */.JI)(file) || !(0,configuration/* containerElementOf */.Dj)(file)));
    const byReason = (0,collections/* groupBy */.$z)(others, ({ file }) => isCandidate(file) ? NEEDS_OTHER_POLICY : whyNot(file));
    return {
        chosen: all.filter(({ file }) => isChosen(file)),
        leftOut: [...byReason].map(([reason, files]) => ({
            reason,
            files: files.map(({ path }) => path),
        })),
        closed: all.filter(({ file }) => file.whyClosed !== undefined),
    };
}
function place(file, path, outermost) {
    const isOpened = (0,configuration/* containerElementOf */.Dj)(file) !== undefined && !(0,configuration/* isSigned */.JI)(file);
    const inside = (isOpened ? (file.entries ?? []) : [])
        // Nobody wonders why a JAR's classes or a package's manifest get no signature of their own.
        .filter((entry) => (0,inspect/* isUsuallySigned */.go)(entry) || (0,configuration/* containerElementOf */.Dj)(entry))
        .flatMap((entry) => place(entry, `${path}/${entry.name}`, outermost));
    return [{ file, path, outermost }, ...inside];
}
function needsGpgKey({ format }) {
    return format === 'rpm' || format === 'deb';
}
function whyNot(file) {
    const [signature] = file.verdict?.signatures ?? [];
    if (signature) {
        return `already signed by ${signature.signer}${signature.selfSigned ? ' (self-signed)' : ''}`;
    }
    if ((0,configuration/* isSigned */.JI)(file))
        return 'already signed';
    if (file.format)
        return 'data or source code, which is seldom signed';
    return 'not of a format that the service puts a signature into';
}

;// CONCATENATED MODULE: ./build/cli/init/examine.js








/** Looks at the files, and composes the artifact configuration for them. */
function examine(load, { tempFolder, mayGainFolders }, context) {
    return (0,scratch/* withScratch */.hM)(tempFolder, context, async (scratch) => {
        const workspace = { scratch, signal: context.signal };
        const inspector = new configuration/* Inspector */.a3(workspace, limits/* LIMITS */.b1.artifactBytes * 4);
        const uploads = await load.uploads(inspector);
        for (const upload of uploads)
            await (0,configuration/* survey */.Fr)(upload, inspector);
        (0,errors/* throwIfAborted */.Te)(context.signal);
        const choice = chooseFiles(uploads);
        if (choice.chosen.length === 0)
            throw nothingToSign(choice);
        const xml = composeForAll(uploads, choice, mayGainFolders);
        const { files } = await (0,configuration/* checkContents */.hw)({ xml, isStored: false }, uploads, {}, {
            inspector,
            certificateSubject: () => Promise.resolve((0,finding/* unread */.gy)('')),
        });
        const installers = await findInstallers(choice.chosen, workspace);
        (0,errors/* throwIfAborted */.Te)(context.signal);
        return { ...choice, xml, installers, problems: files.filter(finding/* isProblem */.AN).map(finding/* describeFinding */.jb) };
    });
}
function composeForAll(uploads, { chosen }, mayGainFolders) {
    const wanted = new Set(chosen.map(({ file }) => file));
    const composed = uploads.map((upload) => (0,configuration/* composeConfiguration */.$s)(upload, {
        isWanted: (file) => wanted.has(file),
        mayGainFolders: mayGainFolders && upload.packed,
    }));
    const [xml] = composed;
    if (xml !== undefined && composed.every((each) => each === xml))
        return xml;
    throw new errors/* SignstepError */.C_('usage', `With ${(0,spelling/* setting */.Pe)('archive', 'false')} each file is sent by itself, and no one artifact configuration fits them all.`, {
        hint: 'Leave that flag out, so that the files go in one zip, or select only files of one kind.',
    });
}
function nothingToSign({ leftOut, closed }) {
    const reasons = [
        ...leftOut.map(({ reason, files }) => `- ${(0,base_text/* listNames */.Zv)(files, 5)}: ${reason}.`),
        ...closed.map(({ path, file }) => `- ${path} cannot be opened: ${file.whyClosed ?? ''}.`),
    ];
    const message = ['There is no unsigned program, script, installer or package among these files.'];
    return new errors/* SignstepError */.C_('usage', message.concat(reasons).join('\n'), {
        hint: 'Name the files of an unsigned build. For a detached signature of any other file, use signstep hash.',
    });
}
async function findInstallers(chosen, workspace) {
    // It is enough to know that a program has something to unpack, so this one may unpack nothing.
    const inspector = new configuration/* Inspector */.a3(workspace, 0);
    const installers = [];
    for (const { file, path } of chosen) {
        if (file.format !== 'pe' || file.verdict?.state !== 'unsigned')
            continue;
        const copy = { ...file };
        await inspector.unpack(copy);
        if (copy.entries !== undefined || copy.whyClosed !== undefined)
            installers.push(path);
    }
    return installers;
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./build/base/files/pattern.js
var pattern = __webpack_require__(90058);
// EXTERNAL MODULE: ./build/base/files/walk.js
var walk = __webpack_require__(20335);
;// CONCATENATED MODULE: ./build/cli/init/lines.js







const MOST_EXCLUSIONS = 5;
/** Lines of `files` or `refresh` as a workflow needs them: relative, and fit for any version. */
async function generalizeLines(typed, cwd) {
    if (typed.length === 0)
        return [];
    const { files } = await (0,files_select/* selectFiles */.AL)({ lines: typed, cwd });
    const selected = new Map(files.map((file) => [kindOf(file.path, cwd), file.path]));
    const lines = [];
    for (const line of typed)
        lines.push(...(await generalize(relativeLine(line, cwd), selected, cwd)));
    return [...new Set(lines)];
}
function relativeLine(line, cwd) {
    const [mark, rest] = splitMark(line, cwd);
    const typed = rest.replaceAll('\\', '/');
    return mark + (external_node_path_.isAbsolute(rest) ? (0,paths/* displayPath */.Gt)(cwd, external_node_path_.resolve(typed)) : typed);
}
/**
 * The plainest wildcards that select nothing new but other versions. For `app-1.0.jar` that is
 * `app-*.jar`, or `app-[0-9]*.jar`, or the latter with `!app-*-sources.jar`. `selected` has a file
 * of each kind that is selected.
 */
async function generalize(line, selected, cwd) {
    const [mark, rest] = splitMark(line, cwd);
    const isLiteral = (0,external_node_fs_.existsSync)((0,paths/* resolveTyped */.T3)(cwd, rest));
    const patterns = (0,configuration/* versionPatterns */.g1)(rest, isLiteral ? escapeGlob : String);
    if (patterns.length === 1)
        return [line];
    const own = await kindsMatchedBy(rest, cwd);
    for (const [index, pattern] of patterns.entries()) {
        const matched = await kindsMatchedBy(pattern, cwd);
        if ([...own].some((kind) => !matched.has(kind)))
            continue;
        const isHarmless = (kind) => own.has(kind) || selected.has(kind) === (mark === '');
        const others = [...matched].filter((kind) => !isHarmless(kind));
        if (others.length === 0)
            return [mark + pattern];
        if (index > 0 && mark === '' && (await canExclude(others, selected, cwd))) {
            return [pattern, ...others.map((kind) => `!${kind}`)];
        }
    }
    return [line];
}
async function canExclude(kinds, selected, cwd) {
    if (kinds.length > MOST_EXCLUSIONS)
        return false;
    const exclusions = await Promise.all(kinds.map((kind) => (0,pattern/* parsePattern */.E)(kind, cwd)));
    return ![...selected.values()].some((file) => exclusions.some((each) => each.covers(file)));
}
function splitMark(line, cwd) {
    const excludes = line.startsWith('!') && !(0,external_node_fs_.existsSync)((0,paths/* resolveTyped */.T3)(cwd, line));
    return excludes ? ['!', line.slice(1).trim()] : ['', line];
}
async function kindsMatchedBy(line, cwd) {
    const files = [...(0,walk/* findFiles */.lY)(await (0,pattern/* parsePattern */.E)(line, cwd))];
    return new Set(files.map((file) => kindOf(file.path, cwd)));
}
/** The pattern that all versions of a file share. */
function kindOf(file, cwd) {
    return (0,configuration/* versionPatterns */.g1)((0,paths/* displayPath */.Gt)(cwd, file), escapeGlob)[0] ?? file;
}
function escapeGlob(text) {
    return text.replace(/[*?[{]/g, '[$&]');
}

// EXTERNAL MODULE: ./build/manifests/index.js + 26 modules
var manifests = __webpack_require__(24660);
;// CONCATENATED MODULE: ./build/cli/init/manifests.js


async function findManifests(changed, { root, cwd }, signal) {
    const found = await (0,manifests/* findCompanions */.vt)(changed, [...new Set([root ?? cwd, cwd])], signal);
    const nameOf = ({ path }) => (0,paths/* displayPath */.Gt)(cwd, path);
    const refreshable = found.filter(({ canRefresh }) => canRefresh);
    return {
        refresh: refreshable.map(nameOf).sort(),
        needingKey: refreshable
            .filter(({ remedy }) => remedy.includes('tauri-private-key'))
            .map(nameOf),
        warnings: found
            .filter(({ canRefresh }) => !canRefresh)
            .map((file) => `Signing will make ${nameOf(file)} stale. ${file.remedy}`),
    };
}

;// CONCATENATED MODULE: ./build/cli/init/workflow.js
/** The action as the docs name it. */
const ACTION = 'your-org/signstep@v1';
const TAURI_SECRETS = ['TAURI_SIGNING_PRIVATE_KEY', 'TAURI_SIGNING_PRIVATE_KEY_PASSWORD'];
const INSTALLER_NOTE = `      # SignPath signs an installer program, but not the files inside it. To sign those while the
      # packager runs, add a step with "mode: setup" here. See docs/packagers.md of signstep.
`;
const TAURI_INPUTS = `
          tauri-private-key: \${{ secrets.TAURI_SIGNING_PRIVATE_KEY }}
          tauri-private-key-password: \${{ secrets.TAURI_SIGNING_PRIVATE_KEY_PASSWORD }}`;
function composeWorkflow({ runner, selection, signing, refresh, needsTauriKey, hasInstaller, }) {
    return `# Signs a release for each version tag, and checks on pull requests that the files still fit.
name: Sign

on:
  push:
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  actions: read
  contents: read

jobs:
  sign:
    runs-on: ${runner}
    steps:
      - uses: actions/checkout@v5

${hasInstaller ? INSTALLER_NOTE : ''}      - name: Build
        run: echo "Replace this step with the commands that build the files."

      - name: Sign
        if: github.event_name != 'pull_request'
        uses: ${ACTION}
        with:
          api-token: \${{ secrets.SIGNPATH_API_TOKEN }}
          organization-id: \${{ vars.SIGNPATH_ORGANIZATION_ID }}
${inputLines({ ...signing, ...selection, refresh })}${needsTauriKey ? TAURI_INPUTS : ''}

      - name: Check the files against the artifact configuration
        if: github.event_name == 'pull_request'
        uses: ${ACTION}
        with:
          mode: check
${inputLines(selection)}
`;
}
function inputLines(inputs) {
    return Object.entries(inputs)
        .flatMap(([name, value = []]) => {
        if (typeof value === 'boolean')
            return `${name}: ${String(value)}`;
        const [first, ...more] = [value].flat().map(withoutExpressions);
        if (first === undefined)
            return [];
        if (more.length === 0)
            return `${name}: ${scalar(first)}`;
        return [`${name}: |`, ...[first, ...more].map((line) => `  ${line}`)];
    })
        .map((line) => `          ${line}`)
        .join('\n');
}
/** GitHub would evaluate `${{` in a file's name. */
function withoutExpressions(text) {
    return text.replaceAll('${{', () => "${{ '${{' }}");
}
/** Quotes what YAML could read as anything but this text. */
function scalar(text) {
    const isPlain = /^(?:[a-z]|\.[a-z]+\/)[\w./*-]*$/i.test(text) && !/^(null|true|false)$/i.test(text);
    return isPlain ? text : `'${text.replaceAll("'", "''")}'`;
}

;// CONCATENATED MODULE: ./build/cli/init/next-steps.js

function nextSteps(setup) {
    const { configurationFile, projectSlug, artifactConfigurationSlug: slug } = setup;
    const { lines, root, archive } = setup.source;
    const { refresh, needingKey } = setup.manifests;
    const secrets = ['SIGNPATH_API_TOKEN', ...(needingKey.length > 0 ? TAURI_SECRETS : [])];
    const rehearsal = [
        ...['signstep', 'sign', ...lines.map((line) => line.replace(/^-/, './-'))],
        ...(root === undefined ? [] : ['--root', root]),
        ...(archive === undefined ? [] : [`--archive=${String(archive)}`]),
        ...['--via', 'sandbox'],
        ...['--artifact-configuration-file', configurationFile],
        ...refresh.flatMap((file) => (needingKey.includes(file) ? [] : ['--refresh', file])),
        ...['--output-artifact-directory', 'signstep-rehearsal'],
    ];
    const upload = [
        ...['signstep', 'upload-configuration', configurationFile, '--project-slug', projectSlug],
        ...(slug === undefined ? [] : ['--artifact-configuration-slug', slug]),
        '--replace',
    ];
    const target = slug === undefined ? 'default artifact configuration' : `artifact configuration ${slug}`;
    return [
        {
            text: `Take out of ${configurationFile} any file that is not yours to sign. Then rehearse in the sandbox, which needs no account and leaves your files as they are:`,
            commands: [commandLine(rehearsal)],
        },
        {
            text: `Create the project ${projectSlug} on SignPath, and link the trusted build system GitHub.com to it. With SIGNPATH_API_TOKEN and SIGNPATH_ORGANIZATION_ID set, replace its ${target}:`,
            commands: [commandLine(upload)],
        },
        {
            text: "Give the repository its secrets and variables. The API token must be a submitter's:",
            commands: [
                ...secrets.map((name) => `gh secret set ${name}`),
                'gh variable set SIGNPATH_ORGANIZATION_ID',
            ],
        },
        {
            text: `In ${setup.workflowFile}, fill in the Build step, and put the owner of signstep's repository into ${ACTION}. Commit both files, and push a tag such as v1.0.0.`,
            commands: [],
        },
    ];
}
/** Double quotes mean the same in every shell, as long as there is nothing to expand. */
function commandLine(words) {
    return words
        .map((word) => {
        if (/^[\w./=:+-]+$/.test(word))
            return word;
        return /["$`!\\]/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
    })
        .join(' ');
}

// EXTERNAL MODULE: ./build/base/files/place.js
var files_place = __webpack_require__(91835);
;// CONCATENATED MODULE: ./build/cli/init/write.js






const OTHER_PATHS = 'other paths with --artifact-configuration-file and --workflow-file';
/** Throws unless each of `files` is new, or is a file that may be overwritten. */
function checkTargets(files, force, cwd) {
    if (new Set(files.map(paths/* pathKey */.Pn)).size < files.length) {
        throw new errors/* SignstepError */.C_('usage', 'The configuration and the workflow cannot be one file.', {
            hint: `Choose ${OTHER_PATHS}.`,
        });
    }
    for (const file of files)
        refuseFileAsFolder((0,files_place/* nearestExisting */.Iv)(external_node_path_.dirname(file)), cwd);
    const blocked = files.filter((file) => {
        const stats = (0,external_node_fs_.lstatSync)(file, { throwIfNoEntry: false });
        return stats !== undefined && (!force || stats.isDirectory());
    });
    if (blocked.length === 0)
        return;
    const names = blocked.map((file) => (0,paths/* displayPath */.Gt)(cwd, file)).join(' and ');
    const verb = blocked.length > 1 ? 'exist' : 'exists';
    throw new errors/* SignstepError */.C_('usage', `${names} ${verb} already, so nothing was written.`, {
        hint: force
            ? `A folder is never overwritten. Choose ${OTHER_PATHS}.`
            : `Add --force to overwrite, or choose ${OTHER_PATHS}.`,
    });
}
function refuseFileAsFolder(folder, cwd) {
    if ((0,walk/* statIfThere */.CL)(folder)?.isDirectory() !== false)
        return;
    const message = `${(0,paths/* displayPath */.Gt)(cwd, folder)} is a file and not a folder, so nothing was written.`;
    throw new errors/* SignstepError */.C_('usage', message, { hint: `Move it away, or choose ${OTHER_PATHS}.` });
}
/** The folders come first, so that a path that cannot be written leaves no half of the pair. */
function writeAll(files, force) {
    for (const file of files)
        (0,external_node_fs_.mkdirSync)(external_node_path_.dirname(file.path), { recursive: true });
    for (const file of files)
        (0,external_node_fs_.writeFileSync)(file.path, file.text, { flag: force ? 'w' : 'wx' });
}

;// CONCATENATED MODULE: ./build/cli/init/init.js















/** Writes an artifact configuration and a workflow for the files. It calls no service. */
async function init(settings, context) {
    const { cwd, tempFolder, force } = settings;
    const { plan, source, configurationPath } = planFor(settings);
    const workflowPath = (0,paths/* resolveTyped */.T3)(cwd, settings.workflowFile);
    checkTargets([configurationPath, workflowPath], force, cwd);
    const prepared = await (0,signing/* prepare */.iA)(plan, context);
    const load = (0,signing/* loadOf */.M9)(prepared, cwd, context.signal);
    if (!load)
        throw new errors/* SignstepError */.C_('internal', 'No file was selected.');
    const lines = await generalizeLines(source.lines, cwd);
    // A wildcard in a folder's name moves the zip's root up, and puts that folder into every path.
    const general = await (0,files_select/* selectFiles */.AL)({ lines, root: source.root, cwd }, context.signal);
    const mayGainFolders = general.root !== prepared.root;
    const examination = await examine(load, { tempFolder, mayGainFolders }, context);
    const changed = changedFiles(prepared.artifacts.flatMap(signing/* localFilesOf */.W9), examination);
    const manifests = await findManifests(changed, { root: prepared.root, cwd }, context.signal);
    const isPacked = prepared.artifacts[0]?.kind === 'tree';
    const root = source.root && relativeLine(source.root, cwd);
    const configurationFile = (0,paths/* displayPath */.Gt)(cwd, configurationPath);
    const workflowFile = (0,paths/* displayPath */.Gt)(cwd, workflowPath);
    const { projectSlug, signingPolicySlug, artifactConfigurationSlug } = plan.submission;
    const workflow = composeWorkflow({
        runner: runnerFor(examination.chosen),
        hasInstaller: examination.installers.length > 0,
        signing: {
            'project-slug': projectSlug,
            'signing-policy-slug': signingPolicySlug,
            'artifact-configuration-slug': artifactConfigurationSlug,
        },
        selection: {
            'artifact-configuration-file': configurationFile,
            files: lines,
            root,
            // A wildcard or a second line would otherwise change how the files are sent.
            archive: isPacked === general.isLiteral ? isPacked : undefined,
        },
        refresh: await generalizeLines(manifests.refresh, cwd),
        needsTauriKey: manifests.needingKey.length > 0,
    });
    const xml = `<?xml version="1.0" encoding="utf-8"?>\n${examination.xml}\n`;
    const texts = [
        { path: configurationPath, text: xml },
        { path: workflowPath, text: workflow },
    ];
    writeAll(texts, force);
    const warnings = [
        ...warningsOf(examination),
        ...manifests.warnings,
        ...warningsOfLines(root ? [...lines, root] : lines, cwd),
    ];
    for (const warning of warnings)
        (0,base_context/* log */.Rm)(context, 'warning', warning);
    return {
        configurationFile,
        workflowFile,
        signs: examination.chosen.map((each) => each.path),
        leftOut: examination.leftOut,
        refresh: manifests.refresh,
        nextSteps: nextSteps({
            source,
            manifests,
            configurationFile,
            workflowFile,
            ...plan.submission,
        }),
    };
}
/** The options are read as `mode: check` reads them, so that the files are packed the same way. */
function planFor({ options, cwd, tempFolder }) {
    const given = new signing/* GivenOptions */.WS({ ...options, mode: 'check' }, 'cli');
    const plan = (0,signing/* makePlan */.Cs)(given, { cwd, tempFolder, origin: () => undefined });
    if (plan.mode !== 'check' || plan.source.kind !== 'files' || !plan.configurationFile) {
        throw new errors/* SignstepError */.C_('usage', 'Name the files to sign, as in: signstep init dist');
    }
    return {
        plan: { ...plan, download: false },
        source: plan.source,
        configurationPath: plan.configurationFile,
    };
}
/** The selected files that are signed, or that hold a file that is. */
function changedFiles(files, { chosen }) {
    const changed = new Set(chosen.map(({ outermost }) => outermost.path));
    return files.filter((file) => changed.has(file.path));
}
function runnerFor(chosen) {
    const isForWindows = ({ file: { format } }) => format !== undefined && inspect/* FORMATS */.hR[format].directive === 'authenticode-sign';
    return chosen.some(isForWindows) ? 'windows-latest' : 'ubuntu-latest';
}
function warningsOf({ installers, closed, problems }) {
    const warnings = closed.map(({ path: name, file }) => `${name} could not be opened, so the configuration names no file inside it: ${file.whyClosed ?? ''}.`);
    if (installers.length > 0) {
        warnings.push(`The service signs the installer ${(0,base_text/* listNames */.Zv)(installers, 5)}, but cannot sign the files inside. To sign those while the packager runs, use mode: setup, which docs/packagers.md explains.`);
    }
    return [...warnings, ...problems];
}
function warningsOfLines(lines, cwd) {
    return lines.flatMap((line) => {
        if (!(0,paths/* isInside */.FK)(cwd, external_node_path_.resolve(cwd, line))) {
            return `${line} lies outside this folder. Correct it in the workflow.`;
        }
        if (!(0,configuration/* hasVersion */.Xj)(line))
            return [];
        return `${line} still has its version in the workflow, because no wildcard could stand for it.`;
    });
}


/***/ })

};
