export const id = 112;
export const ids = [112,828];
export const modules = {

/***/ 8112:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  executeOnline: () => (/* binding */ executeOnline)
});

// EXTERNAL MODULE: ./build/core/context.js + 1 modules
var core_context = __webpack_require__(14006);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/limits.js
var limits = __webpack_require__(40332);
// EXTERNAL MODULE: ./build/core/pool.js
var pool = __webpack_require__(3506);
// EXTERNAL MODULE: ./build/files/scratch.js
var scratch = __webpack_require__(95006);
// EXTERNAL MODULE: ./build/signing/abandon.js
var abandon = __webpack_require__(28813);
// EXTERNAL MODULE: ./build/signing/request.js
var signing_request = __webpack_require__(34641);
;// CONCATENATED MODULE: ./build/signing/endings.js


const PROCESSING_FAILED = 'The service could not sign the files. Most often they do not fit the artifact configuration: it expects one file and got a zip, names a file that is not there, or has a wildcard without max-matches. mode: check looks for these.';
const MEANINGS = new Map([
    ['Denied', 'An approver denied it.'],
    ['Canceled', 'It was cancelled, by a person or because its time ran out.'],
    ['ProcessingFailed', PROCESSING_FAILED],
    [
        'Failed',
        `${PROCESSING_FAILED} A malware finding, or an artifact that could not be fetched, also ends so.`,
    ],
    [
        'MalwareDetected',
        "The service's scanner reported malware in the files. Examine the build before sending it again.",
    ],
    ['MalwareScanFailed', 'The malware scan could not be finished. Sending it again may work.'],
    [
        'ArtifactRetrievalFailed',
        'The service could not fetch the artifact. Check that it was still there, that the service may read it, and that its hash is right.',
    ],
]);
/** Throws if a request has ended in anything but Completed. */
function refuseBadEnding(request) {
    const { status, id } = request;
    if (!status?.isFinalStatus || status.status === 'Completed')
        return;
    const meaning = MEANINGS.get(status.workflowStatus ?? '') ??
        MEANINGS.get(status.status) ??
        'That is not Completed, so nothing was signed.';
    throw new errors/* SignstepError */.C_('not-completed', `The signing request ended as ${(0,signing_request/* describeState */.Jw)(status)}. ${meaning}`, { hint: `The request's page has the details: ${(0,signing_request/* linkOf */.IJ)(request)}`, requestId: id });
}
/** Whether the files themselves may be why it ended. */
function failedInProcessing({ status }) {
    const { workflowStatus = 'ProcessingFailed' } = status ?? {};
    return status?.status === 'Failed' && workflowStatus === 'ProcessingFailed';
}

// EXTERNAL MODULE: ./build/signing/prepare.js
var prepare = __webpack_require__(92223);
;// CONCATENATED MODULE: ./build/signing/run.js

function track(created, index, isOwn, run) {
    const { job, gateway, api } = run;
    const { signingRequestId: id, webLink } = created;
    const request = {
        index,
        id,
        webLink,
        downloadUrl: gateway.downloadUrl(id),
        isOwn,
        cancelIfAbandoned: isOwn && job.cancelAbandoned && job.wait && api !== undefined,
        isSubmitted: !isOwn,
        status: undefined,
    };
    run.requests.push(request);
    (0,signing_request/* announce */.iP)(request, run.context);
    return request;
}

// EXTERNAL MODULE: ./build/api/signing-routes.js + 1 modules
var signing_routes = __webpack_require__(54881);
;// CONCATENATED MODULE: ./build/signing/side-reads.js



const SIDE_READ_MS = 3000;
function briefly(api, context) {
    return api.within((0,core_context/* alsoStoppedBy */.af)(context, context.clock.timeout(SIDE_READ_MS)), 0);
}
/** The connector's Status gives the link itself. */
async function learnLink(request, { api, gateway }, context) {
    if (request.webLink || !api || gateway.fetchesFromRun)
        return;
    request.webLink = await (0,signing_routes/* readWebLink */.pG)(briefly(api, context), request.id).catch(() => undefined);
    if (request.webLink)
        (0,signing_request/* announce */.iP)(request, context);
}
/** The connector says only "Failed", and the REST API may say more. */
async function learnHowItFailed(request, { api, gateway }, context) {
    if (!api || !gateway.fetchesFromRun || request.status?.status !== 'Failed')
        return;
    const status = await (0,signing_routes/* readStatus */.rk)(briefly(api, context), request.id).catch(() => undefined);
    if (status?.isFinalStatus && status.status === 'Failed')
        (0,signing_request/* recordStatus */.Ms)(request, status, context);
}

;// CONCATENATED MODULE: ./build/signing/poll-schedule.js
const FIRST_GAP_MS = 250;
const STEADY_GAP_MS = 1000;
const LONGEST_GAP_MS = 15_000;
const DEFAULT_WAIT_MS = 600_000;
const APPROVAL_ALLOWANCE_MS = 3_600_000;
/** The pause after the poll numbered `polls`, from 0: a tenth of the time waited, within bounds. */
function pollGapMs(polls, waitedMs, jitter) {
    const shortestMs = Math.min(FIRST_GAP_MS * 2 ** polls, STEADY_GAP_MS);
    const gapMs = Math.min(Math.max(waitedMs / 10, shortestMs), LONGEST_GAP_MS);
    // Always short of the gap, so that the poll's own time fits into it too.
    return gapMs * (0.85 + jitter / 10);
}
/** What is left of the default timeout, if the request stays as it is now. */
function defaultWaitLeftMs(waitedMs, approvalMs, awaitsApproval) {
    const allowanceMs = Math.min(awaitsApproval ? Infinity : approvalMs, APPROVAL_ALLOWANCE_MS);
    return DEFAULT_WAIT_MS + allowanceMs - waitedMs;
}

