import { spellSetting } from './spelling.js';
import { sum } from './collections.js';
import { SignstepError } from './errors.js';
import { formatCount } from './text.js';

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
  /** Linux passes no larger environment variable to a step. */
  variableBytes: 128 * 1024,
  /** Each step of an artifact's upload is tried this many times. */
  artifactAttempts: 5,
  artifactDeleteMs: 20_000,
  downloadStallMs: 300_000,
  workflowFileMs: 3000,
  commentMs: 30_000,
  notifyMs: 10_000,
  /** What a job summary shows. */
  summaryRows: 50,
  summaryTextLength: 10_000,
  logLineLength: 160,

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

  /** The default time for retrying one call, and for a transfer that makes no progress. */
  retryMs: 600_000,
  stallMs: 300_000,
  /** The time for one attempt of a short call, and for an optional read. */
  attemptMs: 30_000,
  briefReadMs: 3000,
  /** An address that has never worked is more likely wrong than down. */
  unprovenAttempts: 5,
  redirects: 5,
  /** A download without a Content-Length is tried this many times. */
  unframedDownloads: 4,
  /** What is shown of an error answer, and of the connector's log. */
  problemTextLength: 2000,
  connectorLines: 200,
  /** How long the helper's first call waits for others, and the post step for the helper. */
  gatheringMs: 60_000,
  helperStopMs: 15_000,

  /** The default wait for a request, and the time for its approval beside that. */
  processingMs: 3_600_000,
  approvalMs: 3_600_000,
  /** How long a request that was left open waits for its approver. */
  openRequestMs: 7 * 86_400_000,
  /** The runner kills a cancelled step 7.5 s after its first signal. */
  cancelMs: 5000,
  /** For retrying a read that a signing can do without. */
  sideRetryMs: 30_000,
  /** The search for a run's requests. GitHub lets a run be re-run for 30 days. */
  searchedAgeMs: 35 * 86_400_000,
  searchedRequests: 1000,
  /** The time for reading one window of the list of requests. */
  searchMs: 120_000,
  /** A proxy can pass a call on after it has answered, and the list of requests can lag. */
  listLagMs: 10_000,

  manifestBytes: 32 * 1024 ** 2,
  yamlManifestBytes: 8 * 1024 ** 2,
  /** The search for stale files. */
  searchedFiles: 10_000,
  searchedBytes: 32 * 1024 ** 2,
  searchedTextBytes: 1024 ** 2,
  /** What is past those limits is skimmed, to tell whether it is worth a warning. */
  skimmedFiles: 100_000,
  skimmedBytes: 128 * 1024 ** 2,
  /** Containers open to this many times the size of the selected files, plus the allowance. */
  openFactor: 100,
  openAllowanceBytes: 256 * 1024 ** 2,
  /** They give one file for this many bytes of the selected files, plus the allowance. */
  bytesPerOpenedFile: 20,
  openAllowanceFiles: 2000,
  openedFiles: 500_000,
  containerDepth: 8,
  /** The entries of a program's resource directories that are read. Icons and texts are not. */
  resources: 100_000,
  sevenZipStallMs: 30_000,
  signatures: 16,
  signatureBytes: 48 * 1024 ** 2,
  /** A script's signature has no page hashes, so a real one takes some tens of kilobytes. */
  scriptSignatureBytes: 4 * 1024 ** 2,
  openPgpBytes: 1024 ** 2,
  openPgpPackets: 100_000,
  derElements: 50_000,
  xmlReferences: 16,
  pairingTries: 2000,
  msiCells: 8_000_000,
  jarManifestLines: 2_000_000,
  /** Of the certificates in one signature, and of the partial chains that are tried with them. */
  certificates: 32,
  chainSteps: 100,
  /** The size of a file whose format cannot be read as a stream. */
  wholeFileBytes: 48 * 1024 ** 2,
  configurationBytes: 1024 ** 2,
  xmlBytes: 8 * 1024 ** 2,
  /** Elements and attributes, each of which takes up to a kilobyte of memory. */
  xmlNodes: 150_000,
  xmlDepth: 500,
  /** The size of a zip's directory, a package's manifest, an MSI's table, or a listing by 7-Zip. */
  tableBytes: 64 * 1024 ** 2,
  keyFileBytes: 16 * 1024 ** 2,
  /** The time for the reads before a signing, and for retrying them in `mode: check`. */
  checkMs: 3000,
  checkRetryMs: 20_000,
  /** A lock that is untouched for this long was left by a killed process. */
  staleLockMs: 30_000,
} as const;

/** Returns a limit in bytes as a message names it, such as "the limit of 32 MiB". */
export function describeByteLimit(bytes: number): string {
  return `the limit of ${formatCount(Math.floor(bytes / 1024 ** 2))} MiB`;
}

/** Returns the most that signing can make of `sent`. */
export function computeResultLimit(sent: readonly { size: number }[]): number {
  const grown = sum(sent, ({ size }) => size * LIMITS.growthFactor + LIMITS.growthPerFileBytes);
  return grown + LIMITS.growthAllowanceBytes;
}

export function checkArtifactSize(subject: string, bytes: number): void {
  if (bytes <= LIMITS.artifactBytes) return;
  throw new SignstepError('limit', `${subject} is over the service's limit of 4 GB.`, {
    hint: `Send less in one request: select fewer files, set ${spellSetting('archive', 'false')}, or use ${spellSetting('mode', 'hash')}.`,
  });
}
