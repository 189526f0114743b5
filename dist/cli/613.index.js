export const id = 613;
export const ids = [613];
export const modules = {

/***/ 613:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  describeDemo: () => (/* binding */ describeDemo),
  runDemo: () => (/* binding */ runDemo)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(2807);
// EXTERNAL MODULE: ./build/files/select.js + 1 modules
var files_select = __webpack_require__(9828);
// EXTERNAL MODULE: ./build/sandbox/sandbox.js + 48 modules
var sandbox_sandbox = __webpack_require__(5484);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(481);
;// CONCATENATED MODULE: ./build/cli/runner.js





/** Runs the bundled action and its post step, with the variables and files that a runner gives. */
async function runStep(step) {
    const fileOf = (name) => external_node_path_.join(step.runnerFolder, name);
    const files = {
        GITHUB_OUTPUT: fileOf('output'),
        GITHUB_STATE: fileOf('state'),
        GITHUB_STEP_SUMMARY: fileOf('summary.md'),
    };
    for (const file of Object.values(files))
        (0,external_node_fs_.writeFileSync)(file, '');
    const prefixed = (prefix, pairs) => [...pairs].map(([name, value]) => [prefix + name, value]);
    const env = {
        ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(INPUT|GITHUB|ACTIONS|STATE)_/.test(name))),
        ...Object.fromEntries(prefixed('INPUT_', Object.entries(step.inputs).map(([name, value]) => [name.toUpperCase(), value]))),
        ...{
            ...files,
            ...step.variables,
            GITHUB_WORKSPACE: step.workspace,
            RUNNER_TEMP: step.runnerFolder,
        },
    };
    const succeeded = await runScript('main.js', env, step);
    const state = Object.fromEntries(prefixed('STATE_', readCommandFile(files.GITHUB_STATE)));
    await runScript('post.js', { ...env, ...state }, { ...step, signal: new AbortController().signal });
    return { succeeded, outputs: readCommandFile(files.GITHUB_OUTPUT) };
}
async function runScript(name, env, step) {
    const child = (0,external_node_child_process_.spawn)(process.execPath, [external_node_path_.join(step.bundle, name)], {
        cwd: step.workspace,
        env,
        stdio: ['ignore', 'pipe', 'inherit'],
    });
    step.signal.addEventListener('abort', () => child.kill('SIGINT'), { once: true });
    (0,external_node_readline_.createInterface)({ input: child.stdout }).on('line', (line) => {
        const [, command, escaped = ''] = /^::([\w-]+)[^:]*::(.*)$/.exec(line) ?? [];
        if (command === undefined)
            step.onLine('info', line);
        else if (command === 'notice' || command === 'warning' || command === 'error') {
            step.onLine(command, escaped.replace(/%(0A|0D|25)/g, decodeURIComponent));
        }
    });
    const [code] = (await (0,external_node_events_.once)(child, 'close'));
    return code === 0;
}
function readCommandFile(file) {
    const entries = (0,external_node_fs_.readFileSync)(file, 'utf8').matchAll(/^(.+?)<<(.+?)\r?\n([^]*?)\r?\n\2\r?$/gm);
    return new Map([...entries].map(([, name = '', , value = '']) => [name, value]));
}

// EXTERNAL MODULE: ./build/cli/terminal.js + 1 modules
var terminal = __webpack_require__(6628);
;// CONCATENATED MODULE: ./build/cli/demo.js









