import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { variablesFor } from '../support/cli.js';
import { afterActing, answer, reset } from '../support/faults.js';
import { HELLO, readTree } from '../support/folders.js';
import { LIBRARY, startJob } from '../support/job.js';
import { runInputs } from '../support/pipeline.js';
import { send, startService, until } from '../support/service.js';
import { digest, isSigned, program } from '../support/signed.js';
import { SUCCESS } from '../support/step.js';
import { describeWith, longTest } from '../support/tools.js';
import { readZip } from '../support/zips.js';

const zipped = (service) => ({ ...service.connector, 'api-url': service.apiUrl, archive: 'true' });
const namesIn = async ({ unsigned }) => Object.keys(await readZip(unsigned)).sort();
const unsignedIn = (job, files) =>
  Object.keys(files).filter((name) => !isSigned(job.read(name), files[name]));
const hash = (content) => digest(content).slice(0, 12);

describe('a call', () => {
  test.each(['connector', 'api', 'sandbox'])('signs in place on the route %s', async (route) => {
    const service = await startService();
    const job = await startJob(service, route === 'sandbox' ? { via: route } : service[route]);
    expect(job.step).toMatchObject({ ...SUCCESS, warnings: [] });
    fs.chmodSync(path.join(job.workspace, 'app.exe'), 0o750);

    expect(await job.signstep('sign', 'app.exe')).toMatchObject({ code: 0, stdout: 'app.exe\n' });
    expect(isSigned(job.read('app.exe'))).toBe(true);
    expect(fs.statSync(path.join(job.workspace, 'app.exe')).mode & 0o777).toBe(0o750);
    expect(service.signings().map(({ via, fileName }) => [via, fileName])).toEqual(
      route === 'sandbox' ? [] : [[route, 'app.exe']],
    );
    expect(await job.post()).toMatchObject(SUCCESS);
  });

  test('never puts an added file over one that was not sent', async () => {
    const artifactConfiguration = `<artifact-configuration xmlns="http://signpath.io/artifact-configuration/v1">
      <zip-file><file path="*">
        <create-cms-signature output-encoding="der" output-file-name="\${file.name}.config"/>
      </file></zip-file>
    </artifact-configuration>`;
    const service = await startService({ artifactConfiguration });
    const files = { 'app.bin': 'data', 'app.bin.config': 'my settings' };
    const job = await startJob(service, zipped(service), { files });
    expect(await job.signstep('sign', 'app.bin')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('adds app.bin.config, which would overwrite'),
    });
    expect(String(job.read('app.bin.config'))).toBe('my settings');

    fs.rmSync(path.join(job.workspace, 'app.bin.config'));
    expect((await job.signstep('sign', 'app.bin')).stdout).toBe('app.bin\napp.bin.config\n');
    expect(service.signings()).toHaveLength(1);
  });

  test('places an added file that is named after no file', async () => {
    const artifactConfiguration = `<artifact-configuration xmlns="http://signpath.io/artifact-configuration/v1">
      <zip-file><file path="*">
        <create-cms-signature output-encoding="der" output-file-name="release.p7s"/>
      </file></zip-file>
    </artifact-configuration>`;
    const service = await startService({ artifactConfiguration });
    const job = await startJob(service, zipped(service), { files: { 'out/app.bin': 'data' } });
    expect((await job.signstep('sign', 'out/app.bin')).stdout).toBe(
      'out/app.bin\nout/release.p7s\n',
    );
  });

  test('that is repeated after a failed verification costs no second request', async () => {
    const service = await startService();
    const inputs = { ...service.connector, 'trusted-roots': '', 'fail-on': 'self-signed, stale' };
    const job = await startJob(service, inputs);
    expect(job.step.warnings).toEqual([]);
    const failure = { code: 1, stderr: expect.stringContaining('self-signed') };
    expect(await job.signstep('sign', 'app.exe')).toMatchObject(failure);
    expect(await job.signstep('sign', 'app.exe')).toMatchObject(failure);
    expect([service.signings().length, job.read('app.exe')]).toEqual([1, HELLO]);
  });

  test('shows the approval link to each caller that waits for the request', async () => {
    const service = await startService({ approval: 'manual' });
    const job = await startJob(service, service.connector);
    const first = job.begin('sign', 'app.exe');
    await until(() => first.seen.stderr.includes('Signing request'));
    const second = job.begin('sign', 'app.exe');
    const [{ id }] = service.sandbox.requests();
    await until(() => second.seen.stderr.includes(`/SigningRequests/${id}`));
    await until(() => service.statuses()[0] === 'WaitingForApproval');
    service.sandbox.approve(id);
    expect([(await first.done).code, (await second.done).code]).toEqual([0, 0]);
    expect([isSigned(job.read('app.exe')), service.signings().length]).toEqual([true, 1]);
  });

  test('may choose the artifact configuration and parameters', async () => {
    const service = await startService({ artifactConfigurationSlug: 'other' });
    const job = await startJob(service, { ...service.api, parameters: 'version: 1\nchannel: a' });
    const choices = ['--artifact-configuration-slug', 'other', '--parameters', 'Channel=b'];
    await job.signstep('sign', 'app.exe', ...choices);
    job.write('app.exe', HELLO);
    await job.signstep('sign', 'app.exe');
    expect(
      service.signings().map((each) => [each.artifactConfigurationSlug, each.parameters]),
    ).toEqual([
      ['other', { version: '1', Channel: 'b' }],
      ['default', { version: '1', channel: 'a' }],
    ]);
  });

  test("may repeat the step's settings, and change none of them", async () => {
    const service = await startService();
    const job = await startJob(service, service.api);
    for (const flag of [
      ['--project-slug', 'other'],
      ['--signing-policy-slug', 'test-signing'],
      ['--api-url', `${service.url}/elsewhere`],
      ['--verify', 'false'],
      ['--output-artifact-directory', 'signed'],
      ['--branch', 'main'],
    ]) {
      expect(await job.signstep('sign', 'app.exe', ...flag)).toMatchObject({
        code: 2,
        stderr: expect.stringContaining(`cannot set ${flag[0]}.`),
      });
    }
    expect(service.calls).toEqual([]);
    const repeated = ['--project-slug', 'Widget', '--verify', '--no-skip-decompress'];
    expect((await job.signstep('sign', 'app.exe', ...repeated)).code).toBe(0);
  });

  test('goes around the helper only with --via api, or for the sandbox', async () => {
    const [service, own] = [await startService(), await startService()];
    const files = { 'a.exe': program('a'), 'b.exe': program('b') };
    const job = await startJob(service, service.api, { files });
    const variables = { ...variablesFor(own), PATH: job.env.PATH };
    const around = (...args) => job.run('signstep', [...args, '--via', 'api'], variables).done;
    await around('sign', 'a.exe');
    await job.signstep('sign', 'b.exe', '--via', 'sandbox');
    expect([unsignedIn(job, files), service.calls, own.signings().length]).toEqual([[], [], 1]);
    expect(await around('sign', '--defer', 'a.exe')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('cannot defer'),
    });
  });

  test("in a rehearsal stays one, though the job's variables name a real account", async () => {
    const real = await startService();
    const job = await startJob(real, { via: 'sandbox' });
    const variables = { ...variablesFor(real), PATH: job.env.PATH };
    expect(await job.run('signstep', ['sign', 'app.exe'], variables).done).toMatchObject({
      code: 0,
    });
    expect([isSigned(job.read('app.exe')), real.calls]).toEqual([true, []]);
  });

  test.each([
    ['a failed download', 'SignedArtifact', answer(403)],
    ['a refused status', 'Status', answer(403)],
    ['an unclear submit', 'Submit', afterActing(reset)],
  ])('that is repeated after %s goes on with its request', async (_, route, fault) => {
    const service = await startService();
    const files = { 'a.exe': program('a'), 'b.exe': program('b') };
    const job = await startJob(
      service,
      { ...service.connector, 'api-url': service.apiUrl },
      { files },
    );
    service.on(route, fault);
    service.on('SigningRequests', answer(403));
    expect((await job.signstep('sign', '*.exe')).code).toBe(1);
    expect((await job.signstep('sign', 'a.exe')).code).toBe(0);
    expect([unsignedIn(job, files), service.statuses()]).toEqual([['b.exe'], ['Completed']]);
  });

  test('that is repeated after the result could not be placed needs no new request', async () => {
    const service = await startService();
    const job = await startJob(service, service.api, { files: { 'out/app.exe': HELLO } });
    const [out, away] = ['out', 'away'].map((name) => path.join(job.workspace, name));
    service.on('SignedArtifact', async ({ response, forward }) => {
      fs.renameSync(out, away);
      send(response, await forward());
    });
    expect((await job.signstep('sign', 'out/app.exe')).code).toBe(1);
    fs.renameSync(away, out);
    expect((await job.signstep('sign', 'out/app.exe')).code).toBe(0);
    expect([isSigned(job.read('out/app.exe')), service.signings().length]).toEqual([true, 1]);
  });

  (process.getuid?.() ? test : test.skip)(
    'for a link into a read-only folder is refused before signing',
    async () => {
      const service = await startService();
      const job = await startJob(service, service.api, { files: { 'store/app.exe': HELLO } });
      const store = path.join(job.workspace, 'store');
      fs.symlinkSync(path.join(store, 'app.exe'), path.join(job.workspace, 'link.exe'));
      fs.chmodSync(store, 0o555);
      const { stderr } = await job.signstep('sign', 'link.exe');
      fs.chmodSync(store, 0o755);
      expect([stderr, service.signings()]).toEqual([expect.stringContaining('read-only'), []]);
    },
  );

  test('for a file that a pattern of allow: unsigned names succeeds, and makes no request', async () => {
    const service = await startService();
    const files = { 'app.exe': program('a'), 'plugins/zlib1.dll': program('z') };
    const job = await startJob(
      service,
      { ...service.api, allow: 'unsigned: **/zlib1.dll' },
      { files },
    );
    for (const flags of [[], ['--defer']]) {
      expect((await job.signstep('sign', 'plugins/zlib1.dll', ...flags)).code).toBe(0);
    }
    expect(service.calls).toEqual([]);
    await job.signstep('sign', '.');
    expect(await namesIn(service.signings()[0])).toEqual(['app.exe']);
    expect(unsignedIn(job, files)).toEqual(['plugins/zlib1.dll']);
    expect(await job.post()).toMatchObject({ ...SUCCESS, warnings: [] });
  });

  test('still signs where allow: unsigned has no pattern', async () => {
    const service = await startService();
    const job = await startJob(service, { ...service.api, allow: 'unsigned' });
    await job.signstep('sign', 'app.exe');
    expect(isSigned(job.read('app.exe'))).toBe(true);
  });

  test('leaves the files unsigned, with a notice, in a job that skips signing', async () => {
    const service = await startService();
    const job = await startJob(service, { ...service.api, 'api-token': '', 'if-no-token': 'skip' });
    const skipped = { code: 0, stdout: '', stderr: expect.stringContaining('Nothing is signed') };
    expect(await job.signstep('sign', 'app.exe')).toEqual(skipped);
    expect(await job.signstep('sign', '--defer', 'app.exe')).toEqual(skipped);
    expect([job.read('app.exe'), service.calls]).toEqual([HELLO, []]);
    expect(await job.post()).toMatchObject({ ...SUCCESS, warnings: [] });
  });

  test("leaves a vendor's signature alone if asked to", async () => {
    const service = await startService();
    const vendor = await runInputs(service, { ...service.api, files: 'app.exe' });
    const files = { 'app.exe': program('a'), 'vendor.dll': vendor.read('app.exe') };
    const job = await startJob(service, service.api, { files });
    const { stdout } = await job.signstep('sign', '.', '--already-signed', 'skip');
    expect([stdout, job.read('vendor.dll')]).toEqual([
      'app.exe\nvendor.dll\n',
      files['vendor.dll'],
    ]);
    expect(await namesIn(service.signings()[1])).toEqual(['app.exe']);
  });

  test('does not replace a file that was rebuilt during the wait, with the same size and time', async () => {
    const service = await startService({ approval: 'manual' });
    const job = await startJob(service, service.api);
    const build = (content) => {
      job.write('app.exe', content);
      fs.utimesSync(path.join(job.workspace, 'app.exe'), 1e9, 1e9);
    };
    expect(program('rebuilt')).toHaveLength(program('initial').length);
    build(program('initial'));
    const call = job.signstep('sign', 'app.exe');
    await until(() => service.statuses()[0] === 'WaitingForApproval');
    build(program('rebuilt'));
    service.sandbox.approve(service.sandbox.requests()[0].id);
    expect((await call).stderr).toContain('app.exe changed while it was being signed');
    expect(job.read('app.exe')).toEqual(program('rebuilt'));
  });

  test('from the library can sign, defer and flush', async () => {
    const service = await startService();
    const files = { 'a.exe': program('a'), 'sub/b.exe': program('b'), 'c.exe': program('c') };
    const job = await startJob(service, service.connector, { files });
    const { stdout, stderr } = await job.script(`
      import { flush, sign } from '${LIBRARY}';
      const heard = new Set();
      const deferred = await sign({ files: 'a.exe', defer: true });
      await sign({ files: ['b.exe'], cwd: 'sub', defer: true });
      const flushed = await flush();
      const signed = await sign({ files: 'c.exe', onEvent: ({ type }) => heard.add(type) });
      const { name, code, message } = await sign({ files: 'c.exe', projectSlug: 'x' }).catch((e) => e);
      console.log(JSON.stringify({ deferred, flushed, signed, heard: [...heard], name, code, message }));
    `);
    const report = (name) => ({
      path: path.join(job.workspace, name),
      state: 'intact',
      sha256: digest(job.read(name)),
    });
    const [first, second] = service.signings();
    expect([JSON.parse(stdout), stderr]).toMatchObject([
      {
        deferred: { signed: false, files: [] },
        flushed: { requests: [{ id: first.id }], files: [report('a.exe'), report('sub/b.exe')] },
        signed: { signed: true, requests: [{ id: second.id }], files: [report('c.exe')] },
        heard: expect.arrayContaining(['log', 'request', 'status']),
        name: 'SignstepError',
        code: 'usage',
        message: 'A call to the helper cannot set projectSlug.',
      },
      '',
    ]);
  });
});

