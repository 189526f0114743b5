export const id = 761;
export const ids = [761];
export const modules = {

/***/ 761:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  clientFor: () => (/* binding */ clientFor)
});

// UNUSED EXPORTS: createClient

// EXTERNAL MODULE: ./build/core/context.js + 1 modules
var context = __webpack_require__(4006);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(2807);
// EXTERNAL MODULE: ./build/api/addresses.js
var addresses = __webpack_require__(3267);
// EXTERNAL MODULE: ./build/api/connection.js + 1 modules
var connection = __webpack_require__(8917);
// EXTERNAL MODULE: ./build/http/address.js
var address = __webpack_require__(1601);
// EXTERNAL MODULE: ./build/http/reply.js
var http_reply = __webpack_require__(1277);
// EXTERNAL MODULE: ./build/api/resources/calls.js
var calls = __webpack_require__(7976);
;// CONCATENATED MODULE: ./build/api/resources/any-route.js




/** @internal */
async function callRoute(api, verb, path, json) {
    const method = verb.toUpperCase();
    if (!/^(GET|HEAD|POST|PUT|PATCH|DELETE)$/.test(method)) {
        throw new errors/* SignstepError */.C_('usage', `${verb} is not an HTTP method that the API could take.`);
    }
    const url = urlOf(api, path);
    const what = `${method} ${url.pathname}`;
    return api.send({ what, method, path: url, json, whereToLook: calls/* LOOK_ON_SITE */.GG }, async (reply) => {
        const body = await (0,http_reply/* readBytes */.io)(reply);
        const { status, headers } = reply;
        const json = (0,http_reply/* parseJson */.qF)(new TextDecoder().decode(body));
        return { status, location: headers.location, body, json };
    });
}
function urlOf(api, path) {
    const link = (0,address/* parseUrl */.Dl)(path);
    if (link?.origin === api.root.origin)
        return link;
    if (link)
        throw new errors/* SignstepError */.C_('usage', `That address is not on ${api.root.origin}.`);
    if (!/^\/?v1(-pre)?\//i.test(path))
        return api.url({ path: path.replace(/^\/+/, '') });
    return (0,address/* appendPath */.mR)(api.root, path.replace('{organizationId}', api.access.organizationId));
}

// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(7934);
// EXTERNAL MODULE: ./build/core/text.js
var core_text = __webpack_require__(6067);
;// CONCATENATED MODULE: ./build/api/resources/edit.js



// An edit reads the object through a schema, so that an answer which lacks a list is a fault and
// not an empty list, and so that members which the Edit route does not take are dropped.
/** @internal */
const DESCRIBED = { name: dist/* string */.YjP(), description: dist/* nullish */.cl6(dist/* string */.YjP()) };
/** @internal */
const NAMED = { ...DESCRIBED, slug: dist/* string */.YjP() };
/** @internal Answers list users and groups as objects; requests take their ids. */
const PARTICIPANT_IDS = dist/* array */.YOg(dist/* pipe */.FsL(dist/* object */.Ikc({ id: dist/* string */.YjP() }), dist/* transform */.pdi(({ id }) => id)));
/** @internal Reads the object at `path`, as `schema` maps it, and posts it back with `changes`. */
async function edit(api, noun, path, schema, changes) {
    const current = await api.json({ what: `Reading the ${noun}`, path }, schema);
    await postEdit(api, noun, path, current, changes);
}
/** @internal An Edit route replaces the whole object, so `current` must hold all of it. */
function postEdit(api, noun, path, current, changes) {
    return api.run({
        what: `Editing the ${noun}`,
        method: 'POST',
        path: `${path}/Edit`,
        json: overlay(current, changes),
        // Once the slug has changed, the path names nothing.
        repeatable: (changes.slug ?? current.slug) === current.slug,
        whereToLook: calls/* LOOK_ON_SITE */.GG,
    });
}
function overlay(current, change) {
    if (change === undefined)
        return current ?? undefined;
    if (!isRecord(change))
        return change ?? undefined;
    const base = isRecord(current) ? current : {};
    const names = Object.keys({ ...base, ...change });
    return Object.fromEntries(names.map((name) => [name, overlay(base[name], change[name])]));
}
function isRecord(value) {
    return (0,http_reply/* isObject */.Gv)(value) && !Array.isArray(value);
}

;// CONCATENATED MODULE: ./build/api/resources/paging.js



/** @internal The items of a page, which are handed on as the service gives them. */
function itemsOf() {
    return dist/* array */.YOg(dist/* custom */.IeY(http_reply/* isObject */.Gv));
}
/**
 * @internal Reads each page only when its items are asked for. `next` is a cursor or a link. A
 * log can answer with one for ever, so an empty page or a repeated `next` also ends the walk.
 */
async function* paged(first, readPage) {
    const seen = new Set([first]);
    for (let at = first;;) {
        const { items, next } = await readPage(at);
        yield* items;
        if (!next || items.length === 0 || seen.has(next))
            return;
        seen.add((at = next));
    }
}
/** @internal A time as a filter takes it. */
function timeOf(time) {
    if (time === undefined || typeof time === 'string')
        return time;
    if (Number.isNaN(time.getTime()))
        throw new errors/* SignstepError */.C_('usage', 'The date is not valid.');
    return time.toISOString();
}

;// CONCATENATED MODULE: ./build/api/resources/artifact-configurations.js







/** @internal */
function artifactConfigurations(api) {
    const noun = 'artifact configuration';
    const at = (project, slug) => (0,connection/* route */.w) `Projects/${project}/ArtifactConfigurations/${slug}`;
    // No route reads one configuration: they come with their project.
    async function read(project, list) {
        const call = { what: 'Reading the project', path: (0,connection/* route */.w) `Projects/${project}` };
        return (await api.json(call, dist/* object */.Ikc({ artifactConfigurations: list })))
            .artifactConfigurations;
    }
    return {
        list: (project) => read(project, itemsOf()),
        xml: (project, slug) => (0,calls/* readXml */.km)(api, `Reading the ${noun}`, `${at(project, slug)}/Xml`),
        create(project, configuration) {
            const path = (0,connection/* route */.w) `Projects/${project}/ArtifactConfigurations`;
            return (0,calls/* postOnce */.yn)(api, `Creating the ${noun}`, path, configuration);
        },
        async edit(project, slug, changes) {
            const all = await read(project, dist/* array */.YOg(dist/* object */.Ikc(NAMED)));
            const current = all.find((each) => each.slug.toLowerCase() === slug.toLowerCase());
            if (!current) {
                throw new errors/* SignstepError */.C_('usage', `The project ${project} has no ${noun} ${slug}.`, {
                    hint: `It has ${(0,core_text/* listNames */.Zv)(all.map((each) => each.slug)) || 'none'}.`,
                });
            }
            await postEdit(api, noun, at(project, slug), current, changes);
        },
        editXml(project, slug, artifactConfigurationXml) {
            const path = `${at(project, slug)}/EditXml`;
            return (0,calls/* postState */.sH)(api, `Editing the ${noun}`, path, { artifactConfigurationXml });
        },
        ...(0,calls/* activation */.tg)(api, noun, at),
    };
}

;// CONCATENATED MODULE: ./build/api/resources/audit-log.js


/** @internal */
function auditLog(api) {
    const schema = dist/* object */.Ikc({
        auditLogEvents: itemsOf(),
        pagination: dist/* nullish */.cl6(dist/* object */.Ikc({ nextCursor: dist/* nullish */.cl6(dist/* string */.YjP()) })),
    });
    const read = (path, start = {}) => paged(start.cursor, async (cursor) => {
        const query = cursor ? { cursor } : { startTime: timeOf(start.startTime) };
        const page = await api.json({ what: 'Reading the audit log', base: 'preview', path, query }, schema);
        return { items: page.auditLogEvents, next: page.pagination?.nextCursor };
    });
    return {
        events: (start) => read('AuditLog/Events', start),
        signingRequestEvents: (start) => read('AuditLog/SigningRequestEvents', start),
    };
}

// EXTERNAL MODULE: ./build/http/body.js
var body = __webpack_require__(5621);
;// CONCATENATED MODULE: ./build/api/resources/certificates.js





/** @internal */
function certificates(api) {
    const at = (slug) => (0,connection/* route */.w) `Certificates/${slug}`;
    const create = (name, certificate) => (0,calls/* postOnce */.yn)(api, 'Creating the certificate', `Certificates/${name}`, certificate);
    const settings = dist/* object */.Ikc({ ...NAMED, purpose: dist/* nullish */.cl6(dist/* string */.YjP()) });
    return {
        list: () => api.json({ what: 'Listing the certificates', path: 'Certificates' }),
        get: (slug) => api.json({ what: 'Reading the certificate', path: at(slug) }),
        createSelfSigned: (certificate) => create('CreateSelfSignedX509', certificate),
        createCsrBased: (certificate) => create('CreateCsrBasedX509', certificate),
        importWithExistingKeyPair: (certificate) => create('ImportX509CertificateWithExistingKeyPair', certificate),
        csr: (slug) => (0,calls/* readDocument */.u0)(api, 'Reading the certificate signing request', `${at(slug)}/Csr`),
        upload: (slug, { fileName, content }) => api.run({
            what: 'Uploading the certificate',
            method: 'POST',
            path: `${at(slug)}/UploadX509Certificate`,
            form: [{ name: 'certificate', fileName, body: (0,body/* bytesBody */.EB)(content) }],
            whereToLook: calls/* LOOK_ON_SITE */.GG,
        }),
        x509Certificate: (slug, format) => (0,calls/* certificateFiles */.PM)(api, at(slug)).x509(format),
        x509Chain: (slug, format) => (0,calls/* certificateFiles */.PM)(api, at(slug)).chain(format),
        gpgPublicKey: (slug) => (0,calls/* certificateFiles */.PM)(api, at(slug)).gpg(),
        edit: (slug, changes) => edit(api, 'certificate', at(slug), settings, changes),
        ...(0,calls/* activation */.tg)(api, 'certificate', at),
        deletePrivateKey: (slug) => (0,calls/* postOnce */.yn)(api, 'Deleting the private key', `${at(slug)}/DeletePrivateKey`),
    };
}

;// CONCATENATED MODULE: ./build/api/resources/groups.js




/** @internal */
function groups(api) {
    const at = (id) => (0,connection/* route */.w) `UserGroups/${id}`;
    return {
        list: () => api.json({ what: 'Listing the groups', path: 'UserGroups' }),
        get: (id) => api.json({ what: 'Reading the group', path: at(id) }),
        edit: (id, changes) => edit(api, 'group', at(id), dist/* object */.Ikc(DESCRIBED), changes),
        changeMembers: (id, memberIds) => (0,calls/* postState */.sH)(api, 'Changing the members', `${at(id)}/ChangeMembers`, { memberIds }),
        modifyMembers: (id, changes) => (0,calls/* postOnce */.yn)(api, 'Changing the members', `${at(id)}/ModifyMembers`, changes),
        setDirectorySynchronized: (id, isDirectorySynchronized) => (0,calls/* postState */.sH)(api, 'Editing the group', `${at(id)}/SetDirectorySynchronized`, {
            isDirectorySynchronized,
        }),
        ...(0,calls/* activation */.tg)(api, 'group', at),
    };
}

;// CONCATENATED MODULE: ./build/api/resources/organization.js
/** @internal */
function organization(api) {
    return { get: () => api.json({ what: 'Reading the organization', path: 'Organization' }) };
}

// EXTERNAL MODULE: ./build/api/hash-routes.js
var hash_routes = __webpack_require__(7518);
;// CONCATENATED MODULE: ./build/api/resources/policy-edit.js



const PIPELINE_POLICY = dist/* pipe */.FsL(dist/* object */.Ikc({ slug: dist/* string */.YjP(), level: dist/* string */.YjP() }), dist/* transform */.pdi(({ slug, level }) => ({ pipelinePolicySlug: slug, level })));
const VERIFICATION = dist/* object */.Ikc({
    requireTrustedBuildSystem: dist/* boolean */.zMY(),
    // Loose, so that a rule which the service adds later is kept.
    originPolicyVerification: dist/* nullish */.cl6(dist/* looseObject */._H3({ verifyOriginPolicy: dist/* boolean */.zMY() })),
    pipelinePolicyVerification: dist/* nullish */.cl6(dist/* object */.Ikc({ pipelinePolicies: dist/* array */.YOg(PIPELINE_POLICY) })),
});
const POLICY = dist/* object */.Ikc({
    ...NAMED,
    purpose: dist/* nullish */.cl6(dist/* string */.YjP()),
    submitters: PARTICIPANT_IDS,
    approvers: PARTICIPANT_IDS,
    numberOfRequiredApprovals: dist/* number */.aig(),
    disableMalwareScanning: dist/* boolean */.zMY(),
    trustedBuildSystemVerification: dist/* nullish */.cl6(VERIFICATION),
    verifiesTrustedBuildSystem: dist/* nullish */.cl6(dist/* boolean */.zMY()),
    verifiesOriginPolicy: dist/* nullish */.cl6(dist/* boolean */.zMY()),
    pipelinePolicies: dist/* nullish */.cl6(dist/* array */.YOg(dist/* unknown */.L5J())),
});
/** @internal A policy is read in one shape and written in another. */
async function editPolicy(api, path, changes) {
    const policy = await api.json({ what: 'Reading the signing policy', path }, POLICY);
    if (hidesRules(policy) && changes.trustedBuildSystemVerification !== null) {
        throw new errors/* SignstepError */.C_('unavailable', "The service does not show all of this policy's build system rules, so an edit would clear them.", { hint: 'Edit the policy on the SignPath site.' });
    }
    const { approvers: approverIds, numberOfRequiredApprovals } = policy;
    // The route takes no approval with a count of 0.
    const hasApproval = numberOfRequiredApprovals > 0 || changes.approval;
    const current = {
        name: policy.name,
        slug: policy.slug,
        description: policy.description,
        purpose: policy.purpose,
        certificateSlug: changes.certificateSlug ?? (await readCertificateSlug(api, path)),
        submitterIds: policy.submitters,
        approval: hasApproval ? { approverIds, numberOfRequiredApprovals } : undefined,
        trustedBuildSystemVerification: policy.trustedBuildSystemVerification,
        disableMalwareScanning: policy.disableMalwareScanning,
    };
    await postEdit(api, 'signing policy', path, current, changes);
}
/** Whether the older members tell of a rule whose settings the answer lacks. */
function hidesRules(policy) {
    const shown = policy.trustedBuildSystemVerification;
    return ((policy.verifiesTrustedBuildSystem === true && !shown) ||
        (policy.verifiesOriginPolicy === true && !shown?.originPolicyVerification) ||
        ((policy.pipelinePolicies ?? []).length > 0 && !shown?.pipelinePolicyVerification));
}
/** The policy itself holds only a link to its certificate. */
async function readCertificateSlug(api, policy) {
    const call = { what: "Reading the policy's certificate", path: `${policy}/Certificate` };
    return (await api.json(call, dist/* object */.Ikc({ slug: dist/* string */.YjP() }))).slug;
}

;// CONCATENATED MODULE: ./build/api/resources/policies.js




/** @internal */
function policies(api) {
    const at = (project, slug) => (0,connection/* route */.w) `Projects/${project}/SigningPolicies/${slug}`;
    const certificateOf = (project, slug) => `${at(project, slug)}/Certificate`;
    return {
        mine: (filter) => (0,hash_routes/* readMyPolicies */.n)(api, filter),
        get: (project, slug) => api.json({ what: 'Reading the signing policy', path: at(project, slug) }),
        create(project, policy) {
            const path = (0,connection/* route */.w) `Projects/${project}/SigningPolicies`;
            return (0,calls/* postOnce */.yn)(api, 'Creating the signing policy', path, policy);
        },
        edit: (project, slug, changes) => editPolicy(api, at(project, slug), changes),
        ...(0,calls/* activation */.tg)(api, 'signing policy', at),
        certificate: (project, slug) => api.json({ what: "Reading the policy's certificate", path: certificateOf(project, slug) }),
        x509Certificate: (project, slug, format) => (0,calls/* certificateFiles */.PM)(api, certificateOf(project, slug)).x509(format),
        x509Chain: (project, slug, format) => (0,calls/* certificateFiles */.PM)(api, certificateOf(project, slug)).chain(format),
        gpgPublicKey: (project, slug) => (0,calls/* certificateFiles */.PM)(api, certificateOf(project, slug)).gpg(),
    };
}

;// CONCATENATED MODULE: ./build/api/resources/projects.js




const SETTINGS = dist/* pipe */.FsL(dist/* object */.Ikc({
    ...NAMED,
    repositoryUrls: dist/* nullish */.cl6(dist/* array */.YOg(dist/* string */.YjP())),
    readers: PARTICIPANT_IDS,
    configurators: PARTICIPANT_IDS,
}), dist/* transform */.pdi(({ readers, configurators, ...rest }) => ({
    ...rest,
    readerIds: readers,
    configuratorIds: configurators,
})));
/** @internal */
function projects(api) {
    const at = (slug) => (0,connection/* route */.w) `Projects/${slug}`;
    const get = (slug) => api.json({ what: 'Reading the project', path: at(slug) });
    return {
        list: () => api.json({ what: 'Listing the projects', path: 'Projects' }),
        get,
        create: (project) => (0,calls/* postOnce */.yn)(api, 'Creating the project', 'Projects', project),
        edit: (slug, changes) => edit(api, 'project', at(slug), SETTINGS, changes),
        ...(0,calls/* activation */.tg)(api, 'project', at),
        setDefaultArtifactConfiguration(slug, artifactConfigurationSlug) {
            const path = `${at(slug)}/SetDefaultArtifactConfiguration`;
            return (0,calls/* postState */.sH)(api, 'Editing the project', path, { artifactConfigurationSlug });
        },
        // The route TrustedBuildSystemLink is not in the service's OpenAPI document.
        trustedBuildSystemLinks: async (slug) => (await get(slug)).trustedBuildSystemLinks,
        linkTrustedBuildSystem(slug, trustedBuildSystemSlug) {
            const path = `${at(slug)}/TrustedBuildSystemLinks`;
            return (0,calls/* postOnce */.yn)(api, 'Linking the trusted build system', path, { trustedBuildSystemSlug });
        },
    };
}

// EXTERNAL MODULE: ./build/api/signing-routes.js + 1 modules
var signing_routes = __webpack_require__(4881);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./build/api/resources/artifact-files.js






/** @internal Hands `file` to `send` as a body that is streamed. */
async function sendArtifact(file, send) {
    try {
        if ('content' in file)
            return await send(file.fileName, (0,body/* bytesBody */.EB)(file.content));
        const stats = await (0,promises_.stat)(file.path);
        if (!stats.isFile())
            throw new errors/* SignstepError */.C_('usage', `${file.path} is not a file.`);
        return await send(file.fileName ?? (0,external_node_path_.basename)(file.path), (0,body/* fileBody */.hh)(file.path, stats.size));
    }
    catch (error) {
        throw (0,errors/* toSignstepError */.Nr)(error);
    }
}
/** @internal Downloads beside `path` first, so that a failure leaves what was there. */
async function saveArtifact(api, id, which, path) {
    const partial = (0,external_node_path_.join)((0,external_node_path_.dirname)(path), `.signstep-${(0,external_node_crypto_.randomUUID)()}`);
    try {
        const target = { path: partial, name: (0,external_node_path_.basename)(path) };
        const { size, fileName } = await (0,signing_routes/* downloadArtifact */.bk)(api, id, which, target);
        await (0,promises_.rename)(partial, path);
        return { path, size, fileName };
    }
    catch (error) {
        await (0,promises_.rm)(partial, { force: true }).catch(() => undefined);
        throw (0,errors/* toSignstepError */.Nr)(error);
    }
}

;// CONCATENATED MODULE: ./build/api/resources/requests.js









/** @internal */
function requests(api) {
    const at = (id) => (0,connection/* route */.w) `SigningRequests/${id}`;
    function checked(submission) {
        if (!submission.origin || api.access.trustedBuildSystemToken !== undefined)
            return submission;
        throw new errors/* SignstepError */.C_('usage', 'An origin can be sent only with trustedBuildSystemToken.');
    }
    return {
        submit: (submission, file) => sendArtifact(file, (name, body) => (0,signing_routes/* submitWithArtifact */.nq)(api, checked(submission), name, body)),
        submitWithLink: async (submission, link) => (0,signing_routes/* submitWithLink */.Rc)(api, checked(submission), link),
        submitWithoutArtifact: async (submission, artifact) => (0,signing_routes/* submitWithoutArtifact */.vd)(api, checked(submission), artifact),
        upload: (request, file) => sendArtifact(file, (name, body) => (0,signing_routes/* uploadArtifact */.mz)(api, request, name, body)),
        resubmit: (resubmission) => (0,signing_routes/* resubmit */.OW)(api, resubmission),
        signHash: (request) => (0,hash_routes/* signHash */.Q)(api, request),
        list: (filter = {}) => listRequests(api, filter),
        get: (id) => api.json({ what: 'Reading the signing request', path: at(id) }),
        status: (id) => (0,signing_routes/* readStatus */.rk)(api, id),
        downloadSigned: (id, path) => saveArtifact(api, id, 'Signed', path),
        downloadUnsigned: (id, path) => saveArtifact(api, id, 'Unsigned', path),
        approve: (id) => (0,calls/* postOnce */.yn)(api, 'Approving the request', `${at(id)}/Approve`),
        deny: (id, denyReason) => (0,calls/* postOnce */.yn)(api, 'Denying the request', `${at(id)}/Deny`, { denyReason }),
        cancel: (id) => (0,signing_routes/* cancelRequest */.UL)(api, id),
        artifactDescriptionXml: (id) => (0,calls/* readXml */.km)(api, 'Reading the artifact description', `${at(id)}/ArtifactDescriptionXml`),
        buildSettingsFile: (id) => (0,calls/* readDocument */.u0)(api, 'Reading the build settings', `${at(id)}/BuildSettingsFile`),
        x509Certificate: (id, format) => (0,calls/* certificateFiles */.PM)(api, at(id)).x509(format),
        x509Chain: (id, format) => (0,calls/* certificateFiles */.PM)(api, at(id)).chain(format),
        gpgPublicKey: (id) => (0,calls/* certificateFiles */.PM)(api, at(id)).gpg(),
    };
}
async function* listRequests(api, filter) {
    const query = {
        ...filter,
        submittedAfter: timeOf(filter.submittedAfter),
        submittedBefore: timeOf(filter.submittedBefore),
    };
    const first = api.url({ path: 'SigningRequests', query });
    const link = dist/* pipe */.FsL(dist/* string */.YjP(), dist/* transform */.pdi((text) => text && (0,address/* parseUrl */.Dl)(text, first)?.href), dist/* string */.YjP());
    const schema = dist/* object */.Ikc({
        signingRequests: itemsOf(),
        pagination: dist/* nullish */.cl6(dist/* object */.Ikc({ nextLink: dist/* nullish */.cl6(link) })),
    });
    yield* paged(first.href, async (href) => {
        const path = new URL(href ?? first);
        const page = await api.json({ what: 'Listing the signing requests', path }, schema);
        return { items: page.signingRequests, next: page.pagination?.nextLink };
    });
}

;// CONCATENATED MODULE: ./build/api/resources/system.js
/** @internal */
function system(api) {
    return {
        info: () => api.json({ what: 'Reading the version', base: 'global', path: 'Meta/SystemInfo' }),
    };
}

;// CONCATENATED MODULE: ./build/api/resources/trusted-build-systems.js




/** @internal */
function trustedBuildSystems(api) {
    const noun = 'trusted build system';
    const at = (slug) => (0,connection/* route */.w) `TrustedBuildSystems/${slug}`;
    return {
        list: () => api.json({ what: `Listing the ${noun}s`, path: 'TrustedBuildSystems' }),
        get: (slug) => api.json({ what: `Reading the ${noun}`, path: at(slug) }),
        addCustom: (system) => (0,calls/* postOnce */.yn)(api, `Adding the ${noun}`, 'TrustedBuildSystems/AddCustom', system),
        addPredefined: (system) => (0,calls/* postOnce */.yn)(api, `Adding the ${noun}`, 'TrustedBuildSystems/AddPredefined', system),
        edit: (slug, changes) => edit(api, noun, at(slug), dist/* object */.Ikc(NAMED), changes),
        ...(0,calls/* activation */.tg)(api, noun, at),
        async regenerateToken(slug) {
            const path = `${at(slug)}/RegenerateTrustedBuildSystemToken`;
            const reply = await api.json({ what: 'Regenerating the token', method: 'POST', path }, dist/* object */.Ikc({ trustedBuildSystemToken: dist/* string */.YjP() }));
            return reply.trustedBuildSystemToken;
        },
    };
}

;// CONCATENATED MODULE: ./build/api/resources/users.js




/** @internal */
function users(api) {
    return {
        me: () => api.json({ what: "Reading the token's user", path: 'Users/Me' }),
        ci: usersOfKind(api, 'CIUsers', dist/* object */.Ikc(DESCRIBED)),
        interactive: {
            ...usersOfKind(api, 'InteractiveUsers', dist/* object */.Ikc({ name: dist/* string */.YjP() })),
            setDirectorySynchronized(id, isDirectorySynchronized) {
                const path = (0,connection/* route */.w) `InteractiveUsers/${id}/SetDirectorySynchronized`;
                return (0,calls/* postState */.sH)(api, 'Editing the user', path, { isDirectorySynchronized });
            },
        },
    };
}
function usersOfKind(api, kind, settings) {
    const at = (id) => (0,connection/* route */.w) `${kind}/${id}`;
    return {
        list: () => api.json({ what: 'Listing the users', path: kind }),
        get: (id) => api.json({ what: 'Reading the user', path: at(id) }),
        me: () => api.json({ what: "Reading the token's user", path: at('Me') }),
        edit: (id, changes) => edit(api, 'user', at(id), settings, changes),
        ...(0,calls/* activation */.tg)(api, 'user', at),
        async regenerateApiToken(id) {
            const reply = await api.json({ what: 'Regenerating the token', method: 'POST', path: `${at(id)}/RegenerateApiToken` }, dist/* object */.Ikc({ apiToken: dist/* string */.YjP() }));
            return reply.apiToken;
        },
    };
}

;// CONCATENATED MODULE: ./build/api/client.js


















function createClient(options) {
    const context = createContext(options.signal, options.onEvent);
    return clientFor(new ApiConnection(accessFrom(options), context));
}
/** @internal */
function clientFor(api) {
    return {
        requests: requests(api),
        projects: projects(api),
        artifactConfigurations: artifactConfigurations(api),
        policies: policies(api),
        certificates: certificates(api),
        users: users(api),
        groups: groups(api),
        trustedBuildSystems: trustedBuildSystems(api),
        organization: organization(api),
        auditLog: auditLog(api),
        system: system(api),
        request: (method, path, options) => callRoute(api, method, path, options?.json),
    };
}
/** Partial, because an environment variable that is not set arrives as undefined. */
function accessFrom(options) {
    const apiToken = options.apiToken?.trim() ?? '';
    const buildToken = options.trustedBuildSystemToken?.trim() ?? '';
    const organizationId = options.organizationId?.trim() ?? '';
    const { apiUrl = VENDOR_API_URL, retrySeconds = DEFAULT_RETRY_MS / 1000 } = options;
    const url = parseUrl(apiUrl);
    const fitsHeader = (token) => /^[!-~]*$/.test(token);
    const mistakes = [
        apiToken === '' && 'apiToken is empty.',
        !fitsHeader(apiToken) && 'apiToken holds a space or another character that no token has.',
        !fitsHeader(buildToken) &&
            'trustedBuildSystemToken holds a space or another character that no token has.',
        !UUID.test(organizationId) && 'organizationId is not a UUID.',
        !(url && isSecure(url)) && 'apiUrl must be an https address, or an http one on this computer.',
        !(Number.isFinite(retrySeconds) && retrySeconds >= 0) && 'retrySeconds must be 0 or more.',
    ].filter(Boolean);
    if (!url || mistakes.length > 0)
        throw new SignstepError('usage', mistakes.join('\n'));
    const trustedBuildSystemToken = buildToken || undefined;
    return { url, organizationId, apiToken, trustedBuildSystemToken, retryMs: retrySeconds * 1000 };
}


/***/ }),

