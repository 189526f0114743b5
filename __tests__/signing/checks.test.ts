import fs from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { answer, editJson, hang, stall } from '../support/faults.js';
import { HELLO, readTree } from '../support/folders.js';
import { runInputs } from '../support/pipeline.js';
import { rawServer } from '../support/raw-server.js';
import { startService } from '../support/service.js';
import { zipOf } from '../support/zips.js';

const SIGN = '<authenticode-sign/>';
const configuration = (body) =>
  `<artifact-configuration xmlns="http://signpath.io/artifact-configuration/v1">${body}</artifact-configuration>`;
const inZip = (path, attributes = '') =>
  configuration(`<zip-file><pe-file path="${path}" ${attributes}>${SIGN}</pe-file></zip-file>`);
const ONE_PROGRAM = configuration(`<pe-file>${SIGN}</pe-file>`);
const DLLS = { 'dist/a.dll': HELLO, 'dist/b.dll': HELLO, 'dist/c.dll': HELLO };
const MAIN_ONLY = {
  originRules: {
    repositoryUrls: ['https://github.com/Acme/widget.git'],
    allowedBranches: ['main', 'release/*'],
  },
};

async function check(options, inputs = {}, { arrange, ...run } = {}) {
  const service = await startService({ artifactConfiguration: ONE_PROGRAM, ...options });
  arrange?.(service);
  const { result, failure } = await runInputs(
    service,
    { ...service.api, mode: 'check', files: 'app.exe', ...inputs },
    run,
  );
  expect(failure).toBe('');
  expect(service.calls.filter(({ method }) => method !== 'GET')).toEqual([]);
  const said = (wanted) =>
    result.findings
      .filter(({ level }) => level === wanted)
      .map(({ message, fix, detail }) => [message, fix, detail].filter(Boolean).join('\n'))
      .join('\n');
  return {
    ok: result.ok,
    errors: said('error'),
    warnings: said('warning'),
    unchecked: said('unchecked'),
    good: said('ok'),
  };
}

const CLEAN = { ok: true, errors: '', warnings: '' };

