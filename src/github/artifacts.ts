import { randomBytes } from 'node:crypto';
import { readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import type { ArtifactClient } from '@actions/artifact';
import { alsoStoppedBy, type Context } from '../core/context.js';
import { abortedError, messageOf, SignstepError, throwIfAborted } from '../core/errors.js';
import { sum } from '../core/lists.js';
import { isWorthDeflating } from '../files/compressibility.js';
import { hashFile, type SizedFile } from '../files/content.js';
import { parseUrl } from '../http/address.js';
import type { ArtifactContent, ArtifactStore, StoredArtifact } from '../signing/artifact-store.js';
import type { Environment } from './workflow-run.js';

/** Hears of artifacts that must not outlast the job. */
export interface LoanBook {
  lent(artifact: StoredArtifact): void;
  deleted(artifact: StoredArtifact): void;
}

const SAMPLED_FILES = 20;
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

export function artifactStore(env: Environment, loans: LoanBook): ArtifactStore {
  const uniqueName = (prefix: string): string =>
    [prefix, env.GITHUB_JOB, env.GITHUB_RUN_ATTEMPT, randomBytes(5).toString('hex')]
      .filter(Boolean)
      .join('-')
      .replace(/[^\w.-]/g, '_');

  const upload: ArtifactStore['upload'] = async (content, retentionDays, context) => {
    const isRaw = 'rawFile' in content;
    const name = isRaw
      ? path.basename(content.rawFile)
      : (content.name ?? uniqueName(content.prefix));
    const { id } = await using(
      `Uploading the workflow artifact ${name}`,
      context,
      async (client) => {
        // The toolkit logs the name, in which the runner would take this for a command.
        if (name.includes('##[')) throw new Error('its name holds "##["');
        if (isRaw) {
          const { rawFile } = content;
          return client.uploadArtifact(name, [rawFile], path.dirname(rawFile), {
            retentionDays,
            skipArchive: true,
          });
        }
        const compressionLevel = (await isMostlyCompressible(content.files)) ? 1 : 0;
        const files = content.files.map((file) => file.path);
        return client.uploadArtifact(name, files, content.root, {
          retentionDays,
          compressionLevel,
        });
      },
    ).catch((error: unknown) => {
      throw withClashAdvice(error, content);
    });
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
      await using(`Deleting the workflow artifact ${artifact.name}`, limited, async (client) => {
        // The store deletes by name, and the name may have passed to someone else's artifact.
        const { artifacts } = await client.listArtifacts({ latest: true });
        const isOurs = artifacts.some(
          ({ id, name }) => String(id) === artifact.id && name === artifact.name,
        );
        if (isOurs) await client.deleteArtifact(artifact.name);
      });
      loans.deleted(artifact);
    },
  };
}

const download: ArtifactStore['download'] = (id, folder, context) =>
  using(`Downloading the workflow artifact ${id}`, context, async (client) => {
    const listed = (await client.listArtifacts()).artifacts.find((each) => String(each.id) === id);
    if (!listed)
      throw new Error('this workflow run has no artifact with that id. Check github-artifact-id');
    await client.downloadArtifact(listed.id, { path: folder, skipDecompress: true });
    const [saved = ''] = readdirSync(folder);
    const file = { path: path.join(folder, saved), size: statSync(path.join(folder, saved)).size };
    const sha256 = (await hashFile(file, 'sha256', context.signal)).toString('hex');
    if (listed.digest && listed.digest.toLowerCase().replace(/^sha256:/, '') !== sha256) {
      throw new Error(
        `its digest is sha256:${sha256}, but GitHub lists ${listed.digest}. Nothing was signed`,
      );
    }
    // The toolkit's own name for a download that comes with none.
    return {
      ...file,
      sha256,
      name: saved === 'artifact' ? await nameByContent(listed.name, file) : saved,
    };
  });

async function nameByContent(name: string, file: SizedFile): Promise<string> {
  const { detectFormat } = await import('../verify/format.js');
  return detectFormat(file.path, '') === 'zip' && !/\.zip$/i.test(name) ? `${name}.zip` : name;
}

/** The toolkit takes no signal, so its work is left behind when ours is stopped. */
async function using<T>(
  what: string,
  context: Context,
  work: (client: ArtifactClient) => Promise<T>,
): Promise<T> {
  const { default: client } = await import('@actions/artifact');
  throwIfAborted(context.signal);
  return new Promise((resolve, reject) => {
    context.signal.addEventListener('abort', () => reject(abortedError()), { once: true });
    work(client).then(resolve, (cause: unknown) => {
      const message = `${what} failed: ${messageOf(cause).trim().replace(/\.$/, '')}.`;
      reject(new SignstepError('artifact', message, { cause }));
    });
  });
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

async function isMostlyCompressible(files: readonly SizedFile[]): Promise<boolean> {
  const largest = files.toSorted((a, b) => b.size - a.size).slice(0, SAMPLED_FILES);
  const worth = await Promise.all(largest.map(isWorthDeflating));
  return (
    sum(
      largest.filter((_, index) => worth[index]),
      ({ size }) => size,
    ) *
      2 >
    sum(largest, ({ size }) => size)
  );
}
