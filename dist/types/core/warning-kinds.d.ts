/** The kinds of warning that `fail-on` can turn into a failure. */
export declare const WARNING_KINDS: readonly ["unsigned", "unchecked", "no-timestamp", "self-signed", "stale"];
export type WarningKind = (typeof WARNING_KINDS)[number];
