import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import {
  digestOf,
  fitsName,
  isTrue,
  resolveParameters,
  select,
  substitute,
  type Configuration,
  type Element,
} from '../configuration.js';
import {
  isCab,
  isMsi,
  isPe,
  isPowerShell,
  signCab,
  signMsi,
  signPe,
  signPowerShell,
  type Authenticode,
  type AuthenticodeOptions,
} from './authenticode.js';
import { createDetachedSignature } from './cms.js';
import { removeJarSignatures, signJar } from './jar.js';
import { UnsupportedError, type Job, type NamedFile } from './job.js';
import { DIGESTS, signData, type Scheme, type SigningKey } from './key.js';
import { refreshMsix, signMsix } from './msix.js';
import { removeNuGetSignature, signNuGet } from './nuget.js';
import { armor, openPgpSignature } from './openpgp.js';
import { Archive, isZip, type ZipEntry } from './zip.js';

/** Directives that change no file. */
const PASSIVE_DIRECTIVES = ['authenticode-verify', 'include-in-provenance'];

/** A file after its directives, and the detached signatures that go beside it. */
interface SignedEntry {
  content: Buffer;
  added: NamedFile[];
}

interface OpenedZip {
  archive: Archive;
  /** Turns an entry's name into the one that a configuration uses. */
  spell: (path: string) => string;
}

/** Signs what the configuration names, and fails where the artifact does not fit it. */
export async function applyConfiguration(
  job: Job,
  configuration: Configuration,
  parameters: Record<string, string>,
  file: NamedFile,
): Promise<Buffer> {
  const root = substitute(configuration.root, resolveParameters(configuration, parameters));
  const { path } = root.attributes;
  if (path !== undefined && !fitsName(path, file.path)) {
    throw new Error(
      `The artifact is named ${file.path}, which <${root.name} path="${path}"> does not match.`,
    );
  }
  const { content, added } = await applyToFile(job, root, file);
  if (added.length > 0) throw new Error('A detached signature needs a <zip-file> around its file.');
  return content;
}

async function applyToFile(job: Job, element: Element, file: NamedFile): Promise<SignedEntry> {
  const { path } = file;
  if (KINDS.get(element.name)?.fits(file.content) === false) {
    throw new Error(
      `The artifact configuration expects a <${element.name}>, but ${path} is not one.`,
    );
  }
  let content = await applyInside(job, element, file);
  const added: NamedFile[] = [];
  for (const directive of element.children) {
    if (isFileElement(directive) || PASSIVE_DIRECTIVES.includes(directive.name)) continue;
    if (DETACHED_DIRECTIVES.includes(directive.name)) {
      added.push(await createDetached(job.key, directive, { path, content }));
    } else {
      content = await signEmbedded(job, directive, { path, content });
    }
    job.signatures++;
  }
  return { content, added };
}

async function applyInside(job: Job, element: Element, file: NamedFile): Promise<Buffer> {
  const nested = element.children.filter(isFileElement);
  if (nested.length === 0) return file.content;
  const kind = KINDS.get(element.name);
  if (!kind?.container)
    throw new UnsupportedError(`look inside the <${element.name}> ${file.path}`);
  if (kind.container === 'closed') {
    warnOfUnopened(job, file);
    return file.content;
  }

  const archive = await Archive.open(file.content);
  await applyToFolder(job, { archive, spell: kind.escapesNames ? unescape : String }, '', nested);
  if (!archive.isChanged) return file.content;
  kind.afterChange?.(archive);
  return archive.close();
}

async function applyToFolder(
  job: Job,
  zip: OpenedZip,
  folder: string,
  elements: Element[],
): Promise<void> {
  const { archive, spell } = zip;
  // Taken first, so that no element matches a signature that an earlier one added.
  const files = archive.listFiles();
  for (const written of elements) {
    if (!isFileElement(written))
      throw new UnsupportedError(`apply <${written.name}> to a directory`);
    const { element, selectors } = expandSet(written);
    const matches = <T extends { path: string }>(candidates: T[]): T[] => [
      ...new Set(selectors.flatMap((selector) => select(selector, folder, candidates, spell))),
    ];

    if (element.name === 'directory') {
      const folders = ['', ...archive.listFolders()].map((path) => ({ path }));
      for (const { path } of matches(folders))
        await applyToFolder(job, zip, path, element.children);
      continue;
    }
    await applyToEach(archive, matches(files), (file) => applyToFile(job, element, file));
  }
}

/** Whether the element stands for files or directories, and so is no directive. */
function isFileElement({ name }: Element): boolean {
  return /^(directory|(.+-)?file)(-set)?$/.test(name) && !name.startsWith('create-');
}

