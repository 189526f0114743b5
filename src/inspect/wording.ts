// The one place where problems become sentences.
import { posix } from 'node:path';
import { groupBy } from '../base/collections.js';
import { spellOption, spellSetting, spellSettingList } from '../base/spelling.js';
import { listLines, listNames } from '../base/text.js';
import type { Cause, Facts, Obstacle, Problem, SetupFacts } from './problems.js';

const MOST_PASTED_LINES = 20;

const HOW_TO_SIGN: Record<Obstacle, string> = {
  'in-installer':
    'The service cannot sign inside an .exe installer, so sign its files while the packager runs, with mode: setup.',
  'in-archive':
    'The service cannot sign inside a tar or 7z archive, so sign the files before packing them.',
  detached: 'Windows ignores a detached signature, so sign with authenticode-sign.',
  damaged: 'The signature that is there is broken.',
  'beyond-sandbox':
    'The sandbox cannot sign these. The service signs those that the artifact configuration names.',
};

function adviseSigning({ obstacle, counterpart }: Facts['unsigned-other']): string {
  if (obstacle) return HOW_TO_SIGN[obstacle];
  if (!counterpart) return 'To sign a file, name it in the artifact configuration.';
  return `To check it as one of a file and its detached signature, add ${counterpart} to the files.`;
}

/** `files` is a list of the files that have the same problem. */
type Wording<F> = (files: string, facts: F) => string;

const describeUnsigned: Wording<Facts['unsigned-other']> = (files, facts) =>
  `Not signed: ${files}.\n${adviseSigning(facts)}`;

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
  'unsigned-asked-for': describeUnsigned,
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
  'self-signed-test': describeSelfSigned,
  'flawed-certificate': (files, { reason }) =>
    `Users' systems will not trust the signature of ${files}:\n${reason}.`,
  'unknown-root': (files, { issuer, reachedLimit }) => {
    const extent = reachedLimit ? `, as far as it was followed within ${reachedLimit}` : '';
    return `The signature of ${files} leads to no trusted root: its chain ends at the issuer ${issuer}${extent}.\nThe signature must carry each intermediate certificate. Name a private root in ${spellOption('trusted-roots')}.`;
  },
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

  broken: (files, { reason }) => `${files} fails verification: ${reason}.`,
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
    `Signed by ${signers.join(' and ')}, not by ${spellOption('expected-signer')}: ${files}.`,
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
  return WORDINGS[cause](listNames(files, 10), facts);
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

/** Returns one warning for each kind. */
export function describeWarnings(warnings: readonly Problem[]): string[] {
  return [...groupBy(warnings, ({ kind, cause }) => kind ?? cause).values()].map((group) => {
    const kind = group[0]?.kind;
    const choice =
      kind &&
      `${spellOption('allow')} accepts this, and ${spellSetting('fail-on', kind)} makes it a failure.`;
    return [listLines(describeProblems(group)), choice].filter(Boolean).join('\n');
  });
}

/** Returns one line for each kind. */
export function describeAllowed(allowed: readonly Problem[]): string[] {
  return [...groupBy(allowed, ({ kind = '' }) => kind)].map(([kind, group]) => {
    const files = listFiles(group);
    return files.length > 0 ? `Allowed as ${kind}: ${listNames(files, 3)}.` : `Allowed: ${kind}.`;
  });
}

/** Returns the settings that fix the failures, or else accept them. */
export function suggestSettings(failures: readonly Problem[]): string[] {
  const refresh = listFiles(failures.filter(isRefreshable));
  // No line of `allow` gets a step past a failure without a kind.
  const byKind = failures.every(({ kind }) => kind)
    ? groupBy(failures, ({ kind = '' }) => kind)
    : [];
  const allow = [...byKind].flatMap(([kind, group]) => {
    if (group.some(({ file }) => file === '')) return kind;
    const known = group.flatMap(({ facts }) => ('glob' in facts ? facts.glob : []));
    const others = toGlobs(listFiles(group.filter(({ facts }) => !('glob' in facts))));
    return [...new Set([...known, ...others])].map((glob) => `${kind}: ${glob}`);
  });
  const lines: string[] = [];
  if (refresh.length > 0)
    lines.push('To bring them up to date, add:', spellSettingList('refresh', refresh));
  const isWide = allow.some((line) => line.includes('**'));
  const what = isWide ? 'these, and all other files that the patterns fit' : 'this as it is';
  if (allow.length > 0) lines.push(`To accept ${what}, add:`, spellSettingList('allow', allow));
  return lines;
}

function isRefreshable({ facts }: Problem): boolean {
  return 'remedy' in facts && facts.remedy !== 'make again';
}

function listFiles(problems: readonly Problem[]): string[] {
  return [...new Set(problems.map(({ file }) => file).filter(Boolean))];
}

/** The files themselves or, where they are many, their extensions in as few folders as it takes. */
function toGlobs(files: readonly string[]): string[] {
  // Such characters would end the line, or be trimmed from it, or be taken for wildcards.
  const names = files.map((file) => file.replace(/[\p{Cc}\u2028\u2029\\[\]{}]|^\s|\s$/gu, '?'));
  let globs = names;
  for (let depth = 8; depth >= 0 && globs.length > MOST_PASTED_LINES; depth--) {
    const widenToGlob = (name: string): string => {
      const folders = name.split('/').slice(0, -1);
      if (folders.length < depth) return name;
      return [...folders.slice(0, depth), '**', `*${posix.extname(name)}`].join('/');
    };
    globs = [...new Set(names.map(widenToGlob))];
  }
  return globs;
}
