import { STATUS_CODES } from 'node:http';
import * as v from 'valibot';
import { withTimeout, type Context } from '../base/context.js';
import { LIMITS } from '../base/limits.js';
import { spellOption } from '../base/spelling.js';
import { decodeText, isObject, parseJson } from '../base/text-file.js';
import { shorten } from '../base/text.js';
import { toApiRoot, appendPath } from './addresses.js';
import {
  createJsonBody,
  createMultipartBody,
  type Body,
  type FieldValue,
  type FormPart,
} from './http/attempt.js';
import { Endpoint, type HttpCall, type ErrorResponse } from './http/endpoint.js';
import { isWebPage, readBytes, readJson, type Reply } from './http/reply.js';
import { Fault } from './http/retry.js';

export interface ApiAccess {
  url: URL;
  organizationId: string;
  apiToken: string;
  trustedBuildSystemToken?: string | undefined;
  /** Other text that must not be repeated, should the service echo it. */
  secrets?: readonly string[];
  /** How long one call is retried, in total. */
  retryMs: number;
}

export const LOOK_ON_SITE = 'Look on the SignPath site before trying again.';

export interface ApiCall extends Pick<
  HttpCall<never>,
  'what' | 'accept' | 'whereToLook' | 'transfer'
> {
  /** GET by default. */
  method?: string;
  /** Below `base`; build it with `route`. A URL is a link that the service returned. */
  path: string | URL;
  /** `v1/{organization}` by default; `preview` is `v1-pre/{organization}`, `global` is `v1`. */
  base?: 'organization' | 'preview' | 'global';
  query?: Record<string, FieldValue | readonly FieldValue[]>;
  json?: unknown;
  form?: readonly FormPart[];
  body?: Body;
  /** Whether it does no harm if the service acts on it twice. By default, only a GET. */
  repeatable?: boolean;
  /** Such a call also carries the trusted build system's token, if there is one. */
  makesRequest?: boolean;
}

type AfterFault<T> = Pick<HttpCall<T>, 'beforeRepeat' | 'lookUp'>;

/** Returns a path in which each value stays one segment: route`Projects/${slug}`. */
export function route(literals: TemplateStringsArray, ...values: string[]): string {
  // A URL would resolve dot segments away, even encoded ones, and so reach another route.
  const encodeSegment = (value: string): string =>
    encodeURIComponent(/^\.{0,2}$/.test(value) ? `"${value}"` : value);
  return String.raw({ raw: literals }, ...values.map(encodeSegment));
}

function buildBody({ form, json, body }: ApiCall): Body | undefined {
  if (form) return createMultipartBody(form);
  return json === undefined ? body : createJsonBody(json);
}

/** The REST API of one organization. */
export class ApiConnection {
  readonly root: URL;

  constructor(
    readonly access: ApiAccess,
    readonly context: Context,
    private readonly endpoint = new Endpoint({
      url: toApiRoot(access.url),
      urlInput: 'api-url',
      token: access.apiToken,
      secrets: [access.apiToken, access.trustedBuildSystemToken ?? '', ...(access.secrets ?? [])],
      retryMs: access.retryMs,
    }),
  ) {
    this.root = endpoint.options.url;
  }

  /** Returns the same connection with another signal or retry time. */
  withContext(context: Context, retryMs = this.access.retryMs): ApiConnection {
    return new ApiConnection({ ...this.access, retryMs }, context, this.endpoint);
  }

  /** Returns a connection for an optional read: it makes one attempt, of a few seconds. */
  withoutRetries(context: Context): ApiConnection {
    return this.withContext(withTimeout(context, LIMITS.briefReadMs), 0);
  }

  buildUrl({
    path,
    base = 'organization',
    query = {},
  }: Pick<ApiCall, 'path' | 'base' | 'query'>): URL {
    const { organizationId } = this.access;
    const prefix = {
      organization: route`v1/${organizationId}`,
      preview: route`v1-pre/${organizationId}`,
      global: 'v1',
    }[base];
    const url =
      typeof path === 'string' ? appendPath(this.root, `${prefix}/${path}`) : new URL(path);
    for (const [name, values] of Object.entries(query)) {
      for (const value of [values].flat()) {
        if (value !== undefined) url.searchParams.append(name, String(value));
      }
    }
    return url;
  }

  /** Without a schema, any JSON object or list is taken to be a `T`. */
  fetchJson<T>(call: ApiCall, schema?: v.GenericSchema<unknown, T>): Promise<T> {
    return this.send(call, (reply) =>
      readJson(reply, schema ?? v.custom<T>((json) => isObject(json) || Array.isArray(json))),
    );
  }

  /** For a call whose answer says nothing. */
  async run(call: ApiCall): Promise<void> {
    await this.send(call, readBytes);
  }

  /** A POST that must not happen twice, such as one that creates something. */
  postOnce(what: string, path: string, json?: object): Promise<void> {
    return this.run({ what, method: 'POST', path, json, whereToLook: LOOK_ON_SITE });
  }

  /** A POST that sets a state, and so does no harm when it is repeated. */
  postState(what: string, path: string, json?: object): Promise<void> {
    return this.run({ what, method: 'POST', path, json, repeatable: true });
  }

