import * as v from 'valibot';
import { readBody, readJson, requireContentType } from '../server/body.js';
import type { FormPart } from '../server/form.js';
import { invalidField, validate } from '../server/problem.js';
import { json, type Reply } from '../server/reply.js';
import type { Route } from '../server/listen.js';
import type { Organization } from '../organization.js';
import { fetchArtifact, isRetrievable } from '../requests/outgoing.js';
import type { SigningRequest } from '../requests/request.js';
import { requireState, type Workflow } from '../requests/workflow.js';
import { type ApiCall, apiRoute } from './api-route.js';
import { cancellationSeconds, filledText, link, longText, sha256, slug, uuid } from './fields.js';
import { requestLink, requestModel } from './request-model.js';
import { filePart, readSubmitForm, validateParts } from './submit-form.js';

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
  description: v.nullish(longText),
  keepSnapshottedArtifactConfiguration: v.nullish(v.boolean()),
  cancellationTimeoutInSeconds: v.nullish(cancellationSeconds),
});

export function submitRoutes(organization: Organization, workflow: Workflow): Route[] {
  const submit = (name: string, handle: (call: ApiCall) => Promise<Reply>): Route =>
    apiRoute(organization, `POST SigningRequests/${name}`, handle, { createsRequest: true });
  const created = (call: ApiCall, request: SigningRequest, extra = {}): Reply =>
    json({ ...requestModel(organization, call, request), ...extra }, 201, {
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
        description: body.description ?? undefined,
        cancellationTimeoutInSeconds: body.cancellationTimeoutInSeconds ?? undefined,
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
