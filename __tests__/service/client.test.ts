import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { createClient } from '../../src/service/client.js';
import { folderWith, readTree } from '../support/folders.js';
import { parseForm, rawServer, sendJson } from '../support/raw-server.js';

const ORG = '11111111-1111-4111-8111-111111111111';
const ID = '22222222-2222-4222-8222-222222222222';
const BASE = `/Api/v1/${ORG}/`;
const TARGET = { projectSlug: 'p', signingPolicySlug: 's' };

async function connect(answer, options = {}) {
  const server = await rawServer(answer);
  const access = { apiUrl: `${server.url}/Api`, organizationId: ORG, apiToken: 'dG9rZW4=' };
  return { ...server, client: createClient({ ...access, retrySeconds: 0, ...options }) };
}

/** Answers with the pages in turn, and with the last one from then on. */
function inTurn(...pages) {
  return (_, response) => sendJson(response, 200, pages.length > 1 ? pages.shift() : pages[0]);
}

async function collect(iterable) {
  const items = [];
  for await (const item of iterable) items.push(item);
  return items;
}

describe('options', () => {
  test('every mistake is named at once, and no token is shown', () => {
    const options = {
      apiToken: 'se cret',
      organizationId: 'acme',
      apiUrl: 'http://signing.example',
      retrySeconds: -1,
    };
    expect(() => createClient(options)).toThrow(
      /^apiToken .*\norganizationId .*\napiUrl .*\nretrySeconds [^\n]*$/,
    );
    expect(() => createClient(options)).not.toThrow(/cret/);
    expect(() => createClient({ organizationId: ORG, apiUrl: '' })).toThrow(
      /apiToken is empty\.\napiUrl/,
    );
  });

  test('a line end after the token and an empty build system token do no harm', async () => {
    const options = { apiToken: 'dG9rZW4=\n', trustedBuildSystemToken: '' };
    const { client, calls } = await connect(inTurn({ signingRequestId: ID }), options);
    await client.requests.resubmit({ originalSigningRequestId: ID, signingPolicySlug: 's' });
    expect(calls[0].headers.authorization).toBe('Bearer dG9rZW4=');
  });

  test('the signal stops a call', async () => {
    const controller = new AbortController();
    const { client } = await connect(() => controller.abort(), { signal: controller.signal });
    await expect(client.organization.get()).rejects.toMatchObject({ code: 'aborted' });
  });
});

describe('answers', () => {
  test('objects come back as the service gives them', async () => {
    const project = {
      slug: 'p',
      trustedBuildSystemLinks: [{ slug: 't' }],
      artifactConfigurations: [{ slug: 'a', isDefault: true }],
      later: 1,
    };
    const { client } = await connect(inTurn(project));
    expect(await client.projects.get('p')).toEqual(project);
    expect(await client.projects.trustedBuildSystemLinks('p')).toEqual([{ slug: 't' }]);
    expect(await client.artifactConfigurations.list('p')).toEqual([{ slug: 'a', isDefault: true }]);
  });

  test('a new token is returned', async () => {
    const { client } = await connect(
      inTurn({ apiToken: 'YQ==' }, { trustedBuildSystemToken: 'Yg==' }),
    );
    expect(await client.users.ci.regenerateApiToken(ID)).toBe('YQ==');
    expect(await client.trustedBuildSystems.regenerateToken('t')).toBe('Yg==');
  });

  test.each(['utf8', 'utf16le'])('XML in %s becomes text', async (encoding) => {
    const { client, calls } = await connect((_, response) =>
      response.end(Buffer.from('\uFEFF<é/>', encoding)),
    );
    expect(await client.artifactConfigurations.xml('p', 'a')).toBe('<é/>');
    expect(calls[0].headers.accept).toBe('application/xml');
  });

  test('a certificate is asked for in the given format', async () => {
    const { client, calls } = await connect((_, response) => response.end('0'));
    expect([...(await client.certificates.x509Certificate('c', 'der'))]).toEqual([0x30]);
    await client.certificates.x509Chain('c', 'der');
    await client.policies.x509Certificate('p', 's', 'pem');
    await client.requests.x509Certificate(ID);
    expect(calls.map(({ headers }) => headers.accept)).toEqual([
      'application/pkix-cert',
      'application/x-pkcs7-certificates',
      'application/x-pem-file',
      'application/json, */*',
    ]);
  });

  test('a login page does not pass for a key', async () => {
    const { client } = await connect((_, response) => response.end('<html>Sign in</html>'));
    await expect(client.policies.gpgPublicKey('p', 's')).rejects.toThrow(/a web page/);
  });

  test('a slug cannot reach another route', async () => {
    const { client, calls } = await connect(inTurn({}));
    await client.certificates.activate('c/DeletePrivateKey?');
    expect(calls[0].url).toBe(`${BASE}Certificates/c%2FDeletePrivateKey%3F/Activate`);
  });
});

