// Signings whose result a test chooses.
import { expect } from '@jest/globals';
import { verify } from '../../src/library/index.js';
import { answer, rewrite } from './faults.js';
import { folderWith, readTree } from './folders.js';
import { runInputs } from './pipeline.js';
import { startService } from './service.js';
import { zipOf } from './zips.js';

export const returning = async (files) =>
  answer(200, await zipOf(files, { compress: true }), {
    'content-disposition': 'attachment; filename=result.zip',
  });

/** Signs `files`, with `fault` in place of the download. A failure must leave them as they were. */
export async function signWith(inputs, files, fault?, arrange?) {
  const service = await startService();
  if (fault) {
    service.on('Status', answer(200, { status: 'Completed', isFinalStatus: true }));
    service.on('SignedArtifact', fault, Infinity);
  }
  arrange?.(service);
  if (fault) {
    // The result is not by the sandbox, so its certificate must not be taken for the signer's.
    service.on(
      'X509Certificate',
      ({ call, ...exchange }) =>
        (call.path.includes('/SigningPolicies/') ? answer(403) : rewrite(() => ({})))(exchange),
      Infinity,
    );
    service.on('MySigningPolicies', answer(403), Infinity);
  }
  const policy = fault && { 'signing-policy-slug': 'test-signing' };
  const workspace = folderWith(files);
  const before = readTree(workspace);
  const run = await runInputs(service, { ...service.api, ...policy, ...inputs }, { workspace });
  if (run.failure) expect(readTree(workspace)).toEqual(before);
  return { ...run, service };
}

/** Sends all of `sent` in a zip, and gets `returned` back. */
export const exchange = async (sent, returned, inputs = {}, arrange?) =>
  signWith({ files: '**', root: '.', ...inputs }, sent, await returning(returned), arrange);

export const verifyAll = (files, options = {}) =>
  verify({ files: '**', cwd: folderWith(files), ...options });