/** A set is its plain element with several paths. */
function expandSet(element: Element): { element: Element; selectors: Element[] } {
  const { name, attributes, children } = element;
  if (!name.endsWith('-set')) return { element, selectors: [element] };
  const forEach = children.find((child) => child.name === 'for-each');
  return {
    element: { name: name.slice(0, -'-set'.length), attributes, children: forEach?.children ?? [] },
    selectors: children.filter((child) => child.name === 'include'),
  };
}

/** Signs an artifact that has no configuration: a plain zip file by file, anything else itself. */
export async function signByKind(job: Job, file: NamedFile): Promise<Buffer> {
  const kind = detectKind(file);
  if (kind && !kind.directive) return signEveryFile(job, await Archive.open(file.content));
  if (findDirective(file)) return (await signAlone(job, file)).content;
  throw new UnsupportedError(
    `put a signature into a file such as ${file.path}`,
    'Send it in a zip, and the sandbox adds a detached signature for it.',
  );
}

/** Returns the directive that signs `file` itself, if the sandbox has it. */
function findDirective(file: NamedFile): string | undefined {
  const directive = detectKind(file)?.directive;
  return directive && EMBEDDED_DIRECTIVES.includes(directive) ? directive : undefined;
}

async function signEveryFile(job: Job, archive: Archive): Promise<Buffer> {
  const all = archive.listFiles();
  // The detached signatures of an earlier signing are replaced, not signed in their turn.
  const replaced = new Set(all.filter((file) => !findDirective(file)).map(getSignaturePath));
  // A wheel installs all its files, and takes RECORD.p7s for its own signature.
  const isWheel = all.some(({ path }) => path.endsWith('.dist-info/RECORD'));
  const files = all.filter((file) => (isWheel ? findDirective(file) : !replaced.has(file.path)));

  await applyToEach(archive, files, (file) => signAlone(job, file));
  return archive.close();
}

/** Signs a file with the directive for its kind, or else with a detached signature. */
async function signAlone(job: Job, file: NamedFile): Promise<SignedEntry> {
  const name = findDirective(file);
  job.signatures++;
  if (!name) {
    const signature = await createDetachedSignature(job.key, file.content);
    return { content: file.content, added: [{ path: getSignaturePath(file), content: signature }] };
  }
  if (detectKind(file)?.container === 'closed') warnOfUnopened(job, file);
  return {
    content: await signEmbedded(job, { name, attributes: {}, children: [] }, file),
    added: [],
  };
}

async function applyToEach(
  archive: Archive,
  files: ZipEntry[],
  apply: (file: NamedFile) => Promise<SignedEntry>,
): Promise<void> {
  const signing = files.map(async (file) => {
    const { content, added } = await apply(file);
    archive.replace(file, content);
    return added;
  });
  for (const { path, content } of (await Promise.all(signing)).flat()) archive.add(path, content);
}

function getSignaturePath({ path }: NamedFile): string {
  return `${path}.p7s`;
}

function warnOfUnopened(job: Job, { path }: NamedFile): void {
  job.warn(
    `The sandbox cannot open ${path}, so it has neither signed nor checked the files inside. ` +
      'The service does both when the artifact configuration names them.',
  );
}

// What each directive of a configuration does, and which kinds of file take it.

/** The directives that put a signature into the file itself. */
const EMBEDDED_DIRECTIVES = ['authenticode-sign', 'jar-sign', 'nuget-sign'];

async function signEmbedded(job: Job, directive: Element, file: NamedFile): Promise<Buffer> {
  const { name, attributes } = directive;
  if (!EMBEDDED_DIRECTIVES.includes(name))
    throw new UnsupportedError(`apply <${name}> to ${file.path}`);
  try {
    const digest = digestOf(directive);
    if (name === 'jar-sign') return await signJar(job.key, file.content, digest);
    if (name === 'nuget-sign') return await signNuGet(job.key, file.content, digest);
    const { description, 'description-url': descriptionUrl } = attributes;
    const options = { digest, description, descriptionUrl, append: isTrue(attributes.append) };
    return await signAuthenticode(job.key, file, { ...options, warn: job.warn });
  } catch (cause) {
    throw new Error(`${file.path} cannot be signed`, { cause });
  }
}

const DETACHED_DIRECTIVES = [
  'create-cms-signature',
  'create-gpg-signature',
  'create-raw-signature',
];

/** Returns the file that one of these directives adds beside `file`. */
async function createDetached(
  key: SigningKey,
  directive: Element,
  file: NamedFile,
): Promise<NamedFile> {
  const output = directive.attributes['output-file-name'];
  if (!output) throw new Error(`<${directive.name}> needs an output-file-name.`);
  const { dir, base } = posix.parse(file.path);
  return {
    path: posix.join(dir, output.split('${file.name}').join(base)),
    content: await createSignature(key, directive, file.content),
  };
}

