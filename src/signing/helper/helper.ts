import { realpathSync } from 'node:fs';
import { groupBy, createKeyedMutex } from '../../base/collections.js';
import { withAbortSignal, log, type Context } from '../../base/context.js';
import { describeError, SignstepError } from '../../base/errors.js';
import { statFile, hashFile, statIfExists, type NamedFile } from '../../base/files/content.js';
import { formatPath, toPathKey, withSlashes } from '../../base/files/paths.js';
import { checkWritable } from '../../base/files/place.js';
import { withScratch, type Scratch } from '../../base/files/scratch.js';
import type { LocalFile } from '../../base/files/select.js';
import { spellOption } from '../../base/spelling.js';
import { listNames, pluralize } from '../../base/text.js';
import {
  createAllowMatcher,
  flattenTree,
  openTree,
  readTrust,
  reportFile,
  ResultForecast,
  type FileNode,
} from '../../inspect/index.js';
import { openSkipped } from '../checks/index.js';
import { logProblems, classifyForSigning, throwIfFailed } from '../checks/problems.js';
import { GivenOptions } from '../options/read.js';
import type { Options } from '../options/table.js';
import { describeSkipped } from '../place.js';
import type { ResultFile, SelectedFile, SigningResult, SignPlan } from '../plan.js';
import { findSigned, selectLocalFiles } from '../prepare.js';
import { Batcher, type SigningOrder } from './batcher.js';
import {
  applyCallSettings,
  mergeCallSettings,
  readCall,
  toRequestKey,
  type CallSettings,
} from './call-settings.js';
import { makeCopy, type Copy, type HelperSetup, type SignedCopy } from './copies.js';
import { deliver } from './deliver.js';
import type { FailedFile, EventLog } from './events.js';
import type { HelperCall, HelperResult } from './client.js';

export const NOTHING_SIGNED: SigningResult = {
  signed: false,
  reused: false,
  requests: [],
  files: [],
  refreshed: [],
};

/** Carries out the calls of a job's later steps, with the settings of its setup step. */
export class Helper {
  private readonly queue = new Queue();
  private readonly batcher: Batcher;
  private readonly takeTurn = createKeyedMutex();

  constructor(
    private readonly setup: HelperSetup,
    private readonly stepOptions: Options,
    private readonly logEvent: EventLog,
  ) {
    this.batcher = new Batcher(setup, (event) => {
      const isChatter =
        event.type === 'progress' || (event.type === 'log' && event.level !== 'warning');
      if (!isChatter) logEvent(event);
    });
  }

  async answer(call: HelperCall, context: Context): Promise<HelperResult> {
    const { allow, skipSigned } = this.setup.plan;
    if (call.command === 'describe') return { ...NOTHING_SIGNED, step: { allow, skipSigned } };
    let files: SelectedFile[] = [];
    try {
      // The files come first, so that the post step knows of them whatever else is wrong.
      const { files: lines, root } = new GivenOptions(call.options, call.front).options;
      const list = lines && { lines, root, cwd: call.cwd };
      const selection = list && (await selectLocalFiles(list, this.setup.plan.cwd, context.signal));
      files = this.dropAllowedFiles(selection?.files ?? [], call.cwd, context);
      const callSettings = mergeCallSettings(
        readCall(call, this.stepOptions),
        this.stepOptions,
        call.packaging,
      );
      checkWritable(files.map((file) => file.path));
      const isLiteral = selection?.isLiteral === true;
      const own = files.map((file) => ({ key: toFileKey(file), file, callSettings, isLiteral }));
      if (call.command === 'sign' && own.length === 0) return NOTHING_SIGNED;
      if (call.command === 'defer') return this.defer(own, context);
      return await this.signWithQueue(own, call, context);
    } catch (error) {
      this.logEvent({
        type: 'failed',
        files: await identifyAll(files),
        message: describeError(error),
      });
      throw error;
    }
  }

  stop(): Promise<void> {
    return this.batcher.stop();
  }

  private dropAllowedFiles(files: SelectedFile[], cwd: string, context: Context): SelectedFile[] {
    const { plan } = this.setup;
    const isUpstream = createUpstreamMatcher(plan);
    const names = files.filter(isUpstream).map((file) => formatPath(cwd, file.path));
    if (names.length === 0) return files;
    log(context, 'info', `Not signed, as ${spellOption('allow')} says: ${listNames(names)}`);
    this.logEvent({ type: 'placed', files: [], unsignedHashes: [] });
    return files.filter((file) => !isUpstream(file));
  }

  private defer(entries: readonly CalledFile[], context: Context): SigningResult {
    this.logEvent({ type: 'deferred', paths: listPaths(entries) });
    this.queue.add(entries);
    const added = pluralize(entries.length, 'file');
    log(context, 'info', `Queued ${added}. The queue now holds ${this.queue.size}.`);
    return NOTHING_SIGNED;
  }

