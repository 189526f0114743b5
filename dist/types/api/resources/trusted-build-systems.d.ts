import type { Changes, Named } from './shapes.js';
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
export interface TrustedBuildSystems {
    list(): Promise<TrustedBuildSystem[]>;
    get(slug: string): Promise<TrustedBuildSystem>;
    addCustom(system: CustomBuildSystem): Promise<void>;
    addPredefined(system: PredefinedBuildSystem): Promise<void>;
    edit(slug: string, changes: Changes<Named>): Promise<void>;
    activate(slug: string): Promise<void>;
    deactivate(slug: string): Promise<void>;
    /** Gives a custom system a new token, and returns it. */
    regenerateToken(slug: string): Promise<string>;
}
