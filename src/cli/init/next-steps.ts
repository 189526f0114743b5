// What the user has to do once `init` has written its files.
import { quoteForShell } from '../../base/spelling.js';
import type { FilesSource, SignPlan } from '../../signing/index.js';
import type { Examination } from './examine.js';
import { ACTION, TAURI_SECRETS, type WrittenFiles } from './workflow.js';

export interface NextStep {
  text: string;
  /** For a file of the user's. */
  lines?: string[];
  commands: string[];
}

type Written = WrittenFiles & { outputs: readonly string[] };

export function listNextSteps(
  examination: Examination,
  source: FilesSource,
  { projectSlug, signingPolicySlug, artifactConfigurationSlug: slug }: SignPlan['submission'],
  written: Written,
): NextStep[] {
  const { packager, needingKey, besideZip } = examination;
  const { configurationFile, workflowFile, packFile } = written;
  const upload = ['upload-configuration', configurationFile, '--project-slug', projectSlug];
  if (slug !== undefined) upload.push('--artifact-configuration-slug', slug);
  const secrets = ['SIGNPATH_API_TOKEN', ...(needingKey.length > 0 ? TAURI_SECRETS : [])];
  return [
    ...(packager ? [{ ...packager.edit, commands: [] }] : []),
    {
      text: packFile
        ? `Make sure that ${packFile} signs only files that are yours, and gives the packager every flag that your build does. Then try it, which needs bash and no account. It leaves throwaway signatures on your build, so build again afterwards:`
        : `Make sure that ${configurationFile} names only files that are yours. Then try it, which needs no account and leaves your files as they are:`,
      commands: [formatCommand(composeTrial(examination, source, written))],
    },
    {
      text: `In ${workflowFile}, fill in the Build step, and put the owner of signstep's repository into ${ACTION}. Commit the files, and open a pull request. That rehearses the release, with no account.`,
      commands: [],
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
      commands: [formatCommand([...upload, '--replace'])],
    },
    {
      text: "Give the repository its secrets and variables. This API token is the CI user's:",
      commands: [
        ...secrets.map((name) => `gh secret set ${name}`),
        'gh variable set SIGNPATH_ORGANIZATION_ID',
      ],
    },
    {
      text: `Push a tag such as v1.0.0. The workflow signs and publishes ${besideZip ? 'the files, with the programs in one zip' : 'the files'}.`,
      commands: [],
    },
  ];
}

function composeTrial(
  { allow, refresh, needingKey, rehearsal, versioned }: Examination,
  { lines, root, archive }: FilesSource,
  { configurationFile, packFile, outputs }: Written,
): string[] {
  const flags = ['--artifact-configuration-file', configurationFile];
  if (versioned) flags.push('--parameters', `version=${versioned.version}`);
  for (const file of refresh) if (!needingKey.includes(file)) flags.push('--refresh', file);
  for (const line of allow) flags.push('--allow', line);
  // Without the key these stay stale, which does no harm in a trial.
  for (const file of needingKey) flags.push('--allow', `stale: ${file}`);
  if (packFile) {
    flags.push(...outputs.flatMap((line) => ['--outputs', line]), '--already-signed', 'skip');
    return ['package', '--via', 'sandbox', ...flags, '--', 'bash', packFile];
  }
  const files = lines.map((line) => line.replace(/^-/, './-'));
  if (root !== undefined) files.push('--root', root);
  if (archive !== undefined) files.push(`--archive=${String(archive)}`);
  if (rehearsal === 'check') return ['check', ...files, ...flags];
  flags.push('--via', 'sandbox', '--output-artifact-directory', 'signstep-rehearsal');
  return ['sign', ...files, ...flags];
}

function formatCommand(words: readonly string[]): string {
  const quoted = words.map((word) => (/^[\w./=:+-]+$/.test(word) ? word : quoteForShell(word)));
  return ['signstep', ...quoted].join(' ');
}
