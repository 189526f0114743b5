import { X509Certificate } from 'node:crypto';
import {
  addFacts,
  isMistake,
  needsAttention,
  reportDoubt,
  reportMistake,
  reportPassed,
  reportUnchecked,
  type SetupReport,
} from '../../configuration/index.js';
import { spellOption } from '../../base/spelling.js';
import { formatBytes, formatCount, listNames } from '../../base/text.js';
import type { VerificationPolicy } from '../../inspect/index.js';
import { ApiConnection, createClientOn, type Submission } from '../../service/index.js';
import type { SignPlan } from '../plan.js';
import { readSubmission } from '../request/search.js';
import { checkQuotaRate } from './load.js';
import { checkOrigin, type Provenance } from './policy-rules.js';
import {
  readPartial,
  readPolicyCertificate,
  settleRead,
  type Policy,
  type Project,
  type Quotas,
  type ReadResult,
  type PolicyRules,
  type User,
} from './reads.js';

// What the service says before a request, and what is wrong with the account, project and policy.

export interface ServiceFacts {
  /** The plan's settings, with those that an earlier request has fixed. */
  submission: Submission;
  /** It is undefined where the service was not asked. */
  account?: Account | undefined;
  /** The artifact configuration that a request would get. */
  stored?: { slug: string; xml: ReadResult<string> } | undefined;
  /** The signing policy's. */
  certificate?: X509Certificate | undefined;
  isRelease: boolean;
  isRehearsal: boolean;
  canSign: VerificationPolicy['canSign'];
  /** Why something was not asked. */
  gaps: SetupReport[];
}

interface Account {
  user: ReadResult<User>;
  project: ReadResult<Project>;
  policy: ReadResult<Policy>;
  organization: ReadResult<{ quotas: Quotas }>;
  /** The policy, or else as much of it as its project lists. */
  rules: PolicyRules | undefined;
  projectReport: SetupReport;
  configurationReports: SetupReport[];
}

const NO_RUN = { isRelease: false, isPullRequest: false };

/** It sends only GET requests, and never fails itself. */
export async function readFacts(
  api: ApiConnection | undefined,
  plan: SignPlan,
): Promise<ServiceFacts> {
  const submission = api ? await readSettings(api, plan) : plan.submission;
  const { projectSlug, signingPolicySlug, artifactConfigurationSlug } = submission;
  const { isRelease, isPullRequest: isRehearsal } = plan.run ?? NO_RUN;
  const unasked = { submission, isRelease, isRehearsal, canSign: () => true, gaps: [] };
  // The plan's slugs say nothing of a request that is collected.
  const isUnknown = plan.source.kind === 'collect' && submission === plan.submission;
  if (!api || projectSlug === '' || isUnknown) return unasked;
  const client = createClientOn(api);
  const others = Promise.all([
    readPartial(client.users.me(), 'name', api),
    readPartial(client.policies.get(projectSlug, signingPolicySlug), 'slug', api),
    readPartial(client.organization.get(), 'quotas', api),
    settleRead(readPolicyCertificate(client, submission), api),
  ]);
  const project = await readPartial(client.projects.get(projectSlug), 'slug', api);
  // A resubmitted request keeps the artifact configuration of its original, which may be unknown.
  const { slug, reports: configurationReports } =
    plan.source.kind === 'resubmit' && submission === plan.submission
      ? { slug: undefined, reports: [] }
      : chooseConfiguration(artifactConfigurationSlug, project.value);
  const [[user, policy, organization, certificate], projectReport, xml] = await Promise.all([
    others,
    checkProject(projectSlug, project, api),
    slug && settleRead(client.artifactConfigurations.xml(projectSlug, slug), api),
  ]);
  const rules = policy.value ?? findBySlug(project.value?.signingPolicies ?? [], signingPolicySlug);
  const unchecked = "the signing policy's certificate, or any publisher's name against it";
  return {
    ...unasked,
    account: { user, project, policy, organization, rules, projectReport, configurationReports },
    stored: slug && xml ? { slug, xml } : undefined,
    certificate: certificate.value,
    gaps: 'reason' in certificate ? [reportUnchecked(unchecked, certificate.reason)] : [],
    isRelease: unasked.isRelease || rules?.purpose === 'ReleaseSigning',
  };
}

/** Returns the plan's own settings unless an earlier request, which could be read, has others. */
async function readSettings(api: ApiConnection, plan: SignPlan): Promise<Submission> {
  const { value } = await settleRead(readSubmission(plan, createClientOn(api)), api);
  return value?.projectSlug ? value : plan.submission;
}