/***/ 7518:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ signHash),
/* harmony export */   n: () => (/* binding */ readMyPolicies)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7934);
/* harmony import */ var _addresses_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3267);
/* harmony import */ var _request_status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4601);



/** @internal */
async function signHash(api, request) {
    const reply = await api.json({
        what: 'Signing the hash',
        method: 'POST',
        path: 'SigningRequests/SignHash',
        json: request,
        asBuildSystem: true,
        whereToLook: 'Look in the list of signing requests on the SignPath site before running this again.',
    }, valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        signingRequestId: _request_status_js__WEBPACK_IMPORTED_MODULE_1__/* .REQUEST_ID */ .A,
        webLink: valibot__WEBPACK_IMPORTED_MODULE_2__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
        hashSigningResult: valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ signature: valibot__WEBPACK_IMPORTED_MODULE_2__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_2__/* .nonEmpty */ .hq(), valibot__WEBPACK_IMPORTED_MODULE_2__/* .base64 */ .K39()) }),
    }));
    const { signingRequestId, webLink, hashSigningResult } = reply;
    return { signingRequestId, webLink: (0,_addresses_js__WEBPACK_IMPORTED_MODULE_0__/* .webLinkFrom */ .$$)(webLink), ...hashSigningResult };
}
/** @internal */
async function readMyPolicies(api, query = {}) {
    const text = valibot__WEBPACK_IMPORTED_MODULE_2__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP());
    const policy = valibot__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({
        projectSlug: valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        signingPolicySlug: valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        keyType: text,
        certificateBytes: text,
        publicKeyBytes: text,
    });
    const reply = await api.json({ what: "Reading the token's signing policies", path: 'Cryptoki/MySigningPolicies', query }, valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ signingPolicies: valibot__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(policy) }));
    return reply.signingPolicies;
}


/***/ }),

/***/ 7976:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GG: () => (/* binding */ LOOK_ON_SITE),
/* harmony export */   PM: () => (/* binding */ certificateFiles),
/* harmony export */   km: () => (/* binding */ readXml),
/* harmony export */   sH: () => (/* binding */ postState),
/* harmony export */   tg: () => (/* binding */ activation),
/* harmony export */   u0: () => (/* binding */ readDocument),
/* harmony export */   yn: () => (/* binding */ postOnce)
/* harmony export */ });
/* harmony import */ var _core_text_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2998);
/* harmony import */ var _http_fault_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6221);
/* harmony import */ var _http_reply_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1277);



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


/***/ })

};
