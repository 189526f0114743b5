export const id = 552;
export const ids = [552];
export const modules = {

/***/ 31954:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ writeLauncher),
/* harmony export */   R: () => (/* binding */ findInDist)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _files_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85180);
// Writes a `signstep` command for a folder on the path.



/** The entry file is in a folder of `dist`, and may have been started through a link. */
function findInDist(...names) {
    const dist = node_path__WEBPACK_IMPORTED_MODULE_1__.resolve((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(process.argv[1] ?? '.'), '..', '..');
    // The bundler would take the arguments of path.join for files to copy.
    return [dist, ...names].join(node_path__WEBPACK_IMPORTED_MODULE_1__.sep);
}
/** Writes the command for sh, cmd and PowerShell. Returns the variables that a packager needs. */
function writeLauncher(folder, variables) {
    const launcher = { node: process.execPath, script: findInDist('cli', 'index.js'), variables };
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(folder, 'signstep'), renderShScript(launcher), { mode: 0o755 });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(folder, 'signstep.cmd'), renderCmdScript(launcher));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(folder, 'signstep.ps1'), renderPowerShellScript(launcher));
    return { ...variables, SIGNSTEP_ELECTRON_BUILDER: findInDist('electron-builder', 'index.js') };
}
function renderShScript({ node, script, variables }) {
    const quote = (text) => `'${text.replaceAll("'", "'\\''")}'`;
    return [
        '#!/bin/sh',
        ...Object.entries(variables).map(([name, value]) => `export ${name}=${quote(value)}`),
        `exec ${quote((0,_files_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .withSlashes */ .sq)(node))} ${quote((0,_files_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .withSlashes */ .sq)(script))} "$@"`,
        '',
    ].join('\n');
}
function renderCmdScript({ node, script, variables }) {
    const quote = (text) => `"${text.replaceAll('%', '%%')}"`;
    // cmd reads each line in the console's code page.
    const isAscii = /^[ -~]*$/.test(node + script + Object.values(variables).join());
    return [
        '@echo off',
        'setlocal DisableDelayedExpansion',
        ...(isAscii ? [] : ['chcp 65001 >nul']),
        ...Object.entries(variables).map(([name, value]) => `set ${quote(`${name}=${value}`)}`),
        `${quote(node)} ${quote(script)} %*`,
        'exit /b %errorlevel%',
        '',
    ].join('\r\n');
}
/** Without it PowerShell would run signstep.cmd, where `&` in a file name ends the command. */
function renderPowerShellScript({ node, script, variables }) {
    const quote = (text) => `'${text.replace(/['\u2018-\u201b]/g, '$&$&')}'`;
    // Windows PowerShell reads a script as UTF-8 only after a byte order mark.
    return ('\ufeff' +
        [
            ...Object.entries(variables).map(([name, value]) => `$env:${name} = ${quote(value)}`),
            `& ${quote(node)} ${quote(script)} @args`,
            'exit $LASTEXITCODE',
            '',
        ].join('\r\n'));
}


/***/ }),

/***/ 92029:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ runAsProcess)
/* harmony export */ });
/** Runs a front end as the whole process: signals stop it, and its result is the exit code. */
async function runAsProcess(program, outputs) {
    // Should the work be dropped halfway, that must not look like success.
    process.exitCode = 1;
    const controller = new AbortController();
    for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'])
        process.on(name, () => controller.abort());
    // A reader that has gone away is no reason to leave a request running.
    for (const output of outputs)
        output.on('error', () => controller.abort());
    const code = await program(controller.signal);
    await Promise.all(outputs.map((output) => new Promise((resolve) => output.write('', resolve))));
    // Work that cannot be stopped, such as the toolkit's, must not hold the process.
    process.exit(code);
}


/***/ }),

/***/ 57249:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ createProgressThrottle),
/* harmony export */   v: () => (/* binding */ describeProgress)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91497);

const LINE_GAP_MS = 5000;
function describeProgress({ direction, name, bytes, totalBytes }) {
    const verb = direction === 'upload' ? 'Upload' : 'Download';
    if (bytes === totalBytes)
        return `${verb}ed ${name} (${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .formatBytes */ .z3)(bytes)}).`;
    const total = totalBytes
        ? ` of ${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .formatBytes */ .z3)(totalBytes)} (${Math.floor((bytes / totalBytes) * 100)}%)`
        : '';
    return `${verb}ing ${name}: ${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .formatBytes */ .z3)(bytes)}${total}`;
}
/** Returns a function that gives a long transfer a log line now and then, and a short one none. */
function createProgressThrottle(now) {
    const transfers = new Map();
    return (progress) => {
        const key = `${progress.direction} ${progress.name}`;
        const transfer = transfers.get(key) ?? { lineAt: now(), isLong: false };
        if (progress.bytes === progress.totalBytes) {
            transfers.delete(key);
            return transfer.isLong ? describeProgress(progress) : undefined;
        }
        const isDue = now() - transfer.lineAt >= LINE_GAP_MS;
        transfers.set(key, isDue ? { lineAt: now(), isLong: true } : transfer);
        return isDue ? describeProgress(progress) : undefined;
    };
}


/***/ }),

/***/ 63322:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ removeRuntimeDir),
/* harmony export */   g: () => (/* binding */ createRuntimeDir)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _files_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85180);
/* harmony import */ var _files_scratch_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17094);





/** macOS allows 104 bytes, and Linux 108. */
const LONGEST_SOCKET_PATH = 100;
function createRuntimeDir(tempFolder) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)(tempFolder, { recursive: true });
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdtempSync)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(node_path__WEBPACK_IMPORTED_MODULE_2__.resolve(tempFolder), 'signstep-helper-'));
    const runtimeDir = {
        folder,
        address: chooseSocketAddress(folder),
        bin: node_path__WEBPACK_IMPORTED_MODULE_2__.join(folder, 'bin'),
        work: node_path__WEBPACK_IMPORTED_MODULE_2__.join(folder, 'work'),
        eventLog: node_path__WEBPACK_IMPORTED_MODULE_2__.join(folder, 'events.jsonl'),
    };
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)(runtimeDir.bin);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)(runtimeDir.work);
    return runtimeDir;
}
function removeRuntimeDir({ folder, address }) {
    if (!_files_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .IS_WINDOWS */ .H8)
        (0,_files_scratch_js__WEBPACK_IMPORTED_MODULE_4__/* .removeScratch */ .ZU)(node_path__WEBPACK_IMPORTED_MODULE_2__.dirname(address));
    (0,_files_scratch_js__WEBPACK_IMPORTED_MODULE_4__/* .removeScratch */ .ZU)(folder);
}
function chooseSocketAddress(folder) {
    if (_files_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .IS_WINDOWS */ .H8)
        return `\\\\.\\pipe\\signstep-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(16).toString('hex')}`;
    const socket = node_path__WEBPACK_IMPORTED_MODULE_2__.join(folder, 'socket');
    if (Buffer.byteLength(socket) <= LONGEST_SOCKET_PATH)
        return socket;
    return node_path__WEBPACK_IMPORTED_MODULE_2__.join((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdtempSync)('/tmp/signstep-helper-'), 'socket');
}


/***/ }),

/***/ 37552:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  cli: () => (/* binding */ cli),
  createProgram: () => (/* reexport */ createProgram)
});

// EXTERNAL MODULE: ./build/base/process.js
var base_process = __webpack_require__(92029);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./build/base/context.js
var context = __webpack_require__(35547);
// EXTERNAL MODULE: ./build/base/errors.js
var errors = __webpack_require__(45145);
// EXTERNAL MODULE: ./build/base/launcher.js
var launcher = __webpack_require__(31954);
// EXTERNAL MODULE: ./build/base/spelling.js
var spelling = __webpack_require__(12900);
// EXTERNAL MODULE: ./build/signing/index.js + 53 modules
var signing = __webpack_require__(8168);
// EXTERNAL MODULE: ./build/service/index.js + 16 modules
var service = __webpack_require__(82377);
;// CONCATENATED MODULE: ./build/cli/command.js




