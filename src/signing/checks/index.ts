// All that can be known before the request: for a signing, for `mode: check`, and for `init`.
import path from 'node:path';
import { sumSizes } from '../../base/collections.js';
import { log, type Context } from '../../base/context.js';
import { addHint, getMessage, SignstepError, throwIfAborted } from '../../base/errors.js';
import { formatPath } from '../../base/files/paths.js';
import type { Scratch } from '../../base/files/scratch.js';
import { formatBytes, pluralize } from '../../base/text.js';
import { writeZip } from '../../base/zip/writer.js';
import {
  addFacts,
  createZipUpload,
  readConfigurationFile,
  type Upload,
  isMistake,
  needsAttention,
  reportPassed,
  type SetupReport,
} from '../../configuration/index.js';
import {
  markUnchanged,
  describeProblems,
  identify,
  flattenTree,
  openTree,
  predictSignature,
  createProblem,
  readTrust,
  ResultForecast,
  type TrustAnchors,
  type VerificationPolicy,
  type FileNode,
  type KeySource,
  type LocatedFile,
  type Problem,
  type Signature,
  type SigningEffects,
  type TreeOptions,
} from '../../inspect/index.js';
import { findStale, checkPublishers } from '../../manifests/index.js';
import type { ApiConnection } from '../../service/index.js';
import { listLocalFiles, signsCopies, type SelectedFile, type SignPlan } from '../plan.js';
import { prepare, type PreparedSigning } from '../prepare.js';
import { fetchBeforeRequest, listFetchedFiles, type FetchInput } from '../unsigned.js';
import { checkServiceReachable, checkAccount, readFacts, type ServiceFacts } from './account.js';
import { checkFiles, listReplaced } from './files.js';
import { toFindings, type CheckResult, type Finding } from './findings.js';
import { suggestFewerFiles } from './load.js';
import { checkPipelineRules, type Provenance } from './policy-rules.js';
import {
  logProblems,
  classifyForSigning,
  getRootFolderPrefix,
  throwIfFailed,
  reportStale,
} from './problems.js';

const EXPIRY_NOTICE_MS = 30 * 86_400_000;

/** What the checks need of the way to the service. */
export interface CheckSources {
  readonly provenance: Provenance;
  /** Never throws. A read that times out is reported as unchecked. */
  readonly readFacts: (context: Context) => Promise<ServiceFacts>;
}

/** What a check starts with. */
export type CheckInput = CheckSources & FetchInput;

/** A signing that is yet to be checked. */
interface CheckTarget extends CheckSources {
  plan: SignPlan;
  prepared: PreparedSigning;
  scratch: Scratch;
  context: Context;
}

/** Where the service would come upon a mistake. */
type ServiceStage = 'submit' | 'processing';

interface Examination {
  /** The files that are sent, as far as they are available. */
  tree: readonly FileNode[];
  /** The files that `already-signed` leaves out. */
  skipped: readonly FileNode[];
  /** Whether the policy is known to demand an approval. */
  needsApproval: boolean;
  /** Where the tree's names start. */
  folder: string;
  keys: KeySource;
  anchors: TrustAnchors;
  policy: VerificationPolicy;
  effects: SigningEffects | undefined;
  reports: Record<ServiceStage, SetupReport[]>;
  /** What is wrong with the step, and what will be with its result. */
  ofStep: Problem[];
  ofResult: Problem[];
}

/** What the checks have found, and what later stages take from them. */
export interface PreflightResult extends Examination {
  /** Throws if the service is sure to refuse a submit. Going on with an earlier request needs none. */
  refuseSubmit(): void;
  /** Adds to `error` the findings that may explain it. */
  explain(error: SignstepError, point: ServiceStage): void;
}

/** Stops a signing that is certain to fail, or to give a broken release. */
export async function checkBeforeSigning(subject: CheckTarget): Promise<PreflightResult> {
  const { plan, context } = subject;
  const checked = await examine(subject, false);
  // A request that is collected has been made, so only its result is left to judge.
  if (plan.source.kind === 'collect')
    return { ...checked, refuseSubmit: () => undefined, explain: () => undefined };
  const { submit, processing } = checked.reports;
  for (const report of [...submit, ...processing].filter((each) => !isMistake(each))) {
    const text =
      report.cause === 'passed' ? report.facts.message : describeProblems([report]).join();
    log(context, needsAttention(report) ? 'warning' : 'debug', text);
  }
  const { ofResult } = checked;
  const ofSubmit = submit.filter(isMistake);
  const ofStep = [...processing.filter(isMistake), ...checked.ofStep];
  // A re-run may go on with an earlier request, so what only a submit would meet does not stop it yet.
  if (classifyForSigning([...ofStep, ...ofResult], plan).failures.length > 0)
    throwIfFailed(classifyForSigning([...ofSubmit, ...ofStep, ...ofResult], plan), 'before');
  // Problems of the result are logged by verification, if that will run.
  const unverified = plan.download && plan.verify ? [] : ofResult;
  logProblems(classifyForSigning([...ofSubmit, ...ofStep, ...unverified], plan), context);
  return {
    ...checked,
    refuseSubmit: () => throwIfFailed(classifyForSigning(ofSubmit, plan), 'before'),
    explain: (error, point) => explain(error, checked.reports, point),
  };
}

