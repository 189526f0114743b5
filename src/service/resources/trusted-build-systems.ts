import * as v from 'valibot';
import { route, type ApiConnection } from '../connection.js';
import { activation, postOnce } from './calls.js';
import { edit, NAMED } from './edit.js';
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

export function trustedBuildSystems(api: ApiConnection): TrustedBuildSystems {
  const noun = 'trusted build system';
  const at = (slug: string): string => route`TrustedBuildSystems/${slug}`;
  return {
    list: () => api.json({ what: `Listing the ${noun}s`, path: 'TrustedBuildSystems' }),
    get: (slug) => api.json({ what: `Reading the ${noun}`, path: at(slug) }),
    addCustom: (system) =>
      postOnce(api, `Adding the ${noun}`, 'TrustedBuildSystems/AddCustom', system),
    addPredefined: (system) =>
      postOnce(api, `Adding the ${noun}`, 'TrustedBuildSystems/AddPredefined', system),
    edit: (slug, changes) => edit(api, noun, at(slug), v.object(NAMED), changes),
    ...activation(api, noun, at),
    async regenerateToken(slug) {
      const path = `${at(slug)}/RegenerateTrustedBuildSystemToken`;
      const reply = await api.json(
        { what: 'Regenerating the token', method: 'POST', path },
        v.object({ trustedBuildSystemToken: v.string() }),
      );
      return reply.trustedBuildSystemToken;
    },
  };
}
