import { beforeAll, describe, expect, test } from '@jest/globals';
import { nsisInstaller } from '../inspect/support/containers.js';
import { unsignedMsi, unsignedMsix, unsignedNuGet } from '../sandbox/unsigned.js';
import { shell } from '../support/cli.js';
import { byLevel, configuration } from '../support/configurations.js';
import { HELLO, readTree } from '../support/folders.js';
import { runInputs } from '../support/pipeline.js';
import { startService } from '../support/service.js';
import { digest, program, signedElsewhere } from '../support/signed.js';
import { describeWith } from '../support/tools.js';
import { zipOf } from '../support/zips.js';
import { initIn, lint, stepsOf, WORKFLOW, XML } from './support/init.js';
import { programOf } from './support/programs.js';

let vendorDll;
beforeAll(async () => (vendorDll = await signedElsewhere()));

const PROJECTS = {
  "a .NET app with another publisher's libraries": {
    lines: (version) => [`publish/Widget-${version}`],
    files: (version) => ({
      [`publish/Widget-${version}/Widget.exe`]: program('exe'),
      [`publish/Widget-${version}/Widget.dll`]: program('dll'),
      [`publish/Widget-${version}/Widget.deps.json`]: '{}',
      [`publish/Widget-${version}/System.Text.Json.dll`]: vendorDll,
    }),
    signs: ['Widget.dll', 'Widget.exe'],
  },
  'an MSI': {
    lines: (version) => [`dist/Widget-${version}-x64.msi`],
    files(version) {
      const msi = unsignedMsi({ 'Widget.exe': HELLO, 'vendor.dll': vendorDll });
      const name = `Widget-${version}-x64.msi`;
      return { [`dist/${name}`]: msi, 'dist/SHA256SUMS': `${digest(msi)}  ${name}\n` };
    },
    signs: ['Widget-1.2.3-x64.msi', 'Widget-1.2.3-x64.msi/Widget.exe'],
    refresh: ['dist/SHA256SUMS'],
  },
  'an Electron-style folder': {
    lines: () => ['dist'],
    files(version) {
      const installer = nsisInstaller({ 'notes.txt': 'text' });
      const sha512 = digest(installer, 'sha512', 'base64');
      return {
        [`dist/Widget Setup ${version}.exe`]: installer,
        'dist/latest.yml': `version: ${version}\npath: Widget-Setup-${version}.exe\nsha512: ${sha512}\n`,
        'dist/win-unpacked/Widget.exe': program('exe'),
        'dist/win-unpacked/d3dcompiler_47.dll': vendorDll,
        'dist/win-unpacked/resources/app/main.js': 'start();',
        'dist/win-unpacked/resources/app/pty.node': program('node'),
      };
    },
    signs: [
      'Widget Setup 1.2.3.exe',
      'win-unpacked/Widget.exe',
      'win-unpacked/resources/app/pty.node',
    ],
    refresh: ['dist/latest.yml'],
  },
  'a NuGet package': {
    lines: () => ['out/*.nupkg'],
    files: (version) => ({
      [`out/Widget.${version}.nupkg`]: unsignedNuGet({
        'lib/net8.0/My%20Widget.dll': HELLO,
        'lib/net8.0/vendor.dll': vendorDll,
      }),
    }),
    signs: ['Widget.1.2.3.nupkg', 'Widget.1.2.3.nupkg/lib/net8.0/My Widget.dll'],
  },
  'a JAR': {
    lines: (version) => [`target/widget-${version}.jar`],
    files: async (version) => ({
      [`target/widget-${version}.jar`]: await zipOf({ 'Main.class': 'code' }),
      [`target/widget-${version}-sources.jar`]: await zipOf({ 'Main.java': 'source' }),
    }),
    signs: ['widget-1.2.3.jar'],
  },
};