;// CONCATENATED MODULE: ./build/signing/submit.js





/** How long a call that makes a request may go on after the job has been told to stop. */
const CREATION_GRACE_MS = 2000;
const SLOWEST_UPLOAD_BYTES_PER_MS = 100;
async function submit_submit(dispatch, index, run, context) {
    const cancellationTimeoutInSeconds = backstopSeconds(run.job, dispatch.bytes);
    const submission = { ...run.job.submission, cancellationTimeoutInSeconds };
    const state = {};
    try {
        await run.checked;
        (0,errors/* throwIfAborted */.Te)(context.signal);
        state.began = true;
        await (0,core_context/* timed */.ay)(context, 'submit', () => dispatch.submit(submission, { context, creating: withGrace(context) }, (created) => {
            state.request = track(created, index, true, run);
        }));
    }
    catch (error) {
        run.failedSubmits.add(error);
        const mayExist = state.began && error instanceof errors/* SignstepError */.C_ && ['unclear', 'aborted'].includes(error.code);
        if (!mayExist)
            await dispatch.withdraw?.();
        throw error;
    }
    if (!state.request)
        throw new errors/* SignstepError */.C_('internal', 'The submit made no request.');
    state.request.isSubmitted = true;
    return state.request;
}
/** An attempt that is under way may finish, but no new one starts. */
function withGrace(context) {
    const { signal, clock } = context;
    const later = new AbortController();
    const abortSoon = () => clock.timeout(CREATION_GRACE_MS).addEventListener('abort', () => later.abort());
    signal.addEventListener('abort', abortSoon, { once: true });
    return {
        ...context,
        signal: later.signal,
        clock: { ...clock, sleep: (ms) => clock.sleep(ms, signal) },
    };
}
/** For a runner that vanishes. It lies past the point at which this process would give up. */
function backstopSeconds(job, bytes) {
    if (!job.cancelAbandoned || !job.wait)
        return undefined;
    const waitMs = job.waitLimitMs ?? DEFAULT_WAIT_MS + APPROVAL_ALLOWANCE_MS;
    const ms = waitMs + job.retryMs + bytes / SLOWEST_UPLOAD_BYTES_PER_MS + 60_000;
    return Math.min(Math.ceil(ms / 1000), limits/* LIMITS */.b1.cancellationSeconds);
}

// EXTERNAL MODULE: ./build/core/text.js
var core_text = __webpack_require__(26067);
// EXTERNAL MODULE: ./build/http/watchdog.js
var http_watchdog = __webpack_require__(46434);
;// CONCATENATED MODULE: ./build/signing/wait.js





/** The poll at the deadline gets this long to be answered. */
const LAST_POLL_MS = 1000;
/** Polls until the request is final, or `isEnough`. */
async function waitFor(request, gateway, rules, context) {
    const { clock, signal } = context;
    const { limit } = rules;
    const startedAt = clock.now();
    let [polledAt, approvalMs] = [startedAt, 0];
    const leftMs = () => limit
        ? limit.startedAt + limit.ms - clock.now()
        : defaultWaitLeftMs(clock.now() - startedAt, approvalMs, (0,signing_request/* awaitsApproval */.vr)(request));
    const timedOut = (lastFault) => timeoutError(request, limit?.ms ?? clock.now() - startedAt, lastFault);
    for (let polls = 0;; polls++) {
        // A timeout of 0 asks for one look, however long that takes.
        const pollMs = limit?.ms === 0 ? Infinity : Math.max(leftMs(), LAST_POLL_MS);
        const status = await pollWithin(pollMs, request, gateway, context);
        if (typeof status === 'string')
            throw timedOut(status);
        if ((0,signing_request/* awaitsApproval */.vr)(request))
            approvalMs += clock.now() - polledAt;
        polledAt = clock.now();
        if (!request.webLink && status.webLink) {
            request.webLink = status.webLink;
            (0,signing_request/* announce */.iP)(request, context);
        }
        (0,signing_request/* recordStatus */.Ms)(request, status, context);
        rules.onStatus(status);
        if (status.isFinalStatus || rules.isEnough(status))
            return;
        if (leftMs() <= 0)
            throw timedOut();
        const gapMs = pollGapMs(polls, polledAt - startedAt, clock.random());
        await clock.sleep(Math.min(gapMs, leftMs() + 1), signal);
    }
}
/** The status, or else what kept it from being read in time. */
async function pollWithin(limitMs, { id }, gateway, context) {
    const watchdog = (0,http_watchdog/* startWatchdog */.M)(limitMs, context.clock, context.signal);
    let lastFault = 'The last call for the status got no answer.';
    const onRetry = (reason) => {
        lastFault = reason;
    };
    try {
        return await gateway.status(id, { ...context, onRetry, signal: watchdog.signal });
    }
    catch (error) {
        if (watchdog.expired())
            return lastFault;
        throw error;
    }
    finally {
        watchdog.stop();
    }
}
function timeoutError(request, waitedMs, lastFault = '') {
    const state = `its status is ${(0,signing_request/* describeState */.Jw)(request.status)}`;
    return new errors/* SignstepError */.C_('timeout', `Timed out after ${(0,core_text/* formatDuration */.a3)(waitedMs)} of waiting for the signing request; ${state}: ${(0,signing_request/* linkOf */.IJ)(request)}\n${lastFault}`.trim(), {
        hint: 'Raise wait-for-completion-timeout-in-seconds. For long approvals, set wait-for-completion: false, and collect the result later with signing-request-id.',
        requestId: request.id,
    });
}

