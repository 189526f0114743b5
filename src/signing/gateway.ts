import type { RequestStatus } from '../api/request-status.js';
import type { CreatedRequest } from '../api/signing-routes.js';
import type { Submission } from '../api/submission.js';
import type { Context } from '../core/context.js';
import type { Scratch } from '../files/scratch.js';
import type { LocalFile } from '../files/select.js';
import type { Download, DownloadTarget } from '../http/download.js';
import type { NamedFile } from '../verify/inspect.js';
import type { RemoteSource } from './job.js';

/** What one new request is to sign. */
export type Payload =
  | { kind: 'file'; file: LocalFile }
  | { kind: 'tree'; zipName: string; root: string; files: readonly LocalFile[] }
  | RemoteSource;

/** A payload that is ready to be submitted. */
export interface Dispatch {
  /** How much `submit` has to send. */
  bytes: number;
  /** The unsigned artifact, where it had to be fetched to be sent. */
  fetched?: NamedFile;
  /**
   * Calls `onCreated` as soon as the request exists. `creating` stops a little later than
   * `context` does, so that a request which is being made is not left unknown.
   */
  submit(
    submission: Submission,
    contexts: { context: Context; creating: Context },
    onCreated: (request: CreatedRequest) => void,
  ): Promise<void>;
  /** Removes what was put out for the service to fetch. It never fails. */
  withdraw?(): Promise<void>;
  /** Called last, however the request went. */
  end?(): void;
}

/** A way to the service. */
export interface Gateway {
  prepare(payload: Payload, scratch: Scratch, context: Context): Promise<Dispatch>;
  status(id: string, context: Context): Promise<RequestStatus>;
  download(id: string, target: DownloadTarget, context: Context): Promise<Download>;
  downloadUrl(id: string): string;
  /** Whether the service fetches the artifact with a token that ends with this job. */
  fetchesFromRun: boolean;
}
