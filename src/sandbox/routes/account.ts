import * as v from 'valibot';
import {
  findBySlug,
  listConfigurationNames,
  isSameName,
  type Entity,
  type Organization,
  type Policy,
} from '../organization.js';
import {
  download,
  replyWithJson,
  HttpProblem,
  replyWithText,
  validate,
  type Reply,
  type Route,
} from '../server.js';
import { computeThumbprint, type SigningKey } from '../signer/key.js';
import { openPgpPublicKey } from '../signer/openpgp.js';
import { createApiRoute, slug, type ApiCall } from './route.js';

const POLICY_FILTER = v.strictObject({
  projectSlug: v.optional(slug),
  signingPolicySlug: v.optional(slug),
});

const RESTRICTABLE = { isRestrictable: true };

/** Returns the routes that describe the caller, the organization and the server. */
export function createAccountRoutes(organization: Organization): Route[] {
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
    createApiRoute(organization, 'GET Users/Me', () =>
      replyWithJson({ ...ciUser, userType: 'CIUser' }),
    ),
    createApiRoute(organization, 'GET CIUsers/Me', () => replyWithJson(ciUser)),
    createApiRoute(
      organization,
      'GET Organization',
      () => replyWithJson(toOrganizationModel(organization)),
      RESTRICTABLE,
    ),
    createApiRoute(organization, 'GET Cryptoki/MySigningPolicies', ({ url }) => {
      const filter = validate(POLICY_FILTER, Object.fromEntries(url.searchParams));
      const signingPolicies = policies
        .filter(() => isSameName(project.slug, filter.projectSlug ?? project.slug))
        .filter((policy) => isSameName(policy.slug, filter.signingPolicySlug ?? policy.slug))
        .map((policy) => ({
          projectSlug: project.slug,
          signingPolicySlug: policy.slug,
          signingPolicyId: policy.id,
          ...toPublicKeyModel(policy.key),
        }));
      return replyWithJson({ signingPolicies });
    }),
    {
      method: 'GET',
      path: '/Api/v1/Meta/SystemInfo',
      handle: ({ url }) =>
        replyWithJson({ applicationVersion: '1.0.0', webBaseUrl: `${url.origin}/Web` }),
    },
  ];
}

function toOrganizationModel({ quota, policies }: Organization): object {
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

export function createProjectRoutes(organization: Organization): Route[] {
  const { project, policies, configuration } = organization;
  function createProjectRoute(
    path: string,
    answer: (call: ApiCall) => Reply,
    produces?: string,
  ): Route {
    const handle = (call: ApiCall): Reply => {
      find([project], call, 'project');
      return answer(call);
    };
    return createApiRoute(organization, `GET Projects/:project${path}`, handle, {
      ...RESTRICTABLE,
      produces,
    });
  }
  const createPolicyRoute = (
    path: string,
    answer: (policy: Policy, call: ApiCall) => Reply,
  ): Route =>
    createProjectRoute(`/SigningPolicies/:policy${path}`, (call) =>
      answer(find(policies, call, 'policy'), call),
    );
  const replyWithXml = (call: ApiCall): Reply => {
    find(
      listConfigurationNames(organization, call.segment('configuration')),
      call,
      'configuration',
    );
    if (configuration) return replyWithText(configuration.xml, 'application/xml');
    throw new HttpProblem(404, 'The sandbox was started without an artifact configuration.');
  };

  return [
    createApiRoute(
      organization,
      'GET Projects',
      () => replyWithJson([{ ...toSummary(project), signingPolicies: policies.map(toSummary) }]),
      RESTRICTABLE,
    ),
    createProjectRoute('', (call) => replyWithJson(toProjectModel(organization, call))),
    createProjectRoute(
      '/ArtifactConfigurations/:configuration/Xml',
      replyWithXml,
      'application/xml',
    ),
    createPolicyRoute('', (policy, call) =>
      replyWithJson({
        ...toPolicyModel(organization, call, policy),
        trustedBuildSystemVerification: toVerificationModel(organization.originRules),
      }),
    ),
    createPolicyRoute('/Certificate', ({ key }, { url }) =>
      replyWithJson(toCertificateModel(key, url.origin + url.pathname)),
    ),
    createPolicyRoute('/Certificate/X509Certificate', ({ key }) => replyWithCertificate(key)),
    createPolicyRoute('/Certificate/GpgPublicKey', ({ key }) => replyWithGpgKey(key)),
  ];
}

function find<T extends Entity>(candidates: T[], call: ApiCall, kind: string): T {
  const found = findBySlug(candidates, call.segment(kind));
  if (!found) throw new HttpProblem(404, `The ${kind} '${call.segment(kind)}' was not found.`);
  return found;
}

function toSummary({ slug }: Entity): object {
  return { name: slug, slug, status: 'Valid' };
}

function toProjectModel(organization: Organization, call: ApiCall): object {
  const { project, policies, configurationNames, originRules } = organization;
  const link = `${call.base}/Projects/${project.slug}`;
  return {
    ...toSummary(project),
    repositoryUrls: originRules.repositoryUrls,
    artifactConfigurations: configurationNames.map((name, index) => ({
      ...toSummary(name),
      isDefault: index === 0,
      artifactConfigurationXmlLink: `${link}/ArtifactConfigurations/${name.slug}/Xml`,
    })),
    signingPolicies: policies.map((policy) => toPolicyModel(organization, call, policy)),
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

function toPolicyModel(organization: Organization, { base }: ApiCall, policy: Policy): object {
  const { user, project, options, originRules } = organization;
  const approvers = options.approval === undefined ? 0 : 1;
  const link = `${base}/CIUsers/${user.id}`;
  const participant = { ...user, type: 'CIUser', isDirectorySynchronized: false, link };
  return {
    ...toSummary(policy),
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

function toVerificationModel(rules: Organization['originRules']): object {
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

function toCertificateModel({ id, slug, type, certificate }: SigningKey, link: string): object {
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
      x509CertificateAdditionalFields: { sha1Thumbprint: computeThumbprint(certificate) },
      x509CertificateLink: `${link}/X509Certificate`,
    },
  };
}

export function replyWithCertificate({ slug, certificate }: SigningKey): Reply {
  return download(`${slug}.cer`, certificate.raw, 'application/pkix-cert');
}

export function replyWithGpgKey(key: SigningKey): Reply {
  return download(`${key.slug}.asc`, Buffer.from(openPgpPublicKey(key)), 'application/pgp-keys');
}

/** Returns the key's members of a `MySigningPolicies` item. */
function toPublicKeyModel({ type, certificate }: SigningKey): object {
  const { publicKey } = certificate;
  const { n, e } = publicKey.export({ format: 'jwk' });
  const toBase64 = (value: string): string => Buffer.from(value, 'base64url').toString('base64');
  return {
    keyType: type,
    keySizeInBits: publicKey.asymmetricKeyDetails?.modulusLength ?? 256,
    rsaParameters: n && e && { modulus: toBase64(n), publicExponent: toBase64(e) },
    ecParameters: type === 'Ecdsa' ? { ecCurveOid: P256_OID } : undefined,
    certificateType: 'X509',
    certificateBytes: certificate.raw.toString('base64'),
    publicKeyBytes: publicKey.export({ type: 'spki', format: 'der' }).toString('base64'),
  };
}
