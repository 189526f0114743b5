import * as v from 'valibot';
import { webLinkFrom } from './addresses.js';
import type { ApiConnection } from './connection.js';
import { REQUEST_ID } from './signing-routes.js';

export interface HashSigningRequest {
  projectSlug: string;
  signingPolicySlug: string;
  artifactConfigurationSlug?: string | undefined;
  description?: string | undefined;
  hashSigningData: {
    /** In Base64. */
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
  /** In Base64. */
  publicKeyBytes?: string | null | undefined;
  rsaParameters?: { modulus: string; publicExponent: string } | null | undefined;
}

export async function signHash(
  api: ApiConnection,
  request: HashSigningRequest,
): Promise<HashSigningResponse> {
  const reply = await api.json(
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
  return { signingRequestId, webLink: webLinkFrom(webLink), ...hashSigningResult };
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
  const reply = await api.json(
    { what: "Reading the token's signing policies", path: 'Cryptoki/MySigningPolicies', query },
    v.object({ signingPolicies: v.array(policy) }),
  );
  return reply.signingPolicies;
}
