import type { CheckInput, PreflightResult } from './checks/index.js';
import type { Gateway } from './gateways.js';
import type { UnsignedArtifact } from './plan.js';
import type { PreparedSigning } from './prepare.js';
import type { RequestTracker } from './request/tracker.js';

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
