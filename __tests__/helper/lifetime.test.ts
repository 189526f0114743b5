import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from '@jest/globals';
import { answer } from '../support/faults.js';
import { folderWith, HELLO, readTree } from '../support/folders.js';
import { isRunning, LIBRARY, startJob } from '../support/job.js';
import { send, startService, until } from '../support/service.js';
import { digest, isSigned, program } from '../support/signed.js';
import { NODE, start, SUCCESS } from '../support/step.js';

const connector = (service) => ({ ...service.connector, 'api-url': service.apiUrl });
const isWaiting = (service) => until(() => service.statuses().includes('WaitingForApproval'));

describe('the setup step', () => {
  test.each([
    [{ files: 'app.exe' }, 'mode: setup signs nothing itself, so it cannot take files.'],
    [{ 'wait-for-completion': 'false' }, 'mode: setup cannot take wait-for-completion: false'],
    [{ 'signing-policy-slug': '' }, 'signing-policy-slug is missing.'],
  ])('refuses %j, and starts nothing', async (inputs, message) => {
    const service = await startService();
    const job = await startJob(service, { ...service.api, ...inputs });
    expect(job.step).toMatchObject({ code: 1, error: expect.stringContaining(message) });
    expect([job.exported, job.bin, fs.readdirSync(job.step.temp)]).toEqual([{}, '', []]);
  });

  test('fails at once where the connector would have no artifacts', async () => {
    const service = await startService();
    const job = await startJob(service, service.connector, { env: { ACTIONS_RESULTS_URL: '' } });
    expect(job.step.error).toContain('Workflow artifacts cannot be used here');
  });

  test('warns of inputs that do nothing, and still signs in place', async () => {
    const service = await startService();
    const unused = { 'output-artifact-directory': 'signed', refresh: 'SHA256SUMS' };
    const job = await startJob(service, { ...service.api, ...unused });
    expect(job.step.warnings).toEqual([
      'output-artifact-directory and refresh have no effect with mode: setup.',
    ]);
    await job.signstep('sign', 'app.exe');
    expect(Object.values(readTree(job.workspace)).map((file) => isSigned(file))).toEqual([true]);
  });

  test('works in a temporary folder whose path is too long for a socket', async () => {
    const service = await startService();
    const RUNNER_TEMP = path.join(folderWith(), "a runner's folder ".repeat(6).trim());
    const job = await startJob(service, service.api, { env: { RUNNER_TEMP } });
    expect((await job.run('signstep', ['sign', 'app.exe']).done).code).toBe(0);
    await job.post();
    const socketFolder = path.dirname(job.exported.SIGNSTEP_HELPER);
    expect([fs.readdirSync(RUNNER_TEMP), fs.existsSync(socketFolder)]).toEqual([[], false]);
  });
});