describeWith(
  'wixl',
  'makensis',
  'zip',
  'actionlint',
)('what init writes', () => {
  test.each(Object.entries(PROJECTS))('signs %s, and its next release', async (_, project) => {
    const { lines, signs, refresh = [] } = project;
    const written = await initIn(await project.files('1.2.3'), lines('1.2.3'));
    expect(written.signs.sort()).toEqual(signs);
    expect(written.refresh).toEqual(refresh);
    expect(written.xml + written.workflow).not.toContain('1.2.3');
    expect(lint(written.workflow)).toEqual({ status: 0, output: '' });

    const [signing, checking] = stepsOf(written.workflow);
    const asGiven = (version) => ({ ...checking, archive: '', files: lines(version).join('\n') });
    for (const version of ['1.2.3', '2.0.0-beta']) {
      const files = { ...(await project.files(version)), [XML]: written.xml };
      for (const inputs of [checking, asGiven(version)]) {
        const { result } = await runInputs({ sandbox: {} }, inputs, { files });
        expect(byLevel(result)).toMatchObject({
          ok: true,
          warnings: '',
          good: expect.stringContaining(`would be sent, and makes ${signs.length} signature`),
        });
      }
      const inputs = { ...signing, via: 'sandbox' };
      const { failure, warnings, workspace } = await runInputs({ sandbox: {} }, inputs, { files });
      expect(failure).toBe('');
      expect(warnings.join()).not.toContain('stale');
      const after = Object.entries(readTree(workspace));
      const changed = after.filter(([name, content]) => !content.equals(Buffer.from(files[name])));
      const outermost = signs.filter((name) => !/\.(msi|nupkg)\//.test(name));
      expect(changed).toHaveLength(outermost.length + refresh.length);
    }
  });

  test("passes Tauri's key for its signatures, and warns of those that it cannot refresh", async () => {
    const base64 = (bytes) => Buffer.from(bytes).toString('base64');
    const minisign = [
      'untrusted comment: signature from tauri secret key',
      base64('ED'.padEnd(74, 'x')),
      'trusted comment: timestamp:1\tfile:a.exe',
      base64('x'.repeat(64)),
    ];
    const files = {
      'a.exe': HELLO,
      'a.exe.sig': base64(`${minisign.join('\n')}\n`),
      'a.exe.asc': 'x',
    };
    const { workflow, warnings, nextSteps } = await initIn(files, ['a.exe'], { all: true });
    expect(workflow).toMatch(
      /refresh: .*== 'tag' && 'a\.exe\.sig'.*\n +tauri-private-key: .*== 'tag' &&/,
    );
    expect(lint(workflow)).toEqual({ status: 0, output: '' });
    expect(warnings).toEqual([expect.stringContaining('a.exe.asc stale')]);
    const commands = nextSteps.flatMap((step) => step.commands).join('\n');
    expect(commands).toContain('gh secret set TAURI_SIGNING_PRIVATE_KEY');
    expect(commands).not.toContain('--refresh');
  });

  test('says that it could not look into an MSI', async () => {
    const files = { 'a.msi': unsignedMsi(undefined, { isEmbedded: false }) };
    expect(await initIn(files, ['a.msi'])).toMatchObject({
      signs: ['a.msi'],
      warnings: [expect.stringMatching(/inside of a\.msi.*files\.cab/)],
    });
  });

  test('goes into zips and packages, and puts their own directive last', async () => {
    const zip = await zipOf({ 'app-1.0.msix': unsignedMsix(), 'notes.txt': 'notes' });
    expect((await initIn({ 'a.zip': zip }, ['a.zip'])).xml.split('\n').slice(2, -2)).toEqual([
      '  <zip-file>',
      '    <msix-file path="app-*.msix">',
      '      <pe-file path="app.exe">',
      '        <authenticode-sign/>',
      '      </pe-file>',
      '      <authenticode-sign/>',
      '    </msix-file>',
      '  </zip-file>',
    ]);
  });

  test.each(['a #b: c.exe', "it's ${{ github.token }}.exe", '*.exe'])(
    'keeps the name %s as text',
    async (name) => {
      const { workflow } = await initIn({ [name.replace('*', 'a')]: HELLO }, [name]);
      expect(lint(workflow)).toEqual({ status: 0, output: '' });
      expect(stepsOf(workflow)[0].files).toBe(name.replace('${{', () => "${{ '${{' }}"));
    },
  );
});

describeWith('makensis', 'actionlint')("the project's own files", () => {
  const named = (count, name, make) =>
    Object.fromEntries(
      Array.from({ length: count }, (_, index) => [name(index), make(String(index))]),
    );
  const appOf = (version) => ({
    ...named(
      12,
      (index) => `dist/part${index}.dll`,
      (mark) => programOf('Widget', version, mark),
    ),
    ...named(
      14,
      (index) => `dist/Qt6Part${index}.dll`,
      (mark) => programOf('Qt6', '6.8.0', mark),
    ),
    'dist/zlib1.dll': HELLO,
    'dist/activate.ps1': 'dir',
  });

  test("are signed alone, under restrictions, and others' raise no warning", async () => {
    const written = await initIn(appOf('1.2.3'), ['dist']);
    expect([written.signs.length, written.warnings]).toEqual([12, []]);
    expect(written.xml).toContain('product-name="Widget" product-version="${version}"');
    expect(lint(written.workflow)).toEqual({ status: 0, output: '' });

    const files = { ...appOf('2.0.0'), [XML]: written.xml };
    const [signing] = stepsOf(written.workflow);
    expect(signing.files).not.toMatch(/Qt6|^dist$/);
    const inputs = { ...signing, via: 'sandbox', parameters: 'version=2.0.0' };
    const { failure, warnings, workspace } = await runInputs({ sandbox: {} }, inputs, { files });
    expect([failure, warnings]).toEqual(['', [expect.stringContaining('throwaway certificate')]]);
    const changed = Object.entries(readTree(workspace)).filter(
      ([name, content]) => !content.equals(Buffer.from(files[name])),
    );
    expect(changed.map(([name]) => name.slice('dist/'.length)).sort()).toEqual(
      written.signs.sort(),
    );
  });

  test('are asked for where the name of the project picks none', async () => {
    const files = { 'a.exe': programOf('Gadget'), 'b.dll': programOf('Qt6'), 'c.exe': HELLO };
    await expect(initIn(files, ['*'])).rejects.toMatchObject({
      message: expect.stringMatching(/"Gadget": a\.exe\n.*"Qt6": b\.dll\n.*"": c\.exe/),
      hint: expect.stringContaining('--product-name'),
    });
    await expect(initIn(files, ['*'], { productNames: ['gadget'] })).rejects.toThrow(
      'No file is of',
    );
    const { json } = shell({ api: {}, url: (await startService()).url }, files);
    const flags = ['--product-name', 'Gadget', '--product-name', ''];
    expect((await json('init', '*', ...flags)).signs).toEqual(['a.exe', 'c.exe']);
    const everything = await initIn(files, ['*'], { all: true });
    expect([everything.signs.length, everything.xml.includes('product-')]).toEqual([3, false]);
  });

  test('that are padded, as Inno Setup does, still fit a longer version', async () => {
    const filesOf = (version) => ({
      'setup.exe': programOf('Widget'.padEnd(60), version.padEnd(50)),
      'a.exe': programOf('Widget', version),
    });
    const { xml, workflow, warnings } = await initIn(filesOf('1.0.0'), ['*.exe']);
    expect(warnings).toEqual([]);
    expect(xml).toContain(`product-name="${'Widget'.padEnd(60)}"`);
    const inputs = { ...stepsOf(workflow)[1], parameters: 'version=1.0.10' };
    const files = { ...filesOf('1.0.10'), [XML]: xml };
    const { result } = await runInputs({ sandbox: {} }, inputs, { files });
    expect(byLevel(result)).toMatchObject({ ok: true, warnings: '' });
  });

  test.each(['Widget', 'Widget*'])(
    'padded, fail a check for %s with the value to paste',
    async (name) => {
      const files = {
        'setup.exe': programOf('Widget'.padEnd(60)),
        [XML]: configuration(`<pe-file product-name="${name}"><authenticode-sign/></pe-file>`),
      };
      const inputs = { mode: 'check', files: 'setup.exe', 'artifact-configuration-file': XML };
      const { result } = await runInputs({ sandbox: {} }, inputs, { files });
      expect(result.findings).toContainEqual(
        expect.objectContaining({
          level: 'error',
          detail: `product-name="${'Widget'.padEnd(60)}"`,
        }),
      );
    },
  );

  test('give their version to the workflow, also from inside a package', async () => {
    const others = { 'a.dll': programOf('Qt6', '6.8.0'), 'b.dll': programOf('Qt6', '6.8.0', 'b') };
    const files = { 'a.zip': await zipOf({ ...others, 'c.exe': programOf('Widget', '1.0.10') }) };
    const { run } = shell({ api: {}, url: (await startService()).url }, files);
    const read = (product) => run('product-version', 'a.zip', '--product-name', product);
    expect(await read('Widget')).toMatchObject({ code: 0, stdout: '1.0.10\n' });
    expect(await read('Gadget')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('No program of the product "Gadget"'),
    });
  });

  test('without a product name get a working configuration, and advice', async () => {
    expect(await initIn({ 'a.exe': HELLO }, ['a.exe'])).toMatchObject({
      signs: ['a.exe'],
      warnings: [expect.stringMatching(/No product name is in a\.exe.*version resource/)],
    });
  });

  test('are reported if they cannot work', async () => {
    const cut = nsisInstaller({ 'a.txt': 'text' }).subarray(0, -50);
    const { warnings } = await initIn({ 'setup.exe': cut }, ['setup.exe'], { all: true });
    expect(warnings.join('\n')).toContain('setup.exe will not work');
  });
});

