import { parseConfiguration } from '../../configuration/index.js';
import { doesUnknown } from '../../configuration/index.js';
import { log, type Context } from '../../base/context.js';
import { addHint, messageOf, type SignstepError } from '../../base/errors.js';
import type { Scratch } from '../../base/files/scratch.js';
import { describeFinding, isProblem } from '../../base/finding.js';
import { startWatchdog } from '../../base/watchdog.js';
import { Inspector, readConfigurationFile, type Rule } from '../../configuration/index.js';
import { type ApiConnection } from '../../service/index.js';
import type { UnsignedArtifact } from '../artifact.js';
import { readStoredConfiguration, runChecks, type Findings } from '../checks/checks.js';
import type { Provenance } from '../checks/subject.js';
import type { SignPlan } from '../plan.js';
import type { Prepared } from './index.js';
import { loadOf } from './load.js';

const CHECK_MS = 3000;
/** About what can be unpacked and hashed in a second, which the submit has to wait for. */
const MOST_INSPECTED_BYTES = 100_000_000;
const NONE: Findings = { submit: [], processing: [] };

/** The part of the way to the service that checks need. */
export interface CheckedService {
  api: ApiConnection | undefined;
  provenance: Provenance;
  isStandIn?: boolean;
}

/** What the checks before a signing have found. */
export interface Checked {
  /** Adds to `error` the findings that explain it. */
  explain(error: SignstepError, point: 'submit' | 'processing'): void;
  /**
   * Whether the artifact configuration, where it can be read, names a file with a directive or an
   * element that signstep does not know. `path` is the file's name in the unsigned artifact,
   * followed by its name inside each container.
   */
  namesWithUnknownDirective(path: readonly string[]): Promise<boolean>;
}

export async function checkBeforeSigning(
  plan: SignPlan,
  prepared: Prepared,
  { api, provenance, isStandIn = false }: CheckedService,
  scratch: Scratch,
  context: Context,
): Promise<Checked> {
  const { artifacts } = prepared;
  const watchdog = startWatchdog(CHECK_MS, context.clock, context.signal);
  const { signal } = watchdog;
  const isNew =
    artifacts.some(({ kind }) => kind !== 'collected') && plan.submission.projectSlug !== '';

  async function check(): Promise<Findings> {
    if (!isNew) return NONE;
    const isResubmit = plan.source.kind === 'resubmit';
    const configurationXml = isResubmit ? undefined : await readCopy(plan, context);
    const findings = await runChecks(api?.within({ ...context, signal }, 0), {
      submission: plan.submission,
      provenance,
      load: loadOf(prepared, plan.cwd, signal),
      isResubmit,
      isSandbox: isStandIn,
      configurationXml,
      inspector: new Inspector({ scratch, signal }, MOST_INSPECTED_BYTES),
      isThorough: false,
    });
    for (const finding of [...findings.submit, ...findings.processing]) {
      log(context, isProblem(finding) ? 'warning' : 'debug', describeFinding(finding));
    }
    return findings;
  }

  const findings = await check().catch((error: unknown) => {
    log(context, 'debug', `The checks were not finished: ${messageOf(error)}`);
    return NONE;
  });
  watchdog.stop();
  let rootRule: Promise<Rule | undefined> | undefined;
  return {
    async namesWithUnknownDirective(path) {
      rootRule ??= readRootRule(plan, api, context).catch(() => undefined);
      const root = await rootRule;
      if (!root) return false;
      return doesUnknown(root, startsAtRoot(path, root, artifacts) ? path.slice(1) : path);
    },
    explain(error, point) {
      const problems = [...findings[point], ...(point === 'submit' ? [] : findings.submit)].filter(
        isProblem,
      );
      const isCertain = problems.some(({ level }) => level === 'error');
      if (problems.length > 0) {
        const title = isCertain ? 'The checks before signing found why:' : 'This may be why:';
        addHint(error, [title, ...problems.map(describeFinding)].join('\n'));
      }
    },
  };
}

/** A signing does not depend on `artifact-configuration-file`, so a fault in it only warns. */
async function readCopy(
  { configurationFile }: SignPlan,
  context: Context,
): Promise<string | undefined> {
  if (configurationFile === undefined) return undefined;
  return readConfigurationFile(configurationFile).catch((error: unknown) => {
    log(context, 'warning', messageOf(error));
    return undefined;
  });
}

/** It is read anew, because the checks may have run out of time, or not have run at all. */
async function readRootRule(
  { submission, configurationFile }: SignPlan,
  api: ApiConnection | undefined,
  context: Context,
): Promise<Rule | undefined> {
  const canRead = api !== undefined && submission.projectSlug !== '';
  let xml = canRead ? await readStoredConfiguration(api.briefly(context), submission) : undefined;
  if (configurationFile !== undefined) xml ??= await readConfigurationFile(configurationFile);
  if (xml === undefined) return undefined;
  return parseConfiguration(xml).root;
}

/** Whether the first name in `path` is that of the artifact itself, and not of a file in it. */
function startsAtRoot(
  [first]: readonly string[],
  root: Rule,
  artifacts: readonly UnsignedArtifact[],
): boolean {
  if (root.element !== 'zip-file') return true;
  return artifacts.some((each) => each.kind === 'file' && each.file.name === first);
}
