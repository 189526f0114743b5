// Packages and update files name who must have signed. Installed copies refuse any other signer.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import path, { posix } from 'node:path';
import { groupBy } from '../base/collections.js';
import type { NamedFile } from '../base/files/content.js';
import { describeByteLimit, LIMITS } from '../base/limits.js';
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
const NAME_PART = /([\w.]+)\s*=\s*(?:"((?:[^"]|"")*)"|((?:\\.|[^,;])*))/g;
/** Windows' keys, where they are not OpenSSL's. */
const WINDOWS_KEYS = new Map([
  ['ST', 'S'],
  ['emailAddress', 'E'],
  ['serialNumber', 'SERIALNUMBER'],
  ['street', 'STREET'],
  ['postalCode', 'PostalCode'],
  ['postOfficeBox', 'POBox'],
  ['title', 'T'],
  ['GN', 'G'],
  ['initials', 'I'],
  ['description', 'Description'],
  ['telephoneNumber', 'Phone'],
  ['businessCategory', 'OID.2.5.4.15'],
  ['organizationIdentifier', 'OID.2.5.4.97'],
  ['jurisdictionL', 'OID.1.3.6.1.4.1.311.60.2.1.1'],
  ['jurisdictionST', 'OID.1.3.6.1.4.1.311.60.2.1.2'],
  ['jurisdictionC', 'OID.1.3.6.1.4.1.311.60.2.1.3'],
]);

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
    let signers = APP_INSTALLER.test(update.name) ? packages : programs;
    if (update.installer) signers = signers.filter(({ file }) => file === update.installer);
    else if (signers === programs && isOfOtherApp(update, programs)) continue;
    problems.push(...(await checkUpdateFile(update, signers, isRelease)));
  }
  return problems;
}

/** One of the `signers` must have a name that the file gives. */
async function checkUpdateFile(
  { name, path: file, size, where, installer }: UpdateFile,
  signers: readonly SignedFile[],
  isRelease: boolean,
): Promise<Problem[]> {
  const [first] = signers;
  if (!first) return [];
  if (size > LIMITS.searchedTextBytes) {
    const limit = describeByteLimit(LIMITS.searchedTextBytes);
    const reason = `it is over ${limit} for a file that names a publisher`;
    return [createProblem('unchecked', where, { reason })];
  }
  const isForPackages = APP_INSTALLER.test(name);
  const names = await readRequiredPublishers(name, readFileSync(file));
  // A test certificate cannot have the name, and nobody updates to a test build.
  const isTest = first.signature.selfSigned && !first.signature.trust?.isAnchored && !isRelease;
  if (names.length === 0) {
    // An installer that the release only carries is not the user's to build again.
    const isCarried = installer !== undefined && first.containers.length > 0;
    if (isForPackages || isTest || isCarried) return [];
    const reason = `it names no publisher, so electron-updater installs an update by any signer. Set publisherName to "${first.signature.signer}", and build again`;
    return [createProblem('unchecked', where, { reason })];
  }
  const fits = isForPackages ? isSubject : isUpdatersName;
  if (signers.some((each) => names.some((publisher) => fits(publisher, each)))) return [];
  const cause = isTest ? 'unusable-in-test' : 'unusable';
  return [createProblem(cause, where, { reason: describeMismatch(names, first) })];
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

/** Windows compares the parts in their order. It also takes a key by its number. */
function isSubject(name: string, { subject }: SignedFile): boolean {
  const named = parseName(name);
  const actual = parseName(subject);
  const fits = ([key, value]: NamePart, index: number): boolean => {
    const [actualKey = '', actualValue] = actual[index] ?? [];
    const isSameKey = key.toUpperCase() === actualKey.toUpperCase() || key.startsWith('OID.');
    return isSameKey && value === actualValue;
  };
  return named.length === actual.length && named.every(fits);
}

/** electron-updater takes a common name, or some parts of a subject, which it compares key by key. */
function isUpdatersName(name: string, { signature, subject }: SignedFile): boolean {
  const named = new Map(parseName(name));
  if (named.size === 0) return name === signature.signer;
  const actual = new Map(parseName(subject));
  return [...named].every(([key, value]) => actual.get(key) === value);
}

function formatWindowsName(subject: string): string {
  const parts = subject.split('\n').map((line) => {
    const [, name = '', escaped = ''] = /^([^=]*)=(.*)$/s.exec(line) ?? [];
    const value = escaped.replace(/\\(.)/gs, '$1');
    const quoted = /[,+="<>#;]/.test(value) ? `"${value.replaceAll('"', '""')}"` : value;
    return `${WINDOWS_KEYS.get(name) ?? name.replace(/^(?=\d)/, 'OID.')}=${quoted}`;
  });
  return parts.reverse().join(', ');
}

type NamePart = [key: string, value: string];

function parseName(name: string): NamePart[] {
  return [...name.matchAll(NAME_PART)].map(([, key = '', quoted, plain = '']) => [
    key,
    quoted?.replaceAll('""', '"') ?? plain.replace(/\\(.)/g, '$1').trim(),
  ]);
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
  return [...found.values()];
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