describe('mode: check', () => {
  test('passes a setup that fits, and says whose token it is and that approval is needed', async () => {
    const result = await check({ ...MAIN_ONLY, approval: 'manual' });
    expect(result).toMatchObject({ ...CLEAN, unchecked: '' });
    expect(result.good).toMatch(
      /Sandbox CI user[^]*one approval[^]*main is allowed[^]*fits what would be sent/,
    );
  });

  test.each([
    [{ 'api-token': 'wrong' }, /does not accept api-token/],
    [{ 'project-slug': 'wigdet' }, /no project wigdet[^]*project-slug.*widget/],
    [
      { 'signing-policy-slug': 'release' },
      /no signing policy release[^]*test-signing, release-signing/,
    ],
    [{ 'artifact-configuration-slug': 'msi' }, /no artifact configuration msi[^]*default/],
    [{ 'trusted-build-system-token': '' }, /requires a trusted build system/],
  ])('fails for %j', async (inputs, message) => {
    expect(await check(MAIN_ONLY, inputs)).toMatchObject({
      ok: false,
      errors: expect.stringMatching(message),
    });
  });

  test('fails for a damaged package that is asked for, and would stay unsigned', async () => {
    const jar = Buffer.from(await zipOf({ 'notes.txt': 'some text' }));
    jar.write('same', jar.indexOf('some text'));
    const files = { 'app.exe': HELLO, 'lib.jar': jar };
    const inputs = { files: 'app.exe\nlib.jar' };
    const { errors } = await check({ artifactConfiguration: inZip('app.exe') }, inputs, { files });
    expect(errors).toContain('Not signed: lib.jar');
  });

  test.each([
    ['page.html', '<html><meta charset="iso-2022-jp">hi'],
    ['data.xml', '<?xml version="1.0" encoding="ISO-2022-JP"?><a/>'],
  ])('passes beside %s in an encoding that cannot be decoded', async (name, text) => {
    const files = { 'dist/app.exe': HELLO, [`dist/${name}`]: text };
    const setup = { artifactConfiguration: inZip('app.exe') };
    expect(await check(setup, { files: 'dist' }, { files })).toMatchObject(CLEAN);
  });

  describe('a pipeline policy', () => {
    // The two forms are typed from SignPath's pages on pipeline policies and on GitHub.
    const DEFINITION =
      "github-build-policies:\n  version: '1.0'\n  disallow_reruns: true\n  runners:\n    require_github_hosted: true\n";
    const FILE =
      "github-policies:\n  runners:\n    allowed_groups:\n      - 'GitHub Actions' # hosted\n  build:\n    disallow_reruns: true\n";
    const applying = (level, definition) => (service) =>
      service.on(
        'release-signing',
        editJson((policy) => ({
          ...policy,
          trustedBuildSystemVerification: {
            ...policy.trustedBuildSystemVerification,
            pipelinePolicyVerification: {
              pipelinePolicies: [{ name: 'Strict', level, definition }],
            },
          },
        })),
      );
    const saved = (content) => ({
      'app.exe': HELLO,
      '.signpath/policies/widget/release-signing.yml': content,
    });
    const run = { isSelfHosted: true };

    test('is warned of where it forbids re-runs, or this runner', async () => {
      const arrange = applying('Enforce', DEFINITION);
      expect(await check({}, {}, { arrange, run })).toMatchObject({
        ok: true,
        warnings: expect.stringMatching(/Strict forbids re-runs[^]*this runner is self-hosted/),
      });
      expect((await check({}, {}, { arrange })).warnings).not.toContain('runner');
    });

    test("is read from the policy's top level where an older server has it only there", async () => {
      const older = editJson((policy) => ({
        ...policy,
        trustedBuildSystemVerification: { requireTrustedBuildSystem: false },
        pipelinePolicies: [{ name: 'Strict', level: 'Enforce', definition: DEFINITION }],
      }));
      const arrange = (service) => service.on('release-signing', older);
      expect((await check({}, {}, { arrange })).warnings).toContain('Strict forbids re-runs');
    });

    test.each([FILE, Buffer.from(`\uFEFF${FILE.replaceAll('\n', '\r\n')}`, 'utf16le')])(
      'is read from the repository too (%#)',
      async (content) => {
        expect((await check({}, {}, { files: saved(content), run })).warnings).toMatch(
          /release-signing\.yml forbids re-runs[^]*self-hosted/,
        );
      },
    );

    test.each([
      ['only logs', { arrange: applying('Log', DEFINITION) }],
      ['shows no definition', { arrange: applying('Enforce', null) }],
      ['allows both', { arrange: applying('Enforce', DEFINITION.replaceAll('true', 'false')) }],
      ['allows a group of our own', { files: saved('runners: { allowed_groups: [Ours] }') }],
      ['is no YAML', { files: saved('a: [') }],
    ])('is passed where it %s', async (_, options) => {
      expect(await check({}, {}, { ...options, run })).toMatchObject(CLEAN);
    });
  });

  test.each(['Inactive', 2])('fails for a policy whose status is %s', async (status) => {
    const arrange = (service) =>
      service.on(
        'release-signing',
        editJson((policy) => ({ ...policy, status })),
      );
    expect((await check({}, {}, { arrange })).errors).toContain(`its status is ${status}`);
  });

  test.each([
    ['release/1.2', CLEAN],
    [
      'v1.2.0',
      { ok: false, errors: expect.stringMatching(/v1.2.0 is not allowed.*main, release\/\*/) },
    ],
    ['release/1/hotfix', { ok: true, warnings: expect.stringContaining('may not be allowed') }],
    ['Main', { ok: true, warnings: expect.stringContaining('may not be allowed') }],
  ])('holds the branch %s against the rules', async (branch, expected) => {
    expect(await check(MAIN_ONLY, {}, { branch })).toMatchObject(expected);
  });

  test('fails for another repository', async () => {
    expect(
      (await check({ originRules: { repositoryUrls: ['https://github.com/acme/gadget'] } })).errors,
    ).toContain('acme/gadget');
  });

  test.each([
    [{ bytes: HELLO.length * 2 }, CLEAN],
    [
      { bytes: HELLO.length + 100 },
      { ok: true, warnings: expect.stringContaining('nearly used up') },
    ],
    [{ bytes: HELLO.length - 1 }, { ok: false, errors: expect.stringContaining('has no room') }],
    [{ signatures: 0 }, { ok: false, errors: expect.stringContaining('signatures is used up') }],
  ])('holds the files against the quota %j', async (quota, expected) => {
    expect(await check({ quota })).toMatchObject(expected);
  });

  test('only warns where the files fit the quota once they are packed', async () => {
    const files = { 'a.exe': Buffer.concat([HELLO, Buffer.alloc(1e6)]) };
    const options = { quota: { bytes: 500_000 }, artifactConfiguration: inZip('a.exe') };
    expect(await check(options, { files: '*' }, { files })).toMatchObject({
      ok: true,
      warnings: expect.stringContaining('may have no room'),
    });
  });

  test.each([
    ['a pe-file root for a zip', ONE_PROGRAM, 'dist/a.*', /pe-file[^]*archive: false[^]*a\.dll/],
    [
      'a wildcard without max-matches',
      inZip('*.dll'),
      'dist',
      /max-matches[^]*a\.dll[^]*b\.dll[^]*c\.dll/,
    ],
    ["a template's sample.exe", inZip('sample.exe'), 'dist', /sample\.exe/],
    ['a zip inside a zip', inZip('a.dll'), '*.zip', /app\.zip/],
    ['a path from another root', inZip('dist/a.dll'), 'dist/a.*', /root: \./],
    [
      'a required parameter',
      configuration(
        `<parameters><parameter name="version"/></parameters><pe-file>${SIGN}</pe-file>`,
      ),
      'dist/a.dll',
      /version/,
    ],
  ])('names %s', async (_, artifactConfiguration, pattern, message) => {
    const files = { ...DLLS, 'app.zip': await zipOf({ 'a.dll': HELLO }, { compress: true }) };
    expect(await check({ artifactConfiguration }, { files: pattern }, { files })).toMatchObject({
      ok: false,
      errors: expect.stringMatching(message),
    });
  });

  test('looks into a zip that is sent as it is', async () => {
    const files = { 'app.zip': await zipOf({ 'bin/a.dll': HELLO }, { compress: true }) };
    expect(
      await check({ artifactConfiguration: inZip('bin/a.dll') }, { files: 'app.zip' }, { files }),
    ).toMatchObject(CLEAN);
    expect(
      (await check({ artifactConfiguration: inZip('a.dll') }, { files: 'app.zip' }, { files })).ok,
    ).toBe(false);
  });

  test('what the token may not read is "could not check"', async () => {
    const result = await check(
      { restrictReads: true, ...MAIN_ONLY },
      { 'signing-policy-slug': 'unknown' },
      { branch: 'other' },
    );
    expect(result).toMatchObject({
      ...CLEAN,
      unchecked: expect.stringMatching(/Could not check the project[^]*the quota/),
    });
  });

  test.each([
    answer(404),
    answer(500),
    answer(200, { unexpected: true }),
    answer(403, { title: 'A TLS client certificate is needed.' }),
  ])('raises no false alarm if no read works (%#)', async (fault) => {
    const result = await check({}, {}, { arrange: (service) => service.on('*', fault, Infinity) });
    expect(result).toMatchObject({
      ok: true,
      warnings: expect.stringContaining('Nothing was checked'),
    });
  });

  test('fails if the service cannot be reached', async () => {
    expect((await check({}, {}, { arrange: (service) => service.close() })).errors).toContain(
      'could not be reached',
    );
  });

  test('fails if no secure connection can be made', async () => {
    const { url } = await rawServer(() => undefined);
    const { errors } = await check({}, { 'api-url': url.replace('http:', 'https:') });
    expect(errors).toContain('could not be reached');
  });

  test('behind a custom connector, calls nothing', async () => {
    const service = await startService();
    const { result } = await runInputs(service, {
      ...service.connector,
      mode: 'check',
      files: 'app.exe',
    });
    expect([result.ok, result.findings.at(-1).fix, service.calls]).toEqual([
      true,
      'Set api-url.',
      [],
    ]);
  });
});

