import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { afterActing, answer, editJson, hang, reset, webPage } from '../support/faults.js';
import { folderWith, readTree } from '../support/folders.js';
import { runInputs } from '../support/pipeline.js';
import { send, startService, until } from '../support/service.js';
import { isSigned, program } from '../support/signed.js';
import { runStep, SUCCESS } from '../support/step.js';
import { virtualClock } from '../support/virtual-time.js';
import { readZip, zipOf } from '../support/zips.js';

const FILES = { 'a.exe': program('a'), 'b.exe': program('b') };
const ROUTES = {
  'the REST API with an origin': ({ api }) => api,
  'the REST API with a description and no origin': ({ api }) => ({
    ...api,
    'trusted-build-system-token': '',
    description: 'Release 1.2',
  }),
  'the connector': ({ connector, apiUrl }) => ({ ...connector, 'api-url': apiUrl }),
};
const SHORT_WAIT = { 'wait-for-completion-timeout-in-seconds': '20' };
const viaConnector = ROUTES['the connector'];

const attempt = (number, service, inputs, options = {}) =>
  runInputs(service, inputs, { files: FILES, attempt: number, ...options });
const listCalls = (service) => service.callsTo('SigningRequests');

describe.each(Object.keys(ROUTES))('a re-run through %s', (route) => {
  test.each([
    ['one file', { files: 'a.exe' }, ['a.exe']],
    ['a zip', { files: '*.exe' }, ['a.exe', 'b.exe']],
    ['a request for each file', { files: '*.exe', archive: 'false' }, ['a.exe', 'b.exe']],
  ])('takes the earlier result for %s, whatever the files’ times', async (_, shape, names) => {
    const service = await startService();
    const inputs = { ...ROUTES[route](service), ...shape };
    const first = await attempt(1, service, inputs);
    expect([first.result.reused, listCalls(service)]).toEqual([false, []]);
    const requests = service.sandbox.requests().length;

    const workspace = folderWith(FILES);
    for (const name of names) fs.utimesSync(path.join(workspace, name), 1e9, 1e9);
    const second = await attempt(2, service, inputs, { workspace });
    expect(second.result).toMatchObject({ signed: true, reused: true });
    expect(service.sandbox.requests()).toHaveLength(requests);
    for (const name of names) expect(second.read(name)).toEqual(first.read(name));
  });

  test('gives each matrix leg the result for its own bytes, and a rebuilt file a new request', async () => {
    const service = await startService();
    const inputs = { ...ROUTES[route](service), files: 'app.exe' };
    const leg = (number, name) =>
      attempt(number, service, inputs, { files: { 'app.exe': program(name) } });
    for (const name of ['x64', 'arm64']) await leg(1, name);
    for (const name of ['x64', 'arm64', 'rebuilt']) {
      const run = await leg(2, name);
      expect(isSigned(run.read('app.exe'), program(name))).toBe(true);
      expect(run.result.reused).toBe(name !== 'rebuilt');
    }
    expect(service.signings()).toHaveLength(3);
  });

  test('that does not wait says that it has submitted nothing new', async () => {
    const service = await startService({ approval: 'manual' });
    const inputs = { ...ROUTES[route](service), files: 'a.exe', 'wait-for-completion': 'false' };
    expect((await attempt(1, service, inputs)).log).toContain('Submitted. Collect it with');
    expect((await attempt(2, service, inputs)).log).toContain('Already submitted. Collect it with');
    expect(service.signings()).toHaveLength(1);
  });

  test('leaves the request of another run alone', async () => {
    const service = await startService();
    const inputs = { ...ROUTES[route](service), files: 'a.exe' };
    await attempt(1, service, inputs, { runId: '777' });
    const run = await attempt(2, service, inputs);
    expect([run.result.reused, service.signings().length]).toEqual([false, 2]);
    expect(run.log).toMatch(/Submitting a new request, because no earlier attempt/);
  });
});

