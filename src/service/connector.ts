import { appendPath } from '../base/address.js';
import { log, type Context } from '../base/context.js';
import { option } from '../base/spelling.js';
import { route } from './connection.js';
import { likelyCauses } from './connector-causes.js';
import { readConnectorReply, type ConnectorReply } from './connector-reply.js';
import { jsonBody } from './http/body.js';
import type { Call, LookUp, Refusal } from './http/call.js';
import { saveReply, type Download, type DownloadTarget } from './http/download.js';
import { Endpoint } from './http/endpoint.js';
import { Fault } from './http/fault.js';
import { readJson, readText, type Reply } from './http/reply.js';
import { describeStatus, explainProblem } from './problem.js';
import { STATUS_REPLY, type RequestStatus } from './request-status.js';
import { howToFindRequest, type CreatedRequest } from './signing-routes.js';
import type { Submission } from './submission.js';

export interface ConnectorAccess {
  url: URL;
  organizationId: string;
  apiToken: string;
  githubToken: string;
  /** How long one call is retried, in total. */
  retryMs: number;
}

/** A workflow artifact, and the run in which the connector finds it. */
export interface RunArtifact {
  artifactId: string;
  runId: string;
  /** `owner/name`. */
  repository: string;
}

function notAConnector(): string {
  return `connector-url does not seem to point at a SignPath connector. The address of the REST API belongs in ${option('api-url')}.`;
}

/** The vendor's hosted connector for GitHub Actions. */
export class Connector {
  private readonly endpoint: Endpoint;
  private hasSubmitted = false;

  constructor(private readonly access: ConnectorAccess) {
    const { url, apiToken, githubToken, retryMs } = access;
    const secrets = [apiToken, githubToken];
    this.endpoint = new Endpoint({
      url,
      urlInput: 'connector-url',
      token: apiToken,
      secrets,
      retryMs,
    });
  }

  submit(
    submission: Submission,
    artifact: RunArtifact,
    context: Context,
    lookUp?: LookUp<CreatedRequest>,
  ): Promise<CreatedRequest> {
    const body = jsonBody({
      artifactId: artifact.artifactId,
      gitHubWorkflowRunId: artifact.runId,
      gitHubRepository: artifact.repository,
      gitHubToken: this.access.githubToken,
      signPathProjectSlug: submission.projectSlug,
      signPathSigningPolicySlug: submission.signingPolicySlug,
      signPathArtifactConfigurationSlug: submission.artifactConfigurationSlug,
      parameters: Object.entries(submission.parameters ?? {}).map(([name, value]) => ({
        name,
        value,
      })),
    });
    const explain = (status: number, text: string): Refusal => {
      const refusal = this.explain(status, text, context);
      const hasNoSuchRoute =
        [404, 405].includes(status) && !readConnectorReply(text).objections.length;
      return hasNoSuchRoute ? { ...refusal, hint: notAConnector() } : refusal;
    };
    return this.endpoint.send(
      {
        what: 'Submitting the signing request',
        method: 'POST',
        url: this.url(''),
        body,
        repeatable: false,
        whereToLook: howToFindRequest(),
        lookUp,
        read: (reply) => this.readCreated(reply, context),
        explain,
      },
      context,
    );
  }

  status(id: string, context: Context): Promise<RequestStatus> {
    const read = (reply: Reply): Promise<RequestStatus> => readJson(reply, STATUS_REPLY);
    return this.get(
      { what: 'Reading the status', url: this.url(route`/${id}/Status`), read },
      context,
    );
  }

  download(id: string, target: DownloadTarget, context: Context): Promise<Download> {
    return this.get(
      {
        what: 'Downloading the signed artifact',
        url: this.downloadUrl(id),
        transfer: { direction: 'download', name: target.name, stallMs: target.stallMs },
        read: (reply) => saveReply(reply, target),
      },
      context,
    );
  }

  downloadUrl(id: string): URL {
    return this.url(route`/${id}/SignedArtifact`);
  }

  private url(path: string): URL {
    const { url, organizationId } = this.access;
    return appendPath(url, `${route`${organizationId}/SigningRequests`}${path}?api-version=1.0`);
  }

  private get<T>(
    call: Pick<Call<T>, 'what' | 'url' | 'transfer' | 'read'>,
    context: Context,
  ): Promise<T> {
    const explain = (status: number, text: string): Refusal => this.explain(status, text, context);
    return this.endpoint.send({ ...call, method: 'GET', repeatable: true, explain }, context);
  }

  private async readCreated(reply: Reply, context: Context): Promise<CreatedRequest> {
    const { signingRequestId, webLink, objections } = this.relay(await readText(reply), context);
    if (objections.length > 0) {
      const reason = objections.join('\n');
      const named = signingRequestId && `It also names the request ${webLink ?? signingRequestId}.`;
      const hint = [named, likelyCauses(reason)].filter(Boolean).join('\n');
      throw new Fault('lasting', reason, { status: reply.status, hint });
    }
    this.hasSubmitted ||= signingRequestId !== undefined;
    if (signingRequestId) return { signingRequestId, webLink };
    throw new Fault('malformed', 'the answer names no signing request', { hint: notAConnector() });
  }

  private explain(status: number, text: string, context: Context): Refusal {
    const { objections, signingRequestId } = this.relay(text, context);
    const refusal: Refusal =
      objections.length > 0
        ? { reason: `${describeStatus(status)}: ${objections.join('\n')}` }
        : explainProblem(status, this.endpoint.redact(text));
    const causes = likelyCauses(objections.join('\n') || text);
    const hint = [refusal.hint, causes].filter(Boolean).join('\n');
    // It answers 503 to some mistakes that no waiting will mend. A submit that worked rules them out.
    const lasting = !this.hasSubmitted && causes !== undefined;
    return { ...refusal, hint, lasting, mayHaveActed: signingRequestId !== undefined };
  }

  private relay(text: string, context: Context): ConnectorReply {
    const reply = readConnectorReply(text);
    for (const { level, message } of reply.logs) {
      log(context, level, `Connector: ${this.endpoint.redact(message)}`);
    }
    return reply;
  }
}