/** What the service would refuse a submit for. */
export async function checkAccount(
  { account, submission, gaps }: ServiceFacts,
  { source }: SignPlan,
  provenance: Provenance,
  load: QuotaUsage,
): Promise<SetupReport[]> {
  if (!account) return gaps;
  const { user, project, policy, organization, rules, projectReport } = account;
  const token = checkUser(user);
  if (isMistake(token)) return [token];
  const quotas =
    'reason' in organization
      ? [reportUnchecked('the quota', organization.reason)]
      : await checkQuotas(organization.value.quotas, load);
  if (isMistake(projectReport) && !project.value) return [token, projectReport, ...quotas];
  return [
    token,
    projectReport,
    checkPolicy(submission.signingPolicySlug, policy, project.value),
    ...checkSubmitter(user.value, policy.value),
    ...checkApproval(policy.value),
    ...(source.kind === 'resubmit' ? [] : checkOrigin(provenance, rules, project.value)),
    ...quotas,
    ...account.configurationReports,
    ...gaps,
  ];
}

/** `mode: check` must not pass for having seen nothing. */
export function checkServiceReachable(
  { account }: ServiceFacts,
  { buildSystem }: Provenance,
): SetupReport[] {
  if (!account) return [];
  const { user, project, policy, organization } = account;
  if (![user, project, policy, organization].every((read) => 'reason' in read)) return [];
  const isUnreachable = 'isUnreachable' in user && user.isUnreachable;
  const message = `Nothing was checked at the service, which ${isUnreachable ? 'could not be reached' : 'refused or failed every request'}.`;
  // The connector may reach a service that this machine cannot.
  const isCertain = isUnreachable === true && buildSystem !== 'connector';
  const fix = `Check ${spellOption('api-url')} and ${spellOption('organization-id')}.`;
  return [reportMistake({ message, fix }, isCertain)];
}

interface Entity {
  slug: string;
  status?: string | number | undefined;
}

const INPUTS = {
  project: 'project-slug',
  'signing policy': 'signing-policy-slug',
  'artifact configuration': 'artifact-configuration-slug',
} as const;
type Kind = keyof typeof INPUTS;

export function findBySlug<T extends Entity>(entities: readonly T[], slug: string): T | undefined {
  return entities.find((entity) => entity.slug.toLowerCase() === slug.toLowerCase());
}

function checkUser(user: ReadResult<User>): SetupReport {
  if ('reason' in user) {
    if (user.httpStatus !== 401) return reportUnchecked('whose token this is', user.reason);
    return reportMistake({
      message: `The service does not accept ${spellOption('api-token')}. ${user.reason}`,
      fix: `Check ${spellOption('api-token')} and ${spellOption('organization-id')}. A token that was regenerated must be stored anew.`,
    });
  }
  const { name, userType } = user.value;
  const kind = userType === 'CIUser' ? 'the CI user' : 'the user';
  return reportPassed(`The token is accepted, and belongs to ${kind} ${name}.`);
}

async function checkProject(
  slug: string,
  project: ReadResult<Project>,
  api: ApiConnection,
): Promise<SetupReport> {
  if (!('reason' in project)) return checkStatus('project', project.value);
  // A 404 can also mean that the token may not read it.
  const { projects } = createClientOn(api);
  const all =
    project.httpStatus === 404 ? (await readPartial(projects.list(), 'length', api)).value : [];
  const isMissing = all?.length && !findBySlug(all, slug);
  return isMissing
    ? reportMissing('project', slug, all)
    : reportUnchecked(`the project ${slug}`, project.reason);
}

function checkPolicy(
  slug: string,
  policy: ReadResult<Policy>,
  project: Project | undefined,
): SetupReport {
  if (!('reason' in policy)) return checkStatus('signing policy', policy.value);
  const all = project?.signingPolicies;
  const listed = all && findBySlug(all, slug);
  if (listed) return checkStatus('signing policy', listed);
  if (!all) return reportUnchecked(`the signing policy ${slug}`, policy.reason);
  // A project may leave out the policies that the token may not read.
  return reportMistake(reportMissing('signing policy', slug, all).facts, policy.httpStatus !== 403);
}

/** Which artifact configuration a request gets, and whether it can be used. */
function chooseConfiguration(
  slug: string | undefined,
  project: Project | undefined,
): { slug: string | undefined; reports: SetupReport[] } {
  const all = project?.artifactConfigurations;
  if (!all) {
    const reason = 'The project, which names its default, could not be read.';
    return { slug, reports: slug ? [] : [reportUnchecked('the artifact configuration', reason)] };
  }
  const chosen =
    slug === undefined ? all.find(({ isDefault }) => isDefault) : findBySlug(all, slug);
  if (chosen)
    return { slug: chosen.slug, reports: [checkStatus('artifact configuration', chosen)] };
  if (slug !== undefined)
    return { slug: undefined, reports: [reportMissing('artifact configuration', slug, all)] };
  const message = 'The project lists no default artifact configuration.';
  return {
    slug,
    reports: [reportDoubt({ message, fix: suggestSlugs('artifact configuration', all) })],
  };
}

