// Zip-based packages and catalogs, and the independent tools that sign them.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { zipped } from '../../sandbox/unsigned.js';
import { folderWith } from '../../support/folders.js';
import { sign } from './authenticode.js';
import { identity, makeIdentity, run, scratch } from './keys.js';

export {
  unsignedJar,
  unsignedMsix,
  unsignedMsixBundle,
  unsignedNuGet,
} from '../../sandbox/unsigned.js';

const PASSWORD = 'throwaway';
/** Starts Java in half the time. */
const QUICK_JAVA = ['-JXX:TieredStopAtLevel=1', '-JXshare:auto'];

function keyStore(kind) {
  const { key, certificate } = typeof kind === 'string' ? identity(kind) : kind;
  const store = scratch('store.p12');
  run('openssl', 'pkcs12', '-export', '-name', 'signer', '-inkey', key, '-in', certificate, [
    '-passout',
    `pass:${PASSWORD}`,
    '-out',
    store,
  ]);
  return store;
}

export const signMsix = (msix, options?) => sign('a.msix', msix, options);

export function signJar(jar, { key = 'rsa', options = [] } = {}) {
  const file = scratch('a.jar', jar);
  const store = ['-keystore', keyStore(key), '-storepass', PASSWORD];
  run('jarsigner', '-J-XX:TieredStopAtLevel=1', store, options, file, 'signer');
  return fs.readFileSync(file);
}

export function unsignedApk(files = { 'classes.dex': 'the payload' }) {
  return zipped({ 'AndroidManifest.xml': 'a manifest', ...files }, ['-0']);
}

/** `schemes` lists the versions of signature that it gets. */
export function signApk(apk, { key = 'rsa', schemes = [1, 2, 3], options = [] } = {}) {
  const file = scratch('a.apk', apk);
  const switches = [1, 2, 3, 4].flatMap((version) => [
    `--v${version}-signing-enabled`,
    String(schemes.includes(version)),
  ]);
  const store = ['--ks', keyStore(key), '--ks-pass', `pass:${PASSWORD}`];
  run('apksigner', QUICK_JAVA, 'sign', '--min-sdk-version', '21', store, switches, options, file);
  return fs.readFileSync(file);
}

let nugetSigner;

/** Signed as the author "Test nuget". */
export function signNuGet(nupkg, { options = [] } = {}) {
  nugetSigner ??= makeIdentity('rsa', '/CN=Test nuget');
  const cwd = folderWith({ 'a.nupkg': nupkg });
  const store = ['--certificate-path', keyStore(nugetSigner), '--certificate-password', PASSWORD];
  const env = {
    ...process.env,
    DOTNET_CLI_HOME: cwd,
    DOTNET_NOLOGO: '1',
    DOTNET_GENERATE_ASPNET_CERTIFICATE: 'false',
    DOTNET_CLI_TELEMETRY_OPTOUT: '1',
    DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE: '1',
    NUGET_CERT_REVOCATION_MODE: 'offline',
  };
  execFileSync('dotnet', ['nuget', 'sign', 'a.nupkg', ...store, ...options], {
    cwd,
    env,
    stdio: 'pipe',
  });
  return fs.readFileSync(`${cwd}/a.nupkg`);
}

/** A DER element of less than 256 bytes. A string is taken as hex. */
function der(tag, ...parts) {
  const content = Buffer.concat(parts.map((part) => Buffer.from(part, 'hex')));
  const length = content.length < 128 ? [content.length] : [0x81, content.length];
  return Buffer.concat([Buffer.of(tag, ...length), content]);
}

/** A catalog whose one member is tagged with `text`. */
export function unsignedCatalog(text = 'the payload') {
  const list = der(
    0x30,
    der(0x30, der(6, '2b0601040182370c0101')),
    der(4, '00'.repeat(16)),
    der(0x17, Buffer.from('240229120000Z')),
    der(0x30, der(6, '2b0601040182370c0102'), der(5)),
    der(0x30, der(0x30, der(4, Buffer.from(text)), der(0x31))),
  );
  const content = der(0x30, der(6, '2b0601040182370a01'), der(0xa0, list));
  const signedData = der(0x30, der(2, '01'), der(0x31), content, der(0x31));
  return der(0x30, der(6, '2a864886f70d010702'), der(0xa0, signedData));
}
