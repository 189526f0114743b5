export const id = 6;
export const ids = [6];
export const modules = {

/***/ 94006:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   describeDemo: () => (/* binding */ describeDemo),
/* harmony export */   runDemo: () => (/* binding */ runDemo)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77598);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78474);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76760);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(80481);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(45145);
/* harmony import */ var _base_files_select_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(87527);
/* harmony import */ var _sandbox_index_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(47349);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(38565);
// Runs the bundled action against the sandbox, with the variables and files that a runner gives.











const WORKFLOW = '.github/workflows/release.yml';
/** Signs copies of `lines`, or of our own small program, in a made-up workflow run. */
async function runDemo(lines, packageFolder, invocation) {
    // npm runs a script in the package's folder, not where the user typed the command.
    const typedIn = process.env.npm_lifecycle_event === 'demo' ? process.env.INIT_CWD : undefined;
    const ownProgram = node_path__WEBPACK_IMPORTED_MODULE_5__.join(packageFolder, 'demo', 'hello.exe');
    const { files } = await (0,_base_files_select_js__WEBPACK_IMPORTED_MODULE_8__/* .selectFiles */ .AL)({
        lines: lines.length > 0 ? lines : [ownProgram],
        cwd: typedIn ?? process.cwd(),
    });
    const folder = node_fs__WEBPACK_IMPORTED_MODULE_3__.mkdtempSync(node_path__WEBPACK_IMPORTED_MODULE_5__.join((0,node_os__WEBPACK_IMPORTED_MODULE_4__.tmpdir)(), 'signstep-demo-'));
    const write = (name, content = '') => {
        const file = node_path__WEBPACK_IMPORTED_MODULE_5__.join(folder, name);
        node_fs__WEBPACK_IMPORTED_MODULE_3__.mkdirSync(node_path__WEBPACK_IMPORTED_MODULE_5__.dirname(file), { recursive: true });
        node_fs__WEBPACK_IMPORTED_MODULE_3__.writeFileSync(file, content);
        return file;
    };
    const signedFiles = files.map((file) => write(`workspace/dist/${file.name}`, node_fs__WEBPACK_IMPORTED_MODULE_3__.readFileSync(file.path)));
    write(`workspace/${WORKFLOW}`, 'name: Release\non: push\n');
    const summary = write('runner/summary.md');
    const sandbox = await (0,_sandbox_index_js__WEBPACK_IMPORTED_MODULE_9__.startSandbox)();
    try {
        const succeeded = await runAction(node_path__WEBPACK_IMPORTED_MODULE_5__.join(packageFolder, 'dist', 'action', 'main.js'), invocation, {
            ...buildStepVariables(sandbox),
            GITHUB_WORKSPACE: node_path__WEBPACK_IMPORTED_MODULE_5__.join(folder, 'workspace'),
            RUNNER_TEMP: node_path__WEBPACK_IMPORTED_MODULE_5__.dirname(summary),
            GITHUB_OUTPUT: write('runner/output'),
            GITHUB_STATE: write('runner/state'),
            GITHUB_STEP_SUMMARY: summary,
        });
        const [artifact] = sandbox.artifacts();
        if (!succeeded || !artifact)
            throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .SignstepError */ .C_('not-completed', "The demo's step failed.");
        const { buildSettingsFile, ...origin } = sandbox.requests()[0]?.origin ?? {};
        return {
            origin: { ...origin, buildSettingsFile: buildSettingsFile?.name },
            signedFiles,
            certificate: write('certificate.pem', sandbox.certificatePem),
            artifact: write(`${artifact.name}.zip`, artifact.content),
            summary,
        };
    }
    finally {
        await sandbox.close();
    }
}
function buildStepVariables(sandbox) {
    return {
        'INPUT_API-URL': sandbox.apiUrl,
        'INPUT_API-TOKEN': sandbox.apiToken,
        'INPUT_TRUSTED-BUILD-SYSTEM-TOKEN': sandbox.trustedBuildSystemToken,
        'INPUT_ORGANIZATION-ID': sandbox.organizationId,
        'INPUT_PROJECT-SLUG': sandbox.projectSlug,
        'INPUT_SIGNING-POLICY-SLUG': 'test-signing',
        INPUT_FILES: 'dist',
        // The files are copies, so no publisher's signature is lost.
        INPUT_ALLOW: 'replaced',
        ...sandbox.artifactStoreEnv(),
        // The artifact toolkit would take a proxy even to loopback.
        NO_PROXY: '127.0.0.1',
        no_proxy: '127.0.0.1',
        GITHUB_SERVER_URL: 'https://github.com',
        GITHUB_REPOSITORY: 'example/widget',
        GITHUB_EVENT_NAME: 'push',
        GITHUB_REF: 'refs/heads/main',
        GITHUB_SHA: (0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.randomBytes)(20).toString('hex'),
        GITHUB_RUN_ID: '1',
        GITHUB_RUN_ATTEMPT: '1',
        GITHUB_JOB: 'sign',
        GITHUB_WORKFLOW_REF: `example/widget/${WORKFLOW}@refs/heads/main`,
    };
}
/** The sandbox ends with the demo, so the post step would have nothing to clean up. */
async function runAction(script, { terminal, context }, variables) {
    // The demo may itself run in a job, whose run must not be taken for the made-up one.
    const ofJob = /^(INPUT|GITHUB|ACTIONS|STATE)_|^(GITLAB_CI|TF_BUILD|JENKINS_URL|CIRCLECI)$/;
    const inherited = Object.entries(process.env).filter(([name]) => !ofJob.test(name));
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(process.execPath, [script], {
        env: { ...Object.fromEntries(inherited), ...variables },
        stdio: ['ignore', 'pipe', 'inherit'],
    });
    context.signal.addEventListener('abort', () => child.kill('SIGINT'), { once: true });
    (0,node_readline__WEBPACK_IMPORTED_MODULE_6__.createInterface)({ input: child.stdout }).on('line', (line) => {
        const [, command, escaped = ''] = /^::([\w-]+)[^:]*::(.*)$/.exec(line) ?? [];
        if (command === undefined)
            terminal.say('info', line);
        else if (command === 'notice' || command === 'warning' || command === 'error')
            terminal.say(command, escaped.replace(/%(0A|0D|25)/g, decodeURIComponent));
    });
    const [code] = (await (0,node_events__WEBPACK_IMPORTED_MODULE_2__.once)(child, 'close'));
    return code === 0;
}
function describeDemo({ origin, signedFiles, certificate, ...demo }) {
    const received = [
        ['  repository', origin.repositoryUrl],
        ['  branch', origin.branch],
        ['  commit', origin.commit],
        ['  build URL', origin.buildUrl],
        ['  workflow file', origin.buildSettingsFile],
    ];
    const places = [
        ...signedFiles.map((file) => ['Signed file', file]),
        ['Certificate', certificate],
        ['Artifact', demo.artifact],
        ['Job summary', demo.summary],
    ];
    return [
        '\nThe origin that the service received, from a made-up workflow run:',
        (0,_terminal_js__WEBPACK_IMPORTED_MODULE_10__/* .formatColumns */ .j)(received.map((row) => row.map(String))),
        '',
        (0,_terminal_js__WEBPACK_IMPORTED_MODULE_10__/* .formatColumns */ .j)(places),
        '\nThe certificate is a throwaway. To check a Windows program with another tool:',
        `  osslsigncode verify -CAfile "${certificate}" -in "${signedFiles[0] ?? ''}"`,
    ].join('\n');
}


/***/ })

};
