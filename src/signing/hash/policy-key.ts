import { createPublicKey, X509Certificate, type KeyObject } from 'node:crypto';
import { SignstepError } from '../../base/errors.js';
import { option } from '../../base/spelling.js';
import { listNames } from '../../base/text.js';
import {
  readMyPolicies,
  type ApiConnection,
  type Submission,
  type SubmittablePolicy,
} from '../../service/index.js';

export interface PolicyKey {
  type: 'Rsa' | 'Ecdsa';
  publicKey: KeyObject | undefined;
  certificate: X509Certificate | undefined;
}

export async function readPolicyKey(
  api: ApiConnection,
  submission: Submission,
): Promise<PolicyKey> {
  const { projectSlug, signingPolicySlug } = submission;
  const nameOf = (slugs: Pick<Submission, 'projectSlug' | 'signingPolicySlug'>): string =>
    `${slugs.projectSlug}/${slugs.signingPolicySlug}`;
  const policy = (await readMyPolicies(api, { projectSlug, signingPolicySlug })).find(
    (each) => nameOf(each).toLowerCase() === nameOf(submission).toLowerCase(),
  );
  if (!policy) {
    const others = await readMyPolicies(api.within(api.context, 0)).catch(() => []);
    const list = others.length > 0 ? ` It may use ${listNames(others.map(nameOf))}.` : '';
    throw new SignstepError(
      'refused',
      `The token may not sign hashes under ${nameOf(submission)}.`,
      {
        hint: `Check ${option('project-slug')} and ${option('signing-policy-slug')}, and that the token's user is a submitter of the policy.${list}`,
      },
    );
  }

  const certificate = parsed(policy.certificateBytes, (bytes) => new X509Certificate(bytes));
  const publicKey = certificate?.publicKey ?? publicKeyOf(policy);
  const named = policy.keyType ?? publicKey?.asymmetricKeyType ?? 'unknown';
  if (/^rsa/i.test(named)) return { type: 'Rsa', publicKey, certificate };
  if (/^ec/i.test(named)) return { type: 'Ecdsa', publicKey, certificate };
  throw new SignstepError('refused', `The key of ${nameOf(submission)} is of the type ${named}.`, {
    hint: 'Hash signing takes a policy with an RSA or ECDSA key.',
  });
}

/** The service's documents do not say in which form `publicKeyBytes` comes. */
function publicKeyOf({ publicKeyBytes, rsaParameters }: SubmittablePolicy): KeyObject | undefined {
  const fromDer = (type: 'spki' | 'pkcs1'): KeyObject | undefined =>
    parsed(publicKeyBytes, (key) => createPublicKey({ key, format: 'der', type }));
  const fromNumbers = (modulus: Buffer): KeyObject => {
    const e = Buffer.from(rsaParameters?.publicExponent ?? '', 'base64').toString('base64url');
    return createPublicKey({
      key: { kty: 'RSA', n: modulus.toString('base64url'), e },
      format: 'jwk',
    });
  };
  return fromDer('spki') ?? fromDer('pkcs1') ?? parsed(rsaParameters?.modulus, fromNumbers);
}

function parsed<T>(base64: string | null | undefined, parse: (bytes: Buffer) => T): T | undefined {
  try {
    return base64 ? parse(Buffer.from(base64, 'base64')) : undefined;
  } catch {
    return undefined;
  }
}
