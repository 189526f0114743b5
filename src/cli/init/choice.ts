// Which files are the project's own. Only those are signed.
import { posix } from 'node:path';
import { groupBy } from '../../base/collections.js';
import { SignstepError } from '../../base/errors.js';
import { listLines, listNames } from '../../base/text.js';
import { findContainerElement, isSigned } from '../../configuration/index.js';
import {
  createAllowMatcher,
  findPackagerGlob,
  isUsuallySigned,
  readMetadata,
  type AllowRule,
  type FileNode,
  type LocatedFile,
} from '../../inspect/index.js';

export interface Ownership {
  projectSlug: string;
  /** The values of `--product-name`. An empty one selects the files that have no product name. */
  productNames: readonly string[];
  /** Whether every unsigned file is to be signed, with no restrictions. */
  all: boolean;
  /** The files that are allowed as `unsigned` are other projects'. */
  allow: readonly AllowRule[];
}

/** A file at any depth, with what its version resource says. Installers can pad these. */
export interface Candidate extends LocatedFile {
  product: string;
  version: string;
  company: string;
}

export interface LeftOut {
  /** A phrase, such as "already signed by Acme". */
  reason: string;
  files: string[];
}

export interface Choice {
  chosen: Candidate[];
  /** The chosen files, and the project's unsigned files that the service cannot reach. */
  own: Candidate[];
  /** The files that may be allowed, since they are other projects'. */
  foreign: Candidate[];
  leftOut: LeftOut[];
  /** The project's programs that have no product name. */
  nameless: Candidate[];
}

export const PACKAGES = ['msi', 'msix', 'appx', 'nuget', 'opc', 'apk', 'rpm', 'deb'];

/** A file in an Inno Setup installer may have no extension, and is then taken for one. */
export const isExecutable = ({ file }: LocatedFile): boolean =>
  file.format === 'pe' && /\.(exe|com|scr)$|^[^.]*$/i.test(posix.basename(file.name));

/** An installer, or the uninstaller that it brings. */
function isSetupProgram({ file }: LocatedFile): boolean {
  const hasProgram = file.entries?.some(({ name }) => /\.exe$/i.test(name)) ?? false;
  return hasProgram || /install|unins|setup/i.test(posix.basename(file.name));
}

export async function readProducts(located: readonly LocatedFile[]): Promise<Candidate[]> {
  const all: Candidate[] = [];
  for (const each of located) {
    const metadata = each.file.format === 'pe' ? await readMetadata(each.file) : undefined;
    const { 'product-name': product = '', 'product-version': version = '' } = metadata ?? {};
    all.push({ ...each, product, version, company: metadata?.['company-name']?.trim() ?? '' });
  }
  return all;
}

/** `isNamed` says that the user named a file by itself, and so means it even if its kind is seldom signed. */
export function chooseFiles(
  all: readonly Candidate[],
  isNamed: (file: FileNode) => boolean,
  ownership: Ownership,
): Choice {
  const isSignable = ({ file }: Candidate): boolean =>
    !isSigned(file) && (isUsuallySigned(file) || (file.format !== undefined && isNamed(file)));
  // Signing a file inside a signed package would break the package's own signature.
  const unsealed = all.filter(({ containers }) => !containers.some(isSigned));
  const isReachable = ({ containers }: Candidate): boolean =>
    containers.every(findContainerElement);
  const reachable = unsealed.filter(isReachable);
  const unsigned = reachable.filter(isSignable);
  const isOwn = createOwnerTest(all, unsealed.filter(isSignable), isNamed, ownership);

  const needsGpgKey = ({ file }: Candidate): boolean =>
    file.format === 'rpm' || file.format === 'deb';
  const wanted = unsigned.filter(isOwn);
  const chosen = wanted.every(needsGpgKey) ? wanted : wanted.filter((each) => !needsGpgKey(each));
  function whyLeftOut(each: Candidate): string {
    const [signature] = each.file.verdict?.signatures ?? [];
    if (signature)
      return `already signed by ${signature.signer}${signature.selfSigned ? ' (self-signed)' : ''}`;
    if (isSigned(each.file)) return 'already signed';
    if (!each.file.format) return 'not of a format that the service puts a signature into';
    if (!isSignable(each)) return 'data or source code, which is seldom signed';
    if (isOwn(each))
      return 'needs a signing policy with a GPG key, and so a signing step of its own';
    return each.product
      ? `of the product "${each.product.trim()}". If that is yours too, name all of yours with --product-name`
      : 'no product name says that it is yours';
  }
  const isChosen = new Set(chosen);
  const others = reachable.filter((each) => {
    const { file, containers } = each;
    // Nobody wonders why a JAR's classes or a plain zip get no signature of their own.
    const isNotable =
      isUsuallySigned(file) || (containers.length === 0 && !findContainerElement(file));
    return isNotable && !isChosen.has(each);
  });
  const own = all.filter((each) => isSignable(each) && isOwn(each));
  const nameless = own.filter(({ file, product }) => file.format === 'pe' && !product);
  return {
    chosen,
    own,
    foreign: all.filter((each) => !isOwn(each)),
    leftOut: [...groupBy(others, whyLeftOut)].map(([reason, files]) => ({
      reason,
      files: files.map(({ name }) => name),
    })),
    nameless: ownership.all ? [] : nameless,
  };
}

