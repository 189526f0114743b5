import type { Context } from '../base/context.js';
import type { Scratch } from '../base/files/scratch.js';
import type { ArtifactStore } from '../ci/index.js';
import type { ApiConnection } from '../service/index.js';
import type { HashedFile } from './artifact.js';
import type { Checked, Checker } from './checks/index.js';
import type { Gateway } from './gateways/gateway.js';
import type { SignPlan } from './plan.js';
import type { Prepared } from './prepare/index.js';

/** The way to the service. */
export interface Service extends Checker {
  readonly gateway: Gateway;
  /** The REST API, unless the route forbids calling it. */
  readonly api: ApiConnection | undefined;
  /** The artifacts of this workflow run. It throws where there are none. */
  readonly artifacts: () => ArtifactStore;
}

/** What is settled before the first request, and what every later stage reads. */
export interface Signing extends Service {
  readonly plan: SignPlan;
  readonly prepared: Prepared;
  readonly checked: Checked;
  /** Downloads the workflow artifact that the plan names, at most once. */
  readonly fetchArtifact: (id: string) => Promise<HashedFile>;
  readonly scratch: Scratch;
  readonly context: Context;
}
