import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { finished } from 'node:stream';
import { Problem, problemReply, reasonOf } from './problem.js';
import type { Reply } from './reply.js';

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
}

export interface Listener {
  url: string;
  close: () => Promise<void>;
}

export async function listen(port: number, routes: Route[]): Promise<Listener> {
  const server = createServer({ requestTimeout: 0 }, (message, response) => {
    dispatch(routes, message)
      .catch((error: unknown) =>
        problemReply(error instanceof Problem ? error : new Problem(500, reasonOf(error))),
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
  if (!URL.canParse(address)) throw new Problem(400, 'The Host header or the path is not valid.');
  const url = new URL(address);
  const actual = url.pathname.split('/');
  const candidates = routes.filter((route) => fits(route.path.split('/'), actual));
  if (candidates.length === 0) throw new Problem(404, `The sandbox has no route ${url.pathname}.`);

  const route = candidates.find(({ method }) => method === message.method);
  if (!route) throw new Problem(405, `${url.pathname} does not take this method.`);
  const segment = (name: string): string => actual[route.path.split('/').indexOf(`:${name}`)] ?? '';
  return route.handle({ message, url, segment });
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
