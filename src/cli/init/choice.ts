// Which files are the project's own. Only those are signed.
import { posix } from 'node:path';
import { groupBy } from '../../base/collections.js';
import { SignstepError } from '../../base/errors.js';
import { listLines, listNames } from '../../base/text.js';
import { findContainerElement, isSigned } from '../../configuration/index.js';
import {
  isUsuallySigned,
  readMetadata,
  type FileNode,
  type LocatedFile,
} from '../../inspect/index.js';

export interface Ownership {
  projectSlug: string;
  /** The values of `--product-name`. An empty one selects the files that have no product name. */
  productNames: readonly string[];
  /** Whether every unsigned file is to be signed, with no restrictions. */
  all: boolean;
}

/** A file at any depth, with what its version resource says. Installers can pad these. */
export interface Candidate extends LocatedFile {
  product: string;
  version: string;
}

export interface LeftOut {
  /** A phrase, such as "already signed by Acme". */
  reason: string;
  files: string[];
}

export interface Choice {
  chosen: Candidate[];
  /** The chosen files, and the project's files that the service cannot reach. */
  own: ReadonlySet<FileNode>;
  leftOut: LeftOut[];
  /** The programs without a product name that are, or look like, the project's. */
  nameless: Candidate[];
}

const PACKAGES = ['msi', 'msix', 'appx', 'nuget', 'opc', 'apk', 'rpm', 'deb'];

/** `isNamed` says that the user named a file by itself, and so means it even if its kind is seldom signed. */
export async function chooseFiles(
  located: readonly LocatedFile[],
  isNamed: (file: FileNode) => boolean,
  ownership: Ownership,
): Promise<Choice> {
  const all: Candidate[] = [];
  for (const each of located) {
    const metadata = each.file.format === 'pe' ? await readMetadata(each.file) : undefined;
    const { 'product-name': product = '', 'product-version': version = '' } = metadata ?? {};
    all.push({ ...each, product, version });
  }
  const isSignable = ({ file }: Candidate): boolean =>
    !isSigned(file) && (isUsuallySigned(file) || (file.format !== undefined && isNamed(file)));
  // Signing a file inside a signed package would break the package's own signature.
  const reachable = all.filter(({ containers }) =>
    containers.every((each) => findContainerElement(each) && !isSigned(each)),
  );
  const unsigned = reachable.filter(isSignable);
  const products = pickProducts(unsigned, ownership);
  const isOfProduct = ({ product }: Candidate): boolean => products?.has(product.trim()) ?? true;
  const holders = new Set(all.filter(isOfProduct).flatMap(({ containers }) => containers));
  const words = [ownership.projectSlug, ...(products ?? [])]
    .map(normalizeProductName)
    .filter(Boolean);
  const hasOwnName = ({ name }: Candidate): boolean =>
    words.some((word) => normalizeProductName(posix.basename(name)).includes(word));
  function isOwn(each: Candidate): boolean {
    const { file, containers } = each;
    if (isOfProduct(each)) return !each.name.includes('/$PLUGINSDIR/');
    if (file.format === 'pe') return false;
    // Only programs have a product name. Other files are known by their place, content or name.
    const isRelease = containers.length === 0 && PACKAGES.includes(file.format ?? '');
    return isRelease || isNamed(file) || holders.has(file) || hasOwnName(each);
  }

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
      ? `of the product "${each.product.trim()}", which --product-name does not name`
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
  const nameless = unsigned.filter(
    (each) => each.file.format === 'pe' && !each.product && (isOwn(each) || hasOwnName(each)),
  );
  return {
    chosen,
    own: new Set(all.filter((each) => isSignable(each) && isOwn(each)).map(({ file }) => file)),
    leftOut: [...groupBy(others, whyLeftOut)].map(([reason, files]) => ({
      reason,
      files: files.map(({ name }) => name),
    })),
    nameless: ownership.all ? [] : nameless,
  };
}

/** Returns undefined where every file is taken. */
function pickProducts(
  unsigned: readonly Candidate[],
  { projectSlug, productNames, all }: Ownership,
): Set<string> | undefined {
  if (all) return undefined;
  const programs = unsigned.filter(({ file }) => file.format === 'pe');
  const groups = groupBy(programs, ({ product }) => product.trim());
  const found = [...groups.keys()];
  function ask(problem: string): SignstepError {
    const lines = [...groups].map(([product, files]) => `  "${product}": ${listNames(files, 3)}`);
    return new SignstepError(
      'usage',
      `${problem} The product names of the unsigned programs are:\n${listLines(lines, 40) || '  none'}`,
      {
        hint: 'Name yours with --product-name, which can be repeated; "" stands for files without one. If the certificate is your own, --all signs every file.',
      },
    );
  }
  if (productNames.length > 0) {
    const unknown = productNames.find((name) => !groups.has(name.trim()));
    if (unknown !== undefined) throw ask(`No file is of the product "${unknown}".`);
    return new Set(productNames.map((name) => name.trim()));
  }
  if (found.every((name) => name === '')) return undefined;
  // .NET gives each assembly its own product name, such as Widget.Core.
  const own = found.filter((name) =>
    [name, name.split('.')[0] ?? ''].some(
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
  throw ask(`It is not clear which files are those of the project ${projectSlug}.`);
}

function normalizeProductName(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\d]/gu, '');
}
