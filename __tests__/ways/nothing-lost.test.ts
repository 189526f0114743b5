// What a signing must keep or send, whichever of its checks are on.
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { listZip } from '../../src/base/zip/reader.js';
import { pki, signedBy } from '../inspect/support/chains.js';
import { configuration, inZip, signedPe } from '../support/configurations.js';
import { answer, editZip } from '../support/faults.js';
import { HELLO } from '../support/folders.js';
import { runInputs } from '../support/pipeline.js';
import { startService } from '../support/service.js';
import { digest, isSigned, program } from '../support/signed.js';
import { describeWith } from '../support/tools.js';
import { readZip, zipOf } from '../support/zips.js';

const [A, B] = [program('a'), program('b')];
const row = (name, content) =>
  `${name},sha256=${digest(content, 'sha256', 'base64url')},${content.length}\n`;

describe.each(['signed', 'collected'])('with verify: false, a wheel that is %s', (how) => {
  test('keeps its modes, and has a true RECORD', async () => {
    const wheel = await zipOf({
      'a/a.pyd': A,
      'a/run': { content: '#!/bin/sh', mode: 0o100755 },
      'a-1.dist-info/RECORD': row('a/a.pyd', A),
    });
    const artifactConfiguration = configuration(inZip(signedPe('a/a.pyd')));
    const service = await startService({ artifactConfiguration });
    service.on(
      'SignedArtifact',
      editZip((files) => files),
      Infinity,
    );
    const inputs = { ...service.api, verify: 'false' };
    let run = await runInputs(
      service,
      { ...inputs, files: 'a.whl' },
      { files: { 'a.whl': wheel } },
    );
    if (how === 'collected') {
      const source = { 'signing-request-id': run.result.requests[0].id };
      run = await runInputs(service, { ...inputs, ...source, 'output-artifact-directory': '.' });
    }
    const [file] = run.result.files;
    const files = await readZip(run.read(path.basename(file.path)));
    expect(isSigned(files['a/a.pyd'], A)).toBe(true);
    expect(String(files['a-1.dist-info/RECORD'])).toBe(row('a/a.pyd', files['a/a.pyd']));
    expect(await listZip(file)).toContainEqual(
      expect.objectContaining({ name: 'a/run', mode: 0o755 }),
    );
  });
});

describe('checksums', () => {
  const other = `${digest('notes')}  notes.txt`;

  test.each([
    ['as sha256sum writes it', `${digest(A)}  a.exe\n${other}\n`],
    ['from Windows', `\ufeff${digest(A).toUpperCase()} *.\\a.exe\r\n${other}\r\n`],
    ['in UTF-16', Buffer.from(`\ufeff${other}\r\n${digest(A)}  a.exe\r\n`, 'utf16le')],
    ['with tags', `SHA256 (a.exe) = ${digest(A)}\n${other}`],
    ['made in the folder above', `${digest(A)}  dist/a.exe\n${other}\n`],
  ])('keeps the lines of other files in a list %s', async (_, list) => {
    const service = await startService();
    const files = { 'dist/a.exe': A, 'dist/notes.txt': 'notes', 'dist/SHA256SUMS': list };
    const inputs = { ...service.api, files: 'dist/a.exe', checksums: 'dist/SHA256SUMS' };
    const { read, workspace } = await runInputs(service, inputs, { files });
    expect(String(read('dist/SHA256SUMS'))).toBe(
      `${other}\n${digest(read('dist/a.exe'))}  a.exe\n`,
    );
    execFileSync('sha256sum', ['-c', '--strict', 'SHA256SUMS'], { cwd: `${workspace}/dist` });
  });
});

describe('a request stays open when the wait times out after its approval', () => {
  const running = answer(200, { status: 'InProgress', isFinalStatus: false });
  const waiting = answer(200, { status: 'WaitingForApproval', isFinalStatus: false });

  test.each([
    ['which was seen', { restrictReads: true }, [waiting], '2'],
    ['which came between two polls', {}, [], '0'],
  ])('%s', async (_, options, first, timeout) => {
    const service = await startService({ approval: 'manual', ...options });
    for (const status of first) service.on('Status', status);
    service.on('Status', running, Infinity);
    const inputs = { files: 'app.exe', 'wait-for-completion-timeout-in-seconds': timeout };
    const { failure } = await runInputs(service, { ...service.api, ...inputs });
    expect(failure).toMatch(/its status is InProgress[^]*The request stays open/);
    expect(service.callsTo('Cancel')).toEqual([]);
  });
});

describeWith('openssl', 'osslsigncode')(
  'with already-signed: skip, a file without a timestamp',
  () => {
    async function skip(more = {}) {
      const service = await startService();
      const vendors = signedBy(B, { signer: pki().vendor, time: null });
      const inputs = { files: '*.*', 'already-signed': 'skip', 'trusted-roots': pki().roots };
      const policy = { 'signing-policy-slug': 'test-signing' };
      const files = { 'a.exe': HELLO, 'b.dll': vendors };
      const run = await runInputs(
        service,
        { ...service.api, ...policy, ...inputs, ...more },
        { files },
      );
      return [run.failure, Object.keys(await readZip(service.signings()[0].unsigned))];
    }

    test('is sent', async () => expect(await skip()).toEqual(['', ['a.exe', 'b.dll']]));

    test('is left out if that is allowed', async () =>
      expect(await skip({ allow: 'no-timestamp: b.dll' })).toEqual(['', ['a.exe']]));
  },
);
