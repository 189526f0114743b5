/** The result of one check that is made before signing. */
export interface Finding {
    /** `error` only where a signing would certainly fail; `unchecked` where we could not tell. */
    level: 'error' | 'warning' | 'unchecked' | 'ok';
    message: string;
    fix?: string;
    /** A preformatted block, such as a tree of files or XML. */
    detail?: string;
}
export interface CheckResult {
    /** False where a signing would certainly fail. */
    ok: boolean;
    findings: Finding[];
}
