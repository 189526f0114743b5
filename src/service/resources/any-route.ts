import { appendPath, parseUrl } from '../../base/address.js';
import { SignstepError } from '../../base/errors.js';
import type { ApiConnection } from '../connection.js';
import { parseJson, readBytes } from '../http/reply.js';
import { LOOK_ON_SITE } from './calls.js';

export interface RawResponse {
  status: number;
  /** The `Location` header, where there is one. */
  location: string | undefined;
  body: Uint8Array;
  /** The body, parsed, if it is JSON. */
  json: unknown;
}

export async function callRoute(
  api: ApiConnection,
  verb: string,
  path: string,
  json: unknown,
): Promise<RawResponse> {
  const method = verb.toUpperCase();
  if (!/^(GET|HEAD|POST|PUT|PATCH|DELETE)$/.test(method)) {
    throw new SignstepError('usage', `${verb} is not an HTTP method that the API could take.`);
  }
  const url = urlOf(api, path);
  const what = `${method} ${url.pathname}`;
  return api.send({ what, method, path: url, json, whereToLook: LOOK_ON_SITE }, async (reply) => {
    const body = await readBytes(reply);
    const { status, headers } = reply;
    const json = parseJson(new TextDecoder().decode(body));
    return { status, location: headers.location, body, json };
  });
}

function urlOf(api: ApiConnection, path: string): URL {
  const link = parseUrl(path);
  if (link?.origin === api.root.origin) return link;
  if (link) throw new SignstepError('usage', `That address is not on ${api.root.origin}.`);
  if (!/^\/?v1(-pre)?\//i.test(path)) return api.url({ path: path.replace(/^\/+/, '') });
  return appendPath(api.root, path.replace('{organizationId}', api.access.organizationId));
}
