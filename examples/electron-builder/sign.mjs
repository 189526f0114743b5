// electron-builder calls this for each program and installer, before it makes latest.yml.
import { sign } from 'signstep';

export default async function signFile({ path }) {
  await sign({
    apiUrl: process.env.SIGNPATH_API_URL,
    apiToken: process.env.SIGNPATH_API_TOKEN,
    organizationId: process.env.SIGNPATH_ORGANIZATION_ID,
    projectSlug: process.env.SIGNPATH_PROJECT_SLUG,
    signingPolicySlug: process.env.SIGNPATH_SIGNING_POLICY_SLUG,
    files: [path],
    // Each signature uses quota, and a vendor's files keep their own.
    alreadySigned: 'skip',
    onEvent(event) {
      if (event.type === 'log' && event.level !== 'debug') console.log(event.message);
    },
  });
}
