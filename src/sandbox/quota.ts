import { Problem } from './server/problem.js';

type Resource = 'bytes' | 'signatures';

const NAMES = { bytes: 'size of artifacts', signatures: 'number of individual signatures' };

export class Quota {
  readonly periodStart = new Date();
  private readonly used = { bytes: 0, signatures: 0 };

  constructor(private readonly limits: Partial<Record<Resource, number>>) {}

  checkRoom(resource: Resource, amount: number): void {
    const limit = this.limits[resource] ?? Infinity;
    if (this.used[resource] + amount <= limit) return;
    throw new Problem(
      400,
      `The yearly quota for the ${NAMES[resource]} has been exceeded: ` +
        `${this.used[resource]} of ${limit} ${resource} are used.`,
    );
  }

  use(resource: Resource, amount: number): void {
    this.checkRoom(resource, amount);
    this.used[resource] += amount;
  }

  report(resource: Resource): { currentlyUsed: number; quota: number | undefined } {
    return { currentlyUsed: this.used[resource], quota: this.limits[resource] };
  }
}
