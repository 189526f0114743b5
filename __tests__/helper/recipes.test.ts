import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { parse, stringify } from 'yaml';
import { burnBundle, unsignedMsi } from '../inspect/support/containers.js';
import { expectAuthenticode } from '../sandbox/judges.js';
import { folderWith, HELLO, PROJECT, readTree } from '../support/folders.js';
import { zipOf } from '../support/zips.js';
import { startJob } from '../support/job.js';
import { runInputs } from '../support/pipeline.js';
import { startService } from '../support/service.js';
import { digest, isSigned, program } from '../support/signed.js';
import { NODE, plainEnvironment, start, SUCCESS } from '../support/step.js';
import { describeIf, describeWith, hasProgram, longTest } from '../support/tools.js';

const JAR = await zipOf({ 'META-INF/MANIFEST.MF': 'Manifest-Version: 1.0\n' });
const EXAMPLES = path.join(PROJECT, 'examples/packagers');
const example = (name) => fs.readFileSync(path.join(EXAMPLES, name), 'utf8');
const stepsOf = (recipe) =>
  Object.values(parse(example(`${recipe}/workflow.yml`)).jobs).flatMap(({ steps }) => steps);
const isSetup = ({ uses }) => uses === 'your-org/signstep@v3';
const inputsOf = (recipe) => ({ ...stepsOf(recipe).find(isSetup).with, via: '' });

/** A job with a setup step, at a service that has the documented configuration. */
async function startWith(inputs, files, configuration = 'artifact-configuration.xml') {
  const service = await startService({ artifactConfiguration: example(configuration) });
  const all = { archive: 'true', ...inputs, ...service.connector };
  return { service, job: await startJob(service, all, { files }) };
}
const startRecipe = (recipe, files) => startWith(inputsOf(recipe), files);

function expectSignedInstaller(installer, { certificatePem, timestampCertificatePem }) {
  const cwd = folderWith({ 'setup.exe': installer });
  execFileSync('7zz', ['e', '-y', 'setup.exe'], { cwd });
  const trust = { 'signer.pem': certificatePem, 'timestamps.pem': timestampCertificatePem };
  const files = readTree(cwd);
  expect(Object.keys(files)).toEqual(['setup.exe', 'uninstall.exe', 'widget.exe']);
  for (const [name, content] of Object.entries(files)) expectAuthenticode(trust, name, content);
}

describeWith('wixl')('the artifact configuration', () => {
  test('signs an MSI, whatever its name', async () => {
    const { job } = await startWith({}, { 'package.tmp': unsignedMsi() });
    const { files } = JSON.parse((await job.signstep('sign', 'package.tmp', '--json')).stdout);
    expect(files).toMatchObject([{ format: 'msi', state: 'intact' }]);
  });

  longTest('of WiX Burn signs the MSI with its inside, the engine and the bundle', async () => {
    const configuration = 'wix-burn/artifact-configuration.xml';
    const msi = unsignedMsi({ 'widget.exe': HELLO, 'core.dll': program('core') });
    const files = {
      'widget.msi': msi,
      '.signpath/artifact-configuration.xml': example(configuration),
    };
    const { service, job } = await startWith(inputsOf('wix-burn'), files, configuration);
    expect(await job.signstep('sign', 'widget.msi')).toMatchObject({ code: 0 });
    const packages = { 'widget.msi': job.read('widget.msi') };
    job.write('engine.exe', program('engine'));
    job.write('widget-setup.exe', await burnBundle(packages, { signsEngine: true }));
    for (const name of ['engine.exe', 'widget-setup.exe'])
      expect(await job.signstep('sign', name)).toMatchObject({ code: 0 });
    expect(service.signings()).toHaveLength(3);
    expect(await job.post()).toMatchObject({ ...SUCCESS, warnings: [] });
  });
});

/** With `mode: setup` alone, each call of the hook waits for its request. */
const NSIS_FILES = {
  'dist/widget.exe': HELLO,
  'installer.nsi': `${example('nsis/installer.nsi')}!finalize 'signstep sign "%1"' = 0\n`,
};
const MAKENSIS = 'makensis -DARCH=x64 installer.nsi';