describeWith('wixl')('an installer for one architecture', () => {
  test("gives a configuration and a workflow that fit a matrix's other legs", async () => {
    const msi = unsignedMsi({ 'app.exe': HELLO });
    for (const lines of [['dist'], ['dist/app-x86_64.msi']]) {
      const { xml, workflow } = await initIn({ 'dist/app-x86_64.msi': msi }, lines);
      const files = { 'dist/app-aarch64.msi': msi, [XML]: xml };
      const { result } = await runInputs({ sandbox: {} }, stepsOf(workflow)[1], { files });
      expect(byLevel(result)).toMatchObject({ ok: true, warnings: '' });
    }
  });
});

test.each(['a\nverify: false\n.exe', ' a.exe', 'a.exe ', 'a\u2028verify: false.exe'])(
  'the name %j adds nothing to the workflow',
  async (name) => {
    const files = { [`dist/${name}`]: HELLO, [`dist/${name}.sha256`]: digest(HELLO) };
    for (const lines of [['dist'], [`dist/${name}`]]) {
      const written = await initIn(files, lines).catch((error) => error);
      if (written.workflow === undefined) expect(written.code).toBe('usage');
      else expect(stepsOf(written.workflow)[0]).not.toHaveProperty('verify');
      expect(written.workflow ?? '').not.toMatch(/^\s*verify: false|\u2028/m);
    }
  },
);

