import { bytesBody } from './http/body.js';
import type { FormPart } from './http/multipart.js';

/** Where a build came from. It counts only beside a trusted build system token. */
export interface Origin {
  repositoryUrl: string;
  /** A branch's or a tag's short name. */
  branch: string;
  commit: string;
  buildUrl?: string | undefined;
  repositoryWebUrl?: string | undefined;
  commitWebUrl?: string | undefined;
  isPublicRepository?: boolean | undefined;
  /** The file that defines the build, such as a workflow. */
  buildSettings?: { fileName: string; content: Uint8Array } | undefined;
}

/** What every new signing request says. */
export interface Submission {
  projectSlug: string;
  signingPolicySlug: string;
  artifactConfigurationSlug?: string | undefined;
  description?: string | undefined;
  parameters?: Readonly<Record<string, string>> | undefined;
  origin?: Origin | undefined;
  /** The service cancels the request if it is not final by then. */
  cancellationTimeoutInSeconds?: number | undefined;
}

export function formFields(
  fields: Record<string, string | number | boolean | undefined>,
): FormPart[] {
  return Object.entries(fields).map(([name, value]) => ({ name, value }));
}

export function submissionForm(submission: Submission): FormPart[] {
  const { origin, parameters = {} } = submission;
  return [
    ...formFields({
      projectSlug: submission.projectSlug,
      signingPolicySlug: submission.signingPolicySlug,
      artifactConfigurationSlug: submission.artifactConfigurationSlug,
      description: submission.description,
      cancellationTimeoutInSeconds: submission.cancellationTimeoutInSeconds,
    }),
    ...Object.entries(parameters).map(([name, value]) => ({ name: `parameters.${name}`, value })),
    ...(origin ? originForm(origin) : []),
  ];
}

function originForm(origin: Origin): FormPart[] {
  const parts = formFields({
    'origin.repositoryData.sourceControlManagementType': 'git',
    'origin.repositoryData.url': origin.repositoryUrl,
    'origin.repositoryData.branchName': origin.branch,
    'origin.repositoryData.commitId': origin.commit,
    'origin.repositoryData.webUrl': origin.repositoryWebUrl,
    'origin.repositoryData.commitWebUrl': origin.commitWebUrl,
    'origin.repositoryData.isPublicRepository': origin.isPublicRepository,
    'origin.buildData.url': origin.buildUrl,
  });
  if (!origin.buildSettings) return parts;
  const { fileName, content } = origin.buildSettings;
  const name = 'origin.buildData.buildSettingsFile';
  return [...parts, { name, fileName, body: bytesBody(content) }];
}
