import { resolveParameters } from '../configuration/parameters.js';
import { invalidField, Problem } from '../server/problem.js';
import {
  bySlug,
  configurationNamesFor,
  type Entity,
  type Organization,
  type Policy,
} from '../organization.js';
import type { Submission } from './request.js';

interface Target {
  policy: Policy;
  configuration: Entity;
}

/** Decides whether a submission may become a request. */
export function admit(organization: Organization, submission: Submission): Target {
  const target = findTarget(organization, submission);
  checkOrigin(organization.originRules, submission);
  const { configuration, quota } = organization;
  if (configuration && submission.parameters)
    resolveParameters(configuration, submission.parameters);
  quota.checkRoom('bytes', submission.size ?? 1);
  quota.checkRoom('signatures', 1);
  return target;
}

export function findTarget(
  organization: Organization,
  slugs: Pick<Submission, 'projectSlug' | 'signingPolicySlug' | 'artifactConfigurationSlug'>,
): Target {
  const { projectSlug, signingPolicySlug, artifactConfigurationSlug = 'default' } = slugs;
  find([organization.project], 'projectSlug', projectSlug);
  return {
    policy: find(organization.policies, 'signingPolicySlug', signingPolicySlug),
    configuration: find(
      configurationNamesFor(organization, artifactConfigurationSlug),
      'artifactConfigurationSlug',
      artifactConfigurationSlug,
    ),
  };
}

function find<T extends Entity>(candidates: T[], field: string, slug: string): T {
  const found = bySlug(candidates, slug);
  if (!found) throw invalidField(field, `No entity with the slug '${slug}' was found.`);
  return found;
}

function checkOrigin(rules: Organization['originRules'], submission: Submission): void {
  const { origin, fromTrustedBuildSystem } = submission;
  if (origin && !fromTrustedBuildSystem) {
    throw invalidField('origin', 'Only a trusted build system may send an origin.');
  }
  if (rules.requireTrustedBuildSystem && !fromTrustedBuildSystem) {
    throw new Problem(403, 'The signing policy requires a trusted build system.');
  }
  if (!origin) {
    if (!rules.requireTrustedBuildSystem || !rules.verifiesOrigin) return;
    throw invalidField('origin', 'The signing policy verifies the origin, but none was sent.');
  }

  const { repositoryUrl, branch } = origin;
  if (!allows(rules.repositoryUrls, (url) => bareUrl(url) === bareUrl(repositoryUrl))) {
    const message = `The repository '${repositoryUrl}' is not one of the project's.`;
    throw invalidField('origin.repositoryData.url', message);
  }
  if (!allows(rules.allowedBranches, (pattern) => branchPattern(pattern).test(branch))) {
    const message = `The signing policy does not allow the branch '${branch}'.`;
    throw invalidField('origin.repositoryData.branchName', message);
  }
}

function allows(list: readonly string[], fits: (item: string) => boolean): boolean {
  return list.length === 0 || list.some(fits);
}

function bareUrl(url: string): string {
  return url.toLowerCase().replace(/(\.git)?\/?$/, '');
}

function branchPattern(pattern: string): RegExp {
  const escaped = pattern.replace(/[$()+.?[\\\]^{|}]/g, '\\$&');
  return new RegExp(`^${escaped.replace(/\*+/g, '.*')}$`);
}
