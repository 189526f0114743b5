import { constants, privateEncrypt, randomBytes } from 'node:crypto';
import { p256 } from '@noble/curves/nist.js';
import * as v from 'valibot';
import type { Organization } from '../organization.js';
import { findTarget } from '../request.js';
import {
  createFieldProblem,
  replyWithJson,
  HttpProblem,
  readJson,
  validate,
  type Reply,
  type Route,
} from '../server.js';
import { toBytes } from '../signer/der.js';
import { digestInfo, DIGESTS, hashOf, type Digest, type SigningKey } from '../signer/key.js';
import type { Workflow } from '../workflow.js';
import { requestLink, buildWebLink } from './requests.js';
import { createApiRoute, longText, allowNull, slug, type ApiCall } from './route.js';

const shortText = v.pipe(v.string(), v.maxLength(100));
const word = v.pipe(shortText, v.nonEmpty());

const SOURCE_PROCESS = v.strictObject({
  commandLine: v.nullish(longText),
  user: v.nullish(shortText),
  operatingSystem: v.optional(v.strictObject({ type: word, version: word, architecture: word })),
});

const HASH_DATA = v.strictObject({
  hash: v.pipe(v.string(), v.base64()),
  signatureAlgorithm: v.picklist(['Rsa', 'Ecdsa']),
  rsaOptions: v.optional(
    v.strictObject({
      paddingMode: v.picklist(['Pkcs1', 'Pss']),
      hashAlgorithmName: v.optional(v.picklist(['Sha1', 'Sha256', 'Sha384', 'Sha512'])),
      hashAlgorithmOid: v.nullish(v.picklist(Object.values(DIGESTS).map(({ oid }) => oid))),
    }),
  ),
  ecdsaOptions: v.optional(v.strictObject({ signatureFormat: v.picklist(['Ieee', 'Asn1']) })),
  metadata: v.optional(v.strictObject({ sourceProcess: v.optional(SOURCE_PROCESS) })),
});

const BODY = v.strictObject({
  projectSlug: slug,
  signingPolicySlug: slug,
  artifactConfigurationSlug: allowNull(slug),
  description: allowNull(longText),
  hashSigningData: HASH_DATA,
});

export function signHashRoute(organization: Organization, workflow: Workflow): Route {
  const handle = async (call: ApiCall): Promise<Reply> => {
    const { hashSigningData, ...body } = validate(BODY, await readJson(call.message));
    const { key } = findTarget(organization, body).policy;
    if (organization.options.approval !== undefined) {
      throw createFieldProblem(
        'signingPolicySlug',
        'Hash signing does not support manual approval.',
      );
    }
    const signature = signHash(key, hashSigningData).toString('base64');
    const result = {
      hashSigningData: { hash: hashSigningData.hash },
      hashSigningResult: { signature },
    };

    const artifact = Buffer.from(JSON.stringify(hashSigningData));
    const request = workflow.create({
      ...body,
      via: 'api',
      fromTrustedBuildSystem: call.fromTrustedBuildSystem,
      fileName: 'HashSigningData.json',
      size: artifact.length,
    });
    workflow.store(request, artifact);
    const content = Buffer.from(JSON.stringify(result));
    await workflow.process(request, () => ({ content, signatures: 1 }));
    if (!request.signed) throw new HttpProblem(400, request.failureReason ?? 'Nothing was signed.');

    const links = { signingRequestId: request.id, webLink: buildWebLink(call, request) };
    return replyWithJson({ ...links, ...result }, 201, { Location: requestLink(call, request) });
  };
  return createApiRoute(organization, 'POST SigningRequests/SignHash', handle, {
    createsRequest: true,
  });
}

function signHash(key: SigningKey, data: v.InferOutput<typeof HASH_DATA>): Buffer {
  const { signatureAlgorithm, rsaOptions, ecdsaOptions } = data;
  const hash = Buffer.from(data.hash, 'base64');
  if (signatureAlgorithm !== key.type) {
    throw createFieldProblem(
      'hashSigningData.signatureAlgorithm',
      `The policy's key is ${key.type}.`,
    );
  }
  if (key.type === 'Ecdsa' && ecdsaOptions && !rsaOptions) {
    requireLength(hash, Object.values(DIGESTS));
    return signHashWithEcdsa(key, hash, ecdsaOptions.signatureFormat);
  }
  if (key.type === 'Rsa' && rsaOptions && !ecdsaOptions) {
    const { hashAlgorithmName, hashAlgorithmOid, paddingMode } = rsaOptions;
    const digest = Object.values(DIGESTS).find(
      ({ name, oid }) => name === hashAlgorithmName?.toLowerCase() || oid === hashAlgorithmOid,
    );
    if (!digest || (hashAlgorithmName && hashAlgorithmOid)) {
      const message = 'Send either hashAlgorithmName or hashAlgorithmOid.';
      throw createFieldProblem('hashSigningData.rsaOptions', message);
    }
    requireLength(hash, [digest]);
    return signHashWithRsa(key, hash, digest, paddingMode);
  }
  const field = `${key.type.toLowerCase()}Options`;
  throw createFieldProblem(
    `hashSigningData.${field}`,
    `This key takes ${field}, and no other options.`,
  );
}

function requireLength(hash: Buffer, digests: Digest[]): void {
  const lengths = digests.map(({ length }) => length);
  if (lengths.includes(hash.length)) return;
  const message = `The hash has ${hash.length} bytes, not ${lengths.join(' or ')}.`;
  throw createFieldProblem('hashSigningData.hash', message);
}

// Node signs only data that it hashes itself, so the padding is here. It is fit for throwaway keys.

const RSA_BYTES = 256;

function signHashWithRsa(
  { privateKey: key }: SigningKey,
  hash: Buffer,
  digest: Digest,
  padding: 'Pkcs1' | 'Pss',
): Buffer {
  return padding === 'Pkcs1'
    ? privateEncrypt({ key, padding: constants.RSA_PKCS1_PADDING }, digestInfo(digest, hash))
    : privateEncrypt({ key, padding: constants.RSA_NO_PADDING }, encodePss(digest, hash));
}

/** EMSA-PSS (RFC 8017, 9.1.1), with a salt as long as the hash. */
function encodePss(digest: Digest, hash: Buffer): Buffer {
  const salt = randomBytes(digest.length);
  const seed = hashOf(digest, Buffer.alloc(8), hash, salt);
  const length = RSA_BYTES - digest.length - 1;
  const block = Buffer.concat([Buffer.alloc(length - salt.length - 1), Buffer.of(1), salt]);
  const mask = Buffer.concat(
    Array.from({ length: Math.ceil(length / digest.length) }, (_, counter) =>
      hashOf(digest, seed, toBytes(BigInt(counter), 4)),
    ),
  );
  const masked = block.map((byte, at) => (byte ^ mask.readUInt8(at)) & (at === 0 ? 0x7f : 0xff));
  return Buffer.concat([masked, seed, Buffer.of(0xbc)]);
}

function signHashWithEcdsa(key: SigningKey, hash: Buffer, format: 'Ieee' | 'Asn1'): Buffer {
  const { d = '' } = key.privateKey.export({ format: 'jwk' });
  const options = { prehash: false, format: format === 'Asn1' ? 'der' : 'compact' } as const;
  return Buffer.from(p256.sign(hash, Buffer.from(d, 'base64url'), options));
}
