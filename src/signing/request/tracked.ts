import { log, type Context } from '../../base/context.js';
import type { RequestStatus } from '../../service/index.js';

/** A signing request, as far as this process knows it. */
export interface TrackedRequest {
  /** Its place among the requests of the job. */
  index: number;
  id: string;
  webLink: string | undefined;
  downloadUrl: string;
  /** A collected request is not this run's own, and is never cancelled. */
  obtained: 'submitted' | 'reused' | 'collected';
  cancelIfAbandoned: boolean;
  /** Whether the service has all that it needs from us. */
  isSubmitted: boolean;
  /** Set where its result is just what was sent, and so is not worth collecting. */
  isUnchanged?: boolean;
  status: Pick<RequestStatus, 'status' | 'workflowStatus' | 'isFinalStatus'> | undefined;
}

export function linkOf({ id, webLink }: Pick<TrackedRequest, 'id' | 'webLink'>): string {
  return webLink ?? id;
}

export function announce(request: TrackedRequest, context: Context): void {
  const { index, id, webLink, downloadUrl, cancelIfAbandoned } = request;
  context.emit({
    type: 'request',
    index,
    id,
    webLink,
    downloadUrl,
    cancelIfAbandoned,
    reused: request.obtained === 'reused',
  });
  log(context, 'info', `Signing request ${id}${webLink ? `: ${webLink}` : ''}`);
}

export function describeState(status: TrackedRequest['status']): string {
  if (!status) return 'unknown';
  const { workflowStatus = status.status } = status;
  return workflowStatus === status.status ? status.status : `${status.status} (${workflowStatus})`;
}

/** Takes note of a status, and reports it if it is news. */
export function recordStatus(
  request: TrackedRequest,
  status: NonNullable<TrackedRequest['status']>,
  context: Context,
): void {
  const { id, status: earlier } = request;
  request.status = status;
  const isSame = describeState(earlier) === describeState(status);
  if (earlier && isSame && earlier.isFinalStatus === status.isFinalStatus) return;
  const { workflowStatus, isFinalStatus: final } = status;
  context.emit({ type: 'status', id, status: status.status, workflowStatus, final });
  const call = awaitsApproval(request) ? `. Approve it at ${linkOf(request)}` : '';
  log(context, 'info', `Request ${id}: ${describeState(status)}${call}`);
}

export function awaitsApproval({ status }: TrackedRequest): boolean {
  return [status?.status, status?.workflowStatus].includes('WaitingForApproval');
}

export function areAllReused(requests: readonly TrackedRequest[]): boolean {
  return requests.length > 0 && requests.every(({ obtained }) => obtained === 'reused');
}
