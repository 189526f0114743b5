import { randomBytes, randomUUID } from 'node:crypto';
import { parseConfiguration, type Configuration } from './configuration.js';
import { HttpProblem } from './server.js';
import { createKey, createTimestampAuthority, type SigningKey } from './signer/key.js';
import type { SandboxOptions, SandboxOriginRules } from './types.js';

export interface Entity {
  id: string;
  slug: string;
}

export interface Policy extends Entity {
  key: SigningKey;
}

/** Everything that an administrator would have set up. */
export interface Organization {
  id: string;
  apiToken: string;
  trustedBuildSystemToken: string;
  user: { id: string; name: string };
  project: Entity;
  policies: Policy[];
  /** Names for the one configuration; the first is the default. */
  configurationNames: Entity[];
  configuration: Configuration | undefined;
  rsaKey: SigningKey;
  timestampAuthority: SigningKey;
  originRules: Required<SandboxOriginRules> & { verifiesOrigin: boolean };
  quota: Quota;
  options: SandboxOptions;
}

const POLICIES = ['test-signing', 'release-signing', 'ec-signing'];

export async function createOrganization(options: SandboxOptions): Promise<Organization> {
  const xml = options.artifactConfiguration;
  const configuration = xml === undefined ? undefined : parseConfiguration(xml);
  const [rsaKey, ecKey] = await Promise.all([createKey('Rsa'), createKey('Ecdsa')]);
  const timestampAuthority = await createTimestampAuthority(rsaKey);
  rsaKey.timestampAuthority = timestampAuthority;
  ecKey.timestampAuthority = timestampAuthority;
  const { repositoryUrls = [], allowedBranches = [] } = options.originRules ?? {};
  const verifiesOrigin = repositoryUrls.length + allowedBranches.length > 0;

  return {
    id: options.organizationId?.toLowerCase() ?? randomUUID(),
    apiToken: options.apiToken ?? generateToken(),
    trustedBuildSystemToken: options.trustedBuildSystemToken ?? generateToken(),
    user: { id: randomUUID(), name: 'Sandbox CI user' },
    project: { id: randomUUID(), slug: options.projectSlug ?? 'widget' },
    policies: createEntities(POLICIES, options.signingPolicySlug).map((name) => ({
      ...name,
      key: name.slug === 'ec-signing' ? ecKey : rsaKey,
    })),
    configurationNames: createEntities(['default'], options.artifactConfigurationSlug),
    configuration,
    rsaKey,
    timestampAuthority,
    originRules: {
      repositoryUrls,
      allowedBranches,
      verifiesOrigin,
      requireTrustedBuildSystem: options.originRules?.requireTrustedBuildSystem ?? verifiesOrigin,
    },
    options,
    quota: new Quota(options.quota ?? {}),
  };
}

export function isSameName(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}

export function findBySlug<T extends Entity>(candidates: T[], slug: string): T | undefined {
  return candidates.find((candidate) => isSameName(candidate.slug, slug));
}

/** Returns the names of the artifact configuration, which include `slug` if any slug is accepted. */
export function listConfigurationNames(organization: Organization, slug: string): Entity[] {
  const { configurationNames, options } = organization;
  if (options.acceptsAnyConfigurationSlug && !findBySlug(configurationNames, slug)) {
    configurationNames.push({ id: randomUUID(), slug });
  }
  return configurationNames;
}

function createEntities(slugs: string[], extra: string | undefined): Entity[] {
  const isNew = extra && !slugs.some((slug) => isSameName(slug, extra));
  return (isNew ? [...slugs, extra] : slugs).map((slug) => ({ id: randomUUID(), slug }));
}

function generateToken(): string {
  return randomBytes(33).toString('base64');
}

type Resource = 'bytes' | 'signatures';

const NAMES = { bytes: 'size of artifacts', signatures: 'number of individual signatures' };

export class Quota {
  readonly periodStart = new Date();
  private readonly used = { bytes: 0, signatures: 0 };

  constructor(private readonly limits: Partial<Record<Resource, number>>) {}

  checkRoom(resource: Resource, amount: number): void {
    const limit = this.limits[resource] ?? Infinity;
    if (this.used[resource] + amount <= limit) return;
    throw new HttpProblem(
      400,
      `The yearly quota for the ${NAMES[resource]} has been exceeded: ` +
        `${this.used[resource]} of ${limit} ${resource} are used.`,
    );
  }

  use(resource: Resource, amount: number): void {
    this.checkRoom(resource, amount);
    this.used[resource] += amount;
  }

  report(resource: Resource): { currentlyUsed: number; quota: number | undefined } {
    return { currentlyUsed: this.used[resource], quota: this.limits[resource] };
  }
}
