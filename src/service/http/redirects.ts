import type { IncomingMessage } from 'node:http';
import { isSecure, parseUrl } from '../../base/address.js';
import { publicUrl } from '../../base/text.js';
import { attempt, type Attempt } from './attempt.js';
import { Fault } from './fault.js';

const MOST_REDIRECTS = 5;
const REDIRECTS = [301, 302, 303, 307, 308];

export interface Credentials {
  /** The only origin that may see the token. */
  origin: string;
  token: string;
}

/** One attempt, through its redirects. */
export async function followRedirects(
  first: Attempt,
  credentials: Credentials,
): Promise<{ response: IncomingMessage; hadToken: boolean }> {
  let { url } = first;
  let trusted = true;
  for (let count = 0; count <= MOST_REDIRECTS; count++) {
    if (!isSecure(url)) {
      throw new Fault('lasting', `it leads to ${publicUrl(url)}, which is not HTTPS`, {
        hint: 'signstep uses HTTPS only, loopback aside. Have the server give HTTPS links.',
      });
    }
    // Once another origin has had a say in where the call goes, the token stays out of it.
    trusted &&= url.origin === credentials.origin;
    const authorization = trusted ? { Authorization: `Bearer ${credentials.token}` } : undefined;
    const response = await attempt({
      ...first,
      url,
      headers: { ...first.headers, ...authorization },
    });
    const status = response.statusCode ?? 0;
    if (!REDIRECTS.includes(status)) return { response, hadToken: trusted };

    response.destroy();
    const next = parseUrl(response.headers.location ?? '//', url);
    if (!next) throw new Fault('malformed', `the redirect (HTTP ${status}) names no address`);
    // A body can hold a token too, so only a GET may leave its origin.
    if (first.method !== 'GET' && (status < 307 || next.origin !== url.origin)) {
      throw new Fault('lasting', `it was redirected (HTTP ${status}) to ${publicUrl(next)}`, {
        hint: 'Such a redirect is not followed. If the service has moved, configure its new address.',
      });
    }
    url = next;
  }
  throw new Fault('lasting', `it was redirected more than ${MOST_REDIRECTS} times`, {
    hint: 'Check the address.',
  });
}
