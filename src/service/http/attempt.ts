import http, { type ClientRequest, type IncomingMessage } from 'node:http';
import https from 'node:https';
import type { Socket } from 'node:net';
import { HttpClient } from '@actions/http-client';
import { checkBypass, getProxyUrl } from '@actions/http-client/lib/proxy';
import { isSecure, parseUrl } from '../../base/address.js';
import { remember } from '../../base/collections.js';
import { changedWhileRead, orUndefined, SignstepError } from '../../base/errors.js';
import { LIMITS } from '../../base/limits.js';
import { publicUrl } from '../../base/text.js';
import type { Body } from './body.js';
import { Fault, networkFault } from './retry.js';

const REDIRECTS = [301, 302, 303, 307, 308];

export interface Bearer {
  /** The only origin that may see the token. */
  origin: string;
  token: string;
}

/** One attempt, through its redirects. */
export async function followRedirects(
  first: Attempt,
  credentials: Bearer,
): Promise<{ response: IncomingMessage; hadToken: boolean }> {
  let { url } = first;
  let trusted = true;
  for (let count = 0; count <= LIMITS.redirects; count++) {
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
  throw new Fault('lasting', `it was redirected more than ${LIMITS.redirects} times`, {
    hint: 'Check the address.',
  });
}

export interface Attempt {
  url: URL;
  method: string;
  headers: Record<string, string>;
  body: Body | undefined;
  /** A kept connection can die unseen, which would make an unrepeatable call unclear for nothing. */
  reuseConnection: boolean;
  signal: AbortSignal;
  onUpload(bytes: number): void;
  /** The whole request has gone out, so the server may act on it. */
  onSent(): void;
}

const clients = new Map<string, HttpClient>();

/** The client's agent knows the proxy variables. Its own requests cannot tell sent from unsent. */
function agentFor(url: URL, keepAlive: boolean): http.Agent {
  refuseBadProxy(url);
  const key = `${url.origin} ${String(keepAlive)}`;
  return remember(clients, key, () => new HttpClient(undefined, [], { keepAlive })).getAgent(
    url.href,
  );
}

/** Sends one request, and gives its answer as soon as the headers are there. */
function attempt(options: Attempt): Promise<IncomingMessage> {
  const { url, method, body, signal } = options;
  const secure = url.protocol === 'https:';
  const headers: Record<string, string> = { ...options.headers };
  if (body) headers['Content-Type'] = body.contentType;
  if (method !== 'GET') headers['Content-Length'] = String(body?.length ?? 0);

  return new Promise((resolve, reject) => {
    let sent = false;
    let answered = false;
    const agent = agentFor(url, options.reuseConnection);
    const request = (secure ? https : http).request(url, { method, headers, agent, signal });
    // A request that waits for a proxy's tunnel has no socket yet, and would not notice the signal.
    signal.addEventListener('abort', () => reject(networkFault('aborted', sent)), { once: true });
    request.on('error', (error) => reject(networkFault(error, sent)));
    request.on('response', (response) => {
      answered = true;
      resolve(response);
    });
    request.once('socket', (socket) => {
      whenConnected(socket, secure && !request.reusedSocket, () => {
        const beforeLastByte = (): void => {
          sent = true;
          options.onSent();
        };
        writeBody(request, options, beforeLastByte).catch((error: unknown) => {
          if (answered) return;
          reject(error);
          request.destroy();
        });
      });
    });
  });
}

function whenConnected(socket: Socket, awaitsHandshake: boolean, then: () => void): void {
  if (awaitsHandshake) socket.once('secureConnect', then);
  else if (socket.connecting) socket.once('connect', then);
  else then();
}

async function writeBody(
  request: ClientRequest,
  options: Attempt,
  beforeLastByte: () => void,
): Promise<void> {
  const length = options.body?.length ?? 0;
  let written = 0;
  let interrupt = (): void => undefined;
  request.once('close', () => interrupt());
  if (length === 0) beforeLastByte();

  for await (const chunk of options.body?.chunks() ?? []) {
    if (request.destroyed) return;
    written += chunk.length;
    if (written > length) break;
    if (written === length) beforeLastByte();
    await new Promise<void>((resolve) => {
      interrupt = resolve;
      request.write(chunk, () => resolve());
    });
    options.onUpload(written);
  }
  if (written !== length) throw changedWhileRead('A file');
  request.end();
}

/** The toolkit takes a proxy address that it cannot parse for none, and would connect directly. */
export function refuseBadProxy(url: URL): void {
  const lowerCase = url.protocol === 'https:' ? 'https_proxy' : 'http_proxy';
  // eslint-disable-next-line no-restricted-properties -- the toolkit reads the same variables
  const name = [lowerCase, lowerCase.toUpperCase()].find((each) => process.env[each]);
  if (name === undefined || checkBypass(url) || orUndefined(() => getProxyUrl(url))) return;
  throw new SignstepError('usage', `${name} is not a valid proxy address.`, {
    hint: 'Write it as http://user:password@host:port, and percent-encode the user and password: % is %25, and @ is %40.',
  });
}
