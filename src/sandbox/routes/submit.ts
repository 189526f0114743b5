import * as v from 'valibot';
import { sameName, type Organization } from '../organization.js';
import type { SigningRequest, Submission } from '../request.js';
import {
  invalidField,
  json,
  readBody,
  readForm,
  readJson,
  requireContentType,
  validate,
  type FormFile,
  type FormPart,
  type Reply,
  type Route,
} from '../server.js';
import type { SandboxOrigin } from '../types.js';
import { fetchArtifact, isRetrievable, requireState, type Workflow } from '../workflow.js';
import { requestLink, requestModel } from './requests.js';
import {
  apiRoute,
  cancellationSeconds,
  filledText,
  link,
  longText,
  MAX_PARAMETERS,
  omissible,
  parameterName,
  sha256,
  slug,
  uuid,
  type ApiCall,
} from './route.js';

const UPLOAD_FIELDS = { fileName: filledText, sha256Hash: sha256 };
const HEADER_FIELDS = { key: filledText, value: filledText };

const LINK_FIELDS = {
  url: v.pipe(
    link,
    v.transform((address) => new URL(address)),
    v.check(isRetrievable, 'The link must use HTTPS.'),
  ),
  fileName: filledText,
  sha256Hash: v.optional(sha256),
};

const RESUBMIT = v.strictObject({
  originalSigningRequestId: uuid,
  signingPolicySlug: slug,
  description: omissible(longText),
  keepSnapshottedArtifactConfiguration: v.nullish(v.boolean()),
  cancellationTimeoutInSeconds: omissible(cancellationSeconds),
});

export function submitRoutes(organization: Organization, workflow: Workflow): Route[] {
  const submit = (name: string, handle: (call: ApiCall) => Promise<Reply>): Route =>
    apiRoute(organization, `POST SigningRequests/${name}`, handle, { createsRequest: true });
  const created = (call: ApiCall, request: SigningRequest, extra = {}): Reply =>
    json({ ...requestModel(call, request), ...extra }, 201, {
      Location: requestLink(call, request),
    });

  return [
    submit('SubmitWithArtifact', async (call) => {
      const { submission, rest } = await readSubmitForm(call);
      const { name, content } = validateParts({ artifact: filePart }, rest).artifact;
      const request = workflow.create({ ...submission, fileName: name, size: content.length });
      const reply = created(call, request);
      workflow.receive(request, content);
      return reply;
    }),

    submit('SubmitWithoutArtifact', async (call) => {
      const { submission, rest } = await readSubmitForm(call);
      const file = validateParts(UPLOAD_FIELDS, rest, 'unsignedArtifactMetadata.');
      const request = workflow.create({ ...submission, ...file }, 'WaitingForArtifactUpload');
      const uploadLink = `${requestLink(call, request)}/UploadUnsignedArtifact`;
      return created(call, request, { uploadLink });
    }),

    apiRoute(organization, 'POST SigningRequests/:id/UploadUnsignedArtifact', async (call) => {
      const request = workflow.find(call.segment('id'));
      requireContentType(call.message, 'application/octet-stream');
      const content = await readBody(call.message);
      requireState(request, 'WaitingForArtifactUpload');
      workflow.receive(request, content);
      return { status: 202 };
    }),

    submit('SubmitWithArtifactRetrievalLink', async (call) => {
      const { submission, rest } = await readSubmitForm(call);
      const headerParts = take(rest, 'artifactRetrievalLink.httpHeaders[');
      const { url, ...file } = validateParts(LINK_FIELDS, rest, 'artifactRetrievalLink.');
      const headers: string[][] = [];
      while (headerParts.length > 0) {
        const prefix = `artifactRetrievalLink.httpHeaders[${headers.length}].`;
        const { key, value } = validateParts(HEADER_FIELDS, take(headerParts, prefix), prefix);
        headers.push([key, value]);
      }
      const request = workflow.create({ ...submission, ...file }, 'RetrievingArtifact');
      void workflow.retrieve(request, (signal) => fetchArtifact(url, headers, signal));
      return created(call, request);
    }),

    submit('Resubmit', async (call) => {
      const body = validate(RESUBMIT, await readJson(call.message));
      const { submission, unsigned } = workflow.find(body.originalSigningRequestId);
      if (!unsigned) throw invalidField('originalSigningRequestId', 'It has no artifact.');
      const request = workflow.create({
        ...submission,
        via: 'api',
        signingPolicySlug: body.signingPolicySlug,
        description: body.description,
        cancellationTimeoutInSeconds: body.cancellationTimeoutInSeconds,
        size: unsigned.length,
      });
      workflow.receive(request, unsigned);
      return { status: 201, headers: { Location: requestLink(call, request) } };
    }),
  ];
}

