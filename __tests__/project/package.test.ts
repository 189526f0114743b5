import { execFileSync, execSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { variablesFor } from '../support/cli.js';
import { folderWith, HELLO, PROJECT, readTree } from '../support/folders.js';
import { startService, until } from '../support/service.js';
import { isSigned } from '../support/signed.js';
import { NODE, plainEnvironment, start } from '../support/step.js';
import { describeWith, longTest } from '../support/tools.js';

const TSC = path.join(PROJECT, 'node_modules/typescript/bin/tsc');
const STRICT = [
  '--strict',
  '--exactOptionalPropertyTypes',
  '--module',
  'nodenext',
  '--target',
  'es2022',
];
const PROGRAM = `import { sign, verify, type SigningResult } from 'signstep';
const result: SigningResult = await sign({ via: 'sandbox', files: 'app.exe' });
const signer: string | null | undefined = result.files[0]?.signer;
// @ts-expect-error The options are typed.
export const wrong = () => sign({ archive: 'yes' });
const { valid } = await verify({ files: ['app.exe'], expectedSigner: result.files[0]?.thumbprint ?? '' });
if (signer !== 'signstep sandbox' || !valid) throw new Error();
`;

// Offline, so that anything the package wanted from a registry would fail the test.
const npm = (command, cwd) =>
  String(
    execSync(command, {
      cwd,
      stdio: 'pipe',
      env: { ...plainEnvironment(), npm_config_offline: 'true' },
    }),
  );
const node = (cwd, ...args) => String(execFileSync(NODE, args, { cwd, stdio: 'pipe' }));

function pack() {
  const folder = folderWith();
  return path.join(folder, npm(`npm pack --silent --pack-destination "${folder}"`, PROJECT).trim());
}

function gitUrl() {
  const cwd = folderWith();
  for (const name of ['package.json', 'action.yml', 'dist', 'demo'])
    fs.cpSync(path.join(PROJECT, name), path.join(cwd, name), { recursive: true });
  const identity = [
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.com',
    '-c',
    'core.autocrlf=false',
  ];
  for (const args of [['init'], ['add', '.'], ['commit', '--no-gpg-sign', '--message=release']])
    execFileSync('git', [...identity, ...args], { cwd, stdio: 'pipe' });
  return `git+${pathToFileURL(cwd)}`;
}

function installed(source) {
  const cwd = folderWith({ 'package.json': '{ "type": "module" }' });
  npm(`npm install --no-audit --no-fund "${source}"`, cwd);
  return cwd;
}

describeWith('git')('installed in an empty folder', () => {
  longTest.each([
    ['npm pack', pack],
    ['a git URL', gitUrl],
  ])('from %s, the demo runs and a strict program signs in silence', (_, source) => {
    const cwd = installed(source());
    expect(
      fs.readdirSync(path.join(cwd, 'node_modules')).filter((name) => !name.startsWith('.')),
    ).toEqual(['signstep']);
    const { signedFiles, certificate } = JSON.parse(npm('npx signstep demo --json', cwd));
    expect(isSigned(fs.readFileSync(signedFiles[0]))).toBe(true);
    fs.rmSync(path.dirname(certificate), { recursive: true });

    fs.writeFileSync(path.join(cwd, 'app.exe'), HELLO);
    fs.writeFileSync(path.join(cwd, 'program.ts'), PROGRAM);
    node(cwd, TSC, ...STRICT, 'program.ts');
    expect([node(cwd, 'program.js'), isSigned(fs.readFileSync(path.join(cwd, 'app.exe')))]).toEqual(
      ['', true],
    );
  });
});

describeWith('git')('on a runner that has only Node', () => {
  longTest.each([
    ['a tarball', () => ['--package', pack(), 'signstep']],
    ['a git URL', () => [gitUrl()]],
  ])('npx signs in one line, from %s', (_, source) => {
    const cwd = folderWith({ 'app.exe': HELLO });
    const words = ['--yes', '--cache', folderWith(), ...source()].map((word) => `"${word}"`);
    expect(npm(`npx ${words.join(' ')} sign app.exe --via sandbox`, cwd)).toBe('app.exe\n');
    expect(isSigned(fs.readFileSync(path.join(cwd, 'app.exe')))).toBe(true);
  });
});

describe('with the package installed', () => {
  let cwd;
  beforeAll(() => {
    cwd = installed(pack());
    fs.cpSync(path.join(PROJECT, 'examples'), cwd, { recursive: true });
  });

  test('the pages that messages name are there', () => {
    const home = path.join(cwd, 'node_modules/signstep');
    const source = Object.values(readTree(path.join(PROJECT, 'src'))).join('\n');
    const pages = source.match(/\bdocs\/[\w-]+\.md/g);
    expect(pages).toContain('docs/packagers.md');
    expect(pages.filter((page) => !fs.existsSync(path.join(home, page)))).toEqual([]);
  });

  // See support/load-tls.ts.
  test("reading a certificate leaves a program's TLS working", () => {
    fs.writeFileSync(path.join(cwd, 'plain.exe'), HELLO);
    const program = `import { sign } from 'signstep';
      await sign({ via: 'sandbox', files: 'plain.exe' });
      console.log(typeof (await import('node:tls')).createSecureContext);`;
    expect(node(cwd, '--input-type=module', '--eval', program)).toBe('function\n');
  });

  test('an uncaught error prints its message and a stack that can be read', async () => {
    const program =
      "import { sign } from 'signstep'; await sign({ via: 'sandbox', files: 'none.exe' });";
    const { stderr } = await start(NODE, ['--input-type=module', '--eval', program], { cwd }).done;
    expect(stderr).toMatch(
      /SignstepError: The line "none.exe" of files matches no file.*\n +at createNoMatchError /,
    );
    expect(stderr.length).toBeLessThan(3000);
  });

  longTest("the library page's examples compile", () => {
    const page = fs.readFileSync(path.join(PROJECT, 'docs/library.md'), 'utf8');
    const files = [...page.matchAll(/```ts\n([^]*?)```/g)].map(([, code], index) => {
      fs.writeFileSync(path.join(cwd, `example-${index}.ts`), code);
      return `example-${index}.ts`;
    });
    expect(files.length).toBeGreaterThan(3);
    expect(
      node(
        cwd,
        TSC,
        ...STRICT,
        '--noEmit',
        '--types',
        'node',
        '--typeRoots',
        path.join(PROJECT, 'node_modules/@types'),
        ...files,
      ),
    ).toBe('');
  });

  test("electron-builder's hooks are exported", () => {
    const program = "console.log(Object.keys(await import('signstep/electron-builder')).join())";
    expect(node(cwd, '--input-type=module', '--eval', program)).toBe('afterSign,default,sign\n');
  });

  test("the webhook receiver collects what the sandbox's webhook announces", async () => {
    const webhook = { url: '', authorization: 'Bearer webhook-secret' };
    const service = await startService({ webhook });
    const env = {
      ...variablesFor(service),
      PORT: '0',
      SIGNPATH_WEBHOOK_AUTHORIZATION: webhook.authorization,
    };
    const { seen } = start(NODE, ['webhook-receiver.mjs'], { cwd, env });
    await until(() => seen.stdout.includes('\n'));
    webhook.url = `http://127.0.0.1:${/\d+/.exec(seen.stdout)}`;
    expect((await fetch(webhook.url, { method: 'POST', body: '{}' })).status).toBe(401);
    await until(() => seen.stderr.endsWith('\n'));
    const refusal = seen.stderr;

    const args = [
      'node_modules/signstep/dist/cli/index.js',
      'sign',
      path.join(PROJECT, 'demo/hello.exe'),
      '--no-wait-for-completion',
    ];
    const id = (await start(NODE, args, { cwd, env }).done).stdout.trim();
    await until(() => seen.stdout.includes(`${id}: Completed`) || seen.stderr !== refusal);
    expect(seen.stderr).toBe(refusal);
    expect(isSigned(fs.readFileSync(path.join(cwd, 'signed', id, 'hello.exe')))).toBe(true);
  });
});
