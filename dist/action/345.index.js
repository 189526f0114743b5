export const id = 345;
export const ids = [345];
export const modules = {

/***/ 67976:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PM: () => (/* binding */ certificateFiles),
/* harmony export */   km: () => (/* binding */ readXml)
/* harmony export */ });
/* unused harmony exports LOOK_ON_SITE, postOnce, postState, activation, readDocument */
/* harmony import */ var _core_text_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12998);
/* harmony import */ var _http_fault_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66221);
/* harmony import */ var _http_reply_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21277);



/** @internal */
const LOOK_ON_SITE = 'Look on the SignPath site before trying again.';
/** @internal A POST that must not happen twice, such as one that creates something. */
function postOnce(api, what, path, json) {
    return api.run({ what, method: 'POST', path, json, whereToLook: LOOK_ON_SITE });
}
/** @internal A POST that sets a state, and so does no harm when it is repeated. */
function postState(api, what, path, json) {
    return api.run({ what, method: 'POST', path, json, repeatable: true });
}
/** @internal */
function activation(api, noun, pathOf) {
    return {
        activate: (...key) => postState(api, `Activating the ${noun}`, `${pathOf(...key)}/Activate`),
        deactivate: (...key) => postState(api, `Deactivating the ${noun}`, `${pathOf(...key)}/Deactivate`),
    };
}
/** @internal A small file. A proxy's or a login page must not pass for it. */
function readDocument(api, what, path, accept) {
    return api.send({ what, path, accept }, async (reply) => {
        const bytes = await (0,_http_reply_js__WEBPACK_IMPORTED_MODULE_2__/* .readBytes */ .io)(reply);
        if (bytes.length > 0 && !(0,_http_reply_js__WEBPACK_IMPORTED_MODULE_2__/* .isWebPage */ .AA)(bytes.toString('utf8', 0, 256)))
            return bytes;
        throw new _http_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC('malformed', `the answer is ${bytes.length > 0 ? 'a web page' : 'empty'}`);
    });
}
/** @internal */
async function readXml(api, what, path) {
    return (0,_core_text_file_js__WEBPACK_IMPORTED_MODULE_0__/* .decodeXml */ .y6)(await readDocument(api, what, path, 'application/xml'));
}
/** @internal Certificates, policies and requests all offer the same three files. */
function certificateFiles(api, owner) {
    const accept = (der, format) => format && (format === 'pem' ? 'application/x-pem-file' : der);
    const path = `${owner}/X509Certificate`;
    return {
        x509: (format) => readDocument(api, 'Reading the certificate', path, accept('application/pkix-cert', format)),
        chain: (format) => readDocument(api, 'Reading the certificate chain', `${path}/Chain`, accept('application/x-pkcs7-certificates', format)),
        gpg: () => readDocument(api, 'Reading the GPG key', `${owner}/GpgPublicKey`),
    };
}


/***/ }),

/***/ 12998:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ct: () => (/* binding */ applyEdits),
/* harmony export */   g7: () => (/* binding */ decodeText),
/* harmony export */   y6: () => (/* binding */ decodeXml)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);

function decodeText(bytes) {
    const [first, second] = bytes;
    const isWide = bytes.length % 2 === 0 && bytes.length > 0;
    const bigEndian = isWide && (first === 0 || (first === 0xfe && second === 0xff));
    const littleEndian = isWide && (second === 0 || (first === 0xff && second === 0xfe));
    // Latin-1 keeps every byte of any other code page.
    const encoding = bigEndian || littleEndian ? 'utf16le' : (0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes) ? 'utf8' : 'latin1';
    const inOrder = (raw) => (bigEndian ? Buffer.from(raw).swap16() : raw);
    const whole = inOrder(bytes).toString(encoding);
    const mark = /^\ufeff*/.exec(whole)?.[0] ?? '';
    return {
        text: whole.slice(mark.length),
        encode: (text) => inOrder(Buffer.from(mark + text, encoding)),
    };
}
function applyEdits(text, edits) {
    let [result, position] = ['', 0];
    for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
        result += text.slice(position, edit.start) + edit.text;
        position = edit.start + edit.length;
    }
    return result + text.slice(position);
}
/** The text of an XML document, in whatever encoding it was saved. */
function decodeXml(bytes) {
    const [first, second] = bytes;
    if (first === 0xff || second === 0)
        return new TextDecoder('utf-16le').decode(bytes);
    if (first === 0xfe || first === 0)
        return new TextDecoder('utf-16be').decode(bytes);
    try {
        // Before the declared encoding, which editors leave as it was when they save in another.
        return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    }
    catch {
        const start = new TextDecoder().decode(bytes.subarray(0, 200));
        const declared = /encoding\s*=\s*["'](?!utf)([\w-]+)/i.exec(start)?.[1];
        return new TextDecoder(declared ?? 'windows-1252').decode(bytes);
    }
}


/***/ }),

