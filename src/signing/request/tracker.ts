import { log, type Context } from '../../base/context.js';
import { hasCode } from '../../base/errors.js';
import type { PreparedUpload, RequestState } from '../gateways.js';

/** A signing request, as far as this process knows it. */
export interface TrackedRequest {
  /** Its place among the requests of the signing. */
  readonly index: number;
  readonly id: string;
  readonly downloadUrl: string;
  /** `resumed` is one that an earlier call to the helper made. */
  readonly obtained: 'submitted' | 'resumed' | 'reused' | 'collected';
  /** Whether this step, or an earlier attempt of it, made it. No other may be cancelled. */
  readonly isOwn: boolean;
  /** It is set if an earlier attempt of the run has had the time to see its result. */
  readonly wasCompleted?: boolean;
  /** The upload that the service has yet to fetch. */
  readonly preparedUpload?: PreparedUpload | undefined;
  /** The files that this signing has packed for it. */
  readonly packed?: PreparedUpload['files'];
  webLink: string | undefined;
  cancelIfAbandoned: boolean;
  /** Whether the service has all that it needs from us. */
  isSubmitted: boolean;
  /** It is set if its result is just what was sent, and so is not worth collecting. */
  isUnchanged?: boolean | undefined;
  status?: KnownStatus;
  /** Set once it has been seen to wait for an approver. */
  hasAwaitedApproval?: boolean;
}

export type KnownStatus = Pick<RequestState, 'status' | 'isFinalStatus'> & Partial<RequestState>;

/** What is known of a request before it is tracked. */
export type FoundRequest = Pick<TrackedRequest, 'id' | 'webLink' | 'obtained'> &
  Partial<TrackedRequest>;

/** A submit that has begun. It has no `request` where its answer was lost. */
export interface SubmitRecord {
  at: number;
  preparedUpload?: PreparedUpload;
  request?: FoundRequest;
}

/** The submits of a job's signings, by their settings and content. */
export type SubmitCache = Map<string, SubmitRecord>;

/** The requests of one signing. It tells the caller of each change. */
export class RequestTracker {
  private readonly byIndex = new Map<number, TrackedRequest>();
  private readonly claimed = new Set<string>();
  private firstWaitAt: number | undefined;

  constructor(
    private readonly context: Context,
    /** It is set if a signing that fails can be repeated within the job. */
    readonly memory?: SubmitCache,
  ) {}

  listRequests(): TrackedRequest[] {
    return [...this.byIndex.values()].sort((a, b) => a.index - b.index);
  }

  hasRequestFor(index: number): boolean {
    return this.byIndex.has(index);
  }

  isClaimed(id: string): boolean {
    return this.claimed.has(id);
  }

  /** Reserves a request for one artifact. Returns false if another has it. */
  claim(id: string): boolean {
    if (this.claimed.has(id)) return false;
    this.claimed.add(id);
    return true;
  }

  add(request: TrackedRequest): TrackedRequest {
    this.byIndex.set(request.index, request);
    this.claim(request.id);
    this.setLink(request, request.webLink);
    return request;
  }

  setLink(request: TrackedRequest, webLink: string | undefined): void {
    request.webLink = webLink;
    this.announce(request);
    log(this.context, 'info', `Signing request ${request.id}${webLink ? `: ${webLink}` : ''}`);
  }

  /** Records a status, and reports it if it has changed. */
  setStatus(request: TrackedRequest, status: KnownStatus): void {
    const { id, status: earlier } = request;
    request.status = status;
    request.hasAwaitedApproval ||= awaitsApproval(request);
    const isSame = describeState(earlier) === describeState(status);
    if (earlier && isSame && earlier.isFinalStatus === status.isFinalStatus) return;
    const { workflowStatus, isFinalStatus: final } = status;
    this.context.emit({ type: 'status', id, status: status.status, workflowStatus, final });
    log(this.context, 'info', `Request ${id}: ${describeState(status)}`);
  }

  /** Keeps the post step from cancelling it. */
  leaveOpen(request: TrackedRequest): void {
    request.cancelIfAbandoned = false;
    this.announce(request);
  }

  /** One time limit covers all requests. */
  getWaitStart(): number {
    this.firstWaitAt ??= this.context.clock.now();
    return this.firstWaitAt;
  }

  /**
   * Gives up the results among `requests` that come from an earlier attempt, if `error` says that
   * they fail: the configuration may have been corrected since. Returns false if there are none.
   */
  dropReused(requests: readonly TrackedRequest[], error: unknown): boolean {
    if (!hasCode(error, 'verification')) return false;
    const failed = requests.filter(
      ({ id, wasCompleted }) => wasCompleted && id === (error.requestId ?? id),
    );
    for (const { id, index } of failed) {
      this.byIndex.delete(index);
      this.context.emit({ type: 'rejected', id });
      log(this.context, 'info', `The result of request ${id} is not reused. ${error.message}`);
    }
    return failed.length > 0;
  }

  private announce(request: TrackedRequest): void {
    const { index, id, webLink, downloadUrl, cancelIfAbandoned } = request;
    const reused = request.obtained === 'reused';
    const facts = { index, id, webLink, downloadUrl, cancelIfAbandoned, reused };
    this.context.emit({ type: 'request', ...facts });
  }
}

export function getLink({ id, webLink }: TrackedRequest): string {
  return webLink ?? id;
}

export function describeState(status: KnownStatus | undefined): string {
  if (!status) return 'unknown';
  const { workflowStatus = status.status } = status;
  return workflowStatus === status.status ? status.status : `${status.status} (${workflowStatus})`;
}

export function awaitsApproval({ status }: TrackedRequest): boolean {
  return [status?.status, status?.workflowStatus].includes('WaitingForApproval');
}
