import type { CreatedRequest } from '../../api/signing-routes.js';
import type { Signing } from '../signing.js';
import { announce, type TrackedRequest } from './tracked.js';

/** Adds a request to the signing, and tells the caller of it. */
export function track(
  created: CreatedRequest,
  index: number,
  isOwn: boolean,
  signing: Signing,
): TrackedRequest {
  const { plan, gateway, api } = signing;
  const { signingRequestId: id, webLink } = created;
  const request = {
    index,
    id,
    webLink,
    downloadUrl: gateway.downloadUrl(id),
    isOwn,
    cancelIfAbandoned: isOwn && plan.cancelAbandoned && plan.wait && api !== undefined,
    isSubmitted: !isOwn,
    status: undefined,
  };
  signing.requests.push(request);
  announce(request, signing.context);
  return request;
}
