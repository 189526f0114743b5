import { messageOf, SignstepError } from '../../base/errors.js';
import type { Signature, SignatureFormat, Verdict } from './verdict.js';

/** Ends a check early. It never leaves this folder: `verdictOf` turns it into a verdict. */
export class SignatureProblem extends Error {
  readonly state: 'broken' | 'not-checked';

  constructor(state: 'broken' | 'not-checked', reason: string) {
    super(reason);
    this.state = state;
  }
}

export const broken = (reason: string): SignatureProblem => new SignatureProblem('broken', reason);
export const notChecked = (reason: string): SignatureProblem =>
  new SignatureProblem('not-checked', reason);

export const CONTENT_CHANGED = 'the content is not what was signed';
export const BYTES_FOLLOW = 'bytes follow the signature';

/** Runs a check that gives a file's intact signatures, or none if the file is unsigned. */
export async function verdictOf(
  format: SignatureFormat,
  check: () => Promise<Signature[]>,
): Promise<Verdict> {
  try {
    const signatures = await check();
    return { format, state: signatures.length > 0 ? 'intact' : 'unsigned', signatures };
  } catch (error) {
    if (error instanceof SignatureProblem) {
      return { format, state: error.state, reason: error.message, signatures: [] };
    }
    if (error instanceof SignstepError || 'syscall' in Object(error)) throw error;
    // OpenSSL refuses damaged certificates and keys in many ways, and some only on first use.
    const reason = `the signature cannot be read (${messageOf(error)})`;
    return { format, state: 'broken', reason, signatures: [] };
  }
}
