import fs from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import * as faults from '../support/faults.js';
import { HELLO, readTree } from '../support/folders.js';
import { runInputs } from '../support/pipeline.js';
import { startService } from '../support/service.js';
import { isSigned } from '../support/signed.js';
import { hold, release, virtualClock } from '../support/virtual-time.js';
import { zipOf } from '../support/zips.js';

const { afterActing, answer, cut, hang, reset, rewrite, stall, webPage } = faults;

/** Signs app.exe while `arrange` plays faults. Pauses take no time. */
async function signWith(route, arrange, inputs = {}, options = {}) {
  const service = await startService();
  arrange(service);
  const clock = virtualClock();
  const run = await runInputs(
    service,
    { ...service[route], files: 'app.exe', ...inputs },
    { clock, ...options },
  );
  expect(fs.readdirSync(run.temp)).toEqual([]);
  return { ...run, service, pauses: clock.pauses };
}

function expectSignedOnce({ failure, read, service }) {
  expect(failure).toBe('');
  expect(isSigned(read('app.exe'))).toBe(true);
  expect(service.signings()).toHaveLength(1);
}

function expectFailure({ failure, workspace }, message) {
  expect(failure).toMatch(message);
  expect(readTree(workspace)).toEqual({ 'app.exe': HELLO });
}

const withoutLength =
  (share) =>
  async ({ response, forward }) => {
    const { body } = await forward();
    response.socket.end(
      Buffer.concat([
        Buffer.from('HTTP/1.0 200 OK\r\n\r\n'),
        body.subarray(0, body.length * share),
      ]),
    );
  };