/** Returns a function that says whether a file is the project's. It throws where that is unclear. */
function createOwnerTest(
  all: readonly Candidate[],
  unsigned: readonly Candidate[],
  isNamed: (file: FileNode) => boolean,
  ownership: Ownership,
): (each: Candidate) => boolean {
  const isAllowed = createAllowMatcher(ownership.allow);
  const isDisowned = (each: Candidate): boolean =>
    isAllowed('unsigned', [each.name, each.file.name]);
  const isPackagers = (each: Candidate): boolean => findPackagerGlob(each) !== undefined;
  const claimable = unsigned.filter((each) => !isDisowned(each) && !isPackagers(each));
  const products = pickProducts(claimable, ownership);
  const words = [ownership.projectSlug, ...(products ?? [])]
    .map(normalizeProductName)
    .filter(Boolean);
  const hasOwnName = (name: string): boolean =>
    words.some((word) => normalizeProductName(posix.basename(name)).includes(word));
  function isOfProduct(each: Candidate): boolean {
    const product = each.product.trim();
    if (product !== '' && products) return products.has(product);
    if (isPackagers(each)) return ownership.all && each.containers.length === 0;
    if (!products || products.has('')) return true;
    // Many toolchains give a program no product name, and other projects' releases have one.
    const isOwnAddOn = /\.node$/i.test(each.name) && !each.name.includes('node_modules/');
    const isLikelyOwn = isExecutable(each) || isOwnAddOn || hasOwnName(each.name);
    return each.file.format === 'pe' && !isSigned(each.file) && isLikelyOwn;
  }
  const holders = new Set(all.filter(isOfProduct).flatMap(({ containers }) => containers));
  function isOwn(each: Candidate): boolean {
    const { file, containers } = each;
    if (isDisowned(each)) return false;
    if (isOfProduct(each) || holders.has(file)) return true;
    if (file.format === 'pe') return false;
    // Only programs have a product name. Other files are known by their place or name.
    const isRelease = containers.length === 0 && PACKAGES.includes(file.format ?? '');
    return isRelease || isNamed(file) || hasOwnName(each.name);
  }

  const programs = claimable.filter(({ file }) => file.format === 'pe');
  const own = programs.filter(isOwn);
  const hasOwnApp = own.some((each) => isExecutable(each) && !isSetupProgram(each));
  const companies = new Set(own.map(({ company }) => company).filter(Boolean));
  const doubtful = programs.filter((each) => {
    const mayBeTheApp = !hasOwnApp && isExecutable(each) && each.containers.length > 0;
    const looksOwn =
      hasOwnName(each.name) || hasOwnName(each.product) || companies.has(each.company);
    return !isOwn(each) && (mayBeTheApp || looksOwn);
  });
  if (doubtful.length === 0) return isOwn;
  throw createOwnerError(`It is not clear whether ${listNames(doubtful, 5)} is yours.`, claimable);
}

/** Returns undefined where every file is taken. */
function pickProducts(
  unsigned: readonly Candidate[],
  { projectSlug, productNames, all }: Ownership,
): Set<string> | undefined {
  if (all) return undefined;
  const programs = unsigned.filter(({ file }) => file.format === 'pe');
  const found = [...new Set(programs.map(({ product }) => product.trim()))];
  if (productNames.length > 0) {
    const unknown = productNames.find((name) => !found.includes(name.trim()));
    if (unknown !== undefined)
      throw createOwnerError(`No file is of the product "${unknown}".`, unsigned);
    return new Set(productNames.map((name) => name.trim()));
  }
  if (found.every((name) => name === '')) return undefined;
  // Where only the installer has a name, the toolchain gives its libraries none either.
  const app = programs.filter((each) => !isSetupProgram(each));
  if (app.some(isExecutable) && app.every(({ product }) => product === '')) return new Set(found);
  // .NET gives each assembly its own product name, such as Widget.Core. Widget CLI counts too.
  const own = found.filter((name) =>
    [name, name.split(/[. ]/)[0] ?? ''].some(
      (each) => each && normalizeProductName(each) === normalizeProductName(projectSlug),
    ),
  );
  if (own.length > 0) return new Set(own);
  // A lone library of another name is more likely another project's.
  if (
    found.length === 1 &&
    (unsigned.length === programs.length || programs.some(({ name }) => /\.exe$/i.test(name)))
  )
    return new Set(found);
  throw createOwnerError(
    `It is not clear which files are those of the project ${projectSlug}.`,
    unsigned,
  );
}

function createOwnerError(problem: string, unsigned: readonly Candidate[]): SignstepError {
  const programs = unsigned.filter(({ file }) => file.format === 'pe');
  const lines = [...groupBy(programs, ({ product }) => product.trim())].map(
    ([product, files]) => `  "${product}": ${listNames(files, 3)}`,
  );
  return new SignstepError(
    'usage',
    `${problem} The product names of the unsigned programs are:\n${listLines(lines, 40) || '  none'}`,
    {
      hint: `Name all of yours with --product-name, which can be repeated; "" stands for files without one. Name another project's program as in --allow "unsigned: **/tool.exe". If the certificate is your own, --all signs every file.`,
    },
  );
}

function normalizeProductName(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\d]/gu, '');
}
