// Opens containers, within limits that cover all depths together.
import { sum } from '../base/collections.js';
import { SignstepError } from '../base/errors.js';
import type { SizedFile } from '../base/files/content.js';
import { freeBytes, noRoom, type Workspace } from '../base/files/scratch.js';
import { grownLimit, LIMITS } from '../base/limits.js';
import { formatBytes } from '../base/text.js';
import { openFile, type Unanswered } from './formats/embedded.js';
import { guessType, type FileType } from './formats/identify.js';
import type { FileTree } from './inspection.js';

/** Undefined for a file that is no container. */
export type Contents = FileTree[] | Unanswered | undefined;

export class Containers {
  /** What may yet be unpacked of the user's own files, and of what the service made of them. */
  private readonly left: { own: number; result: number };

  constructor(
    files: readonly SizedFile[],
    originals: readonly SizedFile[] | undefined,
    private readonly workspace: Workspace,
  ) {
    const own =
      sum(originals ?? files, ({ size }) => size) * LIMITS.unpackFactor +
      LIMITS.growthAllowanceBytes;
    this.left = { own, result: grownLimit(originals ?? []) };
  }

  /** The user's own file is never refused: past the limit, it is left closed. */
  async openOwn(file: FileTree, type: FileType, { onlySignable = false } = {}): Promise<Contents> {
    try {
      return await this.open(file, type, 'own', onlySignable);
    } catch (error) {
      if (!(error instanceof SignstepError) || error.code !== 'limit') throw error;
      return {
        state: 'not-checked',
        reason: 'it unpacks to more than the limit, or than the disk has room for',
      };
    }
  }

  /** `sent` are the files that it held when it was sent. */
  openResult(file: FileTree, type: FileType, sent: readonly SizedFile[]): Promise<Contents> {
    this.left.result += grownLimit(sent) - LIMITS.growthAllowanceBytes;
    return this.open(file, type, 'result', false);
  }

  private open(
    file: FileTree,
    type: FileType,
    whose: 'own' | 'result',
    onlySignable: boolean,
  ): Promise<Contents> {
    const { folder } = this.workspace.scratch;
    const reserve = (bytes: number): void => {
      if (bytes > this.left[whose]) throw overLimit(file, bytes);
      const free = freeBytes(folder);
      if (bytes > free) throw noRoom(`Unpacking ${file.name}`, bytes, folder, free);
      this.left[whose] -= bytes;
    };
    const unpacking = {
      ...this.workspace,
      reserve,
      ...(onlySignable && { wants: isSignableOrContainer }),
    };
    return openFile(file, type, unpacking);
  }
}

function isSignableOrContainer(name: string, head: () => Buffer): boolean {
  // A JAR can hold thousands of these.
  if (name.endsWith('.class')) return false;
  const { format, isZip } = guessType(head(), name);
  // A program's header can be longer than the bytes at hand.
  return isZip || format !== undefined || /\.(exe|dll|7z)$/i.test(name);
}

function overLimit({ name }: FileTree, bytes: number): SignstepError {
  return new SignstepError(
    'limit',
    `${name} would unpack to ${formatBytes(bytes)}. With the rest of the result, that is far more than was sent, and over the limit.`,
    {
      hint: "No file was changed. Look at the signed artifact on the request's page before using it.",
    },
  );
}