const SERVICE_FLAGS = ['organizationId', 'apiUrl', 'serviceUnavailableTimeoutInSeconds'];
function addCommand(program, spec, invocation) {
    const { terminal } = invocation;
    const examples = spec.examples.map((example) => `\n  signstep ${example}`).join('');
    const command = program
        .command(spec.usage)
        .description(spec.description)
        .option('--json', 'Print the result as JSON.')
        .addHelpText('after', `\nExamples:${examples}`);
    for (const flag of spec.flags ?? [])
        command.addOption(flag);
    async function report(value, text) {
        if (command.getOptionValue('json'))
            await terminal.printJson(value);
        else
            terminal.print(text);
    }
    command.action(() => spec.run({ ...invocation, command, flags: command.opts(), report }));
}
function withApi(spec) {
    const { usage, inputs = [], required = [], flags = [] } = spec;
    function run(call) {
        const signingRequestId = usage.includes('<id') ? call.command.args : undefined;
        const given = new signing/* GivenOptions */.WS({ ...readRawOptions(call.command), signingRequestId }, 'cli');
        const route = (0,signing/* chooseRoute */.Xb)(given);
        given.require(required);
        const count = given.options.signingRequestId?.length;
        if (signingRequestId && !given.has('signingRequestId'))
            given.refuse('The id is empty.');
        if (usage.includes('<id>') && count && count > 1)
            given.refuse('Give one id or web link.');
        given.throwIfInvalid();
        const api = (0,signing/* requireApi */.CS)((0,signing/* createApi */.xP)(route, call.context));
        return spec.run({ ...call, api, client: (0,service/* createClientOn */.RB)(api), options: given.options });
    }
    return {
        ...spec,
        flags: [...createOptionFlags([...SERVICE_FLAGS, ...inputs, ...required]), ...flags],
        run,
    };
}
const SECRETS = signing/* OPTION_NAMES */.TM.filter((name) => (0,signing/* getSpec */.oJ)(name).isSecret && (0,signing/* isOffered */.kd)(name, 'cli'));
/** Returns the flags for the options that an operation uses. */
function listFlags(operation) {
    const names = signing/* OPTION_NAMES */.TM.filter((name) => {
        const { usedBy, isSecret } = (0,signing/* getSpec */.oJ)(name);
        return usedBy.includes(operation) && (0,signing/* isOffered */.kd)(name, 'cli') && !isSecret && !signing/* ARGUMENTS */.Ti[name];
    });
    return createOptionFlags(names);
}
function appendValue(value, earlier = []) {
    return [...earlier, value];
}
/** Returns a flag that is not in the table of options. It can use one of their parsers. */
function createFlag(usage, help, parse) {
    if (!parse)
        return new esm/* Option */.c$(usage, help);
    return new esm/* Option */.c$(usage, help).argParser((text) => {
        try {
            return parse(text.trim());
        }
        catch (error) {
            throw error instanceof signing/* values.InvalidValueError */.zu.InvalidValueError
                ? new esm/* InvalidArgumentError */.Di(`It ${error.message}`)
                : error;
        }
    });
}
/** The option table puts inputs in backticks, as the action's reference shows them. */
function asHelp(markdown) {
    const cli = (0,signing/* getSpelling */.Vy)('cli');
    return markdown
        .replace(/`([a-z-]+): (\w+)`/g, (_, input, value) => cli.setting(input, value))
        .replace(/`([a-z]+-[a-z\d-]+)`/g, (_, input) => cli.option(input))
        .replaceAll('`', '');
}
function createOptionFlags(names) {
    return names.map((name) => {
        const { description, parse, take, default: fallback } = (0,signing/* getSpec */.oJ)(name);
        const value = (0,signing/* getSpec */.oJ)(name).value ?? signing/* values.KIND_NAMES */.zu.KIND_NAMES.get(parse) ?? 'text';
        const help = [description, take && 'Can be repeated.', fallback && `Default: ${fallback}.`];
        const usage = `--${(0,spelling/* toKebabCase */.fX)(name)} ${(0,signing/* isBoolean */.O7)((0,spelling/* toKebabCase */.fX)(name)) ? '[boolean]' : `<${value}>`}`;
        const option = new esm/* Option */.c$(usage, asHelp(help.filter(Boolean).join(' ')));
        return take ? option.argParser(appendValue) : option;
    });
}
/** Returns the command's flags that are options, with variables for those that are not given. */
function readRawOptions(command) {
    const flags = command.options.map((option) => option.attributeName());
    const raw = {};
    for (const name of signing/* OPTION_NAMES */.TM.filter((each) => flags.includes(each) || SECRETS.includes(each))) {
        raw[name] = command.getOptionValue(name) ?? process.env[(0,signing/* getVariableName */.S_)(name)];
    }
    // Tauri's own signer takes the key's path from this variable.
    if (!raw.tauriPrivateKey) {
        raw.tauriPrivateKey = process.env.TAURI_SIGNING_PRIVATE_KEY_PATH;
    }
    return raw;
}
/**
 * Gives each boolean flag its value, so that `--archive app.exe` does not take the file for one.
 */
function spellOutBooleans(args) {
    const end = args.includes('--') ? args.indexOf('--') : args.length;
    return args.map((arg, index) => {
        const [, negation, name = ''] = /^--(no-)?([\w-]+)$/.exec(arg) ?? [];
        if (index >= end || !(0,signing/* isBoolean */.O7)(name))
            return arg;
        if (negation)
            return `--${name}=false`;
        return /^(true|false|yes|no|on|off|1|0)$/i.test(args[index + 1] ?? '') ? arg : `${arg}=true`;
    });
}
/** Any user of the machine can read a process's arguments. Returns the mistake, if there is one. */
function findTokenFlag(args) {
    const name = SECRETS.find((token) => args.some((arg) => arg.split('=')[0] === `--${(0,spelling/* toKebabCase */.fX)(token)}`));
    return (name &&
        `Tokens have no flag, since other processes can read those. Set ${(0,signing/* getVariableName */.S_)(name)}.`);
}

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
// EXTERNAL MODULE: ./build/base/files/paths.js
var files_paths = __webpack_require__(85180);
// EXTERNAL MODULE: ./build/base/text-file.js + 22 modules
var text_file = __webpack_require__(6851);
// EXTERNAL MODULE: ./build/base/text.js
var base_text = __webpack_require__(91497);
// EXTERNAL MODULE: ./build/configuration/index.js + 13 modules
var configuration = __webpack_require__(24828);
// EXTERNAL MODULE: ./build/cli/terminal.js
var cli_terminal = __webpack_require__(38565);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./build/ci/index.js + 6 modules
var ci = __webpack_require__(21070);
;// CONCATENATED MODULE: ./build/cli/commands/init.js





const CONFIGURATION_FILE = '.signpath/artifact-configuration.xml';
const WORKFLOW_FILE = '.github/workflows/sign.yml';
const SHOWN_LEFT_OUT = 2;
const INIT_COMMAND = {
    usage: 'init <files...>',
    description: 'Write an artifact configuration, and a workflow that signs and publishes these files. It needs no token.',
    examples: ['init dist', 'init "dist/*.msi" --project-slug widget'],
    flags: [
        createFlag('--project-slug <slug>', "The project. Default: the repository's name."),
        createFlag('--signing-policy-slug <slug>', 'The signing policy. Default: release-signing.'),
        createFlag('--product-name <name>', "Sign the programs of this product. It can be repeated. Default: the project's name.").argParser(appendValue),
        createFlag('--all', 'Sign every unsigned file, with no restrictions, as the owner of a certificate may.').conflicts('productName'),
        createFlag('--allow <line>', 'A line of allow, such as "unsigned: **/tool.exe" for another project\'s program. It can be repeated.').argParser(appendValue),
        createFlag('--expected-signer <name>', 'The name or thumbprint of your release certificate, which the workflow then demands.').argParser(appendValue),
        ...createOptionFlags(['artifactConfigurationSlug', 'root', 'archive']),
        createFlag('--artifact-configuration-file <path>', 'Where the XML goes.').default(CONFIGURATION_FILE),
        createFlag('--workflow-file <path>', 'Where the workflow goes.').default(WORKFLOW_FILE),
        createFlag('--force', 'Overwrite the files if they exist.'),
    ],
    async run({ command, flags, terminal, context, report }) {
        const { workflowFile, productName: productNames = [], all = false, force = false } = flags;
        const raw = readRawOptions(command);
        const options = {
            files: command.args,
            root: raw.root,
            archive: raw.archive,
            allow: raw.allow,
            expectedSigner: raw.expectedSigner,
            artifactConfigurationFile: flags.artifactConfigurationFile,
            artifactConfigurationSlug: raw.artifactConfigurationSlug,
            projectSlug: raw.projectSlug ?? guessRepositoryName(),
            signingPolicySlug: raw.signingPolicySlug ?? 'release-signing',
        };
        const place = { cwd: process.cwd(), tempFolder: (0,external_node_os_.tmpdir)() };
        const { init } = await Promise.all(/* import() */[__webpack_require__.e(815), __webpack_require__.e(606)]).then(__webpack_require__.bind(__webpack_require__, 15606));
        const result = await init({ ...place, options, workflowFile, productNames, all, force }, context);
        if ((0,ci/* runGit */.EO)('rev-parse', '--show-prefix')) {
            terminal.say('warning', "This folder is not the repository's root, where GitHub looks for workflows. Run signstep init there.");
        }
        await report(result, describe(result));
    },
};
const PRODUCT_VERSION_COMMAND = {
    usage: 'product-version <files...>',
    description: 'Print the product version that most of these programs have, also inside packages. The workflow of init passes it to the artifact configuration.',
    examples: ['product-version "dist/*.msi" --product-name Widget'],
    flags: [createFlag('--product-name <name>', 'Look only at the programs of this product.')],
    async run({ command, flags, context, report }) {
        const { readProductVersion } = await __webpack_require__.e(/* import() */ 62).then(__webpack_require__.bind(__webpack_require__, 34062));
        const list = { lines: command.args, cwd: process.cwd() };
        const version = await readProductVersion(list, flags.productName, context);
        await report({ version }, version);
    },
};
function guessRepositoryName() {
    const name = external_node_path_.basename((0,ci/* readGitRemote */.d4)() ?? process.cwd(), '.git');
    return name.replace(/[^\w.-]+/g, '-').replace(/^[.-]+|[.-]+$/g, '') || 'project';
}
function describe(result) {
    const { configurationFile, workflowFile, packFile, signs, leftOut, allow, refresh, nextSteps } = result;
    const formatSection = (title, files) => `${title}:\n${(0,base_text/* listLines */.i4)(files).replace(/^/gm, '  ')}`;
    const parts = [
        formatSection('Wrote', [configurationFile, workflowFile, ...(packFile ? [packFile] : [])]),
        formatSection(`The configuration signs ${(0,base_text/* pluralize */.td)(signs.length, 'file')}`, signs),
    ];
    const others = leftOut.map(({ reason, files }) => `${(0,base_text/* listNames */.Zv)(files, SHOWN_LEFT_OUT)}: ${reason}.`);
    if (others.length > 0)
        parts.push(formatSection('It leaves out', others));
    if (allow.length > 0)
        parts.push(formatSection("The workflow allows, as other projects' files (if one is yours, name all your products with --product-name)", allow));
    if (refresh.length > 0)
        parts.push(formatSection('The workflow refreshes', refresh));
    parts.push('', 'Next steps (unless signstep is installed globally, run it as "npx signstep"):');
    for (const [index, { text, commands, lines = [] }] of nextSteps.entries()) {
        parts.push(`${index + 1}. ${text}`, ...[...lines, ...commands].map((each) => `     ${each}`));
    }
    return parts.join('\n');
}

