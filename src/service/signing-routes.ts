// The routes that a signing takes. Their answers are validated.
import * as v from 'valibot';
import { hasCode, getHttpStatus } from '../base/errors.js';
import { spellOption } from '../base/spelling.js';
import { parseJson } from '../base/text-file.js';
import { parseUrl, UUID_PATTERN, toWebLink } from './addresses.js';
import { route, type ApiCall, type ApiConnection } from './connection.js';
import { createBytesBody, type FieldValue, type FileBody, type FormPart } from './http/attempt.js';
import type { LookUp } from './http/endpoint.js';
import {
  isWebPage,
  readText,
  saveReply,
  type Download,
  type DownloadTarget,
  type Reply,
} from './http/reply.js';
import { Fault } from './http/retry.js';

export interface RequestStatus {
  /** Only `Completed` is success. The service may add values. */
  status: string;
  workflowStatus: string | undefined;
  isFinalStatus: boolean;
  webLink: string | undefined;
  /** The service has no artifact yet, and expects one from us. */
  waitsForUpload: boolean;
  /** Whether the service has fetched the workflow artifact. Only the connector says. */
  hasFetchedArtifact: boolean | undefined;
}

/** An id from the service, which goes into paths, outputs and logs. */
export const REQUEST_ID = v.pipe(v.string(), v.regex(/^[\w-]{1,100}$/));

/** Returns a link from the service, which may be relative to `base`. */
export function createLinkSchema(base: URL): v.GenericSchema<string, string> {
  return v.pipe(
    v.string(),
    v.transform((text) => text && parseUrl(text, base)?.href),
    v.string(),
  );
}

/** The answer of Status, from the REST API or the connector. */
export const STATUS_REPLY = v.pipe(
  v.object({
    status: v.pipe(v.string(), v.nonEmpty(), v.maxLength(500)),
    isFinalStatus: v.boolean(),
    workflowStatus: v.fallback(v.optional(v.pipe(v.string(), v.maxLength(500))), undefined),
    webLink: v.fallback(v.optional(v.string()), undefined),
    hasArtifactBeenDownloadedBySignPathInCaseOfArtifactRetrieval: v.fallback(
      v.optional(v.boolean()),
      undefined,
    ),
  }),
  v.transform(({ status, workflowStatus, isFinalStatus, ...reply }): RequestStatus => ({
    status,
    workflowStatus,
    isFinalStatus,
    webLink: toWebLink(reply.webLink),
    waitsForUpload: !isFinalStatus && [status, workflowStatus].includes('WaitingForArtifactUpload'),
    hasFetchedArtifact: reply.hasArtifactBeenDownloadedBySignPathInCaseOfArtifactRetrieval,
  })),
);

/** Where a build came from. It counts only beside a trusted build system token. */
export interface Origin {
  repositoryUrl: string;
  /** A branch's or a tag's short name. */
  branch: string;
  commit: string;
  buildUrl?: string | undefined;
  repositoryWebUrl?: string | undefined;
  commitWebUrl?: string | undefined;
  isPublicRepository?: boolean | undefined;
  /** The file that defines the build, such as a workflow. */
  buildSettings?: { fileName: string; content: Uint8Array } | undefined;
}

/** What every new signing request says. */
export interface Submission {
  projectSlug: string;
  signingPolicySlug: string;
  artifactConfigurationSlug?: string | undefined;
  description?: string | undefined;
  parameters?: Readonly<Record<string, string>> | undefined;
  origin?: Origin | undefined;
  /** The service cancels the request if it is not final by then. */
  cancellationTimeoutInSeconds?: number | undefined;
}

function toFormFields(fields: Record<string, FieldValue>, prefix = ''): FormPart[] {
  return Object.entries(fields).map(([name, value]) => ({ name: prefix + name, value }));
}

