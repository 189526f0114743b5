// Calls to GitHub's REST API, with the job's token.
import type { getOctokit } from '@actions/github';
import { isSecure, parseUrl } from '../../base/address.js';
import type { Context } from '../../base/context.js';
import { LIMITS } from '../../base/limits.js';
import { variable } from '../run.js';
import type { Environment } from '../system.js';

type GitHub = ReturnType<typeof getOctokit>;

async function connect(
  env: Environment,
  token: string | undefined,
  signal: AbortSignal,
): Promise<GitHub> {
  const apiUrl = parseUrl(env.GITHUB_API_URL ?? '');
  if (!token) throw new Error('github-token is empty');
  if (!apiUrl || !isSecure(apiUrl)) throw new Error('GITHUB_API_URL is no HTTPS address');
  const { getOctokit } = await import('@actions/github');
  const github = getOctokit(token, { baseUrl: apiUrl.href.replace(/\/+$/, '') });
  // Given to getOctokit, it would take the place of the toolkit's proxy settings.
  github.hook.before('request', ({ request }) => {
    request.signal = signal;
  });
  return github;
}

export async function fetchWorkflowFile(
  path: string,
  env: Environment,
  token: string | undefined,
  { signal, clock }: Context,
): Promise<Uint8Array> {
  const limited = AbortSignal.any([signal, clock.timeout(LIMITS.workflowFileMs)]);
  const github = await connect(env, token, limited);
  // A required workflow lies in another repository than the run's.
  const [, owner = '', repo = '', ref] =
    /^([^/]+)\/([^/]+)\/.+?\.ya?ml@(.+)$/.exec(env.GITHUB_WORKFLOW_REF ?? '') ?? [];
  const commit = variable(env, 'GITHUB_WORKFLOW_SHA');
  const { data } = await github.rest.repos.getContent({ owner, repo, path, ref: commit ?? ref });
  if (!('content' in data) || !data.content) throw new Error('GitHub gave no content');
  return Buffer.from(data.content, 'base64');
}
