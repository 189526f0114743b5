import { readFileSync } from 'node:fs';
import path from 'node:path';
import { isSecure, parseUrl } from '../../base/address.js';
import { log, type Context } from '../../base/context.js';
import { messageOf } from '../../base/errors.js';
import type { Origin } from '../../service/index.js';
import { variable, type Environment } from './workflow-run.js';

const FETCH_MS = 3000;

/** The file that defines the run: from the checkout, or else from GitHub. */
export async function readWorkflowFile(
  env: Environment,
  token: string | undefined,
  context: Context,
): Promise<Origin['buildSettings']> {
  const reference = /^([^/]+)\/([^/]+)\/(\.github\/workflows\/[^/]+?\.ya?ml)@(.+)$/;
  const [, owner = '', repo = '', file, ref] = reference.exec(env.GITHUB_WORKFLOW_REF ?? '') ?? [];
  if (file === undefined) return undefined;
  const fileName = path.posix.basename(file);
  try {
    return { fileName, content: readFileSync(path.join(env.GITHUB_WORKSPACE ?? '.', file)) };
  } catch {
    // A job that only signs often has no checkout.
  }

  try {
    const apiUrl = parseUrl(env.GITHUB_API_URL ?? '');
    if (!token || !apiUrl || !isSecure(apiUrl)) throw new Error('it is not in the workspace');
    const { getOctokit } = await import('@actions/github');
    const { data } = await getOctokit(token, {
      baseUrl: apiUrl.href.replace(/\/+$/, ''),
    }).rest.repos.getContent({
      owner,
      repo,
      path: file,
      ref: variable(env, 'GITHUB_WORKFLOW_SHA') ?? ref,
      request: { signal: AbortSignal.any([context.signal, context.clock.timeout(FETCH_MS)]) },
    });
    if (!('content' in data) || !data.content) throw new Error('GitHub gave no content');
    return { fileName, content: Buffer.from(data.content, 'base64') };
  } catch (error) {
    log(context, 'info', `The origin goes without the workflow file ${file}: ${messageOf(error)}`);
    return undefined;
  }
}
