// Hash signing: of a hash that a program has made, and of files, which each get a `<file>.sig`.
import { writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { mapConcurrently } from '../../base/collections.js';
import { log, timeStage, type Context } from '../../base/context.js';
import { tryOrUndefined, SignstepError } from '../../base/errors.js';
import { hashFile, computeSha256InMemory, statIfExists } from '../../base/files/content.js';
import { formatPath } from '../../base/files/paths.js';
import { checkWritable, placeFiles } from '../../base/files/place.js';
import { withScratch } from '../../base/files/scratch.js';
import { refuseChanged, selectFiles, type FileList } from '../../base/files/select.js';
import { LIMITS } from '../../base/limits.js';
import { spellOption } from '../../base/spelling.js';
import {
  hasExpectedSigner,
  describeSignature,
  describeVerdict,
  NO_KEYS,
  readDetached,
  reportFile,
  type SignatureAlgorithm,
  type Verdict,
} from '../../inspect/index.js';
import { DIGEST_BYTES, type DigestName } from '../../base/digests.js';
import {
  createClientOn,
  signingRoutes,
  type ApiConnection,
  type HashSigningRequest,
  type SourceProcess,
  type Submission,
} from '../../service/index.js';
import type { RequestReport, SigningResult } from '../plan.js';
import { RequestTracker } from '../request/tracker.js';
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
  /** What holds for each signature that `sign` gives. It is undefined if they are not verified. */
  verdict: Verdict | undefined;
  sign(hash: Buffer, index: number): Promise<{ signature: Buffer; request: RequestReport }>;
}

const WIRE_NAMES = { sha1: 'Sha1', sha256: 'Sha256', sha384: 'Sha384', sha512: 'Sha512' } as const;

export function checkHashLength(hash: Uint8Array, digest: DigestName): void {
  if (hash.length === DIGEST_BYTES[digest]) return;
  const message = `A ${digest} hash has ${DIGEST_BYTES[digest]} bytes, and this one has ${hash.length}.`;
  throw new SignstepError('usage', message, {
    hint: `Pass the hash as bytes, not as text, and name its algorithm in ${spellOption('hash-algorithm')}.`,
  });
}