;// CONCATENATED MODULE: ./build/signing/follow.js







/** Takes one payload through a new request, as far as the job goes. */
async function submitAndFollow(payload, index, run, siblingFailed) {
    const { job, gateway, scratch } = run;
    const context = (0,core_context/* alsoStoppedBy */.af)(run.context, siblingFailed);
    const dispatch = await (0,core_context/* timed */.ay)(context, 'prepare', () => gateway.prepare(payload, scratch, context));
    let withdrawal;
    const onFetched = () => void (withdrawal ??= dispatch.withdraw?.());
    try {
        const request = await submit_submit(dispatch, index, run, context);
        await learnLink(request, run, context);
        if (job.wait || gateway.fetchesFromRun)
            await wait(request, run, context, onFetched);
        const sent = { payload, fetched: dispatch.fetched };
        return job.download ? await fetchResult(request, sent, run, context) : undefined;
    }
    finally {
        await withdrawal;
        dispatch.end?.();
    }
}
async function collect({ id, webLink }, index, run, siblingFailed) {
    const context = (0,core_context/* alsoStoppedBy */.af)(run.context, siblingFailed);
    const request = track({ signingRequestId: id, webLink }, index, false, run);
    await learnLink(request, run, context);
    await wait(request, run, context);
    if (!run.job.download)
        return undefined;
    return fetchResult(request, { payload: undefined, fetched: undefined }, run, context);
}
async function wait(request, run, context, onFetched) {
    const { job, gateway } = run;
    const startedAt = (run.firstWaitAt ??= context.clock.now());
    const rules = {
        limit: job.waitLimitMs === undefined ? undefined : { ms: job.waitLimitMs, startedAt },
        isEnough: (status) => !job.wait && status.hasFetchedArtifact !== false,
        onStatus(status) {
            if (status.hasFetchedArtifact || status.isFinalStatus)
                onFetched?.();
        },
    };
    await (0,core_context/* timed */.ay)(context, 'wait', () => waitFor(request, gateway, rules, context));
    await learnHowItFailed(request, run, context);
    refuseBadEnding(request);
}
async function fetchResult({ id }, sent, run, context) {
    const { receive } = await Promise.all(/* import() */[__webpack_require__.e(663), __webpack_require__.e(799), __webpack_require__.e(535)]).then(__webpack_require__.bind(__webpack_require__, 26535));
    const received = await (0,core_context/* timed */.ay)(context, 'download', () => receive(id, sent, run, context));
    (0,prepare/* refuseChanged */.dT)((0,prepare/* localFilesOf */.W9)(sent.payload));
    if (run.job.verify === 'off')
        return { ...received, inspections: undefined, passed: true };
    const { verifyResult } = await Promise.all(/* import() */[__webpack_require__.e(663), __webpack_require__.e(799), __webpack_require__.e(617)]).then(__webpack_require__.bind(__webpack_require__, 83617));
    const verified = await (0,core_context/* timed */.ay)(context, 'verify', () => verifyResult(id, received, run, context));
    return { ...received, ...verified };
}

// EXTERNAL MODULE: ./build/api/connector-causes.js
var connector_causes = __webpack_require__(7769);
// EXTERNAL MODULE: ./build/preflight/finding.js
var preflight_finding = __webpack_require__(93701);
;// CONCATENATED MODULE: ./build/signing/side-checks.js





