import { findClash, toSafeFileName } from '../../base/files/paths.js';
import { LIMITS } from '../../base/limits.js';
import { spellOption } from '../../base/spelling.js';
import { parseJson } from '../../base/text-file.js';
import { decodePercent, formatCount, shorten } from '../../base/text.js';
import { PROBLEM_KINDS, type AllowRule, type ProblemKind } from '../../inspect/index.js';
import { DIGEST_NAMES, DIGEST_OIDS, type DigestName } from '../../base/digests.js';
import { isSecure, parseUrl, UUID_PATTERN, toWebLink } from '../../service/index.js';

/** What is wrong with a value, as the end of a sentence that begins with the input's name. */
export class InvalidValueError extends Error {}

/** Gets text that is trimmed and not empty. */
export type Parser<T> = (text: string) => T;

export function quote(text: string): string {
  return `"${shorten(text, 120)}"`;
}

function refuse(text: string, expected: string): never {
  throw new InvalidValueError(`is ${quote(text)}, but must be ${expected}.`);
}

export function splitLines(value: string): string[] {
  return value
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter(Boolean);
}

/** Taking such a value as unset could switch a check off. */
const WRONG_TYPE = 'has a value of a type that it does not take.';

export function toText(value: unknown): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  if (value instanceof URL) return value.href;
  throw new InvalidValueError(WRONG_TYPE);
}

/** The items of a list are taken as they are, spaces and line ends included. */
export function toList(value: object): string[] {
  if (!Array.isArray(value)) throw new InvalidValueError(WRONG_TYPE);
  return value.map((item) => toText(item ?? '')).filter(Boolean);
}

export function parsePath(value: string): string {
  return /[\r\n\0]/.test(value) ? refuse(value, 'one path') : value;
}

export function parseToken(value: string): string {
  if (/^[!-~]+$/.test(value)) return value;
  throw new InvalidValueError(
    'holds a space, a line end or another character that no token has. Store the token alone.',
  );
}

export function parseApiToken(value: string): string {
  if (!value.includes(':')) return parseToken(value);
  throw new InvalidValueError(
    `holds a colon. Give the API token alone, and the other in ${spellOption('trusted-build-system-token')}.`,
  );
}

export function parseBoolean(value: string): boolean {
  if (/^(true|yes|on|1)$/i.test(value)) return true;
  return /^(false|no|off|0)$/i.test(value)
    ? false
    : refuse(value, 'true or false (or yes/no, on/off, 1/0)');
}

const UNIT_SECONDS: Record<string, number> = { '': 1, s: 1, m: 60, h: 3600 };

export function parseDuration(value: string): number {
  const [, amount, unit = ''] = /^(\d+(?:\.\d+)?) ?([smh]?)$/.exec(value.toLowerCase()) ?? [];
  const seconds = Number(amount) * (UNIT_SECONDS[unit] ?? 1);
  if (seconds <= LIMITS.cancellationSeconds) return Math.round(seconds * 1000);
  return refuse(value, 'a number of seconds, or a time such as 90s, 10m or 2h, of at most a year');
}

export function createEnumParser<const T extends string>(...choices: T[]): Parser<T> {
  return (value) =>
    choices.find((choice) => choice === value.toLowerCase()) ??
    refuse(value, `one of ${choices.join(', ')}`);
}

export function parseSlug(value: string): string {
  if (/^[\w.-]+$/.test(value) && !/^\.\.?$/.test(value) && value.length <= LIMITS.nameLength)
    return value;
  return refuse(
    value,
    `a slug, not a name: up to the limit of ${LIMITS.nameLength} letters, digits, dots, dashes and underscores`,
  );
}

export function parseDescription(value: string): string {
  if (value.length <= LIMITS.textLength) return value;
  const limit = `the service's limit of ${formatCount(LIMITS.textLength)}`;
  throw new InvalidValueError(
    `has ${formatCount(value.length)} characters, over ${limit}. Shorten it.`,
  );
}