function toSubmissionForm({ origin, parameters = {}, ...submission }: Submission): FormPart[] {
  const fields = toFormFields({
    projectSlug: submission.projectSlug,
    signingPolicySlug: submission.signingPolicySlug,
    artifactConfigurationSlug: submission.artifactConfigurationSlug,
    description: submission.description,
    cancellationTimeoutInSeconds: submission.cancellationTimeoutInSeconds,
  });
  return [
    ...fields,
    ...toFormFields(parameters, 'parameters.'),
    ...(origin ? toOriginForm(origin) : []),
  ];
}

function toOriginForm(origin: Origin): FormPart[] {
  const parts = toFormFields({
    'origin.repositoryData.sourceControlManagementType': 'git',
    'origin.repositoryData.url': origin.repositoryUrl,
    'origin.repositoryData.branchName': origin.branch,
    'origin.repositoryData.commitId': origin.commit,
    'origin.repositoryData.webUrl': origin.repositoryWebUrl,
    'origin.repositoryData.commitWebUrl': origin.commitWebUrl,
    'origin.repositoryData.isPublicRepository': origin.isPublicRepository,
    'origin.buildData.url': origin.buildUrl,
  });
  if (!origin.buildSettings) return parts;
  const { fileName, content } = origin.buildSettings;
  const name = 'origin.buildData.buildSettingsFile';
  return [...parts, { name, fileName, body: createBytesBody(content) }];
}

export interface CreatedRequest {
  signingRequestId: string;
  /** The request's page. */
  webLink: string | undefined;
}

/** A file that the service fetches itself. */
export interface ArtifactLink {
  url: string;
  fileName: string;
  sha256Hash: string;
  httpHeaders?: Readonly<Record<string, string>> | undefined;
}

export interface Resubmission {
  originalSigningRequestId: string;
  signingPolicySlug: string;
  description?: string | undefined;
  cancellationTimeoutInSeconds?: number | undefined;
}

export function explainFindingRequest(): string {
  return `Look in the list of signing requests on the SignPath site before running this again. If the request is there, collect it with ${spellOption('signing-request-id')}.`;
}

function buildCreateCall(name: string, form?: FormPart[]): ApiCall {
  return {
    what: 'Submitting the signing request',
    method: 'POST',
    path: `SigningRequests/${name}`,
    form,
    makesRequest: true,
    whereToLook: explainFindingRequest(),
  };
}

/** The id is in the body or, for some routes only, at the end of `Location`. */
async function readCreated(reply: Reply): Promise<CreatedRequest> {
  const inLocation = new RegExp(`/SigningRequests/(${UUID_PATTERN})/?(?:\\?|$)`, 'i').exec(
    reply.headers.location ?? '',
  )?.[1];
  const text = await readText(reply).catch((error: unknown) => {
    if (inLocation) return '';
    throw error;
  });
  const { signingRequestId, webLink } = (parseJson(text) ?? {}) as Record<string, unknown>;
  const id = v.is(REQUEST_ID, signingRequestId) ? signingRequestId : inLocation;
  if (!id) throw new Fault('malformed', 'the answer names no signing request');
  return { signingRequestId: id, webLink: toWebLink(typeof webLink === 'string' ? webLink : '') };
}

export function submitWithArtifact(
  api: ApiConnection,
  submission: Submission,
  file: FileBody,
  lookUp?: LookUp<CreatedRequest>,
): Promise<CreatedRequest> {
  const call = buildCreateCall('SubmitWithArtifact', [
    ...toSubmissionForm(submission),
    { name: 'artifact', ...file },
  ]);
  const transfer = { direction: 'upload', name: file.fileName } as const;
  return api.send({ ...call, transfer, lookUp }, readCreated);
}

/** Safe to repeat: a request that never gets its upload signs nothing. */
export async function submitWithoutArtifact(
  api: ApiConnection,
  submission: Submission,
  { fileName, sha256Hash }: { fileName: string; sha256Hash: string },
): Promise<PendingUpload> {
  const metadata = toFormFields({ fileName, sha256Hash }, 'unsignedArtifactMetadata.');
  const call = buildCreateCall('SubmitWithoutArtifact', [
    ...toSubmissionForm(submission),
    ...metadata,
  ]);
  const link = v.pipe(v.string(), v.nonEmpty(), createLinkSchema(api.root));
  const created = await api.fetchJson(
    { ...call, repeatable: true },
    v.object({ signingRequestId: REQUEST_ID, webLink: v.nullish(v.string()), uploadLink: link }),
  );
  return { ...created, webLink: toWebLink(created.webLink) };
}

