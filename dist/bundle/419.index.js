export const id = 419;
export const ids = [419];
export const modules = {

/***/ 72419:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  cli: () => (/* binding */ cli)
});

// EXTERNAL MODULE: ./build/signing/index.js + 82 modules
var signing = __webpack_require__(97455);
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
// EXTERNAL MODULE: ./build/base/spelling.js
var spelling = __webpack_require__(12900);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./build/base/text.js
var base_text = __webpack_require__(91497);
;// CONCATENATED MODULE: ./build/cli/flags.js


const SECRETS = signing/* OPTION_NAMES */.TM.filter((name) => (0,signing/* specOf */.rI)(name).isSecret && (0,signing/* isOffered */.kd)(name, 'cli'));
function isBoolean(flag) {
    return signing/* OPTION_NAMES */.TM.some((name) => (0,signing/* dashed */.Gg)(name) === flag && (0,signing/* specOf */.rI)(name).parse === signing/* values.boolean */.zu.boolean);
}
/** The options that a command has flags for. */
function flagsOf(operation) {
    return signing/* OPTION_NAMES */.TM.filter((name) => {
        const { usedBy, isSecret } = (0,signing/* specOf */.rI)(name);
        return usedBy.includes(operation) && (0,signing/* isOffered */.kd)(name, 'cli') && !isSecret && !signing/* ARGUMENTS */.Ti[name];
    });
}
function repeated(value, earlier = []) {
    return [...earlier, value];
}
/** One of the options' parsers, for a flag that is not in their table. */
function parsedBy(parse) {
    return (text) => {
        try {
            return parse(text.trim());
        }
        catch (error) {
            throw error instanceof signing/* values.Mistake */.zu.Mistake
                ? new esm/* InvalidArgumentError */.Di(`It ${error.message}`)
                : error;
        }
    };
}
/** The option table puts inputs in backticks, as the action's reference shows them. */
function asHelp(markdown) {
    const cli = (0,signing/* spellingOf */.k2)('cli');
    return markdown
        .replace(/`([a-z-]+): (\w+)`/g, (_, input, value) => cli.setting(input, value))
        .replace(/`([a-z]+-[a-z\d-]+)`/g, (_, input) => cli.option(input))
        .replaceAll('`', '');
}
function addOptionFlags(command, names) {
    for (const name of names) {
        const { description, take, value = 'text', default: fallback } = (0,signing/* specOf */.rI)(name);
        const help = [description, take && 'Can be repeated.', fallback && `Default: ${fallback}.`];
        const flag = `--${(0,signing/* dashed */.Gg)(name)} ${isBoolean((0,signing/* dashed */.Gg)(name)) ? '[boolean]' : `<${value}>`}`;
        const option = new esm/* Option */.c$(flag, asHelp(help.filter(Boolean).join(' ')));
        command.addOption(take ? option.argParser(repeated) : option);
    }
    return command;
}
/** The command's flags that are options, with variables for those that are not given. */
function rawOptionsOf(command) {
    const flags = command.options.map((option) => option.attributeName());
    const raw = {};
    for (const name of signing/* OPTION_NAMES */.TM.filter((each) => flags.includes(each) || SECRETS.includes(each))) {
        raw[name] = command.getOptionValue(name) ?? process.env[(0,signing/* variableFor */.S_)(name)];
    }
    return raw;
}
/** Gives each boolean flag its value, so that `--archive app.exe` does not take the file for one. */
function spellOutBooleans(args) {
    const end = args.includes('--') ? args.indexOf('--') : args.length;
    return args.map((arg, index) => {
        const [, negation, name = ''] = /^--(no-)?([\w-]+)$/.exec(arg) ?? [];
        if (index >= end || !isBoolean(name))
            return arg;
        if (negation)
            return `--${name}=false`;
        return /^(true|false|yes|no|on|off|1|0)$/i.test(args[index + 1] ?? '') ? arg : `${arg}=true`;
    });
}
/** Any user of the machine can read a process's arguments. Gives the mistake, if there is one. */
function tokenFlagIn(args) {
    const name = SECRETS.find((token) => args.some((arg) => arg.split('=')[0] === `--${(0,signing/* dashed */.Gg)(token)}`));
    return (name && `Tokens have no flag, since other processes can read those. Set ${(0,signing/* variableFor */.S_)(name)}.`);
}

// EXTERNAL MODULE: ./build/service/index.js + 40 modules
var service = __webpack_require__(23896);
;// CONCATENATED MODULE: ./build/cli/invocation.js



const SERVICE_FLAGS = [
    'organizationId',
    'apiUrl',
    'serviceUnavailableTimeoutInSeconds',
];
function addCommand(program, usage, description, examples) {
    const lines = examples.map((example) => `\n  signstep ${example}`).join('');
    return program
        .command(usage)
        .description(description)
        .option('--json', 'Print the result as JSON.')
        .addHelpText('after', `\nExamples:${lines}`);
}
/** A command that makes plain calls to the REST API. */
function addApiCommand(...args) {
    return addOptionFlags(addCommand(...args), SERVICE_FLAGS);
}
function connect(command, { context }, more = {}) {
    const given = new signing/* GivenOptions */.WS({ ...rawOptionsOf(command), ...more.raw }, 'cli');
    const route = (0,signing/* chooseRoute */.Xb)(given);
    given.require(more.required ?? []);
    given.confirm();
    return { client: (0,service/* clientFor */.$V)((0,signing/* requireApi */.CS)((0,signing/* apiOf */.ir)(route, context))), options: given.options };
}
async function report(command, { terminal }, value, text) {
    if (command.getOptionValue('json'))
        await terminal.printJson(value);
    else
        terminal.print(text());
}

// EXTERNAL MODULE: ./build/cli/terminal.js
var cli_terminal = __webpack_require__(38565);
;// CONCATENATED MODULE: ./build/cli/commands/account.js








