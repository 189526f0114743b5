import { statSync } from 'node:fs';
import path from 'node:path';
import { log, timed, type Context } from '../core/context.js';
import { addHint, SignstepError, toSignstepError } from '../core/errors.js';
import { commonFolder } from '../files/paths.js';
import { whyNoArtifacts } from '../github/artifacts.js';
import type { OnlinePlan, Plan, UploadPlan } from '../options/plan.js';
import type { ArtifactStore, StoredArtifact } from '../signing/gateways/artifact-store.js';
import type { SigningResult } from '../signing/result.js';

/** The upload that will be made. One that is needed and impossible fails before anything is signed. */
export function possibleUpload(plan: Plan, context: Context): UploadPlan | undefined {
  const upload = 'upload' in plan ? plan.upload : undefined;
  const reason = whyNoArtifacts(process.env);
  if (!upload || reason === undefined) return upload;
  const problem = `The result cannot be uploaded as a workflow artifact: ${reason}.`;
  if (upload.isRequired) {
    throw new SignstepError('artifact', problem, {
      hint: 'Set upload-signed-artifact: false, and upload the files in a step of their own. Nothing was signed.',
    });
  }
  log(context, 'warning', `${problem} Set upload-signed-artifact: false to end this warning.`);
  return undefined;
}

export async function uploadResult(
  { files: reports, refreshed, root: namesRoot }: SigningResult,
  { name, retentionDays }: UploadPlan,
  plan: OnlinePlan,
  store: ArtifactStore,
  context: Context,
): Promise<StoredArtifact> {
  try {
    const files = [
      ...reports,
      ...refreshed.map((file) => ({ path: file, size: statSync(file).size })),
    ];
    const root = commonFolder([
      namesRoot ?? plan.cwd,
      ...refreshed.map((file) => path.dirname(file)),
    ]);
    if (root === undefined)
      throw new SignstepError('artifact', 'The files to upload are on different drives.');
    const prefix = ['signed', plan.submission.projectSlug].filter(Boolean).join('-');
    const artifact = await timed(context, 'upload', () =>
      store.upload({ files, root, name, prefix }, retentionDays, context),
    );
    log(context, 'info', `Uploaded the result as the workflow artifact ${artifact.name}.`);
    return artifact;
  } catch (error) {
    throw addHint(
      toSignstepError(error),
      'Only the upload failed: the signed files are in place, and the outputs are set. To get them in another run without signing again, use signing-request-id.',
    );
  }
}
