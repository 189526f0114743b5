import type { Signature, SignatureFormat, Verdict, VerdictState } from './formats/verdict.js';
import type { Change, Inspection } from './inspection.js';
import { isUnsignedToWindows } from './warnings.js';

/** What is known of a file's signature. The signer's members are null unless it is `intact`. */
export interface SignatureReport {
  state: VerdictState;
  format: SignatureFormat | null;
  /** Why it is `broken` or `not-checked`, or what an intact signature lacks. */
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
  /** What signing did to the file. It is `unknown` where there was nothing to compare with. */
  change: Change;
  /** For a detached signature, the name of the file that it signs. */
  signs?: string;
  /** For a container whose inside was not checked, why not. */
  unopened?: string;
  /** For a container that was opened, the files in it that are or could be signed. */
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
  /** What does not make the files invalid, but needs attention. */
  warnings: string[];
  files: FileReport[];
}

/** Without an inspection, verification was off. */
export function reportSignature(inspection: Partial<Inspection> | undefined): SignatureReport {
  const { entries, change = 'unknown', signs, unopened } = inspection ?? {};
  const verdict = reportedVerdict(inspection ?? {});
  const first = verdict?.signatures[0];
  const notable = entries?.filter((entry) => entry.verdict.format !== 'other' || entry.entries);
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
    change,
    ...(signs !== undefined && { signs }),
    ...(unopened !== undefined && { unopened }),
    ...(notable && {
      entries: notable.map((entry) => ({ name: entry.name, ...reportSignature(entry) })),
    }),
  };
}

function reportedVerdict(inspection: Partial<Inspection>): Verdict | undefined {
  const { verdict, mismatch, doubt } = inspection;
  if (!verdict) return undefined;
  if (mismatch !== undefined)
    return { ...verdict, state: 'broken', reason: mismatch, signatures: [] };
  if (isUnsignedToWindows(inspection))
    return { ...verdict, reason: 'its signature is detached, so Windows sees no signature' };
  return doubt === undefined ? verdict : { ...verdict, reason: doubt };
}