function addAccountCommands(program, invocation) {
    const whoami = addApiCommand(program, 'whoami', 'Print whose token this is.', ['whoami']).action(async () => {
        const user = await connect(whoami, invocation).client.users.me();
        await report(whoami, invocation, user, () => `${user.name} (${user.userType}, ${user.role}, ${user.userId})`);
    });
    const quota = addApiCommand(program, 'quota', "Print the organization's yearly quotas.", [
        'quota --json',
    ]).action(async () => {
        const organization = await connect(quota, invocation).client.organization.get();
        await report(quota, invocation, organization, () => describeQuotas(organization));
    });
    const policies = addApiCommand(program, 'policies', 'List the policies that the token may submit to.', ['policies']);
    addOptionFlags(policies, ['projectSlug']).action(async () => {
        const { client, options } = connect(policies, invocation);
        const found = await client.policies.mine({ projectSlug: options.projectSlug });
        const rows = found.map((each) => [
            each.projectSlug,
            each.signingPolicySlug,
            [each.keyType, each.keySizeInBits].join(' '),
        ]);
        await report(policies, invocation, found, () => (0,cli_terminal/* columns */.Y)([['PROJECT', 'POLICY', 'KEY'], ...rows]));
    });
    addCertificateCommand(program, invocation);
}
function describeQuotas({ name, quotas }) {
    const usage = (state, format) => {
        if (!state)
            return 'not given';
        const { currentlyUsed: used, quota } = state;
        if (typeof quota !== 'number')
            return `${format(used)} used, no limit`;
        return `${format(used)} of ${format(quota)} used${quota ? ` (${Math.floor((used / quota) * 100)}%)` : ''}`;
    };
    return (0,cli_terminal/* columns */.Y)([
        ['Organization', name ?? ''],
        ['Period', [quotas?.quotaPeriodStart, quotas?.quotaPeriodEnd].join(' to ')],
        ['Artifact size', usage(quotas?.yearlyMaxSizeOfArtifactsInBytes, base_text/* formatBytes */.z3)],
        ['Signatures', usage(quotas?.yearlyMaxNumberOfIndividualSignatures, base_text/* formatCount */.B4)],
    ]);
}
function addCertificateCommand(program, invocation) {
    const command = addApiCommand(program, 'certificate', "Print a policy's X.509 certificate or GPG key.", [
        'certificate --project-slug widget --signing-policy-slug release-signing',
        'certificate --format der --output signer.cer',
    ]);
    addOptionFlags(command, ['projectSlug', 'signingPolicySlug'])
        .addOption(new esm/* Option */.c$('--format <format>', "By default pem, or gpg where the policy's key is a GPG key.").choices(['pem', 'der', 'gpg']))
        .option('--output <file>', 'Write it to a file.')
        .action(async ({ format, output, json, }) => {
        const { client, options } = connect(command, invocation, {
            required: ['projectSlug', 'signingPolicySlug'],
        });
        const policy = [options.projectSlug ?? '', options.signingPolicySlug ?? ''];
        const gpg = () => client.policies.gpgPublicKey(...policy);
        const x509 = async () => {
            const certificate = parseCertificate(await client.policies.x509Certificate(...policy));
            return format === 'der' ? certificate.raw : Buffer.from(certificate.toString());
        };
        const orGpg = (error) => {
            const mayBeGpg = !format && [400, 404].includes((0,errors/* httpStatusOf */.s_)(error) ?? 0);
            return mayBeGpg ? gpg().catch(() => Promise.reject(error)) : Promise.reject(error);
        };
        const bytes = Buffer.from(await (format === 'gpg' ? gpg() : x509().catch(orGpg)));
        const isText = bytes.toString('latin1', 0, 64).includes('-----BEGIN');
        if (output)
            (0,external_node_fs_.writeFileSync)(output, bytes);
        if (json)
            await invocation.terminal.printJson(isText ? { text: bytes.toString() } : { base64: bytes.toString('base64') });
        else if (!output && isText)
            invocation.terminal.print(bytes.toString().trimEnd());
        else if (!output)
            await invocation.terminal.printBytes(bytes);
    });
}
/** The service chooses between DER and PEM, so it is converted here. */
function parseCertificate(bytes) {
    try {
        return new external_node_crypto_.X509Certificate(bytes);
    }
    catch (cause) {
        throw new errors/* SignstepError */.C_('bad-result', 'What the service gave is not an X.509 certificate.', {
            cause,
        });
    }
}

// EXTERNAL MODULE: ./build/configuration/index.js + 26 modules
var configuration = __webpack_require__(99717);
// EXTERNAL MODULE: ./build/base/files/paths.js
var files_paths = __webpack_require__(85180);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: ./build/base/address.js
var address = __webpack_require__(75344);
// EXTERNAL MODULE: ./build/ci/index.js + 7 modules
var ci = __webpack_require__(73482);
;// CONCATENATED MODULE: ./build/cli/origin.js







