// Writes a `signstep` command for a folder on the path.
import { realpathSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { withSlashes } from './files/paths.js';

interface Launcher {
  node: string;
  script: string;
  /** The scripts set these themselves, since some build tools pass on little more than PATH. */
  variables: Readonly<Record<string, string>>;
}

/** The entry file is in a folder of `dist`, and may have been started through a link. */
export function findInDist(...names: string[]): string {
  const dist = path.resolve(realpathSync(process.argv[1] ?? '.'), '..', '..');
  // The bundler would take the arguments of path.join for files to copy.
  return [dist, ...names].join(path.sep);
}

/** Writes the command for sh, cmd and PowerShell. Returns the variables that a packager needs. */
export function writeLauncher(
  folder: string,
  variables: Launcher['variables'],
): Record<string, string> {
  const launcher = { node: process.execPath, script: findInDist('cli', 'index.js'), variables };
  writeFileSync(path.join(folder, 'signstep'), renderShScript(launcher), { mode: 0o755 });
  writeFileSync(path.join(folder, 'signstep.cmd'), renderCmdScript(launcher));
  writeFileSync(path.join(folder, 'signstep.ps1'), renderPowerShellScript(launcher));
  return { ...variables, SIGNSTEP_ELECTRON_BUILDER: findInDist('electron-builder', 'index.js') };
}

function renderShScript({ node, script, variables }: Launcher): string {
  const quote = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;
  return [
    '#!/bin/sh',
    ...Object.entries(variables).map(([name, value]) => `export ${name}=${quote(value)}`),
    `exec ${quote(withSlashes(node))} ${quote(withSlashes(script))} "$@"`,
    '',
  ].join('\n');
}

function renderCmdScript({ node, script, variables }: Launcher): string {
  const quote = (text: string): string => `"${text.replaceAll('%', '%%')}"`;
  // cmd reads each line in the console's code page.
  const isAscii = /^[ -~]*$/.test(node + script + Object.values(variables).join());
  return [
    '@echo off',
    'setlocal DisableDelayedExpansion',
    ...(isAscii ? [] : ['chcp 65001 >nul']),
    ...Object.entries(variables).map(([name, value]) => `set ${quote(`${name}=${value}`)}`),
    `${quote(node)} ${quote(script)} %*`,
    'exit /b %errorlevel%',
    '',
  ].join('\r\n');
}

/** Without it PowerShell would run signstep.cmd, where `&` in a file name ends the command. */
function renderPowerShellScript({ node, script, variables }: Launcher): string {
  const quote = (text: string): string => `'${text.replace(/['\u2018-\u201b]/g, '$&$&')}'`;
  // Windows PowerShell reads a script as UTF-8 only after a byte order mark.
  return (
    '\ufeff' +
    [
      ...Object.entries(variables).map(([name, value]) => `$env:${name} = ${quote(value)}`),
      `& ${quote(node)} ${quote(script)} @args`,
      'exit $LASTEXITCODE',
      '',
    ].join('\r\n')
  );
}