;// CONCATENATED MODULE: ./build/cli/commands/account.js
// The commands about the organization, its projects and its policies.















const whoami = {
    usage: 'whoami',
    description: 'Print whose token this is.',
    examples: ['whoami'],
    async run({ client, report }) {
        const user = await client.users.me();
        await report(user, `${user.name} (${user.userType}, ${user.role}, ${user.userId})`);
    },
};
const quota = {
    usage: 'quota',
    description: "Print the organization's yearly quotas.",
    examples: ['quota --json'],
    async run({ client, report }) {
        const organization = await client.organization.get();
        const { name = '', quotas } = organization;
        const rows = [
            ['Organization', name],
            ['Period', [quotas?.quotaPeriodStart, quotas?.quotaPeriodEnd].join(' to ')],
            ['Artifact size', describeUse(quotas?.yearlyMaxSizeOfArtifactsInBytes, base_text/* formatBytes */.z3)],
            ['Signatures', describeUse(quotas?.yearlyMaxNumberOfIndividualSignatures, base_text/* formatCount */.B4)],
        ];
        await report(organization, (0,cli_terminal/* formatColumns */.j)(rows));
    },
};
function describeUse(state, format) {
    if (!state)
        return 'not given';
    const { currentlyUsed: used, quota: limit } = state;
    if (typeof limit !== 'number')
        return `${format(used)} used, no limit`;
    const share = limit ? ` (${Math.floor((used / limit) * 100)}%)` : '';
    return `${format(used)} of ${format(limit)} used${share}`;
}
const policies = {
    usage: 'policies',
    description: 'List the policies that the token may submit to.',
    examples: ['policies'],
    inputs: ['projectSlug'],
    async run({ client, options, report }) {
        const found = await client.policies.mine({ projectSlug: options.projectSlug });
        const rows = found.map((each) => [
            each.projectSlug,
            each.signingPolicySlug,
            [each.keyType, each.keySizeInBits].join(' '),
        ]);
        await report(found, (0,cli_terminal/* formatColumns */.j)([['PROJECT', 'POLICY', 'KEY'], ...rows]));
    },
};
const certificate = {
    usage: 'certificate',
    description: "Print a policy's X.509 certificate or GPG key.",
    examples: [
        'certificate --project-slug widget --signing-policy-slug release-signing',
        'certificate --format der --output signer.cer',
    ],
    required: ['projectSlug', 'signingPolicySlug'],
    flags: [
        new esm/* Option */.c$('--format <format>', 'By default pem, or gpg for a GPG key.').choices([
            'pem',
            'der',
            'gpg',
        ]),
        createFlag('--output <file>', 'Write it to a file.'),
    ],
    async run({ client, options, flags: { format, output, json }, terminal }) {
        const policy = [options.projectSlug ?? '', options.signingPolicySlug ?? ''];
        const fetchGpgKey = () => client.policies.gpgPublicKey(...policy);
        const fetchCertificate = async () => {
            const parsed = parseCertificate(await client.policies.x509Certificate(...policy));
            return format === 'der' ? parsed.raw : Buffer.from(parsed.toString());
        };
        const fallBackToGpg = (error) => {
            const mayBeGpg = !format && [400, 404].includes((0,errors/* getHttpStatus */.jx)(error) ?? 0);
            return mayBeGpg ? fetchGpgKey().catch(() => Promise.reject(error)) : Promise.reject(error);
        };
        const bytes = Buffer.from(await (format === 'gpg' ? fetchGpgKey() : fetchCertificate().catch(fallBackToGpg)));
        const isText = bytes.toString('latin1', 0, 64).includes('-----BEGIN');
        const value = isText ? { text: bytes.toString() } : { base64: bytes.toString('base64') };
        if (output)
            (0,external_node_fs_.writeFileSync)(output, bytes);
        if (json)
            await terminal.printJson(value);
        else if (!output && isText)
            terminal.print(bytes.toString().trimEnd());
        else if (!output)
            await terminal.printBytes(bytes);
    },
};
/** The service chooses between DER and PEM, so it is converted here. */
function parseCertificate(bytes) {
    try {
        return new external_node_crypto_.X509Certificate(bytes);
    }
    catch (cause) {
        throw new errors/* SignstepError */.C_('bad-result', 'The service gave no X.509 certificate.', { cause });
    }
}
const uploadConfiguration = {
    usage: 'upload-configuration [file]',
    description: `Store an artifact configuration in a project. The file is ${CONFIGURATION_FILE} by default.`,
    examples: [
        'upload-configuration --project-slug widget --replace',
        'upload-configuration installer.xml --artifact-configuration-slug installer',
    ],
    required: ['projectSlug'],
    inputs: ['artifactConfigurationSlug'],
    flags: [createFlag('--replace', 'Replace a stored configuration that differs.')],
    async run({ command, client: { artifactConfigurations: stored }, options, flags, report }) {
        const { projectSlug: project = '', artifactConfigurationSlug: wanted } = options;
        const file = (0,files_paths/* resolveUserPath */.T8)(process.cwd(), command.args[0] ?? CONFIGURATION_FILE);
        const xml = await (0,configuration/* readConfigurationFile */.Bt)(file);
        const all = await stored.list(project);
        const found = wanted ? (0,signing/* findBySlug */.C8)(all, wanted) : all.find(({ isDefault }) => isDefault);
        const slug = found?.slug ?? wanted ?? 'default';
        const subject = `artifact configuration ${slug}`;
        if (!found) {
            await stored.create(project, { name: slug, slug, artifactConfigurationXml: xml });
            return report({ slug, outcome: 'created' }, `Created the ${subject}.`);
        }
        const previousXml = await stored.xml(project, slug);
        const difference = (0,configuration/* describeDifference */.hF)(previousXml, xml);
        if (difference === undefined)
            return report({ slug, outcome: 'unchanged' }, `The ${subject} is the same as the file already.`);
        if (!flags.replace) {
            const message = `The stored ${subject} differs, and was left as it is. The file would remove the lines with "-", and add those with "+":\n${difference}`;
            const hint = 'Add --replace to replace it, or give a new --artifact-configuration-slug to keep both.';
            throw new errors/* SignstepError */.C_('usage', message, { hint });
        }
        await stored.editXml(project, slug, xml);
        // What the service held before is printed, so that a replacement can be undone.
        const text = `Replaced the ${subject}. Until now it was:\n${previousXml.trimEnd()}`;
        return report({ slug, outcome: 'replaced', previousXml }, text);
    },
};
const audit = {
    usage: 'audit',
    description: 'Print the audit log as JSON Lines.',
    examples: ['audit --start-time 2026-01-01 > audit.jsonl'],
    flags: [
        createFlag('--signing-requests', "Requests' events, in place of the administrative ones."),
        createFlag('--start-time <time>', 'Start at a time in ISO 8601.', signing/* values.parseTime */.zu.parseTime),
        createFlag('--cursor <cursor>', 'Start at a cursor that the service gave.'),
    ],
    async run({ client: { auditLog }, flags, terminal }) {
        const events = auditLog[flags.signingRequests ? 'signingRequestEvents' : 'events'](flags);
        for await (const event of events)
            await terminal.printJson(event, 0);
    },
};
const anyRoute = {
    usage: 'api <method> <path>',
    description: 'Call any route. The path starts below the organization, or at v1/ or v1-pre/.',
    examples: [
        'api GET Projects',
        'api GET v1/Meta/SystemInfo',
        'api POST Projects/widget/Edit --data @project.json',
    ],
    flags: [createFlag('--data <json>', 'The JSON body, or @file, or @- for standard input.')],
    async run({ command, client, flags: { data }, terminal, context }) {
        const [method = '', path = ''] = command.args;
        const sent = data === undefined ? undefined : await readData(data, context.signal);
        const { location, json, body } = await client.request(method, path, { json: sent });
        if (location)
            terminal.say('info', `Location: ${location}`);
        if (json !== undefined)
            await terminal.printJson(json);
        else if (process.stdout.isTTY && (0,external_node_buffer_.isUtf8)(body))
            terminal.print(Buffer.from(body).toString());
        else
            await terminal.printBytes(body);
    },
};
async function readData(data, signal) {
    try {
        if (!data.startsWith('@'))
            return JSON.parse(data);
        const bytes = data === '@-'
            ? await (0,consumers_.buffer)((0,external_node_stream_.addAbortSignal)(signal, process.stdin))
            : (0,external_node_fs_.readFileSync)(data.slice(1));
        return JSON.parse((0,text_file/* decodeText */.g7)(bytes).text);
    }
    catch (error) {
        (0,errors/* throwIfAborted */.Te)(signal);
        throw new errors/* SignstepError */.C_('usage', `--data is not JSON that can be read: ${(0,errors/* getMessage */.I4)(error)}`);
    }
}
const ACCOUNT_COMMANDS = [
    whoami,
    quota,
    policies,
    certificate,
    uploadConfiguration,
    audit,
    anyRoute,
];