const FLAGS = {
    'repository-url': ['url', "The origin's repository."],
    branch: ['name', "The origin's branch or tag."],
    commit: ['id', "The origin's commit."],
    'build-url': ['url', "The build's page."],
    'build-settings-file': ['path', 'The file that defines the build.'],
};
function addOriginFlags(command) {
    for (const [name, [value, help]] of Object.entries(FLAGS))
        command.option(`--${name} <${value}>`, help);
    return command;
}
/** Each part from its flag, or else from GitHub's variables, or else from the git checkout. */
function findOrigin(command) {
    const given = (name) => {
        const option = command.options.find(({ long }) => long === `--${name}`);
        const flag = command.getOptionValue(option?.attributeName() ?? '');
        return flag ?? (0,ci/* variable */.bv)(process.env, (0,signing/* variableFor */.S_)(name));
    };
    const run = (0,ci/* readWorkflowRun */.hO)(process.env);
    const known = run && (0,ci/* originOf */.yv)(run);
    const repository = given('repository-url') ?? known?.repositoryUrl ?? gitRemote();
    const repositoryUrl = repository && asWebAddress(repository);
    const branch = given('branch')?.replace(/^refs\/(heads|tags)\//, '') ?? known?.branch ?? gitBranch();
    const commit = given('commit') ?? known?.commit ?? git('rev-parse', 'HEAD');
    if (!repositoryUrl || !branch || !commit) {
        if (!Object.keys(FLAGS).some(given))
            return undefined;
        throw new errors/* SignstepError */.C_('usage', 'The origin is incomplete, and the git checkout does not fill it in.', {
            hint: 'Give --repository-url, --branch and --commit.',
        });
    }
    const isKnownCommit = known?.repositoryUrl === repositoryUrl && known.commit === commit;
    const settings = given('build-settings-file');
    return {
        ...(isKnownCommit && known),
        repositoryUrl,
        branch,
        commit,
        buildUrl: given('build-url') ?? known?.buildUrl,
        buildSettings: settings === undefined ? undefined : readSettings(settings),
    };
}
function readSettings(file) {
    try {
        return { fileName: external_node_path_.basename(file), content: (0,external_node_fs_.readFileSync)(file) };
    }
    catch (error) {
        throw new errors/* SignstepError */.C_('usage', `--build-settings-file cannot be read: ${(0,errors/* messageOf */.bD)(error)}`);
    }
}
function git(...args) {
    const { status, stdout } = (0,external_node_child_process_.spawnSync)('git', args, { encoding: 'utf8' });
    return status === 0 ? stdout.trim() : undefined;
}
/** A remote that is a local path says nothing about where the code is published. */
function gitRemote() {
    const remote = git('remote', 'get-url', 'origin');
    const address = remote && asWebAddress(remote);
    return address && /^https?:\/\//.test(address) ? address : undefined;
}
function gitBranch() {
    const ref = git('symbolic-ref', '--quiet', 'HEAD');
    return ref?.replace(/^refs\/heads\//, '') ?? git('describe', '--tags', '--exact-match');
}
/** A remote's address can hold a token, and projects list the HTTPS form of an SSH one. */
function asWebAddress(remote) {
    const url = (0,address/* parseUrl */.Dl)(remote.replace(/^(?:[^@/]+@)?([^:/\\]{2,}):(?!\/\/)\/?/, 'ssh://$1/'));
    if (!url?.host)
        return remote;
    return /^https?:$/.test(url.protocol)
        ? url.origin + url.pathname
        : `https://${url.hostname}${url.pathname}`;
}

;// CONCATENATED MODULE: ./build/cli/commands/init.js






const CONFIGURATION_FILE = '.signpath/artifact-configuration.xml';
const WORKFLOW_FILE = '.github/workflows/sign.yml';
const SHOWN_FILES = 20;
const SHOWN_LEFT_OUT = 5;
function addInitCommand(program, invocation) {
    const command = addCommand(program, 'init <files...>', 'Write an artifact configuration and a workflow for these files. It needs no token.', ['init dist', 'init "dist/*.msi" --project-slug widget'])
        .option('--project-slug <slug>', "The project. Default: the repository's name.")
        .option('--signing-policy-slug <slug>', 'The signing policy. Default: release-signing.');
    addOptionFlags(command, ['artifactConfigurationSlug', 'root', 'archive'])
        .option('--artifact-configuration-file <path>', 'Where the XML goes.', CONFIGURATION_FILE)
        .option('--workflow-file <path>', 'Where the workflow goes.', WORKFLOW_FILE)
        .option('--force', 'Overwrite those two files if they exist.')
        .action(async (files, { artifactConfigurationFile, workflowFile, force }) => {
        const { projectSlug, signingPolicySlug, artifactConfigurationSlug, root, archive } = rawOptionsOf(command);
        const options = {
            files,
            root,
            archive,
            artifactConfigurationFile,
            artifactConfigurationSlug,
            projectSlug: projectSlug ?? repositoryName(),
            signingPolicySlug: signingPolicySlug ?? 'release-signing',
        };
        const { init } = await __webpack_require__.e(/* import() */ 305).then(__webpack_require__.bind(__webpack_require__, 42305));
        const result = await init({ options, workflowFile, force: force ?? false, cwd: process.cwd(), tempFolder: (0,external_node_os_.tmpdir)() }, invocation.context);
        if (git('rev-parse', '--show-prefix')) {
            invocation.terminal.say('warning', "This folder is not the repository's root, where GitHub looks for workflows. Run signstep init there.");
        }
        await report(command, invocation, result, () => describe(result));
    });
}
function repositoryName() {
    const name = external_node_path_.basename(gitRemote() ?? process.cwd(), '.git');
    return name.replace(/[^\w.-]+/g, '-').replace(/^[.-]+|[.-]+$/g, '') || 'project';
}
function describe(result) {
    const { signs, leftOut, refresh, nextSteps } = result;
    const section = (title, files, most) => `${title}:\n${(0,base_text/* listLines */.i4)(files, most).replace(/^/gm, '  ')}`;
    const parts = [
        `Wrote ${result.configurationFile} and ${result.workflowFile}.`,
        '',
        section(`The configuration signs ${(0,base_text/* plural */.LS)(signs.length, 'file')}`, signs, SHOWN_FILES),
        ...leftOut.map(({ reason, files }) => section(`It leaves out ${(0,base_text/* plural */.LS)(files.length, 'file')} (${reason})`, files, SHOWN_LEFT_OUT)),
    ];
    if (refresh.length > 0)
        parts.push(section('The workflow refreshes', refresh, SHOWN_FILES));
    parts.push('', 'Next steps:');
    for (const [index, { text, commands }] of nextSteps.entries()) {
        parts.push(`${index + 1}. ${text}`, ...commands.map((each) => `     ${each}`));
    }
    return parts.join('\n');
}

;// CONCATENATED MODULE: ./build/cli/commands/configuration.js









function addConfigurationCommand(program, invocation) {
    const command = addApiCommand(program, 'upload-configuration [file]', `Store an artifact configuration in a project. The file is ${CONFIGURATION_FILE} by default.`, [
        'upload-configuration --project-slug widget --replace',
        'upload-configuration installer.xml --artifact-configuration-slug installer',
    ]);
    addOptionFlags(command, ['projectSlug', 'artifactConfigurationSlug'])
        .option('--replace', 'Replace a stored configuration that differs.')
        .action(async (file, { replace }) => {
        const { client, options } = connect(command, invocation, { required: ['projectSlug'] });
        const result = await upload(client.artifactConfigurations, {
            xml: await (0,configuration/* readConfigurationFile */.Bt)((0,files_paths/* resolveTyped */.T3)(process.cwd(), file ?? CONFIGURATION_FILE)),
            project: options.projectSlug ?? '',
            slug: options.artifactConfigurationSlug,
            mayReplace: replace ?? false,
        });
        await report(command, invocation, result, () => configuration_describe(result));
    });
}
async function upload(configurations, { xml, project, slug: wanted, mayReplace }) {
    const all = await configurations.list(project);
    const stored = wanted === undefined ? all.find(({ isDefault }) => isDefault) : (0,signing/* bySlug */.Vj)(all, wanted);
    if (!stored) {
        const slug = wanted ?? 'default';
        await configurations.create(project, { name: slug, slug, artifactConfigurationXml: xml });
        return { slug, outcome: 'created' };
    }
    const { slug } = stored;
    const previousXml = await configurations.xml(project, slug);
    const difference = (0,configuration/* describeDifference */.hF)(previousXml, xml);
    if (difference === undefined)
        return { slug, outcome: 'unchanged' };
    if (!mayReplace) {
        const message = `The stored artifact configuration ${slug} differs, and was left as it is. The file would remove the lines with "-", and add those with "+":\n${difference}`;
        throw new errors/* SignstepError */.C_('usage', message, {
            hint: `Add --replace to replace it, or give a new ${(0,spelling/* option */.uK)('artifact-configuration-slug')} to keep both.`,
        });
    }
    await configurations.editXml(project, slug, xml);
    return { slug, outcome: 'replaced', previousXml };
}
function configuration_describe({ slug, outcome, previousXml = '' }) {
    return {
        created: `Created the artifact configuration ${slug}.`,
        replaced: `Replaced the artifact configuration ${slug}. Until now it was:\n${previousXml.trimEnd()}`,
        unchanged: `The artifact configuration ${slug} is the same as the file already.`,
    }[outcome];
}

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
// EXTERNAL MODULE: ./build/base/text-file.js
var text_file = __webpack_require__(31732);
;// CONCATENATED MODULE: ./build/cli/commands/raw.js









/** Commands that pass on the service's own JSON. */
function addRawCommands(program, invocation) {
    const { terminal } = invocation;
    const audit = addApiCommand(program, 'audit', 'Print the audit log as JSON Lines.', [
        'audit --start-time 2026-01-01 > audit.jsonl',
    ])
        .option('--signing-requests', 'The events of signing requests, in place of the administrative ones.')
        .option('--start-time <time>', 'Start at a time in ISO 8601.', parsedBy(signing/* values.time */.zu.time))
        .option('--cursor <cursor>', 'Start at a cursor that the service gave.')
        .action(async (flags) => {
        const { auditLog } = connect(audit, invocation).client;
        const events = flags.signingRequests
            ? auditLog.signingRequestEvents(flags)
            : auditLog.events(flags);
        for await (const event of events)
            await terminal.printJson(event, 0);
    });
    const api = addApiCommand(program, 'api <method> <path>', 'Call any route. The path starts below the organization, or at v1/ or v1-pre/.', [
        'api GET Projects',
        'api GET v1/Meta/SystemInfo',
        'api POST Projects/widget/Edit --data @project.json',
    ])
        .option('--data <json>', 'The JSON body, or @file, or @- for standard input.')
        .action(async (method, path, { data }) => {
        const json = data === undefined ? undefined : await readData(data, invocation.context.signal);
        const response = await connect(api, invocation).client.request(method, path, { json });
        if (response.location)
            terminal.say('info', `Location: ${response.location}`);
        if (response.json !== undefined)
            await terminal.printJson(response.json);
        else if (process.stdout.isTTY && (0,external_node_buffer_.isUtf8)(response.body))
            terminal.print(Buffer.from(response.body).toString());
        else
            await terminal.printBytes(response.body);
    });
}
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
        throw new errors/* SignstepError */.C_('usage', `--data is not JSON that can be read: ${(0,errors/* messageOf */.bD)(error)}`);
    }
}

