// All that can be known before the request: for a signing, for `mode: check`, and for `init`.
import { X509Certificate } from 'node:crypto';
import path from 'node:path';
import { groupBy, sizeOf } from '../../base/collections.js';
import { log, type Context } from '../../base/context.js';
import { addHint, messageOf, SignstepError, throwIfAborted } from '../../base/errors.js';
import { displayPath } from '../../base/files/paths.js';
import type { Scratch } from '../../base/files/scratch.js';
import { describeFinding, isProblem, type CheckResult, type Finding } from '../../base/finding.js';
import { formatBytes, listLines, plural } from '../../base/text.js';
import { writeZip } from '../../base/zip/writer.js';
import {
  packedZip,
  readConfigurationFile,
  type Effects,
  type Upload,
} from '../../configuration/index.js';
import {
  allowing,
  asUnchanged,
  describeAllowed,
  describeProblems,
  describeSignature,
  describeWarnings,
  linesToPaste,
  identify,
  locate,
  openTree,
  problem,
  readTrust,
  withTrust,
  type Anchors,
  type Expectations,
  type FileNode,
  type Judgement,
  type KeySource,
  type Problem,
  type Signature,
  type TreeOptions,
} from '../../inspect/index.js';
import { findStale } from '../../manifests/index.js';
import type { ApiConnection } from '../../service/index.js';
import { localFilesOf, signsCopies, type SelectedFile, type SignPlan } from '../plan.js';
import { prepare, type Prepared } from '../prepare.js';
import type { CheckInput } from '../signing.js';
import { fetchBeforeRequest, filesIn } from '../unsigned.js';
import { blindnessOf, checkAccount, readFacts, type ServiceFacts } from './account.js';
import { checkFiles, Forecast } from './files.js';
import { checkPipelineRules, type Provenance } from './policy-rules.js';
import { announce, decideSigning, folderOf, refuseFailures, staleProblems } from './problems.js';

const EXPIRY_NOTICE_MS = 30 * 86_400_000;

/** What the checks need of the way to the service. */
export interface Checker {
  readonly provenance: Provenance;
  /** It never fails. What it cannot read before `context` stops, it says so of. */
  readonly readFacts: (context: Context) => Promise<ServiceFacts>;
}

/** A signing that is yet to be checked. */
interface Subject extends Checker {
  plan: SignPlan;
  prepared: Prepared;
  scratch: Scratch;
  context: Context;
}

/** Where the service would come upon a mistake. */
type Point = 'submit' | 'processing';

interface Examined {
  /** The files that are sent, as far as they are at hand. */
  tree: readonly FileNode[];
  /** The files that `already-signed` leaves out. */
  skipped: readonly FileNode[];
  /** Whether the policy is known to demand an approval. */
  needsApproval: boolean;
  /** Where the tree's names start. */
  folder: string;
  keys: KeySource;
  anchors: Anchors;
  expectations: Expectations;
  effects: Effects | undefined;
  findings: Record<Point, Finding[]>;
  /** What is wrong with the step, and what will be with its result. */
  ofStep: Problem[];
  ofResult: Problem[];
}

/** What the checks have found, and what later stages take from them. */
export interface Checked extends Examined {
  /** Throws if the service is sure to refuse a submit. Going on with an earlier request needs none. */
  refuseSubmit(): void;
  /** Adds to `error` the findings that may explain it. */
  explain(error: SignstepError, point: Point): void;
}

/** Stops a signing that is certain to fail, or to give a broken release. */
export async function checkBeforeSigning(subject: Subject): Promise<Checked> {
  const { plan, context } = subject;
  const checked = await examine(subject, false);
  // A request that is collected has been made, so only its result is left to judge.
  if (plan.source.kind === 'collect')
    return { ...checked, refuseSubmit: () => undefined, explain: () => undefined };
  const { submit, processing } = checked.findings;
  const errorsIn = (findings: Finding[]): Problem[] =>
    findings
      .filter(({ level }) => level === 'error')
      .map((finding) => problem('misconfigured', '', describeFinding(finding)));
  for (const finding of [...submit, ...processing].filter(({ level }) => level !== 'error')) {
    log(context, isProblem(finding) ? 'warning' : 'debug', describeFinding(finding));
  }
  const { ofStep, ofResult } = checked;
  const step = [...errorsIn(processing), ...ofStep];
  const judge = (...problems: Problem[][]): Judgement => decideSigning(problems.flat(), plan);
  if (judge(step, ofResult).failures.length > 0)
    refuseFailures(judge(errorsIn(submit), step, ofResult), 'before');
  // Verification speaks of the result, once it is known.
  announce(judge(errorsIn(submit), step, plan.download && plan.verify ? [] : ofResult), context);
  return {
    ...checked,
    refuseSubmit: () => refuseFailures(judge(errorsIn(submit)), 'before'),
    explain: (error, point) => explain(error, checked.findings, point),
  };
}

