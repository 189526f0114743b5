import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { createClient } from '../../src/service/client.js';
import { folderWith } from '../support/folders.js';
import { parseForm, rawServer, sendJson } from '../support/raw-server.js';

const ORG = '11111111-1111-4111-8111-111111111111';
const ID = '22222222-2222-4222-8222-222222222222';
const BASE = `/Api/v1/${ORG}/`;
const POLICY = 'Projects/p/SigningPolicies/s';
const CONFIGURATION = 'Projects/p/ArtifactConfigurations/a';

/** The routes that the service's description of its API names. */
const DOCUMENTED = `
  POST SigningRequests/SubmitWithArtifact
  POST SigningRequests/SubmitWithArtifactRetrievalLink
  POST SigningRequests/SubmitWithoutArtifact
  POST SigningRequests/{id}/UploadUnsignedArtifact
  POST SigningRequests/Resubmit
  POST SigningRequests/SignHash
  GET SigningRequests
  GET SigningRequests/{id}
  GET SigningRequests/{id}/Status
  GET SigningRequests/{id}/SignedArtifact
  GET SigningRequests/{id}/UnsignedArtifact
  GET SigningRequests/{id}/ArtifactDescriptionXml
  GET SigningRequests/{id}/X509Certificate
  GET SigningRequests/{id}/X509Certificate/Chain
  GET SigningRequests/{id}/GpgPublicKey
  POST SigningRequests/{id}/Cancel
  POST SigningRequests/{id}/Approve
  POST SigningRequests/{id}/Deny
  GET Cryptoki/MySigningPolicies
  GET Organization
  GET Users/Me
  GET CIUsers
  GET CIUsers/Me
  POST CIUsers/{id}/Edit
  POST CIUsers/{id}/RegenerateApiToken
  GET InteractiveUsers
  GET /Api/v1-pre/{organization}/InteractiveUsers/Me
  POST InteractiveUsers/{id}/Edit
  POST InteractiveUsers/{id}/SetDirectorySynchronized
  POST InteractiveUsers/{id}/RegenerateApiToken
  GET UserGroups
  POST UserGroups/{id}/Edit
  POST UserGroups/{id}/SetDirectorySynchronized
  POST UserGroups/{id}/ChangeMembers
  POST UserGroups/{id}/ModifyMembers
  GET Certificates
  GET Certificates/c
  POST Certificates/c/Edit
  POST Certificates/CreateSelfSignedX509
  POST Certificates/CreateCsrBasedX509
  POST Certificates/c/UploadX509Certificate
  POST Certificates/ImportX509CertificateWithExistingKeyPair
  POST Certificates/c/Activate
  POST Certificates/c/Deactivate
  POST Certificates/c/DeletePrivateKey
  POST Projects
  GET Projects/p
  POST Projects/p/Edit
  POST Projects/p/Activate
  POST Projects/p/Deactivate
  GET Projects/p/TrustedBuildSystemLink
  POST Projects/p/TrustedBuildSystemLinks
  POST Projects/p/ArtifactConfigurations
  GET Projects/p/ArtifactConfigurations/a/Xml
  POST Projects/p/ArtifactConfigurations/a/Edit
  POST Projects/p/ArtifactConfigurations/a/EditXml
  POST Projects/p/ArtifactConfigurations/a/Activate
  POST Projects/p/ArtifactConfigurations/a/Deactivate
  POST Projects/p/SigningPolicies
  GET Projects/p/SigningPolicies/s
  POST Projects/p/SigningPolicies/s
  POST Projects/p/SigningPolicies/s/Edit
  POST Projects/p/SigningPolicies/s/Activate
  POST Projects/p/SigningPolicies/s/Deactivate
  GET Projects/p/SigningPolicies/s/Certificate
  GET Projects/p/SigningPolicies/s/Certificate/X509Certificate
  GET Projects/p/SigningPolicies/s/Certificate/GpgPublicKey
  POST TrustedBuildSystems/AddPredefined
  POST TrustedBuildSystems/AddCustom
  POST TrustedBuildSystems/t/Edit
  POST TrustedBuildSystems/t/RegenerateTrustedBuildSystemToken
  GET /Api/v1/Meta/SystemInfo
  GET /Api/v1-pre/{organization}/AuditLog/Events
  GET /Api/v1-pre/{organization}/AuditLog/SigningRequestEvents
`
  .trim()
  .split(/\s*\n\s*/);

/** Routes that the OpenAPI document does not list, and those of it that do their work. */
const SUCCESSORS = {
  'GET /Api/v1-pre/{organization}/InteractiveUsers/Me': 'GET InteractiveUsers/Me',
  'GET Projects/p/TrustedBuildSystemLink': 'GET Projects/p',
  'POST Projects/p/SigningPolicies/s': 'POST Projects/p/SigningPolicies/s/Edit',
};