describe('tokens', () => {
  test("are in no file, answer or variable, nor in the helper's arguments or environment", async () => {
    const service = await startService();
    const { 'api-token': apiToken, 'github-token': githubToken } = service.connector;
    const env = { ...service.sandbox.artifactStoreEnv(), COPY_OF_THE_SECRET: apiToken };
    const job = await startJob(service, connector(service), { env });
    const body = JSON.stringify({ error: `No: ${apiToken} ${githubToken}` });
    service.on('Submit', ({ response }) => send(response, { status: 400, body }));
    const calls = [await job.signstep('sign', 'app.exe'), await job.signstep('sign', 'app.exe')];
    expect(calls.map(({ code }) => code)).toEqual([1, 0]);
    expect(calls[0].stderr).toContain('No: *** ***');

    const ofProcess = process.platform === 'linux' ? ['cmdline', 'environ'] : [];
    const seen = JSON.stringify([
      calls,
      job.exported,
      job.step.state,
      readTree(job.step.temp, 'latin1'),
      ofProcess.map((name) => fs.readFileSync(`/proc/${job.helper.pid}/${name}`, 'utf8')),
      (await job.post()).log,
      job.summary(),
    ]);
    const tokens = [apiToken, githubToken, env.ACTIONS_RUNTIME_TOKEN];
    expect(tokens.filter((token) => seen.includes(token))).toEqual([]);
  });

  test('are not confused with a password that a path holds too', async () => {
    const service = await startService();
    const inputs = { ...service.api, 'tauri-private-key-password': 'tauri' };
    const job = await startJob(service, inputs, { files: { 'src-tauri/app.exe': HELLO } });
    const { files } = JSON.parse(
      (await job.signstep('sign', 'src-tauri/app.exe', '--json')).stdout,
    );
    expect(files).toMatchObject([{ path: path.join(job.workspace, 'src-tauri/app.exe') }]);
  });

  test('are behind a socket in a folder that only this user can enter', async () => {
    const service = await startService();
    const { exported } = await startJob(service, service.api);
    expect(fs.statSync(exported.SIGNSTEP_HELPER).isSocket()).toBe(true);
    expect(fs.statSync(path.dirname(exported.SIGNSTEP_HELPER)).mode & 0o777).toBe(0o700);
  });
});

test('the helper goes on after messages that it does not understand', async () => {
  const service = await startService();
  const job = await startJob(service, service.api);
  const say = (line) => {
    const socket = net.connect(job.exported.SIGNSTEP_HELPER);
    socket.write(`${line}\n`);
    return text(socket);
  };
  expect([await say('hello'), await say('null')]).toEqual(['', '']);
  expect(await say('{"type":"call","version":2}')).toContain('another release');
  expect(await say('{"type":"call","version":1}')).toContain('"type":"error"');
  expect((await job.signstep('sign', 'app.exe')).code).toBe(0);
});

