import * as v from 'valibot';
import { sameName, type Organization } from '../organization.js';
import { isFinal, statusOf } from '../request.js';
import { json, Problem, readJson, validate, type Call, type Reply, type Route } from '../server.js';
import type { SandboxGitHub, SandboxOrigin } from '../types.js';
import type { Workflow } from '../workflow.js';
import { fileNameOf, type ArtifactStore } from './artifact-store.js';
import { signedArtifact, webLink } from './requests.js';
import {
  bearerToken,
  filledText,
  MAX_PARAMETERS,
  omissible,
  PARAMETER_NAME,
  slug,
} from './route.js';

export const CONNECTOR_PATH = '/GitHubActions/GitHubCom';

// Long enough to catch a client that deletes the artifact as soon as its submit is answered.
const RETRIEVAL_DELAY_MS = 200;

const id = v.pipe(v.string(), v.digits());
const PARAMETER = v.strictObject({
  name: v.pipe(v.string(), v.regex(PARAMETER_NAME)),
  value: v.string(),
});
const SUBMIT = v.strictObject({
  artifactId: id,
  gitHubWorkflowRunId: id,
  gitHubRepository: v.pipe(v.string(), v.regex(/^[^/\s]+\/[^/\s]+$/)),
  gitHubToken: filledText,
  signPathProjectSlug: slug,
  signPathSigningPolicySlug: slug,
  signPathArtifactConfigurationSlug: omissible(slug),
  parameters: v.nullish(v.pipe(v.array(PARAMETER), v.maxLength(MAX_PARAMETERS)), []),
});

export function connectorRoutes(
  organization: Organization,
  workflow: Workflow,
  store: ArtifactStore,
): Route[] {
  const route = (method: string, path: string, handle: Route['handle']): Route => ({
    method,
    path: `${CONNECTOR_PATH}/:organization/SigningRequests${path}`,
    handle: (call) => {
      checkAccess(organization, call);
      return handle(call);
    },
    refuse: connectorRefusal,
  });

  const submit = async (call: Call): Promise<Reply> => {
    const body = validate(SUBMIT, await readJson(call.message));
    const origin = originOf(
      body.gitHubRepository,
      body.gitHubWorkflowRunId,
      organization.options.github,
    );
    const artifact = store.available().find((stored) => String(stored.id) === body.artifactId);
    if (!artifact) throw new Problem(400, NO_GITHUB_ACCESS);

    const submission = {
      via: 'connector' as const,
      projectSlug: body.signPathProjectSlug,
      signingPolicySlug: body.signPathSigningPolicySlug,
      artifactConfigurationSlug: body.signPathArtifactConfigurationSlug,
      parameters: Object.fromEntries(body.parameters.map(({ name, value }) => [name, value])),
      fromTrustedBuildSystem: true,
      origin,
      fileName: fileNameOf(artifact),
      size: artifact.content.length,
    };
    const request = hideCause(() => workflow.create(submission, 'RetrievingArtifact'));
    const fetchFromStore = (): Buffer => {
      if (artifact.deleted)
        throw new Error('The workflow artifact was deleted before it was read.');
      return artifact.content;
    };
    void workflow.retrieve(request, fetchFromStore, RETRIEVAL_DELAY_MS);
    return json({
      signingRequestId: request.id,
      signingRequestUrl: webLink(call, request),
      logs: [{ level: 'Information', message: `Submitted the artifact ${artifact.name}.` }],
    });
  };

  return [
    route('POST', '', submit),
    route('GET', '/:id/Status', (call) => {
      const request = hideCause(() => workflow.find(call.segment('id')));
      return json({
        status: statusOf(request),
        isFinalStatus: isFinal(request),
        webLink: webLink(call, request),
        hasArtifactBeenDownloadedBySignPathInCaseOfArtifactRetrieval: Boolean(request.unsigned),
      });
    }),
    route('GET', '/:id/SignedArtifact', (call) =>
      hideCause(() => signedArtifact(workflow.find(call.segment('id')))),
    ),
  ];
}

function checkAccess(organization: Organization, call: Call): void {
  if (call.url.searchParams.get('api-version') !== '1.0') {
    throw new Problem(400, 'The query must hold api-version=1.0.');
  }
  if (bearerToken(call) !== organization.apiToken)
    throw new Problem(401, 'Could not authorize against SignPath API');
  if (!sameName(call.segment('organization'), organization.id)) {
    throw new Problem(403, 'Trusted build system is not allowed to log into the organization');
  }
}

function originOf(repository: string, runId: string, github: SandboxGitHub = {}): SandboxOrigin {
  const isKnownRun =
    sameName(github.repository ?? repository, repository) &&
    String(github.runId ?? runId) === runId;
  if (!isKnownRun) throw new Problem(400, NO_GITHUB_ACCESS);
  const repositoryUrl = `${github.serverUrl ?? 'https://github.com'}/${repository}`;
  return {
    sourceControl: 'git',
    repositoryUrl,
    branch: github.branch ?? 'main',
    commit: github.commit ?? '0'.repeat(40),
    buildUrl: `${repositoryUrl}/actions/runs/${runId}`,
  };
}

const NO_GITHUB_ACCESS = 'User has no access to the requested GitHub resource';

/** Like the hosted connector, passes on only the kind of the REST API's refusal. */
function hideCause<T>(callApi: () => T): T {
  try {
    return callApi();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const isUnknownSlug = Object.keys(error.errors ?? {}).some((field) => /^\w+Slug$/.test(field));
    if (error.status === 404 || isUnknownSlug)
      throw new Problem(404, 'No matching entity was found');
    throw new Problem(400, 'Invalid request to SignPath API.');
  }
}

function connectorRefusal(error: Problem): Reply {
  if (!error.errors) return json({ error: error.message, logs: [] }, error.status);
  const errors = Object.entries(error.errors).map(([field, messages]) => ({
    error: `${field}: ${messages.join(' ')}`,
    howToFix: `Correct ${field} in the request.`,
  }));
  return json({ validationResult: { errors }, logs: [] }, error.status);
}