/***/ 74345:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runChecks: () => (/* binding */ runChecks)
});

// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/lists.js
var lists = __webpack_require__(32735);
// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(77934);
// EXTERNAL MODULE: ./build/api/connection.js + 1 modules
var connection = __webpack_require__(98917);
// EXTERNAL MODULE: ./build/api/resources/calls.js
var calls = __webpack_require__(67976);
// EXTERNAL MODULE: ./build/http/fault.js
var fault = __webpack_require__(66221);
;// CONCATENATED MODULE: ./build/preflight/reads.js





/** A member that is missing or has another form is one that cannot be checked. */
const maybe = (schema) => dist/* fallback */.NpB(dist/* optional */.lqM(schema), undefined);
const STATUS = maybe(dist/* union */.KCZ([dist/* string */.YjP(), dist/* number */.aig()]));
const ENTITY = { slug: dist/* string */.YjP(), status: STATUS };
const QUOTA = maybe(dist/* object */.Ikc({ currentlyUsed: dist/* number */.aig(), quota: maybe(dist/* number */.aig()) }));
const USER = dist/* object */.Ikc({
    userId: maybe(dist/* string */.YjP()),
    name: dist/* string */.YjP(),
    userType: maybe(dist/* string */.YjP()),
});
const PROJECT = dist/* object */.Ikc({
    ...ENTITY,
    repositoryUrls: maybe(dist/* array */.YOg(dist/* string */.YjP())),
    artifactConfigurations: maybe(dist/* array */.YOg(dist/* object */.Ikc({ ...ENTITY, isDefault: maybe(dist/* boolean */.zMY()) }))),
    signingPolicies: maybe(dist/* array */.YOg(dist/* object */.Ikc(ENTITY))),
    trustedBuildSystemLinks: maybe(dist/* array */.YOg(dist/* unknown */.L5J())),
});
const POLICY = dist/* object */.Ikc({
    ...ENTITY,
    submitters: maybe(dist/* array */.YOg(dist/* object */.Ikc({ id: dist/* string */.YjP(), type: maybe(dist/* string */.YjP()) }))),
    numberOfRequiredApprovals: maybe(dist/* number */.aig()),
    trustedBuildSystemVerification: maybe(dist/* object */.Ikc({
        requireTrustedBuildSystem: maybe(dist/* boolean */.zMY()),
        originPolicyVerification: maybe(dist/* object */.Ikc({
            verifyOriginPolicy: maybe(dist/* boolean */.zMY()),
            allowedBranchNames: maybe(dist/* array */.YOg(dist/* string */.YjP())),
        })),
    })),
});
const ORGANIZATION = dist/* object */.Ikc({
    quotas: dist/* object */.Ikc({
        yearlyMaxSizeOfArtifactsInBytes: QUOTA,
        yearlyMaxNumberOfIndividualSignatures: QUOTA,
        quotaPeriodEnd: maybe(dist/* string */.YjP()),
    }),
});
/** The reads that checks rest on. None of them fails. */
function readsOf(api, projectSlug) {
    const project = (0,connection/* route */.w) `Projects/${projectSlug}`;
    const settled = (read) => read.then((value) => ({ value }), (error) => ({
        httpStatus: (0,errors/* httpStatusOf */.s_)(error),
        isUnreachable: error instanceof fault/* UnreachedError */.EA,
        reason: api.context.signal.aborted
            ? 'The service did not answer in time.'
            : (0,errors/* messageOf */.bD)(error),
    }));
    const json = (what, path, schema) => settled(api.json({ what: `Reading ${what}`, path }, schema));
    return {
        user: () => json("the token's user", 'Users/Me', USER),
        project: () => json('the project', project, PROJECT),
        projects: () => json('the projects', 'Projects', dist/* array */.YOg(dist/* object */.Ikc(ENTITY))),
        policy: (slug) => json('the signing policy', project + (0,connection/* route */.w) `/SigningPolicies/${slug}`, POLICY),
        organization: () => json('the organization', 'Organization', ORGANIZATION),
        configuration(slug) {
            const path = project + (0,connection/* route */.w) `/ArtifactConfigurations/${slug}/Xml`;
            return settled((0,calls/* readXml */.km)(api, 'Reading the artifact configuration', path));
        },
    };
}
function couldNotCheck(what, reason) {
    return { level: 'unchecked', message: `Could not check ${what}. ${reason}` };
}