const named = { name: 'Name', slug: 'a' };
const renamed = { name: 'New', slug: 'a' };
const rename = { name: 'New' };
const target = { projectSlug: 'p', signingPolicySlug: 's' };
const file = { fileName: 'a.exe', content: Buffer.from('MZ') };
const sha256Hash = 'ab'.repeat(32);
const resubmission = { originalSigningRequestId: ID, signingPolicySlug: 's' };
const hashRequest = {
  ...target,
  hashSigningData: {
    hash: 'AAAA',
    signatureAlgorithm: 'Ecdsa',
    ecdsaOptions: { signatureFormat: 'Asn1' },
  },
};
const withXml = { ...named, artifactConfigurationXml: '<x/>' };
const policy = { ...named, certificateSlug: 'a', submitterIds: [], disableMalwareScanning: false };
const csr = { ...named, keyStoreId: 'k', x509Subject: 'CN=A' };
const selfSigned = { ...csr, validFrom: '2030-01-01T00:00:00Z', validTo: '2031-01-01T00:00:00Z' };
const imported = { ...named, keyStoreId: 'k', keyStoreKeyId: 'key', x509Certificate: 'MIIB' };
const predefined = { predefinedTrustedBuildSystemConfigurationId: 'x' };
const members = { memberIdsToAdd: ['u1'], memberIdsToRemove: ['u2'] };
const synchronized = { isDirectorySynchronized: true };
const scratch = () => path.join(folderWith(), 'out');

