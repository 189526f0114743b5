// Each command that a signing prints is taken from its real message, and run by a shell.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import * as library from '../../src/library/index.js';
import { shell } from '../support/cli.js';
import { configuration, inZip, signedPe } from '../support/configurations.js';
import { answer, editZip } from '../support/faults.js';
import { folderWith, HELLO, PROJECT, readTree } from '../support/folders.js';
import { startService } from '../support/service.js';
import { digest, isSigned, program } from '../support/signed.js';
import { NODE, plainEnvironment, start } from '../support/step.js';
import { readZip, zipOf } from '../support/zips.js';

const [A, B] = [program('a'), program('b')];
const TIME_OUT = ['--wait-for-completion-timeout-in-seconds', '0'];
const ZIP = await zipOf({
  'bin/a.exe': { content: A, mode: 0o100755 },
  'README.txt': { content: 'In the zip.', mode: 0o100600 },
});
const SIGNS_PROGRAMS = configuration(inZip(signedPe('**/*.exe', 'max-matches="unbounded"')));

/** Runs each printed command in a shell that has the token, and no other setting. */
async function paste(message, service, cwd) {
  const commands = message.match(/^signstep (collect|sign) .*/gm);
  const script = ['signstep() { "$NODE" "$CLI" "$@"; }', ...commands].join('\n');
  const env = {
    ...plainEnvironment(),
    SIGNPATH_API_TOKEN: service.sandbox.apiToken,
    https_proxy: service.url,
    NODE,
    CLI: path.join(PROJECT, 'dist/cli/index.js'),
  };
  return start('sh', ['-ec', script], { cwd, env }).done;
}

/** Holds back each status until `release` is called, as an approver would. */
function holdBack(service) {
  let isHeld = true;
  const waiting = answer(200, { status: 'WaitingForApproval', isFinalStatus: false });
  const done = answer(200, { status: 'Completed', isFinalStatus: true });
  const isDone = ({ path }) =>
    service.sandbox.requests().some(({ id, signed }) => signed && path.includes(id));
  const play = (exchange) => (!isHeld && isDone(exchange.call) ? done : waiting)(exchange);
  service.on('Status', play, Infinity);
  return () => {
    isHeld = false;
  };
}

function terminalWith(service, files, variables?) {
  const terminal = shell(service, files, variables);
  for (const name of Object.keys(files))
    fs.chmodSync(path.join(terminal.cwd, name), name.endsWith('.exe') ? 0o750 : 0o640);
  return terminal;
}

/** Two signatures differ in their time, so a signed program is known by what it was made of. */
async function describeFolder(folder) {
  const tree = readTree(folder);
  const describeFile = async (name, content) => {
    if (name.endsWith('.exe')) return [A, B, HELLO].map((original) => isSigned(content, original));
    if (!name.endsWith('.zip')) return namingDigests(content.toString());
    return mapEntries(await readZip(content), describeFile);
  };
  const namingDigests = (text) =>
    text.replace(/[\da-f]{64}/g, (hex) =>
      Object.keys(tree).filter((name) => digest(tree[name]) === hex),
    );
  return mapEntries(tree, async (name, content) => ({
    mode: fs.statSync(path.join(folder, name)).mode.toString(8),
    content: await describeFile(name, content),
  }));
}

async function mapEntries(object, change) {
  const changed = Object.entries(object).map(async ([key, it]) => [key, await change(key, it)]);
  return Object.fromEntries(await Promise.all(changed));
}

const TEN = Object.fromEntries([...'0123456789'].map((n) => [`dist/${n}/a.exe`, A]));
const SIGNINGS = {
  'a zip': [{ 'dist/app.zip': ZIP, 'dist/README.txt': 'Ours.' }, ['dist/app.zip'], SIGNS_PROGRAMS],
  'a folder': [
    { 'dist/a.exe': A, 'dist/lib/b.exe': B, 'dist/notes.txt': 'Notes.' },
    ['dist'],
    SIGNS_PROGRAMS,
  ],
  'files in subfolders, one by one': [
    { 'dist/x64/a.exe': A, 'dist/arm64/a.exe': B },
    ['dist/**/*.exe', '--archive', 'false'],
  ],
  'more files than go at a time': [TEN, ['dist', '--archive', 'false']],
  'a file with a checksum to refresh, and a name that a shell would split': [
    { "dist/Acme, Inc. $& 'co'.exe": A, 'dist/SUMS': `${digest(A)}  Acme, Inc. $& 'co'.exe\n` },
    ["dist/Acme, Inc. $& 'co'.exe", '--refresh', 'dist/SUMS', '--checksums', 'SHA256SUMS'],
  ],
  'a folder with an output folder': [
    { 'dist/a.exe': A, 'dist/SUMS': `${digest(A)}  a.exe\n` },
    ['dist', '--refresh', 'dist/SUMS', '--output-artifact-directory', 'out'],
    SIGNS_PROGRAMS,
  ],
};

