import { randomBytes } from 'node:crypto';
import path from 'node:path';
import { SignstepError } from '../../base/errors.js';
import { formatPath, resolveUserPath } from '../../base/files/paths.js';
import { LIMITS } from '../../base/limits.js';
import { toKebabCase, spellOption, spellSetting, type InputName } from '../../base/spelling.js';
import type { ArtifactStore, Run } from '../../ci/index.js';
import type { Origin, Submission } from '../../service/index.js';
import type { VerificationSettings } from '../checks/problems.js';
import type { VerifyPlan } from '../gate.js';
import type { HashPlan } from '../hash/signer.js';
import { findFilesSource, type FilesSource, type SignPlan, type Source } from '../plan.js';
import { GivenOptions } from './read.js';
import { isOfflineCheck, chooseRoute, type Route } from './route.js';
import { isAccepted, OPTION_NAMES, type OptionName, type Options } from './table.js';

export interface UploadPlan {
  name: string | undefined;
  retentionDays: number | undefined;
  /** Whether the step fails where workflow artifacts cannot be had. */
  isRequired: boolean;
}

interface Online {
  route: Route;
  upload: UploadPlan | undefined;
}

export type OnlinePlan = Online &
  ((SignPlan & { mode: 'sign' | 'check' }) | (HashPlan & { mode: 'hash' }));

/** What is to be done, with every default filled in. */
export type Plan = { warnings: string[] } & (
  OnlinePlan | (VerifyPlan & { mode: 'verify' }) | { mode: 'skip'; reason: string }
);

/** The plan by which the helper of `mode: setup` signs. Each call fills in its files. */
export type SetupPlan = Extract<Plan, { mode: 'sign' | 'check' }>;

/** Refuses all mistakes in the options together, before anything is done. */
export function makePlan(given: GivenOptions, host: Host): Plan {
  const { mode = 'sign', via, ifNoToken } = given.options;
  const needsToken = mode !== 'verify' && via !== 'sandbox' && !isOfflineCheck(given);
  if (ifNoToken === 'skip' && !given.has('apiToken') && needsToken) return planSkipping(host);
  const source = chooseSource(given);
  const plan = mode === 'verify' ? planVerifying(given, host) : planOnline(given, source, host);
  given.throwIfInvalid();
  return plan;
}

/** `mode: install` has no plan. Returns the warnings about its inputs. */
export function checkInstall(given: GivenOptions): string[] {
  // A step that names something to sign must not end green without signing it.
  const sources = given.listGiven(SOURCES);
  if (sources.length > 0)
    given.refuse(`mode: install signs nothing, so it cannot take ${sources.join(' or ')}.`);
  given.throwIfInvalid();
  const unused = given.listGiven(
    OPTION_NAMES.filter((name) => !['mode', 'githubToken'].includes(name)),
  );
  return unused.length > 0 ? [`mode: install has no use for ${unused.join(' and ')}.`] : [];
}

/** Only a run that cannot have the secret may go without it. In a release, it has gone missing. */
function planSkipping({ run }: Host): Plan {
  if (run?.isRelease && !run.isFork) {
    throw new SignstepError(
      'usage',
      `${spellOption('api-token')} is empty in a release, which ${spellSetting('if-no-token', 'skip')} does not leave unsigned.`,
      { hint: 'Check that the secret exists, and that this job may read it on a tag.' },
    );
  }
  const reason = `Nothing is signed, because ${spellOption('api-token')} is empty and ${spellOption('if-no-token')} is skip.`;
  return { mode: 'skip', reason: `${reason}\n${run?.whyNoSecrets ?? ''}`.trim(), warnings: [] };
}

/** The helper waits for each result and puts it in place, whatever else the step asks for. */
export function makeSetupPlan(
  given: GivenOptions,
  host: Host,
): SetupPlan | Extract<Plan, { mode: 'skip' }> {
  const plan = makePlan(given, host);
  if (plan.mode === 'skip') return plan;
  if (plan.mode !== 'sign') throw new SignstepError('internal', 'The plan is not for a signing.');
  return {
    ...plan,
    outputFolder: undefined,
    skipDecompress: false,
    refresh: [],
    checksums: undefined,
    tauriPrivateKey: undefined,
    upload: undefined,
  };
}

function planVerifying(given: GivenOptions, { cwd, tempFolder }: Host): Plan {
  const { files = [], root, ignoreUnsignable } = given.options;
  const warnings = findUnused(given, undefined);
  return {
    mode: 'verify',
    lines: files,
    root,
    cwd,
    tempFolder,
    ...readVerificationSettings(given.options, cwd),
    ignoreUnsignable,
    warnings,
  };
}

