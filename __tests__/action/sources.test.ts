import { describe, expect, test } from '@jest/globals';
import { afterActing, answer, editJson, reset } from '../support/faults.js';
import { HELLO, readTree } from '../support/folders.js';
import { parseForm, rawServer } from '../support/raw-server.js';
import { startService, until } from '../support/service.js';
import { digest, isSigned, program } from '../support/signed.js';
import { runStep, startStep, SUCCESS } from '../support/step.js';
import { zipOf } from '../support/zips.js';

const OUT = { 'output-artifact-directory': 'out', 'upload-signed-artifact': 'false' };
const EMPTY = { files: {} };
const ID = '1b9d6bcd-bbfd-4b2d-9b5d-ab8dfbbd4bed';
const LINK = { 'artifact-url': 'https://files.example/app.exe', 'artifact-sha256': digest(HELLO) };

describe('github-artifact-id through the REST API', () => {
  test.each([
    ['a zip', 'build', true],
    ['a raw file', 'app.exe', false],
  ])('signs %s', async (_, name, archived) => {
    const service = await startService();
    const content = archived ? await zipOf({ 'app.exe': HELLO }) : HELLO;
    const id = service.sandbox.addArtifact(name, content, { archived });
    const step = await runStep(
      service,
      { ...service.api, ...OUT, 'github-artifact-id': String(id) },
      EMPTY,
    );
    expect(step).toMatchObject(SUCCESS);
    expect(service.sandbox.requests()).toMatchObject([
      { via: 'api', unsigned: content, origin: { branch: 'main' } },
    ]);
    expect(isSigned(step.read('out/app.exe'))).toBe(true);
  });

  test('refuses an artifact whose digest is not the listed one', async () => {
    const service = await startService();
    const id = service.sandbox.addArtifact('app.exe', HELLO, { archived: false });
    service.on(
      'ListArtifacts',
      editJson(({ artifacts }) => ({
        artifacts: [{ ...artifacts[0], digest: `sha256:${digest('other')}` }],
      })),
      Infinity,
    );
    const step = await runStep(
      service,
      { ...service.api, ...OUT, 'github-artifact-id': String(id) },
      { env: { ACTIONS_RESULTS_URL: service.url } },
    );
    expect(step).toMatchObject({ code: 1, error: expect.stringContaining('its digest is') });
    expect(service.sandbox.requests()).toEqual([]);
  });

  test('names an id that the run does not have', async () => {
    const service = await startService();
    expect(
      (await runStep(service, { ...service.api, ...OUT, 'github-artifact-id': '5' })).error,
    ).toContain('no artifact with that id');
  });
});

describe('signing-request-id', () => {
  test.each([
    ['api', 'api', 'signing-request-id'],
    ['api', 'api', 'signing-request-web-url'],
    ['connector', 'api', 'signing-request-id'],
    ['connector', 'connector', 'signing-request-id'],
  ])(
    'a request left running through %s is collected through %s by its %s',
    async (first, second, output) => {
      const service = await startService({ approval: 'manual' });
      const submit = await runStep(service, {
        ...service[first],
        files: '*.exe',
        'wait-for-completion': 'false',
      });
      await submit.post();
      expect(submit).toMatchObject({ ...SUCCESS, outputs: { signed: 'false' } });
      const [request] = service.sandbox.requests();
      expect(request).toMatchObject({ status: 'WaitingForApproval' });
      expect(request.cancellationTimeoutInSeconds).toBeUndefined();

      service.sandbox.approve(request.id);
      const account = { ...service[second], 'project-slug': '', 'signing-policy-slug': '' };
      const collect = await runStep(
        service,
        { ...account, ...OUT, 'signing-request-id': submit.outputs[output] },
        EMPTY,
      );
      expect(collect).toMatchObject({
        ...SUCCESS,
        outputs: { signed: 'true', 'signing-request-id': request.id },
      });
      expect(collect.outputs['signing-request-web-url']).toBe(
        submit.outputs['signing-request-web-url'],
      );
      expect(isSigned(collect.read('out/app.exe'))).toBe(true);
      expect(service.sandbox.requests()).toHaveLength(1);
    },
  );

  test('never cancels a request that was made elsewhere', async () => {
    const service = await startService({ approval: 'manual' });
    const { outputs } = await runStep(service, {
      ...service.api,
      files: 'app.exe',
      'wait-for-completion': 'false',
    });
    const waiting = {
      'signing-request-id': outputs['signing-request-id'],
      'wait-for-completion-timeout-in-seconds': '0.3',
    };
    const collect = await runStep(service, {
      ...service.api,
      ...OUT,
      ...waiting,
      'cancel-abandoned': 'true',
    });
    await collect.post();
    expect([collect.code, service.statuses()]).toEqual([1, ['WaitingForApproval']]);
  });

  test('collects several, and refuses two results of the same name', async () => {
    const service = await startService();
    const files = { 'a.exe': program('a'), 'b.exe': program('b'), 'x/a.exe': program('x') };
    const submit = await runStep(
      service,
      { ...service.api, files: '**/*.exe', archive: 'false', 'wait-for-completion': 'false' },
      { files },
    );
    const ids = submit.outputs['signing-request-id'].split('\n');

    const two = await runStep(
      service,
      { ...service.api, ...OUT, 'signing-request-id': ids.slice(0, 2).join('\r\n') },
      EMPTY,
    );
    expect(Object.keys(readTree(two.workspace))).toEqual(['out/a.exe', 'out/b.exe']);
    const three = await runStep(
      service,
      { ...service.api, ...OUT, 'signing-request-id': ids.join('\n') },
      EMPTY,
    );
    expect([three.code, readTree(three.workspace)]).toEqual([1, {}]);
    expect(three.error).toContain('two files of the result would go there');
  });
});

