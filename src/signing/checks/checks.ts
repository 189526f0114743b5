import { couldNotCheck, unread, type Finding, type Reading } from '../../base/finding.js';
import { option } from '../../base/spelling.js';
import type { ApiConnection } from '../../service/index.js';
import * as entities from './entities.js';
import { checkFiles, type ServiceFacts } from './files.js';
import { checkOrigin } from './origin-rules.js';
import { checkQuotas } from './quota.js';
import { readsOf, type Reads } from './reads.js';
import type { Subject } from './subject.js';

/** Findings, by the point at which the service would come upon the same. */
export interface Findings {
  submit: Finding[];
  processing: Finding[];
  /** Set where not one read was answered. */
  blindness?: 'unreachable' | 'refused';
}

function noConfiguration(): Finding {
  return {
    level: 'unchecked',
    message:
      'The sandbox has no artifact configuration to check the files against, and signs each file by its kind.',
    fix: `Set ${option('artifact-configuration-file')} to rehearse with your own.`,
  };
}

/** Looks for what would make a signing fail. It sends only GET requests, and never fails itself. */
export async function runChecks(
  api: ApiConnection | undefined,
  subject: Subject,
): Promise<Findings> {
  if (api) return checkWithService(readsOf(api, subject.submission.projectSlug), subject);
  const { parameters, files } = await checkFiles(subject, {
    stored: undefined,
    certificateSubject: () => Promise.resolve(unread("The policy's certificate was not read.")),
  });
  return { submit: parameters, processing: files };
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

async function checkWithService(reads: Reads, subject: Subject): Promise<Findings> {
  const { projectSlug, signingPolicySlug, artifactConfigurationSlug } = subject.submission;
  const others = Promise.all([reads.user(), reads.policy(signingPolicySlug), reads.organization()]);
  const project = await reads.project();
  const configuration = subject.isResubmit
    ? { slug: undefined, findings: [] }
    : entities.chooseConfiguration(artifactConfigurationSlug, project.value);
  const [[user, policy, organization], projectFinding, contents] = await Promise.all([
    others,
    entities.checkProject(projectSlug, project, reads),
    factsOf(configuration.slug, subject, reads).then((facts) => checkFiles(subject, facts)),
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
  // A project lists its policies, with fewer details than their own route gives.
  const rules =
    policy.value ?? entities.bySlug(project.value?.signingPolicies ?? [], signingPolicySlug);
  const lacksConfiguration = subject.isSandbox && subject.configurationXml === undefined;
  return {
    submit: [
      token,
      projectFinding,
      entities.checkPolicy(signingPolicySlug, policy, project.value),
      ...entities.checkSubmitter(user.value, policy.value),
      ...entities.checkApproval(policy.value),
      ...(subject.isResubmit ? [] : checkOrigin(subject.provenance, rules, project.value)),
      ...quotas,
      ...(lacksConfiguration ? [noConfiguration()] : configuration.findings),
      ...contents.parameters,
    ],
    processing: contents.files,
    ...([user, project, policy, organization].every((read) => 'reason' in read) && {
      blindness: 'isUnreachable' in user && user.isUnreachable ? 'unreachable' : 'refused',
    }),
  };
}

async function factsOf(
  slug: string | undefined,
  { submission, isSandbox }: Subject,
  reads: Reads,
): Promise<ServiceFacts> {
  if (isSandbox) {
    const reason = "The sandbox signs with a certificate of its own, not with your policy's.";
    return { stored: undefined, certificateSubject: () => Promise.resolve(unread(reason)) };
  }
  let subject: Promise<Reading<string>> | undefined;
  return {
    stored: slug === undefined ? undefined : { slug, xml: await reads.configuration(slug) },
    certificateSubject() {
      subject ??= reads.certificateSubject(submission.signingPolicySlug);
      return subject;
    },
  };
}
