// Crosses good and broken releases with every way in, and demands the same verdict at the same stage.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { PROBLEM_KINDS } from '../../src/inspect/index.js';
import { certify, pki, signedBy } from '../inspect/support/chains.js';
import { flipped } from '../inspect/support/keys.js';
import { configuration, inZip, SIGN, signedPe } from '../support/configurations.js';
import { editZip } from '../support/faults.js';
import { folderWith, HELLO, readTree } from '../support/folders.js';
import { startService } from '../support/service.js';
import { digest, isSigned, program } from '../support/signed.js';
import { describeWith } from '../support/tools.js';
import { zipOf } from '../support/zips.js';
import { WAYS } from './ways.js';

const [A, B] = [program('a'), program('b')];
const GOOD = { stage: 'never' };
const before = (says) => ({ stage: 'before', says });
const after = (says) => ({ stage: 'after', says });

// What a way cannot know, or does by design. docs/verification.md has the same list.
const NO_NAMES = { 'a drop-in': GOOD, 'check of a drop-in': GOOD };
const NO_NEIGHBOURS = { 'a store': GOOD };
const SKIPPED = { skip: GOOD, 'skip in the helper': GOOD };

/**
 * `dist` has `a.exe` and the `files` of a release. The configuration signs `a.exe` unless `signs`
 * says otherwise. With `isHidden` the token may not read it, and `returns` replaces what comes back.
 */