// EXTERNAL MODULE: ./build/base/files/names.js
var names = __webpack_require__(69244);
// EXTERNAL MODULE: ./build/base/files/walk.js
var walk = __webpack_require__(20335);
;// CONCATENATED MODULE: ./build/cli/commands/decisions.js


function addDecisionCommands(program, invocation) {
    const add = (name, done, description, example, decide) => {
        const command = addApiCommand(program, `${name} <ids...>`, description, [`${name} ${example}`]);
        return command.action(() => decideEach(command, invocation, done, decide));
    };
    add('approve', 'approved', 'Approve requests that are waiting.', '"$id" "$other_id"', (requests, id) => requests.approve(id));
    add('deny', 'denied', 'Deny requests that are waiting.', '"$id" --reason "Not a release build"', (requests, id, { reason }) => requests.deny(id, reason)).option('--reason <text>', 'Why they are denied.');
    add('cancel', 'cancelled', 'Cancel requests.', '"$id"', (requests, id) => requests.cancel(id));
}
/** A request that cannot be decided does not hold up the others. */
async function decideEach(command, invocation, done, decide) {
    const { client, options } = connect(command, invocation, {
        raw: { signingRequestId: command.args },
    });
    const ids = [...new Set(options.signingRequestId?.map(({ id }) => id))];
    if (ids.length === 0)
        throw new errors/* SignstepError */.C_('usage', `${command.name()} takes ids or web links.`);
    const results = [];
    const failures = [];
    for (const id of ids) {
        try {
            await decide(client.requests, id, command.opts());
            results.push({ signingRequestId: id, [done]: true });
        }
        catch (error) {
            if (ids.length === 1)
                throw error;
            failures.push((0,errors/* toSignstepError */.Nr)(error));
            results.push({ signingRequestId: id, [done]: false, error: (0,errors/* describeError */.Uc)(error) });
            if (invocation.context.signal.aborted)
                break;
        }
    }
    const lines = (failed) => results
        .filter(({ error }) => (error !== undefined) === failed)
        .map(({ signingRequestId: id, error }) => `Request ${id} ${error ? `was not ${done}. ${error}` : `was ${done}.`}`)
        .join('\n');
    await report(command, invocation, ids.length === 1 ? results[0] : results, () => lines(false));
    if (failures[0])
        throw new errors/* SignstepError */.C_(failures[0].code, lines(true));
}

