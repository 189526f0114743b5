import type { CreatedRequest } from '../../service/index.js';
import type { Signing } from '../signing.js';
import { announce, type TrackedRequest } from './tracked.js';

/** Adds a request to the signing, and tells the caller of it. */
export function track(
  created: CreatedRequest,
  index: number,
  obtained: TrackedRequest['obtained'],
  signing: Signing,
): TrackedRequest {
  const { plan, gateway, api } = signing;
  const { signingRequestId: id, webLink } = created;
  const isOwn = obtained !== 'collected';
  const request = {
    index,
    id,
    webLink,
    downloadUrl: gateway.downloadUrl(id),
    obtained,
    cancelIfAbandoned: isOwn && plan.cancelAbandoned && plan.wait && api !== undefined,
    isSubmitted: obtained !== 'submitted',
    status: undefined,
  };
  signing.requests.push(request);
  signing.requestIds.add(id);
  announce(request, signing.context);
  return request;
}
