// The one place where problems become sentences.
import { posix } from 'node:path';
import { groupBy } from '../base/collections.js';
import { option, setting, settingList } from '../base/spelling.js';
import { listLines, listNames } from '../base/text.js';
import type { Cause, Problem } from './problems.js';

const MOST_PASTED_LINES = 20;

const HOW_TO_SIGN: Record<string, () => string> = {
  installer: () =>
    'The service cannot sign inside an .exe installer, so sign its files while the packager runs, with mode: setup.',
  archive: () =>
    'The service cannot sign inside a tar or 7z archive, so sign the files before packing them.',
  detached: () => 'Windows ignores a detached signature, so sign with authenticode-sign.',
  damaged: () => 'The signature that is there is broken.',
  'beyond-signer': () =>
    'The sandbox cannot sign these. The service signs those that the artifact configuration names.',
  '': () => 'To sign a file, name it in the artifact configuration.',
};

/** `obstacle` is a key of HOW_TO_SIGN, or else the other half of a detached pair. */
function howToSign(obstacle: string): string {
  if (Object.hasOwn(HOW_TO_SIGN, obstacle)) return HOW_TO_SIGN[obstacle]?.() ?? '';
  return `To check it as one of a file and its detached signature, add ${obstacle} to the files.`;
}

const notSigned = (files: string, obstacle: string): string =>
  `Not signed: ${files}.\n${howToSign(obstacle)}`;
const selfSigned = (files: string, signer: string): string =>
  `Users' systems do not trust the self-signed certificate of ${signer}: ${files}.\nRelease under a signing policy whose certificate is from a public authority.`;
const noTimestamp = (files: string, how: string): string =>
  `The signature of ${files} has ${how}, so it stops being valid when its certificate expires.`;
function stale(files: string, remedy: string): string {
  const lines = [
    `Stale after signing, because of what it says about the unsigned files: ${files}.`,
  ];
  if (remedy === 'make again') lines.push('Make it after signing, with the tool that made it.');
  else if (remedy !== 'refresh') lines.push(`Refreshing it takes ${option('tauri-private-key')}.`);
  return lines.join('\n');
}
const unusable = (files: string, why: string): string =>
  `${files} will not work for users:\n${why}`;
const unchecked = (files: string, reason: string): string =>
  `Not checked: ${files}, because ${reason}.`;
const otherCommit = (_: string, commits: string): string =>
  `The checkout is not the commit that the origin names: ${commits}.\nStart the run from the commit that it builds.`;

const WORDS: Record<Cause, (files: string, evidence: string) => string> = {
  'unsigned-asked-for': notSigned,
  'unsigned-copy': (files, obstacle) =>
    `Not signed, although this step signs the same bytes elsewhere: ${files}.\nSign the files first, and pack them afterwards.\n${howToSign(obstacle)}`,
  'unsigned-program': notSigned,
  'unsigned-other': notSigned,
  unsignable: (files, other) => {
    const passOver = `To pass over such files, set ${setting('ignore-unsignable', 'true')}.`;
    return `No signature of a kind that signstep can check is in ${files}.\n${other ? howToSign(other) : passOver}`;
  },
  'self-signed-release': selfSigned,
  'self-signed-test': selfSigned,
  'flawed-certificate': (files, flaw) =>
    `Users' systems will not trust the signature of ${files}:\n${flaw}.`,
  'unknown-root': (files, issuer) =>
    `The signature of ${files} leads to no trusted root: its chain ends at the issuer ${issuer}.\nThe signature must carry each intermediate certificate. Name a private root in ${option('trusted-roots')}.`,
  'no-timestamp': noTimestamp,
  'untrusted-timestamp': (files, authority) =>
    `The timestamp of ${files} is by ${authority}, which is not trusted, so the signature may end with its certificate.\nName a private timestamp authority in ${option('trusted-roots')}.`,
  'no-needless-timestamp': noTimestamp,
  'stale-manifest': stale,
  'stale-text': stale,
  'wrong-digest': (files, about) =>
    `${files} is stale: what it says about ${about} does not fit.\nMake it again, or name it in ${option('refresh')} when signing.`,
  unusable,
  'unusable-elsewhere': unusable,
  'unusable-in-test': unusable,
  replaced: (files, publisher) =>
    `Signing replaces the trusted signature of ${publisher} on ${files}.\nLeave other publishers' files out of the artifact configuration, or set ${setting('already-signed', 'skip')}.`,
  misconfigured: (_, finding) => finding,
  'other-commit': otherCommit,
  'other-commit-by-connector': otherCommit,
  'unchecked-asked-for': unchecked,
  unpaired: (files, other) => `Not checked: ${files}.\n${howToSign(other)}`,
  unchecked,
  unopened: (files, reason) => `The inside of ${files} was not checked: ${reason}.`,
  uncompared: (files) =>
    `The unsigned artifact could not be had, so it is not known whether this request signed ${files}.`,

  broken: (files, reason) => `${files} fails verification: ${reason}.`,
  'other-signer': (files, signers) =>
    `The signer of ${files} is not ${option('expected-signer')}:\n${signers}.\nIf that signer is right too, add it to ${option('expected-signer')}.`,
  'nothing-signed': (_, how) => `Nothing was signed: ${how}.`,
  'nothing-checked': (_, why) => `No file was checked: ${why}.`,
  overwrites: (files) =>
    `The result adds ${files}, which would overwrite a file that was not sent.`,
  'other-signer-before': (files, signer) =>
    `Signed by ${signer}, not by ${option('expected-signer')}: ${files}.`,
  'damaged-leftover': (files, reason) =>
    `${files} is damaged or carries a damaged signature, so signing it may fail: ${reason}.\nBuild it from an unsigned file, or remove the old signature first, for example with signtool remove /s.`,
  added: (files) =>
    `The service added files that are neither signatures nor attestations: ${files}.`,
  expiring: (_, day) => `The signing policy's certificate ends on ${day}. Have it renewed.`,
};