const WORKFLOW = '.github/workflows/release.yml';
/** Signs copies of `lines`, or of our own small program, in a made-up workflow run. */
async function runDemo(lines, packageFolder, invocation) {
    // npm runs a script in the package's folder, not where the user typed the command.
    const cwd = (process.env.npm_lifecycle_event === 'demo' ? process.env.INIT_CWD : undefined) ??
        process.cwd();
    const ownProgram = external_node_path_.join(packageFolder, 'demo', 'hello.exe');
    const { files } = await (0,files_select/* selectFiles */.AL)({ lines: lines.length > 0 ? lines : [ownProgram], cwd });
    const folder = external_node_fs_.mkdtempSync(external_node_path_.join((0,external_node_os_.tmpdir)(), 'signstep-demo-'));
    const place = (...parts) => {
        const file = external_node_path_.join(folder, ...parts);
        external_node_fs_.mkdirSync(external_node_path_.dirname(file), { recursive: true });
        return file;
    };
    for (const file of files)
        external_node_fs_.copyFileSync(file.path, place('workspace', 'dist', file.name));
    external_node_fs_.writeFileSync(place('workspace', WORKFLOW), 'name: Release\non: push\n');
    const sandbox = await (0,sandbox_sandbox.startSandbox)();
    try {
        const { succeeded, outputs } = await runStep({
            bundle: external_node_path_.join(packageFolder, 'dist', 'action'),
            workspace: external_node_path_.join(folder, 'workspace'),
            runnerFolder: external_node_path_.dirname(place('runner', 'output')),
            ...stepFor(sandbox),
            onLine: (level, text) => invocation.terminal.say(level, text),
            signal: invocation.context.signal,
        });
        const [artifact] = sandbox.artifacts();
        if (!succeeded || !artifact)
            throw new errors/* SignstepError */.C_('not-completed', "The demo's step failed.");
        const [certificateFile, artifactFile] = [
            place('certificate.pem'),
            place(`${artifact.name}.zip`),
        ];
        external_node_fs_.writeFileSync(certificateFile, sandbox.certificatePem);
        external_node_fs_.writeFileSync(artifactFile, artifact.content);
        const { buildSettingsFile, ...origin } = sandbox.requests()[0]?.origin ?? {};
        return {
            origin: { ...origin, buildSettingsFile: buildSettingsFile?.name },
            signedFiles: JSON.parse(outputs.get('signed-files') ?? '[]').map((file) => file.path),
            certificate: certificateFile,
            artifact: artifactFile,
            summary: place('runner', 'summary.md'),
        };
    }
    finally {
        await sandbox.close();
    }
}
function stepFor(sandbox) {
    return {
        inputs: {
            'api-url': sandbox.apiUrl,
            'api-token': sandbox.apiToken,
            'trusted-build-system-token': sandbox.trustedBuildSystemToken,
            'organization-id': sandbox.organizationId,
            'project-slug': sandbox.projectSlug,
            'signing-policy-slug': 'release-signing',
            files: 'dist',
        },
        variables: {
            ...sandbox.artifactStoreEnv(),
            // The artifact toolkit would take a proxy even to loopback.
            NO_PROXY: '127.0.0.1',
            no_proxy: '127.0.0.1',
            GITHUB_SERVER_URL: 'https://github.com',
            GITHUB_REPOSITORY: 'example/widget',
            GITHUB_EVENT_NAME: 'push',
            GITHUB_REF: 'refs/heads/main',
            GITHUB_SHA: (0,external_node_crypto_.randomBytes)(20).toString('hex'),
            GITHUB_RUN_ID: '1',
            GITHUB_RUN_ATTEMPT: '1',
            GITHUB_JOB: 'sign',
            GITHUB_WORKFLOW_REF: `example/widget/${WORKFLOW}@refs/heads/main`,
        },
    };
}
function describeDemo({ origin, signedFiles, certificate, artifact, summary, }) {
    const labels = {
        repositoryUrl: 'repository',
        branch: 'branch',
        commit: 'commit',
        buildUrl: 'build URL',
        buildSettingsFile: 'workflow file',
    };
    const received = Object.entries(labels).map(([key, label]) => [
        `  ${label}`,
        String(origin[key]),
    ]);
    const places = [
        ...signedFiles.map((file) => ['Signed file', file]),
        ['Certificate', certificate],
        ['Artifact', artifact],
        ['Job summary', summary],
    ];
    return [
        '\nThe origin that the service received, from a made-up workflow run:',
        (0,terminal/* columns */.Y)(received),
        '',
        (0,terminal/* columns */.Y)(places),
        '\nThe certificate is a throwaway. To check a Windows program with another tool:',
        `  osslsigncode verify -CAfile "${certificate}" -in "${signedFiles[0] ?? ''}"`,
    ].join('\n');
}


/***/ }),

/***/ 9828:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Tf: () => (/* binding */ exclusionsOf),
  lX: () => (/* binding */ noMatch),
  Li: () => (/* binding */ parseLines),
  AL: () => (/* binding */ selectFiles),
  Z: () => (/* binding */ tooManyFiles)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(2807);
// EXTERNAL MODULE: ./build/core/limits.js
var limits = __webpack_require__(332);
// EXTERNAL MODULE: ./build/core/text.js
var core_text = __webpack_require__(6067);
// EXTERNAL MODULE: ./build/files/paths.js
var paths = __webpack_require__(3684);
;// CONCATENATED MODULE: ./build/files/pattern.js



