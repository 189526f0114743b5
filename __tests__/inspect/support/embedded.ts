// The formats' functions, for a file whose type is yet to be found out.
import * as embedded from '../../../src/inspect/formats/embedded.js';
import { identify } from '../../../src/inspect/formats/all.js';
import { readDetached } from '../../../src/inspect/formats/detached/all.js';

const NO_KEYS = async () => undefined;

/** Without the certificates themselves, which only the chain needs. */
export function plain(verdict) {
  const signatures = verdict?.signatures.map(({ ...signature }) => {
    delete signature.credentials;
    delete signature.stamp;
    return signature;
  });
  return verdict && { ...verdict, signatures };
}

/** A file that can hold no signature is of the format `other`. */
export async function verifyEmbedded(file, { keys = NO_KEYS, signal = undefined } = {}) {
  const verdict = await embedded.verifyEmbedded(file, await identify(file), { keys, signal });
  return plain(verdict) ?? { format: 'other', state: 'not-checked', signatures: [] };
}

export async function verifyDetached(signaturePath, contentPath, keys) {
  const signature = await readDetached({ path: signaturePath, name: '' }, keys);
  return plain(await signature?.verify({ path: contentPath, name: '' }));
}

export const metadataOf = (format, file) => embedded.readMetadata({ ...file, format });

export const defectsOf = async (format, file) =>
  (await embedded.findDefects({ ...file, format })).map(({ text }) => text);