describeWith(
  'makensis',
  'osslsigncode',
  '7zz',
)('makensis', () => {
  longTest('signs the app, the uninstaller and the installer through the helper', async () => {
    const { service, job } = await startWith({}, NSIS_FILES);
    expect(await job.run('bash', ['-c', MAKENSIS]).done).toMatchObject({
      code: 0,
      stderr: expect.not.stringContaining('error'),
    });
    expectSignedInstaller(job.read('widget-x64-setup.exe'), service.sandbox);
    expect(service.signings().map(({ via }) => via)).toEqual(Array(3).fill('connector'));
    expect(await job.post()).toMatchObject({ ...SUCCESS, warnings: [] });
  });

  longTest('needs no new request in a re-run', async () => {
    const service = await startService({ github: { runId: 77 } });
    const inputs = { ...service.connector, 'api-url': service.apiUrl, archive: 'true' };
    for (const GITHUB_RUN_ATTEMPT of ['1', '2']) {
      const options = { files: NSIS_FILES, env: { GITHUB_RUN_ATTEMPT } };
      const job = await startJob(service, inputs, options);
      expect(await job.run('bash', ['-ec', MAKENSIS]).done).toMatchObject({
        code: 0,
        stderr: expect.not.stringContaining('error'),
      });
      expectSignedInstaller(job.read('widget-x64-setup.exe'), service.sandbox);
      expect(service.signings().length).toBe(3);
    }
  });
});

const IN_NAMESPACE = ['--map-root-user', '--net'];
const canRunAct =
  ['act', 'ip', 'makensis', 'osslsigncode', '7zz'].every((tool) => hasProgram(tool)) &&
  spawnSync('unshare', [...IN_NAMESPACE, 'true']).status === 0;

describeIf(canRunAct)('under act', () => {
  longTest('package signs an NSIS installer and its inside through the helper', async () => {
    const [source, output, action] = [folderWith(NSIS_FILES), folderWith(), folderWith()];
    for (const name of ['action.yml', 'dist'])
      fs.cpSync(path.join(PROJECT, name), path.join(action, name), { recursive: true });
    const setup = stepsOf('tauri').find(isSetup);
    Object.assign(setup.with, { via: 'connector', 'connector-url': '${{ vars.CONNECTOR_URL }}' });
    // As on GitHub, only the action can upload an artifact.
    setup.env = {
      ACTIONS_RESULTS_URL: '${{ vars.RESULTS_URL }}',
      ACTIONS_RUNTIME_TOKEN: '${{ secrets.RUNTIME_TOKEN }}',
    };
    const steps = [
      { run: `cp -r "${source}/." .` },
      setup,
      { run: `signstep package --outputs widget-x64-setup.exe -- ${MAKENSIS}` },
      { run: `cp widget-x64-setup.exe "${output}" && env > "${output}/env"` },
    ];
    const workflow = { on: 'push', jobs: { release: { 'runs-on': 'ubuntu-latest', steps } } };
    const cwd = folderWith({ '.github/workflows/release.yml': stringify(workflow) });
    const driver = path.join(PROJECT, '__tests__/support/act-driver.js');
    const args = [driver, action, folderWith(), path.join(EXAMPLES, 'artifact-configuration.xml')];
    const options = { cwd, env: plainEnvironment() };
    const { stdout, stderr } = await start('unshare', [...IN_NAMESPACE, NODE, ...args], options)
      .done;
    expect(stderr).toBe('');

    const run = JSON.parse(stdout);
    expect(run.log).toContain('The helper has ended. It placed 3 files, with 2 requests.');
    expect(run).toMatchObject({
      code: 0,
      requests: Array(2).fill({ via: 'connector', status: 'Completed' }),
      artifactsLeft: 0,
    });
    const { env, 'widget-x64-setup.exe': installer } = readTree(output);
    expectSignedInstaller(installer, run);
    expect(String(env)).not.toMatch(/^(INPUT_API|ACTIONS_RUNTIME_TOKEN)/m);
  });
});

