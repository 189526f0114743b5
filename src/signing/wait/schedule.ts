const FIRST_GAP_MS = 250;
const STEADY_GAP_MS = 1000;
const LONGEST_GAP_MS = 15_000;

export const DEFAULT_WAIT_MS = 3_600_000;
export const APPROVAL_ALLOWANCE_MS = 3_600_000;

/** The pause after the poll numbered `polls`, from 0: a tenth of the time waited, within bounds. */
export function pollGapMs(polls: number, waitedMs: number, jitter: number): number {
  const shortestMs = Math.min(FIRST_GAP_MS * 2 ** polls, STEADY_GAP_MS);
  const gapMs = Math.min(Math.max(waitedMs / 10, shortestMs), LONGEST_GAP_MS);
  // Always short of the gap, so that the poll's own time fits into it too.
  return gapMs * (0.85 + jitter / 10);
}

/** What is left of the default timeout, if the request stays as it is now. */
export function defaultWaitLeftMs(
  waitedMs: number,
  approvalMs: number,
  awaitsApproval: boolean,
): number {
  const allowanceMs = Math.min(awaitsApproval ? Infinity : approvalMs, APPROVAL_ALLOWANCE_MS);
  return DEFAULT_WAIT_MS + allowanceMs - waitedMs;
}
