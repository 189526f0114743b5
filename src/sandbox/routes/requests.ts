import * as v from 'valibot';
import { readOptionalJson } from '../server/body.js';
import { Problem, validate } from '../server/problem.js';
import { download, json, type Reply } from '../server/reply.js';
import type { Route } from '../server/listen.js';
import type { Organization } from '../organization.js';
import type { SigningRequest } from '../requests/request.js';
import type { Workflow } from '../requests/workflow.js';
import { type ApiCall, apiRoute } from './api-route.js';
import { certificateFile, gpgKeyFile } from './certificates.js';
import { longText } from './fields.js';
import { requestModel, signedArtifact, statusModel } from './request-model.js';

const NO_FIELDS = v.strictObject({});
const DENIAL = v.strictObject({ denyReason: v.nullish(longText) });

/** The routes that read or decide one signing request. */
export function requestRoutes(organization: Organization, workflow: Workflow): Route[] {
  const find = (call: ApiCall): SigningRequest => {
    const id = call.segment('id');
    if (/^[0-]+$/.test(id)) throw new Problem(400, 'The signing request id is an empty GUID.');
    return workflow.find(id);
  };
  const read = (path: string, answer: (request: SigningRequest, call: ApiCall) => Reply): Route =>
    apiRoute(organization, `GET SigningRequests/:id${path}`, (call) => answer(find(call), call));
  const decide = <S extends v.GenericSchema>(
    path: string,
    schema: S,
    act: (request: SigningRequest, body: v.InferOutput<S>) => void,
  ): Route =>
    apiRoute(organization, `POST SigningRequests/:id${path}`, async (call) => {
      act(find(call), validate(schema, await readOptionalJson(call.message)));
      return { status: 204 };
    });

  return [
    read('', (request, call) => json(requestModel(organization, call, request))),
    read('/Status', (request) => json(statusModel(request))),
    read('/SignedArtifact', signedArtifact),
    read('/UnsignedArtifact', ({ submission, unsigned }) => {
      if (!unsigned) throw new Problem(404, 'The signing request has no artifact.');
      return download(submission.fileName, unsigned);
    }),
    read('/BuildSettingsFile', ({ submission }) => {
      const file = submission.origin?.buildSettingsFile;
      if (!file) throw new Problem(404, 'The signing request has no build settings file.');
      return download(file.name, Buffer.from(file.text));
    }),
    read('/X509Certificate', ({ policy }) => certificateFile(policy.key)),
    read('/GpgPublicKey', ({ policy }) => gpgKeyFile(policy.key)),
    decide('/Approve', NO_FIELDS, (request) => workflow.approve(request)),
    decide('/Deny', DENIAL, (request, body) =>
      workflow.deny(request, body.denyReason ?? undefined),
    ),
    decide('/Cancel', NO_FIELDS, (request) => workflow.cancel(request)),
  ];
}