describe('after a server error', () => {
  test.each([
    ['a state is set again', (client) => client.projects.activate('p'), 2],
    ['an edit is sent again', (client) => client.certificates.edit('c', { name: 'New' }), 2],
    ['a change of slug is not', (client) => client.certificates.edit('c', { slug: 'd' }), 1],
    ['nothing is created twice', (client) => client.projects.create({ slug: 'p' }), 1],
    ['no token is regenerated twice', (client) => client.users.ci.regenerateApiToken(ID), 1],
  ])('%s', async (_, act, expectedPosts) => {
    let posts = 0;
    const { client } = await connect(
      ({ method }, response) =>
        sendJson(response, method === 'POST' && ++posts === 1 ? 500 : 200, {
          name: 'C',
          slug: 'c',
        }),
      { retrySeconds: 60 },
    );
    const code = await act(client).catch((error) => error.code);
    expect([posts, code]).toEqual([expectedPosts, expectedPosts === 1 ? 'unclear' : undefined]);
  });
});

describe('an edit', () => {
  const user = (id) => ({
    id,
    name: id,
    type: 'CIUser',
    isDirectorySynchronized: false,
    link: '/',
  });
  const named = { name: 'Name', slug: 'x', description: 'Text' };
  const origin = {
    verifyOriginPolicy: true,
    allowedBranchNames: ['main'],
    allowedBuildDefinitions: ['ci.yml'],
  };
  const pipelinePolicies = [
    { id: ID, slug: 'reviewed', name: 'R', level: 'Enforce', type: 'Internal' },
  ];
  const POLICY = {
    ...named,
    status: 'Valid',
    purpose: 'ReleaseSigning',
    submitters: [user('u1')],
    approvers: [user('u2'), user('u3')],
    numberOfRequiredApprovals: 2,
    certificateLink: '/certificate',
    disableMalwareScanning: true,
    verifiesTrustedBuildSystem: true,
    verifiesOriginPolicy: true,
    pipelinePolicies,
    trustedBuildSystemVerification: {
      requireTrustedBuildSystem: true,
      originPolicyVerification: origin,
      pipelinePolicyVerification: { pipelinePolicies },
    },
  };
  const verification = {
    requireTrustedBuildSystem: true,
    originPolicyVerification: origin,
    pipelinePolicyVerification: {
      pipelinePolicies: [{ pipelinePolicySlug: 'reviewed', level: 'Enforce' }],
    },
  };
  const SETTINGS = {
    ...named,
    purpose: 'ReleaseSigning',
    certificateSlug: 'release-key',
    submitterIds: ['u1'],
    approval: { approverIds: ['u2', 'u3'], numberOfRequiredApprovals: 2 },
    disableMalwareScanning: true,
    trustedBuildSystemVerification: verification,
  };

  /** What `act` posts when the service holds `stored`, or the error if it posts nothing. */
  async function posted(stored, act) {
    const { client, calls } = await connect(({ path }, response) =>
      sendJson(response, 200, path.endsWith('/Certificate') ? { slug: 'release-key' } : stored),
    );
    const error = await act(client).catch((thrown) => thrown);
    const post = calls.find(({ method }) => method === 'POST');
    return post ? JSON.parse(post.body) : error;
  }
  const editPolicy = (stored, changes) =>
    posted(stored, (client) => client.policies.edit('p', 'x', changes));

  test.each([
    [
      'projects',
      {
        ...named,
        status: 'Valid',
        readers: [user('u1')],
        configurators: [user('u2')],
        repositoryUrls: ['https://git.example/a'],
      },
      {
        ...named,
        readerIds: ['u1'],
        configuratorIds: ['u2'],
        repositoryUrls: ['https://git.example/a'],
      },
    ],
    [
      'certificates',
      { ...named, purpose: 'TestSigning', keyStoreId: 'k' },
      { ...named, purpose: 'TestSigning' },
    ],
    ['trustedBuildSystems', { ...named, type: 'Custom' }, named],
    [
      'groups',
      { name: 'Name', description: 'Text', members: [user('u1')] },
      { description: 'Text' },
    ],
    [
      'users.ci',
      { name: 'Name', description: 'Text', role: 'RegularUser' },
      { description: 'Text' },
    ],
  ])('of %s keeps what was not mentioned', async (group, stored, kept) => {
    const edit = (client) =>
      group
        .split('.')
        .reduce((parent, name) => parent[name], client)
        .edit('x', { name: 'New', description: undefined });
    expect(await posted(stored, edit)).toEqual({ ...kept, name: 'New' });
  });

  test('of an artifact configuration finds it in its project, whatever the case', async () => {
    const project = {
      artifactConfigurations: [
        { name: 'Other', slug: 'y' },
        { ...named, isDefault: true },
      ],
    };
    const edit = (slug) =>
      posted(project, (client) => client.artifactConfigurations.edit('p', slug, { name: 'New' }));
    expect(await edit('X')).toEqual({ ...named, name: 'New' });
    expect(await edit('z')).toMatchObject({ code: 'usage', hint: 'It has y, x.' });
  });

  test.each([
    ['a name', { name: 'New' }, { name: 'New' }],
    [
      'false and an empty list',
      { disableMalwareScanning: false, submitterIds: [] },
      { disableMalwareScanning: false, submitterIds: [] },
    ],
    ['the certificate', { certificateSlug: 'next' }, { certificateSlug: 'next' }],
    [
      'the count of approvals',
      { approval: { numberOfRequiredApprovals: 1 } },
      { approval: { approverIds: ['u2', 'u3'], numberOfRequiredApprovals: 1 } },
    ],
    [
      'null',
      { approval: null, description: null },
      { approval: undefined, description: undefined },
    ],
    [
      'the branches',
      {
        trustedBuildSystemVerification: {
          originPolicyVerification: { allowedBranchNames: ['v*'] },
        },
      },
      {
        trustedBuildSystemVerification: {
          ...verification,
          originPolicyVerification: { ...origin, allowedBranchNames: ['v*'] },
        },
      },
    ],
  ])('of a policy changes only %s', async (_, changes, changed) => {
    expect(await editPolicy(POLICY, changes)).toEqual({ ...SETTINGS, ...changed });
  });

  test('of a policy without approval sends none, unless it is asked for', async () => {
    const stored = { ...POLICY, approvers: [], numberOfRequiredApprovals: 0 };
    const approval = { approverIds: ['u9'], numberOfRequiredApprovals: 1 };
    expect(await editPolicy(stored, {})).not.toHaveProperty('approval');
    expect(await editPolicy(stored, { approval })).toEqual({ ...SETTINGS, approval });
  });

  test.each([
    ['its build system rules', { trustedBuildSystemVerification: undefined }],
    [
      'its origin rules',
      { trustedBuildSystemVerification: { requireTrustedBuildSystem: true }, pipelinePolicies: [] },
    ],
    ['its approvers', { approvers: undefined }],
  ])('is not sent where a policy comes without %s', async (_, lacking) => {
    expect(await editPolicy({ ...POLICY, ...lacking }, { name: 'New' })).toMatchObject({
      code: 'unavailable',
    });
  });
});

