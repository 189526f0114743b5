import { memoize, once } from '../../base/collections.js';
import { endStage, log, type Context } from '../../base/context.js';
import {
  addHint,
  getHttpStatus,
  getMessage,
  SignstepError,
  throwIfAborted,
  toSignstepError,
} from '../../base/errors.js';
import { LIMITS } from '../../base/limits.js';
import { spellOption, spellSetting } from '../../base/spelling.js';
import {
  signingRoutes,
  toWebLink,
  type ApiConnection,
  type CreatedRequest,
  type Evidence,
} from '../../service/index.js';
import type { EarlierRequest, NewArtifact, SignPlan } from '../plan.js';
import type { Signing, ArtifactTask } from '../signing.js';
import { matchRequests } from './collect.js';
import {
  fingerprintArtifact,
  fingerprintRequest,
  isSameContent,
  type Fingerprint,
} from './fingerprint.js';
import type { FoundRequest, SubmitRecord, TrackedRequest } from './tracker.js';
import {
  canStillSign,
  CLOCK_SKEW_MS,
  buildDescription,
  isEarlierAttempt,
  parseStepMark,
  searchRun,
  type CandidateRequest,
  type SearchWindow,
} from './search.js';

/** How long a call that makes a request may go on after the job has been told to stop. */
const CREATION_GRACE_MS = 2000;
const SLOWEST_UPLOAD_BYTES_PER_MS = 100;
const FIRST_GAP_MS = 500;
const LONGEST_GAP_MS = 15_000;

/** A task whose artifact needs a request. */
interface SubmitTask extends ArtifactTask {
  unsigned: NewArtifact;
  content: () => Promise<Fingerprint>;
}

/** The request of a submit whose answer was lost. `isNew` says that this very submit made it. */
type LostRequest = CreatedRequest & { isNew: boolean };

/** Gives each artifact of a signing its request, and makes a new one only where none exists. */
export class RequestProvider {
  private readonly held: (id: string, api: ApiConnection) => Promise<Fingerprint>;
  private matched: Promise<readonly EarlierRequest[]> | undefined;
  private search: AsyncGenerator<SearchWindow, void> | undefined;
  /** What the search has given so far. All artifacts share it. */
  private readonly windows: Promise<IteratorResult<SearchWindow, void>>[] = [];
  /** The reasons for submitting anew that are in the log already. */
  private readonly said = new Set<string>();

  constructor(private readonly signing: Signing) {
    this.held = memoize((id, api) => fingerprintRequest(id, api, signing));
  }

  async obtain(task: ArtifactTask): Promise<TrackedRequest> {
    const { unsigned, api, gateway, tracker, context } = task;
    let request: TrackedRequest;
    if (unsigned.kind === 'collected' || task.plan.source.kind === 'collect') {
      const { id, webLink } = await this.findCollected(task);
      request = track(task, { id, webLink, obtained: 'collected', isOwn: false });
    } else {
      const need = { ...task, unsigned, content: once(() => this.fingerprint(unsigned, task)) };
      const found = (await this.resume(need)) ?? (await this.reuse(need));
      request = found ? track(task, found) : await this.submit(need);
    }
    // The connector's Status gives the link itself.
    if (!request.webLink && api && !gateway.fetchesFromRun) {
      const webLink = await signingRoutes.findWebLink(api.withoutRetries(context), request.id);
      if (webLink) tracker.setLink(request, webLink);
    }
    return request;
  }

  private async findCollected({ unsigned, index, plan }: ArtifactTask): Promise<EarlierRequest> {
    if (unsigned.kind === 'collected') return unsigned;
    const requests = plan.source.kind === 'collect' ? plan.source.requests : [];
    this.matched ??= matchRequests(requests, this.signing);
    const request = (await this.matched)[index];
    if (!request) throw new SignstepError('internal', 'An artifact has no request to collect.');
    return request;
  }

