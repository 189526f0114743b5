import * as v from 'valibot';
import { route, type ApiConnection } from '../connection.js';
import { collection, DESCRIBED, regenerate, type Collection, type Participant } from './common.js';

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

export function users(api: ApiConnection): Users {
  return {
    me: () => api.json({ what: "Reading the token's user", path: 'Users/Me' }),
    ci: usersOfKind(api, 'CIUsers', v.object(DESCRIBED)),
    interactive: {
      ...usersOfKind(api, 'InteractiveUsers', v.object({ name: v.string() })),
      setDirectorySynchronized(id, isDirectorySynchronized) {
        const path = route`InteractiveUsers/${id}/SetDirectorySynchronized`;
        return api.postState('Editing the user', path, { isDirectorySynchronized });
      },
    },
  };
}

function usersOfKind(
  api: ApiConnection,
  kind: string,
  settings: v.GenericSchema<unknown, object>,
): UsersOfKind<object> {
  return {
    ...collection(api, 'user', kind, settings),
    me: () => api.json({ what: "Reading the token's user", path: `${kind}/Me` }),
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

export function groups(api: ApiConnection): Groups {
  const at = (id: string): string => route`UserGroups/${id}`;
  return {
    ...collection(api, 'group', 'UserGroups', v.object(DESCRIBED)),
    changeMembers: (id, memberIds) =>
      api.postState('Changing the members', `${at(id)}/ChangeMembers`, { memberIds }),
    modifyMembers: (id, changes) =>
      api.postOnce('Changing the members', `${at(id)}/ModifyMembers`, changes),
    setDirectorySynchronized: (id, isDirectorySynchronized) =>
      api.postState('Editing the group', `${at(id)}/SetDirectorySynchronized`, {
        isDirectorySynchronized,
      }),
  };
}