function explain(error: SignstepError, reports: Examination['reports'], point: ServiceStage): void {
  const earlier = point === 'submit' ? [] : reports.submit;
  const problems = [...reports[point], ...earlier].filter(needsAttention);
  if (problems.length === 0) return;
  const isCertain = problems.some(isMistake);
  const title = isCertain ? 'The checks before signing found why:' : 'This may be why:';
  addHint(error, [title, ...describeProblems(problems)].join('\n'));
}

/** Selects the files, looks for mistakes, and signs nothing. */
export async function check(input: CheckInput): Promise<CheckResult> {
  const { plan, context } = input;
  const prepared = await prepare(plan, context, await fetchBeforeRequest(input));
  const examined = await examine({ ...input, prepared }, true);
  const findings = listFindings(examined, plan, describeLoad(prepared));
  return { ok: findings.every(({ level }) => level !== 'error'), findings };
}

/** Checks an artifact that the service has accepted already, so its submitter is not in question. */
export async function examineSent(
  plan: SignPlan,
  api: ApiConnection,
  scratch: Scratch,
  context: Context,
): Promise<Pick<Examination, 'tree' | 'effects'> & { findings: Finding[] }> {
  const checker: CheckSources = {
    provenance: { buildSystem: 'none' },
    readFacts: async () => ({ ...(await readFacts(api, plan)), account: undefined }),
  };
  const prepared = await prepare(plan, context);
  const examined = await examine({ ...checker, plan, prepared, scratch, context }, true);
  return { ...examined, findings: listFindings(examined, plan) };
}

function listFindings(
  { reports, ofStep, ofResult }: Examination,
  plan: SignPlan,
  first: readonly SetupReport[] = [],
): Finding[] {
  const all = [...first, ...reports.submit, ...reports.processing];
  return toFindings(all, [...ofStep, ...ofResult], plan);
}

function describeLoad({ artifacts }: PreparedSigning): SetupReport[] {
  const files = artifacts.flatMap(listLocalFiles);
  if (files.length === 0) return [];
  const load = `${pluralize(files.length, 'file')} (${formatBytes(sumSizes(files))})`;
  const how =
    artifacts[0]?.kind === 'tree'
      ? 'in one zip'
      : `unpacked, in ${pluralize(files.length, 'request')}`;
  return [reportPassed(`${load} would be sent ${how}.`)];
}

async function examine(subject: CheckTarget, isThorough: boolean): Promise<Examination> {
  const { plan, prepared, provenance, scratch, context } = subject;
  const { signal } = context;
  const { keys, anchors } = await readTrust(plan, 'signing');
  const copy = await readCopy(subject, isThorough);
  const isIdle = prepared.artifacts.length === 0 && !isThorough;
  const facts = await (isIdle ? readFacts(undefined, plan) : subject.readFacts(context));
  const files = prepared.artifacts.flatMap(listLocalFiles);
  const options = { scratch, signal, keys, anchors };
  const tree = await openTree(
    prepared.fetched ? listFetchedFiles(prepared.fetched) : files,
    options,
  );
  const skipped = await openSkipped(prepared.skipped, options);

  const uploads = await describeUploads(subject, tree, skipped);
  const contents = await checkFiles(
    uploads,
    { ...facts.submission, copy, isThorough },
    facts.stored,
  );
  const load = {
    requests: prepared.artifacts.length,
    bytes: prepared.fetched?.file.size ?? sumSizes(files),
    signatures: contents.signatures,
    async sentBytes(): Promise<number | undefined> {
      if (prepared.artifacts[0]?.kind !== 'tree') return load.bytes;
      return isThorough ? (await writeZip(files, scratch.next(), signal)).size : undefined;
    },
  };
  const answers = await checkAccount(facts, plan, provenance, load);
  const account = answers.map((report) => addFacts(report, { isFromService: true }));
  const reports = { submit: [...account, ...contents.parameters], processing: contents.files };
  // A signing would say these each time, to no use.
  if (isThorough) {
    reports.submit.push(...(await checkPipelineRules(facts.account?.rules, plan)));
    reports.submit.push(...checkServiceReachable(facts, provenance));
    reports.processing.push(...(await suggestFewerFiles(contents.needed, prepared, plan)));
  }
  throwIfAborted(signal);

  const signature = facts.certificate && (await predictSignature(facts.certificate, anchors));
  const policy: VerificationPolicy = {
    policySigner: signature?.thumbprint,
    expectedSigners: plan.expectedSigners,
    isRelease: facts.isRelease,
    isRehearsal: facts.isRehearsal,
    canSign: facts.canSign,
  };
  const folder = getRootFolderPrefix(plan.cwd, prepared.root);
  const selected = [...tree, ...skipped];
  const { effects } = contents;
  const all = flattenTree(selected, folder);
  const forecast = new ResultForecast(all, policy, {
    effects,
    signature,
    skipsSigned: plan.skipSigned,
  });
  const willHave = (file: LocatedFile): Signature | undefined =>
    forecast.willSign(file) ? signature : undefined;
  const ofResult = [
    ...(await forecast.findProblems()),
    ...(await checkPublishers(all, willHave, policy)),
    ...(await predictStale(subject, selected, forecast.listChanging(), effects)),
  ];
  const ofStep = [
    ...checkCommit(provenance),
    ...checkCertificateExpiry(signature),
    ...forecast.findDamagedSignatures(),
  ];
  const needsApproval = (facts.account?.policy.value?.numberOfRequiredApprovals ?? 0) > 0;
  const known = { tree, skipped, folder, keys, anchors, policy, effects, needsApproval };
  return { ...known, reports, ofStep, ofResult };
}

