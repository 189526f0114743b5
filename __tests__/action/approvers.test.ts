import { describe, expect, test } from '@jest/globals';
import { commentOnPullRequest } from '../../src/ci/index.js';
import { notify } from '../../src/service/index.js';
import { approveOnceSeen } from '../support/faults.js';
import { HELLO } from '../support/folders.js';
import { runInputs } from '../support/pipeline.js';
import { rawServer, sendJson } from '../support/raw-server.js';
import { startService } from '../support/service.js';
import { COMMIT, runStep, SUCCESS } from '../support/step.js';
import { inVirtualTime, virtualClock } from '../support/virtual-time.js';

describe('notify-url', () => {
  async function signWithChat(status, options = {}) {
    const {
      needsApproval = true,
      name = 'app.exe',
      run = runInputs,
      path = '/hooks/T0P-S3CRET',
    } = options;
    const service = await startService(needsApproval ? { approval: 'manual' } : {});
    service.on('Status', approveOnceSeen(service), Infinity);
    const chat = await rawServer((call, response) => response.writeHead(status).end(call.url));
    const inputs = { ...service.api, files: '*.exe', 'notify-url': chat.url + path };
    const step = await run(service, inputs, { files: { [name]: HELLO } });
    return { step, posts: chat.calls, service };
  }

  test('gets one post that names the request, and no token', async () => {
    const { step, posts, service } = await signWithChat(200, { run: runStep });
    expect(step).toMatchObject({ ...SUCCESS, warnings: [] });
    expect(posts).toMatchObject([{ method: 'POST', url: '/hooks/T0P-S3CRET' }]);
    expect(posts[0].headers['content-type']).toBe('application/json');
    expect(posts[0].headers.authorization).toBeUndefined();
    const { text, ...rest } = JSON.parse(posts[0].body);
    expect(rest).toEqual({});
    for (const fact of [
      'widget',
      'release-signing',
      'main',
      COMMIT,
      'app.exe',
      service.signings()[0].id,
    ])
      expect(text).toContain(fact);
    expect(step.masked.join()).toContain('T0P-S3CRET');
    expect(step.log + step.summary + step.state).not.toContain('S3CRET');
  });

  test.each(['api', 'connector'])('gets one from a step that does not wait (%s)', async (route) => {
    const service = await startService({ approval: 'manual' });
    const chat = await rawServer((_, response) => response.end());
    const inputs = { files: 'app.exe', 'notify-url': chat.url, 'wait-for-completion': 'false' };
    expect((await runInputs(service, { ...service[route], ...inputs })).failure).toBe('');
    expect(chat.calls.map(({ body }) => JSON.parse(body).text)).toEqual([
      expect.stringMatching(new RegExp(`http.*${service.signings()[0].id}[^]*app\\.exe`)),
    ]);
  });

  test('gets none where no approval is needed', async () => {
    const { step, posts } = await signWithChat(200, { needsApproval: false });
    expect([step.failure, posts]).toEqual(['', []]);
  });

  (process.platform === 'win32' ? test.skip : test)('gets a file name as text', async () => {
    const { posts } = await signWithChat(200, { name: '<!channel> @everyone [x](y).exe' });
    const { text } = JSON.parse(posts[0].body);
    expect(text).toContain('!channel');
    expect(text).not.toMatch(/<!|@everyone|\]\(/);
  });

  test.each(['/api/webhooks/123/T0P-S3CRET', '/api/v10/webhooks/123/T0P-S3CRET?thread_id=4'])(
    'of Discord gets content that mentions nobody (%s)',
    async (path) => {
      const { posts, service } = await signWithChat(204, { path, name: '@everyone.exe' });
      expect(posts.map(({ url, body }) => [url, JSON.parse(body)])).toEqual([
        [
          path,
          {
            content: expect.stringMatching(`${service.signings()[0].id}[^]*@\u200beveryone.exe`),
            allowed_mentions: { parse: [] },
          },
        ],
      ]);
    },
  );

  test('of Discord gets no more than the 2,000 characters that it takes', async () => {
    const chat = await rawServer((_, response) => response.end());
    const context = { signal: new AbortController().signal, clock: virtualClock(), emit() {} };
    const url = new URL('/api/webhooks/123/token', chat.url);
    await inVirtualTime(() => notify(url, `Approve it\n${'@.exe, '.repeat(500)}`, context));
    expect(JSON.parse(chat.calls[0].body).content).toMatch(/^Approve it[^]{1900,1990}$/);
  });

  test("of Discord in Slack's form gets Slack's message", async () => {
    const { posts } = await signWithChat(200, { path: '/api/webhooks/123/T0P-S3CRET/slack' });
    expect(Object.keys(JSON.parse(posts[0].body))).toEqual(['text']);
  });

  test.each([
    '/workflows/0a1b/triggers/manual/paths/invoke?api-version=2016-06-01&sig=S3CRET',
    '/powerautomate/automations/direct/workflows/0a1b/triggers/manual/paths/invoke/?sig=S3CRET',
  ])('of a workflow in Teams gets an Adaptive Card (%#)', async (path) => {
    const { step, posts, service } = await signWithChat(202, { path });
    const block = (text) => ({
      type: 'TextBlock',
      text: expect.stringContaining(text),
      wrap: true,
    });
    const body = expect.arrayContaining([block(service.signings()[0].id), block('app.exe')]);
    expect([step.warnings, posts[0].url]).toEqual([[], path]);
    expect(JSON.parse(posts[0].body)).toEqual({
      type: 'message',
      attachments: [
        {
          contentType: 'application/vnd.microsoft.card.adaptive',
          content: { type: 'AdaptiveCard', version: '1.2', body },
        },
      ],
    });
  });

  test.each([404, 302])('that answers %d is a warning without the address', async (status) => {
    const { step } = await signWithChat(status);
    expect([step.failure, step.warnings]).toEqual(['', [expect.stringContaining('not notified')]]);
    expect(JSON.stringify(step.events)).not.toContain('S3CRET');
  });
});