// EXTERNAL MODULE: ./build/signing/helper/client.js
var client = __webpack_require__(2962);
;// CONCATENATED MODULE: ./build/cli/host.js
// Where a command runs: its folder, its CI run, and the build's origin.








const FLAGS = {
    repositoryUrl: ['url', "The origin's repository."],
    branch: ['name', "The origin's branch or tag. refs/tags/<name> also makes the run a release."],
    commit: ['id', "The origin's commit."],
    buildUrl: ['url', "The build's page."],
    buildSettingsFile: ['path', 'The file that defines the build.'],
};
const ORIGIN_FLAGS = Object.entries(FLAGS).map(([name, [value, help]]) => new esm/* Option */.c$(`--${(0,spelling/* toKebabCase */.fX)(name)} <${value}>`, help));
function createCommandHost(command, context) {
    const run = ci/* readRun */.cI(process.env);
    const flags = Object.fromEntries(Object.keys(FLAGS).map((name) => [
        name,
        command.getOptionValue(name) ?? ci/* readVariable */.nt(process.env, (0,signing/* getVariableName */.S_)(name)),
    ]));
    return {
        cwd: process.cwd(),
        tempFolder: (0,external_node_os_.tmpdir)(),
        run: flags.branch?.startsWith('refs/tags/') ? ci/* markAsRelease */.pS(run) : run,
        origin() {
            const parts = findOrigin(flags, run);
            const origin = ci/* toCompleteOrigin */.bn(parts);
            if (origin || !Object.values(flags).some(Boolean))
                return origin;
            throw new errors/* SignstepError */.C_('usage', `The origin is incomplete: ${describeGaps(parts)}.`);
        },
        whyNoOrigin: () => describeGaps(findOrigin(flags, run)),
        checkedOutCommit: () => ci/* readCheckedOutCommit */.$q(run),
        buildSettings: () => ci/* readWorkflowFile */.AO(run, context),
    };
}
/**
 * Takes each part from its flag, or else from the CI system's variables, or else from the git
 * checkout.
 */
