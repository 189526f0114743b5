import { checkBypass, getProxyUrl } from '@actions/http-client/lib/proxy';
import { SignstepError } from '../../base/errors.js';

/** The toolkit takes a proxy address that it cannot parse for none, and would connect directly. */
export function refuseBadProxy(url: URL): void {
  const lowerCase = url.protocol === 'https:' ? 'https_proxy' : 'http_proxy';
  // eslint-disable-next-line no-restricted-properties -- the toolkit reads the same variables
  const name = [lowerCase, lowerCase.toUpperCase()].find((each) => process.env[each]);
  if (name === undefined || checkBypass(url) || hasProxy(url)) return;
  throw new SignstepError('usage', `${name} is not a valid proxy address.`, {
    hint: 'Write it as http://user:password@host:port, and percent-encode the user and password: % is %25, and @ is %40.',
  });
}

function hasProxy(url: URL): boolean {
  try {
    return getProxyUrl(url) !== undefined;
  } catch {
    return false;
  }
}