const CHECK_MS = 3000;
const NONE = { submit: [], processing: [] };
function startChecks(job, { payloads }, { api, provenance }, context) {
    const watchdog = (0,http_watchdog/* startWatchdog */.M)(CHECK_MS, context.clock, context.signal);
    const { signal } = watchdog;
    const isNew = payloads.length > 0 && job.submission.projectSlug !== '';
    async function check() {
        if (!api || !isNew)
            return NONE;
        const [{ runChecks }, { loadOf }] = await Promise.all([
            __webpack_require__.e(/* import() */ 345).then(__webpack_require__.bind(__webpack_require__, 74345)),
            Promise.all(/* import() */[__webpack_require__.e(663), __webpack_require__.e(799), __webpack_require__.e(542)]).then(__webpack_require__.bind(__webpack_require__, 8542)),
        ]);
        const isResubmit = job.source.kind === 'resubmit';
        const load = loadOf(payloads, job.cwd, signal);
        const subject = { submission: job.submission, provenance, load, isResubmit };
        const findings = await runChecks(api.within({ ...context, signal }, 0), subject);
        for (const finding of [...findings.submit, ...findings.processing]) {
            (0,core_context/* log */.Rm)(context, (0,preflight_finding/* isProblem */.A)(finding) ? 'warning' : 'debug', (0,preflight_finding/* describeFinding */.j)(finding));
        }
        return findings;
    }
    const done = check().catch((error) => {
        (0,core_context/* log */.Rm)(context, 'debug', `The checks were not finished: ${(0,errors/* messageOf */.bD)(error)}`);
        return NONE;
    });
    return {
        done,
        stop: () => watchdog.stop(),
        async explain(error, point) {
            const findings = await done;
            const problems = [...findings[point], ...(point === 'submit' ? [] : findings.submit)].filter(preflight_finding/* isProblem */.A);
            const isCertain = problems.some(({ level }) => level === 'error');
            if (problems.length > 0) {
                const title = isCertain ? 'The checks before signing found why:' : 'This may be why:';
                (0,errors/* addHint */.hG)(error, [title, ...problems.map(preflight_finding/* describeFinding */.j)].join('\n'));
            }
            if (!isCertain)
                addCauses(error);
        },
    };
}
function addCauses(error) {
    const causes = (0,connector_causes/* likelyCauses */.Z)(error.message);
    if (causes)
        (0,errors/* addHint */.hG)(error, causes);
}

;// CONCATENATED MODULE: ./build/signing/pipeline.js










/** Prepare, submit, wait, download, verify, place. Files are placed only if every request passes. */
async function sign(job, service, context) {
    const work = await (0,core_context/* timed */.ay)(context, 'prepare', () => (0,prepare/* findWork */.Vv)(job, context));
    return (0,scratch/* withScratch */.hM)(job.tempFolder, context, async (scratch) => {
        const checks = startChecks(job, work, service, context);
        const checked = job.source.kind === 'files' ? checks.done : Promise.resolve();
        const run = {
            ...service,
            job,
            scratch,
            context,
            requests: [],
            failedSubmits: new Set(),
            checked,
        };
        try {
            const arrivals = (await followAll(work, run)).filter((each) => each !== undefined);
            const requests = run.requests
                .toSorted((a, b) => a.index - b.index)
                .map(({ id, webLink, downloadUrl, status }) => ({
                id,
                webLink,
                downloadUrl,
                status: status?.status,
            }));
            if (!job.download) {
                (0,core_context/* log */.Rm)(context, 'info', whyNothingIsPlaced(job, requests));
                return { signed: false, requests, files: [], refreshed: [] };
            }
            const { deliver } = await __webpack_require__.e(/* import() */ 93).then(__webpack_require__.bind(__webpack_require__, 60093));
            const delivered = await (0,core_context/* timed */.ay)(context, 'place', () => deliver(arrivals, work, run, context));
            return { signed: arrivals.every(({ passed }) => passed), requests, ...delivered };
        }
        catch (error) {
            throw await giveUp((0,errors/* toSignstepError */.Nr)(error), run, work, checks);
        }
        finally {
            checks.stop();
        }
    });
}
function followAll({ payloads }, run) {
    const { source } = run.job;
    const limit = limits/* LIMITS */.b1.concurrentRequests;
    return source.kind === 'collect'
        ? (0,pool/* mapConcurrently */.X)(source.requests, limit, (each, index, stop) => collect(each, index, run, stop))
        : (0,pool/* mapConcurrently */.X)(payloads, limit, (each, index, stop) => submitAndFollow(each, index, run, stop));
}
function whyNothingIsPlaced({ wait }, requests) {
    if (requests.length === 0)
        return 'There is nothing to submit.';
    const ids = requests.map(({ id }) => id).join(', ');
    return wait
        ? 'The result is not downloaded, because output-artifact-directory is not set.'
        : `Not waiting for the result. Collect it later with signing-request-id: ${ids}`;
}
async function giveUp(error, { job, api, requests, failedSubmits, outlastsJob, context }, { payloads }, checks) {
    // A lone request that was to be left running is left running, unless it never got its files.
    const shouldCancel = ({ isSubmitted }) => job.cancelAbandoned && (job.wait || payloads.length > 1 || !isSubmitted);
    const notes = await (0,abandon/* abandon */.e9)(requests, shouldCancel, api, context);
    const ended = requests.find(({ id }) => id === error.requestId);
    const payload = payloads.length > 1 ? payloads[ended?.index ?? -1] : undefined;
    if (payload?.kind === 'file')
        (0,errors/* addHint */.hG)(error, `That request was for ${payload.file.name}.`);
    if (error.code === 'refused' && failedSubmits.has(error))
        await checks.explain(error, 'submit');
    else if (error.code === 'refused')
        addCauses(error);
    else if (ended && failedInProcessing(ended))
        await checks.explain(error, 'processing');
    if (requests.length === 1)
        error.requestId ??= requests[0]?.id;
    // A result that failed verification, or is no longer kept, is not worth collecting.
    const isWorthCollecting = error.code !== 'verification' && error.httpStatus !== 410;
    const advice = isWorthCollecting && outlastsJob ? (0,abandon/* howToCollect */.Ai)(requests) : '';
    return [...notes, advice].filter(Boolean).reduce(errors/* addHint */.hG, error);
}

