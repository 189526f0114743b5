import type { ApiConnection } from '../connection.js';

export interface Quota {
  currentlyUsed: number;
  /** Left out or null where the service states no limit. */
  quota?: number | null;
}

export interface Organization {
  name: string;
  subscriptionType: string;
  quotas: {
    yearlyMaxSizeOfArtifactsInBytes: Quota;
    yearlyMaxNumberOfIndividualSignatures: Quota;
    /** The dates between which the yearly quotas count. */
    quotaPeriodStart: string;
    quotaPeriodEnd: string;
    maxNumberOfActiveInteractiveUsers: Quota;
    maxNumberOfActiveProjects: Quota;
    maxNumberOfCertificates: Record<string, Quota>;
    releaseArtifactRetentionTime?: string | null;
    testArtifactRetentionTime?: string | null;
  };
}

export interface OrganizationRoutes {
  get(): Promise<Organization>;
}

export function organization(api: ApiConnection): OrganizationRoutes {
  return { get: () => api.json({ what: 'Reading the organization', path: 'Organization' }) };
}
