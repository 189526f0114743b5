type ByLength = Partial<Record<number, string>>;

const USUAL: ByLength = { 16: 'md5', 20: 'sha1', 32: 'sha256', 48: 'sha384', 64: 'sha512' };

/** Their digests are as long as the usual ones, so only a name tells them apart. */
const LOOKALIKES: [name: RegExp, algorithms: ByLength][] = [
  [/blake-?2s/i, { 32: 'blake2s256' }],
  [/blake-?2|^b2sums?|\.b2(sum)?$/i, { 64: 'blake2b512' }],
  [/sha3[_-]/i, { 32: 'sha3-256', 48: 'sha3-384', 64: 'sha3-512' }],
  [/sha512[/t_-]?256/i, { 32: 'sha512-256' }],
  [/blake|^b3sums?|\.b3(sum)?$|rmd160|^sm3$/i, {}],
];

/**
 * Node's name for the algorithm of a digest, or undefined if Node lacks it. `hint` is the digest's
 * key or tag, or else the name of its file.
 */
export function algorithmOf(bytes: number, hint: string): string | undefined {
  const [, algorithms = USUAL] = LOOKALIKES.find(([name]) => name.test(hint)) ?? [];
  return algorithms[bytes];
}

/** Whether a key or tag, such as `InstallerSha256`, says that its value is a digest. */
export function namesDigest(key: string): boolean {
  return /sha-?\d|md5|blake|^(file)?(hash|checksum|digest|integrity)$/i.test(key);
}
