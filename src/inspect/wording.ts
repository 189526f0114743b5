// The one place where problems become sentences.
import { posix } from 'node:path';
import { groupBy } from '../base/collections.js';
import { spellOption, spellSetting, spellSettingList } from '../base/spelling.js';
import { listLines, listNames } from '../base/text.js';
import { wildcardVersions } from '../base/versions.js';
import type { Cause, Facts, Obstacle, Problem, SetupFacts } from './problems.js';

const MOST_PASTED_LINES = 200;
const MOST_OF_ONE_NAME = 3;

const HOW_TO_SIGN: Record<Obstacle, string> = {
  'in-installer':
    "The service cannot sign inside an .exe installer, so build it with signstep package, and let the packager's hooks hand over each such file. docs/packagers.md has the hooks, also for uninstallers.",
  'in-archive':
    'The service cannot sign inside this kind of container, so sign the files before packing them.',
  detached: 'Windows ignores a detached signature, so sign with authenticode-sign.',
  'beyond-sandbox':
    'The sandbox cannot sign these. The service signs those that the artifact configuration names.',
};

function adviseSigning({ obstacle, counterpart }: Facts['unsigned-other']): string {
  if (obstacle) return HOW_TO_SIGN[obstacle];
  if (!counterpart) return 'To sign a file of your own, name it in the artifact configuration.';
  return `To check it as one of a file and its detached signature, add ${counterpart} to the files.`;
}

/** `files` is a list of the files that have the same problem. */
type Wording<F> = (files: string, facts: F) => string;

const describeUnsigned: Wording<Facts['unsigned-other']> = (files, facts) =>
  `Not signed: ${files}.\n${adviseSigning(facts)}`;

const describeAskedFor: Wording<Facts['unsigned-asked-for']> = (files, facts) =>
  `${describeUnsigned(files, facts)}\nIf it is another project's, leave it out of ${spellOption('files')} or allow it: SignPath Foundation's terms forbid signing it.`;

function adviseRepair(format: Facts['broken']['format']): string {
  if (format === 'jar')
    return "If a dependency's signature was packed into it, leave META-INF/*.SF, *.RSA, *.DSA and *.EC out. Otherwise change nothing in it after signing.";
  return "Change nothing in a file after signing. If it is another publisher's, ship it as it was published.";
}

const describeBrokenEarlier: Wording<Facts['broken-inside']> = (files, { reason, format }) =>
  `The signature of ${files} is broken: ${reason}.\n${adviseRepair(format)}`;

const describeTestSigning: Wording<Facts['self-signed-test']> = (files, { signer }) =>
  `This is a test signing, since users' systems do not trust the self-signed certificate of ${signer}: ${files}.\nRelease under a signing policy whose certificate is from a public authority.`;

const describeSelfSigned: Wording<Facts['self-signed-test']> = (files, { signer }) =>
  `Users' systems do not trust the self-signed certificate of ${signer}: ${files}.\nRelease under a signing policy whose certificate is from a public authority.`;

const describeNoTimestamp: Wording<Facts['no-timestamp']> = (files, { isDamaged }) =>
  `The signature of ${files} has ${isDamaged ? 'a damaged' : 'no'} timestamp, so it stops being valid when its certificate expires.`;

const describeStale: Wording<Facts['stale-text']> = (files, { remedy }) => {
  const stale = `Stale after signing, because of what it says about the unsigned files: ${files}.`;
  if (remedy === 'refresh') return stale;
  if (remedy === 'make again')
    return `${stale}\nMake it after signing, with the tool that made it.`;
  return `${stale}\nRefreshing it takes ${spellOption('tauri-private-key')}.`;
};

const describeUnusable: Wording<Facts['unusable']> = (files, { reason }) =>
  `${files} will not work for users:\n${reason}`;

const describeUnchecked: Wording<Facts['unchecked']> = (files, { reason }) =>
  `Not checked: ${files}, because ${reason}.`;

const describeOtherCommit: Wording<Facts['other-commit']> = (_, { checkedOut, ofRun }) =>
  `The checkout is not the commit that the origin names: it has ${checkedOut}, and the run is for ${ofRun}.\nStart the run from the commit that it builds.`;

function describeSetup(_: string, { message, fix, detail }: SetupFacts): string {
  return [message, fix && `Fix: ${fix}`, detail].filter(Boolean).join('\n');
}

