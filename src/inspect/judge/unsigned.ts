// Finds the files that would reach users without a signature.
import { groupBy } from '../../base/collections.js';
import { haveSameBytes } from '../../base/files/content.js';
import { isForWindows, isUsuallySigned } from '../formats/all.js';
import { SiblingFiles } from '../siblings.js';
import { createProblem, type Obstacle, type Problem } from '../problems.js';
import { isRepacked, type FileNode, type LocatedFile } from '../tree.js';
import { checkDrivers } from './drivers.js';
import { isAskedFor, type VerificationPolicy } from './file.js';

/** Whether it is a program, a script or a package, and its users' systems will see no signature. */
export function lacksSignature(file: FileNode): boolean {
  if (file.verdict?.state !== 'unsigned' || !isUsuallySigned(file)) return false;
  if (isNeverSigned(file)) return false;
  return file.pairing?.role !== 'content' || isUnsignedToWindows(file);
}

/** Nothing checks a signature in Squirrel's packages, in symbol packages or in VS Code's extensions. */
function isNeverSigned({ name, format, entries = [] }: FileNode): boolean {
  if (format === 'nuget') return /-\d[^/]*-(full|delta)\.nupkg$|\.snupkg$/i.test(name);
  return format === 'opc' && entries.some((entry) => entry.name === 'extension/package.json');
}

export function isUnsignedToWindows(file: Partial<FileNode>): boolean {
  return file.pairing?.role === 'content' && isForWindows(file) && file.format !== 'windows-script';
}

/** A result or the gate reports a file with a mismatch as broken, and need not call it unsigned too. */
export function omitMismatched(all: readonly LocatedFile[]): LocatedFile[] {
  return all.filter(({ file }) => !file.mismatch);
}

/**
 * Reports the unsigned files among `candidates`, and the drivers that their catalogs miss.
 * `signedOriginals` are the unsigned forms of the files that this step signs.
 */
export async function findUnsigned(
  all: readonly LocatedFile[],
  candidates: readonly LocatedFile[],
  signedOriginals: readonly FileNode[],
  { canSign }: VerificationPolicy,
  siblings = new SiblingFiles(all),
): Promise<Problem[]> {
  const { problems, covered } = await checkDrivers(all, siblings);
  const originalsBySize = groupBy(signedOriginals, ({ size }) => String(size));
  for (const located of candidates) {
    const { file } = located;
    if (covered.has(file.path) || !lacksSignature(file)) continue;
    if (!canSign(located)) {
      problems.push(createProblem('unsigned-other', located, { obstacle: 'beyond-sandbox' }));
      continue;
    }
    const cause = await chooseCause(located, originalsBySize.get(String(file.size)) ?? []);
    const glob = cause === 'unsigned-program' ? findPackagerGlob(located) : undefined;
    if (glob) {
      problems.push(createProblem('unsigned-packager-file', located, { glob }));
      continue;
    }
    const obstacle = findObstacle(located);
    const counterpart = obstacle ? undefined : siblings.findCounterpart(located);
    problems.push(createProblem(cause, located, { obstacle, counterpart }));
  }
  return problems;
}

/**
 * Returns a glob for a file that a packager brings along: a plug-in of NSIS, or electron-builder's
 * elevate.exe. The app itself can lie deeper in the plug-ins' folder.
 */
export function findPackagerGlob({ file, containers }: LocatedFile): string | undefined {
  if (/(^|\/)elevate\.exe$/i.test(file.name)) return '**/elevate.exe';
  const isInInstaller = containers.at(-1)?.format === 'pe';
  const isPlugIn = isInInstaller && /^\$PLUGINSDIR\/[^/]+\.dll$/i.test(file.name);
  return isPlugIn ? '**/$PLUGINSDIR/*.dll' : undefined;
}

async function chooseCause(
  { file, containers }: LocatedFile,
  signedOriginals: readonly FileNode[],
): Promise<`unsigned-${'asked-for' | 'copy' | 'program' | 'other'}`> {
  const isOutermost = containers.length === 0;
  for (const original of isOutermost ? [] : signedOriginals) {
    if (await haveSameBytes(original, file)) return 'unsigned-copy';
  }
  if (isAskedFor(file)) return 'unsigned-asked-for';
  const isProgram = isForWindows(file) && file.format !== 'cab' && file.format !== 'catalog';
  return isOutermost || isProgram ? 'unsigned-program' : 'unsigned-other';
}

function findObstacle({ file, containers }: LocatedFile): Obstacle | undefined {
  if (file.pairing) return 'detached';
  const closed = containers.find((container) => !isRepacked(container));
  return closed && (closed.format === 'pe' ? 'in-installer' : 'in-archive');
}
