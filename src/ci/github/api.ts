// Calls to GitHub's REST API, with the job's token.
import type { getOctokit } from '@actions/github';
import { withTimeout, type Context } from '../../base/context.js';
import { computeSha256InMemory } from '../../base/files/content.js';
import { LIMITS } from '../../base/limits.js';
import { isSecure, parseUrl } from '../../service/index.js';
import { readVariable, type Run } from '../run.js';
import type { Environment } from '../systems.js';

type GitHub = ReturnType<typeof getOctokit>;

interface GitHubAccess {
  env: Environment;
  token: string | undefined;
}

async function connect({ env, token }: GitHubAccess, { signal }: Context): Promise<GitHub> {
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
  { env, token }: GitHubAccess,
  context: Context,
): Promise<Uint8Array> {
  const github = await connect({ env, token }, withTimeout(context, LIMITS.workflowFileMs));
  // A required workflow lies in another repository than the run's.
  const [, owner = '', repo = '', ref] =
    /^([^/]+)\/([^/]+)\/.+?\.ya?ml@(.+)$/.exec(env.GITHUB_WORKFLOW_REF ?? '') ?? [];
  const commit = readVariable(env, 'GITHUB_WORKFLOW_SHA');
  const { data } = await github.rest.repos.getContent({ owner, repo, path, ref: commit ?? ref });
  if (!('content' in data) || !data.content) throw new Error('GitHub gave no content');
  return Buffer.from(data.content, 'base64');
}

/** One step's part of the pull request's comment. */
export interface CommentPart {
  /** What tells the step from the other legs of its matrix. */
  subject: string;
  /** On one line. */
  html: string;
}

const COMMENT_MARK = '<!-- signstep -->';
const PART_MARK = /^<!-- part (\w+) commit (\w+) run (\d+) attempt (\d+) -->/;

/** Adds a part to the one comment that all steps share, and drops the parts of earlier pushes. */
export async function commentOnPullRequest(
  part: CommentPart,
  run: Run,
  access: GitHubAccess,
  context: Context,
): Promise<void> {
  const limited = withTimeout(context, LIMITS.commentMs);
  const github = await connect(access, limited);
  const { issues, users } = github.rest;
  const [owner = '', repo = ''] = run.repository.split('/');
  const issue = { owner, repo, issue_number: Number(run.pullRequest) };
  const key = computeSha256InMemory(part.subject).slice(0, 12);
  const commit = run.headCommit ?? run.commit ?? '0';
  const line = `<!-- part ${key} commit ${commit} run ${run.id ?? 0} attempt ${run.attempt ?? 1} -->${part.html}`;
  // The job's own token has no user. Its comments are a bot's.
  const self = (await users.getAuthenticated().catch(() => undefined))?.data.login;

  // Legs write at the same time, so each looks again until its part has stayed.
  for (;;) {
    const listed = await github.paginate(issues.listComments, { ...issue, per_page: 100 });
    // Whoever wrote a comment can edit it, so a stranger's must not become the place for our links.
    const [first, ...doubles] = listed.filter(
      ({ body, user }) =>
        body?.startsWith(COMMENT_MARK) && (user?.type !== 'User' || user.login === self),
    );
    const lines = [first, ...doubles].flatMap((each) => each?.body?.split(/\r?\n/) ?? []);
    const parts = withPart([...new Set(lines.filter((each) => PART_MARK.test(each)))], line);
    const body = [COMMENT_MARK, ...parts].join('\n\n');
    if (body === first?.body && doubles.length === 0) return;
    if (first) await issues.updateComment({ owner, repo, comment_id: first.id, body });
    else await issues.createComment({ ...issue, body });
    for (const { id } of doubles)
      await issues.deleteComment({ owner, repo, comment_id: id }).catch(() => undefined);
    await limited.clock.sleep(1000 + 1000 * limited.clock.random(), limited.signal);
  }
}

function withPart(parts: string[], line: string): string[] {
  const read = (text: string): { key: string; commit: string; run: number; attempt: number } => {
    const [, key = '', commit = '', run, attempt] = PART_MARK.exec(text) ?? [];
    return { key, commit, run: Number(run), attempt: Number(attempt) };
  };
  const ours = read(line);
  const isOvertaken = parts
    .map(read)
    .some(({ commit, run }) => commit !== ours.commit && run > ours.run);
  if (isOvertaken || parts.includes(line)) return parts;
  const current = parts.filter((text) => read(text).commit === ours.commit);
  // Legs with equal names of files have one key, so each takes the place of one earlier part.
  const earlier = current
    .map(read)
    .findIndex(
      ({ key, run, attempt }) => key === ours.key && (run !== ours.run || attempt < ours.attempt),
    );
  return earlier === -1 ? [...current, line] : current.with(earlier, line);
}
