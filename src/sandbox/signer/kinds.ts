import type { Archive } from './archive.js';
import { isCab } from './formats/cab.js';
import { removeJarSignatures } from './formats/jar.js';
import { isMsi } from './formats/msi.js';
import { refreshMsix } from './formats/msix.js';
import { removeNuGetSignature } from './formats/nuget.js';
import { isPe } from './formats/pe.js';
import { isPowerShell } from './formats/powershell.js';
import type { NamedFile } from './job.js';
import { isZip } from './zip-read.js';

/** What the sandbox knows about one kind of file. */
export interface Kind {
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
