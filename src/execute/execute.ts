import { log, type Context } from '../core/context.js';
import { toSignstepError } from '../core/errors.js';
import type { Plan } from '../options/plan.js';
import type { CheckResult, SigningResult, VerificationResult } from '../signing/result.js';
import type { Host } from './host.js';

export type Outcome =
  | { kind: 'signing'; result: SigningResult }
  | { kind: 'check'; result: CheckResult }
  | { kind: 'verification'; result: VerificationResult };

/** Does what a plan says. A check or a verification that fails is an outcome, not an error. */
export async function execute(plan: Plan, host: Host, context: Context): Promise<Outcome> {
  try {
    if (plan.mode === 'skip') {
      log(context, 'notice', plan.reason);
      return { kind: 'signing', result: { signed: false, requests: [], files: [], refreshed: [] } };
    }
    for (const warning of plan.warnings) log(context, 'warning', warning);
    if (plan.mode === 'verify') {
      const { verifyFiles } = await import('../verify/verify-files.js');
      return { kind: 'verification', result: await verifyFiles(plan.job, context) };
    }
    const { executeOnline } = await import('./online.js');
    return await executeOnline(plan, host, context);
  } catch (error) {
    throw toSignstepError(error);
  }
}
