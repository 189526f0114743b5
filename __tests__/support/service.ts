import http from 'node:http';
import { buffer } from 'node:stream/consumers';
import { setTimeout as delay } from 'node:timers/promises';
import { afterEach } from '@jest/globals';
import { startSandbox } from '../../src/sandbox/sandbox.js';
import { folderWith } from './folders.js';
import { listen } from './raw-server.js';
import { standStillWhile } from './virtual-time.js';

let testEnd = new AbortController();
afterEach(() => {
  testEnd.abort();
  testEnd = new AbortController();
});

const running = [];
afterEach(() => Promise.all(running.splice(0).map((sandbox) => sandbox.close())));

export function send(response, { status, headers = {}, body = '' }) {
  response.writeHead(status, { ...headers, 'content-length': Buffer.byteLength(body) }).end(body);
}

/**
 * The sandbox, behind a server that records each call and can play faults. A call's `route` is the
 * last part of its path. The connector's submit is `Submit`.
 */
export async function startService(options = {}) {
  const sandbox = await startSandbox(options);
  running.push(sandbox);
  const [calls, faults, tunnels] = [[], [], []];
  const isSigning = () =>
    !options.signingMs && sandbox.requests().some((each) => each.workflowStatus === 'Processing');
  const forget = standStillWhile(isSigning);

  const server = http.createServer(async (request, response) => {
    const { method, url, headers } = request;
    const body = await buffer(request).catch(() => undefined);
    if (!body) return;
    const path = url.split('?')[0];
    const last = path.split('/').at(-1);
    const route = method === 'POST' && last === 'SigningRequests' ? 'Submit' : last;
    const call = { method, url, path, route, headers, body };
    calls.push(call);
    const forward = () => relay(call, new URL(sandbox.apiUrl).port);
    const fault = faults.find((each) => each.times > 0 && [route, '*'].includes(each.route));
    if (fault) fault.times--;
    try {
      if (fault) await fault.play({ call, response, forward });
      else send(response, await forward());
    } catch {
      response.destroy();
    }
  });
  // As a step's proxy, it stops any call that would leave this machine.
  server.on('connect', (request, socket) => {
    tunnels.push(request.url);
    socket.on('error', () => undefined).end('HTTP/1.1 403 Forbidden\r\n\r\n');
  });
  const url = `http://127.0.0.1:${await listen(server)}`;
  const [apiUrl, connectorUrl] = [`${url}/Api`, url + new URL(sandbox.connectorUrl).pathname];
  const account = {
    'api-token': sandbox.apiToken,
    'organization-id': sandbox.organizationId,
    'project-slug': sandbox.projectSlug,
    'signing-policy-slug': 'release-signing',
    // A release fails with a self-signed certificate, unless the user trusts it.
    'trusted-roots': `${folderWith({ 'sandbox.pem': sandbox.certificatePem })}/sandbox.pem`,
  };

  return {
    ...{ sandbox, url, apiUrl, connectorUrl, calls, tunnels },
    api: {
      ...account,
      'api-url': apiUrl,
      'trusted-build-system-token': sandbox.trustedBuildSystemToken,
    },
    connector: {
      ...account,
      'connector-url': connectorUrl,
      'github-token': 'ghs_token-of-the-job',
    },
    callsTo: (route) => calls.filter((call) => call.route === route),
    /** Plays a fault on the next `times` calls to a route, or to any with `*`. */
    on: (route, play, times = 1) => void faults.push({ route, play, times }),
    statuses: () => sandbox.requests().map(({ status }) => status),
    /** The requests that got their files, each of which can spend a signature. */
    signings: () =>
      sandbox.requests().filter(({ unsigned, via }) => unsigned || via === 'connector'),
    close() {
      forget();
      server.close();
      server.closeAllConnections();
      return sandbox.close();
    },
  };
}

function relay({ method, url, headers, body }, port) {
  return new Promise((resolve, reject) => {
    const request = http.request({
      host: '127.0.0.1',
      port,
      method,
      path: url,
      headers,
      agent: false,
    });
    request.on('error', reject).on('response', (response) => {
      const headers = { ...response.headers, connection: 'keep-alive' };
      buffer(response).then(
        (body) => resolve({ status: response.statusCode, headers, body }),
        reject,
      );
    });
    request.end(body);
  });
}

/** It sets no limit of its own, since the test has one. */
export async function until(condition) {
  const { signal } = testEnd;
  while (!condition()) {
    if (signal.aborted) throw new Error(`It never came to ${condition}`);
    await delay(10);
  }
}
