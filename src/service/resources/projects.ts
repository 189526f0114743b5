// A project, with its artifact configurations and its signing policies.
import * as v from 'valibot';
import { SignstepError } from '../../base/errors.js';
import { listNames } from '../../base/text.js';
import { route, type ApiConnection } from '../connection.js';
import { readMyPolicies, type SubmittablePolicy } from '../signing-routes.js';
import type { Certificate } from './certificates.js';
import {
  createActivationApi,
  createCollectionApi,
  createItemsSchema,
  createKeyFilesApi,
  NAMED,
  PARTICIPANT_IDS,
  postEdit,
  type Activation,
  type Changes,
  type Collection,
  type KeyFiles,
  type Named,
  type Participant,
  type SigningPurpose,
} from './common.js';
import type { TrustedBuildSystem } from './organization.js';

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

export function createProjectsApi(api: ApiConnection): Projects {
  const getPath = (slug: string): string => route`Projects/${slug}`;
  const common = createCollectionApi<ProjectSummary, Project>(api, 'project', 'Projects', SETTINGS);
  return {
    ...common,
    create: (project) => api.postOnce('Creating the project', 'Projects', project),
    setDefaultArtifactConfiguration(slug, artifactConfigurationSlug) {
      const path = `${getPath(slug)}/SetDefaultArtifactConfiguration`;
      return api.postState('Editing the project', path, { artifactConfigurationSlug });
    },
    // The route TrustedBuildSystemLink is not in the service's OpenAPI document.
    trustedBuildSystemLinks: async (slug) => (await common.get(slug)).trustedBuildSystemLinks,
    linkTrustedBuildSystem(slug, trustedBuildSystemSlug) {
      const path = `${getPath(slug)}/TrustedBuildSystemLinks`;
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

export function createConfigurationsApi(api: ApiConnection): ArtifactConfigurations {
  const noun = 'artifact configuration';
  const getPath = (project: string, slug: string): string =>
    route`Projects/${project}/ArtifactConfigurations/${slug}`;

  // No route reads one configuration: they come with their project.
  async function read<T>(project: string, list: v.GenericSchema<unknown, T[]>): Promise<T[]> {
    const call = { what: 'Reading the project', path: route`Projects/${project}` };
    return (await api.fetchJson(call, v.object({ artifactConfigurations: list })))
      .artifactConfigurations;
  }

  return {
    list: (project) => read(project, createItemsSchema<ArtifactConfiguration>()),
    xml: (project, slug) => api.fetchXml(`Reading the ${noun}`, `${getPath(project, slug)}/Xml`),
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
      await postEdit(api, noun, getPath(project, slug), current, changes);
    },
    editXml(project, slug, artifactConfigurationXml) {
      const path = `${getPath(project, slug)}/EditXml`;
      return api.postState(`Editing the ${noun}`, path, { artifactConfigurationXml });
    },
    ...createActivationApi(api, noun, getPath),
  };
}

export interface OriginRules {
  verifyOriginPolicy: boolean;
  allowedBranchNames?: readonly string[] | null;
  allowedBuildDefinitions?: readonly string[] | null;
}

/** A pipeline policy that a signing policy applies. */
export interface AppliedPipelinePolicy {
  id: string;
  name: string;
  slug: string;
  level: 'Log' | 'Enforce';
  type: 'Internal' | 'External';
  status: 'Active' | 'Inactive';
  /** Its rules, in YAML. A project's list of policies leaves them out. */
  definition?: string | null;
  link: string;
}

/** A signing policy as its project lists it. */
export interface PolicyInProject extends Named {
  status: 'Valid' | 'Inactive' | 'Invalid';
  purpose?: SigningPurpose;
  submitters: Participant[];
  approvers: Participant[];
  /** 0 where no approval is needed. */
  numberOfRequiredApprovals: number;
  certificateLink: string;
  disableMalwareScanning: boolean;
  verifiesTrustedBuildSystem: boolean;
  verifiesOriginPolicy: boolean;
  pipelinePolicies: AppliedPipelinePolicy[];
}

export interface Policy extends PolicyInProject {
  /** @deprecated Read `trustedBuildSystemVerification.pipelinePolicyVerification`. */
  pipelinePolicies: AppliedPipelinePolicy[];
  trustedBuildSystemVerification?: {
    requireTrustedBuildSystem: boolean;
    originPolicyVerification?: OriginRules | null;
    pipelinePolicyVerification?: { pipelinePolicies: AppliedPipelinePolicy[] } | null;
  } | null;
}

/** A signing policy as it is written. */
export interface PolicySettings extends Named {
  certificateSlug: string;
  purpose?: SigningPurpose;
  /** Of users or groups, as are `approverIds`. */
  submitterIds: readonly string[];
  /** Left out for a policy that needs no approval. */
  approval?: { approverIds: readonly string[]; numberOfRequiredApprovals: number };
  trustedBuildSystemVerification?: {
    requireTrustedBuildSystem: boolean;
    originPolicyVerification?: OriginRules;
    pipelinePolicyVerification?: {
      pipelinePolicies: readonly { pipelinePolicySlug: string; level: 'Log' | 'Enforce' }[];
    };
  };
  disableMalwareScanning: boolean;
}

/** `project` is the project's slug. */
export interface Policies
  extends Activation<[project: string, slug: string]>, KeyFiles<[project: string, slug: string]> {
  /** The policies that the token's user may submit to, with their keys. */
  mine(filter?: {
    projectSlug?: string | undefined;
    signingPolicySlug?: string | undefined;
  }): Promise<SubmittablePolicy[]>;
  get(project: string, slug: string): Promise<Policy>;
  create(project: string, policy: PolicySettings): Promise<void>;
  /** `approval: null` ends the need for approval. */
  edit(project: string, slug: string, changes: Changes<PolicySettings>): Promise<void>;
  certificate(project: string, slug: string): Promise<Certificate>;
}

export function createPoliciesApi(api: ApiConnection): Policies {
  const getPath = (project: string, slug: string): string =>
    route`Projects/${project}/SigningPolicies/${slug}`;
  const getCertificatePath = (project: string, slug: string): string =>
    `${getPath(project, slug)}/Certificate`;
  const createFilesApi = (project: string): KeyFiles<[string]> =>
    createKeyFilesApi(api, (slug) => getCertificatePath(project, slug));
  return {
    mine: (filter) => readMyPolicies(api, filter),
    get: (project, slug) =>
      api.fetchJson({ what: 'Reading the signing policy', path: getPath(project, slug) }),
    create: (project, policy) =>
      api.postOnce(
        'Creating the signing policy',
        route`Projects/${project}/SigningPolicies`,
        policy,
      ),
    edit: (project, slug, changes) => editPolicy(api, getPath(project, slug), changes),
    ...createActivationApi(api, 'signing policy', getPath),
    certificate: (project, slug) =>
      api.fetchJson({
        what: "Reading the policy's certificate",
        path: getCertificatePath(project, slug),
      }),
    x509Certificate: (project, slug, format) =>
      createFilesApi(project).x509Certificate(slug, format),
    x509Chain: (project, slug, format) => createFilesApi(project).x509Chain(slug, format),
    gpgPublicKey: (project, slug) => createFilesApi(project).gpgPublicKey(slug),
  };
}

const PIPELINE_POLICY = v.pipe(
  v.object({ slug: v.string(), level: v.string() }),
  v.transform(({ slug, level }) => ({ pipelinePolicySlug: slug, level })),
);

const VERIFICATION = v.object({
  requireTrustedBuildSystem: v.boolean(),
  // Loose, so that a rule which the service adds later is kept.
  originPolicyVerification: v.nullish(v.looseObject({ verifyOriginPolicy: v.boolean() })),
  pipelinePolicyVerification: v.nullish(v.object({ pipelinePolicies: v.array(PIPELINE_POLICY) })),
});

const POLICY = v.object({
  ...NAMED,
  purpose: v.nullish(v.string()),
  submitters: PARTICIPANT_IDS,
  approvers: PARTICIPANT_IDS,
  numberOfRequiredApprovals: v.number(),
  disableMalwareScanning: v.boolean(),
  trustedBuildSystemVerification: v.nullish(VERIFICATION),
  verifiesTrustedBuildSystem: v.nullish(v.boolean()),
  verifiesOriginPolicy: v.nullish(v.boolean()),
  pipelinePolicies: v.nullish(v.array(v.unknown())),
});

/** A policy is read in one shape and written in another. */
async function editPolicy(
  api: ApiConnection,
  path: string,
  changes: Changes<PolicySettings>,
): Promise<void> {
  const policy = await api.fetchJson({ what: 'Reading the signing policy', path }, POLICY);
  if (hasHiddenRules(policy) && changes.trustedBuildSystemVerification !== null) {
    throw new SignstepError(
      'unavailable',
      "The service does not show all of this policy's build system rules, so an edit would clear them.",
      { hint: 'Edit the policy on the SignPath site.' },
    );
  }
  const { approvers: approverIds, numberOfRequiredApprovals } = policy;
  // The route takes no approval with a count of 0.
  const hasApproval = numberOfRequiredApprovals > 0 || changes.approval;
  const current = {
    name: policy.name,
    slug: policy.slug,
    description: policy.description,
    purpose: policy.purpose,
    certificateSlug: changes.certificateSlug ?? (await readCertificateSlug(api, path)),
    submitterIds: policy.submitters,
    approval: hasApproval ? { approverIds, numberOfRequiredApprovals } : undefined,
    trustedBuildSystemVerification: policy.trustedBuildSystemVerification,
    disableMalwareScanning: policy.disableMalwareScanning,
  };
  await postEdit(api, 'signing policy', path, current, changes);
}

/** Whether the older members tell of a rule whose settings the answer lacks. */
function hasHiddenRules(policy: v.InferOutput<typeof POLICY>): boolean {
  const shown = policy.trustedBuildSystemVerification;
  return (
    (policy.verifiesTrustedBuildSystem === true && !shown) ||
    (policy.verifiesOriginPolicy === true && !shown?.originPolicyVerification) ||
    ((policy.pipelinePolicies ?? []).length > 0 && !shown?.pipelinePolicyVerification)
  );
}

/** The policy itself holds only a link to its certificate. */
async function readCertificateSlug(api: ApiConnection, policy: string): Promise<string> {
  const call = { what: "Reading the policy's certificate", path: `${policy}/Certificate` };
  return (await api.fetchJson(call, v.object({ slug: v.string() }))).slug;
}
