import type { Signature, SignatureFormat, VerdictState } from '../formats/verdict.js';
import type { Inspection } from './inspection.js';

/** What is known of a file's signature. The signer's members are null unless it is `intact`. */
export interface SignatureReport {
  state: VerdictState;
  format: SignatureFormat | null;
  /** Why it is `broken` or `not-checked`. */
  reason: string | null;
  signer: string | null;
  issuer: string | null;
  /** SHA-1 of the certificate in capital hex. */
  thumbprint: string | null;
  digest: string | null;
  timestamp: string | null;
  selfSigned: boolean | null;
  /** Every signature. The members above repeat the first. */
  signatures: Signature[];
  /** For a zip that was looked into, the files in it that are or could be signed. */
  entries?: (SignatureReport & { name: string })[];
}

export interface FileReport extends SignatureReport {
  /** Absolute. */
  path: string;
  size: number;
  sha256: string;
}

export interface VerificationResult {
  /** Whether every file is validly signed, and by an expected signer if any is named. */
  valid: boolean;
  /** Why not, a sentence each. */
  failures: string[];
  files: FileReport[];
}

/** @internal Without an inspection, verification was off. */
export function reportSignature(
  inspection: Pick<Inspection, 'verdict' | 'entries'> | undefined,
): SignatureReport {
  const { verdict, entries } = inspection ?? {};
  const first = verdict?.signatures[0];
  const notable = entries?.filter((entry) => entry.verdict.format !== 'other');
  return {
    signer: first?.signer ?? null,
    issuer: first?.issuer ?? null,
    thumbprint: first?.thumbprint ?? null,
    digest: first?.digest ?? null,
    timestamp: first?.timestamp ?? null,
    selfSigned: first?.selfSigned ?? null,
    state: verdict?.state ?? 'not-checked',
    format: verdict?.format ?? null,
    reason: verdict ? (verdict.reason ?? null) : 'verify is off',
    signatures: verdict?.signatures ?? [],
    ...(notable && {
      entries: notable.map((entry) => ({ name: entry.name, ...reportSignature(entry) })),
    }),
  };
}