// EXTERNAL MODULE: ./build/base/collections.js
var collections = __webpack_require__(37129);
// EXTERNAL MODULE: ./build/base/limits.js
var limits = __webpack_require__(48806);
;// CONCATENATED MODULE: ./build/cli/commands/list.js








const HEADINGS = [
    'ID',
    'STATUS',
    'PROJECT',
    'POLICY',
    'SUBMITTED',
    'SUBMITTER',
    'BRANCH',
    'DESCRIPTION',
];
const LONGEST_CELL = 120;
function addListCommand(program, invocation) {
    const command = addApiCommand(program, 'list', 'List signing requests.', [
        'list --status WaitingForApproval',
        'list --submitted-after 2026-01-01 --json',
    ]);
    addOptionFlags(command, ['projectSlug', 'signingPolicySlug'])
        .option('--status <status>', 'Only those in this status. Can be repeated.', repeated)
        .option('--submitted-after <time>', 'Only those submitted after a time in ISO 8601.', parsedBy(signing/* values.time */.zu.time))
        .option('--submitted-before <time>', 'Only those submitted before it.', parsedBy(signing/* values.time */.zu.time))
        .option('--limit <count>', 'Stop after this many.', parsedBy(signing/* values.count */.zu.count))
        .action(async ({ status, submittedAfter, submittedBefore, limit = Infinity }) => {
        const { client, options } = connect(command, invocation);
        const slugs = {
            projectSlug: options.projectSlug,
            signingPolicySlug: options.signingPolicySlug,
        };
        const found = [];
        for await (const request of client.requests.list({
            ...slugs,
            signingRequestStatus: status,
            submittedAfter,
            submittedBefore,
        })) {
            if (found.length < limit)
                found.push(request);
            if (found.length >= limit)
                break;
        }
        const filters = [
            slugs.projectSlug && `project ${slugs.projectSlug}${sourceOf('projectSlug', command)}`,
            slugs.signingPolicySlug &&
                `signing policy ${slugs.signingPolicySlug}${sourceOf('signingPolicySlug', command)}`,
            status && `status ${status.join(' or ')}`,
            submittedAfter && `submitted after ${String(submittedAfter)}`,
            submittedBefore && `submitted before ${String(submittedBefore)}`,
        ].filter(Boolean);
        if (found.length === 0 && filters.length > 0) {
            invocation.terminal.say('info', `No request fits the filter: ${filters.join(', ')}.`);
        }
        const rows = await (0,collections/* mapConcurrently */.X2)(found, limits/* LIMITS */.b1.concurrentRequests, (request) => withDetails(request, client, invocation));
        await report(command, invocation, rows, () => (0,cli_terminal/* columns */.Y)([HEADINGS, ...rows.map(cellsOf)]));
    });
}
function sourceOf(name, command) {
    return command.getOptionValue(name) === undefined ? ` (from ${(0,signing/* variableFor */.S_)(name)})` : '';
}
/** The list has no branch or description. A row whose request cannot be read goes without them. */
async function withDetails(summary, client, { context }) {
    const details = await client.requests
        .get(summary.signingRequestId)
        .catch(() => undefined);
    (0,errors/* throwIfAborted */.Te)(context.signal);
    return {
        ...summary,
        branch: details?.origin?.repositoryData?.branchName ?? null,
        description: details?.description ?? null,
    };
}
function cellsOf(row) {
    const { signingRequestId, status, projectSlug, signingPolicySlug, submittedAt, submittedByName, branch, description, } = row;
    const cells = [
        signingRequestId,
        status,
        projectSlug,
        signingPolicySlug,
        submittedAt,
        submittedByName,
        branch,
        description,
    ];
    return cells.map((cell) => (0,base_text/* shorten */.ml)((cell ?? '').replace(/\s+/g, ' '), LONGEST_CELL));
}

;// CONCATENATED MODULE: ./build/cli/commands/requests.js