test('an RPM gets a check and no rehearsal, since the sandbox cannot sign it', async () => {
  const rpm = Buffer.concat([Buffer.from('edabeedb', 'hex'), Buffer.alloc(200)]);
  const { nextSteps, workflow } = await initIn({ 'a.rpm': rpm }, ['a.rpm']);
  const [{ commands }] = nextSteps;
  expect(workflow.match(/mode: \w+/g)).toEqual(['mode: check']);
  expect(commands).toEqual([`signstep check a.rpm --artifact-configuration-file ${XML}`]);
});

describe('the files that init leaves out', () => {
  test('are listed with their reasons', async () => {
    const files = {
      'a.exe': HELLO,
      'vendor.dll': vendorDll,
      'app.js': 'start();',
      'a.egg': await zipOf({ 'native.dll': HELLO }),
      'a.rpm': Buffer.concat([Buffer.from('edabeedb', 'hex'), Buffer.alloc(200)]),
    };
    const { signs, leftOut } = await initIn(files, Object.keys(files));
    expect(signs).toEqual(['a.exe']);
    expect(leftOut).toEqual([
      { reason: expect.stringMatching(/^already signed by \w/), files: ['vendor.dll'] },
      { reason: expect.stringContaining('source code'), files: ['app.js'] },
      { reason: expect.stringContaining('not of a format'), files: ['a.egg'] },
      { reason: expect.stringContaining('GPG key'), files: ['a.rpm'] },
    ]);
  });

  test('include no program with a damaged signature, which gets a warning', async () => {
    const files = { 'a.exe': vendorDll.subarray(0, HELLO.length) };
    expect(await initIn(files, ['a.exe'], { all: true })).toMatchObject({
      signs: ['a.exe'],
      warnings: [expect.stringContaining('stripped')],
    });
  });

  test('may not be all of them', async () => {
    const files = { 'vendor.dll': vendorDll, 'notes.txt': 'notes' };
    await expect(initIn(files, ['*'])).rejects.toThrow(
      /no unsigned program[^]*vendor\.dll: already signed/,
    );
  });

  test('with archive: false, the rest must be of one kind', async () => {
    const files = { 'a.exe': HELLO, 'b.exe': HELLO, 'c.ps1': 'dir' };
    expect((await initIn(files, ['*.exe'], { archive: false })).workflow).toContain(
      'archive: false',
    );
    await expect(initIn(files, ['*'], { archive: false })).rejects.toThrow('fits them all');
  });
});

