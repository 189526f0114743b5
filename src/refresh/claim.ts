/** What a text says about one file, and where in the text it says so. */
export interface Claim {
  /** Undefined for a hash that stands beside no name that we can read. */
  name: string | undefined;
  hashes: ClaimedHash[];
  size?: { start: number; length: number } | undefined;
}

export interface ClaimedHash {
  start: number;
  value: string;
  /** Undefined for one that signstep does not compute. */
  algorithm: string | undefined;
  encoding: 'hex' | 'base64';
}

/** `digest`, written the way that `claimed` is. */
export function inStyleOf(claimed: ClaimedHash, digest: Buffer): string {
  const text = digest.toString(claimed.encoding);
  const isCapitals = claimed.encoding === 'hex' && !/[a-f]/.test(claimed.value);
  return isCapitals && /[A-F]/.test(claimed.value) ? text.toUpperCase() : text;
}