function explain(error: SignstepError, findings: Examined['findings'], point: Point): void {
  const problems = [...findings[point], ...(point === 'submit' ? [] : findings.submit)].filter(
    isProblem,
  );
  if (problems.length === 0) return;
  const isCertain = problems.some(({ level }) => level === 'error');
  const title = isCertain ? 'The checks before signing found why:' : 'This may be why:';
  addHint(error, [title, ...problems.map(describeFinding)].join('\n'));
}

/** Selects the files, looks for mistakes, and signs nothing. */
export async function check(input: CheckInput): Promise<CheckResult> {
  const { plan, context } = input;
  const prepared = await prepare(plan, context, await fetchBeforeRequest(input));
  const examined = await examine({ ...input, prepared }, true);
  const findings = [...describeLoad(prepared), ...findingsOf(examined, plan)];
  return { ok: findings.every(({ level }) => level !== 'error'), findings };
}

/** Checks an artifact that the service has accepted already, so its submitter is not in question. */
export async function examineSent(
  plan: SignPlan,
  api: ApiConnection,
  scratch: Scratch,
  context: Context,
): Promise<Pick<Examined, 'tree' | 'effects'> & { findings: Finding[] }> {
  const checker: Checker = {
    provenance: { buildSystem: 'none' },
    readFacts: async () => ({ ...(await readFacts(api, plan)), account: undefined }),
  };
  const prepared = await prepare(plan, context);
  const examined = await examine({ ...checker, plan, prepared, scratch, context }, true);
  return { ...examined, findings: findingsOf(examined, plan) };
}

function findingsOf({ findings: found, ofStep, ofResult }: Examined, plan: SignPlan): Finding[] {
  const isAllowed = allowing(plan.allow)('misconfigured', ['']);
  const findings = [...found.submit, ...found.processing].map((finding): Finding =>
    isAllowed && finding.level === 'error'
      ? { ...finding, level: 'ok', message: `Allowed: ${finding.message}` }
      : finding,
  );
  const { failures, warnings, allowed } = decideSigning([...ofStep, ...ofResult], plan);
  for (const message of describeAllowed(allowed)) findings.push({ level: 'ok', message });
  for (const message of describeWarnings(warnings)) findings.push({ level: 'warning', message });
  for (const group of groupBy(failures, ({ kind = '' }) => kind).values()) {
    const fix = linesToPaste(group).join('\n') || undefined;
    findings.push({ level: 'error', message: listLines(describeProblems(group)), fix });
  }
  return findings;
}

function describeLoad({ artifacts }: Prepared): Finding[] {
  const files = artifacts.flatMap(localFilesOf);
  if (files.length === 0) return [];
  const load = `${plural(files.length, 'file')} (${formatBytes(sizeOf(files))})`;
  const how =
    artifacts[0]?.kind === 'tree'
      ? 'in one zip'
      : `unpacked, in ${plural(files.length, 'request')}`;
  return [{ level: 'ok', message: `${load} would be sent ${how}.` }];
}

async function examine(subject: Subject, isThorough: boolean): Promise<Examined> {
  const { plan, prepared, provenance, scratch, context } = subject;
  const { signal } = context;
  const { keys, anchors } = await readTrust(plan, 'signing');
  const copy = await readCopy(subject, isThorough);
  const isIdle = prepared.artifacts.length === 0 && !isThorough;
  const facts = await (isIdle ? readFacts(undefined, plan) : subject.readFacts(context));
  const files = prepared.artifacts.flatMap(localFilesOf);
  const options = { scratch, signal, keys, anchors };
  const tree = await openTree(prepared.fetched ? filesIn(prepared.fetched) : files, options);
  const skipped = await openSkipped(prepared.skipped, options);

  const uploads = await describeUploads(subject, tree, skipped);
  const contents = await checkFiles(
    uploads,
    { ...facts.submission, copy, isThorough },
    facts.stored,
  );
  const load = {
    requests: prepared.artifacts.length,
    bytes: prepared.fetched?.file.size ?? sizeOf(files),
    signatures: contents.signatures,
    async sentBytes(): Promise<number | undefined> {
      if (prepared.artifacts[0]?.kind !== 'tree') return load.bytes;
      return isThorough ? (await writeZip(files, scratch.next(), signal)).size : undefined;
    },
  };
  const account = await checkAccount(facts, plan, provenance, load);
  const findings = { submit: [...account, ...contents.parameters], processing: contents.files };
  // A signing would say these each time, to no use.
  if (isThorough) {
    findings.submit.push(...(await checkPipelineRules(facts.account?.rules, plan)));
    findings.submit.push(...blindnessOf(facts, provenance));
  }
  throwIfAborted(signal);

  const signature = facts.certificate && (await signatureBy(facts.certificate, anchors));
  const expectations: Expectations = {
    policySigner: signature?.thumbprint,
    expectedSigners: plan.expectedSigners,
    isRelease: facts.isRelease,
    canSign: facts.canSign,
  };
  const folder = folderOf(plan.cwd, prepared.root);
  const selected = [...tree, ...skipped];
  const forecast = new Forecast(locate(selected, folder), contents.effects, expectations);
  const ofResult = await forecast.problems(signature, plan.skipSigned);
  if (plan.download) {
    const layout = { ...plan, root: prepared.root };
    const signing = { ...forecast.changes(), selected, refresh: prepared.refresh, layout };
    const stale = staleProblems(await findStale(signing, signal), plan.cwd);
    ofResult.push(...(signsCopies(plan) ? stale.map(asUnrefreshable) : stale));
  }
  const ofStep = [...otherCommitIn(provenance), ...expiryOf(signature), ...forecast.leftovers()];
  const { effects } = contents;
  const needsApproval = (facts.account?.policy.value?.numberOfRequiredApprovals ?? 0) > 0;
  const known = { tree, skipped, folder, keys, anchors, expectations, effects, needsApproval };
  return { ...known, findings, ofStep, ofResult };
}

