import type { Context } from '../../base/context.js';
import type { Scratch } from '../../base/files/scratch.js';
import type { ArtifactStore } from '../../ci/index.js';
import type {
  CreatedRequest,
  Download,
  DownloadTarget,
  LookUp,
  RequestStatus,
  Submission,
} from '../../service/index.js';
import type { NewArtifact, UnsignedArtifact } from '../artifact.js';

/** What a gateway needs to make one request, and whom it tells. */
export interface Submitter {
  scratch: Scratch;
  context: Context;
  /** Stops a little later than `context`, so that a request which is being made is not left unknown. */
  creating: Context;
  /** Called when the artifact is ready to go, with the bytes to send. Gives what to submit. */
  begin(bytes: number): Promise<Submission>;
  /** Looks for the request, where the answer to the call that makes it leaves doubt. */
  lookUp: LookUp<CreatedRequest>;
  /** Called as soon as the request exists. */
  onCreated(request: CreatedRequest): void;
}

/** A way to the service. */
export interface Gateway {
  /** Throws if this route cannot take so many. */
  admit?(artifacts: readonly UnsignedArtifact[]): void;
  submit(unsigned: NewArtifact, submitter: Submitter): Promise<void>;
  /** The artifacts of this workflow run. */
  artifacts: () => ArtifactStore;
  /** Removes what was put out for the service to fetch. It never fails. */
  withdraw?(unsigned: UnsignedArtifact): Promise<void>;
  /** Called last, however the request went. */
  finish?(unsigned: UnsignedArtifact): Promise<void>;
  status(id: string, context: Context): Promise<RequestStatus>;
  download(id: string, target: DownloadTarget, context: Context): Promise<Download>;
  downloadUrl(id: string): string;
  /** Whether the service fetches the artifact with a token that ends with this job. */
  fetchesFromRun: boolean;
}
