import type { Finding } from '../preflight/finding.js';
import type { SignatureFormat, Signature, VerdictState } from '../formats/verdict.js';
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
export interface RequestReport {
    id: string;
    webLink: string | undefined;
    downloadUrl: string;
    /** The last status that was read. */
    status: string | undefined;
}
export interface SigningResult {
    /** Whether signed files are in place. */
    signed: boolean;
    requests: RequestReport[];
    /** The files of the result, those that `already-signed` left out included. */
    files: FileReport[];
    /** The folder that the names of `files` start from. */
    root?: string;
    /** The files that `refresh` brought up to date. */
    refreshed: string[];
}
export interface CheckResult {
    /** False where a signing would certainly fail. */
    ok: boolean;
    findings: Finding[];
}
export interface VerificationResult {
    /** Whether every file is validly signed, and by an expected signer if any is named. */
    valid: boolean;
    /** Why not, a sentence each. */
    failures: string[];
    files: FileReport[];
}