  /** Fetches a small file, and refuses the web page of a proxy or a login. */
  fetchDocument(what: string, path: string, accept?: string): Promise<Uint8Array> {
    return this.send({ what, path, accept }, async (reply) => {
      const bytes = await readBytes(reply);
      if (bytes.length > 0 && !isWebPage(bytes.toString('utf8', 0, 256))) return bytes;
      throw new Fault('malformed', `the answer is ${bytes.length > 0 ? 'a web page' : 'empty'}`);
    });
  }

  async fetchXml(what: string, path: string): Promise<string> {
    return decodeText(Buffer.from(await this.fetchDocument(what, path, 'application/xml'))).text;
  }

  send<T>(call: ApiCall & AfterFault<T>, read: (reply: Reply) => Promise<T>): Promise<T> {
    const { method = 'GET' } = call;
    const { apiToken, trustedBuildSystemToken, retryMs } = this.access;
    const bothTokens = call.makesRequest === true && trustedBuildSystemToken !== undefined;
    const explain = (status: number, text: string): ErrorResponse => {
      const refusal = explainProblem(status, this.endpoint.redact(text));
      if (status !== 401 || !bothTokens) return refusal;
      return {
        ...refusal,
        hint: `${refusal.hint ?? ''} Check ${spellOption('trusted-build-system-token')} too.`,
      };
    };
    return this.endpoint.send(
      {
        ...call,
        method,
        url: this.buildUrl(call),
        body: buildBody(call),
        token: bothTokens ? `${apiToken}:${trustedBuildSystemToken}` : apiToken,
        repeatable: call.repeatable ?? method === 'GET',
        probeUrl: call.makesRequest ? this.buildUrl({ path: 'Users/Me' }) : undefined,
        retryMs,
        read,
        explain,
      },
      this.context,
    );
  }
}

/** Request fields, and the inputs that fill them. */
function listInputsByField(): [field: RegExp, input: string][] {
  return [
    [/signing ?policy/i, 'signing-policy-slug'],
    [/artifact ?configuration/i, 'artifact-configuration-slug'],
    [/project/i, 'project-slug'],
    [/parameter/i, 'parameters'],
    [/description/i, 'description'],
    [/originalSigningRequest/i, 'resubmit-request-id'],
    [/retrievalLink/i, `${spellOption('artifact-url')} and ${spellOption('artifact-sha256')}`],
    [/organization/i, 'organization-id'],
    [
      /origin|branch/i,
      `the policy's origin rules and ${spellOption('trusted-build-system-token')}`,
    ],
  ];
}

function getStatusHints(): Record<number, string> {
  return {
    401: `Check ${spellOption('api-token')}: it may be mistyped, regenerated, or from another organization.`,
    403: `Check that ${spellOption('api-token')}'s user is a submitter of the signing policy, that ${spellOption('organization-id')} is right, that the trusted build system is linked to the project, and that the subscription has this feature.`,
    404: `Check ${spellOption('organization-id')}, ${spellOption('api-url')}, and the slug or id that was given.`,
    410: 'The service no longer keeps this artifact. Sign the files again.',
    413: 'The server, or a proxy before it, takes no upload of this size.',
  };
}

export function describeStatus(status: number): string {
  return `HTTP ${status} ${STATUS_CODES[status] ?? ''}`.trim();
}

/** An error answer in the service's own words, with the input that is likely at fault. */
export function explainProblem(status: number, text: string): ErrorResponse {
  const json = parseJson(text);
  const { detail, title, errors, traceId } = isObject(json) ? json : {};
  const fields = Object.entries(isObject(errors) ? errors : {});
  const statements = [
    detail,
    ...fields.map(([field, messages]) => {
      const said = [messages].flat().filter((message) => typeof message === 'string');
      return `${field ? `${field}: ` : ''}${said.join(' ')}`;
    }),
  ].filter((statement) => typeof statement === 'string' && statement);
  const plain = isObject(json) ? title : (json ?? (isWebPage(text) ? '' : text));
  const words = statements.join(' ') || (typeof plain === 'string' ? plain.trim() : '');

  const trace = typeof traceId === 'string' ? ` (traceId ${shorten(traceId, 100)})` : '';
  return {
    reason: `${describeStatus(status)}${words ? `: ${shorten(words, LIMITS.problemTextLength)}` : ''}${trace}`,
    hint: findHint(
      status,
      words,
      fields.map(([field]) => field),
    ),
    mayHaveActed: /"signingRequestId"\s*:\s*"[^"]*[^0"-]/.test(text),
  };
}

function findHint(status: number, words: string, fields: readonly string[]): string | undefined {
  if (/quota/i.test(words) && /exceeded/i.test(words)) {
    return "The organization's yearly quota is used up. Ask SignPath to raise it, or wait for the next period.";
  }
  if (status !== 400) return getStatusHints()[status];
  const inputs = [...fields, words].map(
    (clue) => listInputsByField().find(([field]) => field.test(clue))?.[1],
  );
  const named = new Set(
    (fields.length > 0 && inputs[0] ? inputs.slice(0, -1) : inputs).filter(Boolean),
  );
  return named.size > 0 ? `Check ${[...named].join(' and ')}.` : undefined;
}
