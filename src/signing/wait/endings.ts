import { SignstepError } from '../../base/errors.js';
import { setting } from '../../base/spelling.js';
import { describeState, linkOf, type TrackedRequest } from '../request/tracked.js';

function processingFailed(): string {
  return `The service could not sign the files. Most often they do not fit the artifact configuration: it expects one file and got a zip, names a file that is not there, or has a wildcard without max-matches. ${setting('mode', 'check')} looks for these.`;
}

function meanings(): Map<string, string> {
  return new Map([
    ['Denied', 'An approver denied it.'],
    ['Canceled', 'It was cancelled, by a person or because its time ran out.'],
    ['ProcessingFailed', processingFailed()],
    [
      'Failed',
      `${processingFailed()} A malware finding, or an artifact that could not be fetched, also ends so.`,
    ],
    [
      'MalwareDetected',
      "The service's scanner reported malware in the files. Examine the build before sending it again.",
    ],
    ['MalwareScanFailed', 'The malware scan could not be finished. Sending it again may work.'],
    [
      'ArtifactRetrievalFailed',
      'The service could not fetch the artifact. Check that it was still there, that the service may read it, and that its hash is right.',
    ],
  ]);
}

/** Throws if a request has ended in anything but Completed. */
export function refuseBadEnding(request: TrackedRequest): void {
  const { status, id } = request;
  if (!status?.isFinalStatus || status.status === 'Completed') return;
  const meaning =
    meanings().get(status.workflowStatus ?? '') ??
    meanings().get(status.status) ??
    'That is not Completed, so nothing was signed.';
  throw new SignstepError(
    'not-completed',
    `The signing request ended as ${describeState(status)}. ${meaning}`,
    { hint: `The request's page has the details: ${linkOf(request)}`, requestId: id },
  );
}

/** Whether the files themselves may be why it ended. */
export function failedInProcessing({ status }: TrackedRequest): boolean {
  const { workflowStatus = 'ProcessingFailed' } = status ?? {};
  return status?.status === 'Failed' && workflowStatus === 'ProcessingFailed';
}
