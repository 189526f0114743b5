// The artifacts of a workflow run.
import { randomBytes } from 'node:crypto';
import { readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { withTimeout, raceAbort, type Context } from '../../base/context.js';
import { getMessage, SignstepError, throwIfAborted } from '../../base/errors.js';
import {
  streamChunks,
  computeSha256,
  type NamedFile,
  type SizedFile,
} from '../../base/files/content.js';
import { isInside, toRelativeName } from '../../base/files/paths.js';
import { LIMITS } from '../../base/limits.js';
import { streamZip, type FileToZip } from '../../base/zip/writer.js';
import { isZipFile } from '../../base/zip/reader.js';
import { parseUrl } from '../../service/index.js';
import type { Environment } from '../systems.js';
import type * as Toolkit from './toolkit.js';

export interface StoredArtifact {
  id: string;
  name: string;
}

type ArtifactContent =
  /** As a zip, under `name` or else under a name that starts with `prefix` and is not taken. */
  | { files: readonly SizedFile[]; root: string; prefix: string; name?: string | undefined }
  /** As it is, under its own name. */
  | { rawFile: string };

export interface ArtifactStore {
  upload(
    content: ArtifactContent,
    retentionDays: number | undefined,
    context: Context,
  ): Promise<StoredArtifact>;
  /** Uploads an artifact that is to be deleted again within the job. */
  uploadTemporary(content: ArtifactContent, context: Context): Promise<StoredArtifact>;
  /** Fetches an artifact as it is stored, and checks its digest. */
  download(id: string, folder: string, context: Context): Promise<NamedFile & { sha256: string }>;
  /** Whether an upload under `name` is sure to be refused. */
  isTaken(name: string, context: Context): Promise<boolean>;
  /** Deletes that very artifact, and never another of its name. */
  delete(artifact: StoredArtifact, context: Context): Promise<void>;
}

/** The start or the end of an artifact that must not outlast the job. */
export interface TemporaryArtifactEvent {
  type: 'uploaded' | 'deleted';
  artifact: StoredArtifact;
}

/** Why this job has no workflow artifacts, as a clause, if it has none. */
export function whyNoArtifacts(env: Environment): string | undefined {
  const host = parseUrl(env.GITHUB_SERVER_URL ?? '')?.hostname ?? 'github.com';
  if (!/^github\.com$|\.ghe\.com$|\.localhost$/.test(host)) {
    return 'GitHub Enterprise Server does not support the artifact service that this action uses';
  }
  const hasService = env.ACTIONS_RESULTS_URL && env.ACTIONS_RUNTIME_TOKEN;
  return hasService ? undefined : 'this runner offers no artifact service (ACTIONS_RESULTS_URL)';
}

/** Returns the first of `names` that GitHub refuses as a path in an artifact, with the reason. */
export function findRefusedPath(names: readonly string[]): string | undefined {
  for (const name of names) {
    const [character] = /[":<>|*?\r\n]/.exec(name) ?? [];
    if (character) return `${name} has ${JSON.stringify(character)} in its name`;
  }
  return undefined;
}

export function createArtifactStore(
  env: Environment,
  onTemporary: (event: TemporaryArtifactEvent) => void,
): ArtifactStore {
  const makeUniqueName = (prefix: string): string =>
    [prefix, env.GITHUB_JOB, env.GITHUB_RUN_ATTEMPT, randomBytes(5).toString('hex')]
      .filter(Boolean)
      .join('-')
      .replace(/[^\w.-]/g, '_');

  const upload: ArtifactStore['upload'] = (content, retentionDays, context) =>
    withToolkit('Uploading the workflow artifact', context, (toolkit) => {
      const source = toUploadSource(content, makeUniqueName, context.signal);
      return toolkit.uploadArtifact({ ...source, retentionDays }, context);
    }).catch((error: unknown) => {
      throw withClashAdvice(error, content);
    });

  return {
    upload,
    async uploadTemporary(content, context) {
      const artifact = await upload(content, 1, context);
      onTemporary({ type: 'uploaded', artifact });
      return artifact;
    },
    download,
    async isTaken(name, context) {
      // The list also has the artifacts of earlier attempts, whose names may be used again.
      if (Number(env.GITHUB_RUN_ATTEMPT) > 1) return false;
      return withToolkit('Listing the workflow artifacts', context, async (toolkit) =>
        (await toolkit.listArtifacts()).some((artifact) => artifact.name === name),
      );
    },
    async delete(artifact, context) {
      const limited = withTimeout(context, LIMITS.artifactDeleteMs);
      const what = `Deleting the workflow artifact ${artifact.name}`;
      await withToolkit(what, limited, async (toolkit) => {
        // The store deletes by name, and the name may have passed to someone else's artifact.
        const newest = (await toolkit.listArtifacts()).find(({ name }) => name === artifact.name);
        if (newest?.databaseId === artifact.id) await toolkit.deleteArtifact(newest);
      });
      onTemporary({ type: 'deleted', artifact });
    },
  };
}

function toUploadSource(
  content: ArtifactContent,
  uniqueName: (prefix: string) => string,
  signal: AbortSignal,
): Omit<Toolkit.ArtifactUpload, 'retentionDays'> {
  if ('rawFile' in content) {
    const file = { path: content.rawFile, size: statSync(content.rawFile).size };
    const fileName = path.basename(file.path);
    refuseNames([fileName]);
    return { fileName, chooseName: () => fileName, open: () => streamChunks(file) };
  }
  const files = content.files.map((file): FileToZip => {
    if (!isInside(content.root, file.path)) throw new Error(`${file.path} is not below its root`);
    const { mode, mtimeMs } = statSync(file.path);
    return { ...file, name: toRelativeName(content.root, file.path), mode: mode & 0o7777, mtimeMs };
  });
  refuseNames(files.map(({ name }) => name));
  return {
    fileName: 'artifact.zip',
    chooseName: () => content.name ?? uniqueName(content.prefix),
    open: () => streamZip(files, signal),
  };
}

function refuseNames(names: readonly string[]): void {
  const refused = findRefusedPath(names);
  if (refused) throw new Error(`${refused}, which GitHub does not allow`);
}

function withClashAdvice(error: unknown, content: ArtifactContent): unknown {
  if (error instanceof SignstepError && /\(409\)|already exists/i.test(getMessage(error.cause))) {
    error.hint =
      'rawFile' in content
        ? `The connector takes ${path.basename(content.rawFile)} as an artifact of that name, and this run has such an artifact already.\nGive the file a name of its own in each job, or set archive: true and use an artifact configuration for a zip.`
        : 'This run has an artifact of that name already. Give signed-artifact-name a value of its own in each job and call, or leave it out.';
  }
  return error;
}

const download: ArtifactStore['download'] = (id, folder, context) =>
  withToolkit(`Downloading the workflow artifact ${id}`, context, async (toolkit) => {
    const listed = (await toolkit.listArtifacts()).find(({ databaseId }) => databaseId === id);
    if (!listed)
      throw new Error('this workflow run has no artifact with that id. Check github-artifact-id');
    const { default: client } = await import('@actions/artifact');
    await client.downloadArtifact(Number(id), { path: folder, skipDecompress: true });
    const [saved = ''] = readdirSync(folder);
    const file = { path: path.join(folder, saved), size: statSync(path.join(folder, saved)).size };
    const sha256 = await computeSha256(file, context.signal);
    const digest = listed.digest?.value;
    if (digest && digest.toLowerCase().replace(/^sha256:/, '') !== sha256)
      throw new Error(`its digest is sha256:${sha256}, but GitHub lists ${digest}`);
    // The toolkit's own name for a download that comes with none.
    if (saved !== 'artifact') return { ...file, sha256, name: saved };
    const lacksEnding = isZipFile(file) && !/\.zip$/i.test(listed.name);
    return { ...file, sha256, name: lacksEnding ? `${listed.name}.zip` : listed.name };
  });

/** The toolkit is large, so it is loaded late. It takes no signal, so it is left behind at a stop. */
async function withToolkit<T>(
  what: string,
  { signal }: Context,
  work: (toolkit: typeof Toolkit) => Promise<T>,
): Promise<T> {
  const toolkit = await import('./toolkit.js');
  throwIfAborted(signal);
  try {
    return await raceAbort(work(toolkit), signal);
  } catch (cause) {
    throwIfAborted(signal);
    const message = `${what} failed: ${toolkit.describeToolkitError(cause).replace(/\.$/, '')}.`;
    throw new SignstepError('artifact', message, { cause });
  }
}
