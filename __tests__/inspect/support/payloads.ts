// Programs and archives with files inside, as the real tools build them.
import fs from 'node:fs';
import path from 'node:path';
import { build } from '../../sandbox/unsigned.js';
import { folderWith, PROJECT } from '../../support/folders.js';
import { execFileSync, spawnSync } from 'node:child_process';
import { editedMsi, unsignedMsi } from './containers.js';

const MINGW = 'x86_64-w64-mingw32';
export const LINKER = `${MINGW}-ld`;

/** Links a program from a resource script, which can name `files`, and more lines of assembly. */
export function linkedProgram({ resources = '1 RCDATA { "text" }', files = {}, assembly = '' }) {
  const commands = [
    `${MINGW}-windres --preprocessor=cat -i a.rc -o rc.o`,
    `${MINGW}-as a.s -o a.o`,
    `${LINKER} -s --no-insert-timestamp -e start -o built.out a.o rc.o`,
  ];
  const sources = { 'a.rc': `${resources}\n`, 'a.s': `.globl start\nstart: ret\n${assembly}\n` };
  return build({ ...files, ...sources }, 'sh', ['-c', commands.join(' && ')]);
}

/** `resource` is a name and a type, such as `131 DATA`. */
export const withResource = (resource, content) =>
  linkedProgram({ resources: `${resource} "content"`, files: { content } });

export function versionedProgram(strings, assembly = '') {
  const values = Object.entries(strings).map(([key, value]) => `VALUE "${key}", "${value}"`);
  const resources = `1 VERSIONINFO { BLOCK "StringFileInfo" { BLOCK "040904b0" {
    ${values.join('\n')} } } }`;
  return linkedProgram({ resources, assembly });
}

export function asarOf(files, ...flags) {
  const tool = path.join(PROJECT, 'node_modules/@electron/asar/bin/asar.js');
  const inApp = Object.entries(files).map(([name, content]) => [`app/${name}`, content]);
  return build(Object.fromEntries(inApp), process.execPath, [
    tool,
    'pack',
    'app',
    'built.out',
    ...flags,
  ]);
}

/** An MSI that installs `files`, and runs `action` from its Binary table. */
export function msiWithAction(action, files = { 'a.txt': 'text' }, options = {}) {
  const table = 'Name\tData\r\ns72\tv0\r\nBinary\tName\r\nAction\tAction.ibd\r\nLogo\tLogo.ibd\r\n';
  const row =
    "INSERT INTO CustomAction (Action, Type, Source, Target) VALUES ('Run', 1, 'Action', 'Run')";
  const sources = { 'Binary.idt': table, 'Binary/Action.ibd': action, 'Binary/Logo.ibd': 'BM' };
  return editedMsi(unsignedMsi(files, options), ['-i', 'Binary.idt', '-q', row], sources);
}

/** The SDK's bundler tells the kind of each file by its content. `options` are its `BundleOptions`. */
export function dotNetSingleFile(files, { options = 'BundleNativeBinaries', target = '8.0' } = {}) {
  const mark = '8b1202b96a612038727b930214d7a03213f5b9e6efae3318ee3b2dce24b36aae';
  const bytes = [...Buffer.from(mark, 'hex')].join(',');
  const host = linkedProgram({ assembly: `.data\n.quad 0\n.byte ${bytes}` });
  const script = `$ErrorActionPreference = 'Stop'
    Add-Type -Path '${findInSdk('Microsoft.NET.HostModel.dll')}'
    $specs = [Collections.Generic.List[Microsoft.NET.HostModel.Bundle.FileSpec]]::new()
    Get-ChildItem in | % { $specs.Add([Microsoft.NET.HostModel.Bundle.FileSpec]::new($_.FullName, $_.Name)) }
    $windows = [Runtime.InteropServices.OSPlatform]::Windows
    [Microsoft.NET.HostModel.Bundle.Bundler]::new('built.out', $PWD, '${options}', $windows, 'X64', '${target}').GenerateBundle($specs)`;
  const inputs = Object.entries({ ...files, 'built.out': host }).map(([name, content]) => [
    `in/${name}`,
    content,
  ]);
  const offline = ['POWERSHELL_TELEMETRY_OPTOUT=1', 'POWERSHELL_UPDATECHECK=Off'];
  return build(Object.fromEntries(inputs), 'env', [
    ...offline,
    'pwsh',
    '-NoProfile',
    '-Command',
    script,
  ]);
}

export function findInSdk(name) {
  const folders = process.env.PATH.split(path.delimiter);
  const dotnet = folders.map((folder) => path.join(folder, 'dotnet')).find(fs.existsSync);
  const sdks = path.join(path.dirname(fs.realpathSync(dotnet)), 'sdk');
  return path.join(sdks, fs.readdirSync(sdks)[0], name);
}

/**
 * Compiles an installer of `files`. `flags` are those of a file, by its name. `signSetup` gets the
 * setup program, and returns it signed.
 */
export function innoInstaller(version, files, { setup = [], flags = {}, signSetup } = {}) {
  const script = [
    '[Setup]',
    'AppName=Widget',
    'AppVersion=1.0',
    'DefaultDirName={autopf}\\Widget',
    'OutputDir=.',
    'OutputBaseFilename=built',
    ...(signSetup ? ['SignedUninstaller=yes', 'SignedUninstallerDir=setup'] : []),
    ...setup,
    '[Files]',
    ...Object.keys(files).map(
      (name) => `Source: ${name}; DestDir: {app}; Flags: ${flags[name] ?? ''}`,
    ),
  ];
  const cwd = folderWith({ ...files, 'a.iss': script.join('\r\n'), 'setup/.keep': '' });
  const command = [`iscc-${version}`, ['/Q', 'a.iss'], { cwd, stdio: 'ignore' }];
  if (signSetup) {
    // This pass writes the setup program, and then stops because it is not signed.
    spawnSync(...command);
    const name = fs.readdirSync(`${cwd}/setup`).find((each) => each.endsWith('.e32'));
    fs.writeFileSync(`${cwd}/setup/${name}`, signSetup(fs.readFileSync(`${cwd}/setup/${name}`)));
  }
  execFileSync(...command);
  return fs.readFileSync(`${cwd}/built.exe`);
}
