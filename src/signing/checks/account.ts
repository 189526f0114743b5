// What the service says before a request, and what is wrong with the account, project and policy.
import { X509Certificate } from 'node:crypto';
import { couldNotCheck, type Finding } from '../../base/finding.js';
import { option } from '../../base/spelling.js';
import type { Expectations } from '../../inspect/index.js';
import { ApiConnection, clientFor } from '../../service/index.js';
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
import { checkQuotas, type Load } from './quota.js';
import {
  partly,
  readPolicyCertificate,
  settled,
  type Policy,
  type Project,
  type Quotas,
  type Reading,
  type Rules,
  type User,
} from './reads.js';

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
  /** The policy, or else as much of it as its project lists. */
  rules: Rules | undefined;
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
  const client = clientFor(api);
  const others = Promise.all([
    partly(client.users.me(), 'name', api),
    partly(client.policies.get(projectSlug, signingPolicySlug), 'slug', api),
    partly(client.organization.get(), 'quotas', api),
    settled(readPolicyCertificate(client, plan.submission), api),
  ]);
  const project = await partly(client.projects.get(projectSlug), 'slug', api);
  // A resubmitted request keeps its origin, artifact configuration and parameters.
  const { slug, findings: configurationFindings } =
    plan.source.kind === 'resubmit'
      ? { slug: undefined, findings: [] }
      : chooseConfiguration(artifactConfigurationSlug, project.value);
  const [[user, policy, organization, certificate], projectFinding, xml] = await Promise.all([
    others,
    checkProject(projectSlug, project, api),
    slug && settled(client.artifactConfigurations.xml(projectSlug, slug), api),
  ]);
  const rules = policy.value ?? bySlug(project.value?.signingPolicies ?? [], signingPolicySlug);
  const unchecked = "the signing policy's certificate, or any publisher's name against it";
  return {
    ...unasked,
    account: { user, project, policy, organization, rules, projectFinding, configurationFindings },
    stored: slug && xml ? { slug, xml } : undefined,
    certificate: certificate.value,
    gaps: 'reason' in certificate ? [couldNotCheck(unchecked, certificate.reason)] : [],
    isRelease: unasked.isRelease || rules?.purpose === 'ReleaseSigning',
  };
}

/** What the service would refuse a submit for. */
export async function checkAccount(
  { account, gaps }: ServiceFacts,
  { submission, source }: SignPlan,
  provenance: Provenance,
  load: Load,
): Promise<Finding[]> {
  if (!account) return gaps;
  const { user, project, policy, organization, rules, projectFinding } = account;
  const token = checkUser(user);
  if (token.level === 'error') return [token];
  const quotas =
    'reason' in organization
      ? [couldNotCheck('the quota', organization.reason)]
      : await checkQuotas(organization.value.quotas, load);
  if (projectFinding.level === 'error' && !project.value) return [token, projectFinding, ...quotas];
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

/** `mode: check` must not pass for having seen nothing. */
export function blindnessOf({ account }: ServiceFacts, { buildSystem }: Provenance): Finding[] {
  if (!account) return [];
  const { user, project, policy, organization } = account;
  if (![user, project, policy, organization].every((read) => 'reason' in read)) return [];
  const isUnreachable = 'isUnreachable' in user && user.isUnreachable;
  const message = `Nothing was checked at the service, which ${isUnreachable ? 'could not be reached' : 'refused or failed every request'}.`;
  // The connector may reach a service that this machine cannot.
  const level = isUnreachable && buildSystem !== 'connector' ? 'error' : 'warning';
  return [{ level, message, fix: `Check ${option('api-url')} and ${option('organization-id')}.` }];
}