describe('paging', () => {
  const events = (numbers, nextCursor?) => ({
    auditLogEvents: numbers.map((n) => ({ n })),
    pagination: { nextCursor },
  });
  const requests = (numbers, nextLink?) => ({
    signingRequests: numbers.map((n) => ({ n })),
    pagination: { nextLink },
  });
  const numbersOf = async (iterable) => (await collect(iterable)).map(({ n }) => n);
  const queries = (calls) => calls.map(({ url }) => decodeURIComponent(url.split('?')[1] ?? ''));

  test('the audit log starts at a time and goes on by cursor', async () => {
    const { client, calls } = await connect(inTurn(events([1, 2], 'a+b'), events([3], null)));
    expect(await numbersOf(client.auditLog.events({ startTime: new Date(0) }))).toEqual([1, 2, 3]);
    expect(queries(calls)).toEqual(['startTime=1970-01-01T00:00:00.000Z', 'cursor=a+b']);
  });

  test.each([
    ['an empty page', [events([1], 'a'), events([], 'b'), events([9], 'c')], [1]],
    ['a repeated cursor', [events([1], 'a'), events([2], 'b'), events([3], 'a')], [1, 2, 3]],
    ['the cursor that it started from', [events([1], 'start')], [1]],
  ])('the audit log ends at %s', async (_, pages, expected) => {
    const { client } = await connect(inTurn(...pages));
    expect(await numbersOf(client.auditLog.events({ cursor: 'start' }))).toEqual(expected);
  });

  test('requests are filtered, and followed by link until one repeats', async () => {
    const link = `${BASE}SigningRequests?page=2`;
    const { client, calls } = await connect(inTurn(requests([1], link), requests([2], link)));
    const filter = {
      projectSlug: 'p',
      signingRequestStatus: ['Failed', 'Denied'],
      submittedAfter: '2030-01-01',
    };
    expect(await numbersOf(client.requests.list(filter))).toEqual([1, 2]);
    expect(queries(calls)).toEqual([
      'projectSlug=p&signingRequestStatus=Failed&signingRequestStatus=Denied&submittedAfter=2030-01-01',
      'page=2',
    ]);
  });

  test('a page is read only when it is needed', async () => {
    const { client, calls } = await connect(inTurn(requests([1, 2], '?page=2')));
    for await (const { n } of client.requests.list()) if (n === 2) break;
    expect(calls).toHaveLength(1);
  });

  test('a link to another server does not get the token', async () => {
    const other = await rawServer(inTurn(requests([2])));
    const { client } = await connect(inTurn(requests([1], other.url)));
    await collect(client.requests.list());
    expect(other.calls.map(({ headers }) => headers.authorization)).toEqual([undefined]);
  });

  test('an invalid date is refused', async () => {
    const { client } = await connect(inTurn(requests([])));
    const list = client.requests.list({ submittedBefore: new Date('soon') });
    await expect(collect(list)).rejects.toMatchObject({ code: 'usage' });
  });
});

