import type { SigningKey } from './key.js';

export interface NamedFile {
  path: string;
  content: Buffer;
}

/** The signing of one artifact. */
export interface Job {
  key: SigningKey;
  warn: (message: string) => void;
  /** How many signatures count against the quota so far. */
  signatures: number;
}

/** A limit of the sandbox itself: neither the artifact nor its configuration is at fault. */
export class UnsupportedError extends Error {
  /** `action` completes the sentence "The sandbox cannot ...". */
  constructor(action: string, advice = 'This is a limit of the sandbox, not of the service.') {
    super(`The sandbox cannot ${action}. ${advice}`);
  }
}

export function isUnsupported(error: unknown): boolean {
  if (error instanceof UnsupportedError) return true;
  return error instanceof Error && isUnsupported(error.cause);
}
