// For a build outside GitHub Actions, where there is no helper. It makes one request for each file.
// Name it in win.signtoolOptions.sign (win.sign.sign in version 27), and set the variables below.
import { sign } from 'signstep';

export default async function signFile({ path }) {
  // These are other projects' files.
  if (/[\\/]elevate\.exe$|\.dll$/i.test(path)) return;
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