const filePart = v.custom<FormFile>(
  (part) => Boolean((part as Partial<FormFile>).name),
  'The field must be a file part with a file name.',
);

const COMMON = {
  projectSlug: slug,
  signingPolicySlug: slug,
  artifactConfigurationSlug: v.optional(slug),
  description: v.optional(longText),
  cancellationTimeoutInSeconds: v.optional(
    v.pipe(v.string(), v.digits(), v.transform(Number), cancellationSeconds),
  ),
};

const REPOSITORY = {
  sourceControlManagementType: filledText,
  url: link,
  branchName: filledText,
  commitId: filledText,
  webUrl: v.optional(link),
  commitWebUrl: v.optional(link),
  isPublicRepository: v.optional(
    v.pipe(v.string(), v.toLowerCase(), v.picklist(['true', 'false'])),
  ),
};
const BUILD = { url: v.optional(link), buildSettingsFile: v.optional(filePart) };

const PARAMETER_PREFIX = 'parameters.';

/** Reads the fields that the three multipart submits share, and leaves the `rest` to the route. */
async function readSubmitForm(
  call: ApiCall,
): Promise<{ submission: Omit<Submission, 'fileName'>; rest: FormPart[] }> {
  const rest = await readForm(call.message);
  const origin = take(rest, 'origin.');
  const submission = {
    ...validateParts(
      COMMON,
      Object.keys(COMMON).flatMap((field) => take(rest, field)),
    ),
    via: 'api' as const,
    parameters: readParameters(take(rest, PARAMETER_PREFIX)),
    origin: origin.length > 0 ? readOrigin(origin) : undefined,
    fromTrustedBuildSystem: call.fromTrustedBuildSystem,
  };
  return { submission, rest };
}

/** Takes the parts whose names start with `prefix` out of `parts`. */
function take(parts: FormPart[], prefix: string): FormPart[] {
  const taken = parts.filter(([name]) => sameName(name.slice(0, prefix.length), prefix));
  for (const part of taken) parts.splice(parts.indexOf(part), 1);
  return taken;
}

/** Field names ignore case; a part that `fields` does not name is refused. */
function validateParts<Fields extends v.ObjectEntries>(
  fields: Fields,
  parts: FormPart[],
  prefix = '',
): v.InferOutput<v.StrictObjectSchema<Fields, undefined>> {
  const values = parts.map(([name, value]) => {
    const field = Object.keys(fields).find((each) => sameName(prefix + each, name));
    if (field === undefined) throw invalidField(name, 'The field is not known.');
    return [field, value];
  });
  return validate(v.strictObject(fields), Object.fromEntries(values), prefix);
}

function readParameters(parts: FormPart[]): Record<string, string> {
  if (parts.length > MAX_PARAMETERS) {
    throw invalidField('parameters', `A request takes at most ${MAX_PARAMETERS} parameters.`);
  }
  const values = parts.map(([field, value]) => [field.slice(PARAMETER_PREFIX.length), value]);
  return validate(
    v.record(parameterName, v.string()),
    Object.fromEntries(values),
    PARAMETER_PREFIX,
  );
}

function readOrigin(parts: FormPart[]): SandboxOrigin {
  const build = validateParts(BUILD, take(parts, 'origin.buildData.'), 'origin.buildData.');
  const repository = validateParts(REPOSITORY, parts, 'origin.repositoryData.');
  const { isPublicRepository: isPublic } = repository;
  const settings = build.buildSettingsFile;
  return {
    sourceControl: repository.sourceControlManagementType,
    repositoryUrl: repository.url,
    branch: repository.branchName,
    commit: repository.commitId,
    webUrl: repository.webUrl,
    commitWebUrl: repository.commitWebUrl,
    isPublicRepository: isPublic && isPublic === 'true',
    buildUrl: build.url,
    buildSettingsFile: settings && { name: settings.name, text: settings.content.toString() },
  };
}
