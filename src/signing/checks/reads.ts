import { X509Certificate } from 'node:crypto';
import * as v from 'valibot';
import { httpStatusOf, messageOf } from '../../base/errors.js';
import type { Reading } from '../../base/finding.js';
import {
  certificateFiles,
  readXml,
  route,
  UnreachedError,
  type ApiConnection,
} from '../../service/index.js';

/** A member that is missing or has another form is one that cannot be checked. */
const maybe = <T>(schema: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T | undefined> =>
  v.fallback(v.optional(schema), undefined);

const STATUS = maybe(v.union([v.string(), v.number()]));
const ENTITY = { slug: v.string(), status: STATUS };
/** What a project's list of policies says too. */
const POLICY_SUMMARY = {
  ...ENTITY,
  verifiesTrustedBuildSystem: maybe(v.boolean()),
  verifiesOriginPolicy: maybe(v.boolean()),
};
const QUOTA = maybe(v.object({ currentlyUsed: v.number(), quota: maybe(v.number()) }));

const USER = v.object({
  userId: maybe(v.string()),
  name: v.string(),
  userType: maybe(v.string()),
});
const PROJECT = v.object({
  ...ENTITY,
  repositoryUrls: maybe(v.array(v.string())),
  artifactConfigurations: maybe(v.array(v.object({ ...ENTITY, isDefault: maybe(v.boolean()) }))),
  signingPolicies: maybe(v.array(v.object(POLICY_SUMMARY))),
  trustedBuildSystemLinks: maybe(v.array(v.unknown())),
});
const POLICY = v.object({
  ...POLICY_SUMMARY,
  submitters: maybe(v.array(v.object({ id: v.string(), type: maybe(v.string()) }))),
  numberOfRequiredApprovals: maybe(v.number()),
  trustedBuildSystemVerification: maybe(
    v.object({
      requireTrustedBuildSystem: maybe(v.boolean()),
      originPolicyVerification: maybe(
        v.object({
          verifyOriginPolicy: maybe(v.boolean()),
          allowedBranchNames: maybe(v.array(v.string())),
          allowedBuildDefinitions: maybe(v.array(v.string())),
        }),
      ),
    }),
  ),
});
const ORGANIZATION = v.object({
  quotas: v.object({
    yearlyMaxSizeOfArtifactsInBytes: QUOTA,
    yearlyMaxNumberOfIndividualSignatures: QUOTA,
    quotaPeriodEnd: maybe(v.string()),
  }),
});

export type User = v.InferOutput<typeof USER>;
export type Project = v.InferOutput<typeof PROJECT>;
export type Policy = v.InferOutput<typeof POLICY>;
export type Quotas = v.InferOutput<typeof ORGANIZATION>['quotas'];

export interface Reads {
  user(): Promise<Reading<User>>;
  project(): Promise<Reading<Project>>;
  projects(): Promise<Reading<{ slug: string }[]>>;
  policy(slug: string): Promise<Reading<Policy>>;
  configuration(slug: string): Promise<Reading<string>>;
  certificateSubject(policySlug: string): Promise<Reading<string>>;
  organization(): Promise<Reading<{ quotas: Quotas }>>;
}

/** The reads that checks rest on. None of them fails. */
export function readsOf(api: ApiConnection, projectSlug: string): Reads {
  const project = route`Projects/${projectSlug}`;
  const settled = <T>(read: Promise<T>): Promise<Reading<T>> =>
    read.then(
      (value) => ({ value }),
      (error: unknown) => ({
        httpStatus: httpStatusOf(error),
        isUnreachable: error instanceof UnreachedError,
        reason: api.context.signal.aborted
          ? 'The service did not answer in time.'
          : messageOf(error),
      }),
    );
  const json = <T>(
    what: string,
    path: string,
    schema: v.GenericSchema<unknown, T>,
  ): Promise<Reading<T>> => settled(api.json({ what: `Reading ${what}`, path }, schema));

  return {
    user: () => json("the token's user", 'Users/Me', USER),
    project: () => json('the project', project, PROJECT),
    projects: () => json('the projects', 'Projects', v.array(v.object(ENTITY))),
    policy: (slug) => json('the signing policy', project + route`/SigningPolicies/${slug}`, POLICY),
    organization: () => json('the organization', 'Organization', ORGANIZATION),
    certificateSubject(policySlug) {
      const path = project + route`/SigningPolicies/${policySlug}/Certificate`;
      const certificate = certificateFiles(api, path).x509();
      return settled(certificate.then((bytes) => new X509Certificate(bytes).subject));
    },
    configuration(slug) {
      const path = project + route`/ArtifactConfigurations/${slug}/Xml`;
      return settled(readXml(api, 'Reading the artifact configuration', path));
    },
  };
}
