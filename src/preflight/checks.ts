import type { ApiConnection } from '../api/connection.js';
import { messageOf } from '../core/errors.js';
import { checkContents, type ContentCheck } from './contents.js';
import * as entities from './entities.js';
import type { Finding } from './finding.js';
import { checkOrigin } from './origin-rules.js';
import { checkQuotas } from './quota.js';
import { couldNotCheck, readsOf, type Reads } from './reads.js';
import type { Subject } from './subject.js';

/** Findings, by the point at which the service would come upon the same. */
export interface Findings {
  submit: Finding[];
  processing: Finding[];
  /** Set where not one read was answered. */
  blindness?: 'unreachable' | 'refused';
}

/** The XML that a request of `submission` would get, if the token may read it. */
export async function readStoredConfiguration(
  api: ApiConnection,
  { projectSlug, artifactConfigurationSlug }: Subject['submission'],
): Promise<string | undefined> {
  const reads = readsOf(api, projectSlug);
  const slug =
    artifactConfigurationSlug ??
    entities.chooseConfiguration(undefined, (await reads.project()).value).slug;
  return slug === undefined ? undefined : (await reads.configuration(slug)).value;
}

/** Looks for what would make a signing fail. It sends only GET requests, and never fails itself. */
export async function runChecks(api: ApiConnection, subject: Subject): Promise<Findings> {
  const { projectSlug, signingPolicySlug, artifactConfigurationSlug } = subject.submission;
  const reads = readsOf(api, projectSlug);
  const others = Promise.all([reads.user(), reads.policy(signingPolicySlug), reads.organization()]);
  const project = await reads.project();
  const configuration = subject.isResubmit
    ? { slug: undefined, findings: [] }
    : entities.chooseConfiguration(artifactConfigurationSlug, project.value);
  const [[user, policy, organization], projectFinding, contents] = await Promise.all([
    others,
    entities.checkProject(projectSlug, project, reads),
    contentsOf(configuration.slug, subject, reads),
  ]);

  const token = entities.checkUser(user);
  if (token.level === 'error') return { submit: [token], processing: [] };
  const quotas =
    'reason' in organization
      ? [couldNotCheck('the quota', organization.reason)]
      : await checkQuotas(organization.value.quotas, subject.load, contents.signatures);
  if (projectFinding.level === 'error' && !project.value) {
    return { submit: [token, projectFinding, ...quotas], processing: [] };
  }
  return {
    submit: [
      token,
      projectFinding,
      entities.checkPolicy(signingPolicySlug, policy, project.value),
      ...entities.checkSubmitter(user.value, policy.value),
      ...entities.checkApproval(policy.value),
      ...(subject.isResubmit ? [] : checkOrigin(subject.provenance, policy.value, project.value)),
      ...quotas,
      ...configuration.findings,
      ...contents.parameters,
    ],
    processing: contents.files,
    ...([user, project, policy, organization].every((read) => 'reason' in read) && {
      blindness: 'isUnreachable' in user && user.isUnreachable ? 'unreachable' : 'refused',
    }),
  };
}

async function contentsOf(
  slug: string | undefined,
  subject: Subject,
  reads: Reads,
): Promise<ContentCheck> {
  const nothing = { parameters: [], files: [], signatures: undefined };
  if (slug === undefined) return nothing;
  const xml = await reads.configuration(slug);
  const unchecked = (reason: string): ContentCheck => ({
    ...nothing,
    files: [couldNotCheck(`the files against the artifact configuration ${slug}`, reason)],
  });
  if ('reason' in xml) return unchecked(xml.reason);
  return checkContents(xml.value, subject).catch((error: unknown) => unchecked(messageOf(error)));
}
