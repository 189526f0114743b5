import { createPublicKey, X509Certificate, type KeyObject } from 'node:crypto';
import { tryOrUndefined, SignstepError } from '../../base/errors.js';
import { spellOption, spellSetting } from '../../base/spelling.js';
import { listNames } from '../../base/text.js';
import { openPkcs1, openPss, type SignatureAlgorithm } from '../../inspect/index.js';
import { computeDigest, type DigestName } from '../../base/digests.js';
import {
  createClientOn,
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
  const policy = (await createClientOn(api).policies.mine({ projectSlug, signingPolicySlug })).find(
    (each) => nameOf(each).toLowerCase() === nameOf(submission).toLowerCase(),
  );
  if (!policy) {
    const others = await createClientOn(api.withContext(api.context, 0))
      .policies.mine()
      .catch(() => []);
    const list = others.length > 0 ? ` It may use ${listNames(others.map(nameOf))}.` : '';
    throw new SignstepError(
      'refused',
      `The token may not sign hashes under ${nameOf(submission)}.`,
      {
        hint: `Check ${spellOption('project-slug')} and ${spellOption('signing-policy-slug')}, and that the token's user is a submitter of the policy.${list}`,
      },
    );
  }

  const certificate = tryOrUndefined(() => new X509Certificate(decode(policy.certificateBytes)));
  const publicKey = certificate?.publicKey ?? parsePolicyPublicKey(policy);
  const named = policy.keyType ?? publicKey?.asymmetricKeyType ?? 'unknown';
  if (/^rsa/i.test(named)) return { type: 'Rsa', publicKey, certificate };
  if (/^ec/i.test(named)) return { type: 'Ecdsa', publicKey, certificate };
  throw new SignstepError('refused', `The key of ${nameOf(submission)} is of the type ${named}.`, {
    hint: 'Hash signing takes a policy with an RSA or ECDSA key.',
  });
}

/** The service's documents do not say in which form `publicKeyBytes` comes. */
function parsePolicyPublicKey({
  publicKeyBytes,
  rsaParameters,
}: SubmittablePolicy): KeyObject | undefined {
  const fromDer = (type: 'spki' | 'pkcs1'): KeyObject | undefined =>
    tryOrUndefined(() => createPublicKey({ key: decode(publicKeyBytes), format: 'der', type }));
  const fromNumbers = ({
    modulus,
    publicExponent,
  }: NonNullable<typeof rsaParameters>): KeyObject => {
    const n = decode(modulus).toString('base64url');
    const e = decode(publicExponent).toString('base64url');
    return createPublicKey({ key: { kty: 'RSA', n, e }, format: 'jwk' });
  };
  const key = fromDer('spki') ?? fromDer('pkcs1');
  return (
    key ?? (rsaParameters?.modulus ? tryOrUndefined(() => fromNumbers(rsaParameters)) : undefined)
  );
}

const decode = (base64: string | null | undefined): Buffer => Buffer.from(base64 ?? '', 'base64');

/** What precedes the hash in a DigestInfo: RFC 8017, section 9.2. */
const DIGEST_INFO: Record<DigestName, string> = {
  sha1: '3021300906052b0e03021a05000414',
  sha256: '3031300d060960864801650304020105000420',
  sha384: '3041300d060960864801650304020205000430',
  sha512: '3051300d060960864801650304020305000440',
};
const CURVES = { prime256v1: 'p256', secp384r1: 'p384', secp521r1: 'p521' } as const;

export type HashVerifier = (hash: Buffer, signature: Buffer) => boolean;

/**
 * Node verifies a signature only together with the content, and here there may be just its hash.
 * Throws for a key whose signatures cannot be verified, so that none is spent on it.
 */
export async function hashVerifier(
  key: KeyObject | undefined,
  { scheme, digest }: SignatureAlgorithm,
): Promise<HashVerifier> {
  if (!key)
    throw createUnverifiableError("The service gave no usable form of the policy's public key.");
  if (scheme === 'ecdsa-der' || scheme === 'ecdsa-p1363') {
    return createEcdsaVerifier(key, scheme === 'ecdsa-der' ? 'der' : 'compact');
  }
  const length = Math.ceil((key.asymmetricKeyDetails?.modulusLength ?? 0) / 8);
  return (hash, signature) => {
    if (signature.length !== length) return false;
    if (scheme === 'rsa-pkcs1') {
      return (
        openPkcs1(key, signature)?.toString('hex') === DIGEST_INFO[digest] + hash.toString('hex')
      );
    }
    const parts = openPss(key, signature, digest);
    return (
      parts?.seed.equals(
        computeDigest(digest, Buffer.concat([Buffer.alloc(8), hash, parts.salt])),
      ) ?? false
    );
  };
}

async function createEcdsaVerifier(
  key: KeyObject,
  format: 'der' | 'compact',
): Promise<HashVerifier> {
  const { namedCurve = 'unknown' } = key.asymmetricKeyDetails ?? {};
  const name = Object.entries(CURVES).find(([known]) => known === namedCurve)?.[1];
  if (!name)
    throw createUnverifiableError(`Signatures on the curve ${namedCurve} cannot be verified.`);
  const curve = (await import('@noble/curves/nist.js'))[name];
  const { x = '', y = '' } = key.export({ format: 'jwk' });
  const point = Buffer.concat([
    Buffer.of(4),
    Buffer.from(x, 'base64url'),
    Buffer.from(y, 'base64url'),
  ]);
  const toPlainBytes = (bytes: Buffer): Uint8Array => Uint8Array.from(bytes);
  const options = { prehash: false, lowS: false, format };
  // It throws for a signature of the wrong shape.
  return (hash, signature) =>
    tryOrUndefined(() =>
      curve.verify(toPlainBytes(signature), toPlainBytes(hash), toPlainBytes(point), options),
    ) === true;
}

function createUnverifiableError(message: string): SignstepError {
  const hint = `Set ${spellSetting('verify', 'false')}, and check the signature with another tool. Nothing was signed.`;
  return new SignstepError('verification', message, { hint });
}