  private async signWithQueue(
    own: CalledFile[],
    call: HelperCall,
    context: Context,
  ): Promise<SigningResult> {
    const queued = this.queue.take(call.command === 'flush');
    if (queued.length + own.length === 0) {
      log(context, 'info', 'No file is queued.');
      return NOTHING_SIGNED;
    }
    // When one request of a call fails, the call must leave the others too.
    const ended = new AbortController();
    try {
      const result = await withScratch(this.setup.plan.tempFolder, context, (scratch) =>
        this.sign({ ...call, queued, own }, scratch, withAbortSignal(context, ended.signal)),
      );
      this.logEvent({ type: 'flushed', paths: listPaths(this.queue.remove(queued)) });
      return result;
    } finally {
      ended.abort();
      this.queue.release(queued);
    }
  }

  private async sign(
    { queued, own, cwd, startupMs = 0 }: HelperCall & { queued: CalledFile[]; own: CalledFile[] },
    scratch: Scratch,
    context: Context,
  ): Promise<SigningResult> {
    const { batcher, setup } = this;
    this.logEvent({ type: 'scratch', path: scratch.folder });
    const { orders, skipped } = await batcher.debouncer.holdWhile(startupMs, () =>
      readOrders([...queued, ...own], setup.plan, scratch, context),
    );
    const parts = await Promise.all(orders.map((order) => batcher.sign(order, context)));
    const results = new Map(parts.flatMap((part) => [...part]));
    if (setup.plan.verify) refuseUnsigned(own.length > 0 ? own : queued, results, cwd);

    // Two calls may name the same file, so only one places files at a time.
    const endTurn = await this.takeTurn('placing');
    const last = orders.at(-1)?.callSettings;
    const plan = last ? applyCallSettings(setup.plan, last) : setup.plan;
    const call = { results, skipped: skipped.flatMap(({ node }) => node ?? []) };
    const { placed, refreshed } = await deliver(call, plan, scratch, context).finally(endTurn);
    const files = [...placed, ...skipped.map((file) => reportFile(file, file.node))];
    const unsignedHashes = [...results.keys()].map(({ sha256 }) => sha256);
    this.logEvent({ type: 'placed', files, unsignedHashes });
    const names = [...results]
      .filter(([, { isSigned }]) => isSigned)
      .map(([{ original }]) => formatPath(cwd, original.path));
    if (names.length > 0) log(context, 'info', `Placed ${listNames(names)}.`);
    const requests = [...results.values()].flatMap((signed) => signed.requests);
    return {
      signed: true,
      refreshed,
      reused: results.size > 0 && [...results.values()].every(({ reused }) => reused),
      requests: [...new Set(requests)],
      files,
    };
  }
}

/** A packager's hook is called for other people's files too. A bare `unsigned` names none. */
export function createUpstreamMatcher({
  allow,
  cwd,
}: Pick<SignPlan, 'allow' | 'cwd'>): (file: NamedFile) => boolean {
  const isAllowed = createAllowMatcher(allow.filter(({ glob }) => glob !== undefined));
  return (file) => isAllowed('unsigned', [file.name, withSlashes(formatPath(cwd, file.path))]);
}

/** A packager may remove a file as soon as its call has ended, so the content is noted too. */
async function identifyAll(files: readonly LocalFile[]): Promise<FailedFile[]> {
  const identified: FailedFile[] = [];
  for (const { path } of files) {
    const present = statFile(path);
    const hash = present && (await hashFile(present, 'sha256').catch(() => undefined));
    identified.push({ path, sha256: hash?.toString('hex') });
  }
  return identified;
}

function listPaths(entries: readonly CalledFile[]): string[] {
  return entries.map(({ file }) => file.path);
}

/** A shared request passes verification if any file of it was signed. Each call needs one itself. */
function refuseUnsigned(
  entries: readonly CalledFile[],
  results: ReadonlyMap<Copy, SignedCopy>,
  cwd: string,
): void {
  const byPath = groupBy([...results], ([copy]) => copy.original.path);
  const paths = listPaths(entries);
  const isStillUnsigned = (path: string): boolean =>
    byPath.get(path)?.every(([, { isSigned }]) => !isSigned) ?? false;
  if (!paths.every(isStillUnsigned)) return;
  const names = listNames(paths.map((path) => formatPath(cwd, path)));
  throw new SignstepError('verification', `Nothing was signed: ${names} came back unchanged.`, {
    hint: 'No file was changed. Check that the artifact configuration covers these files.',
  });
}

