import { posix } from 'node:path';
import { groupBy } from '../../base/collections.js';
import { log, type Context } from '../../base/context.js';
import { SignstepError, throwIfAborted } from '../../base/errors.js';
import { foldName } from '../../base/files/names.js';
import { listNames } from '../../base/text.js';
import { Batch } from './batch.js';
import { treatmentOf, type Choices } from './choices.js';
import type { Copy } from './copy.js';
import { Gathering } from './gathering.js';
import { layOut } from './layout.js';
import { signCopies, stage, type Setup, type SignedCopy } from './sign-copies.js';

/** Files of one call that are to be signed with the same choices. */
export interface Order {
  copies: Copy[];
  choices: Choices;
  /** Whether it waits for other calls, to share a zip with them. */
  isShared: boolean;
}

type SigningBatch = Batch<Map<string, SignedCopy>>;
type Assignment = Map<Copy, SigningBatch>;

/** Turns the orders of all calls into as few requests as it can, and signs no content twice. */
export class Batcher {
  readonly gathering = new Gathering((orders: Order[]) => this.assign(orders));
  private readonly byContent = new Map<string, SigningBatch>();
  private readonly byArtifactName = new Map<string, SigningBatch>();
  private readonly batches: SigningBatch[] = [];

  constructor(
    private readonly setup: Setup,
    private readonly record: Context['emit'],
  ) {}

  async sign(order: Order, context: Context): Promise<Map<Copy, SignedCopy>> {
    throwIfAborted(context.signal);
    const known = order.copies.filter(({ sha256 }) => this.find(sha256, order.choices));
    if (known.length > 0) {
      const names = listNames(known.map(({ original }) => original.name));
      log(context, 'info', `Not sent again, since this job has a request for it already: ${names}`);
    }
    const waits = order.isShared && known.length < order.copies.length;
    const assignment = waits
      ? await this.gathering.add(order, context.signal)
      : this.assign([order]);

    const batches = new Set(order.copies.flatMap((copy) => assignment.get(copy) ?? []));
    await Promise.all([...batches].map((batch) => batch.join(context)));
    const results = new Map<Copy, SignedCopy>();
    for (const copy of order.copies) {
      const signed = (await assignment.get(copy)?.result)?.get(copy.sha256);
      if (!signed) throw new SignstepError('internal', `${copy.name} was in no request.`);
      results.set(copy, signed);
    }
    return results;
  }

  /** Waits until every request has ended, or has been given up. */
  async settled(): Promise<void> {
    await Promise.allSettled(this.batches.map(({ result }) => result));
  }

  private find(sha256: string, choices: Choices): SigningBatch | undefined {
    const batch = this.byContent.get(treatmentOf(choices) + sha256);
    return batch?.isUsable ? batch : undefined;
  }

  /** Gives each copy its batch, and starts one for the content that is new. */
  private assign(orders: readonly Order[]): Assignment {
    const assignment: Assignment = new Map();
    for (const alike of groupBy(orders, ({ choices }) => treatmentOf(choices)).values()) {
      const [{ choices }] = alike as [Order];
      const copies = alike.flatMap((order) => order.copies);
      const unknown = copies.filter(({ sha256 }) => !this.find(sha256, choices));
      if (unknown.length > 0) this.start(layOut(unknown), choices);
      for (const copy of copies) {
        const batch = this.find(copy.sha256, choices);
        if (batch) assignment.set(copy, batch);
      }
    }
    return assignment;
  }

  private start(copies: readonly Copy[], choices: Choices): void {
    const { setup, byContent, byArtifactName } = this;
    const treatment = treatmentOf(choices);
    const folder = stage(copies, setup);
    // The connector takes a lone file as a workflow artifact of its name, so namesakes take turns.
    const areArtifacts = !choices.archive && setup.plan.route.via === 'connector';
    const names = areArtifacts ? copies.map(({ name }) => foldName(posix.basename(name))) : [];
    const namesakes = names.flatMap((name) => byArtifactName.get(name)?.result ?? []);

    const batch: SigningBatch = new Batch(async (context) => {
      await Promise.allSettled(namesakes);
      const results = await signCopies({ folder, copies, choices }, setup, context);
      for (const sha256 of results.keys()) byContent.set(treatment + sha256, batch);
      return results;
    }, this.record);
    for (const { sha256 } of copies) byContent.set(treatment + sha256, batch);
    for (const name of names) byArtifactName.set(name, batch);
    this.batches.push(batch);
  }
}
