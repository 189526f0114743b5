import http from 'node:http';
import https from 'node:https';
import { afterEach } from '@jest/globals';
import Busboy from '@fastify/busboy';

const open = [];
afterEach(() => {
  for (const server of open.splice(0)) {
    server.close();
    server.closeAllConnections();
  }
});

export function sendJson(response, status, value, headers = {}) {
  response.writeHead(status, { 'Content-Type': 'application/json', ...headers });
  response.end(JSON.stringify(value));
}

/** Starts `server` on loopback until the test ends, and gives its port. */
export async function listen(server) {
  open.push(server);
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return server.address().port;
}

/**
 * A server that knows nothing of the API. It reads each request whole, records it in `calls`, and
 * leaves the answer to `answer(call, response)`. It closes when the test ends.
 */
export async function rawServer(answer, tls?) {
  const calls = [];
  const onRequest = (request, response) => {
    const chunks = [];
    request.on('data', (chunk) => chunks.push(chunk));
    request.on('end', () => {
      const { method, url, headers } = request;
      const call = { method, url, path: url.split('?')[0], headers, body: Buffer.concat(chunks) };
      calls.push(call);
      answer(call, response);
    });
  };
  const port = await listen(
    tls ? https.createServer(tls, onRequest) : http.createServer(onRequest),
  );
  return { url: `${tls ? 'https' : 'http'}://127.0.0.1:${port}`, port, calls };
}

/** A multipart body, read by an outside parser. A file is `{ fileName, content }`. */
export function parseForm(call) {
  return new Promise((resolve, reject) => {
    const form = {};
    const parser = new Busboy({ headers: call.headers, preservePath: true });
    parser.on('field', (name, value) => (form[name] = value));
    parser.on('file', (name, stream, fileName) => {
      const chunks = [];
      stream.on('data', (chunk) => chunks.push(chunk));
      stream.on('end', () => (form[name] = { fileName, content: Buffer.concat(chunks) }));
    });
    parser.on('finish', () => resolve(form)).on('error', reject);
    parser.end(call.body);
  });
}
