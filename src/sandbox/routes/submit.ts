import * as v from 'valibot';
import { isSameName, type Organization } from '../organization.js';
import type { SigningRequest, Submission } from '../request.js';
import {
  createFieldProblem,
  replyWithJson,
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
  createApiRoute,
  cancellationSeconds,
  filledText,
  link,
  longText,
  MAX_PARAMETERS,
  allowNull,
  PARAMETER_NAME,
  sha256,
  slug,
  uuid,
  type ApiCall,
} from './route.js';

const UPLOAD_FIELDS = {
  'unsignedArtifactMetadata.fileName': filledText,
  'unsignedArtifactMetadata.sha256Hash': sha256,
};

const LINK_FIELDS = {
  'artifactRetrievalLink.url': v.pipe(
    link,
    v.transform((address) => new URL(address)),
    v.check(isRetrievable, 'The link must use HTTPS.'),
  ),
  'artifactRetrievalLink.fileName': filledText,
  'artifactRetrievalLink.sha256Hash': v.optional(sha256),
};

const RESUBMIT = v.strictObject({
  originalSigningRequestId: uuid,
  signingPolicySlug: slug,
  description: allowNull(longText),
  keepSnapshottedArtifactConfiguration: v.nullish(v.boolean()),
  cancellationTimeoutInSeconds: allowNull(cancellationSeconds),
});

