// The workflows that init writes, from the build to the published release.
import { execFileSync, spawnSync } from 'node:child_process';
import { X509Certificate } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { createAllowMatcher } from '../../src/inspect/index.js';
import { nsisInstaller, sevenZip } from '../inspect/support/containers.js';
import { LINKER, versionedProgram } from '../inspect/support/payloads.js';
import { expectAuthenticode } from '../sandbox/judges.js';
import { build, unsignedMsi } from '../sandbox/unsigned.js';
import { folderWith, HELLO, PROJECT, readTree } from '../support/folders.js';
import { startService } from '../support/service.js';
import { digest, program, signedElsewhere } from '../support/signed.js';
import { NODE, plainEnvironment, start } from '../support/step.js';
import { describeWith, longTest } from '../support/tools.js';
import { playWorkflow, PULL_REQUEST, TAG } from '../support/workflow.js';
import { readZip } from '../support/zips.js';
import { initIn, lint, WORKFLOW, XML } from './support/init.js';
import { programOf } from './support/programs.js';

const folderOf = (version) => ({
  'dist/Widget.exe': programOf('Widget', version),
  'dist/plugins/core.dll': programOf('Widget', version, 'core'),
  'dist/zlib1.dll': program('zlib'),
  'dist/data.bin': 'data',
});

const NSIS_INSTALLER = 'out/Widget Setup 0.9.0.exe';
const NSIS_SCRIPT = `Unicode true
OutFile "out\\Widget Setup \${VERSION}.exe"
VIProductVersion 1.0.0.0
VIAddVersionKey ProductName "Widget"
VIAddVersionKey ProductVersion "\${VERSION}"
Section
  SetOutPath "$INSTDIR"
  System::Call "kernel32::GetTickCount()"
  File /r "dist\\*"
  WriteUninstaller "$INSTDIR\\uninstall.exe"
SectionEnd
Section "Uninstall"
SectionEnd
`;

/** The files after a build by hand. `obj/` has a copy that is not packed. */
function nsisProject() {
  const files = { ...folderOf('0.9.0'), 'installer.nsi': NSIS_SCRIPT };
  const args = ['-DVERSION=0.9.0', 'installer.nsi', '-XOutFile built.out'];
  return {
    ...files,
    'obj/Widget.exe': files['dist/Widget.exe'],
    [NSIS_INSTALLER]: build(files, 'makensis', args),
  };
}

/** An installer with the layout that electron-builder gives it. */
function electronProject() {
  const app = {
    'Widget.exe': programOf('Widget'),
    'ffmpeg.dll': program('ffmpeg'),
    'resources/elevate.exe': program('elevate'),
    'resources/app.asar.unpacked/addon.node': program('addon'),
  };
  const script =
    'OutFile built.out\nSection\nSetOutPath $PLUGINSDIR\nFile app-64.7z\nFile nsis7z.dll\nSectionEnd';
  const packed = { 'app-64.7z': sevenZip(app), 'nsis7z.dll': program('plug-in'), 'a.nsi': script };
  const installer = build(packed, 'makensis', ['a.nsi']);
  return {
    'dist/Widget Setup 1.2.3.exe': installer,
    'dist/latest.yml': `version: 1.2.3\npath: Widget-Setup-1.2.3.exe\nsha512: ${digest(installer, 'sha512', 'base64')}\n`,
    'dist/win-unpacked/Widget.exe': app['Widget.exe'],
  };
}

/** Inno Setup's mark follows the program, and nothing that can be unpacked. */
const innoProject = () => ({
  'Output/setup.exe': Buffer.concat([HELLO, Buffer.from('Inno Setup Setup Data (9.9.9)')]),
  'setup.iss': '[Setup]',
});