;// CONCATENATED MODULE: ./build/preflight/contents.js


const MOST_FINDINGS = 30;
/** Holds an artifact configuration against every request of a signing. */
async function checkContents(xml, { submission, load }) {
    const { checkConfiguration, checkParameters, readConfiguration } = await Promise.all(/* import() */[__webpack_require__.e(663), __webpack_require__.e(351), __webpack_require__.e(799), __webpack_require__.e(810)]).then(__webpack_require__.bind(__webpack_require__, 15810));
    const configuration = readConfiguration(xml);
    const given = submission.parameters ?? {};
    const parameters = checkParameters(configuration, given);
    if (!load) {
        const unchecked = couldNotCheck('the files against the artifact configuration', 'No local file would be sent.');
        return { parameters, files: [unchecked], signatures: undefined };
    }
    const checks = (await load.uploads()).map((upload) => checkConfiguration(configuration, upload, given));
    const distinct = new Map(checks.flatMap(({ findings }) => findings).map((each) => [each.message, each]));
    for (const { message } of parameters)
        distinct.delete(message);
    const hasError = [...distinct.values()].some(({ level }) => level === 'error');
    const files = [...distinct.values()]
        .filter(({ level }) => !hasError || level !== 'ok')
        .sort((a, b) => Number(b.level === 'error') - Number(a.level === 'error'));
    const signatures = (0,lists/* sum */.c)(checks, (check) => check.signatures ?? NaN);
    return {
        parameters,
        files: files.slice(0, MOST_FINDINGS),
        signatures: Number.isNaN(signatures) ? undefined : signatures,
    };
}

// EXTERNAL MODULE: ./build/core/text.js
var core_text = __webpack_require__(26067);
;// CONCATENATED MODULE: ./build/preflight/entities.js


