import { tmpdir } from 'node:os';
import path from 'node:path';
import { listLines, listNames, pluralize } from '../../base/text.js';
import { runGit, readGitRemote } from '../../ci/index.js';
import {
  createFlag,
  createOptionFlags,
  readRawOptions,
  appendValue,
  type CommandSpec,
} from '../command.js';
import type { InitResult } from '../init/init.js';

export const CONFIGURATION_FILE = '.signpath/artifact-configuration.xml';
const WORKFLOW_FILE = '.github/workflows/sign.yml';
const SHOWN_LEFT_OUT = 2;

interface InitFlags {
  artifactConfigurationFile: string;
  workflowFile: string;
  productName?: string[];
  all?: true;
  force?: true;
}

export const INIT_COMMAND: CommandSpec<InitFlags> = {
  usage: 'init <files...>',
  description:
    'Write an artifact configuration, and a workflow that signs and publishes these files. It needs no token.',
  examples: ['init dist', 'init "dist/*.msi" --project-slug widget'],
  flags: [
    createFlag('--project-slug <slug>', "The project. Default: the repository's name."),
    createFlag('--signing-policy-slug <slug>', 'The signing policy. Default: release-signing.'),
    createFlag(
      '--product-name <name>',
      "Sign the programs of this product. It can be repeated. Default: the project's name.",
    ).argParser(appendValue),
    createFlag(
      '--all',
      'Sign every unsigned file, with no restrictions, as the owner of a certificate may.',
    ).conflicts('productName'),
    createFlag(
      '--allow <line>',
      'A line of allow, such as "unsigned: **/tool.exe" for another project\'s program. It can be repeated.',
    ).argParser(appendValue),
    createFlag(
      '--expected-signer <name>',
      'The name or thumbprint of your release certificate, which the workflow then demands.',
    ).argParser(appendValue),
    ...createOptionFlags(['artifactConfigurationSlug', 'root', 'archive']),
    createFlag('--artifact-configuration-file <path>', 'Where the XML goes.').default(
      CONFIGURATION_FILE,
    ),
    createFlag('--workflow-file <path>', 'Where the workflow goes.').default(WORKFLOW_FILE),
    createFlag('--force', 'Overwrite the files if they exist.'),
  ],
  async run({ command, flags, terminal, context, report }) {
    const { workflowFile, productName: productNames = [], all = false, force = false } = flags;
    const raw = readRawOptions(command);
    const options = {
      files: command.args,
      root: raw.root,
      archive: raw.archive,
      allow: raw.allow,
      expectedSigner: raw.expectedSigner,
      artifactConfigurationFile: flags.artifactConfigurationFile,
      artifactConfigurationSlug: raw.artifactConfigurationSlug,
      projectSlug: raw.projectSlug ?? guessRepositoryName(),
      signingPolicySlug: raw.signingPolicySlug ?? 'release-signing',
    };
    const place = { cwd: process.cwd(), tempFolder: tmpdir() };
    const { init } = await import('../init/init.js');
    const result = await init(
      { ...place, options, workflowFile, productNames, all, force },
      context,
    );
    if (runGit('rev-parse', '--show-prefix')) {
      terminal.say(
        'warning',
        "This folder is not the repository's root, where GitHub looks for workflows. Run signstep init there.",
      );
    }
    await report(result, describe(result));
  },
};

export const PRODUCT_VERSION_COMMAND: CommandSpec<{ productName?: string }> = {
  usage: 'product-version <files...>',
  description:
    'Print the product version that most of these programs have, also inside packages. The workflow of init passes it to the artifact configuration.',
  examples: ['product-version "dist/*.msi" --product-name Widget'],
  flags: [createFlag('--product-name <name>', 'Look only at the programs of this product.')],
  async run({ command, flags, context, report }) {
    const { readProductVersion } = await import('../init/product-version.js');
    const list = { lines: command.args, cwd: process.cwd() };
    const version = await readProductVersion(list, flags.productName, context);
    await report({ version }, version);
  },
};

function guessRepositoryName(): string {
  const name = path.basename(readGitRemote() ?? process.cwd(), '.git');
  return name.replace(/[^\w.-]+/g, '-').replace(/^[.-]+|[.-]+$/g, '') || 'project';
}

function describe(result: InitResult): string {
  const { configurationFile, workflowFile, packFile, signs, leftOut, allow, refresh, nextSteps } =
    result;
  const formatSection = (title: string, files: string[]): string =>
    `${title}:\n${listLines(files).replace(/^/gm, '  ')}`;
  const parts = [
    formatSection('Wrote', [configurationFile, workflowFile, ...(packFile ? [packFile] : [])]),
    formatSection(`The configuration signs ${pluralize(signs.length, 'file')}`, signs),
  ];
  const others = leftOut.map(
    ({ reason, files }) => `${listNames(files, SHOWN_LEFT_OUT)}: ${reason}.`,
  );
  if (others.length > 0) parts.push(formatSection('It leaves out', others));
  if (allow.length > 0)
    parts.push(
      formatSection(
        "The workflow allows, as other projects' files (if one is yours, name all your products with --product-name)",
        allow,
      ),
    );
  if (refresh.length > 0) parts.push(formatSection('The workflow refreshes', refresh));
  parts.push('', 'Next steps (unless signstep is installed globally, run it as "npx signstep"):');
  for (const [index, { text, commands, lines = [] }] of nextSteps.entries()) {
    parts.push(`${index + 1}. ${text}`, ...[...lines, ...commands].map((each) => `     ${each}`));
  }
  return parts.join('\n');
}