describe('in a normal signing', () => {
  const throughConnector = (service) => ({
    ...service.connector,
    'api-url': service.apiUrl,
    files: 'app.exe',
  });

  test('a mismatch stops the step before the request, and explains the failure once allowed', async () => {
    const service = await startService({ artifactConfiguration: inZip('*.dll') });
    const signing = (more) =>
      runInputs(service, { ...service.api, files: 'dist', ...more }, { files: DLLS });
    expect((await signing()).failure).toMatch(/max-matches[^]*c\.dll/);
    expect(service.sandbox.requests()).toEqual([]);
    const { failure, workspace } = await signing({ allow: 'misconfigured' });
    expect(failure).toMatch(/ProcessingFailed[^]*found why[^]*matches 3/);
    expect(readTree(workspace)).toEqual(DLLS);
  });

  test('a finding that is wrong can be allowed', async () => {
    const service = await startService();
    service.on(
      'release-signing',
      editJson((policy) => ({ ...policy, status: 'Invalid' })),
      Infinity,
    );
    const signing = (more) => runInputs(service, { ...service.api, files: 'app.exe', ...more });
    expect((await signing()).failure).toContain('not valid');
    expect(await signing({ allow: 'misconfigured' })).toMatchObject({ failure: '', warnings: [] });
  });

  test('a quota that the reused request itself has used up stops no re-run', async () => {
    const service = await startService({ quota: { signatures: 1 } });
    const inputs = { ...service.api, files: 'app.exe' };
    await runInputs(service, inputs);
    expect((await runInputs(service, inputs, { attempt: 2 })).result.reused).toBe(true);
    expect((await runInputs(service, inputs, { runId: '78' })).failure).toMatch(
      /before any request[^]*used up/,
    );
  });

  test.each([hang, answer(503)])(
    'reads are neither retried nor waited for long (%#)',
    async (fault) => {
      const service = await startService();
      service.on('Organization', fault, Infinity);
      expect(await runInputs(service, { ...service.api, files: 'app.exe' })).toMatchObject({
        failure: '',
        warnings: [],
      });
      expect(service.callsTo('Organization')).toHaveLength(1);
    },
  );

  test('leave no scratch folder when a reused request is done before them', async () => {
    const service = await startService();
    const inputs = { ...service.api, files: 'app.exe' };
    await runInputs(service, inputs);
    service.on('Organization', stall, Infinity);
    const { result, temp } = await runInputs(service, inputs, { attempt: 2 });
    expect([result.reused, fs.readdirSync(temp)]).toEqual([true, []]);
  });

  test.each([
    [{ quota: { signatures: 0 } }, /signatures is used up/],
    [{ ...MAIN_ONLY, github: { branch: 'v1.2.0' } }, /v1.2.0 is not allowed/],
  ])("the connector's Invalid request gets its real cause (%#)", async (options, cause) => {
    const service = await startService(options);
    const signing = (more) =>
      runInputs(service, { ...throughConnector(service), ...more }, { branch: 'v1.2.0' });
    expect([(await signing()).failure, service.callsTo('Submit')]).toEqual([
      expect.stringMatching(cause),
      [],
    ]);
    const { failure } = await signing({ allow: 'misconfigured' });
    expect(failure).toContain('Invalid request to SignPath API.');
    expect(failure).toMatch(cause);
  });

  test('or the likely ones, where the API cannot be read', async () => {
    const service = await startService({ quota: { signatures: 0 }, restrictReads: true });
    expect((await runInputs(service, throughConnector(service))).failure).toMatch(
      /Likely causes: the quota is used up; .* branch or tag/,
    );
  });
});
