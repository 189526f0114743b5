import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { withSlashes } from '../../base/files/paths.js';
import { HELPER_VARIABLE } from './protocol.js';

export interface Command {
  node: string;
  script: string;
  /** The scripts set it themselves, since some build tools pass on little more than PATH. */
  address: string;
}

/** Writes the `signstep` command for sh, cmd and PowerShell. */
export function writeCommand(folder: string, command: Command): void {
  writeFileSync(path.join(folder, 'signstep'), forSh(command), { mode: 0o755 });
  writeFileSync(path.join(folder, 'signstep.cmd'), forCmd(command));
  writeFileSync(path.join(folder, 'signstep.ps1'), forPowerShell(command));
}

function forSh({ node, script, address }: Command): string {
  const quote = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;
  return [
    '#!/bin/sh',
    `export ${HELPER_VARIABLE}=${quote(address)}`,
    `exec ${quote(withSlashes(node))} ${quote(withSlashes(script))} "$@"`,
    '',
  ].join('\n');
}

function forCmd({ node, script, address }: Command): string {
  const quote = (text: string): string => `"${text.replaceAll('%', '%%')}"`;
  // cmd reads each line in the console's code page.
  const isAscii = /^[ -~]*$/.test(node + script);
  return [
    '@echo off',
    'setlocal DisableDelayedExpansion',
    ...(isAscii ? [] : ['chcp 65001 >nul']),
    `set ${quote(`${HELPER_VARIABLE}=${address}`)}`,
    `${quote(node)} ${quote(script)} %*`,
    'exit /b %errorlevel%',
    '',
  ].join('\r\n');
}

/** Without it PowerShell would run signstep.cmd, where `&` in a file name ends the command. */
function forPowerShell({ node, script, address }: Command): string {
  const quote = (text: string): string => `'${text.replace(/['\u2018-\u201b]/g, '$&$&')}'`;
  // Windows PowerShell reads a script as UTF-8 only after a byte order mark.
  return [
    `\ufeff$env:${HELPER_VARIABLE} = ${quote(address)}`,
    `& ${quote(node)} ${quote(script)} @args`,
    'exit $LASTEXITCODE',
    '',
  ].join('\r\n');
}
