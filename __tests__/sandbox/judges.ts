// Independent tools, each asked about one file. `trust` holds signer.pem and timestamps.pem.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect } from '@jest/globals';
import { folderWith } from '../support/folders.js';

export function run(cwd, command, env = {}) {
  const [tool, ...args] = command.split(' ');
  const options = { cwd, encoding: 'utf8', env: { ...process.env, ...env } };
  const { status, stdout, stderr } = spawnSync(tool, args, options);
  return { status, output: stdout + stderr };
}

export function osslsigncode(trust, name, content) {
  const flags = '-CAfile signer.pem -TSA-CAfile timestamps.pem -ignore-cdp -ignore-crl';
  return run(folderWith({ ...trust, [name]: content }), `osslsigncode verify ${flags} -in ${name}`);
}

/** Expects a good Authenticode signature with a good timestamp, and returns the report. */
export function expectAuthenticode(trust, name, content) {
  const result = osslsigncode(trust, name, content);
  const output = expect.stringContaining('Timestamp Server Signature verification: ok');
  expect(result).toEqual({ status: 0, output });
  return result.output;
}

export function jarsigner(trust, content) {
  const cwd = folderWith({ ...trust, 'a.jar': content });
  const store = '-keystore trust.p12 -storepass throwaway';
  for (const name of Object.keys(trust)) {
    run(cwd, `keytool -importcert -noprompt ${store} -alias ${name} -file ${name}`);
  }
  return run(cwd, `jarsigner -verify -strict -verbose ${store} a.jar`);
}

/** NuGet trusts only the lists inside its SDK, so this is a second SDK, mostly made of links. */
function sdkThatTrusts(trust) {
  const [, version, sdks] = /^(\S+) \[(.+)\]/.exec(run('.', 'dotnet --list-sdks').output);
  const root = folderWith({
    [`sdk/${version}/trustedroots/codesignctl.pem`]: trust['signer.pem'],
    [`sdk/${version}/trustedroots/timestampctl.pem`]: trust['timestamps.pem'],
  });
  for (const folder of ['.', `sdk/${version}`]) {
    for (const name of fs.readdirSync(path.join(sdks, '..', folder))) {
      const source = path.join(sdks, '..', folder, name);
      const target = path.join(root, folder, name);
      if (fs.existsSync(target)) continue;
      // These look for their neighbors by their own real path.
      const mustBeCopied = /^(dotnet|NuGet)\b/.test(name) && fs.statSync(source).isFile();
      if (mustBeCopied) fs.copyFileSync(source, target);
      else fs.symlinkSync(source, target);
    }
  }
  return root;
}

export function nugetVerify(trust, content) {
  const cwd = folderWith({ 'a.nupkg': content });
  return run(cwd, 'dotnet nuget verify --all a.nupkg -v normal', {
    PATH: sdkThatTrusts(trust) + path.delimiter + process.env.PATH,
    DOTNET_CLI_HOME: cwd,
    DOTNET_NOLOGO: '1',
    DOTNET_GENERATE_ASPNET_CERTIFICATE: 'false',
    DOTNET_CLI_TELEMETRY_OPTOUT: '1',
    DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE: '1',
    NUGET_CERT_REVOCATION_MODE: 'offline',
  });
}

/** `content` with one bit changed, in the first place that holds `text`. */
export function withChangedBit(content, text) {
  const changed = Buffer.from(content);
  const at = changed.indexOf(text);
  expect(at).not.toBe(-1);
  changed[at] ^= 1;
  return changed;
}