const INPUTS = {
    project: 'project-slug',
    'signing policy': 'signing-policy-slug',
    'artifact configuration': 'artifact-configuration-slug',
};
function bySlug(entities, slug) {
    return entities.find((entity) => entity.slug.toLowerCase() === slug.toLowerCase());
}
function checkUser(user) {
    if ('reason' in user) {
        if (user.httpStatus !== 401)
            return couldNotCheck('whose token this is', user.reason);
        return {
            level: 'error',
            message: `The service does not accept api-token. ${user.reason}`,
            fix: 'Check api-token and organization-id. A token that was regenerated must be stored anew.',
        };
    }
    const { name, userType } = user.value;
    const kind = userType === 'CIUser' ? 'the CI user' : 'the user';
    return { level: 'ok', message: `The token is accepted, and belongs to ${kind} ${name}.` };
}
async function checkProject(slug, project, reads) {
    if (!('reason' in project))
        return checkStatus('project', project.value);
    // A 404 can also mean that the token may not read it.
    const all = project.httpStatus === 404 ? (await reads.projects()).value : undefined;
    const isMissing = all?.length && !bySlug(all, slug);
    return isMissing
        ? missing('project', slug, all)
        : couldNotCheck(`the project ${slug}`, project.reason);
}
function checkPolicy(slug, policy, project) {
    if (!('reason' in policy))
        return checkStatus('signing policy', policy.value);
    const all = project?.signingPolicies;
    const listed = all && bySlug(all, slug);
    if (listed)
        return checkStatus('signing policy', listed);
    if (!all)
        return couldNotCheck(`the signing policy ${slug}`, policy.reason);
    // A project may leave out the policies that the token may not read.
    return {
        ...missing('signing policy', slug, all),
        level: policy.httpStatus === 403 ? 'warning' : 'error',
    };
}
/** Which artifact configuration a request gets, and whether it can be used. */
function chooseConfiguration(slug, project) {
    const all = project?.artifactConfigurations;
    if (!all) {
        const reason = 'The project, which names its default, could not be read.';
        return { slug, findings: slug ? [] : [couldNotCheck('the artifact configuration', reason)] };
    }
    const chosen = slug === undefined ? all.find(({ isDefault }) => isDefault) : bySlug(all, slug);
    if (chosen)
        return { slug: chosen.slug, findings: [checkStatus('artifact configuration', chosen)] };
    if (slug !== undefined)
        return { slug: undefined, findings: [missing('artifact configuration', slug, all)] };
    const message = 'The project lists no default artifact configuration.';
    return {
        slug,
        findings: [{ level: 'warning', message, fix: chooseFrom('artifact configuration', all) }],
    };
}
/** Groups hide their members from a submitter, and roles may grant more, so this only warns. */
function checkSubmitter(user, policy) {
    const { slug = '', submitters } = policy ?? {};
    if (!user?.userId || !submitters?.length)
        return [];
    const isOther = ({ id, type = 'Group' }) => type !== 'Group' && id.toLowerCase() !== user.userId?.toLowerCase();
    if (!submitters.every(isOther))
        return [];
    return [
        {
            level: 'warning',
            message: `${user.name} is not listed as a submitter of the signing policy ${slug}.`,
            fix: "Add that user to the policy's submitters, or use a submitter's token.",
        },
    ];
}
function checkApproval(policy) {
    const count = policy?.numberOfRequiredApprovals;
    if (count === undefined)
        return [];
    const needed = count === 1 ? 'one approval' : `${count} approvals`;
    const message = count > 0 ? `Each request will wait for ${needed}.` : 'No approval is needed.';
    return [{ level: 'ok', message }];
}
function checkStatus(kind, { slug, status }) {
    if (status === undefined)
        return { level: 'ok', message: `The ${kind} ${slug} exists.` };
    if (status === 'Valid')
        return { level: 'ok', message: `The ${kind} ${slug} exists and is valid.` };
    return {
        // A pending configuration may be valid by the time it is used.
        level: status === 'Pending' ? 'warning' : 'error',
        message: `The ${kind} ${slug} is not valid: its status is ${status}.`,
        fix: `Open it on the SignPath site to see what it lacks${kind === 'signing policy' ? ', such as a certificate that is ready' : ''}.`,
    };
}
function missing(kind, slug, all) {
    return { level: 'error', message: `There is no ${kind} ${slug}.`, fix: chooseFrom(kind, all) };
}
function chooseFrom(kind, all) {
    if (all.length === 0)
        return 'Create one on the SignPath site.';
    return `Set ${INPUTS[kind]} to one that exists: ${(0,core_text/* listNames */.Zv)(all.map(({ slug }) => slug), 50)}.`;
}

;// CONCATENATED MODULE: ./build/preflight/origin-rules.js