describe.each(['api', 'connector'])('through %s', (route) => {
  test.each([
    ['500', answer(500)],
    ['an HTML 502', webPage(502)],
    ['an HTML 200', webPage(200)],
    ['missing members', answer(200, { status: 'Completed' })],
    ['null', answer(200, 'null')],
    ['a reset', reset],
    ['a cut answer', cut],
    [
      "503 with the connector's catch-all text",
      answer(503, { error: 'Invalid request to SignPath API.' }),
    ],
  ])('Status is retried after %s', async (_, fault) => {
    const run = await signWith(route, (service) => service.on('Status', fault, 2));
    expectSignedOnce(run);
    expect(run.log).toMatch(/Reading the status failed: .* Trying again in/);
  });

  test('Retry-After is waited for in full', async () => {
    const run = await signWith(route, (service) =>
      service.on('Status', answer(429, '', { 'retry-after': '47' })),
    );
    expectSignedOnce(run);
    expect(run.pauses).toContain(47_000);
  });

  test('a Status that hangs is asked again', async () => {
    expectSignedOnce(await signWith(route, (service) => service.on('Status', hang)));
  });

  test('an unknown status that is not final means waiting, and a final one failure', async () => {
    const unknown = (isFinalStatus) => (service) =>
      service.on('Status', answer(200, { status: 'Quarantined', isFinalStatus }));
    expectSignedOnce(await signWith(route, unknown(false)));
    expectFailure(await signWith(route, unknown(true)), /ended as Quarantined/);
  });

  test.each([
    ['is cut', cut],
    ['stalls', stall],
    ['is a web page', webPage(200)],
    ['is a piece of a web page', answer(200, '<h1>Maintenance</h1>')],
    ['is an error report', answer(200, { error: 'Try later' })],
    ['is empty', answer(200)],
    ['is cut where no length shows it', withoutLength(0.5)],
  ])('a download that %s once starts again', async (_, fault) => {
    const inputs = { 'download-signed-artifact-timeout-in-seconds': '0.5' };
    expectSignedOnce(
      await signWith(route, (service) => service.on('SignedArtifact', fault), inputs),
    );
  });

  test('a download that never states its length is accepted', async () => {
    expectSignedOnce(
      await signWith(route, (service) => service.on('SignedArtifact', withoutLength(1), Infinity)),
    );
  });

  test.each([cut, stall])(
    'a download that never ends fails, and says how to collect (%#)',
    async (fault) => {
      const inputs = {
        'download-signed-artifact-timeout-in-seconds': '0.1',
        'service-unavailable-timeout-in-seconds': '5',
      };
      const run = await signWith(
        route,
        (service) => service.on('SignedArtifact', fault, Infinity),
        inputs,
      );
      expectFailure(run, /Downloading the signed artifact failed[^]*signing-request-id/);
    },
  );

  test('a flipped bit in a zip fails even without verification, after a second download', async () => {
    const flip = rewrite(({ body }) => ({
      body: body.map((byte, index) => (index === 200 ? byte ^ 4 : byte)),
    }));
    const inputs = { files: '*.exe', verify: 'false' };
    expectFailure(
      await signWith(route, (service) => service.on('SignedArtifact', flip, 2), inputs),
      /zip is damaged: app.exe/,
    );
    expectSignedOnce(
      await signWith(route, (service) => service.on('SignedArtifact', flip), inputs),
    );
  });

  test('maintenance during the submit is waited out', async () => {
    const submit = route === 'api' ? 'SubmitWithoutArtifact' : 'Submit';
    const run = await signWith(route, (service) =>
      service.on(submit, (exchange) => {
        service.on('*', webPage(503), 13);
        webPage(503)(exchange);
      }),
    );
    expectSignedOnce(run);
    expect(run.service.callsTo(submit).length).toBeGreaterThan(5);
  });

  test('the retry time is a true total', async () => {
    const run = await signWith(route, (service) => service.on('Status', answer(503), Infinity), {
      'service-unavailable-timeout-in-seconds': '90',
      'cancel-abandoned': 'false',
    });
    expectFailure(
      run,
      /Gave up after \d+ attempts[^]*service-unavailable-timeout-in-seconds \(now 90\)/,
    );
    const paused = run.pauses.reduce((total, ms) => total + ms);
    expect(paused).toBeLessThanOrEqual(90_000);
    expect(paused).toBeGreaterThan(60_000);
  });

  test('a timeout during an outage names the outage', async () => {
    const inputs = { 'wait-for-completion-timeout-in-seconds': '20' };
    const run = await signWith(
      route,
      (service) => service.on('Status', answer(503), Infinity),
      inputs,
    );
    expectFailure(run, /Timed out[^]*HTTP 503/);
  });
});

test('a flipped bit in a zip that was sent as it is fails too', async () => {
  const flip = rewrite(({ body }) => ({
    body: body.map((byte, index) => (index === 200 ? byte ^ 4 : byte)),
  }));
  const files = { 'app.zip': await zipOf({ 'app.exe': HELLO }) };
  const run = await signWith(
    'api',
    (service) => service.on('SignedArtifact', flip, 2),
    { files: 'app.zip', verify: 'false' },
    { files },
  );
  expect([run.failure, readTree(run.workspace)]).toEqual([
    expect.stringContaining('zip is damaged'),
    files,
  ]);
});

test('a slow download that makes progress is no failure', async () => {
  const trickle = async ({ response, forward }) => {
    const { status, headers, body } = await forward();
    response.writeHead(status, headers);
    hold(response);
    for (let at = 0; at < body.length; at += 100) {
      response.write(body.subarray(at, at + 100));
      await new Promise((resolve) => setTimeout(resolve, 400));
    }
    release(response);
    response.end();
  };
  const inputs = {
    'download-signed-artifact-timeout-in-seconds': '1',
    'service-unavailable-timeout-in-seconds': '0',
  };
  expectSignedOnce(
    await signWith('api', (service) => service.on('SignedArtifact', trickle), inputs),
  );
});