describe('comment-on-pull-request', () => {
  const ISSUES = '/repos/acme/widget/issues';

  /** The comments of pull request 12, by the routes of GitHub's REST API. */
  async function startGitHub(comments = []) {
    let nextId = 100;
    const server = await rawServer(({ method, path, body }, response) => {
      const index = comments.findIndex(({ id }) => path === `${ISSUES}/comments/${id}`);
      if (path === `${ISSUES}/12/comments` && method === 'GET')
        return sendJson(response, 200, comments);
      if (path === `${ISSUES}/12/comments`)
        comments.push({ id: nextId++, user: { type: 'Bot' }, ...JSON.parse(body) });
      else if (index === -1) return sendJson(response, 403, { message: 'Not accessible' });
      else if (method === 'DELETE') comments.splice(index, 1);
      else Object.assign(comments[index], JSON.parse(body));
      sendJson(response, 200, {});
    });
    let draws = 0;
    const random = () => (++draws * 0.618) % 1;
    const write = (subject, html, run = {}) =>
      inVirtualTime(() =>
        commentOnPullRequest(
          { subject, html },
          { repository: 'acme/widget', pullRequest: '12', commit: 'aaa', id: '7', ...run },
          { env: { GITHUB_API_URL: server.url }, token: 'ghs_job' },
          {
            signal: new AbortController().signal,
            clock: { ...virtualClock(), random },
            emit() {},
          },
        ),
      );
    const parts = () => comments.map(({ body }) => body.match(/(?<=-->).+/g)?.sort());
    return { ...server, comments, write, parts };
  }

  async function signPullRequest(github, eventName = 'pull_request') {
    const service = await startService();
    const head = { sha: 'abcdef123456', repo: { full_name: 'acme/widget' } };
    const inputs = { ...service.api, files: 'app.exe', 'github-token': 'ghs_job' };
    return runStep(
      service,
      { ...inputs, 'comment-on-pull-request': 'true' },
      {
        env: { GITHUB_EVENT_NAME: eventName, GITHUB_API_URL: github.url, GITHUB_WORKFLOW_REF: '' },
        event: { pull_request: { number: 12, head } },
      },
    );
  }

  test('says what was signed, by whom, and where it is', async () => {
    const github = await startGitHub();
    const step = await signPullRequest(github);
    expect(step).toMatchObject({ ...SUCCESS, warnings: [] });
    const url = `https://github.com/acme/widget/actions/runs/77/artifacts/${step.outputs['signed-artifact-id']}`;
    expect(step.outputs['signed-artifact-url']).toBe(url);
    expect(github.comments).toHaveLength(1);
    for (const fact of ['app.exe', 'signstep sandbox', `href="${url}"`, 'abcdef1'])
      expect(github.comments[0].body).toContain(fact);
  });

  test('warns without the permission, and does nothing for a push', async () => {
    const github = await rawServer((_, response) => sendJson(response, 403, { message: 'No' }));
    expect(await signPullRequest(github, 'push')).toMatchObject({ ...SUCCESS, warnings: [] });
    expect(github.calls).toEqual([]);
    expect(await signPullRequest(github)).toMatchObject({
      ...SUCCESS,
      warnings: [expect.stringContaining('pull-requests: write')],
    });
  });

  test('legs that write at once share one comment, even with equal names', async () => {
    const { write, parts } = await startGitHub();
    await Promise.all([write('a', 'one'), write('b', 'two'), write('b', 'three')]);
    expect(parts()).toEqual([['one', 'three', 'two']]);
  });

  test('a re-run replaces its part, a push replaces all, and a late older run none', async () => {
    const { write, parts } = await startGitHub();
    await write('a', 'a1');
    await write('b', 'b1');
    await write('a', 'a2', { attempt: '2' });
    expect(parts()).toEqual([['a2', 'b1']]);
    await write('a', 'a3', { commit: 'bbb', id: '8' });
    await write('b', 'late');
    expect(parts()).toEqual([['a3']]);
  });

  test("a person's comment with the mark is left alone", async () => {
    const theirs = { id: 1, user: { type: 'User', login: 'someone' }, body: '<!-- signstep -->' };
    const { write, parts } = await startGitHub([theirs]);
    await write('a', 'ours');
    expect(parts()).toEqual([undefined, ['ours']]);
  });
});