// EXTERNAL MODULE: ./build/execute/connect.js + 4 modules
var connect = __webpack_require__(67910);
;// CONCATENATED MODULE: ./build/execute/online.js



/** The plans that need the service. */
function executeOnline(plan, host, context) {
    return (0,connect/* onRoute */.J_)(plan.access, plan.job.submission, context, (access) => plan.mode === 'hash'
        ? signHashes(plan, access, context)
        : signOrCheck(plan, access, host, context));
}
async function signHashes({ job }, access, context) {
    const { signFileHashes } = await __webpack_require__.e(/* import() */ 461).then(__webpack_require__.bind(__webpack_require__, 86461));
    const api = (0,connect/* requireApi */.CS)((0,connect/* apiOf */.ir)(access, context));
    return { kind: 'signing', result: await signFileHashes(job, api, context) };
}
async function signOrCheck(plan, access, host, context) {
    const { source } = plan.job;
    const api = (0,connect/* apiOf */.ir)(access, context);
    const hasToken = access.trustedBuildSystemToken !== undefined;
    const buildSystem = access.via === 'connector' ? 'connector' : hasToken ? 'token' : 'none';
    const isNewBuild = plan.mode === 'check' || (source.kind !== 'collect' && source.kind !== 'resubmit');
    const origin = isNewBuild && buildSystem !== 'none' ? host.origin() : undefined;
    const provenance = provenanceOf(buildSystem, origin);
    if (plan.mode === 'check') {
        const { check } = await Promise.all(/* import() */[__webpack_require__.e(663), __webpack_require__.e(799), __webpack_require__.e(48)]).then(__webpack_require__.bind(__webpack_require__, 66048));
        return { kind: 'check', result: await check(plan.job, { api, provenance }, context) };
    }
    const submission = { ...plan.job.submission };
    if (buildSystem === 'token' && origin) {
        submission.origin = {
            ...origin,
            buildSettings: origin.buildSettings ?? (await host.buildSettings?.()),
        };
        (0,core_context/* log */.Rm)(context, 'info', `Origin: ${origin.repositoryUrl}, ${origin.branch}, commit ${origin.commit}`);
    }
    else if (buildSystem === 'token' && isNewBuild && access.via === 'api') {
        (0,core_context/* log */.Rm)(context, 'warning', 'The request carries no origin: its repository, branch and commit are not known.');
    }
    const service = {
        gateway: (0,connect/* gatewayOf */.e4)(access, api, host, context),
        api,
        provenance,
        outlastsJob: access.via !== 'sandbox',
    };
    return { kind: 'signing', result: await sign({ ...plan.job, submission }, service, context) };
}
function provenanceOf(buildSystem, origin) {
    if (!origin)
        return { buildSystem };
    const { repositoryUrl, branch } = origin;
    const isBranchCertain = buildSystem === 'token' || !/^(pull|gh-readonly-queue)\//.test(branch);
    return { buildSystem, origin: { repositoryUrl, branch, isBranchCertain } };
}


/***/ }),

/***/ 45875:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ checkWritable),
/* harmony export */   h: () => (/* binding */ placeFiles)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _core_context_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14006);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62807);
/* harmony import */ var _journal_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(64583);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(33684);
/* harmony import */ var _walk_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(88743);