const WILDCARD = /[*?]|\[.+\]|\{.*(,|\.\.).*\}/;
/** What exists under its very name is never read as a wildcard: `app[1].exe` is that file. */
async function parsePattern(line, cwd) {
    const literal = (0,paths/* resolveTyped */.T3)(cwd, line);
    if (!WILDCARD.test(line) || (0,external_node_fs_.existsSync)(literal)) {
        const isBelow = (target) => (0,paths/* isInside */.FK)(literal, target);
        return { line, base: literal, hasWildcards: false, covers: isBelow, reaches: isBelow };
    }
    const segments = (0,paths/* expandHome */.kc)(line.replaceAll('\\', '/')).split('/');
    const prefix = (count) => external_node_path_.resolve(cwd, segments
        .slice(0, count)
        .map((segment) => `${segment}/`)
        .join(''));
    const first = segments.findIndex((segment, index) => /[*?[{]/.test(segment) && !(0,external_node_fs_.existsSync)(prefix(index + 1)));
    const base = prefix(first);
    const glob = segments.slice(first).join('/');
    const { Minimatch } = await __webpack_require__.e(/* import() */ 581).then(__webpack_require__.bind(__webpack_require__, 3581));
    const options = { dot: true, nocase: paths/* IS_WINDOWS */.H8, noext: true, nonegate: true, nocomment: true };
    const itself = new Minimatch(glob, options);
    const contents = new Minimatch(`${glob.replace(/\/+$/, '')}/**`, options);
    return {
        line,
        base,
        hasWildcards: true,
        covers(file) {
            const name = (0,paths/* nameBelow */.lX)(base, file);
            return (0,paths/* isInside */.FK)(base, file) && (itself.match(name) || contents.match(name));
        },
        reaches: (folder) => contents.match((0,paths/* nameBelow */.lX)(base, folder), true),
    };
}

// EXTERNAL MODULE: ./build/files/walk.js
var walk = __webpack_require__(8743);
;// CONCATENATED MODULE: ./build/files/select.js








function parseLines(lines, cwd) {
    const isMarked = (line, mark) => line.startsWith(mark) && !(0,external_node_fs_.existsSync)((0,paths/* resolveTyped */.T3)(cwd, line));
    return Promise.all(lines
        .filter((line) => !isMarked(line, '#'))
        .map(async (line) => {
        const excludes = isMarked(line, '!');
        return {
            excludes,
            pattern: await parsePattern(excludes ? line.slice(1).trim() : line, cwd),
        };
    }));
}
async function selectFiles({ lines, root, cwd }) {
    const parsed = await parseLines(lines, cwd);
    const includes = parsed.filter(({ excludes }) => !excludes).map(({ pattern }) => pattern);
    const found = new Map();
    const unmatched = [];
    for (const [index, { pattern, excludes }] of parsed.entries()) {
        if (excludes)
            continue;
        const exclusions = exclusionsOf(parsed, index);
        let matches = 0;
        for (const file of (0,walk/* findFiles */.l)(pattern)) {
            matches++;
            if (exclusions.some((exclusion) => exclusion.covers(file.path)))
                continue;
            // A file that links also lead to is signed once, under its own name.
            const key = (0,paths/* pathKey */.Pn)(file.realPath);
            if (!found.has(key) || file.path === file.realPath)
                found.set(key, file);
            if (found.size > limits/* LIMITS */.b1.files)
                throw tooManyFiles('files selects');
        }
        if (matches === 0)
            unmatched.push(pattern);
    }
    if (unmatched.length > 0)
        throw noMatch('files', unmatched, cwd);
    if (found.size === 0) {
        throw new errors/* SignstepError */.C_('usage', 'files selects nothing: its "!" and "#" lines leave no file.', {
            hint: 'Name at least one file that no "!" line covers.',
        });
    }
    const rootFolder = root === undefined ? defaultRoot(includes) : (0,paths/* resolveTyped */.T3)(cwd, root);
    const files = [...found.values()].map((file) => toLocalFile(file, rootFolder));
    const isLiteral = parsed.length === 1 && includes[0]?.base === files[0]?.path;
    return { root: rootFolder, files, isLiteral };
}
/** Those that follow the line; and those at the top, which would otherwise mean nothing. */
function exclusionsOf(parsed, line) {
    const firstInclude = parsed.findIndex(({ excludes }) => !excludes);
    return parsed
        .filter(({ excludes }, index) => excludes && (index > line || index < firstInclude))
        .map(({ pattern }) => pattern);
}
/** As actions/upload-artifact picks it: the folder that holds where each line starts. */
function defaultRoot(includes) {
    const folderOf = ({ base }) => (0,walk/* statIfThere */.C)(base)?.isDirectory() ? base : external_node_path_.dirname(base);
    const root = (0,paths/* commonFolder */.Mp)(includes.map(folderOf));
    if (root !== undefined)
        return root;
    throw new errors/* SignstepError */.C_('usage', 'files names files on different drives.', {
        hint: 'Copy them to one drive, or sign those of each drive in a step of their own.',
    });
}
function toLocalFile({ path: file, stats }, root) {
    const name = (0,paths/* nameBelow */.lX)(root, file);
    if (!name || !(0,paths/* isInside */.FK)(root, file)) {
        throw new errors/* SignstepError */.C_('usage', `${file} is not below root (${root}).`, {
            hint: 'Set root to a folder that holds every file, or leave it out.',
        });
    }
    return { path: file, name, size: stats.size, mode: stats.mode & 0o7777, mtimeMs: stats.mtimeMs };
}
function noMatch(input, patterns, cwd) {
    const problems = patterns.map(({ line, base, hasWildcards }) => {
        const searched = hasWildcards || (0,walk/* statIfThere */.C)(base) ? base : external_node_path_.dirname(base);
        const note = (0,external_node_fs_.existsSync)(searched) ? '' : ', which does not exist';
        return `The line "${line}" of ${input} matches no file. Searched in ${searched}${note}.`;
    });
    return new errors/* SignstepError */.C_('usage', problems.join('\n'), {
        hint: `Give one path, folder or glob a line, absolute or relative to ${cwd}.`,
    });
}
function tooManyFiles(subject) {
    const limit = (0,core_text/* formatCount */.B4)(limits/* LIMITS */.b1.files);
    return new errors/* SignstepError */.C_('limit', `${subject} more than the limit of ${limit} files.`, {
        hint: 'Select only the files that are to be signed.',
    });
}


/***/ })

};
