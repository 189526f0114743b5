import { couldNotCheck, isProblem, type Finding } from '../../base/finding.js';
import { formatBytes, formatCount } from '../../base/text.js';
import type { Quotas } from './reads.js';

const WARNING_SHARE = 0.9;

/** How much a signing takes of a quota, at the least and at the most. */
type Need = [least: number, most: number];

/** What a signing puts on the service. */
export interface Load {
  requests: number;
  /** The size of the local files, unpacked. */
  bytes: number;
  signatures: number | undefined;
  /** The size of what is sent, where that can be known in the time there is. */
  sentBytes(): Promise<number | undefined>;
}

export async function checkQuotas(quotas: Quotas, load: Load): Promise<Finding[]> {
  const { yearlyMaxSizeOfArtifactsInBytes: size, yearlyMaxNumberOfIndividualSignatures: count } =
    quotas;
  const { requests, signatures } = load;
  // A request takes something, even where its files are not at hand.
  const bytes = Math.max(load.bytes, 1);
  const isTight = size?.quota !== undefined && size.currentlyUsed + bytes > size.quota;
  const sentBytes = Math.min((isTight ? await load.sentBytes() : undefined) ?? 1, bytes);
  const signatureCount = signatures ?? Math.max(requests, 1);

  const until = quotas.quotaPeriodEnd
    ? `, which begins after ${quotas.quotaPeriodEnd.slice(0, 10)}`
    : '';
  const fix = `Ask SignPath to raise the quota, or wait for the next period${until}.`;
  return [
    checkQuota('artifact size', size, [sentBytes, bytes], formatBytes),
    checkQuota('signatures', count, [signatureCount, signatureCount], formatCount),
  ].map((finding) => (isProblem(finding) ? { ...finding, fix } : finding));
}

function checkQuota(
  what: string,
  state: Quotas['yearlyMaxSizeOfArtifactsInBytes'],
  [least, most]: Need,
  format: (amount: number) => string,
): Finding {
  const name = `The yearly quota for ${what}`;
  if (!state) return couldNotCheck(`the quota for ${what}`);
  const { currentlyUsed: used, quota } = state;
  if (quota === undefined) return { level: 'ok', message: `${name} has no limit.` };

  const usage = `${format(used)} of ${format(quota)} used`;
  if (used >= quota) return { level: 'error', message: `${name} is used up: ${usage}.` };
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