function asUuid(value: string): string | undefined {
  return new RegExp(`^[{(]?(${UUID_PATTERN})[})]?$`).exec(value.toLowerCase())?.[1];
}

export function parseUuid(value: string): string {
  return asUuid(value) ?? refuse(value, 'a UUID, such as 1b9d6bcd-bbfd-4b2d-9b5d-ab8dfbbd4bed');
}

export interface RequestReference {
  id: string;
  webLink: string | undefined;
  organizationId: string | undefined;
}

export function parseRequest(value: string): RequestReference {
  const link = toWebLink(value);
  const inLink = new RegExp(`(?:/(${UUID_PATTERN}))?/signingrequests/(${UUID_PATTERN})(/|$)`);
  const url = parseUrl(link ?? '');
  const [, organizationId, linked] = inLink.exec(url?.pathname.toLowerCase() ?? '') ?? [];
  const id =
    linked ?? asUuid(value) ?? refuse(value, "a signing request's id (a UUID) or its web link");
  const isPage = url !== undefined && /\/web\//i.test(url.pathname);
  return { id, organizationId, webLink: isPage ? url.origin + url.pathname : undefined };
}

export function parseRequestList(value: string): RequestReference[] {
  const all = value
    .split(/[\s,]+/)
    .filter(Boolean)
    .map(parseRequest);
  if (all.length === 0) refuse(value, 'one id or web link a line');
  return all.filter(({ id }, index) => all.findIndex((each) => each.id === id) === index);
}

/** The value is never repeated: its query or user can be a secret. */
export function parseSecureUrl(value: string): URL {
  const url = /\s/.test(value.replaceAll(' ', '')) ? undefined : parseUrl(value);
  if (!url)
    throw new InvalidValueError('is not a URL. Give a whole address that starts with https://.');
  if (!isSecure(url))
    throw new InvalidValueError(
      'must be an HTTPS address. Plain HTTP is allowed only on loopback.',
    );
  return url;
}

export function parseServiceUrl(value: string): URL {
  const url = parseSecureUrl(value);
  if (url.username || url.password || url.search || url.hash) {
    throw new InvalidValueError('must have no user, password, query or fragment.');
  }
  return new URL(url.origin + url.pathname.replace(/\/+$/, ''));
}

export function parseArtifactUrl(value: string): { url: URL; fileName: string } {
  const url = parseSecureUrl(value);
  return { url, fileName: toSafeFileName(decodePercent(url.pathname)) ?? 'artifact' };
}

export function parseSha256(value: string): string {
  return (
    /^(?:sha256:)?([\da-f]{64})$/.exec(value.toLowerCase())?.[1] ?? refuse(value, '64 hex digits')
  );
}

export function parseArtifactId(value: string): string {
  if (/^[1-9]\d*$/.test(value) && Number.isSafeInteger(Number(value))) return value;
  return refuse(
    value,
    "a number: the artifact-id output of actions/upload-artifact, not the artifact's name",
  );
}

