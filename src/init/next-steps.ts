import type { FilesSource } from '../signing/plan.js';
import { ACTION } from './workflow.js';

export interface NextStep {
  text: string;
  commands: string[];
}

export interface Setup {
  source: FilesSource;
  refresh: readonly string[];
  configurationFile: string;
  workflowFile: string;
  projectSlug: string;
  artifactConfigurationSlug?: string | undefined;
}

export function nextSteps(setup: Setup): NextStep[] {
  const { configurationFile, projectSlug, artifactConfigurationSlug: slug } = setup;
  const { lines, root, archive } = setup.source;
  const rehearsal = [
    ...['signstep', 'sign', ...lines.map((line) => line.replace(/^-/, './-'))],
    ...(root === undefined ? [] : ['--root', root]),
    ...(archive === undefined ? [] : [`--archive=${String(archive)}`]),
    ...['--via', 'sandbox'],
    ...['--artifact-configuration-file', configurationFile],
    ...setup.refresh.flatMap((line) => ['--refresh', line]),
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
      text: "Give the repository a submitter's API token as a secret, and the organization's id as a variable:",
      commands: ['gh secret set SIGNPATH_API_TOKEN', 'gh variable set SIGNPATH_ORGANIZATION_ID'],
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
