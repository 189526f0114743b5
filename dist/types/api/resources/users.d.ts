import type { Changes, Participant } from './shapes.js';
export interface User {
    userId: string;
    name: string;
    /** Such as `RegularUser` or `GlobalAdministrator`. */
    role: string;
    status: 'Active' | 'Inactive';
    isDirectorySynchronized: boolean;
    notificationEmailAddress: {
        confirmedEmail?: string | null;
        unconfirmedEmail?: string | null;
    };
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
export interface UsersOfKind<Settings> {
    list(): Promise<Participant[]>;
    get(id: string): Promise<User>;
    /** The token's user, who must be of this kind. */
    me(): Promise<User>;
    edit(id: string, changes: Changes<Settings>): Promise<void>;
    activate(id: string): Promise<void>;
    deactivate(id: string): Promise<void>;
    /** Gives the user a new API token, and returns it. */
    regenerateApiToken(id: string): Promise<string>;
}
export interface Users {
    /** The token's user, of either kind. */
    me(): Promise<CurrentUser>;
    ci: UsersOfKind<{
        name: string;
        description?: string;
    }>;
    interactive: UsersOfKind<{
        name: string;
    }> & {
        setDirectorySynchronized(id: string, isDirectorySynchronized: boolean): Promise<void>;
    };
}