function planOnline(given: GivenOptions, source: Source, host: Host): Plan {
  const { options, front } = given;
  const { cwd, tempFolder } = host;
  const route = chooseRoute(given, host.run);
  const isDropIn = source.kind === 'workflow-artifact' && route.via === 'connector';
  const goesHere = front === 'cli' && !findFilesSource(source);
  const common = {
    route,
    submission: buildSubmission(given, route, host),
    cwd,
    tempFolder,
    outputFolder: resolveOptionalPath(
      cwd,
      options.outputArtifactDirectory ?? (goesHere ? '.' : undefined),
    ),
    upload: front === 'action' ? planUpload(options, isDropIn) : undefined,
    expectedSigners: options.expectedSigner ?? [],
    verify: options.verify ?? true,
    warnings: findUnused(given, route.via),
  };
  refuseConflicts(given);
  if (options.mode === 'hash') return { ...common, ...planHashing(options) };

  return {
    ...common,
    ...readVerificationSettings(options, cwd),
    ...planWaiting(options, isDropIn),
    ...planResult(given, source, common),
    mode: options.mode === 'check' ? 'check' : 'sign',
    source,
    retryMs: route.retryMs,
    skipDecompress: options.skipDecompress ?? false,
    unpacksAnyZip: isDropIn,
    skipSigned: options.alreadySigned === 'skip',
    tauriPrivateKey: options.tauriPrivateKey,
    tauriPrivateKeyPassword: options.tauriPrivateKeyPassword,
    configurationFile: resolveOptionalPath(cwd, options.artifactConfigurationFile),
    run: host.run,
    reusesRequest: options.reuseRequest ?? true,
    settings: given.toSettings(),
  };
}

function refuseConflicts(given: GivenOptions): void {
  const { mode, verify, expectedSigner = [], failOn = [], waitForCompletion } = given.options;
  const refuseUnverified = (input: InputName): void =>
    given.refuse(
      `${spellOption(input)} cannot be checked with ${spellSetting('verify', 'false')}. Remove one of the two.`,
    );
  if (verify === false && expectedSigner.length > 0) refuseUnverified('expected-signer');
  if (verify === false && failOn.some((kind) => kind !== 'stale')) refuseUnverified('fail-on');
  if (mode === 'setup' && waitForCompletion === false) {
    given.refuse(
      `mode: setup cannot take ${spellSetting('wait-for-completion', 'false')}, since a packager needs its file signed before it goes on.`,
    );
  }
}

function planHashing(
  options: Options,
): { mode: 'hash' } & Pick<HashPlan, 'lines' | 'root' | 'digest' | 'padding' | 'format'> {
  return {
    mode: 'hash',
    lines: options.files ?? [],
    root: options.root,
    digest: options.hashAlgorithm ?? 'sha256',
    padding: options.rsaPadding ?? 'pkcs1',
    format: options.signatureFormat ?? 'asn1',
  };
}

function planWaiting(
  options: Options,
  isDropIn: boolean,
): Pick<SignPlan, 'wait' | 'waitLimitMs' | 'stallMs' | 'cancelAbandoned'> {
  const stallMs = options.downloadSignedArtifactTimeoutInSeconds ?? LIMITS.downloadStallMs;
  return {
    wait: options.waitForCompletion ?? true,
    waitLimitMs: options.waitForCompletionTimeoutInSeconds,
    stallMs: stallMs === 0 ? Infinity : stallMs,
    cancelAbandoned: options.cancelAbandoned ?? (isDropIn ? false : undefined),
  };
}

type ResultPlan = Pick<
  SignPlan,
  'download' | 'outputFolder' | 'isOutputTemporary' | 'mayOverwrite' | 'refresh' | 'checksums'
> &
  Pick<Online, 'upload'> & { warnings: string[] };