describe('with archive: true', () => {
  longTest('fifty calls at once end signed, in at most three requests', async () => {
    const service = await startService();
    const files = Object.fromEntries(
      Array.from({ length: 50 }, (_, index) => [`${index}/app.exe`, program(String(index))]),
    );
    const job = await startJob(service, zipped(service), { files });
    const calls = await Promise.all(Object.keys(files).map((name) => job.signstep('sign', name)));
    expect(calls.map(({ stdout }) => stdout.trim())).toEqual(Object.keys(files));
    expect(unsignedIn(job, files)).toEqual([]);
    expect(service.signings().length).toBeLessThanOrEqual(3);
  });

  test('files keep their names in the zip, but for namesakes and temporary names', async () => {
    const service = await startService();
    const files = {
      'x64/app.exe': program('x64'),
      'arm64/App.exe': program('arm64'),
      'x64/core.dll': program('core'),
      'arm64/same.dll': program('core'),
      'fast.pyd': program('module'),
      makensisA1b2C3: program('uninstaller'),
      'uninst.e32.tmp': program('inno'),
    };
    const job = await startJob(service, zipped(service), { files });
    await job.script(`
      import { sign } from '${LIBRARY}';
      await Promise.all(${JSON.stringify(Object.keys(files))}.map((files) => sign({ files })));
    `);
    expect(unsignedIn(job, files)).toEqual([]);
    expect(await Promise.all(service.signings().map(namesIn))).toEqual([
      [
        `App-${hash(program('arm64'))}.exe`,
        `app-${hash(program('x64'))}.exe`,
        'core.dll',
        'same.dll',
        'fast.pyd',
        `unnamed-${hash(program('uninstaller'))}.exe`,
        `unnamed-${hash(program('inno'))}.exe`,
      ].sort(),
    ]);
  });

  test('a call whose file comes back unchanged fails, though it shared a good request', async () => {
    const service = await startService({
      artifactConfiguration: `<artifact-configuration xmlns="http://signpath.io/artifact-configuration/v1">
        <zip-file><pe-file path="app.exe"><authenticode-sign /></pe-file></zip-file>
      </artifact-configuration>`,
    });
    const files = { 'app.exe': program('a'), 'other.exe': program('b') };
    const job = await startJob(service, zipped(service), { files });
    const { stdout } = await job.script(`
      import { sign } from '${LIBRARY}';
      const calls = ['app.exe', 'other.exe'].map((files) => sign({ files }));
      console.log((await Promise.allSettled(calls)).map(({ reason }) => reason?.message).join());
    `);
    expect(stdout).toBe(',Nothing was signed: other.exe came back unchanged.\n');
    expect([unsignedIn(job, files), service.signings().length]).toEqual([['other.exe'], 1]);
  });

  test('the same bytes under two names get the result of each name', async () => {
    const service = await startService({
      artifactConfiguration: `<artifact-configuration xmlns="http://signpath.io/artifact-configuration/v1">
        <zip-file><pe-file path="*.pyd"><authenticode-sign /></pe-file></zip-file>
      </artifact-configuration>`,
    });
    const files = { 'a.dll': HELLO, 'b.pyd': HELLO };
    const job = await startJob(service, zipped(service), { files });
    expect((await job.signstep('sign', '.')).code).toBe(0);
    expect([job.read('a.dll'), isSigned(job.read('b.pyd'))]).toEqual([HELLO, true]);
  });

  test('a detached signature is placed beside each file of that content', async () => {
    const service = await startService();
    const files = { 'a/notes.txt': 'one', 'b/notes.txt': 'two', 'c/copy.txt': 'two' };
    const job = await startJob(service, zipped(service), { files });
    for (const name of Object.keys(files)) await job.signstep('sign', '--defer', name);
    expect((await job.signstep('flush')).code).toBe(0);
    expect(Object.keys(readTree(job.workspace))).toEqual(
      Object.keys(files).flatMap((name) => [name, `${name}.p7s`]),
    );
    expect((await job.signstep('verify', '*/*', '--allow', 'self-signed')).code).toBe(0);
  });

  longTest.each(['connector', 'api'])(
    'a re-run on the route %s reuses the request for a file with a new temporary name',
    async (route) => {
      const service = await startService({ github: { runId: 77 } });
      const inputs = { ...service[route], 'api-url': service.apiUrl, archive: 'true' };
      const attempt = async (number, name) => {
        const options = { files: { [name]: HELLO }, env: { GITHUB_RUN_ATTEMPT: number } };
        const job = await startJob(service, inputs, options);
        const { reused } = JSON.parse((await job.signstep('sign', name, '--json')).stdout);
        return [reused, isSigned(job.read(name))];
      };
      expect(await attempt('1', 'makensisAAAAAA')).toEqual([false, true]);
      expect(await attempt('2', 'makensisBBBBBB')).toEqual([true, true]);
      expect(service.signings().length).toBe(1);
    },
  );
});

