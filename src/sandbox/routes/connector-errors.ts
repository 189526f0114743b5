import { Problem } from '../server/problem.js';
import { json, type Reply } from '../server/reply.js';

export const NOT_AUTHORIZED = 'Could not authorize against SignPath API';
export const NO_GITHUB_ACCESS = 'User has no access to the requested GitHub resource';

/** Like the hosted connector, passes on only the kind of the REST API's refusal. */
export function hideCause<T>(callApi: () => T): T {
  try {
    return callApi();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const isUnknownSlug = Object.keys(error.errors ?? {}).some((field) => /^\w+Slug$/.test(field));
    if (error.status === 404 || isUnknownSlug)
      throw new Problem(404, 'No matching entity was found');
    throw new Problem(400, 'Invalid request to SignPath API.');
  }
}

export function connectorRefusal(error: unknown): Reply {
  if (!(error instanceof Problem)) throw error;
  if (!error.errors) return json({ error: error.message, logs: [] }, error.status);
  const errors = Object.entries(error.errors).map(([field, messages]) => ({
    error: `${field}: ${messages.join(' ')}`,
    howToFix: `Correct ${field} in the request.`,
  }));
  return json({ validationResult: { errors }, logs: [] }, error.status);
}
