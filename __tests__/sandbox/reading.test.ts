import { X509Certificate } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { HELLO } from '../support/folders.js';
import { start } from './calls.js';

const { sandbox, call, sign } = await start({ artifactConfigurationSlug: 'installer' });
const POLICY = 'Projects/WIDGET/SigningPolicies/release-signing';
const ids = [];
for (let count = 0; count < 12; count++) ids.push((await sign('hello.exe', HELLO)).id);
const failed = await sign('notes.txt', 'text', { signingPolicySlug: 'release-signing' });

test('the list of requests is filtered and paged, newest first', async () => {
  const listed = (page) => page.signingRequests.map((item) => item.signingRequestId);
  const first = (await call('SigningRequests?signingRequestStatus=Completed')).body;
  const second = (await call(first.pagination.nextLink)).body;
  expect([...listed(first), ...listed(second)]).toEqual(ids.toReversed());
  expect(second.pagination).toEqual({});

  const matching = async (query) => listed((await call(`SigningRequests?${query}`)).body);
  expect(await matching('signingPolicySlug=release-signing')).toEqual([failed.id]);
  expect(await matching('submittedBefore=2001-01-01T00:00:00Z')).toEqual([]);
  expect(await matching('submittedAfter=2999-01-01T00:00:00Z')).toEqual([]);
  expect((await call('SigningRequests?status=Failed')).status).toBe(400);
});

test.each(['Events', 'SigningRequestEvents'])('AuditLog/%s is paged by cursor', async (name) => {
  const log = `${sandbox.apiUrl}/v1-pre/${sandbox.organizationId}/AuditLog/${name}`;
  let page = (await call(log)).body;
  const events = [...page.auditLogEvents];
  while (page.pagination.nextCursor) {
    page = (await call(`${log}?cursor=${page.pagination.nextCursor}`)).body;
    events.push(...page.auditLogEvents);
  }
  const completed = events.filter(({ data }) => data.workflowStatus === 'Completed');
  expect(completed.map(({ metadata }) => metadata.entityId)).toEqual(ids);
  expect((await call(`${log}?startTime=2999-01-01T00:00:00Z`)).body.auditLogEvents).toEqual([]);
});

test('the project names its policies and configurations', async () => {
  const { body } = await call('Projects/widget');
  expect(body.signingPolicies.map(({ slug }) => slug)).toEqual([
    'test-signing',
    'release-signing',
    'ec-signing',
  ]);
  expect(body.artifactConfigurations).toMatchObject([
    { slug: 'default', isDefault: true },
    { slug: 'installer', isDefault: false },
  ]);
  expect((await call('Projects')).body).toMatchObject([{ slug: 'widget', status: 'Valid' }]);
  expect((await call(POLICY)).body.submitters[0].id).toBe((await call('Users/Me')).body.userId);
});

test('the certificate is self-signed, for code signing, and the same on every route', async () => {
  const certificate = new X509Certificate(sandbox.certificatePem);
  expect(certificate.subject).toBe('CN=signstep sandbox');
  expect([...certificate.keyUsage]).toEqual(['1.3.6.1.5.5.7.3.3']);
  expect(certificate.verify(certificate.publicKey)).toBe(true);
  expect(sandbox.thumbprint).toBe(certificate.fingerprint.replaceAll(':', ''));

  const { x509CertificateLink } = (await call(`${POLICY}/Certificate`)).body.x509CertificateData;
  expect((await call(x509CertificateLink)).body).toEqual(certificate.raw);
  expect((await call(`SigningRequests/${ids[0]}/X509Certificate`)).body).toEqual(certificate.raw);
});

test.each([
  ['Projects/other', 404],
  ['Projects/widget/SigningPolicies/other', 404],
  ['Projects/widget/ArtifactConfigurations/default/Xml', 404],
  [`${POLICY}/Certificate/GpgPublicKey`, 200],
  ['SigningRequests/00000000-0000-0000-0000-000000000000', 400],
  ['SigningRequests/11111111-1111-1111-1111-111111111111/Status', 404],
  ['../Meta/SystemInfo', 200],
])('GET %s answers %i', async (path, status) => {
  expect((await call(path)).status).toBe(status);
});

test('a plain submitter reads only its own user and policies', async () => {
  const submitter = await start({ restrictReads: true });
  const statuses = (paths) =>
    Promise.all(paths.map(async (path) => (await submitter.call(path)).status));
  expect(await statuses(['Organization', 'Projects', 'Projects/widget', POLICY])).toEqual([
    403, 403, 403, 403,
  ]);
  expect(await statuses(['Users/Me', 'Cryptoki/MySigningPolicies'])).toEqual([200, 200]);
});