describe('the printed command gives the folder of a signing that waited', () => {
  async function compare(title, stop) {
    const [files, args, artifactConfiguration] = SIGNINGS[title];
    const service = await startService({ artifactConfiguration });
    const waited = terminalWith(service, files);
    expect((await waited.run('sign', ...args)).code).toBe(0);
    const requests = service.signings().length;

    const stopped = terminalWith(service, files);
    const message = await stop(service, (...more) => stopped.run('sign', ...args, ...more));
    expect(await paste(message, service, stopped.cwd)).toMatchObject({ code: 0 });
    expect(await describeFolder(stopped.cwd)).toEqual(await describeFolder(waited.cwd));
    const signed = service.signings().filter(({ status }) => status === 'Completed');
    expect(signed.length).toBeLessThanOrEqual(2 * requests + (requests > 1 ? 7 : 0));
    if (requests === 1) expect(signed).toHaveLength(2);
  }

  test.each(Object.keys(SIGNINGS))('after a timeout, for %s', (title) =>
    compare(title, async (service, sign) => {
      const release = holdBack(service);
      const { stderr } = await sign(...TIME_OUT);
      release();
      return stderr;
    }),
  );

  test.each(['a zip', 'files in subfolders, one by one'])('without a wait, for %s', (title) =>
    compare(title, async (_, sign) => (await sign('--no-wait-for-completion')).stderr),
  );

  test('after a download that failed', () =>
    compare('a zip', async (service, sign) => {
      service.on('SignedArtifact', answer(403));
      return (await sign()).stderr;
    }));
});

