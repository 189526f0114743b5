// Runs the recipes' own files with the real packagers, and has other tools judge the result.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { expect } from '@jest/globals';
import { expectAuthenticode, osslsigncode } from '../sandbox/judges.js';
import { folderWith, PROJECT, readTree } from '../support/folders.js';
import { listen } from '../support/raw-server.js';
import { shell } from '../support/cli.js';
import { startService } from '../support/service.js';
import { isSigned, program } from '../support/signed.js';
import { NODE, plainEnvironment, start } from '../support/step.js';
import { describeWith, longTest } from '../support/tools.js';
import { playWorkflow, PULL_REQUEST } from '../support/workflow.js';

const EXAMPLES = path.join(PROJECT, 'examples/packagers');
const ARCHITECTURES = ['x64', 'arm64'];
const OWN_FILES = ['widget.exe', 'core.dll', 'addon.node'];
const artifactConfiguration = fs.readFileSync(`${EXAMPLES}/artifact-configuration.xml`, 'utf8');

const BUILT = Object.fromEntries(
  ARCHITECTURES.flatMap((arch) =>
    OWN_FILES.map((name) => [`built/${arch}/${name}`, program(`${arch} ${name}`)]),
  ),
);
const findTool = (name) => String(execFileSync('which', [name])).trim();
const findInTools = (name) => path.resolve(findTool('electron-builder'), '../..', name);

async function playRecipe(recipe, { files = {}, scripts = {}, ...options } = {}) {
  const service = await startService({ artifactConfiguration });
  const repository = { ...readTree(path.join(EXAMPLES, recipe)), ...BUILT, ...files };
  const run = await playWorkflow(String(repository['workflow.yml']), service, {
    repository,
    scripts: { 'Build the programs into dist/': 'cp -r "built/$ARCH" dist', ...scripts },
    ...options,
  });
  const warnings = run.warnings.filter((warning) => !warning.startsWith('The sandbox signs with'));
  expect([run.failure, warnings]).toEqual(['', []]);
  const { certificatePem, timestampCertificatePem } = service.sandbox;
  const trust = { 'signer.pem': certificatePem, 'timestamps.pem': timestampCertificatePem };
  return { ...run, service, trust, release: await run.readArtifact('installers') };
}

/** Returns what `command` takes out of a file, by its path. */
function unpack(content, command) {
  const cwd = folderWith({ 'packed.exe': content });
  const { status, stderr } = spawnSync('bash', ['-ec', command], { cwd, encoding: 'utf8' });
  expect({ status, stderr }).toMatchObject({ status: 0 });
  return readTree(path.join(cwd, 'out'));
}
const WITH_7ZIP = '7zz x -y -oout packed.exe';

function expectAllSigned(trust, files, names) {
  expect(Object.keys(files)).toEqual(expect.arrayContaining(names));
  for (const name of names) expectAuthenticode(trust, 'file.exe', files[name]);
}

function expectInstallers({ service, release, trust }, command, uninstaller) {
  expect(service.signings().map(({ via }) => via)).toEqual(['connector', 'connector']);
  for (const arch of ARCHITECTURES) {
    const name = `widget-${arch}-setup.exe`;
    expectAllSigned(trust, release, [name]);
    const inside = unpack(release[name], command);
    expectAllSigned(trust, inside, [...OWN_FILES, uninstaller]);
    expect(isSigned(inside['widget.exe'], BUILT[`built/${arch}/widget.exe`])).toBe(true);
  }
}

describeWith(
  'makensis',
  'osslsigncode',
  '7zz',
)('the NSIS recipe', () => {
  const scripts = { 'Install NSIS': 'true' };

  longTest('signs two architectures in two requests', async () => {
    expectInstallers(await playRecipe('nsis', { scripts }), WITH_7ZIP, 'uninstall.exe');
  });

  longTest('rehearses a pull request with no token and no call to the service', async () => {
    const { service, release } = await playRecipe('nsis', { scripts, github: PULL_REQUEST });
    expect(service.calls).toEqual([]);
    const inside = unpack(release['widget-x64-setup.exe'], WITH_7ZIP);
    expect(isSigned(inside['widget.exe'], BUILT['built/x64/widget.exe'])).toBe(true);
  });
});

describeWith('iscc-6.4.1', 'osslsigncode')('the Inno Setup recipe', () => {
  longTest('signs two architectures in two requests', async () => {
    const bin = folderWith();
    fs.symlinkSync(findTool('iscc-6.4.1'), path.join(bin, 'iscc'));
    const env = { PATH: bin + path.delimiter + process.env.PATH };
    const run = await playRecipe('inno-setup', { scripts: { 'Install Inno Setup': 'true' }, env });
    // Only the installer itself writes the uninstaller out.
    const install = `WINEPREFIX="${findInTools('wine')}" WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml= \\
      wine packed.exe /VERYSILENT /SUPPRESSMSGBOXES "/DIR=Z:$PWD/out"`;
    expectInstallers(run, install, 'unins000.exe');
  });
});

