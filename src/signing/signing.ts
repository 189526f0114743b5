import type { Context } from '../base/context.js';
import type { Scratch } from '../base/files/scratch.js';
import type { ApiConnection } from '../service/index.js';
import type { PreflightResult, CheckSources } from './checks/index.js';
import type { Gateway } from './gateways.js';
import type { HashedFile, SignPlan, UnsignedArtifact } from './plan.js';
import type { PreparedSigning } from './prepare.js';
import type { RequestTracker } from './request/tracker.js';

/** What a check starts with. */
export interface CheckInput extends CheckSources {
  /** The REST API, unless the route forbids calling it. */
  readonly api: ApiConnection | undefined;
  readonly plan: SignPlan;
  readonly scratch: Scratch;
  readonly context: Context;
  /** Downloads the workflow artifact that the plan names, at most once. */
  readonly fetchArtifact: (id: string) => Promise<HashedFile>;
}

/** What a signing starts with. */
export interface SigningInput extends CheckInput {
  readonly gateway: Gateway;
  readonly tracker: RequestTracker;
}

/** What is settled before the first request, and what every later stage reads. */
export interface Signing extends SigningInput {
  readonly prepared: PreparedSigning;
  readonly checked: PreflightResult;
}

/** One artifact's part of a signing. Its context also stops when another artifact fails. */
export interface ArtifactTask extends Signing {
  readonly unsigned: UnsignedArtifact;
  /** Its place among the artifacts. */
  readonly index: number;
}
