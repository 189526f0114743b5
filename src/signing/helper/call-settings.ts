import { SignstepError } from '../../base/errors.js';
import { foldName } from '../../base/files/paths.js';
import { spellSetting } from '../../base/spelling.js';
import { GivenOptions, spell } from '../options/read.js';
import { OPTION_NAMES, getSpec, type OptionName, type Options } from '../options/table.js';
import type { SignPlan } from '../plan.js';
import type { HelperCall, PackagingSettings } from './client.js';

/** What a call may decide. Everything else is the setup step's to decide. */
export interface CallSettings {
  artifactConfigurationSlug: string | undefined;
  parameters: Record<string, string>;
  archive: boolean | undefined;
  skipSigned: boolean;
  packaging: PackagingSettings | undefined;
}

const CHOOSABLE: OptionName[] = [
  'artifactConfigurationSlug',
  'parameters',
  'archive',
  'alreadySigned',
];
/** `if-no-token` says nothing about a call that needs no token. */
const ACCEPTED: OptionName[] = [...CHOOSABLE, 'files', 'root', 'ifNoToken'];
/** A job's variables may name the real account, which the sandbox has no use for. */
const ACCOUNT: OptionName[] = [
  'organizationId',
  'apiUrl',
  'projectSlug',
  'signingPolicySlug',
  'trustedRoots',
];

/** A call's options. It may repeat a setting of the step, as shared variables do, but not change it. */
export function readCall({ command, options: raw, front }: HelperCall, step: Options): Options {
  const given = new GivenOptions(raw, front);
  if (command !== 'flush' && !given.has('files')) given.refuse('No file to sign is named.');
  given.throwIfInvalid();

  const refused = Object.keys(raw).flatMap((key) => {
    const name = OPTION_NAMES.find((each) => each === key);
    if (name === undefined) return key;
    if (!given.has(name) || ACCEPTED.includes(name)) return [];
    if (step.via === 'sandbox' && ACCOUNT.includes(name)) return [];
    return isAsInStep(name, given.options[name], step) ? [] : spell(name, front);
  });
  if (refused.length === 0) return given.options;
  const choosable = CHOOSABLE.map((name) => spell(name, front)).join(', ');
  throw new SignstepError('usage', `A call to the helper cannot set ${refused.join(' or ')}.`, {
    hint: `The step with mode: setup decides how files are signed. A call may set only ${choosable}.\nTo sign with other settings, give the call a token of its own and ${spellSetting('via', 'api')}.`,
  });
}

function isAsInStep(name: OptionName, value: unknown, step: Options): boolean {
  if (step[name] === undefined) return JSON.stringify(value) === getSpec(name).default;
  return JSON.stringify(value).toLowerCase() === JSON.stringify(step[name]).toLowerCase();
}

export function mergeCallSettings(
  call: Options,
  step: Options,
  packaging: PackagingSettings | undefined,
): CallSettings {
  const pairs = [step, call].flatMap(({ parameters = {} }) => Object.entries(parameters));
  const byName = new Map(pairs.map((pair) => [foldName(pair[0]), pair]));
  return {
    artifactConfigurationSlug: call.artifactConfigurationSlug ?? step.artifactConfigurationSlug,
    parameters: Object.fromEntries([...byName.values()].sort()),
    archive: call.archive ?? step.archive,
    skipSigned: (call.alreadySigned ?? step.alreadySigned) === 'skip',
    packaging,
  };
}

export function applyCallSettings<T extends SignPlan>(plan: T, callSettings: CallSettings): T {
  const { artifactConfigurationSlug, parameters, skipSigned, packaging } = callSettings;
  const submission = { ...plan.submission, artifactConfigurationSlug, parameters };
  if (!packaging) return { ...plan, submission, skipSigned };
  // Only these members are taken, since any process of the job can make a call.
  const { unsigned, refresh, checksums, tauriPrivateKey, tauriPrivateKeyPassword } = packaging;
  const allow = [...plan.allow, ...unsigned.map((glob) => ({ kind: 'unsigned' as const, glob }))];
  const manifests = { refresh, checksums, tauriPrivateKey, tauriPrivateKeyPassword };
  return { ...plan, ...manifests, submission, skipSigned, allow };
}

/** It is equal for settings with which the service treats a file in the same way. */
export function toRequestKey({ artifactConfigurationSlug, parameters }: CallSettings): string {
  return JSON.stringify([artifactConfigurationSlug?.toLowerCase(), parameters]);
}
