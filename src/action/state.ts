import { parseJson } from '../base/json.js';
import * as core from '@actions/core';
import * as v from 'valibot';
import type { SignstepEvent } from '../base/context.js';
import type { LoanBook, StoredArtifact } from '../ci/index.js';
import type { Home } from '../signing/index.js';

const KEY = 'leftovers';
const HELPER_KEY = 'helper';

const LEFTOVERS = v.object({
  requests: v.array(v.string()),
  scratchFolders: v.array(v.string()),
  artifacts: v.array(v.object({ id: v.string(), name: v.string() })),
});
export type Leftovers = v.InferOutput<typeof LEFTOVERS>;

export function readLeftovers(): Leftovers | undefined {
  const parsed = v.safeParse(LEFTOVERS, parseJson(core.getState(KEY)));
  return parsed.success ? parsed.output : undefined;
}

/** The helper that `mode: setup` has started. */
export interface StartedHelper {
  home: Home;
  pid: number | undefined;
}

export function saveHelper(helper: StartedHelper): void {
  core.saveState(HELPER_KEY, JSON.stringify(helper));
}

export function readHelper(): StartedHelper | undefined {
  return parseJson(core.getState(HELPER_KEY)) as StartedHelper | undefined;
}

function saveLeftovers(state: StepState): void {
  core.saveState(KEY, JSON.stringify(state.leftovers()));
}

/** Keeps the post step told of what it must tidy up if this process were to die now. */
export class StepState implements LoanBook {
  private readonly requests = new Set<string>();
  private readonly scratchFolders: string[] = [];
  private readonly artifacts = new Map<string, StoredArtifact>();

  constructor(private readonly onChange: (state: StepState) => void = saveLeftovers) {}

  hear(event: SignstepEvent): void {
    if (event.type === 'scratch') this.scratchFolders.push(event.path);
    else if (event.type === 'request' && event.cancelIfAbandoned) this.requests.add(event.id);
    else if (event.type === 'request') this.requests.delete(event.id);
    else if (event.type !== 'status' || !event.final || !this.requests.delete(event.id)) return;
    this.onChange(this);
  }

  lent(artifact: StoredArtifact): void {
    this.artifacts.set(artifact.id, artifact);
    this.onChange(this);
  }

  deleted({ id }: StoredArtifact): void {
    this.artifacts.delete(id);
    this.onChange(this);
  }

  /** After a success, an artifact that is still out is one that the service may yet fetch. */
  succeeded(): void {
    if (this.artifacts.size === 0) return;
    this.artifacts.clear();
    this.onChange(this);
  }

  leftovers(): Leftovers {
    const { requests, scratchFolders, artifacts } = this;
    return { requests: [...requests], scratchFolders, artifacts: [...artifacts.values()] };
  }
}