const PROJECTS = [
  ['a folder', () => folderOf('1.2.3'), 'dist', undefined],
  [
    'an MSI',
    () => ({ 'a.msi': unsignedMsi({ 'a.exe': programOf('Widget') }) }),
    'a.msi',
    undefined,
  ],
  [
    'NSIS',
    nsisProject,
    'out/*.exe',
    /signstep sign \\\n {2}dist\/Widget\.exe \\\n {2}dist\/plugins\/core\.dll\nmkdir -p out\nversion=.*\n#.*\nmakensis/,
  ],
  ['Inno Setup', innoProject, 'Output', /iscc -DSIGNSTEP setup\.iss/],
  ['electron-builder', electronProject, 'dist', /npx electron-builder/],
  [
    'another packager',
    () => ({ 'a.exe': Buffer.concat([HELLO, sevenZip({ 'b.exe': program('b') })]) }),
    'a.exe',
    /Replace this line/,
  ],
];

describeWith(
  'makensis',
  'wixl',
  '7zz',
  'actionlint',
  'zizmor',
)('the workflow', () => {
  longTest.each(PROJECTS)(
    'for %s passes the linters, and has the least rights',
    async (_, files, line, pack) => {
      const written = await initIn(files(), [line], { expectedSigner: ["O'Brien Ltd"] });
      expect(written.pack).toEqual(pack && expect.stringMatching(pack));
      expect(lint(written.workflow)).toEqual({ status: 0, output: '' });
      const flags = ['--offline', '--no-config', '--strict-collection', '--format=json', WORKFLOW];
      const { stdout } = spawnSync('zizmor', flags, { cwd: written.cwd, encoding: 'utf8' });
      expect([...new Set(JSON.parse(stdout).map(({ ident }) => ident))]).toEqual(['unpinned-uses']);

      const { jobs, permissions } = parse(written.workflow);
      const having = (pattern) =>
        Object.keys(jobs).filter((name) => pattern.test(JSON.stringify(jobs[name])));
      expect(permissions).toEqual({});
      expect(having(/secrets\./)).toEqual(pack ? ['sign-programs', 'sign'] : ['sign']);
      expect(having(/actions\/checkout|pack\.sh|"Build"/)).toEqual(
        pack ? ['record', 'replay'] : ['build'],
      );
      expect(having(/"write"/)).toEqual(['publish']);
    },
  );
});

test.each([
  ['a-1.0.0-windows.exe', false],
  ['a.exe', true],
])('%s beside a file for Linux is zipped: %s', async (name, isZipped) => {
  const { workflow } = await initIn({ [name]: HELLO, 'a-1.0.0-linux': '\x7fELF' }, ['.']);
  expect(workflow.includes('zip -q')).toBe(isZipped);
});

test('a checksum file that lists a name which GitHub changes gets a warning', async () => {
  const files = { 'My App.exe': HELLO, 'sums.sha256': `${digest(HELLO)}  My App.exe\n` };
  const { warnings } = await initIn(files, ['.']);
  expect(warnings).toContainEqual(expect.stringContaining('does not keep the name of My App.exe'));
});

test('an installer that cannot be opened is known for electron-builder by its blockmap', async () => {
  const installer = innoProject()['Output/setup.exe'];
  const { pack } = await initIn({ 'a.exe': installer, 'a.exe.blockmap': '' }, ['a.exe']);
  expect(pack).toContain('npx electron-builder');
});