const RELEASES = {
  'two programs': {
    files: () => ({ 'b.dll': B }),
    signs: [signedPe('a.exe'), signedPe('b.dll')],
    inputs: { files: 'dist/a.exe\ndist/b.dll' },
    verdict: GOOD,
  },
  "a folder with a vendor's signed library, and a true checksum of it": {
    files() {
      const library = signedBy(B, { signer: pki().vendor });
      return { 'v.dll': library, SHA256SUMS: `${digest(library)}  v.dll\n` };
    },
    inputs: { files: 'dist' },
    verdict: GOOD,
  },
  'a file without a timestamp that allow names by its path in the zip': {
    returns: () => ({ 'a.exe': signedBy(A, { time: null }) }),
    inputs: { allow: 'no-timestamp: a.exe' },
    verdict: GOOD,
    except: { 'a store': after(/no-timestamp: store\/a.exe/) },
  },
  'a file without a timestamp that allow names by its path in the workspace': {
    returns: () => ({ 'a.exe': signedBy(A, { time: null }) }),
    inputs: { allow: 'no-timestamp: dist/a.exe' },
    verdict: GOOD,
    // An artifact's files have only their paths in the artifact.
    except: { 'a drop-in': after(/no timestamp/), 'a store': after(/no timestamp/) },
  },
  'a named file that the configuration leaves out': {
    kind: 'unsigned',
    files: () => ({ 'b.dll': B }),
    inputs: { files: 'dist/a.exe\ndist/b.dll' },
    verdict: before(/Not signed: (dist|store)\/b.dll/),
    except: NO_NAMES,
  },
  'a named file that comes back unsigned': {
    kind: 'unsigned',
    files: () => ({ 'b.dll': B }),
    isHidden: true,
    inputs: { files: 'dist/a.exe\ndist/b.dll' },
    verdict: after(/Not signed: (dist|store)\/b.dll/),
    except: NO_NAMES,
  },
  'an unsigned copy in a zip': {
    kind: 'unsigned',
    files: async () => ({ 'portable.zip': await zipOf({ 'a.exe': A }) }),
    inputs: { files: 'dist' },
    verdict: before(/signs the same bytes elsewhere: .*portable.zip\/a.exe/),
  },
  "an unsigned copy in a vendor's signed installer": {
    kind: 'unsigned',
    files: async () => ({
      'setup.exe': signedBy(Buffer.concat([B, await zipOf({ 'a.exe': A })]), {
        signer: pki().vendor,
      }),
    }),
    inputs: { files: 'dist' },
    verdict: before(/signs the same bytes elsewhere: .*setup.exe\/a.exe/),
    // Without the configuration, the helper's call does not know that the folder's a.exe is signed.
    except: { 'skip in the helper': after(/signs the same bytes elsewhere/) },
  },
  'a test certificate under a release policy': {
    kind: 'self-signed',
    inputs: { 'trusted-roots': () => pki().roots },
    verdict: before(/self-signed certificate/),
  },
  'a result by a test certificate': {
    kind: 'self-signed',
    returns: () => ({ 'a.exe': signedBy(A, { signer: certify('Test') }) }),
    verdict: after(/self-signed certificate of Test/),
  },
  'a certificate for servers': {
    kind: 'untrusted',
    returns() {
      const extensions = ['extendedKeyUsage=serverAuth'];
      return { 'a.exe': signedBy(A, { signer: certify('Acme', pki().authority, { extensions }) }) };
    },
    verdict: after(/will not trust the signature/),
  },
  'no timestamp': {
    kind: 'no-timestamp',
    returns: () => ({ 'a.exe': signedBy(A, { time: null }) }),
    verdict: after(/has no timestamp/),
  },
  'a checksum file beside the program': {
    kind: 'stale',
    files: () => ({ SHA256SUMS: `${digest(A)}  a.exe\n` }),
    verdict: before(/Stale after signing.*dist\/SHA256SUMS/),
    except: NO_NEIGHBOURS,
  },
  'a checksum file that turns out stale': {
    kind: 'stale',
    files: () => ({ SHA256SUMS: `${digest(A)}  a.exe\n` }),
    isHidden: true,
    inputs: { files: 'dist' },
    verdict: after(/Stale after signing.*dist\/SHA256SUMS/),
    // These know that the program is to be signed.
    except: { package: before(/Stale after signing/), 'a store': before(/Stale after signing/) },
  },
  'a script that depends on the code page': {
    kind: 'unusable',
    files: () => ({ 'a.ps1': "'Größe'\r\n" }),
    signs: [signedPe('a.exe'), `<powershell-file path="a.ps1">${SIGN}</powershell-file>`],
    inputs: { files: 'dist/a.exe\ndist/a.ps1' },
    verdict: before(/a.ps1 will not work for users/),
  },
  'such a script that is signed already': {
    kind: 'unusable',
    files: () => ({ 'a.ps1': signedBy(Buffer.from("'Größe'\r\n"), { name: 'a.ps1' }) }),
    inputs: { files: 'dist/a.exe\ndist/a.ps1' },
    verdict: before(/a.ps1 will not work for users/),
    except: NO_NAMES,
  },
  'an updater that demands another publisher': {
    kind: 'unusable',
    files: () => ({ 'resources/app-update.yml': 'publisherName: Someone Else\n' }),
    verdict: before(/names the publisher "Someone Else"/),
    except: NO_NEIGHBOURS,
  },
  'an updater that demands another publisher than the result has': {
    kind: 'unusable',
    files: () => ({ 'resources/app-update.yml': 'publisherName: signstep sandbox\n' }),
    returns: () => ({ 'a.exe': signedBy(A) }),
    verdict: after(/the signer is "CN=Acme"/),
    except: NO_NEIGHBOURS,
  },
  "a wildcard that takes in a vendor's library": {
    kind: 'replaced',
    files: () => ({ 'v.dll': signedBy(B, { signer: pki().vendor }) }),
    signs: [signedPe('*.*', 'max-matches="unbounded"')],
    inputs: { files: 'dist' },
    verdict: before(/replaces the trusted signature of Vendor/),
    except: SKIPPED,
  },
  'a configuration that names a missing file': {
    kind: 'misconfigured',
    signs: [signedPe('other.exe')],
    verdict: before(/other.exe.* matches no file/),
  },
  'a checkout of another commit': {
    kind: 'other-commit',
    hasOtherCommit: true,
    verdict: before(/The checkout is not the commit/),
    // A program states its origin itself. Through the connector, GitHub does, and signstep warns.
    except: { 'the library': GOOD, 'a drop-in': GOOD, 'check of a drop-in': GOOD },
  },
  'an installer that cannot be opened, with fail-on': {
    kind: 'unchecked',
    files: () => ({ 'setup.exe': Buffer.concat([HELLO, Buffer.from('zlb\x1a'.padEnd(32))]) }),
    signs: [signedPe('a.exe'), signedPe('setup.exe')],
    inputs: { 'fail-on': 'unchecked' },
    verdict: before(/The inside of .*setup.exe was not checked/),
  },
  'a result that is damaged': {
    returns: () => ({ 'a.exe': flipped(signedBy(A), 0x400) }),
    verdict: after(/a.exe fails verification/),
  },
  "a policy with another signer's certificate": {
    inputs: { 'expected-signer': 'Acme' },
    verdict: before(/is not .*expected/),
  },
  'a result by another signer': {
    returns: () => ({ 'a.exe': signedBy(A) }),
    inputs: { 'expected-signer': 'signstep sandbox' },
    verdict: after(/it is Acme/),
  },
};

