import type { DescribedFiles } from '../described.js';
import { parseManifest, RefreshError, type Manifest, type ManifestKind } from '../manifest.js';
import { DIGESTS } from './digests.js';

// Attestations, appcasts and other text that is signed with a key that signstep lacks.

const SIGNATURES = [
  /-----BEGIN PGP SIGNED MESSAGE-----/,
  /SIG (#|'') Begin signature block/,
  /SignatureValue[\s>]/,
  /sparkle:(ed|dsa)Signature/,
  /"signatures"\s*:\s*\[\s*\{|"messageSignature"\s*:/,
];
const ATTESTATION = /in-toto\.io\\?\/Statement|application\\?\/vnd\.in-toto/;
const ENCLOSURE = /<enclosure\s/;

export const SEALED: ManifestKind = {
  fits: ({ text }) => [ATTESTATION, ENCLOSURE, ...SIGNATURES].some((mark) => mark.test(text)),

  async staleness(manifest, files) {
    let isStale = hasOldEnclosure(manifest, files);
    // A DSSE envelope holds its statement in Base64.
    const statements = [manifest];
    for (const [, payload = ''] of manifest.text.matchAll(/"payload"\s*:\s*"([^"]+)"/g)) {
      statements.push(await parseManifest(manifest.path, Buffer.from(payload, 'base64'), false));
    }
    for (const each of statements) isStale ||= (await DIGESTS.staleness(each, files)) !== undefined;
    return isStale ? { remedy: 'make again', isKnownKind: true } : undefined;
  },
};

/** A Sparkle appcast has no digest, but a URL, a length and a signature for each version. */
function hasOldEnclosure({ text }: Manifest, files: DescribedFiles): boolean {
  return [...text.matchAll(/<enclosure\s[^<>]*>/g)].some(([tag]) => {
    const url = /\surl\s*=\s*(["'])(.*?)\1/.exec(tag)?.[2] ?? '';
    const length = Number(/length\s*=\s*["'](\d+)/.exec(tag)?.[1] ?? 0);
    return files.findByBaseName(url).some(({ isChanged, before, now }) => {
      if (!isChanged) return false;
      if (length === 0) return tag.includes('Signature');
      return before ? length === before.size : length !== now.size;
    });
  });
}

/** Rewriting would break a signature, or falsify a statement about a build. */
export function refuseSealed(manifest: Manifest, hasSignatureBeside = false): void {
  const { path, text } = manifest;
  if (ATTESTATION.test(text)) {
    const hint = 'Do not name it, and attest the signed files in a later step.';
    throw new RefreshError(path, 'is an attestation, which only its issuer can make again', hint);
  }
  if (!hasSignatureBeside && !SIGNATURES.some((mark) => mark.test(text))) return;
  const hint = 'Refresh it before it is signed, or make it in a later step.';
  throw new RefreshError(path, 'is signed, and rewriting it would break its signature', hint);
}

// A signature or an index that is named after its file, and that only its own tool can make.

const ENDING = /\.(sig|asc|minisig|gpg|p7s|sigstore(\.json)?|zsync)$/i;

export const DETACHED: ManifestKind = {
  fits: ({ path }) => ENDING.test(path),

  staleness({ path }, files) {
    const isStale = files.findByPath(path.replace(ENDING, ''))?.isChanged;
    return Promise.resolve(isStale ? { remedy: 'make again', isKnownKind: true } : undefined);
  },
};
