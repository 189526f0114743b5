import { SignstepError } from './errors.js';

/** Every limit that signstep enforces. docs/limits.md states them for users. */
export const LIMITS = {
  // The service's own. It says "4 GB", which is read here in its larger sense.
  artifactBytes: 4 * 1024 ** 3,
  parameters: 20,
  nameLength: 100,
  textLength: 5000,
  cancellationSeconds: 31_536_000,

  files: 100_000,
  replyBytes: 16 * 1024 ** 2,
  /** A result may unpack to this many times what was sent, plus `growthAllowanceBytes`. */
  growthFactor: 4,
  /** The same where what was sent is not known, measured against the size of the download. */
  unpackFactor: 200,
  growthAllowanceBytes: 64 * 1024 ** 2,
  concurrentRequests: 8,
} as const;

export function checkArtifactSize(subject: string, bytes: number): void {
  if (bytes <= LIMITS.artifactBytes) return;
  throw new SignstepError('limit', `${subject} is over the service's limit of 4 GB.`, {
    hint: 'Send less in one request: select fewer files, set archive: false, or use mode: hash.',
  });
}
