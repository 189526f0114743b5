// What the checks, the verification and the gate share: what they expect, and how they end.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Minimatch } from 'minimatch';
import { groupBy } from '../../base/collections.js';
import { log, type Context } from '../../base/context.js';
import { SignstepError } from '../../base/errors.js';
import type { NamedFile } from '../../base/files/content.js';
import { displayPath, isInside, nameBelow, pathKey } from '../../base/files/paths.js';
import { parsePattern } from '../../base/files/pattern.js';
import { LIMITS } from '../../base/limits.js';
import { listLines } from '../../base/text.js';
import {
  decide,
  describeAllowed,
  describeProblems,
  describeWarnings,
  linesToPaste,
  metadataOf,
  problem,
  subjectOf,
  valuesOfName,
  type Allowance,
  type Expectations,
  type FileNode,
  type Judgement,
  type Located,
  type Problem,
  type ProblemKind,
  type Signature,
} from '../../inspect/index.js';
import { demandedPublishers, namesPublisher, type StaleFile } from '../../manifests/index.js';

/** What the user's inputs say of a good result. */
export interface Standards {
  expectedSigners: readonly string[];
  /** Absolute paths. */
  publicKey: string | undefined;
  trustedRoots: string | undefined;
  allow: readonly Allowance[];
  failOn: readonly ProblemKind[];
}

/** Makes a function that says whether a line asks for a file by its name or its extension. */
export async function askingOf(
  lines: readonly string[],
  cwd: string,
): Promise<(file: string) => boolean> {
  const asking: ((file: string) => boolean)[] = [];
  for (const line of lines.filter((each) => !each.startsWith('!'))) {
    const pattern = await parsePattern(line, cwd);
    const name = line.split(/[\\/]/).at(-1) ?? '';
    if (!pattern.hasWildcards) {
      asking.push((file) => pathKey(file) === pathKey(pattern.base));
    } else if (/^[^*?]+$|\.[^*?.]+$/.test(name)) {
      const ending = new Minimatch(name, {
        dot: true,
        nocase: true,
        noext: true,
        nonegate: true,
        nocomment: true,
      });
      asking.push((file) => ending.match(path.basename(file)) && pattern.covers(file));
    }
  }
  return (file) => asking.some((asks) => asks(file));
}

/** Where the names of local files start, as `locate` takes it. */
export function folderOf(cwd: string, root: string | undefined): string {
  return root !== undefined && root !== cwd && isInside(cwd, root)
    ? `${nameBelow(cwd, root)}/`
    : '';
}

/** Logs the problems that do not fail. */
export function announce({ allowed, warnings }: Judgement, context: Context): void {
  for (const line of describeAllowed(allowed)) log(context, 'info', line);
  for (const warning of describeWarnings(warnings)) log(context, 'warning', warning);
}

/** Throws if a signing has problems that fail. */
export function refuseFailures(
  { failures }: Judgement,
  when: 'before' | 'after',
  requestId?: string,
): void {
  if (failures.length === 0) return;
  const causes = listLines(describeProblems(failures));
  const fixes = linesToPaste(failures);
  if (when === 'before') {
    throw new SignstepError('check', `Stopped before any request was made.\n${causes}`, {
      hint: fixes.join('\n') || undefined,
    });
  }
  const hint = ['No file was changed.', ...fixes].join('\n');
  throw new SignstepError('verification', `Verification failed.\n${causes}`, { hint, requestId });
}

export function decideSigning(problems: readonly Problem[], standards: Standards): Judgement {
  return decide(problems, { ...standards, isGate: false });
}

export function staleProblems(stale: readonly StaleFile[], cwd: string): Problem[] {
  return stale.map(({ path: file, isKnownKind, isSelected, remedy }) => ({
    ...problem(
      isKnownKind || isSelected ? 'stale-manifest' : 'stale-text',
      displayPath(cwd, file),
      remedy,
    ),
    isRefreshable: remedy !== 'make again',
  }));
}

