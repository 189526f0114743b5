// Packages and update files name who must have signed. Installed copies refuse any other signer.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import path, { posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { groupBy } from '../base/collections.js';
import type { NamedFile } from '../base/files/content.js';
import { LIMITS } from '../base/limits.js';
import { decodeText } from '../base/text-file.js';
import {
  readMetadata,
  parseXml,
  getPathOnDisk,
  createProblem,
  type VerificationPolicy,
  type FileNode,
  type LocatedFile,
  type Problem,
  type Signature,
} from '../inspect/index.js';

const APP_INSTALLER = /\.appinstaller$/i;
const APP_UPDATE = /(^|[\\/])app-update\.yml$/i;
/** One part of a distinguished name as Windows writes it: `O="Acme, Inc."`. */
const NAME_PART = /([\w.]+)\s*=\s*(?:"((?:[^"]|"")*)"|((?:\\.|[^,])*))/g;

/** A file, with the signature that it has or is about to get. */
interface SignedFile extends LocatedFile {
  signature: Signature;
  /** The signer's subject, as Windows writes it. */
  subject: string;
}

interface UpdateFile extends NamedFile {
  where: LocatedFile | string;
  /** The program that it lies in. */
  installer?: FileNode | undefined;
}

export async function checkPublishers(
  all: readonly LocatedFile[],
  signatureOf: (file: LocatedFile) => Signature | undefined,
  { isRelease, canSign }: VerificationPolicy,
): Promise<Problem[]> {
  const signed = all.flatMap((each): SignedFile[] => {
    const signature = signatureOf(each);
    const subject = signature?.credentials?.certificate.subject;
    return signature && subject
      ? [{ ...each, signature, subject: formatWindowsName(subject) }]
      : [];
  });
  const packages = signed.filter(({ file }) => file.format === 'msix' || file.format === 'appx');
  const programs = signed.filter(({ name }) => /\.exe$/i.test(name));

  const problems: Problem[] = [];
  for (const each of packages.filter(canSign)) {
    const publisher = (await readMetadata(each.file))?.publisher;
    if (publisher === undefined || isSubject(publisher, each)) continue;
    problems.push(createProblem('unusable', each, { reason: describeMismatch([publisher], each) }));
  }
  for (const update of findUpdateFiles(all, [...packages, ...programs])) {
    const isForPackages = APP_INSTALLER.test(update.name);
    const fits = isForPackages ? isSubject : isUpdatersName;
    let signers = isForPackages ? packages : programs;
    if (update.installer) signers = signers.filter(({ file }) => file === update.installer);
    else if (!isForPackages && isOfOtherApp(update, programs)) continue;
    const [first] = signers;
    const names = await readRequiredPublishers(update.name, readFileSync(update.path));
    if (!first || names.length === 0) continue;
    if (signers.some((each) => names.some((name) => fits(name, each)))) continue;
    // A test certificate cannot have the name, and nobody updates to a test build.
    const isTest = first.signature.selfSigned && !first.signature.trust?.isAnchored && !isRelease;
    const cause = isTest ? 'unusable-in-test' : 'unusable';
    problems.push(createProblem(cause, update.where, { reason: describeMismatch(names, first) }));
  }
  return problems;
}

/** A bundled app lies in a folder of its own, in which none of `programs` is. */
function isOfOtherApp({ where }: UpdateFile, programs: readonly LocatedFile[]): boolean {
  const folder = posix.dirname(typeof where === 'string' ? where : where.name);
  const app = posix.basename(folder) === 'resources' ? posix.dirname(folder) : folder;
  // electron-builder leaves the app that it has packed in a folder such as win-unpacked.
  return !app.endsWith('unpacked') && !programs.some(({ name }) => posix.dirname(name) === app);
}

function describeMismatch(names: readonly string[], { subject }: SignedFile): string {
  const named = names.map((name) => `"${name}"`).join(' or ');
  return `it names the publisher ${named}, but the signer is "${subject}". Give it the signer's name, and build again.`;
}