const WORDINGS: { [C in Cause]: Wording<Facts[C]> } = {
  'unsigned-asked-for': describeAskedFor,
  'unsigned-copy': (files, facts) =>
    `Not signed, although this step signs the same bytes elsewhere: ${files}.\nSign the files first, and pack them afterwards.\n${adviseSigning(facts)}`,
  'unsigned-program': describeUnsigned,
  'unsigned-other': describeUnsigned,
  'unsigned-packager-file': (files) => `The packager's own files are not signed: ${files}.`,
  unsignable: (files, facts) => {
    const skip = `To skip such files, set ${spellSetting('ignore-unsignable', 'true')}.`;
    return `No signature of a kind that signstep can check is in ${files}.\n${facts.counterpart ? adviseSigning(facts) : skip}`;
  },
  'self-signed-release': describeSelfSigned,
  'self-signed-test': describeTestSigning,
  'self-signed-expected': describeSelfSigned,
  'flawed-certificate': (files, { reason }) =>
    `Users' systems will not trust the signature of ${files}:\n${reason}.`,
  'unknown-root': (files, { issuer, reachedLimit }) => {
    const extent = reachedLimit ? `, as far as it was followed within ${reachedLimit}` : '';
    return `The signature of ${files} leads to no trusted root: its chain ends at the issuer ${issuer}${extent}.\nThe signature must carry each intermediate certificate. Name a private root in ${spellOption('trusted-roots')}.`;
  },
  'sha1-digest': (files) =>
    `The only digest of ${files} is SHA-1, which is no longer safe.\nSign your own files with SHA-256.`,
  'ecdsa-for-windows': (files, { signer }) =>
    `Smart App Control takes only RSA, and the certificate of ${signer} has an ECDSA key: ${files}.\nSign Windows files with an RSA certificate.`,
  'weak-rpm': (files, { reason }) =>
    `Current versions of rpm may refuse the signature of ${files}, because ${reason}.\nSign it with SHA-256, and with a key that is valid.`,
  'no-timestamp': describeNoTimestamp,
  'untrusted-timestamp': (files, { authority }) =>
    `The timestamp of ${files} is by ${authority}, which is not trusted, so the signature may end with its certificate.\nName a private timestamp authority in ${spellOption('trusted-roots')}.`,
  'no-needless-timestamp': describeNoTimestamp,
  'stale-manifest': describeStale,
  'stale-text': describeStale,
  'wrong-digest': (files, { about }) =>
    `${files} is stale: what it says about ${listNames(about, 5)} does not fit.\nMake it again, or name it in ${spellOption('refresh')} when signing.`,
  unusable: describeUnusable,
  'unusable-elsewhere': describeUnusable,
  'unusable-in-test': describeUnusable,
  'broken-inside': describeBrokenEarlier,
  'broken-beside': describeBrokenEarlier,
  replaced: (files, { publisher }) =>
    `Signing replaces the trusted signature of ${publisher} on ${files}.\nLeave other publishers' files out of the artifact configuration, or set ${spellSetting('already-signed', 'skip')}.`,
  misconfigured: describeSetup,
  'other-commit': describeOtherCommit,
  'other-commit-by-connector': describeOtherCommit,
  'unchecked-asked-for': describeUnchecked,
  unpaired: (files, facts) => `Not checked: ${files}.\n${adviseSigning(facts)}`,
  unchecked: describeUnchecked,
  unopened: (files, { reason }) => `The inside of ${files} was not checked: ${reason}.`,
  uncompared: (files) =>
    `The unsigned artifact could not be had, so it is not known whether this request signed ${files}.`,

  broken: (files, { reason, format }) =>
    `${files} fails verification: ${reason}.${format ? `\n${adviseRepair(format)}` : ''}`,
  'other-signer': (files, { signers, expected }) =>
    `The signer of ${files} is not ${spellOption('expected-signer')}:\nit is ${signers.join(' and ')}, not ${listNames(expected)}.\nIf that signer is right too, add it to ${spellOption('expected-signer')}.`,
  'nothing-signed': (_, { unsigned }) =>
    unsigned.length > 0
      ? `Nothing was signed: ${listNames(unsigned, 5)} came back without a signature.`
      : 'Nothing was signed: no file came back with a new signature.',
  'nothing-checked': () =>
    'No file was checked: none of them holds a signature that signstep can check.',
  'signer-unchecked': (_, { unchecked }) =>
    `No file was checked: ${spellOption('expected-signer')} is set, but no signature by it could be checked in ${listNames(unchecked, 5)}.`,
  overwrites: (files) =>
    `The result adds ${files}, which would overwrite a file that was not sent.`,
  'other-signer-before': (files, { signers }) =>
    `Signed by ${signers.join(' and ')}, not by ${spellOption('expected-signer')}: ${files}.\nIf that signer is right too, add it to ${spellOption('expected-signer')}.`,
  'damaged-leftover': (files, { reason }) =>
    `${files} is damaged or carries a damaged signature, so signing it may fail: ${reason}.\nBuild it from an unsigned file, or remove the old signature first, for example with signtool remove /s.`,
  added: (files) =>
    `The service added files that are neither signatures nor attestations: ${files}.`,
  expiring: (_, { day }) => `The signing policy's certificate ends on ${day}. Have it renewed.`,
  'maybe-misconfigured': describeSetup,
  'misconfigured-copy': (_, facts) =>
    `Once ${spellOption('artifact-configuration-file')} is uploaded: ${describeSetup(_, facts)}`,
  'setup-unchecked': describeSetup,
};

