// Signings and gates of a publisher whose certificate is from the test authority.
import { answer } from '../../support/faults.js';
import { returning, signWith, verifyAll } from '../../support/results.js';
import { pki } from './chains.js';

export const gate = (files, options = {}) =>
  verifyAll(files, { trustedRoots: pki().roots, ...options });

/** Sends `sent` in a zip under the release policy, and gets it back with `changes`. `beside` is not sent. */
export async function release(sent, changes, inputs = {}, arrange?, beside = {}) {
  const all = {
    files: '**',
    root: '.',
    archive: 'true',
    'signing-policy-slug': 'release-signing',
    'trusted-roots': pki().roots,
    ...inputs,
  };
  const run = await signWith(
    all,
    { ...sent, ...beside },
    await returning({ ...sent, ...changes }),
    arrange,
  );
  return { ...run, requests: run.service.callsTo('SubmitWithoutArtifact').length };
}

export const withCertificate = (signer) => (service) =>
  service.on('X509Certificate', answer(200, signer.x509.raw), Infinity);

export const withConfiguration = (xml) => (service) =>
  service.on('Xml', answer(200, xml, { 'content-type': 'application/xml' }), Infinity);

export const GREEN = { failure: '', warnings: [] };
export const VALID = { valid: true, failures: [], warnings: [] };
