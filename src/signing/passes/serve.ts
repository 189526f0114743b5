// Replaces a packager's file with its signed copy from the store, once that copy is verified.
import path from 'node:path';
import type { Context } from '../../base/context.js';
import { SignstepError } from '../../base/errors.js';
import { computeSha256, type NamedFile } from '../../base/files/content.js';
import { formatPath } from '../../base/files/paths.js';
import { placeFiles } from '../../base/files/place.js';
import { withScratch } from '../../base/files/scratch.js';
import type { LocalFile } from '../../base/files/select.js';
import {
  describeProblems,
  findTrustedSignature,
  flattenTree,
  isIntact,
  judgeResult,
  openTree,
  reportFile,
  type FileNode,
  type FileReport,
  type TreeOptions,
} from '../../inspect/index.js';
import { chooseStoredName, listStore } from './store.js';

/** The signing of the store has judged the signer. Here only the content counts. */
const ANY_SIGNER = { expectedSigners: [], isRelease: false, canSign: () => true };

export class SignedStore {
  constructor(
    private readonly folder: string,
    private readonly cwd: string,
    private readonly options: TreeOptions,
  ) {}

  /** Returns undefined if the store has nothing for this content. */
  async serve(file: LocalFile, context: Context): Promise<FileReport | undefined> {
    const sha256 = await computeSha256(file, context.signal);
    const copies = listStore(this.folder, sha256);
    const storedName = await chooseStoredName(file, sha256);
    const copy = copies.find(({ name }) => name === storedName) ?? copies[0];
    if (!copy) return this.findServed(file, sha256);

    return withScratch(this.options.scratch.folder, context, async (scratch) => {
      const signed = {
        ...copy,
        name: file.name,
        sha256: await computeSha256(copy, context.signal),
      };
      const node = await this.verify({ ...file, sha256 }, signed, { ...this.options, scratch });
      const placement = { source: copy.path, target: file.path, mode: file.mode };
      if (signed.sha256 !== sha256) await placeFiles([placement], scratch, context);
      return reportFile({ ...signed, path: file.path }, node);
    });
  }

  /** Explains why the store has nothing for a file. */
  async explainMissing(file: NamedFile): Promise<string> {
    const name = formatPath(this.cwd, file.path);
    const storedName = await chooseStoredName(file, '');
    const isRecorded = listStore(this.folder).some(
      (each) =>
        each.name === storedName ||
        (storedName.startsWith('unnamed-') && each.name.startsWith('unnamed-')),
    );
    return isRecorded
      ? `${name} has changed between the passes, so the store has no signed copy of it.`
      : `${name} is not in the store. It is new in this pass, or the store is incomplete.`;
  }

  private async verify(
    file: NamedFile & { sha256: string },
    copy: NamedFile & { sha256: string },
    options: TreeOptions,
  ): Promise<FileNode | undefined> {
    const name = formatPath(this.cwd, file.path);
    const tree = await openTree([copy], options, await openTree([file], options));
    const [node] = tree;
    if (copy.sha256 === file.sha256) {
      // The signing of the store leaves a file as it is that has a signature, or cannot have one.
      if (!node?.format || (await findTrustedSignature(file, [], options))) return node;
      throw new SignstepError('verification', `The store's copy of ${name} is not signed.`, {
        hint: `Sign the store between the passes, as in: signstep sign ${formatPath(this.cwd, this.folder)}\nIf the file is another project's, name it as unsigned in --allow of both passes.`,
      });
    }
    const problems = await judgeResult(flattenTree(tree), ANY_SIGNER);
    // A program must have a signature that was verified. signstep cannot verify a Windows script.
    const isUnverified = node?.verdict?.state === 'not-checked' && node.format !== 'windows-script';
    const faults = problems.filter(
      ({ cause }) =>
        ['broken', 'nothing-signed', 'added'].includes(cause) ||
        (isUnverified && cause === 'unchecked'),
    );
    if (faults.length === 0) return node;
    const lines = [
      `The store's copy of ${name} is not that file plus an intact signature.`,
      ...describeProblems(faults),
    ];
    throw new SignstepError('verification', lines.join('\n'), {
      hint: `${path.dirname(copy.path)} was changed after it was signed. Fetch the signed store again.`,
    });
  }

  /** A packager may hand a file over twice, or keep it from an earlier replay. */
  private async findServed(file: LocalFile, sha256: string): Promise<FileReport | undefined> {
    let isCopy = false;
    for (const copy of listStore(this.folder).filter(({ size }) => size === file.size)) {
      isCopy ||= (await computeSha256(copy, this.options.signal)) === sha256;
    }
    if (!isCopy) return undefined;
    const [node] = await openTree([file], this.options);
    return node && (isIntact(node) || node.isZip)
      ? reportFile({ ...file, sha256 }, node)
      : undefined;
  }
}