describe('a re-run', () => {
  const CONFIGURATION = `<artifact-configuration xmlns="http://signpath.io/artifact-configuration/v1">
    <parameters><parameter name="version" default-value="1"/></parameters>
    <pe-file><authenticode-sign/></pe-file></artifact-configuration>`;

  test.each([
    ['policy', { 'signing-policy-slug': 'test-signing' }],
    ['parameters', { parameters: 'version=2' }],
    ['artifact configuration', { 'artifact-configuration-slug': 'other' }],
    ['file name', { files: 'copy.exe' }],
  ])('submits anew if the earlier request had another %s', async (_, change) => {
    const service = await startService({
      artifactConfiguration: CONFIGURATION,
      artifactConfigurationSlug: 'other',
    });
    const files = { ...FILES, 'copy.exe': FILES['a.exe'] };
    await attempt(1, service, { ...service.api, files: 'a.exe', ...change }, { files });
    const run = await attempt(2, service, { ...service.api, files: 'a.exe' }, { files });
    expect([run.result.reused, service.signings().length]).toEqual([false, 2]);
  });

  test('submits anew if a zip’s files have swapped their names', async () => {
    const service = await startService();
    await attempt(1, service, { ...service.api, files: '*.exe' });
    const files = { 'a.exe': FILES['b.exe'], 'b.exe': FILES['a.exe'] };
    const run = await attempt(2, service, { ...service.api, files: '*.exe' }, { files });
    expect(run.result).toMatchObject({ signed: true, reused: false });
  });

  test.each(Object.keys(ROUTES))(
    'takes the request whose approval came after the first attempt timed out, through %s',
    async (route) => {
      const service = await startService({ approval: 'manual' });
      const inputs = { ...ROUTES[route](service), files: 'a.exe' };
      const first = await attempt(1, service, { ...inputs, ...SHORT_WAIT });
      expect(first.failure).toContain('The request stays open. Approve it, then re-run this job');
      expect(service.statuses()).toEqual(['WaitingForApproval']);

      service.sandbox.approve(service.sandbox.requests()[0].id);
      const second = await attempt(2, service, inputs);
      expect(second.result).toMatchObject({ signed: true, reused: true });
      expect(service.statuses()).toEqual(['Completed']);
    },
  );

  test('waits for the request that is still awaiting approval', async () => {
    const service = await startService({ approval: 'manual' });
    const inputs = { ...service.api, files: 'a.exe' };
    await attempt(1, service, { ...inputs, ...SHORT_WAIT });
    const onEvent = ({ type, id }) => type === 'approval' && service.sandbox.approve(id);
    const second = await attempt(2, service, inputs, { onEvent });
    expect(second.result).toMatchObject({ signed: true, reused: true });
    expect(service.statuses()).toEqual(['Completed']);
  });

  test.each([
    ['list requests', () => 'SigningRequests'],
    ['read the project', ({ sandbox }) => sandbox.projectSlug],
  ])('is not promised the open request where the token may not %s', async (what, routeOf) => {
    const service = await startService({ approval: 'manual' });
    service.on(routeOf(service), answer(403), Infinity);
    const run = await attempt(1, service, {
      ...viaConnector(service),
      files: 'a.exe',
      ...SHORT_WAIT,
    });
    expect(run.failure).toContain(`submits a new request, because the token may not ${what}`);
    expect(run.failure).toContain(`signing-request-id: ${service.signings()[0].id}`);
  });

  test('is said to need a new request once a timeout has cancelled the first', async () => {
    const service = await startService({ approval: 'manual' });
    const inputs = { ...service.api, files: 'a.exe', 'cancel-abandoned': 'true', ...SHORT_WAIT };
    const run = await attempt(1, service, inputs);
    expect(run.failure).toMatch(
      /A re-run of this job submits a new request.*cancel-abandoned: false/,
    );
  });

  test.each([
    ['with the default description', 'acme/widget, refs/heads/main, run 77'],
    ['with the mark of the run', 'Release 1.2 [signstep v1 acme/widget run 77]'],
  ])('finds a request that an earlier release made %s', async (_, description) => {
    const service = await startService();
    const inputs = { ...service.api, 'trusted-build-system-token': '', files: 'a.exe' };
    await attempt(1, service, { ...inputs, description, 'reuse-request': 'false' });
    expect(service.signings()[0].description).toBe(description);
    expect((await attempt(2, service, inputs, { step: 'sign' })).result.reused).toBe(true);
  });

  test('always searches where the system counts no attempts', async () => {
    const service = await startService();
    const options = { step: 'sign', run: { attempt: undefined } };
    const reused = async () =>
      (await attempt(1, service, { ...service.api, files: 'a.exe' }, options)).result.reused;
    expect([await reused(), await reused(), service.signings().length]).toEqual([false, true, 1]);
  });

  test.each([
    ['named another', { 'artifact-configuration-slug': 'special' }, 'sign', false],
    ['named another, and left no mark', { 'artifact-configuration-slug': 'special' }, '', false],
    ['asked for the default too', {}, 'sign', true],
  ])(
    'that may not read which configuration is the default, after an attempt that %s',
    async (_, first, step, reused) => {
      const service = await startService({ artifactConfigurationSlug: 'special' });
      service.on(service.sandbox.projectSlug, answer(403), Infinity);
      await attempt(1, service, { ...service.api, files: 'a.exe', ...first }, { step });
      const run = await attempt(2, service, { ...service.api, files: 'a.exe' }, { step });
      expect([run.result.reused, service.signings().length]).toEqual([reused, reused ? 1 : 2]);
    },
  );

  test('makes a new request in place of one whose result fails, and reuses that from then on', async () => {
    const service = await startService();
    const inputs = { ...service.api, files: '.', 'fail-on': 'unsigned' };
    const misconfigured = async ({ call, response, forward }) => {
      const reply = await forward();
      if (!call.path.includes(service.signings()[0].id)) return send(response, reply);
      const body = await zipOf({ ...(await readZip(reply.body)), 'b.exe': FILES['b.exe'] });
      send(response, { ...reply, body });
    };
    service.on('SignedArtifact', misconfigured, Infinity);
    expect((await attempt(1, service, inputs)).error.code).toBe('verification');

    for (const number of [2, 3]) {
      const run = await attempt(number, service, inputs);
      expect(run.result).toMatchObject({
        reused: number === 3,
        requests: [{ id: service.signings()[1].id }],
      });
      expect(isSigned(run.read('b.exe'), FILES['b.exe'])).toBe(true);
    }
    expect(service.signings()).toHaveLength(2);
  });

  test('finds its request behind one that it may not read', async () => {
    const service = await startService();
    const inputs = { ...service.api, files: 'a.exe' };
    await attempt(1, service, inputs);
    const other = await attempt(1, service, inputs, { runId: '5' });
    service.on(other.result.requests[0].id, answer(403), Infinity);
    expect((await attempt(2, service, inputs)).result.reused).toBe(true);
  });

  test.each([
    ['another job of its attempt', { attempt: 2, step: 'other' }, 'WaitingForApproval'],
    ['another leg of its matrix', { attempt: 2, step: 'sign' }, 'WaitingForApproval'],
    ['an earlier attempt of another job', { attempt: 1, step: 'other' }, 'WaitingForApproval'],
    ['an earlier attempt of itself', { attempt: 1, step: 'sign' }, 'Canceled'],
  ])('that gives up on the request of %s cancels only its own', async (_, maker, status) => {
    const service = await startService({ approval: 'manual' });
    const inputs = { ...service.api, files: 'a.exe', ...SHORT_WAIT };
    await attempt(1, service, inputs, maker);
    const giving = { ...inputs, 'cancel-abandoned': 'true' };
    const { events } = await attempt(2, service, giving, { step: 'sign' });
    expect(service.statuses()).toEqual([status]);
    expect(events.find(({ type }) => type === 'request').cancelIfAbandoned).toBe(
      status === 'Canceled',
    );
  });

  test.each(['Denied', 'Canceled', 'ProcessingFailed'])(
    'never takes a request that ended as %s',
    async (ending) => {
      const service = await startService({ ending });
      await attempt(1, service, { ...service.api, files: 'a.exe' });
      const { log } = await attempt(2, service, { ...service.api, files: 'a.exe' });
      expect(service.signings()).toHaveLength(2);
      expect(log.includes("because an approver denied this run's")).toBe(ending === 'Denied');
    },
  );

  test.each([
    ['its result is no longer kept', 'SignedArtifact', answer(410), /no earlier attempt/],
    [
      'its unsigned artifact is no longer kept',
      'UnsignedArtifact',
      answer(410),
      /no earlier attempt/,
    ],
    ['the list is refused', 'SigningRequests', answer(403), /cannot be read.*403/],
  ])('says so in a line and submits if %s', async (_, route, fault, line) => {
    const service = await startService();
    await attempt(1, service, { ...service.api, files: 'a.exe' });
    service.on(route, fault);
    const run = await attempt(2, service, { ...service.api, files: 'a.exe' });
    expect(run.result).toMatchObject({ signed: true, reused: false });
    expect([run.log, run.warnings]).toEqual([expect.stringMatching(line), []]);
  });

  test.each([
    ['the list', 'SigningRequests'],
    ['the project', 'widget'],
  ])('submits nothing while %s is out of service', async (_, route) => {
    const service = await startService();
    const inputs = {
      ...service.api,
      files: 'a.exe',
      'service-unavailable-timeout-in-seconds': '5',
    };
    await attempt(1, service, inputs);
    service.on(route, answer(500), Infinity);
    expect((await attempt(2, service, inputs)).failure).toContain('reuse-request: false');
    expect(service.signings()).toHaveLength(1);
  });

  test('submits anew with reuse-request: false, and leaves the description as it is', async () => {
    const service = await startService();
    const inputs = {
      ...service.api,
      files: 'a.exe',
      'reuse-request': 'false',
      description: 'Mine',
    };
    for (const number of [1, 2]) await attempt(number, service, inputs);
    expect(service.signings().map(({ description }) => description)).toEqual(['Mine', 'Mine']);
    expect(listCalls(service)).toEqual([]);
  });

  test('does not trust a description that another run’s origin contradicts', async () => {
    const service = await startService();
    const inputs = { ...service.api, files: 'a.exe' };
    const description = 'Forged [signstep v1 acme/widget run 77]';
    await attempt(1, service, { ...inputs, description }, { runId: '5' });
    expect((await attempt(2, service, inputs)).result.reused).toBe(false);
  });

  test('resubmits only once', async () => {
    const service = await startService();
    const signed = await attempt(
      1,
      service,
      { ...service.api, files: 'a.exe', 'signing-policy-slug': 'test-signing' },
      { runId: '5' },
    );
    const inputs = {
      ...service.api,
      'resubmit-request-id': signed.result.requests[0].id,
      'output-artifact-directory': 'out',
    };
    await attempt(1, service, inputs);
    expect((await attempt(2, service, inputs)).result).toMatchObject({
      signed: true,
      reused: true,
    });
    expect(service.signings()).toHaveLength(2);
  });

  test.each([
    ['newest', 0, true, 40],
    ['oldest', 0, true, 40],
    ['oldest', 105, true, 160],
    ['newest', 10_000, false, 1060],
  ])(
    'makes few calls among 10,000 requests, listed %s first, when %i came after ours',
    async (order, later, reused, mostCalls) => {
      const service = await startService();
      const inputs = { ...service.api, files: 'a.exe' };
      const { id } = (await attempt(1, service, inputs)).result.requests[0];
      const item = (signingRequestId, minutes) => ({
        signingRequestId,
        status: 'Completed',
        submittedAt: new Date(Date.now() - minutes * 60_000).toISOString(),
      });
      const all = Array.from({ length: 10_000 }, (_, index) => item(`other-${index}`, 20 + index));
      all.splice(later, 0, item(id, later === 0 ? 10 : 19.5 + later));
      if (order === 'oldest') all.reverse();
      const serve = async ({ call, response, forward }) => {
        if (call.route.startsWith('other-'))
          return send(response, { status: 200, body: '{"description":"other"}' });
        if (call.route !== 'SigningRequests') return send(response, await forward());
        const url = new URL(call.url, service.url);
        const {
          submittedAfter,
          submittedBefore = '9',
          skip = 0,
        } = Object.fromEntries(url.searchParams);
        const rest = all
          .filter(
            ({ submittedAt }) => submittedAt > submittedAfter && submittedAt < submittedBefore,
          )
          .slice(Number(skip));
        url.searchParams.set('skip', String(Number(skip) + 50));
        const pagination = { nextLink: rest.length > 50 ? url.href : null };
        send(response, {
          status: 200,
          body: JSON.stringify({ signingRequests: rest.slice(0, 50), pagination }),
        });
      };
      service.on('*', serve, Infinity);
      const before = service.calls.length;
      const run = await attempt(2, service, inputs);
      expect(run.result).toMatchObject({ signed: true, reused });
      expect(service.calls.length - before).toBeLessThan(mostCalls);
      expect(run.log.includes('the search could not read every request')).toBe(!reused);
    },
  );

  test.each([
    ['reuses by default', {}, 'true', 1],
    ['does not reuse with reuse-request: false', { 'reuse-request': 'false' }, 'false', 2],
  ])('of a drop-in step %s', async (_, more, reused, requests) => {
    const service = await startService();
    const run = async (number, files) => {
      const id = service.sandbox.addArtifact(`unsigned-${number}`, await zipOf(files), {
        archived: true,
      });
      const inputs = {
        ...viaConnector(service),
        'github-artifact-id': String(id),
        'output-artifact-directory': 'out',
        ...more,
      };
      return runStep(service, inputs, { files: {}, env: { GITHUB_RUN_ATTEMPT: String(number) } });
    };
    expect((await run(1, FILES)).outputs.reused).toBe('false');
    const second = await run(2, Object.fromEntries(Object.entries(FILES).reverse()));
    expect(second).toMatchObject({ ...SUCCESS, outputs: { reused, signed: 'true' } });
    expect(isSigned(second.read('out/a.exe'), FILES['a.exe'])).toBe(true);
    expect(service.signings()).toHaveLength(requests);
  });
});