/** Each method, its arguments, and the route and body of the last call that it makes. */
const METHODS = [
  [
    'requests.submit',
    [target, file],
    'POST SigningRequests/SubmitWithArtifact',
    { form: { ...target, artifact: file } },
  ],
  [
    'requests.submitWithLink',
    [target, { url: 'https://files.example/a', fileName: 'a.exe', sha256Hash }],
    'POST SigningRequests/SubmitWithArtifactRetrievalLink',
    {
      form: {
        ...target,
        'artifactRetrievalLink.url': 'https://files.example/a',
        'artifactRetrievalLink.fileName': 'a.exe',
        'artifactRetrievalLink.sha256Hash': sha256Hash,
      },
    },
  ],
  [
    'requests.submitWithoutArtifact',
    [target, { fileName: 'a.exe', sha256Hash }],
    'POST SigningRequests/SubmitWithoutArtifact',
    {
      form: {
        ...target,
        'unsignedArtifactMetadata.fileName': 'a.exe',
        'unsignedArtifactMetadata.sha256Hash': sha256Hash,
      },
    },
  ],
  [
    'requests.upload',
    (url) => [
      {
        signingRequestId: ID,
        uploadLink: `${url}${BASE}SigningRequests/${ID}/UploadUnsignedArtifact`,
      },
      file,
    ],
    'POST SigningRequests/{id}/UploadUnsignedArtifact',
    'MZ',
  ],
  ['requests.resubmit', [resubmission], 'POST SigningRequests/Resubmit', resubmission],
  ['requests.signHash', [hashRequest], 'POST SigningRequests/SignHash', hashRequest],
  ['requests.list', [], 'GET SigningRequests'],
  ['requests.get', [ID], 'GET SigningRequests/{id}'],
  ['requests.status', [ID], 'GET SigningRequests/{id}/Status'],
  ['requests.downloadSigned', () => [ID, scratch()], 'GET SigningRequests/{id}/SignedArtifact'],
  ['requests.downloadUnsigned', () => [ID, scratch()], 'GET SigningRequests/{id}/UnsignedArtifact'],
  ['requests.approve', [ID], 'POST SigningRequests/{id}/Approve'],
  ['requests.deny', [ID, 'No'], 'POST SigningRequests/{id}/Deny', { denyReason: 'No' }],
  ['requests.cancel', [ID], 'POST SigningRequests/{id}/Cancel'],
  ['requests.artifactDescriptionXml', [ID], 'GET SigningRequests/{id}/ArtifactDescriptionXml'],
  ['requests.buildSettingsFile', [ID], 'GET SigningRequests/{id}/BuildSettingsFile'],
  ...certificateFiles('requests', [ID], 'SigningRequests/{id}'),

  ['projects.list', [], 'GET Projects'],
  ['projects.get', ['p'], 'GET Projects/p'],
  ['projects.create', [withXml], 'POST Projects', withXml],
  [
    'projects.edit',
    ['p', rename],
    'POST Projects/p/Edit',
    { ...renamed, readerIds: [], configuratorIds: [] },
  ],
  [
    'projects.setDefaultArtifactConfiguration',
    ['p', 'a'],
    'POST Projects/p/SetDefaultArtifactConfiguration',
    { artifactConfigurationSlug: 'a' },
  ],
  ['projects.trustedBuildSystemLinks', ['p'], 'GET Projects/p'],
  [
    'projects.linkTrustedBuildSystem',
    ['p', 't'],
    'POST Projects/p/TrustedBuildSystemLinks',
    { trustedBuildSystemSlug: 't' },
  ],
  ...activation('projects', ['p'], 'Projects/p'),

  ['artifactConfigurations.list', ['p'], 'GET Projects/p'],
  ['artifactConfigurations.xml', ['p', 'a'], `GET ${CONFIGURATION}/Xml`],
  [
    'artifactConfigurations.create',
    ['p', withXml],
    'POST Projects/p/ArtifactConfigurations',
    withXml,
  ],
  ['artifactConfigurations.edit', ['p', 'a', rename], `POST ${CONFIGURATION}/Edit`, renamed],
  [
    'artifactConfigurations.editXml',
    ['p', 'a', '<x/>'],
    `POST ${CONFIGURATION}/EditXml`,
    { artifactConfigurationXml: '<x/>' },
  ],
  ...activation('artifactConfigurations', ['p', 'a'], CONFIGURATION),

  ['policies.mine', [], 'GET Cryptoki/MySigningPolicies'],
  ['policies.get', ['p', 's'], `GET ${POLICY}`],
  ['policies.create', ['p', policy], 'POST Projects/p/SigningPolicies', policy],
  ['policies.edit', ['p', 's', rename], `POST ${POLICY}/Edit`, { ...policy, ...rename }],
  ['policies.certificate', ['p', 's'], `GET ${POLICY}/Certificate`],
  ...certificateFiles('policies', ['p', 's'], `${POLICY}/Certificate`),
  ...activation('policies', ['p', 's'], POLICY),

  ['certificates.list', [], 'GET Certificates'],
  ['certificates.get', ['c'], 'GET Certificates/c'],
  [
    'certificates.createSelfSigned',
    [selfSigned],
    'POST Certificates/CreateSelfSignedX509',
    selfSigned,
  ],
  ['certificates.createCsrBased', [csr], 'POST Certificates/CreateCsrBasedX509', csr],
  [
    'certificates.importWithExistingKeyPair',
    [imported],
    'POST Certificates/ImportX509CertificateWithExistingKeyPair',
    imported,
  ],
  ['certificates.csr', ['c'], 'GET Certificates/c/Csr'],
  [
    'certificates.upload',
    ['c', file],
    'POST Certificates/c/UploadX509Certificate',
    { form: { certificate: file } },
  ],
  ['certificates.edit', ['c', rename], 'POST Certificates/c/Edit', renamed],
  ['certificates.deletePrivateKey', ['c'], 'POST Certificates/c/DeletePrivateKey'],
  ...certificateFiles('certificates', ['c'], 'Certificates/c'),
  ...activation('certificates', ['c'], 'Certificates/c'),

  ['users.me', [], 'GET Users/Me'],
  ...usersOfKind('users.ci', 'CIUsers'),
  ...usersOfKind('users.interactive', 'InteractiveUsers'),
  [
    'users.interactive.setDirectorySynchronized',
    [ID, true],
    'POST InteractiveUsers/{id}/SetDirectorySynchronized',
    synchronized,
  ],

  ['groups.list', [], 'GET UserGroups'],
  ['groups.get', [ID], 'GET UserGroups/{id}'],
  ['groups.edit', [ID, rename], 'POST UserGroups/{id}/Edit', rename],
  [
    'groups.changeMembers',
    [ID, ['u1']],
    'POST UserGroups/{id}/ChangeMembers',
    { memberIds: ['u1'] },
  ],
  ['groups.modifyMembers', [ID, members], 'POST UserGroups/{id}/ModifyMembers', members],
  [
    'groups.setDirectorySynchronized',
    [ID, true],
    'POST UserGroups/{id}/SetDirectorySynchronized',
    synchronized,
  ],
  ...activation('groups', [ID], 'UserGroups/{id}'),

  ['trustedBuildSystems.list', [], 'GET TrustedBuildSystems'],
  ['trustedBuildSystems.get', ['t'], 'GET TrustedBuildSystems/t'],
  ['trustedBuildSystems.addCustom', [named], 'POST TrustedBuildSystems/AddCustom', named],
  [
    'trustedBuildSystems.addPredefined',
    [predefined],
    'POST TrustedBuildSystems/AddPredefined',
    predefined,
  ],
  ['trustedBuildSystems.edit', ['t', rename], 'POST TrustedBuildSystems/t/Edit', renamed],
  [
    'trustedBuildSystems.regenerateToken',
    ['t'],
    'POST TrustedBuildSystems/t/RegenerateTrustedBuildSystemToken',
  ],
  ...activation('trustedBuildSystems', ['t'], 'TrustedBuildSystems/t'),

  ['organization.get', [], 'GET Organization'],
  ['auditLog.events', [], 'GET /Api/v1-pre/{organization}/AuditLog/Events'],
  [
    'auditLog.signingRequestEvents',
    [],
    'GET /Api/v1-pre/{organization}/AuditLog/SigningRequestEvents',
  ],
  ['system.info', [], 'GET /Api/v1/Meta/SystemInfo'],
  ['request', ['post', 'PipelinePolicies', { json: named }], 'POST PipelinePolicies', named],
].map(([method, args, route, body = '']) => ({ method, args, route, body }));

