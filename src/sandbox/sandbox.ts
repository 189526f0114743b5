import { createOrganization } from './organization.js';
import { takeSnapshot } from './request.js';
import { createAccountRoutes, createProjectRoutes } from './routes/account.js';
import { ArtifactStore, createBlobRoutes, createTwirpRoutes } from './routes/artifact-store.js';
import { CONNECTOR_PATH, createConnectorRoutes } from './routes/connector.js';
import { listRoutes, createRequestRoutes, createWebPageRoute } from './routes/requests.js';
import { signHashRoute } from './routes/sign-hash.js';
import { submitRoutes } from './routes/submit.js';
import { listen } from './server.js';
import { computeThumbprint } from './signer/key.js';
import { openPgpFingerprint, openPgpPublicKey } from './signer/openpgp.js';
import type { Sandbox, SandboxOptions } from './types.js';
import { Workflow } from './workflow.js';

/**
 * Starts a local stand-in for the signing service, its GitHub connector and the workflow artifact
 * store. It listens on 127.0.0.1 only, and signs with a throwaway certificate.
 */
export async function startSandbox(options: SandboxOptions = {}): Promise<Sandbox> {
  const organization = await createOrganization(options);
  const workflow = new Workflow(organization);
  const store = new ArtifactStore();
  const server = await listen(options.port ?? 0, [
    ...submitRoutes(organization, workflow),
    signHashRoute(organization, workflow),
    ...createRequestRoutes(organization, workflow),
    ...listRoutes(organization, workflow),
    ...createProjectRoutes(organization),
    ...createAccountRoutes(organization),
    createWebPageRoute(organization, workflow),
    ...createConnectorRoutes(organization, workflow, store),
    ...createTwirpRoutes(store),
    ...createBlobRoutes(store),
  ]);
  const { rsaKey, timestampAuthority } = organization;

  return {
    apiUrl: `${server.url}/Api`,
    connectorUrl: server.url + CONNECTOR_PATH,
    organizationId: organization.id,
    apiToken: organization.apiToken,
    trustedBuildSystemToken: organization.trustedBuildSystemToken,
    projectSlug: organization.project.slug,
    certificatePem: rsaKey.certificate.toString(),
    thumbprint: computeThumbprint(rsaKey.certificate),
    timestampCertificatePem: timestampAuthority.certificate.toString(),
    gpgPublicKey: openPgpPublicKey(rsaKey),
    gpgFingerprint: openPgpFingerprint(rsaKey).toString('hex').toUpperCase(),
    artifactStoreEnv: (jobId) => ({
      ACTIONS_RESULTS_URL: `${server.url}/`,
      ACTIONS_RUNTIME_TOKEN: store.issueToken(jobId),
    }),
    requests: () => workflow.listAll().map(takeSnapshot),
    artifacts: () => store.takeSnapshot(),
    addArtifact: (name, content, { archived }) => store.add(name, Buffer.from(content), archived),
    approve: (id) => workflow.approve(workflow.find(id)),
    deny: (id) => workflow.deny(workflow.find(id)),
    close: () => {
      workflow.stop();
      return server.close();
    },
  };
}
