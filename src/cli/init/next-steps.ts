import {
  quotedForShell,
  SANDBOX_FORMATS,
  type FilesSource,
  type SignPlan,
} from '../../signing/index.js';
import type { Examination } from './examine.js';
import { ACTION, TAURI_SECRETS } from './workflow.js';

export interface NextStep {
  text: string;
  commands: string[];
}

export function nextSteps(
  { chosen, allow, refresh, needingKey }: Examination,
  { lines, root, archive }: FilesSource,
  { projectSlug, signingPolicySlug, artifactConfigurationSlug: slug }: SignPlan['submission'],
  { configurationFile, workflowFile }: Record<'configurationFile' | 'workflowFile', string>,
): NextStep[] {
  const canRehearse = chosen.every(({ file }) => SANDBOX_FORMATS.includes(file.format ?? ''));
  const trial = [
    'signstep',
    canRehearse ? 'sign' : 'check',
    ...lines.map((line) => line.replace(/^-/, './-')),
  ];
  if (root !== undefined) trial.push('--root', root);
  if (archive !== undefined) trial.push(`--archive=${String(archive)}`);
  trial.push('--artifact-configuration-file', configurationFile);
  for (const file of refresh) if (!needingKey.includes(file)) trial.push('--refresh', file);
  for (const line of allow) trial.push('--allow', line);
  // Without the key these stay stale, which does no harm in a trial.
  for (const file of needingKey) trial.push('--allow', `stale: ${file}`);
  if (canRehearse)
    trial.push('--via', 'sandbox', '--output-artifact-directory', 'signstep-rehearsal');
  const upload = [
    'signstep',
    'upload-configuration',
    configurationFile,
    '--project-slug',
    projectSlug,
  ];
  if (slug !== undefined) upload.push('--artifact-configuration-slug', slug);
  const secrets = ['SIGNPATH_API_TOKEN', ...(needingKey.length > 0 ? TAURI_SECRETS : [])];
  return [
    {
      text: `Make sure that ${configurationFile} names only files that are yours. Then try it, which needs no account and leaves your files as they are:`,
      commands: [commandLine(trial)],
    },
    {
      text: `On SignPath, create a CI user, the project ${projectSlug} with your repository's URL, and the signing policy ${signingPolicySlug} with that user as a submitter. If it limits branches, allow v*.`,
      commands: [],
    },
    {
      text: 'Add the trusted build system GitHub.com to the organization, and link it to the project. Install https://github.com/apps/signpath for the repository.',
      commands: [],
    },
    {
      text: "Paste the configuration into the project's page. Or set SIGNPATH_ORGANIZATION_ID, and SIGNPATH_API_TOKEN to a configurator's token, and store it:",
      commands: [commandLine([...upload, '--replace'])],
    },
    {
      text: "Give the repository its secrets and variables. This API token is the CI user's:",
      commands: [
        ...secrets.map((name) => `gh secret set ${name}`),
        'gh variable set SIGNPATH_ORGANIZATION_ID',
      ],
    },
    {
      text: `In ${workflowFile}, fill in the Build step, and put the owner of signstep's repository into ${ACTION}. Commit both files, and push a tag such as v1.0.0.`,
      commands: [],
    },
  ];
}

function commandLine(words: readonly string[]): string {
  return words.map((word) => (/^[\w./=:+-]+$/.test(word) ? word : quotedForShell(word))).join(' ');
}