describeWith('makensis', '7zz')("the packager's script", () => {
  test.each([
    ['expects it', 'Name ${APP_VERSION}', '1.2.3', ' -DAPP_VERSION="$version"'],
    [
      'has a default for it',
      '!ifndef Version\n!define Version 0\n!endif\nName ${Version}',
      '1.2.3',
      ' -DVersion="$version"',
    ],
    ['defines it', '!define VERSION 1.2.3\nName "${VERSION} ${NSIS_VERSION}"', '1.2.3', ''],
    ['includes it', '!include a.nsh\nName ${INCLUDED_VERSION}', '1.2.3', ''],
    ['expects two', 'Name "${VERSION} ${FILE_VERSION}"', '1.2.3', ''],
    ['was given another', 'Name ${VERSION}', '2.0', ''],
  ])(
    "gets the programs' version only if that is right, when it %s",
    async (_, script, version, flag) => {
      const app = { 'a.exe': programOf('Widget', '1.2.3') };
      const name = `setup-${version}.exe`;
      const sources = { 'a.nsi': script, 'a.nsh': '!define INCLUDED_VERSION 1.2.3' };
      const { pack } = await initIn({ ...app, ...sources, [name]: nsisInstaller(app) }, [name]);
      expect(pack).toContain(`\nmakensis -DSIGNSTEP${flag} a.nsi\n`);
    },
  );

  const twoInstallers = (names = ['a-x64.exe', 'a-arm64.exe']) => {
    const app = { 'a.exe': programOf('Widget') };
    return { ...app, ...Object.fromEntries(names.map((it) => [`out/${it}`, nsisInstaller(app)])) };
  };

  test('is run for each installer, or else the release stops', async () => {
    const one = { ...twoInstallers(), 'x64.nsi': 'OutFile a', 'out/linux.tar': 'data' };
    const both = await initIn({ ...one, 'arm64.nsi': 'OutFile b' }, ['out']);
    expect(both.pack).toMatch(/makensis .*x64\.nsi\nmakensis .*arm64\.nsi\n$/);
    expect(both.leftOut).toMatchObject([{ files: ['linux.tar'] }]);
    expect((await initIn(one, ['out'])).pack).toMatch(/a-arm64\.exe.*a-x64\.exe.*exit 1\n$/);
  });

  test('must give the installers names that differ as assets', async () => {
    const files = twoInstallers(['x64/a.exe', 'arm64/a.exe']);
    await expect(initIn(files, ['out'])).rejects.toThrow('would be published under one name');
  });

  test('is the one that names the installer, also in UTF-16', async () => {
    const app = { 'a.exe': programOf('Widget', '1.2.3') };
    const script = Buffer.from('\ufeffOutFile "setup-${VERSION}.exe"\r\n', 'utf16le');
    const files = {
      ...app,
      'a.nsi': 'Section',
      'main.nsi': script,
      'setup-1.2.3.exe': nsisInstaller(app),
    };
    const { pack } = await initIn(files, ['setup-1.2.3.exe']);
    expect(pack).toContain('makensis -DSIGNSTEP -DVERSION="$version" main.nsi');
  });
});

describeWith(
  'makensis',
  '7zz',
  LINKER,
)("the project's own program", () => {
  const isAllowedBy = ({ allow }, name) =>
    createAllowMatcher(
      allow.map((line) => ({ kind: 'unsigned', glob: line.replace('unsigned: ', '') })),
    )('unsigned', [name]);

  test('is not allowed in an Electron installer, and nor is one that comes later', async () => {
    const written = await initIn(electronProject(), ['dist']);
    expect(written.allow.toSorted()).toEqual([
      'unsigned: **/$PLUGINSDIR/*.dll',
      'unsigned: **/elevate.exe',
      'unsigned: **/ffmpeg.dll',
    ]);
    expect(written.signs.map((name) => path.basename(name)).sort()).toEqual([
      'Widget Setup 1.2.3.exe',
      'Widget.exe',
      'addon.node',
    ]);
    expect(written.refresh).toEqual(['dist/latest.yml']);
  });

  test.each([
    ['has no product name', 'app.exe', () => HELLO],
    ['has a longer product name', 'cli.exe', () => programOf('Widget CLI')],
    ["is a library with the project's name", 'libwidget.dll', () => HELLO],
  ])('is signed if it %s', async (_, name, make) => {
    const inside = { 'main.exe': programOf('Widget'), [name]: make(), 'zlib1.dll': program('z') };
    const written = await initIn({ 'setup.exe': nsisInstaller(inside) }, ['setup.exe']);
    expect(written.signs).toContain(`setup.exe/${name}`);
    expect(written.allow).toEqual(['unsigned: **/zlib1.dll']);
  });

  test("is not hidden by a rule for other projects' many files", async () => {
    const others = [1, 2, 3, 4, 5].map((n) => [
      `dist/lib/qt${n}.dll`,
      programOf('Qt', '6', `${n}`),
    ]);
    const files = { 'dist/a.exe': programOf('Widget'), ...Object.fromEntries(others) };
    const written = await initIn(files, ['dist']);
    expect(['lib/qt5.dll', 'lib/new.dll'].map((name) => isAllowedBy(written, name))).toEqual([
      true,
      false,
    ]);
  });

  test.each([
    ['name', 'WidgetCore.dll', { ProductName: 'WidgetCore' }],
    ['company', 'updater.exe', { ProductName: 'Updater', CompanyName: 'Acme' }],
  ])('is asked for if only its %s looks like ours', async (_, name, strings) => {
    const files = {
      'a.exe': versionedProgram({ ProductName: 'Widget', CompanyName: 'Acme' }),
      [name]: versionedProgram(strings),
    };
    await expect(initIn(files, ['.'])).rejects.toThrow(`whether ${name} is yours`);
  });

  test('is asked for if it may be of another product', async () => {
    const inside = { 'app.exe': programOf('Gadget'), 'core.dll': programOf('Widget') };
    const files = { 'setup.exe': nsisInstaller(inside) };
    await expect(initIn(files, ['setup.exe'])).rejects.toThrow(
      'whether setup.exe/app.exe is yours',
    );
    const claimed = await initIn(files, ['setup.exe'], { productNames: ['Widget', 'Gadget'] });
    expect([claimed.signs.length, claimed.allow]).toEqual([3, []]);
    const disowned = await initIn(files, ['setup.exe'], { allow: ['unsigned: **/app.exe'] });
    expect([disowned.signs.length, disowned.allow]).toEqual([2, ['unsigned: **/app.exe']]);
  });
});

