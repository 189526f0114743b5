import type { Changes, Named } from './shapes.js';
export interface ArtifactConfiguration extends Named {
    status: 'Valid' | 'Pending' | 'Invalid' | 'Inactive';
    /** Whether a request that names no configuration gets this one. */
    isDefault: boolean;
    artifactConfigurationXmlLink: string;
}
export interface NewArtifactConfiguration extends Named {
    artifactConfigurationXml: string;
}
/** `project` is the project's slug. */
export interface ArtifactConfigurations {
    list(project: string): Promise<ArtifactConfiguration[]>;
    xml(project: string, slug: string): Promise<string>;
    create(project: string, configuration: NewArtifactConfiguration): Promise<void>;
    edit(project: string, slug: string, changes: Changes<Named>): Promise<void>;
    editXml(project: string, slug: string, xml: string): Promise<void>;
    activate(project: string, slug: string): Promise<void>;
    deactivate(project: string, slug: string): Promise<void>;
}
