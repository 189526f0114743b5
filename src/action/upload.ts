import { statSync } from 'node:fs';
import path from 'node:path';
import { log, timed, type Context } from '../base/context.js';
import {
  addHint,
  messageOf,
  SignstepError,
  throwIfAborted,
  toSignstepError,
} from '../base/errors.js';
import { commonFolder } from '../base/files/paths.js';
import { selectFiles } from '../base/files/select.js';
import {
  findRefusedPath,
  whyNoArtifacts,
  type ArtifactStore,
  type StoredArtifact,
} from '../ci/index.js';
import type { OnlinePlan, Plan, Signed, UploadPlan } from '../signing/index.js';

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

/** Refuses, before anything is signed, an upload that GitHub would refuse afterwards. */
export async function checkUpload(
  { name }: UploadPlan,
  plan: Plan,
  store: ArtifactStore,
  context: Context,
): Promise<void> {
  const refused = findRefusedPath(await selectedNames(plan, context));
  if (refused) {
    const message = `${refused}, which GitHub does not allow in a workflow artifact.`;
    const hint = 'Rename the file, or set upload-signed-artifact: false. Nothing was signed.';
    throw new SignstepError('usage', message, { hint });
  }
  if (name === undefined) return;
  const isTaken = await store.isTaken(name, context).catch((error: unknown) => {
    throwIfAborted(context.signal);
    log(context, 'debug', messageOf(error));
    return false;
  });
  if (isTaken) {
    throw new SignstepError('artifact', `This run already has a workflow artifact named ${name}.`, {
      hint: 'Give signed-artifact-name a value of its own in each job and step, or leave it out. Nothing was signed.',
    });
  }
}

async function selectedNames(plan: Plan, { signal }: Context): Promise<string[]> {
  if (plan.mode !== 'hash' && plan.mode !== 'sign') return [];
  const list = plan.mode === 'hash' ? plan : plan.source;
  if (!('lines' in list)) return [];
  const { files } = await selectFiles({ ...list, cwd: plan.cwd }, signal);
  return files.map(({ name }) => name);
}

export async function uploadResult(
  { result, deflated }: Signed,
  { name, retentionDays }: UploadPlan,
  plan: OnlinePlan,
  store: ArtifactStore,
  context: Context,
): Promise<StoredArtifact> {
  const { files: reports, refreshed, root: namesRoot } = result;
  try {
    const files = [
      ...reports.map((file) => ({ ...file, deflated: deflated?.get(file.sha256) })),
      ...refreshed.map((file) => ({ path: file, size: statSync(file).size })),
    ];
    const root = commonFolder([
      namesRoot ?? plan.cwd,
      ...refreshed.map((file) => path.dirname(file)),
    ]);
    if (root === undefined)
      throw new SignstepError('artifact', 'The files to upload are on different drives.');
    const prefix = ['signed', plan.submission.projectSlug].filter(Boolean).join('-');
    return await timed(context, 'upload', () =>
      store.upload({ files, root, name, prefix }, retentionDays, context),
    );
  } catch (error) {
    throw addHint(
      toSignstepError(error),
      'Only the upload failed: the signed files are in place, and the outputs are set. To get them in another run without signing again, use signing-request-id.',
    );
  }
}
