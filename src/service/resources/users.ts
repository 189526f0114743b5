import * as v from 'valibot';
import { route, type ApiConnection } from '../connection.js';
import {
  activation,
  DESCRIBED,
  edit,
  postOnce,
  postState,
  type Activation,
  type Changes,
  type Participant,
} from './common.js';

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
export interface UsersOfKind<Settings> extends Activation<[id: string]> {
  list(): Promise<Participant[]>;
  get(id: string): Promise<User>;
  /** The token's user, who must be of this kind. */
  me(): Promise<User>;
  edit(id: string, changes: Changes<Settings>): Promise<void>;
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
        return postState(api, 'Editing the user', path, { isDirectorySynchronized });
      },
    },
  };
}

function usersOfKind(
  api: ApiConnection,
  kind: string,
  settings: v.GenericSchema<unknown, object>,
): UsersOfKind<object> {
  const at = (id: string): string => route`${kind}/${id}`;
  return {
    list: () => api.json({ what: 'Listing the users', path: kind }),
    get: (id) => api.json({ what: 'Reading the user', path: at(id) }),
    me: () => api.json({ what: "Reading the token's user", path: at('Me') }),
    edit: (id, changes) => edit(api, 'user', at(id), settings, changes),
    ...activation(api, 'user', at),
    async regenerateApiToken(id) {
      const reply = await api.json(
        { what: 'Regenerating the token', method: 'POST', path: `${at(id)}/RegenerateApiToken` },
        v.object({ apiToken: v.string() }),
      );
      return reply.apiToken;
    },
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

export interface Groups extends Activation<[id: string]> {
  list(): Promise<Participant[]>;
  get(id: string): Promise<Group>;
  edit(id: string, changes: Changes<GroupSettings>): Promise<void>;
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
    list: () => api.json({ what: 'Listing the groups', path: 'UserGroups' }),
    get: (id) => api.json({ what: 'Reading the group', path: at(id) }),
    edit: (id, changes) => edit(api, 'group', at(id), v.object(DESCRIBED), changes),
    changeMembers: (id, memberIds) =>
      postState(api, 'Changing the members', `${at(id)}/ChangeMembers`, { memberIds }),
    modifyMembers: (id, changes) =>
      postOnce(api, 'Changing the members', `${at(id)}/ModifyMembers`, changes),
    setDirectorySynchronized: (id, isDirectorySynchronized) =>
      postState(api, 'Editing the group', `${at(id)}/SetDirectorySynchronized`, {
        isDirectorySynchronized,
      }),
    ...activation(api, 'group', at),
  };
}
