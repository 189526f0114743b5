import type { Context } from '../base/context.js';
import type { Scratch } from '../base/files/scratch.js';
import type { ApiConnection } from '../service/index.js';
import type { Checked, Checker } from './checks/index.js';
import type { Gateway } from './gateways.js';
import type { HashedFile, SignPlan, UnsignedArtifact } from './plan.js';
import type { Prepared } from './prepare.js';
import type { Ledger } from './request/ledger.js';

/** What a check starts with. */
export interface CheckInput extends Checker {
  /** The REST API, unless the route forbids calling it. */
  readonly api: ApiConnection | undefined;
  readonly plan: SignPlan;
  readonly scratch: Scratch;
  readonly context: Context;
  /** Downloads the workflow artifact that the plan names, at most once. */
  readonly fetchArtifact: (id: string) => Promise<HashedFile>;
}

/** What a signing starts with. */
export interface Start extends CheckInput {
  readonly gateway: Gateway;
  readonly ledger: Ledger;
}

/** What is settled before the first request, and what every later stage reads. */
export interface Signing extends Start {
  readonly prepared: Prepared;
  readonly checked: Checked;
}

/** One artifact's part of a signing. Its context also stops when another artifact fails. */
export interface Task extends Signing {
  readonly unsigned: UnsignedArtifact;
  /** Its place among the artifacts. */
  readonly index: number;
}
