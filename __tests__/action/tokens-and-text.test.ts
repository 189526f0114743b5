import fs from 'node:fs';
import http from 'node:http';
import net from 'node:net';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { makeIdentity } from '../inspect/support/keys.js';
import { answer, editJson } from '../support/faults.js';
import { HELLO } from '../support/folders.js';
import { listen, parseForm, rawServer, sendJson } from '../support/raw-server.js';
import { send, startService } from '../support/service.js';
import { isSigned } from '../support/signed.js';
import { runStep, SUCCESS } from '../support/step.js';
import { describeWith } from '../support/tools.js';

const FILE = { files: 'app.exe', 'upload-signed-artifact': 'false' };

describe('tokens', () => {
  test('are masked first, and reach no log, output, summary or state when the service repeats them', async () => {
    const service = await startService();
    const tokens = [
      service.api['api-token'],
      service.api['trusted-build-system-token'],
      'ghs_job-token',
    ];
    service.on(
      'SubmitWithoutArtifact',
      editJson((reply) => ({
        ...reply,
        webLink: `https://x.example/?t=${encodeURIComponent(tokens[0])}`,
      })),
    );
    service.on('Status', answer(403, { detail: `You sent ${tokens.join(' and ')}` }));
    const step = await runStep(service, { ...service.api, ...FILE, 'github-token': tokens[2] });

    expect([...new Set(step.masked)]).toEqual(tokens);
    expect(step.error).toContain('You sent *** and *** and ***');
    const everything = [step.log, step.summary, step.state, JSON.stringify(step.outputs)].join();
    for (const token of tokens.flatMap((each) => [each, encodeURIComponent(each)]))
      expect(everything).not.toContain(token);
  });

  test.each([
    ['lower-case percent escapes', 'c2Vj%2bcmV0%2fdG9rZW4%3d'],
    ['escapes of some characters only', 'c2Vj+cmV0/dG9rZW4%3D'],
    ['percent escapes made twice', 'c2Vj%252BcmV0%252FdG9rZW4%253D'],
    ['JSON escapes', 'c2Vj\\u002bcmV0\\/dG9rZW4\\u003D'],
    ['HTML escapes', 'c2Vj&#x2B;cmV0/dG9rZW4&#61;'],
  ])('are masked when the service echoes one with %s', async (_, echo) => {
    const service = await startService({ apiToken: 'c2Vj+cmV0/dG9rZW4=' });
    service.on('SubmitWithoutArtifact', answer(403, `You sent ${echo}.`));
    const step = await runStep(service, { ...service.api, ...FILE });
    expect(step.error).toContain('You sent ***.');
    expect(step.log + step.summary).not.toContain('dG9rZW4');
  });

  test.each([
    ['true', false],
    ['a-long-folder', true],
  ])(
    'the password %s is cut out of no output, and masked only if long',
    async (password, isMasked) => {
      const service = await startService();
      const name = 'a-long-folder/true.exe';
      const inputs = {
        ...service.api,
        ...FILE,
        files: name,
        'tauri-private-key-password': password,
      };
      const step = await runStep(service, inputs, { files: { [name]: HELLO } });
      expect(step).toMatchObject({
        outputs: { signed: 'true' },
        signedFiles: [{ path: path.join(step.workspace, name), selfSigned: true }],
      });
      expect(step.masked.includes(password)).toBe(isMasked);
    },
  );

  test('are not sent past a proxy whose address cannot be read', async () => {
    const service = await startService();
    const env = { https_proxy: '', HTTPS_PROXY: service.url.replace('//', '//ci:100%sure@') };
    const inputs = { ...service.api, ...FILE, 'api-url': 'https://signing.invalid/Api' };
    const step = await runStep(service, inputs, { env });
    expect(step.error).toMatch(/^HTTPS_PROXY is not a valid proxy address[^]*%25/);
    expect(step.log).not.toMatch(/100%sure|not found/);
  });

  test('do not follow a redirect to another origin', async () => {
    const service = await startService();
    const storage = await rawServer((_, response) =>
      response.end(service.sandbox.requests()[0].signed),
    );
    service.on('SignedArtifact', answer(302, '', { location: `${storage.url}/blob?sig=1` }));
    const step = await runStep(service, { ...service.api, ...FILE });
    expect(isSigned(step.read('app.exe'))).toBe(true);
    expect(storage.calls.map(({ headers }) => headers.authorization)).toEqual([undefined]);
  });

  test('do not follow an upload link to another origin', async () => {
    const service = await startService();
    const storage = await rawServer((_, response) => send(response, { status: 401 }));
    service.on(
      'SubmitWithoutArtifact',
      editJson((reply) => ({ ...reply, uploadLink: `${storage.url}/upload` })),
    );
    expect((await runStep(service, { ...service.api, ...FILE })).code).toBe(1);
    expect(storage.calls.map(({ headers }) => headers.authorization)).toEqual([undefined]);
  });

  test("in the connector's body are not sent on by a redirect", async () => {
    const service = await startService();
    const elsewhere = await rawServer((_, response) => response.end());
    service.on('Submit', answer(307, '', { location: elsewhere.url }));
    expect(
      (await runStep(service, { ...service.connector, 'github-artifact-id': '1' })).error,
    ).toContain('redirected');
    expect(elsewhere.calls).toEqual([]);
  });

  test.each(['api-url', 'connector-url', 'artifact-url'])('%s must be HTTPS', async (name) => {
    const service = await startService();
    const step = await runStep(service, {
      ...service.api,
      ...FILE,
      [name]: 'http://signing.example/Api',
    });
    expect(step.error).toContain(`${name} must be an HTTPS address`);
  });
});