describe('a submit without a clear answer', () => {
  const sign = (service, inputs, options) =>
    attempt(1, service, { files: 'a.exe', ...inputs }, options);

  test.each([
    ['a plain 503', answer(503)],
    ['a 408', answer(408)],
    ['a 502 page', webPage(502)],
    ['a broken connection', reset],
  ])('signs once if a proxy passes it on, and answers with %s', async (_, fault) => {
    const service = await startService();
    service.on('Submit', afterActing(fault));
    const run = await sign(service, viaConnector(service));
    expect([run.failure, run.result?.reused, service.signings().length]).toEqual(['', false, 1]);
    expect(isSigned(run.read('a.exe'), FILES['a.exe'])).toBe(true);
  });

  test('signs once if a proxy passes it on only after it has answered', async () => {
    const service = await startService();
    service.on('Submit', async (exchange) => {
      answer(504)(exchange);
      await until(() => listCalls(service).length > 2);
      await exchange.forward();
    });
    const run = await sign(service, viaConnector(service));
    expect([run.failure, service.signings().length]).toEqual(['', 1]);
  });

  test('is repeated if the list shows that it made no request', async () => {
    const service = await startService();
    await sign(service, viaConnector(service), { files: { 'a.exe': program('another leg') } });
    service.on('Submit', answer(500));
    const run = await sign(service, viaConnector(service));
    expect([run.failure, service.signings().length]).toEqual(['', 2]);
  });

  test('is looked for outside a workflow run too', async () => {
    const service = await startService();
    service.on('SubmitWithoutArtifact', answer(404), Infinity);
    service.on('SubmitWithArtifact', afterActing(reset));
    const run = await sign(service, service.api, { runId: '' });
    expect([run.failure, service.signings().length]).toEqual(['', 1]);
  });

  test('reports the ending of the request that it made, and makes no second one', async () => {
    const service = await startService({ ending: 'Denied' });
    service.on('Submit', afterActing(answer(503)));
    const run = await sign(service, viaConnector(service));
    expect([run.error.code, service.signings().length]).toEqual(['not-completed', 1]);
  });

  test('signs once if the list lags, however short the time for retries', async () => {
    const service = await startService();
    const clock = virtualClock();
    let listedFrom;
    service.on('Submit', async (exchange) => {
      await exchange.forward();
      listedFrom = clock.now() + 4000;
      reset(exchange);
    });
    const lagging = (list) => (clock.now() < listedFrom ? { signingRequests: [] } : list);
    service.on('SigningRequests', editJson(lagging), Infinity);
    const inputs = { ...viaConnector(service), 'service-unavailable-timeout-in-seconds': '20' };
    const run = await sign(service, inputs, { clock });
    expect([run.failure, service.signings().length]).toEqual(['', 1]);
  });

  test.each([
    [500, 'down', 'unclear'],
    [503, 'up', 'unclear'],
    [503, 'down', undefined],
  ])(
    'with a %i and no list, from a service that is %s, ends as %s',
    async (status, state, code) => {
      const service = await startService();
      service.on('Submit', answer(status));
      service.on('SigningRequests', answer(403), Infinity);
      if (state === 'down') service.on('Status', answer(503));
      expect((await sign(service, viaConnector(service))).error?.code).toBe(code);
      expect(service.callsTo('Submit')).toHaveLength(code ? 1 : 2);
    },
  );

  test('is not repeated if the search meets a request that it may not read', async () => {
    const service = await startService();
    service.on('Submit', async (exchange) => {
      await exchange.forward();
      service.on(service.sandbox.requests()[0].id, answer(403), Infinity);
      answer(503)(exchange);
    });
    const run = await sign(service, viaConnector(service));
    expect([run.error.code, service.signings().length]).toEqual(['unclear', 1]);
  });

  test('is not repeated if a request may be its own, but cannot be confirmed', async () => {
    const service = await startService();
    service.on('Submit', afterActing(answer(503)));
    service.on('UnsignedArtifact', answer(403), Infinity);
    const run = await sign(service, viaConnector(service));
    expect([run.error.code, service.signings().length]).toEqual(['unclear', 1]);
    expect(readTree(run.workspace)).toEqual(FILES);
  });

  test('is given up in bounded time if the list never answers', async () => {
    const service = await startService();
    service.on('Submit', answer(500));
    service.on('SigningRequests', hang, Infinity);
    const run = await sign(service, viaConnector(service));
    expect(run.error.code).toBe('unclear');
  });
});