function addRequestCommands(program, invocation) {
    const add = (name, description, example, act) => {
        const command = addApiCommand(program, `${name} <id>`, description, [
            `${name} "$id"${example}`,
        ]);
        return command.action(async (typed) => {
            const { client, options } = connect(command, invocation, {
                raw: { signingRequestId: typed },
            });
            const [request, ...more] = options.signingRequestId ?? [];
            if (!request || more.length > 0)
                throw new errors/* SignstepError */.C_('usage', `${name} takes one id or web link.`);
            const [value, text] = await act(client, request.id, command);
            await report(command, invocation, value, () => text);
        });
    };
    add('status', "Print a request's status.", '', async (client, id) => {
        const { status, workflowStatus, isFinalStatus, webLink } = await client.requests.status(id);
        const value = { signingRequestId: id, status, workflowStatus, isFinalStatus, webLink };
        return [value, (0,signing/* describeState */.Jw)(value)];
    });
    addListCommand(program, invocation);
    addDecisionCommands(program, invocation);
    addOptionFlags(add('download', "Fetch a request's unsigned artifact, to look at it before approving.", ' --output unsigned.zip', download), ['outputArtifactDirectory']).option('--output <file>', 'The file to write. By default it has the name that the service gives.');
}
const download = async (client, id, command) => {
    const { output, outputArtifactDirectory = '.' } = command.opts();
    const first = external_node_path_.resolve(outputArtifactDirectory, output ?? `${files_paths/* TEMPORARY_PREFIX */.F8}${id}`);
    (0,external_node_fs_.mkdirSync)(external_node_path_.dirname(first), { recursive: true });
    const { size, fileName } = await client.requests.downloadUnsigned(id, first);
    const target = output
        ? first
        : external_node_path_.join(external_node_path_.dirname(first), (0,names/* safeFileName */.Tx)(fileName) ?? `unsigned-${id}`);
    if (target !== first) {
        // The signed file of the same name may well be there, and the service chose this name.
        if ((0,walk/* statIfThere */.CL)(target)) {
            (0,external_node_fs_.rmSync)(first);
            throw new errors/* SignstepError */.C_('file-system', `${target} exists already.`, {
                hint: 'Name the file to write with --output.',
            });
        }
        (0,external_node_fs_.renameSync)(first, target);
    }
    return [{ path: target, size }, (0,files_paths/* displayPath */.Gt)(process.cwd(), target)];
};

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
;// CONCATENATED MODULE: ./build/cli/commands/sandbox.js









const ENDINGS = [
    'ProcessingFailed',
    'MalwareScanFailed',
    'MalwareDetected',
    'ArtifactRetrievalFailed',
    'Denied',
    'Canceled',
];
function addSandboxCommand(program, invocation) {
    const approval = (text) => text === 'manual' ? text : signing/* values.milliseconds */.zu.milliseconds(text);
    addCommand(program, 'sandbox', 'Serve a local stand-in for the service until stopped, and print the variables to use.', [
        'sandbox --approval manual',
        'sandbox --artifact-configuration signpath.xml --allowed-branch main',
    ])
        .option('--port <number>', 'The port on 127.0.0.1. Default: a free one.', parsedBy(signing/* values.count */.zu.count))
        .option('--project-slug <slug>', 'The one project. Default: widget.', parsedBy(signing/* values.slug */.zu.slug))
        .option('--approval <manual|time>', 'Hold each request until it is approved, or for a time.', parsedBy(approval))
        .option('--signing-time <time>', 'How long signing takes at least.', parsedBy(signing/* values.milliseconds */.zu.milliseconds))
        .addOption(new esm/* Option */.c$('--ending <status>', 'End every request so, in place of Completed.').choices(ENDINGS))
        .option('--artifact-configuration <file>', 'An artifact configuration. Without one, every file is signed.')
        .option('--repository-url <url>', 'An origin rule: a repository that may submit. Can be repeated.', repeated)
        .option('--allowed-branch <pattern>', 'An origin rule: a branch or tag that may submit. Can be repeated.', repeated)
        .option('--quota-bytes <count>', 'The yearly quota of unsigned bytes.', parsedBy(signing/* values.count */.zu.count))
        .option('--quota-signatures <count>', 'The yearly quota of signatures.', parsedBy(signing/* values.count */.zu.count))
        .option('--restrict-reads', 'Refuse to show the project, the policies and the organization.')
        .option('--webhook-url <url>', 'Post each ending here, with SIGNPATH_WEBHOOK_AUTHORIZATION as the header.')
        .option('--certificate <file>', 'Write the throwaway certificate to a PEM file.')
        .action((flags) => serve(flags, invocation));
}
async function serve(flags, { terminal, context }) {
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
        terminal.say('info', `The sandbox is running, with the policies test-signing, release-signing and ec-signing. Its RSA certificate has the thumbprint ${sandbox.thumbprint}. Stop it with Ctrl-C.`);
        if (!context.signal.aborted)
            await (0,external_node_events_.once)(context.signal, 'abort');
    }
    finally {
        await sandbox.close();
    }
}
async function start(flags, onEvent) {
    const { startSandbox } = await Promise.all(/* import() */[__webpack_require__.e(614), __webpack_require__.e(583)]).then(__webpack_require__.bind(__webpack_require__, 90583));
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
        throw new errors/* SignstepError */.C_('usage', `The sandbox could not start: ${(0,errors/* messageOf */.bD)(cause)}`, { cause });
    }
}

;// CONCATENATED MODULE: ./build/cli/commands/signing.js