describeWith('openssl')('TLS', () => {
  async function secureService(name) {
    const { key, certificate } = makeIdentity('p256', '/CN=service', {
      usage: 'serverAuth',
      options: ['-addext', `subjectAltName=${name}`],
    });
    const tls = { key: fs.readFileSync(key), cert: fs.readFileSync(certificate) };
    return {
      certificate,
      server: await rawServer((_, response) => sendJson(response, 418, { detail: 'Reached' }), tls),
    };
  }

  test('an unknown certificate stops the step at once, and NODE_EXTRA_CA_CERTS makes it known', async () => {
    const [service, { certificate, server }] = [
      await startService(),
      await secureService('IP:127.0.0.1'),
    ];
    const inputs = { ...service.api, ...FILE, 'api-url': server.url };
    const refused = await runStep(service, inputs);
    expect(refused.error).toContain('NODE_EXTRA_CA_CERTS');
    expect(refused.log).not.toContain('Trying again');
    expect(server.calls).toEqual([]);
    expect(
      (await runStep(service, inputs, { env: { NODE_EXTRA_CA_CERTS: certificate } })).error,
    ).toContain('Reached');
  });

  test('calls go through HTTPS_PROXY, which never sees a token', async () => {
    const [service, { certificate, server }] = [
      await startService(),
      await secureService('DNS:signing.test'),
    ];
    const tunnels = [];
    const proxy = http.createServer().on('connect', (request, socket) => {
      tunnels.push([request.url, request.headers.authorization]);
      const upstream = net.connect(server.port, '127.0.0.1', () =>
        socket.write('HTTP/1.1 200 OK\r\n\r\n'),
      );
      for (const [from, to] of [
        [socket, upstream],
        [upstream, socket],
      ])
        from.on('error', () => to.destroy()).pipe(to);
    });
    const env = {
      NODE_EXTRA_CA_CERTS: certificate,
      https_proxy: undefined,
      HTTPS_PROXY: `http://127.0.0.1:${await listen(proxy)}`,
    };
    const step = await runStep(
      service,
      { ...service.api, ...FILE, 'api-url': 'https://signing.test/Api' },
      { env },
    );
    expect(step.error).toContain('Reached');
    expect(new Set(tunnels.map(String))).toEqual(new Set(['signing.test:443,']));
  });
});

describe('text stays text', () => {
  const HOSTILE =
    'x\n::error::forged\r  ::add-mask::y ##[error]forged <img src=x> \u001b[2J\n\n[link](https://x.example)';

  function expectHarmless({ log, summary }) {
    const commands = log
      .split(/[\r\n]/)
      .filter((line) => /^\s*::(error::forged|add-mask)/.test(line));
    expect(commands).toEqual([]);
    for (const live of ['##[', '\u001b']) expect(log).not.toContain(live);
    for (const live of ['<img', '[link]']) expect(summary).not.toContain(live);
    expect(log).toContain('forged');
  }

  test("from the service's errors and statuses", async () => {
    const service = await startService();
    service.on('Status', answer(500, { detail: HOSTILE }));
    service.on('Status', answer(200, { status: HOSTILE, isFinalStatus: false }));
    service.on('Status', answer(200, { status: HOSTILE, isFinalStatus: true }));
    const step = await runStep(service, { ...service.api, ...FILE });
    expectHarmless(step);
    expect(step.summary).toContain('&lt;img src=x&gt;');
  });

  test("from the connector's logs", async () => {
    const service = await startService();
    service.on(
      'Submit',
      answer(400, { error: HOSTILE, logs: [{ level: 'Information', message: HOSTILE }] }),
    );
    expectHarmless(await runStep(service, { ...service.connector, 'github-artifact-id': '1' }));
  });

  (process.platform === 'win32' ? test.skip : test)(
    "from a file's name, in the multipart header too",
    async () => {
      const service = await startService();
      const name = 'a"\r\nX-Forged: 1\n::error::forged <img src=x>.exe';
      service.on('SubmitWithoutArtifact', answer(404));
      service.on('SubmitWithArtifact', answer(400, { detail: name }));
      const step = await runStep(
        service,
        { ...service.api, ...FILE, files: '*.exe', archive: 'false' },
        { files: { [name]: HELLO } },
      );
      expectHarmless(step);
      const [submit] = service.callsTo('SubmitWithArtifact');
      expect(submit.body.toString('latin1')).not.toMatch(/^X-Forged/m);
      expect((await parseForm(submit)).artifact.content).toEqual(HELLO);
    },
  );

  test('from a description', async () => {
    const service = await startService();
    const description =
      'first\r\n--signstep-boundary\r\nContent-Disposition: form-data; name="projectSlug"\r\n\r\nother';
    expect(await runStep(service, { ...service.api, ...FILE, description })).toMatchObject(SUCCESS);
    expect(service.sandbox.requests()).toMatchObject([
      {
        description: `${description} [signstep v1 acme/widget run 77] [step sign, attempt 2, default configuration]`,
        projectSlug: 'widget',
      },
    ]);
  });
});
