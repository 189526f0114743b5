import * as v from 'valibot';
import { route, type ApiConnection } from '../connection.js';
import {
  collection,
  filterTime,
  itemsOf,
  NAMED,
  paged,
  regenerate,
  type Collection,
  type Named,
} from './common.js';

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

export interface SystemInfo {
  applicationVersion: string;
  /** The address of the service's site. */
  webBaseUrl: string;
}

export interface AuditEvent {
  metadata: {
    eventName: string;
    eventVersion: number;
    timestamp: string;
    organizationId: string;
    entityId: string;
    actor: {
      type: 'User' | 'System' | 'Operator';
      id?: string | null;
      name?: string | null;
      identity?: string | null;
    };
  };
  entityMetadata: Record<string, unknown>;
  data: Record<string, unknown>;
}

/** Where in the log to start. */
export interface AuditStart {
  /** A `Date`, or a time in ISO 8601. */
  startTime?: Date | string | undefined;
  cursor?: string | undefined;
}

export interface AuditLog {
  events(start?: AuditStart): AsyncIterable<AuditEvent>;
  signingRequestEvents(start?: AuditStart): AsyncIterable<AuditEvent>;
}

export function auditLog(api: ApiConnection): AuditLog {
  const schema = v.object({
    auditLogEvents: itemsOf<AuditEvent>(),
    pagination: v.nullish(v.object({ nextCursor: v.nullish(v.string()) })),
  });
  const read = (path: string, start: AuditStart = {}): AsyncIterable<AuditEvent> =>
    paged(start.cursor, async (cursor) => {
      const query = cursor ? { cursor } : { startTime: filterTime(start.startTime) };
      const page = await api.json(
        { what: 'Reading the audit log', base: 'preview', path, query },
        schema,
      );
      return { items: page.auditLogEvents, next: page.pagination?.nextCursor };
    });
  return {
    events: (start) => read('AuditLog/Events', start),
    signingRequestEvents: (start) => read('AuditLog/SigningRequestEvents', start),
  };
}

export interface TrustedBuildSystem extends Named {
  type: 'Custom' | 'Predefined';
  status: 'Active' | 'Inactive';
}

export interface CustomBuildSystem extends Named {
  /** In Base64. */
  trustedBuildSystemTokenHash?: string;
}

export interface PredefinedBuildSystem extends Partial<Named> {
  predefinedTrustedBuildSystemConfigurationId: string;
}

export interface TrustedBuildSystems extends Collection<
  TrustedBuildSystem,
  TrustedBuildSystem,
  Named
> {
  addCustom(system: CustomBuildSystem): Promise<void>;
  addPredefined(system: PredefinedBuildSystem): Promise<void>;
  /** Gives a custom system a new token, and returns it. */
  regenerateToken(slug: string): Promise<string>;
}

export function trustedBuildSystems(api: ApiConnection): TrustedBuildSystems {
  const noun = 'trusted build system';
  const at = (slug: string): string => route`TrustedBuildSystems/${slug}`;
  return {
    ...collection(api, noun, 'TrustedBuildSystems', v.object(NAMED)),
    addCustom: (system) =>
      api.postOnce(`Adding the ${noun}`, 'TrustedBuildSystems/AddCustom', system),
    addPredefined: (system) =>
      api.postOnce(`Adding the ${noun}`, 'TrustedBuildSystems/AddPredefined', system),
    regenerateToken: (slug) =>
      regenerate(api, `${at(slug)}/RegenerateTrustedBuildSystemToken`, 'trustedBuildSystemToken'),
  };
}
