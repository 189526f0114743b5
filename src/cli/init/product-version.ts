// The product version, which the artifact configuration demands and the workflow reads anew.
import { tmpdir } from 'node:os';
import { groupBy } from '../../base/collections.js';
import type { Context } from '../../base/context.js';
import { SignstepError } from '../../base/errors.js';
import { withScratch } from '../../base/files/scratch.js';
import { selectFiles, type FileList } from '../../base/files/select.js';
import { flattenTree, openTree, readTrust } from '../../inspect/index.js';
import { readProducts, type Candidate } from './choice.js';

/** Groups the programs that have a version. The commonest version comes first. */
export function groupByVersion(programs: readonly Candidate[]): Candidate[][] {
  const versioned = programs.filter(({ version }) => version.trim() !== '');
  const groups = groupBy(versioned, ({ version }) => version.trim());
  return [...groups.values()].sort((a, b) => b.length - a.length);
}

export function findCommonestVersion(programs: readonly Candidate[]): string | undefined {
  return groupByVersion(programs)[0]?.[0]?.version.trim();
}

export async function readProductVersion(
  list: FileList,
  productName: string | undefined,
  context: Context,
): Promise<string> {
  const { signal } = context;
  const { files } = await selectFiles(list, signal);
  const trust = await readTrust({ expectedSigners: [] }, 'signing');
  const all = await withScratch(tmpdir(), context, async (scratch) =>
    readProducts(flattenTree(await openTree(files, { ...trust, scratch, signal }))),
  );
  const programs = all.filter(
    ({ product }) => productName === undefined || product.trim() === productName.trim(),
  );
  const version = findCommonestVersion(programs);
  if (version !== undefined) return version;
  const ofProduct = productName === undefined ? '' : ` of the product "${productName}"`;
  throw new SignstepError('usage', `No program${ofProduct} with a version is among these files.`, {
    hint: 'Set the product name and version in the build. If the name has changed, run signstep init again.',
  });
}
