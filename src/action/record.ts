import { remember } from '../base/collections.js';
import type { Stage } from '../base/context.js';
import type { SignstepError } from '../base/errors.js';
import type { StoredArtifact } from '../ci/index.js';
import type { FileReport } from '../inspect/index.js';
import type { Origin } from '../service/index.js';
import type { Note, Outcome, Plan, RequestReport } from '../signing/index.js';

/** From the worst to the best. A status that is not here is one of a running request. */
const STATUS_ORDER = ['Failed', 'Denied', 'Canceled', undefined, 'Completed'];

/** What has happened in this step so far, for its outputs and its summary. */
export class StepRecord {
  plan?: Plan;
  origin?: Origin | undefined;
  outcome?: Outcome;
  artifact?: StoredArtifact & { url: string };
  error?: SignstepError;
  readonly warnings: string[] = [];
  private readonly byId = new Map<string, RequestReport & { index: number }>();
  private readonly spans = new Map<Stage, [start: number, end: number][]>();

  hear(event: Note): void {
    if (event.type === 'origin') {
      this.origin = event.origin;
    } else if (event.type === 'request') {
      this.byId.set(event.id, { ...event, status: this.byId.get(event.id)?.status });
    } else if (event.type === 'rejected') {
      this.byId.delete(event.id);
    } else if (event.type === 'status') {
      const request = this.byId.get(event.id);
      if (request) request.status = event.status;
    } else if (event.type === 'stage') {
      remember(this.spans, event.stage, () => []).push([event.startedAt, event.endedAt]);
    } else if (event.type === 'log' && event.level === 'warning') {
      this.warnings.push(event.message);
    }
  }

  requests(): RequestReport[] {
    return [...this.byId.values()].sort((a, b) => a.index - b.index);
  }

  files(): FileReport[] {
    return this.outcome && this.outcome.kind !== 'check' ? this.outcome.result.files : [];
  }

  worstStatus(): string | undefined {
    const rank = (status: string): number =>
      STATUS_ORDER.indexOf(STATUS_ORDER.includes(status) ? status : undefined);
    return this.requests()
      .flatMap(({ status }) => status ?? [])
      .sort((a, b) => rank(a) - rank(b))[0];
  }

  /** Time in which several requests were in the same stage counts once. */
  stageTimes(): [Stage, number][] {
    return [...this.spans].map(([stage, spans]) => {
      let total = 0;
      let reached = -Infinity;
      for (const [start, end] of spans.toSorted(([a], [b]) => a - b)) {
        total += Math.max(end - Math.max(start, reached), 0);
        reached = Math.max(reached, end);
      }
      return [stage, total];
    });
  }
}
