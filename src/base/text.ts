const BYTE_UNITS = ['B', 'kB', 'MB', 'GB', 'TB'];

export function formatBytes(bytes: number): string {
  const power = Math.min(Math.floor(Math.log10(Math.max(bytes, 1)) / 3), BYTE_UNITS.length - 1);
  return power === 0
    ? `${bytes} B`
    : `${(bytes / 1000 ** power).toFixed(1)} ${BYTE_UNITS[power] ?? ''}`;
}

export function formatDuration(ms: number): string {
  if (ms > 0 && ms < 100) return `${Math.ceil(ms)} ms`;
  const seconds = Math.round(ms / 100) / 10;
  if (seconds < 120) return `${seconds} s`;
  const minutes = Math.round(seconds / 6) / 10;
  return minutes < 120 ? `${minutes} min` : `${Math.round(minutes / 6) / 10} h`;
}

export function formatCount(count: number): string {
  return count.toLocaleString('en-US');
}

export function pluralize(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** Names joined by commas, cut short so that a message stays readable. */
export function listNames(items: readonly (string | { name: string })[], most = 20): string {
  const names = items.slice(0, most).map((item) => (typeof item === 'string' ? item : item.name));
  const rest = items.length - most;
  return names.join(', ') + (rest > 0 ? ` and ${formatCount(rest)} more` : '');
}

/** Sentences, a line each, cut short in the same way. */
export function listLines(lines: readonly string[], most = 20): string {
  const rest = lines.length - most;
  return [...lines.slice(0, most), ...(rest > 0 ? [`And ${formatCount(rest)} more.`] : [])].join(
    '\n',
  );
}

export function shorten(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most)}…` : text;
}

/** An address without its credentials, query and fragment, any of which can be a secret. */
export function stripUrlSecrets(url: URL): string {
  return url.origin + url.pathname;
}

/** Replaces each secret, also where any of its characters were escaped for a URL, JSON or HTML. */
export function redact(text: string, secrets: readonly string[]): string {
  return secrets
    .filter((secret) => secret.length >= 4)
    .sort((a, b) => b.length - a.length)
    .reduce(
      (rest, secret) => rest.replace(new RegExp(buildSecretPattern(secret), 'gi'), '***'),
      text,
    );
}

function buildSecretPattern(secret: string): string {
  return secret.replace(/[^a-z\d]/giu, (character) => {
    const literal = character.split('').map(escapeCharacter).join('');
    const percent = Buffer.from(character).toString('hex').replace(/../g, '%(?:25)?$&');
    const code = character.codePointAt(0) ?? 0;
    const json = literal.replaceAll('\\', '\\\\');
    return `(?:${percent}|${json}|&#x0*${code.toString(16)};|&#${code};|\\\\?${literal})`;
  });
}

/** Shows control characters other than line feeds and tabs, so that they cannot drive a terminal. */
export function escapeControls(text: string): string {
  return text
    .replaceAll('\r\n', '\n')
    .replace(/[^\P{Cc}\n\t]|[\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, escapeCharacter);
}

/** GitHub's runner obeys `::` at a line's start and `##[` anywhere, and Azure's agent `##vso[`. */
export function asPlainText(text: string): string {
  return escapeControls(text)
    .replace(/^(?=[^\S\n]*::)/gm, '| ')
    .replace(/##(?=\w*\[)/g, '## ');
}

/** A line that users paste: a command, or flags for one. */
const PASTED_LINE = /^(signstep (sign|collect|replay) |--)/;

/**
 * Returns a message as a log shows it. Long prose is broken after a sentence, or else after a
 * comma.
 */
export function asLogText(message: string, secrets: readonly string[], width: number): string {
  const breakAfter = (mark: string): RegExp =>
    new RegExp(`(?<=^|${mark} )(?=.{${width + 1}})(.{1,${width}}(?<=${mark})) `, 'gm');
  const wrap = (line: string): string =>
    line.replace(breakAfter('[\\w)]\\.'), '$1\n').replace(breakAfter('[,;]'), '$1\n  ');
  const lines = redact(message, secrets).split('\n');
  return asPlainText(lines.map((line) => (PASTED_LINE.test(line) ? line : wrap(line))).join('\n'));
}

export function escapeCharacter(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** Unlike decodeURIComponent, it leaves a stray `%` as it is. */
export function decodePercent(text: string): string {
  return text.replace(/(%[\da-f]{2})+/gi, (escapes) =>
    Buffer.from(escapes.replaceAll('%', ''), 'hex').toString(),
  );
}
