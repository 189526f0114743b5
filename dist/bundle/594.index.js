export const id = 594;
export const ids = [594];
export const modules = {

/***/ 70594:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  describeDemo: () => (/* binding */ describeDemo),
  runDemo: () => (/* binding */ runDemo)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/base/errors.js
var errors = __webpack_require__(45145);
// EXTERNAL MODULE: ./build/base/files/select.js
var files_select = __webpack_require__(87214);
// EXTERNAL MODULE: ./build/sandbox/index.js + 63 modules
var build_sandbox = __webpack_require__(90583);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(80481);
;// CONCATENATED MODULE: ./build/cli/demo-runner.js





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
        ...files,
        ...step.variables,
        GITHUB_WORKSPACE: step.workspace,
        RUNNER_TEMP: step.runnerFolder,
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

// EXTERNAL MODULE: ./build/cli/terminal.js
var terminal = __webpack_require__(38565);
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
    const sandbox = await (0,build_sandbox.startSandbox)();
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
        const certificateFile = place('certificate.pem');
        const artifactFile = place(`${artifact.name}.zip`);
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


/***/ })

};
