// How much the checks read at the service, and for how long, on each route.
import { withTimeout, type Context } from '../../base/context.js';
import { LIMITS } from '../../base/limits.js';
import { spellOption } from '../../base/spelling.js';
import { reportGap, reportUnchecked, type SetupReport } from '../../configuration/index.js';
import type { LocatedFile } from '../../inspect/index.js';
import type { ApiConnection } from '../../service/index.js';
import type { OnlinePlan } from '../options/plan.js';
import type { Route } from '../options/route.js';
import type { SignPlan } from '../plan.js';
import { readFacts, type ServiceFacts } from './account.js';

/** `mode: check` retries for a while. Beside a signing, the service gets a few seconds. */
export async function readFactsInTime(
  plan: OnlinePlan & SignPlan,
  api: ApiConnection | undefined,
  context: Context,
): Promise<ServiceFacts> {
  if (plan.mode === 'check') {
    const facts = await readFacts(
      api?.withContext(context, Math.min(plan.retryMs, LIMITS.checkRetryMs)),
      plan,
    );
    return api ? facts : { ...facts, gaps: [whyNothingIsRead(plan.route)] };
  }
  const limited = withTimeout(context, LIMITS.checkMs);
  return readFacts(api?.withContext(limited, 0), plan);
}

function whyNothingIsRead({ via }: Route): SetupReport {
  if (via === 'none') {
    const message =
      'Without a token, the project, the signing policy, the quota and the stored artifact configuration are not checked.';
    return reportGap({ message });
  }
  const reason = `With a custom connector-url, the REST API is called only if ${spellOption('api-url')} names it.`;
  return reportUnchecked('anything at the service', reason, `Set ${spellOption('api-url')}.`);
}

/** The formats that the sandbox signs as the service does. No MSIX names it as its publisher. */
export const SANDBOX_FORMATS = ['pe', 'msi', 'cab', 'powershell', 'nuget', 'jar'];

function canSandboxSign({ file, containers }: LocatedFile): boolean {
  return (
    SANDBOX_FORMATS.includes(file.format ?? '') &&
    !/\.(ps1xml|psc1|cdxml|mof)$/i.test(file.name) &&
    !containers.some(({ format }) => format === 'msi' || format === 'cab')
  );
}

/** The sandbox's certificate and stored configuration say nothing of the user's own. */
export function toSandboxFacts(
  { account, submission }: ServiceFacts,
  plan: SignPlan,
): ServiceFacts {
  const lacksConfiguration = reportGap({
    message:
      'The sandbox has no artifact configuration to check the files against, and signs each file by its kind.',
    fix: `Set ${spellOption('artifact-configuration-file')} to rehearse with your own.`,
  });
  const gaps = plan.configurationFile ? [] : [lacksConfiguration];
  return {
    account,
    submission,
    isRelease: false,
    isRehearsal: true,
    canSign: canSandboxSign,
    gaps,
  };
}
