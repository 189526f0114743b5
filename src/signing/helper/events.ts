// What the helper records for the post step.
import type { SignstepEvent } from '../../base/context.js';
import type { TemporaryArtifactEvent } from '../../ci/index.js';
import type { FileReport } from '../../inspect/index.js';
import type { Origin } from '../../service/index.js';

export type HelperEvent =
  | SignstepEvent
  | { type: 'origin'; origin: Origin | undefined }
  | TemporaryArtifactEvent
  | { type: 'deferred' | 'flushed'; paths: string[] }
  | { type: 'placed'; files: FileReport[]; unsignedHashes: string[] }
  | { type: 'failed'; files: FailedFile[]; message: string }
  | { type: 'ended'; reason: string | undefined };

export interface FailedFile {
  path: string;
  sha256: string | undefined;
}

export type EventLog = (note: HelperEvent) => void;