test('no doc or example allows all programs of a kind, or a whole installer', () => {
  const texts = ['docs', 'examples'].flatMap((folder) =>
    Object.values(readTree(path.join(PROJECT, folder), 'utf8')),
  );
  const lines = texts.flatMap((text) => [
    ...text.matchAll(/\b(?:unsigned|unchecked): (\*[^\s`'"]*)/g),
  ]);
  const own = ['a.exe', 'dist/a.dll', 'dist/a.node', 'setup.exe/$PLUGINSDIR/app-64.7z/a.dll'];
  const tooWide = lines.filter(([, glob]) =>
    createAllowMatcher([{ kind: 'unsigned', glob }])('unsigned', own),
  );
  expect(lines.length).toBeGreaterThan(2);
  expect(tooWide.map(([line]) => line)).toEqual([]);
});

/** A release on a stand-in for GitHub, and the variables that lead `gh` to it. */
function arrangeGitHub(files = {}) {
  const release = folderWith({ calls: '', ...files });
  const gh = path.join(PROJECT, '__tests__/init/support/gh.js');
  const bin = folderWith({ gh: `#!/bin/sh\nexec "${NODE}" "${gh}" "$@"\n` });
  fs.chmodSync(path.join(bin, 'gh'), 0o755);
  const env = { RELEASE: release, PATH: bin + path.delimiter + process.env.PATH };
  const readCalls = () => fs.readFileSync(path.join(release, 'calls'), 'utf8');
  return { env, bin, readCalls, assets: path.join(release, 'assets') };
}

/** Runs init on one version, and the workflow on the next, whose Build step copies `built`. */
async function release(
  first,
  lines,
  { built, sources = () => ({}), github = TAG, tools = {}, scripts },
) {
  const stored = await initIn(first, lines);
  const service = await startService({ artifactConfiguration: stored.xml });
  const { certificatePem, timestampCertificatePem } = service.sandbox;
  const thumbprint = new X509Certificate(certificatePem).fingerprint.replaceAll(':', '');
  const written = await initIn(first, lines, { expectedSigner: [thumbprint] });
  const gitHub = arrangeGitHub();
  for (const [name, tool] of Object.entries(tools))
    fs.symlinkSync(findTool(tool), path.join(gitHub.bin, name));
  const attested = [];
  const run = await playWorkflow(written.workflow, service, {
    repository: {
      [XML]: written.xml,
      [WORKFLOW]: written.workflow,
      ...(written.pack && { [written.packFile]: written.pack }),
      ...sources(written.nextSteps[0].lines?.join('\n')),
    },
    github,
    env: gitHub.env,
    scripts: { Build: `cp -a "${folderWith(built)}/." .`, ...scripts },
    standIns: {
      'actions/attest': (inputs, { workspace }) =>
        void attested.push(
          fs.readFileSync(path.join(workspace, inputs['subject-checksums']), 'utf8'),
        ),
    },
  });
  const trust = { 'signer.pem': certificatePem, 'timestamps.pem': timestampCertificatePem };
  return { ...run, ...gitHub, service, attested, trust };
}

const findTool = (name) => String(execFileSync('which', [name])).trim();

/** Returns the assets. */
function expectPublished({ failure, warnings, assets, attested }, names) {
  expect([failure, warnings]).toEqual(['', []]);
  const published = readTree(assets);
  expect(Object.keys(published).sort()).toEqual([...names, 'SHA256SUMS'].sort());
  const report = execFileSync('sha256sum', ['--check', '--strict', 'SHA256SUMS'], { cwd: assets });
  expect(String(report).match(/: OK$/gm)).toHaveLength(names.length);
  expect(attested).toEqual([names.map((name) => `${digest(published[name])}  ${name}\n`).join('')]);
  return published;
}

async function expectRehearsed(run) {
  expect(run.failure).toBe('');
  expect([run.service.calls, run.readCalls(), run.attested]).toEqual([[], '', []]);
  return run.readArtifact('release');
}

function unpack(installer) {
  const cwd = folderWith({ 'packed.exe': installer });
  execFileSync('7zz', ['x', '-y', '-oout', 'packed.exe'], { cwd });
  return readTree(path.join(cwd, 'out'));
}

describeWith(
  'makensis',
  'wixl',
  '7zz',
  'osslsigncode',
  'zip',
  'jq',
)('a release', () => {
  longTest('of a folder sends only its own programs, and publishes a zip', async () => {
    const vendor = { 'dist/vendor.dll': await signedElsewhere() };
    const built = { ...folderOf('1.0.0'), ...vendor };
    const run = await release({ ...folderOf('0.9.0'), ...vendor }, ['dist'], { built });
    const app = await readZip(expectPublished(run, ['widget-v1.0.0.zip'])['widget-v1.0.0.zip']);
    expect(
      Object.keys(app)
        .map((name) => `dist/${name}`)
        .sort(),
    ).toEqual(Object.keys(built).sort());
    const own = ['Widget.exe', 'plugins/core.dll'];
    for (const name of own) expectAuthenticode(run.trust, 'file.exe', app[name]);
    const [request, ...more] = run.service.signings();
    expect(more).toEqual([]);
    expect(Object.keys(await readZip(Buffer.from(request.unsigned))).sort()).toEqual(own);
    expect(run.readCalls()).toMatch(/^create v1\.0\.0 .*--verify-tag.*--prerelease=false$/m);
  });

  longTest(
    "stops before publishing if a new program of another project's is unsigned",
    async () => {
      const built = { ...folderOf('1.0.0'), 'dist/new.dll': program('new') };
      const run = await release(folderOf('0.9.0'), ['dist'], { built });
      expect([run.failure, run.readCalls()]).toEqual([expect.stringContaining('new.dll'), '']);
    },
  );

  longTest('of an MSI beside its program is rehearsed, with its checksum file', async () => {
    function filesOf(version) {
      const msi = unsignedMsi({ 'Widget.exe': programOf('Widget', version) });
      const name = `Widget-${version}.msi`;
      return {
        ...folderOf(version),
        [`dist/${name}`]: msi,
        'SHA256SUMS.txt': `${digest(msi)}  dist/${name}\n`,
      };
    }
    const run = await release(filesOf('0.9.0'), ['dist'], {
      built: filesOf('1.0.0'),
      github: PULL_REQUEST,
    });
    const assets = await expectRehearsed(run);
    expect(Object.keys(assets).sort()).toEqual([
      'SHA256SUMS',
      'SHA256SUMS.txt',
      'Widget-1.0.0.msi',
      'widget-7-merge.zip',
    ]);
    expect(String(assets['SHA256SUMS.txt'])).toContain(digest(assets['Widget-1.0.0.msi']));
  });

  longTest('of one program publishes it as it is', async () => {
    const run = await release({ 'out/widget.exe': HELLO }, ['out/widget.exe'], {
      built: { 'out/widget.exe': HELLO },
    });
    expectAuthenticode(run.trust, 'file.exe', expectPublished(run, ['widget.exe'])['widget.exe']);
  });

  const nsis = (github) =>
    release(nsisProject(), [NSIS_INSTALLER], {
      built: folderOf('1.0.0'),
      sources: (lines) => ({ 'installer.nsi': `${lines}\n${NSIS_SCRIPT}` }),
      github,
    });

  longTest('of an NSIS installer takes two requests, and its inside is signed', async () => {
    const run = await nsis(TAG);
    const name = 'Widget-Setup-1.0.0.exe';
    const installer = expectPublished(run, [name])[name];
    const inside = unpack(installer);
    const own = ['Widget.exe', 'plugins/core.dll', 'uninstall.exe'].map((each) => inside[each]);
    for (const file of [installer, ...own]) expectAuthenticode(run.trust, 'file.exe', file);
    expect(inside['zlib1.dll']).toEqual(program('zlib'));
    expect(run.service.signings().map(({ via }) => via)).toEqual(['connector', 'connector']);
  });

  longTest('of an NSIS installer is rehearsed with no token, and publishes nothing', async () => {
    const assets = await expectRehearsed(await nsis(PULL_REQUEST));
    const inside = unpack(assets['Widget-Setup-1.0.0.exe']);
    const cwd = folderWith(inside);
    for (const name of ['Widget.exe', 'uninstall.exe'])
      execFileSync('osslsigncode', ['extract-signature', '-in', name, '-out', `${name}.der`], {
        cwd,
      });
    expect(Object.keys(readTree(cwd)).filter((name) => name.endsWith('.der'))).toHaveLength(2);
  });

  longTest(
    'of an NSIS installer is tried on this machine by the command that init prints',
    async () => {
      const { cwd, nextSteps } = await initIn(nsisProject(), [NSIS_INSTALLER]);
      const script = `${nextSteps[0].lines.join('\n')}\n${NSIS_SCRIPT}`;
      fs.writeFileSync(path.join(cwd, 'installer.nsi'), script);
      const command = `signstep() { "${NODE}" "${PROJECT}/dist/cli/index.js" "$@"; }; ${nextSteps[1].commands[0]}`;
      const { code, stderr } = await start('bash', ['-c', command], {
        cwd,
        env: plainEnvironment(),
      }).done;
      expect({ code, stderr }).toEqual({
        code: 0,
        stderr: expect.stringMatching(/Served 3 signed files/),
      });
    },
  );
});

describeWith(
  'iscc-6.4.1',
  'makensis',
  'osslsigncode',
  'jq',
)('a release by Inno Setup', () => {
  const scriptOf = (lines = '') => `[Setup]
${lines}
AppName=Widget
AppVersion={#MyVersion}
DefaultDirName={autopf}\\Widget
OutputBaseFilename=widget-{#MyVersion}-setup
[Files]
Source: "dist\\*"; DestDir: "{app}"; Flags: recursesubdirs
`;

  longTest(
    'fits a longer version than init has seen',
    async () => {
      const appOf = (version) => ({ 'dist/Widget.exe': programOf('Widget', version) });
      const cwd = folderWith({ ...appOf('1.0.0'), 'setup.iss': scriptOf() });
      execFileSync('iscc-6.4.1', ['-DMyVersion=1.0.0', 'setup.iss'], { cwd, stdio: 'ignore' });
      const run = await release(readTree(cwd), ['Output'], {
        built: appOf('1.0.10'),
        sources: (lines) => ({ 'setup.iss': scriptOf(lines) }),
        tools: { iscc: 'iscc-6.4.1' },
      });
      const name = 'widget-1.0.10-setup.exe';
      expectAuthenticode(run.trust, name, expectPublished(run, [name])[name]);
      const stored = Object.keys(await run.readArtifact('signed-store')).map((it) =>
        path.basename(it),
      );
      expect(stored.sort()).toEqual(['Widget.exe', expect.stringMatching(/^uninst-/)]);
    },
    600_000,
  );
});

describeWith(
  'electron-builder',
  '7zz',
  'jq',
)('a release by electron-builder', () => {
  longTest(
    'is rehearsed with the lines that init prints',
    async () => {
      const tool = findTool('electron-builder');
      const electron = path.resolve(
        tool,
        '../../electron-builder/node_modules/rcedit/bin/rcedit-x64.exe',
      );
      const projectOf = (lines = '') => ({
        'package.json': JSON.stringify({
          name: 'widget',
          productName: 'Widget',
          version: '1.0.0',
          description: 'Widget',
          author: 'Example',
          main: 'out/main.js',
        }),
        'electron-builder.json': `{ "electronDist": "electron", "electronVersion": "38.0.0", "npmRebuild": false, "files": ["out/**"],
        "publish": { "provider": "github", "owner": "acme", "repo": "widget" }, "win": { ${lines} } }`,
        'electron/electron.exe': fs.readFileSync(electron),
        'electron/ffmpeg.dll': program('ffmpeg'),
        'out/main.js': '1',
        'out/addon.node': program('addon'),
      });
      const cwd = folderWith(projectOf());
      execFileSync(tool, ['--win', '--publish', 'never'], { cwd, stdio: 'ignore' });
      const run = await release(readTree(cwd), ['dist'], {
        sources: projectOf,
        scripts: { Build: `mkdir -p node_modules/.bin && ln -s "${tool}" node_modules/.bin` },
        github: PULL_REQUEST,
      });
      const assets = await expectRehearsed(run);
      const name = 'Widget-Setup-1.0.0.exe';
      expect(Object.keys(assets).sort()).toEqual([
        'SHA256SUMS',
        name,
        `${name}.blockmap`,
        'latest.yml',
      ]);
      expect(parse(String(assets['latest.yml']))).toMatchObject({
        path: name,
        sha512: digest(assets[name], 'sha512', 'base64'),
      });
    },
    900_000,
  );
});

describeWith('bash', 'cmp')('a re-run of the last job', () => {
  const ASSETS = { 'release/a.exe': 'signed', 'release/SHA256SUMS': 'sums' };

  async function publish(gitHub) {
    const { workflow } = await initIn({ 'a.exe': HELLO }, ['a.exe']);
    const { run } = parse(workflow).jobs.publish.steps.at(-1);
    const env = { ...plainEnvironment(), ...gitHub.env, GH_TOKEN: 't', GH_REPO: 'a/b', TAG: 'v1' };
    const options = { cwd: folderWith(ASSETS), env };
    const { code } = await start('bash', ['-eo', 'pipefail', '-c', run], options).done;
    const commands = gitHub.readCalls().match(/^\w+/gm).join(' ');
    return { code, commands, assets: readTree(gitHub.assets, 'utf8') };
  }

  test.each([
    [
      'changes nothing in a whole release',
      { 'assets/a.exe': 'signed', 'assets/SHA256SUMS': 'sums' },
      0,
      'view download',
      'signed',
    ],
    ['completes a draft', { draft: '', 'assets/a.exe': 'sig' }, 0, 'view upload edit', 'signed'],
    [
      'fails if another file is published',
      { 'assets/a.exe': 'other', 'assets/SHA256SUMS': 'sums' },
      1,
      'view download upload',
      'other',
    ],
  ])('%s', async (_, files, code, commands, program) => {
    const assets = { 'a.exe': program, SHA256SUMS: 'sums' };
    expect(await publish(arrangeGitHub(files))).toEqual({ code, commands, assets });
  });
});
