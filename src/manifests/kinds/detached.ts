// A signature or an index that is named after its file, and that only its own tool can make.
import type { ManifestKind } from '../manifest.js';

const ENDING = /\.(sig|asc|minisig|gpg|p7s|sigstore(\.json)?|zsync)$/i;

export const DETACHED: ManifestKind = {
  fits: ({ path }) => ENDING.test(path),

  staleness({ path }, files) {
    const isStale = files.at(path.replace(ENDING, ''))?.isChanged;
    return Promise.resolve(isStale ? { remedy: 'make again', isKnownKind: true } : undefined);
  },
};
