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
    modifyMembers(id: string, changes: {
        memberIdsToAdd?: readonly string[];
        memberIdsToRemove?: readonly string[];
    }): Promise<void>;
    setDirectorySynchronized(id: string, isDirectorySynchronized: boolean): Promise<void>;
    activate(id: string): Promise<void>;
    deactivate(id: string): Promise<void>;
}