describe('artifacts', () => {
  test('a file is sent under its own name, with progress', async () => {
    const events = [];
    const { client, calls } = await connect(inTurn({ signingRequestId: ID }), {
      onEvent: (event) => events.push(event),
    });
    const file = { path: path.join(folderWith({ 'a.exe': 'MZ' }), 'a.exe') };
    expect(await client.requests.submit(TARGET, file)).toMatchObject({ signingRequestId: ID });
    expect((await parseForm(calls[0])).artifact).toEqual({
      fileName: 'a.exe',
      content: Buffer.from('MZ'),
    });
    expect(events.at(-1)).toMatchObject({ type: 'progress', direction: 'upload', name: 'a.exe' });
  });

  test("a file's other members have no say in the form", async () => {
    const { client, calls } = await connect(inTurn({ signingRequestId: ID }));
    const file = { name: 'other', fileName: 'a.exe', content: Buffer.from('MZ') };
    await client.requests.submit(TARGET, file);
    expect((await parseForm(calls[0])).artifact).toEqual({
      fileName: 'a.exe',
      content: file.content,
    });
  });

  test('nothing is sent for a missing file, a folder, or an origin without its token', async () => {
    const { client, calls } = await connect(inTurn({}));
    const folder = folderWith();
    const origin = { repositoryUrl: 'https://git.example/a', branch: 'main', commit: 'abc' };
    const attempts = [
      client.requests.submit(TARGET, { path: path.join(folder, 'absent') }),
      client.requests.submit(TARGET, { path: folder }),
      client.requests.submitWithoutArtifact(
        { ...TARGET, origin },
        { fileName: 'a', sha256Hash: '' },
      ),
    ];
    const codes = (await Promise.allSettled(attempts)).map(({ reason }) => reason.code);
    expect(codes).toEqual(['file-system', 'usage', 'usage']);
    expect(calls).toEqual([]);
  });

  test('a download replaces the file only when it is whole', async () => {
    const { client } = await connect(({ path }, response) => {
      response.writeHead(200, {
        'Content-Length': 6,
        'Content-Disposition': 'attachment; filename=b.exe',
      });
      if (path.endsWith('/SignedArtifact')) response.end('signed');
      else response.write('cut', () => response.destroy());
    });
    const folder = folderWith({ 'a.exe': 'old' });
    const target = path.join(folder, 'a.exe');
    await expect(client.requests.downloadUnsigned(ID, target)).rejects.toMatchObject({
      code: 'unavailable',
    });
    expect(readTree(folder, 'utf8')).toEqual({ 'a.exe': 'old' });
    expect(await client.requests.downloadSigned(ID, target)).toEqual({
      path: target,
      size: 6,
      fileName: 'b.exe',
    });
    expect(readTree(folder, 'utf8')).toEqual({ 'a.exe': 'signed' });
  });
});