/** A paragraph for each cause and evidence, with all the files that share them. */
export function describeProblems(problems: readonly Problem[]): string[] {
  const groups = groupBy(problems, ({ cause, evidence }) => `${cause} ${evidence}`);
  return [...groups.values()].flatMap((group) =>
    group
      .slice(0, 1)
      .map(({ cause, evidence }) => WORDS[cause](listNames(filesOf(group), 10), evidence)),
  );
}

/** One warning for each kind. */
export function describeWarnings(warnings: readonly Problem[]): string[] {
  return [...groupBy(warnings, ({ kind, cause }) => kind ?? cause).values()].map((group) => {
    const kind = group[0]?.kind;
    const choice =
      kind &&
      `${option('allow')} accepts this, and ${setting('fail-on', kind)} makes it a failure.`;
    return [listLines(describeProblems(group)), choice].filter(Boolean).join('\n');
  });
}

/** One line for each kind. */
export function describeAllowed(allowed: readonly Problem[]): string[] {
  return [...groupBy(allowed, ({ kind = '' }) => kind)].map(([kind, group]) => {
    const files = filesOf(group);
    return files.length > 0 ? `Allowed as ${kind}: ${listNames(files, 3)}.` : `Allowed: ${kind}.`;
  });
}

/** The settings that mend the failures, or else accept them. */
export function linesToPaste(failures: readonly Problem[]): string[] {
  const refresh = filesOf(failures.filter(({ isRefreshable }) => isRefreshable));
  // No line of `allow` gets a step past a failure without a kind.
  const byKind = failures.every(({ kind }) => kind)
    ? groupBy(failures, ({ kind = '' }) => kind)
    : [];
  const allow = [...byKind].flatMap(([kind, group]) =>
    group.some(({ file }) => file === '')
      ? kind
      : globsFor(filesOf(group)).map((glob) => `${kind}: ${glob}`),
  );
  const lines: string[] = [];
  if (refresh.length > 0)
    lines.push('To bring them up to date, add:', settingList('refresh', refresh));
  const isWide = allow.some((line) => line.includes('**'));
  const what = isWide ? 'these, and all other files that the patterns fit' : 'this as it is';
  if (allow.length > 0) lines.push(`To accept ${what}, add:`, settingList('allow', allow));
  return lines;
}

function filesOf(problems: readonly Problem[]): string[] {
  return [...new Set(problems.map(({ file }) => file).filter(Boolean))];
}

/** The files themselves or, where they are many, their extensions in as few folders as it takes. */
function globsFor(files: readonly string[]): string[] {
  // Such characters would end the line, or be trimmed from it, or be taken for wildcards.
  const names = files.map((file) => file.replace(/[\p{Cc}\u2028\u2029\\[\]{}]|^\s|\s$/gu, '?'));
  let globs = names;
  for (let depth = 8; depth >= 0 && globs.length > MOST_PASTED_LINES; depth--) {
    const widened = (name: string): string => {
      const folders = name.split('/').slice(0, -1);
      if (folders.length < depth) return name;
      return [...folders.slice(0, depth), '**', `*${posix.extname(name)}`].join('/');
    };
    globs = [...new Set(names.map(widened))];
  }
  return globs;
}