  private fingerprint(unsigned: NewArtifact, task: ArtifactTask): Promise<Fingerprint> {
    if (unsigned.kind !== 'resubmit') return fingerprintArtifact(unsigned, task);
    return task.api
      ? this.held(unsigned.id, task.api.withContext(task.context))
      : Promise.resolve({});
  }

  /** The request that an earlier call of this job made for the same content. */
  private async resume(need: SubmitTask): Promise<FoundRequest | undefined> {
    const { memory } = need.tracker;
    const earlier = memory && memory.get(await toCacheKey(need));
    if (!earlier || (earlier.request && need.tracker.isClaimed(earlier.request.id)))
      return undefined;
    const { preparedUpload } = earlier;
    if (!earlier.request) {
      const evidence = await this.findLostRequest(need, earlier.at);
      if (typeof evidence === 'object') {
        const { signingRequestId: id, webLink, isNew } = evidence;
        earlier.request = { id, webLink, obtained: 'resumed', isOwn: isNew };
      } else if (evidence !== 'not-acted') {
        const doubt = 'It is still unknown whether the service acted on the submit of these files.';
        throw new SignstepError('unclear', doubt, { hint: signingRoutes.explainFindingRequest() });
      }
    }
    if (earlier.request) {
      const status = await need.gateway.status(earlier.request.id, need.context);
      if (canStillSign(status) && !status.waitsForUpload) {
        log(need.context, 'info', 'Going on with the request that an earlier call made.');
        return { ...earlier.request, preparedUpload };
      }
    }
    await preparedUpload?.deleteTemporary?.();
    return undefined;
  }

  /** The request that an earlier attempt of the run made. A first attempt makes no call. */
  private async reuse(need: SubmitTask): Promise<FoundRequest | undefined> {
    const { plan, api, context } = need;
    if (!plan.reusesRequest || !plan.run?.id || plan.run.attempt === '1') return undefined;

    let found: CandidateRequest | string =
      `the connector cannot list requests; that takes ${spellOption('api-url')}.`;
    try {
      if (api) found = await this.findEarlier(need, api.withContext(context));
    } catch (cause) {
      const error = toSignstepError(cause);
      // An outage passes, and must not cost a second approval.
      if (error.code === 'aborted') throw error;
      if (error.code === 'unavailable') {
        const fix = spellSetting('reuse-request', 'false');
        throw addHint(error, `This run may have a request already. To submit anyway, set ${fix}.`);
      }
      found = `earlier requests cannot be read. ${error.message}`;
    }
    if (typeof found === 'string') {
      if (!this.said.has(found)) log(context, 'info', `Submitting a new request, because ${found}`);
      this.said.add(found);
      return undefined;
    }
    log(context, 'info', 'Reusing the request that this run has made for the same content.');
    const request: FoundRequest = {
      id: found.signingRequestId,
      webLink: toWebLink(found.webLink),
      obtained: 'reused',
      isOwn: isEarlierAttempt(parseStepMark(found), plan.run),
      wasCompleted: found.isFinalStatus,
    };
    need.tracker.memory?.set(await toCacheKey(need), { at: found.submittedAt, request });
    return request;
  }

  /** The request, or a clause that says why there is none. */
  private async findEarlier(
    need: SubmitTask,
    api: ApiConnection,
  ): Promise<CandidateRequest | string> {
    let reason =
      'no earlier attempt of this run has left a usable request for the same content and settings.';
    for await (const { found, isComplete } of this.searchThisRun(api)) {
      if (!isComplete)
        reason = 'the search could not read every request, and found none that fits.';
      const denied = found.find(({ status }) => status === 'Denied');
      if (denied) reason = `an approver denied this run's request ${denied.signingRequestId}.`;
      const alive = found.filter(canStillSign);
      // A completed request needs no further approval, so it goes first.
      alive.sort((a, b) => Number(b.isFinalStatus) - Number(a.isFinalStatus));
      for (const request of alive) {
        const id = request.signingRequestId;
        if (need.tracker.isClaimed(id)) continue;
        const held = await this.held(id, api).catch((error: unknown) => {
          if (![400, 403, 404, 410].includes(getHttpStatus(error) ?? 0)) throw error;
        });
        if (!held || !isSameContent(await need.content(), held)) continue;
        if (!request.isConfigurationKnown) {
          reason = `request ${id} may not have the default artifact configuration. Set ${spellOption('artifact-configuration-slug')}.`;
          continue;
        }
        const isKept = !request.isFinalStatus || (await signingRoutes.isResultKept(api, id));
        if (isKept && need.tracker.claim(id)) return request;
      }
    }
    return reason;
  }