/** Copies the files of a call, and groups those that can go in one request. */
async function readOrders(
  named: readonly CalledFile[],
  plan: SignPlan,
  scratch: Scratch,
  context: Context,
): Promise<{ orders: SigningOrder[]; skipped: ResultFile[] }> {
  const { signal } = context;
  // A file that is both queued and named by the call is signed once, as the call asks.
  const entries = [...new Map(named.map((entry) => [entry.key, entry])).values()];
  const candidates = entries
    .filter(({ callSettings }) => callSettings.skipSigned)
    .map(({ file }) => file);
  const signed = candidates.length > 0 ? await findSigned(candidates, plan, context) : [];
  const isSkipped = new Set(signed);
  const others = entries.map(({ file }) => file).filter((file) => !isSkipped.has(file));
  const nodes = signed.length > 0 ? await checkSkipped(signed, others, plan, scratch, context) : [];
  const skipped = await describeSkipped(signed, nodes, signal);

  const orders: SigningOrder[] = [];
  const groups = groupBy(
    entries,
    ({ callSettings }) => `${toRequestKey(callSettings)} ${String(callSettings.archive)}`,
  );
  for (const group of groups.values()) {
    const [{ callSettings, isLiteral }] = group as [CalledFile];
    const copies: Copy[] = [];
    for (const { file } of group) {
      if (!isSkipped.has(file)) copies.push(await makeCopy(file, { scratch, signal }));
    }
    const archive = callSettings.archive ?? (group.length > 1 || !isLiteral);
    orders.push({
      copies,
      callSettings: { ...callSettings, archive },
      isShared: callSettings.archive === true,
    });
  }
  return { orders, skipped };
}

/** No request holds the files that `already-signed` leaves out, so their call checks them. */
async function checkSkipped(
  skipped: readonly SelectedFile[],
  others: readonly SelectedFile[],
  plan: SignPlan,
  scratch: Scratch,
  context: Context,
): Promise<FileNode[]> {
  const options = { ...(await readTrust(plan, 'signing')), scratch, signal: context.signal };
  const nodes = await openSkipped(skipped, options);
  const all = flattenTree([...nodes, ...(await openTree(others, options))]);
  const { expectedSigners, run } = plan;
  const policy = { expectedSigners, isRelease: run?.isRelease ?? false, canSign: () => true };
  const forecast = new ResultForecast(all, policy, { skipsSigned: true });
  const names = new Set(flattenTree(nodes).map(({ name }) => name));
  const problems = (await forecast.findProblems()).filter(({ file }) => names.has(file));
  const classified = classifyForSigning(problems, plan);
  throwIfFailed(classified, 'before');
  logProblems(classified, context);
  return nodes;
}

/** A file that a call has named. */
export interface CalledFile {
  /** Equal for all paths that lead to the file. */
  key: string;
  file: SelectedFile;
  callSettings: CallSettings;
  /** Whether the call named this one file, and not a folder, a glob or a list. */
  isLiteral: boolean;
}

function toFileKey(file: LocalFile): string {
  return toPathKey(realpathSync.native(file.path));
}

/** The deferred files. Each stays until it is signed, so that a failed flush can be repeated. */
class Queue {
  private readonly entries = new Map<string, CalledFile>();
  private readonly taken = new Set<string>();

  get size(): number {
    return this.entries.size;
  }

  add(entries: readonly CalledFile[]): void {
    for (const entry of entries) this.entries.set(entry.key, entry);
  }

  /**
   * The files as they are now. A flush takes those that another call is signing as well, since it
   * must not return before they are in place.
   */
  take(isFlush: boolean): CalledFile[] {
    const entries = [...this.entries.values()].filter(({ key }) => isFlush || !this.taken.has(key));
    const present: CalledFile[] = [];
    const gone: string[] = [];
    for (const entry of entries) {
      const stats = statIfExists(entry.file.path);
      if (stats?.isFile()) {
        const { size, mtimeMs, mode } = stats;
        entry.file = { ...entry.file, size, mtimeMs, mode: mode & 0o7777 };
        present.push(entry);
      } else {
        this.entries.delete(entry.key);
        gone.push(entry.file.path);
      }
    }
    if (gone.length > 0) {
      throw new SignstepError('file-system', `Deferred files are gone: ${listNames(gone)}.`, {
        hint: 'Nothing was sent. Do not defer a file that the packager moves or packs at once, such as an uninstaller.',
      });
    }
    for (const { key } of present) this.taken.add(key);
    return present;
  }

  /** Lets the next call take what is still unsigned. */
  release(entries: readonly CalledFile[]): void {
    for (const { key } of entries) this.taken.delete(key);
  }

  /**
   * Leaves a file that has been deferred again in the meantime. Returns the entries that it
   * removed.
   */
  remove(entries: readonly CalledFile[]): CalledFile[] {
    const current = entries.filter((entry) => this.entries.get(entry.key) === entry);
    for (const { key } of current) this.entries.delete(key);
    return current;
  }
}