/** What a second upload does is unknown, so one is sent only while Status asks for it. */
export async function uploadUnsigned(
  api: ApiConnection,
  request: Omit<PendingUpload, 'webLink'>,
  { fileName: name, body }: FileBody,
): Promise<void> {
  let repeated = false;
  const hasArrived = async (): Promise<boolean> =>
    !(await readStatus(api, request.signingRequestId)).waitsForUpload;
  async function beforeRepeat(): Promise<{ result: undefined } | undefined> {
    repeated = true;
    return (await hasArrived()) ? { result: undefined } : undefined;
  }
  const call = { what: `Uploading ${name}`, method: 'POST', path: new URL(request.uploadLink) };
  const transfer = { direction: 'upload', name } as const;
  try {
    await api.send({ ...call, body, transfer, repeatable: true, beforeRepeat }, async (reply) => {
      if (isWebPage(await readText(reply)))
        throw new Fault('malformed', 'the answer is a web page');
    });
  } catch (error) {
    // An earlier upload can land between Status and the next one, which is then refused.
    if (!(hasCode(error, 'refused') && (repeated as boolean) && (await hasArrived()))) throw error;
  }
}

export function submitWithLink(
  api: ApiConnection,
  submission: Submission,
  { url, fileName, sha256Hash, httpHeaders }: ArtifactLink,
  lookUp?: LookUp<CreatedRequest>,
): Promise<CreatedRequest> {
  const link = toFormFields({ url, fileName, sha256Hash }, 'artifactRetrievalLink.');
  const headers = Object.entries(httpHeaders ?? {}).flatMap(([key, value], index) =>
    toFormFields({ key, value }, `artifactRetrievalLink.httpHeaders[${index}].`),
  );
  const form = [...toSubmissionForm(submission), ...link, ...headers];
  return api.send(
    { ...buildCreateCall('SubmitWithArtifactRetrievalLink', form), lookUp },
    readCreated,
  );
}

/** The service's documents disagree on the encoding, so both are tried. */
export async function resubmit(
  api: ApiConnection,
  fields: Resubmission,
  lookUp?: LookUp<CreatedRequest>,
): Promise<CreatedRequest> {
  const call = { ...buildCreateCall('Resubmit'), what: 'Resubmitting the signing request', lookUp };
  try {
    return await api.send({ ...call, json: fields }, readCreated);
  } catch (error) {
    if (getHttpStatus(error) !== 415) throw error;
    return api.send({ ...call, form: toFormFields({ ...fields }) }, readCreated);
  }
}

export function readStatus(api: ApiConnection, id: string): Promise<RequestStatus> {
  return api.fetchJson(
    { what: 'Reading the status', path: route`SigningRequests/${id}/Status` },
    STATUS_REPLY,
  );
}

export function downloadArtifact(
  api: ApiConnection,
  id: string,
  which: 'Signed' | 'Unsigned',
  target: DownloadTarget,
): Promise<Download> {
  const what = `Downloading the ${which.toLowerCase()} artifact`;
  const transfer = { ...target, direction: 'download' } as const;
  return api.send({ what, path: buildArtifactUrl(api, id, which), transfer }, (reply) =>
    saveReply(reply, target),
  );
}

/** Asks for the signed artifact, and hangs up before its content. */
export async function isResultKept(api: ApiConnection, id: string): Promise<boolean> {
  const call = {
    what: 'Asking for the signed artifact',
    path: buildArtifactUrl(api, id, 'Signed'),
  };
  try {
    return await api.send(call, () => Promise.resolve(true));
  } catch (error) {
    // After another fault, the download itself will show it.
    return ![404, 410].includes(getHttpStatus(error) ?? 0);
  }
}

