// Whether signings take more of the yearly quotas than they need, or than those have.
import { posix } from 'node:path';
import { sum, sumSizes } from '../../base/collections.js';
import { formatPath } from '../../base/files/paths.js';
import { selectFiles } from '../../base/files/select.js';
import { spellOption, spellSetting, spellSettingList } from '../../base/spelling.js';
import { formatBytes, formatCount } from '../../base/text.js';
import {
  reportDoubt,
  reportPassed,
  type NeededFiles,
  type SetupReport,
} from '../../configuration/index.js';
import type { SignPlan } from '../plan.js';
import type { PreparedSigning } from '../prepare.js';
import type { Quotas } from './reads.js';

const WORTH_SAVING_BYTES = 1_000_000;
/** One release in a period's first days is no rate yet. */
const SHORTEST_SAMPLE_MS = 30 * 86_400_000;

/** Gives the settings that send only the files which the artifact configuration names. */
export async function suggestFewerFiles(
  needed: NeededFiles | undefined,
  { artifacts: [zip] }: PreparedSigning,
  { source, cwd }: SignPlan,
): Promise<SetupReport[]> {
  if (!needed || zip?.kind !== 'tree' || source.kind !== 'files') return [];
  const saved = sumSizes(zip.files) - sum(needed.files, ({ size = 0 }) => size);
  if (saved < WORTH_SAVING_BYTES) return [];

  const root = formatPath(cwd, zip.root) || '.';
  const lines = [
    ...needed.globs.map((glob) => posix.join(root, glob)),
    ...source.lines.filter((line) => line.startsWith('!')),
  ];
  // A glob can reach files that the step's own lines do not select.
  const selection = await selectFiles({ lines, cwd }).catch(() => undefined);
  if (selection?.files.length !== needed.files.length) return [];
  const settings = [
    spellSettingList('files', lines),
    spellSetting('root', root),
    spellSetting('archive', 'true'),
  ];
  return [
    reportPassed(
      `The artifact configuration leaves ${formatBytes(saved)} of the files alone, and they count against the quota. These settings send only the rest:\n${settings.join('\n')}`,
    ),
  ];
}

/** Warns of each quota that the rate so far would use up before its period ends. */
export function checkQuotaRate(quotas: Quotas, now = Date.now()): SetupReport[] {
  const start = Date.parse(quotas.quotaPeriodStart ?? '');
  const end = Date.parse(quotas.quotaPeriodEnd ?? '');
  const elapsed = Math.max(now - start, SHORTEST_SAMPLE_MS);
  const formatDay = (time: number): string => new Date(time).toISOString().slice(0, 10);
  const kinds = [
    {
      what: 'artifact size',
      state: quotas.yearlyMaxSizeOfArtifactsInBytes,
      format: formatBytes,
      remedy: `Send only what is signed: ${spellSetting('mode', 'check')} gives the ${spellOption('files')} for that.`,
    },
    {
      what: 'signatures',
      state: quotas.yearlyMaxNumberOfIndividualSignatures,
      format: formatCount,
      remedy: 'Sign fewer builds, and rehearse the others in the sandbox.',
    },
  ];
  return kinds.flatMap(({ what, state, format, remedy }) => {
    if (!state?.quota) return [];
    const usedUp = start + (elapsed * state.quota) / state.currentlyUsed;
    // Without the period's dates this compares NaN, and says nothing.
    if (!(usedUp < end)) return [];
    return reportDoubt({
      message: `At the rate so far, the yearly quota for ${what} is used up around ${formatDay(usedUp)}, and its period ends on ${formatDay(end)}: ${format(state.currentlyUsed)} of ${format(state.quota)} used.`,
      fix: `${remedy} Or ask SignPath to raise the quota.`,
    });
  });
}
