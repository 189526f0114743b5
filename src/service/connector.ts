import { randomUUID } from 'node:crypto';
import * as v from 'valibot';
import { log, type Context, type LogLevel } from '../base/context.js';
import { LIMITS } from '../base/limits.js';
import { spellOption } from '../base/spelling.js';
import { parseJson } from '../base/text-file.js';
import { shorten } from '../base/text.js';
import { appendPath, V2_CONNECTOR_URL, toWebLink } from './addresses.js';
import { describeStatus, explainProblem, route } from './connection.js';
import { createJsonBody } from './http/attempt.js';
import { Endpoint, type HttpCall, type LookUp, type ErrorResponse } from './http/endpoint.js';
import {
  readJson,
  readText,
  saveReply,
  type Download,
  type DownloadTarget,
  type Reply,
} from './http/reply.js';
import { Fault } from './http/retry.js';
import {
  explainFindingRequest,
  REQUEST_ID,
  STATUS_REPLY,
  type CreatedRequest,
  type RequestStatus,
  type Submission,
} from './signing-routes.js';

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

function describeWrongAddress(): string {
  return `connector-url does not seem to point at a SignPath connector. The address of the REST API belongs in ${spellOption('api-url')}.`;
}

/** The vendor's hosted connector for GitHub Actions. */
export class Connector {
  private readonly endpoint: Endpoint;
  private hasSubmitted = false;

  constructor(private readonly access: ConnectorAccess) {
    const { url, apiToken: token, githubToken, retryMs } = access;
    const secrets = [token, githubToken];
    this.endpoint = new Endpoint({ url, urlInput: 'connector-url', token, secrets, retryMs });
  }

