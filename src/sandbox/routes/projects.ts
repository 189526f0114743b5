import { Problem } from '../server/problem.js';
import { json, type Reply, text } from '../server/reply.js';
import type { Route } from '../server/listen.js';
import {
  bySlug,
  configurationNamesFor,
  type Entity,
  type Organization,
  type Policy,
} from '../organization.js';
import { type ApiCall, apiRoute, requireReadAccess } from './api-route.js';
import { certificateFile, certificateModel, gpgKeyFile } from './certificates.js';

export function projectRoutes(organization: Organization): Route[] {
  const { project, policies, configuration } = organization;
  const inProject = (path: string, answer: (call: ApiCall) => Reply, produces?: string): Route =>
    apiRoute(
      organization,
      `GET Projects/:project${path}`,
      (call) => {
        requireReadAccess(organization);
        find([project], call, 'project');
        return answer(call);
      },
      { produces },
    );
  const inPolicy = (path: string, answer: (policy: Policy, call: ApiCall) => Reply): Route =>
    inProject(`/SigningPolicies/:policy${path}`, (call) =>
      answer(find(policies, call, 'policy'), call),
    );
  const configurationXml = (call: ApiCall): Reply => {
    find(configurationNamesFor(organization, call.segment('configuration')), call, 'configuration');
    if (configuration) return text(configuration.xml, 'application/xml');
    throw new Problem(404, 'The sandbox was started without an artifact configuration.');
  };

  return [
    apiRoute(organization, 'GET Projects', () => {
      requireReadAccess(organization);
      return json([{ ...summary(project), signingPolicies: policies.map(summary) }]);
    }),
    inProject('', (call) => json(projectModel(organization, call))),
    inProject('/ArtifactConfigurations/:configuration/Xml', configurationXml, 'application/xml'),
    inPolicy('', (policy, call) =>
      json({
        ...policyModel(organization, call, policy),
        trustedBuildSystemVerification: verificationModel(organization.originRules),
      }),
    ),
    inPolicy('/Certificate', ({ key }, { url }) =>
      json(certificateModel(key, url.origin + url.pathname)),
    ),
    inPolicy('/Certificate/X509Certificate', ({ key }) => certificateFile(key)),
    inPolicy('/Certificate/GpgPublicKey', ({ key }) => gpgKeyFile(key)),
  ];
}

function find<T extends Entity>(candidates: T[], call: ApiCall, kind: string): T {
  const found = bySlug(candidates, call.segment(kind));
  if (!found) throw new Problem(404, `The ${kind} '${call.segment(kind)}' was not found.`);
  return found;
}

function summary({ slug }: Entity): object {
  return { name: slug, slug, status: 'Valid' };
}

function projectModel(organization: Organization, call: ApiCall): object {
  const { project, policies, configurationNames, originRules } = organization;
  const link = `${call.base}/Projects/${project.slug}`;
  return {
    ...summary(project),
    repositoryUrls: originRules.repositoryUrls,
    artifactConfigurations: configurationNames.map((name, index) => ({
      ...summary(name),
      isDefault: index === 0,
      artifactConfigurationXmlLink: `${link}/ArtifactConfigurations/${name.slug}/Xml`,
    })),
    signingPolicies: policies.map((policy) => policyModel(organization, call, policy)),
    trustedBuildSystemLinks: [
      { name: 'GitHub.com', slug: 'GitHub.com', type: 'Predefined' },
      { name: 'Sandbox build system', slug: 'sandbox', type: 'Custom' },
    ].map((system) => ({
      ...system,
      status: 'Active',
      link: `${call.base}/TrustedBuildSystems/${system.slug}`,
    })),
    readers: [],
    configurators: [],
  };
}

function policyModel(organization: Organization, { base }: ApiCall, policy: Policy): object {
  const { user, project, needsApproval, originRules } = organization;
  const link = `${base}/CIUsers/${user.id}`;
  const participant = { ...user, type: 'CIUser', isDirectorySynchronized: false, link };
  return {
    ...summary(policy),
    purpose: policy.slug === 'release-signing' ? 'ReleaseSigning' : 'TestSigning',
    submitters: [participant],
    approvers: needsApproval ? [participant] : [],
    numberOfRequiredApprovals: needsApproval ? 1 : 0,
    certificateLink: `${base}/Projects/${project.slug}/SigningPolicies/${policy.slug}/Certificate`,
    disableMalwareScanning: true,
    verifiesTrustedBuildSystem: originRules.requireTrustedBuildSystem,
    verifiesOriginPolicy: originRules.verifiesOrigin,
    pipelinePolicies: [],
  };
}

function verificationModel(rules: Organization['originRules']): object {
  const { requireTrustedBuildSystem, verifiesOrigin, allowedBranches } = rules;
  const branches = allowedBranches.length > 0 ? allowedBranches : ['**'];
  return {
    requireTrustedBuildSystem,
    originPolicyVerification: {
      verifyOriginPolicy: verifiesOrigin,
      allowedBranchNames: verifiesOrigin ? branches : undefined,
    },
  };
}
