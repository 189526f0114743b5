// SIGNSTEP_MUTATIONS sets how many damaged copies of each sample are tried.
import fs from 'node:fs';
import { gzipSync } from 'node:zlib';
import { afterEach, expect, jest, test } from '@jest/globals';
import fc from 'fast-check';
import { SignstepError } from '../../src/base/errors.js';
import { identify } from '../../src/inspect/formats/all.js';
import { readDetached } from '../../src/inspect/formats/detached/all.js';
import { hasSameContent, openFile } from '../../src/inspect/formats/embedded.js';
import { zipped } from '../sandbox/unsigned.js';
import { folderWith, HELLO } from '../support/folders.js';
import { describeWith } from '../support/tools.js';
import { readZip, zipOf } from '../support/zips.js';
import { sign } from './support/authenticode.js';
import {
  burnBundle,
  editedMsi,
  nsisInstaller,
  signCab,
  signMsi,
  tarOf,
  unsignedCab,
} from './support/containers.js';
import { defectsOf, metadataOf, verifyEmbedded } from './support/embedded.js';
import { dsseEnvelope, IN_TOTO, signBare, signWithCms, statementOf } from './support/envelopes.js';
import { gpgKey, signWithGpg } from './support/gpg.js';
import { flipped, identity } from './support/keys.js';
import { buildDeb, buildRpm, signDeb, signRpm } from './support/linux-packages.js';
import {
  signApk,
  signJar,
  signMsix,
  signNuGet,
  unsignedApk,
  unsignedCatalog,
  unsignedMsix,
  unsignedMsixBundle,
} from './support/packages.js';
import {
  asarOf,
  dotNetSingleFile,
  innoInstaller,
  LINKER,
  msiWithAction,
  withResource,
} from './support/payloads.js';
import { embeddedVerdict, keysOf, namedFile } from './support/verdicts.js';
import {
  SIGNATURE_PART,
  signedVsix,
  signOpcParts,
  signXml,
  vsixParts,
} from './support/xml-signatures.js';

const RUNS = Number(process.env.SIGNSTEP_MUTATIONS ?? 20);
const MOST_ALLOCATION = 2 * 1024 ** 2;
/** Inno Setup's own program takes 3.5 MB. */
const MOST_UNPACKED = 5 * 1024 ** 2;
const UNPACKED = folderWith();
const PAYLOAD = 'the payload';
const CONTENT = Buffer.from(`${PAYLOAD}\n`);
const CHANGED = flipped(CONTENT, 0);
const certificate = () => identity('rsa').x509.raw;
const subkey = () => gpgKey('ed25519', 'rsa2048');

// A sample has the `bytes` to damage, and gives the state for them with its content changed or not.

function pair(bytes, arrange) {
  const file = namedFile('signature', '');
  const contents = [namedFile('content', CONTENT), namedFile('content', CHANGED)];
  async function stateOf(damaged, isChanged) {
    const { signature, keys } = arrange(damaged);
    fs.writeFileSync(file.path, signature);
    const detached = await readDetached(file, keysOf(keys));
    return (await detached?.verify(contents[Number(isChanged)]))?.state;
  }
  return { bytes, stateOf };
}
const detached = (bytes, keys?) => pair(bytes, (signature) => ({ signature, keys }));
const keyFile = (bytes, signature) => pair(bytes, (keys) => ({ signature, keys }));

/** These may give any answer, but must give one, or stop at the limit on unpacking. */
async function askAllElse(format, sent, file) {
  if (format) await hasSameContent(format, sent, file);
  await defectsOf(format, file);
  await metadataOf(format, file);
  let count = 0;
  let reserved = 0;
  const unpacking = {
    scratch: { folder: UNPACKED, next: () => `${UNPACKED}/${count++}` },
    signal: new AbortController().signal,
    reserve(bytes) {
      reserved += bytes;
      if (reserved > MOST_UNPACKED) throw new SignstepError('limit', 'It unpacks to too much.');
    },
  };
  const files = await openFile(file, await identify(file), unpacking).catch((error) => {
    if (error.code !== 'limit') throw error;
  });
  const sizes = Array.isArray(files) ? files.map(({ path }) => fs.statSync(path).size) : [];
  expect(sizes.reduce((total, size) => total + size, 0)).toBeLessThanOrEqual(reserved);
  return Array.isArray(files) ? files : [];
}