  submit(
    submission: Submission,
    artifact: RunArtifact,
    context: Context,
    lookUp?: LookUp<CreatedRequest>,
  ): Promise<CreatedRequest> {
    const body = createJsonBody({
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
    const explain = (status: number, text: string): ErrorResponse => {
      const refusal = this.explain(status, text, context);
      const hasNoSuchRoute =
        [404, 405].includes(status) && !readConnectorReply(text).objections.length;
      return hasNoSuchRoute ? { ...refusal, hint: describeWrongAddress() } : refusal;
    };
    return this.endpoint.send(
      {
        what: 'Submitting the signing request',
        method: 'POST',
        url: this.buildUrl(''),
        body,
        repeatable: false,
        whereToLook: explainFindingRequest(),
        lookUp,
        probeUrl: this.buildUrl(route`/${randomUUID()}/Status`),
        read: (reply) => this.readCreated(reply, context),
        explain,
      },
      context,
    );
  }

  status(id: string, context: Context): Promise<RequestStatus> {
    const call = { what: 'Reading the status', url: this.buildUrl(route`/${id}/Status`) };
    return this.get({ ...call, read: (reply) => readJson(reply, STATUS_REPLY) }, context);
  }

  download(id: string, target: DownloadTarget, context: Context): Promise<Download> {
    const call = { what: 'Downloading the signed artifact', url: this.downloadUrl(id) };
    const transfer = { ...target, direction: 'download' } as const;
    return this.get({ ...call, transfer, read: (reply) => saveReply(reply, target) }, context);
  }

  downloadUrl(id: string): URL {
    return this.buildUrl(route`/${id}/SignedArtifact`);
  }

  private buildUrl(path: string): URL {
    const { url, organizationId } = this.access;
    return appendPath(url, `${route`${organizationId}/SigningRequests`}${path}?api-version=1.0`);
  }

  private get<T>(
    call: Pick<HttpCall<T>, 'what' | 'url' | 'transfer' | 'read'>,
    context: Context,
  ): Promise<T> {
    const explain = (status: number, text: string): ErrorResponse =>
      this.explain(status, text, context);
    return this.endpoint.send({ ...call, method: 'GET', repeatable: true, explain }, context);
  }

  private async readCreated(reply: Reply, context: Context): Promise<CreatedRequest> {
    const { signingRequestId, webLink, objections } = this.relay(await readText(reply), context);
    if (objections.length > 0) {
      const reason = objections.join('\n');
      const named = signingRequestId && `It also names the request ${webLink ?? signingRequestId}.`;
      const hint = [named, findLikelyCauses(reason)].filter(Boolean).join('\n');
      throw new Fault('lasting', reason, { status: reply.status, hint });
    }
    this.hasSubmitted ||= signingRequestId !== undefined;
    if (signingRequestId) return { signingRequestId, webLink };
    throw new Fault('malformed', 'the answer names no signing request', {
      hint: describeWrongAddress(),
    });
  }

  private explain(status: number, text: string, context: Context): ErrorResponse {
    const { objections, signingRequestId } = this.relay(text, context);
    const refusal: ErrorResponse =
      objections.length > 0
        ? { reason: `${describeStatus(status)}: ${objections.join('\n')}` }
        : explainProblem(status, this.endpoint.redact(text));
    const causes = findLikelyCauses(objections.join('\n') || text);
    const hint = [refusal.hint, causes].filter(Boolean).join('\n');
    // It answers 503 to some mistakes that no waiting will fix. A submit that worked rules them
    // out.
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

interface ConnectorReply {
  signingRequestId: string | undefined;
  webLink: string | undefined;
  /** Its error, and each violation with its fix. */
  objections: string[];
  logs: { level: LogLevel; message: string }[];
}

const LEVELS = new Map<string, LogLevel>([
  ['debug', 'debug'],
  ['warning', 'warning'],
  ['error', 'error'],
]);

const text = v.fallback(
  v.pipe(
    v.string(),
    v.transform((value) => shorten(value.trim(), LIMITS.textLength)),
  ),
  '',
);
const listOf = <T>(item: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T[]> =>
  v.fallback(v.array(item), []);

const REPLY = v.object({
  // A refusal can carry the empty GUID.
  signingRequestId: v.fallback(v.optional(v.pipe(REQUEST_ID, v.regex(/[^0-]/))), undefined),
  signingRequestUrl: text,
  error: text,
  validationResult: v.fallback(
    v.object({ errors: listOf(v.object({ error: text, howToFix: text })) }),
    { errors: [] },
  ),
  logs: listOf(v.object({ level: text, message: text })),
});

/** Reads what it can of an answer, which may be anything. */
function readConnectorReply(body: string): ConnectorReply {
  const parsed = v.safeParse(REPLY, parseJson(body));
  const reply = parsed.success ? parsed.output : v.parse(REPLY, {});
  const violations = reply.validationResult.errors.map(({ error, howToFix }) =>
    howToFix ? `${error} How to fix: ${howToFix}` : error || 'A check of the build failed.',
  );
  return {
    signingRequestId: reply.signingRequestId,
    webLink: toWebLink(reply.signingRequestUrl),
    objections: [reply.error, ...violations].filter(Boolean).slice(0, LIMITS.connectorLines),
    logs: reply.logs
      .filter(({ message }) => message)
      .slice(0, LIMITS.connectorLines)
      .map(({ level, message }) => ({ level: LEVELS.get(level.toLowerCase()) ?? 'info', message })),
  };
}

/** The connector hides why it refuses. These are the causes that its users have found. */
function listKnownCauses(): [text: RegExp, causes: string][] {
  return [
    [
      /Invalid request to SignPath API/i,
      'the quota is used up; the signing policy does not allow this branch or tag; the policy or its certificate is not ready',
    ],
    [
      /Could not authorize against SignPath API/i,
      `${spellOption('api-token')} is wrong; its user is not a submitter of the policy; the trusted build system GitHub.com is not linked to the project`,
    ],
    [
      /Trusted build system is not allowed to log into the organization/i,
      `the trusted build system GitHub.com has not been added to the organization; ${spellOption('organization-id')} is wrong`,
    ],
    [
      /No matching entity was found/i,
      `${spellOption('project-slug')} or ${spellOption('signing-policy-slug')} is wrong`,
    ],
    [
      /User has no access to the requested GitHub resource/i,
      'the connector cannot read the run or the artifact. In a private repository, github-token needs the permissions actions: read and contents: read',
    ],
    [
      /Failed to retrieve GitHub App token/i,
      `SignPath's GitHub App is not installed on this repository. Install it (https://github.com/apps/signpath), or set connector-url: ${V2_CONNECTOR_URL}, the address of the vendor's v2, which needs no App`,
    ],
  ];
}

/** Returns undefined for a text that is not known to stand for a lasting mistake. */
function findLikelyCauses(text: string): string | undefined {
  const causes = listKnownCauses().find(([known]) => known.test(text))?.[1];
  return causes && `Likely causes: ${causes}.`;
}
