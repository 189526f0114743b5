import type { Signature, SignatureFormat, VerdictState } from '../formats/verdict.js';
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
    entries?: (SignatureReport & {
        name: string;
    })[];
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
