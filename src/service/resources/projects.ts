import * as v from 'valibot';
import { SignstepError } from '../../base/errors.js';
import { listNames } from '../../base/text.js';
import { route, type ApiConnection } from '../connection.js';
import {
  activation,
  collection,
  itemsOf,
  NAMED,
  PARTICIPANT_IDS,
  postEdit,
  type Activation,
  type Changes,
  type Collection,
  type Named,
  type Participant,
} from './common.js';
import type { TrustedBuildSystem } from './organization.js';
import type { PolicyInProject } from './policies.js';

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

export interface Projects extends Collection<ProjectSummary, Project, ProjectSettings> {
  create(project: NewProject): Promise<void>;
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
  const common = collection<ProjectSummary, Project>(api, 'project', 'Projects', SETTINGS);
  return {
    ...common,
    create: (project) => api.postOnce('Creating the project', 'Projects', project),
    setDefaultArtifactConfiguration(slug, artifactConfigurationSlug) {
      const path = `${at(slug)}/SetDefaultArtifactConfiguration`;
      return api.postState('Editing the project', path, { artifactConfigurationSlug });
    },
    // The route TrustedBuildSystemLink is not in the service's OpenAPI document.
    trustedBuildSystemLinks: async (slug) => (await common.get(slug)).trustedBuildSystemLinks,
    linkTrustedBuildSystem(slug, trustedBuildSystemSlug) {
      const path = `${at(slug)}/TrustedBuildSystemLinks`;
      return api.postOnce('Linking the trusted build system', path, { trustedBuildSystemSlug });
    },
  };
}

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
export interface ArtifactConfigurations extends Activation<[project: string, slug: string]> {
  list(project: string): Promise<ArtifactConfiguration[]>;
  xml(project: string, slug: string): Promise<string>;
  create(project: string, configuration: NewArtifactConfiguration): Promise<void>;
  edit(project: string, slug: string, changes: Changes<Named>): Promise<void>;
  editXml(project: string, slug: string, xml: string): Promise<void>;
}

export function artifactConfigurations(api: ApiConnection): ArtifactConfigurations {
  const noun = 'artifact configuration';
  const at = (project: string, slug: string): string =>
    route`Projects/${project}/ArtifactConfigurations/${slug}`;

  // No route reads one configuration: they come with their project.
  async function read<T>(project: string, list: v.GenericSchema<unknown, T[]>): Promise<T[]> {
    const call = { what: 'Reading the project', path: route`Projects/${project}` };
    return (await api.json(call, v.object({ artifactConfigurations: list })))
      .artifactConfigurations;
  }

  return {
    list: (project) => read(project, itemsOf<ArtifactConfiguration>()),
    xml: (project, slug) => api.xml(`Reading the ${noun}`, `${at(project, slug)}/Xml`),
    create(project, configuration) {
      const path = route`Projects/${project}/ArtifactConfigurations`;
      return api.postOnce(`Creating the ${noun}`, path, configuration);
    },
    async edit(project, slug, changes) {
      const all = await read(project, v.array(v.object(NAMED)));
      const current = all.find((each) => each.slug.toLowerCase() === slug.toLowerCase());
      if (!current) {
        throw new SignstepError('usage', `The project ${project} has no ${noun} ${slug}.`, {
          hint: `It has ${listNames(all.map((each) => each.slug)) || 'none'}.`,
        });
      }
      await postEdit(api, noun, at(project, slug), current, changes);
    },
    editXml(project, slug, artifactConfigurationXml) {
      const path = `${at(project, slug)}/EditXml`;
      return api.postState(`Editing the ${noun}`, path, { artifactConfigurationXml });
    },
    ...activation(api, noun, at),
  };
}