  private async *searchThisRun(api: ApiConnection): AsyncGenerator<SearchWindow> {
    const { plan, tracker } = this.signing;
    const since = (plan.run?.startedAt ?? Date.now() - LIMITS.searchedAgeMs) - CLOCK_SKEW_MS;
    this.search ??= searchRun(api, plan, since, (id) => tracker.isClaimed(id));
    for (let index = 0; ; index++) {
      const next = this.windows[index] ?? this.search.next();
      this.windows[index] = next;
      const window = await next;
      if (window.done) return;
      yield window.value;
    }
  }

  private async submit(need: SubmitTask): Promise<TrackedRequest> {
    const { unsigned, plan, gateway, checked, context } = need;
    checked.refuseSubmit();
    const { memory } = need.tracker;
    const key = memory ? await toCacheKey(need) : '';
    const preparedUpload = await gateway.pack(unsigned, this.signing, context);
    const submission = {
      ...plan.submission,
      description: buildDescription(plan),
      cancellationTimeoutInSeconds: computeCancellationTimeout(plan, preparedUpload.bytes),
    };
    const submitted: SubmitRecord = { at: Date.now(), preparedUpload };
    const startedAt = context.clock.now();
    const creating = withGrace(context);
    let isOwn = true;
    const lookUp = async (): Promise<{ result: CreatedRequest } | Evidence> => {
      const found = await this.findLostRequest({ ...need, context: creating }, submitted.at);
      if (typeof found === 'string') return found;
      isOwn = found.isNew;
      return { result: found };
    };

    try {
      throwIfAborted(context.signal);
      memory?.set(key, submitted);
      context.emit({ type: 'submitting', at: submitted.at, isUnderWay: true });
      const created = await preparedUpload.create(submission, lookUp, creating).finally(() => {
        context.emit({ type: 'submitting', at: submitted.at, isUnderWay: false });
      });
      const { signingRequestId: id, webLink } = created;
      submitted.request = { id, webLink, obtained: 'resumed', isOwn };
      const request = track(need, {
        ...submitted.request,
        obtained: 'submitted',
        isSubmitted: false,
        preparedUpload,
        packed: preparedUpload.files,
      });
      await created.upload?.(context);
      request.isSubmitted = true;
      return request;
    } catch (cause) {
      const error = toSignstepError(cause);
      if (error.code === 'refused') checked.explain(error, 'submit');
      if (submitted.request || ['unclear', 'aborted'].includes(error.code)) {
        await preparedUpload.keepTemporary?.();
      } else {
        memory?.delete(key);
        await preparedUpload.deleteTemporary?.();
      }
      throw error;
    } finally {
      endStage(context, 'submit', startedAt);
    }
  }

  /** Looks for the request of a submit whose answer was lost. `at` is the time of day it began. */
  private async findLostRequest(need: SubmitTask, at: number): Promise<LostRequest | Evidence> {
    const { api, plan, context } = need;
    if (!api) return 'cannot-look';
    const { clock, signal } = context;
    const startedAt = clock.now();
    // This search gives up on an unavailable service sooner than a signing does.
    const searching = api.withContext(
      context,
      Math.min(api.access.retryMs / 4, LIMITS.sideRetryMs),
    );
    let isInDoubt = false;

    for (let gapMs = FIRST_GAP_MS; ; gapMs = Math.min(gapMs * 2, LONGEST_GAP_MS)) {
      const waitedMs = clock.now() - startedAt;
      const found = await this.searchOnce(need, at, searching);
      if (typeof found === 'object') {
        log(context, 'info', 'The submit got no clear answer, but the service has the request.');
        const { signingRequestId, webLink, submittedAt } = found;
        return { signingRequestId, webLink: toWebLink(webLink), isNew: submittedAt >= at };
      }
      if (found === 'cannot-look') return isInDoubt ? 'may-have-acted' : found;
      isInDoubt = found === 'may-have-acted';
      const patienceMs = Math.max(isInDoubt ? plan.retryMs / 2 : 0, LIMITS.listLagMs);
      if (waitedMs >= patienceMs) return found;
      try {
        await clock.sleep(Math.min(gapMs, patienceMs - waitedMs + 1), signal);
      } catch (error) {
        const doubt = `The request may have been made. ${signingRoutes.explainFindingRequest()}`;
        throw addHint(toSignstepError(error), doubt);
      }
    }
  }