/** Finds the policy's key, and all that could go wrong with it before a signature is spent. */
export async function createHashSigner(
  settings: HashSettings,
  api: ApiConnection,
  context: Context,
): Promise<HashSigner> {
  const { submission, digest } = settings;
  const key = await readPolicyKey(api, submission);
  const { method, data } = chooseAlgorithm(key, settings);
  const signatures = key.certificate
    ? [describeSignature({ certificate: key.certificate, others: [] }, digest)]
    : [];
  const { expectedSigners } = settings;
  if (expectedSigners.length > 0 && !hasExpectedSigner(signatures, expectedSigners)) {
    const actual =
      signatures.map(({ signer, thumbprint }) => `${signer} (${thumbprint})`).join() || 'not known';
    throw new SignstepError(
      'verification',
      `The policy's certificate is ${actual}, which is not ${spellOption('expected-signer')}.`,
      {
        hint: `Check ${spellOption('signing-policy-slug')} and ${spellOption('expected-signer')}. Nothing was signed.`,
      },
    );
  }
  const isValid = settings.verify ? await hashVerifier(key.publicKey, method) : undefined;
  log(context, 'info', `Signing with ${method.scheme} and ${digest}.`);

  const tracker = new RequestTracker(context);
  const metadata = { sourceProcess: describeSourceProcess() };
  return {
    verdict: isValid && { format: 'raw', state: 'intact', signatures },
    async sign(hash, index) {
      checkHashLength(hash, digest);
      const { projectSlug, signingPolicySlug, artifactConfigurationSlug, description } = submission;
      const reply = await createClientOn(api).requests.signHash({
        projectSlug,
        signingPolicySlug,
        artifactConfigurationSlug,
        description,
        hashSigningData: { ...data, hash: hash.toString('base64'), metadata },
      });
      const { signingRequestId: id, webLink } = reply;
      const downloadUrl = signingRoutes.buildArtifactUrl(api, id, 'Signed').href;
      const request = tracker.add({
        index,
        id,
        webLink,
        downloadUrl,
        obtained: 'submitted',
        isOwn: true,
        cancelIfAbandoned: false,
        isSubmitted: true,
      });
      tracker.setStatus(request, {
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

function chooseAlgorithm(
  { type }: PolicyKey,
  { digest, padding, format }: HashSettings,
): { method: SignatureAlgorithm; data: HashSigningRequest['hashSigningData'] } {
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
function describeSourceProcess(): SourceProcess {
  const sanitizeWord = (text: string): string => text.slice(0, 100) || 'unknown';
  const operatingSystem = {
    type: sanitizeWord(os.type()),
    version: sanitizeWord(os.release()),
    architecture: sanitizeWord(os.arch()),
  };
  // A container's user may have no name.
  const user = tryOrUndefined(() => sanitizeWord(os.userInfo().username));
  return { commandLine: 'signstep hash', user, operatingSystem };
}

export interface HashPlan extends HashSettings, FileList {
  tempFolder: string;
  outputFolder: string | undefined;
}

/** Signs each file's hash, and writes every `<file>.sig` or none. */
export async function signFileHashes(
  plan: HashPlan,
  api: ApiConnection,
  context: Context,
): Promise<SigningResult> {
  const { root, files: selected } = await selectFiles(plan, context.signal);
  // The signatures of an earlier run are replaced, not signed in their turn.
  const earlier = new Set(selected.map((file) => `${file.path}.sig`));
  const files = selected
    .filter((file) => !earlier.has(file.path))
    .map((file) => ({ file, target: path.join(plan.outputFolder ?? root, `${file.name}.sig`) }));
  for (const { target } of files) await refuseOtherSignature(target, context.signal);
  checkWritable(files.map(({ target }) => target));
  const signer = await createHashSigner(plan, api, context);

  return withScratch(plan.tempFolder, context, async (scratch) => {
    const signed = await mapConcurrently(
      files,
      LIMITS.concurrentRequests,
      async ({ file: content, target }, index) => {
        const hash = await timeStage(context, 'prepare', () =>
          hashFile(content, plan.digest, context.signal),
        );
        const { signature, request } = await timeStage(context, 'submit', () =>
          signer.sign(hash, index),
        );
        const source = scratch.next();
        writeFileSync(source, signature);
        const file = { path: target, size: signature.length };
        const sha256 = computeSha256InMemory(signature);
        const report = reportFile(
          { ...file, sha256 },
          signer.verdict && { verdict: signer.verdict },
        );
        return { source, target, mode: undefined, report, request };
      },
    );
    const confirm = (): void => refuseChanged(files.map(({ file }) => file));
    await timeStage(context, 'place', () => placeFiles(signed, scratch, context, { confirm }));

    for (const { target, report } of signed) {
      const outcome = signer.verdict ? describeVerdict(report) : 'not checked';
      log(context, 'info', `${formatPath(plan.cwd, target)}: ${outcome}`);
    }
    return {
      signed: true,
      requests: signed.map(({ request }) => request),
      files: signed.map(({ report }) => report),
      root: plan.outputFolder ?? root,
      refreshed: [],
    };
  });
}

/** Anything shorter is a placeholder, and no signature of any kind. */
const SHORTEST_SIGNATURE_BYTES = 48;

/** Tauri, GnuPG and cosign write `<file>.sig` too, and hash signing could not make theirs again. */
async function refuseOtherSignature(target: string, signal: AbortSignal): Promise<void> {
  const stats = statIfExists(target);
  if (!stats || (stats.isFile() && stats.size < SHORTEST_SIGNATURE_BYTES)) return;
  const file = { path: target, name: '' };
  if (stats.isFile() && (await readDetached(file, NO_KEYS, signal))?.format === 'raw') return;
  const what = stats.isFile()
    ? "a signature of another kind, such as Tauri's or GnuPG's"
    : 'not a file';
  throw new SignstepError('usage', `${target} would be overwritten, and it is ${what}.`, {
    hint: `Set ${spellOption('output-artifact-directory')} to write the new signature elsewhere, or remove the file. Nothing was signed.`,
  });
}