export function submitRoutes(organization: Organization, workflow: Workflow): Route[] {
  const submit = (name: string, handle: (call: ApiCall) => Promise<Reply>): Route =>
    createApiRoute(organization, `POST SigningRequests/${name}`, handle, { createsRequest: true });
  const replyCreated = (call: ApiCall, request: SigningRequest, extra = {}): Reply =>
    replyWithJson({ ...requestModel(call, request), ...extra }, 201, {
      Location: requestLink(call, request),
    });

  return [
    submit('SubmitWithArtifact', async (call) => {
      const { submission, rest } = await readSubmitForm(call);
      const { name, content } = validateParts({ artifact: filePart }, rest).artifact;
      const request = workflow.create({ ...submission, fileName: name, size: content.length });
      const reply = replyCreated(call, request);
      workflow.receive(request, content);
      return reply;
    }),

    submit('SubmitWithoutArtifact', async (call) => {
      const { submission, rest } = await readSubmitForm(call);
      const fields = validateParts(UPLOAD_FIELDS, rest);
      const request = workflow.create(
        {
          ...submission,
          fileName: fields['unsignedArtifactMetadata.fileName'],
          declaredSha256: fields['unsignedArtifactMetadata.sha256Hash'],
        },
        'WaitingForArtifactUpload',
      );
      const uploadLink = `${requestLink(call, request)}/UploadUnsignedArtifact`;
      return replyCreated(call, request, { uploadLink });
    }),

    createApiRoute(
      organization,
      'POST SigningRequests/:id/UploadUnsignedArtifact',
      async (call) => {
        const request = workflow.find(call.segment('id'));
        requireContentType(call.message, 'application/octet-stream');
        const content = await readBody(call.message);
        requireState(request, 'WaitingForArtifactUpload');
        workflow.receive(request, content);
        return { status: 202 };
      },
    ),

    submit('SubmitWithArtifactRetrievalLink', async (call) => {
      const { submission, rest } = await readSubmitForm(call);
      const isHeader = ([name]: FormPart): boolean => /\.httpHeaders\[/i.test(name);
      const headers = readLinkHeaders(rest.filter(isHeader));
      const others = rest.filter((part) => !isHeader(part));
      const fields = validateParts(LINK_FIELDS, others);
      const request = workflow.create(
        {
          ...submission,
          fileName: fields['artifactRetrievalLink.fileName'],
          declaredSha256: fields['artifactRetrievalLink.sha256Hash'],
        },
        'RetrievingArtifact',
      );
      const url = fields['artifactRetrievalLink.url'];
      void workflow.retrieve(request, (signal) => fetchArtifact(url, headers, signal));
      return replyCreated(call, request);
    }),

    submit('Resubmit', async (call) => {
      const body = validate(RESUBMIT, await readJson(call.message));
      const { submission, unsigned } = workflow.find(body.originalSigningRequestId);
      if (!unsigned) throw createFieldProblem('originalSigningRequestId', 'It has no artifact.');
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

function readLinkHeaders(parts: FormPart[]): [string, string][] {
  const pairs = Array.from({ length: Math.ceil(parts.length / 2) }, (_, index) => {
    const prefix = `artifactRetrievalLink.httpHeaders[${index}]`;
    return [`${prefix}.key`, `${prefix}.value`] as const;
  });
  const fields = Object.fromEntries(pairs.flat().map((name) => [name, filledText]));
  const values = validateParts(fields, parts);
  return pairs.map(([key, value]) => [values[key] ?? '', values[value] ?? '']);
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

const ORIGIN = {
  'origin.repositoryData.sourceControlManagementType': filledText,
  'origin.repositoryData.url': link,
  'origin.repositoryData.branchName': filledText,
  'origin.repositoryData.commitId': filledText,
  'origin.repositoryData.webUrl': v.optional(link),
  'origin.repositoryData.commitWebUrl': v.optional(link),
  'origin.repositoryData.isPublicRepository': v.optional(
    v.pipe(v.string(), v.toLowerCase(), v.picklist(['true', 'false'])),
  ),
  'origin.buildData.url': v.optional(link),
  'origin.buildData.buildSettingsFile': v.optional(filePart),
};

const PARAMETER_PREFIX = 'parameters.';

interface SubmitForm {
  submission: Omit<Submission, 'fileName'>;
  /** The parts that are left for the route to check. */
  rest: FormPart[];
}

/** Reads the fields that the three multipart submits share. */
async function readSubmitForm(call: ApiCall): Promise<SubmitForm> {
  const parts = await readForm(call.message);
  const filterParts = (belongs: (name: string) => boolean): FormPart[] =>
    parts.filter(([name]) => belongs(name.toLowerCase()));
  const common = filterParts((name) =>
    Object.keys(COMMON).some((field) => isSameName(field, name)),
  );
  const origin = filterParts((name) => name.startsWith('origin.'));
  const parameters = filterParts((name) => name.startsWith(PARAMETER_PREFIX));
  const rest = parts.filter((part) => ![...common, ...origin, ...parameters].includes(part));
  const submission = {
    ...validateParts(COMMON, common),
    via: 'api' as const,
    parameters: readParameters(parameters),
    origin: origin.length > 0 ? readOrigin(origin) : undefined,
    fromTrustedBuildSystem: call.fromTrustedBuildSystem,
  };
  return { submission, rest };
}

/** Field names ignore case; a part that `fields` does not name is refused. */
function validateParts<Fields extends v.ObjectEntries>(
  fields: Fields,
  parts: FormPart[],
): v.InferOutput<v.StrictObjectSchema<Fields, undefined>> {
  const findSpelling = (name: string): string =>
    Object.keys(fields).find((field) => isSameName(field, name)) ?? name;
  const values = Object.fromEntries(parts.map(([name, value]) => [findSpelling(name), value]));
  return validate(v.strictObject(fields), values);
}

function readParameters(parts: FormPart[]): Record<string, string> {
  if (parts.length > MAX_PARAMETERS) {
    throw createFieldProblem('parameters', `A request takes at most ${MAX_PARAMETERS} parameters.`);
  }
  return Object.fromEntries(
    parts.map(([field, value]) => {
      const name = field.slice(PARAMETER_PREFIX.length);
      if (!PARAMETER_NAME.test(name)) {
        throw createFieldProblem(field, 'A name has 1 to 100 letters, digits, ".", "_" or "-".');
      }
      if (typeof value !== 'string')
        throw createFieldProblem(field, 'A parameter cannot be a file.');
      return [name, value];
    }),
  );
}

function readOrigin(parts: FormPart[]): SandboxOrigin {
  const fields = validateParts(ORIGIN, parts);
  const isPublic = fields['origin.repositoryData.isPublicRepository'];
  const settings = fields['origin.buildData.buildSettingsFile'];
  return {
    sourceControl: fields['origin.repositoryData.sourceControlManagementType'],
    repositoryUrl: fields['origin.repositoryData.url'],
    branch: fields['origin.repositoryData.branchName'],
    commit: fields['origin.repositoryData.commitId'],
    webUrl: fields['origin.repositoryData.webUrl'],
    commitWebUrl: fields['origin.repositoryData.commitWebUrl'],
    isPublicRepository: isPublic && isPublic === 'true',
    buildUrl: fields['origin.buildData.url'],
    buildSettingsFile: settings && { name: settings.name, text: settings.content.toString() },
  };
}