/** Groups hide their members from a submitter, and roles may grant more, so this only warns. */
function checkSubmitter(user: User | undefined, policy: Policy | undefined): SetupReport[] {
  const { slug = '', submitters } = policy ?? {};
  if (!user?.userId || !submitters?.length) return [];
  const isOther = ({ id, type = 'Group' }: (typeof submitters)[number]): boolean =>
    type !== 'Group' && id.toLowerCase() !== user.userId?.toLowerCase();
  if (!submitters.every(isOther)) return [];
  return [
    reportDoubt({
      message: `${user.name} is not listed as a submitter of the signing policy ${slug}.`,
      fix: "Add that user to the policy's submitters, or use a submitter's token.",
    }),
  ];
}

function checkApproval(policy: Policy | undefined): SetupReport[] {
  const count = policy?.numberOfRequiredApprovals;
  if (count === undefined) return [];
  const needed = count === 1 ? 'one approval' : `${count} approvals`;
  const message = count > 0 ? `Each request will wait for ${needed}.` : 'No approval is needed.';
  return [reportPassed(message)];
}

function checkStatus(kind: Kind, { slug, status }: Entity): SetupReport {
  if (status === undefined) return reportPassed(`The ${kind} ${slug} exists.`);
  if (status === 'Valid') return reportPassed(`The ${kind} ${slug} exists and is valid.`);
  return reportMistake(
    {
      message: `The ${kind} ${slug} is not valid: its status is ${status}.`,
      fix: `Open it on the SignPath site to see what it lacks${kind === 'signing policy' ? ', such as a certificate that is ready' : ''}.`,
    },
    // A pending configuration may be valid by the time it is used.
    !(status === 'Pending'),
  );
}

function reportMissing(kind: Kind, slug: string, all: readonly Entity[]): SetupReport {
  return reportMistake({ message: `There is no ${kind} ${slug}.`, fix: suggestSlugs(kind, all) });
}

function suggestSlugs(kind: Kind, all: readonly Entity[]): string {
  if (all.length === 0) return 'Create one on the SignPath site.';
  const slugs = all.map(({ slug }) => slug);
  return `Set ${spellOption(INPUTS[kind])} to one that exists: ${listNames(slugs, 50)}.`;
}

const WARNING_SHARE = 0.9;

/** How much a signing takes of a quota, at the least and at the most. */
type QuotaRange = [least: number, most: number];

/** What a signing puts on the service. */
export interface QuotaUsage {
  requests: number;
  /** The size of the local files, unpacked. */
  bytes: number;
  signatures: number | undefined;
  /** The size of what is sent, where that can be known in the time there is. */
  sentBytes(): Promise<number | undefined>;
}

async function checkQuotas(quotas: Quotas, load: QuotaUsage): Promise<SetupReport[]> {
  const { yearlyMaxSizeOfArtifactsInBytes: size, yearlyMaxNumberOfIndividualSignatures: count } =
    quotas;
  const { requests, signatures } = load;
  // A request takes something, even where its files are not available.
  const bytes = Math.max(load.bytes, 1);
  const isTight = size?.quota !== undefined && size.currentlyUsed + bytes > size.quota;
  const sentBytes = Math.min((isTight ? await load.sentBytes() : undefined) ?? 1, bytes);
  const signatureCount = signatures ?? Math.max(requests, 1);

  const until = quotas.quotaPeriodEnd
    ? `, which begins after ${quotas.quotaPeriodEnd.slice(0, 10)}`
    : '';
  const fix = `Ask SignPath to raise the quota, or wait for the next period${until}.`;
  const reports = [
    checkQuota('artifact size', size, [sentBytes, bytes], formatBytes),
    checkQuota('signatures', count, [signatureCount, signatureCount], formatCount),
  ].map((report) => (needsAttention(report) ? addFacts(report, { fix }) : report));
  return reports.some(needsAttention) ? reports : [...reports, ...checkQuotaRate(quotas)];
}

function checkQuota(
  what: string,
  state: Quotas['yearlyMaxSizeOfArtifactsInBytes'],
  [least, most]: QuotaRange,
  format: (amount: number) => string,
): SetupReport {
  const name = `The yearly quota for ${what}`;
  if (!state) return reportUnchecked(`the quota for ${what}`);
  const { currentlyUsed: used, quota } = state;
  if (quota === undefined) return reportPassed(`${name} has no limit.`);

  const usage = `${format(used)} of ${format(quota)} used`;
  if (used >= quota) return reportMistake({ message: `${name} is used up: ${usage}.` });
  if (used + least > quota) {
    return reportMistake({
      message: `${name} has no room: ${usage}, and this takes ${format(least)}.`,
    });
  }
  if (used + most > quota) {
    const message = `${name} may have no room: ${usage}, and this takes up to ${format(most)}.`;
    return reportDoubt({ message });
  }
  if (used + most >= quota * WARNING_SHARE) {
    const share = Math.floor(((used + most) / quota) * 100);
    return reportDoubt({
      message: `${name} is nearly used up: ${usage}, and ${share}% after this.`,
    });
  }
  return reportPassed(`${name} has room: ${usage}.`);
}
