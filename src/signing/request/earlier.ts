import type { SigningRequest } from '../../service/index.js';

/** What a signing has learned about requests that exist already. Its artifacts share it. */
export interface EarlierRequests {
  candidates?: Promise<Candidates>;
  /** By request id. */
  fingerprints: Map<string, Promise<Fingerprint>>;
  /** The reasons for submitting anew that are in the log already. */
  said: Set<string>;
}

export type Candidate = SigningRequest & { submittedAt: number };

export interface Candidates {
  /** The newest first. */
  found: Candidate[];
  /** False if the search met one of its limits. */
  isComplete: boolean;
  /** False if the project's default artifact configuration is meant, and could not be read. */
  knowsConfiguration: boolean;
}

/** One file by its name and hash, or a zip by those of its entries. */
export interface Fingerprint {
  file?: { name: string; sha256: string };
  entries?: string | undefined;
}
