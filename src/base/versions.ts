/** The digits of `x64` or `win32` start no version. */
const NOT_A_PLATFORM = String.raw`(?!(?<=x|x86_|arm|amd|aarch|ia?|win)(?:32|64|[36]?86)(?!\d))`;
/** A .NET target such as `net8.0` stays the same from release to release. */
const NOT_A_TARGET = String.raw`(?<!net|netstandard|netcoreapp)`;
const DOTTED = String.raw`${NOT_A_TARGET}\d+(?:\.(?!7z)\d+)+`;
/** `1_2_3`, `2024-01-31`, `v2`, or a date or build number. Each stands apart from the name. */
const UNDOTTED = String.raw`(?<![a-z])v?(?:\d+(?:[_-]\d+){2,}|(?<=v)\d+|\d{3,})(?![a-z\d]|\.(?!7z)\d)`;
const LABEL = String.raw`[-._~]?(?:alpha|beta|rc|pre|preview|dev|ci|nightly|snapshot|canary|next)(?![a-z])(?:[-.]?(?!7z)\d+)*`;
const SHORTEST_COMMIT = 7;
const COMMIT = String.raw`(?=[a-f]*\d)[\da-f]{${SHORTEST_COMMIT},40}(?![a-z\d]|\.\d)`;
/** `+5f3a2c1`, or `-4-g5f3a2c1` from `git describe`. */
const BUILD = String.raw`\+[\da-z]+|(?:-\d+)?-g?${COMMIT}`;
/** signstep names a file by its digest where it has no other name. */
const NOT_A_DIGEST = '(?<!unnamed-)';

const VERSION = new RegExp(
  String.raw`${NOT_A_DIGEST}(?:(?<![a-z\d])${COMMIT}|(?<!\d)${NOT_A_PLATFORM}(?:${DOTTED}|${UNDOTTED})(?:${LABEL})*(?:${BUILD})?)`,
  'gi',
);

/** The legs of a matrix differ in these. */
const ARCHITECTURE =
  /(?<![a-z\d])(?:x86[_-]64|x64|x86|amd64|arm64|aarch64|i[36]86|ia32)(?![a-z\d])/gi;

export function hasVersion(name: string): boolean {
  return name.search(VERSION) >= 0;
}

/**
 * Patterns that fit `name` whatever its version, the plainest first: `app-*.msi` for
 * `app-1.2.3.msi`. The later ones tell it from `app-tools-1.2.3.msi` and `app-1.2.3-debug.msi`.
 * `escape` makes the rest of the name literal.
 */
export function listVersionPatterns(name: string, escape: (text: string) => string): string[] {
  const versions = name.match(VERSION) ?? [];
  const parts = name.split(VERSION).map(escape);
  const patterns = ['*', '[0-9]*', '*[0-9]', '[0-9]*[0-9]'].map((wildcard) =>
    parts
      .map((part, index) => {
        const version = versions[index];
        if (version === undefined) return part;
        return part + (/^v/i.exec(version)?.[0] ?? '') + wildcard;
      })
      .join(''),
  );
  return [...new Set(patterns.map(tidy))];
}

/** Returns a glob for `name` in any version: `app-[0-9]*.msi`, which `app-tools.msi` does not fit. */
export function wildcardVersions(name: string): string {
  return name.replace(VERSION, (version) => {
    // The next commit may start with a letter, and a bare star would fit any other name.
    if (/^(?!\d+$)[\da-f]+$/i.test(version)) return `${'[0-9a-f]'.repeat(SHORTEST_COMMIT)}*`;
    return `${/^v/i.exec(version)?.[0] ?? ''}[0-9]*`;
  });
}

/** Lists the version patterns, first for any architecture and then for the name's own. */
export function listReleasePatterns(name: string, escape: (text: string) => string): string[] {
  const patterns = listVersionPatterns(name, escape).flatMap((pattern) => [
    tidy(pattern.replace(ARCHITECTURE, '*')),
    pattern,
  ]);
  return [...new Set(patterns)];
}

/** Two stars mean something else, but only as a whole segment. */
function tidy(pattern: string): string {
  return pattern.replace(/(?<=[^/*])\*{2,}|\*{2,}(?=[^/*])/g, '*');
}
