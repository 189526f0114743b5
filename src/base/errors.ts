import { spellOption } from './spelling.js';
export type ErrorCode =
  /** An input is wrong. Nothing was sent. */
  | 'usage'
  /** A stated limit was passed. */
  | 'limit'
  /** The service answered, and said no. */
  | 'refused'
  /** The service could not be reached, or gave no usable answer in time. */
  | 'unavailable'
  /** A call may or may not have taken effect, and was therefore not repeated. */
  | 'unclear'
  /** The request ended in another status than Completed. */
  | 'not-completed'
  | 'timeout'
  | 'aborted'
  /** What came back is damaged, incomplete or unsafe to unpack. */
  | 'bad-result'
  | 'verification'
  /** A check found a mistake that would make a signing fail. */
  | 'check'
  | 'file-system'
  /** The workflow artifact store failed. */
  | 'artifact'
  /** The packager that `record`, `replay` or `package` runs has failed. */
  | 'command'
  | 'internal';

export interface ErrorDetails {
  /** What to do about it. */
  hint?: string | undefined;
  requestId?: string | undefined;
  httpStatus?: number | undefined;
  cause?: unknown;
}

/** The one kind of error that signstep throws. */
export class SignstepError extends Error {
  override readonly name = 'SignstepError';
  readonly code: ErrorCode;
  /** What to do about it. */
  hint: string | undefined;
  requestId: string | undefined;
  readonly httpStatus: number | undefined;

  constructor(code: ErrorCode, message: string, details: ErrorDetails = {}) {
    super(message, details.cause === undefined ? undefined : { cause: details.cause });
    this.code = code;
    this.hint = details.hint;
    this.requestId = details.requestId;
    this.httpStatus = details.httpStatus;
  }
}

export function addHint(error: SignstepError, hint: string): SignstepError {
  error.hint = error.hint ? `${error.hint}\n${hint}` : hint;
  return error;
}

/** Returns the `code` of one of Node's errors. These are not always `instanceof Error`. */
export function getSystemCode(error: unknown): string | undefined {
  const code = (error as { code?: unknown } | null | undefined)?.code;
  return typeof code === 'string' ? code : undefined;
}

const MACHINE_FAULTS = [
  ...['EIO', 'ENOSPC', 'EDQUOT', 'EMFILE', 'ENFILE', 'ESTALE'],
  ...['ENOMEM', 'ERR_MEMORY_ALLOCATION_FAILED', 'Z_MEM_ERROR'],
];

/** Whether the disk has failed, or a resource has run out. That says nothing about any file. */
export function isMachineFault(error: unknown): boolean {
  if (MACHINE_FAULTS.includes(getSystemCode(error) ?? '')) return true;
  // V8 gives this error no code.
  return getMessage(error) === 'Array buffer allocation failed';
}

/** For a `catch` that blames a file's content: rethrows each error that has another cause. */
export function throwUnlessBadContent(error: unknown): void {
  const isSystemError = 'syscall' in Object(error) || isMachineFault(error);
  if (isSystemError || error instanceof SignstepError) throw error;
}

export function getHttpStatus(error: unknown): number | undefined {
  return error instanceof SignstepError ? error.httpStatus : undefined;
}

export function hasCode(error: unknown, code: ErrorCode): error is SignstepError {
  return error instanceof SignstepError && error.code === code;
}

export function getMessage(error: unknown): string {
  const message = (error as { message?: unknown } | null | undefined)?.message;
  return typeof message === 'string' && message ? message : (getSystemCode(error) ?? String(error));
}

const NO_ACCESS = 'Make the file and its folder writable, and close programs that hold it open.';

function getFileSystemHints(): Record<string, string> {
  return {
    ENOSPC: 'The disk is full. Free some space.',
    EDQUOT: 'The disk quota is used up. Free some space.',
    EFBIG: 'The file is larger than this disk or process allows.',
    EIO: 'The disk has failed to read or write. Run the step again, or on another machine.',
    EMFILE: 'Too many files are open. Raise the limit, for example with ulimit -n.',
    EROFS: `The disk is read-only. Set ${spellOption('output-artifact-directory')} to a folder that can be written.`,
    EACCES: NO_ACCESS,
    EPERM: NO_ACCESS,
    EBUSY: NO_ACCESS,
  };
}

/** Gives any thrown value a code, and a hint where one is known. */
export function toSignstepError(error: unknown): SignstepError {
  if (error instanceof SignstepError) return error;
  const { name, syscall } = (error ?? {}) as { name?: unknown; syscall?: unknown };
  if (name === 'AbortError') return createAbortError();
  if (syscall === undefined)
    return new SignstepError('internal', getMessage(error), { cause: error });
  return new SignstepError('file-system', getMessage(error), {
    hint: getFileSystemHints()[getSystemCode(error) ?? ''],
    cause: error,
  });
}

export function createAbortError(): SignstepError {
  return new SignstepError('aborted', 'Stopped before the work was done.');
}

export function throwIfAborted(signal: AbortSignal | undefined): void {
  if (signal?.aborted) throw createAbortError();
}

/** Returns the message with its hint, as the front ends show it. */
export function describeError(error: unknown): string {
  const { message, hint } = toSignstepError(error);
  return hint ? `${message}\n${hint}` : message;
}

export function createFileChangedError(subject: string): SignstepError {
  return new SignstepError('file-system', `${subject} changed while it was being signed.`, {
    hint: 'Let the build finish writing its files before signing them.',
  });
}

/** What `read` gives, or undefined if it throws. A fault of the machine is passed on. */
export function tryOrUndefined<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (isMachineFault(error)) throw error;
    return undefined;
  }
}
