import type { ArtifactConfiguration } from './artifact-configurations.js';
import type { PolicyInProject } from './policy-shapes.js';
import type { Changes, Named, Participant } from './shapes.js';
import type { TrustedBuildSystem } from './trusted-build-systems.js';
export interface ProjectSummary extends Named {
    status: 'Valid' | 'Inactive' | 'Invalid';
    signingPolicies: Pick<PolicyInProject, keyof Named | 'status'>[];
}
export interface Project extends ProjectSummary {
    repositoryUrls?: string[] | null;
    artifactConfigurations: ArtifactConfiguration[];
    signingPolicies: PolicyInProject[];
    trustedBuildSystemLinks: (TrustedBuildSystem & {
        link: string;
    })[];
    readers: Participant[];
    configurators: Participant[];
}
export interface ProjectSettings extends Named {
    /** Of users or groups, as are `configuratorIds`. */
    readerIds?: readonly string[];
    configuratorIds?: readonly string[];
    repositoryUrls?: readonly string[];
}
export interface NewProject extends ProjectSettings {
    /** The project's first artifact configuration. */
    artifactConfigurationXml: string;
}
export interface Projects {
    list(): Promise<ProjectSummary[]>;
    get(slug: string): Promise<Project>;
    create(project: NewProject): Promise<void>;
    edit(slug: string, changes: Changes<ProjectSettings>): Promise<void>;
    activate(slug: string): Promise<void>;
    deactivate(slug: string): Promise<void>;
    setDefaultArtifactConfiguration(slug: string, artifactConfigurationSlug: string): Promise<void>;
    trustedBuildSystemLinks(slug: string): Promise<Project['trustedBuildSystemLinks']>;
    linkTrustedBuildSystem(slug: string, trustedBuildSystemSlug: string): Promise<void>;
}