describeWith(
  'electron-builder',
  'osslsigncode',
  '7zz',
)('the electron-builder recipe', () => {
  /** The recipe's configuration, with a stand-in for Electron and the sandbox as the publisher. */
  function arrangeProject() {
    const electron = fs.readFileSync(
      findInTools('electron-builder/node_modules/rcedit/bin/rcedit-x64.exe'),
    );
    const files = {
      'package.json': JSON.stringify({
        ...{ name: 'widget', version: '1.0.0', description: 'Widget', author: 'Example' },
        main: 'out/main.js',
      }),
      'recipe.cjs': fs.readFileSync(`${EXAMPLES}/electron-builder/electron-builder.config.cjs`),
      'electron-builder.config.cjs': `const recipe = require('./recipe.cjs');
        recipe.win.signtoolOptions.publisherName = process.env.PUBLISHER ?? recipe.win.signtoolOptions.publisherName;
        const electronDist = ({ arch }) => 'electron/' + arch;
        module.exports = { ...recipe, electronDist, electronVersion: '38.0.0', npmRebuild: false };`,
    };
    for (const arch of ARCHITECTURES) {
      files[`electron/${arch}/electron.exe`] = Buffer.concat([
        electron,
        Buffer.from(arch.padEnd(8)),
      ]);
      files[`electron/${arch}/ffmpeg.dll`] = program('ffmpeg');
      files[`electron/${arch}/core.dll`] = BUILT[`built/${arch}/core.dll`];
    }
    const scripts = {
      'Install the dependencies': `mkdir -p node_modules/.bin && ln -s "${findTool('electron-builder')}" node_modules/.bin`,
      "Build the app's code into out/":
        'mkdir out && echo 1 > out/main.js && cp built/x64/addon.node out',
    };
    return { files, scripts };
  }

  /** In place of PowerShell, osslsigncode tells the updater who has signed. */
  async function update({ release, trust }, publisher) {
    const feed = http.createServer(({ url }, response) => {
      const content = release[url.split('?')[0].slice(1)];
      response.writeHead(content ? 200 : 404).end(content);
    });
    const cwd = folderWith({
      ...trust,
      chcp: '#!/bin/sh\n',
      'powershell.exe': `#!/bin/bash
        file=$(cut -d "'" -f 2 <<<"\${*: -1}")
        report=$(osslsigncode verify -CAfile signer.pem -TSA-CAfile timestamps.pem -ignore-cdp -in "$file" 2>&1)
        printf '{"Status": %s, "Path": "%s", "SignerCertificate": {"Subject": "%s"}}' $? "$file" \\
          "$(grep -m 1 -oP 'Subject: /?\\K.*' <<<"$report")"`,
    });
    for (const name of ['chcp', 'powershell.exe']) fs.chmodSync(path.join(cwd, name), 0o755);
    const args = [
      path.join(PROJECT, '__tests__/passes/update.cjs'),
      findInTools('electron-builder/node_modules'),
      `http://127.0.0.1:${await listen(feed)}`,
      publisher,
    ];
    const env = { ...plainEnvironment(), PATH: cwd + path.delimiter + process.env.PATH };
    const { stdout, stderr } = await start(NODE, args, { cwd, env }).done;
    feed.close();
    return (stdout + stderr).trim();
  }

  longTest(
    'signs two architectures in two requests, and electron-updater takes the update',
    async () => {
      const env = { PUBLISHER: 'signstep sandbox', npm_config_offline: 'true' };
      const run = await playRecipe('electron-builder', { ...arrangeProject(), env });
      const { service, release, trust } = run;
      expect(service.signings()).toHaveLength(2);
      for (const arch of ARCHITECTURES) {
        const name = `widget-1.0.0-${arch}-setup.exe`;
        expectAllSigned(trust, release, [name]);
        const inside = unpack(
          release[name],
          '7zz e -y -oout packed.exe && 7zz e -y -oout out/app-*.7z',
        );
        expectAllSigned(trust, inside, [...OWN_FILES, 'Uninstall widget.exe']);
        expect(osslsigncode(trust, 'a.dll', inside['ffmpeg.dll']).output).toMatch(/No signature/);
      }

      const downloaded = await update(run, 'signstep sandbox');
      expect(fs.readFileSync(downloaded).equals(release[path.basename(downloaded)])).toBe(true);
      expect(await update(run, 'Someone Else')).toBe('ERR_UPDATER_INVALID_SIGNATURE');
    },
  );

  longTest("Forge's own signing library calls the hook for the app's files", async () => {
    const service = await startService({ artifactConfiguration });
    const app = Object.fromEntries(OWN_FILES.map((name) => [`app/${name}`, program(name)]));
    const { run, cwd } = shell(service, app);
    const code = `const { windowsSign } = require('${EXAMPLES}/electron-forge/forge.config.cjs').packagerConfig;
      require('${findInTools('electron-builder/node_modules/@electron/windows-sign')}')
        .sign({ ...windowsSign, appDirectory: 'app' })
        .then(() => fs.copyFileSync('${PROJECT}/demo/hello.exe', 'Setup.exe'));`;
    const ended = await run('package', '--outputs', 'Setup.exe', '--', NODE, '--eval', code);
    expect([ended, service.signings().length]).toMatchObject([{ code: 0 }, 2]);
    const files = readTree(cwd);
    expect(Object.keys(app).filter((name) => !isSigned(files[name], app[name]))).toEqual([]);
  });
});
