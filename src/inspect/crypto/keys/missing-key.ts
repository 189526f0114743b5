import { option } from '../../../base/spelling.js';
import { MOST_SIGNATURES, TOO_MANY_SIGNATURES } from '../../formats/authenticode.js';
import { broken, SignatureProblem } from '../../formats/problem.js';
import type { Signature } from '../../formats/verdict.js';

export class MissingKey extends SignatureProblem {
  constructor(key = "the signer's certificate or public key") {
    super('not-checked', `it needs ${key}, which ${option('public-key')} can give`);
  }
}

/** Checks each signature. One whose key is missing is left out, unless that leaves none. */
export async function checkWithKnownKeys<T>(
  signatures: readonly T[],
  check: (signature: T) => Promise<Signature>,
): Promise<Signature[]> {
  if (signatures.length > MOST_SIGNATURES) throw broken(TOO_MANY_SIGNATURES);
  const intact: Signature[] = [];
  let missing: MissingKey | undefined;
  for (const signature of signatures) {
    try {
      intact.push(await check(signature));
    } catch (error) {
      if (!(error instanceof MissingKey)) throw error;
      missing ??= error;
    }
  }
  if (missing && intact.length === 0) throw missing;
  return intact;
}
