import { randomBytes } from 'node:crypto';
import { statSync } from 'node:fs';
import path from 'node:path';
import { parseUrl } from '../../base/address.js';
import { alsoStoppedBy, type Context } from '../../base/context.js';
import { SignstepError } from '../../base/errors.js';
import type { SizedFile } from '../../base/files/content.js';
import { isInside, nameBelow } from '../../base/files/paths.js';
import { collectOldGarbage } from '../../base/garbage.js';
import type { FileToZip } from '../../base/zip/blocks.js';
import { streamZip } from '../../base/zip/writer.js';
import type { ArtifactContent, ArtifactStore, StoredArtifact } from '../artifact-store.js';
import { withToolkit } from './artifact-client.js';
import { download } from './artifact-download.js';
import type { Environment } from '../system.js';

/** Hears of artifacts that must not outlast the job. */
export interface LoanBook {
  lent(artifact: StoredArtifact): void;
  deleted(artifact: StoredArtifact): void;
}

const DELETE_MS = 20_000;

/** Why this job has no workflow artifacts, as a clause, if it has none. */
export function whyNoArtifacts(env: Environment): string | undefined {
  const host = parseUrl(env.GITHUB_SERVER_URL ?? '')?.hostname ?? 'github.com';
  if (!/^github\.com$|\.ghe\.com$|\.localhost$/.test(host)) {
    return 'GitHub Enterprise Server does not support the artifact service that this action uses';
  }
  const hasService = env.ACTIONS_RESULTS_URL && env.ACTIONS_RUNTIME_TOKEN;
  return hasService ? undefined : 'this runner offers no artifact service (ACTIONS_RESULTS_URL)';
}

/** The first of `names` that GitHub refuses as a path in an artifact, with the reason. */
export function findRefusedPath(names: readonly string[]): string | undefined {
  for (const name of names) {
    const [character] = /[":<>|*?\r\n]/.exec(name) ?? [];
    if (character) return `${name} has ${JSON.stringify(character)} in its name`;
  }
  return undefined;
}

/** Whether an upload under `name` is sure to be refused. */
export async function isNameTaken(
  name: string,
  env: Environment,
  context: Context,
): Promise<boolean> {
  // The list also has the artifacts of earlier attempts, whose names may be used again.
  if (Number(env.GITHUB_RUN_ATTEMPT) > 1) return false;
  const artifacts = await withToolkit('Listing the workflow artifacts', context, async () => {
    const { listArtifacts } = await import('./artifact-service.js');
    return listArtifacts();
  });
  return artifacts.some((artifact) => artifact.name === name);
}

export function artifactStore(env: Environment, loans: LoanBook): ArtifactStore {
  const uniqueName = (prefix: string): string =>
    [prefix, env.GITHUB_JOB, env.GITHUB_RUN_ATTEMPT, randomBytes(5).toString('hex')]
      .filter(Boolean)
      .join('-')
      .replace(/[^\w.-]/g, '_');

  const upload: ArtifactStore['upload'] = async (content, retentionDays, context) => {
    const name =
      'rawFile' in content
        ? path.basename(content.rawFile)
        : (content.name ?? uniqueName(content.prefix));
    collectOldGarbage();
    const { id } = await withToolkit(`Uploading the workflow artifact ${name}`, context, () =>
      send(name, content, retentionDays, context),
    ).catch((error: unknown) => {
      throw withClashAdvice(error, content);
    });
    collectOldGarbage();
    return { id: String(id), name };
  };

  return {
    upload,
    async lend(content, context) {
      const artifact = await upload(content, 1, context);
      loans.lent(artifact);
      return artifact;
    },
    download,
    async delete(artifact, context) {
      const limited = alsoStoppedBy(context, context.clock.timeout(DELETE_MS));
      await withToolkit(`Deleting the workflow artifact ${artifact.name}`, limited, async () => {
        const { deleteArtifact, listArtifacts } = await import('./artifact-service.js');
        // The store deletes by name, and the name may have passed to someone else's artifact.
        const newest = (await listArtifacts()).find(({ name }) => name === artifact.name);
        if (newest?.databaseId === artifact.id) await deleteArtifact(newest);
      });
      loans.deleted(artifact);
    },
  };
}

async function send(
  name: string,
  content: ArtifactContent,
  retentionDays: number | undefined,
  { signal }: Context,
): Promise<{ id?: number | string }> {
  // The toolkit logs the name, in which the runner would take this for a command.
  if (name.includes('##[')) throw new Error('its name holds "##["');
  if ('rawFile' in content) {
    const { default: client } = await import('@actions/artifact');
    const options = { retentionDays, skipArchive: true };
    return client.uploadArtifact(name, [content.rawFile], path.dirname(content.rawFile), options);
  }
  const zip = streamZip(toZip(content.files, content.root), signal);
  const { uploadZip } = await import('./artifact-service.js');
  return uploadZip(name, zip, retentionDays);
}

function withClashAdvice(error: unknown, content: ArtifactContent): unknown {
  if (error instanceof SignstepError && /\(409\)|already exists/i.test(error.message)) {
    error.hint =
      'rawFile' in content
        ? 'The connector takes one file as an artifact of the same name, and this run has such an artifact already. Give the file a name of its own in each job, or set archive: true and use an artifact configuration for a zip.'
        : 'This run has an artifact of that name already. Give signed-artifact-name a value of its own in each job and call, or leave it out.';
  }
  return error;
}

function toZip(
  files: readonly (SizedFile & Pick<FileToZip, 'deflated'>)[],
  root: string,
): FileToZip[] {
  const named = files.map((file) => {
    if (!isInside(root, file.path)) throw new Error(`${file.path} is not below ${root}`);
    const { mode, mtimeMs } = statSync(file.path);
    return { ...file, name: nameBelow(root, file.path), mode: mode & 0o7777, mtimeMs };
  });
  const refused = findRefusedPath(named.map(({ name }) => name));
  if (refused) throw new Error(`${refused}, which GitHub does not allow`);
  return named;
}