function embedded(format, name, bytes, { keys, pack = (damaged) => damaged } = {}) {
  const file = namedFile(name, '');
  let sent;
  async function stateOf(damaged, isChanged) {
    sent ??= namedFile(name, await pack(bytes));
    const packed = await pack(damaged);
    const at = packed.indexOf(PAYLOAD);
    fs.writeFileSync(file.path, isChanged && at >= 0 ? flipped(packed, at) : packed);
    if (!isChanged) await askAllElse(format, sent, file);
    return (await verifyEmbedded(file, { keys: keysOf(keys) })).state;
  }
  return { bytes, stateOf };
}

/** An archive has no signature, so the state is that of the program in it, which is its last file. */
function container(name, bytes, pack = (damaged) => damaged) {
  const file = namedFile(name, '');
  async function stateOf(damaged, isChanged) {
    fs.writeFileSync(file.path, pack(damaged));
    const last = (await askAllElse(undefined, file, file)).at(-1);
    const content = last ? fs.readFileSync(last.path) : Buffer.of();
    const at = content.indexOf(PAYLOAD);
    return (await embeddedVerdict('a.exe', isChanged && at >= 0 ? flipped(content, at) : content))
      .state;
  }
  return { bytes, stateOf };
}

function archive(name, pack, damageWhen = 'plain') {
  const tar = tarOf({ 'a.exe': sign('a.exe', withPayload(HELLO)) }, '-b1');
  return damageWhen === 'plain' ? container(name, tar, pack) : container(name, pack(tar));
}

/** The damage is in the files' data and the header, which are a small part of the installer. */
function innoSample() {
  const whole = innoInstaller('6.4.1', { 'a.exe': sign('a.exe', withPayload(HELLO)) });
  const tableAt = whole.indexOf('rDlPtS\xcd', 0, 'latin1');
  const [end, start] = [20, 36].map((at) => whole.readUInt32LE(tableAt + at));
  const pack = (damaged) => Buffer.concat([whole.subarray(0, start), damaged, whole.subarray(end)]);
  return { ...container('a.exe', whole.subarray(start, end), pack), mostAllocation: MOST_UNPACKED };
}

function opcPart(name) {
  const parts = signOpcParts(vsixParts());
  const pack = (damaged) => zipOf({ ...parts, [name]: damaged });
  return embedded('opc', 'a.vsix', Buffer.from(parts[name]), { pack });
}

/** The damage is inside an entry, where the zip's own checks would otherwise hide it. */
async function jarPart(name) {
  const parts = await readZip(await signedJar());
  const pack = (damaged) => zipped({ ...parts, [name]: damaged }, ['-0']);
  return embedded('jar', 'a.jar', parts[name], { pack });
}

let jar;
async function signedJar() {
  jar ??= signJar(await zipOf(FILES));
  return jar;
}

const FILES = { 'notes.txt': CONTENT };
const withPayload = (program) => Buffer.concat([program, CONTENT]);
const signedProgram = (bytes, options?) => embedded('pe', 'a.exe', sign('a.exe', bytes, options));
const VERSIONED = ['VIProductVersion 1.2.3.4', 'VIAddVersionKey FileVersion 1.2'];
const NUSPEC = '<package><metadata><id>A</id><version>1.0.0</version></metadata></package>';