export function buildArtifactUrl(
  api: ApiConnection,
  id: string,
  which: 'Signed' | 'Unsigned',
): URL {
  return api.buildUrl({ path: route`SigningRequests/${id}/${which}Artifact` });
}

/** Status and Resubmit do not give the request's page. */
export async function findWebLink(api: ApiConnection, id: string): Promise<string | undefined> {
  const call = { what: 'Reading the signing request', path: route`SigningRequests/${id}` };
  const request = await api
    .fetchJson(call, v.object({ webLink: v.string() }))
    .catch(() => undefined);
  return toWebLink(request?.webLink);
}

/** A request that waits for its artifact. */
export interface PendingUpload extends CreatedRequest {
  uploadLink: string;
}

export interface HashSigningRequest {
  projectSlug: string;
  signingPolicySlug: string;
  artifactConfigurationSlug?: string | undefined;
  description?: string | undefined;
  hashSigningData: {
    /** The public key, in Base64. */
    hash: string;
    metadata?: { sourceProcess: SourceProcess };
  } & (
    | {
        signatureAlgorithm: 'Rsa';
        rsaOptions: { paddingMode: 'Pkcs1' | 'Pss' } & (
          | { hashAlgorithmName: 'Sha1' | 'Sha256' | 'Sha384' | 'Sha512' }
          | { hashAlgorithmOid: string }
        );
      }
    | { signatureAlgorithm: 'Ecdsa'; ecdsaOptions: { signatureFormat: 'Ieee' | 'Asn1' } }
  );
}

/** Who asked for a signature. The service keeps and shows it, so it must hold no secret. */
export interface SourceProcess {
  commandLine?: string;
  user?: string;
  operatingSystem?: { type: string; version: string; architecture: string };
}

export interface HashSigningResponse {
  signingRequestId: string;
  webLink: string | undefined;
  /** In Base64. */
  signature: string;
}

/** A policy that the token's user may submit to, with its key. */
export interface SubmittablePolicy {
  projectSlug: string;
  signingPolicySlug: string;
  signingPolicyId?: string | null | undefined;
  keyType?: string | null | undefined;
  keySizeInBits?: number | null | undefined;
  /** The X.509 certificate, in Base64. */
  certificateBytes?: string | null | undefined;
  /** The public key, in Base64. */
  publicKeyBytes?: string | null | undefined;
  rsaParameters?: { modulus: string; publicExponent: string } | null | undefined;
}

export async function signHash(
  api: ApiConnection,
  request: HashSigningRequest,
): Promise<HashSigningResponse> {
  const reply = await api.fetchJson(
    {
      what: 'Signing the hash',
      method: 'POST',
      path: 'SigningRequests/SignHash',
      json: request,
      makesRequest: true,
      whereToLook:
        'Look in the list of signing requests on the SignPath site before running this again.',
    },
    v.object({
      signingRequestId: REQUEST_ID,
      webLink: v.nullish(v.string()),
      hashSigningResult: v.object({ signature: v.pipe(v.string(), v.nonEmpty(), v.base64()) }),
    }),
  );
  const { signingRequestId, webLink, hashSigningResult } = reply;
  return { signingRequestId, webLink: toWebLink(webLink), ...hashSigningResult };
}

export async function readMyPolicies(
  api: ApiConnection,
  query: { projectSlug?: string | undefined; signingPolicySlug?: string | undefined } = {},
): Promise<SubmittablePolicy[]> {
  const text = v.nullish(v.string());
  const policy = v.looseObject({
    projectSlug: v.string(),
    signingPolicySlug: v.string(),
    keyType: text,
    certificateBytes: text,
    publicKeyBytes: text,
  });
  const reply = await api.fetchJson(
    { what: "Reading the token's signing policies", path: 'Cryptoki/MySigningPolicies', query },
    v.object({ signingPolicies: v.array(policy) }),
  );
  return reply.signingPolicies;
}
