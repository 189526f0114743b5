import { once } from '../../base/collections.js';
import { log, type Context } from '../../base/context.js';
import { messageOf, throwIfAborted } from '../../base/errors.js';
import type { KeySource } from '../../inspect/index.js';
import { clientFor } from '../../service/index.js';
import type { Signing } from '../signing.js';

/** Those of `public-key`, or else the request's own, which is fetched only if a signature needs it. */
export function keysOf(id: string, { api, publicKey }: Signing, context: Context): KeySource {
  const fetch = async (
    file: 'x509Certificate' | 'gpgPublicKey',
  ): Promise<Uint8Array | undefined> => {
    try {
      return await (api && clientFor(api.within(context)).requests[file](id));
    } catch (error) {
      throwIfAborted(context.signal);
      log(context, 'info', messageOf(error));
      return undefined;
    }
  };
  const ofRequest = {
    x509: once(() => fetch('x509Certificate')),
    openpgp: once(() => fetch('gpgPublicKey')),
  };
  return async (kind) => (await publicKey(kind)) ?? ofRequest[kind]();
}