longTest(
  "Tauri's calls, in the order of its bundler, sign all but NSIS's plug-ins in two requests",
  async () => {
    const release = 'src-tauri/target/release';
    const plugins = [
      `${release}/nsis/x64/Plugins/x86-unicode/System.dll`,
      `${release}/nsis/x64/Plugins/x86-unicode/additional/nsis_tauri_utils.dll`,
    ];
    const installer = `${release}/bundle/nsis/app-setup.exe`;
    const names = [`${release}/app.exe`, 'sidecar.exe', 'core.dll', ...plugins, 'nst1A2B.tmp'];
    const files = Object.fromEntries(names.map((name) => [name, program(name.slice(-20))]));
    const { service, job } = await startRecipe('tauri', { ...files, stub: HELLO });
    const { args } = JSON.parse(example('tauri/signing.conf.json')).bundle.windows.signCommand;
    const call = (name) => `signstep ${args.join(' ').replace('%1', `"$PWD/${name}"`)}`;
    const pack = `install -D stub ${installer}`;
    job.write('bundle.sh', [...names.map(call), pack, call(installer)].join('\n'));
    const { run } = stepsOf('tauri').find((step) => step.run?.includes('signstep package'));
    const command = run.replace(/npx tauri.*/, 'sh -e bundle.sh');
    expect(await job.run('bash', ['-c', command]).done).toMatchObject({ code: 0 });
    expect(names.filter((name) => !isSigned(job.read(name), files[name]))).toEqual(plugins);
    expect([isSigned(job.read(installer)), service.signings().length]).toEqual([true, 2]);
    expect(await job.post()).toMatchObject({ ...SUCCESS, warnings: [] });
  },
);

test("Velopack's call for the app, in a folder of its own, signs only the project's files", async () => {
  const names = ['Widget.exe', 'Widget.dll', 'Squirrel.exe', 'Velopack.dll'];
  const folder = folderWith(Object.fromEntries(names.map((name) => [name, program(name)])));
  const { service, job } = await startRecipe('velopack');
  const call = await job.signstep('sign', ...names.map((name) => path.join(folder, name)));
  const files = readTree(folder);
  expect([call.code, service.signings().length]).toEqual([0, 1]);
  expect(names.filter((name) => isSigned(files[name], program(name)))).toEqual(names.slice(0, 2));
});

test("the Maven recipe adds a signature to each file, and Maven's checksums stay true", async () => {
  const artifactConfiguration = example('maven/artifact-configuration.xml');
  const service = await startService({ artifactConfiguration });
  const staged = { 'staging/org/widget.pom': '<project/>', 'staging/org/widget.jar': JAR };
  const files = { ...staged, '.signpath/artifact-configuration.xml': artifactConfiguration };
  for (const [name, content] of Object.entries(staged))
    files[`${name}.sha1`] = digest(content, 'sha1');
  const inputs = { ...stepsOf('maven').find(isSetup).with, ...service.api };
  const { failure, warnings, workspace } = await runInputs(service, inputs, { files });
  expect([failure, warnings]).toEqual(['', []]);
  expect(readTree(workspace, 'latin1')).toMatchObject({
    'staging/org/widget.jar': JAR.toString('latin1'),
    'staging/org/widget.jar.asc': expect.stringContaining('BEGIN PGP SIGNATURE'),
    'staging/org/widget.pom.asc': expect.stringContaining('BEGIN PGP SIGNATURE'),
  });
});

describeWith(
  'goreleaser',
  'go',
  'osslsigncode',
  'unzip',
  'sha256sum',
)('GoReleaser', () => {
  longTest('signs two targets in one request, and its checksums are true', async () => {
    const { service, job } = await startRecipe('goreleaser', {
      'goreleaser.yaml': example('goreleaser/goreleaser.yaml'),
      'go.mod': 'module widget\n\ngo 1.21\n',
      'main.go': 'package main\n\nfunc main() {}\n',
    });
    const home = folderWith({ 'go/telemetry/mode': 'off' });
    const offline = {
      GOPROXY: 'off',
      GOTOOLCHAIN: 'local',
      GOCACHE: folderWith(),
      XDG_CONFIG_HOME: home,
    };
    const commands = stepsOf('goreleaser').flatMap(({ run }) => (run ? `${run} --snapshot` : []));
    const script = [...commands, 'cd dist', 'sha256sum --check checksums.txt'].join('\n');
    const ended = await job.run('bash', ['-ec', script], offline).done;
    expect([ended.code, ended.stdout.match(/zip: OK/g)?.length, ended.stderr]).toEqual([
      0,
      2,
      expect.any(String),
    ]);
    expect(service.signings().length).toBe(1);

    const { certificatePem, timestampCertificatePem } = service.sandbox;
    const trust = { 'signer.pem': certificatePem, 'timestamps.pem': timestampCertificatePem };
    const cwd = path.join(job.workspace, 'dist');
    for (const zip of fs.readdirSync(cwd).filter((name) => name.endsWith('.zip'))) {
      const packed = execFileSync('unzip', ['-p', zip, 'widget.exe'], {
        cwd,
        maxBuffer: 2 ** 24,
      });
      expectAuthenticode(trust, 'widget.exe', packed);
    }
  });
});

