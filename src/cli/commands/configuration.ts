import { option } from '../../base/spelling.js';
import { describeDifference } from '../../configuration/index.js';
import type { Command } from 'commander';
import { SignstepError } from '../../base/errors.js';
import { resolveTyped } from '../../base/files/paths.js';
import { readConfigurationFile } from '../../configuration/index.js';
import type { ArtifactConfigurations } from '../../service/index.js';
import { bySlug } from '../../signing/index.js';
import { addOptionFlags } from '../flags.js';
import { addApiCommand, connect, report, type Invocation } from '../invocation.js';
import { CONFIGURATION_FILE } from './init.js';

interface Upload {
  xml: string;
  project: string;
  /** Undefined for the project's default. */
  slug: string | undefined;
  mayReplace: boolean;
}

interface Uploaded {
  slug: string;
  outcome: 'created' | 'replaced' | 'unchanged';
  /** What the service held before, so that a replacement can be undone. */
  previousXml?: string;
}

export function addConfigurationCommand(program: Command, invocation: Invocation): void {
  const command = addApiCommand(
    program,
    'upload-configuration [file]',
    `Store an artifact configuration in a project. The file is ${CONFIGURATION_FILE} by default.`,
    [
      'upload-configuration --project-slug widget --replace',
      'upload-configuration installer.xml --artifact-configuration-slug installer',
    ],
  );
  addOptionFlags(command, ['projectSlug', 'artifactConfigurationSlug'])
    .option('--replace', 'Replace a stored configuration that differs.')
    .action(async (file: string | undefined, { replace }: { replace?: true }) => {
      const { client, options } = connect(command, invocation, { required: ['projectSlug'] });
      const result = await upload(client.artifactConfigurations, {
        xml: await readConfigurationFile(resolveTyped(process.cwd(), file ?? CONFIGURATION_FILE)),
        project: options.projectSlug ?? '',
        slug: options.artifactConfigurationSlug,
        mayReplace: replace ?? false,
      });
      await report(command, invocation, result, () => describe(result));
    });
}

async function upload(
  configurations: ArtifactConfigurations,
  { xml, project, slug: wanted, mayReplace }: Upload,
): Promise<Uploaded> {
  const all = await configurations.list(project);
  const stored =
    wanted === undefined ? all.find(({ isDefault }) => isDefault) : bySlug(all, wanted);
  if (!stored) {
    const slug = wanted ?? 'default';
    await configurations.create(project, { name: slug, slug, artifactConfigurationXml: xml });
    return { slug, outcome: 'created' };
  }

  const { slug } = stored;
  const previousXml = await configurations.xml(project, slug);
  const difference = describeDifference(previousXml, xml);
  if (difference === undefined) return { slug, outcome: 'unchanged' };
  if (!mayReplace) {
    const message = `The stored artifact configuration ${slug} differs, and was left as it is. The file would remove the lines with "-", and add those with "+":\n${difference}`;
    throw new SignstepError('usage', message, {
      hint: `Add --replace to replace it, or give a new ${option('artifact-configuration-slug')} to keep both.`,
    });
  }
  await configurations.editXml(project, slug, xml);
  return { slug, outcome: 'replaced', previousXml };
}

function describe({ slug, outcome, previousXml = '' }: Uploaded): string {
  return {
    created: `Created the artifact configuration ${slug}.`,
    replaced: `Replaced the artifact configuration ${slug}. Until now it was:\n${previousXml.trimEnd()}`,
    unchanged: `The artifact configuration ${slug} is the same as the file already.`,
  }[outcome];
}