/** Decides whether the result is downloaded, and where it goes. */
function planResult(
  given: GivenOptions,
  source: Source,
  common: Pick<ResultPlan, 'outputFolder' | 'upload' | 'warnings'> &
    Pick<Host, 'cwd' | 'tempFolder'>,
): ResultPlan {
  const { options } = given;
  const { cwd, tempFolder, upload } = common;
  const hasFiles = findFilesSource(source) !== undefined;
  const hasPlace = hasFiles || common.outputFolder !== undefined;
  const wait = options.waitForCompletion ?? true;
  const download = wait && (hasPlace || wantsDownload(given, source, upload));
  const spareFolder = path.join(tempFolder, `signed-${randomBytes(4).toString('hex')}`);
  const place = {
    download,
    outputFolder: hasPlace ? common.outputFolder : spareFolder,
    isOutputTemporary: !hasPlace,
    mayOverwrite: hasFiles || options.outputArtifactDirectory !== undefined,
  };
  if (!download) {
    const unused = (wait ? given.listGiven(['refresh', 'checksums']) : []).map(
      (name) => `${name} has no effect without ${spellOption('output-artifact-directory')}.`,
    );
    const warnings = [...common.warnings, ...unused];
    return { ...place, upload: undefined, refresh: [], checksums: undefined, warnings };
  }
  const checksums = resolveOptionalPath(cwd, options.checksums);
  // Where the artifact is the only place that the result goes, it cannot be done without.
  const isRequired = upload?.isRequired === true || !hasPlace;
  return {
    ...place,
    upload: upload && options.mode !== 'check' ? { ...upload, isRequired } : undefined,
    refresh: options.refresh ?? [],
    // A result that is only uploaded takes its checksum file along.
    checksums:
      checksums && !hasPlace ? path.join(spareFolder, path.basename(checksums)) : checksums,
    warnings: common.warnings,
  };
}

export function readVerificationSettings(options: Options, cwd: string): VerificationSettings {
  return {
    expectedSigners: options.expectedSigner ?? [],
    publicKey: resolveOptionalPath(cwd, options.publicKey),
    trustedRoots: resolveOptionalPath(cwd, options.trustedRoots),
    allow: (options.allow ?? []).map(({ kind, glob }) => ({
      kind,
      glob: glob && path.isAbsolute(glob) ? formatPath(cwd, glob) : glob,
    })),
    failOn: options.failOn ?? [],
  };
}

function resolveOptionalPath(cwd: string, typed: string | undefined): string | undefined {
  return typed === undefined ? undefined : resolveUserPath(cwd, typed);
}

function buildSubmission(given: GivenOptions, { via }: Route, host: Host): Submission {
  const { options } = given;
  const isCheck = options.mode === 'check';
  if (via !== 'sandbox' && via !== 'none' && (isCheck || !given.has('signingRequestId'))) {
    if (isCheck || !given.has('resubmitRequestId')) given.require(['projectSlug']);
    given.require(['signingPolicySlug']);
  }
  return {
    projectSlug: options.projectSlug ?? (via === 'sandbox' ? 'sandbox' : ''),
    signingPolicySlug: options.signingPolicySlug ?? (via === 'sandbox' ? 'test-signing' : ''),
    artifactConfigurationSlug: options.artifactConfigurationSlug,
    description: options.description ?? host.run?.description,
    parameters: options.parameters,
  };
}

function planUpload(options: Options, isDropIn: boolean): UploadPlan | undefined {
  const { signedArtifactName: name, retentionDays: days } = options;
  const isAskedFor = options.uploadSignedArtifact ?? (name === undefined ? undefined : true);
  if (!(isAskedFor ?? !isDropIn)) return undefined;
  // As for actions/upload-artifact, 0 days means the repository's setting.
  return { name, retentionDays: days === 0 ? undefined : days, isRequired: isAskedFor === true };
}

/** For a result that has no folder to go to. */
function wantsDownload(
  given: GivenOptions,
  source: Source,
  upload: UploadPlan | undefined,
): boolean {
  if (upload) return true;
  if (source.kind === 'workflow-artifact')
    return given.options.verify ?? given.has('expectedSigner');
  if (source.kind !== 'collect' || source.requests.length > 0) {
    given.refuse(
      `${spellOption('output-artifact-directory')} is missing, so the result would go nowhere. Set it to a folder.`,
    );
  }
  return false;
}

const SOURCES: OptionName[] = [
  'files',
  'githubArtifactId',
  'signingRequestId',
  'resubmitRequestId',
  'artifactUrl',
];

/** A step without a source is planned as one that collects no requests. */
const NO_SOURCE: Source = { kind: 'collect', requests: [] };

function chooseSource(given: GivenOptions): Source {
  refuseWrongSources(given);
  const { options } = given;
  // Each call to the helper names its own files.
  if (options.mode === 'setup')
    return { kind: 'files', lines: [], root: undefined, archive: options.archive };
  const { files: lines, root, archive } = options;
  const files: FilesSource | undefined = lines && { kind: 'files', lines, root, archive };
  if (options.signingRequestId)
    return { kind: 'collect', requests: options.signingRequestId, files };
  if (files) return files;
  if (options.githubArtifactId) return { kind: 'workflow-artifact', id: options.githubArtifactId };
  if (options.resubmitRequestId) return { kind: 'resubmit', id: options.resubmitRequestId.id };
  if (options.artifactUrl && options.artifactSha256) {
    return { kind: 'link', ...options.artifactUrl, sha256: options.artifactSha256 };
  }
  return NO_SOURCE;
}

