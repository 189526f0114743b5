import { groupBy } from '../../base/collections.js';
import {
  createContext,
  log,
  raceAbort,
  type Clock,
  type Context,
  type SignstepEvent,
} from '../../base/context.js';
import {
  createAbortError,
  SignstepError,
  throwIfAborted,
  toSignstepError,
} from '../../base/errors.js';
import { foldName } from '../../base/files/paths.js';
import { LIMITS } from '../../base/limits.js';
import { listNames } from '../../base/text.js';
import type { SubmitCache } from '../request/tracker.js';
import { toRequestKey, type CallSettings } from './call-settings.js';
import {
  assignUniqueNames,
  signCopies,
  stage,
  type Copy,
  type HelperSetup,
  type SignedCopy,
} from './copies.js';

/** A little over a second, so that calls which start a second apart still meet. */
const QUIET_MS = 1100;
/** On a busy machine, commands that start together arrive further apart the slower they start. */
const QUIET_SHARE_OF_STARTUP = 0.25;

/** Collects items until no call has arrived for a moment, and then passes them on together. */
export class Debouncer<Item, Outcome> {
  private readonly waiting = new Map<Item, (outcome: Promise<Outcome>) => void>();
  private arriving = 0;
  private firstAt = 0;
  private quietAt = 0;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly flush: (items: Item[]) => Outcome) {}

  /** Holds the others back while a new call reads its files, however long that takes. */
  async holdWhile<T>(startupMs: number, read: () => Promise<T>): Promise<T> {
    const quietMs = Math.max(QUIET_MS, startupMs * QUIET_SHARE_OF_STARTUP);
    this.quietAt = Math.max(this.quietAt, performance.now() + quietMs);
    this.arriving++;
    try {
      return await read();
    } finally {
      this.arriving--;
      this.schedule();
    }
  }

  add(item: Item, signal: AbortSignal): Promise<Outcome> {
    throwIfAborted(signal);
    if (this.waiting.size === 0) this.firstAt = performance.now();
    return new Promise((resolve, reject) => {
      this.waiting.set(item, resolve);
      signal.addEventListener('abort', () => {
        if (this.waiting.delete(item)) reject(createAbortError());
      });
      this.schedule();
    });
  }

  private schedule(): void {
    clearTimeout(this.timer);
    const dueAt = Math.min(this.quietAt, this.firstAt + LIMITS.gatheringMs);
    this.timer = setTimeout(() => this.close(), Math.max(dueAt - performance.now(), 0));
  }

  private close(): void {
    if (this.arriving > 0 || this.waiting.size === 0) return;
    const items = [...this.waiting.keys()];
    const outcome = new Promise<Outcome>((resolve) => resolve(this.flush(items)));
    for (const resolve of this.waiting.values()) resolve(outcome);
    this.waiting.clear();
  }
}

/** Files of one call that are to be signed with the same choices. */
export interface SigningOrder {
  copies: Copy[];
  callSettings: CallSettings;
  /** Whether it waits for other calls, to share a zip with them. */
  isShared: boolean;
}

/** Where a content is signed: in which batch, and under which name. */
interface Slot {
  batch: Batch;
  name: string;
}

/** By the names that were sent. */
type SignedCopies = Map<string, SignedCopy>;

/** Turns the orders of all calls into as few requests as it can, and signs no content twice. */
export class Batcher {
  readonly debouncer = new Debouncer((orders: SigningOrder[]) => this.assign(orders));
  private readonly slots = new Map<string, Slot>();
  private readonly batches: Batch[] = [];
  private readonly memory: SubmitCache = new Map();
  private readonly jobEnd = new AbortController();

  constructor(
    private readonly setup: HelperSetup,
    private readonly record: Context['emit'],
  ) {}

  async sign(order: SigningOrder, context: Context): Promise<Map<Copy, SignedCopy>> {
    throwIfAborted(context.signal);
    const known = order.copies.filter((copy) => this.find(copy, order.callSettings));
    if (known.length > 0) {
      const names = listNames(known.map(({ original }) => original.name));
      log(context, 'info', `Not sent again, since this job has a request for it already: ${names}`);
    }
    const waits = order.isShared && known.length < order.copies.length;
    const slots = waits ? await this.debouncer.add(order, context.signal) : this.assign([order]);

    const batches = new Set(order.copies.flatMap((copy) => slots.get(copy)?.batch ?? []));
    const results = new Map<Batch | undefined, SignedCopies>(
      await Promise.all(
        [...batches].map(async (each) => [each, await each.join(context)] as const),
      ),
    );
    return new Map(
      order.copies.map((copy) => {
        const { batch, name = '' } = slots.get(copy) ?? {};
        const signed = results.get(batch)?.get(name);
        if (!signed) throw new SignstepError('internal', `${copy.name} was in no request.`);
        return [copy, signed];
      }),
    );
  }

