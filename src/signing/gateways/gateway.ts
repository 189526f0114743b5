import type { Context } from '../../base/context.js';
import type { Scratch } from '../../base/files/scratch.js';
import type { PackedFile } from '../../base/zip/writer.js';
import type {
  CreatedRequest,
  Download,
  DownloadTarget,
  LookUp,
  RequestStatus,
  Submission,
} from '../../service/index.js';
import type { HashedFile, NewArtifact, UnsignedArtifact } from '../artifact.js';

/** A way to the service. */
export interface Gateway {
  /** Throws if this route cannot take so many. */
  admit?(artifacts: readonly UnsignedArtifact[]): void;
  pack(unsigned: NewArtifact, packing: Packing, context: Context): Promise<Parcel>;
  status(id: string, context: Context): Promise<Standing>;
  download(id: string, target: DownloadTarget, context: Context): Promise<Download>;
  downloadUrl(id: string): string;
  /** Whether the service fetches the artifact with a token that ends with this job. */
  fetchesFromRun: boolean;
}

export interface Packing {
  readonly scratch: Scratch;
  readonly fetchArtifact: (id: string) => Promise<HashedFile>;
}

/** An artifact that is ready to go. */
export interface Parcel {
  /** How much this process has to send. */
  bytes: number;
  /** The files of a zip that was packed here. */
  files?: readonly PackedFile[];
  /** `lookUp` finds the request, where the answer to the call that makes it leaves doubt. */
  create(
    submission: Submission,
    lookUp: LookUp<CreatedRequest>,
    context: Context,
  ): Promise<NewRequest>;
  /** Removes what was put out for the service to fetch. It never fails. */
  withdraw?(): Promise<void>;
  /** Leaves it there, unless it is being withdrawn. */
  leave?(): Promise<void>;
}

export interface NewRequest extends CreatedRequest {
  /** Set where the request exists before its artifact has been sent. */
  upload?(context: Context): Promise<void>;
}

export interface Standing extends RequestStatus {
  /** Why it failed, from a service that says so. */
  reason?: string | undefined;
}