/** Puts every file in place, or none. */
async function placeFiles(placements, scratch, context) {
    const { clock, signal } = context;
    const swaps = planSwaps(placements);
    const folders = new Set(swaps.map(({ target }) => node_path__WEBPACK_IMPORTED_MODULE_2__.dirname(target)));
    const newFolders = [...new Set([...folders].flatMap(missingFolders))].sort();
    let current = scratch.folder;
    try {
        (0,_journal_js__WEBPACK_IMPORTED_MODULE_5__/* .startJournal */ .qd)(scratch.folder, { swaps, newFolders });
        for (current of newFolders)
            node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync(current, { recursive: true });
        for (const [index, swap] of swaps.entries()) {
            await (0,_core_context_js__WEBPACK_IMPORTED_MODULE_3__/* .checkpoint */ .Fn)(index, signal);
            current = swap.target;
            await (0,_journal_js__WEBPACK_IMPORTED_MODULE_5__/* .whenNotBusy */ .RX)(() => stage(swap, scratch), clock);
            if (swap.mode !== undefined)
                keepMode(swap.staged, swap.mode);
            if (swap.backup !== undefined)
                backUp(swap.target, swap.backup);
        }
        (0,_journal_js__WEBPACK_IMPORTED_MODULE_5__/* .advanceJournal */ .YD)(scratch.folder, 'staging', 'swapping');
        for (const { staged, target } of swaps) {
            current = target;
            await (0,_journal_js__WEBPACK_IMPORTED_MODULE_5__/* .whenNotBusy */ .RX)(() => node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync(staged, target), clock);
        }
        (0,_journal_js__WEBPACK_IMPORTED_MODULE_5__/* .advanceJournal */ .YD)(scratch.folder, 'swapping', 'done');
    }
    catch (cause) {
        const { problems } = await (0,_journal_js__WEBPACK_IMPORTED_MODULE_5__/* .settleJournal */ .Xb)(scratch.folder, clock);
        const { code, hint } = (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .toSignstepError */ .Nr)(cause);
        const message = `Could not place ${current}: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(cause)}`;
        const outcome = problems.join('\n') || 'No file was changed.';
        throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .addHint */ .hG)(new _core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .SignstepError */ .C_(code, message, { hint, cause }), outcome);
    }
    const { problems } = await (0,_journal_js__WEBPACK_IMPORTED_MODULE_5__/* .settleJournal */ .Xb)(scratch.folder, clock);
    for (const problem of problems)
        (0,_core_context_js__WEBPACK_IMPORTED_MODULE_3__/* .log */ .Rm)(context, 'warning', problem);
}
function planSwaps(placements) {
    const run = `${_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .TEMPORARY_PREFIX */ .F8}${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(4).toString('hex')}`;
    const taken = new Set();
    return placements.map((placement, index) => {
        const existing = (0,_walk_js__WEBPACK_IMPORTED_MODULE_7__/* .statIfThere */ .C)(placement.target);
        if (existing?.isDirectory())
            throw blocked(placement.target, 'a folder has that name');
        // A link keeps leading to the file, which is the one that gets replaced.
        const target = existing ? node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync.native(placement.target) : placement.target;
        if (taken.has((0,_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .pathKey */ .Pn)(target)))
            throw blocked(target, 'two files of the result would go there');
        taken.add((0,_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .pathKey */ .Pn)(target));
        const beside = node_path__WEBPACK_IMPORTED_MODULE_2__.join(node_path__WEBPACK_IMPORTED_MODULE_2__.dirname(target), `${run}-${index}`);
        return { ...placement, target, staged: `${beside}.new`, backup: existing && `${beside}.old` };
    });
}
function blocked(target, reason) {
    return new _core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .SignstepError */ .C_('file-system', `Could not place ${target}: ${reason}.`, {
        hint: 'No file was changed. Give each result a folder of its own with output-artifact-directory.',
    });
}
/** `folder` and those above it, as far as they do not exist. */
function missingFolders(folder) {
    const parent = node_path__WEBPACK_IMPORTED_MODULE_2__.dirname(folder);
    return parent === folder || node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync(folder) ? [] : [...missingFolders(parent), folder];
}
function stage({ source, staged }, scratch) {
    if (node_path__WEBPACK_IMPORTED_MODULE_2__.dirname(source) === scratch.folder) {
        try {
            node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync(source, staged);
            return;
        }
        catch (error) {
            if ((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .systemCode */ .xU)(error) !== 'EXDEV')
                throw error;
        }
    }
    node_fs__WEBPACK_IMPORTED_MODULE_1__.copyFileSync(source, staged);
}
function keepMode(file, mode) {
    try {
        node_fs__WEBPACK_IMPORTED_MODULE_1__.chmodSync(file, mode);
    }
    catch (error) {
        // FAT and some network shares have no modes.
        if (!['EPERM', 'ENOTSUP', 'ENOSYS'].includes((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .systemCode */ .xU)(error) ?? ''))
            throw error;
    }
}
function backUp(target, backup) {
    try {
        node_fs__WEBPACK_IMPORTED_MODULE_1__.linkSync(target, backup);
    }
    catch {
        node_fs__WEBPACK_IMPORTED_MODULE_1__.copyFileSync(target, backup);
    }
}
/** Finds, before a signature is spent, what would surely stop `targets` from being placed. */
function checkWritable(targets, folders = []) {
    const nearest = (folder) => node_path__WEBPACK_IMPORTED_MODULE_2__.dirname(missingFolders(folder)[0] ?? `${folder}/x`);
    const parents = new Set([...folders, ...targets.map((target) => node_path__WEBPACK_IMPORTED_MODULE_2__.dirname(target))]);
    // Elsewhere, replacing a read-only file needs only its folder to be writable.
    const files = _paths_js__WEBPACK_IMPORTED_MODULE_6__/* .IS_WINDOWS */ .H8 ? targets.filter((target) => node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync(target)) : [];
    for (const folder of new Set([...parents].map(nearest))) {
        if (!node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync(folder).isDirectory())
            throw unwritable(folder, 'it is a file, not a folder');
        requireWriteAccess(folder);
    }
    for (const file of files)
        requireWriteAccess(file);
}
function requireWriteAccess(target) {
    try {
        node_fs__WEBPACK_IMPORTED_MODULE_1__.accessSync(target, node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.W_OK);
    }
    catch (error) {
        throw unwritable(target, `it is read-only (${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .systemCode */ .xU)(error) ?? 'no access'})`);
    }
}
function unwritable(target, reason) {
    return new _core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .SignstepError */ .C_('file-system', `The result could not be written to ${target}: ${reason}.`, {
        hint: 'Make it writable, or set output-artifact-directory to another folder. Nothing was signed.',
    });
}


/***/ }),

/***/ 29828:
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
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/limits.js
var limits = __webpack_require__(40332);
// EXTERNAL MODULE: ./build/core/text.js
var core_text = __webpack_require__(26067);
// EXTERNAL MODULE: ./build/files/paths.js
var paths = __webpack_require__(33684);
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
    const { Minimatch } = await __webpack_require__.e(/* import() */ 581).then(__webpack_require__.bind(__webpack_require__, 33581));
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
var walk = __webpack_require__(88743);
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