async function createSignature(
  key: SigningKey,
  directive: Element,
  content: Buffer,
): Promise<Buffer> {
  const { 'output-encoding': encoding, 'rsa-padding': padding } = directive.attributes;
  const scheme: Scheme = { digest: digestOf(directive) ?? DIGESTS.sha256, pss: padding === 'pss' };
  if (directive.name === 'create-raw-signature') return signData(key, content, scheme);
  if (directive.name === 'create-gpg-signature') {
    const packet = openPgpSignature(key, content, scheme.digest);
    return encoding === 'binary' ? packet : Buffer.from(armor('SIGNATURE', packet));
  }
  const der = await createDetachedSignature(key, content, scheme);
  return encoding === 'pem' ? toPem(der) : der;
}

function toPem(der: Buffer): Buffer {
  const lines = der.toString('base64').replace(/.{1,64}/g, '$&\n');
  return Buffer.from(`-----BEGIN CMS-----\n${lines}-----END CMS-----\n`);
}

/**
 * Returns the file with an Authenticode signature, which replaces any other unless `append` is set.
 */
export async function signAuthenticode(
  key: SigningKey,
  file: NamedFile,
  options: AuthenticodeOptions = {},
): Promise<Buffer> {
  const { path, content } = file;
  const signer: Authenticode = { ...options, key, digest: options.digest ?? DIGESTS.sha256 };
  if (isPe(content)) return signPe(signer, content);
  if (isCab(content)) return signCab(signer, content);
  if (!isMsi(content) && !isZip(content) && !isPowerShell(path)) {
    throw new UnsupportedError('make an Authenticode signature for this kind of file');
  }
  if (options.append) throw new Error('A file of this kind takes no appended signature.');
  if (isMsi(content)) return signMsi(signer, content);
  if (isZip(content)) return signMsix(key, file, options);
  return signPowerShell(signer, content);
}

/** What the sandbox knows about one kind of file. */
interface FileKind {
  /** Whether the content can be of this kind. */
  fits: (content: Buffer) => boolean;
  /** Where the content alone does not tell the kind, whether the name does. */
  isNamed?: (path: string) => boolean;
  /** The directive that puts a signature into such a file. */
  directive?: string;
  /** A `zip` is opened. A `closed` container is not, and the files inside stay as they are. */
  container?: 'zip' | 'closed';
  /** Whether the zip writes a space in a name as `%20`, and so on. */
  escapesNames?: boolean;
  /** Brings the package's own records up to date after files inside it have changed. */
  afterChange?: (archive: Archive) => void;
}

function defineZipKind(extensions: RegExp): FileKind {
  return { fits: isZip, isNamed: (path) => extensions.test(path), container: 'zip' };
}

const APP_PACKAGE: FileKind = {
  ...defineZipKind(/\.(msix|appx)(bundle)?$/i),
  directive: 'authenticode-sign',
  escapesNames: true,
  afterChange: refreshMsix,
};

/** The kinds, by their element in an artifact configuration. */
export const KINDS: ReadonlyMap<string, FileKind> = new Map(
  Object.entries<FileKind>({
    'pe-file': { fits: isPe, directive: 'authenticode-sign' },
    'msi-file': { fits: isMsi, directive: 'authenticode-sign', container: 'closed' },
    'cab-file': { fits: isCab, directive: 'authenticode-sign', container: 'closed' },
    'powershell-file': {
      fits: (content) => !isZip(content) && !isPe(content),
      isNamed: isPowerShell,
      directive: 'authenticode-sign',
    },
    'msix-file': APP_PACKAGE,
    'appx-file': APP_PACKAGE,
    'nupkg-file': {
      ...defineZipKind(/\.s?nupkg$/i),
      directive: 'nuget-sign',
      escapesNames: true,
      afterChange: removeNuGetSignature,
    },
    'jar-file': {
      ...defineZipKind(/\.(jar|war|ear|aab)$/i),
      directive: 'jar-sign',
      afterChange: removeJarSignatures,
    },
    'opc-file': {
      ...defineZipKind(/\.(vsix|xps|hlkx)$/i),
      directive: 'opc-sign',
      escapesNames: true,
    },
    'apk-file': { ...defineZipKind(/\.apk$/i), directive: 'apk-sign' },
    'office-oxml-file': {
      ...defineZipKind(/\.(xlam|xlsb|ppam|(doc|dot|xls|xlt|pot|pps|ppt|vsd|vss|vst)m)$/i),
      directive: 'office-macro-sign',
    },
    'zip-file': { fits: isZip, container: 'zip' },
  }),
);

export function detectKind({ path, content }: NamedFile): FileKind | undefined {
  return [...KINDS.values()].find(
    ({ fits, isNamed }) => fits(content) && isNamed?.(path) !== false,
  );
}
