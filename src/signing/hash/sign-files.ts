import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { mapConcurrently } from '../../base/collections.js';
import { log, timed, type Context } from '../../base/context.js';
import { SignstepError } from '../../base/errors.js';
import { hashFile, sha256InMemory, statIfThere } from '../../base/files/content.js';
import { displayPath } from '../../base/files/paths.js';
import { checkWritable, placeFiles } from '../../base/files/place.js';
import { withScratch } from '../../base/files/scratch.js';
import { refuseChanged, selectFiles, type FileList } from '../../base/files/select.js';
import { LIMITS } from '../../base/limits.js';
import { option } from '../../base/spelling.js';
import { describeVerdict, NO_KEYS, readDetached, reportFile } from '../../inspect/index.js';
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
      async ({ file: content, target }, index) => {
        const hash = await timed(context, 'prepare', () =>
          hashFile(content, plan.digest, context.signal),
        );
        const { signature, request } = await timed(context, 'submit', () =>
          signer.sign(hash, index),
        );
        const source = scratch.next();
        writeFileSync(source, signature);
        const file = { path: target, size: signature.length };
        const sha256 = sha256InMemory(signature);
        const report = reportFile(
          { ...file, sha256 },
          signer.verdict && { verdict: signer.verdict },
        );
        return { source, target, mode: undefined, report, request };
      },
    );
    const confirm = (): void => refuseChanged(files.map(({ file }) => file));
    await timed(context, 'place', () => placeFiles(signed, scratch, context, { confirm }));

    for (const { target, report } of signed) {
      const outcome = signer.verdict ? describeVerdict(report) : 'not checked';
      log(context, 'info', `${displayPath(plan.cwd, target)}: ${outcome}`);
    }
    return {
      signed: true,
      requests: signed.map(({ request }) => request),
      files: signed.map(({ report }) => report),
      root: plan.outputFolder ?? root,
      refreshed: [],
    };
  });
}

/** Anything shorter is a placeholder, and no signature of any kind. */
const SHORTEST_SIGNATURE_BYTES = 48;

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