test('the same bytes are signed once, and a file that was just signed is not sent again', async () => {
  const service = await startService();
  const job = await startJob(service, service.api, { files: { 'a.exe': HELLO, 'b.exe': HELLO } });
  for (const name of ['a.exe', 'b.exe', 'a.exe']) {
    expect(await job.signstep('sign', name)).toMatchObject({ code: 0, stdout: `${name}\n` });
  }
  expect([isSigned(job.read('a.exe')), service.signings().length]).toEqual([true, 1]);
  expect(job.read('b.exe')).toEqual(job.read('a.exe'));
});

test('namesakes that go unpacked through the connector do not clash', async () => {
  const service = await startService();
  const files = { 'a/app.exe': program('a'), 'b/app.exe': program('b') };
  const job = await startJob(service, service.connector, { files });
  await job.script(`
    import { sign } from '${LIBRARY}';
    await Promise.all(['a/app.exe', 'b/app.exe'].map((files) => sign({ files })));
  `);
  expect(unsignedIn(job, files)).toEqual([]);
  expect(service.signings().map(({ fileName }) => fileName)).toEqual(['app.exe', 'app.exe']);
});

describe('the queue', () => {
  const files = { 'a.exe': program('a'), 'b.dll': program('b'), 'c.exe': program('c') };

  test.each([[['flush']], [['sign', 'c.exe']]])('is signed in one request by %j', async (args) => {
    const service = await startService();
    const job = await startJob(service, service.connector, { files });
    for (const name of Object.keys(files)) await job.signstep('sign', '--defer', name);
    expect([readTree(job.workspace), service.calls]).toEqual([files, []]);
    expect((await job.signstep(...args)).stdout).toBe('a.exe\nb.dll\nc.exe\n');
    expect([unsignedIn(job, files), service.signings().length]).toEqual([[], 1]);
    expect(await job.signstep('flush')).toMatchObject({ code: 0, stderr: 'No file is queued.\n' });
    expect(await job.post()).toMatchObject({ ...SUCCESS, warnings: [] });
  });

  test('fails the job if it is left over, and names the files', async () => {
    const service = await startService();
    const job = await startJob(service, service.connector, { files });
    await job.signstep('sign', '--defer', '*.exe');
    const message = 'The job deferred 2 files and never signed them: a.exe, c.exe.';
    expect(await job.post()).toMatchObject({ code: 1, error: expect.stringContaining(message) });
    expect([job.summary(), service.calls]).toEqual([expect.stringContaining(message), []]);
  });

  test('outlasts a flush that fails, and is read anew by the next', async () => {
    const service = await startService({ approval: 'manual' });
    const job = await startJob(service, service.api, { files });
    await job.signstep('sign', '--defer', 'a.exe');
    const flushAnd = async (decide) => {
      const flush = job.signstep('flush');
      await until(() => service.statuses().includes('WaitingForApproval'));
      service.sandbox[decide](service.sandbox.requests().at(-1).id);
      return (await flush).code;
    };
    expect(await flushAnd('deny')).toBe(1);
    job.write('a.exe', Buffer.concat([program('rebuilt'), Buffer.alloc(8)]));
    const rebuilt = job.read('a.exe');
    expect([await flushAnd('approve'), isSigned(job.read('a.exe'), rebuilt)]).toEqual([0, true]);
    expect((await job.post()).code).toBe(0);
  });

  test('is waited for by a flush while another call signs it', async () => {
    const service = await startService({ approval: 'manual' });
    const job = await startJob(service, service.api, { files });
    await job.signstep('sign', '--defer', 'a.exe');
    const other = job.begin('sign', 'c.exe');
    await until(() => service.statuses().includes('WaitingForApproval'));
    const flush = job.begin('flush');
    await until(() => flush.seen.stderr.includes('Signing request'));
    other.child.kill('SIGKILL');
    await other.done;
    service.sandbox.approve(service.sandbox.requests()[0].id);
    expect((await flush.done).stdout).toBe('a.exe\n');
    expect([unsignedIn(job, files), service.statuses()]).toEqual([
      ['b.dll', 'c.exe'],
      ['Completed'],
    ]);
  });

  test('fails the flush and the job for a file that is gone', async () => {
    const service = await startService();
    const job = await startJob(service, service.api, { files });
    await job.signstep('sign', '--defer', 'a.exe', 'c.exe');
    fs.rmSync(path.join(job.workspace, 'a.exe'));
    expect((await job.signstep('flush')).stderr).toMatch(/Deferred files are gone: .*a\.exe/);
    expect((await job.signstep('flush')).stdout).toBe('c.exe\n');
    expect((await job.post()).error).toContain('never signed it: a.exe.');
  });

  test('needs a helper', async () => {
    const service = await startService();
    const job = await startJob(service, service.api);
    const { stdout } = await job.script(
      `import { flush } from '${LIBRARY}'; console.log((await flush().catch((e) => e)).hint);`,
      { SIGNSTEP_HELPER: '' },
    );
    expect(stdout).toBe(
      'Run the packager with "signstep package", or add a step with mode: setup earlier in this job.\n',
    );
  });
});

describeWith('bash', 'pwsh')('the command on the path', () => {
  const name = "it's 100% $mine & (é).exe";
  test.each([
    ['bash', '-c', 'signstep sign "$FILE" && signstep sign none.exe'],
    [
      'pwsh',
      '-Command',
      'signstep.ps1 sign $env:FILE && signstep sign none.exe; exit $LASTEXITCODE',
    ],
  ])('works in %s, with only PATH to go by', async (shell, flag, script) => {
    const service = await startService();
    const job = await startJob(service, service.api, { files: { [name]: HELLO } });
    const quiet = { POWERSHELL_TELEMETRY_OPTOUT: '1', POWERSHELL_UPDATECHECK: 'Off' };
    const variables = { ...quiet, FILE: name, SIGNSTEP_HELPER: '' };
    const { code, stdout } = await job.run(shell, [flag, script], variables).done;
    expect([code, stdout, isSigned(job.read(name))]).toEqual([2, `${name}\n`, true]);
  });
});
