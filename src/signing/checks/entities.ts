import { couldNotCheck, type Finding } from '../../base/finding.js';
import { option } from '../../base/spelling.js';
import { listNames } from '../../base/text.js';
import { clientFor, type ApiConnection } from '../../service/index.js';
import { partly, type Policy, type Project, type Reading, type User } from './reads.js';

interface Entity {
  slug: string;
  status?: string | number | undefined;
}

const INPUTS = {
  project: 'project-slug',
  'signing policy': 'signing-policy-slug',
  'artifact configuration': 'artifact-configuration-slug',
};
type Kind = keyof typeof INPUTS;

export function bySlug<T extends Entity>(entities: readonly T[], slug: string): T | undefined {
  return entities.find((entity) => entity.slug.toLowerCase() === slug.toLowerCase());
}

export function checkUser(user: Reading<User>): Finding {
  if ('reason' in user) {
    if (user.httpStatus !== 401) return couldNotCheck('whose token this is', user.reason);
    return {
      level: 'error',
      message: `The service does not accept ${option('api-token')}. ${user.reason}`,
      fix: `Check ${option('api-token')} and ${option('organization-id')}. A token that was regenerated must be stored anew.`,
    };
  }
  const { name, userType } = user.value;
  const kind = userType === 'CIUser' ? 'the CI user' : 'the user';
  return { level: 'ok', message: `The token is accepted, and belongs to ${kind} ${name}.` };
}

export async function checkProject(
  slug: string,
  project: Reading<Project>,
  api: ApiConnection,
): Promise<Finding> {
  if (!('reason' in project)) return checkStatus('project', project.value);
  // A 404 can also mean that the token may not read it.
  const { projects } = clientFor(api);
  const all =
    project.httpStatus === 404 ? (await partly(projects.list(), 'length', api)).value : [];
  const isMissing = all?.length && !bySlug(all, slug);
  return isMissing
    ? missing('project', slug, all)
    : couldNotCheck(`the project ${slug}`, project.reason);
}

export function checkPolicy(
  slug: string,
  policy: Reading<Policy>,
  project: Project | undefined,
): Finding {
  if (!('reason' in policy)) return checkStatus('signing policy', policy.value);
  const all = project?.signingPolicies;
  const listed = all && bySlug(all, slug);
  if (listed) return checkStatus('signing policy', listed);
  if (!all) return couldNotCheck(`the signing policy ${slug}`, policy.reason);
  // A project may leave out the policies that the token may not read.
  return {
    ...missing('signing policy', slug, all),
    level: policy.httpStatus === 403 ? 'warning' : 'error',
  };
}

/** Which artifact configuration a request gets, and whether it can be used. */
export function chooseConfiguration(
  slug: string | undefined,
  project: Project | undefined,
): { slug: string | undefined; findings: Finding[] } {
  const all = project?.artifactConfigurations;
  if (!all) {
    const reason = 'The project, which names its default, could not be read.';
    return { slug, findings: slug ? [] : [couldNotCheck('the artifact configuration', reason)] };
  }
  const chosen = slug === undefined ? all.find(({ isDefault }) => isDefault) : bySlug(all, slug);
  if (chosen)
    return { slug: chosen.slug, findings: [checkStatus('artifact configuration', chosen)] };
  if (slug !== undefined)
    return { slug: undefined, findings: [missing('artifact configuration', slug, all)] };
  const message = 'The project lists no default artifact configuration.';
  return {
    slug,
    findings: [{ level: 'warning', message, fix: chooseFrom('artifact configuration', all) }],
  };
}

/** Groups hide their members from a submitter, and roles may grant more, so this only warns. */
export function checkSubmitter(user: User | undefined, policy: Policy | undefined): Finding[] {
  const { slug = '', submitters } = policy ?? {};
  if (!user?.userId || !submitters?.length) return [];
  const isOther = ({ id, type = 'Group' }: (typeof submitters)[number]): boolean =>
    type !== 'Group' && id.toLowerCase() !== user.userId?.toLowerCase();
  if (!submitters.every(isOther)) return [];
  return [
    {
      level: 'warning',
      message: `${user.name} is not listed as a submitter of the signing policy ${slug}.`,
      fix: "Add that user to the policy's submitters, or use a submitter's token.",
    },
  ];
}

export function checkApproval(policy: Policy | undefined): Finding[] {
  const count = policy?.numberOfRequiredApprovals;
  if (count === undefined) return [];
  const needed = count === 1 ? 'one approval' : `${count} approvals`;
  const message = count > 0 ? `Each request will wait for ${needed}.` : 'No approval is needed.';
  return [{ level: 'ok', message }];
}

function checkStatus(kind: Kind, { slug, status }: Entity): Finding {
  if (status === undefined) return { level: 'ok', message: `The ${kind} ${slug} exists.` };
  if (status === 'Valid')
    return { level: 'ok', message: `The ${kind} ${slug} exists and is valid.` };
  return {
    // A pending configuration may be valid by the time it is used.
    level: status === 'Pending' ? 'warning' : 'error',
    message: `The ${kind} ${slug} is not valid: its status is ${status}.`,
    fix: `Open it on the SignPath site to see what it lacks${kind === 'signing policy' ? ', such as a certificate that is ready' : ''}.`,
  };
}

function missing(kind: Kind, slug: string, all: readonly Entity[]): Finding {
  return { level: 'error', message: `There is no ${kind} ${slug}.`, fix: chooseFrom(kind, all) };
}

function chooseFrom(kind: Kind, all: readonly Entity[]): string {
  if (all.length === 0) return 'Create one on the SignPath site.';
  const slugs = all.map(({ slug }) => slug);
  return `Set ${option(INPUTS[kind])} to one that exists: ${listNames(slugs, 50)}.`;
}
