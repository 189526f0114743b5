import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { describeDifference } from '../../src/configuration/index.js';
import { shell } from '../support/cli.js';
import { byLevel, configuration, inZip, SIGN, signedPe } from '../support/configurations.js';
import { answer } from '../support/faults.js';
import { HELLO, readTree } from '../support/folders.js';
import { runInputs } from '../support/pipeline.js';
import { startService } from '../support/service.js';
import { isSigned } from '../support/signed.js';
import { runStep, SUCCESS } from '../support/step.js';
import { describeWith } from '../support/tools.js';
import { readZip, zipOf } from '../support/zips.js';

const ONLY_A = configuration(inZip(signedPe('a.exe')));
const ONLY_C = configuration(inZip(signedPe('c.exe')));
const withFile = (xml) => ({ 'dist/a.exe': HELLO, 'dist/b.txt': 'b', 'signpath.xml': xml });
const FILE = { files: 'dist', 'artifact-configuration-file': 'signpath.xml' };
const FLAG = ['--artifact-configuration-file', 'signpath.xml'];

/** A shell that has no token, and whose calls to any host but this one would be seen. */
async function withoutAccount(files) {
  const service = await startService();
  return { ...shell({ api: {}, url: service.url }, files), service };
}

describe('a check without a token', () => {
  test.each([{}, { 'if-no-token': 'skip' }])('needs only the file, with %j', async (inputs) => {
    const service = await startService();
    const step = (xml) =>
      runStep(service, { mode: 'check', ...FILE, ...inputs }, { files: withFile(xml) });
    expect(await step(ONLY_A)).toMatchObject({ ...SUCCESS, warnings: [] });
    expect(await step(ONLY_C)).toMatchObject({ code: 1, error: expect.stringContaining('c.exe') });
    expect([service.calls, service.tunnels]).toEqual([[], []]);
  });

  test('says that it could run on a file', async () => {
    const { code, stderr } = await (await withoutAccount()).run('check', 'app.exe');
    expect([code, stderr]).toEqual([
      2,
      expect.stringContaining('set --artifact-configuration-file'),
    ]);
  });
});

describe('a file that is no configuration', () => {
  test.each([
    ['missing', undefined, /cannot be read: .*signpath\.xml/],
    ['empty', '', /is not an artifact configuration/],
    ['cut short', ONLY_A.slice(0, -20), /is not an artifact configuration/],
    ['without its namespace', ONLY_A.replace(/ xmlns=".*?"/, ''), /has no xmlns/],
  ])('fails a check and a rehearsal, and only warns in a signing: %s', async (_, xml, message) => {
    const service = await startService({ restrictReads: true });
    const files = { 'dist/a.exe': HELLO, ...(xml !== undefined && { 'signpath.xml': xml }) };
    const run = (inputs) => runInputs(service, { ...FILE, ...inputs }, { files });
    for (const inputs of [{ ...service.api, mode: 'check' }, { via: 'sandbox' }]) {
      expect((await run(inputs)).error).toMatchObject({
        code: 'usage',
        message: expect.stringMatching(message),
      });
    }
    expect(await run(service.api)).toMatchObject({
      failure: '',
      warnings: [expect.stringMatching(message)],
    });
  });
});

