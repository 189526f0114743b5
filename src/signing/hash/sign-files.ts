import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { mapConcurrently } from '../../base/collections.js';
import { log, timed, type Context } from '../../base/context.js';
import { SignstepError } from '../../base/errors.js';
import { hashFile } from '../../base/files/content.js';
import { displayPath } from '../../base/files/paths.js';
import { checkWritable, placeFiles } from '../../base/files/place.js';
import { withScratch } from '../../base/files/scratch.js';
import { refuseChanged, selectFiles, type FileList } from '../../base/files/select.js';
import { statIfThere } from '../../base/files/walk.js';
import { LIMITS } from '../../base/limits.js';
import { option } from '../../base/spelling.js';
import { describeVerdict, readDetached, reportSignature } from '../../inspect/index.js';
import type { ApiConnection } from '../../service/index.js';
import type { SigningResult } from '../result.js';
import { hashSigner, type HashSettings } from './signer.js';

export interface HashPlan extends HashSettings, FileList {
  tempFolder: string;
  outputFolder: string | undefined;
}

/** Signs each file's hash, and writes every `<file>.sig` or none. */
export async function signFileHashes(
  plan: HashPlan,
  api: ApiConnection,
  context: Context,
): Promise<SigningResult> {
  const { root, files: selected } = await selectFiles(plan, context.signal);
  // The signatures of an earlier run are replaced, not signed in their turn.
  const earlier = new Set(selected.map((file) => `${file.path}.sig`));
  const files = selected
    .filter((file) => !earlier.has(file.path))
    .map((file) => ({ file, target: path.join(plan.outputFolder ?? root, `${file.name}.sig`) }));
  for (const { target } of files) await refuseOtherSignature(target, context.signal);
  checkWritable(files.map(({ target }) => target));
  const signer = await hashSigner(plan, api, context);

  return withScratch(plan.tempFolder, context, async (scratch) => {
    const signed = await mapConcurrently(
      files,
      LIMITS.concurrentRequests,
      async ({ file, target }, index) => {
        const hash = await timed(context, 'prepare', () =>
          hashFile(file, plan.digest, context.signal),
        );
        const { signature, request } = await timed(context, 'submit', () =>
          signer.sign(hash, index),
        );
        const source = scratch.next();
        writeFileSync(source, signature);
        return { source, target, mode: undefined, signature, request };
      },
    );
    const confirm = (): void => refuseChanged(files.map(({ file }) => file));
    await timed(context, 'place', () => placeFiles(signed, scratch, context, { confirm }));

    const { verdict } = signer;
    for (const { target } of signed) {
      log(
        context,
        'info',
        `${displayPath(plan.cwd, target)}: ${verdict ? describeVerdict(reportSignature({ verdict })) : 'not checked'}`,
      );
    }
    return {
      signed: true,
      requests: signed.map(({ request }) => request),
      files: signed.map(({ target, signature }) => ({
        path: target,
        sha256: createHash('sha256').update(signature).digest('hex'),
        size: signature.length,
        ...reportSignature(verdict && { verdict }),
      })),
      root: plan.outputFolder ?? root,
      refreshed: [],
    };
  });
}

/** Anything shorter is a placeholder, and no signature of any kind. */
const SHORTEST_SIGNATURE_BYTES = 48;
const NO_KEYS = (): Promise<undefined> => Promise.resolve(undefined);

/** Tauri, GnuPG and cosign write `<file>.sig` too, and hash signing could not make theirs again. */
async function refuseOtherSignature(target: string, signal: AbortSignal): Promise<void> {
  const stats = statIfThere(target);
  if (!stats || (stats.isFile() && stats.size < SHORTEST_SIGNATURE_BYTES)) return;
  const file = { path: target, name: '' };
  if (stats.isFile() && (await readDetached(file, NO_KEYS, signal))?.format === 'raw') return;
  const what = stats.isFile()
    ? "a signature of another kind, such as Tauri's or GnuPG's"
    : 'not a file';
  throw new SignstepError('usage', `${target} would be overwritten, and it is ${what}.`, {
    hint: `Set ${option('output-artifact-directory')} to write the new signature elsewhere, or remove the file. Nothing was signed.`,
  });
}