describe('the printed command', () => {
  async function timeOut(files, args, options?, variables?) {
    const service = await startService(options);
    const terminal = terminalWith(service, files, variables);
    const release = holdBack(service);
    const { stderr } = await terminal.run('sign', ...args, ...TIME_OUT);
    release();
    return { service, ...terminal, stderr, collect: () => paste(stderr, service, terminal.cwd) };
  }

  test.each([
    ['dist/a.exe', [], 'a.exe'],
    ['dist', [], 'a.exe'],
    ['dist/a.exe', ['--no-verify'], 'a.exe'],
  ])('for %s %s leaves a newer build as it is', async (line, flags, name) => {
    const { cwd, collect } = await timeOut({ 'dist/a.exe': A }, [line, ...flags]);
    fs.writeFileSync(path.join(cwd, 'dist/a.exe'), B);
    const { code, stderr } = await collect();
    expect([code, readTree(cwd)]).toEqual([1, { 'dist/a.exe': B }]);
    expect(stderr).toContain(`The files are not those that were sent: ${name}.`);
  });

  test('leaves a newer build as it is, even if the service keeps the unsigned artifact', async () => {
    const { cwd, service, collect } = await timeOut({ 'a.exe': A }, ['a.exe']);
    service.on('UnsignedArtifact', answer(403), Infinity);
    fs.writeFileSync(path.join(cwd, 'a.exe'), B);
    expect([(await collect()).code, readTree(cwd)]).toEqual([1, { 'a.exe': B }]);
  });

  test('still demands the expected signer', async () => {
    const args = ['a.exe', '--expected-signer', 'Acme, Inc.'];
    const service = await startService({ restrictReads: true });
    service.on('MySigningPolicies', answer(403), Infinity);
    const { cwd, run } = shell(service, { 'a.exe': A });
    const { stderr } = await run('sign', ...args, '--no-wait-for-completion');
    expect((await paste(stderr, service, cwd)).stderr).toMatch(
      /signer of a.exe is not[^]*Acme, Inc/,
    );
    expect(readTree(cwd)).toEqual({ 'a.exe': A });
  });

  test('still knows a tag for a release', async () => {
    const service = await startService({ restrictReads: true });
    service.on('MySigningPolicies', answer(403), Infinity);
    const tag = { GITLAB_CI: 'true', CI_COMMIT_TAG: 'v1.0', SIGNPATH_TRUSTED_ROOTS: '' };
    const { cwd, run } = shell(service, { 'a.exe': A }, tag);
    const { stderr } = await run('sign', 'a.exe', '--no-wait-for-completion');
    expect((await paste(stderr, service, cwd)).stderr).toContain('self-signed certificate');
  });

  test('for a result that failed puts it in a new folder, as it came', async () => {
    const service = await startService({ artifactConfiguration: SIGNS_PROGRAMS });
    const files = { 'dist/app.zip': ZIP, 'signed/app.zip': 'Ours.' };
    const { cwd, run } = shell(service, files);
    service.on(
      'SignedArtifact',
      editZip((all) => ({ ...all, 'README.txt': 'Other.' })),
      Infinity,
    );
    const { stderr } = await run('sign', 'dist/app.zip', '--expected-signer', 'signstep sandbox');
    expect((await paste(stderr, service, cwd)).code).toBe(0);
    const folder = `signed-${service.signings()[0].id}`;
    const { [`${folder}/app.zip`]: result, ...others } = readTree(cwd);
    expect(others).toEqual({ 'dist/app.zip': ZIP, 'signed/app.zip': Buffer.from('Ours.') });
    expect(String((await readZip(result))['README.txt'])).toBe('Other.');
  });

  test('is the only advice on Jenkins, where a rebuild is a new run', async () => {
    const jenkins = { JENKINS_URL: 'http://127.0.0.1/', BUILD_TAG: 'jenkins-widget-7' };
    const { stderr } = await timeOut({ 'a.exe': A }, ['a.exe'], {}, jenkins);
    expect(stderr).toContain('signstep collect');
    expect(stderr).not.toMatch(/re-run/i);
  });

  test('is valid code in the library', async () => {
    const service = await startService();
    const { apiToken, organizationId, projectSlug } = service.sandbox;
    const cwd = folderWith({ 'dist/a.exe': A });
    const release = holdBack(service);
    const account = { apiToken, organizationId, projectSlug, apiUrl: service.apiUrl };
    const options = { files: ['dist/a.exe'], alreadySigned: 'skip', archive: false, cwd };
    const waits = { signingPolicySlug: 'test-signing', waitForCompletionTimeoutInSeconds: 0 };
    const { hint } = await library.sign({ ...account, ...options, ...waits }).catch((it) => it);
    release();
    const run = new Function('collect', 'apiToken', `return ${hint.split('\n').at(-1)}`);
    await run((given) => library.collect({ ...given, cwd }), apiToken);
    expect(isSigned(readTree(cwd)['dist/a.exe'], A)).toBe(true);
  });
});

describe('a manifest stays true of the files beside it', () => {
  const files = { 'dist/a.exe': A, 'dist/SHA256SUMS': `${digest(A)}  a.exe\n` };
  const expectTrue = (cwd) => execFileSync('sha256sum', ['-c', 'SHA256SUMS'], { cwd });
  const refresh = ['--refresh', 'dist/SHA256SUMS'];

  async function submit(more = {}) {
    const terminal = shell(await startService(), { ...files, ...more });
    const { stdout } = await terminal.run('sign', 'dist/a.exe', '--no-wait-for-completion');
    return { ...terminal, id: stdout.trim() };
  }

  test('when a result is collected into the current folder, and a copy goes with that', async () => {
    const { cwd, run, id } = await submit();
    expect((await run('collect', id, ...refresh)).code).toBe(0);
    expect(isSigned(readTree(cwd)['a.exe'], A)).toBe(true);
    for (const folder of ['.', 'dist']) expectTrue(path.join(cwd, folder));
  });

  test('and that copy replaces no other file', async () => {
    const { cwd, run, id } = await submit({ SHA256SUMS: 'Ours.' });
    const built = readTree(cwd);
    expect((await run('collect', id, ...refresh)).stderr).toContain('would replace SHA256SUMS');
    expect(readTree(cwd)).toEqual(built);
  });

  test('when the output folder holds the folder of the originals', async () => {
    const { cwd, run } = shell(await startService(), files);
    await run('sign', 'dist/a.exe', ...refresh, '--output-artifact-directory', '.');
    for (const folder of ['.', 'dist']) expectTrue(path.join(cwd, folder));
  });
});