const SAMPLES = {
  'program with page hashes': () => signedProgram(withPayload(HELLO), { options: ['-ph'] }),
  'NSIS installer': () =>
    signedProgram(withPayload(nsisInstaller({ a: 'a' }, { lines: VERSIONED }))),
  'Burn bundle': () => signedProgram(withPayload(burnBundle({ a: 'a' }, { signsEngine: true }))),
  'program with a zip appended': () =>
    signedProgram(
      withPayload(Buffer.concat([HELLO, zipped({ 'META-INF/MANIFEST.MF': 'a: b', a: 'a' })])),
    ),
  'program of PyInstaller': () =>
    signedProgram(
      Buffer.concat([withPayload(HELLO), Buffer.from('4d45490c0b0a0b0e'.padEnd(176, '0'), 'hex')]),
    ),
  'program with a zip64 appended': () =>
    signedProgram(Buffer.concat([HELLO, zipped(FILES, ['-0', '-fz'])])),
  'program with a tar appended': () => signedProgram(Buffer.concat([HELLO, tarOf(FILES, '-b1')])),
  'program with a resource': () => signedProgram(withResource('1 DATA', withPayload(HELLO))),
  'program of .NET': () => signedProgram(dotNetSingleFile({ 'a.dll': withPayload(HELLO) })),
  asar: () => container('a.asar', asarOf({ 'lib/a.node': sign('a.exe', withPayload(HELLO)) })),
  'Inno Setup installer': innoSample,
  tar: () => archive('a.tar', (bytes) => bytes),
  'gzipped tar': () => archive('a.tgz', gzipSync, 'packed'),
  'tar inside its gzip': () => archive('a.tgz', gzipSync),
  script: () => embedded('powershell', 'a.ps1', sign('a.ps1', CONTENT)),
  MSI() {
    const msi = editedMsi(msiWithAction(HELLO), ['-a', 'Notes', 'notes.txt'], FILES);
    return embedded('msi', 'a.msi', signMsi(msi, { options: ['-add-msi-dse'] }));
  },
  'stored cabinet': () =>
    embedded('cab', 'a.cab', signCab(unsignedCab(FILES, { compress: false }))),
  'MSZIP cabinet': () =>
    embedded('cab', 'a.cab', signCab(unsignedCab({ [PAYLOAD]: Buffer.alloc(70_000, 'words') }))),
  catalog: () => embedded('catalog', 'a.cat', sign('a.cat', unsignedCatalog())),
  MSIX: () => embedded('msix', 'a.msix', signMsix(unsignedMsix(FILES))),
  'MSIX bundle': () =>
    embedded(
      'msix',
      'a.msixbundle',
      signMsix(unsignedMsixBundle({ 'a.msix': unsignedMsix(FILES) })),
    ),
  'NuGet package': () =>
    embedded('nuget', 'a.nupkg', signNuGet(zipped({ 'A.nuspec': NUSPEC, ...FILES }))),
  APK: () => embedded('apk', 'a.apk', signApk(unsignedApk(), { schemes: [2, 3] })),
  JAR: async () => embedded('jar', 'a.jar', zipped(await readZip(await signedJar()), ['-0'])),
  'JAR manifest': () => jarPart('META-INF/MANIFEST.MF'),
  'JAR signature block': () => jarPart('META-INF/SIGNER.RSA'),
  'binary OpenPGP signature': () => detached(signWithGpg(CONTENT, subkey()), subkey().binary),
  'armoured OpenPGP signature': () =>
    detached(signWithGpg(CONTENT, gpgKey(), ['-at']), gpgKey().binary),
  'OpenPGP key': () => keyFile(subkey().binary, signWithGpg(CONTENT, subkey())),
  certificate: () => keyFile(certificate(), signBare(CONTENT)),
  'raw signature': () => detached(signBare(CONTENT, 'p256'), identity('p256').x509.raw),
  'CMS signature': () => detached(signWithCms(CONTENT, ['-binary', '-outform', 'DER'])),
  'streamed CMS message': () =>
    detached(signWithCms(CONTENT, ['-binary', '-stream', '-outform', 'DER'])),
  'S/MIME message': () => detached(signWithCms(CONTENT)),
  'DSSE envelope': () =>
    detached(dsseEnvelope(statementOf({ a: CONTENT }), { type: IN_TOTO }), certificate()),
  'RPM package': () => embedded('rpm', 'a.rpm', signRpm(buildRpm()), { keys: gpgKey().binary }),
  'Debian package': () => embedded('deb', 'a.deb', signDeb(buildDeb()), { keys: gpgKey().binary }),
  'XML file': () =>
    embedded('xml', 'a.xml', signXml(`<a xmlns="urn:a"><b c="d">${PAYLOAD}</b></a>`)),
  VSIX: async () => embedded('opc', 'a.vsix', await signedVsix()),
  'signature part': () => opcPart(SIGNATURE_PART),
  'relationships part': () => opcPart('_rels/.rels'),
};