/**
 * Holds the publishers that packages and updaters name against who signs. `signatureOf` gives the
 * signature that a file has, or is about to get.
 */
export async function publisherProblems(
  all: readonly Located[],
  signatureOf: (file: Located) => Signature | undefined,
  { isRelease, canSign }: Expectations,
): Promise<Problem[]> {
  const signed = all.filter((each) => signatureOf(each)?.credentials);
  const subjectFor = (each: Located): string => {
    const certificate = signatureOf(each)?.credentials?.certificate;
    return certificate ? subjectOf(certificate) : '';
  };
  const mismatch = (names: readonly string[], by: Located): string =>
    `it names the publisher ${names.map((name) => `"${name}"`).join(' or ')}, but the signer is "${subjectFor(by)}". Give it the signer's name, and build again.`;
  const isSubject = (name: string, each: Located): boolean =>
    isDeepStrictEqual(valuesOfName(name), valuesOfName(subjectFor(each)));
  // electron-updater takes a common name, or some parts of a subject.
  const isUpdatersName = (name: string, each: Located): boolean => {
    const values = valuesOfName(name);
    if (values.length === 0) return name === signatureOf(each)?.signer;
    return values.every((value) => valuesOfName(subjectFor(each)).includes(value));
  };

  const problems: Problem[] = [];
  const packages = signed.filter(({ file }) => file.format === 'msix' || file.format === 'appx');
  for (const each of packages) {
    const publisher = (await metadataOf(each.file))?.publisher;
    if (publisher === undefined || isSubject(publisher, each) || !canSign(each)) continue;
    problems.push(problem('unusable', each, mismatch([publisher], each)));
  }
  const programs = signed.filter(({ name }) => /\.exe$/i.test(name));
  for (const { where, name, path: file, installer } of updateFilesOf(all, [
    ...packages,
    ...programs,
  ])) {
    const isForPackages = /\.appinstaller$/i.test(name);
    let signers = isForPackages ? packages : programs;
    if (installer) signers = signers.filter((each) => each.file === installer);
    const names = await demandedPublishers(name, readFileSync(file));
    const fits = isForPackages ? isSubject : isUpdatersName;
    const [first] = signers;
    if (
      !first ||
      names.length === 0 ||
      signers.some((each) => names.some((one) => fits(one, each)))
    )
      continue;
    // A test certificate cannot have the name, and nobody updates to a test build.
    const signature = signatureOf(first);
    const isTest = signature?.selfSigned === true && !signature.trust?.isAnchored && !isRelease;
    problems.push(problem(isTest ? 'unusable-in-test' : 'unusable', where, mismatch(names, first)));
  }
  return problems;
}

interface UpdateFile extends NamedFile {
  where: Located | string;
  /** The program that it lies in. */
  installer?: FileNode | undefined;
}

/** Those in the tree, and those on the disk where a packager leaves them beside `signed`. */
function updateFilesOf(all: readonly Located[], signed: readonly Located[]): UpdateFile[] {
  const found = new Map<string, UpdateFile>();
  const selected = signed.filter(({ containers }) => containers.length === 0);
  for (const [folder, [first]] of groupBy(selected, ({ file }) =>
    path.dirname((file.sent ?? file).path),
  )) {
    const inFolder = readdirSync(folder).flatMap((name) => [
      name,
      `${name}/app-update.yml`,
      `${name}/resources/app-update.yml`,
    ]);
    for (const name of inFolder.filter(namesPublisher)) {
      const file = path.join(folder, name);
      const where = posix.join(posix.dirname(first?.name ?? ''), name);
      if (existsSync(file))
        found.set(where, { where, name, path: file, size: statSync(file).size });
    }
  }
  for (const each of all.filter(({ name }) => namesPublisher(name))) {
    const installer = each.containers.find(({ format }) => format === 'pe');
    found.set(each.name, { ...each.file, where: each, installer });
  }
  return [...found.values()].filter(({ size }) => size <= LIMITS.searchedTextBytes);
}
