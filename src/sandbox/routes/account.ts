import * as v from 'valibot';
import { validate } from '../server/problem.js';
import { json } from '../server/reply.js';
import type { Route } from '../server/listen.js';
import { type Organization, sameName } from '../organization.js';
import { apiRoute, requireReadAccess } from './api-route.js';
import { publicKeyModel } from './certificates.js';
import { slug } from './fields.js';

const POLICY_FILTER = v.strictObject({
  projectSlug: v.optional(slug),
  signingPolicySlug: v.optional(slug),
});

/** The routes that describe the caller, the organization and the server. */
export function accountRoutes(organization: Organization): Route[] {
  const { user, project, policies } = organization;
  const ciUser = {
    userId: user.id,
    name: user.name,
    role: 'RegularUser',
    status: 'Active',
    isDirectorySynchronized: false,
    notificationEmailAddress: {},
  };

  return [
    apiRoute(organization, 'GET Users/Me', () => json({ ...ciUser, userType: 'CIUser' })),
    apiRoute(organization, 'GET CIUsers/Me', () => json(ciUser)),
    apiRoute(organization, 'GET Organization', () => {
      requireReadAccess(organization);
      return json(organizationModel(organization));
    }),
    apiRoute(organization, 'GET Cryptoki/MySigningPolicies', ({ url }) => {
      const filter = validate(POLICY_FILTER, Object.fromEntries(url.searchParams));
      const signingPolicies = policies
        .filter(() => sameName(project.slug, filter.projectSlug ?? project.slug))
        .filter((policy) => sameName(policy.slug, filter.signingPolicySlug ?? policy.slug))
        .map((policy) => ({
          projectSlug: project.slug,
          signingPolicySlug: policy.slug,
          signingPolicyId: policy.id,
          ...publicKeyModel(policy.key),
        }));
      return json({ signingPolicies });
    }),
    {
      method: 'GET',
      path: '/Api/v1/Meta/SystemInfo',
      handle: ({ url }) => json({ applicationVersion: '1.0.0', webBaseUrl: `${url.origin}/Web` }),
    },
  ];
}

function organizationModel({ quota, policies }: Organization): object {
  const periodEnd = new Date(quota.periodStart);
  periodEnd.setUTCFullYear(periodEnd.getUTCFullYear() + 1);
  return {
    name: 'signstep sandbox',
    subscriptionType: 'Sandbox',
    quotas: {
      maxNumberOfActiveInteractiveUsers: { currentlyUsed: 0 },
      maxNumberOfActiveProjects: { currentlyUsed: 1 },
      maxNumberOfCertificates: {
        Software: { currentlyUsed: new Set(policies.map(({ key }) => key)).size },
      },
      yearlyMaxSizeOfArtifactsInBytes: quota.report('bytes'),
      yearlyMaxNumberOfIndividualSignatures: quota.report('signatures'),
      quotaPeriodStart: quota.periodStart.toISOString().slice(0, 10),
      quotaPeriodEnd: periodEnd.toISOString().slice(0, 10),
    },
  };
}