function refuseWrongSources(given: GivenOptions): void {
  const { mode = 'sign' } = given.options;
  // Beside earlier requests, `files` says what they were made of.
  const isCollecting = mode === 'sign' && given.has('signingRequestId');
  const named = given.listGiven(SOURCES.filter((name) => !isCollecting || name !== 'files'));
  if (mode === 'setup' && named.length > 0) {
    given.refuse(
      `mode: setup signs nothing itself, so it cannot take ${named.join(' or ')}. Run "signstep sign <file>" in a later step.`,
    );
  } else if (named.length > 1) {
    given.refuse(`${named.join(' and ')} are set together, but a step takes one source. Keep one.`);
  } else if ((mode === 'verify' || mode === 'hash') && named[0] !== 'files') {
    const instead = named[0] ? `not ${named[0]}` : 'and none are named';
    given.refuse(`${spellSetting('mode', mode)} takes files as its source, ${instead}.`);
  } else if (named.length === 0 && mode === 'sign') {
    const fix =
      given.front === 'action'
        ? `Set one of ${SOURCES.map(toKebabCase).join(', ')}.`
        : `Name files, or set ${spellOption('artifact-url')}.`;
    given.refuse(`Nothing to sign is named. ${fix}`);
  }
  if (given.has('artifactUrl') !== given.has('artifactSha256')) {
    given.refuse(
      `${spellOption('artifact-url')} and ${spellOption('artifact-sha256')} go together. Set both, or neither.`,
    );
  }
}

/** What a front end knows of the place that it runs in. Functions are called only when needed. */
export interface Host {
  cwd: string;
  tempFolder: string;
  run?: Run | undefined;
  origin(): Origin | undefined;
  /** The parts of the origin that are not known, as a clause. */
  whyNoOrigin?(): string;
  /** Returns undefined unless the run's workspace is a checkout of the run's repository. */
  checkedOutCommit?(): string | undefined;
  buildSettings?(): Promise<Origin['buildSettings']>;
  /** Only the action has workflow artifacts. It throws where they cannot be had. */
  artifacts?(): ArtifactStore;
}

const HASHING: OptionName[] = ['hashAlgorithm', 'rsaPadding', 'signatureFormat'];
const ABOUT_RESULT: OptionName[] = [
  'outputArtifactDirectory',
  'expectedSigner',
  'refresh',
  'checksums',
  'failOn',
  'uploadSignedArtifact',
  'signedArtifactName',
  'commentOnPullRequest',
];

/** The helper signs in place, and leaves manifests and uploads to the packager. */
const NOT_FOR_SETUP: OptionName[] = [
  'root',
  'outputArtifactDirectory',
  'skipDecompress',
  'ignoreUnsignable',
  'refresh',
  'checksums',
  'tauriPrivateKey',
  'tauriPrivateKeyPassword',
  'uploadSignedArtifact',
  'signedArtifactName',
  'retentionDays',
  'commentOnPullRequest',
];

/** A warning for options that are set, and that would do nothing without a word. */
function findUnused(given: GivenOptions, via: Route['via'] | undefined): string[] {
  const { mode = 'sign', waitForCompletion } = given.options;
  const notOfMode =
    mode === 'setup' || mode === 'install'
      ? NOT_FOR_SETUP
      : OPTION_NAMES.filter((name) => !isAccepted(name, mode) && !HASHING.includes(name));
  const cases: [applies: boolean, when: string, names: OptionName[]][] = [
    [mode !== 'sign' && mode !== 'check', `with ${spellSetting('mode', mode)}`, notOfMode],
    [mode !== 'hash', `without ${spellSetting('mode', 'hash')}`, HASHING],
    [
      mode !== 'setup' && !given.has('files'),
      'without files',
      ['archive', 'alreadySigned', 'root'],
    ],
    [
      given.has('resubmitRequestId'),
      'on a resubmitted request',
      ['parameters', 'artifactConfigurationSlug'],
    ],
    [
      mode === 'sign' && waitForCompletion === false,
      `with ${spellSetting('wait-for-completion', 'false')}`,
      ABOUT_RESULT,
    ],
    [via === 'connector', 'through the connector', ['description', 'trustedBuildSystemToken']],
  ];
  return cases.flatMap(([applies, when, names]) => {
    const set = given.listGiven(names.filter((name) => given.options[name] !== false));
    if (!applies || set.length === 0) return [];
    return `${set.join(' and ')} ${set.length > 1 ? 'have' : 'has'} no effect ${when}.`;
  });
}
