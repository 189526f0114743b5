// What each directive of a configuration does, and which kinds of file take it.
import { posix } from 'node:path';
import { digestOf, isTrue, type Element } from '../configuration.js';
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
import { detachedSignature } from './cms.js';
import { removeJarSignatures, signJar } from './jar.js';
import { Unsupported, type Job, type NamedFile } from './job.js';
import { DIGESTS, signData, type Scheme, type SigningKey } from './key.js';
import { refreshMsix, signMsix } from './msix.js';
import { removeNuGetSignature, signNuGet } from './nuget.js';
import { armor, openPgpSignature } from './openpgp.js';
import { isZip, type Archive } from './zip.js';

/** The directives that put a signature into the file itself. */
export const EMBEDDED_DIRECTIVES = ['authenticode-sign', 'jar-sign', 'nuget-sign'];

export async function signEmbedded(job: Job, directive: Element, file: NamedFile): Promise<Buffer> {
  const { name, attributes } = directive;
  if (!EMBEDDED_DIRECTIVES.includes(name)) throw new Unsupported(`apply <${name}> to ${file.path}`);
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

export const DETACHED_DIRECTIVES = [
  'create-cms-signature',
  'create-gpg-signature',
  'create-raw-signature',
];

/** The file that one of these directives adds beside `file`. */
export async function createDetached(
  key: SigningKey,
  directive: Element,
  file: NamedFile,
): Promise<NamedFile> {
  const output = directive.attributes['output-file-name'];
  if (!output) throw new Error(`<${directive.name}> needs an output-file-name.`);
  const { dir, base } = posix.parse(file.path);
  return {
    path: posix.join(dir, output.split('${file.name}').join(base)),
    content: await signatureOf(key, directive, file.content),
  };
}

async function signatureOf(key: SigningKey, directive: Element, content: Buffer): Promise<Buffer> {
  const { 'output-encoding': encoding, 'rsa-padding': padding } = directive.attributes;
  const scheme: Scheme = { digest: digestOf(directive) ?? DIGESTS.sha256, pss: padding === 'pss' };
  if (directive.name === 'create-raw-signature') return signData(key, content, scheme);
  if (directive.name === 'create-gpg-signature') {
    const packet = openPgpSignature(key, content, scheme.digest);
    return encoding === 'binary' ? packet : Buffer.from(armor('SIGNATURE', packet));
  }
  const der = await detachedSignature(key, content, scheme);
  return encoding === 'pem' ? toPem(der) : der;
}

function toPem(der: Buffer): Buffer {
  const lines = der.toString('base64').replace(/.{1,64}/g, '$&\n');
  return Buffer.from(`-----BEGIN CMS-----\n${lines}-----END CMS-----\n`);
}

/** The file with an Authenticode signature, which replaces any other unless `append` is set. */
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
    throw new Unsupported('make an Authenticode signature for this kind of file');
  }
  if (options.append) throw new Error('A file of this kind takes no appended signature.');
  if (isMsi(content)) return signMsi(signer, content);
  if (isZip(content)) return signMsix(key, file, options);
  return signPowerShell(signer, content);
}

/** What the sandbox knows about one kind of file. */
interface Kind {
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

function zipNamed(extensions: RegExp): Kind {
  return { fits: isZip, isNamed: (path) => extensions.test(path), container: 'zip' };
}

const APP_PACKAGE: Kind = {
  ...zipNamed(/\.(msix|appx)(bundle)?$/i),
  directive: 'authenticode-sign',
  escapesNames: true,
  afterChange: refreshMsix,
};

/** The kinds, by their element in an artifact configuration. */
export const KINDS: ReadonlyMap<string, Kind> = new Map(
  Object.entries<Kind>({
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
      ...zipNamed(/\.s?nupkg$/i),
      directive: 'nuget-sign',
      escapesNames: true,
      afterChange: removeNuGetSignature,
    },
    'jar-file': {
      ...zipNamed(/\.(jar|war|ear|aab)$/i),
      directive: 'jar-sign',
      afterChange: removeJarSignatures,
    },
    'opc-file': { ...zipNamed(/\.(vsix|xps|hlkx)$/i), directive: 'opc-sign', escapesNames: true },
    'apk-file': { ...zipNamed(/\.apk$/i), directive: 'apk-sign' },
    'office-oxml-file': {
      ...zipNamed(/\.(xlam|xlsb|ppam|(doc|dot|xls|xlt|pot|pps|ppt|vsd|vss|vst)m)$/i),
      directive: 'office-macro-sign',
    },
    'zip-file': { fits: isZip, container: 'zip' },
  }),
);

export function kindOf({ path, content }: NamedFile): Kind | undefined {
  return [...KINDS.values()].find(
    ({ fits, isNamed }) => fits(content) && isNamed?.(path) !== false,
  );
}
