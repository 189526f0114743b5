import fs from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { answer, hang } from '../support/faults.js';
import { readTree } from '../support/folders.js';
import { runInputs } from '../support/pipeline.js';
import { send, startService, until } from '../support/service.js';
import { program } from '../support/signed.js';
import { preloading, runStep, startStep, SUCCESS } from '../support/step.js';

/** Windows has no signals to catch. */
const describePosix = process.platform === 'win32' ? describe.skip : describe;

async function waitingStep(route = 'api', inputs = {}) {
  const service = await startService({ approval: 'manual' });
  const step = startStep(service, {
    ...service[route],
    'api-url': service.apiUrl,
    files: '*.exe',
    ...inputs,
  });
  await until(() => step.seen.stdout.includes('WaitingForApproval'));
  return { service, step };
}

describePosix('a signal', () => {
  test.each([
    ['SIGINT', 'api'],
    ['SIGTERM', 'api'],
    ['SIGINT', 'connector'],
  ])('%s cancels the request made through %s', async (signal, route) => {
    const { service, step } = await waitingStep(route);
    step.child.kill(signal);
    const ended = await step.done;
    expect(ended).toMatchObject({ code: 1, outputs: { status: 'Canceled' } });
    expect([service.statuses(), fs.readdirSync(step.temp)]).toEqual([['Canceled'], []]);
    await ended.post();
    expect(service.callsTo('Cancel')).toHaveLength(1);
  });

  test('while the request is being made, lets its answer arrive and then cancels it', async () => {
    const service = await startService({ approval: 'manual' });
    service.on('SubmitWithoutArtifact', async ({ response, forward }) => {
      const reply = await forward();
      step.child.kill('SIGINT');
      setTimeout(() => send(response, reply), 100);
    });
    const step = startStep(service, { ...service.api, files: 'app.exe' });
    expect([(await step.done).code, service.statuses()]).toEqual([1, ['Canceled']]);
  });
});

describe('the post step', () => {
  test('cancels the request of a killed step, and removes its scratch files', async () => {
    const { service, step } = await waitingStep();
    step.child.kill('SIGKILL');
    const ended = await step.done;
    expect(service.statuses()).toEqual(['WaitingForApproval']);
    expect(fs.readdirSync(step.temp)).not.toEqual([]);
    expect(ended.state).not.toContain(service.sandbox.apiToken);

    expect(await ended.post()).toMatchObject({ ...SUCCESS, warnings: [] });
    expect([service.statuses(), fs.readdirSync(step.temp)]).toEqual([['Canceled'], []]);
  });

  test.each([
    ['no inputs', { 'INPUT_API-TOKEN': '', 'INPUT_API-URL': '', 'INPUT_ORGANIZATION-ID': '' }],
    ["its parent's inputs", { 'INPUT_API-TOKEN': 'other', INPUT_MODE: 'fast', INPUT_VIA: 'mail' }],
  ])('works from its saved state where it gets %s', async (_, variables) => {
    const { service, step } = await waitingStep();
    step.child.kill('SIGKILL');
    expect(await (await step.done).post(variables)).toMatchObject({ ...SUCCESS, warnings: [] });
    expect(service.statuses()).toEqual(['Canceled']);
  });

  test('only warns if it may not cancel', async () => {
    const { service, step } = await waitingStep();
    service.on('Cancel', answer(403, 'Not yours'));
    step.child.kill('SIGKILL');
    expect(await (await step.done).post()).toMatchObject({
      ...SUCCESS,
      warnings: [expect.stringContaining('was not cancelled')],
    });
  });

  test('leaves the request alone with cancel-abandoned: false', async () => {
    const { service, step } = await waitingStep('api', { 'cancel-abandoned': 'false' });
    step.child.kill('SIGKILL');
    await (await step.done).post();
    expect(service.statuses()).toEqual(['WaitingForApproval']);
  });

  test('puts the originals back after a kill in the middle of placing', async () => {
    const hook = `import fs from 'node:fs';
      import { syncBuiltinESMExports } from 'node:module';
      const rename = fs.renameSync;
      fs.renameSync = (from, to) => from.endsWith('.new') && to.endsWith('b.exe') ? process.kill(process.pid, 'SIGKILL') : rename(from, to);
      syncBuiltinESMExports();`;
    const env = preloading(hook);
    const files = { 'a.exe': program('a'), 'b.exe': program('b') };
    const service = await startService();
    const step = await runStep(service, { ...service.api, files: '*.exe' }, { files, env });
    expect(step.read('a.exe')).not.toEqual(files['a.exe']);
    expect(step.outputs.signed).toBe('false');

    expect((await step.post()).warnings).toEqual([
      expect.stringContaining('originals were put back'),
    ]);
    expect(readTree(step.workspace)).toEqual(files);
  });
});

describe('a timeout', () => {
  const inputs = { files: 'app.exe', 'wait-for-completion-timeout-in-seconds': '0.5' };

  test('in approval leaves the request open for a week, and says what to do', async () => {
    const service = await startService({ approval: 'manual' });
    const step = await runStep(service, { ...service.api, ...inputs });
    expect(step.error).toMatch(
      /WaitingForApproval[^]*wait-for-completion-timeout-in-seconds[^]*Approve it, then re-run/,
    );
    await step.post();
    expect(service.sandbox.requests()).toMatchObject([
      { status: 'WaitingForApproval', cancellationTimeoutInSeconds: 7 * 86_400 },
    ]);
  });

  test.each([
    ['in processing', { signingMs: 3_600_000 }, {}],
    ['with cancel-abandoned: true', { approval: 'manual' }, { 'cancel-abandoned': 'true' }],
  ])('%s cancels the request', async (_, sandbox, more) => {
    const service = await startService(sandbox);
    const step = await runStep(service, { ...service.api, ...inputs, ...more });
    expect(step.error).toMatch(/wait-for-completion-timeout-in-seconds[^]*was cancelled/);
    expect(service.statuses()).toEqual(['Canceled']);
  });

  test.each([
    [{}, 'WaitingForApproval'],
    [{ 'cancel-abandoned': 'true' }, 'Canceled'],
  ])('holds even while Status hangs, and with %j ends as %s', async (more, status) => {
    const service = await startService({ approval: 'manual' });
    service.on('Status', hang, Infinity);
    const { failure } = await runInputs(service, { ...service.api, ...inputs, ...more });
    expect(failure).toContain('Timed out');
    expect([service.callsTo('Status').length, service.statuses()]).toEqual([1, [status]]);
  });

  test('with cancel-abandoned: false says how to collect, and sends no backstop', async () => {
    const service = await startService({ approval: 'manual' });
    const step = await runStep(service, { ...service.api, ...inputs, 'cancel-abandoned': 'off' });
    const [request] = service.sandbox.requests();
    expect(step.error).toContain(`signing-request-id: ${request.id}`);
    expect([request.status, request.cancellationTimeoutInSeconds]).toEqual([
      'WaitingForApproval',
      undefined,
    ]);
  });

  test('behind a custom connector says that the request is still there', async () => {
    const service = await startService({ approval: 'manual' });
    const step = await runStep(service, {
      ...service.connector,
      ...inputs,
      'cancel-abandoned': 'true',
    });
    await step.post();
    expect(step.error).toContain('was not cancelled');
    expect(service.tunnels).toEqual([]);
  });
});
