import * as v from 'valibot';
import { route, type ApiConnection } from '../connection.js';
import { activation, postOnce, postState } from './calls.js';
import { DESCRIBED, edit } from './edit.js';
import type { Changes, Participant } from './shapes.js';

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

export interface Groups {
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
  activate(id: string): Promise<void>;
  deactivate(id: string): Promise<void>;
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
