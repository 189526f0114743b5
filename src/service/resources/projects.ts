import * as v from 'valibot';
import { route, type ApiConnection } from '../connection.js';
import type { ArtifactConfiguration } from './artifact-configurations.js';
import { activation, postOnce, postState } from './calls.js';
import { edit, NAMED, PARTICIPANT_IDS } from './edit.js';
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
  trustedBuildSystemLinks: (TrustedBuildSystem & { link: string })[];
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

const SETTINGS = v.pipe(
  v.object({
    ...NAMED,
    repositoryUrls: v.nullish(v.array(v.string())),
    readers: PARTICIPANT_IDS,
    configurators: PARTICIPANT_IDS,
  }),
  v.transform(({ readers, configurators, ...rest }) => ({
    ...rest,
    readerIds: readers,
    configuratorIds: configurators,
  })),
);

export function projects(api: ApiConnection): Projects {
  const at = (slug: string): string => route`Projects/${slug}`;
  const get = (slug: string): Promise<Project> =>
    api.json({ what: 'Reading the project', path: at(slug) });
  return {
    list: () => api.json({ what: 'Listing the projects', path: 'Projects' }),
    get,
    create: (project) => postOnce(api, 'Creating the project', 'Projects', project),
    edit: (slug, changes) => edit(api, 'project', at(slug), SETTINGS, changes),
    ...activation(api, 'project', at),
    setDefaultArtifactConfiguration(slug, artifactConfigurationSlug) {
      const path = `${at(slug)}/SetDefaultArtifactConfiguration`;
      return postState(api, 'Editing the project', path, { artifactConfigurationSlug });
    },
    // The route TrustedBuildSystemLink is not in the service's OpenAPI document.
    trustedBuildSystemLinks: async (slug) => (await get(slug)).trustedBuildSystemLinks,
    linkTrustedBuildSystem(slug, trustedBuildSystemSlug) {
      const path = `${at(slug)}/TrustedBuildSystemLinks`;
      return postOnce(api, 'Linking the trusted build system', path, { trustedBuildSystemSlug });
    },
  };
}
