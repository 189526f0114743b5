// One attempt of a call: its body, its connection and its redirects.
import { randomUUID } from 'node:crypto';
import http, { type ClientRequest, type IncomingMessage } from 'node:http';
import https from 'node:https';
import type { Socket } from 'node:net';
import { HttpClient } from '@actions/http-client';
import { checkBypass, getProxyUrl } from '@actions/http-client/lib/proxy';
import { getOrInsert, sum } from '../../base/collections.js';
import { createFileChangedError, tryOrUndefined, SignstepError } from '../../base/errors.js';
import { readChunks } from '../../base/files/content.js';
import { LIMITS } from '../../base/limits.js';
import { stripUrlSecrets } from '../../base/text.js';
import { isSecure, parseUrl } from '../addresses.js';
import { Fault, toNetworkFault } from './retry.js';

const REDIRECTS = [301, 302, 303, 307, 308];

export interface Bearer {
  /** The only origin that may see the token. */
  origin: string;
  token: string;
}

/** Makes one attempt, and follows its redirects. */
export async function followRedirects(
  first: HttpAttempt,
  credentials: Bearer,
): Promise<{ response: IncomingMessage; hadToken: boolean }> {
  let { url } = first;
  let trusted = true;
  for (let count = 0; count <= LIMITS.redirects; count++) {
    if (!isSecure(url)) {
      throw new Fault('lasting', `it leads to ${stripUrlSecrets(url)}, which is not HTTPS`, {
        hint: 'signstep uses HTTPS only, loopback aside. Have the server give HTTPS links.',
      });
    }
    // Once another origin has had a say in where the call goes, the token stays out of it.
    trusted &&= url.origin === credentials.origin;
    const authorization = trusted ? { Authorization: `Bearer ${credentials.token}` } : undefined;
    const response = await sendOnce({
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
      throw new Fault('lasting', `it was redirected (HTTP ${status}) to ${stripUrlSecrets(next)}`, {
        hint: 'Such a redirect is not followed. If the service has moved, configure its new address.',
      });
    }
    url = next;
  }
  throw new Fault('lasting', `it was redirected more than ${LIMITS.redirects} times`, {
    hint: 'Check the address.',
  });
}

export interface HttpAttempt {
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
function getAgent(url: URL, keepAlive: boolean): http.Agent {
  refuseBadProxy(url);
  const key = `${url.origin} ${String(keepAlive)}`;
  return getOrInsert(clients, key, () => new HttpClient(undefined, [], { keepAlive })).getAgent(
    url.href,
  );
}

/** Sends one request, and gives its answer as soon as the headers are there. */
function sendOnce(options: HttpAttempt): Promise<IncomingMessage> {
  const { url, method, body, signal } = options;
  const secure = url.protocol === 'https:';
  const headers: Record<string, string> = { ...options.headers };
  if (body) headers['Content-Type'] = body.contentType;
  if (method !== 'GET') headers['Content-Length'] = String(body?.length ?? 0);

  return new Promise((resolve, reject) => {
    let sent = false;
    let answered = false;
    const agent = getAgent(url, options.reuseConnection);
    const request = (secure ? https : http).request(url, { method, headers, agent, signal });
    // A request that waits for a proxy's tunnel has no socket yet, and would not notice the signal.
    signal.addEventListener('abort', () => reject(toNetworkFault('aborted', sent)), { once: true });
    request.on('error', (error) => reject(toNetworkFault(error, sent)));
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
  options: HttpAttempt,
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
  if (written !== length) throw createFileChangedError('A file');
  request.end();
}

/** The toolkit takes a proxy address that it cannot parse for none, and would connect directly. */
export function refuseBadProxy(url: URL): void {
  const lowerCase = url.protocol === 'https:' ? 'https_proxy' : 'http_proxy';
  // eslint-disable-next-line no-restricted-properties -- the toolkit reads the same variables
  const name = [lowerCase, lowerCase.toUpperCase()].find((each) => process.env[each]);
  if (name === undefined || checkBypass(url) || tryOrUndefined(() => getProxyUrl(url))) return;
  throw new SignstepError('usage', `${name} is not a valid proxy address.`, {
    hint: 'Write it as http://user:password@host:port, and percent-encode the user and password: % is %25, and @ is %40.',
  });
}

/** A request body of known length that can be read again for each attempt. */
export interface Body {
  contentType: string;
  length: number;
  /** A chunk is valid only until the next one is asked for. */
  chunks(): AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

export interface FileBody {
  fileName: string;
  body: Body;
}

export type FieldValue = string | number | boolean | undefined;

export function createBytesBody(bytes: Uint8Array, contentType = 'application/octet-stream'): Body {
  return { contentType, length: bytes.length, chunks: () => [bytes] };
}

export function createJsonBody(value: unknown): Body {
  return createBytesBody(Buffer.from(JSON.stringify(value)), 'application/json');
}

export function createFileBody(path: string, length: number): Body {
  return { contentType: 'application/octet-stream', length, chunks: () => readChunks(path) };
}

/** A field without a value is left out. */
export type FormPart = { name: string; value: FieldValue } | ({ name: string } & FileBody);

// Written here because form-data's stream can be neither replayed nor fed from reused buffers.
export function createMultipartBody(parts: readonly FormPart[]): Body {
  const boundary = `signstep-${randomUUID()}`;
  const toTextBody = (content: string): Body => createBytesBody(Buffer.from(content));
  const pieces = parts.flatMap((part) => {
    const start = `--${boundary}\r\nContent-Disposition: form-data; name="${quoteName(part.name)}"`;
    if ('value' in part) {
      return part.value === undefined
        ? []
        : [toTextBody(`${start}\r\n\r\n${String(part.value)}\r\n`)];
    }
    const type = `Content-Type: ${part.body.contentType}`;
    const head = `${start}; ${formatFileNameParameters(part.fileName)}\r\n${type}\r\n\r\n`;
    return [toTextBody(head), part.body, toTextBody('\r\n')];
  });
  pieces.push(toTextBody(`--${boundary}--\r\n`));

  return {
    contentType: `multipart/form-data; boundary=${boundary}`,
    length: sum(pieces, ({ length }) => length),
    async *chunks() {
      for (const piece of pieces) yield* piece.chunks();
    },
  };
}

function percentEncode(character: string): string {
  return Buffer.from(character).toString('hex').toUpperCase().replace(/../g, '%$&');
}

function quoteName(name: string): string {
  return name.replace(/["\\\p{Cc}]/gu, percentEncode);
}

/** Servers differ on what a quoted name may hold, so all but a plain one is also sent encoded. */
function formatFileNameParameters(name: string): string {
  const plain = `filename="${quoteName(name)}"`;
  if (/^[ !#-[\]-~]*$/.test(name)) return plain;
  return `${plain}; filename*=UTF-8''${name.replace(/[^\w.-]/gu, percentEncode)}`;
}