const EDITS = {
  flip: (bytes, at, value) => flipped(bytes, at, value & 7),
  cut: (bytes, at) => bytes.subarray(0, at),
  drop: (bytes, at, value) => Buffer.concat([bytes.subarray(0, at), bytes.subarray(at + value)]),
  repeat: (bytes, at, value) => Buffer.concat([bytes.subarray(0, at + value), bytes.subarray(at)]),
  setByte: (bytes, at, value) => Buffer.from(bytes).fill(value, at, Math.min(at + 1, bytes.length)),
  setHuge: (bytes, at) => Buffer.from(bytes).fill(255, at, Math.min(at + 4, bytes.length)),
};
const place = fc.noBias(fc.nat(2 ** 30));
// Headers, where a number does the most harm, are at the start.
const edit = fc.tuple(
  fc.constantFrom(...Object.keys(EDITS)),
  fc.oneof(place, place, fc.nat(300)),
  fc.nat(255),
);
/** The tools that make each sample, besides openssl. */
const TOOLS = [
  [/program|script|catalog|asar/, 'osslsigncode'],
  [/resource/, LINKER],
  [/\.NET/, LINKER, 'dotnet', 'pwsh'],
  [/Inno/, 'osslsigncode', 'iscc-6.4.1', '7zz'],
  [/NSIS/, 'osslsigncode', 'makensis'],
  [/Burn|cabinet/, 'osslsigncode', 'gcab'],
  [/^MSI$/, 'osslsigncode', 'wixl', 'msibuild'],
  [/MSIX|zip/, 'osslsigncode', 'zip'],
  [/NuGet/, 'dotnet', 'zip'],
  [/APK/, 'apksigner', 'zip'],
  [/JAR/, 'jarsigner', 'zip'],
  [/OpenPGP/, 'gpg'],
  [/RPM/, 'gpg', 'rpmbuild', 'rpmsign'],
  [/Debian/, 'gpg', 'dpkg-deb', 'debsigs'],
  [/XML|VSIX| part/, 'xmlsec1'],
  [/tar/, 'osslsigncode', 'tar'],
];
const toolsFor = (kind) => TOOLS.flatMap(([kinds, ...tools]) => (kinds.test(kind) ? tools : []));

afterEach(() => jest.restoreAllMocks());

for (const kind of Object.keys(SAMPLES))
  describeWith('openssl', ...toolsFor(kind))(`random damage (${kind})`, () => {
    test(
      'gets a verdict in bounded memory, and never hides a change',
      async () => {
        const { bytes, stateOf, mostAllocation = MOST_ALLOCATION } = await SAMPLES[kind]();
        expect(await stateOf(bytes, false)).toBe('intact');
        const allocators = ['alloc', 'allocUnsafe'].map((name) => jest.spyOn(Buffer, name));
        const property = fc.asyncProperty(
          fc.array(edit, { minLength: 1, maxLength: 3 }),
          async (edits) => {
            let damaged = bytes;
            for (const [name, at, value] of edits) {
              damaged = EDITS[name](damaged, at % (damaged.length || 1), value);
            }
            await stateOf(damaged, false);
            expect(await stateOf(damaged, true)).not.toBe('intact');
            for (const allocator of allocators) {
              expect(allocator.mock.calls.filter(([size]) => size > mostAllocation)).toEqual([]);
              allocator.mockClear();
            }
          },
        );
        await fc.assert(property, { seed: 20_240_229, numRuns: RUNS });
      },
      60_000 + RUNS * 200,
    );
  });