function isSubject(name: string, { subject }: SignedFile): boolean {
  return isDeepStrictEqual(parseNameValues(name), parseNameValues(subject));
}

/** electron-updater takes a common name, or some parts of a subject. */
function isUpdatersName(name: string, { signature, subject }: SignedFile): boolean {
  const values = parseNameValues(name);
  if (values.length === 0) return name === signature.signer;
  return values.every((value) => parseNameValues(subject).includes(value));
}

function formatWindowsName(subject: string): string {
  const parts = subject.split('\n').map((line) => {
    const [, name = '', escaped = ''] = /^([^=]*)=(.*)$/s.exec(line) ?? [];
    const value = escaped.replace(/\\(.)/gs, '$1');
    const quoted = /[,+="<>#;]/.test(value) ? `"${value.replaceAll('"', '""')}"` : value;
    return `${name === 'ST' ? 'S' : name}=${quoted}`;
  });
  return parts.reverse().join(', ');
}

/** Sorted, since tools disagree about the order of the parts and their names, such as S or ST. */
function parseNameValues(name: string): string[] {
  const values = [...name.matchAll(NAME_PART)].map(
    ([, , quoted, plain = '']) =>
      quoted?.replaceAll('""', '"') ?? plain.replace(/\\(.)/g, '$1').trim(),
  );
  return values.sort();
}

const isUpdateFile = (name: string): boolean => APP_INSTALLER.test(name) || APP_UPDATE.test(name);

/**
 * Finds the update files in the tree, and on the disk where a packager leaves them beside `signed`.
 */
function findUpdateFiles(
  all: readonly LocatedFile[],
  signed: readonly LocatedFile[],
): UpdateFile[] {
  const found = new Map<string, UpdateFile>();
  const selected = signed.filter(({ containers }) => containers.length === 0);
  const byFolder = groupBy(selected, ({ file }) => path.dirname(getPathOnDisk(file)));
  for (const [folder, [first]] of byFolder) {
    const places = ['', '/app-update.yml', '/resources/app-update.yml'];
    // The folder for a fetched result may have yet to be made.
    const listed = existsSync(folder) ? readdirSync(folder) : [];
    const names = listed.flatMap((name) => places.map((place) => name + place));
    for (const name of names.filter(isUpdateFile)) {
      const file = path.join(folder, name);
      const where = posix.join(posix.dirname(first?.name ?? ''), name);
      // A folder beside the files may be closed to this user.
      const stats = existsSync(file) ? statSync(file) : undefined;
      if (stats?.isFile()) found.set(where, { where, name, path: file, size: stats.size });
    }
  }
  for (const each of all.filter(({ name }) => isUpdateFile(name))) {
    const installer = each.containers.find(({ format }) => format === 'pe');
    found.set(each.name, { ...each.file, where: each, installer });
  }
  return [...found.values()].filter(({ size }) => size <= LIMITS.searchedTextBytes);
}

/** The signer must be one of these. There are none if the file names none, or does not parse. */
export async function readRequiredPublishers(fileName: string, bytes: Buffer): Promise<string[]> {
  let names: unknown;
  try {
    if (APP_INSTALLER.test(fileName)) {
      // Its dependencies and optional packages can be other publishers'.
      const elements = [...parseXml(decodeText(bytes).text).children];
      const main = elements.find(({ localName }) => /^Main(Package|Bundle)$/.test(localName ?? ''));
      names = main?.getAttribute('Publisher');
    } else {
      const { parse } = (await import('yaml')).default;
      const settings = parse(decodeText(bytes).text, {
        uniqueKeys: false,
        logLevel: 'error',
      }) as unknown;
      names = (settings as { publisherName?: unknown } | null)?.publisherName;
    }
  } catch {
    return [];
  }
  return [names].flat().filter((name) => typeof name === 'string');
}