describe('resubmit-request-id', () => {
  async function tested() {
    const service = await startService();
    const { outputs } = await runStep(service, {
      ...service.api,
      ...OUT,
      files: 'app.exe',
      'signing-policy-slug': 'test-signing',
    });
    return {
      service,
      inputs: {
        ...service.api,
        ...OUT,
        'project-slug': '',
        'resubmit-request-id': outputs['signing-request-id'],
      },
    };
  }

  test('signs a tested build under the release policy', async () => {
    const { service, inputs } = await tested();
    const step = await runStep(service, inputs, EMPTY);
    expect(step).toMatchObject(SUCCESS);
    expect(JSON.parse(service.callsTo('Resubmit')[0].body)).toMatchObject({
      originalSigningRequestId: inputs['resubmit-request-id'],
      signingPolicySlug: 'release-signing',
    });
    const { id } = service.sandbox.requests()[1];
    expect(step.outputs).toMatchObject({
      'signing-request-id': id,
      'signing-request-web-url': expect.stringMatching(`/Web/.*/${id}$`),
    });
    expect(isSigned(step.read('out/app.exe'))).toBe(true);
  });

  test('sends a form to a server that takes no JSON', async () => {
    const { service, inputs } = await tested();
    service.on('Resubmit', answer(415));
    service.on(
      'Resubmit',
      answer(201, '', { location: `/SigningRequests/${inputs['resubmit-request-id']}` }),
    );
    expect(await runStep(service, inputs)).toMatchObject(SUCCESS);
    expect(await parseForm(service.callsTo('Resubmit')[1])).toMatchObject({
      signingPolicySlug: 'release-signing',
    });
  });

  test('a lost answer is not repeated, and its request is found', async () => {
    const { service, inputs } = await tested();
    service.on('Resubmit', afterActing(reset));
    expect(await runStep(service, inputs)).toMatchObject(SUCCESS);
    expect(service.callsTo('Resubmit')).toHaveLength(1);
  });
});

describe('artifact-url', () => {
  async function linked() {
    const [service, host] = [
      await startService(),
      await rawServer((_, response) => response.end(HELLO)),
    ];
    const url = `${host.url}/My%20App.exe?sig=top-secret-signature`;
    return { service, url, inputs: { ...service.api, ...OUT, ...LINK, 'artifact-url': url } };
  }

  test('has the service fetch the file, and keeps the query out of the log', async () => {
    const { service, url, inputs } = await linked();
    const step = await runStep(service, inputs, EMPTY);
    expect(await parseForm(service.callsTo('SubmitWithArtifactRetrievalLink')[0])).toMatchObject({
      'artifactRetrievalLink.url': url,
      'artifactRetrievalLink.fileName': 'My App.exe',
      'artifactRetrievalLink.sha256Hash': digest(HELLO),
    });
    expect(isSigned(step.read('out/My App.exe'))).toBe(true);
    expect(step.log + step.summary).not.toContain('top-secret');
  });

  test('keeps it out when the service repeats it', async () => {
    const { service, url, inputs } = await linked();
    service.on('SubmitWithArtifactRetrievalLink', answer(400, { detail: `Cannot read ${url}` }));
    const step = await runStep(service, inputs);
    expect(step.error).toContain('Cannot read');
    expect(step.log + step.summary).not.toContain('top-secret');
  });

  test('a lost answer is not repeated, and its request is found', async () => {
    const { service, inputs } = await linked();
    service.on('SubmitWithArtifactRetrievalLink', afterActing(answer(502)));
    expect(await runStep(service, inputs)).toMatchObject(SUCCESS);
    expect(service.sandbox.requests()).toHaveLength(1);
  });
});

