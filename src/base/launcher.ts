// Writes a `signstep` command for a folder on the path.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { withSlashes } from './files/paths.js';

export interface Launcher {
  node: string;
  script: string;
  /** The scripts set these themselves, since some build tools pass on little more than PATH. */
  variables: Readonly<Record<string, string>>;
}

/** Writes the command for sh, cmd and PowerShell. */
export function writeLauncher(folder: string, launcher: Launcher): void {
  writeFileSync(path.join(folder, 'signstep'), renderShScript(launcher), { mode: 0o755 });
  writeFileSync(path.join(folder, 'signstep.cmd'), renderCmdScript(launcher));
  writeFileSync(path.join(folder, 'signstep.ps1'), renderPowerShellScript(launcher));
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
