import http, { type ClientRequest, type IncomingMessage } from 'node:http';
import https from 'node:https';
import type { Socket } from 'node:net';
import { HttpClient } from '@actions/http-client';
import { changedWhileRead } from '../../base/errors.js';
import type { Body } from './body.js';
import { networkFault } from './fault.js';
import { refuseBadProxy } from './proxy.js';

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
  const client = clients.get(key) ?? new HttpClient(undefined, [], { keepAlive });
  clients.set(key, client);
  return client.getAgent(url.href);
}

/** Sends one request, and gives its answer as soon as the headers are there. */
export function attempt(options: Attempt): Promise<IncomingMessage> {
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
