import { json } from 'node:stream/consumers';
import { describe, expect, jest, test } from '@jest/globals';
import { HELLO } from '../support/folders.js';
import { serve, start, zip } from './calls.js';
import { holdTimers } from './clock.js';

describe('with manual approval', () => {
  const started = start({ approval: 'manual' });

  test.each([
    ['Approve', 'Completed', 200],
    ['Deny', 'Denied', 404],
    ['Cancel', 'Canceled', 404],
  ])('%s ends a waiting request as %s, once', async (route, status, download) => {
    const { call, submit, ended } = await started;
    const { signingRequestId: id, signedArtifactLink } = (await submit()).body;
    expect((await call(`SigningRequests/${id}/Status`)).body).toEqual({
      signingRequestId: id,
      status: 'WaitingForApproval',
      workflowStatus: 'WaitingForApproval',
      isFinalStatus: false,
    });
    const decide = () => call(`SigningRequests/${id}/${route}`, { method: 'POST' });
    expect((await decide()).status).toBe(204);
    expect((await ended(id)).status).toBe(status);
    expect((await decide()).status).toBe(400);
    expect((await call(signedArtifactLink)).status).toBe(download);
  });

  test('only the web page tells why a request was denied', async () => {
    const { call, submit } = await started;
    const { signingRequestId: id, webLink } = (await submit()).body;
    await call(`SigningRequests/${id}/Deny`, { json: { denyReason: 'Wrong build' } });
    expect(await (await fetch(webLink)).text()).toMatch(/Status: Denied.*\nReason: Wrong build/);
    expect(JSON.stringify((await call(`SigningRequests/${id}`)).body)).not.toMatch('Wrong build');
  });

  test('the owner of the sandbox can decide', async () => {
    const { sandbox, submit, ended } = await started;
    const [good, bad] = [(await submit()).body, (await submit()).body];
    sandbox.approve(good.signingRequestId);
    sandbox.deny(bad.signingRequestId);
    expect((await ended(good.signingRequestId)).status).toBe('Completed');
    expect(() => sandbox.approve(bad.signingRequestId)).toThrow('Denied');
  });

  test('a cancellation timeout holds, even one longer than a timer can be', async () => {
    const { call, submit } = await started;
    const advance = holdTimers();
    const { headers } = await submit({ cancellationTimeoutInSeconds: '31536000' });
    await advance(31_535_999_000);
    expect((await call(headers.get('location'))).body.status).toBe('WaitingForApproval');
    await advance(1000);
    const { body } = await call(headers.get('location'));
    expect(body).toMatchObject({ status: 'Canceled', cancellationReason: 'Timeout' });
  });
});

test('approval and signing last as long as asked, and each change is reported', async () => {
  const events = [];
  const onEvent = (line) => events.push(line.split(': ')[1]);
  const { sandbox, submit, ended } = await start({ approval: 60_000, signingMs: 5000, onEvent });
  const advance = holdTimers();
  const { body } = await submit();
  await advance(59_999);
  expect(events.at(-1)).toBe('WaitingForApproval');
  await advance(5000);
  expect(events.at(-1)).toBe('Processing');
  await advance(1);
  await ended(body.signingRequestId);
  expect(events).toEqual(['Submitted', 'WaitingForApproval', 'Processing', 'Completed']);

  await submit();
  await sandbox.close();
  expect(jest.getTimerCount()).toBe(0);
  await expect(fetch(sandbox.apiUrl)).rejects.toThrow();
});

test('a chosen ending replaces Completed, and goes to the webhook', async () => {
  let deliver;
  const delivered = new Promise((resolve) => (deliver = resolve));
  const url = await serve(async (request, response) => {
    deliver([request.headers.authorization, await json(request)]);
    response.end();
  });
  const webhook = { url, authorization: 'Bearer hook' };
  const { sandbox, sign } = await start({ ending: 'MalwareDetected', webhook });
  const request = await sign('hello.exe', HELLO);
  expect(request).toMatchObject({ workflowStatus: 'MalwareDetected', signed: undefined });
  expect(await delivered).toEqual([
    'Bearer hook',
    { OrganizationId: sandbox.organizationId, SigningRequestId: request.id, Status: 'Failed' },
  ]);
});

test('the quota counts up and is enforced', async () => {
  const { call, submit, sign } = await start({ quota: { bytes: 10_000, signatures: 2 } });
  await sign('hello.exe', HELLO);
  expect((await call('Organization')).body.quotas).toMatchObject({
    yearlyMaxSizeOfArtifactsInBytes: { currentlyUsed: HELLO.length, quota: 10_000 },
    yearlyMaxNumberOfIndividualSignatures: { currentlyUsed: 1, quota: 2 },
  });
  const large = await submit({ artifact: new File([Buffer.alloc(9000)], 'large.exe') });
  expect(large.body.detail).toMatch(/quota.*size.*exceeded/);
  const two = await sign('two.zip', await zip({ a: 'a', b: 'b' }));
  expect(two.failureReason).toMatch(/quota.*signatures.*exceeded/);
  expect((await sign('hello.exe', HELLO)).status).toBe('Completed');
  expect((await submit()).body.detail).toMatch(/quota.*signatures.*exceeded/);
});