/***/ }),

/***/ 88743:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ statIfThere),
/* harmony export */   l: () => (/* binding */ findFiles)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62807);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33684);




/** Undefined where there is nothing, as at the end of a broken link. */
function statIfThere(target) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(target, { throwIfNoEntry: false });
    }
    catch (error) {
        if (['ENOTDIR', 'ELOOP', 'ENAMETOOLONG'].includes((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .systemCode */ .xU)(error) ?? ''))
            return undefined;
        throw error;
    }
}
/** The files that a pattern covers, in order of name. Links are followed, but not in circles. */
function* findFiles(pattern) {
    const { base, hasWildcards } = pattern;
    function* visit(target, realPath, above) {
        const entries = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(target, { withFileTypes: true });
        for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
            if (entry.name.startsWith(_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .TEMPORARY_PREFIX */ .F8))
                continue;
            const child = node_path__WEBPACK_IMPORTED_MODULE_1__.join(target, entry.name);
            if (hasWildcards && entry.isFile() && !pattern.covers(child))
                continue;
            const stats = statIfThere(child);
            if (!stats)
                continue;
            const isLink = entry.isSymbolicLink();
            const real = isLink ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(child) : node_path__WEBPACK_IMPORTED_MODULE_1__.join(realPath, entry.name);
            if (stats.isDirectory()) {
                if (pattern.reaches(child) && !above.includes(real)) {
                    yield* visit(child, real, [...above, real]);
                }
            }
            else if (stats.isFile() && (!isLink || pattern.covers(child))) {
                yield { path: child, realPath: real, stats };
            }
        }
    }
    const stats = statIfThere(base);
    if (!stats)
        return;
    const realPath = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(base);
    if (stats.isDirectory())
        yield* visit(base, realPath, [realPath]);
    else if (stats.isFile() && !hasWildcards)
        yield { path: base, realPath, stats };
}


/***/ }),

/***/ 5486:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ signedManifest),
/* harmony export */   k: () => (/* binding */ findManifests)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);
/* harmony import */ var _files_select_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29828);
/* harmony import */ var _files_walk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88743);




async function findManifests({ refresh, cwd, source }) {
    const { readManifest } = await __webpack_require__.e(/* import() */ 778).then(__webpack_require__.bind(__webpack_require__, 29778));
    const lines = await (0,_files_select_js__WEBPACK_IMPORTED_MODULE_2__/* .parseLines */ .Li)(refresh, cwd);
    const includes = lines.flatMap(({ pattern, excludes }, index) => excludes ? [] : [{ pattern, exclusions: (0,_files_select_js__WEBPACK_IMPORTED_MODULE_2__/* .exclusionsOf */ .Tf)(lines, index) }]);
    const covers = (file) => includes.some(({ pattern, exclusions }) => pattern.covers(file) && !exclusions.some((each) => each.covers(file)));
    const found = new Map(includes.map(({ pattern }) => [pattern, [...(0,_files_walk_js__WEBPACK_IMPORTED_MODULE_3__/* .findFiles */ .l)(pattern)].map((file) => file.path)]));
    const requireMatches = (arriving) => {
        const unmatched = [...found]
            .filter(([pattern, files]) => !files.length && !arriving.some((file) => pattern.covers(file)))
            .map(([pattern]) => pattern);
        if (unmatched.length > 0)
            throw (0,_files_select_js__WEBPACK_IMPORTED_MODULE_2__/* .noMatch */ .lX)('refresh', unmatched, cwd);
    };
    // From any other source, the manifest can come with the result.
    if (source.kind === 'files')
        requireMatches([]);
    const paths = new Set([...found.values()].flat().filter(covers));
    const manifests = await Promise.all([...paths].map((file) => readManifest(file)));
    for (const manifest of manifests)
        requireClaims(manifest);
    return { manifests, covers, requireMatches };
}
function requireClaims(manifest) {
    const name = node_path__WEBPACK_IMPORTED_MODULE_0__.basename(manifest.path);
    if (manifest.file.text.includes('-----BEGIN PGP SIGNED MESSAGE-----'))
        throw signedManifest(name);
    if (manifest.claims.length > 0)
        return;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SignstepError */ .C_('usage', `${name}, named in refresh, holds no hash to bring up to date.`, {
        hint: "Name only checksum files and electron-builder's latest*.yml files in refresh.",
    });
}
function signedManifest(name) {
    return new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SignstepError */ .C_('usage', `${name}, named in refresh, is signed, and rewriting it would break its signature.`, {
        hint: 'Refresh it first, and sign it in a later step.',
    });
}


/***/ }),

/***/ 92223:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vv: () => (/* binding */ findWork),
/* harmony export */   W9: () => (/* binding */ localFilesOf),
/* harmony export */   dT: () => (/* binding */ refuseChanged)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);
/* harmony import */ var _core_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40332);
/* harmony import */ var _files_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99172);
/* harmony import */ var _files_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33684);
/* harmony import */ var _files_place_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(45875);
/* harmony import */ var _files_select_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29828);
/* harmony import */ var _files_walk_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(88743);
/* harmony import */ var _refresh_list_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5486);









