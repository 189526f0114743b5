// All that can be known before the request: for a signing, for `mode: check`, and for `init`.
import { X509Certificate } from 'node:crypto';
import path from 'node:path';
import { groupBy, sizeOf } from '../../base/collections.js';
import { log, type Context } from '../../base/context.js';
import { addHint, messageOf, SignstepError, throwIfAborted } from '../../base/errors.js';
import { displayPath } from '../../base/files/paths.js';
import { withScratch, type Scratch } from '../../base/files/scratch.js';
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
  describeAllowed,
  describeProblems,
  describeSignature,
  describeWarnings,
  linesToPaste,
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
} from '../../inspect/index.js';
import { findStale } from '../../manifests/index.js';
import type { ApiConnection } from '../../service/index.js';
import { localFilesOf, type SignPlan } from '../plan.js';
import { prepare, type Prepared } from '../prepare.js';
import { blindnessOf, checkAccount, readFacts, type ServiceFacts } from './account.js';
import { checkFiles, Forecast } from './files.js';
import { checkPipelineRules, type Provenance } from './policy-rules.js';
import {
  announce,
  askingOf,
  decideSigning,
  folderOf,
  refuseFailures,
  staleProblems,
} from './problems.js';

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
  /** The local files that are sent. */
  tree: readonly FileNode[];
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
export async function check(
  plan: SignPlan,
  checker: Checker,
  context: Context,
): Promise<CheckResult> {
  const prepared = await prepare(plan, context);
  const examined = await withScratch(plan.tempFolder, context, (scratch) =>
    examine({ ...checker, plan, prepared, scratch, context }, true),
  );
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
  const tree = await openTree(files, { scratch, signal, keys, anchors });

  const uploads = uploadsOf(prepared, tree, plan.cwd).map((upload) => ({
    ...upload,
    isResultUnpacked: upload.packed && plan.download && !plan.skipDecompress,
  }));
  const contents = await checkFiles(
    uploads,
    { ...plan.submission, copy, isThorough },
    facts.stored,
  );
  const load = {
    requests: prepared.artifacts.length,
    bytes: sizeOf(files),
    signatures: contents.signatures,
    async sentBytes(): Promise<number | undefined> {
      if (!uploads[0]?.packed) return load.bytes;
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

  const asks = askingOf(plan.source.kind === 'files' ? plan.source.lines : [], plan.cwd);
  const asked = new Set(files.filter((file) => asks(file.path)).map(({ name }) => name));
  const expectations: Expectations = {
    expectedSigners: plan.expectedSigners,
    isRelease: facts.isRelease,
    isAskedFor: ({ name }) => asked.has(name),
    canSign: facts.canSign,
  };
  const folder = folderOf(plan.cwd, prepared.root);
  const forecast = new Forecast(locate(tree, folder), contents.effects, expectations);
  const signature = facts.certificate && (await signatureBy(facts.certificate, anchors));
  const ofResult = await forecast.problems(signature);
  if (plan.download) {
    const layout = { ...plan, root: prepared.root };
    const signing = { ...forecast.changes(), selected: tree, refresh: prepared.refresh, layout };
    ofResult.push(...staleProblems(await findStale(signing, signal), plan.cwd));
  }
  const ofStep = [...otherCommitIn(provenance), ...expiryOf(signature), ...forecast.leftovers()];
  const { effects } = contents;
  return { tree, folder, keys, anchors, expectations, effects, findings, ofStep, ofResult };
}

/** A signing does not depend on `artifact-configuration-file`, so there a fault in it only warns. */
async function readCopy(
  { plan, context }: Subject,
  isThorough: boolean,
): Promise<string | undefined> {
  if (plan.configurationFile === undefined || plan.source.kind === 'resubmit') return undefined;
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
  { artifacts, skipped }: Prepared,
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
  return [{ ...packedZip(first.zipName, tree), rootFolder: folderName(first.root), skipped }];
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
