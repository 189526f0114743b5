// The organization, with its audit log, its build systems, its users and its groups.
import * as v from 'valibot';
import { route, type ApiConnection } from '../connection.js';
import {
  createCollectionApi,
  DESCRIBED,
  filterTime,
  createItemsSchema,
  NAMED,
  readPages,
  regenerate,
  type Collection,
  type Named,
  type Participant,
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

export function createAuditLogApi(api: ApiConnection): AuditLog {
  const schema = v.object({
    auditLogEvents: createItemsSchema<AuditEvent>(),
    pagination: v.nullish(v.object({ nextCursor: v.nullish(v.string()) })),
  });
  const read = (path: string, start: AuditStart = {}): AsyncIterable<AuditEvent> =>
    readPages(start.cursor, async (cursor) => {
      const query = cursor ? { cursor } : { startTime: filterTime(start.startTime) };
      const page = await api.fetchJson(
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

export function createBuildSystemsApi(api: ApiConnection): TrustedBuildSystems {
  const noun = 'trusted build system';
  const getPath = (slug: string): string => route`TrustedBuildSystems/${slug}`;
  return {
    ...createCollectionApi(api, noun, 'TrustedBuildSystems', v.object(NAMED)),
    addCustom: (system) =>
      api.postOnce(`Adding the ${noun}`, 'TrustedBuildSystems/AddCustom', system),
    addPredefined: (system) =>
      api.postOnce(`Adding the ${noun}`, 'TrustedBuildSystems/AddPredefined', system),
    regenerateToken: (slug) =>
      regenerate(
        api,
        `${getPath(slug)}/RegenerateTrustedBuildSystemToken`,
        'trustedBuildSystemToken',
      ),
  };
}

export interface User {
  userId: string;
  name: string;
  /** Such as `RegularUser` or `GlobalAdministrator`. */
  role: string;
  status: 'Active' | 'Inactive';
  isDirectorySynchronized: boolean;
  notificationEmailAddress: { confirmedEmail?: string | null; unconfirmedEmail?: string | null };
  /** Of a CI user. */
  description?: string | null;
  /** Of an interactive user, as are the next two. */
  identity?: string | null;
  accountEmailAddress?: string | null;
  isInvitationPending?: boolean | null;
}

export interface CurrentUser extends User {
  userType: 'InteractiveUser' | 'CIUser';
}

/** The users of one kind. */
export interface UsersOfKind<Settings> extends Collection<Participant, User, Settings> {
  /** The token's user, who must be of this kind. */
  me(): Promise<User>;
  /** Gives the user a new API token, and returns it. */
  regenerateApiToken(id: string): Promise<string>;
}

export interface Users {
  /** The token's user, of either kind. */
  me(): Promise<CurrentUser>;
  ci: UsersOfKind<{ name: string; description?: string }>;
  interactive: UsersOfKind<{ name: string }> & {
    setDirectorySynchronized(id: string, isDirectorySynchronized: boolean): Promise<void>;
  };
}

export function createUsersApi(api: ApiConnection): Users {
  return {
    me: () => api.fetchJson({ what: "Reading the token's user", path: 'Users/Me' }),
    ci: createUsersOfKindApi(api, 'CIUsers', v.object(DESCRIBED)),
    interactive: {
      ...createUsersOfKindApi(api, 'InteractiveUsers', v.object({ name: v.string() })),
      setDirectorySynchronized(id, isDirectorySynchronized) {
        const path = route`InteractiveUsers/${id}/SetDirectorySynchronized`;
        return api.postState('Editing the user', path, { isDirectorySynchronized });
      },
    },
  };
}

function createUsersOfKindApi(
  api: ApiConnection,
  kind: string,
  settings: v.GenericSchema<unknown, object>,
): UsersOfKind<object> {
  return {
    ...createCollectionApi(api, 'user', kind, settings),
    me: () => api.fetchJson({ what: "Reading the token's user", path: `${kind}/Me` }),
    regenerateApiToken: (id) =>
      regenerate(api, route`${kind}/${id}/RegenerateApiToken`, 'apiToken'),
  };
}

export interface GroupSettings {
  name: string;
  description?: string | null;
}

export interface Group extends GroupSettings {
  userGroupId: string;
  status: 'Active' | 'Inactive';
  members: Participant[];
  isDirectorySynchronized: boolean;
}

export interface Groups extends Collection<Participant, Group, GroupSettings> {
  /** Replaces the whole list of members. */
  changeMembers(id: string, memberIds: readonly string[]): Promise<void>;
  /** Adds and removes members, and keeps the others. */
  modifyMembers(
    id: string,
    changes: { memberIdsToAdd?: readonly string[]; memberIdsToRemove?: readonly string[] },
  ): Promise<void>;
  setDirectorySynchronized(id: string, isDirectorySynchronized: boolean): Promise<void>;
}

export function createGroupsApi(api: ApiConnection): Groups {
  const getPath = (id: string): string => route`UserGroups/${id}`;
  return {
    ...createCollectionApi(api, 'group', 'UserGroups', v.object(DESCRIBED)),
    changeMembers: (id, memberIds) =>
      api.postState('Changing the members', `${getPath(id)}/ChangeMembers`, { memberIds }),
    modifyMembers: (id, changes) =>
      api.postOnce('Changing the members', `${getPath(id)}/ModifyMembers`, changes),
    setDirectorySynchronized: (id, isDirectorySynchronized) =>
      api.postState('Editing the group', `${getPath(id)}/SetDirectorySynchronized`, {
        isDirectorySynchronized,
      }),
  };
}
