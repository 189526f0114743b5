import * as v from 'valibot';
import { isSameName, type Organization } from '../organization.js';
import { isFinal, getStatus } from '../request.js';
import {
  replyWithJson,
  HttpProblem,
  readJson,
  validate,
  type Call,
  type Reply,
  type Route,
} from '../server.js';
import type { SandboxGitHub, SandboxOrigin } from '../types.js';
import type { Workflow } from '../workflow.js';
import { getFileName, type ArtifactStore } from './artifact-store.js';
import { replyWithSignedArtifact, buildWebLink } from './requests.js';
import {
  readBearerToken,
  filledText,
  MAX_PARAMETERS,
  allowNull,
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
  signPathArtifactConfigurationSlug: allowNull(slug),
  parameters: v.nullish(v.pipe(v.array(PARAMETER), v.maxLength(MAX_PARAMETERS)), []),
});

export function createConnectorRoutes(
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
    refuse: replyWithRefusal,
  });

  const submit = async (call: Call): Promise<Reply> => {
    const body = validate(SUBMIT, await readJson(call.message));
    const origin = buildOrigin(
      body.gitHubRepository,
      body.gitHubWorkflowRunId,
      organization.options.github,
    );
    const artifact = store.listAvailable().find((stored) => String(stored.id) === body.artifactId);
    if (!artifact) throw new HttpProblem(400, NO_GITHUB_ACCESS);

    const submission = {
      via: 'connector' as const,
      projectSlug: body.signPathProjectSlug,
      signingPolicySlug: body.signPathSigningPolicySlug,
      artifactConfigurationSlug: body.signPathArtifactConfigurationSlug,
      parameters: Object.fromEntries(body.parameters.map(({ name, value }) => [name, value])),
      fromTrustedBuildSystem: true,
      origin,
      fileName: getFileName(artifact),
      size: artifact.content.length,
    };
    const request = hideCause(() => workflow.create(submission, 'RetrievingArtifact'));
    const fetchFromStore = (): Buffer => {
      if (artifact.deleted)
        throw new Error('The workflow artifact was deleted before it was read.');
      return artifact.content;
    };
    void workflow.retrieve(request, fetchFromStore, RETRIEVAL_DELAY_MS);
    return replyWithJson({
      signingRequestId: request.id,
      signingRequestUrl: buildWebLink(call, request),
      logs: [{ level: 'Information', message: `Submitted the artifact ${artifact.name}.` }],
    });
  };

  return [
    route('POST', '', submit),
    route('GET', '/:id/Status', (call) => {
      const request = hideCause(() => workflow.find(call.segment('id')));
      return replyWithJson({
        status: getStatus(request),
        isFinalStatus: isFinal(request),
        webLink: buildWebLink(call, request),
        hasArtifactBeenDownloadedBySignPathInCaseOfArtifactRetrieval: Boolean(request.unsigned),
      });
    }),
    route('GET', '/:id/SignedArtifact', (call) =>
      hideCause(() => replyWithSignedArtifact(workflow.find(call.segment('id')))),
    ),
  ];
}

function checkAccess(organization: Organization, call: Call): void {
  if (call.url.searchParams.get('api-version') !== '1.0') {
    throw new HttpProblem(400, 'The query must hold api-version=1.0.');
  }
  if (readBearerToken(call) !== organization.apiToken)
    throw new HttpProblem(401, 'Could not authorize against SignPath API');
  if (!isSameName(call.segment('organization'), organization.id)) {
    throw new HttpProblem(403, 'Trusted build system is not allowed to log into the organization');
  }
}

function buildOrigin(repository: string, runId: string, github: SandboxGitHub = {}): SandboxOrigin {
  const isKnownRun =
    isSameName(github.repository ?? repository, repository) &&
    String(github.runId ?? runId) === runId;
  if (!isKnownRun) throw new HttpProblem(400, NO_GITHUB_ACCESS);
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
    if (!(error instanceof HttpProblem)) throw error;
    const isUnknownSlug = Object.keys(error.errors ?? {}).some((field) => /^\w+Slug$/.test(field));
    if (error.status === 404 || isUnknownSlug)
      throw new HttpProblem(404, 'No matching entity was found');
    throw new HttpProblem(400, 'Invalid request to SignPath API.');
  }
}

function replyWithRefusal(error: HttpProblem): Reply {
  if (!error.errors) return replyWithJson({ error: error.message, logs: [] }, error.status);
  const errors = Object.entries(error.errors).map(([field, messages]) => ({
    error: `${field}: ${messages.join(' ')}`,
    howToFix: `Correct ${field} in the request.`,
  }));
  return replyWithJson({ validationResult: { errors }, logs: [] }, error.status);
}