function describeGroup<C extends Cause>({ cause, facts }: Problem<C>, files: string[]): string {
  return WORDINGS[cause](listNames(files, 10) || 'the artifact', facts);
}

/** Returns a paragraph for each cause and its facts, with all the files that share them. */
export function describeProblems(problems: readonly Problem[]): string[] {
  const groups = groupBy(problems, ({ cause, facts }) =>
    cause === 'unsigned-packager-file' ? cause : JSON.stringify([cause, facts]),
  );
  return [...groups.values()].flatMap((group) =>
    group.slice(0, 1).map((first) => describeGroup(first, listFiles(group))),
  );
}

/** Returns one warning for each kind, with the lines that end it. */
export function describeWarnings(warnings: readonly Problem[]): string[] {
  return [...groupBy(warnings, ({ kind, cause }) => kind ?? cause).values()].map((group) => {
    const kind = group[0]?.kind;
    const choice = kind ? [`To make this a failure, set ${spellSetting('fail-on', kind)}.`] : [];
    return [listLines(describeProblems(group)), ...choice, ...suggestSettings(group)].join('\n');
  });
}

/** Returns one line for each kind. */
export function describeAllowed(allowed: readonly Problem[]): string[] {
  return [...groupBy(allowed, ({ kind = '' }) => kind)].map(([kind, group]) => {
    const files = listFiles(group);
    return files.length > 0 ? `Allowed as ${kind}: ${listNames(files, 3)}.` : `Allowed: ${kind}.`;
  });
}

/** Returns the settings that fix the problems, or else accept them. */
export function suggestSettings(problems: readonly Problem[]): string[] {
  const refresh = toGlobs(listFiles(problems.filter(isRefreshable)));
  // No line of `allow` gets a step past a problem that it cannot accept.
  const allow = problems.every(canBeAllowed) ? listAllowLines(problems) : [];
  const lines: string[] = [];
  if (refresh.length > 0)
    lines.push('To bring them up to date, add:', spellSettingList('refresh', refresh));
  if (allow.length > MOST_PASTED_LINES) {
    const option = spellOption('allow');
    lines.push(`To accept so many files, name their folders in ${option}, but none with yours.`);
  } else if (allow.length > 0) {
    if (problems.some(({ kind }) => kind === 'misconfigured'))
      lines.push('The request will fail, unless this check is mistaken.');
    lines.push('To accept this as it is, add:', spellSettingList('allow', allow));
  }
  return lines;
}

function canBeAllowed({ kind, facts }: Problem): boolean {
  return kind !== undefined && !('isFromService' in facts && facts.isFromService);
}

function listAllowLines(problems: readonly Problem[]): string[] {
  return [...groupBy(problems, ({ kind = '' }) => kind)].flatMap(([kind, group]) => {
    if (group.some(({ file }) => file === '')) return kind;
    const known = group.flatMap(({ facts }) => ('glob' in facts ? facts.glob : []));
    const others = toGlobs(listFiles(group.filter(({ facts }) => !('glob' in facts))));
    return [...new Set([...known, ...others])].map((glob) => `${kind}: ${glob}`);
  });
}

function isRefreshable({ facts }: Problem): boolean {
  return 'remedy' in facts && facts.remedy !== 'make again';
}

function listFiles(problems: readonly Problem[]): string[] {
  return [...new Set(problems.map(({ file }) => file).filter(Boolean))];
}

/**
 * Returns globs for the files, in any version. Many files of one name share a glob. Nothing else in
 * a name becomes a wildcard, since that could take in a program of the project's own.
 */
function toGlobs(files: readonly string[]): string[] {
  // Such characters would end the line, or be trimmed from it, or be taken for wildcards.
  const escape = (file: string): string =>
    file.replace(/[\p{Cc}\u2028\u2029\\[\]{}*]|^\s|\s$/gu, '?');
  const paths = [...new Set(files.map((file) => wildcardVersions(escape(file))))];
  return [...groupBy(paths, (path) => posix.basename(path))].flatMap(([name, alike]) =>
    alike.length > MOST_OF_ONE_NAME ? posix.join(findSharedFolder(alike), '**', name) : alike,
  );
}

function findSharedFolder(paths: readonly string[]): string {
  let folder = posix.dirname(paths[0] ?? '');
  const holdsAll = (): boolean => paths.every((path) => path.startsWith(`${folder}/`));
  while (folder !== posix.dirname(folder) && !holdsAll()) folder = posix.dirname(folder);
  return folder;
}
