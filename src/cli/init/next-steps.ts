import type { FilesSource } from '../../signing/index.js';
import type { Manifests } from './manifests.js';
import { ACTION, TAURI_SECRETS } from './workflow.js';

export interface NextStep {
  text: string;
  commands: string[];
}

export interface Setup {
  source: FilesSource;
  manifests: Manifests;
  configurationFile: string;
  workflowFile: string;
  projectSlug: string;
  artifactConfigurationSlug?: string | undefined;
}

export function nextSteps(setup: Setup): NextStep[] {
  const { configurationFile, projectSlug, artifactConfigurationSlug: slug } = setup;
  const { lines, root, archive } = setup.source;
  const { refresh, needingKey } = setup.manifests;
  const secrets = ['SIGNPATH_API_TOKEN', ...(needingKey.length > 0 ? TAURI_SECRETS : [])];
  const rehearsal = [
    ...['signstep', 'sign', ...lines.map((line) => line.replace(/^-/, './-'))],
    ...(root === undefined ? [] : ['--root', root]),
    ...(archive === undefined ? [] : [`--archive=${String(archive)}`]),
    ...['--via', 'sandbox'],
    ...['--artifact-configuration-file', configurationFile],
    ...refresh.flatMap((file) => (needingKey.includes(file) ? [] : ['--refresh', file])),
    ...['--output-artifact-directory', 'signstep-rehearsal'],
  ];
  const upload = [
    ...['signstep', 'upload-configuration', configurationFile, '--project-slug', projectSlug],
    ...(slug === undefined ? [] : ['--artifact-configuration-slug', slug]),
    '--replace',
  ];
  const target =
    slug === undefined ? 'default artifact configuration' : `artifact configuration ${slug}`;
  return [
    {
      text: `Take out of ${configurationFile} any file that is not yours to sign. Then rehearse in the sandbox, which needs no account and leaves your files as they are:`,
      commands: [commandLine(rehearsal)],
    },
    {
      text: `Create the project ${projectSlug} on SignPath, and link the trusted build system GitHub.com to it. With SIGNPATH_API_TOKEN and SIGNPATH_ORGANIZATION_ID set, replace its ${target}:`,
      commands: [commandLine(upload)],
    },
    {
      text: "Give the repository its secrets and variables. The API token must be a submitter's:",
      commands: [
        ...secrets.map((name) => `gh secret set ${name}`),
        'gh variable set SIGNPATH_ORGANIZATION_ID',
      ],
    },
    {
      text: `In ${setup.workflowFile}, fill in the Build step, and put the owner of signstep's repository into ${ACTION}. Commit both files, and push a tag such as v1.0.0.`,
      commands: [],
    },
  ];
}

/** Double quotes mean the same in every shell, as long as there is nothing to expand. */
function commandLine(words: readonly string[]): string {
  return words
    .map((word) => {
      if (/^[\w./=:+-]+$/.test(word)) return word;
      return /["$`!\\]/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
    })
    .join(' ');
}