describe('archive: false', () => {
  const files = Object.fromEntries([...'abcdefghij'].map((mark) => [`${mark}.exe`, program(mark)]));
  const inputs = { files: '*.exe', archive: 'false', 'upload-signed-artifact': 'false' };

  test('makes one request for each file, eight at a time', async () => {
    const service = await startService({ approval: 'manual' });
    const step = startStep(service, { ...service.api, ...inputs }, { files });
    const waiting = () =>
      service.sandbox.requests().filter(({ status }) => status === 'WaitingForApproval');
    await until(() => service.callsTo('Status').length >= 24);
    expect(service.sandbox.requests()).toHaveLength(8);
    for (const count of [8, 2]) {
      await until(() => waiting().length === count);
      for (const { id } of waiting()) service.sandbox.approve(id);
    }

    const { code, log, outputs, read } = await step.done;
    const nameOf = (id) => service.sandbox.requests().find((request) => request.id === id).fileName;
    expect([code, outputs['signing-request-id'].split('\n').map(nameOf)]).toEqual([
      0,
      Object.keys(files),
    ]);
    for (const [name, content] of Object.entries(files))
      expect(isSigned(read(name), content)).toBe(true);
    expect(log).not.toContain('MaxListenersExceeded');
  });

  test('when one fails, cancels the rest and places none', async () => {
    const service = await startService({ approval: 'manual' });
    const step = startStep(service, { ...service.api, ...inputs, files: '[a-d].exe' }, { files });
    await until(
      () => service.statuses().filter((status) => status === 'WaitingForApproval').length === 4,
    );
    const [first, second] = service.sandbox.requests();
    service.sandbox.approve(first.id);
    await until(() => service.callsTo('SignedArtifact').length > 0);
    service.sandbox.deny(second.id);

    expect(await step.done).toMatchObject({
      code: 1,
      outputs: { status: 'Denied', signed: 'false' },
    });
    expect(service.statuses()).toEqual(['Completed', 'Denied', 'Canceled', 'Canceled']);
    expect(readTree(step.workspace)).toEqual(files);
  });
});

describe('via: sandbox takes', () => {
  test('a workflow artifact', async () => {
    const service = await startService();
    const id = service.sandbox.addArtifact('app.exe', HELLO, { archived: false });
    const step = await runStep(
      service,
      { via: 'sandbox', ...OUT, 'github-artifact-id': String(id) },
      EMPTY,
    );
    expect(isSigned(step.read('out/app.exe'))).toBe(true);
  });

  test('a link', async () => {
    const [service, host] = [
      await startService(),
      await rawServer((_, response) => response.end(HELLO)),
    ];
    const step = await runStep(
      service,
      { via: 'sandbox', ...OUT, ...LINK, 'artifact-url': `${host.url}/app.exe` },
      EMPTY,
    );
    expect(isSigned(step.read('out/app.exe'))).toBe(true);
  });
});

test.each([
  ['two sources', { files: 'app.exe', 'github-artifact-id': '1' }, /files and github-artifact-id/],
  ['no source', {}, /Nothing to sign/],
  [
    'a resubmit through the connector',
    { via: 'connector', 'resubmit-request-id': ID },
    /connector cannot take resubmit-request-id/,
  ],
  [
    'a link through the connector',
    { via: 'connector', ...LINK },
    /connector cannot take artifact-url/,
  ],
  [
    'hashes through the connector',
    { via: 'connector', mode: 'hash', files: 'app.exe' },
    /connector cannot take mode: hash/,
  ],
  [
    'collecting from the sandbox',
    { via: 'sandbox', 'signing-request-id': ID },
    /sandbox cannot take signing-request-id/,
  ],
  [
    'resubmitting in the sandbox',
    { via: 'sandbox', 'resubmit-request-id': ID },
    /sandbox cannot take resubmit-request-id/,
  ],
  ["the vendor's API beside a custom connector", LINK, /api-url is missing/],
  ['a link without its hash', { ...LINK, 'artifact-sha256': '' }, /go together/],
])('%s is refused before any request', async (_, inputs, message) => {
  const service = await startService();
  const step = await runStep(service, { ...service.connector, ...OUT, ...inputs });
  expect(step).toMatchObject({ code: 1, error: expect.stringMatching(message) });
  expect([service.calls, service.tunnels]).toEqual([[], []]);
});
