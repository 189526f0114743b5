import type { Signature, SignatureFormat, VerdictState } from '../formats/verdict.js';
import type { Change } from './inspection.js';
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
    /** What does not make the files invalid, but needs attention. */
    warnings: string[];
    files: FileReport[];
}