function findOrigin(flags, run) {
    const known = ci/* getOrigin */.$z(run);
    const repository = flags.repositoryUrl ?? known.repositoryUrl ?? ci/* readGitRemote */.d4();
    const repositoryUrl = repository && ci/* asWebAddress */.hn(repository);
    const commit = flags.commit ?? known.commit ?? ci/* runGit */.EO('rev-parse', 'HEAD');
    const isKnownCommit = known.repositoryUrl === repositoryUrl && known.commit === commit;
    return {
        ...(isKnownCommit && known),
        repositoryUrl,
        branch: flags.branch?.replace(/^refs\/(heads|tags)\//, '') ?? known.branch ?? readGitBranch(),
        commit,
        buildUrl: flags.buildUrl ? ci/* stripCredentials */.PH(flags.buildUrl) : known.buildUrl,
        buildSettings: flags.buildSettingsFile ? readSettings(flags.buildSettingsFile) : undefined,
    };
}
function describeGaps(parts) {
    const missing = ['repositoryUrl', 'branch', 'commit'].filter((name) => !parts[name]);
    const and = new Intl.ListFormat('en-GB');
    const names = and.format(missing.map((name) => name.replace('Url', '')));
    const flags = and.format(missing.map((name) => `--${(0,spelling/* toKebabCase */.fX)(name)}`));
    return `its ${names} ${missing.length > 1 ? 'are' : 'is'} not known. Give ${flags}`;
}
function readSettings(file) {
    try {
        return { fileName: external_node_path_.basename(file), content: (0,external_node_fs_.readFileSync)(file) };
    }
    catch (error) {
        throw new errors/* SignstepError */.C_('usage', `--build-settings-file cannot be read: ${(0,errors/* getMessage */.I4)(error)}`);
    }
}
function readGitBranch() {
    const ref = ci/* runGit */.EO('symbolic-ref', '--quiet', 'HEAD');
    return ref?.replace(/^refs\/heads\//, '') ?? ci/* runGit */.EO('describe', '--tags', '--exact-match');
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./build/base/runtime-dir.js
var runtime_dir = __webpack_require__(63322);
;// CONCATENATED MODULE: ./build/cli/packager.js
// Runs a packager's command, with a `signstep` on its path that calls back to this process.










/** signstep ends with the command's own exit code. */
class CommandFailedError extends errors/* SignstepError */.C_ {
    exitCode;
    constructor(message, exitCode) {
        super('command', message);
        this.exitCode = exitCode;
    }
}
function createPackager(command) {
    return async (pass, answer) => {
        const runtimeDir = (0,runtime_dir/* createRuntimeDir */.g)(command.tempFolder);
        const { address, bin } = runtimeDir;
        const tokens = TOKEN_VARIABLES.flatMap((name) => process.env[name]?.trim() ?? []).filter(Boolean);
        const server = await (0,signing/* startServer */.UD)({ address, tokens, answer, onStop: () => undefined });
        try {
            const variables = (0,launcher/* writeLauncher */.Q)(bin, { [client/* HELPER_VARIABLE */.SV]: address, [client/* PASS_VARIABLE */.pq]: pass });
            await runCommand(command, { ...buildEnvironment(bin, tokens), ...variables });
        }
        finally {
            await server.close();
            (0,runtime_dir/* removeRuntimeDir */.a)(runtimeDir);
        }
    };
}
const TOKEN_VARIABLES = ['apiToken', 'trustedBuildSystemToken', 'notifyUrl'].map(signing/* getVariableName */.S_);
/** A shorter value could be part of any variable by chance. */
const SHORTEST_SOUGHT_TOKEN = 12;
/** Leaves out the tokens, also where a workflow has given them other names. */
function buildEnvironment(bin, tokens) {
    const holdsToken = (value = '') => tokens.some((token) => token.length < SHORTEST_SOUGHT_TOKEN ? value.trim() === token : value.includes(token));
    // Windows ignores the case of a variable's name, and spells this one "Path".
    const kept = Object.entries(process.env).filter(([name, value]) => name.toUpperCase() !== 'PATH' && !holdsToken(value));
    return { ...Object.fromEntries(kept), PATH: [bin, process.env.PATH].join(external_node_path_.delimiter) };
}
function killTree(child, signal) {
    const { pid } = child;
    if (pid === undefined)
        return;
    if (!files_paths/* IS_WINDOWS */.H8)
        (0,errors/* tryOrUndefined */.zl)(() => process.kill(-pid, signal));
    // Once the process has ended, Windows may give its id to another.
    else if (child.exitCode === null)
        (0,external_node_child_process_.spawnSync)('taskkill', ['/T', '/F', '/PID', String(pid)]);
}
async function runCommand({ words: [program = '', ...args], printsToStderr, signal }, env) {
    // On Windows, Node by itself cannot start a script such as npx.cmd.
    const { default: spawn } = await __webpack_require__.e(/* import() */ 546).then(__webpack_require__.t.bind(__webpack_require__, 80546, 19));
    (0,errors/* throwIfAborted */.Te)(signal);
    // It gets a process group of its own, so that it can be stopped as a whole.
    const child = spawn(program, args, {
        env,
        stdio: [0, printsToStderr ? 2 : 1, 2],
        detached: !files_paths/* IS_WINDOWS */.H8,
    });
    const stop = () => {
        killTree(child, 'SIGTERM');
    };
    signal.addEventListener('abort', stop);
    const [code, killedBy] = (await (0,external_node_events_.once)(child, 'exit')
        .catch((error) => {
        throw new CommandFailedError(`${program} could not be started: ${(0,errors/* getMessage */.I4)(error)}.`, 127);
    })
        .finally(() => signal.removeEventListener('abort', stop)));
    // Its child processes could still write an installer after signstep has removed the outputs.
    if (signal.aborted || killedBy)
        killTree(child, 'SIGKILL');
    (0,errors/* throwIfAborted */.Te)(signal);
    if (killedBy)
        throw new CommandFailedError(`${program} was killed by ${killedBy}.`, 128 + external_node_os_.constants.signals[killedBy]);
    if (code !== 0)
        throw new CommandFailedError(`${program} failed with exit code ${String(code)}.`, code ?? 1);
}

;// CONCATENATED MODULE: ./build/cli/commands/signing.js




const SIGNING_COMMANDS = [
    {
        usage: 'sign [files...]',
        description: 'Sign files, verify the result, and replace the originals.',
        examples: [
            'sign app.exe --via sandbox',
            'sign "dist/*.exe" --project-slug widget --signing-policy-slug release-signing',
        ],
        flags: [
            ...listFlags('sign'),
            ...ORIGIN_FLAGS,
            createFlag('--defer', 'After mode: setup, queue the files and return at once.'),
        ],
        run: sign,
    },
    {
        usage: 'collect <ids...>',
        description: 'Wait for earlier requests, and fetch their results.',
        examples: ['collect "$id" --files dist', 'collect "$id" --output-artifact-directory signed'],
        flags: [
            createFlag('--files <path>', 'The files that were sent, which are then signed in place. Can be repeated.').argParser(appendValue),
            ...listFlags('collect'),
            createFlag('--branch <name>', 'The ref that was built. With refs/tags/<name>, it is a release.'),
        ],
        run: (call) => run(call, { signingRequestId: call.command.args }),
    },
    {
        usage: 'resubmit <id>',
        description: "Sign an earlier request's artifact under another policy.",
        examples: ['resubmit "$id" --signing-policy-slug release-signing'],
        flags: listFlags('resubmit'),
        run: (call) => run(call, { resubmitRequestId: call.command.args }),
    },
    {
        usage: 'hash <files...>',
        description: "Sign each file's hash, and write the signature to <file>.sig.",
        examples: ['hash app.tar.gz', 'hash app.tar.gz --hash-algorithm sha512 --rsa-padding pss'],
        flags: listFlags('hash'),
        run: (call) => run(call, { mode: 'hash', files: call.command.args }),
    },
    {
        usage: 'verify <files...>',
        description: 'Check that every file is signed and trusted. It needs no token.',
        examples: ['verify app.exe', 'verify "dist/*.exe" --expected-signer "$thumbprint" --json'],
        flags: listFlags('verify'),
        run: (call) => run(call, { mode: 'verify', files: call.command.args }),
    },
    {
        usage: 'check [files...]',
        description: 'Look for mistakes that would make signing these files fail, and sign nothing.',
        examples: ['check "dist/*.exe" --project-slug widget --signing-policy-slug release-signing'],
        flags: [...listFlags('check'), ...ORIGIN_FLAGS],
        run: (call) => run(call, { mode: 'check', files: call.command.args }),
    },
    {
        usage: 'flush',
        description: 'After mode: setup, sign the files that "sign --defer" has queued, in one request.',
        examples: ['flush'],
        run: (call) => sendToHelper(call, createHelperCall('flush', {})),
    },
];
function sign(call) {
    const { command } = call;
    const raw = { ...readRawOptions(command), files: command.args };
    // The origin's flags go along, so that the helper refuses them and none is ignored.
    const flags = command.options
        .filter((flag) => command.getOptionValueSource(flag.attributeName()) === 'cli')
        .filter((flag) => !(flag.attributeName() in raw) && !['json', 'defer'].includes(flag.name()))
        .map((flag) => [`--${flag.name()}`, true]);
    const options = { ...raw, ...Object.fromEntries(flags) };
    const forHelper = createHelperCall(command.getOptionValue('defer') ? 'defer' : 'sign', options);
    if ((0,signing/* isForHelper */.aW)(process.env, forHelper))
        return sendToHelper(call, forHelper);
    return run(call, raw);
}
function createHelperCall(command, options) {
    return { command, cwd: process.cwd(), front: 'cli', options, startupMs: performance.now() };
}
async function sendToHelper({ report, context }, call) {
    const result = await (0,signing/* forwardCall */.uX)(process.env, call, context);
    await report(result, describeOutcome({ kind: 'signing', result }, call.cwd));
}
async function run({ command, context, report }, source) {
    const host = createCommandHost(command, context);
    const given = new signing/* GivenOptions */.WS({ ...readRawOptions(command), ...source }, 'cli');
    if (command.name() === 'collect')
        given.requireRequestId();
    const plan = (0,signing/* makePlan */.Cs)(given, host);
    if (plan.mode === 'verify')
        plan.skipsHashes = !command.getOptionValue('json');
    if (plan.mode === 'sign')
        plan.settings = { ...plan.settings, ...getOriginSettings(command, host) };
    const outcome = await (0,signing/* execute */.g7)(plan, host, context);
    if (outcome.kind === 'check')
        (0,signing/* logFindings */.H0)(outcome.result.findings, context);
    await report(outcome.result, describeOutcome(outcome, host.cwd));
    const failure = (0,signing/* toFailure */.w2)(outcome);
    if (failure)
        throw failure;
}
/** A command that we print may run outside this build, and must still know a release for one. */
function getOriginSettings(command, { run }) {
    const given = ORIGIN_FLAGS.map((each) => [
        each.name(),
        command.getOptionValue(each.attributeName()),
    ]);
    const tag = run?.isRelease && run.ref?.startsWith('refs/tags/') ? { branch: run.ref } : {};
    return { ...Object.fromEntries(given), ...tag };
}
/** For scripts: the paths that were placed, or the ids of requests that are left running. */
function describeOutcome({ kind, result }, cwd) {
    if (kind !== 'signing')
        return '';
    const paths = result.files.map((file) => (0,files_paths/* formatPath */.jV)(cwd, file.path));
    return (result.signed ? paths : result.requests.map(({ id }) => id)).join('\n');
}

;// CONCATENATED MODULE: ./build/cli/commands/packaging.js









const OUTPUTS_FLAG = createFlag('--outputs <glob>', 'The installers that the command writes. Can be repeated.')
    .argParser(appendValue)
    .makeOptionMandatory();
const PASS_FLAGS = [OUTPUTS_FLAG, ...createOptionFlags(['allow', 'alreadySigned', 'trustedRoots'])];
/** The packager waits for each request, and its outputs are signed where they are. */
const NOT_FOR_PACKAGE = [
    'artifact-url',
    'artifact-sha256',
    'wait-for-completion',
    'output-artifact-directory',
    'skip-decompress',
];
const isForPackage = (flag) => !NOT_FOR_PACKAGE.includes(flag.name());
const PACKAGING_COMMANDS = [
    {
        usage: 'package <command...>',
        description: 'Run a packager twice, and sign its installers and all inside them in two requests.',
        examples: [
            'package --outputs setup.exe --via sandbox -- makensis installer.nsi',
            'package --outputs "dist/*.exe" --refresh dist/latest.yml -- npx electron-builder --win',
        ],
        flags: [OUTPUTS_FLAG, ...listFlags('sign').filter(isForPackage), ...ORIGIN_FLAGS],
        run: runPackage,
    },
    {
        usage: 'record <store> <command...>',
        description: 'Run a packager, and gather in a folder the files that it wants signed. It needs no token.',
        examples: ['record store --outputs setup.exe -- makensis installer.nsi'],
        flags: PASS_FLAGS,
        async run(call) {
            const [store = '', ...words] = call.command.args;
            const files = await (0,signing/* record */.g1)(readPass(call, store, words).settings, call.context);
            await call.report({ files }, '');
        },
    },
    {
        usage: 'replay <store> <command...>',
        description: 'Run a packager again, and give it the signed files of that folder. It needs no token.',
        examples: ['replay store --outputs setup.exe -- makensis installer.nsi'],
        flags: PASS_FLAGS,
        async run(call) {
            const [store = '', ...words] = call.command.args;
            const { settings } = readPass(call, store, words);
            const outputs = (await (0,signing/* replay */.eZ)(settings, call.context)).list();
            const names = outputs.map((file) => (0,files_paths/* formatPath */.jV)(settings.cwd, file));
            await call.report({ outputs }, names.join('\n'));
        },
    },
];
function readPass({ command, flags: { outputs }, context }, store, words) {
    const given = new signing/* GivenOptions */.WS({ ...readRawOptions(command), files: outputs }, 'cli');
    if (!given.has('files'))
        given.refuse('--outputs is empty. Name the installers.');
    given.throwIfInvalid();
    if (process.env[client/* PASS_VARIABLE */.pq]) {
        throw new errors/* SignstepError */.C_('usage', `signstep ${command.name()} cannot run inside a packager's pass.`, {
            hint: 'Let the hook call "signstep sign <file>".',
        });
    }
    const host = createCommandHost(command, context);
    const printsToStderr = command.getOptionValue('json') === true;
    const packager = createPackager({ ...host, words, printsToStderr, signal: context.signal });
    return {
        given,
        host,
        settings: (0,signing/* readPassSettings */.Vq)(given.options, host, { store, outputs, packager }),
    };
}
async function runPackage(call) {
    const { command, flags, context, report } = call;
    const { given, host, settings } = readPass(call, '.', command.args);
    function describeReplay(store) {
        const { allow = [], 'already-signed': skip, 'trusted-roots': roots } = given.toSettings();
        const values = {
            outputs: flags.outputs,
            allow,
            'already-signed': skip,
            'trusted-roots': roots,
        };
        const passFlags = Object.entries(values).flatMap(([name, value = []]) => [value].flat().flatMap((each) => [`--${name}`, each]));
        return ['signstep', 'replay', store, ...passFlags, '--', ...command.args]
            .map(spelling/* quoteForShell */.eC)
            .join(' ');
    }
    function createOwnSigner() {
        const plan = (0,signing/* makePlan */.Cs)(given, host);
        if (plan.mode === 'sign')
            plan.settings = { ...plan.settings, ...getOriginSettings(command, host) };
        return (0,signing/* createDirectSigner */.Yq)(plan, host, describeReplay);
    }
    const signer = (0,signing/* isForHelper */.aW)(process.env, { command: 'sign', front: 'cli', options: given.raw })
        ? await (0,signing/* createHelperSigner */.j4)(given, host, (...args) => (0,signing/* forwardCall */.uX)(process.env, ...args), context)
        : createOwnSigner();
    const result = await (0,signing/* packageRelease */.Ux)(settings, signer, context);
    await report(result, describeOutcome({ kind: 'signing', result }, host.cwd));
}

// EXTERNAL MODULE: ./build/base/collections.js
var collections = __webpack_require__(37129);
// EXTERNAL MODULE: ./build/base/files/content.js
var content = __webpack_require__(84493);
// EXTERNAL MODULE: ./build/base/limits.js
var limits = __webpack_require__(48806);
// EXTERNAL MODULE: ./build/base/files/scratch.js
var scratch = __webpack_require__(17094);
// EXTERNAL MODULE: ./build/inspect/index.js + 73 modules
var inspect = __webpack_require__(24866);
;// CONCATENATED MODULE: ./build/cli/commands/show.js
// All that an approver needs to know of a request.













async function readRequest(id, call) {
    const request = await call.client.requests.get(id);
    const submittedByName = await findSubmitter(request, call).catch(() => null);
    const contents = await (0,scratch/* withScratch */.hM)((0,external_node_os_.tmpdir)(), call.context, (scratch) => readContents(request, scratch, call)).catch((error) => {
        const message = `Could not check the artifact. ${(0,errors/* describeError */.Uc)(error)}`;
        const findings = [{ level: 'unchecked', message }];
        return { isCertain: false, files: [], findings };
    });
    (0,errors/* throwIfAborted */.Te)(call.context.signal);
    return { ...request, submittedByName, ...contents };
}
/** Only the list names a request's submitter. */
async function findSubmitter(request, { client }) {
    const { projectSlug, signingPolicySlug, status: signingRequestStatus } = request;
    let count = 0;
    for await (const each of client.requests.list({
        projectSlug,
        signingPolicySlug,
        signingRequestStatus,
    })) {
        if (each.signingRequestId === request.signingRequestId)
            return each.submittedByName;
        if (++count === limits/* LIMITS */.b1.searchedRequests)
            break;
    }
    return null;
}
async function readContents(request, scratch, { client, command, context, api }) {
    const saved = await client.requests.downloadUnsigned(request.signingRequestId, scratch.next());
    const artifact = external_node_path_.join(scratch.next(), (0,files_paths/* toSafeFileName */.c$)(saved.fileName) ?? 'artifact');
    (0,external_node_fs_.mkdirSync)(external_node_path_.dirname(artifact));
    (0,external_node_fs_.renameSync)(saved.path, artifact);
    const { projectSlug, signingPolicySlug, artifactConfigurationSlug, parameters } = request;
    const sent = { projectSlug, signingPolicySlug, artifactConfigurationSlug, parameters };
    const raw = {
        ...readRawOptions(command),
        ...sent,
        mode: 'check',
        files: [artifact],
        archive: false,
    };
    const host = { cwd: external_node_path_.dirname(artifact), tempFolder: scratch.folder, origin: () => undefined };
    const plan = (0,signing/* makePlan */.Cs)(new signing/* GivenOptions */.WS(raw, 'cli'), host);
    if (plan.mode !== 'check')
        throw new errors/* SignstepError */.C_('internal', 'The plan is not for a check.');
    const { tree, effects, findings } = await (0,signing/* examineSent */.Ae)(plan, api, scratch, context);
    const files = [];
    for (const { file, name } of (0,inspect/* flattenTree */.dG)(tree)) {
        const isNamed = effects && (effects.signed.has(file.path) || effects.described.has(file.path));
        if (!(isNamed ?? (0,inspect/* isUsuallySigned */.go)(file)))
            continue;
        const metadata = await (0,inspect/* readMetadata */._6)(file);
        files.push({
            path: name,
            productName: metadata?.['product-name'] ?? metadata?.subject ?? null,
            version: metadata?.['product-version'] ?? null,
            sha256: await (0,content/* computeSha256 */.jH)(file, context.signal),
        });
    }
    return {
        tree: tree.map(configuration/* drawTree */.n).join('\n'),
        isCertain: effects !== undefined,
        files,
        findings: findings.filter(({ level }) => level !== 'ok'),
    };
}
function describeRequest(shown) {
    const { repositoryData: source, buildData: build } = shown.origin ?? {};
    const facts = Object.entries({
        Request: shown.webLink,
        Status: shown.status,
        Project: shown.projectSlug,
        Policy: shown.signingPolicySlug,
        Configuration: shown.artifactConfigurationSlug,
        Submitter: shown.submittedByName ?? 'not known',
        Description: shown.description,
        Repository: source?.webUrl ?? source?.url ?? 'not given: the request has no verified origin',
        Branch: source?.branchName,
        Commit: source?.commitWebUrl ?? source?.commitId,
        Build: build?.url,
    }).flatMap(([name, value]) => (value ? [[name, value]] : []));
    const parameters = Object.entries(shown.parameters ?? {}).map((pair) => [
        'Parameter',
        pair.join('='),
    ]);
    const files = shown.files.map(({ path: name, productName, version, sha256 }) => `${toOneLine(`  ${name}: ${productName ?? 'no product name'}, ${version ?? 'no version'}`)}\n    SHA-256 ${sha256}`);
    // The fixes are for the submitter.
    const problems = shown.findings.map(({ level, message }) => `${level}: ${message}`);
    const title = shown.isCertain ? 'Files that would be signed:' : 'Files that may be signed:';
    return [
        (0,cli_terminal/* formatColumns */.j)([...facts, ...parameters].map((row) => row.map(toOneLine))),
        shown.tree,
        shown.tree && [title, ...files].join('\n'),
        problems.join('\n') || 'The check found no problem.',
    ]
        .filter(Boolean)
        .join('\n\n');
}
/** The submitter chooses these texts, and must not be able to forge a line with one. */
function toOneLine(text) {
    return text.replace(/[\r\n]+/g, ' ');
}

;// CONCATENATED MODULE: ./build/cli/commands/requests.js
// The commands that look at signing requests, and decide them.












function getRequestIds({ options }) {
    return options.signingRequestId?.map(({ id }) => id) ?? [];
}
const requests_status = {
    usage: 'status <id>',
    description: "Print a request's status.",
    examples: ['status "$id"'],
    async run(call) {
        const [id = ''] = getRequestIds(call);
        const { status, workflowStatus, isFinalStatus, webLink } = await call.client.requests.status(id);
        const value = { signingRequestId: id, status, workflowStatus, isFinalStatus, webLink };
        await call.report(value, (0,signing/* describeState */.Jw)(value));
    },
};
const show = {
    usage: 'show <id>',
    description: 'Print who sent a request, from where, what it would sign, and its problems.',
    examples: ['show "$id"'],
    async run(call) {
        const shown = await readRequest(getRequestIds(call)[0] ?? '', call);
        await call.report(shown, describeRequest(shown));
    },
};
/** The list's headings, and the members that they stand for. */
const COLUMNS = {
    ID: 'signingRequestId',
    STATUS: 'status',
    PROJECT: 'projectSlug',
    POLICY: 'signingPolicySlug',
    SUBMITTED: 'submittedAt',
    SUBMITTER: 'submittedByName',
    BRANCH: 'branch',
    DESCRIPTION: 'description',
};
const list = {
    usage: 'list',
    description: 'List signing requests.',
    examples: ['list --status WaitingForApproval', 'list --submitted-after 2026-01-01 --json'],
    inputs: ['projectSlug', 'signingPolicySlug'],
    flags: [
        createFlag('--status <status>', 'Only those in this status. Can be repeated.').argParser(appendValue),
        createFlag('--submitted-after <time>', 'Only those submitted after a time in ISO 8601.', signing/* values.parseTime */.zu.parseTime),
        createFlag('--submitted-before <time>', 'Only those submitted before it.', signing/* values.parseTime */.zu.parseTime),
        createFlag('--limit <count>', 'Stop after this many.', signing/* values.parseCount */.zu.parseCount),
    ],
    async run(call) {
        const { projectSlug, signingPolicySlug } = call.options;
        const { status, submittedAfter, submittedBefore, limit = Infinity } = call.flags;
        const filter = { projectSlug, signingPolicySlug, submittedAfter, submittedBefore };
        const found = [];
        for await (const request of call.client.requests.list({
            ...filter,
            signingRequestStatus: status,
        })) {
            if (found.length < limit)
                found.push(request);
            if (found.length >= limit)
                break;
        }
        const describeSource = (name) => call.command.getOptionValue(name) === undefined ? ` (from ${(0,signing/* getVariableName */.S_)(name)})` : '';
        const filters = [
            projectSlug && `project ${projectSlug}${describeSource('projectSlug')}`,
            signingPolicySlug &&
                `signing policy ${signingPolicySlug}${describeSource('signingPolicySlug')}`,
            status && `status ${status.join(' or ')}`,
            submittedAfter && `submitted after ${String(submittedAfter)}`,
            submittedBefore && `submitted before ${String(submittedBefore)}`,
        ].filter(Boolean);
        const verdict = found.length === 0 ? 'No request fits the filter' : 'The filter is';
        if (filters.length > 0)
            call.terminal.say('info', `${verdict}: ${filters.join(', ')}.`);
        const rows = await (0,collections/* mapConcurrently */.X2)(found, limits/* LIMITS */.b1.concurrentRequests, (each) => withDetails(each, call));
        const cells = rows.map((row) => Object.values(COLUMNS).map((name) => (0,base_text/* shorten */.ml)((row[name] ?? '').replace(/\s+/g, ' '), 120)));
        await call.report(rows, (0,cli_terminal/* formatColumns */.j)([Object.keys(COLUMNS), ...cells]));
    },
};
/** The list has no branch or description. A row whose request cannot be read goes without them. */
async function withDetails(summary, call) {
    const details = await call.client.requests.get(summary.signingRequestId).catch(() => undefined);
    (0,errors/* throwIfAborted */.Te)(call.context.signal);
    // The service may leave any member out.
    const origin = details?.origin;
    const branch = origin?.repositoryData?.branchName ?? null;
    return { ...summary, branch, description: details?.description ?? null };
}
const approve = {
    usage: 'approve <ids...>',
    description: 'Approve requests. On a terminal, it shows each and asks first.',
    examples: ['approve "$id" "$other_id"'],
    run: (call) => decideEach(call, 'approved', async (id) => {
        const { terminal, context } = call;
        if (terminal.canAsk) {
            const question = `${describeRequest(await readRequest(id, call))}\n\nApprove it?`;
            if (!(await terminal.confirm(question, context.signal)))
                throw new errors/* SignstepError */.C_('aborted', 'The request was left as it is.');
        }
        await call.client.requests.approve(id);
    }),
};
const deny = {
    usage: 'deny <ids...>',
    description: 'Deny requests that are waiting.',
    examples: ['deny "$id" --reason "Not a release build"'],
    flags: [createFlag('--reason <text>', 'Why they are denied.')],
    run: (call) => decideEach(call, 'denied', (id) => call.client.requests.deny(id, call.flags.reason)),
};
const cancel = {
    usage: 'cancel <ids...>',
    description: 'Cancel requests.',
    examples: ['cancel "$id"'],
    run: (call) => decideEach(call, 'cancelled', (id) => call.client.requests.cancel(id)),
};
/** A request that cannot be decided does not hold up the others. */
async function decideEach(call, done, decide) {
    const ids = getRequestIds(call);
    const results = [];
    const lines = [];
    const failures = [];
    for (const id of ids) {
        try {
            await decide(id);
            results.push({ signingRequestId: id, [done]: true });
            lines.push(`Request ${id} was ${done}.`);
        }
        catch (thrown) {
            if (ids.length === 1)
                throw thrown;
            const error = (0,errors/* describeError */.Uc)(thrown);
            results.push({ signingRequestId: id, [done]: false, error });
            failures.push(new errors/* SignstepError */.C_((0,errors/* toSignstepError */.Nr)(thrown).code, `Request ${id} was not ${done}. ${error}`));
            if (call.context.signal.aborted)
                break;
        }
    }
    await call.report(ids.length === 1 ? results[0] : results, lines.join('\n'));
    const [first] = failures;
    if (first)
        throw new errors/* SignstepError */.C_(first.code, failures.map(errors/* describeError */.Uc).join('\n'));
}
const download = {
    usage: 'download <id>',
    description: "Fetch a request's unsigned artifact.",
    examples: ['download "$id" --output unsigned.zip'],
    inputs: ['outputArtifactDirectory'],
    flags: [
        createFlag('--output <file>', 'The file to write. Default: the name that the service gives.'),
    ],
    async run(call) {
        const [id = ''] = getRequestIds(call);
        const { output } = call.flags;
        const folder = call.options.outputArtifactDirectory ?? '.';
        const first = external_node_path_.resolve(folder, output ?? `${files_paths/* TEMPORARY_PREFIX */.F8}${id}`);
        (0,external_node_fs_.mkdirSync)(external_node_path_.dirname(first), { recursive: true });
        const { size, fileName } = await call.client.requests.downloadUnsigned(id, first);
        const target = output
            ? first
            : external_node_path_.resolve(folder, (0,files_paths/* toSafeFileName */.c$)(fileName) ?? `unsigned-${id}`);
        // The signed file of the same name may well be there, and the service chose this name.
        if (!output && (0,content/* statIfExists */.oL)(target)) {
            (0,external_node_fs_.rmSync)(first);
            const hint = 'Name the file to write with --output.';
            throw new errors/* SignstepError */.C_('file-system', `${target} exists already.`, { hint });
        }
        (0,external_node_fs_.renameSync)(first, target);
        await call.report({ path: target, size }, (0,files_paths/* formatPath */.jV)(process.cwd(), target));
    },
};
const REQUEST_COMMANDS = [requests_status, show, list, approve, deny, cancel, download];

;// CONCATENATED MODULE: ./build/cli/commands/sandbox.js







const ENDINGS = [
    'ProcessingFailed',
    'MalwareScanFailed',
    'MalwareDetected',
    'ArtifactRetrievalFailed',
    'Denied',
    'Canceled',
];
const sandbox_FLAGS = [
    createFlag('--port <number>', 'The port on 127.0.0.1. Default: a free one.', signing/* values.parseCount */.zu.parseCount),
    createFlag('--project-slug <slug>', 'The one project. Default: widget.', signing/* values.parseSlug */.zu.parseSlug),
    createFlag('--approval <manual|time>', 'Hold each request until it is approved, or for a time.', (text) => (text === 'manual' ? text : signing/* values.parseDuration */.zu.parseDuration(text))),
    createFlag('--signing-time <time>', 'How long signing takes at least.', signing/* values.parseDuration */.zu.parseDuration),
    createFlag('--ending <status>', 'End every request so, in place of Completed.').choices(ENDINGS),
    createFlag('--artifact-configuration <file>', 'Sign by it. Without one, every file is signed.'),
    createFlag('--repository-url <url>', 'One that may submit. Can be repeated.').argParser(appendValue),
    createFlag('--allowed-branch <pattern>', 'One that may submit. Can be repeated.').argParser(appendValue),
    createFlag('--quota-bytes <count>', 'The yearly quota of unsigned bytes.', signing/* values.parseCount */.zu.parseCount),
    createFlag('--quota-signatures <count>', 'The yearly quota of signatures.', signing/* values.parseCount */.zu.parseCount),
    createFlag('--restrict-reads', 'Refuse to show the project, the policies and the organization.'),
    createFlag('--webhook-url <url>', 'Post each ending here, with SIGNPATH_WEBHOOK_AUTHORIZATION.'),
    createFlag('--certificate <file>', 'Write the throwaway certificate to a PEM file.'),
];
const SANDBOX_COMMAND = {
    usage: 'sandbox',
    description: 'Serve a local stand-in for the service, and print the variables to use.',
    examples: [
        'sandbox --approval manual',
        'sandbox --artifact-configuration signpath.xml --allowed-branch main',
    ],
    flags: sandbox_FLAGS,
    run: serve,
};
async function serve({ flags, terminal, context }) {
    const sandbox = await start(flags, (message) => terminal.say('info', message));
    try {
        if (flags.certificate)
            (0,external_node_fs_.writeFileSync)(flags.certificate, sandbox.certificatePem);
        const variables = {
            SIGNPATH_API_URL: sandbox.apiUrl,
            SIGNPATH_CONNECTOR_URL: sandbox.connectorUrl,
            SIGNPATH_ORGANIZATION_ID: sandbox.organizationId,
            SIGNPATH_API_TOKEN: sandbox.apiToken,
            SIGNPATH_TRUSTED_BUILD_SYSTEM_TOKEN: sandbox.trustedBuildSystemToken,
            SIGNPATH_PROJECT_SLUG: sandbox.projectSlug,
            SIGNPATH_SIGNING_POLICY_SLUG: 'test-signing',
        };
        const assign = ([name, value]) => files_paths/* IS_WINDOWS */.H8 ? `$env:${name}='${value}'` : `export ${name}=${value}`;
        if (flags.json)
            await terminal.printJson(variables, 0);
        else
            terminal.print(Object.entries(variables).map(assign).join('\n'));
        terminal.say('info', `The sandbox is running, with the policies test-signing, release-signing and ec-signing.\nIts RSA certificate has the thumbprint ${sandbox.thumbprint}. Stop it with Ctrl-C.`);
        if (!context.signal.aborted)
            await (0,external_node_events_.once)(context.signal, 'abort');
    }
    finally {
        await sandbox.close();
    }
}
async function start(flags, onEvent) {
    const { startSandbox } = await Promise.all(/* import() */[__webpack_require__.e(664), __webpack_require__.e(462), __webpack_require__.e(614), __webpack_require__.e(349)]).then(__webpack_require__.bind(__webpack_require__, 47349));
    const { artifactConfiguration: file, webhookUrl: url } = flags;
    try {
        return await startSandbox({
            ...flags,
            signingMs: flags.signingTime,
            artifactConfiguration: file && (0,text_file/* decodeText */.g7)((0,external_node_fs_.readFileSync)(file)).text,
            originRules: { repositoryUrls: flags.repositoryUrl, allowedBranches: flags.allowedBranch },
            quota: { bytes: flags.quotaBytes, signatures: flags.quotaSignatures },
            webhook: url ? { url, authorization: process.env.SIGNPATH_WEBHOOK_AUTHORIZATION } : undefined,
            onEvent,
        });
    }
    catch (cause) {
        throw new errors/* SignstepError */.C_('usage', `The sandbox could not start: ${(0,errors/* getMessage */.I4)(cause)}`, {
            cause,
        });
    }
}

;// CONCATENATED MODULE: ./build/cli/program.js

















const NOTES = `
Tokens have no flag. Set SIGNPATH_API_TOKEN and, to send the build's origin,
SIGNPATH_TRUSTED_BUILD_SYSTEM_TOKEN. SIGNPATH_<NAME> fills in the flag --<name>.
Exit code 0 is success, 1 a failure, and 2 wrong usage. A packager's own is passed on.

Examples:
  signstep demo
  signstep init dist
  signstep sign app.exe --via sandbox
  signstep verify app.exe`;
const TERM_WIDTH = 30;
/** A long flag gets a line of its own, or it would leave no room to wrap any description. */
function formatItem(term, width, description, helper) {
    const formatTerm = (shown) => esm/* Help */._V.prototype.formatItem.call(helper, shown, width, description, helper);
    return term.length > width ? `  ${term}\n${formatTerm('')}` : formatTerm(term);
}
function findPackageFolder() {
    return external_node_path_.dirname((0,launcher/* findInDist */.R)());
}
const DEMO_COMMAND = {
    usage: 'demo [files...]',
    description: 'Run the action against the sandbox, on a small program or on copies of files.',
    examples: ['demo', 'demo app.exe'],
    async run(call) {
        const { describeDemo, runDemo } = await Promise.all(/* import() */[__webpack_require__.e(664), __webpack_require__.e(462), __webpack_require__.e(614), __webpack_require__.e(349), __webpack_require__.e(6)]).then(__webpack_require__.bind(__webpack_require__, 94006));
        const result = await runDemo(call.command.args, findPackageFolder(), call);
        await call.report(result, describeDemo(result));
    },
};
function createProgram(invocation) {
    const program = new esm/* Command */.uB('signstep')
        .description('Sign files with SignPath, and verify the result.')
        .exitOverride()
        .configureHelp({ padWidth: () => TERM_WIDTH, formatItem })
        .showHelpAfterError('Add --help to see the usage.')
        .configureOutput({
        outputError: (text) => invocation.terminal.say('error', text.replace(/^error: /, '').trimEnd()),
    })
        .addHelpText('after', NOTES)
        .option('--version', 'Print the version.')
        .enablePositionalOptions()
        .on('option:version', () => {
        const manifest = (0,external_node_fs_.readFileSync)([findPackageFolder(), 'package.json'].join(external_node_path_.sep), 'utf8');
        invocation.terminal.print(JSON.parse(manifest).version);
        throw new esm/* CommanderError */.b7(0, 'version', '');
    });
    const apiCommands = [...REQUEST_COMMANDS, ...ACCOUNT_COMMANDS].map(withApi);
    for (const spec of [
        INIT_COMMAND,
        PRODUCT_VERSION_COMMAND,
        ...SIGNING_COMMANDS,
        ...PACKAGING_COMMANDS,
        ...apiCommands,
        SANDBOX_COMMAND,
        DEMO_COMMAND,
    ])
        addCommand(program, spec, invocation);
    return program;
}
/** The command line. Returns its exit code. */
async function runCli(signal) {
    const args = process.argv.slice(2);
    // What follows "--" can be a packager's command.
    const own = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
    const tokens = SECRETS.map((name) => [name, process.env[(0,signing/* getVariableName */.S_)(name)]]);
    const terminal = new cli_terminal/* Terminal */.B((0,signing/* listSecrets */.AQ)(Object.fromEntries(tokens)));
    try {
        const mistake = findTokenFlag(own);
        if (mistake)
            throw new errors/* SignstepError */.C_('usage', mistake);
        const program = createProgram({ terminal, context: (0,context/* createContext */.q6)(signal, terminal.onEvent) });
        await (0,spelling/* withSpelling */.fU)((0,signing/* getSpelling */.Vy)('cli'), () => program.parseAsync(spellOutBooleans(args), { from: 'user' }));
        return 0;
    }
    catch (thrown) {
        const isUsage = thrown instanceof esm/* CommanderError */.b7;
        if (isUsage && thrown.exitCode === 0)
            return 0;
        const error = isUsage
            ? new errors/* SignstepError */.C_('usage', thrown.message.replace(/^error: /, ''))
            : (0,errors/* toSignstepError */.Nr)(thrown);
        // Commander has printed its own.
        if (!isUsage)
            terminal.say('error', (0,errors/* describeError */.Uc)(error));
        if (error.cause instanceof Error)
            terminal.say('debug', error.cause.stack ?? '');
        if (own.includes('--json') && !terminal.hasPrintedJson) {
            const { code, message, hint, requestId, httpStatus } = error;
            await terminal.printJson({ error: { code, message, hint, requestId, httpStatus } });
        }
        if (error instanceof CommandFailedError)
            return error.exitCode;
        return error.code === 'usage' ? 2 : 1;
    }
}

;// CONCATENATED MODULE: ./build/cli/index.js


function cli() {
    // npx passes a signal only to the shell that it has started us with, which then ends without us.
    const shell = process.ppid;
    const stopIfOrphaned = () => process.ppid !== shell && process.emit('SIGTERM');
    if (process.env.npm_command === 'exec')
        setInterval(stopIfOrphaned, 500).unref();
    return (0,base_process/* runAsProcess */.d)(runCli, [process.stdout, process.stderr]);
}
/** The script that writes the command reference imports this. */



/***/ }),

/***/ 38565:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ Terminal),
/* harmony export */   j: () => (/* binding */ formatColumns)
/* harmony export */ });
/* harmony import */ var node_readline_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26848);
/* harmony import */ var node_tty__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7066);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57975);
/* harmony import */ var _base_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48806);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(91497);
/* harmony import */ var _base_progress_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57249);