function activation(group, key, route) {
  return [
    [`${group}.activate`, key, `POST ${route}/Activate`],
    [`${group}.deactivate`, key, `POST ${route}/Deactivate`],
  ];
}

function certificateFiles(group, key, route) {
  return [
    [`${group}.x509Certificate`, key, `GET ${route}/X509Certificate`],
    [`${group}.x509Chain`, key, `GET ${route}/X509Certificate/Chain`],
    [`${group}.gpgPublicKey`, key, `GET ${route}/GpgPublicKey`],
  ];
}

function usersOfKind(group, kind) {
  return [
    [`${group}.list`, [], `GET ${kind}`],
    [`${group}.get`, [ID], `GET ${kind}/{id}`],
    [`${group}.me`, [], `GET ${kind}/Me`],
    [`${group}.edit`, [ID, rename], `POST ${kind}/{id}/Edit`, rename],
    [`${group}.regenerateApiToken`, [ID], `POST ${kind}/{id}/RegenerateApiToken`],
    ...activation(group, [ID], `${kind}/{id}`),
  ];
}

/** One answer with the members that any of the methods needs. */
const ANSWER = {
  ...named,
  signingRequestId: ID,
  uploadLink: '/upload',
  status: 'Completed',
  isFinalStatus: true,
  hashSigningResult: { signature: 'AAAA' },
  signingRequests: [],
  signingPolicies: [],
  auditLogEvents: [],
  artifactConfigurations: [named],
  readers: [],
  configurators: [],
  submitters: [],
  approvers: [],
  numberOfRequiredApprovals: 0,
  disableMalwareScanning: false,
  apiToken: 'bmV3',
  trustedBuildSystemToken: 'bmV3',
};

async function connect() {
  const server = await rawServer((_, response) => sendJson(response, 200, ANSWER));
  const client = createClient({
    apiUrl: `${server.url}/Api`,
    organizationId: ORG,
    apiToken: 'dG9rZW4=',
    trustedBuildSystemToken: 'YnVpbGQ=',
    retrySeconds: 0,
  });
  return { ...server, client };
}

async function bodyOf(call) {
  const type = call.headers['content-type'] ?? '';
  if (type.startsWith('multipart/form-data')) return { form: await parseForm(call) };
  return type === 'application/json' ? JSON.parse(call.body) : call.body.toString();
}

describe('on the wire', () => {
  test.each(METHODS)('$method is $route', async ({ method, args, route, body }) => {
    const { client, url, calls } = await connect();
    const invoke = method.split('.').reduce((group, name) => group[name], client);
    const result = await invoke(...(Array.isArray(args) ? args : args(url)));
    await result?.[Symbol.asyncIterator]?.().next();

    const call = calls.at(-1);
    const seen = call.url.replace(BASE, '').replace(ORG, '{organization}').replace(ID, '{id}');
    expect(`${call.method} ${seen}`).toBe(route);
    expect(await bodyOf(call)).toEqual(body);
    expect(calls.slice(0, -1).filter(({ method }) => method !== 'GET')).toEqual([]);
    const createsRequest = /SigningRequests\/(Submit|Resubmit|SignHash)/.test(route);
    expect(call.headers.authorization).toBe(`Bearer dG9rZW4=${createsRequest ? ':YnVpbGQ=' : ''}`);
  });
});

test('every documented route has a method', () => {
  const covered = METHODS.map(({ route }) => route);
  expect(DOCUMENTED.filter((route) => !covered.includes(SUCCESSORS[route] ?? route))).toEqual([]);
});

test('every method is tried on the wire', async () => {
  const namesIn = (group, prefix) =>
    Object.entries(group).flatMap(([name, member]) =>
      typeof member === 'function' ? [prefix + name] : namesIn(member, `${prefix}${name}.`),
    );
  const { client } = await connect();
  expect(namesIn(client, '').sort()).toEqual(METHODS.map(({ method }) => method).sort());
});
