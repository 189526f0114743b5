// What the REST API's routes share: the token check and the rules for fields.
import * as v from 'valibot';
import { isSameName, type Organization } from '../organization.js';
import { HttpProblem, type Call, type Reply, type Route } from '../server.js';

export interface ApiCall extends Call {
  /** The organization's API root, as the caller reached it. */
  base: string;
  fromTrustedBuildSystem: boolean;
}

interface RouteRules {
  /** Only a call that creates a request may carry the trusted build system's token. */
  createsRequest?: boolean;
  /** The media type that the caller must accept. */
  produces?: string;
  version?: string;
  /** Whether `restrictReads` refuses it. */
  isRestrictable?: boolean;
}

/** Returns a route under the organization's API root, behind the checks that all of them share. */
export function createApiRoute(
  organization: Organization,
  methodAndPath: `${'GET' | 'POST'} ${string}`,
  handle: (call: ApiCall) => Reply | Promise<Reply>,
  rules: RouteRules = {},
): Route {
  const { createsRequest = false, produces = 'application/json', version = 'v1' } = rules;
  const [method = '', path = ''] = methodAndPath.split(' ');
  return {
    method,
    path: `/Api/${version}/:organization/${path}`,
    handle: (call) => {
      const fromTrustedBuildSystem = authenticate(organization, call, createsRequest);
      if (!isSameName(call.segment('organization'), organization.id)) {
        throw new HttpProblem(403, 'The user is not a member of this organization.');
      }
      requireAccept(call, produces);
      if (organization.options.restrictReads && rules.isRestrictable)
        throw new HttpProblem(403, 'The user may only submit requests.');
      const base = `${call.url.origin}/Api/v1/${organization.id}`;
      return handle({ ...call, base, fromTrustedBuildSystem });
    },
  };
}

export function readBearerToken({ message }: Call): string {
  return /^Bearer (.+)$/i.exec(message.headers.authorization ?? '')?.[1] ?? '';
}

function authenticate(organization: Organization, call: Call, createsRequest: boolean): boolean {
  const { apiToken, trustedBuildSystemToken } = organization;
  const token = readBearerToken(call);
  if (token === apiToken) return false;
  if (!token.startsWith(`${apiToken}:`)) throw new HttpProblem(401, 'The API token is not valid.');
  if (token !== `${apiToken}:${trustedBuildSystemToken}`) {
    throw new HttpProblem(401, 'The trusted build system token is not valid.');
  }
  if (!createsRequest) throw new HttpProblem(401, 'This route takes the API token alone.');
  return true;
}

function requireAccept({ message }: Call, type: string): void {
  const accepted = (message.headers.accept ?? '').toLowerCase().split(/\s*[,;]\s*/);
  if (accepted.includes(type) || accepted.includes('*/*')) return;
  throw new HttpProblem(400, `The Accept header must allow ${type}.`);
}

export const slug = v.pipe(
  v.string(),
  v.regex(/^(?!\.\.?$)[\w.-]{1,100}$/, 'A slug has 1 to 100 letters, digits, ".", "_" or "-".'),
);
export const longText = v.pipe(v.string(), v.maxLength(5000));
export const filledText = v.pipe(longText, v.nonEmpty());
export const link = v.pipe(longText, v.url('The value is not an absolute URL.'));
export const uuid = v.pipe(v.string(), v.uuid());
export const sha256 = v.pipe(v.string(), v.regex(/^[\da-f]{64}$/i, 'A hash has 64 hex digits.'));
export const cancellationSeconds = v.pipe(
  v.number(),
  v.integer(),
  v.minValue(1),
  v.maxValue(31_536_000),
);

export const MAX_PARAMETERS = 20;
/** The service's documents have no dot in it, but the vendor's own action sends one on. */
export const PARAMETER_NAME = /^[\w.-]{1,100}$/;

/** In JSON, null stands for a member that is left out. */
export function allowNull<T>(schema: v.GenericSchema<T>): v.GenericSchema<unknown, T | undefined> {
  return v.pipe(
    v.nullish(schema, null),
    v.transform((value) => value ?? undefined),
  );
}
