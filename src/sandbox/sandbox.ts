import { createOrganization } from './organization.js';
import { snapshot } from './request.js';
import { accountRoutes, projectRoutes } from './routes/account.js';
import { ArtifactStore, blobRoutes, twirpRoutes } from './routes/artifact-store.js';
import { CONNECTOR_PATH, connectorRoutes } from './routes/connector.js';
import { listRoutes, requestRoutes, webPageRoute } from './routes/requests.js';
import { signHashRoute } from './routes/sign-hash.js';
import { submitRoutes } from './routes/submit.js';
import { listen } from './server.js';
import { thumbprintOf } from './signer/key.js';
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
    ...requestRoutes(organization, workflow),
    ...listRoutes(organization, workflow),
    ...projectRoutes(organization),
    ...accountRoutes(organization),
    webPageRoute(organization, workflow),
    ...connectorRoutes(organization, workflow, store),
    ...twirpRoutes(store),
    ...blobRoutes(store),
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
    thumbprint: thumbprintOf(rsaKey.certificate),
    timestampCertificatePem: timestampAuthority.certificate.toString(),
    gpgPublicKey: openPgpPublicKey(rsaKey),
    gpgFingerprint: openPgpFingerprint(rsaKey).toString('hex').toUpperCase(),
    artifactStoreEnv: (jobId) => ({
      ACTIONS_RESULTS_URL: `${server.url}/`,
      ACTIONS_RUNTIME_TOKEN: store.issueToken(jobId),
    }),
    requests: () => workflow.all().map(snapshot),
    artifacts: () => store.snapshot(),
    addArtifact: (name, content, { archived }) => store.add(name, Buffer.from(content), archived),
    approve: (id) => workflow.approve(workflow.find(id)),
    deny: (id) => workflow.deny(workflow.find(id)),
    close: () => {
      workflow.stop();
      return server.close();
    },
  };
}
