// Which packager has made an installer, and how to run it so that it hands over the files inside.
import { existsSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { haveSameBytes, readAt, withFile, type NamedFile } from '../../base/files/content.js';
import { formatPath } from '../../base/files/paths.js';
import { findFiles, parsePattern } from '../../base/files/select.js';
import { quoteForShell } from '../../base/spelling.js';
import { listNames } from '../../base/text.js';
import { decodeText } from '../../base/text-file.js';
import { wildcardVersions } from '../../base/versions.js';
import type { FileNode } from '../../inspect/index.js';
import type { Candidate, Choice } from './choice.js';
import { generalizeLines } from './lines.js';
import { findCommonestVersion } from './product-version.js';

export interface Packager {
  /** The installers' paths. */
  installers: string[];
  /** The built files that went into them, where those were found. */
  originals?: ReadonlyMap<FileNode, string>;
  /** The shell script that both passes run. */
  script: string;
  /** What the user must add to the packager's own script. */
  edit: { text: string; lines: string[] };
  /** Installs the packager on a Windows runner that lacks it. */
  install?: string;
  /** Which of the files that describe the installers it writes itself. */
  writes: RegExp;
  /** What the gate would refuse in a rehearsal, whose certificate has another name. */
  allowInRehearsal?: string;
}

type Recipe = Omit<Packager, 'installers' | 'script'> & { commands: string[] };
type PackagerName = 'nsis' | 'inno-setup' | 'electron-builder';

/** A source file of NSIS or Inno Setup, with forward slashes in its text. */
interface Script {
  name: string;
  text: string;
}

/** electron-builder writes these beside its installers. */
export const ELECTRON_UPDATER_FILE = /\.(yml|blockmap)$/;
/** The marks lie in the installer's own code, or right after it. */
const MARKS_WITHIN_BYTES = 8 * 1024 ** 2;
const NOTHING = /^$/;
const HEADER = [
  '#!/usr/bin/env bash',
  '# Makes the installers from the built programs. It runs twice: under "signstep record", where',
  '# "signstep sign" gathers files, and under "signstep replay", where it gives their signed copies.',
  '# So compile nothing here: both passes must hand over the same bytes.',
  'set -euo pipefail',
];

/** Returns undefined unless an installer program holds unsigned files of the project. */
export async function findPackager(
  { chosen, own }: Choice,
  cwd: string,
): Promise<Packager | undefined> {
  const holders = new Set(own.map(({ containers }) => containers[0]));
  const installers: Candidate[] = [];
  const names = new Set<PackagerName | undefined>();
  for (const each of chosen) {
    const { file, containers } = each;
    if (file.format !== 'pe' || containers.length > 0) continue;
    if (!holders.has(file) && !file.unopened) continue;
    const name = await identifyPackager(file);
    // Inno Setup always adds its uninstaller, and an NSIS installer seldom has no program.
    if (!holders.has(file) && !name) continue;
    installers.push(each);
    names.add(name);
  }
  if (installers.length === 0) return undefined;

  const inside = own.filter(({ containers }) =>
    installers.some(({ file }) => file === containers[0]),
  );
  const [name] = names.size === 1 ? names : [];
  const { commands, ...recipe } = await chooseRecipe(name, { installers, inside }, cwd);
  return {
    ...recipe,
    installers: installers.map(({ file }) => file.path),
    script: [...HEADER, '', ...commands, ''].join('\n'),
  };
}

async function identifyPackager({
  path,
  entries = [],
}: FileNode): Promise<PackagerName | undefined> {
  const holds = (name: RegExp): boolean => entries.some((entry) => name.test(entry.name));
  if (holds(/^\$PLUGINSDIR\/app-\w+\.(7z|zip)$/i)) return 'electron-builder';
  // Without 7-Zip there are no entries.
  if (existsSync(`${path}.blockmap`)) return 'electron-builder';
  // Tauri writes its NSIS script itself.
  if (holds(/nsis_tauri_utils\.dll$/i)) return undefined;
  const head = await withFile(path, 'r', (file) => readAt(file, 0, MARKS_WITHIN_BYTES));
  const [mark] = /NullsoftInst|Inno Setup Setup Data/.exec(head.toString('latin1')) ?? [];
  if (mark === undefined) return undefined;
  return mark === 'NullsoftInst' ? 'nsis' : 'inno-setup';
}

async function chooseRecipe(
  name: PackagerName | undefined,
  { installers, inside }: Record<'installers' | 'inside', readonly Candidate[]>,
  cwd: string,
): Promise<Recipe> {
  if (name === undefined) return OTHER_PACKAGER;
  if (name === 'electron-builder') return ELECTRON_BUILDER;
  const workspace = listWorkspace(cwd);
  const sources = workspace.filter((file) => /\.(nsi|nsh|iss)$/i.test(file.name)).map(readScript);
  const extension = name === 'nsis' ? '.nsi' : '.iss';
  // The build's folder may hold earlier versions of an installer too.
  const installerCount = new Set(installers.map((each) => wildcardVersions(each.name))).size;
  const scripts = chooseScripts(sources, extension, installerCount);
  const text = scripts.map((script) => script.text).join('\n');

  const originals = await findOriginals(inside, workspace, text);
  const lines = await generalizeLines([...new Set(originals.values())], cwd);
  const files = lines.map(quotePath);
  const commands =
    files.length > 0
      ? ['# Your own files in the installer.', ['signstep sign', ...files].join(' \\\n  ')]
      : ['# Fill in your own files in the installer.', 'signstep sign "dist/**/*.{exe,dll,node}"'];
  const folders = installers.map(({ file }) => posix.dirname(formatPath(cwd, file.path)));
  for (const folder of new Set(folders))
    if (folder !== '.') commands.push(`mkdir -p ${quotePath(folder)}`);

  const args = ['-DSIGNSTEP'];
  const define = findVersionDefine(text, sources);
  if (define && files.length > 0 && haveOneVersion(installers, inside)) {
    commands.push(`version=$(signstep product-version ${files.join(' ')})`);
    args.push(`-D${define}="$version"`);
  }
  commands.push('# Add any other flags that your build gives the packager.');
  const describe = name === 'nsis' ? describeNsis : describeInnoSetup;
  const names = scripts.length > 0 ? scripts.map((file) => file.name) : [`installer${extension}`];
  const recipe = describe(names, args.join(' '));
  commands.push(...recipe.commands);
  if (names.length < installerCount) commands.push(...demandOtherInstallers(installers));
  return { ...recipe, originals, commands };
}

/** Lists the project's files, those with the shortest paths first. */
function listWorkspace(cwd: string): NamedFile[] {
  return findFiles(parsePattern('.', cwd))
    .map(({ path, stats }) => ({ path, size: stats.size, name: formatPath(cwd, path) }))
    .filter((file) => !/(^|\/)(node_modules|\.git)\//.test(file.name))
    .sort((a, b) => a.name.length - b.name.length);
}

/** Returns one script for each installer if the counts agree, and else the likeliest one. */
function chooseScripts(
  sources: readonly Script[],
  extension: string,
  installerCount: number,
): Script[] {
  const scripts = sources.filter(({ name }) => name.toLowerCase().endsWith(extension));
  // A script without such a line is included by another.
  const topLevel = scripts.filter(({ text }) => /^\s*(OutFile|\[Setup\])/im.test(text));
  return topLevel.length === installerCount ? topLevel : [...topLevel, ...scripts].slice(0, 1);
}

/** A build leaves copies, such as in obj/. The script names the folder of those that it packs. */
async function findOriginals(
  inside: readonly Candidate[],
  workspace: readonly NamedFile[],
  script: string,
): Promise<Map<FileNode, string>> {
  const originals = new Map<FileNode, string>();
  for (const { file } of inside) {
    const copies: string[] = [];
    for (const each of workspace.filter(({ size }) => size === file.size))
      if (await haveSameBytes(each, file)) copies.push(each.name);
    const copy = copies.findLast((each) => script.includes(posix.dirname(each))) ?? copies[0];
    if (copy !== undefined) originals.set(file, copy);
  }
  return originals;
}

/** Makes the script fail, so that no release goes out with an installer missing. */
function demandOtherInstallers(installers: readonly Candidate[]): string[] {
  const message = `Replace this line, so that the script makes all of ${listNames(installers, 5)}.`;
  return [`echo ${quoteForShell(message)} >&2; exit 1`];
}

function readScript({ name, path }: NamedFile): Script {
  return { name, text: decodeText(readFileSync(path)).text.replaceAll('\\', '/') };
}

/** Returns the name under which the script takes its version from the command line, if it does. */
function findVersionDefine(script: string, sources: readonly Script[]): string | undefined {
  const included = sources.filter(({ name }) => /\.(nsh|iss)$/i.test(name));
  const text = [script, ...included.map((each) => each.text)].join('\n');
  const used = new Set(script.match(/(?<=\$\{|\{#)(?!NSIS_)\w*version(?=\})/gi));
  const expected = [...used].filter((name) => {
    const isOptional = new RegExp(`ifndef\\s+${name}\\b`, 'i').test(text);
    const isDefined = new RegExp(`[!#](define|searchparse)\\b.*\\s${name}\\b`, 'i').test(text);
    return isOptional || !isDefined;
  });
  return expected.length === 1 ? expected[0] : undefined;
}

/** Whether each installer states the version of the programs inside, or has it in its name. */
function haveOneVersion(installers: readonly Candidate[], inside: readonly Candidate[]): boolean {
  const usual = findCommonestVersion(inside);
  if (usual === undefined) return false;
  return installers.every(({ name, version }) => version.trim() === usual || name.includes(usual));
}

export function quotePath(path: string): string {
  return quoteForShell(path.replace(/^-/, './-'));
}

function describeNsis(scripts: readonly string[], flags: string): Recipe {
  return {
    commands: scripts.map((script) => `makensis ${flags} ${quotePath(script)}`),
    edit: {
      text: `Add these lines at the top of ${scripts.join(' and ')}, so that the uninstaller is signed too. They take NSIS 3.08 or later:`,
      lines: [
        '!ifdef SIGNSTEP',
        '  SetDateSave off',
        `  !uninstfinalize 'signstep sign "%1"' = 0`,
        '!endif',
      ],
    },
    install: installIfMissing('makensis', 'nsis', 'NSIS'),
    writes: NOTHING,
  };
}

function composeInnoCommands(script: string, flags: string): string[] {
  const compile = `iscc ${flags} ${quotePath(script)}`;
  const folder = posix.join(posix.dirname(script), 'signstep-uninstaller');
  return [
    `rm -rf ${quotePath(folder)}`,
    '# This run writes the uninstaller, and then fails because that is not signed.',
    `${compile} || test -d ${quotePath(folder)}`,
    `signstep sign ${quotePath(`${folder}/uninst-*`)}`,
    `if [ "$SIGNSTEP_PASS" != record ]; then ${compile}; fi`,
  ];
}

function describeInnoSetup(scripts: readonly string[], flags: string): Recipe {
  return {
    commands: scripts.flatMap((script) => composeInnoCommands(script, flags)),
    edit: {
      text: `Add these lines under [Setup] in ${scripts.join(' and ')}, so that the uninstaller is signed too, and take out any SignTool:`,
      lines: [
        '#ifdef SIGNSTEP',
        'SignedUninstaller=yes',
        'SignedUninstallerDir={#SourcePath}\\signstep-uninstaller',
        '#endif',
      ],
    },
    install: installIfMissing('iscc', 'innosetup', 'Inno Setup 6'),
    writes: NOTHING,
  };
}

function installIfMissing(program: string, chocolateyName: string, folder: string): string {
  return `if ! command -v ${program}; then
  choco install ${chocolateyName} --no-progress -y
  echo 'C:\\Program Files (x86)\\${folder}' >> "$GITHUB_PATH"
fi`;
}

const ELECTRON_BUILDER: Recipe = {
  commands: [
    'npx electron-builder --win --publish never \\',
    '  --config.win.signtoolOptions.sign="$SIGNSTEP_ELECTRON_BUILDER"',
  ],
  edit: {
    text: `Add these lines under "win" in the configuration of electron-builder 26, with your certificate's name. Without them your libraries and add-ons stay unsigned, and updates are not checked for a signer:`,
    lines: [
      '"asarUnpack": ["**/*.node"],',
      '"signExts": [".dll", ".node"],',
      '"signtoolOptions": { "publisherName": "SignPath Foundation" }',
    ],
  },
  writes: ELECTRON_UPDATER_FILE,
  allowInRehearsal: 'unusable: **/app-update.yml',
};

const OTHER_PACKAGER: Recipe = {
  commands: ['echo "Replace this line with the command that makes the installers." >&2', 'exit 1'],
  edit: {
    text: `Fill in pack.sh with your packager's command, and let the packager's signing hook run this for each file. docs/packagers.md of signstep has the hooks of Tauri, WiX, Velopack and others:`,
    lines: ['signstep sign <file>'],
  },
  writes: /./,
};
