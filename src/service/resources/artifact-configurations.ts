import * as v from 'valibot';
import { SignstepError } from '../../base/errors.js';
import { listNames } from '../../base/text.js';
import { route, type ApiConnection } from '../connection.js';
import { activation, postOnce, postState, readXml } from './calls.js';
import { NAMED, postEdit } from './edit.js';
import { itemsOf } from './paging.js';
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
    xml: (project, slug) => readXml(api, `Reading the ${noun}`, `${at(project, slug)}/Xml`),
    create(project, configuration) {
      const path = route`Projects/${project}/ArtifactConfigurations`;
      return postOnce(api, `Creating the ${noun}`, path, configuration);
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
      return postState(api, `Editing the ${noun}`, path, { artifactConfigurationXml });
    },
    ...activation(api, noun, at),
  };
}