const SPECS = [
    {
        usage: 'sign [files...]',
        description: 'Sign files, verify the result, and replace the originals.',
        examples: [
            'sign app.exe --via sandbox',
            'sign "dist/*.exe" --project-slug widget --signing-policy-slug release-signing',
        ],
        operation: 'sign',
        hasOrigin: true,
        options: (files) => ({ files }),
    },
    {
        usage: 'collect <ids...>',
        description: 'Wait for earlier requests, by id or web link, and fetch their results into this folder.',
        examples: ['collect "$id" --output-artifact-directory signed'],
        operation: 'collect',
        options: (ids) => ({ signingRequestId: ids }),
    },
    {
        usage: 'resubmit <id>',
        description: "Sign an earlier request's artifact under another policy, and fetch the result into this folder.",
        examples: ['resubmit "$id" --signing-policy-slug release-signing'],
        operation: 'resubmit',
        options: (ids) => ({ resubmitRequestId: ids }),
    },
    {
        usage: 'hash <files...>',
        description: "Sign each file's hash, and write the signature to <file>.sig.",
        examples: ['hash app.tar.gz', 'hash app.tar.gz --hash-algorithm sha512 --rsa-padding pss'],
        operation: 'hash',
        options: (files) => ({ files, mode: 'hash' }),
    },
    {
        usage: 'verify <files...>',
        description: 'Check that every file is validly signed. It needs no token and no network.',
        examples: ['verify app.exe', 'verify "dist/*.exe" --expected-signer "$thumbprint" --json'],
        operation: 'verify',
        options: (files) => ({ files, mode: 'verify' }),
    },
    {
        usage: 'check [files...]',
        description: 'Look for mistakes that would make signing these files fail, and sign nothing.',
        examples: ['check "dist/*.exe" --project-slug widget --signing-policy-slug release-signing'],
        operation: 'check',
        hasOrigin: true,
        options: (files) => ({ files, mode: 'check' }),
    },
];
function addSigningCommands(program, invocation) {
    for (const spec of SPECS) {
        const command = addOptionFlags(addCommand(program, spec.usage, spec.description, spec.examples), flagsOf(spec.operation));
        if (spec.hasOrigin)
            addOriginFlags(command);
        if (spec.operation === 'sign') {
            command.option('--defer', 'After mode: setup, queue the files and return at once.');
        }
        command.action(() => {
            const raw = { ...rawOptionsOf(command), ...spec.options(command.args) };
            invocation.terminal.secrets.push(...(0,signing/* urlSecretsIn */.QB)(raw));
            return spec.operation === 'sign'
                ? sign(command, raw, invocation)
                : run(command, raw, invocation);
        });
    }
    const flush = addCommand(program, 'flush', 'After mode: setup, sign the files that "sign --defer" has queued, in one request.', ['flush']).action(() => handOver(flush, callOf('flush', {}), invocation));
}
function sign(command, raw, invocation) {
    // The origin's flags go along, so that the helper refuses them and none is ignored.
    const flags = command.options
        .filter((flag) => command.getOptionValueSource(flag.attributeName()) === 'cli')
        .filter((flag) => !(flag.attributeName() in raw) && !['json', 'defer'].includes(flag.name()))
        .map((flag) => [`--${flag.name()}`, true]);
    const options = { ...raw, ...Object.fromEntries(flags) };
    const call = callOf(command.getOptionValue('defer') ? 'defer' : 'sign', options);
    if ((0,signing/* isForHelper */.aW)(process.env[signing/* HELPER_VARIABLE */.SV], call))
        return handOver(command, call, invocation);
    return run(command, raw, invocation);
}
function callOf(command, options) {
    return { command, cwd: process.cwd(), front: 'cli', options, startupMs: performance.now() };
}
async function handOver(command, call, invocation) {
    // The helper's log speaks of the setup step's inputs, so it keeps the action's spelling.
    const context = { ...invocation.context, emit: invocation.terminal.hear };
    const result = await (0,signing/* callHelper */.L5)(process.env[signing/* HELPER_VARIABLE */.SV], call, context);
    await report(command, invocation, result, () => signing_describe({ kind: 'signing', result }, call.cwd));
}
async function run(command, raw, invocation) {
    const { context } = invocation;
    const host = commandHost(command, context);
    const plan = (0,signing/* makePlan */.Cs)(new signing/* GivenOptions */.WS(raw, 'cli'), host);
    if (plan.mode === 'verify')
        plan.skipsHashes = !command.getOptionValue('json');
    const outcome = await (0,signing/* execute */.g7)(plan, host, context);
    if (outcome.kind === 'check')
        (0,signing/* logFindings */.H0)(outcome.result.findings, context);
    await report(command, invocation, outcome.result, () => signing_describe(outcome, host.cwd));
    const failure = (0,signing/* failureOf */.g5)(outcome);
    if (failure)
        throw failure;
}
function commandHost(command, context) {
    const run = (0,ci/* readWorkflowRun */.hO)(process.env);
    return {
        cwd: process.cwd(),
        tempFolder: (0,external_node_os_.tmpdir)(),
        run,
        description: run && (0,ci/* describeRun */.vZ)(run),
        origin: () => findOrigin(command),
        buildSettings: () => (0,ci/* readWorkflowFile */.AO)(process.env, undefined, context),
    };
}
/** For scripts: the paths that were placed, or the ids of requests that are left running. */
function signing_describe({ kind, result }, cwd) {
    if (kind !== 'signing')
        return '';
    const paths = result.files.map((file) => (0,files_paths/* displayPath */.Gt)(cwd, file.path));
    return (result.signed ? paths : result.requests.map(({ id }) => id)).join('\n');
}

;// CONCATENATED MODULE: ./build/cli/program.js

















const NOTES = `
Tokens have no flag. Set SIGNPATH_API_TOKEN and, to send the build's origin,
SIGNPATH_TRUSTED_BUILD_SYSTEM_TOKEN. SIGNPATH_<NAME> fills in the flag --<name>.
Exit code 0 is success, 1 a failure, and 2 wrong usage.

Examples:
  signstep demo
  signstep init dist
  signstep sign app.exe --via sandbox
  signstep verify app.exe`;
