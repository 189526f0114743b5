import { collect } from '../server/body.js';
import type { SandboxOptions } from '../types.js';
import { type SigningRequest, statusOf } from './request.js';

const MAX_REDIRECTS = 5;

/** The service takes HTTPS only. Loopback HTTP is let through so that links can be tried locally. */
export function isRetrievable({ protocol, hostname }: URL): boolean {
  const isLoopback = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
  return protocol === 'https:' || (protocol === 'http:' && isLoopback);
}

/** Follows redirects itself, to hold each to the same rule and keep `headers` on their origin. */
export async function fetchArtifact(
  link: URL,
  headers: [string, string][],
  signal: AbortSignal,
): Promise<Buffer> {
  let url = link;
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    const sent = url.origin === link.origin ? headers : [];
    const response = await fetch(url, { headers: sent, redirect: 'manual', signal });
    if (response.ok && response.body) return collect(response.body);

    await response.body?.cancel();
    const location = response.headers.get('location');
    if (location === null) throw new Error(`The link answered with HTTP ${response.status}.`);
    url = new URL(location, url);
    if (!isRetrievable(url)) throw new Error('The link redirects to an address without HTTPS.');
  }
  throw new Error('The link redirects too often.');
}

export async function postWebhook(
  { url, authorization }: NonNullable<SandboxOptions['webhook']>,
  organizationId: string,
  request: SigningRequest,
  signal: AbortSignal,
): Promise<void> {
  const headers: Record<string, string> = { 'Content-Type': 'application/json' };
  if (authorization) headers.authorization = authorization;
  const response = await fetch(url, {
    method: 'POST',
    headers,
    body: JSON.stringify({
      OrganizationId: organizationId,
      SigningRequestId: request.id,
      Status: statusOf(request),
    }),
    redirect: 'manual',
    signal,
  });
  await response.body?.cancel();
  if (!response.ok) throw new Error(`it answered with HTTP ${response.status}`);
}