describe('beside a stored configuration', () => {
  async function run(stored, file, inputs = { mode: 'check' }, options = {}) {
    const service = await startService({ artifactConfiguration: stored, ...options });
    const all = { ...service.api, ...FILE, ...inputs };
    return { ...(await runInputs(service, all, { files: withFile(file) })), service };
  }

  test('layout, comments, encoding and prefixes are no difference', async () => {
    const saved = `\uFEFF<?xml version="1.0" encoding="utf-16"?>\r
      <s:artifact-configuration xmlns:s="http://signpath.io/artifact-configuration/v1"
          xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="a b">\r
        <!-- Ours only. -->
        <s:zip-file><s:pe-file max-matches='1' path='&#97;.exe'>
          <s:authenticode-sign></s:authenticode-sign>
        </s:pe-file></s:zip-file>
      </s:artifact-configuration>`;
    const stored = configuration(inZip(signedPe('a.exe', 'max-matches="1"')));
    const { result } = await run(stored, Buffer.from(saved, 'utf16le'));
    expect(byLevel(result)).toMatchObject({ ok: true, warnings: '' });
  });

  test('a difference is shown, and the stored one decides', async () => {
    expect(byLevel((await run(ONLY_A, ONLY_C)).result)).toMatchObject({
      ok: true,
      warnings: expect.stringMatching(
        /default differs[^]*\n- +<pe-file path="a\.exe">\n\+ +<pe-file path="c\.exe">\nOnce .* uploaded: .*c\.exe/,
      ),
    });
    expect(byLevel((await run(ONLY_C, ONLY_A)).result)).toMatchObject({
      ok: false,
      warnings: expect.stringContaining('default differs'),
    });
  });

  test('a signing warns of the difference, and never sends the file', async () => {
    const { failure, warnings, service } = await run(ONLY_A, ONLY_C, {});
    expect([failure, warnings]).toEqual(['', [expect.stringContaining('default differs')]]);
    expect(service.calls.filter(({ body }) => body.includes('c.exe'))).toEqual([]);
  });

  test('the file stands in if the token may not read the stored one', async () => {
    const { result } = await run(ONLY_A, ONLY_C, undefined, { restrictReads: true });
    expect(byLevel(result).errors).toContain('c.exe');
  });

  test('only the elements that differ are listed', () => {
    const of = (...names) => configuration(inZip(...names.map((name) => `<file path="${name}"/>`)));
    expect(describeDifference(of('a', 'b', 'c'), of('b', 'c', 'd'))).toBe(
      '-     <file path="a">\n+     <file path="d">',
    );
  });
});

describe('the sandbox', () => {
  test("stops before it would unpack a folder's zip that is signed as a whole", async () => {
    const xml = configuration(
      '<zip-file><pe-file path="a.exe"><authenticode-sign/></pe-file><jar-sign/></zip-file>',
    );
    const { run } = await withoutAccount(withFile(xml));
    const signing = ['sign', 'dist', '--via', 'sandbox', ...FLAG];
    expect((await run(...signing)).stderr).toMatch(/before any request[^]*--skip-decompress/);
    const kept = await run(...signing, '--skip-decompress', '--output-artifact-directory', 'out');
    expect(kept).toMatchObject({ code: 0 });
  });

  test('signs by the file', async () => {
    const { run, cwd } = await withoutAccount({ ...withFile(ONLY_A), 'dist/other.exe': HELLO });
    expect((await run('sign', 'dist', '--via', 'sandbox', ...FLAG)).code).toBe(0);
    const after = readTree(path.join(cwd, 'dist'));
    expect(Object.keys(after)).toEqual(['a.exe', 'b.txt', 'other.exe']);
    expect([isSigned(after['a.exe']), after['other.exe']]).toEqual([true, HELLO]);
  });

  test('gives its own reason for a failure, and no link that dies with it', async () => {
    const { run } = await withoutAccount(withFile(ONLY_C));
    const flags = ['--via', 'sandbox', '--allow', 'misconfigured', ...FLAG];
    const { code, stderr } = await run('sign', 'dist', ...flags);
    const error = stderr.slice(stderr.indexOf('error: '));
    expect([code, error]).toEqual([
      1,
      expect.stringMatching(/ProcessingFailed\)\.\s.*c\.exe.* has 0 matches/),
    ]);
    expect(error).not.toMatch(/Most often|127\.0\.0\.1/);
  });

  test.each([
    [['a.txt'], 'The sandbox cannot put a signature into a file such as a.txt'],
    [['a.xml', ...FLAG], 'The sandbox cannot apply <xml-sign> to a.xml'],
  ])('says itself what it cannot do, and blames no configuration: %j', async (args, reason) => {
    const xml = configuration('<xml-file><xml-sign/></xml-file>');
    const { run } = await withoutAccount({ 'a.txt': 'a', 'a.xml': '<a/>', 'signpath.xml': xml });
    const { code, stderr } = await run('sign', ...args, '--via', 'sandbox');
    expect([code, stderr]).toEqual([1, expect.stringContaining(reason)]);
    expect(stderr).not.toContain('configuration');
  });

  test('gives a JAR a JAR signature without any configuration', async () => {
    const { run, cwd } = await withoutAccount({ 'lib.jar': await zipOf({ 'Main.class': 'code' }) });
    expect((await run('sign', 'lib.jar', '--via', 'sandbox')).code).toBe(0);
    const names = Object.keys(await readZip(fs.readFileSync(path.join(cwd, 'lib.jar')))).join(' ');
    expect(names).toMatch(/META-INF\/\S+\.SF/);
    expect(names).not.toContain('.p7s');
  });

  test('is checked without an HTTP error in the output', async () => {
    const { run } = await withoutAccount(withFile(''));
    const { code, stderr } = await run('check', 'dist', '--via', 'sandbox');
    expect([code, stderr]).toEqual([0, expect.stringContaining('signs each file by its kind')]);
    expect(stderr).not.toMatch(/HTTP|404/);
  });
});