describe('any other route', () => {
  test.each([
    ['/PipelinePolicies?a=1', `${BASE}PipelinePolicies?a=1`],
    ['/v1/Meta/SystemInfo', '/Api/v1/Meta/SystemInfo'],
    ['v1-pre/{organizationId}/AuditLog/Events', `/Api/v1-pre/${ORG}/AuditLog/Events`],
  ])('%s', async (route, url) => {
    const { client, calls } = await connect(inTurn([1]));
    expect(await client.request('GET', route)).toMatchObject({ status: 200, json: [1] });
    expect(calls[0].url).toBe(url);
  });

  test('gives the location and bytes of an answer that is not JSON', async () => {
    const { client, url } = await connect((_, response) =>
      response.writeHead(201, { Location: '/new' }).end('ok'),
    );
    const reply = await client.request('POST', `${url}${BASE}UserGroups`);
    expect(reply).toEqual({
      status: 201,
      location: '/new',
      body: Buffer.from('ok'),
      json: undefined,
    });
  });

  test('refuses another server and an unknown method, and throws a refusal', async () => {
    const other = await rawServer(inTurn({}));
    const { client } = await connect((_, response) => sendJson(response, 403, { detail: 'No.' }));
    await expect(client.request('GET', other.url)).rejects.toMatchObject({ code: 'usage' });
    await expect(client.request('Projects', 'GET')).rejects.toMatchObject({ code: 'usage' });
    await expect(client.request('GET', 'Projects')).rejects.toMatchObject({
      code: 'refused',
      httpStatus: 403,
    });
    expect(other.calls).toEqual([]);
  });
});