/** They reach users as they are, and are judged like any file that signing leaves alone. */
export async function openSkipped(
  files: readonly SelectedFile[],
  options: TreeOptions,
): Promise<FileNode[]> {
  return (await openTree(files, options)).map(asUnchanged);
}

/** The helper has no `refresh`. */
export function asUnrefreshable(stale: Problem): Problem {
  return stale.isRefreshable ? { ...stale, evidence: 'make again', isRefreshable: false } : stale;
}

async function describeUploads(
  { plan, prepared }: Subject,
  tree: readonly FileNode[],
  skipped: readonly FileNode[],
): Promise<Upload[]> {
  const { fetched } = prepared;
  if (fetched) {
    const { file, entries } = fetched;
    const zip = entries && { ...packedZip(file.name, tree), ...(await identify(file)) };
    const uploads = zip ? [zip] : tree.map((node) => ({ ...node, packed: false }));
    const isResultUnpacked = zip !== undefined && plan.download;
    return uploads.map((upload) => ({ ...upload, isResultUnpacked, isRemote: true }));
  }
  return uploadsOf(prepared, tree, plan.cwd).map((upload) => ({
    ...upload,
    skipped,
    rootFolder: signsCopies(plan) ? undefined : upload.rootFolder,
    isResultUnpacked: upload.packed && plan.download && !plan.skipDecompress,
  }));
}

/** A signing does not depend on `artifact-configuration-file`, so there a fault in it only warns. */
async function readCopy(
  { plan, context }: Subject,
  isThorough: boolean,
): Promise<string | undefined> {
  if (plan.configurationFile === undefined) return undefined;
  try {
    return await readConfigurationFile(plan.configurationFile);
  } catch (error) {
    if (isThorough) throw error;
    log(context, 'warning', messageOf(error));
    return undefined;
  }
}

/** What each request would carry, as the artifact configuration sees it. */
export function uploadsOf(
  { artifacts }: Prepared,
  tree: readonly FileNode[],
  cwd: string,
): Upload[] {
  const [first] = artifacts;
  const folderName = (folder: string): string => displayPath(cwd, folder).replace(/^\.$/, '');
  if (first?.kind !== 'tree') {
    return tree.map((file) => ({
      ...file,
      name: path.posix.basename(file.name),
      packed: false,
      rootFolder: folderName(path.dirname(file.path)),
    }));
  }
  return [{ ...packedZip(first.zipName, tree), rootFolder: folderName(first.root) }];
}

/** The signature that the policy's certificate would make now. */
async function signatureBy(
  certificate: X509Certificate,
  anchors: Anchors,
): Promise<Signature | undefined> {
  const signatures = [describeSignature({ certificate, others: [] }, 'sha256')];
  return (await withTrust({ format: 'pe', state: 'intact', signatures }, anchors)).signatures[0];
}

function expiryOf(signature: Signature | undefined): Problem[] {
  if (!signature || signature.expired) return [];
  const isSoon = Date.parse(signature.validUntil) < Date.now() + EXPIRY_NOTICE_MS;
  return isSoon ? [problem('expiring', '', signature.validUntil.slice(0, 10))] : [];
}

function otherCommitIn({ buildSystem, otherCommit }: Provenance): Problem[] {
  if (!otherCommit) return [];
  const cause = buildSystem === 'connector' ? 'other-commit-by-connector' : 'other-commit';
  return [
    problem(cause, '', `it has ${otherCommit.checkedOut}, and the run is for ${otherCommit.ofRun}`),
  ];
}