/** They reach users as they are, and are judged like any file that signing leaves alone. */
export async function openSkipped(
  files: readonly SelectedFile[],
  options: TreeOptions,
): Promise<FileNode[]> {
  return (await openTree(files, options)).map(markUnchanged);
}

async function predictStale(
  { plan, prepared, context }: CheckTarget,
  selected: readonly FileNode[],
  changing: ReadonlySet<string>,
  effects: SigningEffects | undefined,
): Promise<Problem[]> {
  if (!plan.download) return [];
  const layout = { ...plan, root: prepared.root };
  const replaced = listReplaced(selected, effects);
  const signing = { changing, replaced, selected, refresh: prepared.refresh, layout };
  return reportStale(await findStale(signing, context.signal), plan, !signsCopies(plan));
}

async function describeUploads(
  { plan, prepared }: CheckTarget,
  tree: readonly FileNode[],
  skipped: readonly FileNode[],
): Promise<Upload[]> {
  const { fetched } = prepared;
  if (fetched) {
    const { file, entries } = fetched;
    const zip = entries && { ...createZipUpload(file.name, tree), ...(await identify(file)) };
    const uploads = zip ? [zip] : tree.map((node) => ({ ...node, packed: false }));
    const isResultUnpacked = zip !== undefined && plan.download;
    return uploads.map((upload) => ({ ...upload, isResultUnpacked, isRemote: true }));
  }
  return listUploads(prepared, tree, plan.cwd).map((upload) => ({
    ...upload,
    skipped,
    rootFolder: signsCopies(plan) ? undefined : upload.rootFolder,
    isResultUnpacked: upload.packed && plan.download && !plan.skipDecompress,
  }));
}

/** A signing does not depend on `artifact-configuration-file`, so there a fault in it only warns. */
async function readCopy(
  { plan, context }: CheckTarget,
  isThorough: boolean,
): Promise<string | undefined> {
  if (plan.configurationFile === undefined) return undefined;
  try {
    return await readConfigurationFile(plan.configurationFile);
  } catch (error) {
    if (isThorough) throw error;
    log(context, 'warning', getMessage(error));
    return undefined;
  }
}

/** What each request would carry, as the artifact configuration sees it. */
export function listUploads(
  { artifacts }: PreparedSigning,
  tree: readonly FileNode[],
  cwd: string,
): Upload[] {
  const [first] = artifacts;
  const formatFolder = (folder: string): string => formatPath(cwd, folder).replace(/^\.$/, '');
  if (first?.kind !== 'tree') {
    return tree.map((file) => ({
      ...file,
      name: path.posix.basename(file.name),
      packed: false,
      rootFolder: formatFolder(path.dirname(file.path)),
    }));
  }
  return [{ ...createZipUpload(first.zipName, tree), rootFolder: formatFolder(first.root) }];
}

function checkCertificateExpiry(signature: Signature | undefined): Problem[] {
  if (!signature || signature.expired) return [];
  const isSoon = Date.parse(signature.validUntil) < Date.now() + EXPIRY_NOTICE_MS;
  return isSoon ? [createProblem('expiring', '', { day: signature.validUntil.slice(0, 10) })] : [];
}

function checkCommit({ buildSystem, otherCommit }: Provenance): Problem[] {
  if (!otherCommit) return [];
  const cause = buildSystem === 'connector' ? 'other-commit-by-connector' : 'other-commit';
  return [createProblem(cause, '', otherCommit)];
}
