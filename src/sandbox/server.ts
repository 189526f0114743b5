// The HTTP server: its routing, its replies and refusals, and how it reads a body.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, STATUS_CODES, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { finished } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { Busboy } from '@fastify/busboy';
import * as v from 'valibot';

export interface Call {
  message: IncomingMessage;
  /** Built from the Host header, so that links lead back through any proxy in front. */
  url: URL;
  /** The value of a `:name` segment of the route's path. */
  segment: (name: string) => string;
}

export interface Route {
  method: string;
  path: string;
  handle: (call: Call) => Reply | Promise<Reply>;
  /** How it words a refusal, if not as problem details. */
  refuse?: (problem: HttpProblem) => Reply;
}

interface Listener {
  url: string;
  close: () => Promise<void>;
}

export async function listen(port: number, routes: Route[]): Promise<Listener> {
  const server = createServer({ requestTimeout: 0 }, (message, response) => {
    dispatch(routes, message)
      .catch((error: unknown) =>
        replyWithProblem(
          error instanceof HttpProblem ? error : new HttpProblem(500, getReason(error)),
        ),
      )
      .then((reply) => send(reply, message, response))
      .catch(() => response.destroy());
  });
  // A client in this process must not meet a connection that closes just as it is used again.
  server.keepAliveTimeout = 0;
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

async function dispatch(routes: Route[], message: IncomingMessage): Promise<Reply> {
  const address = `http://${message.headers.host ?? ''}${message.url ?? ''}`;
  if (!URL.canParse(address))
    throw new HttpProblem(400, 'The Host header or the path is not valid.');
  const url = new URL(address);
  const actual = url.pathname.split('/');
  const candidates = routes.filter((route) => fits(route.path.split('/'), actual));
  if (candidates.length === 0)
    throw new HttpProblem(404, `The sandbox has no route ${url.pathname}.`);

  const route = candidates.find(({ method }) => method === message.method);
  if (!route) throw new HttpProblem(405, `${url.pathname} does not take this method.`);
  const getSegment = (name: string): string =>
    actual[route.path.split('/').indexOf(`:${name}`)] ?? '';
  try {
    return await route.handle({ message, url, segment: getSegment });
  } catch (error) {
    if (route.refuse && error instanceof HttpProblem) return route.refuse(error);
    throw error;
  }
}

function fits(pattern: string[], actual: string[]): boolean {
  return (
    pattern.length === actual.length &&
    pattern.every((part, index) =>
      part.startsWith(':') ? actual[index] : part.toLowerCase() === actual[index]?.toLowerCase(),
    )
  );
}

function send(reply: Reply, message: IncomingMessage, response: ServerResponse): void {
  const { status, headers, body = '' } = reply;
  const length = status === 204 ? {} : { 'Content-Length': Buffer.byteLength(body) };
  response.writeHead(status, { ...headers, ...length }).write(body);
  // Closing on an unread upload would reset the connection before the client has seen the refusal.
  finished(message.resume(), () => response.end());
}

export interface Reply {
  status: number;
  headers?: Record<string, string>;
  body?: string | Buffer;
}

export function replyWithJson(
  value: unknown,
  status = 200,
  headers: Record<string, string> = {},
): Reply {
  return {
    status,
    headers: { 'Content-Type': 'application/json; charset=utf-8', ...headers },
    body: JSON.stringify(value),
  };
}

export function replyWithText(body: string, type = 'text/plain'): Reply {
  return { status: 200, headers: { 'Content-Type': `${type}; charset=utf-8` }, body };
}

export function download(name: string, body: Buffer, type = 'application/octet-stream'): Reply {
  const plain = name.replace(/[^ -~]|["\\]/g, '_');
  const encoded = encodeURIComponent(name).replaceAll("'", '%27');
  const disposition = `attachment; filename="${plain}"; filename*=UTF-8''${encoded}`;
  return {
    status: 200,
    headers: { 'Content-Type': type, 'Content-Disposition': disposition },
    body,
  };
}

type FieldErrors = Record<string, string[]>;

/** A refusal. With `errors`, it is a validation failure, which the service sends without `detail`. */
export class HttpProblem extends Error {
  constructor(
    readonly status: number,
    detail: string,
    readonly errors?: FieldErrors,
  ) {
    super(detail);
  }
}

export function createFieldProblem(field: string, message: string): HttpProblem {
  return new HttpProblem(400, `${field}: ${message}`, { [field]: [message] });
}

/** Checks `input`, and refuses it with every mistake under its field's name. */
export function validate<S extends v.GenericSchema>(schema: S, input: unknown): v.InferOutput<S> {
  const result = v.safeParse(schema, input);
  if (result.success) return result.output;
  const errors = new Map<string, string[]>();
  for (const issue of result.issues) {
    const field = v.getDotPath(issue) ?? '$';
    errors.set(field, [...(errors.get(field) ?? []), describeIssue(issue)]);
  }
  const summary = [...errors].map(([field, messages]) => `${field}: ${messages.join(' ')}`);
  throw new HttpProblem(400, summary.join(' '), Object.fromEntries(errors));
}

function describeIssue(issue: v.BaseIssue<unknown>): string {
  if (issue.expected === 'never') return 'The field is not known.';
  return issue.received === 'undefined' ? 'The field is required.' : issue.message;
}

export function getReason(error: unknown): string {
  const { message, cause } = Object(error) as Partial<Error>;
  const reason = message ?? String(error);
  return cause === undefined ? reason : `${reason}: ${getReason(cause)}`;
}

function replyWithProblem({ status, message, errors }: HttpProblem): Reply {
  const details = errors
    ? { title: 'One or more validation errors occurred.', errors }
    : { title: STATUS_CODES[status], detail: message };
  const type = `https://www.rfc-editor.org/rfc/rfc9110#status.${status}`;
  const traceId = `00-${randomBytes(16).toString('hex')}-${randomBytes(8).toString('hex')}-00`;
  const headers = { 'Content-Type': 'application/problem+json; charset=utf-8' };
  return replyWithJson({ type, status, ...details, traceId }, status, headers);
}

const MAX_BYTES = 1024 ** 3;

export function checkSize(size: number): void {
  if (size <= MAX_BYTES) return;
  throw new HttpProblem(
    413,
    'The sandbox keeps files in memory, and takes none larger than 1 GiB.',
  );
}

export async function collect(chunks: AsyncIterable<Uint8Array>): Promise<Buffer> {
  const parts = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    checkSize(size);
    parts.push(chunk);
  }
  return Buffer.concat(parts);
}

export async function readBody(message: IncomingMessage): Promise<Buffer> {
  checkSize(Number(message.headers['content-length'] ?? 0));
  return collect(message.iterator({ destroyOnReturn: false }));
}

export function requireContentType(message: IncomingMessage, expected: string): void {
  const [actual] = (message.headers['content-type'] ?? '').split(';');
  if (actual?.trim().toLowerCase() === expected) return;
  throw new HttpProblem(415, `The Content-Type must be ${expected}.`);
}

/** An empty body is an object without members. */
export async function readJson(message: IncomingMessage): Promise<unknown> {
  const body = await readBody(message);
  if (body.length === 0) return {};
  requireContentType(message, 'application/json');
  try {
    return JSON.parse(body.toString());
  } catch {
    throw new HttpProblem(400, 'The body is not valid JSON.');
  }
}

export interface FormFile {
  name: string;
  content: Buffer;
}

export type FormPart = [name: string, value: string | FormFile];

/** Returns the parts of a multipart body, in order. No name may occur twice, in any case. */
export async function readForm(message: IncomingMessage): Promise<FormPart[]> {
  requireContentType(message, 'multipart/form-data');
  const body = await readBody(message);
  const parts = await parseForm(body, message.headers['content-type'] ?? '').catch(
    (error: unknown) => {
      throw new HttpProblem(400, `The multipart body is not valid: ${getReason(error)}`);
    },
  );

  const seen = new Set<string>();
  for (const [name] of parts) {
    if (seen.has(name.toLowerCase())) throw createFieldProblem(name, 'The field was sent twice.');
    seen.add(name.toLowerCase());
  }
  return parts;
}

function parseForm(body: Buffer, contentType: string): Promise<FormPart[]> {
  return new Promise((resolve, reject) => {
    const parts: Promise<FormPart>[] = [];
    new Busboy({ headers: { 'content-type': contentType }, preservePath: true })
      .on('field', (field: string | undefined, value: string) => {
        parts.push(Promise.resolve([field ?? '', value]));
      })
      .on('file', (field: string | undefined, stream, name) => {
        const part = buffer(stream).then((content): FormPart => [field ?? '', { name, content }]);
        part.catch(reject);
        parts.push(part);
      })
      .on('error', reject)
      .on('finish', () => resolve(Promise.all(parts)))
      .end(body);
  });
}