  /** Gives up every request that is still running, and waits for that. */
  async stop(): Promise<void> {
    this.jobEnd.abort();
    await Promise.all(this.batches.map((batch) => batch.waitUntilSettled()));
  }

  /** In a zip, the artifact configuration picks files by name. A file that goes alone needs none. */
  private find({ name, sha256 }: Copy, callSettings: CallSettings): Slot | undefined {
    return [toSlotKey(callSettings, sha256, name), toSlotKey(callSettings, sha256)]
      .map((key) => this.slots.get(key))
      .find((slot) => slot?.batch.isUsable);
  }

  /** Gives each copy its slot, and makes a batch for the content that is new. */
  private assign(orders: readonly SigningOrder[]): Map<Copy, Slot | undefined> {
    const slots = new Map<Copy, Slot | undefined>();
    for (const alike of groupBy(orders, ({ callSettings }) =>
      toRequestKey(callSettings),
    ).values()) {
      const [{ callSettings }] = alike as [SigningOrder];
      const copies = alike.flatMap((order) => order.copies);
      const unknown = copies.filter((copy) => !this.find(copy, callSettings));
      if (unknown.length > 0) this.addBatch(unknown, callSettings, alike.length > 1);
      for (const copy of copies) slots.set(copy, this.find(copy, callSettings));
    }
    return slots;
  }

  private addBatch(unknown: readonly Copy[], callSettings: CallSettings, isShared: boolean): void {
    const { setup, slots, memory } = this;
    const getCopyKey = ({ sha256, name }: Copy): string =>
      toSlotKey(callSettings, sha256, callSettings.archive ? name : '');
    const byKey = assignUniqueNames(unknown, getCopyKey);
    const copies = [...byKey.values()];
    const folder = stage(copies, setup);
    const signBatch = async (context: Context): Promise<SignedCopies> => {
      const results = await signCopies(
        { folder, copies, callSettings, isShared, memory },
        setup,
        context,
      );
      for (const { name, sha256 } of copies) {
        const signed = results.get(name)?.file.sha256 ?? sha256;
        if (signed !== sha256) slots.set(toSlotKey(callSettings, signed), { batch, name });
      }
      return results;
    };
    const batch = new Batch(signBatch, this.record, this.jobEnd.signal);
    for (const [key, { name }] of byKey) slots.set(key, { batch, name });
    this.batches.push(batch);
  }
}

function toSlotKey(callSettings: CallSettings, sha256: string, name = ''): string {
  return toRequestKey(callSettings) + sha256 + foldName(name);
}

/**
 * Files that are signed together. The work goes on when its callers leave, and after a fault the
 * next caller starts it again, so that a request which was made is never wasted.
 */
class Batch {
  /** It is false once its files need a new request. */
  isUsable = true;
  private running: Promise<SignedCopies> | undefined;
  private mayHaveRequest = false;
  private readonly callers = new Set<Context>();
  private history: SignstepEvent[] = [];

  constructor(
    private readonly work: (context: Context) => Promise<SignedCopies>,
    private readonly record: Context['emit'],
    private readonly jobEnd: AbortSignal,
  ) {}

  /** Each caller gets all events, because one that joins late needs the approval link too. */
  async join(caller: Context): Promise<SignedCopies> {
    throwIfAborted(caller.signal);
    for (const event of this.history) caller.emit(event);
    this.callers.add(caller);
    this.running ??= this.run(caller.clock);
    return raceAbort(this.running, caller.signal).finally(() => this.callers.delete(caller));
  }

  async waitUntilSettled(): Promise<void> {
    await this.running?.catch(() => undefined);
  }

  private async run(clock: Clock): Promise<SignedCopies> {
    const context = createContext(this.jobEnd, (event) => {
      this.record(event);
      this.mayHaveRequest ||= event.type === 'request';
      if (event.type !== 'progress') this.history.push(event);
      for (const caller of this.callers) caller.emit(event);
    });
    try {
      return await this.work({ ...context, clock });
    } catch (error) {
      const { code } = toSignstepError(error);
      this.mayHaveRequest ||= code === 'unclear';
      this.isUsable = this.mayHaveRequest && code !== 'not-completed';
      this.running = undefined;
      throw error;
    } finally {
      this.history = [];
    }
  }
}