describe("electron-builder's hooks with mode: setup alone", () => {
  const appIn = (folder) =>
    ['My App.exe', 'ffmpeg.dll', 'resources/app.asar.unpacked/addon.node'].map(
      (name) => `dist/${folder}/${name}`,
    );
  const INSTALLER_PARTS = [
    'dist/win-unpacked/resources/elevate.exe',
    'dist/My App Setup 1.0.0.__uninstaller.exe',
    'dist/My App Setup 1.0.0.exe',
  ];

  /** Calls the hooks as electron-builder does: one call at a time, and once for each digest. */
  async function build(apps, { callsAfterSign = true, packager = {} } = {}) {
    const names = [...apps.flatMap(appIn), ...INSTALLER_PARTS];
    const files = Object.fromEntries(names.map((name, index) => [name, program(String(index))]));
    const allow = 'unsigned: **/elevate.exe\nunsigned: **/ffmpeg.dll';
    const { service, job } = await startWith({ allow }, files);
    const ended = await job.script(`
      import { rmSync, statSync, writeFileSync } from 'node:fs';
      import { resolve } from 'node:path';
      const { sign, afterSign } = await import(process.env.SIGNSTEP_ELECTRON_BUILDER);
      async function signFile(name) {
        for (const [hash, isNest] of [['sha1', false], ['sha256', true]])
          await sign({ path: resolve(name), hash, isNest }, ${JSON.stringify(packager)});
      }
      const pack = (name) => statSync(name).size > ${program('').length} || console.log(name);
      for (const [folder, names] of ${JSON.stringify(apps.map((app) => [app, appIn(app)]))}) {
        // An extra resource, which afterPack removes again.
        const pruned = resolve('dist', folder, 'resources/pruned.exe');
        writeFileSync(pruned, 'MZ');
        await signFile(pruned);
        rmSync(pruned);
        for (const name of names) await signFile(name);
        const appOutDir = resolve('dist', folder);
        if (${callsAfterSign}) await afterSign({ appOutDir, electronPlatformName: 'win32' });
        names.forEach(pack);
      }
      for (const name of ${JSON.stringify(INSTALLER_PARTS)}) await signFile(name).then(() => pack(name));
    `);
    const unsigned = names.filter((name) => !isSigned(job.read(name), files[name]));
    const packedUnsigned = ended.stdout.split('\n').filter(Boolean);
    return { ...ended, job, unsigned, packedUnsigned, requests: service.signings().length };
  }
  const UPSTREAM = ['dist/win-unpacked/ffmpeg.dll', INSTALLER_PARTS[0]];
  const GOOD = { code: 0, unsigned: UPSTREAM, packedUnsigned: UPSTREAM };

  test("sign the project's files before it is packed, in three requests", async () => {
    const result = await build(['win-unpacked']);
    expect(result).toMatchObject({ ...GOOD, requests: 3 });
    expect(await result.job.post()).toMatchObject({ ...SUCCESS, warnings: [] });
  });

  longTest('take one more request for each further architecture', async () => {
    const result = await build(['win-unpacked', 'win-arm64-unpacked']);
    const unsigned = UPSTREAM.toSpliced(1, 0, 'dist/win-arm64-unpacked/ffmpeg.dll');
    expect(result).toMatchObject({ code: 0, unsigned, packedUnsigned: unsigned, requests: 4 });
  });

  longTest('fail the build where afterSign is not set', async () => {
    expect(await build(['win-unpacked'], { callsAfterSign: false })).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("signstep's afterSign hook has not run"),
      requests: 0,
    });
  });

  test('defer nothing for a prepackaged app, which has no afterSign', async () => {
    const packager = { packagerOptions: { prepackaged: 'dist/win-unpacked' } };
    expect(await build([], { packager })).toMatchObject({
      unsigned: UPSTREAM.slice(1),
      code: 0,
      requests: 2,
    });
  });
});
