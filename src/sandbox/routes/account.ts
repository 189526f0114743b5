import * as v from 'valibot';
import {
  bySlug,
  configurationNamesFor,
  sameName,
  type Entity,
  type Organization,
  type Policy,
} from '../organization.js';
import { download, json, Problem, text, validate, type Reply, type Route } from '../server.js';
import { thumbprintOf, type SigningKey } from '../signer/key.js';
import { openPgpPublicKey } from '../signer/openpgp.js';
import { apiRoute, slug, type ApiCall } from './route.js';

const POLICY_FILTER = v.strictObject({
  projectSlug: v.optional(slug),
  signingPolicySlug: v.optional(slug),
});

const RESTRICTABLE = { isRestrictable: true };

/** The routes that describe the caller, the organization and the server. */
export function accountRoutes(organization: Organization): Route[] {
  const { user, project, policies } = organization;
  const ciUser = {
    userId: user.id,
    name: user.name,
    role: 'RegularUser',
    status: 'Active',
    isDirectorySynchronized: false,
    notificationEmailAddress: {},
  };

  return [
    apiRoute(organization, 'GET Users/Me', () => json({ ...ciUser, userType: 'CIUser' })),
    apiRoute(organization, 'GET CIUsers/Me', () => json(ciUser)),
    apiRoute(
      organization,
      'GET Organization',
      () => json(organizationModel(organization)),
      RESTRICTABLE,
    ),
    apiRoute(organization, 'GET Cryptoki/MySigningPolicies', ({ url }) => {
      const filter = validate(POLICY_FILTER, Object.fromEntries(url.searchParams));
      const signingPolicies = policies
        .filter(() => sameName(project.slug, filter.projectSlug ?? project.slug))
        .filter((policy) => sameName(policy.slug, filter.signingPolicySlug ?? policy.slug))
        .map((policy) => ({
          projectSlug: project.slug,
          signingPolicySlug: policy.slug,
          signingPolicyId: policy.id,
          ...publicKeyModel(policy.key),
        }));
      return json({ signingPolicies });
    }),
    {
      method: 'GET',
      path: '/Api/v1/Meta/SystemInfo',
      handle: ({ url }) => json({ applicationVersion: '1.0.0', webBaseUrl: `${url.origin}/Web` }),
    },
  ];
}

function organizationModel({ quota, policies }: Organization): object {
  const periodEnd = new Date(quota.periodStart);
  periodEnd.setUTCFullYear(periodEnd.getUTCFullYear() + 1);
  return {
    name: 'signstep sandbox',
    subscriptionType: 'Sandbox',
    quotas: {
      maxNumberOfActiveInteractiveUsers: { currentlyUsed: 0 },
      maxNumberOfActiveProjects: { currentlyUsed: 1 },
      maxNumberOfCertificates: {
        Software: { currentlyUsed: new Set(policies.map(({ key }) => key)).size },
      },
      yearlyMaxSizeOfArtifactsInBytes: quota.report('bytes'),
      yearlyMaxNumberOfIndividualSignatures: quota.report('signatures'),
      quotaPeriodStart: quota.periodStart.toISOString().slice(0, 10),
      quotaPeriodEnd: periodEnd.toISOString().slice(0, 10),
    },
  };
}

export function projectRoutes(organization: Organization): Route[] {
  const { project, policies, configuration } = organization;
  function inProject(path: string, answer: (call: ApiCall) => Reply, produces?: string): Route {
    const handle = (call: ApiCall): Reply => {
      find([project], call, 'project');
      return answer(call);
    };
    return apiRoute(organization, `GET Projects/:project${path}`, handle, {
      ...RESTRICTABLE,
      produces,
    });
  }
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
    apiRoute(
      organization,
      'GET Projects',
      () => json([{ ...summary(project), signingPolicies: policies.map(summary) }]),
      RESTRICTABLE,
    ),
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
  const { user, project, options, originRules } = organization;
  const approvers = options.approval === undefined ? 0 : 1;
  const link = `${base}/CIUsers/${user.id}`;
  const participant = { ...user, type: 'CIUser', isDirectorySynchronized: false, link };
  return {
    ...summary(policy),
    purpose: policy.slug === 'release-signing' ? 'ReleaseSigning' : 'TestSigning',
    submitters: [participant],
    approvers: approvers > 0 ? [participant] : [],
    numberOfRequiredApprovals: approvers,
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
    pipelinePolicyVerification: { pipelinePolicies: [] },
  };
}

const P256_OID = '1.2.840.10045.3.1.7';

function certificateModel({ id, slug, type, certificate }: SigningKey, link: string): object {
  return {
    certificateId: id,
    name: slug,
    slug,
    type: 'X509',
    status: 'Valid',
    purpose: 'TestSigning',
    keyStoreId: 'Software',
    keyAlgorithmGroup: type,
    keyAlgorithm: type === 'Rsa' ? 'Rsa2048' : 'EcdsaNist256',
    x509CertificateData: {
      creationMethod: 'SelfSigned',
      subjectName: certificate.subject,
      subjectNameParts: { commonName: certificate.subject.replace('CN=', '') },
      validFrom: new Date(certificate.validFrom),
      validTo: new Date(certificate.validTo),
      x509CertificateAdditionalFields: { sha1Thumbprint: thumbprintOf(certificate) },
      x509CertificateLink: `${link}/X509Certificate`,
    },
  };
}

export function certificateFile({ slug, certificate }: SigningKey): Reply {
  return download(`${slug}.cer`, certificate.raw, 'application/pkix-cert');
}

export function gpgKeyFile(key: SigningKey): Reply {
  return download(`${key.slug}.asc`, Buffer.from(openPgpPublicKey(key)), 'application/pgp-keys');
}

/** The key's members of a `MySigningPolicies` item. */
function publicKeyModel({ type, certificate }: SigningKey): object {
  const { publicKey } = certificate;
  const { n, e } = publicKey.export({ format: 'jwk' });
  const base64 = (value: string): string => Buffer.from(value, 'base64url').toString('base64');
  return {
    keyType: type,
    keySizeInBits: publicKey.asymmetricKeyDetails?.modulusLength ?? 256,
    rsaParameters: n && e && { modulus: base64(n), publicExponent: base64(e) },
    ecParameters: type === 'Ecdsa' ? { ecCurveOid: P256_OID } : undefined,
    certificateType: 'X509',
    certificateBytes: certificate.raw.toString('base64'),
    publicKeyBytes: publicKey.export({ type: 'spki', format: 'der' }).toString('base64'),
  };
}