const TERM_WIDTH = 30;
/** A long flag gets a line of its own, or it would leave no room to wrap any description. */
function formatItem(term, width, description, helper) {
    const item = (shown) => esm/* Help */._V.prototype.formatItem.call(helper, shown, width, description, helper);
    return term.length > width ? `  ${term}\n${item('')}` : item(term);
}
/** The entry file is dist/cli/index.js, and may have been started through a link. */
function packageFolder() {
    return external_node_path_.resolve((0,external_node_fs_.realpathSync)(process.argv[1] ?? '.'), '..', '..', '..');
}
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
        const manifest = (0,external_node_fs_.readFileSync)([packageFolder(), 'package.json'].join(external_node_path_.sep), 'utf8');
        invocation.terminal.print(JSON.parse(manifest).version);
        throw new esm/* CommanderError */.b7(0, 'version', '');
    });
    for (const add of [
        addInitCommand,
        addSigningCommands,
        addRequestCommands,
        addAccountCommands,
        addConfigurationCommand,
        addRawCommands,
        addSandboxCommand,
    ]) {
        add(program, invocation);
    }
    const demo = addCommand(program, 'demo [files...]', 'Run the action against the sandbox, on a small program or on copies of files.', ['demo', 'demo app.exe']).action(async (files) => {
        const { describeDemo, runDemo } = await Promise.all(/* import() */[__webpack_require__.e(614), __webpack_require__.e(583), __webpack_require__.e(594)]).then(__webpack_require__.bind(__webpack_require__, 70594));
        const result = await runDemo(files, packageFolder(), invocation);
        await report(demo, invocation, result, () => describeDemo(result));
    });
    return program;
}
/** The command line. Gives its exit code. */
async function runCli(signal) {
    const args = process.argv.slice(2);
    const terminal = new cli_terminal/* Terminal */.B();
    const tokens = SECRETS.map((name) => [name, process.env[(0,signing/* variableFor */.S_)(name)]]);
    terminal.secrets.push(...(0,signing/* secretsIn */.VY)(Object.fromEntries(tokens)));
    try {
        const mistake = tokenFlagIn(args);
        if (mistake)
            throw new errors/* SignstepError */.C_('usage', mistake);
        const program = createProgram({
            terminal,
            context: (0,context/* createContext */.q6)(signal, terminal.hear),
        });
        await (0,spelling/* withSpelling */.fU)((0,signing/* spellingOf */.k2)('cli'), () => program.parseAsync(spellOutBooleans(args), { from: 'user' }));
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
        if (args.includes('--json') && !terminal.hasPrintedJson) {
            const { code, message, hint, requestId, httpStatus } = error;
            await terminal.printJson({ error: { code, message, hint, requestId, httpStatus } });
        }
        return error.code === 'usage' ? 2 : 1;
    }
}

;// CONCATENATED MODULE: ./build/cli/index.js


const cli = () => (0,signing/* runAsProcess */.dv)(runCli, [process.stdout, process.stderr]);


/***/ }),

/***/ 38565:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ Terminal),
/* harmony export */   Y: () => (/* binding */ columns)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91497);
/* harmony import */ var _signing_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97455);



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
    secrets = [];
    hasPrintedJson = false;
    isLive = process.stderr.isTTY && process.env.TERM !== 'dumb';
    lineFor = (0,_signing_index_js__WEBPACK_IMPORTED_MODULE_1__/* .progressLines */ .Ld)(() => performance.now());
    barDrawnAt;
    hear = (event) => {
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
        const painted = colour && this.isLive && !process.env.NO_COLOR ? paint(colour, mark) : mark;
        this.clearBar();
        process.stderr.write(`${painted}${this.safe(message)}\n`);
    }
    print(text) {
        this.clearBar();
        if (text)
            process.stdout.write(`${this.safe(text)}\n`);
    }
    /** Waits for a slow reader, so that a long listing does not pile up in memory. */
    async printJson(value, indent = 2) {
        this.hasPrintedJson = true;
        const json = (0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__/* .redact */ .E$)(JSON.stringify(value, undefined, indent), this.secrets);
        // Escaped, these mean the same to a parser and nothing to a terminal or a runner.
        await this.printBytes(`${json.replace(/#(?=#\[)|[\u007f-\u009f]/g, _base_text_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeCharacter */ .Vg)}\n`);
    }
    printBytes(bytes) {
        this.clearBar();
        return new Promise((resolve) => process.stdout.write(bytes, resolve));
    }
    safe(text) {
        return (0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__/* .asPlainText */ .uw)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__/* .redact */ .E$)(text, this.secrets));
    }
    drawBar(progress) {
        if (performance.now() - (this.barDrawnAt ?? -Infinity) < REDRAW_MS)
            return;
        this.barDrawnAt = performance.now();
        const filled = Math.round(Math.min(progress.bytes / (progress.totalBytes ?? Infinity), 1) * BAR_WIDTH);
        const text = this.safe((0,_signing_index_js__WEBPACK_IMPORTED_MODULE_1__/* .describeProgress */ .vk)(progress)).replaceAll('\n', ' ');
        const line = `${'█'.repeat(filled).padEnd(BAR_WIDTH, '░')} ${text}`;
        process.stderr.write(CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
    }
    clearBar() {
        if (this.barDrawnAt !== undefined)
            process.stderr.write(CLEAR_LINE);
        this.barDrawnAt = undefined;
    }
}
function paint(colour, text) {
    // Newer versions of Node would go by standard output, which may be a pipe.
    const style = node_util__WEBPACK_IMPORTED_MODULE_0__.styleText;
    return style(colour, text, { validateStream: false });
}
/** Rows as aligned columns. */
function columns(rows) {
    const widths = (rows[0] ?? []).map((_, column) => rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0));
    const line = (row) => row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join('  ')
        .trimEnd();
    return rows.map(line).join('\n');
}


/***/ })

};
