import { text } from '../server/reply.js';
import type { Route } from '../server/listen.js';
import type { Organization } from '../organization.js';
import { statusOf } from '../requests/request.js';
import type { Workflow } from '../requests/workflow.js';

/** The page at `webLink`: as on the service, the only place that says why a request failed. */
export function webPageRoute(organization: Organization, workflow: Workflow): Route {
  return {
    method: 'GET',
    path: `/Web/${organization.id}/SigningRequests/:id`,
    handle: (call) => {
      const request = workflow.find(call.segment('id'));
      const lines = [
        `Signing request ${request.id} in the signstep sandbox`,
        `Artifact: ${request.submission.fileName}`,
        `Policy: ${organization.project.slug}/${request.policy.slug}`,
        `Status: ${statusOf(request)} (${request.workflowStatus})`,
      ];
      if (request.failureReason) lines.push(`Reason: ${request.failureReason}`);
      return text(`${lines.join('\n')}\n`);
    },
  };
}