describe('the post step', () => {
  test('stops the helper, leaves nothing behind, and writes one summary for all calls', async () => {
    const service = await startService();
    const files = { 'a.exe': program('a'), 'b.exe': program('b') };
    const job = await startJob(service, connector(service), { files });
    for (const name of ['a.exe', 'b.exe', 'a.exe']) await job.signstep('sign', name);
    expect(job.summary()).toBe('');

    expect(await job.post()).toMatchObject({ ...SUCCESS, warnings: [] });
    await until(() => !isRunning(job.helper.pid));
    expect(fs.readdirSync(job.step.temp)).toEqual([]);
    expect(service.sandbox.artifacts().map(({ deleted }) => deleted)).toEqual([true, true]);
    expect(job.summary().match(/<h3>.*/g)).toEqual([expect.stringContaining('2 files')]);
    for (const { id } of service.signings()) expect(job.summary()).toContain(id);
    for (const name of Object.keys(files)) expect(job.summary()).toContain(digest(job.read(name)));
    expect((await job.signstep('sign', 'a.exe')).stderr).toContain('cannot be reached');
  });

  test('cancels the request of a call that is still waiting', async () => {
    const service = await startService({ approval: 'manual' });
    const job = await startJob(service, connector(service));
    const call = job.signstep('sign', 'app.exe');
    await isWaiting(service);
    expect((await job.post()).error).toContain('The job ends with app.exe unsigned');
    expect([(await call).code, service.statuses()]).toEqual([1, ['Canceled']]);
    expect(service.sandbox.artifacts()).toMatchObject([{ deleted: true }]);
  });

  test('leaves open a request whose approval has timed out', async () => {
    const service = await startService({ approval: 'manual' });
    const inputs = { ...service.api, 'wait-for-completion-timeout-in-seconds': '0.5' };
    const job = await startJob(service, inputs);
    expect((await job.signstep('sign', 'app.exe')).stderr).toContain('The request stays open');
    await job.post();
    expect(service.statuses()).toEqual(['WaitingForApproval']);
  });

  test('names the request of a helper that was killed during its submit', async () => {
    const service = await startService({ approval: 'manual' });
    const job = await startJob(service, connector(service));
    service.on('Submit', async ({ forward }) => {
      await forward();
      await isWaiting(service);
      process.kill(job.helper.pid, 'SIGKILL');
    });
    expect((await job.signstep('sign', 'app.exe')).code).toBe(1);
    const { warnings } = await job.step.post({ INPUT_MODE: 'of the parent action' });
    expect(warnings).toContainEqual(expect.stringContaining(service.sandbox.requests()[0].id));
  });

  test('warns if no step called the helper', async () => {
    const service = await startService();
    const job = await startJob(service, service.api);
    const warning = expect.stringContaining('no step called signstep');
    expect(await job.post()).toMatchObject({ code: 0, warnings: [warning] });
  });

  test.each([
    ['fails the job', {}, false, 1],
    ['warns, where that is allowed,', { allow: 'unsigned' }, false, 0],
    ['fails the job, though its file is gone,', {}, true, 1],
  ])(
    '%s after a failed call, which a packager may have ignored',
    async (_, inputs, isGone, code) => {
      const service = await startService({ ending: 'Denied' });
      const job = await startJob(service, { ...service.api, ...inputs });
      await job.signstep('sign', 'app.exe');
      if (isGone) fs.rmSync(path.join(job.workspace, 'app.exe'));
      const warning = expect.stringMatching(/for .*app\.exe failed\.[^]* ended as Denied/);
      expect(await job.post()).toMatchObject({ code, warnings: [warning] });
    },
  );

  test('fails the job after a call that was refused for its flags', async () => {
    const service = await startService();
    const job = await startJob(service, service.api);
    expect((await job.signstep('sign', 'app.exe', '--no-verify')).code).toBe(2);
    const error = expect.stringMatching(/allow: \|\n {2}unsigned: app\.exe$/);
    expect(await job.post()).toMatchObject({ code: 1, error });
  });

  test('passes if a later call has signed the same content under another temporary name', async () => {
    const service = await startService();
    const job = await startJob(service, service.api, { files: { nsA: HELLO, nsB: HELLO } });
    service.on('SubmitWithoutArtifact', answer(403));
    expect((await job.signstep('sign', 'nsA')).code).toBe(1);
    fs.rmSync(path.join(job.workspace, 'nsA'));
    expect((await job.signstep('sign', 'nsB')).code).toBe(0);
    expect(await job.post()).toMatchObject({ code: 0, warnings: [] });
  });

  test('tidies up after a helper that was killed, whose caller does not hang', async () => {
    const service = await startService({ approval: 'manual' });
    const files = { 'app.exe': HELLO, 'later.exe': program('later') };
    const job = await startJob(service, connector(service), { files });
    // Without a status, the helper does not learn that it may delete the artifact.
    service.on('Status', () => undefined);
    const call = job.signstep('sign', 'app.exe');
    await until(() => service.callsTo('Status').length > 0);
    await job.signstep('sign', '--defer', 'later.exe');
    process.kill(job.helper.pid, 'SIGKILL');
    expect(await call).toMatchObject({ code: 1, stderr: expect.stringContaining('ended before') });
    expect((await call).stderr).toContain(`made the request ${service.sandbox.requests()[0].id}`);
    expect(service.sandbox.artifacts()).toMatchObject([{ deleted: false }]);

    expect(await job.post()).toMatchObject({
      code: 1,
      error: expect.stringContaining('later.exe'),
      warnings: [expect.stringContaining('The helper was killed')],
    });
    expect(service.statuses()).toEqual(['Canceled']);
    expect(service.sandbox.artifacts()).toMatchObject([{ deleted: true }]);
    expect([readTree(job.workspace), fs.readdirSync(job.step.temp)]).toEqual([files, []]);
  });
});

