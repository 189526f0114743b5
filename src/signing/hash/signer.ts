import os from 'node:os';
import { log, type Context } from '../../base/context.js';
import { DIGEST_BYTES, type DigestName } from '../../base/digest-names.js';
import { orUndefined, SignstepError } from '../../base/errors.js';
import { option } from '../../base/spelling.js';
import {
  anyMatchesSigner,
  describeSignature,
  type Method,
  type Verdict,
} from '../../inspect/index.js';
import {
  clientFor,
  signingRoutes,
  type ApiConnection,
  type HashSigningRequest,
  type SourceProcess,
  type Submission,
} from '../../service/index.js';
import { Ledger } from '../request/ledger.js';
import type { RequestReport } from '../result.js';
import { hashVerifier, readPolicyKey, type PolicyKey } from './policy-key.js';

export interface HashSettings {
  submission: Submission;
  digest: DigestName;
  padding: 'pkcs1' | 'pss';
  format: 'asn1' | 'ieee';
  verify: boolean;
  expectedSigners: readonly string[];
}

export interface HashSigner {
  /** What holds for each signature that `sign` gives. Undefined if they are not verified. */
  verdict: Verdict | undefined;
  sign(hash: Buffer, index: number): Promise<{ signature: Buffer; request: RequestReport }>;
}

const WIRE_NAMES = { sha1: 'Sha1', sha256: 'Sha256', sha384: 'Sha384', sha512: 'Sha512' } as const;

export function checkHashLength(hash: Uint8Array, digest: DigestName): void {
  if (hash.length === DIGEST_BYTES[digest]) return;
  const message = `A ${digest} hash has ${DIGEST_BYTES[digest]} bytes, and this one has ${hash.length}.`;
  throw new SignstepError('usage', message, {
    hint: `Pass the hash as bytes, not as text, and name its algorithm in ${option('hash-algorithm')}.`,
  });
}

/** Finds the policy's key, and all that could go wrong with it before a signature is spent. */
export async function hashSigner(
  settings: HashSettings,
  api: ApiConnection,
  context: Context,
): Promise<HashSigner> {
  const { submission, digest } = settings;
  const key = await readPolicyKey(api, submission);
  const { method, data } = methodFor(key, settings);
  const signatures = key.certificate
    ? [describeSignature({ certificate: key.certificate, others: [] }, digest)]
    : [];
  const { expectedSigners } = settings;
  if (expectedSigners.length > 0 && !anyMatchesSigner(signatures, expectedSigners)) {
    const actual =
      signatures.map(({ signer, thumbprint }) => `${signer} (${thumbprint})`).join() || 'not known';
    throw new SignstepError(
      'verification',
      `The policy's certificate is ${actual}, which is not ${option('expected-signer')}.`,
      {
        hint: `Check ${option('signing-policy-slug')} and ${option('expected-signer')}. Nothing was signed.`,
      },
    );
  }
  const isValid = settings.verify ? await hashVerifier(key.publicKey, method) : undefined;
  log(context, 'info', `Signing with ${method.scheme} and ${digest}.`);

  const ledger = new Ledger(context);
  const metadata = { sourceProcess: sourceProcess() };
  return {
    verdict: isValid && { format: 'raw', state: 'intact', signatures },
    async sign(hash, index) {
      checkHashLength(hash, digest);
      const { projectSlug, signingPolicySlug, artifactConfigurationSlug, description } = submission;
      const reply = await clientFor(api).requests.signHash({
        projectSlug,
        signingPolicySlug,
        artifactConfigurationSlug,
        description,
        hashSigningData: { ...data, hash: hash.toString('base64'), metadata },
      });
      const { signingRequestId: id, webLink } = reply;
      const downloadUrl = signingRoutes.artifactUrl(api, id, 'Signed').href;
      const request = ledger.add({
        index,
        id,
        webLink,
        downloadUrl,
        obtained: 'submitted',
        isOwn: true,
        cancelIfAbandoned: false,
        isSubmitted: true,
      });
      ledger.setStatus(request, {
        status: 'Completed',
        isFinalStatus: true,
      });

      const signature = Buffer.from(reply.signature, 'base64');
      if (isValid?.(hash, signature) === false) {
        const message =
          "Verification failed. The signature does not fit the hash and the policy's public key.";
        throw new SignstepError('verification', message, {
          hint: 'No file was changed.',
          requestId: id,
        });
      }
      return { signature, request: { id, webLink, downloadUrl, status: 'Completed' } };
    },
  };
}

function methodFor(
  { type }: PolicyKey,
  { digest, padding, format }: HashSettings,
): { method: Method; data: HashSigningRequest['hashSigningData'] } {
  if (type === 'Rsa') {
    const paddingMode = padding === 'pss' ? 'Pss' : 'Pkcs1';
    const rsaOptions = { paddingMode, hashAlgorithmName: WIRE_NAMES[digest] } as const;
    return {
      method: { scheme: `rsa-${padding}`, digest },
      data: { hash: '', signatureAlgorithm: type, rsaOptions },
    };
  }
  const ecdsaOptions = { signatureFormat: format === 'asn1' ? 'Asn1' : 'Ieee' } as const;
  const scheme = format === 'asn1' ? 'ecdsa-der' : 'ecdsa-p1363';
  return { method: { scheme, digest }, data: { hash: '', signatureAlgorithm: type, ecdsaOptions } };
}

/** The real command line is left out: the service keeps this, and arguments can hold secrets. */
function sourceProcess(): SourceProcess {
  const word = (text: string): string => text.slice(0, 100) || 'unknown';
  const operatingSystem = {
    type: word(os.type()),
    version: word(os.release()),
    architecture: word(os.arch()),
  };
  // A container's user may have no name.
  const user = orUndefined(() => word(os.userInfo().username));
  return { commandLine: 'signstep hash', user, operatingSystem };
}
