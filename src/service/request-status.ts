import * as v from 'valibot';
import { webLinkFrom } from './addresses.js';

export interface RequestStatus {
  /** Only `Completed` is success. The service may add values. */
  status: string;
  workflowStatus: string | undefined;
  isFinalStatus: boolean;
  webLink: string | undefined;
  /** The service has no artifact yet, and expects one from us. */
  waitsForUpload: boolean;
  /** Whether the service has fetched the workflow artifact. Only the connector says. */
  hasFetchedArtifact: boolean | undefined;
}

/** An id from the service, which goes into paths, outputs and logs. */
export const REQUEST_ID = v.pipe(v.string(), v.regex(/^[\w-]{1,100}$/));

/** The answer of Status, from the REST API or the connector. */
export const STATUS_REPLY = v.pipe(
  v.object({
    status: v.pipe(v.string(), v.nonEmpty(), v.maxLength(500)),
    isFinalStatus: v.boolean(),
    workflowStatus: v.fallback(v.optional(v.pipe(v.string(), v.maxLength(500))), undefined),
    webLink: v.fallback(v.optional(v.string()), undefined),
    hasArtifactBeenDownloadedBySignPathInCaseOfArtifactRetrieval: v.fallback(
      v.optional(v.boolean()),
      undefined,
    ),
  }),
  v.transform(({ status, workflowStatus, isFinalStatus, ...reply }): RequestStatus => ({
    status,
    workflowStatus,
    isFinalStatus,
    webLink: webLinkFrom(reply.webLink),
    waitsForUpload: !isFinalStatus && [status, workflowStatus].includes('WaitingForArtifactUpload'),
    hasFetchedArtifact: reply.hasArtifactBeenDownloadedBySignPathInCaseOfArtifactRetrieval,
  })),
);
