import { setting } from './spelling.js';
import { sum } from './collections.js';
import { SignstepError } from './errors.js';

/** Every limit that signstep enforces. docs/limits.md states them for users. */
export const LIMITS = {
  // The service's own. It says "4 GB", which is read here in its larger sense.
  artifactBytes: 4 * 1024 ** 3,
  parameters: 20,
  nameLength: 100,
  textLength: 5000,
  cancellationSeconds: 31_536_000,

  /** GitHub's, for one job. */
  workflowArtifacts: 500,

  files: 100_000,
  replyBytes: 16 * 1024 ** 2,
  /** A result may be this many times what was sent, plus the two allowances. */
  growthFactor: 4,
  /** The same where what was sent is not known, by a zip's size. Deflate reaches 1,032 to 1. */
  unpackFactor: 1100,
  growthAllowanceBytes: 64 * 1024 ** 2,
  /** A signature with its chain and timestamp can dwarf a small file. */
  growthPerFileBytes: 32 * 1024,
  concurrentRequests: 8,
} as const;

/** The most that signing can make of `sent`. */
export function grownLimit(sent: readonly { size: number }[]): number {
  const grown = sum(sent, ({ size }) => size * LIMITS.growthFactor + LIMITS.growthPerFileBytes);
  return grown + LIMITS.growthAllowanceBytes;
}

export function checkArtifactSize(subject: string, bytes: number): void {
  if (bytes <= LIMITS.artifactBytes) return;
  throw new SignstepError('limit', `${subject} is over the service's limit of 4 GB.`, {
    hint: `Send less in one request: select fewer files, set ${setting('archive', 'false')}, or use ${setting('mode', 'hash')}.`,
  });
}