/** Holds what a request can prove against what its policy demands. */
function checkOrigin({ buildSystem, origin }, policy, project) {
    if (!policy)
        return [couldNotCheck('the origin rules', 'The signing policy could not be read.')];
    const { requireTrustedBuildSystem, originPolicyVerification: rules } = policy.trustedBuildSystemVerification ?? {};
    if (!requireTrustedBuildSystem) {
        return [{ level: 'ok', message: 'The signing policy needs no trusted build system.' }];
    }
    if (buildSystem === 'none') {
        return [
            {
                level: 'error',
                message: `The signing policy ${policy.slug} requires a trusted build system, and this request would bring none.`,
                fix: 'Set trusted-build-system-token, or, in a workflow, sign through the connector with via: connector.',
            },
        ];
    }
    const findings = [checkLink(buildSystem, project)];
    if (!rules?.verifyOriginPolicy)
        return findings;
    if (!origin && buildSystem === 'token') {
        const message = `The signing policy ${policy.slug} verifies the origin, and this request would carry none.`;
        return [
            ...findings,
            {
                level: 'error',
                message,
                fix: 'Sign from a git checkout, or give its repository, branch and commit.',
            },
        ];
    }
    if (!origin)
        return [...findings, couldNotCheck('the origin', 'This request names none itself.')];
    return [
        ...findings,
        checkRepository(origin.repositoryUrl, project?.repositoryUrls),
        checkBranch(origin, rules.allowedBranchNames ?? []),
    ];
}
function checkLink(buildSystem, project) {
    if (project?.trustedBuildSystemLinks?.length === 0) {
        return {
            level: 'error',
            message: 'The signing policy requires a trusted build system, and none is linked to the project.',
            fix: `Link ${buildSystem === 'token' ? "the token's build system" : 'GitHub.com'} to the project on the SignPath site.`,
        };
    }
    const how = buildSystem === 'token'
        ? 'trusted-build-system-token, which only a submit can try'
        : 'the connector';
    return {
        level: 'ok',
        message: `The policy requires a trusted build system, and gets it by ${how}.`,
    };
}
function checkRepository(url, allowed) {
    if (!allowed?.length)
        return couldNotCheck('the repository', 'No repository URL of the project is known.');
    const bare = (each) => each
        .trim()
        .toLowerCase()
        .replace(/\/+$/, '')
        .replace(/\.git$/, '');
    if (allowed.some((each) => fits(bare(each), bare(url), true))) {
        return { level: 'ok', message: `The repository ${url} is the project's.` };
    }
    const place = (each) => bare(each)
        .replace(/^(\w+:\/\/)?([^/@]*@)?(www\.)?/, '')
        .replace(':', '/');
    return {
        // Whether the service takes another spelling of the same repository is not known.
        level: allowed.some((each) => place(each) === place(url)) ? 'warning' : 'error',
        message: `The repository ${url} is not among the project's repository URLs: ${(0,core_text/* listNames */.Zv)(allowed)}.`,
        fix: "Add it to the project's repository URLs, or sign from one of those.",
    };
}
function checkBranch({ branch, isBranchCertain }, allowed) {
    if (allowed.length === 0)
        return couldNotCheck('the branch', 'The policy lists no branch names.');
    if (allowed.some((pattern) => fits(pattern, branch, false))) {
        return { level: 'ok', message: `The branch or tag ${branch} is allowed.` };
    }
    const names = `The policy's allowed branch names are ${(0,core_text/* listNames */.Zv)(allowed)}.`;
    const fix = "Add a name that fits it to the policy's allowed branch names, or sign from an allowed branch. A tag counts as a branch of its name.";
    // How the service reads case, "*" across "/" and other wildcards is not documented.
    const mayFit = (pattern) => /[?[{]/.test(pattern) ||
        fits(pattern
            .trim()
            .toLowerCase()
            .replace(/^refs\/(heads|tags)\//, ''), branch.toLowerCase(), true);
    return isBranchCertain && !allowed.some(mayFit)
        ? { level: 'error', message: `The branch or tag ${branch} is not allowed. ${names}`, fix }
        : {
            level: 'warning',
            message: `The branch or tag ${branch} may not be allowed. ${names}`,
            fix,
        };
}
/** `**` stands for any text, and `*` too if it `crossesSlash`. It takes no backtracking. */
function fits(pattern, text, crossesSlash) {
    let ends = [0];
    for (const token of pattern.match(/\*+|[^*]+/g) ?? []) {
        if (!token.startsWith('*')) {
            ends = ends.filter((end) => text.startsWith(token, end)).map((end) => end + token.length);
            continue;
        }
        const reached = new Set(ends);
        const crosses = crossesSlash || token.length > 1;
        for (const end of reached)
            if (end < text.length && (crosses || text[end] !== '/'))
                reached.add(end + 1);
        ends = [...reached];
    }
    return ends.includes(text.length);
}

// EXTERNAL MODULE: ./build/preflight/finding.js
var preflight_finding = __webpack_require__(93701);
;// CONCATENATED MODULE: ./build/preflight/quota.js


const WARNING_SHARE = 0.9;
async function checkQuotas(quotas, load, signatures) {
    const { yearlyMaxSizeOfArtifactsInBytes: size, yearlyMaxNumberOfIndividualSignatures: count } = quotas;
    const { bytes = 1, requests = 1 } = load ?? {};
    const isTight = size?.quota !== undefined && size.currentlyUsed + bytes > size.quota;
    const sentBytes = Math.min((isTight ? await load?.sentBytes() : undefined) ?? 1, bytes);
    const signatureCount = signatures ?? requests;
    const until = quotas.quotaPeriodEnd
        ? `, which begins after ${quotas.quotaPeriodEnd.slice(0, 10)}`
        : '';
    const fix = `Ask SignPath to raise the quota, or wait for the next period${until}.`;
    return [
        checkQuota('artifact size', size, [sentBytes, bytes], core_text/* formatBytes */.z3),
        checkQuota('signatures', count, [signatureCount, signatureCount], core_text/* formatCount */.B4),
    ].map((finding) => ((0,preflight_finding/* isProblem */.A)(finding) ? { ...finding, fix } : finding));
}
function checkQuota(what, state, [least, most], format) {
    const name = `The yearly quota for ${what}`;
    if (!state)
        return { level: 'unchecked', message: `Could not check the quota for ${what}.` };
    const { currentlyUsed: used, quota } = state;
    if (quota === undefined)
        return { level: 'ok', message: `${name} has no limit.` };
    const usage = `${format(used)} of ${format(quota)} used`;
    if (used >= quota)
        return { level: 'error', message: `${name} is used up: ${usage}.` };
    if (used + least > quota) {
        return {
            level: 'error',
            message: `${name} has no room: ${usage}, and this takes ${format(least)}.`,
        };
    }
    if (used + most > quota) {
        const message = `${name} may have no room: ${usage}, and this takes up to ${format(most)}.`;
        return { level: 'warning', message };
    }
    if (used + most >= quota * WARNING_SHARE) {
        const share = Math.floor(((used + most) / quota) * 100);
        return {
            level: 'warning',
            message: `${name} is nearly used up: ${usage}, and ${share}% after this.`,
        };
    }
    return { level: 'ok', message: `${name} has room: ${usage}.` };
}

;// CONCATENATED MODULE: ./build/preflight/checks.js






/** Looks for what would make a signing fail. It sends only GET requests, and never fails itself. */
async function runChecks(api, subject) {
    const { projectSlug, signingPolicySlug, artifactConfigurationSlug } = subject.submission;
    const reads = readsOf(api, projectSlug);
    const others = Promise.all([reads.user(), reads.policy(signingPolicySlug), reads.organization()]);
    const project = await reads.project();
    const configuration = subject.isResubmit
        ? { slug: undefined, findings: [] }
        : chooseConfiguration(artifactConfigurationSlug, project.value);
    const [[user, policy, organization], projectFinding, contents] = await Promise.all([
        others,
        checkProject(projectSlug, project, reads),
        contentsOf(configuration.slug, subject, reads),
    ]);
    const token = checkUser(user);
    if (token.level === 'error')
        return { submit: [token], processing: [] };
    const quotas = 'reason' in organization
        ? [couldNotCheck('the quota', organization.reason)]
        : await checkQuotas(organization.value.quotas, subject.load, contents.signatures);
    if (projectFinding.level === 'error' && !project.value) {
        return { submit: [token, projectFinding, ...quotas], processing: [] };
    }
    return {
        submit: [
            token,
            projectFinding,
            checkPolicy(signingPolicySlug, policy, project.value),
            ...checkSubmitter(user.value, policy.value),
            ...checkApproval(policy.value),
            ...(subject.isResubmit ? [] : checkOrigin(subject.provenance, policy.value, project.value)),
            ...quotas,
            ...configuration.findings,
            ...contents.parameters,
        ],
        processing: contents.files,
        ...([user, project, policy, organization].every((read) => 'reason' in read) && {
            blindness: 'isUnreachable' in user && user.isUnreachable ? 'unreachable' : 'refused',
        }),
    };
}
async function contentsOf(slug, subject, reads) {
    const nothing = { parameters: [], files: [], signatures: undefined };
    if (slug === undefined)
        return nothing;
    const xml = await reads.configuration(slug);
    const unchecked = (reason) => ({
        ...nothing,
        files: [couldNotCheck(`the files against the artifact configuration ${slug}`, reason)],
    });
    if ('reason' in xml)
        return unchecked(xml.reason);
    return checkContents(xml.value, subject).catch((error) => unchecked((0,errors/* messageOf */.bD)(error)));
}


/***/ })

};