test('a request that waits gives one notice, which says what is to be approved', async () => {
  const service = await startService({ approval: 'manual' });
  const { events } = await attempt(1, service, { ...service.api, files: '*.exe', ...SHORT_WAIT });
  const notices = events.filter(({ level }) => level === 'notice').map(({ message }) => message);
  expect(notices.map((notice) => notice.split('\n'))).toEqual([
    [
      expect.stringMatching(`Approve it at http.*/${service.signings()[0].id}$`),
      'Project: widget',
      'Policy: release-signing',
      'Ref: main',
      'Commit: c0ffee',
      'Files: a.exe, b.exe',
    ],
  ]);
  expect(events.filter(({ type }) => type === 'approval')).toMatchObject([{ text: notices[0] }]);
});

test('the default wait outlasts 13 minutes of processing', async () => {
  const service = await startService();
  const clock = virtualClock();
  const readyAt = clock.now() + 13 * 60_000;
  const processing = { status: 'InProgress', workflowStatus: 'Processing', isFinalStatus: false };
  service.on(
    'Status',
    editJson((status) => (clock.now() < readyAt ? processing : status)),
    Infinity,
  );
  const run = await attempt(1, service, { ...service.api, files: 'a.exe' }, { clock });
  expect([run.failure, clock.now() > readyAt]).toEqual(['', true]);
});

test.each([400, 500, 503])(
  'a connector that lacks its GitHub App, with a %i, fails at once with both fixes',
  async (status) => {
    const service = await startService();
    service.on(
      'Submit',
      answer(status, { error: 'Failed to retrieve GitHub App token' }),
      Infinity,
    );
    const run = await attempt(1, service, { ...viaConnector(service), files: 'a.exe' });
    expect(run.failure).toMatch(
      /Install it.*connector-url: https:\/\/githubactions\.connectors\.signpath\.io/,
    );
    expect([run.error.code, service.callsTo('Submit').length]).toEqual(['refused', 1]);
  },
);
