import type { Context } from '../base/context.js';
import type { Scratch } from '../base/files/scratch.js';
import type { ArtifactStore } from '../ci/index.js';
import type { ApiConnection } from '../service/index.js';
import type { Checked, Checker } from './checks/index.js';
import type { Gateway } from './gateways.js';
import type { HashedFile, SignPlan, UnsignedArtifact } from './plan.js';
import type { Prepared } from './prepare.js';
import type { Ledger } from './request/ledger.js';

/** The way to the service. */
export interface Service extends Checker {
  readonly gateway: Gateway;
  /** The REST API, unless the route forbids calling it. */
  readonly api: ApiConnection | undefined;
  /** The artifacts of this workflow run. It throws where there are none. */
  readonly artifacts: () => ArtifactStore;
}

/** What a signing starts with. */
export interface Start extends Service {
  readonly plan: SignPlan;
  readonly ledger: Ledger;
  readonly scratch: Scratch;
  readonly context: Context;
}

/** What is settled before the first request, and what every later stage reads. */
export interface Signing extends Start {
  readonly prepared: Prepared;
  readonly checked: Checked;
  /** Downloads the workflow artifact that the plan names, at most once. */
  readonly fetchArtifact: (id: string) => Promise<HashedFile>;
}

/** One artifact's part of a signing. Its context also stops when another artifact fails. */
export interface Task extends Signing {
  readonly unsigned: UnsignedArtifact;
  /** Its place among the artifacts. */
  readonly index: number;
}
