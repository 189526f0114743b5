import { tmpdir } from 'node:os';
import path from 'node:path';
import { Option, type Command } from 'commander';
import { listLines, listNames, plural } from '../../base/text.js';
import { addOptionFlags, rawOptionsOf } from '../flags.js';
import type { InitResult } from '../init/init.js';
import { addCommand, report, type Invocation } from '../invocation.js';
import { git, gitRemote } from '../../ci/index.js';

export const CONFIGURATION_FILE = '.signpath/artifact-configuration.xml';
const WORKFLOW_FILE = '.github/workflows/sign.yml';
const SHOWN_LEFT_OUT = 2;

interface Flags {
  artifactConfigurationFile: string;
  workflowFile: string;
  productName?: string[];
  all?: true;
  force?: true;
}

export function addInitCommand(program: Command, invocation: Invocation): void {
  const command = addCommand(
    program,
    'init <files...>',
    'Write an artifact configuration and a workflow for these files. It needs no token.',
    ['init dist', 'init "dist/*.msi" --project-slug widget'],
  )
    .option('--project-slug <slug>', "The project. Default: the repository's name.")
    .option('--signing-policy-slug <slug>', 'The signing policy. Default: release-signing.')
    .option(
      '--product-name <name>',
      "Sign the programs of this product. It can be repeated. Default: the project's name.",
      (name: string, earlier: string[] | undefined) => [...(earlier ?? []), name],
    )
    .addOption(
      new Option(
        '--all',
        'Sign every unsigned file, with no restrictions, as the owner of a certificate may.',
      ).conflicts('productName'),
    );
  addOptionFlags(command, ['artifactConfigurationSlug', 'root', 'archive'])
    .option('--artifact-configuration-file <path>', 'Where the XML goes.', CONFIGURATION_FILE)
    .option('--workflow-file <path>', 'Where the workflow goes.', WORKFLOW_FILE)
    .option('--force', 'Overwrite those two files if they exist.')
    .action(async (files: string[], flags: Flags) => {
      const {
        artifactConfigurationFile,
        workflowFile,
        productName = [],
        all = false,
        force = false,
      } = flags;
      const { projectSlug, signingPolicySlug, artifactConfigurationSlug, root, archive } =
        rawOptionsOf(command);
      const options = {
        files,
        root,
        archive,
        artifactConfigurationFile,
        artifactConfigurationSlug,
        projectSlug: projectSlug ?? repositoryName(),
        signingPolicySlug: signingPolicySlug ?? 'release-signing',
      };
      const { init } = await import('../init/init.js');
      const result = await init(
        {
          options,
          workflowFile,
          productNames: productName,
          all,
          force,
          cwd: process.cwd(),
          tempFolder: tmpdir(),
        },
        invocation.context,
      );
      if (git('rev-parse', '--show-prefix')) {
        invocation.terminal.say(
          'warning',
          "This folder is not the repository's root, where GitHub looks for workflows. Run signstep init there.",
        );
      }
      await report(command, invocation, result, () => describe(result));
    });
}

function repositoryName(): string {
  const name = path.basename(gitRemote() ?? process.cwd(), '.git');
  return name.replace(/[^\w.-]+/g, '-').replace(/^[.-]+|[.-]+$/g, '') || 'project';
}

function describe(result: InitResult): string {
  const { signs, leftOut, refresh, nextSteps } = result;
  const section = (title: string, files: string[]): string =>
    `${title}:\n${listLines(files).replace(/^/gm, '  ')}`;
  const parts = [
    `Wrote ${result.configurationFile} and ${result.workflowFile}.`,
    '',
    section(`The configuration signs ${plural(signs.length, 'file')}`, signs),
  ];
  const others = leftOut.map(
    ({ reason, files }) => `${listNames(files, SHOWN_LEFT_OUT)}: ${reason}.`,
  );
  if (others.length > 0) parts.push(section('It leaves out', others));
  if (refresh.length > 0) parts.push(section('The workflow refreshes', refresh));
  parts.push('', 'Next steps:');
  for (const [index, { text, commands }] of nextSteps.entries()) {
    parts.push(`${index + 1}. ${text}`, ...commands.map((each) => `     ${each}`));
  }
  return parts.join('\n');
}
