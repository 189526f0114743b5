import { option } from '../base/spelling.js';
import { V2_CONNECTOR_URL } from './addresses.js';

/** The connector hides why it refuses. These are the causes that its users have found. */
function knownCauses(): [text: RegExp, causes: string][] {
  return [
    [
      /Invalid request to SignPath API/i,
      'the quota is used up; the signing policy does not allow this branch or tag; the policy or its certificate is not ready',
    ],
    [
      /Could not authorize against SignPath API/i,
      `${option('api-token')} is wrong; its user is not a submitter of the policy; the trusted build system GitHub.com is not linked to the project`,
    ],
    [
      /Trusted build system is not allowed to log into the organization/i,
      `the trusted build system GitHub.com has not been added to the organization; ${option('organization-id')} is wrong`,
    ],
    [
      /No matching entity was found/i,
      `${option('project-slug')} or ${option('signing-policy-slug')} is wrong`,
    ],
    [
      /User has no access to the requested GitHub resource/i,
      'the connector cannot read the run or the artifact. In a private repository, github-token needs the permissions actions: read and contents: read',
    ],
    [
      /Failed to retrieve GitHub App token/i,
      `SignPath's GitHub App is not installed on this repository. Install it (https://github.com/apps/signpath), or set connector-url: ${V2_CONNECTOR_URL}, the address of the vendor's v2, which needs no App`,
    ],
  ];
}

/** Undefined for a text that is not known to stand for a lasting mistake. */
export function likelyCauses(text: string): string | undefined {
  const causes = knownCauses().find(([known]) => known.test(text))?.[1];
  return causes && `Likely causes: ${causes}.`;
}