const BAR_WIDTH = 20;
const REDRAW_MS = 100;
const CLEAR_LINE = '\r\u001b[2K';
const MARKS = {
    notice: ['note: ', 'cyan'],
    warning: ['warning: ', 'yellow'],
    error: ['error: ', 'red'],
};
/** Results go to standard output, and all else to standard error. */
class Terminal {
    secrets;
    canAsk = (0,node_tty__WEBPACK_IMPORTED_MODULE_1__.isatty)(0) && (0,node_tty__WEBPACK_IMPORTED_MODULE_1__.isatty)(1);
    hasPrintedJson = false;
    isLive = process.stderr.isTTY && process.env.TERM !== 'dumb';
    lineFor = (0,_base_progress_js__WEBPACK_IMPORTED_MODULE_4__/* .createProgressThrottle */ .q)(() => performance.now());
    barDrawnAt;
    constructor(secrets = []) {
        this.secrets = secrets;
    }
    onEvent = (event) => {
        if (event.type === 'log')
            this.say(event.level, event.message);
        if (event.type !== 'progress')
            return;
        if (this.isLive && event.bytes !== event.totalBytes) {
            this.drawBar(event);
        }
        else {
            const line = this.lineFor(event);
            if (line)
                this.say('info', line);
        }
    };
    say(level, message) {
        if (level === 'debug' && !process.env.SIGNSTEP_DEBUG)
            return;
        const [mark, colour] = level === 'debug' || level === 'info' ? [''] : MARKS[level];
        const painted = colour && this.isLive && !process.env.NO_COLOR ? colorize(colour, mark) : mark;
        this.clearBar();
        process.stderr.write(`${painted}${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_5__/* .asLogText */ .sQ)(message, this.secrets, _base_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b1.logLineLength)}\n`);
    }
    print(text) {
        this.clearBar();
        if (text)
            process.stdout.write(`${this.sanitize(text)}\n`);
    }
    /** Waits for a slow reader, so that a long listing does not pile up in memory. */
    async printJson(value, indent = 2) {
        this.hasPrintedJson = true;
        const redactMember = (name, member) => typeof member === 'string' && name !== 'path' ? (0,_base_text_js__WEBPACK_IMPORTED_MODULE_5__/* .redact */ .E$)(member, this.secrets) : member;
        const json = JSON.stringify(value, redactMember, indent);
        // Escaped, these mean the same to a parser and nothing to a terminal or a runner.
        await this.printBytes(`${json.replace(/#(?=#\w*\[)|[\u007f-\u009f]/g, _base_text_js__WEBPACK_IMPORTED_MODULE_5__/* .escapeCharacter */ .Vg)}\n`);
    }
    printBytes(bytes) {
        this.clearBar();
        return new Promise((resolve) => process.stdout.write(bytes, resolve));
    }
    /** Anything but a yes is a no, and so is the end of the input. */
    async confirm(question, signal) {
        process.stderr.write(`${this.sanitize(question)} [y/N] `);
        const lines = (0,node_readline_promises__WEBPACK_IMPORTED_MODULE_0__.createInterface)({ input: process.stdin, signal });
        const answer = await lines[Symbol.asyncIterator]().next();
        lines.close();
        return /^\s*y(es)?\s*$/i.test(String(answer.value));
    }
    sanitize(text) {
        return (0,_base_text_js__WEBPACK_IMPORTED_MODULE_5__/* .asPlainText */ .uw)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_5__/* .redact */ .E$)(text, this.secrets));
    }
    drawBar(progress) {
        if (performance.now() - (this.barDrawnAt ?? -Infinity) < REDRAW_MS)
            return;
        this.barDrawnAt = performance.now();
        const filled = Math.round(Math.min(progress.bytes / (progress.totalBytes ?? Infinity), 1) * BAR_WIDTH);
        const text = this.sanitize((0,_base_progress_js__WEBPACK_IMPORTED_MODULE_4__/* .describeProgress */ .v)(progress)).replaceAll('\n', ' ');
        const line = `${'█'.repeat(filled).padEnd(BAR_WIDTH, '░')} ${text}`;
        process.stderr.write(CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
    }
    clearBar() {
        if (this.barDrawnAt !== undefined)
            process.stderr.write(CLEAR_LINE);
        this.barDrawnAt = undefined;
    }
}
function colorize(colour, text) {
    // Newer versions of Node would go by standard output, which may be a pipe.
    const style = node_util__WEBPACK_IMPORTED_MODULE_2__.styleText;
    return style(colour, text, { validateStream: false });
}
/** Rows as aligned columns. */
function formatColumns(rows) {
    const widths = (rows[0] ?? []).map((_, column) => rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0));
    const formatRow = (row) => row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join('  ')
        .trimEnd();
    return rows.map(formatRow).join('\n');
}


/***/ })

};
