import type { Context } from '../base/context.js';
import type { Scratch } from '../base/files/scratch.js';
import type { KeySource } from '../inspect/index.js';
import type { ApiConnection } from '../service/index.js';
import type { Provenance } from './checks/subject.js';
import type { Gateway } from './gateways/gateway.js';
import type { SignPlan } from './plan.js';
import type { RunningChecks } from './prepare/checks.js';
import type { Prepared } from './prepare/index.js';
import type { EarlierRequests } from './request/earlier.js';
import type { TrackedRequest } from './request/tracked.js';

/** The way to the service. */
export interface Service {
  gateway: Gateway;
  /** The REST API, unless the route forbids calling it. */
  api: ApiConnection | undefined;
  provenance: Provenance;
  /** False for a sandbox that ends with the job, and its requests with it. */
  outlastsJob: boolean;
}

/** A signing in progress: what its stages and its requests share. */
export interface Signing extends Service {
  plan: SignPlan;
  prepared: Prepared;
  publicKey: KeySource;
  checks: RunningChecks;
  scratch: Scratch;
  context: Context;
  /** Filled as they become known. */
  requests: TrackedRequest[];
  /** The ids of those, and of any that is about to be among them. */
  requestIds: Set<string>;
  earlier: EarlierRequests;
  /** The errors with which submitting has failed. */
  failedSubmits: Set<unknown>;
  firstWaitAt?: number;
}