async function findWork(job, context) {
    const { source } = job;
    const refresh = job.refresh.length > 0 ? await (0,_refresh_list_js__WEBPACK_IMPORTED_MODULE_8__/* .findManifests */ .k)(job) : undefined;
    const work = source.kind === 'files'
        ? await selectWork(source, job, refresh, context)
        : { payloads: source.kind === 'collect' ? [] : [source], root: undefined, skipped: [] };
    if (job.download) {
        const inPlace = work.payloads.flatMap(localFilesOf).map((file) => file.path);
        if (job.outputFolder === undefined)
            (0,_files_place_js__WEBPACK_IMPORTED_MODULE_5__/* .checkWritable */ .Z)(inPlace);
        else
            (0,_files_place_js__WEBPACK_IMPORTED_MODULE_5__/* .checkWritable */ .Z)([], [job.outputFolder]);
    }
    return { ...work, refresh };
}
function localFilesOf(payload) {
    if (payload?.kind === 'file')
        return [payload.file];
    return payload?.kind === 'tree' ? payload.files : [];
}
/** A result must not stand in for a file that is no longer the one that was sent. */
function refuseChanged(files) {
    for (const file of files) {
        const now = (0,_files_walk_js__WEBPACK_IMPORTED_MODULE_7__/* .statIfThere */ .C)(file.path);
        if (now?.size !== file.size || now.mtimeMs !== file.mtimeMs)
            throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .changedWhileRead */ .a4)(file.path);
    }
}
async function selectWork(source, job, refresh, context) {
    const { root, files: selected, isLiteral } = await (0,_files_select_js__WEBPACK_IMPORTED_MODULE_6__/* .selectFiles */ .AL)({ ...source, cwd: job.cwd });
    const candidates = withoutManifests(selected, refresh);
    if (job.outputFolder !== undefined)
        refuseOverwriting(candidates, job.outputFolder);
    const skipped = job.skipSigned
        ? await (await Promise.all(/* import() */[__webpack_require__.e(663), __webpack_require__.e(799), __webpack_require__.e(177)]).then(__webpack_require__.bind(__webpack_require__, 89177))).findSigned(candidates, job, context)
        : [];
    const isSkipped = new Set(skipped.map(({ file }) => file));
    const files = candidates.filter((file) => !isSkipped.has(file));
    if (files.length === 0)
        return { payloads: [], root, skipped };
    if (!(source.archive ?? !isLiteral)) {
        for (const file of files)
            checkSingle(file);
        return { payloads: files.map((file) => ({ kind: 'file', file })), root, skipped };
    }
    checkZipNames(files.map(({ name }) => name));
    if (job.skipDecompress && job.download && job.outputFolder === undefined) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SignstepError */ .C_('usage', 'skip-decompress keeps the zip, which cannot replace files.', {
            hint: 'Set output-artifact-directory to say where the zip goes, or leave skip-decompress out.',
        });
    }
    const zipName = `${job.submission.projectSlug}.zip`;
    return { payloads: [{ kind: 'tree', zipName, root, files }], root, skipped };
}
/** A file that `refresh` rewrites is not one to be signed. */
function withoutManifests(files, refresh) {
    const manifests = new Set(refresh?.manifests.map((manifest) => (0,_files_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .pathKey */ .Pn)(manifest.path)));
    const rest = files.filter((file) => !manifests.has((0,_files_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .pathKey */ .Pn)(file.path)));
    if (rest.length > 0)
        return rest;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SignstepError */ .C_('usage', 'files selects only files that refresh names too.', {
        hint: 'Name the files to sign in files, and the files that list their hashes in refresh.',
    });
}
function refuseOverwriting(files, outputFolder) {
    const selected = new Map(files.map((file) => [(0,_files_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .pathKey */ .Pn)(file.path), file]));
    for (const file of files) {
        const other = selected.get((0,_files_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .pathKey */ .Pn)(node_path__WEBPACK_IMPORTED_MODULE_0__.join(outputFolder, file.name))) ?? file;
        if (other === file)
            continue;
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SignstepError */ .C_('usage', `The signed ${file.path} would overwrite ${other.path}, which files selects too.`, {
            hint: 'Choose another output-artifact-directory, or exclude it with a "!" line in files.',
        });
    }
}
function checkSingle(file) {
    (0,_core_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .checkArtifactSize */ .qS)(file.path, file.size);
    if (file.size > 0)
        return;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SignstepError */ .C_('usage', `${file.path} is empty, so there is nothing to sign.`, {
        hint: 'Check the build that makes it, or leave it out of files.',
    });
}
function checkZipNames(names) {
    const clash = (0,_files_names_js__WEBPACK_IMPORTED_MODULE_3__/* .findClash */ .RZ)(names);
    if (clash) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SignstepError */ .C_('usage', `${clash.join(' and ')} differ only in case, which the service does not tell apart.`, { hint: 'Rename or exclude one of them, or set archive: false.' });
    }
    for (const name of names) {
        const problem = name.includes('\\') ? 'has a backslash in its name' : (0,_files_names_js__WEBPACK_IMPORTED_MODULE_3__/* .nameProblem */ .rH)(name);
        if (problem === undefined)
            continue;
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SignstepError */ .C_('usage', `${name} cannot go into the zip: it ${problem}.`, {
            hint: 'Rename it, or exclude it with a "!" line in files.',
        });
    }
}


/***/ })

};
