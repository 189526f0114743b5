import { randomBytes } from 'node:crypto';
import path from 'node:path';
import type { Submission } from '../api/submission.js';
import { resolveTyped } from '../files/paths.js';
import type { HashJob } from '../hash-signing/sign-files.js';
import type { Job, Source } from '../signing/job.js';
import type { VerificationJob } from '../verify/verify-files.js';
import { readAccess, requireInputs, type Access, type Setting } from './access.js';
import { Inputs, type RawInputs } from './inputs.js';
import { chooseSource } from './source.js';
import { findUnused } from './unused.js';

export interface UploadPlan {
  name: string | undefined;
  retentionDays: number | undefined;
  /** Whether the step fails where workflow artifacts cannot be had. */
  isRequired: boolean;
}

interface Planned<Mode, Work> {
  mode: Mode;
  job: Work;
  warnings: string[];
}
interface Online {
  access: Access;
  upload: UploadPlan | undefined;
}

export type SignPlan = Planned<'sign' | 'check', Job> & Online;
export type HashPlan = Planned<'hash', HashJob> & Online;
export type Plan =
  SignPlan | HashPlan | Planned<'verify', VerificationJob> | { mode: 'skip'; reason: string };

const DEFAULT_STALL_MS = 300_000;

/** Reads every input once, and refuses all mistakes together before anything is done. */
export function makePlan(raw: RawInputs, setting: Setting): Plan {
  const inputs = new Inputs(raw);
  const { mode = 'sign', via, 'if-no-token': ifNoToken } = inputs.values;
  if (ifNoToken === 'skip' && !inputs.has('api-token') && mode !== 'verify' && via !== 'sandbox') {
    const reason = 'Nothing is signed, because api-token is empty and if-no-token is skip.';
    return { mode: 'skip', reason: `${reason} ${setting.whyNoSecrets ?? ''}`.trim() };
  }
  const plan = planFor(inputs, raw, setting);
  inputs.confirm();
  return plan;
}

function planFor(inputs: Inputs, raw: RawInputs, setting: Setting): Plan {
  const { values } = inputs;
  const {
    mode = 'sign',
    files: lines = [],
    root,
    'expected-signer': expectedSigners = [],
  } = values;
  const { cwd, tempFolder } = setting;
  const source = chooseSource(inputs, setting.front === 'action');
  if (mode === 'verify') {
    const job = { lines, root, cwd, tempFolder, expectedSigners };
    return { mode, job, warnings: findUnused(inputs, undefined) };
  }

  const access = readAccess(inputs, raw, setting);
  const submission = readSubmission(inputs, access, setting);
  const warnings = findUnused(inputs, access.via);
  const isDropIn = source.kind === 'workflow-artifact' && access.via === 'connector';
  const upload = setting.front === 'action' ? readUpload(inputs, isDropIn) : undefined;
  const goesHere = setting.front === 'cli' && source.kind !== 'files';
  const typedFolder = values['output-artifact-directory'] ?? (goesHere ? '.' : undefined);
  const outputFolder = typedFolder === undefined ? undefined : resolveTyped(cwd, typedFolder);
  if (values.verify === false && expectedSigners.length > 0) {
    inputs.refuse('expected-signer cannot be checked with verify: false. Remove one of the two.');
  }
  if (mode === 'hash') {
    const job: HashJob = {
      ...{ lines, root, cwd, tempFolder, outputFolder, submission, expectedSigners },
      digest: values['hash-algorithm'] ?? 'sha256',
      padding: values['rsa-padding'] ?? 'pkcs1',
      format: values['signature-format'] ?? 'asn1',
      verify: values.verify ?? true,
    };
    return { mode, job, access, upload, warnings };
  }

  const wait = values['wait-for-completion'] ?? true;
  const isStrict = values.verify ?? (!isDropIn || expectedSigners.length > 0);
  const hasPlace = source.kind === 'files' || outputFolder !== undefined;
  const download = wait && (hasPlace || wantsDownload(inputs, source, upload));
  const job: Job = {
    ...{ source, submission, cwd, tempFolder, wait, download, expectedSigners },
    waitLimitMs: values['wait-for-completion-timeout-in-seconds'],
    retryMs: access.retryMs,
    stallMs:
      (values['download-signed-artifact-timeout-in-seconds'] ?? DEFAULT_STALL_MS) || Infinity,
    cancelAbandoned: values['cancel-abandoned'] ?? !isDropIn,
    outputFolder: hasPlace
      ? outputFolder
      : path.join(tempFolder, `signed-${randomBytes(4).toString('hex')}`),
    skipDecompress: values['skip-decompress'] ?? false,
    unpacksAnyZip: isDropIn,
    verify: isStrict ? 'strict' : values.verify === false ? 'off' : 'warn',
    skipSigned: values['already-signed'] === 'skip',
    refresh: download ? (values.refresh ?? []) : [],
  };
  if (wait && !download && inputs.has('refresh'))
    warnings.push('refresh has no effect without output-artifact-directory.');
  // Where the artifact is the only place that the result goes, it cannot be done without.
  const needed = upload && { ...upload, isRequired: upload.isRequired || !hasPlace };
  return { mode, job, access, upload: download && mode === 'sign' ? needed : undefined, warnings };
}

function readSubmission(inputs: Inputs, { via }: Access, setting: Setting): Submission {
  const { values } = inputs;
  const isCheck = values.mode === 'check';
  if (via !== 'sandbox' && (isCheck || !inputs.has('signing-request-id'))) {
    const needsProject = isCheck || !inputs.has('resubmit-request-id');
    requireInputs(
      inputs,
      needsProject ? ['project-slug', 'signing-policy-slug'] : ['signing-policy-slug'],
      setting,
    );
  }
  return {
    projectSlug: values['project-slug'] ?? (via === 'sandbox' ? 'sandbox' : ''),
    signingPolicySlug: values['signing-policy-slug'] ?? (via === 'sandbox' ? 'test-signing' : ''),
    artifactConfigurationSlug: values['artifact-configuration-slug'],
    description: values.description ?? setting.description,
    parameters: values.parameters,
  };
}

function readUpload(inputs: Inputs, isDropIn: boolean): UploadPlan | undefined {
  const { values } = inputs;
  const name = values['signed-artifact-name'];
  const isAskedFor = values['upload-signed-artifact'] ?? (name === undefined ? undefined : true);
  if (!(isAskedFor ?? !isDropIn)) return undefined;
  // As for actions/upload-artifact, 0 days means the repository's setting.
  const days = values['retention-days'];
  return { name, retentionDays: days === 0 ? undefined : days, isRequired: isAskedFor === true };
}

/** For a result that has no folder to go to. */
function wantsDownload(inputs: Inputs, source: Source, upload: UploadPlan | undefined): boolean {
  if (upload) return true;
  if (source.kind === 'workflow-artifact')
    return inputs.values.verify ?? inputs.has('expected-signer');
  if (source.kind !== 'collect' || source.requests.length > 0) {
    inputs.refuse(
      'output-artifact-directory is missing, so the result would go nowhere. Set it to a folder.',
    );
  }
  return false;
}
