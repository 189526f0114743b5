/** The kinds of warning that `fail-on` can turn into a failure. */
export const WARNING_KINDS = [
  'unsigned',
  'unchecked',
  'no-timestamp',
  'self-signed',
  'stale',
] as const;

export type WarningKind = (typeof WARNING_KINDS)[number];