export function parseArtifactName(value: string): string {
  if (!/["\\/:<>|*?\p{Cc}]|##\[/u.test(value)) return value;
  return refuse(value, 'a name without line ends and without any of " \\ / : < > | * ?');
}

export function parseCount(value: string): number {
  return /^\d{1,15}$/.test(value) ? Number(value) : refuse(value, 'a whole number');
}

export function parseDays(value: string): number {
  return /^\d{1,4}$/.test(value) ? Number(value) : refuse(value, 'a whole number of days');
}

export function parseTime(value: string): Date {
  const date = new Date(/^\d{4}-\d\d-\d\d/.test(value) ? value : NaN);
  return Number.isNaN(date.getTime())
    ? refuse(value, 'a time such as 2026-01-31 or 2026-01-31T12:00:00Z')
    : date;
}

export function parseDigest(value: string): DigestName {
  const name = value.toLowerCase().replace(/^sha[-_ ]/, 'sha');
  const found = DIGEST_NAMES.find((each) => each === name || DIGEST_OIDS[each] === value);
  return found ?? refuse(value, `one of ${DIGEST_NAMES.join(', ')}, or the OID of one`);
}

export function parseProblemKinds(value: string): ProblemKind[] {
  const kinds = splitLines(value.replaceAll(',', '\n'));
  return kinds.filter((kind) => kind !== 'none').map(createEnumParser(...PROBLEM_KINDS));
}

/** Each line is a kind, or a kind and a glob after a colon. Kinds alone may share a line. */
export function parseAllowRules(value: string): AllowRule[] {
  const given = splitLines(value).filter((line) => !line.startsWith('#'));
  return given.flatMap((line): AllowRule[] => {
    const colon = line.indexOf(':');
    if (colon === -1) return parseProblemKinds(line).map((kind) => ({ kind, glob: undefined }));
    const kind = createEnumParser(...PROBLEM_KINDS)(line.slice(0, colon).trim());
    const glob = line
      .slice(colon + 1)
      .trim()
      .replace(/^(["'])(.*)\1$/, '$2');
    return glob === ''
      ? refuse(line, 'a kind, or a kind and a glob after the colon')
      : [{ kind, glob }];
  });
}

/** What the command line's help calls a value of each kind. */
export const KIND_NAMES = new Map<Parser<unknown>, string>([
  [parseUuid, 'uuid'],
  [parseSlug, 'slug'],
  [parsePath, 'path'],
  [parseServiceUrl, 'url'],
  [parseArtifactUrl, 'url'],
  [parseDuration, 'time'],
]);

const PARAMETER_FORMS = 'Write name: text, name=text or name: "JSON string".';

/** One parameter a line. A value is kept as typed, unless it follows a colon and is in quotes. */
export function parseParameters(text: string): Record<string, string> {
  return checkParameters(splitLines(text).map(readParameter));
}

/** Reads parameters from repeated flags, or from a program's record. */
export function takeParameters(value: object): Record<string, string> {
  if (Symbol.iterator in value) return parseParameters(toList(value).join('\n'));
  const given = Object.entries(value).filter(([, text]) => text !== undefined);
  return checkParameters(
    given.map(([name, text]) => checkParameterName(name) ?? [name, String(text)]),
  );
}

/** A name and its value, or what is wrong with them. */
type Parameter = [name: string, value: string] | string;

function checkParameters(read: readonly Parameter[]): Record<string, string> {
  const pairs = read.filter((each) => Array.isArray(each));
  const problems = read.filter((each) => typeof each === 'string');
  const clash = findClash(pairs.map(([name]) => name));
  if (clash) problems.push(`names ${clash[1]} twice.`);
  if (read.length > LIMITS.parameters) {
    problems.push(
      `has ${read.length} lines, over the service's limit of ${LIMITS.parameters} parameters.`,
    );
  }
  if (problems.length > 0) throw new InvalidValueError(problems.slice(0, 10).join(' It also '));
  return Object.fromEntries(pairs);
}

function checkParameterName(name: string): string | undefined {
  if (/^[\w.-]+$/.test(name) && name.length <= LIMITS.nameLength) return undefined;
  return `has the name ${quote(name)}, but a name has letters, digits, dots, dashes and underscores, up to the limit of ${LIMITS.nameLength}.`;
}

function readParameter(line: string): Parameter {
  const at = line.search(/[:=]/);
  if (at === -1) return `has the line ${quote(line)}, which gives no value. ${PARAMETER_FORMS}`;
  const name = line.slice(0, at).trim();
  const value = line.slice(at + 1).trim();
  const isJson = line[at] === ':' && value.startsWith('"');
  const text = isJson ? parseJson(value) : value;
  if (typeof text === 'string') return checkParameterName(name) ?? [name, text];
  return `has a value for ${name} that starts with a quote, but is no JSON string. Escape \\ and " with \\, or write ${name}=text to keep it as typed.`;
}
