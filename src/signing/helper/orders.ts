import { groupBy } from '../../base/collections.js';
import type { Context } from '../../base/context.js';
import { sha256Of } from '../../base/files/content.js';
import type { Scratch } from '../../base/files/scratch.js';
import { reportSignature, type FileReport } from '../../inspect/index.js';
import type { SignPlan } from '../plan.js';
import { findSigned } from '../prepare/already-signed.js';
import type { Order } from './batcher.js';
import { treatmentOf } from './choices.js';
import { makeCopy, type Copy } from './copy.js';
import type { Entry } from './queue.js';

/** Copies the files of a call, and groups those that can go in one request. */
export async function readOrders(
  named: readonly Entry[],
  plan: SignPlan,
  scratch: Scratch,
  context: Context,
): Promise<{ orders: Order[]; skipped: FileReport[] }> {
  const { signal } = context;
  // A file that is both queued and named by the call is signed once, as the call asks.
  const entries = [...new Map(named.map((entry) => [entry.key, entry])).values()];
  const skipped = await findSkipped(entries, plan, context);
  const isSkipped = new Set(skipped.map(({ path }) => path));

  const orders: Order[] = [];
  const groups = groupBy(
    entries,
    ({ choices }) => `${treatmentOf(choices)} ${String(choices.archive)}`,
  );
  for (const group of groups.values()) {
    const [{ choices, isLiteral }] = group as [Entry];
    const copies: Copy[] = [];
    for (const { file } of group) {
      if (!isSkipped.has(file.path)) copies.push(await makeCopy(file, { scratch, signal }));
    }
    const archive = choices.archive ?? (group.length > 1 || !isLiteral);
    orders.push({ copies, choices: { ...choices, archive }, isShared: choices.archive === true });
  }
  return { orders, skipped };
}

async function findSkipped(
  entries: readonly Entry[],
  plan: SignPlan,
  context: Context,
): Promise<FileReport[]> {
  const candidates = entries.filter(({ choices }) => choices.skipSigned).map(({ file }) => file);
  if (candidates.length === 0) return [];
  const reports: FileReport[] = [];
  for (const { file, verdict } of await findSigned(candidates, plan, context)) {
    const sha256 = await sha256Of(file, context.signal);
    reports.push({ path: file.path, size: file.size, sha256, ...reportSignature({ verdict }) });
  }
  return reports;
}