describe('a caller that ends', () => {
  test.each(['SIGKILL', 'SIGINT'])(
    'by %s leaves its request to a repeated call',
    async (signal) => {
      const service = await startService({ approval: 'manual' });
      const job = await startJob(service, service.api);
      const call = job.begin('sign', 'app.exe');
      await until(() => call.seen.stderr.includes('Approve it at'));
      call.child.kill(signal);
      await call.done;
      service.sandbox.approve(service.sandbox.requests()[0].id);
      await until(() => service.callsTo('SignedArtifact').length > 0);
      expect(readTree(job.workspace)).toEqual({ 'app.exe': HELLO });

      expect((await job.signstep('sign', 'app.exe')).code).toBe(0);
      expect([isSigned(job.read('app.exe')), service.statuses()]).toEqual([true, ['Completed']]);
    },
  );

  test('has its request cancelled when the job ends', async () => {
    const service = await startService({ approval: 'manual' });
    const job = await startJob(service, service.api);
    const call = job.begin('sign', 'app.exe');
    await isWaiting(service);
    call.child.kill('SIGINT');
    await call.done;
    await job.post();
    expect(service.statuses()).toEqual(['Canceled']);
  });

  test('leaves a shared request to the others, and its own file as it was', async () => {
    const service = await startService({ approval: 'manual' });
    const files = { 'a.exe': program('a'), 'b.exe': program('b') };
    const job = await startJob(service, { ...service.api, archive: 'true' }, { files });
    const script = `
      import { sign } from '${LIBRARY}';
      const stop = new AbortController();
      const onEvent = ({ type }) => type === 'request' && stop.abort();
      const leaving = sign({ files: 'a.exe', signal: stop.signal, onEvent }).catch((e) => e.code);
      const staying = sign({ files: 'b.exe' });
      console.log(await leaving);
      console.log((await staying).signed);
    `;
    const { seen, done } = job.run(NODE, ['--input-type=module', '--eval', script]);
    await until(() => seen.stdout !== '');
    await isWaiting(service);
    service.sandbox.approve(service.signings()[0].id);
    expect([(await done).stdout, service.statuses()]).toEqual(['aborted\ntrue\n', ['Completed']]);
    expect(job.read('a.exe')).toEqual(files['a.exe']);
  });
});

describe('without a post step, the helper', () => {
  /** Starts the step from a process of its own, which then runs `afterwards`. */
  function parent(afterwards) {
    const runner = {
      pathOf: (local) => local,
      start(script, options) {
        const code = `require('child_process').spawnSync(process.execPath, [process.argv[1]], { stdio: 'inherit' });
          console.log('step ended'); ${afterwards}`;
        const { child, seen } = start(NODE, ['--eval', code, script], options);
        runner.child ??= child;
        const done = until(() => seen.stdout.includes('step ended')).then(() => seen);
        return { child, done };
      },
    };
    return runner;
  }

  test('ends with the runner, and cancels its request', async () => {
    const service = await startService({ approval: 'manual' });
    const system = parent('setInterval(() => {}, 1000)');
    const job = await startJob(service, service.api, { system });
    const call = job.signstep('sign', 'app.exe');
    await until(() => service.callsTo('Status').length > 3);
    system.child.kill('SIGKILL');
    await until(() => !isRunning(job.helper.pid));
    expect([(await call).code, service.statuses()]).toEqual([1, ['Canceled']]);
    expect((await job.post()).warnings.join()).toContain('the process that ran the setup step');
  });

  test("outlasts a mere wrapper of the step, and ends when the runner's folder is emptied", async () => {
    const service = await startService({ approval: 1200 });
    const job = await startJob(service, service.api, { system: parent('') });
    expect((await job.signstep('sign', 'app.exe')).code).toBe(0);
    fs.rmSync(job.step.temp, { recursive: true });
    await until(() => !isRunning(job.helper.pid));
    expect((await job.post()).warnings).toEqual([expect.stringContaining('folder was removed')]);
  });
});