describe('signstep init', () => {
  async function terminal(files) {
    const service = await startService();
    return { ...shell({ api: {}, url: service.url }, files), service };
  }

  test('needs no account, and prints a rehearsal that leaves the files as they are', async () => {
    const { run, cwd, service } = await terminal({
      'my dist/a.exe': HELLO,
      'my dist/b.dll': vendorDll,
    });
    const { code, stdout } = await run('init', 'my dist');
    expect([code, stdout]).toEqual([
      0,
      expect.stringMatching(/b\.dll: already signed[^]*apps\/signpath[^]*gh secret set/),
    ]);
    const [, command] = /^ +signstep (sign .*)$/m.exec(stdout);
    const words = command.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ''));
    expect((await run(...words)).code).toBe(0);
    const after = readTree(cwd);
    expect(after['my dist/a.exe']).toEqual(HELLO);
    expect(after['signstep-rehearsal/a.exe'].length).toBeGreaterThan(HELLO.length);
    expect([service.calls, service.tunnels]).toEqual([[], []]);
  });

  test.each([XML, WORKFLOW])('writes nothing if %s exists, unless it is forced', async (name) => {
    const { run, cwd } = await terminal({ 'a.exe': HELLO, [name]: 'mine' });
    const before = readTree(cwd);
    expect(await run('init', 'a.exe')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('--force'),
    });
    expect(readTree(cwd)).toEqual(before);
    expect((await run('init', 'a.exe', '--force')).code).toBe(0);
    expect(readTree(cwd, 'utf8')[name]).not.toBe('mine');
  });

  test.each([XML, 'folder'])(
    'writes nothing, even if forced, with the workflow at %s',
    async (name) => {
      const { run, cwd } = await terminal({ 'a.exe': HELLO, 'folder/file': '' });
      expect((await run('init', 'a.exe', '--force', '--workflow-file', name)).code).toBe(2);
      expect(Object.keys(readTree(cwd))).toEqual(['a.exe', 'folder/file']);
    },
  );

  test('names a file that stands where it needs a folder', async () => {
    const { run } = await terminal({ 'a.exe': HELLO, '.github': '' });
    expect(await run('init', 'a.exe')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('.github is a file and not a folder'),
    });
  });

  test('takes slugs and paths from its flags', async () => {
    const { json, cwd } = await terminal({ 'a.exe': HELLO });
    const { nextSteps } = await json(
      ...['init', 'a.exe', '--project-slug', 'gadget', '--signing-policy-slug', 'nightly'],
      ...['--artifact-configuration-slug', 'one', '--artifact-configuration-file', 'one.xml'],
      ...['--workflow-file', 'one.yml'],
    );
    expect(stepsOf(readTree(cwd, 'utf8')['one.yml'])[0]).toEqual({
      'project-slug': 'gadget',
      'signing-policy-slug': 'nightly',
      'artifact-configuration-slug': 'one',
      'artifact-configuration-file': 'one.xml',
      files: 'a.exe',
      root: '.',
      archive: 'false',
      'signed-artifact-name': 'signed-build',
    });
    expect(nextSteps[4].commands).toEqual([
      'signstep upload-configuration one.xml --project-slug gadget --artifact-configuration-slug one --replace',
    ]);
  });
});