describeWith('git')('in a checkout whose remote is a local path', () => {
  test.each(['/srv/git/widget.git', 'file:///srv/widget'])(
    'the sandbox signs: %s',
    async (remote) => {
      const { run, cwd } = await withoutAccount();
      const git = (...args) => execFileSync('git', args, { cwd, stdio: 'pipe' });
      git('init');
      git(
        '-c',
        'user.name=a',
        '-c',
        'user.email=a@example.com',
        'commit',
        '--allow-empty',
        '-m',
        'a',
      );
      git('remote', 'add', 'origin', remote);
      expect((await run('sign', 'app.exe', '--via', 'sandbox')).code).toBe(0);
      expect(isSigned(readTree(cwd)['app.exe'])).toBe(true);
    },
  );
});

describe('signstep upload-configuration', () => {
  const NEW = configuration(`<pe-file>${SIGN}</pe-file>`);

  async function upload(xml, ...args) {
    const service = await startService({ artifactConfiguration: ONLY_A });
    service.on('EditXml', answer(204));
    service.on('ArtifactConfigurations', answer(201));
    const files = { '.signpath/artifact-configuration.xml': xml };
    const ended = await shell(service, files).run('upload-configuration', ...args);
    const posts = service.calls
      .filter(({ method }) => method === 'POST')
      .map(({ path, body }) => [path.replace(/.*\/Projects\//, ''), JSON.parse(body)]);
    return { ...ended, posts };
  }

  test('replaces the default only when told to, and prints what it was', async () => {
    expect(await upload(NEW)).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/- +<zip-file>[^]*--replace/),
      posts: [],
    });
    expect(await upload(NEW, '--replace')).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(ONLY_A),
      posts: [['widget/ArtifactConfigurations/default/EditXml', { artifactConfigurationXml: NEW }]],
    });
  });

  test('creates a configuration for a new slug', async () => {
    expect((await upload(NEW, '--artifact-configuration-slug', 'one')).posts).toEqual([
      [
        'widget/ArtifactConfigurations',
        { name: 'one', slug: 'one', artifactConfigurationXml: NEW },
      ],
    ]);
  });

  test('sends nothing that is the same, or that is no configuration', async () => {
    expect(await upload(`${ONLY_A}\n`)).toMatchObject({ code: 0, posts: [] });
    expect(await upload('<html/>', '--replace')).toMatchObject({ code: 2, posts: [] });
  });
});