describe('an answer is lost', () => {
  test.each([
    ['SubmitWithoutArtifact', afterActing(reset), 1],
    ['UploadUnsignedArtifact', afterActing(reset), 1],
    ['UploadUnsignedArtifact', afterActing(answer(504)), 1],
    ['UploadUnsignedArtifact', afterActing(answer(503)), 1],
    ['UploadUnsignedArtifact', reset, 2],
  ])('after %s, the file is signed once (%#)', async (route, fault, uploads) => {
    const run = await signWith('api', (service) => service.on(route, fault));
    expectSignedOnce(run);
    expect(run.service.callsTo('UploadUnsignedArtifact')).toHaveLength(uploads);
  });

  test.each([
    ['a reset', reset],
    ['500', answer(500)],
    ['504', webPage(504)],
    ['a plain 503 from a service that is up', answer(503)],
    [
      'a 503 that names the request',
      answer(503, { signingRequestId: '1b9d6bcd-bbfd-4b2d-9b5d-ab8dfbbd4bed' }),
    ],
    [
      "a proxy's 503 for a broken connection",
      answer(
        503,
        'upstream connect error or disconnect/reset before headers. reset reason: connection termination',
      ),
    ],
  ])('where it cannot be known, %s is never repeated', async (_, fault) => {
    const throughConnector = await signWith('connector', (service) =>
      service.on('Submit', afterActing(fault)),
    );
    const inOneCall = await signWith('api', (service) => {
      service.on('SubmitWithoutArtifact', answer(404));
      service.on('SubmitWithArtifact', afterActing(fault));
      service.on('SigningRequests', answer(403), Infinity);
    });
    for (const run of [throughConnector, inOneCall]) {
      expectFailure(run, /unknown whether the service acted[^]*list of signing requests/);
      expect(run.service.signings()).toHaveLength(1);
    }
  });
});

describe('errors name the fix', () => {
  test.each([
    [
      answer(400, {
        title: 'Invalid',
        errors: { SigningPolicySlug: ['No such policy.'] },
        traceId: '00-abc-01',
      }),
      /No such policy.*traceId 00-abc-01[^]*signing-policy-slug/,
    ],
    [answer(401), /HTTP 401 Unauthorized[^]*api-token/],
    [
      answer(403, 'The user is no submitter.'),
      /The user is no submitter[^]*submitter of the signing policy/,
    ],
    [answer(400, { detail: 'The yearly quota has been exceeded.' }), /quota is used up/],
  ])('%#', async (fault, message) => {
    const run = await signWith('api', (service) =>
      service.on('SubmitWithoutArtifact', fault, Infinity),
    );
    expectFailure(run, message);
    expect(run.service.callsTo('SubmitWithoutArtifact')).toHaveLength(1);
  });

  test('an artifact that is no longer kept is not offered for collecting', async () => {
    const { failure } = await signWith('api', (service) =>
      service.on('SignedArtifact', answer(410)),
    );
    expect(failure).toContain('no longer keeps');
    expect(failure).not.toContain('signing-request-id');
  });

  test('a reply over the size limit stops at once', async () => {
    const run = await signWith('api', (service) =>
      service.on('Status', answer(200, ' '.repeat(17 * 1024 ** 2))),
    );
    expectFailure(run, /larger than the limit/);
  });

  test("the connector's Failed is looked up in the REST API", async () => {
    const service = await startService({ ending: 'MalwareDetected' });
    const { failure } = await runInputs(service, {
      ...service.connector,
      'api-url': service.apiUrl,
      files: 'app.exe',
    });
    expect(failure).toContain('reported malware');
  });
});

test('a request whose upload is refused is cancelled, even if it was to be left running', async () => {
  const run = await signWith(
    'api',
    (service) => service.on('UploadUnsignedArtifact', answer(413)),
    { 'wait-for-completion': 'false' },
  );
  expect([run.failure, run.service.statuses()]).toEqual([
    expect.stringContaining('413'),
    ['Canceled'],
  ]);
});