async function arrange({ files, signs = [signedPe('a.exe')], returns, ...release }) {
  const service = await startService({
    artifactConfiguration: configuration(inZip(...signs)).replaceAll('path="', 'path="**/'),
    restrictReads: release.isHidden,
  });
  if (returns) {
    const { 'a.exe': result } = returns();
    const fault = editZip((signed) => {
      const name = Object.keys(signed).find((each) => path.basename(each) === 'a.exe');
      return { ...signed, [name]: result };
    });
    service.on('SignedArtifact', fault, Infinity);
  }
  const inDist = Object.entries({ 'a.exe': A, ...(await files?.()) });
  const workspace = folderWith(
    Object.fromEntries(inDist.map(([name, it]) => [`dist/${name}`, it])),
  );
  const roots = service.sandbox.certificatePem + fs.readFileSync(pki().roots, 'utf8');
  const inputs = { files: 'dist/*.exe', ...release.inputs };
  inputs['trusted-roots'] =
    inputs['trusted-roots']?.() ?? path.join(folderWith({ roots }), 'roots');
  return { service, workspace, inputs, checkedOut: release.hasOtherCommit && commitIn(workspace) };
}

function commitIn(cwd) {
  const git = (...args) => execFileSync('git', args, { cwd, encoding: 'utf8' }).trim();
  git('init', '-q');
  git('-c', 'user.name=t', '-c', 'user.email=t@example.com', 'commit', '-qm.', '--allow-empty');
  return git('rev-parse', 'HEAD');
}

describeWith(
  'openssl',
  'osslsigncode',
  'git',
)('the verdict on', () => {
  describe.each(Object.keys(RELEASES))('%s', (title) => {
    test.each(Object.keys(WAYS))('by %s', async (way) => {
      const { verdict, except = {} } = RELEASES[title];
      const release = await arrange(RELEASES[title]);
      const dist = path.join(release.workspace, 'dist');
      const built = readTree(dist);
      const failure = await WAYS[way]({ ...release, checkedOut: release.checkedOut || undefined });

      const isCheck = way.startsWith('check');
      const wanted = except[way] ?? verdict;
      // A check makes no request, so it cannot know what only a result shows.
      const { stage, says = /^$/ } = isCheck && wanted.stage === 'after' ? GOOD : wanted;
      expect(failure.replace(/\s+/g, ' ')).toMatch(says);
      expect(release.service.signings()).toHaveLength(isCheck || stage === 'before' ? 0 : 1);
      if (isCheck || stage !== 'never') expect(readTree(dist)).toEqual(built);
      else expect(isSigned(readTree(dist)['a.exe'], A)).toBe(true);
    });
  });
});

test('each kind of problem has a broken release', () => {
  const kinds = Object.values(RELEASES).flatMap(({ kind }) => kind ?? []);
  expect(new Set(kinds)).toEqual(new Set(PROBLEM_KINDS));
});
