// What the service says before a request, and what is wrong with the account, project and policy.
import { X509Certificate } from 'node:crypto';
import { couldNotCheck, type Finding, type Reading } from '../../base/finding.js';
import { option } from '../../base/spelling.js';
import type { Expectations } from '../../inspect/index.js';
import { ApiConnection } from '../../service/index.js';
import type { SignPlan } from '../plan.js';
import {
  bySlug,
  checkApproval,
  checkPolicy,
  checkProject,
  checkSubmitter,
  checkUser,
  chooseConfiguration,
} from './entities.js';
import { checkOrigin, type Provenance } from './origin-rules.js';
import { checkPipelineRules } from './pipeline-rules.js';
import { checkQuotas, type Load } from './quota.js';
import { readsOf, type Policy, type Project, type Quotas, type User } from './reads.js';

export type { Provenance };

export interface ServiceFacts {
  /** Undefined where the service was not asked. */
  account?: Account | undefined;
  /** The artifact configuration that a request would get. */
  stored?: { slug: string; xml: Reading<string> } | undefined;
  /** The signing policy's. */
  certificate?: X509Certificate | undefined;
  isRelease: boolean;
  canSign: Expectations['canSign'];
  /** Why something was not asked. */
  gaps: Finding[];
}

interface Account {
  user: Reading<User>;
  project: Reading<Project>;
  policy: Reading<Policy>;
  organization: Reading<{ quotas: Quotas }>;
  projectFinding: Finding;
  configurationFindings: Finding[];
}

/** It sends only GET requests, and never fails itself. */
export async function readFacts(
  api: ApiConnection | undefined,
  plan: SignPlan,
): Promise<ServiceFacts> {
  const { projectSlug, signingPolicySlug, artifactConfigurationSlug } = plan.submission;
  const unasked = { isRelease: plan.run?.isRelease ?? false, canSign: () => true, gaps: [] };
  if (!api || projectSlug === '') return unasked;
  const reads = readsOf(api, projectSlug);
  const others = Promise.all([
    reads.user(),
    reads.policy(signingPolicySlug),
    reads.organization(),
    reads.certificate(signingPolicySlug),
  ]);
  const project = await reads.project();
  // A resubmitted request keeps its origin, artifact configuration and parameters.
  const { slug, findings } =
    plan.source.kind === 'resubmit'
      ? { slug: undefined, findings: [] }
      : chooseConfiguration(artifactConfigurationSlug, project.value);
  const [[user, policy, organization, certificate], projectFinding, stored] = await Promise.all([
    others,
    checkProject(projectSlug, project, reads),
    slug === undefined ? undefined : reads.configuration(slug).then((xml) => ({ slug, xml })),
  ]);
  return {
    ...unasked,
    account: {
      user,
      project,
      policy,
      organization,
      projectFinding,
      configurationFindings: findings,
    },
    stored,
    certificate: certificate.value,
    gaps:
      'reason' in certificate
        ? [
            couldNotCheck(
              "the signing policy's certificate, or any publisher's name against it",
              certificate.reason,
            ),
          ]
        : [],
    isRelease:
      unasked.isRelease ||
      rulesOf(signingPolicySlug, policy, project)?.purpose === 'ReleaseSigning',
  };
}

/** A project lists its policies, with fewer details than their own route gives. */
function rulesOf(
  slug: string,
  policy: Reading<Policy>,
  project: Reading<Project>,
): (Partial<Policy> & { slug: string }) | undefined {
  return policy.value ?? bySlug(project.value?.signingPolicies ?? [], slug);
}

/** What the service would refuse a submit for. */
export async function checkAccount(
  { account, gaps }: ServiceFacts,
  { submission, source }: SignPlan,
  provenance: Provenance,
  load: Load,
): Promise<Finding[]> {
  if (!account) return gaps;
  const { user, project, policy, organization, projectFinding } = account;
  const token = checkUser(user);
  if (token.level === 'error') return [token];
  const quotas =
    'reason' in organization
      ? [couldNotCheck('the quota', organization.reason)]
      : await checkQuotas(organization.value.quotas, load);
  if (projectFinding.level === 'error' && !project.value) return [token, projectFinding, ...quotas];
  const rules = rulesOf(submission.signingPolicySlug, policy, project);
  return [
    token,
    projectFinding,
    checkPolicy(submission.signingPolicySlug, policy, project.value),
    ...checkSubmitter(user.value, policy.value),
    ...checkApproval(policy.value),
    ...(source.kind === 'resubmit' ? [] : checkOrigin(provenance, rules, project.value)),
    ...quotas,
    ...account.configurationFindings,
    ...gaps,
  ];
}

/** What only `mode: check` says, since a signing would say it each time to no use. */
export async function checkThoroughly(
  facts: ServiceFacts,
  plan: SignPlan,
  provenance: Provenance,
): Promise<Finding[]> {
  const { account } = facts;
  const policy =
    account && rulesOf(plan.submission.signingPolicySlug, account.policy, account.project);
  return [...(await checkPipelineRules(policy, plan)), ...blindnessOf(facts, provenance)];
}

/** A check must not pass for having seen nothing. */
function blindnessOf({ account }: ServiceFacts, { buildSystem }: Provenance): Finding[] {
  if (!account) return [];
  const { user, project, policy, organization } = account;
  if (![user, project, policy, organization].every((read) => 'reason' in read)) return [];
  const isUnreachable = 'isUnreachable' in user && user.isUnreachable;
  return [
    {
      // The connector may reach a service that this machine cannot.
      level: isUnreachable && buildSystem !== 'connector' ? 'error' : 'warning',
      message: `Nothing was checked at the service, which ${isUnreachable ? 'could not be reached' : 'refused or failed every request'}.`,
      fix: `Check ${option('api-url')} and ${option('organization-id')}.`,
    },
  ];
}