  private async searchOnce(
    need: SubmitTask,
    at: number,
    api: ApiConnection,
  ): Promise<CandidateRequest | Evidence> {
    const windows: SearchWindow[] = [];
    const isKnown = (id: string): boolean => need.tracker.isClaimed(id);
    try {
      for await (const window of searchRun(api, need.plan, at - CLOCK_SKEW_MS, isKnown)) {
        windows.push(window);
      }
    } catch (error) {
      log(api.context, 'info', `The request cannot be looked for. ${getMessage(error)}`);
      return 'cannot-look';
    }

    let evidence: Evidence = windows.every(({ isComplete }) => isComplete)
      ? 'not-acted'
      : 'may-have-acted';
    for (const request of windows.flatMap(({ found }) => found)) {
      const isNew = request.submittedAt >= at;
      if (!isNew && !canStillSign(request)) continue;
      try {
        const id = request.signingRequestId;
        if (!isSameContent(await need.content(), await this.held(id, api))) continue;
        if (!isNew && !request.isConfigurationKnown) evidence = 'may-have-acted';
        else if (need.tracker.claim(id)) return request;
      } catch {
        // The service may have yet to fetch its artifact.
        if (canStillSign(request)) evidence = 'may-have-acted';
      }
    }
    return evidence;
  }
}

function track(
  { plan, gateway, api, tracker, index }: ArtifactTask,
  found: FoundRequest,
): TrackedRequest {
  const { isOwn = true } = found;
  const mayCancel = isOwn && plan.cancelAbandoned !== false && api !== undefined;
  return tracker.add({
    index,
    isOwn,
    isSubmitted: true,
    downloadUrl: gateway.downloadUrl(found.id),
    cancelIfAbandoned: mayCancel && plan.wait,
    ...found,
  });
}

async function toCacheKey({ plan, content }: SubmitTask): Promise<string> {
  const { artifactConfigurationSlug, parameters } = plan.submission;
  return JSON.stringify([artifactConfigurationSlug?.toLowerCase(), parameters, await content()]);
}

/** An attempt that is under way may finish, but no new one starts. */
function withGrace(context: Context): Context {
  const { signal, clock } = context;
  const later = new AbortController();
  const abortSoon = (): void =>
    clock.timeout(CREATION_GRACE_MS).addEventListener('abort', () => later.abort());
  signal.addEventListener('abort', abortSoon, { once: true });
  return {
    ...context,
    signal: later.signal,
    clock: { ...clock, sleep: (ms) => clock.sleep(ms, signal) },
  };
}

/** When the service is to cancel a request that is left open, or whose runner has vanished. */
function computeCancellationTimeout(plan: SignPlan, bytes: number): number | undefined {
  if (plan.cancelAbandoned === false || !plan.wait) return undefined;
  const waitMs = plan.waitLimitMs ?? LIMITS.processingMs + LIMITS.approvalMs;
  const ownMs = waitMs + plan.retryMs + bytes / SLOWEST_UPLOAD_BYTES_PER_MS + 60_000;
  const ms = plan.cancelAbandoned ? ownMs : Math.max(ownMs, LIMITS.openRequestMs);
  return Math.min(Math.ceil(ms / 1000), LIMITS.cancellationSeconds);
}
